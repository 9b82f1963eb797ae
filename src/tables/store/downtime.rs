//! Heartbeats, and giving back the time in which a shard had none.

use std::collections::BTreeMap;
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

/// What a process says of all its shards, in one write. Each shard has its own row, because one
/// can be down while the others are served, and another process may take it over.
#[derive(Clone)]
pub struct Heartbeat {
    pub now: Moment,
    /// Until when each of these is known to have been served.
    pub served: BTreeMap<Shard, Moment>,
    /// These are served from now on, and their tables get back the time since they last were.
    pub resumed: Vec<Shard>,
}

impl TableStore {
    pub async fn record_heartbeat(&self, heartbeat: Heartbeat) -> Result<(), Error> {
        let recorded = self.0.write(async move |mut transaction| {
            for (shard, at) in heartbeat.served {
                mark_served(&mut transaction, shard, at).await?;
            }
            for shard in heartbeat.resumed {
                give_back(&mut transaction, shard, heartbeat.now).await?;
                mark_served(&mut transaction, shard, heartbeat.now).await?;
            }
            Ok(())
        });
        recorded.await
    }
}

async fn mark_served(
    transaction: &mut Transaction<'_>,
    shard: Shard,
    until: Moment,
) -> Result<(), Error> {
    let upsert = "INSERT INTO heartbeats (shard_count, shard_id, beat_at) VALUES ($1, $2, $3)
         ON CONFLICT (shard_count, shard_id) DO UPDATE SET beat_at = $3";
    transaction
        .execute(upsert, &[&shard.count, &shard.id, &until])
        .await?;
    Ok(())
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
