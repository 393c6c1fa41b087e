//! An arena or a knockout, from its announcement to its winner.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::tables::Tables;
use super::{Entrant, Format, Pairing, Plan, Presence, Refusal, arena, knockout};
use crate::session::{
    Cause, Ending, Moment, Occupant, Origin, Place, PlayerId, Proposal, Seat, Session, SessionId,
    TournamentId,
};

pub const MAX_PLAYERS: usize = 64;
const MAX_REJOINS: u8 = 2;
const WEEK: Duration = Duration::from_hours(7 * 24);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub id: TournamentId,
    pub plan: Plan,
    pub starts: Moment,
    pub stage: Stage,
    pub entrants: Vec<Entrant>,
    /// These pairings are under way.
    pub pairings: Vec<Pairing>,
    pub tables: Tables,
    /// Whether last week's had too few players.
    follows_empty_week: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Open,
    /// The tournament is under way. An arena makes pairings `until` then.
    Running {
        until: Moment,
    },
    /// An arena's time is up, and its last pairings are being finished.
    PlayingOut,
    Over(Finish),
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Finish {
    Won,
    /// No one scored in an arena.
    Unplayed,
    TooFew,
    Cancelled,
    /// Nothing can be posted in its channel.
    Unreachable,
}

impl Tournament {
    pub fn new(id: TournamentId, plan: Plan, starts: Moment) -> Self {
        Self {
            id,
            plan,
            starts,
            stage: Stage::Open,
            entrants: Vec::new(),
            pairings: Vec::new(),
            tables: Tables::default(),
            follows_empty_week: false,
        }
    }

