""".py plugins in the programs."""

import http.client
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import BUILD

TINY = "examples/tiny.vw"


def heuristic(body, name="mine", promise=None, lead=""):
    decorator = f"@foray.heuristic(promise={promise!r})"
    return f"import foray, os, sys\n{lead}\n{decorator}\ndef {name}(state):\n    {body}\n"


@pytest.mark.parametrize("kind", ["heuristic", "piece", "searcher", "world"])
def test_a_new_file_passes_the_commands_that_are_printed(run, kind):
    _, _, check, compare = run(f"foray new {kind} my-{kind} --python").stdout.splitlines()
    assert f"my-{kind} ({kind}): passed" in run(check + " --samples 40").stdout
    assert "solved" in run(compare).stdout
    assert "exists already" in run(f"foray new {kind} my-{kind} --python", 2).stderr


def test_every_program_loads_them_from_every_folder(run, write, folder):
    write(
        "data/foray/plugins/slow.py", "import foray\n@foray.piece\ndef slow(board, x, y):\n    yield x + 1, y"
    )
    for command in (
        f"XDG_DATA_HOME={folder}/data foray plugins --format json",
        "FORAY_PLUGIN_PATH=data/foray/plugins foray plugins --format json",
    ):
        libraries = {each["name"]: each["library"] for each in json.loads(run(command).stdout)}
        assert libraries["slow"] == f"{folder}/data/foray/plugins/slow.py"
    assert (
        "2 moves" in run("foray lg bundle --piece slow --from a1 --to c1 --plugin data/foray/plugins").stdout
    )
    run("foray-chess perft --depth 1 --plugin data/foray/plugins/slow.py")
    assert sorted(path.name for path in Path("data").rglob("*")) == ["foray", "plugins", "slow.py"]


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ("return 1 / 0", "failed", "mine.py:5: ZeroDivisionError: division by zero, in `return 1 / 0`"),
        ("return __import__('json').loads('{')", "failed", "mine.py:5: JSONDecodeError"),
        ("pass", "failed", "mine.py:4: TypeError: an estimate must be a number, not None"),
        ("return state.walls", "failed", "no attribute 'walls' (it has position, goals, problem)"),
        ("return input()", "failed", "mine.py:5: EOFError"),
        ("return mine(state)", "failed", "RecursionError"),
        ("raise ValueError('one\\ntwo \\ud800')", "failed", "mine.py:5: ValueError: one two \\ud800"),
        ("sys.exit(0)", "failed", "mine.py:5: it called sys.exit(0)"),
        ("os._exit(0)", "failed", "exit code 0"),
        ("while True: pass", "time-limit", ""),
        ("return print('{noise') or 0", "solved", ""),
    ],
)
def test_a_fault_costs_one_record(records, write, body, status, words):
    write("mine.py", heuristic(body))
    limit = "--time-limit 0.3" if status == "time-limit" else ""
    mine, other = records(f"{TINY} --plugin mine.py -a a-star:mine -a bfs {limit}", 4 * (status == "failed"))
    assert (mine["status"], other["status"]) == (status, "solved")
    assert words in mine.get("message", "")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("import foray\ndef broken(:\n", "mine.py:2: SyntaxError"),
        ("pass\nimport nothing_of_the_kind", "mine.py:2: ModuleNotFoundError"),
        ("import sys\nsys.exit()", "mine.py:2: it called sys.exit()"),
        ("import os\nos.abort()", "crashed"),
        (heuristic("return 0", promise="optimal"), "mine.py:3: ValueError: a heuristic can promise"),
        (heuristic("return 0") * 2, "twice"),
        ("\0\1\2", "null"),
    ],
)
def test_a_file_that_does_not_load_is_fatal_only_if_named(run, write, text, words):
    write("class/mine.py", text)
    assert words in run(f"foray solve {TINY} --plugin class/mine.py", 4).stderr
    assert words in run(f"foray solve {TINY} --plugin class").stderr


def test_what_a_plugin_prints_goes_to_standard_error(run, write):
    write("mine.py", heuristic("return print('searching é', end='') or 0", lead="print('loading')"))
    done = run(f"LC_ALL=C foray solve {TINY} --plugin mine.py -a a-star:mine --format json")
    assert json.loads(done.stdout)["cost"] == 15
    assert done.stderr.startswith("loading\nsearching é")


