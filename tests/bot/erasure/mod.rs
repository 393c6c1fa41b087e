//! `/ttt forget-me` leaves nothing of a player, costs no one else anything, and gains nothing.

mod fairness;
mod property;

use std::time::Duration;

use fake::{Fault, Message, Request, User, eventually};

use crate::hosting::{on_each_shard, two_processes};
use crate::jobs::{on_sqlite, refuse, results_beside};
use crate::months::end_the_month;
use crate::prizes::{STAR, with_a_badge};
use crate::scene::{Scene, WIN};

const FORMER: &str = "a former player";

impl Scene {
    /// Returns the requests from the `first` on that have a player's id or name.
    fn requests_naming(&self, player: &User, first: usize) -> Vec<Request> {
        let names = |call: &Request| {
            let text = format!("{} {}", call.path, call.body);
            text.contains(&player.id.to_string()) || text.contains(player.name())
        };
        self.requests()
            .into_iter()
            .skip(first)
            .filter(names)
            .collect()
    }

    /// Erases a player, and checks that nothing has them once that is said to be done and `then` is over.
    async fn forget_for_good(&self, player: &User, then: impl AsyncFnOnce()) {
        self.forget(player).await;
        let sent = self.requests().len();
        assert!(!self.database.holds(player).await);
        then().await;
        self.until_jobs_are_done().await;
        let named = self.requests_naming(player, sent);
        assert!(named.is_empty(), "{named:#?}");
        assert!(!self.database.holds(player).await);
    }

    fn shows_as_former(&self, message: &Message, player: &User) {
        let now = self.message(message.id);
        now.says(FORMER)
            .lacks(player.name())
            .lacks(&player.id.to_string());
    }
}

/// No id, nonce or other text has this name in it by chance.
fn quitter(s: &Scene) -> User {
    s.user("quixote")
}

#[tokio::test]
async fn the_question_says_what_stays() {
    let s = Scene::new().await;
    let question = s.ada.types("/ttt forget-me").await.private();
    question
        .says("messages already posted")
        .says("unlisted")
        .says("24 hours");
}

#[tokio::test]
async fn boards_standings_and_the_results_line_say_a_former_player_by_the_time_it_is_done() {
    let s = Scene::new().await;
    let (quitter, results) = (quitter(&s), results_beside(&s, s.channel()).await);
    let elsewhere = quitter.in_channel(s.new_channel(s.channel()));
    let game = s.game_of(&elsewhere, &s.ben, "").await;
    s.play_as([&elsewhere, &s.ben], &game, "1 4").await;
    let challenge = s.cleo.types("/ttt play opponent:quixote").await.public();
    let arena = s.tournament("", &[&quitter, &s.ada]).await;
    let first = s
        .win(&quitter, &s.ada, &s.next_board(&quitter, &arena).await)
        .await;
    let pairing = s.next_board(&quitter, &first).await;
    s.until_says(&arena, "quixote · 2 points").await;

    s.forget_for_good(&quitter, async || {
        for message in [&game, &challenge, &arena, &pairing] {
            s.shows_as_former(message, &quitter);
        }
        s.message(game.id).says("Rating");
        let line = s
            .until_posted(results, |it| it.content.contains("beat"))
            .await;
        line.says("**ben** beat a former player");
        s.cancel(&arena).await;
        s.until_says(&arena, "cancelled").await;
    })
    .await;
}

