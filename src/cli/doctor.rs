//! `tictactoe doctor`: a line for each thing that can keep a first game from working.

use std::io::{self, Write};

use anyhow::{Result, anyhow, ensure};

use super::monitor;
use crate::config::Config;
use crate::discord::{Finding, check_up};
use crate::hooks::webhook::Address;
use crate::support::text::{Texts, USUAL_COMMAND};

#[derive(Default)]
struct Report {
    faults: usize,
}

impl Report {
    fn add(&mut self, topic: &str, finding: Finding) -> io::Result<()> {
        self.faults += usize::from(matches!(finding, Finding::Fault(_)));
        let (verdict, text) = match finding {
            Finding::Well(text) => ("ok", text),
            Finding::Note(text) => ("note", text),
            Finding::Fault(text) => ("FAIL", text),
        };
        let line = text.replace(char::is_control, " ");
        writeln!(io::stdout(), "{verdict:4}  {topic}: {line}")
    }

    /// Reports on something that later checks need.
    fn need<T>(&mut self, topic: &str, well: &str, found: Result<T>) -> io::Result<Option<T>> {
        let mut value = None;
        let checked = found.map(|found| value = Some(found));
        self.add(topic, Finding::of(checked.map(|()| well)))?;
        Ok(value)
    }
}

pub async fn run(config: Result<Config>) -> Result<()> {
    let mut report = Report::default();
    if let Some(config) = report.need("settings", "they can be read", config)? {
        let texts = report.need("texts", "they can be read", config.texts())?;
        let texts = texts.unwrap_or_else(|| Texts::built_in(USUAL_COMMAND));
        if let Some(rest) = report.need("token", "DISCORD_TOKEN is set", config.rest())? {
            for (topic, finding) in check_up(&rest, &texts, |advised| config.shards(advised)).await
            {
                report.add(topic, finding)?;
            }
        }
        report.add("database", Finding::of(database(&config).await))?;
        if let Some(address) = config.webhook_address() {
            report.add("webhook", Finding::of(webhook(address).await))?;
        }
        if let Some(address) = &config.metrics.listen {
            report.add("metrics", Finding::of(metrics(&address.0).await))?;
        }
    }
    ensure!(report.faults == 0, "{} of the checks failed", report.faults);
    Ok(())
}

async fn database(config: &Config) -> Result<String> {
    let location = config.database_for_the_bot()?;
    match location.examine().await {
        Ok(true) => Ok(format!("{location} is ready")),
        Ok(false) => Ok(format!("{location} will be set up when the bot starts")),
        Err(error) => Err(anyhow!(
            "cannot use {location} (database.url): {}",
            error.with_cure()
        )),
    }
}

async fn webhook(address: &Address) -> Result<&'static str> {
    match address.check().await {
        Ok(()) => Ok("something listens at hooks.url"),
        Err(error) => Err(anyhow!(
            "cannot connect to hooks.url: {error}. Start the receiver, and check the URL's host and port."
        )),
    }
}

async fn metrics(address: &str) -> Result<String> {
    let Err(taken) = monitor::bind(address).await else {
        return Ok(format!("{address} is free"));
    };
    match monitor::ask(address, "/metrics").await {
        Ok((page, _)) if page.contains("tictactoe_live_games") => {
            Ok(format!("a running bot serves {address}"))
        }
        _ => Err(taken),
    }
}
