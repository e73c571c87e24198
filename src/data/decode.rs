//! The text of a file, however it was saved.

use super::code_page::CodePage;

/// How far into a file a control character marks it as no text. Further on, it is damage to one.
const SNIFFED_BYTES: usize = 1000;

/// Reads UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or else Windows-1252 or Mac OS Roman. The text is
/// then as [`tidy`] leaves it. What is no text at all, such as a workbook or a picture, gives `None`.
///
/// ```
/// use steady::data::decode;
/// assert_eq!(decode(b"Z\xfcge\r\n").unwrap(), "Züge\n");
/// assert_eq!(decode(b"Z\x9fge\r").unwrap(), "Züge\n");
/// assert_eq!(decode(b"\xff\xfeZ\0\xfc\0").unwrap(), "Zü");
/// ```
pub fn decode(bytes: &[u8]) -> Option<String> {
    let nuls = |from: usize| bytes.iter().take(400).skip(from).step_by(2).filter(|byte| **byte == 0).count();
    let many = bytes.len().min(400) / 8;
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] | [b'%', b'P', b'D', b'F', ..] => return None,
        [0xff, 0xfe, 0, 0, ..] => wide(bytes, 4, false),
        [0, 0, 0xfe, 0xff, ..] => wide(bytes, 4, true),
        [0xff, 0xfe, ..] => wide(bytes, 2, false),
        [0xfe, 0xff, ..] => wide(bytes, 2, true),
        _ if nuls(0).abs_diff(nuls(1)) > many.max(1) => wide(bytes, 2, nuls(0) > nuls(1)),
        _ => narrow(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)),
    };
    Some(tidy(&text)).filter(|text| !text.bytes().take(SNIFFED_BYTES).any(|byte| byte < 8))
}

/// Text with `\n` for every line end. Byte order marks, the padding that ends some files and a forum post's
/// code fence are left out, and every line keeps its number.
pub fn tidy(text: &str) -> String {
    let (mut tidied, mut returns) = (String::with_capacity(text.len()), 0);
    for letter in text.trim_end_matches(['\0', '\u{1a}']).chars().filter(|letter| *letter != '\u{feff}') {
        match letter {
            // A CRLF that was converted again has two returns, and is still one line end.
            '\n' if returns > 0 => tidied.truncate(tidied.len() + 1 - returns),
            '\r' => tidied.push('\n'),
            _ => tidied.push(letter),
        }
        returns = if letter == '\r' { returns + 1 } else { 0 };
    }
    let fenced = tidied.trim_ascii_end().strip_prefix("```").and_then(|text| text.strip_suffix("```"));
    match fenced.and_then(|text| text.split_once('\n')) {
        Some((_, inner)) => format!("\n{inner}"),
        None => tidied,
    }
}

/// Each line is judged alone, since a file that two programs have written to can hold both encodings.
fn narrow(bytes: &[u8]) -> String {
    let lines = || bytes.split_inclusive(|byte| *byte == b'\n');
    let in_code_page: Vec<u8> = lines().filter(|line| !is_utf8(line)).flatten().copied().collect();
    let code_page = CodePage::likeliest(&in_code_page);
    let mut text = String::with_capacity(bytes.len());
    for line in lines() {
        if is_utf8(line) {
            text += &String::from_utf8_lossy(line);
        } else {
            text.extend(line.iter().map(|byte| code_page.letter(*byte)));
        }
    }
    text
}

/// Whether a line is UTF-8, though it may have been cut in the middle of a character.
fn is_utf8(line: &[u8]) -> bool {
    match str::from_utf8(line) {
        Ok(_) => true,
        Err(error) => error.error_len().is_none() && !line[..error.valid_up_to()].is_ascii(),
    }
}

fn wide(bytes: &[u8], width: usize, big_endian: bool) -> String {
    let (mut text, mut high) = (String::new(), 0);
    for unit in bytes.chunks_exact(width) {
        let byte = |at: usize| u32::from(unit[if big_endian { at } else { width - 1 - at }]);
        let code = match (0..width).fold(0, |code, at| code << 8 | byte(at)) {
            code @ 0xd800..0xdc00 => {
                high = code;
                continue;
            }
            low @ 0xdc00..0xe000 if high != 0 => 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00),
            code => code,
        };
        text.push(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
        high = 0;
    }
    text
}
