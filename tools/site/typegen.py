"""Writes a module's message types as TypeScript, so that both sides check one definition."""

import json
import typing
from collections.abc import Iterable, Iterator, Sequence
from types import ModuleType, NoneType, UnionType
from typing import Literal, NotRequired, Required, get_args, get_origin, is_typeddict

_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    None: "null",
    NoneType: "null",
    object: "unknown",
}


def typescript(*modules: ModuleType) -> str:
    """Translate the aliases and TypedDicts in `modules`, and their `CALLS` tables."""
    return "\n\n".join(_Translator(modules).declarations()) + "\n"


class _Translator:
    def __init__(self, modules: Sequence[ModuleType]) -> None:
        public = {name: v for m in modules for name, v in vars(m).items() if name[0] != "_"}
        self.calls = {op: call for m in modules for op, call in vars(m).get("CALLS", {}).items()}
        self.aliases = {name: value for name, value in public.items() if get_origin(value)}
        self.records = [value for value in public.values() if is_typeddict(value)]

    def declarations(self) -> Iterator[str]:
        for name, alias in self.aliases.items():
            yield f"export type {name} = {self.spell_out(alias)};"
        yield _interface(
            "Calls",
            (
                f"{_key(op)}: {{ request: {self.name(request)}; reply: {self.name(reply)} }}"
                for op, (request, reply) in self.calls.items()
            ),
        )
        # The list grows while it is walked, as fields name TypedDicts from other modules.
        for record in self.records:
            yield self.record(record)

    def record(self, record: typing.Any) -> str:  # noqa: ANN401 - a TypedDict class has no type
        fields = []
        for field, hint in typing.get_type_hints(record, include_extras=True).items():
            # __optional_keys__ misses a marker that is written in a postponed annotation.
            marked = get_origin(hint) in (NotRequired, Required)
            optional = (
                get_origin(hint) is NotRequired if marked else field in record.__optional_keys__
            )
            kind = self.name(get_args(hint)[0] if marked else hint)
            fields.append(f"{_key(field)}{'?' if optional else ''}: {kind}")
        comment = f"/** {' '.join(record.__doc__.split())} */\n" if record.__doc__ else ""
        if not fields:
            # An empty interface would accept any object.
            return f"{comment}export type {record.__name__} = Record<string, never>;"
        return comment + _interface(record.__name__, fields)

    def name(self, hint: object) -> str:
        """The type as a field refers to it: by its name, if it has one."""
        if isinstance(hint, type) and is_typeddict(hint):
            if hint not in self.records:
                self.records.append(hint)
            return hint.__name__
        named = (name for name, alias in self.aliases.items() if alias == hint)
        return next(named, None) or self.spell_out(hint)

    def spell_out(self, hint: object) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in _PLAIN:
            return _PLAIN[hint]
        if origin is Literal:
            return " | ".join(json.dumps(part) for part in parts)
        if origin in (typing.Union, UnionType):
            return " | ".join(self.name(part) for part in parts)
        if origin is list or (origin is tuple and parts[-1] is ...):
            item = self.name(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(self.name(part) for part in parts)}]"
        if origin is dict:
            return f"Record<{self.name(parts[0])}, {self.name(parts[1])}>"
        raise TypeError(f"{hint!r} cannot be part of a message: it has no JSON form")


def _key(name: str) -> str:
    return name if name.isidentifier() else json.dumps(name)


def _interface(name: str, fields: Iterable[str]) -> str:
    return "\n".join([f"export interface {name} {{", *(f"  {field};" for field in fields), "}"])
