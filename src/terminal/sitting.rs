//! One sitting: the names and marks, then games until someone says no.

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::console::{Console, Stop};
use super::scores::Scores;
use super::speaker::Speaker;
use super::{drawing, names};
use crate::coach;
use crate::engine::{Budget, Level};
use crate::game::Variant;
use crate::session::{
    Action, Ending, Layout, Mark, Occupant, Origin, Phase, Place, Play, PlayerId, Proposal, Score,
    Seat, Session, SessionId, Terms, typed_number,
};
use crate::sound::Tune;
use crate::text::{key, say};
use crate::time::Time;
use crate::words;

pub struct Options {
    pub layout: Layout,
    /// The mark that starts every game. Without one, the starter is drawn.
    pub first: Option<Mark>,
    pub variant: Variant,
    pub computer: Option<Level>,
    pub sound: bool,
    pub seed: u64,
}

struct Sitting<'a> {
    console: Console<'a>,
    /// `None` once the store has failed.
    scores: Option<Scores>,
    speaker: Speaker,
    rng: SmallRng,
    time: Time,
    names: [String; 2],
}

pub fn sit(
    console: Console,
    scores: anyhow::Result<Scores>,
    options: &Options,
) -> Result<(), Stop> {
    let lang = console.lang;
    console.say(&say!(
        lang,
        "terminal-welcome",
        variant = say!(lang, "variant-" + options.variant),
        rules = say!(lang, "rules-" + options.variant)
    ))?;
    let mut sitting = Sitting {
        console,
        scores: None,
        speaker: Speaker::new(options.sound),
        rng: SmallRng::seed_from_u64(options.seed),
        time: Time::system(),
        names: Default::default(),
    };
    sitting.scores = sitting.or_unrecorded(scores)?;
    let mut proposal = sitting.agree(options)?;

    loop {
        let game = sitting.set_up(proposal.clone(), options.first)?;
        if !console.confirm(&say!(lang, "terminal-ready"))? {
            return Ok(());
        }
        let score = sitting.play(game)?;
        console.say(&words::score(lang, score, sitting.names.clone()))?;
        if !console.confirm(&say!(lang, "terminal-again"))? {
            return Ok(());
        }
        proposal.series = Some(score);
    }
}

