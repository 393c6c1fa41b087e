//! From each of the gateway's events to whatever deals with it.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use serenity::all::{Event, InteractionId, Reaction};
use tokio::sync::mpsc;
use tokio::time::Instant;

use super::incoming::{Asked, Incoming};
use super::presence;
use super::unreadable::{self, Stub};
use crate::discord::answer::Handled;
use crate::discord::asker::Asker;
use crate::discord::bot::Bot;
use crate::discord::buttons::Button;
use crate::discord::clicks;
use crate::discord::commands;
use crate::discord::context::Context;
use crate::discord::dispatch::{Deferral, dispatch};
use crate::discord::views::markup::keycap;
use crate::session::{Action, ChannelId, Controls, MessageId, PlayerId};

/// Discord may deliver an interaction twice, so each is remembered for at least this long.
const REMEMBER_FOR: Duration = Duration::from_secs(30);

/// Takes events on the shards' threads, and hands them to the bot's in their order.
#[derive(Clone)]
pub struct Events(mpsc::UnboundedSender<Incoming>);

impl Events {
    /// It must be made on the bot's thread.
    pub fn new(bot: Arc<Bot>) -> Self {
        let (sender, mut events) = mpsc::unbounded_channel();
        let mut router = Router {
            bot,
            recent: HashSet::new(),
            older: HashSet::new(),
            recent_since: Instant::now(),
        };
        tokio::spawn(async move {
            while let Some(event) = events.recv().await {
                router.route(event);
            }
        });
        Self(sender)
    }

    pub fn take(&self, event: Event) {
        // The receiver goes only when the bot does.
        let _ = self.0.send(event.into());
    }
}

struct Router {
    bot: Arc<Bot>,
    /// The interactions since `recent_since`, and those of the stretch before.
    recent: HashSet<InteractionId>,
    older: HashSet<InteractionId>,
    recent_since: Instant,
}

impl Router {
    /// Whatever has to wait for something goes on in a task of its own.
    fn route(&mut self, incoming: Incoming) {
        match incoming {
            Incoming::Interaction(read) => self.interaction(*read),
            Incoming::Unreadable(interaction) => self.unreadable(interaction),
            Incoming::Reaction(reaction) => {
                self.bot.tasks.spawn(react(self.bot.clone(), *reaction));
            }
            Incoming::Other(event) => presence::note(&self.bot, *event),
        }
    }

    fn interaction(&mut self, (id, asker, asked): (InteractionId, Asker, Asked)) {
        if self.is_hosts(&asked) || !self.is_new(id) {
            return;
        }
        if let Some(server) = asker.place.home() {
            presence::note_use(&self.bot, server);
        }
        let asker = asker.placed(|server| self.bot.servers.has_bot(server));
        let deferral = match asked {
            Asked::Completion(_) => Deferral::Impossible,
            _ => Deferral::Allowed,
        };
        let cx = Arc::new(Context {
            bot: self.bot.clone(),
            asker,
        });
        self.bot
            .tasks
            .spawn(dispatch(cx.clone(), deferral, handle(cx, asked)));
    }

    fn is_hosts(&self, asked: &Asked) -> bool {
        self.bot.is_guest()
            && !match asked {
                Asked::Command(input) | Asked::Completion(input) => {
                    commands::is_ours(&self.bot.texts, &input.name)
                }
                Asked::Click(click) => click.is_ours(),
            }
    }

    fn unreadable(&mut self, interaction: Value) {
        let field = |name| interaction["data"][name].as_str().unwrap_or_default();
        let is_ours = commands::is_ours(&self.bot.texts, field("name"))
            || Button::parse(field("custom_id")).is_some();
        if self.bot.is_guest() && !is_ours {
            return;
        }
        match serde_json::from_value::<Stub>(interaction) {
            Ok(stub) if self.is_new(stub.id) => {
                _ = self
                    .bot
                    .tasks
                    .spawn(unreadable::answer(self.bot.clone(), stub))
            }
            Ok(_) => {}
            Err(_) => tracing::warn!("an interaction came without an id or a token"),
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

async fn handle(cx: Arc<Context>, asked: Asked) -> Handled {
    match asked {
        Asked::Click(click) => clicks::handle(&cx, click).await,
        // Commands are boxed, which keeps the task of a move small.
        Asked::Command(input) => Box::pin(commands::handle(&cx, &input)).await,
        Asked::Completion(input) => Box::pin(commands::complete(&cx, &input)).await,
    }
}

/// A reaction cannot be answered, so a refused one is silent.
async fn react(bot: Arc<Bot>, reaction: Reaction) {
    // Clients differ on whether a keycap has its variation selector.
    let bare = |emoji: &str| emoji.replace('\u{fe0f}', "");
    let pressed = bare(&reaction.emoji.to_string());
    let number = (1..=9).find(|&number| bare(keycap(number)) == pressed);
    let (Some(_), Some(user)) = (number, reaction.user_id) else {
        return;
    };
    let message = Some(MessageId(reaction.message_id.get()));
    let play = Action::Play {
        by: PlayerId(user.get()),
        number,
        seen: None,
    };
    for session in bot.lobby.in_channel(ChannelId(reaction.channel_id.get())) {
        if session.terms.controls == Controls::Reactions && bot.boards.message(&session) == message
        {
            let _ = bot.lobby.act_and_publish(&session, play).await;
        }
    }
}
