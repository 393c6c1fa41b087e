//! Reading rows so that one that cannot be read harms nothing else: it is logged, and passed over.
//!
//! A query names its columns. With `SELECT *`, sqlx panics on a connection that was open during an upgrade.

use std::error::Error;
use std::num::NonZeroU64;

use futures_util::StreamExt;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, Row};

use super::Result;
use crate::session::PlayerId;

/// A page of a history or a leaderboard has this many lines.
pub const PAGE_LENGTH: usize = 10;

pub type Statement<'q> = Query<'q, Any, AnyArguments>;

/// What a row says, or why it makes no sense.
pub type Parsed<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// Something that is read from a row whose first column is the id by which the log names it.
pub trait FromStored: Sized + Send {
    const TABLE: &str;

    fn parse(row: &AnyRow) -> Parsed<Self>;
}

/// Reads one of Discord's ids, or a terminal player's. None of those is 0, which serenity panics on.
pub fn id(row: &AnyRow, column: &str) -> Parsed<u64> {
    let id = u64::try_from(row.try_get::<i64, _>(column)?)?;
    Ok(NonZeroU64::try_from(id)?.get())
}

pub fn player(row: &AnyRow) -> Parsed<PlayerId> {
    id(row, "player").map(PlayerId)
}

#[derive(Debug)]
pub struct Page<T> {
    pub lines: Vec<T>,
    /// Pages are counted from 0.
    pub number: u32,
    pub has_more: bool,
}

/// Visits each row in turn, and says how many there were, readable or not.
pub async fn each<T: FromStored>(
    connection: &mut AnyConnection,
    select: Statement<'_>,
    visit: impl FnMut(usize, T) + Send,
) -> Result<usize> {
    each_as(connection, select, T::TABLE, T::parse, visit).await
}

/// Returns the rows of `table` that `parse` can read. It is for rows that need no type of their own.
pub async fn all_as<T: Send>(
    connection: &mut AnyConnection,
    select: Statement<'_>,
    table: &str,
    parse: fn(&AnyRow) -> Parsed<T>,
) -> Result<Vec<T>> {
    let mut all = Vec::new();
    each_as(connection, select, table, parse, |_, one| all.push(one)).await?;
    Ok(all)
}

async fn each_as<T>(
    connection: &mut AnyConnection,
    select: Statement<'_>,
    table: &str,
    parse: fn(&AnyRow) -> Parsed<T>,
    mut visit: impl FnMut(usize, T) + Send,
) -> Result<usize> {
    let mut rows = select.fetch(connection);
    let mut count = 0;
    while let Some(row) = rows.next().await {
        match row {
            Ok(row) => match parse(&row) {
                Ok(parsed) => visit(count, parsed),
                Err(error) => report(table, row.try_get(0).ok(), &*error),
            },
            Err(error @ (sqlx::Error::Decode(_) | sqlx::Error::ColumnDecode { .. })) => {
                report(table, None, &error);
            }
            Err(error) => return Err(error.into()),
        }
        count += 1;
    }
    Ok(count)
}

pub async fn all<T: FromStored>(
    connection: &mut AnyConnection,
    select: Statement<'_>,
) -> Result<Vec<T>> {
    all_as(connection, select, T::TABLE, T::parse).await
}

pub async fn one<T: FromStored>(
    connection: &mut AnyConnection,
    select: Statement<'_>,
) -> Result<Option<T>> {
    Ok(all(connection, select).await?.pop())
}

/// Reads one page. The last two parameters of `select` must be its `LIMIT` and `OFFSET`, which this
/// binds.
pub async fn page<T: FromStored>(
    connection: &mut AnyConnection,
    select: Statement<'_>,
    number: u32,
) -> Result<Page<T>> {
    let length = PAGE_LENGTH as i64;
    let select = select.bind(length + 1).bind(length * i64::from(number));
    let mut lines = Vec::new();
    let keep = |index, line| {
        if index < PAGE_LENGTH {
            lines.push(line);
        }
    };
    let has_more = each(connection, select, keep).await? > PAGE_LENGTH;
    Ok(Page {
        lines,
        number,
        has_more,
    })
}

/// Reads a JSON column, or gives the default if only that part of its row cannot be read.
pub fn json_or_default<T>(row: &AnyRow, table: &str, column: &str) -> T
where
    T: serde::de::DeserializeOwned + Default,
{
    let parse = || Parsed::Ok(serde_json::from_str(&row.try_get::<String, _>(column)?)?);
    parse().unwrap_or_else(|error| {
        report(&format!("{table}.{column}"), row.try_get(0).ok(), &*error);
        T::default()
    })
}

fn report(table: &str, id: Option<i64>, error: &dyn Error) {
    tracing::error!(table, id, %error, "passed over a stored row that cannot be read");
}
