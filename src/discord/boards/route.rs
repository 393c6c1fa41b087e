//! The ways to a message and its channel: an interaction's token while that lasts, and the bot's own.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::discord::api::{
    Address, Audience, Compose, EditToken, Failure, Message, Rest, SharedToken, code,
};
use crate::session::{MessageId, Place};

/// The tokens that have sent a message's notices, and so can delete them.
pub type NoticeTokens = Arc<Mutex<Vec<EditToken>>>;

/// What a post is for. Discord takes it once for each purpose and each message that it follows.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// The board itself is posted. Its nonce has no revision, so that a change between two tries cannot make two.
    Board,
    /// A notice is posted, of the kind that has this letter and about this revision.
    Notice(char, u32),
}

#[derive(Clone)]
pub struct Route {
    pub place: Place,
    pub audience: Audience,
    pub message: Option<MessageId>,
    /// The session's id stands for the message in a nonce, until there is a message.
    pub id: u64,
    pub edit_token: Option<EditToken>,
    pub follow_up_token: Option<SharedToken>,
    pub notice_tokens: NoticeTokens,
}

impl Route {
    pub async fn edit(
        &self,
        rest: &Rest,
        view: &Message,
        withdrawn: Option<&CancellationToken>,
    ) -> Result<MessageId, Failure> {
        let message = self.message.ok_or(Failure::NoRoute)?;
        if let Some(token) = self.token_for(message)
            && let Some(address) = Address::of(&token)
        {
            match rest.edit(address, view, withdrawn).await {
                // Discord punishes a bot that goes on using a dead token.
                Err(failure) if failure.blames_route() && !failure.is(code::UNKNOWN_MESSAGE) => {
                    token.shared.spend()
                }
                edited => return edited.map(|()| message),
            }
        }
        let address = Address::Channel(self.channel()?, message);
        rest.edit(address, view, withdrawn).await?;
        Ok(message)
    }

    /// Deletes the board, or one of its notices.
    pub async fn delete(&self, rest: &Rest, message: MessageId) -> Result<(), Failure> {
        if let Some(token) = self.token_for(message)
            && let Some(address) = Address::of(&token)
            && rest.delete(address).await.is_ok()
        {
            return Ok(());
        }
        rest.delete(Address::Channel(self.channel()?, message))
            .await
    }

    /// Finds a token for a message. A token is tried before the channel, since it needs no permission
    /// and is outside the global limit.
    fn token_for(&self, message: MessageId) -> Option<EditToken> {
        let of_notices = self.notice_tokens.lock();
        let mut tokens = self.edit_token.iter().chain(&*of_notices);
        tokens.find(|token| token.message == message).cloned()
    }

    /// Returns the place, if the bot's own routes reach it. They reach neither a private message nor a
    /// place that the bot has not joined.
    fn channel(&self) -> Result<Place, Failure> {
        if self.place.joined && self.audience == Audience::Everyone {
            Ok(self.place)
        } else {
            Err(Failure::NoRoute)
        }
    }

    /// Posts the board in the channel, which is safe to try again, or else as a follow-up.
    pub async fn post(
        &self,
        rest: &Rest,
        view: &impl Compose,
    ) -> Result<(MessageId, Option<EditToken>), Failure> {
        let failure = match self.post_in_channel(rest, view, Purpose::Board).await {
            Ok(message) => return Ok((message, None)),
            Err(failure) => failure,
        };
        let can_follow_up = failure.blames_route() && !failure.ends_play();
        let shared = self.follow_up_token.as_ref().filter(|_| can_follow_up);
        let Some((shared, token)) = shared.and_then(|shared| Some((shared, shared.token()?)))
        else {
            return Err(failure);
        };
        // Whatever comes of it, this token must not post the same message again.
        shared.spend();
        let message = rest.follow_up(token, view, self.audience).await?;
        Ok((message, Some(EditToken::of_follow_up(token, message))))
    }

    /// Sends a notice as a follow-up, which needs no permission and is outside the global limit, or
    /// else in the channel.
    pub async fn notify(
        &self,
        rest: &Rest,
        notice: &impl Compose,
        purpose: Purpose,
    ) -> Result<MessageId, Failure> {
        if let Some(token) = self.follow_up_token.as_ref().and_then(SharedToken::token) {
            match rest.follow_up(token, notice, self.audience).await {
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
        self.post_in_channel(rest, notice, purpose).await
    }

    async fn post_in_channel(
        &self,
        rest: &Rest,
        view: &impl Compose,
        purpose: Purpose,
    ) -> Result<MessageId, Failure> {
        let follows = self.message.map_or(self.id, |message| message.0);
        let nonce = match purpose {
            Purpose::Board => format!("b{follows:x}-0"),
            Purpose::Notice(letter, revision) => {
                format!("{letter}{follows:x}-{:x}", revision as u16)
            }
        };
        rest.post(self.channel()?, view, &nonce).await
    }
}
