//! What happens to a message, whichever route it comes by: posting, editing, deleting and reacting.

use serde_json::Value;

use super::error::Error;
use super::gateway::{DIRECT_MESSAGE_REACTIONS, GUILD_MESSAGE_REACTIONS};
use super::limits::{COMPONENTS_V2, TEXT_DISPLAY, check_message, items};
use super::message::{custom_emoji, string};
use super::permission::{MENTION_EVERYONE, SEND_VOICE_MESSAGES, USE_EXTERNAL_EMOJIS, VIEW_CHANNEL};
use super::places::Kind;
use super::user::Person;
use super::world::{World, id_in};
use super::{BOT_ID, Channel, Discord, File, Message, Reaction, Row, payloads};

pub const EPHEMERAL: u64 = 1 << 6;
pub const LOADING: u64 = 1 << 7;
const SUPPRESS_NOTIFICATIONS: u64 = 1 << 12;
pub const FILE_MAX_BYTES: usize = 10 << 20;

const VOICE: u64 = 1 << 13;

/// A message or an edit, as the bot sent it.
#[derive(Clone, Copy)]
pub struct Draft<'a> {
    pub body: &'a Value,
    /// Each has the `n` of its `files[n]` for an id.
    pub uploads: &'a [File],
}

impl Draft<'_> {
    pub fn has_flag(self, flag: u64) -> bool {
        self.body["flags"].as_u64().unwrap_or(0) & flag != 0
    }

    /// The content or the V2 texts, if it says anything of them.
    fn text(self) -> Option<String> {
        if !self.has_flag(COMPONENTS_V2) {
            return self.body.get("content").map(string);
        }
        let texts = items(&self.body["components"])
            .iter()
            .filter(|one| one["type"] == TEXT_DISPLAY);
        Some(Vec::from_iter(texts.map(|text| string(&text["content"]))).join("\n"))
    }

    /// Says whether `allowed_mentions` lets through every mention of a kind, if it is given at all.
    fn parses(self, kind: &str) -> Option<bool> {
        let allowed = self
            .body
            .get("allowed_mentions")
            .filter(|allowed| !allowed.is_null())?;
        Some(items(&allowed["parse"]).iter().any(|parsed| parsed == kind))
    }

    /// The users whose mentions are let through, or else those whose mentions are silenced.
    fn users(self, are_allowed: bool) -> Vec<u64> {
        let listed = |id| {
            items(&self.body["allowed_mentions"]["users"])
                .iter()
                .any(|user| id_in(user) == Some(id))
        };
        let mut users = Vec::new();
        for after in self.text().unwrap_or_default().split("<@").skip(1) {
            let mentioned = after
                .split_once('>')
                .and_then(|(id, _)| id.trim_start_matches('!').parse().ok());
            if let Some(id) = mentioned.filter(|id| !users.contains(id))
                && (self.parses("users").unwrap_or(true) || listed(id)) == are_allowed
            {
                users.push(id);
            }
        }
        users
    }

    /// Says whether it would alert a role or a whole channel. Only channel messages do so unless told
    /// not to.
    pub fn alerts_a_crowd(self, by_default: bool) -> bool {
        let content = self.text().unwrap_or_default();
        [
            ("everyone", "@everyone"),
            ("everyone", "@here"),
            ("roles", "<@&"),
        ]
        .into_iter()
        .any(|(kind, mention)| content.contains(mention) && self.parses(kind).unwrap_or(by_default))
    }
}

impl Discord {
    /// Deletes a message as a moderator would. A bot without the message intents is not told.
    pub fn delete_message(&self, id: u64) {
        assert!(
            self.world().delete(id).is_ok(),
            "there is no message {id} to delete"
        );
    }
}

impl World {
    pub fn post(
        &mut self,
        channel: Channel,
        draft: Draft,
        private_to: Option<u64>,
    ) -> Result<Message, Error> {
        let mut message = Message {
            channel,
            private_to,
            ..Message::default()
        };
        self.write(&mut message, draft)?;
        message.is_voice = draft.has_flag(VOICE);
        if message.is_voice {
            self.check_voice(&message, &draft.body["attachments"][0])?;
        }
        if !draft.has_flag(SUPPRESS_NOTIFICATIONS) {
            message.notified = draft.users(true);
            message
                .notified
                .retain(|&user| private_to.is_none_or(|viewer| viewer == user));
            message.notified_roles = self.alerted_roles(&message, draft);
        }
        self.publish(message)
    }

