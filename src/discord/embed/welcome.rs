//! Posting the home card, once, in a server that has just added the bot.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serenity::all::Guild;

use crate::discord::game_night::results_channel;
use crate::discord::services::Services;
use crate::discord::views::home;
use crate::jobs::{Attempt, Job, Retry};
use crate::session::{ChannelId, DAY, Moment, ServerId};

/// Has a server welcomed if it is new. Discord tells of a server in the same way at every login, so a new
/// one is one with no data here, which the bot joined within a day. An embedding bot greets its servers
/// itself.
pub fn if_new(services: &Arc<Services>, guild: &Guild) {
    let server = ServerId(guild.id.get());
    let joined = Moment(guild.joined_at.unix_timestamp().unsigned_abs() * 1000);
    let is_new =
        joined.distance(services.time.now()) < DAY && !services.servers.is_enrolled(server);
    if let Some(channel) = guild
        .system_channel_id
        .filter(|_| is_new && !services.options.is_embedded())
    {
        let (jobs, welcome) = (services.jobs.clone(), Welcome(ChannelId(channel.get())));
        // After a failure, the next login tries again.
        services
            .tasks
            .spawn(async move { jobs.add(server, &welcome).await });
    }
}

/// Posts the card in this channel, if the bot may post there.
#[derive(Serialize, Deserialize)]
pub struct Welcome(ChannelId);

impl Job for Welcome {
    const KIND: &str = "welcome";
    type Context = Services;

    async fn run(self, services: &Services, attempt: &Attempt) -> Result<(), Retry> {
        // From here on the server has data, so no login adds this job again.
        services.servers.enrol(attempt.server).await?;
        let card = home::card(results_channel::lang(services, attempt.server).await);
        let posted = results_channel::post_in(services, self.0, &card, attempt).await;
        posted.or_else(|failure| failure.retry_unless_refused("post the home card in a new server"))
    }
}
