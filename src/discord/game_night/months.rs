//! The jobs that close a month: its top three in the results channel, and its winner's role.
//!
//! If Discord refuses either, it is tried again each hour until the next month ends.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{results_channel, roles};
use crate::discord::services::Services;
use crate::discord::settings::{CHAMPION, RESULTS};
use crate::discord::views;
use crate::jobs::{Attempt, Job, Retry, Trigger};
use crate::rating::Month;
use crate::session::{HOUR, Moment, ServerId};
use crate::store::{MonthTable, SettingsMap};

/// A game that ended in a month's last moment has been stored by this long after it.
const LAST_GAMES: Duration = Duration::from_secs(10);

/// The next month's job takes the place of one that is still failing. This limit of 40 days is for a
/// server that has switched the setting off, and so gets no next job.
const MAX_ATTEMPTS: u32 = 40 * 24;

pub fn last_month(now: Moment) -> Month {
    Month::of(now - LAST_GAMES).previous()
}

#[derive(Serialize, Deserialize)]
pub struct MonthPost(pub Month);

impl Job for MonthPost {
    const KIND: &str = "month-post";
    const LONGEST_WAIT: Duration = HOUR;
    const MAX_ATTEMPTS: u32 = MAX_ATTEMPTS;
    type Context = Services;

    fn caused_by(trigger: Trigger, settings: &SettingsMap) -> Vec<Self> {
        match trigger {
            Trigger::Calendar(now) if settings.get(&RESULTS).is_some() => {
                vec![Self(last_month(now))]
            }
            _ => Vec::new(),
        }
    }

    async fn run(self, services: &Services, attempt: &Attempt) -> Result<(), Retry> {
        let (Self(month), server) = (self, attempt.server);
        services
            .servers
            .settings_of(server)
            .get(&RESULTS)
            .ok_or(Retry::NOT_YET)?;
        let table = closed_table(services, server, month)?;
        let (top, _) = services.records.present_leaders(table).await?;
        if top.is_empty() {
            return Ok(());
        }
        let lang = results_channel::lang(services, server).await;
        let top_three = || async {
            let (top, winner) = services.records.month_leaders(table).await?;
            let players: Vec<_> = top.iter().chain(&winner).map(|line| line.player).collect();
            let names = services.records.names(server.into(), &players).await?;
            let text = views::months::top_three(lang, &names, month, &top, winner);
            Ok((!top.is_empty()).then(|| text.into()))
        };
        Ok(results_channel::post(services, &top_three, attempt).await?)
    }
}

#[derive(Serialize, Deserialize)]
pub struct MonthRole(pub Month);

impl Job for MonthRole {
    const KIND: &str = "month-role";
    const LONGEST_WAIT: Duration = HOUR;
    const MAX_ATTEMPTS: u32 = MAX_ATTEMPTS;
    type Context = Services;

    fn caused_by(trigger: Trigger, settings: &SettingsMap) -> Vec<Self> {
        match trigger {
            Trigger::Calendar(now) if settings.get(&CHAMPION).is_some() => {
                vec![Self(last_month(now))]
            }
            _ => Vec::new(),
        }
    }

    async fn run(self, services: &Services, attempt: &Attempt) -> Result<(), Retry> {
        let server = attempt.server;
        let role = services
            .servers
            .settings_of(server)
            .get(&CHAMPION)
            .ok_or(Retry::NOT_YET)?;
        let table = closed_table(services, server, self.0)?;
        if let (_, Some(winner)) = services.records.present_leaders(table).await?
            && let Err(why) = roles::give(services, server, role, &[winner.player]).await?
        {
            let cause = format!("the champion's role cannot be given: {why:?}");
            return Err(Retry {
                wait: HOUR,
                ..Retry::because(cause)
            });
        }
        Ok(())
    }
}

/// Returns the table of a month that is to be closed. Only last month can be, so under a wrong date the job waits.
fn closed_table(services: &Services, server: ServerId, month: Month) -> Result<MonthTable, Retry> {
    if month != last_month(services.time.now()) {
        return Err(Retry::NOT_YET);
    }
    Ok(MonthTable {
        server,
        month,
        variant: None,
    })
}
