//! What every handler is given: the bot's services, and who is asking.

use std::ops::Deref;
use std::sync::Arc;

use serenity::all::Permissions;

use super::answer::{Answer, Error};
use super::arguments::User;
use crate::discord::api::permissions::grants;
use crate::discord::api::{Asker, Audience, Message};
use crate::discord::game_night::roles;
use crate::discord::services::Services;
use crate::discord::settings;
use crate::discord::settings::preferences::{self, UsualGame};
use crate::discord::views::{Look, Refusal, markup, refusals};
use crate::game::Variant;
use crate::lobby::{self, Allowance};
use crate::session::{Occupant, PlayerId, RoleId, ServerId, Session, SessionId};
use crate::store::{self, Exclusion, Names, RecordScope, SettingsMap};
use crate::support::text::Lang;

/// A handler's services and its asker. It dereferences to the services, so `cx.lobby` is the lobby.
pub struct Context {
    pub services: Arc<Services>,
    pub asker: Asker,
}

impl Deref for Context {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.services
    }
}

impl Context {
    /// Returns the language of private answers.
    pub fn lang(&self) -> Lang<'_> {
        self.options.texts.lang(&self.asker.locale)
    }

    pub fn settings(&self) -> Arc<SettingsMap> {
        self.servers.settings(self.asker.place)
    }

    pub fn variant_or_usual(&self, wished: Option<Variant>) -> Variant {
        wished.unwrap_or_else(|| self.settings().get(&settings::VARIANT))
    }

    /// Returns how positions look in the asker's private pages.
    pub async fn look(&self) -> store::Result<Look> {
        let own = self.records.preferences(self.asker.id).await?;
        Ok(Look::in_private(own.get(&preferences::WORDS)))
    }

    pub async fn usual_game(&self) -> store::Result<UsualGame> {
        let own = self.records.preferences(self.asker.id).await?;
        Ok(UsualGame::of(&own, &self.settings()))
    }

    pub fn is_this_bot(&self, user: PlayerId) -> bool {
        self.servers.bot_user.get() == Some(&user)
            || self.asker.token.application_id.get() == user.0
    }

    /// Returns a private answer, which takes the place of a private message whose button led to it.
    pub fn page(&self, message: impl Into<Message>) -> Answer {
        let mut message = message.into();
        let Some(clicked) = self.asker.clicked.filter(|clicked| clicked.is_private) else {
            return Answer::private(message);
        };
        // A V2 message can never be turned back into a plain one.
        message.is_v2 |= clicked.is_v2;
        Answer::Replace(message)
    }

    /// Returns the link to the newest message that shows a session. One that is private, or about to
    /// move, has only its channel's.
    pub fn link(&self, session: &Session) -> String {
        let message = self.boards.message(session);
        let will_last = !session.terms.is_private && !session.showing.awaits_post;
        markup::link(session.place, message.filter(|_| will_last))
    }

    /// Returns a session of this channel as it is now.
    pub async fn session(&self, id: SessionId) -> Result<Arc<Session>, Error> {
        let found = self.lobby.find(self.asker.place.channel, id).await?;
        Ok(found.ok_or(lobby::Refusal::UnknownGame)?)
    }

    /// Counts a refusal or a failure, and puts it into words.
    pub fn explain(&self, error: Error) -> Message {
        match error {
            Error::Refused(refusal) => {
                self.metrics.count_refusal((&refusal).into());
                refusals::explain(self.lang(), &refusal)
            }
            Error::Failed(apology) => {
                self.metrics.count_refusal(apology.into());
                refusals::apologise(self.lang(), apology)
            }
        }
    }

    /// Notes that the asker has sat down to a game. No answer waits for this.
    pub fn note_player(&self) {
        let (services, scope, player) = (
            self.services.clone(),
            self.asker.place.into(),
            self.asker.id,
        );
        let name = self.asker.name_in_records();
        // After a failure, their next game tries again.
        self.tasks
            .spawn(async move { services.records.note_player(scope, player, &name).await });
    }

    /// Returns the names last seen in the asker's place, with the asker's own and that of anyone they picked.
    pub async fn names(&self, players: &[PlayerId], picked: Option<&User>) -> store::Result<Names> {
        let mut names = self.records.names(self.asker.place.into(), players).await?;
        names.extend(picked.and_then(|user| Some((user.id, user.name.clone()?))));
        names.insert(self.asker.id, self.asker.name_in_records());
        Ok(names)
    }

    /// Checks that the embedding bot, if there is one, lets the asker play.
    pub async fn check_veto(&self, opponent: Occupant, variant: Variant) -> Result<(), Refusal> {
        let Asker {
            id, place, locale, ..
        } = &self.asker;
        let reason = self
            .options
            .veto
            .ask(*id, *place, locale, opponent, variant)
            .await;
        reason.map_or(Ok(()), |reason| Err(Refusal::Vetoed(reason)))
    }

    /// Counts a request that costs more than a move, unless it is one too many.
    pub fn check_cost(&self) -> Result<(), lobby::Refusal> {
        self.lobby.spend(self.asker.id, Allowance::Costly)
    }

    /// Checks that the admin's choice of channels and roles lets the asker start a game. That choice
    /// never stops a game that has started.
    pub fn check_allowed(&self) -> Result<(), Refusal> {
        self.check_channel()?;
        match settings::ROLES.get(&self.settings()) {
            Some(allowed) if allowed.is_empty() => Err(Refusal::NothingAllowed),
            Some(allowed) if !self.may_play_with(&self.asker.roles) => {
                Err(Refusal::WrongRole(allowed))
            }
            _ => Ok(()),
        }
    }

    pub fn check_channel(&self) -> Result<(), Refusal> {
        let here = [Some(self.asker.place.channel), self.asker.parent];
        match settings::CHANNELS.get(&self.settings()) {
            Some(allowed) if allowed.is_empty() => Err(Refusal::NothingAllowed),
            Some(allowed) if !allowed.iter().any(|&id| here.contains(&Some(id))) => {
                Err(Refusal::WrongChannel(allowed))
            }
            _ => Ok(()),
        }
    }

    /// Checks that the asker may have the bot give a role to winners. Says whether that is certain, as
    /// it is not if the role could open a channel that is hidden from the bot.
    pub async fn check_prize(&self, role: RoleId) -> Result<bool, Error> {
        let (server, asker) = (self.server()?, (self.asker.id, &self.asker.roles[..]));
        self.check_cost()?;
        let checked = roles::check(self, server, role, Some(asker))
            .await?
            .map_err(Refusal::BadRole)?;
        let all = self.servers.channels(server);
        Ok(all.is_some_and(|all| all.iter().all(|channel| checked.contains(channel))))
    }

    /// Checks that a mention of a role here would notify its members, and no one else.
    pub async fn check_notify(&self, role: Option<RoleId>) -> Result<(), Error> {
        let (Some(role), server) = (role, self.server()?) else {
            return Ok(());
        };
        if role.0 == server.0 {
            return Err(Refusal::NotifyEveryone.into());
        }
        let may_mention_any = self.asker.bot_may(Permissions::MENTION_EVERYONE);
        if may_mention_any || self.rest.role(server, role).await?.mentionable {
            Ok(())
        } else {
            Err(Refusal::CannotMention(role).into())
        }
    }

    pub fn may_play_with(&self, held: &[RoleId]) -> bool {
        // Everyone has the role whose id is the server's, but Discord does not list it.
        let everyone = self.asker.place.server.map(|server| RoleId(server.0));
        let allowed = settings::ROLES.get(&self.settings());
        allowed.is_none_or(|allowed| held.iter().chain(&everyone).any(|id| allowed.contains(id)))
    }

    pub fn server(&self) -> Result<ServerId, Refusal> {
        self.asker.place.home().ok_or(Refusal::OnlyInServer)
    }

    /// Returns the server, if the asker may manage it. A server can let anyone see an admin's command,
    /// so every command, menu and button of theirs checks this.
    pub fn managed_server(&self) -> Result<ServerId, Refusal> {
        self.server_of_one_with(Permissions::MANAGE_GUILD, Refusal::NotAdmin)
    }

    /// Returns the server, if the asker may run its tournaments.
    pub fn organised_server(&self) -> Result<ServerId, Refusal> {
        self.server_of_one_with(Permissions::MANAGE_EVENTS, Refusal::NotOrganiser)
    }

    /// Returns the server, if the asker may end its games and ban its players.
    pub fn moderated_server(&self) -> Result<ServerId, Refusal> {
        self.server_of_one_with(Permissions::MODERATE_MEMBERS, Refusal::NotModerator)
    }

    /// Returns the server, if the asker has a permission or else may manage it.
    fn server_of_one_with(
        &self,
        needed: Permissions,
        refusal: Refusal,
    ) -> Result<ServerId, Refusal> {
        let (server, held) = (self.server()?, self.asker.permissions.unwrap_or_default());
        let may = grants(held, needed) || grants(held, Permissions::MANAGE_GUILD);
        may.then_some(server).ok_or(refusal)
    }

    /// Checks that others here could see a challenge from the asker, and may play them.
    pub async fn check_may_challenge(&self, variant: Variant) -> Result<(), Error> {
        if self.asker.is_alone || !self.asker.can_be_answered_publicly() {
            return Err(Refusal::NoAudience(variant).into());
        }
        self.check_not_banned(self.asker.id).await
    }

    /// Checks that this server has not banned the asker, or another player, from games with other people.
    pub async fn check_not_banned(&self, player: PlayerId) -> Result<(), Error> {
        let Some(server) = self.asker.place.home() else {
            return Ok(());
        };
        if !self
            .records
            .is_excluded(server, player, Exclusion::Banned)
            .await?
        {
            Ok(())
        } else if player == self.asker.id {
            Err(Refusal::Banned.into())
        } else {
            Err(Refusal::CannotPlayNow(player).into())
        }
    }

    /// Returns where a player's records are. Games outside a server are their players' own business.
    pub fn scope_of(&self, player: PlayerId) -> Result<RecordScope, Refusal> {
        if player != self.asker.id && self.asker.place.home().is_none() {
            return Err(Refusal::PrivateRecords);
        }
        Ok(self.asker.place.into())
    }

    /// Returns who sees records, and in what language. A command shows a server's to the channel, where
    /// games are allowed, unless the server keeps them private.
    pub fn audience_for_records(&self) -> (Audience, Lang<'_>) {
        let Asker {
            place,
            place_locale,
            clicked,
            ..
        } = &self.asker;
        let is_shared = place.home().is_some() && !self.settings().get(&settings::PRIVATE);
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
