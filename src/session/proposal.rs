//! What it takes to ask for a session.

use super::exercise::first_of;
use super::{Exercise, Layout, Mark, Note, Occupant, Origin, Place, PlayerId, Score, Task, Terms};
use crate::engine::Level;
use crate::game::{Cell, Game};

#[derive(Clone, Debug)]
pub struct Proposal {
    pub origin: Origin,
    pub place: Place,
    /// This is the language of the place, which is empty if it has none.
    pub locale: String,
    /// This is the language of all the people who have sat down, which is empty if they differ.
    pub shared_locale: String,
    pub host: PlayerId,
    pub guest: Occupant,
    pub terms: Terms,
    /// These moves are on the board before the players' own.
    pub opening: Vec<Cell>,
    pub notes: Vec<Note>,
    /// In a match or a rematch, this is the score before this game.
    pub series: Option<Score>,
    pub exercise: Option<Exercise>,
}

impl Proposal {
    /// Proposes a first game, from the empty board.
    pub fn new(
        origin: Origin,
        place: Place,
        host: PlayerId,
        guest: Occupant,
        terms: Terms,
    ) -> Self {
        Self {
            origin,
            place,
            locale: String::new(),
            shared_locale: String::new(),
            host,
            guest,
            terms,
            opening: Vec::new(),
            notes: Vec::new(),
            series: None,
            exercise: None,
        }
    }

    /// Says whether this is a game against `adaptive` that is to be played at its host's rung.
    pub fn is_on_ladder(&self) -> bool {
        self.guest == Occupant::Computer(Level::Adaptive) && self.origin.is_recorded()
    }

    /// Proposes a private game against the computer, in which `player` has the next move.
    pub fn playing_on(
        origin: Origin,
        place: Place,
        player: PlayerId,
        from: &Game,
        layout: Layout,
    ) -> Self {
        let terms = Terms {
            variant: from.variant(),
            first: first_of(from),
            layout,
            is_private: true,
            ..Terms::default()
        };
        Self {
            opening: from.moves().to_vec(),
            ..Self::new(
                origin,
                place,
                player,
                Occupant::Computer(Level::Perfect),
                terms,
            )
        }
    }

    /// Proposes an exercise, whose position is `from`. Except in the daily puzzle, the player is always X.
    pub fn exercise(
        task: Task,
        place: Place,
        player: PlayerId,
        from: &Game,
        layout: Layout,
    ) -> Self {
        let (origin, mark) = match task {
            Task::Lesson(..) | Task::Practice(_) => (Origin::Lesson, Some(Mark::X)),
            Task::Puzzle(..) => (Origin::Puzzle, None),
        };
        let mut proposal = Self::playing_on(origin, place, player, from, layout);
        proposal.terms.mark = mark;
        proposal.exercise = Some(Exercise { task, last: None });
        proposal
    }
}
