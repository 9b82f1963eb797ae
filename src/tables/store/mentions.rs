//! Whom each table and contest names, so that forgetting somebody needs no scan.

use std::collections::BTreeSet;

use crate::db::{Error, Parameter, Transaction};
use crate::id::{ChannelId, ContestId, GameId, UserId};

/// A row that names people.
#[derive(Clone, Copy)]
pub enum Mentions {
    Table(GameId),
    Contest(ContestId),
}

impl Mentions {
    pub async fn update(
        self,
        transaction: &mut Transaction<'_>,
        channel: ChannelId,
        before: &BTreeSet<UserId>,
        after: &BTreeSet<UserId>,
    ) -> Result<(), Error> {
        let (source, id) = self.key();
        for user in before.difference(after) {
            let delete = "DELETE FROM mentions WHERE source = $1 AND id = $2 AND person = $3";
            transaction.execute(delete, &[&source, &id, user]).await?;
        }
        for user in after.difference(before) {
            let insert = "INSERT INTO mentions (source, id, person, channel)
                 VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
            let row: [&dyn Parameter; _] = [&source, &id, user, &channel];
            transaction.execute(insert, &row).await?;
        }
        Ok(())
    }

    pub async fn clear(self, transaction: &mut Transaction<'_>) -> Result<(), Error> {
        let (source, id) = self.key();
        let delete = "DELETE FROM mentions WHERE source = $1 AND id = $2";
        transaction.execute(delete, &[&source, &id]).await.map(drop)
    }

    fn key(self) -> (String, u64) {
        match self {
            Self::Table(game) => ("tables".into(), game.0),
            Self::Contest(contest) => ("contests".into(), contest.0),
        }
    }
}
