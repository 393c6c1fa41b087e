//! Why something was refused, and what to do instead.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::buttons::Home;
use super::home;
use super::markup::{channels, link, mention, relative, roles};
use crate::contest::{self, MAX_PLAYERS};
use crate::discord::api::Message;
use crate::game::Variant;
use crate::lobby;
use crate::session::{self, ChannelId, MOVES_BETWEEN_OFFERS, PlayerId, RoleId};
use crate::support::text::{Lang, say};
use crate::support::words;

/// This is half of what a message holds, since an emoji can count as two.
const VETO_MAX_CHARS: usize = 1000;

/// Why a player is told no. It is explained privately, and counted in the metrics under its name.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumCount))]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    #[strum(transparent)]
    Lobby(lobby::Refusal),
    #[strum(transparent)]
    Tournament(contest::Refusal),

    // These are about who asks, whom they ask, or where.
    Yourself,
    OtherBot,
    CannotPlayHere(PlayerId),
    /// The server has banned the asker from its games with other people.
    Banned,
    /// The opponent is banned, or timed out. Which of the two is the moderators' business.
    CannotPlayNow(PlayerId),
    /// No one else could see a challenge here, so the computer is offered.
    NoAudience(Variant),
    /// Only these channels are allowed.
    WrongChannel(Vec<ChannelId>),
    /// Only these roles are allowed.
    WrongRole(Vec<RoleId>),
    /// Every channel or role that was allowed has been deleted.
    NothingAllowed,
    /// The asker's messages would be private, so a game that others play cannot move to one.
    WouldBePrivate,
    NotAdmin,
    NotModerator,
    NotOrganiser,
    /// The bot cannot post here by itself, as a tournament needs.
    #[strum(serialize = "cannot-host")]
    CannotPost,
    NoMatchHere,
    OnlyInServer,
    PrivateRecords,
    /// The embedding bot has given this reason.
    Vetoed(String),

    // These are about what is asked.
    NoGame,
    /// The asker has no game yet, but has the challenge at this link to accept.
    NotAccepted(String),
    NothingToShare,
    NothingToRetry,
    Unreadable,
    BadEmoji,
    SameMarks,
    BadLength,
    BadClock,
    BadRole(Unfit),
    BadZone,
    /// The bot cannot post in the channel that was chosen for results.
    BadResults(ChannelId),
    NotifyEveryone,
    CannotMention(RoleId),
}

/// Why a role cannot go to a winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Unfit {
    /// The role is `@everyone`, belongs to an app, or has been deleted.
    Special,
    Powerful,
    BeyondAsker,
    BeyondBot,
}

/// What has gone wrong through no fault of the player's. The cause has been logged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Apology {
    /// Discord has refused the real answer.
    NotShown,
    /// Discord has not answered a question.
    NoAnswer,
    StoreFailed,
    Bug,
}

pub fn apologise(lang: Lang, apology: Apology) -> Message {
    say!(lang, "refused-" + apology).into()
}

pub fn explain(lang: Lang, refusal: &Refusal) -> Message {
    Message::from(reason(lang, refusal)).buttons(match refusal {
        Refusal::NoAudience(variant) => vec![home::computer_instead(lang, *variant)],
        _ => home::buttons(lang, ways_on(refusal)),
    })
}

/// Returns the buttons that start what the player can have instead.
fn ways_on(refusal: &Refusal) -> &'static [Home] {
    use {Refusal::*, lobby::Refusal::*, session::Refusal::*};
    match refusal {
        NoGame
        | Lobby(UnknownGame | ChallengesOff(_))
        | Lobby(Rules(NotYourGame | NotYourChallenge | AlreadyAccepted | ChallengeOver))
        | Lobby(Rules(GameOver | OpponentGone))
        | Tournament(contest::Refusal::TournamentOver) => home::ANY_GAME,
        Yourself | OtherBot => &[Home::ChallengeFriend, Home::PlayComputer],
        Banned | Lobby(Busy(_) | TooManySlow(_) | LeftTooOften(_) | ChannelFull(_)) => {
            &[Home::PlayComputer]
        }
        NothingToShare => &[Home::Puzzle],
        Unreadable => &[Home::MyGames, Home::HowToPlay],
        _ => &[],
    }
}

