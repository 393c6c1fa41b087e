//! The gateway: sessions over WebSocket, and which of them hears each event.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::world::{TIME_SHIFT, World, id_in};
use super::{Channel, Discord, TOKEN, payloads};

pub const RESUME_PATH: &str = "/resume";

pub const GUILDS: u64 = 1;
pub const GUILD_MESSAGE_REACTIONS: u64 = 1 << 10;
pub const DIRECT_MESSAGE_REACTIONS: u64 = 1 << 13;
/// Members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
/// How far back a session can be resumed.
const REPLAY_MAX_EVENTS: usize = 1000;

/// What the bot asked for when it opened a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Identify {
    pub shard: u64,
    pub shards: u64,
    pub intents: u64,
}

impl Identify {
    fn covers(self, server: u64) -> bool {
        (server >> TIME_SHIFT) % self.shards == self.shard
    }
}

#[derive(Default)]
pub struct Gateway {
    pub url: String,
    pub advised_shards: u64,
    pub identifies_left: u64,
    identifies: Vec<Identify>,
    identified_at: Vec<Instant>,
    /// So many dials went to the address that READY gives for resuming.
    resume_dials: usize,
    ready_edit: Option<fn(&mut Value)>,
    sessions: HashMap<u64, Session>,
    /// The way to write to each open connection. Removing one cuts it.
    sockets: HashMap<u64, UnboundedSender<Frame>>,
    refuses: bool,
    /// The connections that lose all that is sent to the bot.
    mute: HashSet<u64>,
    heartbeat_ms: u64,
    heartbeats: usize,
    connections: usize,
    duplicates: bool,
    closes_identifies_with: Option<u16>,
    user_install_shard: u64,
    /// What becomes of the next dials.
    dials: VecDeque<Dial>,
    ready_delay: Duration,
    holds_server_events: bool,
}

/// How a try to connect can go wrong.
#[derive(Clone, Copy)]
pub enum Dial {
    BadGateway,
    Stall,
    /// It succeeds, but only after this long.
    Slow(Duration),
}

struct Session {
    identify: Identify,
    socket: u64,
    sequence: usize,
    recent: VecDeque<Utf8Bytes>,
}

impl Session {
    fn dispatch(&mut self, socket: Option<&UnboundedSender<Frame>>, event: &str, data: &str) {
        self.sequence += 1;
        let text = Utf8Bytes::from(format!(
            r#"{{"op":0,"s":{},"t":"{event}","d":{data}}}"#,
            self.sequence
        ));
        if self.recent.len() == REPLAY_MAX_EVENTS {
            self.recent.pop_front();
        }
        self.recent.push_back(text.clone());
        if let Some(socket) = socket {
            _ = socket.send(Frame::Text(text));
        }
    }
}

impl Gateway {
    pub fn new(url: String) -> Self {
        Self {
            url,
            advised_shards: 1,
            identifies_left: 1000,
            heartbeat_ms: 41_250,
            ..Self::default()
        }
    }

    pub fn connected_shards(&self) -> usize {
        let connected = self
            .sessions
            .values()
            .filter(|session| self.sockets.contains_key(&session.socket));
        connected
            .map(|session| session.identify.shard)
            .collect::<HashSet<_>>()
            .len()
    }
}

impl Discord {
    /// Every identify so far, accepted or not.
    pub fn identifies(&self) -> Vec<Identify> {
        self.world().gateway.identifies.clone()
    }

    /// When each identify arrived.
    pub fn identified_at(&self) -> Vec<Instant> {
        self.world().gateway.identified_at.clone()
    }

    /// How many times the bot has dialled READY's `resume_gateway_url`.
    pub fn resume_dials(&self) -> usize {
        self.world().gateway.resume_dials
    }

    /// Has `GET /gateway/bot` name another address.
    pub fn name_gateway(&self, url: &str) {
        self.world().gateway.url = url.into();
    }

    /// Changes every READY before it is sent.
    pub fn edit_ready(&self, edit: fn(&mut Value)) {
        self.world().gateway.ready_edit = Some(edit);
    }

