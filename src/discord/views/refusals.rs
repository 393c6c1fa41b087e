//! Why something was refused, and what to do instead.

use serenity::all::ButtonStyle;

use super::{link, mention, relative};
use crate::discord::buttons::Button;
use crate::discord::handlers::Objection;
use crate::discord::message::Message;
use crate::lobby::Denial;
use crate::session::{MessageId, Session};
use crate::text::{Lang, say};
use crate::words;

/// `message` finds the message that shows a session.
pub fn explain(
    lang: Lang,
    objection: &Objection,
    message: impl Fn(&Session) -> Option<MessageId>,
) -> Message {
    let key = format!("refused-{}", objection.name());
    let list = |items: Vec<String>| items.join(" ");
    let text = match objection {
        Objection::Lobby(Denial::Refused(refusal, session)) => {
            words::refusal(lang, session, *refusal)
        }
        Objection::Lobby(Denial::Busy(game) | Denial::TooManySlow(game)) => {
            say!(lang, key, link = link(game.place, message(game)))
        }
        Objection::Lobby(Denial::ChannelFull(limit)) => say!(lang, key, limit = *limit),
        Objection::Lobby(Denial::TooFast(until)) | Objection::RepostTooSoon(until) => {
            say!(lang, key, when = relative(*until))
        }
        Objection::Lobby(Denial::Unwanted(player, until)) => {
            say!(
                lang,
                key,
                player = mention(*player),
                when = relative(*until)
            )
        }
        Objection::Lobby(Denial::ChallengesOff(player)) | Objection::CannotPlayHere(player) => {
            say!(lang, key, player = mention(*player))
        }
        Objection::WrongChannel(channels) => {
            say!(
                lang,
                key,
                channels = list(channels.iter().map(|id| format!("<#{id}>")).collect())
            )
        }
        Objection::WrongRole(roles) => {
            say!(
                lang,
                key,
                roles = list(roles.iter().map(|id| format!("<@&{id}>")).collect())
            )
        }
        Objection::NoAudience(variant) => {
            let solo = Button::Solo(*variant)
                .labelled(say!(lang, "button-solo"))
                .style(ButtonStyle::Primary);
            return Message::from(say!(lang, key)).buttons([solo]);
        }
        Objection::Lobby(Denial::UnknownGame | Denial::StoreFailed)
        | Objection::Plain(_)
        | Objection::Bug => {
            say!(lang, key)
        }
    };
    text.into()
}
