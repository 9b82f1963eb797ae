//! A contest's messages, and how they speak of its people.

mod answers;
mod bracket;
mod champion;
mod manage;
mod news;
mod night;
mod options;
mod partner;
mod pickup;
mod schedule;
#[cfg(test)]
mod tests;
mod tournament;
mod way_back;

pub use answers::{
    contest_answer, contest_opened, contest_refusal, contest_rules, contest_running,
};
pub use champion::champion;
pub use manage::{contest_panel, table_stopped};
pub use news::contest_news;
pub use options::contest_options;
pub use partner::{no_pairs_here, partner_agreed, partner_invitation};
pub use schedule::*;
pub use way_back::{add_way_back, way_back_from};

use super::{Button, Message, Restrictions, Row, Tone, rules, say, user_text, words};
use crate::contests::contest::{
    Action, Cancelled, Conclusion, Contest, EntrantId, Format, Settings, Side, Stage,
};
use crate::discord::commands::button::Control;
use crate::discord::commands::contest::{ContestControl, Panel};
use crate::language::Language;
use crate::picture::Name;
use crate::tables::table::{ContestKind, Options};

/// Speaks of one contest's people in its language.
struct Wording<'a> {
    contest: &'a Contest,
    language: Language,
    restrictions: Restrictions,
}

pub fn contest(contest: &Contest, restrictions: Restrictions) -> Message {
    let wording = Wording::new(contest, restrictions);
    match &contest.format {
        Format::Night(night) => night::message(&wording, night),
        Format::Tournament(tournament) => tournament::message(&wording, tournament),
        Format::Pickup(pickup) => pickup::message(&wording, pickup),
    }
}

/// The name of the contest's next thread, which Discord shows as plain text.
pub fn contest_thread_name(contest: &Contest) -> String {
    let number = contest.matches.next_thread_number();
    if contest.pickup().is_some() {
        return say!(
            contest.settings.language,
            "queue-thread-name",
            number = number
        );
    }
    format!("{} · {number}", plain_title(contest))
}

fn plain_title(contest: &Contest) -> String {
    let settings = &contest.settings;
    title_of(contest.kind(), settings.language, contest.name())
}

fn default_title(contest: &Contest) -> String {
    title_of(contest.kind(), contest.settings.language, None)
}

/// The name that was given, if it shows anything, or else the usual one.
fn title_of(kind: ContestKind, language: Language, name: Option<&str>) -> String {
    let usual = match kind {
        ContestKind::Night => "night-name",
        ContestKind::Tournament => "tournament-name",
    };
    let given = name.map(user_text::plain_title);
    given
        .filter(|title| !title.is_empty())
        .unwrap_or_else(|| say!(language, usual))
}

fn button(
    language: Language,
    contest: &Contest,
    action: Action,
    label: &str,
    tone: Tone,
) -> Button {
    let control = Control::Contest(contest.id, action);
    Button::saying(language, control, label, tone)
}

fn panel_button(language: Language, contest: &Contest, panel: Panel, label: &str) -> Button {
    let control = Control::OfContest(contest.id, ContestControl::Opens(panel));
    Button::saying(language, control, label, Tone::Plain)
}

/// How it is won, and in pairs what becomes of an odd person or pair.
fn how(language: Language, contest: &Contest) -> String {
    let id = match (&contest.format, contest.is_in_pairs()) {
        (Format::Tournament(_), true) => "pairs-tournament-how",
        (Format::Tournament(it), false) if it.draws_at.is_some() => "tournament-how-scheduled",
        (Format::Tournament(_), false) => "tournament-how",
        (_, true) => "pairs-night-how",
        (_, false) => "night-how",
    };
    say!(language, id)
}

