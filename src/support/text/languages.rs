//! The languages, and saying a message in one.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::Path;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use fluent_syntax::ast::Entry;
use fluent_syntax::parser::ParserError;
use include_dir::{Dir, include_dir};
use parking_lot::RwLock;
use unic_langid::LanguageIdentifier;

use super::english::MESSAGES;

const LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/config/locales");

/// The Fluent files write the game's command under this name.
pub const USUAL_COMMAND: &str = "ttt";

/// English has this place among the languages.
const ENGLISH: usize = 0;

/// The name of a message that has no variables. [`key!`](super::key) makes one.
#[derive(Clone, Copy)]
pub struct Key(pub &'static str);

/// What is wrong with a Fluent file.
#[derive(Debug)]
pub struct Mistake {
    /// Lines are counted from 1.
    pub line: usize,
    pub cause: String,
}

impl Mistake {
    fn first_of(errors: &[ParserError], source: &str) -> Self {
        const SHAPE: &str = "A message is written `key = text`, with any further lines indented; a \
             variable is { $name }, and a plain brace is {\"{\"}";
        let error = &errors[0];
        let before = source.bytes().take(error.pos.start);
        Self {
            line: 1 + before.filter(|&byte| byte == b'\n').count(),
            cause: format!("{}. {SHAPE}", error.kind),
        }
    }
}

/// Returns the language that a Fluent file is named for. No real language's code is as long as
/// `custom`.
pub(super) fn language_of(file: &Path) -> Option<LanguageIdentifier> {
    let tag: LanguageIdentifier = file.file_stem()?.to_str()?.parse().ok()?;
    (tag.language.as_str().len() <= 3).then_some(tag)
}

/// Discord names the two kinds of Chinese by a region each, where a system may name the script or another
/// region.
fn with_chinese_region(tag: LanguageIdentifier) -> LanguageIdentifier {
    let is_traditional = match (tag.script, tag.region) {
        (Some(script), _) => script == "Hant",
        (None, region) => region.is_some_and(|it| ["HK", "MO"].contains(&it.as_str())),
    };
    match tag.script {
        _ if tag.language != "zh" => tag,
        _ if is_traditional => "zh-TW".parse().unwrap_or(tag),
        Some(_) => "zh-CN".parse().unwrap_or(tag),
        None => tag,
    }
}

/// All the languages.
#[derive(Default)]
pub struct Texts {
    command: String,
    tags: Vec<LanguageIdentifier>,
    /// These are in the order of the tags.
    languages: Vec<Language>,
    /// This has the id of each of Discord's commands that is known, by its name.
    command_ids: RwLock<HashMap<String, u64>>,
}

/// A language's files are parsed when it is first spoken, so that one that no one uses takes no memory.
#[derive(Default)]
struct Language {
    /// A later file's messages replace an earlier one's.
    sources: Vec<Cow<'static, str>>,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Texts {
    /// Returns the languages that are compiled in, calling the game's command by this name.
    pub fn built_in(command: &str) -> Self {
        let mut files: Vec<_> = LOCALES.files().collect();
        files.sort_by_key(|file| !file.path().ends_with("en.ftl"));
        let mut texts = Self {
            command: command.into(),
            ..Self::default()
        };
        for file in files {
            let known = language_of(file.path()).zip(file.contents_utf8());
            let (tag, source) = known.expect("the tests read every language");
            texts.add_source(tag, source.into());
        }
        texts
    }

    /// Adds a Fluent file's messages to a language, over any that it has, and returns their keys.
    pub fn add(&mut self, tag: LanguageIdentifier, source: &str) -> Result<Vec<String>, Mistake> {
        let resource = FluentResource::try_new(source.into())
            .map_err(|(_, errors)| Mistake::first_of(&errors, source))?;
        let keys = resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        });
        self.add_source(tag, source.to_owned().into());
        Ok(keys.collect())
    }

    fn add_source(&mut self, tag: LanguageIdentifier, source: Cow<'static, str>) {
        let known = self.tags.iter().position(|known| *known == tag);
        let index = known.unwrap_or_else(|| {
            self.tags.push(tag);
            self.languages.push(Language::default());
            self.tags.len() - 1
        });
        self.languages[index].sources.push(source);
        self.languages[index].bundle = OnceLock::new();
    }

    /// Lends the closest language to a locale, and keeps nothing of it in memory afterwards.
    pub fn briefly<T>(&self, locale: &str, speak: impl FnOnce(Lang) -> T) -> T {
        let unparsed = |language: &Language| Language {
            sources: language.sources.clone(),
            bundle: OnceLock::new(),
        };
        let copy = Self {
            command: self.command.clone(),
            tags: self.tags.clone(),
            languages: self.languages.iter().map(unparsed).collect(),
            command_ids: RwLock::default(),
        };
        speak(copy.lang(locale))
    }

    fn bundle(&self, index: usize) -> &FluentBundle<FluentResource> {
        let Language { sources, bundle } = &self.languages[index];
        bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.tags[index].clone()]);
            bundle.set_use_isolating(false);
            let [usual, own] = [USUAL_COMMAND, &self.command].map(|name| format!("/{name}"));
            for source in sources {
                // `add` has checked an operator's files, and the tests check the built-in ones.
                let parsed = FluentResource::try_new(source.replace(&usual, &own));
                bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
            }
            bundle
        })
    }

    /// Returns the name of the game's command, without its slash.
    pub fn command(&self) -> &str {
        &self.command
    }

    /// Notes a command's id. From now on, a message that names one of its subcommands in backticks has
    /// a link instead.
    pub fn link_command(&self, name: &str, id: u64) {
        self.command_ids.write().insert(name.into(), id);
    }

    /// Turns the commands in a text into links. One with options stays as it is, since a link cannot
    /// carry those.
    fn with_links(&self, said: String) -> String {
        if !said.contains("`/") {
            return said;
        }
        let ids = self.command_ids.read();
        let linked = |piece: &str| {
            let (command, rest) = piece.split_once('`')?;
            let (name, _) = command
                .split_once(' ')
                .filter(|(_, sub)| !sub.contains([' ', '\\']))?;
            Some(format!("</{command}:{}>{rest}", ids.get(name)?))
        };
        let mut pieces = said.split("`/");
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |text, piece| {
            text + &linked(piece).unwrap_or_else(|| format!("`/{piece}"))
        })
    }

    pub fn english(&self) -> Lang<'_> {
        self.at(ENGLISH)
    }

    /// Returns every language, with English first.
    pub fn all(&self) -> impl Iterator<Item = Lang<'_>> {
        (0..self.tags.len()).map(|index| self.at(index))
    }

    /// Returns the closest language to a locale such as `es-419`, or else English.
    pub fn lang(&self, locale: &str) -> Lang<'_> {
        let wanted = Vec::from_iter(locale.parse().map(with_chinese_region));
        let found = negotiate_languages(&wanted, &self.tags, None, NegotiationStrategy::Filtering);
        let index = self.tags.iter().position(|tag| found.first() == Some(&tag));
        self.at(index.unwrap_or(ENGLISH))
    }

    fn at(&self, index: usize) -> Lang<'_> {
        Lang { texts: self, index }
    }
}

