//! A message as the views make it, and as Discord takes it.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    ComponentType, CreateAttachment, CreateButton, CreateSelectMenu, MessageFlags,
};

use crate::session::{PlayerId, RoleId};

/// These limits are from <https://discord.com/developers/docs/components/reference>.
pub const MAX_ROWS: usize = 5;
pub const MAX_BUTTONS_IN_A_ROW: usize = 5;
pub const MAX_MENU_OPTIONS: usize = 25;
pub const MAX_OPTION_CHARS: usize = 100;

/// A plain message holds this many UTF-16 units of text.
pub const MAX_TEXT: usize = 2000;

/// A V2 message holds this many, in all of its components together.
const MAX_V2_TEXT: usize = 4000;

const V2: MessageFlags = MessageFlags::from_bits_retain(1 << 15);

/// This type of component holds a V2 message's text.
const TEXT_DISPLAY: u8 = 10;

/// A V2 message shows a picture only through this type of component.
const MEDIA_GALLERY: u8 = 12;

#[derive(Clone, Default)]
pub struct Message {
    /// Components V2 has room for more rows and more text. A message can never be turned back.
    pub is_v2: bool,
    pub text: String,
    pub rows: Vec<Row>,
    /// The message notifies only these people, and the members of this role.
    pub notifies: Vec<PlayerId>,
    pub notifies_role: Option<RoleId>,
    pub file: Option<CreateAttachment>,
    /// With this, the file is a voice message, which has no text.
    pub voice: Option<Voice>,
}

#[derive(Clone, Serialize)]
pub struct Voice {
    pub duration_secs: f32,
    /// The waveform is the loudness over time, with a byte for each point, in Base64.
    pub waveform: String,
}

#[derive(Clone, Serialize)]
pub struct Row {
    r#type: ComponentType,
    components: Components,
}

impl Row {
    fn of(components: Components) -> Self {
        Self {
            r#type: ComponentType::ActionRow,
            components,
        }
    }
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
enum Components {
    Buttons(Vec<CreateButton>),
    Menu([Value; 1]),
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }
}

impl Message {
    pub fn lines(lines: impl IntoIterator<Item = String>) -> Self {
        lines.into_iter().collect::<Vec<_>>().join("\n").into()
    }

    /// Adds a row, unless there are no buttons for it.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = CreateButton>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        if !buttons.is_empty() {
            self.rows.push(Row::of(Components::Buttons(buttons)));
        }
        self
    }

    pub fn menu(mut self, menu: CreateSelectMenu) -> Self {
        let mut menu = json!(menu);
        // serenity writes these ids as numbers, and Discord's own schema wants text.
        let defaults = menu.get_mut("default_values").and_then(Value::as_array_mut);
        for chosen in defaults.into_iter().flatten() {
            chosen["id"] = chosen["id"].to_string().into();
        }
        self.rows.push(Row::of(Components::Menu([menu])));
        self
    }

    pub fn notifying(self, players: impl IntoIterator<Item = PlayerId>) -> Self {
        let mut notifies: Vec<_> = players.into_iter().collect();
        notifies.dedup();
        Self { notifies, ..self }
    }

    /// Begins the text with a role's mention, which notifies its members.
    pub fn calling(mut self, role: Option<RoleId>) -> Self {
        if let Some(role) = role {
            self.text.insert_str(0, &format!("<@&{role}> "));
            self.notifies_role = Some(role);
        }
        self
    }

    pub fn has_room_for_its_text(&self) -> bool {
        let most = if self.is_v2 { MAX_V2_TEXT } else { MAX_TEXT };
        self.text.encode_utf16().count() <= most
    }

    /// Returns the request's body. Every field is sent every time, so that an edit leaves nothing of
    /// the old message behind.
    pub fn body(&self) -> Body<'_> {
        let text = Part::Text {
            r#type: TEXT_DISPLAY,
            content: &self.text,
        };
        let picture = self.file.iter().filter(|_| self.is_v2).map(|file| {
            let media = json!({ "url": format!("attachment://{}", file.filename) });
            let item = json!({ "media": media, "description": file.description });
            Part::Picture(json!({ "type": MEDIA_GALLERY, "items": [item] }))
        });
        let rows = picture.chain(self.rows.iter().map(Part::Row));
        let mut flags = MessageFlags::empty();
        flags.set(V2, self.is_v2);
        flags.set(MessageFlags::IS_VOICE_MESSAGE, self.voice.is_some());
        Body {
            text: &self.text,
            content: (!self.is_v2).then_some(Some(&self.text)),
            embeds: None,
            components: self.is_v2.then_some(text).into_iter().chain(rows).collect(),
            allowed_mentions: Mentions {
                parse: [],
                users: self.notifies.iter().map(ToString::to_string).collect(),
                roles: self.notifies_role.map(|role| [role.to_string()]),
            },
            attachments: self.file.as_ref().map(|file| {
                vec![Attachment {
                    id: "0",
                    filename: &file.filename,
                    description: file.description.as_deref(),
                    voice: self.voice.as_ref(),
                }]
            }),
            flags,
            nonce: None,
            enforce_nonce: None,
        }
    }
}

