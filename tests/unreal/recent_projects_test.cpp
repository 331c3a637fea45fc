#include "core/base/files.h"
#include "core/unreal/project/recent_projects.h"
#include "tests/support/environment.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace callsheet::test {
namespace {

class RecentProjects : public testing::Test {
public:
    [[nodiscard]] QString project(const QString& name) const {
        const QString file = folder.filePath("projects/" + name + ".uproject");
        EXPECT_TRUE(writePrivateFile(file, "{}"));
        return file;
    }
    static QString opened(const QString& file, const QString& time) {
        return QString("RecentlyOpenedProjectFiles=(ProjectName=\"%1\",LastOpenTime=%2)\r\n").arg(file, time);
    }
    void writeSettings(const QString& version, const QByteArray& content) const {
        const QString file = "engine/" + version + "/Saved/Config/WindowsEditor/EditorSettings.ini";
        EXPECT_TRUE(writePrivateFile(folder.filePath(file), content));
    }
    [[nodiscard]] QStringList found() const { return unreal::recentProjects(folder.filePath("engine")); }

    QTemporaryDir folder;
};

TEST_F(RecentProjects, ComeFromEveryVersionLatestFirstAndOnce) {
    const QString castle = project("Castle");
    const QString forest = project("Dark Forest (old)");
    const QString bare = project("Bare");
    writeSettings("5.8", (opened(castle, "2026.01.05-10.00.00") + opened(forest, "2026.02.01-09.00.00")).toUtf8());
    writeSettings("5.9", opened(castle, "2026.03.01-08.00.00").toUtf8());
    writeSettings("5.0", ("RecentlyOpenedProjectFiles=" + bare + "\r\n").toUtf8());
    EXPECT_THAT(found(), testing::ElementsAre(castle, forest, bare));
}

TEST_F(RecentProjects, MayHaveAnyLetters) {
    const QString file = project("Montaña 城");
    QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    writeSettings("5.8", utf16(opened(file, "2026.01.05-10.00.00")));
    EXPECT_THAT(found(), testing::ElementsAre(file));
}

TEST_F(RecentProjects, LeaveOutWhatHasGone) {
    EXPECT_THAT(found(), testing::IsEmpty());
    writeSettings("5.8", opened(folder.filePath("Deleted.uproject"), "2026.01.05-10.00.00").toUtf8());
    EXPECT_THAT(found(), testing::IsEmpty());
}

} // namespace
} // namespace callsheet::test
