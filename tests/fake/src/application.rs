//! The application's set-up in the developer portal, and its commands.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::error::Error;
use super::limits::{check_commands, items};
use super::message::string;
use super::places::Emoji;
use super::rest::Answer;
use super::world::World;
use super::{BOT_ID, Discord, payloads};

const ENTRY_POINT: u64 = 4;
const EMOJI_MAX_BYTES: usize = 256 << 10;
/// A PNG's width and height, as its header has them.
const EMOJI_SIZE: [u8; 8] = [0, 0, 0, 128, 0, 0, 0, 128];

impl Discord {
    /// The commands that the bot has registered, with their ids.
    pub fn commands(&self) -> Vec<Value> {
        self.world().commands.clone()
    }

    /// The ids of the emoji that the bot has uploaded, by name.
    pub fn own_emoji(&self) -> BTreeMap<String, u64> {
        let world = self.world();
        let own = world
            .emojis
            .iter()
            .filter(|(_, emoji)| emoji.server == BOT_ID);
        own.map(|(&id, emoji)| (emoji.name.clone(), id)).collect()
    }

    pub fn emoji_picture(&self, id: u64) -> Option<Vec<u8>> {
        Some(self.world().emojis.get(&id)?.png.clone())
    }

    /// Acts as if User Install were switched off in the developer portal.
    pub fn disable_user_install(&self) {
        self.world().user_install_disabled = true;
    }

    pub fn disable_guild_install(&self, is_disabled: bool) {
        self.world().guild_install_disabled = is_disabled;
    }

    pub fn set_endpoint_url(&self, url: Option<&str>) {
        self.world().endpoint_url = url.map(Into::into);
    }

    pub fn require_code_grant(&self, requires: bool) {
        self.world().requires_code_grant = requires;
    }

    /// Turning on Activities adds a command that a registration may not remove.
    pub fn enable_activities(&self) {
        self.world().commands.push(json!({ "id": "4", "type": ENTRY_POINT, "name": "launch", "description": "Launch", "handler": 2 }));
    }

    /// Registers a command as another program of the same application would.
    pub fn add_command(&self, name: &str) {
        let command = json!({ "name": name, "description": "Another program's" });
        assert!(self.world().register_one(&command).is_ok());
    }

    /// Has the bot's own routes answer 401, while its connection stays open.
    pub fn refuse_token(&self, refuses: bool) {
        self.world().refuses_token = refuses;
    }

    /// Changes every interaction from now on, before it is sent.
    pub fn edit_interactions(&self, edit: fn(&mut Value)) {
        self.world().interaction_edit = Some(edit);
    }
}

impl World {
    pub fn upload_emoji(&mut self, body: &Value) -> Answer {
        let (name, image) = (string(&body["name"]), string(&body["image"]));
        let is_a_name = (2..=32).contains(&name.len())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let is_taken = self
            .emojis
            .values()
            .any(|emoji| emoji.server == BOT_ID && emoji.name == name);
        if !is_a_name || is_taken {
            return Err(Error::invalid_body(format!(
                "name: {name:?} is taken, or is no name"
            )));
        }
        let png = image
            .strip_prefix("data:image/png;base64,")
            .and_then(|data| BASE64_STANDARD.decode(data).ok())
            .filter(|png| png.len() <= EMOJI_MAX_BYTES && png.get(16..24) == Some(&EMOJI_SIZE))
            .ok_or(Error::invalid_body("image: not a small PNG of 128 by 128"))?;
        let id = self.next_id();
        let made = json!({ "id": payloads::id(id), "name": name });
        self.emojis.insert(
            id,
            Emoji {
                server: BOT_ID,
                name,
                png,
            },
        );
        Ok(Some(made))
    }

    /// Replaces all commands. One that keeps its name keeps its id.
    pub fn register(&mut self, body: &Value) -> Answer {
        check_commands(body).map_err(Error::invalid_body)?;
        let mut commands = items(body).to_vec();
        let has_entry_point =
            |list: &[Value]| list.iter().any(|command| command["type"] == ENTRY_POINT);
        if has_entry_point(&self.commands) && !has_entry_point(&commands) {
            return Err(Error::new(
                400,
                50240,
                "You cannot remove this app's Entry Point command",
            )
            .blame());
        }
        for command in &mut commands {
            self.fill_in(command)?;
        }
        self.commands = commands;
        Ok(Some(self.commands.clone().into()))
    }

    /// Adds one command, or replaces the one of its name and type.
    pub fn register_one(&mut self, body: &Value) -> Answer {
        check_commands(&json!([body])).map_err(Error::invalid_body)?;
        let mut command = body.clone();
        self.fill_in(&mut command)?;
        match self
            .commands
            .iter_mut()
            .find(|old| old["id"] == command["id"])
        {
            Some(old) => *old = command.clone(),
            None => self.commands.push(command.clone()),
        }
        Ok(Some(command))
    }

    /// Fills in what Discord adds to a command.
    fn fill_in(&mut self, command: &mut Value) -> Result<(), Error> {
        if self.user_install_disabled && items(&command["integration_types"]).contains(&json!(1)) {
            return Err(Error::new(400, 50035, "Invalid Form Body").blame());
        }
        command["type"] = command["type"].as_u64().unwrap_or(1).into();
        let earlier = self
            .commands
            .iter()
            .find(|old| old["name"] == command["name"] && old["type"] == command["type"])
            .map(|old| old["id"].clone());
        command["id"] = earlier.unwrap_or_else(|| payloads::id(self.next_id()));
        command["version"] = payloads::id(self.next_id());
        command["application_id"] = payloads::id(BOT_ID);
        command["description"] = command["description"].as_str().unwrap_or_default().into();
        Ok(())
    }
}
