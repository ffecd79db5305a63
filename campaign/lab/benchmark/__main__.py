"""`python -m campaign.lab.benchmark PART [brief]` times one part, and prints each row as JSON."""

import json
import sys
from dataclasses import asdict
from importlib import import_module

if __name__ == "__main__":
    for row in import_module(f"campaign.lab.benchmark.{sys.argv[1]}").rows("brief" in sys.argv[2:]):
        print(json.dumps(asdict(row)), flush=True)
