//! Time zones, by their IANA names. Their rules are built into the program.

use std::fmt;

use jiff::tz::{TimeZone, TimeZoneDatabase};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The zones that are named for a city begin with one of these. The rest are older names for them.
const REGIONS: &str = "Africa America Antarctica Asia Atlantic Australia Europe Indian Pacific";

/// A menu has room for these zones, which go from west to east.
const USUAL: &str = "America/Los_Angeles America/Denver America/Mexico_City America/Chicago America/New_York \
                     America/Sao_Paulo UTC Europe/London Europe/Paris Europe/Berlin Europe/Madrid Europe/Warsaw \
                     Europe/Kyiv Europe/Istanbul Europe/Moscow Asia/Dubai Asia/Kolkata Asia/Jakarta Asia/Singapore \
                     Asia/Seoul Asia/Tokyo Australia/Sydney Pacific/Auckland";

/// These zones have no summer time, though nearly everyone who types them does.
const MISLEADING: [&str; 2] = ["EST", "MST"];

/// A time zone, which is stored and shown as its name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Zone(pub(super) TimeZone);

impl Zone {
    pub const UTC: Self = Self(TimeZone::UTC);

    /// Reads a zone's name or its city, in any letter case: `Europe/Berlin`, `utc` or `new york`.
    pub fn typed(text: &str) -> Option<Self> {
        let typed = as_in_a_name(text);
        let in_city = || Self::named(&with_cities().find(|name| city(name) == typed)?);
        let zone = Self::named(&typed).or_else(in_city);
        zone.filter(|zone| !MISLEADING.contains(&zone.name()))
    }

    /// Returns the zones that an unfinished text may mean, with those first whose city begins with it.
    pub fn matching(text: &str) -> impl Iterator<Item = Self> + use<> {
        let typed = as_in_a_name(text);
        let mut names: Vec<_> = with_cities().chain(["UTC".into()]).collect();
        names.retain(|name| name.to_lowercase().contains(&typed));
        names.sort_by_cached_key(|name| {
            (
                !city(name).starts_with(&typed),
                name.matches('/').count(),
                city(name),
            )
        });
        names.into_iter().filter_map(|name| Self::named(&name))
    }

    pub fn usual() -> impl Iterator<Item = Self> {
        USUAL.split_whitespace().filter_map(Self::named)
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or_default()
    }

    /// Returns a number that stands for the zone where its name is too long, as in a button.
    pub fn digest(&self) -> u32 {
        digest(self.name())
    }

    pub fn with_digest(wanted: u32) -> Option<Self> {
        Self::named(&names().find(|name| digest(name) == wanted)?)
    }

    fn named(name: &str) -> Option<Self> {
        let zone = TimeZoneDatabase::bundled().get(name).ok();
        zone.filter(|zone| !zone.is_unknown()).map(Self)
    }
}

fn names() -> impl Iterator<Item = String> {
    let zones = TimeZoneDatabase::bundled();
    let names: Vec<_> = zones.available().map(|name| name.to_string()).collect();
    names.into_iter()
}

fn with_cities() -> impl Iterator<Item = String> {
    names().filter(|name| REGIONS.split(' ').any(|region| name.starts_with(region)))
}

/// Returns the last part of a zone's name, in lower case.
fn city(name: &str) -> String {
    name.rsplit('/').next().unwrap_or(name).to_lowercase()
}

fn as_in_a_name(text: &str) -> String {
    text.trim().to_lowercase().replace(' ', "_")
}

fn digest(name: &str) -> u32 {
    let digest = Sha256::digest(name);
    u32::from_be_bytes(std::array::from_fn(|index| digest[index]))
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl TryFrom<String> for Zone {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::named(&name).ok_or("no time zone has this name")
    }
}

impl From<Zone> for String {
    fn from(zone: Zone) -> Self {
        zone.name().into()
    }
}
