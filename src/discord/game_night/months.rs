//! The end of a month: its top three in the results channel, and its winner's role.

use std::time::Duration;

use super::{Awards, Noticeboard};
use crate::discord::roll::Roll;
use crate::discord::settings::{champion, results};
use crate::discord::views;
use crate::rating::{Month, MonthLine};
use crate::session::Refusal;
use crate::store::{Field, MonthTable};

/// A game that ended in a month's last moment has been stored by this long after it.
const LAST_GAMES: Duration = Duration::from_secs(10);

/// The latest month for which each has been done. They are kept among the server's settings.
const POSTED: Field<Option<Month>> = Field {
    name: "month_posted",
    default: || None,
};
const CROWNED: Field<Option<Month>> = Field {
    name: "month_crowned",
    default: || None,
};

/// Does for last month whatever a server has asked for and has not had yet.
pub async fn close_months(roll: &Roll, noticeboard: &Noticeboard, awards: &Awards) {
    let servers = &noticeboard.styles.servers;
    let month = Month::of(roll.time.now() - LAST_GAMES).previous();
    for server in servers
        .all()
        .into_iter()
        .filter(|&server| servers.has_bot(server))
    {
        let table = MonthTable {
            server,
            month,
            variant: None,
        };
        let is_due =
            |done: &Field<Option<Month>>| servers.settings_of(server).get(done) < Some(month);
        let note = async |done: &Field<Option<Month>>| {
            // If this is not stored, it is done again in a minute, which Discord takes as the same.
            let _ = servers.set(server, done, Some(month)).await;
        };
        let chosen = servers.settings_of(server);
        if chosen.get(&results::FIELD).is_some()
            && is_due(&POSTED)
            && post(roll, noticeboard, table).await.is_ok()
        {
            note(&POSTED).await;
        }
        if let Some(role) = chosen.get(&champion::FIELD)
            && is_due(&CROWNED)
        {
            let crowned = match leaders(roll, table).await {
                Ok((_, Some(winner))) => awards.give(server, role, winner.player).await,
                other => other.map(drop),
            };
            if let Ok(()) | Err(Refusal::BadRole(_)) = crowned {
                note(&CROWNED).await;
            }
        }
    }
}

async fn post(roll: &Roll, noticeboard: &Noticeboard, table: MonthTable) -> Result<(), Refusal> {
    let (top, winner) = leaders(roll, table).await?;
    if top.is_empty() {
        return Ok(());
    }
    let players: Vec<_> = top.iter().chain(&winner).map(|line| line.player).collect();
    let names = roll
        .database
        .query(|store| store.member_names(table.server.into(), &players))
        .await?;
    let lang = noticeboard.lang(table.server).await;
    let text = views::months::top_three(lang, &names, table.month, &top, winner);
    noticeboard
        .post(table.server, text, &format!("m{:x}", table.month.0))
        .await
}

/// The top three and the winner, of those who are still in the server.
async fn leaders(
    roll: &Roll,
    table: MonthTable,
) -> Result<(Vec<MonthLine>, Option<MonthLine>), Refusal> {
    loop {
        let mut top = roll
            .database
            .query(|store| store.month_page(table, 0))
            .await?
            .lines;
        top.truncate(3);
        let winner = roll
            .database
            .query(|store| store.month_winner(table))
            .await?;
        let players = top.iter().chain(&winner).map(|line| line.player).collect();
        if !roll.clone().look_up(table.server, players).await? {
            return Ok((top, winner));
        }
    }
}
