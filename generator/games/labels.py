"""The words that ruinpress prints by itself."""

from functools import cache

from generator.reading.yaml_file import read_yaml
from generator.resources import TEMPLATES


@cache
def default_labels() -> dict[str, str]:
    return {str(name): str(label) for name, label in read_yaml(TEMPLATES / "labels.yaml").items()}
