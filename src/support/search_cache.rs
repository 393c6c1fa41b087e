//! What the latest searches found, kept so that asking again is quick and gets the same answer.

use std::collections::VecDeque;

use parking_lot::Mutex;

/// This many results are kept. The largest, a survey of Ultimate, takes about 8 KiB.
const KEPT: usize = 128;

pub struct SearchCache<Key, Found>(Mutex<VecDeque<(Key, Found)>>);

impl<Key: PartialEq, Found: Clone> SearchCache<Key, Found> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    /// Returns what is kept, or else what `search` finds.
    pub async fn get_or(
        &self,
        key: Key,
        search: impl Future<Output = Option<Found>>,
    ) -> Option<Found> {
        if let Some((_, found)) = self.0.lock().iter().find(|(own, _)| *own == key) {
            return Some(found.clone());
        }
        let found = search.await?;
        let mut kept = self.0.lock();
        kept.truncate(KEPT - 1);
        kept.push_front((key, found.clone()));
        Some(found)
    }
}
