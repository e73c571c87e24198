//! Typed records, read from and written to [`Data`].

use std::ops::Deref;
use std::rc::Rc;

use super::{Data, Fault, Faults, Place, Text, Unknown};

/// A type that can be filled from data. What is absent keeps its default.
pub trait Read {
    fn read(&mut self, data: &Data, reader: &mut Reader);

    /// Whether this data is just a way to leave the value out.
    fn is_blank(_data: &Data) -> bool
    where
        Self: Sized,
    {
        false
    }
}

/// A type that can be turned back into the data it is read from.
pub trait Write {
    fn write(&self) -> Data;
}

/// Keeps the path while reading, and collects the faults.
#[derive(Default)]
pub struct Reader {
    path: String,
    faults: Faults,
}

impl Reader {
    /// Reads a whole value, or lists everything that is wrong with it.
    pub fn all<T: Read + Default>(data: &Data) -> Result<T, Faults> {
        let (value, faults) = Reader::lenient(data);
        if faults.is_empty() { Ok(value) } else { Err(faults) }
    }

    /// Reads what can be read, and lists what can't.
    pub fn lenient<T: Read + Default>(data: &Data) -> (T, Faults) {
        let (mut value, mut reader) = (T::default(), Reader::default());
        value.read(data, &mut reader);
        (value, reader.faults)
    }

    /// Reports that `found` is not the `wanted` kind of value.
    pub fn expected(&mut self, wanted: &str, found: &Data) {
        self.faults.add(&self.path, &format!("must be {wanted}, not {found}"));
    }

    /// Reports a name that is not known.
    pub fn unknown(&mut self, unknown: Unknown) {
        self.faults.push(Fault::unknown(&self.path, &unknown));
    }

    /// Reads a table into a record's fields, whose names are given with a space after each.
    pub fn record(&mut self, data: &Data, names: &str, fields: &mut [&mut dyn Read]) {
        let names = || names.split_terminator(' ').map(|name| name.trim_start_matches("r#"));
        self.entries(data, &mut |key, value, reader| match names().position(|name| name == &**key) {
            Some(index) => fields[index].read(value, reader),
            None if reader.faults.is_full() => {}
            None => reader.unknown(Unknown::new("key", key, names())),
        });
    }

    fn entries(&mut self, data: &Data, each: &mut dyn FnMut(&Text, &Data, &mut Reader)) {
        let Data::Table(entries) = data else { return self.expected("a table", data) };
        for (key, value) in entries.iter().filter(|(_, value)| !value.is_null()) {
            let length = self.path.len();
            self.path += if length > 0 { "." } else { "" };
            self.path += key;
            each(key, value, self);
            self.path.truncate(length);
        }
    }
}

