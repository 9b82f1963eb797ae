//! `ludo-bot render`: draws a game record as boards or as an animation.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;
use strum::IntoEnumIterator;

use crate::computer;
use crate::game::record::Seat;
use crate::game::rules::{Colours, Outcome, PerColour};
use crate::picture::{self, Film, Name, Scene, Theme};

/// More than fits on a base. A record's names can be of any length, and every frame copies them.
const LONGEST_NAME: usize = 100;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("output").required(true).multiple(true))]
pub struct Args {
    /// A file from `/ludo export`
    record: PathBuf,
    /// Write the board after every roll to this folder, as 0001.png, 0002.png, …
    #[arg(long, value_name = "DIR", group = "output")]
    frames: Option<PathBuf>,
    /// Write the animated replay to this file
    #[arg(long, value_name = "FILE", group = "output")]
    gif: Option<PathBuf>,
    /// Animate only the captures, turning points and finish, in 10 to 25 seconds
    #[arg(long, requires = "gif")]
    highlights: bool,
    /// The colours to draw in
    #[arg(long, value_name = "NAME", default_value_t, ignore_case = true, value_parser = themes())]
    theme: Theme,
}

fn themes() -> impl TypedValueParser<Value = Theme> {
    PossibleValuesParser::new(Theme::iter().map(<&str>::from))
        .try_map(|name| name.to_lowercase().parse::<Theme>())
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let record = super::record_file::open(&args.record)?;
    let game = record.replay()?;
    let names = PerColour::from_fn(|colour| {
        record
            .seats
            .iter()
            .find(|seat| seat.colour == colour)
            .map(name)
    });
    let film = Film {
        game: &game,
        names,
        medals: game.medals(),
        theme: args.theme,
    };
    if let Some(folder) = &args.frames {
        write_frames(&film, folder)?;
    }
    if let Some(path) = &args.gif {
        let gif = if args.highlights {
            let turning_steps = computer::review(&game, Colours::NONE, |_, _| true).turning_steps();
            picture::highlights_gif(&film, &turning_steps, usize::MAX)?
        } else {
            whole_replay(&film)?
        };
        write(path, &gif)?;
    }
    Ok(())
}

fn whole_replay(film: &Film<'_>) -> anyhow::Result<Vec<u8>> {
    // The bar draws itself only on a terminal.
    let bar = ProgressBar::no_length();
    let gif = picture::replay_gif(film, usize::MAX, |done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    })?;
    bar.finish_and_clear();
    Ok(gif)
}

/// A record has no usernames, so a name that cannot be drawn leaves the colour's shape alone.
fn name(seat: &Seat) -> Name {
    Name {
        display: seat.name.chars().take(LONGEST_NAME).collect(),
        fallback: String::new(),
    }
}

fn write_frames(film: &Film<'_>, folder: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let game = film.game;
    let rolls = game
        .seats()
        .iter()
        .map(|seat| u64::from(game.tally(seat).rolls));
    let bar = ProgressBar::new(rolls.sum());
    for (number, scene) in (1..).zip(scenes(film)) {
        write(
            &folder.join(format!("{number:04}.png")),
            &picture::board_png(&scene),
        )?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(())
}

/// One scene for each roll, with all that follows it before the next.
fn scenes(film: &Film<'_>) -> impl Iterator<Item = Scene> {
    let is_roll =
        |outcome: &Outcome| matches!(outcome, Outcome::Rolled { .. } | Outcome::Passed { .. });
    let mut history = film
        .game
        .history()
        .skip_while(move |(outcome, _)| !is_roll(outcome))
        .peekable();
    std::iter::from_fn(move || {
        let (roll, mut state) = history.next()?;
        let mut outcomes = vec![roll];
        while let Some((outcome, after)) = history.next_if(|(outcome, _)| !is_roll(outcome)) {
            outcomes.push(outcome);
            state = after;
        }
        Some(film.scene(state, outcomes, history.peek().is_none()))
    })
}

fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::record::tests::sample;
    use crate::game::rules::tests::{die, game};
    use crate::game::rules::{Colour, Event, Game, Rules};

    fn film(game: &Game) -> Film<'_> {
        Film {
            game,
            names: PerColour::default(),
            medals: game.medals(),
            theme: Theme::default(),
        }
    }

    #[test]
    fn each_roll_has_one_scene_which_shows_its_move() {
        let game = sample(Rules::CLASSIC, 3, 5).replay().unwrap();
        let scenes: Vec<_> = scenes(&film(&game)).collect();
        let rolls: u32 = game.seats().iter().map(|seat| game.tally(seat).rolls).sum();
        assert_eq!(scenes.len(), rolls as usize);
        assert!(
            scenes
                .iter()
                .all(|scene| scene.state.pending_roll().is_none())
        );
        assert_eq!(
            scenes.iter().position(|scene| scene.over),
            Some(scenes.len() - 1)
        );
        assert_eq!(scenes.last().unwrap().state, *game.state());
    }

    #[test]
    fn frames_are_numbered_from_one_in_a_folder_that_is_made_for_them() {
        let mut game = game(Rules::CLASSIC, "red; green; blue");
        let events = [
            Event::Leave(Colour::Blue),
            Event::Roll(Colour::Red, die(1)),
            Event::Roll(Colour::Green, die(6)),
            Event::Stop,
        ];
        for event in events {
            game.apply(event).unwrap();
        }
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("new/frames");
        write_frames(&film(&game), &folder).unwrap();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
        assert!(
            image::open(folder.join("0001.png")).is_ok()
                && image::open(folder.join("0002.png")).is_ok()
        );

        let error = write_frames(&film(&game), &folder.join("0001.png")).unwrap_err();
        assert!(error.to_string().starts_with("cannot create"), "{error}");
    }
}
