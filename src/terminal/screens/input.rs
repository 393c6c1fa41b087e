//! What a player can do at the keyboard or with the mouse.

use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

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
            let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
            return is_click.then_some(Self::Click(Position::new(mouse.column, mouse.row)));
        }
        let key = event.as_key_press_event()?;
        Some(match key.code {
            KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => Self::Interrupt,
            // This is a line feed, as from a paste.
            KeyCode::Char('j') if key.modifiers == KeyModifiers::CONTROL => Self::Enter,
            KeyCode::Char(letter) => Self::Letter(letter),
            KeyCode::Up => Self::Up,
            KeyCode::Down | KeyCode::Tab => Self::Down,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Back,
            KeyCode::Backspace => Self::Erase,
            _ => return None,
        })
    }

    /// Reads the input as a command, for which Caps Lock makes no difference and the space bar is
    /// Enter.
    pub fn as_command(self) -> Self {
        match self {
            Self::Letter(' ') => Self::Enter,
            Self::Letter(letter) => Self::Letter(letter.to_ascii_lowercase()),
            other => other,
        }
    }
}
