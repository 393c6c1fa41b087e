//! Telling Discord the commands, in the way that the application is set up for.

use std::time::Duration;

use serenity::all::ApplicationId;

use super::definitions::definitions;
use crate::discord::permissions;
use crate::discord::rest::{Failure, Rest};
use crate::text::Texts;

const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// The key of a user install, and the type of the command that launches an Activity.
const USER_INSTALL: &str = "1";
const ENTRY_POINT: u8 = 4;

/// Tries until Discord takes the commands, or refuses them.
pub async fn register(rest: &Rest, texts: &Texts, application: ApplicationId) {
    let mut backoff = Duration::from_secs(1);
    while let Err(failure) = try_to_register(rest, texts, application).await {
        tracing::error!(%failure, "could not register the commands");
        let Some(wait) = failure.retry_after() else {
            return;
        };
        tokio::time::sleep(wait.max(backoff)).await;
        backoff = LONGEST_WAIT.min(backoff * 2);
    }
    let link = invite_link(application);
    tracing::info!("the commands are registered; invite the bot with {link}");
}

async fn try_to_register(
    rest: &Rest,
    texts: &Texts,
    application: ApplicationId,
) -> Result<(), Failure> {
    let set_up = rest.application().await?;
    if set_up
        .interactions_endpoint_url
        .is_some_and(|url| !url.is_empty())
    {
        tracing::error!(
            "no command or click will reach the bot; clear Interactions Endpoint URL in the developer portal"
        );
    }
    if set_up.bot_require_code_grant {
        tracing::warn!(
            "the invite link will fail; turn off Requires OAuth2 Code Grant in the developer portal"
        );
    }
    let user_install = set_up.integration_types_config.get(USER_INSTALL).is_some();
    if !user_install {
        tracing::info!(
            "User Install is off in the developer portal, so the bot plays only where it is invited"
        );
    }
    // Discord refuses a list that would remove an Entry Point.
    let mut commands = rest.commands(application).await?;
    commands.retain(|command| command["type"] == ENTRY_POINT);
    commands.extend(definitions(texts, user_install));
    for command in rest.register(application, &commands).await? {
        texts.link_command(&command.name, command.id.get());
    }
    Ok(())
}

fn invite_link(application: ApplicationId) -> String {
    let needed = permissions::NEEDED
        .iter()
        .map(|(permission, _)| permission.bits());
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={}",
        needed.sum::<u64>()
    )
}
