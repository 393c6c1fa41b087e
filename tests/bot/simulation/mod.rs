//! Many games and tournaments at once, in random order, while Discord fails and the bot is killed.
//!
//! `SIMULATION_ACTIONS` and `SIMULATION_KILLS` set its size, `SIMULATION_FAULTS` the calls in a hundred that go wrong,
//! and `SIMULATION_SEED` its dice. The seed fixes each player's choices and the faults, but not how the system
//! interleaves them.

mod erasures;
mod evenings;
mod stored;

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use self::erasures::Erasures;
use self::stored::Stored;
use crate::receiver::{Mood, Receiver};
use crate::refusals::leave_out_empty_options;
use fake::{Channel, Dial, Discord, Fault, Message, PendingReply, Request, User, eventually};
use futures_util::future::join_all;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const TABLES: u64 = 40;
/// So many more tables are where the bot came with a user's account.
const USER_INSTALLED_TABLES: u64 = 6;
const TOURNAMENT_SERVERS: u64 = 4;

/// This is longer than the bot waits for an answer, and than most of its runs last.
const LONG_DELAY: Duration = Duration::from_secs(6);

const SETTLING: Duration = Duration::from_mins(3);

async fn pause(seconds: f64) {
    tokio::time::sleep(Duration::from_secs_f64(seconds)).await;
}

fn size(name: &str, default: u64) -> u64 {
    std::env::var(format!("SIMULATION_{name}")).map_or(default, |value| value.parse().unwrap())
}

/// What the players did and saw.
#[derive(Default)]
struct Witness {
    actions: Cell<u64>,
    is_over: Cell<bool>,
    pairs: RefCell<Vec<[User; 2]>>,
    /// Each pair of players has one game. This has every board that they were shown, by the host's id.
    shown: RefCell<HashMap<u64, HashSet<String>>>,
    /// Each player and the cell that they asked for.
    tried: RefCell<HashSet<(u64, String)>>,
    erasures: Erasures,
}

/// New pairs of players come to a channel, one after another.
async fn table(discord: &Discord, witness: &Witness, channel: Channel, mut rng: SmallRng) {
    let briefly = async |reply: PendingReply| {
        drop(tokio::time::timeout(Duration::from_millis(150), reply).await)
    };
    while !witness.is_over.get() {
        let pair = [(); 2].map(|()| {
            discord
                .user(&format!("p{:x}", rng.random::<u64>()))
                .in_channel(channel)
        });
        witness.pairs.borrow_mut().push(pair.clone());
        let options = ["", "", "", "", "controls:reactions", "pace:slow"]
            .choose(&mut rng)
            .unwrap();
        // Awaited in full, or a slow bot would be buried in new challenges.
        pair[0]
            .types(&format!("/ttt play opponent:{} {options}", pair[1].name()))
            .await;

        let mut seen: Vec<Message> = Vec::new();
        for _ in 0..60 {
            let is_ours = |message: &Message| {
                !message.rows.is_empty() && message.content.contains(&pair[0].mention())
            };
            seen.extend(
                discord
                    .recent_messages(channel, 80)
                    .into_iter()
                    .rfind(is_ours),
            );
            let Some(newest) = seen.last() else { break };
            witness
                .shown
                .borrow_mut()
                .entry(pair[0].id)
                .or_default()
                .insert(newest.content.clone());
            if newest.button("Rematch").is_some() || witness.is_over.get() {
                break;
            }
            let board = if rng.random_bool(0.1) {
                seen.choose(&mut rng).unwrap()
            } else {
                newest
            };
            let is_to_move = |player: &&User| {
                board
                    .content
                    .lines()
                    .last()
                    .unwrap()
                    .contains(&player.mention())
            };
            let player = pair
                .iter()
                .find(is_to_move)
                .filter(|_| rng.random_bool(0.85))
                .unwrap_or_else(|| pair.choose(&mut rng).unwrap());
            let cell = rng.random_range(1..=9).to_string();
            witness.tried.borrow_mut().insert((player.id, cell.clone()));
            witness.actions.set(witness.actions.get() + 1);
            match (
                rng.random_range(0..200),
                player.try_clicks(board, "Accept").ok(),
            ) {
                (_, Some(accepting)) => briefly(accepting).await,
                (0..=1, _) => pause(2.5).await,
                (197.., _) if witness.erasures.ask(player).await => break,
                (2, _) => briefly(player.types("/ttt resign")).await,
                (3..=4, _) => briefly(player.types("/ttt board")).await,
                (5..=8, _) => briefly(player.types("/ttt draw")).await,
                (9..=50, _) => briefly(player.types(&format!("/ttt move cell:{cell}"))).await,
                _ if board.content.contains("React with") => {
                    let _ = player.try_reacts(board, &cell, rng.random_bool(0.8));
                    pause(0.05).await;
                }
                (roll, _) => {
                    let clicks =
                        (0..1 + roll % 10 / 9).filter_map(|_| player.try_clicks(board, &cell).ok());
                    let clicks: Vec<_> = clicks.collect();
                    // A taken cell has no button to click.
                    witness
                        .actions
                        .set(witness.actions.get() + clicks.len() as u64 - 1);
                    join_all(clicks.into_iter().map(briefly)).await;
                }
            }
        }
    }
}

