//! `/ttt-admin check`: the permissions that the bot lacks in this channel.

use serenity::all::Permissions;

use super::command::{Command, command};
use crate::discord::answer::{Answer, Handled};
use crate::discord::context::Context;
use crate::discord::permissions::NEEDED;
use crate::discord::views::notices;

command! { "check" => pub struct Check {} }

impl Command for Check {
    async fn run(self, cx: &Context) -> Handled {
        // A thread needs only the threads' own permission to post.
        let is_needed =
            |permission| permission != Permissions::SEND_MESSAGES || cx.asker.parent.is_none();
        let missing: Vec<_> = NEEDED
            .into_iter()
            .filter(|&(permission, _)| is_needed(permission) && !cx.asker.bot_may(permission))
            .map(|(_, purpose)| purpose)
            .collect();
        Ok(Answer::private(notices::missing_permissions(
            cx.lang(),
            &missing,
        )))
    }
}
