//! The tables' formats, and the way from each to the next.
//!
//! The database may be another bot's, with tables and sqlx migrations of its own. So the game lists its
//! migrations in a table of its own name, and an upgrade happens whole or not at all.

use sqlx::migrate::{Migrate, MigrateError, Migration, MigrationType, Migrator};
use sqlx::{
    Any, AnyConnection, Connection, Executor, SqlSafeStr, Transaction, query, query_scalar,
};

use super::{Error, Location, Result, jobs_upgrade};

/// The migrations run in this order. A released one never changes.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1_games_and_records.sql"),
    include_str!("migrations/2_outbox.sql"),
    include_str!("migrations/3_members.sql"),
    include_str!("migrations/4_game_nights.sql"),
    include_str!("migrations/5_study.sql"),
    include_str!("migrations/6_own_list_of_migrations.sql"),
    include_str!("migrations/7_jobs.sql"),
    include_str!("migrations/8_erasures.sql"),
    include_str!("migrations/9_weekly_nights.sql"),
    include_str!("migrations/10_open_challenges.sql"),
    include_str!("migrations/11_rungs.sql"),
    include_str!("migrations/12_shared_puzzles.sql"),
];

/// This release writes this format.
pub const FORMAT: i64 = MIGRATIONS.len() as i64;

const LIST: &str = "tictactoe_migrations";

/// Keeps two PostgreSQL processes from upgrading at once. The key is "tictacto" in ASCII.
const LOCK_FOR_UPGRADE: &str = "SELECT 1 FROM pg_advisory_xact_lock(8388344994028811375)";

/// Says whether the database has this release's format already. It changes nothing.
pub async fn is_current(connection: &mut AnyConnection, location: &Location) -> Result<bool> {
    if !has_table(connection, location, LIST).await? {
        return Ok(false);
    }
    let newest = query_scalar("SELECT COALESCE(MAX(version), 0) FROM tictactoe_migrations");
    match newest.fetch_one(connection).await? {
        format if format > FORMAT => Err(Error::Newer(format)),
        format => Ok(format == FORMAT),
    }
}

/// Does what [`is_current`] does, but also fails if the tables are yet to be made and one of their
/// names is taken.
pub async fn check(connection: &mut AnyConnection, location: &Location) -> Result<bool> {
    let is_current = is_current(connection, location).await?;
    // Every format has this table.
    if !has_table(connection, location, "tallies").await? {
        upgrade(connection, location).await?.rollback().await?;
    }
    Ok(is_current)
}

/// Brings the tables up to date, in a transaction that the caller commits. No process of another
/// format may be using them.
pub async fn upgrade<'a>(
    connection: &'a mut AnyConnection,
    location: &Location,
) -> Result<Transaction<'a, Any>> {
    let mut transaction = if location.is_sqlite() {
        connection.begin_with("BEGIN IMMEDIATE").await?
    } else {
        let mut transaction = connection.begin().await?;
        transaction.execute(LOCK_FOR_UPGRADE).await?;
        transaction
    };
    let migrations = (1..).zip(MIGRATIONS).map(|(format, sql)| {
        Migration::new(
            format,
            "tictactoe".into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        )
    });
    let mut migrator = Migrator::with_migrations(migrations.collect());
    migrator.set_locking(false).dangerous_set_table_name(LIST);
    if !has_table(&mut transaction, location, LIST).await?
        && has_table(&mut transaction, location, "_sqlx_migrations").await?
    {
        move_to_own_list(&mut transaction, &migrator).await?;
    }
    let has_jobs = has_table(&mut transaction, location, "tictactoe_jobs").await?;
    migrator.run(&mut *transaction).await?;
    if !has_jobs {
        jobs_upgrade::carry_over(&mut transaction).await?;
    }
    Ok(transaction)
}

/// Moves the game's migrations to its own list. Formats 1 to 5 had them in sqlx's usual table, where
/// their checksums tell them from another program's.
async fn move_to_own_list(connection: &mut AnyConnection, migrator: &Migrator) -> Result<()> {
    const MOVE: [&str; 2] = [
        "INSERT INTO tictactoe_migrations SELECT * FROM _sqlx_migrations WHERE checksum = $1",
        "DELETE FROM _sqlx_migrations WHERE checksum = $1",
    ];
    connection.ensure_migrations_table(LIST).await?;
    for migration in migrator.iter() {
        for statement in MOVE {
            let statement = query(statement).bind(migration.checksum.to_vec());
            statement.execute(&mut *connection).await?;
        }
    }
    Ok(())
}

async fn has_table(
    connection: &mut AnyConnection,
    location: &Location,
    name: &str,
) -> Result<bool> {
    let count = query_scalar(if location.is_sqlite() {
        "SELECT COUNT(*) FROM sqlite_master WHERE name = $1"
    } else {
        "SELECT COUNT(to_regclass($1))"
    });
    let count: i64 = count.bind(name).fetch_one(connection).await?;
    Ok(count > 0)
}

impl From<MigrateError> for Error {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(format) => Self::Newer(format),
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => sqlx::Error::from(other).into(),
        }
    }
}
