//! Where each live message is, stored so that the next process can find it.

use super::{Place, Subject};
use crate::db::{Database, Error, Parameter};
use crate::id::{ChannelId, MessageId, Shard, Venue};

/// What Discord is known to show of a subject.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    pub subject: u64,
    pub message: Option<MessageId>,
    /// It has shown this version or a later one.
    pub shown: u64,
    /// A request about it had an uncertain result, or has yet to be made.
    pub in_doubt: bool,
}

pub struct LiveStore(pub Database);

impl LiveStore {
    /// What was stored for an earlier subject of the same place does not count.
    pub async fn load(&self, subject: &Subject) -> Result<Bookmark, Error> {
        let select = "SELECT message, shown, in_doubt FROM live_messages
             WHERE channel = $1 AND slot = $2 AND subject = $3";
        let (Place { channel, slot }, subject) = (subject.place(), subject.id());
        let row = self
            .0
            .numbers(select, &[&channel, &slot, &subject])
            .await?
            .pop();
        let [message, shown, in_doubt] = row.unwrap_or_default();
        Ok(Bookmark {
            subject,
            message: (message != 0).then_some(MessageId(message)),
            shown,
            in_doubt: in_doubt != 0,
        })
    }

    pub async fn message_in(&self, place: Place) -> Result<Option<MessageId>, Error> {
        let select =
            "SELECT message FROM live_messages WHERE channel = $1 AND slot = $2 AND message != 0";
        Ok(self
            .0
            .number(select, &[&place.channel, &place.slot])
            .await?
            .map(MessageId))
    }

    pub async fn save(&self, place: Place, bookmark: Bookmark) -> Result<(), Error> {
        let upsert = "INSERT INTO live_messages (channel, slot, subject, message, shown, in_doubt)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (channel, slot)
             DO UPDATE SET subject = $3, message = $4, shown = $5, in_doubt = $6";
        let message = bookmark.message.map_or(0, |message| message.0);
        let row: [&dyn Parameter; _] = [
            &place.channel,
            &place.slot,
            &bookmark.subject,
            &message,
            &bookmark.shown,
            &bookmark.in_doubt,
        ];
        self.0.execute(upsert, &row).await
    }

    /// Deletes the rows of tables, contests and panels that are gone: that channel's, or every one.
    pub async fn delete_unused(&self, channel: Option<ChannelId>) -> Result<(), Error> {
        let delete = "DELETE FROM live_messages WHERE channel BETWEEN $1 AND $2
             AND NOT EXISTS (SELECT 1 FROM contests WHERE contest = subject)
             AND NOT EXISTS (SELECT 1 FROM panels WHERE panel = subject)
             AND NOT EXISTS (SELECT 1 FROM tables
                 WHERE tables.channel = CASE slot WHEN 0 THEN live_messages.channel ELSE slot END)";
        let [first, last] = channel.map_or([0, i64::MAX.cast_unsigned()], |channel| [channel.0; 2]);
        self.0.execute(delete, &[&first, &last]).await
    }

    /// The shard's tables whose message may not show their last change.
    pub async fn tables_behind(&self, shard: Shard) -> Result<Vec<Venue>, Error> {
        let select = "SELECT t.guild, t.channel FROM tables t
             LEFT JOIN live_messages m ON m.channel = t.channel AND m.slot = 0 AND m.subject = t.game
             WHERE (t.guild >> 22) % $1 = $2 AND (COALESCE(m.shown, 0) < t.version OR m.in_doubt = 1)";
        let rows = self.0.numbers(select, &[&shard.count, &shard.id]).await?;
        Ok(rows.into_iter().map(Venue::from_numbers).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contests::contest::tests::night;
    use crate::db::tests::{Scratch, on_both_databases};
    use crate::tables::store::TableStore;
    use crate::tables::store::tests::put;
    use crate::tables::table::StartOptions;
    use crate::tables::table::tests::begun;

    on_both_databases!(a_row_counts_only_for_its_own_game_and_version_and_goes_with_its_table);
    async fn a_row_counts_only_for_its_own_game_and_version_and_goes_with_its_table(
        scratch: &Scratch,
    ) {
        let tables = &TableStore(scratch.open().await);
        let store = LiveStore(tables.0.clone());
        let [table, next] = [1, 2].map(|game| begun(game, 2, StartOptions::default()));
        let board = Subject::Table(table.shared());
        let load = async |subject: &Subject| store.load(subject).await.unwrap();
        put(tables, &table).await;
        let current = Bookmark {
            subject: table.id.0,
            message: Some(MessageId(5)),
            shown: table.version,
            in_doubt: false,
        };
        let older = Bookmark {
            shown: 1,
            ..current
        };
        let doubtful = Bookmark {
            in_doubt: true,
            ..current
        };
        for (bookmark, is_behind) in [(older, true), (doubtful, true), (current, false)] {
            store.save(board.place(), bookmark).await.unwrap();
            assert_eq!(load(&board).await, bookmark);
            let behind = store.tables_behind(Shard { id: 0, count: 1 }).await;
            assert_eq!(behind.unwrap().len(), usize::from(is_behind));
        }
        assert_eq!(load(&Subject::Table(next.shared())).await.message, None);
        tables.commit(Some(&table), None).await.unwrap();
        for subject in [board, Subject::Signpost(ChannelId(9), table.shared())] {
            for only in [None, Some(subject.place().channel)] {
                put(tables, &table).await;
                store.save(subject.place(), current).await.unwrap();
                store.delete_unused(only).await.unwrap();
                assert_eq!(load(&subject).await, current);
                tables.commit(Some(&table), None).await.unwrap();
                store.delete_unused(only).await.unwrap();
                assert_eq!(load(&subject).await.message, None);
            }
        }
    }

    on_both_databases!(a_contest_of_schema_5_keeps_its_message_and_its_announcement);
    async fn a_contest_of_schema_5_keeps_its_message_and_its_announcement(scratch: &Scratch) {
        let contest = std::sync::Arc::new(night());
        let posted = r#""posted":{"message":77,"has_announced":true,"omits_words":false}"#;
        let state = serde_json::to_string(&*contest).unwrap();
        let state = format!("{},{posted}}}", state.strip_suffix('}').unwrap());
        let row = format!("({}, 1, {}, 1, 0, '{state}')", contest.id, contest.channel);
        scratch.migrate_to(5).await;
        scratch
            .run(&format!("INSERT INTO contests VALUES {row}"))
            .await;
        let store = LiveStore(scratch.open().await);
        let own = store
            .load(&Subject::Contest(contest.clone()))
            .await
            .unwrap();
        assert_eq!(own.message, Some(MessageId(77)));
        let champion = Subject::Champion(contest);
        assert_eq!(
            store.load(&champion).await.unwrap().shown,
            champion.version()
        );
    }

    #[tokio::test]
    async fn a_board_stored_under_schema_1_is_found() {
        let scratch = Scratch::released(1);
        let table = TableStore(scratch.open().await).load(ChannelId(3)).await;
        let table = table.unwrap().unwrap();
        let store = LiveStore(scratch.open().await);
        let bookmark = store.load(&Subject::Table(table.shared())).await.unwrap();
        assert_eq!(bookmark.shown, table.version);
    }
}
