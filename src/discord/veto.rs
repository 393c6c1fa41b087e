//! Asking the host's code whether someone may play.

use std::time::Duration;

use super::asker::Asker;
use crate::game::Variant;
use crate::results::Player;
use crate::session::{Occupant, Refusal};
use crate::support::hook::Hook;

/// Silence for this long is consent.
const PATIENCE: Duration = Duration::from_secs(1);

/// Someone's wish to start or accept a game, or to join a tournament. The ids are Discord's.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// Who asks.
    pub player: u64,
    /// `None` for an open challenge or a tournament. With `together` it is the player again.
    pub opponent: Option<Player>,
    /// `None` in a DM or a group.
    pub server: Option<u64>,
    /// The channel or thread.
    pub channel: u64,
    /// The rules.
    pub variant: Variant,
    /// The player's language, such as `pt-BR`, for the reason.
    pub locale: String,
}

pub struct Veto(pub Option<Hook<Request, Option<String>>>);

impl Veto {
    pub async fn check(
        &self,
        asker: &Asker,
        opponent: Occupant,
        variant: Variant,
    ) -> Result<(), Refusal> {
        let Some(hook) = &self.0 else {
            return Ok(());
        };
        let request = Request {
            player: asker.id.0,
            opponent: Player::of(opponent),
            server: asker.place.server.map(|server| server.0),
            channel: asker.place.channel.0,
            variant,
            locale: asker.locale.clone(),
        };
        match tokio::time::timeout(PATIENCE, hook.call(request)).await {
            Ok(Some(Some(reason))) => Err(Refusal::Vetoed(reason)),
            _ => Ok(()),
        }
    }
}
