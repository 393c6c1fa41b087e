//! A disk that is slow, and that can lose its power. It needs Linux.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::{Bot, Launch, preload};

pub struct Disk {
    /// It holds the library that replaces `fsync`, and each file as it was when it was last synced.
    folder: TempDir,
}

impl Default for Disk {
    fn default() -> Self {
        Self {
            folder: preload::build("disk", include_str!("disk.c")),
        }
    }
}

impl Disk {
    /// From the bot's next start, each sync takes so many more milliseconds, and one in a hundred the
    /// longer time.
    pub fn slow_down(&self, bot: &mut Bot, usual: u32, longer: u32) {
        bot.set_env("LD_PRELOAD", self.folder.path().join("disk.so"));
        bot.set_env("DISK_SYNC_MS", usual.to_string());
        bot.set_env("DISK_HUNDREDTH_SYNC_MS", longer.to_string());
    }

    /// Gets ready for [`Self::lose_power`]. The syncs are slow, so that an answer could overtake one.
    pub fn watching(&self, launch: Launch) -> Launch {
        launch
            .env("LD_PRELOAD", self.folder.path().join("disk.so"))
            .env("DISK_SYNC_MS", "30")
            .env("DISK_SYNCED_FOLDER", self.folder.path())
    }

    /// Takes from a SQLite database, whose bot has been killed, all that was not synced.
    pub fn lose_power(&self, database: &Path) {
        let name = database.file_name().unwrap().to_str().unwrap();
        for name in ["", "-wal", "-shm"].map(|ending| format!("{name}{ending}")) {
            let synced = fs::read(self.folder.path().join(&name)).unwrap_or_default();
            fs::write(database.with_file_name(name), synced).unwrap();
        }
    }
}
