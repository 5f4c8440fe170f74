"""Rewrites the firmware's source, just before mpy-cross, to take less of the board's heap.

MicroPython keeps every name that it has ever loaded in RAM, and a slot for every constant in every
module that imports it. So constants give way to their values, and parameters and names that
start with `_` to a few that all share. Each statement stays on its line, for tracebacks.
"""

import ast
import builtins
from collections.abc import Iterator, Mapping
from string import ascii_lowercase
from typing import Any

_PURE = {"__builtins__": {}, "range": range, "ord": ord, "len": len, "const": lambda value: value}
_LINE_MARK = "line_mark_"
_NAME_FIELDS: dict[type, str] = {
    ast.Name: "id",
    ast.arg: "arg",
    ast.Attribute: "attr",
    ast.FunctionDef: "name",
    ast.ClassDef: "name",
    ast.ExceptHandler: "name",
    ast.keyword: "arg",
    ast.alias: "asname",
}


def shrink(sources: Mapping[str, str]) -> dict[str, str]:
    """Takes and gives source by module name."""
    program = _Program(sources)
    return {name: _keep_lines(program.module(name).rewritten()) for name in sources}


class _Program:
    def __init__(self, sources: Mapping[str, str]) -> None:
        self.trees = {name: ast.parse(source) for name, source in sources.items()}
        nodes = (node for tree in self.trees.values() for node in ast.walk(tree))
        self.keywords = {node.arg for node in nodes if isinstance(node, ast.keyword)}
        self._modules: dict[str, _Module] = {}

    def module(self, name: str) -> "_Module":
        if name not in self._modules:
            self._modules[name] = _Module(self, self.trees[name])
        return self._modules[name]


class _Module(ast.NodeTransformer):
    def __init__(self, program: _Program, tree: ast.Module) -> None:
        self._program, self._tree = program, tree
        self.constants: dict[str, Any] = {}
        self._imported: dict[str, _Module] = {}
        self._origins: dict[str, _Module] = {}
        tree.body = [one for one in _at_run_time(tree.body) if self._stays(one)]
        # A class shares its attributes with its bases, so their private names must differ.
        bases = [
            base for node in tree.body if isinstance(node, ast.ClassDef) for base in node.bases
        ]
        known = self._origins | self._imported
        origins = [known.get(ast.unparse(base).partition(".")[0]) for base in bases]
        self.depth: int = max((origin.depth + 1 for origin in origins if origin), default=0)

    def _stays(self, statement: ast.stmt) -> bool:
        match statement:
            case ast.ImportFrom(module=str(source)):
                statement.names = [one for one in statement.names if self._imports(source, one)]
                return bool(statement.names)
            case ast.Assign(targets=[target]) if ast.unparse(target).isupper():
                return not self._take_constants(statement)
        return True

    def _imports(self, source: str, alias: ast.alias) -> bool:
        program, name = self._program, alias.asname or alias.name
        if f"{source}.{alias.name}" in program.trees:
            self._imported[name] = program.module(f"{source}.{alias.name}")
        elif source in program.trees:
            origin = self._origins[name] = program.module(source)
            if alias.name in origin.constants:
                self.constants[name] = origin.constants[alias.name]
        return name not in self.constants

    def _take_constants(self, statement: ast.Assign) -> bool:
        found: dict[str, Any] = {}
        try:
            exec(ast.unparse(self.visit(statement)), dict(_PURE), found)
        except NameError:
            return False
        if not all(isinstance(value, int | str | bytes) for value in found.values()):
            return False
        self.constants |= found
        return True

    def rewritten(self) -> ast.Module:
        tree: ast.Module = self.visit(self._tree)
        used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        unused = self._imported.keys() - used
        for statement in tree.body:
            if isinstance(statement, ast.ImportFrom):
                statement.names = [one for one in statement.names if one.name not in unused]
        tree.body = [statement for statement in tree.body if getattr(statement, "names", True)]
        self._rename(tree)
        return tree

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        return node if self._stays(node) else ast.copy_location(ast.Pass(), node)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        known = node.id in self.constants and isinstance(node.ctx, ast.Load)
        return _literal(self.constants[node.id]) if known else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        module = self._imported.get(node.value.id) if isinstance(node.value, ast.Name) else None
        if module and node.attr in module.constants:
            return _literal(module.constants[node.attr])
        return self.generic_visit(node)

    def visit_FormattedValue(self, node: ast.FormattedValue) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.value, ast.Constant) and not node.format_spec and node.conversion < 0:
            return ast.Constant(str(node.value.value))
        return node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        self.generic_visit(node)
        texts = [str(part.value) for part in node.values if isinstance(part, ast.Constant)]
        return ast.Constant("".join(texts)) if len(texts) == len(node.values) else node

    def _rename(self, tree: ast.Module) -> None:
        local = _local_names(tree) - self._program.keywords
        attributes = _attribute_names(tree)
        own: dict[str, str] = {}
        shared: dict[str, str] = {}
        # Variables are not inherited, so they can take the names of another depth's attributes.
        other = ascii_lowercase[self.depth == 0]

        def short(name: str | None, is_variable: bool) -> str | None:
            private = name and name.startswith("_") and not name.startswith("__")
            if not name or not (private or (is_variable and name in local)):
                return name
            if private and name in attributes:
                return own.setdefault(name, f"_{ascii_lowercase[self.depth]}{len(own)}")
            return shared.setdefault(name, f"_{other}{len(shared)}")

        for node in ast.walk(tree):
            if isinstance(node, ast.Global | ast.Nonlocal):
                node.names = [short(name, True) or name for name in node.names]
            elif field := _NAME_FIELDS.get(type(node)):
                setattr(node, field, short(getattr(node, field), field != "attr"))


