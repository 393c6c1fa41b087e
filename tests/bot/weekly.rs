//! A night that runs itself: saying when, calling people, and coming back.

use std::time::Duration;

use jiff::Timestamp;
use serde_json::Value;

use crate::prizes::{STAR, with_a_badge};
use crate::scene::{DRAW, Scene, deadline, outlast};
use fake::{Fault, Message, Role, permission};

const OWLS: u64 = 90;

/// The server calls its role `owls`.
async fn with_owls() -> Scene {
    let s = Scene::new().await;
    let owls = Role {
        mentionable: true,
        ..Role::badge(OWLS, "owls")
    };
    s.add_role(s.channel(), owls);
    s.admin.types("/ttt-admin settings notify:owls").await;
    s
}

/// Returns a tournament's start, as a clock in a zone shows it.
fn start_in(zone: &str, tournament: &Message) -> String {
    let start = Timestamp::from_second(deadline(tournament) as i64).unwrap();
    start.in_tz(zone).unwrap().strftime("%A %R").to_string()
}

/// Returns the name of a weekday that is not today in any zone.
fn a_weekday() -> String {
    let later = Timestamp::now() + Duration::from_hours(3 * 24);
    later.strftime("%A").to_string()
}

async fn next_week(s: &Scene, last: &Message) -> Message {
    let is_next = |it: &Message| it.id > last.id && it.button("Start now").is_some();
    s.until_posted(last.channel, is_next).await
}

/// Makes every call due, and waits until each has been seen to.
async fn let_calls_fall_due(s: &Scene) {
    s.database.run("UPDATE tictactoe_jobs SET due = 0").await;
    s.until_jobs_are_done().await;
}

/// Restarts the bot as if it had been down for so many minutes, over the call of its one tournament.
async fn be_down_for(s: &mut Scene, minutes: u64) {
    s.bot.kill().await;
    let state = s.database.rows("SELECT state FROM tournaments").await;
    let mut state: Value = state[0].parse().unwrap();
    let starts = &mut state["tournament"]["starts"];
    *starts = (starts.as_u64().unwrap() - minutes * 60_000).into();
    let rewind =
        format!("UPDATE tournaments SET state = '{state}'; UPDATE tictactoe_jobs SET due = 0");
    s.database.run(&rewind).await;
    s.bot.restart().await;
}

fn calls(s: &Scene) -> Vec<Message> {
    let mut messages = s.messages(s.channel());
    messages.retain(|it| it.content.contains("Not in yet?"));
    messages
}

#[tokio::test]
async fn one_command_gives_a_night_that_keeps_its_hour_and_moves_its_prize() {
    let s = with_a_badge().await;
    let Scene {
        ada,
        ben,
        cleo,
        admin,
        ..
    } = &s;
    let day = a_weekday();
    let command = &format!("/ttt tournament starts:{day} 8pm weekly:True length:5s prize:star");
    s.refused(admin.types(command), "Europe/Berlin")
        .await
        .says("`timezone`");
    s.refused(
        admin.types("/ttt-admin settings timezone:Mars"),
        "time zone",
    )
    .await;
    let settings = admin
        .types("/ttt-admin settings timezone:australia/SYDNEY")
        .await;
    settings.private().says("**Time zone:** Australia/Sydney");

    let first = admin.types(command).await.public();
    first.says(&format!("Every week · {day} 20:00 (Australia/Sydney)"));
    assert_eq!(start_in("Australia/Sydney", &first), format!("{day} 20:00"));
    for player in [ada, ben] {
        player.clicks(&first, "Join").await;
    }
    admin.clicks(&first, "Start now").await;
    let board = s.play(&s.next_board(ada, &first).await, DRAW).await;
    s.until_says(&first, "Time is up").await;
    s.play(&s.next_board(ada, &board).await, DRAW).await;
    let podium = s.until_crowned(s.channel()).await;
    podium
        .says("together")
        .says("🥇 ada · 2 points\n🥇 ben · 2 points");
    assert_eq!(podium.notified, [ada.id, ben.id]);

    let second = next_week(&s, &first).await;
    assert_eq!(
        start_in("Australia/Sydney", &second),
        format!("{day} 20:00")
    );
    assert!(deadline(&second) > deadline(&first));
    s.until_cleared_up().await;
    assert_eq!(s.holders(s.channel(), STAR), [ada.id, ben.id]);
    ben.types("/ttt profile")
        .await
        .public()
        .says("Tournaments won: 1");

    for player in [cleo, ben] {
        player.clicks(&second, "Join").await;
    }
    admin.clicks(&second, "Start now").await;
    let board = s.win(cleo, ben, &s.next_board(cleo, &second).await).await;
    s.until_says(&second, "Time is up").await;
    s.win(cleo, ben, &s.next_board(cleo, &board).await).await;
    next_week(&s, &second).await;
    s.until_cleared_up().await;
    assert_eq!(s.holders(s.channel(), STAR), [cleo.id]);
}

