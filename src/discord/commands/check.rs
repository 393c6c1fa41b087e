//! `/ttt-admin check`: the permissions that the bot lacks in this channel.

use serenity::all::{ChannelType, Permissions};

use super::command::{Command, command};
use crate::discord::answer::{Answer, Handled};
use crate::discord::context::Context;
use crate::discord::permissions::NEEDED;
use crate::discord::rest::code;
use crate::discord::views::notices;
use crate::text::key;

command! { "check" => pub struct Check {} }

impl Command for Check {
    async fn run(self, cx: &Context) -> Handled {
        // A thread needs only the threads' own permission to post.
        let is_needed =
            |permission| permission != Permissions::SEND_MESSAGES || cx.asker.parent.is_none();
        let mut missing: Vec<_> = NEEDED
            .into_iter()
            .filter(|&(permission, _)| is_needed(permission) && !cx.asker.bot_may(permission))
            .map(|(_, purpose)| purpose)
            .collect();
        match cx.asker.channel_kind {
            Some(ChannelType::Voice | ChannelType::Stage)
                if !cx.asker.bot_may(Permissions::CONNECT) =>
            {
                missing.push(key!("permission-connect"))
            }
            Some(ChannelType::PrivateThread) if is_outside_thread(cx).await => {
                missing.push(key!("permission-private-thread"))
            }
            _ => {}
        }
        Ok(Answer::private(notices::missing_permissions(
            cx.lang(),
            &missing,
        )))
    }
}

/// Commands reach the bot from a private thread that it cannot see.
async fn is_outside_thread(cx: &Context) -> bool {
    let Some(&bot) = cx
        .user
        .get()
        .filter(|_| !cx.asker.bot_may(Permissions::MANAGE_THREADS))
    else {
        return false;
    };
    let found = cx.rest.thread_member(cx.asker.place, bot).await;
    found.is_err_and(|failure| failure.is(code::UNKNOWN_MEMBER) || failure.is(code::MISSING_ACCESS))
}
