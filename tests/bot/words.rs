//! Boards in words, for screen readers.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use tictactoe::game::{Cell, Game, Side, Variant};

use crate::scene::Scene;
use crate::terminal::Home;
use fake::{Message, User};

/// Each of these has the three cells of a line on a small board.
const LINES: [u16; 8] = [123, 456, 789, 147, 258, 369, 159, 357];

/// What the sentences of a board tell someone who cannot see it. Cells are numbered as in the notation.
#[derive(Debug, Default)]
pub struct Heard {
    pub marks: BTreeMap<u8, char>,
    pub playable: Vec<u8>,
    has_boards: bool,
    /// These small boards are won by this mark or full, and their cells are not read out.
    closed: BTreeMap<u8, Option<char>>,
}

impl Heard {
    pub fn from(text: &str) -> Self {
        let (mut heard, mut cells_in_all) = (Self::default(), 0);
        for line in text.lines() {
            let board = line
                .strip_prefix("Board ")
                .map_or(0, |rest| numbers(rest)[0]);
            heard.has_boards |= board > 0;
            for sentence in line.split(". ") {
                let cells = || numbers(sentence).into_iter().map(|cell| 10 * board + cell);
                match sentence.split(' ').collect::<Vec<_>>()[..] {
                    ["The", "top", "row", ..] => cells_in_all = cells().len().pow(2) as u8,
                    [mark @ ("X" | "O"), "has", ..] => heard
                        .marks
                        .extend(cells().map(|cell| (cell, mark.parse::<char>().unwrap()))),
                    ["Free:", ..] => heard.playable.extend(cells()),
                    ["No", "marks", ..] if board == 0 => heard.playable.extend(1..=cells_in_all),
                    ["No", "marks", ..] if line.contains("is in play") => {
                        heard.playable.extend((1..=9).map(|cell| 10 * board + cell))
                    }
                    ["Won", "by", mark, ..] => _ = heard.closed.insert(board, mark.chars().next()),
                    ["Full,", ..] => _ = heard.closed.insert(board, None),
                    _ => {}
                }
            }
        }
        heard
    }

    /// Checks that this is the position of a game that X has started.
    #[track_caller]
    pub fn is(&self, game: &Game) {
        let position = game.position();
        let mark = |number| {
            let side = position.mark_at(Cell::new(number)?)?;
            Some((number, if side == Side::First { 'X' } else { 'O' }))
        };
        for board in (1..=9).filter(|_| self.has_boards) {
            let winner = LINES.into_iter().find_map(|line| {
                let cells = [line / 100, line / 10 % 10, line % 10];
                let [one, two, three] = cells.map(|cell| Some(mark(10 * board + cell as u8)?.1));
                one.filter(|_| one == two && two == three)
            });
            assert_eq!(self.closed.get(&board).copied().flatten(), winner, "{game}");
        }
        let open = (1..=99).filter(|number| !self.closed.contains_key(&(number / 10)));
        assert_eq!(self.marks, open.filter_map(mark).collect(), "{game}");
        assert_eq!(
            self.playable,
            Vec::from_iter(position.legal().map(Cell::number)),
            "{game}"
        );
    }
}

pub fn numbers(text: &str) -> Vec<u8> {
    let pieces = text.split(|letter: char| !letter.is_ascii_digit());
    pieces.filter_map(|piece| piece.parse().ok()).collect()
}

#[track_caller]
fn has_no_grid(message: &Message) {
    let is_a_face = |letter| "❌⭕❎🅾⚔🔘🟨🔵▫🔲⬜✅⚠\u{20e3}".contains(letter);
    let has_none = !message.content.contains(is_a_face) && !message.content.contains("<:");
    assert!(
        has_none && message.buttons().iter().all(|it| it.emoji.is_empty()),
        "{message}"
    );
}

async fn with_words(s: &Scene) -> &User {
    let page = s.ada.types("/ttt preferences words:True").await.private();
    page.says("`words`: **on**");
    &s.ada
}

#[tokio::test]
async fn the_sentences_give_every_position_of_every_variant() {
    let s = Scene::new().await;
    let (ada, mut dice) = (with_words(&s).await, SmallRng::seed_from_u64(1));
    for name in ["classic", "misere", "vanishing", "4x4", "5x5", "ultimate"] {
        let mut game = Game::new(name.parse::<Variant>().unwrap());
        let mut said = ada
            .types(&format!("/ttt together variant:{name}"))
            .await
            .public();
        while !said.content.contains("You win")
            && !said.content.contains("draw!")
            && !said.content.contains("You lost")
        {
            Heard::from(&said.content).is(&game);
            let cell = game.position().legal().choose(&mut dice).unwrap();
            game.play(cell).unwrap();
            said = ada.types(&format!("/ttt move cell:{cell}")).await.private();
            has_no_grid(&said);
        }
    }
}

