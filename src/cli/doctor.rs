//! `tictactoe doctor`: a line for each thing that can keep a first game from working.

use std::io::{self, Write};
use std::num::NonZeroU64;

use anyhow::{Result, anyhow, ensure};
use tokio_util::sync::CancellationToken;

use super::{monitor, signals};
use crate::config::Config;
use crate::discord::{Finding, Rehearsal, check_up};
use crate::hooks::webhook::Webhook;
use crate::session::ChannelId;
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

/// Reads a channel as Discord lets one copy it: as an id, a mention or a link.
pub fn channel(typed: &str) -> Result<ChannelId, &'static str> {
    let typed = typed.trim().trim_start_matches("<#").trim_end_matches('>');
    let id = match typed.split_once("/channels/") {
        Some((_, path)) => path.split('/').nth(1).unwrap_or_default(),
        None => typed,
    };
    let id: NonZeroU64 = id.parse().or(Err(
        "expected a channel's id or link. In Discord, right-click the channel and choose Copy Link",
    ))?;
    Ok(id.into())
}

pub async fn run(config: Result<Config>, rehearse_in: Option<ChannelId>) -> Result<()> {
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
        if let Some(hook) = config.webhook()? {
            report.add("webhook", Finding::of(webhook(&hook).await))?;
        }
        if let Some(address) = &config.metrics.listen {
            report.add("metrics", Finding::of(metrics(&address.0).await))?;
        }
        if let Some(channel) = rehearse_in {
            rehearse(&config, &texts, channel, &mut report).await?;
        }
    }
    ensure!(report.faults == 0, "{} of the checks failed", report.faults);
    Ok(())
}

async fn rehearse(
    config: &Config,
    texts: &Texts,
    channel: ChannelId,
    report: &mut Report,
) -> Result<()> {
    if let Some(hook) = config.webhook()? {
        let pinged = hook.ping().await.map_err(|error| {
            anyhow!(
                "hooks.url did not take it: {error:#}. The receiver needs the same secret, and must \
                 answer 2xx to a type that it does not know."
            )
        });
        report.add("ping", Finding::of(pinged.map(|()| "hooks.url takes it")))?;
    }
    // A token that is missing has had its line.
    let Ok(rest) = config.rest() else {
        return Ok(());
    };
    let (interrupted, signal) = (CancellationToken::new(), signals::told_to_end_or_hung_up()?);
    let interrupt = interrupted.clone();
    tokio::spawn(async move {
        signal.await;
        interrupt.cancel();
    });
    let rehearsal = Rehearsal {
        rest: &rest,
        lang: texts.english(),
        channel,
        has_own_emoji: config.has_own_emoji(),
        interrupted: &interrupted,
    };
    // A reader that has gone must not make half a rehearsal look like a success.
    let reported = rehearsal.run(|topic, found| report.add(topic, found)).await;
    ensure!(
        reported.is_ok() && !interrupted.is_cancelled(),
        "the rehearsal was interrupted"
    );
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

async fn webhook(hook: &Webhook) -> Result<&'static str> {
    match hook.check().await {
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
