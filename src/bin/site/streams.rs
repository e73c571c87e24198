//! Lays a wasm file out so that it compresses better. `web/loader/streams.js` puts it together again.
//!
//! Code interleaves operations with operands of several kinds, and each kind is far more regular alone. So each goes in
//! a stream of its own. The streams are custom sections of an otherwise empty module, which hosts compress as any wasm.

use anyhow::{Context, Result};

const HEADER: &[u8] = b"\0asm\x01\0\0\0";
const CUSTOM_SECTION: u8 = 0;
const CODE_SECTION: u8 = 10;
const SECTION_NAME: &[u8] = b"stream";

/// Among the operations, this ends a function.
const END: u8 = 0xfe;
/// Among the operations, this comes before a byte that has no meaning of its own.
const ESCAPE: u8 = 0xff;
/// The bytes that the loader writes each function's length in.
const LENGTH_BYTES: usize = 3;

const OPERATIONS: usize = 0;
/// Loads and stores. Their alignments stay among the operations.
const OFFSETS: usize = 1;
const STREAMS: usize = 7;

/// The stream for the number that follows an operation. Any other operand is taken for an operation, which can cost a
/// little room but loses nothing.
fn stream_of(operation: u8) -> usize {
    match operation {
        0x28..=0x3e => OFFSETS,
        // local.get, local.set and local.tee
        0x20..=0x22 => 2,
        // call
        0x10 => 3,
        // i32.const
        0x41 => 4,
        // i64.const
        0x42 => 5,
        // br and br_if
        0x0c | 0x0d => 6,
        _ => OPERATIONS,
    }
}

/// A module whose custom sections hold: the length of the joined file, its bytes before the functions, its bytes
/// after them, each operation's stream, and then the streams.
pub fn split(wasm: &[u8]) -> Result<Vec<u8>> {
    let (before, mut code, after) = round_code(wasm).context("the wasm file has no whole code section")?;
    let count = take_number(&mut code).context("the code section is empty")?;
    let mut streams = vec![Vec::new(); STREAMS];
    let mut code_length = count.len();
    while !code.is_empty() {
        let function = take_sized(&mut code).context("a function is cut short")?;
        code_length += LENGTH_BYTES + function.len();
        split_function(function, &mut streams);
    }

    let before = [before, &[CODE_SECTION], &number(code_length), count].concat();
    let length = u32::try_from(before.len() - count.len() + code_length + after.len())?;
    let plan = (0..=u8::MAX).map(|operation| stream_of(operation) as u8).collect();
    let mut module = HEADER.to_vec();
    for part in [length.to_le_bytes().to_vec(), before, after.to_vec(), plan].into_iter().chain(streams) {
        let section = [&number(SECTION_NAME.len()), SECTION_NAME, &part].concat();
        module.extend([&[CUSTOM_SECTION], &number(section.len())[..], &section].concat());
    }
    Ok(module)
}

fn split_function(mut function: &[u8], streams: &mut [Vec<u8>]) {
    while let Some((&operation, rest)) = function.split_first() {
        let stream = stream_of(operation);
        let (alignment, mut beyond) = rest.split_at(usize::from(stream == OFFSETS).min(rest.len()));
        let operand = if stream == OPERATIONS { Some(&[][..]) } else { take_number(&mut beyond) };
        match operand.filter(|_| ![END, ESCAPE].contains(&operation)) {
            Some(operand) => {
                streams[OPERATIONS].push(operation);
                streams[OPERATIONS].extend(alignment);
                streams[stream].extend(operand);
                function = beyond;
            }
            None => {
                streams[OPERATIONS].extend([ESCAPE, operation]);
                function = rest;
            }
        }
    }
    streams[OPERATIONS].push(END);
}

/// What comes before the code section, its contents, and what comes after.
fn round_code(wasm: &[u8]) -> Option<(&[u8], &[u8], &[u8])> {
    let mut rest = wasm.strip_prefix(HEADER)?;
    loop {
        let before = &wasm[..wasm.len() - rest.len()];
        let id = *rest.split_off_first()?;
        let contents = take_sized(&mut rest)?;
        if id == CODE_SECTION {
            return Some((before, contents, rest));
        }
    }
}

/// Takes a length, and that many bytes.
fn take_sized<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = take_number(bytes)?.iter().rfold(0, |length, byte| length << 7 | usize::from(byte & 0x7f));
    bytes.split_off(..length)
}

/// Takes the bytes of one number in LEB128, whose last is the first below 128.
fn take_number<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    bytes.split_off(..=bytes.iter().position(|byte| *byte < 0x80)?)
}

/// A number in LEB128.
fn number(value: usize) -> Vec<u8> {
    match value {
        ..0x80 => vec![value as u8],
        _ => [vec![value as u8 | 0x80], number(value >> 7)].concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn operands_go_to_their_streams_and_odd_bytes_are_escaped() {
        let mut streams = vec![Vec::new(); STREAMS];
        // local.get 1; i32.load offset=300; call 5; a stray 0xff; and a constant that the function's end cuts off.
        split_function(&[0x20, 1, 0x28, 2, 0xac, 2, 0x10, 5, 0xff, 0x41], &mut streams);
        assert_eq!(streams[OPERATIONS], [0x20, 0x28, 2, 0x10, ESCAPE, 0xff, ESCAPE, 0x41, END]);
        assert_eq!(streams[1..4], [vec![0xac, 2], vec![1], vec![5]]);
    }

    #[test]
    fn a_file_with_no_code_is_refused() {
        assert!(split(HEADER).is_err());
    }
}
