//! What is known about one session's message, and so what must be done to it next. This does no I/O.
//!
//! A click's own answer writes the board at once, so writes can overlap and land in any order. Whenever an older write
//! was still in flight when a newer one began, the board is written again once all is quiet. A request that timed
//! out, or that a killed process sent, may land later still, so it is written over once its time has passed.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio_util::sync::CancellationToken;

use crate::discord::rest::{ATTEMPT_TIME_LIMIT, Token};
use crate::lobby::Update;
use crate::session::{Change, Controls, MessageId, Moment, Session};

/// A request is taken to land within this time of being sent, or never.
pub const LANDING_TIME: Duration = Duration::from_secs(10);

/// A token that can edit a message.
#[derive(Clone)]
pub struct Handle {
    pub token: Token,
    pub message: MessageId,
    pub is_follow_up: bool,
}

/// A short message beside the board, sent once the board is up to date.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notice {
    Start,
    /// For this revision only.
    Reminder(u32),
    Tune,
}

/// One write's view of the board.
#[derive(Clone)]
pub struct Draft {
    pub session: Arc<Session>,
    pub message: Option<MessageId>,
    pub handle: Option<Handle>,
    /// A token that can send follow-ups.
    pub voice: Option<Token>,
    /// Cancelled once there is something newer to write. A callback must be sent whatever happens, and has none.
    pub withdrawn: Option<CancellationToken>,
    ticket: u32,
}

impl Draft {
    /// For a write that no newer one takes the place of.
    pub fn lasting(&self) -> Self {
        Self {
            withdrawn: None,
            ..self.clone()
        }
    }
}

/// What takes a write to Discord.
pub enum Carrier {
    /// An interaction's first answer, which Discord takes only once, however often it is sent.
    Callback,
    /// Any other call. One whose answer is lost is sent again, and so can land twice.
    Other,
}

struct Write {
    ticket: u32,
    withdrawn: Option<CancellationToken>,
    revision: u32,
    began: Instant,
    /// Nothing else can have shown this revision, so a click on the revision proves that this write is over.
    is_sole: bool,
    has_landed: bool,
}

pub enum Job {
    Edit(Draft),
    /// A slow game's turn: the board goes to the foot of the channel, and notifies its player.
    Repost(Draft),
}

pub struct Board {
    pub session: Arc<Session>,
    pub message: Option<MessageId>,
    pub voice: Option<Token>,
    handle: Option<Handle>,
    /// The newest revision whose write has begun.
    sent: Option<u32>,
    sent_at: Moment,
    /// The message may not show `sent`.
    in_doubt: bool,
    /// It does not, but the writer has no way to change that.
    pub is_abandoned: bool,
    in_flight: Vec<Write>,
    tickets: u32,
    /// The latest that a request can have been sent whose fate will never be known.
    straggler: Moment,
    /// The board will be written again, once no straggler can land on it.
    pub awaits_rewrite: bool,
    /// Answers under way, each of which may bring a token that the writer needs.
    pub awaited: u32,
    pub has_writer: bool,
    pub wants_repost: bool,
    /// An earlier post may have got through unseen, before a failure or a restart, and the next would then return it.
    pub may_have_posted: bool,
    pub notices: Vec<Notice>,
    /// The message that has been given its reactions.
    reacted: Option<MessageId>,
    pub is_reacting: bool,
}

impl Board {
    /// A message from before `process_began` may yet get the last process's requests.
    pub fn new(session: Arc<Session>, process_began: Moment) -> Self {
        Self {
            straggler: session.message.map_or(Moment(0), |_| process_began),
            message: session.message,
            may_have_posted: session.message.is_some(),
            reacted: session.message.filter(|_| !session.game.moves().is_empty()),
            session,
            is_reacting: false,
            voice: None,
            handle: None,
            sent: None,
            sent_at: Moment(0),
            in_doubt: false,
            is_abandoned: false,
            in_flight: Vec::new(),
            tickets: 0,
            awaits_rewrite: false,
            awaited: 0,
            has_writer: false,
            wants_repost: false,
            notices: Vec::new(),
        }
    }

