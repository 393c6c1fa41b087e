//! What the bot's own tests cannot reach. These run on PostgreSQL too if `TEST_POSTGRES_URL` is set.

mod damage;
mod scrub;

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use futures_util::future::join_all;
use sqlx::query;

pub use fake::Database as TestDatabase;

use super::*;
use crate::engine::Level;
use crate::game::Variant;
use crate::rating::{Against, RATED_GAMES_A_DAY};
use crate::session::tests::{
    ADA, BEN, CLEO, NOON, PLACE, game, opened, plays, proposal, resigns, terms,
};
use crate::session::{
    Action, Cause, Change, Controls, DAY, Layout, Moment, Occupant, Origin, Pace, PlayerId, Rating,
    ServerId, Session, SessionId, Unrated,
};

pub async fn open(database: &TestDatabase) -> Store {
    Store::open_without_games(&database.url.parse().unwrap())
        .await
        .unwrap()
}

async fn fresh() -> (Store, TestDatabase) {
    let database = TestDatabase::fresh().await;
    (open(&database).await, database)
}

/// Stores a game in which the host is about to win.
async fn nearly_won(store: &Store, id: u64, players: [PlayerId; 2]) -> Session {
    let session = Session {
        id: SessionId(id),
        seats: players.map(Occupant::Person),
        ..game(terms(), &[1, 4, 2, 5])
    };
    store.insert(&session).await.unwrap();
    session
}

fn job(key: &str) -> StoredJob {
    StoredJob {
        queue: JobQueue {
            kind: "kind".into(),
            server: ServerId(1),
            name: String::new(),
        },
        key: key.into(),
        due: Moment::LONG_AGO,
        attempts: 0,
        is_recurring: false,
    }
}

/// Stores the ending that an action gives a session that has just been inserted, and a job with it.
async fn end(store: &Store, session: &Session, action: Action, now: Moment) -> Result<Session> {
    let (mut ended, _) = session.apply(action, now).unwrap();
    let following = vec![job(&session.id.to_string())];
    store
        .end(&mut ended, Version::FIRST, following, None)
        .await?;
    Ok(ended)
}

async fn win(store: &Store, session: &Session, now: Moment) -> Result<Session> {
    let host = session.people().next().unwrap();
    end(store, session, plays(host, 3), now).await
}

/// Finishes every job that is due, and returns their kinds and keys in their queues' order.
async fn take_jobs(store: &Store) -> Vec<String> {
    let mut taken = Vec::new();
    for queue in store.due_queues(NOON).await.unwrap() {
        while let Some(job) = store.next_job(&queue, NOON).await.unwrap() {
            store.finish_job(&job).await.unwrap();
            taken.push(format!("{} {}", job.queue.kind, job.key));
        }
    }
    taken
}

#[tokio::test]
async fn a_write_to_an_old_version_is_a_conflict() {
    let (store, _database) = fresh().await;
    let session = nearly_won(&store, 1, [ADA, BEN]).await;
    let moved = session.after(&[9]);
    let update = || store.update(&moved, Version::FIRST, Change::Moved);
    update().await.unwrap();
    assert!(matches!(update().await, Err(Error::Conflict)));
    assert!(matches!(
        win(&store, &session, NOON).await,
        Err(Error::Conflict)
    ));
    assert!(matches!(store.insert(&session).await, Err(Error::Conflict)));
    let stored = store.load(session.id).await.unwrap().unwrap();
    assert_eq!(
        (stored.session, stored.version),
        (moved, Version::FIRST.next())
    );
}

#[tokio::test]
async fn games_that_end_at_once_each_count_once_and_rate_in_turn() {
    let (store, _database) = fresh().await;
    let mut games = Vec::new();
    for (id, players) in (1..).zip([[ADA, BEN], [BEN, ADA]].repeat(4)) {
        games.push(nearly_won(&store, id, players).await);
    }
    let twice = games.iter().chain(&games);
    for ended in join_all(twice.map(|game| win(&store, game, NOON))).await {
        assert!(matches!(ended, Ok(_) | Err(Error::Conflict)), "{ended:?}");
    }
    let profile = store.profile(PLACE.into(), ADA, Some(BEN)).await.unwrap();
    assert_eq!((profile.total().wins, profile.total().losses), (4, 4));
    assert_eq!(profile.ratings[0].games, RATED_GAMES_A_DAY);
    assert_eq!(profile.ratings[0].trail.len(), 4);
    assert_eq!(take_jobs(&store).await.len(), 8);
}

