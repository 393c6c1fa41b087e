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
        .says("✅");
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
    s.refused(s.ada.types("/ttt hint"), "only Practice has hints")
        .await;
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
    ultimate
        .says("three small boards in a row win the game")
        .says("won or full");
    assert!(ultimate.says("Play on board").is_v2);
}

#[tokio::test]
async fn after_a_wrong_answer_the_cell_that_would_have_won_is_still_on_show() {
    let s = Scene::new().await;
    let ladder = s.ada.types("/ttt learn").await.private();
    let task = s.ada.clicks(&ladder, "1").await.private();
    let win = completing(&task.grid(), b'X');
    let careless = task
        .offers()
        .into_iter()
        .find(|cell| !cell.starts_with(&win));
    let wrong = s.ada.clicks(&task, &careless.unwrap()).await.updated();
    wrong.says(&format!("A right move was {win}.")).says("✅");
}

/// Presses the cell that a second hint names.
async fn follow_hints(s: &Scene, task: &Message) -> Message {
    s.ada.clicks(task, "Hint").await.private().lacks("Try ");
    let hint = s.ada.clicks(task, "Hint").await.private();
    let cell = &hint.content.split_once("Try ").unwrap().1[..1];
    s.ada.clicks(task, cell).await.updated()
}

#[tokio::test]
async fn practice_gets_harder_after_three_solved_and_easier_after_two_missed() {
    let mut s = Scene::new().await;
    let ladder = s.ada.types("/ttt learn").await.private();
    let mut task = s.ada.clicks(&ladder, "Practice").await.private();
    let helped = follow_hints(&s, task.says("Three in a row wins.")).await;
    task = s
        .ada
        .clicks(helped.says("That's right"), "Next")
        .await
        .updated();
    for left in ["3 more", "2 more", "1 more"] {
        let right = answer(&s, task.says("Win with this move").says(left), b'X').await;
        tokio::join!(s.ada.clicks(&right, "Next"), s.ada.clicks(&right, "Next"));
        task = s.message(task.id);
    }

    s.bot.restart().await;
    task = follow_hints(&s, task.says("Win in 2 moves")).await;
    task = answer(&s, task.says("Good move").says("Win with this move"), b'X').await;
    let (mut missed, mut attempt) = (0, 0);
    while missed < 2 {
        if task.offers() == ["Next"] {
            task = s.ada.clicks(&task, "Next").await.updated();
        }
        // A hint keeps a lucky guess from counting.
        s.ada.clicks(&task, "Hint").await.private();
        attempt += 1;
        let cell = &task.offers()[attempt % (task.offers().len() - 1)];
        task = s.ada.clicks(&task, cell).await.updated();
        if task.content.contains("Not quite") {
            task.says("A right move was").says("✅");
            missed += 1;
        }
        if task.offers() == ["Next"] && missed < 2 {
            task.says("with 3 moves");
        }
    }
    s.ada
        .clicks(&task, "Next")
        .await
        .updated()
        .says("Win with this move");
    s.ada.types("/ttt history").await.private().says("No games");
}
