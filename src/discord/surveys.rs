//! The searches behind the latest reviews, kept so that stepping through one is quick and says the same each time.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::coach::Survey;
use crate::session::SessionId;

/// One of Ultimate takes about 8 KiB.
const KEPT: usize = 128;

#[derive(Default)]
pub struct Surveys(Mutex<VecDeque<(SessionId, Arc<Survey>)>>);

impl Surveys {
    pub fn get(&self, game: SessionId) -> Option<Arc<Survey>> {
        let kept = self.0.lock();
        kept.iter()
            .find(|(id, _)| *id == game)
            .map(|(_, survey)| survey.clone())
    }

    pub fn keep(&self, game: SessionId, survey: Arc<Survey>) {
        let mut kept = self.0.lock();
        kept.truncate(KEPT - 1);
        kept.push_front((game, survey));
    }
}
