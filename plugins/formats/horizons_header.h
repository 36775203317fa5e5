#pragma once

#include <QStringList>

namespace corpuscle {

/// What the lines above $$SOE say in one result from JPL's Horizons. Whatever they lack is empty or 0.
struct HorizonsHeader {
    QString target, centre, site;
    /// The axes, the plane and the time scale. Results can be joined only if these are the same.
    QString frame, plane, timeScale;
    /// As in KM-S.
    QString units;
    /// Such as X, Y, Z and VX, in the table's order. With commas they include the dates.
    QStringList columns;
    /// Horizons's VEC_TABLE, from 1 to 6.
    int tableType = 0;
    /// The vectors are corrected for the travel time of light.
    bool apparent = false;

    void take(const QString& line);

    /// In SI. It follows from GM if that is given, which is known far better than the mass.
    double mass() const;
    double radius() const { return radius_; }

private:
    void takeSetting(const QString& key, const QString& value);
    void takePhysicalData(const QString& line);

    double gm_ = 0, mass_ = 0, radius_ = 0;
    int radiusRank_ = 0;
};

} // namespace corpuscle
