//! How a session came about, and what follows from that.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// One person asks another, or anyone.
    Challenge,
    /// One person plays the computer.
    Solo,
    /// One account plays both marks.
    Together,
    /// Two people have agreed to play already, as they have at one keyboard.
    Pairing,
    Puzzle,
    /// One person answers one task after another, in a lesson or in practice.
    Lesson,
    /// One person plays on against the computer, from before a mistake in another game.
    Retry,
}

impl Origin {
    /// Says whether the session waits for its guest to accept, and so counts against the limits on
    /// challenges.
    pub fn needs_accepting(self) -> bool {
        self == Self::Challenge
    }

    /// Says whether a player can run out of time. Without a clock, a game ends after an idle day.
    pub fn has_clock(self) -> bool {
        matches!(self, Self::Challenge | Self::Pairing)
    }

    /// Says whether two people play, each on their own account.
    pub fn is_between_people(self) -> bool {
        matches!(self, Self::Challenge | Self::Pairing)
    }

    /// Says whether the result goes into the players' history and totals.
    pub fn is_recorded(self) -> bool {
        matches!(self, Self::Challenge | Self::Pairing | Self::Solo)
    }

    /// Says whether this is a lesson or a puzzle.
    pub fn is_exercise(self) -> bool {
        matches!(self, Self::Puzzle | Self::Lesson)
    }

    /// Says whether the session ends when its player starts another like it in the channel.
    pub fn gives_way(self) -> bool {
        !matches!(self, Self::Challenge | Self::Pairing)
    }
}
