//! The games and challenges that a player has going on.

use std::sync::Arc;

use super::buttons::{Button, TypedAction};
use super::home;
use super::markup::{channels, emoji, keycap, occupant, relative};
use super::paging::{page_of, paging};
use crate::discord::api::message::{MAX_BUTTONS_IN_A_ROW, Message};
use crate::session::{Fixture, PlayerId, Seat, Session, Task};
use crate::support::text::{Lang, say};

/// Each game has a link, and no more links fit in a message.
const GAMES_ON_A_PAGE: usize = 8;

/// Lists a player's sessions. Those that wait for the player come first, and of those the one with the
/// least time left.
pub fn list(
    lang: Lang,
    player: PlayerId,
    mut games: Vec<Session>,
    page: u32,
    link: impl Fn(&Session) -> String,
) -> Message {
    if games.is_empty() {
        let ways_on = home::buttons(lang, home::ANY_GAME);
        return Message::from(say!(lang, "games-none")).buttons(ways_on);
    }
    games.sort_by_key(|game| (!game.waits_for(player), game.deadline()));
    let page = page_of(games.into_iter(), page, GAMES_ON_A_PAGE);
    let mut lines = vec![say!(lang, "games")];
    for game in &page.lines {
        let mut parts = describe(lang, player, game);
        parts.extend(
            game.deadline()
                .filter(|_| game.origin.has_clock())
                .map(relative),
        );
        parts.push(link(game));
        lines.push(parts.join(" · "));
    }
    Message::lines(lines).buttons(paging(lang, &page, Button::Games))
}

/// Asks which session a typed command means, with a button that runs it on each.
pub fn which(
    lang: Lang,
    player: PlayerId,
    sessions: &[Arc<Session>],
    action: TypedAction,
    link: impl Fn(&Session) -> String,
) -> Message {
    let mut lines = vec![say!(lang, "which-game")];
    let mut buttons = Vec::new();
    for (number, session) in (1..).map(keycap).zip(sessions).take(GAMES_ON_A_PAGE) {
        let mut parts = describe(lang, player, session);
        parts.extend(session.terms.fixture.map(|Fixture { channel, .. }| {
            say!(lang, "which-tournament", hall = channels(&[channel]))
        }));
        parts.push(if session.terms.is_private {
            say!(lang, "which-private")
        } else {
            link(session)
        });
        lines.push(format!("{number} {}", parts.join(" · ")));
        buttons.push(Button::typed(session, action).blank().emoji(emoji(number)));
    }
    let rows = buttons.chunks(MAX_BUTTONS_IN_A_ROW).map(<[_]>::to_vec);
    rows.fold(Message::lines(lines), Message::buttons)
}

/// Describes a session by what tells it from the player's others.
fn describe(lang: Lang, player: PlayerId, session: &Session) -> Vec<String> {
    match session.exercise.as_ref().map(|exercise| exercise.task) {
        Some(Task::Puzzle(..)) => return vec![say!(lang, "button-puzzle")],
        Some(Task::Lesson(lesson, _)) => {
            return vec![say!(lang, "lessons"), say!(lang, "lesson-" + lesson)];
        }
        Some(Task::Practice(_)) => return vec![say!(lang, "practice")],
        None => {}
    }
    let state = match (session.is_offered(), session.waits_for(player)) {
        (true, true) => say!(lang, "games-challenged"),
        (true, false) => say!(lang, "games-challenging"),
        (false, true) => say!(lang, "games-your-turn"),
        (false, false) => say!(lang, "games-their-turn"),
    };
    let other_seat = session.seat_of(player).map_or(Seat::Guest, Seat::other);
    let variant = say!(lang, "variant-" + session.terms.variant);
    vec![state, occupant(lang, session.seats[other_seat]), variant]
}
