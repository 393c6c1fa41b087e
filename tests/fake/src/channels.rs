//! The routes under `/channels`, which need the bot to be there and to have permission.

use std::time::{Duration, Instant};

use std::collections::HashSet;

use serde_json::Value;

use super::error::Error;
use super::permission::*;
use super::posting::Draft;
use super::rest::Answer;
use super::user::Person;
use super::world::{World, id_in};
use super::{Channel, Message, payloads};

const REACTIONS_MAX_EMOJI: usize = 20;

/// Discord remembers a nonce for "a few minutes", which this reads as harshly as it can.
const NONCE_LIFE: Duration = Duration::from_mins(2);

impl super::Discord {
    /// Lets every nonce lapse, as if those minutes had passed.
    pub fn forget_nonces(&self) {
        self.world().nonces.clear();
    }
}

impl World {
    /// Serves `/channels/{channel}/messages/{rest…}`.
    pub fn channel_route(
        &mut self,
        method: &str,
        channel: &str,
        rest: &[&str],
        draft: Draft,
    ) -> Answer {
        let channel = self.visible_channel(channel)?;
        match (method, rest) {
            ("POST", []) => self
                .send_message(channel, draft)
                .map(|message| Some(payloads::message(&message))),
            ("PATCH", [id]) => {
                let id = self.public_message(channel, id)?.id;
                self.require(channel, needed_for(draft))?;
                self.edit(id, draft)
                    .map(|message| Some(payloads::message(&message)))
            }
            ("DELETE", [id]) => self
                .delete(self.public_message(channel, id)?.id)
                .map(|()| None),
            ("PUT", [id, "reactions", emoji, "@me"]) => {
                self.add_reaction(channel, id, emoji).map(|()| None)
            }
            _ => Err(Error::UNKNOWN_ROUTE.blame()),
        }
    }

    pub fn visible_channel(&self, id: &str) -> Result<Channel, Error> {
        let place = id.parse().ok().and_then(|id| self.places.get(&id));
        let channel = place
            .filter(|place| !place.deleted)
            .ok_or(Error::UNKNOWN_CHANNEL)?
            .channel;
        if !self.has_bot(channel) || self.bot_permissions(channel) & VIEW_CHANNEL == 0 {
            return Err(Error::MISSING_ACCESS);
        }
        Ok(channel)
    }

    fn send_message(&mut self, channel: Channel, draft: Draft) -> Result<Message, Error> {
        self.require(
            channel,
            self.places[&channel.id].permission_to_post() | needed_for(draft),
        )?;
        self.check_reference(channel, &draft.body["message_reference"])?;
        let nonce = draft
            .body
            .get("nonce")
            .filter(|nonce| !nonce.is_null())
            .map(ToString::to_string);
        if draft.body["enforce_nonce"] == true
            && let Some((earlier, posted)) = nonce.as_ref().and_then(|it| self.nonces.get(it))
            && posted.elapsed() < NONCE_LIFE
            && let Some(earlier) = self.messages.get(earlier)
        {
            return Ok(earlier.clone());
        }
        let message = self.post(channel, draft, None)?;
        let made = (message.id, Instant::now());
        self.nonces.extend(nonce.map(|nonce| (nonce, made)));
        if draft.alerts_a_crowd(true) {
            self.violations.push(format!(
                "a message alerts a role or everyone: {}",
                message.content
            ));
        }
        Ok(message)
    }

    fn check_reference(&self, channel: Channel, reference: &Value) -> Result<(), Error> {
        let Some(id) = id_in(&reference["message_id"]) else {
            return Ok(());
        };
        self.require(channel, READ_MESSAGE_HISTORY)
            .map_err(|_| Error::REPLY_NEEDS_HISTORY)?;
        if reference["fail_if_not_exists"] != false && !self.messages.contains_key(&id) {
            return Err(Error::invalid_body("message_reference: Unknown message").blame_if(false));
        }
        Ok(())
    }

    fn add_reaction(&mut self, channel: Channel, id: &str, emoji: &str) -> Result<(), Error> {
        let message = self.public_message(channel, id)?;
        let is_custom = emoji.contains(':');
        let emoji = if is_custom {
            format!("<:{emoji}>")
        } else {
            emoji.into()
        };
        if !self.knows_emoji(&emoji) {
            return Err(Error::UNKNOWN_EMOJI.blame_if(!is_custom));
        }
        self.require(channel, READ_MESSAGE_HISTORY)?;
        let there: HashSet<_> = message
            .reactions
            .iter()
            .map(|reaction| &reaction.emoji)
            .collect();
        if !there.contains(&emoji) {
            self.require(channel, ADD_REACTIONS)?;
            if there.len() >= REACTIONS_MAX_EMOJI {
                return Err(Error::TOO_MANY_REACTIONS);
            }
        }
        self.react(message.id, &Person::bot(), &emoji, true)
    }

    /// Ephemeral messages cannot be reached by these routes.
    fn public_message(&self, channel: Channel, id: &str) -> Result<&Message, Error> {
        let message = id.parse().ok().and_then(|id| self.messages.get(&id));
        message
            .filter(|it| it.channel == channel && it.private_to.is_none())
            .ok_or(Error::UNKNOWN_MESSAGE)
    }

    pub fn require(&self, channel: Channel, needed: u64) -> Result<(), Error> {
        if self.bot_permissions(channel) & needed == needed {
            Ok(())
        } else {
            Err(Error::MISSING_PERMISSIONS)
        }
    }
}

fn needed_for(draft: Draft) -> u64 {
    let for_embeds = if draft.body["embeds"][0].is_null() {
        0
    } else {
        EMBED_LINKS
    };
    let for_files = if draft.uploads.is_empty() {
        0
    } else {
        ATTACH_FILES
    };
    for_embeds | for_files
}
