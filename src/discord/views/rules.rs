//! "How to play": the rules, with a small board for each variant, and the commands.

use super::buttons::{Button, Home};
use super::palette::Palette;
use super::{Look, home, style};
use crate::discord::api::Message;
use crate::discord::settings::{ChosenMarks, preferences};
use crate::game::{Game, Variant};
use crate::session::{Play, Seat, Terms};
use crate::support::grid::Grid;
use crate::support::text::{Lang, say};

/// Returns the moves of a game whose last position shows the variant's rule at work.
fn example(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic => "5 2 1 3 9",
        Variant::Misere => "1 5 2 9 3",
        Variant::Vanishing => "1 5 9 2 8",
        Variant::FourByFour => "1 2 6 7 11 12 16",
        Variant::FiveByFive => "12 7 13 8 14 11 15",
        Variant::Ultimate => "51 15 52 25 53 39",
    }
}

/// Renders the page as a V2 message, as it is too long for a plain one.
pub fn how_to_play(lang: Lang, look: Look) -> Message {
    let mut lines = vec![say!(lang, "how-to-play")];
    for &variant in Variant::ALL {
        let game = Game::parse(variant, example(variant)).expect("an example is a legal game");
        let (terms, play) = (
            Terms {
                variant,
                ..Terms::default()
            },
            Play::new(game, Seat::Host, None),
        );
        // Six boards in the bot's own emoji would not fit in a message.
        let palette = Palette::new(None, ChosenMarks::default(), *play.position());
        let board = look.show(lang, &palette, &Grid::to_play(&terms, &play, None));
        lines.push(format!("\n{}\n{board}", style::title(lang, variant)));
        lines.push(say!(lang, "example-" + variant));
    }
    lines.push(format!("\n{}", say!(lang, "help")));
    let in_words = Button::Prefer(preferences::WORDS.name.into(), true);
    let in_words = (look == Look::Grid).then(|| in_words.labelled(say!(lang, "button-words")));
    let message = Message {
        is_v2: true,
        ..Message::lines(lines)
    };
    message
        .buttons(home::buttons(lang, &[Home::PlayComputer, Home::Lessons]))
        .buttons(in_words)
}
