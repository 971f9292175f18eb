import json


def index_of(window, to_mention=False, **at):
    index = json.loads(window.call("find", at, to_mention=to_mention)["text"])
    return {each.get("name", each["target"]): each for each in index}


def test_the_referee_finds_any_record_and_its_words(window):
    index = index_of(window)
    assert {each["target"] for each in index.values()} <= window.snapshot.branches.keys()
    assert index["The Needle"]["cells"] == ["0407", "2119"]
    lantern = index["Lantern"]
    assert (lantern["kind"], lantern["where"]) == ("moon", "in Tessaly")
    assert "leased to smugglers" in lantern["text"]
    assert "Bede Vant has changed" in index["t1/clue/2"]["text"]


def test_on_the_players_side_a_world_opens_its_system_and_a_lost_mouth_is_not_found(window):
    index = index_of(window, audience="players")
    assert (index["Meridian"]["target"], index["Yevna"]["target"]) == ("s01", "s05")
    assert index["The Keyhole"]["cells"] == ["1403"]
    assert "smugglers" not in index["Lantern"]["text"]


def test_a_text_can_mention_the_worlds_of_its_own_system_alone(window):
    assert index_of(window, True, open="s01")["Meridian"]["target"] == "[[Meridian]]"
    assert "Meridian" not in index_of(window, True, open="s02")
