//! `/ttt tournament`, and the buttons of a tournament's message.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{ChannelType, Permissions};

use super::answer::{Answer, Error, Handled};
use super::arguments::{Completed, options};
use super::context::Context;
use crate::contest::{
    self, CLOCKS, Finish, Format, LENGTHS, Plan, Stage, Start, Threads, WAITS, Zone,
};
use crate::discord::api::permissions::FOR_TABLES;
use crate::discord::boards::POSTING_TIME;
use crate::discord::game_night::{standings, tournament_task};
use crate::discord::settings;
use crate::discord::views::buttons::{Button, Entry, TournamentOptions};
use crate::discord::views::markup::relative;
use crate::discord::views::tournament::TournamentView;
use crate::discord::views::{Refusal, notices, refusals};
use crate::game::Variant;
use crate::session::{Moment, Occupant, RoleId, TournamentId, typed_duration};
use crate::support::text::{key, say};
use crate::support::time::until;
use crate::tournaments::LiveTournament;

options! {
    pub struct Open {
        format: Option<Format>,
        variant: Option<Variant>,
        starts: Option<Completed>,
        length: Option<Completed>,
        clock: Option<Completed>,
        weekly: Option<bool>,
        prize: Option<RoleId>,
    }
}

/// What an organiser asks for.
struct Wish {
    format: Format,
    variant: Variant,
    start: Start,
    length: Duration,
    clock: Duration,
    is_weekly: bool,
    prize: Option<RoleId>,
}

impl Wish {
    /// Returns all but the prize, in few enough characters for a button.
    fn options(&self) -> TournamentOptions {
        let start = self.start.moment.since(Moment::LONG_AGO);
        let times = [start, self.length, self.clock].map(|time| time.as_secs() as u32);
        let zone = self.start.has_zone.then(|| self.start.local.zone.digest());
        (self.format, self.variant, times, self.is_weekly, zone)
    }
}

pub async fn open(cx: &Context, typed: Open) -> Handled {
    cx.organised_server()?;
    let or = |typed: Option<Completed>, usual: &str| typed.map_or(usual.into(), |it| it.0);
    let zone = cx.settings().get(&settings::TIMEZONE);
    let wish = Wish {
        format: typed.format.unwrap_or_default(),
        variant: cx.variant_or_usual(typed.variant),
        start: Start::typed(&or(typed.starts, "10m"), cx.time.now(), zone)?,
        length: typed_duration(&or(typed.length, "30m")).ok_or(Refusal::BadLength)?,
        clock: typed_duration(&or(typed.clock, "1m")).ok_or(Refusal::BadClock)?,
        is_weekly: typed.weekly.unwrap_or_default(),
        prize: typed.prize,
    };
    create(cx, wish, false).await
}

/// Takes the press with which an organiser vouches for the prize.
pub async fn use_prize(cx: &Context, prize: RoleId, options: TournamentOptions) -> Handled {
    let (format, variant, times, is_weekly, zone) = options;
    let [start, length, clock] = times.map(|seconds| Duration::from_secs(seconds.into()));
    let start = Start::at(Moment::LONG_AGO + start, zone.and_then(Zone::with_digest));
    let wait = start.moment.since(cx.time.now());
    if wait.is_zero() || wait > *WAITS.end() {
        return Err(contest::Refusal::BadStart.into());
    }
    let wish = Wish {
        format,
        variant,
        start,
        length,
        clock,
        is_weekly,
        prize: Some(prize),
    };
    create(cx, wish, true).await
}

