#pragma once

#include "core/api/text_file.h"

namespace corpuscle {

/// Whether it is the first atom of a frame of Tinker's, which has no comment: its number, its name, its
/// position, its type and its bonds.
bool isTinkersFirstAtom(const Words& words);

/// Whether it could be the line that Tinker may put before the atoms: three lengths and three angles.
bool isTinkersBox(const Words& words);

/// The comment that says in extended XYZ what Tinker's frame holds. `box` is empty if it has none.
QString commentForTinker(std::string_view box);

/// Whether it is the comment of a molecule of the QM9 data set (Ramakrishnan et al., Sci. Data 1, 140022).
bool isQm9Comment(const Words& words);

/// After its atoms, such a molecule has its frequencies, its SMILES and its InChI.
constexpr int qm9TrailerLines = 3;

/// With 2e-6 in place of Mathematica's 2*^-6, which QM9 has.
std::string withUsualExponents(std::string_view line);

} // namespace corpuscle
