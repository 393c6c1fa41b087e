//! The buttons of a challenge or a board.

use std::sync::Arc;

use super::hint;
use crate::discord::answer::{Answer, Handled};
use crate::discord::asker::Clicked;
use crate::discord::buttons::Press;
use crate::discord::context::Context;
use crate::discord::members;
use crate::discord::views::{board, notices};
use crate::game::Cell;
use crate::lobby::Update;
use crate::session::{Action, Refusal, Seat, Seen, Session, SessionId};
use crate::support::text::say;

pub async fn press(cx: &Context, id: SessionId, seen: Seen, press: Press) -> Handled {
    let session = cx.lobby.find(cx.asker.place.channel, id).await?;
    let Clicked {
        message: clicked,
        is_private,
        ..
    } = cx.asker.clicked.ok_or(Refusal::Unreadable)?;
    if is_private && session.origin.needs_accepting() && Some(clicked) > cx.boards.message(&session)
    {
        return Err(Refusal::WouldBePrivate);
    }
    if let Some(newer) = cx
        .boards
        .message(&session)
        .filter(|&newest| newest > clicked)
    {
        if session.terms.is_private {
            // The newer board may have vanished unseen.
            return Ok(Answer::Post(Update::unchanged(session)));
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
        Err(refusal) => Box::pin(refuse(cx, id, seen, refusal)).await,
        answered => answered,
    }
}

async fn act(cx: &Context, session: Arc<Session>, seen: Seen, press: Press) -> Handled {
    let by = cx.asker.id;
    let redraw = |update, picked| {
        Ok(Answer::Redraw {
            update,
            clicked: seen.revision,
            picked,
        })
    };
    let pick = |board| {
        session.check_turn(by, Some(seen))?;
        redraw(Update::unchanged(session.clone()), board)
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
        Press::NextTask => Action::NextTask {
            by,
            seen: Some(seen),
            dice: rand::random(),
        },
        Press::Board(number) => return pick(Cell::new(number)),
        Press::AllBoards => return pick(None),
        Press::Hint => {
            return Box::pin(hint::find(cx, &session))
                .await
                .map(Answer::private);
        }
        Press::Accept => {
            // Those who are not invited hear that first.
            session.check_invited(by)?;
            cx.check_allowed()?;
            let (host, variant) = (session.seats[Seat::Host], session.terms.variant);
            Box::pin(cx.veto.check(&cx.asker, host, variant)).await?;
            let accepted = Box::pin(cx.lobby.accept(&session, by, &cx.lang().tag())).await?;
            members::note_player(cx);
            return redraw(accepted, None);
        }
        Press::Resign => {
            session.check_player(by)?;
            return Ok(Answer::private(notices::confirm_resign(
                cx.lang(),
                &session,
            )));
        }
    };
    redraw(cx.lobby.act(&session, action).await?, None)
}

/// A refused click on a board that is behind also brings it up to date.
async fn refuse(cx: &Context, id: SessionId, seen: Seen, refusal: Refusal) -> Handled {
    if refusal == Refusal::StoreFailed {
        return Err(refusal);
    }
    let session = cx.lobby.find(cx.asker.place.channel, id).await?;
    let is_behind = session.showing.revision != seen.revision
        && (refusal == Refusal::Outdated || !cx.boards.is_current(&session));
    if !is_behind {
        return Err(refusal);
    }
    let redraw = Answer::Redraw {
        update: Update::unchanged(session),
        clicked: seen.revision,
        picked: None,
    };
    Ok(redraw.with_aside(cx.explain(refusal)))
}
