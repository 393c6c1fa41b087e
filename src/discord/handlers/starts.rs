//! Starting a game: who may, where, and on what terms.

use serenity::all::{GatewayIntents, Permissions};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use crate::contest::Match;
use crate::discord::answer::{Answer, Handled};
use crate::discord::arguments::{User, listed};
use crate::discord::context::Context;
use crate::discord::permissions::{FOR_REACTIONS, grants};
use crate::discord::{members, preferences, settings};
use crate::engine::Level;
use crate::game::{Game, Position, Variant};
use crate::session::{
    Change, Controls, First, Layout, Mark, Note, Occupant, Origin, Pace, PlayerId, Proposal,
    Refusal, Seat, SessionId, Task, Terms, Timeouts,
};
use crate::support::text::say;

/// What a command asks of a game. The server, or the player's preferences, fill in the rest.
#[derive(Clone, Copy, Default)]
pub struct Wishes {
    pub variant: Option<Variant>,
    pub mark: Option<Mark>,
    pub first: Option<Starter>,
    pub controls: Option<Controls>,
    pub layout: Option<Layout>,
    pub pace: Option<Pace>,
    pub private: Option<bool>,
    pub match_of: Option<u8>,
}

/// Who starts, as the asker says it.
#[derive(Clone, Copy, EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Starter {
    Random,
    Me,
    Opponent,
}

listed!(Starter => "first-");

/// With no opponent, anyone may accept.
pub async fn challenge(cx: &Context, opponent: Option<User>, wishes: Wishes) -> Handled {
    if opponent
        .as_ref()
        .is_some_and(|user| is_this_bot(cx, user.id))
    {
        let wishes = Wishes {
            pace: None,
            ..wishes
        };
        return solo(cx, Level::default(), wishes).await;
    }
    cx.check_allowed()?;
    let guest = match opponent {
        None => Occupant::Open,
        Some(user) if user.id == cx.asker.id => return Err(Refusal::Yourself),
        Some(user) if user.is_bot => return Err(Refusal::OtherBot),
        Some(user) if !can_play_here(cx, &user) => return Err(Refusal::CannotPlayHere(user.id)),
        Some(user) => Occupant::Person(user.id),
    };
    start(cx, propose(cx, Origin::Challenge, guest, wishes).await?).await
}

pub async fn solo(cx: &Context, level: Level, wishes: Wishes) -> Handled {
    cx.check_allowed()?;
    let guest = Occupant::Computer(level);
    let private = wishes
        .private
        .or_else(|| Some(cx.settings().get(&settings::private::FIELD)));
    let wishes = Wishes { private, ..wishes };
    start(cx, propose(cx, Origin::Solo, guest, wishes).await?).await
}

/// The game that is offered where no one else could see a challenge.
pub async fn offered_solo(cx: &Context, variant: Variant) -> Handled {
    let wishes = Wishes {
        variant: Some(variant),
        ..Wishes::default()
    };
    solo(cx, Level::default(), wishes).await
}

pub async fn together(cx: &Context, wishes: Wishes) -> Handled {
    cx.check_allowed()?;
    let guest = Occupant::Person(cx.asker.id);
    start(cx, propose(cx, Origin::Together, guest, wishes).await?).await
}

pub async fn rematch(cx: &Context, id: SessionId) -> Handled {
    let ended = cx.lobby.find(cx.asker.place.channel, id).await?;
    if !Match::offers_rematch(&ended) {
        return Err(Refusal::NotOver);
    }
    let mut rematch = cx.lobby.propose_rematch(&ended, cx.asker.id).await?;
    cx.check_allowed()?;
    rematch.terms.timeouts = timeouts(cx);
    if !hears_reactions(cx) {
        rematch.terms.controls = Controls::Buttons;
    }
    start(cx, rematch).await
}

/// The game again, against the level that it has earned.
pub async fn next_level(cx: &Context, id: SessionId) -> Handled {
    let ended = cx.lobby.find(cx.asker.place.channel, id).await?;
    let mut next = ended.rematch(cx.asker.id)?;
    cx.check_allowed()?;
    let level = ended.end().and_then(|end| end.next_level);
    (next.guest, next.series) = (Occupant::Computer(level.ok_or(Refusal::Unreadable)?), None);
    start(cx, next).await
}

/// A lesson or a puzzle. As no one else sees it, it is allowed anywhere.
pub async fn exercise(cx: &Context, task: Task, from: &Game) -> Handled {
    let layout = own_layout(cx).await?;
    start(
        cx,
        Proposal::exercise(task, cx.asker.place, cx.asker.id, from, layout),
    )
    .await
}

async fn own_layout(cx: &Context) -> Result<Layout, Refusal> {
    let own = cx
        .database
        .query(|store| store.preferences(cx.asker.id))
        .await?;
    Ok(preferences::layout::in_effect(&own, &cx.settings()))
}

fn is_this_bot(cx: &Context, user: PlayerId) -> bool {
    cx.user.get() == Some(&user) || cx.asker.token.application_id.get() == user.0
}