    /// How many heartbeats the bot has sent.
    pub fn heartbeats(&self) -> usize {
        self.world().gateway.heartbeats
    }

    /// Cuts every connection, without a close frame. Their sessions can be resumed.
    pub fn drop_gateway(&self) {
        self.world().gateway.sockets.clear();
    }

    /// The same for one shard's alone.
    pub fn drop_shard(&self, shard: u64) {
        let gateway = &mut self.world().gateway;
        for session in gateway.sessions.values() {
            if session.identify.shard == shard {
                gateway.sockets.remove(&session.socket);
            }
        }
    }

    /// Turns new connections away. Open ones stay.
    pub fn refuse_gateway(&self, refuses: bool) {
        self.world().gateway.refuses = refuses;
    }

    /// Has the next tries to connect fail, one in each of these ways.
    pub fn fail_dials(&self, dials: &[Dial]) {
        self.world().gateway.dials.extend(dials);
    }

    pub fn delay_ready(&self, delay: Duration) {
        self.world().gateway.ready_delay = delay;
    }

    /// Lets every other event overtake READY and GUILD_CREATE. Once this is turned off, those that were
    /// held are sent ahead of the next event.
    pub fn hold_server_events(&self, holds: bool) {
        self.world().gateway.holds_server_events = holds;
    }

    /// Closes every connection with a code. After those that end a session, none can be resumed.
    pub fn close_gateway(&self, code: u16) {
        let gateway = &mut self.world().gateway;
        let close = Frame::Close(Some(CloseFrame {
            code,
            reason: Utf8Bytes::default(),
        }));
        gateway
            .sockets
            .values()
            .for_each(|socket| _ = socket.send(close.clone()));
        if matches!(code, 4003 | 4004 | 4007 | 4009..) {
            gateway.sessions.clear();
        }
    }

    /// Sends opcode 7, or opcode 9 for sessions that are over.
    pub fn ask_to_reconnect(&self, can_resume: bool) {
        let gateway = &mut self.world().gateway;
        let ask = if can_resume {
            frame(7, Value::Null)
        } else {
            frame(9, false.into())
        };
        gateway
            .sockets
            .values()
            .for_each(|socket| _ = socket.send(ask.clone()));
        if !can_resume {
            gateway.sessions.clear();
        }
    }

    /// How many logins and resumes have been accepted.
    pub fn connections(&self) -> usize {
        self.world().gateway.connections
    }

    /// Has every open connection die without closing.
    pub fn mute_gateway(&self) {
        let gateway = &mut self.world().gateway;
        gateway.mute.extend(gateway.sockets.keys());
    }

    /// Sets the heartbeat interval for the connections that open from now on.
    pub fn set_heartbeat_interval(&self, interval: Duration) {
        self.world().gateway.heartbeat_ms = interval.as_millis() as u64;
    }

    /// Sends every event twice.
    pub fn duplicate_events(&self, duplicates: bool) {
        self.world().gateway.duplicates = duplicates;
    }

    pub fn close_identifies_with(&self, code: u16) {
        self.world().gateway.closes_identifies_with = Some(code);
    }

    pub fn advise_shards(&self, shards: u64) {
        self.world().gateway.advised_shards = shards;
    }

    pub fn set_identifies_left(&self, left: u64) {
        self.world().gateway.identifies_left = left;
    }

    /// Discord does not say which shard hears from a server that the bot has not joined. Here it starts as 0.
    pub fn route_user_installs_to(&self, shard: u64) {
        self.world().gateway.user_install_shard = shard;
    }
}

pub async fn connect_to_resume(discord: State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    discord.world().gateway.resume_dials += 1;
    connect(discord, upgrade).await
}

