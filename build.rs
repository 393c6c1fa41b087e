//! Lists the English messages and their variables, so that the compiler can check every use of one.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=config/locales");
    println!("cargo::rerun-if-changed=config/emoji");
    // `Cargo.toml` gives rodio its way to the speakers on the same condition.
    println!("cargo::rustc-check-cfg=cfg(has_speakers)");
    let system = env::var("CARGO_CFG_TARGET_OS")?;
    if ["windows", "macos"].contains(&&*system) || env::var("CARGO_FEATURE_PLAYBACK").is_ok() {
        println!("cargo::rustc-cfg=has_speakers");
    }

    let source = fs::read_to_string("config/locales/en.ftl")?;
    let resource = fluent_syntax::parser::parse(source.as_str())
        .map_err(|(_, errors)| format!("config/locales/en.ftl: {errors:?}"))?;

    let mut messages = Messages::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry
            && let Some(pattern) = message.value
        {
            messages.insert(message.id.name, pattern);
        }
    }

    let mut list = String::new();
    for (key, pattern) in &messages {
        let variables = Vec::from_iter(variables(pattern, &messages));
        writeln!(list, "({key:?}, &{variables:?}),")?;
    }
    let path = Path::new(&env::var("OUT_DIR")?).join("english.rs");
    Ok(fs::write(path, format!("&[{list}]"))?)
}

/// The variables that a pattern uses, itself or through the messages that it quotes.
fn variables<'a>(pattern: &Pattern<&'a str>, messages: &Messages<'a>) -> BTreeSet<&'a str> {
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                for variant in variants {
                    found.extend(variables(&variant.value, messages));
                }
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => found.extend([id.name]),
            InlineExpression::MessageReference { id, .. } => {
                found.extend(variables(&messages[id.name], messages));
            }
            _ => {}
        }
    }
    found
}
