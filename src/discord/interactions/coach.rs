//! Hints, reviews, lessons, practice and the daily puzzle.

use std::sync::Arc;
use std::time::Duration;

use rand::rngs::SmallRng;
use serenity::all::Permissions;

use super::answer::{Answer, Error, Handled};
use super::context::Context;
use super::{opening, start};
use crate::coach::{Day, Lesson, Practice, Puzzle, Survey};
use crate::discord::api::{Audience, Message};
use crate::discord::settings;
use crate::discord::views::{self, Apology, Refusal, chart, names, study};
use crate::engine::Budget;
use crate::game::{Game, Position, Side, Variant};
use crate::jobs::Trigger;
use crate::lobby::{self, Allowance};
use crate::session::{self, Action, Mark, Origin, Play, Seat, Seen, Session, SessionId, Task};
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
    let (asked, has_moved_on) = (session.clone(), cx.lobby.watch_for_a_change(&session));
    let search = search(cx, session.terms.variant, move |budget, rng| {
        (!has_moved_on()).then(|| asked.hint(budget, rng))?
    });
    let hint = cx
        .searches
        .hints
        .get_or((session.id, session.fingerprint()), search)
        .await
        .ok_or(session::Refusal::Outdated)?;
    let style = cx.styles.in_language(cx.lang(), &session, cx.look().await?);
    if had_idea {
        return Ok(views::hint::cell(&style, play, hint));
    }
    if !hint.is_lost {
        return Ok(views::hint::idea(&style, play, hint, None));
    }
    let survey = survey(cx, &session, play).await?;
    let mistake = survey.review(play.side(Seat::Host)).turning_point();
    Ok(views::hint::idea(&style, play, hint, mistake))
}

