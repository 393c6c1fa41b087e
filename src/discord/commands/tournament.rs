//! `/ttt tournament`: opens one in this channel.

use std::ops::RangeInclusive;
use std::time::Duration;

use serenity::all::{ChannelType, Permissions};

use super::command::{Command, command};
use crate::contest::{CLOCKS, Format, LENGTHS, Plan, Threads, WAITS};
use crate::discord::answer::{Answer, Handled};
use crate::discord::context::Context;
use crate::discord::permissions::FOR_TABLES;
use crate::discord::settings::layout;
use crate::game::Variant;
use crate::session::{MINUTE, Refusal, RoleId};
use crate::text::say;

command! {
    "tournament" => pub struct Tournament {
        format: Option<Format>,
        variant: Option<Variant>,
        starts: Option<String>,
        length: Option<String>,
        clock: Option<String>,
        weekly: Option<bool>,
        prize: Option<RoleId>,
    }
}

impl Command for Tournament {
    async fn run(self, cx: &Context) -> Handled {
        let (server, asker) = (cx.organised_server()?, &cx.asker);
        cx.check_channel()?;
        let wait = duration(self.starts, 10 * MINUTE, WAITS).ok_or(Refusal::BadStart)?;
        let length = duration(self.length, 30 * MINUTE, LENGTHS).ok_or(Refusal::BadLength)?;
        let clock = duration(self.clock, MINUTE, CLOCKS).ok_or(Refusal::BadClock)?;
        if !asker.bot_may(Permissions::VIEW_CHANNEL | asker.permission_to_post()) {
            return Err(Refusal::CannotHost);
        }
        cx.check_cost()?;
        cx.check_award(self.prize).await?;
        if let Some(other) = cx.tournaments.in_hall(asker.place.channel) {
            // The organiser may be asking because its message is gone.
            cx.steward.verify(&other);
        }

        let kind_of_thread = match asker.channel_kind {
            Some(ChannelType::Text) => Threads::Public,
            Some(ChannelType::News) => Threads::News,
            _ => Threads::None,
        };
        let may_make_them = asker.bot_may(FOR_TABLES);
        let plan = Plan {
            server,
            hall: asker.place.channel,
            locale: asker.place_locale.clone(),
            format: self.format.unwrap_or_default(),
            variant: cx.variant_or_usual(self.variant),
            layout: cx.settings().get(&layout::FIELD),
            length,
            clock,
            is_weekly: self.weekly.unwrap_or_default(),
            prize: self.prize,
            threads: if may_make_them {
                kind_of_thread
            } else {
                Threads::None
            },
        };
        cx.servers.enrol(server).await?;
        let opened = Answer::Announce(cx.tournaments.create(plan, cx.time.now() + wait).await?);
        Ok(match kind_of_thread {
            Threads::None => opened.with_aside(say!(cx.lang(), "no-threads-here")),
            _ if !may_make_them => opened.with_aside(say!(cx.lang(), "no-threads-allowed")),
            _ => opened,
        })
    }
}

/// In whole seconds. There is none if it cannot be read, or is not allowed.
fn duration(
    typed: Option<String>,
    usual: Duration,
    allowed: RangeInclusive<Duration>,
) -> Option<Duration> {
    let time = typed.map_or(Some(usual), |typed| crate::time::duration(&typed))?;
    allowed
        .contains(&time)
        .then(|| Duration::from_secs(time.as_secs()))
}
