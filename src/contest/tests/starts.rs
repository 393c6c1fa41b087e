//! Saying when, starting on time, and coming back each week.

use jiff::Timestamp;

use super::*;

/// This is a Wednesday, and 13:00 in Berlin.
const WEDNESDAY: &str = "2027-01-06T12:00Z";

fn at(time: &str) -> Moment {
    time.parse::<Timestamp>().unwrap().into()
}

fn weekly(starts: &str, now: Moment) -> Tournament {
    let plan = Plan {
        is_weekly: true,
        ..plan(Format::Arena)
    };
    let start = Start::typed(starts, now, None).unwrap();
    Tournament::new(TournamentId(1), plan, start)
}

fn with_two_players(mut tournament: Tournament) -> Tournament {
    (1..=2).for_each(|id| tournament.join(PlayerId(id), NOON).unwrap());
    tournament
}

fn begin(tournament: &mut Tournament, now: Moment, outage_ended: Moment) -> Stage {
    tournament.begin(now, outage_ended, |_| false, |_| 0);
    tournament.stage
}

/// Returns the starts of a year of a series. Each week's is stored and read again, and ends after an hour.
fn a_year_of(starts: &str) -> Vec<Moment> {
    let next = |last: &Tournament| {
        let mut last: Tournament = serde_json::from_value(serde_json::json!(last)).unwrap();
        last.stop(Finish::Won).unwrap();
        last.next_week(last.starts + HOUR)
    };
    let weeks = std::iter::successors(Some(weekly(starts, at(WEDNESDAY))), next);
    weeks.take(53).map(|week| week.starts).collect()
}

#[test]
fn a_start_is_read_as_people_type_it() {
    for (texts, expected) in [
        ("20m|in 20 minutes| 20 MIN ", "2027-01-06T12:20Z"),
        ("1h 30m|1h30m|1.5h|1,5h|90m UTC", "2027-01-06T13:30Z"),
        ("31 days", "2027-02-06T12:00Z"),
        (
            "20:00|8pm|8 PM|at 8:00pm|20:00:00|２０：００|today 20:00|wed 20:00",
            "2027-01-06T19:00Z",
        ),
        ("9:00|9am|tomorrow at 9am", "2027-01-07T08:00Z"),
        ("13:00", "2027-01-07T12:00Z"),
        ("wed 13:00", "2027-01-13T12:00Z"),
        (
            "fri 20:00|Friday 8pm|on Friday, at 20:00|friday  8 pm",
            "2027-01-08T19:00Z",
        ),
        (
            "fri 20:00 UTC|fri 20:00 europe/london|fri 3pm New York",
            "2027-01-08T20:00Z",
        ),
        (
            "2027-01-15 20:00|2027-01-15 8pm Europe/Berlin",
            "2027-01-15T19:00Z",
        ),
        (
            "<t:1800000000:F>|<t:1800000000>|<t:1800000000:R> UTC",
            "2027-01-15T08:00Z",
        ),
    ] {
        for text in texts.split('|') {
            let start = Start::typed(text, at(WEDNESDAY), Zone::typed("berlin"));
            assert_eq!(start.map(|it| it.moment), Ok(at(expected)), "{text}");
        }
    }
}

#[test]
fn a_start_that_is_not_certain_or_not_in_range_is_refused() {
    let bad = "|1 30m|1.5|every fri 20:00|1h 30|20|fri|fri 8|next fri 20:00|25:00|13pm|8pm EST|8pm Mars/Olympus|1/2 20:00|5m ago\
               |4s|32 days|1 month|today 9:00|2027-01-32 20:00|2026-12-01 20:00|9999-12-31 23:59|<t:1>|<t:-5>\
               |<t:99999999999999999999>|99999999999999999999 years";
    for text in bad.split('|') {
        let start = Start::typed(text, at(WEDNESDAY), Zone::typed("berlin"));
        assert_eq!(start, Err(Refusal::BadStart), "{text}");
    }
    for text in ["20:00", "fri 8pm", "2027-01-15 20:00"] {
        assert_eq!(
            Start::typed(text, at(WEDNESDAY), None),
            Err(Refusal::NoZone)
        );
    }
}

#[test]
fn every_zone_is_found_by_its_name_and_by_its_digest() {
    assert_eq!(Zone::usual().count(), 23);
    let zones: Vec<_> = Zone::matching("").collect();
    let digests: HashSet<_> = zones.iter().map(Zone::digest).collect();
    assert!(zones.len() > 400 && digests.len() == zones.len());
    for zone in zones {
        assert_eq!(Zone::typed(&zone.name().to_uppercase()), Some(zone));
    }
    assert_eq!(Zone::with_digest(Zone::UTC.digest()), Some(Zone::UTC));
}

#[test]
fn a_series_keeps_its_hour_for_a_year() {
    // Each zone comes with the hour in UTC, and the days from which it is another.
    for (zone, hours) in [
        (
            "Europe/Berlin",
            &[("01-01", "19:00"), ("03-28", "18:00"), ("10-31", "19:00")][..],
        ),
        (
            "Australia/Sydney",
            &[("01-01", "09:00"), ("04-04", "10:00"), ("10-03", "09:00")],
        ),
        ("Asia/Kolkata", &[("01-01", "14:30")]),
    ] {
        for (week, start) in (0..).zip(a_year_of(&format!("fri 20:00 {zone}"))) {
            let friday = (at("2027-01-08T00:00Z") + 7 * week * DAY).day().to_string();
            let is_reached = |(from, _): &&(&str, _)| format!("2027-{from}") <= friday;
            let (_, hour) = hours.iter().rfind(is_reached).unwrap();
            assert_eq!(start, at(&format!("{friday}T{hour}Z")), "{zone}");
        }
    }
}