#[tokio::test]
async fn what_waits_at_discords_limit_is_made_anew_without_the_player() {
    let s = Scene::new().await;
    let (quitter, results) = (quitter(&s), results_beside(&s, s.channel()).await);
    let slow = s.game_of(&quitter, &s.cleo, "pace:slow first:me").await;
    let limit = Fault::RateLimit {
        retry_after: Duration::from_secs(8),
        global: false,
    };
    let is_post = |call: &Request| call.method == "POST" && !call.is_callback();
    s.inject(move |call| is_post(call).then_some(limit));

    // These are a slow turn's board, the notice of who starts, and a results line.
    quitter.clicks(&slow, "5").await;
    let challenge = quitter.types("/ttt play opponent:ben").await.public();
    let board = s.ben.clicks(&challenge, "Accept").await.updated();
    s.win(&s.ben, &quitter, &board).await;
    let waiting = || {
        s.requests()
            .iter()
            .filter(|call| call.status == 429)
            .count()
    };
    eventually("three posts that wait", || waiting() >= 3).await;
    s.heal();
    s.forget_for_good(&quitter, async || {
        s.until_posted(results, |it| it.content.contains(FORMER))
            .await;
        s.until_says(&slow, FORMER).await;
        s.until_noted_as_shown().await;
    })
    .await;
}

#[tokio::test]
async fn a_finished_board_that_is_still_being_retried_loses_the_name() {
    let s = Scene::new().await;
    let quitter = quitter(&s);
    let board = s.game_of(&quitter, &s.ben, "").await;
    s.inject(|call| call.is_edit().then_some(Fault::ServerError));
    quitter.types("/ttt resign").await.private();
    let question = quitter.types("/ttt forget-me").await.private();
    quitter.clicks(&question, "Delete my data").await;
    s.until_jobs_are_done().await;
    let sent = s.requests().len();
    s.heal();
    s.until_says(&board, "Called off").await;
    s.shows_as_former(&board, &quitter);
    assert_eq!(s.requests_naming(&quitter, sent).len(), 0);
}

#[tokio::test]
async fn a_role_is_taken_back_and_one_that_is_on_its_way_is_not_given() {
    let mut s = with_a_badge().await;
    let (quitter, here) = (quitter(&s), s.channel());
    let knockout = s
        .tournament("format:knockout prize:star", &[&s.ada, &s.ben])
        .await;
    s.sweeps(&s.ada, &s.ben, &knockout).await;
    eventually("the prize", || s.holders(here, STAR) == [s.ada.id]).await;
    s.forget(&s.ada).await;
    assert_eq!(s.holders(here, STAR), [0; 0]);

    for rival in [&s.ben, &s.cleo, &s.admin] {
        s.beats(&quitter, rival).await;
    }
    s.admin.types("/ttt-admin settings champion:star").await;
    let limit = Fault::RateLimit {
        retry_after: Duration::from_secs(4),
        global: false,
    };
    s.inject_once(|call| call.method == "PUT", limit);
    end_the_month(&mut s).await;
    eventually("a role that waits", || {
        s.requests().iter().any(|call| call.status == 429)
    })
    .await;
    s.forget_for_good(&quitter, async || ()).await;
    assert_eq!(s.holders(here, STAR), [0; 0]);
}

#[tokio::test]
async fn a_long_erasure_says_so_finishes_after_a_restart_and_spares_what_was_played_meanwhile() {
    let mut s = on_sqlite().await;
    s.beats(&s.ada, &s.ben).await;
    s.beats(&s.ada, &s.cleo).await;
    refuse(&s, "DELETE ON history").await;
    s.forget_until(&s.ada, "will finish by itself").await;

    s.beats(&s.ben, &s.ada).await.says("Not rated");
    let going_on = s.game("").await;
    s.bot.kill().await;
    s.database.run("DROP TRIGGER full").await;
    s.bot.restart().await;
    s.until_jobs_are_done().await;

    let profile = s.ben.types("/ttt profile player:ada").await.public();
    profile.says("0 wins").says("1 loss").lacks("Rating");
    let history = s.ben.types("/ttt history").await.private();
    history.says("ada").says(FORMER);
    s.cleo.types("/ttt history").await.private().lacks("ada");
    s.play(&going_on, WIN).await.says("Congratulations");
}

