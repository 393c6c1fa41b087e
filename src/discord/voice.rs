//! A tune as a voice message, the one kind of audio that Discord's phone apps play in place.

use base64::prelude::{BASE64_STANDARD, Engine};
use ogg::{PacketWriteEndInfo, PacketWriter};
use opus_rs::{Application, OpusEncoder};
use serenity::all::CreateAttachment;

use super::message::{Message, Voice};
use crate::sound::Tune;

const SAMPLES_A_SECOND: u32 = 48_000;

/// 20 ms.
const FRAME: usize = 960;

/// The samples by which the encoder lags, and which a player skips.
const PRE_SKIP: u16 = 120;

/// Mono Opus in Ogg, as Discord's own apps record it.
pub fn message(tune: Tune) -> Option<Message> {
    let mut samples = tune.samples(SAMPLES_A_SECOND);
    samples.resize(samples.len().next_multiple_of(FRAME), 0.);
    let peak = |frame: &[f32]| frame.iter().fold(0., |peak, sample| sample.abs().max(peak));
    let waveform: Vec<u8> = samples
        .chunks(FRAME)
        .map(|frame| (peak(frame) * 255.) as u8)
        .collect();
    let voice = Voice {
        duration_secs: samples.len() as f32 / SAMPLES_A_SECOND as f32,
        waveform: BASE64_STANDARD.encode(waveform),
    };
    Some(Message {
        file: Some(CreateAttachment::bytes(ogg(&samples)?, "tune.ogg")),
        voice: Some(voice),
        ..Message::default()
    })
}

/// The headers are those of RFC 7845: version 1, one channel, no gain, no mapping and no tags.
fn ogg(samples: &[f32]) -> Option<Vec<u8>> {
    let head = [
        &b"OpusHead\x01\x01"[..],
        &PRE_SKIP.to_le_bytes(),
        &SAMPLES_A_SECOND.to_le_bytes(),
        &[0; 3],
    ];
    let tags = [&b"OpusTags"[..], &[0; 8]];
    let mut file = PacketWriter::new(Vec::new());
    for header in [head.concat(), tags.concat()] {
        file.write_packet(header, 1, PacketWriteEndInfo::EndPage, 0)
            .ok()?;
    }
    let mut encoder =
        OpusEncoder::new(SAMPLES_A_SECOND as i32, 1, Application::RestrictedLowDelay).ok()?;
    for (frame, end) in samples.chunks(FRAME).zip((FRAME..).step_by(FRAME)) {
        let mut packet = vec![0; 1275];
        let length = encoder.encode(frame, FRAME, &mut packet).ok()?;
        packet.truncate(length);
        let after = if end == samples.len() {
            PacketWriteEndInfo::EndStream
        } else {
            PacketWriteEndInfo::NormalPacket
        };
        file.write_packet(packet, 1, after, end as u64).ok()?;
    }
    Some(file.into_inner())
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use opus_rs::OpusDecoder;

    use super::*;

    #[test]
    fn a_voice_message_decodes_to_its_tune() {
        for tune in [Tune::Win, Tune::Draw] {
            let file = message(tune).unwrap().file.unwrap().data;
            let mut reader = ogg::PacketReader::new(Cursor::new(file));
            let mut decoder = OpusDecoder::new(SAMPLES_A_SECOND as i32, 1).unwrap();
            let mut heard = Vec::new();
            for packet in std::iter::from_fn(|| reader.read_packet().unwrap()).skip(2) {
                let mut frame = [0.; FRAME];
                decoder.decode(&packet.data, FRAME, &mut frame).unwrap();
                heard.extend(frame);
            }
            let played = tune.samples(SAMPLES_A_SECOND);
            let pairs = played.iter().zip(&heard[PRE_SKIP.into()..]);
            let noise: f32 = pairs.map(|(played, heard)| (played - heard).powi(2)).sum();
            let signal: f32 = played.iter().map(|sample| sample.powi(2)).sum();
            assert!(noise < signal / 100., "{tune:?}: {noise} in {signal}");
        }
    }
}
