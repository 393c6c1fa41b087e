mod starts;

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use proptest::prelude::*;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::ranking::Criterion;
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
        let mut tournament = Tournament::new(TournamentId(1), plan, Start::at(NOON, None));
        (1..=players).for_each(|id| tournament.join(PlayerId(id), NOON).unwrap());
        tournament.begin(
            NOON,
            Moment::LONG_AGO,
            |_| false,
            |player| -(player.0 as i64),
        );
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
            .map(|rank| rank.number + 1)
            .collect()
    }

    fn places(&self) -> Vec<usize> {
        let ranking = self.tournament.ranking();
        ranking.iter().map(|rank| rank.place).collect()
    }

    fn winners(&self) -> Vec<u64> {
        let winners = self.tournament.winners();
        winners.iter().map(|&number| number as u64 + 1).collect()
    }

    fn what_decided(&self) -> Vec<Criterion> {
        let ranking = self.tournament.ranking();
        Vec::from_iter(self.tournament.what_decided(&ranking))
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
fn leaving_any_game_of_a_match_but_the_first_before_both_have_moved_loses_the_match() {
    let timed_out = |game: &Session| game.apply(clock_at(NOON + HOUR), NOON + HOUR).unwrap().0;
    let first = match_of(5, First::Random);
    for left in [first.then(resigns(ADA)), timed_out(&first)] {
        assert_eq!(Match::after(&left), Some(Match::CalledOff));
    }
    // Ada leads, and Ben starts the second game.
    let second = next(&first.after(&STARTER_WINS));
    for game in [second.clone(), second.after(&[1])] {
        for (quitter, winner) in [(ADA, Seat::Guest), (BEN, Seat::Host)] {
            let left = game.then(resigns(quitter));
            assert_eq!(Match::after(&left), Some(Match::Won(winner)));
        }
        let waiting = game.play().unwrap().turn().other();
        assert_eq!(Match::after(&timed_out(&game)), Some(Match::Won(waiting)));
        let called_off = game.then(Action::CallOff(Cause::Admin));
        assert_eq!(Match::after(&called_off), Some(Match::CalledOff));
    }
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
fn ties_in_an_arena_go_by_wins_then_the_games_between_and_else_share_the_place() {
    let mut night = Night::of(plan(Format::Arena), 5);
    for (one, other, verdict) in [
        (0, 4, Verdict::Draw),
        (0, 4, Verdict::Draw),
        (1, 4, Verdict::Win),
        (2, 4, Verdict::Win),
        (3, 2, Verdict::Win),
    ] {
        night.tournament.entrants[one].score(other, verdict);
    }
    assert_eq!(night.ranking(), [4, 2, 3, 1, 5]);
    assert_eq!(night.places(), [1, 2, 2, 4, 5]);
    assert_eq!(
        night.what_decided(),
        [Criterion::Wins, Criterion::GamesBetween]
    );
}

#[test]
fn two_who_draw_every_game_both_win() {
    let mut night = Night::of(plan(Format::Arena), 2);
    night.pass(HOUR);
    night.end(1, Fate::Drawn);
    night.end(1, Fate::Drawn);
    assert_eq!((night.places(), night.winners()), (vec![1, 1], vec![1, 2]));
    assert_eq!(night.what_decided(), []);
}

#[test]
fn someone_who_never_moved_does_not_share_a_win() {
    let mut night = Night::of(plan(Format::Arena), 4);
    night.pass(HOUR);
    night.end(1, Fate::NoShow);
    night.end(3, Fate::WonBy(PlayerId(3)));
    night.end(3, Fate::CalledOff(Cause::Admin));
    night.end(3, Fate::CalledOff(Cause::Admin));
    assert_eq!(
        (night.points(), night.winners()),
        (vec![0, 2, 2, 0], vec![3])
    );
    assert_eq!(night.places(), [1, 2, 3, 3]);
    assert_eq!(night.what_decided(), [Criterion::Moved]);
}

#[test]
fn a_tournament_asks_to_be_woken_only_when_the_time_alone_can_change_it() {
    let waiting = Tournament::new(
        TournamentId(1),
        plan(Format::Arena),
        Start::at(NOON + DAY, None),
    );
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
fn a_forfeit_is_the_opponents_win_and_its_maker_may_come_back_twice() {
    for fate in [Fate::NoShow, Fate::Resigned] {
        let mut night = Night::of(plan(Format::Arena), 2);
        for expected in [Ok(()), Ok(()), Err(Refusal::WithdrawnTooOften)] {
            let fixture = night.end(1, fate).terms.fixture.unwrap();
            assert_eq!(fixture.may_rejoin[Seat::Host], expected.is_ok());
            assert!(night.pairs().is_empty());
            // The one who has waited less is the guest, and so would not start.
            night.tournament.entrants[1].free_since = night.now + HOUR;
            assert_eq!(night.tournament.join(PlayerId(1), night.now), expected);
            night.pass(SECOND);
        }
        night.pass(HOUR);
        assert_eq!((night.points(), night.ranking()), (vec![0, 6], vec![2, 1]));
        assert_eq!(night.tournament.stage, Stage::Over(Finish::Unplayed));
    }
}

#[test]
fn leaving_and_joining_again_at_once_withdraws_a_player_only_once() {
    let mut night = Night::of(plan(Format::Arena), 2);
    let game = night.game_of(1);
    night.tournament.leave(PlayerId(1)).unwrap();
    night.tournament.join(PlayerId(1), NOON).unwrap();
    night
        .tournament
        .note_result(&game.then(resigns(PlayerId(1))), NOON);
    night.pass(SECOND);
    assert_eq!((night.points(), night.pairs().len()), (vec![0, 2], 1));
}

#[test]
fn a_knockout_in_which_no_one_moves_or_everyone_leaves_has_no_winner() {
    let mut night = Night::of(plan(Format::Knockout), 4);
    for player in [1, 2, 4] {
        night.end(player, Fate::NoShow);
    }
    assert_eq!(night.tournament.stage, Stage::Over(Finish::Unplayed));

    let mut night = Night::of(plan(Format::Knockout), 2);
    night.end(1, Fate::WonBy(PlayerId(2)));
    let game = night.game_of(1);
    for player in night.tournament.players() {
        night.tournament.leave(player).unwrap();
    }
    night.tournament.note_unplayed(game.id, NOON);
    night.pass(SECOND);
    assert_eq!(night.tournament.stage, Stage::Over(Finish::Abandoned));
    assert!(night.winners().is_empty());
}

#[test]
fn those_who_are_dropped_have_no_seed_and_no_place() {
    let mut tournament = Tournament::new(
        TournamentId(1),
        plan(Format::Knockout),
        Start::at(NOON, None),
    );
    (1..=4).for_each(|id| tournament.join(PlayerId(id), NOON).unwrap());
    tournament.drop_player(PlayerId(1), Dropped::Gone);
    let is_busy = |player| player >= PlayerId(3);
    assert_eq!(
        tournament.start_now(NOON, is_busy),
        Err(Refusal::TooFewPlayers)
    );
    tournament.begin(
        NOON,
        Moment::LONG_AGO,
        |player| player == PlayerId(3),
        |_| 0,
    );
    let mut night = Night {
        tournament,
        now: NOON,
        last_id: 0,
    };
    night.pass(SECOND);
    assert_eq!(night.pairs(), [[2, 4]]);
    night.wins_twice(4);
    assert_eq!((night.ranking(), night.winners()), (vec![4, 2], vec![4]));
}

#[test]
fn a_win_against_someone_who_is_banned_breaks_no_tie() {
    let mut night = Night::of(plan(Format::Arena), 4);
    for (winner, loser) in [(0, 2), (1, 3), (2, 3)] {
        night.tournament.entrants[winner].score(loser, Verdict::Win);
    }
    night.tournament.drop_player(PlayerId(3), Dropped::Banned);
    assert_eq!(night.places(), [1, 1, 3]);
}

#[test]
fn a_leader_who_is_banned_does_not_win() {
    let mut night = Night::of(plan(Format::Arena), 2);
    night.end(1, Fate::Drawn);
    night.pass(HOUR);
    let game = night.game_of(1).after(&STARTER_LOSES);
    night.tournament.drop_player(PlayerId(1), Dropped::Banned);
    night.tournament.note_result(&game, night.now);
    night.pass(SECOND);
    assert_eq!((night.points(), night.winners()), (vec![3, 1], vec![2]));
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
    assert_eq!(night.winners(), [2]);
}

#[test]
fn a_level_pairing_goes_to_vanishing_and_then_to_the_higher_seed() {
    for (last_game, winner, decided) in [(1, 1, &[Criterion::LevelFinal][..]), (2, 2, &[])] {
        let mut night = Night::of(plan(Format::Knockout), 2);
        for player in [2, 1, 2] {
            night.end(1, Fate::WonBy(PlayerId(player)));
        }
        let tie_break = night.end(1, Fate::WonBy(PlayerId(last_game)));
        assert_eq!(tie_break.terms.variant, Variant::Vanishing);
        assert_eq!(night.winners(), [winner]);
        assert_eq!(night.what_decided(), decided);
    }
}

#[test]
fn giving_up_before_a_move_is_no_way_to_keep_a_lead() {
    let mut night = Night::of(plan(Format::Knockout), 2);
    night.end(1, Fate::WonBy(PlayerId(2)));
    night.end(1, Fate::Resigned);
    assert_eq!((night.points(), night.winners()), (vec![2, 2], vec![1]));
    assert_eq!(night.what_decided(), [Criterion::Round]);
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
        next.begin(next.starts, Moment::LONG_AGO, |_| false, |_| 0);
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
                let starter = ended.seats[ended.play().unwrap().starter];
                for player in ended.people() {
                    let is_forfeit = [Fate::NoShow, Fate::Resigned].contains(&fate);
                    let has_won = fate == Fate::WonBy(player)
                        || (is_forfeit && starter != Occupant::Person(player));
                    *earned.entry(player).or_default() +=
                        2 * u32::from(has_won) + u32::from(fate == Fate::Drawn);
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
        Stage::Over(Finish::Won | Finish::Unplayed | Finish::Abandoned)
    ));
    if format == Format::Knockout {
        let entrants = night.tournament.entrants.iter();
        let left: Vec<_> = entrants
            .filter(|one| one.presence != Presence::KnockedOut)
            .collect();
        let [last] = left[..] else { panic!("{left:?}") };
        let can_win = last.is_in() && !last.is_yet_to_move;
        assert_eq!(night.tournament.is_won(), can_win);
    }
}

#[test]
fn a_knockout_of_every_size_comes_down_to_one_player() {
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
