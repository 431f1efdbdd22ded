"""gensim's skip-gram on one thread, with our settings and our words: its CPU time and the vectors of some words."""

import json
import sys
import time
from pathlib import Path

from gensim.models import Word2Vec

given = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
settings = given["settings"]
start = time.process_time()
model = Word2Vec(
    given["sentences"],
    sg=1,
    workers=1,
    vector_size=settings["width"],
    window=settings["window"],
    negative=settings["negatives"],
    epochs=settings["epochs"],
    alpha=settings["rate"],
    sample=settings["sample"],
    min_count=settings["minCount"],
)
seconds = time.process_time() - start
print(json.dumps({"seconds": seconds, "words": len(model.wv), "rows": model.wv[given["probes"]].tolist()}))
