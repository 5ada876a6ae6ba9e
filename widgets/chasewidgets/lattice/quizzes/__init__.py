"""The questions that close each chapter."""

from chasewidgets.book.quiz import ProblemMaker
from chasewidgets.lattice.quizzes import crew, driving, setting, strategy

QUIZZES: dict[str, tuple[ProblemMaker, ...]] = {
    "primer": (driving.count_successes, driving.move_the_track, crew.get_away),
    "dice": (driving.count_successes, driving.count_with_advantage, driving.best_help),
    "move-phase": (driving.build_the_pool, driving.move_the_track),
    "maneuvers": (driving.brake_hard, driving.ram_home),
    "passengers": (crew.how_far, crew.shoot_the_car),
    "convoys": (crew.count_the_guns, crew.focus_fire, crew.lose_the_lead),
    "damage": (crew.one_big_hit, crew.stack_penalties, crew.find_the_mark),
    "endings": (crew.get_away, crew.vanish, crew.box_in),
    **setting.QUIZZES,
    "strategy": strategy.QUESTIONS,
}
