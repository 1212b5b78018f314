"""triagebot. Its public Python surface is `__version__` and `bot.cli.main`; every other name is internal."""

__version__ = "0.3.0"
