//! Players' rungs against the `adaptive` level. They hold in every server.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query};

use super::columns::Bigint;
use super::rows::{self, FromStored, Parsed};
use super::{Result, Store};
use crate::engine::Rung;
use crate::game::Variant;
use crate::rating::Climb;
use crate::session::{PlayerId, Seat, Session};

impl FromStored for Climb {
    const TABLE: &str = "tictactoe_rungs";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        let number = |column| Parsed::Ok(u8::try_from(row.try_get::<i64, _>(column)?)?);
        let variant = row.try_get::<String, _>("variant")?.parse()?;
        Ok(Self {
            rung: Rung::new(variant, number("rung")?),
            has_lost: number("has_lost")? == 1,
            draws: number("draws")?,
            starter: match number("starts")? {
                1 => Seat::Host,
                _ => Seat::Guest,
            },
        })
    }
}

impl Store {
    /// Returns where a player stands in one variant, which is at the bottom until they have played it.
    pub async fn climb(&self, player: PlayerId, variant: Variant) -> Result<Climb> {
        let mut climbs = self.climbs(player).await?.into_iter();
        let own = climbs.find(|climb| climb.rung.variant() == variant);
        Ok(own.unwrap_or(Climb::new(variant)))
    }

    pub(super) async fn climbs(&self, player: PlayerId) -> Result<Vec<Climb>> {
        let select = query(
            "SELECT player, variant, rung, has_lost, draws, starts FROM tictactoe_rungs WHERE player = $1",
        );
        let mut reader = self.readers.acquire().await?;
        rows::all(&mut reader, select.bind(player.sql())).await
    }
}

/// Moves a player on the ladder for a recorded game against `adaptive`, and returns the numbers of
/// their rung before and after.
pub async fn climb(
    connection: &mut AnyConnection,
    player: PlayerId,
    game: &Session,
) -> Result<Option<[u8; 2]>> {
    let variant = game.terms.variant;
    // Writing the row locks it against a game that ends in another process.
    let lock = query(
        "INSERT INTO tictactoe_rungs AS r VALUES ($1, $2, 1, 0, 0, 1, $3)
         ON CONFLICT (player, variant) DO UPDATE SET game = $3
         RETURNING player, variant, rung, has_lost, draws, starts",
    );
    let lock = lock
        .bind(player.sql())
        .bind(<&str>::from(variant))
        .bind(game.id.sql());
    let before = rows::one(connection, lock)
        .await?
        .unwrap_or(Climb::new(variant));
    let Some(after) = before.after(game) else {
        return Ok(None);
    };
    query(
        "UPDATE tictactoe_rungs SET rung = $3, has_lost = $4, draws = $5, starts = $6
         WHERE player = $1 AND variant = $2",
    )
    .bind(player.sql())
    .bind(<&str>::from(variant))
    .bind(i64::from(after.rung.number()))
    .bind(after.has_lost.sql())
    .bind(i64::from(after.draws))
    .bind((after.starter == Seat::Host).sql())
    .execute(connection)
    .await?;
    Ok(Some([before, after].map(|climb| climb.rung.number())))
}
