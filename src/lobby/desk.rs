//! What the rest of the bot asks of the lobby: to start a session, to find one, and to act on one.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;

use super::ids::Ids;
use super::referee::Referee;
use super::table::Table;
use super::tables::Seating;
use super::{Allowance, Surroundings, Update};
use crate::session::clock::{Reason, Scope};
use crate::session::{
    Action, Cause, Change, ChannelId, First, Occupant, Pace, Place, PlayerId, Proposal, Refusal,
    Score, Seat, Session, SessionId,
};
use crate::store;
use crate::support::pool::Effort;
use crate::support::time::until;

pub struct Lobby {
    pub(super) referee: Arc<Referee>,
    pub(super) around: Surroundings,
    ids: Ids,
}

impl Lobby {
    /// An empty lobby, and the updates that it will publish.
    pub fn new(around: Surroundings) -> (Self, mpsc::UnboundedReceiver<Update>) {
        let (sender, updates) = mpsc::unbounded_channel();
        let referee = Arc::new(Referee::new(around.clone(), sender));
        (
            Self {
                referee,
                around,
                ids: Ids::default(),
            },
            updates,
        )
    }

    /// Opens a session in a channel that holds `capacity` live games. If its guest has already
    /// offered the same game, that one is accepted instead.
    ///
    /// `welcome` is the last check, made only of a session that would otherwise be opened.
    pub async fn start(
        &self,
        proposal: Proposal,
        capacity: usize,
        welcome: Result<(), Refusal>,
    ) -> Result<Update, Refusal> {
        self.open(self.new_id(), proposal, capacity, welcome).await
    }

    /// Starts a pairing's game and publishes it, unless there is a session with its id already. It is
    /// an unknown game if that cannot be read.
    pub async fn start_once(&self, id: SessionId, proposal: Proposal) -> Result<(), Refusal> {
        let channel = proposal.place.channel;
        match self.table(channel, id).await {
            Err(Refusal::UnknownGame) => {}
            found => return found.map(drop),
        }
        match self.open(id, proposal, 0, Ok(())).await {
            // An earlier try has been stored late.
            Err(Refusal::UnknownGame) => _ = self.table(channel, id).await?,
            opened => self.referee.publish(opened?),
        }
        Ok(())
    }

    pub fn new_id(&self) -> SessionId {
        self.ids.next(self.around.time.now())
    }

    async fn open(
        &self,
        id: SessionId,
        proposal: Proposal,
        capacity: usize,
        welcome: Result<(), Refusal>,
    ) -> Result<Update, Refusal> {
        let (host, place) = (proposal.host, proposal.place);
        for player in proposal.guest.person().into_iter().chain([host]) {
            self.gather(place, player).await?;
        }
        let now = self.around.time.now();
        let session = Session::new(id, proposal, Seat::random(&mut rand::rng()), now)?;
        let table = Arc::new(Table::new(session));
        let session = table.session();
        let Referee { tables, limits, .. } = &*self.referee;

        let mut version = table.lock.lock().await;
        let admit = || welcome.and_then(|()| limits.admit(host, &session, now));
        if let Seating::Met(offer) = tables.seat(&table, host, capacity, now, admit)? {
            return self
                .accept_at(&offer, host, &session.showing.shared_locale)
                .await;
        }
        if let Err(error) = self
            .around
            .database
            .try_query(|store| store.insert(&session))
            .await
        {
            *version = None;
            tables.remove(&table);
            if session.origin.needs_accepting() {
                limits.refund_challenge(host);
            }
            return Err(match error {
                store::Error::Conflict => Refusal::UnknownGame,
                _ => Refusal::StoreFailed,
            });
        }
        drop(version);
        self.make_way(&session).await;
        // Last, so that the computer does not move before the board can be posted.
        self.referee.attend(&table, Change::Opened);
        Ok(Update {
            session,
            change: Change::Opened,
        })
    }

    /// `locale` is the language of the player who accepts.
    pub async fn accept(
        &self,
        challenge: &Session,
        by: PlayerId,
        locale: &str,
    ) -> Result<Update, Refusal> {
        self.gather(challenge.place, by).await?;
        let table = self.table(challenge.place.channel, challenge.id).await?;
        self.accept_at(&table, by, locale).await
    }

    /// A rematch, to be started. It alternates the starter and keeps the score only after the pair's
    /// latest game, so that no one can pick an old game for its starter.
    pub async fn propose_rematch(
        &self,
        ended: &Session,
        by: PlayerId,
    ) -> Result<Proposal, Refusal> {
        let mut rematch = ended.rematch(by)?;
        if let Some(pair) = ended.pair()
            && ended.origin.is_between_people()
            && !self.decides_next_starter(ended, pair).await?
        {
            rematch.terms.first = First::Random;
            rematch.series = Some(Score::default());
        }
        Ok(rematch)
    }

