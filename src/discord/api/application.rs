//! The application's set-up in the developer portal.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::ApplicationId;

/// Discord names the two ways to install by these keys.
const GUILD_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Application {
    pub id: ApplicationId,
    pub name: String,
    pub approximate_guild_count: Option<u64>,
    integration_types_config: Value,
    interactions_endpoint_url: Option<String>,
    bot_require_code_grant: bool,
}

impl Application {
    pub const NO_USER_INSTALL: &str =
        "User Install is off in the developer portal, so the bot plays only where it is invited";

    pub fn has_user_install(&self) -> bool {
        self.integration_types_config.get(USER_INSTALL).is_some()
    }

    /// Returns what keeps a first game from working, each with its cure.
    pub fn faults(&self) -> impl Iterator<Item = &'static str> {
        let has_endpoint = self
            .interactions_endpoint_url
            .as_ref()
            .is_some_and(|url| !url.is_empty());
        let endpoint = has_endpoint.then_some(
            "no command or click will reach the bot; clear Interactions Endpoint URL in the developer portal",
        );
        let code_grant = self.bot_require_code_grant.then_some(
            "the invite link will fail; turn off Requires OAuth2 Code Grant in the developer portal",
        );
        let is_for_users_only =
            self.has_user_install() && self.integration_types_config.get(GUILD_INSTALL).is_none();
        let no_invite = is_for_users_only.then_some(
            "the commands will be refused; turn on Guild Install under Installation in the developer portal",
        );
        [endpoint, code_grant, no_invite].into_iter().flatten()
    }
}
