//! What an operator does to the database from outside the bot: examining it, and copying it.

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use sqlx::{Connection, Executor, query};
use tempfile::NamedTempFile;

use super::ownership::lock_path;
use super::{Error, Location, Result, schema};

impl Location {
    /// Fails if the bot could not keep its games here, and changes nothing. It says whether the
    /// tables are there already, in this release's format.
    pub async fn examine(&self) -> Result<bool> {
        sqlx::any::install_default_drivers();
        if let Some(file) = self.file() {
            let nearest = file.ancestors().skip(1).find(|folder| folder.exists());
            let folder = nearest.filter(|it| it.is_dir());
            tempfile::tempfile_in(folder.ok_or(io::Error::from(io::ErrorKind::NotADirectory))?)?;
            if !file.exists() {
                return Ok(false);
            }
            let lock = lock_path(file)?;
            if lock.exists() {
                File::options().write(true).open(lock)?;
            }
        }
        let mut connection = self.connect().await?;
        let is_current = schema::check(&mut connection, self).await?;
        let trial = "BEGIN; CREATE TABLE trial_of_doctor (id BIGINT); ROLLBACK";
        connection.execute(trial).await?;
        connection.close().await?;
        Ok(is_current)
    }

    /// Copies a SQLite database as it is at one moment, while others go on writing to it. The copy
    /// gets its name only once it is whole.
    pub async fn back_up(&self, copy: &Path) -> anyhow::Result<()> {
        let file = self
            .file()
            .context("this database is PostgreSQL's; back it up with pg_dump")?;
        ensure!(
            file.exists(),
            "there is no database at {self}; check database.url"
        );
        ensure!(
            !copy.exists(),
            "that file exists already; choose another name"
        );
        let copy = std::path::absolute(copy)?;
        let folder = copy.parent().unwrap_or(&copy);
        let draft = NamedTempFile::new_in(folder)?.into_temp_path();
        let name = draft.to_str().context("its path is not UTF-8")?;
        let write = async {
            sqlx::any::install_default_drivers();
            let mut connection = self.connect().await?;
            query("VACUUM INTO $1")
                .bind(name)
                .execute(&mut connection)
                .await?;
            Ok::<_, Error>(connection.close().await?)
        };
        write.await.map_err(|error| anyhow!(error.with_cure()))?;
        File::options().write(true).open(&draft)?.sync_all()?;
        draft.persist_noclobber(&copy)?;
        // The new name is on the disk only once its folder is. Windows cannot open a folder.
        #[cfg(unix)]
        File::open(folder)?.sync_all()?;
        Ok(())
    }
}
