//! A hint, by button or by command.

use crate::coach;
use crate::discord::context::Context;
use crate::pool::Effort;
use crate::session::{Action, Refusal, Session};
use crate::words;

pub async fn find(cx: &Context, session: &Session) -> Result<String, Refusal> {
    let by = cx.asker.id;
    cx.check_cost()?;
    let session = cx
        .lobby
        .act(session, Action::TakeHint { by })
        .await?
        .session;
    let position = *session.check_player(by)?.position();
    let has_moved_on = cx.lobby.watch_for_a_change(&session);
    let hint = cx
        .pool
        .search(by, Effort::of_full_search(&position), move |budget, rng| {
            if has_moved_on() {
                None
            } else {
                coach::hint(&position, budget, rng)
            }
        });
    let hint = hint.await.ok_or(Refusal::Outdated)?;
    Ok(words::hint(cx.lang(), &session.terms, hint))
}
