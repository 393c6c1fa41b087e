//! The runner on a real store, with jobs that only say that they have run.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use super::*;
use crate::session::clock::{Reason, Scope};
use crate::session::tests::NOON;
use crate::session::{HOUR, Moment, ServerId};
use crate::store::Database;
use crate::store::tests::{TestDatabase, open};
use crate::support::health::Health;
use crate::support::shards::Shards;
use crate::support::time::Time;

/// Each attempt is reported with its server and its nonce.
type Report = mpsc::UnboundedSender<(u64, Errand, String)>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Errand {
    Works(u32),
    WorksAt(Moment),
    Fails,
    Panics,
    Hangs,
}

impl Job for Errand {
    const KIND: &str = "errand";
    const IN_ORDER: bool = true;
    const LONGEST_WAIT: Duration = Duration::from_millis(10);
    const MAX_ATTEMPTS: u32 = 3;
    type Context = Report;

    fn due(&self) -> Moment {
        match self {
            Self::WorksAt(moment) => *moment,
            _ => Moment::LONG_AGO,
        }
    }

    async fn run(self, report: &Report, attempt: &Attempt) -> Result<(), Retry> {
        report
            .send((attempt.server.0, self, attempt.nonce.clone()))
            .unwrap();
        match self {
            Self::Works(_) | Self::WorksAt(_) => Ok(()),
            Self::Fails => Err(Retry::because("it always does")),
            Self::Panics => panic!("a bug"),
            Self::Hangs => std::future::pending().await,
        }
    }
}

use Errand::*;

struct Scene {
    jobs: Arc<Jobs>,
    reports: mpsc::UnboundedReceiver<(u64, Errand, String)>,
    now: Arc<Mutex<Moment>>,
    database: TestDatabase,
}

impl Scene {
    async fn on(database: TestDatabase) -> Self {
        let now = Arc::new(Mutex::new(NOON));
        let time = Time::set_by(now.clone());
        let health = Arc::new(Health::new(time.clone()));
        health.resume(Scope::Process, Reason::Starting);
        let store = Arc::new(Database::new(open(&database).await, health, Arc::default()));
        let kinds = vec![Kind::of::<Errand>(|report: &Report| report)];
        let (jobs, woken) = Jobs::new(store, &kinds, |_| Arc::default());
        let (report, reports) = mpsc::unbounded_channel();
        tokio::spawn(run(
            jobs.clone(),
            woken,
            kinds,
            report,
            Shards::ONE,
            time,
            TaskTracker::new(),
        ));
        Self {
            jobs,
            reports,
            now,
            database,
        }
    }

    async fn with(errands: &[(u64, Errand)]) -> Self {
        let scene = Self::on(TestDatabase::fresh().await).await;
        for (server, errand) in errands {
            scene.jobs.add(ServerId(*server), errand).await.unwrap();
        }
        scene
    }

    async fn next(&mut self) -> (u64, Errand, String) {
        let report = timeout(Duration::from_secs(20), self.reports.recv());
        report.await.expect("a job should run").unwrap()
    }

    async fn expect(&mut self, errands: &[Errand]) {
        for errand in errands {
            assert_eq!(self.next().await.1, *errand);
        }
    }
}

#[tokio::test]
async fn a_job_that_fails_or_panics_is_tried_again_before_the_next_and_then_given_up() {
    let mut scene = Scene::with(&[(1, Fails), (1, Panics), (1, Works(1))]).await;
    scene
        .expect(&[Fails, Fails, Fails, Panics, Panics, Panics, Works(1)])
        .await;
    scene
        .database
        .until_none("SELECT key FROM tictactoe_jobs")
        .await;
}

#[tokio::test]
async fn jobs_that_hang_hold_up_only_their_own_servers() {
    let mut errands: Vec<_> = (1..=20).map(|server| (server, Hangs)).collect();
    errands.extend([(1, Works(1)), (21, Works(21))]);
    let mut scene = Scene::with(&errands).await;
    let mut run = Vec::new();
    for _ in 0..21 {
        run.push(scene.next().await.1);
    }
    run.retain(|errand| *errand != Hangs);
    assert_eq!(run, [Works(21)]);
}

#[tokio::test]
async fn a_job_waits_for_its_time_and_keeps_no_other_waiting() {
    let later = WorksAt(NOON + HOUR);
    let mut scene = Scene::with(&[(1, later), (1, Works(1))]).await;
    scene.expect(&[Works(1)]).await;
    *scene.now.lock() = NOON + HOUR;
    scene.expect(&[later]).await;
}

#[tokio::test]
async fn a_job_has_one_nonce_at_every_attempt_and_in_another_server_another() {
    let mut scene = Scene::with(&[(1, Fails), (2, Fails)]).await;
    let mut nonces = Vec::new();
    for _ in 0..6 {
        let (server, _, nonce) = scene.next().await;
        nonces.push((server, nonce));
    }
    nonces.sort();
    nonces.dedup();
    assert!(
        nonces.len() == 2 && nonces[0].1 != nonces[1].1,
        "{nonces:?}"
    );
}

#[tokio::test]
async fn a_job_whose_mark_cannot_be_stored_is_not_done_again() {
    let mut scene = Scene::on(TestDatabase::sqlite()).await;
    let refuse = "CREATE TRIGGER full BEFORE DELETE ON tictactoe_jobs BEGIN SELECT RAISE(ABORT, 'it is full'); END";
    scene.database.run(refuse).await;
    scene.jobs.add(ServerId(1), &Works(1)).await.unwrap();
    scene.jobs.add(ServerId(1), &Works(2)).await.unwrap();
    scene.expect(&[Works(1)]).await;
    // This is longer than the runner takes to look at the table again.
    tokio::time::sleep(Duration::from_secs(3)).await;
    scene.database.run("DROP TRIGGER full").await;
    scene.expect(&[Works(2)]).await;
}

#[tokio::test]
async fn a_job_that_cannot_be_read_or_has_no_kind_is_dropped() {
    let mut scene = Scene::with(&[]).await;
    let insert = "INSERT INTO tictactoe_jobs (kind, server, key, queue, turn)
                  VALUES ('errand', 1, 'nonsense', '', 1), ('gone', 1, '5', '', 1)";
    scene.database.run(insert).await;
    scene.jobs.add(ServerId(1), &Works(1)).await.unwrap();
    scene.expect(&[Works(1)]).await;
    scene
        .database
        .until_none("SELECT key FROM tictactoe_jobs")
        .await;
}
