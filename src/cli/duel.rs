//! `ludo-bot duel`: plays computer players against each other and prints how they did.

use std::io::{self, Write};
use std::num::NonZero;
use std::str::FromStr;
use std::thread;

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Map, Value};
use strum::IntoEnumIterator;

use crate::computer::training::duel::{Counts, Duel, Results};
use crate::computer::training::styles::Style;
use crate::game::rules::{Arms, Mode, Rules};

#[derive(clap::Args)]
pub struct Args {
    /// Two to six levels or styles, clockwise; they move round the seats from game to game, and
    /// more than four play on six arms
    #[arg(
        default_values = ["hard", "normal", "normal", "normal"],
        value_delimiter = ',',
        value_parser = name_parser::<Style>(),
    )]
    players: Vec<Style>,
    /// The rules to start from
    #[arg(long, default_value = "classic", value_parser = name_parser::<Mode>())]
    mode: Mode,
    /// House rules on top of the mode, as in '{"blocks": false, "start_out": 1}'
    #[arg(long, value_name = "JSON")]
    rules: Option<String>,
    /// The first and third players against the second and fourth
    #[arg(long)]
    teams: bool,
    /// How many games to play
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Decides every roll; the results are the same on any number of threads
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How many games to play at once [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<u8>>,
    /// Also compare hard's estimates of first place with what happened
    #[arg(long)]
    calibration: bool,
}

/// Reads an enum by the names of its variants, which `--help` then lists.
pub fn name_parser<T>() -> impl TypedValueParser<Value = T>
where
    T: IntoEnumIterator + Into<&'static str> + FromStr<Err = strum::ParseError>,
    T: Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::iter().map(Into::<&str>::into)).try_map(|name| name.parse::<T>())
}

/// Drawn on standard error, and only on a terminal.
pub fn games_bar(games: u32) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    Ok(ProgressBar::new(games.into()).with_style(style))
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let rules = args.rules().context("cannot read --rules")?;
    let duel = Duel::new(&args.players, rules, args.seed)?;
    anyhow::ensure!(
        !args.calibration || args.players.contains(&Style::Hard),
        "--calibration needs a hard player"
    );
    let threads = match args.threads {
        Some(threads) => threads,
        None => thread::available_parallelism()?
            .try_into()
            .unwrap_or(NonZero::<u8>::MAX),
    };
    let progress = games_bar(args.games)?;
    let results = duel.run(args.games, threads, || progress.inc(1));
    progress.finish_and_clear();
    match report(&mut io::stdout().lock(), args, rules, &results) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

impl Args {
    fn rules(&self) -> serde_json::Result<Rules> {
        let mode = Rules {
            arms: Arms::seating(self.players.len()).unwrap_or(Arms::Six),
            ..self.mode.rules()
        };
        let mut keys: Map<_, _> = serde_json::from_value(serde_json::to_value(mode)?)?;
        if let Some(changes) = &self.rules {
            keys.extend(serde_json::from_str::<Map<_, _>>(changes)?);
        }
        let mut rules: Rules = serde_json::from_value(Value::Object(keys))?;
        rules.teams |= self.teams;
        Ok(rules)
    }
}

fn report(out: &mut impl Write, args: &Args, rules: Rules, results: &Results) -> io::Result<()> {
    let rules = serde_json::to_string(&rules)?;
    writeln!(
        out,
        "{} games, seed {}, rules {rules}\n",
        args.games, args.seed
    )?;
    writeln!(out, "player           first     95% interval  mean place")?;
    for (style, places) in args.players.iter().zip(&results.places) {
        let (low, high) = places.interval(1);
        writeln!(
            out,
            "{:<14} {:>6.2}% {:>6.2} to {:>5.2}% {:>11.3}",
            style,
            100.0 * places.share(1),
            100.0 * low,
            100.0 * high,
            places.mean(),
        )?;
    }
    if results.endless > 0 {
        let endless = results.endless;
        writeln!(
            out,
            "\ngames given up as endless, with the unplaced last: {endless}"
        )?;
    }
    writeln!(out, "\n{:<28}    mean  median     90%     99%", "")?;
    spread(out, "rolls in a game", &results.rolls)?;
    spread(out, "rolls until first place", &results.rolls_to_win)?;
    if results.decisions.total() > 0 {
        spread(out, "hard's choices, microseconds", &results.decisions)?;
    }
    if args.calibration {
        calibration(out, results)?;
    }
    Ok(())
}

fn spread(out: &mut impl Write, name: &str, counts: &Counts) -> io::Result<()> {
    write!(out, "{name:<28} {:>7.1}", counts.mean())?;
    for percent in [50, 90, 99] {
        write!(out, " {:>7}", counts.percentile(percent))?;
    }
    writeln!(out)
}

fn calibration(out: &mut impl Write, results: &Results) -> io::Result<()> {
    writeln!(out, "\nwin          moves  estimated  observed    gap")?;
    for (low, tenth) in (0..).step_by(10).zip(results.calibration) {
        if tenth.moves > 0 {
            let estimated = 100.0 * tenth.mean_estimate();
            let observed = 100.0 * tenth.won as f64 / tenth.moves as f64;
            writeln!(
                out,
                "{low:>2}-{:<3} {:>11} {estimated:>9.1}% {observed:>8.1}% {:>+6.1}",
                low + 10,
                tenth.moves,
                observed - estimated,
            )?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        args: Args,
    }

    fn args(line: &str) -> Args {
        Command::parse_from(line.split(' ')).args
    }

    #[test]
    fn house_rules_go_on_top_of_the_mode() {
        let given =
            args(r#"duel --mode modern --teams --rules {"home_bonus":false,"start_out":2}"#);
        let expected = Rules {
            teams: true,
            home_bonus: false,
            start_out: 2,
            ..Mode::Modern.rules()
        };
        assert_eq!(given.rules().unwrap(), expected);
    }

    #[test]
    fn a_duel_that_cannot_be_played_is_refused_with_its_cause() {
        for (line, cause) in [
            ("duel hard", "from 2 to 4 players on this board, not 1"),
            (
                "duel easy,easy,easy,easy,easy,easy,easy",
                "from 2 to 6 players on this board, not 7",
            ),
            (
                r#"duel easy,easy,easy,easy,easy --rules {"arms":4}"#,
                "from 2 to 4 players on this board, not 5",
            ),
            (
                "duel easy,easy,easy,easy,easy,easy --teams",
                "teams needs the board with four arms",
            ),
            ("duel hard,easy --teams", "all four colours"),
            (r#"duel --rules {"stars":true}"#, "unknown field `stars`"),
            ("duel easy easy --calibration", "needs a hard player"),
        ] {
            let error = format!("{:#}", run(&args(line)).unwrap_err());
            assert!(error.contains(cause), "{error}");
        }
    }
}
