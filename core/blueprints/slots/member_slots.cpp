#include "core/blueprints/slots/member_slots.h"

#include "core/base/text.h"
#include "core/blueprints/slots/member_slot.h"
#include "core/blueprints/slots/records.h"
#include "core/blueprints/stock/placed_copies.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"
#include <QObject>

namespace callsheet::blueprints {
namespace {

using changes::Reading;

/// Whether it is what a new variable holds. A transform's scale and its quaternion's `w` start at 1.
bool isUnset(const Json& value, int usual = 0) {
    if (value.contains("refPath"))
        return !unreal::pathIn(value).startsWith('/');
    if (!value.is_object())
        return isBlank(value) || value == usual || value == false || value == "None";
    // The starting values of a struct that the language lacks are not known.
    return value.size() > 4 || std::ranges::all_of(fieldsOf(value), [&](const auto& part) {
               return isUnset(part.second, part.first == "w" || part.first.starts_with("scale") ? 1 : usual);
           });
}

class VariableSlot final : public MemberSlot {
public:
    VariableSlot(level::LevelJob& job, const QString& blueprint, QString function, QString name, Json description)
        : MemberSlot(job, blueprint, std::move(name), std::move(description)), m_function(std::move(function)),
          m_graph(m_function.isEmpty() ? QString() : blueprint + ':' + m_function) {}

    [[nodiscard]] QStringList tools() const override {
        return {"BlueprintTools.add_variable", "BlueprintTools.remove_variable"};
    }

private:
    Task<Result<bool>> exists() override {
        const auto names = co_await m_calls.variables(m_target.path, m_graph);
        co_return names.map([&](const QStringList& all) { return all.contains(m_name, Qt::CaseInsensitive); });
    }
    Task<Written> add() override {
        const Type type = typeDescribedBy(m_description);
        // One of the editor's own tools can give a variable a type that has no spelling here.
        const Json call = member(m_description, "call");
        Written written;
        if (call.is_object())
            written = co_await m_job.editor.link.write(textAt(call, "tool"), member(call, "arguments"));
        else
            written = co_await m_calls.addVariable(m_target.path, m_graph, m_name, type);
        if (written.accepted() && member(m_description, "editable") == true) {
            const Written more = co_await m_calls.setEditable(m_target.path, m_name, true);
            if (!more.accepted())
                m_job.findings.warnings +=
                    QObject::tr("%1 could not be made editable.").arg(m_name) + ' ' + more.message;
        }
        if (written.accepted() && m_description.contains("values")) {
            co_await compileAndFollow(m_job, m_target.path);
            co_await restoreValues(defaultsOf(m_target.path));
        }
        co_return written;
    }
    Task<Written> remove() override { return m_calls.removeVariable(m_target.path, m_graph, m_name); }
    Task<QString> reasonToStay(const Outline& outline) override {
        QString reason = MemberUses(outline).reasonToStay(m_name, m_function);
        // Nothing outside the Blueprint is meant to know a hidden variable.
        if (reason.isEmpty() && m_function.isEmpty() && !m_name.startsWith("Local_"))
            reason = co_await reasonInUse(outline);
        if (!reason.isEmpty() || !m_function.isEmpty() || m_description.contains("values"))
            co_return reason;
        const auto values = co_await m_job.editor.objects.properties(outline.defaults, QStringList(m_name));
        if (values && !isUnset(unreal::memberLike(*values, m_name)))
            reason = QObject::tr("%1 has been given a default since").arg(m_name);
        co_return reason;
    }

    QString m_function;
    QString m_graph;
};

class ParentSlot final : public changes::Slot {
public:
    ParentSlot(level::LevelJob& job, const QString& blueprint)
        : Slot(blueprintTarget(blueprint)), m_job(job), m_calls(job.editor.link) {}

    Task<Reading> read() override {
        const auto parent = co_await m_calls.parent(m_target.path);
        co_return Reading::of(parent);
    }
    Task<Written> write(const Json& /*current*/, const Json& wanted) override {
        const QStringList copies = co_await findCopies(m_job, m_target.path);
        const QString parent = textOf(wanted);
        Written written = co_await m_calls.setParent(m_target.path, parent);
        co_await followCopies(m_job, m_target.path, copies);
        co_return written;
    }
    [[nodiscard]] QStringList tools() const override { return {"BlueprintTools.set_parent"}; }

private:
    level::LevelJob& m_job;
    BlueprintCalls m_calls;
};

class EditableSlot final : public changes::Slot {
public:
    EditableSlot(level::LevelJob& job, const QString& blueprint, QString name)
        : Slot(blueprintTarget(blueprint)), m_calls(job.editor.link), m_name(std::move(name)) {}

    Task<Reading> read() override { co_return Reading(); }
    Task<Written> write(const Json& /*current*/, const Json& wanted) override {
        return m_calls.setEditable(m_target.path, m_name, wanted == true);
    }
    [[nodiscard]] QStringList tools() const override { return {"BlueprintTools.set_variable_instance_editable"}; }
    [[nodiscard]] ChangeBegun describe(const changes::Part& part, const Json& /*before*/,
                                       const Json& wanted) const override {
        const QString words =
            wanted == true ? QObject::tr("Made %1 of %2 editable") : QObject::tr("Made %1 of %2 not editable");
        return {.label = words.arg(m_name, m_target.label),
                .field = part.field,
                .wanted = wanted,
                .packages = {unreal::packageOf(m_target.path)}};
    }
    [[nodiscard]] ChangeEnded judge(const changes::Part& /*part*/, const ChangeBegun& begun, const Written& written,
                                    const Reading& /*reading*/) const override {
        return {.state = written.accepted() ? ChangeState::Applied : ChangeState::NotApplied,
                .after = begun.wanted,
                .note = shortened(written.message, 200)};
    }

private:
    BlueprintCalls m_calls;
    QString m_name;
};

} // namespace

Json describedType(const Type& type) {
    const bool isObject = type.kind == Type::Kind::Object;
    Json description = {
        {"type", Type{type.kind, isObject ? classNameIn(type.name) : type.name, type.isList}.spelling()}};
    if (isObject)
        description["class"] = type.name;
    return description;
}

Type typeDescribedBy(const Json& description) {
    const Type type = Type::spelledAs(textAt(description, "type"));
    return description.contains("class") ? Type{Type::Kind::Object, textAt(description, "class"), type.isList} : type;
}

changes::Edit variableEdit(level::LevelJob& job, const QString& blueprint, const QString& function, const QString& name,
                           const Json& before, const Json& after) {
    changes::Edit edit =
        partEdit(std::make_shared<VariableSlot>(job, blueprint, function, name, before.is_null() ? after : before),
                 "variable", name, before, after);
    if (!function.isEmpty()) {
        edit.details["blueprint"]["function"] = function;
        edit.parts[0].field.prepend(function + '.');
    }
    return edit;
}

changes::Edit parentEdit(level::LevelJob& job, const QString& blueprint, const Json& before, const Json& after) {
    changes::Edit edit = partEdit(std::make_shared<ParentSlot>(job, blueprint), "parent", {}, before, after);
    edit.parts[0].field = "parent class";
    return edit;
}

changes::Edit editableEdit(level::LevelJob& job, const QString& blueprint, const QString& name, bool editable) {
    return partEdit(std::make_shared<EditableSlot>(job, blueprint, name), "editable", name, Json(), editable);
}

} // namespace callsheet::blueprints
