//! Moves that are made by reacting with a number.

use std::sync::Arc;

use serenity::all::Reaction;

use crate::discord::services::Services;
use crate::discord::views::markup::keycap;
use crate::session::{Action, ChannelId, Controls, MessageId, PlayerId};

/// Plays the move that a reaction stands for. If a player's is refused, the board says why.
pub async fn react(services: Arc<Services>, reaction: Reaction) {
    // Clients differ on whether a keycap has its variation selector.
    let bare = |emoji: &str| emoji.replace('\u{fe0f}', "");
    let pressed = bare(&reaction.emoji.to_string());
    let number = (1..=9).find(|&number| bare(keycap(number)) == pressed);
    let (Some(number), Some(user)) = (number, reaction.user_id) else {
        return;
    };
    let message = Some(MessageId(reaction.message_id.get()));
    let play = Action::React {
        by: PlayerId(user.get()),
        number,
    };
    let mut sessions = services
        .lobby
        .in_channel(ChannelId(reaction.channel_id.get()));
    sessions.retain(|session| session.terms.controls == Controls::Reactions);
    if !sessions
        .iter()
        .any(|it| services.boards.message(it) == message)
    {
        services.boards.until_posted(&sessions).await;
    }
    for session in sessions {
        if services.boards.message(&session) == message {
            // If the store fails, the board stays as it is, and the player reacts again.
            let _ = services.lobby.act_and_publish(&session, play.clone()).await;
        }
    }
}
