//! Checks request bodies against Discord's own OpenAPI file, which is not part of this project.
//!
//! The file is `$DISCORD_OPENAPI`, or else `../shared/discord/openapi.json`. Without it the check is skipped, except
//! under `CI`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs};

use jsonschema::Validator;
use serde_json::{Value, json};

use super::Request;
use super::world::id_in;

/// The routes that take a body. An `@original` edit takes the same as any other by webhook.
const ROUTES: [(&str, &str); 8] = [
    ("post", "/channels/{channel_id}/threads"),
    ("patch", "/channels/{channel_id}"),
    ("put", "/applications/{application_id}/commands"),
    (
        "post",
        "/interactions/{interaction_id}/{interaction_token}/callback",
    ),
    ("post", "/webhooks/{webhook_id}/{webhook_token}"),
    (
        "patch",
        "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}",
    ),
    ("post", "/channels/{channel_id}/messages"),
    ("patch", "/channels/{channel_id}/messages/{message_id}"),
];

/// What is wrong with each distinct body.
pub fn check_all(requests: &[Request]) -> Vec<String> {
    let mut seen = HashSet::new();
    let check = |request: &Request| {
        let route = ROUTES.iter().position(|&route| takes(route, request))?;
        seen.insert((route, request.body.to_string()))
            .then_some(())?;
        let body = as_the_file_types_it(request.body.clone());
        let error = validator(route)?.validate(&body).err()?;
        Some(format!(
            "{} {}: the OpenAPI file rejects #{}: {error}",
            request.method,
            request.path,
            error.instance_path()
        ))
    };
    requests.iter().filter_map(check).collect()
}

fn takes((method, template): (&str, &str), request: &Request) -> bool {
    let (expected, actual) = (template.split('/'), request.path.split('/'));
    request.method.eq_ignore_ascii_case(method)
        && expected.clone().count() == actual.clone().count()
        && expected
            .zip(actual)
            .all(|(expected, actual)| expected.starts_with('{') || expected == actual)
}

/// The documentation, which serenity follows, has a command's permissions as text, and the file as a number.
fn as_the_file_types_it(mut body: Value) -> Value {
    for command in body.as_array_mut().into_iter().flatten() {
        if let Some(bits) = id_in(&command["default_member_permissions"]) {
            command["default_member_permissions"] = bits.into();
        }
    }
    body
}

fn validator(route: usize) -> Option<&'static Validator> {
    static VALIDATORS: [OnceLock<Validator>; ROUTES.len()] =
        [const { OnceLock::new() }; ROUTES.len()];
    let document = document()?;
    Some(VALIDATORS[route].get_or_init(|| {
        let (method, path) = ROUTES[route];
        let mut schema =
            document["paths"][path][method]["requestBody"]["content"]["application/json"]["schema"]
                .clone();
        assert!(
            schema.is_object(),
            "the OpenAPI file has no body for {method} {path}"
        );
        schema["components"] = json!({ "schemas": document["components"]["schemas"] });
        jsonschema::draft202012::new(&schema).expect("the OpenAPI file holds valid schemas")
    }))
}

fn document() -> Option<&'static Value> {
    static DOCUMENT: OnceLock<Option<Value>> = OnceLock::new();
    let read = || {
        let beside_project =
            || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/discord/openapi.json");
        let path = env::var_os("DISCORD_OPENAPI").map_or_else(beside_project, PathBuf::from);
        let Ok(bytes) = fs::read(&path) else {
            assert!(
                env::var_os("CI").is_none(),
                "CI needs {}; set DISCORD_OPENAPI",
                path.display()
            );
            // Straight to the stream, since the test harness hides what a passing test prints.
            let notice = format!(
                "skipped: the OpenAPI check, for lack of {}\n",
                path.display()
            );
            _ = std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes());
            return None;
        };
        Some(serde_json::from_slice(&bytes).expect("the OpenAPI file is JSON"))
    };
    DOCUMENT.get_or_init(read).as_ref()
}
