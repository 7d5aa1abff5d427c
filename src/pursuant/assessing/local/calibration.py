"""The numbers that turn the pair model's readings into verdicts. They are fitted, and stored beside this module."""

import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

SHIPPED = Path(__file__).with_name("calibration.json")


class LogisticModel(BaseModel):
    weights: dict[str, float]
    bias: float

    def chance(self, signals: Mapping[str, float]) -> float:
        return 1 / (1 + math.exp(-self.bias - sum(weight * signals[name] for name, weight in self.weights.items())))


class ScenarioCalibration(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)

    format: Literal[1] = 1
    broken: LogisticModel
    """The chance that a duty or a prohibition is broken."""
    holds: LogisticModel
    """The chance that a duty is kept, or that an exception holds."""
    shown: LogisticModel
    """The chance that a scope rule or a rule that shows a class fits the scenario, or an exception to one."""
    role: LogisticModel
    """The chance that a rule fits which shows a role, or another class with no default."""
    violated_from: float
    violated_in_a_case_from: float
    """In the report of a case, where past cases carry most of the verdict."""
    doubtful_from: float
    """From this chance of being broken, a rule is an open question."""
    holds_from: float
    sure_from: float
    """What the pair model's reading must reach alone: of an answer, and of an exclusion."""


@cache
def shipped_calibration() -> ScenarioCalibration:
    return ScenarioCalibration.model_validate_json(SHIPPED.read_bytes())
