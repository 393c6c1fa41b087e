//! Saying what is wrong with a setting, and how to put it right. No value is quoted, as it may be a secret.

use std::path::Path;

use anyhow::anyhow;
use figment::error::Kind;

use super::environment;

pub const BACKSLASH: &str = r"between double quotes a backslash begins a special character; put the value in single quotes, as in 'C:\bot\words'";

pub fn explain(error: &figment::Error, file: Option<&Path>) -> anyhow::Error {
    let is_in_file = error
        .metadata
        .as_ref()
        .is_some_and(|source| source.name != environment::NAME);
    let file = file.filter(|_| is_in_file);
    let source = file.map_or(environment::NAME.into(), |file| file.display().to_string());
    let written = |path: &[String]| match file {
        Some(_) => path.join("."),
        None => format!("TTT_{}", path.join("__").to_uppercase()),
    };
    let cause = match &error.kind {
        Kind::UnknownField(name, _) if name.to_lowercase().ends_with("token") => {
            "the token belongs in .env or the environment, as DISCORD_TOKEN".into()
        }
        Kind::UnknownField(name, known) => match (&error.path[..], in_section(name, known)) {
            ([_], Some([section, key])) if file.is_some() => {
                format!("write {key} on a line below [{section}]")
            }
            ([_], Some(path)) => format!(
                "two underscores follow the section, so write {} in place of {}",
                written(&path),
                written(&error.path)
            ),
            ([_], None) => format!("the sections are {}", known.join(", ")),
            _ => format!(
                "there is no such key; that section has {}",
                known.join(", ")
            ),
        },
        Kind::InvalidType(..) | Kind::InvalidValue(..) => {
            "expected a section, with settings in it".into()
        }
        other if error.path.is_empty() => {
            return anyhow!("cannot read the settings in {source}: {}", of_syntax(other));
        }
        other => other.to_string(),
    };
    anyhow!("bad setting {} in {source}: {cause}", error.path.join("."))
}

/// Splits a name such as `database_url` into one of the sections and a key.
fn in_section(name: &str, sections: &[&str]) -> Option<[String; 2]> {
    let (section, key) = name.split_once('_')?;
    let is_known = sections.contains(&section);
    is_known.then(|| [section.into(), key.into()])
}

/// Returns the place and the cause of a TOML error, without the quoted line that follows them.
fn of_syntax(error: &Kind) -> String {
    let error = error.to_string();
    let (quoted, said): (Vec<_>, Vec<_>) = error.lines().partition(|line| line.contains(" |"));
    if quoted
        .iter()
        .any(|line| line.contains('\\') && line.contains('"'))
    {
        return format!("{}: {BACKSLASH}", said.first().unwrap_or(&""));
    }
    format!(
        "{}. Each line should be like name = \"value\", and DISCORD_TOKEN belongs in .env",
        said.join(": ")
    )
}
