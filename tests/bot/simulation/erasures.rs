//! The players who press Delete my data in the middle of it all.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use fake::{Discord, User, eventually};
use parking_lot::Mutex;
use tokio::task::JoinHandle;

use super::pause;
use crate::scene::Scene;

/// Looking through every byte of the database's files is slow, so it is done for only this many players.
const SEARCHED_IN_FILES: usize = 10;

#[derive(Default)]
pub struct Erasures(Arc<Mutex<Vec<Erasure>>>);

struct Erasure {
    player: User,
    /// The button was pressed on this message, which gets the answer.
    question: u64,
    /// The bot had made this many requests when it was seen to say that it was done.
    done_at: Option<usize>,
}

impl Erasures {
    /// Has a player ask to be erased, and says whether they got as far as pressing the button.
    pub async fn ask(&self, player: &User) -> bool {
        let Some(question) = player.types("/ttt forget-me").await.message else {
            return false;
        };
        let Ok(pressed) = player.try_clicks(&question, "Delete my data") else {
            return false;
        };
        self.0.lock().push(Erasure {
            player: player.clone(),
            question: question.id,
            done_at: None,
        });
        drop(tokio::time::timeout(Duration::from_millis(150), pressed).await);
        true
    }

    pub fn has_asked(&self, player: &User) -> bool {
        self.0.lock().iter().any(|it| it.player.id == player.id)
    }

    /// Notes from now on when each erasure is said to be done.
    pub fn watch(&self, discord: Discord) -> JoinHandle<()> {
        let erasures = self.0.clone();
        tokio::spawn(async move {
            loop {
                for erasure in erasures.lock().iter_mut() {
                    let answer = || discord.message(erasure.question).content;
                    if erasure.done_at.is_none() && answer().contains("is erased") {
                        erasure.done_at = Some(discord.request_count());
                    }
                }
                pause(0.05).await;
            }
        })
    }

    /// Checks that nothing has a player who was told that they were erased, and returns how many those are.
    pub async fn check(&self, s: &Scene) -> usize {
        let is_last_done = || self.0.lock().last().unwrap().done_at.is_some();
        eventually("the answer to the last erasure", is_last_done).await;
        let done = |erasure: &Erasure| Some((erasure.player.clone(), erasure.done_at?));
        let done: Vec<_> = self.0.lock().iter().filter_map(done).collect();
        let words = |text: &str| -> HashSet<String> {
            text.split(|letter: char| !letter.is_alphanumeric())
                .map(String::from)
                .collect()
        };
        let names = |words: &HashSet<String>, player: &User| {
            words.contains(player.name()) || words.contains(&player.id.to_string())
        };
        for (number, call) in s.requests().iter().enumerate() {
            let sent = words(&format!("{} {}", call.path, call.body).replace("\\n", " "));
            let is_leak = |(player, at): &(User, usize)| number >= *at && names(&sent, player);
            assert!(!done.iter().any(is_leak), "{call:?}");
        }
        let stored = words(&s.database.dump().await);
        assert!(!done.iter().any(|(player, _)| names(&stored, player)));
        for (player, _) in done.iter().rev().take(SEARCHED_IN_FILES) {
            assert!(!s.database.holds(player).await);
        }
        done.len()
    }
}
