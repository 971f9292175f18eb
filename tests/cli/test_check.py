import pytest

from sheets.support import limits
from tests.campaigns import EVERY_KEY, NEW_SYSTEM, copy_of_campaign


def line_of(file, text):
    content = file.read_text(encoding="utf-8")
    return content.count("\n", 0, content.index(text)) + 1


def test_a_sound_file_is_said_to_be_so(run):
    assert "no mistakes: 5 systems, 3 phenomena and 3 routes" in run("check", EVERY_KEY).stdout


# What stood in the file, what was typed instead, and what the message must hold.
MISTAKES = [
    ('kind = "dwarf"', 'kind = "dwarve"', "system Tessaly (s01), star 2", "Did you mean `dwarf`?"),
    ('kind = "water-world"', 'kind = "waterworld"', "orbit 2 (Meridian)", "`water-world`?"),
    ('kind = "glass-world"', 'kind = "glas-world"', "Okro", "`glass-world`?"),
    ('kind = "ion-cloud"', 'kind = "zzz"', "phenomenon The Shoals (p1)", "Use `asteroid-field`"),
    ('known = "surveyed"', 'known = "survayed"', "Tessaly", "`surveyed`?"),
    ('known = "surveyed"', "known = true", "Tessaly", "`hidden`, `charted` or `surveyed`"),
    ("stability = 87", "stabilty = 87", "Tessaly", "Did you mean `stability`?"),
    ("stability = 87", "stability = 100", "Tessaly", "from 1 to 99"),
    ("stability = 87", 'stability = "87"', "Tessaly", "Take away the quotation marks"),
    ("stability = 87", "stability = 87.5", "Tessaly", "a whole number"),
    ("stability = 87", "stability = true", "Tessaly", "a whole number"),
    ("distance = 12", "locked = false", "orbit 1 (Clinker)", "just under [[system]]"),
    ("gravity = 1.1", "gravity = nan", "Meridian", "a finite number"),
    ("radius = 1.5", "radius = inf", "The Shoals", "a finite number"),
    ("radius = 1.5", "radius = -1", "The Shoals", "from 0 to 999"),
    ("radius = 1.5", "ends = [1, 1]", "The Shoals", "Give `radius` instead"),
    ("ends = [21, 19]", "radius = 3", "The Needle", "Give `ends` instead"),
    ("ends = [21, 19]", "ends = [4, 7]", "The Needle", "same place"),
    ("ends = [21, 19]", "ends = [4, 70000]", "The Needle", "too far off the map"),
    ("at = [4, 5]", "at = [25, 5]", "Tessaly", "Columns run from 1 to 24, and rows from 1 to 20"),
    ("at = [4, 5]", "at = [4, 0]", "Tessaly", "off the map"),
    ("at = [4, 5]", 'at = "0405"', "Tessaly", "at = [4, 5]"),
    ('class = "G6"', 'class = "G2 V"', "star 1", "`spectrum`"),
    ('xray = "VIII"', 'xray = "XII"', "Wick", "not an X-ray level"),
    ('damage = "1d4+1"', 'damage = "lots"', "The Hush", "is not dice"),
    ('damage = "1d4+1"', 'damage = "999d6"', "The Hush", "out of bounds"),
    ('id = "p3"', 'id = "S03"', "The Hush", "also the id of Wick"),
    ('name = "Wick"', 'name = " "', "system s03", "is blank"),
    ('name = "Wick"', "name = 1412", "system s03", "in quotation marks"),
    ('to = "s02"', 'to = "Tessaly"', "route 1", "where the route starts"),
    ("rings = true", 'rings = "yes"', "Meridian", "true or false"),
    ("moons = 3", "moons = 1000", "Meridian", "from 0 to 999"),
    ("width = 24", "width = 1000", "[sector]", "from 1 to 999"),
    ('paper = "letter"', 'paper = "a3"', "[print]", "is not one of the choices"),
    ("format = 1", "format = 3", "newer Star Sheets", "Upgrade"),
]


