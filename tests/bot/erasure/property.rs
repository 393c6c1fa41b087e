//! After any mix of games, matches, tournaments and erasures, nothing has an erased player, and
//! everyone else has what they would have had if that player had only left.
//!
//! The same story is played in two servers by two sets of people. In one, those who quit are erased.
//! In the other, they only resign and leave.

use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::jobs::results_beside;
use crate::receiver::{Mood, Receiver};
use crate::scene::{DRAW, Scene};
use fake::{Channel, Message, User};

const PLAYERS: usize = 7;
const STEPS: usize = 14;

/// A player by their number, with the winner first.
type Pair = [usize; 2];

#[derive(Clone, Copy, Debug)]
enum Step {
    Win(Pair),
    Draw(Pair),
    /// The first player quits between games.
    Quit(Pair),
    /// The first player quits after this many moves of a game.
    QuitGame(Pair, usize),
    /// The first player wins a game of a match, and quits after this many moves of the next.
    QuitMatch(Pair, usize),
    /// The second player wins a game in a knockout or an arena, and the first quits after this many moves of the next.
    QuitTournament(Pair, &'static str, usize),
    Knockout(Pair),
}

fn story(rng: &mut SmallRng) -> Vec<Step> {
    let mut present: Vec<usize> = (0..PLAYERS).collect();
    let step = |_| {
        present.shuffle(rng);
        let (pair, moves) = ([present[0], present[1]], rng.random_range(0..4));
        let step = match rng.random_range(0..if present.len() > 3 { 14 } else { 10 }) {
            0..=6 => return Step::Win(pair),
            7 | 8 => return Step::Draw(pair),
            9 => return Step::Knockout(pair),
            10 => Step::Quit(pair),
            11 => Step::QuitGame(pair, moves),
            12 => Step::QuitMatch(pair, moves),
            _ => Step::QuitTournament(pair, ["knockout", "arena"].choose(rng).unwrap(), moves),
        };
        present.remove(0);
        step
    };
    (0..STEPS).map(step).collect()
}

struct World<'a> {
    s: &'a Scene,
    home: Channel,
    players: Vec<User>,
    erases: bool,
    receiver: &'a Receiver,
    /// Each player who has been erased, with how many requests and results had been sent by then.
    erased: Vec<(User, usize, usize)>,
}

impl<'a> World<'a> {
    async fn new(s: &'a Scene, receiver: &'a Receiver, erases: bool) -> Self {
        let home = s.new_server();
        results_beside(s, home).await;
        let player = |number| {
            s.user(&format!(
                "{}{number}z",
                if erases { "quix" } else { "twin" }
            ))
        };
        Self {
            s,
            home,
            players: (0..PLAYERS).map(player).collect(),
            erases,
            receiver,
            erased: Vec::new(),
        }
    }

    async fn live_through(&mut self, story: &[Step]) {
        let s = self.s;
        for &step in story {
            let channel = s.new_channel(self.home);
            let cast = |pair: Pair| pair.map(|number| self.players[number].in_channel(channel));
            match step {
                Step::Win(pair) => {
                    let [one, other] = &cast(pair);
                    s.beats(one, other).await;
                }
                Step::Draw(pair) => {
                    let [one, other] = &cast(pair);
                    s.play_as([one, other], &s.game_of(one, other, "").await, DRAW)
                        .await;
                }
                Step::Knockout(pair) => {
                    let [one, other] = &cast(pair);
                    let message = s.tournament("format:knockout", &[one, other]).await;
                    s.sweeps(one, other, &message).await;
                    s.until_crowned(channel).await;
                }
                Step::Quit(pair) => self.quit(&cast(pair)[0], async || ()).await,
                Step::QuitGame(pair, moves) => {
                    let [one, other] = &cast(pair);
                    begin(s, [one, other], &s.game_of(one, other, "").await, moves).await;
                    self.quit(one, async || drop(one.types("/ttt resign").await))
                        .await;
                }
                Step::QuitMatch(pair, moves) => {
                    let [one, other] = &cast(pair);
                    let first = s
                        .win(one, other, &s.game_of(one, other, "games:3").await)
                        .await;
                    let second = s.next_board(one, &first).await;
                    begin(s, [one, other], &second, moves).await;
                    let leave = async || {
                        one.types("/ttt resign").await;
                        if moves >= 2 {
                            s.next_board(one, &second).await;
                            one.types("/ttt resign").await;
                        }
                    };
                    self.quit(one, leave).await;
                }
                Step::QuitTournament(pair, format, moves) => {
                    let [one, other] = &cast(pair);
                    let options = format!("format:{format} length:5s");
                    let message = s.tournament(&options, &[one, other]).await;
                    let first = s.win(other, one, &s.next_board(one, &message).await).await;
                    begin(s, [one, other], &s.next_board(one, &first).await, moves).await;
                    let leave = async || {
                        let answer = one.clicks(&message, "Leave").await.private();
                        if answer.button("Yes, leave").is_some() {
                            one.clicks(&answer, "Yes, leave").await;
                        }
                    };
                    self.quit(one, leave).await;
                    s.until_crowned(channel).await.says(&other.mention());
                }
            }
        }
    }