#[tokio::test]
async fn a_pair_has_rated_games_again_a_day_later_but_never_a_rank() {
    let (store, _database) = fresh().await;
    let mut rated = Vec::new();
    for (id, day) in (1..).zip([0, 0, 0, 0, 1, 2, 3]) {
        let game = nearly_won(&store, id, [ADA, BEN]).await;
        let won = win(&store, &game, NOON + DAY * day).await.unwrap();
        rated.push(won.end().unwrap().rating != Some(Rating::Unrated(Unrated::DailyLimit)));
    }
    assert_eq!(rated, [true, true, true, false, true, true, true]);
    let board = store
        .leaderboard(PLACE.into(), Variant::Classic, 0, ADA)
        .await
        .unwrap();
    let ranked: Vec<_> = board.page.lines.iter().map(|line| line.ranked).collect();
    assert_eq!((ranked, board.own_place), (vec![false, false], None));
}

#[tokio::test]
async fn a_job_is_stored_only_if_its_cause_is_and_keeps_its_turn() {
    let (store, _database) = fresh().await;
    for id in [3, 1, 2] {
        win(&store, &nearly_won(&store, id, [ADA, BEN]).await, NOON)
            .await
            .unwrap();
    }
    let overtaken = nearly_won(&store, 4, [ADA, CLEO]).await;
    store
        .update(&overtaken, Version::FIRST, Change::Redrawn)
        .await
        .unwrap();
    assert!(matches!(
        win(&store, &overtaken, NOON).await,
        Err(Error::Conflict)
    ));
    store.add_jobs(vec![job("3")]).await.unwrap();
    assert_eq!(take_jobs(&store).await, ["kind 3", "kind 1", "kind 2"]);
}

#[tokio::test]
async fn each_period_of_a_recurring_job_is_done_once_even_after_a_wrong_date() {
    let (store, database) = fresh().await;
    let mut done = Vec::new();
    for day in "1 1 2 9 2 3 4 3 4 5 3 5 9".split(' ') {
        let job = StoredJob {
            is_recurring: true,
            ..job(day)
        };
        store.add_jobs(vec![job]).await.unwrap();
        done.extend(take_jobs(&store).await);
    }
    assert_eq!(done.join(",").replace("kind ", ""), "1,2,9,3,4,5,9");
    assert_eq!(
        database.rows("SELECT key FROM tictactoe_jobs").await.len(),
        3
    );
}

#[tokio::test]
async fn only_what_is_in_no_history_is_tidied_away() {
    let (store, database) = fresh().await;
    nearly_won(&store, 1, [ADA, BEN]).await;
    let recorded = nearly_won(&store, 2, [ADA, BEN]).await;
    win(&store, &recorded, NOON - 400 * DAY).await.unwrap();
    for (id, days) in [(3, 29), (4, 31)] {
        let together = Session {
            id: SessionId(id),
            ..opened(proposal(Origin::Together, terms()))
        };
        store.insert(&together).await.unwrap();
        end(
            &store,
            &together,
            Action::CallOff(Cause::Idle),
            NOON - days * DAY,
        )
        .await
        .unwrap();
    }
    store.erase_unrecorded(NOON - 30 * DAY).await.unwrap();
    assert_eq!(
        database.rows("SELECT id FROM games ORDER BY id").await,
        ["1", "2", "3"]
    );
}

#[tokio::test]
async fn text_that_is_not_even_utf_8_harms_only_its_own_row() {
    let database = TestDatabase::sqlite();
    let store = open(&database).await;
    for id in 1..=3 {
        nearly_won(&store, id, [ADA, BEN]).await;
    }
    database
        .run("UPDATE games SET state = CAST(x'ff' AS TEXT) WHERE id = 1")
        .await;
    database
        .run("UPDATE games SET version = 'many' WHERE id = 2")
        .await;
    let mut open = Vec::new();
    store
        .each_open(|stored| open.push(stored.session.id))
        .await
        .unwrap();
    assert_eq!(open, [SessionId(3)]);
}

