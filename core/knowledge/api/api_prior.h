#pragma once

#include "core/knowledge/api/api_entry.h"

#include <QHash>

namespace callsheet::knowledge {

/// How likely a script in the editor is to want an entry, whatever the query. Pass every entry to `learn` before
/// asking.
class ApiPriors {
public:
    /// Pass a class before its members.
    void learn(const ApiEntry& entry);
    /// Call this once, after the last `learn`.
    void rankClasses();

    /// The entry's prior, which is above 0 and at most 1.
    [[nodiscard]] double of(const ApiEntry& entry) const;
    [[nodiscard]] QString baseOf(const QString& className) const { return m_classes.value(className).base; }

private:
    struct ClassFacts {
        QString base;
        bool inPlugin = false;
        bool inEditorModule = false;
        bool deprecated = false;
        int functions = 0;
        int classFunctions = 0;
        int deprecatedFunctions = 0;
        int descendants = 0;
    };

    [[nodiscard]] QStringList ancestorsOf(const QString& className) const;
    [[nodiscard]] double ofClass(const QString& className) const;

    QHash<QString, ClassFacts> m_classes;
    QHash<QString, double> m_classPriors;
};

} // namespace callsheet::knowledge
