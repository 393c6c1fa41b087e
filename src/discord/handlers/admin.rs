//! `/ttt-admin`. A server can let anyone see the command, so every command, menu and button checks for itself.

use std::time::Duration;

use serenity::all::Permissions;

use super::command::Command;
use super::{Handled, Handler, Objection, Plain};
use crate::discord::asker::grants;
use crate::discord::buttons::Admin;
use crate::discord::commands::PERMISSIONS;
use crate::discord::dispatch::Answer;
use crate::discord::views;
use crate::discord::views::admin::{self as view, DEFAULT, GAME_LIMITS, TIMES, Topic};
use crate::lobby::Denial;
use crate::session::{Action, Cause, ChannelId, Moment, PlayerId, ServerId};
use crate::store::Settings;
use crate::text::say;

impl Handler<'_> {
    fn managed_server(&self) -> Result<ServerId, Objection> {
        let server = self.asker.place.home().ok_or(Plain::OnlyInServer)?;
        let may_manage = self
            .asker
            .permissions
            .is_some_and(|held| grants(held, Permissions::MANAGE_GUILD));
        may_manage.then_some(server).ok_or(Plain::NotAdmin.into())
    }

    pub(super) async fn admin_command(&self, command: &Command) -> Handled {
        let server = self.managed_server()?;
        match command.subcommand.as_str() {
            "settings" => {
                let marks = ["x", "o"].map(|name| command.text(name));
                if marks != [None, None] {
                    self.set_marks(server, marks).await?;
                }
                Ok(self.settings_page(server, None).await)
            }
            "end" => {
                self.end(server, command.user("player").ok_or(Plain::Unreadable)?)
                    .await
            }
            "check" => {
                // A thread needs only the threads' own permission to post.
                let is_needed = |permission| {
                    permission != Permissions::SEND_MESSAGES || self.asker.parent.is_none()
                };
                let missing = PERMISSIONS
                    .iter()
                    .filter(|&&(needed, _)| is_needed(needed) && !self.asker.bot_may(needed));
                Ok(Answer::private(view::check(
                    self.lang(),
                    missing.map(|&(_, key)| key).collect(),
                )))
            }
            "reset" => Ok(Answer::private(view::confirm_reset(self.lang()))),
            _ => Err(Plain::Unreadable.into()),
        }
    }

    pub(super) async fn admin_click(&self, button: Admin, chosen: &[String]) -> Handled {
        let (server, first) = (
            self.managed_server()?,
            chosen.first().map_or("", String::as_str),
        );
        let topic = match button {
            Admin::Topics => first.parse().map_err(|_| Plain::Unreadable)?,
            Admin::Set(Topic::Marks, menu) => {
                self.set_marks(server, [0, 1].map(|mark| (mark == menu).then_some(first)))
                    .await?;
                Topic::Marks
            }
            Admin::Set(topic, _) => {
                // A dry run first, so that a value that is not offered is refused before anything is stored.
                self.set(&mut Settings::default(), topic, chosen)
                    .ok_or(Plain::Unreadable)?;
                self.lobby
                    .change_settings(server, |settings| {
                        self.set(settings, topic, chosen).unwrap_or(())
                    })
                    .await?;
                topic
            }
            Admin::Reset => {
                // A large server takes longer than the lobby lets one query take.
                self.lobby
                    .store
                    .reset(server, Moment::now())
                    .await
                    .map_err(|error| {
                        tracing::error!(%error, "could not reset a server's records");
                        Denial::StoreFailed
                    })?;
                return Ok(self.page(say!(self.lang(), "admin-reset-done")));
            }
        };
        Ok(self.settings_page(server, Some(topic)).await)
    }

    /// `None` for a value that the menu does not offer.
    fn set(&self, settings: &mut Settings, topic: Topic, chosen: &[String]) -> Option<()> {
        let first = chosen.first().map_or("", String::as_str);
        let ids = || {
            chosen
                .iter()
                .map(|id| id.parse().ok().filter(|&id| id != 0))
                .collect::<Option<Vec<u64>>>()
        };
        let time = || match first {
            DEFAULT => Some(None),
            _ => first
                .parse()
                .ok()
                .filter(|seconds| TIMES.contains(seconds))
                .map(Duration::from_secs)
                .map(Some),
        };
        match topic {
            Topic::Channels => settings.channels = ids()?.into_iter().map(ChannelId).collect(),
            Topic::Roles => settings.roles = ids()?,
            Topic::Controls => settings.controls = first.parse().ok()?,
            Topic::Layout => settings.layout = first.parse().ok()?,
            Topic::ChallengeTime => settings.challenge_time = time()?,
            Topic::MoveTime => settings.move_time = time()?,
            Topic::Games => {
                settings.games_per_channel = first
                    .parse()
                    .ok()
                    .filter(|limit| GAME_LIMITS.contains(limit))?
            }
            Topic::Language => {
                settings.language = (first != DEFAULT).then(|| self.bot.texts.lang(first).tag())
            }
            Topic::Sounds => settings.sounds = first.parse().ok()?,
            Topic::Marks => return None,
        }
        Some(())
    }

    /// Takes any standard emoji, and the server's own.
    async fn set_marks(&self, server: ServerId, typed: [Option<&str>; 2]) -> Result<(), Objection> {
        let mut marks = self.settings().marks.clone();
        for (mark, typed) in marks.iter_mut().zip(typed) {
            let Some(typed) = typed.map(str::trim) else {
                continue;
            };
            let name = typed.trim_matches(':').to_lowercase();
            let emoji = match emojis::get(typed) {
                Some(standard) => Some(standard.to_string()),
                None => {
                    let is_meant = |(own_name, written): &(String, String)| {
                        written == typed || own_name.to_lowercase() == name
                    };
                    let own = self
                        .own_emoji(server)
                        .await
                        .into_iter()
                        .find(is_meant)
                        .map(|(_, written)| written);
                    own.or_else(|| emojis::get_by_shortcode(&name).map(ToString::to_string))
                }
            };
            *mark = Some(
                emoji
                    .filter(|emoji| views::is_fit_for_a_mark(emoji))
                    .ok_or(Plain::BadEmoji)?,
            );
        }
        let [x, o] = views::or_usual(&marks);
        if x == o {
            return Err(Plain::SameMarks.into());
        }
        Ok(self
            .lobby
            .change_settings(server, |settings| settings.marks = marks)
            .await?)
    }

    /// Each one's name, and how it is written in a message. There are none if Discord does not answer.
    async fn own_emoji(&self, server: ServerId) -> Vec<(String, String)> {
        let own = self
            .bot
            .rest
            .emojis(server)
            .await
            .unwrap_or_default()
            .into_iter();
        own.map(|own| {
            (
                own.name.clone(),
                format!(
                    "<{}:{}:{}>",
                    if own.animated { "a" } else { "" },
                    own.name,
                    own.id
                ),
            )
        })
        .collect()
    }

    async fn settings_page(&self, server: ServerId, topic: Option<Topic>) -> Answer {
        let own_emoji = if topic == Some(Topic::Marks) {
            self.own_emoji(server).await
        } else {
            Vec::new()
        };
        let page = view::Page {
            lang: self.lang(),
            texts: &self.bot.texts,
            times: self.bot.times,
            own_emoji: &own_emoji,
        };
        self.page(page.settings(&self.settings(), topic))
    }

    /// Calls off a player's games in this channel or, if there are none, in the whole server.
    async fn end(&self, server: ServerId, player: PlayerId) -> Handled {
        let mut games = self
            .lobby
            .query(self.lobby.store.sessions_of(player))
            .await?;
        games.retain(|game| game.place.home() == Some(server) && game.holds(player));
        if games
            .iter()
            .any(|game| game.place.channel == self.asker.place.channel)
        {
            games.retain(|game| game.place.channel == self.asker.place.channel);
        }
        for game in &games {
            self.lobby
                .act_and_publish(game, Action::CallOff(Cause::Admin))
                .await?;
        }
        Ok(Answer::private(say!(
            self.lang(),
            "admin-ended",
            count = games.len(),
            player = views::mention(player)
        )))
    }
}
