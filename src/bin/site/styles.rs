//! Joins and shrinks the style sheets.

use std::path::Path;

use crate::{
    Result,
    files::{list, read_text},
};

/// The CSS files in `styles/<name>/`, in name order, as one sheet.
pub fn group(name: &str) -> Result<String> {
    let dir = Path::new("styles").join(name);
    let paths = if dir.exists() { list(&dir)? } else { Vec::new() };
    let sheets = paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == "css"));
    sheets.map(|path| Ok(minify(&read_text(path)?))).collect()
}

/// Drops comments, and only such spaces as mean nothing in any context, so new syntax passes unharmed.
fn minify(css: &str) -> String {
    let mut out = String::new();
    let mut chars = css.chars().peekable();
    let mut spaced = false;
    while let Some(c) = chars.next() {
        if c == '/' && chars.next_if_eq(&'*').is_some() {
            while chars.next().is_some_and(|c| c != '*' || chars.next_if_eq(&'/').is_none()) {}
        } else if c.is_ascii_whitespace() {
            spaced = true;
        } else {
            if spaced
                && !out.is_empty()
                && !out.ends_with(['{', '}', ';', ':', ',', '>'])
                && !"{};,>".contains(c)
            {
                out.push(' ');
            }
            spaced = false;
            if c == '}' && out.ends_with(';') {
                out.pop();
            }
            out.push(c);
            if c == '"' || c == '\'' {
                copy_string(c, &mut chars, &mut out);
            }
        }
    }
    out
}

fn copy_string(quote: char, chars: &mut impl Iterator<Item = char>, out: &mut String) {
    while let Some(c) = chars.next() {
        out.push(c);
        match c {
            '\\' => out.extend(chars.next()),
            c if c == quote => return,
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::minify;

    #[test]
    fn comments_and_idle_spaces_go() {
        assert_eq!(minify("/* a ** b */\n.a > b,\n.c {\n  top: 0;\n}\n"), ".a>b,.c{top:0}");
    }

    #[test]
    fn spaces_that_matter_stay() {
        for css in [
            ".a :is(b) .c{top:calc(1px + 2px)}",
            "@container (min-width:1px) and (max-width:2px){a{top:0}}",
            r#"a{content:" /* \" ; */ "}"#,
        ] {
            assert_eq!(minify(css), css);
        }
    }
}
