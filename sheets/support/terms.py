"""How a message names a command or an option, and gives advice. The front end decides."""

from contextvars import ContextVar


class Terms:
    """As a program knows them. A front end overrides these with its own."""

    def option(self, name: str, value: str) -> str:
        return f"`{name}={value}`" if value else f"`{name}`"

    def command(self, name: str, arguments: str) -> str:
        return f"the command `{name} {arguments}`" if arguments else f"the command `{name}`"

    def advice(self, typed: str, in_forms: str) -> str:
        return typed


in_use: ContextVar[Terms | None] = ContextVar("terms", default=None)


def option(name: str, value: object = "") -> str:
    """`name` is the field of a request."""
    return (in_use.get() or Terms()).option(name, str(value))


def command(name: str, arguments: str = "") -> str:
    return (in_use.get() or Terms()).command(name, arguments)


def advice(typed: str, in_forms: str) -> str:
    """Words for someone who types in the file, or for someone who has forms and buttons."""
    return (in_use.get() or Terms()).advice(typed, in_forms)
