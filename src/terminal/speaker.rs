//! The terminal's sounds: tunes where the program is built for speakers, and otherwise the bell.

use crate::support::sound::Tune;

/// A tune is welcome from the start, and a bell is not.
pub const IS_USUALLY_ON: bool = cfg!(has_speakers);

/// It has an output while the sounds are on.
pub struct Speaker(Option<Output>);

impl Speaker {
    pub fn new(is_on: bool) -> Self {
        Self(is_on.then(Output::open))
    }

    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    pub fn play(&self, tune: Tune) {
        if let Some(output) = &self.0 {
            output.play(tune);
        }
    }
}

/// A machine with no sound device stays silent.
#[cfg(has_speakers)]
struct Output(Option<rodio::MixerDeviceSink>);

#[cfg(has_speakers)]
impl Output {
    fn open() -> Self {
        // rodio's own report of an unplugged device would be written over the board.
        let mut device = rodio::DeviceSinkBuilder::from_default_device()
            .and_then(|device| device.with_error_callback(|_| ()).open_sink_or_fallback())
            .ok();
        device.iter_mut().for_each(|it| it.log_on_drop(false));
        Self(device)
    }

    fn play(&self, tune: Tune) {
        use std::num::NonZero;
        const RATE: NonZero<u32> = NonZero::new(crate::support::sound::SAMPLES_A_SECOND).unwrap();
        if let Some(device) = &self.0 {
            let one_channel = NonZero::<u16>::MIN;
            let samples = rodio::buffer::SamplesBuffer::new(one_channel, RATE, tune.samples());
            device.mixer().add(samples);
        }
    }
}

#[cfg(not(has_speakers))]
struct Output;

#[cfg(not(has_speakers))]
impl Output {
    fn open() -> Self {
        Self
    }

    fn play(&self, _: Tune) {
        // A failure to write will show at the next line of text.
        let _ = std::io::Write::write_all(&mut std::io::stdout(), b"\x07");
    }
}