/// Each way in turn in which Discord can be unwell for a moment.
async fn upset(discord: &Discord, channel: Channel, turn: u64) {
    match turn % 8 {
        0 => discord.close_gateway(4000),
        1 => discord.drop_gateway(),
        2 => {
            discord.make_unavailable(channel);
            discord.refuse_token(true);
            pause(0.3).await;
            discord.refuse_token(false);
            discord.rejoin_server(channel);
        }
        3 => discord.ask_to_reconnect(true),
        4 => {
            discord.fail_dials(&[Dial::BadGateway]);
            discord.drop_gateway();
        }
        5 => discord.close_gateway(4009),
        6 => discord.ask_to_reconnect(false),
        _ => discord.close_gateway(4003),
    }
}

#[tokio::test]
async fn no_game_is_lost_doubled_or_stuck() {
    let (actions, kills, seed) = (size("ACTIONS", 2000), size("KILLS", 4), size("SEED", 1));
    let (receiver, mut s) = Receiver::start_with(
        Mood::Well,
        &[
            ("TTT_GAME__MOVE_TIMEOUT", "2s"),
            ("TTT_GAME__CHALLENGE_TIMEOUT", "3s"),
        ],
    )
    .await;
    let (discord, witness, mut rng) = (
        s.discord.clone(),
        Witness::default(),
        SmallRng::seed_from_u64(seed),
    );
    let (mut dice, faults) = (SmallRng::from_rng(&mut rng), size("FAULTS", 6));
    discord.inject(move |request| {
        let moment = Duration::from_millis(dice.random_range(1..400));
        let limit = Fault::RateLimit {
            retry_after: moment,
            global: dice.random_bool(0.1),
        };
        let delay = Fault::Delay(if dice.random_bool(0.1) {
            LONG_DELAY
        } else {
            moment
        });
        // Discord refuses a callback like this in an archived thread, or when AutoMod blocks its
        // message.
        let refusal = if request.is_callback() {
            Fault::Refuse {
                status: 400,
                code: 200_000,
            }
        } else {
            Fault::ServerError
        };
        let fault = *[limit, Fault::ServerError, Fault::LoseAnswer, delay, refusal]
            .choose(&mut dice)
            .unwrap();
        (request.channel.is_some() && dice.random_range(0..100) < faults).then_some(fault)
    });
    discord.limit_channels(25, Duration::from_secs(1));
    discord.edit_interactions(leave_out_empty_options);
    let channels: Vec<_> = (0..TABLES).map(|_| discord.new_server()).collect();
    let abroad =
        (0..USER_INSTALLED_TABLES / 2).flat_map(|_| [discord.foreign_server(), discord.group_dm()]);
    let abroad: Vec<_> = abroad.collect();
    let tables: Vec<_> = channels
        .iter()
        .chain(&abroad)
        .map(|&channel| table(&discord, &witness, channel, SmallRng::from_rng(&mut rng)))
        .collect();
    let parents: Vec<_> = (0..TOURNAMENT_SERVERS)
        .map(|_| discord.new_server())
        .collect();
    let nights: Vec<_> = (0..)
        .zip(&parents)
        .map(|(number, &parent)| {
            evenings::run(
                &discord,
                &s.database,
                &witness,
                parent,
                number,
                SmallRng::from_rng(&mut rng),
            )
        })
        .collect();
    let mischief = async {
        for step in 1..=kills * 2 {
            while witness.actions.get() < actions * step / (kills * 2) {
                pause(0.01).await;
            }
            discord.duplicate_events(rng.random_bool(0.3));
            if step % 2 == 1 {
                s.bot.kill().await;
                evenings::let_an_hour_pass(&s.database).await;
                s.bot.restart().await;
            } else {
                let places = if rng.random() { &channels } else { &parents };
                upset(&discord, *places.choose(&mut rng).unwrap(), step / 2).await;
            }
        }
        witness.is_over.set(true);
    };
    let watching = witness.erasures.watch(discord.clone());
    let (_, evenings, ()) = tokio::join!(join_all(tables), join_all(nights), mischief);
    s.heal();
    s.until_connected(1).await;
    // The calls of tournaments that no one saw open are still waiting.
    s.database.run("UPDATE tictactoe_jobs SET due = 0").await;
    eventually("the delayed calls", || s.delayed_requests() == 0).await;

    // A kill loses the answer to an erasure, so one more is asked for now that the kills are over.
    let is_whole = |pair: &&[User; 2]| !pair.iter().any(|one| witness.erasures.has_asked(one));
    let last = witness.pairs.borrow().iter().rfind(is_whole).unwrap()[0].clone();
    assert!(witness.erasures.ask(&last).await);

    // Live games run out of time, and the boards catch up.
    let mut games = Vec::new();
    let pair_of: HashMap<u64, [User; 2]> = witness
        .pairs
        .take()
        .into_iter()
        .flat_map(|pair| pair.clone().map(|one| (one.id, pair.clone())))
        .collect();
    let is_settled = |game: &Stored| {
        game.is_shown(&discord) && (game.state["terms"]["pace"] == "slow" || game.is_over())
    };
    // A backlog of edits drains at 50 a second, so the wait grows with the run, and ends early if the bot falls silent.
    let (mut silent_seconds, mut calls, start) = (0, 0, Instant::now());
    while silent_seconds < 30 && start.elapsed().as_secs() < 60 + actions / 100 {
        games = Stored::all(&s, r#"NOT LIKE '%"fixture"%'"#).await;
        // Only one of a pair is ever erased, so the other tells who that was.
        for game in &mut games {
            game.players = pair_of[&game.players[0].max(game.players[1])]
                .each_ref()
                .map(|one| one.id);
        }
        if games.iter().all(is_settled) {
            break;
        }
        // A kill takes the tokens, without which only a click can reach a user-installed game's board.
        let needs_a_click =
            |game: &&Stored| game.is_user_installed() && game.is_over() && !is_settled(game);
        for game in games.iter().filter(needs_a_click) {
            let board = s.message(game.state["message"].as_u64().unwrap());
            pair_of[&game.players[0]][0]
                .clicks(&board, &board.offers()[0])
                .await;
        }
        pause(1.0).await;
        silent_seconds = if s.request_count() > calls {
            0
        } else {
            silent_seconds + 1
        };
        calls = s.request_count();
    }
    println!("the boards had {:.0?} to catch up", start.elapsed());
    for game in &games {
        let calls = || {
            let is_ours =
                |call: &Request| call.body.to_string().contains(&game.players[0].to_string());
            let line = |call: Request| {
                let content = &call.body.get("data").unwrap_or(&call.body)["content"];
                format!(
                    "{:.3?} ago: {} {} {content}\n",
                    call.at.elapsed(),
                    call.status,
                    call.path
                )
            };
            s.requests()
                .into_iter()
                .filter(is_ours)
                .map(line)
                .collect::<String>()
        };
        assert!(
            is_settled(game),
            "{} does not show, after:\n{}",
            game.state,
            calls()
        );
        let starter = usize::from(game.state["starter"] == "guest");
        for (ply, cell) in game.moves().into_iter().enumerate() {
            let mover = game.players[(starter + ply) % 2];
            assert!(
                witness.tried.borrow().contains(&(mover, cell.into())),
                "no one asked for {cell} in {}",
                game.state
            );
        }
    }
    let by_host: HashMap<u64, &Stored> = games.iter().map(|game| (game.players[0], game)).collect();
    assert_eq!(by_host.len(), games.len(), "one challenge made two games");
    for (host, shown) in witness.shown.take() {
        let game = by_host[&host];
        for content in shown {
            let board = Message {
                content,
                ..Message::default()
            };
            let plies = board.grid().matches(['X', 'O']).count();
            assert!(
                board.grid().is_empty() || board.grid() == game.grid_after(plies),
                "{board} is not in {}",
                game.state
            );
            if !board.grid().is_empty() && !board.content.contains("Your turn") {
                let now = s.message(game.state["message"].as_u64().unwrap());
                assert_eq!(
                    game.without_erased(&now),
                    game.without_erased(&board),
                    "a result changed"
                );
            }
        }
    }
    let evenings = evenings.concat();
    // A call that was left unanswered just now keeps a table open for most of a minute.
    s.database
        .until_none_within(
            "SELECT kind, key FROM tictactoe_jobs WHERE is_done = 0",
            SETTLING,
        )
        .await;
    s.until_cleared_up().await;
    for evening in &evenings {
        evening.check(&s).await;
    }
    s.until_jobs_are_done().await;

    let mut results = Stored::all(&s, "LIKE '%'").await;
    results.retain(Stored::has_result);
    let seats: usize = results.iter().map(|game| 2 - game.erased_seats()).sum();
    let counted = "SELECT CAST(SUM(wins + draws + losses) AS BIGINT) FROM tallies WHERE rival = 0";
    assert_eq!(s.database.rows(counted).await, [seats.to_string()]);
    let mut sent = receiver.ids();
    sent.retain(|id| id.starts_with("game_"));
    for game in &results {
        let is_sent = sent.remove(&format!("game_{}", game.state["id"]));
        assert!(
            is_sent || game.erased_seats() > 0,
            "every result reaches the webhook: {}",
            game.state
        );
    }
    assert_eq!(sent, HashSet::new(), "the webhook gets nothing else");
    let erased = witness.erasures.check(&s).await;
    watching.abort();

    s.duplicate_events(false);
    for games in games.chunks(10) {
        let players = games.iter().flat_map(|game| &pair_of[&game.players[0]]);
        let fresh_starts = players.map(|player| async {
            player.types("/ttt solo first:me").await.public();
            player.types("/ttt resign").await.private();
        });
        join_all(fresh_starts).await;
    }
    let moves: usize = games.iter().map(|game| game.moves().len()).sum();
    let (actions, games) = (witness.actions.get(), games.len());
    println!("{actions} actions, {kills} kills, {games} games with {moves} moves");
    let (evenings, results) = (evenings.len(), results.len());
    println!("{evenings} tournaments, {results} results in all, {erased} erasures said to be done");
}
