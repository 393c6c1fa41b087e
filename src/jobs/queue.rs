//! How the rest of the bot adds jobs, and asks after them.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{broadcast, mpsc};
use tokio::time::{Instant, timeout_at};

use super::job::{self, CausedBy, Job, Kind, Trigger};
use crate::session::{Moment, ServerId};
use crate::store::{self, Database, JobQueue, SettingsMap, Store, StoredJob};

/// The recurring jobs of this many servers share a transaction, which moves have to wait for.
const SERVERS_A_WRITE: usize = 4;

/// Someone who waits for a job is told when this process finishes it, and looks this often whether
/// another has.
const LOOK_EVERY: Duration = Duration::from_millis(500);

type SettingsOf = dyn Fn(ServerId) -> Arc<SettingsMap> + Send + Sync;

pub struct Jobs {
    pub(super) database: Arc<Database>,
    causes: Vec<CausedBy>,
    settings_of: Box<SettingsOf>,
    /// Each server is known to have these recurring jobs in the store.
    recurring: parking_lot::Mutex<HashMap<ServerId, Vec<StoredJob>>>,
    woken: mpsc::UnboundedSender<JobQueue>,
    /// This is told the queue of each job that this process finishes.
    pub(super) finished: broadcast::Sender<JobQueue>,
}

impl Jobs {
    /// Returns the jobs, and the receiver by which [`run`](super::run) hears of new ones.
    pub fn new<S>(
        database: Arc<Database>,
        kinds: &[Kind<S>],
        settings_of: impl Fn(ServerId) -> Arc<SettingsMap> + Send + Sync + 'static,
    ) -> (Arc<Self>, mpsc::UnboundedReceiver<JobQueue>) {
        let (woken, receiver) = mpsc::unbounded_channel();
        let jobs = Self {
            database,
            causes: kinds.iter().map(|kind| kind.caused_by).collect(),
            settings_of: Box::new(settings_of),
            recurring: Default::default(),
            woken,
            finished: broadcast::Sender::new(64),
        };
        (Arc::new(jobs), receiver)
    }

    /// Asks every kind for the jobs that something causes. The caller stores them together with
    /// their cause, and then calls [`Self::wake`].
    pub fn caused_by(&self, server: ServerId, trigger: Trigger) -> Vec<StoredJob> {
        let settings = (self.settings_of)(server);
        let causes = self.causes.iter();
        causes
            .flat_map(|cause| cause(trigger, server, &settings))
            .collect()
    }

    /// Has the runner begin jobs that have just been stored. It would find them by itself, but later.
    pub fn wake(&self, jobs: Vec<StoredJob>) {
        jobs.into_iter().for_each(|job| self.wake_queue(job.queue));
    }

    pub(super) fn wake_queue(&self, queue: JobQueue) {
        // The receiver goes only at shutdown, and the next start finds the job.
        let _ = self.woken.send(queue);
    }

    /// Stores a job that no other write causes.
    pub async fn add<J: Job>(&self, server: ServerId, job: &J) -> store::Result<()> {
        self.store(vec![job::stored(server, job)]).await
    }

    /// Has `write` store a job together with its cause.
    pub async fn add_with<'a, J: Job, Write>(
        &'a self,
        server: ServerId,
        job: &J,
        write: impl FnOnce(&'a Store, StoredJob) -> Write,
    ) -> store::Result<()>
    where
        Write: Future<Output = store::Result<()>>,
    {
        let job = job::stored(server, job);
        self.database
            .query(|store| write(store, job.clone()))
            .await?;
        self.wake_queue(job.queue);
        Ok(())
    }

    /// Gives these servers the recurring jobs that they should have at this time.
    pub async fn add_recurring(&self, servers: &[ServerId], now: Moment) -> store::Result<()> {
        let mut changed = Vec::new();
        for &server in servers {
            let mut jobs = self.caused_by(server, Trigger::Calendar(now));
            jobs.iter_mut().for_each(|job| job.is_recurring = true);
            if !jobs.is_empty() && self.recurring.lock().get(&server) != Some(&jobs) {
                changed.push((server, jobs));
            }
        }
        for batch in changed.chunks(SERVERS_A_WRITE) {
            self.store(batch.iter().flat_map(|(_, jobs)| jobs.clone()).collect())
                .await?;
            self.recurring.lock().extend(batch.iter().cloned());
        }
        Ok(())
    }

    /// Says whether a job has been tried, and is waiting to be tried again.
    pub async fn is_failing<J: Job>(&self, server: ServerId, job: &J) -> store::Result<bool> {
        let job = job::stored(server, job);
        let attempts = self.database.query(|store| store.attempts_of(&job)).await?;
        Ok(attempts > Some(0))
    }

    /// Waits until a job is done, but no longer than `patience`, and says whether it is.
    pub async fn until_done<J: Job>(&self, server: ServerId, job: J, patience: Duration) -> bool {
        let (job, until) = (job::stored(server, &job), Instant::now() + patience);
        let mut finished = self.finished.subscribe();
        loop {
            if self.database.is_up()
                && let Ok(None) = self.database.query(|store| store.attempts_of(&job)).await
            {
                return true;
            }
            if Instant::now() >= until {
                return false;
            }
            // A receiver that has fallen behind may have missed the job, so that ends the wait too.
            let news =
                async { while finished.recv().await.is_ok_and(|queue| queue != job.queue) {} };
            let _ = timeout_at(until.min(Instant::now() + LOOK_EVERY), news).await;
        }
    }

    async fn store(&self, jobs: Vec<StoredJob>) -> store::Result<()> {
        self.database
            .query(|store| store.add_jobs(jobs.clone()))
            .await?;
        self.wake(jobs);
        Ok(())
    }
}
