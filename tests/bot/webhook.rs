//! Results, as a receiver at `hooks.url` gets them.

use axum::http::StatusCode;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpListener;

use crate::receiver::{KEY, Mood, Receiver};
use crate::scene::{DRAW, Scene, WIN, launch};
use crate::tls::Authority;
use fake::Database;
use fake::{Discord, eventually};

#[tokio::test]
async fn each_recorded_game_but_a_private_one_is_sent_signed_and_no_other() {
    let (receiver, s) = Receiver::start(Mood::Well).await;
    let [ada, ben] = [&s.ada, &s.ben].map(|player| player.id.to_string());
    s.game("").await;
    s.ada
        .types("/ttt resign")
        .await
        .private()
        .says("called off");
    let mut together = s.cleo.types("/ttt together").await.public();
    for cell in WIN.split(' ') {
        together = s.cleo.clicks(&together, cell).await.updated();
    }
    let private = s
        .ben
        .types("/ttt solo private:true first:me")
        .await
        .private();
    s.ben.clicks(&private, "5").await;
    s.until(private.id, |board| board.grid().contains('O'))
        .await;
    s.refused(s.ben.types("/ttt resign"), "resigned").await;
    let board = s.game_of(&s.ada, &s.ben, "first:opponent").await;
    s.play(&board, WIN).await;
    s.play(&s.game("").await, DRAW).await;
    let won_board = s.beats(&s.ada, &s.ben).await;
    let solo = s.ada.types("/ttt solo level:easy first:me").await.public();
    s.ada.clicks(&solo, "Hint").await;
    s.ada.clicks(&s.message(solo.id), "5").await;
    s.until(solo.id, |board| board.grid().contains('O')).await;
    let confirm = s.ada.clicks(&s.message(solo.id), "Resign").await.private();
    s.ada.clicks_at(&confirm, 0, 0).await;

    let got = receiver.until_got(4).await;
    let [won, drawn, rated, resigned] = [0, 1, 2, 3].map(|index| &got[index].1["data"]);
    assert_eq!(got[0].1["type"], "game.finished");
    let timestamp = got[0].1["timestamp"].as_str().unwrap();
    let timestamp =
        std::time::SystemTime::try_from(timestamp.parse::<jiff::Timestamp>().unwrap()).unwrap();
    assert!(timestamp.elapsed().unwrap().as_secs() < 600);
    assert_eq!(
        *won,
        json!({
            "id": got[0].0.strip_prefix("game_"), "server": s.channel().server.unwrap().to_string(),
            "channel": s.channel().id.to_string(), "variant": "classic", "players": [ben, ada], "winner": ben,
            "reason": "line", "moves": WIN, "rated": false, "helped": false, "level": null,
            "tournament": null, "ratings": null,
        })
    );
    let fields = |data: &Value, names: &[&str]| {
        Value::from_iter(names.iter().map(|name| data[name].clone()))
    };
    assert_eq!(fields(drawn, &["winner", "reason"]), json!([null, "draw"]));
    assert_eq!(fields(rated, &["winner", "rated"]), json!([ada, true]));
    let winner = usize::from(rated["players"][1] == ada);
    let [gain, loss] = [winner, 1 - winner].map(|index| &rated["ratings"][index]);
    assert_eq!(fields(gain, &["before"]), fields(loss, &["before"]));
    assert!(gain["after"].as_i64() > gain["before"].as_i64());
    won_board.says(&format!("{} → {}", loss["before"], loss["after"]));
    assert_eq!(
        fields(
            resigned,
            &["players", "winner", "reason", "helped", "level"]
        ),
        json!([[ada, "computer"], "computer", "resigned", true, "easy"])
    );
}

#[tokio::test]
async fn a_tournament_is_sent_once_after_its_games() {
    let (receiver, s) = Receiver::start(Mood::Well).await;
    let message = s.tournament("format:knockout", &[&s.ada, &s.ben]).await;
    s.sweeps(&s.ben, &s.ada, &message).await;
    s.until_crowned(s.channel()).await;
    s.until_cleared_up().await;
    s.until_jobs_are_done().await;
    let got = receiver.until_got(3).await;
    let kinds: Vec<_> = got.iter().map(|(_, body)| &body["type"]).collect();
    assert_eq!(
        kinds,
        ["game.finished", "game.finished", "tournament.finished"]
    );
    assert_eq!(got[0].1["data"]["tournament"], got[2].1["data"]["id"]);
    assert_eq!(
        got[2].1["data"],
        json!({
            "id": got[2].0.strip_prefix("tournament_"), "server": s.channel().server.unwrap().to_string(),
            "channel": s.channel().id.to_string(), "variant": "classic",
            "standings": [
                { "player": s.ben.id.to_string(), "place": 1, "points": 4 },
                { "player": s.ada.id.to_string(), "place": 2, "points": 0 },
            ],
        })
    );
}

