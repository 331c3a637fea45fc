#pragma once

#include "ui/widgets/context.h"

#include <QLineEdit>
#include <QPushButton>

namespace callsheet::ui {

/// The model, the approval mode, the key and the connection. One row if that fits, otherwise two.
class HeaderBar : public QFrame {
    Q_OBJECT
public:
    explicit HeaderBar(const Context& context);

    /// Keeps only the model, the approval mode and the light.
    void setCompact(bool compact);
    void focusKey();

private:
    void resizeEvent(QResizeEvent* event) override;
    void arrange();
    void showStatus();
    [[nodiscard]] bool offersToConnect() const;
    void connectToTyped();
    Task<> explainIfNotConnected();

    Context m_context;
    QLineEdit* m_key;
    QLineEdit* m_server;
    QPushButton* m_connect;
    QLabel* m_light;
    QLabel* m_status;
    QWidget* m_modelGroup;
    QWidget* m_accessGroup;
    QBoxLayout* m_groups;
    QList<QWidget*> m_extras;
    bool m_compact = false;
};

} // namespace callsheet::ui
