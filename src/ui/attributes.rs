//! An element's attributes in the form that `html!` gives them, which Yew compares by position.
//!
//! `VTag::add_attribute` would make a hash map for each element, at every tap.

use std::cell::RefCell;

use yew::AttrValue;
use yew::virtual_dom::{AttributeOrProperty, Attributes};

type Keys = &'static [&'static str];

thread_local! {
    /// Each list of names that has been used. Every name is written in the source, so there are few.
    static LISTS: RefCell<Vec<Keys>> = const { RefCell::new(Vec::new()) };
}

/// The same list always has the same address, which is how Yew knows it for the same.
fn list(keys: Vec<&'static str>) -> Keys {
    LISTS.with_borrow_mut(|lists| {
        lists.iter().copied().find(|known| **known == *keys).unwrap_or_else(|| {
            lists.push(keys.leak());
            lists[lists.len() - 1]
        })
    })
}

pub fn class(name: &'static str) -> Attributes {
    let values = Box::new([Some(AttributeOrProperty::Attribute(AttrValue::Static(name)))]);
    Attributes::Dynamic { keys: &["class"], values }
}

pub fn set(attributes: &mut Attributes, key: &'static str, value: AttrValue) {
    let (mut keys, mut values) = match attributes {
        Attributes::Dynamic { keys, values } => (keys.to_vec(), std::mem::take(values).into_vec()),
        Attributes::Static(pairs) => pairs.iter().map(|(key, value)| (*key, Some(value.clone()))).unzip(),
        Attributes::IndexMap(_) => unreachable!("no element here is given a map of attributes"),
    };
    let value = Some(AttributeOrProperty::Attribute(value));
    match keys.iter().position(|known| *known == key) {
        Some(place) => values[place] = value,
        None => {
            keys.push(key);
            values.push(value);
        }
    }
    *attributes = Attributes::Dynamic { keys: list(keys), values: values.into() };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_set_once_and_like_elements_share_their_names() {
        let made = |role: &'static str| {
            let mut attributes = Attributes::default();
            for (key, value) in [("role", "none"), ("id", "a"), ("role", role)] {
                set(&mut attributes, key, value.into());
            }
            attributes
        };
        assert_eq!(made("alert").iter().collect::<Vec<_>>(), [("role", "alert"), ("id", "a")]);
        let [Attributes::Dynamic { keys: first, .. }, Attributes::Dynamic { keys: second, .. }] =
            [made("alert"), made("status")]
        else {
            panic!("they are not compared by position");
        };
        assert!(std::ptr::eq(first, second));
    }
}
