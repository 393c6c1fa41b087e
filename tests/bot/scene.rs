//! A running bot with people around it, and the words in which tests talk about what they see.

use std::ops::Deref;
use std::time::Duration;

use fake::Database;
use fake::{
    Bot, Channel, Discord, INTERACTION_TOKEN_PREFIX, Launch, Message, PendingReply, Request, TOKEN,
    User, eventually, permission,
};

/// This checkout's binary, unless `TEST_PROGRAM` names an installed one.
pub fn program() -> String {
    std::env::var("TEST_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_tictactoe").into())
}

/// With these moves the starter wins along the top row, and with these no one does.
pub const WIN: &str = "1 4 2 5 3";
pub const DRAW: &str = "1 2 3 5 4 6 8 7 9";

/// It dereferences to the fake. When dropped, it checks that the bot kept Discord's rules and logged no token.
pub struct Scene {
    pub discord: Discord,
    pub bot: Bot,
    pub database: Database,
    pub ada: User,
    pub ben: User,
    pub cleo: User,
    pub admin: User,
    /// The game's command.
    pub command: &'static str,
}

impl Scene {
    pub async fn new() -> Self {
        Self::with(&[]).await
    }

    pub async fn with(settings: &[(&str, &str)]) -> Self {
        Self::on(Discord::start().await, Database::fresh().await, settings).await
    }

    pub async fn on(discord: Discord, database: Database, settings: &[(&str, &str)]) -> Self {
        let bot = launch(&discord, &database, settings).start().await;
        Self::around(discord, database, bot)
    }

    pub fn around(discord: Discord, database: Database, bot: Bot) -> Self {
        let [ada, ben, cleo, admin] =
            ["ada", "ben", "cleo", "admin"].map(|name| discord.user(name));
        Self {
            admin: admin.with_permissions(permission::MANAGE_GUILD),
            discord,
            bot,
            database,
            ada,
            ben,
            cleo,
            command: "/ttt",
        }
    }

    /// The board of a game between Ada and Ben, which Ada starts.
    pub async fn game(&self, options: &str) -> Message {
        self.game_of(&self.ada, &self.ben, &format!("first:me {options}"))
            .await
    }

    pub async fn game_of(&self, host: &User, guest: &User, options: &str) -> Message {
        let challenge = host
            .types(&format!(
                "{} play opponent:{} {options}",
                self.command,
                guest.name()
            ))
            .await
            .public();
        let board = guest.clicks(&challenge, "Accept").await.updated();
        self.until_posted(board.channel, |notice| {
            notice.content.contains(&board.id.to_string())
        })
        .await;
        board
    }

