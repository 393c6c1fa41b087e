//! A day of the calendar, in UTC.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use time::Date;
use time::format_description::well_known::Iso8601;

/// The Julian day of 1 January 1970.
const EPOCH: i32 = 2_440_588;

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
        let date = Date::parse(text.trim(), &Iso8601::DATE);
        let date =
            date.map_err(|_| "it is not a date of the form YYYY-MM-DD, such as 2027-01-31")?;
        Ok(Self(date.to_julian_day() - EPOCH))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Date::from_julian_day(self.0.saturating_add(EPOCH))
            .unwrap_or(Date::MAX)
            .fmt(f)
    }
}
