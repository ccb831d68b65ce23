"""The two exceptions of this package."""

from .types import Record


class RulesError(ValueError):
    """An action, a state or a setting was refused. The call changed nothing."""

    code: str
    """The kind of error, such as `illegal-action`. It is stable between releases."""
    reason: str
    """The rule that an illegal action breaks, such as `cannot-afford`. For other codes, the code again."""
    index: int | None = None
    """When a list of actions is refused: the place in it, from 0, of the action at fault."""
    record: Record | None = None
    """The game so far, when an agent stopped a tournament."""

    def __init__(
        self,
        message: "str | RulesError",
        code: str = "invalid-argument",
        reason: str | None = None,
        index: int | None = None,
        record: Record | None = None,
    ) -> None:
        super().__init__(str(message))
        # Gymnasium passes on a worker's error by calling its class with it.
        if isinstance(message, RulesError):
            code, reason, index, record = message.code, message.reason, message.index, message.record
        self.code, self.reason, self.index, self.record = code, reason or code, index, record


class EngineError(RuntimeError):
    """The engine's Node process could not start, or has stopped."""
