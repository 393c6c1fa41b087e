//! The threads for work that is too slow for the one that answers clicks: searches, charts and tunes.
//!
//! Each [`Effort`] has a lane with threads of its own, since a proof cannot be cut short. Within each
//! lane the owners take turns, so no one's flood delays another. A search that can hurry is told to
//! while another task waits in its lane.

use std::collections::VecDeque;
use std::collections::hash_map::{Entry, HashMap};
use std::iter;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering;

use parking_lot::Mutex;
use rand::rngs::SmallRng;
use tokio::sync::oneshot;

use crate::engine::{Budget, Waiting};
use crate::game::Variant;
use crate::session::PlayerId;

const MAX_THREADS: usize = 8;

/// How long a task takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// The task takes some milliseconds.
    Quick,
    /// The task is a search for the computer's move, which may use all of its budget.
    Long,
    /// The task is such a search for a hint, a review or an exercise. A crowd that plays `perfect`
    /// keeps the lane above full, and must not keep the coach waiting.
    Coaching,
}

impl Effort {
    /// Returns this effort, unless the variant is so small that such a search of it is quick.
    pub fn in_variant(self, variant: Variant) -> Self {
        match (variant, self) {
            // The coach solves many positions, and one of vanishing can take milliseconds.
            (Variant::FiveByFive | Variant::Ultimate, _) | (Variant::Vanishing, Self::Coaching) => {
                self
            }
            _ => Self::Quick,
        }
    }
}

type Task = Box<dyn FnOnce() + Send>;

#[derive(Clone)]
pub struct Pool {
    quick: Lane,
    long: Lane,
    coaching: Lane,
}

#[derive(Clone)]
struct Lane {
    queue: Arc<Mutex<Queue>>,
    waiting: Waiting,
}

struct Queue {
    turns: Turns,
    free_threads: usize,
}

impl Pool {
    /// Makes the lanes, each with one thread fewer than there are cores, which leaves a core for
    /// answering clicks.
    pub fn for_this_machine() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self::new((cores - 1).clamp(1, MAX_THREADS))
    }

    fn new(threads: usize) -> Self {
        let lane = || Lane {
            queue: Arc::new(
                Queue {
                    turns: Turns::default(),
                    free_threads: threads,
                }
                .into(),
            ),
            waiting: Waiting::default(),
        };
        Self {
            quick: lane(),
            long: lane(),
            coaching: lane(),
        }
    }

    /// Queues a task at once. There is no result if it panics. Dropping the future drops a task that
    /// has not begun.
    pub fn run<T, Work>(
        &self,
        owner: PlayerId,
        effort: Effort,
        work: Work,
    ) -> impl Future<Output = Option<T>> + use<T, Work>
    where
        T: Send + 'static,
        Work: FnOnce() -> T + Send + 'static,
    {
        let (sender, receiver) = oneshot::channel();
        let task = move || {
            if !sender.is_closed() {
                let _ = sender.send(work());
            }
        };
        self.lane(effort).queue(owner, Box::new(task));
        async { receiver.await.ok() }
    }

    /// Runs a search, whose budget begins when it does.
    pub async fn search<T: Send + 'static>(
        &self,
        owner: PlayerId,
        effort: Effort,
        search: impl FnOnce(&Budget, &mut SmallRng) -> Option<T> + Send + 'static,
    ) -> Option<T> {
        let waiting = self.lane(effort).waiting.clone();
        let work = move || {
            search(
                &Budget::shared(Budget::MOVE, waiting),
                &mut rand::make_rng(),
            )
        };
        self.run(owner, effort, work).await.flatten()
    }

    fn lane(&self, effort: Effort) -> &Lane {
        match effort {
            Effort::Quick => &self.quick,
            Effort::Long => &self.long,
            Effort::Coaching => &self.coaching,
        }
    }
}

impl Lane {
    fn queue(&self, owner: PlayerId, task: Task) {
        let mut queue = self.queue.lock();
        if queue.free_threads > 0 {
            queue.free_threads -= 1;
            let lane = self.clone();
            tokio::task::spawn_blocking(move || lane.work(task));
            return;
        }
        queue.turns.push(owner, task);
        self.waiting.fetch_add(1, Ordering::Relaxed);
    }

