use std::collections::{HashMap, HashSet};
use std::time::Duration;

use proptest::prelude::*;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Refusal, *};
use crate::game::Variant;
use crate::session::tests::{ADA, BEN, NOON, clock_at, game, resigns, seeded, terms};
use crate::session::*;

const CHANNEL: ChannelId = ChannelId(2);
const SECOND: Duration = Duration::from_secs(1);

/// In classic and in vanishing, the starter wins with the first and loses with the second.
const STARTER_WINS: [u8; 5] = [1, 4, 2, 5, 3];
const STARTER_LOSES: [u8; 6] = [9, 1, 4, 2, 5, 3];

pub fn plan(format: Format) -> Plan {
    Plan {
        server: ServerId(1),
        channel: CHANNEL,
        locale: String::new(),
        format,
        variant: Variant::Classic,
        layout: Layout::Phone,
        length: 10 * MINUTE,
        clock: MINUTE,
        is_weekly: false,
        prize: None,
        threads: Threads::Public,
    }
}

/// A tournament with the world around it. Player `n` is entrant `n - 1`, and rated the `n`th best.
pub struct Night {
    pub tournament: Tournament,
    now: Moment,
    last_id: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    WonBy(PlayerId),
    Drawn,
    /// The starter resigns before any move.
    Resigned,
    NoShow,
    CalledOff(Cause),
}

impl Night {
    pub fn of(plan: Plan, players: u64) -> Self {
        let mut tournament = Tournament::new(TournamentId(1), plan, NOON);
        (1..=players).for_each(|id| tournament.join(PlayerId(id), NOON).unwrap());
        tournament.begin(NOON, |_| true, |player| -(player.0 as i64));
        let mut night = Self {
            tournament,
            now: NOON,
            last_id: 0,
        };
        night.pass(Duration::ZERO);
        night
    }

    fn pass(&mut self, time: Duration) {
        self.now = self.now + time;
        loop {
            self.tournament.advance(self.now, || {
                self.last_id += SessionId::STRIDE;
                SessionId(self.last_id)
            });
            if !self.tournament.needs_table() {
                return;
            }
            let thread = ChannelId(100 + self.tournament.tables.next_number() as u64);
            self.tournament.tables.add(Some(thread));
        }
    }

    fn pairs(&self) -> Vec<[usize; 2]> {
        self.tournament
            .pairings
            .iter()
            .map(|pairing| pairing.players.map(|number| number + 1))
            .collect()
    }

    fn game_of(&self, player: u64) -> Session {
        let pairing = self.tournament.pairing_of(player as usize - 1).unwrap();
        Session::new(
            pairing.game,
            self.tournament.game_of(pairing).unwrap(),
            Seat::Host,
            self.now,
        )
        .unwrap()
    }

    /// Ends a player's game.
    fn end(&mut self, player: u64, fate: Fate) -> Session {
        let game = self.game_of(player);
        let starter = game.to_move().unwrap().person().unwrap();
        let ended = match fate {
            Fate::WonBy(winner) if winner == starter => game.after(&STARTER_WINS),
            Fate::WonBy(_) => game.after(&STARTER_LOSES),
            Fate::Drawn => game.people().fold(game.after(&[1, 2]), |game, by| {
                game.then(Action::OfferDraw { by, seen: None })
            }),
            Fate::Resigned => game.then(resigns(starter)),
            Fate::NoShow => {
                game.apply(clock_at(self.now + HOUR), self.now + HOUR)
                    .unwrap()
                    .0
            }
            Fate::CalledOff(cause) => game.then(Action::CallOff(cause)),
        };
        self.tournament.note_result(&ended, self.now);
        self.pass(Duration::ZERO);
        ended
    }

    fn wins_twice(&mut self, player: u64) {
        for _ in 0..2 {
            self.end(player, Fate::WonBy(PlayerId(player)));
        }
    }

    fn ranking(&self) -> Vec<usize> {
        self.tournament
            .ranking()
            .iter()
            .map(|number| number + 1)
            .collect()
    }

    fn points(&self) -> Vec<u32> {
        self.tournament
            .entrants
            .iter()
            .map(Entrant::points)
            .collect()
    }
}

fn match_of(games: u8, first: First) -> Session {
    game(
        Terms {
            match_of: Some(games),
            first,
            ..terms()
        },
        &[],
    )
}

fn next(ended: &Session) -> Session {
    let (id, proposal) = Match::next_game(ended).unwrap();
    Session::new(id, proposal, Seat::Host, NOON).unwrap()
}

