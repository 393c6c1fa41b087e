//! Starting a game: who may, where, and on what terms.

use std::sync::atomic::Ordering;

use serenity::all::Permissions;

use super::command::Command;
use super::{Handled, Handler, Objection, Plain};
use crate::discord::asker::grants;
use crate::discord::dispatch::Answer;
use crate::discord::views;
use crate::game::Variant;
use crate::session::{
    Controls, First, Moment, Note, Opponent, Pace, PlayerId, Seat, Session, SessionId, Terms,
};
use crate::text::say;

const FOR_REACTIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::ADD_REACTIONS)
    .union(Permissions::READ_MESSAGE_HISTORY);

impl Handler<'_> {
    pub(super) async fn challenge(&self, command: &Command) -> Handled {
        let guest = command.user("opponent").or(command.target);
        let own_ids = [
            self.bot.user.load(Ordering::Relaxed),
            self.asker.token.application_id.get(),
        ];
        if guest.is_some_and(|guest| own_ids.contains(&guest.0)) {
            return self
                .casual(command, Opponent::Computer(Default::default()))
                .await;
        }
        self.check_allowed()?;
        match guest {
            Some(guest) if guest == self.asker.id => return Err(Plain::Yourself.into()),
            Some(guest) if command.is_bot(guest) => return Err(Plain::OtherBot.into()),
            Some(guest) if !self.can_play_here(command, guest) => {
                return Err(Objection::CannotPlayHere(guest));
            }
            _ => self.check_audience(command.choice("variant").unwrap_or_default())?,
        }
        self.open(
            self.propose(command, Opponent::Person, guest.unwrap_or(PlayerId::NOBODY))
                .await?,
        )
        .await
    }

    pub(super) async fn casual(&self, command: &Command, opponent: Opponent) -> Handled {
        self.check_allowed()?;
        let guest = if opponent == Opponent::Together {
            self.asker.id
        } else {
            PlayerId::NOBODY
        };
        self.open(self.propose(command, opponent, guest).await?)
            .await
    }

    pub(super) async fn offered_solo(&self, variant: Variant) -> Handled {
        self.casual(
            &Command::with("variant", variant.into()),
            Opponent::Computer(Default::default()),
        )
        .await
    }

    pub(super) async fn rematch(&self, id: SessionId) -> Handled {
        let ended = self.lobby.find(self.asker.place.channel, id).await?;
        let mut rematch = self
            .lobby
            .rematch(&ended, self.new_id(), self.asker.id)
            .await?;
        self.check_allowed()?;
        if !rematch.terms.is_casual() {
            self.check_audience(rematch.terms.variant)?;
        }
        rematch.terms = self.timed(rematch.terms);
        rematch.deadline = Moment::now() + rematch.terms.challenge_time;
        self.open(rematch).await
    }

    /// The admin's choice of channels and roles decides who may start a game. It never stops one that has started.
    pub(super) fn check_allowed(&self) -> Result<(), Objection> {
        let settings = self.settings();
        let here = [Some(self.asker.place.channel), self.asker.parent];
        if !settings.channels.is_empty()
            && !settings
                .channels
                .iter()
                .any(|&channel| here.contains(&Some(channel)))
        {
            return Err(Objection::WrongChannel(settings.channels.clone()));
        }
        self.has_role(self.asker.roles.iter().copied())
            .then_some(())
            .ok_or(Objection::WrongRole(settings.roles.clone()))
    }

    fn has_role(&self, roles: impl Iterator<Item = u64>) -> bool {
        // Everyone has the role whose id is the server's, but Discord does not list it.
        let (allowed, everyone) = (
            &self.settings().roles,
            self.asker.place.server.map(|server| server.0),
        );
        allowed.is_empty() || roles.chain(everyone).any(|role| allowed.contains(&role))
    }

    fn check_audience(&self, variant: Variant) -> Result<(), Objection> {
        let has_audience = !self.asker.alone && self.asker.can_be_answered_publicly();
        has_audience
            .then_some(())
            .ok_or(Objection::NoAudience(variant))
    }

    fn can_play_here(&self, command: &Command, guest: PlayerId) -> bool {
        let Some(member) = command.member(guest) else {
            return self.asker.place.home().is_none();
        };
        member
            .permissions
            .is_none_or(|held| grants(held, Permissions::VIEW_CHANNEL))
            && self.has_role(member.roles.iter().map(|role| role.get()))
    }

    fn new_id(&self) -> SessionId {
        SessionId(self.asker.interaction.get())
    }

    fn timed(&self, terms: Terms) -> Terms {
        let (settings, times) = (self.settings(), self.bot.times);
        let challenge_time = settings.challenge_time.unwrap_or(times.challenge_timeout);
        Terms {
            challenge_time,
            move_time: settings.move_time.unwrap_or(times.move_timeout),
            ..terms
        }
    }

    /// The session that a command asks for, as nearly as this place allows.
    async fn propose(
        &self,
        command: &Command,
        opponent: Opponent,
        guest: PlayerId,
    ) -> Result<Session, Objection> {
        let (asker, settings) = (self.asker, self.settings());
        let layout = match command.choice("layout") {
            Some(layout) => layout,
            None => self
                .lobby
                .query(self.lobby.store.preferences(asker.id))
                .await?
                .layout
                .unwrap_or(settings.layout),
        };
        let first = match command.text("first") {
            Some("me") => First::Chosen(Seat::Host),
            Some("opponent") => First::Chosen(Seat::Guest),
            _ => First::Drawn,
        };
        let (variant, asked_controls): (Variant, _) = (
            command.choice("variant").unwrap_or_default(),
            command.choice("controls"),
        );
        let mut terms = self.timed(Terms {
            variant,
            opponent,
            mark: command.choice("mark"),
            first,
            controls: asked_controls.unwrap_or(settings.controls),
            layout,
            pace: command
                .choice("pace")
                .filter(|_| opponent == Opponent::Person)
                .unwrap_or_default(),
            ..Terms::default()
        });

        let mut notes = Vec::new();
        if terms.controls == Controls::Reactions
            && !crate::game::Position::new(variant).suits_reactions()
        {
            terms.controls = Controls::Buttons;
            notes.extend(asked_controls.and(Some(Note::NoReactionsInVariant)));
        } else if terms.controls == Controls::Reactions
            && !(asker.place.joined && asker.bot_may(FOR_REACTIONS))
        {
            terms.controls = Controls::Buttons;
            notes.push(if asker.place.joined {
                Note::ReactionsFailed
            } else {
                Note::NoReactionsHere
            });
        }
        if terms.pace == Pace::Slow && !asker.place.joined {
            terms.pace = Pace::Live;
            notes.push(Note::NoSlowPaceHere);
        }
        let session = Session::new(
            self.new_id(),
            asker.place,
            [asker.id, guest],
            terms,
            Moment::now(),
        );
        Ok(Session {
            locale: asker.place_locale.clone(),
            notes,
            ..session
        })
    }

    async fn open(&self, session: Session) -> Handled {
        let update = self.lobby.open(session).await?;
        if update.session.id == self.new_id() {
            return Ok(Answer::Post(update));
        }
        let link = views::link(
            update.session.place,
            self.bot.boards.message(&update.session),
        );
        Ok(Answer::private(say!(self.lang(), "challenges-met", link = link)).showing(update))
    }
}