@pytest.mark.parametrize(("clean", "typed", "where", "advice"), MISTAKES)
def test_a_mistake_is_told_with_its_line_owner_key_value_and_cure(
    run, tmp_path, clean, typed, where, advice
):
    file = copy_of_campaign(tmp_path, (clean, typed))
    heading, message = run("check", file, status=1).stderr.splitlines()
    assert heading.endswith("has 1 mistake:")
    for part in (f"line {line_of(file, typed)}:", where, typed, advice):
        assert part in message


def test_all_mistakes_come_at_once_in_the_order_of_the_file(run, tmp_path):
    file = copy_of_campaign(
        tmp_path,
        ('"ion-cloud"', '"iron-cloud"'),
        ("at = [4, 5]", "at = [40, 5]"),
        ("moons = 3", "mons = 3"),
        ('name = "Wick"\n', ""),
        ("ends = [21, 19]\n", ""),
    )
    heading, *rows = run("check", file, status=1).stderr.splitlines()
    assert heading.endswith("has 5 mistakes:")
    faults = ["off the map", "`moons`?", "`name` is missing", "`ion-cloud`?", "`ends` is missing"]
    assert all(fault in row for fault, row in zip(faults, rows, strict=True))


def test_a_fault_in_the_house_rules_has_its_line_too(run, tmp_path):
    file = copy_of_campaign(tmp_path, ('symbol = "desert-world"', 'symbol = "dessert-world"'))
    message = run("check", file, status=1).stderr
    assert f"line {line_of(file, '[house.body')}: [house] body `glass-world`" in message


@pytest.mark.parametrize(
    ("added", "advice"),
    [
        ('[[system]]\nname = "Bare"\nat = [1, 1]\n', "system Bare: `star` is missing. Add star ="),
        ('[[system]]\nname = "Bare"\nat = [1, 1]\nstar = []\n', "star = [] is empty"),
        ('[[system]]\nname = "A"\nat = [1, 1]\n[system.star]\nclass = "G2"\n', "[[system.star]]"),
        ('[[system]]\nname = "A"\nat = [1, 1]\n[[system.star]]\nsize = 2\n', "`kind` is missing"),
        ('[[sytem]]\nname = "A"\n', "Did you mean `system`?"),
        (
            NEW_SYSTEM.replace("New Hope", "Okro") + '[[route]]\nfrom = "Okro"\nto = "s05"\n',
            "is the name of 2 systems. Use an id: `s02` or `okro-1`",
        ),
        (NEW_SYSTEM + f'notes = "{"x" * 100_001}"\n', "100,001 characters, over the limit"),
        (NEW_SYSTEM + '[[system.orbit]]\nkind = "dust"\n' * 101, "101 tables, over the limit"),
        (NEW_SYSTEM + f"stability = 0x{'f' * 5000}\n", "from 1 to 99"),
        ("[[route]]\n" * 600, "at least 500 mistakes"),
    ],
    ids=range(10),
)
def test_mistakes_in_what_was_added(run, tmp_path, added, advice):
    assert advice in run("check", copy_of_campaign(tmp_path, add=added), status=1).stderr


def test_too_many_systems_are_refused_in_one_line(run, tmp_path):
    file = copy_of_campaign(tmp_path, add="[[system]]\n" * limits.SYSTEMS)
    _, message = run("check", file, status=1).stderr.splitlines()
    assert "10,005 tables, over the limit of 10,000" in message


@pytest.mark.parametrize(
    ("opening", "repeated", "refusal"),
    [
        ("", "[[system]]\n", "over the limit of 10,000 [[system]] tables."),
        ("", "  [[ person ]]\r\n", "over the limit of 60,000 [[person]] tables."),
        ("", "[[system.orbit]]\n", "100 [[system.orbit]] tables for each [[system]]."),
        ("steps = [", "0," * 21, "over the limit of 4,000,000 values"),
    ],
    ids=range(4),
)
def test_a_huge_file_is_refused_before_it_is_parsed(run, tmp_path, opening, repeated, refusal):
    file = copy_of_campaign(tmp_path, add=f"{opening}{repeated * 200_000} and no TOML")
    assert refusal in run("check", file, status=1).stderr


