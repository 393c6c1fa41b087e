//! Stepping through a finished game, and trying a move of it again.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::Permissions;

use super::starts;
use crate::coach::Survey;
use crate::discord::answer::Handled;
use crate::discord::context::Context;
use crate::discord::message::Message;
use crate::discord::views::{chart, review};
use crate::game::Side;
use crate::session::{Mark, Origin, Phase, Play, Refusal, Session, SessionId};
use crate::store::RecordScope;
use crate::support::pool::Effort;

/// A later answer may go as a follow-up, in which Discord is not sure to take a picture beside a large board.
const IN_TIME_FOR_A_CHART: Duration = Duration::from_millis(1500);

/// Without a mark it is the asker's, or for an onlooker the loser's. Without a move, it is the main one.
pub async fn show(
    cx: &Context,
    id: SessionId,
    mark: Option<Mark>,
    ply: Option<u8>,
) -> Result<Message, Refusal> {
    let (session, play) = load(cx, id).await?;
    let own = session
        .seat_of(cx.asker.id)
        .filter(|_| session.origin != Origin::Together);
    let loser = session
        .ending()
        .and_then(|ending| Some(ending.winner()?.other()));
    let side = match mark {
        Some(mark) if mark == play.mark_of_side(Side::First) => Side::First,
        Some(_) => Side::Second,
        None => play.side(own.or(loser).unwrap_or(play.starter)),
    };
    let found = survey(cx, id, &play).await?.review(side);
    let ply = ply.map(usize::from).or(found.main_ply()).unwrap_or(1);
    let style = cx.styles.in_language(cx.lang(), &session);
    let mut message = review::page(&style, &play, &found, ply, own.is_none());
    if play.position().has_boards()
        && cx.asker.bot_may(Permissions::ATTACH_FILES)
        && cx.check_cost().is_ok()
    {
        let (texts, tag) = (cx.texts.clone(), cx.lang().tag());
        let draw = move || chart::chances(texts.lang(&tag), &found.chances);
        let drawn = cx
            .pool
            .run(cx.asker.id, Effort::Quick, draw)
            .await
            .flatten();
        message.file = drawn.filter(|_| cx.asker.token.age() < IN_TIME_FOR_A_CHART);
    }
    Ok(message)
}

pub async fn retry(cx: &Context, id: SessionId, ply: u8) -> Handled {
    cx.check_allowed()?;
    let (session, _) = load(cx, id).await?;
    let mut proposal = session.retry(cx.asker.id, ply.into())?;
    proposal.place = cx.asker.place;
    starts::start(cx, proposal).await
}

async fn survey(cx: &Context, id: SessionId, play: &Play) -> Result<Arc<Survey>, Refusal> {
    cx.check_cost()?;
    let (game, effort) = (play.game.clone(), Effort::of_full_search(play.position()));
    let survey = cx.pool.search(cx.asker.id, effort, move |budget, rng| {
        Some(Arc::new(Survey::of(&game, budget, rng)))
    });
    cx.surveys.get_or(id, survey).await.ok_or(Refusal::Bug)
}

async fn load(cx: &Context, id: SessionId) -> Result<(Session, Play), Refusal> {
    let stored = cx.database.query(|store| store.load(id)).await?;
    let session = stored.ok_or(Refusal::UnknownGame)?.session;
    match &session.phase {
        _ if !may_see(cx, &session) || session.origin.is_exercise() => Err(Refusal::UnknownGame),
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
    is_open && RecordScope::from(session.place) == RecordScope::from(here)
}
