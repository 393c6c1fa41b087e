//! `/ttt-admin reset`, and the job that clears a server's records, which in a large server takes many writes.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::answer::{Answer, Handled};
use super::context::Context;
use crate::contest::Finish;
use crate::discord::services::Services;
use crate::discord::views::buttons::{Admin, Button};
use crate::discord::views::notices;
use crate::jobs::{Attempt, Job, Retry};
use crate::session::Moment;
use crate::support::text::{key, say};
use crate::support::time::until;

/// After this long, the admin is told that the reset is still under way.
const RESET_PATIENCE: Duration = Duration::from_secs(10);

/// A tournament that has just ended gets this long to show that, before its row is erased.
const TOURNAMENT_PATIENCE: Duration = Duration::from_secs(6);

pub async fn ask(cx: &Context) -> Handled {
    let (question, label) = (key!("confirm-reset"), key!("button-reset"));
    let yes = Button::Admin(Admin::Reset);
    Ok(Answer::private(notices::confirm(
        cx.lang(),
        question,
        label,
        yes,
    )))
}

/// Cancels the server's tournaments, and has its records cleared.
pub async fn confirmed(cx: &Context) -> Handled {
    let server = cx.managed_server()?;
    for live in cx.tournaments.in_server(server) {
        cx.tournaments.stop(&live, Finish::Cancelled).await?;
    }
    let reset = Reset(cx.time.now());
    cx.jobs.add(server, &reset).await?;
    Ok(
        cx.page(if cx.jobs.until_done(server, reset, RESET_PATIENCE).await {
            say!(cx.lang(), "admin-reset-done")
        } else {
            say!(cx.lang(), "admin-reset-under-way")
        }),
    )
}

/// The job names the moment at which the reset was asked for. The games that ended later are kept.
#[derive(Serialize, Deserialize)]
pub struct Reset(Moment);

impl Job for Reset {
    const KIND: &str = "reset";
    const IN_ORDER: bool = true;
    const MAX_ATTEMPTS: u32 = u32::MAX;
    type Context = Services;

    async fn run(self, services: &Services, attempt: &Attempt) -> Result<(), Retry> {
        let none_is_ending = || {
            let tournaments = services.tournaments.in_server(attempt.server);
            !tournaments
                .iter()
                .any(|live| live.stored().tournament.is_over())
        };
        until(TOURNAMENT_PATIENCE, none_is_ending).await;
        Ok(services.records.reset(attempt.server, self.0).await?)
    }
}
