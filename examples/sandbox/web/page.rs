//! The page around the channel: its switches, and the box for commands.

use super::markdown::escaped;
use super::messages;
use super::view::View;
use crate::cast::Cast;

const LANGUAGES: [&str; 8] = ["en-US", "de", "es-ES", "fr", "ja", "pt-BR", "ru", "tr"];

pub fn whole(cast: &Cast, view: &View, draft: &str, fault: &str) -> String {
    let places = cast.places();
    let players = switch(view, "player", cast.players.iter().map(|one| one.name()));
    let places = switch(view, "place", places.iter().map(|(name, _)| name.as_str()));
    let looks = [
        switch(view, "width", ["phone", "desktop"]),
        switch(view, "theme", ["dark", "light"]),
        switch(view, "colour", ["colour", "grey"]),
        switch(view, "language", LANGUAGES),
    ];
    let body = format!(
        r#"<header><b>Sandbox: this is not Discord</b>{players}{places}{}</header>
        <main><iframe title="The channel" src="{}"></iframe>{}
        <form class="typing" method="post" action="{}">
        <input name="line" value="{}" list="commands" aria-label="A command" autofocus required
            autocomplete="off" placeholder="/ttt play opponent:ben"></form></main>
        <datalist id="commands">{}</datalist>"#,
        looks.concat(),
        escaped(&view.link("/channel", &[])),
        warning(fault),
        escaped(&view.link("/", &[])),
        escaped(draft),
        commands(cast),
    );
    document(view, "page", "", &body)
}

/// `digest` stands for what it shows.
pub fn channel(cast: &Cast, view: &View, digest: &str, fault: &str) -> String {
    let next = escaped(&view.link("/channel", &[("seen", digest)]));
    let refresh = format!(r#"<meta http-equiv="refresh" content="0;url={next}">"#);
    let seen = cast.seen_by(&view.player(cast));
    let mut body: String = seen
        .iter()
        .map(|message| messages::one(cast, view, message))
        .collect();
    if seen.is_empty() {
        body += "<article><p>Type <code>/ttt solo</code> below to play the computer, or <code>/ttt help</code>.</p></article>";
    }
    body.extend(
        cast.discord
            .violations()
            .iter()
            .map(|violation| warning(violation)),
    );
    document(
        view,
        "channel",
        &refresh,
        &format!("<section>{body}{}</section>", warning(fault)),
    )
}

fn document(view: &View, kind: &str, head: &str, body: &str) -> String {
    let classes = escaped(&[kind, &view.width, &view.theme, &view.colour].join(" "));
    format!(
        r#"<!doctype html><html lang="en" class="{classes}"><meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1"><title>tictactoe sandbox</title>
        <link rel="icon" href="data:,"><link rel="stylesheet" href="/style.css">{head}<body>{body}"#
    )
}

fn switch<'a>(view: &View, name: &str, values: impl IntoIterator<Item = &'a str>) -> String {
    let chosen = view.fields().get(name).copied();
    let link = |(index, value): (usize, &str)| {
        let is_chosen = chosen.map_or(index == 0, |chosen| chosen == value);
        let href = escaped(&view.link("/", &[(name, value)]));
        format!(
            r#"<a href="{href}" aria-current="{is_chosen}">{}</a>"#,
            escaped(value)
        )
    };
    let links: String = values.into_iter().enumerate().map(link).collect();
    format!(r#"<nav aria-label="{name}">{links}</nav>"#)
}

fn warning(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    format!(r#"<p role="alert">{}</p>"#, escaped(text))
}

/// Each subcommand, with its options' names.
fn commands(cast: &Cast) -> String {
    let name = |named: &serde_json::Value| escaped(named["name"].as_str().unwrap_or_default());
    let options = |of: &serde_json::Value| of["options"].as_array().cloned().unwrap_or_default();
    let mut list = String::new();
    for command in cast.discord.commands() {
        for subcommand in options(&command) {
            let hints: String = options(&subcommand)
                .iter()
                .map(|option| name(option) + ": ")
                .collect();
            list += &format!(
                r#"<option value="/{} {} " label="{hints}">"#,
                name(&command),
                name(&subcommand)
            );
        }
    }
    list
}
