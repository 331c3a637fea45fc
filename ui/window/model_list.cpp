#include "ui/window/model_list.h"

#include <QHash>
#include <QObject>
#include <algorithm>

namespace callsheet::ui {
namespace {

void addToSection(std::vector<ModelSection>& sections, const QString& heading, const ModelInfo& model) {
    const auto section = std::ranges::find(sections, heading, &ModelSection::heading);
    (section == sections.end() ? sections.emplace_back(ModelSection{heading}) : *section).models.push_back(model);
}

} // namespace

ModelList::ModelList(std::vector<ModelInfo> choices, const ModelInfo& chosen, const QStringList& recent) {
    constexpr int fewOfAProvider = 3;
    const QString recentHeading = QObject::tr("Recent");
    for (const QString& id : recent)
        if (const auto model = std::ranges::find(choices, id, &ModelInfo::id);
            model != choices.end() && model->available) {
            addToSection(first, recentHeading, *model);
            choices.erase(model);
        }

    // The demo's model belongs to no provider.
    std::ranges::stable_sort(choices, {}, [](const ModelInfo& model) {
        return std::tuple(!model.group.isEmpty(), !model.local, !model.provider.isEmpty());
    });
    QHash<QString, int> listedOfProvider;
    for (const ModelInfo& model : choices) {
        const bool isDefaultProviders = model.provider.isEmpty() && !model.group.isEmpty();
        // The short list also keeps some old models, which are no recommendation.
        if (isDefaultProviders && model.recommended)
            addToSection(first, model.id.endsWith("-latest") ? QObject::tr("Recommended") : model.group, model);
        else if (!isDefaultProviders && model.available && ++listedOfProvider[model.group] <= fewOfAProvider)
            addToSection(first, model.group, model);
        else if (model.id != chosen.id)
            addToSection(more, QObject::tr("More from %1").arg(model.group), model);
    }

    const auto hasChosen = [&](const ModelSection& section) {
        return std::ranges::count(section.models, chosen.id, &ModelInfo::id) > 0;
    };
    if (std::ranges::any_of(first, hasChosen))
        return;
    if (first.empty() || first.front().heading != recentHeading)
        first.insert(first.begin(), {recentHeading});
    first.front().models.insert(first.front().models.begin(), chosen);
}

} // namespace callsheet::ui
