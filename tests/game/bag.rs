//! The bag that says who acts next.

use steady::game::{Move, MoveError, UnitId};

use crate::phones::phone::Phone;
use crate::table::{BLUE, RED, Table};

fn with_bag(keys: &str) -> Table {
    Table::under(&format!(
        r#"bag = {{ label = "The bag", {keys} }}
        types.foot = {{ label = "Foot" }}
        fields.routed = {{ label = "Routed" }}
        fields.elite = {{ label = "Elite" }}
        states.routed = {{ label = "Routed", when = "routed", out = true, text = "." }}
        [actions.order]
        label = "Order"
        activates = true
        lines.dice.throw = "1d6"
        lines.elite = {{ label = "Elite", add = 1, when = "elite" }}
        bands = {{ rout = 1, act = "up" }}
        outcomes.rout = {{ label = "Routs", text = ".", set = {{ routed = true }} }}
        outcomes.act = {{ label = "Acts", text = "." }}"#
    ))
}

/// Three of Red's units and two of Blue's, with a die for each.
fn skirmish() -> (Table, [UnitId; 3]) {
    let mut table = with_bag(r#"calls = "side""#);
    let red = table.add(RED, "foot");
    table.add::<2>(BLUE, "foot");
    (table, red)
}

impl Table {
    fn in_bag(&self) -> String {
        let kinds = self.game.board().bag(&self.rules);
        Vec::from_iter(kinds.iter().map(|kind| format!("{} {}", kind.name, kind.left()))).join(", ")
    }

    fn draw(&mut self, place: usize) {
        self.play(Move::Draw(self.game.board().bag(&self.rules)[place].id.clone()));
    }
}

#[test]
fn each_unit_puts_in_a_die_and_the_end_of_the_turn_puts_them_all_back() {
    let (mut table, _) = skirmish();
    assert_eq!(table.in_bag(), "Red 3, Blue 2");
    table.draw(1);
    table.draw(1);
    assert_eq!((&*table.in_bag(), table.last().trim_end()), ("Red 3, Blue 0", "Drawn: Blue acts next"));
    let blue = table.game.board().bag(&table.rules)[1].id.clone();
    assert_eq!(table.game.play(&table.rules, &Move::Draw(blue.clone())), Err(MoveError::NotInBag));
    table.play(Move::PutBack(blue));
    assert_eq!(table.in_bag(), "Red 3, Blue 1");
    table.advance();
    assert_eq!((&*table.in_bag(), table.game.board().latest_draw()), ("Red 3, Blue 2", None));
    table.game.undo().unwrap();
    assert_eq!(table.in_bag(), "Red 3, Blue 1");
}

#[test]
fn a_lost_unit_takes_its_die_out_unless_that_has_been_drawn_for_it() {
    let (mut table, [first, second, _]) = skirmish();
    table.draw(0);
    table.take(first, "order", &[], &[1]);
    assert_eq!(table.in_bag(), "Red 2, Blue 2");
    table.change(second, "routed", true);
    assert_eq!(table.in_bag(), "Red 1, Blue 2");
    table.advance();
    assert_eq!(table.in_bag(), "Red 1, Blue 2");
}

#[test]
fn every_die_that_is_left_is_as_likely_as_any_other() {
    let (mut table, _) = skirmish();
    table.draw(1);
    let (board, red) = (table.game.board(), &table.game.board().bag(&table.rules)[0].id);
    let reds =
        (0..=u8::MAX).filter(|byte| board.pick_from_bag(&table.rules, &mut || *byte).as_ref() == Some(red));
    assert_eq!(reds.count(), 256 * 3 / 4);
}

#[test]
fn cards_can_name_units_or_formations_and_some_can_be_nobodys() {
    let mut table = with_bag(r#"each = "1 + elite", extras.tea = { label = "Tea break", count = 2 }"#);
    let [elite, _] = table.add(RED, "foot");
    table.change(elite, "elite", true);
    assert_eq!(table.in_bag(), "Foot 1 2, Foot 2 1, Tea break 2");

    let mut table = with_bag(r#"calls = "formation""#);
    table.add_to::<3>(&["Left"], "foot");
    table.add_to::<1>(&["Right"], "foot");
    assert_eq!(table.in_bag(), "Left 1, Right 1");
}

#[test]
fn draws_pass_between_phones() {
    let mut ann = Phone::starting_with_own("Ann", skirmish().0.rules);
    ann.play(|table| [RED, BLUE].map(|side| table.add::<2>(side, "foot")));
    let mut bob = ann.joined_by("Bob", 5);
    ann.play(|table| table.draw(0));
    bob.play(|table| table.draw(1));
    ann.swap(&mut bob);
    assert_eq!((&*bob.table().in_bag(), bob.conflicts()), ("Red 1, Blue 1", Vec::new()));
}
