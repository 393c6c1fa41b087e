//! A host's Fluent files, in `text.folder`.

use tempfile::TempDir;

use crate::scene::{Scene, launch};
use fake::Database;
use fake::Discord;

const FOLDER: &str = "TTT_TEXT__FOLDER";

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

#[tokio::test]
async fn files_replace_single_messages_and_add_languages_however_they_were_saved() {
    let romanian = "\u{feff}language = Română\r\nrefused-no-game = Nu există partidă.\r\n";
    let utf16: Vec<u8> = romanian.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = folder_with(&[
        (
            "en.ftl",
            "\u{feff}button-accept = Bring it on\r\nbutton-acept = Oops\r\n".as_bytes(),
        ),
        ("RO.FTL", &utf16),
        ("es-419.ftl", b"refused-yourself = Ni modo."),
        ("notes.txt", b"not Fluent"),
    ]);
    let s = Scene::with(&[(FOLDER, folder.path().to_str().unwrap())]).await;
    s.bot.until_logged("button-acept").await;
    let challenge = s.ada.types("/ttt play opponent:ben").await.public();
    assert_eq!(challenge.offers(), ["Bring it on", "Decline"]);

    let [romanian, mexican] = ["ro", "es-419"].map(|locale| s.cleo.speaking(locale));
    s.refused(romanian.types("/ttt resign"), "Nu există partidă.")
        .await;
    s.refused(
        romanian.types("/ttt play opponent:cleo"),
        "challenge yourself",
    )
    .await;
    s.refused(mexican.types("/ttt play opponent:cleo"), "Ni modo.")
        .await;
    s.refused(mexican.types("/ttt resign"), "partida").await;
}

#[tokio::test]
async fn a_broken_file_ends_the_bot_and_the_terminal_game_naming_its_line() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    for (name, source, cause) in [
        (
            "en.ftl",
            "button-accept = Yes\n\nbutton-decline No\n",
            "line 3 of",
        ),
        (
            "de.ftl",
            "# Mine\nno-games = Nichts für { $spieler }\n",
            "line 2 of",
        ),
        (
            "en.ftl",
            &format!("command-play = {}", "Play! ".repeat(20)),
            "1 to 100 characters for command-play",
        ),
        (
            "en.ftl",
            "congratulations = Hail {player}!",
            "so write { $player }",
        ),
        (
            "en.ftl",
            "congratulations = Hail {name}!",
            "it can use { $player }",
        ),
        (
            "en.ftl",
            "congratulations = Hail {$name}!",
            "it can use { $player }",
        ),
        ("en.ftl", "tune = Hail {$name}!", "so take { $name } out"),
        ("en.ftl", "tune = Good game :-}", "a plain brace is"),
        ("my words.ftl", "", "named for its language"),
        ("custom.ftl", "", "named for its language"),
    ] {
        let folder = folder_with(&[(name, source.as_bytes())]);
        for command in ["run", "play"] {
            let mut bot = launch(&discord, &database, &[])
                .env(FOLDER, folder.path())
                .arg(command)
                .spawn();
            assert!(!bot.exit().await.success());
            let log = bot.log();
            assert!(log.contains(cause) && log.contains(name), "{log}");
        }
    }
    assert!(discord.identifies().is_empty());
}
