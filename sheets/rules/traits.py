"""What `if` can ask about, besides facts, kinds, zones and the results of the trait tables."""

# What a theme can make true of its port, each with what it rules out.
MOODS = {
    "rich": "poor",
    "poor": "rich",
    "busy": "quiet",
    "quiet": "busy",
    "strict": "lax",
    "lax": "strict",
    "dangerous": "safe",
}
POWER_TRAITS = frozenset({"state", "navy", "trade", "faith", "outlaw", "learning", "crown"})

_OF_A_SYSTEM = (
    *("sober", "sun", "companions", "flaring"),
    *("belts", "gas-giant", "solid", "barren", "comets", "dead-world", "garden"),
)
_OF_AN_ORBIT = (
    *("belt", "settled", "chief", "given", "moon", "moons", "ringed", "continued"),
    *("staffed", "ruin"),
)
_OF_A_WORLD = (
    *("terraformed", "breathable", "sparse", "teeming", "low-gravity", "high-gravity"),
    *("open", "closed", "land", "sea", "days"),
    *("water", "chthonic", "ammonia", "methane", "sulphur", "fluorine"),
)
_OF_A_PORT = (
    *("station", "yard", "held", "capital", "free", "contested"),
    *("crossroads", "dead-end", "bridge", "richest", "in-hazard"),
)
_OF_AN_EVENT = ("several",)
_OF_A_NAME = ("classical", "homely", "lilting", "raygun", "caravan", "highland", "crowded")
_OF_A_PHENOMENON = ("link", "rocky", "harmful", "nebula-like", "on-route", "short-cut")
_OF_A_TRIP = (
    *("lane", "border", "near-rival", "hostile", "near-port", "at-port", "wild", "bound-for-port"),
    *("red-zone", "amber-zone", "inside", "beside", "mouth", "far-mouth", "offered"),
    *("arriving", "jumps"),
)

TRAITS = POWER_TRAITS.union(
    *(MOODS, _OF_A_SYSTEM, _OF_AN_ORBIT, _OF_A_WORLD, _OF_A_PORT),
    *(_OF_AN_EVENT, _OF_A_NAME, _OF_A_PHENOMENON, _OF_A_TRIP),
)
TRAIT_TABLES = ("name-style", "world-chemistry")
