//! Looking a message up in one of the files in `assets/lang`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::language::Language;

/// Each language's tag and Fluent source, English first.
const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    SOURCES
        .iter()
        .map(|&(tag, source)| Catalogue::new(tag, source))
        .collect()
});

/// A message in a language: `say!(language, "not-host", host = name)`.
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.format($id, &[$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use say;

impl Language {
    /// Discord's name for this language, if Discord has it.
    pub fn discord_locale(self) -> Option<String> {
        Some(say!(self, "language-discord-locale")).filter(|locale| locale != "none")
    }

    pub fn is_right_to_left(self) -> bool {
        CATALOGUES[self.index()].right_to_left
    }

    /// What [`say!`] expands to.
    pub fn format(self, id: &str, arguments: &[(&str, fluent_bundle::FluentValue<'_>)]) -> String {
        let arguments = arguments.iter().cloned().collect();
        [self, Self::default()]
            .iter()
            .find_map(|language| CATALOGUES[language.index()].format(id, &arguments))
            .unwrap_or_else(|| {
                debug_assert!(false, "no message {id}");
                id.to_owned()
            })
    }
}

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    right_to_left: bool,
}

impl Catalogue {
    fn new(tag: &str, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // The tests hold every file to be free of errors; at run time the sound part is used.
        bundle.add_resource_overriding(
            FluentResource::try_new(source.to_owned()).unwrap_or_else(|(sound, _)| sound),
        );
        let mut catalogue = Self {
            bundle,
            right_to_left: false,
        };
        catalogue.right_to_left = catalogue
            .format("language-direction", &FluentArgs::new())
            .is_some_and(|direction| direction == "rtl");
        catalogue.bundle.set_use_isolating(catalogue.right_to_left);
        catalogue
    }

    fn format(&self, id: &str, arguments: &FluentArgs<'_>) -> Option<String> {
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(
            self.bundle.get_message(id)?.value()?,
            Some(arguments),
            &mut errors,
        );
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text.into_owned())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's id and the variables that it uses.
    fn outline(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut messages: Vec<(&str, BTreeSet<&str>)> = Vec::new();
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|first: char| first.is_ascii_lowercase()) {
                messages.push((line.split(' ').next().unwrap(), BTreeSet::new()));
            }
            for rest in line.split('$').skip(1) {
                let variable = rest
                    .split(|next: char| !next.is_ascii_lowercase() && next != '_')
                    .next()
                    .unwrap();
                messages.last_mut().unwrap().1.insert(variable);
            }
        }
        messages.into_iter().collect()
    }

    #[test]
    fn every_language_has_every_message_with_the_same_variables() {
        let english = outline(SOURCES[0].1);
        for &(tag, source) in SOURCES {
            assert!(
                FluentResource::try_new(source.to_owned()).is_ok(),
                "{tag} has a syntax error"
            );
            let translated = outline(source);
            for id in english.keys().chain(translated.keys()) {
                assert_eq!(translated.get(id), english.get(id), "{tag}: {id}");
            }
        }
    }
}
