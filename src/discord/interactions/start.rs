//! The commands and buttons that ask for a game.

use serenity::all::Permissions;

use super::answer::Handled;
use super::arguments::{Count, User, options};
use super::context::Context;
use super::opening::{self, open};
use super::proposal::{Options, Starter, hears_reactions, own_layout, propose, timeouts};
use crate::contest::{LONGEST_MATCH, Match};
use crate::discord::api::permissions::grants;
use crate::discord::settings;
use crate::discord::views::Refusal;
use crate::engine::Level;
use crate::game::{Game, Variant};
use crate::session::{
    self, Controls, Layout, Mark, Occupant, Origin, Pace, Proposal, SessionId, Task,
};

options! {
    pub struct Play {
        opponent: Option<User>,
        mark: Option<Mark>,
        first: Option<Starter> = "option-first-unrated",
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
    let options = Options {
        variant,
        mark,
        first,
        controls,
        layout,
        pace,
        private: None,
        games: games.map(|games| games.0),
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

/// Challenges someone. With no opponent, it finds a game with anyone.
pub async fn challenge(cx: &Context, opponent: Option<User>, options: Options) -> Handled {
    if opponent
        .as_ref()
        .is_some_and(|user| cx.is_this_bot(user.id))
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
    let proposal = propose(cx, Origin::Challenge, guest, options).await?;
    if guest == Occupant::Open {
        opening::find_game(cx, proposal, options).await
    } else {
        open(cx, proposal).await
    }
}

pub async fn against_computer(cx: &Context, level: Level, options: Options) -> Handled {
    cx.check_allowed()?;
    let guest = Occupant::Computer(level);
    let private = options
        .private
        .or_else(|| Some(cx.settings().get(&settings::PRIVATE)));
    let options = Options { private, ..options };
    open(cx, propose(cx, Origin::Solo, guest, options).await?).await
}

pub async fn together(cx: &Context, Together { variant, layout }: Together) -> Handled {
    let options = Options {
        variant,
        layout,
        ..Options::default()
    };
    cx.check_allowed()?;
    let guest = Occupant::Person(cx.asker.id);
    open(cx, propose(cx, Origin::Together, guest, options).await?).await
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
    open(cx, rematch).await
}

/// Starts a game like an ended one, against the level that it has earned.
pub async fn next_level(cx: &Context, id: SessionId) -> Handled {
    let ended = cx.session(id).await?;
    let mut next = ended.rematch(cx.asker.id)?;
    cx.check_allowed()?;
    let level = ended.end().and_then(|end| end.next_level);
    (next.guest, next.series) = (Occupant::Computer(level.ok_or(Refusal::Unreadable)?), None);
    open(cx, next).await
}

/// Starts a lesson or a puzzle. As no one else sees it, it is allowed anywhere.
pub async fn exercise(cx: &Context, task: Task, from: &Game) -> Handled {
    let layout = own_layout(cx).await?;
    open(
        cx,
        Proposal::exercise(task, cx.asker.place, cx.asker.id, from, layout),
    )
    .await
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
