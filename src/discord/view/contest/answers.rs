//! What a person is told in private about a contest.

use super::{Wording, button, how, manage, night, panel_button, partner};
use crate::contests::contest::{Action, Contest, ContestRequest, Format, Refusal};
use crate::discord::commands::contest::Panel;
use crate::discord::view::notes::linked;
use crate::discord::view::{
    self, Happenings, Lifetime, Message, Note, Row, Tone, queued, rules, say, words,
};
use crate::language::Language;
use crate::tables::table::{ContestKind, Players};

/// What its organiser needs to know.
pub fn contest_opened(language: Language, contest: &Contest) -> Message {
    let opened = match contest.kind() {
        ContestKind::Night => "night-opened",
        ContestKind::Tournament => "tournament-opened",
    };
    let options = panel_button(language, contest, Panel::Options, "button-options");
    Message::private(language, [say!(language, opened)]).with_rows([Row::Buttons(vec![options])])
}

/// The answer to opening a second one in a channel.
pub fn contest_running(language: Language, link: Option<&str>) -> Message {
    linked(language, say!(language, "contest-running"), link).lasting_as(Lifetime::Refusal)
}

/// The rules of its games, how it is won, and a draw's commitment.
pub fn contest_rules(language: Language, contest: &Contest) -> Message {
    let mut lines = rules::in_full(language, &contest.settings.options());
    lines.push(how(language, contest));
    if let Format::Tournament(tournament) = &contest.format {
        let wording = words::Wording::new(language, Players::default());
        lines.push(wording.dice_line(&tournament.commitment(), tournament.salt.as_deref()));
    }
    Message::private(language, lines)
}

/// The answer to a request that worked, where the contest's own message cannot be it.
pub fn contest_answer(
    language: Language,
    contest: &Contest,
    request: &ContestRequest,
    link: Option<&str>,
) -> Message {
    let wording = Wording::to_reader(contest, language);
    let (text, buttons) = match (request.action, &contest.format) {
        (Action::Enter, Format::Night(night)) => {
            let entrant = contest.entrants.of(request.person.id);
            let score = entrant.map(|entrant| night.score_of(entrant));
            let text = say!(
                language,
                "night-queued",
                outlook = night::outlook(&wording, night).join("\n"),
                points = night::points(language, score.unwrap_or_default())
            );
            (text, night::while_waiting(&wording, night))
        }
        (Action::Enter, Format::Pickup(_)) => {
            return queued(language, contest, &Happenings::default());
        }
        (Action::Leave { .. }, Format::Pickup(_)) => {
            return Message::private(language, [say!(language, "queue-left")])
                .lasting_as(Lifetime::Refusal);
        }
        (Action::Ask(_) | Action::Accept(_) | Action::GoAlone, _) => {
            return partner::panel(language, contest, request.person.id);
        }
        (Action::Manage | Action::Judge, _) => {
            return manage::manage(language, contest, request.person.id);
        }
        (Action::Standing, Format::Night(night)) => {
            let own = night::own_place(language, contest, night, request.person.id);
            (own, Vec::new())
        }
        (Action::Close, Format::Night(night)) if !night.is_closed => {
            let when = words::soon(language, night.ends_at);
            (say!(language, "night-notice", when = when), Vec::new())
        }
        (Action::Show | Action::Standing, _) => {
            let table = contest.match_of(request.person.id);
            return match table.map(|table| table.stage.thread()) {
                Some(thread) => contest_refusal(language, Refusal::Seated(thread), contest),
                None => linked(language, say!(language, "contest-is-here"), link)
                    .lasting_as(Lifetime::Refusal),
            };
        }
        (Action::Enter, _) => (
            say!(language, "tournament-entered"),
            Vec::from_iter(wording.partner_button()),
        ),
        (Action::Leave { .. }, _) => (say!(language, "contest-left"), Vec::new()),
        (Action::Remove(user), _) if user == request.person.id => {
            (say!(language, "contest-left"), Vec::new())
        }
        (Action::Remove(_), _) => (say!(language, "contest-removed"), Vec::new()),
        (Action::Draw | Action::Close | Action::Cancel, _) => {
            (say!(language, "contest-done"), Vec::new())
        }
    };
    Message::private(language, [text]).with_rows([Row::Buttons(buttons)])
}

pub fn contest_refusal(language: Language, refusal: Refusal, contest: &Contest) -> Message {
    let text = match refusal {
        Refusal::Over => return Note::ContestOver.message(language),
        Refusal::NotOrganiser => say!(language, "refuse-not-organiser"),
        Refusal::Removed => say!(language, "refuse-removed"),
        Refusal::HasStake => say!(language, "refuse-has-stake"),
        Refusal::HasJudged => say!(language, "refuse-has-judged"),
        Refusal::SittingOut(until) => {
            say!(
                language,
                "refuse-sitting-out",
                when = words::soon(language, until)
            )
        }
        Refusal::Full { most } => say!(language, "refuse-contest-full", most = most),
        Refusal::Seated(Some(thread)) => {
            say!(
                language,
                "refuse-at-a-table",
                thread = words::channel(language, thread)
            )
        }
        Refusal::Seated(None) => say!(language, "refuse-table-to-come"),
        Refusal::NotEntered => say!(language, "refuse-not-entered"),
        Refusal::NightClosed => say!(language, "refuse-night-closed"),
        Refusal::AlreadyDrawn => say!(language, "refuse-drawn"),
        Refusal::NotInPairs => return partner::no_pairs_here(language),
        Refusal::OwnPartner => say!(language, "partner-oneself"),
        Refusal::HasPartner => say!(language, "partner-has-one"),
        Refusal::PartnerTaken => say!(language, "partner-taken"),
        Refusal::NotAsked => say!(language, "partner-not-asked"),
        Refusal::RulesFixed => say!(language, "contest-rules-fixed"),
        Refusal::Unplayable(why) => return view::refusal(language, why, None, None, false),
        Refusal::TooFew if contest.is_in_pairs() => say!(language, "pairs-too-few"),
        Refusal::TooFew => say!(language, "refuse-too-few-entrants"),
        Refusal::NobodyToRemove => say!(language, "refuse-no-such-entrant"),
        Refusal::Unconfirmed => {
            let withdraw = Action::Leave { confirmed: true };
            let (question, label) = match contest.kind() {
                ContestKind::Night => ("night-leave-question", "button-leave-game"),
                ContestKind::Tournament => ("tournament-withdraw-question", "button-withdraw"),
            };
            let confirm = button(language, contest, withdraw, label, Tone::Danger);
            return Message::private(language, [say!(language, question)])
                .with_rows([Row::Buttons(vec![confirm])]);
        }
    };
    Message::private(language, [text]).lasting_as(Lifetime::Refusal)
}
