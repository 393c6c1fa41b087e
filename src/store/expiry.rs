//! Erasing what is no longer needed, and what else the passing of time ends.

use super::batches::{delete, update};
use super::columns::Bigint;
use super::{Result, Store};
use crate::session::{DAY, HOUR, Moment};

impl Store {
    /// Erases the sessions that ended up to `until` and are in no one's history.
    pub async fn erase_unrecorded(&self, until: Moment) -> Result<()> {
        let old = delete("games", "recorded = 0 AND ended_at BETWEEN 1 AND $1");
        self.in_batches(&[old], || [until.sql()]).await
    }

    /// Erases the marks that have lapsed, and any that a wrong date has put in the future.
    pub async fn erase_marks(&self, now: Moment) -> Result<()> {
        let lapsed = "player = 0 AND asked_at NOT BETWEEN $1 AND $2";
        let values = || [(now - DAY).sql(), (now + HOUR).sql()];
        self.in_batches(&[delete("tictactoe_erasures", lapsed)], values)
            .await
    }

    /// Takes the rank from those whose last rated game was up to `until`.
    pub async fn unrank_idle(&self, until: Moment) -> Result<()> {
        let idle = update("ratings", "ranked = 0", "ranked = 1 AND rated_at <= $1");
        self.in_batches(&[idle], || [until.sql()]).await
    }

    /// Stops trying to show the sessions that ended up to `until`.
    pub async fn abandon_unshown(&self, until: Moment) -> Result<()> {
        let old = "stage < 2 AND ended_at BETWEEN 1 AND $1";
        self.in_batches(&[update("games", "stage = 2", old)], || [until.sql()])
            .await
    }
}
