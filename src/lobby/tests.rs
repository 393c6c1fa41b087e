//! The lobby on a real store, with a time that each test moves by hand.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::mpsc;

use super::*;
use crate::jobs::Jobs;
use crate::session::clock::{Reason, Scope};
use crate::session::tests::{ADA, BEN, CLEO, NOON, PLACE, plays, proposal, terms};
use crate::session::{
    Action, Cause, Change, DAY, Ending, First, HOUR, MINUTE, Moment, Occupant, Origin, Pace,
    Proposal, Seat, Session, Terms,
};
use crate::store::Database;
use crate::store::tests::{TestDatabase, open};
use crate::support::health::Health;
use crate::support::pool::Pool;
use crate::support::shards::Shards;
use crate::support::time::Time;

/// A lobby, with its database and its time.
struct Scene {
    lobby: Arc<Lobby>,
    updates: mpsc::UnboundedReceiver<Update>,
    now: Arc<Mutex<Moment>>,
    database: TestDatabase,
}

impl Scene {
    async fn new() -> Self {
        Self::on(TestDatabase::fresh().await, NOON).await
    }

    async fn on(database: TestDatabase, now: Moment) -> Self {
        let now = Arc::new(Mutex::new(now));
        let time = Time::set_by(now.clone());
        let health = Arc::new(Health::new(time.clone()));
        let store = Arc::new(Database::new(
            open(&database).await,
            health.clone(),
            Arc::default(),
        ));
        let (jobs, _) = Jobs::new::<()>(store.clone(), &[], |_| Arc::default());
        let (lobby, updates) = Lobby::new(
            store,
            health,
            jobs,
            Pool::for_this_machine(),
            Shards::ONE,
            time,
        );
        lobby.load().await.unwrap();
        Self {
            lobby,
            updates,
            now,
            database,
        }
    }

    async fn start(&self, proposal: Proposal) -> Arc<Session> {
        self.start_within(25, proposal).await.unwrap()
    }

    async fn start_within(
        &self,
        capacity: usize,
        proposal: Proposal,
    ) -> Result<Arc<Session>, Error> {
        match self
            .lobby
            .start(proposal, capacity, Ok(()), |_| false)
            .await?
        {
            Started::Opened(update) => Ok(update.session),
            Started::Met(_) => panic!("no challenge was to be taken up"),
        }
    }

