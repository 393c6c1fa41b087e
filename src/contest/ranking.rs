//! A tournament's places, and what decided them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Entrant, Finish, Format, Presence, Tournament, knockout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    /// This is the entrant's number.
    pub number: usize,
    /// The place is counted from 1. After two who share the first comes the third.
    pub place: usize,
}

/// What can put one entrant above another, besides their points.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Criterion {
    Wins,
    /// These are the points from the others who are level on points and wins.
    GamesBetween,
    /// Only someone who has made a move can win, and so can share the first place.
    Moved,
    /// The final was level, and went to the higher seed.
    LevelFinal,
    Round,
    Seed,
}

/// An entrant's values, from the one that counts most. The points have no criterion.
type Merit = Vec<(Option<Criterion>, i64)>;

impl Tournament {
    /// Returns everyone who has not been dropped, the best first.
    pub fn ranking(&self) -> Vec<Rank> {
        let merits = self.merits();
        let rank = |(number, merit): &(usize, Merit)| Rank {
            number: *number,
            place: 1 + merits.iter().filter(|(_, other)| other > merit).count(),
        };
        merits.iter().map(rank).collect()
    }

    /// Returns the numbers of those in first place, if the tournament has been won.
    pub fn winners(&self) -> Vec<usize> {
        if !self.is_won() {
            return Vec::new();
        }
        let first = self.ranking().into_iter().filter(|rank| rank.place == 1);
        first.map(|rank| rank.number).collect()
    }

    /// Returns what has parted any of these entrants from another with the same points, or has
    /// decided a level final.
    pub fn what_decided(&self, shown: &[Rank]) -> BTreeSet<Criterion> {
        let merits = self.merits();
        let mut decided = BTreeSet::new();
        for (index, (higher, merit)) in merits.iter().enumerate() {
            for (lower, other) in &merits[index + 1..] {
                let [one, next] = [higher, lower].map(|&number| &self.entrants[number]);
                if !shown.iter().any(|it| [higher, lower].contains(&&it.number)) {
                    continue;
                }
                if index == 0 && next.lost_on_seed && knockout::rounds_left(next) == 1 {
                    decided.insert(Criterion::LevelFinal);
                } else if one.points() == next.points() {
                    let first_difference = merit.iter().zip(other).find(|(a, b)| a != b);
                    decided.extend(first_difference.and_then(|(&(criterion, _), _)| criterion));
                }
            }
        }
        decided
    }

    /// Returns how a tournament ends once its last game has been played.
    pub(super) fn finish(&self) -> Finish {
        let ranking = self.ranking();
        let leader = ranking.first().map(|rank| &self.entrants[rank.number]);
        match (leader, self.plan.format) {
            (Some(leader), Format::Knockout) if !leader.is_in() => Finish::Abandoned,
            (Some(leader), _) if leader.is_yet_to_move => Finish::Unplayed,
            (Some(leader), Format::Arena) if leader.points() == 0 => Finish::Unplayed,
            (Some(_), _) => Finish::Won,
            (None, _) => Finish::Abandoned,
        }
    }

    /// Returns the number and the merit of everyone who has not been dropped, the best first.
    fn merits(&self) -> Vec<(usize, Merit)> {
        let ranked = (0..).zip(&self.entrants);
        let ranked = ranked.filter(|(_, entrant)| entrant.dropped.is_none());
        let mut merits: Vec<_> = ranked
            .map(|(number, entrant)| (number, self.merit(entrant)))
            .collect();
        let best = merits.iter().map(|(_, merit)| merit).max().cloned();
        for (number, merit) in &mut merits {
            let can_win = Some(&*merit) == best.as_ref() && !self.entrants[*number].is_yet_to_move;
            merit.push((Some(Criterion::Moved), can_win.into()));
        }
        merits.sort_by_cached_key(|(_, merit)| Reverse(merit.clone()));
        merits
    }

    fn merit(&self, entrant: &Entrant) -> Merit {
        let points = (None, entrant.points().into());
        match self.plan.format {
            Format::Arena => {
                let totals = |one: &Entrant| (one.points(), one.wins);
                let is_tied =
                    |other: &Entrant| other.dropped.is_none() && totals(other) == totals(entrant);
                let taken = entrant.points_from.iter();
                let from_tied = taken.filter(|&(&other, _)| is_tied(&self.entrants[other]));
                let from_tied: u32 = from_tied.map(|(_, points)| points).sum();
                vec![
                    points,
                    (Some(Criterion::Wins), entrant.wins.into()),
                    (Some(Criterion::GamesBetween), from_tied.into()),
                ]
            }
            Format::Knockout => {
                let rounds_left = i64::from(knockout::rounds_left(entrant));
                let is_out = entrant.presence == Presence::KnockedOut;
                vec![
                    (Some(Criterion::Round), -rounds_left),
                    (Some(Criterion::Round), (!is_out).into()),
                    points,
                    (Some(Criterion::Seed), -(entrant.seed as i64)),
                ]
            }
        }
    }
}