#[tokio::test]
async fn each_move_of_another_person_is_announced_in_place_of_the_last() {
    let mut s = Scene::with(&[("TTT_LOOK__EMOJI", "own")]).await;
    s.bot.until_logged("own emoji").await;
    with_words(&s).await;
    let board = s.game_of(&s.ben, &s.ada, "first:me").await;
    let told = async |s: &Scene, text: &str| {
        let notice = s
            .until_posted(board.channel, |it| it.content.contains(text))
            .await;
        assert_eq!(
            (&notice.notified[..], notice.private_to),
            (&[s.ada.id][..], None)
        );
        has_no_grid(notice.says(&board.id.to_string()));
        notice
    };
    let shown = s.play(&board, "1").await;
    let labels = Vec::from_iter(shown.buttons().into_iter().map(|button| button.label));
    assert_eq!(labels[..3], ["1 X", "2", "3"]);
    assert_eq!(
        shown.says("X has 1.\nFree: 2, 3, 4, 5, 6, 7, 8, 9.").grid(),
        "X.. ... ..."
    );
    let first = told(&s, "X played 1.").await;
    let unnoted = format!("SELECT id FROM games WHERE state NOT LIKE '%{}%'", first.id);
    s.database.until_none(&unnoted).await;

    s.play(&board, "4 2").await;
    told(&s, "X played 2.").await.says("X has 1, 2.\nO has 4.");
    s.until_deleted(&first).await;
    s.quiet().await;
    s.bot.restart().await;
    s.play(&board, "5 3").await;
    told(&s, "X played 3.\nYou lost").await;
    let public = || {
        s.messages(board.channel)
            .into_iter()
            .filter(|it| it.private_to.is_none())
            .count()
    };
    fake::eventually("only the board and its last move", || public() == 2).await;
}

#[tokio::test]
async fn a_move_costs_a_second_call_only_if_its_opponent_wants_words() {
    let s = Scene::new().await;
    let board = s.game("").await;
    let calls_for = async |cell| {
        s.until_noted_as_shown().await;
        s.quiet().await;
        let before = s.request_count();
        s.play_slowly(&board, cell).await;
        s.request_count() - before
    };
    assert_eq!([calls_for("1").await, calls_for("4").await], [1, 1]);
    with_words(&s).await;
    s.until_says(&board, "X has 1.").await;
    // The third call deletes the notice before.
    assert_eq!([calls_for("2").await, calls_for("5").await], [1, 3]);
    s.ada.types("/ttt preferences words:False").await;
    s.until(board.id, |board| !board.content.contains("X has"))
        .await;
    assert_eq!([calls_for("9").await, calls_for("7").await], [1, 1]);
}

#[tokio::test]
async fn games_that_start_by_themselves_and_slow_ones_are_in_words_too() {
    let s = Scene::new().await;
    let ada = with_words(&s).await;
    let first = s.game("games:3").await;
    s.play(&first, "1 2").await;
    ada.types("/ttt resign").await;
    s.until_reposted(&first)
        .await
        .says("Game 2")
        .says("No marks yet.");

    let (away, ben) = (s.new_channel(s.channel()), &s.ben);
    let slow = s
        .game_of(&ben.in_channel(away), ada, "first:me pace:slow")
        .await;
    s.play(&slow, "5").await;
    assert_eq!(
        s.until_reposted(&slow).await.says("X has 5.").notified,
        [ada.id]
    );
    s.quiet().await;
    assert!(
        s.messages(away)
            .iter()
            .all(|it| !it.content.contains("X played"))
    );
}

#[tokio::test]
async fn nothing_private_has_a_grid() {
    let s = Scene::new().await;
    let old = s.beats(&s.ben, &s.ada).await;
    let ada = with_words(&s).await;
    has_no_grid(ada.clicks(&old, "Review").await.private().says("X has"));
    s.ben.clicks(&old, "Review").await.private().lacks("X has");

    let ask = "/ttt solo private:True first:me level:perfect variant:vanishing";
    has_no_grid(&ada.types(ask).await.private());
    let board = ada.types("/ttt move cell:1").await.private();
    has_no_grid(board.says("X has 1.\nO has").says("Your turn"));
    ada.clicks(&board, "Hint").await;
    has_no_grid(ada.clicks(&board, "Hint").await.private().says("Try"));
    has_no_grid(ada.types("/ttt puzzle").await.private().says("Last move:"));
    let ladder = ada.types("/ttt learn").await.private();
    has_no_grid(ada.clicks(&ladder, "1").await.private().says("Free:"));
}

#[test]
fn the_line_game_uses_the_same_sentences_and_draws_nothing() {
    let said = Home::new().says(
        "play --words --first x --variant vanishing",
        "Ada,Ben,x,y,1,4,2,5,9,7,3,8,6,n",
    );
    for sentences in [
        "The top row is numbered 1, 2, 3.\nNo marks yet.\n",
        "X has 1, 2, 9.\nO has 4, 5.\nFree: 3, 6, 7, 8.\nX on 1 goes with that player's next move.\n",
        "X made a line: 3, 6, 9.\nCongratulations, Ada",
    ] {
        assert!(said.contains(sentences), "{said}");
    }
    let ultimate = Home::new().says(
        "play --words --first x --variant ultimate",
        "Ada,Ben,x,y,53,5",
    );
    assert!(
        ultimate.contains(
            "Board 5 (centre) is in play. X has 3. Free: 1, 2, 4, 5, 6, 7, 8, 9.\nBoard 1"
        )
    );
    let puzzle = Home::new().says("puzzle --words", "quit");
    assert!(puzzle.contains("Free:") && ![said, ultimate, puzzle].concat().contains(['│', '─']));
}

#[tokio::test]
async fn turning_words_on_and_off_cannot_undo_the_opponents_pick_of_a_board() {
    let s = Scene::new().await;
    let board = s.game("variant:ultimate").await;
    let picked = s.ada.clicks(&board, "Board 5").await.updated();
    for wish in ["True", "False", "True"] {
        s.ben.types(&format!("/ttt preferences words:{wish}")).await;
    }
    s.ada.types("/ttt preferences words:False").await;
    s.quiet().await;
    assert_eq!(s.message(board.id).edits, picked.edits);
    let next = s.ada.clicks(&picked, "3").await.updated();
    next.says("Board 3 (top right) is in play.");
}
