//! The commands about the asker themselves: their games and their preferences.

use super::answer::Handled;
use super::arguments::{Input, Options, Parameter};
use super::context::Context;
use crate::discord::settings::preferences::{LAYOUT, WORDS};
use crate::discord::views::settings::{SWITCHES, Switch, preferences_page};
use crate::discord::views::{Refusal, games};
use crate::session::Layout;
use crate::store::SettingsMap;
use crate::support::text::key;

/// Lists the asker's games and challenges in this server, or outside any. Pages count from 0.
pub async fn games(cx: &Context, page: u32) -> Handled {
    let mut here = cx.lobby.sessions_of(cx.asker.id).await?;
    here.retain(|it| it.place.server == cx.asker.place.server && !it.origin.is_exercise());
    cx.boards.until_posted(&here).await;
    let list = games::list(cx.lang(), cx.asker.id, here, page, |game| cx.link(game));
    Ok(cx.page(list))
}

/// The preferences that were typed. Each has an option of its own name.
pub struct Changes(SettingsMap);

impl Options for Changes {
    fn parameters() -> Vec<Parameter> {
        let switches = SWITCHES
            .iter()
            .map(|it| Parameter::of::<Option<bool>>(it.field.name, it.about));
        let layout = Parameter::of::<Option<Layout>>(LAYOUT.name, key!("option-layout"));
        switches.chain([layout]).collect()
    }

    fn read(input: &Input) -> Result<Self, Refusal> {
        let mut changes = SettingsMap::default();
        for Switch { field, .. } in SWITCHES {
            if let Some(is_on) = input.get(field.name)? {
                changes.set(field, is_on);
            }
        }
        if let Some(layout) = input.get(LAYOUT.name)? {
            changes.set(&LAYOUT, Some(layout));
        }
        Ok(Self(changes))
    }
}

pub async fn preferences(cx: &Context, Changes(changes): Changes) -> Handled {
    let may_change_words = changes.has(&WORDS);
    if may_change_words {
        // Each of the player's games is stored again.
        cx.check_cost()?;
    }
    let own = cx.records.change_preferences(cx.asker.id, changes).await?;
    if may_change_words {
        let games = cx.lobby.set_words(cx.asker.id, own.get(&WORDS)).await?;
        // The others follow at their next move. An edit now could undo the opponent's pick of a board.
        let waiting = games.iter().filter(|game| game.waits_for(cx.asker.id));
        waiting.for_each(|game| cx.boards.verify(game));
    }
    Ok(cx.page(preferences_page(cx.lang(), &own, &cx.settings())))
}

/// Takes the press that turns one preference on or off.
pub async fn prefer(cx: &Context, name: &str, is_on: bool) -> Handled {
    let switch = SWITCHES.iter().find(|switch| switch.field.name == name);
    let mut changes = SettingsMap::default();
    changes.set(&switch.ok_or(Refusal::Unreadable)?.field, is_on);
    preferences(cx, Changes(changes)).await
}
