//! A poise bot with the whole game under `/xo`, and a `/coins` of its own that counts 10 for each rated
//! win in that server. It takes 10 coins to play 5×5.
//!
//! `DISCORD_TOKEN=… cargo run --example poise`. Like the program, it reads `TTT_DATABASE__URL`,
//! `TTT_DISCORD__API_URL`, `TTT_GAME__…`, `TTT_LOOK__EMOJI` and `TTT_TEXT__FOLDER`.

use std::env;
use std::path::Path;

use poise::serenity_prelude::{
    ClientBuilder, Command, CreateActionRow, CreateButton, CreateInteractionResponse,
    CreateInteractionResponseMessage, FullEvent, GatewayIntents, GuildId, HttpBuilder, Interaction,
    UserId,
};
use sqlx::AnyPool;
use tictactoe::embed::{Builder, Error, Finished, Player, Request, TicTacToe};
use tictactoe::game::Variant;

const COINS_FOR_A_WIN: i64 = 10;
const COINS_FOR_THE_BIG_BOARD: i64 = 10;
const REFRESH: &str = "refresh-coins";

/// The bot's own table, in the game's database.
///
/// Each server's coins are its own. Anyone can make a server, and its admin can lift the daily limit
/// on rated games by `/xo-admin reset`.
#[derive(Clone)]
struct Bank(AnyPool);

impl Bank {
    async fn open(&self) -> Result<(), Error> {
        let create = "CREATE TABLE IF NOT EXISTS rewards (game BIGINT PRIMARY KEY, server BIGINT, player BIGINT, coins BIGINT)";
        sqlx::query(create).execute(&self.0).await?;
        Ok(())
    }

    /// A result can come twice. With its id as the key, it pays once.
    async fn pay(self, finished: Finished) -> Result<(), Error> {
        if let Finished::Game(game) = finished
            && game.rated
            && let (Some(server), Some(Player::Person(winner))) = (game.server, game.winner)
        {
            sqlx::query("INSERT INTO rewards VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING")
                .bind(game.id as i64)
                .bind(server as i64)
                .bind(winner as i64)
                .bind(COINS_FOR_A_WIN)
                .execute(&self.0)
                .await?;
        }
        Ok(())
    }

    /// No one has any outside a server.
    async fn balance(&self, server: Option<u64>, player: u64) -> Result<i64, Error> {
        let sum = "SELECT CAST(COALESCE(SUM(coins), 0) AS BIGINT) FROM rewards WHERE server = $1 AND player = $2";
        Ok(sqlx::query_scalar(sum)
            .bind(server.unwrap_or_default() as i64)
            .bind(player as i64)
            .fetch_one(&self.0)
            .await?)
    }

    async fn statement(&self, server: Option<GuildId>, player: UserId) -> Result<String, Error> {
        let coins = self.balance(server.map(GuildId::get), player.get()).await?;
        Ok(format!("You have {coins} coins."))
    }

    async fn veto(self, request: Request) -> Option<String> {
        let is_too_poor = request.variant == Variant::FiveByFive
            && self.balance(request.server, request.player).await.ok()? < COINS_FOR_THE_BIG_BOARD;
        is_too_poor.then(|| {
            format!("5×5 opens at {COINS_FOR_THE_BIG_BOARD} coins. Win a rated game first!")
        })
    }
}

/// Count your coins
#[poise::command(slash_command)]
async fn coins(cx: poise::Context<'_, Bank, Error>) -> Result<(), Error> {
    let refresh = CreateButton::new(REFRESH).label("Refresh");
    let reply = poise::CreateReply::default()
        .content(cx.data().statement(cx.guild_id(), cx.author().id).await?)
        .components(vec![CreateActionRow::Buttons(vec![refresh])])
        .ephemeral(true);
    cx.send(reply).await?;
    Ok(())
}

