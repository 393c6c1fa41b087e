//! The game's short tunes. `config/sources/make` makes their files.

pub const SAMPLES_A_SECOND: u32 = 22_050;

/// The files have only the two chunks that every WAV file needs, so their samples begin here.
const WAV_HEADER_BYTES: usize = 44;

#[derive(Clone, Copy, Debug)]
pub enum Tune {
    Win,
    Draw,
    Move,
    Refused,
}

impl Tune {
    pub fn wav(self) -> &'static [u8] {
        match self {
            Self::Win => include_bytes!("../../config/sounds/win.wav"),
            Self::Draw => include_bytes!("../../config/sounds/draw.wav"),
            Self::Move => include_bytes!("../../config/sounds/move.wav"),
            Self::Refused => include_bytes!("../../config/sounds/refused.wav"),
        }
    }

    /// Returns the samples of its one channel, each from -1 to 1.
    pub fn samples(self) -> Vec<f32> {
        let (samples, _) = self.wav()[WAV_HEADER_BYTES..].as_chunks();
        let scaled = |&bytes| f32::from(i16::from_le_bytes(bytes)) / f32::from(i16::MAX);
        samples.iter().map(scaled).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tune_is_short_audible_unclipped_and_fades_to_silence() {
        for tune in [Tune::Win, Tune::Draw, Tune::Move, Tune::Refused] {
            let header = &tune.wav()[..WAV_HEADER_BYTES];
            assert_eq!(header[24..28], SAMPLES_A_SECOND.to_le_bytes());
            assert_eq!(&header[36..40], b"data");
            let samples: Vec<f32> = tune.samples().into_iter().map(f32::abs).collect();
            let peak = samples.iter().copied().fold(0., f32::max);
            assert!((0.1..0.9).contains(&peak), "{tune:?} peaks at {peak}");
            assert!(samples.len() < 2 * SAMPLES_A_SECOND as usize);
            let ends = samples[0] + samples[samples.len() - 1];
            assert!(ends < 0.001, "{tune:?} clicks");
        }
    }
}