#[tokio::test]
async fn a_receiver_that_fails_redirects_or_stalls_loses_nothing_and_delays_no_game() {
    let (receiver, mut s) = Receiver::start(Mood::Answers(StatusCode::BAD_GATEWAY)).await;
    s.play(&s.game("").await, WIN).await;
    receiver.until_got(1).await;
    receiver.turn(Mood::Answers(StatusCode::TEMPORARY_REDIRECT));
    s.bot.until_logged("it answered 307").await;
    receiver.turn(Mood::Stalls);
    let tries = receiver.until_got(1).await.len();
    receiver.until_got(tries + 1).await;
    s.play(&s.game("").await, DRAW).await;

    receiver.turn(Mood::Well);
    s.bot.restart().await;
    s.until_jobs_are_done().await;
    let mut got = receiver.until_got(5).await;
    got.dedup();
    let moves: Vec<_> = got.iter().map(|(_, body)| &body["data"]["moves"]).collect();
    assert_eq!(moves, [WIN, DRAW]);
    let log = s.bot.log();
    assert!(
        !log.contains(&KEY[..20]) && !log.contains("in-the-url"),
        "{log}"
    );
}

#[tokio::test]
async fn a_receiver_that_is_down_is_tried_for_three_days() {
    // A socket that is bound and does not listen refuses every connection.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let url = format!("http://{}/?key=in-the-url", socket.local_addr().unwrap());
    let secret = format!("whsec_{KEY}");
    let s = Scene::with(&[("TTT_HOOKS__URL", &url), ("TTT_HOOKS__SECRET", &secret)]).await;
    s.play(&s.game("").await, WIN).await;
    s.bot.until_logged("Connection refused").await;
    assert_eq!(
        s.database.rows("SELECT kind FROM tictactoe_jobs").await,
        ["host"]
    );

    let ended = &s.database.rows("SELECT ended_at FROM games").await[0];
    let long_ago = ended.parse::<u64>().unwrap() - 3 * 24 * 3_600_000;
    let age = format!("UPDATE games SET state = REPLACE(state, '{ended}', '{long_ago}')");
    s.database.run(&age).await;
    s.bot.until_logged("gave up on a result").await;
    s.until_jobs_are_done().await;
    assert!(!s.bot.log().contains("in-the-url"));
}

#[tokio::test]
async fn a_url_without_a_good_secret_is_refused_at_the_start() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    for (url, secret, cause) in [
        (discord.url(), "", "hooks.url needs hooks.secret"),
        (discord.url(), KEY, "expected whsec_"),
        (discord.url(), "whsec_not base64!", "expected whsec_"),
        // This has 23 bytes.
        (
            discord.url(),
            "whsec_AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=",
            "at least 24 bytes",
        ),
        (
            "ftp://127.0.0.1/".into(),
            &format!("whsec_{KEY}"),
            "hooks.url",
        ),
    ] {
        let mut bot = launch(
            &discord,
            &database,
            &[("TTT_HOOKS__URL", &url), ("TTT_HOOKS__SECRET", secret)],
        )
        .spawn();
        assert!(!bot.exit().await.success());
        let log = bot.log();
        assert!(
            log.contains(cause) && (secret.is_empty() || !log.contains(secret)),
            "{log}"
        );
    }
    assert!(discord.identifies().is_empty());
}

#[tokio::test]
async fn a_410_gives_up_that_result_and_no_other() {
    let (receiver, s) = Receiver::start(Mood::Answers(StatusCode::GONE)).await;
    s.play(&s.game("").await, WIN).await;
    s.bot.until_logged("gave up on a result").await;
    receiver.turn(Mood::Well);
    s.play(&s.game("").await, DRAW).await;
    s.until_jobs_are_done().await;
    let got = receiver.until_got(2).await;
    let moves: Vec<_> = got.iter().map(|(_, body)| &body["data"]["moves"]).collect();
    assert_eq!(moves, [WIN, DRAW]);
}

#[tokio::test]
async fn nothing_is_sent_for_as_long_as_the_receiver_asks() {
    for time in ["3600", "Fri, 31 Dec 2100 23:59:59 GMT"] {
        let (receiver, s) = Receiver::start(Mood::Rests(time)).await;
        s.play(&s.game("").await, WIN).await;
        s.bot.until_logged("has asked for a pause").await;
        assert_eq!(receiver.until_got(1).await.len(), 1);
    }
    let (receiver, s) = Receiver::start(Mood::Rests("2")).await;
    s.play(&s.game("").await, WIN).await;
    receiver.until_got(1).await;
    receiver.turn(Mood::Well);
    s.until_jobs_are_done().await;
    receiver.until_got(2).await;
}

