#pragma once

namespace corpuscle::bem {

/// The inverse distances of a point from sixteen others, whose three columns lie end to end. `least` is added
/// to each square. With a `direction`, `field` gets the field of each unit charge along that.
void inverseDistances(const double* position, const double* point, double least, double* potential,
                      const double* direction, double* field);

/// Adds the field and the potential of sixteen charges at a point to `sums`, which are four columns of
/// sixteen.
void addPointFields(const double* position, const double* charge, const double* point, double least,
                    double* sums);

} // namespace corpuscle::bem
