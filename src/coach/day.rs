//! A day of the calendar, in UTC.

use std::fmt;
use std::str::FromStr;

use jiff::SignedDuration;
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

const EPOCH: Date = date(1970, 1, 1);

/// A day, counted from 1 January 1970. It reads and displays as `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let date = text.trim().parse::<Date>();
        let date =
            date.map_err(|_| "it is not a date of the form YYYY-MM-DD, such as 2027-01-31")?;
        Ok(Self((date.duration_since(EPOCH).as_hours() / 24) as i32))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let since_1970 = SignedDuration::from_hours(24 * i64::from(self.0));
        EPOCH.saturating_add(since_1970).fmt(f)
    }
}
