//! Taking from each event what the bot needs. This is done on the shard's thread, which has just built
//! the event and so frees the rest of it most cheaply.

use serde_json::{Value, json};
use serenity::all::{
    Event, Interaction, InteractionId, Reaction, ReactionAddEvent, ReactionRemoveEvent,
    UnknownEvent,
};

use crate::discord::arguments::Input;
use crate::discord::asker::Asker;
use crate::discord::clicks::Click;

pub enum Incoming {
    Interaction(Box<(InteractionId, Asker, Asked)>),
    /// An interaction that makes no sense, and must be answered all the same.
    Unreadable(Value),
    /// An event that serenity could not read. It is repaired on the bot's thread, which has the log.
    Unknown(UnknownEvent),
    Reaction(Box<Reaction>),
    Other(Box<Event>),
}

pub enum Asked {
    Command(Box<Input>),
    Completion(Box<Input>),
    Click(Click),
}

impl From<Event> for Incoming {
    fn from(event: Event) -> Self {
        match event {
            Event::InteractionCreate(event) => event.interaction.into(),
            Event::Unknown(event) => Self::Unknown(event),
            // Taking a reaction off counts as pressing it, so that one pressed too early does not
            // cost two taps.
            Event::ReactionAdd(ReactionAddEvent { reaction, .. })
            | Event::ReactionRemove(ReactionRemoveEvent { reaction, .. }) => {
                Self::Reaction(reaction.into())
            }
            other => Self::Other(other.into()),
        }
    }
}

impl From<Interaction> for Incoming {
    fn from(interaction: Interaction) -> Self {
        let id = interaction.id();
        let (asker, asked) = match interaction {
            Interaction::Command(typed) => (
                Asker::from(&typed),
                Asked::Command(Box::new(typed.data.into())),
            ),
            Interaction::Autocomplete(typed) => (
                Asker::from(&typed),
                Asked::Completion(Box::new(typed.data.into())),
            ),
            Interaction::Component(click) => (Asker::from(&click), Asked::Click(click.data.into())),
            other => return Self::Unreadable(json!({ "id": id, "token": other.token() })),
        };
        Self::Interaction(Box::new((id, asker, asked)))
    }
}
