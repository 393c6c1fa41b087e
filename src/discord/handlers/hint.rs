//! A hint, by button or by command: first its idea, and then its cell.

use crate::coach;
use crate::discord::context::Context;
use crate::discord::message::Message;
use crate::discord::views;
use crate::session::{Action, Refusal, Session};
use crate::support::pool::Effort;

pub async fn find(cx: &Context, session: &Session) -> Result<Message, Refusal> {
    let by = cx.asker.id;
    cx.check_cost()?;
    let had_idea = session.play().is_some_and(|play| play.has_idea);
    let session = cx
        .lobby
        .act(session, Action::TakeHint { by })
        .await?
        .session;
    let play = session.check_player(by)?;
    let (position, has_moved_on) = (*play.position(), cx.lobby.watch_for_a_change(&session));
    let search = cx
        .pool
        .search(by, Effort::of_full_search(&position), move |budget, rng| {
            (!has_moved_on()).then(|| coach::hint(&position, budget, rng))?
        });
    let hint = cx
        .hints
        .get_or((session.id, session.fingerprint()), search)
        .await
        .ok_or(Refusal::Outdated)?;
    let style = cx.styles.in_language(cx.lang(), &session);
    Ok(if had_idea {
        views::hint::cell(&style, play, hint)
    } else {
        views::hint::idea(&style, play, hint)
    })
}