#[test]
fn a_series_is_held_once_in_an_hour_that_does_not_exist_or_comes_twice_and_then_keeps_its_own() {
    for (zone, three_weeks) in [
        (
            "Europe/Berlin",
            ["03-21T01:30", "03-28T01:30", "04-04T00:30"],
        ),
        (
            "Europe/Berlin",
            ["10-24T00:30", "10-31T00:30", "11-07T01:30"],
        ),
        (
            "Australia/Sydney",
            ["03-27T15:30", "04-03T15:30", "04-10T16:30"],
        ),
        (
            "Australia/Sydney",
            ["09-25T16:30", "10-02T16:30", "10-09T15:30"],
        ),
    ] {
        let expected = three_weeks.map(|time| at(&format!("2027-{time}Z")));
        let year = a_year_of(&format!("sun 2:30 {zone}"));
        assert!(year.windows(3).any(|weeks| weeks == expected), "{zone}");
    }
    let mut first = weekly("sun 2:30 Europe/Berlin", at("2027-03-25T12:00Z"));
    first.stop(Finish::Skipped).unwrap();
    let second = first.next_week(first.starts).unwrap();
    assert_eq!(second.starts, at("2027-04-04T00:30Z"));
}

#[test]
fn starting_early_does_not_move_the_series() {
    let mut tournament = with_two_players(weekly("fri 20:00 UTC", at(WEDNESDAY)));
    let mut of_format_5 = tournament.clone();
    of_format_5.planned = None;
    for tournament in [&mut tournament, &mut of_format_5] {
        tournament.start_now(at(WEDNESDAY), |_| false).unwrap();
        tournament.stop(Finish::Won).unwrap();
        let next = tournament.next_week(at(WEDNESDAY) + HOUR).unwrap();
        assert_eq!(next.starts, at("2027-01-15T20:00Z"));
    }
}

#[test]
fn a_start_that_is_more_than_ten_minutes_late_is_not_made_and_never_ends_a_series() {
    let mut week = with_two_players(weekly("fri 20:00 UTC", at(WEDNESDAY)));
    let last_chance = week.starts + 10 * MINUTE;
    let until = last_chance + week.plan.length;
    assert_eq!(
        begin(&mut week.clone(), last_chance, last_chance),
        Stage::Running { until }
    );
    for _ in 0..3 {
        let (planned, now) = (week.starts, week.starts + 10 * MINUTE + SECOND);
        assert_eq!(begin(&mut week, now, now), Stage::Over(Finish::Missed));
        week = week.next_week(now).unwrap();
        assert_eq!(week.starts, planned + 7 * DAY);
    }
}

#[test]
fn after_an_outage_over_the_start_there_is_a_minute_to_join() {
    let mut empty = weekly("fri 20:00 UTC", at(WEDNESDAY));
    let (planned, back) = (empty.starts, empty.starts + 5 * MINUTE);
    assert_eq!(begin(&mut empty, back, back), Stage::Open);
    assert_eq!(empty.starts, back + MINUTE);
    let mut joined = with_two_players(empty.clone());
    assert!(matches!(
        begin(&mut joined, back + MINUTE, back),
        Stage::Running { .. }
    ));
    assert_eq!(
        begin(&mut empty, back + MINUTE, back),
        Stage::Over(Finish::TooFew)
    );
    assert_eq!(empty.next_week(back).unwrap().starts, planned + 7 * DAY);
}

#[test]
fn a_series_comes_back_once_a_wrong_date_is_put_right() {
    let mut week = weekly("fri 20:00 UTC", at(WEDNESDAY));
    let wrong = at(WEDNESDAY) + 365 * DAY;
    assert_eq!(begin(&mut week, wrong, wrong), Stage::Over(Finish::Missed));
    let mut next = week.next_week(wrong).unwrap();
    for (now, starts) in [
        (wrong, "2028-01-07T20:00Z"),
        (at(WEDNESDAY), "2027-01-15T20:00Z"),
        (Moment::LONG_AGO, "2027-01-15T20:00Z"),
    ] {
        next.advance(now, || unreachable!("it has no games"));
        assert_eq!(next.starts, at(starts));
    }
}

#[test]
fn people_are_called_ten_minutes_ahead_unless_the_notice_is_short() {
    for (starts, call) in [("15m", None), ("15m 1s", Some(NOON + 5 * MINUTE + SECOND))] {
        let mut tournament = weekly(starts, NOON);
        tournament.announce(NOON);
        assert_eq!(tournament.call_time(), call);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, ..seeded() })]

    #[test]
    fn any_text_is_refused_or_is_a_start_in_range(
        text in prop_oneof![".{0,30}", "(in |fri |[0-9]{4}-[0-9]{1,2}-[0-9]{2} )?[0-9]{1,20}[:.,]?[0-9]{0,2} ?(m|h|d|pm)?( utc)?"],
    ) {
        if let Ok(start) = Start::typed(&text, NOON, Some(Zone::UTC)) {
            prop_assert!(WAITS.contains(&start.moment.since(NOON)));
        }
    }
}
