//! What the bot counts, for Prometheus.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

/// A metric with one label.
type By<Value, Metric> = Family<[(&'static str, Value); 1], Metric>;

pub struct Metrics {
    pub live_games: Gauge,
    pub answer_seconds: Histogram,
    pub store_seconds: Histogram,
    refusals: By<&'static str, Counter>,
    rest_errors: By<u16, Counter>,
}

impl Default for Metrics {
    fn default() -> Self {
        let seconds = || Histogram::new(exponential_buckets(0.000_25, 2.0, 15));
        Self {
            live_games: Gauge::default(),
            answer_seconds: seconds(),
            store_seconds: seconds(),
            refusals: Family::default(),
            rest_errors: Family::default(),
        }
    }
}

impl Metrics {
    pub fn count_refusal(&self, reason: &'static str) {
        self.refusals.get_or_create(&[("reason", reason)]).inc();
    }

    /// Counts a failed REST call, which has no status if there was no answer.
    pub fn count_rest_error(&self, status: Option<u16>) {
        let label = [("status", status.unwrap_or(0))];
        self.rest_errors.get_or_create(&label).inc();
    }

    /// Returns the page for Prometheus, with whether the database and each shard are up.
    pub fn page(&self, is_store_up: bool, shards: &[(u16, bool)]) -> String {
        let store_up: Gauge = Gauge::default();
        store_up.set(is_store_up.into());
        let shard_up = By::<u16, Gauge>::default();
        for &(shard, is_up) in shards {
            shard_up
                .get_or_create(&[("shard", shard)])
                .set(is_up.into());
        }

        let mut registry = Registry::with_prefix("tictactoe");
        registry.register(
            "live_games",
            "Challenges and games in this process",
            self.live_games.clone(),
        );
        registry.register(
            "answer_seconds",
            "From an interaction to its answer",
            self.answer_seconds.clone(),
        );
        registry.register(
            "refusals",
            "Clicks and commands refused, by reason",
            self.refusals.clone(),
        );
        registry.register(
            "rest_errors",
            "Failed REST calls, by status; 0 is no answer",
            self.rest_errors.clone(),
        );
        registry.register(
            "store_seconds",
            "The time that a game's reads and writes take",
            self.store_seconds.clone(),
        );
        registry.register("store_up", "Whether the database takes writes", store_up);
        registry.register("shard_up", "Whether each shard is connected", shard_up);
        let mut page = String::new();
        prometheus_client::encoding::text::encode(&mut page, &registry)
            .expect("a string takes any write");
        page
    }
}
