//! Settings, from the environment or else a `.env` file.

use std::collections::HashMap;
use std::fs::File;
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::{NonZeroU32, NonZeroU64};
use std::ops::RangeInclusive;
use std::{env, io};

use anyhow::{Context, anyhow, bail, ensure};
use ini::Ini;
use tracing_subscriber::filter::{LevelFilter, Targets};

use super::text_file;

pub const TOKEN_HELP: &str = "Get a token at https://discord.com/developers/applications (your application, Bot, Reset Token), \
    and set DISCORD_TOKEN to it in the environment or in a .env file.";

/// It has no `Debug`, and its errors quote no value: a secret can be pasted on any line.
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
            resolved.context("METRICS_ADDR must be an address and a port, such as 127.0.0.1:9100")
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

/// The one setting that `backup`, `restore` and `copy-to` need.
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
        let set = env::var_os(name).map(|value| value.to_string_lossy().into_owned());
        given(set).or_else(|| file.get(name).cloned())
    })
}

/// A value without its spaces and quotes, unless that leaves nothing or only a comment. Docker's
/// `--env-file` and Windows' `set` keep quotes, and editors curl them.
fn given(value: Option<String>) -> Option<String> {
    let value = value?;
    let value = value.trim();
    let unquoted = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')]
        .into_iter()
        .find_map(|(open, close)| value.strip_prefix(open)?.strip_suffix(close));
    let value = unquoted.unwrap_or(value).trim();
    (!value.is_empty() && !value.starts_with('#')).then(|| value.to_owned())
}

fn database_url(given: Option<String>) -> anyhow::Result<String> {
    let url = given.unwrap_or_else(|| "sqlite://ludo.db".to_owned());
    ensure!(
        is_database_url(&url),
        "DATABASE_URL must be sqlite://PATH or postgres://…"
    );
    Ok(url)
}

pub fn is_database_url(text: &str) -> bool {
    let schemes = ["sqlite:", "postgres://", "postgresql://"];
    schemes.iter().any(|scheme| text.starts_with(scheme))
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
        ensure!(is_meant, HELP);
    }
    let filter: Targets = directives.join(",").parse().ok().context(HELP)?;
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
        .ok()
        .context("SHARD_COUNT must be a number from 1")?
        .get();
    let Some(ids) = ids else {
        return Ok(Some((0..=count - 1, count)));
    };
    let (first, last) = ids.split_once(['-', '–']).unwrap_or((&ids, &ids));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last && last < count => Ok(Some((first..=last, count))),
        _ => bail!(
            "SHARD_IDS must be one shard or a range within 0-{}",
            count - 1
        ),
    }
}

/// Each line is parsed alone, or a fault in one would run on into the next setting. Escapes are
/// off, so that Windows paths and passwords stay as they were typed.
pub fn parse_env_file(text: &str) -> anyhow::Result<HashMap<String, String>> {
    let mut settings = HashMap::new();
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let fault = || anyhow!(".env line {number} must be NAME=value, with any quote closed");
        let parsed = Ini::load_from_str_noescape(line.trim()).map_err(|_| fault())?;
        for (name, value) in parsed.general_section() {
            let ([name] | ["export", name]) = name.split_whitespace().collect::<Vec<_>>()[..]
            else {
                return Err(fault());
            };
            settings.insert(name.to_owned(), value.to_owned());
        }
    }
    Ok(settings)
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
            "DISCORD_TOKEN=“a.b#$c” # curled",
            "  # indented\nDISCORD_GUILD_ID= # none\nDISCORD_TOKEN=a.b#$c",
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
            ("secret\nRUST_LOG=info", "line 2"),
            ("DATABASE_URL postgres://me:secret@host", "line 2"),
            ("SHARD_COUNT=secret", "SHARD_COUNT"),
            ("SHARD_COUNT=2\nSHARD_IDS=secret", "SHARD_IDS"),
            ("METRICS_ADDR=secret", "METRICS_ADDR"),
            ("RUST_LOG=secret", "RUST_LOG"),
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
