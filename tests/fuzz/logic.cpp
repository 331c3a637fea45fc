// The text of a Blueprint's logic.
#include "core/blueprints/compiler/compiler.h"
#include "core/blueprints/graph/layout.h"
#include "tests/fuzz/fuzzing.h"

namespace {

using namespace callsheet;
using namespace callsheet::blueprints;

/// A palette that has whatever is asked for, so that the compiler is reached too.
Json madeUpAnswer(const Palette::Question& question) {
    const Pin exec{"then", {Type::Kind::Exec}};
    const Pin any{"A", {Type::Kind::Wildcard}};
    switch (question.topic) {
    case Palette::Topic::Search:
        return QStringList(question.subject.contains('|') ? question.subject : "Game|" + question.subject);
    case Palette::Topic::Pins:
        if (question.subject.contains("make"))
            return Palette::answerFor({.inputs = Pins(4, {"A"}), .outputs = {{"ReturnValue", {Type::Kind::Float}}}});
        if (question.subject.contains("math") || question.subject.contains("operators"))
            return Palette::answerFor({.inputs = {any, any, any}, .outputs = {any}});
        return Palette::answerFor({.inputs = {exec, any, any}, .outputs = {exec, any}});
    case Palette::Topic::Class:
        return "/Script/Engine." + question.subject;
    default:
        return QStringList("ReceiveBeginPlay");
    }
}

} // namespace

void fuzz(const QByteArray& input) {
    const auto definitions = formula::parseDefinitions(QString::fromUtf8(input));
    if (!definitions) {
        demand(!definitions.error().message.isEmpty(), "a refusal is explained");
        return;
    }
    Members members{{.path = "/Game/BP_A.BP_A",
                     .parent = "/Script/Engine.Actor",
                     .variables = {{"Count", {Type::Kind::Int}}, {"Items", Type{Type::Kind::Float}.list()}}}};
    Palette palette;
    const LogicFinder none = [](const Graph& /*graph*/, const EntryPoint& /*entry*/) { return Logic(); };
    Program program = compileProgram(*definitions, members, palette, none);
    for (; palette.hasQuestions(); program = compileProgram(*definitions, members, palette, none))
        for (const Palette::Question& question : palette.takeQuestions())
            palette.answer(question, madeUpAnswer(question));
    for (CompiledEntry& entry : program.entries) {
        layOut(entry.body, Graph(), {}, {});
        demand(Body::from(entry.body.toJson()).toJson() == entry.body.toJson(), "a body is stored whole");
    }
}
