"""Lays figures out as JSON, as text and as Markdown."""

from collections.abc import Sequence
from dataclasses import asdict

from scoreband_sim.wearer import Json
from scoreband_tools.bench.figures import Figure

Row = Sequence[str]

BASELINE = "a full frame for each change, and a JSON file saved by rename"
NOTE = (
    "Modelled figures are an emulator's estimate for an ESP32, not measurements of a board.\n"
    f"Baseline: {BASELINE}, in the same run."
)


def as_json(figures: dict[str, Figure]) -> Json:
    details = {
        key: {
            "label": figure.label,
            "modelled": figure.modelled,
            "worst": rounded(figure.worst),
            "budget": figure.budget,
            "withinBudget": figure.within_budget,
            "baseline": rounded(figure.baseline),
            "cases": [
                asdict(case) | {"value": rounded(case.value), "worst": rounded(case.worst)}
                for case in figure.cases
            ],
        }
        for key, figure in figures.items()
    }
    values = {key: rounded(figure.value) for key, figure in figures.items()}
    return {**values, "details": details, "baseline": BASELINE}


def as_text(figures: dict[str, Figure]) -> str:
    rows: list[Row] = [("", "Figure", "Worst", "Budget", "Baseline", "")]
    for key, figure in figures.items():
        rows += [("",) * 6, (key, *_numbers(figure), _verdict(figure)), (f"  {figure.label}",)]
        for case in figure.cases:
            rows.append((f"    {case.label}", shown(case.value), shown(case.worst)))
            rows += [(f"      at {case.where}",)] if case.where else []
    return f"{aligned(rows, range(1, 5))}\n\n{NOTE}"


def as_markdown(figures: dict[str, Figure]) -> str:
    rows = [("Key", "What", "Figure", "Worst", "Budget", "Baseline", "")]
    rows.append(("---", "---", "--:", "--:", "--:", "--:", "---"))
    rows += [
        (f"`{key}`", figure.label, *_numbers(figure), _verdict(figure))
        for key, figure in figures.items()
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def aligned(rows: Sequence[Row], numeric: range) -> str:
    """A row of one cell runs across the columns."""
    widths: dict[int, int] = {}
    for row in rows:
        for column, cell in enumerate(row if len(row) > 1 else ()):
            widths[column] = max(widths.get(column, 0), len(cell))
    return "\n".join(
        "  ".join(
            (cell.rjust if column in numeric else cell.ljust)(widths[column])
            for column, cell in enumerate(row)
        ).rstrip()
        for row in rows
    )


def rounded(value: float | None) -> float | None:
    if value is None:
        return None
    if abs(value) >= 1000 or value == int(value):
        return round(value)
    return round(value, 1 if abs(value) >= 10 else 2 if abs(value) >= 2 else 3)


def shown(value: float | None) -> str:
    return "" if value is None else f"{rounded(value):,}"


def _numbers(figure: Figure) -> tuple[str, str, str, str]:
    budget = (">= " if figure.more_is_better else "") + shown(figure.budget)
    return shown(figure.value), shown(figure.worst), budget, shown(figure.baseline)


def _verdict(figure: Figure) -> str:
    kind = "modelled" if figure.modelled else "counted"
    return kind if figure.within_budget else f"{kind}, MISSES ITS BUDGET"
