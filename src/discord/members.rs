//! Keeping up with players' names, and with who has left a server. Discord announces neither.

use std::sync::Arc;

use super::arguments::User;
use super::asker::shown_name;
use super::bot::Bot;
use super::context::Context;
use super::rest::code;
use crate::session::{PlayerId, Refusal, ServerId};
use crate::store::Names;

/// Notes that the asker has sat down to a game. No answer waits for this.
pub fn note_player(cx: &Context) {
    let (database, asker) = (cx.database.clone(), &cx.asker);
    let (ledger, player, name) = (
        asker.place.into(),
        asker.id,
        asker.name_in_records().to_owned(),
    );
    cx.tasks.spawn(async move {
        // After a failure, their next game tries again.
        let _ = database
            .query(|store| store.note_player(ledger, player, &name))
            .await;
    });
}

/// The names last seen in the asker's place, with the asker's own and that of anyone they picked.
pub async fn names(
    cx: &Context,
    players: &[PlayerId],
    picked: Option<&User>,
) -> Result<Names, Refusal> {
    let ledger = cx.asker.place.into();
    let mut names = cx
        .database
        .query(|store| store.member_names(ledger, players))
        .await?;
    names.extend(picked.and_then(|user| Some((user.id, user.name.clone()?))));
    names.insert(cx.asker.id, cx.asker.name_in_records().into());
    Ok(names)
}

/// Asks Discord about each player who has not been looked up for a day. Says whether any has left.
pub async fn look_up(
    bot: Arc<Bot>,
    server: ServerId,
    players: Vec<PlayerId>,
) -> Result<bool, Refusal> {
    let (database, ledger) = (&bot.database, server.into());
    let mut has_any_left = false;
    for player in players {
        if !database
            .query(|store| store.claim_lookup(ledger, player, bot.time.now()))
            .await?
        {
            continue;
        }
        match bot.rest.member(server, player).await {
            Ok(member) => {
                let name = shown_name(member.nick.as_deref(), &member.user);
                database
                    .query(|store| store.rename(ledger, player, &name))
                    .await?;
            }
            Err(failure) if failure.is(code::UNKNOWN_MEMBER) || failure.is(code::UNKNOWN_USER) => {
                database
                    .query(|store| store.note_departure(ledger, player))
                    .await?;
                has_any_left = true;
            }
            Err(failure) => {
                tracing::warn!(%failure, "could not look up a member");
                break;
            }
        }
    }
    Ok(has_any_left)
}
