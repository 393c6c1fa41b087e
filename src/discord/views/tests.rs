//! Every view, in every language, stays within Discord's limits.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use fake::limits;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use strum::{EnumCount, VariantArray};

use crate::coach::{
    Attempt, Better, Day, Hint, Lesson, Outlook, Point, Practice, Punishment, Puzzle, Reason,
    Remark, Review, Ruling, Summary,
};
use crate::contest::tests::{Night, plan};
use crate::contest::{Dropped, Finish, Format, MAX_PLAYERS, Plan, Stage, Threads, Zone};
use crate::discord::api::message::MAX_OPTION_CHARS;
use crate::discord::api::{CustomEmoji, Message, permissions};
use crate::discord::interactions::{NAME_MAX_CHARS, definitions};
use crate::discord::settings::preferences::UsualGame;
use crate::discord::settings::{self, ChosenMarks};
use crate::discord::views::buttons::{Button, TypedAction};
use crate::discord::views::menus::Sources;
use crate::discord::views::palette::{OwnSet, can_be_a_mark, own_name};
use crate::discord::views::settings::{SETTINGS, named, page, preferences_page};
use crate::discord::views::tournament::TournamentView;
use crate::discord::views::{
    self, Apology, Look, Refusal, Style, Unfit, markup, notices, records, refusals, review,
};
use crate::engine::{Level, Rung, Value};
use crate::game::{Cell, Game, Position, Side, Variant};
use crate::lobby::{self, InTheWay};
use crate::rating::{Against, Month, MonthLine, Profile, Progress, Standing, Tally};
use crate::session::tests::{NOON, opened, proposal, terms};
use crate::session::*;
use crate::store::{Leaderboard, MonthTable, Name, PAGE_LENGTH, Page, SettingsMap};
use crate::support::grid::Face;
use crate::support::text::{Lang, Texts, key, say};
use crate::{contest, session};

/// No id is longer.
const ID: u64 = u64::MAX;
const LONGEST_ZONE: &str = "America/Argentina/ComodRivadavia";
const FAR_PLACE: Place = Place {
    server: Some(ServerId(ID)),
    channel: ChannelId(ID),
    joined: true,
};

/// Returns the texts with the longest name for the command, and with every command as a link.
fn texts() -> Texts {
    let name = "x".repeat(NAME_MAX_CHARS);
    let texts = Texts::built_in(&name);
    texts.link_command(&name, ID);
    texts.link_command(&format!("{name}-admin"), ID);
    texts
}

#[track_caller]
fn fits(message: impl Into<Message>) {
    let body = serde_json::to_value(message.into().body()).unwrap();
    limits::check_message(&body).unwrap_or_else(|why| panic!("{why}: {body:#}"));
}

/// Returns a name that is as long as it can be once it is escaped, and needs its username too.
fn longest_name() -> Name {
    Name {
        shown: "é".to_owned() + &"*".repeat(31),
        username: "_".repeat(32),
    }
}

fn server_emoji(number: u64) -> CustomEmoji {
    CustomEmoji {
        id: (ID - number).into(),
        name: format!("{number:_>32}"),
        animated: true,
    }
}

/// Returns the bot's own set, with ids as long as they can be.
fn longest_set() -> Arc<OwnSet> {
    Arc::new(
        Face::all()
            .map(|face| (face, format!("<:{}:{ID}>", own_name(face))))
            .collect(),
    )
}

/// Returns the longest of a server's own emoji, and the longest standard ones.
fn longest_marks() -> [ChosenMarks; 2] {
    let mut standard: Vec<&str> = emojis::iter()
        .flat_map(|one| one.skin_tones().into_iter().flatten().chain([one]))
        .map(|emoji| emoji.as_str())
        .filter(|emoji| can_be_a_mark(emoji))
        .collect();
    standard.sort_by_key(|emoji| Reverse(emoji.encode_utf16().count()));
    let mut standard = standard.into_iter().map(String::from);
    [
        [0, 1].map(|number| Some(server_emoji(number).written())),
        [standard.next(), standard.next()],
    ]
}

