//! What the bot asks of a server.

use serenity::all::Permissions;

use crate::text::{Key, key};

/// Each with the message that says what it is for.
pub const NEEDED: [(Permissions, Key); 6] = [
    (Permissions::VIEW_CHANNEL, key!("permission-view")),
    (Permissions::SEND_MESSAGES, key!("permission-send")),
    (
        Permissions::SEND_MESSAGES_IN_THREADS,
        key!("permission-threads"),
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

pub fn grants(held: Permissions, needed: Permissions) -> bool {
    held.administrator() || held.contains(needed)
}
