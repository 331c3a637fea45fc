#pragma once

#include "tests/support/waiting.h"

#include <QProcess>

namespace callsheet::test {

/// A Node program that serves a port. Scripts are found from the working folder, where tests/interop/run puts them.
class NodePeer {
public:
    /// It is free because the tests have a network of their own.
    static constexpr auto port = "3917";

    ~NodePeer() {
        process.kill();
        process.waitForFinished();
    }

    void start(const QStringList& arguments, const QByteArray& saysWhenReady = "listening") {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PORT", port);
        process.setProcessEnvironment(environment);
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start("node", arguments);
        awaitWord(saysWhenReady);
    }
    void awaitWord(const QByteArray& word) {
        waitUntil([&] { return said().contains(word) || process.exitCode() != 0; });
    }
    /// All that it has written to its error output.
    const QByteArray& said() { return m_said += process.readAllStandardError(); }

    QProcess process;

private:
    QByteArray m_said;
};

} // namespace callsheet::test
