//! The formations that a roster's next unit falls in, one inside another.

use super::formation::Rank;
use crate::data::Text;
use crate::game::board::MAX_FORMATION_DEPTH;

/// From the outermost.
#[derive(Default)]
pub struct OpenFormations(Vec<Open>);

struct Open {
    rank: Option<Rank>,
    name: Text,
    has_units: bool,
    /// Its heading's indent, if it holds whatever is indented further and nothing else.
    indent: Option<usize>,
}

impl OpenFormations {
    /// The names of those of this rank or larger, or of all. Any that lie too deep for a game make one name.
    pub fn path(&self, down_to: Option<Rank>) -> Vec<Text> {
        let wanted = self.0.iter().filter(|open| down_to.is_none() || open.rank <= down_to);
        let mut names: Vec<Text> = wanted.map(|open| open.name.clone()).collect();
        if names.len() > MAX_FORMATION_DEPTH {
            let innermost = names.split_off(MAX_FORMATION_DEPTH - 1).join(", ");
            names.push(innermost.into());
        }
        names
    }

    pub fn name_of(&self, rank: Rank) -> Option<&Text> {
        self.0.iter().find(|open| open.rank == Some(rank)).map(|open| &open.name)
    }

    /// Opens a formation, or leaves none of its rank open. Any of that rank or lower ends.
    pub fn enter(&mut self, rank: Option<Rank>, name: Option<Text>) {
        let is_same = |open: &Open| open.rank == rank && Some(&open.name) == name.as_ref();
        if self.0.iter().any(|open| open.indent.is_none() && is_same(open)) {
            return;
        }
        match rank {
            Some(_) => self.end(|open| open.rank.is_none() || open.rank >= rank),
            None => self.end_innermost(|open| open.has_units || open.rank.is_none()),
        }
        self.0.extend(name.map(|name| Open { rank, name, has_units: false, indent: None }));
    }

    /// Lets the innermost last for as long as the lines are indented further than this.
    pub fn hold_by_indent(&mut self, indent: usize) {
        // Without a limit, a list that only ever indents would give each unit a name as long as the list.
        if self.0.len() <= MAX_FORMATION_DEPTH
            && let Some(innermost) = self.0.last_mut()
        {
            innermost.indent = Some(indent);
        }
    }

    /// Ends those that a line with this indent is outside.
    pub fn outdent(&mut self, indent: usize) {
        if let Some(first_left) = self.0.iter().position(|open| open.indent >= Some(indent)) {
            self.0.truncate(first_left);
        }
    }

    pub fn note_unit(&mut self) {
        for open in &mut self.0 {
            open.has_units = true;
        }
    }

    pub fn end_for_new_side(&mut self) {
        self.0.retain(|open| !open.has_units);
    }

    /// Ends those that divided the units of one type.
    pub fn end_with_section(&mut self) {
        self.end(|_| true);
    }

    /// A heading of no size is of a kind with the headings of types, so one ends the other.
    pub fn end_for_new_section(&mut self) {
        self.end_innermost(|open| open.rank.is_none() && open.has_units);
    }

    fn end(&mut self, is_ended: impl Fn(&Open) -> bool) {
        self.0.retain(|open| open.indent.is_some() || !is_ended(open));
    }

    fn end_innermost(&mut self, is_ended: impl Fn(&Open) -> bool) {
        self.0.pop_if(|open| open.indent.is_none() && is_ended(open));
    }
}
