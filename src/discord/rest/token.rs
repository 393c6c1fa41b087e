//! An interaction's token.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::all::ApplicationId;

/// A minute short of Discord's fifteen.
const LIFE: Duration = Duration::from_mins(14);

/// It is a secret, and so has no `Debug`.
#[derive(Clone)]
pub struct Token {
    pub application_id: ApplicationId,
    /// False where Discord makes whatever it posts private.
    pub speaks_publicly: bool,
    pub(super) secret: Arc<str>,
    issued: Instant,
}

impl Token {
    pub fn new(application_id: ApplicationId, secret: &str) -> Self {
        Self {
            application_id,
            speaks_publicly: true,
            secret: secret.into(),
            issued: Instant::now(),
        }
    }

    pub fn age(&self) -> Duration {
        self.issued.elapsed()
    }

    pub fn is_live(&self) -> bool {
        self.age() < LIFE
    }
}
