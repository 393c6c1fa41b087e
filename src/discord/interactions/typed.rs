//! The commands that act on one's own game without naming it. If several fit, they ask which.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::answer::{Answer, Error, Handled};
use super::arguments::{Completed, options};
use super::coach;
use super::context::Context;
use crate::discord::api::Asker;
use crate::discord::api::message::{MAX_MENU_OPTIONS, Suggestion};
use crate::discord::views::buttons::TypedAction;
use crate::discord::views::{Refusal, games, markup, notices};
use crate::lobby::{self, Allowance, Update};
use crate::session::{Action, Moment, Pace, PlayerId, Seen, Session, SessionId, typed_number};
use crate::support::text::say;
use crate::support::words;

/// A private board can vanish unseen, so one that has not been used for this long is taken to be gone.
const PRIVATE_BOARD_LASTS: Duration = Duration::from_mins(15);

/// Runs a command on the one session that it can mean, or asks which.
pub async fn run(cx: &Context, action: TypedAction) -> Handled {
    act_on_one_of(cx, &sessions_meant(cx, action).await?, action).await
}

options! {
    pub struct Move {
        cell: Completed,
    }
}

pub async fn make_move(cx: &Context, Move { cell }: Move) -> Handled {
    let games = sessions_meant(cx, TypedAction::Move(None)).await?;
    let number = games
        .iter()
        .find_map(|game| typed_number(&cell.0, game.terms.variant));
    act_on_one_of(cx, &games, TypedAction::Move(number)).await
}

/// Suggests the legal moves that begin with what has been typed.
pub async fn complete_move(cx: &Context, typed: &str) -> Result<Vec<Suggestion>, Error> {
    let digits: String = typed.chars().filter(|c| c.is_alphanumeric()).collect();
    let mut labels = BTreeMap::new();
    for game in sessions_meant(cx, TypedAction::Move(None)).await? {
        // One digit may stand for a whole move, and Enter would pick any other that was suggested.
        let meant = typed_number(typed, game.terms.variant).and_then(|it| game.cell_meant(it));
        let begun = meant.map_or(digits.clone(), |cell| game.terms.number(cell).to_string());
        for cell in game.play().iter().flat_map(|play| play.position().legal()) {
            let number = game.terms.number(cell);
            if number.to_string().starts_with(&begun) {
                let label = || words::cell(cx.lang(), &game.terms, cell);
                labels.entry(number).or_insert_with(label);
            }
        }
    }
    let suggestions = labels.into_iter().map(|(number, name)| Suggestion {
        name,
        value: number.to_string(),
    });
    Ok(suggestions.take(MAX_MENU_OPTIONS).collect())
}

/// Returns the asker's sessions that a command could mean. If it fits none of them, the first is left, whose
/// refusal will say why.
async fn sessions_meant(cx: &Context, action: TypedAction) -> Result<Vec<Arc<Session>>, Error> {
    let Asker { id, place, .. } = cx.asker;
    let mut own = cx.lobby.sessions_with(place, id).await?;
    if let Some(pairing) = pairing(cx).await?
        && pairing.place.channel != place.channel
    {
        own.insert(0, pairing);
    }
    // Anyone can challenge a player, so those challenges must not crowd out the player's own games.
    own.sort_by_key(|session| (!session.holds(id), session.is_offered()));
    if !prefer(&mut own, |session| fits(action, session, id)) {
        own.truncate(1);
    }
    if let TypedAction::Move(_) = action {
        // A live game between people comes first, since its clock is running and a question would cost
        // time.
        prefer(&mut own, |game| {
            game.origin.is_between_people() && game.terms.pace == Pace::Live
        });
    }
    let now = cx.time.now();
    prefer(&mut own, |session| {
        !session.terms.is_private || now < last_used(cx, session) + PRIVATE_BOARD_LASTS
    });
    Ok(own)
}

/// Says whether a command is one that can be used on such a session.
fn fits(action: TypedAction, session: &Session, player: PlayerId) -> bool {
    match action {
        TypedAction::Resign => true,
        TypedAction::Repost => session.holds(player),
        TypedAction::Move(_) => session.is_playing(),
        TypedAction::Draw => session.is_playing() && session.origin.is_between_people(),
        TypedAction::Hint if let Some(exercise) = &session.exercise => exercise.has_hints(),
        TypedAction::Hint | TypedAction::Undo => {
            session.computer().is_some() && !session.origin.is_exercise()
        }
    }
}

/// Keeps only the sessions that are wanted, if there are any, and says whether there were.
fn prefer(own: &mut Vec<Arc<Session>>, is_wanted: impl Fn(&Session) -> bool) -> bool {
    let has_any = own.iter().any(|session| is_wanted(session));
    own.retain(|session| !has_any || is_wanted(session));
    has_any
}

