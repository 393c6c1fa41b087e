//! From what a player asks for to the terms of a game, as nearly as the place allows.

use serenity::all::GatewayIntents;
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::answer::Error;
use super::context::Context;
use crate::discord::api::permissions::FOR_REACTIONS;
use crate::discord::settings::{self, preferences};
use crate::discord::views::Refusal;
use crate::discord::views::markup::listed;
use crate::game::{Position, Variant};
use crate::session::{
    Controls, First, Layout, Mark, Note, Occupant, Origin, Pace, Proposal, Seat, Terms, Timeouts,
};

/// What a command asks of a game. The server, or the player's preferences, fill in the rest.
#[derive(Clone, Copy, Default)]
pub struct Options {
    pub variant: Option<Variant>,
    pub mark: Option<Mark>,
    pub first: Option<Starter>,
    pub controls: Option<Controls>,
    pub layout: Option<Layout>,
    pub pace: Option<Pace>,
    pub private: Option<bool>,
    pub games: Option<u8>,
}

impl Options {
    /// Says whether someone who has asked for the terms `asked` would take a challenge on the terms
    /// `offered`. Beyond the variant and the pace, only what they typed can rule it out.
    pub fn would_take(&self, asked: &Terms, offered: &Terms) -> bool {
        let offered = offered.mirrored();
        let differences = [
            self.mark.is_some() && asked.mark != offered.mark,
            self.first.is_some() && asked.first != offered.first,
            self.controls.is_some() && asked.controls != offered.controls,
            self.layout.is_some() && asked.is_numpad() != offered.is_numpad(),
            self.games.is_some() && asked.match_of != offered.match_of,
        ];
        (asked.variant, asked.pace) == (offered.variant, offered.pace)
            && !differences.contains(&true)
    }
}

/// Who starts, as the asker says it.
#[derive(Clone, Copy, EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Starter {
    Random,
    Me,
    Opponent,
}

listed!(Starter => "first-");

pub async fn own_layout(cx: &Context) -> Result<Layout, Error> {
    let own = cx.records.preferences(cx.asker.id).await?;
    Ok(preferences::layout_in_effect(&own, &cx.settings()))
}

pub fn timeouts(cx: &Context) -> Timeouts {
    let to_accept = cx.settings().get(&settings::CHALLENGE_TIME);
    let to_move = cx.settings().get(&settings::MOVE_TIME);
    Timeouts {
        to_accept: to_accept.unwrap_or(cx.options.timeouts.to_accept),
        to_move: to_move.unwrap_or(cx.options.timeouts.to_move),
    }
}

/// Returns the session that a command asks for, as nearly as this place allows.
pub async fn propose(
    cx: &Context,
    origin: Origin,
    guest: Occupant,
    options: Options,
) -> Result<Proposal, Error> {
    let asker = &cx.asker;
    let match_of = options.games.filter(|&games| games > 1);
    if match_of.is_some() && !(origin.is_between_people() && asker.place.home().is_some()) {
        return Err(Refusal::NoMatchHere.into());
    }
    let chosen = cx.settings();
    let layout = match options.layout {
        Some(layout) => layout,
        None => own_layout(cx).await?,
    };
    let terms = Terms {
        variant: cx.variant_or_usual(options.variant),
        mark: options.mark,
        first: match options.first {
            None | Some(Starter::Random) => First::Random,
            Some(Starter::Me) => First::Chosen(Seat::Host),
            Some(Starter::Opponent) => First::Chosen(Seat::Guest),
        },
        controls: options
            .controls
            .unwrap_or_else(|| chosen.get(&settings::CONTROLS)),
        layout,
        pace: options.pace.unwrap_or_default(),
        timeouts: timeouts(cx),
        is_private: options.private == Some(true) || !asker.can_be_answered_publicly(),
        match_of,
        ..Terms::default()
    };
    let mut proposal = Proposal::new(origin, asker.place, asker.id, guest, terms);

    if terms.controls == Controls::Reactions
        && let Some(why_not) = why_no_reactions(cx, &terms)
    {
        proposal.terms.controls = Controls::Buttons;
        // If a server's default does not fit a game that it was never meant for, the board does not
        // mention that.
        let is_expected = matches!(
            why_not,
            Note::NoReactionsInVariant | Note::NoReactionsInPrivate
        );
        if options.controls.is_some() || !is_expected {
            proposal.notes.push(why_not);
        }
    }
    if terms.pace == Pace::Slow && !asker.place.joined {
        proposal.terms.pace = Pace::Live;
        proposal.notes.push(Note::NoSlowPaceHere);
    }
    Ok(proposal)
}

fn why_no_reactions(cx: &Context, terms: &Terms) -> Option<Note> {
    if !Position::new(terms.variant).suits_reactions() {
        Some(Note::NoReactionsInVariant)
    } else if !cx.asker.place.joined || !hears_reactions(cx) {
        Some(Note::NoReactionsHere)
    } else if terms.is_private {
        Some(Note::NoReactionsInPrivate)
    } else if !cx.asker.is_alone && !cx.asker.bot_may(FOR_REACTIONS) {
        // The permissions that Discord reports in the bot's own DM leave out what it may do there.
        Some(Note::ReactionsFailed)
    } else {
        None
    }
}

pub fn hears_reactions(cx: &Context) -> bool {
    cx.options.hears(match cx.asker.place.server {
        Some(_) => GatewayIntents::GUILD_MESSAGE_REACTIONS,
        None => GatewayIntents::DIRECT_MESSAGE_REACTIONS,
    })
}
