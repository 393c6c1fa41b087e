//! Keeping a SQLite database from the machine's other users.
//!
//! SQLite gives its `-wal` and `-shm` files the mode of the main one. On Windows a new file has the
//! rights of its folder, and a user's data folder is private already.

use std::fs::{DirBuilder, File};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

/// Creates a folder and those above it, unless they exist.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(folder)
}

/// Opens a file for writing, and creates it if it is missing.
pub fn create_file(file: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    options.mode(0o600);
    options.write(true).create(true).truncate(false).open(file)
}

/// Takes away every right that others have to a file or a folder, if it exists.
#[cfg_attr(windows, expect(unused_variables, reason = "Windows has no modes"))]
pub fn restrict(path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    if let Ok(mode) = path.metadata().map(|about| about.permissions().mode())
        && mode & 0o077 != 0
    {
        std::fs::set_permissions(path, PermissionsExt::from_mode(mode & !0o077))?;
    }
    Ok(())
}
