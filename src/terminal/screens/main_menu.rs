//! The first screen.

use super::menu::{Menu, Page};
use super::players::{Players, Standings};
use super::screen::Next;
use super::setup::{Mode, Setup};
use super::shared::Shared;
use super::who::Who;
use crate::session::Seat;
use crate::support::text::{key, say};

pub struct MainMenu;

#[derive(Clone, Copy)]
pub enum Item {
    Play(Mode),
    Scores,
    Players,
}

impl Menu for MainMenu {
    type Item = Item;

    fn page(&self, shared: &mut Shared) -> Option<Page<Item>> {
        shared.free_seats_of_deleted();
        let lang = shared.lang;
        let mut page = Page::new(say!(lang, "screen-title"));
        let greeting = match Seat::BOTH.map(|seat| shared.own_name(seat)) {
            [Some(one), Some(other)] => Some(say!(
                lang,
                "menu-welcome-back-both",
                one = one,
                other = other
            )),
            [one, other] => {
                (one.or(other)).map(|name| say!(lang, "menu-welcome-back", name = name))
            }
        };
        page.above.extend(greeting);
        for mode in Mode::ALL {
            page.offer(mode.name(lang), Item::Play(mode));
        }
        page.offer(say!(lang, "menu-scores"), Item::Scores);
        page.offer(say!(lang, "menu-players"), Item::Players);
        (page.below, page.keys) = (say!(lang, "menu-discord"), key!("keys-menu"));
        Some(page)
    }

    fn press(&mut self, shared: &mut Shared, item: Item) -> Next {
        Next::Open(match item {
            Item::Play(mode) => {
                // Names are asked for from the first seat that has none, since an answer can swap the seats.
                let is_named = |seat: &&Seat| shared.choices.names[**seat].is_some();
                let asked = Vec::from_iter(mode.seats().iter().skip_while(is_named));
                asked
                    .into_iter()
                    .rfold(Setup::new(mode).screen(), |then, &seat| {
                        Who::new(seat, Some(then)).screen()
                    })
            }
            Item::Scores => Standings.screen(),
            Item::Players => Players.screen(),
        })
    }
}
