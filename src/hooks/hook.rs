//! A function of the embedding bot's, which the game calls.

use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::runtime::Handle;
use tokio_util::task::AbortOnDropHandle;

pub type Callback<In, Out> = Arc<dyn Fn(In) -> BoxFuture<'static, Out> + Send + Sync>;

pub fn callback<In, Call: Future + Send + 'static>(
    function: impl Fn(In) -> Call + Send + Sync + 'static,
) -> Callback<In, Call::Output> {
    Arc::new(move |input| function(input).boxed())
}

/// A hook runs on the embedding bot's runtime, so it cannot block the game's thread or panic there.
pub struct Hook<In, Out> {
    callback: Callback<In, Out>,
    runtime: Handle,
}

impl<In: Send + 'static, Out: Send + 'static> Hook<In, Out> {
    pub fn on_this_runtime(callback: Callback<In, Out>) -> Self {
        let runtime = Handle::current();
        Self { callback, runtime }
    }

    /// Calls the hook, and returns `None` if it panics. Dropping the future cancels the call.
    pub async fn call(&self, input: In) -> Option<Out> {
        let callback = self.callback.clone();
        let task = self.runtime.spawn(async move { callback(input).await });
        AbortOnDropHandle::new(task).await.ok()
    }
}
