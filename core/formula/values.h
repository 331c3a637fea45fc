#pragma once

#include "core/base/json.h"

/// What a formula's operators do. A tuple is a list, and a vector, rotator or colour is an object of its parts.
namespace callsheet::formula {

/// A list itself, or the parts of a vector, rotator or colour in order. Null for anything else.
Json asList(const Json& value);
/// A whole number stays one. Fails for infinity, and for what is no number.
Result<Json> finite(double number);
bool isTrue(const Json& value);
/// As an f-string shows it. `format` is such as `.2f` or `03`, and may be empty.
Result<QString> formatted(const Json& value, const QString& format);
/// Such as `the text "Door"`, for a message.
QString described(const Json& value);

/// Applies `operation` to numbers, or to each part of vectors and colours. A number goes with every part. Parts that
/// only some operands have, and an alpha that only one has, stay as they are.
Result<Json> partByPart(const std::vector<Json>& operands,
                        const std::function<Result<Json>(const std::vector<double>&)>& operation);

Result<Json> arithmetic(const Json& left, const QString& symbol, const Json& right);
/// Texts are compared in any letter case, as the editor's names are.
Result<bool> comparison(const Json& left, const QString& symbol, const Json& right);
/// `name` may be dotted, and is taken in any letter case.
Result<Json> memberOf(const Json& value, const QString& name);
Result<Json> elementOf(const Json& value, const Json& index);

} // namespace callsheet::formula
