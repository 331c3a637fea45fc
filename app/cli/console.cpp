#include "app/cli/console.h"

#include <QCoreApplication>
#include <QFile>
#include <cstdio>
#include <thread>

namespace callsheet::cli {
namespace {

void writeTo(std::FILE* stream, const QByteArray& bytes) {
    std::ignore = std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::ignore = std::fflush(stream);
}

QByteArray harmless(QString text) {
    for (QChar& letter : text.replace("\r\n", "\n"))
        if (letter.category() == QChar::Other_Control && letter != '\n' && letter != '\t')
            letter = QChar::ReplacementCharacter;
    return text.toUtf8();
}

} // namespace

void printOutput(const QString& text) {
    writeTo(stdout, harmless(text) + '\n');
}

void printProgress(const QString& text) {
    writeTo(stderr, harmless(text) + '\n');
}

void printJson(const Json& value) {
    writeTo(stdout, toBytes(value) + '\n');
}

void printBytes(const QByteArray& bytes) {
    writeTo(stdout, bytes);
}

Task<std::optional<QString>> readAnswer(QString question, std::stop_token stop) {
    struct Shared {
        std::optional<QByteArray> line;
        Condition read;
    };
    const auto shared = std::make_shared<Shared>();
    writeTo(stderr, harmless(question) + ' ');
    // Not on the pool, which is waited for at exit: this read cannot be interrupted.
    std::thread([shared] {
        QFile input;
        const QByteArray line =
            input.open(0, QIODevice::ReadOnly | QIODevice::Unbuffered) ? input.readLine() : QByteArray();
        QMetaObject::invokeMethod(qApp, [shared, line] {
            shared->line = line;
            shared->read.notify();
        });
    }).detach();
    while (!shared->line && !stop.stop_requested())
        co_await shared->read.wait(stop);
    const QByteArray line = shared->line.value_or(QByteArray());
    co_return line.isEmpty() ? std::nullopt : std::optional(QString::fromUtf8(line).trimmed());
}

} // namespace callsheet::cli
