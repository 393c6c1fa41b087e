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
    /// Opens the sandbox's page for a scene, on a small phone.
    async fn on(scene: &Scene) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/", listener.local_addr().unwrap());
        tokio::spawn(web::serve(Cast::new(scene.discord.clone()), listener));
        let browser = Self::start().await;
        browser.ask("/url", json!({ "url": url })).await.unwrap();
        browser
    }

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
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ];
        if geteuid().is_root() {
            flags.push("--no-sandbox");
        }
        let phone = json!({ "deviceMetrics": { "width": 360, "height": 640, "touch": false } });
        let wanted = json!({ "goog:chromeOptions": { "args": flags, "mobileEmulation": phone } });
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

    /// Returns the path of the last element that fits.
    async fn find(&self, xpath: &str) -> Result<String, String> {
        let last = json!({ "using": "xpath", "value": format!("({xpath})[last()]") });
        let found = self.ask("/element", last).await?;
        let id = found
            .as_object()
            .and_then(|found| found.values().next()?.as_str());
        Ok(format!("/element/{}", id.ok_or("no element")?))
    }

    async fn click(&self, xpath: &str) {
        patiently(async || {
            self.ask(&(self.find(xpath).await? + "/click"), json!({}))
                .await
        })
        .await;
    }

    async fn see(&self, xpath: &str) -> String {
        patiently(async || self.find(xpath).await).await
    }

    /// Picks from one of the page's own menus.
    async fn switch(&self, menu: &str, value: &str) {
        let option = format!("//select[@id='{menu}']/option[starts-with(., '{value}')]");
        self.click(&option).await;
        self.see(&format!("{option}[@selected]")).await;
    }

    async fn enter(&self, line: &str) {
        let input = self.see("//input[@id='line']").await;
        self.ask(&(input + "/value"), json!({ "text": format!("{line}\n") }))
            .await
            .unwrap();
    }

    async fn run(&self, script: &str) -> Result<Value, String> {
        self.ask("/execute/sync", json!({ "script": script, "args": [] }))
            .await
    }

    /// Returns how far below the top of the channel an element is, if all of it can be seen there.
    async fn shown_at(&self, xpath: &str) -> Option<i64> {
        self.see(xpath).await;
        let script = format!(
            r#"const it = document.evaluate("({xpath})[last()]", document).iterateNext().getBoundingClientRect();
            const channel = document.querySelector("main").getBoundingClientRect();
            return it.top >= channel.top - 1 && it.bottom <= channel.bottom + 1 ? Math.round(it.top - channel.top) : null"#
        );
        self.run(&script).await.ok()?.as_i64()
    }

    async fn until_shown(&self, xpath: &str) -> i64 {
        patiently(async || {
            self.shown_at(xpath)
                .await
                .ok_or(format!("{xpath} is out of sight"))
        })
        .await
    }

    /// Turns the wheel over the channel, which scrolls only what a person could scroll.
    async fn scroll(&self, pixels: i64) {
        let turn = json!({ "type": "scroll", "x": 180, "y": 300, "deltaX": 0, "deltaY": pixels });
        let wheel = json!({ "actions": [{ "type": "wheel", "id": "wheel", "actions": [turn] }] });
        self.ask("/actions", wheel).await.unwrap();
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let group = self.driver.id().and_then(|id| Pid::from_raw(id as i32));
        kill_process_group(group.unwrap(), Signal::KILL).unwrap();
    }
}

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
    let browser = Browser::on(&scene).await;
    browser.enter("/ttt play opponent:ben first:me").await;
    browser.see("//p[contains(., '@ada challenges you')]").await;
    browser.switch("player", "ben").await;
    browser.click("//button[.='Accept']").await;
    browser.see("//p[contains(., 'Your turn')]").await;
    for (player, cell) in ["ada", "ben"].into_iter().cycle().zip([1, 4, 2, 5, 3]) {
        browser.switch("player", player).await;
        browser
            .click(&format!("//button[img/@alt=':ttt_{cell}:']"))
            .await;
        browser
            .see(&format!(
                "//p[starts-with(., 'Last move')][contains(., '{cell}')]"
            ))
            .await;
    }
    browser
        .see("//p[contains(., 'Congratulations, @ada')]")
        .await;
    browser.see("//p[count(img[@alt=':ttt_x_win:'])=3]").await;

    browser.enter("/<b>nonsense").await;
    browser
        .see("//p[@role='alert'][contains(., '<b>nonsense')]")
        .await;
}