#[tokio::test]
async fn a_week_can_be_skipped_and_a_series_without_a_zone_is_told_so() {
    let s = Scene::new().await;
    let first = s.admin.types("/ttt tournament weekly:True").await.public();
    let told = s
        .until_posted(s.channel(), |it| it.content.contains("repeats by UTC"))
        .await;
    assert_eq!(told.private_to, Some(s.admin.id));
    let question = s.admin.clicks(&first, "Cancel").await.private();
    assert_eq!(question.offers(), ["Skip this week", "Yes, cancel"]);
    let demoted = s.admin.without_permissions(permission::MANAGE_GUILD);
    s.refused(demoted.clicks(&question, "Skip this week"), "Manage Events")
        .await;
    s.admin.clicks(&question, "Skip this week").await.updated();
    let second = next_week(&s, &first).await;
    assert_eq!(deadline(&second) - deadline(&first), 7 * 86_400);
    s.until_says(&first, "skipped this week").await;
    s.refused(s.admin.clicks(&question, "Skip this week"), "is over")
        .await;

    s.cancel(&second).await;
    s.until_says(&second, "won't come back").await;
    s.until_cleared_up().await;
    assert!(
        s.database
            .rows("SELECT id FROM tournaments WHERE stage < 2")
            .await
            .is_empty()
    );
}

#[tokio::test]
async fn the_question_about_a_prize_keeps_the_time_and_its_zone() {
    let s = with_a_badge().await;
    s.new_hidden_channel(s.channel());
    s.quiet().await;
    let (day, zone) = (a_weekday(), "America/Argentina/Buenos_Aires");
    let command = format!("/ttt tournament starts:{day} 9:30 {zone} weekly:True prize:star");
    let question = s.admin.types(&command).await.private();
    let opened = s.admin.clicks(&question, "Use this role").await.public();
    opened.says(&format!("{day} 09:30 ({zone})"));
    assert_eq!(start_in(zone, &opened), format!("{day} 09:30"));
}

#[tokio::test]
async fn what_is_typed_is_explained_before_it_is_sent() {
    let s = Scene::new().await;
    let suggested = async |line: &str| s.admin.autocompletes(line).await.choices;
    let pair = |name: &str, value: &str| (name.to_owned(), value.to_owned());
    assert_eq!(
        suggested("/ttt tournament starts:1,5h").await,
        [pair("in 90 minutes", "1,5h")]
    );
    assert_eq!(
        suggested("/ttt tournament starts:20").await[0],
        pair("in 20 minutes", "20m")
    );
    assert_eq!(
        suggested("/ttt tournament clock:30").await[0],
        pair("30 seconds", "30s")
    );
    // Enter takes the first line, which must not be some other time.
    for line in ["starts:1 30m", "starts:fri 20:00", "length:4h"] {
        let (_, value) = &suggested(&format!("/ttt tournament {line}")).await[0];
        assert!(line.ends_with(value), "{value}");
    }
    let day = a_weekday();
    let (name, value) = &suggested(&format!("/ttt tournament starts:{day} 20:00 kolk")).await[1];
    assert!(
        name.starts_with(&format!("{day} 20:00 (Asia/Kolkata)")),
        "{name}"
    );
    assert_eq!(*value, format!("{day} 20:00 Asia/Kolkata"));
    assert_eq!(
        suggested("/ttt-admin settings timezone:new y").await[0].1,
        "America/New_York"
    );

    s.set("timezone", &["Europe/Berlin"])
        .await
        .says("**Time zone:** Europe/Berlin");
    let in_german = s.admin.speaking("de");
    let usual = in_german
        .autocompletes("/ttt tournament starts:")
        .await
        .choices;
    assert!(usual.iter().any(|(name, _)| name.contains("Freitag")));
    let usual = in_german
        .autocompletes("/ttt tournament length:")
        .await
        .choices;
    assert_eq!(usual[0], pair("15 Minuten", "15m"));
}

