//! A die, and a fair throw of it.

/// A source of uniformly random bytes.
pub type Entropy<'a> = &'a mut dyn FnMut() -> u8;

/// One side of a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    /// The number on it.
    pub shows: i32,
    /// What it is worth. A blank is worth nothing at all, and is thrown again.
    pub points: Option<i32>,
}

/// Equally likely faces. A number may be on several, as on an average die.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Die {
    pub faces: Vec<Face>,
}

impl Die {
    /// An ordinary die, numbered from 1, with each face worth its number.
    pub fn numbered(sides: i32) -> Die {
        Die { faces: (1..=sides).map(|shows| Face { shows, points: Some(shows) }).collect() }
    }

    /// The face that shows this number.
    pub fn face(&self, shows: i32) -> Option<Face> {
        self.faces.iter().copied().find(|face| face.shows == shows)
    }

    /// The number on each face and what it is worth, leaving out the blanks.
    pub(super) fn live_faces(&self) -> impl Iterator<Item = (i32, i32)> {
        self.faces.iter().filter_map(|face| Some((face.shows, face.points?)))
    }

    /// Throws the die once. Every face is exactly as likely as every other.
    pub fn throw(&self, entropy: Entropy) -> Face {
        self.faces[fair_index(self.faces.len(), entropy)]
    }
}

/// A number below `count`, which is from 1 to 65,536, without modulo bias: a draw from the uneven
/// remainder at the top of the range is discarded. It takes a byte a draw, or two above 256.
pub fn fair_index(count: usize, entropy: Entropy) -> usize {
    let range = if count <= 256 { 256 } else { 65_536 };
    loop {
        let mut draw = usize::from(entropy());
        if count > 256 {
            draw = draw << 8 | usize::from(entropy());
        }
        if draw < range - range % count {
            return draw % count;
        }
    }
}
