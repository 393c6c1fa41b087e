//! A message from the bot, as a player sees it at one moment.

use std::fmt;
use std::ops::RangeInclusive;

use axum::body::Bytes;
use serde_json::Value;

use super::limits::items;
use super::world::id_in;
use super::{BOT_ID, Channel};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub id: u64,
    pub channel: Channel,
    /// In Components V2, the content is all of the message's texts.
    pub content: String,
    pub is_v2: bool,
    pub rows: Vec<Row>,
    pub embeds: Vec<Value>,
    pub files: Vec<File>,
    pub reactions: Vec<Reaction>,
    /// The one user who sees it, if it is ephemeral.
    pub private_to: Option<u64>,
    /// The users and the roles that it alerted when it was posted. Edits alert no one.
    pub notified: Vec<u64>,
    pub notified_roles: Vec<u64>,
    /// The users whose mentions are silenced, and so may show as bare ids.
    pub unnamed: Vec<u64>,
    pub is_voice: bool,
    pub edits: usize,
    /// Whether it is a deferral's placeholder, yet to be filled.
    pub thinking: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Buttons(Vec<Button>),
    Select(Select),
}

/// Whichever of label, emoji and custom id a button lacks is empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    /// The emoji itself, or `<:name:id>`.
    pub emoji: String,
    pub custom_id: String,
    pub url: Option<String>,
    pub disabled: bool,
    pub style: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Select {
    pub menu: Menu,
    pub custom_id: String,
    pub placeholder: String,
    /// There are no options unless the menu is of [`Menu::Text`].
    pub options: Vec<SelectOption>,
    /// The values or ids shown as chosen.
    pub chosen: Vec<String>,
    /// How many values a player may choose.
    pub takes: RangeInclusive<usize>,
    pub disabled: bool,
}

