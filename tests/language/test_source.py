"""Every call of `tr`, `later` and `plural` in the source."""

import ast
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest

import sudoku_table


@pytest.fixture(scope="module")
def modules():
    files = Path(sudoku_table.__file__).parent.rglob("*.py")
    return {file: ast.parse(file.read_text("utf-8")) for file in files}


def called(node):
    name = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
    return name if name in ("tr", "later", "plural") else ""


@pytest.fixture(scope="module")
def calls(modules):
    nodes = ((file, node) for file, tree in modules.items() for node in ast.walk(tree))
    return [(f"{file}:{node.lineno}", node) for file, node in nodes if called(node)]


def literals(call):
    """The text, and then its English plural or its context."""
    texts = call.args[:2]
    return [text.value for text in texts if isinstance(text, ast.Constant)]


def test_each_call_gives_just_the_fields_of_its_text(calls):
    for place, call in calls:
        for text in filter(
            None, literals(call)[: {"later": 0, "tr": 1, "plural": 2}[called(call)]]
        ):
            wanted = {name for _, name, _, _ in Formatter().parse(text) if name is not None}
            given = {keyword.arg for keyword in call.keywords}
            count = {"n"} if called(call) == "plural" else set()
            assert wanted | count == given | count, place


def test_no_text_is_put_together_before_it_is_translated(calls):
    for place, call in calls:
        if called(call) == "tr":
            assert not isinstance(call.args[0], ast.JoinedStr | ast.BinOp), place
            branches = [getattr(call.args[0], side, None) for side in ("body", "orelse")]
            assert not any(isinstance(branch, ast.Constant) for branch in branches), place
        else:
            assert len(literals(call)) == len(call.args[:2]), place


def test_lupdate_finds_every_text_in_the_one_context(calls, pseudo_file):
    ts = ElementTree.parse(pseudo_file.with_suffix(".ts"))
    assert [context.findtext("name") for context in ts.iter("context")] == [""]
    found = {
        (each.findtext("source"), each.findtext("comment", ""), "numerus" in each.attrib)
        for each in ts.iter("message")
    }
    for place, call in calls:
        if texts := literals(call):
            assert (texts[0], "".join(texts[1:]), called(call) == "plural") in found, place


def run_on_import(node):
    yield node
    is_function = isinstance(node, ast.FunctionDef | ast.Lambda)
    for child in [node.args] if is_function else ast.iter_child_nodes(node):
        yield from run_on_import(child)


def test_nothing_is_translated_on_import(modules):
    for file, tree in modules.items():
        for node in run_on_import(tree):
            assert called(node) in ("", "later"), f"{file}:{node.lineno}"
