//! QR codes, drawn as SVG.

use qrcodegen::{QrCode as Code, QrCodeEcc, QrSegment};
use yew::prelude::*;

/// The blank margin that scanners need, in modules.
const QUIET: i32 = 4;
/// From this many, the digits that end a text take less room as a segment of their own.
const FEWEST_DIGITS: usize = 6;

/// An inline SVG of class `qr`, which a screen reader calls `label`. It is black on white in every theme, and has no size
/// of its own. There is none for a text that is longer than the largest code holds, which is 2,953 bytes.
pub fn qr_code(text: &str, label: &str) -> Option<Html> {
    let code = encode(text)?;
    let side = (code.size() + 2 * QUIET).to_string();
    Some(html! {
        <svg class="qr" role="img" aria-label={label.to_string()} viewBox={format!("0 0 {side} {side}")} shape-rendering="crispEdges">
            <rect width={side.clone()} height={side} fill="#fff" />
            <path d={dark_modules(&code)} fill="#000" />
        </svg>
    })
}

/// The version of a text's code, from 1 for the smallest to 40.
pub fn qr_version(text: &str) -> Option<u8> {
    encode(text).map(|code| code.version().value())
}

fn encode(text: &str) -> Option<Code> {
    let words = text.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let (words, digits) =
        if text.len() - words.len() < FEWEST_DIGITS { (text, "") } else { text.split_at(words.len()) };
    let mut segments = vec![QrSegment::make_bytes(words.as_bytes())];
    segments.extend((!digits.is_empty()).then(|| QrSegment::make_numeric(digits)));
    Code::encode_segments(&segments, QrCodeEcc::Low).ok()
}

/// A path with one rectangle for each run of dark modules in a row.
fn dark_modules(code: &Code) -> String {
    let mut path = String::new();
    for y in 0..code.size() {
        let starts = (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y));
        for x in starts {
            let run = (x..).take_while(|&x| code.get_module(x, y)).count();
            path += &format!("M{} {}h{run}v1h-{run}z", x + QUIET, y + QUIET);
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_that_does_not_fit_has_no_code() {
        assert!(encode(&"x".repeat(2953)).is_some());
        assert!(encode(&"x".repeat(2954)).is_none());
    }

    #[test]
    fn the_path_starts_with_the_finder_pattern_inside_the_margin() {
        let code = encode("steady").unwrap();
        assert!(dark_modules(&code).starts_with("M4 4h7v1h-7z"));
    }
}
