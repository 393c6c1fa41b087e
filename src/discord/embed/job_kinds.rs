//! Every kind of job.

use std::sync::Arc;

use super::welcome::Welcome;
use crate::discord::erasure::{Forget, Refresh, Reset};
use crate::discord::game_night::after_tournament::{NextWeek, Podium, Prize};
use crate::discord::game_night::call::Call;
use crate::discord::game_night::months::{MonthPost, MonthRole};
use crate::discord::game_night::results_channel::{DailyPuzzle, GameLine, TournamentLine};
use crate::discord::game_night::tables::ArchiveTable;
use crate::discord::services::Services;
use crate::hooks::DeliverResult;
use crate::jobs;
use crate::tournaments::NextGame;

type Kind = jobs::Kind<Arc<Services>>;

/// Lists each kind with the services that it needs. The stored jobs of a kind that is not here are
/// dropped, as the results are once nothing wants them.
pub fn all(has_result_hook: bool) -> Vec<Kind> {
    let mut kinds = vec![
        Kind::of::<NextGame>(|services| &services.tournaments),
        Kind::of::<GameLine>(|services| services),
        Kind::of::<Call>(|services| services),
        Kind::of::<Podium>(|services| services),
        Kind::of::<Prize>(|services| services),
        Kind::of::<TournamentLine>(|services| services),
        Kind::of::<ArchiveTable>(|services| services),
        Kind::of::<NextWeek>(|services| services),
        Kind::of::<DailyPuzzle>(|services| services),
        Kind::of::<MonthPost>(|services| services),
        Kind::of::<MonthRole>(|services| services),
        Kind::of::<Welcome>(|services| services),
        Kind::of::<Forget>(|services| services),
        Kind::of::<Refresh>(|services| services),
        Kind::of::<Reset>(|services| services),
    ];
    if has_result_hook {
        kinds.push(Kind::of::<DeliverResult>(|services| {
            &services.options.result_hook
        }));
    }
    kinds
}
