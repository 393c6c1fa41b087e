//! `/ttt-admin settings`: a server's settings, with the menus that change them.

use super::command::{Command, command};
use crate::discord::answer::{Answer, Handled};
use crate::discord::buttons::{Admin, Button};
use crate::discord::context::Context;
use crate::discord::message::Message;
use crate::discord::rest::CustomEmoji;
use crate::discord::settings::{self, Setting, Sources, champion, marks, results};
use crate::discord::views::notices;
use crate::session::{ChannelId, Refusal, RoleId, ServerId};
use crate::store::SettingsMap;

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
        let question = question_about(cx, self.champion).await?;
        let champion = self.champion.filter(|_| question.is_none());
        let server_emoji = if marks::are_standard(typed) {
            Vec::new()
        } else {
            server_emoji(cx, server).await
        };
        let change = |chosen: &mut SettingsMap| {
            if typed != [None, None] {
                marks::choose(chosen, typed, &server_emoji)?;
            }
            self.results
                .inspect(|&channel| chosen.set(&results::FIELD, Some(channel)));
            champion.inspect(|&role| chosen.set(&champion::FIELD, Some(role)));
            Ok(())
        };
        if typed != [None, None] || self.results.is_some() || champion.is_some() {
            cx.servers.change_settings(server, change).await?;
        }
        Ok(question.map_or_else(|| overview(cx), Answer::private))
    }
}

/// The press with which an admin vouches for the champion's role.
pub async fn confirmed(cx: &Context, role: RoleId) -> Handled {
    let server = cx.managed_server()?;
    cx.check_award(role).await?;
    cx.servers.set(server, &champion::FIELD, Some(role)).await?;
    Ok(overview(cx))
}

/// Checks a role that is to be the champion's, and gives the question to ask if that is not enough.
async fn question_about(cx: &Context, role: Option<RoleId>) -> Result<Option<Message>, Refusal> {
    let Some(role) = role else {
        return Ok(None);
    };
    let yes = Button::Admin(Admin::Champion(role));
    let is_certain = cx.check_award(role).await?;
    Ok((!is_certain).then(|| notices::confirm_role(cx.lang(), role, yes)))
}

fn overview(cx: &Context) -> Answer {
    cx.page(settings::page(
        &sources(cx, Vec::new()),
        &cx.settings(),
        None,
    ))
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
    if let Some(question) = question_about(cx, setting.role_to_give(chosen)?).await? {
        return Ok(cx.page(question));
    }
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
