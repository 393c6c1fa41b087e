//! The home card, and the two questions that its buttons ask.

use serenity::all::{
    ButtonStyle, CreateButton, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::buttons::{Button, Choice, Home};
use super::markup::Listed;
use crate::discord::api::message::{MAX_OPTION_CHARS, Message};
use crate::discord::settings::preferences::UsualGame;
use crate::game::Variant;
use crate::support::text::{Lang, key, say};
use crate::support::words;

/// A phone has room for two of these side by side.
const CARD: [&[Home]; 5] = [
    &[Home::FindGame, Home::ChallengeFriend],
    &[Home::PlayComputer, Home::Puzzle],
    &[Home::Lessons, Home::MyGames],
    &[Home::Leaderboard, Home::ChangeGame],
    &[Home::HowToPlay],
];

/// These are offered to someone who is left without a game.
pub(super) const ANY_GAME: &[Home] = &[Home::FindGame, Home::PlayComputer];

/// Renders the card. A posted one is never edited, so it says nothing that could change.
pub fn card(lang: Lang) -> Message {
    let rows = CARD.iter().map(|row| buttons(lang, row));
    rows.fold(say!(lang, "home").into(), Message::buttons)
}

/// Returns some of the card's buttons, which any message can offer as a way on.
pub fn buttons(lang: Lang, row: &[Home]) -> Vec<CreateButton> {
    let button = |&home: &Home| {
        let (label, style) = match home {
            Home::FindGame => (key!("button-find-game"), ButtonStyle::Success),
            Home::ChallengeFriend => (key!("button-challenge-friend"), ButtonStyle::Primary),
            Home::PlayComputer => (key!("button-solo"), ButtonStyle::Primary),
            Home::Puzzle => (key!("button-puzzle"), ButtonStyle::Secondary),
            Home::Lessons => (key!("lessons"), ButtonStyle::Secondary),
            Home::MyGames => (key!("button-my-games"), ButtonStyle::Secondary),
            Home::Leaderboard => (key!("button-leaderboard"), ButtonStyle::Secondary),
            Home::ChangeGame => (key!("button-change-game"), ButtonStyle::Secondary),
            Home::HowToPlay => (key!("button-how-to-play"), ButtonStyle::Secondary),
        };
        Button::Home(home).labelled(lang.say(label)).style(style)
    };
    row.iter().map(button).collect()
}

/// Returns "Play the computer", for someone who has asked people for a game of this variant.
pub fn computer_instead(lang: Lang, variant: Variant) -> CreateButton {
    let button = Button::Solo(variant).labelled(say!(lang, "button-solo"));
    button.style(ButtonStyle::Primary)
}

/// Asks whom to challenge to the player's usual game.
pub fn whom(lang: Lang, usual: UsualGame) -> Message {
    let members = CreateSelectMenuKind::User {
        default_users: None,
    };
    let menu = CreateSelectMenu::new(Button::Opponent.id(), members);
    let question = say!(
        lang,
        "whom",
        variant = usual.variant.label(lang),
        pace = usual.pace.label(lang)
    );
    Message::from(question).menu(menu.placeholder(say!(lang, "whom-pick")))
}

/// Shows the player's usual game, with the menus that change it and the buttons that start it.
pub fn change_game(lang: Lang, usual: UsualGame) -> Message {
    let with_rule = |variant: Variant| {
        let rule = say!(lang, "rules-" + variant);
        // An operator's own words may be longer than Discord allows.
        option(variant, variant.label(lang)).description(format!("{rule:.MAX_OPTION_CHARS$}"))
    };
    let level = |level| option(level, words::computer(lang, level));
    let pace = |pace| {
        option(
            pace,
            say!(lang, "choice-pace", pace = Listed::label(pace, lang)),
        )
    };
    Message::from(say!(lang, "change-game"))
        .menu(menu(Choice::Variant, usual.variant, with_rule))
        .menu(menu(Choice::Level, usual.level, level))
        .menu(menu(Choice::Pace, usual.pace, pace))
        .buttons(buttons(lang, CARD[0]))
        .buttons(buttons(lang, &[Home::PlayComputer]))
}

fn option(value: impl Listed, label: String) -> CreateSelectMenuOption {
    CreateSelectMenuOption::new(label, value.into())
}

fn menu<T: Listed + PartialEq>(
    choice: Choice,
    chosen: T,
    option: impl Fn(T) -> CreateSelectMenuOption,
) -> CreateSelectMenu {
    let options = T::VARIANTS
        .iter()
        .map(|&one| option(one).default_selection(one == chosen));
    let options = options.collect();
    CreateSelectMenu::new(
        Button::Choose(choice).id(),
        CreateSelectMenuKind::String { options },
    )
}
