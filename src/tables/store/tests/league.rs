//! Places, ratings and forgetting.

use super::{TableStore, put};
use crate::db::tests::{Scratch, on_both_databases};
use crate::game::rules::{Arms, Mode};
use crate::id::{ChannelId, GuildId, UserId};
use crate::tables::league::{LeagueChange, Standing};
use crate::tables::table::tests::{START, begun, person};
use crate::tables::table::{Action, Phase, SeededTable, StartOptions};

const GUILD: GuildId = GuildId(1);

async fn standing(store: &TableStore, user: u64) -> Standing {
    store
        .league()
        .standing(GUILD, UserId(user))
        .await
        .unwrap()
        .unwrap_or_default()
}

async fn points(store: &TableStore, user: u64) -> Option<i64> {
    standing(store, user)
        .await
        .rating
        .map(|rating| rating.points())
}

/// Plays on until that many people have a place, storing each change of their number.
async fn play_until_placed(store: &TableStore, table: &mut SeededTable, people: usize) {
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
            seats: Arms::seating(people as usize),
            ..StartOptions::default()
        },
    )
}

on_both_databases!(a_place_counts_once_as_it_is_decided_and_the_end_rates_everybody);
async fn a_place_counts_once_as_it_is_decided_and_the_end_rates_everybody(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let mut table = quick(1, 3);
    play_until_placed(store, &mut table, 1).await;
    let winner = table.placings().next().unwrap();
    let counted = standing(store, winner.person.id.0).await;
    assert_eq!(
        (
            counted.places,
            counted.streak,
            counted.rolls,
            counted.rating
        ),
        ([1, 0, 0, 0, 0, 0], 1, winner.tally.rolls, None)
    );
    play_until_placed(store, &mut table, 3).await;
    let board = store.league().leaderboard(GUILD, UserId(9)).await.unwrap();
    let places: Vec<_> = board
        .iter()
        .map(|(rank, standing)| (*rank, standing.places))
        .collect();
    assert_eq!(
        places,
        [
            (1, [1, 0, 0, 0, 0, 0]),
            (2, [0, 1, 0, 0, 0, 0]),
            (3, [0, 0, 1, 0, 0, 0])
        ]
    );
    assert_eq!(
        store
            .league()
            .leaderboard(GuildId(2), UserId(1))
            .await
            .unwrap(),
        []
    );
}

on_both_databases!(a_game_given_up_early_counts_for_nobody_and_a_stopped_one_ranks_nobody);
async fn a_game_given_up_early_counts_for_nobody_and_a_stopped_one_ranks_nobody(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let mut early = quick(1, 2);
    early.ask(2, Action::Leave).unwrap();
    put(store, &early).await;
    for user in 1..=2 {
        assert_eq!(
            store.league().standing(GUILD, UserId(user)).await.unwrap(),
            None
        );
    }
    let mut table = quick(2, 4);
    table.ask(4, Action::Leave).unwrap();
    table.advance_until_it_counts();
    put(store, &table.stopped(START).unwrap()).await;
    assert_eq!(standing(store, 4).await.places, [0, 0, 0, 1, 0, 0]);
    assert_eq!(
        store.league().standing(GUILD, UserId(1)).await.unwrap(),
        None
    );
    assert_eq!(
        store.league().leaderboard(GUILD, UserId(4)).await.unwrap(),
        []
    );
}

on_both_databases!(a_stop_after_a_win_rates_everybody_and_the_table_keeps_the_changes);
async fn a_stop_after_a_win_rates_everybody_and_the_table_keeps_the_changes(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let mut table = quick(1, 3);
    play_until_placed(store, &mut table, 1).await;
    let winner = table.placings().next().unwrap().person.id.0;
    assert!(standing(store, winner).await.awaits_rating);
    let committed = store
        .commit(Some(&table), table.stopped(START).as_ref())
        .await;
    let stored = store.load(ChannelId(1)).await.unwrap().unwrap();
    assert_eq!(committed.unwrap().as_ref(), Some(&stored));
    let Phase::Ended(ended) = &stored.phase else {
        panic!("{stored:?}")
    };
    for (colour, person) in stored.players().people() {
        let standing = standing(store, person.id.0).await;
        let change = ended.ratings[colour].unwrap();
        assert_eq!((standing.games(), standing.awaits_rating), (1, false));
        assert_eq!(
            [change.points, change.gain + 1000].map(Some),
            [standing.points(); 2]
        );
    }
}

