//! Many players, and what their clicks cost the process that answers them. The costs are read from Linux's `/proc`.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::{Instant, sleep_until};

use fake::{Bot, Channel, Discord, PendingReply, User};

/// A draw, so that a game takes eight moves before the one that ends it.
const CELLS: [&str; 9] = ["1", "2", "3", "5", "4", "6", "8", "7", "9"];
const GAMES_IN_A_CHANNEL: usize = 20;
const CHANNELS_IN_A_SERVER: usize = 10;

/// How many players act at once when nothing is being timed.
pub const AT_ONCE: usize = 32;

pub struct Game {
    /// The starter comes first.
    players: [User; 2],
    board: u64,
    moves: usize,
}

impl Game {
    /// The floor has no challenges, only boards.
    pub async fn start(discord: &Discord, channel: Channel, is_floor: bool) -> Self {
        let mut players = [(); 2].map(|()| {
            discord
                .user(&format!("p{:x}", rand::random::<u64>()))
                .in_channel(channel)
        });
        let board = if is_floor {
            players[0].types("/board").await.public()
        } else {
            // Two who both ask for X do not take up each other's challenges.
            let challenge = players[0].types("/ttt play mark:x").await.public();
            players[1].clicks(&challenge, "Accept").await.updated()
        };
        if board
            .content
            .lines()
            .last()
            .unwrap()
            .contains(&players[1].mention())
        {
            players.reverse();
        }
        Self {
            players,
            board: board.id,
            moves: 0,
        }
    }

    pub fn starter(&self) -> &User {
        &self.players[0]
    }

    pub fn click(&mut self, discord: &Discord) -> PendingReply {
        self.moves += 1;
        self.players[(self.moves - 1) % 2]
            .clicks(&discord.message(self.board), CELLS[self.moves - 1])
    }

    /// Plays a new game to the starter's win.
    pub async fn win(self, discord: &Discord) {
        let mut board = discord.message(self.board);
        for (player, cell) in self.players.iter().cycle().zip(["1", "4", "2", "5", "3"]) {
            board = player.clicks(&board, cell).await.updated();
        }
        assert!(board.content.contains("Rating"), "{board}");
    }
}

/// A channel for each of any number of games.
pub fn places(discord: &Discord) -> impl Iterator<Item = Channel> {
    let servers = std::iter::repeat_with(|| discord.new_server());
    let channels = servers
        .flat_map(move |first| (0..CHANNELS_IN_A_SERVER).map(move |_| discord.new_channel(first)));
    channels.flat_map(|channel| [channel; GAMES_IN_A_CHANNEL])
}

pub async fn start_games(discord: &Discord, count: usize, is_floor: bool) -> Vec<Game> {
    let starts = places(discord)
        .take(count)
        .map(|channel| Game::start(discord, channel, is_floor));
    stream::iter(starts)
        .buffer_unordered(AT_ONCE)
        .collect()
        .await
}

pub struct Cost {
    pub cpu_ms: f64,
    pub unanswered: usize,
    pub p99: Duration,
}

/// Clicks through the games in turn at a steady rate, whether or not the answers keep up.
pub async fn click(
    discord: &Discord,
    bot: &Bot,
    games: &mut [Game],
    per_second: u32,
    seconds: u32,
) -> Cost {
    let (start, cpu_before, mut replies) = (Instant::now(), cpu_ms(bot), Vec::new());
    let clicks = per_second * seconds;
    for click in 0..clicks {
        sleep_until(start + Duration::from_secs(1) * click / per_second).await;
        let reply = games[click as usize % games.len()].click(discord);
        replies.push(tokio::spawn(async {
            let reply = reply.await;
            // A refusal would be no move, and panics here.
            reply
                .answered
                .then(|| reply.updated())
                .map(|_| reply.latency)
        }));
    }
    games.rotate_left(clicks as usize % games.len());
    let mut latencies: Vec<_> = futures_util::future::join_all(replies)
        .await
        .into_iter()
        .filter_map(Result::unwrap)
        .collect();
    latencies.sort_unstable();
    let cpu_ms = (cpu_ms(bot) - cpu_before) / f64::from(clicks);
    Cost {
        cpu_ms,
        unanswered: clicks as usize - latencies.len(),
        p99: latencies[latencies.len() * 99 / 100],
    }
}

/// User and system time, of all threads.
pub fn cpu_ms(bot: &Bot) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", bot.pid())).unwrap();
    let ticks: f64 = stat
        .rsplit(") ")
        .next()
        .unwrap()
        .split(' ')
        .skip(11)
        .take(2)
        .map(|ticks| ticks.parse::<f64>().unwrap())
        .sum();
    1000.0 * ticks / rustix::param::clock_ticks_per_second() as f64
}

/// Returns the resident memory.
pub fn mib(bot: &Bot) -> f64 {
    statm_mib(bot, 1)
}

/// Returns the part of that which is files, such as the binary, and which the system can drop.
pub fn mib_of_files(bot: &Bot) -> f64 {
    statm_mib(bot, 2)
}

fn statm_mib(bot: &Bot, column: usize) -> f64 {
    let statm = std::fs::read_to_string(format!("/proc/{}/statm", bot.pid())).unwrap();
    let pages: f64 = statm.split(' ').nth(column).unwrap().parse().unwrap();
    pages * rustix::param::page_size() as f64 / 1024.0 / 1024.0
}

pub fn threads(bot: &Bot) -> usize {
    std::fs::read_dir(format!("/proc/{}/task", bot.pid()))
        .unwrap()
        .count()
}
