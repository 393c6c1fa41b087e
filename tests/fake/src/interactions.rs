//! An interaction's life: its one callback, due in three seconds, and then the routes that its token opens.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::error::Error;
use super::limits::items;
use super::message::string;
use super::posting::{Draft, EPHEMERAL};
use super::rest::Answer;
use super::world::World;
use super::{Channel, Discord, INTERACTION_TOKEN_PREFIX, Message, payloads};

pub const ANSWER_DEADLINE: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const USER_INSTALL_MAX_FOLLOW_UPS: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Trigger {
    Command,
    Autocomplete,
    Component { message: u64 },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Callback {
    Message,
    Thinking,
    Acknowledge,
    Update,
    Choices,
}

/// The message or the choices that complete an answer.
pub type Completion = (Option<Message>, Vec<(String, String)>);

pub struct Interaction {
    /// What the user did, for reports.
    pub description: String,
    pub trigger: Trigger,
    pub user: u64,
    pub channel: Channel,
    pub sent: Instant,
    /// The user may not show an outside app's replies to others.
    pub must_be_private: bool,
    /// A fault or a lost connection stood in its way, so a late answer is no violation.
    pub was_hindered: bool,
    /// The bot cannot know whether its callback arrived, so a second is no violation.
    pub is_in_doubt: bool,
    /// The callback and how long it took.
    pub answer: Option<(Callback, Duration)>,
    pub original: Option<u64>,
    pub follow_ups: Vec<u64>,
    pub waiter: Option<oneshot::Sender<Completion>>,
}

impl Interaction {
    fn viewer(&self, draft: Draft) -> Option<u64> {
        (self.must_be_private || draft.has_flag(EPHEMERAL)).then_some(self.user)
    }
}

impl Discord {
    /// Acts as if 15 minutes had passed for every interaction so far.
    pub fn expire_tokens(&self) {
        let mut world = self.world();
        world.tokens_valid_from = world.next_id();
    }
}

/// The interaction that a token belongs to.
pub fn owner_of(token: &str) -> Option<u64> {
    token.strip_prefix(INTERACTION_TOKEN_PREFIX)?.parse().ok()
}

impl World {
    /// Serves `/interactions/{id}/{token}/callback`, and returns the body for `with_response`.
    pub fn callback(
        &mut self,
        id: &str,
        token: &str,
        Draft { body, uploads }: Draft,
    ) -> Result<Value, Error> {
        let known = owner_of(token)
            .filter(|owner| id.parse() == Ok(*owner) && self.interactions.contains_key(owner));
        let id = known.ok_or(Error::UNKNOWN_INTERACTION.blame())?;
        let interaction = &self.interactions[&id];
        let latency = interaction.sent.elapsed();
        if interaction.answer.is_some() {
            return Err(Error::ALREADY_ANSWERED.blame_if(!interaction.is_in_doubt));
        }
        if latency > ANSWER_DEADLINE {
            return Err(Error::UNKNOWN_INTERACTION.blame_if(!interaction.was_hindered));
        }

        let draft = Draft {
            body: &body["data"],
            uploads,
        };
        let (channel, private_to) = (interaction.channel, interaction.viewer(draft));
        let mut choices = Vec::new();
        let (callback, original) = match (body["type"].as_u64(), interaction.trigger) {
            (Some(4), Trigger::Command | Trigger::Component { .. }) => (
                Callback::Message,
                Some(self.post_by_token(channel, draft, private_to)?.id),
            ),
            (Some(5), Trigger::Command | Trigger::Component { .. }) => {
                let placeholder = Message {
                    channel,
                    private_to,
                    thinking: true,
                    ..Message::default()
                };
                (Callback::Thinking, Some(self.publish(placeholder)?.id))
            }
            (Some(6), Trigger::Component { message }) => {
                self.deferred_clicks.entry(message).or_default().push(id);
                (Callback::Acknowledge, Some(message))
            }
            (Some(7), Trigger::Component { message }) => {
                (Callback::Update, Some(self.edit(message, draft)?.id))
            }
            (Some(8), Trigger::Autocomplete) => {
                choices = read_choices(draft.body)?;
                (Callback::Choices, None)
            }
            _ => {
                return Err(Error::invalid_body(format!(
                    "type: {} cannot answer this interaction",
                    body["type"]
                )));
            }
        };
        let interaction = self.interaction_mut(id);
        (interaction.answer, interaction.original) = (Some((callback, latency)), original);

        let message = original.and_then(|id| self.messages.get(&id)).cloned();
        let mut response = json!({
            "interaction": {
                "id": payloads::id(id), "response_message_id": payloads::id(original),
                "response_message_loading": callback == Callback::Thinking,
                "response_message_ephemeral": message.as_ref().is_some_and(|message| message.private_to.is_some()),
            },
            "resource": { "type": body["type"] },
        });
        if !matches!(callback, Callback::Thinking | Callback::Acknowledge) {
            response["resource"]["message"] = message.as_ref().map(payloads::message).into();
            self.complete(id, message.as_ref(), choices);
        }
        Ok(response)
    }

    /// Serves `/webhooks/{application}/{token}/{rest…}`.
    pub fn webhook_route(
        &mut self,
        method: &str,
        token: &str,
        rest: &[&str],
        draft: Draft,
    ) -> Answer {
        let known = owner_of(token).and_then(|id| self.interactions.get_key_value(&id));
        let (&id, interaction) = known.ok_or(Error::UNKNOWN_WEBHOOK.blame())?;
        if id < self.tokens_valid_from || interaction.sent.elapsed() > TOKEN_LIFE {
            return Err(Error::EXPIRED_TOKEN);
        }
        if interaction.answer.is_none() {
            return Err(Error::UNKNOWN_WEBHOOK.blame_if(!interaction.was_hindered));
        }
        if self.places[&interaction.channel.id].deleted {
            return Err(Error::UNKNOWN_CHANNEL);
        }
        let own = |name: &str| {
            let message = if name == "@original" {
                interaction.original
            } else {
                name.parse().ok()
            };
            let is_own =
                |id: &u64| interaction.original == Some(*id) || interaction.follow_ups.contains(id);
            message
                .filter(is_own)
                .and_then(|id| self.messages.get(&id))
                .ok_or(Error::UNKNOWN_MESSAGE)
        };
        let message = match (method, rest) {
            ("POST", []) => self.follow_up(id, draft)?,
            ("PATCH", ["messages", name]) => self.edit(own(name)?.id, draft)?,
            ("GET", ["messages", name]) => return Ok(Some(payloads::message(own(name)?))),
            ("DELETE", ["messages", name]) => return self.delete(own(name)?.id).map(|()| None),
            _ => return Err(Error::UNKNOWN_ROUTE.blame()),
        };
        self.complete(id, Some(&message), Vec::new());
        Ok(Some(payloads::message(&message)))
    }

    /// Hands the first full answer to whoever awaits the reply.
    pub fn complete(&mut self, id: u64, message: Option<&Message>, choices: Vec<(String, String)>) {
        if let Some(waiter) = self.interaction_mut(id).waiter.take() {
            _ = waiter.send((message.cloned(), choices));
        }
    }

    fn follow_up(&mut self, id: u64, draft: Draft) -> Result<Message, Error> {
        let interaction = &self.interactions[&id];
        if let Some(placeholder) = interaction
            .original
            .and_then(|id| self.messages.get(&id))
            .filter(|it| it.thinking)
        {
            return self.edit(placeholder.id, draft);
        }
        if !self.has_bot(interaction.channel)
            && interaction.follow_ups.len() >= USER_INSTALL_MAX_FOLLOW_UPS
        {
            return Err(Error::TOO_MANY_FOLLOW_UPS.blame());
        }
        let message = self.post_by_token(interaction.channel, draft, interaction.viewer(draft))?;
        self.interaction_mut(id).follow_ups.push(message.id);
        Ok(message)
    }

    fn post_by_token(
        &mut self,
        channel: Channel,
        draft: Draft,
        private_to: Option<u64>,
    ) -> Result<Message, Error> {
        if private_to.is_none() && draft.alerts_a_crowd(false) {
            self.violations.push(format!(
                "a reply alerts a role or everyone: {}",
                draft.body["content"]
            ));
        }
        self.post(channel, draft, private_to)
    }

    fn interaction_mut(&mut self, id: u64) -> &mut Interaction {
        self.interactions
            .get_mut(&id)
            .expect("interactions are never forgotten")
    }
}

fn read_choices(data: &Value) -> Result<Vec<(String, String)>, Error> {
    let read = |choice: &Value| {
        let value = &choice["value"];
        (
            string(&choice["name"]),
            value.as_str().map_or_else(|| value.to_string(), Into::into),
        )
    };
    let choices: Vec<_> = items(&data["choices"]).iter().map(read).collect();
    let fits = |text: &String| (1..=100).contains(&text.chars().count());
    if choices.len() > 25
        || !choices
            .iter()
            .all(|(name, value)| fits(name) && fits(value))
    {
        return Err(Error::invalid_body(
            "choices: at most 25, with names and values of 1 to 100 characters",
        ));
    }
    Ok(choices)
}
