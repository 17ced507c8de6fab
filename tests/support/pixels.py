"""Measuring what the window has really painted."""

from collections import Counter
from math import exp
from operator import mul

from coloraide import Color
from PySide6.QtGui import QImage


def picture(we, area):
    canvas = we.screen.canvas
    return we.screen.grab(canvas.mapFromScene(area).boundingRect()).toImage()


def ink_height(we, area, is_ink):
    image = picture(we, area)
    rows = [
        y
        for y in range(image.height())
        if any(is_ink(image.pixelColor(x, y)) for x in range(image.width()))
    ]
    return rows[-1] - rows[0] + 1


def contrast(image):
    """WCAG contrast between the commonest colour and the commonest one that is unlike it."""
    colours = Counter(
        image.pixelColor(x, y).name() for x in range(image.width()) for y in range(image.height())
    )
    ground, *others = (Color(name) for name, _ in colours.most_common(30))
    return next(ratio for other in others if (ratio := ground.contrast(other)) > 2)


def grey_difference(one, other):
    """The share of pixels that differ clearly once colour is taken away."""
    one, other = (i.convertToFormat(QImage.Format.Format_Grayscale8) for i in (one, other))
    places = [(x, y) for x in range(one.width()) for y in range(one.height())]
    differing = (abs(one.pixelColor(*p).red() - other.pixelColor(*p).red()) > 90 for p in places)
    return sum(differing) / len(places)


def blurred(image, sigma=4):
    """Its greys from 0 to 1, row after row, through a Gaussian blur."""
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    rows = [
        [grey.pixelColor(x, y).redF() for x in range(grey.width())] for y in range(grey.height())
    ]
    weights = [exp(-(n**2) / (2 * sigma**2)) for n in range(-3 * sigma, 3 * sigma + 1)]
    for _ in range(2):
        padded = ([row[0]] * 3 * sigma + [*row] + [row[-1]] * 3 * sigma for row in rows)
        smoothed = (
            [sum(map(mul, weights, row[n:])) / sum(weights) for n in range(len(row) - 6 * sigma)]
            for row in padded
        )
        rows = list(zip(*smoothed, strict=True))
    return [value for row in rows for value in row]
