#include "core/base/column.h"

#include <QTest>

#include <random>

using namespace corpuscle;

class ColumnTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void zerosTakeNoMemoryUntilAnotherValueComes() {
        Column<double> column, more;
        column.resize(5000);
        more.resize(10);
        column.compact();
        column.append(0.0);
        column.append(more);
        QCOMPARE(column.size(), 5011U);
        QCOMPARE(column.bytes(), 0U);
        column.append(-0.0);
        QVERIFY(std::signbit(column[5011]));
    }

    void behavesAsAVectorWhateverItShares() {
        std::mt19937 random(1);
        for (int trial = 0; trial < 50; ++trial) {
            std::vector<double> expected(4096 + random() % 100);
            Column<double> column(expected);
            column.compact();
            const Column<double> copy = column;
            for (int edit = 0; edit < 10; ++edit) {
                const double value = random() % 8 == 0 ? 1 : 0;
                if (const auto kind = random() % 3; kind == 0) {
                    column.append(value);
                    expected.push_back(value);
                } else if (kind == 1) {
                    const std::vector<double> more{0, value};
                    column.append(Column<double>(more));
                    expected.insert(expected.end(), more.begin(), more.end());
                } else {
                    const std::size_t row = random() % expected.size();
                    column.set(row, value);
                    expected[row] = value;
                }
                QVERIFY(std::ranges::equal(column.read(), expected));
            }
            QVERIFY(std::ranges::all_of(copy.read(), [](double value) { return value == 0; }));
        }
    }
};

QTEST_GUILESS_MAIN(ColumnTest)
#include "column_test.moc"
