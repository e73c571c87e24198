//! A club's rules as a file, or as a token for a link. `docs/house-rules.md` describes both.

use super::patching::patched;
use crate::data::squeeze::{
    Counting, Unsqueezed, from_letters, leading_letters, squeeze, to_letters, unsqueeze,
};
use crate::data::{Data, Fault, Faults, MAX_TOML_BYTES, Text, TomlFile, Unknown};
use crate::rules::format::additions::uses_later_additions;
use crate::rules::{Library, Patch, SystemId};

/// The longest token, link or file that is read. A token's content is held to the limit for TOML.
pub const MAX_SHARED_BYTES: usize = 300_000;
/// The key that tells a house-rules file from a pack. Its value is the file's version.
const MARKER: &str = "house_rules";
/// How a token starts where the first release must answer "Update the app". Its letters are as after a "1".
const RECENT_TOKEN: &str = "2R";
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
        let version = if self.needs_recent_app() { RECENT_TOKEN } else { "1" };
        format!("{version}{}", to_letters(squeeze(&mut Counting::default(), self.file().as_bytes())))
    }

    /// Whether it has anything that the first release would take for a fault, and not for a reason to update.
    fn needs_recent_app(&self) -> bool {
        let pack = TomlFile::parse(&self.pack).map(|file| file.data).unwrap_or_default();
        uses_later_additions(&patched(pack, &self.patch.0))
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
    let token = leading_letters(rest);
    (marked.is_some() || token == text && token.bytes().next()?.is_ascii_digit()).then_some(token)
}

fn unpack(token: &str) -> Result<String, Faults> {
    let damaged = || Faults::one("", "the link is cut short or damaged. Ask for it again, or for the file");
    let packed = match token.as_bytes() {
        [b'1', ..] => from_letters(&token[1..]).ok_or_else(damaged)?,
        [b'2', b'R', ..] => from_letters(&token[RECENT_TOKEN.len()..]).ok_or_else(damaged)?,
        [b'2'..=b'9', ..] => return refuse(NEWER),
        _ => return Err(damaged()),
    };
    match unsqueeze(&mut Counting::default(), &packed, MAX_TOML_BYTES) {
        Unsqueezed::Bytes(bytes) => String::from_utf8(bytes).map_err(|_| damaged()),
        Unsqueezed::TooLong => {
            refuse(&format!("the link holds more than the limit of {MAX_TOML_BYTES} bytes"))
        }
        Unsqueezed::Damaged => Err(damaged()),
    }
}
