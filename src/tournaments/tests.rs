//! Tournaments on a real lobby and store, against players who try to win without playing, or to stop
//! others from playing.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parking_lot::Mutex;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::{Error, LiveTournament, Tournaments};
use crate::contest::tests::plan;
use crate::contest::{Format, Plan, Presence, Refusal, Start, Threads};
use crate::jobs::Jobs;
use crate::lobby::Lobby;
use crate::session::tests::{NOON, clock_at, plays, resigns};
use crate::session::{HOUR, MINUTE, Moment, PlayerId, Seat, Session, SessionId};
use crate::store::tests::{TestDatabase, open};
use crate::store::{Database, Erasure, JobQueue, Name, StoredJob};
use crate::support::health::Health;
use crate::support::pool::Pool;
use crate::support::shards::Shards;
use crate::support::time::Time;

/// The players up to this one always move in time, and the rest do anything.
const LAST_HONEST: PlayerId = PlayerId(2);

struct Night {
    tournaments: Tournaments,
    live: Arc<LiveTournament>,
    now: Arc<Mutex<Moment>>,
    rng: SmallRng,
    /// Each game that has begun comes with its players, whom an erasure takes out of its seats.
    games: HashMap<SessionId, [PlayerId; 2]>,
    erased: HashSet<PlayerId>,
}

impl Night {
    async fn open(database: &TestDatabase, format: Format, seed: u64) -> Self {
        let now = Arc::new(Mutex::new(NOON));
        let time = Time::set_by(now.clone());
        let health = Arc::new(Health::new(time.clone()));
        let store = Arc::new(Database::new(
            open(database).await,
            health.clone(),
            Arc::default(),
        ));
        let (jobs, _) = Jobs::new::<()>(store.clone(), &[], |_| Arc::default());
        let (pool, shards) = (Pool::for_this_machine(), Shards::ONE);
        let (lobby, _) = Lobby::new(
            store.clone(),
            health,
            jobs.clone(),
            pool,
            shards,
            time.clone(),
        );
        lobby.load().await.unwrap();
        let tournaments = Tournaments::new(lobby, store, jobs, time);
        let plan = Plan {
            threads: Threads::None,
            length: HOUR,
            ..plan(format)
        };
        let live = tournaments
            .create(plan, Start::at(NOON, None))
            .await
            .unwrap();
        Self {
            tournaments,
            live,
            now,
            rng: SmallRng::seed_from_u64(seed),
            games: HashMap::new(),
            erased: HashSet::new(),
        }
    }

    async fn join(&self, player: PlayerId) -> Result<(), Error> {
        let name = Name::default();
        self.tournaments
            .join(&self.live, player, "", &name)
            .await
            .map(drop)
    }

    async fn game(&self, id: SessionId) -> Session {
        let stored = self.tournaments.database.unlimited().load(id).await;
        stored.unwrap().unwrap().session
    }

    async fn game_of(&self, player: PlayerId) -> Option<Arc<Session>> {
        let plan = &self.live.stored().tournament.plan;
        let game = self.tournaments.game_in(plan.server, plan.channel, player);
        game.await.unwrap()
    }

    async fn forget(&mut self, player: PlayerId) {
        let (stored, store) = (self.live.stored(), self.tournaments.database.unlimited());
        let id = self.tournaments.lobby.new_id();
        let job = StoredJob {
            queue: JobQueue {
                kind: "forget".into(),
                server: stored.tournament.plan.server,
                name: String::new(),
            },
            key: id.to_string(),
            due: NOON,
            attempts: 0,
            is_recurring: false,
        };
        let now = self.tournaments.time.now();
        store
            .begin_erasure(Erasure { id, player }, now, job)
            .await
            .unwrap();
        self.tournaments
            .forget((*stored).clone(), player)
            .await
            .unwrap();
        self.erased.insert(player);
    }

