//! The running score of each two people who have met in a server, so that it takes no game to read.

use super::LeagueStore;
use crate::db::{Error, Parameter, Transaction};
use crate::id::{GuildId, UserId};
use crate::tables::table::{Finished, HeadToHead};

impl LeagueStore {
    /// As the first of the two sees it.
    pub async fn head_to_head(
        &self,
        guild: GuildId,
        pair: [UserId; 2],
    ) -> Result<HeadToHead, Error> {
        let select =
            "SELECT ahead, behind FROM rivalries WHERE guild = $1 AND person = $2 AND rival = $3";
        let [person, rival] = in_order(pair);
        let rows = self.0.numbers(select, &[&guild, &person, &rival]).await?;
        Ok(score_of(pair, &rows))
    }
}

/// Counts a game that has ended, and gives the new score of each two who met in it.
pub(super) async fn count(
    transaction: &mut Transaction<'_>,
    guild: GuildId,
    finished: &Finished,
) -> Result<Vec<([UserId; 2], HeadToHead)>, Error> {
    let upsert =
        "INSERT INTO rivalries (guild, person, rival, ahead, behind) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (guild, person, rival)
         DO UPDATE SET ahead = rivalries.ahead + $4, behind = rivalries.behind + $5
         RETURNING ahead, behind";
    let mut scores = Vec::new();
    for pair @ [better, _] in finished.meetings() {
        let [person, rival] = in_order(pair);
        let row: [&dyn Parameter; _] = [
            &guild,
            &person,
            &rival,
            &(better == person),
            &(better == rival),
        ];
        let rows = transaction.numbers(upsert, &row).await?;
        scores.push((pair, score_of(pair, &rows)));
    }
    Ok(scores)
}

fn in_order([one, other]: [UserId; 2]) -> [UserId; 2] {
    [one.min(other), one.max(other)]
}

/// The score in the row of those two, if they have one, as the first of them sees it.
fn score_of(pair: [UserId; 2], rows: &[[u64; 2]]) -> HeadToHead {
    let [ahead, behind] = rows.first().copied().unwrap_or_default();
    let score = HeadToHead { ahead, behind };
    if pair == in_order(pair) {
        score
    } else {
        score.reversed()
    }
}
