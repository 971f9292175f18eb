import pytest
from fontTools.ttLib import TTFont

import sheets
from sheets.layout.fonts import Fonts
from sheets.support.assets import FONTS
from tests.pdfs import Pdf
from tests.sectors import rolled


def handout_with(notes, folder, **options):
    sector = rolled("letters", systems=2)
    sector.header.notes = notes
    sheets.build(sector, folder, **options)
    return Pdf(folder / "players/handout.pdf")


def save_font(path, letter, family="Mine"):
    """A bundled font with one more letter."""
    font = TTFont(FONTS / "Tektur-Bold.ttf")
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap[ord(letter)] = table.cmap[ord("X")]
    for name in font["name"].names:
        name.string = name.toUnicode().replace("Tektur", family)
    font.save(path)
    return path


def test_a_letter_that_the_main_faces_lack_comes_from_the_fallback(tmp_path, caplog):
    handout = handout_with("Ḫatti ★", tmp_path)
    assert "Ḫatti ★" in handout.text
    assert handout.faults() == []
    assert caplog.messages == []


def test_a_letter_that_no_face_has_is_named_once(tmp_path, caplog):
    assert "a □□ b" in handout_with("a 星星 b", tmp_path).text
    [warning] = caplog.messages
    assert "星 (U+661F)" in warning


def test_thousands_of_such_letters_make_only_a_few_warnings(caplog):
    Fonts().runs("".join(map(chr, range(0x4E00, 0x4E00 + 3000))), "text")
    assert len(caplog.messages) == 4
    assert "More characters" in caplog.messages[-1]


def test_the_users_own_font_supplies_it(tmp_path, caplog):
    font = save_font(tmp_path / "mine.ttf", "星")
    assert "a 星 b" in handout_with("a 星 b", tmp_path, font=font).text
    assert caplog.messages == []


def test_a_font_that_changes_on_disk_is_read_again(tmp_path):
    font = save_font(tmp_path / "mine.ttf", "星")
    assert "a 星□ b" in handout_with("a 星月 b", tmp_path / "before", font=font).text
    save_font(font, "月")
    assert "a □月 b" in handout_with("a 星月 b", tmp_path / "after", font=font).text


def test_a_font_that_is_deleted_is_missed(tmp_path):
    font = save_font(tmp_path / "mine.ttf", "星")
    handout_with("星", tmp_path, font=font)
    font.unlink()
    with pytest.raises(sheets.SheetsError, match=r"mine\.ttf"):
        handout_with("星", tmp_path, font=font)


def test_the_users_font_may_have_the_name_of_a_bundled_one(tmp_path):
    font = save_font(tmp_path / "mine.ttf", "星", family="Tektur")
    assert "a 星 b" in handout_with("a 星 b", tmp_path, font=font).text


@pytest.mark.parametrize("length", [0, 5, 2000])
def test_a_broken_font_gets_a_plain_message(tmp_path, length):
    (tmp_path / "bad.ttf").write_bytes((FONTS / "Tektur-Bold.ttf").read_bytes()[:length])
    with pytest.raises(sheets.SheetsError, match="can't be used as a font"):
        handout_with("", tmp_path, font=tmp_path / "bad.ttf")