/// Returns a session with every optional line: as it is opened, at its start, just before its end and
/// at it.
fn stages(variant: Variant, origin: Origin) -> Vec<Session> {
    let terms = Terms {
        variant,
        controls: if variant == Variant::Misere {
            Controls::Reactions
        } else {
            Controls::Buttons
        },
        mark: Some(Mark::O),
        first: First::Chosen(Seat::Guest),
        layout: Layout::Numpad,
        match_of: Some(7),
        fixture: (origin == Origin::Pairing).then_some(Fixture {
            tournament: TournamentId(ID),
            channel: ChannelId(ID),
            game: 4,
            is_opening: false,
            may_rejoin: [true; 2],
        }),
        ..terms()
    };
    let mut offer = opened(proposal(origin, terms));
    offer.id = SessionId(ID);
    offer.place = FAR_PLACE;
    offer.series = Some(Score {
        wins: [999, 999],
        draws: 999,
    });
    offer.showing.revision = u32::MAX - 100;
    offer.showing.in_words = [true; 2];
    offer.showing.notes = vec![Note::ReactionsFailed, Note::NoSlowPaceHere];
    for seat in &mut offer.seats {
        match seat {
            Occupant::Person(player) => player.0 = ID - player.0,
            _ => *seat = Occupant::Computer(Level::Adaptive),
        }
    }
    let play_out = |seed| {
        let mut rng = SmallRng::seed_from_u64(seed);
        let mut steps = vec![offer.started()];
        while let Some(game) = steps.last().filter(|game| game.is_playing()) {
            let cell = game.play().unwrap().position().legal().choose(&mut rng);
            steps.push(game.after(&[game.terms.number(cell.unwrap())]));
        }
        steps
    };
    let mut longest = (0..20).map(play_out).max_by_key(Vec::len).unwrap();
    for game in &mut longest {
        if let Phase::Playing { play, .. } = &mut game.phase {
            play.draw_offers[0] = Some(play.game.moves().len());
            play.refused_reactions = [play.position().suits_reactions().then_some(9); 2];
        }
    }
    [
        &[offer.clone(), offer.started()],
        &longest[longest.len() - 2..],
    ]
    .concat()
}

/// Returns the last position of a helped game, under every way to end.
fn every_ending(last: &Session) -> Vec<Session> {
    let results = [
        Ending::Won(Seat::Host),
        Ending::Drawn,
        Ending::Resigned(Seat::Host),
        Ending::TimedOut(Seat::Guest),
    ];
    let unrated = Unrated::VARIANTS.iter().map(|&why| Rating::Unrated(why));
    let ratings = unrated
        .chain([Rating::Changed([(2999, 2000); 2])])
        .map(Some);
    let called_off = Cause::VARIANTS.iter().map(|&why| Ending::CalledOff(why));
    let without_rating = results.into_iter().chain(called_off).map(|end| (end, None));
    let ended = |(ending, rating)| {
        let play = Play {
            helped: true,
            ..last.play().unwrap().clone()
        };
        let end = End {
            match_left_by: None,
            ending,
            at: NOON,
            rating,
            next_level: Some(Level::Perfect),
            climbed: Some([1, 1]),
        };
        Session {
            phase: Phase::Ended {
                play: Some(play),
                end,
            },
            ..last.clone()
        }
    };
    results
        .into_iter()
        .zip(ratings)
        .chain(without_rating)
        .map(ended)
        .collect()
}

