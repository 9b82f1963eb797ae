use super::*;
use crate::contests::contest::tests::{drawn, night};
use crate::db::tests::{Scratch, on_both_databases};
use crate::id::{GuildId, Install};
use crate::tables::store::TableStore;
use crate::tables::table::tests::START;

const SHARD: Shard = Shard { id: 0, count: 1 };

async fn commit(store: &ContestStore, before: &Contest, step: fn(&mut Contest)) -> Contest {
    let mut after = before.clone();
    step(&mut after);
    after.version += 1;
    store.commit(Some(before), &after).await.unwrap();
    after
}

on_both_databases!(one_contest_runs_in_a_channel_and_its_title_counts_once);
async fn one_contest_runs_in_a_channel_and_its_title_counts_once(scratch: &Scratch) {
    let store = &ContestStore(scratch.open().await);
    let first = drawn(3);
    let second = Contest {
        id: ContestId(2),
        ..night()
    };
    store.commit(None, &first).await.unwrap();
    assert_eq!(store.load(first.id).await.unwrap().as_ref(), Some(&first));
    let beside = store.commit(None, &second).await;
    assert!(
        matches!(beside, Err(Error::Conflict)),
        "one runs in a channel at a time"
    );
    assert_eq!(
        store.naming(first.organiser.unwrap()).await.unwrap(),
        [first.id]
    );
    assert_eq!(store.naming(UserId(987_654_321)).await.unwrap(), []);

    let won = commit(store, &first, Contest::play_round).await;
    let stale = store.commit(Some(&first), &won).await;
    assert!(matches!(stale, Err(Error::Conflict)));
    commit(store, &won, |won| won.organiser = None).await;
    store.commit(None, &second).await.unwrap();
    assert_eq!(
        store.running_in(first.channel, false).await.unwrap(),
        Some(second)
    );
    assert_eq!(store.on_shard(SHARD).await.unwrap().len(), 2);
    assert_eq!(store.on_shard(Shard { id: 1, count: 2 }).await.unwrap(), []);
    store.delete(first.id).await.unwrap();
    assert_eq!(store.load(first.id).await.unwrap(), None);
    let league = TableStore(store.0.clone()).league();
    let champion = league
        .standing(GuildId(1), UserId(1))
        .await
        .unwrap()
        .unwrap();
    assert_eq!((champion.tournaments_won, champion.nights_won), (1, 0));
}

on_both_databases!(a_damaged_contest_is_set_aside_and_frees_its_channel);
async fn a_damaged_contest_is_set_aside_and_frees_its_channel(scratch: &Scratch) {
    let store = &ContestStore(scratch.open().await);
    for damage in [
        "UPDATE contests SET state = '{'",
        "UPDATE contests SET version = 9",
    ] {
        let contest = night();
        store.commit(None, &contest).await.unwrap();
        scratch.run(damage).await;
        assert_eq!(store.load(contest.id).await.unwrap(), None);
        assert_eq!(store.on_shard(SHARD).await.unwrap(), []);
    }
}

