//! The tune that can follow a result.

use base64::prelude::{BASE64_STANDARD, Engine};
use serenity::all::CreateAttachment;

use crate::discord::api::message::{Message, Voice};
use crate::session::Ending;
use crate::support::sound::{SAMPLES_A_SECOND, Tune};
use crate::support::text::{Lang, say};

/// A voice message's waveform has a point for each 20 ms.
const SAMPLES_A_POINT: usize = SAMPLES_A_SECOND as usize / 50;

/// Makes a voice message, which is the one kind of audio that Discord's phone apps play in place.
pub fn as_voice(ending: Ending) -> Message {
    let (tune, ogg): (_, &[u8]) = match ending {
        Ending::Drawn => (
            Tune::Draw,
            include_bytes!("../../../config/sounds/draw.ogg"),
        ),
        _ => (Tune::Win, include_bytes!("../../../config/sounds/win.ogg")),
    };
    let samples = tune.samples();
    let peak = |part: &[f32]| part.iter().fold(0., |peak, sample| sample.abs().max(peak));
    let points = samples.chunks(SAMPLES_A_POINT);
    let waveform: Vec<u8> = points.map(|part| (peak(part) * 255.) as u8).collect();
    Message {
        file: Some(CreateAttachment::bytes(ogg, "tune.ogg")),
        voice: Some(Voice {
            duration_secs: samples.len() as f32 / SAMPLES_A_SECOND as f32,
            waveform: BASE64_STANDARD.encode(waveform),
        }),
        ..Message::default()
    }
}

/// Makes a message with the tune attached, for where a voice message is refused.
pub fn as_file(lang: Lang, ending: Ending) -> Message {
    let (tune, name) = match ending {
        Ending::Drawn => (Tune::Draw, "draw.wav"),
        _ => (Tune::Win, "win.wav"),
    };
    Message {
        file: Some(CreateAttachment::bytes(tune.wav(), name)),
        ..say!(lang, "tune").into()
    }
}