    /// A role must be in the text, be allowed by its id, and be one that the bot can mention.
    fn alerted_roles(&self, message: &Message, draft: Draft) -> Vec<u64> {
        let (channel, allowed) = (message.channel, &draft.body["allowed_mentions"]["roles"]);
        let may_mention_any = self.bot_permissions(channel) & MENTION_EVERYONE != 0;
        let roles = channel.server.iter().flat_map(|id| &self.servers[id].roles);
        let roles = roles.filter(|role| role.mentionable || may_mention_any);
        roles
            .map(|role| role.id)
            .filter(|&id| items(allowed).iter().any(|it| id_in(it) == Some(id)))
            .filter(|id| message.content.contains(&format!("<@&{id}>")))
            .collect()
    }

    fn check_voice(&self, message: &Message, attachment: &Value) -> Result<(), Error> {
        let is_described = attachment["duration_secs"].is_number()
            && attachment["waveform"]
                .as_str()
                .is_some_and(|waveform| waveform.len() <= 344);
        let is_ogg = matches!(&message.files[..], [file] if file.bytes.starts_with(b"OggS"));
        if !is_described || !is_ogg || !message.content.is_empty() {
            return Err(Error::invalid_body(
                "a voice message is one described Ogg file, with no text",
            ));
        }
        if self.bot_permissions(message.channel) & SEND_VOICE_MESSAGES == 0 {
            return Err(Error::NO_VOICE_MESSAGES);
        }
        Ok(())
    }

    /// Gives a message its id and puts it at the foot of its channel.
    pub fn publish(&mut self, mut message: Message) -> Result<Message, Error> {
        if self.places[&message.channel.id].deleted {
            return Err(Error::UNKNOWN_CHANNEL);
        }
        if message.private_to.is_none() && !self.reopen(message.channel) {
            return Err(Error::THREAD_LOCKED);
        }
        message.id = self.next_id();
        self.place_mut(message.channel).messages.push(message.id);
        self.keep(message.clone());
        Ok(message)
    }

    pub fn edit(&mut self, id: u64, draft: Draft) -> Result<Message, Error> {
        let mut message = self
            .messages
            .get(&id)
            .ok_or(Error::UNKNOWN_MESSAGE)?
            .clone();
        if message.private_to.is_none() {
            self.require_unarchived(message.channel)?;
        }
        self.write(&mut message, draft)?;
        message.edits += 1;
        message.thinking = false;
        self.keep(message.clone());
        for click in self.deferred_clicks.remove(&id).unwrap_or_default() {
            self.complete(click, Some(&message), Vec::new());
        }
        Ok(message)
    }

    pub fn delete(&mut self, id: u64) -> Result<(), Error> {
        let message = self
            .messages
            .get(&id)
            .ok_or(Error::UNKNOWN_MESSAGE)?
            .clone();
        if message.private_to.is_none() {
            self.require_unarchived(message.channel)?;
        }
        self.messages.remove(&id);
        self.places[&message.channel.id].changed.send_replace(());
        Ok(())
    }

    /// Adds or removes a reaction, and tells the bot if that changed anything.
    pub fn react(
        &mut self,
        id: u64,
        person: &Person,
        emoji: &str,
        adds: bool,
    ) -> Result<(), Error> {
        let public = self
            .messages
            .get(&id)
            .filter(|message| message.private_to.is_none());
        let mut message = public.ok_or(Error::UNKNOWN_MESSAGE)?.clone();
        let channel = message.channel;
        self.require_unarchived(channel)?;
        let reaction = Reaction {
            emoji: emoji.into(),
            user: person.id,
        };
        match (
            adds,
            message
                .reactions
                .iter()
                .position(|there| *there == reaction),
        ) {
            (true, None) => message.reactions.push(reaction),
            (false, Some(index)) => _ = message.reactions.remove(index),
            _ => return Ok(()),
        }
        self.keep(message);
        if self.bot_permissions(channel) & VIEW_CHANNEL != 0 {
            let intent = if channel.server.is_some() {
                GUILD_MESSAGE_REACTIONS
            } else {
                DIRECT_MESSAGE_REACTIONS
            };
            let event = if adds {
                "MESSAGE_REACTION_ADD"
            } else {
                "MESSAGE_REACTION_REMOVE"
            };
            self.tell_bot(
                channel,
                intent,
                event,
                payloads::reaction(id, channel, person, emoji, adds),
            );
        }
        Ok(())
    }

    fn keep(&mut self, message: Message) {
        self.places[&message.channel.id].changed.send_replace(());
        self.messages.insert(message.id, message);
    }

