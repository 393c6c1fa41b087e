//! The commands that act on one's own game without naming it.

use std::sync::Arc;

use super::hint;
use crate::discord::answer::{Answer, Handled};
use crate::discord::asker::Asker;
use crate::discord::buttons::TypedAction;
use crate::discord::context::Context;
use crate::discord::views::{markup, notices};
use crate::lobby::{Allowance, Update};
use crate::session::{Action, Pace, Refusal, Seen, Session, SessionId};
use crate::text::say;

/// The asker's games and challenges that a command could mean: their game in this channel's
/// tournament, or else the live one, or else the slow ones. A lesson or a puzzle comes after all of those.
pub async fn sessions_meant(cx: &Context) -> Result<Vec<Arc<Session>>, Refusal> {
    Ok(most_pressing(own_sessions(cx).await?))
}

/// Like [`sessions_meant`], but a challenge is meant only if there is nothing to play.
pub async fn games_meant(cx: &Context) -> Result<Vec<Arc<Session>>, Refusal> {
    let mut own = own_sessions(cx).await?;
    prefer(&mut own, Session::is_playing);
    Ok(most_pressing(own))
}

async fn own_sessions(cx: &Context) -> Result<Vec<Arc<Session>>, Refusal> {
    let Asker {
        id, place, parent, ..
    } = cx.asker;
    let mut halls = [place.channel].into_iter().chain(parent);
    if let Some((table, game)) = halls.find_map(|hall| cx.tournaments.game_of(hall, id))
        && let Ok(game) = cx.lobby.find(table, game).await
        && game.is_playing()
    {
        return Ok(vec![game]);
    }
    cx.lobby.sessions_of(place, id).await
}

/// Keeps only the sessions that are wanted, if there are any.
fn prefer(own: &mut Vec<Arc<Session>>, is_wanted: fn(&Session) -> bool) {
    if own.iter().any(|session| is_wanted(session)) {
        own.retain(|session| is_wanted(session));
    }
}

fn most_pressing(mut own: Vec<Arc<Session>>) -> Vec<Arc<Session>> {
    prefer(&mut own, |session| !session.origin.is_exercise());
    match own.iter().rfind(|session| session.terms.pace == Pace::Live) {
        Some(live) => vec![live.clone()],
        None => own,
    }
}

/// Acts on the only session that is meant, or asks which.
pub async fn act_on_one_of(cx: &Context, meant: &[Arc<Session>], action: TypedAction) -> Handled {
    match meant {
        [] => Err(Refusal::NoGame),
        [only] => act(cx, only, None, action).await,
        several => {
            let link = |session: &Session| cx.link(session);
            let question = notices::which_game(cx.lang(), cx.asker.id, several, action, link);
            Ok(Answer::private(question))
        }
    }
}

/// The press that says which game was meant, or that the player really means to resign.
pub async fn confirmed(cx: &Context, id: SessionId, seen: Seen, action: TypedAction) -> Handled {
    let find = || cx.lobby.find(cx.asker.place.channel, id);
    match act(cx, &*find().await?, Some(seen), action).await {
        // A question that promised no result is asked again if leaving has since become a loss.
        Err(Refusal::Outdated) if action == TypedAction::Resign => {
            Ok(cx.page(notices::confirm_resign(cx.lang(), &*find().await?)))
        }
        handled => handled,
    }
}

async fn act(cx: &Context, session: &Session, seen: Option<Seen>, typed: TypedAction) -> Handled {
    let by = cx.asker.id;
    // A private board can vanish unseen, so a command is answered with a fresh one.
    let needs_board = session.terms.is_private && cx.asker.clicked.is_none();
    let fresh_board = || Answer::Post(Update::unchanged(Arc::new(session.clone())));
    let action = match typed {
        TypedAction::Move(number) => Action::Play { by, number, seen },
        TypedAction::Resign => Action::Resign { by, seen },
        TypedAction::Undo => Action::Undo { by, seen },
        TypedAction::Draw => Action::OfferDraw { by, seen },
        TypedAction::Hint => {
            let hint = hint::find(cx, session).await?;
            if !needs_board {
                return Ok(cx.page(hint));
            }
            return Ok(fresh_board().with_aside(hint));
        }
        TypedAction::Repost => return repost(cx, session).await,
    };
    let update = match cx.lobby.act(session, action).await {
        Ok(update) if needs_board => return Ok(Answer::Post(update)),
        Err(refusal) if needs_board => return Ok(fresh_board().with_aside(cx.explain(refusal))),
        acted => acted?,
    };
    let done = notices::done(cx.lang(), &update.session, typed, cx.link(&update.session));
    Ok(cx.page(done).showing(update))
}

async fn repost(cx: &Context, session: &Session) -> Handled {
    let session = cx.lobby.find(session.place.channel, session.id).await?;
    if !session.holds(cx.asker.id) {
        return Err(Refusal::NoGame);
    }
    if session.place.channel != cx.asker.place.channel {
        // A pairing stays at its table. If its board was deleted, this posts it afresh there.
        cx.boards.verify(&session);
        return Ok(Answer::private(say!(
            cx.lang(),
            "board-at-table",
            table = markup::channels(&[session.place.channel])
        )));
    }
    if session.origin.needs_accepting() && !cx.asker.can_be_answered_publicly() {
        return Err(Refusal::WouldBePrivate);
    }
    if !session.terms.is_private {
        cx.lobby.spend(cx.asker.id, Allowance::Repost)?;
    }
    Ok(Answer::Post(Update::unchanged(session)))
}