/// Every click comes here, the game's too, so it answers only its own button.
async fn refresh(
    cx: poise::FrameworkContext<'_, Bank, Error>,
    event: &FullEvent,
) -> Result<(), Error> {
    if let FullEvent::InteractionCreate {
        interaction: Interaction::Component(click),
    } = event
        && click.data.custom_id == REFRESH
    {
        let statement = cx
            .user_data
            .statement(click.guild_id, click.user.id)
            .await?;
        let message = CreateInteractionResponseMessage::new().content(statement);
        let update = CreateInteractionResponse::UpdateMessage(message);
        click.create_response(cx.serenity_context, update).await?;
    }
    Ok(())
}

/// An empty variable counts as not set.
fn variable(name: &str) -> Option<String> {
    let value = env::var(name).ok()?.trim().to_owned();
    (!value.is_empty()).then_some(value)
}

/// A hosting platform sets `DATABASE_URL`, and erases a new file at the next deploy.
fn database_url() -> Result<String, Error> {
    match variable("TTT_DATABASE__URL") {
        Some(url) => Ok(url),
        None if variable("DATABASE_URL").is_some() && !Path::new("tictactoe.db").exists() => {
            Err("set TTT_DATABASE__URL to DATABASE_URL's value, or to sqlite://PATH".into())
        }
        None => Ok("sqlite://tictactoe.db".into()),
    }
}

fn duration(text: &str) -> Result<std::time::Duration, Error> {
    let days = jiff::SpanRelativeTo::days_are_24_hours();
    Ok(text.parse::<jiff::Span>()?.to_duration(days)?.try_into()?)
}

/// The game reads no environment, so this bot passes its settings on.
fn with_settings(mut game: Builder) -> Result<Builder, Error> {
    if let Some(time) = variable("TTT_GAME__CHALLENGE_TIMEOUT") {
        game = game.challenge_timeout(duration(&time)?);
    }
    if let Some(time) = variable("TTT_GAME__MOVE_TIMEOUT") {
        game = game.move_timeout(duration(&time)?);
    }
    if let Some(folder) = variable("TTT_TEXT__FOLDER") {
        game = game.text_folder(folder);
    }
    Ok(game.own_emoji(
        !variable("TTT_LOOK__EMOJI").is_some_and(|set| set.eq_ignore_ascii_case("standard")),
    ))
}

#[tokio::main]
async fn main() -> Result<(), Error> {
    let token = variable("DISCORD_TOKEN").ok_or("DISCORD_TOKEN is not set")?;
    let database = database_url()?;
    sqlx::any::install_default_drivers();
    // After the two slashes, sqlx would take a Windows drive for a host.
    let bank = Bank(AnyPool::connect_lazy(
        &database.replace("sqlite://", "sqlite:"),
    )?);

    let (payer, doorman) = (bank.clone(), bank.clone());
    let mut game = with_settings(TicTacToe::builder(&token, &database))?
        .name("xo")
        .veto(move |request| doorman.clone().veto(request))
        .on_result(move |finished| payer.clone().pay(finished));
    let mut http = HttpBuilder::new(&token);
    if let Some(url) = variable("TTT_DISCORD__API_URL") {
        game = game.api_url(&url);
        // With its limiter on, serenity ignores a proxy.
        http = http.proxy(url).ratelimiter_disabled(true);
    }
    let game = game.start().await?;
    bank.open().await?;

    let options = poise::FrameworkOptions {
        commands: vec![coins()],
        event_handler: |cx, event| Box::pin(refresh(cx, event)),
        ..Default::default()
    };
    let mut commands = poise::builtins::create_application_commands(&options.commands);
    commands.extend(game.commands().await?);
    let framework = poise::Framework::new(options, |cx, _, _| {
        Box::pin(async move {
            Command::set_global_commands(cx, commands).await?;
            Ok(bank)
        })
    });
    let client = ClientBuilder::new_with_http(http.build(), GatewayIntents::non_privileged());
    let mut client = game.attach(client.framework(framework)).await?;
    tokio::select! {
        ended = client.start() => ended?,
        _ = tokio::signal::ctrl_c() => {}
        () = game.stopped() => {}
    }
    game.stop().await;
    Ok(())
}
