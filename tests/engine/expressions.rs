//! The expression language, against plain arithmetic and against noise.

use proptest::prelude::*;
use steady::rules::expr::{Binding, Expr, ExprError, Type, Typed, parse, type_check};

fn value(text: &str) -> Result<i32, ExprError> {
    let bind = |name: &'static str, value, kind| Binding {
        name: name.into(),
        meaning: Typed { expr: Expr::constant(value), kind },
    };
    let names =
        [bind("x", 5, Type::Number), bind("grade", 1, Type::Choice(["raw".into(), "elite".into()].into()))];
    Ok(type_check(&parse(text)?, None, &names)?.expr.fixed().unwrap())
}

fn refusal(text: &str) -> Option<String> {
    value(text).err().map(|error| error.to_string())
}

/// An expression with only the brackets that it needs, how tightly it binds, and its value.
fn arithmetic() -> impl Strategy<Value = (String, u8, i64)> {
    let leaf = prop_oneof![-9..10_i64, Just(i64::from(i32::MAX))].prop_map(|n| (n.to_string(), 9, n));
    leaf.prop_recursive(5, 24, 2, |inner| {
        (inner.clone(), 0..9, inner).prop_map(|((left, left_power, a), operator, (right, right_power, b))| {
            let floor = if b == 0 { 0 } else { (a * b.signum()).div_euclid(b.abs()) };
            let (sign, power, value) = match operator {
                0 => ("+", 1, a + b),
                1 => ("-", 1, a - b),
                2 => ("*", 2, a * b),
                3 => ("/", 2, floor),
                4 => ("%", 2, if b == 0 { 0 } else { a - b * floor }),
                5 => return (format!("min({left}, {right})"), 9, a.min(b)),
                6 => return (format!("max({left},{right})"), 9, a.max(b)),
                7 => return (format!("(({left}) if not {left} >= {right} else {right})"), 9, a.min(b)),
                _ => return (format!("(0 + ({left} <= {right} or false and true))"), 9, i64::from(a <= b)),
            };
            let wrap = |text, loose| if loose { format!("({text})") } else { text };
            let text =
                format!("{} {sign} {}", wrap(left, left_power < power), wrap(right, right_power <= power));
            (text, power, value.clamp(i32::MIN.into(), i32::MAX.into()))
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..crate::sample::config() })]

    #[test]
    fn an_expression_has_the_value_of_its_arithmetic((text, _, wanted) in arithmetic()) {
        prop_assume!(text.len() <= 1000);
        prop_assert_eq!(value(&text).map(i64::from), Ok(wanted), "{}", text);
    }

    #[test]
    fn noise_gives_a_value_or_a_message(
        text in r"(x|grade|'raw'|[0-9]{1,11}| (if|else|in|not|and|or) |min\(|[-+*/%<>=!(),'\[\]]|==|\PC){0,14}",
    ) {
        prop_assert_ne!(refusal(&text), Some(String::new()));
    }
}

#[test]
fn the_edges_are_as_documented() {
    for (text, wanted) in [
        ("-7 / 2", -4),
        ("7 % -2", -1),
        ("x / 0", 0),
        ("(-2147483647 - 1) / -1", i32::MAX),
        ("true + true", 2),
        ("grade in ['raw', 'elite'] and 'elite' == grade", 1),
        ("1 if false else 2 if false else 3", 3),
    ] {
        assert_eq!(value(text), Ok(wanted), "{text}");
    }
}

#[test]
fn every_kind_of_nesting_is_refused_before_it_is_deep() {
    for (open, close) in
        [("(", ")"), ("-", ""), ("+", ""), ("min(", ")"), ("1+", ""), ("x in [", "]"), ("not ", "")]
    {
        let text = format!("{}1{}", open.repeat(100), close.repeat(100));
        assert_eq!(refusal(&text).unwrap(), "the expression is nested more than 48 deep", "{open}");
    }
    assert!(refusal(&format!("min({}1)", "1,".repeat(400))).unwrap().contains("48 deep"));
}
