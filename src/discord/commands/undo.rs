//! `/ttt undo`: taking back a move, against the computer.

use super::command::{Command, command};
use crate::discord::answer::Handled;
use crate::discord::buttons::TypedAction;
use crate::discord::context::Context;
use crate::discord::handlers::typed;

command! { "undo" => pub struct Undo {} }

impl Command for Undo {
    async fn run(self, cx: &Context) -> Handled {
        typed::run(cx, TypedAction::Undo).await
    }
}
