//! A server's settings, with the menus that change them.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serenity::all::{
    ButtonStyle, ChannelType, CreateSelectMenu, CreateSelectMenuKind as Kind,
    CreateSelectMenuOption,
};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::records::switch;
use super::{USUAL_MARKS, emoji, or_usual};
use crate::discord::buttons::{Admin, Button};
use crate::discord::message::{MAX_MENU_OPTIONS, Message};
use crate::session::{Controls, Layout};
use crate::store::Settings;
use crate::text::{Lang, Texts, say};
use crate::{config, words};

/// The menus' value for leaving a choice to the bot's host or to Discord.
pub const DEFAULT: &str = "default";

/// In seconds.
pub const TIMES: [u64; 9] = [15, 30, 60, 120, 180, 300, 600, 1800, 3600];
pub const GAME_LIMITS: [usize; 8] = [1, 2, 3, 5, 10, 25, 50, 100];

/// For X and for O. Any other emoji can be typed.
const SUGGESTED_MARKS: [[&str; 5]; 2] = [
    [USUAL_MARKS[0], "🐱", "🍎", "🚀", "🌞"],
    [USUAL_MARKS[1], "🐶", "🍌", "🛸", "🌙"],
];

const PLAYABLE_CHANNELS: [ChannelType; 5] = [
    ChannelType::Text,
    ChannelType::Voice,
    ChannelType::News,
    ChannelType::Stage,
    ChannelType::Forum,
];

#[derive(
    Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Channels,
    Roles,
    Controls,
    Layout,
    ChallengeTime,
    MoveTime,
    Games,
    Language,
    Marks,
    Sounds,
}

pub struct Page<'a> {
    pub lang: Lang<'a>,
    pub texts: &'a Texts,
    pub times: config::Game,
    /// The server's own emoji: each one's name, and how it is written.
    pub own_emoji: &'a [(String, String)],
}

/// A menu's entry: its label, its value, and whether it is the current one.
type Choice = (String, String, bool);

