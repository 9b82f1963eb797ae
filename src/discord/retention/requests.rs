//! The rows of people's requests to be forgotten.

use sha2::{Digest, Sha256};

use crate::db::{COPIES_KEPT_FOR, Database, Error};
use crate::id::UserId;
use crate::time::Moment;

pub struct Requests(pub Database);

#[derive(Clone, Copy)]
pub struct Request {
    pub user: UserId,
    pub asked_at: Moment,
}

/// All that is kept of somebody who has been forgotten.
pub fn digest(user: UserId) -> u64 {
    let hash = Sha256::digest(format!("forgotten:{user}"));
    let first = hash.iter().take(8);
    first.fold(0, |digest, &byte| digest << 8 | u64::from(byte)) >> 1
}

impl Requests {
    /// From here on the person will be forgotten, whatever becomes of this process.
    pub async fn begin(&self, Request { user, asked_at }: Request) -> Result<(), Error> {
        let upsert = "INSERT INTO forgotten (digest, asked_at, person) VALUES ($1, $2, $3)
             ON CONFLICT (digest) DO UPDATE SET asked_at = $2, person = $3";
        self.0
            .execute(upsert, &[&digest(user), &asked_at, &user])
            .await
    }

    pub async fn finish(&self, Request { user, asked_at }: Request) -> Result<(), Error> {
        let update = "UPDATE forgotten SET person = NULL WHERE digest = $1 AND asked_at = $2";
        self.0.execute(update, &[&digest(user), &asked_at]).await
    }

    pub async fn unfinished(&self) -> Result<Vec<Request>, Error> {
        let select = "SELECT person, asked_at FROM forgotten WHERE person IS NOT NULL";
        let request = |[user, at]: [u64; 2]| Request {
            user: UserId(user),
            asked_at: Moment(at),
        };
        Ok(self
            .0
            .numbers(select, &[])
            .await?
            .into_iter()
            .map(request)
            .collect())
    }

    pub async fn are_any(&self) -> Result<bool, Error> {
        let select = "SELECT 1 FROM forgotten WHERE asked_at >= 0 LIMIT 1";
        Ok(self.0.number(select, &[]).await?.is_some())
    }

    /// Deletes those that are older than any backup that could undo them.
    pub async fn expire(&self, now: Moment) -> Result<(), Error> {
        let limit = now - COPIES_KEPT_FOR;
        let select = "SELECT 1 FROM forgotten WHERE asked_at <= $1 LIMIT 1";
        if self.0.number(select, &[&limit]).await?.is_some() {
            let delete = "DELETE FROM forgotten WHERE asked_at <= $1 AND person IS NULL";
            self.0.execute(delete, &[&limit]).await?;
        }
        Ok(())
    }
}
