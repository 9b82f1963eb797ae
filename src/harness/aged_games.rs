//! Games of every age, for the benchmarks. Clicking them there would take an hour.

use anyhow::Context;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use sqlx::{AnyConnection, Connection};

use super::scripted::{self, awaited, next};
use crate::db;
use crate::id::{ChannelId, GuildId, UserId, Venue};
use crate::standin::{self, Standin};
use crate::tables::store::TableStore;
use crate::tables::table::{Options, Person, SeededTable, StartOptions, Surroundings};
use crate::time::Clock;

/// A channel of the stand-in, and the four who play there.
pub type Seating = (standin::GuildId, standin::ChannelId, [standin::UserId; 4]);

/// Stores a classic game for each channel, stopped at a random one of its clicks. The rows suit
/// every schema, and the database is not migrated, so that any release can be measured on them.
pub async fn store_aged_games(
    database_url: &str,
    discord: &Standin,
    seatings: &[Seating],
) -> anyhow::Result<()> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let tables = seatings.iter().map(|seating| {
        let versions = versions(discord, seating, &mut rng)?;
        let waiting = versions.filter(|table| awaited(table).is_some());
        waiting.choose(&mut rng).context("a game asked nobody")
    });
    sqlx::any::install_default_drivers();
    let mut connection = AnyConnection::connect(database_url).await?;
    let mut transaction = connection.begin().await?;
    let tables: Vec<_> = tables.collect::<Result<_, _>>()?;
    let now = Clock::system().now();
    for table in tables {
        let table = table.waiting_since(now);
        let mut state: serde_json::Value = serde_json::from_str(&table.to_json()?)?;
        // Its form differs between releases.
        state["phase"]["play"]["news"] = serde_json::json!([]);
        let insert =
            "INSERT INTO tables (channel, guild, game, version, since, wake_at, ended, state)
             VALUES ($1, $2, $3, $4, $5, $6, 0, $7)";
        let (channel, guild) = (table.venue.channel.0, table.venue.guild_or_zero());
        let numbers = [
            channel,
            guild,
            table.id.0,
            table.version,
            now.0,
            table.wake_at().0,
        ];
        let numbers = numbers.map(u64::cast_signed).into_iter();
        let insert = numbers.fold(sqlx::query(insert), |insert, number| insert.bind(number));
        insert
            .bind(state.to_string())
            .execute(&mut *transaction)
            .await?;
    }
    transaction.commit().await?;
    Ok(connection.close().await?)
}

/// Stores a classic game that was played to its end, which rates its four people.
pub async fn store_finished_game(
    database_url: &str,
    discord: &Standin,
    seating: &Seating,
) -> anyhow::Result<()> {
    let versions = versions(discord, seating, &mut Xoshiro256PlusPlus::seed_from_u64(0))?;
    let store = TableStore(db::open(database_url).await?.database);
    store.commit(None, versions.last().as_ref()).await?;
    store.0.close().await;
    Ok(())
}

/// A table after each of its changes, under random clicks.
fn versions(
    discord: &Standin,
    &(guild, channel, people): &Seating,
    rng: &mut Xoshiro256PlusPlus,
) -> anyhow::Result<impl Iterator<Item = SeededTable> + use<>> {
    let [host, guests @ ..] = people.map(|user| {
        let name = discord.display_name(user).unwrap_or_default();
        Person {
            id: UserId(user.0),
            username: standin::User::named(&name).username,
            name,
        }
    });
    let surroundings = Surroundings {
        venue: Venue {
            guild: Some(GuildId(guild.0)),
            channel: ChannelId(channel.0),
        },
        defaults: Options::default(),
        seed: rng.random::<[u8; 32]>().into(),
        now: Clock::system().now(),
    };
    let first = scripted::opened(host, guests.into(), StartOptions::default(), &surroundings);
    let first = first.context("cannot open a table")?;
    let mut choices = Xoshiro256PlusPlus::from_rng(rng);
    Ok(std::iter::successors(Some(first), move |table| {
        next(table, &mut choices)
    }))
}
