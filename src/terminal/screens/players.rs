//! The standings, the list of players, and each player's page.

use super::menu::{Menu, Page};
use super::player_changes::{NewName, Question};
use super::review::ReviewScreen;
use super::screen::Next;
use super::shared::Shared;
use crate::session::{PlayerId, Session};
use crate::support::text::{key, say};
use crate::terminal::records;
use crate::terminal::scores::Player;

pub struct Standings;

impl Menu for Standings {
    type Item = ();

    fn page(&self, Shared { lang, local, .. }: &mut Shared) -> Option<Page<()>> {
        let mut page = Page::new(say!(*lang, "menu-scores"));
        let lines = local.with_scores(|scores| records::standings(scores, *lang));
        page.tell(lines.unwrap_or_default());
        page.above.push(if page.rows.is_empty() {
            say!(*lang, "screen-no-scores")
        } else {
            say!(*lang, "scores-about")
        });
        page.keys = key!("keys-back");
        Some(page)
    }

    fn press(&mut self, _: &mut Shared, (): ()) -> Next {
        Next::Stay
    }
}

pub struct Players;

impl Menu for Players {
    type Item = PlayerId;

    fn page(&self, shared: &mut Shared) -> Option<Page<PlayerId>> {
        let mut page = Page::new(say!(shared.lang, "menu-players"));
        for player in shared.players() {
            page.offer(player.name, player.id);
        }
        if page.rows.is_empty() {
            page.above.push(say!(shared.lang, "screen-no-scores"));
        }
        Some(page)
    }

    fn press(&mut self, _: &mut Shared, player: PlayerId) -> Next {
        Next::Open(PlayerPage { player, pages: 1 }.screen())
    }
}

struct PlayerPage {
    player: PlayerId,
    /// This many pages of past games are listed.
    pages: u32,
}

#[derive(Clone)]
enum Item {
    Rename(Player),
    Delete(Player),
    Review(Box<Session>),
    OlderGames,
}

impl Menu for PlayerPage {
    type Item = Item;

    /// A player who has been merged or deleted has no page.
    fn page(&self, shared: &mut Shared) -> Option<Page<Item>> {
        let player = (shared.players().into_iter()).find(|it| it.id == self.player)?;
        let (lang, local) = (shared.lang, &mut shared.local);
        let today = local.time.now().day();
        let record = local.with_scores(|scores| records::record(scores, lang, player.id, today))?;
        let past =
            local.with_scores(|scores| records::past_games(scores, lang, player.id, self.pages))?;

        let mut page = Page::new(player.name.clone());
        page.offer(say!(lang, "player-rename"), Item::Rename(player.clone()));
        page.offer(say!(lang, "player-delete"), Item::Delete(player));
        page.tell([String::new()].into_iter().chain(record));
        if !past.games.is_empty() {
            page.tell([String::new(), say!(lang, "terminal-last-games")]);
        }
        for (line, game) in past.games {
            page.offer(line, Item::Review(game.into()));
        }
        if past.has_more {
            page.offer(say!(lang, "player-older-games"), Item::OlderGames);
        }
        Some(page)
    }

    fn press(&mut self, shared: &mut Shared, item: Item) -> Next {
        match item {
            Item::Rename(player) => Next::Open(NewName::of(player).screen()),
            Item::Delete(player) => Next::Open(Question::Delete(player).screen()),
            Item::Review(game) => ReviewScreen::open(shared, &game, game.seat_of(self.player)),
            Item::OlderGames => {
                self.pages += 1;
                Next::Stay
            }
        }
    }
}
