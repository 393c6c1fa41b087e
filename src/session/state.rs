//! A session, and what can be asked of it.

use std::time::Duration;

use rand::rngs::SmallRng;

use super::{
    Cause, DAY, End, Ending, Exercise, Fingerprint, First, MessageId, Moment, Note, Occupant,
    Origin, Pace, Phase, Place, Play, PlayerId, Proposal, Refusal, Score, Seat, Seen, SessionId,
    Terms, Timer,
};
use crate::engine::{Budget, Level, Rung};
use crate::game::{Cell, Game};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub id: SessionId,
    pub origin: Origin,
    pub place: Place,
    pub seats: [Occupant; 2],
    pub terms: Terms,
    /// These moves are on the board before the players' own.
    pub opening: Vec<Cell>,
    /// In a match or a rematch, this is the score before this game.
    pub series: Option<Score>,
    /// Only a lesson or a puzzle has an exercise.
    pub exercise: Option<Box<Exercise>>,
    pub phase: Phase,
    pub showing: Showing,
}

/// What it takes to show a session again after a restart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Showing {
    /// This message shows the session, once there is one.
    pub message: Option<MessageId>,
    /// This is the language of the place, which is empty if it has none.
    pub locale: String,
    /// This is the language that all of the session's people use, which is empty if they differ.
    pub shared_locale: String,
    pub notes: Vec<Note>,
    /// The revision counts the changes that can be seen on the message.
    pub revision: u32,
    pub revised_at: Moment,
    /// A pairing or a slow game's turn has begun, and its board has not been posted yet.
    pub awaits_post: bool,
    /// These notices stand beside the board, and are deleted at the end.
    pub notices: Vec<MessageId>,
    /// Whether each seat's player wants the board in words, for a screen reader.
    pub in_words: [bool; 2],
}

impl Session {
    /// Makes a challenge, or a game that has begun if its origin needs no accepting. `random_starter`
    /// starts such a game, unless the terms say who does.
    pub fn new(
        id: SessionId,
        proposal: Proposal,
        random_starter: Seat,
        now: Moment,
    ) -> Result<Self, Refusal> {
        let mut session = Self {
            id,
            origin: proposal.origin,
            place: proposal.place,
            seats: [Occupant::Person(proposal.host), proposal.guest],
            terms: proposal.terms,
            opening: proposal.opening,
            series: proposal.series,
            exercise: proposal.exercise.map(Box::new),
            phase: Phase::Offered {
                expires: now + proposal.terms.time_to_accept(),
            },
            showing: Showing {
                message: None,
                locale: proposal.locale,
                shared_locale: proposal.shared_locale,
                notes: proposal.notes,
                revision: 0,
                revised_at: now,
                awaits_post: proposal.origin == Origin::Pairing,
                notices: Vec::new(),
                in_words: [false; 2],
            },
        };
        let first_turn = session.first_turn(random_starter, now)?;
        if !session.origin.needs_accepting() {
            session.phase = first_turn;
        }
        if let Some(ending) = proposal.exercise.and_then(|exercise| exercise.ending()) {
            session.end_with(ending, now);
        }
        Ok(session)
    }

    /// Every session ends here.
    pub(super) fn end_with(&mut self, ending: Ending, at: Moment) {
        let end = End {
            ending,
            at,
            match_left_by: None,
            rating: None,
            next_level: None,
            climbed: None,
        };
        self.phase = Phase::Ended {
            play: self.play().cloned(),
            end,
        };
    }

    /// Returns the phase in which the game begins. It is refused if the opening leaves nothing to play.
    pub(super) fn first_turn(&self, random_starter: Seat, now: Moment) -> Result<Phase, Refusal> {
        let mut game = Game::new(self.terms.variant);
        for &cell in &self.opening {
            game.play(cell)
                .map_err(|illegal| Refusal::of_move(illegal, game.position()))?;
        }
        if game.position().outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let starter = match self.terms.first {
            First::Random => random_starter,
            First::Chosen(seat) | First::Alternated(seat) => seat,
        };
        Ok(Phase::Playing {
            play: Play::new(game, starter, self.terms.mark),
            timer: Timer::until(now + self.time_for_a_move()),
        })
    }