/// The mode, and whatever is unusual for a contest.
fn rules_line(language: Language, settings: &Settings) -> String {
    let without_auto_roll = Options {
        auto_roll: Some(false),
        ..settings.options()
    };
    let off = words::on_off(language, false);
    let by_hand = settings
        .rolls_by_hand
        .then(|| say!(language, "button-auto-roll", state = off));
    let parts = [rules::rules_name(language, settings.rules)]
        .into_iter()
        .chain(rules::extras(language, &without_auto_roll))
        .chain(by_hand);
    parts.collect::<Vec<_>>().join(words::separator(language))
}

impl<'a> Wording<'a> {
    const fn new(contest: &'a Contest, restrictions: Restrictions) -> Self {
        Self {
            contest,
            language: contest.settings.language,
            restrictions,
        }
    }

    /// For a private answer.
    fn to_reader(contest: &'a Contest, language: Language) -> Self {
        Self {
            language,
            ..Self::new(contest, Restrictions::default())
        }
    }

    fn title(&self) -> String {
        if self.restrictions.words_refused {
            return default_title(self.contest);
        }
        user_text::isolated(user_text::escape(&plain_title(self.contest)))
    }

    fn name(&self, entrant: EntrantId) -> String {
        let person = self.contest.entrants.shown(entrant);
        let person = person.filter(|_| !self.restrictions.words_refused);
        person.map_or_else(|| "…".to_owned(), user_text::short_name)
    }

    fn plain_name(&self, entrant: EntrantId) -> String {
        let person = self.contest.entrants.shown(entrant);
        let person = person.filter(|_| !self.restrictions.words_refused);
        person.map_or_else(|| "…".to_owned(), user_text::plain_name)
    }

    fn clipped_name(&self, entrant: EntrantId, letters: usize) -> String {
        self.plain_name(entrant).chars().take(letters).collect()
    }

    fn picture_name(&self, entrant: EntrantId) -> Name {
        let nobody = || Name {
            display: "…".to_owned(),
            fallback: "…".to_owned(),
        };
        let person = self.contest.entrants.shown(entrant);
        person.map_or_else(nobody, words::picture_name)
    }

    /// The last of those names, so that whoever has just pressed sees their own.
    fn latest(&self, entrants: &[EntrantId], most: usize) -> String {
        let (earlier, latest) = entrants.split_at(entrants.len().saturating_sub(most));
        let names = latest.iter().map(|&entrant| self.name(entrant));
        words::list(self.language, names.chain(self.more(earlier.len())))
    }

    /// As [`Self::latest`], with partners shown together.
    fn latest_with_partners(&self, entrants: &[EntrantId], most: usize) -> String {
        if !self.contest.is_in_pairs() {
            return self.latest(entrants, most);
        }
        let mut room = most;
        let sides = self.contest.entrants.as_agreed(entrants);
        let fits = |side: &&Side| {
            room.checked_sub(side.len())
                .map(|left| room = left)
                .is_some()
        };
        let shown = sides.iter().rev().take_while(fits).count();
        let (earlier, latest) = sides.split_at(sides.len() - shown);
        let names = latest.iter().map(|side| self.side(side));
        words::list(
            self.language,
            names.chain(self.more(earlier.concat().len())),
        )
    }

    fn side(&self, side: &[EntrantId]) -> String {
        self.together(side.iter().map(|&entrant| self.name(entrant)))
    }

    fn together(&self, names: impl IntoIterator<Item = String>) -> String {
        let between = format!("{} 🤝 ", words::direction_mark(self.language));
        names.into_iter().collect::<Vec<_>>().join(&between)
    }

    /// Who plays at a table, and in pairs who plays whom.
    fn table(&self, seats: &[EntrantId], name: impl Fn(EntrantId) -> String) -> String {
        if !self.contest.is_in_pairs() {
            return words::list(self.language, seats.iter().map(|&entrant| name(entrant)));
        }
        let pair = |side: &Side| {
            let names = side.iter().map(|&entrant| name(entrant));
            self.together(names.chain(["🤖".to_owned()]).take(2))
        };
        match &self.contest.entrants.sides(seats)[..] {
            [one, other] => say!(
                self.language,
                "pairs-against",
                one = pair(one),
                other = pair(other)
            ),
            sides => words::list(self.language, sides.iter().map(pair)),
        }
    }