#[tokio::test]
#[ignore = "needs TEST_CHROMEDRIVER"]
async fn the_channel_scrolls_keeps_its_place_and_follows_a_link() {
    let s = Scene::new().await;
    let browser = Browser::on(&s).await;
    let tournament = s.admin.types("/ttt tournament").await.public();
    s.ben.types("/ttt solo variant:ultimate first:me").await;
    let (start_now, top_of_board) = ("//button[.='Start now']", "//p[contains(., 'Ultimate')]");
    browser.until_shown("//button[.='Resign']").await;
    assert_eq!(browser.shown_at(top_of_board).await, None);
    browser.scroll(-5000).await;
    browser
        .until_shown("//p[contains(., 'Arena tournament')]")
        .await;
    browser.until_shown(start_now).await;
    browser.until_shown(top_of_board).await;

    // A message grows above the reader, and another comes below.
    browser
        .run("document.querySelectorAll('article')[1].scrollIntoView()")
        .await
        .unwrap();
    let place = browser.until_shown(top_of_board).await;
    for number in 0..12 {
        s.user(&format!("player{number}"))
            .clicks(&tournament, "Join")
            .await;
    }
    s.cleo.types("/ttt play").await;
    browser.see("//p[contains(., 'player11')]").await;
    browser.see("//button[.='Accept']").await;
    assert_eq!(browser.shown_at(top_of_board).await, Some(place));

    // The refusal links the tournament, from its own channel and then from another.
    browser.switch("player", "admin").await;
    browser.enter("/ttt tournament").await;
    browser
        .until_shown("//p[contains(., 'already has a tournament')]")
        .await;
    assert_eq!(browser.shown_at(start_now).await, None);
    browser.click("//a[contains(., '💬')]").await;
    browser.until_shown(start_now).await;
    browser.switch("player", "ben").await;
    browser.switch("place", "results").await;
    browser.enter("/ttt games").await;
    browser.click("//a[contains(., '💬')]").await;
    browser.until_shown(top_of_board).await;
}

#[tokio::test]
#[ignore = "needs TEST_CHROMEDRIVER"]
async fn a_night_is_opened_from_suggestions_and_the_page_shows_who_holds_its_prize() {
    let s = Scene::new().await;
    let browser = Browser::on(&s).await;
    browser.switch("player", "admin").await;
    let input = browser.see("//input[@id='line']").await + "/value";
    let line = json!({ "text": "/ttt tournament format:knockout prize:champion starts:45" });
    browser.ask(&input, line).await.unwrap();
    browser.click("//button[.='in 45 minutes']").await;
    browser.enter("").await;
    let message = s
        .until_posted(s.channel(), |it| it.button("Join").is_some())
        .await;
    browser.see("//time[.='in 45 minutes']").await;
    for player in [&s.ada, &s.ben] {
        player.clicks(&message, "Join").await;
    }
    browser.click("//button[.='Start now']").await;
    s.sweeps(&s.ben, &s.ada, &message).await;
    browser.click("//summary").await;
    browser
        .click("//details[@open]//p[.='@champion: ben']")
        .await;

    let sizes = "return [...document.querySelectorAll('header select, summary, #line')].map(it => it.offsetHeight)";
    assert_eq!(browser.run(sizes).await.unwrap(), json!(vec![44; 8]));
    let channel = "return document.querySelector('main').offsetHeight / innerHeight";
    assert!(browser.run(channel).await.unwrap().as_f64() > Some(0.75));
}
