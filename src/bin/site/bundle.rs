//! Joins ES modules into one script, so that the first load is few files and the build needs no Node.
//!
//! Each module becomes a function that returns its exports. Only these forms are understood, each at the
//! start of a line, and any other is an error:
//! `import { a, b as c } from "…";`, `import * as a from "…";`, `export { a, b as c };`, and `export`
//! before `const`, `class`, `function` or `async function`. Imports may not form a cycle.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use crate::{Result, files::read_text};

const BUILT: &str = "built:";

/// Bundles files, and the `built:` modules that have been defined (see `web/built.d.ts`).
#[derive(Default)]
pub struct Bundler {
    built: BTreeMap<PathBuf, String>,
}

impl Bundler {
    /// Defines `built:<name>`, which exports these constants.
    pub fn define<'a>(&mut self, name: &str, values: impl IntoIterator<Item = (&'a str, serde_json::Value)>) {
        let lines = values.into_iter().map(|(name, value)| format!("export const {name} = {value};\n"));
        self.built.insert(format!("{BUILT}{name}").into(), lines.collect());
    }

    /// Defines `built:<name>`, whose one function runs the module at `path` afresh and returns its exports.
    pub fn define_factory(&mut self, name: &str, function: &str, path: &Path) -> Result<()> {
        let Linked { code, variable, .. } = self.link(path)?;
        let source = format!("export function {function}() {{\n{code}return {variable};\n}}\n");
        self.built.insert(format!("{BUILT}{name}").into(), source);
        Ok(())
    }

    /// The module at `path` with all that it imports, minified. One that exports nothing also runs as a
    /// classic script.
    pub fn script(&self, path: &str) -> Result<String> {
        let Linked { code, variable, exports } = self.link(Path::new(path))?;
        let script = if exports.is_empty() {
            format!("(() => {{\n\"use strict\";\n{code}}})();")
        } else {
            format!("{code}export const {{ {} }} = {variable};", exports.join(", "))
        };
        Ok(minifier::js::minify(&script).map_err(|error| format!("{path}: {error}"))?.to_string())
    }

    fn link(&self, entry: &Path) -> Result<Linked> {
        let mut linker = Linker { bundler: self, done: Vec::new(), open: Vec::new(), code: String::new() };
        let exports = linker.add(entry)?;
        Ok(Linked { variable: variable(linker.done.len() - 1), code: linker.code, exports })
    }
}

/// Statements that leave the entry's exports in `variable`.
struct Linked {
    code: String,
    variable: String,
    exports: Vec<String>,
}

struct Linker<'a> {
    bundler: &'a Bundler,
    /// The modules in `code`, in order.
    done: Vec<PathBuf>,
    /// The chain of imports that is being followed.
    open: Vec<PathBuf>,
    code: String,
}

impl Linker<'_> {
    /// Appends a module after its imports, and returns the names that it exports.
    fn add(&mut self, path: &Path) -> Result<Vec<String>> {
        if self.open.iter().any(|open| open == path) {
            return Err(format!("{} imports itself, through other modules", path.display()));
        }
        self.open.push(path.to_owned());
        let source = self.bundler.built.get(path).cloned().map_or_else(|| read_text(path), Ok)?;
        let mut body = String::new();
        let mut exports = Vec::new();
        let mut lines = source.lines();

        while let Some(line) = lines.next() {
            let unknown = || format!("{}: the bundler doesn't understand `{line}`", path.display());
            if line.starts_with("import ") {
                let statement = whole_statement(line, &mut lines);
                let (pattern, specifier) = parse_import(&statement).ok_or_else(unknown)?;
                body += &format!("const {pattern} = {};", self.require(path, specifier)?);
            } else if line.starts_with("export {") {
                let statement = whole_statement(line, &mut lines);
                exports.extend(renames(&statement["export ".len()..]).ok_or_else(unknown)?);
            } else if let Some(declaration) = line.strip_prefix("export ") {
                let name = declared_name(declaration).ok_or_else(unknown)?;
                exports.push((name.to_string(), name.to_string()));
                body += declaration;
            } else {
                body += line;
            }
            body.push('\n');
        }

        let fields = fields(exports.iter().map(|(local, public)| (public, local)));
        let variable = variable(self.done.len());
        self.code += &format!("const {variable} = (() => {{\n{body}return {fields};\n}})();\n");
        self.done.extend(self.open.pop());
        Ok(exports.into_iter().map(|(_, public)| public).collect())
    }

    /// The variable that holds an imported module, which is added if this is its first use.
    fn require(&mut self, importer: &Path, specifier: &str) -> Result<String> {
        let mut path = PathBuf::from(specifier);
        if !specifier.starts_with(BUILT) {
            path = importer.with_file_name(specifier);
            path =
                path.canonicalize().map_err(|_| format!("{}: no module {specifier}", importer.display()))?;
        }
        if !self.done.contains(&path) {
            self.add(&path)?;
        }
        Ok(variable(self.done.iter().take_while(|done| **done != path).count()))
    }
}

