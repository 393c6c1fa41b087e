//! Tournaments, one after another, whose players never give up on a board.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use super::stored::Stored;
use super::{Witness, pause};
use crate::scene::{Scene, move_deadlines_back};
use fake::{Channel, Database, Discord, Message, User, permission};

/// An evening that goes on for this long after the last kill has lost a pairing.
const STUCK: Duration = Duration::from_secs(300);

#[derive(Clone)]
pub struct Evening {
    parent: Channel,
    is_knockout: bool,
    /// Whether its organiser cancels it before people are called.
    is_cancelled: bool,
    players: Vec<User>,
    /// Whether the last of the players has pressed Delete my data.
    has_quitter: bool,
}

/// Arenas and knockouts take turns, each in a new channel of one server.
pub async fn run(
    discord: &Discord,
    database: &Database,
    witness: &Witness,
    server: Channel,
    number: usize,
    mut rng: SmallRng,
) -> Vec<Evening> {
    let (mut evenings, is_last) = (Vec::new(), &witness.is_over);
    while !is_last.get() {
        let parent = discord.new_channel(server);
        let count = rng.random_range(2..=6);
        let player = |_| {
            discord
                .user(&format!("n{:x}", rng.random::<u64>()))
                .in_channel(parent)
        };
        let mut evening = Evening {
            has_quitter: false,
            parent,
            is_knockout: (number + evenings.len()).is_multiple_of(2),
            is_cancelled: (number + evenings.len()) % 3 == 1,
            players: (0..count).map(player).collect(),
        };
        let mut calm_since = Instant::now();
        let mut turns_to_quit = rng.random_bool(0.3).then(|| rng.random_range(0..40));
        while evening.take_a_turn(discord, database, &mut rng).await {
            // Until the start they would press Join again, which makes them a player again if the erasure was lost.
            let has_begun = evening
                .sheet(discord)
                .is_some_and(|sheet| sheet.button("Start now").is_none());
            if has_begun
                && !evening.has_quitter
                && let Some(turns) = &mut turns_to_quit
            {
                *turns -= 1;
                evening.has_quitter =
                    *turns < 0 && witness.erasures.ask(&evening.players[count - 1]).await;
            }
            if !is_last.get() {
                calm_since = Instant::now();
            }
            assert!(calm_since.elapsed() < STUCK, "{:?}", evening.sheet(discord));
            pause(0.1).await;
        }
        evenings.push(evening);
    }
    evenings
}

