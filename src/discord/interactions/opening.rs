//! Opening a session, or accepting a challenge: the checks that every way into a game goes through.

use serenity::all::ChannelType;

use super::answer::{Answer, Error, Handled};
use super::context::Context;
use super::proposal::Options;
use crate::discord::records::Absence;
use crate::discord::settings::{self, preferences};
use crate::discord::views::{Refusal, challenge};
use crate::lobby::{self, Started, Update};
use crate::session::{self, Change, Occupant, PlayerId, Proposal, RoleId, Seat, Session};
use crate::support::text::say;

/// Opens a session. If its guest has already offered the same game, that one is accepted instead.
pub async fn open(cx: &Context, proposal: Proposal) -> Handled {
    let own = proposal.clone();
    let update = open_or_take_up(cx, proposal, |offer| offer.is_answered_by(&own)).await?;
    Ok(match update.change {
        Change::Opened => Answer::Post(update, None),
        _ => met(cx, &update).await,
    })
}

/// Accepts the oldest open challenge that suits the asker, or else posts one of theirs.
pub async fn find_game(cx: &Context, proposal: Proposal, typed: Options) -> Handled {
    let (asked, asker) = (proposal.terms, cx.asker.id);
    let suits = |offer: &Session| {
        offer.is_open() && !offer.holds(asker) && typed.would_take(&asked, &offer.terms)
    };
    let update = open_or_take_up(cx, proposal, suits).await?;
    if update.change != Change::Opened {
        return Ok(met(cx, &update).await);
    }
    let here = cx.lobby.in_channel(cx.asker.place.channel);
    let others = here.iter().filter(|other| {
        other.is_open() && !other.holds(asker) && cx.boards.message(other).is_some()
    });
    let others: Vec<_> = others.map(|other| (&**other, cx.link(other))).collect();
    let aside = challenge::while_waiting(cx.lang(), &update.session, &others);
    Ok(Answer::Post(update, role_to_call(cx).await).with_aside(aside))
}

/// Has the asker accept a challenge.
pub async fn accept(cx: &Context, challenge: &Session) -> Result<Update, Error> {
    let by = cx.asker.id;
    // Those who are not invited hear that first.
    challenge.check_invited(by)?;
    cx.check_allowed()?;
    cx.check_not_banned(by).await?;
    cx.check_veto(challenge.seats[Seat::Host], challenge.terms.variant)
        .await?;
    let accepted = cx.lobby.accept(challenge, by, &cx.lang().tag()).await?;
    cx.note_player();
    Ok(accepted)
}

/// Accepts the oldest waiting challenge that `suits` the asker and that they may accept, or else opens the
/// proposed session.
async fn open_or_take_up(
    cx: &Context,
    mut proposal: Proposal,
    suits: impl Fn(&Session) -> bool,
) -> Result<Update, Error> {
    proposal.shared_locale = cx.lang().tag();
    proposal.locale = if proposal.terms.is_private {
        cx.asker.locale.clone()
    } else {
        cx.asker.place_locale.clone()
    };
    let mut welcome = Ok(());
    if proposal.origin.needs_accepting() {
        cx.check_may_challenge(proposal.terms.variant).await?;
        if let Occupant::Person(guest) = proposal.guest {
            check_can_accept(cx, guest).await?;
            let theirs = cx.records.preferences(guest).await?;
            if !theirs.get(&preferences::CHALLENGES) {
                welcome = Err(lobby::Refusal::ChallengesOff(guest));
            }
        }
    }
    if !proposal.origin.is_exercise() {
        cx.check_veto(proposal.guest, proposal.terms.variant)
            .await?;
    }
    if let Some(server) = proposal.place.home() {
        cx.servers.enrol(server).await?;
    }
    let (capacity, mut refused) = (cx.settings().get(&settings::GAMES), Vec::new());
    loop {
        let takes_up = |offer: &Session| suits(offer) && !refused.contains(&offer.id);
        match cx
            .lobby
            .start(proposal.clone(), capacity, welcome.clone(), takes_up)
            .await?
        {
            Started::Opened(update) => {
                cx.note_player();
                return Ok(update);
            }
            Started::Met(seat) => match accept(cx, &seat.challenge()).await {
                Err(Error::Refused(_)) => refused.push(seat.challenge().id),
                accepted => return accepted,
            },
        }
    }
}

/// Checks that someone who is challenged by name could accept.
async fn check_can_accept(cx: &Context, guest: PlayerId) -> Result<(), Error> {
    cx.check_not_banned(guest).await?;
    let Some(server) = cx.asker.place.home() else {
        return Ok(());
    };
    match cx.records.absence(server, guest).await {
        Some(Absence::Left) => Err(session::Refusal::OpponentGone.into()),
        Some(Absence::TimedOut) => Err(Refusal::CannotPlayNow(guest).into()),
        None => Ok(()),
    }
}

/// Answers someone who has accepted a challenge by asking for the same game. Its message becomes the board.
async fn met(cx: &Context, update: &Update) -> Answer {
    cx.boards.until_posted(&[&*update.session]).await;
    let met = say!(cx.lang(), "challenges-met", link = cx.link(&update.session));
    Answer::private(met).showing(cx.boards.hold(update))
}

/// Returns the `notify` role, if an open challenge here may mention it now.
async fn role_to_call(cx: &Context) -> Option<RoleId> {
    let (server, role) = (
        cx.asker.place.home()?,
        cx.settings().get(&settings::NOTIFY)?,
    );
    // A mention would bring the role's members into a private thread.
    if cx.asker.channel_kind == Some(ChannelType::PrivateThread) {
        return None;
    }
    // If the time cannot be stored, the challenge goes without the mention.
    let is_due = cx.servers.claim_notify(server, cx.time.now()).await.ok()?;
    is_due.then_some(role)
}
