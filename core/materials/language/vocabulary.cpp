#include "core/materials/language/vocabulary.h"

#include "core/base/text.h"

#include <ranges>

namespace callsheet::materials {

const Parameter* Vocabulary::parameterNamed(const QString& name) const {
    const Parameter* alike = nullptr;
    bool isAmbiguous = false;
    for (const Parameter& parameter : parameters | std::views::reverse) {
        if (parameter.name.compare(name, Qt::CaseInsensitive) == 0)
            return &parameter;
        if (folded(parameter.name) != folded(name))
            continue;
        isAmbiguous = isAmbiguous || (alike != nullptr && alike->name != parameter.name);
        alike = alike != nullptr ? alike : &parameter;
    }
    return isAmbiguous ? nullptr : alike;
}

const NodeClass* Vocabulary::classNamed(const QString& name) const {
    return classes.value(folded(name));
}

} // namespace callsheet::materials
