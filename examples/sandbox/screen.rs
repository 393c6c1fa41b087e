//! Prints each message as it appears, changes or goes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{fs, io};

use tokio::time::timeout;

use crate::fake::{Channel, Discord, File, Message};

const REFRESH: Duration = Duration::from_millis(200);

pub struct Screen {
    discord: Discord,
    channels: Vec<Channel>,
    /// Of users, roles and channels.
    names: HashMap<u64, String>,
    /// Each message as last printed, or `None` once deleted. Its number is its place here, from 1.
    shown: Vec<Option<Message>>,
    violations_shown: usize,
}

impl Screen {
    pub fn new(
        discord: Discord,
        places: &[(&str, Channel)],
        names: impl Iterator<Item = (u64, String)>,
    ) -> Self {
        let names = names
            .chain(
                places
                    .iter()
                    .map(|&(name, channel)| (channel.id, name.into())),
            )
            .collect();
        let channels = places.iter().map(|&(_, channel)| channel).collect();
        Self {
            discord,
            channels,
            names,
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
        self.discord
            .find_message(self.shown.get(number.checked_sub(1)?)?.as_ref()?.id)
    }

    /// Replaces Discord's `<…>` markup with what its client would show.
    pub fn readable(&self, text: &str) -> String {
        let pieces = text.split_inclusive('>').map(|piece| {
            let (before, tag) = piece.split_at(piece.rfind('<').unwrap_or(0));
            let shown = tag
                .strip_prefix('<')
                .and_then(|tag| self.markup(tag.strip_suffix('>')?));
            format!("{before}{}", shown.as_deref().unwrap_or(tag))
        });
        pieces.collect()
    }

    fn markup(&self, tag: &str) -> Option<String> {
        match tag.split_at_checked(1)? {
            (sign @ ("@" | "#"), id) => Some(format!(
                "{sign}{}",
                self.names
                    .get(&id.trim_start_matches(['&', '!']).parse().ok()?)?
            )),
            ("/", command) => Some(format!("/{}", command.split_once(':')?.0)),
            ("t", time) => Some(relative(time.split(':').nth(1)?.parse().ok()?)),
            _ => None,
        }
    }

    fn refresh(&mut self) {
        for index in 0..self.shown.len() {
            let Some(before) = &self.shown[index] else {
                continue;
            };
            let now = self.discord.find_message(before.id);
            match &now {
                None => println!("── #{} was deleted\n", index + 1),
                Some(now) if now != before => self.print(index + 1, now, Some(before)),
                Some(_) => {}
            }
            self.shown[index] = now;
        }

        let mut new: Vec<_> = self
            .channels
            .iter()
            .flat_map(|&channel| self.discord.messages(channel))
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

        for violation in &self.discord.violations()[self.violations_shown..] {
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
                .and_then(|id| self.names.get(&id))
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
            self.readable(&format!("{}\n{message}", heading.join(" · ")))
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

fn relative(unix_seconds: u64) -> String {
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default()
        .as_secs();
    let seconds = now.abs_diff(unix_seconds);
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let (length, unit) = units
        .into_iter()
        .find(|&(length, _)| seconds >= length)
        .unwrap_or((1, "second"));
    let count = (seconds + length / 2) / length;
    let span = format!("{count} {unit}{}", if count == 1 { "" } else { "s" });
    if unix_seconds > now {
        format!("in {span}")
    } else {
        format!("{span} ago")
    }
}
