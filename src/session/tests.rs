use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::engine::Level;
use crate::game::{Cell, Variant};

pub const ADA: PlayerId = PlayerId(11);
pub const BEN: PlayerId = PlayerId(22);
pub const CLEO: PlayerId = PlayerId(33);
pub const NOON: Moment = Moment(1_800_000_000_000);
pub const PLACE: Place = Place {
    server: Some(ServerId(1)),
    channel: ChannelId(2),
    joined: true,
};

pub fn terms() -> Terms {
    let timeouts = Timeouts {
        to_accept: 5 * MINUTE,
        to_move: 3 * MINUTE,
    };
    Terms {
        timeouts,
        ..Terms::default()
    }
}

/// Returns Ada's proposal, to whoever suits the origin.
pub fn proposal(origin: Origin, terms: Terms) -> Proposal {
    let guest = match origin {
        Origin::Challenge | Origin::Pairing => Occupant::Person(BEN),
        Origin::Solo | Origin::Puzzle | Origin::Lesson | Origin::Retry => {
            Occupant::Computer(Level::Easy)
        }
        Origin::Together => Occupant::Person(ADA),
    };
    Proposal::new(origin, PLACE, ADA, guest, terms)
}

/// Returns the session that a proposal makes at noon. The host starts, if it starts at once.
pub fn opened(proposal: Proposal) -> Session {
    Session::new(SessionId(3), proposal, Seat::Host, NOON).unwrap()
}

pub fn challenge(terms: Terms) -> Session {
    opened(proposal(Origin::Challenge, terms))
}

/// Returns a game against Ben that Ada starts at noon, after these moves.
pub fn game(terms: Terms, numbers: &[u8]) -> Session {
    challenge(terms).started().after(numbers)
}

pub fn plays(by: PlayerId, number: u8) -> Action {
    Action::Play {
        by,
        number: Some(number),
        seen: None,
    }
}

/// Returns a check of the clock, at which every move that was made before `heard` has arrived.
pub fn clock_at(heard: Moment) -> Action {
    Action::CheckClock { proven: heard }
}

pub fn resigns(by: PlayerId) -> Action {
    Action::Resign { by, seen: None }
}

fn solo(numbers: &[u8]) -> Session {
    opened(proposal(Origin::Solo, terms())).after(numbers)
}

fn cells(numbers: &[u8]) -> Vec<Cell> {
    numbers
        .iter()
        .map(|&number| Cell::new(number).unwrap())
        .collect()
}

impl Session {
    pub fn then(&self, action: Action) -> Self {
        self.apply(action, NOON).unwrap().0
    }

    /// Returns the session once it has been accepted, if it needs that.
    pub fn started(&self) -> Self {
        match self.pair() {
            Some([_, by]) if self.is_offered() => self.then(Action::Accept {
                shares_language: true,
                wants_words: false,
                by,
                random_starter: Seat::Host,
            }),
            _ => self.clone(),
        }
    }

    /// Whoever is to move plays each number.
    pub fn after(&self, numbers: &[u8]) -> Self {
        numbers.iter().fold(self.clone(), |session, &number| {
            session.then(match session.to_move().unwrap() {
                Occupant::Person(by) => plays(by, number),
                _ => Action::ComputerPlays {
                    cell: session.terms.cell(number).unwrap(),
                    seen: session.as_seen(),
                },
            })
        })
    }

    pub fn moves(&self) -> String {
        self.play()
            .map(|play| play.game.to_string())
            .unwrap_or_default()
    }

    fn refuses(&self, action: Action) -> Refusal {
        self.apply(action, NOON).unwrap_err()
    }

    fn at(&self, time: Duration) -> (Self, Change) {
        self.apply(clock_at(NOON + time), NOON + time).unwrap()
    }
}

#[test]
fn every_line_wins_for_either_mark() {
    let lines = [
        [1, 2, 3],
        [4, 5, 6],
        [7, 8, 9],
        [1, 4, 7],
        [2, 5, 8],
        [3, 6, 9],
        [1, 5, 9],
        [3, 5, 7],
    ];
    for line in lines {
        let others: Vec<u8> = (1..=9).filter(|number| !line.contains(number)).collect();
        let moves = [line[0], others[0], line[1], others[1], line[2]];
        for mark in Mark::BOTH {
            let won = game(
                Terms {
                    mark: Some(mark),
                    ..terms()
                },
                &moves,
            );
            assert_eq!(won.ending(), Some(Ending::Won(Seat::Host)));
            assert_eq!(won.play().unwrap().mark(Seat::Host), mark);
        }
    }
}

#[test]
fn only_the_guest_accepts_and_only_once() {
    let accept = |by| Action::Accept {
        shares_language: true,
        wants_words: false,
        by,
        random_starter: Seat::Guest,
    };
    let offered = challenge(terms());
    assert_eq!(offered.refuses(accept(ADA)), Refusal::OwnChallenge);
    assert_eq!(offered.refuses(accept(CLEO)), Refusal::NotYourChallenge);
    let started = offered.then(accept(BEN));
    assert_eq!(started.to_move(), Some(Occupant::Person(BEN)));
    assert_eq!(started.play().unwrap().mark(Seat::Guest), Mark::X);
    assert_eq!(started.refuses(accept(BEN)), Refusal::AlreadyAccepted);
}

