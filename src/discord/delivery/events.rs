//! What the delivery of a message is told, and what it asks for.

use std::time::Duration;

use crate::session::{MessageId, Moment};

/// What delivery needs to know of one state of the thing that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    /// A later revision has a greater number.
    pub number: u32,
    pub made: Moment,
    /// The message that is stored as showing it.
    pub message: Option<MessageId>,
    /// No revision follows this one.
    pub is_final: bool,
    /// Whether it gets a new message if the old one cannot be edited.
    pub is_worth_posting: bool,
    /// Whether it is tried for as long as Discord fails, because a tournament waits for it.
    pub is_awaited: bool,
    /// The least time between two of delivery's own writes.
    pub pace: Duration,
}

#[derive(Debug)]
pub enum Event<Notice> {
    /// Revisions can come in any order, and the newest wins.
    Revised(Revision),
    /// The message should be written again, if only to find out that it is still there.
    Doubted,
    /// The message should be posted afresh at the foot of its channel.
    Buried,
    /// Something is to be done beside the message, once that is up to date.
    NoticeWanted(Notice),
    NoticeDone,
    /// Nothing is begun from now until the matching `Released`.
    Held,
    Released,
    /// An interaction's answer has begun to write the newest revision.
    AnswerBegan {
        ticket: Ticket,
        carrier: Carrier,
        /// The revision that the click has just shown to be there.
        clicked: Option<u32>,
    },
    Finished(Ticket, Outcome),
    Rang(Alarm),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Effect<Notice> {
    /// Write the newest revision, and report it `Finished` under [`Ticket::Own`].
    Write(Method),
    /// Drop the writes that still wait for their turn, since a newer one takes their place.
    Withdraw,
    /// Give the notice, and report `NoticeDone`.
    Notify(Notice),
    /// Report `Rang` after this long.
    SetAlarm(Alarm, Duration),
    Report(Progress),
    /// Nothing more will happen, so the state can be dropped.
    Forget,
}

/// What the thing that is shown may want to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The message is out of date, and no answer is bringing it up to date.
    FellBehind,
    /// It is no longer being waited for, because it has caught up or has been given up.
    StoppedWaiting,
    /// Every try has failed. The next revision or click tries again.
    GaveUp,
    /// No one can see the message or get it back.
    Stranded,
    /// Nothing is left to do for this revision, so a restart can leave it alone.
    Settled(u32),
}

/// Names a write. Delivery has at most one of its own under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ticket {
    Own,
    Answer(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Edit,
    Post,
}

/// What takes an answer's write to Discord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carrier {
    /// An interaction's first answer, which Discord takes only once, however often it is sent.
    Callback,
    /// Any other call. One whose answer is lost is sent again, and so can land twice.
    Repeatable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It is on this message, or was withdrawn in favour of a newer write.
    Landed(MessageId),
    /// It may or may not have happened, and must not be tried again for this long.
    Unsure(Duration),
    Refused(Obstacle),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The message can still be seen and clicked, but we lack the permission or the token to write.
    NoAccess,
    MessageGone,
    ChannelGone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Retry,
    Rewrite,
    Forget,
}
