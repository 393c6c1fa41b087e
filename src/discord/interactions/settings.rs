//! `/ttt-admin settings`: a server's settings, with the menus that change them.

use serenity::all::Permissions;

use super::answer::{Answer, Error, Handled};
use super::arguments::{Completed, options};
use super::context::Context;
use crate::contest::Zone;
use crate::discord::api::permissions::grants;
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
        timezone: Option<Completed>,
        notify: Option<RoleId>,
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
        timezone,
        notify,
    }: Typed,
) -> Handled {
    let server = cx.managed_server()?;
    let typed = [x.as_deref(), o.as_deref()];
    let zone = timezone.map(|Completed(text)| Zone::typed(&text).ok_or(Refusal::BadZone));
    let zone = zone.transpose()?;
    check_results(cx, results).await?;
    cx.check_notify(notify).await?;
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
        notify.inspect(|&role| chosen.set(&settings::NOTIFY, Some(role)));
        if zone.is_some() {
            chosen.set(&settings::TIMEZONE, zone.clone());
        }
        Ok::<_, Error>(())
    };
    if typed != [None, None] || results.is_some() || champion.or(notify).is_some() || zone.is_some()
    {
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

/// Checks that the bot can post in a channel that is to get the results.
async fn check_results(cx: &Context, channel: Option<ChannelId>) -> Result<(), Error> {
    let (Some(channel), Some(&bot)) = (channel, cx.servers.bot_user.get()) else {
        return Ok(());
    };
    let (id, rest) = (cx.server()?, &cx.rest);
    let (server, channels, member) =
        tokio::try_join!(rest.server(id), rest.channels(id), rest.member(id, bot))?;
    // Discord leaves out the channels that the bot cannot see.
    let listed = channels.iter().find(|it| it.id.get() == channel.0);
    let held = listed.map(|it| server.permissions_in(it, bot, &member));
    match held {
        Some(held) if grants(held, Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES) => {
            Ok(())
        }
        _ => Err(Refusal::BadResults(channel).into()),
    }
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
    match name {
        "results" => check_results(cx, picked_ids(picked)?.pop()).await?,
        "notify" => cx.check_notify(picked_ids(picked)?.pop()).await?,
        "champion" => {
            if let Some(question) = question_about(cx, picked_ids(picked)?.pop()).await? {
                return Ok(cx.page(question));
            }
        }
        _ => {}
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
        zone: cx.settings().get(&settings::TIMEZONE),
    }
}

/// Returns a server's own emoji, or none if Discord does not answer.
async fn server_emoji(cx: &Context, server: ServerId) -> Vec<CustomEmoji> {
    cx.rest.server_emoji(server).await.unwrap_or_default()
}
