"""Train resources/digits.npz. It needs the `training` extra, and the fonts that it asks for.

python packaging/generators/digits.py
"""

from multiprocessing import Pool

import cv2
import numpy as np
from digit_model.samples import Samples, one_grid
from digit_model.training import trained

from sudoku_table._pictures.model import WEIGHTS

SEED, GRIDS, PASSES = 1, 16_000, 4

if __name__ == "__main__":
    with Pool(initializer=cv2.setNumThreads, initargs=(1,)) as pool:
        grids = pool.map(one_grid, range(SEED * GRIDS, (SEED + 1) * GRIDS))
    samples = Samples(*map(np.concatenate, zip(*grids, strict=True)))
    np.savez_compressed(WEIGHTS, *trained(samples, PASSES, SEED))
