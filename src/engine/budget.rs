//! How long a search may think.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

/// A search gets this long even when others are waiting. Fifty such searches fit in a second.
const FAIR_SHARE: Duration = Duration::from_millis(15);

/// How many searches are waiting for a thread.
pub(crate) type Waiting = Arc<AtomicUsize>;

#[derive(Clone)]
pub(crate) struct Budget {
    start: Instant,
    time: Duration,
    hurried_time: Duration,
    waiting: Waiting,
}

impl Budget {
    /// The computer thinks for at most this long, which leaves time to store and show its move within a
    /// second.
    pub(crate) const MOVE: Duration = Duration::from_millis(800);

    pub(crate) fn new(time: Duration) -> Self {
        Self::shared(time, Waiting::default())
    }

    /// Returns a budget that is cut short while other searches wait.
    pub(crate) fn shared(time: Duration, waiting: Waiting) -> Self {
        Self {
            start: Instant::now(),
            time,
            hurried_time: FAIR_SHARE.min(time),
            waiting,
        }
    }

    /// Returns one part in `parts` of the budget, from now, but no more than is left.
    pub(crate) fn part(&self, parts: u32) -> Self {
        let part = |time: Duration| (time / parts).min(time.saturating_sub(self.start.elapsed()));
        let (time, hurried_time) = (part(self.time), part(self.hurried_time));
        Self {
            start: Instant::now(),
            time,
            hurried_time,
            waiting: self.waiting.clone(),
        }
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.start.elapsed()
            >= if self.waiting.load(Ordering::Relaxed) > 0 {
                self.hurried_time
            } else {
                self.time
            }
    }
}
