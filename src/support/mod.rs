//! Small helpers that serve any room but the pure ones.

pub mod backoff;
pub mod grid;
pub mod health;
pub mod lines;
pub mod metrics;
pub mod pool;
pub mod search_cache;
pub mod shards;
pub mod sound;
pub mod text;
pub mod time;
pub mod words;
