import pytest
from click.testing import CliRunner
from hypothesis import settings

from sheets.cli.main import cli
from sheets.support.garbage import collect_seldom

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")
collect_seldom()


def pytest_addoption(parser):
    parser.addoption("--refresh", action="store_true", help="Store the golden pictures afresh.")


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run `sheets` in an empty folder, and insist on its exit status."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run