    /// A session as it is now, whether or not it has ended.
    pub async fn find(&self, channel: ChannelId, id: SessionId) -> Result<Arc<Session>, Refusal> {
        self.referee.current(&self.table(channel, id).await?).await
    }

    /// A player's games and challenges in a place, oldest first. Challenges to them are among those.
    pub async fn sessions_with(
        &self,
        place: Place,
        player: PlayerId,
    ) -> Result<Vec<Arc<Session>>, Refusal> {
        self.gather(place, player).await?;
        let mut sessions = self.in_channel(place.channel);
        sessions.retain(|session| session.seat_of(player).is_some());
        Ok(sessions)
    }

    /// The sessions that this process has going on in a channel.
    pub fn in_channel(&self, channel: ChannelId) -> Vec<Arc<Session>> {
        let tables = self.referee.tables.in_channel(channel);
        tables.iter().map(|table| table.session()).collect()
    }

    /// Looks through every session that this process has going on.
    pub fn matching(&self, is_wanted: impl Fn(&Session) -> bool) -> Vec<Arc<Session>> {
        self.referee.tables.matching(is_wanted)
    }

    /// Applies an action. It is stored before anyone can see it.
    pub async fn act(&self, session: &Session, action: Action) -> Result<Update, Refusal> {
        let table = self.table(session.place.channel, session.id).await?;
        let action = match action {
            Action::Play { by, number, seen } if session.origin.is_exercise() => {
                let question = self
                    .referee
                    .current(&table)
                    .await?
                    .question(by, number, seen)?;
                let ruled = self.around.pool.run(by, Effort::Quick, || question.rule());
                Action::Ruled(ruled.await.ok_or(Refusal::Bug)?)
            }
            other => other,
        };
        self.referee.act(&table, action).await
    }

    /// The session once the computer has replied, if it is to move and does not take too long.
    pub async fn after_computer(&self, session: &Arc<Session>) -> Arc<Session> {
        const PATIENCE: Duration = Duration::from_secs(5);
        let is_thinking = |now: &Session| now.to_move().and_then(Occupant::computer).is_some();
        if !is_thinking(session) {
            return session.clone();
        }
        let Ok(table) = self.table(session.place.channel, session.id).await else {
            return session.clone();
        };
        until(PATIENCE, || !is_thinking(&table.session())).await;
        table.session()
    }

    /// Applies an action that no one is waiting on, and publishes what it did.
    pub async fn act_and_publish(&self, session: &Session, action: Action) -> Result<(), Refusal> {
        self.referee.publish(self.act(session, action).await?);
        Ok(())
    }

    /// Calls off a session that can no longer be shown. If the store fails, its clock still ends it.
    pub async fn call_off(&self, session: &Session) {
        let _ = self
            .act_and_publish(session, Action::CallOff(Cause::Unreachable))
            .await;
    }

    /// Counts something that a player may do only so often, unless it is once too many.
    pub fn spend(&self, player: PlayerId, allowance: Allowance) -> Result<(), Refusal> {
        self.referee
            .limits
            .spend(player, allowance, self.around.time.now())
    }

    /// A test of whether a session has changed from how it is here, for work that may wait its turn.
    pub fn watch_for_a_change(&self, session: &Session) -> impl Fn() -> bool + use<> {
        let table = self.referee.tables.get(session.place.channel, session.id);
        let seen = session.as_seen();
        move || {
            table
                .as_ref()
                .is_none_or(|table| table.session().as_seen() != seen)
        }
    }

    /// Stops a session's clock while its message is behind, unless by an offer of a draw.
    pub fn pause_until_shown(&self, session: &Session) {
        let is_going_on = self
            .referee
            .tables
            .get(session.place.channel, session.id)
            .is_some();
        if is_going_on
            && session
                .play()
                .is_none_or(|play| play.fresh_draw_offers() == 0)
        {
            self.around
                .health
                .pause(Scope::Game(session.id), Reason::NotShown);
        }
    }

    pub fn resume_as_shown(&self, session: &Session) {
        self.around
            .health
            .resume(Scope::Game(session.id), Reason::NotShown);
    }

    /// Resigns a player's games, in whatever process, and erases the player.
    pub async fn forget(&self, player: PlayerId) -> Result<(), Refusal> {
        let database = &self.around.database;
        let resign = Action::Leave { by: player };
        for stored in database.query(|store| store.sessions_of(player)).await? {
            let own = self
                .referee
                .tables
                .get(stored.session.place.channel, stored.session.id);
            let resigned = if let Some(table) = own {
                self.referee.act_and_publish(&table, resign).await
            } else {
                // Another process's game ends at a table of its own. That process finds the ending,
                // and shows it.
                let table = Arc::new(Table::restored(stored.session, stored.version));
                let resigned = self.referee.act(&table, resign).await;
                self.referee.clear(&table);
                resigned.map(drop)
            };
            if resigned == Err(Refusal::StoreFailed) {
                return resigned;
            }
        }
        database
            .query(|store| store.forget(player, self.around.time.now()))
            .await
    }

