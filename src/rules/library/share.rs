//! A club's rules as a file, or as a token for a link. `docs/house-rules.md` describes both.

use base64ct::{Base64UrlUnpadded, Encoding};

use crate::data::squeeze::{Unsqueezed, squeeze, unsqueeze};
use crate::data::{Data, Fault, Faults, MAX_TOML_BYTES, Text, TomlFile, Unknown};
use crate::rules::{Library, Patch, SystemId};

/// The longest token, link or file that is read. A token's content is held to the limit for TOML.
pub const MAX_SHARED_BYTES: usize = 300_000;
/// The key that tells a house-rules file from a pack. Its value is the file's version.
const MARKER: &str = "house_rules";
/// What comes before the token in a share link and in an embed's address.
const TOKEN_MARKS: [&str; 4] = ["#/share/", "?rules=", "&rules=", "#rules="];

/// House rules for a system, a system of the club's own, or both.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shared {
    pub system: SystemId,
    /// The TOML of the club's own system. Empty for one that Steady ships.
    pub pack: Text,
    pub patch: Patch,
}

impl Shared {
    /// The text of its file: the pack as its author wrote it, or else a house-rules file.
    pub fn file(&self) -> String {
        if self.is_only_pack() {
            return self.pack.to_string();
        }
        let pack = if self.pack.is_empty() { Data::Null } else { (&self.pack).into() };
        let system = (&self.system).into();
        Data::table(vec![
            (MARKER, 1.into()),
            ("system", system),
            ("pack", pack),
            ("changes", self.patch.data()),
        ])
        .to_toml()
    }

    pub fn file_name(&self) -> String {
        format!("{}{}.toml", self.system, if self.is_only_pack() { "" } else { "-house-rules" })
    }

    fn is_only_pack(&self) -> bool {
        !self.pack.is_empty() && self.patch.0.is_empty()
    }

    /// The token for `#/share/<token>` and an embed's `rules=<token>`: letters, digits, `-` and `_`.
    ///
    /// ```
    /// use steady::rules::Shared;
    /// let shared = Shared { system: "fubar".into(), ..Shared::default() };
    /// assert_eq!(Shared::read(&shared.token()), Ok(shared));
    /// ```
    pub fn token(&self) -> String {
        let mut packed = squeeze(self.file().as_bytes());
        // Chat apps take a final `-` or `_` for punctuation. Only a whole group of three bytes can end in one.
        if packed.len().is_multiple_of(3) {
            packed.push(0);
        }
        format!("1{}", Base64UrlUnpadded::encode_string(&packed))
    }

    /// Reads a token, a link that holds one, a house-rules file or a pack. The pack is not yet checked.
    pub fn read(text: &str) -> Result<Shared, Faults> {
        if text.len() > MAX_SHARED_BYTES {
            return refuse(&format!("this is {} bytes long; the limit is {MAX_SHARED_BYTES}", text.len()));
        }
        match token_in(text) {
            Some(token) => Shared::read_file(&unpack(token)?),
            None => Shared::read_file(&crate::data::tidy(text)),
        }
    }

    /// Whether a text is meant as a pack or a house-rules file, however faulty it is.
    pub fn is_file(text: &str) -> bool {
        text.lines().any(|line| {
            let key = line.split_once('=').map(|(key, _)| key.trim());
            matches!(key, Some("format" | "id" | "name" | MARKER))
                || line.trim_start().starts_with("[actions")
        })
    }

    /// Whether a text is a link with a token in it, however damaged that is.
    pub fn is_link(text: &str) -> bool {
        TOKEN_MARKS.iter().any(|mark| text.contains(mark))
    }

    fn read_file(text: &str) -> Result<Shared, Faults> {
        let file = match TomlFile::parse(text) {
            Err(_) if text.len() <= MAX_TOML_BYTES && !Shared::is_file(text) => return refuse(NEITHER),
            file => file?,
        };
        let data = &file.data;
        match data.get(MARKER) {
            Data::Null if data.get("format").is_null() && data.get("actions").is_null() => {
                return refuse(NEITHER);
            }
            Data::Null => {
                return Ok(Shared {
                    system: data.get("id").text().into(),
                    pack: text.into(),
                    ..Shared::default()
                });
            }
            Data::Number(1) => {}
            _ => return refuse(NEWER),
        }
        let keys = [MARKER, "system", "pack", "changes"];
        if let Some((key, _)) = data.entries().iter().find(|(key, _)| !keys.contains(&&**key)) {
            return Err(file.locate(Fault::unknown(key, &Unknown::new("key", key, keys)).into()));
        }
        let patch = Patch::read(data.get("changes"))?;
        Ok(Shared { system: data.get("system").text().into(), pack: data.get("pack").text().into(), patch })
    }

    /// The pack that comes with it, if any, once it has passed every check.
    pub fn checked_pack(&self, library: &Library) -> Result<Option<Data>, Faults> {
        if self.pack.is_empty() {
            return Ok(None);
        }
        let (data, rules) = library.parse(&self.pack)?;
        if *rules.id() != self.system {
            return Err(Faults::one("system", "must be the id of the pack that comes with it"));
        }
        Ok(Some(data))
    }
}

const NEITHER: &str = "this is neither a Steady link, nor house rules, nor a pack";
const NEWER: &str = "these rules were shared from a newer version of Steady. Update the app";

fn refuse<T>(message: &str) -> Result<T, Faults> {
    Err(Faults::one("", message))
}

/// The token in a share link or an embed's address, or the text itself if it is one.
fn token_in(text: &str) -> Option<&str> {
    let text = text.trim_ascii();
    if text.bytes().any(|byte| byte.is_ascii_whitespace()) {
        return None;
    }
    let marked = TOKEN_MARKS.into_iter().find_map(|mark| text.split_once(mark));
    let rest = marked.map_or(text, |(_, rest)| rest);
    let in_token = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    let token = rest.get(..rest.bytes().take_while(in_token).count())?;
    (marked.is_some() || token == text && token.bytes().next()?.is_ascii_digit()).then_some(token)
}

fn unpack(token: &str) -> Result<String, Faults> {
    let damaged = || Faults::one("", "the link is cut short or damaged. Ask for it again, or for the file");
    let packed = match token.as_bytes() {
        [b'1', ..] => whole_bytes(&token[1..]).map_err(|_| damaged())?,
        [b'2'..=b'9', ..] => return refuse(NEWER),
        _ => return Err(damaged()),
    };
    match unsqueeze(&packed, MAX_TOML_BYTES) {
        Unsqueezed::Bytes(bytes) => String::from_utf8(bytes).map_err(|_| damaged()),
        Unsqueezed::TooLong => {
            refuse(&format!("the link holds more than the limit of {MAX_TOML_BYTES} bytes"))
        }
        Unsqueezed::Damaged => Err(damaged()),
    }
}

/// The bytes that base 64 of any length holds in full. The words after a link may have run into its token, whose own
/// header says where it ends.
fn whole_bytes(code: &str) -> Result<Vec<u8>, base64ct::Error> {
    let padding = "A".repeat(code.len().next_multiple_of(4) - code.len());
    let mut bytes = Base64UrlUnpadded::decode_vec(&format!("{code}{padding}"))?;
    bytes.truncate(code.len() * 3 / 4);
    Ok(bytes)
}
