//! Where the games are kept, who can read them there, and what a power cut leaves.

use std::fs;
#[cfg(unix)]
use std::{os::unix::fs::PermissionsExt, path::Path};

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use tempfile::TempDir;

use crate::scene::{Scene, WIN, launch, program};
use crate::settings::failure;
use fake::Database;
use fake::{Bot, Discord, Launch};

#[tokio::test]
#[cfg(target_os = "linux")]
async fn a_power_cut_takes_back_nothing_that_was_shown() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let disk = fake::disk::Disk::default();
    let bot = disk.watching(launch(&discord, &database, &[]));
    let mut s = Scene::around(discord, database, bot.start().await);
    let cut_power = async |s: &mut Scene| {
        s.bot.kill().await;
        disk.lose_power(&s.database.file());
        s.bot.restart().await;
    };
    let mut board = s.game("").await;
    for cell in WIN.split(' ') {
        board = s.play(&board, cell).await;
        cut_power(&mut s).await;
    }
    s.ada.types("/ttt profile").await.public().says("1 win");

    let question = s.ada.types("/ttt forget-me").await.private();
    s.ada.clicks(&question, "Delete my data").await.updated();
    cut_power(&mut s).await;
    assert!(!s.database.dump().await.contains(&s.ada.id.to_string()));
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn commits_wait_for_the_disk_where_postgresql_is_set_not_to() {
    let database = Database::postgres().await;
    let name = database.url.rsplit('/').next().unwrap();
    let careless = format!("ALTER DATABASE {name} SET synchronous_commit = off");
    database.run(&careless).await;
    let s = Scene::on(Discord::start().await, database, &[]).await;
    s.database
        .run(
            "ALTER TABLE games ADD COLUMN waits TEXT DEFAULT current_setting('synchronous_commit')",
        )
        .await;
    s.game("").await;
    assert_eq!(s.database.rows("SELECT waits FROM games").await, ["on"]);
}

/// The bot with no database named, and this folder for a home.
fn unconfigured(discord: &Discord, home: &TempDir) -> Launch {
    let launch = Bot::launch(program(), discord).home(home.path());
    launch
        .env("TTT_DATABASE__URL", "")
        .env("TTT_LOOK__EMOJI", "standard")
}

/// The same, with the variables that the image sets and `data` for its volume.
fn in_the_image(discord: &Discord, home: &TempDir) -> Launch {
    let data = home.path().join("data");
    let lines = include_str!("../../config/deploy/Dockerfile").lines();
    let variables = lines.filter_map(|line| line.strip_prefix("ENV ")?.split_once('='));
    variables.fold(unconfigured(discord, home), |launch, (name, value)| {
        launch.env(name, value.replace("/data", data.to_str().unwrap()))
    })
}

/// The rights of others to a folder and to each file in it.
#[cfg(unix)]
fn open_to_others(folder: &Path) -> Vec<u32> {
    let files = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let rights = |path: std::path::PathBuf| path.metadata().unwrap().permissions().mode() & 0o077;
    [folder.into()]
        .into_iter()
        .chain(files)
        .map(rights)
        .collect()
}

#[cfg(unix)]
fn open_up(folder: &Path) {
    for file in fs::read_dir(folder).unwrap() {
        fs::set_permissions(file.unwrap().path(), PermissionsExt::from_mode(0o644)).unwrap();
    }
    fs::set_permissions(folder, PermissionsExt::from_mode(0o755)).unwrap();
}

#[cfg(unix)]
#[tokio::test]
async fn a_new_database_and_one_in_the_bots_own_folder_are_its_owners_alone() {
    let (discord, home) = (Discord::start().await, TempDir::new().unwrap());
    let named = unconfigured(&discord, &home).env("TTT_DATABASE__URL", "sqlite://mine/games.db");
    let own = unconfigured(&discord, &home).env("TTT_DATABASE__FOLDER", "own");
    for (launch, folder, is_own) in [
        (named, "mine", false),
        (own, "own", true),
        (in_the_image(&discord, &home), "data", true),
        #[cfg(target_os = "linux")]
        (unconfigured(&discord, &home), "tictactoe", true),
    ] {
        let (mut bot, folder) = (launch.start().await, home.path().join(folder));
        // The folder holds the database, its log, its index and its lock.
        assert_eq!(open_to_others(&folder), [0; 5], "{folder:?}");
        bot.kill().await;
        open_up(&folder);
        bot.restart().await;
        let is_private = open_to_others(&folder) == [0; 5];
        assert_eq!(is_private, is_own, "{folder:?}");
    }
}

