//! Asking Discord, with no login and no change, whether a first game would work.

use serde_json::{Value, json};

use super::api::permissions::invite_link;
use super::api::{Application, Failure, Rest};
use super::gateway::{Gateway, check_greeting};
use super::interactions::definitions;
use crate::support::shards::Shards;
use crate::support::text::Texts;

/// What one check found. Unless all is well, it says what to do.
pub enum Finding {
    Well(String),
    /// This is worth knowing, but is no fault.
    Note(String),
    Fault(String),
}

impl Finding {
    pub fn of(checked: anyhow::Result<impl Into<String>>) -> Self {
        match checked {
            Ok(well) => Self::Well(well.into()),
            Err(error) => Self::Fault(format!("{error:#}")),
        }
    }
}

pub async fn invite(rest: &Rest) -> anyhow::Result<String> {
    let application = rest.application().await;
    Ok(invite_link(
        application
            .map_err(|failure| Gateway::explain(rest, &failure))?
            .id,
    ))
}

/// Returns each finding with its topic. `shards` gives this process's shards, from the number that
/// Discord advises.
pub async fn check_up(
    rest: &Rest,
    texts: &Texts,
    shards: impl Fn(u16) -> Shards,
) -> Vec<(&'static str, Finding)> {
    let gateway = match Gateway::find(rest).await {
        Ok(gateway) => gateway,
        Err(error) => return vec![("Discord", Finding::Fault(error.to_string()))],
    };
    let advised = gateway.advised_shards();
    let logins = gateway.check_logins(shards(advised));
    let mut findings = vec![
        ("Discord", Finding::Well("it takes the token".into())),
        (
            "logins",
            Finding::of(logins.map(|()| "enough are left today")),
        ),
    ];
    findings.push(("gateway", greeting(gateway.url()).await));
    if shards(advised).total < advised {
        let advice =
            format!("Discord advises {advised}, and may refuse fewer; raise discord.shard_count");
        findings.push(("shards", Finding::Note(advice)));
    }
    match rest.application().await {
        Ok(application) => {
            findings.extend(
                portal(&application)
                    .into_iter()
                    .map(|found| ("portal", found)),
            );
            let registered = rest.commands(application.id).await;
            findings.push(("commands", commands(texts, registered)));
        }
        Err(failure) => {
            let fault = Gateway::explain(rest, &failure).to_string();
            findings.push(("portal", Finding::Fault(fault)));
        }
    }
    findings
}

async fn greeting(url: &str) -> Finding {
    match check_greeting(url).await {
        Ok(()) => Finding::Well("it says hello".into()),
        Err(error) => Finding::Fault(format!(
            "cannot reach it at {url}: {error}. Check that no firewall or proxy blocks WebSockets or \
             replaces their certificates, and that this machine's clock is right."
        )),
    }
}

fn portal(application: &Application) -> Vec<Finding> {
    let mut findings: Vec<_> = application
        .faults()
        .map(|fault| Finding::Fault(fault.into()))
        .collect();
    if findings.is_empty() {
        findings.push(Finding::Well(format!(
            "{:?} can be invited, and gets its clicks",
            application.name
        )));
    }
    if !application.has_user_install() {
        let note = format!(
            "{}; Installation has the switch",
            Application::NO_USER_INSTALL
        );
        findings.push(Finding::Note(note));
    }
    if application.approximate_guild_count == Some(0) {
        let link = invite_link(application.id);
        findings.push(Finding::Note(format!(
            "the bot is in no server yet; invite it with {link}"
        )));
    }
    findings
}

fn commands(texts: &Texts, registered: Result<Vec<Value>, Failure>) -> Finding {
    let registered = match registered {
        Ok(registered) => registered,
        Err(failure) => {
            return Finding::Fault(format!(
                "they cannot be listed: {failure}. Try again, and check any proxy at discord.api_url."
            ));
        }
    };
    let outline = |command: &Value| {
        let subcommands = command["options"].as_array().into_iter().flatten();
        let names: Vec<_> = subcommands.map(|one| one["name"].clone()).collect();
        (command["name"].clone(), names)
    };
    let is_there = |ours: &Value| {
        registered
            .iter()
            .any(|theirs| outline(theirs) == outline(ours))
    };
    if definitions(texts, false)
        .iter()
        .all(|ours| is_there(&json!(ours)))
    {
        Finding::Well("they are registered".into())
    } else {
        Finding::Note(
            "this release's are not registered yet; the bot does that when it starts".into(),
        )
    }
}
