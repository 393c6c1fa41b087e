//! The sandbox as a web page, with no script. The channel is a frame, which reloads by a request that
//! is answered once something has changed.

mod markdown;
mod messages;
mod page;
mod view;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::time::Duration;

use axum::extract::{Form, Path, Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::{Html, IntoResponse, Redirect};
use axum::routing::{get, post};
use tokio::net::TcpListener;

use self::view::View;
use crate::cast::Cast;
use fake::{PendingReply, User, poll};

/// The frame is drawn again at least this often, for the times in it.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

type Fields = Vec<(String, String)>;

pub async fn serve(cast: Cast, listener: TcpListener) -> io::Result<()> {
    let style = ([(CONTENT_TYPE, "text/css")], include_str!("style.css"));
    let router = axum::Router::new()
        .route("/", get(whole_page).post(type_command))
        .route("/channel", get(channel))
        .route("/message/{id}", post(use_message))
        .route("/emoji/{id}", get(emoji))
        .route("/file/{message}/{index}", get(file))
        .route("/style.css", get(style));
    axum::serve(listener, router.with_state(cast)).await
}

async fn whole_page(
    State(cast): State<Cast>,
    Query(view): Query<View>,
    Query(query): Query<Fields>,
) -> Html<String> {
    Html(page::whole(
        &cast,
        &view,
        field(&query, "draft").unwrap_or_default(),
        "",
    ))
}

async fn type_command(
    State(cast): State<Cast>,
    Query(view): Query<View>,
    Form(form): Form<Fields>,
) -> impl IntoResponse {
    let line = field(&form, "line").unwrap_or_default();
    match answer(view.player(&cast).try_types(line.trim())).await {
        Ok(()) => Ok(Redirect::to(&view.link("/", &[]))),
        Err(why) => Err(Html(page::whole(&cast, &view, line, &why))),
    }
}

async fn channel(
    State(cast): State<Cast>,
    Query(view): Query<View>,
    Query(query): Query<Fields>,
) -> Html<String> {
    let player = view.player(&cast);
    let has_changed = || Some(&*digest(&cast, &player)) != field(&query, "seen");
    let _ = poll(LONGEST_WAIT, has_changed).await;
    Html(page::channel(&cast, &view, &digest(&cast, &player), ""))
}

/// A click, a choice in a menu, or a reaction.
async fn use_message(
    State(cast): State<Cast>,
    Path(id): Path<u64>,
    Query(view): Query<View>,
    Form(form): Form<Fields>,
) -> Html<String> {
    let player = view.player(&cast);
    let used = async {
        let seen = cast.seen_by(&player);
        let message = seen
            .iter()
            .find(|message| message.id == id)
            .ok_or("That message is gone.")?;
        if let Some(emoji) = field(&form, "react") {
            let is_on = message
                .reactions
                .iter()
                .any(|it| it.emoji == emoji && it.user == player.id);
            player.try_reacts(message, emoji, !is_on)
        } else if let Some(row) = field(&form, "row").and_then(|row| row.parse().ok()) {
            let values = form.iter().filter(|(name, _)| name == "value");
            let values: Vec<_> = values.map(|(_, value)| value.as_str()).collect();
            answer(player.try_selects(message, row, &values)).await
        } else {
            let button = field(&form, "button").ok_or("Nothing was pressed.")?;
            answer(Ok(player.clicks_id(message, button))).await
        }
    };
    let fault = used.await.err().unwrap_or_default();
    Html(page::channel(&cast, &view, &digest(&cast, &player), &fault))
}

async fn emoji(State(cast): State<Cast>, Path(id): Path<u64>) -> impl IntoResponse {
    let headers = [
        ("content-type", "image/png"),
        ("cache-control", "max-age=86400"),
    ];
    (headers, cast.discord.emoji_picture(id).unwrap_or_default())
}

async fn file(
    State(cast): State<Cast>,
    Path((message, index)): Path<(u64, usize)>,
) -> impl IntoResponse {
    let message = cast.discord.find_message(message).unwrap_or_default();
    message
        .files
        .get(index)
        .map(|file| file.bytes.clone())
        .unwrap_or_default()
}

async fn answer(sent: Result<PendingReply, String>) -> Result<(), String> {
    if sent?.await.answered {
        Ok(())
    } else {
        Err("The application did not respond.".into())
    }
}

/// It changes with anything that a player sees.
fn digest(cast: &Cast, player: &User) -> String {
    let mut hasher = DefaultHasher::new();
    for message in cast.seen_by(player) {
        (message.id, message.edits, message.reactions.len()).hash(&mut hasher);
    }
    hasher.finish().to_string()
}

fn field<'a>(fields: &'a Fields, name: &str) -> Option<&'a str> {
    let found = fields.iter().find(|(own, _)| own == name);
    found.map(|(_, value)| value.as_str())
}