def test_only_a_file_that_nobody_imports_must_define_something(run, write):
    write("class/mine.py", heuristic("import util; return 0"))
    write("class/util.py", "")
    write("class/_draft.py", "(")
    assert run("foray plugins mine --plugin class").stderr == ""
    write("class/forgot.py", "def h3(state):\n    return 0")
    assert "forgot.py defines nothing" in run("foray plugins mine --plugin class").stderr


def test_thirty_submissions_and_their_neighbours_do_not_collide(records, write):
    for n in range(30):
        write(f"s{n}/h3.py", heuristic("from util import tell; tell()", "h3", lead="import parts.mine"))
        write(f"s{n}/util.py", "from parts import mine\ndef tell():\n    raise ValueError(mine.NUMBER)")
        write(f"s{n}/parts/mine.py", f"NUMBER = {n}")
    flags = " ".join(f"--plugin s{n}/h3.py -a a-star:s{n}/h3/h3" for n in range(30))
    for n, record in enumerate(records(f"{TINY} {flags} --jobs 2", 4)):
        assert record["message"].startswith(f"s{n}/util.py:3: ValueError: {n},")


def test_check_and_rank_judge_them(run, write):
    write(
        "class/ann.py",
        heuristic(
            "return len(state.goals) and state.problem.distance(state.position, state.goals[0])",
            "h3",
            "admissible",
        ),
    )
    write("class/bob.py", heuristic("return 100 * len(state.goals)", "h3", "admissible"))
    assert "h3 (heuristic): passed" in run("foray check class/ann.py --samples 40").stdout
    assert "it overestimates" in run("foray check class --samples 40", 4).stdout
    ranking = run("foray rank class examples/rooms.vw --format csv").stdout
    assert ranking.index("ann") < ranking.index("bob")


def test_provenance_covers_the_file_and_its_neighbours(records, write):
    write("mine.py", heuristic("import util; return 0"))
    hashes = []
    for name, text in [
        ("util.py", "import deep"),
        ("deep.py", ""),
        ("other.py", "1"),
        ("deep.py", "2"),
        ("mine.py", heuristic("return 0")),
    ]:
        write(name, text)
        if Path("deep.py").exists():
            (record,) = records(f"{TINY} --plugin mine.py -a a-star:mine")
            hashes.append(record["provenance"]["libraries"]["mine.py"])
    assert hashes[0] == hashes[1]
    assert len(set(hashes)) == 3


def test_they_import_the_packages_of_the_active_environment(run, write, folder):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", "my env"], check=True)
    write(next(Path("my env/lib").glob("python*")) / "site-packages/only_here.py", "")
    write("mine.py", heuristic("return 0", lead="import only_here, decimal, ctypes"))
    command = "env -u FORAY_PYTHON -u VIRTUAL_ENV {} foray plugins mine --plugin mine.py"
    run(command.format(""), 4)
    run(command.format(f"VIRTUAL_ENV='{folder}/my env'"))
    run(command.format(f'PATH="{folder}/my env/bin:$PATH"'))
    assert "cannot run the Python" in run(command.format("FORAY_PYTHON=/nowhere"), 4).stderr


def test_workers_survive_a_plugins_threads_and_forks(records, write):
    lead = "import numpy, _thread\ndef spin():\n    while True: pass\n_thread.start_new_thread(spin, ())"
    write("mine.py", heuristic("return numpy.float32(os.waitpid(os.fork() or os._exit(0), 0)[1])", lead=lead))
    found = records(
        "--piece king --from a1 --to a2 --plugin mine.py -a a-star:mine --repeat 4 --jobs 2 --time-limit 60"
    )
    assert [record["cost"] for record in found] == [1] * 4


def test_the_order_of_a_set_is_the_same_in_every_run(run, write):
    write("mine.py", heuristic("return 0", lead="print(set('abcdefghijklmnop'))"))
    assert (
        len({run("env -u PYTHONHASHSEED foray plugins mine --plugin mine.py").stderr for _ in range(3)}) == 1
    )


def test_the_programs_do_not_load_python_unasked(run):
    assert (
        "python"
        not in run(
            "LD_DEBUG=files foray solve examples/tiny.vw 2>&1 | grep -o 'file=[^ ]*' | sed 's,.*/,,'"
        ).stdout
    )


