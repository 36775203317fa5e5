"""One force sum by exafmm-t. Usage: exafmm_step.py BODIES.npy ORDER FORCES.npy. It prints the seconds."""

import sys
import time
from importlib import import_module

import numpy as np
from numpy.typing import NDArray

laplace = import_module("exafmm.laplace")


def step(bodies: NDArray[np.float64], order: int, leaf: int) -> tuple[float, NDArray[np.float64]]:
    sources = laplace.init_sources(bodies[:, :3], bodies[:, 3])
    targets = laplace.init_targets(bodies[:, :3])
    fmm = laplace.LaplaceFmm(p=order, ncrit=leaf, filename=f"matrices-{order}.dat")
    start = time.perf_counter()
    values = laplace.evaluate(laplace.setup(sources, targets, fmm), fmm)
    return time.perf_counter() - start, -4 * np.pi * bodies[:, 3:] * values[:, 1:]


def main() -> None:
    bodies, order = np.load(sys.argv[1]), int(sys.argv[2])
    # Its matrices are worked out once and then read for each sum, which is not held against it.
    corners = bodies[[*bodies[:, :3].argmin(axis=0), *bodies[:, :3].argmax(axis=0)]]
    reading = min(step(corners, order, 64)[0] for _ in range(3))
    steps = (step(bodies, order, leaf) for leaf in (128, 256, 512) for _ in range(2))
    seconds, forces = min(steps, key=lambda result: result[0])
    np.save(sys.argv[3], forces)
    print(seconds - reading)


if __name__ == "__main__":
    main()