fn game_fits(lang: Lang, marks: &ChosenMarks, look: Look, stages: &[Session]) {
    let set = longest_set();
    let style_of = |session| Style::new(lang, Some(set.clone()), marks.clone(), session, look);
    let board = Some(MessageId(ID));
    for stage in stages {
        let style = style_of(stage);
        fits(views::session(&style, None));
        fits(views::session(&style, Cell::new(5)));
        fits(notices::confirm_resign(lang, stage));
        if stage.is_playing() {
            fits(notices::start(&style, board).unwrap());
            fits(notices::reminder(&style, board).unwrap());
        }
        notices::opponents_move(&style, board)
            .into_iter()
            .for_each(fits);
        let link = markup::link(FAR_PLACE, board);
        fits(views::challenge::while_waiting(
            lang,
            stage,
            &vec![(stage, link.clone()); 25],
        ));
        if stage.both_moved() {
            fits(notices::moved(lang, stage, stage, link));
        }
    }
    let last = stages.last().unwrap();
    for ended in every_ending(last) {
        fits(views::session(
            &Style {
                session: &ended,
                ..style_of(last)
            },
            None,
        ));
    }
    let play = last.play().unwrap();
    let (plies, cell) = (play.game.moves().len(), play.game.moves()[0]);
    let (style, ply) = (style_of(last), plies - 3);
    // The words for Ultimate name one danger at most.
    let dangers = if play.position().has_boards() { 1 } else { 4 };
    let remark = |point, outlook| Remark {
        ply,
        point,
        dangers: play.game.moves().iter().copied().take(dangers).collect(),
        better: Some(Better {
            cell,
            value: Some(Value::Loss),
            reason: Some(Reason::SavesBoard),
        }),
        punishment: Some(Punishment {
            line: play.game.moves()[ply..].to_vec(),
            outlook,
        }),
    };
    let (outlooks, summaries) = (
        Outlook::VARIANTS.iter().cycle(),
        Summary::VARIANTS.iter().cycle(),
    );
    for ((&point, &outlook), &summary) in Point::VARIANTS.iter().zip(outlooks).zip(summaries) {
        let found = Review {
            side: Side::First,
            remarks: vec![remark(point, outlook); 30],
            praise: Some((1, Reason::SavesBoard)),
            summary: Some(summary),
            chances: vec![100; plies + 1],
        };
        fits(review::page(&style, play, &found, ply, true));
    }
    let mistake = remark(Point::GaveAway, Outlook::Loss);
    for step in [0, 1, 2, usize::MAX] {
        fits(review::punishment(
            &style,
            play,
            Side::First,
            &mistake,
            step,
        ));
    }
    for &reason in Reason::VARIANTS {
        let hint = Hint {
            cell,
            reason,
            is_lost: true,
        };
        fits(views::hint::idea(&style, play, hint, Some(&mistake)));
        fits(views::hint::cell(&style, play, hint));
    }
}

#[test]
fn every_session_fits_in_every_language_variant_and_ending() {
    let texts = texts();
    let longest_marks = longest_marks();
    for &variant in Variant::ALL {
        for origin in [
            Origin::Challenge,
            Origin::Solo,
            Origin::Together,
            Origin::Pairing,
        ] {
            let stages = stages(variant, origin);
            let [own, standard] = &longest_marks;
            for (marks, look) in [(own, Look::Grid), (standard, Look::Grid), (own, Look::Both)] {
                texts
                    .all()
                    .for_each(|lang| game_fits(lang, marks, look, &stages));
            }
        }
    }
}

#[test]
fn every_lesson_and_puzzle_fits_in_every_language() {
    let (texts, mut rng) = (texts(), SmallRng::seed_from_u64(1));
    let lessons = Lesson::ALL
        .iter()
        .map(|&lesson| (Task::Lesson(lesson, 4), lesson.task(None, &mut rng)));
    let attempts = [(0, false), (3, false), (2, true)].map(|(misses, is_solved)| Attempt {
        misses,
        is_solved,
        streak: 1000,
        last_miss: 0,
    });
    let puzzles = (0..3).flat_map(|day| {
        attempts.map(|attempt| (Task::Puzzle(Day(day), attempt), Puzzle::of(Day(day)).game))
    });
    let crowd: Vec<_> = (0..99).map(|number| PlayerId(ID - number)).collect();
    let names = crowd.iter().map(|&one| (one, longest_name())).collect();
    let [marks, _] = longest_marks();
    let practice = Variant::ALL.iter().map(|&variant| {
        let from = Game::random(variant, &mut SmallRng::seed_from_u64(1));
        (
            Task::Practice(Practice::START),
            from.until(from.moves().len() - 2),
        )
    });
    for (task, from) in lessons.chain(puzzles).chain(practice) {
        let mut session = opened(Proposal::exercise(
            task,
            FAR_PLACE,
            PlayerId(ID),
            &from,
            Layout::Phone,
        ));
        let cell = from.position().legal().next().unwrap();
        for last in [
            None,
            Some((cell, Ruling::Wrong(Some(cell)))),
            Some((cell, Ruling::Slower)),
        ] {
            session.exercise.as_mut().unwrap().last = last;
            for lang in texts.all() {
                for look in [Look::Grid, Look::Words] {
                    let style =
                        Style::new(lang, Some(longest_set()), marks.clone(), &session, look);
                    fits(views::session(&style, None));
                }
            }
        }
    }
    for lang in texts.all() {
        fits(views::study::ladder(lang, &[], Variant::Vanishing));
        fits(views::study::daily(lang, Day(0), &crowd, &names));
        attempts
            .into_iter()
            .for_each(|attempt| fits(views::study::share(lang, "*".repeat(64), Day(0), attempt)));
    }
}