    /// Whoever the board names last.
    pub fn mover<'a>(&self, board: &Message, players: [&'a User; 2]) -> &'a User {
        let last_line = board.content.lines().last().unwrap();
        players
            .into_iter()
            .find(|player| last_line.contains(&player.mention()))
            .unwrap_or_else(|| panic!("{board}"))
    }

    /// Ada and Ben click these cells in turn.
    pub async fn play(&self, board: &Message, cells: &str) -> Message {
        self.play_as([&self.ada, &self.ben], board, cells).await
    }

    /// Plays as [`Self::play`] does, and leaves the bot with no write to make. If a click comes before the bot
    /// has heard that its last answer landed, it rightly writes the board once more, so each click waits.
    pub async fn play_slowly(&self, board: &Message, cells: &str) -> Message {
        self.until_noted_as_shown().await;
        for cell in cells.split(' ') {
            self.play(board, cell).await;
            self.until_noted_as_shown().await;
        }
        self.message(board.id)
    }

    pub async fn play_as(&self, players: [&User; 2], board: &Message, cells: &str) -> Message {
        let mut board = self.message(board.id);
        for cell in cells.split(' ') {
            board = self
                .mover(&board, players)
                .clicks(&board, cell)
                .await
                .updated();
        }
        board
    }

    /// Plays a whole game with a random starter, which `winner` wins on the board.
    pub async fn beats(&self, winner: &User, loser: &User) -> Message {
        self.win(winner, loser, &self.game_of(winner, loser, "").await)
            .await
    }

    pub async fn win(&self, winner: &User, loser: &User, board: &Message) -> Message {
        let starts = self.mover(board, [winner, loser]).id == winner.id;
        self.play_as(
            [winner, loser],
            board,
            if starts { WIN } else { "9 1 4 2 5 3" },
        )
        .await
    }

    pub async fn until_says(&self, message: &Message, text: &str) -> Message {
        self.until(message.id, |message| message.content.contains(text))
            .await
    }

    pub async fn until_shows(&self, board: &Message, grid: &str) -> Message {
        self.until(board.id, |board| board.grid() == grid).await
    }

    pub async fn until_deleted(&self, message: &Message) {
        eventually("a deletion", || self.find_message(message.id).is_none()).await;
    }

    /// A board posted later than `old`.
    pub async fn until_reposted(&self, old: &Message) -> Message {
        self.until_posted(old.channel, |new| new.id > old.id && !new.grid().is_empty())
            .await
    }

    /// Asserts the one private answer, which may follow an update of the board.
    pub async fn refused(&self, reply: PendingReply, why: &str) -> Message {
        let reply = reply.await;
        let is_told = || {
            reply
                .message
                .iter()
                .cloned()
                .chain(reply.follow_ups())
                .any(|told| told.private_to.is_some())
        };
        eventually("a private answer", is_told).await;
        reply.private().says(why).clone()
    }

    /// Waits until the store knows that every board is up to date.
    pub async fn until_noted_as_shown(&self) {
        let behind = "SELECT id FROM games WHERE shown_revision < revision";
        self.database.until_none(behind).await;
    }

    /// Waits until the store has the id of every game's message. A restart posts a board again if it has not.
    pub async fn until_messages_are_stored(&self) {
        let unposted = r#"SELECT id FROM games WHERE state LIKE '%"message":null%'"#;
        self.database.until_none(unposted).await;
    }

    pub async fn until_every_game_is_over(&self) {
        let going_on = "SELECT id FROM games WHERE ended_at = 0";
        self.database.until_none(going_on).await;
    }

    /// Waits until no job is left to do, but for the calls to tournaments that are still a while off.
    pub async fn until_jobs_are_done(&self) {
        self.database
            .until_none("SELECT kind, key FROM tictactoe_jobs WHERE is_done = 0 AND due = 0")
            .await;
    }

    /// Moves every stored deadline an hour into the past, as if the bot had been down for that long.
    pub async fn let_an_hour_pass_in_the_store(&self) {
        move_deadlines_back(&self.database, "TRUE").await;
    }

    /// Returns what a results channel has but for the daily puzzle, which may come at any time.
    pub fn results_in(&self, channel: Channel) -> Vec<Message> {
        let mut messages = self.messages(channel);
        messages.retain(|message| message.button("Daily puzzle").is_none());
        messages
    }

    pub fn edits(&self) -> Vec<Request> {
        self.requests()
            .into_iter()
            .filter(Request::is_edit)
            .collect()
    }

    /// Has a player erase their data, and waits until the bot says that it is done.
    pub async fn forget(&self, player: &User) {
        self.forget_until(player, "your data is erased").await;
    }

    /// Has a player ask to be erased, and returns the bot's answer once it says `text`.
    pub async fn forget_until(&self, player: &User, text: &str) -> Message {
        let question = player.types("/ttt forget-me").await.private();
        player.clicks(&question, "Delete my data").await;
        self.until_says(&question, text).await
    }

    /// Has the admin clear the server's records, and waits until the bot says that it is done.
    pub async fn reset(&self) {
        self.reset_until("records are cleared").await;
    }

    /// Has the admin ask for a reset, and waits until the bot's answer says `text`.
    pub async fn reset_until(&self, text: &str) {
        let question = self.admin.types("/ttt-admin reset").await.private();
        self.admin.clicks(&question, "Clear all records").await;
        self.until_says(&question, text).await;
    }

    /// Changes a setting through its menus.
    pub async fn set(&self, topic: &str, values: &[&str]) -> Message {
        let settings = self.admin.types("/ttt-admin settings").await.private();
        let page = self.admin.selects(&settings, 0, &[topic]).await.updated();
        self.admin.selects(&page, 1, values).await.updated()
    }
}

/// Moves the stored deadlines of the games that meet a condition an hour into the past.
pub async fn move_deadlines_back(database: &Database, condition: &str) {
    for row in database
        .rows(&format!("SELECT id, state FROM games WHERE {condition}"))
        .await
    {
        let (id, state) = row.split_once('|').unwrap();
        let mut state: serde_json::Value = serde_json::from_str(state).unwrap();
        state["deadline"] = (state["deadline"].as_u64().unwrap() - 3_600_000).into();
        database
            .run(&format!(
                "UPDATE games SET state = '{state}' WHERE id = {id}"
            ))
            .await;
    }
}

pub fn launch(discord: &Discord, database: &Database, settings: &[(&str, &str)]) -> Launch {
    launch_program(&program(), discord, database, settings)
}

pub fn launch_program(
    program: &str,
    discord: &Discord,
    database: &Database,
    settings: &[(&str, &str)],
) -> Launch {
    let launch = Bot::launch(program, discord)
        .env("TTT_DATABASE__URL", &database.url)
        .env("TTT_LOG__LEVEL", "debug");
    // An older release may know no such setting.
    let launch = if program == self::program() {
        launch.env("TTT_LOOK__EMOJI", "standard")
    } else {
        launch
    };
    settings
        .iter()
        .fold(launch, |launch, (name, value)| launch.env(name, value))
}

impl Deref for Scene {
    type Target = Discord;

    fn deref(&self) -> &Discord {
        &self.discord
    }
}

impl Drop for Scene {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.assert_clean();
            let log = self.bot.log();
            assert!(
                !log.contains(TOKEN) && !log.contains(INTERACTION_TOKEN_PREFIX),
                "a token is in the log:\n{log}"
            );
            assert!(!log.contains("panicked"), "{log}");
        }
    }
}

/// Returns the last time that a message shows, in seconds since 1970.
pub fn deadline(shown: &Message) -> u64 {
    let (_, after) = shown
        .content
        .rsplit_once("<t:")
        .expect("it shows a deadline");
    after.split(':').next().unwrap().parse().unwrap()
}

/// Lets the deadline that a board or a challenge shows go by. A slow machine only makes this longer.
pub async fn outlast(shown: &Message) {
    // The deadline is shown rounded down.
    let over = Duration::from_secs(deadline(shown)) + Duration::from_millis(1500);
    let now = std::time::UNIX_EPOCH.elapsed().unwrap();
    tokio::time::sleep(over.saturating_sub(now)).await;
}