#[test]
fn a_match_alternates_its_starter_and_ends_when_a_lead_cannot_be_caught() {
    let first = match_of(4, First::Random).after(&STARTER_WINS);
    assert_eq!(next(&first).to_move(), Some(Occupant::Person(BEN)));
    let second = next(&first).after(&STARTER_LOSES);
    assert_eq!(
        Match::after(&second),
        Some(Match::GoesOn),
        "two can catch two"
    );
    let third = next(&second).after(&STARTER_WINS);
    assert_eq!(Match::after(&third), Some(Match::Won(Seat::Host)));
    assert!(Match::next_game(&third).is_none());

    let level = next(&match_of(2, First::Random).after(&STARTER_WINS)).after(&STARTER_WINS);
    assert_eq!(Match::after(&level), Some(Match::Drawn));
}

#[test]
fn resigning_loses_a_game_of_a_match_but_the_clock_loses_all_of_it() {
    let second = next(&match_of(5, First::Chosen(Seat::Host)).after(&STARTER_WINS));
    assert_eq!(second.terms.first, First::Chosen(Seat::Guest));
    assert_eq!(
        Match::after(&second.then(resigns(ADA))),
        Some(Match::CalledOff)
    );
    let under_way = second.after(&[1, 2, 3]);
    assert_eq!(
        Match::after(&under_way.then(resigns(ADA))),
        Some(Match::GoesOn)
    );
    assert_eq!(
        [&second, &under_way].map(|game| Match::after(&game.then(Action::Leave { by: ADA }))),
        [Some(Match::Won(Seat::Guest)); 2],
        "whoever leaves to be erased loses the match, though they lead"
    );
    let (late, _) = under_way.apply(clock_at(NOON + HOUR), NOON + HOUR).unwrap();
    assert_eq!(Match::after(&late), Some(Match::Won(Seat::Guest)));
}

#[test]
fn each_player_starts_once_and_has_twice_the_clock_for_their_first_move() {
    let mut night = Night::of(plan(Format::Arena), 2);
    let first = night.game_of(1);
    let times =
        [&[][..], &[1], &[1, 2]].map(|moves| first.after(moves).deadline().unwrap().since(NOON));
    assert_eq!(times, [2 * MINUTE, 2 * MINUTE, MINUTE]);
    night.end(1, Fate::Drawn);
    let second = night.game_of(1);
    assert_ne!(second.to_move(), first.to_move());
    assert_eq!(
        (second.place, second.time_for_a_move()),
        (first.place, MINUTE)
    );
}

#[test]
fn an_arena_avoids_the_last_opponent_for_twenty_seconds() {
    let mut night = Night::of(plan(Format::Arena), 4);
    night.wins_twice(1);
    night.pass(19 * SECOND);
    assert_eq!(night.pairs(), [[3, 4]]);
    night.pass(SECOND);
    assert_eq!(night.pairs(), [[3, 4], [1, 2]]);

    night.wins_twice(1);
    night.wins_twice(4);
    assert_eq!(night.pairs(), [[1, 4], [2, 3]], "near in points");
    assert_eq!(night.tournament.tables.threads().count(), 2);
}

#[test]
fn ties_in_an_arena_go_by_wins_then_the_games_between_then_who_joined_first() {
    let mut entrants = Night::of(plan(Format::Arena), 5).tournament.entrants;
    for (one, other, verdict) in [
        (0, 4, Verdict::Draw),
        (0, 4, Verdict::Draw),
        (1, 4, Verdict::Win),
        (2, 4, Verdict::Win),
        (3, 2, Verdict::Win),
    ] {
        entrants[one].score(other, verdict);
    }
    assert_eq!(arena::ranking(&entrants), [3, 1, 2, 0, 4]);
}

#[test]
fn a_tournament_asks_to_be_woken_only_when_the_time_alone_can_change_it() {
    let waiting = Tournament::new(TournamentId(1), plan(Format::Arena), NOON + DAY);
    assert_eq!(waiting.next_wake(NOON), Some(NOON + DAY));
    let knockout = Night::of(plan(Format::Knockout), 4);
    assert_eq!(knockout.tournament.next_wake(NOON), None);

    let mut arena = Night::of(plan(Format::Arena), 4);
    arena.pass(MINUTE);
    assert_eq!(
        arena.tournament.next_wake(arena.now),
        Some(NOON + 10 * MINUTE)
    );
    // The two who have just played wait a while for someone else, and then meet again.
    for _ in 0..2 {
        arena.end(1, Fate::WonBy(PlayerId(1)));
    }
    let wait = arena
        .tournament
        .next_wake(arena.now)
        .unwrap()
        .since(arena.now);
    arena.pass(wait - SECOND);
    assert_eq!(arena.pairs().len(), 1);
    arena.pass(SECOND);
    assert_eq!(arena.pairs().len(), 2);
}

