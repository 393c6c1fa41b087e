//! A tournament's message, its pages, and its end.

use std::ops::Range;

use serenity::all::{ButtonStyle, CreateButton};

use super::buttons::{Button, Entry};
use super::markup::{self, MEDALS, relative, small_print};
use super::paging::{page_of, paging};
use crate::contest::{Finish, Format, MAX_PLAYERS, Pairing, Presence, Stage, Tournament};
use crate::discord::api::message::{MAX_TEXT, Message};
use crate::session::MessageId;
use crate::store::Names;
use crate::support::text::{Lang, say};
use crate::support::words;

const PLAYERS_ON_A_PAGE: usize = 16;

/// A tournament, with what it takes to render it.
pub struct TournamentView<'a> {
    pub lang: Lang<'a>,
    pub tournament: &'a Tournament,
    pub names: Names,
    /// Each pairing has a link to its game, once it has a game.
    pub links: Vec<Option<String>>,
}

/// A line, and the link that follows it if there is room.
type Line<'a> = (String, Option<&'a str>);

impl TournamentView<'_> {
    pub fn message(&self) -> Message {
        let Self {
            lang, tournament, ..
        } = *self;
        let mut head = vec![self.title(), self.state()];
        let body = match tournament.stage {
            Stage::Open => {
                head.extend(self.terms().iter().map(|line| format!("- {line}")));
                vec![(self.entries(), None)]
            }
            Stage::Running { .. } if tournament.plan.format == Format::Knockout => self.round(),
            Stage::Over(Finish::TooFew | Finish::Unplayed) => Vec::new(),
            Stage::Over(_)
                if tournament
                    .entrants
                    .iter()
                    .all(|entrant| entrant.points() == 0)
                    && tournament.winner().is_none() =>
            {
                Vec::new()
            }
            _ => self.standings(0..PLAYERS_ON_A_PAGE),
        };
        if tournament.tables.has_given_up() && !tournament.is_over() {
            head.push(small_print(say!(lang, "no-more-tables")));
        }
        let has_more = tournament.entrants.len() > PLAYERS_ON_A_PAGE
            && (!tournament.is_over() || tournament.winner().is_some());
        let more =
            has_more.then(|| self.button(Entry::Standings(1), say!(lang, "button-standings")));
        let (for_players, for_organisers) = self.buttons();
        fitted(head, body)
            .buttons(for_players.into_iter().chain(more))
            .buttons(for_organisers)
    }

    /// Renders a page of the standings, counted from 0.
    pub fn page(&self, number: u32) -> Message {
        let places = 0..self.tournament.entrants.len();
        let page = page_of(places, number, PLAYERS_ON_A_PAGE);
        let to = |number| Button::Tournament(self.tournament.id, Entry::Standings(number));
        let first = page.number as usize * PLAYERS_ON_A_PAGE;
        fitted(
            vec![self.title()],
            self.standings(first..first + PLAYERS_ON_A_PAGE),
        )
        .buttons(paging(self.lang, &page, to))
    }

    /// Congratulates the winner, and lists the first three.
    pub fn podium(&self, message: Option<MessageId>) -> Option<Message> {
        let Self {
            lang, tournament, ..
        } = *self;
        let winner = tournament.winner()?.player;
        let named = winner.map_or_else(|| say!(lang, "former-player"), markup::mention);
        let mut lines = vec![say!(lang, "tournament-congratulations", player = named)];
        let top = MEDALS.iter().zip(tournament.ranking());
        lines.extend(top.map(|(medal, number)| format!("{medal} {}", self.with_points(number))));
        lines.push(say!(
            lang,
            "tournament-thanks",
            link = markup::link(tournament.plan.place(), message)
        ));
        Some(Message::lines(lines).notifying(winner))
    }

    /// Returns the line for the results channel, if the tournament has a winner.
    pub fn result(&self, message: Option<MessageId>) -> Option<String> {
        let Self {
            lang, tournament, ..
        } = *self;
        tournament.winner()?;
        let winner = self.name(*tournament.ranking().first()?);
        let won = say!(
            lang,
            "result-tournament",
            winner = winner,
            players = tournament.entrants.len()
        );
        Some(
            [
                self.title(),
                won,
                markup::link(tournament.plan.place(), message),
            ]
            .join(" · "),
        )
    }

    fn title(&self) -> String {
        let plan = &self.tournament.plan;
        let format = say!(self.lang, "format-" + plan.format);
        say!(
            self.lang,
            "tournament",
            format = format,
            variant = say!(self.lang, "variant-" + plan.variant)
        )
    }

    fn state(&self) -> String {
        let Self {
            lang, tournament, ..
        } = *self;
        match tournament.stage {
            Stage::Open => say!(
                lang,
                "tournament-starts",
                when = relative(tournament.starts),
                time = markup::date(tournament.starts)
            ),
            Stage::Running { until } if tournament.plan.format == Format::Arena => {
                say!(lang, "arena-running", when = relative(until))
            }
            Stage::Running { .. } => say!(lang, "knockout-running"),
            Stage::PlayingOut => say!(lang, "arena-playing-out"),
            Stage::Over(finish) => say!(lang, "finish-" + finish),
        }
    }

    fn terms(&self) -> Vec<String> {
        let (lang, plan) = (self.lang, &self.tournament.plan);
        let mut terms = vec![
            match plan.format {
                Format::Arena => say!(
                    lang,
                    "terms-arena",
                    time = words::duration(lang, plan.length)
                ),
                Format::Knockout => say!(lang, "terms-knockout"),
            },
            say!(lang, "rules-" + plan.variant),
            say!(lang, "terms-time", time = words::duration(lang, plan.clock)),
        ];
        terms.extend(
            plan.prize
                .map(|role| say!(lang, "terms-prize", role = markup::roles(&[role]))),
        );
        terms.extend(plan.is_weekly.then(|| say!(lang, "terms-weekly")));
        terms
    }

    fn entries(&self) -> String {
        let count = self.tournament.entrants.len();
        let mut names: Vec<_> = (0..count.min(PLAYERS_ON_A_PAGE))
            .map(|number| self.name(number))
            .collect();
        names.extend((count > PLAYERS_ON_A_PAGE).then(|| "…".into()));
        say!(
            self.lang,
            "tournament-entries",
            count = count,
            most = MAX_PLAYERS,
            names = names.join(", ")
        )
    }

    fn standings(&self, places: Range<usize>) -> Vec<Line<'_>> {
        let Self {
            lang, tournament, ..
        } = *self;
        let line = |(place, number): (usize, usize)| {
            // The place is in bold, as Discord would renumber a list.
            let mut text = format!("**{}.** {}", place + 1, self.with_points(number));
            if tournament.entrants[number].presence == Presence::Withdrawn && !tournament.is_over()
            {
                text = format!("{text} · {}", say!(lang, "withdrawn"));
            }
            (
                text,
                tournament
                    .pairing_of(number)
                    .and_then(|pairing| self.link(pairing)),
            )
        };
        let ranking = tournament.ranking().into_iter().enumerate();
        ranking
            .filter(|(place, _)| places.contains(place))
            .map(line)
            .collect()
    }

    /// Lists a knockout's pairings, and those who wait for theirs.
    fn round(&self) -> Vec<Line<'_>> {
        let Self {
            lang, tournament, ..
        } = *self;
        let mut lines = Vec::new();
        let mut room = PLAYERS_ON_A_PAGE;
        for number in tournament.ranking() {
            let round = say!(
                lang,
                "round",
                left = tournament.rounds_left(number),
                players = 1_u64 << tournament.rounds_left(number)
            );
            match tournament.pairing_of(number) {
                Some(pairing) if pairing.players[0] == number && room >= 2 => {
                    let ([one, other], [left, right]) = (
                        pairing.players.map(|number| self.name(number)),
                        pairing.score.wins,
                    );
                    lines.push((
                        format!("**{round}:** {one} {left} – {right} {other}"),
                        self.link(pairing),
                    ));
                    room -= 2;
                }
                None if tournament.entrants[number].is_in() && room >= 1 => {
                    lines.push((
                        format!(
                            "**{round}:** {}",
                            say!(lang, "waits", player = self.name(number))
                        ),
                        None,
                    ));
                    room -= 1;
                }
                _ => {}
            }
        }
        lines
    }

    fn buttons(&self) -> (Vec<CreateButton>, Vec<CreateButton>) {
        let Self {
            lang, tournament, ..
        } = *self;
        if tournament.is_over() {
            return Default::default();
        }
        let join = self
            .button(Entry::Join, say!(lang, "button-join"))
            .style(ButtonStyle::Success);
        let leave = self.button(Entry::Leave, say!(lang, "button-leave"));
        let start = self.button(Entry::Start, say!(lang, "button-start-now"));
        let cancel = self.button(Entry::Cancel, say!(lang, "button-cancel"));
        (
            tournament
                .takes_entries()
                .then_some(join)
                .into_iter()
                .chain([leave])
                .collect(),
            (tournament.stage == Stage::Open)
                .then_some(start)
                .into_iter()
                .chain([cancel])
                .collect(),
        )
    }

    fn button(&self, entry: Entry, label: String) -> CreateButton {
        Button::Tournament(self.tournament.id, entry).labelled(label)
    }

    fn link(&self, pairing: &Pairing) -> Option<&str> {
        let index = self
            .tournament
            .pairings
            .iter()
            .position(|other| other == pairing)?;
        self.links
            .get(index)?
            .as_deref()
            .filter(|_| !self.tournament.is_over())
    }

    fn name(&self, number: usize) -> String {
        match self.tournament.entrants[number].player {
            Some(player) => markup::name(&self.names, player),
            None => say!(self.lang, "former-player"),
        }
    }

    fn with_points(&self, number: usize) -> String {
        let points = self.tournament.entrants[number].points();
        format!(
            "{} · {}",
            self.name(number),
            say!(self.lang, "points", count = points)
        )
    }
}

/// Makes a message of every line, with as many of their links as it has room for.
fn fitted(head: Vec<String>, body: Vec<Line>) -> Message {
    let length = |text: &str| text.encode_utf16().count() + 1;
    let texts = head.iter().chain(body.iter().map(|(text, _)| text));
    let mut room = MAX_TEXT.saturating_sub(texts.map(|text| length(text)).sum::<usize>() + 1);
    let mut lines = head;
    lines.extend((!body.is_empty()).then(String::new));
    for (mut text, link) in body {
        if let Some(link) = link
            .map(|link| format!(" · {link}"))
            .filter(|link| length(link) <= room)
        {
            room -= length(&link);
            text += &link;
        }
        lines.push(text);
    }
    Message::lines(lines)
}