    fn work(&self, first: Task) {
        for task in iter::once(first).chain(iter::from_fn(|| self.next_task())) {
            // The panic is logged, and the task's owner finds that there is no result.
            let _ = catch_unwind(AssertUnwindSafe(task));
        }
    }

    /// Takes the next task. If there is none, the calling thread counts as free again.
    fn next_task(&self) -> Option<Task> {
        let mut queue = self.queue.lock();
        let task = queue.turns.pop();
        if task.is_some() {
            self.waiting.fetch_sub(1, Ordering::Relaxed);
        } else {
            queue.free_threads += 1;
        }
        task
    }
}

/// A queue in which owners take turns.
#[derive(Default)]
struct Turns {
    order: VecDeque<PlayerId>,
    tasks: HashMap<PlayerId, VecDeque<Task>>,
}

impl Turns {
    fn push(&mut self, owner: PlayerId, task: Task) {
        let entry = self.tasks.entry(owner);
        if let Entry::Vacant(_) = entry {
            self.order.push_back(owner);
        }
        entry.or_default().push_back(task);
    }

    fn pop(&mut self) -> Option<Task> {
        let owner = self.order.pop_front()?;
        let mut tasks = self.tasks.remove(&owner)?;
        let task = tasks.pop_front();
        if !tasks.is_empty() {
            self.order.push_back(owner);
            self.tasks.insert(owner, tasks);
        }
        task
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::future::join_all;

    use super::*;

    const ADA: PlayerId = PlayerId(1);
    const BEN: PlayerId = PlayerId(2);

    /// Returns a pool whose one thread for quick tasks is busy until the sender is dropped.
    fn busy_pool() -> (Pool, mpsc::Sender<()>) {
        let pool = Pool::new(1);
        let (release, released) = mpsc::channel();
        pool.quick
            .queue(PlayerId(9), Box::new(move || _ = released.recv()));
        (pool, release)
    }

    #[tokio::test]
    async fn owners_take_turns_and_no_task_waits_for_the_other_lane() {
        let (pool, release) = busy_pool();
        let (ran, order) = mpsc::channel();
        let tasks =
            [(ADA, "ada 1"), (ADA, "ada 2"), (ADA, "ada 3"), (BEN, "ben")].map(|(owner, name)| {
                let ran = ran.clone();
                pool.run(owner, Effort::Quick, move || ran.send(name))
            });
        pool.run(ADA, Effort::Long, move || ran.send("search"))
            .await;
        drop(release);
        join_all(tasks).await;
        let order: Vec<_> = order.try_iter().collect();
        assert_eq!(order, ["search", "ada 1", "ben", "ada 2", "ada 3"]);
    }

    #[tokio::test]
    async fn searches_are_hurried_only_by_a_task_that_has_no_thread() {
        let (pool, _release) = busy_pool();
        assert_eq!(pool.quick.waiting.load(Ordering::Relaxed), 0);
        let _task = pool.run(ADA, Effort::Quick, || ());
        assert_eq!(pool.quick.waiting.load(Ordering::Relaxed), 1);
    }

    #[tokio::test]
    async fn a_task_that_no_one_awaits_is_not_run() {
        let (pool, release) = busy_pool();
        let (ran, has_run) = mpsc::channel();
        drop(pool.run(ADA, Effort::Quick, move || ran.send(())));
        drop(release);
        assert_eq!(pool.run(ADA, Effort::Quick, || 7).await, Some(7));
        assert!(has_run.try_recv().is_err());
    }

    #[tokio::test]
    async fn a_task_that_panics_has_no_result_and_costs_no_thread() {
        let pool = Pool::new(1);
        assert_eq!(
            pool.run(ADA, Effort::Quick, || panic!("a bug")).await,
            None::<()>
        );
        assert_eq!(pool.run(ADA, Effort::Quick, || 7).await, Some(7));
    }
}
