use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::*;
use crate::game::Variant;

pub const ADA: PlayerId = PlayerId(11);
pub const BEN: PlayerId = PlayerId(22);
const CLEO: PlayerId = PlayerId(33);
const MINUTE: Duration = Duration::from_secs(60);
const NOON: Moment = Moment(1_800_000_000_000);

pub fn terms() -> Terms {
    Terms {
        challenge_time: 5 * MINUTE,
        move_time: 3 * MINUTE,
        ..Terms::default()
    }
}

pub fn challenge(terms: Terms) -> Session {
    let guest = match terms.opponent {
        Opponent::Person => BEN,
        Opponent::Computer(_) => PlayerId::NOBODY,
        Opponent::Together => ADA,
    };
    let place = Place {
        server: Some(ServerId(1)),
        channel: ChannelId(2),
        joined: true,
    };
    Session::new(SessionId(3), place, [ADA, guest], terms, NOON)
}

/// A game that Ada starts at noon, after these moves.
pub fn game(terms: Terms, numbers: &[u8]) -> Session {
    numbers.iter().fold(
        challenge(terms).started(Seat::Host, NOON),
        |session, &number| {
            session.then(Action::Play {
                by: session.players[session.turn()],
                number,
                seen: None,
            })
        },
    )
}

impl Session {
    pub fn then(&self, action: Action) -> Self {
        self.apply(action, NOON).unwrap().0
    }

    fn refuses(&self, action: Action) -> Refusal {
        self.apply(action, NOON).unwrap_err()
    }

