//! The games and challenges that a player has going on.

use super::markup::relative;
use super::notices::own_game;
use super::paging::{page_of, paging};
use crate::discord::buttons::Button;
use crate::discord::message::Message;
use crate::session::{PlayerId, Session};
use crate::text::{Lang, say};

/// Each has a link, and no more of those fit in a message.
const GAMES_ON_A_PAGE: usize = 8;

/// Those that wait for the player come first, and of those the one with the least time left.
pub fn list(
    lang: Lang,
    player: PlayerId,
    mut games: Vec<Session>,
    page: u32,
    link: impl Fn(&Session) -> String,
) -> Message {
    if games.is_empty() {
        return say!(lang, "games-none").into();
    }
    games.sort_by_key(|game| (!game.waits_for(player), game.deadline()));
    let page = page_of(games.into_iter(), page, GAMES_ON_A_PAGE);
    let mut lines = vec![say!(lang, "games")];
    for game in &page.lines {
        let mut parts = vec![state(lang, player, game), own_game(lang, player, game)];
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

fn state(lang: Lang, player: PlayerId, game: &Session) -> String {
    match (game.is_offered(), game.waits_for(player)) {
        (true, true) => say!(lang, "games-challenged"),
        (true, false) => say!(lang, "games-challenging"),
        (false, true) => say!(lang, "games-your-turn"),
        (false, false) => say!(lang, "games-their-turn"),
    }
}
