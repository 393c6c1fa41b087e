//! The dispatcher, with handlers that no command has, and a server that only notes what it is sent.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::http::Uri;
use serde_json::{Value, json};
use serenity::all::Permissions;
use tokio::net::TcpListener;
use tokio::sync::{mpsc, oneshot};

use super::answer::{Answer, Handled};
use super::context::Context;
use super::dispatch::{Deferral, dispatch};
use crate::discord::api::{Asker, Token, plain_name};
use crate::discord::embed::tests::instance;
use crate::lobby::Started;
use crate::session::tests::{ADA, BEN, PLACE, proposal, terms};
use crate::session::{MessageId, Origin};
use crate::store::tests::TestDatabase;

const EPHEMERAL: u64 = 64;
const POSTED: MessageId = MessageId(77);

/// Returns the context of a command of Ada's, and the path and body of each request that the bot then makes.
async fn command(
    database: &TestDatabase,
) -> (Arc<Context>, mpsc::UnboundedReceiver<(String, Value)>) {
    let (sender, requests) = mpsc::unbounded_channel();
    let note = move |uri: Uri, Json(body): Json<Value>| async move {
        sender
            .send((uri.path().replace("/api/v10", ""), body))
            .unwrap();
        Json(json!({ "id": POSTED.to_string() }))
    };
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}/", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, axum::Router::new().fallback(note)).into_future());

    let services = instance(database, &url).await.services;
    let asker = Asker {
        interaction: 5.into(),
        token: Token::new(6.into(), "token"),
        id: ADA,
        locale: "en-US".into(),
        roles: Vec::new(),
        permissions: None,
        place: PLACE,
        place_locale: "en-US".into(),
        name: plain_name(None, "ada"),
        nickname: None,
        channel_kind: None,
        parent: None,
        is_alone: false,
        bot_permissions: Permissions::all(),
        clicked: None,
    };
    (Arc::new(Context { services, asker }), requests)
}

#[tokio::test]
async fn a_handler_that_panics_is_answered_with_a_private_apology() {
    async fn buggy() -> Handled {
        panic!("a bug")
    }
    let database = TestDatabase::fresh().await;
    let (cx, mut requests) = command(&database).await;
    dispatch(cx, Deferral::Allowed, buggy()).await;
    let (path, body) = requests.try_recv().unwrap();
    assert_eq!(path, "/interactions/5/token/callback");
    assert_eq!(body["data"]["flags"], EPHEMERAL);
    assert!(body["data"]["content"].to_string().contains("went wrong"));
    assert!(requests.is_empty());
}

#[tokio::test]
async fn a_slow_public_answer_is_deferred_privately_and_then_notifies_as_a_follow_up() {
    let database = TestDatabase::fresh().await;
    let (cx, mut requests) = command(&database).await;
    let challenge = proposal(Origin::Challenge, terms());
    let Ok(Started::Opened(update)) = cx.lobby.start(challenge, 25, Ok(()), |_| false).await else {
        panic!("the challenge should open");
    };
    let session = update.session.clone();
    let (finish, handler) = oneshot::channel();
    let handler = async { Ok(handler.await.unwrap()) };
    let answering = tokio::spawn(dispatch(cx.clone(), Deferral::Allowed, handler));

    let deferral = tokio::time::timeout(Duration::from_secs(20), requests.recv());
    let (_, deferral) = deferral.await.unwrap().unwrap();
    assert_eq!(
        deferral,
        json!({ "type": 5, "data": { "flags": EPHEMERAL } })
    );
    assert!(finish.send(Answer::Post(update, None)).is_ok());
    answering.await.unwrap();

    let (path, placeholder) = requests.try_recv().unwrap();
    assert_eq!(path, "/webhooks/6/token/messages/@original");
    assert_eq!(placeholder["content"], "Done! It's just below.");
    let (path, posted) = requests.try_recv().unwrap();
    assert_eq!(
        (path.as_str(), posted.get("flags")),
        ("/webhooks/6/token", None)
    );
    assert_eq!(
        posted["allowed_mentions"]["users"],
        json!([BEN.to_string()])
    );
    assert_eq!(cx.boards.message(&session), Some(POSTED));
}
