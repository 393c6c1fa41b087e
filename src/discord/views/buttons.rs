//! What a button or menu means, written into its `custom_id` as a format version and then JSON.
//!
//! Posted buttons must keep working, so no name that is written here may change. An id is input
//! like any other: it proves nothing about who may press it.

use serde::{Deserialize, Serialize};
use serenity::all::{ButtonStyle, CreateButton};

use crate::coach::{Day, Lesson};
use crate::contest::Format;
use crate::game::Variant;
use crate::rating::Month;
use crate::session::{Fingerprint, Mark, PlayerId, RoleId, Seen, Session, SessionId, TournamentId};

const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Button {
    /// This button is on a session's own message.
    Game(SessionId, #[serde(with = "written_seen")] Seen, Press),
    /// This button is on a private message that asks which game is meant, or whether to resign.
    #[serde(rename = "order")]
    Typed(SessionId, #[serde(with = "written_seen")] Seen, TypedAction),
    Home(Home),
    /// This is the menu of members, one of whom is challenged.
    Opponent,
    /// This is one of the menus of "Change game".
    Choose(Choice),
    /// This turns the preference of this name on or off.
    Prefer(String, bool),
    Rematch(SessionId),
    Review(SessionId),
    /// This opens a mark's review after so many moves. The last number tells apart two buttons that
    /// lead there.
    Page(SessionId, Mark, Option<u8>, u8),
    /// This is "Show me". It opens a mark's mistake, by its number, after so many moves of its punishment.
    Show(SessionId, Mark, u8, u8),
    /// This plays a game again from before this move, counted from 1.
    Retry(SessionId, u8),
    NextLevel(SessionId),
    Lessons,
    Lesson(Lesson),
    /// This begins practice in its player's usual variant.
    Practice,
    /// This opens today's puzzle.
    Puzzle,
    Share(Day),
    /// This is "Play the computer", in the variant that its player had asked people for.
    Solo(Variant),
    Tournament(TournamentId, Entry),
    /// This is "Use this role", for a tournament that has been asked for with this prize.
    Prize(RoleId, TournamentOptions),
    /// This and the next three buttons carry a page, counted from 0.
    Games(u32),
    History(PlayerId, u32),
    Leaderboard(Variant, u32),
    Month(Month, Option<Variant>, u32),
    Forget,
    Admin(Admin),
    /// This button is disabled, and is only there to be looked at.
    Legend(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    Accept,
    Decline,
    /// This plays the cell that shows this number.
    Cell(u8),
    /// This shows the cells of one of Ultimate's small boards.
    Board(u8),
    AllBoards,
    Resign,
    OfferDraw,
    AcceptDraw,
    Hint,
    Undo,
    NextTask,
}

/// A button of the home card. It needs no state, so it works for anyone, on any message and for ever.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Home {
    FindGame,
    ChallengeFriend,
    PlayComputer,
    Puzzle,
    Lessons,
    MyGames,
    Leaderboard,
    ChangeGame,
    HowToPlay,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    Variant,
    Level,
    Pace,
}

/// A button on a tournament's message, or on a question that follows from one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Join,
    Leave,
    ConfirmLeave,
    Start,
    Cancel,
    ConfirmCancel,
    /// This cancels one week of a series.
    Skip,
    /// This opens a page of the standings, counted from 0.
    Standings(u32),
}

/// A tournament's format and variant; its start, length and clock in seconds, the first since 1970; whether
/// it is weekly; and its zone's digest.
pub type TournamentOptions = (Format, Variant, [u32; 3], bool, Option<u32>);

/// What a typed command does to one's own game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TypedAction {
    /// The move has no cell if what was typed is no number.
    Move(Option<u8>),
    Resign,
    Draw,
    #[serde(rename = "board")]
    Repost,
    Hint,
    Undo,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Admin {
    /// This is the menu from which a setting is picked.
    #[serde(rename = "topics")]
    PickSetting,
    /// This is one of a setting's menus, by the setting's name and the menu's number.
    Set(String, u8),
    /// This is "Use this role", for the champion's role.
    Champion(RoleId),
    LiftBan(PlayerId),
    Reset,
}

impl Button {
    pub fn game(session: &Session, press: Press) -> Self {
        Self::Game(session.id, session.as_seen(), press)
    }

    pub fn typed(session: &Session, action: TypedAction) -> Self {
        Self::Typed(session.id, session.as_seen(), action)
    }

    pub fn parse(id: &str) -> Option<Self> {
        serde_json::from_str(id.strip_prefix(VERSION)?).ok()
    }

    pub fn id(&self) -> String {
        VERSION.to_owned() + &serde_json::to_string(self).expect("a button has no map to fail on")
    }

    /// Makes the button without a label or an emoji, one of which it still needs.
    pub fn blank(&self) -> CreateButton {
        CreateButton::new(self.id()).style(ButtonStyle::Secondary)
    }

    pub fn labelled(&self, label: String) -> CreateButton {
        self.blank().label(label)
    }
}

/// A [`Seen`] is written as `[revision, moves, digest]`.
mod written_seen {
    use serde::{Deserializer, Serializer};

    use super::{Deserialize, Fingerprint, Seen, Serialize};

    pub fn serialize<S: Serializer>(seen: &Seen, serializer: S) -> Result<S::Ok, S::Error> {
        (seen.revision, seen.position.moves, seen.position.digest).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Seen, D::Error> {
        let (revision, moves, digest) = Deserialize::deserialize(deserializer)?;
        Ok(Seen {
            revision,
            position: Fingerprint { moves, digest },
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    use crate::session::tests::{game, seeded, terms};

    #[test]
    fn released_ids_keep_their_meaning() {
        let id = SessionId(7);
        let seen = Seen {
            revision: 2,
            position: Fingerprint {
                moves: 1,
                digest: 9,
            },
        };
        let press = |press| Button::Game(id, seen, press);
        let typed = |action| Button::Typed(id, seen, action);
        for (text, button) in [
            (r#"1{"game":[7,[2,1,9],"accept"]}"#, press(Press::Accept)),
            (r#"1{"game":[7,[2,1,9],"decline"]}"#, press(Press::Decline)),
            (r#"1{"game":[7,[2,1,9],{"cell":5}]}"#, press(Press::Cell(5))),
            (
                r#"1{"game":[7,[2,1,9],{"board":4}]}"#,
                press(Press::Board(4)),
            ),
            (
                r#"1{"game":[7,[2,1,9],"all-boards"]}"#,
                press(Press::AllBoards),
            ),
            (r#"1{"game":[7,[2,1,9],"resign"]}"#, press(Press::Resign)),
            (r#"1{"game":[7,[2,1,9],"hint"]}"#, press(Press::Hint)),
            (r#"1{"game":[7,[2,1,9],"undo"]}"#, press(Press::Undo)),
            (
                r#"1{"order":[7,[2,1,9],{"move":5}]}"#,
                typed(TypedAction::Move(Some(5))),
            ),
            (
                r#"1{"order":[7,[2,1,9],"resign"]}"#,
                typed(TypedAction::Resign),
            ),
            (
                r#"1{"order":[7,[2,1,9],"board"]}"#,
                typed(TypedAction::Repost),
            ),
            (r#"1{"home":"find-game"}"#, Button::Home(Home::FindGame)),
            (
                r#"1{"home":"challenge-friend"}"#,
                Button::Home(Home::ChallengeFriend),
            ),
            (
                r#"1{"home":"play-computer"}"#,
                Button::Home(Home::PlayComputer),
            ),
            (r#"1{"home":"puzzle"}"#, Button::Home(Home::Puzzle)),
            (r#"1{"home":"lessons"}"#, Button::Home(Home::Lessons)),
            (r#"1{"home":"my-games"}"#, Button::Home(Home::MyGames)),
            (
                r#"1{"home":"leaderboard"}"#,
                Button::Home(Home::Leaderboard),
            ),
            (r#"1{"home":"change-game"}"#, Button::Home(Home::ChangeGame)),
            (r#"1{"home":"how-to-play"}"#, Button::Home(Home::HowToPlay)),
            (r#"1{"rematch":7}"#, Button::Rematch(id)),
            (r#"1{"review":7}"#, Button::Review(id)),
            (r#"1{"solo":"misere"}"#, Button::Solo(Variant::Misere)),
            (r#"1{"history":[9,1]}"#, Button::History(PlayerId(9), 1)),
            (
                r#"1{"leaderboard":["4x4",1]}"#,
                Button::Leaderboard(Variant::FourByFour, 1),
            ),
            (
                r#"1{"month":[24323,null,1]}"#,
                Button::Month(Month(24323), None, 1),
            ),
            (
                r#"1{"tournament":[8,"join"]}"#,
                Button::Tournament(TournamentId(8), Entry::Join),
            ),
            (
                r#"1{"tournament":[8,{"standings":1}]}"#,
                Button::Tournament(TournamentId(8), Entry::Standings(1)),
            ),
            (
                r#"1{"prize":[7,["knockout","5x5",[1800000000,1800,60],true,9]]}"#,
                Button::Prize(
                    RoleId(7),
                    (
                        Format::Knockout,
                        Variant::FiveByFive,
                        [1_800_000_000, 1800, 60],
                        true,
                        Some(9),
                    ),
                ),
            ),
            (
                r#"1{"admin":{"champion":7}}"#,
                Button::Admin(Admin::Champion(RoleId(7))),
            ),
            (r#"1"forget""#, Button::Forget),
            (r#"1"puzzle""#, Button::Puzzle),
            (r#"1{"share":20815}"#, Button::Share(Day(20815))),
            (
                r#"1{"lesson":"stop-fork"}"#,
                Button::Lesson(Lesson::StopFork),
            ),
            (
                r#"1{"page":[7,"o",3,1]}"#,
                Button::Page(id, Mark::O, Some(3), 1),
            ),
            (r#"1{"show":[7,"o",2,1]}"#, Button::Show(id, Mark::O, 2, 1)),
            (r#"1"practice""#, Button::Practice),
            (r#"1{"retry":[7,3]}"#, Button::Retry(id, 3)),
            (r#"1{"next-level":7}"#, Button::NextLevel(id)),
            (r#"1{"admin":"topics"}"#, Button::Admin(Admin::PickSetting)),
            (
                r#"1{"admin":{"set":["move-time",0]}}"#,
                Button::Admin(Admin::Set("move-time".into(), 0)),
            ),
            (r#"1{"admin":"reset"}"#, Button::Admin(Admin::Reset)),
            (
                r#"1{"game":[3,[3,2,3899922603],{"cell":9}]}"#,
                Button::game(&game(terms(), &[1, 5]), Press::Cell(9)),
            ),
        ] {
            let json = |id: &str| id[1..].parse::<serde_json::Value>().unwrap();
            assert_eq!(json(&button.id()), json(text));
            assert_eq!(Button::parse(text), Some(button));
        }
    }

    /// This pattern makes ids that are nearly right, with numbers that may be out of range.
    const NEAR_MISS: &str = concat!(
        r#"[12]\{"(game|order)":\[-?[0-9]{1,21},"#,
        r#"([0-9]{1,11}|\[[0-9]{1,11},[0-9]{1,3},[0-9]{1,11}\]),"#,
        r#"\{"(cell|move)":[0-9]{1,3}\}\]\}"#,
    );

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_id_is_refused_or_read_back(id in prop_oneof![".{0,100}", NEAR_MISS]) {
            if let Some(button) = Button::parse(&id) {
                prop_assert_eq!(Button::parse(&button.id()), Some(button));
            }
        }
    }
}
