//! The commands with which a host looks after the bot: `doctor`, `invite`, `backup` and `health`.

use futures_util::future::join_all;
use tempfile::TempDir;

use crate::hosting::{METRICS, until_served};
use crate::scene::{Scene, WIN, launch};
use fake::Database;
use fake::{BOT_ID, Discord, Fault, Launch, TOKEN};

/// Says whether it succeeded, and what it printed.
pub async fn run(launch: Launch, arguments: &[&str]) -> (bool, String) {
    let mut program = arguments.iter().fold(launch, Launch::arg).spawn();
    let output = (program.exit().await.success(), program.log());
    assert!(!output.1.contains(TOKEN), "{output:?}");
    output
}

/// Asserts that exactly one check fails, in these words.
pub async fn finds(launch: Launch, fault: &str) {
    let (is_well, report) = run(launch, &["doctor"]).await;
    let faults: Vec<_> = report
        .lines()
        .filter(|line| line.starts_with("FAIL"))
        .collect();
    assert!(
        !is_well && faults.len() == 1 && faults[0].contains(fault),
        "{report}"
    );
}

#[tokio::test]
async fn a_good_set_up_passes_before_and_beside_the_bot_and_nothing_is_changed() {
    let (discord, database) = (Discord::start().await, Database::fresh().await);
    let (is_well, report) = run(launch(&discord, &database, &[]), &["doctor"]).await;
    assert!(
        is_well && report.contains("not registered yet") && report.contains("will be set up"),
        "{report}"
    );
    assert!(
        discord
            .requests()
            .iter()
            .all(|request| request.method == "GET")
    );
    assert!(discord.identifies().is_empty() && !database.file().exists());

    let s = Scene::on(discord, database, &[]).await;
    let (is_well, report) = run(launch(&s, &s.database, &[]), &["doctor"]).await;
    assert!(
        is_well && report.lines().all(|line| line.starts_with("ok ")),
        "{report}"
    );
    assert_eq!(s.identifies().len(), 1);
}

#[tokio::test]
async fn each_fault_on_discords_side_is_named_with_its_cure() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let doctor = || launch(&discord, &database, &[]);
    finds(
        doctor().env("DISCORD_TOKEN", ""),
        "DISCORD_TOKEN is not set",
    )
    .await;
    discord.refuse_token(true);
    finds(doctor(), "Reset Token").await;
    discord.refuse_token(false);
    discord.refuse_gateway(true);
    finds(doctor(), "gateway: cannot reach it").await;
    discord.refuse_gateway(false);
    let no_receiver = doctor()
        .env("TTT_HOOKS__URL", "http://127.0.0.1:1/secret-path")
        .env("TTT_HOOKS__SECRET", format!("whsec_{}", "A".repeat(32)));
    finds(no_receiver, "cannot connect to hooks.url").await;
    discord.set_endpoint_url(Some("https://example.com/interactions"));
    finds(doctor(), "clear Interactions Endpoint URL").await;
    discord.set_endpoint_url(None);
    discord.require_code_grant(true);
    finds(doctor(), "turn off Requires OAuth2 Code Grant").await;
    discord.require_code_grant(false);
    discord.disable_guild_install(true);
    finds(doctor(), "turn on Guild Install").await;
    discord.disable_guild_install(false);
    for (path, fault) in [
        ("/commands", "cannot be listed"),
        ("", "cannot reach Discord"),
    ] {
        discord.inject(move |request| request.path.ends_with(path).then_some(Fault::ServerError));
        finds(doctor(), fault).await;
        discord.heal();
    }

    discord.disable_user_install();
    discord.remove_from_server(discord.channel());
    discord.advise_shards(2);
    let (is_well, report) = run(doctor().env("TTT_DISCORD__SHARD_COUNT", "1"), &["doctor"]).await;
    for note in [
        "User Install is off",
        "in no server yet",
        "Discord advises 2",
    ] {
        assert!(is_well && report.contains(note), "{report}");
    }
    discord.set_identifies_left(3);
    finds(doctor(), "only 3 more logins").await;
}

