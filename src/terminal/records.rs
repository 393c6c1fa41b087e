//! The standings and a player's record, as lines of text.

use std::cmp::Reverse;

use anyhow::Result;

use super::scores::Scores;
use crate::coach::Day;
use crate::rating::Against;
use crate::session::{Occupant, PlayerId, Seat, Session};
use crate::store::RecordScope;
use crate::support::text::{Lang, say};
use crate::support::words;

/// Ranks the players by their games against people, with the most wins first and then the fewest
/// losses. Those who have played only the computer are named after them.
pub fn standings(scores: &Scores, lang: Lang) -> Result<Vec<String>> {
    let (mut ranked, mut others) = (Vec::new(), Vec::new());
    for player in scores.players()? {
        match scores.profile(player.id, None)?.tallies.first() {
            Some(&(Against::People, tally)) => ranked.push((player.name, tally)),
            Some(_) => others.push(player.name),
            None => {}
        }
    }
    ranked.sort_by_key(|(_, tally)| (Reverse(tally.wins), tally.losses));
    let line =
        |(place, (name, tally))| format!("{place:>2}. {name}: {}", words::tally(lang, tally));
    let mut lines: Vec<String> = (1..).zip(ranked).map(line).collect();
    if !others.is_empty() {
        let names = others.join(", ");
        lines.push(say!(lang, "terminal-only-computer", names = names));
    }
    Ok(lines)
}

/// Lists a player's results against each other player and the computer, and then their stars, rungs and
/// puzzle streak.
pub fn record(scores: &Scores, lang: Lang, player: PlayerId, today: Day) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for rival in scores.players()? {
        if let Some(tally) = scores.profile(player, Some(rival.id))?.head_to_head {
            let tally = words::tally(lang, tally);
            lines.push(say!(lang, "record-rival", name = rival.name, tally = tally));
        }
    }
    lines.extend(words::record(lang, &scores.profile(player, None)?));
    let progress = scores.query(async |store| store.progress(player, today).await)?;
    lines.extend(words::progress(lang, &progress));
    Ok(lines)
}

/// A player's latest games, each with its line of text.
#[derive(Default)]
pub struct PastGames {
    pub games: Vec<(String, Session)>,
    pub has_more: bool,
}

/// Reads so many pages of a player's games, newest first.
pub fn past_games(scores: &Scores, lang: Lang, player: PlayerId, pages: u32) -> Result<PastGames> {
    let players = scores.players()?;
    let name_of = |occupant: Occupant| match occupant {
        Occupant::Computer(level) => words::computer(lang, level),
        _ => match players.iter().find(|it| occupant.person() == Some(it.id)) {
            Some(opponent) => opponent.name.clone(),
            None => say!(lang, "former-player"),
        },
    };
    let mut past = PastGames::default();
    for number in 0..pages {
        let scope = RecordScope::TERMINAL;
        let page = scores.query(async |store| store.history(scope, player, true, number).await)?;
        past.has_more = page.has_more;
        for game in page.lines {
            let seat = game.seat_of(player).unwrap_or(Seat::Host);
            let line = words::past_game(lang, &game, seat, name_of(game.seats[seat.other()]));
            past.games.push((line, game));
        }
    }
    Ok(past)
}
