//! The threads that have yet to lose a name which somebody chose. Each is noted in the commit that
//! removes that person or cancels their contest, so that no kill or outage leaves one as it is.

use crate::db::{Database, Error, Parameter, Row, Transaction};
use crate::id::{ChannelId, GuildId, Shard};
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rename {
    pub guild: GuildId,
    pub thread: ChannelId,
    /// Its number among a contest's threads.
    pub number: Option<u64>,
    pub language: Language,
}

impl Rename {
    pub async fn note(self, transaction: &mut Transaction<'_>) -> Result<(), Error> {
        let insert = "INSERT INTO thread_renames (guild, thread, number, language)
             VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        let (number, language) = (self.number.unwrap_or(0), self.language.tag().to_owned());
        let row: [&dyn Parameter; _] = [&self.guild, &self.thread, &number, &language];
        transaction.execute(insert, &row).await.map(drop)
    }
}

pub struct RenameStore(pub Database);

impl RenameStore {
    pub async fn in_server(&self, guild: GuildId) -> Result<Vec<Rename>, Error> {
        let select = "SELECT thread, number, language FROM thread_renames WHERE guild = $1";
        let read = |row: &Row| {
            Ok(Rename {
                guild,
                thread: ChannelId(row.number("thread")?),
                number: Some(row.number("number")?).filter(|&number| number > 0),
                language: Language::from_tag(row.text("language")?).unwrap_or_default(),
            })
        };
        self.0
            .rows(select, &[&guild])
            .await?
            .iter()
            .map(read)
            .collect()
    }

    /// The shard's servers that have any.
    pub async fn servers(&self, shard: Shard) -> Result<Vec<GuildId>, Error> {
        let select = "SELECT DISTINCT guild FROM thread_renames WHERE (guild >> 22) % $1 = $2";
        let rows = self.0.numbers(select, &[&shard.count, &shard.id]).await?;
        Ok(rows.into_iter().map(|[guild]| GuildId(guild)).collect())
    }

    pub async fn finish(&self, rename: Rename) -> Result<(), Error> {
        let delete = "DELETE FROM thread_renames WHERE guild = $1 AND thread = $2";
        self.0
            .execute(delete, &[&rename.guild, &rename.thread])
            .await
    }
}
