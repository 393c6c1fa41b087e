//! The channels in which games can start, with their threads.

use serenity::all::{ChannelType, CreateSelectMenu, CreateSelectMenuKind};

use super::setting::{Setting, Sources, Topic, picked_ids, topic};
use crate::discord::views::markup;
use crate::session::{ChannelId, Refusal};
use crate::store::{Choices, Field};
use crate::text::say;

const PLAYABLE: [ChannelType; 5] = [
    ChannelType::Text,
    ChannelType::Voice,
    ChannelType::News,
    ChannelType::Stage,
    ChannelType::Forum,
];

/// An empty list allows them all.
pub const FIELD: Field<Vec<ChannelId>> = Field {
    name: "channels",
    default: Vec::new,
};

pub const SETTING: Channels = Channels;

pub struct Channels;

impl Setting for Channels {
    fn topic(&self) -> Topic {
        topic!("channels")
    }

    fn current(&self, sources: &Sources, chosen: &Choices) -> String {
        match &chosen.get(&FIELD)[..] {
            [] => say!(sources.lang, "all-channels"),
            allowed => markup::channels(allowed),
        }
    }

    fn menus(&self, sources: &Sources, chosen: &Choices) -> Vec<CreateSelectMenu> {
        let allowed = chosen.get(&FIELD).into_iter().map(|id| id.0.into());
        let kind = CreateSelectMenuKind::Channel {
            channel_types: Some(PLAYABLE.into()),
            default_channels: Some(allowed.collect()),
        };
        let if_none = say!(sources.lang, "all-channels");
        vec![self.topic().menu_of_many(kind, if_none)]
    }

    fn choose(
        &self,
        _: &Sources,
        chosen: &mut Choices,
        _: u8,
        values: &[String],
    ) -> Result<(), Refusal> {
        chosen.set(&FIELD, picked_ids(values, ChannelId)?);
        Ok(())
    }
}
