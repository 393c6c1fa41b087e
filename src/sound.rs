//! Short tunes, synthesised as they are needed.

use std::f32::consts::TAU;
use std::io::Cursor;

pub const SAMPLES_A_SECOND: u32 = 22_050;

#[derive(Clone, Copy, Debug)]
pub enum Tune {
    Win,
    Draw,
    Move,
    Refused,
}

impl Tune {
    /// Each note's pitch in semitones above middle C, when it starts and how long it rings, in seconds.
    fn notes(self) -> &'static [(f32, f32, f32)] {
        match self {
            Self::Win => &[
                (12., 0., 0.4),
                (16., 0.14, 0.4),
                (19., 0.28, 0.4),
                (24., 0.42, 0.9),
                (16., 0.42, 0.9),
            ],
            Self::Draw => &[
                (14., 0., 0.4),
                (11., 0.2, 0.4),
                (12., 0.4, 0.8),
                (7., 0.4, 0.8),
            ],
            Self::Move => &[(19., 0., 0.12)],
            Self::Refused => &[(0., 0., 0.16), (-3., 0.13, 0.24)],
        }
    }

    /// Mono, from -1 to 1. Each note is a soft chime that starts and ends in silence, so that nothing clicks.
    pub fn samples(self, samples_a_second: u32) -> Vec<f32> {
        let chime = |time: f32, &(pitch, start, length): &(f32, f32, f32)| {
            let age = (time - start).clamp(0., length);
            let phase = TAU * 261.63 * (pitch / 12.).exp2() * age;
            let loudness = (age / 0.008).min(1.) * (1. - age / length).powi(2);
            0.25 * loudness * (phase.sin() + 0.25 * (2. * phase).sin())
        };
        let length = self
            .notes()
            .iter()
            .map(|(_, start, length)| start + length)
            .fold(0., f32::max);
        let times = (0..(length * samples_a_second as f32) as u32)
            .map(|sample| sample as f32 / samples_a_second as f32);
        times
            .map(|time| self.notes().iter().map(|note| chime(time, note)).sum())
            .collect()
    }

    pub fn wav(self) -> Vec<u8> {
        let format = hound::SampleFormat::Int;
        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLES_A_SECOND,
            bits_per_sample: 16,
            sample_format: format,
        };
        let mut bytes = Vec::new();
        let write = |mut wav: hound::WavWriter<_>| {
            self.samples(SAMPLES_A_SECOND)
                .iter()
                .try_for_each(|sample| wav.write_sample((sample * f32::from(i16::MAX)) as i16))?;
            wav.finalize()
        };
        hound::WavWriter::new(Cursor::new(&mut bytes), spec)
            .and_then(write)
            .expect("memory takes any write");
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tune_is_short_audible_unclipped_and_fades_to_silence() {
        for tune in [Tune::Win, Tune::Draw, Tune::Move, Tune::Refused] {
            let samples: Vec<i16> = hound::WavReader::new(&tune.wav()[..])
                .unwrap()
                .samples()
                .map(Result::unwrap)
                .collect();
            let peak = samples.iter().map(|sample| sample.abs()).max().unwrap();
            assert!((4_000..30_000).contains(&peak), "{tune:?} peaks at {peak}");
            assert!(samples.len() < 2 * SAMPLES_A_SECOND as usize);
            assert!(
                samples[0] == 0 && samples[samples.len() - 1].abs() < 10,
                "{tune:?} clicks"
            );
        }
    }
}
