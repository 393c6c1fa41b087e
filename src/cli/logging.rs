//! The log, on standard error. A reader that stops reading costs lines, and holds up nothing.

use std::io::{self, IsTerminal};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::config::{Log, LogFormat};

/// Lines are dropped while this many wait to be written.
const MAX_WAITING_LINES: usize = 4096;

/// How long the program's end waits for standard error to take its last words.
const LAST_WORDS_TIME: Duration = Duration::from_millis(400);

/// While this lives, the log is written. Dropping it writes the lines that are still waiting.
pub struct Logging(Option<WorkerGuard>);

impl Logging {
    /// Starts the log. Other crates are not logged, as their spans and details hold tokens.
    pub fn start(settings: &Log) -> Self {
        let (writer, guard) = NonBlockingBuilder::default()
            .buffered_lines_limit(MAX_WAITING_LINES)
            .thread_name("log")
            .finish(io::stderr());
        let log = tracing_subscriber::fmt::layer()
            .with_writer(writer)
            .with_target(false);
        let log = match settings.format.0 {
            LogFormat::Text => log.with_ansi(io::stderr().is_terminal()).boxed(),
            LogFormat::Json => log.json().flatten_event(true).boxed(),
        };
        let level = settings.level.0;
        let filter = Targets::new().with_target("tictactoe", level);
        tracing_subscriber::registry().with(log).with(filter).init();
        // The usual hook would write to standard error on the thread that panicked.
        std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
        Self(Some(guard))
    }
}

impl Drop for Logging {
    fn drop(&mut self) {
        let guard = self.0.take();
        write_last_words(move || drop(guard));
    }
}

/// Runs a write that would block for ever on a full pipe, and waits only a moment for it.
pub fn write_last_words(write: impl FnOnce() + Send + 'static) {
    let (done, is_done) = mpsc::channel();
    thread::spawn(move || {
        write();
        done.send(())
    });
    let _ = is_done.recv_timeout(LAST_WORDS_TIME);
}
