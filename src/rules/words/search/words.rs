//! Words as a search compares them, whatever their case, accents, endings and hyphens.

/// A run of words.
pub struct Words {
    /// As [`fold`] gives them, and then a space unless the last may be unfinished.
    folded: String,
    /// The stem of each word, between spaces.
    stems: String,
    /// The stem of each two neighbours written as one word, between spaces: "scifi" for "sci-fi".
    compounds: String,
}

impl Words {
    pub fn of(text: &str) -> Words {
        let mut folded = fold(text);
        let (mut stems, mut compounds) = (String::from(" "), String::from(" "));
        let mut previous = None;
        for word in folded.split(' ').skip(1) {
            push_stem(&mut stems, word);
            if let Some(previous) = previous.replace(word)
                && word.len() > 1
            {
                push_stem(&mut compounds, &format!("{previous}{word}"));
            }
        }
        folded.push(' ');
        Words { folded, stems, compounds }
    }

    /// Words that are still being typed, so that the last stands for any word that starts with it.
    pub fn unfinished(text: &str) -> Words {
        let mut words = Words::of(text);
        words.folded.pop();
        words
    }

    /// Whether these words include that run, in any form.
    pub fn contains(&self, run: &Words) -> bool {
        self.folded.contains(&*run.folded)
            || self.stems.contains(&*run.stems)
            || self.compounds.contains(&*run.stems)
    }
}

/// Adds what the forms of an English word have in common, and a space: "rali" for "rally", "rallies" and "rallied".
///
/// A doubled letter counts once, which serves for "pinned" and for "Kriegspiel" alike.
fn push_stem(stems: &mut String, word: &str) {
    let singular = if word.ends_with("ss") { word } else { without(word, "s", 3) };
    let root = [("ing", 3), ("ed", 3), ("ion", 4), ("e", 3)]
        .into_iter()
        .fold(singular, |root, (ending, shortest)| without(root, ending, shortest));
    for letter in root.chars().map(|letter| if letter == 'y' { 'i' } else { letter }) {
        // Numbers keep their doubles, Roman ones too, and "good" is not "god".
        if !stems.ends_with(letter) || matches!(letter, '0'..='9' | 'i' | 'o') {
            stems.push(letter);
        }
    }
    stems.push(' ');
}

/// The word without this ending, unless that would leave fewer letters than `shortest`.
fn without<'a>(word: &'a str, ending: &str, shortest: usize) -> &'a str {
    word.strip_suffix(ending).filter(|rest| rest.len() >= shortest).unwrap_or(word)
}

/// Lower-case words without accents, each after one space.
///
/// It knows the letters by its own short lists, since the standard library's Unicode tables would add to the first load.
pub fn fold(text: &str) -> String {
    let mut folded = String::new();
    for word in text.split(is_gap).filter(|word| !word.chars().all(is_ignored)) {
        folded.push(' ');
        for letter in word.chars().filter(|letter| !is_ignored(*letter)) {
            match letter {
                'æ' | 'Æ' => folded.push_str("ae"),
                'œ' | 'Œ' => folded.push_str("oe"),
                'ß' => folded.push_str("ss"),
                _ => folded.push(plain_letter(letter)),
            }
        }
    }
    folded
}

/// An apostrophe, or an accent that is written as a character of its own.
fn is_ignored(letter: char) -> bool {
    matches!(letter, '\'' | '’' | '‘' | 'ʼ' | '`' | '´' | '\u{300}'..='\u{36f}')
}

/// A space, a punctuation mark or a sign, which ends a word.
fn is_gap(letter: char) -> bool {
    matches!(letter, ..'À' | '\u{2000}'..'\u{2400}') && !letter.is_ascii_alphanumeric() && !is_ignored(letter)
}

fn plain_letter(letter: char) -> char {
    const ACCENTED: &str = "àáâäåãçèéêëìíîïñòóôöõøùúûüÀÁÂÄÅÃÇÈÉÊËÌÍÎÏÑÒÓÔÖÕØÙÚÛÜ";
    const PLAIN: &[u8] = b"aaaaaaceeeeiiiinoooooouuuuaaaaaaceeeeiiiinoooooouuuu";
    if letter.is_ascii() {
        return letter.to_ascii_lowercase();
    }
    ACCENTED.chars().position(|accented| accented == letter).map_or(letter, |place| PLAIN[place].into())
}
