//! What is posted about a tournament besides its own message: the calls before it, and its winners.

use super::{NAMES_IN_A_LINE, PLAYERS_ON_A_PAGE, TournamentView, fitted};
use crate::contest::{Dropped, Rank};
use crate::discord::api::Message;
use crate::discord::views::markup::{self, MEDALS, relative};
use crate::session::MessageId;
use crate::support::text::say;

impl TournamentView<'_> {
    /// Tells those who have joined, and the `notify` role, that the tournament starts soon.
    pub fn call(&self, message: Option<MessageId>) -> Message {
        let Self {
            lang, tournament, ..
        } = *self;
        let (players, link) = (tournament.players_in(), self.link_to(message));
        let role = self.notify.map(|role| markup::roles(&[role]));
        let joined = (!players.is_empty()).then(|| markup::mentions(&players));
        let called = Vec::from_iter(role.into_iter().chain(joined)).join(" ");
        let when = relative(tournament.starts);
        let lines = [
            self.title(),
            say!(lang, "tournament-call", when = when, link = link),
            called,
        ];
        Message {
            notifies_role: self.notify,
            ..Message::lines(lines.into_iter().filter(|line| !line.is_empty())).notifying(players)
        }
    }

    /// Tells those who were busy in another tournament that this one has started without them.
    pub fn left_out(&self, message: Option<MessageId>) -> Option<Message> {
        let busy: Vec<_> = self.tournament.dropped(Dropped::Busy).collect();
        let (players, link) = (markup::mentions(&busy), self.link_to(message));
        let mut text = say!(self.lang, "started-without", players = players, link = link);
        if self.tournament.takes_entries() {
            text = format!("{text}\n{}", say!(self.lang, "join-later"));
        }
        (!busy.is_empty()).then(|| Message::from(text).notifying(busy))
    }

    /// Congratulates the winners, and lists the first three places.
    pub fn podium(&self, message: Option<MessageId>) -> Option<Message> {
        let Self {
            lang, tournament, ..
        } = *self;
        let winners = tournament.winners().into_iter();
        let winners: Vec<_> = winners.map(|it| tournament.entrants[it].player).collect();
        let named = winners
            .iter()
            .map(|winner| winner.map_or_else(|| say!(lang, "former-player"), markup::mention));
        let congratulations = match &named.collect::<Vec<_>>()[..] {
            [] => return None,
            [one] => say!(lang, "tournament-congratulations", player = one),
            several => say!(lang, "tournament-shared", players = several.join(" ")),
        };
        let mut top = tournament.ranking();
        top.retain(|rank| rank.place <= MEDALS.len());
        top.truncate(PLAYERS_ON_A_PAGE);
        let line = |rank: &Rank| {
            let medal = MEDALS[rank.place - 1];
            (format!("{medal} {}", self.with_points(rank.number)), None)
        };
        let mut foot = self.what_decided(&top);
        foot.push(say!(
            lang,
            "tournament-thanks",
            link = self.link_to(message)
        ));
        let podium = fitted(vec![congratulations], top.iter().map(line).collect(), foot);
        Some(podium.notifying(winners.into_iter().flatten()))
    }

    /// Returns the line for the results channel, if the tournament has been won.
    pub fn result(&self, message: Option<MessageId>) -> Option<String> {
        let Self {
            lang, tournament, ..
        } = *self;
        let first = tournament.winners();
        let (winners, players) = (self.list(&first, NAMES_IN_A_LINE), tournament.size());
        let won = match first.len() {
            0 => return None,
            1 => say!(
                lang,
                "result-tournament",
                winner = winners,
                players = players
            ),
            _ => say!(lang, "result-shared", winners = winners, players = players),
        };
        Some([self.title(), won, self.link_to(message)].join(" · "))
    }

    fn link_to(&self, message: Option<MessageId>) -> String {
        markup::link(self.tournament.plan.place(), message)
    }
}
