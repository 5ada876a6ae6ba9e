"""Initiative, the choice of Lead, and the Move Phase."""

from dataclasses import dataclass

from chaselib.core.errors import Refusal
from chaselib.core.records.checks import Checked, Keyed
from chaselib.core.text.mentions import concerning
from chaselib.lattice import places
from chaselib.lattice.data.maneuvers import Maneuver
from chaselib.lattice.data.track import (
    PURSUER,
    QUARRY,
    SIDES,
    Position,
    Side,
    margin_steps,
    shifted,
)
from chaselib.lattice.rules.dice import Pool
from chaselib.lattice.rules.driving import chosen_feature, refuse_maneuver, refuse_position
from chaselib.lattice.rules.economy import TOP_BAND_ROLL, refuse_outside
from chaselib.lattice.rules.endings import (
    escape,
    escape_if_suppressed,
    may_gain,
    name_lead,
    shift,
    slips_away,
)
from chaselib.lattice.rules.monitoring import monitoring_check, signal_lost
from chaselib.lattice.rules.pools import Attempt, move_pool
from chaselib.lattice.rules.scene import Action, Scene
from chaselib.lattice.state.chase import Chase, Phase, Plan, Stance
from chaselib.lattice.state.effects import MOVE_KINDS, Effect, Kind
from chaselib.lattice.state.people import Band


@dataclass(frozen=True)
class Declaration(Checked, Keyed):
    """A Lead driver's choice: roll, name a maneuver, or `forgo` for another Primary Action.

    `feature` names what an Exploit uses. Left empty, it is the newest one open to that side.
    """

    maneuver: Maneuver | None = None
    feature: str = ""
    forgo: bool = False

    @property
    def rolls(self) -> bool:
        return self.maneuver is None and not self.forgo


ROLL = Declaration()
FORGO = Declaration(forgo=True)


def stalled(chase: Chase, side: Side) -> str:
    """Why a side cannot contest the Move Phase, or an empty string."""
    lead = chase.lead(side)
    if lead is None:
        return f"The {side} has no vehicle running."
    if lead.driver is None:
        return f"Nobody is driving {lead.name}."
    sources = chase.effects and chase.sources(Kind.STALL, lead)
    return f"{lead.name} is stalled ({sources[0]})." if sources else ""


def lead_pool(chase: Chase, side: Side, *, lost_signal: bool = False) -> Pool | None:
    """A side's Move Phase pool, or None if it cannot roll. `lost_signal` fails its check."""
    lead = chase.lead(side)
    if lead is None or lead.driver is None or stalled(chase, side):
        return None
    blind = side is PURSUER and (lost_signal or signal_lost(chase))
    return move_pool(chase, lead.driver, lead, lost_signal=blind)


def win_escapes(chase: Chase, steps: int) -> bool:
    """Whether the quarry gets away by winning this many steps from where the Track is."""
    if chase.position is Position.SEPARATED:
        return steps > 0
    lead = chase.lead(QUARRY)
    spills = chase.settings.escape == "spill-over" and lead is not None and not lead.engine_hit
    return spills and chase.position.gap + steps > Position.SEPARATED.gap


def refuse_declaration(chase: Chase, side: Side, declaration: Declaration) -> Refusal | None:
    if declaration.rolls:
        return None
    maneuver, lead = declaration.maneuver, chase.lead(side)
    feature = chosen_feature(chase, side, maneuver, declaration.feature)
    if reason := stalled(chase, side):
        return Refusal(reason, places.DILEMMA)
    if maneuver is None or lead is None:
        return None
    out_of_range = refuse_position(maneuver, chase.position)
    if out_of_range and chase.settings.maneuver_range == "when-resolved":
        after_ceding = shifted(chase.position, side.rival, 1)
        out_of_range = refuse_position(maneuver, after_ceding) and out_of_range
    return refuse_maneuver(lead, maneuver, feature) or out_of_range


