use super::memory::MemoryContests;
use super::*;
use crate::contests::contest::tests::{drawn, night};
use crate::id::{GuildId, Install};
use crate::tables::store::tests::{on_each_database, open_a_copy};
use crate::tables::store::{ServerStore, Store, statement};
use crate::tables::table::tests::START;

const SHARD: Shard = Shard { id: 0, count: 1 };

async fn commit(store: &dyn ContestStore, before: &Contest, step: fn(&mut Contest)) -> Contest {
    let mut after = before.clone();
    step(&mut after);
    after.version += 1;
    store.commit_contest(Some(before), &after).await.unwrap();
    after
}

async fn holds_the_contract(store: &dyn ContestStore) {
    let find = async |which| store.find_contests(which).await.unwrap();
    let first = drawn(3);
    let second = Contest {
        id: ContestId(2),
        ..night()
    };
    store.commit_contest(None, &first).await.unwrap();
    assert_eq!(
        store.load_contest(first.id).await.unwrap().as_ref(),
        Some(&first)
    );
    let beside = store.commit_contest(None, &second).await;
    assert!(
        matches!(beside, Err(Error::Conflict)),
        "one runs in a channel at a time"
    );
    assert_eq!(find(Which::Naming(UserId(1000))).await, [first.id]);
    assert_eq!(find(Which::Naming(UserId(987_654_321))).await, []);

    let won = commit(store, &first, Contest::play_round).await;
    let stale = store.commit_contest(Some(&first), &won).await;
    assert!(matches!(stale, Err(Error::Conflict)));
    commit(store, &won, |won| won.posted.has_announced = true).await;
    store.commit_contest(None, &second).await.unwrap();
    assert_eq!(find(Which::RunningIn(first.channel)).await, [second.id]);
    assert_eq!(find(Which::On(SHARD)).await.len(), 2);
    assert_eq!(find(Which::On(Shard { id: 1, count: 2 })).await, []);
    store.delete_contest(first.id).await.unwrap();
    assert_eq!(store.load_contest(first.id).await.unwrap(), None);
}

#[tokio::test]
async fn every_store_keeps_one_running_contest_a_channel_and_sql_counts_its_title_once() {
    holds_the_contract(&MemoryContests::default()).await;
    on_each_database(async |store, _| {
        holds_the_contract(&store).await;
        let champion = store
            .standing(GuildId(1), UserId(1))
            .await
            .unwrap()
            .unwrap();
        assert_eq!((champion.tournaments_won, champion.nights_won), (1, 0));
    })
    .await;
}

#[tokio::test]
async fn a_damaged_contest_is_set_aside_and_frees_its_channel() {
    on_each_database(async |store, _| {
        for damage in [
            "UPDATE contests SET state = '{'",
            "UPDATE contests SET version = 9",
        ] {
            let contest = night();
            store.commit_contest(None, &contest).await.unwrap();
            statement(damage, []).execute(&store.pool()).await.unwrap();
            assert_eq!(store.load_contest(contest.id).await.unwrap(), None);
            assert_eq!(store.find_contests(Which::On(SHARD)).await.unwrap(), []);
        }
    })
    .await;
}

#[tokio::test]
async fn a_database_of_schema_5_opens_whole_and_its_tournament_goes_on() {
    let fixture = include_bytes!("../../../tests/fixtures/schema-5.sqlite");
    let (store, _folder) = open_a_copy(fixture).await;
    let ids = store.find_contests(Which::On(SHARD)).await.unwrap();
    let mut contest = store.load_contest(ids[0]).await.unwrap().unwrap();
    let ayesha = store.standing(contest.guild, contest.organiser.unwrap());
    assert_eq!(ayesha.await.unwrap().unwrap().tournaments_won, 1);
    let languages = store.languages().await.unwrap();
    assert_eq!(languages[&UserId(1_586_140_520_382_464_003)].tag(), "ur");
    let group_dm = store.load(ChannelId(1_586_140_520_382_464_001)).await;
    assert_eq!(group_dm.unwrap().unwrap().install, Install::Personal);

    // One table is in the middle of a desi game, and the other waits for its players.
    while let Some(table) = contest.matches.first() {
        let stored = store.load(table.stage.thread().unwrap()).await;
        let mut stored = stored.unwrap().unwrap();
        stored.advance_until(|stored| stored.is_over());
        assert!(
            stored
                .finished()
                .unwrap()
                .record()
                .verify()
                .unwrap()
                .rules()
                .pairs
        );
        contest.decide(stored.id, stored.finished(), START);
    }
    contest.advance(START);
    // Nobody came to the second, so the final is between the first's two.
    assert_eq!(contest.matches[0].seats.len(), 2);
}
