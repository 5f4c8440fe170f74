"""What a measurement gives."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import fmean


@dataclass(frozen=True)
class Case:
    """One of the inputs behind a figure, or a fact beside it."""

    label: str
    value: float
    worst: float | None = None
    where: str = ""  # The step that was its worst.


@dataclass(frozen=True)
class Figure:
    label: str
    value: float
    worst: float
    budget: float
    modelled: bool = True  # Or counted.
    baseline: float | None = None
    cases: list[Case] = field(default_factory=list)
    more_is_better: bool = False

    @property
    def within_budget(self) -> bool:
        return self.value >= self.budget if self.more_is_better else self.value <= self.budget


def mean_case(label: str, samples: Iterable[float]) -> Case:
    values = list(samples)
    return Case(label, fmean(values), max(values))
