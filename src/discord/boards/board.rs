//! What is known about one session's message, and so what must be done to it next. This does no I/O.
//!
//! A click's own answer writes the board at once, so writes can overlap and land in any order. Whenever an older write
//! was still in flight when a newer one began, the board is written again once all is quiet.

use std::sync::Arc;
use std::time::Instant;

use crate::discord::rest::{ATTEMPT_TIME_LIMIT, Token};
use crate::lobby::Update;
use crate::session::{Change, Controls, MessageId, Pace, Session};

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
    ticket: u32,
}

struct Write {
    ticket: u32,
    revision: u32,
    began: Instant,
    /// No other write has had this revision, so a click on the revision proves that this write has landed.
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
    /// The message may not show `sent`.
    in_doubt: bool,
    /// It does not, but the writer has no way to change that.
    pub is_abandoned: bool,
    in_flight: Vec<Write>,
    tickets: u32,
    /// The revision of a request that was given up on, and so may still land.
    straggler: Option<u32>,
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
    pub fn new(session: Arc<Session>) -> Self {
        Self {
            message: session.message,
            may_have_posted: session.message.is_some(),
            reacted: session.message.filter(|_| !session.game.moves().is_empty()),
            session,
            is_reacting: false,
            voice: None,
            handle: None,
            sent: None,
            in_doubt: false,
            is_abandoned: false,
            in_flight: Vec::new(),
            tickets: 0,
            straggler: None,
            awaited: 0,
            has_writer: false,
            wants_repost: false,
            notices: Vec::new(),
        }
    }

    /// Updates can come in any order; the newest revision wins.
    pub fn learn(&mut self, Update { session, change }: &Update) {
        if session.revision >= self.session.revision {
            self.session = session.clone();
        }
        self.message = self.message.max(session.message);
        match change {
            Change::Started => self.notices.push(Notice::Start),
            Change::Moved => self.wants_repost |= session.terms.pace == Pace::Slow,
            // Writing it again finds a board that was deleted, while there is still time to post another.
            Change::Reminded => {
                self.in_doubt = true;
                self.notices.push(Notice::Reminder(session.revision));
            }
            Change::Ended => self.notices.push(Notice::Tune),
            // A restart has found it unfinished, and the last process's requests may still be on their way.
            Change::Redrawn if self.sent.is_none() => (self.reacted, self.straggler) = (None, Some(0)),
            Change::Redrawn | Change::Noted => {}
        }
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
            if repost { Job::Repost(self.begin(None)) } else { Job::Edit(self.begin(None)) }
        })
    }

    /// Begins a write of the newest revision. `clicked` is the revision that a click has just shown to be there.
    pub fn begin(&mut self, clicked: Option<u32>) -> Draft {
        let revision = self.session.revision;
        for write in &mut self.in_flight {
            write.has_landed |= write.is_sole && Some(write.revision) == clicked;
            write.is_sole &= write.revision != revision;
        }
        self.tickets += 1;
        // What an earlier process wrote to a message is not known.
        let is_sole = self.sent.map_or(self.message.is_none(), |sent| sent < revision);
        self.in_flight.push(Write {
            ticket: self.tickets,
            revision,
            began: Instant::now(),
            is_sole,
            has_landed: false,
        });
        (self.sent, self.in_doubt, self.is_abandoned) = (Some(revision), false, false);
        self.draft()
    }

    pub fn draft(&self) -> Draft {
        let handle =
            self.handle.clone().filter(|handle| Some(handle.message) == self.message && handle.token.is_live());
        let voice = self.voice.clone().filter(Token::is_live);
        Draft { session: self.session.clone(), message: self.message, handle, voice, ticket: self.tickets }
    }

    /// Ends a write. Unless it is `settled`, it must be done again.
    pub fn end(&mut self, draft: &Draft, settled: bool) {
        for write in self.in_flight.extract_if(.., |write| write.ticket == draft.ticket) {
            self.in_doubt |= !write.has_landed && (!settled || Some(write.revision) < self.sent);
            if write.began.elapsed() >= ATTEMPT_TIME_LIMIT {
                self.straggler.get_or_insert(write.revision);
            }
        }
    }

    /// Whether an older revision may yet land on top of this one. It says so once.
    pub fn take_straggler(&mut self) -> bool {
        self.straggler.take_if(|&mut revision| revision < self.session.revision).is_some()
    }

    pub fn doubt(&mut self) {
        self.in_doubt = true;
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
        self.message.filter(|_| needs && std::mem::replace(&mut self.reacted, self.message) != self.message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::tests::{game, terms};

    fn after(numbers: &[u8]) -> Update {
        Update { session: Arc::new(game(terms(), numbers)), change: Change::Moved }
    }

    /// Whether a repair is needed after two overlapping writes, the second by a click on `clicked`.
    fn overlap_needs_repair(clicked: Option<u32>) -> bool {
        let mut board = Board::new(after(&[1]).session);
        let first = board.begin(None);
        board.learn(&after(&[1, 2]));
        let second = board.begin(clicked);
        board.end(&second, true);
        board.end(&first, true);
        board.needs_writer()
    }

    #[test]
    fn a_write_that_may_have_been_overtaken_is_repaired() {
        assert!(overlap_needs_repair(None));
    }

    #[test]
    fn a_click_on_a_revision_proves_that_its_write_landed() {
        assert!(!overlap_needs_repair(Some(1)));
    }

    #[test]
    fn a_click_proves_nothing_about_the_first_write_after_a_restart() {
        let mut board = Board::new(Arc::new(Session { message: Some(MessageId(1)), ..game(terms(), &[1]) }));
        let repair = board.begin(None);
        board.learn(&after(&[1, 2]));
        let click = board.begin(Some(1));
        board.end(&click, true);
        board.end(&repair, true);
        assert!(board.needs_writer());
    }

    #[test]
    fn a_write_that_went_to_a_retired_message_is_done_again() {
        let mut board = Board::new(after(&[1]).session);
        board.found(MessageId(2), None);
        let click = board.begin(Some(0));
        board.end(&click, true);
        board.found(MessageId(1), None);
        assert!(board.needs_writer());
    }

    #[test]
    fn a_late_update_does_not_turn_the_board_back() {
        let mut board = Board::new(after(&[1, 2]).session);
        board.learn(&after(&[1]));
        assert_eq!(board.begin(None).session.game.to_string(), "1 2");
    }
}
