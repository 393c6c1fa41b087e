//! The JSON that Discord sends. It is complete, since serenity silently drops an event that lacks a field.

use serde_json::{Value, json};
use serenity::model::id::GenericId;

use super::gateway::Identify;
use super::message::custom_emoji;
use super::permission::{self, *};
use super::places::{Kind, Place};
use super::posting::{EPHEMERAL, FILE_MAX_BYTES, LOADING};
use super::user::Person;
use super::world::World;
use super::{BOT_ID, Channel, INTERACTION_TOKEN_PREFIX, Message, Role, Row};

/// Ids travel as strings.
pub fn id(id: impl Into<Option<u64>>) -> Value {
    id.into().map(|id| id.to_string()).into()
}

fn timestamp(snowflake: u64) -> Value {
    json!(GenericId::new(snowflake).created_at())
}

/// Discord leaves out most fields that do not apply, rather than sending null.
fn without_nulls(mut object: Value) -> Value {
    object
        .as_object_mut()
        .expect("a payload is an object")
        .retain(|_, value| !value.is_null());
    object
}

pub fn application(world: &World) -> Value {
    let installs = if world.user_install_disabled {
        json!({ "0": {} })
    } else if world.guild_install_disabled {
        json!({ "1": {} })
    } else {
        json!({ "0": {}, "1": {} })
    };
    let bot = Person::bot();
    json!({
        "id": id(BOT_ID), "name": bot.name, "icon": null, "description": "", "bot": user(&bot), "bot_public": true,
        "bot_require_code_grant": world.requires_code_grant, "verify_key": "", "team": null, "flags": 0,
        "interactions_endpoint_url": world.endpoint_url,
        "approximate_guild_count": world.servers.values().filter(|server| server.has_bot).count(),
        "integration_types_config": installs,
    })
}

pub fn gateway(world: &World) -> Value {
    let gateway = &world.gateway;
    json!({
        "url": gateway.url, "shards": gateway.advised_shards,
        "session_start_limit": {
            "total": 1000, "remaining": gateway.identifies_left, "reset_after": 14_400_000, "max_concurrency": 1,
        },
    })
}

pub fn ready(session: u64, identify: Identify, servers: &[u64], url: &str) -> Value {
    let servers: Value = servers
        .iter()
        .map(|&server| json!({ "id": id(server), "unavailable": true }))
        .collect();
    json!({
        "v": 10, "user": user(&Person::bot()), "guilds": servers, "session_id": id(session), "resume_gateway_url": url,
        "shard": [identify.shard, identify.shards], "application": { "id": id(BOT_ID), "flags": 0 },
    })
}

pub fn server(world: &World, server: u64) -> Value {
    let places = world.servers[&server]
        .channels
        .iter()
        .map(|id| &world.places[id])
        .filter(|place| !place.deleted);
    let channels: Value = places
        .clone()
        .filter(|place| matches!(place.kind, Kind::Text | Kind::Voice))
        .map(|place| channel_on_gateway(world, place))
        .collect();
    let threads: Value = places
        .filter(|place| {
            matches!(
                place.kind,
                Kind::Thread {
                    archived: false,
                    ..
                }
            )
        })
        .map(channel)
        .collect();
    let roles: Value = world.servers[&server].roles.iter().map(role).collect();
    json!({
        "id": id(server), "name": "A server", "owner_id": id(world.servers[&server].owner),
        "preferred_locale": world.servers[&server].locale(),
        "channels": channels, "threads": threads, "roles": roles, "emojis": emojis(world, server),
        "joined_at": timestamp(world.servers[&server].joined), "system_channel_id": id(world.servers[&server].system_channel),
        "large": false, "member_count": 1, "members": [], "presences": [],
        "features": Vec::from_iter(world.servers[&server].community_locale.as_ref().map(|_| "COMMUNITY")),
        "stickers": [], "voice_states": [], "stage_instances": [], "guild_scheduled_events": [],
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0, "mfa_level": 0,
        "nsfw_level": 0, "system_channel_flags": 0, "premium_tier": 0, "premium_progress_bar_enabled": false,
    })
}

