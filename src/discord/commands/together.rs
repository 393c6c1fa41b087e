//! `/ttt together`: one account plays both marks.

use super::command::{Command, command};
use crate::discord::answer::Handled;
use crate::discord::context::Context;
use crate::discord::handlers::starts::{self, Wishes};
use crate::game::Variant;
use crate::session::Layout;

command! {
    "together" => pub struct Together {
        variant: Option<Variant>,
        layout: Option<Layout>,
    }
}

impl Command for Together {
    async fn run(self, cx: &Context) -> Handled {
        let wishes = Wishes {
            variant: self.variant,
            layout: self.layout,
            ..Wishes::default()
        };
        starts::together(cx, wishes).await
    }
}
