//! The tables' formats, and the way from each to the next.

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, SqlSafeStr, query_scalar};

use super::{Error, Location, Result};

/// In order. A released migration never changes.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1_games_and_records.sql"),
    include_str!("migrations/2_outbox.sql"),
    include_str!("migrations/3_members.sql"),
    include_str!("migrations/4_game_nights.sql"),
    include_str!("migrations/5_study.sql"),
];

/// The format that this release writes.
pub const FORMAT: i64 = MIGRATIONS.len() as i64;

/// Whether the database has this release's format already. It changes nothing.
pub async fn is_current(connection: &mut AnyConnection, location: &Location) -> Result<bool> {
    let count_lists = if location.is_sqlite() {
        "SELECT COUNT(*) FROM sqlite_master WHERE name = '_sqlx_migrations'"
    } else {
        "SELECT COUNT(to_regclass('_sqlx_migrations'))"
    };
    let lists: i64 = query_scalar(count_lists)
        .fetch_one(&mut *connection)
        .await?;
    if lists == 0 {
        return Ok(false);
    }
    let newest = query_scalar("SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations");
    match newest.fetch_one(connection).await? {
        format if format > FORMAT => Err(Error::Newer(format)),
        format => Ok(format == FORMAT),
    }
}

/// Brings the tables up to date. No process of another format may be using them.
pub async fn upgrade(connection: &mut AnyConnection) -> Result<()> {
    let migrations = (1..).zip(MIGRATIONS).map(|(format, sql)| {
        Migration::new(
            format,
            "tictactoe".into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        )
    });
    let migrator = Migrator::with_migrations(migrations.collect());
    match migrator.run(connection).await {
        Ok(()) => Ok(()),
        Err(MigrateError::VersionMissing(format)) => Err(Error::Newer(format)),
        Err(other) => Err(Error::Sql(other.into())),
    }
}
