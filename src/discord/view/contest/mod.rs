//! A contest's message in its channel, and the announcement of its champion.

mod answers;
mod bracket;
mod manage;
mod night;
mod pickup;
#[cfg(test)]
mod tests;
mod tournament;
mod way_back;

pub use answers::{
    contest_answer, contest_opened, contest_refusal, contest_rules, contest_running,
};
pub use manage::contest_panel;
pub use way_back::{add_way_back, way_back_from};

use super::{
    Button, Content, File, Message, Restrictions, Row, Tone, rules, say, user_text, words,
};
use crate::contests::contest::{Action, Cancelled, Conclusion, Contest, EntrantId, Format, Stage};
use crate::discord::commands::button::Control;
use crate::language::Language;
use crate::picture::{Name, Podium, Theme};
use crate::tables::table::ContestKind;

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

/// The new message that pings the champion, if there is one.
pub fn champion(contest: &Contest, restrictions: Restrictions) -> Option<Message> {
    let (outcome, champion) = contest.outcome.as_ref().zip(contest.champion())?;
    let best = outcome.podium();
    let wording = Wording::new(contest, restrictions);
    let language = wording.language;
    let note = |entrant| match &contest.format {
        Format::Night(night) => night::points(language, night.score_of(entrant)),
        _ => String::new(),
    };
    let podium = Podium {
        title: plain_title(contest),
        caption: rules::mode_name(language, contest.settings.mode),
        places: best
            .iter()
            .map(|&entrant| (vec![wording.picture_name(entrant)], note(entrant)))
            .collect(),
        theme: Theme::default(),
    };
    let places = || (1..).zip(best.iter().copied());
    let alt = places()
        .map(|(place, entrant)| format!("{} {}", words::medal(place), wording.plain_name(entrant)));
    let file = File {
        name: "podium.png".to_owned(),
        alt: Some(say!(
            language,
            "alt-podium",
            places = words::list(language, alt)
        )),
        content: Content::Podium(podium.into()),
    };
    let winner = words::mention(language, champion.id);
    let headline = say!(
        language,
        "contest-won",
        player = winner,
        name = wording.title()
    );
    let runners_up = places()
        .skip(1)
        .map(|(place, entrant)| format!("{} {}", words::medal(place), wording.name(entrant)));
    let walkover = matches!(outcome, Conclusion::Walkover { .. });
    let walkover = walkover.then(|| say!(language, "end-walkover"));
    Some(Message {
        file: restrictions.allow_picture().then_some(file),
        pings: vec![champion.id],
        ..Message::public(
            language,
            [format!("### {headline}")]
                .into_iter()
                .chain(walkover)
                .chain(runners_up),
        )
    })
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
    let given = contest.settings.name.as_deref().map(user_text::plain_title);
    given
        .filter(|title| !title.is_empty())
        .unwrap_or_else(|| default_title(contest))
}

fn default_title(contest: &Contest) -> String {
    let id = match contest.kind() {
        ContestKind::Night => "night-name",
        ContestKind::Tournament => "tournament-name",
    };
    say!(contest.settings.language, id)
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

impl<'a> Wording<'a> {
    const fn new(contest: &'a Contest, restrictions: Restrictions) -> Self {
        Self {
            contest,
            language: contest.settings.language,
            restrictions,
        }
    }

    fn title(&self) -> String {
        if self.restrictions.words_refused {
            return default_title(self.contest);
        }
        user_text::isolated(user_text::escape(&plain_title(self.contest)))
    }

    /// The mode, and the length of a turn if that is not the usual one.
    fn rules(&self) -> String {
        let settings = &self.contest.settings;
        let mode = rules::mode_name(self.language, settings.mode);
        let parts = [mode]
            .into_iter()
            .chain(rules::unusual_turn(self.language, settings.turn));
        parts
            .collect::<Vec<_>>()
            .join(words::separator(self.language))
    }

    fn name(&self, entrant: EntrantId) -> String {
        let person = self.contest.entrants.person(entrant);
        let person = person.filter(|_| !self.restrictions.words_refused);
        person.map_or_else(|| "…".to_owned(), user_text::short_name)
    }

    fn plain_name(&self, entrant: EntrantId) -> String {
        let person = self.contest.entrants.person(entrant);
        let person = person.filter(|_| !self.restrictions.words_refused);
        person.map_or_else(|| "…".to_owned(), user_text::plain_name)
    }

    fn picture_name(&self, entrant: EntrantId) -> Name {
        let nobody = || Name {
            display: "…".to_owned(),
            fallback: "…".to_owned(),
        };
        let person = self.contest.entrants.person(entrant);
        person.map_or_else(nobody, words::picture_name)
    }

    /// The last of those names, so that whoever has just pressed sees their own.
    fn latest(&self, entrants: &[EntrantId], most: usize) -> String {
        let (earlier, latest) = entrants.split_at(entrants.len().saturating_sub(most));
        let names = latest.iter().map(|&entrant| self.name(entrant));
        words::list(self.language, names.chain(self.more(earlier.len())))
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
        let id = match self.contest.outcome.as_ref()? {
            Conclusion::Won(podium) => {
                let champion = self.name(*podium.first()?);
                return Some(say!(self.language, "contest-champion", player = champion));
            }
            &Conclusion::Walkover {
                entrant,
                is_champion,
            } => {
                let id = if is_champion {
                    "contest-walkover-champion"
                } else {
                    "contest-walkover"
                };
                return Some(say!(self.language, id, player = self.name(entrant)));
            }
            Conclusion::Cancelled(Cancelled::CalledOff) => "contest-called-off",
            Conclusion::Cancelled(Cancelled::NeverDrawn) => "contest-never-drawn",
            Conclusion::Cancelled(Cancelled::TooFew) => "contest-too-few",
            Conclusion::Cancelled(Cancelled::MissedDraw) => "contest-missed-draw",
            Conclusion::Cancelled(Cancelled::NobodyPlayed) => "contest-nobody-played",
            Conclusion::Cancelled(Cancelled::NoThreads) => "contest-out-of-threads",
            Conclusion::Cancelled(Cancelled::Restored) => "tournament-restored",
        };
        Some(say!(self.language, id))
    }

    /// Those buttons and the organiser's, while the contest runs.
    fn row(&self, buttons: &[(Action, &str, Tone)]) -> Option<Row> {
        let manage = [(Action::Manage, "button-manage", Tone::Plain)];
        let all = buttons.iter().chain(&manage);
        let all = all
            .map(|&(action, label, tone)| button(self.language, self.contest, action, label, tone));
        (!self.contest.is_over()).then(|| Row::Buttons(all.collect()))
    }
}
