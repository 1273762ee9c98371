"""Prints what jedi takes each call under a folder to name, as the JSON of score.ts's `Truth`."""

import ast
import json
import sys
from pathlib import Path

import jedi

root = Path(sys.argv[1]).resolve()
# With the standard library alone behind it, so that an installed copy of the corpus cannot stand in for it.
library = [entry for entry in sys.path if "-packages" not in entry]
project = jedi.Project(root, sys_path=[str(root), *library], smart_sys_path=False)
files = sorted(root.rglob("*.py"))


def is_own(name):
    return name.module_path is not None and root in name.module_path.parents


def is_indexable(name):
    """A `def`, a class or a module's variable. A property is read, not called."""
    if name.type == "statement":
        return name.parent().type == "module"
    return name.type in ("function", "class")


def is_opaque(name):
    """A method that jedi loses sight of: in its own stubs of a package, in an enum, or by `f = classmethod(f)`."""
    if "typeshed/third_party" in Path(name.module_path or "").as_posix():
        return True
    return is_own(name) and (name.type == "instance" or name.type == "statement" and "method(" in name.description)


def calls_in(file):
    source = file.read_text(encoding="utf-8")
    lines = source.split("\n")
    script = jedi.Script(source, path=file, project=project)
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, ast.Call) or not isinstance(node.func, (ast.Name, ast.Attribute)):
            continue
        callee = node.func
        # ast counts bytes, and jedi characters.
        column = len(lines[callee.end_lineno - 1].encode()[: callee.end_col_offset].decode()) - 1
        try:
            found = script.goto(callee.end_lineno, column, follow_imports=True)
        except Exception:
            found = []
        targets = [
            {"path": name.module_path.relative_to(root).as_posix(), "line": name.line, "name": name.name}
            for name in found
            if is_own(name) and is_indexable(name)
        ]
        yield {
            "path": file.relative_to(root).as_posix(),
            "line": callee.end_lineno,
            "name": callee.id if isinstance(callee, ast.Name) else callee.attr,
            "kind": "declared" if targets else "other" if found and not any(map(is_opaque, found)) else "open",
            "targets": targets,
        }


calls = [call for file in files for call in calls_in(file)]
json.dump({"files": [file.relative_to(root).as_posix() for file in files], "calls": calls}, sys.stdout)
