//! Settings, from the environment or else a `.env` file.

use std::collections::HashMap;
use std::fs::File;
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::{NonZeroU32, NonZeroU64};
use std::ops::RangeInclusive;
use std::{env, io};

use anyhow::{Context, anyhow, bail, ensure};
use tracing_subscriber::filter::{LevelFilter, Targets};

use super::text_file;

pub const TOKEN_HELP: &str = "Get a token at https://discord.com/developers/applications (your application, Bot, Reset Token), \
    and set DISCORD_TOKEN to it in the environment or in a .env file.";

/// It has no `Debug`, and its errors quote neither the token nor a URL, which may hold a password.
pub struct Settings {
    pub token: String,
    pub database_url: String,
    pub api_origin: Option<String>,
    pub guild: Option<NonZeroU64>,
    /// This process's shards, and how many there are. `None` takes Discord's advice.
    pub shards: Option<(RangeInclusive<u32>, u32)>,
    pub metrics_address: Option<SocketAddr>,
    pub log_filter: Targets,
    /// Off for the demo, whose bot cannot be invited anywhere.
    pub prints_invite: bool,
}

impl Settings {
    pub fn load() -> anyhow::Result<Self> {
        Self::from_lookup(outside()?)
    }

    /// Reads each setting through `lookup`. An empty value counts as none.
    pub fn from_lookup(lookup: impl Fn(&str) -> Option<String>) -> anyhow::Result<Self> {
        let get = |name| given(lookup(name));
        let database_url = database_url(get("DATABASE_URL"))?;
        let guild = |id: String| {
            id.parse()
                .map_err(|_| anyhow!("DISCORD_GUILD_ID must be a server's id, which is a number: turn on Developer Mode in Discord, right-click the server and choose Copy Server ID"))
        };
        let address = |text: String| {
            let resolved = text
                .to_socket_addrs()
                .ok()
                .and_then(|mut addresses| addresses.next());
            resolved.with_context(|| format!("METRICS_ADDR must be an address and a port, such as 127.0.0.1:9100, not {text:?}"))
        };
        Ok(Self {
            token: token(&get("DISCORD_TOKEN").unwrap_or_default())?,
            database_url,
            api_origin: get("DISCORD_API_URL").as_deref().map(origin).transpose()?,
            guild: get("DISCORD_GUILD_ID").map(guild).transpose()?,
            shards: shards(get("SHARD_IDS"), get("SHARD_COUNT"))?,
            metrics_address: get("METRICS_ADDR").map(address).transpose()?,
            prints_invite: true,
            log_filter: log_filter(get("RUST_LOG").as_deref().unwrap_or("info"))?,
        })
    }
}

/// The one setting that a backup needs.
pub fn load_database_url() -> anyhow::Result<String> {
    database_url(given(outside()?("DATABASE_URL")))
}

/// Looks a setting up in the environment, and else in `.env`.
fn outside() -> anyhow::Result<impl Fn(&str) -> Option<String>> {
    let file = match File::open(".env") {
        Ok(file) => parse_env_file(&text_file::read(file, 1).context("cannot read .env")?)?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => HashMap::new(),
        Err(error) => return Err(error).context("cannot open .env"),
    };
    Ok(move |name: &str| {
        let set =
            env::var_os(name).map(|value| unquoted(value.to_string_lossy().trim()).to_owned());
        set.filter(|value| !value.is_empty())
            .or_else(|| file.get(name).cloned())
    })
}

fn given(value: Option<String>) -> Option<String> {
    let trimmed = value.map(|value| value.trim().to_owned());
    trimmed.filter(|value| !value.is_empty())
}

fn database_url(given: Option<String>) -> anyhow::Result<String> {
    let url = given.unwrap_or_else(|| "sqlite://ludo.db".to_owned());
    ensure!(
        ["sqlite:", "postgres://", "postgresql://"]
            .iter()
            .any(|scheme| url.starts_with(scheme)),
        "DATABASE_URL must be sqlite://PATH or postgres://…"
    );
    Ok(url)
}

