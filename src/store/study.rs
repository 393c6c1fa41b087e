//! Lessons' stars, and attempts at puzzles. They hold in every server.

use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::columns::Bigint;
use super::{Result, Store};
use crate::coach::{Attempt, Day, Lesson, Step};
use crate::session::{Deed, PlayerId, ServerId};

/// Its misses, its last miss, and whether it is solved.
type AttemptRow = (i64, i64, i64);

impl Store {
    /// Stores what a move has earned or cost, and gives a puzzle's attempt as it then is. Doing it
    /// again changes nothing.
    pub async fn note_deed(&self, player: PlayerId, deed: Deed) -> Result<Attempt> {
        match deed {
            Deed::Star(lesson) => self
                .add_star(player, lesson)
                .await
                .map(|()| Attempt::default()),
            Deed::Puzzle(day, Step::Neither) => self.attempt(player, day).await,
            Deed::Puzzle(day, step) => self.take_step(player, day, step).await,
            Deed::Nothing => Ok(Attempt::default()),
        }
    }

    pub async fn stars(&self, player: PlayerId) -> Result<Vec<Lesson>> {
        let select = query_scalar("SELECT lesson FROM stars WHERE player = $1").bind(player.sql());
        let names: Vec<String> = select.fetch_all(&self.readers).await?;
        Ok(names.iter().filter_map(|name| name.parse().ok()).collect())
    }

    pub async fn attempt(&self, player: PlayerId, day: Day) -> Result<Attempt> {
        let mut reader = self.readers.acquire().await?;
        let select = query_as(
            "SELECT misses, last_miss, solved FROM attempts WHERE player = $1 AND day = $2",
        );
        let row = select
            .bind(player.sql())
            .bind(i64::from(day.0))
            .fetch_optional(&mut *reader)
            .await?;
        with_streak(&mut reader, player, day, read(row.unwrap_or_default())).await
    }

    pub async fn note_share(&self, server: ServerId, day: Day, player: PlayerId) -> Result<()> {
        let insert = query("INSERT INTO shares VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        let insert = insert
            .bind(server.sql())
            .bind(i64::from(day.0))
            .bind(player.sql());
        insert.execute(&mut *self.writers.acquire().await?).await?;
        Ok(())
    }

    /// Those who have shared a day's puzzle in a server, with the fewest misses first.
    pub async fn sharers(&self, server: ServerId, day: Day) -> Result<Vec<PlayerId>> {
        let select = query_scalar(
            "SELECT player FROM shares JOIN attempts USING (player, day)
             WHERE scope = $1 AND day = $2 ORDER BY misses, player",
        );
        let players: Vec<i64> = select
            .bind(server.sql())
            .bind(i64::from(day.0))
            .fetch_all(&self.readers)
            .await?;
        Ok(players.into_iter().map(|id| PlayerId(id as u64)).collect())
    }

    async fn add_star(&self, player: PlayerId, lesson: Lesson) -> Result<()> {
        let insert = query("INSERT INTO stars VALUES ($1, $2) ON CONFLICT DO NOTHING");
        let insert = insert.bind(player.sql()).bind(<&str>::from(lesson));
        insert.execute(&mut *self.writers.acquire().await?).await?;
        Ok(())
    }

    async fn take_step(&self, player: PlayerId, day: Day, step: Step) -> Result<Attempt> {
        let mut writer = self.writers.acquire().await?;
        let mut transaction = writer.transaction().await?;
        // Writing the row locks it against a board in another process.
        let lock = query_as(
            "INSERT INTO attempts AS a VALUES ($1, $2, 0, 0, 0)
             ON CONFLICT (player, day) DO UPDATE SET misses = a.misses RETURNING misses, last_miss, solved",
        );
        let row = lock
            .bind(player.sql())
            .bind(i64::from(day.0))
            .fetch_one(&mut *transaction)
            .await?;
        let attempt = read(row).after(step);
        query("UPDATE attempts SET misses = $3, last_miss = $4, solved = $5 WHERE player = $1 AND day = $2")
            .bind(player.sql())
            .bind(i64::from(day.0))
            .bind(i64::from(attempt.misses))
            .bind(i64::from(attempt.last_miss))
            .bind(attempt.is_solved.sql())
            .execute(&mut *transaction)
            .await?;
        let attempt = with_streak(&mut transaction, player, day, attempt).await?;
        transaction.commit().await?;
        Ok(attempt)
    }
}

fn read((misses, last_miss, solved): AttemptRow) -> Attempt {
    Attempt {
        misses: misses as u8,
        last_miss: last_miss as u32,
        is_solved: solved == 1,
        streak: 0,
    }
}

async fn with_streak(
    connection: &mut AnyConnection,
    player: PlayerId,
    day: Day,
    attempt: Attempt,
) -> Result<Attempt> {
    // Counting back from this day, each day of the streak is as far away as it is far down the list.
    let count = query_scalar(
        "SELECT COUNT(*) FROM (
             SELECT day + ROW_NUMBER() OVER (ORDER BY day DESC) AS next_day FROM attempts
             WHERE player = $1 AND day <= $2 AND solved = 1
         ) AS solved_days WHERE next_day = $2 + 1",
    );
    let streak: i64 = count
        .bind(player.sql())
        .bind(i64::from(day.0))
        .fetch_one(connection)
        .await?;
    Ok(Attempt {
        streak: streak as u32,
        ..attempt
    })
}
