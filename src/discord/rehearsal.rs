//! `doctor --rehearse`: posting each kind of message for real, and deleting it again.
//!
//! It uses neither the gateway nor the database, and uploads no emoji, so it is safe beside a running bot.
//! Each message is deleted before the next is posted.

use std::io;
use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use super::api::{Address, Failure, Message, Rest};
use super::boards::{EmojiUse, OwnEmoji};
use super::checkup::Finding;
use super::views::markup::keycap;
use super::views::palette::OwnSet;
use super::views::{self, Look, Style, chart, home, tune};
use crate::game::Variant;
use crate::session::{
    Action, ChannelId, Ending, MINUTE, Moment, Occupant, Origin, Place, PlayerId, Proposal, Seat,
    Session, SessionId, Terms, Timeouts,
};
use crate::support::text::Lang;
use crate::support::time::Time;

/// No real game or player has these ids, so a click on a rehearsed board changes nothing.
const GAME: SessionId = SessionId(1);
const PLAYERS: [PlayerId; 2] = [PlayerId(1), PlayerId(2)];

const POST_CURE: &str = "The bot needs View Channel and Send Messages there, or Send Messages in \
     Threads in a thread, and the server's AutoMod must let it through.";
const FILE_CURE: &str = "The bot needs Attach Files there.";
const VOICE_CURE: &str =
    "The bot needs Send Voice Messages there. Without that, it sends a tune as a file.";
const REACTION_CURE: &str = "The bot needs Add Reactions and Read Message History there.";

/// A message to post, and what is done with it before it is deleted.
struct Trial {
    topic: String,
    message: Message,
    cure: &'static str,
    then: Option<Change>,
}

enum Change {
    Edit(Box<Message>),
    React,
}

pub struct Rehearsal<'a> {
    pub rest: &'a Rest,
    pub lang: Lang<'a>,
    pub channel: ChannelId,
    pub has_own_emoji: bool,
    /// Once this is cancelled, the message that is up is deleted and no other is posted.
    pub interrupted: &'a CancellationToken,
}

