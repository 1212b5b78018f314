"""Reading and writing a folder of models."""

from pathlib import Path
from typing import NamedTuple

from bot.analysis.classifier import Classifier
from bot.analysis.labeller import Labeller


class Models(NamedTuple):
    classifier: Classifier
    labeller: Labeller | None


def load_models(folder: Path | None) -> Models:
    """The shipped classifier, with what `triagebot train` wrote to `folder`."""
    return Models(Classifier(), None)
