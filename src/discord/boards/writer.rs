//! A board's one writer, which runs while the board is behind and no click is writing it.

use std::sync::Arc;
use std::time::Duration;

use super::board::{Board, Draft, Handle, Job};
use crate::discord::Bot;
use crate::discord::message::{Audience, Message};
use crate::discord::rest::{Address, Failure, code};
use crate::session::{Ending, MessageId, Session};

/// Waits double from a second up to this, which is the most that a board lags once Discord is well again.
const LONGEST_BACKOFF: Duration = Duration::from_secs(16);

/// Enough for five minutes of errors, or twelve of no answers.
const ROUNDS: u32 = 20;

/// What became of a job.
enum Done {
    /// Or left to a newer write.
    Edited,
    Posted(MessageId, Option<Handle>),
    /// It cannot be done, but the game can go on by clicks and commands.
    Abandoned(Failure),
    /// No one can see the board or get it back.
    Stranded(Failure),
    Unsure(Failure, Duration),
}

impl Done {
    fn failed(failure: Failure, board_is_gone: bool) -> Self {
        match failure {
            Failure::Unsure { wait, .. } => Self::Unsure(failure, wait),
            _ if board_is_gone || failure.ends_play() => Self::Stranded(failure),
            _ => Self::Abandoned(failure),
        }
    }
}

