//! The jobs that follow a tournament's end. Those for its line in the results channel and for its threads
//! are in `results_channel.rs` and `tables.rs`.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{results_channel, roles, standings, tournament_task};
use crate::contest::Tournament;
use crate::discord::api::{Compose, Message};
use crate::discord::services::Services;
use crate::jobs::{Attempt, Job, Retry, Trigger};
use crate::session::TournamentId;
use crate::store::SettingsMap;
use crate::support::text::say;

/// Next week's message waits this long for the podium, which belongs above it.
const PODIUM_PATIENCE: Duration = Duration::from_secs(5);

/// Congratulates the winners in the tournament's channel.
#[derive(Serialize, Deserialize)]
pub struct Podium(TournamentId);

impl Job for Podium {
    const KIND: &str = "podium";
    type Context = Services;

    fn caused_by(trigger: Trigger, _: &SettingsMap) -> Vec<Self> {
        match trigger {
            Trigger::TournamentEnded(it) if it.is_won() => vec![Self(it.id)],
            _ => Vec::new(),
        }
    }

    async fn run(self, services: &Services, attempt: &Attempt) -> Result<(), Retry> {
        let Some(stored) = services.tournaments.stored(self.0).await? else {
            return Ok(());
        };
        let podium = || async {
            let Some(stored) = services.tournaments.stored(self.0).await? else {
                return Ok(None);
            };
            let view = standings::view(services, &stored.tournament).await;
            Ok(view.podium(stored.message))
        };
        post(services, &stored.tournament, &podium, attempt).await
    }
}

/// Moves the prize to the winners, or says why it cannot.
#[derive(Serialize, Deserialize)]
pub struct Prize(TournamentId);

impl Job for Prize {
    const KIND: &str = "prize";
    const IN_ORDER: bool = true;
    type Context = Services;

    fn caused_by(trigger: Trigger, _: &SettingsMap) -> Vec<Self> {
        match trigger {
            Trigger::TournamentEnded(it) if it.plan.prize.is_some() => vec![Self(it.id)],
            _ => Vec::new(),
        }
    }

    async fn run(self, services: &Services, attempt: &Attempt) -> Result<(), Retry> {
        let Some(stored) = services.tournaments.stored(self.0).await? else {
            return Ok(());
        };
        let tournament = &stored.tournament;
        let winners = tournament.winners().into_iter();
        let winners: Vec<_> = winners
            .filter_map(|it| tournament.entrants[it].player)
            .collect();
        if let Some(role) = tournament.plan.prize.filter(|_| !winners.is_empty())
            && let Err(why) = roles::give(services, attempt.server, role, &winners).await?
        {
            let lang = standings::lang(services, tournament);
            let notice = say!(lang, "prize-not-given", why = say!(lang, "unfit-" + why));
            post(services, tournament, &Message::from(notice), attempt).await?;
        }
        Ok(())
    }
}

/// Opens the next tournament of a weekly series.
#[derive(Serialize, Deserialize)]
pub struct NextWeek(TournamentId);

impl Job for NextWeek {
    const KIND: &str = "next-week";
    const MAX_ATTEMPTS: u32 = u32::MAX;
    type Context = Arc<Services>;

    fn caused_by(trigger: Trigger, _: &SettingsMap) -> Vec<Self> {
        match trigger {
            Trigger::TournamentEnded(it) if it.has_next_week() => vec![Self(it.id)],
            _ => Vec::new(),
        }
    }

    async fn run(self, services: &Arc<Services>, attempt: &Attempt) -> Result<(), Retry> {
        // The tournament is read first, so that a reset during the wait does not end the series.
        let ended = services.tournaments.stored(self.0).await?;
        let podium = Podium(self.0);
        services
            .jobs
            .until_done(attempt.server, podium, PODIUM_PATIENCE)
            .await;
        let Some(next) = ended.and_then(|it| it.tournament.next_week(services.time.now())) else {
            return Ok(());
        };
        // If its end was stored late, the last tournament holds the channel until it finds that out. A
        // single one that has been opened there since is waited for too, but a new series takes over.
        let holder = services
            .tournaments
            .in_channel(attempt.server, next.plan.channel);
        let holder = holder.map(|live| live.stored());
        if holder.is_some_and(|it| it.tournament.id == self.0 || !it.tournament.plan.is_weekly) {
            return Err(Retry::NOT_YET);
        }
        if let Some(live) = services.tournaments.reopen(next).await? {
            tournament_task::spawn(services, live, None);
        }
        Ok(())
    }
}

async fn post(
    services: &Services,
    tournament: &Tournament,
    message: &impl Compose,
    attempt: &Attempt,
) -> Result<(), Retry> {
    let posted =
        results_channel::post_in(services, tournament.plan.channel, message, attempt).await;
    posted.or_else(|failure| failure.retry_unless_refused("post a tournament's end"))
}
