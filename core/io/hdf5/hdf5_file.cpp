#include "core/io/hdf5/hdf5_file.h"

#include "core/base/error.h"
#include "core/io/checksum.h"
#include "core/io/hdf5/hdf5_library.h"

#include <QFile>

namespace corpuscle::hdf5 {
namespace {

/// No compression that the library has built in does better than this.
constexpr double bestCompression = 1100;
/// A long read lets go of the lock after so many rows, and sums them while they are in the cache.
constexpr std::size_t rowsAtATime = 1 << 15;

Handle openForReading(const QString& path) {
    const Lock lock;
    const Handle access = fileAccess();
    // Files are replaced whole, never rewritten, and locks fail on some network drives.
    check(H5Pset_file_locking(*access, false, true));
    const QByteArray name = QFile::encodeName(path);
    if (const hid_t file = H5Fopen(name.constData(), H5F_ACC_RDONLY, *access); file >= 0)
        return Handle(file);
    // A file that is still being written looks damaged. Its writer's lock tells the difference.
    check(H5Pset_file_locking(*access, true, true));
    return Handle(H5Fopen(name.constData(), H5F_ACC_RDONLY, *access));
}

InputError wrongType(const QString& expected, const Handle& type) {
    const QMap<H5T_class_t, QString> kinds{{H5T_INTEGER, Text::tr("numbers")},
                                           {H5T_FLOAT, Text::tr("numbers")},
                                           {H5T_ENUM, Text::tr("numbers")},
                                           {H5T_STRING, Text::tr("text")},
                                           {H5T_COMPOUND, Text::tr("records (a compound type)")},
                                           {H5T_ARRAY, Text::tr("an array in each cell")},
                                           {H5T_VLEN, Text::tr("lists of varying length")}};
    return InputError(
        Text::tr("%1, but it holds %2")
            .arg(expected, kinds.value(H5Tget_class(*type), Text::tr("raw bytes or references"))));
}

/// Reads `count` texts of fixed or variable length through `read(type, buffer)`.
template <class Read>
QStringList readTextsOf(const Handle& stored, std::size_t count, const Read& read) {
    if (H5Tget_class(*stored) != H5T_STRING)
        throw wrongType(Text::tr("expected text"), stored);
    QStringList texts;
    const Handle type(H5Tget_native_type(*stored, H5T_DIR_DEFAULT));
    if (check(H5Tis_variable_str(*type)) > 0) {
        std::vector<char*> pointers(count);
        check(read(*type, pointers.data()));
        for (char* text : pointers) {
            texts << QString::fromUtf8(text);
            H5free_memory(text);
        }
        return texts;
    }
    const std::size_t size = H5Tget_size(*type);
    std::vector<char> bytes(size * count);
    check(read(*type, bytes.data()));
    for (std::size_t at = 0; at < bytes.size(); at += size)
        texts << QString::fromUtf8(&bytes[at], static_cast<qsizetype>(qstrnlen(&bytes[at], size)));
    return texts;
}

std::optional<Handle> singleAttribute(const Handle& owner, const QString& name) {
    if (check(H5Aexists(*owner, name.toUtf8().constData())) == 0)
        return std::nullopt;
    Handle attribute(H5Aopen(*owner, name.toUtf8().constData(), H5P_DEFAULT));
    if (H5Sget_simple_extent_npoints(*Handle(H5Aget_space(*attribute))) != 1)
        throw InputError(Text::tr("the attribute “%1” must be a single value").arg(name));
    return attribute;
}

std::int64_t creationOrderOf(const std::optional<Handle>& attribute) {
    H5A_info_t info{};
    if (!attribute)
        return -1;
    check(H5Aget_info(**attribute, &info));
    return info.corder;
}

/// Throws InputError if the dataset has another checksum.
void verify(const Handle& dataset, std::int64_t checksum) {
    const Lock lock;
    std::int64_t stored = checksum;
    if (const auto attribute = singleAttribute(dataset, checksumAttribute))
        check(H5Aread(**attribute, H5T_NATIVE_INT64, &stored));
    if (stored != checksum)
        throw InputError(
            Text::tr("it is damaged, for it does not match its checksum. If you have changed it on "
                     "purpose, delete its attribute “%1”")
                .arg(checksumAttribute));
}

QString readTextAttribute(const Handle& owner, const QString& name) {
    const Lock lock;
    // Another program that changes the text leaves the twin behind.
    const bool hasTwin =
        creationOrderOf(singleAttribute(owner, twinOf(name))) > creationOrderOf(singleAttribute(owner, name));
    const auto attribute = singleAttribute(owner, hasTwin ? twinOf(name) : name);
    if (!attribute)
        return {};
    const auto read = [id = **attribute](hid_t type, void* buffer) { return H5Aread(id, type, buffer); };
    return within(name, [&] { return readTextsOf(Handle(H5Aget_type(**attribute)), 1, read); }).first();
}

/// Also refuses a dataset whose numbers lie in another file.
std::vector<std::size_t> extentOf(const Handle& dataset, int highestRank) {
    const Lock lock;
    if (H5Iget_type(*dataset) != H5I_DATASET)
        throw InputError(Text::tr("it is not a dataset"));
    const Handle creation(H5Dget_create_plist(*dataset));
    if (H5Pget_external_count(*creation) != 0 || H5Pget_layout(*creation) == H5D_VIRTUAL)
        throw InputError(Text::tr("its data is a link to another file, which is not followed"));
    const Handle space(H5Dget_space(*dataset));
    if (H5Sget_simple_extent_type(*space) == H5S_NULL)
        throw InputError(Text::tr("it holds no values"));
    const int rank = check(H5Sget_simple_extent_ndims(*space));
    if (rank > highestRank)
        throw InputError(Text::tr("it has %1 dimensions").arg(rank));
    std::vector<hsize_t> extent(static_cast<std::size_t>(rank));
    check(H5Sget_simple_extent_dims(*space, extent.data(), nullptr));
    return {extent.begin(), extent.end()};
}

bool fileCanHold(const Handle& dataset, double values) {
    const Lock lock;
    hsize_t fileSize = 0;
    check(H5Fget_filesize(*Handle(H5Iget_file_id(*dataset)), &fileSize));
    const bool compressed = H5Pget_nfilters(*Handle(H5Dget_create_plist(*dataset))) > 0;
    return values * static_cast<double>(H5Tget_size(*Handle(H5Dget_type(*dataset)))) <=
           static_cast<double>(fileSize) * (compressed ? bestCompression : 1);
}

void expectNumbers(const Handle& dataset) {
    const Handle type(H5Dget_type(*dataset));
    const H5T_class_t stored = H5Tget_class(*type);
    if (stored != H5T_INTEGER && stored != H5T_FLOAT && stored != H5T_ENUM)
        throw wrongType(Text::tr("expected numbers"), type);
}

void readBlock(const Handle& dataset, hid_t type, void* values, const std::vector<hsize_t>& first,
               const std::vector<hsize_t>& count) {
    const Lock lock;
    const Handle stored(H5Dget_space(*dataset));
    if (!count.empty())
        check(H5Sselect_hyperslab(*stored, H5S_SELECT_SET, first.data(), nullptr, count.data(), nullptr));
    const Handle memory(H5Screate_simple(static_cast<int>(count.size()), count.data(), nullptr));
    check(H5Dread(*dataset, type, *memory, *stored, H5P_DEFAULT, values));
}

} // namespace

Handle::Handle(std::int64_t id) : id_(check(id)) {}

Handle::~Handle() {
    if (id_ < 0)
        return;
    const Lock lock;
    H5Idec_ref(id_);
}

std::int64_t Handle::operator*() const {
    requireLock();
    return id_;
}

template <>
std::int64_t nativeType<double>() {
    const Lock lock;
    return H5T_NATIVE_DOUBLE;
}
template <>
std::int64_t nativeType<std::int64_t>() {
    const Lock lock;
    return H5T_NATIVE_INT64;
}
template <>
std::int64_t nativeType<std::int32_t>() {
    const Lock lock;
    return H5T_NATIVE_INT32;
}
template <>
std::int64_t nativeType<std::uint32_t>() {
    const Lock lock;
    return H5T_NATIVE_UINT32;
}
template <>
std::int64_t nativeType<std::uint8_t>() {
    const Lock lock;
    return H5T_NATIVE_UINT8;
}

Dataset::Dataset(Handle handle, QString name) : handle_(std::move(handle)), name_(std::move(name)) {
    const std::vector<std::size_t> extent = extentOf(handle_, 2);
    rows_ = extent.empty() ? 1 : extent[0];
    width_ = extent.size() == 2 ? extent[1] : 0;
    if (!fileCanHold(handle_,
                     static_cast<double>(rows_) * static_cast<double>(std::max<std::size_t>(width_, 1))))
        throw InputError(Text::tr("it declares %1 rows, more than the file can hold").arg(rows_));
}

QString Dataset::unit() const {
    return readTextAttribute(handle_, "unit");
}

void Dataset::read(std::int64_t type, void* values, std::size_t count) const {
    std::size_t bytesInRow = 0;
    {
        const Lock lock;
        expectNumbers(handle_);
        if (count != static_cast<std::size_t>(H5Sget_simple_extent_npoints(*Handle(H5Dget_space(*handle_)))))
            throw InputError(Text::tr("expected %1 numbers").arg(count));
        if (count == 0)
            return;
        bytesInRow = count / rows_ * H5Tget_size(type);
        // A compressed chunk would be unpacked again for each piece.
        if (rows_ <= rowsAtATime || H5Pget_nfilters(*Handle(H5Dget_create_plist(*handle_))) > 0) {
            check(H5Dread(*handle_, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, values));
            return verify(handle_, Checksum::of(values, rows_ * bytesInRow));
        }
    }
    Checksum checksum;
    for (std::size_t row = 0; row < rows_; row += rowsAtATime) {
        std::vector<hsize_t> size{std::min(rowsAtATime, rows_ - row)};
        if (width_ != 0)
            size.push_back(width_);
        char* piece = static_cast<char*>(values) + row * bytesInRow;
        readBlock(handle_, type, piece, {row, 0}, size);
        checksum.add(piece, size[0] * bytesInRow);
    }
    verify(handle_, checksum.value());
}

QStringList Dataset::readTexts() const {
    const Lock lock;
    if (width_ != 0)
        throw InputError(Text::tr("expected a list of texts"));
    return readTextsOf(Handle(H5Dget_type(*handle_)), rows_, [this](hid_t type, void* buffer) {
        if (rows_ > 0) {
            check(H5Dread(*handle_, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, buffer));
            if (check(H5Tis_variable_str(type)) == 0)
                verify(handle_, Checksum::of(buffer, rows_ * H5Tget_size(type)));
        }
        return 0;
    });
}

Array::Array(Handle handle) : handle_(std::move(handle)), extent_(extentOf(handle_, 3)) {}

bool Array::holdsText() const {
    const Lock lock;
    return H5Tget_class(*Handle(H5Dget_type(*handle_))) == H5T_STRING;
}

QString Array::unit() const {
    return readTextAttribute(handle_, "unit").trimmed();
}

double Array::numberAttribute(const QString& name) const {
    const Lock lock;
    double value = 0;
    if (const auto attribute = singleAttribute(handle_, name))
        check(H5Aread(**attribute, H5T_NATIVE_DOUBLE, &value));
    return value;
}

std::optional<std::int64_t> Array::fillValue() const {
    const Lock lock;
    const Handle creation(H5Dget_create_plist(*handle_));
    H5D_fill_value_t origin{};
    check(H5Pfill_value_defined(*creation, &origin));
    if (origin != H5D_FILL_VALUE_USER_DEFINED)
        return std::nullopt;
    std::int64_t value = 0;
    check(H5Pget_fill_value(*creation, H5T_NATIVE_INT64, &value));
    return value;
}

QMap<std::int64_t, QString> Array::enumerators() const {
    const Lock lock;
    const Handle type(H5Dget_type(*handle_));
    QMap<std::int64_t, QString> names;
    if (H5Tget_class(*type) != H5T_ENUM || H5Tget_size(*type) > sizeof(std::int64_t))
        return names;
    const Handle base(H5Tget_super(*type));
    for (unsigned member = 0; std::cmp_less(member, check(H5Tget_nmembers(*type))); ++member) {
        std::int64_t value = 0;
        check(H5Tget_member_value(*type, member, &value));
        check(H5Tconvert(*base, H5T_NATIVE_INT64, 1, &value, nullptr, H5P_DEFAULT));
        char* name = H5Tget_member_name(*type, member);
        names[value] = QString::fromUtf8(name);
        H5free_memory(name);
    }
    return names;
}

std::size_t Array::countIn(const std::vector<std::size_t>& start,
                           const std::vector<std::size_t>& size) const {
    const Lock lock;
    // This thread may be new to the library.
    fileAccess();
    expectNumbers(handle_);
    if (size.size() != extent_.size())
        throw InputError(Text::tr("it has %1 dimensions").arg(extent_.size()));
    double count = 1;
    for (std::size_t axis = 0; axis < size.size(); ++axis) {
        if (start[axis] > extent_[axis] || size[axis] > extent_[axis] - start[axis])
            throw InputError(
                Text::tr("it has %1 rows instead of %2").arg(extent_[axis]).arg(start[axis] + size[axis]));
        count *= static_cast<double>(size[axis]);
    }
    if (!fileCanHold(handle_, count))
        throw InputError(Text::tr("it declares %1 numbers, more than the file can hold").arg(count));
    return static_cast<std::size_t>(count);
}

void Array::read(std::int64_t type, void* values, const std::vector<std::size_t>& start,
                 const std::vector<std::size_t>& size) const {
    readBlock(handle_, type, values, {start.begin(), start.end()}, {size.begin(), size.end()});
}

Reader::Reader(const QString& path) : file_(openForReading(path)) {}

bool Reader::has(const QString& path) const {
    const Lock lock;
    QByteArray reached;
    for (const QString& name : path.split('/', Qt::SkipEmptyParts)) {
        reached += '/' + name.toUtf8();
        if (check(H5Lexists(*file_, reached.constData(), H5P_DEFAULT)) == 0)
            return false;
        H5L_info_t link{};
        check(H5Lget_info(*file_, reached.constData(), &link, H5P_DEFAULT));
        if (link.type != H5L_TYPE_HARD)
            throw InputError(Text::tr("%1 is a link, which is not followed").arg(QString::fromUtf8(reached)));
    }
    return true;
}

QStringList Reader::members(const QString& group) const {
    const Lock lock;
    QStringList names;
    const auto collect = [](hid_t, const char* name, const H5L_info_t*, void* list) -> herr_t {
        static_cast<QStringList*>(list)->append(QString::fromUtf8(name));
        return 0;
    };
    if (has(group))
        check(H5Literate_by_name(*file_, group.toUtf8().constData(), H5_INDEX_NAME, H5_ITER_INC, nullptr,
                                 collect, &names, H5P_DEFAULT));
    return names;
}

Handle Reader::openObject(const QString& path) const {
    const Lock lock;
    if (!has(path))
        throw InputError(Text::tr("%1 is missing").arg(path));
    return within(path, [&] { return Handle(H5Oopen(*file_, path.toUtf8().constData(), H5P_DEFAULT)); });
}

Dataset Reader::open(const QString& path) const {
    Handle object = openObject(path);
    return within(path, [&] { return Dataset(std::move(object), path); });
}

Array Reader::openArray(const QString& path) const {
    Handle object = openObject(path);
    return within(path, [&] { return Array(std::move(object)); });
}

bool Reader::isGroup(const QString& path) const {
    const Lock lock;
    return H5Iget_type(*openObject(path)) == H5I_GROUP;
}

QString Reader::textAttribute(const QString& name) const {
    return readTextAttribute(file_, name);
}

QStringList Reader::textsAttribute(const QString& name, const QString& owner) const {
    constexpr hssize_t most = 64;
    const Lock lock;
    const Handle object = openObject(owner);
    if (check(H5Aexists(*object, name.toUtf8().constData())) == 0)
        return {};
    return within(name, [&] {
        const Handle attribute(H5Aopen(*object, name.toUtf8().constData(), H5P_DEFAULT));
        const hssize_t count = check(H5Sget_simple_extent_npoints(*Handle(H5Aget_space(*attribute))));
        if (count == 0 || count > most)
            throw InputError(Text::tr("expected a list of texts"));
        return readTextsOf(Handle(H5Aget_type(*attribute)), static_cast<std::size_t>(count),
                           [&](hid_t type, void* buffer) { return H5Aread(*attribute, type, buffer); });
    });
}

std::int64_t Reader::integerAttribute(const QString& name, const QString& owner) const {
    const Lock lock;
    std::int64_t value = 0;
    if (const auto attribute = singleAttribute(openObject(owner), name))
        check(H5Aread(**attribute, H5T_NATIVE_INT64, &value));
    return value;
}

} // namespace corpuscle::hdf5
