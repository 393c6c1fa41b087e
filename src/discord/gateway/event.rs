//! The events that the bot deals with, and how they are taken from serenity's.

use std::collections::HashSet;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{
    self as discord, CommandData, CommandDataResolved, ComponentInteractionDataKind as MenuKind,
    InteractionId, Reaction, ReactionAddEvent, ReactionRemoveEvent, UnknownEvent, UserId,
};
use tokio::sync::mpsc;
use tokio::time::Instant;

use super::repair::repair;
use crate::discord::api::Asker;

/// Discord may deliver an interaction twice, so each is remembered for at least this long.
const REMEMBER_FOR: Duration = Duration::from_secs(30);

pub enum Event {
    Interaction(Box<Interaction>),
    Unreadable(Box<Unreadable>),
    /// A reaction was added or taken off. Both count as pressing it, so that one that was pressed
    /// too early does not cost two taps.
    Reaction(Box<Reaction>),
    /// Some server's list of channels may be incomplete.
    ChannelDropped,
    /// The event is about the connection, a server, a channel or a role.
    Other(Box<discord::Event>),
}

pub struct Interaction {
    pub asker: Asker,
    pub request: Request,
}

pub enum Request {
    Command(Box<CommandData>),
    /// An option of this command is being typed.
    Completion(Box<CommandData>),
    Click(Click),
}

pub struct Click {
    pub custom_id: String,
    /// These values were picked, if it is a menu of texts, roles or channels.
    pub picked: Vec<String>,
    /// This user was picked, if it is a menu of members.
    pub user: Option<(UserId, Box<CommandDataResolved>)>,
}

/// An interaction that makes no sense even once it is repaired, and must be answered all the same.
#[derive(Deserialize)]
pub struct Unreadable {
    pub id: InteractionId,
    pub token: String,
    #[serde(default)]
    pub r#type: Value,
    #[serde(default)]
    pub locale: Value,
    #[serde(default)]
    pub data: Value,
}

/// What a shard's thread sends to the bot's. The shard's thread takes what is needed, since it has
/// just built the event and so frees the rest most cheaply. It has no log, and so repairs nothing.
pub(super) enum Incoming {
    Read(Event),
    Unknown(UnknownEvent),
}

impl From<discord::Event> for Incoming {
    fn from(event: discord::Event) -> Self {
        match event {
            discord::Event::InteractionCreate(event) => event.interaction.into(),
            discord::Event::Unknown(event) => Self::Unknown(event),
            discord::Event::ReactionAdd(ReactionAddEvent { reaction, .. })
            | discord::Event::ReactionRemove(ReactionRemoveEvent { reaction, .. }) => {
                Self::Read(Event::Reaction(reaction.into()))
            }
            other => Self::Read(Event::Other(other.into())),
        }
    }
}

impl From<discord::Interaction> for Incoming {
    fn from(interaction: discord::Interaction) -> Self {
        let (asker, request) = match interaction {
            discord::Interaction::Command(typed) => {
                (Asker::from(&typed), Request::Command(typed.data.into()))
            }
            discord::Interaction::Autocomplete(typed) => {
                (Asker::from(&typed), Request::Completion(typed.data.into()))
            }
            discord::Interaction::Component(click) => {
                let asker = Asker::from(&click);
                let user = match &click.data.kind {
                    MenuKind::UserSelect { values } => values.first().copied(),
                    _ => None,
                };
                let user = user.map(|id| (id, click.data.resolved.into()));
                let picked = match click.data.kind {
                    MenuKind::StringSelect { values } => values,
                    MenuKind::RoleSelect { values } => {
                        values.iter().map(ToString::to_string).collect()
                    }
                    MenuKind::ChannelSelect { values } => {
                        values.iter().map(ToString::to_string).collect()
                    }
                    _ => Vec::new(),
                };
                let custom_id = click.data.custom_id;
                (
                    asker,
                    Request::Click(Click {
                        custom_id,
                        picked,
                        user,
                    }),
                )
            }
            other => {
                let unreadable = Unreadable {
                    id: other.id(),
                    token: other.token().into(),
                    r#type: json!(other.kind()),
                    locale: Value::Null,
                    data: Value::Null,
                };
                return Self::Read(Event::Unreadable(unreadable.into()));
            }
        };
        Self::Read(Event::Interaction(Box::new(Interaction { asker, request })))
    }
}

/// The events of all of this process's shards, in their order, with each interaction once.
pub struct Events {
    incoming: mpsc::UnboundedReceiver<Incoming>,
    /// These are the interactions since `recent_since`, and those of the period before.
    recent: HashSet<InteractionId>,
    older: HashSet<InteractionId>,
    recent_since: Instant,
}

impl Events {
    pub(super) fn new(incoming: mpsc::UnboundedReceiver<Incoming>) -> Self {
        Self {
            incoming,
            recent: HashSet::new(),
            older: HashSet::new(),
            recent_since: Instant::now(),
        }
    }

    /// Returns the next event, or `None` once the connection is gone for good.
    pub async fn next(&mut self) -> Option<Event> {
        loop {
            let Some(event) = read(self.incoming.recv().await?) else {
                continue;
            };
            let interaction = match &event {
                Event::Interaction(interaction) => Some(interaction.asker.interaction),
                Event::Unreadable(interaction) => Some(interaction.id),
                _ => None,
            };
            if interaction.is_none_or(|id| self.is_new(id)) {
                return Some(event);
            }
        }
    }

    fn is_new(&mut self, id: InteractionId) -> bool {
        if self.recent_since.elapsed() > REMEMBER_FOR {
            self.older = std::mem::take(&mut self.recent);
            self.recent_since = Instant::now();
        }
        !self.older.contains(&id) && self.recent.insert(id)
    }
}

#[cfg(feature = "cli")]
pub(super) fn can_be_repaired(event: &UnknownEvent) -> bool {
    repair::<Incoming>(event).is_some()
}

fn read(incoming: Incoming) -> Option<Event> {
    let unknown = match incoming {
        Incoming::Read(event) => return Some(event),
        Incoming::Unknown(unknown) => unknown,
    };
    match repair(&unknown) {
        Some(repaired) => read(repaired),
        None if unknown.kind == "INTERACTION_CREATE" => {
            let read = serde_json::from_value(unknown.value);
            let read = read
                .inspect_err(|_| tracing::warn!("an interaction came without an id or a token"));
            read.ok().map(Event::Unreadable)
        }
        None => None,
    }
}
