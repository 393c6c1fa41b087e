//! Which of Discord's shards a process serves.

use std::str::FromStr;

use crate::session::{Place, ServerId};

/// Discord deals out servers by the bits of their ids above these.
const SHARD_SHIFT: u32 = 22;

/// Shards `first` to `last`, both included, out of `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shards {
    pub first: u16,
    pub last: u16,
    pub total: u16,
}

impl Shards {
    /// A bot with one shard has every server.
    pub const ONE: Self = Self {
        first: 0,
        last: 0,
        total: 1,
    };

    /// Returns the shard that gets a server's events. Shard 0 gets those from outside any server.
    pub fn of(self, server: Option<ServerId>) -> u16 {
        server.map_or(0, |server| {
            ((server.0 >> SHARD_SHIFT) % u64::from(self.total)) as u16
        })
    }

    pub fn serve(self, server: Option<ServerId>) -> bool {
        self.own().contains(&self.of(server))
    }

    /// Returns the shard of this process by which a game's moves come. A user-installed game may have
    /// come by any.
    pub fn hearing(self, server: Option<ServerId>) -> u16 {
        self.of(server).clamp(self.first, self.last)
    }

    /// Returns the server that a place's jobs are filed under. Outside the bot's servers, that is a
    /// made-up id which belongs to one of this process's shards.
    pub fn server_for_jobs(self, place: Place) -> ServerId {
        let own_id = made_up_server(self.hearing(place.server));
        place.home().unwrap_or(own_id)
    }

    /// Returns the servers to file a job under, so that it reaches every process that can have a
    /// place's sessions in memory. Any process can have a user-installed game.
    pub fn servers_for_all_jobs(self, place: Place) -> Vec<ServerId> {
        match place.home() {
            Some(server) => vec![server],
            None => (0..self.total).map(made_up_server).collect(),
        }
    }

    pub fn own(self) -> std::ops::RangeInclusive<u16> {
        self.first..=self.last
    }
}

/// Returns an id that no server has, and that belongs to a shard.
fn made_up_server(shard: u16) -> ServerId {
    ServerId(u64::from(shard) << SHARD_SHIFT)
}

#[derive(Clone, Copy)]
pub struct ShardRange {
    pub first: u16,
    pub last: u16,
}

impl FromStr for ShardRange {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        match (first.trim().parse(), last.trim().parse()) {
            (Ok(first), Ok(last)) if first <= last => Ok(Self { first, last }),
            _ => Err(r#"expected one shard, such as "2", or a range, such as "0-3""#),
        }
    }
}
