//! The lobby on a real store, with a time that each test moves by hand.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::mpsc;

use super::*;
use crate::session::clock::{Reason, Scope};
use crate::session::tests::{ADA, BEN, CLEO, NOON, PLACE, plays, proposal, terms};
use crate::session::{
    Cause, Change, DAY, Ending, First, HOUR, MINUTE, Moment, Occupant, Origin, Proposal, Refusal,
    Seat, Session, Terms,
};
use crate::store::tests::{TestDatabase, open};
use crate::support::pool::Pool;
use crate::support::shards::Shards;
use crate::support::time::Time;

pub const ONE_SHARD: Shards = Shards {
    first: 0,
    last: 0,
    total: 1,
};

/// A lobby with all that is around it.
pub struct Venue {
    pub lobby: Arc<Lobby>,
    pub around: Surroundings,
    updates: mpsc::UnboundedReceiver<Update>,
    now: Arc<Mutex<Moment>>,
    database: TestDatabase,
}

impl Venue {
    pub async fn new() -> Self {
        Self::on(TestDatabase::fresh().await, NOON).await
    }

    async fn on(database: TestDatabase, now: Moment) -> Self {
        let now = Arc::new(Mutex::new(now));
        let time = Time::set_by(now.clone());
        let health = Arc::new(Health::new(time.clone()));
        let store = open(&database).await;
        let around = Surroundings {
            database: Arc::new(Database::new(store, health.clone(), Arc::default())),
            health,
            pool: Pool::for_this_machine(),
            shards: ONE_SHARD,
            time,
        };
        let (lobby, updates) = Lobby::new(around.clone());
        upkeep::restore(&lobby).await.unwrap();
        Self {
            lobby: Arc::new(lobby),
            around,
            updates,
            now,
            database,
        }
    }

    pub async fn start(&self, proposal: Proposal) -> Arc<Session> {
        self.lobby
            .start(proposal, 25, Ok(()))
            .await
            .unwrap()
            .session
    }

    /// A game in which Ada and then Ben have moved.
    async fn game(&self) -> Arc<Session> {
        let terms = Terms {
            first: First::Chosen(Seat::Host),
            ..terms()
        };
        let game = self.start(proposal(Origin::Pairing, terms)).await;
        self.lobby.act(&game, plays(ADA, 1)).await.unwrap();
        self.lobby.act(&game, plays(BEN, 5)).await.unwrap().session
    }

    /// Lets time pass with the shard connected, and says what the alarms then did.
    async fn pass(&mut self, time: Duration) -> Vec<(Change, Option<Ending>)> {
        let now = *self.now.lock() + time;
        *self.now.lock() = now;
        self.around.health.hear(0, now);
        while let Some(table) = self.lobby.referee.alarms.take_due(now) {
            self.lobby.referee.check_clock(&table).await;
        }
        let updates = std::iter::from_fn(|| self.updates.try_recv().ok());
        updates
            .map(|update| (update.change, update.session.ending()))
            .collect()
    }
}

const REMINDED: (Change, Option<Ending>) = (Change::Reminded, None);
const ADA_TIMED_OUT: (Change, Option<Ending>) = (Change::Ended, Some(Ending::TimedOut(Seat::Host)));

#[tokio::test]
async fn a_player_is_reminded_and_then_loses_and_no_alarm_is_left() {
    let mut venue = Venue::new().await;
    venue.game().await;
    assert_eq!(venue.pass(MINUTE).await, []);
    assert_eq!(venue.pass(MINUTE).await, [REMINDED]);
    assert_eq!(venue.pass(MINUTE).await, [ADA_TIMED_OUT]);
    assert_eq!(upkeep::session_count(&venue.lobby), 0);
    assert_eq!(venue.pass(2 * DAY).await, []);
}

#[tokio::test]
async fn a_game_with_no_clock_is_left_alone_until_it_has_been_idle_for_a_day() {
    let mut venue = Venue::new().await;
    let game = venue.start(proposal(Origin::Together, terms())).await;
    assert_eq!(venue.pass(23 * HOUR).await, []);
    venue.lobby.act(&game, plays(ADA, 5)).await.unwrap();
    assert_eq!(venue.pass(23 * HOUR).await, []);
    let idle = (Change::Ended, Some(Ending::CalledOff(Cause::Idle)));
    assert_eq!(venue.pass(HOUR).await, [idle]);
}

