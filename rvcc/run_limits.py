"""The emulator's limits, as the settings give them."""

from emu import Limits
from rvcc.config import Config


def run_limits(config: Config) -> Limits:
    return Limits(
        timeout=config.timeout,
        max_instructions=config.max_instructions,
        max_memory=config.max_memory,
        max_output=config.max_output,
        stack_size=config.stack_size,
    )


def unattended_limits(config: Config) -> Limits:
    """The limits under [test], for unattended runs that must terminate."""
    limits = run_limits(config)
    return limits._replace(timeout=config.test_timeout, max_output=config.test_max_output)
