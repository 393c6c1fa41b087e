//! What a command is.

use futures_util::future::BoxFuture;

use crate::discord::answer::Handled;
use crate::discord::arguments::{Input, Parameter};
use crate::discord::context::Context;
use crate::discord::message::Suggestion;
use crate::session::Refusal;
use crate::support::text::Key;

/// A command's name and options. [`command!`] writes this from a struct.
pub trait Signature: Sized + Send {
    const NAME: &str;
    const DESCRIPTION: Key;

    fn parameters() -> Vec<Parameter>;

    fn read(input: &Input) -> Result<Self, Refusal>;
}

pub type Suggested = Result<Vec<Suggestion>, Refusal>;

pub trait Command: Signature {
    fn run(self, cx: &Context) -> impl Future<Output = Handled> + Send;

    /// Suggestions for an option of which `typed` has been typed so far.
    fn complete(_cx: &Context, _typed: &str) -> impl Future<Output = Suggested> + Send {
        async { Ok(Vec::new()) }
    }
}

/// Declares a command as a struct whose fields are its options.
///
/// The message `command-NAME` describes the command, and `option-FIELD` each option, unless the
/// field names another: `player: User = "option-whose-game"`.
macro_rules! command {
    ($name:literal => pub struct $command:ident {
        $($field:ident: $type:ty $(= $key:literal)?,)*
    }) => {
        pub struct $command {
            $($field: $type,)*
        }

        impl super::command::Signature for $command {
            const NAME: &str = $name;
            const DESCRIPTION: crate::support::text::Key = crate::support::text::key!(concat!("command-", $name));

            fn parameters() -> Vec<crate::discord::arguments::Parameter> {
                vec![$(crate::discord::arguments::Parameter::of::<$type>(
                    stringify!($field),
                    command!(@description $field $($key)?),
                )),*]
            }

            fn read(
                _input: &crate::discord::arguments::Input,
            ) -> Result<Self, crate::session::Refusal> {
                Ok(Self { $($field: _input.get(stringify!($field))?,)* })
            }
        }
    };
    (@description $field:ident) => { crate::support::text::key!(concat!("option-", stringify!($field))) };
    (@description $field:ident $key:literal) => { crate::support::text::key!($key) };
}
pub(super) use command;

/// A command without its type, so that it can be listed with the others.
pub struct Entry {
    pub name: &'static str,
    pub description: Key,
    pub parameters: fn() -> Vec<Parameter>,
    pub run: for<'a> fn(&'a Context, &'a Input) -> BoxFuture<'a, Handled>,
    pub complete: for<'a> fn(&'a Context, &'a str) -> BoxFuture<'a, Suggested>,
}

pub const fn entry<C: Command + 'static>() -> Entry {
    Entry {
        name: C::NAME,
        description: C::DESCRIPTION,
        parameters: C::parameters,
        run: |cx, input| Box::pin(async move { C::read(input)?.run(cx).await }),
        complete: |cx, typed| Box::pin(C::complete(cx, typed)),
    }
}
