//! What the bot tells a PostgreSQL server before it has checked who that is.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpListener;
use tokio_rustls::TlsAcceptor;

use crate::scene::launch;
use crate::settings::failure;
use crate::tls::Authority;
use fake::Database;
use fake::Discord;

/// It passes for a remote server by its name, while `hostaddr` keeps the connection on loopback.
const HOST: &str = "db.example.com";

/// The length of the message that asks for TLS.
const TLS_REQUEST_BYTES: u32 = 8;

/// Reads a login, and refuses it in the words of a PgBouncer with its stock settings.
async fn refuse(mut client: impl AsyncRead + AsyncWrite + Unpin, length: u32) {
    let mut login = vec![0; length as usize - 4];
    client.read_exact(&mut login).await.unwrap();
    assert!(String::from_utf8_lossy(&login).contains("extra_float_digits"));
    let fields = b"SFATAL\0C08P01\0Munsupported startup parameter: extra_float_digits\0\0";
    client.write_u8(b'E').await.unwrap();
    client.write_u32(4 + fields.len() as u32).await.unwrap();
    client.write_all(fields).await.unwrap();
    client.flush().await.unwrap();
}

/// Runs the bot against a server with or without TLS. Returns whether it logged in, and its error.
async fn dial(tls: Option<TlsAcceptor>, parameters: &str) -> (bool, String) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    let has_login = Arc::new(AtomicBool::new(false));
    let noted = has_login.clone();
    tokio::spawn(async move {
        let (mut client, _) = listener.accept().await?;
        let mut length = client.read_u32().await?;
        if length == TLS_REQUEST_BYTES {
            client.read_u32().await?;
            if let Some(tls) = tls {
                client.write_u8(b'S').await?;
                let mut client = tls.accept(client).await?;
                let length = client.read_u32().await?;
                noted.store(true, Ordering::Relaxed);
                refuse(client, length).await;
                return Ok(());
            }
            client.write_u8(b'N').await?;
            length = client.read_u32().await?;
        }
        noted.store(true, Ordering::Relaxed);
        refuse(client, length).await;
        std::io::Result::Ok(())
    });
    let url = format!("postgres://me:secret@{HOST}:{port}/games?hostaddr=127.0.0.1&{parameters}");
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let said = failure(launch(&discord, &database, &[("TTT_DATABASE__URL", &url)])).await;
    (has_login.load(Ordering::Relaxed), said)
}

#[tokio::test]
async fn a_remote_server_gets_no_login_until_its_certificate_is_verified() {
    let (own, other) = (Authority::new(), Authority::new());
    let trusting = |authority: &Authority| format!("sslrootcert={}", authority.file());
    let server = || Some(own.acceptor(HOST));
    for (tls, parameters) in [
        (None, String::new()),
        (server(), String::new()),
        (server(), trusting(&other)),
        (server(), trusting(&other) + "&sslmode=require"),
        (
            Some(own.acceptor("other.example.com")),
            trusting(&own) + "&sslmode=require",
        ),
        (Some(own.acceptor("other.example.com")), trusting(&own)),
    ] {
        let (has_login, said) = dial(tls, &parameters).await;
        assert!(
            !has_login && said.contains("sslrootcert=FILE"),
            "{parameters}: {said}"
        );
    }
    for (tls, parameters) in [
        (server(), trusting(&own)),
        (server(), trusting(&own) + "&sslmode=require"),
        (server(), "sslmode=require".into()),
        (None, "sslmode=disable".into()),
    ] {
        let (has_login, said) = dial(tls, &parameters).await;
        assert!(has_login, "{parameters}: {said}");
    }
}

#[tokio::test]
async fn a_parameter_that_would_be_ignored_is_refused() {
    for (parameters, cause) in [
        ("ssl=true", "parameter \"ssl\""),
        ("sslmod=verify-full", "parameter \"sslmod\""),
        ("sslmode=secret", "sslmode takes verify-full"),
    ] {
        let (has_login, said) = dial(None, parameters).await;
        assert!(!has_login && said.contains(cause), "{said}");
    }
}

#[tokio::test]
async fn a_refusal_by_pgbouncer_comes_with_its_cure() {
    let (_, said) = dial(None, "sslmode=disable").await;
    assert!(
        said.contains("ignore_startup_parameters = extra_float_digits"),
        "{said}"
    );
}
