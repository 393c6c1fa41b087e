//! Who clicked or typed, where, and what the bot may do there.

use serenity::all::{
    AuthorizingIntegrationOwner, ChannelType, CommandInteraction, ComponentInteraction,
    InteractionContext, InteractionId, MessageFlags, Permissions,
};

use super::rest::Token;
use crate::session::{ChannelId, MessageId, Place, PlayerId, ServerId};

pub struct Asker {
    pub interaction: InteractionId,
    pub token: Token,
    pub id: PlayerId,
    pub locale: String,
    pub roles: Vec<u64>,
    /// `None` outside a server.
    pub permissions: Option<Permissions>,
    pub place: Place,
    /// The server's language, or else the asker's.
    pub place_locale: String,
    /// The channel that this thread is in.
    pub parent: Option<ChannelId>,
    /// Whether this is the asker's DM with the bot, where no one else can play.
    pub alone: bool,
    pub bot_permissions: Permissions,
    /// The message that was clicked.
    pub message: Option<MessageId>,
    pub message_is_private: bool,
}

/// serenity's two kinds of interaction have these fields in common, but no type for them.
macro_rules! asker {
    ($event:ident) => {{
        let is_thread = |kind| {
            matches!(
                kind,
                ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
            )
        };
        let thread = $event
            .channel
            .as_ref()
            .filter(|channel| is_thread(channel.kind));
        let installs = &$event.authorizing_integration_owners.0;
        let by_user = |install: &_| matches!(install, AuthorizingIntegrationOwner::UserInstall(_));
        Asker {
            interaction: $event.id,
            token: Token::new($event.application_id, &$event.token),
            id: PlayerId($event.user.id.get()),
            locale: $event.locale.clone(),
            roles: $event
                .member
                .iter()
                .flat_map(|member| &member.roles)
                .map(|role| role.get())
                .collect(),
            permissions: $event.member.as_ref().and_then(|member| member.permissions),
            place: Place {
                server: $event.guild_id.map(|server| ServerId(server.get())),
                channel: ChannelId($event.channel_id.get()),
                joined: (installs.is_empty() || !installs.iter().all(by_user))
                    && $event.context != Some(InteractionContext::PrivateChannel),
            },
            place_locale: $event
                .guild_locale
                .clone()
                .unwrap_or_else(|| $event.locale.clone()),
            parent: thread
                .and_then(|thread| thread.parent_id)
                .map(|parent| ChannelId(parent.get())),
            alone: $event.context == Some(InteractionContext::BotDm),
            bot_permissions: $event.app_permissions.unwrap_or_default(),
            message: None,
            message_is_private: false,
        }
    }};
}

impl From<&CommandInteraction> for Asker {
    fn from(command: &CommandInteraction) -> Self {
        asker!(command)
    }
}

impl From<&ComponentInteraction> for Asker {
    fn from(click: &ComponentInteraction) -> Self {
        Self {
            message: Some(MessageId(click.message.id.get())),
            message_is_private: click
                .message
                .flags
                .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
            ..asker!(click)
        }
    }
}

pub fn grants(held: Permissions, needed: Permissions) -> bool {
    held.administrator() || held.contains(needed)
}

impl Asker {
    pub fn bot_may(&self, needed: Permissions) -> bool {
        grants(self.bot_permissions, needed)
    }

    /// The permission that it takes to post here.
    pub fn posting(&self) -> Permissions {
        if self.parent.is_some() {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::SEND_MESSAGES
        }
    }

    /// In a server that the bot has not joined, Discord makes its replies private unless the member may post.
    pub fn can_be_answered_publicly(&self) -> bool {
        let needed = Permissions::USE_EXTERNAL_APPS | self.posting();
        self.place.joined || self.permissions.is_none_or(|held| grants(held, needed))
    }
}
