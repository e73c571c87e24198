//! The names by which a wasm file imports from the script that wasm-bindgen writes for it.

const PREFIX: &[u8] = b"__wbg_";
const HASH_LENGTH: usize = 16;

/// Puts a serial number in place of each import's name and hash, which don't compress.
/// Every name keeps its length, so nothing in the wasm moves.
pub fn number(wasm: &mut [u8], script: &mut [u8]) {
    let words = script.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_');
    let mut names: Vec<Vec<u8>> = words.filter(|word| is_import(word)).map(Vec::from).collect();
    names.sort();
    names.dedup();

    for file in [wasm, script] {
        let starts: Vec<usize> = (0..file.len()).filter(|start| file[*start..].starts_with(PREFIX)).collect();
        for start in starts {
            if let Some(serial) = names.iter().position(|name| file[start..].starts_with(name)) {
                let digits = names[serial].len() - PREFIX.len();
                file[start + PREFIX.len()..][..digits]
                    .copy_from_slice(format!("{serial:0digits$}").as_bytes());
            }
        }
    }
}

fn is_import(word: &[u8]) -> bool {
    let hash = word.strip_prefix(PREFIX).and_then(|name| name.last_chunk::<HASH_LENGTH>());
    hash.is_some_and(|hash| hash.iter().all(u8::is_ascii_hexdigit))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_import_has_the_same_number_in_both_files() {
        let mut script = *b"{ __wbg_new_fedcba9876543210: f, __wbg_new_0123456789abcdef: __wbg_init }";
        let mut wasm = *b"\xff__wbg_new_0123456789abcdef\0__wbg_new_fedcba9876543210a";
        number(&mut wasm, &mut script);
        assert_eq!(&script, b"{ __wbg_00000000000000000001: f, __wbg_00000000000000000000: __wbg_init }");
        assert_eq!(&wasm, b"\xff__wbg_00000000000000000000\0__wbg_00000000000000000001a");
    }
}
