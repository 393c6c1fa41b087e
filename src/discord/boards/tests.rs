//! The state machine, with the time and Discord's answers passed in.

use std::time::Duration;

use super::events::Effect::{Forget, Notify, Report, SetAlarm, Write};
use super::events::*;
use super::state::{LANDING_TIME, MAX_FAILURES, SyncState};
use crate::session::tests::NOON;
use crate::session::{MessageId, Moment};

const BOARD: MessageId = MessageId(1);
const NEW_BOARD: MessageId = MessageId(2);
const UNSURE: Outcome = Outcome::Unsure(Duration::ZERO);

type Effects = Vec<Effect>;

fn revision(number: u32) -> Revision {
    Revision {
        number,
        made: NOON,
        message: None,
        is_final: false,
        is_worth_posting: true,
        is_awaited: false,
    }
}

struct Story {
    state: SyncState,
    now: Moment,
}

impl Story {
    /// A message that an answer has posted with revision 0.
    fn posted() -> Self {
        let mut story = Self {
            state: SyncState::new(revision(0), NOON),
            now: NOON,
        };
        story.click(0);
        story.lands(Ticket::Answer(0), BOARD);
        story
    }

    /// A message of a process that ended at noon, with a revision made at `made`.
    fn inherited(made: Moment) -> Self {
        let stored = Revision {
            message: Some(BOARD),
            made,
            ..revision(0)
        };
        Self {
            state: SyncState::new(stored, NOON),
            now: NOON,
        }
    }

    fn on(&mut self, event: Event) -> Effects {
        let mut effects = self.state.handle(event, self.now);
        effects.retain(|effect| *effect != Effect::Withdraw);
        effects
    }

    /// A click's answer begins to write a revision, under a ticket of the same number.
    fn click(&mut self, number: u32) {
        let ticket = Ticket::Answer(number);
        self.on(Event::Held);
        self.on(Event::Revised(revision(number)));
        self.on(Event::AnswerBegan(ticket));
        assert_eq!(self.on(Event::Released), []);
    }

    fn lands(&mut self, ticket: Ticket, message: MessageId) -> Effects {
        self.on(Event::Finished(ticket, Outcome::Landed(message)))
    }

    fn is_refused(&mut self, obstacle: Obstacle) -> Effects {
        self.on(Event::Finished(Ticket::Own, Outcome::Refused(obstacle)))
    }
}

#[test]
fn a_move_by_button_needs_no_write_but_its_answer() {
    let mut story = Story::posted();
    story.click(1);
    assert_eq!(
        story.lands(Ticket::Answer(1), BOARD),
        [Report(Progress::Settled(1))]
    );
}

#[test]
fn any_other_change_is_an_edit_that_the_clock_and_the_notices_wait_for() {
    let mut story = Story::posted();
    let effects = story.on(Event::Revised(revision(1)));
    assert_eq!(effects, [Report(Progress::FellBehind), Write(Method::Edit)]);
    assert_eq!(story.on(Event::NoticeWanted(Notice::Start)), []);
    let effects = story.lands(Ticket::Own, BOARD);
    assert_eq!(
        effects,
        [Report(Progress::StoppedWaiting), Notify(Notice::Start)]
    );
    assert_eq!(story.on(Event::NoticeDone), [Report(Progress::Settled(1))]);
}

#[test]
fn a_write_that_only_makes_sure_stops_no_clock_unless_it_fails() {
    let mut story = Story::posted();
    assert_eq!(story.on(Event::Doubted), [Write(Method::Edit)]);
    let effects = story.on(Event::Finished(Ticket::Own, UNSURE));
    assert!(effects.contains(&Report(Progress::FellBehind)));
}

#[test]
fn a_write_that_may_have_been_overtaken_is_repaired() {
    let mut story = Story::posted();
    story.click(1);
    story.click(2);
    story.lands(Ticket::Answer(2), BOARD);
    assert!(
        story
            .lands(Ticket::Answer(1), BOARD)
            .contains(&Write(Method::Edit))
    );
}

#[test]
fn after_a_restart_only_a_message_that_had_just_changed_is_written_twice() {
    let rewrite = SetAlarm(Alarm::Rewrite, LANDING_TIME);
    let mut old = Story::inherited(NOON - LANDING_TIME);
    old.on(Event::Doubted);
    assert!(!old.lands(Ticket::Own, BOARD).contains(&rewrite));

    let mut recent = Story::inherited(NOON);
    recent.on(Event::Doubted);
    assert_eq!(
        recent.lands(Ticket::Own, BOARD),
        [Report(Progress::StoppedWaiting), rewrite]
    );
    recent.now = NOON + LANDING_TIME;
    assert!(
        recent
            .on(Event::Rang(Alarm::Rewrite))
            .contains(&Write(Method::Edit))
    );
    assert!(
        recent
            .lands(Ticket::Own, BOARD)
            .contains(&Report(Progress::Settled(0)))
    );
}

