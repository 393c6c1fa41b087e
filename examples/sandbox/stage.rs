//! What each typed line makes the players do.

use std::ops::ControlFlow;

use tokio::time::sleep;

use crate::cast::{Cast, same};
use crate::screen::Screen;
use fake::limits::LOCALES;
use fake::{Bot, Button, Channel, Menu, Message, PendingReply, Select, User};

const HELP: &str = "\
ada /ttt play opponent:ben   type a command (How to play lists them), as admin or a player:
                             ada, ben, cleo, dev, emi, finn, gus, hana, ivo, jun, kit or lou
ben click Accept             press a button, on the newest message that has it
ada click #3 Review          ... or on message 3; react and select take a number too
ada react 5, ada unreact 5   put a reaction on, take it off
ada select ben               choose in a menu; several with commas
admin select home, thread    ... channels (or `no channels`); roles: `players`, which ada has, `champion` (or `no roles`)
ada challenge ben            right-click a member; the bot's name is tictactoe
ada language de              change a player's Discord language
go dm                        move everyone to home, results, thread, dm, group, foreign (a server without the
                             bot), or a tournament's table by its name
wait 2s                      let time pass
restart                      kill the bot and start it again
help, quit";

pub struct Stage {
    pub screen: Screen,
    pub cast: Cast,
    bot: Bot,
    here: Channel,
}

impl Stage {
    pub fn new(cast: Cast, bot: Bot) -> Self {
        Self {
            screen: Screen::new(cast.clone()),
            here: cast.discord.channel(),
            cast,
            bot,
        }
    }

    /// Carries out a line and shows what came of it, or says what is wrong with it.
    pub async fn perform(&mut self, line: &str) -> Result<ControlFlow<()>, String> {
        match first_word(line) {
            (word, rest) if word == "go" => {
                self.here = self
                    .cast
                    .place(rest)
                    .ok_or("go where? home, results, thread, dm, group, foreign or a table")?;
                println!("Everyone is in #{} now.", rest.to_lowercase());
            }
            (word, rest) if word == "wait" => {
                let time = rest.to_lowercase().parse::<jiff::SignedDuration>();
                let time = time
                    .map_err(|_| "wait how long? 2s, 1m, ...")?
                    .unsigned_abs();
                self.screen.watch_during(sleep(time)).await;
            }
            (word, "") if word == "restart" => {
                self.bot.restart().await;
                println!("The bot was killed, and is back.");
            }
            (word, "") if word == "help" => println!("{HELP}"),
            (word, "") if word == "quit" || word == "exit" => return Ok(ControlFlow::Break(())),
            (word, _) if word.is_empty() => {}
            (name, rest) => {
                if let Some(reply) = self.act(&name, rest)?
                    && !self.screen.watch_during(reply).await.answered
                {
                    return Err(format!(
                        "The bot did not answer. Its log:\n{}",
                        self.bot.log()
                    ));
                }
            }
        }
        self.screen.watch_during(self.cast.discord.quiet()).await;
        Ok(ControlFlow::Continue(()))
    }

    pub async fn close(mut self) {
        self.bot.kill().await;
    }

    fn act(&mut self, name: &str, line: &str) -> Result<Option<PendingReply>, String> {
        let seat = self
            .cast
            .players
            .iter()
            .position(|player| player.name() == name);
        let seat = seat.ok_or(format!(
            "{name:?} is not a player or a word that `help` lists"
        ))?;
        let player = self.cast.players[seat].in_channel(self.here);
        let (verb, rest) = first_word(line);
        match (verb.as_str(), rest) {
            _ if verb.starts_with('/') => player.try_types(line).map(Some),
            ("click" | "select" | "react" | "unreact" | "challenge" | "language", "") => {
                Err(format!("{verb} what?"))
            }
            ("click", _) => self.click(&player, rest).map(Some),
            ("select", _) => self.select(&player, rest).map(Some),
            ("react" | "unreact", _) => self.react(&player, rest, verb == "react").map(|()| None),
            ("challenge", _) => {
                let other = self
                    .cast
                    .person(rest)
                    .ok_or("challenge whom? A player, or tictactoe")?;
                player
                    .try_right_clicks(&other, "Play tic-tac-toe")
                    .map(Some)
            }
            ("language", _) => {
                let locale = LOCALES.split(' ').find(|locale| same(locale, rest));
                let locale = locale.ok_or(format!("Discord's languages are: {}", LOCALES))?;
                self.cast.players[seat] = player.speaking(locale);
                println!("{name}'s Discord is in {locale} now.");
                Ok(None)
            }
            _ => Err(format!(
                "{name} can type a /command, click, select, react, unreact, challenge or change language"
            )),
        }
    }