fn refusals_by_the_rules() -> [session::Refusal; session::Refusal::COUNT] {
    use session::Refusal::*;
    let ultimate = Position::new(Variant::Ultimate);
    [
        NotYourChallenge,
        OwnChallenge,
        AlreadyAccepted,
        ChallengeOver,
        NotStarted,
        NotYourGame,
        NotYourTurn,
        Outdated,
        NoSuchCell(ultimate),
        Taken,
        WrongBoard(ultimate.playable_boards()),
        GameOver,
        NotOver,
        OpponentGone,
        OnlyAgainstComputer,
        NothingToUndo,
        NoHelpInExercise,
        AlreadyAnswered,
        DrawNeedsTwoPeople,
        DrawTooEarly,
        OwnDrawOffer,
        DrawOfferedLately,
        DrawOfferLapsed,
    ]
}

fn refusals_by_the_lobby() -> [lobby::Refusal; lobby::Refusal::COUNT - 1] {
    use lobby::Refusal::*;
    let game = InTheWay {
        id: SessionId(ID),
        place: FAR_PLACE,
        message: Some(MessageId(ID)),
    };
    [
        UnknownGame,
        Busy(game),
        TooManySlow(game),
        ChannelFull(25),
        ChallengesOff(PlayerId(ID)),
        TooFast(NOON),
        Unwanted(PlayerId(ID), NOON),
        LeftTooOften(NOON),
        RepostTooSoon(NOON),
        TooMuch(NOON),
        BeingErased,
    ]
}

fn refusals_by_a_tournament() -> [contest::Refusal; contest::Refusal::COUNT] {
    use contest::Refusal::*;
    [
        BadStart,
        NoZone,
        TournamentOver,
        TournamentStarted,
        TournamentFull,
        TooFewPlayers,
        AlreadyIn,
        NotIn,
        WithdrawnTooOften,
        ErasedLately(NOON),
        InOtherTournament(FAR_PLACE.channel),
        ChannelHasTournament(FAR_PLACE, Some(MessageId(ID))),
    ]
}

fn refusals_by_a_handler() -> [Refusal; Refusal::COUNT - 2] {
    use Refusal::*;
    [
        Yourself,
        OtherBot,
        CannotPlayHere(PlayerId(ID)),
        NoAudience(Variant::Classic),
        WrongChannel(vec![ChannelId(ID); 25]),
        WrongRole(vec![RoleId(ID); 25]),
        NothingAllowed,
        WouldBePrivate,
        NotAdmin,
        NotOrganiser,
        CannotPost,
        NoMatchHere,
        OnlyInServer,
        PrivateRecords,
        Vetoed("No. ".repeat(1000)),
        NoGame,
        NotAccepted(markup::link(FAR_PLACE, Some(MessageId(ID)))),
        NothingToShare,
        NothingToRetry,
        Unreadable,
        BadEmoji,
        SameMarks,
        BadLength,
        BadClock,
        BadRole(Unfit::Powerful),
        BadZone,
        BadResults(ChannelId(ID)),
        NotifyEveryone,
        CannotMention(RoleId(ID)),
        Banned,
        CannotPlayNow(PlayerId(ID)),
        NotModerator,
    ]
}

#[test]
fn every_refusal_and_apology_has_words_of_its_own_that_fit_in_every_language() {
    let mut all = refusals_by_a_handler().to_vec();
    all.extend(
        refusals_by_the_rules()
            .map(lobby::Refusal::Rules)
            .map(Refusal::Lobby),
    );
    all.extend(refusals_by_the_lobby().map(Refusal::Lobby));
    all.extend(refusals_by_a_tournament().map(Refusal::Tournament));
    for lang in texts().all() {
        let apologies = Apology::VARIANTS
            .iter()
            .map(|&apology| refusals::apologise(lang, apology));
        let explained = all.iter().map(|refusal| refusals::explain(lang, refusal));
        let messages: Vec<_> = explained.chain(apologies).collect();
        let texts: HashSet<_> = messages.iter().map(|message| &message.text).collect();
        assert_eq!(texts.len(), messages.len());
        messages.into_iter().for_each(fits);
    }
}

fn late_page<T>(lines: Vec<T>) -> Page<T> {
    Page {
        lines,
        number: u32::MAX - 1,
        has_more: true,
    }
}

