#pragma once

#include "core/materials/language/node_class.h"

#include <QHash>
#include <deque>

namespace callsheet::materials {

struct Term;
using TermPtr = const Term*;
using Numbers = std::vector<double>;

/// What a wire carries, apart from the nodes that happen to give it. Formulas and graphs both become terms, and equal
/// terms are one object, so a pointer tells whether a graph has a part already.
struct Term {
    enum class Form : std::uint8_t {
        Constant,
        Node,
        /// Some channels of its one input, in their order. `name` holds them, such as `rb`.
        Mask,
        /// The output of its one input that `name` names.
        Output,
        /// A node that no formula can describe. `name` is the end of its path.
        Named,
    };

    [[nodiscard]] bool is(const char* kind) const { return form == Form::Node && name == QLatin1String(kind); }
    [[nodiscard]] bool isColourNode() const { return form == Form::Node && type->isColour(); }
    [[nodiscard]] bool equals(double number) const { return numbers == Numbers{number}; }

    Form form = Form::Constant;
    QString name;
    const NodeClass* type = nullptr;
    Numbers numbers;
    /// The properties that differ from the class's usual ones. A parameter's value is not among them.
    Json values;
    /// One for each pin; null for a pin without a value. A property that stands in for a wire is a constant here.
    std::vector<TermPtr> inputs;
    /// The number of channels; 0 if it is not known.
    int width = 0;
    /// The length of the longest chain of inputs.
    int height = 0;
};

/// Owns terms, and gives the same one for the same meaning.
class Terms {
public:
    TermPtr constant(Numbers numbers);
    TermPtr node(const NodeClass& type, Json values, std::vector<TermPtr> inputs);
    /// What a node's first output gives.
    TermPtr firstOutput(TermPtr node) { return node->isColourNode() ? mask(node, "rgb") : node; }
    TermPtr mask(TermPtr whole, const QString& channels);
    TermPtr output(TermPtr node, const QString& name);
    TermPtr named(const QString& node);

    [[nodiscard]] size_t size() const { return m_terms.size(); }

private:
    TermPtr keep(Term term);

    std::deque<Term> m_terms;
    QHash<QByteArray, TermPtr> m_bySignature;
};

/// With each number as short as it can be and still give the float that the editor stores.
Json asStored(Json value);
/// A number alone, or the parts of a colour or vector in order. Empty for any other value.
Numbers numbersIn(const Json& value);
/// The term and all that it is made of, each once, with inputs before their users.
std::vector<TermPtr> partsOf(TermPtr term);

} // namespace callsheet::materials
