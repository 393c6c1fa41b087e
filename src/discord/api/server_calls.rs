//! The REST calls about a server's members, roles and threads.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::json;
use serenity::all::{self as discord, AutoArchiveDuration, ChannelType, Permissions, UserId};
use serenity::http::LightMethod::{self, Delete, Get, Patch, Post, Put};
use serenity::http::{Request, Route};

use super::calls::{at, read, request};
use super::send::Call;
use super::{Failure, Rest};
use crate::session::{ChannelId, Place, PlayerId, RoleId, ServerId};
use crate::store;

#[derive(Deserialize)]
pub struct Server {
    id: discord::GuildId,
    pub owner_id: UserId,
    pub roles: Vec<Role>,
    preferred_locale: String,
    #[serde(default)]
    features: Vec<String>,
}

impl Server {
    pub fn locale(&self) -> String {
        own_locale(&self.features, &self.preferred_locale)
    }

    /// Returns what a user with these roles may do in a channel, by the rules at
    /// <https://discord.com/developers/docs/topics/permissions#permission-overwrites>.
    pub fn permissions_in(
        &self,
        channel: &Channel,
        user: PlayerId,
        member: &Member,
    ) -> Permissions {
        let is_everyone = |id: &discord::RoleId| id.get() == self.id.get();
        let is_held = |id: &discord::RoleId| member.roles.contains(id);
        let is_user = |id: &discord::RoleId| id.get() == user.0;
        let roles = self.roles.iter();
        let roles = roles.filter(|role| is_everyone(&role.id) || is_held(&role.id));
        let mut granted = roles.fold(0, |all, role| all | role.permissions.0);
        let steps: [&dyn Fn(&_) -> bool; 3] = [&is_everyone, &is_held, &is_user];
        for applies in steps {
            let overwrites = channel.permission_overwrites.iter();
            let (denied, allowed) = overwrites
                .filter(|it| applies(&it.id))
                .fold((0, 0), |all, it| (all.0 | it.deny.0, all.1 | it.allow.0));
            granted = granted & !denied | allowed;
        }
        Permissions::from_bits_truncate(granted)
    }
}

/// Returns a server's own language, which is empty if it has none. Only a Community server can
/// choose one, though Discord reports one for every server.
pub fn own_locale(features: &[String], reported: &str) -> String {
    let is_community = features.iter().any(|feature| feature == "COMMUNITY");
    if is_community {
        reported.into()
    } else {
        String::new()
    }
}

#[derive(Deserialize)]
pub struct Role {
    pub id: discord::RoleId,
    pub permissions: Bits,
    pub position: i64,
    pub managed: bool,
    pub mentionable: bool,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: discord::ChannelId,
    #[serde(default)]
    pub permission_overwrites: Vec<Overwrite>,
}

#[derive(Deserialize)]
pub struct Overwrite {
    /// An overwrite is for a role or for a member, and the id is either's.
    pub id: discord::RoleId,
    pub allow: Bits,
    pub deny: Bits,
}

#[derive(Deserialize)]
pub struct Member {
    pub nick: Option<String>,
    pub user: Names,
    pub roles: Vec<discord::RoleId>,
    /// A member whom a moderator has timed out can press no button until then.
    pub communication_disabled_until: Option<jiff::Timestamp>,
}

/// All that the game needs of a user. serenity's own type can fail over an avatar.
#[derive(Deserialize)]
pub struct Names {
    pub username: String,
    pub global_name: Option<String>,
}

/// Permissions, with those that are newer than serenity, which its own type drops.
pub struct Bits(pub u64);

impl<'de> Deserialize<'de> for Bits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map(Self)
            .map_err(D::Error::custom)
    }
}

impl Rest {
    pub async fn server(&self, server: ServerId) -> Result<Server, Failure> {
        self.get(
            server,
            Route::Guild {
                guild_id: server.0.into(),
            },
        )
        .await
    }