    /// A session that is not in the map may have ended, be another process's user-installed game, or
    /// have been stored by a write that seemed to fail.
    async fn table(&self, channel: ChannelId, id: SessionId) -> Result<Arc<Table>, Refusal> {
        if let Some(table) = self.referee.tables.get(channel, id) {
            return Ok(table);
        }
        match self.around.database.query(|store| store.load(id)).await? {
            Some(stored) if stored.session.place.channel == channel => {
                let is_unseen = stored.session.place.joined && stored.session.is_playing();
                let table = self.referee.restore(stored);
                if is_unseen {
                    self.referee.publish(Update {
                        session: table.session(),
                        change: Change::Restored,
                    });
                }
                Ok(table)
            }
            _ => Err(Refusal::UnknownGame),
        }
    }

    /// Brings a player's user-installed games in a channel into the map. Discord does not say which
    /// shard gets those, so another process may have started, changed or ended them.
    async fn gather(&self, place: Place, player: PlayerId) -> Result<(), Refusal> {
        if place.joined {
            return Ok(());
        }
        for table in self.referee.tables.in_channel(place.channel) {
            if table.session().seat_of(player).is_some()
                && self.referee.current(&table).await == Err(Refusal::StoreFailed)
            {
                return Err(Refusal::StoreFailed);
            }
        }
        for stored in self
            .around
            .database
            .query(|store| store.sessions_of(player))
            .await?
        {
            if stored.session.place.channel == place.channel {
                self.referee.learn(stored).await?;
            }
        }
        Ok(())
    }

    async fn accept_at(
        &self,
        table: &Arc<Table>,
        by: PlayerId,
        locale: &str,
    ) -> Result<Update, Refusal> {
        let random_starter = match self.kept_starter(&table.session(), by).await? {
            Some(starter) if starter == by => Seat::Guest,
            Some(_) => Seat::Host,
            None => Seat::random(&mut rand::rng()),
        };
        let shares_language = table.session().showing.shared_locale == locale;
        let update = self
            .referee
            .act(
                table,
                Action::Accept {
                    by,
                    random_starter,
                    shares_language,
                },
            )
            .await?;
        self.make_way(&update.session).await;
        Ok(update)
    }

    /// Who must start, if this pair gave up their last game after seeing the draw.
    async fn kept_starter(
        &self,
        offer: &Session,
        guest: PlayerId,
    ) -> Result<Option<PlayerId>, Refusal> {
        let is_to_be_drawn = offer.is_offered() && offer.terms.first == First::Random;
        let Some(host) = offer.seats[Seat::Host].person().filter(|_| is_to_be_drawn) else {
            return Ok(None);
        };
        self.around
            .database
            .query(|store| store.kept_starter(offer.place.into(), [host, guest]))
            .await
    }

    /// Whether a rematch of this game may take its starter from it.
    async fn decides_next_starter(
        &self,
        ended: &Session,
        pair: [PlayerId; 2],
    ) -> Result<bool, Refusal> {
        let (database, scope) = (&self.around.database, ended.place.into());
        let latest = database
            .query(|store| store.last_between(scope, pair))
            .await?;
        if latest.is_some_and(|latest| latest.id != ended.id) {
            return Ok(false);
        }
        // A game with a chosen starter is no way out of a draw that was given up.
        let is_chosen = matches!(ended.terms.first, First::Chosen(_));
        Ok(!is_chosen
            || database
                .query(|store| store.kept_starter(scope, pair))
                .await?
                .is_none())
    }

    /// Ends the games that give way to a new one of the same player's.
    async fn make_way(&self, new: &Session) {
        if new.terms.pace == Pace::Slow {
            return;
        }
        for table in self.referee.tables.in_channel(new.place.channel) {
            // Of two games that give way and were opened at once, the later one stays.
            let loses_to_new = table.session().id < new.id || !new.origin.gives_way();
            let shares_a_player = new
                .people()
                .any(|player| new.holds(player) && table.holds(player));
            let is_alike = table.session().origin.is_exercise() == new.origin.is_exercise();
            if loses_to_new && table.gives_way() && shares_a_player && is_alike {
                // If this fails, the old game merely stays until the next.
                let _ = self
                    .referee
                    .act_and_publish(&table, Action::CallOff(Cause::Replaced))
                    .await;
            }
        }
    }
}
