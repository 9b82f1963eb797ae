//! The one message with which the bot greets a server that has added it.

use std::sync::Arc;

use super::{Club, post};
use crate::db::Error;
use crate::discord::api::Arrival;
use crate::discord::view;
use crate::id::Venue;

pub async fn greet(club: Arc<Club>, arrival: Arrival) {
    let (guild, Some(channel)) = (arrival.guild, arrival.channel) else {
        return;
    };
    let venue = Venue {
        guild: Some(guild),
        channel,
    };
    let live = &club.live;
    let Some(defaults) = live.retry(|| live.tables.defaults(venue)).await else {
        return;
    };
    if live.retry(|| claim(&club, arrival)).await != Some(true) {
        return;
    }
    let language = defaults.language.or(arrival.locale).unwrap_or_default();
    let welcome = |_| {
        view::welcome(
            language,
            channel,
            arrival.can_attach.then_some(defaults.theme),
        )
    };
    if let Err(failure) = post(&club.client, channel, arrival.joined_at.0, welcome).await {
        tracing::debug!(%guild, ?failure, "a welcome was not delivered");
    }
}

/// Says whether the welcome is due. It is stored before it is sent, since none is better than two.
/// A server that has played since it added the bot was there before this release, and needs none.
async fn claim(club: &Club, arrival: Arrival) -> Result<bool, Error> {
    let Arrival {
        guild, joined_at, ..
    } = arrival;
    if club
        .live
        .tables
        .league()
        .has_played(guild, joined_at)
        .await?
    {
        return Ok(false);
    }
    let claimed = club.database.write(async move |mut transaction| {
        let upsert = "INSERT INTO welcomes (guild, joined_at) VALUES ($1, $2)
             ON CONFLICT (guild) DO UPDATE SET joined_at = $2 WHERE welcomes.joined_at < $2";
        transaction.execute(upsert, &[&guild, &joined_at]).await
    });
    Ok(claimed.await? > 0)
}
