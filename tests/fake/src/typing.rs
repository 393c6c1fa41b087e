//! Turns a typed line into an interaction's `data`, accepting only what Discord's client would send.

use serde_json::{Value, json};

use super::limits::items;
use super::message::string;
use super::world::World;
use super::{Channel, Discord, payloads};

impl Discord {
    /// Lets a channel be typed by name, and not only by its id.
    pub fn name_channel(&self, channel: Channel, name: &str) {
        self.world().channel_names.insert(name.into(), channel.id);
    }
}

impl World {
    /// The registered command of this name and type, if it is offered in the channel.
    ///
    /// `default_member_permissions` hides nothing here, since a server can override it.
    pub fn command(&self, name: &str, kind: u8, channel: Channel) -> Result<&Value, String> {
        let is_it = |command: &&Value| command["type"] == kind && is_named(command, name);
        let command = self
            .commands
            .iter()
            .find(is_it)
            .ok_or(format!("there is no command called {name:?}"))?;
        let context = json!(payloads::context(&self.places[&channel.id]));
        let in_context = command["contexts"]
            .as_array()
            .is_none_or(|contexts| contexts.contains(&context));
        let installed =
            self.has_bot(channel) || items(&command["integration_types"]).contains(&json!(1));
        if in_context && installed {
            Ok(command)
        } else {
            Err(format!("{name} is not offered here"))
        }
    }

    /// Reads `/command subcommand option:value…`. While `autocompleting`, the last option has the focus.
    pub fn read_line(
        &self,
        line: &str,
        channel: Channel,
        autocompleting: bool,
    ) -> Result<Value, String> {
        let mut words = line.split_whitespace();
        let name = words
            .next()
            .and_then(|word| word.strip_prefix('/'))
            .ok_or("a command starts with /")?;
        let command = self.command(name, 1, channel)?;

        let (mut leaf, mut subcommands) = (command, Vec::new());
        while matches!(leaf["options"][0]["type"].as_u64(), Some(1 | 2)) {
            let word = words.next().unwrap_or_default();
            leaf = option_named(leaf, word)
                .ok_or_else(|| format!("/{name} goes on with: {}", option_names(leaf)))?;
            subcommands.push(leaf);
        }

        let typed = split_options(leaf, words)?;
        let is_missing = |option: &&Value| {
            option["required"] == true && typed.iter().all(|(it, _)| it != option)
        };
        if !autocompleting && let Some(missing) = items(&leaf["options"]).iter().find(is_missing) {
            return Err(format!("the option {} is required", missing["name"]));
        }
        let (mut options, mut resolved) = (Vec::new(), json!({}));
        for (index, (option, text)) in typed.iter().enumerate() {
            let mut sent = json!({ "name": option["name"], "type": option["type"] });
            if !autocompleting || index + 1 < typed.len() {
                sent["value"] = self.read_value(option, text.trim(), channel, &mut resolved)?;
            } else if option["autocomplete"] == true {
                (sent["value"], sent["focused"]) = (text.trim().into(), true.into());
            } else {
                return Err(format!("the option {} has no autocomplete", option["name"]));
            }
            options.push(sent);
        }
        for subcommand in subcommands.into_iter().rev() {
            options = vec![
                json!({ "name": subcommand["name"], "type": subcommand["type"], "options": options }),
            ];
        }
        Ok(
            json!({ "id": command["id"], "name": command["name"], "type": 1, "options": options, "resolved": resolved }),
        )
    }

