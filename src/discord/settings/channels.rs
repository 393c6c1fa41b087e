//! The channels in which games can start, with their threads.

use serenity::all::{ChannelType, CreateSelectMenu, CreateSelectMenuKind};

use super::allowed::AllowList;
use super::setting::{Setting, Sources, Topic, topic};
use crate::discord::views::markup;
use crate::session::{ChannelId, Refusal};
use crate::store::{Field, SettingsMap};
use crate::support::text::say;

const PLAYABLE: [ChannelType; 5] = [
    ChannelType::Text,
    ChannelType::Voice,
    ChannelType::News,
    ChannelType::Stage,
    ChannelType::Forum,
];

pub const ALLOWED: AllowList<ChannelId> = AllowList {
    ids: Field {
        name: "channels",
        default: Vec::new,
    },
    is_emptied: Field {
        name: "channels_emptied",
        default: || false,
    },
    id: ChannelId,
};

pub const SETTING: Channels = Channels;

pub struct Channels;

impl Setting for Channels {
    fn topic(&self) -> Topic {
        topic!("channels")
    }

    fn current(&self, sources: &Sources, chosen: &SettingsMap) -> String {
        match ALLOWED.get(chosen).as_deref() {
            None => say!(sources.lang, "all-channels"),
            Some([]) => say!(sources.lang, "all-deleted"),
            Some(allowed) => markup::channels(allowed),
        }
    }

    fn menus(&self, sources: &Sources, chosen: &SettingsMap) -> Vec<CreateSelectMenu> {
        let allowed = chosen.get(&ALLOWED.ids).into_iter().map(|id| id.0.into());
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
        chosen: &mut SettingsMap,
        _: u8,
        values: &[String],
    ) -> Result<(), Refusal> {
        ALLOWED.choose(chosen, values)
    }
}
