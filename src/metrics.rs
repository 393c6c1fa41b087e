//! What the bot counts, and the server that shows it: `/metrics` for Prometheus, and `/healthz`.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::Context;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::routing::get;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

type By<Value, Metric> = Family<[(&'static str, Value); 1], Metric>;

pub struct Metrics {
    pub live_games: Gauge,
    pub answer_seconds: Histogram,
    pub refusals: By<&'static str, Counter>,
    pub rest_errors: By<u16, Counter>,
    pub store_seconds: Histogram,
    pub store_up: Gauge,
    pub shard_up: By<u16, Gauge>,
    /// 1 while every shard of this process is connected.
    pub gateway_up: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        let seconds = || Histogram::new(exponential_buckets(0.000_25, 2.0, 15));
        Self {
            live_games: Gauge::default(),
            answer_seconds: seconds(),
            refusals: Family::default(),
            rest_errors: Family::default(),
            store_seconds: seconds(),
            store_up: Gauge::default(),
            shard_up: Family::default(),
            gateway_up: Gauge::default(),
        }
    }
}

impl Metrics {
    /// Binds the address, and serves it in the background.
    pub async fn serve(self: &Arc<Self>, address: SocketAddr) -> anyhow::Result<()> {
        let listener = tokio::net::TcpListener::bind(address).await;
        let listener = listener.with_context(|| {
            format!("cannot listen on {address}; choose another metrics.listen")
        })?;
        tracing::info!(
            "serving /metrics and /healthz on http://{}",
            listener.local_addr()?
        );
        let metrics = |State(metrics): State<Arc<Self>>| async move {
            (
                [(
                    header::CONTENT_TYPE,
                    "application/openmetrics-text; version=1.0.0; charset=utf-8",
                )],
                metrics.text(),
            )
        };
        let health = |State(metrics): State<Arc<Self>>| async move { metrics.health() };
        let routes = axum::Router::new()
            .route("/metrics", get(metrics))
            .route("/healthz", get(health));
        tokio::spawn(axum::serve(listener, routes.with_state(self.clone())).into_future());
        Ok(())
    }

    fn health(&self) -> (StatusCode, &'static str) {
        match (self.gateway_up.get(), self.store_up.get()) {
            (0, _) => (
                StatusCode::SERVICE_UNAVAILABLE,
                "a shard is not connected\n",
            ),
            (_, 0) => (StatusCode::SERVICE_UNAVAILABLE, "the database is down\n"),
            _ => (StatusCode::OK, "ok\n"),
        }
    }

    fn text(&self) -> String {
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
        registry.register(
            "store_up",
            "Whether the database takes writes",
            self.store_up.clone(),
        );
        registry.register(
            "shard_up",
            "Whether each shard is connected",
            self.shard_up.clone(),
        );
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry)
            .expect("a string takes any write");
        text
    }
}
