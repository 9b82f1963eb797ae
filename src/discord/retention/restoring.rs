//! Keeping a backup from bringing back what has been deleted since it was made.

use std::collections::{BTreeSet, HashMap};

use super::requests::{Request, Requests, digest};
use super::server_store::ServerStore;
use crate::contests::ContestStore;
use crate::contests::schedule::WearerStore;
use crate::db::{Database, Error, Purge};
use crate::discord::club::Subscribers;
use crate::discord::dispatch::language_store::LanguageStore;
use crate::id::{GuildId, UserId};
use crate::tables::store::TableStore;
use crate::time::{Clock, Moment};

/// Each gives the next people after `$1`, and together they give everybody.
const PEOPLE: &[&str] = &[
    "SELECT DISTINCT person FROM subscribers WHERE person > $1 ORDER BY 1 LIMIT 1000",
    "SELECT DISTINCT caller FROM calls WHERE caller > $1 ORDER BY 1 LIMIT 1000",
    "SELECT DISTINCT person FROM players WHERE person > $1 ORDER BY 1 LIMIT 1000",
    "SELECT DISTINCT person FROM mentions WHERE person > $1 ORDER BY 1 LIMIT 1000",
    "SELECT DISTINCT person FROM standings WHERE person > $1 ORDER BY 1 LIMIT 1000",
    "SELECT DISTINCT person FROM season_leaders WHERE person > $1 ORDER BY 1 LIMIT 1000",
    "SELECT DISTINCT person FROM champion_roles WHERE person > $1 ORDER BY 1 LIMIT 1000",
    "SELECT person FROM languages WHERE person > $1 ORDER BY 1 LIMIT 1000",
    "SELECT DISTINCT id FROM damaged_rows WHERE id > $1 ORDER BY 1 LIMIT 1000",
];

/// Forgets in `restored` whoever has asked `replaced` to since the backup, and says how many they
/// were, or `None` if `replaced` cannot tell. Servers that have removed the bot stay removed.
/// `restored` must be of today's schema, and no bot may be using it. `replaced` is only read.
pub async fn forget_again(
    replaced: &Database,
    restored: &Database,
) -> Result<Option<usize>, Error> {
    let select = "SELECT digest, asked_at FROM forgotten";
    let Ok(asked) = replaced.numbers(select, &[]).await else {
        return Ok(None);
    };
    // Without these, a server is only kept for longer.
    let removed = replaced.numbers("SELECT guild, removed_at FROM removed_servers", &[]);
    let removed = removed.await.unwrap_or_default();
    let mut asked: HashMap<_, _> = asked
        .into_iter()
        .map(|[digest, at]| (digest, Moment(at)))
        .collect();
    // The backup may know of a request already, and hold games that its sender chose to play later.
    for [digest, at] in restored.numbers(select, &[]).await? {
        if asked.get(&digest).is_some_and(|latest| latest.0 <= at) {
            asked.remove(&digest);
        }
    }

    let requests = Requests(restored.clone());
    let people = people_among(restored, &asked).await?;
    for &user in &people {
        if let Some(asked_at) = asked.remove(&digest(user)) {
            requests.begin(Request { user, asked_at }).await?;
        }
    }
    // An older backup, restored next, may hold the others.
    for (digest, asked_at) in asked {
        let upsert = "INSERT INTO forgotten (digest, asked_at) VALUES ($1, $2)
             ON CONFLICT (digest) DO UPDATE SET asked_at = $2";
        restored.execute(upsert, &[&digest, &asked_at]).await?;
    }
    let now = Clock::system().now();
    for request in requests.unfinished().await? {
        ContestStore(restored.clone()).forget(request.user).await?;
        TableStore(restored.clone())
            .forget(request.user, now)
            .await?;
        LanguageStore(restored.clone()).delete(request.user).await?;
        Subscribers(restored.clone()).forget(request.user).await?;
        WearerStore(restored.clone()).forget(request.user).await?;
        requests.finish(request).await?;
    }
    for [guild, at] in removed {
        ServerStore(restored.clone())
            .note_removed(GuildId(guild), Moment(at))
            .await?;
    }
    restored.purge(Purge::LogAndFile, now).await?;
    Ok(Some(people.len()))
}

async fn people_among(
    database: &Database,
    digests: &HashMap<u64, Moment>,
) -> Result<BTreeSet<UserId>, Error> {
    let mut found = BTreeSet::new();
    for select in PEOPLE.iter().filter(|_| !digests.is_empty()) {
        let mut after = 0;
        while let people = database.numbers(select, &[&after]).await?
            && let Some(&[last]) = people.last()
        {
            let people = people.into_iter().map(|[person]| UserId(person));
            found.extend(people.filter(|&user| digests.contains_key(&digest(user))));
            after = last;
        }
    }
    Ok(found)
}
