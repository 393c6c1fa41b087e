//! People, and what they can do in Discord's client.
//!
//! Each act sends its event before it returns, so that two can race. It panics if the client would not let the user do
//! it; the `try_` forms say why instead.

use serde_json::{Value, json};
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::interactions::{Interaction, Trigger};
use super::message::keycap;
use super::permission::{self, EVERYDAY, USE_EXTERNAL_APPS};
use super::{
    BOT_ID, BOT_ROLE, Button, Channel, Discord, Menu, Message, PendingReply, Reply, Role, payloads,
};

/// What Discord tells a bot about someone.
#[derive(Clone)]
pub struct Person {
    pub id: u64,
    pub name: String,
    pub nickname: Option<String>,
    /// A moderator has timed the member out until this time, in ISO 8601.
    pub timed_out_until: Option<String>,
    pub is_bot: bool,
    pub is_decorated: bool,
    pub locale: String,
    pub permissions: u64,
    pub roles: Vec<u64>,
}

impl Person {
    pub fn bot() -> Self {
        Self {
            roles: vec![BOT_ROLE],
            ..Self::new(BOT_ID, "tictactoe", true)
        }
    }

    fn new(id: u64, name: &str, is_bot: bool) -> Self {
        Self {
            id,
            name: name.into(),
            nickname: None,
            timed_out_until: None,
            is_bot,
            is_decorated: false,
            locale: "en-US".into(),
            permissions: EVERYDAY,
            roles: Vec::new(),
        }
    }
}

/// Someone in some channel. Commands are typed there; clicks and reactions happen wherever their message is.
#[derive(Clone)]
pub struct User {
    pub id: u64,
    pub channel: Channel,
    person: Person,
    discord: Discord,
}

impl Discord {
    /// The user of this name, who is made on first use, in the default channel.
    pub fn user(&self, name: &str) -> User {
        self.someone(name, false)
    }

    pub fn other_bot(&self, name: &str) -> User {
        self.someone(name, true)
    }

    /// The bot under test. Its name is `tictactoe`.
    pub fn bot_user(&self) -> User {
        self.someone(&Person::bot().name, true)
    }

    /// Makes this copy of a user the one that others get when they name them.
    pub fn update(&self, user: &User) {
        self.world()
            .people
            .insert(user.name().to_lowercase(), user.person.clone());
    }

    fn someone(&self, name: &str, is_bot: bool) -> User {
        let mut world = self.world();
        let id = world.next_id();
        let person = world
            .people
            .entry(name.to_lowercase())
            .or_insert_with(|| Person::new(id, name, is_bot))
            .clone();
        User {
            id: person.id,
            channel: world.default_channel,
            person,
            discord: self.clone(),
        }
    }
}

impl User {
    pub fn name(&self) -> &str {
        &self.person.name
    }

    pub fn mention(&self) -> String {
        format!("<@{}>", self.id)
    }

    pub fn in_channel(&self, channel: Channel) -> Self {
        Self {
            channel,
            ..self.clone()
        }
    }

    pub fn speaking(&self, locale: &str) -> Self {
        self.but(|person| person.locale = locale.into())
    }

    pub fn called(&self, nickname: &str) -> Self {
        self.but(|person| person.nickname = Some(nickname.into()))
    }

    pub fn timed_out_until(&self, time: &str) -> Self {
        self.but(|person| person.timed_out_until = Some(time.into()))
    }

    /// Says whether the member has a role of their own, or from the bot.
    pub fn has_role(&self, role: &Role) -> bool {
        self.person.roles.contains(&role.id) || role.holders.contains(&self.id)
    }

    pub fn with_avatar_decoration(&self) -> Self {
        self.but(|person| person.is_decorated = true)
    }

    /// Adds to the permissions that the user has.
    pub fn with_permissions(&self, permissions: u64) -> Self {
        self.but(|person| person.permissions |= permissions)
    }

    pub fn without_permissions(&self, permissions: u64) -> Self {
        self.but(|person| person.permissions &= !permissions)
    }

    pub fn with_role(&self, role: u64) -> Self {
        self.but(|person| person.roles.push(role))
    }

