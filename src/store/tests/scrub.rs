//! A database that is large enough for SQLite to have moved rows between its pages.

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::support::time::Time;

const PLAYERS: usize = 30;

/// Counts the copies of an id in the files.
fn copies(database: &TestDatabase, player: PlayerId) -> usize {
    let bytes = database.bytes();
    let id = player.0.to_be_bytes();
    bytes.windows(id.len()).filter(|part| *part == id).count()
}

#[tokio::test]
async fn no_copy_of_an_erased_id_is_left_between_a_pages_rows_and_no_other_row_is_harmed() {
    let database = TestDatabase::sqlite();
    let store = open(&database).await;
    let mut rng = SmallRng::seed_from_u64(1);
    let players = [(); PLAYERS].map(|()| PlayerId(rng.random_range(1 << 59..1 << 60)));
    let rows = (1..=6000).map(|game| {
        let [player, opponent] = [(); 2].map(|()| players[rng.random_range(0..PLAYERS)]);
        format!("(1, {player}, {game}, {game}, {opponent}, 1, 0, 0)")
    });
    let rows = rows.collect::<Vec<_>>().join(", ");
    database
        .run(&format!("INSERT INTO history VALUES {rows}"))
        .await;

    // This connection has no `secure_delete`, so it leaves ids in free blocks and in free pages too.
    database
        .run("DELETE FROM history WHERE game > 4000 OR game % 7 = 0")
        .await;

    let (time, mut left_by_sqlite) = (Time::system(), 0);
    for (id, player) in (10_000..).zip(players).take(8) {
        let erasure = Erasure {
            id: SessionId(id),
            player,
        };
        let others = format!("SELECT COUNT(*) FROM history WHERE player <> {player}");
        let before = database.rows(&others).await;
        store
            .begin_erasure(erasure, NOON, job("forget"))
            .await
            .unwrap();
        store.erase(erasure, &time).await.unwrap();
        database.run("PRAGMA wal_checkpoint(TRUNCATE)").await;
        left_by_sqlite += copies(&database, player);

        // Others go on writing meanwhile.
        let writes = async {
            for name in 0..20 {
                store.named(&format!("{id} {name}")).await.unwrap();
            }
        };
        tokio::join!(store.scrub(), writes).0.unwrap();
        assert_eq!(copies(&database, player), 0);
        assert_eq!(database.rows(&others).await, before);
    }
    assert!(left_by_sqlite > 0, "there was nothing to scrub");
    assert_eq!(store.names().await.unwrap().len(), 8 * 20);
    assert_eq!(database.rows("PRAGMA integrity_check").await, ["ok"]);
}
