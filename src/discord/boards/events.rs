//! What a board's `SyncState` is told, and what it asks for.

use std::time::Duration;

use crate::lobby::Update;
use crate::session::{Change, Controls, MessageId, Moment, Session};

/// What the state needs to know of a session at one revision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    /// A later revision has a greater number.
    pub number: u32,
    pub made: Moment,
    /// This message is stored as showing the session.
    pub message: Option<MessageId>,
    /// No revision follows this one.
    pub is_final: bool,
    /// Whether the revision gets a new message if the old one cannot be edited.
    pub is_worth_posting: bool,
    /// Whether the revision is tried for as long as Discord fails, because a tournament waits for it.
    pub is_awaited: bool,
}

impl Revision {
    pub fn of(session: &Session) -> Self {
        let is_game =
            session.is_playing() || session.ending().is_some_and(|ending| ending.has_result());
        Self {
            number: session.showing.revision,
            made: session.showing.revised_at,
            message: session.showing.message,
            is_final: session.is_over(),
            is_worth_posting: is_game && !session.terms.is_private,
            is_awaited: session.is_playing() && session.terms.fixture.is_some(),
        }
    }
}

/// Something that is done beside a board, once the board is up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A new message says who starts.
    Start,
    /// The player to move is reminded, unless the game has moved on from this revision.
    Reminder(u32),
    /// A player who wants words is told of their opponent's move, unless the game no longer has this
    /// many.
    OpponentsMove(u8),
    /// The numbers to react with are added.
    Reactions,
    /// The end gets its tune, if a player wants one.
    Tune,
    /// What a finished game need not leave behind is deleted.
    Tidying,
}

impl Notice {
    /// Returns the notice that each new message of this session needs, if any.
    pub fn for_new_message(session: &Session) -> Option<Self> {
        let needs_reactions = session.is_playing() && session.terms.controls == Controls::Reactions;
        needs_reactions.then_some(Self::Reactions)
    }
}

#[derive(Debug)]
pub enum Event {
    /// Revisions can come in any order, and the newest wins.
    Revised(Revision),
    /// The message should be written again, if only to find out that it is still there.
    Doubted,
    /// The message should be posted afresh at the foot of its channel.
    PostAfresh,
    /// Something is to be done beside the message, once that is up to date.
    NoticeWanted(Notice),
    NoticeDone,
    /// Nothing is begun from now until the matching `Released`.
    Held,
    Released,
    /// An interaction's answer has begun to write the newest revision.
    AnswerBegan(Ticket),
    Finished(Ticket, Outcome),
    Rang(Alarm),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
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

/// What the session's clock and the store need to hear of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The message is out of date, and no answer is bringing it up to date.
    FellBehind,
    /// No one is waiting for the message any more, because it has caught up or has been given up.
    StoppedWaiting,
    /// Every try has failed. The next revision or click tries again.
    GaveUp,
    /// No one can see the message or get it back.
    Stranded,
    /// Nothing is left to do for this revision, so a restart can leave it alone.
    Settled(u32),
}

/// Names a write, which is made by an interaction's answer or is the state's own. At most one of
/// its own is under way.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The write is on this message, or was withdrawn in favour of a newer one.
    Landed(MessageId),
    /// The write may or may not have happened, and must not be tried again for this long.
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

/// Returns what an update asks for, beyond showing the new revision.
pub fn events_of(Update { session, change }: &Update) -> Vec<Event> {
    let mut events = Vec::new();
    if matches!(change, Change::Moved | Change::Restored) && session.showing.awaits_post {
        events.push(Event::PostAfresh);
    }
    if matches!(change, Change::Accepted | Change::Restored) {
        events.extend(Notice::for_new_message(session).map(Event::NoticeWanted));
    }
    if matches!(change, Change::Ended | Change::Restored | Change::Redrawn) && session.is_over() {
        events.push(Event::NoticeWanted(Notice::Tidying));
    }
    // A game that another process has ended comes as redrawn, and gets no tune here.
    if matches!(change, Change::Ended | Change::Restored)
        && session.ending().is_some_and(|it| it.has_result())
    {
        events.push(Event::NoticeWanted(Notice::Tune));
    }
    if matches!(change, Change::Moved | Change::Ended) && needs_telling_of_move(session) {
        let moves = session.fingerprint().moves;
        events.push(Event::NoticeWanted(Notice::OpponentsMove(moves)));
    }
    match change {
        Change::Accepted => events.push(Event::NoticeWanted(Notice::Start)),
        // Writing it again finds a board that was deleted, while there is still time to post another.
        Change::Reminded => {
            let reminder = Notice::Reminder(session.showing.revision);
            events.extend([Event::Doubted, Event::NoticeWanted(reminder)]);
        }
        _ => {}
    }
    events
}

/// Says whether a game has just had a move by one person, and the other wants words. A slow game's new
/// board tells them by itself.
fn needs_telling_of_move(session: &Session) -> bool {
    session.play().is_some_and(|play| {
        let is_news = || match session.end() {
            None => !session.showing.awaits_post,
            Some(_) => play.position().outcome().is_some() || play.position().is_dead(),
        };
        session.showing.in_words[play.turn()] && session.origin.is_between_people() && is_news()
    })
}
