//! An arena or a knockout, from its announcement to its winner.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::tables::Tables;
use super::{
    Dropped, Entrant, Format, LocalTime, Pairing, Plan, Presence, Refusal, Start, arena, knockout,
};
use crate::session::{
    Cause, Ending, Moment, Occupant, Origin, Place, PlayerId, Proposal, Seat, Session, SessionId,
    TournamentId,
};

pub const MAX_PLAYERS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub id: TournamentId,
    pub plan: Plan,
    pub starts: Moment,
    /// A tournament of format 5 has no planned time, and repeats by UTC.
    #[serde(default)]
    pub(super) planned: Option<LocalTime>,
    /// Whether it was opened at such short notice that its own message calls people.
    #[serde(default)]
    pub is_own_call: bool,
    pub stage: Stage,
    pub entrants: Vec<Entrant>,
    /// These pairings are under way.
    pub pairings: Vec<Pairing>,
    pub tables: Tables,
    /// Whether last week's had too few players.
    pub(super) follows_empty_week: bool,
    /// The tournament before this one in its series was planned for this time.
    #[serde(default)]
    pub(super) last_week: Option<LocalTime>,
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
    /// The leader never made a move, or no one scored in an arena.
    Unplayed,
    /// No one is left to win it.
    Abandoned,
    TooFew,
    /// An outage kept it from starting in time.
    Missed,
    /// It was cancelled for this week alone.
    Skipped,
    Cancelled,
    /// Nothing can be posted in its channel.
    Unreachable,
}

impl Tournament {
    pub fn new(id: TournamentId, plan: Plan, start: Start) -> Self {
        Self {
            id,
            plan,
            starts: start.moment,
            planned: Some(start.local),
            is_own_call: false,
            stage: Stage::Open,
            entrants: Vec::new(),
            pairings: Vec::new(),
            tables: Tables::default(),
            follows_empty_week: false,
            last_week: None,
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

    pub fn is_won(&self) -> bool {
        self.stage == Stage::Over(Finish::Won)
    }

    /// Returns how many entrants there are, without those who have been dropped.
    pub fn size(&self) -> usize {
        let entrants = self.entrants.iter();
        entrants.filter(|entrant| entrant.dropped.is_none()).count()
    }

    /// Returns the players who have been dropped for a reason.
    pub fn dropped(&self, why: Dropped) -> impl Iterator<Item = PlayerId> {
        let dropped = self
            .entrants
            .iter()
            .filter(move |it| it.dropped == Some(why));
        dropped.filter_map(|entrant| entrant.player)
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

    /// Returns the players who have not been withdrawn either.
    pub fn players_in(&self) -> Vec<PlayerId> {
        let entrants = self.entrants.iter().filter(|entrant| entrant.is_in());
        entrants.filter_map(|entrant| entrant.player).collect()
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

    /// Says whether a player is in a knockout that has begun, which they cannot join again.
    pub fn would_leave_for_good(&self, player: PlayerId) -> bool {
        let is_in = |number: usize| self.entrants[number].is_in();
        self.plan.format == Format::Knockout
            && matches!(self.stage, Stage::Running { .. })
            && self.number_of(player).is_some_and(is_in)
    }

    /// Returns how many rounds of a knockout an entrant has yet to win, which is 1 in the final.
    pub fn rounds_left(&self, number: usize) -> u32 {
        knockout::rounds_left(&self.entrants[number])
    }

    pub fn join(&mut self, player: PlayerId, now: Moment) -> Result<(), Refusal> {
        let (takes_entries, is_full) = (self.takes_entries(), self.size() >= MAX_PLAYERS);
        let is_ending = self.is_over() || self.stage == Stage::PlayingOut;
        match self
            .number_of(player)
            .map(|number| &mut self.entrants[number])
        {
            _ if is_ending => return Err(Refusal::TournamentOver),
            Some(entrant) if entrant.is_in() => return Err(Refusal::AlreadyIn),
            _ if !takes_entries => return Err(Refusal::TournamentStarted),
            Some(entrant) if !entrant.has_rejoins_left() => return Err(Refusal::WithdrawnTooOften),
            Some(entrant) if entrant.dropped.is_some() && is_full => {
                return Err(Refusal::TournamentFull);
            }
            Some(entrant) => {
                // Someone who was dropped at the start is joining for the first time.
                let dropped = entrant.dropped.take();
                entrant.rejoins += u8::from(matches!(dropped, None | Some(Dropped::Banned)));
                entrant.presence = Presence::In;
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

    /// Withdraws a player, if they have entered, and takes them out of the standings.
    pub fn drop_player(&mut self, player: PlayerId, why: Dropped) {
        if let Some(number) = self.number_of(player).filter(|_| !self.is_over()) {
            self.withdraw(number);
            self.entrants[number].dropped = Some(why);
        }
    }

    /// Ends the tournament early. Its pairings stay, so that their games can be called off.
    pub fn stop(&mut self, why: Finish) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::TournamentOver);
        }
        self.stage = Stage::Over(why);
        Ok(())
    }

    /// Does whatever has become possible: it pairs and seats those who are free, and ends the
    /// tournament when that is due.
    pub fn advance(&mut self, now: Moment, mut new_id: impl FnMut() -> SessionId) {
        match self.stage {
            Stage::Open => {
                self.entrants.retain(|entrant| entrant.player.is_some());
                return self.undo_wrong_date(now);
            }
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
            self.stage = Stage::Over(self.finish());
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
        let may_rejoin = pairing
            .players
            .map(|number| self.takes_entries() && self.entrants[number].has_rejoins_left());
        let terms = pairing.terms(self.id, &self.plan, may_rejoin);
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
        let (Some(index), Some(ending)) = (self.pairing_with(game.id), game.ending()) else {
            return;
        };
        let pairing = &mut self.pairings[index];
        let (players, has_quit) = (pairing.players, pairing.quitter);
        pairing.is_seated = ending.has_result();
        for seat in Seat::BOTH {
            let entrant = &mut self.entrants[players[seat]];
            entrant.is_yet_to_move &= game.play().is_none_or(|it| it.moves_since(0, seat) == 0);
            if let Some(verdict) = ending.verdict(seat) {
                entrant.score(players[seat.other()], verdict);
            }
        }
        if ending == Ending::CalledOff(Cause::Unreachable) {
            match pairing.table.replace(self.plan.channel) {
                Some(thread) if thread != self.plan.channel => self.tables.lose(thread),
                _ if pairing.is_replay => self.stage = Stage::Over(Finish::Unreachable),
                _ => {}
            }
        }
        // Someone who has left was withdrawn then, and may have joined again since.
        let loser = game.withdrawn_seat().map(|seat| players[seat]);
        if let Some(loser) = loser.filter(|_| loser != has_quit) {
            self.withdraw(loser);
        }
        self.go_on(index, ending, now);
    }

    /// Takes the news that a game will never be played.
    pub fn note_unplayed(&mut self, game: SessionId, now: Moment) {
        if let Some(index) = self.pairing_with(game) {
            self.go_on(index, Ending::CalledOff(Cause::Left), now);
        }
    }

    /// Returns the index of the pairing that waits for a game's result.
    fn pairing_with(&self, game: SessionId) -> Option<usize> {
        let index = self.pairings.iter().position(|it| it.game == game);
        index.filter(|_| !self.is_over())
    }

    /// Moves a pairing on to its next game, or ends it.
    fn go_on(&mut self, index: usize, ending: Ending, now: Moment) {
        if self.pairings[index].goes_on_after(ending, self.plan.format) {
            return;
        }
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
