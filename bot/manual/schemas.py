"""JSON Schemas for editors, made from the models. `python -m bot.manual.schemas docs/schemas` writes them."""

import ast
import inspect
import json
import sys
from itertools import pairwise
from pathlib import Path

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from bot.analysis.problem import Problem
from bot.core.config import Config

MODELS: dict[str, type[BaseModel]] = {"config.schema.json": Config, "problem.schema.json": Problem}


class _AsWritten(GenerateJsonSchema):
    """The models take one text for a list, and a bare 6.2 for a version. An editor must not mark those."""

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        result = super().function_before_schema(schema)
        also = {"array": "string", "string": "number"}.get(result.get("type", ""))
        return result | {"type": [result["type"], also]} if also else result

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        """Each key is described by the docstring below its field. Pydantic can do that, but at every start."""
        result = super().model_schema(schema)
        for field, below in pairwise(ast.walk(ast.parse(inspect.getsource(schema["cls"])))):
            match field, below:
                case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    result["properties"][name]["description"] = inspect.cleandoc(text)
        return result

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def schema_text(model: type[BaseModel]) -> str:
    schema = {"$schema": _AsWritten.schema_dialect, **model.model_json_schema(schema_generator=_AsWritten)}
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    for name, model in MODELS.items():
        Path(sys.argv[1], name).write_text(schema_text(model), encoding="utf-8")
