//! A full arena under Discord's limits, and what it costs the clicks of other servers.

use std::cell::Cell;
use std::collections::HashMap;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use crate::crowd::{click, start_games};
use fake::{Bot, Channel, Discord, Message, Rate, User, permission};

const PLAYERS: usize = 64;
const SECONDS: u32 = 90;

/// A player takes between this and three times this over a move.
const THOUGHT: Duration = Duration::from_secs(1);

/// When a game's board was first seen, and its end.
struct Sighting {
    players: Vec<u64>,
    is_second: bool,
    posted: Instant,
    next_move: Instant,
    ended: Option<Instant>,
}

pub async fn measure(discord: &Discord, bot: &Bot, new_threads: Rate) {
    let mut others = start_games(discord, 1500, false).await;
    let alone = click(discord, bot, &mut others, 50, 20).await;
    discord.limit_like_discord(new_threads);

    let parent = discord.new_server();
    let players: Vec<_> = (0..PLAYERS)
        .map(|number| discord.user(&format!("player{number}")).in_channel(parent))
        .collect();
    let organiser = players[0].with_permissions(permission::MANAGE_EVENTS);
    let sheet = organiser.types("/ttt tournament").await.public();
    for player in &players {
        player.clicks(&sheet, "Join").await.private();
    }
    let start = Instant::now();
    organiser.clicks(&sheet, "Start now").await.private();

    let is_over = Cell::new(false);
    let clicking = async {
        let cost = click(discord, bot, &mut others, 50, SECONDS).await;
        is_over.set(true);
        cost
    };
    let (games, beside) = tokio::join!(play(discord, parent, &players, &is_over), clicking);

    let first_board = |player: &User| {
        games
            .iter()
            .find(|game| game.players.contains(&player.id))
            .unwrap()
            .posted
    };
    let all_up = players.iter().map(first_board).max().unwrap() - start;
    let mut waits: Vec<_> = games
        .iter()
        .filter_map(|game| wait_for(game, &games))
        .collect();
    waits.sort_unstable();
    let edits = discord
        .requests()
        .into_iter()
        .filter(|call| call.is_edit() && call.body.to_string().contains("Arena tournament"));
    let edits: Vec<_> = edits.map(|call| call.at).collect();
    let closest = edits
        .windows(2)
        .map(|pair| pair[1] - pair[0])
        .min()
        .unwrap();
    let limited = discord
        .requests()
        .iter()
        .filter(|call| call.status == 429)
        .count();
    println!(
        "| {} in {:?} | {all_up:.1?} | {:.2?} ({:.2?}), of {} | {closest:.2?} | {:.1?}, {:.1?} | {limited} |",
        new_threads.0,
        new_threads.1,
        waits[waits.len() / 2],
        waits[waits.len() - 1],
        waits.len(),
        alone.p99,
        beside.p99,
    );
}

/// Returns the time from when both of a game's players were free until its board. Their first game has
/// none.
fn wait_for(game: &Sighting, all: &[Sighting]) -> Option<Duration> {
    let last_of = |player: &u64| {
        all.iter()
            .rfind(|earlier| earlier.posted < game.posted && earlier.players.contains(player))
    };
    let (one, other) = (last_of(&game.players[0])?, last_of(&game.players[1])?);
    // Two who have just met wait on purpose, for someone else.
    let is_repeat = !game.is_second && std::ptr::eq(one, other);
    (!is_repeat).then_some(game.posted - one.ended.max(other.ended)?)
}

/// Everyone plays the first free cell. It returns the games, oldest first.
async fn play(
    discord: &Discord,
    parent: Channel,
    players: &[User],
    is_over: &Cell<bool>,
) -> Vec<Sighting> {
    let mut seen: HashMap<u64, Sighting> = HashMap::new();
    let thought = || Instant::now() + THOUGHT.mul_f64(rand::random_range(1.0..3.0));
    while !is_over.get() {
        sleep(Duration::from_millis(50)).await;
        let is_board = |message: &Message| message.content.contains("in the tournament in");
        for board in discord.messages_around(parent).into_iter().filter(is_board) {
            let game = seen.entry(board.id).or_insert_with(|| Sighting {
                players: players
                    .iter()
                    .filter(|one| board.content.contains(&one.mention()))
                    .map(|one| one.id)
                    .collect(),
                is_second: board.content.contains("Game 2"),
                posted: Instant::now(),
                next_move: thought(),
                ended: None,
            });
            if board.button("Resign").is_none() {
                game.ended.get_or_insert_with(Instant::now);
            } else if game.next_move <= Instant::now() {
                game.next_move = thought();
                let last_line = board.content.lines().last().unwrap();
                let mover = players
                    .iter()
                    .find(|one| last_line.contains(&one.mention()))
                    .unwrap();
                drop((1..=9).find_map(|cell| mover.try_clicks(&board, &cell.to_string()).ok()));
            }
        }
    }
    let mut games: Vec<_> = seen.into_values().collect();
    games.sort_by_key(|game| game.posted);
    games
}
