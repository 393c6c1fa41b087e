//! A knockout's bracket.

use std::cmp::Reverse;

use super::{Entrant, Presence};

/// Places everyone who is in so that the best seeds meet last, and have the byes.
pub fn seed(entrants: &mut [Entrant], rating: impl Fn(&Entrant) -> i64) {
    let mut by_rating: Vec<_> = (0..entrants.len()).collect();
    by_rating.retain(|&number| entrants[number].is_in());
    by_rating.sort_by_key(|&number| Reverse(rating(&entrants[number])));
    // Each round further out gives every seed its opposite: 0 1, then 0 3 1 2, and so on.
    let mut seeds = vec![0];
    while seeds.len() < by_rating.len() {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    for (slot, &seed) in seeds.iter().enumerate() {
        if let Some(&number) = by_rating.get(seed) {
            let has_bye = seeds[slot ^ 1] >= by_rating.len();
            entrants[number].seed = seed;
            entrants[number].node = (seeds.len() + slot) >> usize::from(has_bye);
        }
    }
}

/// Pairs those of the `free` whose opponent is known, with the better seed first. Whoever has withdrawn
/// loses without playing.
pub fn pair(entrants: &mut [Entrant], mut free: Vec<usize>) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    free.retain(|&number| entrants[number].presence != Presence::KnockedOut);
    while let Some(mut pair) = neighbours(entrants, &free) {
        pair.sort_by_key(|&number| entrants[number].seed);
        free.retain(|number| !pair.contains(number));
        if pair.iter().all(|&number| entrants[number].is_in()) {
            pairs.push(pair);
        } else {
            free.push(decide(entrants, pair, None));
        }
    }
    pairs
}

/// Returns any two who play for the same node.
fn neighbours(entrants: &[Entrant], among: &[usize]) -> Option<[usize; 2]> {
    among.iter().find_map(|&one| {
        let other = among
            .iter()
            .find(|&&other| entrants[other].node == entrants[one].node ^ 1)?;
        Some([one, *other])
    })
}

/// Moves one of a pair on, and returns them: whoever is still in, else the `leader`, else the better seed.
pub fn decide(entrants: &mut [Entrant], mut pair: [usize; 2], leader: Option<usize>) -> usize {
    pair.sort_by_key(|&number| {
        let entrant = &entrants[number];
        (
            !entrant.is_in(),
            !entrant.is_in() || leader != Some(number),
            entrant.seed,
        )
    });
    let [winner, loser] = pair;
    entrants[winner].node /= 2;
    entrants[loser].lost_on_seed = leader.is_none() && entrants[loser].is_in();
    entrants[loser].presence = Presence::KnockedOut;
    winner
}

/// Returns how many rounds an entrant has yet to win, which is 1 in the final.
pub fn rounds_left(entrant: &Entrant) -> u32 {
    entrant.node.checked_ilog2().unwrap_or(0)
}
