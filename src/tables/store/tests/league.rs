//! Places, ratings and forgetting.

use super::{on_each_database, put};
use crate::game::rules::Mode;
use crate::id::{ChannelId, GuildId, UserId};
use crate::tables::league::{LeagueChange, Standing};
use crate::tables::store::{ServerStore, SqlStore, Store};
use crate::tables::table::tests::{START, begun, person};
use crate::tables::table::{Action, Phase, SeededTable, StartOptions};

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
async fn a_game_given_up_early_counts_for_nobody_and_a_stopped_one_ranks_nobody() {
    on_each_database(async |store, _| {
        let mut early = quick(1, 2);
        early.ask(2, Action::Leave).unwrap();
        put(&store, &early).await;
        for user in 1..=2 {
            assert_eq!(store.standing(GUILD, UserId(user)).await.unwrap(), None);
        }
        let mut table = quick(2, 4);
        table.ask(4, Action::Leave).unwrap();
        table.advance_until_it_counts();
        put(&store, &table.stopped(START).unwrap()).await;
        assert_eq!(standing(&store, 4).await.places, [0, 0, 0, 1]);
        assert_eq!(store.standing(GUILD, UserId(1)).await.unwrap(), None);
        assert_eq!(store.leaderboard(GUILD, UserId(4)).await.unwrap(), []);
    })
    .await;
}

#[tokio::test]
async fn a_stop_after_a_win_rates_everybody_and_the_table_keeps_the_changes() {
    on_each_database(async |store, _| {
        let mut table = quick(1, 3);
        play_until_placed(&store, &mut table, 1).await;
        let winner = table.placings().next().unwrap().person.id.0;
        assert!(standing(&store, winner).await.awaits_rating);
        put(&store, &table.stopped(START).unwrap()).await;
        let stored = store.load(ChannelId(1)).await.unwrap().unwrap();
        let Phase::Ended(ended) = &stored.phase else {
            panic!("{stored:?}")
        };
        for (colour, person) in stored.players().people() {
            let standing = standing(&store, person.id.0).await;
            let change = ended.ratings[colour].unwrap();
            assert_eq!((standing.games(), standing.awaits_rating), (1, false));
            assert_eq!(
                [change.points, change.gain + 1000].map(Some),
                [standing.points(); 2]
            );
        }
    })
    .await;
}

#[tokio::test]
async fn a_season_keeps_its_top_three_and_lifetime_figures_and_ends_once() {
    on_each_database(async |store, _| {
        let change = async |change| store.change_league(GUILD, change).await.unwrap();
        let ranked = async || store.leaderboard(GUILD, UserId(9)).await.unwrap().len();
        play_until_placed(&store, &mut quick(1, 4), 4).await;
        let best = store.leaderboard(GUILD, UserId(9)).await.unwrap();
        change(LeagueChange::EndSeason(1)).await;
        assert_eq!((ranked().await, standing(&store, 1).await.games()), (0, 1));
        play_until_placed(&store, &mut quick(2, 2), 2).await;
        assert_eq!(standing(&store, 1).await.rating.unwrap().games, 1);
        change(LeagueChange::EndSeason(1)).await;
        change(LeagueChange::Remove(UserId(2))).await;
        change(LeagueChange::Rename(person(2))).await;
        assert_eq!((ranked().await, standing(&store, 2).await.games()), (1, 2));
        let season = store.last_season(GUILD).await.unwrap().unwrap();
        assert_eq!((season.number, &season.leaders[..]), (1, &best[..3]));
        for user in 1..=4 {
            store.forget(UserId(user), START).await.unwrap();
        }
        assert_eq!(store.last_season(GUILD).await.unwrap(), None);
        assert_eq!(store.season_number(GUILD).await.unwrap(), 2);
    })
    .await;
}

