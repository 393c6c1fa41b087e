//! Checking that the gateway can be dialled and says hello, without logging in.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use futures_util::StreamExt;
use serde_json::Value;
use tokio::time::timeout;

const PATIENCE: Duration = Duration::from_secs(10);

/// The gateway's first frame has this opcode.
const HELLO: u8 = 10;

/// Dials as serenity does, with the same library and so with the same certificate authorities.
pub async fn check_greeting(url: &str) -> Result<()> {
    let greeted = async {
        let url = reqwest::Url::parse(&format!("{url}?v=10"))?;
        let (mut socket, _) = tokio_tungstenite::connect_async(url.as_str())
            .await
            .map_err(|error| anyhow!("{error}"))?;
        let first = socket.next().await.context("it hung up")??;
        let first: Value = serde_json::from_slice(&first.into_data()).unwrap_or_default();
        ensure!(first["op"] == HELLO, "it does not greet as Discord does");
        // The check has passed, whether or not the gateway hears this goodbye.
        let _ = socket.close(None).await;
        Ok(())
    };
    timeout(PATIENCE, greeted)
        .await
        .context("no answer in time")?
}
