#include "core/model/geometry/mesh_files.h"

#include "core/base/error.h"
#include "core/model/geometry/outline.h"
#include "core/model/geometry/pieces.h"

#include <QStringDecoder>
#include <QtEndian>

#include <map>

namespace corpuscle {
namespace {

void requireRoomFor(std::size_t count) {
    if (count > mostTriangles)
        throw InputError(Text::tr("it has more than %1 triangles").arg(mostTriangles));
}

double checked(double coordinate) {
    if (!(std::abs(coordinate) <= std::numeric_limits<float>::max()))
        throw InputError(Text::tr("a coordinate is not a finite number"));
    return coordinate;
}

constexpr qsizetype headerBytes = 84;

/// After 80 bytes of title and a count, each triangle has a normal, three corners and two spare bytes.
std::vector<Triangle> readBinaryStl(const QByteArray& content) {
    constexpr qsizetype triangleBytes = 50, normalBytes = 12;
    if (content.size() < headerBytes)
        throw InputError(Text::tr("it is cut short"));
    const qsizetype count = qFromLittleEndian<quint32>(content.constData() + headerBytes - 4),
                    held = (content.size() - headerBytes) / triangleBytes;
    if (held < count)
        throw InputError(
            Text::tr("it is cut short, or is no STL file: it announces %1 triangles and holds %2")
                .arg(count)
                .arg(held));
    requireRoomFor(static_cast<std::size_t>(count));
    std::vector<Triangle> triangles(static_cast<std::size_t>(count));
    for (qsizetype index = 0; Triangle & corners : triangles) {
        const char* number = content.constData() + headerBytes + triangleBytes * index++ + normalBytes;
        within([&] { return Text::tr("triangle %1").arg(index); },
               [&] {
                   for (std::size_t k = 0; k < 9; ++k)
                       corners[k / 3][k % 3] = checked(qFromLittleEndian<float>(number + 4 * k));
               });
    }
    return triangles;
}

/// Goes through a text word by word.
class Words {
public:
    explicit Words(QByteArrayView text) : text_(text) {}

    /// Empty at the end of the line.
    QByteArrayView next() {
        while (at_ < text_.size() && isBlank(text_[at_]) && !endsLine())
            ++at_;
        const qsizetype begin = at_;
        while (at_ < text_.size() && !isBlank(text_[at_]))
            ++at_;
        return text_.sliced(begin, at_ - begin);
    }

    /// Returns false at the end of the text.
    bool nextLine() {
        while (at_ < text_.size() && !endsLine())
            ++at_;
        if (at_ == text_.size())
            return false;
        ++at_;
        ++line_;
        return true;
    }

    Vec3 point() {
        Vec3 read;
        for (double& coordinate : read) {
            const QByteArrayView word = next();
            bool isNumber = false;
            coordinate = word.toDouble(&isNumber);
            // Some programs write their locale's decimal comma.
            if (!isNumber)
                coordinate = word.toByteArray().replace(',', '.').toDouble(&isNumber);
            if (!isNumber)
                throw InputError(Text::tr("expected three numbers"));
            checked(coordinate);
        }
        return read;
    }

    qsizetype line() const { return line_; }

private:
    static bool isBlank(char letter) { return static_cast<unsigned char>(letter) <= ' '; }
    bool endsLine() const {
        return text_[at_] == '\n' || (text_[at_] == '\r' && !text_.sliced(at_).startsWith("\r\n"));
    }

    QByteArrayView text_;
    qsizetype at_ = 0, line_ = 1;
};

bool is(QByteArrayView word, QByteArrayView keyword) {
    return word.size() == keyword.size() && word.compare(keyword, Qt::CaseInsensitive) == 0;
}

/// A face may be concave, so it is cut up as seen along its normal.
void addFace(std::vector<Triangle>& triangles, const Polyline& corners) {
    if (corners.size() < 3 || corners.size() > mostOutlinePoints)
        throw InputError(Text::tr("a face must have from 3 to %1 corners").arg(mostOutlinePoints));
    requireRoomFor(triangles.size() + corners.size() - 2);
    Vec3 normal;
    for (std::size_t k = 2; k < corners.size(); ++k)
        normal += areaNormal({corners[0], corners[k - 1], corners[k]});
    if (corners.size() == 3 || normal == Vec3{}) {
        for (std::size_t k = 2; k < corners.size(); ++k)
            triangles.push_back({corners[0], corners[k - 1], corners[k]});
        return;
    }
    const auto [across, up] = perpendicularsOf(normalized(normal));
    Polyline flat;
    std::map<Vec3, Vec3> inSpace;
    for (const Vec3& corner : corners) {
        flat.push_back({dot(corner - corners[0], across), dot(corner - corners[0], up), 0});
        inSpace.emplace(flat.back(), corner);
    }
    flat.push_back(flat.front());
    flat = withoutRepeats(std::move(flat));
    requireSimple(flat);
    for (const auto& [a, b, c] : triangulated(flat))
        triangles.push_back({inSpace[a], inSpace[b], inSpace[c]});
}

/// A corner is "vertex", "vertex/texture" or "vertex/texture/normal". It counts from 1, or back from −1.
Polyline readCorners(Words& words, const Polyline& vertices) {
    Polyline corners;
    for (QByteArrayView word = words.next(); !word.isEmpty() && word[0] != '#'; word = words.next()) {
        if (is(word, "\\")) {
            words.nextLine();
            continue;
        }
        const qsizetype count = std::ssize(vertices),
                        number = QByteArrayView(word.begin(), std::ranges::find(word, '/')).toInt();
        if (number == 0 || std::abs(number) > count)
            throw InputError(Text::tr("a face names the vertex “%1”, which has not been given")
                                 .arg(QString::fromUtf8(word).left(40)));
        corners.push_back(vertices[static_cast<std::size_t>(number > 0 ? number - 1 : count + number)]);
    }
    return corners;
}

/// The two formats share no keyword, so one loop reads both. It skips the lines that give no geometry.
std::vector<Triangle> readText(QByteArrayView text) {
    std::vector<Triangle> triangles;
    Polyline vertices, facet;
    bool inSolid = false;
    Words words(text);
    const auto readLine = [&] {
        if (const QByteArrayView keyword = words.next(); is(keyword, "v")) {
            requireRoomFor(vertices.size() / 3);
            vertices.push_back(words.point());
        } else if (is(keyword, "f")) {
            addFace(triangles, readCorners(words, vertices));
        } else if (is(keyword, "vertex")) {
            facet.push_back(words.point());
            inSolid = true;
        } else if (is(keyword, "endloop")) {
            addFace(triangles, facet);
            facet.clear();
        } else if (is(keyword, "endsolid") || (is(keyword, "end") && is(words.next(), "solid"))) {
            inSolid = !facet.empty();
        }
    };
    do
        within([&] { return Text::tr("line %1").arg(words.line()); }, readLine);
    while (words.nextLine());
    if (inSolid)
        throw InputError(Text::tr("it is cut short"));
    return triangles;
}

} // namespace

std::vector<Triangle> readTriangles(const QByteArray& content) {
    if (const auto encoding = QStringConverter::encodingForData(content))
        return readText(QString(QStringDecoder(*encoding)(content)).toUtf8());
    // A binary file may begin with "solid" too, but the highest byte of its count is 0.
    return content.left(headerBytes).contains('\0') ? readBinaryStl(content) : readText(content);
}

} // namespace corpuscle