/// Declares structs that implement [`Read`] and [`Write`], with a key for each field and no other key.
#[macro_export]
macro_rules! records {
    ($($(#[$meta:meta])* pub struct $name:ident { $($(#[$inner:meta])* pub $field:ident: $type:ty,)* })*) => {$(
        $(#[$meta])*
        #[derive(Default)]
        pub struct $name { $($(#[$inner])* pub $field: $type,)* }

        impl $crate::data::Read for $name {
            fn read(&mut self, data: &$crate::data::Data, reader: &mut $crate::data::Reader) {
                reader.record(data, concat!($(stringify!($field), " "),*), &mut [$(&mut self.$field),*]);
            }
        }

        impl $crate::data::Write for $name {
            fn write(&self) -> $crate::data::Data {
                $crate::data::Data::table(vec![$((
                    stringify!($field).trim_start_matches("r#"),
                    $crate::data::Write::write(&self.$field),
                )),*])
            }
        }
    )*};
}

/// An item of a table of like things, which knows its key and its place.
#[derive(Debug, Default, PartialEq)]
pub struct Entry<T> {
    pub id: Text,
    /// The dotted path from the root of the document.
    pub path: Text,
    pub item: T,
}

impl<T> Entry<T> {
    /// Where it is written.
    pub fn place(&self) -> Place<'_> {
        Place::of(&self.path)
    }

    /// Where one of its keys is written.
    pub fn key(&self, key: &'static str) -> Place<'_> {
        self.place().key(key)
    }
}

impl<T> Deref for Entry<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.item
    }
}

/// A shared [`Entry`].
pub type Named<T> = Rc<Entry<T>>;

/// A table of like things, in their written order.
#[derive(Debug, Default, PartialEq)]
pub struct Keyed<T>(pub Vec<Named<T>>);

impl<T> Keyed<T> {
    pub fn find(&self, id: &str) -> Option<&Named<T>> {
        self.0.iter().find(|entry| &*entry.id == id)
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|entry| &*entry.id)
    }
}

impl<T> Deref for Keyed<T> {
    type Target = [Named<T>];
    fn deref(&self) -> &[Named<T>] {
        &self.0
    }
}

impl<T: Read + Default> Read for Keyed<T> {
    fn read(&mut self, data: &Data, reader: &mut Reader) {
        reader.entries(data, &mut |key, value, reader| {
            let mut item = T::default();
            item.read(value, reader);
            self.0.push(Rc::new(Entry { id: key.clone(), path: reader.path.as_str().into(), item }));
        });
    }
}

impl<T: Write> Write for Keyed<T> {
    fn write(&self) -> Data {
        Data::Table(self.iter().map(|entry| (entry.id.clone(), entry.item.write())).collect())
    }
}

/// A list of strings, where one alone may be written bare.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words(pub Vec<Text>);

impl Deref for Words {
    type Target = [Text];
    fn deref(&self) -> &[Text] {
        &self.0
    }
}

impl Read for Words {
    fn read(&mut self, data: &Data, reader: &mut Reader) {
        match data {
            Data::Text(text) => self.0.push(text.clone()),
            _ => self.0.read(data, reader),
        }
    }
}

impl Write for Words {
    fn write(&self) -> Data {
        self.0.write()
    }
}

impl<T: Read + Default> Read for Vec<T> {
    fn read(&mut self, data: &Data, reader: &mut Reader) {
        let Data::List(items) = data else { return reader.expected("a list", data) };
        for value in items {
            let mut item = T::default();
            item.read(value, reader);
            self.push(item);
        }
    }
}

impl<T: Write> Write for Vec<T> {
    fn write(&self) -> Data {
        self.iter().map(Write::write).collect()
    }
}

impl<T: Read + Default> Read for Option<T> {
    fn read(&mut self, data: &Data, reader: &mut Reader) {
        if !data.is_null() && !T::is_blank(data) {
            self.insert(T::default()).read(data, reader);
        }
    }
}

impl<T: Write> Write for Option<T> {
    fn write(&self) -> Data {
        self.as_ref().map_or(Data::Null, Write::write)
    }
}

macro_rules! scalar {
    ($type:ty, $wanted:literal, $pattern:pat => $value:expr, $own:ident => $written:expr) => {
        impl Read for $type {
            fn read(&mut self, data: &Data, reader: &mut Reader) {
                match data {
                    $pattern => *self = $value,
                    _ => reader.expected($wanted, data),
                }
            }
        }

        impl Write for $type {
            fn write(&self) -> Data {
                let $own = self;
                $written
            }
        }
    };
}

scalar!(bool, "true or false", Data::Flag(flag) => *flag, flag => Data::Flag(*flag));
scalar!(Text, "text in quotes", Data::Text(text) => text.clone(), text => Data::Text(text.clone()));
scalar!(i64, "a whole number", Data::Number(number) => *number, number => Data::Number(*number));
scalar!(
    i32,
    "a whole number within a billion",
    Data::Number(number @ -1_000_000_000..=1_000_000_000) => *number as i32,
    number => Data::from(*number)
);

impl Read for Data {
    fn read(&mut self, data: &Data, _: &mut Reader) {
        *self = data.clone();
    }
}

impl Write for Data {
    fn write(&self) -> Data {
        self.clone()
    }
}
