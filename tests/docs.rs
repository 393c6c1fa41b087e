//! The docs quote only what the program says, and link only to what is there.

use std::fs;
use std::path::{Path, PathBuf};

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let below = |path: PathBuf| {
        if path.is_dir() {
            files_in(&path)
        } else {
            vec![path]
        }
    };
    entries.flat_map(below).collect()
}

#[test]
fn each_log_line_that_the_docs_quote_is_in_the_source() {
    let files = files_in(Path::new("src")).into_iter();
    let source: String = files.map(|it| fs::read_to_string(it).unwrap()).collect();
    // A long string goes on after a backslash, on the next line.
    let source: String = source.split("\\\n").map(str::trim_start).collect();
    let page = fs::read_to_string("docs/operations.md").unwrap();
    let (_, table) = page.split_once("| The log says |").unwrap();
    let rows = table.lines().take_while(|line| !line.is_empty());
    let quoted = rows.flat_map(|row| row.split('`').skip(1).step_by(2));
    let lines: Vec<_> = quoted
        .filter(|it| it.contains(' ') && !it.starts_with('/'))
        .collect();
    assert!(lines.len() > 30, "{lines:?}");
    for line in lines {
        assert!(source.contains(line.trim_start_matches('…')), "{line}");
    }
}

/// Returns the names by which a link can reach each of a page's headings.
fn anchors(page: &str) -> Vec<String> {
    let headings = page.lines().filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase();
        words
            .replace(' ', "-")
            .replace(|it: char| !it.is_alphanumeric() && it != '-', "")
    };
    headings.map(anchor).collect()
}

#[test]
fn each_link_between_pages_leads_somewhere() {
    let pages = files_in(Path::new("docs")).into_iter();
    let pages = pages.filter(|it| it.extension().is_some_and(|it| it == "md"));
    for page in pages.chain(["README.md", "CHANGELOG.md"].map(PathBuf::from)) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text
            .split("](")
            .skip(1)
            .filter_map(|it| it.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => page.clone(),
                file => page.parent().unwrap().join(file),
            };
            let has_anchor =
                || anchors(&fs::read_to_string(&target).unwrap()).contains(&anchor.into());
            assert!(
                target.exists() && (anchor.is_empty() || has_anchor()),
                "{link} in {page:?}"
            );
        }
    }
}