#[test]
fn every_record_fits_in_every_language() {
    let player = PlayerId(ID - 11);
    let standing = |ranked| Standing {
        player,
        variant: Variant::Vanishing,
        rating: 2999.0,
        games: 999_999,
        ranked,
        listed: true,
        has_left: false,
        trail: Vec::new(),
    };
    let tally = Tally {
        wins: 99_999,
        draws: 99_999,
        losses: 99_999,
        streak: 999,
        best_streak: 999,
    };
    let profile = Profile {
        tallies: Against::all().map(|against| (against, tally)).collect(),
        head_to_head: Some(tally),
        tournaments_won: 999,
        ratings: vec![standing(false); Variant::ALL.len()],
    };
    let progress = Progress {
        stars: Lesson::ALL.len(),
        rungs: Vec::from_iter(Variant::ALL.iter().map(|&it| Rung::new(it, u8::MAX))),
        streak: 9999,
    };
    let mut past = every_ending(&stages(Variant::Vanishing, Origin::Challenge)[3]);
    past.truncate(PAGE_LENGTH);
    (0..)
        .zip(&mut past)
        .for_each(|(index, game)| game.id.0 -= index);
    let people = past.iter().flat_map(Session::people).chain([player]);
    let names = people.map(|one| (one, longest_name())).collect();
    let shared: Vec<_> = past.iter().cloned().map(Arc::new).collect();

    for lang in texts().all() {
        fits(records::profile(
            lang, &names, player, player, &profile, &progress,
        ));
        fits(records::history(
            lang,
            &names,
            player,
            &late_page(past.clone()),
        ));
        for (ranked, own_place) in [(true, Some(999_999)), (false, None)] {
            let table = Leaderboard {
                page: late_page(vec![standing(ranked); PAGE_LENGTH]),
                own: Some(standing(ranked)),
                own_place,
            };
            fits(records::leaderboard(
                lang,
                &names,
                Variant::Vanishing,
                player,
                &table,
            ));
        }
        let line = MonthLine {
            player,
            points: 99_999,
            wins: 9999,
            rivals: 9999,
        };
        let table = MonthTable {
            server: ServerId(ID),
            month: Month::of(NOON),
            variant: Some(Variant::Vanishing),
        };
        fits(views::months::table(
            lang,
            &names,
            table,
            &late_page(vec![line; PAGE_LENGTH]),
            Some((999_999, line)),
        ));
        let link = |_: &Session| markup::link(FAR_PLACE, Some(MessageId(ID)));
        let going = vec![stages(Variant::Vanishing, Origin::Challenge).remove(0); 30];
        fits(views::games::list(lang, PlayerId(ID - 2), going, 1, link));
        fits(views::games::which(
            lang,
            player,
            &shared,
            TypedAction::Move(Some(99)),
            link,
        ));
    }
}

#[test]
fn every_tournament_fits_in_every_language() {
    let texts = texts();
    for format in [Format::Arena, Format::Knockout] {
        let plan = Plan {
            variant: Variant::Ultimate,
            is_weekly: true,
            prize: Some(RoleId(ID)),
            threads: Threads::None,
            ..plan(format)
        };
        let mut tournament = Night::of(plan, MAX_PLAYERS as u64).tournament;
        (0..9).for_each(|_| tournament.tables.add(None));
        tournament
            .players()
            .into_iter()
            .for_each(|player| tournament.leave(player).unwrap());
        for entrant in &mut tournament.entrants {
            entrant.player = entrant.player.map(|player| PlayerId(ID - player.0));
        }
        let mut with_dropped = tournament.clone();
        for (entrant, why) in with_dropped.entrants[2..]
            .iter_mut()
            .zip([Dropped::Gone, Dropped::Busy].repeat(8))
        {
            entrant.dropped = Some(why);
        }
        let mut all_busy = tournament.clone();
        all_busy.entrants[2..]
            .iter_mut()
            .for_each(|it| it.dropped = Some(Dropped::Busy));
        let finishes = Finish::VARIANTS.iter().map(|&finish| Stage::Over(finish));
        let stages: Vec<_> = finishes
            .chain([Stage::Open, Stage::PlayingOut, tournament.stage])
            .collect();
        for mut tournament in [tournament, with_dropped, all_busy] {
            for &stage in &stages {
                tournament.stage = stage;
                texts
                    .all()
                    .for_each(|lang| tournament_fits(lang, &tournament));
            }
        }
    }
}

