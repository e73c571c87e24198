//! [`Data`] as TOML that a person would be glad to edit.

use super::{Data, Text};

/// A table whose one-line form is longer than this is spread over several lines.
const WIDTH: usize = 150;

impl Data {
    /// A table as a TOML document, which parses back to the same data in the same order.
    ///
    /// ```
    /// use steady::data::Data;
    /// let mut data = Data::table(vec![("name", "My game".into())]);
    /// data.set_at("fields.shaken.label", "Shaken".into());
    /// assert_eq!(data.to_toml(), "name = \"My game\"\n\n[fields]\nshaken = { label = \"Shaken\" }\n");
    /// ```
    pub fn to_toml(&self) -> String {
        let mut out = String::new();
        section(&mut out, "", self.entries());
        out
    }
}

fn section(out: &mut String, path: &str, entries: &[(Text, Data)]) {
    // A heading takes in every key below it, so only the tables at the end can have one.
    let tail = entries.iter().rposition(|(_, value)| !matches!(value, Data::Table(_))).map_or(0, |at| at + 1);
    let is_headed = |at: &usize| path.is_empty() || inline(&entries[*at].1).len() > WIDTH;
    let (plain, headed) = entries.split_at((tail..entries.len()).find(is_headed).unwrap_or(entries.len()));
    if !path.is_empty() && (!plain.is_empty() || headed.is_empty()) {
        *out += &format!("\n[{path}]\n");
    }
    for (name, value) in plain {
        pair(out, &key("", name), value);
    }
    for (name, value) in headed {
        section(out, &key(path, name), value.entries());
    }
}

fn pair(out: &mut String, name: &str, value: &Data) {
    let line = inline(value);
    match value {
        Data::Null => {}
        Data::Table(entries) if line.len() > WIDTH => {
            for (inner, value) in entries {
                pair(out, &key(name, inner), value);
            }
        }
        Data::List(items) if line.len() > WIDTH => {
            let lines: String = items.iter().map(|item| format!("  {},\n", inline(item))).collect();
            *out += &format!("{name} = [\n{lines}]\n");
        }
        _ => *out += &format!("{name} = {line}\n"),
    }
}

/// The dotted key of `name` within `path`.
fn key(path: &str, name: &str) -> String {
    let is_bare = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    format!(
        "{path}{}{}",
        if path.is_empty() { "" } else { "." },
        if is_bare { name.into() } else { quoted(name) }
    )
}

fn inline(value: &Data) -> String {
    match value {
        Data::Text(text) | Data::Other(text) => quoted(text),
        Data::List(items) => {
            let parts: Vec<String> = items.iter().map(inline).collect();
            format!("[{}]", parts.join(", "))
        }
        Data::Table(entries) => {
            let present = entries.iter().filter(|(_, value)| !value.is_null());
            let parts: Vec<String> =
                present.map(|(name, value)| format!("{} = {}", key("", name), inline(value))).collect();
            if parts.is_empty() { "{}".into() } else { format!("{{ {} }}", parts.join(", ")) }
        }
        _ => value.to_string(),
    }
}

fn quoted(text: &str) -> String {
    // Inches read better without a backslash.
    if text.bytes().any(|byte| byte == b'"')
        && !text.bytes().any(|byte| byte == b'\'' || byte.is_ascii_control())
    {
        return format!("'{text}'");
    }
    let mut out = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => out.extend(['\\', letter]),
            '\n' => out += "\\n",
            _ if letter.is_ascii_control() => out += &format!("\\u{:04x}", u32::from(letter)),
            _ => out.push(letter),
        }
    }
    out + "\""
}
