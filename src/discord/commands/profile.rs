//! `/ttt profile`: a player's totals and ratings, with a chart.

use serenity::all::Permissions;

use super::command::{Command, command};
use crate::discord::answer::{Answer, Handled};
use crate::discord::arguments::User;
use crate::discord::context::Context;
use crate::discord::{members, views};
use crate::support::pool::Effort;

command! {
    "profile" => pub struct Profile {
        player: Option<User>,
    }
}

impl Command for Profile {
    async fn run(self, cx: &Context) -> Handled {
        let asker = cx.asker.id;
        let player = self.player.as_ref().map_or(asker, |player| player.id);
        let scope = cx.scope_of(player)?;
        cx.check_cost()?;
        let profile = cx
            .database
            .query(|store| store.profile(scope, player, Some(asker)))
            .await?;

        let names = members::names(cx, &[], self.player.as_ref()).await?;
        let (audience, lang) = cx.audience_for_records();
        let mut message = views::records::profile(lang, &names, player, asker, &profile);
        if cx.asker.bot_may(Permissions::ATTACH_FILES) && !profile.ratings.is_empty() {
            let (texts, tag) = (cx.texts.clone(), lang.tag());
            let draw = move || views::chart::ratings(texts.lang(&tag), &profile.ratings);
            message.file = cx.pool.run(asker, Effort::Quick, draw).await.flatten();
        }
        Ok(Answer::Say(message, audience))
    }
}
