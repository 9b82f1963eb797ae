//! Data from every released version.

use super::{TableStore, put};
use crate::db::tests::Scratch;
use crate::game::rules::Mode;
use crate::id::{ChannelId, GuildId, UserId, Venue};

/// The fixture is the database as version 0.1.0 wrote it. It never changes.
#[tokio::test]
async fn a_database_of_schema_1_opens_whole_and_its_games_go_on() {
    let scratch = Scratch::released(1);
    let store = &TableStore(scratch.open().await);
    let lobby = store.load(ChannelId(2)).await.unwrap().unwrap();
    assert_eq!(lobby.lobby().unwrap().seats.len(), 2);
    let mut table = store.load(ChannelId(3)).await.unwrap().unwrap();
    assert_eq!(table.played().rules(), Mode::Master.rules());
    while !table.is_over() {
        table.advance();
    }
    put(store, &table).await;
    for channel in [1, 3] {
        let record = store
            .finished(ChannelId(channel), None)
            .await
            .unwrap()
            .unwrap()
            .record();
        assert!(record.verify().unwrap().state().is_over());
    }
    assert_eq!(
        store
            .league()
            .standing(GuildId(1), UserId(1))
            .await
            .unwrap()
            .unwrap()
            .rating
            .unwrap()
            .games,
        2
    );
    assert_eq!(
        store.defaults(GuildId(1)).await.unwrap().rules,
        Mode::Modern.rules()
    );
}

/// The fixture is a demo's database: a sprint that ended a season, one in play, and a lobby in a thread.
#[tokio::test]
async fn a_database_of_schema_3_opens_whole_and_its_games_go_on() {
    let scratch = Scratch::released(3);
    let store = &TableStore(scratch.open().await);
    let guild = GuildId(1_209_167_511_552_000_000);
    let channel = ChannelId(1_586_090_479_420_702_720);
    let last = store.finished(channel, None).await.unwrap().unwrap();
    assert_eq!(
        last.record().verify().unwrap().rules(),
        Mode::Sprint.rules()
    );
    let season = store.league().last_season(guild).await.unwrap().unwrap();
    let leaders: Vec<_> = season
        .leaders
        .iter()
        .map(|(rank, standing)| (*rank, standing.username.as_str()))
        .collect();
    assert_eq!(leaders, [(1, "ayesha"), (2, "ben")]);
    let in_thread = store
        .load(ChannelId(1_586_090_644_835_663_872))
        .await
        .unwrap()
        .unwrap();
    assert_eq!(
        (in_thread.parent, in_thread.lobby().unwrap().seats.len()),
        (Some(channel), 1)
    );

    let busy = Venue {
        guild: Some(guild),
        channel,
    };
    assert_eq!(store.opened_from(busy).await.unwrap(), [in_thread.venue]);

    let mut table = store.load(channel).await.unwrap().unwrap();
    table.advance_until(|table| table.is_over());
    put(store, &table).await;
    let ranked = store.league().leaderboard(guild, UserId(1)).await.unwrap();
    let games: Vec<_> = ranked
        .iter()
        .map(|(_, standing)| (standing.games(), standing.rating.unwrap().games))
        .collect();
    assert_eq!(games, [(2, 1); 2]);
}
