//! From a command or a click to its answer. A handler cannot ignore one: it returns an answer or an objection.

mod admin;
mod command;
mod moves;
mod records;
mod starts;

use std::sync::Arc;

use serenity::all::{ComponentInteractionData, ComponentInteractionDataKind as Kind};
use strum::{IntoStaticStr, VariantArray};

use super::asker::Asker;
use super::buttons::{Button, Order};
use super::commands::CHALLENGE_MENU;
use super::dispatch::Answer;
use super::{Bot, views};
use crate::game::Variant;
use crate::lobby::{Denial, Lobby};
use crate::session::{ChannelId, Moment, Opponent, PlayerId};
use crate::store::Settings;
use crate::text::Lang;
use command::Command;

pub enum Request {
    Command(Box<Command>),
    Complete(Box<Command>),
    /// A button, if its id can be read, or a menu with what was chosen in it.
    Click(Option<Button>, Vec<String>),
}

impl Request {
    pub fn click(data: ComponentInteractionData) -> Self {
        let chosen = match data.kind {
            Kind::StringSelect { values } => values,
            Kind::RoleSelect { values } => values.iter().map(ToString::to_string).collect(),
            Kind::ChannelSelect { values } => values.iter().map(ToString::to_string).collect(),
            _ => Vec::new(),
        };
        Self::Click(Button::parse(&data.custom_id), chosen)
    }
}

/// Why a request is refused. It is always explained privately.
#[derive(Debug)]
pub enum Objection {
    Lobby(Denial),
    Plain(Plain),
    /// With the channels that are allowed.
    WrongChannel(Vec<ChannelId>),
    /// With the roles that are allowed.
    WrongRole(Vec<u64>),
    CannotPlayHere(PlayerId),
    /// No one else could see a challenge here, so the computer is offered.
    NoAudience(Variant),
    RepostTooSoon(Moment),
    Bug,
}

/// The objections that need no detail.
#[derive(Clone, Copy, Debug, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Plain {
    Yourself,
    OtherBot,
    NoGame,
    Unreadable,
    NotAdmin,
    OnlyInServer,
    PrivateRecords,
    BadEmoji,
    SameMarks,
}

impl Objection {
    /// For the metrics.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Lobby(Denial::Refused(refusal, _)) => refusal.into(),
            Self::Lobby(denial) => denial.into(),
            Self::Plain(plain) => plain.into(),
            Self::WrongChannel(_) => "wrong-channel",
            Self::WrongRole(_) => "wrong-role",
            Self::CannotPlayHere(_) => "cannot-play-here",
            Self::NoAudience(_) => "no-audience",
            Self::RepostTooSoon(_) => "repost-too-soon",
            Self::Bug => "bug",
        }
    }
}

impl From<Denial> for Objection {
    fn from(denial: Denial) -> Self {
        Self::Lobby(denial)
    }
}

impl From<Plain> for Objection {
    fn from(plain: Plain) -> Self {
        Self::Plain(plain)
    }
}

type Handled = Result<Answer, Objection>;

/// One request's surroundings.
struct Handler<'a> {
    bot: &'a Bot,
    lobby: &'a Arc<Lobby>,
    asker: &'a Asker,
}

pub async fn handle(bot: Arc<Bot>, asker: Arc<Asker>, request: Request) -> Answer {
    let handler = Handler {
        bot: &bot,
        lobby: &bot.lobby,
        asker: &asker,
    };
    if let Some(server) = asker.place.home() {
        bot.lobby.present_in(server).await;
    }
    // All but the board's own buttons are boxed, which keeps the commonest task small.
    let handled = match request {
        Request::Click(Some(Button::Game(id, seen, press)), _) => {
            handler.press(id, seen, press).await
        }
        Request::Click(button, chosen) => Box::pin(handler.click(button, &chosen)).await,
        Request::Command(command) => Box::pin(handler.command(&command)).await,
        Request::Complete(command) => {
            Ok(handler.complete(command.text("cell").unwrap_or_default()))
        }
    };
    handled.unwrap_or_else(|objection| Answer::private(bot.explain(&asker, &objection)))
}

impl Handler<'_> {
    async fn command(&self, command: &Command) -> Handled {
        let player = command.user("player").unwrap_or(self.asker.id);
        match (command.name.as_str(), command.subcommand.as_str()) {
            ("ttt", "play") | (CHALLENGE_MENU, _) => self.challenge(command).await,
            ("ttt", "solo") => {
                self.casual(
                    command,
                    Opponent::Computer(command.choice("level").unwrap_or_default()),
                )
                .await
            }
            ("ttt", "together") => self.casual(command, Opponent::Together).await,
            ("ttt", "move") => {
                self.typed_move(command.text("cell").unwrap_or_default())
                    .await
            }
            ("ttt", "resign") => self.typed(Order::Resign).await,
            ("ttt", "board") => self.typed(Order::Board).await,
            ("ttt", "hint") => self.typed(Order::Hint).await,
            ("ttt", "undo") => self.typed(Order::Undo).await,
            ("ttt", "profile") => self.profile(player).await,
            ("ttt", "history") => self.history(player, 0).await,
            ("ttt", "leaderboard") => {
                self.leaderboard(command.choice("variant").unwrap_or_default(), 0)
                    .await
            }
            ("ttt", "preferences") => self.preferences(command).await,
            ("ttt", "forget-me") => {
                Ok(Answer::private(views::records::confirm_forget(self.lang())))
            }
            ("ttt", "help") => Ok(Answer::private(views::notices::help(self.lang()))),
            ("ttt-admin", _) => self.admin_command(command).await,
            _ => Err(Plain::Unreadable.into()),
        }
    }

    async fn click(&self, button: Option<Button>, chosen: &[String]) -> Handled {
        match button.ok_or(Plain::Unreadable)? {
            Button::Order(id, seen, order) => self.order(id, Some(seen), order).await,
            Button::Rematch(id) => self.rematch(id).await,
            Button::Review(id) => self.review(id, None).await,
            Button::Step(id, plies, finding, _) => self.review(id, Some((plies, finding))).await,
            Button::Solo(variant) => self.offered_solo(variant).await,
            Button::History(player, page) => self.history(player, page).await,
            Button::Leaderboard(variant, page) => self.leaderboard(variant, page).await,
            Button::Forget => self.forget().await,
            Button::Admin(button) => self.admin_click(button, chosen).await,
            Button::Game(..) | Button::Legend(_) => Err(Plain::Unreadable.into()),
        }
    }

    /// The language of private answers.
    fn lang(&self) -> Lang<'_> {
        self.bot.texts.lang(&self.asker.locale)
    }

    fn settings(&self) -> Arc<Settings> {
        self.lobby.settings(self.asker.place)
    }

    /// A private answer, which takes the place of a private message whose button led to it.
    fn page(&self, message: impl Into<super::message::Message>) -> Answer {
        if self.asker.message_is_private {
            Answer::Replace(message.into())
        } else {
            Answer::private(message)
        }
    }
}