#[tokio::test]
async fn after_any_pause_the_player_to_move_has_a_full_move_and_no_more() {
    for reason in [Reason::DatabaseDown, Reason::Disconnected, Reason::NotShown] {
        let mut venue = Venue::new().await;
        let game = venue.game().await;
        let scope = match reason {
            Reason::DatabaseDown => Scope::Process,
            Reason::Disconnected => Scope::Shard(0),
            _ => Scope::Game(game.id),
        };
        venue.around.health.pause(scope, reason);
        assert_eq!(venue.pass(HOUR).await, []);
        venue.around.health.resume(scope, reason);
        assert_eq!(venue.pass(2 * MINUTE).await, [REMINDED]);
        assert_eq!(venue.pass(MINUTE).await, [ADA_TIMED_OUT]);
    }
}

#[tokio::test]
async fn a_restart_gives_a_full_move_however_long_the_bot_was_down() {
    let venue = Venue::new().await;
    venue.game().await;
    let mut venue = Venue::on(venue.database, NOON + DAY).await;
    assert_eq!(venue.pass(Duration::ZERO).await, [(Change::Restored, None)]);
    assert_eq!(venue.pass(2 * MINUTE).await, [REMINDED]);
    assert_eq!(venue.pass(MINUTE).await, [ADA_TIMED_OUT]);
}

#[tokio::test]
async fn a_move_that_cannot_be_stored_stops_its_own_clock_and_no_other() {
    let mut venue = Venue::new().await;
    let unlucky = venue.game().await;
    let other = venue.game().await;
    venue.pass(2 * MINUTE).await;
    venue
        .database
        .run("ALTER TABLE games RENAME TO elsewhere")
        .await;
    let refused = venue.lobby.act(&unlucky, plays(ADA, 2)).await;
    assert_eq!(refused.unwrap_err(), Refusal::StoreFailed);
    venue
        .database
        .run("ALTER TABLE elsewhere RENAME TO games")
        .await;
    assert_eq!(venue.pass(MINUTE).await, [ADA_TIMED_OUT]);
    let left = venue.lobby.in_channel(PLACE.channel);
    assert!(left.len() == 1 && left[0].id != other.id);
    assert_eq!(venue.pass(3 * MINUTE).await, [ADA_TIMED_OUT]);
}

#[tokio::test]
async fn a_move_that_is_stored_late_leaves_the_opponent_a_full_move() {
    let mut venue = Venue::new().await;
    let game = venue.game().await;
    assert_eq!(venue.pass(2 * MINUTE).await, [REMINDED]);
    let store = venue.around.database.unlimited();
    let stored = store.load(game.id).await.unwrap().unwrap();
    let (moved, change) = stored.session.apply(plays(ADA, 2), NOON).unwrap();
    store.update(&moved, stored.version, change).await.unwrap();
    assert_eq!(venue.pass(2 * MINUTE).await, [(Change::Moved, None)]);
    assert_eq!(venue.pass(2 * MINUTE).await, [REMINDED]);
}

#[tokio::test]
async fn a_game_whose_row_is_erased_is_shown_as_called_off() {
    let mut venue = Venue::new().await;
    venue.game().await;
    venue.database.run("DELETE FROM games").await;
    let called_off = (Change::Ended, Some(Ending::CalledOff(Cause::Unreachable)));
    assert_eq!(venue.pass(2 * MINUTE).await, [called_off]);
    assert!(venue.lobby.in_channel(PLACE.channel).is_empty());
}

#[tokio::test]
async fn a_pairing_starts_with_no_one_accepting_and_past_every_limit() {
    let venue = Venue::new().await;
    venue.start(proposal(Origin::Challenge, terms())).await;
    let mut last = venue.start(proposal(Origin::Pairing, terms())).await;
    for _ in 0..6 {
        let started = venue
            .lobby
            .start(proposal(Origin::Pairing, terms()), 1, Ok(()));
        let game = started.await.unwrap().session;
        assert!(game.is_playing() && game.id > last.id);
        last = game;
    }
}

#[tokio::test]
async fn an_idle_game_with_no_clock_leaves_its_room_after_a_quarter_of_an_hour() {
    let mut venue = Venue::new().await;
    venue.start(proposal(Origin::Together, terms())).await;
    let cleos = || Proposal::new(Origin::Challenge, PLACE, CLEO, Occupant::Open, terms());
    venue.pass(15 * MINUTE).await;
    let refused = venue.lobby.start(cleos(), 1, Ok(())).await;
    assert_eq!(refused.unwrap_err(), Refusal::ChannelFull(1));
    venue.pass(MINUTE).await;
    venue.lobby.start(cleos(), 1, Ok(())).await.unwrap();
}
