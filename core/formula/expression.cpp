#include "core/formula/expression.h"

namespace callsheet::formula {

Error Position::error(const QString& cause) const {
    return {QString("Line %1, column %2: %3").arg(QString::number(line), QString::number(column), cause)};
}

QString Expression::dottedName() const {
    if (kind != Kind::Member)
        return kind == Kind::Name ? text : QString();
    const QString owner = operands[0].dottedName();
    return owner.isEmpty() ? owner : owner + '.' + text;
}

} // namespace callsheet::formula
