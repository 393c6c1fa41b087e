//! A server's `results` channel, and the jobs that post its lines and its daily puzzle.

use serde::{Deserialize, Serialize};

use super::standings;
use crate::coach::Day;
use crate::contest::Match;
use crate::discord::api::{Compose, Composed, Failure};
use crate::discord::services::Services;
use crate::discord::settings::{GAME_LINES, RESULTS};
use crate::discord::views::{self, markup};
use crate::jobs::{Attempt, Job, Retry, Trigger};
use crate::session::{ChannelId, Place, ServerId, Session, SessionId, TournamentId};
use crate::store::SettingsMap;
use crate::support::text::Lang;

/// Makes a job's post in a channel, unless by then there is nothing to say.
pub async fn post_in(
    services: &Services,
    channel: ChannelId,
    message: &impl Compose,
    attempt: &Attempt,
) -> Result<(), Failure> {
    let (rest, place) = (
        services.rest.in_background(),
        Place::in_server(attempt.server, channel),
    );
    match rest.post(place, message, &attempt.nonce).await {
        Ok(_) | Err(Failure::Outdated) => Ok(()),
        Err(failure) => Err(failure),
    }
}

/// Makes a job's post in its server's results channel, if the server still has one.
pub(super) async fn post(
    services: &Services,
    message: &impl Compose,
    attempt: &Attempt,
) -> Result<(), Failure> {
    match services.servers.settings_of(attempt.server).get(&RESULTS) {
        Some(channel) => post_in(services, channel, message, attempt).await,
        None => Ok(()),
    }
}

/// Does what [`post`] does, for a message that is not worth another try once Discord has refused it.
async fn post_unless_refused(
    services: &Services,
    message: &impl Compose,
    attempt: &Attempt,
) -> Result<(), Retry> {
    let posted = post(services, message, attempt).await;
    posted.or_else(|failure| failure.retry_unless_refused("post in a results channel"))
}

/// Returns the language for what follows from no game: the admin's choice, or else the server's own.
pub async fn lang(services: &Services, server: ServerId) -> Lang<'_> {
    let own = match services.servers.own_locale(server) {
        Some(own) => own,
        // If Discord does not answer either, the post is in English.
        None => {
            let asked = services.rest.in_background().server(server).await;
            asked.map(|server| server.locale()).unwrap_or_default()
        }
    };
    services
        .styles
        .public_lang(Place::in_server(server, ChannelId(server.0)), &own)
}

/// Posts the line for a finished game or match between people.
#[derive(Serialize, Deserialize)]
pub struct GameLine(SessionId);

impl Job for GameLine {
    const KIND: &str = "results-channel";
    const IN_ORDER: bool = true;
    type Context = Services;

    fn caused_by(trigger: Trigger, settings: &SettingsMap) -> Vec<Self> {
        match trigger {
            Trigger::GameEnded(game) if gets_a_line(game) => {
                // An erasure can end a game of another process's server, whose settings are not known here.
                let may_be_wanted = wants_game_lines(settings) || game.pair().is_none();
                Vec::from_iter(may_be_wanted.then_some(Self(game.id)))
            }
            _ => Vec::new(),
        }
    }

    async fn run(self, services: &Services, attempt: &Attempt) -> Result<(), Retry> {
        if !wants_game_lines(&services.servers.settings_of(attempt.server)) {
            return Ok(());
        }
        post_unless_refused(services, &|| game_line(services, self.0), attempt).await
    }
}

fn wants_game_lines(settings: &SettingsMap) -> bool {
    settings.get(&RESULTS).is_some() && settings.get(&GAME_LINES)
}

async fn game_line(services: &Services, id: SessionId) -> Composed {
    let game = services.records.game(id).await?;
    let Some(game) = game.filter(|game| game.people().next().is_some()) else {
        return Ok(None);
    };
    let players: Vec<_> = game.people().collect();
    let names = services.records.names(game.place.into(), &players).await?;
    let lang = services
        .styles
        .public_lang(game.place, &game.showing.locale);
    let names = game.seats.map(|seat| match seat.person() {
        Some(player) => views::names::name(&names, player),
        None => markup::occupant(lang, seat),
    });
    let link = markup::link(game.place, services.boards.message(&game));
    Ok(Some(views::results::game(lang, &game, names, link).into()))
}

/// A whole match gets one line, and a tournament's games get none of their own.
fn gets_a_line(game: &Session) -> bool {
    let is_decided = match Match::after(game) {
        Some(stands) => stands != Match::GoesOn && game.score().games() > 0,
        None => game.ending().is_some_and(|ending| ending.has_result()),
    };
    is_decided
        && game.origin.is_between_people()
        && game.place.home().is_some()
        && game.terms.fixture.is_none()
}

/// Posts the line for a tournament that has a winner.
#[derive(Serialize, Deserialize)]
pub struct TournamentLine(TournamentId);

impl Job for TournamentLine {
    const KIND: &str = "tournament-line";
    type Context = Services;

    fn caused_by(trigger: Trigger, settings: &SettingsMap) -> Vec<Self> {
        match trigger {
            Trigger::TournamentEnded(it) if it.is_won() && settings.get(&RESULTS).is_some() => {
                vec![Self(it.id)]
            }
            _ => Vec::new(),
        }
    }

    async fn run(self, services: &Services, attempt: &Attempt) -> Result<(), Retry> {
        let line = || async {
            let Some(stored) = services.tournaments.stored(self.0).await? else {
                return Ok(None);
            };
            let view = standings::view(services, &stored.tournament).await;
            Ok(view.result(stored.message).map(Into::into))
        };
        post_unless_refused(services, &line, attempt).await
    }
}

/// Posts a day's puzzle as a button, with those who shared the one before.
#[derive(Serialize, Deserialize)]
pub struct DailyPuzzle(Day);

impl Job for DailyPuzzle {
    const KIND: &str = "daily-puzzle";
    type Context = Services;

    fn caused_by(trigger: Trigger, settings: &SettingsMap) -> Vec<Self> {
        match trigger {
            Trigger::Calendar(now) if settings.get(&RESULTS).is_some() => vec![Self(now.day())],
            _ => Vec::new(),
        }
    }

    async fn run(self, services: &Services, attempt: &Attempt) -> Result<(), Retry> {
        let (Self(day), server) = (self, attempt.server);
        // The button opens today's puzzle, so that of a day which has passed is not posted.
        if day != services.time.now().day() {
            return Ok(());
        }
        let lang = lang(services, server).await;
        let puzzle = || async {
            let sharers = services.records.sharers(server, day.previous()).await?;
            let named = &sharers[..sharers.len().min(views::study::SHARERS_NAMED)];
            let names = services.records.names(server.into(), named).await?;
            Ok(Some(views::study::daily(lang, day, &sharers, &names)))
        };
        post_unless_refused(services, &puzzle, attempt).await
    }
}
