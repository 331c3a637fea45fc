#include "ui/widgets/controls/number_popup.h"

#include "core/conversation/words/value_words.h"
#include "ui/widgets/parts.h"

#include <QKeyEvent>

namespace callsheet::ui {

NumberPopup::NumberPopup(const QString& name, double number, const QString& unit, const Range& range, QWidget* parent)
    : ValuePopup(parent), m_field(named(new QLineEdit(formatNumber(number)), "number", name)),
      m_problem(named(quietLabel(), "numberProblem", {})), m_number(number), m_range(range) {
    m_field->setFixedWidth(110);
    m_problem->setWordWrap(false);
    m_field->selectAll();
    QHBoxLayout* line = row({m_field, Stretch()});
    if (!unit.isEmpty())
        line->insertWidget(1, quietLabel(unit.trimmed()));
    setLayout(column({line, m_problem}));
    layout()->setContentsMargins(6, 6, 6, 6);
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    m_problem->hide();
    setFocusProxy(m_field);
}

void NumberPopup::set(double number) {
    m_number = number;
    m_field->setText(formatNumber(number));
    m_field->selectAll();
    m_problem->hide();
    Q_EMIT numberSet(number);
}

bool NumberPopup::takeTyped() {
    // The field shows a rounded number, which must not take the place of the exact one.
    if (!m_field->isModified())
        return true;
    bool isNumber = false;
    const double number = m_field->text().replace(QLocale().decimalPoint(), ".").toDouble(&isNumber);
    QString problem;
    if (!isNumber || !(std::abs(number) <= std::numeric_limits<float>::max()))
        problem = tr("Type a number, such as 2.5.");
    else if (number < m_range.least)
        problem = tr("The least is %1.").arg(formatNumber(m_range.least));
    else if (number > m_range.most)
        problem = tr("The most is %1.").arg(formatNumber(m_range.most));
    else
        set(number);
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
    return problem.isEmpty();
}

void NumberPopup::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        return ValuePopup::keyPressEvent(event);
    const double step = m_range.step * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    if (takeTyped())
        set(std::clamp(m_number + (event->key() == Qt::Key_Up ? step : -step), m_range.least, m_range.most));
}

} // namespace callsheet::ui
