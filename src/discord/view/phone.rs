//! How much of a phone's screen a message's text takes.

/// What a phone shows above the picture.
pub const LINES: usize = 6;
const WIDTH: usize = 38;
const SMALL_WIDTH: usize = 44;
/// Discord draws a mention or a countdown in about this many characters.
const TAG_WIDTH: usize = 13;

/// The lines into which a phone wraps one line of text.
pub fn lines(line: &str) -> usize {
    let (text, width) = match line.strip_prefix("-# ") {
        Some(small) => (small, SMALL_WIDTH),
        None => (line.trim_start_matches("### "), WIDTH),
    };
    let mut letters = text.chars();
    let mut shown = 0;
    while let Some(letter) = letters.next() {
        shown += match letter {
            '\\' => usize::from(letters.next().is_some()),
            '<' => letters.find(|&end| end == '>').map_or(1, |_| TAG_WIDTH),
            '*' | '`' | '\u{200f}' | '\u{2066}'..='\u{2069}' => 0,
            // An emoji is about two letters wide.
            _ => letter.len_utf16(),
        };
    }
    shown.div_ceil(width)
}
