//! `tictactoe tui`, in a real pseudo-terminal.

use crate::pty::{DOWN, LEFT, Pty, RIGHT, UP, ends_with_its_terminal};
use crate::terminal::Home;
use fake::Signal;

fn two_players(home: &Home) -> Pty {
    let mut pty = Pty::open(home, &[]);
    pty.types("\r\r\r\r").shows("your turn");
    pty
}

fn has_colour(screen: &vt100::Screen) -> bool {
    let cells = (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    cells
        .into_iter()
        .any(|cell| [cell.fgcolor(), cell.bgcolor()] != [vt100::Color::Default; 2])
}

#[test]
fn a_game_is_won_by_numbers_by_arrows_and_by_the_mouse() {
    let home = Home::new();
    let mut pty = two_players(&home);
    pty.types("11").shows("That cell is taken");
    pty.types("4253").shows("Congratulations");

    pty.types("\r").shows("your turn");
    pty.types(&format!(
        "\r{UP}\r{DOWN}{LEFT}\r{UP}{UP}\r{DOWN}{RIGHT}{RIGHT}{RIGHT}\r"
    ))
    .shows("Congratulations");

    pty.types("\r").shows("your turn");
    for cell in ["7", "4", "8", "6", "9"] {
        pty.clicks(&format!("  {cell}  "))
            .shows(&format!("on {cell}."));
    }
    pty.shows("Congratulations");
    pty.types("q").ends_well();
    assert!(home.says("scores", "").contains("Player 1"));
}

#[test]
fn names_and_scores_are_shared_with_the_line_game() {
    let home = Home::new();
    home.says("play --first x", "Ada,Ben,x,y,1,4,2,5,3,n");
    let mut pty = Pty::open(&home, &[]);
    pty.types("\r").clicks("Ada").shows("Player 2, type");
    // A letter with Ctrl is no letter.
    pty.types("Quinn\x01 q\r").shows("player 2: Quinn q");
    pty.clicks("Start").types("123546879").shows("It's a draw");
    pty.types("\x1b").shows("Name of player");
    pty.types("\x1b")
        .clicks("Scores")
        .shows("1. Ada: 1 win, 1 draw");
    assert!(home.says("scores", "").contains("Quinn q: 0 wins, 1 draw"));
    pty.types("\x1b")
        .clicks("Play the computer")
        .clicks("Name of");
    pty.types("Quinn q\r").shows("player 1: Quinn q");
}

#[test]
fn it_follows_a_resize_and_says_when_the_window_is_too_small() {
    let home = Home::new();
    let mut pty = two_players(&home);
    let rule = |screen: String| screen.lines().map(|line| line.matches('─').count()).max();
    let usual = rule(pty.shows("┼"));
    for (columns, rows) in [(59, 24), (80, 17), (30, 6)] {
        pty.resize(columns, rows);
        pty.shows("too small");
    }
    pty.resize(120, 40);
    assert!(rule(pty.shows("your turn")) > usual);
    pty.resize(1, 1);
    pty.types("q").ends_well();
}

#[test]
fn no_key_is_held_back_by_a_resize_or_by_a_long_paste() {
    let home = Home::new();
    let mut pty = Pty::open(&home, &[]);
    for columns in 80..100 {
        pty.resize(columns, 24);
        pty.types(DOWN).shows("> Play the computer");
        pty.types(UP).shows("> Two players");
    }
    pty.types(&format!("{}q", "z".repeat(1100))).ends_well();
}

#[test]
fn every_variant_is_played_and_reviewed_in_the_smallest_window() {
    let games = [
        ("Misère", "1425 3"),
        ("Vanishing", "14253"),
        ("4×4", "1\r526374"),
        ("5×5", "1\r62\r7384"),
    ];
    let home = Home::new();
    let mut pty = Pty::open(&home, &[]);
    pty.resize(60, 18);
    pty.types("\r\r\r");
    for (variant, keys) in games {
        pty.clicks("Game:").shows(variant);
        pty.clicks("Start")
            .types(&keys.replace(' ', ""))
            .shows("Congratulations");
        pty.types("r").shows("Move ");
        pty.types("\x1b").shows("Congratulations");
        pty.types("\x1b");
    }
    pty.clicks("Game:").clicks("Start").shows("Free choice");
    // Where the board is forced, its number may be typed or left out.
    pty.types("537").shows("on 37");
    pty.types("72").shows("on 72");
    pty.types("2\r").shows("on 22");
}

#[test]
fn the_computer_hints_takes_back_reviews_and_lets_one_try_again() {
    let home = Home::new();
    let mut pty = Pty::open(&home, &[]);
    pty.types(&format!("{DOWN}\r\r{DOWN}{DOWN}{LEFT}"))
        .shows("Level: perfect");
    pty.types(&format!("{DOWN}{RIGHT}"))
        .clicks("Start")
        .shows("your turn");
    pty.types("u").shows("nothing to undo");
    pty.types("h").shows("again,");
    pty.types("h").shows("Try ");

    // These lose to a perfect player, whoever has started.
    pty.types("246813795").shows("play again");
    pty.types("r").shows("Review · You are X");
    pty.types("t").shows("your turn");
    pty.types("\x1b").shows("You are X");
    pty.types("o").shows("You are O");
}

#[test]
fn a_review_says_why_and_shows_the_line_one_key_at_a_time() {
    let home = Home::new();
    let mut pty = two_players(&home);
    pty.types("1259734r").shows("Playing 2 was a mistake.");
    pty.shows("+5");
    pty.types("m").shows("step 1");
    pty.types("\r").shows("blocks on 9");
    pty.types("\r\r\r").shows("and wins.");
    pty.types("\r").shows("Show me: press m.");
}

#[test]
fn practice_has_hints_and_the_ladder_shows_its_rung() {
    let home = Home::new();
    let mut pty = Pty::open(&home, &[]);
    pty.clicks("Lessons")
        .types("Ada\r")
        .clicks("Practice")
        .shows("Three in a row wins.");
    let hint = pty.types("hh").shows("Try ");
    pty.types(&hint.split_once("Try ").unwrap().1[..1])
        .shows("That's right");
    pty.types("\r").shows("it's your");
    pty.types("\x1b").shows("Lesson 10");
    pty.types("\x1b").clicks("Play the computer");
    pty.clicks("Start").shows("rung 1 of 7");
    pty.types("123456789").shows("play again");
    pty.types("\x1b").shows("Level");
    pty.types("\x1b")
        .clicks("  Players")
        .clicks("> Ada")
        .shows("Ladder in Classic: rung");
}

#[test]
fn a_lesson_earns_a_star_and_the_puzzle_opens() {
    let home = Home::new();
    let mut pty = Pty::open(&home, &[]);
    pty.clicks("Lessons").types("\r").clicks("Your first move");
    for right in 1..=5 {
        // The keys are drawn last, so the board is whole once they show.
        pty.shows("click: play");
        let task = pty.shows("safe answer");
        let middle = task.lines().any(|line| line.contains("[     5     ]"));
        pty.types(if middle { "5" } else { "1" })
            .shows("That's right");
        pty.shows(&format!("{right} "));
        pty.types("\r");
    }
    pty.shows("Lesson 7");
    pty.types("\x1b").shows("★ Lesson 6");
    pty.types("\x1b")
        .clicks("Daily puzzle")
        .types("\r")
        .shows("3 tries left");
}

#[test]
fn the_terminal_is_restored_however_it_ends() {
    let home = Home::new();
    two_players(&home).types("Q").ends_well();
    two_players(&home).types("\x03").ends_well();
    for signal in [Signal::TERM, Signal::HUP] {
        let mut pty = two_players(&home);
        pty.signal(signal);
        pty.ends_well();
    }
}

#[test]
fn it_ends_when_its_terminal_is_closed() {
    assert!(ends_with_its_terminal(&Home::new(), true));
    assert!(ends_with_its_terminal(&Home::new(), false));
}

#[test]
fn no_color_is_obeyed_and_a_pipe_is_pointed_to_the_line_game() {
    let home = Home::new();
    two_players(&home).until(has_colour);
    let mut plain = Pty::open(&home, &[("NO_COLOR", "1")]);
    plain.types("\r\r\r\r15").shows("on 5");
    plain.until(|screen| !has_colour(screen));
    let piped = home.run("tui", b"");
    assert!(
        !piped.status.success()
            && String::from_utf8_lossy(&piped.stderr).contains("tictactoe play")
    );
}

/// Returns how bright one of the 216 colours of the terminal's cube is, as WCAG measures that.
fn luminance(index: u8) -> f64 {
    let part = |place: u8| {
        let level = [0., 95., 135., 175., 215., 255.][usize::from((index - 16) / place % 6)];
        f64::powf((level / 255. + 0.055) / 1.055, 2.4) * f64::from(level > 0.)
    };
    0.2126 * part(36) + 0.7152 * part(6) + 0.0722 * part(1)
}

/// Asserts that no colour on the screen depends on the theme, or is faint on black or on white.
fn reads_on_any_background(screen: &vt100::Screen) -> bool {
    let cells = (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    for cell in cells {
        assert_eq!(cell.bgcolor(), vt100::Color::Default);
        match cell.fgcolor() {
            vt100::Color::Default => {}
            vt100::Color::Idx(index @ 16..232) => {
                let brightness = luminance(index) + 0.05;
                assert!((1.05 / brightness).min(brightness / 0.05) > 3.95, "{index}");
            }
            other => panic!("{other:?} depends on the theme"),
        }
    }
    has_colour(screen)
}

#[test]
fn every_colour_reads_on_a_light_background_and_on_a_dark_one() {
    let home = Home::new();
    let mut pty = two_players(&home);
    for (keys, text) in [("122", "taken"), ("59734", "Congrat"), ("r", "+5")] {
        pty.types(keys).shows(text);
        pty.until(reads_on_any_background);
    }
    let mut line_game = Pty::start(&home, &["play"], &[("TERM", "xterm-256color")]);
    line_game.types("A\rB\rx\ry\r1\r2\r2\r").shows("taken");
    line_game.until(reads_on_any_background);
}

#[test]
fn commands_work_on_other_keyboards() {
    let home = Home::new();
    for (review, quit) in [("К", "й"), ("ㄱ", "ㅂ"), ("พ", "ๆ"), ("Ｒ", "ｑ")] {
        let mut pty = two_players(&home);
        pty.types("１４２５３").shows("Congratulations");
        pty.types(review).shows("Review");
        pty.types(quit).ends_well();
    }
}
