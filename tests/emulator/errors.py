"""The emulator's own error."""


class EmulatorError(Exception):
    """The program could not be run. A program that runs and fails is a `Result` instead."""
