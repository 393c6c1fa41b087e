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
use super::repair::repair;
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
use crate::session::{Action, ChannelId, Controls, MessageId, PlayerId, Refusal};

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
            Incoming::Unknown(event) => match repair(&event) {
                Some(repaired) => self.route(repaired.into()),
                None if event.kind == "INTERACTION_CREATE" => self.unreadable(event.value),
                None => {}
            },
            Incoming::Reaction(reaction) => {
                self.bot.tasks.spawn(react(self.bot.clone(), *reaction));
            }
            Incoming::Other(event) => presence::note(&self.bot, *event),
        }
    }

    fn interaction(&mut self, (id, asker, asked): (InteractionId, Asker, Asked)) {
        if self.is_anothers(&asked) || !self.is_new(id) {
            return;
        }
        if let Some(server) = asker.place.home() {
            presence::note_use(&self.bot, server);
        }
        let asker = asker.placed(&self.bot.servers);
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

    /// The application's other commands are for whatever program registered them. A button that
    /// cannot be read may be an old one of ours, unless a host has buttons of its own.
    fn is_anothers(&self, asked: &Asked) -> bool {
        match asked {
            Asked::Command(input) | Asked::Completion(input) => {
                !commands::is_ours(&self.bot.texts, &input.name)
            }
            Asked::Click(click) => self.bot.is_guest() && !click.is_ours(),
        }
    }

    fn unreadable(&mut self, interaction: Value) {
        let field = |name| interaction["data"][name].as_str();
        let is_anothers = match field("name") {
            Some(command) => !commands::is_ours(&self.bot.texts, command),
            None => self.bot.is_guest() && field("custom_id").and_then(Button::parse).is_none(),
        };
        if is_anothers {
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
    let handled = match asked {
        Asked::Click(click) => clicks::handle(&cx, click).await,
        // Commands are boxed, which keeps the task of a move small.
        Asked::Command(input) => Box::pin(commands::handle(&cx, &input)).await,
        Asked::Completion(input) => Box::pin(commands::complete(&cx, &input)).await,
    };
    // These refusals link the game that is in the way.
    if let Err(Refusal::Busy(game) | Refusal::TooManySlow(game)) = &handled {
        let mut sessions = cx.lobby.in_channel(game.place.channel);
        sessions.retain(|session| session.id == game.id);
        cx.boards.until_posted(&sessions).await;
    }
    handled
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
    let mut sessions = bot.lobby.in_channel(ChannelId(reaction.channel_id.get()));
    sessions.retain(|session| session.terms.controls == Controls::Reactions);
    if !sessions.iter().any(|it| bot.boards.message(it) == message) {
        bot.boards.until_posted(&sessions).await;
    }
    for session in sessions {
        if bot.boards.message(&session) == message {
            let _ = bot.lobby.act_and_publish(&session, play).await;
        }
    }
}
