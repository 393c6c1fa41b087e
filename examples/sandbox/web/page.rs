//! The page: its switches, the channel, and the box for commands.

use super::markdown::escaped;
use super::messages;
use super::view::View;
use crate::cast::Cast;

const LANGUAGES: [&str; 18] = [
    "en-US", "de", "es-ES", "fr", "id", "it", "ja", "ko", "nl", "pl", "pt-BR", "ru", "th", "tr",
    "uk", "vi", "zh-CN", "zh-TW",
];

pub fn whole(cast: &Cast, view: &View, draft: &str) -> String {
    let players = cast.players.iter().map(|one| (one.name(), ""));
    let looks: [(_, &[_]); 4] = [
        ("width", &["phone", "desktop"]),
        ("theme", &["dark", "light"]),
        ("colour", &["colour", "grey"]),
        ("language", &LANGUAGES),
    ];
    let looks = looks.map(|(name, values)| switch(view, name, values.iter().map(|&it| (it, ""))));
    let classes = escaped(&[&*view.width, &view.theme, &view.colour].join(" "));
    format!(
        r#"<!doctype html><html lang="en" class="{classes}"><meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1"><title>tictactoe sandbox</title>
        <link rel="icon" href="data:,"><link rel="stylesheet" href="/style.css">
        <script type="module" src="/page.js"></script>
        <header><b>Sandbox: this is not Discord</b>{}<div id="places"></div>
        <details><summary>More</summary><div>{}<div id="roles"></div></div></details></header>
        <main id="channel" aria-label="The channel" tabindex="0"></main>
        <footer><p id="fault" role="alert"></p><div id="suggestions"></div>
        <form method="post" action="{}"><input id="line" name="line" value="{}" aria-label="A command" required
            autocomplete="off" autocapitalize="off" placeholder="/ttt play opponent:ben"></form></footer>"#,
        switch(view, "player", players),
        looks.concat(),
        escaped(&view.link("/", &[])),
        escaped(draft),
    )
}

/// Returns the parts of the page that change by themselves, under their ids. Each child of a part has an id too.
pub fn live_parts(cast: &Cast, view: &View) -> String {
    format!(
        r#"<div id="places">{}</div><div id="roles">{}</div><div id="channel">{}</div>"#,
        places(cast, view),
        roles(cast),
        channel(cast, view)
    )
}

/// Returns a button for each way to go on with a line, given each one's label and the line that it makes.
pub fn suggestions(all: &[(String, String)]) -> String {
    let button = |(label, line): &(String, String)| {
        format!(
            r#"<button value="{}">{}</button>"#,
            escaped(line),
            escaped(label)
        )
    };
    all.iter().map(button).collect()
}

/// A place has a bell if its newest public message has notified the player.
fn places(cast: &Cast, view: &View) -> String {
    let (places, player) = (cast.places(), view.player(cast));
    let with_bell = places.iter().map(|(name, channel)| {
        let messages = cast.discord.messages(*channel);
        let newest = messages.iter().rfind(|it| it.private_to.is_none());
        let is_called = newest.is_some_and(|it| cast.has_notified(it, &player));
        (name.as_str(), if is_called { " 🔔" } else { "" })
    });
    switch(view, "place", with_bell)
}

fn roles(cast: &Cast) -> String {
    let mut html = String::new();
    for role in cast.roles() {
        let holders = cast.players.iter().filter(|one| one.has_role(&role));
        let holders: Vec<_> = holders.map(|one| one.name()).collect();
        if !holders.is_empty() {
            let line = escaped(&format!("@{}: {}", role.name, holders.join(", ")));
            html += &format!(r#"<p id="r{}">{line}</p>"#, role.id);
        }
    }
    html
}

fn channel(cast: &Cast, view: &View) -> String {
    let seen = cast.seen_by(&view.player(cast));
    let mut html: String = seen
        .iter()
        .map(|message| messages::one(cast, view, message))
        .collect();
    if seen.is_empty() {
        html += r#"<p id="empty">Type <code>/ttt help</code> below for the main menu.</p>"#;
    }
    for (index, violation) in cast.discord.violations().iter().enumerate() {
        html += &format!(
            r#"<p id="v{index}" role="alert">{}</p>"#,
            escaped(violation)
        );
    }
    html
}

/// Returns a menu of links that each change one thing in the view. Each value comes with a sign to show after it.
fn switch<'a>(view: &View, name: &str, values: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let chosen = view.fields().get(name).copied();
    let option = |(value, sign): (&str, &str)| {
        let href = escaped(&view.link("/", &[(name, value)]));
        let selected = if chosen == Some(value) {
            "selected"
        } else {
            ""
        };
        format!(
            r#"<option value="{href}" {selected}>{}{sign}</option>"#,
            escaped(value)
        )
    };
    let options: String = values.map(option).collect();
    format!(r#"<select id="{name}" aria-label="{name}">{options}</select>"#)
}
