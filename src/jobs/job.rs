//! What a kind of job is.

use std::time::Duration;

use futures_util::future::BoxFuture;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use crate::contest::Tournament;
use crate::session::{MINUTE, Moment, ServerId, Session, ShareId};
use crate::store::{self, JobQueue, SettingsMap, StoredJob};

/// A job names what it is about, such as a game or a day, and reads the facts when it runs. So
/// what was erased while the job waited in the table is not sent.
///
/// Its JSON is its stored key, which makes it unique in its server. That JSON therefore never
/// changes, and holds no player's id.
pub trait Job: Serialize + DeserializeOwned + Send + 'static {
    /// Jobs are stored under this name, which therefore never changes.
    const KIND: &str;

    /// Whether each of a server's jobs of this kind waits until the earlier ones are done.
    const IN_ORDER: bool = false;

    /// The waits after its failures double from a second up to this.
    const LONGEST_WAIT: Duration = MINUTE;

    /// The job is given up after this many failures. With the usual waits, that takes a day.
    const MAX_ATTEMPTS: u32 = 24 * 60;

    /// This is what the job needs to do its work.
    type Context: Sync;

    /// Returns the jobs of this kind that something causes, in a server with these settings.
    fn caused_by(_trigger: Trigger, _settings: &SettingsMap) -> Vec<Self> {
        Vec::new()
    }

    /// The job is not begun before this moment.
    fn due(&self) -> Moment {
        Moment::LONG_AGO
    }

    /// Does the work. After a crash it may be asked to again, so it must be safe to repeat.
    fn run(
        self,
        context: &Self::Context,
        attempt: &Attempt,
    ) -> impl Future<Output = Result<(), Retry>> + Send;
}

/// Something that can cause jobs.
#[derive(Clone, Copy)]
pub enum Trigger<'a> {
    /// A game has ended, with or without a result. Its rating is not known yet.
    GameEnded(&'a Session),
    /// A tournament has been opened, or has been given another date.
    TournamentPlanned(&'a Tournament),
    TournamentStarted(&'a Tournament),
    TournamentEnded(&'a Tournament),
    /// A player has shared a daily puzzle that they solved.
    PuzzleShared(ShareId),
    /// It is now this time, as every server is told each minute. A job that this causes names its
    /// day or month, and is done once however often it is returned. It takes the place of an
    /// earlier period's job that is still failing.
    Calendar(Moment),
}

/// What a job is told as it runs.
pub struct Attempt {
    pub server: ServerId,
    /// The nonce is for the job's post. It is the same at every attempt, and no other job has it.
    pub nonce: String,
}

impl Attempt {
    fn of(job: &StoredJob) -> Self {
        let JobQueue { kind, server, .. } = &job.queue;
        let digest = Sha256::digest(format!("{kind} {server} {}", job.key));
        // Discord allows a nonce 25 characters.
        let nonce = digest[..12]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect();
        Self {
            server: *server,
            nonce,
        }
    }
}

/// Says that a job is not done, and is to be tried again.
pub struct Retry {
    /// The cause is logged. A job that is only waiting for something else has none.
    pub cause: Option<String>,
    /// The next attempt waits at least this long.
    pub wait: Duration,
}

impl Retry {
    pub const NOT_YET: Self = Self {
        cause: None,
        wait: Duration::ZERO,
    };

    pub fn because(cause: impl ToString) -> Self {
        Self {
            cause: Some(cause.to_string()),
            wait: Duration::ZERO,
        }
    }
}

impl From<store::Error> for Retry {
    fn from(error: store::Error) -> Self {
        Self::because(error)
    }
}

/// Returns a job as it is stored.
pub(super) fn stored<J: Job>(server: ServerId, job: &J) -> StoredJob {
    let key = serde_json::to_string(job).expect("a job has no map to fail on");
    let name = if J::IN_ORDER {
        String::new()
    } else {
        key.clone()
    };
    StoredJob {
        queue: JobQueue {
            kind: J::KIND.into(),
            server,
            name,
        },
        key,
        due: job.due(),
        attempts: 0,
        is_recurring: false,
    }
}

pub(super) type CausedBy = fn(Trigger, ServerId, &SettingsMap) -> Vec<StoredJob>;

type Run<S> = dyn for<'a> Fn(&'a S, &StoredJob) -> BoxFuture<'a, Result<(), Retry>> + Send + Sync;

/// A kind of job without its type, so that it can be listed with the others. `S` is the bot's services.
pub struct Kind<S> {
    pub(super) name: &'static str,
    pub(super) longest_wait: Duration,
    pub(super) max_attempts: u32,
    pub(super) caused_by: CausedBy,
    pub(super) run: Box<Run<S>>,
}

impl<S: 'static> Kind<S> {
    /// Makes the entry for a kind. `context` picks what the job needs from the services.
    pub fn of<J: Job>(context: fn(&S) -> &J::Context) -> Self {
        Self {
            name: J::KIND,
            longest_wait: J::LONGEST_WAIT,
            max_attempts: J::MAX_ATTEMPTS,
            caused_by: |trigger, server, settings| {
                let jobs = J::caused_by(trigger, settings);
                jobs.iter().map(|job| stored(server, job)).collect()
            },
            run: Box::new(move |services, job| {
                let (context, attempt) = (context(services), Attempt::of(job));
                let parsed = serde_json::from_str::<J>(&job.key);
                Box::pin(async move {
                    match parsed {
                        Ok(job) => job.run(context, &attempt).await,
                        Err(error) => {
                            tracing::error!(kind = J::KIND, %error, "dropped a job that cannot be read");
                            Ok(())
                        }
                    }
                })
            }),
        }
    }
}
