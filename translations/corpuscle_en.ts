<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>Move %n particle(s)</source>
        <translation>
            <numerusform>Move %n particle</numerusform>
            <numerusform>Move %n particles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n particle(s)</source>
        <translation>
            <numerusform>Delete %n particle</numerusform>
            <numerusform>Delete %n particles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pin %n particle(s)</source>
        <translation>
            <numerusform>Pin %n particle</numerusform>
            <numerusform>Pin %n particles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unpin %n particle(s)</source>
        <translation>
            <numerusform>Unpin %n particle</numerusform>
            <numerusform>Unpin %n particles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln particle(s)</source>
        <translation>
            <numerusform>%Ln particle</numerusform>
            <numerusform>%Ln particles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste %n particle(s)</source>
        <translation>
            <numerusform>Paste %n particle</numerusform>
            <numerusform>Paste %n particles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n particle(s)</source>
        <translation>
            <numerusform>Duplicate %n particle</numerusform>
            <numerusform>Duplicate %n particles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n particle(s)</source>
        <translation>
            <numerusform>Add %n particle</numerusform>
            <numerusform>Add %n particles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln frame(s).</source>
        <translation>
            <numerusform>%1 holds %Ln frame.</numerusform>
            <numerusform>%1 holds %Ln frames.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) failed; the table&apos;s last column says why</source>
        <translation>
            <numerusform>%Ln run failed; the table&apos;s last column says why</numerusform>
            <numerusform>%Ln runs failed; the table&apos;s last column says why</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln thread(s)</source>
        <translation>
            <numerusform>%Ln thread</numerusform>
            <numerusform>%Ln threads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) failed. The first: %1</source>
        <translation>
            <numerusform>%Ln run failed: %1</numerusform>
            <numerusform>%Ln runs failed. The first: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>expected a list of %n particle id(s)</source>
        <translation>
            <numerusform>expected a list of %n particle id</numerusform>
            <numerusform>expected a list of %n particle ids</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First select %n particle(s) to link.</source>
        <translation>
            <numerusform>First select %n particle to link.</numerusform>
            <numerusform>First select %n particles to link.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This run holds to about %n digit(s).</source>
        <translation>
            <numerusform>This run holds to about %n digit.</numerusform>
            <numerusform>This run holds to about %n digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gave %Ln particle(s) of unknown species the mass of a charged pion, or to a nucleus that of its nucleons; a column “mass” changes that</source>
        <translation>
            <numerusform>gave %Ln particle of unknown species the mass of a charged pion, or to a nucleus that of its nucleons; a column “mass” changes that</numerusform>
            <numerusform>gave %Ln particles of unknown species the mass of a charged pion, or to a nucleus that of its nucleons; a column “mass” changes that</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gave %Ln particle(s) of unknown species the charge that its PDG code spells, or none; a column “charge” changes that</source>
        <translation>
            <numerusform>gave %Ln particle of unknown species the charge that its PDG code spells, or none; a column “charge” changes that</numerusform>
            <numerusform>gave %Ln particles of unknown species the charges that their PDG codes spell, or none; a column “charge” changes that</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>velocity and momentum disagree in %Ln row(s), and the momentum holds; empty its cells to use the velocity</source>
        <translation>
            <numerusform>velocity and momentum disagree in %Ln row, and the momentum holds; empty its cells to use the velocity</numerusform>
            <numerusform>velocity and momentum disagree in %Ln rows, and the momentum holds; empty its cells to use the velocity</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out %Ln row(s) with # in front, from line %1 on; a name that begins with # needs quotes</source>
        <translation>
            <numerusform>left out %Ln row with # in front, on line %1; a name that begins with # needs quotes</numerusform>
            <numerusform>left out %Ln rows with # in front, from line %1 on; a name that begins with # needs quotes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>read %Ln row(s) with a label such as #1, from line %1 on; a space after the # makes a row a comment</source>
        <translation>
            <numerusform>read %Ln row with a label such as #1, on line %1; a space after the # makes a row a comment</numerusform>
            <numerusform>read %Ln rows with a label such as #1, from line %1 on; a space after the # makes a row a comment</numerusform>
        </translation>
    </message>
</context>
</TS>
