//! The months' tables: points for rated games, by the calendar in UTC.

use std::fmt;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::game::Variant;
use crate::session::{Moment, PlayerId, Seat, Session, Verdict};

/// Only so many of one pair's games count in a table.
pub const PAIRS_GAMES_A_MONTH: usize = 6;

/// A month's winner needs this many different opponents.
pub const RIVALS_FOR_A_CHAMPION: i64 = 3;

/// A month, as twelve times its year plus its place from January's 0. It is stored, and written into
/// buttons, as that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Month(pub i32);

impl Month {
    pub fn of(moment: Moment) -> Self {
        let time = TimeZone::UTC.to_datetime(moment.timestamp());
        Self(i32::from(time.year()) * 12 + i32::from(time.month()) - 1)
    }

    pub fn first_moment(self) -> Moment {
        let first = Date::new((self.0 / 12) as i16, (self.0 % 12) as i8 + 1, 1);
        let midnight = first.and_then(|day| TimeZone::UTC.to_timestamp(day.into()));
        midnight.map_or(Moment::LONG_AGO, Moment::from)
    }

    pub fn previous(self) -> Self {
        Self(self.0 - 1)
    }
}

/// A month is written like `2027-01`.
impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{:02}", self.0 / 12, self.0 % 12 + 1)
    }
}

/// A player in a month's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MonthLine {
    pub player: PlayerId,
    pub points: i64,
    pub wins: i64,
    pub rivals: i64,
}

/// What one game adds to one player's line.
pub struct Gain {
    /// The gain is for this variant's table, or with `None` for the table of all variants.
    pub variant: Option<Variant>,
    pub player: PlayerId,
    pub verdict: Verdict,
    pub is_new_rival: bool,
}

/// Returns what a rated game adds to its month, given its pair's `recent` rated games before it.
pub fn gains(game: &Session, recent: &[Session]) -> Vec<Gain> {
    let month = |game: &Session| game.end().map(|end| Month::of(end.at));
    let mut gains = Vec::new();
    for variant in [None, Some(game.terms.variant)] {
        let is_in_table = |other: &&Session| {
            month(other) == month(game) && variant.is_none_or(|one| one == other.terms.variant)
        };
        let earlier = recent.iter().filter(is_in_table).count();
        let gain = |seat: Seat| {
            Some(Gain {
                variant,
                player: game.seats[seat].person()?,
                verdict: game.ending()?.verdict(seat)?,
                is_new_rival: earlier == 0,
            })
        };
        if earlier < PAIRS_GAMES_A_MONTH {
            gains.extend(Seat::BOTH.into_iter().filter_map(gain));
        }
    }
    gains
}

#[test]
fn a_month_turns_at_midnight_in_utc() {
    let new_year = 1_798_761_600_000;
    assert_eq!(Month::of(Moment(new_year - 1)).to_string(), "2026-12");
    assert_eq!(Month::of(Moment(new_year)).to_string(), "2027-01");
    assert_eq!(
        Month::of(Moment(new_year + 5)).first_moment(),
        Moment(new_year)
    );
    assert_eq!(
        Month::of(Moment(new_year)).previous().to_string(),
        "2026-12"
    );
}
