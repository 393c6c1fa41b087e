//! The terminal's sounds: through the speakers with the `playback` feature, and otherwise its bell.

use std::io::Write;

use crate::support::sound::Tune;

pub struct Speaker {
    is_on: bool,
    #[cfg(feature = "playback")]
    device: Option<rodio::MixerDeviceSink>,
}

impl Speaker {
    pub fn new(is_on: bool) -> Self {
        Self {
            is_on,
            #[cfg(feature = "playback")]
            device: is_on
                .then(rodio::DeviceSinkBuilder::open_default_sink)
                .and_then(Result::ok)
                .map(|mut device| {
                    device.log_on_drop(false);
                    device
                }),
        }
    }

    pub fn toggle(&mut self) {
        *self = Self::new(!self.is_on);
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    #[cfg_attr(
        not(feature = "playback"),
        expect(unused_variables, reason = "a bell has one tune")
    )]
    pub fn play(&self, tune: Tune) {
        #[cfg(feature = "playback")]
        if let (Some(device), Some(rate)) = (
            &self.device,
            std::num::NonZero::new(crate::support::sound::SAMPLES_A_SECOND),
        ) {
            return device.mixer().add(rodio::buffer::SamplesBuffer::new(
                std::num::NonZero::<u16>::MIN,
                rate,
                tune.samples(),
            ));
        }
        if self.is_on {
            // A failure to write will show at the next line of text.
            let _ = std::io::stdout().write_all(b"\x07");
        }
    }
}
