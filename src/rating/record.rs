//! A player's record, and what a game adds to it.

use crate::engine::{Level, Rung};
use crate::game::Variant;
use crate::session::{Occupant, PlayerId, Seat, Session, Verdict};

/// The kinds of opponent for which totals are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Against {
    People,
    Computer { level: Level, helped: bool },
}

impl Against {
    /// Returns every kind, in the order in which a profile lists them.
    pub fn all() -> impl Iterator<Item = Self> {
        let levels = Level::ALL.iter();
        let computers =
            levels.flat_map(|&level| [false, true].map(|helped| Self::Computer { level, helped }));
        [Self::People].into_iter().chain(computers)
    }
}

/// A finished game in one player's history.
pub struct Entry {
    pub player: PlayerId,
    pub rival: Option<PlayerId>,
    pub against: Against,
    /// A game that was called off has no verdict, and so adds to no total.
    pub verdict: Option<Verdict>,
}

/// Returns an entry for each player whose history a session joins. A game against the computer needs a
/// result for that.
pub fn entries(session: &Session) -> Vec<Entry> {
    let entry = |seat: Seat| {
        let verdict = session.ending()?.verdict(seat);
        let helped = session.play()?.helped;
        let opponent = session.seats[seat.other()];
        let against = match opponent {
            Occupant::Computer(level) => verdict.and(Some(Against::Computer { level, helped }))?,
            _ => Against::People,
        };
        Some(Entry {
            player: session.seats[seat].person()?,
            rival: opponent.person(),
            against,
            verdict,
        })
    };
    if !session.origin.is_recorded() || session.is_forfeit() {
        return Vec::new();
    }
    Seat::BOTH.into_iter().filter_map(entry).collect()
}

/// Returns the next level, if a game earns it for its player. That takes three games in a row against
/// one level, with no help, no loss and at least one win. The `earlier` games come newest first.
pub fn next_level(game: &Session, earlier: &[Session]) -> Option<Level> {
    let level = game.computer()?;
    let against_computer = earlier.iter().filter(|one| one.computer().is_some());
    let verdict = |game: &Session| {
        let is_fair = game.computer() == Some(level) && !game.play()?.helped;
        game.ending()?
            .verdict(Seat::Host)
            .filter(|&verdict| is_fair && verdict != Verdict::Loss)
    };
    let run: Vec<_> = [game]
        .into_iter()
        .chain(against_computer)
        .take(3)
        .map_while(verdict)
        .collect();
    level
        .next()
        .filter(|_| run.len() == 3 && run.contains(&Verdict::Win))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
    /// The player has won this many games in a row.
    pub streak: i64,
    pub best_streak: i64,
}

/// A player's rating in one variant.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub player: PlayerId,
    pub variant: Variant,
    pub rating: f64,
    pub games: i64,
    pub ranked: bool,
    pub listed: bool,
    /// The player is no longer in the server.
    pub has_left: bool,
    /// These are the latest ratings, with the oldest first.
    pub trail: Vec<i32>,
}

#[derive(Debug, Default)]
pub struct Profile {
    /// There is a tally for each kind of opponent that was played, in the order of [`Against::all`].
    pub tallies: Vec<(Against, Tally)>,
    /// This is the tally against the rival who was asked about.
    pub head_to_head: Option<Tally>,
    /// The most played variant comes first.
    pub ratings: Vec<Standing>,
    pub tournaments_won: i64,
}

impl Profile {
    pub fn is_empty(&self) -> bool {
        self.tallies.is_empty() && self.tournaments_won == 0
    }

    /// Adds up the games against people and against the computer. The total has no streaks.
    pub fn total(&self) -> Tally {
        let mut total = Tally::default();
        for (_, tally) in &self.tallies {
            total.wins += tally.wins;
            total.draws += tally.draws;
            total.losses += tally.losses;
        }
        total
    }
}

/// What a player has learned, which holds in every server.
#[derive(Debug, Default, PartialEq)]
pub struct Progress {
    pub stars: usize,
    /// There is a rung for each variant that was played against `adaptive`, in the variants' order.
    pub rungs: Vec<Rung>,
    /// This is the streak of daily puzzles.
    pub streak: u32,
}
