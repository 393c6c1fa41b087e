//! The threads that the bot makes and archives.

use serde_json::Value;

use super::error::Error;
use super::message::string;
use super::permission::CREATE_PUBLIC_THREADS;
use super::places::Kind;
use super::rest::Answer;
use super::world::World;
use super::{Channel, Discord, payloads};

const PUBLIC_THREAD: u8 = 11;
const MAX_ACTIVE_THREADS: usize = 1000;

/// A thread that the bot has made.
#[derive(Clone, Debug)]
pub struct Thread {
    pub channel: Channel,
    pub name: String,
    pub is_archived: bool,
}

impl Discord {
    /// Returns a channel's threads, with the oldest first.
    pub fn threads(&self, parent: Channel) -> Vec<Thread> {
        let world = self.world();
        let channels = parent
            .server
            .iter()
            .flat_map(|id| &world.servers[id].channels);
        let places = channels.map(|id| &world.places[id]);
        let threads = places.filter(|place| place.parent() == Some(parent.id) && !place.deleted);
        let thread = |place: &super::places::Place| {
            Some(Thread {
                channel: place.channel,
                name: place.given_name.clone()?,
                is_archived: matches!(place.kind, Kind::Thread { archived: true, .. }),
            })
        };
        threads.filter_map(thread).collect()
    }
}

impl World {
    pub fn make_thread(&mut self, parent: &str, body: &Value) -> Answer {
        let parent = self.visible_channel(parent)?;
        let name = string(&body["name"]);
        if self.places[&parent.id].kind != Kind::Text {
            return Err(Error::WRONG_CHANNEL_TYPE.blame());
        }
        if body["type"] != PUBLIC_THREAD || !(1..=100).contains(&name.chars().count()) {
            return Err(Error::invalid_body(
                "a public thread has type 11, and a name of 1 to 100 characters",
            ));
        }
        self.require(parent, CREATE_PUBLIC_THREADS)?;
        let siblings = parent
            .server
            .iter()
            .flat_map(|id| &self.servers[id].channels);
        let active = siblings.filter(|id| {
            matches!(
                self.places[id].kind,
                Kind::Thread {
                    archived: false,
                    ..
                }
            )
        });
        if active.count() >= MAX_ACTIVE_THREADS {
            return Err(Error::TOO_MANY_THREADS);
        }
        let kind = Kind::Thread {
            parent: parent.id,
            archived: false,
            locked: false,
        };
        let thread = self.add_place(parent.server, kind);
        self.place_mut(thread).given_name = Some(name);
        Ok(Some(payloads::channel(&self.places[&thread.id])))
    }

    /// The bot may archive only its own.
    pub fn change_thread(&mut self, thread: &str, body: &Value) -> Answer {
        let thread = self.visible_channel(thread)?;
        let place = &self.places[&thread.id];
        match (place.kind, body["archived"].as_bool()) {
            (Kind::Thread { locked: true, .. }, _) => return Err(Error::THREAD_LOCKED),
            (_, Some(archived)) if place.given_name.is_some() => {
                self.update_thread(thread, archived, false)
            }
            _ => return Err(Error::MISSING_PERMISSIONS.blame()),
        }
        Ok(Some(payloads::channel(&self.places[&thread.id])))
    }
}
