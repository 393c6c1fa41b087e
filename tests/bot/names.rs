//! Players' names in lists.

use crate::scene::Scene;

#[tokio::test]
async fn a_name_that_runs_from_right_to_left_is_set_apart_from_its_line() {
    let s = Scene::new().await;
    // The nickname also tries to end its own isolation, and to turn what follows.
    let noa = s.ada.called("נועה\u{2069}\u{202e}");
    s.update(&noa);
    let message = s.tournament("format:knockout", &[&noa, &s.ben]).await;
    s.until_says(&message, "\u{2068}נועה\u{2069} 0 – 0 ben")
        .await;
}

#[tokio::test]
async fn a_name_that_is_blank_or_shared_within_a_list_gets_its_username() {
    let s = Scene::new().await;
    let [one, other, blank] = [
        (&s.ada, "Robin"),
        (&s.ben, "robin\u{200b}"),
        (&s.cleo, "\u{3164}"),
    ]
    .map(|(user, name)| user.called(name));
    [&one, &other, &blank]
        .into_iter()
        .for_each(|user| s.update(user));
    let message = s.admin.types("/ttt tournament").await.public();
    one.clicks(&message, "Join").await;
    s.until_says(&message, "Robin").await.lacks("(ada)");
    for player in [&other, &blank] {
        player.clicks(&message, "Join").await;
    }
    s.until_says(&message, "(cleo)")
        .await
        .says("Robin (ada)")
        .says("(ben)");

    s.beats(&one, &other).await;
    for table in ["/ttt leaderboard", "/ttt leaderboard period:month"] {
        s.admin
            .types(table)
            .await
            .public()
            .says("Robin (ada)")
            .says("(ben)");
    }
    one.types("/ttt history").await.private().says("(ben)");
}
