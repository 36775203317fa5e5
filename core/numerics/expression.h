#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

namespace corpuscle {

/// Formulas as one graph of operations, which shares what they have in common and can be differentiated
/// exactly.
class Expression {
public:
    /// Operands come before what uses them.
    using Node = std::uint32_t;

    enum class Operation : std::uint8_t {
        Constant,
        Input,
        Add,
        Subtract,
        Multiply,
        /// A product that is 0 if its second factor is, even if the first is infinite: the chain rule at a
        /// cusp.
        Chain,
        Divide,
        Inverse,
        SquareRoot,
        /// To a whole power of 2 or more.
        WholePower,
        Power,
        Angle,
        Less,
        Equal,
        Select,
        Function
    };

    struct Step {
        Operation operation = Operation::Constant;
        std::array<Node, 3> operands{};
        /// The constant, the whole power, or the number of the input or the function.
        double value = 0;

        std::size_t index() const { return static_cast<std::size_t>(value); }
        /// NaN is a constant like any other.
        bool operator<(const Step& other) const;
    };

    struct Function {
        /// How it behaves over a range. All but the kink, the even one and the periodic ones are monotonic.
        enum class Shape {
            Gentle,
            Exponential,
            EvenExponential,
            Sigmoid,
            Arctangent,
            Wave,
            Tangent,
            Kink,
            Stairs
        };

        std::string_view name;
        Shape shape;
        double (*value)(double);
        /// At x, where the function is y.
        Node (*slope)(Expression&, Node x, Node y);
    };

    /// Node 0 is the constant 0, which is also what an unused operand names.
    static constexpr Node zero = 0;
    static std::span<const Function> functions();
    /// One step for one set of values.
    static double evaluate(const Step& step, double a, double b, double c);

    Expression() { constant(0); }

    Node constant(double value) { return intern({Operation::Constant, {}, value}); }
    Node input(std::size_t number) { return intern({Operation::Input, {}, static_cast<double>(number)}); }
    Node apply(Operation operation, Node a, Node b = zero, Node c = zero);
    Node call(std::string_view function, Node x);

    Node sum(Node a, Node b) { return apply(Operation::Add, a, b); }
    Node difference(Node a, Node b) { return apply(Operation::Subtract, a, b); }
    Node product(Node a, Node b) { return apply(Operation::Multiply, a, b); }
    Node quotient(Node a, Node b) { return apply(Operation::Divide, a, b); }
    Node power(Node a, double exponent) { return apply(Operation::Power, a, constant(exponent)); }

    Node derivative(Node node, std::size_t input);
    bool dependsOn(Node node, std::size_t input) const;

    /// Whether each node up to the last of these is needed for them.
    std::vector<bool> neededFor(std::span<const Node> nodes) const;
    /// Only the steps that these need, numbered anew. The nodes become their new numbers.
    std::vector<Step> extract(std::span<Node> nodes) const;
    const Step& operator[](Node node) const { return steps_[node]; }

private:
    Node intern(const Step& step);
    Node folded(const Step& step);
    Node raised(Node base, double exponent);
    Node slopeOf(Node node, const std::vector<Node>& slopes);

    std::vector<Step> steps_;
    std::map<Step, Node> known_;
};

} // namespace corpuscle
