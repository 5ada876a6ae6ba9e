"""Where an improvised chase can be, and what can happen there. All of it is our own invention."""

from typing import NamedTuple


class Moment(NamedTuple):
    name: str
    read_aloud: str


class Place(NamedTuple):
    name: str
    hazards: tuple[Moment, ...]


def _moments(*pairs: tuple[str, str]) -> tuple[Moment, ...]:
    return tuple(map(Moment._make, pairs))


# fmt: off
PLACES = {
    "city": Place("City streets", _moments(
        ("The parade", "Drums, paper dragons and no road at all. The only gap is the sidewalk."),
        ("The reversing truck", "A truck backs out of an alley, beeping, and keeps coming."),
        ("The long stairs", "The street ends at a handrail. Ninety steps go down from it."),
        ("The burst main", "A manhole cover sails past, and the junction turns into a lake."),
        ("The tram", "A bell rings, very close. The tram has the right of way, and knows it."),
        ("Blackout", "Every light for ten blocks goes out, and every other driver panics."),
        ("The window cleaners", "A cradle swings down across the street on its one good cable."),
        ("Closing time", "A club empties all at once, straight into the road."),
    )),
    "highway": Place("An open highway", _moments(
        ("The shed load", "A strap snaps up ahead. Steel pipes come bounding down the lanes."),
        ("The toll gates", "Twelve lanes become two, and one of those has its barrier down."),
        ("Fog bank", "The road dips, and the world goes white. Brake lights flare inside it."),
        ("Road works", "Cones, then gravel, then a trench where the fast lane used to be."),
        ("The wide load", "Half a house is being towed down the middle of the road."),
        ("Crosswind", "You come out onto the viaduct, and the wind hits like a shoulder."),
        ("The wrong ramp", "This is an exit, and everyone on it is coming toward you."),
        ("The jackknife", "A tanker folds in the middle, slowly, across every lane but one."),
    )),
    "docks": Place("Docks and factories", _moments(
        ("The swinging crate", "A crane turns, and forty feet of container comes round with it."),
        ("The freight train", "The crossing lights start to flash. The train is a mile long."),
        ("The spill", "Something green has leaked across the yard, and it is slicker than ice."),
        ("The closing door", "The way out of the warehouse is rolling down, a foot at a time."),
        ("Steam", "A valve blows. For fifty yards there is nothing but white and noise."),
        ("The forklifts", "The shift changes, and a dozen forklifts pull out in a line."),
        ("The narrow quay", "There is a wall on one side, black water on the other, and no room."),
        ("The loading ramp", "The road tilts upward and stops. The next pier is not very far."),
    )),
    "country": Place("Back country", _moments(
        ("The herd", "You crest the hill, and the road is full of cattle."),
        ("The ford", "A sign says that there used to be a bridge. The river looks shallow."),
        ("Switchbacks", "The road folds back on itself six times, with nothing at the edge."),
        ("The fallen pine", "A storm has left a tree across the track, at chest height."),
        ("Rockfall", "Pebbles rattle down around you. The larger ones are just behind."),
        ("The harvester", "Something as wide as the lane is coming the other way, blades turning."),
        ("Washboard", "The tar ends. The ruts beyond it shake the mirrors loose."),
        ("The stubble fire", "The fields are burning on both sides, and smoke lies on the road."),
    )),
}

TWISTS = _moments(
    ("A familiar face", "For a second you see the other driver clearly. You have met before."),
    ("The offer", "A voice reaches you over the noise. “Stop now, and name your price.”"),
    ("The stowaway", "Something moves under the blanket behind you, and then it sneezes."),
    ("An audience", "Someone overhead is filming all of this, and it is going out live."),
    ("The wrong quarry", "A message arrives from whoever started this. “That is not the one.”"),
    ("The needle", "A warning light has been on for some time. It is the one for fuel."),
    ("The bystander", "A cyclist goes into the ditch behind you, and does not get up."),
)

ARRIVALS = _moments(
    ("Company", "Another engine joins in, from a side road that you never saw."),
    ("The spotter", "That parked vehicle was not parked. It was waiting."),
    ("Late to the party", "Lights come on behind, closing fast. Somebody made a call."),
)

GOALS = (
    "The quarry has a witness who must live until morning.",
    "The quarry has the only copy of something, and both sides know it.",
    "The quarry has just been seen where they swore they had never been.",
    "The quarry carries a cure that will not keep for long.",
    "The quarry owes a great deal, and today is the day.",
    "The quarry has taken the wrong bag, and has not looked inside it yet.",
    "The quarry knows a name, and means to say it to someone who matters.",
)
# fmt: on
