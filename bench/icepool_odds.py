"""Times Icepool on the questions in odds.js, and prints each answer and median time as JSON."""

import json
import statistics
import time
from collections.abc import Callable
from fractions import Fraction

import icepool
from icepool import Die

Odds = dict[str, Fraction]


def die(sides: int) -> Die:
    """A new die. Icepool caches sums on a die, and `icepool.d` caches the die."""
    return Die(range(1, sides + 1))


def at_least_one(successes: Die, good: str, bad: str) -> Odds:
    none = successes.probability(0)
    return {good: 1 - none, bad: none}


def two_lowest(passing: Die) -> Odds:
    none, one = passing.probability(0), passing.probability(1)
    return {"pass": 1 - none - one, "shaken": one, "rout": none}


def forecast(fails: Callable[[int], Die]) -> Odds:
    """Pike and shot: 7+ on 2D6 when steady and 8+ when shaken, ten times over."""

    def test(status: str) -> Die | str:
        if status == "routed":
            return status
        return fails(7).if_else("shaken", status) if status == "steady" else fails(8).if_else("routed", status)

    states = Die(["steady"]).map(test, repeat=10)
    return {status: states.probability(status) for status in states.outcomes()}


def forecast_from_ready_dice() -> Odds:
    total = 2 @ die(6)
    fails = {needed: total < needed for needed in (7, 8)}
    return forecast(fails.__getitem__)


def any_six(count: int, lowest: int) -> dict[str, Callable[[], Odds]]:
    def from_flag(hit: Die) -> Odds:
        return {"pass": hit.probability(True), "fail": hit.probability(False)}

    return {
        "count": lambda: at_least_one(count @ (die(6) >= lowest), "pass", "fail"),
        "simplified count": lambda: at_least_one(count @ (die(6) >= lowest).simplify(), "pass", "fail"),
        "highest": lambda: from_flag(die(6).highest(count) >= lowest),
        "highest flag": lambda: from_flag((die(6) >= lowest).highest(count)),
    }


def two_lowest_by_pool() -> Odds:
    fails = (die(10) > 7).lowest(6, keep=2)
    return {"pass": fails.probability(0), "shaken": fails.probability(1), "rout": fails.probability(2)}


QUESTIONS: dict[str, dict[str, Callable[[], Odds]]] = {
    "tercios": any_six(16, 5),
    "two-lowest-dice": {"count": lambda: two_lowest(6 @ (die(10) <= 7)), "lowest two": two_lowest_by_pool},
    "skirmish-courage": any_six(9, 6),
    "forecast": {"count": lambda: forecast(lambda needed: 2 @ die(6) < needed), "ready dice": forecast_from_ready_dice},
}


def measure(question: Callable[[], Odds]) -> dict[str, object]:
    times = []
    for _ in range(300):
        start = time.perf_counter()
        odds = question()
        times.append((time.perf_counter() - start) * 1e6)
    answer = {key: f"{chance.numerator}/{chance.denominator}" for key, chance in odds.items()}
    return {"micros": statistics.median(times), "answer": answer}


if __name__ == "__main__":
    results = {name: {form: measure(run) for form, run in forms.items()} for name, forms in QUESTIONS.items()}
    print(json.dumps({"version": icepool.__version__, "results": results}))
