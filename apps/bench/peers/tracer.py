"""Next term's level by linear regression, ARIMA and a recurrent network, from each teacher's means by term."""

import json
import sys
from pathlib import Path

import numpy as np
import torch
from sklearn.linear_model import RidgeCV

torch.set_num_threads(1)
torch.manual_seed(1)

# Each is [teachers, terms, dimensions], NaN where nothing was rated.
given = {name: np.array(values, dtype=float) for name, values in json.loads(Path(sys.argv[1]).read_text()).items()}
observed, own, counts = given["observed"], given["self"], given["counts"]
teachers, terms, dimensions = observed.shape
centre = np.nanmean(observed)


def linear_regression():
    def features(term):
        """The pooled means so far, plain and with older terms faded, in every dimension."""
        columns = [np.full((teachers, 1), term)]
        for series, weights in ((observed, counts), (own, ~np.isnan(own))):
            for fade in (1, 0.5):
                faded = weights[:, :term] * fade ** np.arange(term)[::-1, None]
                columns.append(np.nansum((series[:, :term] - centre) * faded, 1) / (faded.sum(1) + 0.5))
        return np.hstack(columns)

    x = np.vstack([features(term) for term in range(1, terms)])
    predictions = []
    for dimension in range(dimensions):
        y, weights = (series[:, 1:, dimension].T.ravel() for series in (observed, counts))
        seen = weights > 0
        model = RidgeCV(np.logspace(0, 5, 6)).fit(x[seen], y[seen], weights[seen])
        predictions.append(model.predict(features(terms)))
    return np.stack(predictions, 1)


def arima():
    """ARIMA(0,1,1) with drift. One series is too short to fit, so all share the two coefficients."""

    def run(gain, drift):
        level, squares = np.full((teachers, dimensions), np.nan), 0
        for term in range(terms):
            error = observed[:, term] - level
            squares += np.nansum(error**2)
            level = np.where(np.isnan(level), observed[:, term], level + gain * np.nan_to_num(error)) + drift
        return squares, np.nan_to_num(level, nan=centre)

    fits = (run(gain, drift) for gain in np.arange(0.05, 1, 0.05) for drift in np.arange(-1, 4, 0.25))
    return min(fits, key=lambda fit: fit[0])[1]


def recurrent():
    scaled = [np.nan_to_num((series - centre) / 20) for series in (observed, own)]
    x = torch.tensor(np.concatenate([*scaled, np.sqrt(counts) / 2, ~np.isnan(own)], 2), dtype=torch.float32)
    y, weights = x[:, 1:, :dimensions], torch.tensor(counts[:, 1:], dtype=torch.float32)
    gru, head = torch.nn.GRU(x.shape[2], 32, batch_first=True), torch.nn.Linear(32, dimensions)
    optimiser = torch.optim.AdamW([*gru.parameters(), *head.parameters()], 0.01)
    validating = torch.arange(teachers) % 5 == 0
    best = (np.inf, None)
    for _ in range(200):
        predictions = head(gru(x)[0])
        losses = (weights * (predictions[:, :-1] - y) ** 2).mean((1, 2))
        if losses[validating].mean().item() < best[0]:
            best = (losses[validating].mean().item(), centre + 20 * predictions[:, -1].detach().numpy())
        optimiser.zero_grad()
        losses[~validating].mean().backward()
        optimiser.step()
    return best[1]


methods = {"linear regression": linear_regression, "ARIMA": arima, "recurrent network": recurrent}
print(json.dumps({name: method().ravel().tolist() for name, method in methods.items()}))
