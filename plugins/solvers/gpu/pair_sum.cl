// All-pairs sums, a tile of sources at a time. Each work-item holds four targets, one in each component.
// The host defines GROUP, and as 0 or 1: DOUBLES, POTENTIAL, TWO_CHANNELS, CONTACT and PERIODIC.
//
// A point is (x, y, z, first strength), and its extra is (second strength, radius).
// A result is (x, y, z, doubt), with a potential in x. The doubt is the square of the error that rounding to
// floats may have caused.

#if DOUBLES
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
typedef double real;
typedef double2 real2;
typedef double4 real4;
#define wide convert_long4
#else
typedef float real;
typedef float2 real2;
typedef float4 real4;
#define wide
#endif

#define ROUNDING_SQUARED 0x1p-46f
#define EXTRAS (TWO_CHANNELS || CONTACT)

typedef struct {
    real period[3], frequency[3], coupling[2];
    // Both squared.
    real softening, fraction;
} Law;

typedef struct {
    real4 x, y, z, first, second, radius;
} Targets;

typedef struct {
    real4 x, y, z, doubt;
    // The farthest that any pair was apart along an axis, in periods.
    real4 reach;
} Sums;

real4 nearest(real4 apart, real period, real frequency, Sums* sum) {
#if PERIODIC
    const real4 turns = rint(apart * frequency);
    sum->reach = fmax(sum->reach, fabs(apart * frequency - turns));
    apart = fma(-turns, (real4)period, apart);
#endif
    return apart;
}

// Only a `careful` pass leaves out the pairs that are the `same` particle or have no strength. In another, one
// that coincides gives no number, and the host asks again in doubles.
void addPair(Sums* sum, const Targets* on, const Law* law, real4 point, real2 extra, bool careful, int4 same) {
    const real4 x = nearest(on->x - point.x, law->period[0], law->frequency[0], sum);
    const real4 y = nearest(on->y - point.y, law->period[1], law->frequency[1], sum);
    const real4 z = nearest(on->z - point.z, law->period[2], law->frequency[2], sum);
    real4 softening = law->softening, strength = point.w;
#if CONTACT
    softening += law->fraction * (on->radius + extra.y) * (on->radius + extra.y);
#endif
#if TWO_CHANNELS
    strength = on->first * point.w + on->second * extra.x;
#endif
    real4 inverse = rsqrt(x * x + (y * y + (z * z + softening)));
    if (careful)
        inverse = select(inverse, (real4)0, wide(same) | (strength == (real4)0));
#if POTENTIAL
    sum->x += strength * inverse;
    const real4 slope = strength * inverse * inverse;
#else
    const real4 slope = strength * inverse * (inverse * inverse);
    sum->x += slope * x;
    sum->y += slope * y;
    sum->z += slope * z;
#endif
#if !DOUBLES
    sum->doubt += slope * slope;
#endif
}

real4 squaredLength(real4 x, real4 y, real4 z) {
    return x * x + y * y + z * z;
}

void addTile(Sums* total, const Sums* tile, const Targets* on) {
    total->x += tile->x;
    total->y += tile->y;
    total->z += tile->z;
#if !DOUBLES
    // From the positions, from the additions, and from terms too small for a float.
    total->doubt += ROUNDING_SQUARED * (squaredLength(on->x, on->y, on->z) + 1) * (tile->doubt + 1e-32f) +
                    ROUNDING_SQUARED * (8 * squaredLength(tile->x, tile->y, tile->z) +
                                        squaredLength(total->x, total->y, total->z) / 4) +
                    1e-32f;
#if PERIODIC && !POTENTIAL
    // Rounding may have picked the wrong image.
    total->doubt = select(total->doubt, (real4)INFINITY, tile->reach > 0.5f - 0x1p-22f);
#endif
#endif
}

#define COLUMN(array, component) (real4)(array[0].component, array[1].component, array[2].component, array[3].component)

// Sums the tiles from `firstTile` to `endTile` on the targets from `firstTarget` to `endTarget` of `rows`, or of
// all if that is null. Each slice of the range takes its share of the tiles, and has its own `partial` results.
kernel __attribute__((reqd_work_group_size(GROUP, 1, 1)))
void sumTiles(global const real4* sources, global const real2* sourceExtras, int firstTile, int endTile,
              global const real4* targets, global const real2* targetExtras, global const int* rows,
              int firstTarget, int endTarget, int mutual, Law given, global real4* partial) {
    local real4 points[GROUP];
    local real2 extras[GROUP];
    const Law law = given;
    const int lane = get_local_id(0), slice = get_global_id(1), slices = get_global_size(1);

    int row[4];
    real4 point[4];
    real2 extra[4];
    for (int k = 0; k < 4; ++k) {
        const int index = min(firstTarget + 4 * (int)get_global_id(0) + k, endTarget - 1);
        row[k] = rows ? rows[index] : index;
        point[k] = targets[row[k]];
        extra[k] = EXTRAS ? targetExtras[row[k]] : (real2)0;
    }
    const Targets on = {COLUMN(point, x), COLUMN(point, y), COLUMN(point, z), law.coupling[0] * COLUMN(point, w),
                        law.coupling[1] * COLUMN(extra, x), COLUMN(extra, y)};
    const int4 self = mutual ? vload4(0, row) : (int4)-GROUP;

    const real4 zero = 0;
    Sums total = {zero, zero, zero, zero, zero};
    for (int tile = firstTile + slice; tile < endTile; tile += slices) {
        points[lane] = sources[tile * GROUP + lane];
        extras[lane] = EXTRAS ? sourceExtras[tile * GROUP + lane] : (real2)0;
        barrier(CLK_LOCAL_MEM_FENCE);
        Sums sum = {zero, zero, zero, zero, zero};
        if (DOUBLES || any(self / GROUP == tile)) {
            for (int j = 0; j < GROUP; ++j)
                addPair(&sum, &on, &law, points[j], extras[j], true, self == tile * GROUP + j);
        } else {
#pragma unroll 8
            for (int j = 0; j < GROUP; ++j)
                addPair(&sum, &on, &law, points[j], extras[j], false, (int4)0);
        }
        addTile(&total, &sum, &on);
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    const real4 each[4] = {total.x, total.y, total.z, total.doubt};
    const real4 result[4] = {COLUMN(each, s0), COLUMN(each, s1), COLUMN(each, s2), COLUMN(each, s3)};
    partial += 4 * (slice * get_global_size(0) + get_global_id(0));
    for (int k = 0; k < 4; ++k)
        partial[k] = firstTile == 0 ? result[k] : partial[k] + result[k];
}

// Adds the other slices to the first, always in the same order, and makes the doubt relative.
kernel void gather(global real4* partial, int slices) {
    real4 sum = 0;
    for (int slice = 0; slice < slices; ++slice) {
        sum += partial[slice * get_global_size(0) + get_global_id(0)];
#if !DOUBLES
        sum.w += ROUNDING_SQUARED * dot(sum.xyz, sum.xyz) / 4;
#endif
    }
    sum.w /= dot(sum.xyz, sum.xyz);
    partial[get_global_id(0)] = sum;
}
