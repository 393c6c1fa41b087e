//! The sandbox's page, in a real browser.

use std::net::TcpListener as FreePort;
use std::process::Stdio;
use std::time::Duration;

use rustix::process::{Pid, Signal, geteuid, kill_process_group};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::process::{Child, Command};
use tokio::time::{Instant, sleep};

use crate::cast::Cast;
use crate::scene::Scene;
use crate::web;

/// Headless Chromium, driven by WebDriver.
struct Browser {
    driver: Child,
    session: String,
}

impl Browser {
    async fn start() -> Self {
        let port = FreePort::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap()
            .port();
        let driver = Command::new(
            std::env::var("TEST_CHROMEDRIVER").expect("TEST_CHROMEDRIVER should be set"),
        )
        .arg(format!("--port={port}"))
        .stdout(Stdio::null())
        .process_group(0)
        .spawn()
        .unwrap();
        let mut browser = Self {
            driver,
            session: format!("http://127.0.0.1:{port}/session"),
        };
        let mut flags = vec![
            "--headless",
            "--window-size=360,900",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ];
        if geteuid().is_root() {
            flags.push("--no-sandbox");
        }
        // The channel's frame is always loading.
        let wanted = json!({ "pageLoadStrategy": "none", "goog:chromeOptions": { "args": flags } });
        let wanted = json!({ "capabilities": { "alwaysMatch": wanted } });
        let session = patiently(async || browser.ask("", wanted.clone()).await).await;
        browser.session += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser
    }

    async fn ask(&self, path: &str, body: Value) -> Result<Value, String> {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let sent = client
            .post(format!("{}{path}", self.session))
            .json(&body)
            .send()
            .await;
        let mut answer: Value = sent
            .map_err(|error| error.to_string())?
            .json()
            .await
            .unwrap();
        match answer["value"].take() {
            value if value["error"].is_string() => Err(value.to_string()),
            value => Ok(value),
        }
    }

    /// Waits for an element of the page or of the channel's frame, and returns its path.
    async fn find(&self, frame: Option<u8>, xpath: &str) -> Result<String, String> {
        self.ask("/frame", json!({ "id": null })).await?;
        self.ask("/frame", json!({ "id": frame })).await?;
        let found = self
            .ask("/element", json!({ "using": "xpath", "value": xpath }))
            .await?;
        let id = found
            .as_object()
            .and_then(|found| found.values().next()?.as_str());
        Ok(format!("/element/{}", id.ok_or("no element")?))
    }

    async fn click(&self, frame: Option<u8>, xpath: &str) {
        patiently(async || {
            self.ask(&(self.find(frame, xpath).await? + "/click"), json!({}))
                .await
        })
        .await;
    }

    async fn see(&self, frame: Option<u8>, xpath: &str) -> String {
        patiently(async || self.find(frame, xpath).await).await
    }

    async fn be(&self, player: &str) {
        self.click(PAGE, &format!("//nav/a[.='{player}']")).await;
        self.see(
            PAGE,
            &format!("//nav/a[.='{player}'][@aria-current='true']"),
        )
        .await;
    }

    async fn enter(&self, line: &str) {
        let input = self.see(PAGE, "//input").await;
        self.ask(&(input + "/value"), json!({ "text": format!("{line}\n") }))
            .await
            .unwrap();
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let group = self.driver.id().and_then(|id| Pid::from_raw(id as i32));
        kill_process_group(group.unwrap(), Signal::KILL).unwrap();
    }
}

const PAGE: Option<u8> = None;
const CHANNEL: Option<u8> = Some(0);

async fn patiently<T>(attempt: impl AsyncFn() -> Result<T, String>) -> T {
    let give_up = Instant::now() + Duration::from_secs(40);
    loop {
        match attempt().await {
            Ok(done) => return done,
            Err(why) => assert!(Instant::now() < give_up, "{why}"),
        }
        sleep(Duration::from_millis(50)).await;
    }
}

#[tokio::test]
#[ignore = "needs TEST_CHROMEDRIVER"]
async fn a_game_is_played_through_the_sandboxs_page() {
    let scene = Scene::with(&[("TTT_LOOK__EMOJI", "own")]).await;
    scene.bot.until_logged("own emoji").await;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}/", listener.local_addr().unwrap());
    tokio::spawn(web::serve(Cast::new(scene.discord.clone()), listener));

    let browser = Browser::start().await;
    browser.ask("/url", json!({ "url": url })).await.unwrap();
    browser.enter("/ttt play opponent:ben first:me").await;
    browser
        .see(CHANNEL, "//p[contains(., '@ada challenges you')]")
        .await;
    browser.be("ben").await;
    browser.click(CHANNEL, "//button[.='Accept']").await;
    browser.see(CHANNEL, "//p[contains(., 'Your turn')]").await;
    for (player, cell) in ["ada", "ben"].into_iter().cycle().zip([1, 4, 2, 5, 3]) {
        browser.be(player).await;
        browser
            .click(CHANNEL, &format!("//button[img/@alt=':ttt_{cell}:']"))
            .await;
        browser
            .see(
                CHANNEL,
                &format!("//p[starts-with(., 'Last move')][contains(., '{cell}')]"),
            )
            .await;
    }
    browser
        .see(CHANNEL, "//p[contains(., 'Congratulations, @ada')]")
        .await;
    browser
        .see(CHANNEL, "//p[count(img[@alt=':ttt_x_win:'])=3]")
        .await;

    browser.enter("/<b>nonsense").await;
    browser
        .see(PAGE, "//p[@role='alert'][contains(., '<b>nonsense')]")
        .await;
}
