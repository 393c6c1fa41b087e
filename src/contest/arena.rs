//! Who plays whom in an arena.

use std::time::Duration;

use super::Entrant;
use crate::session::Moment;

/// A player waits this long for someone other than their last opponent.
const PATIENCE: Duration = Duration::from_secs(20);

/// Returns when an entrant who is still waiting may meet their last opponent again.
pub fn patience_ends(entrant: &Entrant) -> Moment {
    entrant.free_since + PATIENCE
}

/// Pairs those who are `free`. Whoever has waited longest gets the opponent nearest in points.
pub fn pair(entrants: &[Entrant], mut free: Vec<usize>, now: Moment) -> Vec<[usize; 2]> {
    let are_only_two = entrants.iter().filter(|one| one.is_in()).count() == 2;
    let last_met = |one: usize, other| entrants[one].last_opponent == Some(other);
    let avoids = |one: usize, other| last_met(one, other) && now < patience_ends(&entrants[one]);
    let may_meet = |one, other| are_only_two || !(avoids(one, other) || avoids(other, one));

    free.retain(|&number| entrants[number].is_in());
    free.sort_by_key(|&number| entrants[number].free_since);
    let (mut pairs, mut left_over) = (Vec::new(), Vec::new());
    while !free.is_empty() {
        let one = free.remove(0);
        let distance = |&other: &usize| {
            let is_repeat = last_met(one, other) || last_met(other, one);
            (
                is_repeat,
                entrants[one].points().abs_diff(entrants[other].points()),
            )
        };
        let others = free.iter().copied().filter(|&other| may_meet(one, other));
        match others.min_by_key(distance) {
            Some(other) => {
                free.retain(|&number| number != other);
                pairs.push([one, other]);
            }
            None => left_over.push(one),
        }
    }
    // Two who have just met need not wait, if another pair can be split between them.
    if let [one, other, ..] = left_over[..]
        && let Some(split) = pairs
            .iter()
            .rposition(|&[a, b]| may_meet(a, one) && may_meet(b, other))
    {
        let [a, b] = pairs.remove(split);
        pairs.extend([[a, one], [b, other]]);
    }
    pairs
}
