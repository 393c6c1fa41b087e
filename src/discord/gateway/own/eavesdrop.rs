//! Hearing what serenity tells no handler: close codes, and its own moves to reconnect.
//!
//! It has a span for each, named after its function. Its log goes nowhere else, as that can hold
//! whole events with their tokens.

use std::fmt::Debug;

use tokio::sync::mpsc::UnboundedSender;
use tracing::Subscriber;
use tracing::field::Field;
use tracing::span::{Attributes, Id};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

use super::watch::Sign;

const CLOSED: &str = "handle_gateway_closed";
const RESUMING: &str = "resume";
const RESTARTING: &str = "request_restart";

/// For the thread on which one shard runs.
pub fn subscriber(signs: UnboundedSender<Sign>) -> impl Subscriber {
    let is_wanted = filter_fn(|about| [CLOSED, RESUMING, RESTARTING].contains(&about.name()));
    tracing_subscriber::registry()
        .with(Eavesdropper(signs))
        .with(is_wanted)
}

struct Eavesdropper(UnboundedSender<Sign>);

impl<S: Subscriber> Layer<S> for Eavesdropper {
    fn on_new_span(&self, span: &Attributes, _: &Id, _: Context<S>) {
        let sign = match span.metadata().name() {
            RESUMING => Sign::Resuming,
            RESTARTING => Sign::Restarting,
            _ => Sign::Closed(close_code(span).unwrap_or_default()),
        };
        // The receiver goes once the connection has been given up.
        let _ = self.0.send(sign);
    }
}

/// The span's one field reads like `Some(CloseFrame { code: Library(4011), reason: "" })`.
fn close_code(span: &Attributes) -> Option<u16> {
    let mut frame = String::new();
    span.record(&mut |_: &Field, value: &dyn Debug| frame = format!("{value:?}"));
    let (_, rest) = frame.split_once("Library(")?;
    rest.split_once(')')?.0.parse().ok()
}
