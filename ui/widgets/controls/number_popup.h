#pragma once

#include "ui/widgets/controls/value_popup.h"

#include <QLabel>
#include <QLineEdit>

namespace callsheet::ui {

/// A number is typed, or stepped with Up and Down. Shift makes a step ten times as large.
class NumberPopup final : public ValuePopup {
    Q_OBJECT
public:
    struct Range {
        double least = 0;
        double most = 0;
        double step = 1;
    };

    NumberPopup(const QString& name, double number, const QString& unit, const Range& range, QWidget* parent);

Q_SIGNALS:
    void numberSet(double number);

private:
    bool takeTyped() override;
    void keyPressEvent(QKeyEvent* event) override;
    void set(double number);

    QLineEdit* m_field;
    QLabel* m_problem;
    double m_number;
    Range m_range;
};

} // namespace callsheet::ui