#[test]
fn a_no_show_scores_nothing_and_may_come_back_twice() {
    let mut night = Night::of(plan(Format::Arena), 2);
    for expected in [Ok(()), Ok(()), Err(Refusal::WithdrawnTooOften)] {
        let absent = night.game_of(1).to_move().unwrap().person().unwrap();
        if absent != PlayerId(1) {
            night.end(1, Fate::Resigned);
        }
        night.end(1, Fate::NoShow);
        assert!(night.pairs().is_empty());
        assert_eq!(night.tournament.join(PlayerId(1), night.now), expected);
        night.pass(SECOND);
    }
    night.pass(HOUR);
    assert_eq!(
        (night.points(), night.tournament.stage),
        (vec![0, 0], Stage::Over(Finish::Unplayed))
    );
}

#[test]
fn a_game_that_is_called_off_is_replayed_once_in_the_hall_if_its_table_is_gone() {
    let mut night = Night::of(plan(Format::Arena), 2);
    let number = |night: &Night| night.game_of(1).terms.fixture.unwrap().game;
    let first = night.end(1, Fate::CalledOff(Cause::Admin));
    assert_eq!((number(&night), night.game_of(1).place), (1, first.place));
    night.end(1, Fate::CalledOff(Cause::Admin));
    night.end(1, Fate::CalledOff(Cause::Unreachable));
    assert_eq!(
        (number(&night), night.game_of(1).place.channel),
        (2, CHANNEL)
    );
    night.end(1, Fate::CalledOff(Cause::Unreachable));
    assert_eq!(night.tournament.stage, Stage::Over(Finish::Unreachable));
}

#[test]
fn a_bracket_gives_the_top_seeds_byes_and_starts_a_pairing_once_both_are_known() {
    let mut night = Night::of(plan(Format::Knockout), 5);
    assert_eq!(night.pairs(), [[2, 3], [4, 5]]);
    night.wins_twice(5);
    assert_eq!(night.pairs(), [[2, 3], [1, 5]]);
    night.wins_twice(5);
    night.wins_twice(2);
    night.wins_twice(2);
    assert_eq!(night.ranking(), [2, 5, 1, 3, 4]);
    assert_eq!(night.tournament.winner().unwrap().player, Some(PlayerId(2)));
}

#[test]
fn a_level_pairing_goes_to_vanishing_and_then_to_the_higher_seed() {
    for (last_game, winner) in [(1, 1), (2, 2)] {
        let mut night = Night::of(plan(Format::Knockout), 2);
        for player in [2, 1, 2] {
            night.end(1, Fate::WonBy(PlayerId(player)));
        }
        let tie_break = night.end(1, Fate::WonBy(PlayerId(last_game)));
        assert_eq!(tie_break.terms.variant, Variant::Vanishing);
        assert_eq!(
            night.tournament.winner().unwrap().player,
            Some(PlayerId(winner))
        );
    }
}

#[test]
fn giving_up_before_a_move_is_no_way_to_keep_a_lead() {
    let mut night = Night::of(plan(Format::Knockout), 2);
    night.end(1, Fate::WonBy(PlayerId(2)));
    night.end(1, Fate::Resigned);
    assert!(night.game_of(1).terms.fixture.unwrap().is_tie_break());
    assert_eq!(night.points(), [0, 2]);
}

#[test]
fn a_withdrawn_players_opponent_advances_and_of_two_the_higher_seed() {
    let mut night = Night::of(plan(Format::Knockout), 3);
    night.tournament.leave(PlayerId(1)).unwrap();
    night.wins_twice(3);
    assert_eq!(night.ranking(), [3, 1, 2]);

    let mut night = Night::of(plan(Format::Knockout), 2);
    night.end(1, Fate::WonBy(PlayerId(2)));
    let game = night.game_of(1);
    [1, 2]
        .into_iter()
        .for_each(|id| night.tournament.leave(PlayerId(id)).unwrap());
    night.tournament.note_unplayed(game.id, NOON);
    night.pass(SECOND);
    assert_eq!(night.ranking(), [1, 2]);
}

#[test]
fn a_weekly_one_returns_until_it_is_cancelled_or_is_empty_twice() {
    let weekly = Plan {
        is_weekly: true,
        ..plan(Format::Knockout)
    };
    let mut night = Night::of(weekly, 2);
    night.wins_twice(1);
    assert_eq!(
        night.tournament.next_week(NOON + 15 * DAY).unwrap().starts,
        NOON + 21 * DAY
    );
    let mut weeks = vec![night.tournament];
    while let Some(mut next) = weeks.last().and_then(|last| last.next_week(last.starts)) {
        let mut cancelled = next.clone();
        cancelled.stop(Finish::Cancelled).unwrap();
        assert_eq!(cancelled.next_week(NOON), None);
        next.begin(next.starts, |_| true, |_| 0);
        weeks.push(next);
    }
    assert_eq!(
        weeks.iter().map(|week| week.starts).collect::<Vec<_>>(),
        [0, 7, 14].map(|days| NOON + days * DAY)
    );
}