fn variable(index: usize) -> String {
    format!("${index}")
}

/// Reads on to the end of a list in braces, and drops the semicolon.
fn whole_statement<'a>(first: &str, rest: &mut impl Iterator<Item = &'a str>) -> String {
    let mut statement = first.to_string();
    while statement.contains('{') && !statement.contains('}') {
        let Some(line) = rest.next() else { break };
        statement += line;
    }
    statement.trim_end_matches([';', ' ']).to_string()
}

/// The pattern that binds what is imported, and the module's specifier.
fn parse_import(statement: &str) -> Option<(String, &str)> {
    let (names, specifier) = statement.strip_prefix("import ")?.rsplit_once(" from ")?;
    let pattern = match names.strip_prefix("* as ") {
        Some(name) => name.to_string(),
        None => fields(renames(names)?.iter().map(|(public, local)| (public, local))),
    };
    Some((pattern, specifier.trim_matches(['"', '\''])))
}

/// `{ a, b as c }` as `[(a, a), (b, c)]`.
fn renames(list: &str) -> Option<Vec<(String, String)>> {
    let names = list.strip_prefix('{')?.strip_suffix('}')?.split(',').map(str::trim);
    let pairs =
        names.filter(|name| !name.is_empty()).map(|name| name.split_once(" as ").unwrap_or((name, name)));
    Some(pairs.map(|(from, to)| (from.to_string(), to.to_string())).collect())
}

/// An object, or a pattern that takes one apart.
fn fields<'a>(pairs: impl Iterator<Item = (&'a String, &'a String)>) -> String {
    let fields = pairs.map(|(key, local)| if key == local { key.clone() } else { format!("{key}: {local}") });
    format!("{{ {} }}", fields.collect::<Vec<_>>().join(", "))
}

fn declared_name(declaration: &str) -> Option<&str> {
    let keywords = ["const ", "class ", "function ", "async function "];
    let rest = keywords.iter().find_map(|keyword| declaration.strip_prefix(keyword))?;
    rest.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '$').next().filter(|name| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bundle(modules: &[(&str, &str)]) -> Result<String> {
        let built = modules.iter().map(|(name, source)| (format!("built:{name}").into(), source.to_string()));
        Bundler { built: built.collect() }.script("built:main")
    }

    #[test]
    fn a_module_is_included_once_before_those_that_import_it() {
        let script = bundle(&[
            (
                "main",
                "import {\n  a as b,\n} from \"built:a\";\nimport * as all from \"built:a\";\nexport { b as c };",
            ),
            ("a", "// One.\nexport const a = 1;"),
        ]);
        let expected = "const $0=(()=>{const a=1;return{a};})();\
            const $1=(()=>{const{a:b}=$0;const all=$0;return{c:b};})();export const{c}=$1;";
        assert_eq!(script.unwrap(), expected);
    }

    #[test]
    fn other_forms_are_refused() {
        for line in
            ["import a from \"built:a\";", "export default 1;", "export let a;", "export { a } from \"b\";"]
        {
            assert!(bundle(&[("main", line)]).unwrap_err().contains(line), "{line}");
        }
    }

    #[test]
    fn a_cycle_is_refused() {
        let modules =
            [("main", "import { a } from \"built:a\";"), ("a", "import { b } from \"built:main\";")];
        assert!(bundle(&modules).unwrap_err().contains("imports itself"));
    }
}
