#include "core/gemini/gcloud_token.h"

#include "core/base/environment.h"
#include "core/base/logging.h"
#include "core/base/process_tree.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/model/service_http.h"

#include <QDir>
#include <QStandardPaths>

namespace callsheet::gemini {
namespace {

/// A program that is started from a desktop menu does not get the PATH of the user's shell.
QString findGcloud() {
    const QProcessEnvironment environment = usersEnvironment();
    QStringList folders = environment.value("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    QStringList usersOwn{QDir::home().filePath("google-cloud-sdk/bin"), QDir::home().filePath(".local/bin")};
    for (const char* root : {"LOCALAPPDATA", "ProgramFiles(x86)", "ProgramFiles"})
        if (environment.contains(root))
            usersOwn += environment.value(root) + "/Google/Cloud SDK/google-cloud-sdk/bin";
    const auto isSystemFolder = [](const QString& folder) { return folder.startsWith("/usr/") || folder == "/bin"; };
    const qsizetype firstOfSystem = std::ranges::find_if(folders, isSystemFolder) - folders.begin();
    folders = folders.first(firstOfSystem) + usersOwn + folders.sliced(firstOfSystem);
    folders << "/snap/bin" << "/opt/homebrew/bin" << "/usr/local/bin";
    return QStandardPaths::findExecutable("gcloud", folders);
}

Task<Result<QString>> runGcloud(QString program, Clock& clock, std::stop_token stop) {
    Condition changed;
    QProcess process;
    ProcessTree tree(process);
    const QObject context;
    QObject::connect(&process, &QProcess::stateChanged, &context, [&changed] { changed.notify(); });
    process.setProcessEnvironment(usersEnvironment());
    // gcloud must fail rather than ask for a password that nobody can type.
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, {"auth", "print-access-token"});
    const Deadline deadline(clock, std::chrono::seconds(60), stop);
    while (process.state() != QProcess::NotRunning && !deadline.token().stop_requested())
        co_await changed.wait(deadline.token());
    if (process.state() != QProcess::NotRunning) {
        tree.kill();
        process.kill();
        process.waitForFinished();
        co_return deadline.expired() ? fail(QObject::tr("it did not answer in time")) : cancelled();
    }
    if (process.error() == QProcess::FailedToStart)
        co_return fail(process.errorString());
    // Notices about updates may come before the token.
    const QString lastLine = QString::fromUtf8(process.readAllStandardOutput()).trimmed().section('\n', -1);
    const QString token = cleanKey(lastLine).value_or(QString());
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0 || token.isEmpty())
        co_return fail(shortened(QString::fromUtf8(process.readAllStandardError().left(4000)).simplified(), 400));
    co_return token;
}

} // namespace

Task<Result<QString>> GcloudToken::get(std::stop_token stop) {
    if (!m_token.isEmpty() && m_clock.now() < m_renewAt)
        co_return QString(m_token);
    const QString program = findGcloud();
    if (program.isEmpty())
        co_return fail(QObject::tr(
            "Vertex AI with a cloud project needs gcloud, which was not found. Put it on the PATH, or install it "
            "from https://cloud.google.com/sdk/docs/install, then run: gcloud auth login"));
    auto token = co_await runGcloud(program, m_clock, stop);
    qCInfo(logModel) << "gcloud gave a token:" << token.has_value();
    if (!token && token.error().fault != Fault::Cancelled)
        co_return fail(QObject::tr("gcloud gave no access token. Run \"gcloud auth login\" in a terminal, then try "
                                   "again. It said: %1")
                           .arg(token.error().message));
    if (token) {
        // A token lasts an hour, but gcloud may hand out one that it got earlier.
        constexpr int keptSeconds = 30 * 60;
        Secrets().add(*token);
        m_token = *token;
        m_renewAt = m_clock.now().addSecs(keptSeconds);
    }
    co_return token;
}

} // namespace callsheet::gemini
