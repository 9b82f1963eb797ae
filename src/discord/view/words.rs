//! The pieces that every message is made of: names, symbols, and lines that keep
//! their direction.

use super::say;
use super::user_text::{escape, isolated, short_name, short_plain_name};
use super::{Restrictions, limit};
use crate::computer::Level;
use crate::game::rules::{Colour, Die, Pass, PerColour, Rules};
use crate::id::{ChannelId, UserId};
use crate::language::Language;
use crate::picture::{Name, Theme};
use crate::tables::table::{Person, Ping, Player, Players, Table};
use crate::time::Moment;

const RIGHT_TO_LEFT_MARK: &str = "\u{200f}";
const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
const RIGHT_TO_LEFT_ISOLATE: char = '\u{2067}';
pub const FIRST_STRONG_ISOLATE: char = '\u{2068}';
pub const END_ISOLATE: char = '\u{2069}';

/// Speaks of one game's seats in one language.
pub struct Wording<'a> {
    pub language: Language,
    pub players: Players<'a>,
    pub restrictions: Restrictions,
    /// The ping that this message delivers, and the people whom it calls.
    pub ping: Option<Ping>,
    pub mentioned: &'a [UserId],
    pub was_restored: bool,
    pub theme: Theme,
}

impl<'a> Wording<'a> {
    pub fn new(language: Language, players: Players<'a>) -> Self {
        Self {
            language,
            players,
            restrictions: Restrictions::default(),
            ping: None,
            mentioned: &[],
            was_restored: false,
            theme: Theme::default(),
        }
    }

    pub fn at(table: &'a Table, restrictions: Restrictions) -> Self {
        Self {
            restrictions,
            theme: table.options.theme,
            was_restored: table.remarks.was_restored,
            ..Self::new(table.language(), table.players())
        }
    }

    /// A seat's symbol and its player's name, short enough for a line with two of them.
    pub fn name(&self, colour: Colour) -> String {
        self.named(colour, short_name)
    }

    /// The same for a button, where Discord reads no markdown.
    pub fn plain_name(&self, colour: Colour) -> String {
        self.named(colour, short_plain_name)
    }

    fn named(&self, colour: Colour, write: fn(&Person) -> String) -> String {
        let name = match self.players.get(colour) {
            Some(Player::Person(person)) if !self.restrictions.words_refused => write(person),
            Some(Player::Computer(_)) => format!("{}🤖", computer(self.language, colour)),
            _ => colour_name(self.language, colour),
        };
        format!("{}{} {name}", direction_mark(self.language), symbol(colour))
    }

    pub fn names(&self, seats: impl IntoIterator<Item = Colour>) -> String {
        list(self.language, seats.into_iter().map(|seat| self.name(seat)))
    }

    pub fn person(&self, person: &Person) -> String {
        if self.restrictions.words_refused {
            return "…".to_owned();
        }
        short_name(person)
    }

    /// As [`Self::name`], but a mention of somebody whom this message pings.
    pub fn player(&self, colour: Colour) -> String {
        let mention = self.players.person(colour).and_then(|it| self.mention(it));
        mention.map_or_else(
            || self.name(colour),
            |it| format!("{} {it}", symbol(colour)),
        )
    }

    pub fn mention(&self, person: &Person) -> Option<String> {
        let is_pinged = self.mentioned.contains(&person.id);
        is_pinged.then(|| mention(self.language, person.id))
    }

    /// A commitment and any salt, in small text.
    pub fn dice_line(&self, commitment: &str, salt: Option<&str>) -> String {
        let salt = salt.map(|salt| match salt {
            _ if self.restrictions.words_refused => "…".to_owned(),
            salt if salt.contains(['`', '\n']) => isolated(escape(&salt.replace('\n', "␤"))),
            salt => isolated(format!("`{salt}`")),
        });
        small(&match salt {
            Some(salt) => say!(
                self.language,
                "dice-seal",
                commitment = commitment,
                salt = salt
            ),
            None => say!(self.language, "dice-commitment", commitment = commitment),
        })
    }

