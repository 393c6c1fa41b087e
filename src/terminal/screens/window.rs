//! Taking over the terminal, showing the top screen in it, and giving it back.

use std::io::{self, IsTerminal, stdout};
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use ratatui::crossterm::{cursor, execute};
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::game::Game;
use super::input::Input;
use super::main_menu::MainMenu;
use super::menu::Menu;
use super::screen::{Next, Screen, WARNING, write};
use super::shared::Shared;
use crate::support::text::{Lang, say};
use crate::terminal::local_play::LocalPlay;

const SMALLEST: Size = Size::new(60, 18);

/// The game looks for a signal this often, and finds out by drawing whether the terminal is still
/// there.
const WAKE_EVERY: Duration = Duration::from_millis(100);

/// Gives the terminal back, however the game ends.
struct Restorer;

impl Drop for Restorer {
    fn drop(&mut self) {
        // If the terminal is gone, there is nothing to give back.
        let _ = execute!(stdout(), DisableMouseCapture);
        let _ = execute!(stdout(), cursor::Show);
        let _ = ratatui::try_restore();
    }
}

pub fn run(lang: Lang, local: LocalPlay) -> io::Result<()> {
    match show(lang, local) {
        // Closing the window is a way to quit.
        Err(_) if !stdout().is_terminal() => Ok(()),
        ended => ended,
    }
}

/// Reads the keyboard on a thread of its own, since crossterm never returns from a terminal that has
/// been closed. The thread ends with the process.
fn read_events() -> Receiver<io::Result<Event>> {
    let (sender, events) = mpsc::sync_channel(0);
    std::thread::spawn(move || while sender.send(event::read()).is_ok() {});
    events
}

fn show(lang: Lang, local: LocalPlay) -> io::Result<()> {
    let is_told_to_end = Arc::new(AtomicBool::new(false));
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, is_told_to_end.clone())?;
    }
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, is_told_to_end.clone())?;
    let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut shared = Shared::new(lang, local);
    let mut screens = vec![MainMenu.screen()];
    refresh(&mut screens, &mut shared);
    let mut apology = None;

    let _restorer = Restorer;
    // The terminal's own drop would show the cursor as `Restorer` does, but panics if the terminal is
    // gone.
    let mut terminal = ManuallyDrop::new(ratatui::try_init()?);
    execute!(stdout(), EnableMouseCapture)?;
    let events = read_events();
    while let Some(screen) = screens
        .last_mut()
        .filter(|_| !is_told_to_end.load(Ordering::Relaxed))
    {
        apology = shared.local.apology(lang).or(apology);
        let mut body = None;
        terminal.draw(|frame| {
            body = draw(&**screen, &shared, apology.as_deref(), frame.buffer_mut());
            split_pairs(frame.buffer_mut());
            for cell in frame
                .buffer_mut()
                .content
                .iter_mut()
                .filter(|_| !has_colour)
            {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
        })?;
        if screen.go_on(&mut shared) {
            continue;
        }
        let event = events.recv_timeout(WAKE_EVERY).ok().transpose()?;
        let Some(input) = event.as_ref().and_then(Input::of) else {
            continue;
        };
        let is_typing = screen.is_typing() && body.is_some();
        let next = match (if is_typing { input } else { input.as_command() }, body) {
            (Input::Interrupt, _) => break,
            (Input::Letter('q'), _) if !is_typing => break,
            (Input::Letter('s'), _) if !is_typing => {
                shared.toggle_sound();
                Next::Stay
            }
            (input, Some(body)) => screen.handle(&mut shared, input, body),
            (_, None) => Next::Stay,
        };
        match next {
            Next::Back if screens.len() > 1 => _ = screens.pop(),
            Next::Stay | Next::Back => {}
            Next::Play(proposal) => screens.push(Box::new(Game::new(&mut shared, *proposal))),
            Next::Open(screen) => screens.push(screen),
            Next::Replace(screen) => {
                screens.pop();
                screens.push(screen);
            }
        }
        shared.remember();
        refresh(&mut screens, &mut shared);
    }
    Ok(())
}

/// Brings the top screen up to date, and closes any whose subject is gone.
fn refresh(screens: &mut Vec<Box<dyn Screen>>, shared: &mut Shared) {
    while screens.pop_if(|screen| !screen.refresh(shared)).is_some() {}
}

/// Returns the screen's own area, unless the window is too small for it.
fn draw(
    screen: &dyn Screen,
    shared: &Shared,
    apology: Option<&str>,
    buffer: &mut Buffer,
) -> Option<Rect> {
    let (lang, whole) = (shared.lang, buffer.area);
    if whole.width < SMALLEST.width || whole.height < SMALLEST.height {
        let text = say!(
            lang,
            "screen-too-small",
            columns = SMALLEST.width,
            rows = SMALLEST.height
        );
        write(vec![text.into()], whole, buffer);
        return None;
    }
    let keys = Line::from(screen.keys(lang)).dim();
    let key_rows = keys.width().div_ceil(whole.width.into()) as u16;
    let rows = [
        Constraint::Length(1),
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(key_rows),
    ];
    let [title, notice, body, foot] = Layout::vertical(rows).areas(whole);
    let sound = if shared.local.speaker.is_on() {
        " ♪"
    } else {
        ""
    };
    Line::from(screen.title(lang) + sound)
        .bold()
        .centered()
        .render(title, buffer);
    Line::from(apology.unwrap_or_default())
        .style(WARNING)
        .render(notice, buffer);
    screen.draw(shared, body, buffer);
    write(vec![keys.centered()], foot, buffer);
    Some(body)
}

/// Gives a cell of its own to the second half of a flag, or of a Thai syllable such as น้ำ. ratatui takes each
/// of those for one wide letter and a terminal for two narrow ones, whose second would never be erased.
fn split_pairs(buffer: &mut Buffer) {
    for index in 1..buffer.content.len() {
        let cell = buffer.content[index - 1].clone();
        let last_letter = cell.symbol().char_indices().last().map_or(0, |(at, _)| at);
        let (first, second) = cell.symbol().split_at(last_letter);
        if [first, second].map(|half| Span::raw(half).width()) == [1, 1] {
            buffer.content[index - 1].set_symbol(first);
            buffer.content[index] = cell.clone();
            buffer.content[index].set_symbol(second);
        }
    }
}