    fn read_value(
        &self,
        option: &Value,
        text: &str,
        channel: Channel,
        resolved: &mut Value,
    ) -> Result<Value, String> {
        let wanted = |what: &str| format!("{} takes {what}, not {text:?}", option["name"]);
        let choices = items(&option["choices"])
            .iter()
            .map(|choice| &choice["value"]);
        if choices.len() > 0 {
            let written =
                |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
            let chosen = choices
                .clone()
                .find(|value| written(value).eq_ignore_ascii_case(text));
            return chosen
                .cloned()
                .ok_or_else(|| wanted(&choices.map(written).collect::<Vec<_>>().join(", ")));
        }
        match option["type"].as_u64() {
            Some(3) => {
                let (fewest, most) = (option["min_length"].as_u64(), option["max_length"].as_u64());
                let (fewest, most) = (fewest.unwrap_or(1), most.unwrap_or(6000));
                let fits = (fewest..=most).contains(&(text.chars().count() as u64));
                fits.then(|| text.into())
                    .ok_or_else(|| wanted(&format!("{fewest} to {most} characters")))
            }
            Some(4) => {
                let (least, most) = (option["min_value"].as_i64(), option["max_value"].as_i64());
                let allowed = least.unwrap_or(i64::MIN)..=most.unwrap_or(i64::MAX);
                let number = text.parse().ok().filter(|number| allowed.contains(number));
                number
                    .map(Value::from)
                    .ok_or_else(|| wanted(&format!("a whole number in {allowed:?}")))
            }
            Some(5) => text
                .to_lowercase()
                .parse::<bool>()
                .map(Value::from)
                .map_err(|_| wanted("true or false")),
            Some(6) => {
                let known = |name: &str| self.people.get(&name.to_lowercase());
                let person = known(text).or(text.strip_prefix('@').and_then(known));
                let person = person.ok_or_else(|| wanted("a known user's name"))?;
                payloads::resolve(resolved, person, channel);
                Ok(payloads::id(person.id))
            }
            Some(7) => {
                let named = self
                    .channel_names
                    .get(text.trim_start_matches('#'))
                    .copied();
                let place = text
                    .parse()
                    .ok()
                    .or(named)
                    .and_then(|id| self.places.get(&id));
                let payload = place
                    .filter(|place| place.channel.server == channel.server)
                    .map(payloads::channel);
                let payload =
                    payload.filter(|it| items(&option["channel_types"]).contains(&it["type"]));
                let payload = payload.ok_or_else(|| wanted("a text channel of this server"))?;
                resolved["channels"][string(&payload["id"])] = payload.clone();
                Ok(payload["id"].clone())
            }
            Some(8) => {
                let mut roles = channel.server.iter().flat_map(|id| &self.servers[id].roles);
                let role =
                    roles.find(|role| role.name.eq_ignore_ascii_case(text.trim_start_matches('@')));
                let role = role.ok_or_else(|| wanted("a role's name"))?;
                resolved["roles"][role.id.to_string()] = payloads::role(role);
                Ok(payloads::id(role.id))
            }
            _ => Err(format!(
                "options of type {} are not modelled",
                option["type"]
            )),
        }
    }
}

/// A word that starts with an option's name and a colon opens that option; any other belongs to the one before.
fn split_options<'a, 'w>(
    command: &'a Value,
    words: impl Iterator<Item = &'w str>,
) -> Result<Vec<(&'a Value, String)>, String> {
    let mut typed: Vec<(&Value, String)> = Vec::new();
    for word in words {
        let opened = word
            .split_once(':')
            .and_then(|(name, text)| Some((option_named(command, name)?, text)));
        if let Some((option, text)) = opened {
            if typed.iter().any(|(earlier, _)| *earlier == option) {
                return Err(format!("the option {} is given twice", option["name"]));
            }
            typed.push((option, text.into()));
        } else if let Some((_, text)) = typed.last_mut() {
            text.extend([" ", word]);
        } else {
            return Err(format!(
                "{word:?} is not a name:value of these options: {}",
                option_names(command)
            ));
        }
    }
    Ok(typed)
}

fn is_named(named: &Value, name: &str) -> bool {
    named["name"]
        .as_str()
        .is_some_and(|own| own.eq_ignore_ascii_case(name))
}

fn option_named<'a>(command: &'a Value, name: &str) -> Option<&'a Value> {
    items(&command["options"])
        .iter()
        .find(|option| is_named(option, name))
}

fn option_names(command: &Value) -> String {
    let names: Vec<_> = items(&command["options"])
        .iter()
        .map(|option| string(&option["name"]))
        .collect();
    if names.is_empty() {
        "(none)".into()
    } else {
        names.join(", ")
    }
}
