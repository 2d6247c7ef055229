"""The docs' examples, run as they are written."""

import re
import textwrap

import pytest

from tests.project import ROOT

README_FAILURE = textwrap.dedent(
    re.search(r"    WA stress.*?\n\n", (ROOT / "README.md").read_text(), re.DOTALL)[0]
).rstrip()


@pytest.mark.parametrize(
    ("page", "section", "commands", "printed"),
    [
        ("adding-a-problem", 1, "new run", "1 of 1 case passed"),
        ("adding-a-problem", 2, "new run show", "{1,3,2,#,4}"),
        ("stress", 1, "new stress stress", README_FAILURE),
        ("stress", 2, "new stress", "    [1,2,2]\n"),
    ],
)
def test_an_example_in_the_docs_runs_as_written(kit, page, section, commands, printed):
    """Write each file that the page shows, and run each command. A comment gives its verdict."""
    text = (ROOT / f"docs/{page}.md").read_text().split("\n## ")[section]
    ran, said = [], ""
    for name, language, block in re.findall(
        r"(?:`(\S+)`:\n\n)?```(\w+)\n(.*?)```", text, re.DOTALL
    ):
        if language != "sh":
            kit.write(name, block)
            continue
        for line in block.splitlines():
            command, _, verdict = line.partition("# ")
            status, out, _ = kit.command(*command.split()[1:])
            assert status == bool(verdict), line
            assert not verdict or f"\n{verdict} " in out
            ran.append(command.split()[1])
            said += out
    assert ran == commands.split()
    assert printed in said
