//! What the bot's own tests cannot reach. These run on PostgreSQL too if `TEST_POSTGRES_URL` is set.

#[path = "../../tests/bot/database.rs"]
mod database;

use futures_util::future::join_all;

use super::*;
use crate::engine::Level;
use crate::game::Variant;
use crate::session::tests::{ADA, BEN, game, terms};
use crate::session::{
    Action, Cause, Change, Controls, DAY, Layout, Pace, Rating, Seat, Session, Unrated,
};
use crate::shards::Shards;
use database::Database;

async fn fresh() -> (Store, Database) {
    let database = Database::fresh().await;
    (
        Store::open(&database.url.parse().unwrap()).await.unwrap(),
        database,
    )
}

/// Stores a game in which the host is about to win.
async fn nearly_won(store: &Store, id: u64, players: [PlayerId; 2]) -> Session {
    let session = Session {
        id: SessionId(id),
        players,
        ..game(terms(), &[1, 4, 2, 5])
    };
    store.insert(&session).await.unwrap();
    session
}

async fn apply(store: &Store, before: &Session, action: Action, now: Moment) -> Result<Session> {
    let (mut after, change) = before.apply(action, now).unwrap();
    store
        .update(before, &mut after, change)
        .await
        .map(|()| after)
}

async fn win(store: &Store, session: &Session, now: Moment) -> Result<Session> {
    apply(
        store,
        session,
        Action::Play {
            by: session.players[Seat::Host],
            number: 3,
            seen: None,
        },
        now,
    )
    .await
}

#[tokio::test]
async fn a_write_to_an_old_revision_is_a_conflict() {
    let (store, _database) = fresh().await;
    let session = nearly_won(&store, 1, [ADA, BEN]).await;
    let moved = apply(
        &store,
        &session,
        Action::Play {
            by: ADA,
            number: 9,
            seen: None,
        },
        Moment::now(),
    )
    .await
    .unwrap();
    assert!(matches!(
        win(&store, &session, Moment::now()).await,
        Err(Error::Conflict)
    ));
    assert!(matches!(
        store
            .update(&session, &mut moved.clone(), Change::Moved)
            .await,
        Err(Error::Conflict)
    ));
    assert!(matches!(store.insert(&session).await, Err(Error::Conflict)));
    assert_eq!(store.load(session.id).await.unwrap(), Some(moved));
}

#[tokio::test]
async fn games_that_end_at_once_each_count_once_and_rate_in_turn() {
    let (store, _database) = fresh().await;
    let mut games = Vec::new();
    for id in 1..=8 {
        games.push(
            nearly_won(
                &store,
                id,
                if id % 2 == 0 { [ADA, BEN] } else { [BEN, ADA] },
            )
            .await,
        );
    }
    let ended = join_all(
        games
            .iter()
            .chain(&games)
            .map(|game| win(&store, game, Moment::now())),
    )
    .await;
    assert!(
        ended
            .iter()
            .all(|end| matches!(end, Ok(_) | Err(Error::Conflict))),
        "{ended:?}"
    );
    let profile = store
        .profile(games[0].place.into(), ADA, BEN)
        .await
        .unwrap();
    assert_eq!((profile.total().wins, profile.total().losses), (4, 4));
    assert_eq!(
        (profile.ratings[0].games, profile.ratings[0].trail.len()),
        (RATED_GAMES_A_DAY, 4)
    );
}

#[tokio::test]
async fn a_pair_has_rated_games_again_a_day_later_but_never_a_rank() {
    let (store, _database) = fresh().await;
    let mut rated = Vec::new();
    for (id, day) in (1..).zip([0, 0, 0, 0, 1, 2, 3]) {
        let won = win(
            &store,
            &nearly_won(&store, id, [ADA, BEN]).await,
            Moment(1) + DAY * (day + 1),
        )
        .await
        .unwrap();
        rated.push(won.end.unwrap().rating != Some(Rating::Unrated(Unrated::DailyLimit)));
    }
    assert_eq!(rated, [true, true, true, false, true, true, true]);
    let board = store
        .leaderboard(ServerId(1).into(), Variant::Classic, 0, ADA)
        .await
        .unwrap();
    assert_eq!(
        (
            board
                .page
                .iter()
                .filter(|standing| !standing.ranked)
                .count(),
            board.own_place
        ),
        (2, None)
    );
}

