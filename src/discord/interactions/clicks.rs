//! From a button or a menu to its handler.

use super::answer::{Answer, Handled};
use super::arguments::User;
use super::context::Context;
use super::{
    board, coach, erasure, home, moderation, player, records, settings, start, tournament, typed,
};
use crate::discord::gateway::Click;
use crate::discord::views::Refusal;
use crate::discord::views::buttons::{Admin, Button};

/// Says whether a click is the game's to answer. A button that cannot be read may be an old one of
/// ours. An embedding bot has buttons of its own, so there such a button is ours only if it is on a
/// board.
pub fn is_ours(cx: &Context, custom_id: &str) -> bool {
    !cx.options.is_embedded()
        || Button::parse(custom_id).is_some()
        || board::shown_on_clicked(cx).is_some()
}

/// Gives a click to its handler.
pub async fn handle(cx: &Context, click: &Click) -> Handled {
    match Button::parse(&click.custom_id) {
        Some(Button::Game(id, seen, press)) => board::press(cx, id, seen, press).await,
        // The others are boxed, which keeps the task of a move small.
        Some(other) => Box::pin(handle_other(cx, other, click)).await,
        None => Box::pin(board::unreadable(cx)).await,
    }
}

async fn handle_other(cx: &Context, button: Button, click: &Click) -> Handled {
    let picked = &click.picked;
    match button {
        Button::Home(button) => home::press(cx, button).await,
        Button::Opponent => {
            let (id, resolved) = click.user.as_ref().ok_or(Refusal::Unreadable)?;
            home::challenge(cx, Some(User::of(*id, resolved))).await
        }
        Button::Choose(choice) => home::choose(cx, choice, picked).await,
        Button::Prefer(name, is_on) => player::prefer(cx, &name, is_on).await,
        Button::Typed(id, seen, action) => typed::confirmed(cx, id, seen, action).await,
        Button::Rematch(id) => start::rematch(cx, id).await,
        Button::Solo(variant) => home::play_computer(cx, Some(variant)).await,
        Button::NextLevel(id) => start::next_level(cx, id).await,
        Button::Review(id) => coach::review(cx, id, None, None).await.map(Answer::private),
        Button::Page(id, mark, ply, _) => {
            Ok(cx.page(coach::review(cx, id, Some(mark), ply).await?))
        }
        Button::Show(id, mark, ply, step) => coach::show_me(cx, id, mark, ply, step).await,
        Button::Retry(id, ply) => coach::try_again(cx, id, ply).await,
        Button::Lessons => coach::lessons(cx).await,
        Button::Lesson(lesson) => coach::begin_lesson(cx, lesson).await,
        Button::Practice => coach::practice(cx).await,
        Button::Puzzle => coach::puzzle(cx).await,
        Button::Share(day) => coach::share(cx, day).await,
        Button::Games(page) => player::games(cx, page).await,
        Button::Forget => erasure::forget(cx).await,
        Button::History(player, page) => records::history_page(cx, player, page, None).await,
        Button::Leaderboard(variant, page) => records::ratings_page(cx, variant, page).await,
        Button::Month(month, variant, page) => records::month_page(cx, month, variant, page).await,
        Button::Tournament(id, entry) => tournament::press(cx, id, entry).await,
        Button::Prize(role, options) => tournament::use_prize(cx, role, options).await,
        Button::Admin(Admin::PickSetting) => settings::pick(cx, picked).await,
        Button::Admin(Admin::Set(name, menu)) => settings::set(cx, &name, menu, picked).await,
        Button::Admin(Admin::Champion(role)) => settings::use_champion(cx, role).await,
        Button::Admin(Admin::LiftBan(player)) => moderation::lift_ban(cx, player).await,
        Button::Admin(Admin::Reset) => erasure::reset(cx).await,
        Button::Game(..) | Button::Legend(_) => Err(Refusal::Unreadable.into()),
    }
}
