//! Lessons' stars, and attempts at puzzles. They hold in every server.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query};

use super::columns::Bigint;
use super::rows::{self, FromStored, Parsed};
use super::{Result, Store};
use crate::coach::{self, Attempt, Day, Lesson, Step, TRIES};
use crate::rating::Progress;
use crate::session::{Deed, PlayerId};

impl FromStored for Lesson {
    const TABLE: &str = "stars";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        Ok(row.try_get::<String, _>("lesson")?.parse()?)
    }
}

impl FromStored for Attempt {
    const TABLE: &str = "attempts";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        let misses = u8::try_from(row.try_get::<i64, _>("misses")?)?;
        Ok(Self {
            misses: misses.min(TRIES),
            last_miss: row.try_get::<i64, _>("last_miss")?.try_into()?,
            is_solved: row.try_get::<i64, _>("solved")? == 1,
            streak: 0,
        })
    }
}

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
            Deed::Puzzle(day, step) => {
                self.writer
                    .transaction(move |connection| {
                        Box::pin(take_step(connection, player, day, step))
                    })
                    .await
            }
            Deed::Nothing => Ok(Attempt::default()),
        }
    }

    pub async fn stars(&self, player: PlayerId) -> Result<Vec<Lesson>> {
        let select = query("SELECT player, lesson FROM stars WHERE player = $1");
        rows::all(
            &mut *self.readers.acquire().await?,
            select.bind(player.sql()),
        )
        .await
    }

    pub async fn attempt(&self, player: PlayerId, day: Day) -> Result<Attempt> {
        let mut reader = self.readers.acquire().await?;
        let select = query(
            "SELECT player, misses, last_miss, solved FROM attempts WHERE player = $1 AND day = $2",
        );
        let select = select.bind(player.sql()).bind(i64::from(day.0));
        let attempt = rows::one(&mut reader, select).await?.unwrap_or_default();
        let streak = streak(&mut reader, player, day).await?;
        Ok(Attempt { streak, ..attempt })
    }

    pub async fn progress(&self, player: PlayerId, today: Day) -> Result<Progress> {
        let mut rungs = Vec::from_iter(self.climbs(player).await?.iter().map(|climb| climb.rung));
        rungs.sort_by_key(|rung| rung.variant() as u8);
        let stars = self.stars(player).await?.len();
        let streak = streak(&mut *self.readers.acquire().await?, player, today).await?;
        Ok(Progress {
            stars,
            rungs,
            streak,
        })
    }

    async fn add_star(&self, player: PlayerId, lesson: Lesson) -> Result<()> {
        let insert = query("INSERT INTO stars VALUES ($1, $2) ON CONFLICT DO NOTHING");
        let insert = insert.bind(player.sql()).bind(<&str>::from(lesson));
        self.writer.execute(insert).await?;
        Ok(())
    }
}

async fn take_step(
    connection: &mut AnyConnection,
    player: PlayerId,
    day: Day,
    step: Step,
) -> Result<Attempt> {
    // Writing the row locks it against a board in another process.
    let lock = query(
        "INSERT INTO attempts AS a VALUES ($1, $2, 0, 0, 0)
         ON CONFLICT (player, day) DO UPDATE SET misses = a.misses
         RETURNING player, misses, last_miss, solved",
    );
    let lock = lock.bind(player.sql()).bind(i64::from(day.0));
    let before: Option<Attempt> = rows::one(connection, lock).await?;
    let attempt = before.unwrap_or_default().after(step);
    query("UPDATE attempts SET misses = $3, last_miss = $4, solved = $5 WHERE player = $1 AND day = $2")
        .bind(player.sql())
        .bind(i64::from(day.0))
        .bind(i64::from(attempt.misses))
        .bind(i64::from(attempt.last_miss))
        .bind(attempt.is_solved.sql())
        .execute(&mut *connection)
        .await?;
    let streak = streak(connection, player, day).await?;
    Ok(Attempt { streak, ..attempt })
}

async fn streak(connection: &mut AnyConnection, player: PlayerId, on: Day) -> Result<u32> {
    let select = query(
        "SELECT player, day FROM attempts WHERE player = $1 AND day <= $2 AND solved = 1 ORDER BY day DESC",
    );
    let select = select.bind(player.sql()).bind(i64::from(on.0));
    let day = |row: &AnyRow| Ok(Day(row.try_get::<i64, _>("day")?.try_into()?));
    let solved = rows::all_as(connection, select, "attempts", day).await?;
    Ok(coach::streak(on, solved))
}
