# /// script
# dependencies = ["numpy", "pillow"]
# ///
"""Makes data/carrier/land.json, which keeps fleets off the land, from coast.png.

uv run data/art/bake_land.py
"""

import json
from pathlib import Path

import numpy as np
from PIL import Image

WEST, EAST, SOUTH, NORTH = 54, 234, -48, 74  # the edges of coast.png
CELL_MINUTES = 10
WATERS_EDGE = 128


def main():
    here = Path(__file__).parent
    per_degree = 60 // CELL_MINUTES
    size = (EAST - WEST) * per_degree, (NORTH - SOUTH) * per_degree
    land = np.array(Image.open(here / "coast.png").resize(size, Image.Resampling.BOX)) > WATERS_EDGE
    changes = np.diff(np.pad(land, ((0, 0), (1, 1))), axis=1)
    rows = [np.flatnonzero(row).tolist() for row in changes]
    chart = {"west": WEST, "north": NORTH, "cell_minutes": CELL_MINUTES, "rows": rows}
    (here.parent / "carrier" / "land.json").write_text(json.dumps(chart, separators=(",", ":")))


if __name__ == "__main__":
    main()
