"""Made-up names for the scenes: short, long, accented and alike."""

_OPEN = "Gus|Hugo|Ivan|Jo O'Neil|Kofi|Sam Jones|Sam Johnson|Maximilian Oberhauser"
_FMP = "Ada|Bea|Chloé|Dara|Emi|Francesca|Zoë"
THROWERS = ["Ann", "Bob", "Chloé", "Dimitrios", "Sam Jones", "Sam Johnson", "Gus", "Zoë"]
PLAYERS = [
    {
        "id": f"{gender}{number}",
        "name": name,
        "gender": gender,
        "position": ("handler", "cutter", "both")[number % 3],
        "pref": ("O", "either", "D", "either")[number % 4],
    }
    for gender, names in (("M", _OPEN), ("W", _FMP))
    for number, name in enumerate(names.split("|"))
]
