//! How long to wait before a login. Discord allows 1,000 a day, and resets the token of a bot that
//! uses them up.

use std::time::Duration;

use crate::support::backoff::Backoff;

/// The day's last few logins are never used.
pub const SPARE_LOGINS: u64 = 10;

/// With fewer left than this, a shard that keeps failing spreads them over the rest of the day.
const PLENTY: u64 = 500;

pub const BACKOFF: Backoff = Backoff::up_to(Duration::from_secs(30));

/// What Discord says of the logins that are left.
#[derive(Clone, Copy)]
pub struct Logins {
    pub remaining: u64,
    pub reset_after: Duration,
}

impl Logins {
    /// Returns what is left after some time, in which `used` logins were made. It is for when Discord
    /// does not say, and so does not count on the day's turn to have brought any more.
    pub fn after(self, time: Duration, used: u64) -> Self {
        Self {
            remaining: self.remaining.saturating_sub(used),
            reset_after: self.reset_after.saturating_sub(time),
        }
    }

    /// Returns the least time from one of a shard's logins to its next, given its `failures` in a row
    /// and the bot's number of `shards`. It returns `None` while no login can be spared.
    pub fn gap(self, failures: u32, shards: u16) -> Option<Duration> {
        let usable = self
            .remaining
            .checked_sub(SPARE_LOGINS)
            .filter(|&usable| usable > 0)?;
        let share = self.reset_after.mul_f64(f64::from(shards) / usable as f64);
        if failures > 1 && self.remaining < PLENTY {
            Some(BACKOFF.after(failures).max(share))
        } else {
            Some(BACKOFF.after(failures))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::{DAY, HOUR, MINUTE};

    #[test]
    fn a_shard_that_fails_all_day_tries_every_minute_for_hours_and_never_uses_up_the_logins() {
        let mut left = Logins {
            remaining: 1000,
            reset_after: DAY,
        };
        for failures in 0.. {
            let Some(gap) = left.gap(failures, 1).filter(|&gap| gap < left.reset_after) else {
                break;
            };
            assert!(gap < MINUTE || left.reset_after < 20 * HOUR);
            left.remaining -= 1;
            left.reset_after -= gap;
        }
        assert!(left.remaining >= SPARE_LOGINS);
        assert!(left.reset_after < 5 * MINUTE, "it stopped trying early");
    }

    #[test]
    fn the_spare_logins_are_never_used() {
        let left = Logins {
            remaining: SPARE_LOGINS,
            reset_after: HOUR,
        };
        assert_eq!(left.gap(0, 1), None);
    }
}
