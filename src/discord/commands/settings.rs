//! `/ttt-admin settings`: a server's settings, with the menus that change them.

use super::command::{Command, command};
use crate::discord::answer::Handled;
use crate::discord::context::Context;
use crate::discord::rest::CustomEmoji;
use crate::discord::settings::{self, Setting, Sources, champion, marks, results};
use crate::session::{ChannelId, Refusal, RoleId, ServerId};
use crate::store::Choices;

command! {
    "settings" => pub struct Settings {
        x: Option<String>,
        o: Option<String>,
        results: Option<ChannelId>,
        champion: Option<RoleId>,
    }
}

impl Command for Settings {
    async fn run(self, cx: &Context) -> Handled {
        let server = cx.managed_server()?;
        let typed = [self.x.as_deref(), self.o.as_deref()];
        cx.check_award(self.champion).await?;
        let server_emoji = if marks::are_standard(typed) {
            Vec::new()
        } else {
            server_emoji(cx, server).await
        };
        let change = |chosen: &mut Choices| {
            if typed != [None, None] {
                marks::choose(chosen, typed, &server_emoji)?;
            }
            self.results
                .inspect(|&channel| chosen.set(&results::FIELD, Some(channel)));
            self.champion
                .inspect(|&role| chosen.set(&champion::FIELD, Some(role)));
            Ok(())
        };
        if typed != [None, None] || self.results.is_some() || self.champion.is_some() {
            cx.servers.change_settings(server, change).await?;
        }
        Ok(cx.page(settings::page(
            &sources(cx, Vec::new()),
            &cx.settings(),
            None,
        )))
    }
}

/// Shows the menus of the setting that was picked.
pub async fn pick(cx: &Context, chosen: &[String]) -> Handled {
    let server = cx.managed_server()?;
    let setting = settings::named(chosen.first().ok_or(Refusal::Unreadable)?)?;
    let sources = sources_for(cx, server, setting).await;
    Ok(cx.page(settings::page(&sources, &cx.settings(), Some(setting))))
}

/// Takes what was chosen in one of a setting's menus.
pub async fn set(cx: &Context, name: &str, menu: u8, chosen: &[String]) -> Handled {
    let server = cx.managed_server()?;
    let setting = settings::named(name)?;
    let sources = sources_for(cx, server, setting).await;
    cx.check_award(setting.role_to_give(chosen)?).await?;
    let change = |settings: &mut _| setting.choose(&sources, settings, menu, chosen);
    cx.servers.change_settings(server, change).await?;
    Ok(cx.page(settings::page(&sources, &cx.settings(), Some(setting))))
}

async fn sources_for<'a>(cx: &'a Context, server: ServerId, setting: &dyn Setting) -> Sources<'a> {
    if setting.offers_server_emoji() {
        sources(cx, server_emoji(cx, server).await)
    } else {
        sources(cx, Vec::new())
    }
}

fn sources(cx: &Context, server_emoji: Vec<CustomEmoji>) -> Sources<'_> {
    Sources {
        lang: cx.lang(),
        texts: &cx.texts,
        timeouts: cx.timeouts,
        server_emoji,
    }
}

/// There are none if Discord does not answer.
async fn server_emoji(cx: &Context, server: ServerId) -> Vec<CustomEmoji> {
    cx.rest.server_emoji(server).await.unwrap_or_default()
}
