//! The job that calls people to a tournament.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{results_channel, standings};
use crate::contest::{Dropped, Stage};
use crate::discord::services::Services;
use crate::jobs::{Attempt, Job, Retry, Trigger};
use crate::session::{Moment, TournamentId};
use crate::store::SettingsMap;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Call {
    /// At this moment, those who have joined and the `notify` role are told that it starts soon.
    Soon(TournamentId, Moment),
    /// Those who were busy in another tournament, and so get no board, are told that it has started.
    Busy(TournamentId),
}

impl Job for Call {
    const KIND: &str = "call";
    const LONGEST_WAIT: Duration = Duration::from_secs(15);
    type Context = Services;

    fn caused_by(trigger: Trigger, _: &SettingsMap) -> Vec<Self> {
        Vec::from_iter(match trigger {
            Trigger::TournamentPlanned(it) => it.call_time().map(|due| Self::Soon(it.id, due)),
            Trigger::TournamentStarted(it) => {
                let mut busy = it.dropped(Dropped::Busy);
                busy.next().map(|_| Self::Busy(it.id))
            }
            _ => None,
        })
    }

    fn due(&self) -> Moment {
        match *self {
            Self::Soon(_, due) => due,
            Self::Busy(_) => Moment::LONG_AGO,
        }
    }

    async fn run(self, services: &Services, attempt: &Attempt) -> Result<(), Retry> {
        let (Self::Soon(id, _) | Self::Busy(id)) = self;
        let Some(live) = services.tournaments.get(attempt.server, id) else {
            return Ok(());
        };
        // A start that an outage has held up may yet be put off, to let people join.
        if live.stored().tournament.is_due(services.time.now()) {
            return Err(Retry::NOT_YET);
        }
        let call = || async {
            let stored = live.stored();
            let (tournament, now) = (&stored.tournament, services.time.now());
            let view = standings::view(services, tournament).await;
            Ok(match (self, tournament.stage) {
                (Self::Soon(..), Stage::Open) if now < tournament.starts => {
                    Some(view.call(stored.message))
                }
                (Self::Busy(_), Stage::Running { .. }) => view.left_out(stored.message),
                _ => None,
            })
        };
        let channel = live.stored().tournament.plan.channel;
        let posted = results_channel::post_in(services, channel, &call, attempt).await;
        posted.or_else(|failure| failure.retry_unless_refused("call people to a tournament"))
    }
}
