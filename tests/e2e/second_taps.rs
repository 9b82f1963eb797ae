//! A thumb that comes down twice: the second tap lands on whatever the first put under it.

use std::sync::Arc;
use std::time::Duration;

use ludo_bot::standin::{Interaction, Message, UserId};

use crate::support::{Stage, Table, board};

/// Taps the first button with that verb `gap` milliseconds after another tap. Gives the message
/// that this makes or changes, if any.
async fn tap(
    table: Table<'_>,
    user: UserId,
    (first, gap): (&Interaction, u64),
    message: &Message,
    verb: &str,
) -> Option<Arc<Message>> {
    let button = board::buttons(message, verb).next().expect(verb);
    let gap = Duration::from_millis(gap);
    let discord = &table.stage.discord;
    let mut tap = discord
        .tap_after(first, gap, user, message, &button.custom_id)
        .unwrap();
    let answer = tap.response().await.expect("no response within 3 seconds");
    // A board that is not known to be current is drawn again, as it is.
    answer
        .message
        .filter(|it| it.id != message.id || it.content != message.content)
}

#[tokio::test]
async fn no_second_tap_in_a_sprint_plays_the_next_move_or_asks_for_a_rematch() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let ann = stage.people[0];
    table
        .begin(1, "mode:sprint computers:1 auto_roll:true")
        .await;
    let mut taps = 0;
    let mut acted = Vec::new();
    let mut next = table.turn_from(0).await;
    for gap in (150..=350).step_by(50).cycle() {
        let Some(turn) = next else { break };
        let mut first = table.send(&turn);
        first.response().await.unwrap();
        next = table.turn_from(turn.step + 1).await;
        let (shown, verb) = match &next {
            Some(next) => (next.board.clone(), board::verb(&next.choices[0])),
            None => (table.last_board().await, "rematch"),
        };
        taps += 1;
        if tap(table, ann, (&first, gap), &shown, verb).await.is_some() {
            acted.push(verb.to_owned());
            let played = next.as_ref().map(|next| next.step + 1);
            let Some(played) = played else { break };
            next = table.turn_from(played).await;
        }
    }
    println!("{} of {taps} second taps acted", acted.len());
    assert!(taps > 0 && acted.is_empty(), "{acted:?}");
    table.verified_record().await;
}

#[tokio::test]
async fn add_computer_takes_another_press_only_after_half_a_second() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let ann = stage.people[0];
    let empty = table.start("").await;
    let add = board::buttons(&empty, "computer").next().unwrap();
    let first = stage.discord.click(ann, &empty, &add.custom_id).unwrap();
    let lobby = table.shows("a computer", |it| it.content != empty.content);
    let lobby = lobby.await;
    for (gap, acts) in [(150, false), (350, false), (499, false), (500, true)] {
        let answer = tap(table, ann, (&first, gap), &lobby, "computer").await;
        assert_eq!(answer.is_some(), acts, "{gap} ms");
    }
}

#[tokio::test]
async fn options_opens_once_for_a_double_tap_and_again_for_the_next_press() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let ann = stage.people[0];
    let lobby = table.start("").await;
    let options = board::buttons(&lobby, "options").next().unwrap();
    let options = &options.custom_id;
    let mut first = stage.discord.click(ann, &lobby, options).unwrap();
    first.response().await.unwrap();
    for (gap, opens) in [(200, false), (700, true)] {
        let panel = tap(table, ann, (&first, gap), &lobby, "options").await;
        assert_eq!(panel.is_some(), opens, "{gap} ms");
    }
}
