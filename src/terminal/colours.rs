//! The terminal's colours, as numbers in its palette of 256.
//!
//! A terminal does not say whether its background is dark or light, and each theme has its own idea of
//! the sixteen named colours. These are the same in every theme, and have a contrast of about 4 or more
//! with both black and white.

pub const RED: u8 = 196;
pub const BLUE: u8 = 63;
pub const GREEN: u8 = 29;
pub const AMBER: u8 = 130;

/// X and O have these colours.
pub const MARKS: [u8; 2] = [RED, BLUE];
