"""The Python of the README and the manual."""

import doctest
import re

import pytest
from conftest import ROOT


@pytest.mark.parametrize("page", ["python.md", "python-plugins.md"])
def test_the_manual(page):
    failed, attempted = doctest.testfile(str(ROOT / "docs" / page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)


def test_the_readme_goes_from_an_empty_file_to_a_checked_row(run, write):
    section = re.search(r"```python\n.*?```text\n.*?```\n", (ROOT / "README.md").read_text(), re.DOTALL)[0]
    write("section.md", section.replace("./dev run", "foray"))
    run(f"'{ROOT}/tests/sdk/tutorial.sh' section.md")