#[tokio::test]
async fn those_who_have_joined_and_the_role_are_called_once() {
    let mut s = with_owls().await;
    let message = s.admin.types("/ttt tournament starts:2h").await.public();
    assert!(message.lacks("<@&").notified_roles.is_empty());
    let due = s
        .database
        .rows("SELECT due / 1000 FROM tictactoe_jobs")
        .await;
    assert_eq!(due, [(deadline(&message) - 600).to_string()]);
    for player in [&s.ada, &s.ben, &s.cleo] {
        player
            .clicks(&message, "Join")
            .await
            .private()
            .says("ten minutes before");
    }
    s.ben.clicks(&message, "Leave").await;
    s.forget(&s.cleo).await;
    s.bot.restart().await;
    let_calls_fall_due(&s).await;
    let [call] = &calls(&s)[..] else {
        panic!("one call")
    };
    call.says(&format!("/{}", message.id));
    assert_eq!(
        (&call.notified[..], &call.notified_roles[..]),
        (&[s.ada.id][..], &[OWLS][..])
    );
}

#[tokio::test]
async fn a_call_needs_no_entrant_but_does_need_a_tournament_that_is_still_to_start() {
    let s = with_owls().await;
    s.cancel(&s.admin.types("/ttt tournament starts:2h").await.public())
        .await;
    let started = s.tournament("starts:2h", &[&s.ada, &s.ben]).await;
    let_calls_fall_due(&s).await;
    assert_eq!(calls(&s), []);

    s.cancel(&started).await;
    s.admin.types("/ttt tournament starts:2h").await.public();
    let_calls_fall_due(&s).await;
    assert_eq!(calls(&s)[0].notified_roles, [OWLS]);
}

#[tokio::test]
async fn at_short_notice_its_own_message_is_the_call_but_not_when_it_is_posted_again() {
    let s = with_owls().await;
    let message = s.admin.types("/ttt tournament starts:15m").await.public();
    assert_eq!(message.notified_roles, [OWLS]);
    s.ada
        .clicks(&message, "Join")
        .await
        .private()
        .lacks("ten minutes before");
    s.delete_message(message.id);
    s.refused(s.admin.types("/ttt tournament"), "already has")
        .await;
    assert!(next_week(&s, &message).await.notified_roles.is_empty());
    let_calls_fall_due(&s).await;
    assert_eq!(calls(&s), []);
}

#[tokio::test]
async fn a_role_that_cannot_be_called_and_a_channel_that_cannot_be_posted_in_are_refused() {
    let s = with_owls().await;
    let here = s.channel();
    s.add_role(here, Role::badge(91, "quiet"));
    let (read_only, hidden) = (s.new_channel(here), s.new_hidden_channel(here));
    s.deny_bot(read_only, permission::SEND_MESSAGES);
    for (setting, name, id, cure) in [
        (
            "notify",
            "everyone".into(),
            here.server.unwrap(),
            "Make a role",
        ),
        ("notify", "quiet".into(), 91, "Allow anyone to mention"),
        (
            "results",
            read_only.id.to_string(),
            read_only.id,
            "**Send Messages**",
        ),
        (
            "results",
            hidden.id.to_string(),
            hidden.id,
            "**View Channel**",
        ),
    ] {
        s.refused(
            s.admin
                .types(&format!("/ttt-admin settings {setting}:{name}")),
            cure,
        )
        .await;
        let settings = s.admin.types("/ttt-admin settings").await.private();
        settings.says("**Results channel:** off").says("<@&90>");
        let page = s.admin.selects(&settings, 0, &[setting]).await.updated();
        s.refused(s.admin.selects(&page, 1, &[&id.to_string()]), cure)
            .await;
    }
    s.set_bot_permissions(here, permission::EVERYDAY | permission::MENTION_EVERYONE);
    s.set("notify", &["91"]).await.says("<@&91>");
    s.delete_role(here, 91);
    s.database
        .until_none("SELECT id FROM servers WHERE settings LIKE '%notify%'")
        .await;
}

