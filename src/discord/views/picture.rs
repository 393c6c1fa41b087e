//! From SVG to PNG, for the emoji and the charts.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

/// The last letter of the scripts that the font covers well: Latin, Greek and Cyrillic.
const LAST_LETTER: char = '\u{52f}';

/// All text is drawn in the one font that the binary holds, so it looks the same on every host.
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

/// Text as it is written in an SVG.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