fn token(text: &str) -> anyhow::Result<String> {
    let token = match text.split_whitespace().collect::<Vec<_>>()[..] {
        [] => bail!(
            "DISCORD_TOKEN is not set. {TOKEN_HELP} The file must be in the folder where the bot runs, and be named exactly .env, not .env.txt. To try the bot without one, run `ludo-bot demo`."
        ),
        [token] => token,
        [prefix, token] if prefix.eq_ignore_ascii_case("bot") => token,
        _ => "",
    };
    let is_plausible = !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic());
    ensure!(
        is_plausible,
        "DISCORD_TOKEN has a space or another character that no token has. {TOKEN_HELP}"
    );
    Ok(token.to_owned())
}

/// `Targets` takes any word for the name of a module, and then hides everything else, even errors.
fn log_filter(text: &str) -> anyhow::Result<Targets> {
    const HELP: &str =
        "RUST_LOG must be error, warn, info or debug, or a filter such as ludo_bot=debug";
    let directives: Vec<_> = text
        .split(',')
        .map(str::trim)
        .filter(|directive| !directive.is_empty())
        .collect();
    for directive in &directives {
        let is_meant = match directive.split_once('=') {
            Some((module, _)) => !module.contains('-'),
            None => {
                directive.parse::<LevelFilter>().is_ok()
                    || ["ludo_bot", "serenity", "sqlx"]
                        .iter()
                        .any(|name| directive.starts_with(name))
            }
        };
        ensure!(is_meant, "{HELP}, not {directive:?}");
    }
    let filter: Targets = directives.join(",").parse().context(HELP)?;
    let default = filter.default_level().unwrap_or(LevelFilter::ERROR);
    Ok(filter.with_default(default))
}

fn origin(text: &str) -> anyhow::Result<String> {
    let is_origin = |url: &reqwest::Url| {
        let is_bare = matches!(url.path().trim_end_matches('/'), "" | "/api" | "/api/v10")
            && url.query().is_none()
            && url.username().is_empty();
        is_bare && matches!(url.scheme(), "http" | "https")
    };
    let url = reqwest::Url::parse(text).ok().filter(is_origin);
    Ok(url
        .context("DISCORD_API_URL must be an origin such as http://127.0.0.1:3000")?
        .origin()
        .ascii_serialization())
}

fn shards(
    ids: Option<String>,
    count: Option<String>,
) -> anyhow::Result<Option<(RangeInclusive<u32>, u32)>> {
    let Some(count) = count else {
        ensure!(ids.is_none(), "SHARD_IDS needs SHARD_COUNT");
        return Ok(None);
    };
    let count = count
        .parse::<NonZeroU32>()
        .map_err(|_| anyhow!("SHARD_COUNT must be a number from 1, not {count:?}"))?
        .get();
    let Some(ids) = ids else {
        return Ok(Some((0..=count - 1, count)));
    };
    let (first, last) = ids.split_once(['-', '–']).unwrap_or((&ids, &ids));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last && last < count => Ok(Some((first..=last, count))),
        _ => bail!(
            "SHARD_IDS must be one shard or a range within 0-{}, not {ids:?}",
            count - 1
        ),
    }
}

/// A value is the rest of its line. dotenvy and dotenvor both keep curly quotes, drop part of
/// the password `a#$b`, and take the `\` of a quoted Windows path for an escape.
pub fn parse_env_file(text: &str) -> anyhow::Result<HashMap<String, String>> {
    let mut settings = HashMap::new();
    for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (name, value) = line
            .split_once('=')
            .with_context(|| format!(".env line {number} must be NAME=value"))?;
        let name = match name.split_whitespace().collect::<Vec<_>>()[..] {
            [name] | ["export", name] => name,
            _ => bail!(".env line {number} must have one name before its ="),
        };
        settings.insert(
            name.to_owned(),
            value_of(value)
                .with_context(|| format!(".env line {number} has a quote that is not closed"))?
                .to_owned(),
        );
    }
    Ok(settings)
}

/// Straight quotes, and the curly ones that editors make of them.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

fn value_of(rest_of_line: &str) -> Option<&str> {
    let quoted = QUOTES
        .into_iter()
        .find_map(|(open, close)| Some((rest_of_line.trim_start().strip_prefix(open)?, close)));
    match quoted {
        Some((inside, close)) => inside.split_once(close).map(|(value, _comment)| value),
        None => {
            let comment = rest_of_line
                .match_indices('#')
                .find(|&(at, _)| rest_of_line[..at].ends_with(char::is_whitespace));
            Some(rest_of_line[..comment.map_or(rest_of_line.len(), |(at, _)| at)].trim())
        }
    }
}

