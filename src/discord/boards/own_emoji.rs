//! The bot's own emoji, and keeping the application supplied with them. `config/sources/make` makes
//! their pictures.
//!
//! Discord's list of them is the only record, so a restart, an upload that was cut off and an emoji
//! that was deleted are all one case: list them, and upload what is missing. None is ever deleted
//! or replaced, as posted boards use them. A new picture therefore needs a new name.

use std::sync::Arc;
use std::time::Duration;

use include_dir::{Dir, include_dir};
use parking_lot::RwLock;
use serenity::all::ApplicationId;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use crate::discord::api::{Failure, Rest};
use crate::discord::views::palette::{OwnSet, own_name};
use crate::support::backoff::Backoff;
use crate::support::grid::Face;

const PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/config/emoji");

/// Discord does not say when an emoji is deleted, so they are listed again this often.
const LIST_EVERY: Duration = Duration::from_mins(10);

/// These are the waits between tries while the set is not whole.
const BACKOFF: Backoff = Backoff::up_to(LIST_EVERY);

/// What a process does about the bot's own emoji.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EmojiUse {
    Ignore,
    /// The process uses the emoji that another process uploads.
    Use,
    Upload,
}

pub struct OwnEmoji {
    usage: EmojiUse,
    whole_set: RwLock<Option<Arc<OwnSet>>>,
    doubted: Notify,
}

impl OwnEmoji {
    pub fn new(usage: EmojiUse) -> Self {
        Self {
            usage,
            whole_set: RwLock::default(),
            doubted: Notify::new(),
        }
    }

    /// Returns the bot's own set, once all of it has been uploaded.
    pub fn set(&self) -> Option<Arc<OwnSet>> {
        self.whole_set.read().clone()
    }

    /// Has the emoji listed again, as Discord has refused a message that used them.
    pub fn doubt(&self) {
        self.doubted.notify_one();
    }

    /// Keeps the set uploaded and known, for as long as the bot runs.
    pub async fn keep(&self, rest: &Rest, application: ApplicationId) {
        if self.usage == EmojiUse::Ignore {
            return;
        }
        let mut failures = 0;
        loop {
            let mut wait = Duration::ZERO;
            match self.complete(rest, application, || failures = 0).await {
                Ok(()) if self.set().is_some() => {
                    failures = 0;
                    // Whether it is the time or a doubt that ends the wait, they are listed again.
                    let _ = timeout(LIST_EVERY, self.doubted.notified()).await;
                }
                Ok(()) => {}
                Err(failure) => {
                    tracing::warn!(%failure, "could not upload the bot's emoji; trying again");
                    wait = failure.retry_after().unwrap_or_default();
                }
            }
            failures += 1;
            sleep(BACKOFF.after(failures).max(wait)).await;
        }
    }

    /// Lists the emoji, and uploads those that are missing if this process is to.
    pub async fn complete(
        &self,
        rest: &Rest,
        application: ApplicationId,
        mut on_upload: impl FnMut(),
    ) -> Result<(), Failure> {
        let listed = rest.own_emoji(application).await?;
        let mut set = OwnSet::new();
        for face in Face::all() {
            let name = own_name(face);
            if let Some(emoji) = listed.iter().find(|emoji| emoji.name == name) {
                set.insert(face, emoji.written());
                continue;
            }
            *self.whole_set.write() = None;
            if self.usage != EmojiUse::Upload {
                return Ok(());
            }
            let Some(png) = picture(face) else {
                return Ok(());
            };
            set.insert(
                face,
                rest.upload_emoji(application, &name, png).await?.written(),
            );
            on_upload();
        }
        if self.whole_set.write().replace(Arc::new(set)).is_none() {
            tracing::info!("boards are drawn with the bot's own emoji");
        }
        Ok(())
    }
}

fn picture(face: Face) -> Option<&'static [u8]> {
    Some(
        PICTURES
            .get_file(format!("{}.png", own_name(face)))?
            .contents(),
    )
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_face_has_a_short_name_and_a_picture_of_its_own() {
        let pictures: HashSet<_> = Face::all().map(|face| picture(face).unwrap()).collect();
        let names: HashSet<_> = Face::all()
            .map(own_name)
            .filter(|name| name.len() <= 16)
            .collect();
        assert_eq!([pictures.len(), names.len()], [Face::all().count(); 2]);
    }
}