    /// Has a player do one thing. The tournament's task may or may not keep up.
    async fn turn_of(&mut self, player: PlayerId) {
        let (game, lobby) = (self.game_of(player).await, self.tournaments.lobby.clone());
        let to_move = game.clone().filter(|game| game.waits_for(player));
        let is_honest = player <= LAST_HONEST;
        match (self.rng.random_range(0..20), game, to_move) {
            (roll, _, Some(game)) if is_honest || roll < 5 => {
                let cell = game
                    .play()
                    .unwrap()
                    .position()
                    .legal()
                    .choose(&mut self.rng);
                lobby
                    .act(&game, plays(player, cell.unwrap().number()))
                    .await
                    .unwrap();
            }
            _ if is_honest => {}
            (5..8, _, Some(game)) => {
                let late = game.deadline().unwrap().max(self.tournaments.time.now());
                *self.now.lock() = late;
                lobby.act(&game, clock_at(late)).await.unwrap();
            }
            (8..11, Some(game), _) => _ = lobby.act(&game, resigns(player)).await.unwrap(),
            (11 | 12, ..) => {
                _ = self
                    .tournaments
                    .act(&self.live, |it, _| it.leave(player))
                    .await
            }
            (13, ..) if self.rng.random_bool(0.3) => self.forget(player).await,
            (14.., ..) if self.erased.contains(&player) => {
                let refused = self.join(player).await;
                assert!(matches!(
                    refused,
                    Err(Error::Refused(Refusal::ErasedLately(_)))
                ));
            }
            (14.., ..) => _ = self.join(player).await,
            _ => {}
        }
        if self.rng.random_bool(0.7) {
            self.advance().await;
        }
    }

    async fn advance(&mut self) {
        self.tournaments.advance(&self.live).await.unwrap();
        for game in self.tournaments.lobby.matching(|_| true) {
            self.games
                .entry(game.id)
                .or_insert_with(|| game.pair().unwrap());
        }
    }
}

/// Plays a night, checks it against its games, and returns the most forfeits that anyone made.
async fn play_out(format: Format, seed: u64) -> usize {
    let database = TestDatabase::fresh().await;
    let mut night = Night::open(&database, format, seed).await;
    let players: Vec<_> = (1..=3 + seed % 4).map(PlayerId).collect();
    for &player in &players {
        night.join(player).await.unwrap();
    }
    night
        .tournaments
        .begin(&night.live, Moment::LONG_AGO)
        .await
        .unwrap();
    for turn in 0.. {
        assert!(turn < 2000, "{format:?} {seed} does not end");
        if night.live.stored().tournament.is_over() {
            break;
        }
        *night.now.lock() = night.tournaments.time.now() + MINUTE / 4;
        let player = *players.choose(&mut night.rng).unwrap();
        night.turn_of(player).await;
    }

    let (mut points, mut forfeits) = (vec![0; players.len()], vec![0; players.len()]);
    let mut have_moved = HashSet::new();
    for (&id, pair) in &night.games {
        let game = night.game(id).await;
        let (play, winner) = (game.play().unwrap(), game.ending().unwrap().winner());
        for seat in Seat::BOTH {
            let number = pair[seat].0 as usize - 1;
            points[number] += winner.map_or(1, |winner| if winner == seat { 2 } else { 0 });
            forfeits[number] += usize::from(play.game.moves().len() < 2 && winner != Some(seat));
            have_moved.extend((play.moves_since(0, seat) > 0).then_some(number));
        }
    }
    let (tournament, case) = (
        &night.live.stored().tournament,
        format!("{format:?} {seed}"),
    );
    let scored: Vec<_> = tournament.entrants.iter().map(|it| it.points()).collect();
    assert_eq!(
        scored, points,
        "{case}: each has one seat, and a forfeit counts as a win"
    );
    assert!(
        forfeits[..2] == [0, 0] && forfeits.iter().all(|&made| made <= 3),
        "{case}"
    );
    assert!(
        tournament.entrants[..2]
            .iter()
            .all(|it| it.presence != Presence::Withdrawn),
        "{case}"
    );
    for rank in tournament
        .ranking()
        .iter()
        .filter(|it| it.place == 1 && tournament.is_won())
    {
        assert!(have_moved.contains(&rank.number), "{case}");
        assert!(
            format == Format::Arena || tournament.entrants[rank.number].is_in(),
            "{case}"
        );
    }
    forfeits.into_iter().max().unwrap()
}

#[tokio::test]
async fn no_mix_of_resigning_waiting_leaving_rejoining_and_erasing_pays_in_an_arena() {
    let mut most_forfeits = 0;
    for seed in 0..12 {
        most_forfeits = most_forfeits.max(play_out(Format::Arena, seed).await);
    }
    assert_eq!(most_forfeits, 3, "some player should reach the limit");
}

#[tokio::test]
async fn no_such_mix_pays_in_a_knockout() {
    for seed in 0..24 {
        assert!(play_out(Format::Knockout, seed).await <= 1);
    }
}
