//! Asking the embedding bot whether someone may play.

use std::time::Duration;

use super::{Hook, Player};
use crate::game::Variant;
use crate::session::{Occupant, Place, PlayerId};

/// Silence for this long is consent.
const PATIENCE: Duration = Duration::from_secs(1);

/// Someone's wish to start or accept a game, or to join a tournament. The ids are Discord's.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// This player is asking.
    pub player: u64,
    /// There is no opponent for an open challenge or a tournament. With `together` it is the player
    /// again.
    pub opponent: Option<Player>,
    /// The server is `None` in a DM or a group.
    pub server: Option<u64>,
    /// The player is asking in this channel or thread.
    pub channel: u64,
    /// The game would be played by these rules.
    pub variant: Variant,
    /// This is the player's language, such as `pt-BR`, in which to give a reason.
    pub locale: String,
}

pub struct Veto(pub Option<Hook<Request, Option<String>>>);

impl Veto {
    /// Returns the embedding bot's reason, if it does not let a player play.
    pub async fn ask(
        &self,
        player: PlayerId,
        place: Place,
        locale: &str,
        opponent: Occupant,
        variant: Variant,
    ) -> Option<String> {
        let hook = self.0.as_ref()?;
        let request = Request {
            player: player.0,
            opponent: Player::of(opponent),
            server: place.server.map(|server| server.0),
            channel: place.channel.0,
            variant,
            locale: locale.into(),
        };
        tokio::time::timeout(PATIENCE, hook.call(request))
            .await
            .ok()??
    }
}
