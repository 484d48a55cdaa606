import json
from typing import Annotated, Literal

import pytest
from pydantic import Field, TypeAdapter, ValidationError

from tests.support.processes import ROOT
from turnbuckle_engine.play import Name
from turnbuckle_engine.play.models.refusal import invalid, malformed

SPANISH = json.loads((ROOT / "client/src/net/text/problems.lazy.es.json").read_bytes())


def in_spanish(refusal):
    return SPANISH[f"problem.{refusal.params['why']}"].format_map(refusal.params)


@pytest.mark.parametrize(
    ("kind", "value", "words"),
    [
        (Annotated[int, Field(ge=1)], 0, "debe ser al menos 1"),
        (Annotated[int, Field(le=20)], 21, "debe ser como máximo 20"),
        (int, "doce", "debe ser un número entero"),
        (Name, "a" * 61, "tiene demasiados caracteres (máximo 60)"),
        (Name, "a\nb", "debe ser una sola línea, sin tabuladores"),
        (Annotated[list, Field(max_length=1)], [1, 2], "tiene demasiados elementos (máximo 1)"),
        (Literal["a", "b", "c"], "d", "debe ser uno de estos: 'a', 'b', 'c'"),
    ],
)
def test_a_bad_value_can_be_explained_in_spanish(kind, value, words):
    with pytest.raises(ValidationError) as caught:
        TypeAdapter(kind).validate_python(value)
    assert in_spanish(invalid(caught.value)) == words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "falta un valor"),
        ('{"a": 1 "b": 2}', "falta una coma"),
        ('{"a" 1}', "faltan los dos puntos"),
        ('{"a": 1,}', "sobra una coma"),
        ('"a', "comillas de cierre"),
        ('"a\nb"', "salto de línea"),
        (r'"\q"', "diagonal invertida"),
        ("{} {}", "después del final"),
    ],
)
def test_bad_json_can_be_explained_in_spanish(text, words):
    with pytest.raises(json.JSONDecodeError) as caught:
        json.loads(text)
    assert words in in_spanish(malformed(caught.value))
