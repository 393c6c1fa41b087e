//! The ways to a message and its channel: an interaction's token while that lasts, and the bot's own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::discord::message::{Audience, Message};
use crate::discord::rest::{Address, Failure, Rest, Token, code};
use crate::session::{MessageId, Place};

/// A token, until it expires or is found to be of no more use. Its copies share that finding.
#[derive(Clone)]
pub struct Lease {
    token: Token,
    is_spent: Arc<AtomicBool>,
}

impl Lease {
    pub fn new(token: &Token) -> Self {
        Self {
            token: token.clone(),
            is_spent: Arc::default(),
        }
    }

    fn token(&self) -> Option<&Token> {
        let is_usable = self.token.is_live() && !self.is_spent.load(Ordering::Relaxed);
        is_usable.then_some(&self.token)
    }

    fn spend(&self) {
        self.is_spent.store(true, Ordering::Relaxed);
    }
}

/// The tokens that have sent a message's notices, and so can delete them.
pub type NoticeTokens = Arc<Mutex<Vec<EditToken>>>;

/// A token that can edit or delete one message.
#[derive(Clone)]
pub struct EditToken {
    pub message: MessageId,
    lease: Lease,
    is_follow_up: bool,
}

impl EditToken {
    /// For the message that an interaction answered with, or updated.
    pub fn of_answer(token: &Token, message: MessageId) -> Self {
        Self {
            message,
            lease: Lease::new(token),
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
        &self.lease.token
    }

    fn address(&self) -> Option<Address<'_>> {
        let token = self.lease.token()?;
        Some(if self.is_follow_up {
            Address::FollowUp(token, self.message)
        } else {
            Address::Answer(token)
        })
    }
}

/// What a post is for. Discord takes it once for each purpose and each message that it follows.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// The message itself. It has no revision, so that a change between two tries cannot make two.
    Main,
    /// A notice of the kind with this letter, about this revision.
    Notice(char, u32),
}

#[derive(Clone)]
pub struct Route {
    pub rest: Arc<Rest>,
    pub place: Place,
    pub(super) audience: Audience,
    pub message: Option<MessageId>,
    /// Stands for the message in a nonce, until there is one.
    pub(super) id: u64,
    pub(super) edit_token: Option<EditToken>,
    pub(super) follow_up_token: Option<Lease>,
    pub(super) notice_tokens: NoticeTokens,
}

impl Route {
    pub(super) async fn edit(
        &self,
        view: &Message,
        withdrawn: Option<&CancellationToken>,
    ) -> Result<MessageId, Failure> {
        let message = self.message.ok_or(Failure::NoRoute)?;
        if let Some(token) = self.token_for(message)
            && let Some(address) = token.address()
        {
            match self.rest.edit(address, view, withdrawn).await {
                // Discord punishes a bot that goes on using a dead token.
                Err(failure) if failure.blames_route() && !failure.is(code::UNKNOWN_MESSAGE) => {
                    token.lease.spend()
                }
                edited => return edited.map(|()| message),
            }
        }
        let address = Address::Channel(self.channel()?, message);
        self.rest.edit(address, view, withdrawn).await?;
        Ok(message)
    }

    /// Deletes the main message, or one of its notices.
    pub async fn delete(&self, message: MessageId) -> Result<(), Failure> {
        if let Some(token) = self.token_for(message)
            && let Some(address) = token.address()
            && self.rest.delete(address).await.is_ok()
        {
            return Ok(());
        }
        self.rest
            .delete(Address::Channel(self.channel()?, message))
            .await
    }

    /// A token comes before the channel, since it needs no permission and is outside the global limit.
    fn token_for(&self, message: MessageId) -> Option<EditToken> {
        let of_notices = self.notice_tokens.lock();
        let mut tokens = self.edit_token.iter().chain(&*of_notices);
        tokens.find(|token| token.message == message).cloned()
    }

    /// The bot's own routes do not reach a private message, nor a place that it has not joined.
    fn channel(&self) -> Result<Place, Failure> {
        if self.place.joined && self.audience == Audience::Everyone {
            Ok(self.place)
        } else {
            Err(Failure::NoRoute)
        }
    }

    /// Posts the main message in the channel, which is safe to try again, or else as a follow-up.
    pub(super) async fn post(
        &self,
        view: &Message,
    ) -> Result<(MessageId, Option<EditToken>), Failure> {
        let failure = match self.post_in_channel(view, Purpose::Main).await {
            Ok(message) => return Ok((message, None)),
            Err(failure) => failure,
        };
        let can_follow_up = failure.blames_route() && !failure.ends_play();
        let lease = self.follow_up_token.as_ref().filter(|_| can_follow_up);
        let Some((lease, token)) = lease.and_then(|lease| Some((lease, lease.token()?))) else {
            return Err(failure);
        };
        // Whatever comes of it, this token must not post the same message again.
        lease.spend();
        let message = self.rest.follow_up(token, view, self.audience).await?;
        Ok((message, Some(EditToken::of_follow_up(token, message))))
    }

    /// Sends a notice as a follow-up, which needs no permission and is outside the global limit, or
    /// else in the channel.
    pub async fn notify(&self, notice: &Message, purpose: Purpose) -> Result<MessageId, Failure> {
        if let Some(token) = self.follow_up_token.as_ref().and_then(Lease::token) {
            match self.rest.follow_up(token, notice, self.audience).await {
                Ok(message) => {
                    let mut kept = self.notice_tokens.lock();
                    kept.retain(|kept| kept.token().is_live());
                    kept.reserve_exact(1);
                    kept.push(EditToken::of_follow_up(token, message));
                    return Ok(message);
                }
                Err(Failure::Refused { .. }) => {}
                Err(failure) => return Err(failure),
            }
        }
        self.post_in_channel(notice, purpose).await
    }

    async fn post_in_channel(
        &self,
        view: &Message,
        purpose: Purpose,
    ) -> Result<MessageId, Failure> {
        let follows = self.message.map_or(self.id, |message| message.0);
        let nonce = match purpose {
            Purpose::Main => format!("b{follows:x}-0"),
            Purpose::Notice(letter, revision) => {
                format!("{letter}{follows:x}-{:x}", revision as u16)
            }
        };
        self.rest.post(self.channel()?, view, &nonce).await
    }
}
