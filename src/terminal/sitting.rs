//! One sitting: the names and marks, then games until someone says no.

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::console::{Console, Stop};
use super::scores::Scores;
use super::speaker::Speaker;
use super::{Options, drawing, plain_name};
use crate::coach;
use crate::engine::Budget;
use crate::session::{
    Action, Mark, Moment, Opponent, Place, PlayerId, Score, Seat, Session, SessionId, Terms,
    typed_number,
};
use crate::sound::Tune;
use crate::text::say;
use crate::words;

const NAME_MAX_CHARS: usize = 32;

struct Sitting<'a> {
    console: Console<'a>,
    /// `None` once the store has failed.
    scores: Option<Scores>,
    speaker: Speaker,
    rng: SmallRng,
    names: [String; 2],
}

pub fn sit(
    console: Console,
    scores: anyhow::Result<Scores>,
    options: &Options,
) -> Result<(), Stop> {
    let (lang, variant) = (console.lang, options.variant);
    console.say(&say!(
        lang,
        "terminal-welcome",
        variant = lang.name("variant", variant),
        rules = lang.name("rules", variant)
    ))?;
    let (speaker, rng) = (
        Speaker::new(options.sound),
        SmallRng::seed_from_u64(options.seed),
    );
    let mut sitting = Sitting {
        console,
        scores: None,
        speaker,
        rng,
        names: Default::default(),
    };
    sitting.scores = sitting.or_unrecorded(scores)?;

    let host = sitting.meet(Seat::Host)?;
    let guest = match options.computer {
        Some(level) => {
            sitting.names[Seat::Guest] = words::computer(lang, level);
            PlayerId::NOBODY
        }
        None => sitting.meet(Seat::Guest)?,
    };
    let mark = console
        .ask(
            &say!(lang, "terminal-mark", name = &sitting.names[Seat::Host]),
            |answer| {
                let marks = [("words-x", Mark::X), ("words-o", Mark::O)];
                marks
                    .into_iter()
                    .find(|(key, _)| console.is_word(key, answer))
                    .ok_or_else(|| say!(lang, "terminal-x-or-o"))
            },
        )?
        .1;
    let opponent = options
        .computer
        .map_or(Opponent::Person, Opponent::Computer);
    let terms = Terms {
        variant,
        opponent,
        mark: Some(mark),
        layout: options.layout,
        ..Terms::default()
    };
    let fixed_starter = options.first.map(|first| {
        if first == mark {
            Seat::Host
        } else {
            Seat::Guest
        }
    });

    let mut score = Score::default();
    loop {
        let starter = fixed_starter.unwrap_or_else(|| Seat::drawn(&mut sitting.rng));
        // Not from the seeded dice, which would give a second sitting the same ids.
        let id = SessionId(rand::rng().random_range(1..1 << 50));
        let game = Session::new(id, Place::default(), [host, guest], terms, Moment::now())
            .started(starter, Moment::now());
        console.say(&say!(
            lang,
            "terminal-starts",
            name = &sitting.names[starter],
            mark = drawing::mark(game.mark(starter))
        ))?;
        if !console.confirm(&say!(lang, "terminal-ready"))? {
            return Ok(());
        }
        score = sitting
            .play(Session {
                series: Some(score),
                ..game
            })?
            .score();
        console.say(&words::score(lang, score, sitting.names.clone()))?;
        if !console.confirm(&say!(lang, "terminal-again"))? {
            return Ok(());
        }
    }
}

