//! `/ttt learn`.

use crate::scene::Scene;
use fake::{Message, eventually};

/// The free cell that completes a line of two of these marks, in a grid such as `XO. .X. ...`.
pub fn completing(grid: &str, mark: u8) -> String {
    let cells = grid.replace(' ', "").into_bytes();
    let gap = |line: &str| {
        let mut others = line
            .bytes()
            .filter(|digit| cells[usize::from(digit - b'1')] != mark);
        others
            .next()
            .filter(|digit| cells[usize::from(digit - b'1')] == b'.' && others.next().is_none())
    };
    char::from(
        "123 456 789 147 258 369 159 357"
            .split(' ')
            .find_map(gap)
            .unwrap(),
    )
    .into()
}

async fn answer(s: &Scene, task: &Message, mark: u8) -> Message {
    s.ada
        .clicks(task, &completing(&task.grid(), mark))
        .await
        .updated()
}

#[tokio::test]
async fn five_right_in_a_row_earn_a_star_that_holds_everywhere() {
    let mut s = Scene::new().await;
    let ladder = s.ada.types("/ttt learn").await.private();
    let mut task = s.ada.clicks(ladder.lacks("⭐"), "2").await.private();
    task.says("Lesson 2: Block")
        .says("You are ❌, and it's your move");
    let right = answer(&s, &task, b'O').await;
    assert_eq!(right.says("That's right").says("1 of 5").offers(), ["Next"]);
    s.ada.clicks(&task, &task.offers()[0]).await;
    tokio::join!(s.ada.clicks(&right, "Next"), s.ada.clicks(&right, "Next"));

    task = s.message(task.id);
    let block = completing(&task.grid(), b'O');
    let careless = task
        .offers()
        .into_iter()
        .find(|cell| !cell.starts_with(&block))
        .unwrap();
    let wrong = s.ada.clicks(task.says("1 of 5"), &careless).await.updated();
    wrong
        .says(&format!("⭕ plays {block} and wins"))
        .says("0 of 5")
        .says("🅾️");
    let mut shown = wrong;
    for answered in 1..=5 {
        task = s.ada.clicks(&shown, "Next").await.updated();
        if answered == 3 {
            s.bot.restart().await;
        }
        shown = answer(&s, &task, b'O').await;
    }
    assert_eq!(
        shown.says("earned a star").offers(),
        ["Next lesson", "All lessons"]
    );
    s.ada
        .clicks(&shown, "Next lesson")
        .await
        .private()
        .says("Lesson 3: Win before you block");
    let elsewhere = s.ada.in_channel(s.new_server());
    elsewhere
        .types("/ttt learn")
        .await
        .private()
        .says("▫️ Lesson 1")
        .says("⭐ Lesson 2");
    s.ada.types("/ttt history").await.private().says("No games");
    assert!(
        s.messages(s.channel())
            .iter()
            .all(|it| it.private_to == Some(s.ada.id))
    );

    let question = s.ada.types("/ttt forget-me").await.private();
    s.ada.clicks(&question, "Delete my data").await.updated();
    assert!(!s.database.dump().await.contains(&s.ada.id.to_string()));
}

#[tokio::test]
async fn a_lesson_is_played_beside_a_game_and_has_no_hints() {
    let s = Scene::new().await;
    let board = s.game("").await;
    let ladder = s.ada.types("/ttt learn").await.private();
    let task = s.ada.clicks(&ladder, "1").await.private();
    s.ada
        .types("/ttt move cell:5")
        .await
        .private()
        .says("You played 5");
    s.until_shows(&board, "... .X. ...").await;
    let question = s.ada.types("/ttt resign").await.private();
    s.ada
        .clicks(&question, "1")
        .await
        .updated()
        .says("called off");
    s.refused(s.ada.types("/ttt hint"), "no hints").await;
    let undone = s.ada.types("/ttt undo").await;
    eventually("the refusal", || {
        undone
            .follow_ups()
            .iter()
            .any(|it| it.content.contains("no undo"))
    })
    .await;
    let typed = format!("/ttt move cell:{}", completing(&task.grid(), b'X'));
    s.ada.types(&typed).await.private().says("That's right");
    let ultimate = s.ada.clicks(&ladder, "7").await.private();
    assert!(ultimate.says("sends").says("Play on board").is_v2);
}