pub async fn connect(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    if discord.world().gateway.refuses {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    let dial = discord.world().gateway.dials.pop_front();
    match dial {
        Some(Dial::BadGateway) => return StatusCode::BAD_GATEWAY.into_response(),
        Some(Dial::Stall) => std::future::pending().await,
        Some(Dial::Slow(delay)) => tokio::time::sleep(delay).await,
        None => {}
    }
    upgrade.on_upgrade(|socket| converse(discord, socket))
}

async fn converse(discord: Discord, mut socket: WebSocket) {
    let (sender, mut outgoing) = mpsc::unbounded_channel();
    _ = sender.send(frame(
        10,
        json!({ "heartbeat_interval": discord.world().gateway.heartbeat_ms }),
    ));
    let id = discord.world().next_id();
    discord.world().gateway.sockets.insert(id, sender);
    let mut held = Vec::new();
    loop {
        tokio::select! {
            frame = outgoing.recv() => match frame {
                Some(_) if discord.world().gateway.mute.contains(&id) => {}
                Some(frame) => {
                    let delay = discord.world().gateway.ready_delay;
                    if !delay.is_zero() && is_event(&frame, "READY") {
                        tokio::time::sleep(delay).await;
                    }
                    if !discord.world().gateway.holds_server_events {
                        for frame in held.drain(..) {
                            _ = socket.send(frame).await;
                        }
                    } else if is_event(&frame, "READY") || is_event(&frame, "GUILD_CREATE") {
                        held.push(frame);
                        continue;
                    }
                    _ = socket.send(frame).await;
                }
                None => break,
            },
            // The read that follows a close frame is what sends its answer.
            frame = socket.recv() => match frame {
                Some(Ok(frame)) => discord.world().hear(id, frame),
                _ => break,
            },
        }
    }
    discord.world().gateway.sockets.remove(&id);
}

fn is_event(frame: &Frame, event: &str) -> bool {
    let name = format!(r#""t":"{event}""#);
    frame.to_text().is_ok_and(|text| text.contains(&name))
}

fn frame(op: u8, data: Value) -> Frame {
    Frame::text(json!({ "op": op, "d": data }).to_string())
}

impl World {
    /// Sends an event that only a bot which is in the channel's server or DM would get.
    pub fn tell_bot(&mut self, channel: Channel, intent: u64, event: &str, data: Value) {
        if self.has_bot(channel) {
            self.dispatch(channel, intent, event, &data);
        }
    }

    /// Sends an event to the channel's shard. Returns whether that shard is connected to hear it now.
    pub fn dispatch(&mut self, channel: Channel, intent: u64, event: &str, data: &Value) -> bool {
        let route = match channel.server {
            Some(server) if self.has_bot(channel) => server,
            Some(_) => self.gateway.user_install_shard << TIME_SHIFT,
            None => 0,
        };
        let Gateway {
            sessions,
            sockets,
            duplicates,
            ..
        } = &mut self.gateway;
        let (data, mut heard) = (data.to_string(), false);
        for session in sessions.values_mut() {
            if session.identify.covers(route) && session.identify.intents & intent == intent {
                let socket = sockets.get(&session.socket);
                heard |= socket.is_some();
                session.dispatch(socket, event, &data);
                if *duplicates {
                    session.dispatch(socket, event, &data);
                }
            }
        }
        heard
    }

    fn hear(&mut self, socket: u64, heard: Frame) {
        let payload: Value = match heard {
            Frame::Text(text) => serde_json::from_str(&text).unwrap_or_default(),
            Frame::Close(Some(CloseFrame {
                code: 1000 | 1001, ..
            })) => {
                return self
                    .gateway
                    .sessions
                    .retain(|_, session| session.socket != socket);
            }
            _ => return,
        };
        let outcome = match payload["op"].as_u64() {
            Some(1) => {
                self.gateway.heartbeats += 1;
                self.send(socket, frame(11, Value::Null));
                Ok(())
            }
            Some(2) => self.identify(socket, &payload["d"]),
            Some(3) => Ok(()), // A presence, which no one here looks at.
            Some(6) => self.resume(socket, &payload["d"]),
            _ => {
                self.violations
                    .push(format!("gateway: unknown opcode {}", payload["op"]));
                Err(4001)
            }
        };
        if let Err(code) = outcome {
            self.send(
                socket,
                Frame::Close(Some(CloseFrame {
                    code,
                    reason: Utf8Bytes::default(),
                })),
            );
        }
    }

    fn send(&self, socket: u64, frame: Frame) {
        if let Some(socket) = self.gateway.sockets.get(&socket) {
            _ = socket.send(frame);
        }
    }

    /// Opens a session, or returns the close code.
    fn identify(&mut self, socket: u64, data: &Value) -> Result<(), u16> {
        let identify = Identify {
            shard: data["shard"][0].as_u64().unwrap_or(0),
            shards: data["shard"][1].as_u64().unwrap_or(1),
            intents: id_in(&data["intents"]).unwrap_or(0),
        };
        self.gateway.identifies.push(identify);
        self.gateway.identified_at.push(Instant::now());
        authenticate(data)?;
        self.gateway.closes_identifies_with.map_or(Ok(()), Err)?;
        let mistakes = [
            (
                self.gateway.identifies_left == 0,
                4004,
                "no identifies were left, so the token is reset",
            ),
            (
                identify.shard >= identify.shards,
                4010,
                "there is no such shard",
            ),
            (
                identify.intents & PRIVILEGED_INTENTS != 0,
                4014,
                "an intent is privileged",
            ),
        ];
        if let Some((_, code, why)) = mistakes.into_iter().find(|&(made, ..)| made) {
            self.violations.push(format!("{identify:?}: {why}"));
            return Err(code);
        }
        self.gateway.identifies_left -= 1;
        self.gateway.connections += 1;

        let id = self.next_id();
        let joined = self
            .servers
            .iter()
            .filter(|&(&id, server)| server.has_bot && identify.covers(id));
        let servers: Vec<u64> = joined.map(|(&id, _)| id).collect();
        let mut session = Session {
            identify,
            socket,
            sequence: 0,
            recent: VecDeque::new(),
        };
        let sender = self.gateway.sockets.get(&socket);
        let resume_url = format!("{}{RESUME_PATH}", self.gateway.url);
        let mut ready = payloads::ready(id, identify, &servers, &resume_url);
        self.gateway.ready_edit.inspect(|edit| edit(&mut ready));
        session.dispatch(sender, "READY", &ready.to_string());
        for &server in servers.iter().filter(|_| identify.intents & GUILDS != 0) {
            session.dispatch(
                sender,
                "GUILD_CREATE",
                &payloads::server(self, server).to_string(),
            );
        }
        let Gateway {
            sessions, sockets, ..
        } = &mut self.gateway;
        sessions.retain(|_, old| old.identify != identify || sockets.contains_key(&old.socket));
        sessions.insert(id, session);
        Ok(())
    }

    fn resume(&mut self, socket: u64, data: &Value) -> Result<(), u16> {
        authenticate(data)?;
        let Gateway {
            sessions, sockets, ..
        } = &mut self.gateway;
        let Some(sender) = sockets.get(&socket) else {
            return Ok(());
        };
        let resumed = id_in(&data["session_id"]).and_then(|id| {
            let session = sessions.get_mut(&id)?;
            let missed = session
                .sequence
                .checked_sub(data["seq"].as_u64()? as usize)?;
            for text in session
                .recent
                .range(session.recent.len().checked_sub(missed)?..)
            {
                _ = sender.send(Frame::Text(text.clone()));
            }
            session.socket = socket;
            session.dispatch(Some(sender), "RESUMED", "{}");
            Some(())
        });
        if resumed.is_none() {
            _ = sender.send(frame(9, false.into()));
        } else {
            self.gateway.connections += 1;
        }
        Ok(())
    }
}

fn authenticate(data: &Value) -> Result<(), u16> {
    let token = data["token"].as_str().unwrap_or_default();
    if token.strip_prefix("Bot ").unwrap_or(token) == TOKEN {
        Ok(())
    } else {
        Err(4004)
    }
}
