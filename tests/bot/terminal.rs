//! `tictactoe play` and `tictactoe scores`, through a pipe.

use std::ffi::OsString;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

use crate::scene::{Scene, program};

/// A user's home folder, with the program that they have and whatever they have set in the environment.
pub struct Home {
    folder: TempDir,
    pub program: String,
    pub environment: Vec<(&'static str, OsString)>,
}

impl Home {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            environment: fake::environment(folder.path()),
            program: program(),
            folder,
        }
    }

    pub fn path(&self) -> &std::path::Path {
        self.folder.path()
    }

    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.environment.push((name, value.into()));
        self
    }

    pub fn run(&self, arguments: &str, input: &[u8]) -> Output {
        let mut command = Command::new(&self.program);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.path())
            .env_clear()
            .envs(self.environment.clone());
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        })
    }

    /// What it prints for these answers, which are separated by commas.
    pub fn says(&self, arguments: &str, answers: &str) -> String {
        let output = self.run(arguments, (answers.replace(',', "\n") + "\n").as_bytes());
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part)
            .unwrap_or_else(|| panic!("no {part:?} in its place in:\n{text}"))
            .1
    });
}

#[test]
fn two_people_play_a_win_and_a_draw() {
    let said = Home::new().says(
        "play --first o",
        "Ada,Ben,x,y,1,4,2,5,3,y,y,1,2,3,5,4,6,8,7,9,n",
    );
    assert_in_order(
        &said,
        &[
            "Player 1",
            "Player 2",
            "Ada, would you like",
            "Ben starts, as O",
            "Ready?",
            "Ben (O)",
            "Ada (X)",
        ],
    );
    assert_in_order(
        &said,
        &[
            "[O]│[O]│[O]      1 │ 2 │ 3",
            "Congratulations, Ben",
            "Ada 0 – 1 Ben",
            "Play again?",
            "Ready?",
        ],
    );
    assert_in_order(
        &said,
        &["It's a draw", "Ada 0 – 1 Ben, with 1 draw", "Thank you"],
    );
    assert!(!said.contains(['\x1b', '\x07']));
}

#[test]
fn wrong_answers_are_explained_and_untidy_ones_accepted() {
    let long = "n".repeat(33);
    let answers = format!(
        ",{long}, Ada \r,ADA,Ben\r,z,, X \r,maybe, YES\r,,ten,0, 7 \r,7,hint,{}",
        "9".repeat(5000)
    );
    let said = Home::new().says("play --first X --layout NumPad", &answers);
    assert_in_order(
        &said,
        &[
            "type a name",
            "too long",
            "first player's name",
            "X or O.",
            "X or O.",
            "y for yes",
        ],
    );
    assert_in_order(
        &said,
        &[
            "no such cell",
            "no such cell",
            "no such cell",
            " X │   │         7 │ 8 │ 9",
            "taken",
        ],
    );
    assert_in_order(
        &said,
        &[
            "only for games against the computer",
            "couldn't read",
            "Thank you",
        ],
    );
}

#[test]
fn the_starter_is_drawn_again_for_each_game_and_a_seed_repeats_it() {
    let answers = format!("Ada,Ben,x,{}no", "y,1,4,2,5,3,y,".repeat(40));
    let said = Home::new().says("play --seed 7", &answers);
    assert!((10..=30).contains(&said.matches("Ada starts").count()));
    assert_eq!(said, Home::new().says("play --seed 7", &answers));
}

#[test]
fn a_name_cannot_send_escape_codes() {
    let home = Home::new();
    let said = home.says(
        "play --first x",
        "\x1b[2J\x1b]0;owned\x07A\u{9b}da\x08\u{202e},Ben,x,y,1,4,2,5,3",
    ) + &home.says("scores", "");
    assert!(
        said.contains("Congratulations, Ada")
            && !said.contains(|c: char| c.is_control() && c != '\n'),
        "{said:?}"
    );
}

#[test]
fn results_are_kept_by_name_in_any_case() {
    let home = Home::new();
    assert!(home.says("scores", "").contains("No games yet"));
    home.says(
        "play --first x",
        "Zoë,Ben'); DROP TABLE names;--,x,y,1,4,2,5,3",
    );
    let said = home.says("play --first x", "Cleo,ZOË,o,y,1,4,2,5,3");
    assert!(
        said.contains("Welcome back, ZOË! So far: 1 win") && !said.contains("back, Cleo"),
        "{said}"
    );
    assert_in_order(
        &home.says("scores", ""),
        &[
            "1. Zoë: 2 wins, 0 draws, 0 losses",
            "2. Ben'); DROP",
            "3. Cleo",
        ],
    );
    assert_in_order(
        &home.says("scores zoë", ""),
        &["2 now, 2 at best", "Won · Cleo · Classic", "Won · Ben"],
    );
    let unknown = home.run("scores nobody", b"");
    assert!(
        !unknown.status.success()
            && String::from_utf8_lossy(&unknown.stderr).contains("No games yet for nobody")
    );
}