#[test]
fn a_post_that_is_deleted_at_once_is_not_posted_over_and_over() {
    let mut story = Story::posted();
    story.on(Event::PostAfresh);
    assert_eq!(story.lands(Ticket::Own, NEW_BOARD), [Write(Method::Edit)]);
    assert!(
        !story
            .is_refused(Obstacle::MessageGone)
            .contains(&Write(Method::Post))
    );
}

#[test]
fn a_write_that_went_to_a_retired_message_is_done_again() {
    let mut story = Story::posted();
    story.on(Event::PostAfresh);
    story.lands(Ticket::Own, NEW_BOARD);
    story.lands(Ticket::Own, NEW_BOARD);
    story.click(1);
    assert!(
        story
            .lands(Ticket::Answer(1), BOARD)
            .contains(&Write(Method::Edit))
    );
}

#[test]
fn a_late_update_does_not_turn_the_message_back() {
    let mut story = Story::posted();
    story.click(2);
    story.lands(Ticket::Answer(2), BOARD);
    assert_eq!(
        story.on(Event::Revised(revision(1))),
        [Report(Progress::Settled(2))]
    );
}

#[test]
fn a_message_that_cannot_be_edited_is_posted_and_is_stranded_only_if_it_is_gone() {
    for (obstacle, is_stranded) in [(Obstacle::NoAccess, false), (Obstacle::MessageGone, true)] {
        let mut story = Story::posted();
        story.on(Event::Revised(revision(1)));
        assert_eq!(story.is_refused(obstacle), [Write(Method::Post)]);
        let effects = story.is_refused(Obstacle::NoAccess);
        assert_eq!(effects.contains(&Report(Progress::Stranded)), is_stranded);
        assert!(effects.contains(&Report(Progress::StoppedWaiting)));
        assert!(!story.state.shows(1));
    }
}

#[test]
fn a_turn_that_cannot_be_posted_afresh_is_shown_in_place() {
    let mut story = Story::posted();
    assert!(story.on(Event::PostAfresh).contains(&Write(Method::Post)));
    assert_eq!(story.is_refused(Obstacle::NoAccess), [Write(Method::Edit)]);
}

#[test]
fn a_post_that_follows_a_lost_one_may_be_that_one_and_is_edited() {
    let mut story = Story::posted();
    story.on(Event::PostAfresh);
    story.on(Event::Finished(Ticket::Own, UNSURE));
    assert_eq!(story.on(Event::Rang(Alarm::Retry)), [Write(Method::Post)]);
    assert_eq!(story.lands(Ticket::Own, NEW_BOARD), [Write(Method::Edit)]);
}

#[test]
fn what_a_tournament_waits_for_is_not_given_up() {
    let mut story = Story::posted();
    story.on(Event::Revised(Revision {
        is_awaited: true,
        ..revision(1)
    }));
    for _ in 0..3 * MAX_FAILURES {
        let effects = story.on(Event::Finished(Ticket::Own, UNSURE));
        assert!(matches!(effects[..], [SetAlarm(Alarm::Retry, _)]));
        assert_eq!(story.on(Event::Rang(Alarm::Retry)), [Write(Method::Edit)]);
    }
}

#[test]
fn the_writer_waits_longer_and_longer_then_gives_up_until_the_next_change() {
    let mut story = Story::posted();
    story.on(Event::Revised(revision(1)));
    story.on(Event::NoticeWanted(Notice::Reminder(1)));
    for seconds in [1, 2, 4, 8]
        .into_iter()
        .chain([16; MAX_FAILURES as usize - 5])
    {
        let effects = story.on(Event::Finished(Ticket::Own, UNSURE));
        assert_eq!(
            effects,
            [SetAlarm(Alarm::Retry, Duration::from_secs(seconds))]
        );
        assert_eq!(story.on(Event::Rang(Alarm::Retry)), [Write(Method::Edit)]);
    }
    let effects = story.on(Event::Finished(Ticket::Own, UNSURE));
    assert_eq!(
        effects,
        [Report(Progress::StoppedWaiting), Report(Progress::GaveUp)]
    );
    assert_eq!(story.on(Event::Rang(Alarm::Retry)), []);

    assert!(
        story
            .on(Event::Revised(revision(2)))
            .contains(&Write(Method::Edit))
    );
    assert!(
        story
            .lands(Ticket::Own, BOARD)
            .contains(&Notify(Notice::Reminder(1)))
    );
}

#[test]
fn a_final_revision_is_forgotten_a_little_after_it_is_shown() {
    let mut story = Story::posted();
    story.on(Event::Revised(Revision {
        is_final: true,
        ..revision(1)
    }));
    assert_eq!(story.on(Event::Rang(Alarm::Forget)), []);
    let effects = story.lands(Ticket::Own, BOARD);
    assert!(matches!(effects.last(), Some(SetAlarm(Alarm::Forget, _))));
    assert_eq!(story.on(Event::Rang(Alarm::Forget)), [Forget]);
}