    /// Updates can come in any order; the newest revision wins.
    pub fn learn(&mut self, Update { session, change }: &Update) {
        if session.revision > self.session.revision {
            self.withdraw_edit();
        }
        if session.revision >= self.session.revision {
            self.session = session.clone();
        }
        self.message = self.message.max(session.message);
        match change {
            Change::Started => self.notices.push(Notice::Start),
            Change::Moved => self.wants_repost |= session.awaits_post,
            // Writing it again finds a board that was deleted, while there is still time to post another.
            Change::Reminded => {
                self.in_doubt = true;
                self.notices.push(Notice::Reminder(session.revision));
            }
            Change::Ended => self.notices.push(Notice::Tune),
            // A restart has found it unfinished.
            Change::Redrawn if self.sent.is_none() => {
                self.reacted = None;
                self.wants_repost |= session.awaits_post;
            }
            Change::Redrawn => self.in_doubt = true,
            Change::Noted => {}
        }
    }

    /// An edit that waits for its turn would hold up a newer one, and then turn the board back.
    fn withdraw_edit(&self) {
        self.in_flight
            .iter()
            .flat_map(|write| &write.withdrawn)
            .for_each(CancellationToken::cancel);
    }

    /// Whether the message shows the session, or soon will.
    pub fn is_current(&self) -> bool {
        self.is_written() && !self.is_abandoned
    }

    fn is_written(&self) -> bool {
        !self.in_doubt && self.sent == Some(self.session.revision)
    }

    pub fn is_quiet(&self) -> bool {
        self.in_flight.is_empty() && self.awaited == 0
    }

    pub fn needs_writer(&self) -> bool {
        self.is_quiet() && (!self.is_written() || (self.wants_repost && self.session.is_playing()))
    }

    pub fn next_job(&mut self) -> Option<Job> {
        self.needs_writer().then(|| {
            let repost = std::mem::take(&mut self.wants_repost) && self.session.is_playing();
            let draft = self.begin(Carrier::Other, None);
            if repost {
                Job::Repost(draft)
            } else {
                Job::Edit(draft)
            }
        })
    }

    /// Begins a write of the newest revision. `clicked` is the revision that a click has just shown to be there.
    pub fn begin(&mut self, carrier: Carrier, clicked: Option<u32>) -> Draft {
        self.withdraw_edit();
        let revision = self.session.revision;
        for write in &mut self.in_flight {
            write.has_landed |= write.is_sole && Some(write.revision) == clicked;
            write.is_sole &= write.revision != revision;
        }
        self.tickets += 1;
        // What an earlier process wrote to a message is not known.
        let is_first = self
            .sent
            .map_or(self.message.is_none(), |sent| sent < revision);
        let withdrawn = matches!(carrier, Carrier::Other).then(CancellationToken::new);
        self.in_flight.push(Write {
            ticket: self.tickets,
            withdrawn: withdrawn.clone(),
            revision,
            began: Instant::now(),
            is_sole: is_first && withdrawn.is_none(),
            has_landed: false,
        });
        (self.sent, self.in_doubt, self.is_abandoned) = (Some(revision), false, false);
        self.sent_at = Moment::now();
        Draft {
            withdrawn,
            ..self.draft()
        }
    }

    pub fn draft(&self) -> Draft {
        let handle = self
            .handle
            .clone()
            .filter(|handle| Some(handle.message) == self.message && handle.token.is_live());
        let voice = self.voice.clone().filter(Token::is_live);
        Draft {
            session: self.session.clone(),
            message: self.message,
            handle,
            voice,
            withdrawn: None,
            ticket: self.tickets,
        }
    }

    /// Ends a write. Unless it is `settled`, it must be done again.
    pub fn end(&mut self, draft: &Draft, settled: bool) {
        for write in self
            .in_flight
            .extract_if(.., |write| write.ticket == draft.ticket)
        {
            self.in_doubt |= !write.has_landed && (!settled || Some(write.revision) < self.sent);
            if write.began.elapsed() >= ATTEMPT_TIME_LIMIT {
                self.straggler = Moment::now();
            }
        }
    }

