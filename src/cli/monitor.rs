//! The server of `/metrics` and `/healthz`, which only reports.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::Router;
use axum::http::{StatusCode, header};
use axum::routing::get;
use tokio::net::TcpListener;

use crate::lobby::Health;
use crate::metrics::Metrics;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Binds the address, and serves it in the background.
pub async fn serve(address: SocketAddr, metrics: Arc<Metrics>, health: Arc<Health>) -> Result<()> {
    let listener = TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on {address}; choose another metrics.listen"))?;
    let address = listener.local_addr()?;
    tracing::info!("serving /metrics and /healthz on http://{address}");

    let healthz = {
        let health = health.clone();
        move || async move { verdict(&health) }
    };
    let page = move || async move {
        let page = metrics.page(health.is_database_up(), &health.shards());
        ([(header::CONTENT_TYPE, OPEN_METRICS)], page)
    };
    let routes = Router::new()
        .route("/metrics", get(page))
        .route("/healthz", get(healthz));
    tokio::spawn(axum::serve(listener, routes).into_future());
    Ok(())
}

fn verdict(health: &Health) -> (StatusCode, &'static str) {
    let shards = health.shards();
    if shards.is_empty() || shards.iter().any(|&(_, is_up)| !is_up) {
        (
            StatusCode::SERVICE_UNAVAILABLE,
            "a shard is not connected\n",
        )
    } else if !health.is_database_up() {
        (StatusCode::SERVICE_UNAVAILABLE, "the database is down\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}
