//! Every column of every table is damaged in turn. Only SQLite lets a column hold just anything.

use sqlx::AssertSqlSafe;

use super::*;
use crate::coach::{Day, Lesson, Step};
use crate::rating::Month;
use crate::session::{Deed, Place, RoleId, ShareId};

const BAD_VALUES: [&str; 5] = ["'x'", "0", "-1", "1e300", "CAST(x'ff' AS TEXT)"];
const DAY_PLAYED: Day = Day(20_814);

/// Where the stored rows are, and whose they are.
struct Scene {
    place: Place,
    players: [PlayerId; 2],
    role: RoleId,
    month: Month,
}

impl Scene {
    /// Adds to format 4's fixture a row for each table that it leaves empty.
    async fn of(store: &Store, games: &[Session]) -> Self {
        let (place, [ada, ben]) = (games[0].place, games[0].pair().unwrap());
        let server = place.server.unwrap();
        let ended = games[0].end().unwrap().at;
        let scene = Self {
            place,
            players: [ada, ben],
            role: store
                .open_tournaments()
                .await
                .unwrap()
                .iter()
                .find_map(|it| it.tournament.plan.prize)
                .unwrap(),
            month: Month::of(ended),
        };
        scene.play(store, 1, [ada, CLEO]).await.unwrap();
        let erasure = Erasure {
            id: SessionId(2),
            player: CLEO,
        };
        store
            .begin_erasure(erasure, NOON, job("forget"))
            .await
            .unwrap();
        store
            .begin_reset(server, NOON - DAY, job("reset"))
            .await
            .unwrap();
        scene.play(store, 2, [ada, ben]).await.unwrap();
        store.note_deed(ada, Deed::Star(Lesson::Win)).await.unwrap();
        let share = Share {
            id: ShareId(1),
            server: Some(server),
            player: ada,
            day: DAY_PLAYED,
            at: NOON,
        };
        store.add_share(share, Vec::new()).await.unwrap();
        scene.write_all(store, 3).await.unwrap();
        scene
    }

    async fn play(&self, store: &Store, id: u64, players: [PlayerId; 2]) -> Result<()> {
        let session = Session {
            id: SessionId(id),
            place: self.place,
            seats: players.map(Occupant::Person),
            ..game(terms(), &[1, 4, 2, 5])
        };
        store.insert(&session).await?;
        win(store, &session, NOON).await.map(drop)
    }

    /// Makes each write that reads a row.
    async fn write_all(&self, store: &Store, id: u64) -> Result<()> {
        let [ada, _] = self.players;
        let mut on_ladder = Session {
            id: SessionId(100 + id),
            place: self.place,
            seats: [Occupant::Person(ada), Occupant::Computer(Level::Adaptive)],
            ..opened(proposal(Origin::Solo, terms())).after(&[1, 4, 2, 5, 3])
        };
        tokio::try_join!(
            store.record(&mut on_ladder),
            self.play(store, id, self.players),
            store.note_deed(ada, Deed::Puzzle(DAY_PLAYED, Step::Miss(1))),
            store.change_preferences(ada, SettingsMap::default()),
            store.named("zoe"),
        )
        .map(drop)
    }

    /// Makes each read, and returns the players whom the bot would then ask Discord about.
    async fn read_all(&self, store: &Store) -> Result<Vec<PlayerId>> {
        let ([ada, ben], scope) = (self.players, RecordScope::from(self.place));
        let server = self.place.server.unwrap();
        let table = MonthTable {
            server,
            month: self.month,
            variant: None,
        };
        store.each_open(drop).await?;
        store.unshown_in(server).await?;
        store.servers().await?;
        store.names().await?;
        store.sessions_of(ada).await?;
        store.history(scope, ada, false, 0).await?;
        store.games_before(server, None).await?;
        store.profile(scope, ada, Some(ben)).await?;
        store.ratings_of(server, Variant::Classic, &[ada]).await?;
        store.member_names(scope, &[ada]).await?;
        store.month_place(table, ada).await?;
        store.month_winner(table).await?;
        store.last_between(scope, [ada, ben]).await?;
        store.kept_starter(scope, [ada, CLEO]).await?;
        store.marked_until(CLEO, NOON).await?;
        store.pending_erasure(SessionId(2)).await?;
        store.roles_of(ada).await?;
        store.open_tournaments_of(ada).await?;
        store.preferences(ada).await?;
        store.progress(ada, DAY_PLAYED).await?;
        store.attempt(ada, DAY_PLAYED).await?;
        for queue in store.due_queues(NOON).await? {
            store.next_job(&queue, NOON).await?;
        }
        store.attempts_of(&job("2")).await?;
        let mut players = store.sharers(server, DAY_PLAYED).await?;
        players.extend(store.holders(server, self.role).await?);
        let ratings = store.leaderboard(scope, Variant::Classic, 0, ada).await?;
        players.extend(ratings.page.lines.iter().map(|line| line.player));
        let month = store.month_page(table, 0).await?;
        players.extend(month.lines.iter().map(|line| line.player));
        let tournaments = store.open_tournaments().await?;
        players.extend(tournaments.iter().flat_map(|it| it.tournament.players()));
        Ok(players)
    }
}

#[tokio::test]
async fn no_value_in_any_column_makes_a_query_fail() {
    let (store, games, database) =
        fixture(include_bytes!("../../../tests/fixtures/format-4.db")).await;
    let scene = Scene::of(&store, &games).await;
    let run = async |sql: String| {
        let statement = query(AssertSqlSafe(sql)).persistent(false);
        store.writer.execute(statement).await.unwrap()
    };
    let mut tables = database.tables().await;
    tables.retain(|table| !table.ends_with("_migrations"));
    let mut restore = String::new();
    for table in &tables {
        run(format!(
            "CREATE TEMP TABLE sound_{table} AS SELECT * FROM {table}"
        ))
        .await;
        restore +=
            &format!("DELETE FROM {table}; INSERT INTO {table} SELECT * FROM sound_{table};");
    }
    for table in &tables {
        let columns = format!("SELECT name FROM pragma_table_info('{table}')");
        for column in database.rows(&columns).await {
            for value in BAD_VALUES {
                let damage = format!("UPDATE OR IGNORE {table} SET {column} = {value}");
                assert!(run(damage.clone()).await > 0, "{table} needs a row");
                let players = scene.read_all(&store).await.expect(&damage);
                assert!(!players.contains(&PlayerId(0)), "{damage}");
                scene.write_all(&store, 4).await.expect(&damage);
                run(restore.clone()).await;
            }
        }
    }
}

#[tokio::test]
async fn an_id_of_0_or_a_time_that_has_no_date_makes_its_game_unreadable() {
    let (store, database) = fresh().await;
    let game = nearly_won(&store, 1, [ADA, BEN]).await;
    let id = win(&store, &game, NOON).await.unwrap().id;
    let sound: serde_json::Value = database.rows("SELECT state FROM games").await[0]
        .parse()
        .unwrap();
    for (field, value) in [
        ("/id", 2),
        ("/message", 0),
        ("/place/server", 0),
        ("/place/channel", 0),
        ("/end/at", u64::MAX),
    ] {
        let mut state = sound.clone();
        *state.pointer_mut(field).unwrap() = value.into();
        database
            .run(&format!("UPDATE games SET state = '{state}'"))
            .await;
        assert_eq!(store.load(id).await.unwrap(), None, "{field}");
    }
}