#[tokio::test]
async fn a_leaver_is_counted_at_once_and_moves_up_if_another_turns_out_absent() {
    on_each_database(async |store, _| {
        let mut table = quick(1, 3);
        table.advance_until_it_counts();
        table.ask(3, Action::Leave).unwrap();
        put(&store, &table).await;
        assert_eq!(standing(&store, 3).await.places, [0, 0, 1, 0]);
        table.finish_without(&[2]);
        put(&store, &table).await;
        for (user, places) in [(1, [1, 0, 0, 0]), (3, [0, 1, 0, 0]), (2, [0, 0, 1, 0])] {
            assert_eq!(standing(&store, user).await.places, places);
        }
    })
    .await;
}

#[tokio::test]
async fn streaks_end_and_a_game_against_computers_is_not_rated() {
    on_each_database(async |store, _| {
        for (game, leaver) in [(1, 2), (2, 2), (3, 1), (4, 2)] {
            let mut table = quick(game, 2);
            table.advance_until_it_counts();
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
async fn the_leaderboard_shows_ten_and_the_viewer_and_ties_share_a_rank() {
    on_each_database(async |store, _| {
        for game in 1..=6 {
            let mut table = quick(game, 2);
            table.advance_until_it_counts();
            table.ask(2, Action::Leave).unwrap();
            table.seat_instead([game, 100 + game].map(person));
            put(&store, &table).await;
        }
        let board = store.leaderboard(GUILD, UserId(101)).await.unwrap();
        assert!(board[..6].iter().all(|&(rank, _)| rank == 1) && board[6].0 == 7);
        assert_eq!(
            (board.len(), board[10].0, board[10].1.name.as_str()),
            (11, 7, "Player 101")
        );
    })
    .await;
}

#[tokio::test]
async fn forgetting_leaves_no_trace_and_the_record_still_verifies() {
    on_each_database(async |store, _| {
        let mut table = quick(1, 2);
        play_until_placed(&store, &mut table, 2).await;
        store.forget(UserId(2), START).await.unwrap();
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
        store.forget(UserId(2), START).await.unwrap();
        table = store.load(ChannelId(1)).await.unwrap().unwrap();
        table.advance_until(|table| table.is_over());
        put(&store, &table).await;
        assert_eq!(table.players().colour_of(UserId(2)), None);
        let finished = store.finished(ChannelId(1), None).await.unwrap().unwrap();
        assert_eq!(finished.seats.iter().filter_map(|seat| seat.user()).collect::<Vec<_>>(), [UserId(1), UserId(3)]);
        let everybody = "SELECT person FROM to_forget UNION SELECT person FROM players UNION SELECT person FROM standings ORDER BY 1";
        assert_eq!(sqlx::query_scalar::<_, i64>(everybody).fetch_all(&store.pool()).await.unwrap(), [1, 3]);
    })
    .await;
}

#[tokio::test]
async fn somebody_whom_the_first_release_was_to_forget_is_still_forgotten() {
    on_each_database(async |store, url| {
        put(&store, &quick(1, 2)).await;
        sqlx::query("INSERT INTO to_forget VALUES (1, 2)")
            .execute(&store.pool())
            .await
            .unwrap();
        let upgraded = SqlStore::open(url).await.unwrap();
        let table = upgraded.load(ChannelId(1)).await.unwrap().unwrap();
        assert_eq!(
            table.stopped(START).unwrap().players().colour_of(UserId(2)),
            None
        );
        upgraded.close().await;
    })
    .await;
}

#[tokio::test]
async fn being_forgotten_in_mid_game_does_not_erase_the_other_s_rated_win() {
    on_each_database(async |store, _| {
        let mut table = quick(1, 2);
        table.advance_until_it_counts();
        table = table.forgetting(UserId(2), START).unwrap();
        table.ask(2, Action::Leave).unwrap();
        put(&store, &table).await;
        assert!(points(&store, 1).await > Some(1000));
        assert_eq!(store.standing(GUILD, UserId(2)).await.unwrap(), None);
    })
    .await;
}
