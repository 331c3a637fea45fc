"""Runs Blueprint logic in real Python, by Unreal's rules for numbers, lists and printing.

Reads a JSON list of {members, logic} and prints, for each, the lines that BeginPlay printed. A program whose values
grow past what both sides hold exactly gives null.
"""

import ast
import json
import math
import sys
from dataclasses import dataclass, replace


class TooLarge(Exception):
    pass


@dataclass
class Vector:
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    def __post_init__(self):
        self.x, self.y, self.z = (checked(float(part)) for part in (self.x, self.y, self.z))

    def __add__(self, other):
        return Vector(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other):
        return Vector(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor):
        return Vector(self.x * factor, self.y * factor, self.z * factor)


class Array(list):
    def remove(self, item):
        self[:] = [other for other in self if other != item]


def checked(value):
    if isinstance(value, (int, float)) and abs(value) > 1e6 or isinstance(value, (str, list)) and len(value) > 200:
        raise TooLarge
    return value


def copied(value):
    """Lists and structs are values in a Blueprint."""
    if isinstance(value, list):
        return Array(value)
    return replace(value) if isinstance(value, Vector) else value


def text(value):
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        digits = f"{value + 0.0:.6f}".rstrip("0")
        return digits + "0" if digits.endswith(".") else digits
    return str(value)


def quotient(left, right):
    return math.trunc(left / right)


def remainder(left, right):
    return left - right * quotient(left, right)


def call(function, *arguments):
    return ast.Call(ast.Name(function, ast.Load()), list(arguments), [])


class UnrealRules(ast.NodeTransformer):
    def __init__(self, members):
        self.members = members

    def visit_FunctionDef(self, node):
        self.generic_visit(node)
        node.body.insert(0, ast.Global(self.members))
        return node

    def visit_BinOp(self, node):
        self.generic_visit(node)
        own = {ast.FloorDiv: "quotient", ast.Mod: "remainder"}.get(type(node.op))
        return call("checked", call(own, node.left, node.right) if own else node)

    def visit_AugAssign(self, node):
        steps = []
        if isinstance(node.target, ast.Subscript):
            steps.append(ast.Assign([ast.Name("index", ast.Store())], node.target.slice))
            node.target.slice = ast.Name("index", ast.Load())
        old = ast.parse(ast.unparse(node.target), mode="eval").body
        steps.append(ast.Assign([node.target], ast.BinOp(old, node.op, node.value)))
        return [self.visit(step) for step in steps]

    def visit_Assign(self, node):
        self.generic_visit(node)
        node.value = call("copied", node.value)
        if ast.unparse(node.targets[0]) == "Items":
            # A variable stays the same list when it is assigned.
            node.targets[0] = ast.Subscript(ast.Name("Items", ast.Load()), ast.Slice(), ast.Store())
        return node

    def visit_FormattedValue(self, node):
        self.generic_visit(node)
        node.value = call("text", node.value)
        return node


def run(program):
    lines = []

    def print_string(value):
        lines.append(text(value))
        checked(lines)

    scope = {"Vector": Vector, "checked": checked, "copied": copied, "text": text, "str": text, "quotient": quotient,
             "remainder": remainder, "PrintString": print_string, "Delay": lambda seconds: None, "string": str,
             "floor": math.floor, "round": lambda value: math.floor(value + 0.5),
             "clamp": lambda value, low, high: low if value < low else min(value, high),
             "lerp": lambda start, end, share: start + share * (end - start)}
    for name, value in program["members"].items():
        scope[name] = Vector(**value) if isinstance(value, dict) else copied(value)
    tree = UnrealRules(list(program["members"])).visit(ast.parse(program["logic"]))
    exec(compile(ast.fix_missing_locations(tree), "logic", "exec"), scope)
    try:
        scope["BeginPlay"]()
    except TooLarge:
        return None
    return lines


json.dump([run(program) for program in json.load(sys.stdin)], sys.stdout)
