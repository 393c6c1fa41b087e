//! Giving the bot another date than the machine's. It needs Linux.

use tempfile::TempDir;

use crate::{Bot, preload};

pub struct Calendar {
    /// The folder holds the library that replaces `clock_gettime`.
    folder: TempDir,
}

impl Default for Calendar {
    fn default() -> Self {
        Self {
            folder: preload::build("calendar", include_str!("calendar.c")),
        }
    }
}

impl Calendar {
    /// Restarts the bot with its date this many days ahead.
    pub async fn restart(&self, bot: &mut Bot, days_ahead: u32) {
        bot.set_env("LD_PRELOAD", self.folder.path().join("calendar.so"));
        bot.set_env("CALENDAR_DAYS_AHEAD", days_ahead.to_string());
        bot.restart().await;
    }
}