/// Makes it look as if the bot, which is down, had been so for an hour.
pub async fn let_an_hour_pass(database: &Database) {
    move_deadlines_back(database, r#"stage = 0 AND state LIKE '%"fixture"%'"#).await;
}

fn is_call(message: &Message) -> bool {
    message.content.contains("Not in yet?")
}

impl Evening {
    fn sheet(&self, discord: &Discord) -> Option<Message> {
        let messages = discord.messages(self.parent).into_iter();
        messages
            .rev()
            .find(|it| it.content.contains(" tournament** · ") && !is_call(it))
    }

    /// Lets the time come at which people are called to the tournaments of this channel.
    async fn let_call_fall_due(&self, database: &Database) {
        let update = format!(
            "UPDATE tictactoe_jobs SET due = 0 WHERE kind = 'call' AND EXISTS (
                 SELECT 1 FROM tournaments WHERE channel = {} AND key LIKE '%[' || id || ',%'
             )",
            self.parent.id
        );
        database.run(&update).await;
    }

    /// Everyone does what they can see is needed of them. Says whether it is still going on.
    async fn take_a_turn(
        &self,
        discord: &Discord,
        database: &Database,
        rng: &mut SmallRng,
    ) -> bool {
        let organiser = self.players[0].with_permissions(permission::MANAGE_EVENTS);
        match self.sheet(discord) {
            None => {
                let format = if self.is_knockout {
                    "knockout"
                } else {
                    "arena"
                };
                organiser
                    .types(&format!(
                        "/ttt tournament format:{format} starts:2h length:5s clock:5m"
                    ))
                    .await;
            }
            Some(sheet) if sheet.rows.is_empty() => {
                self.let_call_fall_due(database).await;
                return false;
            }
            Some(sheet) if sheet.button("Start now").is_some() => {
                join_all(
                    self.players
                        .iter()
                        .map(|player| player.clicks(&sheet, "Join")),
                )
                .await;
                if self.is_cancelled {
                    let asked = organiser.clicks(&sheet, "Cancel").await.message;
                    if let Some(yes) =
                        asked.and_then(|it| organiser.try_clicks(&it, "Yes, cancel").ok())
                    {
                        yes.await;
                    }
                } else if discord.messages(self.parent).iter().any(is_call) {
                    organiser.clicks(&sheet, "Start now").await;
                } else if sheet.content.contains("In so far") {
                    self.let_call_fall_due(database).await;
                }
            }
            Some(_) => {
                let boards = discord.messages_around(self.parent);
                let clicks = boards.iter().filter_map(|board| {
                    let last_line = board.content.lines().last()?;
                    let mover = self
                        .players
                        .iter()
                        .find(|one| last_line.contains(&one.mention()))?;
                    let mut cells = board.offers();
                    cells.retain(|label| label.starts_with(char::is_numeric));
                    mover.try_clicks(board, cells.choose(rng)?).ok()
                });
                let answers = join_all(clicks);
                drop(tokio::time::timeout(Duration::from_millis(150), answers).await);
            }
        }
        true
    }

    /// Holds what was shown against the stored games.
    pub async fn check(&self, s: &Scene) {
        let games = Stored::all(s, &format!(r#"LIKE '%"hall":{}%'"#, self.parent.id)).await;
        let shown = s.messages_around(self.parent);
        let count = |text| shown.iter().filter(|it| it.content.contains(text)).count();
        assert!(games.iter().all(Stored::is_over));
        assert_eq!(count("Your turn"), 0, "a board was left open");
        let calls = shown.iter().filter(|it| is_call(it)).count();
        assert_eq!(
            calls,
            usize::from(!self.is_cancelled),
            "people are called once"
        );
        if self.has_quitter {
            // Their pairing is cut short, and a game of it may never have been posted.
            return assert!(
                count("you win the tournament") <= 1
                    && count("in the tournament in") <= games.len()
            );
        }
        let mut pairings: BTreeMap<u64, Vec<u64>> = BTreeMap::new();
        let mut points: HashMap<u64, u32> = HashMap::new();
        for Stored { players, state, .. } in &games {
            let number = state["terms"]["fixture"]["game"].as_u64().unwrap();
            let first_game = state["id"].as_u64().unwrap() + 1 - number;
            pairings.entry(first_game).or_default().push(number);
            let ending = &state["end"]["ending"];
            assert!(
                ending == "drawn" || ending["won"].is_string(),
                "it was not played out: {state}"
            );
            for (player, seat) in players.iter().zip(["host", "guest"]) {
                *points.entry(*player).or_default() +=
                    u32::from(ending == "drawn") + 2 * u32::from(ending["won"] == seat);
            }
        }
        let is_whole = |numbers: &Vec<u64>| {
            *numbers == [1, 2] || (self.is_knockout && *numbers == [1, 2, 3, 4])
        };
        assert!(pairings.values().all(is_whole), "{pairings:?}");

        let sheet = self.sheet(s).unwrap();
        for player in self
            .players
            .iter()
            .filter(|one| points.contains_key(&one.id))
        {
            sheet.says(&format!("{} · {} point", player.name(), points[&player.id]));
        }
        if self.is_knockout && !self.is_cancelled {
            assert_eq!(
                pairings.len() + 1,
                sheet
                    .content
                    .lines()
                    .filter(|line| line.contains(".** "))
                    .count(),
                "{sheet}"
            );
        }
        assert_eq!(
            count("in the tournament in"),
            games.len(),
            "a game has one board"
        );
        assert_eq!(
            count("you win the tournament"),
            usize::from(!games.is_empty())
        );
    }
}
