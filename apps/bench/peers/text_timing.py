"""What the text models' peers share: the job that they are given, and how they report a timing."""

import json
import sys
import time
from pathlib import Path

import torch

given = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
torch.set_num_threads(given["threads"])
torch.set_grad_enabled(False)


def report(name, run, texts):
    """Prints one line of JSON for `run(texts)`, after a warm-up on other texts."""
    run(given["warmUp"])
    start, cpu_start = time.perf_counter(), time.process_time()
    run(texts)
    seconds, cpu_seconds = time.perf_counter() - start, time.process_time() - cpu_start
    characters = sum(map(len, texts))
    print(
        json.dumps(
            {"name": name, "texts": len(texts), "characters": characters, "seconds": seconds, "cpuSeconds": cpu_seconds}
        )
    )
