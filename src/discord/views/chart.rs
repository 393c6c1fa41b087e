//! Line charts. A phone shows one at under half its size, so it has few labels, and large ones. It
//! has its own dark ground, and so reads on both of Discord's themes.

use serenity::all::CreateAttachment;

use super::picture::{self, escaped};
use crate::rating::Standing;
use crate::support::text::{Lang, say};

const WIDTH: i64 = 720;
const PLOT_LEFT: i64 = 124;
const PLOT_RIGHT: i64 = 680;
const PLOT_TOP: i64 = 96;
const PLOT_BOTTOM: i64 = 380;

/// The legend is below the plot, in two columns.
const LEGEND_TOP: i64 = 490;
const LEGEND_ROW: i64 = 46;
const LEGEND_COLUMN: i64 = 350;

const GROUND: &str = "#1e1f22";
const GRID: &str = "#3f4147";
const INK: &str = "#f2f3f5";
const FAINT_INK: &str = "#b5bac1";

/// These are Okabe and Ito's lighter colours, which colour-blind readers can tell apart.
const COLOURS: [&str; 6] = [
    "#56b4e9", "#e69f00", "#2fc79e", "#f0e442", "#e08fbc", "#ffffff",
];

/// Lines differ in their dashes too, which tells them apart in grey and past the last colour.
const DASHES: [&str; 5] = ["none", "16 12", "1 11", "26 12 1 12", "6 12"];

struct Chart {
    title: String,
    lines: Vec<Line>,
    /// The upright axis spans these values, whatever the lines do.
    span: &'static [i64],
}

struct Line {
    label: String,
    points: Vec<(i64, i64)>,
}

/// Charts each of a player's ratings, by the number of games played until then.
pub fn ratings(lang: Lang, standings: &[Standing]) -> Option<CreateAttachment> {
    render(lang, "rating.png", |lang| Chart {
        title: say!(lang, "chart-ratings"),
        lines: standings
            .iter()
            .map(|standing| rating_line(lang, standing))
            .collect(),
        span: &[],
    })
}

/// Charts a side's chances in a hundred, after each number of moves.
pub fn chances(lang: Lang, chances: &[u8]) -> Option<CreateAttachment> {
    let points = || {
        (0..)
            .zip(chances.iter().map(|&chance| chance.into()))
            .collect()
    };
    render(lang, "chances.png", |lang| Chart {
        title: say!(lang, "chart-chances"),
        lines: vec![Line {
            label: say!(lang, "chart-chances-line"),
            points: points(),
        }],
        span: &[0, 100],
    })
}

fn render(lang: Lang, file: &str, in_language: impl Fn(Lang) -> Chart) -> Option<CreateAttachment> {
    let mut chart = in_language(lang);
    let alt_text = chart.words();
    if !picture::has_letters_for(&alt_text) {
        chart = in_language(lang.english());
    }
    let png = picture::png(&chart.svg())?;
    Some(CreateAttachment::bytes(png, file).description(alt_text))
}

fn rating_line(lang: Lang, standing: &Standing) -> Line {
    let first_game = standing.games + 1 - standing.trail.len() as i64;
    let variant = say!(lang, "variant-" + standing.variant);
    Line {
        label: format!("{variant} {}", standing.rating.round()),
        points: (first_game..)
            .zip(standing.trail.iter().map(|&rating| rating.into()))
            .collect(),
    }
}

impl Chart {
    fn words(&self) -> String {
        let labels: Vec<_> = self.lines.iter().map(|line| line.label.as_str()).collect();
        format!("{}: {}", self.title, labels.join(", "))
    }