def test_headings_and_commas_in_a_text_count_towards_no_limit(run, tmp_path):
    text = "[[chapter]]\n" * 200 + "," * 90_000
    file = copy_of_campaign(tmp_path, add=f"[[log]]\nday = 1\ntext = '''\n{text}'''\n" * 35)
    assert "no mistakes" in run("check", file).stdout


@pytest.mark.parametrize(
    ("clean", "typed", "advice"),
    [
        ('name = "Wick"', 'name = "Wick', "Close the quotation marks"),
        ('name = "Wick"', "name = “Wick”", "straight quotation marks"),
        ('name = "Wick"', "name = Wick", "straight quotation marks"),
        ('name = "Wick"', 'name = "The "Wick" Light"', 'write " as \\"'),
        ('name = "Wick"', 'name = "C:\\maps"', "backslash twice"),
        ('name = "Wick"', 'picture = "pictures\\Wick.JPG"', "Write / between folders"),
        ('name = "Wick"', 'name = "Wi\x1bck"', "invisible character"),
        ('name = "Wick"', 'name =\xa0"Wick"', "no-break space"),
        ('name = "Wick"', "name: Wick", "key = value"),
        ('name = "Wick"', 'id = "again"', "only once"),
        ('secret = "The Surveyors\' home."', 'secret = """No end', 'closing """'),
        ('secret = "The Surveyors never left."', 'secret = """No end', 'closing """'),
        ("[[phenomenon]]", "[system] ", "double brackets"),
        ("at = [13, 6]", "at = [13 6]", "commas"),
        ("at = [13, 6]", "at = [13, 06]", "no leading zeros"),
        ("at = [13, 6]", "at = 0306", "0304 is [3, 4]"),
        ("at = [13, 6]", "at = (13, 6)", "in square brackets"),
        ("at = [13, 6]", "at = 13, 6", "in square brackets"),
        ("moons = 3", "moons = 03", "leading zeros"),
        ("moons = 3", "population = 1,000,000", "between its thousands"),
        ("moons = 3", "population = 1 000 000  # or so", "between its thousands"),
        ("gravity = 1.1", "gravity = 0,8", "with a point"),
        ("gravity = 1.1", "gravity = .8", "with a point"),
        ("gravity = 1.1", "gravity = 0.8 g", "without any unit"),
        ("gravity = 1.1", "gravity =  # unknown", "Give it a value"),
        ('damage = "1d4+1"', "damage = 2d6", "quotation marks"),
        ("rings = true", "rings = True", "in small letters"),
        ("rings = true", "rings = yes", "Write true or false"),
        ('name = "Wick"', 'name = "Wick”', "curly"),
        ('name = "Wick"', "name = 'Wick's End'", "apostrophe"),
        ('name = "Wick"', 'travel zone = "red"', "no spaces"),
        ("[[phenomenon]]", "[[phenomenon] ", "heading's brackets"),
    ],
)
def test_a_syntax_error_gives_its_line_and_a_cure(run, tmp_path, clean, typed, advice):
    file = copy_of_campaign(tmp_path, (clean, typed))
    message = run("check", file, status=1).stderr
    assert f"line {line_of(file, typed)}: this is not valid TOML" in message
    assert advice in message
    assert "\x1b" not in message


def test_a_mark_stands_under_a_slip_however_long_its_line(run, tmp_path):
    file = copy_of_campaign(tmp_path, ('name = "Wick"', f'name = "{"far " * 99}"Wick" Light"'))
    _, line, mark, _ = run("check", file, status=1).stderr.splitlines()
    assert line[mark.index("^") :] == 'Wick" Light"'