fn reason(lang: Lang, refusal: &Refusal) -> String {
    use Refusal::*;
    match refusal {
        Lobby(refusal) => by_the_lobby(lang, refusal),
        Tournament(refusal) => by_a_tournament(lang, refusal),
        Yourself => say!(lang, "refused-yourself"),
        OtherBot => say!(lang, "refused-other-bot"),
        CannotPlayHere(guest) => say!(lang, "refused-cannot-play-here", player = mention(*guest)),
        Banned => say!(lang, "refused-banned"),
        CannotPlayNow(other) => say!(lang, "refused-cannot-play-now", player = mention(*other)),
        NoAudience(_) => say!(lang, "refused-no-audience"),
        WrongChannel(allowed) => say!(lang, "refused-wrong-channel", channels = channels(allowed)),
        WrongRole(allowed) => say!(lang, "refused-wrong-role", roles = roles(allowed)),
        NothingAllowed => say!(lang, "refused-nothing-allowed"),
        WouldBePrivate => say!(lang, "refused-would-be-private"),
        NotAdmin => say!(lang, "refused-not-admin"),
        NotModerator => say!(lang, "refused-not-moderator"),
        NotOrganiser => say!(lang, "refused-not-organiser"),
        CannotPost => say!(lang, "refused-cannot-host"),
        NoMatchHere => say!(lang, "refused-no-match-here"),
        OnlyInServer => say!(lang, "refused-only-in-server"),
        PrivateRecords => say!(lang, "refused-private-records"),
        Vetoed(why) if why.trim().is_empty() => say!(lang, "refused-vetoed"),
        Vetoed(why) => why.chars().take(VETO_MAX_CHARS).collect(),
        NoGame => say!(lang, "refused-no-game"),
        NotAccepted(link) => say!(lang, "refused-not-accepted", link = link),
        Unreadable => say!(lang, "refused-unreadable"),
        BadEmoji => say!(lang, "refused-bad-emoji"),
        SameMarks => say!(lang, "refused-same-marks"),
        BadZone => say!(lang, "refused-bad-zone"),
        BadResults(id) => say!(lang, "refused-bad-results", channel = channels(&[*id])),
        NotifyEveryone => say!(lang, "refused-notify-everyone"),
        CannotMention(role) => say!(lang, "refused-cannot-mention", role = roles(&[*role])),
        BadLength => say!(lang, "refused-bad-length"),
        BadClock => say!(lang, "refused-bad-clock"),
        BadRole(why) => say!(lang, "refused-bad-role", why = say!(lang, "unfit-" + *why)),
        NothingToRetry => say!(lang, "refused-nothing-to-retry"),
        NothingToShare => say!(lang, "refused-nothing-to-share"),
    }
}

fn by_the_lobby(lang: Lang, refusal: &lobby::Refusal) -> String {
    use lobby::Refusal::*;
    match refusal {
        Rules(refusal) => by_the_rules(lang, refusal),
        UnknownGame => say!(lang, "refused-unknown-game"),
        ChallengesOff(guest) => say!(lang, "refused-challenges-off", player = mention(*guest)),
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
        LeftTooOften(until) => say!(lang, "refused-left-too-often", when = relative(*until)),
        RepostTooSoon(until) => say!(lang, "refused-repost-too-soon", when = relative(*until)),
        TooMuch(until) => say!(lang, "refused-too-much", when = relative(*until)),
        BeingErased => say!(lang, "refused-being-erased"),
    }
}

fn by_the_rules(lang: Lang, refusal: &session::Refusal) -> String {
    use session::Refusal::*;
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
        DrawNeedsTwoPeople => say!(lang, "refused-draw-needs-two-people"),
        DrawTooEarly => say!(lang, "refused-draw-too-early"),
        OwnDrawOffer => say!(lang, "refused-own-draw-offer"),
        DrawOfferedLately => say!(
            lang,
            "refused-draw-offered-lately",
            moves = MOVES_BETWEEN_OFFERS
        ),
        DrawOfferLapsed => say!(lang, "refused-draw-offer-lapsed"),
    }
}

fn by_a_tournament(lang: Lang, refusal: &contest::Refusal) -> String {
    use contest::Refusal::*;
    match refusal {
        BadStart => say!(lang, "refused-bad-start"),
        NoZone => say!(lang, "refused-no-zone"),
        TournamentOver => say!(lang, "refused-tournament-over"),
        TournamentStarted => say!(lang, "refused-tournament-started"),
        TournamentFull => say!(lang, "refused-tournament-full", limit = MAX_PLAYERS),
        TooFewPlayers => say!(lang, "refused-too-few-players"),
        AlreadyIn => say!(lang, "refused-already-in"),
        NotIn => say!(lang, "refused-not-in"),
        WithdrawnTooOften => say!(lang, "refused-withdrawn-too-often"),
        ErasedLately(until) => say!(lang, "refused-erased-lately", when = relative(*until)),
        InOtherTournament(channel) => say!(
            lang,
            "refused-in-other-tournament",
            hall = channels(&[*channel])
        ),
        ChannelHasTournament(place, message) => say!(
            lang,
            "refused-channel-has-tournament",
            link = link(*place, *message)
        ),
    }
}
