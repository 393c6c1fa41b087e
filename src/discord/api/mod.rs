//! Discord's REST API, with its messages, permissions and limits. Every call goes through
//! [`Rest::send`], which has the time limits, the rate limits and the retries.

mod access;
mod application;
mod asker;
mod ban;
mod calls;
mod compose;
mod failure;
pub mod message;
mod pace;
pub mod permissions;
mod responder;
mod send;
mod server_calls;
mod token;

pub use access::{api_url, is_token};
pub use application::Application;
pub use asker::{Asker, plain_name};
pub use calls::{Address, Callback, CustomEmoji};
pub use compose::{Compose, Composed};
pub use failure::{Failure, code};
pub use message::{Audience, Message};
pub use responder::Responder;
pub use send::{ATTEMPT_TIME_LIMIT, Rest};
pub use server_calls::{Role, Server, own_locale};
pub use token::{EditToken, SharedToken, Token};
