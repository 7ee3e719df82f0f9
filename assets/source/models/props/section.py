"""A long machine runs along x, and is modelled as one tile of itself."""
from collections.abc import Iterator

from ..solids import Material, Solid
from ..vectors import Vector
from .finishes import CANVAS, PAINT

CONCRETE = CANVAS.coloured((0.024, 0.022, 0.019))


class Section:
    """Every tile has the body, and at each end either the machine's own end or what joins it to the next tile."""

    def __init__(self, model: Solid) -> None:
        self.body = model.of(PAINT)
        self.first, self.not_first, self.last, self.not_last = (
            self.body.part(name) for name in ("first", "not_first", "last", "not_last"))

    def stretches(self, short_at_first: float, short_at_last: float) -> Iterator[tuple[Solid, float, float]]:
        """The parts of something that runs the whole way but stops short of the ends, and from where to where."""
        start, end = short_at_first - 0.5, 0.5 - short_at_last
        yield from ((self.not_first, -0.5, start), (self.body, start, end), (self.not_last, end, 0.5))

    def bar(self, material: Material, y_and_z: Vector, half_section: Vector, short_by: float = 0.06) -> None:
        for part, start, end in self.stretches(short_by, short_by):
            part.of(material).box((0.5 * (start + end), *y_and_z), (0.5 * (end - start), *half_section))

    def shaft(self, material: Material, y_and_z: Vector, radius: float, short_by: Vector, sides: int = 7) -> None:
        for part, start, end in self.stretches(short_by[0], short_by[1]):
            ends = (start, *y_and_z), (end, *y_and_z)
            if part is self.body:
                part.of(material).rod(*ends, radius, sides)
            else:
                part.of(material).wire(ends, radius, sides)

    def bed(self) -> None:
        self.bar(CONCRETE, (0, 0), (0.04, 0.41), 0.04)


def bed(model: Solid) -> None:
    """For a machine of one tile."""
    model.of(CONCRETE).box((0, 0, 0), (0.46, 0.04, 0.41), 0.012)
