//! Points in time.

use std::ops::{Add, Sub};
use std::time::Duration;

use jiff::{Span, SpanRelativeTo, Timestamp};
use serde::{Deserialize, Serialize};

use crate::coach::Day;

pub const MINUTE: Duration = Duration::from_mins(1);
pub const HOUR: Duration = Duration::from_hours(1);
pub const DAY: Duration = Duration::from_hours(24);

/// A time on the wall clock, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Moment(pub u64);

/// A stored time after the year 9999 is refused, as it cannot be written as a date.
impl TryFrom<u64> for Moment {
    type Error = &'static str;

    fn try_from(milliseconds: u64) -> Result<Self, Self::Error> {
        const YEAR_10000: u64 = 253_402_300_800_000;
        let moment = (milliseconds < YEAR_10000).then_some(Self(milliseconds));
        moment.ok_or("a time is after the year 9999")
    }
}

impl Moment {
    /// This is earlier than anything that has happened.
    pub const LONG_AGO: Self = Self(0);

    pub fn day(self) -> Day {
        Day((self.since(Self::LONG_AGO).as_secs() / DAY.as_secs()) as i32)
    }

    /// Returns the midnight, in UTC, at which this moment's day began.
    pub fn start_of_day(self) -> Self {
        Self(self.0 - self.0 % DAY.as_millis() as u64)
    }

    pub fn timestamp(self) -> Timestamp {
        let milliseconds = self.0.try_into().unwrap_or(i64::MAX);
        Timestamp::from_millisecond(milliseconds).unwrap_or(Timestamp::MAX)
    }

    /// Returns the time since `earlier`, which is zero if that is not earlier.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }

    /// Returns the time between two moments, whichever is earlier. A wrong clock can put the past
    /// ahead of now.
    pub fn distance(self, other: Self) -> Duration {
        Duration::from_millis(self.0.abs_diff(other.0))
    }
}

/// Any time before 1970 becomes [`Moment::LONG_AGO`].
impl From<Timestamp> for Moment {
    fn from(timestamp: Timestamp) -> Self {
        Self(timestamp.as_millisecond().try_into().unwrap_or(0))
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, time: Duration) -> Self {
        Self(self.0.saturating_add(time.as_millis() as u64))
    }
}

impl Sub<Duration> for Moment {
    type Output = Self;

    fn sub(self, time: Duration) -> Self {
        Self(self.0.saturating_sub(time.as_millis() as u64))
    }
}

/// Reads a duration as people write it, such as `20 minutes`, `1h 30m` or `1,5h`.
pub fn typed_duration(text: &str) -> Option<Duration> {
    let span: Span = text.trim().to_lowercase().parse().ok()?;
    let duration = span.to_duration(SpanRelativeTo::days_are_24_hours());
    duration.ok()?.try_into().ok()
}
