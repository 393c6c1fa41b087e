//! `/ttt draw`: offering a draw, or accepting one.

use super::command::{Command, command};
use crate::discord::answer::Handled;
use crate::discord::buttons::TypedAction;
use crate::discord::context::Context;
use crate::discord::handlers::typed;

command! { "draw" => pub struct Draw {} }

impl Command for Draw {
    async fn run(self, cx: &Context) -> Handled {
        typed::run(cx, TypedAction::Draw).await
    }
}
