//! How long a profile, a history page and a leaderboard page take on a large server, from the command to the answer:
//! `cargo bench --bench records`. It then erases a player who has a fifth of the games, and resets the server,
//! while another server's games go on. With `TEST_POSTGRES_URL` it measures PostgreSQL too.

use std::time::{Duration, Instant};

use fake::{Bot, Database, Discord, Message, PendingReply, User, permission};

const PLAYERS: u64 = 100_000;
/// Few enough that a player's four kinds of request stay within their limit for a minute.
const SAMPLES: usize = 13;

/// The median and the slowest of the answers, each of which must say `expected`.
async fn time(expected: &str, ask: impl Fn() -> PendingReply) -> String {
    let mut times = Vec::new();
    for _ in 0..SAMPLES {
        let reply = ask().await;
        assert!(
            reply
                .message
                .as_ref()
                .is_some_and(|message| message.content.contains(expected)),
            "{reply:?}"
        );
        times.push(reply.latency.as_secs_f64() * 1000.0);
    }
    times.sort_by(f64::total_cmp);
    format!("{:.1} ({:.1})", times[SAMPLES / 2], times[SAMPLES - 1])
}

/// Copies the one real game many times. The asker is in one game of every fifty, and last of the ranked players.
/// The regular is in one of every five.
async fn fill(database: &Database, games: u64, scope: u64, [asker, regular]: [u64; 2]) {
    let numbers = |count| {
        format!(
            "WITH RECURSIVE n (i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < {count})"
        )
    };
    let (each_game, each_player) = (numbers(games), numbers(PLAYERS));
    let trail = serde_json::json!((0..60).map(|game| 1500 - game * 9).collect::<Vec<_>>());
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis();
    let sql = format!(
        "{each_game} INSERT INTO games
             SELECT i, scope, CASE WHEN i % 50 = 0 THEN {asker} WHEN i % 5 = 1 THEN {regular} ELSE 1 + i % {PLAYERS} END,
                 1 + (i + 1 + i / {PLAYERS}) % {PLAYERS}, 2, revision, shown_revision, i, 1,
                 REPLACE(state, CAST(id AS TEXT), CAST(i AS TEXT)), version
             FROM n, (SELECT * FROM games LIMIT 1) AS real_game;
         INSERT INTO history SELECT scope, host, ended_at, id, guest, 1, 0, 0 FROM games WHERE id <= {games};
         INSERT INTO history SELECT scope, guest, ended_at, id, host, 1, 0, 0 FROM games WHERE id <= {games};
         DELETE FROM tallies;
         INSERT INTO tallies SELECT scope, player, 0, 'people', COUNT(*), 0, 0, 0, 0 FROM history GROUP BY scope, player;
         INSERT INTO tallies SELECT scope, player, opponent, 'people', COUNT(*), 0, 0, 0, 0 FROM history
             GROUP BY scope, player, opponent;
         INSERT INTO rivals SELECT scope, player, 'classic', rival FROM tallies WHERE rival > 0 ON CONFLICT DO NOTHING;
         UPDATE ratings SET rating = 969, games = 60, ranked = 1, trail = '{trail}' WHERE player = {asker};
         {each_player} INSERT INTO ratings
             SELECT {scope}, i, 'classic', 1000 + (i * 7919 % {PLAYERS}) / 100.0, 80, 0.06, 20, '{trail}', 1, 1, {now} FROM n;
         {each_player} INSERT INTO months
             SELECT {scope}, month, '', i, 3 + i * 7919 % 40, 1, -i, 5 FROM n, (SELECT MAX(month) AS month FROM months) AS this;
         {each_player} INSERT INTO members SELECT {scope}, i, 'player ' || i, {now}, 'player' || i FROM n"
    );
    database.run(&sql).await;
    if database.is_postgres() {
        // Autovacuum would have done this by now.
        database.run("VACUUM ANALYZE").await;
        database.run("CHECKPOINT").await;
    }
}

