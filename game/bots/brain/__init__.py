"""The brain of the thinking bots: a tree search, guided by a network. Importing it loads NumPy."""

import os

# The matrices are small, and the other cores belong to the window or to other games.
# BLAS reads these when NumPy is first imported.
for _variable in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_variable, "1")
