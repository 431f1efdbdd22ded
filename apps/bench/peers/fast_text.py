"""fastText on the same rows. Its units, n-grams and epochs are chosen on the validation rows; it prints its test labels."""

import itertools
import json
import sys
from pathlib import Path

import fasttext

path = Path(sys.argv[1])
given = json.loads(path.read_text(encoding="utf-8"))
UNITS = {"words": lambda row: " ".join(row["words"]), "characters": lambda row: " ".join("".join(row["words"]))}


def predict(model, spell, rows):
    return [labels[0].removeprefix("__label__") for labels in model.predict([spell(row) for row in rows])[0]]


best = (0, None, None)
for (units, spell), grams, epochs in itertools.product(UNITS.items(), (1, 2), (5, 10)):
    lines = path.with_name("train.txt")
    lines.write_text("".join(f"__label__{row['label']} {spell(row)}\n" for row in given["train"]), encoding="utf-8")
    model = fasttext.train_supervised(
        str(lines), wordNgrams=grams, epoch=epochs, lr=0.2, dim=50, bucket=500_000, thread=1, verbose=0
    )
    hits = sum(a == row["label"] for a, row in zip(predict(model, spell, given["valid"]), given["valid"], strict=True))
    if hits > best[0]:
        best = (hits, f"{units}, {grams}-grams, {epochs} epochs", predict(model, spell, given["test"]))
print(json.dumps({"validation": best[0] / len(given["valid"]), "settings": best[1], "labels": best[2]}))
