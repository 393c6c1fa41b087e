//! The sandbox's page, in a real browser.

use std::net::TcpListener as FreePort;
use std::process::Stdio;
use std::time::Duration;

use rustix::process::{Pid, Signal, geteuid, kill_process_group};
use serde_json::{Value, json};
use tictactoe::game::{Cell, Game, Variant};
use tokio::net::TcpListener;
use tokio::process::{Child, Command};
use tokio::time::{Instant, sleep};

use crate::cast::Cast;
use crate::scene::Scene;
use crate::terminal::Home;
use crate::web;
use crate::words::{Heard, numbers};
use fake::calendar::Calendar;

/// Headless Chromium, driven by WebDriver.
struct Browser {
    driver: Child,
    session: String,
    taps: std::cell::Cell<u32>,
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
            taps: 0.into(),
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

    /// Taps the last button with this label, and counts that.
    async fn tap(&self, label: &str) {
        self.click(&format!("//article//button[.='{label}']")).await;
        self.taps.set(self.taps.get() + 1);
    }

    /// Picks from a message's menu, which takes one tap to open it and one to pick.
    async fn pick(&self, label: &str) {
        self.click(&format!("//article//option[starts-with(., '{label}')]"))
            .await;
        self.taps.set(self.taps.get() + 2);
    }

