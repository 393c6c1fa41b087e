//! The token, the settings file and the environment.

use crate::database::Database;
use crate::fake::{Bot, Discord, Launch, TOKEN};
use crate::scene::{launch, program};

/// The last thing that the bot says before it fails.
async fn failure(launch: Launch) -> String {
    let mut bot = launch.spawn();
    assert_eq!(bot.exit().await.code(), Some(1));
    let log = bot.log();
    assert!(
        !log.contains(TOKEN) && !log.contains("secret") && log.matches("error: ").count() == 1,
        "{log}"
    );
    log[log.find("error: ").unwrap()..].to_owned()
}

#[tokio::test]
async fn each_bad_setting_ends_with_its_cause() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let closed = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    for (name, value, cause) in [
        ("DISCORD_TOKEN", " ", "DISCORD_TOKEN is not set"),
        (
            "DISCORD_TOKEN",
            "wrong-secret",
            "Discord rejected DISCORD_TOKEN",
        ),
        (
            "DISCORD_TOKEN",
            "secret\u{7f}é",
            "DISCORD_TOKEN is not a token",
        ),
        (
            "TTT_DISCORD__API_URL",
            &format!("http://{closed}"),
            "cannot reach Discord",
        ),
        ("TTT_DISCORD__API_URL", "127.0.0.1:1", "discord.api_url"),
        ("TTT_DISCORD__SHARDS", "0-3", "needs discord.shard_count"),
        ("TTT_DISCORD__SHARD_COUNT", "0", "discord.shard_count"),
        (
            "TTT_GAME__MOVE_TIMEOUT",
            "0s",
            "game.move_timeout in the environment",
        ),
        ("TTT_GAME__MOVE_TIMEOUT", "30", "such as \"90s\""),
        ("TTT_GAME__MOVE_TIMOUT", "30s", "move_timout"),
        (
            "TTT_DATABASE__URL",
            "mysql://me:secret@127.0.0.1/games",
            "database.url",
        ),
        (
            "TTT_DATABASE__URL",
            &format!("postgres://me:secret@{closed}/games"),
            "cannot open the database",
        ),
        ("TTT_METRICS__LISTEN", "9100", "metrics.listen"),
    ] {
        let said = failure(launch(&discord, &database, &[(name, value)])).await;
        assert!(said.contains(cause), "{name}={value}: {said}");
    }
    let said = failure(
        launch(&discord, &database, &[])
            .arg("--config")
            .arg("missing.toml"),
    )
    .await;
    assert!(said.contains("missing.toml"), "{said}");
}

#[tokio::test]
async fn the_environment_beats_dot_env_which_beats_the_file_as_windows_saves_them() {
    let (discord, home) = (Discord::start().await, tempfile::tempdir().unwrap());
    let save = |name: &str, text: &str| {
        std::fs::write(
            home.path().join(name),
            format!("\u{feff}{text}").replace('\n', "\r\n"),
        )
    };
    let time_for_a_move = async |variable: &str| {
        let launch = Bot::launch(program(), &discord)
            .home(home.path())
            .env("DISCORD_TOKEN", "")
            .env("TTT_DATABASE__URL", "");
        let _bot = launch.env("TTT_GAME__MOVE_TIMEOUT", variable).start().await;
        let player = discord.user("ada").in_channel(discord.new_server());
        player
            .types("/ttt play")
            .await
            .public()
            .content
            .split("each move: ")
            .nth(1)
            .unwrap()
            .lines()
            .next()
            .unwrap()
            .to_owned()
    };
    save("tictactoe.toml", "[game]\nmove_timeout = \" 1 Hour \"\n").unwrap();
    save(".env", &format!("DISCORD_TOKEN = Bot {TOKEN} \n")).unwrap();
    assert_eq!(time_for_a_move("").await, "1 hour");
    save(
        ".env",
        &format!("# mine\nexport DISCORD_TOKEN=\"{TOKEN}\"\nTTT_GAME__MOVE_TIMEOUT=2m # quick\n"),
    )
    .unwrap();
    assert_eq!(time_for_a_move("").await, "2 minutes");
    assert_eq!(time_for_a_move("1m 30s").await, "90 seconds");
}

#[tokio::test]
async fn the_languages_are_listed_with_what_each_lacks() {
    let discord = Discord::start().await;
    let mut listing = Bot::launch(program(), &discord).arg("languages").spawn();
    assert!(listing.exit().await.success());
    let log = listing.log();
    assert!(
        log.starts_with("en: complete\n") && log.contains("\npt-BR: "),
        "{log}"
    );
}
