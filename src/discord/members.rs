//! Keeping up with players' names.

use super::arguments::User;
use super::context::Context;
use crate::session::{PlayerId, Refusal};
use crate::store::Names;

/// Notes that the asker has sat down to a game. No answer waits for this.
pub fn note_player(cx: &Context) {
    let (database, asker) = (cx.database.clone(), &cx.asker);
    let (scope, player, name) = (
        asker.place.into(),
        asker.id,
        asker.name_in_records().to_owned(),
    );
    cx.tasks.spawn(async move {
        // After a failure, their next game tries again.
        let _ = database
            .query(|store| store.note_player(scope, player, &name))
            .await;
    });
}

/// The names last seen in the asker's place, with the asker's own and that of anyone they picked.
pub async fn names(
    cx: &Context,
    players: &[PlayerId],
    picked: Option<&User>,
) -> Result<Names, Refusal> {
    let scope = cx.asker.place.into();
    let mut names = cx
        .database
        .query(|store| store.member_names(scope, players))
        .await?;
    names.extend(picked.and_then(|user| Some((user.id, user.name.clone()?))));
    names.insert(cx.asker.id, cx.asker.name_in_records().into());
    Ok(names)
}