    /// Waits until the newest message is as wanted, and returns what a screen reader would be given of
    /// it: a line for each paragraph, `[a label]` for each button that can be pressed, and any picture's name.
    async fn hear(&self, is_wanted: impl Fn(&str) -> bool) -> String {
        fn read(node: &Value, tree: &[Value]) -> String {
            let name = node["name"]["value"].as_str().unwrap_or_default();
            let mut properties = node["properties"].as_array().into_iter().flatten();
            let children = node["childIds"].as_array().into_iter().flatten();
            let children = children.filter_map(|id| tree.iter().find(|it| it["nodeId"] == *id));
            let inside = || children.map(|child| read(child, tree)).collect::<String>();
            match node["role"]["value"].as_str().unwrap_or_default() {
                "button" if properties.any(|it| it["name"] == "disabled") => String::new(),
                "button" => format!("[{name}]"),
                "StaticText" | "image" => name.into(),
                "paragraph" | "heading" => inside() + "\n",
                _ => inside(),
            }
        }
        let command = json!({ "cmd": "Accessibility.getFullAXTree", "params": {} });
        patiently(async || {
            let tree = self.ask("/goog/cdp/execute", command.clone()).await?;
            let tree = tree["nodes"].as_array().ok_or("no tree")?;
            let channel = tree.iter().find(|it| it["role"]["value"] == "main");
            let heard = read(channel.ok_or("no channel")?, tree);
            let newest = heard.rsplit("tictactoe APP\n").next().unwrap_or_default();
            if is_wanted(newest) {
                Ok(newest.into())
            } else {
                Err(heard)
            }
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

#[tokio::test]
#[ignore = "needs TEST_CHROMEDRIVER"]
async fn from_a_fresh_servers_card_each_game_is_a_tap_or_three_away() {
    let mut s = Scene::new().await;
    s.invite_bot(s.channel());
    let browser = Browser::on(&s).await;
    let taps_until = async |text: &str| {
        browser
            .until_shown(&format!("//article[contains(., '{text}')]//p"))
            .await;
        browser.taps.take()
    };
    browser.until_shown("//button[.='Find a game']").await;
    browser.until_shown("//button[.='How to play']").await;
    browser.tap("Play the computer").await;
    assert_eq!(taps_until("Computer (adaptive)").await, 1);

    browser.switch("player", "cleo").await;
    browser.tap("Find a game").await;
    assert_eq!(taps_until("wants to play").await, 1);
    browser.switch("player", "dev").await;
    browser.tap("Find a game").await;
    assert_eq!(taps_until("Your turn").await, 1);

    browser.switch("player", "ada").await;
    browser.tap("Challenge a friend").await;
    browser.pick("ben").await;
    assert_eq!(taps_until("@ben, @ada challenges you").await, 3);

    browser.tap("Change game").await;
    browser.pick("Ultimate").await;
    browser
        .see("//option[@selected][starts-with(., 'Ultimate')]")
        .await;
    browser.pick("Computer (hard)").await;
    browser
        .see("//option[@selected][.='Computer (hard)']")
        .await;
    let calendar = Calendar::default();
    calendar.restart(&mut s.bot, 1).await;
    // The private messages are gone tomorrow, as they are once Discord has reloaded.
    let seen = s.messages(s.channel()).into_iter();
    seen.filter(|it| it.private_to.is_some())
        .for_each(|it| s.delete_message(it.id));
    browser.hear(|it| !it.contains("Your usual game")).await;
    browser.taps.set(0);
    browser.tap("Play the computer").await;
    assert_eq!(taps_until("Computer (hard)").await, 1);
    browser.hear(|it| it.contains("Ultimate")).await;
}

/// Opens the page as Ada, who turns words on by the card's buttons.
async fn with_a_screen_reader(s: &Scene) -> Browser {
    s.invite_bot(s.channel());
    let browser = Browser::on(s).await;
    browser.tap("How to play").await;
    browser.tap("Use a screen reader").await;
    browser.hear(|it| it.contains("[Turn off: words]")).await;
    browser
}

/// Returns the cell that a board says was played last.
fn last_move(heard: &str) -> Option<Cell> {
    Cell::new(numbers(heard.split_once("Last move:")?.1)[0])
}

#[tokio::test]
#[ignore = "needs TEST_CHROMEDRIVER"]
async fn a_whole_game_of_ultimate_is_played_from_the_accessibility_tree() {
    let s = Scene::new().await;
    let browser = with_a_screen_reader(&s).await;
    browser.tap("Change game").await;
    browser.pick("Ultimate").await;
    browser
        .see("//option[@selected][starts-with(., 'Ultimate')]")
        .await;
    browser.tap("Play the computer").await;
    // The moves are picked from what is heard. This game only checks that it is true.
    let (mut game, mut own) = (Game::new(Variant::Ultimate), None);
    loop {
        let is_over = |heard: &str| heard.contains("[Review]");
        let is_new_turn = |heard: &str| {
            heard.contains("Your turn")
                && (own.is_none() || !Heard::from(heard).playable.contains(&own.unwrap()))
        };
        let heard = browser.hear(|it| is_over(it) || is_new_turn(it)).await;
        assert!(!heard.contains(['❌', '⭕', '▫', '\u{20e3}']), "{heard}");
        if let Some(cell) = last_move(&heard).filter(|cell| Some(cell.number()) != own) {
            game.play(cell).unwrap();
        }
        if is_over(&heard) {
            assert!(
                game.position().outcome().is_some() || heard.contains("No one can make a line")
            );
            return;
        }
        let position = Heard::from(&heard);
        position.is(&game);
        let cell = position.playable[game.moves().len() % position.playable.len()];
        let (board, label) = (format!("Board {}", cell / 10), (cell % 10).to_string());
        if heard.contains(&format!("[{board}]")) {
            browser.tap(&board).await;
        }
        browser.hear(|it| it.contains(&format!("[{label}]"))).await;
        browser.tap(&label).await;
        game.play(Cell::new(cell).unwrap()).unwrap();
        own = Some(cell);
    }
}

#[tokio::test]
#[ignore = "needs TEST_CHROMEDRIVER"]
async fn a_puzzle_is_solved_from_the_accessibility_tree() {
    let mut s = Scene::new().await;
    let browser = with_a_screen_reader(&s).await;
    // On 5×5 the marks make the same position in any order, so the engine can be asked about them.
    let (calendar, mut days_ahead) = (Calendar::default(), 0);
    let mut heard = String::new();
    while !heard.contains("5×5") {
        days_ahead += 1;
        calendar.restart(&mut s.bot, days_ahead).await;
        let before = heard;
        browser
            .click("//article[1]//button[.='Daily puzzle']")
            .await;
        heard = browser
            .hear(|it| it.contains("your move") && it != before)
            .await;
    }
    while !heard.contains("Solved") {
        let marks = Heard::from(&heard).marks;
        let of = |mark| {
            marks
                .iter()
                .filter(move |it| *it.1 == mark)
                .map(|it| it.0.to_string())
        };
        let mut replies = of('O');
        let moves = of('X')
            .flat_map(|own| [Some(own), replies.next()])
            .flatten();
        let found = Home::new().says(
            "analyse --variant 5x5",
            &moves.collect::<Vec<_>>().join(" "),
        );
        let best = found.parse::<Value>().unwrap()["best"].to_string();
        assert!(
            heard.contains(&format!("[{best}]")) && !heard.contains("took it back"),
            "{heard}"
        );
        browser.tap(&best).await;
        let before = heard;
        heard = browser.hear(|it| it != before).await;
    }
}