def test_a_plugin_that_changes_the_folder_as_it_loads_moves_no_path(run, write):
    write("class/mine.py", heuristic("return 0", lead="os.chdir(os.path.dirname(__file__))"))
    run(f"foray solve {TINY} --plugin class -a a-star:mine")


@pytest.mark.skipif(not (BUILD / "lib/foray/foray-serve").exists(), reason="the server was not built")
def test_the_server_runs_and_traces_them(run, write):
    run("foray new searcher my-searcher --python")
    write("mine.py", heuristic("return len(state.goals)") + heuristic("return 1 / 0", "faulty"))
    write("page/index.html", "")
    command = [BUILD / "lib/foray/foray-serve", "page", "--port=0", "--plugin=."]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            connection = http.client.HTTPConnection(
                re.search(r"127\.0\.0\.1:\d+", server.stdout.readline())[0]
            )

            def search(algorithm):
                question = {"world": "grid", "text": Path(TINY).read_text(), "algorithm": algorithm}
                connection.request(
                    "POST", "/api/search", json.dumps(question), {"Content-Type": "application/json"}
                )
                return json.load(connection.getresponse())

            assert "ZeroDivisionError" in search("a-star:faulty")["record"]["message"]
            mine, shipped = search("my-searcher:mine"), search("a-star:mine,ties=low-h")
            assert (mine["record"]["cost"], mine["events"]) == (15, shipped["events"])
        finally:
            server.kill()


def rows_of(run, arguments):
    return {row["file"]: row for row in json.loads(run(f"foray rank {arguments} --format json").stdout)}


@pytest.mark.parametrize("is_lazy", [False, True])
def test_a_folder_that_a_student_adds_to_the_path_is_theirs_alone(run, write, is_lazy):
    for student, estimate in (("ann", 0), ("bob", 1000)):
        write(f"class/{student}/lib/util.py", f"ESTIMATE = {estimate}")
        write(
            f"class/{student}/h3.py",
            f"""
            import os, sys, foray
            sys.path.append(os.path.join(os.path.dirname(__file__), "lib"))
            {"" if is_lazy else "import util"}
            @foray.heuristic
            def h3(state):
                {"import util" if is_lazy else "pass"}
                return util.ESTIMATE * len(state.goals)
            """,
        )
    rows = rows_of(run, "class examples/tiny.vw")
    assert (rows["ann/h3.py"]["overestimates"], rows["bob/h3.py"]["overestimates"]) == (False, True)


def test_a_classmates_file_name_harms_nobody_and_nobody_is_missing(run, write):
    plugin = "import foray, heapq\nheapq.heappush\n@foray.heuristic\ndef h3(state): return 0\n"
    files = ["hw/ann.py", "hw/cy/__init__.py", "hw/foray.py", "hw/heapq.py", "hw/zoe.py"]
    for file in files:
        write(f"class/{file}", plugin)
    write("class/hw/fay.zip", "PK")
    write("class/hw/gus/essay.pdf", "%PDF")
    statuses = {file: row["status"] for file, row in rows_of(run, "class examples/tiny.vw").items()}
    assert statuses == dict.fromkeys(files, "ranked") | dict.fromkeys(
        ["hw/fay.zip", "hw/gus"], "no-heuristic"
    )
    unchecked = run("foray check class --require admissible --problem examples/tiny.vw --samples 0", 2)
    assert "2 submissions could not be checked" in unchecked.stderr


def test_a_shipped_name_that_hides_a_plugins_is_said(write, run):
    write("hw.py", "import foray\n@foray.heuristic\ndef h1(state): return 0\n")
    write("hw.piece", "king = W\n")
    hidden = "warning: 'h1' means Foray's own heuristic; yours is hw/h1\n"
    compare = "foray compare examples/tiny.vw --plugin hw.py"
    assert run(f"{compare} -a a-star:H1,weight=2 -a greedy:h1").stderr == hidden
    assert run("grid-path a-star h1 examples/tiny.vw --plugin hw.py").stderr == hidden
    assert run(f"{compare} -a a-star:h1 -a a-star:hw/h1").stderr == ""
    assert run(f"{compare} -a a-star:h2").stderr == ""
    assert "yours is hw/king" in run("foray solve --plugin hw.piece --piece king --from a1 --to b2").stderr
