//! Why something was refused, and what to do instead.

use serenity::all::ButtonStyle;

use super::markup::{channels, link, mention, relative, roles};
use crate::contest::MAX_PLAYERS;
use crate::discord::buttons::Button;
use crate::discord::message::Message;
use crate::session::{MOVES_BETWEEN_OFFERS, Refusal};
use crate::support::text::{Lang, say};
use crate::support::words;

/// Half of what a message holds, since an emoji can count as two.
const VETO_MAX_CHARS: usize = 1000;

pub fn explain(lang: Lang, refusal: &Refusal) -> Message {
    let message = Message::from(reason(lang, refusal));
    let Refusal::NoAudience(variant) = refusal else {
        return message;
    };
    let solo = Button::Solo(*variant).labelled(say!(lang, "button-solo"));
    message.buttons([solo.style(ButtonStyle::Primary)])
}

fn reason(lang: Lang, refusal: &Refusal) -> String {
    use Refusal::*;
    match refusal {
        NotYourChallenge => say!(lang, "refused-not-your-challenge"),
        OwnChallenge => say!(lang, "refused-own-challenge"),
        AlreadyAccepted => say!(lang, "refused-already-accepted"),
        ChallengeOver => say!(lang, "refused-challenge-over"),
        NotStarted => say!(lang, "refused-not-started"),
        NotYourGame => say!(lang, "refused-not-your-game"),
        NotYourTurn => say!(lang, "refused-not-your-turn"),
        Outdated => say!(lang, "refused-outdated"),
        GameOver => say!(lang, "refused-game-over"),
        NotOver => say!(lang, "refused-not-over"),
        OpponentGone => say!(lang, "refused-opponent-gone"),
        NoSuchCell(_) | Taken | WrongBoard(_) | OnlyAgainstComputer | NothingToUndo
        | NoHelpInExercise | AlreadyAnswered => words::refused_turn(lang, refusal),
        NothingToShare => say!(lang, "refused-nothing-to-share"),
        DrawNeedsTwoPeople => say!(lang, "refused-draw-needs-two-people"),
        DrawTooEarly => say!(lang, "refused-draw-too-early"),
        OwnDrawOffer => say!(lang, "refused-own-draw-offer"),
        DrawOfferedLately => say!(
            lang,
            "refused-draw-offered-lately",
            moves = MOVES_BETWEEN_OFFERS
        ),
        DrawOfferLapsed => say!(lang, "refused-draw-offer-lapsed"),
        TournamentOver => say!(lang, "refused-tournament-over"),
        TournamentStarted => say!(lang, "refused-tournament-started"),
        TournamentFull => say!(lang, "refused-tournament-full", limit = MAX_PLAYERS),
        TooFewPlayers => say!(lang, "refused-too-few-players"),
        AlreadyIn => say!(lang, "refused-already-in"),
        NotIn => say!(lang, "refused-not-in"),
        WithdrawnTooOften => say!(lang, "refused-withdrawn-too-often"),
        InOtherTournament(hall) => say!(
            lang,
            "refused-in-other-tournament",
            hall = channels(&[*hall])
        ),
        ChannelHasTournament(place, message) => say!(
            lang,
            "refused-channel-has-tournament",
            link = link(*place, *message)
        ),
        Busy(game) => say!(lang, "refused-busy", link = link(game.place, game.message)),
        TooManySlow(game) => say!(
            lang,
            "refused-too-many-slow",
            link = link(game.place, game.message)
        ),
        ChannelFull(limit) => say!(lang, "refused-channel-full", limit = *limit),
        TooFast(until) => say!(lang, "refused-too-fast", when = relative(*until)),
        Unwanted(guest, until) => say!(
            lang,
            "refused-unwanted",
            player = mention(*guest),
            when = relative(*until)
        ),
        RepostTooSoon(until) => say!(lang, "refused-repost-too-soon", when = relative(*until)),
        TooMuch(until) => say!(lang, "refused-too-much", when = relative(*until)),
        Yourself => say!(lang, "refused-yourself"),
        OtherBot => say!(lang, "refused-other-bot"),
        ChallengesOff(guest) => say!(lang, "refused-challenges-off", player = mention(*guest)),
        CannotPlayHere(guest) => say!(lang, "refused-cannot-play-here", player = mention(*guest)),
        NoAudience(_) => say!(lang, "refused-no-audience"),
        WrongChannel(allowed) => say!(lang, "refused-wrong-channel", channels = channels(allowed)),
        WrongRole(allowed) => say!(lang, "refused-wrong-role", roles = roles(allowed)),
        NothingAllowed => say!(lang, "refused-nothing-allowed"),
        WouldBePrivate => say!(lang, "refused-would-be-private"),
        NotShown => say!(lang, "refused-not-shown"),
        NotAdmin => say!(lang, "refused-not-admin"),
        NotOrganiser => say!(lang, "refused-not-organiser"),
        CannotHost => say!(lang, "refused-cannot-host"),
        NoMatchHere => say!(lang, "refused-no-match-here"),
        OnlyInServer => say!(lang, "refused-only-in-server"),
        PrivateRecords => say!(lang, "refused-private-records"),
        Vetoed(why) if why.trim().is_empty() => say!(lang, "refused-vetoed"),
        Vetoed(why) => why.chars().take(VETO_MAX_CHARS).collect(),
        NoGame => say!(lang, "refused-no-game"),
        UnknownGame => say!(lang, "refused-unknown-game"),
        Unreadable => say!(lang, "refused-unreadable"),
        BadEmoji => say!(lang, "refused-bad-emoji"),
        SameMarks => say!(lang, "refused-same-marks"),
        BadStart => say!(lang, "refused-bad-start"),
        BadLength => say!(lang, "refused-bad-length"),
        BadClock => say!(lang, "refused-bad-clock"),
        BadRole(why) => say!(lang, "refused-bad-role", why = say!(lang, "unfit-" + *why)),
        NoAnswer => say!(lang, "refused-no-answer"),
        StoreFailed => say!(lang, "refused-store-failed"),
        Bug => say!(lang, "refused-bug"),
    }
}
