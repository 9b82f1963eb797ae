//! Where each table's live message is, stored so that the next process can find it.

use crate::db::{Database, Error, Parameter};
use crate::id::{ChannelId, GameId, MessageId, Shard, Venue};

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

pub struct BoardStore(pub Database);

impl BoardStore {
    /// A board that was stored for another game of the channel does not count.
    pub async fn load_board(&self, channel: ChannelId, game: GameId) -> Result<Board, Error> {
        let select =
            "SELECT CAST(message AS BIGINT), CAST(shown AS BIGINT), CAST(in_doubt AS BIGINT)
             FROM boards WHERE channel = $1 AND game = $2";
        let board = |[message, shown, in_doubt]: [u64; 3]| Board {
            game,
            message: (message != 0).then_some(MessageId(message)),
            shown,
            in_doubt: in_doubt != 0,
        };
        let row = self.0.numbers(select, &[&channel, &game]).await?.pop();
        Ok(row.map_or(Board::unshown(game), board))
    }

    pub async fn save_board(&self, channel: ChannelId, board: Board) -> Result<(), Error> {
        let upsert = "INSERT INTO boards (channel, game, message, shown, in_doubt) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (channel) DO UPDATE SET game = $2, message = $3, shown = $4, in_doubt = $5";
        let message = board.message.map_or(0, |message| message.0);
        let row: [&dyn Parameter; _] = [
            &channel,
            &board.game,
            &message,
            &board.shown,
            &board.in_doubt,
        ];
        self.0.execute(upsert, &row).await
    }

    /// Deletes the boards of tables that are gone: that channel's, or every one.
    pub async fn delete_unused_boards(&self, channel: Option<ChannelId>) -> Result<(), Error> {
        let delete = "DELETE FROM boards WHERE channel BETWEEN $1 AND $2
             AND NOT EXISTS (SELECT 1 FROM tables WHERE tables.channel = boards.channel)";
        let [first, last] = channel.map_or([0, i64::MAX.cast_unsigned()], |channel| [channel.0; 2]);
        self.0.execute(delete, &[&first, &last]).await
    }

    /// The shard's tables whose board may not show their last change.
    pub async fn boards_behind(&self, shard: Shard) -> Result<Vec<Venue>, Error> {
        let select = "SELECT CAST(t.guild AS BIGINT), CAST(t.channel AS BIGINT)
             FROM tables t LEFT JOIN boards b ON b.channel = t.channel AND b.game = t.game
             WHERE (t.guild >> 22) % $1 = $2 AND (COALESCE(b.shown, 0) < t.version OR b.in_doubt = 1)";
        let rows = self.0.numbers(select, &[&shard.count, &shard.id]).await?;
        Ok(rows.into_iter().map(Venue::from_numbers).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::tests::{Scratch, on_both_databases};
    use crate::tables::store::TableStore;
    use crate::tables::store::tests::put;
    use crate::tables::table::StartOptions;
    use crate::tables::table::tests::begun;

    on_both_databases!(a_board_counts_only_for_its_own_game_and_version_and_goes_with_its_table);
    async fn a_board_counts_only_for_its_own_game_and_version_and_goes_with_its_table(
        scratch: &Scratch,
    ) {
        let tables = &TableStore(scratch.open().await);
        let boards = BoardStore(tables.0.clone());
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
    async fn a_board_stored_under_schema_1_is_found() {
        let scratch = Scratch::released(1);
        let table = TableStore(scratch.open().await).load(ChannelId(3)).await;
        let table = table.unwrap().unwrap();
        let boards = BoardStore(scratch.open().await);
        let board = boards.load_board(ChannelId(3), table.id).await.unwrap();
        assert_eq!(board.shown, table.version);
    }
}