/// Plays a game to its end, and returns its board and how long each move took.
async fn play(host: &User, guest: &User) -> (Message, Vec<Duration>) {
    let challenge = host
        .types(&format!("/ttt play opponent:{}", guest.name()))
        .await;
    let (mut board, mut times) = (
        guest.clicks(&challenge.public(), "Accept").await.updated(),
        Vec::new(),
    );
    for cell in ["1", "4", "2", "5", "3"] {
        tokio::time::sleep(Duration::from_millis(10)).await;
        let is_hosts_turn = board
            .content
            .lines()
            .last()
            .unwrap()
            .contains(&host.mention());
        let reply = if is_hosts_turn { host } else { guest }
            .clicks(&board, cell)
            .await;
        times.push(reply.latency);
        board = reply.updated();
    }
    (board, times)
}

/// Has someone confirm a command that erases, and times the moves in another server until it is done.
async fn moves_beside(
    discord: &Discord,
    database: &Database,
    asker: &User,
    command: &str,
) -> String {
    let (elsewhere, question) = (discord.new_server(), asker.types(command).await.private());
    let (began, mut times) = (Instant::now(), Vec::new());
    let _answer = asker.clicks(&question, &question.offers()[0]);
    let erasing = async {
        tokio::time::sleep(Duration::from_secs(1)).await;
        let jobs = "SELECT kind FROM tictactoe_jobs WHERE kind IN ('forget', 'reset')";
        while !database.rows(jobs).await.is_empty() {
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    };
    let playing = async {
        loop {
            let player = |_| {
                discord
                    .user(&format!("p{:x}", rand::random::<u64>()))
                    .in_channel(elsewhere)
            };
            let [host, guest] = [(); 2].map(player);
            times.extend(play(&host, &guest).await.1);
        }
    };
    tokio::select! {
        () = erasing => {}
        () = playing => {}
    }
    times.sort();
    let [median, slowest] =
        [times.len() / 2, times.len() - 1].map(|index| times[index].as_secs_f64() * 1000.0);
    format!(
        "{command} took {:.0?}; {} moves elsewhere took {median:.1} ({slowest:.1}) ms",
        began.elapsed(),
        times.len()
    )
}

async fn measure(database: Database, games: u64) {
    let discord = Discord::start_for_load().await;
    let mut bot = Bot::launch(env!("CARGO_BIN_EXE_tictactoe"), &discord)
        .env("TTT_DATABASE__URL", &database.url)
        .start()
        .await;
    let (ada, ben) = (discord.user("ada"), discord.user("ben"));
    let (regular, (board, _)) = (discord.user("regular"), play(&ada, &ben).await);
    bot.terminate().await;
    fill(
        &database,
        games,
        ada.channel.server.unwrap(),
        [ada.id, regular.id],
    )
    .await;
    bot.restart().await;

    let with_chart = time("Rating", || ben.types("/ttt profile player:ada")).await;
    discord.deny_bot(ada.channel, permission::ATTACH_FILES);
    let times = [
        time("Rating", || ben.types("/ttt profile player:ada")).await,
        with_chart,
        time("🔟", || ada.types("/ttt history")).await,
        time("your place is **100001**", || ada.types("/ttt leaderboard")).await,
        time("**99990.**", || {
            ada.clicks_id(&board, r#"1{"leaderboard":["classic",9998]}"#)
        })
        .await,
        time("your place is **10000", || {
            ada.types("/ttt leaderboard period:month")
        })
        .await,
    ];
    println!(
        "| {} | {games} | {} |",
        if database.is_postgres() {
            "PostgreSQL"
        } else {
            "SQLite"
        },
        times.join(" | ")
    );
    println!(
        "{}",
        moves_beside(&discord, &database, &regular, "/ttt forget-me").await
    );
    let left = format!("SELECT id FROM games WHERE host = {}", regular.id);
    assert!(database.rows(&left).await.is_empty());
    let admin = ada.with_permissions(permission::MANAGE_GUILD);
    println!(
        "{}",
        moves_beside(&discord, &database, &admin, "/ttt-admin reset").await
    );
}

#[tokio::main]
async fn main() {
    println!(
        "| Median (slowest), ms | Games | Profile | With chart | History | Leaderboard | Its last pages | The month's |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    // A number after `--` is the only size to measure.
    let only = std::env::args().find_map(|argument| argument.parse().ok());
    for games in only.map_or(vec![100_000, 1_000_000], |games| vec![games]) {
        if let Some(database) = Database::try_postgres().await {
            measure(database, games).await;
        }
        measure(Database::sqlite(), games).await;
    }
}
