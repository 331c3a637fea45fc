#pragma once

#include "core/base/json.h"

#include <QWidget>
#include <functional>

namespace callsheet::ui {

/// A field for each property of a plain object schema. What has no simple field is typed as JSON.
class SchemaForm : public QWidget {
    Q_OBJECT
public:
    /// `values` fills the fields.
    SchemaForm(const Json& plainSchema, const Json& values);

    /// Leaves out optional fields that are empty. The error names the field.
    [[nodiscard]] Result<Json> value() const { return m_read(false); }

    /// Reads one field. Gives a discarded value if it is empty and `optional`.
    using Reader = std::function<Result<Json>(bool optional)>;

private:
    Reader m_read;
};

} // namespace callsheet::ui
