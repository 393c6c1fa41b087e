//! The command line.

mod analyse;
mod doctor;
mod languages;
mod logging;
mod monitor;
mod puzzle;
mod run;
mod runtime;
mod signals;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser, Subcommand};
use strum::VariantArray;

use crate::coach::Day;
use crate::config::Config;
use crate::engine::Level;
use crate::game::Variant;
use crate::session::{ChannelId, Layout};
use crate::support::time::Time;
use crate::{discord, terminal};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    /// Read the settings from this file, and not from tictactoe.toml
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot, with the token in DISCORD_TOKEN (the default, but in a terminal with no token that is tui)
    Run,
    /// Print the link that adds the bot to a server
    Invite,
    /// Check all that can keep a first game from working, and change nothing
    Doctor {
        /// Also post each kind of message in this channel and delete it again, and send the webhook a ping
        #[arg(long, value_name = "CHANNEL_ID", value_parser = doctor::channel)]
        rehearse: Option<ChannelId>,
    },
    /// Copy the SQLite database to a new file, even while the bot runs
    Backup { file: PathBuf },
    /// Ask a running bot, at metrics.listen, whether it is well
    Health,
    /// Play full-screen, with lessons and the daily puzzle
    Tui,
    /// Solve the day's puzzle, line by line
    Puzzle {
        /// Play another day's puzzle. Days are in UTC
        #[arg(long, value_name = "YYYY-MM-DD")]
        date: Option<Day>,
        /// Print the puzzle and its solution as JSON
        #[arg(long)]
        json: bool,
        /// Give the board in sentences, for a screen reader, and draw nothing
        #[arg(long)]
        words: bool,
    },
    /// Play line by line, as suits a pipe or a screen reader
    Play {
        /// How a 3×3 board is numbered: 1 2 3 on top, or 7 8 9
        #[arg(long, default_value = "phone", ignore_case = true, value_parser = one_of::<Layout>())]
        layout: Layout,
        /// The mark that starts
        #[arg(long, default_value = "random", ignore_case = true, value_parser = ["random", "x", "o"])]
        first: String,
        /// The rules
        #[arg(long, default_value = "classic", ignore_case = true, value_parser = one_of::<Variant>())]
        variant: Variant,
        /// Play against the computer
        #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = one_of::<Level>())]
        computer: Option<Level>,
        /// Mark moves and results with a sound
        #[arg(long)]
        sound: bool,
        /// Give the board in sentences, for a screen reader, and draw nothing
        #[arg(long)]
        words: bool,
        /// Make the random starter and the computer's choices repeatable
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Show the terminal players' standings, or one player's record and last games
    Scores { name: Option<String> },
    /// Read one game a line, such as "5 1 9", and write one JSON object a line
    Analyse {
        /// The rules
        #[arg(long, default_value = "classic", ignore_case = true, value_parser = one_of::<Variant>())]
        variant: Variant,
        /// The longest search for each line, in milliseconds; 0 skips it
        #[arg(long, value_name = "N", default_value_t = 1000)]
        think_ms: u32,
        /// Make the choice among equal moves repeatable
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// List the languages, and the messages that each leaves to English
    Languages,
    /// Write the completions for a shell
    Completions { shell: clap_complete::Shell },
}

fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Copy + Into<&'static str> + FromStr<Err = strum::ParseError> + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&value| value.into()))
        .try_map(|name| name.parse())
}

pub fn main() -> ExitCode {
    match Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has seen enough, as with `| head`.
        Err(error)
            if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            logging::write_last_words(move || _ = writeln!(io::stderr(), "error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

impl Cli {
    fn run(self) -> anyhow::Result<()> {
        let config = || Config::load(self.config.as_deref());
        let or_random = |seed: Option<u64>| seed.unwrap_or_else(rand::random);
        let command = match self.command {
            Some(command) => command,
            None if terminal::is_interactive() && !config()?.has_token() => Command::Tui,
            None => Command::Run,
        };
        match command {
            Command::Run => run::run(&config()?),
            Command::Invite => print(&wait_for(discord::invite(&config()?.rest()?))?),
            Command::Doctor { rehearse } => wait_for(doctor::run(config(), rehearse)),
            Command::Backup { file } => back_up(&config()?, &file),
            Command::Health => check_health(&config()?),
            Command::Play {
                layout,
                first,
                variant,
                computer,
                sound,
                words,
                seed,
            } => {
                // "random" is no mark.
                let first = first.parse().ok();
                let seed = or_random(seed);
                let config = config()?;
                terminal::play(
                    &config.texts()?,
                    config.database(),
                    &terminal::Options {
                        layout,
                        first,
                        variant,
                        computer,
                        sound,
                        words,
                        seed,
                    },
                )
            }
            Command::Tui => {
                let config = config()?;
                terminal::full_screen(&config.texts()?, config.database())
            }
            Command::Puzzle { date, json, words } => {
                let day = date.unwrap_or_else(|| Time::system().now().day());
                if json {
                    return puzzle::describe(day);
                }
                terminal::puzzle(&config()?.texts()?, day, words)
            }
            Command::Scores { name } => {
                let config = config()?;
                terminal::scores(&config.texts()?, &config.database()?, name.as_deref())
            }
            Command::Analyse {
                variant,
                think_ms,
                seed,
            } => Ok(analyse::run(
                variant,
                Duration::from_millis(think_ms.into()),
                or_random(seed),
            )?),
            Command::Languages => Ok(languages::run(&config()?.texts()?)?),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "tictactoe", &mut script);
                Ok(io::stdout().write_all(&script)?)
            }
        }
    }
}

fn back_up(config: &Config, file: &Path) -> anyhow::Result<()> {
    let (location, name) = (config.database()?, file.display());
    wait_for(location.back_up(file)).with_context(|| format!("cannot back up to {name}"))?;
    print(&format!("Copied {location} to {name}."))
}

fn check_health(config: &Config) -> anyhow::Result<()> {
    let address = config.metrics.listen.as_ref();
    let address = address.context("set metrics.listen, for the bot and for this command")?;
    let (verdict, is_well) = wait_for(monitor::ask(&address.0, "/healthz"))?;
    ensure!(is_well, verdict);
    print(&verdict)
}

fn wait_for<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    runtime::new()?.block_on(work)
}

fn print(line: &str) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}
