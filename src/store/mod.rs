//! The database: SQL, migrations and the stored formats, for SQLite and PostgreSQL alike.

mod batches;
#[cfg(feature = "cli")]
mod care;
mod columns;
mod connection;
mod database;
mod erasure;
mod error;
mod exclusions;
mod expiry;
mod format;
mod games;
mod holders;
mod jobs;
mod jobs_upgrade;
mod location;
mod members;
mod months;
mod names;
mod ownership;
mod pages;
mod pairs;
mod postgres_url;
mod preferences;
mod private;
mod ratings;
mod records;
mod reset;
mod rows;
mod rungs;
mod schema;
mod scrub;
mod servers;
mod settings_map;
mod shares;
mod study;
mod tallies;
mod tournaments;
mod writer;

#[cfg(test)]
pub mod tests;

pub use columns::RecordScope;
pub use connection::Store;
pub use database::Database;
pub use erasure::Erasure;
pub use error::{Error, Result};
pub use exclusions::Exclusion;
pub use games::{Stored, Version};
pub use jobs::{JobQueue, StoredJob};
pub use location::Location;
pub use members::{Name, Names};
pub use months::MonthTable;
pub use ownership::Ownership;
pub use preferences::{LISTED, WORDS};
pub use ratings::Leaderboard;
pub use rows::{PAGE_LENGTH, Page};
pub use servers::ServerRow;
pub use settings_map::{Field, SettingsMap};
pub use shares::Share;
pub use tournaments::StoredTournament;
