//! Every command, and the way from a typed one to its handler.

use super::command::{Entry, entry};
use crate::discord::answer::{Answer, Handled};
use crate::discord::arguments::Input;
use crate::discord::context::Context;
use crate::discord::handlers::starts;
use crate::session::Refusal;
use crate::support::text::{Key, Texts, key};

pub const GAME: Group = Group {
    suffix: "",
    description: key!("command-ttt"),
    commands: &[
        entry::<super::play::Play>(),
        entry::<super::solo::Solo>(),
        entry::<super::together::Together>(),
        entry::<super::tournament::Tournament>(),
        entry::<super::learn::Learn>(),
        entry::<super::puzzle::Puzzle>(),
        entry::<super::make_move::Move>(),
        entry::<super::resign::Resign>(),
        entry::<super::draw::Draw>(),
        entry::<super::board::Board>(),
        entry::<super::games::Games>(),
        entry::<super::hint::Hint>(),
        entry::<super::undo::Undo>(),
        entry::<super::profile::Profile>(),
        entry::<super::history::History>(),
        entry::<super::leaderboard::Leaderboard>(),
        entry::<super::preferences::Preferences>(),
        entry::<super::forget_me::ForgetMe>(),
        entry::<super::help::Help>(),
    ],
};

/// These are run only for someone who may manage the server.
pub const ADMIN: Group = Group {
    suffix: "-admin",
    description: key!("command-ttt-admin"),
    commands: &[
        entry::<super::settings::Settings>(),
        entry::<super::end::End>(),
        entry::<super::check::Check>(),
        entry::<super::unlist::Unlist>(),
        entry::<super::export::Export>(),
        entry::<super::reset::Reset>(),
    ],
};

/// The challenge in a member's right-click menu.
pub const CHALLENGE_MENU: &str = "Play tic-tac-toe";

/// One of Discord's commands, whose subcommands are ours.
pub struct Group {
    /// What its name has after the one that the host has chosen.
    suffix: &'static str,
    pub description: Key,
    pub commands: &'static [Entry],
}

/// Discord allows 32.
pub const NAME_MAX_CHARS: usize = 32 - ADMIN.suffix.len();

impl Group {
    pub fn name(&self, texts: &Texts) -> String {
        [texts.command(), self.suffix].concat()
    }
}

/// Whether one of Discord's commands is the game's.
pub fn is_ours(texts: &Texts, name: &str) -> bool {
    name == CHALLENGE_MENU || name == GAME.name(texts) || name == ADMIN.name(texts)
}

pub async fn handle(cx: &Context, input: &Input) -> Handled {
    if input.name == CHALLENGE_MENU {
        let opponent = input.target().ok_or(Refusal::Unreadable)?;
        return starts::challenge(cx, Some(opponent), starts::Wishes::default()).await;
    }
    cx.texts.link_command(&input.name, input.id);
    (find(cx, input)?.run)(cx, input).await
}

pub async fn complete(cx: &Context, input: &Input) -> Handled {
    let suggestions = (find(cx, input)?.complete)(cx, input.unfinished()).await?;
    Ok(Answer::Suggest(suggestions))
}

fn find(cx: &Context, input: &Input) -> Result<&'static Entry, Refusal> {
    let commands = if input.name == GAME.name(&cx.texts) {
        GAME.commands
    } else if input.name == ADMIN.name(&cx.texts) {
        cx.managed_server()?;
        ADMIN.commands
    } else {
        &[]
    };
    let found = commands
        .iter()
        .find(|command| command.name == input.subcommand);
    found.ok_or(Refusal::Unreadable)
}
