import pytest

from sheets.importers.stars import StarReader
from sheets.rules.load import standard_rules


def read(text):
    return StarReader(standard_rules()).read(text)


@pytest.mark.parametrize(
    ("typed", "kind", "spectral_class"),
    [
        ("G2V", "main-sequence", "G2"),
        ("g2 v", "main-sequence", "G2"),
        ("K7", "main-sequence", "K7"),
        ("M5.5Ve", "main-sequence", "M5"),
        ("M5,5V", "main-sequence", "M5"),
        ("M1.5eV", "main-sequence", "M1"),
        ("dM4e", "main-sequence", "M4"),
        ("F5/F6V", "main-sequence", "F5"),
        ("A1Vm", "main-sequence", "A1"),
        ("WC8", "main-sequence", "W8"),
        ("G8IV-V", "sub-giant", "G8"),
        ("K0IIIvar", "giant", "K0"),
        ("K2:III:", "giant", "K2"),
        ("F0 II", "supergiant", "F0"),
        ("M2Iab", "supergiant", "M2"),
        ("B8 Ia", "supergiant", "B8"),
        ("sdM1", "sub-dwarf", "M1"),
        ("M7 VI", "sub-dwarf", "M7"),
        ("K4 VII", "dwarf", "K4"),
        ("M4 D", "dwarf", "M4"),
        ("D", "dwarf", ""),
        ("DA2", "white-dwarf", ""),
        ("DM", "white-dwarf", ""),
        ("T8", "brown-dwarf", ""),
        ("BD", "brown-dwarf", ""),
        ("BH", "black-hole", ""),
        ("NS", "neutron-star", ""),
        ("PSR", "pulsar", ""),
        ("K", "main-sequence", "K"),
        ("M:", "main-sequence", "M"),
        ("K:...", "main-sequence", "K"),
        ("dM", "main-sequence", "M"),
        ("dMe", "main-sequence", "M"),
        ("sdB", "sub-dwarf", "B"),
        ("Am", "main-sequence", "A"),
        ("k-m", "main-sequence", "K"),
        ("M III", "giant", "M"),
    ],
)
def test_a_spectral_type_is_understood_and_kept_as_typed(typed, kind, spectral_class):
    [star], unread = read(typed)
    assert (star.kind, star.spectral_class, star.spectrum) == (kind, spectral_class, typed)
    assert not unread


@pytest.mark.parametrize(
    ("typed", "kind", "letter"),
    [
        ("yellow", "main-sequence", "G"),
        ("Blue-white star", "main-sequence", "B"),
        ("red dwarf", "dwarf", "M"),
        ("orange subgiant", "sub-giant", "K"),
        ("white dwarf", "white-dwarf", ""),
        ("Black Hole", "black-hole", ""),
        ("neutron", "neutron-star", ""),
        ("G-type star", "main-sequence", "G"),
        ("G2 giant", "giant", "G2"),
        ("G2V (yellow)", "main-sequence", "G2"),
    ],
)
def test_a_star_in_words(typed, kind, letter):
    [star], unread = read(typed)
    assert (star.kind, star.spectral_class, unread) == (kind, letter, [])


@pytest.mark.parametrize(
    ("typed", "spectra"),
    [
        ("A3V + F9V", ["A3V", "F9V"]),
        ("A3V,F9V", ["A3V", "F9V"]),
        ("G2,K1", ["G2", "K1"]),
        ("G2V/K1V and DA2", ["G2V", "K1V", "DA2"]),
        ("F7 V BD M3 V", ["F7 V", "BD", "M3 V"]),
        ("G9V D D", ["G9V", "D", "D"]),
        ("F1 V M4 D", ["F1 V", "M4 D"]),
        ("K3 V [M0 V] DK", ["K3 V", "M0 V", "DK"]),
    ],
)
def test_several_stars(typed, spectra):
    stars, unread = read(typed)
    assert ([star.spectrum for star in stars], unread) == (spectra, [])


@pytest.mark.parametrize("typed", ["a big one", "bad", "Q5V", "42", "dam", "Sol"])
def test_other_words_are_not_taken_for_stars(typed):
    assert read(typed) == ([], typed.split())


@pytest.mark.parametrize("typed", ["D", "K4 VII", "M4 D", "DM"])
def test_travellers_dwarfs_are_white(typed):
    stars, unread = StarReader(standard_rules(), in_traveller=True).read(f"G2 V {typed}")
    assert ([star.kind for star in stars], unread) == (["main-sequence", "white-dwarf"], [])
