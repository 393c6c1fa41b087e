//! Telling Discord the commands, in the way that the application is set up for.

use std::time::Duration;

use serenity::all::ApplicationId;

use super::definitions::definitions;
use crate::discord::permissions::invite_link;
use crate::discord::rest::{Application, Failure, Rest};
use crate::support::text::Texts;

const LONGEST_WAIT: Duration = Duration::from_secs(60);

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
    set_up.faults().for_each(|fault| tracing::error!("{fault}"));
    let user_install = set_up.has_user_install();
    if !user_install {
        tracing::info!("{}", Application::NO_USER_INSTALL);
    }
    for command in &definitions(texts, user_install) {
        let registered = rest.register(application, command).await?;
        texts.link_command(&registered.name, registered.id.get());
    }
    Ok(())
}
