//! The real binary, played through a fake Discord and through its own terminal.
//!
//! The bot keeps its games in SQLite, or in a fresh PostgreSQL database for each test if `TEST_POSTGRES_URL` is set.

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the sandbox's terminal uses the rest")]
#[path = "../../examples/sandbox/cast.rs"]
mod cast;
#[cfg(target_os = "linux")]
#[path = "../../examples/sandbox/web/mod.rs"]
mod web;

mod night;
#[cfg(unix)]
mod pty;
mod receiver;
mod scene;
mod tls;

mod adaptive;
mod admin;
mod analyse;
mod bans;
#[cfg(target_os = "linux")]
mod browser;
mod challenges;
mod clocks;
mod coach;
mod computer;
mod connection;
mod damage;
mod doctor;
mod draws;
mod embedding;
mod erasure;
#[cfg(unix)]
mod family;
mod faults;
mod finding;
mod forfeits;
#[cfg(unix)]
mod full_screen;
mod home;
mod hosting;
mod jobs;
mod keeping;
mod languages;
mod lessons;
mod looks;
mod matches;
mod members;
mod moderation;
mod months;
mod moves;
mod names;
mod oddities;
mod outages;
mod overtaking;
mod own_words;
mod places;
#[cfg(unix)]
mod postgres_restarts;
mod postgres_security;
mod prizes;
mod puzzles;
mod quiet;
mod ratings;
mod records;
mod refusals;
mod rehearsal;
mod reset;
mod restarts;
mod settings;
mod simulation;
mod strictness;
mod terminal;
mod time_outs;
mod tournaments;
mod typed;
mod upgrades;
mod variants;
mod webhook;
mod weekly;
mod words;
