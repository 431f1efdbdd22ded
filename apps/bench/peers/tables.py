"""The paper's outside baselines on two-class tables, untuned: z-scored numbers and one-hot categories."""

import copy
import json
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from sklearn import ensemble, metrics, preprocessing, svm
from torch import nn

WIDTH, BATCH, MAX_EPOCHS, PATIENCE = 32, 128, 100, 5
torch.set_num_threads(1)


def encode(train, test):
    """Both tables as one matrix each, and how many features each column became."""
    blocks = []
    for column in range(len(train[0]["values"])):
        own, other = ([row["values"][column] for row in rows] for rows in (train, test))
        if any(isinstance(value, str) for value in own):
            encoder, cast = preprocessing.OneHotEncoder(handle_unknown="ignore", sparse_output=False), str
        else:
            encoder, cast = preprocessing.StandardScaler(), float
        own, other = ([[cast(value)] for value in values] for values in (own, other))
        blocks.append((encoder.fit_transform(own), encoder.transform(other)))
    matrices = [np.hstack(side).astype(np.float32) for side in zip(*blocks)]
    return *matrices, [own.shape[1] for own, _ in blocks]


class ColumnSequence(nn.Module):
    """Reads a row as a sequence with one token for each column."""

    def __init__(self, widths, recurrent):
        super().__init__()
        self.widths, self.recurrent = widths, recurrent
        self.tokens = nn.ModuleList(nn.Linear(width, WIDTH) for width in widths)
        self.body = (
            nn.LSTM(WIDTH, WIDTH, batch_first=True)
            if recurrent
            else nn.TransformerEncoderLayer(WIDTH, 4, 2 * WIDTH, dropout=0, batch_first=True)
        )
        self.head = nn.Linear(WIDTH, 1)

    def forward(self, x):
        states = self.body(torch.stack([token(part) for token, part in zip(self.tokens, x.split(self.widths, 1))], 1))
        return self.head(states[0][:, -1] if self.recurrent else states.mean(1))


def plain_network(inputs):
    return nn.Sequential(nn.Linear(inputs, 50), nn.ReLU(), nn.Linear(50, 30), nn.ReLU(), nn.Linear(30, 1))


def fit_network(network, optimiser_class, x, y, test):
    """Stops early on a fifth of the training rows."""
    x, y = torch.from_numpy(x), torch.from_numpy(y).float()[:, None]
    order = torch.randperm(len(y))
    check, learn = order[: len(y) // 5], order[len(y) // 5 :]
    optimiser, loss = optimiser_class(network.parameters(), lr=0.003), nn.BCEWithLogitsLoss()
    best, lowest, waited = network, float("inf"), 0
    for _ in range(MAX_EPOCHS):
        for batch in learn[torch.randperm(len(learn))].split(BATCH if len(y) > 5000 else 32):
            optimiser.zero_grad()
            loss(network(x[batch]), y[batch]).backward()
            optimiser.step()
        with torch.no_grad():
            error = loss(network(x[check]), y[check]).item()
        best, lowest, waited = (copy.deepcopy(network), error, 0) if error < lowest else (best, lowest, waited + 1)
        if waited == PATIENCE:
            break
    with torch.no_grad():
        return (best(torch.from_numpy(test))[:, 0] > 0).numpy()


results = defaultdict(list)
for split in json.loads(Path(sys.argv[1]).read_text()):
    torch.manual_seed(0)
    train, test = split["train"]["rows"], split["test"]["rows"]
    positive = max(row["label"] for row in train)
    y, truth = (np.array([row["label"] == positive for row in rows]) for rows in (train, test))
    x, x_test, widths = encode(train, test)
    predictions = {
        "Adam": fit_network(plain_network(x.shape[1]), torch.optim.Adam, x, y, x_test),
        "RMSProp": fit_network(plain_network(x.shape[1]), torch.optim.RMSprop, x, y, x_test),
        "Transformer": fit_network(ColumnSequence(widths, recurrent=False), torch.optim.Adam, x, y, x_test),
        "LSTM": fit_network(ColumnSequence(widths, recurrent=True), torch.optim.Adam, x, y, x_test),
        "SVM": svm.SVC(cache_size=1000).fit(x, y).predict(x_test),
        "random forest": ensemble.RandomForestClassifier(random_state=0).fit(x, y).predict(x_test),
        "gradient boosting": ensemble.HistGradientBoostingClassifier(random_state=0).fit(x, y).predict(x_test),
    }
    for name, said in predictions.items():
        scores = {"accuracy": metrics.accuracy_score, "recall": metrics.recall_score, "f1": metrics.f1_score}
        results[name].append({metric: score(truth, said) for metric, score in scores.items()})
print(json.dumps(results))
