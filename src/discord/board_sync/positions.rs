//! Where each table's live message is, stored so that the next process can find it.

use async_trait::async_trait;
use sqlx::{AnyConnection, query_as};

use crate::id::{ChannelId, GameId, MessageId, Shard, Venue};
use crate::tables::store::{Error, SqlStore, Write, in_time, int, statement, venue};

/// What Discord is known to show of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub game: GameId,
    pub message: Option<MessageId>,
    /// It has shown this version or a later one.
    pub shown: u64,
    /// A write to it had an uncertain result.
    pub in_doubt: bool,
}

impl Board {
    pub const fn unshown(game: GameId) -> Self {
        Self {
            game,
            message: None,
            shown: 0,
            in_doubt: false,
        }
    }
}

/// The simulation has its own, held to the same test.
#[async_trait]
pub trait BoardStore: Send + Sync {
    /// A board that was stored for another game of the channel does not count.
    async fn load_board(&self, channel: ChannelId, game: GameId) -> Result<Board, Error>;

    async fn save_board(&self, channel: ChannelId, board: Board) -> Result<(), Error>;

    /// Deletes the boards of tables that are gone: that channel's, or every one.
    async fn delete_unused_boards(&self, channel: Option<ChannelId>) -> Result<(), Error>;

    /// The shard's tables whose board may not show their last change.
    async fn boards_behind(&self, shard: Shard) -> Result<Vec<Venue>, Error>;
}

#[async_trait]
impl BoardStore for SqlStore {
    async fn load_board(&self, channel: ChannelId, game: GameId) -> Result<Board, Error> {
        let select = query_as(
            "SELECT CAST(message AS BIGINT), CAST(shown AS BIGINT), CAST(in_doubt AS BIGINT)
             FROM boards WHERE channel = $1 AND game = $2",
        )
        .bind(int(channel.0))
        .bind(int(game.0));
        let row: Option<(i64, i64, i64)> = in_time(select.fetch_optional(&self.pool())).await?;
        Ok(
            row.map_or(Board::unshown(game), |(message, shown, in_doubt)| Board {
                game,
                message: (message != 0).then_some(MessageId(message.cast_unsigned())),
                shown: shown.cast_unsigned(),
                in_doubt: in_doubt != 0,
            }),
        )
    }

    async fn save_board(&self, channel: ChannelId, board: Board) -> Result<(), Error> {
        self.writer.write(Save(channel, board)).await
    }

    async fn delete_unused_boards(&self, channel: Option<ChannelId>) -> Result<(), Error> {
        self.writer.write(DeleteUnused(channel)).await
    }

    async fn boards_behind(&self, shard: Shard) -> Result<Vec<Venue>, Error> {
        let select = query_as(
            "SELECT CAST(t.guild AS BIGINT), CAST(t.channel AS BIGINT)
             FROM tables t LEFT JOIN boards b ON b.channel = t.channel AND b.game = t.game
             WHERE (t.guild >> 22) % $1 = $2 AND (COALESCE(b.shown, 0) < t.version OR b.in_doubt = 1)",
        )
        .bind(i64::from(shard.count))
        .bind(i64::from(shard.id));
        let rows = in_time(select.fetch_all(&self.pool())).await?;
        Ok(rows
            .into_iter()
            .map(|(guild, channel)| venue(guild, channel))
            .collect())
    }
}

struct Save(ChannelId, Board);

#[async_trait]
impl Write for Save {
    async fn apply(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        let Self(channel, board) = self;
        let upsert = "INSERT INTO boards (channel, game, message, shown, in_doubt) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (channel) DO UPDATE SET game = $2, message = $3, shown = $4, in_doubt = $5";
        let message = board.message.map_or(0, |message| message.0);
        let row = [
            channel.0,
            board.game.0,
            message,
            board.shown,
            board.in_doubt.into(),
        ];
        statement(upsert, row).execute(connection).await?;
        Ok(())
    }
}

struct DeleteUnused(Option<ChannelId>);

#[async_trait]
impl Write for DeleteUnused {
    async fn apply(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        let delete = "DELETE FROM boards WHERE channel BETWEEN $1 AND $2
             AND NOT EXISTS (SELECT 1 FROM tables WHERE tables.channel = boards.channel)";
        let channels = self
            .0
            .map_or([0, i64::MAX.cast_unsigned()], |channel| [channel.0; 2]);
        statement(delete, channels).execute(connection).await?;
        Ok(())
    }
}

