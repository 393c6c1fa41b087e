//! A PostgreSQL server stops or crashes under the bot.

use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::clocks::SHORT_MOVES;
use crate::hosting::{METRICS, until_served};
use crate::scene::Scene;

/// A PostgreSQL server that one test may stop. `TEST_PG_CTL` is the command that runs `pg_ctl`.
struct Server {
    pg_ctl: String,
    folder: TempDir,
    port: u16,
}

impl Server {
    fn new() -> Self {
        let port = std::net::TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap()
            .port();
        let server = Self {
            pg_ctl: std::env::var("TEST_PG_CTL").expect("TEST_PG_CTL should be set"),
            folder: TempDir::new().unwrap(),
            port,
        };
        // The server may run as another user.
        std::fs::set_permissions(&server.folder, PermissionsExt::from_mode(0o777)).unwrap();
        assert!(server.run("initdb -o '--auth=trust --no-sync --username=postgres'"));
        server.start();
        server
    }

    fn start(&self) {
        assert!(self.run(&format!(
            "start -l log -o \"-h 127.0.0.1 -p {} -k '' -c fsync=off\"",
            self.port
        )));
    }

    fn run(&self, arguments: &str) -> bool {
        let mut shell = Command::new("sh");
        shell
            .arg("-c")
            .arg(format!("{} -D data {arguments}", self.pg_ctl));
        shell
            .current_dir(&self.folder)
            .stdout(Stdio::null())
            .status()
            .is_ok_and(|status| status.success())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.run("stop -m immediate");
    }
}

// The fake must go on answering while `pg_ctl` holds up this thread.
#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
#[ignore = "needs TEST_PG_CTL"]
async fn play_resumes_after_postgresql_is_stopped_or_crashes() {
    let server = Server::new();
    let url = format!("postgres://postgres@127.0.0.1:{}/postgres", server.port);
    let s = Scene::with(&[("TTT_DATABASE__URL", &url), METRICS, SHORT_MOVES]).await;
    let mut board = s.play(&s.game("").await, "1 4").await;
    for (mode, cells) in [("fast", "2 5"), ("immediate", "3")] {
        assert!(server.run(&format!("stop -m {mode}")));
        s.refused(s.ada.clicks(&board, "9"), "Sorry").await;
        s.refused(s.cleo.types("/ttt play"), "Sorry").await;
        until_served(&s.bot, "/healthz", 503, "database").await;
        assert_eq!(s.message(board.id).grid(), board.grid());
        server.start();
        until_served(&s.bot, "/healthz", 200, "ok").await;
        board = s.play(&board, cells).await;
    }
    board.says(&format!("**Congratulations**, {}", s.ada.mention()));
    s.ada
        .types("/ttt profile")
        .await
        .public()
        .says("1 win, 0 draws");
    assert_eq!(
        s.identifies().len(),
        1,
        "it stayed on the gateway throughout"
    );
}
