//! Reading a PostgreSQL URL so that a slip in it never costs the connection its security.
//!
//! Left to itself, sqlx ignores a parameter that it does not know, checks no certificate by default,
//! and ignores `sslrootcert` under `sslmode=require`.

use std::net::IpAddr;

use reqwest::Url;
use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};

/// sqlx reads these names for the mode, for the authority, and for all the other parameters.
const MODE: [&str; 2] = ["sslmode", "ssl-mode"];
const AUTHORITY: [&str; 3] = ["sslrootcert", "ssl-root-cert", "ssl-ca"];
const OTHERS: &str = "sslcert ssl-cert sslkey ssl-key host hostaddr port dbname user password \
                      application_name options statement-cache-capacity";

/// Returns the URL with the `sslmode` that is to be used. An error never quotes a value.
pub fn parse(text: &str) -> Result<Url, String> {
    let url = Url::parse(text).ok().filter(|url| !has_stray_password(url));
    let mut url = url.ok_or(
        "expected postgres://USER:PASSWORD@HOST/DATABASE; in a password, write / as %2F, ? as %3F, # \
         as %23 and @ as %40",
    )?;
    if let Some((name, _)) = url.query_pairs().find(|(name, _)| !is_known(name)) {
        return Err(format!(
            "the bot does not know the URL's parameter {name:?}; correct it or take it out. TLS is \
             chosen by sslmode and sslrootcert, as in sslmode=verify-full"
        ));
    }
    // This fills in what the URL leaves out from the `PG…` variables, as each connection will.
    let options = PgConnectOptions::from_url(&url).or(Err(
        "one of the URL's parameters has a bad value; sslmode takes verify-full, verify-ca, require, \
         prefer or disable",
    ))?;
    let has = |names: &[&str]| url.query_pairs().any(|(name, _)| names.contains(&&*name));
    let is_checked = match options.get_ssl_mode() {
        _ if !has(&MODE) && !is_nearby(&url, &options) => true,
        // PostgreSQL's own client also checks an authority that it is given.
        PgSslMode::Require => has(&AUTHORITY),
        PgSslMode::Prefer => has(&AUTHORITY) && !has(&MODE),
        _ => false,
    };
    if is_checked {
        // sqlx trusts the public authorities beside a named one, so only the check of the host's name
        // keeps out a stranger on the way. Of two modes, it takes the last.
        let mode = if is_nearby(&url, &options) {
            "verify-ca"
        } else {
            "verify-full"
        };
        url.query_pairs_mut().append_pair("sslmode", mode);
    }
    Ok(url)
}

fn is_known(name: &str) -> bool {
    let mut known = OTHERS.split(' ').chain(MODE).chain(AUTHORITY);
    known.any(|known| known == name) || (name.starts_with("options[") && name.ends_with(']'))
}

/// Says whether the server is on this machine or its private network, where few have a certificate.
fn is_nearby(url: &Url, options: &PgConnectOptions) -> bool {
    let mut addresses = url.query_pairs().filter(|(name, _)| name == "hostaddr");
    (options.get_socket().is_some() || is_private(options.get_host()))
        && addresses.all(|(_, address)| is_private(&address))
}

fn is_private(host: &str) -> bool {
    let host = host.trim_matches(['[', ']']).to_lowercase();
    match host.parse::<IpAddr>().map(|address| address.to_canonical()) {
        Ok(IpAddr::V4(address)) => address.is_loopback() || address.is_private(),
        Ok(IpAddr::V6(address)) => address.is_loopback() || address.is_unique_local(),
        // A host that begins with a slash is the folder of a socket.
        Err(_) => host.starts_with('/') || !host.contains('.') || host.ends_with(".internal"),
    }
}

/// Says whether part of a password has been read as something else. A `/`, `?` or `#` in one ends the
/// URL's host early, and the rest would pass for a name that is safe to print.
fn has_stray_password(url: &Url) -> bool {
    let is_stray = |name: &str, value: &str| {
        name.contains('@') || (value.contains('@') && !matches!(name, "user" | "password" | "host"))
    };
    url.path().contains(['@', '='])
        || url
            .fragment()
            .is_some_and(|fragment| fragment.contains('@'))
        || url
            .query_pairs()
            .any(|(name, value)| is_stray(&name, &value))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the mode with which sqlx would connect. Nothing is dialled.
    fn mode(rest: &str) -> String {
        let url = parse(&format!("postgres://me:secret@{rest}")).unwrap();
        let options = PgConnectOptions::from_url(&url).unwrap();
        format!("{:?}", options.get_ssl_mode())
    }

    #[test]
    fn a_server_beyond_the_private_network_is_verified() {
        for far in [
            "db.example.com/games",
            "203.0.113.7:5432/games",
            "[2001:db8::7]/games",
            "[::ffff:203.0.113.7]/games",
            "db.internal.example.com/games",
            "localhost/games?host=db.example.com",
            "localhost/games?hostaddr=203.0.113.7",
            "db.example.com/games?sslrootcert=ca.pem",
        ] {
            assert_eq!(mode(far), "VerifyFull", "{far}");
        }
        for near in [
            "localhost/games",
            "postgres/games",
            "127.0.0.1/games",
            "[::1]/games",
            "10.1.2.3/games",
            "192.168.1.2/games",
            "[fd00::7]/games",
            "postgres.Railway.Internal/games",
            "%2Fvar%2Frun%2Fpg.d/games",
            "db.example.com/games?host=/var/run/pg.d",
        ] {
            assert_eq!(mode(near), "Prefer", "{near}");
        }
    }

    #[test]
    fn a_chosen_mode_holds_and_a_named_authority_is_checked() {
        for (rest, expected) in [
            ("db.example.com/games?sslmode=disable", "Disable"),
            ("db.example.com/games?ssl-mode=require", "Require"),
            (
                "db.example.com/games?sslmode=require&sslrootcert=ca.pem",
                "VerifyFull",
            ),
            ("localhost/games?ssl-ca=ca.pem", "VerifyCa"),
            (
                "localhost/games?sslmode=verify-full&sslrootcert=ca.pem",
                "VerifyFull",
            ),
        ] {
            assert_eq!(mode(rest), expected, "{rest}");
        }
    }
}