impl Bot {
    /// The future is boxed because a writer's end can start the next writer.
    pub(super) fn write(
        self: Arc<Self>,
        session: Arc<Session>,
    ) -> futures_util::future::BoxFuture<'static, ()> {
        Box::pin(async move {
            if self
                .lobby
                .with_clock_held(&session, self.catch_up(&session))
                .await
            {
                return self.change_board(&session, |board| board.has_writer = false);
            }
            tracing::error!(game = %session.id, "gave up on a board; a click or a restart will bring it up to date");
            self.boards.with(&session, |board| {
                board.give_up();
                board.has_writer = false;
                self.forget_if_ended(board);
            });
        })
    }

    /// Says whether it got through its jobs.
    async fn catch_up(self: &Arc<Self>, session: &Arc<Session>) -> bool {
        let mut failures = 0;
        while let Some(job) = self.boards.with(session, Board::next_job) {
            let Some(wait) = self.work(job).await else {
                continue;
            };
            failures += 1;
            if failures == ROUNDS {
                return false;
            }
            tokio::time::sleep(
                wait.max(LONGEST_BACKOFF.min(Duration::from_millis(500) * (1 << failures))),
            )
            .await;
        }
        true
    }

    /// Says how long to wait, if the job must be done again.
    async fn work(self: &Arc<Self>, job: Job) -> Option<Duration> {
        let (done, draft, is_turn) = match job {
            Job::Edit(draft) => (self.bring_up_to_date(&draft).await, draft, false),
            Job::Repost(draft) => (self.repost(&draft, false).await, draft, true),
        };
        self.boards.with(&draft.session, |board| {
            let settled = match &done {
                Done::Edited => true,
                Done::Posted(message, handle) => {
                    board.found(*message, handle.clone());
                    !std::mem::take(&mut board.may_have_posted)
                }
                // A turn that cannot be posted afresh must still be shown in place.
                Done::Abandoned(_) | Done::Stranded(_) => {
                    board.is_abandoned = true;
                    !is_turn
                }
                Done::Unsure(..) => {
                    board.may_have_posted = true;
                    board.wants_repost |= is_turn;
                    false
                }
            };
            board.end(&draft, settled);
        });
        let game = draft.session.id;
        match done {
            Done::Edited | Done::Abandoned(Failure::NoRoute) => {}
            Done::Posted(message, _) => self.moved_to(&draft, message).await,
            Done::Abandoned(failure) => tracing::warn!(%game, %failure, "could not update a board"),
            Done::Stranded(failure) => {
                tracing::info!(%game, %failure, "a board is out of reach");
                self.lobby.call_off(vec![draft.session]).await;
            }
            Done::Unsure(failure, wait) => {
                tracing::warn!(%game, %failure, "could not update a board; trying again");
                return Some(wait);
            }
        }
        None
    }

    /// Edits the board, or posts it afresh if it cannot and there is a game or a result to show.
    async fn bring_up_to_date(&self, draft: &Draft) -> Done {
        let session = &draft.session;
        let edit = |view| async move { self.edit(draft, &view).await };
        let Err(failure) = self.draw(session, None, edit).await else {
            return Done::Edited;
        };
        // The bot may have been removed from the server while it was away.
        let is_gone = failure.is(code::UNKNOWN_MESSAGE)
            || session
                .place
                .home()
                .is_some_and(|server| self.lobby.has_left(server));
        let is_worth_posting =
            session.starter.is_some() && !matches!(session.ending(), Some(Ending::CalledOff(_)));
        match Done::failed(failure, false) {
            Done::Abandoned(_) if is_worth_posting => self.repost(draft, is_gone).await,
            done => done,
        }
    }

    async fn repost(&self, draft: &Draft, board_is_gone: bool) -> Done {
        let session = &draft.session;
        // A reminder has a notice of its own, which its player can turn off.
        let notifies = session.is_playing() && !session.terms.is_casual() && !session.reminded;
        let post = |view: Message| async move {
            let view = view.notifying(notifies.then(|| session.players[session.turn()]));
            match (self.post(draft, &view, 'b').await, &draft.voice) {
                (Ok(message), _) => Ok((message, None)),
                (Err(failure @ (Failure::NoRoute | Failure::Refused { .. })), Some(token))
                    if !failure.ends_play() && !failure.blames_body() =>
                {
                    // Whatever comes of it, this token is not used for the same post again.
                    self.boards.with(session, |board| board.voice = None);
                    let message = self
                        .rest
                        .follow_up(token, &view, Audience::Everyone)
                        .await?;
                    Ok((
                        message,
                        Some(Handle {
                            token: token.clone(),
                            message,
                            is_follow_up: true,
                        }),
                    ))
                }
                (Err(failure), _) => Err(failure),
            }
        };
        match self.draw(session, None, post).await {
            Ok((message, handle)) => Done::Posted(message, handle),
            Err(failure) => Done::failed(failure, board_is_gone),
        }
    }

    /// Edits by token while that lasts, since it needs no permission and is outside the global limit.
    pub(super) async fn edit(&self, draft: &Draft, view: &Message) -> Result<(), Failure> {
        let (place, message) = (draft.session.place, draft.message.ok_or(Failure::NoRoute)?);
        let withdrawn = draft.withdrawn.as_ref();
        if let Some(Handle {
            token,
            is_follow_up,
            ..
        }) = &draft.handle
        {
            let address = if *is_follow_up {
                Address::FollowUp(token, message)
            } else {
                Address::Answer(token)
            };
            match self.rest.edit(address, view, withdrawn).await {
                Err(failure @ Failure::Refused { .. })
                    if !failure.is(code::UNKNOWN_MESSAGE) && !failure.blames_body() =>
                {
                    self.boards
                        .all
                        .entry(draft.session.id)
                        .and_modify(|board| board.drop_handle());
                }
                outcome => return outcome,
            }
        }
        let address = place
            .joined
            .then_some(Address::Channel(place.channel, message))
            .ok_or(Failure::NoRoute)?;
        self.rest.edit(address, view, withdrawn).await
    }

    /// Posts in the channel, at most once for each `purpose` and state of the board.
    pub(super) async fn post(
        &self,
        draft: &Draft,
        message: &Message,
        purpose: char,
    ) -> Result<MessageId, Failure> {
        let session = &draft.session;
        // A board's nonce leaves out the revision, so that a move between two tries cannot make two boards.
        let revision = if purpose == 'b' {
            0
        } else {
            session.revision as u16
        };
        let nonce = format!(
            "{purpose}{:x}-{revision:x}",
            draft.message.map_or(session.id.0, |message| message.0)
        );
        if session.place.joined {
            self.rest.post(session.place.channel, message, &nonce).await
        } else {
            Err(Failure::NoRoute)
        }
    }
}
