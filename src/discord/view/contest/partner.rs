//! Naming a partner: the private panel, and the invitation that the other person accepts.

use super::{Wording, how};
use crate::contests::contest::{Action, Contest, EntrantId};
use crate::discord::commands::button::Control;
use crate::discord::commands::contest::ContestControl;
use crate::discord::view::{Button, Lifetime, Message, Restrictions, Row, Tone, menus, say, words};
use crate::id::UserId;
use crate::language::Language;

/// With the button that declines them all, these fill a row.
const MOST_INVITATIONS: usize = 4;
/// A name of this length fits a button's label, even if it is all emoji.
const LETTERS: usize = 20;

pub fn panel(language: Language, contest: &Contest, user: UserId) -> Message {
    let (wording, entrants) = (Wording::to_reader(contest, language), &contest.entrants);
    let own = entrants.of_if_in(user);
    let agreed = own.and_then(|own| agreement(&wording, own));
    let has_asked = own.is_some_and(|own| entrants.asked_by(own).is_some());
    let asking = entrants.asking(user).into_iter().take(MOST_INVITATIONS);
    let mut buttons: Vec<_> = asking.filter_map(|it| accept(&wording, it)).collect();
    if agreed.is_some() || has_asked {
        buttons.push(wording.button(Action::GoAlone, "button-any-partner", Tone::Plain));
    }
    let menu = agreed.is_none().then(|| candidates(&wording, user));
    let mut lines = Vec::from_iter(has_asked.then(|| say!(language, "partner-asked")));
    lines.push(agreed.unwrap_or_else(|| say!(language, "partner-how")));
    lines.push(words::small(&how(language, contest)));
    let rows = menu.flatten().into_iter().chain([Row::Buttons(buttons)]);
    Message::private(language, lines).with_rows(rows)
}

/// The message that pings the person whom that user has asked, if they have yet to accept.
pub fn partner_invitation(
    contest: &Contest,
    user: UserId,
    restrictions: Restrictions,
) -> Option<Message> {
    let wording = Wording::new(contest, restrictions);
    let (language, asker) = (wording.language, contest.entrants.of_if_in(user)?);
    let asked = contest.entrants.asked_by(asker)?;
    let line = say!(
        language,
        "partner-invitation",
        partner = words::mention(language, asked),
        player = wording.name(asker),
        name = wording.title()
    );
    let message = Message {
        pings: vec![asked],
        ..Message::public(language, [line])
    };
    Some(message.with_rows([Row::Buttons(vec![accept(&wording, asker)?])]))
}

/// What an invitation becomes once that user has accepted it.
pub fn partner_agreed(contest: &Contest, user: UserId) -> Option<Message> {
    let wording = Wording::new(contest, Restrictions::default());
    let line = agreement(&wording, contest.entrants.of_if_in(user)?)?;
    Some(Message::public(wording.language, [line]))
}

pub fn no_pairs_here(language: Language) -> Message {
    Message::private(language, [say!(language, "partner-not-in-pairs")])
        .lasting_as(Lifetime::Refusal)
}

fn accept(wording: &Wording<'_>, asker: EntrantId) -> Option<Button> {
    let (contest, language) = (wording.contest, wording.language);
    let action = Action::Accept(contest.entrants.person(asker)?.id);
    let label = say!(
        language,
        "button-pair-with",
        player = wording.clipped_name(asker, LETTERS)
    );
    Some(Button::new(
        language,
        Control::Contest(contest.id, action),
        &label,
        Tone::Good,
    ))
}

fn agreement(wording: &Wording<'_>, own: EntrantId) -> Option<String> {
    let partner = wording.contest.entrants.partner(own)?;
    wording.of_one_or_two(&[partner, own], "partner-agreed", "partner-agreed")
}

/// Those who have no partner, the latest first.
fn candidates(wording: &Wording<'_>, user: UserId) -> Option<Row> {
    let (contest, language) = (wording.contest, wording.language);
    let choice = |entrant| {
        let person = contest.entrants.person(entrant)?;
        let is_free = person.id != user && contest.entrants.partner(entrant).is_none();
        let (value, name) = (person.id.to_string(), wording.plain_name(entrant));
        is_free.then(|| menus::choice(language, &value, &name, None, false))
    };
    let latest_first = contest.entrants.all_in().into_iter().rev();
    let choices: Vec<_> = latest_first
        .filter_map(choice)
        .take(menus::MOST_CHOICES)
        .collect();
    let control = Control::OfContest(contest.id, ContestControl::PartnerMenu);
    (!choices.is_empty()).then(|| menus::menu(language, control, "partner-menu", choices, false))
}