pub fn emojis(world: &World, server: u64) -> Value {
    let mut emojis: Vec<_> = world
        .emojis
        .iter()
        .filter(|(_, emoji)| emoji.server == server)
        .collect();
    emojis.sort_by_key(|&(&id, _)| id);
    let describe =
        |key: u64, name| json!({ "id": id(key), "name": name, "roles": [], "available": true });
    emojis
        .into_iter()
        .map(|(&key, emoji)| describe(key, &emoji.name))
        .collect()
}

pub fn role(role: &Role) -> Value {
    json!({
        "id": id(role.id), "name": role.name, "color": 0, "colors": { "primary_color": 0 }, "hoist": false,
        "managed": role.managed, "mentionable": role.mentionable, "permissions": role.permissions.to_string(),
        "position": role.position, "flags": 0,
    })
}

pub fn channel(place: &Place) -> Value {
    let (kind, thread) = match place.kind {
        Kind::Text => (0, None),
        Kind::BotDm => (1, None),
        Kind::Voice => (2, None),
        Kind::GroupDm => (3, None),
        Kind::Thread {
            archived, locked, ..
        } => (
            if place.private.is_some() { 12 } else { 11 },
            Some(json!({ "archived": archived, "locked": locked, "auto_archive_duration": 1440 })),
        ),
    };
    let overwrite = |&(role, allowed): &(u64, u64)| json!({ "id": id(role), "type": 0, "allow": allowed.to_string(), "deny": "0" });
    let for_bot = place.bot_permissions.map(|granted| {
        json!({ "id": id(BOT_ID), "type": 1, "allow": granted.to_string(), "deny": (EVERYDAY & !granted).to_string() })
    });
    without_nulls(json!({
        "permission_overwrites": place.overwrites.iter().map(overwrite).chain(for_bot).collect::<Value>(),
        "id": id(place.channel.id), "guild_id": id(place.channel.server), "type": kind, "name": "a-channel",
        "position": place.position, "parent_id": id(place.parent()), "thread_metadata": thread,
    }))
}

/// The gateway lists a channel that the bot cannot see, but with none of its details.
pub fn channel_on_gateway(world: &World, place: &Place) -> Value {
    let mut listed = channel(place);
    if world.is_hidden(place) {
        listed["name"] = "___hidden___".into();
        listed["flags"] = (1 << 17).into();
        listed["permission_overwrites"] = json!([]);
    }
    listed
}

fn user(person: &Person) -> Value {
    // This null is legal, and serenity cannot read it.
    let decoration = json!({ "asset": "a_fed43ab12698df65902ba06727e20c0e", "sku_id": null });
    json!({
        "id": id(person.id), "username": person.name, "global_name": person.name, "discriminator": "0",
        "avatar": null, "bot": person.is_bot, "avatar_decoration_data": person.is_decorated.then_some(decoration),
    })
}

pub fn member(person: &Person) -> Value {
    json!({
        "user": user(person), "roles": person.roles.iter().map(|&role| id(role)).collect::<Value>(),
        "permissions": permission::effective(person.permissions).to_string(), "joined_at": timestamp(person.id),
        "nick": person.nickname, "communication_disabled_until": person.timed_out_until,
        "deaf": false, "mute": false, "flags": 0,
    })
}

/// Adds a person to an interaction's `resolved`.
pub fn resolve(resolved: &mut Value, person: &Person, channel: Channel) {
    resolved["users"][person.id.to_string()] = user(person);
    if channel.server.is_some() {
        let mut member = member(person);
        member["user"].take();
        resolved["members"][person.id.to_string()] = without_nulls(member);
    }
}

/// Where a command is used, as Discord's `contexts` number it.
pub fn context(place: &Place) -> u8 {
    match place.kind {
        Kind::Text | Kind::Voice | Kind::Thread { .. } => 0,
        Kind::BotDm => 1,
        Kind::GroupDm => 2,
    }
}