#[tokio::test]
async fn a_platforms_database_is_never_passed_over_for_a_new_file() {
    const OFFERED: &str = "postgres://me:secret@127.0.0.1:1/games";
    let discord = Discord::start().await;
    for start in [unconfigured, in_the_image] {
        let home = TempDir::new().unwrap();
        let on_a_platform = || start(&discord, &home).env("DATABASE_URL", OFFERED);
        let said = failure(on_a_platform()).await;
        assert!(said.contains("Which database is meant?"), "{said}");
        let mut doctor = on_a_platform().arg("doctor").spawn();
        assert!(!doctor.exit().await.success() && doctor.log().contains("Which database"));
        assert_eq!(fs::read_dir(&home).unwrap().count(), 0);

        // Following its advice makes the file, and a file that exists is used without a question.
        let advice = said.rsplit("set it to ").next().unwrap().trim();
        let chosen = on_a_platform().env("TTT_DATABASE__URL", advice);
        chosen.start().await.terminate().await;
        on_a_platform().start().await;
    }
}

/// Runs another bot's own first migration, as sqlx does by default.
async fn migrate_as_host(database: &Database, version: i64) {
    let sql = "CREATE TABLE coins (player BIGINT)".into_sql_str();
    let migration = Migration::new(
        version,
        "tictactoe".into(),
        MigrationType::Simple,
        sql,
        false,
    );
    let url = database.url.clone()
        + if database.is_postgres() {
            ""
        } else {
            "?mode=rwc"
        };
    let mut connection = fake::connect(&url).await;
    let migrator = Migrator::with_migrations(vec![migration]);
    migrator.run(&mut connection).await.unwrap();
}

#[tokio::test]
async fn a_hosts_own_migrations_work_before_and_after_the_games() {
    for (version, is_host_first) in [(1, true), (20_261_229_120_000, true), (1, false)] {
        let database = Database::fresh().await;
        if is_host_first {
            migrate_as_host(&database, version).await;
        }
        let mut s = Scene::on(Discord::start().await, database, &[]).await;
        let board = s.game("").await;
        s.bot.kill().await;
        migrate_as_host(&s.database, version).await;
        s.bot.restart().await;
        s.play(&board, WIN).await.says("Congratulations");
    }
}

#[tokio::test]
async fn an_earlier_releases_migrations_make_way_for_a_hosts() {
    let database = Database::sqlite();
    fs::write(database.file(), include_bytes!("../fixtures/format-5.db")).unwrap();
    let games = database.rows("SELECT id FROM games").await;
    let mut s = Scene::on(Discord::start().await, database, &[]).await;
    s.bot.kill().await;
    migrate_as_host(&s.database, 1).await;
    s.bot.restart().await;
    assert_eq!(s.database.rows("SELECT id FROM games").await, games);
}

#[tokio::test]
async fn a_database_with_one_of_the_games_names_is_refused_unchanged() {
    let discord = Discord::start().await;
    // One is the name of a late migration's table, and the other that of an index.
    for name in ["stars", "leaderboard"] {
        let database = Database::fresh().await;
        if !database.is_postgres() {
            fs::write(database.file(), "").unwrap();
        }
        let create = format!("CREATE TABLE {name} (own TEXT); INSERT INTO {name} VALUES ('mine')");
        database.run(&create).await;
        let before = fs::read(database.file()).ok();
        let said = failure(launch(&discord, &database, &[])).await;
        assert!(
            said.contains(name) && said.contains("a database of its own"),
            "{said}"
        );
        let mut doctor = launch(&discord, &database, &[]).arg("doctor").spawn();
        assert!(!doctor.exit().await.success() && doctor.log().contains("a database of its own"));
        assert_eq!(database.tables().await, [name]);
        assert_eq!(fs::read(database.file()).ok(), before);
    }
}
