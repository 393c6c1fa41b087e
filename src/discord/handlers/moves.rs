//! Playing: a board's buttons, and the typed commands that do the same.

use std::sync::Arc;
use std::time::Duration;

use super::{Handled, Handler, Objection, Plain};
use crate::coach;
use crate::discord::buttons::{Order, Press};
use crate::discord::dispatch::Answer;
use crate::discord::message::MAX_MENU_OPTIONS;
use crate::discord::views;
use crate::lobby::{Denial, Update};
use crate::session::{Action, Change, Moment, Pace, Refusal, Session, SessionId, typed_number};
use crate::text::say;

/// How often one player may use `/ttt board`.
const REPOST_EVERY: Duration = Duration::from_secs(30);

impl Handler<'_> {
    pub(super) async fn press(&self, id: SessionId, clicked: u32, press: Press) -> Handled {
        let session = self.lobby.find(self.asker.place.channel, id).await?;
        if let Some(newer) = self
            .bot
            .boards
            .message(&session)
            .filter(|&newest| Some(newest) > self.asker.message)
        {
            let retired = views::board::retired(self.bot.style(&session).lang, &session, newer);
            let link = views::link(session.place, Some(newer));
            return Ok(Answer::Replace(retired).with_aside(say!(
                self.lang(),
                "board-moved",
                link = link
            )));
        }
        if let Some(message) = self
            .asker
            .message
            .filter(|&clicked| session.end.is_none() && Some(clicked) > session.message)
        {
            // A crash came between posting the message and storing its id. If this fails, so will the press.
            let _ = Box::pin(self.act(id, Action::Posted(message))).await;
        }
        match self.press_on_board(session, clicked, press).await {
            Err(Objection::Lobby(Denial::Refused(refusal, session)))
                if session.revision != clicked
                    && (refusal == Refusal::Outdated || !self.bot.boards.is_current(&session)) =>
            {
                let why = self.bot.explain(
                    self.asker,
                    &Denial::Refused(refusal, session.clone()).into(),
                );
                Ok(Answer::Redraw {
                    update: unchanged(session),
                    clicked,
                    picked: None,
                }
                .with_aside(why))
            }
            handled => handled,
        }
    }

    async fn press_on_board(&self, session: Arc<Session>, clicked: u32, press: Press) -> Handled {
        let (by, seen) = (self.asker.id, Some(clicked));
        let refused = |refusal| Denial::Refused(refusal, session.clone());
        let action = match press {
            Press::Cell(number) => Action::Play { by, number, seen },
            Press::Decline => Action::Decline { by },
            Press::Undo => Action::Undo { by, seen },
            Press::Accept => {
                // Those who are not invited hear that first.
                session
                    .apply(
                        Action::Accept {
                            by,
                            drawn: session.turn(),
                        },
                        Moment::now(),
                    )
                    .map_err(refused)?;
                self.check_allowed()?;
                let update =
                    Box::pin(self.lobby.accept(session.place.channel, session.id, by)).await?;
                return Ok(Answer::Redraw {
                    update,
                    clicked,
                    picked: None,
                });
            }
            Press::Board(board) => {
                session.check_turn(by, seen).map_err(refused)?;
                return Ok(Answer::Redraw {
                    update: unchanged(session),
                    clicked,
                    picked: Some(board),
                });
            }
            Press::Resign => {
                session.check_board(by, None).map_err(refused)?;
                return Ok(Answer::private(views::notices::confirm_resign(
                    self.lang(),
                    &session,
                )));
            }
            Press::Hint => return Box::pin(self.hint(session.id)).await,
        };
        Ok(Answer::Redraw {
            update: self.act(session.id, action).await?,
            clicked,
            picked: None,
        })
    }

    async fn act(&self, id: SessionId, action: Action) -> Result<Update, Denial> {
        self.lobby.act(self.asker.place.channel, id, action).await
    }

    /// The asker's games that a typed command could mean: the live one, or else the slow ones.
    fn meant(&self, challenges_too: bool) -> Vec<Arc<Session>> {
        let mut own = self.lobby.sessions(self.asker.place.channel);
        own.retain(|session| session.holds(self.asker.id));
        if !challenges_too && own.iter().any(|session| session.is_playing()) {
            own.retain(|session| session.is_playing());
        }
        let live = own
            .iter()
            .rfind(|session| session.terms.pace == Pace::Live)
            .cloned();
        live.map_or(own, |live| vec![live])
    }

    pub(super) async fn typed_move(&self, text: &str) -> Handled {
        let variants = self
            .meant(false)
            .into_iter()
            .map(|session| session.terms.variant);
        // No board has a cell 0, so that is refused like any other missing cell.
        self.typed(Order::Move(
            variants
                .filter_map(|variant| typed_number(text, variant))
                .next()
                .unwrap_or(0),
        ))
        .await
    }

    pub(super) async fn typed(&self, order: Order) -> Handled {
        match &self.meant(matches!(order, Order::Resign | Order::Board))[..] {
            [] => Err(Plain::NoGame.into()),
            [only] => self.order(only.id, None, order).await,
            several => {
                let message = |session: &Session| self.bot.boards.message(session);
                Ok(Answer::private(views::notices::which_game(
                    self.lang(),
                    self.asker.id,
                    several,
                    order,
                    message,
                )))
            }
        }
    }

    pub(super) async fn order(&self, id: SessionId, seen: Option<u32>, order: Order) -> Handled {
        let by = self.asker.id;
        let action = match order {
            Order::Move(number) => Action::Play { by, number, seen },
            Order::Resign => {
                let session = self.lobby.find(self.asker.place.channel, id).await?;
                // A question that promised no result must be asked again if leaving has since become a loss.
                let moves_since = session.revision.saturating_sub(seen.unwrap_or(u32::MAX));
                let was_free = session
                    .game
                    .moves()
                    .len()
                    .saturating_sub(moves_since as usize)
                    < 2;
                if was_free && session.both_moved() && session.holds(by) {
                    return Ok(self.page(views::notices::confirm_resign(self.lang(), &session)));
                }
                Action::Resign { by }
            }
            Order::Undo => Action::Undo { by, seen },
            Order::Hint => return self.hint(id).await,
            Order::Board => return self.repost(id).await,
        };
        let update = self.act(id, action).await?;
        let link = views::link(
            update.session.place,
            self.bot.boards.message(&update.session),
        );
        Ok(self
            .page(views::notices::done(
                self.lang(),
                &update.session,
                order,
                link,
            ))
            .showing(update))
    }

    async fn hint(&self, id: SessionId) -> Handled {
        let session = self
            .act(id, Action::TakeHint { by: self.asker.id })
            .await?
            .session;
        let position = *session.position();
        let hint = self
            .lobby
            .think(move |budget, rng| coach::hint(&position, budget, rng))
            .await;
        let hint = hint.ok_or(Denial::Refused(Refusal::GameOver, session.clone()))?;
        Ok(Answer::private(crate::words::hint(
            self.lang(),
            &session,
            hint,
        )))
    }

    async fn repost(&self, id: SessionId) -> Handled {
        let session = self.lobby.find(self.asker.place.channel, id).await?;
        if !session.holds(self.asker.id) {
            return Err(Plain::NoGame.into());
        }
        let (mut next, now) = (
            self.bot.next_repost.entry(self.asker.id).or_default(),
            Moment::now(),
        );
        if *next > now {
            return Err(Objection::RepostTooSoon(*next));
        }
        *next = now + REPOST_EVERY;
        Ok(Answer::Post(unchanged(session)))
    }

    /// The legal moves that begin with what has been typed.
    pub(super) fn complete(&self, typed: &str) -> Answer {
        let typed: String = typed.chars().filter(|c| c.is_alphanumeric()).collect();
        let mut choices = Vec::new();
        for session in self
            .meant(false)
            .iter()
            .filter(|session| session.is_playing())
        {
            let named = |cell| {
                (
                    session.terms.number(cell),
                    crate::words::cell(self.lang(), session, cell),
                )
            };
            choices.extend(session.position().legal().map(named));
        }
        choices.sort();
        choices.dedup_by_key(|(number, _)| *number);
        let choices = choices
            .into_iter()
            .map(|(number, name)| (name, number.to_string()));
        Answer::Choices(
            choices
                .filter(|(_, number)| number.starts_with(&typed))
                .take(MAX_MENU_OPTIONS)
                .collect(),
        )
    }
}

fn unchanged(session: Arc<Session>) -> Update {
    Update {
        session,
        change: Change::Noted,
    }
}
