//! A tournament's message, and the further pages of its standings.

mod posts;

use serenity::all::{ButtonStyle, CreateButton};

use super::buttons::{Button, Entry};
use super::markup::{self, relative, small_print};
use super::names::{self, length};
use super::paging::{page_of, paging};
use crate::contest::{Dropped, Format, MAX_PLAYERS, Pairing, Presence, Rank, Stage, Tournament};
use crate::discord::api::message::{MAX_TEXT, Message};
use crate::session::RoleId;
use crate::store::Names;
use crate::support::text::{Lang, say};
use crate::support::words;

const PLAYERS_ON_A_PAGE: usize = 16;

/// A line that is not the list of entrants names at most this many players.
const NAMES_IN_A_LINE: usize = 3;

/// A tournament, with what it takes to render it.
pub struct TournamentView<'a> {
    pub lang: Lang<'a>,
    pub tournament: &'a Tournament,
    pub names: Names,
    /// Each pairing has a link to its game, once it has a game.
    pub links: Vec<Option<String>>,
    /// The server has chosen this role to be called.
    pub notify: Option<RoleId>,
}

/// A line, and the link that follows it if there is room.
type Line<'a> = (String, Option<&'a str>);

impl TournamentView<'_> {
    pub fn message(&self) -> Message {
        let Self {
            lang, tournament, ..
        } = *self;
        let (mut head, mut foot) = (vec![self.title(), self.state()], self.dropped());
        let has_scores = tournament.entrants.iter().any(|it| it.points() > 0);
        let body = match tournament.stage {
            Stage::Open => {
                head.extend(self.terms().iter().map(|line| format!("- {line}")));
                foot.extend(self.own_call().map(|role| markup::roles(&[role])));
                vec![(self.entries(), None)]
            }
            Stage::Running { .. } if tournament.plan.format == Format::Knockout => self.round(),
            Stage::Over(_) if !has_scores && !tournament.is_won() => Vec::new(),
            _ => {
                let ranks = page_of(tournament.ranking().into_iter(), 0, PLAYERS_ON_A_PAGE).lines;
                foot.extend(self.what_decided(&ranks));
                self.standings(&ranks)
            }
        };
        if tournament.tables.has_given_up() && !tournament.is_over() {
            head.push(small_print(say!(lang, "no-more-tables")));
        }
        if tournament.plan.is_weekly && tournament.is_over() {
            foot.push(if tournament.has_next_week() {
                say!(lang, "series-goes-on")
            } else {
                say!(lang, "series-ends")
            });
        }
        let has_more =
            tournament.size() > PLAYERS_ON_A_PAGE && (!tournament.is_over() || tournament.is_won());
        let more =
            has_more.then(|| self.button(Entry::Standings(1), say!(lang, "button-standings")));
        let (for_players, for_organisers) = self.buttons();
        if !body.is_empty() {
            head.push(String::new());
        }
        fitted(head, body, foot)
            .buttons(for_players.into_iter().chain(more))
            .buttons(for_organisers)
    }

    /// Renders the message as it is first posted, which at short notice is also the call.
    pub fn announcement(&self) -> Message {
        Message {
            notifies_role: self.own_call(),
            ..self.message()
        }
    }

    /// Renders a page of the standings, counted from 0.
    pub fn page(&self, number: u32) -> Message {
        let page = page_of(
            self.tournament.ranking().into_iter(),
            number,
            PLAYERS_ON_A_PAGE,
        );
        let to = |number| Button::Tournament(self.tournament.id, Entry::Standings(number));
        let head = vec![self.title(), String::new()];
        fitted(
            head,
            self.standings(&page.lines),
            self.what_decided(&page.lines),
        )
        .buttons(paging(self.lang, &page, to))
    }

    fn own_call(&self) -> Option<RoleId> {
        self.notify.filter(|_| self.tournament.is_own_call)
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
        if plan.is_weekly {
            let time = markup::local_time(lang, &self.tournament.planned());
            terms.push(format!("{} · {time}", say!(lang, "terms-weekly")));
        }
        terms
    }

    fn entries(&self) -> String {
        let entrants = &self.tournament.entrants;
        let numbers: Vec<_> = (0..entrants.len())
            .filter(|&it| entrants[it].is_in())
            .collect();
        say!(
            self.lang,
            "tournament-entries",
            count = numbers.len(),
            most = MAX_PLAYERS,
            names = self.list(&numbers, PLAYERS_ON_A_PAGE)
        )
    }

    /// Says who was dropped at the start, and why.
    fn dropped(&self) -> Vec<String> {
        let names = |why| {
            let players = self.tournament.dropped(why);
            let numbers = players.filter_map(|player| self.tournament.number_of(player));
            Some(self.list(&numbers.collect::<Vec<_>>(), NAMES_IN_A_LINE))
                .filter(|it| !it.is_empty())
        };
        let gone = names(Dropped::Gone).map(|it| say!(self.lang, "dropped-gone", names = it));
        let busy = names(Dropped::Busy).map(|it| say!(self.lang, "dropped-busy", names = it));
        gone.into_iter().chain(busy).map(small_print).collect()
    }

    fn standings(&self, ranks: &[Rank]) -> Vec<Line<'_>> {
        let Self {
            lang, tournament, ..
        } = *self;
        let line = |&Rank { number, place }| {
            // The place is in bold, as Discord would renumber a list.
            let mut text = format!("**{place}.** {}", self.with_points(number));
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
        ranks.iter().map(line).collect()
    }

    fn what_decided(&self, ranks: &[Rank]) -> Vec<String> {
        let criteria = self.tournament.what_decided(ranks).into_iter();
        let sentences = criteria.map(|criterion| say!(self.lang, "decided-" + criterion));
        sentences.map(small_print).collect()
    }

    /// Lists a knockout's pairings, and those who wait for theirs.
    fn round(&self) -> Vec<Line<'_>> {
        let Self {
            lang, tournament, ..
        } = *self;
        let mut lines = Vec::new();
        let mut room = PLAYERS_ON_A_PAGE;
        for Rank { number, .. } in tournament.ranking() {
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
            Some(player) => names::name(&self.names, player),
            None => say!(self.lang, "former-player"),
        }
    }

    /// Names the first few of some entrants, and counts the rest.
    fn list(&self, numbers: &[usize], most: usize) -> String {
        let mut names: Vec<_> = numbers.iter().take(most).map(|&it| self.name(it)).collect();
        names.extend((numbers.len() > most).then(|| format!("+{}", numbers.len() - most)));
        names.join(", ")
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

/// Makes a message with as many of the body's lines, and then of their links, as it has room for.
fn fitted(head: Vec<String>, mut body: Vec<Line>, foot: Vec<String>) -> Message {
    let fixed: usize = head.iter().chain(&foot).map(|line| length(line) + 1).sum();
    let mut room = MAX_TEXT.saturating_sub(fixed);
    let mut fits = |text: &str| {
        room.checked_sub(length(text) + 1)
            .map(|left| room = left)
            .is_some()
    };
    body.truncate(body.iter().take_while(|(text, _)| fits(text)).count());
    let with_link = |(text, link): Line| {
        let link = link.map(|link| format!(" · {link}"));
        text + &link.filter(|link| fits(link)).unwrap_or_default()
    };
    Message::lines(
        head.into_iter()
            .chain(body.into_iter().map(with_link))
            .chain(foot),
    )
}
