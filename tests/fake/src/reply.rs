//! What a user gets back for a command or a click.

use std::fmt;
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::sync::oneshot::Receiver;
use tokio::time::timeout_at;

use super::interactions::{ANSWER_DEADLINE, Callback, Completion, Trigger};
use super::{Discord, Message, PATIENCE};

/// A silent acknowledgement may be the whole answer to a click, so the wait for more is short.
const AFTER_ACKNOWLEDGEMENT: Duration = Duration::from_secs(5);

/// The event has been sent already; awaiting this only waits for the answer.
pub type PendingReply = BoxFuture<'static, Reply>;

#[derive(Clone)]
pub struct Reply {
    /// Whether a callback came in time.
    pub answered: bool,
    pub deferred: bool,
    /// This is the time from the event to the callback, or else the three seconds that were waited.
    pub latency: Duration,
    /// The message posted or edited in answer, as it was at that moment.
    pub message: Option<Message>,
    /// An autocomplete's names and values.
    pub choices: Vec<(String, String)>,
    clicked: Option<u64>,
    interaction: u64,
    discord: Discord,
}

impl Reply {
    pub(super) async fn wait(
        discord: Discord,
        interaction: u64,
        mut completion: Receiver<Completion>,
    ) -> Self {
        let state = || {
            let interaction = &discord.world().interactions[&interaction];
            (interaction.sent, interaction.trigger, interaction.answer)
        };
        let (sent, trigger, _) = state();
        let mut completed = timeout_at(sent + ANSWER_DEADLINE, &mut completion).await;
        let (.., answer) = state();
        if let (Err(_), Some((callback, latency))) = (&completed, answer) {
            let limit = if callback == Callback::Acknowledge {
                AFTER_ACKNOWLEDGEMENT
            } else {
                PATIENCE
            };
            completed = timeout_at(sent + latency + limit, completion).await;
        }
        let (message, choices) = completed.ok().and_then(Result::ok).unwrap_or_default();
        Self {
            answered: answer.is_some(),
            deferred: matches!(
                answer,
                Some((Callback::Thinking | Callback::Acknowledge, _))
            ),
            latency: answer.map_or(ANSWER_DEADLINE, |(_, latency)| latency),
            message,
            choices,
            clicked: if let Trigger::Component { message } = trigger {
                Some(message)
            } else {
                None
            },
            interaction,
            discord,
        }
    }

    /// The new message that only the user sees: the answer itself, or else a follow-up that has arrived by now.
    #[track_caller]
    pub fn private(&self) -> Message {
        self.expect(
            "a private message",
            self.new_messages()
                .find(|message| message.private_to.is_some()),
        )
    }

    /// The new message that everyone sees: the answer itself, or else a follow-up that has arrived by now.
    #[track_caller]
    pub fn public(&self) -> Message {
        self.expect(
            "a public message",
            self.new_messages()
                .find(|message| message.private_to.is_none()),
        )
    }

    /// The clicked message, as the answer left it.
    #[track_caller]
    pub fn updated(&self) -> Message {
        self.expect(
            "an update",
            self.message
                .clone()
                .filter(|message| Some(message.id) == self.clicked),
        )
    }

    /// The follow-ups as they are now. One that filled a placeholder is not among them.
    pub fn follow_ups(&self) -> Vec<Message> {
        let world = self.discord.world();
        let ids = &world.interactions[&self.interaction].follow_ups;
        ids.iter()
            .filter_map(|id| world.messages.get(id))
            .cloned()
            .collect()
    }

    fn new_messages(&self) -> impl Iterator<Item = Message> {
        self.message
            .clone()
            .filter(|message| Some(message.id) != self.clicked)
            .into_iter()
            .chain(self.follow_ups())
    }

    #[track_caller]
    fn expect(&self, what: &str, found: Option<Message>) -> Message {
        let Some(message) = found else {
            panic!(
                "expected {what}, but got {self:?}\nviolations: {:#?}",
                self.discord.violations()
            )
        };
        message
    }
}

impl fmt::Debug for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.message {
            Some(message) if Some(message.id) == self.clicked => write!(f, "an update:\n{message}"),
            Some(message) if message.private_to.is_some() => {
                write!(f, "a private message:\n{message}")
            }
            Some(message) => write!(f, "a public message:\n{message}"),
            None if self.deferred => write!(f, "a deferral and nothing more"),
            None if self.answered => write!(f, "the choices {:?}", self.choices),
            None => write!(f, "no answer"),
        }
    }
}
