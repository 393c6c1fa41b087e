//! `/ttt forget-me`: erases a player, once they have confirmed it.

use super::command::{Command, command};
use crate::discord::answer::{Answer, Handled};
use crate::discord::buttons::Button;
use crate::discord::context::Context;
use crate::discord::views::notices;
use crate::support::text::{key, say};

command! { "forget-me" => pub struct ForgetMe {} }

impl Command for ForgetMe {
    async fn run(self, cx: &Context) -> Handled {
        let question = notices::confirm(
            cx.lang(),
            key!("confirm-forget"),
            key!("button-forget"),
            Button::Forget,
        );
        Ok(Answer::private(question))
    }
}

pub async fn confirmed(cx: &Context) -> Handled {
    cx.tournaments.forget(cx.asker.id).await?;
    Ok(cx.page(say!(cx.lang(), "forgotten")))
}
