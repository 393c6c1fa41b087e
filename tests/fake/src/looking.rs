//! Looking at what the bot has done, and waiting until it has.

use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::{Channel, Discord, Message, PATIENCE, Request, schema};

const QUIET: Duration = Duration::from_millis(150);
/// Discord lets a bot identify once in this time.
const IDENTIFY_INTERVAL: Duration = Duration::from_secs(5);

impl Discord {
    /// The message as it is now. Panics if it is gone.
    #[track_caller]
    pub fn message(&self, id: u64) -> Message {
        self.find_message(id)
            .expect("the message should still exist")
    }

    pub fn find_message(&self, id: u64) -> Option<Message> {
        self.world().messages.get(&id).cloned()
    }

    /// The channel's messages, private ones included, oldest first.
    pub fn messages(&self, channel: Channel) -> Vec<Message> {
        self.recent_messages(channel, usize::MAX)
    }

    /// The messages in a channel and in the bot's threads of it, oldest first.
    pub fn messages_around(&self, parent: Channel) -> Vec<Message> {
        let threads = self
            .threads(parent)
            .into_iter()
            .map(|thread| thread.channel);
        let mut messages: Vec<_> = threads
            .chain([parent])
            .flat_map(|place| self.messages(place))
            .collect();
        messages.sort_by_key(|message| message.id);
        messages
    }

    pub fn recent_messages(&self, channel: Channel, count: usize) -> Vec<Message> {
        let world = self.world();
        let ids = &world.places[&channel.id].messages;
        ids[ids.len().saturating_sub(count)..]
            .iter()
            .filter_map(|id| world.messages.get(id))
            .cloned()
            .collect()
    }

    /// Waits until the message is as wanted, which it may be already.
    pub async fn until(&self, id: u64, wanted: impl Fn(&Message) -> bool) -> Message {
        self.watch(
            self.message(id).channel,
            || Vec::from_iter(self.find_message(id)),
            wanted,
        )
        .await
    }

    /// Waits until a message in the channel is as wanted, which one may be already, and returns the newest such.
    pub async fn until_posted(
        &self,
        channel: Channel,
        wanted: impl Fn(&Message) -> bool,
    ) -> Message {
        self.watch(channel, || self.messages(channel), wanted).await
    }

    /// Waits until this many different shards are connected.
    pub async fn until_connected(&self, shards: usize) {
        let connected = || self.world().gateway.connected_shards();
        let patience = PATIENCE + IDENTIFY_INTERVAL * shards as u32;
        assert!(
            poll(patience, || connected() >= shards).await,
            "{} of {shards} shards connected",
            connected()
        );
    }

    /// Waits until the bot has made no request for a moment, counted from now at the earliest.
    pub async fn quiet(&self) {
        let mut since = Instant::now();
        let give_up = since + PATIENCE;
        loop {
            sleep_until(since + QUIET).await;
            let Some(later) = self.world().last_request.filter(|&last| last > since) else {
                return;
            };
            assert!(
                later < give_up,
                "the bot keeps making requests, such as {:?}",
                self.requests().last()
            );
            since = later;
        }
    }

    /// All requests, in the order of their arrival.
    pub fn requests(&self) -> Vec<Request> {
        self.world().requests.clone()
    }

    pub fn request_count(&self) -> usize {
        self.world().request_count
    }

    /// How many requests a fault is still holding back.
    pub fn delayed_requests(&self) -> usize {
        self.world().delayed_requests
    }

    /// The commands and clicks that have had no callback, oldest first.
    pub fn unanswered(&self) -> Vec<String> {
        let world = self.world();
        let mut unanswered: Vec<_> = world
            .interactions
            .iter()
            .filter(|(_, it)| it.answer.is_none())
            .collect();
        unanswered.sort_by_key(|&(&id, _)| id);
        unanswered
            .into_iter()
            .map(|(_, interaction)| interaction.description.clone())
            .collect()
    }

    /// What the bot has tried that no bot should.
    pub fn violations(&self) -> Vec<String> {
        self.world().violations.clone()
    }

    /// Fails on a violation, or on a request body that Discord's OpenAPI file rejects.
    #[track_caller]
    pub fn assert_clean(&self) {
        let mut problems = self.violations();
        problems.extend(schema::check_all(&self.requests()));
        assert!(
            problems.is_empty(),
            "the bot broke Discord's rules:\n\n{}",
            problems.join("\n\n")
        );
    }

    async fn watch(
        &self,
        at: Channel,
        look: impl Fn() -> Vec<Message>,
        wanted: impl Fn(&Message) -> bool,
    ) -> Message {
        let mut changed = self.world().places[&at.id].changed.subscribe();
        let found = timeout(PATIENCE, async {
            loop {
                if let Some(message) = look().into_iter().rfind(&wanted) {
                    return message;
                }
                changed
                    .changed()
                    .await
                    .expect("channels are never forgotten");
            }
        });
        found.await.unwrap_or_else(|_| {
            let seen: String = look()
                .iter()
                .map(|message| format!("{message}\n---\n"))
                .collect();
            panic!(
                "waited in vain, and saw:\n{seen}violations: {:#?}",
                self.violations()
            )
        })
    }
}

/// Waits for something that sends no signal, and fails if it never happens.
pub async fn eventually(what: &str, happened: impl FnMut() -> bool) {
    assert!(poll(PATIENCE, happened).await, "waited in vain for {what}");
}

/// Waits for something that sends no signal. Returns whether it happened in time.
#[must_use]
pub async fn poll(patience: Duration, mut happened: impl FnMut() -> bool) -> bool {
    let polling = async {
        while !happened() {
            sleep(Duration::from_millis(10)).await;
        }
    };
    timeout(patience, polling).await.is_ok()
}
