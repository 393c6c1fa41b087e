//! Every view, in every language, stays within Discord's limits. Saying a missing message or variable panics in tests.

#[path = "../../../tests/fake/limits.rs"]
mod limits;

use std::sync::Arc;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use strum::VariantArray;

use super::admin::{Page, Topic};
use super::*;
use crate::coach::{Finding, Hint, Reason};
use crate::config::Game as Times;
use crate::discord::buttons::Order;
use crate::discord::commands::{PERMISSIONS, definitions};
use crate::discord::handlers::{Objection, Plain};
use crate::engine::Level;
use crate::game::Cell;
use crate::lobby::Denial;
use crate::session::tests::{challenge, terms};
use crate::session::{
    Action, Cause, ChannelId, Controls, End, Ending, First, Layout, Mark, Note, Rating, Refusal,
    Score, ServerId, SessionId, Terms, Unrated,
};
use crate::store::{Leaderboard, PAGE, Standing};
use crate::text::Texts;

/// No id is longer.
const ID: u64 = u64::MAX;

#[track_caller]
fn fits(message: impl Into<Message>) {
    let body = serde_json::to_value(message.into().body()).unwrap();
    limits::check_message(&body).unwrap_or_else(|why| panic!("{why}: {body:#}"));
}

fn own_emoji(number: u64) -> (String, String) {
    let name = format!("{number:_>32}");
    (name.clone(), format!("<a:{name}:{}>", ID - number))
}

/// Settings with the longest of the server's own emoji, and with the longest that Ultimate shows.
fn longest_settings() -> [Settings; 2] {
    let mut standard: Vec<_> = emojis::iter()
        .flat_map(|one| one.skin_tones().into_iter().flatten().chain([one]))
        .collect();
    standard.retain(|emoji| {
        is_fit_for_a_mark(emoji.as_str()) && emoji.as_str().len() <= ULTIMATE_MARK_MAX_BYTES
    });
    standard.sort_by_key(|emoji| std::cmp::Reverse(emoji.as_str().encode_utf16().count()));
    [
        [0, 1].map(|number| own_emoji(number).1),
        [0, 1].map(|index| standard[index].to_string()),
    ]
    .map(|marks| Settings {
        channels: (0..25).map(|number| ChannelId(ID - number)).collect(),
        roles: (0..25).map(|number| ID - number).collect(),
        marks: marks.map(Some),
        ..Settings::default()
    })
}

/// A challenge with every optional line, and its game at the start, just before the end and at the end.
fn stages(variant: Variant, opponent: Opponent) -> Vec<Session> {
    let controls = if variant == Variant::Misere {
        Controls::Reactions
    } else {
        Controls::Buttons
    };
    let (mark, first) = (Some(Mark::O), First::Chosen(Seat::Guest));
    let terms = Terms {
        variant,
        opponent,
        controls,
        mark,
        first,
        layout: Layout::Numpad,
        ..terms()
    };
    let offer = Session {
        id: SessionId(ID),
        players: challenge(terms).players.map(|player| {
            if player == PlayerId::NOBODY {
                player
            } else {
                PlayerId(ID - player.0)
            }
        }),
        place: Place {
            server: Some(ServerId(ID)),
            channel: ChannelId(ID),
            joined: true,
        },
        revision: u32::MAX - 100,
        notes: vec![Note::ReactionsFailed, Note::NoSlowPaceHere],
        series: Some(Score {
            wins: [999, 999],
            draws: 999,
        }),
        ..challenge(terms)
    };
    let play_out = |seed| {
        let (mut rng, mut steps) = (
            SmallRng::seed_from_u64(seed),
            vec![offer.clone().started(Seat::Host, Moment(0))],
        );
        while let Some(game) = steps.last().filter(|game| game.is_playing()) {
            let number = game
                .terms
                .number(game.position().legal().choose(&mut rng).unwrap());
            steps.push(game.then(Action::Play {
                by: game.players[game.turn()],
                number,
                seen: None,
            }));
        }
        steps
    };
    let longest = (0..20).map(play_out).max_by_key(Vec::len).unwrap();
    [
        &[offer.clone(), longest[0].clone()],
        &longest[longest.len() - 2..],
    ]
    .concat()
}

fn every_end() -> Vec<End> {
    let results = [
        Ending::Won(Seat::Host),
        Ending::Drawn,
        Ending::Resigned(Seat::Host),
        Ending::TimedOut(Seat::Guest),
    ];
    let ratings = Unrated::VARIANTS
        .iter()
        .map(|&why| Rating::Unrated(why))
        .chain([Rating::Changed([(2999, 2000); 2])]);
    let rated = results
        .into_iter()
        .zip(ratings.map(Some))
        .chain(results.map(|result| (result, None)));
    let called_off = Cause::VARIANTS
        .iter()
        .map(|&cause| (Ending::CalledOff(cause), None));
    rated
        .chain(called_off)
        .map(|(ending, rating)| End {
            ending,
            at: Moment::now(),
            rating,
        })
        .collect()
}

