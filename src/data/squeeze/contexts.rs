//! The views of the text so far from which the next byte of a game's records is predicted.

pub const CONTEXTS: usize = 15;
/// How many bytes of its shape tell what kind of record a line is. They reach into the name of a test's action.
const KIND_LENGTH: usize = 40;

#[derive(Default)]
pub struct Contexts {
    pub hashes: [u32; CONTEXTS],
    text: Vec<u32>,
    /// The text with each number as a 0.
    shape: Vec<u32>,
    /// The hash of each word, and of what there is of the next.
    words: Vec<u32>,
    /// Where the present line starts in the shape.
    line_start: usize,
    /// The quotation marks so far in this line, which tell what key it has got to.
    quotes: u32,
}

impl Contexts {
    pub fn follow(&mut self, byte: u8) {
        self.text.push(byte.into());
        if !byte.is_ascii_digit() {
            self.shape.push(byte.into());
        } else if self.shape.last() != Some(&0) {
            self.shape.push(0);
        }
        match self.words.last_mut() {
            Some(word) if byte.is_ascii_alphabetic() => {
                *word = scrambled(*word, byte.to_ascii_lowercase().into())
            }
            Some(0) => {}
            _ => self.words.push(0),
        }
        self.quotes += u32::from(byte == b'"');
        if byte == b'\n' {
            (self.line_start, self.quotes) = (self.shape.len(), 0);
        }

        let Contexts { text, shape, words, line_start, quotes, .. } = &*self;
        let kind = shape.get(*line_start..line_start + KIND_LENGTH).map_or(0, |start| hash_of(0, start));
        // Each is so many of the last items of a list, and anything else that it goes by.
        let views: [(&[u32], usize, u32); CONTEXTS] = [
            (text, 0, 0),
            (text, 1, 0),
            (text, 2, 0),
            (text, 4, 0),
            (text, 8, 0),
            (text, 20, 0),
            // A name or an id often comes several times in one line.
            (text, 3, *line_start as u32),
            (text, 2, *quotes),
            (shape, 4, 0),
            (shape, 12, 0),
            (shape, 32, 0),
            (shape, 2, kind),
            (shape, 8, kind),
            (words, 1, 0),
            (words, 3, 0),
        ];
        self.hashes = std::array::from_fn(|context| {
            let (items, count, also) = views[context];
            hash_of(scrambled((context as u32) << 24, also), &items[items.len().saturating_sub(count)..])
        });
    }
}

fn hash_of(seed: u32, items: &[u32]) -> u32 {
    items.iter().fold(seed, |hash, item| scrambled(hash, *item))
}

pub fn scrambled(hash: u32, more: u32) -> u32 {
    let product = (hash ^ more).wrapping_add(1).wrapping_mul(0x9e37_79b1);
    product ^ product >> 15
}
