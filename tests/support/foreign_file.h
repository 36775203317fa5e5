#pragma once

#include "core/io/hdf5/hdf5_file.h"

#include <hdf5.h>

namespace corpuscle::testing {

/// Writes datasets as other programs do: in floats, with units as strings of fixed length.
class ForeignFile {
public:
    explicit ForeignFile(const QString& path)
        : file_(H5Fcreate(qPrintable(path), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT)) {}

    /// Without `values`, the dataset only declares its extent.
    ForeignFile& add(const char* path, const std::vector<hsize_t>& extent, const std::vector<double>& values,
                     const QByteArray& unit = {}) {
        const hdf5::Handle data = create(path, extent, H5T_IEEE_F32LE);
        if (!values.empty())
            H5Dwrite(*data, H5T_NATIVE_DOUBLE, H5S_ALL, H5S_ALL, H5P_DEFAULT, values.data());
        return unit.isEmpty() ? *this : describe(path, "unit", {unit});
    }

    /// A dataset for the caller to fill.
    hdf5::Handle create(const char* path, const std::vector<hsize_t>& extent, hid_t type,
                        hid_t creation = H5P_DEFAULT) {
        const hdf5::Handle space(H5Screate_simple(static_cast<int>(extent.size()), extent.data(), nullptr));
        return hdf5::Handle(H5Dcreate2(*file_, path, type, *space, *withParents(), creation, H5P_DEFAULT));
    }

    ForeignFile& addGroup(const char* path) {
        const hdf5::Handle group(H5Gcreate2(*file_, path, *withParents(), H5P_DEFAULT, H5P_DEFAULT));
        return *this;
    }

    /// Gives an object an attribute of one text or several.
    ForeignFile& describe(const char* path, const char* name, const QByteArrayList& texts) {
        constexpr qsizetype width = 32;
        QByteArray cells;
        for (const QByteArray& text : texts)
            cells += text.leftJustified(width, '\0');
        const auto count = static_cast<hsize_t>(texts.size());
        const hdf5::Handle type(H5Tcopy(H5T_C_S1)),
            space(H5Screate_simple(count == 1 ? 0 : 1, &count, nullptr));
        H5Tset_size(*type, width);
        const hdf5::Handle attribute(
            H5Acreate_by_name(*file_, path, name, *type, *space, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT));
        H5Awrite(*attribute, *type, cells.constData());
        return *this;
    }

private:
    static hdf5::Handle withParents() {
        hdf5::Handle links(H5Pcreate(H5P_LINK_CREATE));
        H5Pset_create_intermediate_group(*links, 1);
        return links;
    }

    hdf5::Lock lock_;
    hdf5::Handle file_;
};

} // namespace corpuscle::testing
