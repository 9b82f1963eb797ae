//! Rolls that pile up and pairs, from the command to the record.

use serde_json::Value;

use crate::support::board::Turn;
use crate::support::{Database, Stage, assert_says, on_both_databases};

/// A `move` button's piece and die, and whether it moves a pair.
fn moves(turn: &Turn) -> Vec<(String, String, bool)> {
    let fields = turn.choices.iter().filter_map(|button| {
        let mut fields = button.custom_id.split(':').skip(4);
        let piece = fields.next()?.to_owned();
        let spending = fields.next()?;
        let die = spending.trim_end_matches('p').to_owned();
        Some((piece, die, spending.ends_with('p')))
    });
    fields.collect()
}

/// A piece that could move alone with either of two rolls, and the lower roll.
fn ambiguous(turn: &Turn) -> Option<(String, String)> {
    let mut alone = moves(turn);
    alone.retain(|(_, _, pair)| !pair);
    let (piece, die, _) = alone.pop()?;
    let has_another = alone.iter().any(|(other, ..)| *other == piece);
    has_another.then_some((piece, die))
}

on_both_databases!(a_desi_game_keeps_its_unspent_rolls_through_a_restart_and_verifies);
async fn a_desi_game_keeps_its_unspent_rolls_through_a_restart_and_verifies(database: Database) {
    let stage = Stage::new(database).await;
    let mut bot = stage.start(&[]).await;
    let table = stage.table();
    let host = stage.people[0];
    // Pieces that start out stand in pairs, so that every game has the choices needed here.
    let lobby = table.seat(2, "auto_roll:true").await;
    let panel = table.press(host, &lobby, "options").await;
    let rules = [
        "Roll first",
        "Moving pairs",
        "Capture bonus",
        "Start with 4 out",
    ];
    table.choose(host, &panel, &rules).await;
    table.command(host, "/ludo begin").await;
    let mut turn = table.turn().await;
    let rules = table.command(host, "/ludo rules").await;
    assert_says(&rules.content, &["roll 6, 6, 3", "roll of 4"]);

    let mut has_moved_a_pair = false;
    let (piece, die) = loop {
        let pair = moves(&turn).into_iter().find(|&(_, _, pair)| pair);
        turn = match (pair, ambiguous(&turn)) {
            (Some((piece, die, _)), _) if !has_moved_a_pair => {
                let command = format!("/move piece:{piece} die:{die} pair:true");
                table.command(turn.player, &command).await;
                has_moved_a_pair = true;
                table.turn_from(turn.step + 1).await
            }
            (_, Some(found)) if has_moved_a_pair => break found,
            _ => table.play(&turn).await,
        }
        .expect("the game is over");
    };
    table.until_one_live_message().await;
    bot.kill().await;

    let _bot = stage.start(&[]).await;
    let command = format!("/move piece:{piece}");
    let refusal = table.command(turn.player, &command).await;
    assert_eq!(refusal.private_to, Some(turn.player));
    assert_says(&refusal.content, &["Say which", &die]);
    let command = format!("{command} die:{die}");
    table.command(turn.player, &command).await;
    table.turn_from(turn.step + 1).await;
    table.finish().await;

    let record = table.verified_record().await;
    let events = record["events"].as_array().unwrap();
    let chosen = &events[turn.step];
    assert_eq!(
        [chosen["move"].to_string(), chosen["die"].to_string()],
        [piece, die]
    );
    assert!(events.iter().any(|event| event["with"].is_u64()));
    let has_its_die = |event: &Value| event["move"].is_u64() == event["die"].is_u64();
    assert!(events.iter().all(has_its_die));
}

#[tokio::test]
async fn the_desi_mode_plays_to_the_end_by_buttons_and_has_a_review_and_highlights() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let host = stage.people[0];
    let lobby = table.seat(2, "").await;
    let lobby = table.choose(host, &lobby, &["Desi"]).await;
    table.press(host, &lobby, "fast").await;
    let last = table.finish().await;

    let record = table.verified_record().await;
    for rule in ["roll_first", "pairs", "capture_to_enter"] {
        assert_eq!(record["rules"][rule], true, "{rule}");
    }
    for (verb, file) in [("review", "review.png"), ("highlights", "highlights.gif")] {
        let reply = table.press(host, &last, verb).await;
        assert_eq!(reply.attachments[0].filename, file);
    }
}
