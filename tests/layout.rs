//! The shape of the source, as docs/architecture.md describes it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

/// Each room uses only those before it.
const ROOMS: &str = "game engine coach session contest rating support store jobs lobby tournaments hooks discord terminal config cli";

/// The same holds for the rooms inside `discord`.
const DISCORD_ROOMS: &str = "api gateway settings records views boards services game_night erasure interactions embed checkup rehearsal";

/// These are told the time, and do no I/O.
const PURE_ROOMS: [&str; 6] = ["game", "engine", "coach", "session", "contest", "rating"];

/// A module or an item, from the crate's root.
type Name = Vec<String>;

#[derive(Default)]
struct File {
    /// The text leaves out the file's tests.
    text: String,
    /// What it uses, or names by a path.
    uses: Vec<Name>,
    /// What it passes on under its own name.
    exports: BTreeMap<String, Name>,
}

struct Reader<'a> {
    module: &'a Name,
    children: BTreeSet<String>,
    file: File,
}

impl Reader<'_> {
    /// Returns a path's name from the crate's root, or `None` if it is another crate's.
    fn resolve(&self, path: &[String]) -> Option<Name> {
        let ups = path.iter().take_while(|part| *part == "super").count();
        match path[0].as_str() {
            "crate" => Some(path[1..].to_vec()),
            first if ups > 0 || self.children.contains(first) => {
                Some([&self.module[..self.module.len() - ups], &path[ups..]].concat())
            }
            _ => None,
        }
    }
}

fn leaves(tree: &UseTree, prefix: &[String]) -> Vec<Name> {
    let with = |part: &syn::Ident| [prefix, &[part.to_string()]].concat();
    match tree {
        UseTree::Path(path) => leaves(&path.tree, &with(&path.ident)),
        UseTree::Group(group) => group
            .items
            .iter()
            .flat_map(|item| leaves(item, prefix))
            .collect(),
        UseTree::Name(name) if name.ident != "self" => vec![with(&name.ident)],
        UseTree::Rename(name) if name.ident != "self" => vec![with(&name.ident)],
        _ => vec![prefix.to_vec()],
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        for leaf in leaves(&item.tree, &[]) {
            let Some(name) = self.resolve(&leaf) else {
                continue;
            };
            if item.vis == Visibility::Inherited {
                self.file.uses.push(name);
            } else {
                self.file.exports.insert(leaf[leaf.len() - 1].clone(), name);
            }
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let parts: Name = path
            .segments
            .iter()
            .map(|part| part.ident.to_string())
            .collect();
        if parts.len() > 1 {
            self.file.uses.extend(self.resolve(&parts));
        }
        visit::visit_path(self, path);
    }

    /// A module within a file holds only its tests, or a piece of itself.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

fn read(path: &Path, module: Name, files: &mut BTreeMap<Name, File>) {
    let text = fs::read_to_string(path).unwrap();
    let syntax = syn::parse_file(&text).unwrap();
    let mut reader = Reader {
        module: &module,
        children: BTreeSet::new(),
        file: File::default(),
    };
    for item in &syntax.items {
        if let Item::Mod(child) = item
            && child.content.is_none()
            && child.ident != "tests"
        {
            let name = child.ident.to_string();
            let folder = path.with_file_name(&name);
            let path = if folder.is_dir() {
                folder.join("mod.rs")
            } else {
                folder.with_extension("rs")
            };
            read(
                &path,
                [&module[..], std::slice::from_ref(&name)].concat(),
                files,
            );
            reader.children.insert(name);
        }
    }
    reader.visit_file(&syntax);
    let mut file = reader.file;
    file.text = text
        .split("#[cfg(test)]\nmod tests {")
        .next()
        .unwrap()
        .into();
    files.insert(module, file);
}

fn sources() -> BTreeMap<Name, File> {
    let mut files = BTreeMap::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lib.rs");
    read(&root, Name::new(), &mut files);
    files
}

/// The file that defines a name, behind any re-exports.
fn definer<'a>(files: &'a BTreeMap<Name, File>, name: &[String]) -> &'a Name {
    let mut prefixes = (0..=name.len()).rev().map(|length| &name[..length]);
    let (module, file) = prefixes
        .find_map(|prefix| files.get_key_value(prefix))
        .unwrap();
    match name
        .get(module.len())
        .and_then(|item| file.exports.get(item))
    {
        Some(original) => definer(files, original),
        None => module,
    }
}

fn imports<'a>(files: &'a BTreeMap<Name, File>, module: &Name) -> BTreeSet<&'a Name> {
    let used = files[module].uses.iter().map(|name| definer(files, name));
    used.filter(|&other| other != module).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let files = sources();
    let mut left: BTreeSet<&Name> = files.keys().collect();
    let is_free = |left: &BTreeSet<&Name>, module| imports(&files, module).is_disjoint(left);
    while let Some(&free) = left.iter().find(|module| is_free(&left, module)) {
        left.remove(free);
    }
    assert!(
        left.is_empty(),
        "these are in a circle, or use one: {left:#?}"
    );
}

#[test]
fn each_room_uses_only_the_rooms_before_it() {
    let files = sources();
    let place = |rooms: &str, name: &String| {
        let place = rooms.split(' ').position(|room| room == name);
        place.unwrap_or_else(|| panic!("the room {name} is not listed"))
    };
    let rank = |module: &Name| {
        let inner = module.get(1).filter(|_| module[0] == "discord");
        (
            place(ROOMS, &module[0]),
            inner.map(|name| place(DISCORD_ROOMS, name)),
        )
    };
    for module in files.keys().filter(|module| !module.is_empty()) {
        for used in imports(&files, module) {
            assert!(rank(used) <= rank(module), "{module:?} uses {used:?}");
        }
    }
}

#[test]
fn the_pure_rooms_read_no_clock_and_only_discord_names_serenity() {
    let impure = [
        "SystemTime",
        "Instant",
        "std::fs",
        "std::io",
        "std::env",
        "tokio",
        "sqlx",
        "rand::rng()",
    ];
    for (module, file) in sources().iter().filter(|(module, _)| !module.is_empty()) {
        if PURE_ROOMS.contains(&module[0].as_str()) && module[..] != ["engine", "budget"] {
            let found = impure.iter().find(|word| file.text.contains(*word));
            assert_eq!(found, None, "in {module:?}");
        }
        let names_serenity = file.text.contains("serenity::");
        assert!(module[0] == "discord" || !names_serenity, "{module:?}");
    }
}

#[test]
fn dockers_build_gets_the_source_and_no_file_that_a_host_keeps_in_the_checkout() {
    let rules = fs::read_to_string(".dockerignore").unwrap();
    let mut rules = rules.lines().filter(|line| !line.starts_with('#'));
    assert_eq!(
        rules.next(),
        Some("*"),
        "all is left out unless it is listed"
    );
    let listed: Vec<_> = rules.filter_map(|rule| rule.strip_prefix('!')).collect();
    let is_sent = |path: &Path| listed.iter().any(|listed| path.starts_with(listed));
    for kept in [
        ".env",
        "tictactoe.toml",
        "tictactoe.db",
        "config/deploy/.env",
        "config/mine.toml",
    ] {
        assert!(!is_sent(Path::new(kept)), "{kept}");
    }
    for entry in fs::read_dir("config").unwrap() {
        let path = entry.unwrap().path();
        assert!(
            is_sent(&path) || path.ends_with("deploy") || path.ends_with("sources"),
            "{path:?}"
        );
    }
}
