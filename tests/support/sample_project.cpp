#include "tests/support/sample_project.h"

#include "core/base/files.h"

#include <gmock/gmock.h>

namespace callsheet::test {

SampleProject::SampleProject() {
    write("Game.uproject", "{\n\t\"FileVersion\": 3,\n\t\"EngineAssociation\": \"5.8\",\n\t\"Plugins\": [\n\t\t{\n"
                           "\t\t\t\"Name\": \"Water\",\n\t\t\t\"Enabled\": true\n\t\t}\n\t]\n}");
}

QByteArray SampleProject::stub() {
    return readFile(CALLSHEET_TESTS_FOLDER "/knowledge/samples/unreal.pyi").value();
}

QString SampleProject::write(const QString& inside, const QByteArray& content) const {
    EXPECT_TRUE(writePrivateFile(path(inside), content));
    return path(inside);
}

QByteArray SampleProject::read(const QString& inside) const {
    return readFile(path(inside)).value_or(QByteArray());
}

} // namespace callsheet::test
