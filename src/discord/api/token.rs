//! An interaction's token.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use serenity::all::ApplicationId;

use crate::session::MessageId;

/// A token is used for a minute less than the fifteen that Discord allows.
const LIFE: Duration = Duration::from_mins(14);

/// An interaction's token. It is a secret, and so has no `Debug`.
#[derive(Clone)]
pub struct Token {
    pub application_id: ApplicationId,
    /// This is false where Discord makes whatever the token posts private.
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

/// A token that is used until it expires or is found to be spent. Its copies share that finding.
#[derive(Clone)]
pub struct SharedToken {
    token: Token,
    is_spent: Arc<AtomicBool>,
}

impl SharedToken {
    pub fn new(token: &Token) -> Self {
        Self {
            token: token.clone(),
            is_spent: Arc::default(),
        }
    }

    pub fn token(&self) -> Option<&Token> {
        let is_usable = self.token.is_live() && !self.is_spent.load(Ordering::Relaxed);
        is_usable.then_some(&self.token)
    }

    pub fn spend(&self) {
        self.is_spent.store(true, Ordering::Relaxed);
    }
}

/// A token that can edit or delete one message.
#[derive(Clone)]
pub struct EditToken {
    pub message: MessageId,
    pub shared: SharedToken,
    pub is_follow_up: bool,
}

impl EditToken {
    /// The token is for the message that its interaction answered with, or updated.
    pub fn of_answer(token: &Token, message: MessageId) -> Self {
        Self {
            message,
            shared: SharedToken::new(token),
            is_follow_up: false,
        }
    }

    pub fn of_follow_up(token: &Token, message: MessageId) -> Self {
        Self {
            is_follow_up: true,
            ..Self::of_answer(token, message)
        }
    }

    pub fn token(&self) -> &Token {
        &self.shared.token
    }
}
