//! The part of the migration to format 7 that reads JSON, which SQLite and PostgreSQL cannot do in
//! the same SQL. Like any migration, it never changes once it is released.
//!
//! Earlier formats listed what was left to do for a tournament as its `chores`, and kept the last
//! day and month that had been posted among a server's settings.

use serde_json::{Map, Value, json};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query};

use super::Result;
use super::rows::{self, Parsed};

/// Each of these chores has become a job of the kind beside it, with the tournament's id as its key.
const CHORES: [(&str, &str); 4] = [
    ("announce", "podium"),
    ("reopen", "next-week"),
    ("report", "tournament-line"),
    ("give-prize", "prize"),
];

/// Each of these settings has become a recurring job that is done, of the kind beside it.
const POSTED: [(&str, &str); 3] = [
    ("puzzle_posted", "daily-puzzle"),
    ("month_posted", "month-post"),
    ("month_crowned", "month-role"),
];

/// A row's id, its server, and its JSON.
type OldRow = (i64, i64, Map<String, Value>);

pub async fn carry_over(connection: &mut AnyConnection) -> Result<()> {
    let select = query("SELECT id, scope, state FROM tournaments WHERE stage < 2");
    for (id, server, mut state) in rows::all_as(connection, select, "tournaments", parse).await? {
        let chores = state.remove("chores").unwrap_or_default();
        let mut state = Value::Object(state);
        if state["tournament"]["stage"].get("over").is_some() {
            for (kind, key) in jobs_of(id, &chores, &state["tournament"]) {
                add_job(connection, kind, server, &key, 0, false).await?;
            }
        } else if state["tournament"]["stage"] == "open" && !state["message"].is_null() {
            // This keeps every waiting tournament from writing its message again at the same time.
            state["shown_revision"] = state["revision"].clone();
            // It gets the call that a new tournament has, ten minutes before its start.
            let starts = state["tournament"]["starts"].as_i64().unwrap_or_default();
            let due = starts.saturating_sub(600_000).max(0);
            let key = json!({ "soon": [id, due] });
            add_job(connection, "call", server, &key, due, false).await?;
        }
        let update = query("UPDATE tournaments SET state = $1 WHERE id = $2");
        update
            .bind(state.to_string())
            .bind(id)
            .execute(&mut *connection)
            .await?;
    }

    let select = query(
        "SELECT id, id, settings FROM servers WHERE settings LIKE '%_posted%' OR settings LIKE '%_crowned%'",
    );
    for (server, _, mut settings) in rows::all_as(connection, select, "servers", parse).await? {
        for (setting, kind) in POSTED {
            if let Some(period) = settings.remove(setting) {
                add_job(connection, kind, server, &period, 0, true).await?;
            }
        }
        let update = query("UPDATE servers SET settings = $1 WHERE id = $2");
        update
            .bind(json!(settings).to_string())
            .bind(server)
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}

fn parse(row: &AnyRow) -> Parsed<OldRow> {
    Ok((
        row.try_get(0)?,
        row.try_get(1)?,
        serde_json::from_str(row.try_get(2)?)?,
    ))
}

/// Returns each job's kind and key. The tournament's own task does the chores that are not here.
fn jobs_of(id: i64, chores: &Value, tournament: &Value) -> Vec<(&'static str, Value)> {
    let is_left = |chore: &str| {
        chores
            .as_array()
            .is_some_and(|left| left.contains(&chore.into()))
    };
    let left = CHORES.into_iter().filter(|(chore, _)| is_left(chore));
    let mut jobs: Vec<_> = left.map(|(_, kind)| (kind, id.into())).collect();
    if is_left("archive") {
        let tables = tournament["tables"]["threads"]
            .as_array()
            .into_iter()
            .flatten();
        jobs.extend(tables.map(|table| ("archive-table", table["thread"].clone())));
    }
    jobs
}

async fn add_job(
    connection: &mut AnyConnection,
    kind: &str,
    server: i64,
    key: &Value,
    due: i64,
    is_done: bool,
) -> Result<()> {
    query(
        "INSERT INTO tictactoe_jobs (kind, server, key, queue, turn, is_recurring, is_done, due)
         VALUES ($1, $2, $3, CASE $1 WHEN 'prize' THEN '' ELSE $3 END, 1, $4, $4, $5) ON CONFLICT DO NOTHING",
    )
    .bind(kind)
    .bind(server)
    .bind(key.to_string())
    .bind(i64::from(is_done))
    .bind(due)
    .execute(connection)
    .await?;
    Ok(())
}
