import json

FARTHEST = """
    import foray
    {preamble}

    @foray.heuristic
    def h3(state):
        x, y = state.position
        return {factor} * max((abs(gx - x) + abs(gy - y) for gx, gy in state.goals), default=0)
"""


def test_every_python_submission_has_a_row(write, run):
    write("class/ann.py", FARTHEST.format(preamble="", factor=1))
    write("class/bob/h3.py", FARTHEST.format(preamble="from util import FACTOR", factor="FACTOR"))
    write("class/bob/util.py", "FACTOR = 9\n")
    write("class/bob/venv/pyvenv.cfg", "")
    write("class/bob/venv/lib/other.py", "")
    write("class/cy.py", FARTHEST.format(preamble="def (", factor=1))
    write("class/dee.py", "import foray\n\ndef h3(state):\n    return 0\n")
    write("class/_ed.py", FARTHEST.format(preamble="raise SystemExit", factor=1))
    write("class/fay.py", FARTHEST.format(preamble="", factor="1 / 0"))
    write("class/gus.py", "print('hello')\n")

    rows = json.loads(run("foray rank class examples/rooms.vw --marks 5000 --format json").stdout)
    assert [(row["file"], row["status"], row["mark"]) for row in rows] == [
        ("ann.py", "ranked", 1),
        ("bob/h3.py", "ranked", 0),
        ("fay.py", "ranked", 0),
        ("_ed.py", "not-loaded", 0),
        ("cy.py", "not-loaded", 0),
        ("dee.py", "no-heuristic", 0),
        ("gus.py", "no-heuristic", 0),
    ]
    assert "ZeroDivisionError" in rows[2]["note"]
    assert "cy.py:2: SyntaxError" in rows[4]["note"]


def test_a_helper_module_has_no_row(write, run):
    own_path = "import os, sys; sys.path.append(os.path.dirname(__file__) + '/lib'); from util import FACTOR"
    write("class/ann/h3.py", FARTHEST.format(preamble=own_path, factor="FACTOR"))
    write("class/ann/lib/util.py", "FACTOR = 1\n")
    write("class/bob/h3.py", FARTHEST.format(preamble="from util import MISSPELT", factor=1))
    write("class/bob/util.py", "FACTOR = 1\n")
    write("class/cy.py", "import foray, dee\n1 / 0\n")
    write("class/dee.py", "import foray, cy\n1 / 0\n")

    done = run("foray rank class examples/tiny.vw --format json")
    assert [row["file"] for row in json.loads(done.stdout)] == ["ann/h3.py", "bob/h3.py", "cy.py", "dee.py"]
    assert "ann/lib/util.py (imported), bob/util.py (imported)" in done.stderr


def test_a_problem_among_the_plugins_gets_a_hint(write, run):
    write("h3.py", FARTHEST.format(preamble="", factor=1))
    write("broken.so", "no library")
    done = run("foray check h3.py examples/tiny.vw broken.so --samples 1", code=4)
    assert "write --problem examples/tiny.vw" in done.stderr
    assert done.stderr.count("--problem") == 1


def test_a_heuristic_that_promises_nothing_is_held_to_a_requirement(write, run):
    write("bold.py", FARTHEST.format(preamble="", factor=2))
    run("foray check bold.py --samples 10")
    run("foray check bold.py --samples 10 --require admissible --problem examples/tiny.vw", code=4)
