//! One message, with its files, buttons, menus and reactions.

use super::markdown::{Markdown, escaped};
use super::view::View;
use crate::cast::Cast;
use fake::{Button, Menu, Message, Row, Select};

pub fn one(cast: &Cast, view: &View, message: &Message) -> String {
    let markdown = Markdown { cast, view };
    let action = escaped(&view.link(&format!("/message/{}", message.id), &[]));
    let form = |inner: String| format!(r#"<form method="post" action="{action}">{inner}</form>"#);

    let mut parts = vec![markdown.text(if message.thinking {
        "tictactoe is thinking…"
    } else {
        &message.content
    })];
    parts.push(files(message));
    for (index, row) in message.rows.iter().enumerate() {
        parts.push(form(match row {
            Row::Buttons(buttons) => buttons.iter().map(|one| button(&markdown, one)).collect(),
            Row::Select(select) => menu(cast, index, select),
        }));
    }
    if !message.reactions.is_empty() {
        parts.push(form(reactions(&markdown, message)));
    }
    if message.private_to.is_some() {
        parts.push("<small>Only you can see this</small>".into());
    }
    let is_notified = cast.has_notified(message, &view.player(cast));
    format!(
        r#"<article id="m{}" class="{}"><h2>tictactoe <span>APP</span></h2>{}</article>"#,
        message.id,
        if is_notified { "notified" } else { "" },
        parts.concat()
    )
}

fn files(message: &Message) -> String {
    let mut html = String::new();
    for (index, file) in message.files.iter().enumerate() {
        let source = format!("/file/{}/{index}", message.id);
        let (name, alt) = (escaped(&file.name), escaped(&file.alt_text));
        html += &match file.name.rsplit('.').next() {
            Some("png") => format!(r#"<img class="picture" src="{source}" alt="{alt}">"#),
            Some("ogg" | "wav") => format!(r#"<audio controls src="{source}"></audio>"#),
            _ => format!(r#"<p><a href="{source}" download="{name}">{name}</a></p>"#),
        };
    }
    html
}

fn button(markdown: &Markdown, button: &Button) -> String {
    format!(
        r#"<button name="button" value="{}" class="style{}" {}>{}{}</button>"#,
        escaped(&button.custom_id),
        button.style,
        if button.disabled { "disabled" } else { "" },
        markdown.inline(&button.emoji),
        escaped(&button.label),
    )
}

fn menu(cast: &Cast, row: usize, select: &Select) -> String {
    let offers: Vec<(String, String)> = match select.menu {
        Menu::Channels => cast
            .places()
            .into_iter()
            .map(|(name, place)| (place.id.to_string(), name))
            .collect(),
        Menu::Roles => cast
            .roles()
            .into_iter()
            .map(|role| (role.id.to_string(), role.name))
            .collect(),
        Menu::Users => cast
            .people()
            .map(|one| (one.id.to_string(), one.name().into()))
            .collect(),
        _ => select
            .options
            .iter()
            .map(|it| match it.description.as_str() {
                "" => (it.value.clone(), it.label.clone()),
                about => (it.value.clone(), format!("{} · {about}", it.label)),
            })
            .collect(),
    };
    let takes_many = *select.takes.end() > 1;
    let mut options = String::new();
    if !takes_many && select.chosen.is_empty() {
        options = format!(
            "<option disabled selected>{}</option>",
            escaped(&select.placeholder)
        );
    }
    for (value, label) in offers {
        let selected = if select.chosen.contains(&value) {
            "selected"
        } else {
            ""
        };
        options += &format!(
            r#"<option value="{}" {selected}>{}</option>"#,
            escaped(&value),
            escaped(&label)
        );
    }
    // As in Discord, a single choice is sent at once.
    let (multiple, pick) = if takes_many {
        ("multiple", "<button>Pick</button>")
    } else {
        ("", "")
    };
    format!(
        r#"<input type="hidden" name="row" value="{row}"><select name="value" {multiple}>{options}</select>{pick}"#
    )
}

fn reactions(markdown: &Markdown, message: &Message) -> String {
    let button = |emoji: &str| {
        let count = message
            .reactions
            .iter()
            .filter(|it| it.emoji == emoji)
            .count();
        let face = markdown.inline(emoji);
        format!(
            r#"<button name="react" value="{}" class="reaction">{face} {count}</button>"#,
            escaped(emoji)
        )
    };
    message.bot_reactions().into_iter().map(button).collect()
}
