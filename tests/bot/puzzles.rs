//! The daily puzzle, in Discord and in the line game.

use serde_json::{Value, json};
use tictactoe::game::{Game, Variant};

use crate::receiver::{Mood, Receiver};
use crate::scene::Scene;
use crate::terminal::Home;
use fake::{Message, User};

/// A puzzle as `--json` tells it.
struct Told {
    json: Value,
    first: String,
    wrong: Vec<String>,
}

impl Told {
    fn of(options: &str) -> Self {
        let json: Value = serde_json::from_slice(
            &Home::new()
                .run(&format!("puzzle --json{options}"), b"")
                .stdout,
        )
        .unwrap();
        let variant: Variant = json["variant"].as_str().unwrap().parse().unwrap();
        let game = Game::parse(variant, json["moves"].as_str().unwrap()).unwrap();
        let first = json["solution"][0].to_string();
        let wrong = game
            .position()
            .legal()
            .map(|cell| cell.to_string())
            .filter(|cell| *cell != first);
        Self {
            wrong: wrong.collect(),
            first,
            json,
        }
    }

    /// The puzzle on a board.
    fn on(board: &Message) -> Self {
        Self::of(&format!(
            " --date {}",
            &board.content.split_once("puzzle ").unwrap().1[..10]
        ))
    }

    /// The solver's next move after these, which the engine finds.
    fn best_after(&self, moves: &str) -> String {
        let line = format!("{} {moves}\n", self.json["moves"].as_str().unwrap());
        let said = Home::new().run(
            &format!(
                "analyse --variant {}",
                self.json["variant"].as_str().unwrap()
            ),
            line.as_bytes(),
        );
        serde_json::from_slice::<Value>(&said.stdout).unwrap()["best"].to_string()
    }
}

async fn tries(player: &User, cell: &str) -> Message {
    player
        .types(&format!("/ttt move cell:{cell}"))
        .await
        .private()
}

async fn solves(player: &User, told: &Told) -> Message {
    let (mut moves, mut cell) = (String::new(), told.first.clone());
    loop {
        let board = tries(player, &cell).await;
        let Some((_, rest)) = board.content.split_once("answers on ") else {
            return board;
        };
        moves += &format!(
            " {cell} {}",
            rest.split(|c: char| !c.is_numeric()).next().unwrap()
        );
        cell = told.best_after(&moves);
    }
}

/// Moves the attempts and shares a day back. The puzzle itself stays today's.
async fn make_it_yesterdays(s: &Scene) {
    for table in ["attempts", "shares"] {
        s.database
            .run(&format!(
                "UPDATE {table} SET day = -day; UPDATE {table} SET day = -day - 1"
            ))
            .await;
    }
}

#[tokio::test]
async fn solving_builds_a_streak_once_a_day_in_any_server_and_it_outlives_one_missed_day() {
    let s = Scene::new().await;
    let elsewhere = s.ada.in_channel(s.new_server());
    let told = Told::on(
        s.ada
            .types("/ttt puzzle")
            .await
            .private()
            .says("it's your move")
            .says("You have 3 tries left"),
    );
    elsewhere.types("/ttt puzzle").await.private();
    solves(&s.ada, &told)
        .await
        .says("Solved")
        .says("streak: 1 day.")
        .says("The next puzzle comes <t:");
    tries(&elsewhere, &told.wrong[0])
        .await
        .says("Solved")
        .says("streak: 1 day.");
    assert_eq!(
        s.ada
            .types("/ttt puzzle")
            .await
            .private()
            .says("Solved")
            .offers(),
        ["Share"]
    );
    s.refused(s.ada.types("/ttt move cell:1"), "no game").await;

    make_it_yesterdays(&s).await;
    elsewhere.types("/ttt puzzle").await.private();
    solves(&elsewhere, &told).await.says("streak: 2 days");
    for (days, streak) in [(2, "streak: 3 days"), (3, "streak: 1 day")] {
        for _ in 0..days {
            make_it_yesterdays(&s).await;
        }
        s.ada.types("/ttt puzzle").await.private();
        solves(&s.ada, &told).await.says(streak);
        elsewhere.types("/ttt profile").await.public().says(streak);
    }
}

