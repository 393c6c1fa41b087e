//! Giving every interaction exactly one answer, in time. A handler returns the answer, and only
//! this file sends it.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{ApplicationId, InteractionType};

use super::answer::{Answer, Error, Handled};
use super::context::Context;
use super::{clicks, commands};
use crate::contest::Finish;
use crate::discord::api::{Address, Audience, Callback, Failure, Responder, Token, code};
use crate::discord::game_night::tournament_task;
use crate::discord::gateway::{Interaction, Request, Unreadable};
use crate::discord::services::Services;
use crate::discord::views::buttons::Button;
use crate::discord::views::{Apology, Refusal, refusals};
use crate::lobby;

/// Of Discord's three seconds, this leaves time for the event's way here and the deferral's way back.
const DEFER_AFTER: Duration = Duration::from_millis(1800);

/// Whether Discord lets an interaction be acknowledged first and answered later.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deferral {
    Allowed,
    /// Autocompletion cannot be deferred.
    Impossible,
}

/// Has an interaction answered in a task of its own, unless it is another program's.
pub fn receive(services: &Arc<Services>, Interaction { mut asker, request }: Interaction) {
    if let Some(server) = asker.place.server {
        let servers = &services.servers;
        asker.correct_place(servers.has_bot(server), servers.is_community(server));
    }
    let cx = Arc::new(Context {
        services: services.clone(),
        asker,
    });
    let (is_ours, deferral) = match &request {
        Request::Command(data) => (commands::is_ours(&cx, &data.name), Deferral::Allowed),
        Request::Completion(data) => (commands::is_ours(&cx, &data.name), Deferral::Impossible),
        Request::Click(click) => (clicks::is_ours(&cx, &click.custom_id), Deferral::Allowed),
    };
    if is_ours {
        services
            .tasks
            .spawn(dispatch(cx.clone(), deferral, handle(cx, request)));
    }
}

/// Has an interaction that cannot be read answered with a refusal, unless it is another program's.
pub fn receive_unreadable(services: &Arc<Services>, interaction: Unreadable) {
    let field = |name| interaction.data[name].as_str();
    let is_ours = match field("name") {
        Some(command) => commands::is_ours(services, command),
        None => {
            !services.options.is_embedded() || field("custom_id").and_then(Button::parse).is_some()
        }
    };
    if is_ours {
        services
            .tasks
            .spawn(refuse_unreadable(services.clone(), interaction));
    }
}

async fn handle(cx: Arc<Context>, request: Request) -> Handled {
    let mut handled = match request {
        Request::Click(click) => clicks::handle(&cx, &click).await,
        // Commands are boxed, which keeps the task of a move small.
        Request::Command(data) => Box::pin(commands::handle(&cx, (*data).into())).await,
        Request::Completion(data) => Box::pin(commands::complete(&cx, (*data).into())).await,
    };
    // These refusals link the game that is in the way, whose message may be newer than the store knows.
    if let Err(Error::Refused(Refusal::Lobby(refusal))) = &mut handled
        && let lobby::Refusal::Busy(game) | lobby::Refusal::TooManySlow(game) = refusal
    {
        let mut sessions = cx.lobby.in_channel(game.place.channel);
        sessions.retain(|session| session.id == game.id);
        cx.boards.until_posted(&sessions).await;
        game.message = game.message.max(cx.boards.last_message_of(game.id));
    }
    handled
}