    /// Sends a slash command, such as `/ttt play opponent:ben variant:4x4`.
    #[track_caller]
    pub fn types(&self, line: &str) -> PendingReply {
        must(self.try_types(line))
    }

    pub fn try_types(&self, line: &str) -> Result<PendingReply, String> {
        let data = self.discord.world().read_line(line, self.channel, false)?;
        self.runs(line, data)
    }

    /// Asks for the choices of the line's last option.
    #[track_caller]
    pub fn autocompletes(&self, line: &str) -> PendingReply {
        must(self.try_autocompletes(line))
    }

    pub fn try_autocompletes(&self, line: &str) -> Result<PendingReply, String> {
        let data = self.discord.world().read_line(line, self.channel, true)?;
        let event = json!({ "type": 4, "data": data });
        Ok(self.interacts(line, Trigger::Autocomplete, self.channel, event))
    }

    /// Picks a command from another user's menu.
    #[track_caller]
    pub fn right_clicks(&self, other: &User, command: &str) -> PendingReply {
        must(self.try_right_clicks(other, command))
    }

    pub fn try_right_clicks(&self, other: &User, name: &str) -> Result<PendingReply, String> {
        let id = self.discord.world().command(name, 2, self.channel)?["id"].clone();
        let mut data =
            json!({ "id": id, "name": name, "type": 2, "target_id": payloads::id(other.id) });
        payloads::resolve(&mut data["resolved"], &other.person, self.channel);
        self.runs(name, data)
    }

    /// Clicks a button as it is in `message`, even if the message has changed since.
    #[track_caller]
    pub fn clicks(&self, message: &Message, label: &str) -> PendingReply {
        must(self.try_clicks(message, label))
    }

    pub fn try_clicks(&self, message: &Message, label: &str) -> Result<PendingReply, String> {
        self.presses(message, message.button(label).as_ref(), label)
    }

    /// Rows and columns count from 0.
    #[track_caller]
    pub fn clicks_at(&self, message: &Message, row: usize, column: usize) -> PendingReply {
        let button = message
            .rows
            .get(row)
            .and_then(|row| row.buttons().get(column));
        must(self.presses(message, button, &format!("at row {row}, column {column}")))
    }

    /// Sends any custom id, whether or not the message has such a button.
    #[track_caller]
    pub fn clicks_id(&self, message: &Message, custom_id: &str) -> PendingReply {
        must(self.uses(
            message,
            json!({ "component_type": 2, "custom_id": custom_id }),
        ))
    }

    /// Chooses in the select of a row, counted from 0: options by value, and channels, roles and users by id.
    #[track_caller]
    pub fn selects(&self, message: &Message, row: usize, values: &[&str]) -> PendingReply {
        must(self.try_selects(message, row, values))
    }

    pub fn try_selects(
        &self,
        message: &Message,
        row: usize,
        values: &[&str],
    ) -> Result<PendingReply, String> {
        let select = message.select(row).filter(|select| !select.disabled);
        let select = select
            .ok_or_else(|| format!("there is no enabled select in row {row} of:\n{message}"))?;
        if !select.takes.contains(&values.len()) {
            return Err(format!(
                "{select} takes {} to {} values",
                select.takes.start(),
                select.takes.end()
            ));
        }
        let mut data = json!({ "component_type": select.menu as u8, "custom_id": select.custom_id, "values": values });
        for &value in values {
            let world = self.discord.world();
            let id = value.parse::<u64>().ok();
            let offered = match select.menu {
                Menu::Text => select
                    .options
                    .iter()
                    .find(|option| option.value == value)
                    .map(drop),
                Menu::Roles => id.map(|role| {
                    data["resolved"]["roles"][value] = payloads::role(&Role::badge(role, value))
                }),
                Menu::Channels => id
                    .and_then(|id| world.places.get(&id))
                    .map(|place| data["resolved"]["channels"][value] = payloads::channel(place)),
                Menu::Users | Menu::Mentionables => id
                    .and_then(|id| world.people.values().find(|person| person.id == id))
                    .map(|person| {
                        payloads::resolve(&mut data["resolved"], person, message.channel)
                    }),
            };
            offered.ok_or_else(|| format!("{select} does not offer {value:?}"))?;
        }
        self.uses(message, data)
    }

