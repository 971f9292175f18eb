"""The newest campaign, with names and pages that are awkward on the web."""

from click.testing import CliRunner

from sheets.cli.main import cli
from tests.campaigns import campaign_in_play, with_pictures

SCRIPT = "</script><script>alert(1)</script>"

_CHANGES = [
    ('"Okro"', f'"{SCRIPT}"'),
    ('"Wick"', '"Itō’s Error"'),
    ('"Yevna"', '"Łódź"'),
    ('"moon"', '"communications post"'),
    ('"ion-cloud"', '"dark-nebula"'),
    ('known = "hidden"\nends', 'known = "charted"\nends'),
]
_WIDE_CHAPTER = f"""
[[chapter]]
title = "Tariffs"
known = "surveyed"
text = '''
{"| Harbourmaster " * 8}|
{"|---" * 8}|

    {"a long line of code " * 8}
'''
"""


def awkward_campaign(folder):
    return with_pictures(campaign_in_play(folder, *_CHANGES, add=_WIDE_CHAPTER)).parent


def write_blog(campaign, folder, *options):
    command = map(str, ["blog", campaign, "--out", folder, *options])
    result = CliRunner().invoke(cli, list(command), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return folder
