//! A player's ratings as a picture. It has its own light ground, so that it reads on both of
//! Discord's themes.

use std::error::Error;
use std::ops::Range;

use plotters::prelude::*;
use plotters::style::register_font;
use serenity::all::CreateAttachment;

use crate::rating::Standing;

const WIDTH: u32 = 800;
const HEIGHT: u32 = 400;
const FONT: (&str, u32) = ("sans-serif", 20);

/// The room on the right for each line's name, and the height of one.
const LEGEND_WIDTH: i32 = 190;
const LABEL_HEIGHT: i32 = 24;

/// Okabe and Ito's colours, which colour-blind readers can tell apart. They repeat if there are more
/// lines, so each line is also named, level with its end.
const COLOURS: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(0, 0, 0),
];

type Drawn<T> = Result<T, Box<dyn Error>>;

/// The only words in it are the variants' typed names, so one built-in font serves every language.
pub fn ratings(standings: &[Standing]) -> Option<CreateAttachment> {
    match draw(standings).and_then(|pixels| encode(&pixels)) {
        Ok(png) => Some(CreateAttachment::bytes(png, "rating.png")),
        Err(error) => {
            tracing::warn!(%error, "could not draw a chart");
            None
        }
    }
}

/// Each rating, by the number of games played until then.
fn points(standing: &Standing) -> impl Iterator<Item = (i64, i64)> {
    let first_game = standing.games + 1 - standing.trail.len() as i64;
    (first_game..).zip(standing.trail.iter().map(|&rating| rating.into()))
}

fn span(values: &[i64], margin: i64) -> Range<i64> {
    let least = values.iter().min().unwrap_or(&0);
    let most = values.iter().max().unwrap_or(&1);
    least - margin..most + margin
}

fn draw(standings: &[Standing]) -> Drawn<Vec<u8>> {
    register_font(FONT.0, FontStyle::Normal, dejavu::sans::regular())
        .map_err(|_| "the font cannot be read")?;
    let (games, ratings): (Vec<i64>, Vec<i64>) = standings.iter().flat_map(points).unzip();

    let mut pixels = vec![0; (WIDTH * HEIGHT * 3) as usize];
    let area = BitMapBackend::with_buffer(&mut pixels, (WIDTH, HEIGHT)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .margin(20)
        .margin_right(LEGEND_WIDTH)
        .x_label_area_size(30)
        .y_label_area_size(64)
        .build_cartesian_2d(span(&games, 0), span(&ratings, 30))?;
    chart
        .configure_mesh()
        .label_style(FONT)
        .x_labels(8)
        .y_labels(6)
        .light_line_style(TRANSPARENT)
        .draw()?;

    let mut lines: Vec<_> = standings.iter().zip(COLOURS.iter().cycle()).collect();
    lines.sort_by(|(one, _), (other, _)| other.rating.total_cmp(&one.rating));
    let mut first_free = 0;
    for (index, (standing, colour)) in lines.iter().enumerate() {
        let line = LineSeries::new(points(standing), colour.filled().stroke_width(3));
        chart.draw_series(line.point_size(4))?;

        let rating = standing.rating.round() as i64;
        let (_, end_of_line) = chart.backend_coord(&(standing.games, rating));
        let lowest = HEIGHT as i32 - LABEL_HEIGHT * (lines.len() - index) as i32;
        let top = (end_of_line - 10).max(first_free).min(lowest);
        let label = format!("{} {rating}", standing.variant);
        let left = WIDTH as i32 - LEGEND_WIDTH + 12;
        area.draw_text(&label, &FONT.into_font().color(colour), (left, top))?;
        first_free = top + LABEL_HEIGHT;
    }
    area.present()?;
    drop(chart);
    drop(area);
    Ok(pixels)
}

fn encode(pixels: &[u8]) -> Drawn<Vec<u8>> {
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, WIDTH, HEIGHT);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(pixels)?;
    Ok(png)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Variant;
    use crate::session::tests::ADA;

    #[test]
    fn a_line_past_the_last_colour_is_drawn_too() {
        let standing = |start, end: i32| Standing {
            player: ADA,
            variant: Variant::Classic,
            rating: end.into(),
            games: 1,
            ranked: false,
            listed: true,
            has_left: false,
            trail: vec![start, end],
        };
        let mut standings = vec![standing(1000, 2000); COLOURS.len()];
        let without = draw(&standings).unwrap();
        standings.push(standing(1500, 1200));
        assert!(draw(&standings).unwrap() != without);
    }
}
