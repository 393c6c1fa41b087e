//! The buttons of a tournament's message. Each is answered privately, and the message follows.

use crate::contest::{Finish, Stage};
use crate::discord::answer::{Answer, Handled};
use crate::discord::buttons::Entry;
use crate::discord::context::Context;
use crate::discord::views::markup::relative;
use crate::discord::views::tournament::Sheet;
use crate::session::{Occupant, Refusal, TournamentId};
use crate::support::text::say;

pub async fn press(cx: &Context, id: TournamentId, entry: Entry) -> Handled {
    let (tournaments, player, lang) = (&cx.tournaments, cx.asker.id, cx.lang());
    let booking = tournaments.find(id).await?;
    let tournament = &booking.tournament;
    if tournament.plan.hall != cx.asker.place.channel {
        return Err(Refusal::Unreadable);
    }
    let done = match entry {
        Entry::Join => {
            cx.check_allowed()?;
            cx.check_cost()?;
            cx.veto
                .check(&cx.asker, Occupant::Open, tournament.plan.variant)
                .await?;
            let (scope, name) = (cx.asker.place.into(), cx.asker.name_in_records());
            cx.database
                .query(|store| store.note_player(scope, player, name))
                .await?;
            match tournaments
                .join(id, player, &lang.tag())
                .await?
                .tournament
                .stage
            {
                Stage::Open => say!(lang, "joined", when = relative(tournament.starts)),
                _ => say!(lang, "joined-late"),
            }
        }
        Entry::Leave => {
            tournaments
                .change(id, |tournament, _| tournament.leave(player))
                .await?;
            say!(lang, "left")
        }
        Entry::Start => {
            cx.organised_server()?;
            tournaments
                .change(id, |tournament, now| tournament.start_now(now))
                .await?;
            say!(lang, "started")
        }
        Entry::Cancel => {
            cx.organised_server()?;
            tournaments
                .change(id, |tournament, _| tournament.stop(Finish::Cancelled))
                .await?;
            say!(lang, "cancelled")
        }
        Entry::Standings(page) => {
            cx.check_cost()?;
            let sheet = cx.steward.standings().sheet(tournament).await;
            return Ok(cx.page(Sheet { lang, ..sheet }.page(page)));
        }
    };
    Ok(Answer::private(done))
}
