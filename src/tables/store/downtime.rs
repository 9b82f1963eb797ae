//! Heartbeats, and giving back the time in which a shard had none.

use std::time::Duration;

use super::TableStore;
use crate::db::{Error, Transaction};
use crate::id::{Shard, Venue};
use crate::time::Moment;

/// A wait that begins this far in the future was stored before the system clock was set back.
const CLOCK_SET_BACK: Duration = Duration::from_mins(1);

/// When a wait that began at `since` counts as having begun, without the time that went unserved.
/// Heartbeats of every shard count are kept, because it may last have been served under another.
fn resumed(heartbeats: &[(Shard, Moment)], venue: Venue, since: Moment, now: Moment) -> Moment {
    if since - now > CLOCK_SET_BACK {
        return now;
    }
    let served = heartbeats
        .iter()
        .filter(|(shard, _)| shard.serves(venue))
        .map(|&(_, at)| at);
    since + (now - served.fold(since, Moment::max))
}

impl TableStore {
    /// Notes that a shard is being served. After an outage, first gives its tables that time back.
    pub async fn record_heartbeat(
        &self,
        shard: Shard,
        now: Moment,
        after_outage: bool,
    ) -> Result<(), Error> {
        let recorded = self.0.write(async move |mut transaction| {
            if after_outage {
                give_back(&mut transaction, shard, now).await?;
            }
            let upsert =
                "INSERT INTO heartbeats (shard_count, shard_id, beat_at) VALUES ($1, $2, $3)
                 ON CONFLICT (shard_count, shard_id) DO UPDATE SET beat_at = $3";
            transaction
                .execute(upsert, &[&shard.count, &shard.id, &now])
                .await
        });
        recorded.await.map(drop)
    }
}

async fn give_back(
    transaction: &mut Transaction<'_>,
    shard: Shard,
    now: Moment,
) -> Result<(), Error> {
    let select = "SELECT CAST(shard_id AS BIGINT), CAST(shard_count AS BIGINT), CAST(beat_at AS BIGINT) FROM heartbeats";
    let heartbeat = |[id, count, at]: [u64; 3]| {
        let (id, count) = (id as u32, count as u32);
        (Shard { id, count }, Moment(at))
    };
    let heartbeats = transaction.numbers(select, &[]).await?;
    let heartbeats: Vec<_> = heartbeats.into_iter().map(heartbeat).collect();
    // A damaged time must neither fail to decode nor overflow below.
    let select =
        "SELECT CAST(guild AS BIGINT), CAST(channel AS BIGINT), CAST(since AS BIGINT) FROM tables
         WHERE (guild >> 22) % $1 = $2 AND since BETWEEN 0 AND $3 AND wake_at BETWEEN 0 AND $3";
    let latest = u64::MAX / 8;
    for [guild, channel, since] in transaction
        .numbers(select, &[&shard.count, &shard.id, &latest])
        .await?
    {
        let venue = Venue::from_numbers([guild, channel]);
        let later = resumed(&heartbeats, venue, Moment(since), now);
        let postpone = "UPDATE tables SET since = $3, wake_at = wake_at + $3 - $2 WHERE channel = $1 AND since = $2";
        transaction
            .execute(postpone, &[&channel, &since, &later])
            .await?;
    }
    Ok(())
}
