//! `/ttt preferences`: shows a player's preferences, and has an option to change each.

use super::command::{Command, Signature};
use crate::discord::answer::{Answer, Handled};
use crate::discord::arguments::{Input, Parameter};
use crate::discord::context::Context;
use crate::discord::preferences::{self, PREFERENCES};
use crate::session::Refusal;
use crate::store::SettingsMap;
use crate::support::text::{Key, key};

pub struct Preferences {
    changes: SettingsMap,
}

impl Signature for Preferences {
    const NAME: &str = "preferences";
    const DESCRIPTION: Key = key!("command-preferences");

    fn parameters() -> Vec<Parameter> {
        PREFERENCES.iter().map(|one| one.parameter()).collect()
    }

    fn read(input: &Input) -> Result<Self, Refusal> {
        let mut changes = SettingsMap::default();
        for preference in PREFERENCES {
            preference.read(input, &mut changes)?;
        }
        Ok(Self { changes })
    }
}

impl Command for Preferences {
    async fn run(self, cx: &Context) -> Handled {
        let player = cx.asker.id;
        let chosen = if self.changes.is_empty() {
            cx.database.query(|store| store.preferences(player)).await?
        } else {
            cx.database
                .query(|store| store.change_preferences(player, self.changes))
                .await?
        };
        Ok(Answer::private(preferences::page(
            cx.lang(),
            &chosen,
            &cx.settings(),
        )))
    }
}