/// An interaction, but for its `type`, `data` and `message`.
pub fn interaction(world: &World, interaction: u64, person: &Person, at: Channel) -> Value {
    let place = &world.places[&at.id];
    let (owners, permissions) = match (world.is_installed(at), at.server) {
        (true, Some(server)) => (json!({ "0": id(server) }), world.bot_permissions(at)),
        (true, None) => (
            json!({ "0": "0" }),
            EMBED_LINKS | ATTACH_FILES | USE_EXTERNAL_EMOJIS,
        ),
        (false, _) => (json!({ "1": id(person.id) }), EMBED_LINKS | ATTACH_FILES),
    };
    without_nulls(json!({
        "id": id(interaction), "application_id": id(BOT_ID), "version": 1,
        "token": format!("{INTERACTION_TOKEN_PREFIX}{interaction}"),
        "guild_id": id(at.server), "channel_id": id(at.id), "channel": channel(place), "context": context(place),
        "member": at.server.map(|_| member(person)), "user": at.server.is_none().then(|| user(person)),
        "locale": person.locale, "guild_locale": at.server.map(|server| world.servers[&server].locale()),
        "app_permissions": permissions.to_string(), "authorizing_integration_owners": owners,
        "entitlements": [], "attachment_size_limit": FILE_MAX_BYTES,
    }))
}

pub fn reaction(message: u64, at: Channel, person: &Person, pressed: &str, added: bool) -> Value {
    without_nulls(json!({
        "user_id": id(person.id), "message_id": id(message), "channel_id": id(at.id), "guild_id": id(at.server),
        "emoji": emoji(pressed), "burst": false, "type": 0, "message_author_id": added.then(|| id(BOT_ID)),
        "member": at.server.filter(|_| added).map(|_| member(person)),
    }))
}

fn emoji(written: &str) -> Value {
    match custom_emoji(written) {
        Some((name, custom)) => json!({ "id": id(custom), "name": name }),
        None if written.is_empty() => Value::Null,
        None => json!({ "id": null, "name": written }),
    }
}

pub fn message(message: &Message) -> Value {
    let flags = message.private_to.map_or(0, |_| EPHEMERAL)
        | if message.thinking { LOADING } else { 0 }
        | if message.is_v2 {
            super::limits::COMPONENTS_V2
        } else {
            0
        };
    let text = message.is_v2.then(
        || json!({ "type": super::limits::TEXT_DISPLAY, "id": 1, "content": message.content }),
    );
    let content = if message.is_v2 { "" } else { &message.content };
    let attachments = message.files.iter().map(|file| {
        let url = format!("attachment://{}", file.name);
        json!({ "id": id(file.id), "filename": file.name, "size": file.bytes.len(), "url": url, "proxy_url": url })
    });
    json!({
        "id": id(message.id), "channel_id": id(message.channel.id), "author": user(&Person::bot()), "type": 0,
        "content": content, "embeds": message.embeds, "attachments": attachments.collect::<Value>(),
        "components": text.into_iter().chain(message.rows.iter().map(row)).collect::<Value>(), "flags": flags,
        "timestamp": timestamp(message.id), "edited_timestamp": null,
        "tts": false, "pinned": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
    })
}

fn row(row: &Row) -> Value {
    let components: Value = match row {
        Row::Buttons(buttons) => Value::from_iter(buttons.iter().map(|button| {
            let (target, value) = button.url.as_ref().map_or(("custom_id", &button.custom_id), |url| ("url", url));
            without_nulls(json!({
                "type": 2, "style": button.style, "label": (!button.label.is_empty()).then_some(&button.label),
                "emoji": emoji(&button.emoji), "disabled": button.disabled, target: value,
            }))
        })),
        Row::Select(select) => {
            let options = select.options.iter().map(|option| json!({ "label": option.label, "value": option.value }));
            json!([{ "type": select.menu as u8, "custom_id": select.custom_id, "options": options.collect::<Value>() }])
        }
    };
    json!({ "type": 1, "components": components })
}
