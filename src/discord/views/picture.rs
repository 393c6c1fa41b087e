//! Turning a chart's SVG into a PNG.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

/// The font covers Latin, Greek and Cyrillic well, and those scripts end at this letter.
const LAST_LETTER: char = '\u{52f}';

/// The one font that the binary holds. All text is set in it, and so looks the same on every machine.
struct BuiltInFont;

impl FontResolver for BuiltInFont {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(dejavu::sans::bold(), 0))
    }
}

pub fn png(svg: &str) -> Option<Vec<u8>> {
    let resolvers = Resolvers {
        font: &BuiltInFont,
        ..Resolvers::default()
    };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers)
        .inspect_err(|error| tracing::warn!(%error, "could not draw a picture"))
        .ok()?;
    let size = tree.size().to_int_size();
    let mut pixels = Pixmap::new(size.width(), size.height())?;
    resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
    pixels.encode_png().ok()
}

pub fn has_letters_for(text: &str) -> bool {
    text.chars().all(|letter| letter <= LAST_LETTER)
}

/// Escapes text for an SVG.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