    fn at(&self, time: Duration) -> (Self, Change) {
        self.apply(Action::CheckClock, NOON + time).unwrap()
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
    for (line, mark) in lines
        .into_iter()
        .flat_map(|line| [(line, Mark::X), (line, Mark::O)])
    {
        let others: Vec<u8> = (1..=9).filter(|number| !line.contains(number)).collect();
        let won = game(
            Terms {
                mark: Some(mark),
                ..terms()
            },
            &[line[0], others[0], line[1], others[1], line[2]],
        );
        assert_eq!(
            (won.ending(), won.mark(Seat::Host)),
            (Some(Ending::Won(Seat::Host)), mark)
        );
    }
}

#[test]
fn only_the_guest_accepts_and_only_once() {
    let accept = |by| Action::Accept {
        by,
        drawn: Seat::Guest,
    };
    let offered = challenge(terms());
    assert_eq!(offered.refuses(accept(ADA)), Refusal::OwnChallenge);
    assert_eq!(offered.refuses(accept(CLEO)), Refusal::NotYourChallenge);
    let started = offered.then(accept(BEN));
    assert_eq!(
        (started.turn(), started.mark(Seat::Guest)),
        (Seat::Guest, Mark::X)
    );
    assert_eq!(started.refuses(accept(BEN)), Refusal::AlreadyAccepted);
}

#[test]
fn on_a_numpad_seven_is_the_top_left() {
    let numpad = Terms {
        layout: Layout::Numpad,
        ..terms()
    };
    assert_eq!(game(numpad, &[7, 5, 3]).game.to_string(), "1 5 9");
    assert_eq!(
        game(
            Terms {
                variant: Variant::FourByFour,
                ..numpad
            },
            &[7]
        )
        .game
        .to_string(),
        "7"
    );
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
fn the_clock_reminds_once_and_then_decides() {
    let playing = game(terms(), &[1, 5]);
    assert_eq!(playing.at(MINUTE).1, Change::Noted);
    let (reminded, change) = playing.at(2 * MINUTE);
    assert_eq!(
        (change, reminded.revision),
        (Change::Reminded, playing.revision)
    );
    assert_eq!(reminded.at(2 * MINUTE).1, Change::Noted);
    assert_eq!(
        reminded.at(3 * MINUTE).0.ending(),
        Some(Ending::TimedOut(Seat::Host))
    );
}

#[test]
fn leaving_before_both_have_moved_is_no_result_and_keeps_the_starter() {
    let barely = game(terms(), &[5]);
    for left in [
        barely.then(Action::Resign { by: BEN }),
        barely.at(3 * MINUTE).0,
    ] {
        assert_eq!(
            (
                left.ending().unwrap().verdict(Seat::Host),
                left.kept_starter()
            ),
            (None, Some(ADA))
        );
        assert_eq!(
            left.rematch(SessionId(4), ADA, NOON).unwrap().terms.first,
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
    let [adas, bens] = [ADA, BEN].map(|by| won.rematch(SessionId(4), by, NOON).unwrap());
    assert_eq!(
        (adas.terms.first, adas.series.unwrap().wins),
        (First::Alternated(Seat::Guest), [1, 0])
    );
    assert_eq!(
        (bens.terms, bens.series.unwrap().wins),
        (adas.terms.mirrored(), [0, 1])
    );
}

#[test]
fn undo_takes_back_the_players_move_and_any_reply() {
    let solo = Terms {
        opponent: Opponent::Computer(Level::Easy),
        ..terms()
    };
    let undo = Action::Undo {
        by: ADA,
        seen: None,
    };
    assert_eq!(game(solo, &[1, 2, 3]).then(undo).game.to_string(), "1 2");
    assert_eq!(game(solo, &[1, 2, 3, 4]).then(undo).game.to_string(), "1 2");
    assert_eq!(game(solo, &[]).refuses(undo), Refusal::NothingToUndo);
    assert_eq!(
        game(terms(), &[1, 2]).refuses(undo),
        Refusal::OnlyAgainstComputer
    );
}

fn any_action() -> impl Strategy<Value = Action> {
    let by = || prop::sample::select(vec![ADA, BEN, CLEO, PlayerId::NOBODY]);
    let number = prop_oneof![4 => 0..11u8, 1 => any::<u8>()];
    prop_oneof![
        8 => (by(), prop::sample::select(&Seat::BOTH[..])).prop_map(|(by, drawn)| Action::Accept { by, drawn }),
        150 => (by(), number, prop::option::weighted(0.2, 0..9u32))
            .prop_map(|(by, number, seen)| Action::Play { by, number, seen }),
        4 => by().prop_map(|by| Action::Undo { by, seen: None }),
        2 => by().prop_map(|by| Action::TakeHint { by }),
        1 => by().prop_map(|by| Action::Decline { by }),
        1 => by().prop_map(|by| Action::Resign { by }),
        4 => Just(Action::CheckClock),
        2 => Just(Action::UseButtons),
        2 => any::<u64>().prop_map(|id| Action::Posted(MessageId(id))),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_sequence_of_actions_breaks_the_rules(
        variant in prop::sample::select(Variant::VARIANTS),
        opponent in prop::sample::select(vec![Opponent::Person, Opponent::Computer(Level::Easy), Opponent::Together]),
        steps in prop::collection::vec((any_action(), 0..30u64), 0..150),
    ) {
        let (mut session, mut now) = (challenge(Terms { variant, opponent, ..terms() }), NOON);
        if session.terms.is_casual() {
            session = session.started(Seat::Guest, now);
        }
        for (action, seconds) in steps {
            now = now + Duration::from_secs(seconds);
            let Ok((next, change)) = session.apply(action, now) else { continue };
            prop_assert!(session.end.is_none() || next.revision == session.revision, "a result never changes");
            prop_assert_eq!(next.end != session.end, change == Change::Ended);
            prop_assert!(next.position().outcome().is_none() || next.end.is_some());
            prop_assert!(next.game == session.game || next.revision == session.revision + 1);
            match action {
                Action::Play { by, .. } => {
                    prop_assert_eq!(by, session.players[session.turn()]);
                    prop_assert_eq!(&next.game.until(next.game.moves().len() - 1), &session.game);
                }
                Action::Undo { .. } => prop_assert!(next.helped && next.turn() == Seat::Host),
                _ => prop_assert_eq!(&next.game, &session.game),
            }
            let stored: Session = serde_json::from_str(&serde_json::to_string(&next).unwrap()).unwrap();
            prop_assert_eq!(&Session { players: next.players, ..stored }, &next);
            session = next;
        }
    }
}
