//! A day's puzzle in the line game. It asks no name, and so keeps no streak.

use super::console::{Console, Stop};
use super::local_play::LocalPlay;
use super::{render, turn};
use crate::coach::{Attempt, Day, Puzzle};
use crate::session::{Layout, Place, Play, Proposal, Seat, Task};
use crate::support::text::say;

pub fn solve(console: Console, day: Day) -> Result<(), Stop> {
    let (lang, mut local) = (console.lang, LocalPlay::new(None, false, 0));
    let (task, player) = (
        Task::Puzzle(day, Attempt::default()),
        local.player("", Seat::Host),
    );
    let proposal = Proposal::exercise(
        task,
        Place::TERMINAL,
        player,
        &Puzzle::of(day).game,
        Layout::Phone,
    );
    let variant = proposal.terms.variant;
    let mut game = local.begin(proposal, Seat::Host);
    while let (Some(play), Some(exercise)) = (game.play(), &game.exercise) {
        let teacher = render::teacher(lang, &game.terms, play, play.side(Seat::Host));
        if exercise.last.is_none() {
            let (name, rules) = (
                say!(lang, "variant-" + variant),
                say!(lang, "rules-" + variant),
            );
            console.say(&format!("{}. {name}: {rules}", teacher.title(task)))?;
        }
        console.say(&teacher.exercise(exercise).join("\n"))?;
        if let Some(next) = render::next_puzzle(lang, &game, local.time.now()) {
            console.say(&next)?;
            let shown = Play {
                game: exercise.shown(&play.game),
                ..play.clone()
            };
            return Ok(console.say(&render::board(console, &game.terms, &shown))?);
        }
        game = turn::ask(
            console,
            &mut local,
            &game,
            play,
            player,
            &say!(lang, "terminal-puzzle-turn"),
        )?;
    }
    Ok(())
}
