"""The two exceptions of this package."""


class RulesError(ValueError):
    """An action or a setting was refused. The call changed nothing.

    `code` and `reason` are the library's, and stable: `illegal-action` and `cannot-afford`, for example.
    """

    code: str
    reason: str

    def __init__(self, message: "str | RulesError", code: str = "invalid-argument", reason: str | None = None) -> None:
        super().__init__(str(message))
        # Gymnasium passes on a worker's error by making one of its class from it.
        if isinstance(message, RulesError):
            code, reason = message.code, message.reason
        self.code = code
        self.reason = reason or code


class EngineError(RuntimeError):
    """The engine's process could not start, or is gone, and its games with it."""
