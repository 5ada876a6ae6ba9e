"""Each panel as a widget for a notebook cell."""

from chasewidgets.hosts.widget import Widget, show
from chasewidgets.lattice.setting.builder import Builder
from chasewidgets.lattice.setting.disciplines import Disciplines
from chasewidgets.lattice.setting.driver_maker import DriverMaker
from chasewidgets.lattice.setting.ghost_hunt import GhostHunt
from chasewidgets.lattice.setting.guesses import SettingGuess
from chasewidgets.lattice.setting.quizzes import SettingQuiz
from chasewidgets.lattice.setting.terrain_roller import TerrainRoller
from chasewidgets.lattice.setting.what_now import WhatNow


def terrain_roller() -> Widget:
    return show(TerrainRoller)


def garage() -> Widget:
    return show(Builder)


def ghost_hunt() -> Widget:
    return show(GhostHunt)


def harmonics() -> Widget:
    return show(Disciplines)


def driver_maker() -> Widget:
    return show(DriverMaker)


def what_now() -> Widget:
    return show(WhatNow)


def guess(chapter: str) -> Widget:
    return show(SettingGuess, chapter=chapter)


def quiz(chapter: str) -> Widget:
    return show(SettingQuiz, chapter=chapter)
