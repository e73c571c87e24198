//! A figure as stacked bars, a key and a table.
//!
//! Widths are percentages and nothing is scaled, so text keeps its size on any screen.

use yew::prelude::*;

use crate::dice::Chance;
use crate::rules::explore::{Bar, Figure};
use crate::ui::parts::{all, group, plain, tag, text, with};

/// A bar's height, in pixels.
const BAR: i32 = 26;
/// The height of a label above a bar.
const LINE: i32 = 20;
/// The strokes on an 8-pixel tile that tell neighbouring series apart without colour.
const HATCHES: [&str; 6] =
    ["", "M0 8 8 0M-1 1 1-1M7 9 9 7", "M3 4h2", "M0 0 8 8M-1 7 1 9M7-1 9 1", "M0 4h8", "M0 4h8M4 0v8"];

fn element(
    name: &'static str,
    class: &'static str,
    attributes: &[(&'static str, &str)],
    content: Html,
) -> Html {
    attributes.iter().fold(tag(name, class, content), |element, (key, value)| with(element, key, value))
}

/// Thousandths as an SVG length.
fn percent(parts: i32) -> String {
    format!("{}.{}%", parts / 10, parts % 10)
}

/// A series' patch, from `left` to `right` in thousandths.
fn patch(id: &str, figure: &Figure, series: usize, [left, right, y, height]: [i32; 4]) -> Html {
    let (x, y, width, height) = (percent(left), y.to_string(), percent(right - left), height.to_string());
    let fill = format!("url(#{id}-{series})");
    let place = [("x", &*x), ("y", &y), ("width", &width), ("height", &height), ("fill", &fill)];
    element("rect", "", &place, text("title", "", &figure.series[series].label))
}

fn words(class: &'static str, x: i32, y: i32, words: &str) -> Html {
    element("text", class, &[("x", &percent(x)), ("y", &y.to_string())], plain(words))
}

/// The key and the bars. `id` is unique on the page, and `summary` is read out in the picture's place.
pub fn chart(id: &str, figure: &Figure, summary: &str) -> Html {
    let (mut drawn, mut key) = (Vec::new(), Vec::new());
    for (index, series) in figure.series.iter().enumerate() {
        let shade = ["shade-a", "shade-b", "shade-c"][index % 3];
        let tile = vec![
            element("path", shade, &[("d", "M0 0h8v8H0z")], Html::default()),
            element("path", "hatch", &[("d", HATCHES[index % 6])], Html::default()),
        ];
        let name = format!("{id}-{index}");
        let tone = series.tone.map_or(if index >= HATCHES.len() { "more" } else { "" }, |tone| tone.as_str());
        let place = [
            ("id", &*name),
            ("width", "8"),
            ("height", "8"),
            ("patternUnits", "userSpaceOnUse"),
            ("data-tone", tone),
        ];
        drawn.push(element("pattern", "", &place, all(tile)));
        let swatch =
            element("svg", "", &[("aria-hidden", "true")], patch(id, figure, index, [0, 1000, 0, 18]));
        key.push(group("li", "", vec![swatch, plain(&series.label)]));
    }

    // Short labels stand beside their bars, and longer ones above.
    let compares = figure.compares();
    let beside = figure.bars.iter().all(|bar| bar.label.len() <= 4);
    let gutter = if beside { 110 } else { 0 };
    let margin = gutter + if compares { 200 } else { 0 };
    let mut y = 0;
    for bar in &figure.bars {
        let class = if bar.current { "current" } else { "" };
        if !bar.original {
            drawn.push(words(class, 0, y + if beside { 18 } else { 15 }, &bar.label));
            y += if beside { 0 } else { LINE };
        }
        if compares {
            drawn.push(words("version", gutter, y + 18, version(bar)));
        }
        let (mut sum, mut left) = (Chance::never(), margin);
        for (index, share) in bar.shares.iter().enumerate().filter(|(_, share)| !share.is_never()) {
            sum.add(share);
            let right = margin + sum.parts_in(1000 - margin as u32) as i32;
            drawn.push(patch(id, figure, index, [left, right, y + 1, BAR - 2]));
            if right - left >= 130 {
                drawn.push(words("share", (left + right) / 2, y + 18, &share.percent()));
            }
            left = right;
        }
        y += BAR + if compares { 8 * i32::from(bar.original) } else { 4 };
    }
    let picture = [("role", "img"), ("aria-label", summary), ("width", "100%"), ("height", &y.to_string())];
    all(vec![
        with(group("ul", "chart-key", key), "aria-label", "Key"),
        element("svg", "chart", &picture, all(drawn)),
    ])
}

fn version(bar: &Bar) -> &'static str {
    if bar.original { "Original" } else { "Yours" }
}

/// The same figures, with a row for each bar under the heading `corner`.
pub fn table(figure: &Figure, corner: &str, caption: &str, exact: bool) -> Html {
    let heading = |scope, label: &str| with(text("th", "", label), "scope", scope);
    let mut head = vec![heading("col", corner)];
    head.extend(figure.series.iter().map(|series| heading("col", &series.label)));
    let compares = figure.compares();
    let rows = figure.bars.iter().map(|bar| {
        let label = if compares { format!("{} ({})", bar.label, version(bar)) } else { bar.label.clone() };
        let mut cells = vec![heading("row", &label)];
        for share in &bar.shares {
            cells.push(text("td", "", &if exact { share.to_string() } else { share.percent() }));
        }
        group("tr", "", cells)
    });
    let table =
        group("table", "", vec![tag("thead", "", group("tr", "", head)), group("tbody", "", rows.collect())]);
    element("div", "figures", &[("role", "region"), ("tabindex", "0"), ("aria-label", caption)], table)
}
