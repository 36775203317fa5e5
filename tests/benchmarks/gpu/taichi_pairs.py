"""Times Taichi's all-pairs forces of a Plummer sphere in floats, and prints JSON.

Usage: taichi_pairs.py [N]. It uses CUDA, or what TI_ARCH names, or else the processor.
"""

import json
import sys
import time

import numpy as np
import taichi as ti


def main(count: int) -> None:
    ti.init(arch=ti.cuda, log_level=ti.ERROR)
    position, force = (ti.Vector.field(3, ti.f32, count) for _ in range(2))
    mass = ti.field(ti.f32, count)
    random = np.random.default_rng(1)
    radius = 1 / np.sqrt(random.uniform(0, 0.99985, (count, 1)) ** (-2 / 3) - 1)
    way = random.normal(size=(count, 3))
    points = (radius * way / np.linalg.norm(way, axis=1, keepdims=True)).astype(np.float32)
    mass.fill(1)

    # Taichi refuses the annotation "-> None".
    def forces():  # type: ignore[no-untyped-def]  # noqa: ANN202
        for i in position:
            total = ti.Vector([0.0, 0.0, 0.0])
            for j in range(count):
                apart = position[j] - position[i]
                if i != j:
                    total += mass[j] * ti.rsqrt(apart.norm_sqr()) ** 3 * apart
            force[i] = mass[i] * total

    kernel = ti.kernel(forces)
    times = []
    for _ in range(6):
        start = time.perf_counter()
        position.from_numpy(points)
        kernel()
        force.to_numpy()
        times.append(time.perf_counter() - start)
    print(json.dumps({"particles": count, "seconds": min(times)}))


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100_000)
