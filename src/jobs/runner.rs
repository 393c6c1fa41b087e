//! Doing the jobs that are due. Each queue has a task of its own, so one that is slow or failing
//! holds up no other.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::{Semaphore, broadcast, mpsc};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::task::TaskTracker;

use super::{Jobs, Kind, Retry};
use crate::store::{Database, JobQueue, StoredJob};
use crate::support::backoff::Backoff;
use crate::support::shards::Shards;
use crate::support::time::{Time, until_ok};

/// The table is read this often, for the jobs that fall due before the next look, and for those that
/// another process or a late commit has left there.
const LOOK_EVERY: Duration = Duration::from_secs(2);

/// Only this many jobs of a kind are begun at once, so that a thousand of them leave the database
/// free for players. One that has taken [`SLOW`] no longer counts, since it is waiting for Discord.
const AT_ONCE: usize = 16;
const SLOW: Duration = Duration::from_secs(1);

struct Runner<S> {
    kinds: Vec<(Kind<S>, Semaphore)>,
    services: S,
    database: Arc<Database>,
    finished: broadcast::Sender<JobQueue>,
    time: Time,
    /// A shutdown waits for the jobs that are under way, and none is begun after it.
    tasks: TaskTracker,
}

/// Runs the jobs of these shards' servers, for as long as the bot does.
pub async fn run<S: Send + Sync + 'static>(
    jobs: Arc<Jobs>,
    mut woken: mpsc::UnboundedReceiver<JobQueue>,
    kinds: Vec<Kind<S>>,
    services: S,
    shards: Shards,
    time: Time,
    tasks: TaskTracker,
) {
    let runner = Arc::new(Runner {
        kinds: kinds
            .into_iter()
            .map(|kind| (kind, Semaphore::new(AT_ONCE)))
            .collect(),
        services,
        database: jobs.database.clone(),
        finished: jobs.finished.clone(),
        time,
        tasks,
    });
    let mut workers = JoinSet::new();
    // For each queue that has a worker, this says whether a job has come since that began. The
    // worker may have made its last read just before.
    let mut has_news = HashMap::<JobQueue, bool>::new();
    let mut looking = pin!(runner.look_for_due_jobs(&jobs));
    loop {
        let queue = tokio::select! {
            () = &mut looking => return,
            Some(queue) = woken.recv() => queue,
            Some(ended) = workers.join_next() => {
                let queue = ended.expect("a worker catches its jobs' panics");
                if has_news.remove(&queue) != Some(true) {
                    continue;
                }
                queue
            }
        };
        if shards.serve(Some(queue.server)) {
            has_news
                .entry(queue)
                .and_modify(|news| *news = true)
                .or_insert_with_key(|queue| {
                    workers.spawn(runner.clone().work_through(queue.clone()));
                    false
                });
        }
    }
}

impl<S> Runner<S> {
    /// Wakes each queue that has a job which is due, again and again. It never returns.
    async fn look_for_due_jobs(&self, jobs: &Jobs) {
        loop {
            let (began, soon) = (Instant::now(), self.time.now() + LOOK_EVERY);
            let mut rest = LOOK_EVERY;
            if self.database.is_up()
                && let Ok(due) = self.database.query(|store| store.due_queues(soon)).await
            {
                due.into_iter().for_each(|queue| jobs.wake_queue(queue));
                // A webhook that is down can leave a long backlog, which each look has to read.
                rest = rest.max(10 * began.elapsed());
            }
            sleep(rest).await;
        }
    }

    /// Does a queue's jobs in turn, and returns the queue once none is due.
    async fn work_through(self: Arc<Self>, queue: JobQueue) -> JobQueue {
        match self.kinds.iter().find(|(kind, _)| kind.name == queue.kind) {
            Some((kind, slots)) => {
                // The attempt is boxed, so that it takes no memory while the queue waits.
                while let Some(wait) = Box::pin(self.attempt_next(kind, slots, &queue)).await {
                    sleep(wait).await;
                }
            }
            // The results for a webhook that has since been removed are such jobs.
            None => {
                if let Ok(count) = self.database.query(|store| store.drop_jobs(&queue)).await {
                    tracing::warn!(
                        kind = queue.kind,
                        count,
                        "dropped jobs that nothing is set up to do"
                    );
                }
            }
        }
        queue
    }

    /// Tries a queue's first job, and returns how long to wait before trying the queue again. If the
    /// database is away it returns `None`, and a later look finds the queue again.
    async fn attempt_next(
        &self,
        kind: &Kind<S>,
        slots: &Semaphore,
        queue: &JobQueue,
    ) -> Option<Duration> {
        let slot = slots.acquire().await.ok()?;
        if self.tasks.is_closed() || !self.database.is_up() {
            return None;
        }
        let _under_way = self.tasks.token();
        let now = self.time.now();
        let next = self
            .database
            .query(|store| store.next_job(queue, now + LOOK_EVERY));
        let job = next.await.ok()??;
        if job.due > now {
            return Some(job.due.since(now));
        }
        tracing::debug!(kind = kind.name, key = job.key, "running a job");
        let mut running = AssertUnwindSafe((kind.run)(&self.services, &job)).catch_unwind();
        let in_time = timeout(SLOW, &mut running).await;
        drop(slot);
        let outcome = match in_time {
            Ok(outcome) => outcome,
            Err(_) => running.await,
        };
        Some(
            match outcome.unwrap_or_else(|_| Err(Retry::because("it panicked"))) {
                Ok(()) => self.finish(&job).await,
                Err(retry) => self.postpone(kind, &job, retry).await,
            },
        )
    }

    /// Marks a job as done. It is the mark that is retried, so that the work is not done twice.
    async fn finish(&self, job: &StoredJob) -> Duration {
        until_ok(|| self.database.query(|store| store.finish_job(job))).await;
        // This fails if no one is waiting for any job.
        let _ = self.finished.send(job.queue.clone());
        Duration::ZERO
    }

    /// Counts a failure, and returns the wait before the next attempt. The wait is not stored, so a
    /// wrong date cannot stretch it, and a restart tries at once.
    async fn postpone(&self, kind: &Kind<S>, job: &StoredJob, retry: Retry) -> Duration {
        let (failures, server) = (job.attempts.saturating_add(1), job.queue.server.0);
        if failures >= kind.max_attempts {
            tracing::error!(
                kind = kind.name,
                server,
                cause = retry.cause,
                "gave up on a job"
            );
            return self.finish(job).await;
        }
        if let Some(cause) = retry.cause {
            tracing::warn!(
                kind = kind.name,
                server,
                cause,
                "a job failed; trying again"
            );
        }
        // If the count is not stored, the next wait is only shorter than it would have been.
        let _ = self.database.query(|store| store.count_attempt(job)).await;
        Backoff::up_to(kind.longest_wait)
            .after(failures)
            .max(retry.wait)
    }
}
