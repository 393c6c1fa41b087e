//! Starting a game: who may, where, and on what terms.

use serenity::all::{GatewayIntents, Permissions};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::answer::{Answer, Error, Handled};
use super::arguments::{Count, User, options};
use super::context::Context;
use crate::contest::{LONGEST_MATCH, Match};
use crate::discord::api::permissions::{FOR_REACTIONS, grants};
use crate::discord::settings::{self, preferences};
use crate::discord::views::Refusal;
use crate::discord::views::markup::listed;
use crate::engine::Level;
use crate::game::{Game, Position, Variant};
use crate::lobby;
use crate::session::{
    self, Change, Controls, First, Layout, Mark, Note, Occupant, Origin, Pace, PlayerId, Proposal,
    Seat, SessionId, Task, Terms, Timeouts,
};
use crate::support::text::say;

options! {
    pub struct Play {
        opponent: Option<User>,
        mark: Option<Mark>,
        first: Option<Starter>,
        controls: Option<Controls>,
        layout: Option<Layout>,
        variant: Option<Variant>,
        pace: Option<Pace>,
        games: Option<Count<LONGEST_MATCH>>,
    }
}

options! {
    pub struct Solo {
        level: Option<Level>,
        variant: Option<Variant>,
        mark: Option<Mark>,
        first: Option<Starter>,
        controls: Option<Controls>,
        layout: Option<Layout>,
        private: Option<bool>,
    }
}

options! {
    pub struct Together {
        variant: Option<Variant>,
        layout: Option<Layout>,
    }
}

