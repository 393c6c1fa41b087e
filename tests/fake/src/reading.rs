//! What a test reads off one of the game's messages.

use super::Message;

impl Message {
    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.content.contains(text), "expected {text:?} in:\n{self}");
        self
    }

    #[track_caller]
    pub fn lacks(&self, text: &str) -> &Self {
        assert!(
            !self.content.contains(text),
            "did not expect {text:?} in:\n{self}"
        );
        self
    }

    /// A 3×3 board as `XO. .X. ...`, or nothing if there is none.
    pub fn grid(&self) -> String {
        let face = |c| match c {
            '❌' | '❎' | '⚔' => Some('X'),
            '⭕' | '🅾' | '🔘' => Some('O'),
            '1'..='9' => Some('.'),
            _ => None,
        };
        let row = |line: &str| {
            line.replace(['\u{fe0f}', '\u{20e3}'], "")
                .chars()
                .map(face)
                .collect::<Option<String>>()
        };
        self.content
            .lines()
            .filter_map(row)
            .filter(|row| row.len() == 3)
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The labels of the buttons that can be pressed.
    pub fn offers(&self) -> Vec<String> {
        let enabled = self.buttons().into_iter().filter(|button| !button.disabled);
        enabled
            .map(|button| {
                if button.label.is_empty() {
                    button.emoji
                } else {
                    button.label
                }
            })
            .collect()
    }
}
