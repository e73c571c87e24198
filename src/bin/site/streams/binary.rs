//! The little of the wasm binary format that laying a file out needs.

pub const HEADER: &[u8] = b"\0asm\x01\0\0\0";
pub const CUSTOM_SECTION: u8 = 0;
pub const CODE_SECTION: u8 = 10;

/// What comes before the code section, its contents, and what comes after.
pub fn round_code(wasm: &[u8]) -> Option<(&[u8], &[u8], &[u8])> {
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
pub fn take_sized<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = take_number(bytes)?.iter().rfold(0, |length, byte| length << 7 | usize::from(byte & 0x7f));
    bytes.split_off(..length)
}

/// Takes the bytes of one number in LEB128, whose last is the first below 128.
pub fn take_number<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    bytes.split_off(..=bytes.iter().position(|byte| *byte < 0x80)?)
}

/// A number in LEB128.
pub fn number(value: usize) -> Vec<u8> {
    match value {
        ..0x80 => vec![value as u8],
        _ => [vec![value as u8 | 0x80], number(value >> 7)].concat(),
    }
}
