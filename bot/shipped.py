"""The rules and models that travel with the package."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

YamlLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def folder(name: Literal["rules", "models"]) -> Path:
    """Below `bot` in an installed wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def read(file: Path) -> Any:
    return yaml.load(file.read_bytes(), YamlLoader)


@cache
def table(name: str) -> Any:
    """A YAML file of rules/, such as `hardware.yaml`. The result is shared: do not change it."""
    return read(folder("rules") / name)


def tables(name: str) -> list[Any]:
    """The file of this name from each pack that has one."""
    return [table(f"{file.parent.name}/{name}") for file in sorted(folder("rules").glob(f"*/{name}"))]
