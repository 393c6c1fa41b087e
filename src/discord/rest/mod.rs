//! Discord's REST API. Every call goes through one function, with time limits, rate limits and retries.

mod access;
mod application;
mod ban;
mod calls;
mod failure;
mod pace;
mod send;
mod servers;
mod token;

pub use access::{api_url, is_token};
pub use application::Application;
pub use calls::{Address, Callback, CustomEmoji};
pub use failure::{Failure, code};
pub use send::{ATTEMPT_TIME_LIMIT, Rest};
pub use servers::{Role, Server, is_community};
pub use token::Token;
