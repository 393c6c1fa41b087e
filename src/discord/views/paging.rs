//! Lists that take more than one page.

use serenity::all::CreateButton;

use super::buttons::Button;
use crate::store::{PAGE_LENGTH, Page};
use crate::support::text::{Lang, say};

/// Returns one page of a list. A number past the end gives the last page.
pub fn page_of<T>(all: impl ExactSizeIterator<Item = T>, number: u32, length: usize) -> Page<T> {
    let last = all.len().saturating_sub(1) / length;
    let number = last.min(number as usize);
    Page {
        lines: all.skip(number * length).take(length).collect(),
        number: number as u32,
        has_more: number < last,
    }
}

/// Returns the lines of a page from the store, each with its place in the whole table.
pub fn with_places<T>(page: &Page<T>) -> impl Iterator<Item = (u64, &T)> {
    let first = u64::from(page.number) * PAGE_LENGTH as u64 + 1;
    (first..).zip(&page.lines)
}

pub fn shown_number<T>(page: &Page<T>) -> u64 {
    u64::from(page.number) + 1
}

/// Returns the buttons Previous and Next, where there is more than one page.
pub fn paging<T>(lang: Lang, page: &Page<T>, to: impl Fn(u32) -> Button) -> Vec<CreateButton> {
    let is_first = page.number == 0;
    if is_first && !page.has_more {
        return Vec::new();
    }
    let previous = to(page.number.saturating_sub(1)).labelled(say!(lang, "button-previous"));
    let next = to(page.number.saturating_add(1)).labelled(say!(lang, "button-next"));
    vec![previous.disabled(is_first), next.disabled(!page.has_more)]
}
