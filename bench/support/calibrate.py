"""The figures of `jev calibrate`, by pandas and scikit-learn."""

import json
import sys
import time

import numpy as np
import pandas as pd
from sklearn.calibration import calibration_curve
from sklearn.metrics import average_precision_score, brier_score_loss, precision_recall_curve, roc_auc_score

after_imports = time.process_time()
rows = pd.read_csv(sys.argv[1])
labels, scores = rows["label"].to_numpy(), rows["score"].to_numpy()
precision, recall, _ = precision_recall_curve(labels, scores)
observed, given = calibration_curve(labels, scores, n_bins=10)
counts = np.bincount(np.searchsorted(np.linspace(0, 1, 11)[1:-1], scores))
figures = {
    "auc": roc_auc_score(labels, scores),
    "averagePrecision": average_precision_score(labels, scores),
    "brier": brier_score_loss(labels, scores),
    "ece": np.average(np.abs(observed - given), weights=counts[counts > 0]),
    "f1": np.max(2 * precision * recall / np.maximum(precision + recall, 1e-300)),
}
cpu = time.process_time()
print(json.dumps({"figures": figures, "cpuSeconds": cpu, "workSeconds": cpu - after_imports}))
