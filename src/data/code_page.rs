//! The one-byte encodings that Excel saves a plain CSV in, and telling them apart.
//!
//! Both give every byte a meaning, so only the sense of the words can choose. The detectors that browsers use never
//! guess Mac OS Roman.

/// What Windows-1252 has at 0x80 to 0x9F. Its other bytes are their own code points.
const WINDOWS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
/// What Mac OS Roman has from 0x80 on.
const MAC: &str = "ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø\
    ¿¡¬√ƒ≈∆«»…\u{a0}ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\u{f8ff}ÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";

/// The characters of an encoding that differ from their bytes, from 0x80 on.
pub struct CodePage(Vec<char>);

impl CodePage {
    /// Windows-1252, unless the bytes read better as Mac OS Roman.
    pub fn likeliest(bytes: &[u8]) -> CodePage {
        let [windows, mac] = [WINDOWS, MAC].map(|letters| CodePage(letters.chars().collect()));
        if mac.sense(bytes) > windows.sense(bytes) { mac } else { windows }
    }

    pub fn letter(&self, byte: u8) -> char {
        let special = byte.checked_sub(0x80).and_then(|place| self.0.get(usize::from(place)));
        special.copied().unwrap_or(byte.into())
    }

    /// How much like words the bytes read.
    fn sense(&self, bytes: &[u8]) -> i64 {
        let letter_at = |place: Option<usize>| {
            place.and_then(|place| bytes.get(place)).map_or(' ', |byte| self.letter(*byte))
        };
        let fit_at = |place: usize| {
            let places = [place.checked_sub(2), place.checked_sub(1), Some(place), Some(place + 1)];
            fit(places.map(letter_at)) as i64
        };
        (0..bytes.len()).filter(|place| !bytes[*place].is_ascii()).map(fit_at).sum()
    }
}

/// How well a character suits its neighbours.
#[derive(Clone, Copy)]
enum Fit {
    Wrong = -1,
    Possible = 1,
    Likely = 2,
    Typical = 3,
}

fn fit([earlier, before, letter, after]: [char; 4]) -> Fit {
    let (follows_letter, precedes_letter) = (before.is_alphabetic(), after.is_alphabetic());
    let likely_if = |holds: bool| if holds { Fit::Likely } else { Fit::Possible };
    match letter {
        // As in "Rupert’s", "d’Artois" and "Guards’ Brigade".
        '’' if follows_letter && (after == 's' || !earlier.is_alphabetic() || !precedes_letter) => {
            Fit::Typical
        }
        '‘' | '“' | '„' | '«' | '’' | '”' | '»' => likely_if(follows_letter != precedes_letter),
        '–' | '—' | '•' | '×' | '€' | '£' | '½' | '·' => {
            likely_if(!follows_letter && !precedes_letter)
        }
        '°' | 'º' | 'ª' => likely_if(before.is_ascii_digit()),
        '\u{a0}' | '…' | '´' | '†' => Fit::Possible,
        'š' | 'ž' => likely_if("aeiouáí".contains(before) || before.is_ascii_uppercase() && after == 'k'),
        'œ' => likely_if(matches!(after, 'u' | 'i')),
        'Ÿ' | 'ƒ' | 'ˆ' | 'ﬁ' | 'ﬂ' => Fit::Wrong,
        'Š' | 'Ž' if !follows_letter => likely_if("aeiouyk".contains(after)),
        _ if letter.is_lowercase() && after.is_uppercase() => Fit::Wrong,
        _ if letter.is_uppercase() && follows_letter && (before.is_lowercase() || after.is_lowercase()) => {
            Fit::Wrong
        }
        _ if letter.is_alphabetic() => likely_if(follows_letter || precedes_letter),
        _ => Fit::Wrong,
    }
}