#[tokio::test]
async fn a_database_of_schema_5_opens_whole_and_its_tournament_goes_on() {
    let scratch = Scratch::released(5);
    let store = &ContestStore(scratch.open().await);
    let tables = TableStore(store.0.clone());
    let league = tables.league();
    let ids = store.on_shard(SHARD).await.unwrap();
    let mut contest = store.load(ids[0]).await.unwrap().unwrap();
    let ayesha = league.standing(contest.guild, contest.organiser.unwrap());
    assert_eq!(ayesha.await.unwrap().unwrap().tournaments_won, 1);
    let group_dm = tables.load(ChannelId(1_586_140_520_382_464_001)).await;
    assert_eq!(group_dm.unwrap().unwrap().install, Install::Personal);

    // One table is in the middle of a desi game, and the other waits for its players.
    while let Some(table) = contest.matches.first() {
        let stored = tables.load(table.stage.thread().unwrap()).await;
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

/// The fixture is a demo's database: a game that somebody left, one against computers, a lobby in
/// a thread, and a night with one table.
#[tokio::test]
async fn a_database_of_schema_8_opens_whole_and_its_games_and_its_night_go_on() {
    let scratch = Scratch::released(8);
    let store = &ContestStore(scratch.open().await);
    let tables = TableStore(store.0.clone());
    let channel = ChannelId(1_588_153_152_333_414_400);
    let mut night = store.running_in(channel, false).await.unwrap().unwrap();
    let last = tables.finished(channel, None).await.unwrap().unwrap();
    assert!(last.record().verify().is_ok() && last.dice.salt == "mango");
    let ranked = tables
        .league()
        .leaderboard(night.guild, UserId(1))
        .await
        .unwrap();
    let names: Vec<_> = ranked.iter().map(|(_, standing)| &standing.name).collect();
    assert_eq!(names, ["Ben", "Chitra"]);
    let lobbies = tables.opened_from(night.venue(channel)).await.unwrap();
    assert!(
        tables
            .load(lobbies[0].channel)
            .await
            .unwrap()
            .unwrap()
            .lobby()
            .is_some()
    );

    for channel in [channel, night.matches[0].stage.thread().unwrap()] {
        let mut table = tables.load(channel).await.unwrap().unwrap();
        table.advance_until(|table| table.is_over());
        assert!(table.finished().unwrap().record().verify().is_ok());
        night.decide(table.id, table.finished(), START);
    }
    assert!(night.matches.is_empty());
}

/// It has a game on six arms with a substitute, a sign-up with a pair, a queue and a schedule.
#[tokio::test]
async fn a_database_of_schema_9_opens_whole_and_its_game_goes_on() {
    let scratch = Scratch::released(9);
    let store = &ContestStore(scratch.open().await);
    let channel = ChannelId(1_588_193_887_963_316_224);
    for (is_queue, entrants) in [(false, 2), (true, 1)] {
        let contest = store.running_in(channel, is_queue).await.unwrap().unwrap();
        assert_eq!(contest.entrants.all_in().len(), entrants);
    }
    let schedule = schedule::ScheduleStore(store.0.clone()).load(channel).await;
    let plan = schedule.unwrap().unwrap().plan;
    assert!(plan.champion_role.is_some() && plan.settings.rules.teams);

    let table = TableStore(store.0.clone()).load(channel).await;
    let mut table = table.unwrap().unwrap();
    assert_eq!(table.options.theme.to_string(), "wood");
    table.advance_until(|table| table.is_over());
    let entries = table.result().unwrap().entries;
    assert!(entries.len() == 6 && entries.iter().any(|it| it.is_substitute));
    assert!(table.finished().unwrap().record().verify().is_ok());
}

on_both_databases!(entrants_of_schema_5_have_competed_if_they_have_had_a_table);
async fn entrants_of_schema_5_have_competed_if_they_have_had_a_table(scratch: &Scratch) {
    let contest = drawn(3);
    let mut state = serde_json::to_value(&contest).unwrap();
    for (id, entrant) in state["entrants"].as_object_mut().unwrap() {
        entrant.as_object_mut().unwrap().remove("has_competed");
        entrant["opponents"] = if id == "1" { vec![0] } else { vec![] }.into();
    }
    let Contest {
        id,
        guild,
        channel,
        version,
        ..
    } = contest;
    scratch.migrate_to(5).await;
    let row = format!("({id}, {guild}, {channel}, {version}, 0, '{state}')");
    scratch
        .run(&format!("INSERT INTO contests VALUES {row}"))
        .await;

    let stored = ContestStore(scratch.open().await).load(id).await;
    let entrants = stored.unwrap().unwrap().entrants;
    let all = entrants.all_in().into_iter();
    let have_competed: Vec<_> = all.map(|id| entrants.has_competed(id)).collect();
    assert_eq!(have_competed, [false, true, false]);
}
