#include "app/import_arguments.h"

#include "core/api/text_file.h"

namespace corpuscle {

QList<QCommandLineOption> importArguments() {
    return {{"units",
             Text::tr("The units of a file that names none: a list such as length=au,time=d,mass=Msun, or "
                      "one of LAMMPS's sets, such as metal. May be repeated."),
             "LIST"},
            {"encoding", Text::tr("The encoding of text that is not UTF-8, such as windows-1252."), "NAME"}};
}

ImportOptions importOptionsFrom(const QCommandLineParser& parser) {
    decoderFor(parser.value("encoding"));
    return {within("--units", [&] { return UnitSet(parser.values("units").join(',')); }),
            parser.value("encoding")};
}

} // namespace corpuscle