#[tokio::test]
async fn three_wrong_moves_end_the_day_whatever_the_boards_and_restarts() {
    let mut s = Scene::new().await;
    let (ada, elsewhere) = (s.ada.clone(), s.ada.in_channel(s.new_server()));
    let told = Told::on(&ada.types("/ttt puzzle").await.private());
    elsewhere.types("/ttt puzzle").await.private();
    tokio::join!(tries(&ada, &told.wrong[0]), tries(&ada, &told.wrong[0]));
    tries(&ada, &told.wrong[0])
        .await
        .says("doesn't win")
        .says("2 tries left");

    s.bot.restart().await;
    tries(&elsewhere, &told.wrong[1]).await.says("1 try left");
    ada.types("/ttt puzzle").await.private();
    let over = tries(&ada, &told.wrong[0]).await;
    over.says("Here is the solution")
        .says("The next puzzle comes")
        .lacks("Solved");
    tries(&elsewhere, &told.first)
        .await
        .says("Here is the solution");
    ada.types("/ttt puzzle")
        .await
        .private()
        .says("Here is the solution");
    ada.clicks(&over, "Share")
        .await
        .public()
        .says("used all 3 tries");
}

#[tokio::test]
async fn a_puzzle_counts_for_the_day_on_which_it_was_opened() {
    let mut s = Scene::new().await;
    let told = Told::on(&s.ada.types("/ttt puzzle").await.private());
    // The list goes round, so this is the same puzzle on an earlier day.
    let days = include_str!("../../config/puzzles.txt").lines().count();
    let today = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() as usize / 86_400;
    s.bot.kill().await;
    let earlier = format!(
        r#"REPLACE(state, '"puzzle":[{today}', '"puzzle":[{}')"#,
        today - days
    );
    s.database
        .run(&format!("UPDATE games SET state = {earlier}"))
        .await;
    s.bot.restart().await;
    solves(&s.ada, &told)
        .await
        .says("Solved")
        .says("already waiting");
    assert_eq!(
        s.database.rows("SELECT day FROM attempts").await,
        [(today - days).to_string()]
    );
    s.ada
        .types("/ttt puzzle")
        .await
        .private()
        .says("it's your move");
}

#[tokio::test]
async fn sharing_shows_no_move_and_the_next_days_post_names_who_shared() {
    let mut s = Scene::new().await;
    let told = Told::on(&s.ada.types("/ttt puzzle").await.private());
    tries(&s.ada, &told.wrong[0]).await;
    let solved = solves(&s.ada, &told).await;
    let shared = s.ada.clicks(&solved, "Share").await.public();
    let date = told.json["date"].as_str().unwrap();
    assert_eq!(
        shared.content,
        format!("🧩 ada solved the puzzle of {date} on try 2 of 3! Streak: 1 day.")
    );
    s.refused(s.ada.clicks(&solved, "Share"), "only just").await;

    let results = s.new_channel(s.channel());
    s.admin
        .types(&format!("/ttt-admin settings results:{}", results.id))
        .await;
    make_it_yesterdays(&s).await;
    s.bot.restart().await;
    let post = s
        .until_posted(results, |it| it.content.contains("Daily puzzle"))
        .await;
    assert!(
        post.says("Yesterday's was shared by: ada")
            .notified
            .is_empty()
    );
    s.bot.restart().await;
    s.ben
        .in_channel(results)
        .clicks(&post, "Daily puzzle")
        .await
        .private()
        .says(date);
    assert_eq!(
        s.messages(results)
            .iter()
            .filter(|it| it.private_to.is_none())
            .count(),
        1
    );
}

