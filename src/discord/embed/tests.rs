//! An instance with a bug, which the real binary cannot be made to have.

use std::time::Duration;

use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::TicTacToe;
use super::instance::Instance;
use crate::store::tests::TestDatabase;

/// Begins an instance that is connected to no gateway.
pub async fn instance(database: &TestDatabase, api_url: &str) -> Instance {
    let builder = TicTacToe::builder("token", &database.url).api_url(api_url);
    Instance::begin(builder.check().unwrap()).await.unwrap()
}

#[tokio::test]
async fn the_bot_stops_as_failed_when_a_vital_task_panics() {
    let database = TestDatabase::fresh().await;
    let mut instance = instance(&database, "http://127.0.0.1:1").await;
    instance.vital.spawn(async { panic!("a bug") });
    let (stopping, failed) = (CancellationToken::new(), CancellationToken::new());
    let served = timeout(Duration::from_secs(20), instance.serve(&stopping, &failed));
    served.await.unwrap();
    assert!(stopping.is_cancelled() && failed.is_cancelled());
}
