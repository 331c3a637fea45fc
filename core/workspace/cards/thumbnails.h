#pragma once

#include "core/unreal/project/open_project.h"
#include "core/workspace/chat/shown_conversation.h"

namespace callsheet {

/// How the materials that the shown conversation changed last look now. The pictures are read while no work is under
/// way and are kept in memory alone, so no model and no file ever gets one.
class Thumbnails : public QObject {
    Q_OBJECT
public:
    /// `tasks` must be stopped before this is destroyed.
    Thumbnails(const Chat& chat, const ShownConversation& conversation, const Toolbox& toolbox,
               const unreal::OpenProject& openProject, Clock& clock, TaskGroup& tasks, QObject* parent = nullptr);

    /// A key for each picture, by its material's path. No key is ever used for another picture.
    [[nodiscard]] QHash<QString, QString> keys() const;
    [[nodiscard]] std::optional<Picture> withKey(const QString& key) const;

Q_SIGNALS:
    /// The material has a picture now, or has lost the one that it had.
    void changed(const QString& path);

private:
    struct Thumbnail {
        QString key;
        /// Empty while it is being read, and if the editor gave none.
        Picture picture;
    };

    void follow(const EntryPtr& entry);
    void forget(const QString& path);
    void forgetAll();
    /// The latest changes of the materials that exist, newest first.
    [[nodiscard]] std::vector<const Change*> wanted() const;
    [[nodiscard]] bool mayRead() const;
    void startReading();
    Task<> readMissing(std::stop_token stop);
    Task<Picture> capture(QString path, QString server, std::stop_token stop);

    const Chat& m_chat;
    const ShownConversation& m_conversation;
    const Toolbox& m_toolbox;
    const unreal::OpenProject& m_openProject;
    Clock& m_clock;
    TaskGroup& m_tasks;
    QHash<QString, Thumbnail> m_thumbnails;
    int m_lastKey = 0;
    bool m_callIsRunning = false;
    bool m_reading = false;
};

} // namespace callsheet