#[test]
fn the_computer_gives_hints_and_takes_moves_back() {
    let home = Home::new();
    let said = home.says(
        "play --computer perfect --first x --sound",
        "Ada,x,y,undo,1,HINT,Undo,1,2,hint,4,no",
    );
    assert_in_order(
        &said,
        &[
            "nothing to undo",
            "Computer (perfect) plays 5",
            "Try ",
            "plays 5",
            "plays 3",
            "Try 7. It blocks",
        ],
    );
    assert_in_order(&said, &["plays 7", "The computer wins"]);
    assert_eq!(said.contains('\x07'), !cfg!(has_speakers));
    assert!(
        home.says("scores ada", "")
            .contains("(perfect), with help: 0 wins, 0 draws, 1 loss")
    );
}

#[test]
fn every_variant_is_drawn_with_its_guide() {
    let play = |variant: &str, moves: &str| {
        Home::new().says(
            &format!("play --first x --variant {variant}"),
            &format!("A,B,x,y,{moves}"),
        )
    };
    assert_in_order(&play("misere", "1,4,2,5,3"), &["Congratulations, B"]);
    assert_in_order(&play("vanishing", "1,4,2,5,9"), &["(x)│ X │", "fading"]);
    assert_in_order(
        &play("4x4", "13,1,14,2,15,3,16"),
        &["[X]│[X]│[X]│[X]     13 │14 │15 │16", "Congratulations, A"],
    );
    assert_in_order(&play("5x5", "26"), &["21 │22 │23 │24 │25", "from 1 to 25"]);
    assert_in_order(
        &play("ultimate", "5 3,41,35"),
        &["11 12 13 │21", "Pick from: 3", "51 52    │"],
    );
}

#[test]
fn without_a_store_the_game_says_so_and_is_played_anyway() {
    let home = Home::new().with("TTT_DATABASE__URL", "sqlite://a-file/games.db");
    std::fs::write(home.path().join("a-file"), "").unwrap();
    assert_in_order(
        &home.says("play --first x", "Ada,Ben,x,y,1,4,2,5,3"),
        &["can't be saved", "Congratulations, Ada"],
    );
}

// Other systems do not take their language from the environment.
#[cfg(target_os = "linux")]
#[test]
fn the_terminal_follows_the_systems_language() {
    let said = Home::new()
        .with("LANG", "de_DE.UTF-8")
        .says("play --first x", "Ada,Ben,x,ja,1,4,2,5,3,nein");
    assert_in_order(&said, &["Willkommen", "Glückwunsch, Ada", "Danke"]);
}

#[tokio::test]
async fn the_terminal_shares_the_store_with_a_running_bot() {
    let s = Scene::new().await;
    let board = s.game("").await;
    let home = Home::new().with("TTT_DATABASE__URL", &s.database.url);
    home.says("play --first x", "ada,ben,x,y,1,4,2,5,3");
    assert!(home.says("scores", "").contains("ada: 1 win"));
    s.play(&board, "5").await;
    s.ada
        .types("/ttt profile")
        .await
        .public()
        .says("No games yet");
}

#[test]
fn the_program_knows_its_version_and_its_completions() {
    assert_eq!(
        Home::new().says("--version", ""),
        format!("tictactoe {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(
        Home::new()
            .says("completions bash", "")
            .contains("--think-ms")
    );
}

#[test]
fn help_board_quit_and_one_digit_on_a_forced_board_work() {
    let said = Home::new().says(
        "play --variant ultimate --first x",
        "Ada,Ben,x,y,5,HELP,53,7,Board,Quit,71",
    );
    assert_in_order(
        &said,
        &[
            "no such cell",
            "the cell is enough",
            "Ben (O)",
            "Ada (X)",
            "Thank you",
        ],
    );
    assert!(
        said.matches(" 71 72 73 │ ").count() == 2 && said.matches("Ben (O)").count() == 1,
        "{said}"
    );
}
