//! `/ttt-admin settings`: a server's settings, with the menus that change them.

use super::answer::{Answer, Error, Handled};
use super::arguments::options;
use super::context::Context;
use crate::discord::api::{CustomEmoji, Message};
use crate::discord::settings;
use crate::discord::views::buttons::{Admin, Button};
use crate::discord::views::menus::{Sources, picked_ids};
use crate::discord::views::settings::{Setting, named, page};
use crate::discord::views::{Refusal, marks, notices};
use crate::session::{ChannelId, RoleId, ServerId};
use crate::store::{self, SettingsMap};

options! {
    pub struct Typed {
        x: Option<String>,
        o: Option<String>,
        results: Option<ChannelId>,
        champion: Option<RoleId>,
    }
}

/// Changes the settings that were typed, and shows them all.
pub async fn show(
    cx: &Context,
    Typed {
        x,
        o,
        results,
        champion,
    }: Typed,
) -> Handled {
    let server = cx.managed_server()?;
    let typed = [x.as_deref(), o.as_deref()];
    let question = question_about(cx, champion).await?;
    let champion = champion.filter(|_| question.is_none());
    let server_emoji = if marks::are_standard(typed) {
        Vec::new()
    } else {
        server_emoji(cx, server).await
    };
    let change = |chosen: &mut SettingsMap| {
        if typed != [None, None] {
            marks::choose(chosen, typed, &server_emoji)?;
        }
        results.inspect(|&channel| chosen.set(&settings::RESULTS, Some(channel)));
        champion.inspect(|&role| chosen.set(&settings::CHAMPION, Some(role)));
        Ok::<_, Error>(())
    };
    if typed != [None, None] || results.is_some() || champion.is_some() {
        cx.servers.change_settings(server, change).await?;
    }
    Ok(question.map_or_else(|| overview(cx), Answer::private))
}

/// Takes the press with which an admin vouches for the champion's role.
pub async fn use_champion(cx: &Context, role: RoleId) -> Handled {
    let server = cx.managed_server()?;
    cx.check_prize(role).await?;
    let change = |chosen: &mut SettingsMap| {
        chosen.set(&settings::CHAMPION, Some(role));
        store::Result::Ok(())
    };
    cx.servers.change_settings(server, change).await?;
    Ok(overview(cx))
}

/// Checks a role that is to be the champion's, and gives the question to ask if that is not enough.
async fn question_about(cx: &Context, role: Option<RoleId>) -> Result<Option<Message>, Error> {
    let Some(role) = role else {
        return Ok(None);
    };
    let yes = Button::Admin(Admin::Champion(role));
    let is_certain = cx.check_prize(role).await?;
    Ok((!is_certain).then(|| notices::confirm_role(cx.lang(), role, yes)))
}

fn overview(cx: &Context) -> Answer {
    cx.page(page(&sources(cx, Vec::new()), &cx.settings(), None))
}

/// Shows the menus of the setting that was picked.
pub async fn pick(cx: &Context, picked: &[String]) -> Handled {
    let server = cx.managed_server()?;
    let setting = named(picked.first().ok_or(Refusal::Unreadable)?)?;
    let sources = sources_for(cx, server, setting).await;
    Ok(cx.page(page(&sources, &cx.settings(), Some(setting))))
}

/// Takes what was chosen in one of a setting's menus.
pub async fn set(cx: &Context, name: &str, menu: u8, picked: &[String]) -> Handled {
    let server = cx.managed_server()?;
    let setting = named(name)?;
    let sources = sources_for(cx, server, setting).await;
    if name == "champion"
        && let Some(question) = question_about(cx, picked_ids(picked)?.pop()).await?
    {
        return Ok(cx.page(question));
    }
    let change = |settings: &mut _| {
        setting
            .menu
            .choose(&sources, settings, menu, picked)
            .map_err(Error::from)
    };
    cx.servers.change_settings(server, change).await?;
    Ok(cx.page(page(&sources, &cx.settings(), Some(setting))))
}

async fn sources_for<'a>(cx: &'a Context, server: ServerId, setting: &Setting) -> Sources<'a> {
    // The server's emoji cost a call to Discord.
    if setting.name == "marks" {
        sources(cx, server_emoji(cx, server).await)
    } else {
        sources(cx, Vec::new())
    }
}

fn sources(cx: &Context, server_emoji: Vec<CustomEmoji>) -> Sources<'_> {
    Sources {
        lang: cx.lang(),
        texts: &cx.options.texts,
        timeouts: cx.options.timeouts,
        server_emoji,
    }
}

/// Returns a server's own emoji, or none if Discord does not answer.
async fn server_emoji(cx: &Context, server: ServerId) -> Vec<CustomEmoji> {
    cx.rest.server_emoji(server).await.unwrap_or_default()
}