#[test]
fn on_a_numpad_seven_is_the_top_left() {
    let numpad = Terms {
        layout: Layout::Numpad,
        ..terms()
    };
    assert_eq!(game(numpad, &[7, 5, 3]).moves(), "1 5 9");
    let larger = Terms {
        variant: Variant::FourByFour,
        ..numpad
    };
    assert_eq!(game(larger, &[7]).moves(), "7");
}

#[test]
fn numbers_are_read_as_people_type_them() {
    for typed in ["5", " 5\r", "５", "5️⃣", "05"] {
        assert_eq!(typed_number(typed, Variant::Classic), Some(5), "{typed:?}");
    }
    assert_eq!(typed_number("5 - 3", Variant::Ultimate), Some(53));
    assert_eq!(typed_number("1 2", Variant::FourByFour), None);
}

#[test]
fn a_click_is_outdated_by_a_move_but_not_by_a_redrawing() {
    let board = game(
        Terms {
            controls: Controls::Reactions,
            ..terms()
        },
        &[1, 5],
    );
    let click = Action::Play {
        by: ADA,
        number: Some(9),
        seen: Some(board.as_seen()),
    };
    assert_eq!(
        board.then(Action::UseButtons).then(click.clone()).moves(),
        "1 5 9"
    );
    assert_eq!(board.after(&[2, 3]).refuses(click), Refusal::Outdated);
}

#[test]
fn a_click_is_outdated_by_other_moves_of_the_same_number() {
    let click = Action::Play {
        by: ADA,
        number: Some(9),
        seen: Some(solo(&[1, 5]).as_seen()),
    };
    assert_eq!(solo(&[2, 5]).refuses(click), Refusal::Outdated);
}

#[test]
fn no_one_loses_on_time_until_a_move_made_in_time_would_have_arrived() {
    let board = game(terms(), &[1, 5]);
    let (deadline, later) = (board.deadline().unwrap(), NOON + HOUR);
    let just_before = deadline - Duration::from_millis(1);
    let ending = |heard| board.apply(clock_at(heard), later).unwrap().0.ending();
    assert_eq!(ending(just_before), None);
    assert_eq!(ending(deadline), Some(Ending::TimedOut(Seat::Host)));
}

#[test]
fn the_clock_reminds_once_and_then_decides() {
    let playing = game(terms(), &[1, 5]);
    assert_eq!(playing.at(MINUTE).1, Change::Unseen);
    let (reminded, change) = playing.at(2 * MINUTE);
    assert_eq!(change, Change::Reminded);
    assert_eq!(reminded.showing, playing.showing);
    assert_eq!(reminded.at(2 * MINUTE).1, Change::Unseen);
    assert_eq!(
        reminded.at(3 * MINUTE).0.ending(),
        Some(Ending::TimedOut(Seat::Host))
    );
}

#[test]
fn a_game_with_no_clock_is_called_off_after_an_idle_day() {
    for origin in [
        Origin::Solo,
        Origin::Together,
        Origin::Puzzle,
        Origin::Lesson,
    ] {
        let left = opened(proposal(origin, terms())).after(&[1, 5]);
        assert_eq!(left.at(DAY - MINUTE).1, Change::Unseen);
        assert_eq!(
            left.at(DAY).0.ending(),
            Some(Ending::CalledOff(Cause::Idle))
        );
    }
}

#[test]
fn leaving_before_both_have_moved_is_no_result_and_keeps_the_starter() {
    let barely = game(terms(), &[5]);
    for left in [barely.then(resigns(BEN)), barely.at(3 * MINUTE).0] {
        assert!(!left.ending().unwrap().has_result());
        assert_eq!(left.kept_starter(), Some(ADA));
        assert_eq!(
            left.rematch(ADA).unwrap().terms.first,
            First::Alternated(Seat::Host)
        );
    }
}

#[test]
fn both_players_ask_for_the_same_rematch() {
    let won = game(
        Terms {
            mark: Some(Mark::O),
            ..terms()
        },
        &[1, 4, 2, 5, 3],
    );
    let [adas, bens] = [ADA, BEN].map(|by| opened(won.rematch(by).unwrap()));
    assert_eq!(adas.terms.first, First::Alternated(Seat::Guest));
    assert_eq!([adas.score().wins, bens.score().wins], [[1, 0], [0, 1]]);
    assert!(adas.is_answered_by(&won.rematch(BEN).unwrap()));
}

#[test]
fn undo_takes_back_the_players_move_and_any_reply() {
    let undo = Action::Undo {
        by: ADA,
        seen: None,
    };
    assert_eq!(solo(&[1, 2, 3]).then(undo.clone()).moves(), "1 2");
    assert_eq!(solo(&[1, 2, 3, 4]).then(undo.clone()).moves(), "1 2");
    assert_eq!(solo(&[]).refuses(undo.clone()), Refusal::NothingToUndo);
    assert_eq!(
        game(terms(), &[1, 2]).refuses(undo),
        Refusal::OnlyAgainstComputer
    );
}