    /// Whether an older revision could land on top of the last write. None is sent once a newer one is known.
    pub fn is_exposed(&self) -> bool {
        self.sent_at < self.straggler.min(self.session.changed) + LANDING_TIME
    }

    pub fn rewrite(&mut self) {
        (self.in_doubt, self.awaits_rewrite) = (true, false);
    }

    /// Learns of a message that shows the session, and perhaps of a token for it.
    pub fn found(&mut self, message: MessageId, handle: Option<Handle>) {
        if Some(message) >= self.message {
            self.message = Some(message);
            self.handle = handle.or(self.handle.take());
        } else {
            // The board moved while this write was being decided.
            self.in_doubt = true;
        }
    }

    /// Discord punishes a bot that goes on using a dead token.
    pub fn drop_handle(&mut self) {
        self.handle = None;
    }

    /// Stops trying, until the session changes or someone clicks.
    pub fn give_up(&mut self) {
        self.wants_repost = false;
        self.notices.clear();
    }

    /// The message that needs its reactions, once.
    pub fn take_reactions(&mut self) -> Option<MessageId> {
        let needs = self.session.is_playing() && self.session.terms.controls == Controls::Reactions;
        self.message
            .filter(|_| needs && std::mem::replace(&mut self.reacted, self.message) != self.message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::tests::{game, terms};

    fn after(numbers: &[u8]) -> Update {
        Update {
            session: Arc::new(game(terms(), numbers)),
            change: Change::Moved,
        }
    }

    fn board(session: Arc<Session>) -> Board {
        Board::new(session, Moment(0))
    }

    /// Whether a repair is needed after two overlapping writes, the second by a click on `clicked`.
    fn overlap_needs_repair(mut board: Board, first: Carrier, clicked: Option<u32>) -> bool {
        let first = board.begin(first, None);
        board.learn(&after(&[1, 2]));
        let second = board.begin(Carrier::Callback, clicked);
        board.end(&second, true);
        board.end(&first, true);
        board.needs_writer()
    }

    #[test]
    fn a_write_that_may_have_been_overtaken_is_repaired() {
        assert!(overlap_needs_repair(
            board(after(&[1]).session),
            Carrier::Callback,
            None
        ));
    }

    #[test]
    fn a_click_on_a_revision_proves_that_a_callback_is_over_but_not_an_edit() {
        let carriers = [Carrier::Callback, Carrier::Other];
        let repairs =
            carriers.map(|first| overlap_needs_repair(board(after(&[1]).session), first, Some(1)));
        assert_eq!(repairs, [false, true]);
    }

    #[test]
    fn a_click_proves_nothing_about_the_first_write_after_a_restart() {
        let restored = Session {
            message: Some(MessageId(1)),
            ..game(terms(), &[1])
        };
        assert!(overlap_needs_repair(
            board(restored.into()),
            Carrier::Callback,
            Some(1)
        ));
    }

    #[test]
    fn a_restart_exposes_only_a_board_that_has_just_changed() {
        let began = Moment::now();
        let is_exposed = |changed, sent_at| {
            let restored = Session {
                message: Some(MessageId(1)),
                changed,
                ..game(terms(), &[1])
            };
            Board {
                sent_at,
                ..Board::new(restored.into(), began)
            }
            .is_exposed()
        };
        let (before, later) = (began - LANDING_TIME, began + LANDING_TIME);
        assert_eq!(
            [
                is_exposed(began, began),
                is_exposed(before, began),
                is_exposed(later, later)
            ],
            [true, false, false]
        );
    }

    #[test]
    fn a_write_that_went_to_a_retired_message_is_done_again() {
        let mut board = board(after(&[1]).session);
        board.found(MessageId(2), None);
        let click = board.begin(Carrier::Callback, Some(0));
        board.end(&click, true);
        board.found(MessageId(1), None);
        assert!(board.needs_writer());
    }

    #[test]
    fn a_late_update_does_not_turn_the_board_back() {
        let mut board = board(after(&[1, 2]).session);
        board.learn(&after(&[1]));
        assert_eq!(board.draft().session.game.to_string(), "1 2");
    }
}