on_both_databases!(a_season_keeps_its_top_three_and_lifetime_figures_and_ends_once);
async fn a_season_keeps_its_top_three_and_lifetime_figures_and_ends_once(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let change = async |change| store.league().change(GUILD, change).await.unwrap();
    let ranked = async || {
        store
            .league()
            .leaderboard(GUILD, UserId(9))
            .await
            .unwrap()
            .len()
    };
    play_until_placed(store, &mut quick(1, 4), 4).await;
    let best = store.league().leaderboard(GUILD, UserId(9)).await.unwrap();
    change(LeagueChange::EndSeason(1)).await;
    assert_eq!((ranked().await, standing(store, 1).await.games()), (0, 1));
    play_until_placed(store, &mut quick(2, 2), 2).await;
    assert_eq!(standing(store, 1).await.rating.unwrap().games, 1);
    change(LeagueChange::EndSeason(1)).await;
    change(LeagueChange::Remove(UserId(2))).await;
    change(LeagueChange::Rename(person(2))).await;
    assert_eq!((ranked().await, standing(store, 2).await.games()), (1, 2));
    let season = store.league().last_season(GUILD).await.unwrap().unwrap();
    assert_eq!((season.number, &season.leaders[..]), (1, &best[..3]));
    for user in 1..=4 {
        store.forget(UserId(user), START).await.unwrap();
    }
    assert_eq!(store.league().last_season(GUILD).await.unwrap(), None);
    assert_eq!(store.league().season_number(GUILD).await.unwrap(), 2);
}

on_both_databases!(a_leaver_is_counted_at_once_and_moves_up_if_another_turns_out_absent);
async fn a_leaver_is_counted_at_once_and_moves_up_if_another_turns_out_absent(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let mut table = quick(1, 3);
    table.advance_until_it_counts();
    table.ask(3, Action::Leave).unwrap();
    put(store, &table).await;
    assert_eq!(standing(store, 3).await.places, [0, 0, 1, 0, 0, 0]);
    table.finish_without(&[2]);
    put(store, &table).await;
    for (user, places) in [
        (1, [1, 0, 0, 0, 0, 0]),
        (3, [0, 1, 0, 0, 0, 0]),
        (2, [0, 0, 1, 0, 0, 0]),
    ] {
        assert_eq!(standing(store, user).await.places, places);
    }
}

