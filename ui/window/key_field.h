#pragma once

#include "core/providers/model_access.h"
#include "ui/widgets/shell.h"

#include <QLineEdit>
#include <QTimer>

namespace callsheet::ui {

/// The API key of the chosen model's provider, masked. The key is used and stored as soon as it is pasted, or when
/// typing pauses.
class KeyField : public QLineEdit {
    Q_OBJECT
public:
    KeyField(const Shell& shell, ModelAccess& access);

private:
    void commit();
    void showProvider();
    void showAccepted(bool accepted);
    void offerFile(const QString& reason);

    Shell m_shell;
    ModelAccess& m_models;
    QAction* m_accepted = nullptr;
    QTimer m_pause;
    qsizetype m_length = 0;
};

} // namespace callsheet::ui
