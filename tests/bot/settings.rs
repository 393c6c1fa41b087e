//! The token, the settings file and the environment.

use crate::scene::{launch, program};
use fake::Database;
use fake::{Bot, Discord, Launch, TOKEN};

/// The last thing that the bot says before it fails.
pub async fn failure(launch: Launch) -> String {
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
            "check that the database is running",
        ),
        (
            "TTT_DATABASE__URL",
            "postgres://me:2024/secret@127.0.0.1/games",
            "write / as %2F",
        ),
        (
            "TTT_DATABASE__URL",
            "postgres://me:2024?secret@127.0.0.1/games",
            "write / as %2F",
        ),
        (
            "TTT_DATABASE__URL",
            "postgres://me:a@b#secret@127.0.0.1/games",
            "write / as %2F",
        ),
        (
            "TTT_METRICS",
            "postgres://me:secret@127.0.0.1/games",
            "expected a section",
        ),
        (
            "TTT_DATABASE__URL",
            concat!(
                "sqlite://",
                env!("CARGO_MANIFEST_DIR"),
                "/Cargo.toml/games.db"
            ),
            "able to write to that file",
        ),
        (
            "TTT_DATABASE__URL",
            "postgres://me@127.0.0.1/games&password=secret",
            "database.url",
        ),
        ("TTT_METRICS__LISTEN", "9100", "metrics.listen"),
        (
            "TTT_DATABASE_URL",
            "postgres://me:secret@127.0.0.1/games",
            "write TTT_DATABASE__URL in place of TTT_DATABASE_URL",
        ),
        (
            "TTT_GAME_MOVE_TIMEOUT",
            "1m",
            "write TTT_GAME__MOVE_TIMEOUT",
        ),
        ("TTT_DATABASE__URL", "${DATABASE_URL}", "write its value"),
        (
            "TTT_DATABASE__URL",
            "sqlite://$DATA/x.db",
            "write the whole path",
        ),
        (
            "TTT_DATABASE__URL",
            r"sqlite://%APPDATA%\x.db",
            "write the whole path",
        ),
        ("TTT_TEXT__FOLDER", "~ada/words", "write the whole path"),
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
async fn a_bad_file_is_named_with_its_fault_and_never_quoted() {
    let discord = Discord::start().await;
    for (name, text, cause) in [
        ("tictactoe.toml", "DISCORD_TOKEN=secret", "line 1"),
        (
            "tictactoe.toml",
            "DISCORD_TOKEN=\"secret\"",
            "belongs in .env",
        ),
        (
            "tictactoe.toml",
            "metrics = \"postgres://me:secret@host\"",
            "expected a section",
        ),
        (
            "tictactoe.toml",
            "[database]\nurl = \"postgres://me:secret@host",
            "line 2",
        ),
        (".env", "[game]\nDISCORD_TOKEN=secret", "line 1 of .env"),
        (
            ".env",
            "\nDISCORD_TOKEN=\"secret\nOTHER=\"1\"",
            "line 2 of .env: its quote is never closed",
        ),
        (".env", "secret", "NAME=value"),
        (
            "tictactoe.toml",
            "database_url = 'secret'",
            "write url on a line below [database]",
        ),
        (
            "tictactoe.toml",
            "[text]\nfolder = \"C:\\secret\\words\"",
            "single quotes",
        ),
        (
            "tictactoe.toml",
            "[text]\nfolder = \"C:\\Users\\secret\"",
            "single quotes",
        ),
        // Both of these backslashes begin something that TOML knows.
        (
            "tictactoe.toml",
            "[text]\nfolder = \"C:\\bot\\texts\"",
            "single quotes",
        ),
        (
            "tictactoe.db",
            &"not a database, though long enough to be read as one".repeat(99),
            "restore a backup",
        ),
    ] {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join(name), text).unwrap();
        let said = failure(Bot::launch(program(), &discord).home(home.path())).await;
        assert!(
            said.contains(cause) && said.contains(name),
            "{text}: {said}"
        );
    }
}

#[tokio::test]
async fn settings_work_as_powershell_docker_and_people_write_them() {
    let (discord, home) = (Discord::start().await, tempfile::tempdir().unwrap());
    let save = |name: &str, text: &str| {
        let utf_16: Vec<u8> = format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        std::fs::write(home.path().join(name), utf_16).unwrap();
    };
    save("tictactoe.toml", "[game]\rmove_timeout = \"1h\"\r\n");
    save(".env", "  # TTT_GAME__MOVE_TIMEOUT=9s\r\n");
    let launch = Bot::launch(program(), &discord)
        .home(home.path())
        .env("DISCORD_TOKEN", format!("\"{TOKEN}\""));
    let _bot = launch
        .env("TTT_DATABASE__URL", "'sqlite://~/games/x.db'")
        .start()
        .await;
    discord
        .user("ada")
        .types("/ttt play")
        .await
        .public()
        .says("each move: 1 hour");
    assert!(home.path().join("games/x.db").exists() && !home.path().join("~").exists());
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_missing_database_or_user_is_named_with_its_cure() {
    let (discord, database) = (Discord::start().await, Database::postgres().await);
    let mut stranger = reqwest::Url::parse(&database.url).unwrap();
    stranger.set_username("stranger").unwrap();
    for (url, cure) in [
        (format!("{}_not", database.url), "create the database"),
        (stranger.into(), "check the user and password"),
    ] {
        let said = failure(launch(&discord, &database, &[("TTT_DATABASE__URL", &url)])).await;
        assert!(said.contains(cure), "{said}");
    }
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

#[tokio::test]
async fn the_home_folder_can_be_written_as_in_any_shell() {
    let (discord, home) = (Discord::start().await, tempfile::tempdir().unwrap());
    let work = home.path().join("work");
    std::fs::create_dir_all(home.path().join("words")).unwrap();
    std::fs::create_dir(&work).unwrap();
    for (number, written) in ["~", "$HOME", "${HOME}", "%USERPROFILE%"]
        .iter()
        .enumerate()
    {
        let settings = format!(
            "TTT_DATABASE__URL=sqlite://{written}/{number}.db\nTTT_TEXT__FOLDER={written}/words"
        );
        std::fs::write(work.join(".env"), settings).unwrap();
        let launch = Bot::launch(program(), &discord)
            .home(&work)
            .env("HOME", home.path())
            .env("USERPROFILE", home.path());
        let mut scores = launch.env("TTT_DATABASE__URL", "").arg("scores").spawn();
        assert!(scores.exit().await.success(), "{}", scores.log());
        assert!(home.path().join(format!("{number}.db")).exists());
    }
    assert_eq!(std::fs::read_dir(work).unwrap().count(), 1);
}

#[tokio::test]
async fn a_file_that_does_not_decode_is_refused_with_its_name_line_and_cure() {
    let discord = Discord::start().await;
    let windows_1252 = b"# Mine\r\nbutton-decline = N\xf6, sp\xe4ter\r\n".to_vec();
    let unmarked_utf_16 = "# Mine".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, line) in [(windows_1252, 2), (unmarked_utf_16, 1)] {
        for name in ["en.ftl", ".env", "tictactoe.toml"] {
            let home = tempfile::tempdir().unwrap();
            std::fs::write(home.path().join(name), &bytes).unwrap();
            let launch = Bot::launch(program(), &discord).home(home.path());
            let said = failure(launch.env("TTT_TEXT__FOLDER", ".")).await;
            let parts = [&format!("line {line} of"), name, "save it as UTF-8"];
            assert!(parts.iter().all(|part| said.contains(part)), "{said}");
        }
    }
}
