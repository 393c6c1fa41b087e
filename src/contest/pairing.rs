//! Two entrants' games against each other.

use serde::{Deserialize, Serialize};

use super::{Format, Plan};
use crate::game::Variant;
use crate::session::{
    ChannelId, Ending, First, Fixture, Score, Seat, SessionId, Terms, Timeouts, TournamentId,
};

/// A tie is broken by this variant, because it is hardly ever drawn.
const TIE_BREAK: Variant = Variant::Vanishing;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// These are the entrants' numbers, the host's first.
    pub players: [usize; 2],
    /// The table is a thread, or the tournament's own channel. It is `None` while the pairing waits for
    /// one.
    pub table: Option<ChannelId>,
    /// This game is being played, or is to be started.
    pub game: SessionId,
    pub score: Score,
    /// This is that game's number in the pairing, counted from 1.
    number: u8,
    pub(super) is_replay: bool,
    /// Whether both players have moved at its table.
    #[serde(default)]
    pub(super) is_seated: bool,
    /// This entrant was the first to be withdrawn, and so loses the game and ends the pairing.
    pub(super) quitter: Option<usize>,
}

impl Pairing {
    pub(super) fn new(players: [usize; 2], game: SessionId) -> Self {
        Self {
            players,
            table: None,
            game,
            score: Score::default(),
            number: 1,
            is_replay: false,
            is_seated: false,
            quitter: None,
        }
    }

    pub fn has(&self, number: usize) -> bool {
        self.players.contains(&number)
    }

    /// Returns the seat that must give up the game, as its player has been withdrawn.
    pub fn quitting_seat(&self) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.quitter == Some(self.players[seat]))
    }

    pub(super) fn terms(
        &self,
        tournament: TournamentId,
        plan: &Plan,
        may_rejoin: [bool; 2],
    ) -> Terms {
        let fixture = Fixture {
            tournament,
            channel: plan.channel,
            game: self.number,
            is_opening: !self.is_seated,
            may_rejoin,
        };
        let starter = if self.number % 2 == 1 {
            Seat::Host
        } else {
            Seat::Guest
        };
        Terms {
            variant: if fixture.is_tie_break() {
                TIE_BREAK
            } else {
                plan.variant
            },
            first: First::Alternated(starter),
            layout: plan.layout,
            timeouts: Timeouts {
                to_move: plan.clock,
                ..Timeouts::default()
            },
            fixture: Some(fixture),
            ..Terms::default()
        }
    }

    /// Takes the end of its game, and says whether another follows. One that was called off is
    /// replayed once.
    pub(super) fn goes_on_after(&mut self, ending: Ending, format: Format) -> bool {
        self.score = self.score.after(ending);
        self.is_replay = !ending.has_result() && !self.is_replay;
        self.number += u8::from(!self.is_replay);
        self.game = self.game.next_in_match();
        let has_tie_break = format == Format::Knockout
            && (self.score.leader().is_none() || self.number > Fixture::GAMES + 1);
        let games = Fixture::GAMES * if has_tie_break { 2 } else { 1 };
        self.quitter.is_none() && self.number <= games
    }
}
