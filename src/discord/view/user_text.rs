//! People's own text, made unable to format, link, mention or reorder the line that it is in.

use super::words::{END_ISOLATE, FIRST_STRONG_ISOLATE};
use crate::tables::table::Person;

const NAME_LENGTH: usize = 32;
const TITLE_LENGTH: usize = 60;
/// Two such names fit on one line of a phone.
const SHORT_NAME_LENGTH: usize = 12;

/// A person's display name, or their username if that shows nothing.
pub fn name(person: &Person) -> String {
    inert(visible_name(person))
}

pub fn short_name(person: &Person) -> String {
    short(visible_name(person))
}

/// For a place where Discord reads no markdown.
pub fn plain_name(person: &Person) -> String {
    visible(visible_name(person), NAME_LENGTH)
}

pub fn short_plain_name(person: &Person) -> String {
    isolated(shortened(visible_name(person)))
}

/// A contest's name, for a place where Discord reads no markdown. Empty if it is invisible.
pub fn plain_title(text: &str) -> String {
    visible(text, TITLE_LENGTH)
}

/// Empty if the text is invisible.
pub fn inert(text: &str) -> String {
    isolated(escape(&visible(text, NAME_LENGTH)))
}

pub fn short(text: &str) -> String {
    isolated(escape(&shortened(text)))
}

fn shortened(text: &str) -> String {
    let kept = visible(text, SHORT_NAME_LENGTH);
    let is_cut = kept != visible(text, NAME_LENGTH);
    kept + if is_cut { "…" } else { "" }
}

fn visible_name(person: &Person) -> &str {
    if visible(&person.name, NAME_LENGTH).is_empty() {
        &person.username
    } else {
        &person.name
    }
}

/// The first letters of a text, without those that steer its layout. Empty if they show nothing.
fn visible(text: &str, longest: usize) -> String {
    let steers = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{061c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let is_blank = |letter: char| {
        letter.is_whitespace()
            || matches!(letter, '\u{00ad}' | '\u{034f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200d}'
                | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
    };
    let kept: String = text
        .chars()
        .filter(|&letter| !steers(letter))
        .take(longest)
        .collect();
    if kept.chars().all(is_blank) {
        String::new()
    } else {
        kept.trim().to_owned()
    }
}

pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        if r"\*_~`|<>[]#-@:/".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}

/// Keeps text in another script from pulling its neighbours out of order.
pub fn isolated(text: String) -> String {
    if text.is_ascii() {
        text
    } else {
        format!("{FIRST_STRONG_ISOLATE}{text}{END_ISOLATE}")
    }
}
