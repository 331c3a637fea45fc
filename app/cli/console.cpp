#include "app/cli/console.h"

#include "app/launch/platform.h"

namespace callsheet::cli {
namespace {

using platform::Stream;

std::error_code outputError;

void writeOutput(const QByteArray& bytes) {
    if (const std::error_code error = platform::writeTo(Stream::Output, bytes))
        outputError = error;
}

QByteArray withoutControlCharacters(QString text) {
    for (QChar& letter : text.replace("\r\n", "\n"))
        if (letter.category() == QChar::Other_Control && letter != '\n' && letter != '\t')
            letter = QChar::ReplacementCharacter;
    return text.toUtf8();
}

} // namespace

void printOutput(const QString& text) {
    writeOutput(withoutControlCharacters(text) + '\n');
}

void printProgress(const QString& text) {
    std::ignore = platform::writeTo(Stream::Errors, withoutControlCharacters(text) + '\n');
}

void printJson(const Json& value) {
    writeOutput(toBytes(value) + '\n');
}

void printBytes(const QByteArray& bytes) {
    writeOutput(bytes);
}

void printQuestion(const QString& text) {
    std::ignore = platform::writeTo(Stream::Errors, withoutControlCharacters(text) + ' ');
}

Result<> outputWritten() {
    if (!outputError)
        return {};
    return fail(QString("The output is incomplete, since it could not be written: %1. Check where it goes, and that "
                        "the disk has room.")
                    .arg(QString::fromStdString(outputError.message())));
}

} // namespace callsheet::cli
