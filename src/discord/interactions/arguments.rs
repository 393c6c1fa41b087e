//! A command's options as typed values. One type gives both an option's definition and its reading,
//! so the two cannot disagree.

use serenity::all::{
    CommandData, CommandDataOption, CommandDataOptionValue as Value, CommandDataResolved,
    Permissions, UserId,
};

use crate::discord::api::plain_name;
use crate::discord::views::Refusal;
use crate::discord::views::markup::Listed;
use crate::session::{ChannelId, PlayerId, RoleId};
use crate::store::Name;
use crate::support::text::{Key, Lang};

/// A command's options. [`options!`] writes this from a struct.
pub trait Options: Sized {
    fn parameters() -> Vec<Parameter>;

    fn read(input: &Input) -> Result<Self, Refusal>;
}

/// Declares a struct whose fields are a command's options.
///
/// The message `option-FIELD` describes each, unless the field names another:
/// `player: User = "option-whose-game"`.
macro_rules! options {
    (pub struct $options:ident { $($field:ident: $type:ty $(= $key:literal)?,)* }) => {
        pub struct $options {
            $($field: $type,)*
        }

        impl super::arguments::Options for $options {
            fn parameters() -> Vec<super::arguments::Parameter> {
                vec![$(super::arguments::Parameter::of::<$type>(
                    stringify!($field),
                    options!(@description $field $($key)?),
                )),*]
            }

            fn read(input: &super::arguments::Input) -> Result<Self, crate::discord::views::Refusal> {
                Ok(Self { $($field: input.get(stringify!($field))?,)* })
            }
        }
    };
    (@description $field:ident) => { crate::support::text::key!(concat!("option-", stringify!($field))) };
    (@description $field:ident $key:literal) => { crate::support::text::key!($key) };
}
pub(super) use options;

/// A command as it was typed.
pub struct Input {
    /// This is the id of Discord's command, whose name follows.
    pub id: u64,
    pub name: String,
    pub subcommand: String,
    options: Vec<(String, Value)>,
    resolved: CommandDataResolved,
    target: Option<UserId>,
}

impl From<CommandData> for Input {
    fn from(mut data: CommandData) -> Self {
        let (subcommand, options) = match data.options.pop() {
            Some(CommandDataOption {
                name,
                value: Value::SubCommand(options),
                ..
            }) => (name, options),
            _ => Default::default(),
        };
        Self {
            id: data.id.get(),
            name: data.name,
            subcommand,
            options: options
                .into_iter()
                .map(|option| (option.name, option.value))
                .collect(),
            resolved: data.resolved,
            target: data.target_id.map(|target| target.to_user_id()),
        }
    }
}

impl Input {
    /// Reads an option. A value that is not of the option's type is refused, and never taken for the
    /// default.
    pub fn get<T: Argument>(&self, name: &str) -> Result<T, Refusal> {
        let argument = match self.options.iter().find(|(option, _)| option == name) {
            Some((_, value)) => T::read(value, self),
            None => T::left_out(),
        };
        argument.ok_or(Refusal::Unreadable)
    }

    /// Returns the person who was right-clicked.
    pub fn target(&self) -> Option<User> {
        self.target.map(|id| User::of(id, &self.resolved))
    }

    /// Returns the name of the option that is being completed, and what has been typed into it so far.
    pub fn unfinished(&self) -> (&str, &str) {
        let focused = self.options.iter().find_map(|(name, value)| match value {
            Value::Autocomplete { value, .. } => Some((name.as_str(), value.as_str())),
            _ => None,
        });
        focused.unwrap_or_default()
    }
}

/// One option of a command.
pub struct Parameter {
    pub name: &'static str,
    pub description: Key,
    pub shape: Shape,
    pub is_required: bool,
}

impl Parameter {
    pub fn of<T: Argument>(name: &'static str, description: Key) -> Self {
        Self {
            name,
            description,
            shape: T::SHAPE,
            is_required: T::left_out().is_none(),
        }
    }
}

