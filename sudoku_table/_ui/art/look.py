"""The colours of the table, by the part that they play."""

from typing import NamedTuple

from PySide6.QtGui import QColor


class Look(NamedTuple):
    paper: QColor
    dull_paper: QColor
    ink: QColor
    soft_ink: QColor
    accent: QColor
    accent_ink: QColor
    on_table: QColor
    alarm: QColor
    alarm_paper: QColor


LOOK = Look(
    paper=QColor("#fffaf0"),
    dull_paper=QColor("#cfc5b2"),
    ink=QColor("#17140f"),
    soft_ink=QColor("#4a4338"),
    accent=QColor("#ffd24a"),
    accent_ink=QColor("#17140f"),
    on_table=QColor("#fff6e2"),
    alarm=QColor("#9c1212"),
    alarm_paper=QColor("#ffe3d8"),
)

WHITE = QColor("#ffffff")
BAIZE = QColor("#17503a")
STARTER_GREEN = QColor("#14702f")
SEAT_PAINTS = tuple(map(QColor, ("#c01a2b", "#1652c4", "#a35200", "#7130ad", "#006b78", "#303036")))


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def shade(alpha: int) -> QColor:
    return QColor(0, 0, 0, alpha)
