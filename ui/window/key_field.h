#pragma once

#include "ui/widgets/context.h"

#include <QLineEdit>
#include <QTimer>

namespace callsheet::ui {

/// The API key, masked. It is used and stored as soon as it is pasted, or when typing pauses.
class KeyField : public QLineEdit {
    Q_OBJECT
public:
    explicit KeyField(const Context& context);

private:
    void commit();
    void offerFile(const QString& reason);

    Context m_context;
    QTimer m_pause;
    qsizetype m_length = 0;
};

} // namespace callsheet::ui
