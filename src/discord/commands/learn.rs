//! `/ttt learn`: the ladder of lessons.

use super::command::{Command, command};
use crate::coach::Lesson;
use crate::discord::answer::{Answer, Handled};
use crate::discord::context::Context;
use crate::discord::handlers::starts;
use crate::discord::views::study;
use crate::session::Task;

command! { "learn" => pub struct Learn {} }

impl Command for Learn {
    async fn run(self, cx: &Context) -> Handled {
        ladder(cx).await
    }
}

pub async fn ladder(cx: &Context) -> Handled {
    let stars = cx.database.query(|store| store.stars(cx.asker.id)).await?;
    Ok(Answer::private(study::ladder(cx.lang(), &stars)))
}

pub async fn begin(cx: &Context, lesson: Lesson) -> Handled {
    let task = lesson.task(None, &mut rand::make_rng());
    starts::exercise(cx, Task::Lesson(lesson, 0), &task).await
}
