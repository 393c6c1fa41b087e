//! `/ttt resign`: leaving a game, or taking a challenge back.

use super::command::{Command, command};
use crate::discord::answer::Handled;
use crate::discord::buttons::TypedAction;
use crate::discord::context::Context;
use crate::discord::handlers::typed;

command! { "resign" => pub struct Resign {} }

impl Command for Resign {
    async fn run(self, cx: &Context) -> Handled {
        typed::run(cx, TypedAction::Resign).await
    }
}