    pub fn why_not(&self, rules: Rules, why: Pass) -> String {
        let language = self.language;
        match why {
            Pass::ThirdSix => say!(language, "pass-third-six"),
            Pass::Blocked { by } => say!(language, "pass-blocked", player = self.name(by)),
            Pass::TooHigh { needs } => say!(language, "pass-too-high", needs = needs),
            Pass::InBase if rules.enter_on_one => say!(language, "pass-needs-six-or-one"),
            Pass::InBase => say!(language, "pass-needs-six"),
            Pass::Home => say!(language, "pass-home"),
        }
    }

    /// A line for each permission that the bot lacks, and one if the table is from a backup.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let Restrictions {
            cannot_attach,
            cannot_post,
            in_thread,
            ..
        } = self.restrictions;
        let posting = if in_thread {
            "missing-send-in-threads"
        } else {
            "missing-send"
        };
        let missing = [
            cannot_attach.then_some("missing-attach"),
            cannot_post.then_some(posting),
        ];
        missing
            .into_iter()
            .flatten()
            .map(|id| say!(self.language, id))
            .chain((self.was_restored).then(|| small(&say!(self.language, "board-restored"))))
    }
}

/// The names on the picture's bases.
pub fn picture_names(language: Language, players: Players<'_>) -> PerColour<Option<Name>> {
    PerColour::from_fn(|colour| {
        let player = players.get(colour)?;
        let title = |language| match player.level() {
            Some(_) => computer(language, colour),
            None => colour_name(language, colour),
        };
        Some(match player.person() {
            Some(person) => picture_name(person),
            None => Name {
                display: title(language),
                fallback: title(Language::default()),
            },
        })
    })
}

pub fn picture_name(person: &Person) -> Name {
    Name {
        display: person.name.clone(),
        fallback: person.username.clone(),
    }
}

/// Only for somebody whom the message pings.
pub fn mention(language: Language, user: UserId) -> String {
    // Discord draws a mention as `@name`, whose `@` would drift to the wrong end.
    left_to_right(language, &format!("<@{user}>"))
}

/// Keeps a piece of a right-to-left line in its own order.
pub fn left_to_right(language: Language, text: &str) -> String {
    if language.is_right_to_left() {
        format!("{LEFT_TO_RIGHT_ISOLATE}{text}{END_ISOLATE}")
    } else {
        text.to_owned()
    }
}

/// A link to a channel or a thread, which Discord shows as `#name`.
pub fn channel(language: Language, channel: ChannelId) -> String {
    left_to_right(language, &format!("<#{channel}>"))
}

/// Each has the shape that the colour has on the picture.
pub const fn symbol(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "❤️",
        Colour::Green => "🍀",
        Colour::Yellow => "🌙",
        Colour::Blue => "🔷",
        Colour::Purple => "🟪",
        Colour::Orange => "🔥",
    }
}

pub fn colour_name(language: Language, colour: Colour) -> String {
    say!(language, &format!("colour-{colour}"))
}

/// A colour's symbol and name.
pub fn colour(language: Language, colour: Colour) -> String {
    format!("{} {}", symbol(colour), colour_name(language, colour))
}

pub fn level(language: Language, level: Level) -> String {
    say!(language, &format!("level-{level}"))
}

/// Each colour's computer has a name of its own.
fn computer(language: Language, colour: Colour) -> String {
    say!(language, &format!("computer-{colour}"))
}

pub fn on_off(language: Language, on: bool) -> String {
    say!(language, if on { "on" } else { "off" })
}

pub fn list(language: Language, items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    let mark = (items.len() > 1).then(|| direction_mark(language));
    mark.unwrap_or_default().to_owned() + &items.join(&say!(language, "list-separator"))
}

/// Rolls, as `6, 3`. A longer list than a button holds is cut short.
pub fn dice(language: Language, dice: impl IntoIterator<Item = Die>) -> String {
    const MOST: usize = 12;
    let mut numbers: Vec<_> = dice.into_iter().map(|die| die.to_string()).collect();
    if numbers.len() > MOST {
        numbers.splice(MOST.., ["…".to_owned()]);
    }
    list(language, numbers)
}