class MovePhase(Action):
    """Reveal both declarations and resolve the Move Phase."""

    quarry: Declaration = ROLL
    pursuer: Declaration = ROLL

    def refusal(self, chase: Chase) -> Refusal | None:
        quarry = refuse_declaration(chase, QUARRY, self.quarry)
        pursuer = refuse_declaration(chase, PURSUER, self.pursuer)
        return refuse_outside(chase, Phase.MOVE) or quarry or pursuer

    def perform(self, scene: Scene) -> None:
        _roll_initiative(scene, npcs_too=False)
        declared = ((QUARRY, self.quarry), (PURSUER, self.pursuer))
        plans = {side: plan for side, each in declared if (plan := _declare(scene, side, each))}
        rolling = [side for side, plan in plans.items() if plan.stance is Stance.ROLLED]
        start, gone = scene.state.position, slips_away(scene.state)
        scene.set(phase=Phase.ACTION, began_at=start, plans=tuple(plans.values()), ceded=None)
        if scene.state.ending:  # The GM plays on in spite of it.
            scene.set(ending=None, turn_closed=False)
        if gone and scene.state.settings.automatic_escape == "next-move-phase":
            escape_if_suppressed(scene)
        if not scene.state.ending:
            _settle(scene, rolling)
        if gone:
            why = "it was at Separated with no signal to follow"
            escape(scene, f"The quarry escapes whatever the roll: {why}.", "suppression")
        if len(rolling) == 1 and scene.state.position is not start:
            scene.set(ceded=rolling[0].rival)
        live = [e for e in scene.state.effects if e.turns != 0 or e.kind not in MOVE_KINDS]
        if len(live) < len(scene.state.effects):
            scene.set(effects=tuple(live))


def _declare(scene: Scene, side: Side, declaration: Declaration) -> Plan | None:
    lead = scene.state.lead(side)
    driver, reason = lead.driver if lead else None, stalled(scene.state, side)
    if driver is None or (reason and declaration.rolls):
        text = concerning(lead.id) + reason if lead else reason
        scene.log(text, places.DILEMMA, "stalls" if driver else "driverless")
        return Plan.reused(driver.id, Stance.STALLED) if driver else None
    if declaration.rolls:
        return Plan.reused(driver.id, Stance.ROLLED)
    maneuver = declaration.maneuver
    feature = chosen_feature(scene.state, side, maneuver, declaration.feature)
    purpose = maneuver.label if maneuver else "another action"
    purpose += f" ({feature.name})" if feature else ""
    ruling = "declaration" if maneuver else "forgoing"
    scene.log(f"{driver.ref} gives up the roll for {purpose}.", places.DILEMMA, ruling)
    return Plan.reused(driver.id, Stance.FORWENT, maneuver, feature)


def _settle(scene: Scene, rolling: list[Side]) -> None:
    holds = f"The Track holds at {scene.state.position.label}."
    if not rolling:
        scene.log(f"Nobody rolls. {holds}", places.DILEMMA, "both-forgo")
        return
    if len(rolling) == 2:
        steps = _contest(scene)
    else:
        steps = rolling[0].direction
        scene.log(f"The {rolling[0]} is unopposed, and wins a step.", places.DILEMMA, "unopposed")
    winner = QUARRY if steps > 0 else PURSUER
    if not steps:
        scene.log(holds, places.PILOT_ROLL)
    elif not may_gain(scene.state, winner):
        scene.log(
            f"The {winner} may not gain ground this Turn. {holds}", places.INDUSTRIAL, "no-gain"
        )
    else:
        escapes = win_escapes(scene.state, steps)
        shift(scene, winner, abs(steps), places.PILOT_ROLL)
        if escapes:
            escape(scene, "The quarry escapes: it won the Move Phase and has left the Track.")