async fn create(cx: &Context, wish: Wish, is_vouched_for: bool) -> Handled {
    let (server, asker) = (cx.organised_server()?, &cx.asker);
    cx.check_channel()?;
    let length = within(wish.length, LENGTHS).ok_or(Refusal::BadLength)?;
    let clock = within(wish.clock, CLOCKS).ok_or(Refusal::BadClock)?;
    if !asker.bot_may(Permissions::VIEW_CHANNEL | asker.permission_to_post()) {
        return Err(Refusal::CannotPost.into());
    }
    cx.check_cost()?;
    if let Some(role) = wish.prize
        && !cx.check_prize(role).await?
        && !is_vouched_for
    {
        let question = notices::confirm_role(cx.lang(), role, Button::Prize(role, wish.options()));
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
        format: wish.format,
        variant: wish.variant,
        layout: cx.settings().get(&settings::LAYOUT),
        length,
        clock,
        is_weekly: wish.is_weekly,
        prize: wish.prize,
        threads: if may_make_them {
            kind_of_thread
        } else {
            Threads::None
        },
    };
    let mut notes = Vec::new();
    if wish.is_weekly && !wish.start.has_zone {
        notes.push(say!(cx.lang(), "weekly-by-utc"));
    }
    // The role, or what the bot may do in this channel, can have changed since the role was chosen.
    if let Err(Error::Refused(why)) = cx.check_notify(cx.settings().get(&settings::NOTIFY)).await {
        notes.push(refusals::explain(cx.lang(), &why).text);
    }
    if kind_of_thread == Threads::None {
        notes.push(say!(cx.lang(), "no-threads-here"));
    } else if !may_make_them {
        notes.push(say!(cx.lang(), "no-threads-allowed"));
    }
    cx.servers.enrol(server).await?;
    let live = cx.tournaments.create(plan, wish.start).await?;
    let message = standings::view(cx, &live.stored().tournament)
        .await
        .announcement();
    let opened = Answer::Announce(message, live);
    Ok(if notes.is_empty() {
        opened
    } else {
        opened.with_aside(notes.join("\n"))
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
            cx.check_not_banned(player).await?;
            cx.check_veto(Occupant::Open, live.stored().tournament.plan.variant)
                .await?;
            let tournament = &tournaments
                .join(&live, player, &lang.tag(), &cx.asker.name_in_records())
                .await?
                .tournament;
            match tournament.stage {
                Stage::Open if tournament.call_time() > Some(cx.time.now()) => {
                    say!(lang, "joined-early", when = relative(tournament.starts))
                }
                Stage::Open => say!(lang, "joined", when = relative(tournament.starts)),
                _ => say!(lang, "joined-late"),
            }
        }
        Entry::Leave | Entry::ConfirmLeave => {
            let live = live(cx, id).await?;
            if entry == Entry::Leave && live.stored().tournament.would_leave_for_good(player) {
                let (question, label) = (key!("confirm-leave"), key!("button-yes-leave"));
                let yes = Button::Tournament(id, Entry::ConfirmLeave);
                return Ok(Answer::private(notices::confirm(
                    lang, question, label, yes,
                )));
            }
            tournaments.act(&live, |it, _| it.leave(player)).await?;
            say!(lang, "left")
        }
        Entry::Start => {
            cx.organised_server()?;
            tournaments.start_now(&*live(cx, id).await?).await?;
            say!(lang, "started")
        }
        Entry::Cancel => {
            cx.organised_server()?;
            let tournament = &live(cx, id).await?.stored().tournament;
            if tournament.is_over() {
                return Err(contest::Refusal::TournamentOver.into());
            }
            return Ok(Answer::private(notices::confirm_cancel(lang, tournament)));
        }
        Entry::ConfirmCancel | Entry::Skip => {
            cx.organised_server()?;
            let (finish, done) = match entry {
                Entry::Skip => (Finish::Skipped, say!(lang, "skipped")),
                _ => (Finish::Cancelled, say!(lang, "cancelled")),
            };
            tournaments
                .act(&*live(cx, id).await?, |it, _| it.stop(finish))
                .await?;
            done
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
    Ok(cx.page(done))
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
            let clicked = cx.asker.clicked.filter(|clicked| !clicked.is_private);
            tournament_task::spawn(&cx.services, live, clicked.map(|it| it.message));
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

/// Returns a time in whole seconds, if it is allowed.
fn within(time: Duration, allowed: RangeInclusive<Duration>) -> Option<Duration> {
    Some(Duration::from_secs(time.as_secs())).filter(|time| allowed.contains(time))
}
