//! The questions and the small changes that handlers and jobs have for the store.

use std::sync::Arc;

use crate::coach::{Attempt, Day, Lesson};
use crate::discord::api::Rest;
use crate::game::Variant;
use crate::rating::{MonthLine, Profile, Progress};
use crate::session::{PlayerId, RoleId, ServerId, Session, SessionId};
use crate::store::{
    Database, Exclusion, Leaderboard, MonthTable, Name, Names, Page, RecordScope, Result,
    SettingsMap, Share, Store, StoredJob,
};
use crate::support::time::Time;

#[derive(Clone)]
pub struct Records {
    pub(super) database: Arc<Database>,
    pub(super) rest: Rest,
    pub(super) time: Time,
}

impl Records {
    pub fn new(database: Arc<Database>, rest: Rest, time: Time) -> Self {
        Self {
            database,
            rest,
            time,
        }
    }

    /// Returns a game or a challenge, from whatever channel, unless it has been erased.
    pub async fn game(&self, id: SessionId) -> Result<Option<Session>> {
        let stored = self.database.query(|store| store.load(id)).await?;
        Ok(stored.map(|stored| stored.session))
    }

    /// Returns a player's totals, and their head-to-head with the asker.
    pub async fn profile(
        &self,
        scope: RecordScope,
        player: PlayerId,
        asker: PlayerId,
    ) -> Result<Profile> {
        self.database
            .query(|store| store.profile(scope, player, Some(asker)))
            .await
    }

    /// Returns a page of a player's games. Only they themselves are shown their private ones.
    pub async fn history(
        &self,
        scope: RecordScope,
        player: PlayerId,
        asker: PlayerId,
        page: u32,
    ) -> Result<Page<Session>> {
        self.database
            .query(|store| store.history(scope, player, player == asker, page))
            .await
    }

    /// Returns the next few of a server's recorded games, newest first, from those before `before`.
    pub async fn games_before(
        &self,
        server: ServerId,
        before: Option<SessionId>,
    ) -> Result<Vec<Session>> {
        self.database
            .query(|store| store.games_before(server, before))
            .await
    }

    pub async fn leaderboard(
        &self,
        server: ServerId,
        variant: Variant,
        page: u32,
        asker: PlayerId,
    ) -> Result<Leaderboard> {
        self.database
            .query(|store| store.leaderboard(server.into(), variant, page, asker))
            .await
    }

    /// Returns a page of a month's table, and the asker's own place in it.
    pub async fn month(
        &self,
        table: MonthTable,
        page: u32,
        asker: PlayerId,
    ) -> Result<(Page<MonthLine>, Option<(i64, MonthLine)>)> {
        tokio::try_join!(
            self.database.query(|store| store.month_page(table, page)),
            self.database.query(|store| store.month_place(table, asker)),
        )
    }

    /// Returns a month's top three, the next with whom the third may be tied, and its winner.
    pub async fn month_leaders(
        &self,
        table: MonthTable,
    ) -> Result<(Vec<MonthLine>, Option<MonthLine>)> {
        let mut top = self
            .database
            .query(|store| store.month_page(table, 0))
            .await?
            .lines;
        top.truncate(4);
        Ok((
            top,
            self.database
                .query(|store| store.month_winner(table))
                .await?,
        ))
    }

    pub async fn is_excluded(
        &self,
        server: ServerId,
        player: PlayerId,
        why: Exclusion,
    ) -> Result<bool> {
        self.database
            .query(|store| store.is_excluded(server, player, why))
            .await
    }

    pub async fn set_excluded(
        &self,
        server: ServerId,
        player: PlayerId,
        why: Exclusion,
        is_excluded: bool,
    ) -> Result<()> {
        self.database
            .query(|store| store.set_excluded(server, player, why, is_excluded))
            .await
    }

    /// Returns the names by which these players were last seen.
    pub async fn names(&self, scope: RecordScope, players: &[PlayerId]) -> Result<Names> {
        self.database
            .query(|store| store.member_names(scope, players))
            .await
    }

    /// Notes the name of someone who has sat down to a game, and that they are in the server.
    pub async fn note_player(
        &self,
        scope: RecordScope,
        player: PlayerId,
        name: &Name,
    ) -> Result<()> {
        self.database
            .query(|store| store.note_player(scope, player, name))
            .await
    }

    pub async fn preferences(&self, player: PlayerId) -> Result<SettingsMap> {
        self.database.query(|store| store.preferences(player)).await
    }

    /// Lays `changes` over a player's preferences, and returns them all.
    pub async fn change_preferences(
        &self,
        player: PlayerId,
        changes: SettingsMap,
    ) -> Result<SettingsMap> {
        if changes.is_empty() {
            return self.preferences(player).await;
        }
        self.database
            .query(|store| store.change_preferences(player, changes))
            .await
    }

    pub async fn stars(&self, player: PlayerId) -> Result<Vec<Lesson>> {
        self.database.query(|store| store.stars(player)).await
    }

    pub async fn progress(&self, player: PlayerId) -> Result<Progress> {
        self.database
            .query(|store| store.progress(player, self.time.now().day()))
            .await
    }

    pub async fn puzzle_attempt(&self, player: PlayerId, day: Day) -> Result<Attempt> {
        self.database
            .query(|store| store.attempt(player, day))
            .await
    }

    /// Returns a player's sharing of a day's puzzle, as of now.
    pub fn new_share(&self, server: Option<ServerId>, player: PlayerId, day: Day) -> Share {
        Share {
            id: self.database.unlimited().share_id(server, player, day),
            server,
            player,
            day,
            at: self.time.now(),
        }
    }

    pub async fn add_share(&self, share: Share, following: &[StoredJob]) -> Result<()> {
        self.database
            .query(|store| store.add_share(share, following.to_vec()))
            .await
    }

    /// Returns those who have shared a day's puzzle in a server, with the fewest misses first.
    pub async fn sharers(&self, server: ServerId, day: Day) -> Result<Vec<PlayerId>> {
        self.database
            .query(|store| store.sharers(server, day))
            .await
    }

    /// Returns the members whom the bot last gave a role.
    pub async fn holders(&self, server: ServerId, role: RoleId) -> Result<Vec<PlayerId>> {
        self.database
            .query(|store| store.holders(server, role))
            .await
    }

    /// Notes that a player is about to be given a role, and returns false if they must not get it.
    pub async fn add_holder(
        &self,
        server: ServerId,
        role: RoleId,
        player: PlayerId,
    ) -> Result<bool> {
        self.database
            .query(|store| store.add_holder(server, role, player, self.time.now()))
            .await
    }

    pub async fn roles_of(&self, player: PlayerId) -> Result<Vec<(ServerId, RoleId)>> {
        self.database.query(|store| store.roles_of(player)).await
    }

    pub async fn drop_holder(&self, player: PlayerId, role: Option<RoleId>) -> Result<()> {
        self.database
            .query(|store| store.drop_holder(player, role))
            .await
    }

    /// Returns the store with no time limit, for the jobs that erase. A job's failure is logged with it.
    pub fn for_erasing(&self) -> &Store {
        self.database.unlimited()
    }
}
