#pragma once

#include "core/base/json.h"
#include "core/model/failure.h"

#include <QUrl>

namespace callsheet::gemini {

/// Gemini's models as Google Cloud serves them. Without a project, an express key is used.
struct Vertex {
    QString project;
    /// Empty means `global`.
    QString location;

    /// Fails on a malformed project or location, since both become parts of an address.
    [[nodiscard]] Result<> check() const;
    [[nodiscard]] QUrl host() const;
    /// The path from the host to the models, ending in a slash.
    [[nodiscard]] QString modelsPath() const;
    /// Explains an error as `failureFrom` does, with the next steps that apply to Vertex.
    [[nodiscard]] ModelFailure explain(int status, const QByteArray& body) const;
};

} // namespace callsheet::gemini
