use super::*;

fn after(variant: Variant, moves: &str) -> Position {
    *Game::parse(variant, moves).unwrap().position()
}

fn numbers(cells: Cells) -> Vec<u8> {
    cells.map(Cell::number).collect()
}

/// Plays a drawn 3×3 board, X first, ending with the mark in brackets.
fn drawn(variant: Variant, picture: &str) -> Position {
    let cells = |mark: &str| {
        let at = |face: String| {
            (1..)
                .zip(picture.split_whitespace())
                .filter(move |(_, drawn)| *drawn == face)
        };
        at(mark.into())
            .chain(at(format!("[{mark}]")))
            .map(|(number, _)| Cell(number))
            .collect::<Vec<_>>()
    };
    let sides = [cells("X"), cells("O")];
    let plies = 0..sides[0].len() + sides[1].len();
    plies.fold(Position::new(variant), |position, ply| {
        position.play(sides[ply % 2][ply / 2]).unwrap()
    })
}

#[test]
fn a_line_made_by_the_ninth_move_beats_the_draw() {
    let position = drawn(
        Variant::Classic,
        "X  O  X
         O  X  O
         O  X [X]",
    );
    assert_eq!(position.outcome(), Some(Outcome::Win(Side::First)));
    assert_eq!(numbers(position.line()), [1, 5, 9]);
}

#[test]
fn a_full_board_with_no_line_is_a_draw() {
    let position = drawn(
        Variant::Classic,
        "X  O  X
         X  O  O
         O  X [X]",
    );
    assert_eq!(position.outcome(), Some(Outcome::Draw));
}

#[test]
fn in_misere_a_line_loses() {
    let position = drawn(
        Variant::Misere,
        "X  X [X]
         O  O  .
         .  .  .",
    );
    assert_eq!(position.outcome(), Some(Outcome::Win(Side::Second)));
}

#[test]
fn a_vanishing_mark_cannot_be_played_on_and_does_not_count_for_a_line() {
    let position = after(Variant::Vanishing, "1 4 2 5 9 7");
    assert_eq!(numbers(position.fading()), [1, 4]);
    assert_eq!(position.play(Cell(1)), Err(IllegalMove::Taken));
    let position = position.play(Cell(3)).unwrap();
    assert_eq!(
        (position.outcome(), position.mark_at(Cell(1))),
        (None, None)
    );
}

#[test]
fn vanishing_is_drawn_after_sixty_moves() {
    let mut game = Game::new(Variant::Vanishing);
    while game.position().outcome().is_none() {
        let position = *game.position();
        let harmless = position
            .legal()
            .find(|&cell| position.play(cell).unwrap().line().is_empty());
        game.play(harmless.unwrap()).unwrap();
    }
    assert_eq!(
        (game.moves().len(), game.position().outcome()),
        (60, Some(Outcome::Draw))
    );
}

#[test]
fn in_ultimate_a_cell_sends_the_opponent_to_its_board() {
    let position = after(Variant::Ultimate, "53");
    assert_eq!(
        numbers(position.legal()),
        [31, 32, 33, 34, 35, 36, 37, 38, 39]
    );
    assert_eq!(position.play(Cell(41)), Err(IllegalMove::WrongBoard));
    assert_eq!(position.play(Cell(40)), Err(IllegalMove::NoSuchCell));
}

#[test]
fn in_ultimate_a_closed_board_gives_a_free_choice() {
    let position = after(Variant::Ultimate, "15 51 14 41 16 61");
    assert_eq!(numbers(position.boards_won(Side::First)), [1]);
    assert_eq!(
        numbers(position.playable_boards()),
        [2, 3, 4, 5, 6, 7, 8, 9]
    );
}

#[test]
fn notation_round_trips_and_names_what_is_wrong() {
    assert_eq!(
        Game::parse(Variant::FourByFour, " 16\t1  2\r")
            .unwrap()
            .to_string(),
        "16 1 2"
    );
    assert_eq!(
        Game::parse(Variant::Classic, "10"),
        Err(IllegalMove::NoSuchCell)
    );
    assert_eq!(
        Game::parse(Variant::Classic, "five"),
        Err(IllegalMove::NoSuchCell)
    );
    assert_eq!(
        Game::parse(Variant::Classic, "1 4 2 5 3 6"),
        Err(IllegalMove::GameOver)
    );
}