/// What a select offers, numbered as Discord's component types.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Menu {
    Text = 3,
    Users = 5,
    Roles = 6,
    Mentionables = 7,
    Channels = 8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SelectOption {
    pub label: String,
    pub value: String,
    pub description: String,
    pub emoji: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub id: u64,
    pub name: String,
    pub alt_text: String,
    pub bytes: Bytes,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reaction {
    pub emoji: String,
    pub user: u64,
}

impl Message {
    /// The content and the text of the embeds.
    pub fn text(&self) -> String {
        let mut parts = vec![self.content.as_str()];
        for embed in &self.embeds {
            let head = [
                &embed["author"]["name"],
                &embed["title"],
                &embed["description"],
            ];
            let fields = items(&embed["fields"])
                .iter()
                .flat_map(|field| [&field["name"], &field["value"]]);
            parts.extend(
                head.into_iter()
                    .chain(fields)
                    .chain([&embed["footer"]["text"]])
                    .filter_map(Value::as_str),
            );
        }
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    /// All buttons, in reading order.
    pub fn buttons(&self) -> Vec<Button> {
        self.rows.iter().flat_map(Row::buttons).cloned().collect()
    }

    /// The button that [shows](Button::shows) this label: the first enabled one, else the first.
    pub fn button(&self, label: &str) -> Option<Button> {
        let showing = self
            .rows
            .iter()
            .flat_map(Row::buttons)
            .filter(|button| button.shows(label));
        showing.min_by_key(|button| button.disabled).cloned()
    }

    /// The select in a row, counted from 0.
    pub fn select(&self, row: usize) -> Option<&Select> {
        match self.rows.get(row)? {
            Row::Select(select) => Some(select),
            Row::Buttons(_) => None,
        }
    }

    /// The emoji that the bot has reacted with, in order.
    pub fn bot_reactions(&self) -> Vec<&str> {
        let own = self
            .reactions
            .iter()
            .filter(|reaction| reaction.user == BOT_ID);
        own.map(|reaction| reaction.emoji.as_str()).collect()
    }
}

impl Row {
    pub fn buttons(&self) -> &[Button] {
        match self {
            Self::Buttons(buttons) => buttons,
            Self::Select(_) => &[],
        }
    }

    /// Reads a row that has passed the limits.
    pub(super) fn read(row: &Value) -> Self {
        let first = &row["components"][0];
        let menus = [
            Menu::Text,
            Menu::Users,
            Menu::Roles,
            Menu::Mentionables,
            Menu::Channels,
        ];
        match menus.into_iter().find(|&menu| first["type"] == menu as u8) {
            Some(menu) => Self::Select(Select::read(menu, first)),
            None => Self::Buttons(items(&row["components"]).iter().map(Button::read).collect()),
        }
    }
}

impl Button {
    /// Says whether this is its label or its emoji. A number also stands for any emoji that shows it.
    pub fn shows(&self, label: &str) -> bool {
        let is_drawn =
            custom_emoji(&self.emoji).is_some_and(|(name, _)| name == format!("ttt_{label}"));
        let is_written = self.label == label || self.label.strip_prefix('0') == Some(label);
        !label.is_empty() && (is_written || is_drawn || same_emoji(&self.emoji, &keycap(label)))
    }

    fn read(button: &Value) -> Self {
        Self {
            label: string(&button["label"]),
            emoji: read_emoji(&button["emoji"]),
            custom_id: string(&button["custom_id"]),
            url: button["url"].as_str().map(Into::into),
            disabled: button["disabled"] == true,
            style: button["style"].as_u64().unwrap_or(0) as u8,
        }
    }
}

impl Select {
    fn read(menu: Menu, select: &Value) -> Self {
        let options = items(&select["options"]);
        let defaults = options
            .iter()
            .filter(|option| option["default"] == true)
            .map(|option| string(&option["value"]));
        let default_ids = items(&select["default_values"])
            .iter()
            .filter_map(|default| id_in(&default["id"]));
        let [fewest, most] =
            ["min_values", "max_values"].map(|key| select[key].as_u64().unwrap_or(1) as usize);
        let read_option = |option: &Value| SelectOption {
            label: string(&option["label"]),
            value: string(&option["value"]),
            description: string(&option["description"]),
            emoji: read_emoji(&option["emoji"]),
        };
        Self {
            menu,
            custom_id: string(&select["custom_id"]),
            placeholder: string(&select["placeholder"]),
            options: options.iter().map(read_option).collect(),
            chosen: defaults
                .chain(default_ids.map(|id| id.to_string()))
                .collect(),
            takes: fewest..=most,
            disabled: select["disabled"] == true,
        }
    }
}

pub(super) fn string(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}

fn read_emoji(emoji: &Value) -> String {
    let name = string(&emoji["name"]);
    id_in(&emoji["id"])
        .map(|id| format!("<:{name}:{id}>"))
        .unwrap_or(name)
}

/// The name and id in `<:name:id>` or `<a:name:id>`.
pub fn custom_emoji(written: &str) -> Option<(&str, u64)> {
    let inner = written
        .strip_prefix("<:")
        .or(written.strip_prefix("<a:"))?
        .strip_suffix('>')?;
    let (name, id) = inner.split_once(':')?;
    Some((name, id.parse().ok()?))
}

/// A digit's keycap emoji; anything else as it is.
pub(super) fn keycap(text: &str) -> String {
    if matches!(text.as_bytes(), [b'0'..=b'9']) {
        format!("{text}\u{fe0f}\u{20e3}")
    } else {
        text.into()
    }
}

/// Many emoji are written both with and without a variation selector.
fn same_emoji(one: &str, other: &str) -> bool {
    one.replace('\u{fe0f}', "") == other.replace('\u{fe0f}', "")
}

/// Draws the text, then the controls: `[enabled]`, `(disabled)` and `<a select>`.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = vec![if self.thinking {
            "thinking…".into()
        } else {
            self.text()
        }];
        lines.extend(
            self.files
                .iter()
                .map(|file| format!("📎 {} ({} bytes)", file.name, file.bytes.len())),
        );
        lines.extend(self.rows.iter().map(|row| {
            match row {
                Row::Buttons(buttons) => buttons
                    .iter()
                    .map(Button::to_string)
                    .collect::<Vec<_>>()
                    .join(" "),
                Row::Select(select) => select.to_string(),
            }
        }));
        let mut counts: Vec<(&str, usize)> = Vec::new();
        for reaction in &self.reactions {
            match counts
                .iter_mut()
                .find(|(emoji, _)| *emoji == reaction.emoji)
            {
                Some((_, count)) => *count += 1,
                None => counts.push((&reaction.emoji, 1)),
            }
        }
        lines.push(
            counts
                .iter()
                .map(|(emoji, count)| format!("{emoji}×{count}"))
                .collect::<Vec<_>>()
                .join(" "),
        );
        lines.retain(|line| !line.is_empty());
        f.write_str(&lines.join("\n"))
    }
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let face = format!("{} {}", self.emoji, self.label);
        if self.disabled {
            write!(f, "({})", face.trim())
        } else {
            write!(f, "[{}]", face.trim())
        }
    }
}

impl fmt::Display for Select {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tick = |value| {
            if self.chosen.contains(value) {
                "✓ "
            } else {
                ""
            }
        };
        let entries: Vec<_> = match self.menu {
            Menu::Text => self
                .options
                .iter()
                .map(|option| format!("{}{}", tick(&option.value), option.label))
                .collect(),
            Menu::Channels => self.chosen.iter().map(|id| format!("✓ <#{id}>")).collect(),
            Menu::Roles => self.chosen.iter().map(|id| format!("✓ <@&{id}>")).collect(),
            Menu::Users | Menu::Mentionables => {
                self.chosen.iter().map(|id| format!("✓ <@{id}>")).collect()
            }
        };
        write!(
            f,
            "<{}>",
            format!("{} ▾ {}", self.placeholder, entries.join(" | ")).trim()
        )
    }
}