    pub fn is_offered(&self) -> bool {
        matches!(self.phase, Phase::Offered { .. })
    }

    /// Says whether this is a challenge that anyone may accept.
    pub fn is_open(&self) -> bool {
        self.is_offered() && self.seats[Seat::Guest] == Occupant::Open
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Playing { .. })
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Ended { .. })
    }

    /// Returns the game, once it has begun, whether or not it is over.
    pub fn play(&self) -> Option<&Play> {
        match &self.phase {
            Phase::Offered { .. } => None,
            Phase::Playing { play, .. } => Some(play),
            Phase::Ended { play, .. } => play.as_ref(),
        }
    }

    pub fn end(&self) -> Option<End> {
        match self.phase {
            Phase::Ended { end, .. } => Some(end),
            _ => None,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.end().map(|end| end.ending)
    }

    /// Returns a player's seat, which is the host's if one account holds both.
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.seats[seat] == Occupant::Person(player))
    }

    /// Takes a player's id out of the seats that they hold.
    pub fn forget(&mut self, player: PlayerId) {
        self.set_words(player, false);
        for seat in &mut self.seats {
            if *seat == Occupant::Person(player) {
                *seat = Occupant::Forgotten;
            }
        }
    }

    /// Notes whether a player wants the board in words.
    pub fn set_words(&mut self, player: PlayerId, wants_words: bool) {
        for seat in Seat::BOTH {
            if self.seats[seat] == Occupant::Person(player) {
                self.showing.in_words[seat] = wants_words;
            }
        }
    }

    pub fn people(&self) -> impl Iterator<Item = PlayerId> + use<> {
        self.seats.into_iter().filter_map(Occupant::person)
    }

    /// Returns both players, if both are people.
    pub fn pair(&self) -> Option<[PlayerId; 2]> {
        let [host, guest] = self.seats;
        Some([host.person()?, guest.person()?])
    }

    /// Says whether the session occupies a player. Being challenged does not.
    pub fn holds(&self, player: PlayerId) -> bool {
        match self.phase {
            Phase::Offered { .. } => self.seat_of(player) == Some(Seat::Host),
            Phase::Playing { .. } => self.seat_of(player).is_some(),
            Phase::Ended { .. } => false,
        }
    }

    /// Returns whoever the game is waiting for.
    pub fn to_move(&self) -> Option<Occupant> {
        match &self.phase {
            Phase::Playing { play, .. } => Some(self.seats[play.turn()]),
            _ => None,
        }
    }

    /// Says whether a player is to move, or to answer the challenge.
    pub fn waits_for(&self, player: PlayerId) -> bool {
        let challenged = self.is_offered().then_some(self.seats[Seat::Guest]);
        self.to_move().or(challenged) == Some(Occupant::Person(player))
    }

    /// Returns the cell that a player means by a number. In Ultimate one digit is enough where only one
    /// board can be played.
    pub fn cell_meant(&self, number: u8) -> Option<Cell> {
        let mut boards = self.play()?.position().playable_boards();
        match (boards.len(), number) {
            (1, 1..=9) => Cell::new(10 * boards.next()?.number() + number),
            _ => self.terms.cell(number),
        }
    }

    /// Says whether the session is refused when its player is busy or its channel is full. A private
    /// one runs beside any other.
    pub fn needs_room(&self) -> bool {
        self.origin != Origin::Pairing && !self.terms.is_private
    }

    /// Says whether two sessions of one player compete for a place. A player has one place for a public
    /// game, one for a private game, one for a lesson or a puzzle, and one for trying a mistake again.
    pub fn is_alike(&self, other: &Self) -> bool {
        self.terms.is_private == other.terms.is_private
            && self.origin.is_exercise() == other.origin.is_exercise()
            && (self.origin == Origin::Retry) == (other.origin == Origin::Retry)
    }

    /// Returns the computer's level, in a game against it.
    pub fn computer(&self) -> Option<Level> {
        self.seats[Seat::Guest].computer()
    }

    /// Returns the computer's rung, in a game against `adaptive`.
    pub fn rung(&self) -> Option<Rung> {
        (self.computer()? == Level::Adaptive)
            .then(|| Rung::new(self.terms.variant, self.terms.rung))
    }

    /// Chooses the computer's move, if it is to move.
    pub fn computers_choice(&self, budget: &Budget, rng: &mut SmallRng) -> Option<Cell> {
        let (level, position) = (self.to_move()?.computer()?, self.play()?.position());
        match self.rung() {
            Some(rung) => rung.choose(position, budget, rng),
            None => level.choose_within(position, budget, rng),
        }
    }

    /// Says whether resigning or running out of time loses the game, and does not call it off.
    pub fn can_be_lost(&self) -> bool {
        (self.both_moved() && !self.origin.is_exercise()) || self.terms.fixture.is_some()
    }

    /// Says whether this is a tournament's game that ended too early to be rated or recorded.
    pub fn is_forfeit(&self) -> bool {
        self.is_over() && self.terms.fixture.is_some() && !self.both_moved()
    }

    /// Returns the seat whose player this game puts out of its tournament, by their running out of
    /// time or resigning before both had moved.
    pub fn withdrawn_seat(&self) -> Option<Seat> {
        match self.terms.fixture.and(self.ending())? {
            Ending::TimedOut(seat) => Some(seat),
            Ending::Resigned(seat) if self.is_forfeit() => Some(seat),
            _ => None,
        }
    }

    /// Says whether the game is a match's second or a later one, which no one can leave for free.
    pub fn is_in_mid_match(&self) -> bool {
        self.terms.match_of.is_some() && self.number_in_series() > 1
    }

    /// Says whether both players have made a move of their own.
    pub fn both_moved(&self) -> bool {
        self.both_moved_within(self.fingerprint().moves.into())
    }

    pub(super) fn both_moved_within(&self, moves: usize) -> bool {
        moves >= self.opening.len() + 2
    }

    /// Checks that the game is one that can be drawn by agreement, and has got far enough.
    pub fn check_drawable(&self) -> Result<(), Refusal> {
        if !self.origin.is_between_people() {
            Err(Refusal::DrawNeedsTwoPeople)
        } else if !self.both_moved() {
            Err(Refusal::DrawTooEarly)
        } else {
            Ok(())
        }
    }

    /// Says whether Undo has a move of the host's to take back.
    pub fn has_own_move(&self) -> bool {
        self.play()
            .is_some_and(|play| play.moves_since(self.opening.len(), Seat::Host) > 0)
    }

    /// Says whether the game made way for another before its player had made a move against the
    /// computer.
    pub fn was_never_played(&self) -> bool {
        self.ending() == Some(Ending::CalledOff(Cause::Replaced))
            && self.computer().is_some()
            && !self.has_own_move()
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.play()
            .map_or(Fingerprint::NO_MOVES, |play| Fingerprint::of(&play.game))
    }

    /// Returns what a button that is rendered now says about the session.
    pub fn as_seen(&self) -> Seen {
        Seen {
            revision: self.showing.revision,
            position: self.fingerprint(),
        }
    }

    /// Returns the time for a move. For a game with no clock, that is how long it may be left alone.
    pub fn time_for_a_move(&self) -> Duration {
        let opens_pairing = self.terms.fixture.is_some_and(|fixture| fixture.is_opening);
        if !self.origin.has_clock() || self.terms.pace == Pace::Slow {
            DAY
        } else if opens_pairing && !self.both_moved() {
            2 * self.terms.timeouts.to_move
        } else {
            self.terms.timeouts.to_move
        }
    }

    /// Returns when the challenge or the turn runs out.
    pub fn deadline(&self) -> Option<Moment> {
        match self.phase {
            Phase::Offered { expires } => Some(expires),
            Phase::Playing { timer, .. } => Some(timer.deadline),
            Phase::Ended { .. } => None,
        }
    }

    /// Returns when the clock next has something to do, which is a reminder with a third of the time
    /// left, or the end.
    pub fn next_check(&self) -> Option<Moment> {
        match self.phase {
            Phase::Playing { timer, .. } if self.origin.has_clock() && !timer.reminded => {
                Some(timer.deadline - self.time_for_a_move() / 3)
            }
            _ => self.deadline(),
        }
    }

    /// Returns the whole time that there is to accept the challenge, or for a move.
    pub fn full_time(&self) -> Duration {
        if self.is_offered() {
            self.terms.time_to_accept()
        } else {
            self.time_for_a_move()
        }
    }

    pub fn with_deadline(&self, deadline: Moment) -> Self {
        let mut session = self.clone();
        match &mut session.phase {
            Phase::Offered { expires } => *expires = deadline,
            Phase::Playing { timer, .. } => timer.deadline = deadline,
            Phase::Ended { .. } => {}
        }
        session
    }

    /// Returns which game of its match or run of rematches this is, counted from 1.
    pub fn number_in_series(&self) -> u32 {
        self.series.unwrap_or_default().games() + 1
    }

    /// Returns the score of the match or the run of rematches, with this game's result.
    pub fn score(&self) -> Score {
        let before = self.series.unwrap_or_default();
        self.ending().map_or(before, |ending| before.after(ending))
    }

    /// Returns the player who must start the pair's next game, if this one was given up after the coin
    /// toss.
    pub fn kept_starter(&self) -> Option<PlayerId> {
        let was_given_up = matches!(
            self.ending()?,
            Ending::CalledOff(Cause::Left | Cause::NoMove)
        );
        if !was_given_up || matches!(self.terms.first, First::Chosen(_)) {
            return None;
        }
        self.seats[self.play()?.starter].person()
    }

    /// Says whether a proposal challenges this challenge's sender to the very game that it offers.
    pub fn is_answered_by(&self, proposal: &Proposal) -> bool {
        self.check_invited(proposal.host).is_ok()
            && proposal.origin.needs_accepting()
            && proposal.guest == self.seats[Seat::Host]
            && proposal.terms.mirrored() == self.terms
            && proposal.opening == self.opening
    }

    /// Proposes another game or match on the same terms, with `by` as its host. The other player
    /// starts, unless this game was called off.
    pub fn rematch(&self, by: PlayerId) -> Result<Proposal, Refusal> {
        let seat = self.seat_of(by).ok_or(Refusal::NotYourGame)?;
        let Phase::Ended {
            play: Some(play),
            end,
        } = &self.phase
        else {
            return Err(Refusal::NotOver);
        };
        let guest = self.seats[seat.other()];
        if guest == Occupant::Forgotten {
            return Err(Refusal::OpponentGone);
        }

        let mut terms = self.terms;
        terms.first = match terms.first {
            same if self.origin == Origin::Retry => same,
            _ if end.ending.has_result() => First::Alternated(play.starter.other()),
            First::Chosen(_) => First::Chosen(play.starter),
            First::Random | First::Alternated(_) => First::Alternated(play.starter),
        };
        if self.origin == Origin::Together {
            // Two people on one account know themselves only by their marks, so those stay.
            terms.mark = Some(play.hosts_mark);
        }
        let mut score = match terms.match_of {
            Some(_) => Score::default(),
            None => self.score(),
        };
        if seat == Seat::Guest {
            terms = terms.mirrored();
            score = score.mirrored();
        }
        let origin = match self.origin {
            Origin::Pairing => Origin::Challenge,
            same => same,
        };
        Ok(Proposal {
            opening: self.opening.clone(),
            series: Some(score),
            ..Proposal::new(origin, self.place, by, guest, terms)
        })
    }
}
