//! `/ttt solo`: a game against the computer.

use super::command::{Command, command};
use crate::discord::answer::Handled;
use crate::discord::context::Context;
use crate::discord::handlers::starts::{self, Starter, Wishes};
use crate::engine::Level;
use crate::game::Variant;
use crate::session::{Controls, Layout, Mark};

command! {
    "solo" => pub struct Solo {
        level: Option<Level>,
        variant: Option<Variant>,
        mark: Option<Mark>,
        first: Option<Starter>,
        controls: Option<Controls>,
        layout: Option<Layout>,
        private: Option<bool>,
    }
}

impl Command for Solo {
    async fn run(self, cx: &Context) -> Handled {
        let wishes = Wishes {
            variant: self.variant,
            mark: self.mark,
            first: self.first,
            controls: self.controls,
            layout: self.layout,
            pace: None,
            match_of: None,
            private: self.private,
        };
        starts::solo(cx, self.level.unwrap_or_default(), wishes).await
    }
}
