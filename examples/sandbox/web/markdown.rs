//! As much of Discord's markdown as the bot writes, as HTML.

use super::view::View;
use crate::cast::Cast;
use fake::custom_emoji;

const LINK_START: &str = "https://discord.com/channels/";
const EMOJI_MAX_CHARS: usize = 10;

pub struct Markdown<'a> {
    pub cast: &'a Cast,
    pub view: &'a View,
}

/// Some HTML, and the text that follows what it was made from.
type Piece<'a> = (String, &'a str);

impl Markdown<'_> {
    pub fn text(&self, text: &str) -> String {
        let line = |line: &str| match line.split_once(' ') {
            Some(("-#", rest)) => format!("<small>{}</small>", self.inline(rest)),
            Some(("-", rest)) => format!("<li>{}</li>", self.inline(rest)),
            _ => format!("<p>{}</p>", self.inline(line)),
        };
        text.lines().map(line).collect()
    }

    pub fn inline(&self, mut text: &str) -> String {
        let mut html = String::new();
        while let Some((piece, rest)) = self.first_piece(text) {
            html += &piece;
            text = rest;
        }
        html
    }

    fn first_piece<'t>(&self, text: &'t str) -> Option<Piece<'t>> {
        let between = |mark: &str| text.strip_prefix(mark)?.split_once(mark);
        if let Some(rest) = text.strip_prefix('\\') {
            return letter(rest);
        }
        if let Some((bold, rest)) = between("**") {
            return Some((format!("<b>{}</b>", self.inline(bold)), rest));
        }
        if let Some((code, rest)) = between("`") {
            return Some((format!("<code>{}</code>", escaped(code)), rest));
        }
        self.tag(text)
            .or_else(|| self.link(text))
            .or_else(|| emoji(text))
            .or_else(|| letter(text))
    }

    fn tag<'t>(&self, text: &'t str) -> Option<Piece<'t>> {
        let (tag, rest) = text.split_at(text.strip_prefix('<')?.find('>')? + 2);
        let shown = self.cast.shown(tag)?;
        let words = escaped(&shown);
        let html = if let Some((_, id)) = custom_emoji(tag) {
            format!(r#"<img class="emoji" src="/emoji/{id}" alt="{words}">"#)
        } else if tag.starts_with("</") {
            self.pill(&[("draft", &format!("{shown} "))], "", &words)
        } else if tag.starts_with("<#") {
            self.pill(&[("place", &shown[1..])], "", &words)
        } else if tag.starts_with("<t") {
            format!("<time>{words}</time>")
        } else {
            format!(r#"<span class="mention">{words}</span>"#)
        };
        Some((html, rest))
    }

    fn link<'t>(&self, text: &'t str) -> Option<Piece<'t>> {
        let path = text.strip_prefix(LINK_START)?;
        let (path, rest) = path.split_at(path.find(' ').unwrap_or(path.len()));
        let place = self.cast.name_of(path.split('/').nth(1)?.parse().ok()?)?;
        let (fragment, sign) = match path.split('/').nth(2) {
            Some(message) => (format!("#m{message}"), " › 💬"),
            None => Default::default(),
        };
        let words = format!("#{}{sign}", escaped(&place));
        Some((self.pill(&[("place", &place)], &fragment, &words), rest))
    }

    fn pill(&self, changes: &[(&str, &str)], fragment: &str, html: &str) -> String {
        let href = escaped(&(self.view.link("/", changes) + fragment));
        format!(r#"<a class="mention" href="{href}">{html}</a>"#)
    }
}

fn emoji(text: &str) -> Option<Piece<'_>> {
    let ends = text
        .char_indices()
        .take(EMOJI_MAX_CHARS)
        .map(|(start, letter)| start + letter.len_utf8());
    let end = ends
        .filter(|&end| emojis::get(&text[..end]).is_some())
        .last()?;
    Some((
        format!(r#"<span class="emoji">{}</span>"#, &text[..end]),
        &text[end..],
    ))
}

fn letter(text: &str) -> Option<Piece<'_>> {
    let (letter, rest) = text.split_at(text.chars().next()?.len_utf8());
    Some((escaped(letter), rest))
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
