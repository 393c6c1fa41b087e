//! Reading the events that serenity cannot.
//!
//! serenity drops a whole event for one odd field, such as a null in someone's avatar decoration. Such
//! an event is built again from only the fields that the game uses, with blanks for the others.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serenity::all::{
    CommandInteraction, ComponentInteraction, Event, Guild, GuildChannel, InteractionType, Member,
    Message, PartialGuild, PartialGuildChannel, Reaction, UnknownEvent, User,
};

/// The log keeps this much of the reason why an event cannot be read.
const REASON_MAX_CHARS: usize = 300;

/// Rebuilds an event. It returns `None` if the game has no use for the event, or if a field that it
/// does use is at fault.
pub fn repair(event: &UnknownEvent) -> Option<Event> {
    let (kind, sent) = (event.kind.as_str(), &event.value);
    let is_click = sent["type"] == u8::from(InteractionType::Component);
    let (rebuilt, reason) = match kind {
        "INTERACTION_CREATE" if is_click => (interaction(sent), why::<ComponentInteraction>(sent)),
        "INTERACTION_CREATE" => (interaction(sent), why::<CommandInteraction>(sent)),
        "MESSAGE_REACTION_ADD" | "MESSAGE_REACTION_REMOVE" => {
            (reaction(sent), why::<Reaction>(sent))
        }
        "CHANNEL_CREATE" | "CHANNEL_DELETE" | "THREAD_UPDATE" => {
            (channel(sent), why::<GuildChannel>(sent))
        }
        "THREAD_DELETE" => (channel(sent), why::<PartialGuildChannel>(sent)),
        // An unavailable server always comes with nothing but its id.
        "GUILD_CREATE" if sent["unavailable"] == true => (server(sent), None),
        "GUILD_CREATE" => (server(sent), why::<Guild>(sent)),
        "GUILD_UPDATE" => (server(sent), why::<PartialGuild>(sent)),
        _ => return None,
    };
    match serde_json::from_value(json!({ "t": kind, "d": rebuilt })) {
        Ok(Event::Unknown(_)) | Err(_) => {
            tracing::warn!(kind, reason, "could not read an event");
            None
        }
        Ok(repaired) => {
            if reason.is_some() {
                tracing::warn!(kind, reason, "read an event without its odd part");
            }
            Some(repaired)
        }
    }
}

/// Names the field that serenity stumbles on.
fn why<T: DeserializeOwned>(sent: &Value) -> Option<String> {
    let error = serde_path_to_error::deserialize::<_, T>(sent).err()?;
    Some(error.to_string().chars().take(REASON_MAX_CHARS).collect())
}

/// Lays the named fields of `sent` over `blank`, if they are there. An id is never left blank.
fn keep(blank: impl Serialize, sent: &Value, fields: &str) -> Value {
    let mut kept = json!(blank);
    for field in fields.split(' ') {
        if !sent[field].is_null() || field == "id" {
            kept[field] = sent[field].clone();
        }
    }
    kept
}

/// Rebuilds the part of `sent` at a JSON pointer, if there is one.
fn rebuild(sent: &mut Value, pointer: &str, part: impl Fn(&Value) -> Value) {
    if let Some(old) = sent.pointer_mut(pointer).filter(|old| !old.is_null()) {
        *old = part(old);
    }
}

/// Rebuilds each item of the list or the map at a JSON pointer.
fn rebuild_each(sent: &mut Value, pointer: &str, item: fn(&Value) -> Value) {
    match sent.pointer_mut(pointer) {
        Some(Value::Array(list)) => list.iter_mut().for_each(|old| *old = item(old)),
        Some(Value::Object(map)) => map.values_mut().for_each(|old| *old = item(old)),
        _ => {}
    }
}

fn interaction(sent: &Value) -> Value {
    let blank =
        json!({ "version": 1, "locale": "", "entitlements": [], "attachment_size_limit": 0 });
    let mut kept = keep(
        blank,
        sent,
        "id type application_id token data guild_id channel channel_id member user message locale \
         guild_locale app_permissions authorizing_integration_owners context",
    );
    rebuild(&mut kept, "/channel", channel);
    rebuild(&mut kept, "/member", member);
    rebuild(&mut kept, "/user", user);
    rebuild(&mut kept, "/message", |sent| {
        keep(Message::default(), sent, "id flags")
    });
    rebuild(&mut kept, "/data", |sent| {
        let fields = "id name type options target_id resolved custom_id component_type values";
        keep(json!({}), sent, fields)
    });
    // Discord may leave out the options of a subcommand that was given none.
    rebuild(&mut kept, "/data/options/0", |sent| {
        keep(json!({ "options": [] }), sent, "name type options")
    });
    rebuild(&mut kept, "/data/resolved", |sent| {
        keep(json!({}), sent, "users members")
    });
    rebuild_each(&mut kept, "/data/resolved/users", user);
    rebuild_each(&mut kept, "/data/resolved/members", member);
    kept
}

fn user(sent: &Value) -> Value {
    keep(User::default(), sent, "id username global_name bot")
}

fn member(sent: &Value) -> Value {
    let mut kept = keep(Member::default(), sent, "user nick roles permissions");
    rebuild(&mut kept, "/user", user);
    kept
}

fn reaction(sent: &Value) -> Value {
    let blank = json!({ "burst": false, "type": 0 });
    keep(blank, sent, "user_id channel_id message_id emoji")
}

fn channel(sent: &Value) -> Value {
    let fields = "id type guild_id parent_id thread_metadata";
    let mut kept = keep(GuildChannel::default(), sent, fields);
    rebuild(&mut kept, "/thread_metadata", |sent| {
        let blank = json!({ "archived": false, "auto_archive_duration": 60 });
        keep(blank, sent, "archived locked")
    });
    kept
}

fn server(sent: &Value) -> Value {
    let mut kept = keep(
        Guild::default(),
        sent,
        "id unavailable features preferred_locale channels",
    );
    rebuild_each(&mut kept, "/channels", channel);
    kept
}
