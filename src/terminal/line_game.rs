//! The game that is played line by line: the names and marks, and then games until someone says no.

use super::console::{Console, Stop};
use super::local_play::LocalPlay;
use super::scores::Scores;
use super::{names, render, turn};
use crate::engine::Level;
use crate::game::Variant;
use crate::session::{
    First, Layout, Mark, Occupant, Origin, Phase, Place, PlayerId, Proposal, Score, Seat, Session,
    Terms,
};
use crate::support::text::{key, say};
use crate::support::words;

pub struct Options {
    pub layout: Layout,
    /// This mark starts every game. Without one, the starter is picked at random.
    pub first: Option<Mark>,
    pub variant: Variant,
    pub computer: Option<Level>,
    pub sound: bool,
    pub words: bool,
    pub seed: u64,
}

struct LineGame<'a> {
    console: Console<'a>,
    local: LocalPlay,
    names: [String; 2],
}

pub fn run(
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
    let mut line_game = LineGame {
        console,
        local: LocalPlay::new(Some(scores), options.sound, options.seed),
        names: Default::default(),
    };
    line_game.apologise()?;
    let mut proposal = line_game.agree(options)?;

    loop {
        let game = line_game.set_up(proposal.clone(), options.first)?;
        if !console.confirm(&say!(lang, "terminal-ready"))? {
            return Ok(());
        }
        let score = line_game.play(game)?;
        console.say(&words::score(lang, score, line_game.names.clone()))?;
        if !console.confirm(&say!(lang, "terminal-again"))? {
            return Ok(());
        }
        proposal.series = Some(score);
    }
}

impl LineGame<'_> {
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
        let question = say!(lang, "terminal-name", number = seat.number());
        let read = |typed: &str| names::read(lang, typed, &self.names[Seat::Host]);
        self.names[seat] = self.console.ask(&question, read)?;

        let player = self.local.player(&self.names[seat], seat);
        let profile = self
            .local
            .with_scores(|scores| scores.profile(player, None))
            .unwrap_or_default();
        self.apologise()?;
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
    fn set_up(&mut self, mut proposal: Proposal, first: Option<Mark>) -> Result<Session, Stop> {
        let starter = match first {
            None => Seat::random(&mut self.local.rng),
            first if first == proposal.terms.mark => Seat::Host,
            Some(_) => Seat::Guest,
        };
        if first.is_some() && proposal.is_on_ladder() {
            proposal.terms.first = First::Chosen(starter);
        }
        let (game, lang) = (self.local.begin(proposal, starter), self.console.lang);
        if let Some(rung) = game.rung() {
            self.console.say(&words::rung(lang, rung))?;
        }
        if let Some(play) = game.play() {
            self.console.say(&say!(
                lang,
                "terminal-starts",
                name = &self.names[play.starter],
                mark = render::mark(play.mark(play.starter))
            ))?;
        }
        Ok(game)
    }

    /// Apologises, if the scores have just failed.
    fn apologise(&mut self) -> Result<(), Stop> {
        let apology = self.local.apology(self.console.lang);
        Ok(apology.map_or(Ok(()), |text| self.console.say(&text))?)
    }

    /// Plays a game to its end, and returns the running score.
    fn play(&mut self, mut game: Session) -> Result<Score, Stop> {
        let (console, lang) = (self.console, self.console.lang);
        if game.computer().is_some() {
            console.say(&say!(lang, "terminal-help-words"))?;
        }
        while let Phase::Playing { play, .. } = &game.phase {
            let name = &self.names[play.turn()];
            if let Occupant::Person(player) = game.seats[play.turn()] {
                let question = say!(
                    lang,
                    "terminal-turn",
                    name = name,
                    mark = render::mark(play.mark(play.turn()))
                );
                game = turn::ask(console, &mut self.local, &game, play, player, &question)?;
                continue;
            }
            game = self
                .local
                .computers_move(&game)
                .expect("a game that goes on has a move");
            if let Some(&cell) = game.play().and_then(|play| play.game.moves().last()) {
                console.say(&say!(
                    lang,
                    "terminal-plays",
                    name = name,
                    cell = words::cell(lang, &game.terms, cell)
                ))?;
            }
        }
        if let Some(play) = game.play() {
            console.say(&render::board(console, &game.terms, play))?;
        }
        console.say(&render::result(lang, &game, &self.names).join("\n"))?;
        self.apologise()?;
        Ok(game.score())
    }
}