    /// Says whether every number in the tournament is an entrant's, which must be checked of one that
    /// was stored.
    pub fn is_sound(&self) -> bool {
        let paired = self.pairings.iter().flat_map(|pairing| &pairing.players);
        let beaten = self
            .entrants
            .iter()
            .flat_map(|entrant| entrant.points_from.keys());
        paired
            .chain(beaten)
            .all(|&number| number < self.entrants.len())
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over(_))
    }

    pub fn is_due(&self, now: Moment) -> bool {
        self.stage == Stage::Open && self.starts <= now
    }

    /// Returns when the passing of time will next give [`Self::begin`] or [`Self::advance`]
    /// something to do, if they were last called at `now`. Otherwise it waits for its games.
    pub fn next_wake(&self, now: Moment) -> Option<Moment> {
        match self.stage {
            Stage::Open => Some(self.starts),
            Stage::Running { until } if self.plan.format == Format::Arena => {
                let ends = self.entrants.iter().map(arena::patience_ends);
                ends.filter(|&end| end > now).chain([until]).min()
            }
            _ => None,
        }
    }

    pub fn takes_entries(&self) -> bool {
        match self.stage {
            Stage::Open => true,
            Stage::Running { .. } => self.plan.format == Format::Arena,
            Stage::PlayingOut | Stage::Over(_) => false,
        }
    }

    /// Returns the players who have not been forgotten.
    pub fn players(&self) -> Vec<PlayerId> {
        self.entrants
            .iter()
            .filter_map(|entrant| entrant.player)
            .collect()
    }

    pub fn number_of(&self, player: PlayerId) -> Option<usize> {
        self.entrants
            .iter()
            .position(|entrant| entrant.player == Some(player))
    }

    pub fn pairing_of(&self, number: usize) -> Option<&Pairing> {
        self.pairings.iter().find(|pairing| pairing.has(number))
    }

    /// Says whether the tournament is under way, and may yet have a game for this player.
    pub fn occupies(&self, player: PlayerId) -> bool {
        self.number_of(player)
            .is_some_and(|number| match self.stage {
                Stage::Open | Stage::Over(_) => false,
                Stage::Running { .. } if self.entrants[number].is_in() => true,
                Stage::Running { .. } | Stage::PlayingOut => self.pairing_of(number).is_some(),
            })
    }

    /// Returns every entrant's number, the best first.
    pub fn ranking(&self) -> Vec<usize> {
        match self.plan.format {
            Format::Arena => arena::ranking(&self.entrants),
            Format::Knockout => knockout::ranking(&self.entrants),
        }
    }

    pub fn winner(&self) -> Option<&Entrant> {
        (self.stage == Stage::Over(Finish::Won))
            .then(|| self.entrants.get(*self.ranking().first()?))?
    }

    /// Returns how many rounds of a knockout an entrant has yet to win, which is 1 in the final.
    pub fn rounds_left(&self, number: usize) -> u32 {
        knockout::rounds_left(&self.entrants[number])
    }

    pub fn join(&mut self, player: PlayerId, now: Moment) -> Result<(), Refusal> {
        let (takes_entries, is_full) = (self.takes_entries(), self.entrants.len() >= MAX_PLAYERS);
        let is_ending = self.is_over() || self.stage == Stage::PlayingOut;
        match self
            .number_of(player)
            .map(|number| &mut self.entrants[number])
        {
            _ if is_ending => return Err(Refusal::TournamentOver),
            Some(entrant) if entrant.is_in() => return Err(Refusal::AlreadyIn),
            _ if !takes_entries => return Err(Refusal::TournamentStarted),
            Some(entrant) if entrant.rejoins == MAX_REJOINS => {
                return Err(Refusal::WithdrawnTooOften);
            }
            Some(entrant) => {
                entrant.presence = Presence::In;
                entrant.rejoins += 1;
                entrant.free_since = now;
            }
            None if is_full => return Err(Refusal::TournamentFull),
            None => self.entrants.push(Entrant::new(player, now)),
        }
        Ok(())
    }

    pub fn leave(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let number = self
            .number_of(player)
            .filter(|&number| self.entrants[number].is_in());
        match (self.stage, number) {
            (Stage::Over(_), _) => return Err(Refusal::TournamentOver),
            (_, None) => return Err(Refusal::NotIn),
            (Stage::Open, Some(number)) => _ = self.entrants.remove(number),
            (_, Some(number)) => self.withdraw(number),
        }
        Ok(())
    }

    /// Has a player leave, if they are in, and takes their id away. What they have played still counts.
    pub fn forget(&mut self, player: PlayerId) {
        // It is refused only if there is nothing left for them to leave.
        let _ = self.leave(player);
        if let Some(number) = self.number_of(player) {
            self.entrants[number].player = None;
        }
    }

    pub fn start_now(&mut self, now: Moment) -> Result<(), Refusal> {
        match self.stage {
            Stage::Over(_) => return Err(Refusal::TournamentOver),
            Stage::Open if self.entrants.len() < 2 => return Err(Refusal::TooFewPlayers),
            Stage::Open => self.starts = self.starts.min(now),
            _ => return Err(Refusal::TournamentStarted),
        }
        Ok(())
    }

    /// Ends the tournament early. Its pairings stay, so that their games can be called off.
    pub fn stop(&mut self, why: Finish) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::TournamentOver);
        }
        self.stage = Stage::Over(why);
        Ok(())
    }

    /// Starts the tournament, if it is due, with those who are free. An arena that starts late keeps
    /// its full length.
    pub fn begin(
        &mut self,
        now: Moment,
        is_free: impl Fn(PlayerId) -> bool,
        rating: impl Fn(PlayerId) -> i64,
    ) {
        if !self.is_due(now) {
            return;
        }
        self.entrants
            .retain(|entrant| entrant.player.is_some_and(&is_free));
        if self.entrants.len() < 2 {
            self.stage = Stage::Over(Finish::TooFew);
            return;
        }
        self.stage = Stage::Running {
            until: now + self.plan.length,
        };
        if self.plan.format == Format::Knockout {
            knockout::seed(&mut self.entrants, |entrant| {
                entrant.player.map_or(0, &rating)
            });
        }
    }

    /// Does whatever has become possible: it pairs and seats those who are free, and ends the
    /// tournament when that is due.
    pub fn advance(&mut self, now: Moment, mut new_id: impl FnMut() -> SessionId) {
        match self.stage {
            Stage::Open => return self.entrants.retain(|entrant| entrant.player.is_some()),
            Stage::Over(_) => return,
            Stage::Running { until } if until <= now && self.plan.format == Format::Arena => {
                self.stage = Stage::PlayingOut;
            }
            Stage::Running { .. } | Stage::PlayingOut => {}
        }
        let numbers = 0..self.entrants.len();
        for number in numbers.clone() {
            if self.entrants[number].player.is_none() {
                self.withdraw(number);
            }
        }
        let free = numbers
            .filter(|&number| self.pairing_of(number).is_none())
            .collect();
        let pairs = match self.plan.format {
            _ if self.stage == Stage::PlayingOut => Vec::new(),
            Format::Arena => arena::pair(&self.entrants, free, now),
            Format::Knockout => knockout::pair(&mut self.entrants, free),
        };
        self.pairings
            .extend(pairs.into_iter().map(|pair| Pairing::new(pair, new_id())));
        self.tables.seat(&mut self.pairings, &self.plan);

        if self.pairings.is_empty() && !self.takes_entries() {
            let has_scored = self.entrants.iter().any(|entrant| entrant.points() > 0);
            let is_won = has_scored || self.plan.format == Format::Knockout;
            self.stage = Stage::Over(if is_won {
                Finish::Won
            } else {
                Finish::Unplayed
            });
        }
    }

    /// Says whether a pairing waits for a new thread.
    pub fn needs_table(&self) -> bool {
        !self.is_over() && self.pairings.iter().any(|pairing| pairing.table.is_none())
    }

    /// Returns where a pairing's game is, once it has a table.
    pub fn place_of(&self, pairing: &Pairing) -> Option<Place> {
        Some(Place::in_server(self.plan.server, pairing.table?))
    }

    /// Returns a pairing's game. There is none to start without a table, or once a player has been
    /// withdrawn.
    pub fn game_of(&self, pairing: &Pairing) -> Option<Proposal> {
        let [host, guest] = pairing.players.map(|number| self.entrants[number].player);
        let place = self
            .place_of(pairing)
            .filter(|_| pairing.quitter.is_none())?;
        let terms = pairing.terms(self.id, &self.plan);
        let [one, other] = pairing.players.map(|number| &self.entrants[number].locale);
        Some(Proposal {
            locale: self.plan.locale.clone(),
            shared_locale: if one == other {
                one.clone()
            } else {
                String::new()
            },
            series: Some(pairing.score),
            ..Proposal::new(
                Origin::Pairing,
                place,
                host?,
                Occupant::Person(guest?),
                terms,
            )
        })
    }

    /// Takes the result of a game that has ended. A result that it has had before changes nothing.
    pub fn note_result(&mut self, game: &Session, now: Moment) {
        if let Some(ending) = game.ending() {
            self.note(game.id, ending, !game.is_forfeit(), now);
        }
    }

    /// Takes the news that a game will never be played.
    pub fn note_unplayed(&mut self, game: SessionId, now: Moment) {
        self.note(game, Ending::CalledOff(Cause::Left), false, now);
    }

    /// Returns the same tournament a week on, or as many weeks as it takes to be in the future.
    pub fn next_week(&self, now: Moment) -> Option<Self> {
        let is_empty = self.stage == Stage::Over(Finish::TooFew);
        let has_run = matches!(self.stage, Stage::Over(Finish::Won | Finish::Unplayed));
        let goes_on = self.plan.is_weekly && (has_run || (is_empty && !self.follows_empty_week));
        let weeks = now.since(self.starts).as_secs() / WEEK.as_secs() + 1;
        let starts = self.starts + WEEK * weeks as u32;
        // The next tournament's id follows from this one's, so it can be opened only once.
        let next = Self::new(TournamentId(self.id.0 + 1), self.plan.clone(), starts);
        goes_on.then_some(Self {
            follows_empty_week: is_empty,
            ..next
        })
    }

    fn note(&mut self, game: SessionId, ending: Ending, scores: bool, now: Moment) {
        let found = self
            .pairings
            .iter()
            .position(|pairing| pairing.game == game);
        let Some(index) = found.filter(|_| !self.is_over()) else {
            return;
        };
        let pairing = &mut self.pairings[index];
        let players = pairing.players;
        pairing.is_seated = ending.has_result() && (scores || pairing.is_seated);
        for seat in Seat::BOTH {
            if let Some(verdict) = ending.verdict(seat).filter(|_| scores) {
                self.entrants[players[seat]].score(players[seat.other()], verdict);
            }
        }
        if ending == Ending::CalledOff(Cause::Unreachable) {
            match pairing.table.replace(self.plan.channel) {
                Some(thread) if thread != self.plan.channel => self.tables.lose(thread),
                _ if pairing.is_replay => self.stage = Stage::Over(Finish::Unreachable),
                _ => {}
            }
        }
        if let Ending::TimedOut(seat) = ending {
            self.withdraw(players[seat]);
        }
        if !self.pairings[index].goes_on_after(ending, self.plan.format) {
            self.part(index, now);
        }
    }

    /// Ends a pairing.
    fn part(&mut self, index: usize, now: Moment) {
        let Pairing { players, score, .. } = self.pairings.remove(index);
        for seat in Seat::BOTH {
            self.entrants[players[seat]].free_since = now;
            self.entrants[players[seat]].last_opponent = Some(players[seat.other()]);
        }
        if self.plan.format == Format::Knockout {
            knockout::decide(
                &mut self.entrants,
                players,
                score.leader().map(|seat| players[seat]),
            );
        }
    }

    fn withdraw(&mut self, number: usize) {
        if self.entrants[number].is_in() {
            self.entrants[number].presence = Presence::Withdrawn;
        }
        if let Some(pairing) = self.pairings.iter_mut().find(|pairing| pairing.has(number)) {
            pairing.quitter.get_or_insert(number);
        }
    }
}
