//! An operator's own Fluent files, which replace single messages or add a language.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use fluent_bundle::resolver::errors::{ReferenceKind, ResolverError};
use fluent_bundle::{FluentArgs, FluentError};
use unic_langid::LanguageIdentifier;

use super::english::MESSAGES;
use super::languages::{Mistake, language_of};
use super::{Texts, read_text};

/// Discord takes at most this many characters for a message whose key begins so. One description over
/// its limit would leave the bot with no commands.
const LIMITS: [(&str, usize); 5] = [
    ("button-", 80),
    ("choice-", 100),
    ("command-", 100),
    ("option-", 100),
    ("topic-", 100),
];

impl Texts {
    /// Loads the built-in languages, with the files of an operator's `folder` over them.
    pub fn load(command: &str, folder: Option<&Path>) -> Result<Self> {
        let mut texts = Self::built_in(command);
        for file in folder.map_or(Ok(Vec::new()), fluent_files)? {
            let name = file.display();
            let tag = language_of(&file).with_context(|| {
                format!("{name} should be named for its language, as en.ftl and pt-BR.ftl are")
            })?;
            let unknown =
                texts
                    .add_checked(tag, &read_text(&file)?)
                    .map_err(|Mistake { line, cause }| {
                        anyhow!("cannot use line {line} of {name}: {cause}")
                    })?;
            for key in unknown {
                tracing::warn!(file = %name, key, "ignored a message that the game does not have");
            }
        }
        Ok(texts)
    }

    /// Tries each message with the variables that the English has, and returns the unknown keys.
    fn add_checked(
        &mut self,
        tag: LanguageIdentifier,
        source: &str,
    ) -> Result<Vec<String>, Mistake> {
        let mut unknown = Vec::new();
        for key in self.add(tag.clone(), source)? {
            let Some((_, variables)) = MESSAGES.iter().find(|(known, _)| *known == key) else {
                unknown.push(key);
                continue;
            };
            let samples = FluentArgs::from_iter(variables.iter().map(|&name| (name, 1)));
            let (said, errors) = self.lang(&tag.to_string()).try_format(&key, &samples);
            let error = errors.first().map(|error| explain(error, variables));
            if let Some(cause) = error.or_else(|| misfit(&key, &said)) {
                let defines = |line: &str| line.split([' ', '=']).next() == Some(&key);
                return Err(Mistake {
                    line: 1 + source.lines().take_while(|line| !defines(line)).count(),
                    cause,
                });
            }
        }
        Ok(unknown)
    }
}

/// Says what is wrong with a message that may use these `variables`.
fn explain(error: &FluentError, variables: &[&str]) -> String {
    let written = match error {
        FluentError::ResolverError(ResolverError::Reference(reference)) => match reference {
            ReferenceKind::Message { id, .. } if variables.contains(&id.as_str()) => {
                return format!("a variable begins with a dollar sign, so write {{ ${id} }}");
            }
            ReferenceKind::Message { id, .. } => id.clone(),
            ReferenceKind::Variable { id } => format!("${id}"),
            _ => return error.to_string(),
        },
        _ => return error.to_string(),
    };
    let known: Vec<_> = variables
        .iter()
        .map(|name| format!("{{ ${name} }}"))
        .collect();
    match known.join(", ") {
        none if none.is_empty() => {
            format!("this message has no variables, so take {{ {written} }} out")
        }
        known => format!("this message has no {{ {written} }}; it can use {known}"),
    }
}

fn misfit(key: &str, said: &str) -> Option<String> {
    let &(_, most) = LIMITS.iter().find(|(start, _)| key.starts_with(start))?;
    let fits = (1..=most).contains(&said.chars().count());
    (!fits).then(|| format!("Discord takes 1 to {most} characters for {key}"))
}

/// Lists a folder's Fluent files. Hidden ones are left out, as editors and macOS keep some of their own
/// under such names.
fn fluent_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)
        .with_context(|| format!("cannot read the folder {} (text.folder)", folder.display()))?;
    let mut files = Vec::new();
    for entry in entries {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.ends_with(".ftl") && !name.starts_with('.') {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}
