"""The median time of one epoch of the 20-50-30 network in scikit-learn and PyTorch, on one thread."""

import json
import statistics
import sys
import time
from pathlib import Path

import numpy as np
import torch
from sklearn.neural_network import MLPRegressor
from threadpoolctl import threadpool_limits

given = json.loads(Path(sys.argv[1]).read_text())
y = np.array(given["targets"], dtype=np.float32)
x = np.array(given["features"], dtype=np.float32).reshape(len(y), -1)
threadpool_limits(1)
torch.set_num_threads(1)


def median_ms(epoch):
    times = []
    for _ in range(given["epochs"]):
        start = time.perf_counter()
        epoch()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times[1:])


regressor = MLPRegressor(hidden_layer_sizes=(50, 30), solver="sgd", batch_size=32, nesterovs_momentum=False)
nn = torch.nn
network = nn.Sequential(nn.Linear(x.shape[1], 50), nn.ReLU(), nn.Linear(50, 30), nn.ReLU(), nn.Linear(30, 1))
optimiser = torch.optim.SGD(network.parameters(), lr=0.01, momentum=0.9)
inputs, targets = torch.from_numpy(x), torch.from_numpy(y)[:, None]


def torch_epoch():
    for batch in torch.randperm(len(y)).split(32):
        optimiser.zero_grad()
        nn.functional.mse_loss(network(inputs[batch]), targets[batch]).backward()
        optimiser.step()


print(json.dumps({"scikit-learn": median_ms(lambda: regressor.partial_fit(x, y)), "PyTorch": median_ms(torch_epoch)}))
