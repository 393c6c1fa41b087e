//! What a button or menu means, written into its `custom_id` as a format version and then JSON.
//!
//! Posted buttons must keep working, so these names never change. An id is input like any other: it proves nothing
//! about who may press it.

use serde::{Deserialize, Serialize};
use serenity::all::{ButtonStyle, CreateButton};

use super::views::admin::Topic;
use crate::coach::Finding;
use crate::game::Variant;
use crate::session::{PlayerId, Session, SessionId};

const VERSION: &str = "1";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Button {
    /// On a session's own message, at this revision.
    Game(SessionId, u32, Press),
    /// On a private message that asks which game is meant, or whether to resign.
    Order(SessionId, u32, Order),
    Rematch(SessionId),
    Review(SessionId),
    /// A review's board after so many moves. The last number tells apart two buttons that lead there.
    Step(SessionId, u8, Finding, u8),
    Solo(Variant),
    History(PlayerId, u32),
    Leaderboard(Variant, u32),
    Forget,
    Admin(Admin),
    /// Only there to be looked at.
    Legend(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    Accept,
    Decline,
    /// By the number shown.
    Cell(u8),
    /// Shows the cells of one of Ultimate's boards, or with 0 the boards again.
    Board(u8),
    Resign,
    Hint,
    Undo,
}

/// A typed command about one's own game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Move(u8),
    Resign,
    Board,
    Hint,
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Admin {
    Topics,
    /// The number tells apart the menus of one topic.
    Set(Topic, u8),
    Reset,
}

impl Button {
    pub fn game(session: &Session, press: Press) -> Self {
        Self::Game(session.id, session.revision, press)
    }

    pub fn parse(id: &str) -> Option<Self> {
        serde_json::from_str(id.strip_prefix(VERSION)?).ok()
    }

    pub fn id(self) -> String {
        VERSION.to_owned() + &serde_json::to_string(&self).expect("a button has no map to fail on")
    }

    /// It still needs a label or an emoji.
    pub fn blank(self) -> CreateButton {
        CreateButton::new(self.id()).style(ButtonStyle::Secondary)
    }

    pub fn labelled(self, label: String) -> CreateButton {
        self.blank().label(label)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::game::Cell;

    #[test]
    fn released_ids_keep_their_meaning() {
        let (id, better) = (SessionId(7), Cell::new(53).unwrap());
        for (text, button) in [
            (
                r#"1{"game":[7,0,"accept"]}"#,
                Button::Game(id, 0, Press::Accept),
            ),
            (
                r#"1{"game":[7,0,"decline"]}"#,
                Button::Game(id, 0, Press::Decline),
            ),
            (
                r#"1{"game":[7,2,{"cell":5}]}"#,
                Button::Game(id, 2, Press::Cell(5)),
            ),
            (
                r#"1{"game":[7,2,{"board":5}]}"#,
                Button::Game(id, 2, Press::Board(5)),
            ),
            (
                r#"1{"game":[7,2,"resign"]}"#,
                Button::Game(id, 2, Press::Resign),
            ),
            (
                r#"1{"game":[7,2,"hint"]}"#,
                Button::Game(id, 2, Press::Hint),
            ),
            (
                r#"1{"game":[7,2,"undo"]}"#,
                Button::Game(id, 2, Press::Undo),
            ),
            (
                r#"1{"order":[7,2,{"move":5}]}"#,
                Button::Order(id, 2, Order::Move(5)),
            ),
            (r#"1{"rematch":7}"#, Button::Rematch(id)),
            (r#"1{"review":7}"#, Button::Review(id)),
            (
                r#"1{"leaderboard":["4x4",1]}"#,
                Button::Leaderboard(Variant::FourByFour, 1),
            ),
            (
                r#"1{"step":[7,3,{"turned":{"ply":2,"better":53,"proven":true}},0]}"#,
                Button::Step(
                    id,
                    3,
                    Finding::Turned {
                        ply: 2,
                        better,
                        proven: true,
                    },
                    0,
                ),
            ),
        ] {
            assert_eq!(
                (Button::parse(text), button.id()),
                (Some(button), text.to_owned())
            );
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_id_is_refused_or_read_back(
            id in prop_oneof![".{0,100}", r#"[12]\{"(game|order|step)":\[-?[0-9]{1,21},[0-9]{1,11},\{"(cell|move)":[0-9]{1,3}\}\]\}"#]
        ) {
            if let Some(button) = Button::parse(&id) {
                prop_assert_eq!(Button::parse(&button.id()), Some(button));
            }
        }
    }
}