/// In a right-to-left line, keeps a Latin name from turning its neighbours left to right.
pub fn direction_mark(language: Language) -> &'static str {
    if language.is_right_to_left() {
        RIGHT_TO_LEFT_MARK
    } else {
        ""
    }
}

/// What goes between the parts of a line.
pub fn separator(language: Language) -> &'static str {
    if language.is_right_to_left() {
        " \u{200f}· "
    } else {
        " · "
    }
}

/// As much of a commitment as stays in a channel. Nobody can find another seed that fits so much.
pub fn abridged(commitment: &str) -> &str {
    commitment.get(..32).unwrap_or(commitment)
}

/// Sixes against the number that fair dice give on average.
pub fn sixes(language: Language, sixes: u32, rolls: u32) -> String {
    say!(
        language,
        "sixes",
        sixes = sixes,
        expected = format!("{:.1}", f64::from(rolls) / 6.0)
    )
}

pub fn medal(place: u8) -> &'static str {
    match place {
        1 => "🥇",
        2 => "🥈",
        3 => "🥉",
        4 => "4️⃣",
        5 => "5️⃣",
        _ => "6️⃣",
    }
}

/// A time that Discord counts down to, as "in 30 seconds", in the language of the reader's app.
pub fn countdown(language: Language, moment: Moment) -> String {
    left_to_right(language, &format!("<t:{}:R>", moment.unix_seconds()))
}

/// A time within minutes, for a sentence. Discord has no right-to-left language, so such a sentence
/// gets the time of day in digits, and no English words.
pub fn soon(language: Language, moment: Moment) -> String {
    if !language.is_right_to_left() {
        return countdown(language, moment);
    }
    left_to_right(language, &format!("<t:{}:T>", moment.unix_seconds()))
}

/// The same for a time that may be on another day.
pub fn later(language: Language, moment: Moment) -> String {
    if !language.is_right_to_left() {
        return countdown(language, moment);
    }
    left_to_right(
        language,
        &format!("<t:{0}:d> <t:{0}:t>", moment.unix_seconds()),
    )
}

pub fn small(text: &str) -> String {
    format!("-# {text}")
}

/// Marks a line as right to left twice over: the mark is for the apps that align a line by its first
/// letter, and the isolate for those that lay every line out left to right.
pub fn directed(language: Language, line: &str) -> String {
    if !language.is_right_to_left() || line.is_empty() {
        return line.to_owned();
    }
    // Markdown is only seen at the very start of a line.
    let markup = ["-# ", "### ", "- "]
        .into_iter()
        .find(|markup| line.starts_with(markup))
        .unwrap_or_default();
    format!(
        "{markup}{RIGHT_TO_LEFT_MARK}{RIGHT_TO_LEFT_ISOLATE}{}{END_ISOLATE}",
        &line[markup.len()..]
    )
}

pub fn paragraph(language: Language, parts: impl IntoIterator<Item = String>) -> String {
    let parts: Vec<_> = parts.into_iter().collect();
    parts
        .iter()
        .flat_map(|part| part.split('\n'))
        .map(|line| directed(language, line))
        .collect::<Vec<_>>()
        .join("\n")
}

/// Whether these lines fit in one message.
pub fn fits(language: Language, lines: Vec<String>) -> bool {
    length(&paragraph(language, lines)) <= limit::TEXT
}

pub fn length(text: &str) -> usize {
    text.chars().map(char::len_utf16).sum()
}

/// The last guard against a refused message. The tests hold that nothing needs it.
pub fn clip(text: &str, limit: usize) -> String {
    debug_assert!(length(text) <= limit, "over {limit}: {text}");
    let mut used = 0;
    text.chars()
        .take_while(|letter| {
            used += letter.len_utf16();
            used <= limit
        })
        .collect()
}
