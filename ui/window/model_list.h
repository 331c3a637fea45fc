#pragma once

#include "core/model/model_info.h"

#include <QStringList>
#include <vector>

namespace callsheet::ui {

struct ModelSection {
    /// Empty for none.
    QString heading;
    std::vector<ModelInfo> models;
};

/// The models in the order in which the dropdown lists them. Each is in one section.
struct ModelList {
    /// The recent models, a few of each local provider, the default provider's short list, and a few of each other
    /// provider.
    std::vector<ModelSection> first;
    /// All others, by provider.
    std::vector<ModelSection> more;

    /// `recent` holds ids, the latest first. The chosen model is always among the first.
    ModelList(std::vector<ModelInfo> choices, const ModelInfo& chosen, const QStringList& recent);
};

} // namespace callsheet::ui