#[test]
fn opening_moves_are_on_the_board_but_are_no_ones_own() {
    let from = |numbers: &[u8]| Proposal {
        opening: cells(numbers),
        ..proposal(Origin::Puzzle, terms())
    };
    let puzzle = opened(from(&[5, 2]));
    assert_eq!(puzzle.after(&[1]).moves(), "5 2 1");
    assert!(!puzzle.both_moved());
    assert_eq!(
        puzzle.refuses(Action::Undo {
            by: ADA,
            seen: None
        }),
        Refusal::NothingToUndo
    );

    let refusal =
        |numbers| Session::new(SessionId(3), from(numbers), Seat::Host, NOON).unwrap_err();
    assert_eq!(refusal(&[5, 5]), Refusal::Taken);
    assert_eq!(refusal(&[1, 4, 2, 5, 3]), Refusal::GameOver);
}

fn any_action() -> impl Strategy<Value = Action> {
    let by = || prop::sample::select(vec![ADA, BEN, CLEO]);
    let seat = prop::sample::select(&Seat::BOTH[..]);
    let number = prop::option::weighted(0.95, prop_oneof![4 => 0..11u8, 1 => any::<u8>()]);
    let seen = || {
        (0..9u32).prop_map(|revision| Seen {
            revision,
            position: Fingerprint::NO_MOVES,
        })
    };
    let play = (by(), number, prop::option::weighted(0.2, seen()));
    let cell = (1..=9u8).prop_map(|number| Cell::new(number).unwrap());
    prop_oneof![
        8 => (by(), seat, any::<bool>()).prop_map(|(by, random_starter, wants_words)| {
            Action::Accept { by, random_starter, shares_language: true, wants_words }
        }),
        20 => (by(), 1..=9u8).prop_map(|(by, number)| Action::React { by, number }),
        120 => play.prop_map(|(by, number, seen)| Action::Play { by, number, seen }),
        80 => (cell, seen()).prop_map(|(cell, seen)| Action::ComputerPlays { cell, seen }),
        4 => by().prop_map(|by| Action::Undo { by, seen: None }),
        2 => by().prop_map(|by| Action::TakeHint { by }),
        1 => by().prop_map(|by| Action::Decline { by }),
        1 => by().prop_map(resigns),
        4 => Just(clock_at(NOON + 400 * DAY)),
        2 => Just(Action::UseButtons),
        2 => any::<u64>().prop_map(|id| Action::Posted(MessageId(id))),
    ]
}

/// One action that a session took, and what it made of the session.
#[derive(Debug)]
pub struct Step {
    before: Session,
    action: Action,
    change: Change,
    pub after: Session,
}

/// Returns the life of a session of any origin and variant, under random actions.
pub fn any_life() -> impl Strategy<Value = Vec<Step>> {
    use Origin::*;
    let origin = prop::sample::select(vec![Challenge, Solo, Together, Pairing, Puzzle, Lesson]);
    let variant = prop::sample::select(Variant::ALL);
    let actions = prop::collection::vec((any_action(), 0..30u64), 0..150);
    (origin, variant, actions).prop_map(|(origin, variant, actions)| {
        let mut session = opened(proposal(origin, Terms { variant, ..terms() }));
        let mut now = NOON;
        let mut steps = Vec::new();
        for (action, seconds) in actions {
            now = now + Duration::from_secs(seconds);
            if let Ok((after, change)) = session.apply(action.clone(), now) {
                let before = std::mem::replace(&mut session, after.clone());
                steps.push(Step {
                    before,
                    action,
                    change,
                    after,
                });
            }
        }
        steps
    })
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_sequence_of_actions_breaks_the_rules(life in any_life()) {
        for Step { before, action, change, after } in life {
            prop_assert!(!before.is_over() || after.phase == before.phase, "a result changed");
            prop_assert_eq!(after.end() != before.end(), change == Change::Ended);
            let is_redrawn = after.showing.revision == before.showing.revision + 1;
            prop_assert!(after.moves() == before.moves() || is_redrawn);
            let Some(play) = after.play() else { continue };
            prop_assert!(play.position().outcome().is_none() || after.is_over());
            let mover = match action {
                Action::Play { by, .. } => Occupant::Person(by),
                Action::React { by, .. } if change != Change::Redrawn => Occupant::Person(by),
                Action::ComputerPlays { .. } => Occupant::Computer(Level::Easy),
                Action::Undo { .. } => {
                    prop_assert!(play.helped && play.turn() == Seat::Host);
                    continue;
                }
                _ => {
                    prop_assert_eq!(after.moves(), before.moves());
                    continue;
                }
            };
            prop_assert_eq!(Some(mover), before.to_move());
            let earlier = play.game.until(play.game.moves().len() - 1);
            prop_assert_eq!(earlier.to_string(), before.moves());
        }
    }
}
