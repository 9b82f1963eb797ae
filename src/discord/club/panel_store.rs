//! Where each server's standing panel is.

use crate::db::{Database, Error, Parameter};
use crate::id::{ChannelId, GuildId, Shard, Venue};
use crate::language::Language;

#[derive(Clone, Copy)]
pub struct PanelRow {
    pub guild: GuildId,
    pub id: u64,
    pub channel: ChannelId,
    /// The server's, as Discord gave it. The server's defaults come first.
    pub locale: Language,
    pub version: u64,
    /// Of what that version shows.
    pub digest: u64,
}

impl PanelRow {
    pub const fn venue(&self) -> Venue {
        Venue {
            guild: Some(self.guild),
            channel: self.channel,
        }
    }
}

pub struct PanelStore(pub Database);

impl PanelStore {
    pub async fn load(&self, guild: GuildId) -> Result<Option<PanelRow>, Error> {
        let select =
            "SELECT panel, channel, language, version, digest FROM panels WHERE guild = $1";
        let Some(row) = self.0.rows(select, &[&guild]).await?.pop() else {
            return Ok(None);
        };
        Ok(Some(PanelRow {
            guild,
            id: row.number("panel")?,
            channel: ChannelId(row.number("channel")?),
            locale: Language::from_tag(row.text("language")?).unwrap_or_default(),
            version: row.number("version")?,
            digest: row.number("digest")?,
        }))
    }

    /// A panel gives way only to a later one, or to a later version of itself.
    pub async fn save(&self, row: &PanelRow) -> Result<(), Error> {
        let upsert = "INSERT INTO panels (guild, panel, channel, language, version, digest)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (guild)
             DO UPDATE SET panel = $2, channel = $3, language = $4, version = $5, digest = $6
             WHERE (panels.panel, panels.version) < ($2, $5)";
        let locale = row.locale.tag().to_owned();
        let with: [&dyn Parameter; _] = [
            &row.guild,
            &row.id,
            &row.channel,
            &locale,
            &row.version,
            &row.digest,
        ];
        self.0.execute(upsert, &with).await
    }

    pub async fn delete(&self, row: &PanelRow) -> Result<(), Error> {
        self.0
            .execute("DELETE FROM panels WHERE panel = $1", &[&row.id])
            .await
    }

    pub async fn on_shard(&self, shard: Shard) -> Result<Vec<GuildId>, Error> {
        let select = "SELECT guild FROM panels WHERE (guild >> 22) % $1 = $2";
        let rows = self.0.numbers(select, &[&shard.count, &shard.id]).await?;
        Ok(rows.into_iter().map(|[guild]| GuildId(guild)).collect())
    }
}
