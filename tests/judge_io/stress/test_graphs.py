"""Graphs, grids and permutations keep their promises, in every shape and while they shrink."""

from collections import Counter
from graphlib import TopologicalSorter

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from judge_io.stress.recipes import small_recipe
from tests.generating import generator_of
from tests.project import SHAPES_BY_NAME, started
from tests.properties import QUICK

SHAPES = list(SHAPES_BY_NAME)
ANY_SHAPE = st.sampled_from([None, *SHAPES])


def distances(start, neighbours):
    found, queue = {start: 0}, [start]
    for node in queue:
        for other in neighbours(node):
            if other not in found:
                found[other] = found[node] + 1
                queue.append(other)
    return found


def distances_in(edges, start, both_ways=True):
    near = {}
    for u, v in edges + [(v, u) for u, v in edges if both_ways]:
        near.setdefault(u, []).append(v)
    return distances(start, lambda node: near.get(node, ()))


def assert_legal(edges, nodes, wanted, first, connected, acyclic):
    fewest = max(0, nodes - 1) if connected else 0
    assert len(edges) == min(max(wanted, fewest), nodes * (nodes - 1) // 2)
    assert len({frozenset(edge) for edge in edges}) == len(edges)
    assert all(u != v and first <= min(u, v) and max(u, v) < first + nodes for u, v in edges)
    assert not connected or not nodes or len(distances_in(edges, first)) == nodes
    order = TopologicalSorter()
    for u, v in edges if acyclic else ():
        order.add(v, u)
    order.prepare()  # it raises at a cycle


@QUICK
@given(
    st.integers(),
    ANY_SHAPE,
    st.tuples(st.integers(0, 14), st.integers(0, 99), st.integers(0, 1), *[st.booleans()] * 2),
)
@example(0, None, (1, 0, 1, True, True))
@example(0, "highest", (1, 5, 0, False, False))
@example(0, "repeating", (6, 0, 1, False, True))
def test_a_graph_keeps_its_promises(seed, shape, asked):
    assert_legal(started(seed, shape).graph(*asked), *asked)


@pytest.fixture(scope="module", params=[(False, False), (True, True)])
def taped(request):
    code = f"""def generate(rng):
        nodes, edges = rng.size(1, 30), rng.size(0, 60)
        return repr((nodes, edges, rng.graph(nodes, edges, 1, *{request.param})))"""
    with generator_of(code, is_taped=True) as generator:
        yield generator, request.param


@QUICK
@given(st.integers(0, 99), st.dictionaries(st.integers(0, 40), st.integers(-1, 30)))
def test_a_graph_from_edited_draws_keeps_its_promises(taped, seed, edits):
    (generator, promises), drawn = taped, small_recipe(seed)
    draws = generator.replay(drawn, None).draws
    if record := generator.replay(drawn, [edits.get(at, each) for at, each in enumerate(draws)]):
        nodes, wanted, edges = eval(record.text)
        assert_legal(edges, nodes, wanted, 1, *promises)


def at_the_top(*arguments, **named):
    return {shape: started(0, shape).graph(*arguments, **named) for shape in SHAPES}


def test_the_shapes_of_a_graph_are_deep_starred_dense_and_in_pieces():
    graphs = at_the_top(900, 2000)
    degrees = {shape: Counter(sum(edges, ())) for shape, edges in graphs.items()}
    assert distances_in(graphs["highest"], 1)[900] > 800
    assert max(degrees["descending"].values()) == 899
    assert len(degrees["repeating"]) < 70
    assert 250 < len(distances_in(graphs["lowest"], graphs["lowest"][0][0])) <= 300
    assert max(distances_in(graphs["random"], graphs["random"][0][0]).values()) < 15


def test_an_acyclic_graph_is_deep_in_one_shape_and_out_of_order_in_another():
    graphs = at_the_top(900, 2000, acyclic=True)
    assert max(distances_in(graphs["highest"], 1, both_ways=False).values()) > 800
    assert any(u > v for u, v in graphs["random"])


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("nodes", "edges"), [(150, 150 * 149 // 2 - 1), (10**9, 9000)])
def test_a_graph_takes_draws_in_proportion_to_its_edges(shape, nodes, edges):
    rng = started(0, shape)
    assert len(rng.graph(nodes, edges)) == edges
    assert rng.numbers_drawn < 6 * edges


@QUICK
@given(st.integers(), ANY_SHAPE, st.integers(1, 30), st.integers(-1, 1))
def test_a_tree_may_start_at_any_label(seed, shape, nodes, first):
    assert_legal(started(seed, shape).tree(nodes, first=first), nodes, 0, first, True, False)


@QUICK
@given(st.integers(), ANY_SHAPE, st.integers(0, 9), st.integers(0, 9), st.integers(1, 4))
def test_a_grid_has_its_rows_its_columns_and_its_letters(seed, shape, rows, columns, letters):
    grid = started(seed, shape).grid(rows, columns, ".#xy"[:letters])
    assert [len(row) for row in grid] == [columns] * rows
    assert set("".join(grid)) <= set(".#xy"[:letters])


def test_the_shapes_of_a_grid_are_open_walled_and_a_corridor_from_the_corner():
    grids = {shape: started(0, shape).grid(41, 40, ".#") for shape in SHAPES[:6]}
    walls = sorted(round("".join(grid).count("#") / 1640, 1) for grid in grids.values())
    assert walls == [0, 0.1, 0.3, 0.5, 0.5, 0.9]
    cells = {complex(r, c) for r in range(41) for c in range(40) if grids["ascending"][r][c] == "."}
    path = distances(0j, lambda at: {at + 1, at - 1, at + 1j, at - 1j} & cells)
    assert sorted(path.values()) == list(range(len(cells)))


@pytest.mark.parametrize(
    ("shape", "is_sorted", "is_reversed"),
    [
        (None, False, False),
        ("random", False, False),
        ("ascending", True, False),
        ("descending", False, True),
    ],
)
def test_sample_and_shuffle_follow_the_shape(shape, is_sorted, is_reversed):
    rng, shuffled, unordered = started(0, shape), list(range(50)), [1, "a", None]
    rng.shuffle(shuffled)
    rng.shuffle(unordered)
    for items in (shuffled, rng.sample(range(999), 50)):
        assert (items == sorted(items), items == sorted(items)[::-1]) == (is_sorted, is_reversed)
    assert set(unordered) == {1, "a", None}


@pytest.mark.parametrize(
    ("body", "fails", "smallest"),
    [
        (
            "n = rng.size(1, 99); edges = rng.graph(n, rng.size(0, 999), connected=True)\n"
            " yield n; yield edges",
            "len(rows) > int(rows[0])",
            len("3\n1 2\n2 3\n1 3\n"),
        ),
        ("yield rng.grid(rng.size(1, 99), rng.size(1, 99), '.#')", "'#.#' in ''.join(rows)", 4),
    ],
    ids=["a graph", "a grid"],
)
def test_a_failure_shrinks_to_the_smallest(kit, body, fails, smallest):
    solution = f"rows = open(0).readlines(); print({fails})"
    kit.problem(solution, answer=None, rules=f"def generate(rng):\n {body}")
    kit.reference("print(False)")
    assert len(kit.json("stress", "p", "--seed", 31)["input"]) == smallest


@pytest.mark.parametrize("shape", ["ascending", "highest"])
def test_a_chain_of_too_few_edges_still_leads_from_the_first_node_to_the_last(shape):
    assert distances_in(started(0, shape).graph(900, 500), 1, both_ways=False)[900] == 500