@pytest.mark.parametrize(
    ("typed", "warning"),
    [
        (r'"See D:\notes"', r"the backslash in \n is read as a line break"),
        (r'"""See maps\tessaly.png"""', r"the backslash in \t is read as a tab"),
        (r'"Alpha\beta"', r"the backslash in \b is read as a backspace"),
        (r'"Cargo:\nice\tand fuel"', ""),
        (r'"See D:\\notes"  # or "D:\notes"', ""),
        (r"'See D:\notes'", ""),
    ],
)
def test_a_backslash_that_is_taken_for_a_code_is_a_warning(run, tmp_path, typed, warning):
    file = copy_of_campaign(tmp_path, add=f"{NEW_SYSTEM}notes = {typed}\n")
    said = run("check", file).stderr
    assert f"line {line_of(file, typed)}: {warning}" in said if warning else not said


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is not a campaign"),
        (b"# A campaign\rformat = 1\r", "line endings"),
        (b"[sector]\nwidth = 3", "line 1: [sector]: `name` is missing"),
        (b'[table.inner]\nrows = ["cinder"]\n', "is not a campaign"),
        ("format = 1\n# caf\xe9\n".encode("cp1252"), "line 2: this is not UTF-8"),
        ("format = 1\n".encode("utf-16"), "Save the file again as UTF-8"),
        (b"a = " + b"[" * 5000 + b"]" * 5000, "nested past the limit"),
        (b"a" + b".a" * 20_000 + b" = 1", "nested past the limit"),
        (b"a." * 1_000_000, "nested past the limit"),
        (b"a = " + b"9" * 5000, "thousands of digits"),
    ],
    ids=range(10),
)
def test_a_file_of_another_sort_gets_a_plain_message(run, tmp_path, content, cause):
    (tmp_path / "sector.toml").write_bytes(content)
    assert cause in run("check", tmp_path, status=1).stderr


def test_a_missing_campaign_gets_a_plain_message(run):
    assert "There is no campaign at nowhere" in run("check", "nowhere", status=1).stderr


@pytest.mark.parametrize(
    "command", [("reroll", "Wick"), ("reveal", "Wick"), ("advance", 1), ("route", "Wick", "Okro")]
)
def test_every_command_reports_mistakes_and_changes_nothing(run, tmp_path, command):
    file = copy_of_campaign(tmp_path, ('"main-sequence"', '"main-sequense"'))
    before = file.read_bytes()
    assert "Did you mean `main-sequence`?" in run(command[0], file, *command[1:], status=1).stderr
    assert file.read_bytes() == before


def test_a_key_of_an_inner_table_is_sent_there(run, tmp_path):
    file = copy_of_campaign(tmp_path, ('name = "Wick"', 'name = "Wick"\npicture = "wick.png"'))
    assert "It belongs under [[system.orbit]]." in run("check", file, status=1).stderr


def test_each_mention_that_leads_nowhere_is_a_warning(run, tmp_path):
    file = copy_of_campaign(tmp_path, ("Nobody has", "[[s02]], [[Okro]], [[Okor]], [[s99]] have"))
    name, lost_id = run("check", file).stderr.splitlines()
    assert "[[Okor]] in the notes of Wick matches no id or name" in name
    assert "Did you mean [[Okro]]?" in name
    assert "[[s99]] in the notes of Wick" in lost_id


@pytest.mark.parametrize(
    ("clean", "typed", "advice"),
    [
        ('theme = "mono"', 'theme = "nigth"', "Did you mean `night`?"),
        ('theme = "mono"', 'theme = "sector.toml"', "no colour is called"),
        ('font = ""', 'font = "lost.ttf"', "Can't read"),
        ('font = ""', 'font = "sector.toml"', "can't be used as a font"),
    ],
)
def test_a_theme_or_font_that_would_stop_a_build_is_a_mistake(run, tmp_path, clean, typed, advice):
    file = copy_of_campaign(tmp_path / "game", (clean, typed))
    _, message = run("check", file, status=1).stderr.splitlines()
    assert f"line {line_of(file, typed)}: [print]" in message
    assert advice in message


def test_a_huge_text_is_refused_before_it_is_parsed(run, tmp_path):
    file = copy_of_campaign(tmp_path, add=f'notes = "{"long " * 500_000}" and no TOML')
    line = len(file.read_text(encoding="utf-8").splitlines())
    assert f"line {line}: this text is over the limit" in run("check", file, status=1).stderr