/// How Discord asks for an option.
pub enum Shape {
    Flag,
    /// The option is a number from 1 up to this.
    Count(u8),
    User,
    Role,
    Channel,
    Text,
    /// The option is text, with suggestions as it is typed.
    CompletedText,
    /// The function gives each choice's name, and its label in a language.
    OneOf(fn(Lang) -> Vec<(&'static str, String)>),
}

/// A type that an option can have. The option is required, unless the type is an `Option`.
pub trait Argument: Sized {
    const SHAPE: Shape;

    fn read(value: &Value, input: &Input) -> Option<Self>;

    fn left_out() -> Option<Self> {
        None
    }
}

impl<T: Argument> Argument for Option<T> {
    const SHAPE: Shape = T::SHAPE;

    fn read(value: &Value, input: &Input) -> Option<Self> {
        T::read(value, input).map(Some)
    }

    fn left_out() -> Option<Self> {
        Some(None)
    }
}

impl Argument for bool {
    const SHAPE: Shape = Shape::Flag;

    fn read(value: &Value, _: &Input) -> Option<Self> {
        value.as_bool()
    }
}

impl Argument for String {
    const SHAPE: Shape = Shape::Text;

    fn read(value: &Value, _: &Input) -> Option<Self> {
        value.as_str().map(Into::into)
    }
}

impl Argument for RoleId {
    const SHAPE: Shape = Shape::Role;

    fn read(value: &Value, _: &Input) -> Option<Self> {
        value.as_role_id().map(|id| Self(id.get()))
    }
}

impl Argument for ChannelId {
    const SHAPE: Shape = Shape::Channel;

    fn read(value: &Value, _: &Input) -> Option<Self> {
        value.as_channel_id().map(|id| Self(id.get()))
    }
}

/// A number from 1 to `MOST`.
pub struct Count<const MOST: u8>(pub u8);

impl<const MOST: u8> Argument for Count<MOST> {
    const SHAPE: Shape = Shape::Count(MOST);

    fn read(value: &Value, _: &Input) -> Option<Self> {
        let count = value.as_i64()?.try_into().ok()?;
        (1..=MOST).contains(&count).then_some(Self(count))
    }
}

/// Text for which the command has suggestions. What is sent need not be one of them.
pub struct Completed(pub String);

impl Argument for Completed {
    const SHAPE: Shape = Shape::CompletedText;

    fn read(value: &Value, input: &Input) -> Option<Self> {
        String::read(value, input).map(Self)
    }
}

/// Someone whom a command or a menu names.
pub struct User {
    pub id: PlayerId,
    pub name: Option<Name>,
    pub is_bot: bool,
    /// There is no member outside a server, or for someone who is not in it.
    pub member: Option<Member>,
}

impl User {
    /// Reads what an interaction says of someone whom it names.
    pub fn of(id: UserId, resolved: &CommandDataResolved) -> Self {
        let member = resolved.members.get(&id).map(|member| Member {
            permissions: member.permissions,
            roles: member.roles.iter().map(|role| RoleId(role.get())).collect(),
        });
        let user = resolved.users.get(&id);
        let nickname = resolved
            .members
            .get(&id)
            .and_then(|member| member.nick.as_deref());
        Self {
            id: PlayerId(id.get()),
            name: user.map(|user| plain_name(nickname.or(user.global_name.as_deref()), &user.name)),
            is_bot: user.is_some_and(|user| user.bot),
            member,
        }
    }
}

pub struct Member {
    /// These are the member's permissions in the channel of the command.
    pub permissions: Option<Permissions>,
    pub roles: Vec<RoleId>,
}

impl Argument for User {
    const SHAPE: Shape = Shape::User;

    fn read(value: &Value, input: &Input) -> Option<Self> {
        value.as_user_id().map(|id| Self::of(id, &input.resolved))
    }
}

impl<T: Listed> Argument for T {
    const SHAPE: Shape = Shape::OneOf(|lang| {
        let choice = |&one: &T| (one.into(), one.label(lang));
        T::VARIANTS.iter().map(choice).collect()
    });

    fn read(value: &Value, _: &Input) -> Option<Self> {
        value.as_str()?.parse().ok()
    }
}
