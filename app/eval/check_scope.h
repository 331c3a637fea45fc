#pragma once

#include "app/demo/editor/world.h"
#include "core/formula/evaluator.h"

namespace callsheet::eval {

/// What the checks of a job can name, in the project before the job and after it. Something that the project lacks
/// throws `demo::ToolFailure`.
class CheckScope {
public:
    CheckScope(demo::World& before, demo::World& after) : m_before(before), m_after(after) {}

    /// `locals` are further names, such as `now` and `was`.
    [[nodiscard]] formula::Scope with(const Json& locals) const;

    /// The actor that had this label before the job, or else the one that has it now. In play, that actor's copy.
    [[nodiscard]] demo::Actor& actor(const QString& label) const;
    [[nodiscard]] QString packageOf(const QString& assetName) const;
    /// The name of the widget that has this name or shows this text, or with `className` of the nearest widget of that
    /// class around it.
    [[nodiscard]] QString widgetOf(const QString& package, const QString& nameOrText,
                                   const QString& className = {}) const;
    /// The states of the actors that the job added.
    [[nodiscard]] Json added() const;

private:
    [[nodiscard]] Json named(const QString& name) const;
    [[nodiscard]] Json widgetState(const QString& assetName, const QString& nameOrText) const;
    [[nodiscard]] Json shade(const std::vector<Json>& arguments) const;

    demo::World& m_before;
    demo::World& m_after;
};

} // namespace callsheet::eval