on_both_databases!(streaks_end_and_a_game_against_computers_is_not_rated);
async fn streaks_end_and_a_game_against_computers_is_not_rated(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    for (game, leaver) in [(1, 2), (2, 2), (3, 1), (4, 2)] {
        let mut table = quick(game, 2);
        table.advance_until_it_counts();
        table.ask(leaver, Action::Leave).unwrap();
        put(store, &table).await;
    }
    let rated = standing(store, 1).await;
    assert_eq!(
        (rated.places, rated.streak, rated.best_streak),
        ([3, 1, 0, 0, 0, 0], 1, 2)
    );
    play_until_placed(
        store,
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
    let after = standing(store, 1).await;
    assert_eq!((after.games(), after.rating), (5, rated.rating));
}

on_both_databases!(partners_are_rated_together);
async fn partners_are_rated_together(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let mut table = begun(
        1,
        4,
        StartOptions {
            teams: Some(true),
            mode: Some(Mode::Modern),
            ..StartOptions::default()
        },
    );
    play_until_placed(store, &mut table, 4).await;
    let mut by_place = [Vec::new(), Vec::new()];
    for placing in table.placings() {
        by_place[usize::from(placing.place) - 1]
            .push(points(store, placing.person.id.0).await.unwrap());
    }
    let [winners, losers] = by_place;
    assert!(winners[0] == winners[1] && losers[0] == losers[1] && winners[0] > losers[0]);
}

on_both_databases!(the_leaderboard_shows_ten_and_the_viewer_and_ties_share_a_rank);
async fn the_leaderboard_shows_ten_and_the_viewer_and_ties_share_a_rank(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    for game in 1..=6 {
        let mut table = quick(game, 2);
        table.advance_until_it_counts();
        table.ask(2, Action::Leave).unwrap();
        table.seat_instead([game, 100 + game].map(person));
        put(store, &table).await;
    }
    let board = store
        .league()
        .leaderboard(GUILD, UserId(101))
        .await
        .unwrap();
    assert!(board[..6].iter().all(|&(rank, _)| rank == 1) && board[6].0 == 7);
    assert_eq!(
        (board.len(), board[10].0, board[10].1.name.as_str()),
        (11, 7, "Player 101")
    );
}

on_both_databases!(forgetting_leaves_no_trace_and_the_record_still_verifies);
async fn forgetting_leaves_no_trace_and_the_record_still_verifies(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let mut table = quick(1, 2);
    play_until_placed(store, &mut table, 2).await;
    store.forget(UserId(2), START).await.unwrap();
    let all = "SELECT state FROM games UNION ALL SELECT state FROM tables UNION ALL SELECT state FROM standings";
    let stored = scratch.column::<String>(all).await.concat();
    assert!(
        stored.contains("Player 1")
            && !["Player 2", "player2", r#""id":2"#]
                .iter()
                .any(|trace| stored.contains(trace))
    );
    let players: Vec<i64> = scratch
        .column("SELECT person FROM players UNION SELECT person FROM standings")
        .await;
    assert_eq!(players, [1]);
    assert_eq!(
        store
            .finished(ChannelId(1), None)
            .await
            .unwrap()
            .unwrap()
            .record()
            .verify()
            .as_ref(),
        Ok(table.played())
    );
}

on_both_databases!(forgetting_during_a_game_takes_effect_as_it_ends);
async fn forgetting_during_a_game_takes_effect_as_it_ends(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let mut table = quick(1, 3);
    put(store, &table).await;
    store.forget(UserId(2), START).await.unwrap();
    table = store.load(ChannelId(1)).await.unwrap().unwrap();
    table.advance_until(|table| table.is_over());
    put(store, &table).await;
    assert_eq!(table.players().colour_of(UserId(2)), None);
    let finished = store.finished(ChannelId(1), None).await.unwrap().unwrap();
    assert_eq!(
        finished
            .seats
            .iter()
            .filter_map(|seat| seat.user())
            .collect::<Vec<_>>(),
        [UserId(1), UserId(3)]
    );
    let everybody = "SELECT person FROM players UNION SELECT person FROM standings ORDER BY 1";
    assert_eq!(scratch.column::<i64>(everybody).await, [1, 3]);
}

on_both_databases!(being_forgotten_in_mid_game_does_not_erase_the_other_s_rated_win);
async fn being_forgotten_in_mid_game_does_not_erase_the_other_s_rated_win(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    let mut table = quick(1, 2);
    table.advance_until_it_counts();
    table = table.forgetting(UserId(2), START).unwrap();
    table.ask(2, Action::Leave).unwrap();
    put(store, &table).await;
    assert!(points(store, 1).await > Some(1000));
    assert_eq!(
        store.league().standing(GUILD, UserId(2)).await.unwrap(),
        None
    );
}

on_both_databases!(six_are_rated_in_the_order_of_their_six_places);
async fn six_are_rated_in_the_order_of_their_six_places(scratch: &Scratch) {
    let store = &TableStore(scratch.open().await);
    play_until_placed(store, &mut quick(1, 6), 6).await;
    let board = store.league().leaderboard(GUILD, UserId(9)).await.unwrap();
    let place = |standing: &Standing| standing.places.iter().position(|&times| times == 1);
    let ranked: Vec<_> = board
        .iter()
        .map(|(rank, it)| (*rank, place(it).unwrap() + 1))
        .collect();
    assert_eq!(ranked, [1, 2, 3, 4, 5, 6].map(|place| (place, place)));
}
