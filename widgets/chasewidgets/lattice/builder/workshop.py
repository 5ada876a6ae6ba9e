"""Repairs and fittings for one of the group's vehicles, with the game's rolls, times and prices."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from chaselib.core.gm.harm import Kept, Work, between
from chaselib.core.history import History
from chaselib.core.records.names import by_name
from chaselib.core.text.words import counted
from chaselib.lattice import GAME, Chase, places, workshop
from chaselib.lattice.data.builds import clash
from chaselib.lattice.data.modifications import TECHNICAL, Mod
from chaselib.lattice.garage import price
from chaselib.lattice.rules.dice import MAX_POOL, Pool, make_pool, pool
from chaselib.lattice.state.people import Attribute
from chaselib.lattice.state.vehicles import Vehicle
from chaselib.lattice.workshop import Job
from chasewidgets.book.rulings import Rulings
from chasewidgets.features.play.menu import Menu
from chasewidgets.features.play.session import Session
from chasewidgets.ui.controls import button, form
from chasewidgets.ui.fields import Choice, Number
from chasewidgets.ui.layout import details, fields, heading, muted, percent, row, rule_link, table
from chasewidgets.ui.markup import Child, Node, el

if TYPE_CHECKING:
    from chasewidgets.features.group.group import Group
    from chasewidgets.features.group.rules import GroupRules

NOTES = Rulings.of(GAME)


class Workshop(Node):
    def __init__(self, group: Group[Chase], key: str, rules: GroupRules[Chase]) -> None:
        self._group, self._key, self._rules = group, key, rules
        self._session = Session(
            group.panel, workshop.apply, NOTES, self._kept.today, after=self._finish
        )
        self._session.kept = ()
        self._doing: Job | None = None
        self._job = Choice[str]("Job", [""])
        self._mechanic = Menu("Who does it", "Somebody else")
        self._dice = Number("Dice in their pool", 5, 1, MAX_POOL)
        lost = self._kept.sheet.health - self._kept.today.health
        self._restored = Number("Structural Health restored", lost, 0, 999)
        self._hours = Number("Hours", workshop.WORKSHOP_HOURS, workshop.WORKSHOP_HOURS, 9999)
        self._price = Number("Price, in ℃", 0, 0, 99_999_999, step=100)

    @property
    def _kept(self) -> Kept:
        return self._group.garage.records[self._key]

    def view(self) -> Node:
        repair = self._restored, self._hours, self._price
        return el(
            "div.stack",
            heading("Field repairs and modifications"),
            self._session.prompt() or self._jobs(),
            self._session.latest(),
            bool(self._kept.hurts)
            and details(
                "A workshop repair",
                muted(
                    "It clears the conditions, and takes at least an hour. The game gives no "
                    "price, and leaves Structural Health to the GM. ",
                    NOTES.mark("repair"),
                    " ",
                    rule_link(places.FIELD_REPAIR),
                ),
                form("Repair it in a workshop", self._repair, repair),
            ),
            self._bill(),
        )

    def _on_offer(self) -> dict[str, Job]:
        vehicle: Vehicle = self._kept.today
        build = vehicle.build
        jobs = [workshop.field_repair(vehicle)] if vehicle.tires_blown else []
        jobs += (workshop.fitting(vehicle, m) for m in Mod if not clash(build.model, build.mods, m))
        jobs += (workshop.removal(vehicle, mod) for mod in build.mods)
        return by_name((job.work.what, job) for job in jobs)

    def _jobs(self) -> Child:
        jobs = self._on_offer()
        self._job.offer({name: name for name in jobs})
        self._mechanic.of(self._group.party.characters)
        job = jobs[self._job.value]
        dice, twice = self._pool(job), ", twice" if job.rolls > 1 else ""
        chance = percent(dice.chance(job.threshold) ** job.rolls, 0)
        terms = f"{job.talent}, {dice.size}D against Threshold {job.threshold}{twice}: {chance}."
        cost = f" It costs {price(job.work.cost)}." if job.work.cost else ""
        return (
            fields(self._job, self._mechanic, not self._is_on_the_sheet(job) and self._dice),
            el("p", terms, cost, f" Time: {_time(job.work.minutes)}. ", rule_link(job.rule)),
            row(
                button("Roll for it", partial(self._start, job), look="primary"),
                self._session.real_dice,
            ),
        )

    def _is_on_the_sheet(self, job: Job) -> bool:
        """A sheet has Technical, but neither Craft nor Attunement."""
        return bool(self._mechanic.value) and job.talent == TECHNICAL

    def _pool(self, job: Job) -> Pool:
        settings = self._rules.settings
        if not self._is_on_the_sheet(job):
            return pool(self._dice.value, settings=settings)
        person = self._group.party.records[self._mechanic.value].today
        return make_pool([*person.terms(Attribute.WIT), ("Technical", person.technical)], settings)

    def _start(self, job: Job) -> None:
        self._doing, who = job, self._mechanic.text if self._mechanic.value else "The mechanic"
        self._session.load(History(self._kept.today))
        self._session.act(job.work.what, workshop.Attempt(job, who, self._pool(job)))

    def _finish(self) -> None:
        if self._doing:
            self._store(self._session.state, workshop.charge(self._doing, self._session.state))

    def _repair(self) -> None:
        figures = self._restored.value, self._hours.value, self._price.value
        self._session.load(History(self._kept.today))
        self._store(*workshop.workshop_repair(self._kept.today, *figures))

    def _store(self, vehicle: Vehicle, work: Work) -> None:
        kept = self._kept.with_sheet(build=vehicle.build)
        kept = kept.with_harm(between(kept.sheet, vehicle)).billed(work)
        self._group.garage.overwrite(self._key, kept, "worked on")

    def _bill(self) -> Child:
        if not (bill := self._kept.upkeep.bill):
            return None
        lines = [[each.what, _time(each.minutes), price(each.cost)] for each in bill]
        minutes, cost = sum(each.minutes or 0 for each in bill), sum(each.cost for each in bill)
        untimed = " or more" if any(each.minutes is None for each in bill) else ""
        lines.append(["In all", _time(minutes) + untimed, price(cost)])
        settle = partial(self._group.garage.overwrite, self._key, self._kept.settled(), "paid for")
        return (
            heading("The bill"),
            table(["Work", "Time", "Cost"], lines),
            row(button("Settle the bill", settle)),
        )


def _time(minutes: int | None) -> str:
    if minutes is None:
        return "up to the GM"
    hours, rest = divmod(minutes, 60)
    parts = [counted(hours, "hour")] if hours else []
    return " ".join([*parts, counted(rest, "minute")] if rest or not hours else parts)
