#include "plugins/formats/atoms/atom_labels.h"

#include "core/base/constants.h"
#include "plugins/formats/atoms/elements.h"

namespace corpuscle {
namespace {

constexpr qsizetype longestQuote = 80;

bool isNumber(const QString& label) {
    bool whole = false;
    label.toLongLong(&whole);
    return whole;
}

/// In the order in which they first appear.
QStringList distinctAmong(const TextColumn& labels) {
    QStringList distinct;
    QSet<QString> seen;
    for (std::size_t i = 0; i < labels.size(); ++i)
        if (!seen.contains(labels[i])) {
            seen << labels[i];
            distinct << labels[i];
        }
    return distinct;
}

/// Types are counted from 0 or 1. Atomic numbers have gaps, and hardly ever all lie below carbon's.
bool areAtomicNumbers(QStringList labels) {
    constexpr int carbon = 6;
    labels.removeIf(std::not_fn(isNumber));
    int highest = 0;
    for (const QString& label : std::as_const(labels)) {
        if (findElement(label) == nullptr)
            return false;
        highest = std::max(highest, label.toInt());
    }
    return highest >= carbon && highest > labels.size();
}

/// Whether some label makes sense only as the name of an atom, or the atoms form a peptide's backbone.
bool areAtomNames(const TextColumn& labels, const QStringList& distinct) {
    // OG, SG and NH are symbols too, but of elements past plutonium.
    constexpr double heaviestLikely = 245 * si::atomicMass;
    for (const QString& label : distinct)
        if (const Element *named = elementOfAtomName(label), *whole = findElement(label);
            named != nullptr && named != whole && (whole == nullptr || whole->mass > heaviestLikely))
            return true;
    for (std::size_t i = 1; i < labels.size(); ++i)
        if (labels[i] == u"CA" && labels[i - 1] == u"N")
            return distinct.contains("C");
    return false;
}

/// Whether a label such as HO or CA, if it is the name of an atom, makes a bond between hydrogen and C, N or
/// O. No metal comes so close to another atom.
bool bondsShowAtomNames(const TextColumn& labels, const QStringList& distinct,
                        const VectorColumn& positions) {
    constexpr double shortestBond = 0.85e-10, longestBond = 1.15e-10;
    // Each costs a pass over the frame.
    int trials = 16;
    QSet<QString> hydrogens, partners;
    QHash<QString, const QSet<QString>*> sought;
    for (const QString& label : distinct) {
        const Element *named = elementOfAtomName(label), *whole = findElement(label);
        // Helium does come so close.
        if (named == nullptr || (whole != nullptr && whole->symbol == u"He") ||
            !QStringList{"H", "C", "N", "O"}.contains(named->symbol))
            continue;
        const bool isHydrogen = named->symbol == u"H";
        if (named == whole)
            (isHydrogen ? hydrogens : partners) << label;
        else
            sought[label] = isHydrogen ? &partners : &hydrogens;
    }
    for (std::size_t i = 0; i < labels.size() && trials > 0 && !sought.isEmpty(); ++i) {
        const QSet<QString>* others = sought.value(labels[i]);
        if (others == nullptr || others->isEmpty())
            continue;
        --trials;
        for (std::size_t j = 0; j < labels.size(); ++j)
            if (const double gap = length(vectorAt(positions, i) - vectorAt(positions, j));
                gap > shortestBond && gap < longestBond && others->contains(labels[j]))
                return true;
    }
    return false;
}

QString listed(const QStringList& texts) {
    constexpr qsizetype most = 5;
    QStringList shown;
    for (const QString& text : texts.mid(0, most))
        shown << text.left(longestQuote);
    return shown.join(", ") + (texts.size() > most ? ", …" : "");
}

/// The readings that a chemist might dispute, such as "CA = C".
QStringList doubtfulAmong(const QStringList& labels, const QHash<QString, const Element*>& elementOf) {
    QStringList readings;
    for (const QString& label : labels)
        if (const Element* element = elementOf[label];
            element != nullptr && findElement(label) != elementOfAtomName(label))
            readings << label + " = " + element->symbol;
    return readings;
}

} // namespace

void identifyAtoms(ArchiveEntry& frame, const TextColumn& labels, NumberedLabels numbers,
                   const NamedUnit& usualMass) {
    const QStringList distinct = distinctAmong(labels);
    const bool atomic = numbers == NumberedLabels::AtomicNumbers ||
                        (numbers == NumberedLabels::Unknown && areAtomicNumbers(distinct));
    const bool names =
        areAtomNames(labels, distinct) || bondsShowAtomNames(labels, distinct, frame.particles.position);
    // The models of liquids call their types A, B and C.
    const bool lettered = distinct.contains("A") && distinct.contains("B");
    QHash<QString, const Element*> elementOf;
    QSet<QString> types;
    for (const QString& label : distinct) {
        if (isNumber(label) ? !atomic : lettered && label.size() == 1)
            types << label;
        elementOf[label] = types.contains(label)       ? nullptr
                           : names && !isNumber(label) ? elementOfAtomName(label)
                                                       : findElement(label);
    }

    Particles& particles = frame.particles;
    QSet<QString> weighed;
    bool grouped = false;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Element* element = elementOf.value(labels[i]);
        if (element != nullptr) {
            particles.color.set(i, element->color);
            if (atomic && isNumber(particles.name[i]))
                particles.name.set(i, element->symbol);
        } else if (types.contains(labels[i]) && particles.group[i].isEmpty()) {
            particles.group.set(i, labels[i]);
            grouped = true;
        }
        if (std::isnan(particles.mass[i])) {
            particles.mass.set(i, element != nullptr ? element->mass : usualMass.unit.toSi(1));
            weighed << labels[i];
        }
    }

    QStringList elements, strangers;
    for (const QString& label : distinct)
        if (weighed.contains(label))
            (elementOf[label] != nullptr ? elements : strangers) << label;
    if (grouped)
        frame.remarks << Text::tr("the file's types are groups here, not elements or PDG codes");
    if (const QStringList doubtful = doubtfulAmong(elements, elementOf); !doubtful.isEmpty())
        frame.remarks << Text::tr("took these labels for elements: %1; for others, write their symbols, "
                                  "as in C or Ca")
                             .arg(listed(doubtful));
    if (!elements.isEmpty())
        frame.remarks << Text::tr("masses are those of the elements; for others, put masses in the file");
    if (!strangers.isEmpty())
        frame.remarks
            << (strangers == QStringList{""}
                    ? Text::tr("particles with no mass have 1 %1; put masses in the file, or choose "
                               "one for all with --units, as in mass=40u")
                          .arg(usualMass.name)
                    : Text::tr("what is no element (%2) has a mass of 1 %1; put symbols or masses in "
                               "the file, or choose one for all with --units, as in mass=40u")
                          .arg(usualMass.name, listed(strangers)));
}

} // namespace corpuscle
