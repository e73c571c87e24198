//! The worst packs that could be thought of. Each is refused with its cause, or works, on a small stack.
//! A limit that stopped binding would show as a test that never ends.

use steady::data::Data;
use steady::rules::{Change, Library, Patch};

use crate::exercise::exercise;
use crate::sample::{Sampler, pack};

/// `text` so many times, with each `#` as the count so far and each `^` as one more.
fn times(count: usize, text: &str) -> String {
    (0..count).map(|at| text.replace('#', &at.to_string()).replace('^', &(at + 1).to_string())).collect()
}

/// An action with one outcome. `a#` makes it fit for [`times`].
fn action(id: &str, body: &str) -> String {
    format!("[actions.{id}]\nlabel = 'A'\noutcomes.done = {{ label = 'D', text = 'D' }}\n{body}\n")
}

/// Each case is a pack, and words of the first refusal in loading or using it; none if there is none.
fn check(cases: Vec<(String, &'static str)>) {
    let run = move || {
        for (index, (body, wanted)) in cases.iter().enumerate() {
            let refusal = match Library::default().parse(&pack(body)) {
                Ok((_, rules)) => exercise(&rules, &|at| at == 0, &mut Sampler::new()).into_iter().next(),
                Err(faults) => Some(faults.0[0].message.clone()),
            };
            let fits =
                refusal.as_ref().map_or(wanted.is_empty(), |why| !wanted.is_empty() && why.contains(wanted));
            assert!(fits, "case {index} wanted {wanted:?}, and gave {refusal:?}");
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(run).unwrap().join().unwrap();
}

#[test]
fn size_and_nesting() {
    let plain = action("a", "");
    let dotted = format!("{}a", "a.".repeat(78));
    check(vec![
        (format!("#{}", "x".repeat(200_000)), "the limit is 200000"),
        (format!("a = {}", "[".repeat(190_000)), "nested"),
        (format!("a = {}", "{a=".repeat(60_000)), "nested"),
        (format!("[{}a]", "a.".repeat(90_000)), "nested"),
        (format!("a = {}1{}", format!("{{{dotted} = ").repeat(78), "}".repeat(78)), "nested"),
        (format!("a = {}{}", "[".repeat(17), "]".repeat(17)), "nested more than 16 deep"),
        ("=\n".repeat(90_000), "key"),
        (times(20_000, "k#=1\n"), "over 1000 keys"),
        (format!("keywords = [{}]", times(201, "'a',")), "200 items at most"),
        (times(60, &format!("k# = [{}]\n", "1,".repeat(200))), "more than 10000 values"),
        (format!("summary = '{}'", "x".repeat(4001)), "longer than 4000 bytes"),
        (format!("[types.{}]\n{}", "k".repeat(100_000), times(200, "k# = 1\n")), "longer than 60 letters"),
        (format!("fields.f.label = '{}'\n{plain}", "x".repeat(301)), "300 bytes long at most"),
        (String::new(), "from 1 to 40 actions"),
        (times(41, &action("a#", "")), "from 1 to 40 actions"),
        (times(123, "fields.f#.label = 'F'\n") + &plain, "122 fields, inputs, throws"),
        (format!("[fields.f]\nlabel = 'F'\n{}{plain}", times(41, "options.o# = 'O'\n")), "40 options"),
        (action("a", &times(101, "lines.l# = { add = 1, label = 'L' }\n")), "100 lines at most"),
        (action("a", &times(9, "compare.c#.label = 'C'\n")), "8 sets of values"),
        (times(61, "notes.n# = { kind = 'reading', text = 'N' }\n") + &plain, "60 notes"),
        (times(13, "notes.n# = { kind = 'example', text = 'N', values = 'id' }\n") + &plain, "12 examples"),
        (times(2, &format!("notes.n#.values = [{}]\n", "'id',".repeat(101))) + &plain, "200 example values"),
        (action("a", &format!("note = [{}]", "'n',".repeat(7))), "6 notes on an item"),
    ]);
}

#[test]
fn expressions_and_suggestions() {
    let long = "x".repeat(57);
    let doubling = |depth| times(depth, "values.v^.is = 'v# + v#'\n") + "values.v0.is = 1\n";
    let nested = times(11, &format!("values.v^.is = '{}v#{}'\n", "1+(".repeat(22), ")".repeat(22)));
    let sums = times(100, &format!("lines.g.l# = {{ add = '{}1', label = 'L' }}\n", "1        +".repeat(20)));
    check(vec![
        (action("a", &format!("target = '{}1'", " ".repeat(1000))), "1000 characters"),
        (doubling(11) + &action("a", "target = 'v11'"), "more than 1000 steps"),
        (doubling(13) + &action("a", "target = 'v13'"), "more than 12 other values"),
        (nested + "values.v0.is = 1\n" + &action("a", "target = 'v11'"), "48 deep"),
        (doubling(8) + &action("a", &times(10, "lines.l# = { add = 'v8', label = 'L' }\n")), "5000 steps"),
        (
            doubling(8)
                + &times(10, "states.s# = { label = 'S', text = 'S', when = 'v8 > 1' }\n")
                + &action("a", ""),
            "5000 steps",
        ),
        (sums + &times(40, &action("a#", "lines.g.use = 'g'")), "over 50000 characters"),
        (
            times(
                120,
                &format!(
                    "fields.{long}# = {{ label = 'F', excludes = [{}] }}\n",
                    format!("'{long}y',").repeat(20)
                ),
            ),
            "Did you mean",
        ),
        (times(40, &format!("[actions.a#]\n{}", times(70, &format!("{long}# = 1\n")))), "unknown key"),
    ]);
}

#[test]
fn parts_that_multiply() {
    let label = "x".repeat(300);
    let choice = format!("[fields.c]\nlabel = 'C'\n{}", times(40, &format!("options.o# = '{label}'\n")));
    let table = format!("by = 'c', add = {{ {} }}", times(40, "o# = 1,"));
    let outcomes =
        |count, text: &str| times(count, &format!("outcomes.o# = {{ label = 'O', text = '{text}' }}\n"));
    let bands = |count| format!("bands = {{ {} done = 'up' }}\n", times(count, "o# = #,"));
    let chart = "charts.k# = { label = 'K', supplies = 'i', rows = 'c', columns = 'c' }\n";
    let notes = times(12, "notes.n# = { kind = 'example', text = 'N', values = ['actions', 'lines'] }\n");
    let group = times(100, "lines.g.l# = { add = 1, label = 'L' }\n");
    let grid = format!(
        "tables.t = {{ by = 'n', bands = {{ o0 = {{ {} }}, {} done = 'up' }} }}\n",
        times(200, "# = 0,"),
        times(150, "o^ = ^,")
    );
    check(vec![
        (
            times(99, &format!("lines.g.l# = {{ {table} }}\n"))
                + &choice
                + &times(40, &action("a#", "lines.g.use = 'g'")),
            "written out",
        ),
        (times(200, chart) + &choice + &times(40, &action("a#", "inputs.i.label = 'I'")), "written out"),
        (
            action(
                "a",
                &(outcomes(20, &"x".repeat(4000)) + &times(200, &format!("tables.t#.{}", bands(20)))),
            ),
            "written out",
        ),
        (
            format!(
                "fields.n = {{ label = 'N', max = 200 }}\n{}",
                action("a", &(outcomes(151, "O") + &grid))
            ),
            "written out",
        ),
        (notes + &group + &times(40, &action("a#", "lines.g.use = 'g'")), ""),
        (
            times(
                40,
                &format!("[sections.s#]\nlabel = 'S'\ncolumns = [{0}]\nrows = [[{0}]]\n", "'c',".repeat(120)),
            ) + &action("a", ""),
            "",
        ),
        (
            format!(
                "dice.d = {{ sides = 6, counts = '{}' }}\n{choice}{}",
                "{c}".repeat(100),
                action("a", &times(5, "lines.l#.throw = 'd'\n"))
            ),
            "",
        ),
        (action("a", &(outcomes(199, "O") + &bands(199) + "lines.d.throw = '30d100'")), "too much work"),
        (action("a", &(outcomes(199, "O") + &bands(199) + "lines.d.throw = '5d100'")), ""),
    ]);
}

#[test]
fn dice_and_work() {
    let blanks = format!("dice.d = {{ sides = 100, again = [{}] }}\n", times(99, "^,"));
    let wide = "dice.d = { faces = [1, 2], points = [-1000, 1000] }\n";
    let counters = times(120, "fields.f# = { label = 'F', max = 9999 }\n");
    let scatter = times(120, "set.f# = '(f# * 37 + score) % 9999'\n");
    check(vec![
        (action("a", "lines.d.throw = '100d6'"), ""),
        (action("a", "lines.d.throw = '100d100'"), "too much work"),
        (action("a", &times(100, "lines.l#.throw = 'd2'\n")), "too much work"),
        (times(40, &action("a#", &times(5, "lines.l#.throw = 'd7'\n"))), "too much work"),
        (wide.to_string() + &action("a", "lines.d.throw = '100 d'"), "too much work"),
        (wide.to_string() + &action("a", &times(14, "lines.l# = { throw = 'd', count = '# % 2' }\n")), ""),
        (blanks + &action("a", "lines.d.throw = '100 d'"), "more than 3000 dice"),
        (
            action("a", "lines.d.throw = '9d6'\nagain.v = { when = 'd > 9', text = 'V' }"),
            "more than 3000 dice",
        ),
        (action("a", "again.v = { when = true, text = 'V' }"), "every throw is void"),
        (counters + &action("a", &format!("lines.d.throw = 'd20'\n{scatter}")), "too much work"),
        (
            "fields.f = { label = 'F', max = 40 }\n".to_string()
                + &action(
                    "a",
                    "lines.d = { throw = 'd7', count = '60 + f' }\nagain.v = { when = 'd % 11 == 0', text = 'V' }\nset.f = 'd % 41'",
                ),
            "too much work",
        ),
    ]);
}

#[test]
fn the_most_house_rules_on_the_busiest_sheet() {
    let paths = times(100, "'lines.g.l#.label',");
    let body = format!("notes.n = {{ kind = 'example', text = 'N', values = [{paths} 'actions'] }}\n")
        + &times(100, "lines.g.l# = { add = 1, label = 'L' }\n")
        + &times(40, &action("a#", "lines.g.use = 'g'"));
    let (data, _) = Library::default().parse(&pack(&body)).unwrap();
    let change =
        |at| Change { path: format!("lines.g.l{}.x{at}", at % 100).into(), was: 1.into(), now: Data::Null };
    let rules = Library::default().load(&data, &Patch((0..500).map(change).collect())).unwrap();
    assert_eq!(rules.changes.len() + rules.stale.len(), 500);
    assert_eq!(exercise(&rules, &|at| at == 0, &mut Sampler::new()), [""; 0]);
}
