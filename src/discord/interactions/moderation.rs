//! The admins' commands about one player: `end`, `unlist` and `ban`.

use std::sync::Arc;

use super::answer::{Answer, Handled};
use super::arguments::{User, options};
use super::context::Context;
use crate::contest::Dropped;
use crate::discord::views::markup::mention;
use crate::discord::views::notices;
use crate::session::{Action, Cause, PlayerId, Session};
use crate::store::{self, Exclusion};
use crate::support::text::say;

options! {
    pub struct End {
        player: User = "option-whose-game",
    }
}

options! {
    pub struct Unlist {
        player: User = "option-whom-to-unlist",
    }
}

options! {
    pub struct Ban {
        player: User = "option-whom-to-ban",
    }
}

/// Calls off a player's games in this channel or, if there are none, in the server.
pub async fn end(cx: &Context, End { player }: End) -> Handled {
    let server = cx.moderated_server()?;
    let player = player.id;
    let mut games = cx.lobby.sessions_with(cx.asker.place, player).await?;
    games.retain(|game| game.holds(player));
    if games.is_empty() {
        games = cx
            .lobby
            .matching(|game| game.place.home() == Some(server) && game.holds(player));
    }
    call_off(cx, &games).await?;
    let done = say!(
        cx.lang(),
        "admin-ended",
        count = games.len(),
        player = mention(player)
    );
    Ok(Answer::private(done))
}

/// Takes a player off this server's leaderboards, or puts them back.
pub async fn unlist(cx: &Context, Unlist { player }: Unlist) -> Handled {
    let (server, player, records) = (cx.managed_server()?, player.id, &cx.records);
    cx.servers.enrol(server).await?;
    let was_off = records
        .is_excluded(server, player, Exclusion::Unlisted)
        .await?;
    records
        .set_excluded(server, player, Exclusion::Unlisted, !was_off)
        .await?;
    Ok(Answer::private(if !was_off {
        say!(cx.lang(), "admin-unlisted", player = mention(player)).into()
    } else if records
        .is_excluded(server, player, Exclusion::Banned)
        .await?
    {
        notices::banned(cx.lang(), player)
    } else {
        say!(cx.lang(), "admin-listed", player = mention(player)).into()
    }))
}

/// Keeps a player from other people's games in this server. It does all of that again for someone who
/// is banned already, which finishes a ban that was cut short.
pub async fn ban(cx: &Context, Ban { player }: Ban) -> Handled {
    let (server, player) = (cx.moderated_server()?, player.id);
    cx.servers.enrol(server).await?;
    cx.records
        .set_excluded(server, player, Exclusion::Banned, true)
        .await?;
    // A tournament calls off the player's game itself, and does not replay it.
    for live in cx.tournaments.in_server(server) {
        cx.tournaments
            .change(&live, |it, _| it.drop_player(player, Dropped::Banned))
            .await?;
    }
    let games = cx.lobby.matching(|game| {
        let is_theirs = game.place.home() == Some(server) && game.seat_of(player).is_some();
        is_theirs && game.terms.fixture.is_none() && !game.terms.is_private
    });
    call_off(cx, &games).await?;
    Ok(Answer::private(notices::banned(cx.lang(), player)))
}

pub async fn lift_ban(cx: &Context, player: PlayerId) -> Handled {
    let server = cx.moderated_server()?;
    cx.records
        .set_excluded(server, player, Exclusion::Banned, false)
        .await?;
    Ok(cx.page(say!(
        cx.lang(),
        "admin-ban-lifted",
        player = mention(player)
    )))
}

async fn call_off(cx: &Context, games: &[Arc<Session>]) -> store::Result<()> {
    for game in games {
        cx.lobby
            .act_and_publish(game, Action::CallOff(Cause::Admin))
            .await?;
    }
    Ok(())
}
