//! Heartbeats, and giving back the time in which a shard had none.

use std::time::Duration;

use async_trait::async_trait;
use sqlx::{AnyConnection, query_as};

use super::connect::in_time;
use super::tables::venue;
use super::writer::Write;
use super::{Error, statement};
use crate::id::{Shard, Venue};
use crate::time::Moment;

/// A wait that begins this far in the future was stored before the system clock was set back.
const CLOCK_SET_BACK: Duration = Duration::from_mins(1);

/// When a wait that began at `since` counts as having begun, without the time that went unserved.
/// Heartbeats of every shard count are kept, because it may last have been served under another.
pub(super) fn resumed(
    heartbeats: &[(Shard, Moment)],
    venue: Venue,
    since: Moment,
    now: Moment,
) -> Moment {
    if since - now > CLOCK_SET_BACK {
        return now;
    }
    let served = heartbeats
        .iter()
        .filter(|(shard, _)| shard.serves(venue))
        .map(|&(_, at)| at);
    since + (now - served.fold(since, Moment::max))
}

pub(super) struct Heartbeat {
    pub shard: Shard,
    pub now: Moment,
    pub after_outage: bool,
}

impl Heartbeat {
    async fn give_back(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        let heartbeats: Vec<(i64, i64, i64)> =
            in_time(query_as("SELECT CAST(shard_id AS BIGINT), CAST(shard_count AS BIGINT), CAST(beat_at AS BIGINT) FROM heartbeats").fetch_all(&mut *connection))
                .await?;
        let heartbeats: Vec<_> = heartbeats
            .into_iter()
            .map(|(id, count, at)| {
                (
                    Shard {
                        id: id as u32,
                        count: count as u32,
                    },
                    Moment(at.cast_unsigned()),
                )
            })
            .collect();
        // A damaged time must neither fail to decode nor overflow below.
        let select = query_as(
            "SELECT CAST(guild AS BIGINT), CAST(channel AS BIGINT), CAST(since AS BIGINT) FROM tables
             WHERE (guild >> 22) % $1 = $2 AND since BETWEEN 0 AND $3 AND wake_at BETWEEN 0 AND $3",
        )
        .bind(i64::from(self.shard.count))
        .bind(i64::from(self.shard.id))
        .bind(i64::MAX / 4);
        let tables: Vec<(i64, i64, i64)> = in_time(select.fetch_all(&mut *connection)).await?;
        for (guild, channel, since) in tables {
            let venue = venue(guild, channel);
            let since = Moment(since.cast_unsigned());
            let later = resumed(&heartbeats, venue, since, self.now);
            let postpone = "UPDATE tables SET since = $3, wake_at = wake_at + $3 - $2 WHERE channel = $1 AND since = $2";
            let postpone = statement(postpone, [venue.channel.0, since.0, later.0]);
            in_time(postpone.execute(&mut *connection)).await?;
        }
        Ok(())
    }
}

#[async_trait]
impl Write for Heartbeat {
    async fn apply(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        if self.after_outage {
            self.give_back(connection).await?;
        }
        let upsert = statement(
            "INSERT INTO heartbeats (shard_count, shard_id, beat_at) VALUES ($1, $2, $3)
             ON CONFLICT (shard_count, shard_id) DO UPDATE SET beat_at = $3",
            [self.shard.count.into(), self.shard.id.into(), self.now.0],
        );
        in_time(upsert.execute(connection)).await?;
        Ok(())
    }

    fn is_long(&self) -> bool {
        self.after_outage
    }
}
