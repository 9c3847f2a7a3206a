"""`solve` and `compare` on files and boards, and their records."""

import base64
import json
import pickle
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy
import pandas
import pytest
from problems import Weighted

import foray

COUNTS = ["instance", "algorithm", "status", "cost", "optimal", "generated", "expanded"]


def test_the_version_is_that_of_the_programs(run):
    assert run("foray --version").stdout == f"foray {foray.__version__}\n"


@pytest.mark.parametrize(
    ("flags", "problem", "options"),
    [
        ("examples/rooms.vw", Path("examples/rooms.vw"), {}),
        (
            "examples/island.map --from 2,3 --to 37,16",
            "examples/island.map",
            {"start": (2, 3), "goal": numpy.array([37, 16])},
        ),
        ("examples/swamp.txt --set cost-rule=mean", "examples/swamp.txt", {"cost_rule": "mean"}),
        (
            "--piece knight --from a1 --to h8 --count",
            None,
            {"piece": "knight", "start": "a1", "to": "h8", "count": True},
        ),
        (
            "--piece rook --from a1 --to e6 --to 0,5 --size 5x6 --blocked a2 --blocked 1,0 --pass-through",
            foray.board("rook", "a1", ["e6", (0, 5)], (5, 6), ["a2", (1, 0)], pass_through=True),
            {},
        ),
    ],
)
def test_solve_gives_the_record_of_the_command(run, flags, problem, options):
    expected = json.loads(run(f"foray solve {flags} --format json").stdout)
    record = foray.solve(problem, **options)
    assert expected.keys() <= record.keys()
    for field in [*COUNTS, "path", "plan", "count"]:
        assert getattr(record, field) == expected.get(field)


def test_compare_gives_the_records_of_the_command_as_a_data_frame(records):
    algorithms = ["a-star:octile,weight={1,2}", "jps"]
    expected = pandas.DataFrame(records(f"examples/island.scen -a '{algorithms[0]}' -a jps"))
    frame = pandas.DataFrame(foray.compare(["examples/island.scen"], algorithms))
    assert len(frame) == 24
    pandas.testing.assert_frame_equal(frame[COUNTS], expected[COUNTS])


def test_in_a_comparison_an_exception_costs_one_record():
    problems = [Weighted({0: [(1, 3)]}), Weighted({0: [(1, 4)]})]
    found = foray.compare(problems, ["ucs", ("a-star", lambda state: 1 / state), "greedy"], lambda state: 0)
    assert [(each.instance, each.cost) for each in found] == [
        *(("Weighted#1", cost) for cost in (3, None, 3)),
        *(("Weighted#2", cost) for cost in (4, None, 4)),
    ]
    assert [each.algorithm for each in found[:3]] == ["uniform-cost", "a-star:lambda", "greedy:lambda-2"]
    assert re.search(r"test_package.py:\d+: ZeroDivisionError", found[1].message)


def test_a_function_is_not_mistaken_for_the_shipped_heuristic_of_its_name():
    def h2(state):
        return 0

    mine, h0 = foray.compare("examples/tiny.vw", [("a-star", h2), "a-star:h0"])
    assert (mine.algorithm, mine.expanded) == ("a-star:python/h2", h0.expanded)


def test_a_decorated_function_has_a_name_until_it_is_defined_again():
    for promise in ("consistent", None):
        foray.heuristic(name="mine", promise=promise)(lambda state: 0)
        assert foray.solve("examples/tiny.vw", "a-star:mine").optimal == (promise is not None)


def test_a_plugin_is_read_again_when_it_or_its_neighbour_changes(write):
    write(
        "mine.py", "import foray, value\nforay.heuristic(name='mine', promise=value.PROMISE)(lambda state: 0)"
    )
    for promise in ("admissible", None):
        write("value.py", f"PROMISE = {promise!r}")
        assert foray.solve("examples/tiny.vw", "a-star:mine", plugins="mine.py").optimal == (
            promise is not None
        )


def test_what_a_world_assumes_is_a_warning():
    with pytest.warns(foray.ForayWarning, match="goals=any has no effect") as caught:
        foray.solve("examples/swamp.txt", goals="any")
    assert caught[0].filename == __file__


@pytest.mark.filterwarnings("error")
def test_a_name_that_hides_your_function_is_a_warning():
    @foray.heuristic
    def manhattan(state):
        return 0

    with pytest.warns(foray.ForayWarning, match="yours is python/manhattan"):
        foray.solve("examples/swamp.txt", "a-star:manhattan")
    shipped, mine = foray.compare("examples/swamp.txt", ["a-star:manhattan", ("a-star", manhattan)])
    assert shipped.expanded < mine.expanded


def test_a_record_can_be_pickled():
    record = foray.solve("examples/tiny.vw")
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert pickle.loads(pickle.dumps(record, protocol)).path == record.path


def test_a_solution_draws_what_the_command_draws(run):
    run("foray solve examples/swamp.txt --svg swamp.svg")
    record = foray.solve("examples/swamp.txt", heat_map=True)
    assert record._repr_svg_() == Path("swamp.svg").read_text()
    image = ElementTree.fromstring(re.search("<img.*>", record._repr_html_())[0] + "</img>")
    assert base64.b64decode(image.get("src").partition(",")[2]).decode() == record.svg()
    assert "<polyline" in foray.solve("examples/swamp.txt").svg()


def test_a_graph_is_drawn_if_it_has_coordinates(run, write):
    graph = write("g.dot", 'graph { a [pos="0,0"]; b [pos="3,4"]; a -- b [weight=5] }')
    run("foray solve g.dot --from a --to b --svg g.svg")
    assert foray.solve(graph, start="a", goal="b", heat_map=True).svg() == Path("g.svg").read_text()
    assert foray.solve(write("h.dot", "graph { a -- b }"), start="a", goal="b").svg() is None


def test_users_text_stays_text_in_a_notebook():
    def fail(state):
        raise ValueError("<script>")

    problem = Weighted({0: [("<script>", 1)]}, goal="<script>")
    for shown in (foray.solve(problem), foray.compare(problem, ["ucs", ("a-star", fail)])):
        page = ElementTree.fromstring(f"<p>{shown._repr_html_()}</p>")
        assert "<script>" in "".join(page.itertext())
        assert page.find(".//script") is None


def test_the_bars_of_a_comparison_show_the_expansions():
    found = foray.compare("examples/rooms.vw", ["a-star:h0", "a-star:h2"])
    long, short = (
        float(bar.get("width")) for bar in ElementTree.fromstring(found._repr_html_()).iter("rect")
    )
    assert short / long == pytest.approx(found[1].expanded / found[0].expanded, abs=0.001)
    assert str(found).splitlines()[2].split()[:6] == ["a-star:h2", "solved", "55", "yes", "2,041", "633"]
