//! The floor: a bare serenity bot that answers each click with a fixed board, after one SQLite upsert.
//! Unlike the game, it does not wait for the disk.

use std::env;

use serenity::all::{
    ClientBuilder, Command, CommandType, Context, CreateActionRow, CreateButton, CreateCommand,
    CreateInteractionResponse, CreateInteractionResponseMessage, EventHandler, GatewayIntents,
    HttpBuilder, Interaction, Ready,
};
use sqlx::SqlitePool;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};

struct Floor(SqlitePool);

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
                let upsert = sqlx::query(
                    "INSERT INTO games VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET state = $2",
                );
                upsert
                    .bind(click.message.id.get() as i64)
                    .bind(&click.data.custom_id)
                    .execute(&self.0)
                    .await
                    .unwrap();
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
        .synchronous(SqliteSynchronous::Normal);
    let pool = SqlitePoolOptions::new()
        .max_connections(1)
        .test_before_acquire(false)
        .connect_with(options)
        .await
        .unwrap();
    sqlx::query("CREATE TABLE games (id INTEGER PRIMARY KEY, state TEXT)")
        .execute(&pool)
        .await
        .unwrap();

    let http = HttpBuilder::new(env::var("DISCORD_TOKEN").unwrap())
        .proxy(env::var("TTT_DISCORD__API_URL").unwrap());
    let http = http.ratelimiter_disabled(true).build();
    let gateway = http.get_gateway().await.unwrap().url;
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
        .event_handler(Floor(pool))
        .await
        .unwrap();
    *client.ws_url.lock().await = gateway;
    client.start().await.unwrap();
}