impl Sitting<'_> {
    /// Asks who is playing, and with which marks.
    fn agree(&mut self, options: &Options) -> Result<Proposal, Stop> {
        let host = self.meet(Seat::Host)?;
        let (origin, guest) = match options.computer {
            Some(level) => {
                self.names[Seat::Guest] = words::computer(self.console.lang, level);
                (Origin::Solo, Occupant::Computer(level))
            }
            None => (Origin::Pairing, Occupant::Person(self.meet(Seat::Guest)?)),
        };
        let terms = Terms {
            variant: options.variant,
            mark: Some(self.ask_mark()?),
            layout: options.layout,
            ..Terms::default()
        };
        Ok(Proposal::new(origin, Place::TERMINAL, host, guest, terms))
    }

    /// Asks a player's name, and greets one who has played before.
    fn meet(&mut self, seat: Seat) -> Result<PlayerId, Stop> {
        let lang = self.console.lang;
        let number: u8 = [1, 2][seat];
        let question = say!(lang, "terminal-name", number = number);
        let read = |typed: &str| names::read(lang, typed, &self.names[Seat::Host]);
        self.names[seat] = self.console.ask(&question, read)?;

        let known = self
            .scores
            .as_ref()
            .map(|scores| scores.player(&self.names[seat]));
        let Some((player, profile)) = self.or_unrecorded(known.transpose())?.flatten() else {
            // Nothing is stored, so any two ids will do.
            return Ok(PlayerId(number.into()));
        };
        if !profile.is_empty() {
            self.console.say(&say!(
                lang,
                "terminal-welcome-back",
                name = &self.names[seat],
                tally = words::tally(lang, profile.total())
            ))?;
        }
        Ok(player)
    }

    fn ask_mark(&self) -> Result<Mark, Stop> {
        let console = self.console;
        let question = say!(
            console.lang,
            "terminal-mark",
            name = &self.names[Seat::Host]
        );
        console.ask(&question, |answer| {
            if console.is_word(key!("words-x"), answer) {
                Ok(Mark::X)
            } else if console.is_word(key!("words-o"), answer) {
                Ok(Mark::O)
            } else {
                Err(say!(console.lang, "terminal-x-or-o"))
            }
        })
    }

    /// Begins a game, and says who starts.
    fn set_up(&mut self, proposal: Proposal, first: Option<Mark>) -> Result<Session, Stop> {
        let starter = match first {
            None => Seat::drawn(&mut self.rng),
            first if first == proposal.terms.mark => Seat::Host,
            Some(_) => Seat::Guest,
        };
        // Not from the seeded dice, which would give a second sitting the same ids.
        let id = SessionId(rand::rng().random_range(1..1 << 50));
        let game = Session::new(id, proposal, starter, self.time.now())
            .expect("an empty board can be played");
        if let Some(play) = game.play() {
            self.console.say(&say!(
                self.console.lang,
                "terminal-starts",
                name = &self.names[starter],
                mark = drawing::mark(play.mark(starter))
            ))?;
        }
        Ok(game)
    }

    /// If the store has failed, says so and goes on without it.
    fn or_unrecorded<T>(&mut self, result: anyhow::Result<T>) -> Result<Option<T>, Stop> {
        if let Err(error) = &result {
            self.scores = None;
            let reason = format!("{error:#}");
            let apology = say!(self.console.lang, "terminal-unrecorded", reason = reason);
            self.console.say(&apology)?;
        }
        Ok(result.ok())
    }

    /// Plays a game to its end, and returns the running score.
    fn play(&mut self, mut game: Session) -> Result<Score, Stop> {
        if game.computer().is_some() {
            self.console
                .say(&say!(self.console.lang, "terminal-help-words"))?;
        }
        while let Phase::Playing { play, .. } = &game.phase {
            let next = match game.seats[play.turn()] {
                Occupant::Person(player) => self.turn(&game, play, player)?,
                _ => self.computer_turn(&game, play)?,
            };
            if next.is_playing() && next.fingerprint() != game.fingerprint() {
                self.speaker.play(Tune::Move);
            }
            game = next;
        }
        let recorded = self
            .scores
            .as_ref()
            .map_or(Ok(()), |scores| scores.record(&game));
        if let (Some(play), Some(ending)) = (game.play(), game.ending()) {
            self.console.say(&drawing::board(&game.terms, play))?;
            self.announce(&game, ending)?;
        }
        self.or_unrecorded(recorded)?;
        Ok(game.score())
    }

    fn announce(&self, game: &Session, ending: Ending) -> Result<(), Stop> {
        let lang = self.console.lang;
        let Some(winner) = ending.winner() else {
            self.speaker.play(Tune::Draw);
            if let Some(why) = game
                .play()
                .and_then(|play| words::early_draw(lang, play.position()))
            {
                self.console.say(&why)?;
            }
            return Ok(self.console.say(&say!(lang, "terminal-draw"))?);
        };
        self.speaker.play(Tune::Win);
        Ok(self.console.say(&match game.seats[winner] {
            Occupant::Computer(_) => say!(lang, "terminal-computer-wins"),
            _ => say!(lang, "terminal-congratulations", name = &self.names[winner]),
        })?)
    }

    fn computer_turn(&mut self, game: &Session, play: &Play) -> Result<Session, Stop> {
        let lang = self.console.lang;
        let level = game.computer().unwrap_or_default();
        let cell = level
            .choose_within(play.position(), &Budget::new(Budget::MOVE), &mut self.rng)
            .expect("a game that goes on has a move");
        self.console.say(&say!(
            lang,
            "terminal-plays",
            name = &self.names[Seat::Guest],
            cell = words::cell(lang, &game.terms, cell)
        ))?;
        let seen = game.as_seen();
        let (next, _) = game
            .apply(Action::ComputerPlays { cell, seen }, self.time.now())
            .expect("the computer's move is legal");
        Ok(next)
    }

    /// Asks until the player moves or takes a move back.
    fn turn(&mut self, game: &Session, play: &Play, by: PlayerId) -> Result<Session, Stop> {
        let console = self.console;
        let lang = console.lang;
        console.say(&drawing::board(&game.terms, play))?;
        if !play.position().fading().is_empty() {
            console.say(&say!(lang, "terminal-fading"))?;
        }
        let question = say!(
            lang,
            "terminal-turn",
            name = &self.names[play.turn()],
            mark = drawing::mark(play.mark(play.turn()))
        );
        let mut game = game.clone();
        console.ask(&question, |answer| {
            let action = if console.is_word(key!("words-hint"), answer) {
                Action::TakeHint { by }
            } else if console.is_word(key!("words-undo"), answer) {
                Action::Undo { by, seen: None }
            } else {
                Action::Play {
                    by,
                    number: typed_number(answer, game.terms.variant),
                    seen: None,
                }
            };
            let (next, _) = game.apply(action, self.time.now()).map_err(|refusal| {
                self.speaker.play(Tune::Refused);
                words::refused_turn(lang, &refusal)
            })?;
            let Action::TakeHint { .. } = action else {
                return Ok(next);
            };
            // A hint is said like an explanation, and the same question follows it.
            game = next;
            let hint = coach::hint(play.position(), &Budget::new(Budget::MOVE), &mut self.rng);
            let hint = hint.map(|hint| words::hint(lang, &game.terms, hint));
            Err(hint.unwrap_or_default())
        })
    }
}