#[tokio::test]
async fn the_machines_own_authorities_are_trusted_and_no_others() {
    let authority = Authority::new();
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("https://{}/", listener.local_addr().unwrap());
    let tls = authority.acceptor("127.0.0.1");
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            if let Ok(mut client) = tls.accept(client).await {
                client.read_u8().await.unwrap();
                client
                    .write_all(b"HTTP/1.1 204 No Content\r\n\r\n")
                    .await
                    .unwrap();
                // The request is read to its end, which comes when the bot hangs up.
                drop(tokio::io::copy(&mut client, &mut tokio::io::sink()).await);
            }
        }
    });
    let secret = format!("whsec_{KEY}");
    let mut s = Scene::with(&[("TTT_HOOKS__URL", &url), ("TTT_HOOKS__SECRET", &secret)]).await;
    s.play(&s.game("").await, WIN).await;
    s.bot.until_logged("UnknownIssuer").await;
    s.bot.set_env("SSL_CERT_FILE", authority.file());
    s.bot.restart().await;
    s.until_jobs_are_done().await;
}

#[tokio::test]
async fn results_that_are_waiting_are_not_sent_once_their_player_is_erased() {
    let (receiver, s) = Receiver::start(Mood::Holds).await;
    for rival in [&s.cleo, &s.ben, &s.ben] {
        s.beats(&s.ada, rival).await;
    }
    s.beats(&s.ada, &s.cleo).await;
    receiver.until_got(1).await;
    let question = s.ben.types("/ttt forget-me").await.private();
    s.ben.clicks(&question, "Delete my data").await.updated();
    receiver.turn(Mood::Well);
    s.until_jobs_are_done().await;
    let mut got = receiver.until_got(2).await;
    got.dedup();
    assert_eq!(got.len(), 2);
    assert!(!format!("{got:?}").contains(&s.ben.id.to_string()));
}

#[tokio::test]
async fn a_restart_sends_again_only_the_result_that_was_under_way() {
    let (receiver, mut s) = Receiver::start(Mood::Holds).await;
    for _ in 0..4 {
        s.play(&s.game("").await, WIN).await;
    }
    let distinct = || receiver.ids().len();
    receiver.turn(Mood::HoldsAfter(2));
    eventually("the third result", || distinct() == 3).await;
    let before = receiver.until_got(3).await.len();
    s.bot.terminate().await;
    receiver.turn(Mood::Well);
    s.bot.restart().await;
    s.until_jobs_are_done().await;
    let mut since = receiver.until_got(before).await.split_off(before);
    since.dedup();
    assert_eq!((since.len(), distinct()), (2, 4));
}

#[tokio::test]
async fn results_that_are_waiting_are_dropped_once_the_url_is_removed() {
    let (_receiver, mut s) = Receiver::start(Mood::Answers(StatusCode::BAD_GATEWAY)).await;
    s.play(&s.game("").await, WIN).await;
    s.bot.until_logged("it answered 502").await;
    s.bot.kill().await;
    s.bot = launch(&s, &s.database, &[]).start().await;
    s.bot
        .until_logged("dropped jobs that nothing is set up to do")
        .await;
    s.until_jobs_are_done().await;
}

#[tokio::test]
#[ignore = "needs TEST_PYTHON"]
async fn the_receiver_in_the_docs_pays_a_rated_win_and_checks_the_signature() {
    let page = include_str!("../../docs/webhook.md");
    let (_, code) = page.split_once("```python\n").unwrap();
    let (code, _) = code.split_once("```").unwrap();
    let address = TcpListener::bind("127.0.0.1:0")
        .await
        .unwrap()
        .local_addr()
        .unwrap();
    let (coins, secret) = (Database::sqlite(), format!("whsec_{KEY}"));
    let file = coins.file().with_file_name("coins.db");
    let _receiver = tokio::process::Command::new(std::env::var("TEST_PYTHON").unwrap())
        .args(["-c", code])
        .current_dir(file.parent().unwrap())
        .env("TTT_HOOKS__SECRET", &secret)
        .env("PORT", address.port().to_string())
        .stderr(std::process::Stdio::null())
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    eventually("the receiver", || {
        std::net::TcpStream::connect(address).is_ok()
    })
    .await;

    let url = format!("http://{address}/tictactoe");
    let wrong = format!("whsec_{}", "A".repeat(32));
    let mut s = Scene::with(&[("TTT_HOOKS__URL", &url), ("TTT_HOOKS__SECRET", &wrong)]).await;
    s.beats(&s.ada, &s.ben).await;
    s.bot.until_logged("it answered 401").await;
    s.bot.set_env("TTT_HOOKS__SECRET", &secret);
    s.bot.restart().await;
    s.play(&s.game("").await, WIN).await;
    s.until_jobs_are_done().await;
    std::fs::copy(file, coins.file()).unwrap();
    let paid = coins.rows("SELECT player, amount FROM coins").await;
    assert_eq!(paid, [format!("{}|10", s.ada.id)]);
}