    fn click(&self, player: &User, line: &str) -> Result<PendingReply, String> {
        let (messages, label) = self.aimed_at(player, line)?;
        let is_it = |button: &Button| {
            let faces = [
                button.label.clone(),
                format!("{} {}", button.emoji, button.label),
            ];
            !button.disabled
                && button.url.is_none()
                && (button.shows(label) || faces.iter().any(|it| same(it, label)))
        };
        let found = messages
            .iter()
            .find_map(|message| Some((message, message.buttons().into_iter().find(is_it)?)));
        let (message, button) = found.ok_or(format!(
            "{} sees no enabled button {label:?}",
            player.name()
        ))?;
        Ok(player.clicks_id(message, &button.custom_id))
    }

    fn select(&self, player: &User, line: &str) -> Result<PendingReply, String> {
        let (messages, choices) = self.aimed_at(player, line)?;
        for message in &messages {
            for row in 0..message.rows.len() {
                if let Some(values) = message
                    .select(row)
                    .and_then(|select| self.values_for(select, choices))
                {
                    return player.try_selects(
                        message,
                        row,
                        &values.iter().map(String::as_str).collect::<Vec<_>>(),
                    );
                }
            }
        }
        Err(format!(
            "{} sees no menu that offers {choices:?}",
            player.name()
        ))
    }

    /// The values that these choices stand for, if the menu offers them all.
    fn values_for(&self, select: &Select, choices: &str) -> Option<Vec<String>> {
        let value = |choice: &str| match select.menu {
            Menu::Channels => self
                .cast
                .place(choice)
                .map(|channel| channel.id.to_string()),
            Menu::Users => self.cast.person(choice).map(|one| one.id.to_string()),
            Menu::Roles => {
                let mut roles = self.cast.roles().into_iter();
                Some(
                    roles
                        .find(|role| same(&role.name, choice.trim_start_matches('@')))?
                        .id
                        .to_string(),
                )
            }
            _ => {
                let option = select
                    .options
                    .iter()
                    .find(|it| same(&it.label, choice) || same(&it.value, choice));
                option.map(|option| option.value.clone())
            }
        };
        match select.menu {
            Menu::Channels if same(choices, "no channels") => Some(Vec::new()),
            Menu::Roles if same(choices, "no roles") => Some(Vec::new()),
            // A label may have a comma of its own.
            _ => value(choices)
                .map(|one| vec![one])
                .or_else(|| choices.split(',').map(str::trim).map(value).collect()),
        }
    }

    fn react(&self, player: &User, line: &str, adds: bool) -> Result<(), String> {
        let (mut messages, emoji) = self.aimed_at(player, line)?;
        messages.retain(|message| message.private_to.is_none());
        let board = messages
            .iter()
            .find(|message| !message.reactions.is_empty())
            .or(messages.first());
        let board = board.ok_or("there is no public message to react to")?;
        player.try_reacts(board, emoji, adds)?;
        if self
            .cast
            .discord
            .find_message(board.id)
            .is_some_and(|now| now.reactions == board.reactions)
        {
            return Err(format!(
                "{}'s reaction is {} already",
                player.name(),
                if adds { "on" } else { "off" }
            ));
        }
        Ok(())
    }

    /// The messages that a line may mean, newest first, and the line without its `#number`.
    fn aimed_at<'a>(
        &self,
        player: &User,
        line: &'a str,
    ) -> Result<(Vec<Message>, &'a str), String> {
        let (word, rest) = first_word(line);
        let (mut messages, line) = match word
            .strip_prefix('#')
            .and_then(|number| number.parse().ok())
        {
            Some(_) if rest.is_empty() => return Err(format!("what on {word}?")),
            Some(number) => (
                vec![
                    self.screen
                        .numbered(number)
                        .ok_or(format!("there is no message {word}"))?,
                ],
                rest,
            ),
            None => (self.cast.discord.messages(self.here), line),
        };
        messages.retain(|message| message.private_to.is_none_or(|viewer| viewer == player.id));
        messages.reverse();
        Ok((messages, line))
    }
}

/// The first word, in lower case, and the rest.
fn first_word(line: &str) -> (String, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_lowercase(), rest.trim_start())
}
