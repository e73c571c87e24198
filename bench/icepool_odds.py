"""Times Icepool on one of the questions in odds.js, given by its id, and prints each form's answer and median time as JSON."""

import json
import statistics
import sys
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
    return {
        "count": lambda: at_least_one(count @ (die(6) >= lowest), "pass", "fail"),
        "simplified count": lambda: at_least_one(count @ (die(6) >= lowest).simplify(), "pass", "fail"),
        "highest": lambda: passing(die(6).highest(count) >= lowest),
        "highest flag": lambda: passing((die(6) >= lowest).highest(count)),
    }


def two_lowest_by_pool() -> Odds:
    fails = (die(10) > 7).lowest(6, keep=2)
    return {"pass": fails.probability(0), "shaken": fails.probability(1), "rout": fails.probability(2)}


def passing(passes: Die) -> Odds:
    return {"pass": passes.probability(True), "fail": passes.probability(False)}


def two_faces(throws: Die) -> Odds:
    """Each throw is its total, its 10s and its 1s."""
    results = throws.map(lambda total, tens, ones: "tops" if tens >= 2 and not ones else "pass" if total >= 38 else "fail", star=True)
    return {result: results.probability(result) for result in results.outcomes()}


def two_faces_by_vectors() -> Odds:
    return two_faces(7 @ die(10).map(lambda face: icepool.Vector((face, int(face == 10), int(face == 1)))))


class TwoFaces(icepool.MultisetEvaluator):
    """Keeps no more of a throw than the question needs."""

    def initial_state(self, *_: object) -> tuple[int, int, int]:
        return 0, 0, 0

    def next_state(self, state: tuple[int, int, int], _: object, face: int, count: int) -> tuple[int, int, int]:
        total, tens, ones = state
        return min(total + face * count, 38), min(count, 2) if face == 10 else tens, min(count, 1) if face == 1 else ones


# The first form of each is the plainest.
QUESTIONS: dict[str, dict[str, Callable[[], Odds]]] = {
    "tercios": any_six(16, 5),
    "two-lowest-dice": {"count": lambda: two_lowest(6 @ (die(10) <= 7)), "lowest two": two_lowest_by_pool},
    "skirmish-courage": any_six(9, 6),
    "keep-three": {
        "pool": lambda: passing(die(10).pool(12).highest(3).sum() >= 25),
        "highest": lambda: passing(die(10).highest(12, keep=3) >= 25),
    },
    "two-faces": {"vectors": two_faces_by_vectors, "evaluator": lambda: two_faces(TwoFaces().evaluate(die(10).pool(7)))},
    "forecast": {"count": lambda: forecast(lambda needed: 2 @ die(6) < needed), "ready dice": forecast_from_ready_dice},
}


def measure(question: Callable[[], Odds]) -> dict[str, object]:
    times = []
    for _ in range(25):
        start = time.perf_counter()
        odds = question()
        times.append((time.perf_counter() - start) * 1e6)
    answer = {key: f"{chance.numerator}/{chance.denominator}" for key, chance in odds.items()}
    return {"micros": statistics.median(times), "answer": answer}


if __name__ == "__main__":
    results = {form: measure(run) for form, run in QUESTIONS[sys.argv[1]].items()}
    print(json.dumps({"version": icepool.__version__, "results": results}))
