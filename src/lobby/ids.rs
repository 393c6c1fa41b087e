//! Making session ids.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::session::{Moment, SessionId};

#[derive(Default)]
pub struct Ids {
    last: AtomicU64,
}

impl Ids {
    /// Returns an id that is greater than any before it. The spare bits are random, to keep processes
    /// apart.
    pub fn next(&self, now: Moment) -> SessionId {
        let fresh = SessionId::first_at(now).0 | rand::random_range(0..1 << SessionId::SPARE_BITS);
        self.last
            .fetch_max(fresh.next_multiple_of(SessionId::STRIDE), Ordering::Relaxed);
        SessionId(self.last.fetch_add(SessionId::STRIDE, Ordering::Relaxed))
    }
}
