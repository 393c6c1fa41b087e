//! `/ttt board`: one's game or challenge, afresh at the foot of the channel.

use super::command::{Command, command};
use crate::discord::answer::Handled;
use crate::discord::buttons::TypedAction;
use crate::discord::context::Context;
use crate::discord::handlers::typed;

command! { "board" => pub struct Board {} }

impl Command for Board {
    async fn run(self, cx: &Context) -> Handled {
        typed::run(cx, TypedAction::Repost).await
    }
}
