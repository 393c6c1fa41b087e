//! The usual kind of setting: one value out of a list.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serenity::all::{CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use super::setting::{Setting, Sources, Topic};
use crate::discord::arguments::Listed;
use crate::discord::message::MAX_MENU_OPTIONS;
use crate::discord::views::markup::on_or_off;
use crate::session::Refusal;
use crate::store::{Field, SettingsMap};
use crate::support::text::{Lang, say};
use crate::support::words;

/// The name of the offer that leaves a choice to the bot's host or to Discord.
pub const DEFAULT: &str = "default";

const TIMES_IN_SECONDS: [u64; 9] = [15, 30, 60, 120, 180, 300, 600, 1800, 3600];

pub struct OneOf<T> {
    pub topic: Topic,
    pub field: Field<T>,
    pub offers: fn(&Sources) -> Vec<Offer<T>>,
}

pub struct Offer<T> {
    value: T,
    /// Posted menus carry it, so it never changes.
    name: String,
    label: String,
}

impl<T> Offer<T> {
    pub fn new(value: T, name: impl ToString, label: String) -> Self {
        Self {
            value,
            name: name.to_string(),
            label,
        }
    }
}

pub fn on_and_off(sources: &Sources) -> Vec<Offer<bool>> {
    let offer = |is_on| Offer::new(is_on, is_on, on_or_off(sources.lang, is_on));
    vec![offer(true), offer(false)]
}

/// Every value of an enum.
pub fn each<T: Listed>(sources: &Sources) -> Vec<Offer<T>> {
    let offer = |&one: &T| Offer::new(one, one.into(), one.label(sources.lang));
    T::VARIANTS.iter().map(offer).collect()
}

/// The offers for a time-out, of which the first leaves it at the host's `usual` one.
pub fn times(lang: Lang, usual: Duration) -> Vec<Offer<Option<Duration>>> {
    let usual = say!(lang, "usual-time", time = words::duration(lang, usual));
    let mut offers = vec![Offer::new(None, DEFAULT, usual)];
    for seconds in TIMES_IN_SECONDS {
        let time = Duration::from_secs(seconds);
        offers.push(Offer::new(Some(time), seconds, words::duration(lang, time)));
    }
    offers
}

impl<T: PartialEq + Serialize + DeserializeOwned> Setting for OneOf<T> {
    fn topic(&self) -> Topic {
        self.topic
    }

    fn current(&self, sources: &Sources, chosen: &SettingsMap) -> String {
        let value = chosen.get(&self.field);
        let mut offers = (self.offers)(sources).into_iter();
        let current = offers.find(|offer| offer.value == value);
        current.map(|offer| offer.label).unwrap_or_default()
    }

    /// A list that is too long for one menu goes on in the next.
    fn menus(&self, sources: &Sources, chosen: &SettingsMap) -> Vec<CreateSelectMenu> {
        let value = chosen.get(&self.field);
        let option = |offer: &Offer<T>| {
            CreateSelectMenuOption::new(&offer.label, &offer.name)
                .default_selection(offer.value == value)
        };
        let menu = |(index, offers): (u8, &[Offer<T>])| {
            let options = offers.iter().map(option).collect();
            self.topic
                .menu(index, CreateSelectMenuKind::String { options })
        };
        let offers = (self.offers)(sources);
        (0..)
            .zip(offers.chunks(MAX_MENU_OPTIONS))
            .map(menu)
            .collect()
    }

    fn choose(
        &self,
        sources: &Sources,
        chosen: &mut SettingsMap,
        _: u8,
        values: &[String],
    ) -> Result<(), Refusal> {
        let mut offers = (self.offers)(sources).into_iter();
        let offer = offers.find(|offer| Some(&offer.name) == values.first());
        chosen.set(&self.field, offer.ok_or(Refusal::Unreadable)?.value);
        Ok(())
    }
}