/// Returns when a session last changed, or was posted afresh.
fn last_used(cx: &Context, session: &Session) -> Moment {
    let posted = cx.boards.message(session).map(|message| {
        let made = serenity::all::MessageId::new(message.0).created_at();
        Moment::LONG_AGO + Duration::from_secs(made.unix_timestamp().unsigned_abs())
    });
    session
        .showing
        .revised_at
        .max(posted.unwrap_or(Moment::LONG_AGO))
}

/// Returns the asker's game in the tournament of this channel, or of the one that this thread is in.
async fn pairing(cx: &Context) -> Result<Option<Arc<Session>>, Error> {
    let Asker {
        id, place, parent, ..
    } = cx.asker;
    let Some(server) = place.server else {
        return Ok(None);
    };
    for channel in [place.channel].into_iter().chain(parent) {
        if let Some(game) = cx.tournaments.game_in(server, channel, id).await? {
            return Ok(Some(game));
        }
    }
    Ok(None)
}

/// Acts on the only session that is meant, or asks which.
async fn act_on_one_of(cx: &Context, meant: &[Arc<Session>], action: TypedAction) -> Handled {
    cx.boards.until_posted(meant).await;
    match meant {
        [] => Err(Refusal::NoGame.into()),
        [only] => act(cx, only, None, action).await,
        several => {
            let link = |session: &Session| cx.link(session);
            let question = games::which(cx.lang(), cx.asker.id, several, action, link);
            Ok(Answer::private(question))
        }
    }
}

/// Takes the press that says which game was meant, or that the player really means to resign.
pub async fn confirmed(cx: &Context, id: SessionId, seen: Seen, action: TypedAction) -> Handled {
    let pairing = pairing(cx).await?.filter(|game| game.id == id);
    let channel = pairing.map_or(cx.asker.place.channel, |game| game.place.channel);
    let find = async || {
        let found = cx.lobby.find(channel, id).await?;
        found.ok_or(Error::from(lobby::Refusal::UnknownGame))
    };
    match act(cx, &*find().await?, Some(seen), action).await {
        // A question that promised no result is asked again if leaving has since become a loss.
        Err(error) if error.is_outdated() && action == TypedAction::Resign => {
            Ok(cx.page(notices::confirm_resign(cx.lang(), &*find().await?)))
        }
        handled => handled,
    }
}

async fn act(cx: &Context, session: &Session, seen: Option<Seen>, typed: TypedAction) -> Handled {
    let by = cx.asker.id;
    if session.is_offered() && session.waits_for(by) && typed != TypedAction::Resign {
        return Err(Refusal::NotAccepted(cx.link(session)).into());
    }
    // A private board can vanish unseen, so a command is answered with a fresh one. The button "Yes,
    // resign" needs none, as it comes from a board that is still there.
    let is_confirmation = typed == TypedAction::Resign && cx.asker.clicked.is_some();
    let needs_board = session.terms.is_private && !is_confirmation;
    let fresh_board = || Answer::Post(Update::unchanged(Arc::new(session.clone())), None);
    let action = match typed {
        TypedAction::Move(number) => Action::Play { by, number, seen },
        TypedAction::Resign => Action::Resign { by, seen },
        TypedAction::Undo => Action::Undo { by, seen },
        TypedAction::Draw => Action::OfferDraw { by, seen },
        TypedAction::Hint => {
            let hint = coach::hint(cx, session).await?;
            if !needs_board {
                return Ok(cx.page(hint));
            }
            return Ok(fresh_board().with_aside(hint));
        }
        TypedAction::Repost => return repost(cx, session).await,
    };
    let update = match cx.lobby.act(session, action).await {
        Ok(update) if needs_board => {
            // A screen reader announces a new message, but not the edit that would bring the reply.
            let session = cx.lobby.after_computer(&update.session).await;
            return Ok(Answer::Post(Update { session, ..update }, None));
        }
        Err(refusal) if needs_board => {
            return Ok(fresh_board().with_aside(cx.explain(refusal.into())));
        }
        acted => acted?,
    };
    // The board may need this answer's token, so it shows the computer's reply only after the answer.
    let hold = cx.boards.hold(&update);
    let (lang, link) = (cx.lang(), cx.link(&update.session));
    let done = match typed {
        TypedAction::Move(_) => {
            let replied = cx.lobby.after_computer(&update.session).await;
            notices::moved(lang, &update.session, &replied, link)
        }
        _ => notices::done(lang, &update.session, typed, link),
    };
    Ok(cx.page(done).showing(hold))
}

async fn repost(cx: &Context, session: &Session) -> Handled {
    let session = cx.lobby.find(session.place.channel, session.id).await?;
    let session = session.ok_or(lobby::Refusal::UnknownGame)?;
    if !session.holds(cx.asker.id) {
        return Err(Refusal::NoGame.into());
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
        return Err(Refusal::WouldBePrivate.into());
    }
    if !session.terms.is_private {
        cx.lobby.spend(cx.asker.id, Allowance::Repost)?;
    }
    Ok(Answer::Post(Update::unchanged(session), None))
}
