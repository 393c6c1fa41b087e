//! `/ttt puzzle`: the day's puzzle, and sharing how it went.

use super::command::{Command, command};
use crate::coach::{self, Day};
use crate::discord::answer::{Answer, Handled};
use crate::discord::context::Context;
use crate::discord::handlers::starts;
use crate::discord::members;
use crate::discord::message::Audience;
use crate::discord::settings::results;
use crate::discord::views::{markup, study};
use crate::lobby::Allowance;
use crate::session::{Refusal, Task};

command! { "puzzle" => pub struct Puzzle {} }

impl Command for Puzzle {
    async fn run(self, cx: &Context) -> Handled {
        open(cx).await
    }
}

/// One that the player has finished opens at its end.
pub async fn open(cx: &Context) -> Handled {
    let day = cx.time.now().day();
    let attempt = cx
        .database
        .query(|store| store.attempt(cx.asker.id, day))
        .await?;
    starts::exercise(cx, Task::Puzzle(day, attempt), &coach::Puzzle::of(day).game).await
}

pub async fn share(cx: &Context, day: Day) -> Handled {
    let (player, place) = (cx.asker.id, cx.asker.place);
    let attempt = cx
        .database
        .query(|store| store.attempt(player, day))
        .await?;
    if !attempt.is_over() {
        return Err(Refusal::NothingToShare);
    }
    if cx.settings().get(&results::FIELD) != Some(place.channel) {
        cx.check_allowed()?;
    }
    cx.lobby.spend(player, Allowance::Share)?;
    if let Some(server) = place.home() {
        cx.database
            .query(|store| store.note_share(server, day, player))
            .await?;
    }
    let name = markup::name(&members::names(cx, &[], None).await?, player);
    let lang = cx.styles.public_lang(place, &cx.asker.place_locale);
    Ok(Answer::Say(
        study::share(lang, name, day, attempt),
        Audience::Everyone,
    ))
}