#[derive(Serialize)]
pub struct Body<'a> {
    #[serde(skip)]
    text: &'a str,
    /// The field is left out, is null, or has the text.
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<Option<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    embeds: Option<[(); 0]>,
    components: Vec<Part<'a>>,
    allowed_mentions: Mentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<Vec<Attachment<'a>>>,
    #[serde(skip_serializing_if = "MessageFlags::is_empty")]
    flags: MessageFlags,
    #[serde(skip_serializing_if = "Option::is_none")]
    nonce: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    enforce_nonce: Option<bool>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Part<'a> {
    Text { r#type: u8, content: &'a str },
    Picture(Value),
    Row(&'a Row),
}

/// One line of an autocompletion.
#[derive(Serialize)]
pub struct Suggestion {
    pub name: String,
    pub value: String,
}

/// Who sees a new message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Asker,
    Everyone,
}

impl<'a> Body<'a> {
    pub fn to(self, audience: Audience) -> Self {
        match audience {
            Audience::Everyone => self,
            Audience::Asker => Self {
                flags: self.flags | MessageFlags::EPHEMERAL,
                ..self.naming_everyone()
            },
        }
    }

    /// Makes the body fit for an edit. The old message may be a plain one, which must be emptied to
    /// become V2.
    pub fn for_edit(mut self) -> Self {
        if self.flags.contains(V2) {
            self.content = Some(None);
            self.embeds = Some([]);
            self.attachments.get_or_insert_default();
        }
        self.naming_everyone()
    }

    /// Allows every mention of a user, since a client can show a silenced one as a bare id. It is for
    /// an edit or a private message, which notify no one.
    fn naming_everyone(mut self) -> Self {
        let ids = self
            .text
            .split("<@")
            .skip(1)
            .filter_map(|rest| rest.split_once('>')?.0.parse().ok());
        let ids: BTreeSet<u64> = ids.collect();
        self.allowed_mentions.users = ids.iter().map(ToString::to_string).collect();
        self
    }

    /// Adds a nonce. Discord posts a channel message only once for each, which makes it safe to send
    /// again.
    pub fn once(self, nonce: &str) -> Self {
        Self {
            nonce: Some(nonce.into()),
            enforce_nonce: Some(true),
            ..self
        }
    }
}

#[derive(Serialize)]
struct Mentions {
    parse: [&'static str; 0],
    users: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roles: Option<[String; 1]>,
}

#[derive(Serialize)]
struct Attachment<'a> {
    id: &'static str,
    filename: &'a str,
    /// This is a picture's alt text.
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
    #[serde(flatten)]
    voice: Option<&'a Voice>,
}
