//! Whether one login's connection is alive, and when to give up on it. This does no I/O.

use std::time::{Duration, Instant};

use crate::discord::gateway::connection::HEARTBEAT_GAP;

/// The socket must be open within this time of the start.
const DIAL_PATIENCE: Duration = Duration::from_secs(15);

/// READY must come within this time of the start. It can be slow for a bot in many servers.
const READY_PATIENCE: Duration = Duration::from_secs(50);

/// A lost connection must resume its session, or at least send events again, within this time.
const RESUME_PATIENCE: Duration = Duration::from_secs(5);

/// serenity resumes with no wait between tries, so it gets this many in a row.
const MAX_RESUMES: u32 = 5;

/// A connection that has lasted this long has recovered from whatever came before.
const STEADY: Duration = Duration::from_secs(60);

/// A connection that has been quiet for this long is sent a heartbeat.
const QUIET: Duration = Duration::from_secs(10);

/// Once Discord is known to answer our heartbeats, one may go this long without any sign of life.
const SILENCE_PATIENCE: Duration = Duration::from_secs(8);

/// Until that is known, the wait must be longer than the gap between serenity's own heartbeats.
const FIRST_SILENCE_PATIENCE: Duration = Duration::from_secs(45);

/// Something that has been noticed of the connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sign {
    /// The socket could not be opened, for this reason.
    DialFailed(String),
    SocketOpen,
    /// READY or RESUMED has come.
    Connected,
    Event,
    HeartbeatAnswered,
    /// Discord has closed the socket with this code.
    Closed(u16),
    /// serenity has begun to resume the session, which costs no login.
    Resuming,
    /// serenity is about to log in again by itself, and would go on doing so without limit.
    Restarting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Wait,
    SendHeartbeat,
    GiveUp(Loss),
}

/// Why a connection was given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Loss {
    #[error("the gateway cannot be reached")]
    NoSocket,
    #[error("the gateway did not answer the login")]
    NoReady,
    #[error("the session cannot be resumed")]
    SessionOver,
    #[error("Discord has fallen silent")]
    Silent,
    #[error("Discord closed the connection with code {0}")]
    Closed(u16),
}

#[derive(Clone, Copy)]
enum Stage {
    Dialling,
    LoggingIn,
    Connected { since: Instant },
    Resuming { since: Instant },
    Lost(Loss),
}

/// Whether Discord answers our early heartbeats. One answer could be to serenity's regular heartbeat,
/// so it takes two in a row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Echo {
    Unproven,
    HeardOnce,
    Retesting,
    Proven,
}

pub struct Watch {
    stage: Stage,
    began: Instant,
    last_sign: Instant,
    /// We sent our last heartbeat at this time.
    last_heartbeat: Option<Instant>,
    /// We sent the first heartbeat since the last sign of life at this time.
    unanswered_since: Option<Instant>,
    echo: Echo,
    resumes_in_a_row: u32,
    was_steady: bool,
}

impl Watch {
    pub fn new(now: Instant) -> Self {
        Self {
            stage: Stage::Dialling,
            began: now,
            last_sign: now,
            last_heartbeat: None,
            unanswered_since: None,
            echo: Echo::Unproven,
            resumes_in_a_row: 0,
            was_steady: false,
        }
    }

    pub fn is_connected(&self) -> bool {
        matches!(self.stage, Stage::Connected { .. })
    }

    /// Says whether the connection ever lasted for a [`STEADY`] stretch.
    pub fn was_steady(&self) -> bool {
        self.was_steady
    }

    pub fn see(&mut self, sign: &Sign, now: Instant) {
        match (sign, self.stage) {
            (_, Stage::Lost(_)) => {}
            (Sign::DialFailed(_), _) => self.stage = Stage::Lost(Loss::NoSocket),
            (Sign::SocketOpen, Stage::Dialling) => self.stage = Stage::LoggingIn,
            (Sign::SocketOpen, _) => {}
            (Sign::Connected, _) => {
                self.stage = Stage::Connected { since: now };
                self.note_life(now);
            }
            (Sign::Event, _) => self.note_life(now),
            (Sign::HeartbeatAnswered, _) => {
                let is_prompt = self
                    .last_heartbeat
                    .is_some_and(|sent| now < sent + SILENCE_PATIENCE);
                self.echo = match (self.echo, is_prompt) {
                    (Echo::Proven, _) | (Echo::Retesting, true) => Echo::Proven,
                    (_, true) => Echo::HeardOnce,
                    (_, false) => Echo::Unproven,
                };
                self.note_life(now);
            }
            (&Sign::Closed(code), _) if ends_the_session(code) => {
                self.stage = Stage::Lost(Loss::Closed(code))
            }
            (Sign::Closed(_), _) => {}
            (Sign::Resuming, _) if self.resumes_in_a_row < MAX_RESUMES => {
                self.resumes_in_a_row += 1;
                self.stage = Stage::Resuming { since: now };
            }
            (Sign::Resuming | Sign::Restarting, _) => self.stage = Stage::Lost(Loss::SessionOver),
        }
    }

    /// Decides what to do next. `is_awaited` says whether a time-out is waiting for a heartbeat's
    /// answer.
    pub fn decide(&mut self, is_awaited: bool, now: Instant) -> Decision {
        match self.stage {
            Stage::Lost(loss) => Decision::GiveUp(loss),
            Stage::Dialling if now >= self.began + DIAL_PATIENCE => {
                Decision::GiveUp(Loss::NoSocket)
            }
            Stage::LoggingIn if now >= self.began + READY_PATIENCE => {
                Decision::GiveUp(Loss::NoReady)
            }
            Stage::Resuming { since } if now >= since.max(self.last_sign) + RESUME_PATIENCE => {
                Decision::GiveUp(Loss::SessionOver)
            }
            Stage::Connected { since } => {
                if now >= since + STEADY {
                    self.was_steady = true;
                    self.resumes_in_a_row = 0;
                }
                self.listen(is_awaited, now)
            }
            _ => Decision::Wait,
        }
    }

