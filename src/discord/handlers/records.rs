//! Profiles, history, reviews, leaderboards, and a player's say over their own data.

use serenity::all::Permissions;

use super::command::Command;
use super::{Handled, Handler, Objection, Plain};
use crate::coach::{self, Finding};
use crate::discord::dispatch::Answer;
use crate::discord::message::Audience;
use crate::discord::views::{self, Style};
use crate::game::Variant;
use crate::lobby::Denial;
use crate::session::{PlayerId, Refusal, SessionId};
use crate::store::{Preferences, Scope};
use crate::text::{Lang, say};

impl Handler<'_> {
    /// Games outside a server are their players' own business.
    fn scope_for(&self, player: PlayerId) -> Result<Scope, Objection> {
        let may_look = player == self.asker.id || self.asker.place.home().is_some();
        may_look
            .then(|| self.asker.place.into())
            .ok_or(Plain::PrivateRecords.into())
    }

    /// A server's records are shown to the channel, where games are allowed.
    fn audience(&self) -> (Audience, Lang<'_>) {
        if self.asker.place.home().is_some()
            && self.asker.message.is_none()
            && self.check_allowed().is_ok()
        {
            (
                Audience::Everyone,
                self.bot
                    .public_lang(self.asker.place, &self.asker.place_locale),
            )
        } else {
            (Audience::Asker, self.lang())
        }
    }

    pub(super) async fn profile(&self, player: PlayerId) -> Handled {
        let profile = self
            .lobby
            .query(
                self.lobby
                    .store
                    .profile(self.scope_for(player)?, player, self.asker.id),
            )
            .await?;
        let (audience, lang) = self.audience();
        let mut message = views::records::profile(lang, player, self.asker.id, &profile);
        if self.asker.bot_may(Permissions::ATTACH_FILES) && !profile.ratings.is_empty() {
            let drawing =
                tokio::task::spawn_blocking(move || views::chart::ratings(&profile.ratings));
            message.file = drawing.await.ok().flatten();
        }
        Ok(Answer::Say(message, audience))
    }

    pub(super) async fn history(&self, player: PlayerId, page: u32) -> Handled {
        let (games, has_older) = self
            .lobby
            .query(
                self.lobby
                    .store
                    .history(self.scope_for(player)?, player, page),
            )
            .await?;
        Ok(self.page(views::records::history(
            self.lang(),
            player,
            &games,
            page,
            has_older,
        )))
    }

    pub(super) async fn leaderboard(&self, variant: Variant, page: u32) -> Handled {
        let (server, asker) = (
            self.asker.place.home().ok_or(Plain::OnlyInServer)?,
            self.asker.id,
        );
        let board = self
            .lobby
            .query(
                self.lobby
                    .store
                    .leaderboard(server.into(), variant, page, asker),
            )
            .await?;
        let (audience, lang) = self.audience();
        let message = views::records::leaderboard(lang, variant, page, asker, &board);
        Ok(if audience == Audience::Everyone {
            Answer::Say(message, audience)
        } else {
            self.page(message)
        })
    }

    /// The first click searches for the turning point, and the buttons then carry it along.
    pub(super) async fn review(&self, id: SessionId, step: Option<(u8, Finding)>) -> Handled {
        let (session, here) = (
            self.lobby.query(self.lobby.store.load(id)).await?,
            self.asker.place,
        );
        let session = session.filter(|session| {
            let is_near = here.home().is_some()
                || session.place.channel == here.channel
                || session.seat_of(self.asker.id).is_ok();
            Scope::from(session.place) == here.into() && is_near
        });
        let session = session.ok_or(Denial::UnknownGame)?;
        if session.end.is_none() {
            return Err(Denial::Refused(Refusal::NotOver, session.into()).into());
        }
        let style = Style::new(self.lang(), &self.settings(), &session);
        if let Some((plies, finding)) = step {
            return Ok(self.page(views::review::step(&style, &session, plies.into(), finding)));
        }
        let game = session.game.clone();
        let finding = self
            .lobby
            .think(move |budget, rng| coach::review(&game, budget, rng))
            .await;
        let plies = if let Finding::Turned { ply, .. } = finding {
            ply
        } else {
            1
        };
        Ok(Answer::private(views::review::step(
            &style,
            &session,
            plies.into(),
            finding,
        )))
    }

    pub(super) async fn preferences(&self, command: &Command) -> Handled {
        let (store, player) = (&self.lobby.store, self.asker.id);
        let old = self.lobby.query(store.preferences(player)).await?;
        let new = Preferences {
            challenges: command.flag("challenges").unwrap_or(old.challenges),
            listed: command.flag("listed").unwrap_or(old.listed),
            reminders: command.flag("reminders").unwrap_or(old.reminders),
            sounds: command.flag("sounds").unwrap_or(old.sounds),
            layout: command.choice("layout").or(old.layout),
        };
        if new != old {
            self.lobby.query(store.set_preferences(player, new)).await?;
        }
        Ok(Answer::private(views::records::preferences(
            self.lang(),
            new,
            self.settings().layout,
        )))
    }

    pub(super) async fn forget(&self) -> Handled {
        self.lobby.forget(self.asker.id).await?;
        Ok(self.page(say!(self.lang(), "forgotten")))
    }
}
