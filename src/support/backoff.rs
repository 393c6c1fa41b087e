//! The waits between the tries of something that keeps failing.

use std::time::Duration;

/// Each wait is twice the one before, from `first` up to `longest`.
#[derive(Clone, Copy)]
pub struct Backoff {
    pub first: Duration,
    pub longest: Duration,
}

impl Backoff {
    /// The first wait is a second.
    pub const fn up_to(longest: Duration) -> Self {
        Self {
            first: Duration::from_secs(1),
            longest,
        }
    }

    /// Returns the wait after this many failures in a row.
    pub fn after(self, failures: u32) -> Duration {
        let Some(doublings) = failures.checked_sub(1) else {
            return Duration::ZERO;
        };
        let wait = self.first.saturating_mul(2_u32.saturating_pow(doublings));
        wait.min(self.longest)
    }
}

#[test]
fn waits_double_up_to_the_longest_however_many_failures_there_are() {
    let backoff = Backoff::up_to(Duration::from_secs(5));
    let waits = [0, 1, 2, 3, 4, u32::MAX].map(|failures| backoff.after(failures).as_secs());
    assert_eq!(waits, [0, 1, 2, 4, 5, 5]);
}
