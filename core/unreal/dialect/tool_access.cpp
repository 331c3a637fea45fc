#include "core/unreal/dialect/tool_access.h"

#include "core/base/text.h"
#include "core/conversation/entry_json.h"
#include "core/servers/plain_dialect.h"

namespace callsheet::unreal {
namespace {

/// Nothing for "execute", which 5.9 gives to every tool that declares no mode.
std::optional<Access> annotatedAccess(const Json& annotations) {
    const Json& mode = member(annotations, "accessMode");
    const auto hinted = accessByMcpHints(annotations);
    if (mode == "execute")
        return member(annotations, "destructiveHint") == true ? std::optional(Access::Risky) : std::nullopt;
    if (hinted == Access::Risky)
        return Access::Risky;
    if (mode == "write")
        return Access::Write;
    return mode == "read" ? Access::Read : hinted;
}

bool startsWithReadingVerb(const QString& name) {
    const QString verb = spacedName(name).toLower().replace('_', ' ').section(' ', 0, 0, QString::SectionSkipEmpty);
    return textsOf(editorData()["readingVerbs"]).contains(verb);
}

} // namespace

Access accessOf(const ToolId& id, const Json& listed, const Hint& hint) {
    const Json& annotations = member(listed, "annotations");
    const auto annotated = annotatedAccess(annotations);
    const auto known = hint.fields != nullptr ? accessNamed(textAt(*hint.fields, "access")) : std::nullopt;
    if (hint.exact)
        return std::max(known.value_or(Access::Risky), annotated.value_or(Access::Read));
    // A mode is set by hand and can be wrong, so the name must bear it out.
    const bool plausible =
        known ? known == Access::Read : !annotations.contains("accessMode") || startsWithReadingVerb(id.name);
    return annotated == Access::Read && plausible ? Access::Read : Access::Risky;
}

} // namespace callsheet::unreal
