//! The buttons of a challenge or a board.

use std::sync::Arc;

use super::answer::{Answer, Error, Handled};
use super::context::Context;
use super::{coach, opening};
use crate::discord::views::buttons::Press;
use crate::discord::views::{Refusal, board, notices};
use crate::game::Cell;
use crate::lobby::Update;
use crate::session::{Action, Seen, Session, SessionId};
use crate::support::text::say;

pub async fn press(cx: &Context, id: SessionId, seen: Seen, press: Press) -> Handled {
    let session = cx.session(id).await?;
    let click = cx.asker.clicked.ok_or(Refusal::Unreadable)?;
    let (clicked, is_private) = (click.message, click.is_private);
    if is_private && session.origin.needs_accepting() && Some(clicked) > cx.boards.message(&session)
    {
        return Err(Refusal::WouldBePrivate.into());
    }
    if let Some(newer) = cx
        .boards
        .message(&session)
        .filter(|&newest| newest > clicked)
    {
        if session.terms.is_private {
            // The newer board may have vanished unseen.
            return Ok(Answer::Post(Update::unchanged(session), None));
        }
        let retired = board::retired(&cx.styles.of_board(&session), newer);
        let moved = say!(cx.lang(), "board-moved", link = cx.link(&session));
        return Ok(Answer::Replace(retired).with_aside(moved));
    }
    if !session.is_over() && Some(clicked) > session.showing.message {
        // A crash came between posting the message and storing its id. If this fails, so will the
        // press.
        let _ = Box::pin(cx.lobby.act(&session, Action::Posted(clicked))).await;
    }
    match act(cx, session, seen, press).await {
        Err(refusal @ Error::Refused(_)) => Box::pin(refuse(cx, id, seen, refusal)).await,
        answered => answered,
    }
}

async fn act(cx: &Context, session: Arc<Session>, seen: Seen, press: Press) -> Handled {
    let by = cx.asker.id;
    let pick = |board| {
        session.check_turn(by, Some(seen))?;
        Ok(Answer::Redraw(Update::unchanged(session.clone()), board))
    };
    let action = match press {
        Press::Cell(number) => Action::Play {
            by,
            number: Some(number),
            seen: Some(seen),
        },
        Press::Decline => Action::Decline { by },
        Press::OfferDraw => Action::OfferDraw {
            by,
            seen: Some(seen),
        },
        Press::AcceptDraw => Action::AcceptDraw { by, seen },
        Press::Undo => Action::Undo {
            by,
            seen: Some(seen),
        },
        Press::NextTask => Box::pin(coach::next_task(cx, &session, seen)).await?,
        Press::Board(number) => return pick(Cell::new(number)),
        Press::AllBoards => return pick(None),
        Press::Hint => {
            return Box::pin(coach::hint(cx, &session))
                .await
                .map(Answer::private);
        }
        Press::Accept => {
            let accepted = Box::pin(opening::accept(cx, &session)).await?;
            return Ok(Answer::Redraw(accepted, None));
        }
        Press::Resign => {
            session.check_player(by)?;
            return Ok(Answer::private(notices::confirm_resign(
                cx.lang(),
                &session,
            )));
        }
    };
    Ok(Answer::Redraw(cx.lobby.act(&session, action).await?, None))
}

/// Answers a refused click. If the board is behind, the answer also brings it up to date.
async fn refuse(cx: &Context, id: SessionId, seen: Seen, refusal: Error) -> Handled {
    let session = cx.session(id).await?;
    let is_behind = session.showing.revision != seen.revision
        && (refusal.is_outdated() || !cx.boards.is_current(&session));
    if !is_behind {
        return Err(refusal);
    }
    Ok(Answer::Redraw(Update::unchanged(session), None).with_aside(cx.explain(refusal)))
}

/// Answers a button that cannot be read. If it is on a live game's board, that gets new buttons.
pub async fn unreadable(cx: &Context) -> Handled {
    // A user-installed game may be in no process's memory until it is asked for.
    cx.lobby.sessions_with(cx.asker.place, cx.asker.id).await?;
    let session = shown_on_clicked(cx).ok_or(Refusal::Unreadable)?;
    let redraw = Answer::Redraw(Update::unchanged(session), None);
    Ok(redraw.with_aside(say!(cx.lang(), "board-renewed")))
}

/// Returns the live session whose message was clicked, if there is one.
pub fn shown_on_clicked(cx: &Context) -> Option<Arc<Session>> {
    let clicked = Some(cx.asker.clicked?.message);
    let mut sessions = cx.lobby.in_channel(cx.asker.place.channel).into_iter();
    sessions.find(|session| cx.boards.message(session) == clicked)
}