    fn more(&self, count: usize) -> Option<String> {
        (count > 0).then(|| say!(self.language, "contest-more", count = count))
    }

    fn tables_without_threads(&self) -> Option<String> {
        let matches = self.contest.matches.iter();
        let count = matches.filter(|one| one.stage == Stage::Planned).count();
        (count > 0).then(|| say!(self.language, "contest-awaits-threads", count = count))
    }

    fn outcome(&self) -> Option<String> {
        let outcome = self.contest.outcome.as_ref()?;
        let champions = self.contest.podium().into_iter().next();
        let id = match outcome {
            Conclusion::Won(_) => {
                return self.of_one_or_two(&champions?, "contest-champion", "contest-champions");
            }
            Conclusion::Walkover {
                is_champion: true, ..
            } => {
                let (one, two) = ("contest-walkover-champion", "contest-walkover-champions");
                return self.of_one_or_two(&champions?, one, two);
            }
            Conclusion::Walkover { .. } => {
                let player = self.side(&outcome.named());
                return Some(say!(self.language, "contest-walkover", player = player));
            }
            Conclusion::Cancelled(Cancelled::NobodyPlayed) if self.has_nobody_come() => {
                let player = self.side(&self.contest.left_waiting());
                return Some(say!(self.language, "night-nobody-came", player = player));
            }
            Conclusion::Cancelled(Cancelled::CalledOff) => "contest-called-off",
            Conclusion::Cancelled(Cancelled::NeverDrawn) => "contest-never-drawn",
            Conclusion::Cancelled(Cancelled::TooFew) => "contest-too-few",
            Conclusion::Cancelled(Cancelled::MissedDraw) => "contest-missed-draw",
            Conclusion::Cancelled(Cancelled::MadeWay) => "contest-made-way",
            Conclusion::Cancelled(Cancelled::NobodyPlayed) => "contest-nobody-played",
            Conclusion::Cancelled(Cancelled::NoThreads) => "contest-out-of-threads",
            Conclusion::Cancelled(Cancelled::Restored) => "tournament-restored",
        };
        Some(say!(self.language, id))
    }

    fn of_one_or_two(&self, side: &[EntrantId], one: &str, two: &str) -> Option<String> {
        let player = self.name(*side.first()?);
        Some(match side.get(1) {
            Some(&partner) => say!(
                self.language,
                two,
                player = player,
                partner = self.name(partner)
            ),
            None => say!(self.language, one, player = player),
        })
    }

    /// Whether a night has closed on the only person or pair who ever wanted a game.
    fn has_nobody_come(&self) -> bool {
        let contest = self.contest;
        matches!(&contest.format, Format::Night(night) if night.is_closed)
            && !contest.matches.has_ever_planned()
            && contest.entrants.as_agreed(&contest.left_waiting()).len() == 1
    }

    fn button(&self, action: Action, label: &str, tone: Tone) -> Button {
        button(self.language, self.contest, action, label, tone)
    }

    fn partner_button(&self) -> Option<Button> {
        let button = panel_button(
            self.language,
            self.contest,
            Panel::Partner,
            "button-partner",
        );
        self.contest.is_in_pairs().then_some(button)
    }

    /// While the contest runs: the buttons for taking part, and below them the others, the rules
    /// and the organiser's.
    fn rows(&self, taking_part: Vec<Button>, other: Option<Button>) -> Vec<Row> {
        if self.contest.is_over() {
            return Vec::new();
        }
        let options = panel_button(
            self.language,
            self.contest,
            Panel::Options,
            "button-options",
        );
        let manage = self.button(Action::Manage, "button-manage", Tone::Plain);
        vec![
            Row::Buttons(taking_part),
            Row::Buttons(other.into_iter().chain([options, manage]).collect()),
        ]
    }
}
