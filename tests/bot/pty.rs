//! The real binary in a pseudo-terminal, and the screen that a person would see there.

use std::io::{BufRead, BufReader, Read, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::terminal::Home;
use fake::Signal;

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    parser: Arc<Mutex<vt100::Parser>>,
    modes_before: String,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

fn command(home: &Home, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(&home.program);
    command.args(arguments);
    command.cwd(home.path());
    command.env_clear();
    for (name, value) in &home.environment {
        command.env(name, value);
    }
    command
}

/// Closes the terminal once the menu shows, and says whether the game then exits 0. Only a controlling
/// terminal sends it a signal.
pub fn ends_with_its_terminal(home: &Home, is_controlling: bool) -> bool {
    let pair = native_pty_system().openpty(size(80, 24)).unwrap();
    let mut command = command(home, &["tui"]);
    command.set_controlling_tty(is_controlling);
    let mut child = pair.slave.spawn_command(command).unwrap();
    let mut output = BufReader::new(pair.master.try_clone_reader().unwrap());
    let mut shown = Vec::new();
    while !shown.ends_with(b"quit") {
        assert!(output.read_until(b't', &mut shown).unwrap() > 0);
    }
    drop((output, pair));
    for _ in 0..1000 {
        if let Some(status) = child.try_wait().unwrap() {
            return status.success();
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    child.kill().unwrap();
    false
}

impl Pty {
    /// Opens the full-screen game, and returns once its menu shows.
    pub fn open(home: &Home, environment: &[(&str, &str)]) -> Self {
        let pty = Self::start(home, &["tui"], environment);
        pty.shows("q quit");
        pty
    }

    /// Runs the program in a terminal of 80×24.
    pub fn start(home: &Home, arguments: &[&str], environment: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let mut command = command(home, arguments);
        environment
            .iter()
            .for_each(|(name, value)| command.env(name, value));
        let parser = Arc::new(Mutex::new(vt100::Parser::default()));
        let (mut output, screen) = (pair.master.try_clone_reader().unwrap(), parser.clone());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                screen.lock().process(&bytes[..count]);
            }
        });
        Self {
            modes_before: format!("{:?}", pair.master.get_termios()),
            keys: pair.master.take_writer().unwrap(),
            child: pair.slave.spawn_command(command).unwrap(),
            master: pair.master,
            parser,
        }
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Clicks on the first place that shows this text.
    pub fn clicks(&mut self, text: &str) -> &mut Self {
        let screen = self.shows(text);
        let (row, line) = (1..)
            .zip(screen.lines())
            .find(|(_, line)| line.contains(text))
            .unwrap();
        let column = 1 + line.split_once(text).unwrap().0.chars().count();
        self.types(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"))
    }

    pub fn resize(&self, columns: u16, rows: u16) {
        self.parser
            .lock()
            .screen_mut()
            .set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.master.resize(size(columns, rows)).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        let pid = rustix::process::Pid::from_raw(self.child.process_id().unwrap() as i32);
        rustix::process::kill_process(pid.unwrap(), signal).unwrap();
    }

    /// Waits for a text, and returns the whole screen.
    #[track_caller]
    pub fn shows(&self, text: &str) -> String {
        self.until(|screen| screen.contents().contains(text))
    }

    #[track_caller]
    pub fn until(&self, is_so: impl Fn(&vt100::Screen) -> bool) -> String {
        let (start, mut last) = (Instant::now(), None);
        loop {
            let screen = self.parser.lock().screen().clone();
            let text = Vec::from_iter(screen.rows(0, screen.size().1.get())).join("\n");
            // A frame can arrive in pieces, so it must hold still.
            if last.replace(text.clone()).as_ref() == Some(&text) && is_so(&screen) {
                return text;
            }
            assert!(
                start.elapsed().as_secs() < 20,
                "waited in vain, at:\n{text}"
            );
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// Checks that it exits 0, and leaves the terminal as it found it.
    #[track_caller]
    pub fn ends_well(&mut self) {
        self.until(|screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        });
        assert!(self.child.wait().unwrap().success());
        assert_eq!(
            format!("{:?}", self.master.get_termios()),
            self.modes_before
        );
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
