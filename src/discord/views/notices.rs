//! The short messages around a game.

use serenity::all::ButtonStyle;

use super::Style;
use super::buttons::{Admin, Button, Entry, TypedAction};
use super::markup::{link, mention, occupant, relative, roles};
use crate::contest::Tournament;
use crate::discord::api::Message;
use crate::game::Cell;
use crate::session::{Ending, MessageId, PlayerId, RoleId, Seat, Session, Verdict};
use crate::support::grid::Grid;
use crate::support::text::{Key, Lang, key, say};
use crate::support::words;

/// Says who starts. An edit notifies no one, so this new message tells the starter, and the challenger
/// who may have looked away. There is none once the game is over.
pub fn start(style: &Style, board: Option<MessageId>) -> Option<Message> {
    let session = style.session;
    let play = session.play().filter(|_| session.is_playing())?;
    let text = say!(
        style.lang,
        "start",
        starter = style.player(play.starter),
        mark = style.mark(play.mark(play.starter)),
        other = style.player(play.starter.other()),
        link = link(session.place, board),
    );
    let told = [play.starter, Seat::Host].map(|seat| session.seats[seat].person());
    Some(Message::from(text).notifying(told.into_iter().flatten()))
}

/// Reminds the player to move. There is no reminder once the game is over.
pub fn reminder(style: &Style, board: Option<MessageId>) -> Option<Message> {
    let Style { lang, session, .. } = *style;
    let to_move = session.to_move()?;
    let text = say!(
        lang,
        "reminder",
        player = occupant(lang, to_move),
        when = relative(session.deadline()?),
        link = link(session.place, board)
    );
    Some(Message::from(text).notifying(to_move.person()))
}

/// Tells a player who wants words of their opponent's move, since a screen reader announces no edit.
pub fn opponents_move(style: &Style, board: Option<MessageId>) -> Option<Message> {
    let Style { lang, session, .. } = *style;
    let play = session.play()?;
    let (seat, &cell) = (play.turn(), play.game.moves().last()?);
    let player = session.seats[seat].person()?;
    let mut lines = vec![say!(
        lang,
        "opponent-moved",
        player = mention(player),
        mark = play.last_mark().letter(),
        cell = words::cell(lang, &session.terms, cell)
    )];
    lines.extend(verdict(lang, session, seat));
    lines.extend(position_in_words(lang, session));
    lines.push(link(session.place, board));
    Some(Message::lines(lines).notifying([player]))
}

fn position_in_words(lang: Lang, session: &Session) -> Vec<String> {
    let grid = session
        .play()
        .map(|play| Grid::to_play(&session.terms, play, None));
    grid.map_or(Vec::new(), |grid| words::position(lang, &grid))
}

/// Tells the player in a seat their result, if there is one.
fn verdict(lang: Lang, session: &Session, seat: Seat) -> Option<String> {
    Some(match session.ending()?.verdict(seat)? {
        Verdict::Win => say!(lang, "done-won"),
        Verdict::Draw => say!(lang, "done-drawn"),
        Verdict::Loss => say!(lang, "done-lost"),
    })
}

/// Asks about something that cannot be undone, with the one button that does it.
pub fn confirm(lang: Lang, question: Key, label: Key, yes: Button) -> Message {
    let yes = yes.labelled(lang.say(label)).style(ButtonStyle::Danger);
    Message::from(lang.say(question)).buttons([yes])
}

/// Asks an admin to vouch for a role that the bot could not check in every channel.
pub fn confirm_role(lang: Lang, role: RoleId, yes: Button) -> Message {
    let question = say!(lang, "confirm-role", role = roles(&[role]));
    let yes = yes.labelled(say!(lang, "button-use-role"));
    Message::from(question).buttons([yes.style(ButtonStyle::Danger)])
}

