"""What `triagebot train` made for a repository, where the operator has put it."""

import hashlib
from pathlib import Path

import sqlalchemy as sa

from bot.errors import InputError
from bot.model_files import Models, load_models
from bot.store import repositories


class ModelCache:
    def __init__(self, folder: str) -> None:
        self._folder, self.shipped = folder, load_models(None)
        self._loaded: dict[tuple[int, str], Models] = {}

    def _load(self, engine: sa.Engine, repo_id: int, name: str, folder: Path) -> Models:
        """A folder goes by a name, which can pass to another repository. The first to use a model there owns it."""
        models = load_models(folder)
        headers = b"".join(file.read_bytes() for file in sorted(folder.glob("*.json")))  # with hashes of the weights
        model = f"{name.lower()}:{hashlib.sha256(headers).hexdigest()}"
        if repositories.model_owner(engine, model, repo_id) != repo_id:
            raise InputError(f"{folder}: trained for an earlier repository of this name; move it, or train a new one")
        return models

    def of(self, engine: sa.Engine, repo_id: int, name: str) -> tuple[Models, list[str]]:
        """With the fault for which the shipped ones stand in."""
        folder, key = Path(self._folder, name), (repo_id, name)
        if key not in self._loaded and folder.is_dir():
            try:
                self._loaded[key] = self._load(engine, repo_id, name, folder)
            except InputError as error:
                return self.shipped, [str(error)]
        return self._loaded.get(key, self.shipped), []
