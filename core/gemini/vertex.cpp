#include "core/gemini/vertex.h"

#include "core/base/text.h"
#include "core/gemini/failure.h"

#include <QObject>
#include <QRegularExpression>

namespace callsheet::gemini {
namespace {

QString locationOf(const Vertex& vertex) {
    return vertex.project.isEmpty() || vertex.location.isEmpty() ? "global" : vertex.location;
}

QString accessAdvice(const Vertex& vertex, int status, const QByteArray& body) {
    if (body.contains("BILLING_DISABLED"))
        return QObject::tr("Billing is off for this Google Cloud project. Turn it on in the Cloud console.");
    if (body.contains("SERVICE_DISABLED"))
        return QObject::tr(
            "The Vertex AI API is off for this Google Cloud project. Turn it on in the Cloud console, or "
            "run: gcloud services enable aiplatform.googleapis.com");
    if (vertex.project.isEmpty())
        return QObject::tr("Vertex AI does not accept this API key. It takes an express mode key from the Cloud "
                           "console, not one from Google AI Studio. Check it, or name a cloud project instead.");
    if (status == 401)
        return QObject::tr("Vertex AI does not accept the token from gcloud. Run \"gcloud auth login\" in a terminal, "
                           "then try again.");
    return QObject::tr("This account lacks permission to use Vertex AI in the project %1. Check the project's id, and "
                       "ask its owner for the role Vertex AI User (roles/aiplatform.user).")
        .arg(vertex.project);
}

} // namespace

Result<> Vertex::check() const {
    static const QRegularExpression projectForm(R"(\A([a-z0-9][a-z0-9.:_-]*)?\z)",
                                                QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression locationForm(R"(\A([a-z][a-z0-9-]*)?\z)");
    if (!project.contains(projectForm))
        return fail(
            QObject::tr("\"%1\" is not a Google Cloud project's id. Write it like my-studio-123.").arg(project));
    if (!location.contains(locationForm))
        return fail(QObject::tr("\"%1\" is not a Google Cloud location. Write it like global, eu or us-central1.")
                        .arg(location));
    return {};
}

QUrl Vertex::host() const {
    const QString place = locationOf(*this);
    if (place == "global")
        return {"https://aiplatform.googleapis.com"};
    if (place == "us" || place == "eu")
        return {"https://aiplatform." + place + ".rep.googleapis.com"};
    return {"https://" + place + "-aiplatform.googleapis.com"};
}

QString Vertex::modelsPath() const {
    const QString parent = project.isEmpty() ? "" : "projects/" + project + "/locations/" + locationOf(*this) + '/';
    return "v1beta1/" + parent + "publishers/google/models/";
}

ModelFailure Vertex::explain(int status, const QByteArray& body) const {
    // An error on a stream comes as a list of one.
    Json parsed = parseJson(body).value_or(Json());
    if (!listOf(parsed).empty())
        parsed = Json(parsed.front());
    const QString said = shortened(textAt(member(parsed, "error"), "message"), 400).simplified();
    const QString quoted = said.isEmpty() ? QString() : ' ' + QObject::tr("It said: %1").arg(said);
    if (status == 401 || status == 403 || body.contains("API_KEY_INVALID"))
        return {FailureKind::BadKey, accessAdvice(*this, status, body) + quoted};
    if (status == 404)
        return {said.contains("model", Qt::CaseInsensitive) ? FailureKind::NeedsOtherModel : FailureKind::Refused,
                QObject::tr("Vertex AI has no such model in the location %1. Choose another model, or another location "
                            "such as global.")
                        .arg(locationOf(*this)) +
                    quoted};
    // Vertex's capacity is shared, so a 429 without a quota passes as an outage does.
    if (status == 429 && !body.contains("RetryInfo") && !body.contains("QuotaFailure"))
        return {.kind = FailureKind::Unavailable,
                .message = QObject::tr("Vertex AI has no capacity or quota left for this model. Try again soon, or "
                                       "choose another model or location.") +
                           quoted,
                .busy = true};
    return failureFrom(status, parsed.is_object() ? toBytes(parsed) : body);
}

} // namespace callsheet::gemini
