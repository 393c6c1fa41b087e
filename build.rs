//! Rebuilds the program when a language is added or changed, since the files are compiled in.

fn main() {
    println!("cargo::rerun-if-changed=config/locales");
}