    async fn quit(&mut self, player: &User, leave: impl AsyncFnOnce()) {
        if !self.erases {
            return leave().await;
        }
        self.s.forget(player).await;
        let results = self.receiver.until_got(0).await.len();
        self.erased
            .push((player.clone(), self.s.requests().len(), results));
        assert!(!self.s.database.holds(player).await);
    }

    /// Returns a player's results, ratings, tournaments and points, in words that name no one.
    async fn results_of(&self, number: usize) -> Vec<String> {
        let player = self.players[number].in_channel(self.home);
        let profile = player.types("/ttt profile").await.public().content;
        let profile = profile.replace(player.name(), "");
        let history = player.types("/ttt history").await.private().content;
        let month = player
            .types("/ttt leaderboard period:month")
            .await
            .public()
            .content;
        let own_line = month.lines().find(|line| line.contains(player.name()));
        vec![
            profile.replace(" (provisional)", ""),
            format!(
                "{:?}",
                ["Won", "Lost", "Drew"].map(|it| history.matches(it).count())
            ),
            format!("{:?}", own_line.and_then(|line| line.split(" · ").nth(1))),
        ]
    }

    /// Returns the numbers of the players who hold a rank.
    async fn ranked(&self) -> Vec<usize> {
        let sql = "SELECT player FROM ratings WHERE ranked = 1";
        let ranked = self.s.database.rows(sql).await;
        (0..PLAYERS)
            .filter(|&number| ranked.contains(&self.players[number].id.to_string()))
            .collect()
    }

    /// Counts a player's different opponents in rated games, of whom all who were erased are one.
    async fn rivals(&self, number: usize) -> usize {
        let player = self.players[number].id;
        let sql =
            format!("SELECT DISTINCT opponent FROM history WHERE player = {player} AND rated = 1");
        self.s.database.rows(&sql).await.len()
    }
}

async fn begin(s: &Scene, players: [&User; 2], board: &Message, moves: usize) {
    for cell in DRAW.split(' ').take(moves) {
        s.play_as(players, board, cell).await;
    }
}

async fn check(seed: u64) {
    let story = story(&mut SmallRng::seed_from_u64(seed));
    let (receiver, s) = Receiver::start_with(Mood::Well, &[]).await;
    let (mut erasing, mut leaving) = (
        World::new(&s, &receiver, true).await,
        World::new(&s, &receiver, false).await,
    );
    let is_present = |world: &World, number: usize| {
        !world
            .erased
            .iter()
            .any(|(erased, ..)| erased.id == world.players[number].id)
    };
    // The ranks that were held before each step are held after it.
    for step in story.chunks(1) {
        let mut held = erasing.ranked().await;
        tokio::join!(erasing.live_through(step), leaving.live_through(step));
        held.retain(|&number| is_present(&erasing, number));
        let ranked = erasing.ranked().await;
        assert!(
            held.iter().all(|number| ranked.contains(number)),
            "{story:?}"
        );
    }
    s.until_cleared_up().await;
    s.until_jobs_are_done().await;

    let (ranked, ranked_twins) = (erasing.ranked().await, leaving.ranked().await);
    for number in (0..PLAYERS).filter(|&number| is_present(&erasing, number)) {
        let about = format!("player {number} after {story:?}");
        assert_eq!(
            erasing.results_of(number).await,
            leaving.results_of(number).await,
            "{about}"
        );
        // A new rank is missed only where several of its opponents were erased before it was earned.
        let (is_ranked, twin_is_ranked) =
            (ranked.contains(&number), ranked_twins.contains(&number));
        let has_enough = erasing.rivals(number).await >= 3;
        assert!(
            is_ranked == twin_is_ranked || (twin_is_ranked && !has_enough),
            "{about}"
        );
    }
    let results = receiver.until_got(1).await;
    assert!(!erasing.erased.is_empty(), "{story:?}");
    for (player, sent, delivered) in &erasing.erased {
        let named = s.requests_naming(player, *sent);
        assert!(named.is_empty(), "{named:#?} after {story:?}");
        let id = player.id.to_string();
        assert!(
            results[*delivered..]
                .iter()
                .all(|(_, body)| !body.to_string().contains(&id))
        );
        assert!(!s.database.holds(player).await, "{story:?}");
    }
}

#[tokio::test]
async fn an_erasure_is_whole_and_is_to_everyone_else_as_leaving_is() {
    let seeds = std::env::var("ERASURE_STORIES").map_or(4, |count| count.parse().unwrap());
    for batch in Vec::from_iter(0..seeds).chunks(4) {
        futures_util::future::join_all(batch.iter().map(|&seed| check(seed))).await;
    }
}
