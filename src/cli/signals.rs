//! The system's ways of telling the program to end. Each is caught from the call on, not from the first poll.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{SignalKind, signal};
#[cfg(windows)]
use tokio::signal::windows;

/// Waits for Ctrl-C, or for a service manager's word.
#[cfg(unix)]
pub fn told_to_end() -> io::Result<impl Future<Output = ()>> {
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

/// Waits for Ctrl-C or Ctrl-Break, or for the window or the system to close.
#[cfg(windows)]
pub fn told_to_end() -> io::Result<impl Future<Output = ()>> {
    let (mut interrupt, mut pause) = (windows::ctrl_c()?, windows::ctrl_break()?);
    let (mut close, mut shutdown) = (windows::ctrl_close()?, windows::ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = pause.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}

/// Does what [`told_to_end`] does, and also ends with the terminal. The bot does not use this, as it must
/// outlive its terminal under `nohup`.
pub fn told_to_end_or_hung_up() -> io::Result<impl Future<Output = ()>> {
    let told = told_to_end()?;
    #[cfg(unix)]
    let told = {
        let mut hang_up = signal(SignalKind::hangup())?;
        async move {
            tokio::select! {
                () = told => {}
                _ = hang_up.recv() => {}
            }
        }
    };
    Ok(told)
}