/// Opens a copy of a fixture. Each was written by the binary of the release that brought its
/// format, and must never be written again.
async fn fixture(bytes: &[u8]) -> (Store, Vec<Session>, TestDatabase) {
    let database = TestDatabase::sqlite();
    std::fs::write(database.file(), bytes).unwrap();
    let store = open(&database).await;
    let mut games = Vec::new();
    for id in database.rows("SELECT id FROM games ORDER BY id").await {
        let stored = store.load(SessionId(id.parse().unwrap())).await;
        games.push(stored.unwrap().unwrap().session);
    }
    (store, games, database)
}

fn summary(game: &Session) -> String {
    format!(
        "{} [{}] {:?}",
        game.terms.variant,
        game.moves(),
        game.ending()
    )
}

#[tokio::test]
async fn a_database_of_format_1_opens_whole() {
    let (store, games, _database) =
        fixture(include_bytes!("../../../tests/fixtures/format-1.db")).await;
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

    let server = store.servers().await.unwrap().remove(0);
    let layout = Field {
        name: "layout",
        default: Layout::default,
    };
    let marks = Field {
        name: "marks",
        default: <[Option<String>; 2]>::default,
    };
    assert_eq!(server.settings.get(&layout), Layout::Numpad);
    assert_eq!(server.settings.get(&marks)[0].as_deref(), Some("🐱"));

    let [ada, ben] = games[1].pair().unwrap();
    let sounds = Field {
        name: "sounds",
        default: || false,
    };
    assert!(store.preferences(ben).await.unwrap().get(&sounds));
    let profile = store
        .profile(server.id.into(), ada, Some(ben))
        .await
        .unwrap();
    assert_eq!(profile.head_to_head.unwrap().losses, 1);
    assert_eq!(profile.ratings[0].trail, [1500, 1338]);
    let helped = Against::Computer {
        level: Level::Easy,
        helped: true,
    };
    assert_eq!(profile.tallies[1].0, helped);

    let zoe = store.named("zoe").await.unwrap();
    let history = store
        .history(RecordScope::TERMINAL, zoe, true, 0)
        .await
        .unwrap();
    assert_eq!(history.lines.len(), 1);

    let slow = games
        .iter()
        .find(|game| game.terms.pace == Pace::Slow)
        .unwrap();
    assert_eq!(slow.terms.controls, Controls::Reactions);
    end(&store, slow, resigns(ada), NOON).await.unwrap();
}

#[tokio::test]
async fn a_database_of_format_2_opens_whole() {
    let (store, games, _database) =
        fixture(include_bytes!("../../../tests/fixtures/format-2.db")).await;
    assert_eq!(
        games.iter().map(summary).collect::<Vec<_>>(),
        [
            "classic [1 4 2 5 3] Some(Won(Host))",
            "misere [5 1] None",
            "4x4 [] None",
            "ultimate [] None"
        ]
    );
    let [ada, _] = games[0].pair().unwrap();
    let scope = games[0].place.server.unwrap().into();
    let profile = store.profile(scope, ada, None).await.unwrap();
    assert_eq!(profile.ratings[0].trail, [1500, 1662]);
    let live = store.load(games[1].id).await.unwrap().unwrap();
    let (mut over, _) = live.session.apply(resigns(ada), NOON).unwrap();
    store
        .end(&mut over, live.version, Vec::new(), None)
        .await
        .unwrap();
}

#[tokio::test]
async fn a_database_of_format_3_opens_whole() {
    let (store, games, database) =
        fixture(include_bytes!("../../../tests/fixtures/format-3.db")).await;
    assert_eq!(
        games.iter().map(Session::is_over).collect::<Vec<_>>(),
        [true, false, false, true, false]
    );
    let [ada, ben] = games[0].pair().unwrap();
    let names = store
        .member_names(games[0].place.into(), &[ada, ben])
        .await
        .unwrap();
    assert_eq!([&names[&ada].shown, &names[&ben].shown], ["ada", "ben"]);
    // One of these stands for an opponent who was erased.
    assert_eq!(database.rows("SELECT COUNT(*) FROM rivals").await, ["3"]);
}

