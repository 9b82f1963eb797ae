//! Places, ratings and forgetting.

use super::{on_each_database, put};
use crate::game::rules::Mode;
use crate::id::{ChannelId, GuildId, UserId};
use crate::tables::league::Standing;
use crate::tables::store::{ServerStore, SqlStore, Store};
use crate::tables::table::tests::{START, begun, person};
use crate::tables::table::{Action, SeededTable, StartOptions};

const GUILD: GuildId = GuildId(1);

async fn standing(store: &SqlStore, user: u64) -> Standing {
    store
        .standing(GUILD, UserId(user))
        .await
        .unwrap()
        .unwrap_or_default()
}

async fn points(store: &SqlStore, user: u64) -> Option<i64> {
    standing(store, user)
        .await
        .rating
        .map(|rating| rating.points())
}

/// Plays on until that many people have a place, storing each change of their number.
async fn play_until_placed(store: &SqlStore, table: &mut SeededTable, people: usize) {
    while let placed = table.placings().count()
        && placed < people
    {
        while table.placings().count() == placed {
            table.advance();
        }
        put(store, table).await;
    }
}

fn quick(game: u64, people: u64) -> SeededTable {
    begun(
        game,
        people,
        StartOptions {
            mode: Some(Mode::Quick),
            ..StartOptions::default()
        },
    )
}

#[tokio::test]
async fn a_place_counts_once_as_it_is_decided_and_the_end_rates_everybody() {
    on_each_database(async |store, _| {
        let mut table = quick(1, 3);
        play_until_placed(&store, &mut table, 1).await;
        let winner = table.placings().next().unwrap();
        let counted = standing(&store, winner.person.id.0).await;
        assert_eq!(
            (
                counted.places,
                counted.streak,
                counted.rolls,
                counted.rating
            ),
            ([1, 0, 0, 0], 1, winner.tally.rolls, None)
        );
        play_until_placed(&store, &mut table, 3).await;
        let board = store.leaderboard(GUILD, UserId(9)).await.unwrap();
        let places: Vec<_> = board
            .iter()
            .map(|(rank, standing)| (*rank, standing.places))
            .collect();
        assert_eq!(
            places,
            [(1, [1, 0, 0, 0]), (2, [0, 1, 0, 0]), (3, [0, 0, 1, 0])]
        );
        assert_eq!(store.leaderboard(GuildId(2), UserId(1)).await.unwrap(), []);
    })
    .await;
}

#[tokio::test]
async fn a_stopped_game_keeps_the_places_decided_and_counts_nothing_else() {
    on_each_database(async |store, _| {
        let mut table = quick(1, 4);
        table.ask(4, Action::Leave).unwrap();
        play_until_placed(&store, &mut table, 2).await;
        put(&store, &table.stopped(START).unwrap()).await;
        let winner = table
            .placings()
            .find(|placing| placing.place == 1)
            .unwrap()
            .person
            .id
            .0;
        assert_eq!(standing(&store, 4).await.places, [0, 0, 0, 1]);
        assert!(points(&store, 4).await.unwrap() < points(&store, winner).await.unwrap());
        for user in (1..=3).filter(|&user| user != winner) {
            assert_eq!(store.standing(GUILD, UserId(user)).await.unwrap(), None);
        }
    })
    .await;
}

#[tokio::test]
async fn streaks_end_and_a_game_against_computers_is_not_rated() {
    on_each_database(async |store, _| {
        for (game, leaver) in [(1, 2), (2, 2), (3, 1), (4, 2)] {
            let mut table = quick(game, 2);
            table.ask(leaver, Action::Leave).unwrap();
            put(&store, &table).await;
        }
        let rated = standing(&store, 1).await;
        assert_eq!(
            (rated.places, rated.streak, rated.best_streak),
            ([3, 1, 0, 0], 1, 2)
        );
        play_until_placed(
            &store,
            &mut begun(
                5,
                1,
                StartOptions {
                    computers: Some(1),
                    mode: Some(Mode::Quick),
                    ..StartOptions::default()
                },
            ),
            1,
        )
        .await;
        let after = standing(&store, 1).await;
        assert_eq!((after.games(), after.rating), (5, rated.rating));
    })
    .await;
}

#[tokio::test]
async fn partners_are_rated_together() {
    on_each_database(async |store, _| {
        let mut table = begun(
            1,
            4,
            StartOptions {
                teams: Some(true),
                mode: Some(Mode::Modern),
                ..StartOptions::default()
            },
        );
        play_until_placed(&store, &mut table, 4).await;
        let mut by_place = [Vec::new(), Vec::new()];
        for placing in table.placings() {
            by_place[usize::from(placing.place) - 1]
                .push(points(&store, placing.person.id.0).await.unwrap());
        }
        let [winners, losers] = by_place;
        assert!(winners[0] == winners[1] && losers[0] == losers[1] && winners[0] > losers[0]);
    })
    .await;
}

#[tokio::test]
async fn the_leaderboard_shows_ten_and_the_viewer_s_own_rank() {
    on_each_database(async |store, _| {
        for game in 1..=6 {
            let mut table = quick(game, 2);
            table.ask(2, Action::Leave).unwrap();
            table.seat_instead([game, 100 + game].map(person));
            put(&store, &table).await;
        }
        let board = store.leaderboard(GUILD, UserId(101)).await.unwrap();
        assert_eq!(
            (board.len(), board[10].0, board[10].1.name.as_str()),
            (11, 12, "Player 101")
        );
    })
    .await;
}

#[tokio::test]
async fn forgetting_leaves_no_trace_and_the_record_still_verifies() {
    on_each_database(async |store, _| {
        let mut table = quick(1, 2);
        play_until_placed(&store, &mut table, 2).await;
        store.forget(UserId(2)).await.unwrap();
        let all = "SELECT state FROM games UNION ALL SELECT state FROM tables UNION ALL SELECT state FROM standings";
        let stored = sqlx::query_scalar::<_, String>(all).fetch_all(&store.pool()).await.unwrap().concat();
        assert!(stored.contains("Player 1") && !["Player 2", "player2", r#""id":2"#].iter().any(|trace| stored.contains(trace)));
        let players: Vec<i64> = sqlx::query_scalar("SELECT person FROM players UNION SELECT person FROM standings").fetch_all(&store.pool()).await.unwrap();
        assert_eq!(players, [1]);
        assert_eq!(store.finished(ChannelId(1), None).await.unwrap().unwrap().record().verify().as_ref(), Ok(table.played()));
    })
    .await;
}

#[tokio::test]
async fn forgetting_during_a_game_takes_effect_as_it_ends() {
    on_each_database(async |store, _| {
        let mut table = quick(1, 3);
        put(&store, &table).await;
        store.forget(UserId(2)).await.unwrap();
        play_until_placed(&store, &mut table, 3).await;
        let finished = store.finished(ChannelId(1), None).await.unwrap().unwrap();
        assert_eq!(finished.seats.iter().filter_map(|seat| seat.user()).collect::<Vec<_>>(), [UserId(1), UserId(3)]);
        let everybody = "SELECT person FROM to_forget UNION SELECT person FROM players UNION SELECT person FROM standings ORDER BY 1";
        assert_eq!(sqlx::query_scalar::<_, i64>(everybody).fetch_all(&store.pool()).await.unwrap(), [1, 3]);
    })
    .await;
}
