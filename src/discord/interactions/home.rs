//! The home card: showing it, and its buttons.

use super::answer::{Answer, Handled};
use super::arguments::User;
use super::context::Context;
use super::proposal::Options;
use super::{coach, player, records, start};
use crate::discord::api::Audience;
use crate::discord::settings::preferences::{self, UsualGame};
use crate::discord::views::buttons::{Choice, Home};
use crate::discord::views::{Refusal, home, rules};
use crate::game::Variant;
use crate::store::SettingsMap;
use crate::support::text::say;

pub async fn help(cx: &Context) -> Handled {
    Ok(Answer::private(home::card(cx.lang())))
}

/// Posts the card for everyone.
pub async fn post(cx: &Context) -> Handled {
    cx.managed_server()?;
    let lang = cx
        .styles
        .public_lang(cx.asker.place, &cx.asker.place_locale);
    let aside = match cx.check_channel() {
        Ok(()) => say!(cx.lang(), "admin-posted").into(),
        Err(refusal) => cx.explain(refusal.into()),
    };
    Ok(Answer::Say(home::card(lang), Audience::Everyone).with_aside(aside))
}

pub async fn press(cx: &Context, button: Home) -> Handled {
    let answer = match button {
        Home::FindGame => challenge(cx, None).await?,
        Home::ChallengeFriend => {
            let usual = cx.usual_game().await?;
            cx.check_allowed()?;
            cx.check_may_challenge(usual.variant).await?;
            Answer::private(home::whom(cx.lang(), usual))
        }
        Home::PlayComputer => play_computer(cx, None).await?,
        Home::Puzzle => coach::puzzle(cx).await?,
        Home::Lessons => coach::lessons(cx).await?,
        Home::MyGames => player::games(cx, 0).await?,
        Home::Leaderboard => records::ratings_page(cx, cx.usual_game().await?.variant, 0).await?,
        Home::ChangeGame => Answer::private(home::change_game(cx.lang(), cx.usual_game().await?)),
        Home::HowToPlay => Answer::private(rules::how_to_play(cx.lang(), cx.look().await?)),
    };
    // A page takes the place of a private message that led to it, but the card must stay.
    Ok(match answer {
        Answer::Replace(page) => Answer::private(page),
        other => other,
    })
}

/// Challenges someone, or else anyone, to the asker's usual game.
pub async fn challenge(cx: &Context, opponent: Option<User>) -> Handled {
    if opponent
        .as_ref()
        .is_some_and(|user| cx.is_this_bot(user.id))
    {
        return play_computer(cx, None).await;
    }
    let usual = cx.usual_game().await?;
    let options = Options {
        variant: Some(usual.variant),
        pace: Some(usual.pace),
        ..Options::default()
    };
    start::challenge(cx, opponent, options).await
}

/// Starts a private game at the asker's usual level, in this variant or else their usual one.
pub async fn play_computer(cx: &Context, variant: Option<Variant>) -> Handled {
    let usual = cx.usual_game().await?;
    let options = Options {
        variant: variant.or(Some(usual.variant)),
        private: Some(true),
        ..Options::default()
    };
    start::against_computer(cx, usual.level, options).await
}

/// Takes what was picked in one of the menus of "Change game".
pub async fn choose(cx: &Context, choice: Choice, picked: &[String]) -> Handled {
    let picked = picked.first().ok_or(Refusal::Unreadable)?;
    let mut changes = SettingsMap::default();
    let read = match choice {
        Choice::Variant => picked
            .parse()
            .map(|it| changes.set(&preferences::VARIANT, Some(it))),
        Choice::Level => picked
            .parse()
            .map(|it| changes.set(&preferences::LEVEL, it)),
        Choice::Pace => picked.parse().map(|it| changes.set(&preferences::PACE, it)),
    };
    read.or(Err(Refusal::Unreadable))?;
    let own = cx.records.change_preferences(cx.asker.id, changes).await?;
    Ok(cx.page(home::change_game(
        cx.lang(),
        UsualGame::of(&own, &cx.settings()),
    )))
}