    fn svg(&self) -> String {
        let points = || self.lines.iter().flat_map(|line| &line.points);
        let across = Axis::over(points().map(|point| point.0), [PLOT_LEFT, PLOT_RIGHT]);
        let up = Axis::over(
            points()
                .map(|point| point.1)
                .chain(self.span.iter().copied()),
            [PLOT_BOTTOM, PLOT_TOP],
        );
        let height = LEGEND_TOP + LEGEND_ROW * self.lines.len().div_ceil(2) as i64 - 16;

        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" font-size="30">"#
        );
        svg += &format!(r#"<rect width="100%" height="100%" rx="20" fill="{GROUND}"/>"#);
        svg += &text(WIDTH / 2, 56, "middle", INK, &self.title);
        for value in up.ticks() {
            let y = up.place(value);
            svg += &format!(
                r#"<path d="M{PLOT_LEFT} {y}H{PLOT_RIGHT}" stroke="{GRID}" stroke-width="2"/>"#
            );
            svg += &text(PLOT_LEFT - 16, y + 10, "end", FAINT_INK, &value.to_string());
        }
        for value in across.ticks() {
            let x = across.place(value);
            svg += &text(x, PLOT_BOTTOM + 48, "middle", FAINT_INK, &value.to_string());
        }
        for (index, line) in self.lines.iter().enumerate() {
            let places = line
                .points
                .iter()
                .map(|&(x, y)| (across.place(x), up.place(y)));
            svg += &stroke(index, places);
            let x = 20 + LEGEND_COLUMN * (index % 2) as i64;
            let y = LEGEND_TOP + LEGEND_ROW * (index / 2) as i64;
            svg += &stroke(index, [(x, y - 10), (x + 40, y - 10)]);
            svg += &text(x + 52, y, "start", INK, &line.label);
        }
        svg + "</svg>"
    }
}

/// Round numbers that span some values, and the pixels that they span.
struct Axis {
    least: i64,
    most: i64,
    step: i64,
    pixels: [i64; 2],
}

impl Axis {
    const MAX_STEPS: i64 = 4;

    fn over(values: impl Iterator<Item = i64> + Clone, pixels: [i64; 2]) -> Self {
        let least = values.clone().min().unwrap_or(0);
        let most = values.max().unwrap_or(0).max(least + 1);
        let step = (0..18)
            .flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)))
            .find(|step| step * Self::MAX_STEPS >= most - least)
            .unwrap_or(most - least);
        Self {
            least: least - least.rem_euclid(step),
            most: most + (-most).rem_euclid(step),
            step,
            pixels,
        }
    }

    fn ticks(&self) -> impl Iterator<Item = i64> {
        (self.least..=self.most).step_by(self.step as usize)
    }

    fn place(&self, value: i64) -> i64 {
        let [start, end] = self.pixels;
        start + (end - start) * (value - self.least) / (self.most - self.least)
    }
}

fn text(x: i64, y: i64, anchor: &str, colour: &str, words: &str) -> String {
    let words = escaped(words);
    format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{words}</text>"#)
}

/// Returns a line through some pixels, in the colour and the dashes of the chart's line with this
/// index.
fn stroke(index: usize, through: impl IntoIterator<Item = (i64, i64)>) -> String {
    let points: String = through
        .into_iter()
        .map(|(x, y)| format!("{x},{y} "))
        .collect();
    let colour = COLOURS[index % COLOURS.len()];
    let dashes = DASHES[index % DASHES.len()];
    format!(
        r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-dasharray="{dashes}"
            stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Variant;
    use crate::session::tests::ADA;
    use crate::support::text::Texts;

    fn standing(start: i32, end: i32) -> Standing {
        Standing {
            player: ADA,
            variant: Variant::Classic,
            rating: end.into(),
            games: 1,
            ranked: false,
            listed: true,
            has_left: false,
            trail: vec![start, end],
        }
    }

    #[test]
    fn a_line_past_the_last_colour_is_drawn_too() {
        let texts = Texts::built_in("ttt");
        let line = |_| rating_line(texts.english(), &standing(1500, 1500));
        let chart = Chart {
            title: "<&>".into(),
            lines: (0..=COLOURS.len()).map(line).collect(),
            span: &[],
        };
        assert_eq!(chart.svg().matches("Classic 1500").count(), 7);
        assert!(picture::png(&chart.svg()).is_some());
    }

    #[test]
    fn a_language_whose_letters_the_font_lacks_has_an_english_picture_and_its_own_alt_text() {
        let texts = Texts::built_in("ttt");
        let [english, japanese, russian] = ["en", "ja", "ru"]
            .map(|tag| ratings(texts.lang(tag), &[standing(1500, 1662)]).unwrap());
        assert!(japanese.data == english.data && russian.data != english.data);
        assert_eq!(
            english.description.unwrap(),
            "Rating, game by game: Classic 1662"
        );
        assert!(!picture::has_letters_for(&japanese.description.unwrap()));
    }

    #[test]
    fn an_axis_has_a_few_round_numbers_around_its_values() {
        let ticks =
            |values: [i64; 2]| Vec::from_iter(Axis::over(values.into_iter(), [0, 9]).ticks());
        assert_eq!(ticks([1338, 1662]), [1300, 1400, 1500, 1600, 1700]);
        assert_eq!(ticks([7, 7]), [7, 8]);
    }
}
