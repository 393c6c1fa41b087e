//! What servers and players have chosen. Their menus are in `views/settings.rs`.

mod fields;
mod servers;

pub use fields::*;
pub use servers::Servers;