#[tokio::test]
async fn each_fault_on_the_hosts_side_is_named_with_its_cure() {
    let mut s = Scene::new().await;
    s.bot.terminate().await;
    let doctor = |name, value: &str| launch(&s, &s.database, &[(name, value)]);
    finds(
        doctor("TTT_GAME__MOVE_TIMEOUT", "soon"),
        "game.move_timeout",
    )
    .await;
    finds(doctor("TTT_TEXT__FOLDER", "nowhere"), "text.folder").await;
    let stranger = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let taken = stranger.local_addr().unwrap().to_string();
    tokio::spawn(axum::serve(stranger, axum::Router::new()).into_future());
    finds(doctor(METRICS.0, &taken), "a free HOST:PORT").await;

    let folder = TempDir::new().unwrap();
    let letter = folder.path().join("letter.txt");
    std::fs::write(&letter, "Dear reader, this is no database. ".repeat(10)).unwrap();
    let url = format!("sqlite://{}", letter.display());
    finds(doctor("TTT_DATABASE__URL", &url), "restore a backup").await;
    finds(
        doctor("TTT_DATABASE__URL", &format!("{url}/games.db")),
        "must be able to write",
    )
    .await;
    // Root could write to any file, so a folder stands for a lock that is not the bot's.
    let (games, lock) = (folder.path().join("a.db"), folder.path().join("a.db.lock"));
    std::fs::write(&games, "").unwrap();
    std::fs::create_dir(lock).unwrap();
    let url = format!("sqlite://{}", games.display());
    finds(doctor("TTT_DATABASE__URL", &url), "must be able to write").await;
    s.database
        .run("UPDATE tictactoe_migrations SET version = 99 WHERE version = 1")
        .await;
    finds(launch(&s, &s.database, &[]), "a newer release").await;
}

#[tokio::test]
async fn invite_prints_the_link_alone_without_logging_in() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let (is_well, link) = run(launch(&discord, &database, &[]), &["invite"]).await;
    let start = format!("https://discord.com/oauth2/authorize?client_id={BOT_ID}&scope=bot");
    assert!(
        is_well && link.starts_with(&start) && link.lines().count() == 1,
        "{link}"
    );
    discord.refuse_token(true);
    let (is_well, error) = run(launch(&discord, &database, &[]), &["invite"]).await;
    assert!(
        !is_well && error.contains("rejected DISCORD_TOKEN"),
        "{error}"
    );
    assert!(discord.identifies().is_empty());
}

#[tokio::test]
async fn a_backup_taken_during_play_opens_whole_and_is_never_overwritten() {
    let mut s = Scene::on(Discord::start().await, Database::sqlite(), &[]).await;
    let board = s.play(&s.game("").await, "1 4").await;
    let copy = Database::sqlite();
    let file = copy.file().to_str().unwrap().to_owned();
    let back_up = async |from: &Database| run(launch(&s, from, &[]), &["backup", &file]).await;
    let (is_done, error) = back_up(&Database::sqlite()).await;
    assert!(
        !is_done && error.contains("there is no database"),
        "{error}"
    );

    let is_copied = std::cell::Cell::new(false);
    let play_on = async |table: usize| {
        let place = s.new_server();
        for round in (0..).take_while(|_| !is_copied.get()) {
            let [host, guest] =
                ["a", "b"].map(|name| s.user(&format!("{name}{table}x{round}")).in_channel(place));
            s.beats(&host, &guest).await;
        }
    };
    let copying = async {
        s.database
            .until_none("SELECT 1 WHERE (SELECT COUNT(*) FROM ratings) < 4")
            .await;
        let (is_done, output) = back_up(&s.database).await;
        assert!(is_done, "{output}");
        is_copied.set(true);
    };
    tokio::join!(copying, join_all((0..4).map(play_on)));
    let (is_done, error) = back_up(&s.database).await;
    assert!(!is_done && error.contains("exists already"), "{error}");

    assert_eq!(copy.rows("PRAGMA integrity_check").await, ["ok"]);
    let ended = copy
        .rows("SELECT 2 * COUNT(*) FROM games WHERE recorded = 1")
        .await;
    assert_eq!(copy.rows("SELECT COUNT(*) FROM ratings").await, ended);
    s.bot.set_env("TTT_DATABASE__URL", &copy.url);
    s.bot.restart().await;
    s.play(&board, &WIN[4..]).await.says("Congratulations");
}

#[tokio::test]
async fn health_says_what_the_running_bot_says() {
    let mut s = Scene::with(&[METRICS]).await;
    until_served(&s.bot, "/healthz", 200, "ok").await;
    let log = s.bot.log();
    let address = log
        .split_once("/healthz on http://")
        .unwrap()
        .1
        .lines()
        .next()
        .unwrap();
    let asker = |s: &Scene| launch(s, &s.database, &[(METRICS.0, address)]);
    assert_eq!(run(asker(&s), &["health"]).await, (true, "ok\n".into()));
    assert!(run(asker(&s), &["doctor"]).await.0);
    s.refuse_gateway(true);
    s.drop_gateway();
    until_served(&s.bot, "/healthz", 503, "shard").await;
    assert_eq!(
        run(asker(&s), &["health"]).await,
        (false, "error: a shard is not connected\n".into())
    );
    s.bot.kill().await;
    let (is_well, error) = run(asker(&s), &["health"]).await;
    assert!(!is_well && error.contains("no bot answers"), "{error}");
}
