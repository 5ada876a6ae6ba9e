"""Records that remember their hash, and answers that are given again."""

import pickle
from dataclasses import replace

from chaselib.core.records.checks import altered, altered_again
from chaselib.core.repeats import asked_twice
from chaselib.lattice import GAME

CAR = GAME.scenarios["ghost-run"].start.vehicles[0]


def test_a_changed_record_has_the_hash_and_the_driver_of_one_made_afresh():
    assert hash(CAR)
    assert CAR.driver
    empty, dented = replace(CAR, crew=()), replace(CAR, health=3)
    for change in (altered, altered_again):
        assert (hash(change(CAR, crew=())), change(CAR, crew=()).driver) == (hash(empty), None)
    assert hash(CAR.scratched({"health": 3})) == hash(dented) != hash(CAR)


def test_a_hash_is_not_sent_to_another_process():
    assert hash(CAR)
    assert b"_hash" not in pickle.dumps(CAR)
    assert pickle.loads(pickle.dumps(CAR)) == CAR


def test_only_the_very_same_question_gets_the_last_answer():
    asked = []
    answer = asked_twice(lambda one, other: asked.append(one) or len(asked))
    first, twin = [1], [1]
    assert [answer(each, CAR) for each in (first, first, twin, first)] == [1, 1, 2, 3]