#[test]
fn the_line_game_plays_any_days_puzzle() {
    let told = Told::of(" --date 2026-12-28");
    assert_eq!(
        (&told.json["date"], &told.json["plies"]),
        (&"2026-12-28".into(), &3.into())
    );
    assert_eq!(
        Told::of(" --date 2027-01-03").json["solution"]
            .as_array()
            .unwrap()
            .len(),
        9
    );
    for date in ["2026-12-28", "2026-12-29", "2026-12-30", "2027-01-03"] {
        let told = Told::of(&format!(" --date {date}"));
        let own = told.json["solution"].as_array().unwrap().iter().step_by(2);
        let moves: Vec<_> = own.map(Value::to_string).collect();
        let said = Home::new().says(
            &format!("puzzle --date {date}"),
            &format!("{},{}", told.wrong[0], moves.join(",")),
        );
        assert!(
            said.contains("2 tries left") && said.contains("Solved"),
            "{said}"
        );
    }
    for date in ["2027-02-29", "tomorrow", "2027-1-1x", "99999999999"] {
        let output = Home::new().run(&format!("puzzle --date {date}"), b"");
        assert!(
            !output.status.success()
                && String::from_utf8_lossy(&output.stderr).contains("YYYY-MM-DD")
        );
    }
}

#[tokio::test]
async fn a_move_that_is_refused_as_outdated_costs_no_try() {
    let s = Scene::new().await;
    let told = Told::on(&s.ada.types("/ttt puzzle").await.private());
    let (one, other) = tokio::join!(tries(&s.ada, &told.wrong[0]), tries(&s.ada, &told.wrong[1]));
    let is_second_ruled = [one, other]
        .iter()
        .any(|it| it.content.contains("1 try left"));
    assert_eq!(
        s.database.rows("SELECT misses FROM attempts").await,
        [if is_second_ruled { "2" } else { "1" }]
    );
}

#[tokio::test]
async fn a_shared_solution_is_sent_once_for_a_player_a_server_and_a_day() {
    let (receiver, mut s) = Receiver::start(Mood::Well).await;
    let told = Told::on(&s.ben.types("/ttt puzzle").await.private());
    for index in [0, 1, 0] {
        tries(&s.ben, &told.wrong[index]).await;
    }
    let shares = async |player: &User| {
        let over = player.types("/ttt puzzle").await.private();
        player.clicks(&over, "Share").await.public();
    };
    shares(&s.ben).await;
    s.ada.types("/ttt puzzle").await.private();
    tries(&s.ada, &told.wrong[0]).await;
    solves(&s.ada, &told).await;
    for place in [s.channel(), s.new_channel(s.channel()), s.bot_dm()] {
        shares(&s.ada.in_channel(place)).await;
        s.until_jobs_are_done().await;
        // A restart forgets the limit on sharing.
        s.bot.restart().await;
    }

    // A reset or an erasure lets a player share it again, and the receiver then sees a repeat.
    let question = s.admin.types("/ttt-admin reset").await.private();
    s.admin.clicks(&question, "Clear all records").await;
    s.until_jobs_are_done().await;
    shares(&s.ada).await;
    s.until_jobs_are_done().await;
    s.bot.restart().await;
    let question = s.ada.types("/ttt forget-me").await.private();
    s.ada.clicks(&question, "Delete my data").await;
    s.until_jobs_are_done().await;
    s.ada.types("/ttt puzzle").await.private();
    solves(&s.ada, &told).await;
    shares(&s.ada).await;
    s.until_jobs_are_done().await;
    let got = receiver.until_got(4).await;
    let ids = Vec::from_iter(got.iter().map(|(id, _)| id));
    assert!(ids[0] != ids[1] && ids[2..] == [ids[0]; 2], "{ids:?}");
    for ((id, body), server) in got.iter().zip([s.channel().server, None]) {
        assert_eq!(body["type"], "puzzle.solved");
        assert_eq!(
            body["data"],
            json!({
                "id": id.strip_prefix("puzzle_"), "server": server.map(|id| id.to_string()),
                "player": s.ada.id.to_string(), "date": told.json["date"], "tries": 2, "streak": 1,
            })
        );
    }
}
