//! A game as the database has it.

use serde_json::Value;

use crate::scene::Scene;
use fake::{Discord, Message};

pub struct Stored {
    pub players: [u64; 2],
    is_erased: [bool; 2],
    pub state: Value,
}

impl Stored {
    /// Those whose state is like this pattern, or is not.
    pub async fn all(s: &Scene, condition: &str) -> Vec<Self> {
        let read = |row: &String| {
            let [host, guest, state] = row.splitn(3, '|').collect::<Vec<_>>()[..] else {
                panic!("{row}")
            };
            Self {
                players: [host, guest].map(|id| id.parse().unwrap()),
                is_erased: [host, guest].map(|id| id == "0"),
                state: serde_json::from_str(state).unwrap(),
            }
        };
        s.database
            .rows(&format!(
                "SELECT host, guest, state FROM games WHERE state {condition} ORDER BY id"
            ))
            .await
            .iter()
            .map(read)
            .collect()
    }

    pub fn moves(&self) -> Vec<&str> {
        self.state["game"][1]
            .as_str()
            .unwrap()
            .split_whitespace()
            .collect()
    }

    pub fn grid_after(&self, plies: usize) -> String {
        let mut cells = *b"... ... ...";
        for (ply, cell) in self.moves()[..plies].iter().enumerate() {
            let index = cell.parse::<usize>().unwrap() - 1;
            assert_eq!(
                std::mem::replace(&mut cells[index + index / 3], b"XO"[ply % 2]),
                b'.',
                "a cell was played twice"
            );
        }
        String::from_utf8(cells.into()).unwrap()
    }

    pub fn is_over(&self) -> bool {
        !self.state["end"].is_null()
    }

    /// A tournament's game that ended before both had moved is in no one's records.
    pub fn has_result(&self) -> bool {
        self.is_over()
            && self.state["end"]["ending"]["called-off"].is_null()
            && self.moves().len() >= 2
    }

    pub fn is_user_installed(&self) -> bool {
        self.state["place"]["joined"] == false
    }

    pub fn erased_seats(&self) -> usize {
        self.is_erased
            .into_iter()
            .filter(|&is_erased| is_erased)
            .count()
    }

    /// Returns a board's text as it would be now that its players may have been erased.
    pub fn without_erased(&self, board: &Message) -> String {
        let erased = self
            .players
            .iter()
            .zip(self.is_erased)
            .filter(|&(_, is_erased)| is_erased);
        erased.fold(board.content.clone(), |text, (id, _)| {
            text.replace(&format!("<@{id}>"), "a former player")
        })
    }

    /// Nothing can be said of a challenge that a kill kept from being noted as posted.
    pub fn is_shown(&self, discord: &Discord) -> bool {
        self.state["message"].as_u64().is_none_or(|id| {
            let board = discord.message(id);
            let grid = if self.state["starter"].is_null() {
                String::new()
            } else {
                self.grid_after(self.moves().len())
            };
            board.grid() == grid
                && (board.rows.is_empty() || board.button("Rematch").is_some()) == self.is_over()
        })
    }
}
