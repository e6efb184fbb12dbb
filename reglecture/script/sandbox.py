"""Jinja, cut down to what a script needs, with every value that it handles paid for in steps."""

from collections.abc import Callable, Mapping
from typing import Any

from jinja2 import StrictUndefined, Template, Undefined, nodes, pass_context
from jinja2.meta import find_undeclared_variables
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from reglecture.errors import suggestion
from reglecture.script import vocabulary
from reglecture.script.allowance import paid_for, spend
from reglecture.script.plain_data import Array, NamedItems, Opaque, Record

DEEPEST = 50
_STATEMENTS = (
    nodes.Output,
    nodes.If,
    nodes.For,
    nodes.Assign,
    nodes.AssignBlock,
    nodes.With,
    nodes.Macro,
    nodes.FilterBlock,
)
# No template can spell this name.
_PAY = "pay for"
_SIZE_DOES_NOT_MATTER = ("length", "count", "first")


class _Missing(StrictUndefined):
    """What a wrong name after a dot gives. It holds the right names, to suggest one."""

    @property
    def _undefined_message(self) -> str:
        name, known = str(self._undefined_name)[:80], self._undefined_obj
        return f"there is no .{name}. {suggestion(name, known) if known else ''}".strip()


class Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(vocabulary.OPERATORS)

    def __init__(
        self, filters: Mapping[str, Callable[..., Any]], finalize: Callable[[Any], str]
    ) -> None:
        super().__init__(
            variable_start_string="{",
            variable_end_string="}",
            undefined=StrictUndefined,
            finalize=finalize,
            optimized=False,
        )
        self.globals = dict(vocabulary.FUNCTIONS)
        self.tests = dict(vocabulary.TESTS)
        allowed = {**vocabulary.FILTERS, **filters}
        self.filters = {name: vocabulary.counted(it) for name, it in allowed.items()}
        # A filter that takes the context is never run while compiling, nor is anything around it.
        self.filters[_PAY] = pass_context(lambda _, value: paid_for(value))

    def compiled(self, source: str) -> tuple[Template, set[str]]:
        """The template, and the names that it leaves to be filled."""
        tree = self.parse(source)
        _add_payments(tree, depth=0)
        tree.set_environment(self).set_lineno(1)
        return self.from_string(tree), find_undeclared_variables(tree)

    def getattr(self, obj: Any, attribute: str) -> Any:
        spend(1)
        if isinstance(obj, Undefined):
            obj._fail_with_undefined_error()
        record = obj.record if isinstance(obj, NamedItems) else obj
        names = record.names if isinstance(record, Record) else set()
        if attribute in names:
            return record.read(attribute)
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        if isinstance(obj, vocabulary.Variables) and not attribute.startswith("_"):
            return getattr(obj, attribute, self.undefined(name=attribute))
        members = vocabulary.members(obj)
        if attribute in members:
            return members[attribute]
        keys = [key for key in obj if isinstance(key, str)] if isinstance(obj, dict) else []
        return _Missing(obj=sorted({*names, *keys, *members}), name=attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        spend(1)
        if isinstance(obj, str | list | tuple | dict | Array | Undefined):
            try:
                return obj[argument]
            except (TypeError, LookupError):
                pass
        if isinstance(argument, str):
            return self.getattr(obj, argument)
        return self.undefined(f"there is no item {paid_for(argument)!r:.80}")

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        """Plain data has nothing to call, so `function` is from the vocabulary, or a macro."""
        if isinstance(function, Opaque | Record):
            raise TypeError("a script can read facts, but cannot call their methods")
        named.pop("_loop_vars", None)
        return vocabulary.counted(context.call)(function, *arguments, **named)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        return vocabulary.arithmetic(operator, left, right)


def _add_payments(node: nodes.Node, depth: int) -> None:
    if depth > DEEPEST:
        raise ValueError(f"it is nested more than {DEEPEST} deep")
    if isinstance(node, nodes.Stmt) and not isinstance(node, _STATEMENTS):
        raise ValueError(f"a script cannot use {{% {type(node).__name__.lower()} %}}")
    for child in node.iter_child_nodes():
        _add_payments(child, depth + 1)
    for field, content in node.iter_fields():
        if isinstance(content, list):
            setattr(node, field, [paid for item in content for paid in _with_payment(item)])
        elif isinstance(content, nodes.Expr) and not (field == "node" and _only_peeks(node)):
            setattr(node, field, *_with_payment(content))


def _only_peeks(node: nodes.Node) -> bool:
    """Whether it looks into stored data, such as `cloud[0]`, at a cost that no size can raise."""
    if isinstance(node, nodes.Filter):
        return node.name in _SIZE_DOES_NOT_MATTER and _is_stored(node.node)
    return isinstance(node, nodes.Getattr | nodes.Getitem) and _is_stored(node.node)


def _is_stored(node: nodes.Node | None) -> bool:
    if isinstance(node, nodes.Getitem):
        return not isinstance(node.arg, nodes.Slice)
    return isinstance(node, nodes.Name | nodes.Getattr)


def _with_payment(node: Any) -> list[Any]:
    if isinstance(node, nodes.Output):
        text = "".join(it.data for it in node.nodes if isinstance(it, nodes.TemplateData))
        return [nodes.ExprStmt(_paid(nodes.Const(text))), node]
    is_target = getattr(node, "ctx", "load") != "load"
    if is_target or isinstance(node, nodes.TemplateData | nodes.Slice | nodes.NSRef):
        return [node]
    return [_paid(node) if isinstance(node, nodes.Expr) else node]


def _paid(node: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, _PAY, [], [], None, None)
