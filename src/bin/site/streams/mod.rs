//! Lays a wasm file out so that it compresses better, by about a fifth. `web/loader/streams.js` puts it together again.
//!
//! Code interleaves operations with operands of several kinds, and each kind is far more regular alone. So each goes in
//! a stream of its own, and each operation becomes a symbol of one byte. The streams are custom sections of an otherwise
//! empty module, which hosts compress as any wasm.

mod binary;
mod instructions;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Context, Result};

use binary::{CODE_SECTION, CUSTOM_SECTION, HEADER, number, round_code, take_number, take_sized};
use instructions::{Instruction, Stream, read_function};

const SECTION_NAME: &[u8] = b"stream";
/// The symbol that ends a function. Those below it stand for instructions.
const END: u8 = 0xfe;
/// The symbol that comes before each byte of an instruction that has none.
const ESCAPE: u8 = 0xff;
/// The bytes that each symbol has in their table: its stream, how many bytes it stands for, and those.
const ENTRY_BYTES: usize = 16;
/// The bytes that the loader writes each function's length in.
const LENGTH_BYTES: usize = 3;

/// What a symbol stands for: some bytes, and then an operand from a stream.
type Meaning<'a> = (&'a [u8], Stream);

/// A module whose custom sections hold: the length of the joined file, its bytes before the functions, its bytes
/// after them, the table of symbols, the symbols, and then the streams.
pub fn split(wasm: &[u8]) -> Result<Vec<u8>> {
    let (before, mut code, after) = round_code(wasm).context("the wasm file has no whole code section")?;
    let count = take_number(&mut code).context("the code section is empty")?;
    let (mut functions, mut code_length) = (Vec::new(), count.len());
    while !code.is_empty() {
        let function = take_sized(&mut code).context("a function is cut short")?;
        code_length += LENGTH_BYTES + function.len();
        functions.push(read_function(function));
    }
    let table = commonest(functions.iter().flat_map(|(instructions, _)| instructions));
    let symbols = table.iter().copied().zip(0..END).collect();
    let mut streams = vec![Vec::new(); Stream::COUNT];
    for (instructions, frame) in &functions {
        streams[Stream::Frame as usize].push(frame.unwrap_or(0));
        instructions.iter().for_each(|instruction| write(instruction, &symbols, &mut streams));
        streams[0].push(END);
    }

    let before = [before, &[CODE_SECTION], &number(code_length), count].concat();
    let length = u32::try_from(before.len() - count.len() + code_length + after.len())?;
    let table = table.into_iter().flat_map(entry).collect();
    let mut module = HEADER.to_vec();
    for part in [length.to_le_bytes().to_vec(), before, after.to_vec(), table].into_iter().chain(streams) {
        let section = [&number(SECTION_NAME.len()), SECTION_NAME, &part].concat();
        module.extend([&[CUSTOM_SECTION], &number(section.len())[..], &section].concat());
    }
    Ok(module)
}

/// The meanings that could serve for an instruction, the better first.
fn meanings<'a>(instruction: &Instruction<'a>) -> impl Iterator<Item = Meaning<'a>> {
    let whole = instruction.is_best_whole().then_some((instruction.bytes, Stream::None));
    let both = whole.into_iter().chain([(&instruction.bytes[..instruction.head], instruction.stream)]);
    both.filter(|(bytes, _)| bytes.len() + 2 <= ENTRY_BYTES)
}

/// As many meanings as there are symbols.
fn commonest<'a>(instructions: impl Iterator<Item = &'a Instruction<'a>>) -> Vec<Meaning<'a>> {
    let mut counts = BTreeMap::<Meaning, usize>::new();
    for meaning in instructions.flat_map(meanings) {
        *counts.entry(meaning).or_default() += 1;
    }
    let mut table = Vec::from_iter(counts.keys().copied());
    table.sort_by_key(|meaning| Reverse(counts[meaning]));
    table.truncate(END.into());
    // Brotli predicts a byte from the top bits of those before it, so like instructions get like symbols.
    table.sort();
    table
}

/// The first of the streams, which no operand goes to, has the symbols.
fn write(instruction: &Instruction, symbols: &BTreeMap<Meaning, u8>, streams: &mut [Vec<u8>]) {
    match meanings(instruction).find_map(|meaning| symbols.get_key_value(&meaning)) {
        Some(((head, stream), symbol)) => {
            streams[0].push(*symbol);
            if *stream != Stream::Frame {
                streams[*stream as usize].extend(&instruction.bytes[head.len()..]);
            }
        }
        None => streams[0].extend(instruction.bytes.iter().flat_map(|byte| [ESCAPE, *byte])),
    }
}

fn entry((bytes, stream): Meaning) -> Vec<u8> {
    let mut entry = [&[stream as u8, bytes.len() as u8], bytes].concat();
    entry.resize(ENTRY_BYTES, 0);
    entry
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_instruction_is_one_symbol_or_a_symbol_and_an_operand_or_else_is_escaped() {
        // call 5; call 6; drop
        let (instructions, _) = read_function(&[0x10, 5, 0x10, 6, 0x1a]);
        let symbols =
            BTreeMap::from([((&[0x10, 5][..], Stream::None), 0), ((&[0x10][..], Stream::Calls), 1)]);
        let mut streams = vec![Vec::new(); Stream::COUNT];
        instructions.iter().for_each(|instruction| write(instruction, &symbols, &mut streams));
        assert_eq!(
            (&streams[0][..], &streams[Stream::Calls as usize][..]),
            (&[0, 1, ESCAPE, 0x1a][..], &[6][..])
        );
    }

    #[test]
    fn a_file_with_no_code_is_refused() {
        assert!(split(HEADER).is_err());
    }
}