/// Asks whether to cancel a tournament, or only this week's of a series.
pub fn confirm_cancel(lang: Lang, tournament: &Tournament) -> Message {
    let button = |entry, label| Button::Tournament(tournament.id, entry).labelled(label);
    let yes = button(Entry::ConfirmCancel, say!(lang, "button-yes-cancel"));
    let yes = yes.style(ButtonStyle::Danger);
    if tournament.plan.is_weekly {
        let skip = button(Entry::Skip, say!(lang, "button-skip-week"));
        Message::from(say!(lang, "confirm-cancel-weekly")).buttons([skip, yes])
    } else {
        Message::from(say!(lang, "confirm-cancel")).buttons([yes])
    }
}

/// Says that a player is banned, with the button that lifts the ban.
pub fn banned(lang: Lang, player: PlayerId) -> Message {
    let lift = Button::Admin(Admin::LiftBan(player)).labelled(say!(lang, "button-lift-ban"));
    Message::from(say!(lang, "admin-banned", player = mention(player))).buttons([lift])
}

pub fn confirm_resign(lang: Lang, session: &Session) -> Message {
    let question = if session.can_be_lost() && !session.origin.is_recorded() {
        key!("confirm-resign-unrecorded")
    } else if session.can_be_lost() && session.both_moved() {
        key!("confirm-resign")
    } else if session.terms.fixture.is_some() {
        key!("confirm-forfeit")
    } else if session.is_in_mid_match() {
        key!("confirm-leave-match")
    } else {
        key!("confirm-call-off")
    };
    let yes = Button::typed(session, TypedAction::Resign);
    confirm(lang, question, key!("button-yes-resign"), yes)
}

/// Returns the private answer to a typed move, which made the game `played`. Since then it has become
/// `now`.
pub fn moved(lang: Lang, played: &Session, now: &Session, link: String) -> String {
    let moves = |session: &Session| session.play().map(|play| play.game.moves().to_vec());
    let (own, all) = (
        moves(played).unwrap_or_default(),
        moves(now).unwrap_or_default(),
    );
    let number = |&cell: &Cell| played.terms.number(cell);
    let mut lines = Vec::from_iter(
        own.last()
            .map(|cell| say!(lang, "done-move", cell = number(cell), link = link)),
    );
    let reply = all.get(own.len()).filter(|_| all.starts_with(&own));
    lines.extend(reply.map(|cell| say!(lang, "done-reply", cell = number(cell))));
    if let Some(mover) = played.play().map(|play| play.turn().other()) {
        lines.extend(verdict(lang, now, mover));
        if now.showing.in_words[mover] {
            lines.extend(position_in_words(lang, now));
        }
    }
    lines.join("\n")
}

/// Returns the private answer to any other typed command that worked.
pub fn done(lang: Lang, session: &Session, action: TypedAction, link: String) -> String {
    match (action, session.ending()) {
        (TypedAction::Draw, None) => say!(lang, "done-offer-draw", link = link),
        (TypedAction::Draw, Some(_)) => say!(lang, "done-accept-draw", link = link),
        _ if session.withdrawn_seat().is_some() => say!(lang, "done-forfeit"),
        (_, Some(Ending::CalledOff(_))) if session.is_in_mid_match() => {
            say!(lang, "done-leave-match")
        }
        (_, Some(Ending::CalledOff(_))) => say!(lang, "done-call-off"),
        (_, Some(_)) => say!(lang, "done-resign"),
        (_, None) => say!(lang, "done-undo", link = link),
    }
}

/// Makes the answer to `/ttt-admin check`. `missing` has the message that names each permission and
/// says what it is for, and `notes` has whatever else an admin should know.
pub fn checked(lang: Lang, missing: &[Key], notes: &[Key]) -> Message {
    let mut lines = vec![if missing.is_empty() {
        say!(lang, "admin-check-fine")
    } else {
        say!(lang, "admin-check-missing")
    }];
    lines.extend(missing.iter().map(|&key| format!("- {}", lang.say(key))));
    lines.extend(notes.iter().map(|&key| lang.say(key)));
    Message::lines(lines)
}
