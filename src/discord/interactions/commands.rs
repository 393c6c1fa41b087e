//! Every command, and the way from a typed one to its handler.

use futures_util::future::BoxFuture;

use super::answer::{Answer, Handled};
use super::arguments::{Input, Options, Parameter};
use super::context::Context;
use super::{
    admin, coach, erasure, home, moderation, player, records, settings, start, tournament, typed,
};
use crate::contest::{CLOCKS, LENGTHS};
use crate::discord::services::Services;
use crate::discord::settings::TIMEZONE;
use crate::discord::views::buttons::TypedAction;
use crate::discord::views::{Refusal, suggestions};
use crate::support::text::{Key, Texts, key};

pub struct Command {
    pub name: &'static str,
    pub description: Key,
    pub parameters: fn() -> Vec<Parameter>,
    run: for<'a> fn(&'a Context, &'a Input) -> BoxFuture<'a, Handled>,
}

/// Makes a row from a command's name and its handler, which may take options. The message
/// `command-NAME` describes it.
macro_rules! command {
    ($name:literal, |$cx:ident $(, $options:ident: $type:ty)?| $handler:expr) => {
        Command {
            name: $name,
            description: key!(concat!("command-", $name)),
            parameters: command!(@parameters $($type)?),
            run: |$cx, _input| Box::pin(async move {
                $(let $options = <$type>::read(_input)?;)?
                $handler.await
            }),
        }
    };
    (@parameters) => { Vec::new };
    (@parameters $type:ty) => { <$type>::parameters };
}

#[rustfmt::skip]
pub const GAME: Group = Group {
    suffix: "",
    description: key!("command-ttt"),
    commands: &[
        command!("play", |cx, it: start::Play| start::play(cx, it)),
        command!("solo", |cx, it: start::Solo| start::solo(cx, it)),
        command!("together", |cx, it: start::Together| start::together(cx, it)),
        command!("tournament", |cx, it: tournament::Open| tournament::open(cx, it)),
        command!("learn", |cx| coach::lessons(cx)),
        command!("puzzle", |cx| coach::puzzle(cx)),
        command!("move", |cx, it: typed::Move| typed::make_move(cx, it)),
        command!("resign", |cx| typed::run(cx, TypedAction::Resign)),
        command!("draw", |cx| typed::run(cx, TypedAction::Draw)),
        command!("board", |cx| typed::run(cx, TypedAction::Repost)),
        command!("games", |cx| player::games(cx, 0)),
        command!("hint", |cx| typed::run(cx, TypedAction::Hint)),
        command!("undo", |cx| typed::run(cx, TypedAction::Undo)),
        command!("profile", |cx, it: records::Whose| records::profile(cx, it)),
        command!("history", |cx, it: records::Whose| records::history(cx, it)),
        command!("leaderboard", |cx, it: records::Table| records::leaderboard(cx, it)),
        command!("preferences", |cx, it: player::Changes| player::preferences(cx, it)),
        command!("forget-me", |cx| erasure::ask_to_forget(cx)),
        command!("help", |cx| home::help(cx)),
    ],
};

/// These are run only for someone who may manage the server, but for the [`FOR_MODERATORS`].
pub const ADMIN: Group = Group {
    suffix: "-admin",
    description: key!("command-ttt-admin"),
    commands: &[
        command!("settings", |cx, it: settings::Typed| settings::show(cx, it)),
        command!("post", |cx| home::post(cx)),
        command!("end", |cx, it: moderation::End| moderation::end(cx, it)),
        command!("check", |cx| admin::check(cx)),
        command!("unlist", |cx, it: moderation::Unlist| moderation::unlist(
            cx, it
        )),
        command!("ban", |cx, it: moderation::Ban| moderation::ban(cx, it)),
        command!("export", |cx| admin::export(cx)),
        command!("reset", |cx| erasure::ask_to_reset(cx)),
    ],
};

/// These of the admins' commands check for themselves that the asker is at least a moderator.
const FOR_MODERATORS: [&str; 2] = ["end", "ban"];

/// This is the name of the challenge in a member's right-click menu.
pub const CHALLENGE_MENU: &str = "Play tic-tac-toe";

/// One of Discord's commands, whose subcommands are ours.
pub struct Group {
    /// The command's name is the one that the embedding bot has chosen, with this after it.
    suffix: &'static str,
    pub description: Key,
    pub commands: &'static [Command],
}

/// Discord allows a command's name 32 characters.
pub const NAME_MAX_CHARS: usize = 32 - ADMIN.suffix.len();

impl Group {
    pub fn name(&self, texts: &Texts) -> String {
        [texts.command(), self.suffix].concat()
    }
}

/// Says whether one of the application's commands is the game's. The others are for whatever
/// program registered them.
pub fn is_ours(services: &Services, name: &str) -> bool {
    let texts = &services.options.texts;
    name == CHALLENGE_MENU || name == GAME.name(texts) || name == ADMIN.name(texts)
}

pub async fn handle(cx: &Context, input: Input) -> Handled {
    if input.name == CHALLENGE_MENU {
        return start::challenge_member(cx, input.target().ok_or(Refusal::Unreadable)?).await;
    }
    let texts = &cx.options.texts;
    texts.link_command(&input.name, input.id);
    let group = if input.name == ADMIN.name(texts) {
        if !FOR_MODERATORS.contains(&&*input.subcommand) {
            cx.managed_server()?;
        }
        ADMIN
    } else {
        GAME
    };
    let command = group.commands.iter().find(|it| it.name == input.subcommand);
    (command.ok_or(Refusal::Unreadable)?.run)(cx, &input).await
}

/// Suggests values for the option that is being typed.
pub async fn complete(cx: &Context, input: Input) -> Handled {
    let ((option, typed), lang, now) = (input.unfinished(), cx.lang(), cx.time.now());
    Ok(Answer::Suggest(match option {
        "cell" => typed::complete_move(cx, typed).await?,
        "starts" => suggestions::starts(lang, typed, now, cx.settings().get(&TIMEZONE)),
        "length" => suggestions::durations(lang, typed, LENGTHS, &suggestions::USUAL_LENGTHS),
        "clock" => suggestions::durations(lang, typed, CLOCKS, &suggestions::USUAL_CLOCKS),
        "timezone" => suggestions::zones(lang, typed, now),
        _ => Vec::new(),
    }))
}