/// Docker's `--env-file` and Windows' `set` keep the quotes.
fn unquoted(value: &str) -> &str {
    QUOTES
        .into_iter()
        .find_map(|(open, close)| value.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Settings, String> {
        parse_env_file(text)
            .and_then(|file| Settings::from_lookup(|name| file.get(name).cloned()))
            .map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn a_token_reads_the_same_however_it_was_saved() {
        for text in [
            "DISCORD_TOKEN=a.b#$c",
            "# mine\r\n\r\nDISCORD_TOKEN=a.b#$c\r\n",
            "export\tDISCORD_TOKEN = \"a.b#$c\" # quoted",
            "  DISCORD_TOKEN=Bot a.b#$c  # pasted",
            "DISCORD_TOKEN='Bot a.b#$c'\rRUST_LOG=",
            "DISCORD_TOKEN=“a.b#$c”",
        ] {
            assert_eq!(
                read(text).map(|settings| settings.token).as_deref(),
                Ok("a.b#$c"),
                "{text}"
            );
        }
    }

    #[test]
    fn a_backslash_is_not_an_escape() {
        let settings = read("DISCORD_TOKEN=t\nDATABASE_URL=\"sqlite://C:\\new\\ludo.db\"").unwrap();
        assert_eq!(settings.database_url, r"sqlite://C:\new\ludo.db");
    }

    #[test]
    fn the_example_file_needs_only_a_token_and_gives_the_defaults() {
        let example = include_str!("../../.env.example");
        assert!(
            read(example)
                .err()
                .unwrap()
                .starts_with("DISCORD_TOKEN is not set")
        );
        let settings = read(&format!("{example}DISCORD_TOKEN=t")).unwrap();
        assert_eq!(
            (
                settings.database_url.as_str(),
                settings.shards,
                settings.api_origin
            ),
            ("sqlite://ludo.db", None, None)
        );
    }

    #[test]
    fn shards_and_origins_are_understood() {
        let settings = read("DISCORD_TOKEN=t\nSHARD_IDS=2 - 3\nSHARD_COUNT=8\nDISCORD_API_URL=http://127.0.0.1:3000/api/v10/").unwrap();
        assert_eq!(
            (settings.shards, settings.api_origin.as_deref()),
            (Some((2..=3, 8)), Some("http://127.0.0.1:3000"))
        );
        assert_eq!(
            read("DISCORD_TOKEN=t\nSHARD_COUNT=2").unwrap().shards,
            Some((0..=1, 2))
        );
    }

    #[test]
    fn a_filter_for_something_else_still_shows_errors() {
        let shows_errors = |text| {
            log_filter(text)
                .unwrap()
                .would_enable("ludo_bot", &tracing::Level::ERROR)
        };
        assert!(shows_errors("sqlx=warn, another_program=debug"));
        assert!(!shows_errors("off"));
    }

    #[test]
    fn a_bad_setting_is_named_and_no_secret_is_quoted() {
        for (line, named) in [
            ("secret", "line 2"),
            ("DISCORD_TOKEN=\"secret", "line 2"),
            ("DISCORD_TOKEN=my secret", "DISCORD_TOKEN"),
            ("DATABASE_URL=mysql://me:secret@host", "DATABASE_URL"),
            ("DISCORD_API_URL=127.0.0.1:3000", "DISCORD_API_URL"),
            ("DISCORD_GUILD_ID=0", "DISCORD_GUILD_ID"),
            ("SHARD_IDS=0", "SHARD_COUNT"),
            ("SHARD_COUNT=0", "SHARD_COUNT"),
            ("SHARD_COUNT=2\nSHARD_IDS=1-2", "SHARD_IDS"),
            ("METRICS_ADDR=9100", "METRICS_ADDR"),
            ("RUST_LOG=a=b=c", "RUST_LOG"),
            ("RUST_LOG=warning", "error, warn, info"),
            ("RUST_LOG=ludo-bot=debug", "ludo_bot=debug"),
            ("DISCORD_TOKEN=", "exactly .env, not .env.txt"),
        ] {
            let error = read(&format!("DISCORD_TOKEN=t\n{line}")).err().unwrap();
            assert!(
                error.contains(named) && !error.contains("secret"),
                "{line}: {error}"
            );
        }
    }
}
