import hashlib
import json
import shutil

import numpy as np
import pytest

from bot import shipped
from bot.errors import InputError
from bot.model_files import load_models


@pytest.fixture
def folder(tmp_path):
    for name in ("classifier.json", "classifier.npz"):
        shutil.copy(shipped.folder("models") / name, tmp_path)
    return tmp_path


def change_header(folder, **changes):
    file = folder / "classifier.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))


def test_a_folder_without_a_model_is_refused(tmp_path):
    with pytest.raises(InputError, match="not a folder that `triagebot train` wrote"):
        load_models(tmp_path)


@pytest.mark.parametrize(
    ("changes", "message"),
    [({"format": 99}, "not a model of format"), ({"sha256": "0"}, "damaged"), ({"thresholds": {"a": 1}}, "damaged")],
)
def test_a_model_of_another_format_or_of_two_halves_is_refused(folder, changes, message):
    change_header(folder, **changes)
    with pytest.raises(InputError, match=message):
        load_models(folder)


@pytest.mark.parametrize("name", ["classifier.json", "classifier.npz"])
def test_a_cut_file_is_named(folder, name):
    (folder / name).write_bytes((folder / name).read_bytes()[:100])
    with pytest.raises(InputError, match=name):
        load_models(folder)


def test_pickled_arrays_are_refused(folder):
    with np.load(folder / "classifier.npz") as stored:
        arrays = dict(stored)
    np.savez(folder / "classifier.npz", **arrays | {"biases": arrays["biases"].astype(object)})
    change_header(folder, sha256=hashlib.sha256((folder / "classifier.npz").read_bytes()).hexdigest())
    with pytest.raises(InputError, match="damaged"):
        load_models(folder)
