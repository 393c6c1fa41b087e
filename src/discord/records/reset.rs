//! The job that clears a server's records, which in a large server takes many writes.

use serde::{Deserialize, Serialize};

use super::Records;
use crate::jobs::{Attempt, Job, Retry};
use crate::session::Moment;

/// Clears the records up to the moment at which the reset was asked for.
#[derive(Serialize, Deserialize)]
pub struct Reset(pub Moment);

impl Job for Reset {
    const KIND: &str = "reset";
    const IN_ORDER: bool = true;
    const MAX_ATTEMPTS: u32 = u32::MAX;
    type Context = Records;

    async fn run(self, records: &Records, attempt: &Attempt) -> Result<(), Retry> {
        Ok(records
            .database
            .unlimited()
            .reset(attempt.server, self.0)
            .await?)
    }
}
