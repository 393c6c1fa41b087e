//! `/ttt help`: the game and the commands.

use super::command::{Command, command};
use crate::discord::answer::{Answer, Handled};
use crate::discord::context::Context;
use crate::discord::views::notices;

command! { "help" => pub struct Help {} }

impl Command for Help {
    async fn run(self, cx: &Context) -> Handled {
        Ok(Answer::private(notices::help(cx.lang())))
    }
}