    fn require_unarchived(&self, channel: Channel) -> Result<(), Error> {
        match self.places[&channel.id].kind {
            Kind::Thread { archived: true, .. } => Err(Error::THREAD_ARCHIVED),
            _ => Ok(()),
        }
    }

    /// Replaces the parts of a message that the draft names.
    fn write(&mut self, message: &mut Message, draft: Draft) -> Result<(), Error> {
        let Draft { body, uploads } = draft;
        check_message(body).map_err(Error::invalid_body)?;
        let is_v2 = draft.has_flag(COMPONENTS_V2);
        if message.is_v2 && !is_v2 {
            return Err(Error::invalid_body(
                "flags: a V2 message cannot be turned back",
            ));
        }
        if is_v2 && !message.is_v2 && !message.content.is_empty() && body.get("content").is_none() {
            return Err(Error::invalid_body(
                "content: it must be emptied to turn to V2",
            ));
        }
        message.is_v2 = is_v2;
        if let Some(content) = draft.text() {
            if !self.is_installed(message.channel)
                && self
                    .blocked_word
                    .as_ref()
                    .is_some_and(|word| content.contains(word))
            {
                return Err(Error::BLOCKED);
            }
            message.unnamed = draft.users(false);
            message.content = self.without_unusable_emoji(content.trim(), message.channel);
        }
        if let Some(embeds) = body.get("embeds") {
            message.embeds = items(embeds).to_vec();
        }
        if let Some(rows) = body.get("components") {
            message.rows = items(rows)
                .iter()
                .filter(|row| row["type"] == 1)
                .map(Row::read)
                .collect();
            message
                .rows
                .iter()
                .try_for_each(|row| self.check_emoji(row))?;
        }

        let listed = body["attachments"].as_array();
        let stays = |file: &File| {
            listed.is_none_or(|list| list.iter().any(|it| id_in(&it["id"]) == Some(file.id)))
        };
        message.files.retain(stays);
        for upload in uploads.iter().filter(|upload| stays(upload)) {
            if upload.bytes.len() > FILE_MAX_BYTES {
                return Err(Error::TOO_LARGE.blame());
            }
            let described = items(&body["attachments"])
                .iter()
                .find(|it| id_in(&it["id"]) == Some(upload.id));
            message.files.push(File {
                alt_text: described
                    .map(|it| string(&it["description"]))
                    .unwrap_or_default(),
                id: self.next_id(),
                ..upload.clone()
            });
        }

        let Message {
            content,
            embeds,
            rows,
            files,
            ..
        } = message;
        if content.is_empty() && embeds.is_empty() && rows.is_empty() && files.is_empty() {
            return Err(Error::EMPTY_MESSAGE.blame());
        }
        Ok(())
    }

    fn check_emoji(&self, row: &Row) -> Result<(), Error> {
        let used: Vec<_> = match row {
            Row::Buttons(buttons) => buttons.iter().map(|button| &button.emoji).collect(),
            Row::Select(select) => select.options.iter().map(|option| &option.emoji).collect(),
        };
        match used
            .into_iter()
            .find(|emoji| !emoji.is_empty() && !self.knows_emoji(emoji))
        {
            // The bot cannot know that an emoji was deleted, or is newer than Discord's list.
            Some(emoji) => Err(Error::invalid_body(format!("Invalid emoji {emoji}"))
                .blame_if(!emoji.starts_with('<') && emojis::get(emoji).is_none())),
            None => Ok(()),
        }
    }

    pub fn knows_emoji(&self, emoji: &str) -> bool {
        custom_emoji(emoji).map_or_else(
            || emojis::get(emoji).is_some_and(|known| known.unicode_version().major() < 17),
            |(_, id)| self.emojis.contains_key(&id),
        )
    }

    /// A custom emoji that is gone, or is another server's and not permitted, shows as its bare `:name:`.
    fn without_unusable_emoji(&self, content: &str, channel: Channel) -> String {
        let any_server = self.bot_permissions(channel) & USE_EXTERNAL_EMOJIS != 0;
        let usable = |id| {
            self.emojis.get(&id).is_some_and(|emoji| {
                any_server || emoji.server == BOT_ID || Some(emoji.server) == channel.server
            })
        };
        let shown = content.split_inclusive('>').map(|piece| {
            let (text, tag) = piece.split_at(piece.rfind('<').unwrap_or(0));
            match custom_emoji(tag) {
                Some((name, id)) if !usable(id) => format!("{text}:{name}:"),
                _ => piece.into(),
            }
        });
        shown.collect()
    }
}