def _attribute_names(tree: ast.Module) -> set[str]:
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            names.add(node.attr)
        elif isinstance(node, ast.ClassDef):
            names |= set(_bound_in(node))
    return names


def _local_names(tree: ast.Module) -> set[str]:
    """Those of parameters and inner functions, unless the module has another use for them."""
    local, shared = set(), {"self", *dir(builtins)}
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            local.add(node.arg)
        elif isinstance(node, ast.alias):
            shared.add(node.asname or node.name)
        elif isinstance(node, ast.FunctionDef):
            local |= {inner.name for inner in node.body if isinstance(inner, ast.FunctionDef)}
        elif isinstance(node, ast.Module | ast.ClassDef):
            shared |= set(_bound_in(node))
    return local - shared


def _bound_in(scope: ast.AST) -> Iterator[str]:
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Name):
            yield node.id
        else:
            yield from _bound_in(node)


def _literal(value: int | str | bytes) -> ast.expr:
    """A negative number needs its sign as an operator, or it gets no brackets before `**`."""
    if isinstance(value, int) and value < 0:
        return ast.UnaryOp(ast.USub(), ast.Constant(-value))
    return ast.Constant(value)


def _at_run_time(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        match statement:
            case ast.If(test=ast.Name(id="TYPE_CHECKING")):
                yield from statement.orelse
            case _:
                yield statement


def _first_line(statement: ast.stmt) -> int:
    return min(int(one.lineno) for one in [statement, *getattr(statement, "decorator_list", ())])


def _keep_lines(tree: ast.Module) -> str:
    for node in list(ast.walk(tree)):
        for field in ("body", "orelse", "finalbody"):
            block = getattr(node, field, None)
            is_elif = (
                field == "orelse" and isinstance(block, list) and [*map(type, block)] == [ast.If]
            )
            if isinstance(block, list) and not is_elif:
                marks = [ast.Expr(ast.Name(f"{_LINE_MARK}{_first_line(one)}")) for one in block]
                setattr(node, field, [one for pair in zip(marks, block) for one in pair])
    lines: list[str] = []
    for line in filter(None, ast.unparse(tree).split("\n")):
        if line.lstrip().startswith(_LINE_MARK):
            lines += [""] * (int(line.rpartition("_")[2]) - 1 - len(lines))
        else:
            lines.append(line)
    return "\n".join(lines) + "\n"
