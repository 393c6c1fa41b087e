//! The months' tables, their champions, and what admins can do with a server's results.

use std::time::Duration;

use crate::prizes::{STAR, with_a_badge};
use crate::scene::{DRAW, Scene, WIN};
use fake::Fault;
use fake::{Message, eventually};

const MONTHS: &str = "SELECT * FROM months ORDER BY variant, player";

async fn month(s: &Scene, options: &str) -> Message {
    s.ada
        .types(&format!("/ttt leaderboard period:{options}"))
        .await
        .public()
}

/// Makes the games so far last month's, as if that had ended while the bot was down.
pub async fn end_the_month(s: &mut Scene) {
    s.until_jobs_are_done().await;
    s.bot.kill().await;
    let sql =
        "UPDATE months SET month = month - 1; DELETE FROM tictactoe_jobs WHERE kind LIKE 'month-%'";
    s.database.run(sql).await;
    s.bot.restart().await;
}

/// It leaves the games in their month, which is read from the games themselves.
async fn lift_the_daily_limit(s: &Scene) {
    s.database
        .run("UPDATE history SET ended_at = ended_at - 86400000")
        .await;
}

#[tokio::test]
async fn a_month_counts_a_pairs_first_six_rated_games_and_breaks_ties_by_wins_and_then_time() {
    let s = Scene::new().await;
    let Scene { ada, ben, cleo, .. } = &s;
    let (dev, emi) = (s.user("dev"), s.user("emi"));
    s.play(&s.game("").await, WIN).await;
    month(&s, "month").await.says("No one has played");
    for _ in 0..2 {
        s.play_as([cleo, &dev], &s.game_of(cleo, &dev, "").await, DRAW)
            .await;
    }
    s.beats(&emi, &dev).await;
    s.beats(ben, cleo).await;
    month(&s, "month")
        .await
        .says("**1.** emi · 2 points · 1 opponent\n**2.** ben · 2 points");

    let mut board = s.game_of(ada, ben, "games:7").await;
    for game in 0..7 {
        let [winner, loser] = if game % 2 == 0 {
            [ada, ben]
        } else {
            [ben, ada]
        };
        s.win(winner, loser, &board).await.says("Rating:");
        lift_the_daily_limit(&s).await;
        if game < 6 {
            board = s.next_board(ada, &board).await;
        }
    }
    let table = month(&s, "month variant:classic").await;
    table
        .says("**1.** ben · 8 points · 2 opponents\n**2.** ada · 6 points")
        .says("your place is **2**");
    month(&s, "month variant:4x4")
        .await
        .says("No one has played");
    month(&s, "last-month").await.says("No one has played");
}

#[tokio::test]
async fn the_upgrade_counts_earlier_games_as_they_would_have_been_counted() {
    let mut s = Scene::new().await;
    let Scene { ada, ben, cleo, .. } = &s;
    s.beats(ada, ben).await;
    s.play_as([ben, cleo], &s.game_of(ben, cleo, "").await, DRAW)
        .await;
    s.play(&s.game("").await, WIN).await;
    for (host, guest, resigner) in [(cleo, ada, cleo), (ben, ada, ada)] {
        s.play_as(
            [host, guest],
            &s.game_of(host, guest, "variant:misere").await,
            "1 2",
        )
        .await;
        resigner.types("/ttt resign").await;
    }
    let counted = s.database.rows(MONTHS).await;
    assert_eq!(counted.len(), 9);
    s.bot.kill().await;
    let tables = "tournaments entrants holders unlisted months".split(' ');
    let drops: String = tables.map(|table| format!("DROP TABLE {table};")).collect();
    s.database
        .run(&format!(
            "{drops} DROP INDEX hidden_ratings; DELETE FROM tictactoe_migrations WHERE version = 4"
        ))
        .await;
    s.bot.restart().await;
    assert_eq!(s.database.rows(MONTHS).await, counted);
}