    /// Returns a game in which Ada and then Ben have moved.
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
        // This tells the lobby that the machine has not been asleep.
        self.lobby.alarms.note_awake(now);
        while let Some(live) = self.lobby.alarms.take_due(now) {
            self.lobby.check_clock(&live, now).await;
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
    let mut scene = Scene::new().await;
    scene.game().await;
    assert_eq!(scene.pass(MINUTE).await, []);
    assert_eq!(scene.pass(MINUTE).await, [REMINDED]);
    assert_eq!(scene.pass(MINUTE).await, [ADA_TIMED_OUT]);
    assert_eq!(scene.lobby.session_count(), 0);
    assert_eq!(scene.pass(2 * DAY).await, []);
}

#[tokio::test]
async fn a_board_that_falls_behind_at_a_players_wish_wins_them_no_time() {
    let offer = Action::OfferDraw {
        by: ADA,
        seen: None,
    };
    for wish in [offer, Action::React { by: ADA, number: 5 }] {
        let mut scene = Scene::new().await;
        let game = scene.game().await;
        assert_eq!(scene.pass(2 * MINUTE).await, [REMINDED]);
        let behind = scene.lobby.act(&game, wish).await.unwrap().session;
        scene.lobby.pause_until_shown(&behind);
        assert_eq!(scene.pass(MINUTE / 2).await, []);
        scene.lobby.resume_as_shown(&behind);
        assert_eq!(scene.pass(MINUTE / 2).await, [ADA_TIMED_OUT]);
    }
}

#[tokio::test]
async fn a_game_with_no_clock_is_left_alone_until_it_has_been_idle_for_a_day() {
    let mut scene = Scene::new().await;
    let game = scene.start(proposal(Origin::Together, terms())).await;
    assert_eq!(scene.pass(23 * HOUR).await, []);
    scene.lobby.act(&game, plays(ADA, 5)).await.unwrap();
    assert_eq!(scene.pass(23 * HOUR).await, []);
    let idle = (Change::Ended, Some(Ending::CalledOff(Cause::Idle)));
    assert_eq!(scene.pass(HOUR).await, [idle]);
}

#[tokio::test]
async fn after_any_pause_the_player_to_move_has_a_full_move_and_no_more() {
    for reason in [Reason::DatabaseDown, Reason::Disconnected, Reason::NotShown] {
        let mut scene = Scene::new().await;
        let game = scene.game().await;
        let scope = match reason {
            Reason::DatabaseDown => Scope::Process,
            Reason::Disconnected => Scope::Shard(0),
            _ => Scope::Game(game.id),
        };
        scene.lobby.health.pause(scope, reason);
        assert_eq!(scene.pass(HOUR).await, []);
        scene.lobby.health.resume(scope, reason);
        assert_eq!(scene.pass(2 * MINUTE).await, [REMINDED]);
        assert_eq!(scene.pass(MINUTE).await, [ADA_TIMED_OUT]);
    }
}

#[tokio::test]
async fn a_slow_game_is_given_a_whole_day_again_however_far_off_its_deadline_is() {
    let mut scene = Scene::new().await;
    let terms = Terms {
        pace: Pace::Slow,
        ..terms()
    };
    let game = scene.start(proposal(Origin::Pairing, terms)).await;
    assert_eq!(scene.pass(16 * HOUR).await, [REMINDED]);
    scene.lobby.give_full_time(&game);
    assert_eq!(scene.pass(23 * HOUR).await, []);
    assert_eq!(scene.pass(HOUR).await.len(), 1);
}

#[tokio::test]
async fn a_restart_gives_a_full_move_however_long_the_bot_was_down() {
    let scene = Scene::new().await;
    scene.game().await;
    let mut scene = Scene::on(scene.database, NOON + DAY).await;
    assert_eq!(scene.pass(Duration::ZERO).await, [(Change::Restored, None)]);
    assert_eq!(scene.pass(2 * MINUTE).await, [REMINDED]);
    assert_eq!(scene.pass(MINUTE).await, [ADA_TIMED_OUT]);
}

#[tokio::test]
async fn a_move_that_cannot_be_stored_stops_its_own_clock_and_no_other() {
    let mut scene = Scene::new().await;
    let unlucky = scene.game().await;
    let other = scene.game().await;
    scene.pass(2 * MINUTE).await;
    scene
        .database
        .run("ALTER TABLE games RENAME TO elsewhere")
        .await;
    let refused = scene.lobby.act(&unlucky, plays(ADA, 2)).await;
    assert!(matches!(refused, Err(Error::Failed(_))));
    scene
        .database
        .run("ALTER TABLE elsewhere RENAME TO games")
        .await;
    assert_eq!(scene.pass(MINUTE).await, [ADA_TIMED_OUT]);
    let left = scene.lobby.in_channel(PLACE.channel);
    assert!(left.len() == 1 && left[0].id != other.id);
    assert_eq!(scene.pass(3 * MINUTE).await, [ADA_TIMED_OUT]);
}

#[tokio::test]
async fn a_move_that_is_stored_late_leaves_the_opponent_a_full_move() {
    let mut scene = Scene::new().await;
    let game = scene.game().await;
    assert_eq!(scene.pass(2 * MINUTE).await, [REMINDED]);
    let store = scene.lobby.database.unlimited();
    let stored = store.load(game.id).await.unwrap().unwrap();
    let (moved, change) = stored.session.apply(plays(ADA, 2), NOON).unwrap();
    store.update(&moved, stored.version, change).await.unwrap();
    assert_eq!(scene.pass(2 * MINUTE).await, [(Change::Moved, None)]);
    assert_eq!(scene.pass(2 * MINUTE).await, [REMINDED]);
}

#[tokio::test]
async fn a_game_whose_row_is_erased_is_shown_as_called_off() {
    let mut scene = Scene::new().await;
    scene.game().await;
    scene.database.run("DELETE FROM games").await;
    let called_off = (Change::Ended, Some(Ending::CalledOff(Cause::Unreachable)));
    assert_eq!(scene.pass(2 * MINUTE).await, [called_off]);
    assert!(scene.lobby.in_channel(PLACE.channel).is_empty());
}

#[tokio::test]
async fn a_pairing_starts_with_no_one_accepting_and_past_every_limit() {
    let scene = Scene::new().await;
    scene.start(proposal(Origin::Challenge, terms())).await;
    let mut last = scene.start(proposal(Origin::Pairing, terms())).await;
    for _ in 0..6 {
        let started = scene.start_within(1, proposal(Origin::Pairing, terms()));
        let game = started.await.unwrap();
        assert!(game.is_playing() && game.id > last.id);
        last = game;
    }
}

#[tokio::test]
async fn an_idle_game_with_no_clock_leaves_its_room_after_a_quarter_of_an_hour() {
    let mut scene = Scene::new().await;
    scene.start(proposal(Origin::Together, terms())).await;
    let cleos = || Proposal::new(Origin::Challenge, PLACE, CLEO, Occupant::Open, terms());
    scene.pass(15 * MINUTE).await;
    let refused = scene.start_within(1, cleos()).await;
    assert!(matches!(
        refused,
        Err(Error::Refused(Refusal::ChannelFull(1)))
    ));
    scene.pass(MINUTE).await;
    scene.start_within(1, cleos()).await.unwrap();
}
