//! When a tournament starts: as its organiser types it, and as it comes back each week.

use jiff::civil::DateTime;
use jiff::fmt::strtime::BrokenDownTime;
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};

use super::{Refusal, WAITS, Zone};
use crate::session::{Moment, typed_duration};

/// A time is one of these days, and then one of these hours. A space in a format may be left out.
const DAYS: [&str; 6] = ["", "%a", "%A", "%F", "today", "tomorrow"];
const HOURS: [&str; 4] = ["%H:%M", "%H:%M:%S", "%I %p", "%I:%M %p"];

/// A moment, with what an organiser's clock shows at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub moment: Moment,
    /// If the hour that was asked for does not exist on that day, this still has it.
    pub local: LocalTime,
    /// Whether a zone was known. Without one, the local time is UTC's.
    pub has_zone: bool,
}

/// A day and an hour in a time zone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LocalTime {
    pub time: DateTime,
    pub zone: Zone,
}

impl Start {
    pub fn at(moment: Moment, zone: Option<Zone>) -> Self {
        let (has_zone, zone) = (zone.is_some(), zone.unwrap_or(Zone::UTC));
        let time = zone.0.to_datetime(moment.timestamp());
        Self {
            moment,
            local: LocalTime { time, zone },
            has_zone,
        }
    }

    /// Reads a wait, a time, or Discord's markup for one. A zone that ends the text takes the place of
    /// the server's.
    pub fn typed(text: &str, now: Moment, servers_zone: Option<Zone>) -> Result<Self, Refusal> {
        let text: String = text.trim().to_lowercase().chars().map(narrow).collect();
        let with_zone = |(space, _)| Some((&text[..space], Zone::typed(&text[space..])?));
        let (text, zone) = match text.match_indices(' ').find_map(with_zone) {
            Some((before, zone)) => (before.trim(), Some(zone)),
            None => (&*text, servers_zone),
        };
        let start = match markup(text).or_else(|| after_wait(text, now)) {
            Some(moment) => Self::at(moment, zone),
            None => {
                let local = next_such_time(text, Self::at(now, zone.clone()));
                let start = local.and_then(LocalTime::start).ok_or(Refusal::BadStart)?;
                zone.map(|_| start).ok_or(Refusal::NoZone)?
            }
        };
        let is_allowed = WAITS.contains(&start.moment.since(now));
        is_allowed.then_some(start).ok_or(Refusal::BadStart)
    }
}

impl LocalTime {
    /// Returns the same weekday and hour a week on, or as many weeks as it takes to be after `now`.
    pub(super) fn weeks_on(&self, now: Moment) -> Option<Start> {
        let weeks = self.time.series(1.week()).skip(1);
        let mut starts = weeks.map_while(|time| self.with(time).start());
        starts.find(|start| start.moment > now)
    }

    fn with(&self, time: DateTime) -> Self {
        let zone = self.zone.clone();
        Self { time, zone }
    }

    /// An hour that the clocks skip is taken an hour later, and one that comes twice the first time.
    fn start(self) -> Option<Start> {
        Some(Start {
            moment: self.zone.0.to_timestamp(self.time).ok()?.into(),
            local: self,
            has_zone: true,
        })
    }
}

/// Turns what a Japanese or Chinese keyboard types, such as `２０：００`, into ASCII.
fn narrow(typed: char) -> char {
    match typed {
        '！'..='～' => char::from((typed as u32 - '！' as u32) as u8 + b'!'),
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    }
}

/// Reads `<t:1800000000:f>`, in which the style may be missing.
fn markup(text: &str) -> Option<Moment> {
    let inside = text.strip_prefix("<t:")?.strip_suffix('>')?;
    let seconds = inside.split(':').next()?.parse().ok()?;
    Some(Timestamp::from_second(seconds).ok()?.into())
}

fn after_wait(text: &str, now: Moment) -> Option<Moment> {
    // The library would take `20:00:00` for twenty hours.
    let wait = typed_duration(text.trim_start_matches("in ")).filter(|_| !text.contains(':'));
    Some(now + wait?)
}

fn next_such_time(text: &str, now: Start) -> Option<LocalTime> {
    let words = text.split([' ', ',']);
    let words = words.filter(|word| !["", "on", "at"].contains(word));
    let text = words.collect::<Vec<_>>().join(" ");
    let mut formats = DAYS.iter().flat_map(|&day| HOURS.map(|hour| (day, hour)));
    let (day, typed) = formats.find_map(|(day, hour)| {
        let typed = BrokenDownTime::parse(format!("{day} {hour}"), &text).ok()?;
        Some((day, typed))
    })?;
    let (today, hour) = (now.local.time.date(), typed.to_time().ok()?);
    let on = |date| now.local.with(DateTime::from_parts(date, hour));
    match day {
        "%F" => typed.to_date().ok().map(on),
        "today" => Some(on(today)),
        "tomorrow" => today.tomorrow().ok().map(on),
        _ => today
            .series(1.day())
            .filter(|date| typed.weekday().is_none_or(|day| day == date.weekday()))
            .map_while(|date| on(date).start())
            .find(|start| start.moment > now.moment)
            .map(|start| start.local),
    }
}