fn tournament_fits(lang: Lang, tournament: &contest::Tournament) {
    let (players, message) = (tournament.players().into_iter(), Some(MessageId(ID)));
    let view = TournamentView {
        lang,
        tournament,
        names: players.map(|one| (one, longest_name())).collect(),
        links: vec![Some(markup::link(FAR_PLACE, message)); MAX_PLAYERS],
        notify: Some(RoleId(ID)),
    };
    [view.message(), view.page(u32::MAX), view.call(message)]
        .into_iter()
        .chain(view.podium(message))
        .chain(view.left_out(message))
        .chain(view.result(message).map(Message::from))
        .for_each(fits);
}

fn sources<'a>(lang: Lang<'a>, texts: &'a Texts) -> Sources<'a> {
    let time = Duration::from_secs(2_591_999);
    Sources {
        lang,
        texts,
        timeouts: Timeouts {
            to_accept: time,
            to_move: time,
        },
        server_emoji: (0..250).map(server_emoji).collect(),
        zone: Zone::typed(LONGEST_ZONE),
    }
}

#[test]
fn every_other_page_fits_in_every_language() {
    let texts = texts();
    let ids = || (0..25).map(|number| ID - number);
    let [own_marks, _] = longest_marks();
    let mut chosen = SettingsMap::default();
    settings::CHANNELS.set(&mut chosen, ids().map(ChannelId).collect());
    settings::ROLES.set(&mut chosen, ids().map(RoleId).collect());
    chosen.set(&settings::MARKS, own_marks);
    chosen.set(&settings::RESULTS, Some(ChannelId(ID)));
    chosen.set(&settings::CHAMPION, Some(RoleId(ID)));
    chosen.set(&settings::NOTIFY, Some(RoleId(ID)));
    chosen.set(&settings::TIMEZONE, Zone::typed(LONGEST_ZONE));

    for lang in texts.all() {
        let usual = UsualGame::of(&SettingsMap::default(), &chosen);
        fits(views::home::card(lang));
        fits(views::home::whom(lang, usual));
        fits(views::home::change_game(lang, usual));
        fits(views::rules::how_to_play(lang, Look::Grid));
        fits(views::rules::how_to_play(lang, Look::Words));
        for &variant in Variant::ALL {
            let rule = say!(lang, "rules-" + variant);
            assert!(
                rule.chars().count() <= MAX_OPTION_CHARS,
                "a menu would cut off: {rule}"
            );
        }
        let times = [u32::MAX, 10_800, 600];
        let options = (
            Format::Knockout,
            Variant::Vanishing,
            times,
            false,
            Some(u32::MAX),
        );
        let yes = Button::Prize(RoleId(ID), options);
        fits(notices::confirm_role(lang, RoleId(ID), yes));
        fits(preferences_page(lang, &SettingsMap::default(), &chosen));
        fits(notices::checked(
            lang,
            &permissions::NEEDED.map(|(_, key)| key),
            &[
                key!("admin-check-month-post"),
                key!("admin-check-month-role"),
                key!("admin-check-language"),
            ],
        ));
        for (question, label) in [
            (key!("confirm-forget"), key!("button-forget")),
            (key!("confirm-reset"), key!("button-reset")),
        ] {
            fits(notices::confirm(lang, question, label, Button::Forget));
        }
        for setting in SETTINGS {
            fits(page(&sources(lang, &texts), &chosen, Some(setting)));
        }
    }
    limits::check_commands(&serde_json::json!(definitions(&texts, true))).unwrap();
}

#[test]
fn every_language_is_offered_however_many_there_are() {
    let mut texts = texts();
    for letter in 'a'..='z' {
        texts
            .add(
                format!("q{letter}").parse().unwrap(),
                &format!("language = Q{letter}"),
            )
            .unwrap();
    }
    let sources = sources(texts.english(), &texts);
    let language = named("language").unwrap();
    let mut chosen = SettingsMap::default();
    language
        .menu
        .choose(&sources, &mut chosen, 1, &["qz".into()])
        .unwrap();
    let page = page(&sources, &chosen, Some(language));
    assert!(page.text.contains("**Language:** Qz"));
    let menus = serde_json::to_string(&page.rows).unwrap();
    assert!(
        texts
            .all()
            .all(|lang| menus.contains(&format!(r#""value":"{}""#, lang.tag())))
    );
    fits(page);
}
