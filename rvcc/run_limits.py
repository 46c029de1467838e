"""The emulator's limits and weights, as the settings and the flags give them."""

from typing import TYPE_CHECKING

from emu import Limits
from emu.cost import parse_weights
from rvcc.config import Config

if TYPE_CHECKING:
    from argparse import Namespace


def run_limits(config: Config) -> Limits:
    return Limits(
        timeout=config.timeout,
        max_instructions=config.max_instructions,
        max_memory=config.max_memory,
        max_output=config.max_output,
        stack_size=config.stack_size,
    )


def cost_weights(config: Config) -> dict[str, int] | None:
    try:
        return parse_weights(config.cost) if config.cost else None
    except ValueError as error:
        raise config.error("run.cost", f"in `run.cost`, {error}") from None


def unattended_limits(config: Config) -> Limits:
    """The limits under [test], for unattended runs that must terminate."""
    limits = run_limits(config)
    return limits._replace(timeout=config.test_timeout, max_output=config.test_max_output)


def apply_limit_options(flags: "Namespace", defaults: Limits) -> Limits:
    given = {name: value for name in Limits._fields if (value := vars(flags)[name]) is not None}
    return defaults._replace(**given)