#[tokio::test]
async fn a_start_that_is_nine_hours_late_is_not_made_and_the_series_goes_on() {
    let mut s = with_owls().await;
    let message = s
        .admin
        .types("/ttt tournament starts:2h weekly:True")
        .await
        .public();
    for player in [&s.ada, &s.ben] {
        player.clicks(&message, "Join").await;
    }
    s.until_says(&message, "ben").await;
    be_down_for(&mut s, 11 * 60).await;
    s.until_says(&message, "didn't take place").await;
    assert_eq!(
        deadline(&next_week(&s, &message).await) - deadline(&message),
        7 * 86_400
    );
    s.until_jobs_are_done().await;
    assert!(calls(&s).is_empty() && s.threads(s.channel()).is_empty());
}

#[tokio::test]
async fn a_start_waits_out_a_servers_outage_and_then_lets_people_join() {
    let s = Scene::new().await;
    let message = s.admin.types("/ttt tournament starts:5s").await.public();
    s.make_unavailable(s.channel());
    outlast(&message).await;
    s.rejoin_server(s.channel());
    s.until(message.id, |now| {
        now.rows.is_empty() || deadline(now) > deadline(&message)
    })
    .await
    .says("No one is in yet");
    s.ada
        .clicks(&message, "Join")
        .await
        .private()
        .says("You're in");
}

#[tokio::test]
async fn an_entrant_who_has_left_the_server_is_dropped_and_takes_no_table() {
    let s = Scene::new().await;
    let Scene { ada, ben, cleo, .. } = &s;
    s.leave_server(ada, s.channel());
    let message = s.tournament("", &[ada, ben, cleo]).await;
    s.next_board(ben, &message).await.says(&cleo.mention());
    s.until_says(&message, "no longer in the server: ada")
        .await
        .lacks("** ada");
}

#[tokio::test]
async fn one_who_is_found_to_have_left_only_after_the_start_frees_their_opponent() {
    let s = Scene::new().await;
    let Scene { ada, ben, .. } = &s;
    s.leave_server(ada, s.channel());
    s.inject_once(
        |call| call.path.contains("/members/"),
        Fault::Delay(Duration::from_secs(4)),
    );
    let message = s.tournament("", &[ben, ada]).await;
    s.until_says(&message, "no longer in the server: ada").await;
    s.until_every_game_is_over().await;
}

#[tokio::test]
async fn a_call_that_an_outage_has_held_up_is_made_while_people_can_still_join() {
    let mut s = with_owls().await;
    let message = s.admin.types("/ttt tournament starts:2h").await.public();
    s.ada.clicks(&message, "Join").await;
    s.until_says(&message, "ada").await;
    be_down_for(&mut s, 122).await;
    let call = s
        .until_posted(s.channel(), |it| it.content.contains("Not in yet?"))
        .await;
    assert_eq!(call.notified_roles, [OWLS]);
}

#[tokio::test]
async fn the_organiser_is_told_if_the_role_can_no_longer_be_called() {
    let s = with_owls().await;
    s.change_role(s.channel(), OWLS, |role| role.mentionable = false);
    s.refused(s.admin.types("/ttt tournament"), "can't mention <@&90>")
        .await;
}

#[tokio::test]
async fn a_series_waits_for_a_single_tournament_that_has_taken_its_channel() {
    let s = Scene::new().await;
    let weekly = s
        .tournament("format:knockout weekly:True", &[&s.ada, &s.ben])
        .await;
    // Next week's message waits a while for the podium.
    s.inject(|call| {
        call.body
            .to_string()
            .contains("you win the tournament")
            .then_some(Fault::ServerError)
    });
    s.sweeps(&s.ada, &s.ben, &weekly).await;
    s.database
        .until_none("SELECT id FROM tournaments WHERE stage = 0")
        .await;
    let single = s.admin.types("/ttt tournament").await.message.unwrap();
    s.heal();
    // On a slow machine the series is back first, and the single one is refused.
    if single.private_to.is_none() {
        let untried = "SELECT key FROM tictactoe_jobs WHERE kind = 'next-week' AND attempts = 0";
        s.database.until_none(untried).await;
        s.cancel(&single).await;
    }
    s.until_posted(s.channel(), |it| {
        it.id > weekly.id && it.content.contains("Every week")
    })
    .await;
}