impl Rehearsal<'_> {
    /// Gives `report` each finding with its topic, and only while no message is up.
    pub async fn run(
        &self,
        mut report: impl FnMut(&str, Finding) -> io::Result<()>,
    ) -> io::Result<()> {
        if let Err(failure) = self.rest.channel(self.place()).await {
            let cure = "Check the channel's id, and that the bot is in its server and can see it.";
            return report("channel", fault(&failure, cure));
        }
        let (own_set, found) = self.own_emoji().await;
        report("emoji", found)?;
        for trial in self.trials(own_set) {
            if self.interrupted.is_cancelled() {
                break;
            }
            let (findings, may_go_on) = self.try_out(trial).await;
            for (topic, finding) in findings {
                report(&topic, finding)?;
            }
            if !may_go_on {
                break;
            }
        }
        Ok(())
    }

    fn place(&self) -> Place {
        Place {
            server: None,
            channel: self.channel,
            joined: true,
        }
    }

    async fn own_emoji(&self) -> (Option<Arc<OwnSet>>, Finding) {
        if !self.has_own_emoji {
            return (None, Finding::Well("boards use the standard set".into()));
        }
        let emoji = OwnEmoji::new(EmojiUse::Use);
        let listed = async {
            let application = self.rest.application().await?.id;
            emoji.complete(self.rest, application, || ()).await
        };
        let finding = match (listed.await, emoji.set()) {
            (Err(failure), _) => fault(&failure, "Until they can be listed, boards use the standard set."),
            (Ok(()), Some(_)) => Finding::Well("boards use the bot's own set".into()),
            (Ok(()), None) => Finding::Note(
                "boards use the standard set until the running bot has uploaded its own; rehearse again then".into(),
            ),
        };
        (emoji.set(), finding)
    }

    fn trials(&self, own_set: Option<Arc<OwnSet>>) -> Vec<Trial> {
        let (lang, now) = (self.lang, Time::system().now());
        let render = |session: &Session, look| {
            let style = Style::new(lang, own_set.clone(), Default::default(), session, look);
            views::session(&style, None).notifying([])
        };
        let [challenges, games] =
            [0, 3].map(|actions| move |variant| sample(self.place(), variant, actions, now));
        let board = |variant| render(&games(variant), Look::Grid);
        let trial = |topic: &str, message, cure, then| Trial {
            topic: topic.into(),
            message,
            cure,
            then,
        };

        let (challenge, accepted) = (
            render(&challenges(Variant::FiveByFive), Look::Grid),
            Change::Edit(board(Variant::FiveByFive).into()),
        );
        let mut trials = vec![
            trial(
                "home card",
                home::card(lang),
                POST_CURE,
                Some(Change::React),
            ),
            trial("challenge", challenge, POST_CURE, Some(accepted)),
        ];
        for &variant in Variant::ALL {
            let end = render(&sample(self.place(), variant, usize::MAX, now), Look::Grid);
            let (topic, edit) = (format!("{variant} board"), Change::Edit(end.into()));
            trials.push(trial(&topic, board(variant), POST_CURE, Some(edit)));
        }
        let in_words = render(&games(Variant::Ultimate), Look::Both);
        let [chart, large_chart] = [Variant::Classic, Variant::Ultimate].map(|variant| Message {
            file: chart::chances(lang, &[50, 60, 45, 80, 100]),
            ..board(variant)
        });
        let ending = Ending::Won(Seat::Host);
        trials.extend([
            trial("board in words", in_words, POST_CURE, None),
            trial("chart", chart, FILE_CURE, None),
            trial("chart on a large board", large_chart, FILE_CURE, None),
            trial("tune", tune::as_voice(ending), VOICE_CURE, None),
            trial(
                "tune as a file",
                tune::as_file(lang, ending),
                FILE_CURE,
                None,
            ),
        ]);
        trials
    }

    /// Returns a trial's findings, and whether more may be posted. That is not so if a message may be left.
    async fn try_out(&self, trial: Trial) -> (Vec<(String, Finding)>, bool) {
        let (place, topic) = (self.place(), trial.topic);
        let nonce = format!("rehearsal{:016x}", rand::random::<u64>());
        let id = match self.rest.post(place, &trial.message, &nonce).await {
            Ok(id) => id,
            Err(refusal @ Failure::Refused { .. }) => {
                return (vec![(topic, fault(&refusal, trial.cure))], true);
            }
            Err(failure) => {
                let unsure =
                    format!("{failure}. If it is in the channel all the same, delete it by hand.");
                return (vec![(topic, Finding::Fault(unsure))], false);
            }
        };
        let address = || Address::Channel(place, id);
        let mut findings = vec![(topic.clone(), Finding::Well("it can be posted".into()))];
        if let Some(change) = trial.then.filter(|_| !self.interrupted.is_cancelled()) {
            let (part, tried, cure) = match change {
                Change::Edit(new) => {
                    let edited = self.rest.edit(address(), &*new, None).await;
                    (format!("{topic}'s edit"), edited, POST_CURE)
                }
                Change::React => {
                    let reacted = self.rest.react(place, id, keycap(1)).await;
                    ("reaction".into(), reacted, REACTION_CURE)
                }
            };
            let well = |()| Finding::Well("Discord takes it".into());
            findings.push((part, tried.map_or_else(|it| fault(&it, cure), well)));
        }
        let Err(failure) = self.rest.delete(address()).await else {
            return (findings, true);
        };
        let left = Finding::Fault(format!("{failure}. Delete message {id} by hand."));
        findings.push((format!("deleting the {topic}"), left));
        (findings, false)
    }
}

/// Gives Discord's own words, and then `cure` if they are about the place.
fn fault(failure: &Failure, cure: &str) -> Finding {
    let cure = match failure {
        _ if failure.blames_body() => {
            "Try again with TTT_LOOK__EMOJI=standard and no text.folder, and please report this line."
        }
        Failure::Refused { .. } => cure,
        _ => "Try again, once the lines above are well.",
    };
    Finding::Fault(format!("{failure}. {cure}"))
}

/// Returns a challenge after so many actions, or fewer if the game ends. The first accepts it, and each
/// other one plays the first cell that can be played.
fn sample(place: Place, variant: Variant, actions: usize, now: Moment) -> Session {
    let [host, guest] = PLAYERS;
    let terms = Terms {
        variant,
        timeouts: Timeouts {
            to_accept: MINUTE,
            to_move: MINUTE,
        },
        ..Terms::default()
    };
    let proposal = Proposal::new(
        Origin::Challenge,
        place,
        host,
        Occupant::Person(guest),
        terms,
    );
    let challenge =
        Session::new(GAME, proposal, Seat::Host, now).expect("it has no opening to be wrong");
    let next = |session: &Session| {
        let action = match session.play() {
            None => Action::Accept {
                by: guest,
                random_starter: Seat::Host,
                shares_language: true,
                wants_words: false,
            },
            Some(play) => Action::Play {
                by: PLAYERS[play.turn()],
                number: Some(play.position().legal().next()?.number()),
                seen: None,
            },
        };
        Some(session.apply(action, now).ok()?.0)
    };
    let sessions = std::iter::successors(Some(challenge), next);
    let last = sessions.take(actions.saturating_add(1)).last();
    last.expect("the challenge comes first")
}
