//! Profiles, histories and leaderboards.

use super::buttons::{Button, Home};
use super::home;
use super::markup::{emoji, keycap, occupant, relative, small_print};
use super::names::name;
use super::paging::{paging, shown_number, with_places};
use crate::discord::api::message::{MAX_BUTTONS_IN_A_ROW, Message};
use crate::game::Variant;
use crate::rating::{Profile, Progress, RANK_LASTS_DAYS, RIVALS_FOR_A_RANK, Standing};
use crate::session::{Occupant, PlayerId, Rating, Seat, Session};
use crate::store::{Leaderboard, Names, Page};
use crate::support::text::{Lang, say};
use crate::support::words;

pub fn profile(
    lang: Lang,
    names: &Names,
    player: PlayerId,
    asker: PlayerId,
    profile: &Profile,
    progress: &Progress,
) -> Message {
    let progress = words::progress(lang, progress);
    // What someone has done elsewhere is not shown to a server in which they have never played.
    if profile.is_empty() && (player != asker || progress.is_empty()) {
        return no_games(lang, name(names, player));
    }
    let mut lines = vec![say!(lang, "profile", player = name(names, player))];
    lines.extend(words::record(lang, profile));
    if let Some(tally) = profile.head_to_head {
        let tally = words::tally(lang, tally);
        lines.push(say!(
            lang,
            "head-to-head",
            rival = name(names, asker),
            tally = tally
        ));
    }
    if profile.tournaments_won > 0 {
        lines.push(say!(
            lang,
            "tournaments-won",
            count = profile.tournaments_won
        ));
    }
    for standing in &profile.ratings {
        lines.push(say!(
            lang,
            "profile-rating",
            variant = say!(lang, "variant-" + standing.variant),
            standing = rating(lang, standing)
        ));
    }
    lines.extend(progress);
    Message::lines(lines)
}

pub fn history(lang: Lang, names: &Names, whose: PlayerId, page: &Page<Session>) -> Message {
    let player = name(names, whose);
    if page.lines.is_empty() && !page.has_more {
        return no_games(lang, player);
    }
    let mut lines = vec![say!(
        lang,
        "history",
        player = player,
        page = shown_number(page)
    )];
    let mut reviews = Vec::new();
    for (number, game) in (1..).map(keycap).zip(&page.lines) {
        lines.push(format!("{number} {}", past_game(lang, names, whose, game)));
        let review = Button::Review(game.id).labelled(say!(lang, "button-review"));
        reviews.push(review.emoji(emoji(number)));
    }
    let mut message = Message::lines(lines);
    for row in reviews.chunks(MAX_BUTTONS_IN_A_ROW) {
        message = message.buttons(row.to_vec());
    }
    message.buttons(paging(lang, page, |number| Button::History(whose, number)))
}

fn no_games(lang: Lang, player: String) -> Message {
    let ways_on = home::buttons(lang, home::ANY_GAME);
    Message::from(say!(lang, "no-games", player = player)).buttons(ways_on)
}

fn past_game(lang: Lang, names: &Names, whose: PlayerId, game: &Session) -> String {
    let seat = game.seat_of(whose).unwrap_or(Seat::Host);
    let opponent = match game.seats[seat.other()] {
        Occupant::Person(player) => name(names, player),
        other => occupant(lang, other),
    };
    let mut parts = vec![words::past_game(lang, game, seat, opponent)];
    if let Some(end) = game.end() {
        if let Some(Rating::Changed(ratings)) = end.rating {
            let (before, after) = ratings[seat];
            parts.push(format!("{:+}", after - before));
        }
        parts.push(relative(end.at));
    }
    parts.join(" · ")
}

pub fn leaderboard(
    lang: Lang,
    names: &Names,
    variant: Variant,
    asker: PlayerId,
    table: &Leaderboard,
) -> Message {
    let page = &table.page;
    let title = say!(lang, "variant-" + variant);
    let mut lines = vec![say!(
        lang,
        "leaderboard",
        variant = title,
        page = shown_number(page)
    )];
    if page.lines.is_empty() {
        lines.push(say!(lang, "leaderboard-empty"));
    }
    for (place, standing) in with_places(page) {
        // The place is in bold, as Discord would renumber a list.
        let place = if standing.ranked {
            format!("**{place}.**")
        } else {
            "–".into()
        };
        let player = name(names, standing.player);
        lines.push(format!("{place} {player} · {}", rating(lang, standing)));
    }
    if page.lines.iter().chain(&table.own).any(|one| !one.ranked) {
        lines.push(small_print(say!(
            lang,
            "provisional",
            rivals = RIVALS_FOR_A_RANK,
            days = RANK_LASTS_DAYS
        )));
    }
    lines.extend(own_place(lang, names, asker, table));
    let paging = paging(lang, page, |number| Button::Leaderboard(variant, number));
    let way_in = table
        .own
        .is_none()
        .then(|| home::buttons(lang, &[Home::FindGame]));
    Message::lines(lines)
        .buttons(paging)
        .buttons(way_in.unwrap_or_default())
}

fn own_place(lang: Lang, names: &Names, asker: PlayerId, table: &Leaderboard) -> Option<String> {
    let Some(own) = &table.own else {
        return (!table.page.lines.is_empty()).then(|| say!(lang, "own-place-none"));
    };
    let player = name(names, asker);
    let standing = rating(lang, own);
    Some(match table.own_place {
        Some(place) => say!(
            lang,
            "own-place",
            player = player,
            place = place,
            standing = standing
        ),
        // Those who asked not to be listed are not named here either.
        None if !own.listed => say!(lang, "own-place-unlisted"),
        None => say!(
            lang,
            "own-place-provisional",
            player = player,
            standing = standing
        ),
    })
}

fn rating(lang: Lang, standing: &Standing) -> String {
    let rating = standing.rating.round();
    let games = standing.games;
    if standing.ranked {
        say!(lang, "standing", rating = rating, games = games)
    } else {
        say!(lang, "standing-provisional", rating = rating, games = games)
    }
}