impl Sitting<'_> {
    /// Asks a player's name, and greets one who has played before.
    fn meet(&mut self, seat: Seat) -> Result<PlayerId, Stop> {
        let lang = self.console.lang;
        let name = self.console.ask(
            &say!(lang, "terminal-name", number = seat as u8 + 1),
            |answer| match plain_name(answer) {
                name if name.is_empty() => Err(say!(lang, "terminal-name-empty")),
                name if name.chars().count() > NAME_MAX_CHARS => {
                    Err(say!(lang, "terminal-name-long", limit = NAME_MAX_CHARS))
                }
                name if name.to_lowercase() == self.names[Seat::Host].to_lowercase() => {
                    Err(say!(lang, "terminal-name-taken"))
                }
                name => Ok(name),
            },
        )?;
        let known = self.scores.as_ref().map(|scores| scores.player(&name));
        let known = self.or_unrecorded(known.transpose())?.flatten();
        if let Some((_, profile)) = known.as_ref().filter(|(_, profile)| !profile.is_empty()) {
            self.console.say(&say!(
                lang,
                "terminal-welcome-back",
                name = &name,
                tally = words::tally(lang, profile.total())
            ))?;
        }
        self.names[seat] = name;
        Ok(known.map_or(PlayerId(seat as u64 + 1), |(player, _)| player))
    }

    /// If the store has failed, says so and goes on without it.
    fn or_unrecorded<T>(&mut self, result: anyhow::Result<T>) -> Result<Option<T>, Stop> {
        if let Err(error) = &result {
            self.scores = None;
            self.console.say(&say!(
                self.console.lang,
                "terminal-unrecorded",
                reason = format!("{error:#}")
            ))?;
        }
        Ok(result.ok())
    }

    fn play(&mut self, mut game: Session) -> Result<Session, Stop> {
        let lang = self.console.lang;
        if game.computer(Seat::Guest).is_some() {
            self.console.say(&say!(lang, "terminal-help-words"))?;
        }
        let ending = loop {
            if let Some(ending) = game.ending() {
                break ending;
            }
            let next = if game.thinking().is_some() {
                self.computer_turn(&game)?
            } else {
                self.turn(&game)?
            };
            if next.is_playing() && next.game != game.game {
                self.speaker.play(Tune::Move);
            }
            game = next;
        };
        let recorded = self
            .scores
            .as_ref()
            .map_or(Ok(()), |scores| scores.record(&game));
        self.console.say(&drawing::board(&game))?;
        self.speaker.play(if ending.winner().is_some() {
            Tune::Win
        } else {
            Tune::Draw
        });
        self.console.say(&match ending.winner() {
            Some(winner) if game.computer(winner).is_some() => say!(lang, "terminal-computer-wins"),
            Some(winner) => say!(lang, "terminal-congratulations", name = &self.names[winner]),
            None => say!(lang, "terminal-draw"),
        })?;
        self.or_unrecorded(recorded)?;
        Ok(game)
    }

    fn computer_turn(&mut self, game: &Session) -> Result<Session, Stop> {
        let (lang, budget) = (self.console.lang, Budget::new(Budget::MOVE));
        let cell = game
            .thinking()
            .and_then(|level| level.choose_within(game.position(), &budget, &mut self.rng));
        let cell = cell.expect("the computer has a move on its turn");
        self.console.say(&say!(
            lang,
            "terminal-plays",
            name = &self.names[Seat::Guest],
            cell = words::cell(lang, game, cell)
        ))?;
        let play = Action::Play {
            by: PlayerId::NOBODY,
            number: game.terms.number(cell),
            seen: None,
        };
        Ok(game
            .apply(play, Moment::now())
            .expect("the computer's move is legal")
            .0)
    }

    /// Asks until the player moves or takes a move back.
    fn turn(&mut self, game: &Session) -> Result<Session, Stop> {
        let (console, lang, seat) = (self.console, self.console.lang, game.turn());
        console.say(&drawing::board(game))?;
        if !game.position().fading().is_empty() {
            console.say(&say!(lang, "terminal-fading"))?;
        }
        let (by, mut game) = (game.players[seat], game.clone());
        let question = say!(
            lang,
            "terminal-turn",
            name = &self.names[seat],
            mark = drawing::mark(game.mark(seat))
        );
        console.ask(&question, |answer| {
            let action = match answer {
                _ if console.is_word("words-hint", answer) => Action::TakeHint { by },
                _ if console.is_word("words-undo", answer) => Action::Undo { by, seen: None },
                _ => Action::Play {
                    by,
                    number: typed_number(answer, game.terms.variant).unwrap_or(0),
                    seen: None,
                },
            };
            let (next, _) = game.apply(action, Moment::now()).map_err(|refusal| {
                self.speaker.play(Tune::Refused);
                words::refusal(lang, &game, refusal)
            })?;
            let Action::TakeHint { .. } = action else {
                return Ok(next);
            };
            game = next;
            let hint = coach::hint(game.position(), &Budget::new(Budget::MOVE), &mut self.rng);
            Err(hint
                .map(|hint| words::hint(lang, &game, hint))
                .unwrap_or_default())
        })
    }
}