#[tokio::test]
async fn a_month_that_ended_while_the_bot_was_down_is_closed_once() {
    let mut s = with_a_badge().await;
    let (here, results) = (s.channel(), s.new_channel(s.channel()));
    let [ada, ben, cleo, dev, gone] =
        ["ada", "ben", "cleo", "dev", "gone"].map(|name| s.user(name));
    s.admin
        .types(&format!(
            "/ttt-admin settings champion:star results:{}",
            results.id
        ))
        .await;
    for (winner, losers) in [
        (&gone, [&ada, &ben, &cleo]),
        (&ben, [&dev; 3]),
        (&ada, [&ben, &cleo, &dev]),
    ] {
        for loser in losers {
            s.beats(winner, loser).await;
        }
    }
    s.leave_server(&gone, here);
    end_the_month(&mut s).await;
    let top = s
        .until_posted(results, |it| it.content.contains("The best of"))
        .await;
    assert!(
        top.says("🥇 ben · 6 points")
            .says("🥈 ada")
            .says("whoever got there first")
            .lacks("gone")
            .says("👑")
            .notified
            .is_empty()
    );
    eventually("the champion's role", || s.holders(here, STAR) == [ben.id]).await;
    month(&s, "last-month").await.says("**1.** ben");

    s.until_jobs_are_done().await;
    s.delete_message(top.id);
    s.change_role(here, STAR, |role| role.holders.clear());
    s.bot.restart().await;
    s.quiet().await;
    assert!(s.holders(here, STAR).is_empty());
    assert!(
        s.messages(results)
            .iter()
            .all(|it| !it.content.contains("The best of"))
    );
}

#[tokio::test]
async fn the_lines_for_games_can_be_turned_off_alone() {
    let s = Scene::new().await;
    let results = s.new_channel(s.channel());
    s.set("results", &[&results.id.to_string()]).await;
    s.set("game-lines", &["false"]).await;
    s.beats(&s.ada, &s.ben).await;
    let message = s.tournament("format:knockout", &[&s.ada, &s.ben]).await;
    s.sweeps(&s.ben, &s.ada, &message).await;
    s.until_crowned(s.channel()).await;
    s.until_jobs_are_done().await;
    let [line] = &s.results_in(results)[..] else {
        panic!("only the tournament's line")
    };
    line.says("**ben** won");
}

#[tokio::test]
async fn an_unlisted_player_stays_off_every_table_until_an_admin_puts_them_back() {
    let s = Scene::new().await;
    let Scene {
        ada, ben, admin, ..
    } = &s;
    admin
        .types("/ttt-admin unlist player:ben")
        .await
        .private()
        .says("is off");
    s.beats(ben, ada).await;
    ben.types("/ttt preferences listed:True").await;
    s.beats(ben, ada).await;
    for period in ["ratings", "month"] {
        month(&s, period).await.says("ada").lacks("ben");
    }
    month(&s, "month").await.says("your place is **1**");
    admin
        .types("/ttt-admin unlist player:ben")
        .await
        .private()
        .says("is back");
    for period in ["ratings", "month"] {
        month(&s, period).await.says("ben");
    }
    month(&s, "month").await.says("your place is **2**");
}

#[tokio::test]
async fn the_export_has_a_row_for_each_result_with_every_name_as_text() {
    let s = Scene::new().await;
    let (sly, zoe) = (s.user("=1+1,\"x\""), s.user("Zoë"));
    s.play_as([&sly, &zoe], &s.game_of(&sly, &zoe, "first:me").await, WIN)
        .await;
    s.game("").await;
    s.ada.types("/ttt resign").await;
    let answer = s.admin.types("/ttt-admin export").await.private();
    let file = &answer.says("Games: 1.").files[0].bytes;
    assert!(file.starts_with("\u{feff}game,".as_bytes()));
    let rows: Vec<_> = csv::Reader::from_reader(&file[..])
        .into_records()
        .map(Result::unwrap)
        .collect();
    let (first, second) = (format!("'{}", sly.id), format!("'{}", zoe.id));
    assert!(rows[0][0].starts_with('\''));
    assert_eq!(
        rows[0].iter().skip(2).collect::<Vec<_>>(),
        [
            "classic",
            &first,
            "'=1+1,\"x\"",
            &second,
            "Zoë",
            "first",
            "line",
            "false",
            WIN
        ]
    );

    // A name cannot be this long, but it saves playing 70,000 games.
    s.database
        .run(&format!(
            "UPDATE members SET name = '{}'",
            "n".repeat(2 << 20)
        ))
        .await;
    s.database.run("INSERT INTO games SELECT id - 1, scope, host, guest, 2, revision, revision, ended_at, recorded, REPLACE(state, '{\"id\":' || id, '{\"id\":' || (id - 1)), version FROM games").await;
    // On a slow line the upload takes longer than Discord waits for a first answer, and than any other call may.
    s.inject(|call| (call.upload_bytes > 0).then_some(Fault::Delay(Duration::from_secs(6))));
    let answer = s.admin.types("/ttt-admin export").await.private();
    assert!(
        answer.says("cut to the newest. Games: 1.").files[0]
            .bytes
            .len()
            > 4 << 20
    );
}
