//! The rows of those to whom the bot gives a champion's role. It takes one from nobody else.

use crate::contests::contest::Contest;
use crate::db::{Database, Error, Parameter, Transaction};
use crate::id::{GuildId, RoleId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wearer {
    pub guild: GuildId,
    pub role: RoleId,
    pub person: UserId,
    pub wearing: Wearing,
}

/// Stored by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u64)]
pub enum Wearing {
    /// If they turn out to have the role already, it is somebody else's gift.
    Earned = 0,
    /// If they have the role now, it is the bot's gift.
    BeingGiven = 1,
    Given = 2,
    ToBeTaken = 3,
}

#[derive(Clone)]
pub struct WearerStore(pub Database);

impl WearerStore {
    /// Those of a server whose role is yet to be given or taken, the last champions first.
    pub async fn unsettled(&self, guild: GuildId) -> Result<Vec<Wearer>, Error> {
        let select = "SELECT guild, role, person, stage FROM champion_roles
             WHERE guild = $1 AND stage != 2 ORDER BY stage DESC, person";
        self.wearers(select, &guild).await
    }

    pub async fn of_person(&self, person: UserId) -> Result<Vec<Wearer>, Error> {
        let select = "SELECT guild, role, person, stage FROM champion_roles WHERE person = $1";
        self.wearers(select, &person).await
    }

    /// Moves a row on, or deletes it. Fails with [`Error::Conflict`] if it has changed since it was
    /// read.
    pub async fn step(&self, wearer: Wearer, to: Option<Wearing>) -> Result<(), Error> {
        let stepped = self.0.write(async move |mut transaction| {
            let (from, to) = (wearer.wearing as u64, to.map(|to| to as u64));
            let mut row: Vec<&dyn Parameter> =
                vec![&wearer.guild, &wearer.role.0, &wearer.person, &from];
            let sql = if let Some(to) = &to {
                row.push(to);
                "UPDATE champion_roles SET stage = $5
                 WHERE guild = $1 AND role = $2 AND person = $3 AND stage = $4"
            } else {
                "DELETE FROM champion_roles
                 WHERE guild = $1 AND role = $2 AND person = $3 AND stage = $4"
            };
            transaction.execute_or_conflict(sql, &row).await
        });
        stepped.await
    }

    pub async fn forget(&self, person: UserId) -> Result<(), Error> {
        self.0
            .execute("DELETE FROM champion_roles WHERE person = $1", &[&person])
            .await
    }

    /// Restoring a backup changes nobody's roles, so the replaced database knows best who has them.
    pub async fn copy_from(&self, replaced: &Database) -> Result<(), Error> {
        let select = "SELECT guild, role, person, channel, stage FROM champion_roles";
        let Ok(rows) = replaced.numbers::<5>(select, &[]).await else {
            return Ok(());
        };
        let copied = self.0.write(async move |mut transaction| {
            transaction
                .execute("DELETE FROM champion_roles", &[])
                .await?;
            for [guild, role, person, channel, stage] in &rows {
                let insert = "INSERT INTO champion_roles (guild, role, person, channel, stage)
                     VALUES ($1, $2, $3, $4, $5)";
                transaction
                    .execute(insert, &[guild, role, person, channel, stage])
                    .await?;
            }
            Ok(())
        });
        copied.await
    }

    async fn wearers(
        &self,
        select: &'static str,
        key: &dyn Parameter,
    ) -> Result<Vec<Wearer>, Error> {
        let rows = self.0.numbers(select, &[key]).await?;
        let wearers = rows.into_iter().filter_map(|[guild, role, person, stage]| {
            Some(Wearer {
                guild: GuildId(guild),
                role: RoleId(role),
                person: UserId(person),
                wearing: Wearing::from_repr(stage)?,
            })
        });
        Ok(wearers.collect())
    }
}

/// Makes a contest's champions the only wearers of that role, and of any that its channel gave before.
pub(super) async fn pass_on(
    transaction: &mut Transaction<'_>,
    contest: &Contest,
    role: RoleId,
) -> Result<(), Error> {
    let Contest { guild, channel, .. } = contest;
    for retire in [
        "DELETE FROM champion_roles WHERE guild = $1 AND (role = $2 OR channel = $3) AND stage = 0",
        "UPDATE champion_roles SET stage = 3 WHERE guild = $1 AND (role = $2 OR channel = $3)",
    ] {
        transaction
            .execute(retire, &[guild, &role.0, channel])
            .await?;
    }
    for champion in contest.champions() {
        let upsert = "INSERT INTO champion_roles (guild, role, person, channel, stage)
             VALUES ($1, $2, $3, $4, 0)
             ON CONFLICT (guild, role, person) DO UPDATE SET channel = $4, stage = 1";
        transaction
            .execute(upsert, &[guild, &role.0, &champion.id, channel])
            .await?;
    }
    Ok(())
}
