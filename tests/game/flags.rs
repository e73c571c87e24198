use crate::table::{BLUE, RED, Table};

#[test]
fn a_flag_goes_when_its_cause_is_taken_back() {
    let mut table = Table::new("morale-point");
    let [unit] = table.add(RED, "twelve");
    for (lost, is_due) in [(1, true), (2, true), (1, true), (0, false), (1, true)] {
        table.change(unit, "figures_lost", lost);
        assert_eq!(table.due_tests(unit) == ["morale"], is_due, "{lost} lost");
    }
    table.correct(unit, "figures_lost", 0);
    assert!(table.due_tests(unit).is_empty());

    let mut table = Table::new("strength-points");
    let [stand] = table.add(RED, "six");
    for (sp, is_due) in [(2, true), (3, true), (4, false)] {
        table.change(stand, "sp", sp);
        assert_eq!(!table.due_tests(stand).is_empty(), is_due, "{sp} SP");
    }
}

#[test]
fn a_flag_with_an_earlier_cause_stays() {
    let mut table = Table::new("macedonian-siege");
    let [unit] = table.add(RED, "persian");
    table.take(unit, "shot", &[("casualties", 5)], &[]);
    table.change(unit, "figures_lost", 6);
    table.change(unit, "figures_lost", 5);
    assert_eq!(table.due_tests(unit), ["morale"]);
}

#[test]
fn a_warband_tests_once_as_it_passes_half_wounded() {
    let mut table = Table::new("ravenfeast");
    let ([first, second, third, fourth], [foe]) = (table.add(RED, "warrior"), table.add(BLUE, "warrior"));
    table.change(first, "killed", true);
    table.change(second, "wounded", true);
    table.change(second, "killed", true);
    assert!(table.due_tests(fourth).is_empty(), "exactly half has not passed it");
    table.change(third, "wounded", true);
    let owing = [first, third, fourth, foe].map(|row| table.due_tests(row).len());
    assert_eq!(owing, [0, 1, 1, 0]);
    table.take(fourth, "morale_test", &[], &[1]);
    table.change(fourth, "wounded", true);
    assert!(table.due_tests(fourth).is_empty());
}

#[test]
fn a_gunfighter_tests_when_half_of_the_others_are_down() {
    for (size, fallen) in [(2, 1), (3, 1), (4, 2), (5, 2), (6, 3)] {
        let mut table = Table::new("rules-with-no-name");
        let gang: Vec<_> = (0..size).map(|_| table.add::<1>(RED, "gunman")[0]).collect();
        for &friend in &gang[..fallen] {
            assert!(table.due_tests(gang[size - 1]).is_empty(), "a gang of {size}");
            table.change(friend, "down", true);
        }
        assert_eq!(table.due_tests(gang[size - 1]), ["nerve"], "a gang of {size}");
    }
}