/// Runs a handler, and sends what it returns.
pub async fn dispatch(
    cx: Arc<Context>,
    deferral: Deferral,
    handler: impl Future<Output = Handled> + Send + 'static,
) {
    // In a task of its own, a handler is not held up by the deferral, and its panic stops there.
    let mut handler = tokio::spawn(handler);
    let mut responder = Responder::new(&cx.rest, &cx.options.texts, &cx.asker);
    let handled = match tokio::time::timeout(DEFER_AFTER, &mut handler).await {
        Ok(handled) => handled,
        Err(_) => {
            if deferral == Deferral::Allowed {
                responder.defer().await;
            }
            handler.await
        }
    };
    let answer = match handled.unwrap_or(Err(Error::Failed(Apology::Bug))) {
        Ok(answer) => answer,
        Err(_) if deferral == Deferral::Impossible => Answer::Suggest(Vec::new()),
        Err(error) => Answer::private(cx.explain(error)),
    };
    if answer.is_large() && !responder.is_deferred() {
        responder.defer().await;
    }
    if let Err(failure) = send(&cx, &responder, answer).await {
        tracing::warn!(%failure, "could not answer an interaction");
        if deferral == Deferral::Allowed && failure.leaves_unanswered() {
            let plain = responder.say(
                cx.explain(Error::Failed(Apology::NotShown)),
                Audience::Asker,
            );
            if let Err(failure) = Box::pin(plain).await {
                tracing::warn!(%failure, "could not answer an interaction plainly either");
            }
        }
    }
    cx.metrics
        .answer_seconds
        .observe(cx.asker.token.age().as_secs_f64());
}

async fn send(cx: &Context, responder: &Responder<'_>, answer: Answer) -> Result<(), Failure> {
    match answer {
        Answer::Redraw(update, picked) => {
            cx.boards.answer_in_place(responder, &update, picked).await
        }
        Answer::Post(update, role) => {
            Box::pin(cx.boards.answer_afresh(responder, &update, role)).await
        }
        Answer::Say(message, audience) => responder.say(message, audience).await,
        Answer::Replace(message) => responder.update(message, None).await.map(drop),
        Answer::ReplaceForNow(message, later) => {
            responder.update(message, None).await?;
            let (rest, token) = (cx.rest.clone(), cx.asker.token.clone());
            // No shutdown waits for this.
            tokio::spawn(async move {
                if let Some(message) = later.await
                    && let Err(failure) = rest.edit(Address::Answer(&token), &message, None).await
                {
                    tracing::warn!(%failure, "could not follow up an answer");
                }
            });
            Ok(())
        }
        Answer::Suggest(suggestions) => responder.call_back(Callback::Suggest(&suggestions)).await,
        Answer::Elsewhere(answer, hold) => {
            Box::pin(send(cx, responder, *answer)).await?;
            hold.release(cx.asker.place.channel, &cx.asker.token);
            Ok(())
        }
        Answer::Aside(answer, aside) => {
            match Box::pin(send(cx, responder, *answer)).await {
                Err(failure) if failure.is(code::UNKNOWN_MESSAGE) => {
                    return responder.say(aside, Audience::Asker).await;
                }
                sent => sent?,
            }
            if let Err(failure) = cx
                .rest
                .follow_up(&cx.asker.token, &aside, Audience::Asker)
                .await
            {
                tracing::warn!(%failure, "could not follow up an answer");
            }
            Ok(())
        }
        Answer::Announce(message, live) => {
            let posted = responder.publish(&message, Audience::Everyone).await;
            let posted = posted.map(|token| token.message);
            if posted.is_err() {
                // If this is not stored, the task posts the message in the channel instead.
                let _ = Box::pin(cx.tournaments.stop(&live, Finish::Unreachable)).await;
            }
            tournament_task::spawn(&cx.services, live, posted.clone().ok());
            posted.map(drop)
        }
    }
}

async fn refuse_unreadable(services: Arc<Services>, interaction: Unreadable) {
    tracing::warn!(kind = %interaction.r#type, "could not read an interaction");
    services.metrics.count_refusal(Refusal::Unreadable.into());
    let lang = services
        .options
        .texts
        .lang(interaction.locale.as_str().unwrap_or_default());
    let refusal = refusals::explain(lang, &Refusal::Unreadable);
    let callback = if interaction.r#type == u8::from(InteractionType::Autocomplete) {
        Callback::Suggest(&[])
    } else {
        Callback::Post(&refusal, Audience::Asker)
    };
    // A callback's route does not name the application.
    let token = Token::new(ApplicationId::default(), &interaction.token);
    if let Err(failure) = services.rest.answer(interaction.id, &token, callback).await {
        tracing::warn!(%failure, "could not answer an interaction");
    }
}
