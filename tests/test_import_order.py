"""Any module can be the first to be imported, even where modules import each other.

Order matters only inside a cycle, and there only the member that is entered first. So each member is tried as that one.
"""

import subprocess
import sys

import grimp
import pytest

IMPORT_EACH_FIRST = """
import importlib, sys
package, *modules = sys.argv[1:]
for module in modules:
    for loaded in [name for name in sys.modules if f"{name}.".startswith(f"{package}.")]:
        del sys.modules[loaded]
    print(module, flush=True)
    importlib.import_module(module)
"""


def modules_in_cycles(package):
    graph = grimp.build_graph(package, cache_dir=None)
    return sorted(
        module
        for module in graph.modules
        if graph.find_modules_directly_imported_by(module) & graph.find_downstream_modules(module)
    )


def import_each_first(package, folder=None):
    command = [sys.executable, "-c", IMPORT_EACH_FIRST, package, *modules_in_cycles(package)]
    run = subprocess.run(command, capture_output=True, text=True, cwd=folder)
    assert run.returncode == 0, f"{run.stdout.split()[-1]} cannot be imported first:\n{run.stderr}"


def test_any_module_can_be_the_first_to_be_imported():
    import_each_first("delve")


def test_a_cycle_that_works_from_only_one_end_is_caught(tmp_path, monkeypatch):
    sources = {
        "__init__": "",
        "walls": "HEIGHT = 2\nfrom brittle.zones import SIZE",
        "zones": "from brittle.walls import HEIGHT\nSIZE = 3",
    }
    (tmp_path / "brittle").mkdir()
    for name, source in sources.items():
        (tmp_path / "brittle" / f"{name}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(AssertionError, match=r"brittle\.zones cannot be imported first"):
        import_each_first("brittle", tmp_path)