class CheckSignal(Action):
    """Make the monitoring check before the drivers declare. Otherwise the Move Phase makes it."""

    def refusal(self, chase: Chase) -> Refusal | None:
        needless = (
            None
            if monitoring_check(chase)
            else Refusal("No monitoring check is due.", places.GHOST)
        )
        return refuse_outside(chase, Phase.MOVE) or needless

    def attempt(self, chase: Chase) -> Attempt | None:
        check = monitoring_check(chase)
        return check[1] if check else None

    def perform(self, scene: Scene) -> None:
        if check := monitoring_check(scene.state):
            (person, attempt), name = check, "Monitoring check"
            kept = scene.test(person, name, attempt, places.GHOST, "ghost-check")
            kind = Kind.SIGNAL_KEPT if kept else Kind.SIGNAL_LOST
            scene.start(Effect(kind, name, 0, vehicle=scene.state.find(person.id)[1].id))
        else:
            scene.log("There is no monitoring check to make.", places.GHOST)


def _contest(scene: Scene) -> int:
    if monitoring_check(scene.state):
        CheckSignal().perform(scene)
    chase, pools = scene.state, []
    for side in SIDES:
        if (lead := chase.lead(side)) and (driver := lead.driver):
            blind = side is PURSUER and signal_lost(chase)
            if blind and not chase.navigates(lead):
                text = f"{lead.ref} has no NTC tracking, and so no signal to follow."
                scene.log(text, places.GHOST, "tracking-offline")
            pools.append((driver.ref, move_pool(chase, driver, lead, lost_signal=blind)))
    quarry, pursuer = scene.roll_together("Move Phase", *pools, move=True)
    margin = quarry.result - pursuer.result
    steps = margin_steps(margin, chase.settings)
    if scene.is_read:
        winner, loser = (quarry, pursuer) if margin > 0 else (pursuer, quarry)
        verdict = f"{winner.ref} wins" if margin else "A tie in"
        house = () if steps == margin_steps(margin) else ("house-margin",)
        text = f"{verdict} the Move Phase, {winner.result} to {loser.result}."
        scene.log(text, places.PILOT_ROLL, *house, topic="move")
    return steps


class RollInitiative(Action):
    """Roll for the players who have not. The first Move Phase does this unasked."""

    npcs_too: bool = False

    def refusal(self, chase: Chase) -> Refusal | None:
        if any(p.initiative is None and (p.player or self.npcs_too) for p, _ in chase.people()):
            return None
        return Refusal("Initiative is rolled once, and nobody is left to roll.", places.INITIATIVE)

    def perform(self, scene: Scene) -> None:
        _roll_initiative(scene, self.npcs_too)


def _roll_initiative(scene: Scene, npcs_too: bool) -> None:
    bands = {}
    for person, _ in scene.state.people():
        if person.initiative is None and (person.player or npcs_too):
            top = scene.d6(person.ref, "Initiative") >= TOP_BAND_ROLL
            band = bands[person.id] = Band.TOP if top else Band.BOTTOM
            if scene.is_read:
                text = f"{person.ref} acts in the {band.label} band."
                scene.log(text, places.INITIATIVE, "initiative")
    if bands:
        scene.update_people({key: {"initiative": band} for key, band in bands.items()})


class ChangeLead(Action):
    """Name a side's Lead, before the Move Phase."""

    vehicle: str

    def refusal(self, chase: Chase) -> Refusal | None:
        vehicle = chase.vehicle(self.vehicle)
        if not vehicle.running:
            return Refusal(f"{vehicle.name} is out of the chase.", places.LEAD)
        if chase.sits_out(vehicle):
            return Refusal("The way is too narrow for a Support to get past.", places.INDUSTRIAL)
        if chase.phase is Phase.ACTION and not chase.ending:
            return Refusal("A side names its Lead before the Move Phase.", places.LEAD)
        return refuse_outside(chase, Phase.MOVE)

    def perform(self, scene: Scene) -> None:
        vehicle = scene.state.vehicle(self.vehicle)
        name_lead(scene, vehicle)
        scene.log(f"{vehicle.ref} is the {vehicle.side}'s Lead.", places.LEAD, "lead-swap")
