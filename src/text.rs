//! Everything that a player reads, from the Fluent files in `config/locales`.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use include_dir::{Dir, File, include_dir};
use unic_langid::LanguageIdentifier;

const LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/config/locales");

/// Says a message in a language: `say!(lang, "your-turn", player = name)`.
macro_rules! say {
    ($lang:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.say(AsRef::<str>::as_ref(&$key), &fluent_bundle::FluentArgs::from_iter::<[(&str, fluent_bundle::FluentValue); _]>([
            $((stringify!($name), $value.into())),*
        ]))
    };
}
pub(crate) use say;

/// All the languages, English first.
pub struct Texts {
    tags: Vec<LanguageIdentifier>,
    bundles: Vec<FluentBundle<FluentResource>>,
}

impl Texts {
    pub fn load() -> Self {
        let mut files: Vec<_> = LOCALES.files().collect();
        files.sort_by_key(|file| !file.path().ends_with("en.ftl"));
        let read = |file: &File| {
            bundle(file).unwrap_or_else(|error| {
                panic!("the tests check {}: {error}", file.path().display())
            })
        };
        let bundles: Vec<_> = files.into_iter().map(read).collect();
        Self {
            tags: bundles
                .iter()
                .map(|bundle| bundle.locales[0].clone())
                .collect(),
            bundles,
        }
    }

    pub fn english(&self) -> Lang<'_> {
        Lang {
            texts: self,
            index: 0,
        }
    }

    pub fn all(&self) -> impl Iterator<Item = Lang<'_>> {
        (0..self.tags.len()).map(|index| Lang { texts: self, index })
    }

    /// The closest language to a locale such as `es-419`, or else English.
    pub fn lang(&self, locale: &str) -> Lang<'_> {
        let wanted: Vec<LanguageIdentifier> = locale.parse().into_iter().collect();
        let found = negotiate_languages(&wanted, &self.tags, None, NegotiationStrategy::Filtering);
        let index = found
            .first()
            .and_then(|&found| self.tags.iter().position(|tag| tag == found));
        Lang {
            texts: self,
            index: index.unwrap_or(0),
        }
    }
}

/// A file is named for its language.
fn bundle(file: &File) -> Result<FluentBundle<FluentResource>, Box<dyn std::error::Error>> {
    let tag = file
        .path()
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .parse()?;
    let source = str::from_utf8(file.contents())?.to_owned();
    let resource = FluentResource::try_new(source).map_err(|(_, errors)| format!("{errors:?}"))?;
    let mut bundle = FluentBundle::new_concurrent(vec![tag]);
    bundle.set_use_isolating(false);
    bundle
        .add_resource(resource)
        .map_err(|errors| format!("{errors:?}"))?;
    Ok(bundle)
}

#[derive(Clone, Copy)]
pub struct Lang<'a> {
    texts: &'a Texts,
    index: usize,
}

impl Lang<'_> {
    /// Such as `pt-BR`.
    pub fn tag(self) -> String {
        self.texts.tags[self.index].to_string()
    }

    /// A message that a translation lacks is said in English. Use [`say!`].
    pub fn say(self, key: &str, arguments: &FluentArgs) -> String {
        let mut errors = Vec::new();
        let said = [self.index, 0].into_iter().find_map(|index| {
            let bundle = &self.texts.bundles[index];
            Some(
                bundle
                    .format_pattern(
                        bundle.get_message(key)?.value()?,
                        Some(arguments),
                        &mut errors,
                    )
                    .into_owned(),
            )
        });
        debug_assert!(
            said.is_some() && errors.is_empty(),
            "cannot say {key} in {}: {errors:?}",
            self.tag()
        );
        said.unwrap_or_else(|| key.to_owned())
    }

    /// The message named by a prefix and a value, such as `variant-classic`.
    pub fn name(self, prefix: &str, value: impl Into<&'static str>) -> String {
        say!(self, format!("{prefix}-{}", value.into()))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's key, with the variables that it uses.
    fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                key = line.split(' ').next().unwrap();
            }
            let variables = line.split('$').skip(1).map(|rest| {
                rest.split(|c: char| !c.is_ascii_lowercase())
                    .next()
                    .unwrap()
            });
            messages.entry(key).or_default().extend(variables);
        }
        messages
    }

    #[test]
    fn every_language_has_every_message_with_the_same_variables() {
        let english = messages(LOCALES.get_file("en.ftl").unwrap().contents_utf8().unwrap());
        for file in LOCALES.files() {
            let translated = messages(file.contents_utf8().unwrap());
            for key in english.keys().chain(translated.keys()) {
                assert_eq!(
                    translated.get(key),
                    english.get(key),
                    "{key} in {}",
                    file.path().display()
                );
            }
        }
    }

    #[test]
    fn a_locale_finds_its_closest_language() {
        let texts = Texts::load();
        let found = [
            "en-GB", "es-419", "es-ES", "pt-BR", "pt-PT", "de_AT", "ko", "C", "",
        ]
        .map(|tag| texts.lang(tag).tag());
        assert_eq!(
            found,
            ["en", "es", "es", "pt-BR", "pt-BR", "de", "en", "en", "en"]
        );
    }

    #[test]
    fn russian_has_its_three_plurals() {
        let texts = Texts::load();
        let said =
            [1, 2, 5, 11, 21, 22].map(|count| say!(texts.lang("ru"), "minutes", count = count));
        assert_eq!(
            said,
            [
                "1 минута",
                "2 минуты",
                "5 минут",
                "11 минут",
                "21 минута",
                "22 минуты"
            ]
        );
    }
}
