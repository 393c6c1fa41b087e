//! `/ttt move`: a move by its cell's number.

use std::collections::BTreeMap;

use super::command::{Command, Suggested, command};
use crate::discord::answer::Handled;
use crate::discord::arguments::Completed;
use crate::discord::buttons::TypedAction;
use crate::discord::context::Context;
use crate::discord::handlers::typed;
use crate::discord::message::{MAX_MENU_OPTIONS, Suggestion};
use crate::session::typed_number;
use crate::support::words;

command! {
    "move" => pub struct Move {
        cell: Completed,
    }
}

impl Command for Move {
    async fn run(self, cx: &Context) -> Handled {
        let games = typed::sessions_meant(cx, TypedAction::Move(None)).await?;
        let number = games
            .iter()
            .find_map(|game| typed_number(&self.cell.0, game.terms.variant));
        typed::act_on_one_of(cx, &games, TypedAction::Move(number)).await
    }

    /// The legal moves that begin with what has been typed.
    async fn complete(cx: &Context, typed: &str) -> Suggested {
        let mut labels = BTreeMap::new();
        for game in typed::sessions_meant(cx, TypedAction::Move(None)).await? {
            for cell in game.play().iter().flat_map(|play| play.position().legal()) {
                let label = || words::cell(cx.lang(), &game.terms, cell);
                labels.entry(game.terms.number(cell)).or_insert_with(label);
            }
        }
        let typed: String = typed.chars().filter(|c| c.is_alphanumeric()).collect();
        let suggestions = labels
            .into_iter()
            .map(|(number, name)| Suggestion {
                name,
                value: number.to_string(),
            })
            .filter(|suggestion| suggestion.value.starts_with(&typed));
        Ok(suggestions.take(MAX_MENU_OPTIONS).collect())
    }
}
