//! Each day's puzzle, as a button in the results channel.

use super::Noticeboard;
use crate::coach::Day;
use crate::discord::settings::results;
use crate::discord::views;
use crate::session::{Refusal, ServerId};
use crate::store::Field;

/// The latest day whose puzzle has been posted. It is kept among the server's settings.
const POSTED: Field<Option<Day>> = Field {
    name: "puzzle_posted",
    default: || None,
};

pub async fn post_puzzles(noticeboard: &Noticeboard, today: Day) {
    let servers = &noticeboard.styles.servers;
    for server in servers.all() {
        let chosen = servers.settings_of(server);
        let is_due = chosen.get(&results::FIELD).is_some() && chosen.get(&POSTED) < Some(today);
        if is_due && servers.has_bot(server) && post(noticeboard, server, today).await.is_ok() {
            // If this is not stored, it is posted again in a minute, which Discord takes as the same.
            let _ = servers.set(server, &POSTED, Some(today)).await;
        }
    }
}

async fn post(noticeboard: &Noticeboard, server: ServerId, today: Day) -> Result<(), Refusal> {
    let database = &noticeboard.database;
    let sharers = database
        .query(|store| store.sharers(server, today.previous()))
        .await?;
    let named = &sharers[..sharers.len().min(views::study::SHARERS_NAMED)];
    let names = database
        .query(|store| store.member_names(server.into(), named))
        .await?;
    let message = views::study::daily(noticeboard.lang(server).await, today, &sharers, &names);
    noticeboard
        .post(server, message, &format!("d{:x}-{:x}", today.0, server.0))
        .await
}
