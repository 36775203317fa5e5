#include "core/model/parameters/formula.h"

#include "core/base/constants.h"

#include <QRegularExpression>
#include <muParser.h>

#include <numbers>

namespace corpuscle {
namespace {

using Node = Expression::Node;
using enum Expression::Operation;

struct Call {
    std::string name;
    int arguments = 1;
    std::function<Node(Expression&, Node, Node)> build;
};

/// Thrown for a power of the elementary charge that can only have been meant for Euler's number.
struct NotEulersNumber {};

Node raiseTo(Expression& e, Node base, Node exponent) {
    const double power = e[exponent].operation == Constant ? e[exponent].value : 0;
    if (e[base].operation == Constant && e[base].value == si::elementaryCharge &&
        !(power >= 2 && power == std::trunc(power)))
        throw NotEulersNumber();
    return e.apply(Power, base, exponent);
}

std::vector<Call> knownCalls() {
    std::vector<Call> calls{
        {"sqrt", 1, [](Expression& e, Node x, Node) { return e.power(x, 0.5); }},
        {"log", 1, [](Expression& e, Node x, Node) { return e.call("ln", x); }},
        {"log10", 1,
         [](Expression& e, Node x, Node) {
             return e.product(e.constant(std::numbers::log10e), e.call("ln", x));
         }},
        {"pow", 2, raiseTo},
        {"atan2", 2, [](Expression& e, Node y, Node x) { return e.apply(Angle, y, x); }},
        {"min", 2, [](Expression& e, Node x, Node y) { return e.apply(Select, e.apply(Less, x, y), x, y); }},
        {"max", 2, [](Expression& e, Node x, Node y) { return e.apply(Select, e.apply(Less, x, y), y, x); }}};
    for (const Expression::Function& function : Expression::functions())
        calls.push_back({std::string(function.name), 1,
                         [name = function.name](Expression& e, Node x, Node) { return e.call(name, x); }});
    return calls;
}

Node combine(Expression& e, mu::ECmdCode code, Node a, Node b) {
    const auto isFalse = [&e](Node x) { return e.apply(Equal, x, Expression::zero); };
    switch (code) {
    case mu::cmADD:
        return e.sum(a, b);
    case mu::cmSUB:
        return e.difference(a, b);
    case mu::cmMUL:
        return e.product(a, b);
    case mu::cmDIV:
        return e.quotient(a, b);
    case mu::cmPOW:
        return raiseTo(e, a, b);
    case mu::cmLT:
        return e.apply(Less, a, b);
    case mu::cmGT:
        return e.apply(Less, b, a);
    case mu::cmLE:
        return isFalse(e.apply(Less, b, a));
    case mu::cmGE:
        return isFalse(e.apply(Less, a, b));
    case mu::cmEQ:
        return e.apply(Equal, a, b);
    case mu::cmNEQ:
        return isFalse(e.apply(Equal, a, b));
    case mu::cmLAND:
        return isFalse(e.sum(isFalse(a), isFalse(b)));
    default:
        return isFalse(e.product(isFalse(a), isFalse(b)));
    }
}

/// Follows muParser's reverse Polish code with nodes in place of numbers. Each variable holds the number of
/// its node, and each function its Call.
Node follow(const mu::SToken* token, Expression& e) {
    std::vector<Node> stack;
    const auto pop = [&stack] {
        const Node top = stack.back();
        stack.pop_back();
        return top;
    };
    for (; token->Cmd != mu::cmEND; ++token) {
        if (token->Cmd == mu::cmVAL) {
            stack.push_back(e.constant(token->Val.data2));
        } else if (token->Cmd == mu::cmVAR) {
            stack.push_back(static_cast<Node>(*token->Val.ptr));
        } else if (token->Cmd == mu::cmFUNC) {
            const Node second = token->Fun.argc == 2 ? pop() : Expression::zero;
            // The only functions without a Call are the signs.
            const auto* call = static_cast<const Call*>(token->Fun.cb._pUserData);
            stack.back() = call != nullptr
                               ? call->build(e, stack.back(), second)
                               : e.product(e.constant(token->Fun.cb.call_fun<1>(1.0)), stack.back());
        } else if (token->Cmd == mu::cmENDIF) {
            const Node otherwise = pop(), then = pop();
            stack.back() = e.apply(Select, stack.back(), then, otherwise);
        } else if (token->Cmd != mu::cmIF && token->Cmd != mu::cmELSE) {
            const Node second = pop();
            stack.back() = combine(e, token->Cmd, stack.back(), second);
        }
    }
    return stack.back();
}

[[noreturn]] void refuse(const QString& text, const QString& problem, qsizetype position, qsizetype length) {
    const qsizetype within = std::clamp<qsizetype>(position, 0, text.size() - 1);
    throw FormulaError(Text::tr("%1, at character %2").arg(problem).arg(within + 1), within,
                       std::max<qsizetype>(length, 1));
}

/// Whether it is what other formulas call a particle's place, motion or properties, or the time.
bool isVariableElsewhere(const QString& name) {
    static const QRegularExpression variable("^([vpf]?[xyz]|[mq][12]?|r|t)$");
    return variable.match(name).hasMatch();
}

[[noreturn]] void refuse(const QString& text, const mu::ParserError& error, const QStringList& names,
                         const QStringList& variables) {
    const QString token = QString::fromStdString(error.GetToken()).trimmed();
    // It reports the start of some tokens, and the end of others.
    const qsizetype at =
        token.isEmpty() ? error.GetPos()
                        : text.lastIndexOf(token, std::clamp<qsizetype>(error.GetPos(), 0, text.size() - 1));
    switch (error.GetCode()) {
    case mu::ecUNASSIGNABLE_TOKEN:
        if (isVariableElsewhere(token))
            refuse(text, Text::tr("this formula may use %1, but not “%2”").arg(variables.join(", "), token),
                   at, token.size());
        if (!token.isEmpty() && (token[0].isLetter() || token[0] == '_'))
            throw FormulaError(
                Text::tr("%1. If it is a constant, give it a value (character %2)")
                    .arg(messageOf(unknownName(Text::tr("name"), token, names)), QString::number(at + 1)),
                at, token.size());
        refuse(text, Text::tr("“%1” is not expected").arg(token.left(20)), at, token.size());
    case mu::ecUNEXPECTED_EOF:
    case mu::ecMISSING_ELSE_CLAUSE:
        refuse(text, Text::tr("the formula ends too soon"), text.size(), 1);
    case mu::ecMISSING_PARENS:
        refuse(text, Text::tr("a closing bracket is missing"), text.size(), 1);
    case mu::ecTOO_MANY_PARAMS:
    case mu::ecTOO_FEW_PARAMS:
        refuse(text, Text::tr("“%1” takes another number of arguments").arg(token), at, token.size());
    case mu::ecUNEXPECTED_VAL:
    case mu::ecUNEXPECTED_VAR:
    case mu::ecUNEXPECTED_FUN:
        refuse(text, Text::tr("an operator such as * is missing before “%1”").arg(token), at, token.size());
    default:
        refuse(text,
               Text::tr("“%1” is not expected")
                   .arg(token.isEmpty() ? text.mid(std::max<qsizetype>(at - 1, 0), 1) : token),
               at, token.size());
    }
}

} // namespace

Formulas::Formulas(const QStringList& variables, const Values& constants, const World& world) {
    for (const auto& [name, value] : {std::pair("pi", std::numbers::pi),
                                      {"G", world.gravitationalConstant},
                                      {"c", world.lightSpeed},
                                      {"k_e", world.coulombConstant},
                                      {"k_B", si::boltzmannConstant},
                                      {"e", si::elementaryCharge},
                                      {"hbar", si::reducedPlanckConstant}})
        names_[name] = expression.constant(value);
    for (qsizetype number = 0; number < variables.size(); ++number)
        names_[variables[number]] = expression.input(static_cast<std::size_t>(number));
    if (variables.contains("x")) {
        const auto squareOf = [this](const char* name) { return expression.power(names_[name], 2); };
        const Node flat = expression.sum(squareOf("x"), squareOf("y"));
        names_["r"] = expression.power(expression.sum(flat, squareOf("z")), 0.5);
    }
    for (const QString& name : constants.json().keys()) {
        if (variables.contains(name))
            throw InputError(Text::tr("“%1” is a variable, so a constant cannot have that name").arg(name));
        names_[name] = expression.constant(constants.number(name));
    }
}

Node Formulas::read(const QString& text) {
    QString plain = text;
    plain.replace(u'−', '-').replace(u'×', '*').replace(u'·', '*').replace('\t', ' ').replace('\n', ' ');
    if (plain.trimmed().isEmpty())
        return Expression::zero;
    // A lone = would assign, and a quote begin a string.
    static const QRegularExpression foreign(R"([^ -~]|"|(?<![<>=!])=(?!=))");
    if (const qsizetype at = plain.indexOf(foreign); at >= 0)
        refuse(text, Text::tr("“%1” is not expected").arg(plain[at]), at, 1);

    std::vector<Call> calls = knownCalls();
    std::vector<double> nodes(names_.begin(), names_.end());
    try {
        mu::Parser parser;
        parser.EnableOptimizer(false);
        parser.ClearConst();
        parser.ClearFun();
        for (std::size_t index = 0; const QString& name : names_.keys())
            parser.DefineVar(name.toStdString(), &nodes[index++]);
        for (Call& call : calls)
            if (!names_.contains(QString::fromStdString(call.name)))
                call.arguments == 1 ? parser.DefineFunUserData(
                                          call.name, +[](void*, double) { return 0.0; }, &call)
                                    : parser.DefineFunUserData(
                                          call.name, +[](void*, double, double) { return 0.0; }, &call);
        parser.SetExpr(plain.toStdString());
        parser.Eval();
        if (parser.GetNumResults() != 1)
            refuse(text, Text::tr("decimals take a point, not a comma"), plain.lastIndexOf(','), 1);
        return follow(parser.GetByteCode().GetBase(), expression);
    } catch (const mu::ParserError& error) {
        QStringList variables = names_.keys();
        variables.removeIf(
            [this](const QString& name) { return expression[names_.value(name)].operation == Constant; });
        refuse(plain, error, names_.keys(), variables);
    } catch (const NotEulersNumber&) {
        refuse(text, Text::tr("e is the elementary charge; for the exponential function, write exp(x)"),
               plain.indexOf(QRegularExpression(R"(\be\s*[,^])")), 1);
    }
}

Node Formulas::read(const Values& values, const QString& key) {
    return within(key, [&] { return read(values.text(key)); });
}

} // namespace corpuscle
