//! `/ttt play`: a challenge to a friend, or to anyone.

use super::command::{Command, command};
use crate::contest::LONGEST_MATCH;
use crate::discord::answer::Handled;
use crate::discord::arguments::{Count, User};
use crate::discord::context::Context;
use crate::discord::handlers::starts::{self, Starter, Wishes};
use crate::game::Variant;
use crate::session::{Controls, Layout, Mark, Pace};

command! {
    "play" => pub struct Play {
        opponent: Option<User>,
        mark: Option<Mark>,
        first: Option<Starter>,
        controls: Option<Controls>,
        layout: Option<Layout>,
        variant: Option<Variant>,
        pace: Option<Pace>,
        games: Option<Count<LONGEST_MATCH>>,
    }
}

impl Command for Play {
    async fn run(self, cx: &Context) -> Handled {
        let wishes = Wishes {
            variant: self.variant,
            mark: self.mark,
            first: self.first,
            controls: self.controls,
            layout: self.layout,
            pace: self.pace,
            private: None,
            match_of: self.games.map(|games| games.0).filter(|&games| games > 1),
        };
        starts::challenge(cx, self.opponent, wishes).await
    }
}