fn can_play_here(cx: &Context, guest: &User) -> bool {
    let Some(member) = &guest.member else {
        return cx.asker.place.home().is_none();
    };
    let can_see = member
        .permissions
        .is_none_or(|held| grants(held, Permissions::VIEW_CHANNEL));
    can_see && cx.may_play_with(&member.roles)
}

fn timeouts(cx: &Context) -> Timeouts {
    let to_accept = cx.settings().get(&settings::challenge_time::FIELD);
    let to_move = cx.settings().get(&settings::move_time::FIELD);
    Timeouts {
        to_accept: to_accept.unwrap_or(cx.timeouts.to_accept),
        to_move: to_move.unwrap_or(cx.timeouts.to_move),
    }
}

/// The session that a command asks for, as nearly as this place allows.
async fn propose(
    cx: &Context,
    origin: Origin,
    guest: Occupant,
    wishes: Wishes,
) -> Result<Proposal, Refusal> {
    let asker = &cx.asker;
    if wishes.match_of.is_some() && !(origin.is_between_people() && asker.place.home().is_some()) {
        return Err(Refusal::NoMatchHere);
    }
    let chosen = cx.settings();
    let layout = match wishes.layout {
        Some(layout) => layout,
        None => own_layout(cx).await?,
    };
    let terms = Terms {
        variant: cx.variant_or_usual(wishes.variant),
        mark: wishes.mark,
        first: match wishes.first {
            None | Some(Starter::Random) => First::Random,
            Some(Starter::Me) => First::Chosen(Seat::Host),
            Some(Starter::Opponent) => First::Chosen(Seat::Guest),
        },
        controls: wishes
            .controls
            .unwrap_or_else(|| chosen.get(&settings::controls::FIELD)),
        layout,
        pace: wishes.pace.unwrap_or_default(),
        timeouts: timeouts(cx),
        is_private: wishes.private == Some(true) || !asker.can_be_answered_publicly(),
        match_of: wishes.match_of,
        fixture: None,
    };
    let mut proposal = Proposal::new(origin, asker.place, asker.id, guest, terms);

    if terms.controls == Controls::Reactions
        && let Some(why_not) = why_no_reactions(cx, &terms)
    {
        proposal.terms.controls = Controls::Buttons;
        // A server's default needs no excuse in a game that it was never meant for.
        let is_expected = matches!(
            why_not,
            Note::NoReactionsInVariant | Note::NoReactionsInPrivate
        );
        if wishes.controls.is_some() || !is_expected {
            proposal.notes.push(why_not);
        }
    }
    if terms.pace == Pace::Slow && !asker.place.joined {
        proposal.terms.pace = Pace::Live;
        proposal.notes.push(Note::NoSlowPaceHere);
    }
    Ok(proposal)
}

fn why_no_reactions(cx: &Context, terms: &Terms) -> Option<Note> {
    if !Position::new(terms.variant).suits_reactions() {
        Some(Note::NoReactionsInVariant)
    } else if !cx.asker.place.joined || !hears_reactions(cx) {
        Some(Note::NoReactionsHere)
    } else if terms.is_private {
        Some(Note::NoReactionsInPrivate)
    } else if !cx.asker.is_alone && !cx.asker.bot_may(FOR_REACTIONS) {
        // The permissions that Discord reports in the bot's own DM leave out what it may do there.
        Some(Note::ReactionsFailed)
    } else {
        None
    }
}

fn hears_reactions(cx: &Context) -> bool {
    cx.hears(match cx.asker.place.server {
        Some(_) => GatewayIntents::GUILD_MESSAGE_REACTIONS,
        None => GatewayIntents::DIRECT_MESSAGE_REACTIONS,
    })
}

pub async fn start(cx: &Context, mut proposal: Proposal) -> Handled {
    proposal.shared_locale = cx.lang().tag();
    proposal.locale = if proposal.terms.is_private {
        cx.asker.locale.clone()
    } else {
        cx.asker.place_locale.clone()
    };
    let mut welcome = Ok(());
    if proposal.origin.needs_accepting() {
        if cx.asker.is_alone || !cx.asker.can_be_answered_publicly() {
            return Err(Refusal::NoAudience(proposal.terms.variant));
        }
        if let Occupant::Person(guest) = proposal.guest {
            let theirs = cx.database.query(|store| store.preferences(guest)).await?;
            if !theirs.get(&preferences::challenges::FIELD) {
                welcome = Err(Refusal::ChallengesOff(guest));
            }
        }
    }
    if !proposal.origin.is_exercise() {
        cx.veto
            .check(&cx.asker, proposal.guest, proposal.terms.variant)
            .await?;
    }
    if let Some(server) = proposal.place.home() {
        cx.servers.enrol(server).await?;
    }
    let capacity = cx.settings().get(&settings::games::FIELD);
    let update = cx.lobby.start(proposal, capacity, welcome).await?;
    members::note_player(cx);
    if update.change == Change::Opened {
        return Ok(Answer::Post(update));
    }
    cx.boards.until_posted(&[&*update.session]).await;
    let met = say!(cx.lang(), "challenges-met", link = cx.link(&update.session));
    Ok(Answer::private(met).showing(cx.boards.hold(&update)))
}
