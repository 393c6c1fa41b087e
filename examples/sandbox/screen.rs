//! Prints each message as it appears, changes or goes.

use std::path::{Path, PathBuf};
use std::pin::pin;
use std::time::Duration;
use std::{fs, io};

use tokio::time::timeout;

use crate::cast::Cast;
use fake::{File, Message};

const REFRESH: Duration = Duration::from_millis(200);

pub struct Screen {
    cast: Cast,
    /// Each message as last printed, or `None` once deleted. Its number is its place here, from 1.
    shown: Vec<Option<Message>>,
    violations_shown: usize,
}

impl Screen {
    pub fn new(cast: Cast) -> Self {
        Self {
            cast,
            shown: Vec::new(),
            violations_shown: 0,
        }
    }

    /// Keeps printing until `work` is done.
    pub async fn watch_during<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        loop {
            let done = timeout(REFRESH, &mut work).await;
            self.refresh();
            if let Ok(output) = done {
                return output;
            }
        }
    }

    /// The message shown with this number, as it is now.
    pub fn numbered(&self, number: usize) -> Option<Message> {
        self.cast
            .discord
            .find_message(self.shown.get(number.checked_sub(1)?)?.as_ref()?.id)
    }

    fn refresh(&mut self) {
        for index in 0..self.shown.len() {
            let Some(before) = &self.shown[index] else {
                continue;
            };
            let now = self.cast.discord.find_message(before.id);
            match &now {
                None => println!("── #{} was deleted\n", index + 1),
                Some(now) if now != before => self.print(index + 1, now, Some(before)),
                Some(_) => {}
            }
            self.shown[index] = now;
        }

        let mut new: Vec<_> = self
            .cast
            .places()
            .into_iter()
            .flat_map(|(_, channel)| self.cast.discord.messages(channel))
            .collect();
        new.retain(|message| {
            self.shown
                .iter()
                .flatten()
                .all(|shown| shown.id != message.id)
        });
        new.sort_by_key(|message| message.id);
        for message in new {
            self.print(self.shown.len() + 1, &message, None);
            self.shown.push(Some(message));
        }

        for violation in &self.cast.discord.violations()[self.violations_shown..] {
            println!("! The bot broke a rule of Discord's: {violation}\n");
            self.violations_shown += 1;
        }
    }

    fn print(&self, number: usize, message: &Message, before: Option<&Message>) {
        let mut heading = vec![format!("── #{number} in <#{}>", message.channel.id)];
        heading.extend(before.map(|_| "changed".into()));
        heading.extend(
            message
                .private_to
                .and_then(|id| self.cast.name_of(id))
                .map(|it| format!("only {it} sees this")),
        );
        if before.is_none() {
            heading.extend(
                message
                    .notified
                    .iter()
                    .map(|user| format!("notifies <@{user}>")),
            );
        }
        println!(
            "{}",
            self.cast
                .readable(&format!("{}\n{message}", heading.join(" · ")))
        );
        for file in message
            .files
            .iter()
            .filter(|file| before.is_none_or(|before| !before.files.contains(file)))
        {
            match save(file) {
                Ok(path) => println!("saved as {}", path.display()),
                Err(error) => println!("! {} could not be saved: {error}", file.name),
            }
        }
        println!();
    }
}

/// The file outlives the sandbox, so that it can be opened after a piped run.
fn save(file: &File) -> io::Result<PathBuf> {
    let folder = tempfile::Builder::new()
        .prefix("tictactoe-sandbox-")
        .tempdir()?
        .keep();
    let path = folder.join(Path::new(&file.name).file_name().unwrap_or("file".as_ref()));
    fs::write(&path, &file.bytes).map(|()| path)
}
