//! What is suggested while a time or a time zone is typed. Each line says what its value means.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::markup::local_time;
use crate::contest::{Refusal, Start, Zone};
use crate::discord::api::message::{MAX_MENU_OPTIONS, Suggestion};
use crate::session::{DAY, HOUR, MINUTE, Moment, typed_duration};
use crate::support::text::{Lang, say};
use crate::support::words;

/// Discord allows a suggestion's name and value this many characters each.
const MAX_CHARS: usize = 100;

/// A text that cannot be read yet may be going to end in one of these.
const ENDINGS: [&str; 5] = ["m", "h", "s", ":00", " 20:00"];

const USUAL_STARTS: [&str; 6] = ["10m", "30m", "1h", "20:00", "fri 20:00", "sat 20:00"];
pub const USUAL_LENGTHS: [&str; 5] = ["15m", "30m", "45m", "1h", "2h"];
pub const USUAL_CLOCKS: [&str; 5] = ["15s", "30s", "1m", "2m", "5m"];

pub fn starts(lang: Lang, typed: &str, now: Moment, zone: Option<Zone>) -> Vec<Suggestion> {
    let read = |text: &str| Start::typed(text, now, zone.clone());
    let describe = |text: &str| Some(describe_start(lang, &read(text).ok()?, now));
    // The text may be a time that needs a zone, or its last word may be the beginning of one.
    let (time, zones): (_, Vec<_>) = match (read(typed), typed.trim().rsplit_once(' ')) {
        (Err(Refusal::NoZone), _) => (typed.trim(), Zone::usual().collect()),
        (Err(_), Some((time, city))) => (time, Zone::matching(city).take(10).collect()),
        _ => Default::default(),
    };
    let with_zones: Vec<_> = zones.iter().map(|zone| format!("{time} {zone}")).collect();
    if with_zones.iter().any(|text| read(text).is_ok()) {
        suggest(typed, &with_zones, describe, say!(lang, "suggest-zone"))
    } else {
        suggest(typed, &USUAL_STARTS, describe, say!(lang, "suggest-start"))
    }
}

pub fn durations(
    lang: Lang,
    typed: &str,
    allowed: RangeInclusive<Duration>,
    usual: &[&str],
) -> Vec<Suggestion> {
    let describe = |text: &str| {
        let time = typed_duration(text).filter(|time| allowed.contains(time))?;
        Some(words::duration(lang, time))
    };
    let [least, most] = [allowed.start(), allowed.end()].map(|&time| words::duration(lang, time));
    let hint = say!(lang, "suggest-duration", least = least, most = most);
    suggest(typed, usual, describe, hint)
}

/// Suggests time zones, each with the time that it has now.
pub fn zones(lang: Lang, typed: &str, now: Moment) -> Vec<Suggestion> {
    let zones: Vec<_> = match typed.trim() {
        "" => Zone::usual().collect(),
        typed => Zone::matching(typed).take(MAX_MENU_OPTIONS).collect(),
    };
    let suggestion = |zone: Zone| Suggestion {
        value: zone.to_string(),
        name: local_time(lang, &Start::at(now, Some(zone)).local),
    };
    zones.into_iter().map(suggestion).collect()
}

/// Says what a text means. If `describe` cannot read it, this lists the ways in which it may go on, and
/// then the `others`. With no such way the `hint` comes first, so that Enter picks no other value.
fn suggest(
    typed: &str,
    others: &[impl ToString],
    describe: impl Fn(&str) -> Option<String>,
    hint: String,
) -> Vec<Suggestion> {
    let (typed, line) = (typed.trim(), |value: String| {
        Some((describe(&value)?, value))
    });
    let mut lines = Vec::from_iter(line(typed.into()));
    if lines.is_empty() {
        if !typed.is_empty() {
            let longer = ENDINGS
                .iter()
                .filter_map(|end| line(format!("{typed}{end}")));
            // Only a bare number has more than one likely ending.
            let is_number = typed.parse::<u32>().is_ok();
            lines.extend(longer.take(if is_number { ENDINGS.len() } else { 1 }));
            lines.extend(lines.is_empty().then(|| (hint, typed.into())));
        }
        lines.extend(others.iter().filter_map(|other| line(other.to_string())));
    }

    let mut suggestions = Vec::<Suggestion>::new();
    for (name, value) in lines {
        let name: String = name.chars().take(MAX_CHARS).collect();
        if value.chars().count() <= MAX_CHARS && suggestions.iter().all(|it| it.name != name) {
            suggestions.push(Suggestion { name, value });
        }
    }
    suggestions.truncate(MAX_MENU_OPTIONS);
    suggestions
}

/// Says how far off a start is, and at what time it is if a zone is known. A phone cuts the line short, so
/// what matters more comes first.
fn describe_start(lang: Lang, start: &Start, now: Moment) -> String {
    let wait = start.moment.since(now);
    let count = |unit: Duration| (wait + unit / 2).as_secs() / unit.as_secs();
    let rounded = match wait {
        _ if wait >= 2 * DAY => say!(lang, "days", count = count(DAY)),
        _ if wait >= 3 * HOUR => say!(lang, "hours", count = count(HOUR)),
        _ if wait >= 10 * MINUTE => words::duration(lang, Duration::from_mins(count(MINUTE))),
        _ => words::duration(lang, wait),
    };
    let rounded = say!(lang, "suggest-wait", time = rounded);
    let time = local_time(lang, &start.local);
    match wait {
        _ if !start.has_zone => rounded,
        _ if wait < 3 * HOUR => format!("{rounded} · {time}"),
        _ if wait < 6 * DAY => format!("{time} · {rounded}"),
        _ => format!("{} {time} · {rounded}", start.local.time.date()),
    }
}