    pub async fn channels(&self, server: ServerId) -> Result<Vec<Channel>, Failure> {
        self.get(
            server,
            Route::GuildChannels {
                guild_id: server.0.into(),
            },
        )
        .await
    }

    /// Fails unless the channel is there for the bot to see.
    pub async fn channel(&self, place: Place) -> Result<(), Failure> {
        let route = Route::Channel {
            channel_id: place.channel.0.into(),
        };
        self.send(at(place, Request::new(route, Get))).await?;
        Ok(())
    }

    pub async fn role(&self, server: ServerId, role: RoleId) -> Result<Role, Failure> {
        let route = Route::GuildRole {
            guild_id: server.0.into(),
            role_id: role.0.into(),
        };
        self.get(server, route).await
    }

    pub async fn member(&self, server: ServerId, player: PlayerId) -> Result<Member, Failure> {
        let route = Route::GuildMember {
            guild_id: server.0.into(),
            user_id: player.0.into(),
        };
        self.get(server, route).await
    }

    /// Gives a role, but asks `may_have_it` just before each attempt.
    pub async fn give_role<Answer: Future<Output = store::Result<bool>>>(
        &self,
        server: ServerId,
        player: PlayerId,
        role: RoleId,
        may_have_it: impl Fn() -> Answer,
    ) -> Result<(), Failure> {
        let check = || {
            let answer = may_have_it();
            async { answer.await?.then_some(None).ok_or(Failure::Outdated) }
        };
        self.send_rebuilt(role_call(Put, server, player, role), check)
            .await?;
        Ok(())
    }

    pub async fn take_role(
        &self,
        server: ServerId,
        player: PlayerId,
        role: RoleId,
    ) -> Result<(), Failure> {
        self.send(role_call(Delete, server, player, role)).await?;
        Ok(())
    }

    /// Makes a public thread. An announcement channel has a kind of thread of its own.
    pub async fn make_thread(
        &self,
        parent: Place,
        name: &str,
        is_news: bool,
    ) -> Result<ChannelId, Failure> {
        let kind = if is_news {
            ChannelType::NewsThread
        } else {
            ChannelType::PublicThread
        };
        let body = json!({ "name": name, "type": kind, "auto_archive_duration": AutoArchiveDuration::OneDay });
        let route = Route::ChannelThreads {
            channel_id: parent.channel.0.into(),
        };
        let made: Channel = read(
            &self
                .send(at(parent, request(Post, route, &body, None)))
                .await?,
        )?;
        Ok(ChannelId(made.id.get()))
    }

    pub async fn archive(&self, thread: Place) -> Result<(), Failure> {
        let route = Route::Channel {
            channel_id: thread.channel.0.into(),
        };
        self.send(at(
            thread,
            request(Patch, route, &json!({ "archived": true }), None),
        ))
        .await?;
        Ok(())
    }

    /// Fails unless the user is in the thread.
    pub async fn thread_member(&self, thread: Place, user: PlayerId) -> Result<(), Failure> {
        let route = Route::ChannelThreadMember {
            channel_id: thread.channel.0.into(),
            user_id: user.0.into(),
        };
        self.send(at(thread, Request::new(route, Get))).await?;
        Ok(())
    }

    async fn get<T: DeserializeOwned>(
        &self,
        server: ServerId,
        route: Route<'_>,
    ) -> Result<T, Failure> {
        read(
            &self
                .send(Call {
                    server: Some(server),
                    ..Request::new(route, Get).into()
                })
                .await?,
        )
    }
}

fn role_call(
    method: LightMethod,
    server: ServerId,
    player: PlayerId,
    role: RoleId,
) -> Call<'static> {
    let route = Route::GuildMemberRole {
        guild_id: server.0.into(),
        user_id: player.0.into(),
        role_id: role.0.into(),
    };
    Call {
        server: Some(server),
        ..Request::new(route, method).into()
    }
}
