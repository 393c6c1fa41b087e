//! `/ttt-admin check`: the permissions that the bot lacks in this channel.

use std::collections::BTreeSet;

use serenity::all::{ChannelType, Permissions};

use super::command::{Command, command};
use crate::discord::answer::{Answer, Handled};
use crate::discord::arguments::TEXT_CHANNELS;
use crate::discord::context::Context;
use crate::discord::permissions::NEEDED;
use crate::discord::rest::code;
use crate::discord::settings::{champion, language};
use crate::discord::views::notices;
use crate::session::{Refusal, Unfit};
use crate::support::text::key;

command! { "check" => pub struct Check {} }

impl Command for Check {
    async fn run(self, cx: &Context) -> Handled {
        let is_needed = |permission| match permission {
            // A thread needs only the threads' own permission to post.
            Permissions::SEND_MESSAGES => cx.asker.parent.is_none(),
            Permissions::CREATE_PUBLIC_THREADS => cx
                .asker
                .channel_kind
                .is_some_and(|kind| TEXT_CHANNELS.contains(&kind)),
            _ => true,
        };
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
        if lacks_a_say_over_roles(cx).await {
            missing.push(key!("permission-roles"));
        }
        let has_language =
            !cx.asker.place_locale.is_empty() || cx.settings().get(&language::FIELD).is_some();
        Ok(Answer::private(notices::checked(
            cx.lang(),
            &missing,
            has_language,
        )))
    }
}

/// Whether there is a role for winners that the bot cannot give.
async fn lacks_a_say_over_roles(cx: &Context) -> bool {
    let Some(server) = cx.asker.place.home() else {
        return false;
    };
    let tournaments = cx
        .tournaments
        .matching(|tournament| tournament.plan.server == server);
    let prizes = tournaments
        .iter()
        .map(|booking| booking.tournament.plan.prize);
    let roles: BTreeSet<_> = prizes
        .chain([cx.settings().get(&champion::FIELD)])
        .flatten()
        .collect();
    for role in roles {
        if cx.awards.check(server, role, None).await == Err(Refusal::BadRole(Unfit::BeyondBot)) {
            return true;
        }
    }
    false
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
