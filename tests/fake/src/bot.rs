//! The bot's process, pointed at the fake and kept away from the developer's own settings and data.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::{fs, thread};

#[cfg(unix)]
pub use rustix::process::Signal;
#[cfg(unix)]
use rustix::process::{Pid, kill_process};
use tempfile::{NamedTempFile, TempDir};
use tokio::process::{Child, Command};
use tokio::time::timeout;

use super::looking::poll;
use super::{Discord, PATIENCE, TOKEN};

/// Returns the least environment for a user with this home folder.
pub fn environment(home: &Path) -> Vec<(&'static str, OsString)> {
    if cfg!(windows) {
        // Windows has no sockets without the first. It finds a user's data folder by no variable, so the
        // program has to be told.
        let system = std::env::var_os("SYSTEMROOT").unwrap_or_default();
        let data = home.join("tictactoe").into();
        vec![
            ("SYSTEMROOT", system),
            ("USERPROFILE", home.into()),
            ("TTT_DATABASE__FOLDER", data),
        ]
    } else {
        vec![("HOME", home.into())]
    }
}

/// How to run the bot.
pub struct Launch {
    program: PathBuf,
    args: Vec<OsString>,
    env: BTreeMap<String, OsString>,
    home: Option<PathBuf>,
    scratch: TempDir,
    log: NamedTempFile,
    is_unread: bool,
    discord: Discord,
}

impl Launch {
    /// Sets a variable, overriding any that the fake would set.
    pub fn env(mut self, key: &str, value: impl AsRef<OsStr>) -> Self {
        self.env.insert(key.into(), value.as_ref().into());
        self
    }

    pub fn arg(mut self, arg: impl AsRef<OsStr>) -> Self {
        self.args.push(arg.as_ref().into());
        self
    }

    /// Runs in this folder, and so on the database there, instead of a fresh one.
    pub fn home(mut self, folder: impl AsRef<Path>) -> Self {
        self.home = Some(folder.as_ref().into());
        self
    }

    /// Sends its output to a pipe that no one reads, and not to the log.
    pub fn with_unread_output(mut self) -> Self {
        self.is_unread = true;
        self
    }

    /// Runs the bot, and waits until it can be played with.
    pub async fn start(self) -> Bot {
        let mut bot = self.spawn();
        bot.until_ready().await;
        bot
    }

    /// Runs the bot without waiting for anything.
    pub fn spawn(self) -> Bot {
        Bot {
            earlier_identifies: self.discord.identifies().len(),
            child: self.run(),
            launch: self,
        }
    }

    fn folder(&self) -> &Path {
        self.home.as_deref().unwrap_or(self.scratch.path())
    }

    fn run(&self) -> Child {
        let log = || {
            if self.is_unread {
                return Stdio::piped();
            }
            let file = fs::File::options().append(true).open(&self.log);
            file.expect("the log file exists").into()
        };
        Command::new(&self.program)
            .args(&self.args)
            .current_dir(self.folder())
            .env_clear()
            .envs(environment(self.folder()))
            .env("XDG_DATA_HOME", self.folder())
            .env("DISCORD_TOKEN", TOKEN)
            .env("TTT_DISCORD__API_URL", self.discord.url())
            .env(
                "TTT_DATABASE__URL",
                format!("sqlite://{}", self.folder().join("tictactoe.db").display()),
            )
            .envs(&self.env)
            .stdin(Stdio::null())
            .stdout(log())
            .stderr(log())
            .kill_on_drop(true)
            .spawn()
            .unwrap_or_else(|error| panic!("cannot run {}: {error}", self.program.display()))
    }
}

/// A running bot. Dropping it kills it, and prints its log if the test is failing.
pub struct Bot {
    child: Child,
    /// How many identifies came before this run's.
    earlier_identifies: usize,
    launch: Launch,
}

impl Bot {
    pub fn launch(program: impl AsRef<Path>, discord: &Discord) -> Launch {
        Launch {
            program: program.as_ref().into(),
            args: Vec::new(),
            env: BTreeMap::new(),
            home: None,
            scratch: TempDir::new().expect("a temporary folder can be made"),
            log: NamedTempFile::new().expect("a temporary file can be made"),
            is_unread: false,
            discord: discord.clone(),
        }
    }

    pub fn pid(&self) -> u32 {
        self.child.id().expect("the bot is running")
    }

    /// Returns the bot's working folder and home, which holds `tictactoe.db`.
    pub fn folder(&self) -> &Path {
        self.launch.folder()
    }

    /// Takes effect at the next [`Self::restart`].
    pub fn set_env(&mut self, key: &str, value: impl AsRef<OsStr>) {
        self.launch.env.insert(key.into(), value.as_ref().into());
    }

    /// Standard output and error, of all its runs.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.launch.log).unwrap_or_default()).into()
    }

    pub async fn until_logged(&self, text: &str) {
        assert!(
            poll(PATIENCE, || self.log().contains(text)).await,
            "the bot never logged {text:?}"
        );
    }

    /// Waits until the commands are registered, of which a user command is the last, and a shard has identified since this run began.
    pub async fn until_ready(&mut self) {
        let discord = &self.launch.discord;
        let is_ready = || {
            discord.identifies().len() > self.earlier_identifies
                && discord.commands().iter().any(|it| it["type"] == 2)
        };
        tokio::select! {
            ready = poll(PATIENCE, is_ready) => assert!(ready, "the bot never got ready: {:#?}", discord.violations()),
            status = self.child.wait() => panic!("the bot ended at once, with {status:?}: {:#?}", discord.violations()),
        }
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: Signal) {
        let pid = Pid::from_raw(self.pid() as i32).expect("a child's id is positive");
        kill_process(pid, signal).expect("a child can be signalled");
    }

    /// Freezes the process until [`Self::resume`].
    #[cfg(unix)]
    pub fn pause(&self) {
        self.signal(Signal::STOP);
    }

    #[cfg(unix)]
    pub fn resume(&self) {
        self.signal(Signal::CONT);
    }

    /// Waits for it to end by itself.
    pub async fn exit(&mut self) -> ExitStatus {
        timeout(PATIENCE, self.child.wait())
            .await
            .expect("the bot should end")
            .expect("a child can be waited for")
    }

    /// Sends SIGTERM, and asserts that the bot ends well. Windows has no such signal for one process, so
    /// there it is killed, and a test must first wait for whatever it needs to be stored.
    pub async fn terminate(&mut self) {
        #[cfg(unix)]
        self.signal(Signal::TERM);
        #[cfg(windows)]
        let _ = self.child.start_kill();
        let status = self.exit().await;
        assert!(status.success() || cfg!(windows), "it ended with {status}");
    }

    /// `kill -9`, unless it has ended already.
    pub async fn kill(&mut self) {
        _ = self.child.start_kill();
        self.exit().await;
    }

    /// Kills it if it still runs, and starts it again in the same folder.
    pub async fn restart(&mut self) {
        self.kill().await;
        self.earlier_identifies = self.launch.discord.identifies().len();
        self.child = self.launch.run();
        self.until_ready().await;
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("The bot's log:\n{}", self.log());
        }
    }
}
