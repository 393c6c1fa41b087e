//! `/ttt-admin export`: the server's results, as a file for a spreadsheet.

use serenity::all::{CreateAttachment, Permissions};

use super::command::{Command, command};
use crate::discord::answer::{Answer, Handled};
use crate::discord::context::Context;
use crate::discord::message::Message;
use crate::discord::views::spreadsheet;
use crate::lobby::Allowance;
use crate::session::Session;
use crate::support::text::say;

/// Discord takes 10 MiB, but the upload must also be done in a few seconds.
const MAX_BYTES: usize = 8 << 20;

command! { "export" => pub struct Export {} }

impl Command for Export {
    async fn run(self, cx: &Context) -> Handled {
        let (server, lang) = (cx.managed_server()?, cx.lang());
        if !cx.asker.bot_may(Permissions::ATTACH_FILES) {
            return Ok(Answer::private(say!(lang, "admin-export-needs-files")));
        }
        cx.lobby.spend(cx.asker.id, Allowance::Export)?;
        let (mut file, mut rows, mut last) = (spreadsheet::heading(), 0, None);
        let is_whole = 'reading: loop {
            let games = cx
                .database
                .query(|store| store.games_before(server, last))
                .await?;
            if games.is_empty() {
                break true;
            }
            last = games.last().map(|game| game.id);
            let players: Vec<_> = games.iter().flat_map(Session::people).collect();
            let names = cx
                .database
                .query(|store| store.member_names(server.into(), &players))
                .await?;
            for row in games
                .iter()
                .filter_map(|game| spreadsheet::row(game, &names))
            {
                if file.len() + row.len() > MAX_BYTES {
                    break 'reading false;
                }
                file.extend(row);
                rows += 1;
            }
        };
        let mut message = Message::from(if is_whole {
            say!(lang, "admin-exported", count = rows)
        } else {
            say!(lang, "admin-exported-newest", count = rows)
        });
        message.file = Some(CreateAttachment::bytes(file, "results.csv"));
        Ok(Answer::private(message))
    }
}