#[cfg(test)]
pub mod tests {
    use std::collections::BTreeMap;

    use parking_lot::Mutex;

    use super::*;
    use crate::tables::store::Store;
    use crate::tables::store::memory::MemoryStore;
    use crate::tables::store::tests::{on_each_database, put};
    use crate::tables::table::tests::begun;
    use crate::tables::table::{StartOptions, Table};

    /// Tables and their boards in memory, for tests on paused time.
    #[derive(Default)]
    pub struct MemoryBoards {
        pub tables: MemoryStore,
        boards: Mutex<BTreeMap<ChannelId, Board>>,
    }

    impl MemoryBoards {
        pub fn board(&self, table: &Table) -> Board {
            self.saved(table.venue.channel, table.id)
        }

        fn saved(&self, channel: ChannelId, game: GameId) -> Board {
            let saved = self.boards.lock().get(&channel).copied();
            saved
                .filter(|board| board.game == game)
                .unwrap_or(Board::unshown(game))
        }
    }

    #[async_trait]
    impl BoardStore for MemoryBoards {
        async fn load_board(&self, channel: ChannelId, game: GameId) -> Result<Board, Error> {
            Ok(self.saved(channel, game))
        }

        async fn save_board(&self, channel: ChannelId, board: Board) -> Result<(), Error> {
            self.boards.lock().insert(channel, board);
            Ok(())
        }

        async fn delete_unused_boards(&self, only: Option<ChannelId>) -> Result<(), Error> {
            let tables = &self.tables.contents.lock().unwrap().tables;
            self.boards.lock().retain(|channel, _| {
                tables.contains_key(channel) || only.is_some_and(|only| only != *channel)
            });
            Ok(())
        }

        async fn boards_behind(&self, shard: Shard) -> Result<Vec<Venue>, Error> {
            let tables = &self.tables.contents.lock().unwrap().tables;
            let behind = tables.values().filter(|table| {
                let board = self.board(table);
                shard.serves(table.venue) && (board.shown < table.version || board.in_doubt)
            });
            Ok(behind.map(|table| table.venue).collect())
        }
    }

    async fn holds_the_contract(tables: &dyn Store, boards: &dyn BoardStore) {
        let table = begun(1, 2, StartOptions::default());
        let channel = table.venue.channel;
        let load = async |game| boards.load_board(channel, game).await.unwrap();
        put(tables, &table).await;
        assert_eq!(load(table.id).await, Board::unshown(table.id));
        let current = Board {
            game: table.id,
            message: Some(MessageId(5)),
            shown: table.version,
            in_doubt: false,
        };
        let older = Board {
            shown: 1,
            ..current
        };
        let doubtful = Board {
            in_doubt: true,
            ..current
        };
        for (board, is_behind) in [(older, true), (doubtful, true), (current, false)] {
            boards.save_board(channel, board).await.unwrap();
            assert_eq!(load(table.id).await, board);
            let behind = boards
                .boards_behind(Shard { id: 0, count: 1 })
                .await
                .unwrap();
            assert_eq!(behind.len(), usize::from(is_behind));
        }
        assert_eq!(load(GameId(2)).await, Board::unshown(GameId(2)));
        for only in [None, Some(channel)] {
            put(tables, &table).await;
            boards.save_board(channel, current).await.unwrap();
            boards.delete_unused_boards(only).await.unwrap();
            assert_eq!(load(table.id).await, current);
            tables.commit(Some(&table), None).await.unwrap();
            boards.delete_unused_boards(only).await.unwrap();
            assert_eq!(load(table.id).await, Board::unshown(table.id));
        }
    }

    #[tokio::test]
    async fn a_board_counts_only_for_its_own_game_and_version_and_goes_with_its_table() {
        let memory = MemoryBoards::default();
        holds_the_contract(&memory.tables, &memory).await;
        on_each_database(async |store, _| holds_the_contract(&store, &store).await).await;
    }

    #[tokio::test]
    async fn a_board_stored_under_schema_1_is_found() {
        let (store, _folder) = crate::tables::store::tests::released_database().await;
        let table = store.load(ChannelId(3)).await.unwrap().unwrap();
        let board = store.load_board(ChannelId(3), table.id).await.unwrap();
        assert_eq!(board.shown, table.version);
    }
}
