//! `/ttt-admin reset`: clears a server's records, once the admin has confirmed it.

use super::command::{Command, command};
use crate::contest::Finish;
use crate::discord::answer::{Answer, Handled};
use crate::discord::buttons::{Admin, Button};
use crate::discord::context::Context;
use crate::discord::views::notices;
use crate::session::Refusal;
use crate::support::text::{key, say};

command! { "reset" => pub struct Reset {} }

impl Command for Reset {
    async fn run(self, cx: &Context) -> Handled {
        let yes = Button::Admin(Admin::Reset);
        let question =
            notices::confirm(cx.lang(), key!("confirm-reset"), key!("button-reset"), yes);
        Ok(Answer::private(question))
    }
}

pub async fn confirmed(cx: &Context) -> Handled {
    let server = cx.managed_server()?;
    cx.tournaments
        .stop_all(Finish::Cancelled, |tournament| {
            tournament.plan.server == server
        })
        .await?;
    // A large server takes longer than one query may.
    if let Err(error) = cx.database.unlimited().reset(server, cx.time.now()).await {
        tracing::error!(%error, "could not reset a server's records");
        return Err(Refusal::StoreFailed);
    }
    Ok(cx.page(say!(cx.lang(), "admin-reset-done")))
}
