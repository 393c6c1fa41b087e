//! `/ttt tournament`, and the buttons of a tournament's message.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{ChannelType, Permissions};

use super::answer::{Answer, Error, Handled};
use super::arguments::options;
use super::context::Context;
use crate::contest::{self, CLOCKS, Finish, Format, LENGTHS, Plan, Stage, Threads, WAITS};
use crate::discord::api::permissions::FOR_TABLES;
use crate::discord::boards::POSTING_TIME;
use crate::discord::game_night::{standings, tournament_task};
use crate::discord::settings;
use crate::discord::views::buttons::{Button, Entry, TournamentOptions};
use crate::discord::views::markup::relative;
use crate::discord::views::tournament::TournamentView;
use crate::discord::views::{Refusal, notices};
use crate::game::Variant;
use crate::session::{MINUTE, Occupant, RoleId, TournamentId};
use crate::support::text::say;
use crate::support::time::until;
use crate::tournaments::LiveTournament;

options! {
    pub struct Open {
        format: Option<Format>,
        variant: Option<Variant>,
        starts: Option<String>,
        length: Option<String>,
        clock: Option<String>,
        weekly: Option<bool>,
        prize: Option<RoleId>,
    }
}

pub async fn open(cx: &Context, typed: Open) -> Handled {
    cx.organised_server()?;
    let times = [
        seconds(typed.starts, 10 * MINUTE).ok_or(Refusal::BadStart)?,
        seconds(typed.length, 30 * MINUTE).ok_or(Refusal::BadLength)?,
        seconds(typed.clock, MINUTE).ok_or(Refusal::BadClock)?,
    ];
    let (format, variant) = (
        typed.format.unwrap_or_default(),
        cx.variant_or_usual(typed.variant),
    );
    let options = (format, variant, times, typed.weekly.unwrap_or_default());
    create(cx, options, typed.prize, false).await
}

/// Takes the press with which an organiser vouches for the prize.
pub async fn use_prize(cx: &Context, prize: RoleId, options: TournamentOptions) -> Handled {
    create(cx, options, Some(prize), true).await
}

async fn create(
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
        return Err(Refusal::CannotPost.into());
    }
    cx.check_cost()?;
    if let Some(role) = prize
        && !cx.check_prize(role).await?
        && !is_vouched_for
    {
        let question = notices::confirm_role(cx.lang(), role, Button::Prize(role, options));
        return Ok(Answer::private(question));
    }
    if let Some(other) = cx.tournaments.in_channel(server, asker.place.channel) {
        // The refusal links the other's message, whose id Discord may not have told yet.
        until(POSTING_TIME, || other.stored().message.is_some()).await;
        // The organiser may be asking because that message is gone, so it is written again.
        cx.tournaments.note_shown(&other, None, None).await?;
    }

    let kind_of_thread = match asker.channel_kind {
        Some(ChannelType::Text) => Threads::Public,
        Some(ChannelType::News) => Threads::News,
        _ => Threads::None,
    };
    let may_make_them = asker.bot_may(FOR_TABLES);
    let plan = Plan {
        server,
        channel: asker.place.channel,
        locale: asker.place_locale.clone(),
        format,
        variant,
        layout: cx.settings().get(&settings::LAYOUT),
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
    let live = cx.tournaments.create(plan, cx.time.now() + wait).await?;
    let message = standings::view(cx, &live.stored().tournament)
        .await
        .message();
    let opened = Answer::Announce(message, live);
    Ok(match kind_of_thread {
        Threads::None => opened.with_aside(say!(cx.lang(), "no-threads-here")),
        _ if !may_make_them => opened.with_aside(say!(cx.lang(), "no-threads-allowed")),
        _ => opened,
    })
}

/// Answers a button privately. The tournament's task then brings its message up to date.
pub async fn press(cx: &Context, id: TournamentId, entry: Entry) -> Handled {
    let (tournaments, player, lang) = (&cx.tournaments, cx.asker.id, cx.lang());
    let done = match entry {
        Entry::Join => {
            let live = live(cx, id).await?;
            cx.check_allowed()?;
            cx.check_cost()?;
            cx.check_veto(Occupant::Open, live.stored().tournament.plan.variant)
                .await?;
            let tournament = &tournaments
                .join(&live, player, &lang.tag(), cx.asker.name_in_records())
                .await?
                .tournament;
            match tournament.stage {
                Stage::Open => say!(lang, "joined", when = relative(tournament.starts)),
                _ => say!(lang, "joined-late"),
            }
        }
        Entry::Leave => {
            tournaments
                .act(&*live(cx, id).await?, |it, _| it.leave(player))
                .await?;
            say!(lang, "left")
        }
        Entry::Start => {
            cx.organised_server()?;
            tournaments
                .act(&*live(cx, id).await?, |it, now| it.start_now(now))
                .await?;
            say!(lang, "started")
        }
        Entry::Cancel => {
            cx.organised_server()?;
            tournaments
                .act(&*live(cx, id).await?, |it, _| it.stop(Finish::Cancelled))
                .await?;
            say!(lang, "cancelled")
        }
        Entry::Standings(page) => {
            cx.check_cost()?;
            let stored = tournaments.stored(id).await?;
            let tournament = stored.ok_or(contest::Refusal::TournamentOver)?.tournament;
            check_is_here(cx, &tournament.plan)?;
            let view = standings::view(cx, &tournament).await;
            return Ok(cx.page(TournamentView { lang, ..view }.page(page)));
        }
    };
    Ok(Answer::private(done))
}

/// Finds the tournament whose message was pressed, unless it is done.
async fn live(cx: &Context, id: TournamentId) -> Result<Arc<LiveTournament>, Error> {
    let server = cx.asker.place.server.ok_or(Refusal::Unreadable)?;
    if cx.tournaments.get(server, id).is_none()
        && let Some(stored) = cx.tournaments.stored(id).await?
    {
        check_is_here(cx, &stored.tournament.plan)?;
        // A crash came between posting its message and storing the message's id.
        if let Some(live) = cx.tournaments.adopt(stored) {
            let clicked = cx.asker.clicked.map(|clicked| clicked.message);
            tournament_task::spawn(&cx.services, live, clicked);
        }
    }
    let live = cx
        .tournaments
        .get(server, id)
        .ok_or(contest::Refusal::TournamentOver)?;
    check_is_here(cx, &live.stored().tournament.plan)?;
    Ok(live)
}

fn check_is_here(cx: &Context, plan: &Plan) -> Result<(), Refusal> {
    let is_here = plan.channel == cx.asker.place.channel;
    is_here.then_some(()).ok_or(Refusal::Unreadable)
}

/// Reads a typed time in seconds, or gives the usual one. It returns `None` if the text cannot be read.
fn seconds(typed: Option<String>, usual: Duration) -> Option<u32> {
    let time = typed.map_or(Some(usual), |typed| crate::support::time::duration(&typed))?;
    time.as_secs().try_into().ok()
}

fn within(seconds: u32, allowed: RangeInclusive<Duration>) -> Option<Duration> {
    Some(Duration::from_secs(seconds.into())).filter(|time| allowed.contains(time))
}
