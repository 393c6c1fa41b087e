//! The bot's own emoji: drawing them, and keeping the application supplied with them.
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

use super::rest::{Failure, Rest};
use super::views::faces::OwnSet;
use crate::support::grid::{Face, Form};

const PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/config/emoji");

/// Discord does not say when one is deleted, so they are listed again this often.
const LIST_EVERY: Duration = Duration::from_mins(10);

/// While the set is not whole, the waits between tries double from this up to [`LIST_EVERY`].
const FIRST_WAIT: Duration = Duration::from_secs(1);

/// What a process does about the bot's own emoji.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Duty {
    Ignore,
    /// Another process uploads them.
    Use,
    Upload,
}

pub struct OwnEmoji {
    duty: Duty,
    whole_set: RwLock<Option<Arc<OwnSet>>>,
    doubted: Notify,
}

impl OwnEmoji {
    pub fn new(duty: Duty) -> Self {
        Self {
            duty,
            whole_set: RwLock::default(),
            doubted: Notify::new(),
        }
    }

    /// There is none until all of it is there.
    pub fn set(&self) -> Option<Arc<OwnSet>> {
        self.whole_set.read().clone()
    }

    /// Has them listed again, as Discord has refused a message that used them.
    pub fn doubt(&self) {
        self.doubted.notify_one();
    }

    /// Runs for as long as the bot does.
    pub async fn keep(&self, rest: &Rest, application: ApplicationId) {
        if self.duty == Duty::Ignore {
            return;
        }
        let mut wait = FIRST_WAIT;
        loop {
            match self.complete(rest, application, || wait = FIRST_WAIT).await {
                Ok(()) if self.set().is_some() => {
                    wait = FIRST_WAIT;
                    let _ = timeout(LIST_EVERY, self.doubted.notified()).await;
                }
                Ok(()) => {}
                Err(failure) => {
                    tracing::warn!(%failure, "could not upload the bot's emoji; trying again");
                    wait = wait.max(failure.retry_after().unwrap_or_default());
                }
            }
            sleep(wait).await;
            wait = LIST_EVERY.min(wait * 2);
        }
    }

    async fn complete(
        &self,
        rest: &Rest,
        application: ApplicationId,
        mut on_upload: impl FnMut(),
    ) -> Result<(), Failure> {
        let listed = rest.own_emoji(application).await?;
        let mut set = OwnSet::new();
        for face in Face::all() {
            let name = name(face);
            if let Some(emoji) = listed.iter().find(|emoji| emoji.name == name) {
                set.insert(face, emoji.written());
                continue;
            }
            *self.whole_set.write() = None;
            if self.duty != Duty::Upload {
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

pub fn name(face: Face) -> String {
    let shows = match face {
        Face::Mark(mark, form) => {
            let form = match form {
                Form::Plain => "",
                Form::Last => "_last",
                Form::InLine => "_win",
                Form::Fading => "_fading",
                Form::Tile => "_tile",
            };
            [mark.into(), form].concat()
        }
        Face::Number(number) => number.to_string(),
        Face::Empty => "empty".into(),
        Face::Open => "open".into(),
        Face::Better => "better".into(),
        Face::Danger => "danger".into(),
    };
    format!("ttt_{shows}")
}

fn picture(face: Face) -> Option<&'static [u8]> {
    Some(PICTURES.get_file(format!("{}.png", name(face)))?.contents())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_face_has_a_short_name_and_a_picture_of_its_own() {
        let pictures: HashSet<_> = Face::all().map(|face| picture(face).unwrap()).collect();
        let names: HashSet<_> = Face::all()
            .map(name)
            .filter(|name| name.len() <= 16)
            .collect();
        assert_eq!([pictures.len(), names.len()], [Face::all().count(); 2]);
    }
}
