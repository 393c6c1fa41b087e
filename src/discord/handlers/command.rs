//! Reading a command's options.

use std::str::FromStr;

use serenity::all::{
    CommandData, CommandDataOption, CommandDataOptionValue as Value, CommandDataResolved,
    PartialMember,
};

use crate::session::PlayerId;

#[derive(Default)]
pub struct Command {
    pub name: String,
    pub subcommand: String,
    options: Vec<(String, Value)>,
    resolved: CommandDataResolved,
    /// The member who was right-clicked.
    pub target: Option<PlayerId>,
}

impl From<CommandData> for Box<Command> {
    fn from(mut data: CommandData) -> Self {
        let (subcommand, options) = match data.options.pop() {
            Some(CommandDataOption {
                name,
                value: Value::SubCommand(options),
                ..
            }) => (name, options),
            _ => Default::default(),
        };
        let options = options
            .into_iter()
            .map(|option| (option.name, option.value))
            .collect();
        let target = data.target_id.map(|target| PlayerId(target.get()));
        Self::new(Command {
            name: data.name,
            subcommand,
            options,
            resolved: data.resolved,
            target,
        })
    }
}

impl Command {
    /// As if typed with this one option.
    pub fn with(name: &str, text: &str) -> Self {
        Self {
            options: vec![(name.into(), Value::String(text.into()))],
            ..Self::default()
        }
    }

    fn value(&self, name: &str) -> Option<&Value> {
        self.options
            .iter()
            .find(|(option, _)| option == name)
            .map(|(_, value)| value)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.value(name)?.as_str()
    }

    pub fn choice<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.value(name)?.as_bool()
    }

    pub fn user(&self, name: &str) -> Option<PlayerId> {
        self.value(name)?
            .as_user_id()
            .map(|user| PlayerId(user.get()))
    }

    pub fn is_bot(&self, player: PlayerId) -> bool {
        self.resolved
            .users
            .values()
            .any(|user| user.id == player.0 && user.bot)
    }

    /// `None` for someone who is not in the server.
    pub fn member(&self, player: PlayerId) -> Option<&PartialMember> {
        self.resolved
            .members
            .iter()
            .find(|(id, _)| **id == player.0)
            .map(|(_, member)| member)
    }
}