/// One of the languages.
#[derive(Clone, Copy)]
pub struct Lang<'a> {
    texts: &'a Texts,
    index: usize,
}

impl Lang<'_> {
    /// Returns the language's tag, such as `pt-BR`.
    pub fn tag(self) -> String {
        self.texts.tags[self.index].to_string()
    }

    /// Returns the language's own name for itself, without parsing it.
    pub fn name(self) -> String {
        let sources = self.texts.languages[self.index].sources.iter().rev();
        let mut pairs = sources.flat_map(|it| it.lines().filter_map(|line| line.split_once('=')));
        let named =
            pairs.find(|(key, name)| key.trim_end() == "language" && !name.trim().is_empty());
        named.map_or_else(|| self.tag(), |(_, name)| name.trim().into())
    }

    pub fn english(self) -> Self {
        Self {
            index: ENGLISH,
            ..self
        }
    }

    pub fn is_english(self) -> bool {
        self.index == ENGLISH
    }

    /// Returns the keys of the messages that this language leaves to English.
    pub fn missing(self) -> Vec<&'static str> {
        let bundle = self.texts.bundle(self.index);
        let keys = MESSAGES.iter().map(|&(key, _)| key);
        keys.filter(|key| !bundle.has_message(key)).collect()
    }

    pub fn say(self, key: Key) -> String {
        self.format(key.0, [])
    }

    /// Says a message without the checks of [`say!`](super::say), which is the way to call this.
    pub fn format<const N: usize>(self, key: &str, variables: [(&str, FluentValue); N]) -> String {
        let (said, errors) = self.try_format(key, &FluentArgs::from_iter(variables));
        // An operator's own words may have a mistake in a rare case, which then only shows in the text.
        assert!(
            errors.is_empty() || !cfg!(test),
            "{key} in {}: {errors:?}",
            self.tag()
        );
        self.texts.with_links(said)
    }

    /// What a language lacks is said in another of its kind, as `pt-BR` for `pt-PT`, or in English.
    pub(super) fn try_format(
        self,
        key: &str,
        variables: &FluentArgs,
    ) -> (String, Vec<FluentError>) {
        let tags = &self.texts.tags;
        let kin =
            (0..tags.len()).filter(|&other| tags[other].language == tags[self.index].language);
        let mut errors = Vec::new();
        let said = [self.index]
            .into_iter()
            .chain(kin)
            .chain([ENGLISH])
            .find_map(|index| {
                let bundle = self.texts.bundle(index);
                let pattern = bundle.get_message(key)?.value()?;
                let said = bundle.format_pattern(pattern, Some(variables), &mut errors);
                Some(said.into_owned())
            });
        (said.unwrap_or_else(|| key.to_owned()), errors)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::support::text::say;

    /// Returns each message's key, with the variables that it names.
    fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        let mut key = "";
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                key = line.split(' ').next().unwrap();
            }
            let after_dollars = line.split('$').skip(1);
            let variables = after_dollars
                .filter_map(|rest| rest.split(|c: char| !c.is_ascii_lowercase()).next());
            messages.entry(key).or_default().extend(variables);
        }
        messages
    }

    #[test]
    fn every_translated_message_has_the_key_and_variables_of_an_english_one() {
        let english = messages(LOCALES.get_file("en.ftl").unwrap().contents_utf8().unwrap());
        for file in LOCALES.files() {
            let (tag, source) = (language_of(file.path()), file.contents_utf8());
            Texts::default().add(tag.unwrap(), source.unwrap()).unwrap();
            for (key, variables) in messages(file.contents_utf8().unwrap()) {
                let path = file.path().display();
                assert_eq!(Some(&variables), english.get(key), "{key} in {path}");
            }
        }
    }

    #[test]
    fn what_a_language_lacks_is_listed_and_said_in_english() {
        let mut texts = Texts::built_in(USUAL_COMMAND);
        texts
            .add("sv".parse().unwrap(), "button-accept = Godta")
            .unwrap();
        let swedish = texts.lang("sv");
        assert_eq!(say!(swedish, "button-accept"), "Godta");
        assert_eq!(say!(swedish, "button-decline"), "Decline");
        assert_eq!(swedish.missing().len(), MESSAGES.len() - 1);
        assert!(!swedish.missing().contains(&"button-accept"));
    }

    #[test]
    fn a_known_command_becomes_a_link_unless_it_has_options_or_is_in_a_name() {
        let texts = Texts::built_in(USUAL_COMMAND);
        texts.link_command("ttt", 7);
        let linked = |said: &str| texts.with_links(said.into());
        assert_eq!(
            linked("`/ttt play` or `/ttt forget-me`!"),
            "</ttt play:7> or </ttt forget-me:7>!"
        );
        for plain in [
            "`/ttt solo level:easy`",
            "`/ttt-admin check`",
            r"\`/ttt play\`",
            "`/",
        ] {
            assert_eq!(linked(plain), plain);
        }
    }

    #[test]
    fn a_locale_finds_its_closest_language() {
        let texts = Texts::built_in(USUAL_COMMAND);
        let locales = "en-GB,es-419,es-ES,pt-BR,pt-PT,de_AT,sv,C,".split(',');
        let found: Vec<_> = locales.map(|locale| texts.lang(locale).tag()).collect();
        assert_eq!(found.join(","), "en,es,es,pt-BR,pt-BR,de,en,en,en");
        let chinese =
            "zh,zh-CN,zh-SG,zh-Hans-CN,zh-Hans-HK,zh-TW,zh_HK,zh-Hant,zh-Hant-US".split(',');
        let found: Vec<_> = chinese.map(|locale| texts.lang(locale).tag()).collect();
        assert_eq!(found, [vec!["zh-CN"; 5], vec!["zh-TW"; 4]].concat());
    }

    #[test]
    fn only_a_language_that_is_spoken_is_parsed() {
        let texts = Texts::built_in(USUAL_COMMAND);
        for lang in texts.all() {
            let said = texts.briefly(&lang.tag(), |lang| say!(lang, "language"));
            assert_eq!(lang.name(), said);
        }
        assert_eq!(say!(texts.lang("it"), "button-accept"), "Accetta");
        let parsed = texts
            .all()
            .filter(|it| texts.languages[it.index].bundle.get().is_some());
        assert_eq!(Vec::from_iter(parsed.map(Lang::tag)), ["it"]);
    }

    #[test]
    fn russian_has_its_three_plurals() {
        let texts = Texts::built_in(USUAL_COMMAND);
        let said = [1, 2, 5, 11, 21, 22].map(|n| say!(texts.lang("ru"), "minutes", count = n));
        assert_eq!(
            said.join(", "),
            "1 минута, 2 минуты, 5 минут, 11 минут, 21 минута, 22 минуты"
        );
    }
}
