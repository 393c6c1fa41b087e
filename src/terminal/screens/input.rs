//! What a player can do at the keyboard or with the mouse.

use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

/// The keys of the commands type these letters on an English keyboard.
const COMMAND_KEYS: &str = "qhusrtomn";

/// The same keys type these on a Russian, a Ukrainian, a Korean and a Thai keyboard.
const OTHER_KEYBOARDS: [&str; 4] = [
    "йргыкещьт",
    "йргікещьт",
    "ㅂㅗㅕㄴㄱㅅㅐㅡㅜ",
    "ๆ\u{e49}\u{e35}หพะนท\u{e37}",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Back,
    Erase,
    Letter(char),
    Click(Position),
    /// This is Ctrl-C, which a raw terminal does not turn into a signal.
    Interrupt,
}

impl Input {
    pub fn of(event: &Event) -> Option<Self> {
        if let Some(mouse) = event.as_mouse_event() {
            return Some(match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Self::Click(Position::new(mouse.column, mouse.row))
                }
                MouseEventKind::ScrollUp => Self::Up,
                MouseEventKind::ScrollDown => Self::Down,
                _ => return None,
            });
        }
        let key = event.as_key_press_event()?;
        // Windows reports AltGr, which types letters such as ł, as Ctrl and Alt together.
        let is_control = key.modifiers.contains(KeyModifiers::CONTROL)
            && !(cfg!(windows) && key.modifiers.contains(KeyModifiers::ALT));
        Some(match key.code {
            KeyCode::Char(letter) if is_control => match command_key(letter) {
                'c' => Self::Interrupt,
                // Some terminals send these for Backspace and for Enter.
                'h' => Self::Erase,
                'j' | 'm' => Self::Enter,
                _ => return None,
            },
            KeyCode::Char(letter) => Self::Letter(letter),
            KeyCode::Up | KeyCode::BackTab => Self::Up,
            KeyCode::Down | KeyCode::Tab => Self::Down,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Back,
            KeyCode::Backspace | KeyCode::Delete => Self::Erase,
            _ => return None,
        })
    }

    /// Reads the input as a command, for which the space bar is Enter.
    pub fn as_command(self) -> Self {
        match self {
            Self::Letter(space) if space.is_whitespace() => Self::Enter,
            Self::Letter(letter) => Self::Letter(command_key(letter)),
            other => other,
        }
    }
}

/// Returns what a key would have typed on an English keyboard, without Caps Lock.
fn command_key(typed: char) -> char {
    let typed = typed.to_lowercase().next().unwrap_or(typed);
    // Japanese and Chinese keyboards type full-width letters and digits, which are in ASCII's order.
    if let '！'..='～' = typed {
        return char::from((typed as u32 - '！' as u32) as u8 + b'!');
    }
    let keyboards = OTHER_KEYBOARDS.iter();
    let mut keys = keyboards.flat_map(|letters| letters.chars().zip(COMMAND_KEYS.chars()));
    keys.find(|&(letter, _)| letter == typed)
        .map_or(typed, |(_, english)| english)
}
