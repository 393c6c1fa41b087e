//! Building a C library that takes the place of some of the system's functions, through `LD_PRELOAD`.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

/// Returns a folder that holds the library as `NAME.so`.
pub fn build(name: &str, source: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("source.c"), source).unwrap();
    let built = Command::new("cc")
        .args("-Wall -Wextra -Werror -shared -fPIC source.c -o".split(' '))
        .arg(format!("{name}.so"))
        .current_dir(&folder)
        .status();
    assert!(built.unwrap().success());
    folder
}
