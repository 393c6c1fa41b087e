//! The channel that gets the results.

use serenity::all::{CreateSelectMenu, CreateSelectMenuKind};

use super::allowed::picked_ids;
use super::setting::{Setting, Sources, Topic, topic};
use crate::discord::arguments::TEXT_CHANNELS;
use crate::discord::views::markup;
use crate::session::{ChannelId, Refusal};
use crate::store::{Field, SettingsMap};
use crate::support::text::say;

pub const FIELD: Field<Option<ChannelId>> = Field {
    name: "results",
    default: || None,
};

pub const SETTING: Results = Results;

pub struct Results;

impl Setting for Results {
    fn topic(&self) -> Topic {
        topic!("results")
    }

    fn current(&self, sources: &Sources, chosen: &SettingsMap) -> String {
        chosen
            .get(&FIELD)
            .map_or_else(|| say!(sources.lang, "off"), |id| markup::channels(&[id]))
    }

    fn menus(&self, sources: &Sources, chosen: &SettingsMap) -> Vec<CreateSelectMenu> {
        let kind = CreateSelectMenuKind::Channel {
            channel_types: Some(TEXT_CHANNELS.into()),
            default_channels: Some(Vec::from_iter(chosen.get(&FIELD).map(|id| id.0.into()))),
        };
        vec![self.topic().menu_of_one(kind, say!(sources.lang, "off"))]
    }

    fn choose(
        &self,
        _: &Sources,
        chosen: &mut SettingsMap,
        _: u8,
        values: &[String],
    ) -> Result<(), Refusal> {
        chosen.set(&FIELD, picked_ids(values, ChannelId)?.pop());
        Ok(())
    }
}
