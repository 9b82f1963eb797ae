//! The announcement of a contest's champion, or its two.

use super::{Wording, night, plain_title};
use crate::contests::contest::{Conclusion, Contest, EntrantId, Format, Side};
use crate::discord::view::{Content, File, Message, Restrictions, rules, say, words};
use crate::picture::Podium;

/// The new message that pings the champions, if there are any.
pub fn champion(contest: &Contest, restrictions: Restrictions) -> Option<Message> {
    let wording = Wording::new(contest, restrictions);
    let (language, name) = (wording.language, wording.title());
    let pings: Vec<_> = contest.champions().iter().map(|it| it.id).collect();
    let mut mentions = pings.iter().map(|&user| words::mention(language, user));
    let headline = match (mentions.next()?, mentions.next()) {
        (player, Some(partner)) => {
            say!(
                language,
                "contest-won-by-pair",
                player = player,
                partner = partner,
                name = name
            )
        }
        (player, None) => say!(language, "contest-won", player = player, name = name),
    };
    let steps = contest.podium();
    let walkover = matches!(contest.outcome, Some(Conclusion::Walkover { .. }));
    let lines = [format!("### {headline}")]
        .into_iter()
        .chain(walkover.then(|| say!(language, "end-walkover")))
        .chain(medals(&wording, &steps, Wording::name).skip(1));
    Some(Message {
        file: restrictions
            .allow_picture()
            .then(|| picture(&wording, &steps)),
        pings,
        ..Message::public(language, lines)
    })
}

fn medals<'a>(
    wording: &Wording<'a>,
    steps: &[Side],
    name: fn(&Wording<'a>, EntrantId) -> String,
) -> impl Iterator<Item = String> {
    (1..).zip(steps).map(move |(place, side)| {
        let names = wording.together(side.iter().map(|&entrant| name(wording, entrant)));
        format!("{} {names}", words::medal(place))
    })
}

fn picture(wording: &Wording<'_>, steps: &[Side]) -> File {
    let (contest, language) = (wording.contest, wording.language);
    let step = |side: &Side| {
        let note = match (&contest.format, side.first()) {
            (Format::Night(night), Some(&one)) => night::points(language, night.score_of(one)),
            _ => String::new(),
        };
        let names = side.iter().map(|&entrant| wording.picture_name(entrant));
        (names.collect(), note)
    };
    let podium = Podium {
        title: plain_title(contest),
        caption: rules::rules_name(language, contest.settings.rules),
        places: steps.iter().map(step).collect(),
        theme: contest.settings.theme,
    };
    let places = words::list(language, medals(wording, steps, Wording::plain_name));
    File {
        name: "podium.png".to_owned(),
        alt: Some(say!(language, "alt-podium", places = places)),
        content: Content::Podium(podium.into()),
    }
}
