//! Finding out who has left a server or has been timed out, which Discord does not announce.

use std::collections::HashSet;
use std::time::Duration;

use tokio::time::timeout;

use super::Records;
use crate::discord::api::{Failure, Rest, code, plain_name};
use crate::rating::MonthLine;
use crate::session::{Moment, PlayerId, ServerId};
use crate::store::{MonthTable, Result};

/// A challenge waits this long for Discord. Without an answer, it goes ahead.
const CHALLENGE_PATIENCE: Duration = Duration::from_millis(400);

#[derive(PartialEq)]
enum Found {
    Present,
    Left,
    NoAnswer,
}

pub enum Absence {
    Left,
    TimedOut,
}

fn is_no_member(failure: &Failure) -> bool {
    failure.is(code::UNKNOWN_MEMBER) || failure.is(code::UNKNOWN_USER)
}

impl Records {
    /// Asks Discord about each player who has not been looked up for a day, and says whether it asked
    /// about any.
    pub async fn look_up_members(&self, server: ServerId, players: Vec<PlayerId>) -> Result<bool> {
        let (mut has_asked, now) = (false, self.time.now());
        for player in players {
            if self
                .database
                .query(|store| store.claim_lookup(server.into(), player, now))
                .await?
            {
                has_asked = true;
                if self.look_up(&self.rest, server, player).await? == Found::NoAnswer {
                    break;
                }
            }
        }
        Ok(has_asked)
    }

    /// Returns a month's top three and its winner, of those who are still in the server. Each is
    /// looked up afresh, since another job may be in the middle of doing so.
    pub async fn present_leaders(
        &self,
        table: MonthTable,
    ) -> Result<(Vec<MonthLine>, Option<MonthLine>)> {
        let (rest, mut asked) = (self.rest.in_background(), HashSet::new());
        loop {
            let (top, winner) = self.month_leaders(table).await?;
            let mut has_any_left = false;
            for line in top.iter().take(3).chain(&winner) {
                if asked.insert(line.player) {
                    has_any_left |=
                        self.look_up(&rest, table.server, line.player).await? == Found::Left;
                }
            }
            if !has_any_left {
                return Ok((top, winner));
            }
        }
    }

    /// Says whether a player is found to have left a server.
    pub async fn has_left(&self, server: ServerId, player: PlayerId) -> bool {
        let found = self
            .look_up(&self.rest.in_background(), server, player)
            .await;
        matches!(found, Ok(Found::Left))
    }

    /// Returns why someone cannot be challenged, if Discord says so in time. A rematch names its guest
    /// without Discord, and serenity does not keep the time-out of one whom a command names.
    pub async fn absence(&self, server: ServerId, player: PlayerId) -> Option<Absence> {
        let rest = self.rest.in_background();
        match timeout(CHALLENGE_PATIENCE, rest.member(server, player))
            .await
            .ok()?
        {
            Ok(member) => {
                let until = member.communication_disabled_until.map(Moment::from);
                (until > Some(self.time.now())).then_some(Absence::TimedOut)
            }
            Err(failure) => is_no_member(&failure).then_some(Absence::Left),
        }
    }

    /// Asks Discord about one player, and stores their name or that they have left.
    async fn look_up(&self, rest: &Rest, server: ServerId, player: PlayerId) -> Result<Found> {
        let (database, scope) = (&self.database, server.into());
        Ok(match rest.member(server, player).await {
            Ok(member) => {
                let name = member.nick.or(member.user.global_name);
                let name = plain_name(name.as_deref(), &member.user.username);
                database
                    .query(|store| store.rename(scope, player, &name))
                    .await?;
                Found::Present
            }
            Err(failure) if is_no_member(&failure) => {
                database
                    .query(|store| store.note_departure(scope, player))
                    .await?;
                Found::Left
            }
            Err(failure) => {
                tracing::warn!(%failure, "could not look up a member");
                Found::NoAnswer
            }
        })
    }
}
