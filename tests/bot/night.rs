//! The words in which tests talk about a tournament.

use crate::scene::Scene;
use fake::{Channel, Message, User, eventually};

impl Scene {
    /// A tournament that these players have joined, and that the admin has started.
    pub async fn tournament(&self, options: &str, players: &[&User]) -> Message {
        let admin = self.admin.in_channel(players[0].channel);
        let message = admin
            .types(&format!("/ttt tournament {options}"))
            .await
            .public();
        for player in players {
            player
                .clicks(&message, "Join")
                .await
                .private()
                .says("You're in");
        }
        admin
            .clicks(&message, "Start now")
            .await
            .private()
            .says("starting");
        message
    }

    /// Has the admin cancel a tournament, and say yes to the question.
    pub async fn cancel(&self, tournament: &Message) {
        let question = self.admin.clicks(tournament, "Cancel").await.private();
        self.admin.clicks(&question, "Yes, cancel").await;
    }

    /// Waits for a game of a player's that is going on, and is newer than `after`.
    pub async fn next_board(&self, player: &User, after: &Message) -> Message {
        let is_it = |board: &Message| {
            board.id > after.id
                && board.button("Resign").is_some()
                && board.content.contains(&player.mention())
        };
        let find = || {
            self.messages_around(player.channel)
                .into_iter()
                .rfind(is_it)
        };
        eventually(&format!("a board for {}", player.name()), || {
            find().is_some()
        })
        .await;
        find().unwrap()
    }

    /// Both games of a pairing. It returns the last board.
    pub async fn sweeps(&self, winner: &User, loser: &User, after: &Message) -> Message {
        let first = self
            .win(winner, loser, &self.next_board(winner, after).await)
            .await;
        self.win(winner, loser, &self.next_board(winner, &first).await)
            .await
    }

    pub async fn until_crowned(&self, parent: Channel) -> Message {
        self.until_posted(parent, |it| it.content.contains("you win the tournament"))
            .await
    }

    /// Waits until nothing is left to do for any tournament that is over.
    pub async fn until_cleared_up(&self) {
        self.database
            .until_none("SELECT id FROM tournaments WHERE stage = 1")
            .await;
        let jobs = "SELECT kind FROM tictactoe_jobs WHERE kind IN ('podium', 'prize', 'archive-table', 'next-week')";
        self.database.until_none(jobs).await;
    }
}
