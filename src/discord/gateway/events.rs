//! From each of the gateway's events to whatever deals with it.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serenity::all::{
    self as discord, Event, Interaction, InteractionId, RawEventHandler, Reaction,
    ReactionAddEvent, ReactionRemoveEvent,
};
use tokio::runtime::Handle;

use super::presence;
use crate::discord::answer::Handled;
use crate::discord::arguments::Input;
use crate::discord::asker::Asker;
use crate::discord::bot::Bot;
use crate::discord::clicks::{self, Click};
use crate::discord::commands;
use crate::discord::context::Context;
use crate::discord::dispatch::{Deferral, dispatch};
use crate::discord::views::markup::keycap;
use crate::session::{Action, ChannelId, Controls, MessageId, PlayerId};
use crate::time::every;

/// Discord may deliver an interaction twice, so each is remembered for at least this long.
const REMEMBER_FOR: Duration = Duration::from_secs(30);

/// Takes events on the gateway's thread, and hands them to the bot's.
pub struct Events {
    bot: Arc<Bot>,
    runtime: Handle,
    recent: Arc<Mutex<Recent>>,
}

#[derive(Default)]
struct Recent {
    newer: HashSet<InteractionId>,
    older: HashSet<InteractionId>,
}

enum Request {
    Command(Box<Input>),
    Completion(Box<Input>),
    Click(Click),
}

impl Events {
    /// It must be made on the bot's thread.
    pub fn new(bot: Arc<Bot>) -> Self {
        let recent = Arc::<Mutex<Recent>>::default();
        every(REMEMBER_FOR, &recent, async |recent| {
            let mut recent = recent.lock();
            recent.older = std::mem::take(&mut recent.newer);
        });
        Self {
            bot,
            runtime: Handle::current(),
            recent,
        }
    }

    fn is_new(&self, id: InteractionId) -> bool {
        let mut recent = self.recent.lock();
        !recent.older.contains(&id) && recent.newer.insert(id)
    }

    fn interaction(&self, interaction: Interaction) {
        if !self.is_new(interaction.id()) {
            return;
        }
        let (asker, request) = match interaction {
            Interaction::Command(typed) => (
                Asker::from(&typed),
                Request::Command(Box::new(typed.data.into())),
            ),
            Interaction::Autocomplete(typed) => (
                Asker::from(&typed),
                Request::Completion(Box::new(typed.data.into())),
            ),
            Interaction::Component(click) => {
                (Asker::from(&click), Request::Click(click.data.into()))
            }
            // The bot opens no modals, and pings come only by HTTP.
            _ => return,
        };
        let deferral = match request {
            Request::Completion(_) => Deferral::Impossible,
            _ => Deferral::Allowed,
        };
        let cx = Arc::new(Context {
            bot: self.bot.clone(),
            asker,
        });
        self.bot
            .tasks
            .spawn(dispatch(cx.clone(), deferral, handle(cx, request)));
    }
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: discord::Context, event: Event) {
        let _runtime = self.runtime.enter();
        match event {
            Event::InteractionCreate(event) => self.interaction(event.interaction),
            // Taking a reaction off counts as pressing it, so that one pressed too early does not
            // cost two taps.
            Event::ReactionAdd(ReactionAddEvent { reaction, .. })
            | Event::ReactionRemove(ReactionRemoveEvent { reaction, .. }) => {
                self.bot.tasks.spawn(react(self.bot.clone(), reaction));
            }
            other => {
                let shard = context.shard_id.0 as u16;
                tokio::spawn(presence::note(self.bot.clone(), shard, Box::new(other)));
            }
        }
    }
}

async fn handle(cx: Arc<Context>, request: Request) -> Handled {
    if let Some(server) = cx.asker.place.home() {
        cx.servers.note_present(server).await;
    }
    match request {
        Request::Click(click) => clicks::handle(&cx, click).await,
        // Commands are boxed, which keeps the task of a move small.
        Request::Command(input) => Box::pin(commands::handle(&cx, &input)).await,
        Request::Completion(input) => Box::pin(commands::complete(&cx, &input)).await,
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
