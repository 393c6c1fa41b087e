//! From a button or a menu to its handler.

use serenity::all::{ComponentInteractionData, ComponentInteractionDataKind as Kind};

use super::answer::{Answer, Handled};
use super::buttons::{Admin, Button};
use super::commands::{
    self, forget_me, games, history, leaderboard, learn, puzzle, reset, settings,
};
use super::context::Context;
use super::handlers::{board, review, starts, tournament, typed};
use crate::session::Refusal;

pub struct Click {
    /// `None` if its id cannot be read.
    button: Option<Button>,
    /// What was chosen, in a menu.
    chosen: Vec<String>,
}

impl Click {
    pub fn is_ours(&self) -> bool {
        self.button.is_some()
    }
}

impl From<ComponentInteractionData> for Click {
    fn from(data: ComponentInteractionData) -> Self {
        let chosen = match data.kind {
            Kind::StringSelect { values } => values,
            Kind::RoleSelect { values } => values.iter().map(ToString::to_string).collect(),
            Kind::ChannelSelect { values } => values.iter().map(ToString::to_string).collect(),
            _ => Vec::new(),
        };
        Self {
            button: Button::parse(&data.custom_id),
            chosen,
        }
    }
}

pub async fn handle(cx: &Context, click: Click) -> Handled {
    match click.button.ok_or(Refusal::Unreadable)? {
        Button::Game(id, seen, press) => board::press(cx, id, seen, press).await,
        // The others are boxed, which keeps the task of a move small.
        other => Box::pin(handle_other(cx, other, &click.chosen)).await,
    }
}

async fn handle_other(cx: &Context, button: Button, chosen: &[String]) -> Handled {
    match button {
        Button::Typed(id, seen, action) => typed::confirmed(cx, id, seen, action).await,
        Button::Rematch(id) => starts::rematch(cx, id).await,
        Button::Solo(variant) => starts::offered_solo(cx, variant).await,
        Button::NextLevel(id) => starts::next_level(cx, id).await,
        Button::Review(id) => review::show(cx, id, None, None).await.map(Answer::private),
        Button::Page(id, mark, ply, _) => Ok(cx.page(review::show(cx, id, Some(mark), ply).await?)),
        Button::Step(id, ply, ..) => Ok(cx.page(review::show(cx, id, None, Some(ply)).await?)),
        Button::Retry(id, ply) => review::retry(cx, id, ply).await,
        Button::Lessons => learn::ladder(cx).await,
        Button::Lesson(lesson) => learn::begin(cx, lesson).await,
        Button::Puzzle => puzzle::open(cx).await,
        Button::Share(day) => puzzle::share(cx, day).await,
        Button::Games(page) => games::show(cx, page).await,
        Button::History(player, page) => history::show(cx, player, page, None).await,
        Button::Leaderboard(variant, page) => leaderboard::ratings(cx, variant, page).await,
        Button::Month(month, variant, page) => leaderboard::month(cx, month, variant, page).await,
        Button::Tournament(id, entry) => tournament::press(cx, id, entry).await,
        Button::Prize(role, options) => commands::tournament::confirmed(cx, role, options).await,
        Button::Forget => forget_me::confirmed(cx).await,
        Button::Admin(Admin::PickSetting) => settings::pick(cx, chosen).await,
        Button::Admin(Admin::Set(name, menu)) => settings::set(cx, &name, menu, chosen).await,
        Button::Admin(Admin::Champion(role)) => settings::confirmed(cx, role).await,
        Button::Admin(Admin::Reset) => reset::confirmed(cx).await,
        Button::Game(..) | Button::Legend(_) => Err(Refusal::Unreadable),
    }
}
