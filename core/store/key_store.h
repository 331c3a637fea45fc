#pragma once

#include "core/store/settings.h"

namespace callsheet {

/// Where the API key rests between runs: the system keychain, or a private file if the user chooses that.
class KeyStore {
public:
    KeyStore(QString dataFolder, Settings& settings, Clock& clock)
        : m_folder(std::move(dataFolder)), m_settings(settings), m_clock(clock) {}

    /// Empty if none is stored.
    Task<Result<QString>> load(std::stop_token stop);
    /// Saves to the file if that was chosen before, else to the keychain. An empty key removes the stored one.
    Task<Result<>> save(QString key, std::stop_token stop);
    Result<> saveToFile(const QString& key);
    [[nodiscard]] QString filePath() const { return m_folder + "/api-key"; }

private:
    [[nodiscard]] QString entryName() const;

    QString m_folder;
    Settings& m_settings;
    Clock& m_clock;
};

} // namespace callsheet