#[test]
fn every_session_fits_in_every_language_variant_and_ending() {
    let (texts, settings, board) = (Texts::load(), longest_settings(), Some(MessageId(ID)));
    let opponents = [
        Opponent::Person,
        Opponent::Computer(Level::Perfect),
        Opponent::Together,
    ];
    let kinds = Variant::VARIANTS
        .iter()
        .flat_map(|&variant| opponents.map(|opponent| stages(variant, opponent)));
    for stages in kinds {
        for (lang, settings) in texts
            .all()
            .flat_map(|lang| settings.iter().map(move |settings| (lang, settings)))
        {
            let (style, last) = (Style::new(lang, settings, &stages[0]), &stages[3]);
            for stage in &stages {
                fits(session(&style, stage, None));
                fits(session(&style, stage, Some(5)));
                fits(notices::start(&style, stage, board));
                fits(notices::reminder(&style, stage, board));
                fits(notices::confirm_resign(lang, stage));
            }
            for end in every_end() {
                fits(session(
                    &style,
                    &Session {
                        end: Some(end),
                        helped: true,
                        ..last.clone()
                    },
                    None,
                ));
            }
            let (ply, better) = (last.game.moves().len() as u8, last.game.moves()[0]);
            let turned = [true, false].map(|proven| Finding::Turned {
                ply,
                better,
                proven,
            });
            for finding in [Finding::Flawless, Finding::Unclear]
                .into_iter()
                .chain(turned)
            {
                fits(review::step(&style, last, ply.into(), finding));
            }
        }
    }
}

#[test]
fn a_review_takes_any_step_that_a_button_could_name() {
    let (texts, last) = (
        Texts::load(),
        &stages(Variant::Classic, Opponent::Person)[3],
    );
    let style = Style::new(texts.english(), &Settings::default(), last);
    for (plies, ply) in [(0, 0), (255, 255), (3, 0), (0, 200)] {
        fits(review::step(
            &style,
            last,
            plies,
            Finding::Turned {
                ply,
                better: Cell::new(99).unwrap(),
                proven: true,
            },
        ));
    }
}

#[test]
fn every_refusal_fits_in_every_language() {
    let (texts, player, now) = (Texts::load(), PlayerId(ID), Moment::now());
    let games = [Variant::Classic, Variant::Ultimate]
        .map(|variant| Arc::new(stages(variant, Opponent::Person).remove(1)));
    let refused = |game: &Arc<Session>| {
        Refusal::VARIANTS
            .iter()
            .map(|&why| Denial::Refused(why, game.clone()))
            .collect::<Vec<_>>()
    };
    let denials = games.iter().flat_map(refused).chain([
        Denial::Busy(games[0].clone()),
        Denial::TooManySlow(games[0].clone()),
        Denial::ChannelFull(25),
        Denial::TooFast(now),
        Denial::Unwanted(player, now),
        Denial::ChallengesOff(player),
        Denial::UnknownGame,
        Denial::StoreFailed,
    ]);
    let [settings, _] = longest_settings();
    let objections = denials
        .map(Objection::from)
        .chain(Plain::VARIANTS.iter().map(|&plain| plain.into()))
        .chain([
            Objection::WrongChannel(settings.channels),
            Objection::WrongRole(settings.roles),
            Objection::CannotPlayHere(player),
            Objection::NoAudience(Variant::Classic),
            Objection::RepostTooSoon(now),
            Objection::Bug,
        ]);
    for objection in objections {
        texts
            .all()
            .for_each(|lang| fits(refusals::explain(lang, &objection, |_| Some(MessageId(ID)))));
    }
}

#[test]
fn every_page_fits_in_every_language() {
    let (texts, player) = (Texts::load(), PlayerId(ID - 11));
    let standing = |ranked| Standing {
        player,
        variant: Variant::Vanishing,
        rating: 2999.0,
        games: 999_999,
        ranked,
        listed: true,
        trail: Vec::new(),
    };
    let last = stages(Variant::Vanishing, Opponent::Person).remove(3);
    let past = |(id, end)| Session {
        id: SessionId(ID - id),
        end: Some(end),
        helped: true,
        ..last.clone()
    };
    let past: Vec<Session> = (0..).zip(every_end()).map(past).take(PAGE).collect();
    let (time, own_emoji) = (
        Duration::from_secs(2_591_999),
        (0..250).map(own_emoji).collect::<Vec<_>>(),
    );

    for lang in texts.all() {
        fits(notices::help(lang));
        fits(notices::tune(lang, &last));
        fits(notices::which_game(
            lang,
            player,
            &past.iter().cloned().map(Arc::new).collect::<Vec<_>>(),
            Order::Move(99),
            |_| None,
        ));
        fits(records::history(lang, player, &past, u32::MAX - 1, true));
        for (ranked, own_place) in [(true, Some(999_999)), (false, None)] {
            let board = Leaderboard {
                page: vec![standing(ranked); PAGE],
                has_more: true,
                own: Some(standing(ranked)),
                own_place,
            };
            fits(records::leaderboard(
                lang,
                Variant::Vanishing,
                u32::MAX - 1,
                player,
                &board,
            ));
        }
        let ratings = vec![standing(false); Variant::VARIANTS.len()];
        fits(records::profile(
            lang,
            player,
            player,
            &crate::store::Profile::fullest(ratings),
        ));
        fits(records::preferences(
            lang,
            Default::default(),
            Layout::Numpad,
        ));
        fits(records::confirm_forget(lang));
        fits(admin::confirm_reset(lang));
        fits(admin::check(lang, PERMISSIONS.map(|(_, key)| key).into()));
        let page = Page {
            lang,
            texts: &texts,
            times: Times {
                challenge_timeout: time,
                move_timeout: time,
            },
            own_emoji: &own_emoji,
        };
        for (settings, &topic) in longest_settings()
            .iter()
            .flat_map(|one| Topic::VARIANTS.iter().map(move |topic| (one, topic)))
        {
            fits(page.settings(settings, Some(topic)));
        }
        for &reason in Reason::VARIANTS {
            fits(crate::words::hint(
                lang,
                &last,
                Hint {
                    cell: last.game.moves()[0],
                    reason,
                },
            ));
        }
    }
    limits::check_commands(&definitions(&texts, true)).unwrap();
}
