//! Who clicked or typed, where, and what the bot may do there.

use serenity::all::{
    AuthorizingIntegrationOwner, ChannelType, CommandInteraction, ComponentInteraction,
    InteractionContext, InteractionId, MessageFlags, PartialChannel, Permissions,
};

use super::Token;
use super::permissions::grants;
use crate::session::{ChannelId, MessageId, Place, PlayerId, RoleId, ServerId};
use crate::store::Name;

const NAME_MAX_CHARS: usize = 32;

pub struct Asker {
    pub interaction: InteractionId,
    pub token: Token,
    pub id: PlayerId,
    pub name: Name,
    /// This server shows the nickname in place of the name.
    pub nickname: Option<String>,
    pub locale: String,
    pub roles: Vec<RoleId>,
    /// There are no permissions outside a server.
    pub permissions: Option<Permissions>,
    pub place: Place,
    /// This is the server's own language, which is empty if it has none. Outside a server it is the
    /// asker's.
    pub place_locale: String,
    pub channel_kind: Option<ChannelType>,
    /// In a thread, this is the channel that the thread is in.
    pub parent: Option<ChannelId>,
    /// Whether this is the asker's DM with the bot, where no one else can play.
    pub is_alone: bool,
    pub bot_permissions: Permissions,
    /// A command has no clicked message.
    pub clicked: Option<Clicked>,
}

/// The message whose button or menu was used.
#[derive(Clone, Copy)]
pub struct Clicked {
    pub message: MessageId,
    pub is_private: bool,
    pub is_v2: bool,
}

/// serenity's two kinds of interaction have these fields in common, but no type for them.
macro_rules! asker {
    ($event:ident) => {{
        let member = $event.member.as_ref();
        let roles = member.iter().flat_map(|member| &member.roles);
        Asker {
            interaction: $event.id,
            token: Token::new($event.application_id, &$event.token),
            id: PlayerId($event.user.id.get()),
            name: plain_name($event.user.global_name.as_deref(), &$event.user.name),
            nickname: member.and_then(|member| member.nick.clone()),
            locale: $event.locale.clone(),
            roles: roles.map(|role| RoleId(role.get())).collect(),
            permissions: member.and_then(|member| member.permissions),
            place: Place {
                server: $event.guild_id.map(|server| ServerId(server.get())),
                channel: ChannelId($event.channel_id.get()),
                joined: is_joined(&$event.authorizing_integration_owners.0, $event.context),
            },
            place_locale: $event
                .guild_locale
                .as_ref()
                .unwrap_or(&$event.locale)
                .clone(),
            channel_kind: $event.channel.as_ref().map(|channel| channel.kind),
            parent: $event.channel.as_ref().and_then(parent_of_thread),
            is_alone: $event.context == Some(InteractionContext::BotDm),
            bot_permissions: $event.app_permissions.unwrap_or_default(),
            clicked: None,
        }
    }};
}

/// Returns the name of a user, who shows as their username unless they have `chosen` another.
pub fn plain_name(chosen: Option<&str>, username: &str) -> Name {
    let plain = |name: &str| {
        let letters = name.chars().filter(|letter| !letter.is_control());
        letters.take(NAME_MAX_CHARS).collect()
    };
    Name {
        shown: plain(chosen.unwrap_or(username)),
        username: plain(username),
    }
}

fn is_joined(
    installs: &[AuthorizingIntegrationOwner],
    context: Option<InteractionContext>,
) -> bool {
    let is_by_user = |install: &_| matches!(install, AuthorizingIntegrationOwner::UserInstall(_));
    let is_only_by_user = !installs.is_empty() && installs.iter().all(is_by_user);
    !is_only_by_user && context != Some(InteractionContext::PrivateChannel)
}

fn parent_of_thread(channel: &PartialChannel) -> Option<ChannelId> {
    match channel.kind {
        ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread => {
            channel.parent_id.map(|parent| ChannelId(parent.get()))
        }
        _ => None,
    }
}

impl From<&CommandInteraction> for Asker {
    fn from(command: &CommandInteraction) -> Self {
        asker!(command)
    }
}

impl From<&ComponentInteraction> for Asker {
    fn from(click: &ComponentInteraction) -> Self {
        let flags = click.message.flags.unwrap_or_default();
        let clicked = Clicked {
            message: MessageId(click.message.id.get()),
            is_private: flags.contains(MessageFlags::EPHEMERAL),
            // serenity drops the flag for V2, but only such a message has no content.
            is_v2: click.message.content.is_empty(),
        };
        Self {
            clicked: Some(clicked),
            ..asker!(click)
        }
    }
}

impl Asker {
    pub fn bot_may(&self, needed: Permissions) -> bool {
        grants(self.bot_permissions, needed)
    }

    /// Returns the permission that it takes to post here.
    pub fn permission_to_post(&self) -> Permissions {
        match self.parent {
            Some(_) => Permissions::SEND_MESSAGES_IN_THREADS,
            None => Permissions::SEND_MESSAGES,
        }
    }

    /// Corrects what an interaction says of its server, which can install the commands without the
    /// bot. A server that is no Community has no language, though Discord reports `en-US` or one that
    /// it once had.
    pub fn correct_place(&mut self, has_bot: bool, is_community: Option<bool>) {
        // Discord makes a user install's replies private, unless the member may post.
        let needed = Permissions::USE_EXTERNAL_APPS | self.permission_to_post();
        self.token.speaks_publicly =
            self.place.joined || self.permissions.is_none_or(|held| grants(held, needed));
        self.place.joined &= has_bot;
        if !is_community.unwrap_or(self.place_locale != "en-US") {
            self.place_locale.clear();
        }
    }

    pub fn can_be_answered_publicly(&self) -> bool {
        self.token.speaks_publicly
    }

    /// Returns the name to keep in the records. All places outside the bot's servers share their
    /// records, so a nickname stays out of those.
    pub fn name_in_records(&self) -> Name {
        match self.place.home().and(self.nickname.as_deref()) {
            None => self.name.clone(),
            nickname => plain_name(nickname, &self.name.username),
        }
    }
}
