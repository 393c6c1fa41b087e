//! The real binary, played through a fake Discord and through its own terminal.
//!
//! The bot keeps its games in SQLite, or in a fresh PostgreSQL database for each test if `TEST_POSTGRES_URL` is set.

#[path = "../fake/mod.rs"]
mod fake;

mod database;
mod scene;

mod admin;
mod analyse;
mod challenges;
mod clocks;
mod computer;
mod connection;
mod damage;
mod faults;
mod hosting;
mod members;
mod moves;
mod outages;
mod overtaking;
mod places;
mod ratings;
mod records;
mod refusals;
mod restarts;
mod settings;
mod simulation;
mod strictness;
mod terminal;
mod upgrades;
mod variants;