/// Shows one mark's review at one move. Without a mark it is the asker's review, or for an onlooker
/// the loser's. Without a move it opens on the one that matters most.
pub async fn review(
    cx: &Context,
    id: SessionId,
    mark: Option<Mark>,
    ply: Option<u8>,
) -> Result<Message, Error> {
    let (session, play) = finished(cx, id).await?;
    let own = session
        .seat_of(cx.asker.id)
        .filter(|_| session.origin != Origin::Together);
    let loser = session
        .ending()
        .and_then(|ending| Some(ending.winner()?.other()));
    let side = match mark {
        Some(mark) => play.side_of_mark(mark),
        None => play.side(own.or(loser).unwrap_or(play.starter)),
    };
    let survey = survey(cx, &session, &play).await?;
    let found = survey.review(side);
    let look = cx.look().await?;
    // A search can take seconds, in which a player can be erased.
    let (session, _) = finished(cx, id).await?;
    let ply = ply.map(usize::from).or(found.main_ply()).unwrap_or(1);
    let style = cx.styles.in_language(cx.lang(), &session, look);
    let mut message = views::review::page(&style, &play, found, ply, own.is_none());
    if play.position().has_boards()
        && cx.asker.bot_may(Permissions::ATTACH_FILES)
        && cx.check_cost().is_ok()
    {
        let (texts, tag) = (cx.options.texts.clone(), cx.lang().tag());
        let render = move || chart::chances(texts.lang(&tag), &survey.review(side).chances);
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

/// Shows a mistake after so many moves of its punishment. A hint can offer that while its game goes on.
pub async fn show_me(cx: &Context, id: SessionId, mark: Mark, ply: u8, step: u8) -> Handled {
    let (session, play) = load(cx, id).await?;
    let is_own_helped_game = play.helped && session.seat_of(cx.asker.id).is_some();
    if !session.is_over() && !is_own_helped_game {
        return Err(session::Refusal::NotOver.into());
    }
    let (survey, side) = (survey(cx, &session, &play).await?, play.side_of_mark(mark));
    let remark = survey.review(side).remark_on(ply.into());
    let Some(remark) = remark.filter(|remark| remark.line_to_show().is_some()) else {
        // The move has been taken back, or a new search of Ultimate thinks better of it.
        session.end().ok_or(session::Refusal::Outdated)?;
        return Ok(cx.page(review(cx, id, Some(mark), None).await?));
    };
    let style = cx.styles.in_language(cx.lang(), &session, cx.look().await?);
    let page = views::review::punishment(&style, &play, side, remark, step.into());
    Ok(cx.page(page))
}

/// Plays on from before a mistake. The review decides again which, as a button may be older than its rules.
pub async fn try_again(cx: &Context, id: SessionId, ply: u8) -> Handled {
    cx.check_allowed()?;
    let (session, play) = finished(cx, id).await?;
    let (survey, side) = (
        survey(cx, &session, &play).await?,
        Side::after(usize::from(ply) + 1),
    );
    let ply = survey.review(side).ply_to_retry(ply.into());
    let mut proposal = session.retry(cx.asker.id, ply.ok_or(Refusal::NothingToRetry)?)?;
    proposal.place = cx.asker.place;
    opening::open(cx, proposal).await
}

/// Runs one of the coach's searches on the pool.
async fn search<T: Send + 'static>(
    cx: &Context,
    variant: Variant,
    search: impl FnOnce(&Budget, &mut SmallRng) -> Option<T> + Send + 'static,
) -> Option<T> {
    let effort = Effort::Coaching.in_variant(variant);
    cx.searches.pool.search(cx.asker.id, effort, search).await
}

async fn survey(cx: &Context, session: &Session, play: &Play) -> Result<Arc<Survey>, Error> {
    cx.check_cost()?;
    let (game, opening) = (play.game.clone(), session.opening.len());
    let survey = search(cx, session.terms.variant, move |budget, rng| {
        Some(Arc::new(Survey::of(&game, opening, budget, rng)))
    });
    cx.searches
        .surveys
        .get_or((session.id, session.fingerprint()), survey)
        .await
        .ok_or(Error::Failed(Apology::Bug))
}

async fn finished(cx: &Context, id: SessionId) -> Result<(Session, Play), Error> {
    let (session, play) = load(cx, id).await?;
    session.end().ok_or(session::Refusal::NotOver)?;
    Ok((session, play))
}

/// Returns a game that has begun, if the asker may see it.
async fn load(cx: &Context, id: SessionId) -> Result<(Session, Play), Error> {
    let found = cx.records.game(id).await?;
    let found = found.filter(|it| may_see(cx, it) && !it.origin.is_exercise());
    let with_play = found.and_then(|session| Some((session.clone(), session.play()?.clone())));
    Ok(with_play.ok_or(lobby::Refusal::UnknownGame)?)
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
    let (stars, usual) = (cx.records.stars(cx.asker.id).await?, cx.usual_game().await?);
    Ok(Answer::private(study::ladder(
        cx.lang(),
        &stars,
        usual.variant,
    )))
}

pub async fn begin_lesson(cx: &Context, lesson: Lesson) -> Handled {
    let (task, from) = set(cx, Task::Lesson(lesson, 0), lesson.variant(), None).await?;
    start::exercise(cx, task, &from).await
}

pub async fn practice(cx: &Context) -> Handled {
    let variant = cx.usual_game().await?.variant;
    let (task, from) = set(cx, Task::Practice(Practice::START), variant, None).await?;
    start::exercise(cx, task, &from).await
}

/// Returns the action that takes a lesson or practice on to its next task.
pub async fn next_task(cx: &Context, session: &Session, seen: Seen) -> Result<Action, Error> {
    let by = cx.asker.id;
    let (task, last) = session.check_answered(by, seen)?;
    let (task, from) = set(cx, task, session.terms.variant, Some(last)).await?;
    Ok(Action::NextTask {
        by,
        seen,
        task,
        from: from.into(),
    })
}

/// Finds a position for a task, other than the `last` one.
async fn set(
    cx: &Context,
    task: Task,
    variant: Variant,
    last: Option<Position>,
) -> Result<(Task, Game), Error> {
    cx.check_cost()?;
    let set = search(cx, variant, move |budget, rng| {
        Some(task.set(variant, last.as_ref(), budget, rng))
    });
    set.await.ok_or(Error::Failed(Apology::Bug))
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
    let share = cx.records.new_share(place.server, player, day);
    let mut following = Vec::new();
    if attempt.is_solved {
        let server = cx.shards.server_for_jobs(place);
        following = cx.jobs.caused_by(server, Trigger::PuzzleShared(share.id));
    }
    cx.records.add_share(share, &following).await?;
    cx.jobs.wake(following);
    let name = names::name(&cx.names(&[], None).await?, player);
    let lang = cx.styles.public_lang(place, &cx.asker.place_locale);
    Ok(Answer::Say(
        study::share(lang, name, day, attempt),
        Audience::Everyone,
    ))
}
