//! Profiles, histories, leaderboards and preferences.

use serenity::all::{ButtonStyle, CreateButton};

use super::{emoji, keycap, mention, player, relative};
use crate::discord::buttons::Button;
use crate::discord::message::{MAX_BUTTONS_IN_A_ROW, Message};
use crate::game::Variant;
use crate::session::{Layout, PlayerId, Rating, Seat, Session};
use crate::store::{Leaderboard, PAGE, Preferences, Profile, RIVALS_FOR_A_RANK, Standing};
use crate::text::{Lang, say};
use crate::words;

pub(super) fn rating_change((before, after): (i32, i32)) -> String {
    format!("{before} → {after} ({:+})", after - before)
}

fn rating(lang: Lang, standing: &Standing) -> String {
    let key = if standing.ranked {
        "standing"
    } else {
        "standing-provisional"
    };
    say!(
        lang,
        key,
        rating = standing.rating.round(),
        games = standing.games
    )
}

pub fn profile(lang: Lang, player: PlayerId, asker: PlayerId, profile: &Profile) -> Message {
    if profile.is_empty() {
        return say!(lang, "no-games", player = mention(player)).into();
    }
    let mut lines = vec![say!(lang, "profile", player = mention(player))];
    lines.extend(words::record(lang, profile));
    lines.extend(profile.head_to_head.map(|games| {
        say!(
            lang,
            "head-to-head",
            rival = mention(asker),
            tally = words::tally(lang, games)
        )
    }));
    for standing in &profile.ratings {
        lines.push(say!(
            lang,
            "profile-rating",
            variant = lang.name("variant", standing.variant),
            standing = rating(lang, standing)
        ));
    }
    Message::lines(lines)
}

/// Previous and Next, where there is more than one page.
fn paging(lang: Lang, page: u32, has_more: bool, to: impl Fn(u32) -> Button) -> Vec<CreateButton> {
    let previous = to(page.saturating_sub(1))
        .labelled(say!(lang, "button-previous"))
        .disabled(page == 0);
    let next = to(page.saturating_add(1))
        .labelled(say!(lang, "button-next"))
        .disabled(!has_more);
    if page > 0 || has_more {
        vec![previous, next]
    } else {
        Vec::new()
    }
}

pub fn history(
    lang: Lang,
    whose: PlayerId,
    games: &[Session],
    page: u32,
    has_older: bool,
) -> Message {
    if games.is_empty() {
        return say!(lang, "no-games", player = mention(whose)).into();
    }
    let numbered = || (1..).map(keycap).zip(games);
    let line = |(number, game): (_, &Session)| {
        let seat = game.seat_of(whose).unwrap_or(Seat::Host);
        let mut line = format!(
            "{number} {}",
            words::past_game(lang, game, seat, player(lang, game, seat.other()))
        );
        if let Some(end) = game.end {
            if let Some(Rating::Changed(ratings)) = end.rating {
                line += &format!(" · {:+}", ratings[seat].1 - ratings[seat].0);
            }
            line += &format!(" · {}", relative(end.at));
        }
        line
    };
    let heading = say!(
        lang,
        "history",
        player = mention(whose),
        page = u64::from(page) + 1
    );
    let review = |(number, game): (_, &Session)| {
        Button::Review(game.id)
            .labelled(say!(lang, "button-review"))
            .emoji(emoji(number))
    };
    let reviews: Vec<_> = numbered().map(review).collect();
    let message = Message::lines([heading].into_iter().chain(numbered().map(line)));
    let message = reviews
        .chunks(MAX_BUTTONS_IN_A_ROW)
        .map(<[_]>::to_vec)
        .fold(message, Message::buttons);
    message.buttons(paging(lang, page, has_older, |page| {
        Button::History(whose, page)
    }))
}

pub fn leaderboard(
    lang: Lang,
    variant: Variant,
    page: u32,
    asker: PlayerId,
    board: &Leaderboard,
) -> Message {
    let name = lang.name("variant", variant);
    let mut lines = vec![say!(
        lang,
        "leaderboard",
        variant = name,
        page = u64::from(page) + 1
    )];
    if board.page.is_empty() {
        lines.push(say!(lang, "leaderboard-empty"));
    }
    for (place, standing) in (u64::from(page) * PAGE as u64 + 1..).zip(&board.page) {
        // In bold, as Discord would renumber a list.
        let place = if standing.ranked {
            format!("**{place}.**")
        } else {
            "–".into()
        };
        lines.push(format!(
            "{place} {} · {}",
            mention(standing.player),
            rating(lang, standing)
        ));
    }
    if board
        .page
        .iter()
        .chain(&board.own)
        .any(|standing| !standing.ranked)
    {
        lines.push(format!(
            "-# {}",
            say!(lang, "provisional", rivals = RIVALS_FOR_A_RANK)
        ));
    }
    let player = mention(asker);
    lines.extend(match (&board.own, board.own_place) {
        (Some(own), Some(place)) => Some(say!(
            lang,
            "own-place",
            player = player,
            place = place,
            standing = rating(lang, own)
        )),
        // Those who asked not to be listed are not named here either.
        (Some(own), None) if !own.listed => Some(say!(lang, "own-place-unlisted")),
        (Some(own), None) => Some(say!(
            lang,
            "own-place-provisional",
            player = player,
            standing = rating(lang, own)
        )),
        (None, _) => (!board.page.is_empty()).then(|| say!(lang, "own-place-none")),
    });
    Message::lines(lines).buttons(paging(lang, page, board.has_more, |page| {
        Button::Leaderboard(variant, page)
    }))
}

pub(super) fn switch(lang: Lang, is_on: bool) -> String {
    say!(lang, if is_on { "on" } else { "off" })
}

pub fn preferences(lang: Lang, chosen: Preferences, usual_layout: Layout) -> String {
    say!(
        lang,
        "preferences",
        challenges = switch(lang, chosen.challenges),
        listed = switch(lang, chosen.listed),
        reminders = switch(lang, chosen.reminders),
        sounds = switch(lang, chosen.sounds),
        layout = lang.name("layout", chosen.layout.unwrap_or(usual_layout)),
    )
}

pub fn confirm_forget(lang: Lang) -> Message {
    let yes = Button::Forget
        .labelled(say!(lang, "button-forget"))
        .style(ButtonStyle::Danger);
    Message::from(say!(lang, "confirm-forget")).buttons([yes])
}
