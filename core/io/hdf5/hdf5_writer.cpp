#include "core/io/hdf5/hdf5_writer.h"

#include "core/io/checksum.h"
#include "core/io/hdf5/hdf5_library.h"

namespace corpuscle::hdf5 {
namespace {

/// So many rows are written at a time, from a buffer that stays in the cache. Other threads get the lock in
/// between.
constexpr std::size_t rowsAtATime = 1 << 15;
/// A chunk of a growing dataset holds at most about so many slots, of one frame or of several.
constexpr std::size_t slotsInChunk = 4096;

template <class Work>
auto locked(const Work& work) {
    const Lock lock;
    return work();
}

/// The order of attributes tells which of two twins is the newer. Times would make each file differ.
Handle creationOf(hid_t kind) {
    Handle creation(H5Pcreate(kind));
    check(H5Pset_attr_creation_order(*creation, H5P_CRT_ORDER_TRACKED));
    check(H5Pset_obj_track_times(*creation, false));
    return creation;
}

Handle textType(std::size_t size) {
    Handle type(H5Tcopy(H5T_C_S1));
    check(H5Tset_size(*type, size));
    check(H5Tset_cset(*type, H5T_CSET_UTF8));
    return type;
}

Handle createIn(Store& store) {
    const Lock lock;
    const Handle access = fileAccess();
    // This format has checksums in the superblock, the groups and the headers. The next would mark a file
    // that is being written as not to be read.
    check(H5Pset_libver_bounds(*access, H5F_LIBVER_V18, H5F_LIBVER_V18));
    store.attachTo(access);
    return Handle(H5Fcreate("store", H5F_ACC_TRUNC, *creationOf(H5P_FILE_CREATE), *access));
}

Handle listSpace(std::size_t count) {
    const hsize_t extent = count;
    return Handle(H5Screate_simple(1, &extent, nullptr));
}

/// Texts of one length, since the library keeps others in a heap that has no checksum.
struct FixedTexts {
    explicit FixedTexts(const QStringList& texts) {
        for (const QString& text : texts)
            size = std::max(size, static_cast<std::size_t>(text.toUtf8().size()) + 1);
        for (const QString& text : texts)
            bytes += text.toUtf8().leftJustified(static_cast<qsizetype>(size), '\0');
    }