    /// Decides about a connection that seems to be up. One can die without closing, so only a recent
    /// sign of life counts.
    fn listen(&mut self, is_awaited: bool, now: Instant) -> Decision {
        let patience = if self.echo == Echo::Proven {
            SILENCE_PATIENCE
        } else {
            FIRST_SILENCE_PATIENCE
        };
        if self
            .unanswered_since
            .is_some_and(|sent| now >= sent + patience)
        {
            return Decision::GiveUp(Loss::Silent);
        }
        let is_due = self.last_heartbeat.is_none_or(|sent| {
            let is_quiet = now >= self.last_sign.max(sent) + QUIET;
            is_quiet || self.echo == Echo::HeardOnce || (is_awaited && now >= sent + HEARTBEAT_GAP)
        });
        if !is_due {
            return Decision::Wait;
        }
        self.echo = match self.echo {
            Echo::HeardOnce => Echo::Retesting,
            Echo::Retesting => Echo::Unproven,
            settled => settled,
        };
        self.last_heartbeat = Some(now);
        self.unanswered_since.get_or_insert(now);
        Decision::SendHeartbeat
    }

    fn note_life(&mut self, now: Instant) {
        self.last_sign = now;
        self.unanswered_since = None;
    }
}

/// Says whether a close code ends the session. After any other, serenity resumes. The codes are from
/// <https://discord.com/developers/docs/topics/opcodes-and-status-codes>.
fn ends_the_session(code: u16) -> bool {
    matches!(code, 4003 | 4004 | 4007 | 4009..=4014)
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Story {
        watch: Watch,
        now: Instant,
    }

    impl Story {
        fn after(signs: &[Sign]) -> Self {
            let now = Instant::now();
            let mut story = Self {
                watch: Watch::new(now),
                now,
            };
            signs.iter().for_each(|sign| story.watch.see(sign, now));
            story
        }

        /// Lets whole seconds pass, with each heartbeat answered or not, until the watch gives up.
        fn pass(&mut self, seconds: u64, is_answered: bool) -> Option<(u64, Loss)> {
            for second in 0..seconds {
                match self.watch.decide(false, self.now) {
                    Decision::GiveUp(loss) => return Some((second, loss)),
                    Decision::SendHeartbeat if is_answered => {
                        self.watch.see(&Sign::HeartbeatAnswered, self.now)
                    }
                    _ => {}
                }
                self.now += Duration::from_secs(1);
            }
            None
        }
    }

    #[test]
    fn a_connection_is_given_up_within_a_minute_at_whatever_stage_it_goes_quiet() {
        let end_after = |signs: &[Sign]| Story::after(signs).pass(60, false);
        assert_eq!(end_after(&[]), Some((15, Loss::NoSocket)));
        assert_eq!(end_after(&[Sign::SocketOpen]), Some((50, Loss::NoReady)));
        assert_eq!(end_after(&[Sign::Connected]), Some((45, Loss::Silent)));
        assert_eq!(
            end_after(&[Sign::Connected, Sign::Resuming]),
            Some((5, Loss::SessionOver))
        );
    }

    #[test]
    fn a_ready_that_takes_forty_seconds_is_waited_for() {
        let mut story = Story::after(&[Sign::SocketOpen]);
        assert_eq!(story.pass(40, false), None);
        story.watch.see(&Sign::Connected, story.now);
        assert_eq!(story.pass(3600, true), None);
        assert!(story.watch.is_connected() && story.watch.was_steady());
    }

    #[test]
    fn silence_is_found_sooner_once_discord_has_answered_our_heartbeats() {
        let mut story = Story::after(&[Sign::Connected]);
        assert_eq!(story.pass(2, true), None);
        assert_eq!(story.pass(60, false), Some((17, Loss::Silent)));
    }

    #[test]
    fn a_discord_that_answers_only_its_regular_heartbeats_is_not_taken_for_silent() {
        let mut story = Story::after(&[Sign::Connected]);
        for event_at in (0..41).cycle().take(100) {
            assert_eq!(story.pass(event_at, false), None);
            story.watch.see(&Sign::Event, story.now);
            assert_eq!(story.pass(41 - event_at, false), None);
            story.watch.see(&Sign::HeartbeatAnswered, story.now);
        }
    }

    #[test]
    fn each_close_code_either_resumes_or_ends_the_session() {
        let ends = |&code: &u16| {
            let mut story = Story::after(&[Sign::Connected, Sign::Closed(code)]);
            story.pass(1, true) == Some((0, Loss::Closed(code)))
        };
        let ending: Vec<u16> = [1000, 1001, 1006]
            .into_iter()
            .chain(4000..=4014)
            .filter(ends)
            .collect();
        assert_eq!(
            ending,
            [4003, 4004, 4007, 4009, 4010, 4011, 4012, 4013, 4014]
        );
    }

    #[test]
    fn a_session_that_keeps_dropping_is_not_resumed_for_ever() {
        let flaps = |times| Story::after(&vec![[Sign::Resuming, Sign::Connected]; times].concat());
        assert_eq!(flaps(5).pass(1, true), None);
        assert_eq!(flaps(6).pass(1, true), Some((0, Loss::SessionOver)));
    }
}
