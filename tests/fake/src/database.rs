//! A database of a test's own.

use std::process::{Command, Stdio};
use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, Row};
use tempfile::TempDir;

use crate::User;

pub struct Database {
    pub url: String,
    /// The server's own URL and this database's name.
    postgres: Option<(String, String)>,
    folder: TempDir,
}

impl Database {
    /// Makes an empty database. It is on PostgreSQL if `TEST_POSTGRES_URL` names a server, with a user
    /// who may create databases.
    pub async fn fresh() -> Self {
        Self::try_postgres().await.unwrap_or_else(Self::sqlite)
    }

    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            url: format!("sqlite://{}", folder.path().join("games.db").display()),
            postgres: None,
            folder,
        }
    }

    pub async fn postgres() -> Self {
        Self::try_postgres()
            .await
            .expect("TEST_POSTGRES_URL should be set")
    }

    pub async fn try_postgres() -> Option<Self> {
        let (server, name) = (
            std::env::var("TEST_POSTGRES_URL").ok()?,
            format!("test_{:x}", rand::random::<u64>()),
        );
        run(&server, &format!("CREATE DATABASE {name}")).await;
        let url = format!("{}/{name}", server.rsplit_once('/')?.0);
        Some(Self {
            url,
            postgres: Some((server, name)),
            folder: TempDir::new().unwrap(),
        })
    }

    pub fn is_postgres(&self) -> bool {
        self.postgres.is_some()
    }

    /// Returns the file in which SQLite keeps the database.
    pub fn file(&self) -> std::path::PathBuf {
        self.folder.path().join("games.db")
    }

    pub async fn run(&self, sql: &str) {
        run(&self.url, sql).await;
    }

    /// Each row as text, with `|` between its columns.
    pub async fn rows(&self, sql: &str) -> Vec<String> {
        let rows = connect(&self.url)
            .await
            .fetch_all(AssertSqlSafe(sql))
            .await
            .unwrap();
        let cell = |row: &sqlx::any::AnyRow, column: usize| {
            let number = row
                .try_get::<i64, _>(column)
                .map(|number| number.to_string());
            let number = number.or_else(|_| {
                row.try_get::<f64, _>(column)
                    .map(|number| number.to_string())
            });
            number.or_else(|_| row.try_get(column)).unwrap()
        };
        rows.iter()
            .map(|row| {
                (0..row.len())
                    .map(|column| cell(row, column))
                    .collect::<Vec<_>>()
                    .join("|")
            })
            .collect()
    }

    /// Waits until a query finds no row.
    pub async fn until_none(&self, sql: &str) {
        self.until_none_within(sql, super::PATIENCE).await;
    }

    pub async fn until_none_within(&self, sql: &str, patience: Duration) {
        let none = async {
            while !self.rows(sql).await.is_empty() {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        };
        let waited = tokio::time::timeout(patience, none).await;
        assert!(waited.is_ok(), "there are still rows in {sql}");
    }

    pub async fn tables(&self) -> Vec<String> {
        self.rows(if self.is_postgres() {
            "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'"
        } else {
            "SELECT name FROM sqlite_master WHERE type = 'table'"
        })
        .await
    }

    /// Every row of every table but the lists of migrations.
    pub async fn dump(&self) -> String {
        let mut dump = Vec::new();
        let tables = self.tables().await;
        for table in tables.iter().filter(|it| !it.ends_with("_migrations")) {
            dump.extend(self.rows(&format!("SELECT * FROM {table}")).await);
        }
        dump.join("\n")
    }

    /// Returns every byte of SQLite's files.
    pub fn bytes(&self) -> Vec<u8> {
        let files = std::fs::read_dir(self.folder.path()).unwrap();
        let files = files.map(|file| file.unwrap().path());
        if cfg!(windows) {
            // Windows lets no one read what is locked, which is only the log's index and the lock's own file.
            let files = files.filter(|file| {
                file.extension()
                    .is_some_and(|it| it == "db" || it == "db-wal")
            });
            return files
                .flat_map(|file| std::fs::read(file).unwrap())
                .collect();
        }
        // Another process reads them, since closing a file here would drop this one's locks on it.
        Command::new("cat")
            .args(files)
            .stdin(Stdio::null())
            .output()
            .unwrap()
            .stdout
    }

    /// Says whether any row has this id or name. For SQLite it also looks through every byte of the files.
    pub async fn holds(&self, user: &User) -> bool {
        let (id, name) = (user.id.to_string(), user.name());
        let dump = self.dump().await;
        let bytes = self.bytes();
        let has = |wanted: &[u8]| bytes.windows(wanted.len()).any(|part| part == wanted);
        dump.contains(&id)
            || dump.contains(name)
            || has(&user.id.to_be_bytes())
            || has(id.as_bytes())
            || has(name.as_bytes())
    }

    /// Locks SQLite against writers, or has PostgreSQL drop and refuse every connection, until the future is awaited.
    pub async fn fail(&self) -> impl Future<Output = ()> {
        let mut held = connect(
            self.postgres
                .as_ref()
                .map_or(&self.url, |(server, _)| server),
        )
        .await;
        let (begin, end) = match &self.postgres {
            Some((_, name)) => {
                held.execute(AssertSqlSafe(format!(
                    "ALTER DATABASE {name} ALLOW_CONNECTIONS false"
                )))
                .await
                .unwrap();
                let hang_up = format!(
                    "SELECT 1 FROM pg_stat_activity WHERE CASE datname WHEN '{name}' THEN pg_terminate_backend(pid, 5000) END"
                );
                (
                    hang_up,
                    format!("ALTER DATABASE {name} ALLOW_CONNECTIONS true"),
                )
            }
            None => ("BEGIN IMMEDIATE".into(), "ROLLBACK".into()),
        };
        held.execute(AssertSqlSafe(begin)).await.unwrap();
        async move {
            held.execute(AssertSqlSafe(end)).await.unwrap();
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let Some((server, name)) = self.postgres.take() else {
            return;
        };
        let drop_it =
            async move { run(&server, &format!("DROP DATABASE {name} WITH (FORCE)")).await };
        let _ =
            std::thread::spawn(|| tokio::runtime::Runtime::new().unwrap().block_on(drop_it)).join();
    }
}

pub async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    // After the two slashes, sqlx would take a Windows drive for a host.
    AnyConnection::connect(&url.replace("sqlite://", "sqlite:"))
        .await
        .unwrap()
}

async fn run(url: &str, sql: &str) {
    connect(url)
        .await
        .execute(AssertSqlSafe(sql))
        .await
        .unwrap();
}
