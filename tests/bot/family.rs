//! The family's way in, their names and their pages, in a real pseudo-terminal.

use crate::pty::{DOWN, Pty, RIGHT, UP};
use crate::terminal::Home;
use fake::Database;

const WIN: &str = "x,y,1,4,2,5,3";
const DRAW: &str = "x,y,1,2,3,5,4,6,8,7,9";

/// The sounds are on from the start only where they are tunes.
const TOGGLED_SOUND: &str = if cfg!(has_speakers) {
    "Sounds: off"
} else {
    "Sounds: on"
};

/// Plays a game of the line game, which the first name starts.
fn play(home: &Home, names: &str, game: &str) {
    home.says("play --first x", &format!("{names},{game}"));
}

fn page_of(home: &Home, name: &str) -> Pty {
    let mut pty = Pty::open(home, &[]);
    pty.clicks("  Players").shows("Esc back");
    pty.clicks(name).shows("Rename");
    pty
}

#[test]
fn with_no_argument_two_children_give_their_names_play_and_are_greeted_next_time() {
    let home = Home::new();
    let mut pty = Pty::start(&home, &[], &[]);
    assert!(!pty.shows("DISCORD_TOKEN").contains("Welcome"));
    pty.types("\r").shows("Who is playing?");
    pty.types("Ada\r").shows("Player 2, what's your name?");
    pty.types("ada\r").shows("pick a different one");
    pty.types("\x7f\x08\x1b[3~Ben\r").shows("player 2: Ben");
    pty.clicks("Game:").shows("Misère");
    pty.types("s").shows(TOGGLED_SOUND);
    pty.clicks("Start").types("14253").shows("Congratulations");
    pty.types("q").ends_well();

    let mut pty = Pty::start(&home, &[], &[]);
    pty.shows("Welcome back, Ada and Ben!");
    let choices = pty.types("\r").shows("Name of player 1: Ada");
    assert!(choices.contains("Game: Misère") && choices.contains(TOGGLED_SOUND));
    pty.types(&format!("{DOWN}\r"))
        .shows("pick it from the list");
    pty.clicks("Ben").shows("player 2: Ada");
}

#[test]
fn the_bare_program_is_the_bot_in_a_pipe_and_wherever_it_has_a_token() {
    let home = Home::new();
    let piped = home.run("", b"");
    let said = String::from_utf8_lossy(&piped.stderr);
    assert!(!piped.status.success() && said.contains("DISCORD_TOKEN is not set"));
    Pty::start(&home, &["run"], &[]).shows("DISCORD_TOKEN is not set");
    std::fs::write(home.path().join(".env"), "DISCORD_TOKEN=not a token").unwrap();
    Pty::start(&home, &[], &[]).shows("DISCORD_TOKEN is not a token");
}

#[test]
fn each_player_keeps_a_level_and_a_new_one_meets_adaptive() {
    let home = Home::new();
    let mut pty = Pty::open(&home, &[]);
    pty.types(&format!("{DOWN}\rAda\r"))
        .shows("Level: adaptive");
    pty.types(&format!("{DOWN}{DOWN}{RIGHT}"))
        .shows("Level: easy");
    pty.types(&format!("{UP}\rBen\r")).shows("Level: adaptive");
    pty.types("q").ends_well();

    let mut pty = Pty::open(&home, &[]);
    pty.shows("Welcome back, Ben!");
    pty.types(&format!("{DOWN}\r{DOWN}{RIGHT}"))
        .shows("Level: easy");
}

#[test]
fn whoever_gave_no_name_is_asked_again_next_time() {
    let home = Home::new();
    let mut pty = Pty::open(&home, &[]);
    pty.types("\r\r\r\r14253").shows("Congratulations, Player");
    pty.types("q").ends_well();
    let mut pty = Pty::open(&home, &[]);
    assert!(!pty.shows("Players").contains("Welcome"));
    pty.types("\r").shows("Who is playing?");
}

#[test]
fn a_players_page_has_each_rival_and_opens_every_past_game() {
    let home = Home::new();
    play(&home, "Ben,Ada", "x,y,1,2,5,9,7,3,4");
    play(
        &home,
        "Ada,Cleo",
        &[WIN, &",y,y,1,4,2,5,3".repeat(10)].concat(),
    );
    home.says("play --computer perfect --first x", "Dan,x,y,1,2,4");
    let mut pty = page_of(&home, "Ada");
    pty.shows("Against Ben: 0 wins, 0 draws, 1 loss");
    pty.shows("Against Cleo: 11 wins");
    pty.types(&format!("{UP}\r")).shows("> Won · Cleo");
    pty.types(&format!("{DOWN}\r"))
        .shows("Playing 2 was a mistake.");
    pty.types("t").shows("O  Ada");

    let standings = home.says("scores", "");
    assert!(standings.ends_with("11 losses\nNo games against people yet: Dan\n"));
}

