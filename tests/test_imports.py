"""The package's imports run one way, except among the combat frames that push each other."""

import grimp

COMBAT = "delve.games.multiverse.combat"
MAX_FILES_IN_THE_CYCLE = 6


def cycles(graph):
    """Return each largest group of modules that all import each other, directly or not."""
    imported = {module: graph.find_upstream_modules(module) for module in graph.modules}
    groups = (
        frozenset({module, *(other for other in others if module in imported[other])})
        for module, others in imported.items()
    )
    return {group for group in groups if len(group) > 1}


def test_a_cycle_is_found_whole_and_without_its_bystanders():
    graph = grimp.ImportGraph()
    for importer, imported in ("ab", "bc", "ca", "cd", "ea", "de", "fa", "ag", "xy", "yx"):
        graph.add_import(importer=importer, imported=imported)
    assert cycles(graph) == {frozenset("abcde"), frozenset("xy")}


def test_the_only_import_cycle_is_a_small_one_in_combat():
    # The graph includes imports inside functions and under TYPE_CHECKING.
    found = cycles(grimp.build_graph("delve", cache_dir=None))
    assert len(found) == 1, [sorted(cycle) for cycle in found]
    (cycle,) = found
    assert len(cycle) <= MAX_FILES_IN_THE_CYCLE, sorted(cycle)
    assert all(module.startswith(f"{COMBAT}.") for module in cycle), sorted(cycle)