#[tokio::test]
async fn a_database_of_format_4_opens_whole() {
    let (store, games, database) =
        fixture(include_bytes!("../../../tests/fixtures/format-4.db")).await;
    let numbers = games
        .iter()
        .map(|game| (game.terms.fixture.map(|it| it.game), game.terms.match_of));
    let [first, second] = [1, 2].map(|number| (Some(number), None));
    assert_eq!(
        numbers.collect::<Vec<_>>(),
        [first, second, first, second, (None, Some(3))]
    );

    let [ada, ben] = games[0].pair().unwrap();
    let past = store
        .tournament(games[0].terms.fixture.unwrap().tournament)
        .await
        .unwrap()
        .unwrap();
    assert_eq!(
        past.tournament.entrants[past.tournament.winners()[0]].player,
        Some(ada)
    );
    let mut open = store.open_tournaments().await.unwrap();
    open.sort_by_key(|stored| stored.tournament.id.0);
    let [next_week, arena] = [0, 1].map(|index| &open[index].tournament);
    assert_eq!(next_week.plan, past.tournament.plan);
    assert_eq!(
        (arena.pairings[0].game, arena.entrants[1].points()),
        (games[3].id, 2)
    );
    assert_eq!(
        store
            .holders(arena.plan.server, next_week.plan.prize.unwrap())
            .await
            .unwrap(),
        [ada]
    );
    assert_eq!(
        database.rows("SELECT player, reasons FROM unlisted").await,
        [format!("{ben}|1")]
    );
    assert_eq!(
        database
            .rows("SELECT due FROM tictactoe_jobs WHERE kind = 'call'")
            .await,
        [next_week.call_time().unwrap().0.to_string()]
    );
}

#[tokio::test]
async fn a_database_of_format_5_opens_whole() {
    use crate::coach::{Day, Lesson};
    use crate::session::Task;

    let (store, games, _database) =
        fixture(include_bytes!("../../../tests/fixtures/format-5.db")).await;
    let [_, retry, puzzle, starred, lesson] = &games[..] else {
        panic!("{games:?}");
    };
    assert_eq!((retry.origin, retry.opening.len()), (Origin::Retry, 6));
    assert_eq!(
        lesson.exercise.as_ref().unwrap().task,
        Task::Lesson(Lesson::Block, 2)
    );
    let pupil = starred.people().next().unwrap();
    assert_eq!(store.stars(pupil).await.unwrap(), [Lesson::Win]);

    let (solver, day) = (puzzle.people().next().unwrap(), Day(20_814));
    let attempt = store.attempt(solver, day).await.unwrap();
    assert_eq!((attempt.misses, attempt.streak), (1, 1));
    assert_eq!(store.progress(solver, day).await.unwrap().streak, 1);
    assert_eq!(store.progress(pupil, day).await.unwrap().stars, 1);
    assert_eq!(
        puzzle.exercise.as_ref().unwrap().task,
        Task::Puzzle(day, attempt)
    );
    assert_eq!(
        store
            .sharers(puzzle.place.server.unwrap(), day)
            .await
            .unwrap(),
        [solver]
    );
}

#[tokio::test]
async fn a_write_that_fails_or_panics_takes_no_other_of_its_commit_with_it() {
    let (store, database) = fresh().await;
    let write = |player: i64| {
        store.writer.transaction(move |connection| {
            Box::pin(async move {
                let insert = query("INSERT INTO stars VALUES ($1, 'win')").bind(player);
                insert.execute(connection).await?;
                assert_ne!(player, 3, "this write panics");
                if player == 2 {
                    Err(Error::Conflict)
                } else {
                    Ok(())
                }
            })
        })
    };
    let results = join_all((1..=4).map(|player| AssertUnwindSafe(write(player)).catch_unwind()));
    let is_stored = results.await.into_iter().map(|it| matches!(it, Ok(Ok(()))));
    assert_eq!(Vec::from_iter(is_stored), [true, false, false, true]);
    let stored = database.rows("SELECT player FROM stars ORDER BY player");
    assert_eq!(stored.await, ["1", "4"]);
}

#[tokio::test]
async fn no_write_succeeds_whose_transaction_sqlite_has_ended_by_itself() {
    let database = TestDatabase::sqlite();
    let store = open(&database).await;
    // A full disk can end a transaction in the same way.
    let trigger = "CREATE TRIGGER fails AFTER INSERT ON stars WHEN NEW.player = 2
                   BEGIN SELECT RAISE(ROLLBACK, 'it is full'); END";
    database.run(trigger).await;
    let write = |player: i64| {
        let insert = query("INSERT INTO stars VALUES ($1, 'win')");
        store.writer.execute(insert.bind(player))
    };
    let results = join_all((1..=3).map(write)).await;
    assert!(results.iter().all(Result::is_err), "{results:?}");
    write(4).await.unwrap();
    assert_eq!(database.rows("SELECT player FROM stars").await, ["4"]);
}