#[tokio::test]
async fn a_mistyped_name_is_merged_with_nothing_lost() {
    let database = Database::fresh().await;
    let home = Home::new().with("TTT_DATABASE__URL", &database.url);
    play(&home, "Ada,Ben", WIN);
    play(&home, "Adda,Ben", WIN);
    play(&home, "Ada,Cleo", WIN);
    play(&home, "Ben,Adda", DRAW);
    home.says("play --computer perfect --first x", "Adda,x,y,1,2,4");
    let today = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400;
    for (name, stars, rung, solved) in [("ada", "block", 2, 0), ("adda", "fork", 5, 1)] {
        for row in [
            "stars SELECT player, 'win'".into(),
            format!("stars SELECT player, '{stars}'"),
            format!("tictactoe_rungs SELECT player, 'classic', {rung}, 0, 0, 1, 1"),
            format!("attempts SELECT player, {today}, 1, 0, {solved}"),
            format!("attempts SELECT player, {today} - 1, 0, 0, 1 - {solved}"),
        ] {
            let insert = format!("INSERT INTO {row} FROM names WHERE folded = '{name}'");
            database.run(&insert).await;
        }
    }

    let mut pty = Pty::open(&home, &[]);
    pty.types("\rAdda\rAda\r").shows("player 2: Ada");
    pty.types("q").ends_well();
    let mut pty = page_of(&home, "Adda");
    pty.types("\rADA\r")
        .shows("Are Adda and Ada the same person?");
    pty.types("\r").shows("Against Ben: 1 win, 1 draw");
    pty.types(&format!("\r{DOWN}\r"))
        .clicks("Yes, make them one");
    assert!(!pty.shows("  Cleo").contains("Adda"));
    pty.types("\x1b").shows("Welcome back, Ada!");

    let record = home.says("scores ada", "");
    for line in [
        "Against Ben: 2 wins, 1 draw, 0 losses",
        "Against people: 3 wins, 1 draw, 0 losses",
        "0 now, 3 at best",
        "(perfect): 0 wins, 0 draws, 1 loss",
        "Stars: 3 of",
        "rung 5 of",
        "Puzzle streak: 2 days",
    ] {
        assert!(record.contains(line), "no {line:?} in:\n{record}");
    }
    assert_eq!(record.matches(" · Classic").count(), 5);
    let bens = home.says("scores ben", "");
    assert!(bens.contains("Against Ada: 0 wins, 1 draw, 2 losses") && !bens.contains("Adda"));
}

#[test]
fn two_names_that_have_played_each_other_are_merged_only_after_a_warning() {
    let home = Home::new();
    play(&home, "Ada,Ben", WIN);
    play(&home, "Ben,Cleo", WIN);
    let mut pty = page_of(&home, "Ben");
    pty.types("\rada\r").shows("have played each other");
    pty.clicks("Yes, make them one").shows("> Cleo");
    let record = home.says("scores ada", "");
    assert!(record.contains("Against people: 1 win, 0 draws, 0 losses"));
    assert!(record.contains("Won · Ada") && !record.contains("Against Ada"));
}

#[tokio::test]
async fn a_player_is_renamed_or_deleted_and_the_others_keep_their_results() {
    let database = Database::fresh().await;
    let home = Home::new().with("TTT_DATABASE__URL", &database.url);
    play(&home, "ada,Ben", WIN);
    home.says("play --computer perfect --first x", "Ben,x,y,1,2,4");
    let mut pty = page_of(&home, "ada");
    pty.types("\r\r").shows("Please type a name");
    pty.types("Ada\r").shows("Change the name ada to Ada?");
    pty.types("\r").shows("Against Ben");

    let bens = database
        .rows("SELECT player FROM names WHERE name = 'Ben'")
        .await;
    let mut pty = page_of(&home, "Ben");
    pty.clicks("Delete").shows("> No, go back");
    pty.clicks("Yes, delete").shows("> Ada");
    assert_eq!(
        home.says("scores", ""),
        " 1. Ada: 1 win, 0 draws, 0 losses\n"
    );
    assert!(
        home.says("scores ada", "")
            .contains("Won · a former player")
    );
    assert!(!database.dump().await.contains(&bens[0]));
}

#[test]
#[ignore = "needs TEST_LAST_PROGRAM"]
fn the_last_releases_players_are_all_there_after_upgrades() {
    let mut home = Home::new();
    let last = std::env::var("TEST_LAST_PROGRAM").expect("TEST_LAST_PROGRAM should be set");
    let this = std::mem::replace(&mut home.program, last);
    play(&home, "Ada,Ben", WIN);
    play(&home, "Ben,Ada", DRAW);
    home.says("play --computer perfect --first x", "Ada,x,y,1,2,4");
    let before = home.says("scores ada", "");
    home.program = this;
    let page = page_of(&home, "Ada").shows("Against Ben: 1 win, 1 draw");
    for line in before.lines() {
        assert!(page.contains(line.trim()), "no {line:?} in:\n{page}");
    }
}

#[test]
fn backspace_erases_in_the_line_game_whichever_code_it_sends() {
    let home = Home::new();
    let mut pty = Pty::start(&home, &["play"], &[]);
    pty.shows("Player 1");
    pty.types("Adx\x08a\rBen\r").shows("Ada, would you like");
}

#[test]
fn a_name_that_is_put_right_at_once_or_deleted_in_another_window_is_gone() {
    let home = Home::new();
    let mut pty = Pty::open(&home, &[]);
    pty.types(&format!("\rAad\rBen\r{DOWN}\rAda\r"))
        .shows("player 1: Ada");
    pty.types("\x1b").shows("Ada and Ben!");
    let mut other = page_of(&home, "Ada");
    other.clicks("Delete").clicks("Yes, delete");
    assert!(!other.shows("> Ben").contains("Aad"));
    pty.types(DOWN).shows("Welcome back, Ben!");
    pty.types(&format!("{UP}\r")).shows("pick it from the list");
    pty.clicks("Ben").shows("Player 2, what's");
}

#[test]
fn a_long_name_hides_no_result_and_no_letter_leaves_half_of_itself_behind() {
    let (home, long) = (Home::new(), "あ".repeat(32));
    play(&home, &format!("{long},น้ำ 🇯🇵 น้ำ"), WIN);
    let mut pty = Pty::open(&home, &[]);
    pty.clicks("Scores").shows("draws, 0 losses");
    pty.shows("1 loss");
    let menu = pty.types("\x1b").shows("Two players");
    assert!(menu.is_ascii(), "{menu}");
}
