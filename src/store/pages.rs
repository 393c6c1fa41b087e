//! Finding and zeroing the bytes of a SQLite file that SQLite does not use, and never reads.
//!
//! The layout is that of <https://www.sqlite.org/fileformat2.html>, which SQLite promises to keep.

use std::fs::File;
use std::io::{Read, Result, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;
use std::time::Instant;

use rustc_hash::FxHashMap;
use tokio::sync::OwnedMutexGuard;

/// Moves wait while this many pages are cleaned, which takes a few milliseconds.
const PAGES_AT_ONCE: usize = 256;

/// SQLite keeps its locks on the page at this offset, which Windows lets no one else read.
const LOCK_PAGE_OFFSET: u64 = 1 << 30;

/// The file's header has these fields, at these offsets.
const PAGE_SIZE: usize = 16;
const FIRST_FREELIST_TRUNK: usize = 32;
const LARGEST_ROOT_PAGE: usize = 52;

/// Each free page by its number, with how many of its first bytes list other free pages.
type FreePages = FxHashMap<u64, usize>;

/// What is kept from one pass to the next.
#[derive(Default)]
pub struct MainFile {
    /// It is never closed, since closing any handle on a file drops all of the process's locks on it,
    /// and so SQLite's too.
    handle: Option<&'static File>,
    /// The last pass that was finished began at this time.
    pub clean_as_of: Option<Instant>,
}

/// One pass over the file's pages, which are numbered from 1.
pub struct Pages {
    file: &'static File,
    size: usize,
    /// The search goes on with this page.
    next: u64,
    /// The file has one position, so only one pass at a time may use it.
    kept: OwnedMutexGuard<MainFile>,
    began: Instant,
}

impl Pages {
    pub fn of(mut kept: OwnedMutexGuard<MainFile>, path: &Path) -> Result<Self> {
        let file = match kept.handle {
            Some(file) => file,
            None => Box::leak(File::options().read(true).write(true).open(path)?.into()),
        };
        kept.handle = Some(file);
        let mut pages = Self {
            file,
            size: 100,
            // The first page has only the header and the schema.
            next: 2,
            kept,
            began: Instant::now(),
        };
        let header = pages.read(1)?;
        pages.size = match number(&header, PAGE_SIZE, 2) {
            1 => 1 << 16,
            size => size.max(512),
        };
        // With `auto_vacuum`, which only an embedding bot can have chosen, or with so many pages, other
        // kinds of page can begin as a b-tree's do. Such a file is not touched.
        if number(&header, LARGEST_ROOT_PAGE, 4) != 0 || pages.count()? >= 1 << 25 {
            pages.next = u64::MAX;
        }
        Ok(pages)
    }

    /// Returns the next few pages that have something in their unused bytes. It only reads, so
    /// SQLite may be writing meanwhile.
    pub fn next_dirty(&mut self) -> Result<Vec<u64>> {
        let (free, count, mut dirty) = (self.free_pages()?, self.count()?, Vec::new());
        while self.next <= count && dirty.len() < PAGES_AT_ONCE {
            if self.offset(self.next) != LOCK_PAGE_OFFSET {
                let page = self.read(self.next)?;
                if !leftovers(&page, free.get(&self.next)).is_empty() {
                    dirty.push(self.next);
                }
            }
            self.next += 1;
        }
        Ok(dirty)
    }

    /// Zeroes the unused bytes of these pages, as they are now. The file must stand still meanwhile.
    pub fn clean(&mut self, dirty: &[u64]) -> Result<()> {
        if dirty.is_empty() {
            return Ok(());
        }
        let free = self.free_pages()?;
        for &number in dirty {
            for part in leftovers(&self.read(number)?, free.get(&number)) {
                self.file
                    .seek(SeekFrom::Start(self.offset(number) + part.start as u64))?;
                self.file.write_all(&vec![0; part.len()])?;
            }
        }
        Ok(())
    }

    pub fn sync(&self) -> Result<()> {
        self.file.sync_data()
    }

    pub fn finish(mut self) {
        self.kept.clean_as_of = Some(self.began);
    }

    /// Follows the freelist. Each of its trunk pages names the next, and lists its leaves.
    fn free_pages(&mut self) -> Result<FreePages> {
        let (mut free, pages) = (FreePages::default(), 2..=self.count()?);
        let mut trunk = number(&self.read(1)?, FIRST_FREELIST_TRUNK, 4) as u64;
        while pages.contains(&trunk) && !free.contains_key(&trunk) {
            let page = self.read(trunk)?;
            let end = (8 + 4 * number(&page, 4, 4).min(self.size)).min(self.size);
            free.insert(trunk, end);
            free.extend(
                (8..end)
                    .step_by(4)
                    .map(|at| (number(&page, at, 4) as u64, 0)),
            );
            trunk = number(&page, 0, 4) as u64;
        }
        Ok(free)
    }

    fn count(&self) -> Result<u64> {
        Ok(self.file.metadata()?.len() / self.size as u64)
    }

    fn offset(&self, number: u64) -> u64 {
        (number - 1) * self.size as u64
    }

    fn read(&mut self, number: u64) -> Result<Vec<u8>> {
        let mut page = vec![0; self.size];
        self.file.seek(SeekFrom::Start(self.offset(number)))?;
        self.file.read_exact(&mut page)?;
        Ok(page)
    }
}

/// Returns the unused parts of a page that are not all zeros. If it is free, `list_length` says so.
fn leftovers(page: &[u8], list_length: Option<&usize>) -> Vec<Range<usize>> {
    let mut unused = Vec::from_iter(list_length.map(|&length| length..page.len()));
    let header_length = match page[0] {
        2 | 5 => Some(12),
        10 | 13 => Some(8),
        _ => None,
    };
    if let Some(header_length) = header_length.filter(|_| list_length.is_none()) {
        // A b-tree's page has a gap between its list of cells and the cells themselves.
        let mut used_to = match number(page, 5, 2) {
            0 => 1 << 16,
            first_cell => first_cell,
        };
        unused.push(header_length + 2 * number(page, 3, 2)..used_to);
        // Among the cells it has a chain of free blocks, each of which begins with the next and its own size.
        let mut block = number(page, 1, 2);
        while block >= used_to && block + 4 <= page.len() {
            used_to = block + number(page, block + 2, 2).max(4);
            unused.push(block + 4..used_to);
            block = number(page, block, 2);
        }
    }
    let has_something = |bytes: &[u8]| bytes.iter().fold(0, |all, byte| all | byte) != 0;
    unused.retain(|part| page.get(part.clone()).is_some_and(has_something));
    unused
}

/// Reads a big-endian number of so many bytes.
fn number(page: &[u8], at: usize, bytes: usize) -> usize {
    page[at..at + bytes]
        .iter()
        .fold(0, |number, &byte| number << 8 | usize::from(byte))
}
