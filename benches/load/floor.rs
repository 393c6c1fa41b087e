//! The floor: a bare serenity bot that answers each click with a fixed board, after one SQLite upsert.
//! Like the game, it waits for the disk, and the upserts that are waiting share one commit.

use std::env;

use serenity::all::{
    ClientBuilder, Command, CommandType, Context, CreateActionRow, CreateButton, CreateCommand,
    CreateInteractionResponse, CreateInteractionResponseMessage, EventHandler, GatewayIntents,
    HttpBuilder, Interaction, Ready,
};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Executor, SqliteConnection};
use tokio::sync::{mpsc, oneshot};

/// A game's id and state, and whom to tell once they are on the disk.
type Write = (i64, String, oneshot::Sender<()>);

struct Floor(mpsc::UnboundedSender<Write>);

async fn write(mut database: SqliteConnection, mut queue: mpsc::UnboundedReceiver<Write>) {
    let mut group = Vec::new();
    while queue.recv_many(&mut group, 256).await > 0 {
        database.execute("BEGIN IMMEDIATE").await.unwrap();
        for (id, state, _) in &group {
            let upsert = sqlx::query(
                "INSERT INTO games VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET state = $2",
            );
            database.execute(upsert.bind(id).bind(state)).await.unwrap();
        }
        database.execute("COMMIT").await.unwrap();
        group
            .drain(..)
            .for_each(|(.., committed)| committed.send(()).unwrap());
    }
}

fn board() -> CreateInteractionResponseMessage {
    let button = |cell: u8| CreateButton::new(format!("cell-{cell}")).label(cell.to_string());
    let rows =
        [1, 4, 7].map(|first| CreateActionRow::Buttons((first..first + 3).map(button).collect()));
    CreateInteractionResponseMessage::new()
        .content("1️⃣2️⃣3️⃣\n4️⃣5️⃣6️⃣\n7️⃣8️⃣9️⃣\nYour turn")
        .components(rows.into())
}

#[serenity::async_trait]
impl EventHandler for Floor {
    async fn ready(&self, context: Context, _: Ready) {
        Command::set_global_commands(
            context,
            vec![
                CreateCommand::new("board").description("A board"),
                // The fake waits for one of these before it takes a bot to be ready.
                CreateCommand::new("Board").kind(CommandType::User),
            ],
        )
        .await
        .unwrap();
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        match interaction {
            Interaction::Command(command) => {
                command
                    .create_response(context, CreateInteractionResponse::Message(board()))
                    .await
            }
            Interaction::Component(click) => {
                let (committed, commit) = oneshot::channel();
                let (id, state) = (click.message.id.get() as i64, click.data.custom_id.clone());
                self.0.send((id, state, committed)).unwrap();
                commit.await.unwrap();
                click
                    .create_response(context, CreateInteractionResponse::UpdateMessage(board()))
                    .await
            }
            _ => Ok(()),
        }
        .unwrap();
    }
}

#[tokio::main]
pub async fn run() {
    let options = SqliteConnectOptions::new()
        .filename("floor.db")
        .create_if_missing(true);
    let options = options
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full);
    let mut database = options.connect().await.unwrap();
    let create = "CREATE TABLE games (id INTEGER PRIMARY KEY, state TEXT)";
    database.execute(create).await.unwrap();
    let (writes, queue) = mpsc::unbounded_channel();
    tokio::spawn(write(database, queue));

    let http = HttpBuilder::new(env::var("DISCORD_TOKEN").unwrap())
        .proxy(env::var("TTT_DISCORD__API_URL").unwrap());
    let http = http.ratelimiter_disabled(true).build();
    let gateway = http.get_gateway().await.unwrap().url;
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
        .event_handler(Floor(writes))
        .await
        .unwrap();
    *client.ws_url.lock().await = gateway;
    client.start().await.unwrap();
}
