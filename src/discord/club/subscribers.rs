//! Who has asked for a ping when somebody wants a game, and how often anybody may be pinged.

use std::time::Duration;

use crate::db::{Database, Error, Parameter, Transaction};
use crate::id::{GuildId, UserId};
use crate::time::Moment;

/// Between one person's pings, from all their servers. A caller, too, gets one call in this time.
const HOUR: Duration = Duration::from_hours(1);
const CALLS_AN_HOUR: usize = 4;
/// Each time that this many in a row are ignored, the wait doubles, up to about five days.
const IGNORED_TO_HALVE: u64 = 3;
const MOST_HALVINGS: u64 = 7;

/// Those who may be pinged, longest waiting first. Whoever is in a contest or a queue is playing,
/// and so is anybody at a table that has stirred within the hour.
const DUE: &str = "SELECT person, ignored FROM subscribers s
     WHERE guild = $1 AND is_on = 1 AND quiet_until <= $2
     AND NOT EXISTS (SELECT 1 FROM subscribers o WHERE o.person = s.person AND o.pinged_at > $3)
     AND NOT EXISTS (SELECT 1 FROM mentions m JOIN tables t ON t.channel = m.channel AND t.game = m.id
         WHERE m.person = s.person AND m.source = 'tables' AND t.ended = 0 AND t.since > $3)
     AND NOT EXISTS (SELECT 1 FROM mentions m JOIN contests c ON c.contest = m.id
         WHERE m.person = s.person AND m.source = 'contests' AND c.ended = 0)
     ORDER BY quiet_until LIMIT $4";

pub struct Subscribers(pub Database);

impl Subscribers {
    /// Turns a person's pings on or off, or else to the other of the two, and says which they are.
    pub async fn set(
        &self,
        guild: GuildId,
        user: UserId,
        is_on: Option<bool>,
    ) -> Result<bool, Error> {
        let written = self.0.write(async move |mut transaction| {
            let select = "SELECT is_on FROM subscribers WHERE person = $1 AND guild = $2";
            let was_on = transaction.numbers(select, &[&user, &guild]).await? == [[1]];
            let is_on = is_on.unwrap_or(!was_on);
            if is_on != was_on {
                let upsert = "INSERT INTO subscribers VALUES ($1, $2, $3, 0, 0, 0) ON CONFLICT (person, guild)
                     DO UPDATE SET is_on = $3, ignored = 0, quiet_until = subscribers.pinged_at";
                transaction.execute(upsert, &[&user, &guild, &is_on]).await?;
            }
            Ok(is_on)
        });
        written.await
    }

    /// Notes that somebody has come to play. It reads first, since this is said of every player.
    pub async fn note_answered(&self, guild: GuildId, user: UserId) -> Result<(), Error> {
        let select = "SELECT 1 FROM subscribers WHERE person = $1 AND guild = $2 AND ignored > 0";
        if self.0.number(select, &[&user, &guild]).await?.is_some() {
            let update = "UPDATE subscribers SET ignored = 0, quiet_until = pinged_at
                 WHERE person = $1 AND guild = $2";
            self.0.execute(update, &[&user, &guild]).await?;
        }
        Ok(())
    }

    pub(super) async fn is_anybody_due(&self, guild: GuildId, now: Moment) -> Result<bool, Error> {
        let with: [&dyn Parameter; _] = [&guild, &now, &(now - HOUR), &1_u32];
        Ok(!self.0.rows(DUE, &with).await?.is_empty())
    }

    /// Counts a call, and says whether it is within the caller's and the server's bounds.
    pub(super) async fn allow_call(
        &self,
        guild: GuildId,
        caller: UserId,
        now: Moment,
    ) -> Result<bool, Error> {
        let allowed = self.0.write(async move |mut transaction| {
            delete_lapsed(&mut transaction, guild, now).await?;
            let callers = transaction
                .numbers("SELECT caller FROM calls WHERE guild = $1", &[&guild])
                .await?;
            if callers.len() >= CALLS_AN_HOUR || callers.contains(&[caller.0]) {
                return Ok(false);
            }
            let insert = "INSERT INTO calls VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
            Ok(transaction
                .execute(insert, &[&guild, &now, &caller])
                .await?
                > 0)
        });
        allowed.await
    }

    /// Gives up to that many to ping. They count as pinged, and as ignoring it, from now.
    pub(super) async fn take_due(
        &self,
        guild: GuildId,
        now: Moment,
        most: u64,
    ) -> Result<Vec<UserId>, Error> {
        let taken = self.0.write(async move |mut transaction| {
            let with: [&dyn Parameter; _] = [&guild, &now, &(now - HOUR), &most];
            let due = transaction.numbers(DUE, &with).await?;
            for [person, ignored] in &due {
                let ignored = ignored.saturating_add(1);
                let quiet_until =
                    now + HOUR * (1 << (ignored / IGNORED_TO_HALVE).min(MOST_HALVINGS));
                let update = "UPDATE subscribers SET pinged_at = $3, ignored = $4, quiet_until = $5
                     WHERE person = $1 AND guild = $2";
                transaction
                    .execute(update, &[person, &guild, &now, &ignored, &quiet_until])
                    .await?;
            }
            Ok(due.into_iter().map(|[person, _]| UserId(person)).collect())
        });
        taken.await
    }

    /// Their calls still count against their servers, so that this resets no bound but their own.
    pub async fn forget(&self, user: UserId) -> Result<(), Error> {
        let forgotten = self.0.write(async move |mut transaction| {
            transaction
                .execute("DELETE FROM subscribers WHERE person = $1", &[&user])
                .await?;
            transaction
                .execute("UPDATE calls SET caller = 0 WHERE caller = $1", &[&user])
                .await
                .map(drop)
        });
        forgotten.await
    }
}

async fn delete_lapsed(
    transaction: &mut Transaction<'_>,
    guild: GuildId,
    now: Moment,
) -> Result<(), Error> {
    for delete in [
        "DELETE FROM calls WHERE guild = $1 AND called_at <= $2",
        "DELETE FROM subscribers WHERE guild = $1 AND is_on = 0 AND pinged_at <= $2",
    ] {
        transaction
            .execute(delete, &[&guild, &(now - HOUR)])
            .await?;
    }
    Ok(())
}