#[tokio::test]
async fn only_what_is_in_no_history_is_tidied_away() {
    let (store, database) = fresh().await;
    let (now, together) = (
        Moment::now(),
        crate::session::Terms {
            opponent: crate::session::Opponent::Together,
            ..terms()
        },
    );
    nearly_won(&store, 1, [ADA, BEN]).await;
    win(
        &store,
        &nearly_won(&store, 2, [ADA, BEN]).await,
        now - 400 * DAY,
    )
    .await
    .unwrap();
    for (id, days) in [(3, 29), (4, 31)] {
        let casual = Session {
            id: SessionId(id),
            ..game(together, &[])
        };
        store.insert(&casual).await.unwrap();
        apply(
            &store,
            &casual,
            Action::CallOff(Cause::Idle),
            now - days * DAY,
        )
        .await
        .unwrap();
    }
    store
        .tidy(
            now,
            Shards {
                first: 0,
                last: 0,
                total: 1,
            },
        )
        .await
        .unwrap();
    assert_eq!(
        database.rows("SELECT id FROM games ORDER BY id").await,
        ["1", "2", "3"]
    );
}

/// The file was written by the binary of the first release. It must never be written again.
#[tokio::test]
async fn a_database_of_format_1_opens_whole() {
    let database = Database::sqlite();
    std::fs::write(
        database.file(),
        include_bytes!("../../tests/fixtures/format-1.db"),
    )
    .unwrap();
    let store = Store::open(&database.url.parse().unwrap()).await.unwrap();
    let mut games = Vec::new();
    for id in database.rows("SELECT id FROM games ORDER BY id").await {
        games.push(
            store
                .load(SessionId(id.parse().unwrap()))
                .await
                .unwrap()
                .unwrap(),
        );
    }
    let summary =
        |game: &Session| format!("{} [{}] {:?}", game.terms.variant, game.game, game.ending());
    assert_eq!(
        games.iter().map(summary).collect::<Vec<_>>(),
        [
            "classic [1 4 2 5 3] Some(Won(Host))",
            "classic [1 4 2 5 3] Some(Won(Host))",
            "classic [5 1] Some(Resigned(Host))",
            "4x4 [1 10] Some(Resigned(Host))",
            "5x5 [] Some(CalledOff(Declined))",
            "misere [5] None",
            "ultimate [53] None",
            "vanishing [] None",
        ]
    );

    let (server, settings, _) = store.servers().await.unwrap().remove(0);
    assert_eq!(
        (settings.layout, settings.marks[0].as_deref()),
        (Layout::Numpad, Some("🐱"))
    );
    let [ada, ben] = games[1].players;
    assert!(store.preferences(ben).await.unwrap().sounds);
    let profile = store.profile(server.into(), ada, ben).await.unwrap();
    assert_eq!(
        (
            profile.head_to_head.unwrap().losses,
            &profile.ratings[0].trail[..]
        ),
        (1, &[1500, 1338][..])
    );
    assert!(matches!(
        profile.against_computer().next(),
        Some((Level::Easy, true, _))
    ));
    assert_eq!(
        store
            .history(Scope::TERMINAL, store.named("zoe").await.unwrap(), 0)
            .await
            .unwrap()
            .0
            .len(),
        1
    );

    let slow = games
        .iter()
        .find(|game| game.terms.pace == Pace::Slow)
        .unwrap();
    assert_eq!(slow.terms.controls, Controls::Reactions);
    apply(&store, slow, Action::Resign { by: ada }, Moment::now())
        .await
        .unwrap();
}
