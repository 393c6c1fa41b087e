//! Opening a session, and accepting a challenge.

use std::sync::Arc;

use super::live::{LiveSession, Reservation};
use super::{Error, Lobby, Refusal, Update};
use crate::session::{
    Action, Cause, Change, First, Pace, PlayerId, Proposal, Score, Seat, Session, SessionId,
};
use crate::store::{self, WORDS};

/// What came of a proposal.
pub enum Started {
    Opened(Update),
    /// No session was opened, as a challenge is waiting that its host can accept instead.
    Met(Reservation),
}

impl Lobby {
    /// Opens a session in a channel that holds `capacity` live games, unless `takes_up` holds for a
    /// challenge that is waiting there. Of two who ask at once, the second finds the first one's.
    ///
    /// `welcome` is the last check, made only of a session that would otherwise be opened.
    pub async fn start(
        self: &Arc<Self>,
        proposal: Proposal,
        capacity: usize,
        welcome: Result<(), Refusal>,
        takes_up: impl Fn(&Session) -> bool,
    ) -> Result<Started, Error> {
        self.open(self.new_id(), proposal, capacity, welcome, takes_up)
            .await
    }

    /// Starts a pairing's game and publishes it, unless there is a session with its id already. It
    /// returns false if that session cannot be read, and so can never be played.
    pub async fn start_once(
        self: &Arc<Self>,
        id: SessionId,
        proposal: Proposal,
    ) -> store::Result<bool> {
        let channel = proposal.place.channel;
        if self.live(channel, id).await?.is_some() {
            return Ok(true);
        }
        match self.open(id, proposal, 0, Ok(()), |_| false).await {
            Ok(Started::Opened(update)) => self.publish(update),
            // An earlier try has been stored late, or its row is damaged.
            Err(Error::Failed(store::Error::Conflict)) => {
                return Ok(self.live(channel, id).await?.is_some());
            }
            Err(Error::Failed(error)) => return Err(error),
            Ok(Started::Met(_)) | Err(Error::Refused(_)) => return Ok(false),
        }
        Ok(true)
    }

    async fn open(
        self: &Arc<Self>,
        id: SessionId,
        mut proposal: Proposal,
        capacity: usize,
        welcome: Result<(), Refusal>,
        takes_up: impl Fn(&Session) -> bool,
    ) -> Result<Started, Error> {
        let (host, place) = (proposal.host, proposal.place);
        for player in proposal.guest.person().into_iter().chain([host]) {
            self.gather(place, player).await?;
        }
        if proposal.is_on_ladder() {
            let variant = proposal.terms.variant;
            let climb = self.database.query(|store| store.climb(host, variant));
            climb.await?.set_up(&mut proposal.terms);
        }
        let now = self.time.now();
        let mut session = Session::new(id, proposal, Seat::random(&mut rand::rng()), now)?;
        for player in session.people() {
            // Someone who is only challenged is asked about when they accept.
            if player == host || !session.is_offered() {
                session.set_words(player, self.wants_words(player).await?);
            }
        }
        let live = Arc::new(LiveSession::new(session));
        let session = live.session();

        let mut version = live.lock.lock().await;
        let admit = || welcome.and_then(|()| self.limits.admit(host, &session, now));
        if let Some(seat) = self
            .channels
            .seat(&live, host, capacity, now, takes_up, admit)?
        {
            return Ok(Started::Met(seat));
        }
        if let Err(error) = self.database.query(|store| store.insert(&session)).await {
            *version = None;
            self.channels.remove(&live);
            if session.origin.needs_accepting() {
                self.limits.refund_challenge(host);
            }
            return Err(error.into());
        }
        drop(version);
        self.make_way(&session).await;
        // This comes last, so that the computer does not move before the board can be posted.
        self.attend(&live, Change::Opened);
        Ok(Started::Opened(Update {
            session,
            change: Change::Opened,
        }))
    }

    /// Accepts a challenge. `locale` is the language of the player who accepts.
    pub async fn accept(
        self: &Arc<Self>,
        challenge: &Session,
        by: PlayerId,
        locale: &str,
    ) -> Result<Update, Error> {
        self.gather(challenge.place, by).await?;
        if challenge.is_open() {
            self.limits.admit_guest(by, self.time.now())?;
        }
        let is_erasing = self
            .database
            .query(|store| store.is_erasing_since(by, challenge.id));
        if is_erasing.await? {
            return Err(Refusal::BeingErased.into());
        }
        let random_starter = match self.kept_starter(challenge, by).await? {
            Some(starter) if starter == by => Seat::Guest,
            Some(_) => Seat::Host,
            None => Seat::random(&mut rand::rng()),
        };
        let accept = Action::Accept {
            by,
            random_starter,
            shares_language: challenge.showing.shared_locale == locale,
            wants_words: self.wants_words(by).await?,
        };
        let update = self.act(challenge, accept).await?;
        self.make_way(&update.session).await;
        Ok(update)
    }

    /// Returns the proposal for a rematch. It alternates the starter and keeps the score only after the
    /// pair's latest game, so that no one can pick an old game for its starter.
    pub async fn propose_rematch(
        self: &Arc<Self>,
        ended: &Session,
        by: PlayerId,
    ) -> Result<Proposal, Error> {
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

    async fn wants_words(&self, player: PlayerId) -> store::Result<bool> {
        let own = self.database.query(|store| store.preferences(player));
        Ok(own.await?.get(&WORDS))
    }

    /// Returns who must start, if this pair abandoned their last game after the coin toss.
    async fn kept_starter(
        self: &Arc<Self>,
        offer: &Session,
        guest: PlayerId,
    ) -> store::Result<Option<PlayerId>> {
        let is_random = offer.is_offered() && offer.terms.first == First::Random;
        let Some(host) = offer.seats[Seat::Host].person().filter(|_| is_random) else {
            return Ok(None);
        };
        self.database
            .query(|store| store.kept_starter(offer.place.into(), [host, guest]))
            .await
    }

    /// Says whether a rematch of this game may take its starter from it.
    async fn decides_next_starter(
        self: &Arc<Self>,
        ended: &Session,
        pair: [PlayerId; 2],
    ) -> store::Result<bool> {
        let (database, scope) = (&self.database, ended.place.into());
        let latest = database
            .query(|store| store.last_between(scope, pair))
            .await?;
        if latest.is_some_and(|latest| latest.id != ended.id) {
            return Ok(false);
        }
        // If the pair abandoned a game after the coin toss, that starter begins their next. A game
        // with a chosen starter in between does not reset this.
        let is_chosen = matches!(ended.terms.first, First::Chosen(_));
        Ok(!is_chosen
            || database
                .query(|store| store.kept_starter(scope, pair))
                .await?
                .is_none())
    }

    /// Ends the games that give way to a new one of the same player's.
    async fn make_way(self: &Arc<Self>, new: &Session) {
        if new.terms.pace == Pace::Slow {
            return;
        }
        for live in self.channels.in_channel(new.place.channel) {
            // Of two games that give way and were opened at once, the later one stays.
            let loses_to_new = live.session().id < new.id || !new.origin.gives_way();
            let shares_a_player = new
                .people()
                .any(|player| new.holds(player) && live.holds(player));
            let is_alike = live.session().is_alike(new);
            if loses_to_new && live.gives_way() && shares_a_player && is_alike {
                // If this fails, the old game merely stays until the next.
                let _ = self
                    .apply_and_publish(&live, Action::CallOff(Cause::Replaced))
                    .await;
            }
        }
    }
}
