//! What every handler is given: the bot's services, and who is asking.

use std::ops::Deref;
use std::sync::Arc;

use serenity::all::Permissions;

use super::answer::Answer;
use super::asker::Asker;
use super::bot::Bot;
use super::message::{Audience, Message};
use super::permissions::grants;
use super::settings::{channels, private, roles, variant};
use super::views::{self, markup};
use crate::game::Variant;
use crate::lobby::Allowance;
use crate::session::{PlayerId, Refusal, RoleId, ServerId, Session};
use crate::store::{RecordScope, SettingsMap};
use crate::support::text::Lang;

/// It dereferences to the bot, so `cx.lobby` is the lobby.
pub struct Context {
    pub bot: Arc<Bot>,
    pub asker: Asker,
}

impl Deref for Context {
    type Target = Bot;

    fn deref(&self) -> &Bot {
        &self.bot
    }
}

impl Context {
    /// The language of private answers.
    pub fn lang(&self) -> Lang<'_> {
        self.texts.lang(&self.asker.locale)
    }

    pub fn settings(&self) -> Arc<SettingsMap> {
        self.servers.settings(self.asker.place)
    }

    pub fn variant_or_usual(&self, wished: Option<Variant>) -> Variant {
        wished.unwrap_or_else(|| self.settings().get(&variant::FIELD))
    }

    /// A private answer, which takes the place of a private message whose button led to it.
    pub fn page(&self, message: impl Into<Message>) -> Answer {
        if self.asker.clicked.is_some_and(|clicked| clicked.is_private) {
            Answer::Replace(message.into())
        } else {
            Answer::private(message)
        }
    }

    /// The link to the newest message that shows a session. One that is private, or about to move,
    /// has only its channel's.
    pub fn link(&self, session: &Session) -> String {
        let message = self.boards.message(session);
        let will_last = !session.terms.is_private && !session.showing.awaits_post;
        markup::link(session.place, message.filter(|_| will_last))
    }

    /// Counts a refusal, and puts it into words.
    pub fn explain(&self, mut refusal: Refusal) -> Message {
        self.metrics.count_refusal((&refusal).into());
        if let Refusal::Busy(game) | Refusal::TooManySlow(game) = &mut refusal {
            game.message = game.message.max(self.boards.last_message_of(game.id));
        }
        views::refusals::explain(self.lang(), &refusal)
    }

    /// Counts a request that costs more than a move, unless it is one too many.
    pub fn check_cost(&self) -> Result<(), Refusal> {
        self.lobby.spend(self.asker.id, Allowance::Costly)
    }

    /// The admin's choice of channels and roles decides who may start a game. It never stops one
    /// that has started.
    pub fn check_allowed(&self) -> Result<(), Refusal> {
        self.check_channel()?;
        match roles::ALLOWED.get(&self.settings()) {
            Some(allowed) if allowed.is_empty() => Err(Refusal::NothingAllowed),
            Some(allowed) if !self.may_play_with(&self.asker.roles) => {
                Err(Refusal::WrongRole(allowed))
            }
            _ => Ok(()),
        }
    }

    pub fn check_channel(&self) -> Result<(), Refusal> {
        let here = [Some(self.asker.place.channel), self.asker.parent];
        match channels::ALLOWED.get(&self.settings()) {
            Some(allowed) if allowed.is_empty() => Err(Refusal::NothingAllowed),
            Some(allowed) if !allowed.iter().any(|&id| here.contains(&Some(id))) => {
                Err(Refusal::WrongChannel(allowed))
            }
            _ => Ok(()),
        }
    }

    /// Checks that the asker may have the bot give a role to winners. Says whether that is certain, as
    /// it is not if the role could open a channel that is hidden from the bot.
    pub async fn check_award(&self, role: RoleId) -> Result<bool, Refusal> {
        let (server, asker) = (self.server()?, (self.asker.id, &self.asker.roles[..]));
        self.check_cost()?;
        let checked = self.awards.check(server, role, Some(asker)).await?;
        let all = self.servers.channels(server);
        Ok(all.is_some_and(|all| all.iter().all(|channel| checked.contains(channel))))
    }

    pub fn may_play_with(&self, held: &[RoleId]) -> bool {
        // Everyone has the role whose id is the server's, but Discord does not list it.
        let everyone = self.asker.place.server.map(|server| RoleId(server.0));
        let allowed = roles::ALLOWED.get(&self.settings());
        allowed.is_none_or(|allowed| held.iter().chain(&everyone).any(|id| allowed.contains(id)))
    }

    pub fn server(&self) -> Result<ServerId, Refusal> {
        self.asker.place.home().ok_or(Refusal::OnlyInServer)
    }

    /// The server, if the asker may manage it. A server can let anyone see an admin's command, so
    /// every command, menu and button of theirs checks this.
    pub fn managed_server(&self) -> Result<ServerId, Refusal> {
        let server = self.server()?;
        match self.asker.permissions {
            Some(held) if grants(held, Permissions::MANAGE_GUILD) => Ok(server),
            _ => Err(Refusal::NotAdmin),
        }
    }

    /// The server, if the asker may run its tournaments.
    pub fn organised_server(&self) -> Result<ServerId, Refusal> {
        let server = self.server()?;
        let may = |needed| {
            self.asker
                .permissions
                .is_some_and(|held| grants(held, needed))
        };
        let is_organiser = may(Permissions::MANAGE_EVENTS) || may(Permissions::MANAGE_GUILD);
        is_organiser.then_some(server).ok_or(Refusal::NotOrganiser)
    }

    /// Where a player's records are. Games outside a server are their players' own business.
    pub fn scope_of(&self, player: PlayerId) -> Result<RecordScope, Refusal> {
        if player != self.asker.id && self.asker.place.home().is_none() {
            return Err(Refusal::PrivateRecords);
        }
        Ok(self.asker.place.into())
    }

    /// Who sees records, and in what language. A command shows a server's to the channel, where
    /// games are allowed, unless the server keeps them private.
    pub fn audience_for_records(&self) -> (Audience, Lang<'_>) {
        let Asker {
            place,
            place_locale,
            clicked,
            ..
        } = &self.asker;
        let is_shared = place.home().is_some() && !self.settings().get(&private::FIELD);
        if is_shared && clicked.is_none() && self.check_allowed().is_ok() {
            (
                Audience::Everyone,
                self.styles.public_lang(*place, place_locale),
            )
        } else {
            (Audience::Asker, self.lang())
        }
    }
}
