//! Two people's score against each other.

use super::{TableStore, put};
use crate::db::tests::{Scratch, on_both_databases};
use crate::id::{ChannelId, GuildId, UserId};
use crate::tables::table::tests::{START, begun};
use crate::tables::table::{Action, HeadToHead, Phase, StartOptions};

async fn score(store: &TableStore, guild: u64, pair: [u64; 2]) -> [u64; 2] {
    let league = store.league();
    let score = league.head_to_head(GuildId(guild), pair.map(UserId)).await;
    let HeadToHead { ahead, behind } = score.unwrap();
    [ahead, behind]
}

/// The score that the stored result gives, if any.
async fn told(store: &TableStore) -> Option<[u64; 2]> {
    let Phase::Ended(ended) = &store.load(ChannelId(1)).await.unwrap()?.phase.clone() else {
        return None;
    };
    ended.rivalry.map(|it| [it.score.ahead, it.score.behind])
}

on_both_databases!(a_score_grows_with_each_rated_game_and_goes_when_either_is_forgotten);
async fn a_score_grows_with_each_rated_game_and_goes_when_either_is_forgotten(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    for (game, leavers, in_the_result) in [
        (1, [1, 3], None),
        (2, [3, 1], Some([2, 0])),
        (3, [2, 3], Some([2, 1])),
    ] {
        let mut table = begun(game, 3, StartOptions::default());
        table.advance_until_it_counts();
        for leaver in leavers {
            table.ask(leaver, Action::Leave).unwrap();
        }
        put(store, &table).await;
        assert_eq!(
            told(store).await.map(|[a, b]| [a.max(b), a.min(b)]),
            in_the_result
        );
    }
    assert_eq!(score(store, 1, [1, 2]).await, [1, 2]);
    assert_eq!(score(store, 1, [2, 1]).await, [2, 1]);
    assert_eq!(score(store, 2, [2, 1]).await, [0, 0]);

    store.forget(UserId(2), START).await.unwrap();
    let left = "SELECT person * 10 + rival FROM rivalries";
    assert_eq!(scratch.column::<i64>(left).await, [13]);
    store.forget(UserId(1), START).await.unwrap();
    assert_eq!(told(store).await, None);
}

on_both_databases!(partners_and_games_that_rate_nobody_add_nothing);
async fn partners_and_games_that_rate_nobody_add_nothing(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let mut too_short = begun(1, 2, StartOptions::default());
    too_short.ask(2, Action::Leave).unwrap();
    put(store, &too_short).await;
    let mut stopped = begun(2, 2, StartOptions::default());
    stopped.advance_until_it_counts();
    put(store, &stopped.stopped(START).unwrap()).await;
    let mut teams = begun(
        3,
        4,
        StartOptions {
            teams: Some(true),
            ..StartOptions::default()
        },
    );
    teams.advance_until_it_counts();
    teams.ask(2, Action::Leave).unwrap();
    put(store, &teams.stopped(START).unwrap()).await;
    let pairs = "SELECT person * 10 + rival FROM rivalries ORDER BY 1";
    assert_eq!(scratch.column::<i64>(pairs).await, [23, 24]);
}
