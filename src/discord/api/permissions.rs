//! What the bot asks of a server.

use serenity::all::{ApplicationId, ChannelType, Permissions};

use crate::support::text::{Key, key};

/// The bot needs these permissions. Each comes with the message that says what it is for.
pub const NEEDED: [(Permissions, Key); 7] = [
    (Permissions::VIEW_CHANNEL, key!("permission-view")),
    (Permissions::SEND_MESSAGES, key!("permission-send")),
    (
        Permissions::SEND_MESSAGES_IN_THREADS,
        key!("permission-threads"),
    ),
    (
        Permissions::CREATE_PUBLIC_THREADS,
        key!("permission-tables"),
    ),
    (Permissions::ADD_REACTIONS, key!("permission-reactions")),
    (
        Permissions::READ_MESSAGE_HISTORY,
        key!("permission-history"),
    ),
    (Permissions::ATTACH_FILES, key!("permission-files")),
];

pub const FOR_REACTIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::ADD_REACTIONS)
    .union(Permissions::READ_MESSAGE_HISTORY);

pub const FOR_TABLES: Permissions =
    Permissions::CREATE_PUBLIC_THREADS.union(Permissions::SEND_MESSAGES_IN_THREADS);

pub fn grants(held: Permissions, needed: Permissions) -> bool {
    held.administrator() || held.contains(needed)
}

pub fn invite_link(application: ApplicationId) -> String {
    let needed: u64 = NEEDED.iter().map(|(permission, _)| permission.bits()).sum();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={needed}"
    )
}

/// An option or a menu offers these kinds of channel for the bot to post in.
pub const TEXT_CHANNELS: [ChannelType; 2] = [ChannelType::Text, ChannelType::News];
