//! Hearing what serenity tells no handler: close codes, its own moves to reconnect, why a dial has
//! failed, and that it has dropped a channel from a server's list.
//!
//! It has a span for each of the first two, named after its function, and a warning for the others. Its
//! log goes nowhere else, as that can hold whole events with their tokens.
//!
//! This is the only file that relies on serenity's insides. Its public API cannot guard the day's
//! logins: after most close codes it logs in again by itself every five seconds, and shows only a
//! shard that is not ready yet, as it does for a READY that is slow. REST cannot tell a wrong shard
//! count or a refused intent either. `tests/bot/connection.rs` and `oddities.rs` fail if an upgrade
//! of serenity changes what is read here.

use std::fmt::Debug;
use std::sync::Arc;

use tokio::sync::mpsc::UnboundedSender;
use tracing::field::Field;
use tracing::span::{Attributes, Id};
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

use super::watch::Sign;
use crate::discord::gateway::Connection;

const CLOSED: &str = "handle_gateway_closed";
const RESUMING: &str = "resume";
const RESTARTING: &str = "request_restart";

/// This module's only warning is that of a dropped channel.
const LIST_READER: &str = "serenity::model::utils";

/// This module warns of a failed dial, with the cause after this text and the shard's number.
const DIALLER: &str = "serenity::gateway::bridge::shard_queuer";
const DIAL_FAILED: &str = "Err starting shard";

/// The cause can hold a whole page of HTML.
const CAUSE_MAX_CHARS: usize = 300;

/// Returns the subscriber for the thread on which one shard runs.
pub fn subscriber(signs: UnboundedSender<Sign>, connection: Arc<Connection>) -> impl Subscriber {
    let is_wanted = filter_fn(|about| {
        [CLOSED, RESUMING, RESTARTING].contains(&about.name())
            || (about.level() == &Level::WARN && [LIST_READER, DIALLER].contains(&about.target()))
    });
    tracing_subscriber::registry()
        .with(Eavesdropper { signs, connection })
        .with(is_wanted)
}

struct Eavesdropper {
    signs: UnboundedSender<Sign>,
    connection: Arc<Connection>,
}

impl<S: Subscriber> Layer<S> for Eavesdropper {
    fn on_event(&self, event: &Event, _: Context<S>) {
        if event.metadata().target() == LIST_READER {
            self.connection.note_dropped_channel();
        } else if let Some(cause) = dial_failure(event) {
            // The receiver goes once the connection has been given up.
            let _ = self.signs.send(Sign::DialFailed(cause));
        }
    }

    fn on_new_span(&self, span: &Attributes, _: &Id, _: Context<S>) {
        let sign = match span.metadata().name() {
            RESUMING => Sign::Resuming,
            RESTARTING => Sign::Restarting,
            _ => Sign::Closed(close_code(span).unwrap_or_default()),
        };
        // The receiver goes once the connection has been given up.
        let _ = self.signs.send(sign);
    }
}

fn dial_failure(warning: &Event) -> Option<String> {
    let mut text = String::new();
    warning.record(&mut |_: &Field, value: &dyn Debug| text = format!("{value:?}"));
    let (_, cause) = text.split_once(DIAL_FAILED)?.1.split_once(": ")?;
    Some(format!("{cause:.CAUSE_MAX_CHARS$}"))
}

/// Reads the close code from the span's one field, which looks like `Some(CloseFrame { code:
/// Library(4011), reason: "" })`.
fn close_code(span: &Attributes) -> Option<u16> {
    let mut frame = String::new();
    span.record(&mut |_: &Field, value: &dyn Debug| frame = format!("{value:?}"));
    let (_, rest) = frame.split_once("Library(")?;
    rest.split_once(')')?.0.parse().ok()
}
