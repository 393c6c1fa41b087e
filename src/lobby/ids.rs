//! Making session ids.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::session::{Moment, SessionId};

/// An id has the shape of one of Discord's, which sessions of format 1 have: the milliseconds since
/// 2015, and then 22 more bits.
const EPOCH: Moment = Moment(1_420_070_400_000);
const SPARE_BITS: u32 = 22;

#[derive(Default)]
pub struct Ids {
    last: AtomicU64,
}

impl Ids {
    /// Returns an id that is greater than any before it. The spare bits are random, to keep processes
    /// apart.
    pub fn next(&self, now: Moment) -> SessionId {
        let time = now.since(EPOCH).as_millis() as u64;
        let fresh = time << SPARE_BITS | rand::random_range(0..1 << SPARE_BITS);
        self.last
            .fetch_max(fresh.next_multiple_of(SessionId::STRIDE), Ordering::Relaxed);
        SessionId(self.last.fetch_add(SessionId::STRIDE, Ordering::Relaxed))
    }
}
