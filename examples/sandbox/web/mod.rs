//! The sandbox as a web page. All of its HTML is made here, and `page.js` puts the parts that change in
//! their places, by a request that is answered once one has.

mod markdown;
mod messages;
mod page;
mod view;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::time::Duration;

use axum::Json;
use axum::extract::{Form, Path, Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::{Html, IntoResponse};
use axum::routing::{get, post};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::time::{Instant, sleep};

use self::view::View;
use crate::cast::Cast;
use fake::PendingReply;

/// A request for the live parts waits for a change this long at most, and looks for one this often.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
const LOOK_EVERY: Duration = Duration::from_millis(150);

type Fields = Vec<(String, String)>;

pub async fn serve(cast: Cast, listener: TcpListener) -> io::Result<()> {
    let style = ([(CONTENT_TYPE, "text/css")], include_str!("style.css"));
    let script = ([(CONTENT_TYPE, "text/javascript")], include_str!("page.js"));
    let router = axum::Router::new()
        .route("/", get(whole_page).post(type_command))
        .route("/live", get(live_parts))
        .route("/suggestions", get(suggest))
        .route("/message/{id}", post(use_message))
        .route("/emoji/{id}", get(emoji))
        .route("/file/{message}/{index}", get(file))
        .route("/style.css", get(style))
        .route("/page.js", get(script));
    axum::serve(listener, router.with_state(cast)).await
}

async fn whole_page(
    State(cast): State<Cast>,
    Query(view): Query<View>,
    Query(query): Query<Fields>,
) -> Html<String> {
    let draft = field(&query, "draft").unwrap_or_default();
    Html(page::whole(&cast, &view, draft))
}

async fn live_parts(
    State(cast): State<Cast>,
    Query(view): Query<View>,
    Query(query): Query<Fields>,
) -> Json<Value> {
    let began = Instant::now();
    loop {
        let (html, mut hasher) = (page::live_parts(&cast, &view), DefaultHasher::new());
        html.hash(&mut hasher);
        let digest = hasher.finish().to_string();
        if Some(&*digest) != field(&query, "seen") || began.elapsed() > LONGEST_WAIT {
            return Json(json!({ "html": html, "digest": digest }));
        }
        sleep(LOOK_EVERY).await;
    }
}

/// Suggests what the bot does for the option that is being typed, or else commands and their options.
async fn suggest(
    State(cast): State<Cast>,
    Query(view): Query<View>,
    Query(query): Query<Fields>,
) -> Html<String> {
    let line = field(&query, "line").unwrap_or_default();
    let options = |of: &Value| of["options"].as_array().cloned().unwrap_or_default();
    let name = |of: &Value| of["name"].as_str().unwrap_or_default().to_owned();
    let (before, word) = line.split_at(line.rfind(' ').map_or(0, |space| space + 1));
    let (mut found, mut value_begins) = (Vec::new(), None);
    for command in cast.discord.commands() {
        for subcommand in options(&command) {
            let whole = format!("/{} {} ", name(&command), name(&subcommand));
            if !line.starts_with(&whole) {
                let is_meant = !line.is_empty() && whole.starts_with(line);
                found.extend(is_meant.then(|| (whole.clone(), whole)));
                continue;
            }
            for option in options(&subcommand).iter().map(|it| name(it) + ":") {
                match line.find(&format!(" {option}")) {
                    Some(at) => value_begins = value_begins.max(Some(at + 1 + option.len())),
                    None if option.starts_with(word) => {
                        found.push((option.clone(), format!("{before}{option}")));
                    }
                    None => {}
                }
            }
        }
    }
    if let Some(at) = value_begins.filter(|_| found.is_empty())
        && let Ok(reply) = view.player(&cast).try_autocompletes(line)
    {
        let with_line = |(label, value)| (label, format!("{}{value} ", &line[..at]));
        found.extend(reply.await.choices.into_iter().map(with_line));
    }
    Html(page::suggestions(&found))
}

async fn type_command(
    State(cast): State<Cast>,
    Query(view): Query<View>,
    Form(form): Form<Fields>,
) -> Json<Value> {
    let line = field(&form, "line").unwrap_or_default();
    outcome(answer(view.player(&cast).try_types(line.trim())).await)
}

/// Takes a click, a choice in a menu, or a reaction.
async fn use_message(
    State(cast): State<Cast>,
    Path(id): Path<u64>,
    Query(view): Query<View>,
    Form(form): Form<Fields>,
) -> Json<Value> {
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
            player.try_reacts(message, emoji, !is_on).map(|()| None)
        } else if let Some(row) = field(&form, "row").and_then(|row| row.parse().ok()) {
            let values = form.iter().filter(|(name, _)| name == "value");
            let values: Vec<_> = values.map(|(_, value)| value.as_str()).collect();
            answer(player.try_selects(message, row, &values)).await
        } else {
            let button = field(&form, "button").ok_or("Nothing was pressed.")?;
            answer(Ok(player.clicks_id(message, button))).await
        }
    };
    outcome(used.await.map(|reply| reply.filter(|&reply| reply != id)))
}

/// Tells the page what went wrong, or else which new message has the answer.
fn outcome(answer: Result<Option<u64>, String>) -> Json<Value> {
    Json(match answer {
        Ok(message) => json!({ "answer": message.map(|id| format!("m{id}")) }),
        Err(fault) => json!({ "fault": fault }),
    })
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

/// Waits for the bot's answer, and returns the message that has it.
async fn answer(sent: Result<PendingReply, String>) -> Result<Option<u64>, String> {
    let reply = sent?.await;
    if reply.answered {
        Ok(reply.message.map(|message| message.id))
    } else {
        Err("The application did not respond.".into())
    }
}

fn field<'a>(fields: &'a Fields, name: &str) -> Option<&'a str> {
    let found = fields.iter().find(|(own, _)| own == name);
    found.map(|(_, value)| value.as_str())
}
