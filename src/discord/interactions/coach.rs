//! Hints, reviews, lessons and the daily puzzle.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::Permissions;

use super::answer::{Answer, Error, Handled};
use super::context::Context;
use super::{opening, start};
use crate::coach::{self, Day, Lesson, Puzzle, Survey};
use crate::discord::api::{Audience, Message};
use crate::discord::settings;
use crate::discord::views::{self, Apology, Refusal, chart, names, study};
use crate::game::Side;
use crate::lobby::{self, Allowance};
use crate::session::{self, Action, Mark, Origin, Phase, Play, Session, SessionId, Task};
use crate::store::RecordScope;
use crate::support::pool::Effort;

/// A later answer may go as a follow-up, in which Discord is not sure to take a picture beside a large board.
const IN_TIME_FOR_A_CHART: Duration = Duration::from_millis(1500);

/// Gives a hint's idea the first time that it is asked for in a turn, and then its cell.
pub async fn hint(cx: &Context, session: &Session) -> Result<Message, Error> {
    let by = cx.asker.id;
    cx.check_cost()?;
    let had_idea = session.play().is_some_and(|play| play.has_idea);
    let session = cx
        .lobby
        .act(session, Action::TakeHint { by })
        .await?
        .session;
    let play = session.check_player(by)?;
    let (position, has_moved_on) = (*play.position(), cx.lobby.watch_for_a_change(&session));
    let search =
        cx.searches
            .pool
            .search(by, Effort::of_full_search(&position), move |budget, rng| {
                (!has_moved_on()).then(|| coach::hint(&position, budget, rng))?
            });
    let hint = cx
        .searches
        .hints
        .get_or((session.id, session.fingerprint()), search)
        .await
        .ok_or(session::Refusal::Outdated)?;
    let style = cx.styles.in_language(cx.lang(), &session, cx.look().await?);
    Ok(if had_idea {
        views::hint::cell(&style, play, hint)
    } else {
        views::hint::idea(&style, play, hint)
    })
}

/// Shows one mark's review at one move. Without a mark it is the asker's review, or for an onlooker
/// the loser's. Without a move it opens on the one that matters most.
pub async fn review(
    cx: &Context,
    id: SessionId,
    mark: Option<Mark>,
    ply: Option<u8>,
) -> Result<Message, Error> {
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
    let look = cx.look().await?;
    // A search can take seconds, in which a player can be erased.
    let (session, _) = load(cx, id).await?;
    let ply = ply.map(usize::from).or(found.main_ply()).unwrap_or(1);
    let style = cx.styles.in_language(cx.lang(), &session, look);
    let mut message = views::review::page(&style, &play, &found, ply, own.is_none());
    if play.position().has_boards()
        && cx.asker.bot_may(Permissions::ATTACH_FILES)
        && cx.check_cost().is_ok()
    {
        let (texts, tag) = (cx.options.texts.clone(), cx.lang().tag());
        let render = move || chart::chances(texts.lang(&tag), &found.chances);
        let picture = cx
            .searches
            .pool
            .run(cx.asker.id, Effort::Quick, render)
            .await
            .flatten();
        message.file = picture.filter(|_| cx.asker.token.age() < IN_TIME_FOR_A_CHART);
    }
    Ok(message)
}

pub async fn try_again(cx: &Context, id: SessionId, ply: u8) -> Handled {
    cx.check_allowed()?;
    let (session, _) = load(cx, id).await?;
    let mut proposal = session.retry(cx.asker.id, ply.into())?;
    proposal.place = cx.asker.place;
    opening::open(cx, proposal).await
}

async fn survey(cx: &Context, id: SessionId, play: &Play) -> Result<Arc<Survey>, Error> {
    cx.check_cost()?;
    let (game, effort) = (play.game.clone(), Effort::of_full_search(play.position()));
    let survey = cx
        .searches
        .pool
        .search(cx.asker.id, effort, move |budget, rng| {
            Some(Arc::new(Survey::of(&game, budget, rng)))
        });
    cx.searches
        .surveys
        .get_or(id, survey)
        .await
        .ok_or(Error::Failed(Apology::Bug))
}

async fn load(cx: &Context, id: SessionId) -> Result<(Session, Play), Error> {
    let session = cx
        .records
        .game(id)
        .await?
        .ok_or(lobby::Refusal::UnknownGame)?;
    match &session.phase {
        _ if !may_see(cx, &session) || session.origin.is_exercise() => {
            Err(lobby::Refusal::UnknownGame.into())
        }
        Phase::Ended {
            play: Some(play), ..
        } => Ok((session.clone(), play.clone())),
        Phase::Ended { play: None, .. } => Err(lobby::Refusal::UnknownGame.into()),
        Phase::Offered { .. } | Phase::Playing { .. } => Err(session::Refusal::NotOver.into()),
    }
}

/// Says whether the asker may review a game. A server's public games are open to all of it. Any other
/// is for its own players, and for its own channel if that saw it.
fn may_see(cx: &Context, session: &Session) -> bool {
    let here = cx.asker.place;
    let is_near = here.home().is_some() || session.place.channel == here.channel;
    let is_open = session.seat_of(cx.asker.id).is_some() || (is_near && !session.terms.is_private);
    is_open && RecordScope::from(session.place) == RecordScope::from(here)
}

pub async fn lessons(cx: &Context) -> Handled {
    let stars = cx.records.stars(cx.asker.id).await?;
    Ok(Answer::private(study::ladder(cx.lang(), &stars)))
}

pub async fn begin_lesson(cx: &Context, lesson: Lesson) -> Handled {
    let task = lesson.task(None, &mut rand::make_rng());
    start::exercise(cx, Task::Lesson(lesson, 0), &task).await
}

/// Opens today's puzzle. One that the player has finished opens at its end.
pub async fn puzzle(cx: &Context) -> Handled {
    let day = cx.time.now().day();
    let attempt = cx.records.puzzle_attempt(cx.asker.id, day).await?;
    start::exercise(cx, Task::Puzzle(day, attempt), &Puzzle::of(day).game).await
}

pub async fn share(cx: &Context, day: Day) -> Handled {
    let (player, place) = (cx.asker.id, cx.asker.place);
    let attempt = cx.records.puzzle_attempt(player, day).await?;
    if !attempt.is_over() {
        return Err(Refusal::NothingToShare.into());
    }
    if cx.settings().get(&settings::RESULTS) != Some(place.channel) {
        cx.check_allowed()?;
    }
    cx.lobby.spend(player, Allowance::Share)?;
    if let Some(server) = place.home() {
        cx.records.note_share(server, day, player).await?;
    }
    let name = names::name(&cx.names(&[], None).await?, player);
    let lang = cx.styles.public_lang(place, &cx.asker.place_locale);
    Ok(Answer::Say(
        study::share(lang, name, day, attempt),
        Audience::Everyone,
    ))
}