impl Page<'_> {
    /// Every setting, a menu of them, and the menus for the one that was picked.
    pub fn settings(&self, settings: &Settings, picked: Option<Topic>) -> Message {
        let lang = self.lang;
        let line = |&topic: &Topic| {
            format!(
                "**{}:** {}",
                lang.name("topic", topic),
                self.current(settings, topic)
            )
        };
        let mut lines = vec![say!(lang, "admin-settings")];
        lines.extend(Topic::VARIANTS.iter().map(line));
        lines.extend(picked.map(|topic| format!("\n{}", lang.name("about", topic))));

        let topics = Topic::VARIANTS.iter().map(|&topic| {
            (
                lang.name("topic", topic),
                <&str>::from(topic).into(),
                Some(topic) == picked,
            )
        });
        let mut menus = vec![
            menu(Admin::Topics, options(topics.collect())).placeholder(say!(lang, "admin-pick")),
        ];
        menus.extend(
            picked
                .into_iter()
                .flat_map(|topic| self.menus(settings, topic)),
        );
        menus.into_iter().fold(Message::lines(lines), Message::menu)
    }

    fn current(&self, settings: &Settings, topic: Topic) -> String {
        let or_all = |items: Vec<String>, all: &str| {
            if items.is_empty() {
                say!(self.lang, all)
            } else {
                items.join(" ")
            }
        };
        match topic {
            Topic::Channels => or_all(
                settings
                    .channels
                    .iter()
                    .map(|id| format!("<#{id}>"))
                    .collect(),
                "all-channels",
            ),
            Topic::Roles => or_all(
                settings
                    .roles
                    .iter()
                    .map(|id| format!("<@&{id}>"))
                    .collect(),
                "all-roles",
            ),
            Topic::Marks => or_usual(&settings.marks).join(" "),
            _ => self
                .choices(settings, topic)
                .into_iter()
                .filter(|choice| choice.2)
                .map(|choice| choice.0)
                .collect(),
        }
    }

    /// For the topics that are one choice from a fixed list.
    fn choices(&self, settings: &Settings, topic: Topic) -> Vec<Choice> {
        let lang = self.lang;
        let named = |prefix, value: &'static str, is_current| {
            (lang.name(prefix, value), value.to_owned(), is_current)
        };
        let times = |chosen: Option<Duration>, usual| {
            let usual = (
                say!(lang, "usual-time", time = words::duration(lang, usual)),
                DEFAULT.into(),
                chosen.is_none(),
            );
            let choice = |time: Duration| {
                (
                    words::duration(lang, time),
                    time.as_secs().to_string(),
                    chosen == Some(time),
                )
            };
            [usual]
                .into_iter()
                .chain(TIMES.map(Duration::from_secs).map(choice))
                .collect()
        };
        match topic {
            Topic::Controls => Controls::VARIANTS
                .iter()
                .map(|&one| named("controls", one.into(), one == settings.controls))
                .collect(),
            Topic::Layout => Layout::VARIANTS
                .iter()
                .map(|&one| named("layout", one.into(), one == settings.layout))
                .collect(),
            Topic::ChallengeTime => times(settings.challenge_time, self.times.challenge_timeout),
            Topic::MoveTime => times(settings.move_time, self.times.move_timeout),
            Topic::Games => GAME_LIMITS
                .map(|one| {
                    (
                        one.to_string(),
                        one.to_string(),
                        one == settings.games_per_channel,
                    )
                })
                .into(),
            Topic::Sounds => [true, false]
                .map(|on| (switch(lang, on), on.to_string(), on == settings.sounds))
                .into(),
            Topic::Language => {
                let usual = (
                    say!(lang, "usual-language"),
                    DEFAULT.into(),
                    settings.language.is_none(),
                );
                let choice = |one: Lang| {
                    (
                        say!(one, "language"),
                        one.tag(),
                        settings.language == Some(one.tag()),
                    )
                };
                [usual]
                    .into_iter()
                    .chain(self.texts.all().map(choice))
                    .take(MAX_MENU_OPTIONS)
                    .collect()
            }
            Topic::Channels | Topic::Roles | Topic::Marks => Vec::new(),
        }
    }

    fn menus(&self, settings: &Settings, topic: Topic) -> Vec<CreateSelectMenu> {
        let any_number = |kind, all: &str| {
            let menu = menu(Admin::Set(topic, 0), kind)
                .min_values(0)
                .max_values(MAX_MENU_OPTIONS as u8);
            vec![menu.placeholder(say!(self.lang, all))]
        };
        match topic {
            Topic::Channels => {
                let default_channels = Some(
                    settings
                        .channels
                        .iter()
                        .map(|channel| channel.0.into())
                        .collect(),
                );
                any_number(
                    Kind::Channel {
                        channel_types: Some(PLAYABLE_CHANNELS.into()),
                        default_channels,
                    },
                    "all-channels",
                )
            }
            Topic::Roles => any_number(
                Kind::Role {
                    default_roles: Some(settings.roles.iter().map(|&role| role.into()).collect()),
                },
                "all-roles",
            ),
            Topic::Marks => [0, 1].map(|mark| self.mark_menu(mark)).into(),
            _ => vec![menu(
                Admin::Set(topic, 0),
                options(self.choices(settings, topic)),
            )],
        }
    }

    fn mark_menu(&self, mark: usize) -> CreateSelectMenu {
        let suggested =
            SUGGESTED_MARKS[mark].map(|written| CreateSelectMenuOption::new(written, written));
        let own = self.own_emoji.iter().map(|(name, written)| {
            CreateSelectMenuOption::new(name, written).emoji(emoji(written))
        });
        let options = suggested
            .into_iter()
            .chain(own)
            .take(MAX_MENU_OPTIONS)
            .collect();
        let placeholder = say!(self.lang, "admin-pick-mark", mark = ["X", "O"][mark]);
        menu(
            Admin::Set(Topic::Marks, mark as u8),
            Kind::String { options },
        )
        .placeholder(placeholder)
    }
}

fn menu(meaning: Admin, kind: Kind) -> CreateSelectMenu {
    CreateSelectMenu::new(Button::Admin(meaning).id(), kind)
}

fn options(choices: Vec<Choice>) -> Kind {
    let option = |(label, value, is_current)| {
        CreateSelectMenuOption::new(label, value).default_selection(is_current)
    };
    Kind::String {
        options: choices.into_iter().map(option).collect(),
    }
}

/// `missing` has the key of each missing permission's message.
pub fn check(lang: Lang, missing: Vec<&str>) -> Message {
    let heading = say!(
        lang,
        if missing.is_empty() {
            "admin-check-fine"
        } else {
            "admin-check-missing"
        }
    );
    Message::lines(
        [heading]
            .into_iter()
            .chain(missing.iter().map(|key| format!("- {}", say!(lang, key)))),
    )
}

pub fn confirm_reset(lang: Lang) -> Message {
    let yes = Button::Admin(Admin::Reset)
        .labelled(say!(lang, "button-reset"))
        .style(ButtonStyle::Danger);
    Message::from(say!(lang, "confirm-reset")).buttons([yes])
}
