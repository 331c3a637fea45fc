#include "core/base/files.h"
#include "tests/support/rig.h"

#include <QLibraryInfo>
#include <QProcess>

namespace callsheet::test {
namespace {

using WindowsChildren = StandIns;

// Qt starts WebEngine's processes and the browser alike, with the window's own environment.
TEST_F(WindowsChildren, DoNotInheritTheKey) {
    const QString report = folder.filePath("inherited");
    const QString wrapper = folder.filePath("web-process");
    const QString script =
        QString("#!/bin/sh\necho \"key=$GEMINI_API_KEY other=$OTHER\" >>'%1'\nexec '%2' \"$@\"\n")
            .arg(report, QLibraryInfo::path(QLibraryInfo::LibraryExecutablesPath) + "/QtWebEngineProcess");
    ASSERT_TRUE(writePrivateFile(wrapper, script.toUtf8()));
    ASSERT_TRUE(QFile::setPermissions(wrapper, QFile::ReadOwner | QFile::ExeOwner));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QTWEBENGINEPROCESS_PATH", wrapper);
    environment.insert("GEMINI_API_KEY", GeminiStandIn::key);
    environment.insert("GOOGLE_GEMINI_BASE_URL", gemini.url().toString());
    environment.insert("OTHER", "kept");
    QProcess window;
    window.setProcessEnvironment(environment);
    window.start(CALLSHEET_WINDOW_PROGRAM, {"--data-dir", folder.path(), "--server", editor.url().toString()});
    waitUntil([&] { return editor.count("initialize") > 0 && readFile(report).value_or("").endsWith('\n'); });
    window.terminate();
    waitUntil([&] { return window.state() == QProcess::NotRunning; });
    EXPECT_THAT(readFile(report).value().trimmed().split('\n'), testing::Each(QByteArray("key= other=kept")));
}

} // namespace
} // namespace callsheet::test
