//! A player's ratings as a picture. It has its own light ground, so that it reads on both of Discord's themes.

use std::error::Error;

use plotters::prelude::*;
use plotters::style::register_font;
use serenity::all::CreateAttachment;

use crate::store::Standing;

const SIZE: (u32, u32) = (800, 400);
const FONT: (&str, u32) = ("sans-serif", 20);

/// Okabe and Ito's colours, which colour-blind readers can tell apart. Each line is also named, level with its end.
const COLOURS: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(0, 0, 0),
];

/// The only words in it are the variants' typed names, so one built-in font serves every language.
pub fn ratings(standings: &[Standing]) -> Option<CreateAttachment> {
    let png = draw(standings).inspect_err(|error| tracing::warn!(%error, "could not draw a chart"));
    Some(CreateAttachment::bytes(png.ok()?, "rating.png"))
}

fn draw(standings: &[Standing]) -> Result<Vec<u8>, Box<dyn Error>> {
    register_font(FONT.0, FontStyle::Normal, dejavu::sans::regular())
        .map_err(|_| "the font cannot be read")?;
    // Each rating, by the number of games played until then.
    let points = |standing: &Standing| {
        (standing.games + 1 - standing.trail.len() as i64..).zip(standing.trail.clone())
    };
    let (games, ratings): (Vec<i64>, Vec<i32>) = standings.iter().flat_map(points).unzip();
    let span = |values: Vec<i64>| {
        values.iter().copied().min().unwrap_or(0)..values.iter().copied().max().unwrap_or(1)
    };
    let (games, ratings) = (
        span(games),
        span(ratings.into_iter().map(i64::from).collect()),
    );

    let mut pixels = vec![0; (SIZE.0 * SIZE.1 * 3) as usize];
    {
        let area = BitMapBackend::with_buffer(&mut pixels, SIZE).into_drawing_area();
        area.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&area)
            .margin(20)
            .margin_right(190)
            .x_label_area_size(30)
            .y_label_area_size(64)
            .build_cartesian_2d(games, ratings.start - 30..ratings.end + 30)?;
        chart
            .configure_mesh()
            .label_style(FONT)
            .x_labels(8)
            .y_labels(6)
            .light_line_style(TRANSPARENT)
            .draw()?;

        let mut by_rating: Vec<_> = standings.iter().zip(COLOURS).collect();
        by_rating.sort_by(|(one, _), (other, _)| other.rating.total_cmp(&one.rating));
        let mut label_top = 0;
        for (standing, colour) in by_rating {
            let line = points(standing).map(|(game, rating)| (game, i64::from(rating)));
            chart.draw_series(
                LineSeries::new(line, colour.filled().stroke_width(3)).point_size(4),
            )?;
            let rating = standing.rating.round() as i64;
            label_top = (chart.backend_coord(&(standing.games, rating)).1 - 10)
                .max(label_top)
                .min(SIZE.1 as i32 - 24);
            let label = format!("{} {rating}", standing.variant);
            area.draw_text(
                &label,
                &FONT.into_font().color(&colour),
                (SIZE.0 as i32 - 178, label_top),
            )?;
            label_top += 24;
        }
        area.present()?;
    }

    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, SIZE.0, SIZE.1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(png)
}
