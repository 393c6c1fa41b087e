//! Stepping through a finished game.

use crate::coach::{self, Finding};
use crate::discord::answer::{Answer, Handled};
use crate::discord::context::Context;
use crate::discord::views::review;
use crate::pool::Effort;
use crate::session::{Phase, Play, Refusal, Session, SessionId};
use crate::store::Ledger;

/// The first click searches for the turning point, and the buttons then carry it along.
pub async fn open(cx: &Context, id: SessionId) -> Handled {
    cx.check_cost()?;
    let (session, play) = load(cx, id).await?;
    let game = play.game.clone();
    let effort = Effort::of_full_search(play.position());
    let finding = cx.pool.search(cx.asker.id, effort, move |budget, rng| {
        Some(coach::review(&game, budget, rng))
    });
    let finding = finding.await.ok_or(Refusal::Bug)?;
    let plies = match finding {
        Finding::Turned { ply, .. } => ply,
        Finding::Flawless | Finding::Unclear => 1,
    };
    let style = cx.styles.in_language(cx.lang(), &session);
    Ok(Answer::private(review::step(&style, &play, plies, finding)))
}

pub async fn step(cx: &Context, id: SessionId, plies: u8, finding: Finding) -> Handled {
    let (session, play) = load(cx, id).await?;
    let style = cx.styles.in_language(cx.lang(), &session);
    Ok(cx.page(review::step(&style, &play, plies, finding)))
}

async fn load(cx: &Context, id: SessionId) -> Result<(Session, Play), Refusal> {
    let stored = cx.database.query(|store| store.load(id)).await?;
    let session = stored.ok_or(Refusal::UnknownGame)?.session;
    match &session.phase {
        _ if !may_see(cx, &session) => Err(Refusal::UnknownGame),
        Phase::Ended {
            play: Some(play), ..
        } => Ok((session.clone(), play.clone())),
        Phase::Ended { play: None, .. } => Err(Refusal::UnknownGame),
        Phase::Offered { .. } | Phase::Playing { .. } => Err(Refusal::NotOver),
    }
}

/// A server's public games are open to all of it. Any other is for its own players, and for its own
/// channel if that saw it.
fn may_see(cx: &Context, session: &Session) -> bool {
    let here = cx.asker.place;
    let is_near = here.home().is_some() || session.place.channel == here.channel;
    let is_open = session.seat_of(cx.asker.id).is_some() || (is_near && !session.terms.is_private);
    is_open && Ledger::from(session.place) == Ledger::from(here)
}
