//! `/ttt forget-me` and `/ttt-admin reset`. Each asks first, and then has a job do the erasing.

use std::time::Duration;

use super::answer::{Answer, Handled};
use super::context::Context;
use crate::discord::api::Message;
use crate::discord::erasure::{Forget, Reset};
use crate::discord::views::buttons::{Admin, Button};
use crate::discord::views::notices;
use crate::jobs::Job;
use crate::session::ServerId;
use crate::support::text::{Key, key};

/// After this long, the asker is told that the erasure is still under way.
const PATIENCE: Duration = Duration::from_millis(6500);

/// That answer is changed if the erasure is done within this time, after which it can no longer be edited.
const EDITABLE: Duration = Duration::from_mins(14);

pub async fn ask_to_forget(cx: &Context) -> Handled {
    let (question, label) = (key!("confirm-forget"), key!("button-forget"));
    Ok(Answer::private(notices::confirm(
        cx.lang(),
        question,
        label,
        Button::Forget,
    )))
}

pub async fn forget(cx: &Context) -> Handled {
    cx.check_cost()?;
    let server = cx.shards.server_for_jobs(cx.asker.place);
    let job = Forget::begin(cx, server, cx.asker.id).await?;
    Ok(report(cx, server, job, key!("forget-under-way"), key!("forgotten")).await)
}

pub async fn ask_to_reset(cx: &Context) -> Handled {
    let (question, label) = (key!("confirm-reset"), key!("button-reset"));
    let yes = Button::Admin(Admin::Reset);
    Ok(Answer::private(notices::confirm(
        cx.lang(),
        question,
        label,
        yes,
    )))
}

pub async fn reset(cx: &Context) -> Handled {
    let server = cx.managed_server()?;
    let job = Reset::begin(cx, server).await?;
    Ok(report(
        cx,
        server,
        job,
        key!("admin-reset-under-way"),
        key!("admin-reset-done"),
    )
    .await)
}

/// Says that a job is done. If that takes long, it first says that the job is under way.
async fn report<J: Job + Copy>(
    cx: &Context,
    server: ServerId,
    job: J,
    under_way: Key,
    done: Key,
) -> Answer {
    let done = Message::from(cx.lang().say(done));
    if cx.jobs.until_done(server, job, PATIENCE).await {
        return cx.page(done);
    }
    let jobs = cx.jobs.clone();
    let later = async move { jobs.until_done(server, job, EDITABLE).await.then_some(done) };
    Answer::ReplaceForNow(cx.lang().say(under_way).into(), Box::pin(later))
}
