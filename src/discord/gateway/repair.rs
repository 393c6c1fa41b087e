//! Reading the events that serenity cannot.
//!
//! serenity drops a whole event for one odd field, such as a null in someone's avatar decoration. Such
//! an event is built again from only the fields that the game uses, with blanks for the others.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serenity::all::{
    CurrentUser, Event, Guild, GuildChannel, Interaction, InteractionType, Member, Message,
    UnknownEvent, User,
};

/// The log keeps this much of the reason why an event cannot be read.
const REASON_MAX_CHARS: usize = 300;

/// Rebuilds an event. It returns `None` if the game has no use for the event, or if a field that it
/// does use is at fault.
pub fn repair<Read: From<Event> + From<Interaction>>(event: &UnknownEvent) -> Option<Read> {
    let is = |kind: InteractionType| event.value["type"] == u8::from(kind);
    Some(match event.kind.as_str() {
        "INTERACTION_CREATE" if is(InteractionType::Component) => {
            Interaction::Component(read(event, interaction)?).into()
        }
        "INTERACTION_CREATE" if is(InteractionType::Autocomplete) => {
            Interaction::Autocomplete(read(event, interaction)?).into()
        }
        "INTERACTION_CREATE" if is(InteractionType::Command) => {
            Interaction::Command(read(event, interaction)?).into()
        }
        "MESSAGE_REACTION_ADD" => Event::ReactionAdd(read(event, reaction)?).into(),
        "MESSAGE_REACTION_REMOVE" => Event::ReactionRemove(read(event, reaction)?).into(),
        "CHANNEL_CREATE" => Event::ChannelCreate(read(event, channel)?).into(),
        "CHANNEL_DELETE" => Event::ChannelDelete(read(event, channel)?).into(),
        "THREAD_UPDATE" => Event::ThreadUpdate(read(event, channel)?).into(),
        "THREAD_DELETE" => Event::ThreadDelete(read(event, channel)?).into(),
        "READY" => Event::Ready(read(event, ready)?).into(),
        "GUILD_CREATE" => Event::GuildCreate(read(event, server)?).into(),
        "GUILD_UPDATE" => Event::GuildUpdate(read(event, server)?).into(),
        _ => return None,
    })
}

/// Reads an event as it is rebuilt, and logs the field that serenity stumbled on.
fn read<T: DeserializeOwned>(event: &UnknownEvent, rebuild: fn(&Value) -> Value) -> Option<T> {
    let parse = |value: &Value| serde_path_to_error::deserialize::<_, T>(value);
    let (kind, sent) = (event.kind.as_str(), &event.value);
    // An unavailable server always comes with nothing but its id, so that is not worth a line.
    let error = parse(sent).err().filter(|_| sent["unavailable"] != true);
    let reason = error.map(|error| format!("{:.REASON_MAX_CHARS$}", error.to_string()));
    let repaired = parse(&rebuild(sent)).ok();
    if repaired.is_none() {
        tracing::warn!(kind, reason, "could not read an event");
    } else if reason.is_some() {
        tracing::warn!(kind, reason, "read an event without its odd part");
    }
    repaired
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
        keep(Message::default(), sent, "id flags content")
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
        "id unavailable features preferred_locale channels joined_at system_channel_id",
    );
    rebuild_each(&mut kept, "/channels", channel);
    kept
}

/// serenity has not got the session's id from such a READY, so the next reconnection is a login.
fn ready(sent: &Value) -> Value {
    let blank = json!({ "v": 10, "session_id": "", "resume_gateway_url": "" });
    let mut kept = keep(blank, sent, "user guilds shard application");
    rebuild(&mut kept, "/user", |sent| {
        keep(CurrentUser::default(), sent, "id username")
    });
    rebuild(&mut kept, "/application", |sent| {
        keep(json!({ "flags": 0 }), sent, "id")
    });
    rebuild_each(&mut kept, "/guilds", |sent| {
        keep(json!({ "unavailable": true }), sent, "id")
    });
    kept
}
