//! Expressions as a pack writes them, before they are parsed.

use crate::data::{Data, Keyed, Read, Reader, Text, Write};

/// The text of an expression, empty when absent. A bare number or flag is an expression too.
#[derive(Default)]
pub struct Formula(pub Text);

impl Formula {
    pub fn is_absent(&self) -> bool {
        self.0.is_empty()
    }
}

impl Read for Formula {
    fn read(&mut self, data: &Data, reader: &mut Reader) {
        match data {
            Data::Text(text) => self.0 = text.clone(),
            Data::Number(_) | Data::Flag(_) => self.0 = data.to_string().into(),
            _ => reader.expected("a whole number, true, false or an expression in quotes", data),
        }
    }
}

impl Write for Formula {
    fn write(&self) -> Data {
        self.0.write()
    }
}

/// One formula, or a table of them to be picked from by a choice.
#[derive(Default)]
pub struct Amount {
    pub one: Formula,
    pub by: Keyed<Formula>,
}

impl Amount {
    pub fn is_absent(&self) -> bool {
        self.one.is_absent() && self.by.is_empty()
    }
}

impl Read for Amount {
    fn read(&mut self, data: &Data, reader: &mut Reader) {
        match data {
            Data::Table(_) => self.by.read(data, reader),
            _ => self.one.read(data, reader),
        }
    }
}

impl Write for Amount {
    fn write(&self) -> Data {
        if self.by.is_empty() { self.one.write() } else { self.by.write() }
    }
}
