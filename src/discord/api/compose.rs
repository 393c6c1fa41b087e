//! A message that is made only when its turn has come.

use super::Message;
use crate::store;

/// What is to be sent. A call can wait for minutes at Discord's limits, and a player can be erased
/// meanwhile. So a function is asked for the message anew, just before each attempt.
pub trait Compose: Sync {
    /// Returns the message, or `None` if there is no longer anything to send.
    fn compose(&self) -> impl Future<Output = Composed> + Send;
}

pub type Composed = store::Result<Option<Message>>;

impl Compose for Message {
    async fn compose(&self) -> Composed {
        Ok(Some(self.clone()))
    }
}

impl<F: Fn() -> Made + Sync, Made: Future<Output = Composed> + Send> Compose for F {
    fn compose(&self) -> impl Future<Output = Composed> + Send {
        self()
    }
}