#[tokio::test]
async fn an_erasure_that_was_under_way_says_when_it_is_done() {
    let s = on_sqlite().await;
    let quitter = quitter(&s);
    s.beats(&quitter, &s.ben).await;
    refuse(&s, "DELETE ON history").await;
    let question = s.forget_until(&quitter, "will finish by itself").await;
    s.database.run("DROP TRIGGER full").await;
    s.until_says(&question, "your data is erased").await;
    assert!(!s.database.holds(&quitter).await);
}

#[tokio::test]
async fn a_reset_that_is_under_way_keeps_nothing_of_an_erased_player() {
    let s = on_sqlite().await;
    let quitter = quitter(&s);
    s.beats(&s.ada, &s.cleo).await;
    let stuck = format!("DELETE ON ratings WHEN OLD.player = {}", s.cleo.id);
    refuse(&s, &stuck).await;
    s.reset_until("will finish by itself").await;
    s.beats(&s.ben, &quitter).await;
    s.forget_for_good(&quitter, async || s.database.run("DROP TRIGGER full").await)
        .await;
    s.ben.types("/ttt profile").await.public().says("1 win");
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn games_from_when_the_date_was_set_ahead_are_erased_and_reset_too() {
    let (mut s, calendar) = (Scene::new().await, fake::calendar::Calendar::default());
    let quitter = quitter(&s);
    calendar.restart(&mut s.bot, 365).await;
    s.beats(&quitter, &s.ben).await;
    s.forget(&s.cleo).await;
    calendar.restart(&mut s.bot, 0).await;
    s.forget_for_good(&quitter, async || ()).await;
    s.reset().await;
    s.ben
        .types("/ttt history")
        .await
        .private()
        .says("No games yet");
    s.beats(&s.cleo, &s.ben).await.lacks("Not rated");
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn another_process_shows_an_erasure_by_the_time_it_is_done() {
    let (s, _second) = two_processes().await;
    let [here, there] = on_each_shard(&s).map(|ada| quitter(&s).in_channel(ada.channel));
    let results = results_beside(&s, there.channel).await;
    let admin = s.admin.in_channel(there.channel);
    let waiting = admin.types("/ttt tournament starts:3d").await.public();
    there.clicks(&waiting, "Join").await;
    s.until_says(&waiting, "quixote").await;
    let game = s.game_of(&there, &s.ben, "").await;
    s.play_as([&there, &s.ben], &game, "1 4").await;
    s.route_user_installs_to(1);
    let abroad = s
        .game_of(&there.in_channel(s.foreign_server()), &s.ben, "")
        .await;

    s.forget_for_good(&here, async || {
        s.message(waiting.id).says("No one is in yet");
        s.shows_as_former(&game, &here);
        s.shows_as_former(&abroad, &here);
        s.until_posted(results, |it| it.content.contains(FORMER))
            .await;
    })
    .await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn an_erasure_does_not_wait_for_a_process_that_is_down() {
    let (s, mut second) = two_processes().await;
    let [here, there] = on_each_shard(&s).map(|ada| quitter(&s).in_channel(ada.channel));
    let game = s.game_of(&there, &s.ben, "").await;
    second.kill().await;
    s.forget_for_good(&here, async || {
        second.restart().await;
        s.until_says(&game, FORMER).await;
    })
    .await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn another_process_hears_of_an_erasure_that_was_cut_short() {
    let (s, _second) = two_processes().await;
    let [here, there] = on_each_shard(&s).map(|ada| quitter(&s).in_channel(ada.channel));
    let game = s.game_of(&there, &s.ben, "").await;
    let refuse = "ALTER TABLE tictactoe_jobs ADD CONSTRAINT stuck CHECK (kind <> 'refresh')";
    s.database.run(refuse).await;
    let question = s.forget_until(&here, "will finish by itself").await;
    let allow = "ALTER TABLE tictactoe_jobs DROP CONSTRAINT stuck";
    s.database.run(allow).await;
    s.until_says(&question, "your data is erased").await;
    s.shows_as_former(&game, &here);
}
