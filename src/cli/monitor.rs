//! The server of `/metrics` and `/healthz`, which only reports.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::http::{StatusCode, header};
use axum::routing::get;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::task::AbortHandle;

use crate::support::health::Health;
use crate::support::metrics::Metrics;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// A connection past this number closes the oldest, so that idle ones can neither use up the open files
/// nor shut others out.
const MAX_CONNECTIONS: usize = 32;

const ASK_TIME_LIMIT: Duration = Duration::from_secs(3);

pub async fn bind(address: &str) -> Result<TcpListener> {
    let bound = TcpListener::bind(address).await;
    bound.with_context(|| {
        format!("cannot listen on {address}; set metrics.listen to a free HOST:PORT")
    })
}

/// Returns what a running bot serves at `path`, and whether its status says that all is well.
pub async fn ask(address: &str, path: &str) -> Result<(String, bool)> {
    let client = reqwest::Client::builder()
        .no_proxy()
        .timeout(ASK_TIME_LIMIT)
        .build()?;
    let answer = client.get(format!("http://{address}{path}")).send().await;
    let answer = answer.with_context(|| format!("no bot answers at {address} (metrics.listen)"))?;
    let is_well = answer.status().is_success();
    Ok((answer.text().await?.trim().into(), is_well))
}

/// Binds the address, and serves it in the background.
pub async fn serve(address: &str, metrics: Arc<Metrics>, health: Arc<Health>) -> Result<()> {
    let listener = bind(address).await?;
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
    tokio::spawn(accept(listener, routes));
    Ok(())
}

async fn accept(listener: TcpListener, routes: Router) {
    let mut open = VecDeque::<AbortHandle>::new();
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        open.retain(|connection| !connection.is_finished());
        if open.len() == MAX_CONNECTIONS
            && let Some(oldest) = open.pop_front()
        {
            oldest.abort();
        }
        let service = TowerToHyperService::new(routes.clone());
        let serving = http1::Builder::new().serve_connection(TokioIo::new(stream), service);
        open.push_back(tokio::spawn(serving).abort_handle());
        // This lets the closed one go before the next is taken.
        tokio::task::yield_now().await;
    }
}

fn verdict(health: &Health) -> (StatusCode, &'static str) {
    let shards = health.shards();
    let fault = if shards.is_empty() || shards.iter().any(|&(_, is_up)| !is_up) {
        "a shard is not connected\n"
    } else if health.is_token_refused() {
        "Discord refuses the token\n"
    } else if health.is_banned() {
        "Discord has banned the address\n"
    } else if health.are_commands_refused() {
        "Discord has refused the commands\n"
    } else if !health.is_database_up() {
        "the database is down\n"
    } else {
        return (StatusCode::OK, "ok\n");
    };
    (StatusCode::SERVICE_UNAVAILABLE, fault)
}
