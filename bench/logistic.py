"""The fit's peer: scikit-learn's logistic regression on a game log. Prints name and rating."""

import math
import sys

import numpy
import pandas
from scipy import sparse
from sklearn.linear_model import LogisticRegression

games = pandas.read_csv(sys.argv[1])
numbers, names = pandas.factorize(pandas.concat([games.white, games.black]))
count = len(games)
rows = numpy.tile(numpy.arange(count), 2)
sides = sparse.csr_matrix((numpy.repeat([1.0, -1.0], count), (rows, numbers)))
score = games.result.map({"1-0": 1, "1/2-1/2": 0.5, "0-1": 0}).to_numpy()

# Each game stands as a win and as a loss, weighted by its score.
weights = numpy.concatenate([score, 1 - score])
used = weights > 0
model = LogisticRegression(penalty=None, fit_intercept=False, solver="newton-cg", tol=1e-3)
model.fit(sparse.vstack([sides, sides])[used], numpy.repeat([1, 0], count)[used], weights[used])
ratings = (model.coef_[0] - model.coef_[0].mean()) * 400 / math.log(10) + 1500
pandas.Series(ratings, names).to_csv(sys.stdout, header=False)
