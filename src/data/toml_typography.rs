//! TOML that has been through a word processor.

use super::lookalikes::plain;

/// The text with plain quotes, minus signs and spaces in its syntax. What its strings and comments say is unchanged,
/// and so is the number of every line.
pub fn straightened(text: &str) -> String {
    let mut straight = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        rest = match plain(letter) {
            '#' => {
                let (comment, after) = rest.split_at(rest.find('\n').unwrap_or(rest.len()));
                straight.extend(comment.chars().map(plain));
                after
            }
            quote @ ('"' | '\'') => copy_string(&mut straight, rest, quote),
            other => {
                straight.push(other);
                &rest[letter.len_utf8()..]
            }
        };
    }
    straight
}

/// Copies the string that `text` starts with, whose marks look like `quote`, and gives the text after it.
fn copy_string<'a>(straight: &mut String, text: &'a str, quote: char) -> &'a str {
    let marks = if after_marks(text, quote, 3).is_some() { 3 } else { 1 };
    let inside = after_marks(text, quote, marks).unwrap_or(text);
    let reach = if marks == 1 { inside.find('\n').unwrap_or(inside.len()) } else { inside.len() };
    let Some((content, after)) = split_at_close(inside, reach, quote, marks) else {
        let (unclosed, after) = text.split_at(text.len() - inside.len() + reach);
        straight.push(quote);
        straight.extend(unclosed.chars().skip(1));
        return after;
    };
    let written = &text[..text.len() - after.len()];
    if written.starts_with(quote) && written.ends_with(quote) {
        straight.push_str(written);
    } else {
        let fence = "\"".repeat(marks);
        let content =
            if quote == '"' { content.replace("\\\"", "\"") } else { content.replace('\\', "\\\\") };
        straight.extend([&fence, &content.replace('"', "\\\""), &fence].map(String::as_str));
    }
    after
}

/// A string's content, and the text after its closing marks, which lie within `reach`. Inches and apostrophes look
/// like such marks too, so it closes only where TOML's syntax goes on.
fn split_at_close(inside: &str, reach: usize, quote: char, marks: usize) -> Option<(&str, &str)> {
    inside[..reach].char_indices().find_map(|(offset, _)| {
        let (content, rest) = inside.split_at(offset);
        let after = after_marks(rest, quote, marks)?;
        let backslashes = content.bytes().rev().take_while(|byte| *byte == b'\\').count();
        let is_escaped = quote == '"' && backslashes % 2 == 1;
        (!is_escaped && follows_string(after)).then_some((content, after))
    })
}

fn after_marks(text: &str, quote: char, marks: usize) -> Option<&str> {
    (0..marks).try_fold(text, |text, _| text.strip_prefix(|letter| plain(letter) == quote))
}

/// Whether this reads as what comes after a key or a value, and not as more of a sentence.
fn follows_string(text: &str) -> bool {
    let is_in_key = |sign: &char| sign.is_ascii_alphanumeric() || matches!(sign, '_' | '-' | '.');
    let mut signs = text.chars().map(plain).filter(|sign| !matches!(sign, ' ' | '\t' | '\r')).peekable();
    match signs.next() {
        None | Some('\n' | '#' | '}' | ']' | '=') => true,
        Some(',' | '.') if signs.peek().is_some_and(is_in_key) => {
            matches!(signs.find(|sign| !is_in_key(sign)), Some('=' | ']'))
        }
        Some(',') => true,
        Some(_) => false,
    }
}