/// What a command asks of a game. The server, or the player's preferences, fill in the rest.
#[derive(Clone, Copy, Default)]
struct Options {
    variant: Option<Variant>,
    mark: Option<Mark>,
    first: Option<Starter>,
    controls: Option<Controls>,
    layout: Option<Layout>,
    pace: Option<Pace>,
    private: Option<bool>,
    match_of: Option<u8>,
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

pub async fn play(cx: &Context, typed: Play) -> Handled {
    let Play {
        opponent,
        mark,
        first,
        controls,
        layout,
        variant,
        pace,
        games,
    } = typed;
    let match_of = games.map(|games| games.0).filter(|&games| games > 1);
    let options = Options {
        variant,
        mark,
        first,
        controls,
        layout,
        pace,
        private: None,
        match_of,
    };
    challenge(cx, opponent, options).await
}

/// Challenges the member who was right-clicked.
pub async fn challenge_member(cx: &Context, opponent: User) -> Handled {
    challenge(cx, Some(opponent), Options::default()).await
}

pub async fn solo(cx: &Context, typed: Solo) -> Handled {
    let Solo {
        level,
        variant,
        mark,
        first,
        controls,
        layout,
        private,
    } = typed;
    let options = Options {
        variant,
        mark,
        first,
        controls,
        layout,
        private,
        ..Options::default()
    };
    against_computer(cx, level.unwrap_or_default(), options).await
}

/// Opens a challenge. With no opponent, anyone may accept it.
async fn challenge(cx: &Context, opponent: Option<User>, options: Options) -> Handled {
    if opponent
        .as_ref()
        .is_some_and(|user| is_this_bot(cx, user.id))
    {
        let options = Options {
            pace: None,
            ..options
        };
        return against_computer(cx, Level::default(), options).await;
    }
    cx.check_allowed()?;
    let guest = match opponent {
        None => Occupant::Open,
        Some(user) if user.id == cx.asker.id => return Err(Refusal::Yourself.into()),
        Some(user) if user.is_bot => return Err(Refusal::OtherBot.into()),
        Some(user) if !can_play_here(cx, &user) => {
            return Err(Refusal::CannotPlayHere(user.id).into());
        }
        Some(user) => Occupant::Person(user.id),
    };
    start(cx, propose(cx, Origin::Challenge, guest, options).await?).await
}

async fn against_computer(cx: &Context, level: Level, options: Options) -> Handled {
    cx.check_allowed()?;
    let guest = Occupant::Computer(level);
    let private = options
        .private
        .or_else(|| Some(cx.settings().get(&settings::PRIVATE)));
    let options = Options { private, ..options };
    start(cx, propose(cx, Origin::Solo, guest, options).await?).await
}

/// Starts the game against the computer that is offered where no one else could see a challenge.
pub async fn offered_solo(cx: &Context, variant: Variant) -> Handled {
    let options = Options {
        variant: Some(variant),
        ..Options::default()
    };
    against_computer(cx, Level::default(), options).await
}

pub async fn together(cx: &Context, Together { variant, layout }: Together) -> Handled {
    let options = Options {
        variant,
        layout,
        ..Options::default()
    };
    cx.check_allowed()?;
    let guest = Occupant::Person(cx.asker.id);
    start(cx, propose(cx, Origin::Together, guest, options).await?).await
}

pub async fn rematch(cx: &Context, id: SessionId) -> Handled {
    let ended = cx.session(id).await?;
    if !Match::offers_rematch(&ended) {
        return Err(session::Refusal::NotOver.into());
    }
    let mut rematch = cx.lobby.propose_rematch(&ended, cx.asker.id).await?;
    cx.check_allowed()?;
    rematch.terms.timeouts = timeouts(cx);
    if !hears_reactions(cx) {
        rematch.terms.controls = Controls::Buttons;
    }
    start(cx, rematch).await
}

/// Starts a game like an ended one, against the level that it has earned.
pub async fn next_level(cx: &Context, id: SessionId) -> Handled {
    let ended = cx.session(id).await?;
    let mut next = ended.rematch(cx.asker.id)?;
    cx.check_allowed()?;
    let level = ended.end().and_then(|end| end.next_level);
    (next.guest, next.series) = (Occupant::Computer(level.ok_or(Refusal::Unreadable)?), None);
    start(cx, next).await
}

/// Starts a lesson or a puzzle. As no one else sees it, it is allowed anywhere.
pub async fn exercise(cx: &Context, task: Task, from: &Game) -> Handled {
    let layout = own_layout(cx).await?;
    start(
        cx,
        Proposal::exercise(task, cx.asker.place, cx.asker.id, from, layout),
    )
    .await
}

async fn own_layout(cx: &Context) -> Result<Layout, Error> {
    let own = cx.records.preferences(cx.asker.id).await?;
    Ok(preferences::layout_in_effect(&own, &cx.settings()))
}

fn is_this_bot(cx: &Context, user: PlayerId) -> bool {
    cx.servers.bot_user.get() == Some(&user) || cx.asker.token.application_id.get() == user.0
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
    let to_accept = cx.settings().get(&settings::CHALLENGE_TIME);
    let to_move = cx.settings().get(&settings::MOVE_TIME);
    Timeouts {
        to_accept: to_accept.unwrap_or(cx.options.timeouts.to_accept),
        to_move: to_move.unwrap_or(cx.options.timeouts.to_move),
    }
}

/// Returns the session that a command asks for, as nearly as this place allows.
async fn propose(
    cx: &Context,
    origin: Origin,
    guest: Occupant,
    options: Options,
) -> Result<Proposal, Error> {
    let asker = &cx.asker;
    if options.match_of.is_some() && !(origin.is_between_people() && asker.place.home().is_some()) {
        return Err(Refusal::NoMatchHere.into());
    }
    let chosen = cx.settings();
    let layout = match options.layout {
        Some(layout) => layout,
        None => own_layout(cx).await?,
    };
    let terms = Terms {
        variant: cx.variant_or_usual(options.variant),
        mark: options.mark,
        first: match options.first {
            None | Some(Starter::Random) => First::Random,
            Some(Starter::Me) => First::Chosen(Seat::Host),
            Some(Starter::Opponent) => First::Chosen(Seat::Guest),
        },
        controls: options
            .controls
            .unwrap_or_else(|| chosen.get(&settings::CONTROLS)),
        layout,
        pace: options.pace.unwrap_or_default(),
        timeouts: timeouts(cx),
        is_private: options.private == Some(true) || !asker.can_be_answered_publicly(),
        match_of: options.match_of,
        fixture: None,
    };
    let mut proposal = Proposal::new(origin, asker.place, asker.id, guest, terms);

    if terms.controls == Controls::Reactions
        && let Some(why_not) = why_no_reactions(cx, &terms)
    {
        proposal.terms.controls = Controls::Buttons;
        // If a server's default does not fit a game that it was never meant for, the board does not
        // mention that.
        let is_expected = matches!(
            why_not,
            Note::NoReactionsInVariant | Note::NoReactionsInPrivate
        );
        if options.controls.is_some() || !is_expected {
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
    cx.options.hears(match cx.asker.place.server {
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
            return Err(Refusal::NoAudience(proposal.terms.variant).into());
        }
        cx.check_not_banned(cx.asker.id).await?;
        if let Occupant::Person(guest) = proposal.guest {
            cx.check_not_banned(guest).await?;
            if let Some(server) = proposal.place.home()
                && cx.records.is_timed_out(server, guest).await
            {
                return Err(Refusal::CannotPlayNow(guest).into());
            }
            let theirs = cx.records.preferences(guest).await?;
            if !theirs.get(&preferences::CHALLENGES) {
                welcome = Err(lobby::Refusal::ChallengesOff(guest));
            }
        }
    }
    if !proposal.origin.is_exercise() {
        cx.check_veto(proposal.guest, proposal.terms.variant)
            .await?;
    }
    if let Some(server) = proposal.place.home() {
        cx.servers.enrol(server).await?;
    }
    let capacity = cx.settings().get(&settings::GAMES);
    let update = cx.lobby.start(proposal, capacity, welcome).await?;
    cx.note_player();
    if update.change == Change::Opened {
        return Ok(Answer::Post(update));
    }
    cx.boards.until_posted(&[&*update.session]).await;
    let met = say!(cx.lang(), "challenges-met", link = cx.link(&update.session));
    Ok(Answer::private(met).showing(cx.boards.hold(&update)))
}
