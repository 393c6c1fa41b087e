//! `/ttt hint`: a good move and its reason, against the computer.

use super::command::{Command, command};
use crate::discord::answer::Handled;
use crate::discord::buttons::TypedAction;
use crate::discord::context::Context;
use crate::discord::handlers::typed;

command! { "hint" => pub struct Hint {} }

impl Command for Hint {
    async fn run(self, cx: &Context) -> Handled {
        typed::run(cx, TypedAction::Hint).await
    }
}
