#pragma once

#include "core/widgets/slots/tree_slot.h"

namespace callsheet::widgets {

/// The values that a call gives one widget or one slot. A mistake fails the job.
class ValueDraft {
public:
    ValueDraft(TreeContext& context, Widget widget, bool ofSlot)
        : m_context(context), m_widget(std::move(widget)), m_ofSlot(ofSlot) {}

    /// For a planned object, `stand` may be one that has the values which it will start with.
    Task<> read(Holder stand);
    /// False for a planned object of whose class nothing could be read. It is checked once it is there.
    [[nodiscard]] bool isKnown() const { return m_seen.is_object(); }
    /// As it is planned. Null if there is no such property.
    [[nodiscard]] const Json& value(const char* property) const { return member(m_wanted, property); }
    [[nodiscard]] QStringList propertyNames() const;
    /// The property of this name in its own spelling, with what follows it; empty if there is none.
    [[nodiscard]] QString propertyNamed(const QString& asked) const;

    /// `property` is as `propertyNamed` gives it.
    Task<> set(QString property, Json given);
    /// For a value that is of the property's type.
    void put(const QString& property, const Json& value);
    /// Without parts if the object holds the values already.
    [[nodiscard]] changes::Edit edit() const;

private:
    TreeContext& m_context;
    Widget m_widget;
    bool m_ofSlot;
    Json m_schemas;
    Json m_seen;
    Json m_wanted;
    QStringList m_properties;
};

} // namespace callsheet::widgets