/// Plays a whole night by the dice, checking it at every step.
fn play_out(format: Format, players: u64, seed: u64) {
    let mut rng = SmallRng::seed_from_u64(seed);
    let threads = *[Threads::Public, Threads::None].choose(&mut rng).unwrap();
    let mut night = Night::of(
        Plan {
            threads,
            ..plan(format)
        },
        players,
    );
    let (mut results, mut earned) = (Vec::<Session>::new(), HashMap::<PlayerId, u32>::new());
    let mut numbers: Vec<_> = night.tournament.players();
    for _ in 0..5000 {
        let anyone = PlayerId(rng.random_range(1..=players + 2));
        let pairing = night.tournament.pairings.choose(&mut rng).cloned();
        match (rng.random_range(0..30), pairing) {
            (0, _) => _ = night.tournament.leave(anyone),
            (1 | 2, _)
                if !numbers.contains(&anyone) || night.tournament.number_of(anyone).is_some() =>
            {
                _ = night.tournament.join(anyone, night.now);
                numbers.extend(
                    night.tournament.entrants[numbers.len()..]
                        .iter()
                        .filter_map(|one| one.player),
                );
            }
            (3, _) if rng.random_bool(0.2) => night
                .tournament
                .entrants
                .iter_mut()
                .for_each(|one| _ = one.player.take_if(|&mut id| id == anyone)),
            (4, _) => results
                .choose(&mut rng)
                .into_iter()
                .for_each(|again| night.tournament.note_result(again, night.now)),
            (_, Some(pairing)) if pairing.quitting_seat().is_some() => {
                night.tournament.note_unplayed(pairing.game, night.now)
            }
            (roll, Some(pairing)) => {
                let fate = match roll {
                    5 | 6 => Fate::NoShow,
                    7 => Fate::Resigned,
                    8 => Fate::CalledOff(Cause::Admin),
                    9 if pairing.table != Some(CHANNEL) => Fate::CalledOff(Cause::Unreachable),
                    10..18 => Fate::Drawn,
                    _ => Fate::WonBy(numbers[*pairing.players.choose(&mut rng).unwrap()]),
                };
                let ended = night.end(pairing.players[0] as u64 + 1, fate);
                for player in ended.people() {
                    *earned.entry(player).or_default() +=
                        2 * u32::from(fate == Fate::WonBy(player)) + u32::from(fate == Fate::Drawn);
                }
                assert!(results.iter().all(|earlier| earlier.id != ended.id));
                results.push(ended);
            }
            (_, None) => {}
        }
        night.pass(SECOND * rng.random_range(0..4));

        let pairings = &night.tournament.pairings;
        let paired: HashSet<_> = pairings
            .iter()
            .flat_map(|pairing| pairing.players)
            .collect();
        assert_eq!(
            paired.len(),
            2 * pairings.len(),
            "someone is in two pairings"
        );
        let tables: Vec<_> = pairings
            .iter()
            .map(|pairing| pairing.table.unwrap())
            .filter(|&table| table != CHANNEL)
            .collect();
        assert_eq!(
            tables.iter().collect::<HashSet<_>>().len(),
            tables.len(),
            "two share a table"
        );
        if night.tournament.is_over() {
            break;
        }
    }
    let expected: Vec<_> = numbers
        .iter()
        .map(|player| earned.get(player).copied().unwrap_or(0))
        .collect();
    assert_eq!(night.points(), expected);
    assert!(matches!(
        night.tournament.stage,
        Stage::Over(Finish::Won | Finish::Unplayed)
    ));
    if format == Format::Knockout {
        let entrants = night.tournament.entrants.iter();
        let left: Vec<_> = entrants
            .filter(|one| one.presence != Presence::KnockedOut)
            .collect();
        assert_eq!(left, [night.tournament.winner().unwrap()]);
    }
}

#[test]
fn a_knockout_of_every_size_has_one_winner() {
    (2..=MAX_PLAYERS as u64).for_each(|players| play_out(Format::Knockout, players, players));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn every_tournament_ends_with_the_points_of_its_results(is_arena: bool, players in 2..=MAX_PLAYERS as u64, seed: u64) {
        play_out(if is_arena { Format::Arena } else { Format::Knockout }, players, seed);
    }
}

#[test]
fn a_walkover_meets_an_opponent_who_was_already_waiting() {
    play_out(Format::Knockout, 22, 16_004_769_309_478_830_003);
}
