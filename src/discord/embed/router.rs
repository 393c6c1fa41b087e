//! From each of the gateway's events to whatever deals with it.

use std::sync::Arc;

use super::guild_events;
use super::housekeeping::Wakers;
use crate::discord::gateway::{Event, Events};
use crate::discord::interactions;
use crate::discord::services::Services;

/// Routes the events in their order, for as long as the bot runs. Whatever has to wait for
/// something goes on in a task of its own.
pub async fn run(services: Arc<Services>, mut events: Events, wakers: Arc<Wakers>) {
    while let Some(event) = events.next().await {
        match event {
            Event::Interaction(interaction) => {
                if let Some(server) = interaction.asker.place.home() {
                    guild_events::note_use(&services, server);
                }
                interactions::receive(&services, *interaction);
            }
            Event::Unreadable(interaction) => {
                interactions::receive_unreadable(&services, *interaction)
            }
            Event::Reaction(reaction) => {
                services
                    .tasks
                    .spawn(interactions::react(services.clone(), *reaction));
            }
            Event::ChannelDropped => services.servers.doubt_channels(),
            Event::Other(event) => {
                wakers.note(&event);
                guild_events::note(&services, *event);
            }
        }
    }
}
