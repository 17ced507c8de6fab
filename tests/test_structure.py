"""What holds across the whole package. The layers themselves are import-linter's to check."""

import ast
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

SOURCES = {
    path: ast.parse(path.read_text("utf-8"))
    for path in (Path(__file__).parents[1] / "sudoku_table").rglob("*.py")
}


def nodes(kind):
    for path, tree in SOURCES.items():
        yield from ((path, node) for node in ast.walk(tree) if isinstance(node, kind))


def test_no_module_imports_itself_by_any_way_round():
    """This counts imports in functions, and those for type checking."""
    graph = grimp.build_graph("sudoku_table", cache_dir=None)
    imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(SOURCES)


def test_the_benchmarks_still_find_what_they_import():
    """`questions` needs the `studies` extra."""
    folder = Path(__file__).with_name("benchmarks")
    names = (f"tests.benchmarks.{p.stem}" for p in folder.glob("*.py") if p.stem != "questions")
    command = [sys.executable, "-c", f"import {', '.join(names)}"]
    assert subprocess.run(command, cwd=folder.parents[1]).returncode == 0


def test_no_two_classes_share_a_name():
    names = Counter(node.name for _, node in nodes(ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_the_interface_sets_no_attribute_of_another_object():
    settings = [
        ast.unparse(node)
        for path, node in nodes(ast.Attribute)
        if "_ui" in path.parts and isinstance(node.ctx, ast.Store)
    ]
    foreign = {each for each in settings if each.rpartition(".")[0] != "self"}
    assert foreign == {"sys.excepthook", "builtins.__import__"}
