#include "core/store/key_store.h"

#include "core/base/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <qt6keychain/keychain.h>

namespace callsheet {
namespace {

constexpr auto keychainService = "Callsheet";

/// Takes over the job, which cannot be stopped and so deletes itself. Gives what a reading job read.
Task<Result<QString>> runKeychainJob(QKeychain::Job* job, QString entry, Clock& clock, std::stop_token stop) {
    struct Shared {
        std::optional<Result<QString>> result;
        Condition finished;
    };
    const auto shared = std::make_shared<Shared>();
    QObject::connect(job, &QKeychain::Job::finished, [shared](QKeychain::Job* done) {
        const auto* reader = qobject_cast<QKeychain::ReadPasswordJob*>(done);
        if (done->error() == QKeychain::NoError || done->error() == QKeychain::EntryNotFound)
            shared->result = reader != nullptr ? reader->textData() : QString();
        else
            shared->result = fail(QObject::tr("The system keychain cannot be used (%1).").arg(done->errorString()),
                                  Fault::NoKeychain);
        shared->finished.notify();
    });
    job->setKey(entry);
    job->start();
    // Long enough to type a keychain's password.
    const Deadline deadline(clock, std::chrono::seconds(60), stop);
    while (!shared->result && !deadline.token().stop_requested())
        co_await shared->finished.wait(deadline.token());
    co_return shared->result.value_or(fail(QObject::tr("The system keychain does not answer."), Fault::NoKeychain));
}

QKeychain::Job* jobThatStores(const QString& secret) {
    if (secret.isEmpty())
        return new QKeychain::DeletePasswordJob(keychainService);
    auto* writer = new QKeychain::WritePasswordJob(keychainService);
    writer->setTextData(secret);
    return writer;
}

} // namespace

QString KeyStore::entryName(const QString& name) const {
    return name + ' ' + QDir(m_folder).canonicalPath();
}

QString KeyStore::secretPath(const QString& name) const {
    return m_folder + "/secrets/" + QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha1).toHex();
}

Task<Result<QString>> KeyStore::loadSecret(QString name, SecretPlace place, std::stop_token stop) {
    Result<QString> secret;
    if (place == SecretPlace::Keychain)
        secret =
            co_await runKeychainJob(new QKeychain::ReadPasswordJob(keychainService), entryName(name), m_clock, stop);
    else if (QFile::exists(secretPath(name)))
        secret = readFile(secretPath(name)).map([](const QByteArray& bytes) { return QString::fromUtf8(bytes); });
    co_return secret;
}

Task<Result<>> KeyStore::saveSecret(QString name, QString secret, SecretPlace place, std::stop_token stop) {
    if (place == SecretPlace::Keychain) {
        const auto done = co_await runKeychainJob(jobThatStores(secret), entryName(name), m_clock, stop);
        co_return done.map([](const QString&) {});
    }
    if (!secret.isEmpty())
        co_return writePrivateFile(secretPath(name), secret.toUtf8());
    QFile::remove(secretPath(name));
    co_return Result<>();
}

Task<Result<QString>> KeyStore::load(std::stop_token stop) {
    // The keychain may ask for a password, so it is opened only when it holds our key.
    const QString place = m_settings.get(setting::keyPlace);
    Result<QString> key;
    if (place == "keychain")
        key = co_await runKeychainJob(new QKeychain::ReadPasswordJob(keychainService), entryName(), m_clock, stop);
    else if (place == "file")
        key = readFile(filePath()).map([](const QByteArray& bytes) { return QString::fromUtf8(bytes).trimmed(); });
    co_return key;
}

Task<Result<>> KeyStore::save(QString key, std::stop_token stop) {
    const QString place = m_settings.get(setting::keyPlace);
    if (place == "file" || (place.isEmpty() && key.isEmpty()))
        co_return saveToFile(key);
    const auto done = co_await runKeychainJob(jobThatStores(key), entryName(), m_clock, stop);
    if (!done)
        co_return fail(done.error());
    m_settings.set(setting::keyPlace, key.isEmpty() ? "" : "keychain");
    co_return Result<>();
}

Result<> KeyStore::saveToFile(const QString& key) {
    if (key.isEmpty())
        QFile::remove(filePath());
    else if (auto written = writePrivateFile(filePath(), key.toUtf8()); !written)
        return written;
    m_settings.set(setting::keyPlace, key.isEmpty() ? "" : "file");
    return {};
}

} // namespace callsheet