    /// A digit stands for its keycap. Nothing is sent if the user's reaction is there already.
    #[track_caller]
    pub fn reacts(&self, message: &Message, emoji: &str) {
        must(self.try_reacts(message, emoji, true));
    }

    #[track_caller]
    pub fn unreacts(&self, message: &Message, emoji: &str) {
        must(self.try_reacts(message, emoji, false));
    }

    pub fn try_reacts(&self, message: &Message, emoji: &str, adds: bool) -> Result<(), String> {
        let (emoji, mut world) = (keycap(emoji), self.discord.world());
        if !world.knows_emoji(&emoji) {
            return Err(format!("{emoji:?} is not an emoji"));
        }
        world
            .react(message.id, &self.person, &emoji, adds)
            .map_err(|error| error.message.into())
    }

    fn but(&self, change: impl FnOnce(&mut Person)) -> Self {
        let mut copy = self.clone();
        change(&mut copy.person);
        copy
    }

    fn runs(&self, what: &str, data: Value) -> Result<PendingReply, String> {
        if !self.discord.world().reopen(self.channel) {
            return Err("the thread is locked".into());
        }
        Ok(self.interacts(
            what,
            Trigger::Command,
            self.channel,
            json!({ "type": 2, "data": data }),
        ))
    }

    fn presses(
        &self,
        message: &Message,
        button: Option<&Button>,
        which: &str,
    ) -> Result<PendingReply, String> {
        let button = button.filter(|button| !button.disabled && button.url.is_none());
        let button =
            button.ok_or_else(|| format!("there is no enabled button {which} on:\n{message}"))?;
        self.uses(
            message,
            json!({ "component_type": 2, "custom_id": button.custom_id }),
        )
    }

    fn uses(&self, message: &Message, data: Value) -> Result<PendingReply, String> {
        if message.private_to.is_some_and(|viewer| viewer != self.id) {
            return Err(format!("{} cannot see:\n{message}", self.name()));
        }
        let what = format!("component {}", data["custom_id"]);
        let mut own = json!({ "type": 3, "data": data });
        own["message"] = payloads::message(message);
        Ok(self.interacts(
            &what,
            Trigger::Component {
                message: message.id,
            },
            message.channel,
            own,
        ))
    }

    /// Sends an interaction, of which `own` holds the fields particular to its type.
    fn interacts(
        &self,
        what: &str,
        trigger: Trigger,
        channel: Channel,
        mut own: Value,
    ) -> PendingReply {
        let mut world = self.discord.world();
        let id = world.next_id();
        if let (Some(own), Value::Object(common)) = (
            own.as_object_mut(),
            payloads::interaction(&world, id, &self.person, channel),
        ) {
            own.extend(common);
        }
        if let Some(edit) = world.interaction_edit {
            edit(&mut own);
        }
        let was_heard = world.dispatch(channel, 0, "INTERACTION_CREATE", &own);

        let to_share = USE_EXTERNAL_APPS | world.places[&channel.id].permission_to_post();
        let may_share = permission::effective(self.person.permissions) & to_share == to_share;
        let (waiter, completion) = oneshot::channel();
        let interaction = Interaction {
            description: format!("{}: {what}", self.name()),
            trigger,
            user: self.id,
            channel,
            sent: Instant::now(),
            must_be_private: channel.server.is_some() && !world.is_installed(channel) && !may_share,
            was_hindered: !was_heard,
            is_in_doubt: false,
            answer: None,
            original: None,
            follow_ups: Vec::new(),
            waiter: Some(waiter),
        };
        world.interactions.insert(id, interaction);
        Box::pin(Reply::wait(self.discord.clone(), id, completion))
    }
}

#[track_caller]
fn must<T>(act: Result<T, String>) -> T {
    match act {
        Ok(done) => done,
        Err(why) => panic!("{why}"),
    }
}
