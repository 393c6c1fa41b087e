//! A month's table, and its top three.

use super::buttons::Button;
use super::markup::{MEDALS, small_print};
use super::names::name;
use super::paging::{paging, shown_number, with_places};
use crate::discord::api::Message;
use crate::rating::{Month, MonthLine, PAIRS_GAMES_A_MONTH, RIVALS_FOR_A_CHAMPION};
use crate::store::{MonthTable, Names, Page};
use crate::support::text::{Lang, say};

pub fn table(
    lang: Lang,
    names: &Names,
    table: MonthTable,
    page: &Page<MonthLine>,
    own: Option<(i64, MonthLine)>,
) -> Message {
    let MonthTable { month, variant, .. } = table;
    let variant_name = match variant {
        Some(variant) => say!(lang, "variant-" + variant),
        None => say!(lang, "all-variants"),
    };
    let mut lines = vec![say!(
        lang,
        "month",
        month = month.to_string(),
        variant = variant_name,
        page = shown_number(page)
    )];
    if page.lines.is_empty() {
        lines.push(say!(lang, "month-empty"));
    }
    for (place, line) in with_places(page) {
        lines.push(format!("**{place}.** {}", player(lang, names, line)));
    }
    lines.push(small_print(say!(
        lang,
        "month-rules",
        games = PAIRS_GAMES_A_MONTH,
        rivals = RIVALS_FOR_A_CHAMPION
    )));
    lines.push(small_print(say!(lang, "month-ties")));
    if let Some((place, line)) = own {
        let standing = say!(lang, "points", count = line.points);
        lines.push(say!(
            lang,
            "own-place",
            player = name(names, line.player),
            place = place,
            standing = standing
        ));
    }
    Message::lines(lines).buttons(paging(lang, page, |number| {
        Button::Month(month, variant, number)
    }))
}

/// Lists the first three of `top`, and says what has parted any of them from the next.
pub fn top_three(
    lang: Lang,
    names: &Names,
    month: Month,
    top: &[MonthLine],
    winner: Option<MonthLine>,
) -> String {
    let mut lines = vec![say!(lang, "month-over", month = month.to_string())];
    lines.extend(
        MEDALS
            .iter()
            .zip(top)
            .map(|(medal, line)| format!("{medal} {}", player(lang, names, line))),
    );
    lines.push(match winner {
        Some(winner) => say!(lang, "month-champion", player = name(names, winner.player)),
        None => say!(lang, "month-no-champion", rivals = RIVALS_FOR_A_CHAMPION),
    });
    let mut tied = top.windows(2).filter(|two| two[0].points == two[1].points);
    if tied.clone().any(|two| two[0].wins != two[1].wins) {
        lines.push(small_print(say!(lang, "decided-wins")));
    }
    if tied.any(|two| two[0].wins == two[1].wins) {
        lines.push(small_print(say!(lang, "decided-earlier")));
    }
    lines.join("\n")
}

fn player(lang: Lang, names: &Names, line: &MonthLine) -> String {
    let points = say!(lang, "points", count = line.points);
    format!(
        "{} · {points} · {}",
        name(names, line.player),
        say!(lang, "opponents", count = line.rivals)
    )
}
