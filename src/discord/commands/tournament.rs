//! `/ttt tournament`: opens one in this channel.

use std::ops::RangeInclusive;
use std::time::Duration;

use serenity::all::{ChannelType, Permissions};

use super::command::{Command, command};
use crate::contest::{CLOCKS, Format, LENGTHS, Plan, Threads, WAITS};
use crate::discord::answer::{Answer, Handled};
use crate::discord::buttons::{Button, TournamentOptions};
use crate::discord::context::Context;
use crate::discord::delivery::POSTING_TIME;
use crate::discord::permissions::FOR_TABLES;
use crate::discord::settings::layout;
use crate::discord::views::notices;
use crate::game::Variant;
use crate::session::{MINUTE, Refusal, RoleId};
use crate::support::text::say;
use crate::support::time::until;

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
        cx.organised_server()?;
        let times = [
            seconds(self.starts, 10 * MINUTE).ok_or(Refusal::BadStart)?,
            seconds(self.length, 30 * MINUTE).ok_or(Refusal::BadLength)?,
            seconds(self.clock, MINUTE).ok_or(Refusal::BadClock)?,
        ];
        let (format, variant) = (
            self.format.unwrap_or_default(),
            cx.variant_or_usual(self.variant),
        );
        let options = (format, variant, times, self.weekly.unwrap_or_default());
        open(cx, options, self.prize, false).await
    }
}

/// The press with which an organiser vouches for the prize.
pub async fn confirmed(cx: &Context, prize: RoleId, options: TournamentOptions) -> Handled {
    open(cx, options, Some(prize), true).await
}

async fn open(
    cx: &Context,
    options: TournamentOptions,
    prize: Option<RoleId>,
    is_vouched_for: bool,
) -> Handled {
    let (server, asker) = (cx.organised_server()?, &cx.asker);
    cx.check_channel()?;
    let (format, variant, [wait, length, clock], is_weekly) = options;
    let wait = within(wait, WAITS).ok_or(Refusal::BadStart)?;
    let length = within(length, LENGTHS).ok_or(Refusal::BadLength)?;
    let clock = within(clock, CLOCKS).ok_or(Refusal::BadClock)?;
    if !asker.bot_may(Permissions::VIEW_CHANNEL | asker.permission_to_post()) {
        return Err(Refusal::CannotHost);
    }
    cx.check_cost()?;
    if let Some(role) = prize
        && !cx.check_award(role).await?
        && !is_vouched_for
    {
        let question = notices::confirm_role(cx.lang(), role, Button::Prize(role, options));
        return Ok(Answer::private(question));
    }
    if let Some(other) = cx.tournaments.in_hall(asker.place.channel) {
        // The organiser may be asking because its message is gone.
        cx.steward.verify(&other);
        // The refusal links that message, whose id Discord may not have told yet.
        let is_known = || {
            cx.tournaments
                .in_hall(asker.place.channel)
                .is_none_or(|it| it.message.is_some())
        };
        until(POSTING_TIME, is_known).await;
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
        format,
        variant,
        layout: cx.settings().get(&layout::FIELD),
        length,
        clock,
        is_weekly,
        prize,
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

/// There are none if the text cannot be read.
fn seconds(typed: Option<String>, usual: Duration) -> Option<u32> {
    let time = typed.map_or(Some(usual), |typed| crate::support::time::duration(&typed))?;
    time.as_secs().try_into().ok()
}

fn within(seconds: u32, allowed: RangeInclusive<Duration>) -> Option<Duration> {
    Some(Duration::from_secs(seconds.into())).filter(|time| allowed.contains(time))
}
