//! What work that no player is waiting for costs those who are: waiting tournaments, and the daily puzzle.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use fake::calendar::Calendar;
use fake::{Bot, Channel, Discord, Fault, Message, User, permission, poll};
use futures_util::{StreamExt, stream};
use tokio::time::{Instant, sleep};

use crate::crowd::{AT_ONCE, click, mib, start_games};

const TOURNAMENTS_IN_A_SERVER: usize = 10;
const BOARD_PATIENCE: Duration = Duration::from_secs(25);

const PUZZLE_SERVERS: usize = 1000;
const DEAD_CHANNELS: usize = 2;
const PUZZLE_PATIENCE: Duration = Duration::from_secs(120);

fn admin(discord: &Discord, channel: Channel) -> User {
    let admin = discord
        .user(&format!("admin{}", channel.id))
        .in_channel(channel);
    admin.with_permissions(permission::MANAGE_GUILD)
}

/// Restarts the bot with this many tournaments that start in a week, and at once ends a match's first
/// game. It returns the cells of a row of the table.
pub async fn waiting_tournaments(discord: &Discord, bot: &mut Bot, count: usize) -> String {
    let servers = std::iter::repeat_with(|| discord.new_server());
    let channels = servers.flat_map(|first| [first; TOURNAMENTS_IN_A_SERVER]);
    let open = async |beside| {
        let admin = admin(discord, discord.new_channel(beside));
        admin.types("/ttt tournament starts:7d").await.public();
    };
    stream::iter(channels.take(count))
        .for_each_concurrent(AT_ONCE, open)
        .await;

    let [ada, ben] = ["ada", "ben"].map(|name| discord.user(name));
    let challenge = ada
        .types("/ttt play opponent:ben games:3 first:me")
        .await
        .public();
    let mut board = ben.clicks(&challenge, "Accept").await.updated();
    for (player, cell) in [(&ada, "1"), (&ben, "4"), (&ada, "2"), (&ben, "5")] {
        board = player.clicks(&board, cell).await.updated();
    }
    sleep(Duration::from_secs(5)).await;

    bot.restart().await;
    discord.limit_like_discord((50, Duration::from_secs(300)));
    let help = ada.types("/ttt help").await;
    let command = if help.answered {
        format!("{:.0?}", help.latency)
    } else {
        "Unanswered".into()
    };
    let clicked = Instant::now();
    drop(ada.clicks(&board, "3"));
    let is_next = |next: &Message| next.content.contains("**Game 2**");
    let next = if poll(BOARD_PATIENCE, || {
        discord.messages(board.channel).iter().any(is_next)
    })
    .await
    {
        format!("{:.2?}", clicked.elapsed())
    } else {
        format!("None in {BOARD_PATIENCE:?}")
    };
    format!("{command} | {next} | {:.0} MiB", mib(bot))
}

/// Starts the bot on a new day, while Discord takes 100 ms a call. It returns the cells of a row of the table.
pub async fn daily_puzzle(discord: &Discord, bot: &mut Bot) -> String {
    let mut games = start_games(discord, 1000, false).await;
    let alone = click(discord, bot, &mut games, 50, 20).await;
    let channels: Vec<_> = (0..PUZZLE_SERVERS).map(|_| discord.new_server()).collect();
    for &channel in &channels {
        let command = format!("/ttt-admin settings results:{}", channel.id);
        admin(discord, channel).types(&command).await.private();
    }
    bot.terminate().await;

    let (dead, posted) = (
        channels[..DEAD_CHANNELS].to_vec(),
        Arc::new(Mutex::new(HashSet::new())),
    );
    let noted = posted.clone();
    discord.limit_like_discord((50, Duration::from_secs(300)));
    discord.inject(move |call| match call.channel {
        _ if call.is_callback() => None,
        Some(channel) if dead.contains(&channel) => Some(Fault::Stall),
        channel => {
            if call.body.to_string().contains("Daily puzzle") {
                noted.lock().unwrap().extend(channel.map(|it| it.id));
            }
            Some(Fault::Delay(Duration::from_millis(100)))
        }
    });
    let (calendar, began) = (Calendar::default(), Instant::now());
    calendar.restart(bot, 1).await;
    let count = || posted.lock().unwrap().len();
    let until_all = async {
        // The count says whether it ran out of patience.
        let _ = poll(PUZZLE_PATIENCE, || {
            count() == PUZZLE_SERVERS - DEAD_CHANNELS
        })
        .await;
        format!("{} in {:.1?}", count(), began.elapsed())
    };
    let (all, beside) = tokio::join!(until_all, click(discord, bot, &mut games, 50, 20));
    format!(
        "{all} | {:.1?}, {:.1?} | {}",
        alone.p99, beside.p99, beside.unanswered
    )
}