    std::size_t size = 1;
    QByteArray bytes;
};

} // namespace

Writer::Writer(QFileDevice& file) : store_(file), file_(createIn(store_)) {}

/// Makes those before the last slash. The library's own way would give them the time of day.
void Writer::makeGroups(const QString& path) {
    for (qsizetype end = path.indexOf('/', 2); end > 0; end = path.indexOf('/', end + 1))
        if (const QByteArray group = path.left(end).toUtf8();
            check(H5Lexists(*file_, group.constData(), H5P_DEFAULT)) == 0)
            Handle(H5Gcreate2(*file_, group.constData(), H5P_DEFAULT, *creationOf(H5P_GROUP_CREATE),
                              H5P_DEFAULT));
}

void Writer::setAttribute(const QString& path, const QString& name, std::int64_t type, const Handle& space,
                          const void* values) {
    makeGroups(path + '/');
    const Handle object(H5Oopen(*file_, path.toUtf8().constData(), H5P_DEFAULT));
    const Handle attribute(
        H5Acreate2(*object, name.toUtf8().constData(), type, *space, H5P_DEFAULT, H5P_DEFAULT));
    check(H5Awrite(*attribute, type, values));
}

void Writer::setAttribute(const QString& path, const QString& name, const QString& text) {
    const Lock lock;
    const QByteArray bytes = text.toUtf8();
    const char* pointer = bytes.constData();
    setAttribute(path, name, *textType(H5T_VARIABLE), Handle(H5Screate(H5S_SCALAR)),
                 static_cast<const void*>(&pointer));
    setAttribute(path, twinOf(name), *textType(static_cast<std::size_t>(bytes.size()) + 1),
                 Handle(H5Screate(H5S_SCALAR)), static_cast<const void*>(pointer));
}

void Writer::setAttribute(const QString& path, const QString& name, const QStringList& texts) {
    const Lock lock;
    const FixedTexts fixed(texts);
    setAttribute(path, name, *textType(fixed.size), listSpace(static_cast<std::size_t>(texts.size())),
                 fixed.bytes.constData());
}

void Writer::setAttribute(const QString& path, const QString& name, std::int64_t value) {
    const Lock lock;
    setAttribute(path, name, H5T_NATIVE_INT64, Handle(H5Screate(H5S_SCALAR)), &value);
}

void Writer::setAttribute(const QString& path, const QString& name, std::span<const std::int32_t> values) {
    const Lock lock;
    setAttribute(path, name, H5T_NATIVE_INT32, listSpace(values.size()), values.data());
}

Handle Writer::create(const QString& path, std::int64_t type, const Handle& space, const Handle& creation,
                      std::int64_t access) {
    makeGroups(path);
    return Handle(
        H5Dcreate2(*file_, path.toUtf8().constData(), type, *space, H5P_DEFAULT, *creation, access));
}

void Writer::write(const QString& path, std::int64_t type, std::size_t count, std::size_t width,
                   const QString& unit, const Rows& rows) {
    const int rank = width == 0 ? 1 : 2;
    const std::size_t bytesInRow =
        std::max<std::size_t>(width, 1) * locked([type] { return H5Tget_size(type); });
    const Handle dataset = locked([&] {
        return create(path, type,
                      Handle(H5Screate_simple(rank, std::array<hsize_t, 2>{count, width}.data(), nullptr)),
                      creationOf(H5P_DATASET_CREATE));
    });
    Checksum checksum;
    for (std::size_t first = 0; first < count; first += rowsAtATime) {
        const std::array<hsize_t, 2> start{first, 0}, extent{std::min(rowsAtATime, count - first), width};
        const void* values = rows(first, extent[0]);
        checksum.add(values, extent[0] * bytesInRow);
        writeBlock(dataset, type, rank, start.data(), extent.data(), values);
        store_.check();
        written_ += extent[0] * bytesInRow;
        if (watcher_)
            watcher_(written_);
    }
    setAttribute(path, "unit", unit);
    setAttribute(path, checksumAttribute, checksum.value());
}

void Writer::write(const QString& path, const ConstVectors& vectors, const QString& unit) {
    std::vector<Vec3> rows;
    write(path, nativeType<double>(), vectors[0].size(), 3, unit, [&](std::size_t first, std::size_t count) {
        rows.resize(count);
        for (std::size_t i = 0; i < count; ++i)
            rows[i] = vectorAt(vectors, first + i);
        return rows.data();
    });
}

void Writer::write(const QString& path, const QStringList& texts) {
    const FixedTexts fixed(texts);
    const Handle type = locked([&] { return textType(fixed.size); });
    write(path, locked([&] { return *type; }), static_cast<std::size_t>(texts.size()), 0, {},
          [&](std::size_t first, std::size_t /*count*/) {
              return fixed.bytes.constData() + first * fixed.size;
          });
}

void Writer::write(const QString& path, const QString& text) {
    const Lock lock;
    const FixedTexts fixed({text});
    const Handle type = textType(fixed.size);
    const Handle dataset = create(path, *type, Handle(H5Screate(H5S_SCALAR)), creationOf(H5P_DATASET_CREATE));
    check(H5Dwrite(*dataset, *type, H5S_ALL, H5S_ALL, H5P_DEFAULT, fixed.bytes.constData()));
    setAttribute(path, checksumAttribute, Checksum::of(fixed.bytes.constData(), fixed.size));
}

GrowingDataset& Writer::grow(const QString& path, std::int64_t type, const Growth& growth, const void* fill) {
    const Lock lock;
    const int rank = 1 + (growth.slots > 0 ? 1 : 0) + (growth.width > 0 ? 1 : 0);
    const std::size_t slots = std::clamp<std::size_t>(growth.slots, 1, 4 * slotsInChunk),
                      rows = std::clamp<std::size_t>(slotsInChunk / slots, 1, growth.rows);
    const std::array<hsize_t, 3> start{0, 0, growth.width}, limit{H5S_UNLIMITED, H5S_UNLIMITED, growth.width},
        chunk{rows, slots, growth.width};
    const Handle creation = creationOf(H5P_DATASET_CREATE), access(H5Pcreate(H5P_DATASET_ACCESS));
    check(H5Pset_chunk(*creation, rank, chunk.data()));
    check(H5Pset_fill_value(*creation, type, fill));
    check(H5Pset_chunk_cache(*access, 0, 0, 1));
    Handle dataset =
        create(path, type, Handle(H5Screate_simple(rank, start.data(), limit.data())), creation, *access);
    if (!growth.unit.isEmpty())
        setAttribute(path, "unit", growth.unit);
    const QByteArray empty(static_cast<const char*>(fill), static_cast<qsizetype>(H5Tget_size(type)));
    return growing_.emplace_back(
        std::move(dataset),
        GrowingDataset::Layout{type, rank, growth.width, rows, slots,
                               empty.repeated(std::max<qsizetype>(static_cast<qsizetype>(growth.width), 1))});
}

void Writer::link(const QString& existing, const QString& path) {
    const Lock lock;
    makeGroups(path);
    check(H5Lcreate_hard(*file_, existing.toUtf8().constData(), *file_, path.toUtf8().constData(),
                         H5P_DEFAULT, H5P_DEFAULT));
}

void Writer::commit() {
    for (GrowingDataset& dataset : growing_)
        dataset.flush();
    locked([this] { check(H5Fflush(*file_, H5F_SCOPE_GLOBAL)); });
    // This waits for the disk, and calls nothing of the library.
    store_.commit();
}

} // namespace corpuscle::hdf5
