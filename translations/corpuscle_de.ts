<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Text</name>
    <message>
        <source>it declares %1 rows, more than the file can hold</source>
        <translation>angegeben sind %1 Zeilen, mehr als die Datei fassen kann</translation>
    </message>
    <message>
        <source>expected %1 numbers</source>
        <translation>%1 Zahlen erwartet</translation>
    </message>
    <message>
        <source>expected a list of texts</source>
        <translation>Liste von Texten erwartet</translation>
    </message>
    <message>
        <source>it holds no event or frame</source>
        <translation>enthält weder Ereignis noch Frame</translation>
    </message>
    <message>
        <source>there is no event or frame %1: the file holds %2, counted from 0</source>
        <translation>es gibt kein Ereignis und keinen Frame %1: Die Datei enthält %2, gezählt ab 0</translation>
    </message>
    <message>
        <source>a count must not be negative</source>
        <translation>eine Anzahl darf nicht negativ sein</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>Klammern sind tiefer als %1 Stufen verschachtelt</translation>
    </message>
    <message>
        <source>the key “%1” is given twice</source>
        <translation>der Schlüssel „%1“ ist doppelt angegeben</translation>
    </message>
    <message>
        <source>decay scale</source>
        <translation>Abklingskala</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>σ</source>
        <translation>σ</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>%1 %2 ± %3 %4</source>
        <translation>%1 %2 ± %3 %4</translation>
    </message>
    <message>
        <source>χ²/ndf %1/%2</source>
        <translation>χ²/ndf %1/%2</translation>
    </message>
    <message>
        <source>Runs Corpuscle scenes without a window.</source>
        <translation>Berechnet Corpuscle-Szenen ohne Fenster.</translation>
    </message>
    <message>
        <source>One of %1. Each has its own --help.</source>
        <translation>Einer von %1. Jeder hat sein eigenes --help.</translation>
    </message>
    <message>
        <source>give a command: %1. --help says more</source>
        <translation>einen Befehl angeben: %1. Mehr dazu mit --help</translation>
    </message>
    <message>
        <source>command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>%1 is %2 instead of %3</source>
        <translation>%1 ist %2 statt %3</translation>
    </message>
    <message>
        <source>it needs a label and a help text, and each parameter a label</source>
        <translation>Bezeichnung und Hilfetext sind nötig, dazu eine Bezeichnung für jeden Parameter</translation>
    </message>
    <message>
        <source>its parameters change when saved and opened</source>
        <translation>die Parameter ändern sich beim Speichern und Öffnen</translation>
    </message>
    <message>
        <source>a run that is saved and opened goes on differently; save() and restore() whatever it remembers</source>
        <translation>ein gespeicherter und wieder geöffneter Lauf geht anders weiter; alles Gemerkte mit save() und restore() sichern</translation>
    </message>
    <message>
        <source>the number of steps</source>
        <translation>die Zahl der Schritte</translation>
    </message>
    <message>
        <source>a component of the force</source>
        <translation>eine Komponente der Kraft</translation>
    </message>
    <message>
        <source>the energy that nothing explains</source>
        <translation>die unerklärte Energie</translation>
    </message>
    <message>
        <source>the momentum that nothing explains</source>
        <translation>der unerklärte Impuls</translation>
    </message>
    <message>
        <source>particles outside its group make a difference</source>
        <translation>Teilchen außerhalb der Gruppe ändern das Ergebnis</translation>
    </message>
    <message>
        <source>the error of an orbit</source>
        <translation>der Fehler einer Bahn</translation>
    </message>
    <message>
        <source>the order</source>
        <translation>die Ordnung</translation>
    </message>
    <message>
        <source>the rms relative error</source>
        <translation>der relative Fehler (rms)</translation>
    </message>
    <message>
        <source>its particles do not follow from the seed alone</source>
        <translation>die Teilchen folgen nicht allein aus dem Startwert</translation>
    </message>
    <message>
        <source>the shift with the centre</source>
        <translation>die Verschiebung mit der Mitte</translation>
    </message>
    <message>
        <source>it draws nothing</source>
        <translation>zeichnet nichts</translation>
    </message>
    <message>
        <source>it draws at places that are not finite</source>
        <translation>zeichnet an nicht endlichen Orten</translation>
    </message>
    <message>
        <source>describes itself, and its parameters survive saving</source>
        <translation>beschreibt sich selbst, und die Parameter überstehen das Speichern</translation>
    </message>
    <message>
        <source>restarts exactly</source>
        <translation>setzt einen Lauf exakt fort</translation>
    </message>
    <message>
        <source>runs without particles</source>
        <translation>läuft ohne Teilchen</translation>
    </message>
    <message>
        <source>is minus the gradient of its energy</source>
        <translation>ist der negative Gradient der eigenen Energie</translation>
    </message>
    <message>
        <source>leaves nothing unbooked</source>
        <translation>lässt nichts unverbucht</translation>
    </message>
    <message>
        <source>keeps to its group</source>
        <translation>hält sich an die Gruppe</translation>
    </message>
    <message>
        <source>converges at its stated order</source>
        <translation>konvergiert mit der angegebenen Ordnung</translation>
    </message>
    <message>
        <source>meets its tolerance</source>
        <translation>hält die Toleranz ein</translation>
    </message>
    <message>
        <source>follows its seed, count and centre</source>
        <translation>folgt Startwert, Anzahl und Mitte</translation>
    </message>
    <message>
        <source>draws finite primitives</source>
        <translation>zeichnet endliche Grundformen</translation>
    </message>
    <message>
        <source>give one name; --help says more</source>
        <translation>genau einen Namen angeben; mehr dazu mit --help</translation>
    </message>
    <message>
        <source>Prints every plugin&apos;s parameters, as Markdown.</source>
        <translation>Gibt die Parameter aller Plugins als Markdown aus.</translation>
    </message>
    <message>
        <source>Writes a project for a plugin of your own, and prints how to build it.</source>
        <translation>Legt ein Projekt für ein eigenes Plugin an und gibt aus, wie es gebaut wird.</translation>
    </message>
    <message>
        <source>A new folder. The plugin takes its name.</source>
        <translation>Ein neuer Ordner. Das Plugin erhält seinen Namen.</translation>
    </message>
    <message>
        <source>Tests a plugin against the contracts that the built-in ones keep.</source>
        <translation>Prüft ein Plugin auf die Zusagen, die die eingebauten einhalten.</translation>
    </message>
    <message>
        <source>The plugin&apos;s library.</source>
        <translation>Die Bibliothek des Plugins.</translation>
    </message>
    <message>
        <source>ok      %1 %2</source>
        <translation>ok      %1 %2</translation>
    </message>
    <message>
        <source>FAILED  %1 %2: %3</source>
        <translation>FEHLER  %1 %2: %3</translation>
    </message>
    <message>
        <source>these break a contract: %1</source>
        <translation>diese verletzen eine Zusage: %1</translation>
    </message>
    <message>
        <source>Lists what there is of a kind, one to a line, name first.</source>
        <translation>Listet alles von einer Sorte auf, je eines pro Zeile, den Namen zuerst.</translation>
    </message>
    <message>
        <source>say what to list: %1</source>
        <translation>angeben, was aufgelistet werden soll: %1</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>A file, or preset:NAME.</source>
        <translation>Eine Datei oder preset:NAME.</translation>
    </message>
    <message>
        <source>Take this many further steps. 0 converts a file.</source>
        <translation>So viele weitere Schritte rechnen. 0 wandelt eine Datei um.</translation>
    </message>
    <message>
        <source>Run until the clock shows this, as in 10 or &quot;2 yr&quot;.</source>
        <translation>Rechnen, bis die Uhr dies zeigt, etwa 10 oder &quot;2 yr&quot;.</translation>
    </message>
    <message>
        <source>Take this event or frame of the file: from 0, or from the end if negative.</source>
        <translation>Dieses Ereignis oder diesen Frame der Datei nehmen: ab 0, negativ vom Ende her.</translation>
    </message>
    <message>
        <source>Use at most this many threads. It changes no result.</source>
        <translation>Höchstens so viele Threads nutzen. Ändert kein Ergebnis.</translation>
    </message>
    <message>
        <source>give either --steps N or --until T</source>
        <translation>entweder --steps N oder --until T angeben</translation>
    </message>
    <message>
        <source>%1%, t = %2</source>
        <translation>%1 %, t = %2</translation>
    </message>
    <message>
        <source>give one scene: a file, or preset:NAME</source>
        <translation>genau eine Szene angeben: eine Datei oder preset:NAME</translation>
    </message>
    <message>
        <source>%1. If it comes from a plugin, load that with --plugin</source>
        <translation>%1. Stammt dies aus einem Plugin, laden Sie es mit --plugin</translation>
    </message>
    <message>
        <source>--until: the scene&apos;s clock already shows %1</source>
        <translation>--until: Die Uhr der Szene zeigt schon %1</translation>
    </message>
    <message>
        <source>interrupted at %1; run %2 to go on</source>
        <translation>unterbrochen bei %1; zum Fortsetzen %2 ausführen</translation>
    </message>
    <message>
        <source>Write the final state: .h5, .json, .csv or .xyz. May be repeated.</source>
        <translation>Den Endzustand schreiben: .h5, .json, .csv oder .xyz. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Take every Nth step for --series and --record.</source>
        <translation>Für --series und --record jeden N-ten Schritt nehmen.</translation>
    </message>
    <message>
        <source>The time between checkpoints, by the clock on the wall.</source>
        <translation>Die Zeit zwischen zwei Zwischenständen, in Echtzeit.</translation>
    </message>
    <message>
        <source>--checkpoint needs a file whose name ends in .h5 or .json</source>
        <translation>--checkpoint braucht eine Datei, deren Name auf .h5 oder .json endet</translation>
    </message>
    <message>
        <source>Load this plugin library too. May be repeated.</source>
        <translation>Auch diese Plugin-Bibliothek laden. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Change a setting, as in integrator.dt=1e-4. May be repeated.</source>
        <translation>Eine Einstellung ändern, etwa integrator.dt=1e-4. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>skipped the plugin %1: %2</source>
        <translation>Plugin %1 übersprungen: %2</translation>
    </message>
    <message>
        <source>A workbench for particle physics.</source>
        <translation>Eine Werkbank für die Teilchenphysik.</translation>
    </message>
    <message>
        <source>The event or frame to show, from 0; negative from the end.</source>
        <translation>Das Ereignis oder der Frame zum Anzeigen, ab 0; negativ vom Ende her.</translation>
    </message>
    <message>
        <source>The window&apos;s size, as in 1366x768.</source>
        <translation>Die Größe des Fensters, etwa 1366x768.</translation>
    </message>
    <message>
        <source>Fill the screen.</source>
        <translation>Im Vollbild starten.</translation>
    </message>
    <message>
        <source>Play this many frames, print timings as JSON, and exit.</source>
        <translation>So viele Bilder abspielen, die Zeiten als JSON ausgeben und beenden.</translation>
    </message>
    <message>
        <source>Save a picture of the window, and exit.</source>
        <translation>Ein Bild des Fensters speichern und beenden.</translation>
    </message>
    <message>
        <source>Save a picture of the scene alone, and exit.</source>
        <translation>Ein Bild nur der Szene speichern und beenden.</translation>
    </message>
    <message>
        <source>The size of that picture.</source>
        <translation>Die Größe dieses Bildes.</translation>
    </message>
    <message>
        <source>a size is a width and a height, as in 1366x768, not “%1”</source>
        <translation>eine Größe besteht aus Breite und Höhe, etwa 1366x768, nicht „%1“</translation>
    </message>
    <message>
        <source>give at most one scene</source>
        <translation>höchstens eine Szene angeben</translation>
    </message>
    <message>
        <source>the window needs OpenGL 3.3, which this display does not offer; install Mesa, or use corpuscle-cli, which needs no display</source>
        <translation>das Fenster braucht OpenGL 3.3, das diese Anzeige nicht bietet; Mesa installieren oder corpuscle-cli verwenden, das keine Anzeige braucht</translation>
    </message>
    <message>
        <source>Corpuscle cannot start.</source>
        <translation>Corpuscle kann nicht starten.</translation>
    </message>
    <message>
        <source>force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>integrator</source>
        <translation>Integrator</translation>
    </message>
    <message>
        <source>process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Only group</source>
        <translation>Nur Gruppe</translation>
    </message>
    <message>
        <source>Limits the force to the particles of this group. Leave it empty for all.</source>
        <translation>Beschränkt die Kraft auf die Teilchen dieser Gruppe. Für alle leer lassen.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>The largest rms relative error of the forces. An exact solver ignores it.</source>
        <translation>Der größte relative Fehler (rms) der Kräfte. Ein exakter Löser ignoriert ihn.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>Shorter steps are slower and more accurate.</source>
        <translation>Kürzere Schritte sind langsamer und genauer.</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Bulk velocity</source>
        <translation>Strömung</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Adds Maxwell&apos;s random motion. It suits atoms; for larger bodies, give a spread of speed.</source>
        <translation>Fügt Maxwells ungeordnete Bewegung hinzu. Passt für Atome; für größere Körper eine Tempostreuung angeben.</translation>
    </message>
    <message>
        <source>Speed spread</source>
        <translation>Tempostreuung</translation>
    </message>
    <message>
        <source>Adds random motion: its rms speed along each axis.</source>
        <translation>Fügt ungeordnete Bewegung hinzu: ihr Tempo (rms) entlang jeder Achse.</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kin. Energie</translation>
    </message>
    <message>
        <source>Adds this much motion to each, in a random direction.</source>
        <translation>Gibt jedem so viel Bewegungsenergie hinzu, in zufälliger Richtung.</translation>
    </message>
    <message>
        <source>Mass spread</source>
        <translation>Massenstreuung</translation>
    </message>
    <message>
        <source>The standard deviation of the masses, as a share of their mean.</source>
        <translation>Die Standardabweichung der Massen, als Anteil ihres Mittelwerts.</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Vorzeichen</translation>
    </message>
    <message>
        <source>All the same</source>
        <translation>Alle gleich</translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation>Abwechselnd</translation>
    </message>
    <message>
        <source>the particles of a species have one mass, so their mass spread must be 0</source>
        <translation>die Teilchen einer Art haben dieselbe Masse, daher muss ihre Massenstreuung 0 sein</translation>
    </message>
    <message>
        <source>the generator “%1” gave %2 places for %3 particles</source>
        <translation>der Generator „%1“ lieferte %2 Orte für %3 Teilchen</translation>
    </message>
    <message>
        <source>the generator “%1” spans %2, more than the box&apos;s %3</source>
        <translation>der Generator „%1“ erstreckt sich über %2, der Kasten nur über %3</translation>
    </message>
    <message>
        <source>the plugin “%1” failed: %2</source>
        <translation>das Plugin „%1“ ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>the plugin “%1” failed without saying why</source>
        <translation>das Plugin „%1“ ist ohne Angabe eines Grundes fehlgeschlagen</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>it is not a Qt plugin (%1)</source>
        <translation>dies ist kein Qt-Plugin (%1)</translation>
    </message>
    <message>
        <source>it was built for the interface %1, but this program needs %2</source>
        <translation>es wurde für die Schnittstelle %1 gebaut, dieses Programm braucht aber %2</translation>
    </message>
    <message>
        <source>one of its extensions has no name</source>
        <translation>eine seiner Erweiterungen hat keinen Namen</translation>
    </message>
    <message>
        <source>this key is taken</source>
        <translation>dieser Schlüssel ist vergeben</translation>
    </message>
    <message>
        <source>cannot load the plugin %1: %2</source>
        <translation>das Plugin %1 lässt sich nicht laden: %2</translation>
    </message>
    <message>
        <source>it offers nothing</source>
        <translation>es bietet nichts an</translation>
    </message>
    <message>
        <source>the name “%1” is taken by another %2</source>
        <translation>der Name „%1“ ist in der Kategorie %2 schon vergeben</translation>
    </message>
    <message>
        <source>no %1 is installed: the built-in plugins are missing</source>
        <translation>in der Kategorie %1 ist nichts installiert: Die eingebauten Plugins fehlen</translation>
    </message>
    <message>
        <source>%1 (too old to undo)</source>
        <translation>%1 (zu alt zum Rückgängigmachen)</translation>
    </message>
    <message>
        <source>the force “%1” on %2 is not finite</source>
        <translation>die Kraft „%1“ auf %2 ist nicht endlich</translation>
    </message>
    <message>
        <source>the work done by the force “%1” is not finite</source>
        <translation>die Arbeit der Kraft „%1“ ist nicht endlich</translation>
    </message>
    <message>
        <source>the energy of the force “%1” is not finite</source>
        <translation>die Energie der Kraft „%1“ ist nicht endlich</translation>
    </message>
    <message>
        <source>the magnetic field of “%1” at %2 is not finite</source>
        <translation>das Magnetfeld von „%1“ bei %2 ist nicht endlich</translation>
    </message>
    <message>
        <source>%1 is wider than the box</source>
        <translation>%1 ist breiter als der Kasten</translation>
    </message>
    <message>
        <source>%1 and %2 cross the box too often in one step to find their contacts; use a shorter time step</source>
        <translation>%1 und %2 durchqueren den Kasten in einem Schritt zu oft, um ihre Berührungen zu finden; einen kürzeren Zeitschritt wählen</translation>
    </message>
    <message>
        <source>%1 never stops bouncing within one step; if a row of particles fills the box, leave a gap, and otherwise use a shorter time step</source>
        <translation>%1 stößt innerhalb eines Schritts endlos; füllt eine Teilchenreihe den Kasten, eine Lücke lassen, sonst einen kürzeren Zeitschritt wählen</translation>
    </message>
    <message>
        <source>the process “%1” must merge a pair into one particle</source>
        <translation>der Prozess „%1“ muss ein Paar zu einem Teilchen verschmelzen</translation>
    </message>
    <message>
        <source>the %1 particles no longer fit into the box; give them a smaller radius, or let them out</source>
        <translation>die %1 Teilchen passen nicht mehr in den Kasten; ihren Radius verkleinern oder sie hinauslassen</translation>
    </message>
    <message>
        <source>the position of %1 is no longer finite; try a shorter time step</source>
        <translation>der Ort von %1 ist nicht mehr endlich; einen kürzeren Zeitschritt versuchen</translation>
    </message>
    <message>
        <source>the force on %1 is not finite</source>
        <translation>die Kraft auf %1 ist nicht endlich</translation>
    </message>
    <message>
        <source>%1 and %2 are at the same point, where the force between them is infinite; move one, or set a softening length</source>
        <translation>%1 und %2 liegen am selben Punkt, wo die Kraft zwischen ihnen unendlich ist; eines verschieben oder eine Glättungslänge setzen</translation>
    </message>
    <message>
        <source>the formula of the observable “%1” is not finite</source>
        <translation>die Formel der Messgröße „%1“ ist nicht endlich</translation>
    </message>
    <message>
        <source>the force “%1” curves space, which needs one of these integrators: %2</source>
        <translation>die Kraft „%1“ krümmt den Raum und braucht dafür einen dieser Integratoren: %2</translation>
    </message>
    <message>
        <source>the run stopped at %1: %2</source>
        <translation>der Lauf hat bei %1 angehalten: %2</translation>
    </message>
    <message>
        <source>the process “%1” gave a momentum that is not finite</source>
        <translation>der Prozess „%1“ lieferte einen nicht endlichen Impuls</translation>
    </message>
    <message>
        <source>the integrator “%1” made no progress</source>
        <translation>der Integrator „%1“ kam nicht voran</translation>
    </message>
    <message>
        <source>the motion of %1 is no longer finite; try a shorter time step</source>
        <translation>die Bewegung von %1 ist nicht mehr endlich; einen kürzeren Zeitschritt versuchen</translation>
    </message>
    <message>
        <source>the work done by a force is no longer finite; try a shorter time step</source>
        <translation>die Arbeit einer Kraft ist nicht mehr endlich; einen kürzeren Zeitschritt versuchen</translation>
    </message>
    <message>
        <source>the energy at %1 is beyond the range of numbers</source>
        <translation>die Energie bei %1 liegt außerhalb des Zahlenbereichs</translation>
    </message>
    <message>
        <source>cannot write %1: it is not an ordinary file</source>
        <translation>kann %1 nicht schreiben: Es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>a line is longer than %1 bytes</source>
        <translation>eine Zeile ist länger als %1 Byte</translation>
    </message>
    <message>
        <source>it has %1 cells, but the header has %2</source>
        <translation>sie hat %1 Zellen, die Kopfzeile aber %2</translation>
    </message>
    <message>
        <source>write “%1” without separators between the thousands</source>
        <translation>„%1“ ohne Tausendertrennzeichen schreiben</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>kann %1 nicht schreiben: %2</translation>
    </message>
    <message>
        <source>/events: event %1 does not fit the other datasets</source>
        <translation>/events: Ereignis %1 passt nicht zu den anderen Datensätzen</translation>
    </message>
    <message>
        <source>expected three numbers in each row</source>
        <translation>drei Zahlen in jeder Zeile erwartet</translation>
    </message>
    <message>
        <source>it has %1 rows instead of %2</source>
        <translation>hat %1 Zeilen statt %2</translation>
    </message>
    <message>
        <source>expected text</source>
        <translation>Text erwartet</translation>
    </message>
    <message>
        <source>the attribute “%1” must be a single value</source>
        <translation>das Attribut „%1“ muss ein einzelner Wert sein</translation>
    </message>
    <message>
        <source>its data is a link to another file, which is not followed</source>
        <translation>die Daten sind ein Verweis auf eine andere Datei, dem nicht gefolgt wird</translation>
    </message>
    <message>
        <source>it has %1 dimensions</source>
        <translation>hat %1 Dimensionen</translation>
    </message>
    <message>
        <source>expected numbers</source>
        <translation>Zahlen erwartet</translation>
    </message>
    <message>
        <source>it declares %1 numbers, more than the file can hold</source>
        <translation>angegeben sind %1 Zahlen, mehr als die Datei fassen kann</translation>
    </message>
    <message>
        <source>%1 is a link, which is not followed</source>
        <translation>%1 ist ein Verweis, dem nicht gefolgt wird</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>the file is cut off: it is shorter than when it was written</source>
        <translation>die Datei ist abgeschnitten: Sie ist kürzer als beim Schreiben</translation>
    </message>
    <message>
        <source>this is not a sound HDF5 file (%1)</source>
        <translation>dies ist keine intakte HDF5-Datei (%1)</translation>
    </message>
    <message>
        <source>it holds more than %1 events or frames</source>
        <translation>enthält mehr als %1 Ereignisse oder Frames</translation>
    </message>
    <message>
        <source>event %1</source>
        <translation>Ereignis %1</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>column “%1”</source>
        <translation>Spalte „%1“</translation>
    </message>
    <message>
        <source>the cell is empty</source>
        <translation>die Zelle ist leer</translation>
    </message>
    <message>
        <source>its particle needs a column Q or PID with the same number</source>
        <translation>ihr Teilchen braucht eine Spalte Q oder PID mit derselben Nummer</translation>
    </message>
    <message>
        <source>a charge of %1 does not fit the PDG code %2</source>
        <translation>eine Ladung von %1 passt nicht zum PDG-Code %2</translation>
    </message>
    <message>
        <source>where PID and Q differ in sign, Q holds</source>
        <translation>wo PID und Q verschiedene Vorzeichen haben, gilt Q</translation>
    </message>
    <message>
        <source>Invariant mass (GeV/c²)</source>
        <translation>Invariante Masse (GeV/c²)</translation>
    </message>
    <message>
        <source>Dilepton mass (GeV/c²)</source>
        <translation>Dileptonmasse (GeV/c²)</translation>
    </message>
    <message>
        <source>Energy (GeV)</source>
        <translation>Energie (GeV)</translation>
    </message>
    <message>
        <source>Sum of pT (GeV/c)</source>
        <translation>Summe der pT (GeV/c)</translation>
    </message>
    <message>
        <source>Highest pT (GeV/c)</source>
        <translation>Größtes pT (GeV/c)</translation>
    </message>
    <message>
        <source>Total charge (e)</source>
        <translation>Gesamtladung (e)</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Teilchen</translation>
    </message>
    <message>
        <source>event %1: %2</source>
        <translation>Ereignis %1: %2</translation>
    </message>
    <message>
        <source>ignored these datasets: %1</source>
        <translation>diese Datensätze wurden ignoriert: %1</translation>
    </message>
    <message>
        <source>particles of no species, since no type fits their charge: %1</source>
        <translation>Teilchen ohne Art, da kein Typ zu ihrer Ladung passt: %1</translation>
    </message>
    <message>
        <source>particles slowed from the speed of light to %1 c: %2</source>
        <translation>Teilchen, die von Lichtgeschwindigkeit auf %1 c gebremst wurden: %2</translation>
    </message>
    <message>
        <source>massless particles given 1 GeV/c, since the file has no momenta: %1</source>
        <translation>masselose Teilchen, die 1 GeV/c erhielten, da die Datei keine Impulse enthält: %1</translation>
    </message>
    <message>
        <source>this HDF5 file is not a Corpuscle scene, nor H5MD, an event table with px, py, pz and pdgId, or a Sandbox export</source>
        <translation>diese HDF5-Datei ist weder eine Corpuscle-Szene noch H5MD, eine Ereignistabelle mit px, py, pz und pdgId oder ein Sandbox-Export</translation>
    </message>
    <message>
        <source>%1 must hold two or three numbers for each particle</source>
        <translation>%1 muss für jedes Teilchen zwei oder drei Zahlen enthalten</translation>
    </message>
    <message>
        <source>%1 must hold one number for each particle</source>
        <translation>%1 muss für jedes Teilchen eine Zahl enthalten</translation>
    </message>
    <message>
        <source>%1 has a step beyond the range of numbers</source>
        <translation>%1 hat einen Schritt außerhalb des Zahlenbereichs</translation>
    </message>
    <message>
        <source>the id %1 is too large</source>
        <translation>die ID %1 ist zu groß</translation>
    </message>
    <message>
        <source>it has format version %1, and this Corpuscle reads 1 to %2</source>
        <translation>die Formatversion ist %1, und dieses Corpuscle liest 1 bis %2</translation>
    </message>
    <message>
        <source>the recording does not say what its particles are</source>
        <translation>die Aufzeichnung gibt nicht an, was ihre Teilchen sind</translation>
    </message>
    <message>
        <source>this frame has no velocities, so its particles are at rest</source>
        <translation>dieser Frame hat keine Geschwindigkeiten, daher ruhen seine Teilchen</translation>
    </message>
    <message>
        <source>no group under /particles has positions</source>
        <translation>keine Gruppe unter /particles enthält Orte</translation>
    </message>
    <message>
        <source>read the group “%1”, and ignored %2</source>
        <translation>Gruppe „%1“ gelesen und %2 ignoriert</translation>
    </message>
    <message>
        <source>it does not hold as many particles as it declares; is the file cut off?</source>
        <translation>enthält nicht so viele Teilchen wie angegeben; ist die Datei abgeschnitten?</translation>
    </message>
    <message>
        <source>the units must be GEV or MEV, and MM or CM</source>
        <translation>die Einheiten müssen GEV oder MEV sowie MM oder CM sein</translation>
    </message>
    <message>
        <source>only the HepMC formats Asciiv3 and IO_GenEvent can be read</source>
        <translation>nur die HepMC-Formate Asciiv3 und IO_GenEvent sind lesbar</translation>
    </message>
    <message>
        <source>this is not a HepMC file: it has no START_EVENT_LISTING line</source>
        <translation>dies ist keine HepMC-Datei: Die Zeile START_EVENT_LISTING fehlt</translation>
    </message>
    <message>
        <source>this is not a Les Houches file: it has no &lt;LesHouchesEvents&gt; tag</source>
        <translation>dies ist keine Les-Houches-Datei: Das Tag &lt;LesHouchesEvents&gt; fehlt</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Scale (GeV)</source>
        <translation>Skala (GeV)</translation>
    </message>
    <message>
        <source>took the final-state particles, starting at the origin</source>
        <translation>Teilchen des Endzustands übernommen, mit Start im Ursprung</translation>
    </message>
    <message>
        <source>the event ends before all its particles are given</source>
        <translation>das Ereignis endet, bevor alle seine Teilchen angegeben sind</translation>
    </message>
    <message>
        <source>%1 is not a PDG code</source>
        <translation>%1 ist kein PDG-Code</translation>
    </message>
    <message>
        <source>a momentum, mass or vertex is beyond the range of numbers</source>
        <translation>ein Impuls, eine Masse oder ein Vertex liegt außerhalb des Zahlenbereichs</translation>
    </message>
    <message>
        <source>the file has changed since it was opened, or cannot be read</source>
        <translation>die Datei hat sich seit dem Öffnen geändert oder ist nicht lesbar</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>it has %1 values, but needs at least %2</source>
        <translation>hat %1 Werte, braucht aber mindestens %2</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>“%1” is not a whole number</source>
        <translation>„%1“ ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>its Properties have no pos:R:3</source>
        <translation>in Properties fehlt pos:R:3</translation>
    </message>
    <message>
        <source>ignored the values after the first %1, which no Properties name</source>
        <translation>die Werte nach den ersten %1 wurden ignoriert, da Properties sie nicht benennt</translation>
    </message>
    <message>
        <source>its Properties must be name:type:count, as in pos:R:3</source>
        <translation>Properties muss die Form name:type:count haben, etwa pos:R:3</translation>
    </message>
    <message>
        <source>ignored these columns: %1</source>
        <translation>diese Spalten wurden ignoriert: %1</translation>
    </message>
    <message>
        <source>a frame begins with its number of atoms</source>
        <translation>ein Frame beginnt mit der Zahl seiner Atome</translation>
    </message>
    <message>
        <source>the file&apos;s last frame is cut off, and is left out</source>
        <translation>der letzte Frame der Datei ist abgeschnitten und wird weggelassen</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON: %2, near “%3”</source>
        <translation>Zeile %1 ist kein gültiges JSON: %2, bei „%3“</translation>
    </message>
    <message>
        <source>a scene is a JSON object, in { }</source>
        <translation>eine Szene ist ein JSON-Objekt, in { }</translation>
    </message>
    <message>
        <source>expected an object, in { }</source>
        <translation>Objekt erwartet, in { }</translation>
    </message>
    <message>
        <source>expected a list, in [ ]</source>
        <translation>Liste erwartet, in [ ]</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>there is no entry %1 in a list of %2, counted from 0</source>
        <translation>es gibt keinen Eintrag %1 in einer Liste der Länge %2, gezählt ab 0</translation>
    </message>
    <message>
        <source>--set takes PATH=VALUE, such as integrator.dt=1e-4, not “%1”</source>
        <translation>--set erwartet PATH=VALUE, etwa integrator.dt=1e-4, nicht „%1“</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What scene files will call it: small letters, digits and hyphens.</source>
        <translation>So heißt es in Szenendateien: Kleinbuchstaben, Ziffern und Bindestriche.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>Force between pairs</source>
        <translation>Kraft zwischen Paaren</translation>
    </message>
    <message>
        <source>Force on each particle</source>
        <translation>Kraft auf jedes Teilchen</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>Integrator</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>“%1” will not do as a name; use small letters, digits and hyphens, as in my-force</source>
        <translation>„%1“ eignet sich nicht als Name; Kleinbuchstaben, Ziffern und Bindestriche verwenden, etwa my-force</translation>
    </message>
    <message>
        <source>%1 already holds files</source>
        <translation>%1 enthält schon Dateien</translation>
    </message>
    <message>
        <source>cannot make the folder %1</source>
        <translation>kann den Ordner %1 nicht anlegen</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>Eines von %1.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 bis %2.</translation>
    </message>
    <message>
        <source>More than 0.</source>
        <translation>Größer als 0.</translation>
    </message>
    <message>
        <source>At least %1.</source>
        <translation>Mindestens %1.</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Made from the plugins&apos; own declarations, by `corpuscle-cli reference`.</source>
        <translation>Von `corpuscle-cli reference` aus den Deklarationen der Plugins erzeugt.</translation>
    </message>
    <message>
        <source>Each has these:</source>
        <translation>Allen gemeinsam:</translation>
    </message>
    <message>
        <source>cannot write %1: its name must end in .csv or .jsonl</source>
        <translation>kann %1 nicht schreiben: Der Name muss auf .csv oder .jsonl enden</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>dies ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>a JSON scene may not be larger than 1 GiB; use HDF5 or a table</source>
        <translation>eine JSON-Szene darf nicht größer als 1 GiB sein; HDF5 oder eine Tabelle verwenden</translation>
    </message>
    <message>
        <source>only these files can be read: .%1</source>
        <translation>nur diese Dateien sind lesbar: .%1</translation>
    </message>
    <message>
        <source>“%1” acts on nothing, since no particle is in the group “%2”</source>
        <translation>„%1“ wirkt auf nichts, da kein Teilchen in der Gruppe „%2“ ist</translation>
    </message>
    <message>
        <source>ignored in %1: %2</source>
        <translation>in %1 ignoriert: %2</translation>
    </message>
    <message>
        <source>%1/id holds an id that is negative or too large</source>
        <translation>%1/id enthält eine negative oder zu große ID</translation>
    </message>
    <message>
        <source>the chart history has %1 samples, more than a scene holds</source>
        <translation>der Diagrammverlauf hat %1 Messpunkte, mehr als eine Szene fasst</translation>
    </message>
    <message>
        <source>name one of the %1 particles, counted from 0, and a key: particles.0.mass</source>
        <translation>eines der %1 Teilchen, gezählt ab 0, und einen Schlüssel nennen: particles.0.mass</translation>
    </message>
    <message>
        <source>the type must be a name</source>
        <translation>der Typ muss ein Name sein</translation>
    </message>
    <message>
        <source>the key “type” is missing</source>
        <translation>der Schlüssel „type“ fehlt</translation>
    </message>
    <message>
        <source>a scene may have at most %1 observables</source>
        <translation>eine Szene darf höchstens %1 Messgrößen haben</translation>
    </message>
    <message>
        <source>rulers: each ruler needs two ends</source>
        <translation>rulers: Jedes Lineal braucht zwei Enden</translation>
    </message>
    <message>
        <source>give either a velocity or a momentum</source>
        <translation>entweder eine Geschwindigkeit oder einen Impuls angeben</translation>
    </message>
    <message>
        <source>left out the last row, which holds totals</source>
        <translation>die letzte Zeile enthält Summen und wurde weggelassen</translation>
    </message>
    <message>
        <source>there are no positions, so every particle is at the origin</source>
        <translation>es gibt keine Orte, daher liegt jedes Teilchen im Ursprung</translation>
    </message>
    <message>
        <source>there is no mass column, so every mass is 1 kg</source>
        <translation>es gibt keine Massenspalte, daher ist jede Masse 1 kg</translation>
    </message>
    <message>
        <source>there is no mass column, so a particle of no species has 1 kg</source>
        <translation>es gibt keine Massenspalte, daher hat ein Teilchen ohne Art 1 kg</translation>
    </message>
    <message>
        <source>each row of this table is an event, so it must be opened by itself</source>
        <translation>jede Zeile dieser Tabelle ist ein Ereignis, daher muss sie für sich geöffnet werden</translation>
    </message>
    <message>
        <source>“%1” is neither 1 nor 0, true nor false</source>
        <translation>„%1“ ist weder 1 noch 0, weder true noch false</translation>
    </message>
    <message>
        <source>there are two columns for %1</source>
        <translation>es gibt zwei Spalten für %1</translation>
    </message>
    <message>
        <source>column “%1”: the cell is empty</source>
        <translation>Spalte „%1“: Die Zelle ist leer</translation>
    </message>
    <message>
        <source>“%1” is not a colour; write one like #ff8800</source>
        <translation>„%1“ ist keine Farbe; eine Farbe wird wie #ff8800 geschrieben</translation>
    </message>
    <message>
        <source>unknown %1 “%2”</source>
        <translation>%1 „%2“ ist unbekannt</translation>
    </message>
    <message>
        <source>unknown %1 “%2”; the nearest known one is “%3”</source>
        <translation>%1 „%2“ ist unbekannt; am ähnlichsten ist „%3“</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht aus</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Verschmelzung</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Austritt</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>Zerfall</translation>
    </message>
    <message>
        <source>Annihilation</source>
        <translation>Annihilation</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Erzeugung</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Einfang</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Schuss</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>the events cannot be kept in %1: %2</source>
        <translation>die Ereignisse lassen sich nicht in %1 ablegen: %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>%1 → %2 (modelled)</source>
        <translation>%1 → %2 (modelliert)</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>modelled</source>
        <translation>modelliert</translation>
    </message>
    <message>
        <source>%1, at character %2</source>
        <translation>%1, bei Zeichen %2</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>“%1” is not expected</source>
        <translation>„%1“ wird hier nicht erwartet</translation>
    </message>
    <message>
        <source>the formula ends too soon</source>
        <translation>die Formel endet zu früh</translation>
    </message>
    <message>
        <source>a closing bracket is missing</source>
        <translation>eine schließende Klammer fehlt</translation>
    </message>
    <message>
        <source>“%1” takes another number of arguments</source>
        <translation>„%1“ erwartet eine andere Zahl von Argumenten</translation>
    </message>
    <message>
        <source>an operator such as * is missing before “%1”</source>
        <translation>vor „%1“ fehlt ein Operator wie *</translation>
    </message>
    <message>
        <source>“%1” is a variable, so a constant cannot have that name</source>
        <translation>„%1“ ist eine Variable, daher kann keine Konstante so heißen</translation>
    </message>
    <message>
        <source>decimals take a point, not a comma</source>
        <translation>Dezimalzahlen werden mit Punkt geschrieben, nicht mit Komma</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Size (rms)</source>
        <translation>Ausdehnung (rms)</translation>
    </message>
    <message>
        <source>Virial ratio</source>
        <translation>Virialverhältnis</translation>
    </message>
    <message>
        <source>Half-mass radius</source>
        <translation>Halbmassenradius</translation>
    </message>
    <message>
        <source>Sum of a formula</source>
        <translation>Summe einer Formel</translation>
    </message>
    <message>
        <source>Mean of a formula</source>
        <translation>Mittel einer Formel</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>In SI, of x, y, z, r, t, m, q, vx, vy, vz, px, py, pz and the force fx, fy, fz.</source>
        <translation>In SI, aus x, y, z, r, t, m, q, vx, vy, vz, px, py, pz und der Kraft fx, fy, fz.</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>Zahl erwartet</translation>
    </message>
    <message>
        <source>must be a finite number</source>
        <translation>muss eine endliche Zahl sein</translation>
    </message>
    <message>
        <source>must be more than 0, not %1</source>
        <translation>muss größer als 0 sein, nicht %1</translation>
    </message>
    <message>
        <source>must be at least %1, not %2</source>
        <translation>muss mindestens %1 sein, nicht %2</translation>
    </message>
    <message>
        <source>must be at most %1, not %2</source>
        <translation>darf höchstens %1 sein, nicht %2</translation>
    </message>
    <message>
        <source>must be a whole number of at most 15 digits</source>
        <translation>muss eine ganze Zahl mit höchstens 15 Stellen sein</translation>
    </message>
    <message>
        <source>expected a list of two or three numbers</source>
        <translation>Liste von zwei oder drei Zahlen erwartet</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>must not be longer than %1 characters</source>
        <translation>darf nicht länger als %1 Zeichen sein</translation>
    </message>
    <message>
        <source>expected names and values, as in k = 2; L = 1 nm</source>
        <translation>Namen und Werte erwartet, etwa k = 2; L = 1 nm</translation>
    </message>
    <message>
        <source>“%1” is given twice</source>
        <translation>„%1“ ist doppelt angegeben</translation>
    </message>
    <message>
        <source>there may be at most %1</source>
        <translation>es dürfen höchstens %1 sein</translation>
    </message>
    <message>
        <source>“%1” is no name; use letters from A to Z, digits and _</source>
        <translation>„%1“ ist kein Name; Buchstaben von A bis Z, Ziffern und _ verwenden</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>true oder false erwartet</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>Names for the formulas, as in k = 2; L = 1 nm. Each gets a slider.</source>
        <translation>Namen für die Formeln, etwa k = 2; L = 1 nm. Jeder erhält einen Regler.</translation>
    </message>
    <message>
        <source>its position, momentum, mass, charge and radius must be finite</source>
        <translation>Ort, Impuls, Masse, Ladung und Radius müssen endlich sein</translation>
    </message>
    <message>
        <source>its proper time and its time of birth must be finite, and the first not negative</source>
        <translation>Eigenzeit und Entstehungszeit müssen endlich sein, und die Eigenzeit darf nicht negativ sein</translation>
    </message>
    <message>
        <source>its mass must not be negative</source>
        <translation>seine Masse darf nicht negativ sein</translation>
    </message>
    <message>
        <source>its radius must not be negative</source>
        <translation>sein Radius darf nicht negativ sein</translation>
    </message>
    <message>
        <source>it moves at the speed of light, which needs relativity</source>
        <translation>es bewegt sich mit Lichtgeschwindigkeit, was Relativität erfordert</translation>
    </message>
    <message>
        <source>it has no mass, so it needs a momentum or an energy</source>
        <translation>es hat keine Masse und braucht daher einen Impuls oder eine Energie</translation>
    </message>
    <message>
        <source>it is pinned, so its momentum must be 0</source>
        <translation>es ist fixiert, daher muss sein Impuls 0 sein</translation>
    </message>
    <message>
        <source>the world has two dimensions, so its z and its velocity along z must be 0</source>
        <translation>die Welt hat zwei Dimensionen, daher müssen sein z und seine Geschwindigkeit entlang z 0 sein</translation>
    </message>
    <message>
        <source>it is outside the reflecting box</source>
        <translation>es liegt außerhalb des reflektierenden Kastens</translation>
    </message>
    <message>
        <source>Shown beside the particle.</source>
        <translation>Wird neben dem Teilchen angezeigt.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Rest mass.</source>
        <translation>Ruhemasse.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Ladung</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fixiert</translation>
    </message>
    <message>
        <source>Stays at rest, whatever the force on it.</source>
        <translation>Bleibt in Ruhe, welche Kraft auch wirkt.</translation>
    </message>
    <message>
        <source>Tracer</source>
        <translation>Probeteilchen</translation>
    </message>
    <message>
        <source>Feels forces but exerts none.</source>
        <translation>Spürt Kräfte, übt aber keine aus.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>A force can be limited to one group.</source>
        <translation>Eine Kraft lässt sich auf eine Gruppe beschränken.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Leave it empty to let the view choose.</source>
        <translation>Leer lassen, damit die Ansicht wählt.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Teilchenart</translation>
    </message>
    <message>
        <source>It supplies the mass and the charge.</source>
        <translation>Sie legt Masse und Ladung fest.</translation>
    </message>
    <message>
        <source>Proper time</source>
        <translation>Eigenzeit</translation>
    </message>
    <message>
        <source>What its own clock shows.</source>
        <translation>Was seine eigene Uhr zeigt.</translation>
    </message>
    <message>
        <source>Born at</source>
        <translation>Entstanden bei</translation>
    </message>
    <message>
        <source>Brood</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Shared by particles born at one point, until they part.</source>
        <translation>Gemeinsam für Teilchen, die an einem Punkt entstanden sind, bis sie sich trennen.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Losnummer</translation>
    </message>
    <message>
        <source>Its chances are drawn by this, or with 0 by its id.</source>
        <translation>Danach wird sein Zufall ausgelost, bei 0 nach seiner ID.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>a velocity of %1 is not below the speed of light, %2</source>
        <translation>eine Geschwindigkeit von %1 liegt nicht unter der Lichtgeschwindigkeit, %2</translation>
    </message>
    <message>
        <source>the species %1 is not known; give its mass and charge</source>
        <translation>die Teilchenart %1 ist unbekannt; Masse und Ladung angeben</translation>
    </message>
    <message>
        <source>there would be more than %1 particles, which is the scene&apos;s particle limit</source>
        <translation>es wären mehr als %1 Teilchen, das Teilchenlimit der Szene</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Transverse momentum</source>
        <translation>Transversalimpuls</translation>
    </message>
    <message>
        <source>Angle to the beam (°)</source>
        <translation>Winkel zum Strahl (°)</translation>
    </message>
    <message>
        <source>Distance from origin</source>
        <translation>Abstand vom Ursprung</translation>
    </message>
    <message>
        <source>Velocity along %1</source>
        <translation>Geschwindigkeit in %1</translation>
    </message>
    <message>
        <source>Momentum along %1</source>
        <translation>Impuls in %1</translation>
    </message>
    <message>
        <source>Angular momentum about z</source>
        <translation>Drehimpuls um z</translation>
    </message>
    <message>
        <source>Invariant mass</source>
        <translation>Invariante Masse</translation>
    </message>
    <message>
        <source>Decay time</source>
        <translation>Zerfallszeit</translation>
    </message>
    <message>
        <source>Time of the event</source>
        <translation>Zeit des Ereignisses</translation>
    </message>
    <message>
        <source>two particles have the id %1</source>
        <translation>zwei Teilchen haben die ID %1</translation>
    </message>
    <message>
        <source>a count of %1 particles is past the limit of %2</source>
        <translation>eine Anzahl von %1 Teilchen überschreitet das Limit von %2</translation>
    </message>
    <message>
        <source>particle %1</source>
        <translation>Teilchen %1</translation>
    </message>
    <message>
        <source>particle %1 (%2)</source>
        <translation>Teilchen %1 (%2)</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>am Anfang</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same seed gives the same random numbers.</source>
        <translation>Derselbe Startwert ergibt dieselben Zufallszahlen.</translation>
    </message>
    <message>
        <source>Relativity</source>
        <translation>Relativität</translation>
    </message>
    <message>
        <source>Nothing passes the speed of light. Switch it off for Newton&apos;s v = p/m.</source>
        <translation>Nichts ist schneller als das Licht. Für Newtons v = p/m ausschalten.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>2D</source>
        <translation>2D</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Reflecting</source>
        <translation>Reflektierend</translation>
    </message>
    <message>
        <source>Periodic</source>
        <translation>Periodisch</translation>
    </message>
    <message>
        <source>Absorbing</source>
        <translation>Absorbierend</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Which copies of a periodic world act on a particle.</source>
        <translation>Welche Kopien einer periodischen Welt auf ein Teilchen wirken.</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The box, centred on the origin.</source>
        <translation>Der Kasten, mit der Mitte im Ursprung.</translation>
    </message>
    <message>
        <source>Particle limit</source>
        <translation>Teilchenlimit</translation>
    </message>
    <message>
        <source>A run stops, with a message, before decays, reactions or a gun would pass it.</source>
        <translation>Ein Lauf hält mit einer Meldung an, bevor Zerfälle, Reaktionen oder eine Kanone es überschreiten.</translation>
    </message>
    <message>
        <source>k</source>
        <translation>k</translation>
    </message>
    <message>
        <source>Coulomb&apos;s constant.</source>
        <translation>Die Coulomb-Konstante.</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>The gravitational constant.</source>
        <translation>Die Gravitationskonstante.</translation>
    </message>
    <message>
        <source>c</source>
        <translation>c</translation>
    </message>
    <message>
        <source>The speed of light.</source>
        <translation>Die Lichtgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Coulomb and gravity level off within this distance instead of growing without limit.</source>
        <translation>Coulomb-Kraft und Gravitation flachen innerhalb dieses Abstands ab, statt unbegrenzt zu wachsen.</translation>
    </message>
    <message>
        <source>Contact share</source>
        <translation>Kontaktanteil</translation>
    </message>
    <message>
        <source>More softening, as a share of the distance at which two particles touch.</source>
        <translation>Zusätzliche Glättung, als Anteil des Abstands, bei dem sich zwei Teilchen berühren.</translation>
    </message>
    <message>
        <source>Steps a frame</source>
        <translation>Schritte/Bild</translation>
    </message>
    <message>
        <source>At normal speed and 60 frames a second. It changes no result.</source>
        <translation>Bei normalem Tempo und 60 Bildern pro Sekunde. Ändert kein Ergebnis.</translation>
    </message>
    <message>
        <source>Grid spacing</source>
        <translation>Rasterweite</translation>
    </message>
    <message>
        <source>For the grid and for snapping. 0 follows the zoom.</source>
        <translation>Für das Raster und das Ausrichten daran. 0 folgt dem Zoom.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>How quantities are shown. Files always hold SI.</source>
        <translation>Wie Größen angezeigt werden. Dateien enthalten immer SI.</translation>
    </message>
    <message>
        <source>SI</source>
        <translation>SI</translation>
    </message>
    <message>
        <source>Particle physics</source>
        <translation>Teilchenphysik</translation>
    </message>
    <message>
        <source>Astronomy</source>
        <translation>Astronomie</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Blickpunkt</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>What the view spans at the target; 0 fits the scene.</source>
        <translation>Was die Ansicht am Blickpunkt umfasst; 0 passt die Szene ein.</translation>
    </message>
    <message>
        <source>Azimuth</source>
        <translation>Azimut</translation>
    </message>
    <message>
        <source>In degrees.</source>
        <translation>In Grad.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Höhenwinkel</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Bildwinkel</translation>
    </message>
    <message>
        <source>With 0, the length of the drag sets the speed.</source>
        <translation>Bei 0 bestimmt die gezogene Strecke das Tempo.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Leave both ends equal to take everything.</source>
        <translation>Beide Grenzen gleich lassen, um alles zu erfassen.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Drehimpuls</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>Observables</source>
        <translation>Messgrößen</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Observable</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Beam along</source>
        <translation>Strahlachse</translation>
    </message>
    <message>
        <source>Angles and transverse momenta are measured from this axis.</source>
        <translation>Winkel und Transversalimpulse beziehen sich auf diese Achse.</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>z</source>
        <translation>z</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>A pair or a reaction counts as one body, with the sum of the four-momenta.</source>
        <translation>Ein Paar oder eine Reaktion zählt als ein Körper, mit der Summe der Viererimpulse.</translation>
    </message>
    <message>
        <source>Particles now</source>
        <translation>Aktuelle Teilchen</translation>
    </message>
    <message>
        <source>Decays</source>
        <translation>Zerfälle</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reaktionen</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Produkte</translation>
    </message>
    <message>
        <source>+− pairs of products</source>
        <translation>+−-Paare von Produkten</translation>
    </message>
    <message>
        <source>Detector hits</source>
        <translation>Detektortreffer</translation>
    </message>
    <message>
        <source>Wall hits, escapes</source>
        <translation>Wandstöße, Austritte</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>Einfänge</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>Nur</translation>
    </message>
    <message>
        <source>Counts only this species and its antiparticle.</source>
        <translation>Zählt nur diese Teilchenart und ihr Antiteilchen.</translation>
    </message>
    <message>
        <source>Only at</source>
        <translation>Nur bei</translation>
    </message>
    <message>
        <source>The name of one detector, or a wall such as x+.</source>
        <translation>Der Name eines Detektors oder eine Wand wie x+.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Fit</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponentiell</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gauß</translation>
    </message>
    <message>
        <source>Breit–Wigner</source>
        <translation>Breit–Wigner</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Logarithmic bins</source>
        <translation>Log. Klassen</translation>
    </message>
    <message>
        <source>Logarithmic counts</source>
        <translation>Log. Anzahl</translation>
    </message>
    <message>
        <source>Cut on</source>
        <translation>Schnitt auf</translation>
    </message>
    <message>
        <source>Counts only particles for which this lies in a range.</source>
        <translation>Zählt nur Teilchen, bei denen dies in einem Bereich liegt.</translation>
    </message>
    <message>
        <source>Cut from</source>
        <translation>Schnitt von</translation>
    </message>
    <message>
        <source>Cut to</source>
        <translation>Schnitt bis</translation>
    </message>
    <message>
        <source>And on</source>
        <translation>Und auf</translation>
    </message>
    <message>
        <source>species “%1”</source>
        <translation>Teilchenart „%1“</translation>
    </message>
    <message>
        <source>species</source>
        <translation>Teilchenart</translation>
    </message>
    <message>
        <source>the code %1 is taken by %2</source>
        <translation>der Code %1 ist an %2 vergeben</translation>
    </message>
    <message>
        <source>the name “%1” is taken</source>
        <translation>der Name „%1“ ist vergeben</translation>
    </message>
    <message>
        <source>its product %1 needs an antiparticle too</source>
        <translation>ihr Produkt %1 braucht ebenfalls ein Antiteilchen</translation>
    </message>
    <message>
        <source>PDG %1</source>
        <translation>PDG %1</translation>
    </message>
    <message>
        <source>%1, %2, %3, %4</source>
        <translation>%1, %2, %3, %4</translation>
    </message>
    <message>
        <source>no mass</source>
        <translation>masselos</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>stabil</translation>
    </message>
    <message>
        <source>lives %1</source>
        <translation>lebt %1</translation>
    </message>
    <message>
        <source>the fraction must be more than 0</source>
        <translation>der Anteil muss größer als 0 sein</translation>
    </message>
    <message>
        <source>it does not conserve charge</source>
        <translation>die Ladung bleibt nicht erhalten</translation>
    </message>
    <message>
        <source>it does not conserve baryon number</source>
        <translation>die Baryonenzahl bleibt nicht erhalten</translation>
    </message>
    <message>
        <source>it does not conserve the lepton numbers</source>
        <translation>die Leptonenzahlen bleiben nicht erhalten</translation>
    </message>
    <message>
        <source>a decay needs two products or more</source>
        <translation>ein Zerfall braucht mindestens zwei Produkte</translation>
    </message>
    <message>
        <source>its products are heavier than the parent</source>
        <translation>die Produkte sind schwerer als das Mutterteilchen</translation>
    </message>
    <message>
        <source>Baryon number</source>
        <translation>Baryonenzahl</translation>
    </message>
    <message>
        <source>Electron number</source>
        <translation>Elektronenzahl</translation>
    </message>
    <message>
        <source>Muon number</source>
        <translation>Myonenzahl</translation>
    </message>
    <message>
        <source>Tau number</source>
        <translation>Tauonenzahl</translation>
    </message>
    <message>
        <source>Strangeness</source>
        <translation>Strangeness</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>Charm</translation>
    </message>
    <message>
        <source>Bottomness</source>
        <translation>Bottomness</translation>
    </message>
    <message>
        <source>One word, by which files and decays refer to it.</source>
        <translation>Ein Wort, mit dem Dateien und Zerfälle auf sie verweisen.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Any number that no other species has.</source>
        <translation>Eine beliebige Zahl, die keine andere Teilchenart hat.</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Shown in the view, if not the name.</source>
        <translation>Wird in der Ansicht statt des Namens gezeigt.</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>In Worten</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Mean life</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>At rest. Without decays it is stable.</source>
        <translation>Mittlere Lebensdauer in Ruhe. Ohne Zerfälle ist sie stabil.</translation>
    </message>
    <message>
        <source>One to a line: its fraction, then its products, as in “0.6 e+ e-”. The word “pions” adds some by the hadron model.</source>
        <translation>Einer pro Zeile: sein Anteil, dann seine Produkte, etwa „0.6 e+ e-“. Das Wort „pions“ fügt Pionen nach dem Hadronenmodell hinzu.</translation>
    </message>
    <message>
        <source>Touches nothing</source>
        <translation>Berührt nichts</translation>
    </message>
    <message>
        <source>Like a neutrino.</source>
        <translation>Wie ein Neutrino.</translation>
    </message>
    <message>
        <source>Antiparticle</source>
        <translation>Antiteilchen</translation>
    </message>
    <message>
        <source>Its name, if there is one.</source>
        <translation>Sein Name, falls es eines gibt.</translation>
    </message>
    <message>
        <source>Its symbol</source>
        <translation>Sein Symbol</translation>
    </message>
    <message>
        <source>It, in words</source>
        <translation>Es in Worten</translation>
    </message>
    <message>
        <source>Its colour</source>
        <translation>Seine Farbe</translation>
    </message>
    <message>
        <source>a name must be one word, and neither a number nor “pions”</source>
        <translation>ein Name muss ein einzelnes Wort sein und weder eine Zahl noch „pions“</translation>
    </message>
    <message>
        <source>it needs a code, “pdg”</source>
        <translation>sie braucht einen Code, „pdg“</translation>
    </message>
    <message>
        <source>it has a mean life, so it needs decays</source>
        <translation>sie hat eine Lebensdauer und braucht daher Zerfälle</translation>
    </message>
    <message>
        <source>the decay “%1”</source>
        <translation>der Zerfall „%1“</translation>
    </message>
    <message>
        <source>the fractions of its decays sum to %1, not 1</source>
        <translation>die Anteile ihrer Zerfälle ergeben zusammen %1, nicht 1</translation>
    </message>
    <message>
        <source>“%1” is not a unit</source>
        <translation>„%1“ ist keine Einheit</translation>
    </message>
    <message>
        <source>this is a pure number, so it cannot be in “%1”</source>
        <translation>dies ist eine reine Zahl und kann nicht die Einheit „%1“ haben</translation>
    </message>
    <message>
        <source>“%1” does not convert to %2</source>
        <translation>„%1“ lässt sich nicht in %2 umrechnen</translation>
    </message>
    <message>
        <source>“%1” is beyond the range of numbers</source>
        <translation>„%1“ liegt außerhalb des Zahlenbereichs</translation>
    </message>
    <message>
        <source>Centre marker</source>
        <translation>Schwerpunktmarke</translation>
    </message>
    <message>
        <source>A ring about the centre of mass.</source>
        <translation>Ein Ring um den Schwerpunkt.</translation>
    </message>
    <message>
        <source>Harmonic trap</source>
        <translation>Harmonische Falle</translation>
    </message>
    <message>
        <source>A spring ties each particle to one point.</source>
        <translation>Eine Feder bindet jedes Teilchen an einen Punkt.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Federkonstante</translation>
    </message>
    <message>
        <source>Lennard-Jones</source>
        <translation>Lennard-Jones</translation>
    </message>
    <message>
        <source>Attracts from afar, and repels within its size.</source>
        <translation>Zieht aus der Ferne an und stößt innerhalb der eingestellten Größe ab.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Midpoint rule</source>
        <translation>Mittelpunktsregel</translation>
    </message>
    <message>
        <source>Second order, two force sums a step.</source>
        <translation>Zweite Ordnung, zwei Kraftsummen pro Schritt.</translation>
    </message>
    <message>
        <source>Black hole</source>
        <translation>Schwarzes Loch</translation>
    </message>
    <message>
        <source>Bends the paths of matter and light as general relativity says, slows clocks, and swallows what comes too close.</source>
        <translation>Krümmt die Bahnen von Materie und Licht nach der allgemeinen Relativitätstheorie, verlangsamt Uhren und verschluckt, was zu nahe kommt.</translation>
    </message>
    <message>
        <source>it needs relativity</source>
        <translation>dies erfordert Relativität</translation>
    </message>
    <message>
        <source>Coulomb</source>
        <translation>Coulomb</translation>
    </message>
    <message>
        <source>Like charges repel and opposite charges attract.</source>
        <translation>Gleichnamige Ladungen stoßen sich ab, ungleichnamige ziehen sich an.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Slows every particle, as a thick liquid would.</source>
        <translation>Bremst jedes Teilchen wie eine zähe Flüssigkeit.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Field region</source>
        <translation>Feldbereich</translation>
    </message>
    <message>
        <source>Uniform electric and magnetic fields inside a box that can be dragged.</source>
        <translation>Homogene elektrische und magnetische Felder in einem verschiebbaren Kasten.</translation>
    </message>
    <message>
        <source>Electric field</source>
        <translation>E-Feld</translation>
    </message>
    <message>
        <source>Magnetic field</source>
        <translation>Magnetfeld</translation>
    </message>
    <message>
        <source>Plates</source>
        <translation>Platten</translation>
    </message>
    <message>
        <source>Two parallel plates with a voltage between them.</source>
        <translation>Zwei parallele Platten, zwischen denen eine Spannung liegt.</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>Spannung</translation>
    </message>
    <message>
        <source>Of the upper or right plate against the other.</source>
        <translation>Der oberen oder rechten Platte gegenüber der anderen.</translation>
    </message>
    <message>
        <source>Gap along</source>
        <translation>Spalt entlang</translation>
    </message>
    <message>
        <source>Added to the force from the energy. In SI, of x, y, z, r, t, m, q, vx, vy and vz. Its work is booked.</source>
        <translation>Kommt zur Kraft aus der Energie hinzu. In SI, aus x, y, z, r, t, m, q, vx, vy und vz. Ihre Arbeit wird verbucht.</translation>
    </message>
    <message>
        <source>In teslas, of x, y, z, r and t.</source>
        <translation>In Tesla, aus x, y, z, r und t.</translation>
    </message>
    <message>
        <source>A force on each particle, as you write it: from a potential energy, by its components, or as a magnetic field.</source>
        <translation>Eine Kraft auf jedes Teilchen nach Ihrer Formel: aus einer potentiellen Energie, in Komponenten oder als Magnetfeld.</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Pot. Energie</translation>
    </message>
    <message>
        <source>In SI, of x, y, z, the distance r from the origin, the time t, the mass m and the charge q.</source>
        <translation>In SI, aus x, y, z, dem Abstand r vom Ursprung, der Zeit t, der Masse m und der Ladung q.</translation>
    </message>
    <message>
        <source>Force x</source>
        <translation>Kraft x</translation>
    </message>
    <message>
        <source>Force y</source>
        <translation>Kraft y</translation>
    </message>
    <message>
        <source>Force z</source>
        <translation>Kraft z</translation>
    </message>
    <message>
        <source>Magnetic x</source>
        <translation>Magnetfeld x</translation>
    </message>
    <message>
        <source>Magnetic y</source>
        <translation>Magnetfeld y</translation>
    </message>
    <message>
        <source>Magnetic z</source>
        <translation>Magnetfeld z</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravitation</translation>
    </message>
    <message>
        <source>Newton&apos;s attraction between all masses.</source>
        <translation>Newtons Anziehung zwischen allen Massen.</translation>
    </message>
    <message>
        <source>Pair formula</source>
        <translation>Paarformel</translation>
    </message>
    <message>
        <source>A force between each two particles, from their potential energy as you write it.</source>
        <translation>Eine Kraft zwischen je zwei Teilchen, aus ihrer potentiellen Energie nach Ihrer Formel.</translation>
    </message>
    <message>
        <source>Energy of a pair</source>
        <translation>Paarenergie</translation>
    </message>
    <message>
        <source>In SI, of their distance r, masses m1 and m2, and charges q1 and q2.</source>
        <translation>In SI, aus ihrem Abstand r, den Massen m1 und m2 und den Ladungen q1 und q2.</translation>
    </message>
    <message>
        <source>Cutoff</source>
        <translation>Grenzabstand</translation>
    </message>
    <message>
        <source>Pairs farther apart are left out, which is far quicker. The energy is shifted to be 0 there. 0 takes all pairs.</source>
        <translation>Weiter entfernte Paare entfallen, was viel schneller ist. Die Energie wird so verschoben, dass sie dort 0 ist. 0 nimmt alle Paare.</translation>
    </message>
    <message>
        <source>Radiation</source>
        <translation>Strahlung</translation>
    </message>
    <message>
        <source>An accelerated charge loses the energy that it radiates.</source>
        <translation>Eine beschleunigte Ladung verliert die Energie, die sie abstrahlt.</translation>
    </message>
    <message>
        <source>Uniform field</source>
        <translation>Homogenes Feld</translation>
    </message>
    <message>
        <source>An electric and a magnetic field, the same everywhere.</source>
        <translation>Ein elektrisches und ein magnetisches Feld, überall gleich.</translation>
    </message>
    <message>
        <source>Strong force</source>
        <translation>Starke Kraft</translation>
    </message>
    <message>
        <source>Yukawa&apos;s attraction between baryons, which dies away beyond its range.</source>
        <translation>Yukawas Anziehung zwischen Baryonen, die jenseits ihrer Reichweite abklingt.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>ħc is 197 MeV·fm.</source>
        <translation>ħc beträgt 197 MeV·fm.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Strahl</translation>
    </message>
    <message>
        <source>Side by side, facing along the bulk velocity.</source>
        <translation>Nebeneinander, in Richtung der Strömung.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Spreads them at random along the beam.</source>
        <translation>Verteilt sie zufällig entlang des Strahls.</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>The empty middle, as a share of the diameter.</source>
        <translation>Die leere Mitte, als Anteil des Durchmessers.</translation>
    </message>
    <message>
        <source>Central mass</source>
        <translation>Zentralmasse</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>About the x axis, in degrees. 180 reverses the rotation.</source>
        <translation>Um die x-Achse, in Grad. 180 kehrt den Drehsinn um.</translation>
    </message>
    <message>
        <source>in two dimensions the tilt must be 0 or 180</source>
        <translation>in zwei Dimensionen muss die Neigung 0 oder 180 sein</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>Random places in a box, none overlapping.</source>
        <translation>Zufällige Orte in einem Kasten, ohne Überlappung.</translation>
    </message>
    <message>
        <source>only %1 particles of this radius fit a box of this size</source>
        <translation>nur %1 Teilchen mit diesem Radius passen in einen Kasten dieser Größe</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Rows and columns, as near to a square or a cube as the count allows.</source>
        <translation>Zeilen und Spalten, so nah an Quadrat oder Würfel, wie die Anzahl erlaubt.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadratisch</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>Hexagonal</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Evenly spaced along a straight line.</source>
        <translation>In gleichen Abständen auf einer Geraden.</translation>
    </message>
    <message>
        <source>From end to end</source>
        <translation>Gesamtstrecke</translation>
    </message>
    <message>
        <source>Plummer sphere</source>
        <translation>Plummer-Kugel</translation>
    </message>
    <message>
        <source>A star cluster in balance under its own gravity.</source>
        <translation>Ein Sternhaufen im Gleichgewicht unter seiner eigenen Gravitation.</translation>
    </message>
    <message>
        <source>Core radius</source>
        <translation>Kernradius</translation>
    </message>
    <message>
        <source>Half the mass lies within 1.3 times this.</source>
        <translation>Die halbe Masse liegt innerhalb des 1,3-Fachen davon.</translation>
    </message>
    <message>
        <source>a sphere needs a world of three dimensions</source>
        <translation>eine Kugel braucht eine Welt mit drei Dimensionen</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Evenly spaced around a circle.</source>
        <translation>In gleichen Abständen auf einem Kreis.</translation>
    </message>
    <message>
        <source>Along the ring, anticlockwise.</source>
        <translation>Entlang des Rings, gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>Exact to rounding, even through close encounters. The time step is only the longest that it may take.</source>
        <translation>Exakt bis auf Rundung, auch bei nahen Begegnungen. Der Zeitschritt ist nur die Obergrenze.</translation>
    </message>
    <message>
        <source>the adaptive step has shrunk to nothing, as when two particles meet head-on; set a softening length</source>
        <translation>der adaptive Schritt ist auf null geschrumpft, etwa weil zwei Teilchen frontal aufeinandertreffen; eine Glättungslänge setzen</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Semi-implicit, first order. For seeing how errors grow.</source>
        <translation>Semi-implizit, erste Ordnung. Zeigt, wie Fehler wachsen.</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>Leapfrog</translation>
    </message>
    <message>
        <source>Second order, one force sum a step. Its energy error stays bounded.</source>
        <translation>Zweite Ordnung, eine Kraftsumme pro Schritt. Der Energiefehler bleibt beschränkt.</translation>
    </message>
    <message>
        <source>Runge–Kutta 4</source>
        <translation>Runge–Kutta 4</translation>
    </message>
    <message>
        <source>Fourth order, four force sums a step. Its energy error grows slowly.</source>
        <translation>Vierte Ordnung, vier Kraftsummen pro Schritt. Der Energiefehler wächst langsam.</translation>
    </message>
    <message>
        <source>Yoshida 4</source>
        <translation>Yoshida 4</translation>
    </message>
    <message>
        <source>Fourth order, three force sums a step. Its energy error stays bounded.</source>
        <translation>Vierte Ordnung, drei Kraftsummen pro Schritt. Der Energiefehler bleibt beschränkt.</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>Particles with a radius bounce off each other, or merge.</source>
        <translation>Teilchen mit einem Radius prallen voneinander ab oder verschmelzen.</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>1 loses no energy; at 0 the two do not spring back.</source>
        <translation>Bei 1 geht keine Energie verloren; bei 0 prallen die beiden nicht zurück.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Opposite charges</source>
        <translation>Ungleichnamige Ladungen</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Unstable species decay, each by its own clock.</source>
        <translation>Instabile Teilchen zerfallen, jedes nach seiner eigenen Uhr.</translation>
    </message>
    <message>
        <source>Lifetime scale</source>
        <translation>Lebensdauer ×</translation>
    </message>
    <message>
        <source>Multiplies every mean life.</source>
        <translation>Multipliziert jede Lebensdauer.</translation>
    </message>
    <message>
        <source>particle %1 is too light for any decay of its species, %2</source>
        <translation>Teilchen %1 ist zu leicht für jeden Zerfall seiner Art, %2</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Detektor</translation>
    </message>
    <message>
        <source>Records each particle that crosses it. Histogram and Events show the hits.</source>
        <translation>Registriert jedes Teilchen, das ihn durchquert. „Histogramm“ und „Ereignisse“ zeigen die Treffer.</translation>
    </message>
    <message>
        <source>Its hits are listed under this.</source>
        <translation>Unter diesem Namen stehen seine Treffer.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>The normal of a plane, or the axis of a cylinder.</source>
        <translation>Die Normale einer Ebene oder die Achse eines Zylinders.</translation>
    </message>
    <message>
        <source>A plane is a disc.</source>
        <translation>Eine Ebene ist eine Scheibe.</translation>
    </message>
    <message>
        <source>Of a cylinder, whose ends are open.</source>
        <translation>Die eines Zylinders, dessen Enden offen sind.</translation>
    </message>
    <message>
        <source>Absorbs</source>
        <translation>Absorbiert</translation>
    </message>
    <message>
        <source>Particles end where they hit it.</source>
        <translation>Teilchen enden, wo sie ihn treffen.</translation>
    </message>
    <message>
        <source>Sees neutral particles</source>
        <translation>Auch neutrale</translation>
    </message>
    <message>
        <source>It never sees neutrinos.</source>
        <translation>Neutrinos sieht er nie.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>its axis must have a direction</source>
        <translation>seine Achse muss eine Richtung haben</translation>
    </message>
    <message>
        <source>it turns mass into energy, which needs relativity</source>
        <translation>dies wandelt Masse in Energie um, was Relativität erfordert</translation>
    </message>
    <message>
        <source>particle %1 is said to be of the species %2, but has another charge</source>
        <translation>Teilchen %1 soll von der Art %2 sein, hat aber eine andere Ladung</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Kanone</translation>
    </message>
    <message>
        <source>Fires a steady beam. Drag it in the view to move it, and its tip to aim it.</source>
        <translation>Schießt einen steten Strahl. Zum Verschieben in der Ansicht ziehen, zum Zielen ihre Spitze.</translation>
    </message>
    <message>
        <source>Of each shot. It also aims the gun.</source>
        <translation>Für jeden Schuss. Richtet auch die Kanone aus.</translation>
    </message>
    <message>
        <source>Shots in a second of the scene&apos;s time.</source>
        <translation>Schüsse pro Sekunde Szenenzeit.</translation>
    </message>
    <message>
        <source>Energy spread</source>
        <translation>Energiestreuung</translation>
    </message>
    <message>
        <source>The standard deviation of the kinetic energy, as a share of its mean.</source>
        <translation>Die Standardabweichung der kinetischen Energie, als Anteil ihres Mittelwerts.</translation>
    </message>
    <message>
        <source>Beam width</source>
        <translation>Strahlbreite</translation>
    </message>
    <message>
        <source>Shots start evenly over a disc this wide.</source>
        <translation>Die Schüsse starten gleichmäßig verteilt auf einer so breiten Scheibe.</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Divergenz</translation>
    </message>
    <message>
        <source>The standard deviation of the aim to either side, in degrees.</source>
        <translation>Die Standardabweichung der Schussrichtung nach jeder Seite, in Grad.</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>Stopp bei</translation>
    </message>
    <message>
        <source>By the scene&apos;s clock; 0 never stops.</source>
        <translation>Nach der Uhr der Szene; bei 0 stoppt sie nie.</translation>
    </message>
    <message>
        <source>its shot cannot exist: %1</source>
        <translation>ihr Geschoss kann nicht existieren: %1</translation>
    </message>
    <message>
        <source>the gun fires too fast for the clock to tell its shots apart</source>
        <translation>die Kanone schießt so schnell, dass die Uhr ihre Schüsse nicht unterscheiden kann</translation>
    </message>
    <message>
        <source>Particles that touch annihilate or make new ones, if they can; otherwise they bounce. They need a radius.</source>
        <translation>Teilchen, die sich berühren, annihilieren oder erzeugen neue, wenn sie können; sonst prallen sie ab. Sie brauchen einen Radius.</translation>
    </message>
    <message>
        <source>Heavier pair</source>
        <translation>Schweres Paar</translation>
    </message>
    <message>
        <source>The chance that a lepton and its antiparticle make a heavier pair, not two photons, well above the threshold.</source>
        <translation>Die Wahrscheinlichkeit, dass ein Lepton und sein Antiteilchen ein schwereres Paar statt zweier Photonen erzeugen, weit über der Schwelle.</translation>
    </message>
    <message>
        <source>Pions</source>
        <translation>Pionen</translation>
    </message>
    <message>
        <source>The chance that two hadrons make pions, well above the threshold.</source>
        <translation>Die Wahrscheinlichkeit, dass zwei Hadronen Pionen erzeugen, weit über der Schwelle.</translation>
    </message>
    <message>
        <source>Conversion</source>
        <translation>Paarbildung</translation>
    </message>
    <message>
        <source>The chance that a photon turns into e⁺e⁻ at a charge, above the threshold.</source>
        <translation>Die Wahrscheinlichkeit, dass ein Photon an einer Ladung zu e⁺e⁻ wird, über der Schwelle.</translation>
    </message>
    <message>
        <source>Extra pair</source>
        <translation>Zusatzpaar</translation>
    </message>
    <message>
        <source>The chance that two charges make an extra e⁺e⁻, above the threshold.</source>
        <translation>Die Wahrscheinlichkeit, dass zwei Ladungen zusätzlich e⁺e⁻ erzeugen, über der Schwelle.</translation>
    </message>
    <message>
        <source>Thermostat</source>
        <translation>Thermostat</translation>
    </message>
    <message>
        <source>kT</source>
        <translation>kT</translation>
    </message>
    <message>
        <source>Adds to the temperature, as an energy. It suits bodies larger than atoms.</source>
        <translation>Kommt als Energie zur Temperatur hinzu. Passt für Körper, die größer als Atome sind.</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>Sums every pair, exact to rounding.</source>
        <translation>Summiert jedes Paar, exakt bis auf Rundung.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>The fast multipole method, which meets the tolerance in a time that grows as the number of particles.</source>
        <translation>Die schnelle Multipolmethode. Sie hält die Toleranz in einer Zeit ein, die proportional zur Teilchenzahl wächst.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>The fastest method that meets the tolerance.</source>
        <translation>Die schnellste Methode, die die Toleranz einhält.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kasten</translation>
    </message>
    <message>
        <source>The boundary: bold where it reflects, red where it absorbs.</source>
        <translation>Der Rand: fett, wo er reflektiert, rot, wo er absorbiert.</translation>
    </message>
    <message>
        <source>Equipotentials</source>
        <translation>Äquipotentiallinien</translation>
    </message>
    <message>
        <source>Lines along which the potential is the same.</source>
        <translation>Linien, auf denen das Potential gleich ist.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>In volts, or J/kg for gravity. 0 follows the scene.</source>
        <translation>In Volt, bei Gravitation in J/kg. 0 folgt der Szene.</translation>
    </message>
    <message>
        <source>Equipotentials every %1</source>
        <translation>Äquipotentiallinien alle %1</translation>
    </message>
    <message>
        <source>Field arrows</source>
        <translation>Feldpfeile</translation>
    </message>
    <message>
        <source>The electric field or, without one, gravity&apos;s.</source>
        <translation>Das elektrische Feld oder, wenn es keines gibt, das Gravitationsfeld.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>How strength is shown.</source>
        <translation>Wie die Stärke dargestellt wird.</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>Volle Stärke</translation>
    </message>
    <message>
        <source>In V/m, or m/s² for gravity. 0 follows the scene.</source>
        <translation>In V/m, bei Gravitation in m/s². 0 folgt der Szene.</translation>
    </message>
    <message>
        <source>0 follows the zoom.</source>
        <translation>0 folgt dem Zoom.</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>Field lines</source>
        <translation>Feldlinien</translation>
    </message>
    <message>
        <source>Lines that follow the field from positive to negative.</source>
        <translation>Linien, die dem Feld von Plus nach Minus folgen.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>How many leave the strongest source.</source>
        <translation>Wie viele von der stärksten Quelle ausgehen.</translation>
    </message>
    <message>
        <source>Flashes</source>
        <translation>Blitze</translation>
    </message>
    <message>
        <source>Where something has just happened: blue for a decay, yellow for an annihilation, pink for new particles.</source>
        <translation>Wo gerade etwas geschehen ist: blau für einen Zerfall, gelb für eine Annihilation, rosa für neue Teilchen.</translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation>In Pixeln.</translation>
    </message>
    <message>
        <source>Bounces too</source>
        <translation>Auch Stöße</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>A halo that grows with the charge.</source>
        <translation>Ein Lichthof, der mit der Ladung wächst.</translation>
    </message>
    <message>
        <source>The radius of the largest halo, in pixels.</source>
        <translation>Der Radius des größten Lichthofs, in Pixeln.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>The plane on which particles are placed.</source>
        <translation>Die Ebene, auf die Teilchen gesetzt werden.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>A mark wherever a detector has lately been hit.</source>
        <translation>Eine Marke überall dort, wo kürzlich ein Detektor getroffen wurde.</translation>
    </message>
    <message>
        <source>Read-out</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Frame rate, count, speed, energies, and where a frame&apos;s time goes.</source>
        <translation>Bildrate, Anzahl, Tempo, Energien und wofür die Zeit eines Bildes gebraucht wird.</translation>
    </message>
    <message>
        <source>%1 fps at %2</source>
        <translation>%1 fps bei %2</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>full speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln particle(s)</source>
        <translation>
            <numerusform>%Ln Teilchen</numerusform>
            <numerusform>%Ln Teilchen</numerusform>
        </translation>
    </message>
    <message>
        <source>Kinetic %1</source>
        <translation>Kinetisch %1</translation>
    </message>
    <message>
        <source>Potential %1</source>
        <translation>Potentiell %1</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Gesamt %1</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>Abgeführt %1</translation>
    </message>
    <message>
        <source>Physics %1 ms</source>
        <translation>Physik %1 ms</translation>
    </message>
    <message>
        <source>Field %1 ms</source>
        <translation>Feld %1 ms</translation>
    </message>
    <message>
        <source>Drawing %1 ms</source>
        <translation>Zeichnen %1 ms</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>What the arrow in the key stands for. 0 follows the scene.</source>
        <translation>Wofür der Pfeil in der Legende steht. 0 folgt der Szene.</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation>Geschwindigkeitspfeile</translation>
    </message>
    <message>
        <source>Where each particle is heading, and how fast.</source>
        <translation>Wohin sich jedes Teilchen bewegt und wie schnell.</translation>
    </message>
    <message>
        <source>Force arrows</source>
        <translation>Kraftpfeile</translation>
    </message>
    <message>
        <source>The whole force on each particle, pinned ones too.</source>
        <translation>Die Gesamtkraft auf jedes Teilchen, auch auf fixierte.</translation>
    </message>
    <message>
        <source>Each species has its colour; other particles are orange if positive and blue if negative. A gold rim means pinned. A great crowd shows as its density.</source>
        <translation>Jede Teilchenart hat ihre Farbe; andere Teilchen sind orange, wenn positiv, und blau, wenn negativ. Ein goldener Rand bedeutet fixiert. Sehr viele Teilchen erscheinen als Dichte.</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Farbe nach</translation>
    </message>
    <message>
        <source>Species, or charge</source>
        <translation>Art oder Ladung</translation>
    </message>
    <message>
        <source>Top of scale</source>
        <translation>Skalenende</translation>
    </message>
    <message>
        <source>The value, in SI, that gets the last colour. 0 follows the scene.</source>
        <translation>Der Wert in SI, der die letzte Farbe erhält. 0 folgt der Szene.</translation>
    </message>
    <message>
        <source>Magnify</source>
        <translation>Vergrößerung</translation>
    </message>
    <message>
        <source>Draws particles larger than they are.</source>
        <translation>Zeichnet Teilchen größer, als sie sind.</translation>
    </message>
    <message>
        <source>Least size</source>
        <translation>Mindestgröße</translation>
    </message>
    <message>
        <source>The smallest width drawn, in pixels. It shrinks in a crowd.</source>
        <translation>Die kleinste gezeichnete Breite, in Pixeln. Bei vielen Teilchen schrumpft sie.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Potential map</source>
        <translation>Potentialkarte</translation>
    </message>
    <message>
        <source>Orange where the potential is positive, blue where it is negative.</source>
        <translation>Orange, wo das Potential positiv ist, blau, wo es negativ ist.</translation>
    </message>
    <message>
        <source>Full colour</source>
        <translation>Volle Farbe</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potential</translation>
    </message>
    <message>
        <source>on a source</source>
        <translation>auf einer Quelle</translation>
    </message>
    <message>
        <source>E = %1</source>
        <translation>E = %1</translation>
    </message>
    <message>
        <source>g = %1</source>
        <translation>g = %1</translation>
    </message>
    <message>
        <source>V = %1</source>
        <translation>V = %1</translation>
    </message>
    <message>
        <source>Φ = %1</source>
        <translation>Φ = %1</translation>
    </message>
    <message>
        <source>B = %1</source>
        <translation>B = %1</translation>
    </message>
    <message>
        <source>Probes and rulers</source>
        <translation>Sonden und Lineale</translation>
    </message>
    <message>
        <source>What the Probe and Ruler tools have put down.</source>
        <translation>Was mit den Werkzeugen „Sonde“ und „Lineal“ gesetzt wurde.</translation>
    </message>
    <message>
        <source>Hover probe</source>
        <translation>Zeigersonde</translation>
    </message>
    <message>
        <source>The field under the pointer, and the nearest particle.</source>
        <translation>Das Feld unter dem Mauszeiger und das nächste Teilchen.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Starfield</source>
        <translation>Sternenhimmel</translation>
    </message>
    <message>
        <source>Far stars behind the scene. They are made up.</source>
        <translation>Ferne Sterne hinter der Szene. Sie sind erfunden.</translation>
    </message>
    <message>
        <source>Black hole image</source>
        <translation>Bild des Schwarzen Lochs</translation>
    </message>
    <message>
        <source>What a camera would see of the scene&apos;s black hole: its shadow, its photon ring, and a glowing disc and the stars, bent by its gravity.</source>
        <translation>Was eine Kamera vom Schwarzen Loch der Szene sähe: seinen Schatten, seinen Photonenring sowie eine leuchtende Scheibe und die Sterne, verzerrt durch seine Gravitation.</translation>
    </message>
    <message>
        <source>Photon ring</source>
        <translation>Photonenring</translation>
    </message>
    <message>
        <source>Disc&apos;s edge</source>
        <translation>Scheibenrand</translation>
    </message>
    <message>
        <source>In GM/c². It begins at the last stable orbit, 6.</source>
        <translation>In GM/c². Die Scheibe beginnt an der letzten stabilen Bahn, bei 6.</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Schnittebene</translation>
    </message>
    <message>
        <source>The plane that is shown of a 3D world.</source>
        <translation>Die Ebene, die von einer 3D-Welt gezeigt wird.</translation>
    </message>
    <message>
        <source>xy</source>
        <translation>xy</translation>
    </message>
    <message>
        <source>xz</source>
        <translation>xz</translation>
    </message>
    <message>
        <source>yz</source>
        <translation>yz</translation>
    </message>
    <message>
        <source>Slice offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Moves that plane away from the origin.</source>
        <translation>Verschiebt diese Ebene aus dem Ursprung.</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Where each particle has been.</source>
        <translation>Wo jedes Teilchen gewesen ist.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>In the scene&apos;s time. 0 means three seconds of play at normal speed.</source>
        <translation>In Szenenzeit. 0 bedeutet drei Sekunden Wiedergabe bei normalem Tempo.</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>Ganzer Lauf</translation>
    </message>
    <message>
        <source>Trails never fade.</source>
        <translation>Spuren verblassen nie.</translation>
    </message>
    <message>
        <source>Neutral species</source>
        <translation>Neutrale Arten</translation>
    </message>
    <message>
        <source>In a bubble chamber, only charges leave tracks.</source>
        <translation>In einer Blasenkammer hinterlassen nur Ladungen Spuren.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2 at %3</source>
        <translation>%1: %2 bei %3</translation>
    </message>
    <message>
        <source>cannot write %1: its name must end in .csv, .png or .svg</source>
        <translation>kann %1 nicht schreiben: Der Name muss auf .csv, .png oder .svg enden</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Export this chart as CSV, PNG or SVG</source>
        <translation>Dieses Diagramm als CSV, PNG oder SVG exportieren</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Bild (*.png)</translation>
    </message>
    <message>
        <source>Drawing (*.svg)</source>
        <translation>Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>Numbers (*.csv)</source>
        <translation>Zahlen (*.csv)</translation>
    </message>
    <message>
        <source>The chart was not exported.</source>
        <translation>Das Diagramm wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>Press + to follow a temperature, a size or a formula</source>
        <translation>Mit + eine Temperatur, eine Ausdehnung oder eine Formel verfolgen</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>Teilchen</translation>
    </message>
    <message>
        <source>Select a particle to plot it</source>
        <translation>Ein Teilchen auswählen, um seinen Graphen zu sehen</translation>
    </message>
    <message>
        <source>The first %1 of the selection</source>
        <translation>Die ersten %1 der Auswahl</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Kinetisch</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Abgeführt</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>Along x</source>
        <translation>Entlang x</translation>
    </message>
    <message>
        <source>Along y</source>
        <translation>Entlang y</translation>
    </message>
    <message>
        <source>Along z</source>
        <translation>Entlang z</translation>
    </message>
    <message>
        <source>About x</source>
        <translation>Um x</translation>
    </message>
    <message>
        <source>About y</source>
        <translation>Um y</translation>
    </message>
    <message>
        <source>About z</source>
        <translation>Um z</translation>
    </message>
    <message>
        <source>%1 counted</source>
        <translation>%1 gezählt</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>too few filled bins to fit</source>
        <translation>zu wenige gefüllte Klassen für einen Fit</translation>
    </message>
    <message>
        <source>%1 out of range</source>
        <translation>%1 außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>Add an observable</source>
        <translation>Messgröße hinzufügen</translation>
    </message>
    <message>
        <source>Remove this observable</source>
        <translation>Diese Messgröße entfernen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Switch on %1</source>
        <translation>%1 einschalten</translation>
    </message>
    <message>
        <source>Switch off %1</source>
        <translation>%1 ausschalten</translation>
    </message>
    <message>
        <source>Its plugin is not loaded. Its settings are kept.</source>
        <translation>Das Plugin ist nicht geladen. Die Einstellungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 einblenden</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 ausblenden</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Making particles…</source>
        <translation>Teilchen werden erzeugt…</translation>
    </message>
    <message>
        <source>No particles were added.</source>
        <translation>Es wurden keine Teilchen hinzugefügt.</translation>
    </message>
    <message>
        <source>Another way to give the energy.</source>
        <translation>Eine andere Art, die Energie anzugeben.</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Suggest a Time Step</source>
        <translation>Zeitschritt vorschlagen</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Add a force</source>
        <translation>Kraft hinzufügen</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>Add a process</source>
        <translation>Prozess hinzufügen</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>Remove a species</source>
        <translation>Teilchenart entfernen</translation>
    </message>
    <message>
        <source>there are still particles of this species</source>
        <translation>es gibt noch Teilchen dieser Art</translation>
    </message>
    <message>
        <source>Your Own Species</source>
        <translation>Eigene Teilchenart</translation>
    </message>
    <message>
        <source>Define %1</source>
        <translation>%1 definieren</translation>
    </message>
    <message>
        <source>From a hundredth to a hundred times the typed value</source>
        <translation>Von einem Hundertstel bis zum Hundertfachen des eingegebenen Werts</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Events of %1</source>
        <translation>Ereignisse von %1</translation>
    </message>
    <message>
        <source>Frames of %1</source>
        <translation>Frames von %1</translation>
    </message>
    <message>
        <source>Export XYZ…</source>
        <translation>XYZ-Export…</translation>
    </message>
    <message>
        <source>Writes all frames as extended XYZ.</source>
        <translation>Schreibt alle Frames als erweitertes XYZ.</translation>
    </message>
    <message>
        <source>Use as Scene</source>
        <translation>Als Szene nutzen</translation>
    </message>
    <message>
        <source>Closes the file, and keeps what is shown as a scene to edit, run and save.</source>
        <translation>Schließt die Datei und behält das Gezeigte als Szene zum Bearbeiten, Abspielen und Speichern.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Counted from 0.</source>
        <translation>Gezählt ab 0.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>of 0–%1</source>
        <translation>von 0–%1</translation>
    </message>
    <message>
        <source>Play or pause the frames</source>
        <translation>Frames abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>A uniform field along the beam, which is z.</source>
        <translation>Ein homogenes Feld entlang des Strahls, also entlang z.</translation>
    </message>
    <message>
        <source>Export Frames</source>
        <translation>Frames exportieren</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 Frames</translation>
    </message>
    <message>
        <source>Extended XYZ (*.xyz)</source>
        <translation>Erweitertes XYZ (*.xyz)</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>The frames were not exported.</source>
        <translation>Die Frames wurden nicht exportiert.</translation>
    </message>
    <message>
        <source>The dilepton is the two charged leptons of highest pT.</source>
        <translation>Das Dilepton besteht aus den zwei geladenen Leptonen mit dem größten pT.</translation>
    </message>
    <message>
        <source>Counts only events for which this lies in a range.</source>
        <translation>Zählt nur Ereignisse, bei denen dies in einem Bereich liegt.</translation>
    </message>
    <message>
        <source>%1 of %2 events</source>
        <translation>%1 von %2 Ereignissen</translation>
    </message>
    <message>
        <source>%1 unreadable</source>
        <translation>%1 unlesbar</translation>
    </message>
    <message>
        <source>most between %1 and %2</source>
        <translation>die meisten zwischen %1 und %2</translation>
    </message>
    <message>
        <source>Histogram of all events</source>
        <translation>Histogramm aller Ereignisse</translation>
    </message>
    <message>
        <source>Reading all events: %1%</source>
        <translation>Alle Ereignisse werden gelesen: %1 %</translation>
    </message>
    <message>
        <source>The histogram leaves out what cannot be read, such as %1</source>
        <translation>Das Histogramm lässt Unlesbares weg, etwa %1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>First cell</source>
        <translation>Erste Zelle</translation>
    </message>
    <message>
        <source>Which is</source>
        <translation>Das ergibt</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>ignoriert</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1 (angenommen)</translation>
    </message>
    <message>
        <source>Particles in %1: %2</source>
        <translation>Teilchen in %1: %2</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Add to Scene</source>
        <translation>&amp;Zur Szene hinzufügen</translation>
    </message>
    <message>
        <source>Charged ball</source>
        <translation>Geladene Kugel</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Jupiter</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Kind of body</source>
        <translation>Art des Körpers</translation>
    </message>
    <message>
        <source>Choose a body…</source>
        <translation>Körper wählen…</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>%1 wählen</translation>
    </message>
    <message>
        <source>Your edits</source>
        <translation>Ihre Änderungen</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>Merges</source>
        <translation>Verschmelzungen</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>Überlappungen</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Escapes</source>
        <translation>Austritte</translation>
    </message>
    <message>
        <source>Detectors</source>
        <translation>Detektoren</translation>
    </message>
    <message>
        <source>Rest mass</source>
        <translation>Ruhemasse</translation>
    </message>
    <message>
        <source>Births</source>
        <translation>Neue Teilchen</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>Nahtstelle</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Fixierungen</translation>
    </message>
    <message>
        <source>Tracers</source>
        <translation>Probeteilchen</translation>
    </message>
    <message>
        <source>Conserved</source>
        <translation>Erhaltungsgrößen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Hits and their energy</source>
        <translation>Treffer und ihre Energie</translation>
    </message>
    <message>
        <source>Energy removed</source>
        <translation>Abgeführte Energie</translation>
    </message>
    <message>
        <source>No species</source>
        <translation>Ohne Art</translation>
    </message>
    <message>
        <source>The box shows or hides them. A double click selects them.</source>
        <translation>Das Kästchen blendet sie ein oder aus. Ein Doppelklick wählt sie aus.</translation>
    </message>
    <message>
        <source>Leptons: e, μ, τ</source>
        <translation>Leptonen: e, μ, τ</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>particles of no species</source>
        <translation>Teilchen ohne Art</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>Art des Ereignisses</translation>
    </message>
    <message>
        <source>No bounces</source>
        <translation>Ohne Stöße</translation>
    </message>
    <message>
        <source>Search the events</source>
        <translation>Ereignisse durchsuchen</translation>
    </message>
    <message>
        <source>mu+, pion, #12…</source>
        <translation>mu+, Pion, #12…</translation>
    </message>
    <message>
        <source>Species, ids after #, or the name of a detector. An event must fit every word.</source>
        <translation>Teilchenarten, IDs nach # oder der Name eines Detektors. Ein Ereignis muss zu jedem Wort passen.</translation>
    </message>
    <message>
        <source>Export all events that pass this filter, as CSV or JSON Lines</source>
        <translation>Alle Ereignisse, die zu diesem Filter passen, als CSV oder JSON Lines exportieren</translation>
    </message>
    <message>
        <source>The newest %1 of %2</source>
        <translation>Die neuesten %1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>; %1 more were only counted</source>
        <translation>; %1 weitere wurden nur gezählt</translation>
    </message>
    <message>
        <source>Nothing of that event is left in the scene</source>
        <translation>Von diesem Ereignis ist nichts mehr in der Szene</translation>
    </message>
    <message>
        <source>Export Events</source>
        <translation>Ereignisse exportieren</translation>
    </message>
    <message>
        <source>events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Table, a row for each particle (*.csv)</source>
        <translation>Tabelle, eine Zeile pro Teilchen (*.csv)</translation>
    </message>
    <message>
        <source>JSON Lines, a line for each event (*.jsonl)</source>
        <translation>JSON Lines, eine Zeile pro Ereignis (*.jsonl)</translation>
    </message>
    <message>
        <source>The events were not exported.</source>
        <translation>Die Ereignisse wurden nicht exportiert.</translation>
    </message>
    <message>
        <source>The file lacks %1 bounces and wall hits, which are kept neither in saved scenes nor past five million events</source>
        <translation>In der Datei fehlen %1 Stöße und Wandstöße; sie werden weder in gespeicherten Szenen noch über fünf Millionen Ereignisse hinaus aufbewahrt</translation>
    </message>
    <message>
        <source>Decay tree</source>
        <translation>Zerfallsbaum</translation>
    </message>
    <message>
        <source>Next particle</source>
        <translation>Nächstes Teilchen</translation>
    </message>
    <message>
        <source>spin %1</source>
        <translation>Spin %1</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Quantenzahlen</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Lorentz factor</source>
        <translation>Lorentzfaktor</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>Exzentrizität</translation>
    </message>
    <message>
        <source>Closest</source>
        <translation>Min. Abstand</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>Große Halbachse</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Umlaufzeit</translation>
    </message>
    <message>
        <source>Inclination</source>
        <translation>Bahnneigung</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Total mass</source>
        <translation>Gesamtmasse</translation>
    </message>
    <message>
        <source>Total charge</source>
        <translation>Gesamtladung</translation>
    </message>
    <message>
        <source>Particle %1: %2</source>
        <translation>Teilchen %1: %2</translation>
    </message>
    <message>
        <source>Particle %1</source>
        <translation>Teilchen %1</translation>
    </message>
    <message>
        <source>Search the species</source>
        <translation>Teilchenarten durchsuchen</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Define a species of your own</source>
        <translation>Eigene Teilchenart definieren</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Eines</translation>
    </message>
    <message>
        <source>Add one in the middle of the view</source>
        <translation>Eines in der Mitte der Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Schauer</translation>
    </message>
    <message>
        <source>Add many from one point, half of them antiparticles</source>
        <translation>Viele aus einem Punkt hinzufügen, zur Hälfte Antiteilchen</translation>
    </message>
    <message>
        <source>p + p̄</source>
        <translation>p + p̄</translation>
    </message>
    <message>
        <source>Add a proton and an antiproton, head-on (C)</source>
        <translation>Ein Proton und ein Antiproton auf Kollisionskurs hinzufügen (C)</translation>
    </message>
    <message>
        <source>Choose a species, then click in the view, or drag to aim.</source>
        <translation>Teilchenart wählen, dann in die Ansicht klicken oder zum Zielen ziehen.</translation>
    </message>
    <message>
        <source>The run has left the course that was being recorded.</source>
        <translation>Der Lauf hat den Verlauf verlassen, der aufgezeichnet wurde.</translation>
    </message>
    <message>
        <source>Takes the present, and then every Nth step.</source>
        <translation>Nimmt den jetzigen Zustand und dann jeden N-ten Schritt.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufzeichnen</translation>
    </message>
    <message>
        <source>recording</source>
        <translation>Aufzeichnung</translation>
    </message>
    <message>
        <source>H5MD (*.h5md)</source>
        <translation>H5MD (*.h5md)</translation>
    </message>
    <message>
        <source>Nothing is being recorded.</source>
        <translation>Es wird nichts aufgezeichnet.</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln frame(s).</source>
        <translation>
            <numerusform>%1 enthält %Ln Frame.</numerusform>
            <numerusform>%1 enthält %Ln Frames.</numerusform>
        </translation>
    </message>
    <message>
        <source>The recording has stopped, and keeps all but its last moments: %1</source>
        <translation>Die Aufzeichnung wurde beendet und enthält alles bis auf die letzten Augenblicke: %1</translation>
    </message>
    <message>
        <source>Re&amp;cord…</source>
        <translation>A&amp;ufzeichnen…</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to any moment of the run. Ticks are events, and triangles your edits.</source>
        <translation>Zu einem beliebigen Zeitpunkt des Laufs ziehen. Striche sind Ereignisse, Dreiecke Ihre Änderungen.</translation>
    </message>
    <message>
        <source>Drawing the frames…</source>
        <translation>Bilder werden gezeichnet…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>A video shows the run so far, so play it first</source>
        <translation>Ein Video zeigt den bisherigen Lauf; spielen Sie ihn also zuerst ab</translation>
    </message>
    <message>
        <source>Export Video</source>
        <translation>Video exportieren</translation>
    </message>
    <message>
        <source>Of the video, which shows the whole run so far.</source>
        <translation>Die des Videos, das den ganzen bisherigen Lauf zeigt.</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder/Sekunde</translation>
    </message>
    <message>
        <source>MP4 video (*.mp4)</source>
        <translation>MP4-Video (*.mp4)</translation>
    </message>
    <message>
        <source>WebM video (*.webm)</source>
        <translation>WebM-Video (*.webm)</translation>
    </message>
    <message>
        <source>Numbered pictures (*.png)</source>
        <translation>Nummerierte Bilder (*.png)</translation>
    </message>
    <message>
        <source>run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>The video was not exported.</source>
        <translation>Das Video wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>%1 is already there; choose another name</source>
        <translation>%1 gibt es schon; einen anderen Namen wählen</translation>
    </message>
    <message>
        <source>a video needs the program ffmpeg; install it, or export .png frames</source>
        <translation>ein Video braucht das Programm ffmpeg; bitte installieren oder .png-Bilder exportieren</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>cannot write %1: its name must end in .mp4, .webm or .png</source>
        <translation>kann %1 nicht schreiben: Der Name muss auf .mp4, .webm oder .png enden</translation>
    </message>
    <message>
        <source>Click to put down a probe · drag one to move it · Shift-click removes it</source>
        <translation>Klick setzt eine Sonde · Ziehen verschiebt sie · Umschalt+Klick entfernt sie</translation>
    </message>
    <message>
        <source>Drag to measure · drag an end to move it · Shift-click removes it</source>
        <translation>Ziehen misst · Ziehen am Ende verschiebt es · Umschalt+Klick entfernt das Lineal</translation>
    </message>
    <message>
        <source>Add a probe</source>
        <translation>Sonde hinzufügen</translation>
    </message>
    <message>
        <source>Add a ruler</source>
        <translation>Lineal hinzufügen</translation>
    </message>
    <message>
        <source>probe</source>
        <translation>Sonde</translation>
    </message>
    <message>
        <source>ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Click to place, or drag to aim · Shift: opposite charge or antiparticle · Ctrl: pinned</source>
        <translation>Klick setzt, Ziehen zielt · Umschalt: Gegenladung oder Antiteilchen · Strg: fixiert</translation>
    </message>
    <message>
        <source>Place a particle</source>
        <translation>Teilchen setzen</translation>
    </message>
    <message>
        <source>Click or box to select · drag to move · drag an arrow&apos;s tip to aim · wheel zooms</source>
        <translation>Klick oder Rahmen wählt aus · Ziehen verschiebt · Pfeilspitze ziehen zielt · Mausrad zoomt</translation>
    </message>
    <message>
        <source>Remove the %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Move the %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Set velocity</source>
        <translation>Geschwindigkeit festlegen</translation>
    </message>
    <message numerus="yes">
        <source>Move %n particle(s)</source>
        <translation>
            <numerusform>%n Teilchen verschieben</numerusform>
            <numerusform>%n Teilchen verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Dashes and ring: theory
Colour: simulation</source>
        <translation>Striche und Ring: Theorie
Farbe: Simulation</translation>
    </message>
    <message>
        <source>Validation against Theory</source>
        <translation>Vergleich mit der Theorie</translation>
    </message>
    <message>
        <source>&amp;Problem</source>
        <translation>&amp;Problem</translation>
    </message>
    <message>
        <source>&amp;Integrator</source>
        <translation>&amp;Integrator</translation>
    </message>
    <message>
        <source>&amp;Run Again</source>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>&amp;Back to My Scene</source>
        <translation>&amp;Zurück zu meiner Szene</translation>
    </message>
    <message>
        <source>At %1 the particle is %2 from where it should be, and the energy has drifted by %3 of itself.</source>
        <translation>Bei %1 ist das Teilchen %2 von seinem Sollort entfernt, und die relative Drift der Energie beträgt %3.</translation>
    </message>
    <message>
        <source>%1
position</source>
        <translation>%1
Ort</translation>
    </message>
    <message>
        <source>%1
energy</source>
        <translation>%1
Energie</translation>
    </message>
    <message>
        <source>Largest errors</source>
        <translation>Größte Fehler</translation>
    </message>
    <message>
        <source>The largest error on the way, as a share of the path&apos;s size and of the energy</source>
        <translation>Der größte Fehler unterwegs, als Anteil der Bahngröße und der Energie</translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: %1</source>
        <translation>der Grafiktreiber hat einen Shader abgelehnt: %1</translation>
    </message>
    <message>
        <source>%1, of %2</source>
        <translation>%1, vom %2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work</source>
        <translation>Ungespeichertes &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>Your work is not being kept against a crash: %1</source>
        <translation>Ihre Arbeit wird nicht gegen einen Absturz gesichert: %1</translation>
    </message>
    <message>
        <source>Corpuscle was stopped with unsaved work: %1</source>
        <translation>Corpuscle wurde mit ungespeicherter Arbeit beendet: %1</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard All…</source>
        <translation>Alles verwerfen…</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Delete all the work that could be recovered?</source>
        <translation>Alle wiederherstellbare Arbeit löschen?</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>Wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>The work was not recovered.</source>
        <translation>Die Arbeit wurde nicht wiederhergestellt.</translation>
    </message>
    <message>
        <source>Corpuscle</source>
        <translation>Corpuscle</translation>
    </message>
    <message>
        <source>Search Commands</source>
        <translation>Befehle suchen</translation>
    </message>
    <message>
        <source>Type what you want to do</source>
        <translation>Eingeben, was Sie tun möchten</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Less Charge</source>
        <translation>Weniger Ladung</translation>
    </message>
    <message>
        <source>More Charge</source>
        <translation>Mehr Ladung</translation>
    </message>
    <message>
        <source>Less Mass</source>
        <translation>Weniger Masse</translation>
    </message>
    <message>
        <source>More Mass</source>
        <translation>Mehr Masse</translation>
    </message>
    <message>
        <source>Smaller Radius</source>
        <translation>Kleinerer Radius</translation>
    </message>
    <message>
        <source>Larger Radius</source>
        <translation>Größerer Radius</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Add One Particle</source>
        <translation>Ein Teilchen hinzufügen</translation>
    </message>
    <message>
        <source>Add a Burst</source>
        <translation>Schauer hinzufügen</translation>
    </message>
    <message>
        <source>Add a Proton–Antiproton Collision</source>
        <translation>Proton-Antiproton-Kollision hinzufügen</translation>
    </message>
    <message>
        <source>Add Random Particles</source>
        <translation>Zufällige Teilchen hinzufügen</translation>
    </message>
    <message>
        <source>Remove Random Particles</source>
        <translation>Zufällige Teilchen entfernen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Aus&amp;schneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Cl&amp;ear All</source>
        <translation>Alles lösc&amp;hen</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Alles löschen</translation>
    </message>
    <message>
        <source>Re&amp;move Probes and Rulers</source>
        <translation>S&amp;onden und Lineale entfernen</translation>
    </message>
    <message>
        <source>Remove probes and rulers</source>
        <translation>Sonden und Lineale entfernen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select &amp;Next Particle</source>
        <translation>Nächstes &amp;Teilchen auswählen</translation>
    </message>
    <message>
        <source>P&amp;in or Unpin</source>
        <translation>&amp;Fixieren oder lösen</translation>
    </message>
    <message>
        <source>Circular &amp;Orbit Here</source>
        <translation>Kreis&amp;bahn hier</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>Ä&amp;ndern</translation>
    </message>
    <message>
        <source>Add Man&amp;y</source>
        <translation>Er&amp;zeugen</translation>
    </message>
    <message>
        <source>Snap to &amp;Grid</source>
        <translation>A&amp;m Raster ausrichten</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>Am Mauszeiger zoomen</translation>
    </message>
    <message>
        <source>Middle drag, arrows</source>
        <translation>Mitteltaste ziehen, Pfeiltasten</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>Rechte Taste ziehen</translation>
    </message>
    <message>
        <source>Orbit in 3D, pan in 2D</source>
        <translation>In 3D drehen, in 2D verschieben</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel a drag, or select nothing</source>
        <translation>Ziehen abbrechen oder Auswahl aufheben</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Search Commands…</source>
        <translation>&amp;Befehle suchen…</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;About Corpuscle</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Über &amp;Corpuscle</translation>
    </message>
    <message>
        <source>About Corpuscle</source>
        <translation>Über Corpuscle</translation>
    </message>
    <message>
        <source>Corpuscle %1, a workbench for particle physics.

It is free software under the GNU General Public License, version 3.

Its particle data are from the Particle Data Group&apos;s Review of Particle Physics, under CC BY 4.0.</source>
        <translation>Corpuscle %1, eine Werkbank für die Teilchenphysik.

Es ist freie Software unter der GNU General Public License, Version 3.

Die Teilchendaten stammen aus dem Review of Particle Physics der Particle Data Group, unter CC BY 4.0.</translation>
    </message>
    <message>
        <source>cannot write %1: its name must end in .png</source>
        <translation>kann %1 nicht schreiben: Der Name muss auf .png enden</translation>
    </message>
    <message>
        <source>Export Image</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>The image was not exported.</source>
        <translation>Das Bild wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The language changes when Corpuscle is next started</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Corpuscle</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Nothing was changed: %1</source>
        <translation>Es wurde nichts geändert: %1</translation>
    </message>
    <message>
        <source>This scene cannot run until a plugin is loaded (Plugins → Load Plugin): %1</source>
        <translation>Diese Szene läuft erst, wenn ein Plugin geladen ist (Plugins → Plugin laden): %1</translation>
    </message>
    <message numerus="yes">
        <source>Add %n particle(s)</source>
        <translation>
            <numerusform>%n Teilchen hinzufügen</numerusform>
            <numerusform>%n Teilchen hinzufügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n particle(s)</source>
        <translation>
            <numerusform>%n Teilchen löschen</numerusform>
            <numerusform>%n Teilchen löschen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pin %n particle(s)</source>
        <translation>
            <numerusform>%n Teilchen fixieren</numerusform>
            <numerusform>%n Teilchen fixieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unpin %n particle(s)</source>
        <translation>
            <numerusform>%n Teilchen lösen</numerusform>
            <numerusform>%n Teilchen lösen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste %n particle(s)</source>
        <translation>
            <numerusform>%n Teilchen einfügen</numerusform>
            <numerusform>%n Teilchen einfügen</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no table of particles: %1</source>
        <translation>Die Zwischenablage enthält keine Teilchentabelle: %1</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n particle(s)</source>
        <translation>
            <numerusform>%n Teilchen duplizieren</numerusform>
            <numerusform>%n Teilchen duplizieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Circular orbit</source>
        <translation>Kreisbahn</translation>
    </message>
    <message>
        <source>%1 is pinned</source>
        <translation>%1 ist fixiert</translation>
    </message>
    <message>
        <source>nothing attracts %1</source>
        <translation>nichts zieht %1 an</translation>
    </message>
    <message>
        <source>Load Plugin</source>
        <translation>Plugin laden</translation>
    </message>
    <message>
        <source>Plugins (*.so *.dylib *.dll);;All files (*)</source>
        <translation>Plugins (*.so *.dylib *.dll);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Loaded %1. Use it from the Scene panel; a force is added with + beside Forces</source>
        <translation>%1 geladen. Verwenden Sie es im Bereich „Szene“; eine Kraft wird mit + neben „Kräfte“ hinzugefügt</translation>
    </message>
    <message>
        <source>The plugin was not loaded.</source>
        <translation>Das Plugin wurde nicht geladen.</translation>
    </message>
    <message>
        <source>New Plugin</source>
        <translation>Neues Plugin</translation>
    </message>
    <message>
        <source>Where to Put Its Folder</source>
        <translation>Speicherort für seinen Ordner</translation>
    </message>
    <message>
        <source>The project was not written.</source>
        <translation>Das Projekt wurde nicht angelegt.</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Plugins</translation>
    </message>
    <message>
        <source>Plugin libraries</source>
        <translation>Plugin-Bibliotheken</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>What it offers, or why it failed</source>
        <translation>Was sie bietet oder warum sie fehlschlug</translation>
    </message>
    <message>
        <source>A plugin is a program: load only those that you trust. To have one loaded at every start, put it in %1</source>
        <translation>Ein Plugin ist ein Programm: Laden Sie nur solche, denen Sie vertrauen. Soll eines bei jedem Start geladen werden, legen Sie es in %1 ab</translation>
    </message>
    <message>
        <source>&amp;Load…</source>
        <translation>&amp;Laden…</translation>
    </message>
    <message>
        <source>&amp;New Plugin…</source>
        <translation>&amp;Neues Plugin…</translation>
    </message>
    <message>
        <source>&amp;Load Plugin…</source>
        <translation>Plugin &amp;laden…</translation>
    </message>
    <message>
        <source>&amp;Manage Plugins…</source>
        <translation>Plugins &amp;verwalten…</translation>
    </message>
    <message>
        <source>Loaded the new %1</source>
        <translation>Neue Fassung von %1 geladen</translation>
    </message>
    <message>
        <source>Speed of play. It changes no result.</source>
        <translation>Tempo der Wiedergabe. Ändert kein Ergebnis.</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>Maximal</translation>
    </message>
    <message>
        <source>Particles that were added during the run are not part of its start</source>
        <translation>Teilchen, die während des Laufs hinzukamen, gehören nicht zu seinem Anfang</translation>
    </message>
    <message>
        <source>Go Back and Start from There</source>
        <translation>Zurückgehen und dort beginnen</translation>
    </message>
    <message>
        <source>Run Until</source>
        <translation>Laufen bis</translation>
    </message>
    <message>
        <source>Pause when the clock shows:</source>
        <translation>Anhalten, wenn die Uhr dies zeigt:</translation>
    </message>
    <message>
        <source>the clock is already past %1</source>
        <translation>die Uhr ist schon über %1 hinaus</translation>
    </message>
    <message>
        <source>&amp;Keep This Run</source>
        <translation>Diesen &amp;Lauf merken</translation>
    </message>
    <message>
        <source>&amp;Forget the Kept Run</source>
        <translation>&amp;Gemerkten Lauf verwerfen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Abspielen oder anhalten (Leertaste)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Anhalten</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Schritt</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>&amp;Reset to the Start</source>
        <translation>Auf den Anfang zu&amp;rücksetzen</translation>
    </message>
    <message>
        <source>&amp;Make This the Start</source>
        <translation>Als Anfang &amp;festlegen</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>Te&amp;mpo</translation>
    </message>
    <message>
        <source>Run &amp;Until…</source>
        <translation>Laufen &amp;bis…</translation>
    </message>
    <message>
        <source>Run to the Next &amp;Event</source>
        <translation>Bis zum nächsten &amp;Ereignis laufen</translation>
    </message>
    <message>
        <source>Switch &amp;On or Off</source>
        <translation>Ein- &amp;oder ausschalten</translation>
    </message>
    <message>
        <source>&amp;Add a Force</source>
        <translation>&amp;Kraft hinzufügen</translation>
    </message>
    <message>
        <source>Add a Process</source>
        <translation>Prozess hinzufügen</translation>
    </message>
    <message>
        <source>Suggest a &amp;Time Step</source>
        <translation>Zei&amp;tschritt vorschlagen</translation>
    </message>
    <message>
        <source>&amp;Validation against Theory…</source>
        <translation>&amp;Vergleich mit der Theorie…</translation>
    </message>
    <message>
        <source>Nothing in this scene lets the two annihilate</source>
        <translation>Nichts in dieser Szene lässt die beiden annihilieren</translation>
    </message>
    <message>
        <source>The steps of this scene are far too long for protons; File → New has a collider scene</source>
        <translation>Die Schritte dieser Szene sind für Protonen viel zu lang; unter Datei → Neu gibt es eine Beschleuniger-Szene</translation>
    </message>
    <message>
        <source>Add a collision</source>
        <translation>Kollision hinzufügen</translation>
    </message>
    <message>
        <source>Drift is the change of energy that nothing explains, as a share of the energy in play. The smaller it is, the more the run can be trusted.</source>
        <translation>Die Drift ist die unerklärte Änderung der Energie, als Anteil der beteiligten Energie. Je kleiner sie ist, desto verlässlicher ist der Lauf.</translation>
    </message>
    <message>
        <source>t = %1</source>
        <translation>t = %1</translation>
    </message>
    <message>
        <source>%1, error %2</source>
        <translation>%1, Fehler %2</translation>
    </message>
    <message>
        <source>%1, exact</source>
        <translation>%1, exakt</translation>
    </message>
    <message>
        <source>drift %1</source>
        <translation>Drift %1</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>angehalten</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Looking at the scene…</source>
        <translation>Szene wird untersucht…</translation>
    </message>
    <message>
        <source>No step can be suggested.</source>
        <translation>Es lässt sich kein Schritt vorschlagen.</translation>
    </message>
    <message>
        <source>The energy has drifted by %1%, so this run cannot be trusted</source>
        <translation>Die Energie ist um %1 % gedriftet, daher ist dieser Lauf nicht verlässlich</translation>
    </message>
    <message>
        <source>%1 and Run Again</source>
        <translation>%1 und neu starten</translation>
    </message>
    <message>
        <source>Use the suggested step</source>
        <translation>Vorgeschlagenen Schritt verwenden</translation>
    </message>
    <message>
        <source>%1: Switch %2</source>
        <translation>%1: %2 wechseln</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Follow the &amp;Selection</source>
        <translation>Der &amp;Auswahl folgen</translation>
    </message>
    <message>
        <source>Follow the &amp;Centre of Mass</source>
        <translation>Dem Sch&amp;werpunkt folgen</translation>
    </message>
    <message>
        <source>Field of &amp;View</source>
        <translation>Bil&amp;dwinkel</translation>
    </message>
    <message>
        <source>The world is 2D now, so every particle was flattened onto z = 0</source>
        <translation>Die Welt ist jetzt 2D, daher wurde jedes Teilchen auf z = 0 projiziert</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>&amp;3D World</source>
        <translation>&amp;3D-Welt</translation>
    </message>
    <message>
        <source>Make the world 3D</source>
        <translation>Welt auf 3D umstellen</translation>
    </message>
    <message>
        <source>Flatten the world to 2D</source>
        <translation>Welt auf 2D umstellen</translation>
    </message>
    <message>
        <source>Switch the world between two and three dimensions</source>
        <translation>Die Welt zwischen zwei und drei Dimensionen umschalten</translation>
    </message>
    <message>
        <source>&amp;Fit All</source>
        <translation>Alles ei&amp;npassen</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>&amp;Ebenen</translation>
    </message>
    <message>
        <source>P&amp;hotons</source>
        <translation>Ph&amp;otonen</translation>
    </message>
    <message>
        <source>Light &amp;Theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 neu laden</translation>
    </message>
    <message>
        <source>several ranks need MPI, which cannot be loaded: %1</source>
        <translation>mehrere Ränge brauchen MPI, das sich nicht laden lässt: %1</translation>
    </message>
    <message>
        <source>%1 ranks were started, but MPI joined %2; try srun --mpi=pmix, or mpirun</source>
        <translation>%1 Ränge wurden gestartet, aber MPI hat %2 verbunden; versuchen Sie srun --mpi=pmix oder mpirun</translation>
    </message>
    <message>
        <source>give --table a file whose name ends in .csv</source>
        <translation>geben Sie bei --table eine Datei an, deren Name auf .csv endet</translation>
    </message>
    <message>
        <source>rank %1 has another scene, plugin or command</source>
        <translation>Rang %1 hat eine andere Szene, ein anderes Plugin oder einen anderen Befehl</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>%1 von %2 Läufen</translation>
    </message>
    <message>
        <source>interrupted after %1; the same command goes on from there</source>
        <translation>unterbrochen nach %1; derselbe Befehl macht dort weiter</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) failed; the table&apos;s last column says why</source>
        <translation>
            <numerusform>%Ln Lauf ist gescheitert; die letzte Spalte der Tabelle nennt den Grund</numerusform>
            <numerusform>%Ln Läufe sind gescheitert; die letzte Spalte der Tabelle nennt den Grund</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs a scene for every combination of some values and seeds: on all cores, or under mpirun or srun on all ranks.</source>
        <translation>Rechnet eine Szene für jede Kombination von Werten und Startwerten: auf allen Kernen, oder unter mpirun oder srun auf allen Rängen.</translation>
    </message>
    <message>
        <source>Take each of V1,V2,… or FROM:TO:COUNT, which :log may follow. May be repeated.</source>
        <translation>Jeden Wert aus V1,V2,… oder VON:BIS:ANZAHL nehmen, worauf :log folgen darf. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Run each with this many seeds, counting up from the scene&apos;s.</source>
        <translation>Jeden Lauf mit so vielen Startwerten rechnen, ab dem der Szene.</translation>
    </message>
    <message>
        <source>Add a column for a particle at the end, as in particles.0.angle. May be repeated.</source>
        <translation>Eine Spalte für ein Teilchen am Ende hinzufügen, etwa particles.0.angle. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Save each run&apos;s final state in this folder.</source>
        <translation>Den Endzustand jedes Laufs in diesem Ordner speichern.</translation>
    </message>
    <message>
        <source>Write a row for each run: .csv.</source>
        <translation>Für jeden Lauf eine Zeile schreiben: .csv.</translation>
    </message>
    <message>
        <source>unsuitable: it has no double precision</source>
        <translation>ungeeignet: keine doppelte Genauigkeit</translation>
    </message>
    <message>
        <source>unsuitable: it has no compiler</source>
        <translation>ungeeignet: kein Compiler</translation>
    </message>
    <message>
        <source>unsuitable: its work-groups are too small</source>
        <translation>ungeeignet: zu kleine Arbeitsgruppen</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>nicht verwendet</translation>
    </message>
    <message>
        <source>used by the solvers gpu and auto</source>
        <translation>von den Lösern gpu und auto verwendet</translation>
    </message>
    <message>
        <source>not a graphics card, so used only by the solver gpu</source>
        <translation>keine Grafikkarte, daher nur vom Löser gpu verwendet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thread(s)</source>
        <translation>
            <numerusform>%Ln Thread</numerusform>
            <numerusform>%Ln Threads</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2): %3 units at %4 MHz, %5 MiB; %6</source>
        <translation>%1 (%2): %3 Einheiten mit %4 MHz, %5 MiB; %6</translation>
    </message>
    <message>
        <source>OpenCL is not installed; on Debian, it comes with ocl-icd-libopencl1</source>
        <translation>OpenCL ist nicht installiert; unter Debian kommt es mit ocl-icd-libopencl1</translation>
    </message>
    <message>
        <source>OpenCL finds no device; install the OpenCL driver of your graphics card</source>
        <translation>OpenCL findet kein Gerät; installieren Sie den OpenCL-Treiber Ihrer Grafikkarte</translation>
    </message>
    <message>
        <source>CORPUSCLE_GPU is “%1”, which names no suitable device</source>
        <translation>CORPUSCLE_GPU ist „%1“ und nennt damit kein geeignetes Gerät</translation>
    </message>
    <message>
        <source>none of OpenCL&apos;s devices is suitable</source>
        <translation>keines der OpenCL-Geräte ist geeignet</translation>
    </message>
    <message>
        <source>a range takes from 2 to %L1 values</source>
        <translation>ein Bereich hat 2 bis %L1 Werte</translation>
    </message>
    <message>
        <source>the ends of a logarithmic range must have the same sign, and not be 0</source>
        <translation>die Enden eines logarithmischen Bereichs müssen dasselbe Vorzeichen haben und dürfen nicht 0 sein</translation>
    </message>
    <message>
        <source>--vary takes PATH=V1,V2,… or PATH=FROM:TO:COUNT, not “%1”</source>
        <translation>--vary erwartet PFAD=V1,V2,… oder PFAD=VON:BIS:ANZAHL, nicht „%1“</translation>
    </message>
    <message>
        <source>there is no value</source>
        <translation>es ist kein Wert angegeben</translation>
    </message>
    <message>
        <source>%1 is varied twice</source>
        <translation>%1 wird zweimal variiert</translation>
    </message>
    <message>
        <source>a sweep may have at most %L1 runs</source>
        <translation>eine Messreihe darf höchstens %L1 Läufe haben</translation>
    </message>
    <message>
        <source>name a particle, counted from 0, and a quantity: particles.0.angle</source>
        <translation>nennen Sie ein Teilchen, ab 0 gezählt, und eine Größe: particles.0.angle</translation>
    </message>
    <message>
        <source>quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Momentum falls to 37% in the time 1 ÷ rate.</source>
        <translation>Der Impuls fällt in der Zeit 1 ÷ Rate auf 37 %.</translation>
    </message>
    <message>
        <source>A particle forgets its momentum in the time 1 ÷ rate.</source>
        <translation>Ein Teilchen vergisst seinen Impuls in der Zeit 1 ÷ Rate.</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>Grafikkarte</translation>
    </message>
    <message>
        <source>Sums every pair on an OpenCL device, to the tolerance.</source>
        <translation>Summiert alle Paare auf einem OpenCL-Gerät, bis zur Toleranz.</translation>
    </message>
    <message>
        <source>the solver “gpu” cannot run: %1</source>
        <translation>der Löser „gpu“ kann nicht laufen: %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>For a &amp;Cluster…</source>
        <translation>Für einen &amp;Cluster…</translation>
    </message>
    <message>
        <source>At the end, plot</source>
        <translation>Am Ende auftragen</translation>
    </message>
    <message>
        <source>Choose what to vary, and press Run</source>
        <translation>Wählen Sie, was variiert wird, und drücken Sie Starten</translation>
    </message>
    <message>
        <source>Preparing the sweep…</source>
        <translation>Die Messreihe wird vorbereitet…</translation>
    </message>
    <message>
        <source>The sweep cannot start.</source>
        <translation>Die Messreihe kann nicht beginnen.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Anhalten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) failed. The first: %1</source>
        <translation>
            <numerusform>%Ln Lauf ist gescheitert: %1</numerusform>
            <numerusform>%Ln Läufe sind gescheitert. Der erste: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Sweep</source>
        <translation>Messreihe exportieren</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Save the Scene for a Cluster</source>
        <translation>Szene für einen Cluster speichern</translation>
    </message>
    <message>
        <source>Scene (*.h5)</source>
        <translation>Szene (*.h5)</translation>
    </message>
    <message>
        <source>Run this beside the scene that you have just saved. On a cluster, put mpirun or srun before it.</source>
        <translation>Führen Sie dies im Ordner der eben gespeicherten Szene aus. Auf einem Cluster setzen Sie mpirun oder srun davor.</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Startwerte</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>Laufen bis</translation>
    </message>
    <message>
        <source>Each run begins at t = %1.</source>
        <translation>Jeder Lauf beginnt bei t = %1.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Looking for graphics cards…</source>
        <translation>Grafikkarten werden gesucht…</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>&amp;Geräte</translation>
    </message>
    <message>
        <source>Edit plugin.cpp, and build it in a terminal with these commands. Then load build/%1.so with Plugins → Load Plugin. After that, each new build loads by itself.</source>
        <translation>Bearbeiten Sie plugin.cpp und bauen Sie es mit diesen Befehlen in einem Terminal. Laden Sie dann build/%1.so mit Plugins → Plugin laden. Danach wird jeder neue Build von selbst geladen.</translation>
    </message>
    <message>
        <source>S&amp;weep…</source>
        <translation>Messrei&amp;he…</translation>
    </message>
    <message>
        <source>%1. If it is a constant, give it a value (character %2)</source>
        <translation>%1. Ist es eine Konstante, geben Sie ihr einen Wert (Zeichen %2)</translation>
    </message>
    <message>
        <source>Search titles, groups and notes</source>
        <translation>Titel, Gruppen und Notizen durchsuchen</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>Jetzt neu starten</translation>
    </message>
    <message>
        <source>a charge without mass would radiate without limit; give it a mass, or switch off Radiation</source>
        <translation>eine Ladung ohne Masse würde unbegrenzt strahlen; geben Sie ihr eine Masse, oder schalten Sie die Strahlung aus</translation>
    </message>
    <message>
        <source>a pinned particle has moved</source>
        <translation>ein fixiertes Teilchen hat sich bewegt</translation>
    </message>
    <message>
        <source>its results depend on how often they are looked at</source>
        <translation>seine Ergebnisse hängen davon ab, wie oft sie abgefragt werden</translation>
    </message>
    <message>
        <source>it finds no particle in its sample</source>
        <translation>es findet kein Teilchen in seinem Beispiel</translation>
    </message>
    <message>
        <source>holds pins, and books their momentum</source>
        <translation>hält fixierte Teilchen fest und verbucht ihren Impuls</translation>
    </message>
    <message>
        <source>takes many steps as it takes single ones</source>
        <translation>macht viele Schritte genauso wie einzelne</translation>
    </message>
    <message>
        <source>reads its sample, and survives any cut of it</source>
        <translation>liest sein Beispiel und übersteht jede Kürzung davon</translation>
    </message>
    <message>
        <source>a tracer exerts a force; Rates::addPair() heeds tracers</source>
        <translation>ein Probeteilchen übt eine Kraft aus; Rates::addPair() beachtet Probeteilchen</translation>
    </message>
    <message>
        <source>newborn sisters push each other; ask Bodies::interact()</source>
        <translation>neugeborene Geschwister wirken aufeinander; fragen Sie Bodies::interact()</translation>
    </message>
    <message>
        <source>it changes with time, and its traits do not say so</source>
        <translation>es ändert sich mit der Zeit, und seine Traits sagen das nicht</translation>
    </message>
    <message>
        <source>it changes with velocity, and its traits do not say so</source>
        <translation>es ändert sich mit der Geschwindigkeit, und seine Traits sagen das nicht</translation>
    </message>
    <message>
        <source>it gives a field that its traits do not declare</source>
        <translation>es liefert ein Feld, das seine Traits nicht angeben</translation>
    </message>
    <message>
        <source>its B is not the curl of its A</source>
        <translation>sein B ist nicht die Rotation seines A</translation>
    </message>
    <message>
        <source>books the work of each component</source>
        <translation>verbucht die Arbeit jeder Komponente</translation>
    </message>
    <message>
        <source>does no work</source>
        <translation>verrichtet keine Arbeit</translation>
    </message>
    <message>
        <source>heeds tracers and sisters</source>
        <translation>beachtet Probeteilchen und Geschwister</translation>
    </message>
    <message>
        <source>declares what it depends on</source>
        <translation>gibt an, wovon es abhängt</translation>
    </message>
    <message>
        <source>is the field that it declares</source>
        <translation>ist das Feld, das es angibt</translation>
    </message>
    <message>
        <source>format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>a format must name its file extensions, in small letters and without dots</source>
        <translation>ein Format muss seine Dateiendungen nennen, in Kleinbuchstaben und ohne Punkte</translation>
    </message>
    <message>
        <source>a scene keeps files only for its forces, processes, solver and integrator</source>
        <translation>eine Szene bewahrt Dateien nur für ihre Kräfte, Prozesse, den Löser und den Integrator auf</translation>
    </message>
    <message>
        <source>particles can be named only by the records of a list</source>
        <translation>Teilchen können nur in den Einträgen einer Liste genannt werden</translation>
    </message>
    <message>
        <source>“%1” is not of the kind that is needed here</source>
        <translation>„%1“ ist nicht von der Art, die hier gebraucht wird</translation>
    </message>
    <message>
        <source>the process “%1” never lets go of %2 within one step</source>
        <translation>der Prozess „%1“ lässt %2 innerhalb eines Schritts nie los</translation>
    </message>
    <message>
        <source>the process “%1” may change only the momentum and the added columns of a particle, or pin it at rest, unless its event creates new ones</source>
        <translation>der Prozess „%1“ darf nur den Impuls und die hinzugefügten Spalten eines Teilchens ändern oder es in Ruhe fixieren, außer sein Ereignis erzeugt neue</translation>
    </message>
    <message>
        <source>%1 crosses the box too often in one step; use a shorter time step</source>
        <translation>%1 durchquert die Box zu oft in einem Schritt; wählen Sie einen kürzeren Zeitschritt</translation>
    </message>
    <message>
        <source>the solver “%1” cannot sum over all images; choose “%2”, or set the world&apos;s images to “nearest”</source>
        <translation>der Löser „%1“ kann nicht über alle Bilder summieren; wählen Sie „%2“, oder setzen Sie die Bilder der Welt auf „nearest“</translation>
    </message>
    <message>
        <source>a choice of force terms needs a bit for each term</source>
        <translation>eine Auswahl von Krafttermen braucht ein Bit für jeden Term</translation>
    </message>
    <message>
        <source>“%1” is a constraint, which needs one of these integrators: %2</source>
        <translation>„%1“ ist eine Zwangsbedingung und braucht einen dieser Integratoren: %2</translation>
    </message>
    <message>
        <source>its columns differ in length</source>
        <translation>seine Spalten sind verschieden lang</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>cannot write %1: its name must end in %2</source>
        <translation>%1 kann nicht geschrieben werden: Der Name muss auf %2 enden</translation>
    </message>
    <message>
        <source>Electric or magnetic field</source>
        <translation>Elektrisches oder magnetisches Feld</translation>
    </message>
    <message>
        <source>Bond between particles</source>
        <translation>Bindung zwischen Teilchen</translation>
    </message>
    <message>
        <source>Splitting integrator</source>
        <translation>Splitting-Integrator</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medium</translation>
    </message>
    <message>
        <source>File format</source>
        <translation>Dateiformat</translation>
    </message>
    <message>
        <source>cannot record into %1: the name must end in %2</source>
        <translation>in %1 kann nicht aufgezeichnet werden: Der Name muss auf %2 enden</translation>
    </message>
    <message>
        <source>the unit of a column must be SI, such as “%1”</source>
        <translation>die Einheit einer Spalte muss eine SI-Einheit sein, etwa „%1“</translation>
    </message>
    <message>
        <source>the files that a scene holds may take at most %1 MiB in all</source>
        <translation>die Dateien einer Szene dürfen zusammen höchstens %1 MiB groß sein</translation>
    </message>
    <message>
        <source>expected text in base64</source>
        <translation>Text in Base64 erwartet</translation>
    </message>
    <message>
        <source>none of the installed formats can read what it holds</source>
        <translation>keines der installierten Formate kann den Inhalt lesen</translation>
    </message>
    <message>
        <source>“%1” will not do as the name of a kind of event; use small letters, digits and hyphens</source>
        <translation>„%1“ taugt nicht als Name einer Ereignisart; verwenden Sie Kleinbuchstaben, Ziffern und Bindestriche</translation>
    </message>
    <message>
        <source>there may be at most %1 kinds of event</source>
        <translation>es darf höchstens %1 Ereignisarten geben</translation>
    </message>
    <message>
        <source>an event is of a kind that was never declared</source>
        <translation>ein Ereignis ist von einer Art, die nie deklariert wurde</translation>
    </message>
    <message>
        <source>kind of event</source>
        <translation>Ereignisart</translation>
    </message>
    <message>
        <source>its inner radius must not be larger than its radius</source>
        <translation>sein Innenradius darf nicht größer als sein Radius sein</translation>
    </message>
    <message>
        <source>A 0 makes a sheet.</source>
        <translation>Eine 0 ergibt eine Fläche.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>In degrees, about x, then y, then z.</source>
        <translation>In Grad, um x, dann y, dann z.</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>Innenradius</translation>
    </message>
    <message>
        <source>Equal radii make a thin tube.</source>
        <translation>Gleiche Radien ergeben ein dünnes Rohr.</translation>
    </message>
    <message>
        <source>0 makes a disc or an aperture.</source>
        <translation>0 ergibt eine Scheibe oder eine Blende.</translation>
    </message>
    <message>
        <source>expected keys and values between { and }</source>
        <translation>Schlüssel und Werte zwischen { und } erwartet</translation>
    </message>
    <message>
        <source>expected a list between [ and ]</source>
        <translation>eine Liste zwischen [ und ] erwartet</translation>
    </message>
    <message numerus="yes">
        <source>expected a list of %n particle id(s)</source>
        <translation>
            <numerusform>eine Liste mit %n Teilchen-ID erwartet</numerusform>
            <numerusform>eine Liste mit %n Teilchen-IDs erwartet</numerusform>
        </translation>
    </message>
    <message>
        <source>a setting that was never declared was asked for: %1</source>
        <translation>eine nie deklarierte Einstellung wurde abgefragt: %1</translation>
    </message>
    <message>
        <source>the setting “%1” was asked for as another type than it has</source>
        <translation>die Einstellung „%1“ wurde als ein anderer Typ abgefragt, als sie hat</translation>
    </message>
    <message>
        <source>“%1” will not do as the key of a column; use two or more small letters, digits and _</source>
        <translation>„%1“ taugt nicht als Schlüssel einer Spalte; verwenden Sie mindestens zwei Kleinbuchstaben, Ziffern und _</translation>
    </message>
    <message>
        <source>the column “%1” must be a number that starts at 0</source>
        <translation>die Spalte „%1“ muss eine Zahl sein, die bei 0 beginnt</translation>
    </message>
    <message>
        <source>the particles have no column “%1”</source>
        <translation>die Teilchen haben keine Spalte „%1“</translation>
    </message>
    <message>
        <source>the particles already have a column “%1”, with another unit</source>
        <translation>die Teilchen haben schon eine Spalte „%1“ mit einer anderen Einheit</translation>
    </message>
    <message>
        <source>particles may have at most %1 added columns</source>
        <translation>Teilchen dürfen höchstens %1 hinzugefügte Spalten haben</translation>
    </message>
    <message>
        <source>Magnetic fields</source>
        <translation>Magnetfelder</translation>
    </message>
    <message>
        <source>a link names particle %1, which is not in the scene</source>
        <translation>eine Verbindung nennt Teilchen %1, das nicht in der Szene ist</translation>
    </message>
    <message>
        <source>it needs a file</source>
        <translation>es braucht eine Datei</translation>
    </message>
    <message>
        <source>the scene does not hold the file “%1”</source>
        <translation>die Szene enthält die Datei „%1“ nicht</translation>
    </message>
    <message>
        <source>select fewer particles, or use a generator</source>
        <translation>wählen Sie weniger Teilchen aus, oder verwenden Sie einen Generator</translation>
    </message>
    <message>
        <source>the links of “%1” were left out, since its plugin is not loaded</source>
        <translation>die Verbindungen von „%1“ wurden ausgelassen, da das Plugin nicht geladen ist</translation>
    </message>
    <message>
        <source>Magnetic dipole</source>
        <translation>Magnetischer Dipol</translation>
    </message>
    <message>
        <source>The field of a small magnet.</source>
        <translation>Das Feld eines kleinen Magneten.</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>Moment</translation>
    </message>
    <message>
        <source>Multiple steps</source>
        <translation>Mehrfachschritte</translation>
    </message>
    <message>
        <source>Second order. One force gets several short steps within each step of the others.</source>
        <translation>Zweite Ordnung. Eine Kraft erhält mehrere kurze Schritte in jedem Schritt der anderen.</translation>
    </message>
    <message>
        <source>Fast force</source>
        <translation>Schnelle Kraft</translation>
    </message>
    <message>
        <source>Its type. Leave it empty for the first force.</source>
        <translation>Ihr Typ. Leer lassen für die erste Kraft.</translation>
    </message>
    <message>
        <source>Substeps</source>
        <translation>Teilschritte</translation>
    </message>
    <message>
        <source>the scene has no force “%1” that is switched on</source>
        <translation>die Szene hat keine eingeschaltete Kraft „%1“</translation>
    </message>
    <message>
        <source>Point list</source>
        <translation>Punktliste</translation>
    </message>
    <message>
        <source>A particle on each line: x, y, z, mass and charge, in SI.</source>
        <translation>Ein Teilchen pro Zeile: x, y, z, Masse und Ladung, in SI.</translation>
    </message>
    <message>
        <source>the file has no velocities, so its particles are at rest</source>
        <translation>die Datei enthält keine Geschwindigkeiten, also ruhen ihre Teilchen</translation>
    </message>
    <message>
        <source>the mass must be more than 0</source>
        <translation>die Masse muss größer als 0 sein</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>Takes the same energy from a particle for each metre of its way.</source>
        <translation>Entzieht einem Teilchen auf jedem Meter seines Wegs dieselbe Energie.</translation>
    </message>
    <message>
        <source>Stopping power</source>
        <translation>Bremsvermögen</translation>
    </message>
    <message>
        <source>Deposited</source>
        <translation>Abgegeben</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Spring bond</source>
        <translation>Federbindung</translation>
    </message>
    <message>
        <source>Springs, each between two particles.</source>
        <translation>Federn, jede zwischen zwei Teilchen.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Zwischen</translation>
    </message>
    <message>
        <source>Table of events</source>
        <translation>Ereignistabelle</translation>
    </message>
    <message>
        <source>A table with an event in each row and numbered columns, as CMS publishes them.</source>
        <translation>Eine Tabelle mit einem Ereignis pro Zeile und nummerierten Spalten, wie CMS sie veröffentlicht.</translation>
    </message>
    <message>
        <source>H5MD</source>
        <translation>H5MD</translation>
    </message>
    <message>
        <source>The frames of a recording, or of another program&apos;s trajectory.</source>
        <translation>Die Bilder einer Aufzeichnung oder der Trajektorie eines anderen Programms.</translation>
    </message>
    <message>
        <source>HDF5 table</source>
        <translation>HDF5-Tabelle</translation>
    </message>
    <message>
        <source>Datasets at the root of an HDF5 file: one event, or an export of the Quantum Collider Sandbox.</source>
        <translation>Datensätze in der Wurzel einer HDF5-Datei: ein Ereignis oder ein Export der Quantum Collider Sandbox.</translation>
    </message>
    <message>
        <source>HepMC</source>
        <translation>HepMC</translation>
    </message>
    <message>
        <source>The final state of each event of a HepMC 2 or 3 file, at its vertices.</source>
        <translation>Der Endzustand jedes Ereignisses einer HepMC-2- oder -3-Datei, an seinen Vertizes.</translation>
    </message>
    <message>
        <source>Les Houches</source>
        <translation>Les Houches</translation>
    </message>
    <message>
        <source>The final state of each event of a Les Houches file, at the origin.</source>
        <translation>Der Endzustand jedes Ereignisses einer Les-Houches-Datei, im Ursprung.</translation>
    </message>
    <message>
        <source>Extended XYZ</source>
        <translation>Erweitertes XYZ</translation>
    </message>
    <message>
        <source>Frames of atoms, plain or extended. Scenes and recordings can be written in it.</source>
        <translation>Bilder aus Atomen, einfach oder erweitert. Szenen und Aufzeichnungen lassen sich darin schreiben.</translation>
    </message>
    <message>
        <source>the links were left out: %1</source>
        <translation>die Verbindungen wurden ausgelassen: %1</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>%1 laden</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>a scene cannot hold a file of more than %1 MiB</source>
        <translation>eine Szene kann keine Datei von mehr als %1 MiB enthalten</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>Die Datei wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Link the selected particles</source>
        <translation>Die ausgewählten Teilchen verbinden</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Eine Zeile hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>First select %n particle(s) to link.</source>
        <translation>
            <numerusform>Wählen Sie zuerst %n Teilchen zum Verbinden aus.</numerusform>
            <numerusform>Wählen Sie zuerst %n Teilchen zum Verbinden aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the chosen row</source>
        <translation>Die gewählte Zeile entfernen</translation>
    </message>
    <message>
        <source>Drawing the fields…</source>
        <translation>Die Felder werden gezeichnet…</translation>
    </message>
    <message>
        <source>Resize the %1</source>
        <translation>Größe ändern: %1</translation>
    </message>
    <message>
        <source>its description needs a sample for its file</source>
        <translation>seine Beschreibung braucht ein Beispiel (sample) für seine Datei</translation>
    </message>
    <message>
        <source>e is the elementary charge; for the exponential function, write exp(x)</source>
        <translation>e ist die Elementarladung; schreiben Sie exp(x) für die Exponentialfunktion</translation>
    </message>
    <message>
        <source>the key “%1” is missing</source>
        <translation>der Schlüssel „%1“ fehlt</translation>
    </message>
    <message>
        <source>the cutoff reaches more than %1 images of the particles; shorten it, or enlarge the box</source>
        <translation>die Reichweite erfasst mehr als %1 Bilder der Teilchen; verkürzen Sie sie, oder vergrößern Sie die Box</translation>
    </message>
    <message>
        <source>a magnetic field that changes with time induces an electric one; give the vector potential Ax, Ay and Az instead, or add that field as Ex, Ey and Ez</source>
        <translation>ein zeitlich veränderliches Magnetfeld induziert ein elektrisches Feld; geben Sie stattdessen das Vektorpotential Ax, Ay und Az an, oder fügen Sie dieses Feld als Ex, Ey und Ez hinzu</translation>
    </message>
    <message>
        <source>In V/m, of x, y, z, r and t. Its work is booked.</source>
        <translation>In V/m, von x, y, z, r und t. Seine Arbeit wird verbucht.</translation>
    </message>
    <message>
        <source>In T·m, of x, y, z, r and t. It gives a magnetic field, and the electric one that its change induces.</source>
        <translation>In T·m, von x, y, z, r und t. Es ergibt ein Magnetfeld und das elektrische Feld, das seine Änderung induziert.</translation>
    </message>
    <message>
        <source>Electric x</source>
        <translation>Elektrisch x</translation>
    </message>
    <message>
        <source>Electric y</source>
        <translation>Elektrisch y</translation>
    </message>
    <message>
        <source>Electric z</source>
        <translation>Elektrisch z</translation>
    </message>
    <message>
        <source>Potential Ax</source>
        <translation>Potential Ax</translation>
    </message>
    <message>
        <source>Potential Ay</source>
        <translation>Potential Ay</translation>
    </message>
    <message>
        <source>Potential Az</source>
        <translation>Potential Az</translation>
    </message>
    <message>
        <source>Langevin&apos;s heat bath: friction and random kicks that bring particles to a temperature.</source>
        <translation>Langevins Wärmebad: Reibung und zufällige Stöße, die Teilchen auf eine Temperatur bringen.</translation>
    </message>
    <message>
        <source>Repeat the run at a finer tolerance or half the step, and report how far the results moved.</source>
        <translation>Den Lauf mit feinerer Toleranz oder halbem Schritt wiederholen und melden, wie weit sich die Ergebnisse verschoben haben.</translation>
    </message>
    <message>
        <source>a crowd of masses moves at more than a tenth of the speed of light, where its gravity cannot be followed to 1%; make the light ones tracers, or switch off relativity</source>
        <translation>ein Schwarm von Massen bewegt sich mit mehr als einem Zehntel der Lichtgeschwindigkeit, sodass sich seine Gravitation nicht auf 1% genau berechnen lässt; die leichten zu Probeteilchen machen oder die Relativität ausschalten</translation>
    </message>
    <message>
        <source>too many fast charges move in different ways to sum their magnetism; give each beam a group of its own, use fewer particles, or switch off relativity</source>
        <translation>zu viele schnelle Ladungen bewegen sich verschieden, um ihren Magnetismus zu summieren; jedem Strahl eine eigene Gruppe geben, weniger Teilchen verwenden oder die Relativität ausschalten</translation>
    </message>
    <message>
        <source>%1 is so close to another moving charge that the fields of uniform motion miss by more than 1%; set a softening length, give them radii and collisions, or switch off relativity</source>
        <translation>%1 ist einer anderen bewegten Ladung so nah, dass die Felder gleichförmiger Bewegung um mehr als 1% abweichen; eine Glättungslänge setzen, beiden Radien und Stöße geben oder die Relativität ausschalten</translation>
    </message>
    <message>
        <source>%1 is a charge without mass, whose field is infinite beside it; give it a mass, or make it a tracer</source>
        <translation>%1 ist eine Ladung ohne Masse, deren Feld neben ihr unendlich ist; ihr eine Masse geben oder „Probeteilchen“ einschalten</translation>
    </message>
    <message>
        <source>%1 is so close to a mass that GM/(rc²) is above 0.01, too much for post-Newtonian gravity; use the force “black-hole”, set a softening length, or switch off relativity</source>
        <translation>%1 ist einer Masse so nah, dass GM/(rc²) über 0,01 liegt, zu viel für post-newtonsche Gravitation; die Kraft „black-hole“ verwenden, eine Glättungslänge setzen oder die Relativität ausschalten</translation>
    </message>
    <message>
        <source>%1 is caught on a kink or an edge of a force, which it has crossed %2 times within one step; round the edge off, as with tanh(x/w) for sign(x), or set a shorter time step</source>
        <translation>%1 hängt an einem Knick oder einer Kante einer Kraft, die es in einem Schritt %2-mal überquert hat; runden Sie die Kante ab, etwa mit tanh(x/w) statt sign(x), oder setzen Sie einen kürzeren Zeitschritt</translation>
    </message>
    <message>
        <source>this formula may use %1, but not “%2”</source>
        <translation>diese Formel darf %1 verwenden, aber nicht „%2“</translation>
    </message>
    <message>
        <source>it has no mass, which needs relativity; for a test particle, make it a neutral tracer with a velocity</source>
        <translation>es hat keine Masse, was Relativität erfordert; soll es Kräfte nur spüren, ein neutrales Probeteilchen mit einer Geschwindigkeit daraus machen</translation>
    </message>
    <message>
        <source>it has no mass, so it needs a momentum; for a test particle, make it a neutral tracer with a velocity</source>
        <translation>es hat keine Masse und braucht daher einen Impuls; soll es Kräfte nur spüren, ein neutrales Probeteilchen mit einer Geschwindigkeit daraus machen</translation>
    </message>
    <message>
        <source>At a finer tolerance, positions move by up to %1, momenta by %2%, and the kinetic energy by %3%.</source>
        <translation>Mit feinerer Toleranz verschieben sich Orte um bis zu %1, Impulse um %2 % und die kinetische Energie um %3 %.</translation>
    </message>
    <message>
        <source>At half the step, positions move by up to %1, momenta by %2%, and the kinetic energy by %3%.</source>
        <translation>Mit halbem Schritt verschieben sich Orte um bis zu %1, Impulse um %2 % und die kinetische Energie um %3 %.</translation>
    </message>
    <message numerus="yes">
        <source>This run holds to about %n digit(s).</source>
        <translation>
            <numerusform>Dieser Lauf stimmt auf etwa %n Stelle.</numerusform>
            <numerusform>Dieser Lauf stimmt auf etwa %n Stellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of events or particles has changed.</source>
        <translation>Die Zahl der Ereignisse oder Teilchen hat sich geändert.</translation>
    </message>
    <message>
        <source>Single paths in this run cannot be trusted: they are chaotic or random, or the steps are too long.</source>
        <translation>Einzelnen Bahnen dieses Laufs ist nicht zu trauen: Sie sind chaotisch oder zufällig, oder die Schritte sind zu lang.</translation>
    </message>
    <message>
        <source>set a finer integrator.tolerance</source>
        <translation>setzen Sie eine feinere integrator.tolerance</translation>
    </message>
    <message>
        <source>leave the steps to the integrator “%1”, or shorten them</source>
        <translation>überlassen Sie die Schritte dem Integrator „%1“, oder kürzen Sie sie</translation>
    </message>
    <message>
        <source>the energy has drifted by %1%, so this run cannot be trusted; %2</source>
        <translation>die Energie ist um %1 % gedriftet, daher ist diesem Lauf nicht zu trauen; %2</translation>
    </message>
    <message>
        <source>a step of %1 is too long for this motion, so this run cannot be trusted; %2</source>
        <translation>ein Schritt von %1 ist für diese Bewegung zu lang, daher ist diesem Lauf nicht zu trauen; %2</translation>
    </message>
    <message>
        <source>more than %1 charges are too many to sum how their radiation interferes; limit Radiation to a group, use fewer particles, or switch it off</source>
        <translation>mehr als %1 Ladungen sind zu viele, um die Interferenz ihrer Strahlung zu summieren; „Strahlung“ auf eine Gruppe beschränken, weniger Teilchen verwenden oder sie ausschalten</translation>
    </message>
    <message>
        <source>the radiation of particle %1 acts back on it too strongly for classical physics; give it more mass or less charge, or switch off Radiation</source>
        <translation>die Strahlung von Teilchen %1 wirkt für die klassische Physik zu stark auf es zurück; ihm mehr Masse oder weniger Ladung geben oder „Strahlung“ ausschalten</translation>
    </message>
    <message>
        <source>particle %1 is accelerated so hard that single photons matter, and classical radiation misses by more than 1%; lower the field or the energy, or switch off Radiation</source>
        <translation>Teilchen %1 wird so stark beschleunigt, dass einzelne Photonen zählen und die klassische Strahlung um mehr als 1% abweicht; das Feld oder die Energie senken oder „Strahlung“ ausschalten</translation>
    </message>
    <message>
        <source>Circular orbits under the scene&apos;s forces, denser towards the middle.</source>
        <translation>Kreisbahnen unter den Kräften der Szene, zur Mitte hin dichter.</translation>
    </message>
    <message>
        <source>A mass that you will put at the centre. One that is there already counts by itself, and only once.</source>
        <translation>Eine Masse, die Sie noch in die Mitte setzen. Eine, die schon dort ist, zählt von selbst, und nur einmal.</translation>
    </message>
    <message>
        <source>Chooses its method and its steps to meet a tolerance.</source>
        <translation>Wählt Verfahren und Schritte so, dass eine Toleranz eingehalten wird.</translation>
    </message>
    <message>
        <source>How far the clock moves in one step, which is divided as needed. It sets the pace, not the accuracy. 0 follows the scene.</source>
        <translation>Wie weit die Uhr in einem Schritt geht, der nach Bedarf unterteilt wird. Er bestimmt das Tempo, nicht die Genauigkeit. 0 folgt der Szene.</translation>
    </message>
    <message>
        <source>Step of this scene</source>
        <translation>Schritt dieser Szene</translation>
    </message>
    <message>
        <source>What a time step of 0 stands for. It is found from the scene.</source>
        <translation>Wofür ein Zeitschritt von 0 steht. Er wird aus der Szene bestimmt.</translation>
    </message>
    <message>
        <source>The error allowed in an orbit, a turn or a passage, as a share of its size. 0 takes 1e-9 for a few bodies, and a looser one in a crowd.</source>
        <translation>Der erlaubte Fehler einer Bahn, eines Umlaufs oder eines Durchgangs, als Anteil ihrer Größe. 0 nimmt 1e-9 für wenige Körper und mehr für viele.</translation>
    </message>
    <message>
        <source>no step is short enough to meet the tolerance</source>
        <translation>kein Schritt ist kurz genug, um die Toleranz einzuhalten</translation>
    </message>
    <message>
        <source>Tighten the Tolerance</source>
        <translation>Toleranz verfeinern</translation>
    </message>
    <message>
        <source>Use Automatic Steps</source>
        <translation>Automatische Schritte verwenden</translation>
    </message>
    <message>
        <source>Repeating the run more finely…</source>
        <translation>Der Lauf wird feiner wiederholt …</translation>
    </message>
    <message>
        <source>The run cannot be checked.</source>
        <translation>Der Lauf lässt sich nicht prüfen.</translation>
    </message>
    <message>
        <source>Checked up to %1. %2</source>
        <translation>Geprüft bis %1. %2</translation>
    </message>
    <message>
        <source>Let the pace follow the scene</source>
        <translation>Tempo der Szene folgen lassen</translation>
    </message>
    <message>
        <source>&amp;Check This Run</source>
        <translation>Diesen Lauf &amp;prüfen</translation>
    </message>
    <message>
        <source>interrupted at %1</source>
        <translation>unterbrochen bei %1</translation>
    </message>
    <message>
        <source>interrupted at %1; to go on from %2, give the same command</source>
        <translation>unterbrochen bei %1; um mit %2 fortzusetzen, denselben Befehl angeben</translation>
    </message>
    <message>
        <source>%1. Its last good state is in %2</source>
        <translation>%1. Der letzte gültige Zustand steht in %2</translation>
    </message>
    <message>
        <source>going on from the checkpoint at %1</source>
        <translation>Fortsetzung vom Zwischenstand bei %1</translation>
    </message>
    <message>
        <source>the run has stopped, since none of its files can be written</source>
        <translation>der Lauf wurde beendet, da keine seiner Dateien geschrieben werden kann</translation>
    </message>
    <message>
        <source>not all of the files could be written</source>
        <translation>nicht alle Dateien konnten geschrieben werden</translation>
    </message>
    <message>
        <source>give one scene, not both “%1” and “%2”; a value with a space needs quotes, as in --until &quot;2 yr&quot;</source>
        <translation>geben Sie eine Szene an, nicht „%1“ und „%2“; ein Wert mit Leerzeichen braucht Anführungszeichen, wie in --until &quot;2 yr&quot;</translation>
    </message>
    <message>
        <source>Write energies and momenta over time: .csv or .jsonl. May be repeated.</source>
        <translation>Energien und Impulse über die Zeit schreiben: .csv oder .jsonl. Darf wiederholt werden.</translation>
    </message>
    <message>
        <source>Record the particles over time: .h5md or .xyz. May be repeated.</source>
        <translation>Die Teilchen über die Zeit aufzeichnen: .h5md oder .xyz. Darf wiederholt werden.</translation>
    </message>
    <message>
        <source>Write every event: .jsonl or .csv. May be repeated.</source>
        <translation>Jedes Ereignis schreiben: .jsonl oder .csv. Darf wiederholt werden.</translation>
    </message>
    <message>
        <source>Save the scene here now and then: .h5 or .json. The same command then goes on from it.</source>
        <translation>Die Szene ab und zu hier speichern: .h5 oder .json. Derselbe Befehl setzt dann dort fort.</translation>
    </message>
    <message>
        <source>Start afresh, although there is a checkpoint.</source>
        <translation>Neu beginnen, obwohl es einen Zwischenstand gibt.</translation>
    </message>
    <message>
        <source>%1 does not hold the run up to its checkpoint %2. Put that file back or leave it out; to start afresh, add --overwrite</source>
        <translation>%1 enthält den Lauf nicht bis zu seinem Zwischenstand %2. Bitte die Datei zurücklegen oder weglassen; für einen Neubeginn --overwrite hinzufügen</translation>
    </message>
    <message>
        <source>the final state is in %1 instead</source>
        <translation>der Endzustand steht stattdessen in %1</translation>
    </message>
    <message>
        <source>the run cannot go on from %1. To start afresh, add --overwrite</source>
        <translation>der Lauf kann nicht fortgesetzt werden mit %1. Für einen Neubeginn --overwrite hinzufügen</translation>
    </message>
    <message>
        <source>%1 is not a checkpoint of this scene and command. To run on from it, give it as the scene; to start afresh and replace it, add --overwrite</source>
        <translation>%1 ist kein Zwischenstand dieser Szene und dieses Befehls. Um von dort weiterzurechnen, die Datei als Szene angeben; um neu zu beginnen und sie zu ersetzen, --overwrite hinzufügen</translation>
    </message>
    <message>
        <source>The units of a file that names none: a list such as length=au,time=d,mass=Msun, or one of LAMMPS&apos;s sets, such as metal. May be repeated.</source>
        <translation>Die Einheiten einer Datei, die keine nennt: eine Liste wie length=au,time=d,mass=Msun oder ein Satz von LAMMPS, etwa metal. Darf wiederholt werden.</translation>
    </message>
    <message>
        <source>The encoding of text that is not UTF-8, such as windows-1252.</source>
        <translation>Die Kodierung von Text, der nicht UTF-8 ist, etwa windows-1252.</translation>
    </message>
    <message>
        <source>--%1 takes one value, but was given %2</source>
        <translation>--%1 nimmt einen Wert, erhielt aber %2</translation>
    </message>
    <message>
        <source>cannot write to standard output: %1</source>
        <translation>auf die Standardausgabe kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>the window needs a display, and none could be opened; start it from a desktop or through ssh -X, or use corpuscle-cli, which needs no display</source>
        <translation>das Fenster braucht eine Anzeige, und keine ließ sich öffnen; von einem Desktop oder über ssh -X starten oder corpuscle-cli verwenden, das keine Anzeige braucht</translation>
    </message>
    <message>
        <source>the file names no unit for %1, and %2 %3 would be absurd; choose the unit with --units</source>
        <translation>die Datei nennt keine Einheit für %1, und %2 %3 wäre absurd; wählen Sie die Einheit mit --units</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>assumed these units: %1; choose others with --units</source>
        <translation>diese Einheiten wurden angenommen: %1; wählen Sie andere mit --units</translation>
    </message>
    <message>
        <source>the file&apos;s text cannot be kept in %1: %2; the variable TMPDIR names another folder</source>
        <translation>der Text der Datei lässt sich nicht in %1 ablegen: %2; die Variable TMPDIR nennt einen anderen Ordner</translation>
    </message>
    <message>
        <source>the compressed file is cut off</source>
        <translation>die komprimierte Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>the compressed file is damaged</source>
        <translation>die komprimierte Datei ist beschädigt</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 MiB and %2 times its size, which is the limit; if that is right, unpack it with gunzip</source>
        <translation>entpackt hat sie mehr als %1 MiB und das %2-Fache ihrer Größe, was die Grenze ist; wenn das stimmt, entpacken Sie sie mit gunzip</translation>
    </message>
    <message>
        <source>the text is not %1; choose its encoding with --encoding</source>
        <translation>der Text ist nicht %1; wählen Sie seine Kodierung mit --encoding</translation>
    </message>
    <message>
        <source>the text is not UTF-8; choose its encoding, such as windows-1252, with --encoding</source>
        <translation>der Text ist nicht UTF-8; wählen Sie seine Kodierung, etwa windows-1252, mit --encoding</translation>
    </message>
    <message>
        <source>unknown encoding “%1”; choose one such as windows-1252, ISO-8859-1 or UTF-16LE with --encoding</source>
        <translation>unbekannte Kodierung „%1“; wählen Sie eine wie windows-1252, ISO-8859-1 oder UTF-16LE mit --encoding</translation>
    </message>
    <message>
        <source>its unit is missing</source>
        <translation>die Einheit fehlt</translation>
    </message>
    <message>
        <source>reduced units have no size of their own; give them one, as in %1</source>
        <translation>reduzierte Einheiten haben keine eigene Größe; geben Sie ihnen eine, wie in %1</translation>
    </message>
    <message>
        <source>“%1” is no list of units; write one such as %2, or begin with one of these sets: %3</source>
        <translation>„%1“ ist keine Liste von Einheiten; schreiben Sie eine wie %2, oder beginnen Sie mit einem dieser Sätze: %3</translation>
    </message>
    <message>
        <source>“%1” is not one of these kinds of quantity: %2</source>
        <translation>„%1“ ist keine dieser Größenarten: %2</translation>
    </message>
    <message>
        <source>“%1” is an angle, and cannot be part of another unit</source>
        <translation>„%1“ ist ein Winkel und kann nicht Teil einer anderen Einheit sein</translation>
    </message>
    <message>
        <source>“%1”, at a rate of %2, brings the particles that are due in one step of %3 to %4, past the particle limit of %5; lower the rate, or shorten integrator.dt</source>
        <translation>„%1“ bringt bei einer Rate von %2 die Zahl der Teilchen, die in einem Schritt von %3 fällig sind, auf %4 und damit über das Teilchenlimit von %5; senken Sie die Rate oder verkürzen Sie integrator.dt</translation>
    </message>
    <message>
        <source>cannot write %1: another run is still writing it</source>
        <translation>%1 kann nicht geschrieben werden: ein anderer Lauf schreibt die Datei noch</translation>
    </message>
    <message>
        <source>%1 was removed or replaced while it was being written</source>
        <translation>%1 wurde während des Schreibens entfernt oder ersetzt</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>records (a compound type)</source>
        <translation>Datensätze (einen zusammengesetzten Typ)</translation>
    </message>
    <message>
        <source>an array in each cell</source>
        <translation>ein Array in jeder Zelle</translation>
    </message>
    <message>
        <source>lists of varying length</source>
        <translation>Listen wechselnder Länge</translation>
    </message>
    <message>
        <source>%1, but it holds %2</source>
        <translation>%1, aber es enthält %2</translation>
    </message>
    <message>
        <source>raw bytes or references</source>
        <translation>rohe Bytes oder Verweise</translation>
    </message>
    <message>
        <source>it is damaged, for it does not match its checksum. If you have changed it on purpose, delete its attribute “%1”</source>
        <translation>die Daten sind beschädigt, denn sie passen nicht zu ihrer Prüfsumme. Wurden sie absichtlich geändert, bitte ihr Attribut „%1“ löschen</translation>
    </message>
    <message>
        <source>it is not a dataset</source>
        <translation>es ist kein Datensatz</translation>
    </message>
    <message>
        <source>it holds no values</source>
        <translation>es enthält keine Werte</translation>
    </message>
    <message>
        <source>it is compressed with a filter that this program lacks (%1); write it again with gzip</source>
        <translation>es ist mit einem Filter komprimiert, der diesem Programm fehlt (%1); schreiben Sie es mit gzip neu</translation>
    </message>
    <message>
        <source>its name is not given</source>
        <translation>sein Name ist nicht angegeben</translation>
    </message>
    <message>
        <source>another program has it open for writing; close it there, or if that program has ended, mend the file with h5clear -s</source>
        <translation>ein anderes Programm hat die Datei zum Schreiben geöffnet; schließen Sie sie dort oder, falls jenes Programm beendet ist, reparieren Sie sie mit h5clear -s</translation>
    </message>
    <message>
        <source>it needs a newer HDF5 than this program&apos;s %1, unless it is damaged (%2); write it again in an older format</source>
        <translation>die Datei braucht ein neueres HDF5 als die Version %1 dieses Programms, falls sie nicht beschädigt ist (%2); schreiben Sie sie in einem älteren Format neu</translation>
    </message>
    <message>
        <source>it holds a type of data that cannot be read as numbers</source>
        <translation>es enthält einen Datentyp, der sich nicht als Zahlen lesen lässt</translation>
    </message>
    <message>
        <source>it does not begin as an HDF5 file does</source>
        <translation>die Datei beginnt nicht wie eine HDF5-Datei</translation>
    </message>
    <message>
        <source>momenta</source>
        <translation>Impulse</translation>
    </message>
    <message>
        <source>energies</source>
        <translation>Energien</translation>
    </message>
    <message>
        <source>masses</source>
        <translation>Massen</translation>
    </message>
    <message>
        <source>PDG %1: not in the catalogue, so the charge follows from the digits</source>
        <translation>PDG %1: nicht im Katalog, daher folgt die Ladung aus den Ziffern</translation>
    </message>
    <message>
        <source>PDG %1: taken as neutral, since neither the file nor the digits give a charge; edit it, or use --set particles.N.charge=…</source>
        <translation>PDG %1: als neutral angenommen, da weder die Datei noch die Ziffern eine Ladung angeben; bearbeiten oder --set particles.N.charge=… verwenden</translation>
    </message>
    <message>
        <source>PDG %1: the magnetic charge is left out</source>
        <translation>PDG %1: die magnetische Ladung entfällt</translation>
    </message>
    <message>
        <source>PDG %1: the file gives no mass, so it follows from the energy</source>
        <translation>PDG %1: die Datei nennt keine Masse, daher folgt sie aus der Energie</translation>
    </message>
    <message>
        <source>PDG %1: the file gives no mass, so each nucleon counts as 1 u; edit it, or use --set particles.N.mass=…</source>
        <translation>PDG %1: die Datei nennt keine Masse, daher zählt jedes Nukleon als 1 u; bearbeiten oder --set particles.N.mass=… verwenden</translation>
    </message>
    <message>
        <source>PDG %1: taken as massless, since neither the file nor the catalogue gives a mass; edit it, or use --set particles.N.mass=…</source>
        <translation>PDG %1: als masselos angenommen, da weder die Datei noch der Katalog eine Masse angibt; bearbeiten oder --set particles.N.mass=… verwenden</translation>
    </message>
    <message>
        <source>PDG %1: the file&apos;s energy is left out, since it does not fit the mass and momentum</source>
        <translation>PDG %1: die Energie der Datei entfällt, da sie nicht zu Masse und Impuls passt</translation>
    </message>
    <message>
        <source>PDG %1: left out, since it has neither mass nor momentum</source>
        <translation>PDG %1: ausgelassen, da es weder Masse noch Impuls hat</translation>
    </message>
    <message>
        <source>the event is empty, since only particles of status 1 are final, and its particles have status %1</source>
        <translation>das Ereignis ist leer, da nur Teilchen mit Status 1 zum Endzustand gehören und seine Teilchen den Status %1 haben</translation>
    </message>
    <message>
        <source>writing %1 would replace the input %2; give it a name of its own</source>
        <translation>%1 zu schreiben würde die Eingabe %2 ersetzen; bitte einen eigenen Namen angeben</translation>
    </message>
    <message>
        <source>the outputs %1 and %2 are one file; give each a name of its own</source>
        <translation>die Ausgaben %1 und %2 sind dieselbe Datei; bitte jeder einen eigenen Namen geben</translation>
    </message>
    <message>
        <source>it is damaged, for it does not match its checksum</source>
        <translation>die Daten sind beschädigt, denn sie passen nicht zu ihrer Prüfsumme</translation>
    </message>
    <message>
        <source>%1 does not have the shape that it has in a recording</source>
        <translation>%1 hat nicht die Form, die es in einer Aufzeichnung hat</translation>
    </message>
    <message>
        <source>particles.%1 could mean two things here; write entries.%1 for all that entry %1 of the scene&apos;s list makes, or ids.%2 for particle %1 alone</source>
        <translation>particles.%1 kann hier zweierlei bedeuten; entries.%1 steht für alles, was Eintrag %1 in der Liste der Szene erzeugt, ids.%2 für Teilchen %1 allein</translation>
    </message>
    <message>
        <source>name a key of the particle too, as in particles.0.mass</source>
        <translation>auch einen Schlüssel des Teilchens nennen, wie in particles.0.mass</translation>
    </message>
    <message>
        <source>this only records how the saved particles were made</source>
        <translation>dies hält nur fest, wie die gespeicherten Teilchen erzeugt wurden</translation>
    </message>
    <message>
        <source>only a JSON scene that lists its particles has entries</source>
        <translation>nur eine JSON-Szene, die ihre Teilchen auflistet, hat Einträge</translation>
    </message>
    <message>
        <source>no particle has the id %1</source>
        <translation>kein Teilchen hat die ID %1</translation>
    </message>
    <message>
        <source>there is no particle %1 among %2, counted from 0</source>
        <translation>unter %2 Teilchen, ab 0 gezählt, gibt es kein Teilchen %1</translation>
    </message>
    <message>
        <source>drawing the generated particles with the seed %1</source>
        <translation>beim Auslosen der erzeugten Teilchen mit dem Startwert %1</translation>
    </message>
    <message>
        <source>a scene&apos;s numbers are always SI, so the units “%1” change nothing</source>
        <translation>die Zahlen einer Szene sind immer SI, daher ändern die Einheiten „%1“ nichts</translation>
    </message>
    <message>
        <source>only text is read while it is compressed; unpack this file with gunzip</source>
        <translation>nur Text wird komprimiert gelesen; entpacken Sie diese Datei mit gunzip</translation>
    </message>
    <message>
        <source>there is no such file; for the preset, write preset:%1</source>
        <translation>diese Datei gibt es nicht; für das Beispiel schreiben Sie preset:%1</translation>
    </message>
    <message>
        <source>JSON has no word %1; it knows numbers, true, false and null</source>
        <translation>JSON hat kein Wort %1; es kennt Zahlen, true, false und null</translation>
    </message>
    <message>
        <source>JSON allows no comments; remove this one, or move it to the key “notes”</source>
        <translation>JSON erlaubt keine Kommentare; entfernen Sie diesen, oder verschieben Sie ihn in den Schlüssel „notes“</translation>
    </message>
    <message>
        <source>JSON allows no trailing comma before %1; remove it</source>
        <translation>JSON erlaubt kein Komma vor %1; entfernen Sie es</translation>
    </message>
    <message>
        <source>JSON puts text between straight double quotes, not %1</source>
        <translation>JSON setzt Text in gerade doppelte Anführungszeichen, nicht in %1</translation>
    </message>
    <message>
        <source>unknown key “%1” at the top of the scene; there is one at “%2”</source>
        <translation>unbekannter Schlüssel „%1“ auf oberster Ebene der Szene; es gibt einen unter „%2“</translation>
    </message>
    <message>
        <source>%1 holds the earlier part of this run, but with other columns; give a new name for the rest</source>
        <translation>%1 enthält den früheren Teil dieses Laufs, aber mit anderen Spalten; bitte für den Rest einen neuen Namen angeben</translation>
    </message>
    <message>
        <source>read all rows as one event, with vx, vy, vz as the vertex</source>
        <translation>alle Zeilen wurden als ein Ereignis gelesen, mit vx, vy, vz als Vertex</translation>
    </message>
    <message>
        <source>read all rows as one event</source>
        <translation>alle Zeilen wurden als ein Ereignis gelesen</translation>
    </message>
    <message numerus="yes">
        <source>gave %Ln particle(s) of unknown species the mass of a charged pion, or to a nucleus that of its nucleons; a column “mass” changes that</source>
        <translation>
            <numerusform>%Ln Teilchen unbekannter Art erhielt die Masse eines geladenen Pions, ein Kern die seiner Nukleonen; eine Spalte „mass“ ändert das</numerusform>
            <numerusform>%Ln Teilchen unbekannter Art erhielten die Masse eines geladenen Pions, ein Kern die seiner Nukleonen; eine Spalte „mass“ ändert das</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gave %Ln particle(s) of unknown species the charge that its PDG code spells, or none; a column “charge” changes that</source>
        <translation>
            <numerusform>%Ln Teilchen unbekannter Art erhielt die Ladung aus seinem PDG-Code oder keine; eine Spalte „charge“ ändert das</numerusform>
            <numerusform>%Ln Teilchen unbekannter Art erhielten die Ladung aus ihrem PDG-Code oder keine; eine Spalte „charge“ ändert das</numerusform>
        </translation>
    </message>
    <message>
        <source>no header was found in the first %1 lines: a table needs a line of column names, such as x, y, mass, charge, with commas, semicolons, tabs or spaces between them</source>
        <translation>in den ersten %1 Zeilen wurde keine Kopfzeile gefunden: eine Tabelle braucht eine Zeile mit Spaltennamen wie x, y, mass, charge, getrennt durch Kommas, Semikolons, Tabulatoren oder Leerzeichen</translation>
    </message>
    <message numerus="yes">
        <source>velocity and momentum disagree in %Ln row(s), and the momentum holds; empty its cells to use the velocity</source>
        <translation>
            <numerusform>Geschwindigkeit und Impuls widersprechen sich in %Ln Zeile, und der Impuls gilt; leeren Sie seine Zellen, um die Geschwindigkeit zu verwenden</numerusform>
            <numerusform>Geschwindigkeit und Impuls widersprechen sich in %Ln Zeilen, und der Impuls gilt; leeren Sie seine Zellen, um die Geschwindigkeit zu verwenden</numerusform>
        </translation>
    </message>
    <message>
        <source>a heading such as “x [mm]”</source>
        <translation>einer Überschrift wie „x [mm]“</translation>
    </message>
    <message>
        <source>Laps along %1</source>
        <translation>Umläufe entlang %1</translation>
    </message>
    <message>
        <source>Unsupported cell</source>
        <translation>Nicht unterstützte Zelle</translation>
    </message>
    <message>
        <source>the scene came from a file whose cell is not an orthogonal box that is periodic along every axis, and no other lattice can be run; choose another boundary for the world, as with --set world.boundary=open</source>
        <translation>die Szene stammt aus einer Datei, deren Zelle kein rechtwinkliger, entlang jeder Achse periodischer Kasten ist, und kein anderes Gitter lässt sich rechnen; wählen Sie für die Welt einen anderen Rand, etwa mit --set world.boundary=open</translation>
    </message>
    <message>
        <source>“%1” and “%2” are different kinds of quantity</source>
        <translation>„%1“ und „%2“ sind Größen verschiedener Art</translation>
    </message>
    <message>
        <source>give both ends of the range a unit, or neither</source>
        <translation>beiden Enden des Bereichs eine Einheit geben, oder keinem</translation>
    </message>
    <message>
        <source>%1 is not marked as kept by a sweep, so it will not be replaced; move it, or keep the runs in another folder</source>
        <translation>%1 ist nicht als Datei einer Messreihe gekennzeichnet und wird daher nicht ersetzt; die Datei verschieben oder die Läufe in einem anderen Ordner ablegen</translation>
    </message>
    <message>
        <source>%1 is no part of this sweep, and is left as it is</source>
        <translation>%1 gehört nicht zu dieser Messreihe und bleibt unverändert</translation>
    </message>
    <message>
        <source>cannot remove %1, which an earlier sweep kept: %2</source>
        <translation>%1 aus einer früheren Messreihe kann nicht gelöscht werden: %2</translation>
    </message>
    <message>
        <source>the scene has run already, so the seeds do not move its generated particles</source>
        <translation>die Szene ist schon gelaufen, daher versetzen die Startwerte ihre erzeugten Teilchen nicht</translation>
    </message>
    <message>
        <source>%1 has changed since the sweep began</source>
        <translation>%1 hat sich seit Beginn der Messreihe geändert</translation>
    </message>
    <message>
        <source>the cell is periodic along x and y, and nothing leaves their plane, so the world has two dimensions</source>
        <translation>die Zelle ist entlang x und y periodisch, und nichts verlässt deren Ebene, daher hat die Welt zwei Dimensionen</translation>
    </message>
    <message>
        <source>moved the atoms into a periodic box that is centred on the origin; to leave them where they are, in open space, use --set world.boundary=open</source>
        <translation>die Atome wurden in einen periodischen Kasten um den Ursprung verschoben; mit --set world.boundary=open bleiben sie, wo sie sind, im offenen Raum</translation>
    </message>
    <message>
        <source>turned the atoms with their box, so that its edges lie along x, y and z</source>
        <translation>die Atome wurden mit ihrem Kasten gedreht, sodass seine Kanten entlang x, y und z liegen</translation>
    </message>
    <message>
        <source>the size of the periodic cell is not known</source>
        <translation>die Größe der periodischen Zelle ist unbekannt</translation>
    </message>
    <message>
        <source>the cell is periodic along only some axes</source>
        <translation>die Zelle ist nur entlang einiger Achsen periodisch</translation>
    </message>
    <message>
        <source>the periodic cell is not an orthogonal box</source>
        <translation>die periodische Zelle ist kein rechtwinkliger Kasten</translation>
    </message>
    <message>
        <source>%1, so the scene opens but does not run; to run it in open space, use --set world.boundary=open</source>
        <translation>%1, daher öffnet sich die Szene, läuft aber nicht; mit --set world.boundary=open läuft sie im offenen Raum</translation>
    </message>
    <message>
        <source>the cell is not periodic, so it is left out and space is open</source>
        <translation>die Zelle ist nicht periodisch, daher wird sie weggelassen, und der Raum ist offen</translation>
    </message>
    <message>
        <source>the file&apos;s types are groups here, not elements or PDG codes</source>
        <translation>die Typen der Datei sind hier Gruppen, keine Elemente oder PDG-Codes</translation>
    </message>
    <message>
        <source>took these labels for elements: %1; for others, write their symbols, as in C or Ca</source>
        <translation>diese Bezeichnungen wurden als Elemente gelesen: %1; für andere schreiben Sie deren Symbole, etwa C oder Ca</translation>
    </message>
    <message>
        <source>masses are those of the elements; for others, put masses in the file</source>
        <translation>die Massen sind die der Elemente; für andere tragen Sie Massen in die Datei ein</translation>
    </message>
    <message>
        <source>particles with no mass have 1 %1; put masses in the file, or choose one for all with --units, as in mass=40u</source>
        <translation>Teilchen ohne Masse haben 1 %1; tragen Sie Massen in die Datei ein oder wählen Sie eine für alle mit --units, etwa mass=40u</translation>
    </message>
    <message>
        <source>what is no element (%2) has a mass of 1 %1; put symbols or masses in the file, or choose one for all with --units, as in mass=40u</source>
        <translation>was kein Element ist (%2), hat eine Masse von 1 %1; tragen Sie Symbole oder Massen in die Datei ein oder wählen Sie eine für alle mit --units, etwa mass=40u</translation>
    </message>
    <message>
        <source>%1; choose the unit with --units</source>
        <translation>%1; wählen Sie die Einheit mit --units</translation>
    </message>
    <message>
        <source>positions</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>velocities</source>
        <translation>Geschwindigkeiten</translation>
    </message>
    <message>
        <source>charges</source>
        <translation>Ladungen</translation>
    </message>
    <message>
        <source>the time</source>
        <translation>die Zeit</translation>
    </message>
    <message>
        <source>left out %1</source>
        <translation>weggelassen wurde %1</translation>
    </message>
    <message>
        <source>ignored these parts of the file: %1</source>
        <translation>diese Teile der Datei wurden ignoriert: %1</translation>
    </message>
    <message>
        <source>it has no row for the step of this frame</source>
        <translation>es hat keine Zeile für den Schritt dieses Frames</translation>
    </message>
    <message>
        <source>put the file&apos;s groups together; each is a group here</source>
        <translation>die Gruppen der Datei wurden zusammengefügt; jede ist hier eine Gruppe</translation>
    </message>
    <message>
        <source>some particles lie at one point; if the file&apos;s groups overlap, give them ids</source>
        <translation>einige Teilchen liegen am selben Punkt; falls sich die Gruppen der Datei überschneiden, geben Sie ihnen IDs</translation>
    </message>
    <message>
        <source>particles that are in several groups are taken once</source>
        <translation>Teilchen, die in mehreren Gruppen sind, werden einmal übernommen</translation>
    </message>
    <message>
        <source>the group “%1” repeats the ids of another, and got new ones</source>
        <translation>die Gruppe „%1“ wiederholt die IDs einer anderen und hat neue erhalten</translation>
    </message>
    <message>
        <source>left out the particles whose position is not a number</source>
        <translation>die Teilchen, deren Ort keine Zahl ist, wurden weggelassen</translation>
    </message>
    <message>
        <source>%1 has values that are not numbers, and 0 stands in for them</source>
        <translation>%1 hat Werte, die keine Zahlen sind; an ihre Stelle tritt 0</translation>
    </message>
    <message>
        <source>left out the particles whose id is negative, or whose position is not a number</source>
        <translation>die Teilchen, deren ID negativ oder deren Ort keine Zahl ist, wurden weggelassen</translation>
    </message>
    <message>
        <source>its ids are not unique, or too large</source>
        <translation>die IDs sind nicht eindeutig oder zu groß</translation>
    </message>
    <message>
        <source>took the cell to be periodic; for open space, use --set world.boundary=open</source>
        <translation>die Zelle wurde als periodisch angenommen; für offenen Raum verwenden Sie --set world.boundary=open</translation>
    </message>
    <message>
        <source>left out the masses that are not above 0</source>
        <translation>die Massen, die nicht über 0 liegen, wurden weggelassen</translation>
    </message>
    <message>
        <source>it has speeds that are not below that of light</source>
        <translation>es hat Geschwindigkeiten, die nicht unter der des Lichts liegen</translation>
    </message>
    <message>
        <source>the boundary “%1” is neither periodic nor none</source>
        <translation>der Rand „%1“ ist weder periodic noch none</translation>
    </message>
    <message>
        <source>by its name, it holds CP2K&apos;s velocities or forces in place of positions; rename it if that is not so</source>
        <translation>dem Namen nach enthält die Datei Geschwindigkeiten oder Kräfte von CP2K statt Orten; benennen Sie sie um, falls das nicht stimmt</translation>
    </message>
    <message>
        <source>expected T or F for each axis</source>
        <translation>T oder F für jede Achse erwartet</translation>
    </message>
    <message>
        <source>its angles make no cell</source>
        <translation>ihre Winkel ergeben keine Zelle</translation>
    </message>
    <message>
        <source>it holds “%1” in place of positions</source>
        <translation>die Datei enthält „%1“ statt Orten</translation>
    </message>
    <message>
        <source>atomic units</source>
        <translation>atomare Einheiten</translation>
    </message>
    <message>
        <source>ångström</source>
        <translation>Ångström</translation>
    </message>
    <message>
        <source>the cell</source>
        <translation>die Zelle</translation>
    </message>
    <message>
        <source>ignored the velocities, since there are momenta</source>
        <translation>die Geschwindigkeiten wurden ignoriert, da es Impulse gibt</translation>
    </message>
    <message>
        <source>there are two columns of charges; initial_charges counts, or else the first</source>
        <translation>es gibt zwei Spalten mit Ladungen; es gilt initial_charges, sonst die erste</translation>
    </message>
    <message>
        <source>an angle must be in rad or deg, not in “%1”</source>
        <translation>ein Winkel muss in rad oder deg stehen, nicht in „%1“</translation>
    </message>
    <message>
        <source>took the column “%1” as the weight; the histogram offers the others</source>
        <translation>Spalte „%1“ als Gewicht übernommen; das Histogramm bietet die anderen an</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>Vertizes</translation>
    </message>
    <message>
        <source>read as one event, with vx, vy, vz as the vertex</source>
        <translation>als ein Ereignis gelesen, mit vx, vy, vz als Vertex</translation>
    </message>
    <message>
        <source>proton masses</source>
        <translation>Protonenmassen</translation>
    </message>
    <message>
        <source>read as a Sandbox export, in which a speed of 30 is that of light</source>
        <translation>als Sandbox-Export gelesen, in dem Tempo 30 die Lichtgeschwindigkeit ist</translation>
    </message>
    <message>
        <source>of its %1 weights, number %2 is taken as the event&apos;s; the histogram offers the others</source>
        <translation>von seinen %1 Gewichten gilt Nummer %2 als das des Ereignisses; das Histogramm bietet die anderen an</translation>
    </message>
    <message>
        <source>Weight %1</source>
        <translation>Gewicht %1</translation>
    </message>
    <message>
        <source>it does not hold as many weights as it declares</source>
        <translation>enthält nicht so viele Gewichte wie angegeben</translation>
    </message>
    <message>
        <source>took the final-state particles, starting at their vertices all at once</source>
        <translation>Teilchen des Endzustands übernommen, mit gleichzeitigem Start an ihren Vertizes</translation>
    </message>
    <message>
        <source>particles whose mothers cannot be traced start at the event&apos;s origin</source>
        <translation>Teilchen, deren Mütter sich nicht zurückverfolgen lassen, starten im Ursprung des Ereignisses</translation>
    </message>
    <message>
        <source>one result has “%1” where another has “%2”; ask Horizons for the same centre, frame and time scale in all</source>
        <translation>ein Ergebnis hat „%1“, wo ein anderes „%2“ hat; fordern Sie bei Horizons für alle dasselbe Zentrum, Bezugssystem und dieselbe Zeitskala an</translation>
    </message>
    <message>
        <source>the origin is at %1, which is not in the scene; append its result to the file to add it</source>
        <translation>der Ursprung liegt bei %1, das nicht in der Szene ist; hängen Sie dessen Ergebnis an die Datei an, um es hinzuzufügen</translation>
    </message>
    <message>
        <source>From JPL Horizons. The clock starts at the Julian day %1.</source>
        <translation>Aus JPL Horizons. Die Uhr beginnt beim Julianischen Datum %1.</translation>
    </message>
    <message>
        <source>a table without velocities leaves its body at rest; ask Horizons for type 2 or 3</source>
        <translation>eine Tabelle ohne Geschwindigkeiten lässt ihren Körper ruhen; fordern Sie bei Horizons Typ 2 oder 3 an</translation>
    </message>
    <message>
        <source>these vectors show a body as it is seen, not where it is; ask Horizons for geometric states</source>
        <translation>diese Vektoren zeigen einen Körper, wie er gesehen wird, nicht wo er ist; fordern Sie bei Horizons geometrische Zustände an</translation>
    </message>
    <message>
        <source>the results have no epoch in common; ask Horizons for the same times in all</source>
        <translation>die Ergebnisse haben keine gemeinsame Epoche; fordern Sie bei Horizons für alle dieselben Zeiten an</translation>
    </message>
    <message>
        <source>left out the epochs at which not every body is given</source>
        <translation>Epochen, zu denen nicht jeder Körper angegeben ist, wurden weggelassen</translation>
    </message>
    <message>
        <source>the body</source>
        <translation>den Körper</translation>
    </message>
    <message>
        <source>the file gives no mass for %1, which is therefore a tracer of 1 kg and pulls nothing</source>
        <translation>die Datei nennt keine Masse für %1; daraus wird ein Probeteilchen von 1 kg, das nichts anzieht</translation>
    </message>
    <message>
        <source>it is not one whole answer from Horizons in JSON; to join several, ask for format=text</source>
        <translation>es ist keine einzelne, ganze Antwort von Horizons in JSON; um mehrere zu verbinden, fordern Sie format=text an</translation>
    </message>
    <message>
        <source>JPL Horizons</source>
        <translation>JPL Horizons</translation>
    </message>
    <message>
        <source>Vector tables of bodies in the solar system. Each epoch is a frame.</source>
        <translation>Vektortabellen von Körpern im Sonnensystem. Jede Epoche ist ein Frame.</translation>
    </message>
    <message>
        <source>this table from Horizons holds no positions; ask it for a vector table of type 1, 2, 3 or 4</source>
        <translation>diese Tabelle von Horizons enthält keine Positionen; fordern Sie eine Vektortabelle vom Typ 1, 2, 3 oder 4 an</translation>
    </message>
    <message>
        <source>the numbers have no labels, and the header that names them is missing</source>
        <translation>die Zahlen sind unbeschriftet, und der Kopf, der sie benennt, fehlt</translation>
    </message>
    <message>
        <source>the table is cut off before its $$EOE</source>
        <translation>die Tabelle bricht vor ihrem $$EOE ab</translation>
    </message>
    <message>
        <source>the entry for the Julian day %1 is incomplete</source>
        <translation>der Eintrag für das Julianische Datum %1 ist unvollständig</translation>
    </message>
    <message>
        <source>the columns from the calorimeter</source>
        <translation>den Spalten des Kalorimeters</translation>
    </message>
    <message>
        <source>their energies</source>
        <translation>ihren Energien</translation>
    </message>
    <message>
        <source>the file&apos;s name</source>
        <translation>dem Namen der Datei</translation>
    </message>
    <message>
        <source>took particles without a PID column as muons; add one to change that</source>
        <translation>Teilchen ohne Spalte PID als Myonen angenommen; eine solche Spalte ändert das</translation>
    </message>
    <message>
        <source>took particles without a PID column as electrons, going by %1; add one to change that</source>
        <translation>Teilchen ohne Spalte PID als Elektronen angenommen, nach %1; eine solche Spalte ändert das</translation>
    </message>
    <message>
        <source>took the event&apos;s own weight, and left out its variations</source>
        <translation>eigenes Gewicht des Ereignisses übernommen und seine Varianten ausgelassen</translation>
    </message>
    <message>
        <source>Sum of weights</source>
        <translation>Summe der Gewichte</translation>
    </message>
    <message>
        <source>negative bins not shown: %1</source>
        <translation>nicht gezeigte negative Klassen: %1</translation>
    </message>
    <message>
        <source>too few positive bins to fit</source>
        <translation>zu wenige positive Klassen für einen Fit</translation>
    </message>
    <message>
        <source>The event&apos;s</source>
        <translation>Das des Ereignisses</translation>
    </message>
    <message>
        <source>What each event counts for. A bin&apos;s error is √Σw².</source>
        <translation>Wie viel jedes Ereignis zählt. Der Fehler einer Klasse ist √Σw².</translation>
    </message>
    <message>
        <source>%1 without a weight</source>
        <translation>%1 ohne Gewicht</translation>
    </message>
    <message>
        <source>the preview&apos;s Units field</source>
        <translation>dem Feld „Einheiten“ der Vorschau</translation>
    </message>
    <message>
        <source>the preview&apos;s Encoding field</source>
        <translation>dem Feld „Kodierung“ der Vorschau</translation>
    </message>
    <message>
        <source>%1 cannot be read like this.</source>
        <translation>%1 lässt sich so nicht lesen.</translation>
    </message>
    <message>
        <source>Events in %1: %2. Particles in this one: %3</source>
        <translation>Ereignisse in %1: %2. Teilchen in diesem: %3</translation>
    </message>
    <message>
        <source>Frames in %1: %2. Particles in this one: %3</source>
        <translation>Frames in %1: %2. Teilchen in diesem: %3</translation>
    </message>
    <message>
        <source>For numbers that name none, as in length=mm, mass=g</source>
        <translation>Für Zahlen ohne Einheit, etwa length=mm, mass=g</translation>
    </message>
    <message>
        <source>Import Preview</source>
        <translation>Importvorschau</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>&amp;Einheiten</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Kodierung</translation>
    </message>
    <message>
        <source>Nothing was assumed or left out.</source>
        <translation>Nichts wurde angenommen oder weggelassen.</translation>
    </message>
    <message>
        <source>Repeats each run with other chances, for generated particles, decays, guns and thermostats.</source>
        <translation>Wiederholt jeden Lauf mit anderem Zufall, für erzeugte Teilchen, Zerfälle, Kanonen und Thermostate.</translation>
    </message>
    <message>
        <source>Count laps</source>
        <translation>Umläufe zählen</translation>
    </message>
    <message>
        <source>interrupted at %1; to go on from %2, give the same command without --overwrite</source>
        <translation>unterbrochen bei %1; um mit %2 fortzusetzen, denselben Befehl ohne --overwrite angeben</translation>
    </message>
    <message>
        <source>“%1” could have decimals or grouped thousands; if they are thousands, remove the separators; if decimals, use one decimal sign throughout, and add a 0 to this number</source>
        <translation>„%1“ kann Nachkommastellen oder Tausendergruppen haben; bei Tausendern entfernen Sie die Trennzeichen; bei Nachkommastellen verwenden Sie durchgehend ein Dezimalzeichen und hängen an diese Zahl eine 0 an</translation>
    </message>
    <message>
        <source>this comment names other columns or units than the header; split the file here, or remove the comment</source>
        <translation>dieser Kommentar nennt andere Spalten oder Einheiten als die Kopfzeile; teilen Sie die Datei hier, oder entfernen Sie den Kommentar</translation>
    </message>
    <message numerus="yes">
        <source>left out %Ln row(s) with # in front, from line %1 on; a name that begins with # needs quotes</source>
        <translation>
            <numerusform>%Ln Zeile mit # am Anfang wurde weggelassen (Zeile %1); ein Name, der mit # beginnt, braucht Anführungszeichen</numerusform>
            <numerusform>%Ln Zeilen mit # am Anfang wurden weggelassen, ab Zeile %1; ein Name, der mit # beginnt, braucht Anführungszeichen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>read %Ln row(s) with a label such as #1, from line %1 on; a space after the # makes a row a comment</source>
        <translation>
            <numerusform>%Ln Zeile mit einer Bezeichnung wie #1 wurde gelesen (Zeile %1); ein Leerzeichen nach dem # macht eine Zeile zum Kommentar</numerusform>
            <numerusform>%Ln Zeilen mit einer Bezeichnung wie #1 wurden gelesen, ab Zeile %1; ein Leerzeichen nach dem # macht eine Zeile zum Kommentar</numerusform>
        </translation>
    </message>
    <message>
        <source>left out the rows from line %1 on, which hold totals and other figures or notes</source>
        <translation>die Zeilen ab Zeile %1 enthalten Summen und weitere Kennzahlen oder Notizen und wurden weggelassen</translation>
    </message>
    <message>
        <source>line %1 is read as a particle despite its label, since its numbers are not the sums of all the others; delete it if it is none</source>
        <translation>Zeile %1 wird trotz ihrer Bezeichnung als Teilchen gelesen, da ihre Zahlen nicht die Summen aller anderen sind; löschen Sie sie, wenn sie keines ist</translation>
    </message>
    <message>
        <source>line %1 is read as a particle, though its numbers are the sums of the others; label it “Total” to leave it out</source>
        <translation>Zeile %1 wird als Teilchen gelesen, obwohl ihre Zahlen die Summen der anderen sind; nennen Sie sie „Summe“, um sie wegzulassen</translation>
    </message>
    <message>
        <source>column %1 (no name)</source>
        <translation>Spalte %1 (ohne Namen)</translation>
    </message>
    <message>
        <source>%1; a row of totals or averages is left out only at the end of a table whose totals are the sums of its columns, so delete this row</source>
        <translation>%1; eine Zeile mit Summen oder Mittelwerten wird nur am Ende einer Tabelle weggelassen, deren Summen stimmen; löschen Sie daher diese Zeile</translation>
    </message>
    <message>
        <source>line %1: it has %2 units, but the header has %3 columns; write - for a column without a unit</source>
        <translation>Zeile %1: sie hat %2 Einheiten, aber die Kopfzeile hat %3 Spalten; schreiben Sie - für eine Spalte ohne Einheit</translation>
    </message>
    <message>
        <source>line %1: it puts column “%2” in “%3”; remove one of the two units</source>
        <translation>Zeile %1: sie gibt für die Spalte „%2“ die Einheit „%3“ an; entfernen Sie eine der beiden Einheiten</translation>
    </message>
    <message>
        <source>with these velocities it does not give the recorded kinetic energy; were the atoms reordered?</source>
        <translation>mit diesen Geschwindigkeiten ergibt sich nicht die aufgezeichnete kinetische Energie; wurden die Atome umgeordnet?</translation>
    </message>
    <message>
        <source>took the masses from /observables/mass, in kg and in the order in which they were recorded</source>
        <translation>die Massen wurden aus /observables/mass gelesen, in kg und in der Reihenfolge der Aufzeichnung</translation>
    </message>
    <message>
        <source>ZnH5MD labels velocities as Å/fs, but writes them in ASE&apos;s unit of 0.0982 Å/fs, so they are read in that</source>
        <translation>ZnH5MD beschriftet Geschwindigkeiten mit Å/fs, schreibt sie aber in der Einheit von ASE, 0,0982 Å/fs; sie werden daher in dieser gelesen</translation>
    </message>
    <message>
        <source>this is a Corpuscle recording that MDAnalysis has rewritten without its charges, so all particles are neutral</source>
        <translation>dies ist eine Aufzeichnung von Corpuscle, die MDAnalysis ohne ihre Ladungen neu geschrieben hat, daher sind alle Teilchen neutral</translation>
    </message>
    <message>
        <source>the file repeats ids, so the particles are numbered anew in its order</source>
        <translation>die Datei wiederholt IDs, daher werden die Teilchen in ihrer Reihenfolge neu nummeriert</translation>
    </message>
    <message>
        <source>this is Tinker&apos;s XYZ; its types are groups here, and its bonds are left out</source>
        <translation>dies ist das XYZ von Tinker; seine Typen sind hier Gruppen, und seine Bindungen werden weggelassen</translation>
    </message>
    <message>
        <source>ignored QM9&apos;s frequencies, SMILES and InChI after the atoms</source>
        <translation>die Frequenzen, SMILES und InChI von QM9 nach den Atomen wurden ignoriert</translation>
    </message>
    <message>
        <source>no line break ends the file, so its last value may be cut off</source>
        <translation>die Datei endet ohne Zeilenumbruch, ihr letzter Wert ist also vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>its only event is cut off</source>
        <translation>ihr einziges Ereignis ist abgeschnitten</translation>
    </message>
    <message>
        <source>several Les Houches files are joined here; each event keeps its own file&apos;s header, and its weight is not rescaled</source>
        <translation>hier sind mehrere Les-Houches-Dateien aneinandergehängt; jedes Ereignis behält den Kopf seiner Datei, und sein Gewicht wird nicht umskaliert</translation>
    </message>
    <message>
        <source>the file is cut off within an event, which is left out</source>
        <translation>die Datei ist mitten in einem Ereignis abgeschnitten, das weggelassen wird</translation>
    </message>
    <message>
        <source>the tag &lt;/LesHouchesEvents&gt; is missing, so the file may be cut off</source>
        <translation>das Tag &lt;/LesHouchesEvents&gt; fehlt, die Datei ist also vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>ignored the events after &lt;/LesHouchesEvents&gt;</source>
        <translation>die Ereignisse nach &lt;/LesHouchesEvents&gt; wurden ignoriert</translation>
    </message>
    <message>
        <source>World → Boundary in the Scene panel</source>
        <translation>Welt → Rand im Bereich „Szene“</translation>
    </message>
    <message>
        <source>%1 is so close to “%2” that curved space changes the force of other particles on it, which cannot be followed to 1%; keep them farther out, make them tracers, or switch off the force between them</source>
        <translation>%1 ist so nah an „%2“, dass der gekrümmte Raum die Kraft anderer Teilchen darauf ändert, was sich nicht auf 1% verfolgen lässt; halten Sie sie weiter außen, machen Sie sie zu Probeteilchen, oder schalten Sie die Kraft zwischen ihnen ab</translation>
    </message>
    <message>
        <source>%1 is where two forces “%2” both curve space, and their sum misses by more than 1%; move them farther apart, or keep one and give it both masses</source>
        <translation>%1 liegt dort, wo zwei Kräfte „%2“ beide den Raum krümmen, und ihre Summe ist um mehr als 1% falsch; rücken Sie sie weiter auseinander, oder behalten Sie eine und geben Sie ihr beide Massen</translation>
    </message>
    <message>
        <source>a crowd of masses is so compact that GM/(Rc²) is above 0.01, where its gravity cannot be followed to 1%; make it lighter or larger, or switch off relativity</source>
        <translation>eine Menge von Massen ist so kompakt, dass GM/(Rc²) über 0,01 liegt, wo sich ihre Gravitation nicht auf 1% verfolgen lässt; machen Sie sie leichter oder größer, oder schalten Sie die Relativität ab</translation>
    </message>
    <message>
        <source>the energy of “%1” jumps at too many distances; round the steps off, or have fewer</source>
        <translation>die Energie von „%1“ springt bei zu vielen Abständen; runden Sie die Stufen ab, oder verwenden Sie weniger</translation>
    </message>
    <message>
        <source>the clock is rounded to about %1 by now, which is too coarse to follow “%2” to a hundredth; start the scene at a time nearer 0</source>
        <translation>die Uhr wird inzwischen auf etwa %1 gerundet, was zu grob ist, um „%2“ auf ein Hundertstel zu folgen; beginnen Sie die Szene bei einer Zeit näher an 0</translation>
    </message>
    <message>
        <source>the detail of “%1”</source>
        <translation>den Einzelheiten von „%1“</translation>
    </message>
    <message>
        <source>a neighbour at %1</source>
        <translation>einem Nachbarn im Abstand %1</translation>
    </message>
    <message>
        <source>%1 is %2 from the origin, where positions are rounded to about %3, which is too coarse to follow %4 to a hundredth; move them nearer the origin, and take off any speed that they share</source>
        <translation>%1 ist %2 vom Ursprung entfernt, wo Orte auf etwa %3 gerundet werden, was zu grob ist, um %4 auf ein Hundertstel zu folgen; rücken Sie sie näher an den Ursprung, und ziehen Sie ihre gemeinsame Geschwindigkeit ab</translation>
    </message>
    <message>
        <source>particles meet so nearly head-on that their positions have too few digits to follow them; set a softening length, give them radii and add Collisions, or let them meet nearer the origin</source>
        <translation>Teilchen treffen so nahezu frontal aufeinander, dass ihre Orte zu wenige Stellen haben, um ihnen zu folgen; setzen Sie eine Glättungslänge, geben Sie ihnen Radien und fügen Sie Stöße hinzu, oder lassen Sie sie näher am Ursprung zusammentreffen</translation>
    </message>
    <message>
        <source>the energy of “%1” jumps at some distance; among more than %2 particles or in a heat bath, that needs auto with its default tolerance, and a hard core must be in the formula instead of Collisions, as in r &lt; 1 ? 1e9 : r &lt; 1.5 ? -1 : 0</source>
        <translation>die Energie von „%1“ springt bei einem Abstand; bei mehr als %2 Teilchen oder in einem Wärmebad braucht das auto mit der voreingestellten Toleranz, und ein harter Kern muss in der Formel statt in Stöße stehen, wie in r &lt; 1 ? 1e9 : r &lt; 1.5 ? -1 : 0</translation>
    </message>
    <message>
        <source>This run cannot be trusted, although its repeat is much the same: both miss something that the automatic integrator finds, or have too few digits for it.</source>
        <translation>Diesem Lauf ist nicht zu trauen, obwohl seine Wiederholung fast gleich ist: Beide übersehen etwas, das der automatische Integrator findet, oder haben zu wenige Stellen dafür.</translation>
    </message>
    <message>
        <source>%1 is so close to a mass like its own that GM/(rc²) is above 0.01, too much for post-Newtonian gravity; end the run before this, or give both radii and let Collisions merge them</source>
        <translation>%1 ist einer vergleichbaren Masse so nah, dass GM/(rc²) über 0,01 liegt, zu viel für die post-newtonsche Gravitation; beenden Sie den Lauf vorher, oder geben Sie beiden Radien und lassen Sie sie durch Stöße verschmelzen</translation>
    </message>
    <message>
        <source>the motion needs steps of %1, about %2 of them, so the run would never end</source>
        <translation>die Bewegung braucht Schritte von %1, etwa %2 davon, sodass der Lauf nie enden würde</translation>
    </message>
    <message>
        <source>%1; %2 began deep inside the repulsive core of another, which has thrown them apart; give the particles a radius, which a gas keeps clear, or start from a lattice</source>
        <translation>%1; %2 begann tief im abstoßenden Kern eines anderen, was beide auseinandergeschleudert hat; geben Sie den Teilchen einen Radius, den ein Gas frei hält, oder beginnen Sie mit einem Gitter</translation>
    </message>
    <message>
        <source>%1; run for a shorter time, or, if particles have fallen into a tight orbit, set a softening length</source>
        <translation>%1; wählen Sie eine kürzere Laufzeit, oder setzen Sie eine Glättungslänge, falls Teilchen in eine enge Bahn gefallen sind</translation>
    </message>
    <message>
        <source>%1 is caught between hard cores that close in on it, and a tracer cannot push them back; make it an ordinary particle</source>
        <translation>%1 ist zwischen harten Kernen gefangen, die sich ihm nähern, und ein Probeteilchen kann sie nicht zurückstoßen; machen Sie es zu einem gewöhnlichen Teilchen</translation>
    </message>
    <message>
        <source>the energy of “%1” jumps at %2, which is more than half of the periodic box; make the box larger</source>
        <translation>die Energie von „%1“ springt bei %2, was mehr als die Hälfte des periodischen Kastens ist; vergrößern Sie den Kasten</translation>
    </message>
    <message>
        <source>the motion needs steps of %1, so the run would never end; if particles have fallen into a tight orbit, set a softening length; if friction has stopped one, write it as -f*sign(vx) or -f*vx/sqrt(vx^2+vy^2); and otherwise run for a shorter time</source>
        <translation>die Bewegung braucht Schritte von %1, sodass der Lauf nie enden würde; sind Teilchen in eine enge Bahn gefallen, setzen Sie eine Glättungslänge; hat Reibung eines angehalten, schreiben Sie sie als -f*sign(vx) oder -f*vx/sqrt(vx^2+vy^2); sonst rechnen Sie kürzer</translation>
    </message>
    <message>
        <source>%1 stays so close to an edge of a force that rounding hides on which side it is; start it off the edge, or round the edge off, as with tanh(x/w) for sign(x)</source>
        <translation>%1 bleibt so nahe an einer Kante einer Kraft, dass die Rundung verdeckt, auf welcher Seite es ist; starten Sie es abseits der Kante, oder runden Sie die Kante ab, etwa mit tanh(x/w) statt sign(x)</translation>
    </message>
    <message>
        <source>some particles need steps of %1, so the run would never end; if they have fallen into a tight orbit, set a longer softening length, and otherwise run for a shorter time</source>
        <translation>einige Teilchen brauchen Schritte von %1, sodass der Lauf nie enden würde; sind sie in eine enge Bahn gefallen, setzen Sie eine größere Glättungslänge, und rechnen Sie sonst eine kürzere Zeit</translation>
    </message>
    <message>
        <source>Hermite</source>
        <translation>Hermite</translation>
    </message>
    <message>
        <source>For clusters of point masses or charges. Each particle has its own step, and close pairs follow their exact orbits. The time step sets only the pace.</source>
        <translation>Für Haufen von Punktmassen oder Punktladungen. Jedes Teilchen hat seinen eigenen Schritt, und enge Paare folgen ihren exakten Bahnen. Der Zeitschritt bestimmt nur das Tempo.</translation>
    </message>
    <message>
        <source>About the share by which the energy of a crowd may drift in several crossing times.</source>
        <translation>Etwa der Anteil, um den die Energie einer Menge in mehreren Durchquerungszeiten driften darf.</translation>
    </message>
    <message>
        <source>two bodies meet head-on, or circle each other far too quickly for the time step; shorten that, or set a softening length</source>
        <translation>zwei Körper treffen frontal aufeinander oder umkreisen einander viel zu schnell für den Zeitschritt; diesen verkürzen oder eine Glättungslänge setzen</translation>
    </message>
    <message>
        <source>Wisdom–Holman</source>
        <translation>Wisdom–Holman</translation>
    </message>
    <message>
        <source>For bodies that orbit one heavy mass. Take about a twentieth of the shortest orbit as the time step. Close encounters get shorter steps.</source>
        <translation>Für Körper, die eine schwere Masse umkreisen. Als Zeitschritt eignet sich etwa ein Zwanzigstel des kürzesten Umlaufs. Nahe Begegnungen erhalten kürzere Schritte.</translation>
    </message>
    <message>
        <source>the integrator “wisdom-holman” needs a world that is not periodic; choose “auto”</source>
        <translation>der Integrator „wisdom-holman“ braucht eine Welt, die nicht periodisch ist; „auto“ wählen</translation>
    </message>
    <message>
        <source>the integrator “wisdom-holman” is for orbits, and this scene has no gravity; add that force, or choose “auto”</source>
        <translation>der Integrator „wisdom-holman“ ist für Umlaufbahnen gedacht, und diese Szene hat keine Gravitation; diese Kraft hinzufügen oder „auto“ wählen</translation>
    </message>
    <message>
        <source>the integrator “wisdom-holman” needs one body with ten times the mass of all the others, and those must have mass, be slow and not be pinned; choose “auto”</source>
        <translation>der Integrator „wisdom-holman“ braucht einen Körper mit der zehnfachen Masse aller anderen, und diese müssen Masse haben, langsam sein und dürfen nicht fixiert sein; „auto“ wählen</translation>
    </message>
    <message>
        <source>Runs a scene, and prints a summary as JSON. Under mpirun or srun, the ranks share its force sums.</source>
        <translation>Berechnet eine Szene und gibt eine Zusammenfassung als JSON aus. Unter mpirun oder srun teilen sich die Ränge ihre Kraftsummen.</translation>
    </message>
    <message>
        <source>another rank has failed</source>
        <translation>ein anderer Rang ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>the ranks of one run need the same plugins and the same kind of processor</source>
        <translation>die Ränge eines Laufs brauchen dieselben Plugins und dieselbe Art von Prozessor</translation>
    </message>
    <message>
        <source>rank %1: %2</source>
        <translation>Rang %1: %2</translation>
    </message>
    <message>
        <source>Field tolerance</source>
        <translation>Feldtoleranz</translation>
    </message>
    <message>
        <source>The relative error that is allowed in the charges and the fields of electrodes.</source>
        <translation>Der relative Fehler, der in den Ladungen und Feldern von Elektroden erlaubt ist.</translation>
    </message>
    <message>
        <source>“%1” would strike each particle about %2 times in one step, so the run would never end; lower the pressure, or shorten integrator.dt</source>
        <translation>„%1“ würde jedes Teilchen in einem Schritt etwa %2-mal treffen, sodass der Lauf nie enden würde; den Druck senken oder integrator.dt verkürzen</translation>
    </message>
    <message>
        <source>it has more than %1 triangles</source>
        <translation>sie hat mehr als %1 Dreiecke</translation>
    </message>
    <message>
        <source>a coordinate is not a finite number</source>
        <translation>eine Koordinate ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>sie ist abgeschnitten</translation>
    </message>
    <message>
        <source>it is cut short, or is no STL file: it announces %1 triangles and holds %2</source>
        <translation>sie ist abgeschnitten oder keine STL-Datei: sie kündigt %1 Dreiecke an und enthält %2</translation>
    </message>
    <message>
        <source>triangle %1</source>
        <translation>Dreieck %1</translation>
    </message>
    <message>
        <source>expected three numbers</source>
        <translation>drei Zahlen erwartet</translation>
    </message>
    <message>
        <source>a face must have from 3 to %1 corners</source>
        <translation>eine Fläche muss 3 bis %1 Ecken haben</translation>
    </message>
    <message>
        <source>a face names the vertex “%1”, which has not been given</source>
        <translation>eine Fläche nennt den Eckpunkt „%1“, der nicht angegeben wurde</translation>
    </message>
    <message>
        <source>its surface has no inside and outside</source>
        <translation>ihre Oberfläche hat kein Innen und Außen</translation>
    </message>
    <message>
        <source>two of its bodies touch or overlap near %1; unite them, or save each in a file of its own</source>
        <translation>zwei ihrer Körper berühren oder überlappen sich nahe %1; sie vereinigen oder jeden in einer eigenen Datei speichern</translation>
    </message>
    <message>
        <source>it holds no triangles that have an area; expected an STL or OBJ file</source>
        <translation>sie enthält keine Dreiecke mit Flächeninhalt; STL- oder OBJ-Datei erwartet</translation>
    </message>
    <message>
        <source>more than two faces share the edge at %1</source>
        <translation>mehr als zwei Flächen teilen sich die Kante bei %1</translation>
    </message>
    <message>
        <source>it encloses no area</source>
        <translation>die Linie umschließt keine Fläche</translation>
    </message>
    <message>
        <source>each point has two numbers, and a third must be 0</source>
        <translation>jeder Punkt hat zwei Zahlen, und eine dritte muss 0 sein</translation>
    </message>
    <message>
        <source>it crosses or touches itself after the point (%1, %2)</source>
        <translation>die Linie kreuzt oder berührt sich selbst nach dem Punkt (%1, %2)</translation>
    </message>
    <message>
        <source>it needs at least %1 different points</source>
        <translation>es sind mindestens %1 verschiedene Punkte nötig</translation>
    </message>
    <message>
        <source>a radius must not be negative</source>
        <translation>ein Radius darf nicht negativ sein</translation>
    </message>
    <message>
        <source>it needs a point that is not on the axis</source>
        <translation>es braucht einen Punkt, der nicht auf der Achse liegt</translation>
    </message>
    <message>
        <source>it may meet the axis only at its ends</source>
        <translation>es darf die Achse nur an seinen Enden berühren</translation>
    </message>
    <message>
        <source>Round part</source>
        <translation>Drehteil</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Points along the axis and out from it. A line that is closed, or has both ends on the axis, makes a solid.</source>
        <translation>Punkte entlang der Achse und im Abstand von ihr. Eine Linie, die geschlossen ist oder mit beiden Enden auf der Achse liegt, ergibt einen Körper.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Its corners in x and y, from the centre.</source>
        <translation>Seine Ecken in x und y, vom Mittelpunkt aus.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>An STL or OBJ file. Its origin is put at the centre.</source>
        <translation>Eine STL- oder OBJ-Datei. Ihr Ursprung kommt in den Mittelpunkt.</translation>
    </message>
    <message>
        <source>Of the lengths in the file, such as mm.</source>
        <translation>Der Längen in der Datei, etwa mm.</translation>
    </message>
    <message>
        <source>at most one edge of a box may be 0</source>
        <translation>höchstens eine Kante eines Quaders darf 0 sein</translation>
    </message>
    <message>
        <source>Cut open</source>
        <translation>Aufgeschnitten</translation>
    </message>
    <message>
        <source>In 3D, the near half of each solid part is left out.</source>
        <translation>In 3D wird die vordere Hälfte jedes Bauteils weggelassen.</translation>
    </message>
    <message>
        <source>Hits on</source>
        <translation>Treffer auf</translation>
    </message>
    <message>
        <source>The name of a detector, an electrode or a wall.</source>
        <translation>Der Name eines Detektors, einer Elektrode oder einer Wand.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Spot diagram</source>
        <translation>Spotdiagramm</translation>
    </message>
    <message>
        <source>Time of flight</source>
        <translation>Flugzeit</translation>
    </message>
    <message>
        <source>Transmission</source>
        <translation>Transmission</translation>
    </message>
    <message>
        <source>“%1” and “%2” are in contact, but are held at different voltages; leave a gap between them</source>
        <translation>„%1“ und „%2“ sind in Kontakt, werden aber auf verschiedenen Spannungen gehalten; lassen Sie einen Spalt dazwischen</translation>
    </message>
    <message>
        <source>εr = %1</source>
        <translation>εr = %1</translation>
    </message>
    <message>
        <source>floating</source>
        <translation>isoliert</translation>
    </message>
    <message>
        <source>V(t)</source>
        <translation>U(t)</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>What happens to a particle that meets it.</source>
        <translation>Was mit einem Teilchen geschieht, das darauf trifft.</translation>
    </message>
    <message>
        <source>Reflects</source>
        <translation>Reflektiert</translation>
    </message>
    <message>
        <source>Lets pass, as a grid</source>
        <translation>Lässt durch, wie ein Gitter</translation>
    </message>
    <message>
        <source>Electrodes</source>
        <translation>Elektroden</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Adds amplitude · cos(2π · frequency · t + phase).</source>
        <translation>Addiert Amplitude · cos(2π · Frequenz · t + Phase).</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Electrode</source>
        <translation>Elektrode</translation>
    </message>
    <message>
        <source>A conductor that is held at a voltage, or floats with a charge.</source>
        <translation>Ein Leiter, der auf einer Spannung gehalten wird oder isoliert eine Ladung trägt.</translation>
    </message>
    <message>
        <source>Its hits and its charge are listed under this.</source>
        <translation>Ihre Treffer und ihre Ladung werden darunter aufgeführt.</translation>
    </message>
    <message>
        <source>Against a ground that is far away.</source>
        <translation>Gegen eine weit entfernte Erde.</translation>
    </message>
    <message>
        <source>Floating charge</source>
        <translation>Isolierte Ladung</translation>
    </message>
    <message>
        <source>If this is given, even as 0, the electrode floats with this charge, and its voltages are not used.</source>
        <translation>Ist dies angegeben, auch als 0, so ist die Elektrode isoliert und trägt diese Ladung, und ihre Spannungen gelten nicht.</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Kurvenform</translation>
    </message>
    <message>
        <source>More volts, as a formula in t.</source>
        <translation>Weitere Volt, als Formel in t.</translation>
    </message>
    <message>
        <source>Dielectric</source>
        <translation>Dielektrikum</translation>
    </message>
    <message>
        <source>An insulator, which an electric field polarises.</source>
        <translation>Ein Isolator, den ein elektrisches Feld polarisiert.</translation>
    </message>
    <message>
        <source>Permittivity</source>
        <translation>Permittivität</translation>
    </message>
    <message>
        <source>Relative to that of empty space.</source>
        <translation>Relativ zu der des leeren Raums.</translation>
    </message>
    <message>
        <source>the charges of the electrodes cannot be found; look for surfaces that cross or lie on each other</source>
        <translation>die Ladungen der Elektroden lassen sich nicht finden; suchen Sie nach Flächen, die sich kreuzen oder aufeinander liegen</translation>
    </message>
    <message>
        <source>a dielectric needs a shape that has an inside</source>
        <translation>ein Dielektrikum braucht eine Form, die ein Inneres hat</translation>
    </message>
    <message>
        <source>its shape has no area</source>
        <translation>ihre Form hat keine Fläche</translation>
    </message>
    <message>
        <source>electrodes and dielectrics act on each other, so all must have the same group</source>
        <translation>Elektroden und Dielektrika wirken aufeinander, daher müssen alle dieselbe Gruppe haben</translation>
    </message>
    <message>
        <source>a scene may have at most %1 electrodes and dielectrics</source>
        <translation>eine Szene darf höchstens %1 Elektroden und Dielektrika haben</translation>
    </message>
    <message>
        <source>Solving for the electrodes</source>
        <translation>Elektroden werden berechnet</translation>
    </message>
    <message>
        <source>the electrodes have too many faces: they need %1 unknowns, and the limit is %2</source>
        <translation>die Elektroden haben zu viele Flächen: Sie brauchen %1 Unbekannte, und die Grenze ist %2</translation>
    </message>
    <message>
        <source>the field of “%1” could be found only to %2; raise solver.field_tolerance, or widen the narrowest gap</source>
        <translation>das Feld von „%1“ ließ sich nur auf %2 genau finden; erhöhen Sie solver.field_tolerance oder weiten Sie den engsten Spalt</translation>
    </message>
    <message>
        <source>the axis of a coil must not be zero</source>
        <translation>die Achse einer Spule darf nicht null sein</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>Spule</translation>
    </message>
    <message>
        <source>A loop or a solenoid. An alternating current also induces an electric field.</source>
        <translation>Eine Leiterschleife oder eine Zylinderspule. Ein Wechselstrom induziert auch ein elektrisches Feld.</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>In each turn. A positive current makes B point along the axis.</source>
        <translation>In jeder Windung. Bei positivem Strom zeigt B in Richtung der Achse.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Windungen</translation>
    </message>
    <message>
        <source>0 makes a loop.</source>
        <translation>0 ergibt eine Leiterschleife.</translation>
    </message>
    <message>
        <source>Adds amplitude · cos(2πft + phase) to the current.</source>
        <translation>Addiert Amplitude · cos(2πft + Phase) zum Strom.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnet</translation>
    </message>
    <message>
        <source>A permanent magnet. Particles pass through it.</source>
        <translation>Ein Dauermagnet. Teilchen fliegen durch ihn hindurch.</translation>
    </message>
    <message>
        <source>Remanence</source>
        <translation>Remanenz</translation>
    </message>
    <message>
        <source>It points from the south pole to the north pole. Neodymium has about 1.3 T.</source>
        <translation>Sie zeigt vom Südpol zum Nordpol. Neodym hat etwa 1,3 T.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>a magnet needs a volume, but its shape is a sheet</source>
        <translation>ein Magnet braucht ein Volumen, aber seine Form ist eine Fläche</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Repeat the first at the end to close the circuit.</source>
        <translation>Wiederholen Sie den ersten am Ende, um den Stromkreis zu schließen.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Draht</translation>
    </message>
    <message>
        <source>A steady current along straight pieces from point to point.</source>
        <translation>Ein Gleichstrom entlang gerader Stücke von Punkt zu Punkt.</translation>
    </message>
    <message>
        <source>From the first point to the last.</source>
        <translation>Vom ersten Punkt zum letzten.</translation>
    </message>
    <message>
        <source>a wire needs at least two different points</source>
        <translation>ein Draht braucht mindestens zwei verschiedene Punkte</translation>
    </message>
    <message>
        <source>a wire may have at most %1 points</source>
        <translation>ein Draht darf höchstens %1 Punkte haben</translation>
    </message>
    <message>
        <source>the grid has two rows for %1</source>
        <translation>das Gitter hat zwei Zeilen für %1</translation>
    </message>
    <message>
        <source>the grid has a gap: there is no row for %1</source>
        <translation>das Gitter hat eine Lücke: es gibt keine Zeile für %1</translation>
    </message>
    <message>
        <source>the grid needs rows for at least two places</source>
        <translation>das Gitter braucht Zeilen für mindestens zwei Orte</translation>
    </message>
    <message>
        <source>its points do not lie on a regular grid</source>
        <translation>ihre Punkte liegen nicht auf einem regelmäßigen Gitter</translation>
    </message>
    <message>
        <source>the grid is uneven or has a gap: its %1 values of %2 from %3 to %4 are not equally far apart</source>
        <translation>das Gitter ist ungleichmäßig oder hat eine Lücke: seine %1 Werte von %2 zwischen %3 und %4 haben nicht gleiche Abstände</translation>
    </message>
    <message>
        <source>the grid needs at least two values of r, and none may be negative</source>
        <translation>das Gitter braucht mindestens zwei Werte von r, und keiner darf negativ sein</translation>
    </message>
    <message>
        <source>Field map</source>
        <translation>Feldkarte</translation>
    </message>
    <message>
        <source>Electric and magnetic fields from a table of values on a regular grid.</source>
        <translation>Elektrische und magnetische Felder aus einer Tabelle von Werten auf einem regelmäßigen Gitter.</translation>
    </message>
    <message>
        <source>A table of x, y and z, or of r and z, with columns such as Ex, Bz or V.</source>
        <translation>Eine Tabelle über x, y und z oder über r und z, mit Spalten wie Ex, Bz oder V.</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Multiplies the fields.</source>
        <translation>Multipliziert die Felder.</translation>
    </message>
    <message>
        <source>Of the table&apos;s origin.</source>
        <translation>Des Ursprungs der Tabelle.</translation>
    </message>
    <message>
        <source>an earlier column holds the same quantity</source>
        <translation>eine frühere Spalte enthält dieselbe Größe</translation>
    </message>
    <message>
        <source>a field map needs columns x, y and z, or r and z, and at least one such as Ex, Bz, Br or V</source>
        <translation>eine Feldkarte braucht die Spalten x, y und z oder r und z, und mindestens eine wie Ex, Bz, Br oder V</translation>
    </message>
    <message>
        <source>its columns mix x and y with r and phi; keep only one kind</source>
        <translation>ihre Spalten mischen x und y mit r und phi; behalten Sie nur eine Art</translation>
    </message>
    <message>
        <source>a quote is not closed</source>
        <translation>ein Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>the grid needs a number for “%1”, not “%2”</source>
        <translation>das Gitter braucht für „%1“ eine Zahl, nicht „%2“</translation>
    </message>
    <message>
        <source>a field map may have at most %1 rows</source>
        <translation>eine Feldkarte darf höchstens %1 Zeilen haben</translation>
    </message>
    <message>
        <source>Buffer gas</source>
        <translation>Puffergas</translation>
    </message>
    <message>
        <source>A gas of hard spheres, whose atoms cool, scatter and slow the particles.</source>
        <translation>Ein Gas aus harten Kugeln, dessen Atome die Teilchen kühlen, streuen und bremsen.</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Mass of an atom</source>
        <translation>Masse eines Atoms</translation>
    </message>
    <message>
        <source>Helium has 4 u, and nitrogen 28 u.</source>
        <translation>Helium hat 4 u und Stickstoff 28 u.</translation>
    </message>
    <message>
        <source>Cross-section</source>
        <translation>Wirkungsquerschnitt</translation>
    </message>
    <message>
        <source>π times the square of the sum of the radii of a particle and an atom.</source>
        <translation>π mal das Quadrat der Summe der Radien eines Teilchens und eines Atoms.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>The gas fills these shapes, or all of space if there are none.</source>
        <translation>Das Gas füllt diese Formen, oder den ganzen Raum, wenn es keine gibt.</translation>
    </message>
    <message>
        <source>Collisions with gas</source>
        <translation>Stöße mit Gas</translation>
    </message>
    <message>
        <source>the gas is too cold or too dense</source>
        <translation>das Gas ist zu kalt oder zu dicht</translation>
    </message>
    <message>
        <source>collisions with the gas come too fast for the clock to tell them apart</source>
        <translation>die Stöße mit dem Gas folgen zu schnell, als dass die Uhr sie unterscheiden könnte</translation>
    </message>
    <message>
        <source>a sheet has no inside for the gas to fill</source>
        <translation>eine Fläche hat kein Inneres, das das Gas füllen könnte</translation>
    </message>
    <message>
        <source>Of each shot. The momentum then only aims the gun.</source>
        <translation>Für jeden Schuss. Der Impuls richtet die Kanone dann nur noch aus.</translation>
    </message>
    <message>
        <source>Accelerating voltage</source>
        <translation>Beschleunigungsspannung</translation>
    </message>
    <message>
        <source>Each shot gains its charge times this, whatever their signs. The momentum then only aims the gun.</source>
        <translation>Jeder Schuss gewinnt seine Ladung mal diesen Wert, unabhängig von den Vorzeichen. Der Impuls richtet die Kanone dann nur noch aus.</translation>
    </message>
    <message>
        <source>Emittance</source>
        <translation>Emittanz</translation>
    </message>
    <message>
        <source>The rms emittance to either side; 1 mm·mrad is 1 µm. It needs a width, and takes the place of the divergence.</source>
        <translation>Die rms-Emittanz nach jeder Seite; 1 mm·mrad ist 1 µm. Sie braucht eine Strahlbreite und ersetzt die Divergenz.</translation>
    </message>
    <message>
        <source>a voltage cannot accelerate a shot that has no charge</source>
        <translation>eine Spannung kann keinen Schuss ohne Ladung beschleunigen</translation>
    </message>
    <message>
        <source>an emittance needs a beam width</source>
        <translation>eine Emittanz braucht eine Strahlbreite</translation>
    </message>
    <message>
        <source>Magnetic field lines</source>
        <translation>Magnetfeldlinien</translation>
    </message>
    <message>
        <source>Lines that follow B. In two dimensions they follow its part in the plane.</source>
        <translation>Linien, die B folgen. In zwei Dimensionen folgen sie seinem Anteil in der Ebene.</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Between the lines, in pixels.</source>
        <translation>Zwischen den Linien, in Pixeln.</translation>
    </message>
    <message>
        <source>Magnetic field arrows</source>
        <translation>Magnetfeldpfeile</translation>
    </message>
    <message>
        <source>The direction of B. In two dimensions, a dot points out of the screen and a cross into it.</source>
        <translation>Die Richtung von B. In zwei Dimensionen zeigt ein Punkt aus dem Bildschirm heraus und ein Kreuz hinein.</translation>
    </message>
    <message>
        <source>0 follows the scene.</source>
        <translation>0 folgt der Szene.</translation>
    </message>
    <message>
        <source>out of the screen</source>
        <translation>aus dem Bildschirm heraus</translation>
    </message>
    <message>
        <source>into the screen</source>
        <translation>in den Bildschirm hinein</translation>
    </message>
    <message>
        <source>along (%1)</source>
        <translation>in Richtung (%1)</translation>
    </message>
    <message>
        <source>Surface charge</source>
        <translation>Oberflächenladung</translation>
    </message>
    <message>
        <source>Colours electrodes and dielectrics: orange where their charge is positive, blue where it is negative.</source>
        <translation>Färbt Elektroden und Dielektrika: orange, wo ihre Ladung positiv ist, blau, wo sie negativ ist.</translation>
    </message>
    <message>
        <source>%1 of %2 arrived (%3%)</source>
        <translation>%1 von %2 angekommen (%3 %)</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Quer</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>centre %1; rms radius %2</source>
        <translation>Mitte %1; rms-Radius %2</translation>
    </message>
    <message>
        <source>mean %1, rms spread %2</source>
        <translation>Mittel %1, rms-Streuung %2</translation>
    </message>
    <message>
        <source>Launched</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>Angekommen</translation>
    </message>
    <message>
        <source>Add a detector or an electrode to see what hits it</source>
        <translation>Einen Detektor oder eine Elektrode hinzufügen, um die Treffer zu sehen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Turn the %1</source>
        <translation>%1 drehen</translation>
    </message>
    <message>
        <source>Paste a part</source>
        <translation>Bauteil einfügen</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>Capacitances</source>
        <translation>Kapazitäten</translation>
    </message>
    <message>
        <source>The charge on the electrode of a row, for each volt on that of a column, with all others grounded.</source>
        <translation>Die Ladung auf der Elektrode einer Zeile je Volt an der einer Spalte, wenn alle anderen geerdet sind.</translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation>Sie trägt %1.</translation>
    </message>
    <message>
        <source>Capacitances in %1</source>
        <translation>Kapazitäten in %1</translation>
    </message>
    <message>
        <source>Click a particle or a part to see and change it, or choose Place to add a particle.</source>
        <translation>Klicken Sie auf ein Teilchen oder ein Bauteil, um es zu sehen und zu ändern, oder fügen Sie mit „Setzen“ ein Teilchen hinzu.</translation>
    </message>
    <message>
        <source>Click the corners on one side of the axis · end on the first for a solid, or on the last for a sheet</source>
        <translation>Ecken auf einer Seite der Achse anklicken · auf der ersten enden ergibt einen Körper, auf der letzten ein Blech</translation>
    </message>
    <message>
        <source>Click each corner · click the first again to finish · Shift-click takes one back</source>
        <translation>Jede Ecke anklicken · erneuter Klick auf die erste beendet · Umschalt-Klick nimmt eine zurück</translation>
    </message>
    <message>
        <source>the outline of a round part must stay on one side of the axis</source>
        <translation>der Umriss eines Drehteils muss auf einer Seite der Achse bleiben</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Stab</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>Rohr</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Drehteil</translation>
    </message>
    <message>
        <source>Mesh…</source>
        <translation>Netz…</translation>
    </message>
    <message>
        <source>Other parts</source>
        <translation>Weitere Bauteile</translation>
    </message>
    <message>
        <source>Import a Mesh</source>
        <translation>Netz importieren</translation>
    </message>
    <message>
        <source>Meshes (*.stl *.STL *.obj *.OBJ);;All files (*)</source>
        <translation>Netze (*.stl *.STL *.obj *.OBJ);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Click to place the part · Shift: place several · Esc: place none</source>
        <translation>Klick setzt das Bauteil · Umschalt: mehrere setzen · Esc: keines setzen</translation>
    </message>
    <message>
        <source>90° About %1</source>
        <translation>90° um %1</translation>
    </message>
    <message>
        <source>Turn the Part</source>
        <translation>Bauteil drehen</translation>
    </message>
    <message>
        <source>Cancel solving</source>
        <translation>Berechnung abbrechen</translation>
    </message>
    <message>
        <source>Solving was cancelled, and the parts that need it are switched off in the Scene panel</source>
        <translation>Die Berechnung wurde abgebrochen, und die Bauteile, die sie brauchen, sind unter „Szene“ ausgeschaltet</translation>
    </message>
    <message>
        <source>Cut Open</source>
        <translation>Aufschneiden</translation>
    </message>
    <message>
        <source>the waveform of “%1” has no value at %2</source>
        <translation>die Kurvenform von „%1“ hat bei %2 keinen Wert</translation>
    </message>
</context>
<context>
    <name>corpuscle::Browsing</name>
    <message>
        <source>The scene is unchanged, since this cannot be read: %1</source>
        <translation>Die Szene ist unverändert, da dies nicht lesbar ist: %1</translation>
    </message>
</context>
<context>
    <name>corpuscle::Document</name>
    <message>
        <source>Run to %1</source>
        <translation>Bis %1 laufen</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Zu %1 gehen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Make this the start</source>
        <translation>Als Anfang festlegen</translation>
    </message>
</context>
<context>
    <name>corpuscle::FileMenu</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>New %1 Scene</source>
        <translation>Neue Szene: %1</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Add &amp;to Scene…</source>
        <translation>&amp;Zur Szene hinzufügen…</translation>
    </message>
    <message>
        <source>Add to Scene</source>
        <translation>Zur Szene hinzufügen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Zu&amp;letzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>&amp;Galerie…</translation>
    </message>
    <message>
        <source>&amp;Presets</source>
        <translation>Be&amp;ispiele</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export Particles…</source>
        <translation>&amp;Teilchen exportieren…</translation>
    </message>
    <message>
        <source>Scenes, tables, events and trajectories (*.%1);;All files (*)</source>
        <translation>Szenen, Tabellen, Ereignisse und Trajektorien (*.%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>Die Datei wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>Which event or frame, from 0 to %1?</source>
        <translation>Welches Ereignis oder welcher Frame, von 0 bis %1?</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Save the changes to this scene?</source>
        <translation>Die Änderungen an dieser Szene speichern?</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Scene (*.h5)</source>
        <translation>Szene (*.h5)</translation>
    </message>
    <message>
        <source>Scene as text, without its charts (*.json)</source>
        <translation>Szene als Text, ohne Diagramme (*.json)</translation>
    </message>
    <message>
        <source>The scene was not saved.</source>
        <translation>Die Szene wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>A table cannot hold a whole scene. Save it as .h5, or use Export Particles.</source>
        <translation>Eine Tabelle kann keine ganze Szene aufnehmen. Speichern Sie sie als .h5 oder verwenden Sie „Teilchen exportieren“.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>The scene was not saved. The old file, if any, is unchanged.</source>
        <translation>Die Szene wurde nicht gespeichert. Die alte Datei, falls vorhanden, ist unverändert.</translation>
    </message>
    <message>
        <source>Export Particles</source>
        <translation>Teilchen exportieren</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>Teilchen</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Extended XYZ (*.xyz)</source>
        <translation>Erweitertes XYZ (*.xyz)</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>The particles were not exported.</source>
        <translation>Die Teilchen wurden nicht exportiert.</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>Vorschau…</translation>
    </message>
</context>
<context>
    <name>corpuscle::GlSurface</name>
    <message>
        <source>OpenGL 3.3 is not available</source>
        <translation>OpenGL 3.3 ist nicht verfügbar</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw an image of this size</source>
        <translation>der Grafiktreiber kann kein Bild dieser Größe zeichnen</translation>
    </message>
</context>
<context>
    <name>corpuscle::MainWindow</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Geöffnet</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Teilchen</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Export E&amp;vents…</source>
        <translation>&amp;Ereignisse exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Image…</source>
        <translation>Bild e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export Vi&amp;deo…</source>
        <translation>&amp;Video exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Chart…</source>
        <translation>&amp;Diagramm exportieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Tool&amp;s</source>
        <translation>Werkze&amp;uge</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>P&amp;resentation Mode</source>
        <translation>&amp;Präsentationsmodus</translation>
    </message>
    <message>
        <source>&amp;Plugins</source>
        <translation>&amp;Plugins</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswahl</translation>
    </message>
    <message>
        <source>Pla&amp;ce</source>
        <translation>&amp;Setzen</translation>
    </message>
    <message>
        <source>P&amp;robe</source>
        <translation>S&amp;onde</translation>
    </message>
    <message>
        <source>R&amp;uler</source>
        <translation>&amp;Lineal</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Press Esc or F11 to leave presentation mode</source>
        <translation>Esc oder F11 beendet den Präsentationsmodus</translation>
    </message>
    <message>
        <source>%1[*] — Corpuscle</source>
        <translation>%1[*] — Corpuscle</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Bauteile</translation>
    </message>
</context>
<context>
    <name>corpuscle::QuantityEdit</name>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
</context>
<context>
    <name>corpuscle::Viewport</name>
    <message>
        <source>Scene view</source>
        <translation>Szenenansicht</translation>
    </message>
</context>
<context>
    <name>data</name>
    <message>
        <source>Argon</source>
        <translation>Argon</translation>
    </message>
    <message>
        <source>Four hundred argon atoms in a plane attract and repel by the Lennard-Jones formula. A thermostat holds them at 45 K, and the gas gathers into drops.

Slide the temperature under Processes: the drops freeze when it is lower, and boil when it is higher.</source>
        <translation>Vierhundert Argonatome in einer Ebene ziehen sich nach der Lennard-Jones-Formel an und stoßen sich ab. Ein Thermostat hält sie auf 45 K, und das Gas sammelt sich zu Tropfen.

Regeln Sie die Temperatur unter „Prozesse“: Ist sie niedriger, gefrieren die Tropfen, ist sie höher, sieden sie.</translation>
    </message>
    <message>
        <source>Black hole</source>
        <translation>Schwarzes Loch</translation>
    </message>
    <message>
        <source>Bubble chamber</source>
        <translation>Blasenkammer</translation>
    </message>
    <message>
        <source>Pions, photons and neutral kaons enter liquid hydrogen in a field of 1.5 T. Only charges leave tracks, with a radius of 22.2 cm for each 100 MeV/c.

Look for stars, where a pion hits a proton; for a V out of nothing, where a K_S decays; and for two opposite spirals, where a photon has become e⁺e⁻. Drag stands in for the liquid, which slows each particle until it stops. The protons are hidden; Census can show them.</source>
        <translation>Pionen, Photonen und neutrale Kaonen dringen in einem Feld von 1,5 T in flüssigen Wasserstoff ein. Nur Ladungen hinterlassen Spuren, mit einem Radius von 22,2 cm je 100 MeV/c.

Suchen Sie nach Sternen, wo ein Pion ein Proton trifft; nach einem V aus dem Nichts, wo ein K_S zerfällt; und nach zwei gegenläufigen Spiralen, wo ein Photon zu e⁺e⁻ geworden ist. „Reibung“ steht für die Flüssigkeit, die jedes Teilchen bis zum Stillstand bremst. Die Protonen sind ausgeblendet; unter „Bilanz“ lassen sie sich einblenden.</translation>
    </message>
    <message>
        <source>Capacitor</source>
        <translation>Kondensator</translation>
    </message>
    <message>
        <source>Star cluster</source>
        <translation>Sternhaufen</translation>
    </message>
    <message>
        <source>A thousand suns in a Plummer sphere. It is in virial balance: the kinetic energy stays at 0.5 of the size of the potential energy, and the cluster neither falls in nor flies apart.

Halve G under Constants and it swells, yet about three stars in four stay bound.</source>
        <translation>Tausend Sonnen in einer Plummer-Kugel. Sie ist im Virialgleichgewicht: Die kinetische Energie bleibt beim 0,5-Fachen des Betrags der potentiellen Energie, und der Haufen fällt weder zusammen noch fliegt er auseinander.

Halbieren Sie G unter „Konstanten“, und er dehnt sich aus; doch etwa drei von vier Sternen bleiben gebunden.</translation>
    </message>
    <message>
        <source>Cyclotron motion</source>
        <translation>Zyklotronbewegung</translation>
    </message>
    <message>
        <source>A field of 0.1 T points out of the screen and bends each charge into a circle of radius mv/qB: 10.44 cm for the fast proton.

Both protons meet again every 656 ns, whatever their speeds; the alpha takes twice as long. The field does no work, so the kinetic energy stays level.</source>
        <translation>Ein Feld von 0,1 T zeigt aus dem Bildschirm heraus und lenkt jede Ladung auf einen Kreis mit dem Radius mv/qB: 10,44 cm für das schnelle Proton.

Beide Protonen treffen sich alle 656 ns wieder, unabhängig von ihrem Tempo; das Alphateilchen braucht doppelt so lange. Das Feld verrichtet keine Arbeit, daher bleibt die kinetische Energie konstant.</translation>
    </message>
    <message>
        <source>Dipole</source>
        <translation>Dipol</translation>
    </message>
    <message>
        <source>Two pinned charges of ±5 µC, 4 m apart. Field lines cross the equipotentials at right angles. Midway between the charges the field is 22.5 kV/m and the potential is 0.

The green test charge feels the field without adding to it. Drag a charge, put down a Probe, or throw in more charges with Place.</source>
        <translation>Zwei fixierte Ladungen von ±5 µC im Abstand von 4 m. Die Feldlinien schneiden die Äquipotentiallinien im rechten Winkel. In der Mitte zwischen den Ladungen beträgt das Feld 22,5 kV/m und das Potential 0.

Die grüne Probeladung spürt das Feld, ohne dazu beizutragen. Ziehen Sie eine Ladung, setzen Sie eine „Sonde“ oder werfen Sie mit „Setzen“ weitere Ladungen hinein.</translation>
    </message>
    <message>
        <source>Electron on positron</source>
        <translation>Elektron auf Positron</translation>
    </message>
    <message>
        <source>E × B drift</source>
        <translation>E × B-Drift</translation>
    </message>
    <message>
        <source>An electric field of 20 kV/m points up, and a magnetic field of 0.1 T out of the screen. Every charge drifts to the right at E/B = 200 km/s, whatever its sign, mass or speed.

The proton that starts at just that velocity flies straight: this is a velocity selector. Move the sliders of E and B under Forces.</source>
        <translation>Ein elektrisches Feld von 20 kV/m zeigt nach oben, ein Magnetfeld von 0,1 T aus dem Bildschirm heraus. Jede Ladung driftet mit E/B = 200 km/s nach rechts, unabhängig von Vorzeichen, Masse und Tempo.

Das Proton, das mit genau dieser Geschwindigkeit startet, fliegt geradeaus: Das ist ein Geschwindigkeitsfilter. Bewegen Sie die Regler für E und B unter „Kräfte“.</translation>
    </message>
    <message>
        <source>Falling with drag</source>
        <translation>Fall mit Reibung</translation>
    </message>
    <message>
        <source>Three balls are thrown alike, and a drag of −b·v slows each. The 1 kg ball settles to falling at m·g/b = 4.9 m/s; heavier ones fly farther and fall faster.

The work that the drag does shows as Removed in the energy chart.</source>
        <translation>Drei Kugeln werden gleich geworfen, und eine Reibung von −b·v bremst jede. Die Kugel mit 1 kg fällt schließlich mit m·g/b, also 4,9 m/s; schwerere fliegen weiter und fallen schneller.

Die Reibungsarbeit erscheint im Energiediagramm als „Abgeführt“.</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>Achtförmige Bahn</translation>
    </message>
    <message>
        <source>Galaxy collision</source>
        <translation>Galaxienkollision</translation>
    </message>
    <message>
        <source>Two galaxies swing past each other, closest at 12 kpc after about 200 Myr, and draw out tails and a bridge. Each is a central mass with a disc of 49,999 stars, and every star pulls on every other: the tree sums them.

Right-drag to see the tails from the side.</source>
        <translation>Zwei Galaxien schwingen aneinander vorbei, kommen sich nach etwa 200 Myr mit 12 kpc am nächsten und ziehen Schweife und eine Brücke heraus. Jede ist eine Zentralmasse mit einer Scheibe aus 49 999 Sternen, und jeder Stern zieht jeden anderen an: Der Baum summiert die Kräfte.

Ziehen Sie mit der rechten Maustaste, um die Schweife von der Seite zu sehen.</translation>
    </message>
    <message>
        <source>Hard discs</source>
        <translation>Harte Scheiben</translation>
    </message>
    <message>
        <source>Four hundred discs bounce without losing energy. Within seconds their energies follow Boltzmann&apos;s exponential law, with a mean of kT = 90 mJ.

The histogram fits it as you watch. Lower the restitution under Processes and the gas cools and clumps.</source>
        <translation>Vierhundert Scheiben stoßen ohne Energieverlust. Binnen Sekunden folgen ihre Energien Boltzmanns Exponentialgesetz, mit dem Mittelwert kT = 90 mJ.

Das Histogramm passt den Fit laufend an. Senken Sie die Stoßzahl unter „Prozesse“, und das Gas kühlt ab und verklumpt.</translation>
    </message>
    <message>
        <source>The particles of one event, in a uniform magnetic field along the beam. They neither decay nor push each other. The view is about two radii of curvature high, so that the bend of a typical track shows.</source>
        <translation>Die Teilchen eines Ereignisses, in einem homogenen Magnetfeld entlang des Strahls. Sie zerfallen nicht und üben keine Kräfte aufeinander aus. Die Ansicht ist etwa zwei Krümmungsradien hoch, damit die Krümmung einer typischen Spur zu sehen ist.</translation>
    </message>
    <message>
        <source>Electrostatics</source>
        <translation>Elektrostatik</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravitation</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Formeln</translation>
    </message>
    <message>
        <source>Cyclotron</source>
        <translation>Zyklotron</translation>
    </message>
    <message>
        <source>A charge goes twice round a circle of radius mv/qB in a magnetic field.</source>
        <translation>Eine Ladung durchläuft in einem Magnetfeld zweimal einen Kreis mit dem Radius mv/qB.</translation>
    </message>
    <message>
        <source>Kepler</source>
        <translation>Kepler</translation>
    </message>
    <message>
        <source>A charge goes twice round a pinned opposite one, on an ellipse of eccentricity 0.6 that Kepler&apos;s equation gives.</source>
        <translation>Eine Ladung umläuft zweimal eine fixierte ungleichnamige, auf einer Ellipse der Exzentrizität 0,6, die aus der Kepler-Gleichung folgt.</translation>
    </message>
    <message>
        <source>Uniform field</source>
        <translation>Homogenes Feld</translation>
    </message>
    <message>
        <source>A charge thrown in a uniform electric field flies along a parabola, x = x₀ + v₀t + at²/2.</source>
        <translation>Eine Ladung, die in ein homogenes elektrisches Feld geworfen wird, fliegt auf einer Parabel, x = x₀ + v₀t + at²/2.</translation>
    </message>
    <message>
        <source>LHC: proton on proton</source>
        <translation>LHC: Proton auf Proton</translation>
    </message>
    <message>
        <source>Magnetic bottle</source>
        <translation>Magnetische Flasche</translation>
    </message>
    <message>
        <source>The field grows towards both ends, as 1 + (x/L)². A proton that spirals at 45° to it turns back where the field has doubled, at x = 1 m. One that runs nearly along the field gets out.

The field does no work, so the kinetic energy stays level until one leaves.</source>
        <translation>Das Feld wächst zu beiden Enden hin wie 1 + (x/L)². Ein Proton, das unter 45° zum Feld auf einer Schraubenbahn läuft, kehrt um, wo sich das Feld verdoppelt hat, bei x = 1 m. Eines, das fast entlang des Feldes fliegt, entkommt.

Das Feld verrichtet keine Arbeit, daher bleibt die kinetische Energie konstant, bis eines austritt.</translation>
    </message>
    <message>
        <source>Mass spectrometer</source>
        <translation>Massenspektrometer</translation>
    </message>
    <message>
        <source>Neon ions of 2 keV turn half a circle in 0.15 T, and land 2√(2mE)/qB from the slit: 38.4 cm for neon-20, and 40.3 cm for neon-22.

The beam fans out, yet it meets again after half a turn. That is why the plate stands there. The histogram shows the two isotopes, ten to one as in air.</source>
        <translation>Neonionen von 2 keV durchlaufen in 0,15 T einen Halbkreis und landen 2√(2mE)/qB vom Spalt entfernt: 38,4 cm für Neon-20 und 40,3 cm für Neon-22.

Der Strahl fächert auf, läuft aber nach einer halben Umdrehung wieder zusammen. Deshalb steht die Platte dort. Das Histogramm zeigt die beiden Isotope, zehn zu eins wie in der Luft.</translation>
    </message>
    <message>
        <source>Muon lifetime</source>
        <translation>Lebensdauer des Myons</translation>
    </message>
    <message>
        <source>1,000 muons at rest, and 1,000 at γ = 10. Those at rest are gone in a few microseconds. The others fly 6.55 km on average, not 0.66 km, because their clocks run slow. Their products are hidden; Census can show them.

The histogram has the fast ones, and its fit should give 21.97 µs, give or take the error that it shows. Choose “Proper time” to get 2.197 µs, the same as at rest. To count those at rest instead, cut the kinetic energy from 0 to 1 MeV.</source>
        <translation>1000 ruhende Myonen und 1000 mit γ = 10. Die ruhenden sind nach wenigen Mikrosekunden verschwunden. Die anderen fliegen im Mittel 6,55 km statt 0,66 km, weil ihre Uhren langsamer gehen. Ihre Produkte sind ausgeblendet; unter „Bilanz“ lassen sie sich einblenden.

Das Histogramm enthält die schnellen, und sein Fit sollte im Rahmen des angezeigten Fehlers 21,97 µs ergeben. Wählen Sie „Eigenzeit“, um 2,197 µs zu erhalten, genau wie in Ruhe. Um stattdessen die ruhenden zu zählen, setzen Sie den Schnitt auf die kinetische Energie von 0 bis 1 MeV.</translation>
    </message>
    <message>
        <source>Choose a particle in the Species tab and drag in the view to aim it, or press C for a collision and J for a gun. Then press Space.</source>
        <translation>Wählen Sie im Reiter „Arten“ ein Teilchen und ziehen Sie zum Zielen in der Ansicht, oder drücken Sie C für eine Kollision und J für eine Kanone. Drücken Sie dann die Leertaste.</translation>
    </message>
    <message>
        <source>Choose Place and click to add charges; Shift makes one negative and Ctrl pins it. Layers shows field lines and equipotentials. Then press Space.</source>
        <translation>Wählen Sie „Setzen“ und klicken Sie, um Ladungen hinzuzufügen; Umschalt macht eine negativ, Strg fixiert sie. „Ebenen“ zeigt Feldlinien und Äquipotentiallinien. Drücken Sie dann die Leertaste.</translation>
    </message>
    <message>
        <source>Choose Place and drag to throw a planet past the Sun. Then press Space.</source>
        <translation>Wählen Sie „Setzen“ und ziehen Sie, um einen Planeten an der Sonne vorbeizuwerfen. Drücken Sie dann die Leertaste.</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Umlaufbahn</translation>
    </message>
    <message>
        <source>A negative charge circles a pinned positive one at 2 m, once in 2.65 s. The force always points at the centre, and the velocity along the circle.

Select it and drag the tip of its arrow to make an ellipse. Select both to read the orbit in the Inspector.</source>
        <translation>Eine negative Ladung umkreist eine fixierte positive im Abstand von 2 m, einmal in 2,65 s. Die Kraft zeigt immer zur Mitte, die Geschwindigkeit entlang des Kreises.

Wählen Sie die Ladung aus und ziehen Sie an der Spitze ihres Pfeils, um eine Ellipse zu erhalten. Wählen Sie beide aus, um die Bahn im „Inspektor“ abzulesen.</translation>
    </message>
    <message>
        <source>Particle zoo</source>
        <translation>Teilchenzoo</translation>
    </message>
    <message>
        <source>Paul trap</source>
        <translation>Paul-Falle</translation>
    </message>
    <message>
        <source>A saddle of potential flips a million times a second, and so holds ions that it would otherwise push out. An ion stays while its q = 2·e·V/(m·R²·Ω²) is below 0.908, which for calcium-40 means up to V = 186.

Slide V under Forces: the lightest ion is thrown out first, which is how a mass filter works.</source>
        <translation>Ein Potentialsattel klappt eine Million Mal pro Sekunde um und hält so Ionen fest, die er sonst hinausdrücken würde. Ein Ion bleibt, solange sein q = 2·e·V/(m·R²·Ω²) unter 0,908 liegt, für Calcium-40 also bis V = 186.

Regeln Sie V unter „Kräfte“: Das leichteste Ion fliegt zuerst hinaus; so arbeitet ein Massenfilter.</translation>
    </message>
    <message>
        <source>Penning trap</source>
        <translation>Penning-Falle</translation>
    </message>
    <message>
        <source>An electric field holds a proton along z, and a magnetic field across it. It swings along z every 6.42 µs, circles quickly, and drifts slowly round the axis.

Reset and slide B down to 0.022 T, and its path reaches the side of the box. Below 0.0144 T no box would be wide enough.</source>
        <translation>Ein elektrisches Feld hält ein Proton entlang z, ein Magnetfeld quer dazu. Es schwingt alle 6,42 µs entlang z, kreist schnell und driftet langsam um die Achse.

Setzen Sie zurück und regeln Sie B auf 0,022 T, so erreicht seine Bahn die Seite der Box. Unter 0,0144 T wäre keine Box breit genug.</translation>
    </message>
    <message>
        <source>Plasma</source>
        <translation>Plasma</translation>
    </message>
    <message>
        <source>300 protons and 300 electrons at 10,000 K, too hot to make atoms. Each has (3/2)kT = 1.3 eV on average, so the electrons are 43 times as fast as the protons.

Census counts the hits on each wall: nearly all are electrons. Raise k under Constants and watch them clump. Softening stands in for the quantum blur that keeps a real electron from falling into a proton.</source>
        <translation>300 Protonen und 300 Elektronen bei 10 000 K, zu heiß, um Atome zu bilden. Jedes hat im Mittel (3/2)kT, also 1,3 eV; daher sind die Elektronen 43-mal so schnell wie die Protonen.

„Bilanz“ zählt die Treffer auf jeder Wand: Fast alle sind Elektronen. Erhöhen Sie k unter „Konstanten“ und sehen Sie zu, wie die Teilchen verklumpen. Die Glättung steht für die Quantenunschärfe, die ein echtes Elektron daran hindert, in ein Proton zu stürzen.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Spielplatz</translation>
    </message>
    <message>
        <source>Pythagorean problem</source>
        <translation>Pythagoreisches Problem</translation>
    </message>
    <message>
        <source>Rutherford scattering</source>
        <translation>Rutherford-Streuung</translation>
    </message>
    <message>
        <source>Salt crystal</source>
        <translation>Salzkristall</translation>
    </message>
    <message>
        <source>216 ions of both signs, 3.15 Å apart as in potassium chloride, rattle at room temperature as hard spheres. The box repeats for ever, and each ion feels every copy of the others.

The potential energy starts at Madelung&apos;s value, −7.99 eV for each pair of ions, or −863 eV in all. The ions are drawn at 60% of their size, so that you can see in.</source>
        <translation>216 Ionen beider Vorzeichen, im Abstand von 3,15 Å wie in Kaliumchlorid, zittern bei Raumtemperatur als harte Kugeln. Der Kasten wiederholt sich endlos, und jedes Ion spürt jede Kopie der anderen.

Die potentielle Energie beginnt beim Madelung-Wert, −7,99 eV je Ionenpaar oder −863 eV insgesamt. Die Ionen sind mit 60 % ihrer Größe gezeichnet, damit Sie hineinsehen können.</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandkasten</translation>
    </message>
    <message>
        <source>Charges in a world that joins up at its edges. Opposite ones merge when they touch, and the total charge stays 47 µC.

Choose Place and click to add one, or drag to throw it; Shift makes it negative. The Gallery has more scenes.</source>
        <translation>Ladungen in einer Welt, deren Ränder miteinander verbunden sind. Ungleichnamige verschmelzen bei Berührung, und die Gesamtladung bleibt 47 µC.

Wählen Sie „Setzen“ und klicken Sie, um eine hinzuzufügen, oder ziehen Sie, um sie zu werfen; Umschalt macht sie negativ. Die „Galerie“ enthält weitere Szenen.</translation>
    </message>
    <message>
        <source>Solar system</source>
        <translation>Sonnensystem</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>A spring ties each ball to the origin, with the energy k·r²/2. The 0.5 kg balls go round in 2π√(m/k) = 3.14 s however far they swing, and the 2 kg ball takes twice as long.

Slide k under Forces, or change r^2 to r^4 and the ellipses no longer close.</source>
        <translation>Eine Feder bindet jede Kugel an den Ursprung, mit der Energie k·r²/2. Die Kugeln mit 0,5 kg laufen in 2π√(m/k), also 3,14 s, einmal um, wie weit sie auch schwingen, und die Kugel mit 2 kg braucht doppelt so lange.

Regeln Sie k unter „Kräfte“, oder ändern Sie r^2 in r^4: Dann schließen sich die Ellipsen nicht mehr.</translation>
    </message>
    <message>
        <source>Synchrotron radiation</source>
        <translation>Synchrotronstrahlung</translation>
    </message>
    <message>
        <source>Two beams</source>
        <translation>Zwei Strahlen</translation>
    </message>
    <message>
        <source>A field of 20 kV/m pulls positive charges down at 5 m/s², as gravity pulls a ball. Each flies along a parabola; the one thrown at 45° goes farthest, 12.8 m.

Select one and open the Plot tab to see its energy, or drag the field&apos;s slider under Forces.</source>
        <translation>Ein Feld von 20 kV/m zieht positive Ladungen mit 5 m/s² nach unten, wie die Schwerkraft einen Ball. Jede fliegt auf einer Parabel; die unter 45° geworfene kommt am weitesten, 12,8 m.

Wählen Sie eine aus und öffnen Sie den Reiter „Graph“, um ihre Energie zu sehen, oder ziehen Sie den Regler des Feldes unter „Kräfte“.</translation>
    </message>
    <message>
        <source>Wigner crystal</source>
        <translation>Wigner-Kristall</translation>
    </message>
    <message>
        <source>Sixty like charges, held in by a pinned ring and cooled by drag, freeze into a crystal. Those in the middle end up with six neighbours, about 0.8 m away.

Remove Drag and throw in a fast charge to melt it.</source>
        <translation>Sechzig gleichnamige Ladungen, von einem fixierten Ring gehalten und durch Reibung gekühlt, erstarren zu einem Kristall. Die in der Mitte haben am Ende sechs Nachbarn in etwa 0,8 m Abstand.

Entfernen Sie „Reibung“ und werfen Sie eine schnelle Ladung hinein, um ihn zu schmelzen.</translation>
    </message>
    <message>
        <source>electron</source>
        <translation>Elektron</translation>
    </message>
    <message>
        <source>positron</source>
        <translation>Positron</translation>
    </message>
    <message>
        <source>muon</source>
        <translation>Myon</translation>
    </message>
    <message>
        <source>antimuon</source>
        <translation>Antimyon</translation>
    </message>
    <message>
        <source>tau</source>
        <translation>Tauon</translation>
    </message>
    <message>
        <source>antitau</source>
        <translation>Antitauon</translation>
    </message>
    <message>
        <source>electron neutrino</source>
        <translation>Elektron-Neutrino</translation>
    </message>
    <message>
        <source>electron antineutrino</source>
        <translation>Elektron-Antineutrino</translation>
    </message>
    <message>
        <source>muon neutrino</source>
        <translation>Myon-Neutrino</translation>
    </message>
    <message>
        <source>muon antineutrino</source>
        <translation>Myon-Antineutrino</translation>
    </message>
    <message>
        <source>tau neutrino</source>
        <translation>Tau-Neutrino</translation>
    </message>
    <message>
        <source>tau antineutrino</source>
        <translation>Tau-Antineutrino</translation>
    </message>
    <message>
        <source>photon</source>
        <translation>Photon</translation>
    </message>
    <message>
        <source>gluon</source>
        <translation>Gluon</translation>
    </message>
    <message>
        <source>positive W boson</source>
        <translation>positives W-Boson</translation>
    </message>
    <message>
        <source>negative W boson</source>
        <translation>negatives W-Boson</translation>
    </message>
    <message>
        <source>Z boson</source>
        <translation>Z-Boson</translation>
    </message>
    <message>
        <source>Higgs boson</source>
        <translation>Higgs-Boson</translation>
    </message>
    <message>
        <source>positive pion</source>
        <translation>positives Pion</translation>
    </message>
    <message>
        <source>negative pion</source>
        <translation>negatives Pion</translation>
    </message>
    <message>
        <source>neutral pion</source>
        <translation>neutrales Pion</translation>
    </message>
    <message>
        <source>positive kaon</source>
        <translation>positives Kaon</translation>
    </message>
    <message>
        <source>negative kaon</source>
        <translation>negatives Kaon</translation>
    </message>
    <message>
        <source>neutral kaon</source>
        <translation>neutrales Kaon</translation>
    </message>
    <message>
        <source>neutral antikaon</source>
        <translation>neutrales Antikaon</translation>
    </message>
    <message>
        <source>short-lived kaon</source>
        <translation>kurzlebiges Kaon</translation>
    </message>
    <message>
        <source>long-lived kaon</source>
        <translation>langlebiges Kaon</translation>
    </message>
    <message>
        <source>eta meson</source>
        <translation>Eta-Meson</translation>
    </message>
    <message>
        <source>neutral rho meson</source>
        <translation>neutrales Rho-Meson</translation>
    </message>
    <message>
        <source>positive rho meson</source>
        <translation>positives Rho-Meson</translation>
    </message>
    <message>
        <source>negative rho meson</source>
        <translation>negatives Rho-Meson</translation>
    </message>
    <message>
        <source>omega meson</source>
        <translation>Omega-Meson</translation>
    </message>
    <message>
        <source>phi meson</source>
        <translation>Phi-Meson</translation>
    </message>
    <message>
        <source>J/psi meson</source>
        <translation>J/Psi-Meson</translation>
    </message>
    <message>
        <source>neutral D meson</source>
        <translation>neutrales D-Meson</translation>
    </message>
    <message>
        <source>neutral anti-D meson</source>
        <translation>neutrales Anti-D-Meson</translation>
    </message>
    <message>
        <source>positive D meson</source>
        <translation>positives D-Meson</translation>
    </message>
    <message>
        <source>negative D meson</source>
        <translation>negatives D-Meson</translation>
    </message>
    <message>
        <source>positive B meson</source>
        <translation>positives B-Meson</translation>
    </message>
    <message>
        <source>negative B meson</source>
        <translation>negatives B-Meson</translation>
    </message>
    <message>
        <source>neutral B meson</source>
        <translation>neutrales B-Meson</translation>
    </message>
    <message>
        <source>neutral anti-B meson</source>
        <translation>neutrales Anti-B-Meson</translation>
    </message>
    <message>
        <source>proton</source>
        <translation>Proton</translation>
    </message>
    <message>
        <source>antiproton</source>
        <translation>Antiproton</translation>
    </message>
    <message>
        <source>neutron</source>
        <translation>Neutron</translation>
    </message>
    <message>
        <source>antineutron</source>
        <translation>Antineutron</translation>
    </message>
    <message>
        <source>lambda</source>
        <translation>Lambda</translation>
    </message>
    <message>
        <source>antilambda</source>
        <translation>Antilambda</translation>
    </message>
    <message>
        <source>positive sigma</source>
        <translation>positives Sigma</translation>
    </message>
    <message>
        <source>negative antisigma</source>
        <translation>negatives Antisigma</translation>
    </message>
    <message>
        <source>neutral sigma</source>
        <translation>neutrales Sigma</translation>
    </message>
    <message>
        <source>neutral antisigma</source>
        <translation>neutrales Antisigma</translation>
    </message>
    <message>
        <source>negative sigma</source>
        <translation>negatives Sigma</translation>
    </message>
    <message>
        <source>positive antisigma</source>
        <translation>positives Antisigma</translation>
    </message>
    <message>
        <source>neutral xi</source>
        <translation>neutrales Xi</translation>
    </message>
    <message>
        <source>neutral antixi</source>
        <translation>neutrales Anti-Xi</translation>
    </message>
    <message>
        <source>negative xi</source>
        <translation>negatives Xi</translation>
    </message>
    <message>
        <source>positive antixi</source>
        <translation>positives Anti-Xi</translation>
    </message>
    <message>
        <source>negative omega baryon</source>
        <translation>negatives Omega-Baryon</translation>
    </message>
    <message>
        <source>positive antiomega baryon</source>
        <translation>positives Anti-Omega-Baryon</translation>
    </message>
    <message>
        <source>doubly positive delta</source>
        <translation>doppelt positives Delta</translation>
    </message>
    <message>
        <source>doubly negative antidelta</source>
        <translation>doppelt negatives Antidelta</translation>
    </message>
    <message>
        <source>positive delta</source>
        <translation>positives Delta</translation>
    </message>
    <message>
        <source>negative antidelta</source>
        <translation>negatives Antidelta</translation>
    </message>
    <message>
        <source>neutral delta</source>
        <translation>neutrales Delta</translation>
    </message>
    <message>
        <source>neutral antidelta</source>
        <translation>neutrales Antidelta</translation>
    </message>
    <message>
        <source>negative delta</source>
        <translation>negatives Delta</translation>
    </message>
    <message>
        <source>positive antidelta</source>
        <translation>positives Antidelta</translation>
    </message>
    <message>
        <source>deuteron</source>
        <translation>Deuteron</translation>
    </message>
    <message>
        <source>antideuteron</source>
        <translation>Antideuteron</translation>
    </message>
    <message>
        <source>alpha particle</source>
        <translation>Alphateilchen</translation>
    </message>
    <message>
        <source>antialpha particle</source>
        <translation>Anti-Alphateilchen</translation>
    </message>
    <message>
        <source>Alphas of 5 MeV meet a gold nucleus. One aimed a distance b off centre is turned by θ, with tan(θ/2) = d/2b, where d = 45.5 fm is the closest that any can come.

Of this flat beam, 16% bounce back by more than 90°, which is what told Rutherford that the nucleus is small. Try a narrower beam, or a faster one. Simulation → Sweep plots θ against b for the single alpha.

The alphas are tracers, so they ignore each other. At the gun, 0.46 MeV of their energy is already potential and their paths have begun to spread, so b is 0.95 of their distance from the axis there.</source>
        <translation>Alphateilchen von 5 MeV treffen auf einen Goldkern. Eines, das im Abstand b an der Mitte vorbeizielt, wird um θ abgelenkt, mit tan(θ/2) = d/2b; dabei ist d mit 45,5 fm der kleinste erreichbare Abstand.

Von diesem flachen Strahl werden 16 % um mehr als 90° zurückgestreut; daran erkannte Rutherford, dass der Kern klein ist. Probieren Sie einen schmaleren oder einen schnelleren Strahl. Simulation → Messreihe trägt für das einzelne Alphateilchen θ gegen b auf.

Die Alphateilchen sind Probeteilchen und beeinflussen einander daher nicht. An der Kanone sind schon 0,46 MeV ihrer Energie potentielle Energie, und ihre Bahnen laufen schon auseinander; b ist daher das 0,95-Fache ihres dortigen Abstands von der Achse.</translation>
    </message>
    <message>
        <source>A hole of ten Suns. Light can circle it on the photon sphere, at 3GM/c² = 44.3 km, once in 1.608 ms, but not for long. Light from afar is swallowed if it is aimed within 76.7 km, which is the size of the shadow. From the gun, which stands near, the limit is 71.6 km.

Select the circling proton: its clock runs at 89% of ours. The rosette is Mercury&apos;s precession, writ large.

The disc and the stars are drawn as a camera would see them, bent over and under the hole. The particles are drawn where they are. Right-drag to look from above.</source>
        <translation>Ein Loch von zehn Sonnenmassen. Licht kann es auf der Photonensphäre bei 3GM/c², also 44,3 km, in 1,608 ms einmal umrunden, aber nicht lange. Licht aus der Ferne wird verschluckt, wenn es näher als 76,7 km an der Mitte vorbeizielt; das ist die Größe des Schattens. Für die Kanone, die nahe steht, liegt die Grenze bei 71,6 km.

Wählen Sie das kreisende Proton aus: Seine Uhr läuft mit 89 % des Tempos der unseren. Die Rosette ist Merkurs Periheldrehung im Großen.

Scheibe und Sterne sind so gezeichnet, wie eine Kamera sie sähe, über und unter das Loch gebogen. Die Teilchen sind dort gezeichnet, wo sie sind. Ziehen Sie mit der rechten Maustaste, um von oben zu schauen.</translation>
    </message>
    <message>
        <source>Electrons and positrons of 5 GeV annihilate, and all 10 GeV become something new: half of the time two photons of 5 GeV, back to back, and otherwise a pair of muons or of taus. The taus fly only 0.2 mm on average before they decay.

Lower both guns below 1.78 GeV/c and the taus stop; below 106 MeV/c, the muons. Pause, select both of a pair, and read their invariant mass in the Inspector.</source>
        <translation>Elektronen und Positronen von 5 GeV annihilieren, und die ganzen 10 GeV werden zu etwas Neuem: in der Hälfte der Fälle zu zwei entgegengesetzt fliegenden Photonen von 5 GeV, sonst zu einem Paar von Myonen oder Tauonen. Die Tauonen fliegen im Mittel nur 0,2 mm, bevor sie zerfallen.

Stellen Sie beide Kanonen unter 1,78 GeV/c, so bleiben die Tauonen aus; unter 106 MeV/c auch die Myonen. Halten Sie an, wählen Sie beide Teilchen eines Paars aus und lesen Sie ihre invariante Masse im „Inspektor“ ab.</translation>
    </message>
    <message>
        <source>Three equal masses chase each other around one figure eight, the orbit found by Moore and proved by Chenciner and Montgomery. With G = 1 they return after t = 6.3259.

The orbit is delicate. Change one mass by 0.1% and the pattern lasts ten rounds; by 1%, and it breaks up within eight.</source>
        <translation>Drei gleiche Massen jagen einander auf einer Acht, der Bahn, die Moore fand und deren Existenz Chenciner und Montgomery bewiesen. Mit G = 1 kehren sie nach t = 6.3259 zurück.

Die Bahn ist empfindlich. Ändern Sie eine Masse um 0,1 %, so hält das Muster zehn Runden; bei 1 % zerfällt es binnen acht.</translation>
    </message>
    <message>
        <source>Every 25 ns two protons of 6.8 TeV meet inside a solenoid of 3.8 T, as in CMS. The 13.6 TeV become about 160 pions, and the neutral ones turn into photons at once.

Most fly down the beam pipe. Across the beam they have only about 0.4 GeV/c, so those that come out sideways curl up. The pions come from a simple model: it conserves all that it should, but it has no jets.</source>
        <translation>Alle 25 ns treffen sich zwei Protonen von 6,8 TeV in einer Spule mit 3,8 T, wie bei CMS. Aus den 13,6 TeV werden etwa 160 Pionen, und die neutralen zerfallen sofort in Photonen.

Die meisten fliegen das Strahlrohr entlang. Quer zum Strahl haben sie nur etwa 0,4 GeV/c, daher laufen die seitlich austretenden auf engen Spiralen. Die Pionen stammen aus einem einfachen Modell: Es erfüllt alle Erhaltungssätze, die gelten müssen, kennt aber keine Jets.</translation>
    </message>
    <message>
        <source>Seven guns, each of another unstable particle, in a field of 1 T. Every decay has its real lifetime and channels. A Λ of 1.5 GeV/c flies 10.5 cm on average; the D⁺ hardly leaves its gun; the Ω⁻ decays up to three times over.

Pause, and click a particle for its family tree. Events lists each decay. The Species tab has more to try.</source>
        <translation>Sieben Kanonen, jede mit einem anderen instabilen Teilchen, in einem Feld von 1 T. Jeder Zerfall hat seine echte Lebensdauer und seine echten Kanäle. Ein Λ von 1,5 GeV/c fliegt im Mittel 10,5 cm; das D⁺ verlässt kaum seine Kanone; das Ω⁻ zerfällt in bis zu drei Stufen.

Halten Sie an und klicken Sie auf ein Teilchen, um seinen Zerfallsbaum zu sehen. „Ereignisse“ listet jeden Zerfall auf. Im Reiter „Arten“ gibt es mehr zum Ausprobieren.</translation>
    </message>
    <message>
        <source>A box with everything switched on. Particles decay, annihilate and bounce, and the strong force, stretched to 10 cm, pulls baryons together. Unless you add or take away particles, Census keeps showing a charge of 52 e and a baryon number of 102. Pair production is turned down, or electrons would fill the box within a minute.

Press C for a collision, J for a gun and H for a black hole. The Species tab adds any particle, and the sliders under Constants, Forces and Processes act at once.</source>
        <translation>Ein Kasten, in dem alles eingeschaltet ist. Teilchen zerfallen, annihilieren und stoßen, und die starke Kraft, auf 10 cm gedehnt, zieht Baryonen zusammen. Solange Sie keine Teilchen hinzufügen oder entfernen, zeigt „Bilanz“ stets eine Ladung von 52 e und eine Baryonenzahl von 102. Die Paarerzeugung ist gedrosselt, sonst würden Elektronen den Kasten in einer Minute füllen.

Drücken Sie C für eine Kollision, J für eine Kanone und H für ein Schwarzes Loch. Der Reiter „Arten“ fügt beliebige Teilchen hinzu, und die Regler unter „Konstanten“, „Kräfte“ und „Prozesse“ wirken sofort.</translation>
    </message>
    <message>
        <source>Masses of 3, 4 and 5 start at rest at the corners of a 3-4-5 triangle: Burrau&apos;s problem of 1913. After a wild dance the lightest is thrown out, near t = 60, at 71° to the x axis.

The automatic integrator shortens its steps to get through the near misses. Try one with a fixed step, such as Leapfrog, and watch the drift.</source>
        <translation>Die Massen 3, 4 und 5 starten in Ruhe an den Ecken eines 3-4-5-Dreiecks: Burraus Problem von 1913. Nach einem wilden Tanz wird die leichteste hinausgeschleudert, etwa bei t = 60, unter 71° zur x-Achse.

Der automatische Integrator verkürzt seine Schritte, um die Beinahe-Zusammenstöße zu bewältigen. Probieren Sie einen mit festem Schritt, etwa Leapfrog, und beobachten Sie die Drift.</translation>
    </message>
    <message>
        <source>The Sun and the planets on 1 January 2000, from their mean orbital elements. Earth carries the Moon&apos;s mass, and returns after 365.3 days.

Right-drag to turn the view, and zoom out for the giants. Try giving Jupiter a hundred times its mass, and watch Saturn.</source>
        <translation>Die Sonne und die Planeten am 1. Januar 2000, nach ihren mittleren Bahnelementen. Die Erde trägt die Masse des Mondes mit und kehrt nach 365,3 Tagen zurück.

Ziehen Sie mit der rechten Maustaste, um die Ansicht zu drehen, und verkleinern Sie sie, um die Riesenplaneten zu sehen. Geben Sie Jupiter einmal die hundertfache Masse und beobachten Sie Saturn.</translation>
    </message>
    <message>
        <source>An electron and a muon of 100 GeV circle in 0.11 T, 3 km from the centre, as in the LEP collider. Power is radiated as the fourth power of E/m.

So the electron loses 2.8 GeV in its first turn and spirals in, down to half its energy after 2.18 ms. The muon, 207 times as heavy, loses 1.6 eV a turn. Removed, in the chart, is the light that has left.</source>
        <translation>Ein Elektron und ein Myon von 100 GeV kreisen in 0,11 T, 3 km von der Mitte entfernt, wie im Beschleuniger LEP. Die abgestrahlte Leistung wächst mit der vierten Potenz von E/m.

Daher verliert das Elektron im ersten Umlauf 2,8 GeV und läuft spiralförmig nach innen, bis es nach 2,18 ms nur noch die halbe Energie hat. Das 207-mal so schwere Myon verliert 1,6 eV je Umlauf. „Abgeführt“ im Diagramm ist das abgestrahlte Licht.</translation>
    </message>
    <message>
        <source>Two beams of protons, 3 GeV/c each, pass through each other. A pair that touches has √s = 6.29 GeV, and four times in five turns some of that into pions. Otherwise it nearly always bounces.

Lower both guns below 0.36 GeV/c and the pions stop. Or make one gun fire antiprotons. The protons are drawn, and collide, 10¹³ times too large.</source>
        <translation>Zwei Protonenstrahlen von je 3 GeV/c durchdringen einander. Ein Paar, das sich berührt, hat ein √s von 6,29 GeV und wandelt in vier von fünf Fällen einen Teil davon in Pionen um. Sonst prallt es fast immer ab.

Stellen Sie beide Kanonen unter 0,36 GeV/c, so bleiben die Pionen aus. Oder lassen Sie eine Kanone Antiprotonen schießen. Die Protonen sind 10¹³-mal zu groß, im Bild wie beim Stoß.</translation>
    </message>
    <message>
        <source>Bar magnet</source>
        <translation>Stabmagnet</translation>
    </message>
    <message>
        <source>A neodymium bar, 6 cm long and 2 cm thick. Its lines of B leave the north pole, enter the south pole, and close inside. On the axis, 1 cm from a pole, the field is 0.192 T.

The electron is trapped like those in the Earth&apos;s radiation belts: it spirals along a line, turns back where the field grows, and drifts slowly around the bar.</source>
        <translation>Ein Neodymstab, 6 cm lang und 2 cm dick. Seine B-Linien verlassen den Nordpol, treten in den Südpol ein und schließen sich im Inneren. Auf der Achse, 1 cm vor einem Pol, beträgt das Feld 0,192 T.

Das Elektron ist gefangen wie jene in den Strahlungsgürteln der Erde: Es schraubt sich an einer Linie entlang, kehrt um, wo das Feld wächst, und driftet langsam um den Stab.</translation>
    </message>
    <message>
        <source>Helmholtz coils</source>
        <translation>Helmholtz-Spulen</translation>
    </message>
    <message>
        <source>Two coils of 130 turns stand one radius, 15 cm, apart. At 1.5 A they make 1.169 mT in the middle, and the field is the same to 1% within 4 cm of it.

An electron of 200 eV circles there on a radius of 4.1 cm, which is how e/m is measured. Change one coil&apos;s current, and it escapes along the axis.</source>
        <translation>Zwei Spulen mit je 130 Windungen stehen einen Radius, 15 cm, voneinander entfernt. Bei 1,5 A erzeugen sie in der Mitte 1,169 mT, und bis 4 cm davon entfernt ist das Feld auf 1 % gleich.

Ein Elektron von 200 eV kreist dort auf einem Radius von 4,1 cm; so wird e/m gemessen. Ändern Sie den Strom einer Spule, und es entkommt entlang der Achse.</translation>
    </message>
    <message>
        <source>Apparatus</source>
        <translation>Apparatur</translation>
    </message>
    <message>
        <source>Choose an electrode or a coil in the Parts tab, click to place it, and type its voltage or current in the Inspector. Then choose Place, click to add an electron of 1 keV, and press Space.</source>
        <translation>Wählen Sie unter „Bauteile“ eine Elektrode oder eine Spule, setzen Sie sie mit einem Klick, und geben Sie im Inspektor ihre Spannung oder ihren Strom ein. Wählen Sie dann „Setzen“, fügen Sie mit einem Klick ein Elektron von 1 keV hinzu, und drücken Sie die Leertaste.</translation>
    </message>
    <message>
        <source>Plates 4 m apart have 20 kV between them. The field bulges out at their edges, so in the middle it is 4.78 kV/m, not 5. The positive charge has been bent down by 2.04 m when it leaves them, and the total energy stays level.

Change the voltage under Forces, or drag the plates by the dot in their middle. R runs it again.</source>
        <translation>Zwischen Platten im Abstand von 4 m liegen 20 kV. Das Feld wölbt sich an ihren Rändern nach außen, daher beträgt es in der Mitte 4,78 kV/m statt 5. Die positive Ladung ist um 2,04 m nach unten abgelenkt, wenn sie die Platten verlässt, und die Gesamtenergie bleibt gleich.

Ändern Sie die Spannung unter „Kräfte“ oder ziehen Sie die Platten am Punkt in ihrer Mitte. R startet den Lauf neu.</translation>
    </message>
    <message>
        <source>Cathode-ray tube</source>
        <translation>Kathodenstrahlröhre</translation>
    </message>
    <message>
        <source>Electrons of 2 keV pass between plates with 200 V across them, and land 31 mm above the middle of the screen. Without the field that bulges past the plates&apos; ends, it would be only 24 mm.

Slide the voltage under Forces, or give the plates an amplitude of 100 V at 50 MHz to sweep the beam.</source>
        <translation>Elektronen mit 2 keV fliegen zwischen Platten hindurch, an denen 200 V liegen, und landen 31 mm über der Mitte des Schirms. Ohne das Streufeld an den Enden der Platten wären es nur 24 mm.

Verschieben Sie die Spannung unter „Kräfte“, oder geben Sie den Platten eine Amplitude von 100 V bei 50 MHz, um den Strahl zu schwenken.</translation>
    </message>
    <message>
        <source>Cyclotron with dees</source>
        <translation>Zyklotron mit Duanten</translation>
    </message>
    <message>
        <source>Two hollow dees, shown cut open, lie in a field of 1 T. Their voltage reverses in step with the proton, which coasts inside them and gains 19 keV each time it crosses the gap. So it spirals outwards until it meets the rim.

Change B to 1.05 T under Forces and press R: the proton falls out of step, and slows down again.</source>
        <translation>Zwei hohle Duanten, hier aufgeschnitten, liegen in einem Feld von 1 T. Ihre Spannung wechselt im Takt des Protons, das in ihnen frei kreist und bei jedem Durchgang durch den Spalt 19 keV gewinnt. So läuft es auf einer Spirale nach außen, bis es den Rand trifft.

Ändern Sie B unter „Kräfte“ auf 1,05 T und drücken Sie R: Das Proton gerät aus dem Takt und wird wieder langsamer.</translation>
    </message>
    <message>
        <source>Einzel lens</source>
        <translation>Einzellinse</translation>
    </message>
    <message>
        <source>Three tubes focus a beam without changing its energy. With −700 V on the middle one, electrons of 1 keV near the axis cross it 63 mm behind the lens&apos;s centre. The outer rays cross sooner, which is spherical aberration.

Reverse the voltage under Forces: the lens is weaker, but it still focuses.</source>
        <translation>Drei Rohre bündeln einen Strahl, ohne seine Energie zu ändern. Mit −700 V am mittleren kreuzen achsnahe Elektronen mit 1 keV die Achse 63 mm hinter der Mitte der Linse. Die äußeren Strahlen kreuzen sie früher: Das ist die sphärische Aberration.

Kehren Sie die Spannung unter „Kräfte“ um: Die Linse ist schwächer, bündelt aber weiterhin.</translation>
    </message>
    <message>
        <source>Faraday cage</source>
        <translation>Faradayscher Käfig</translation>
    </message>
    <message>
        <source>A grounded cage stands in a field of 20 kV/m. The charge that gathers on it cancels nearly all of that: in spite of the gaps, only 118 V/m is left in the middle. The grain of dust outside is swept away, while the one inside hardly moves.

Switch off the three hoops under Forces, and the field leaks in.</source>
        <translation>Ein geerdeter Käfig steht in einem Feld von 20 kV/m. Die Ladung, die sich auf ihm sammelt, hebt es fast ganz auf: Trotz der Lücken bleiben in der Mitte nur 118 V/m. Das Staubkorn draußen wird fortgerissen, während sich das im Inneren kaum bewegt.

Schalten Sie die drei Reifen (hoop) unter „Kräfte“ aus, und das Feld dringt ein.</translation>
    </message>
    <message>
        <source>Lightning rod</source>
        <translation>Blitzableiter</translation>
    </message>
    <message>
        <source>A thundercloud makes 10 kV/m over flat ground. The equipotentials crowd around the tip of a rod 4 m high, where the field reaches 213 kV/m. Charged droplets drift along the field, so the rod gathers those near it.

Halve the tip&apos;s radius under Forces, and point at it: a sharper tip has a stronger field.</source>
        <translation>Eine Gewitterwolke erzeugt über ebenem Boden 10 kV/m. Die Äquipotentiallinien drängen sich um die Spitze einer 4 m hohen Stange, wo das Feld 213 kV/m erreicht. Geladene Tröpfchen driften entlang des Feldes, sodass die Stange die nahen einsammelt.

Halbieren Sie den Radius der Spitze (tip) unter „Kräfte“ und zeigen Sie auf sie: Eine schärfere Spitze hat ein stärkeres Feld.</translation>
    </message>
    <message>
        <source>Linear ion trap</source>
        <translation>Lineare Ionenfalle</translation>
    </message>
    <message>
        <source>Four rods at 2 MHz hold five calcium ions near the axis, and two caps keep them from its ends. Drag stands in for laser cooling. The ions repel each other, and freeze into a string 138 µm long, as in a quantum computer.

Raise both caps to 0.2 V under Forces, and the string buckles into a zigzag.</source>
        <translation>Vier Stäbe mit 2 MHz halten fünf Calcium-Ionen nahe der Achse, und zwei Endkappen halten sie von deren Enden fern. Reibung vertritt die Laserkühlung. Die Ionen stoßen einander ab und erstarren zu einer 138 µm langen Kette, wie in einem Quantencomputer.

Erhöhen Sie beide Kappen (cap) unter „Kräfte“ auf 0,2 V, und die Kette knickt zu einem Zickzack.</translation>
    </message>
    <message>
        <source>Quadrupole mass filter</source>
        <translation>Quadrupol-Massenfilter</translation>
    </message>
    <message>
        <source>Four round rods carry a steady voltage and one of 2 MHz. Only ions from 27 to 34 u have stable paths between them. Nitrogen (28 u, yellow) reaches the collector, while water (18 u, blue) and argon (40 u, green) swing ever wider and strike the rods.

Set the four steady voltages to 0 under Forces, and argon passes too.</source>
        <translation>An vier runden Stäben liegen eine Gleichspannung und eine Spannung mit 2 MHz. Nur Ionen von 27 bis 34 u haben zwischen ihnen stabile Bahnen. Stickstoff (28 u, gelb) erreicht den Auffänger, während Wasser (18 u, blau) und Argon (40 u, grün) immer weiter schwingen und auf die Stäbe treffen.

Setzen Sie die vier Gleichspannungen unter „Kräfte“ auf 0, und auch Argon kommt durch.</translation>
    </message>
    <message>
        <source>Reflectron</source>
        <translation>Reflektron</translation>
    </message>
    <message>
        <source>Three ions of 100 u start together with 900, 1000 and 1100 eV. The faster ones go deeper into the mirror, so all reach the detector after 14.1 µs. The time of flight thus tells the mass, whatever the energy.

Drag the detector towards the grid and press R: the ions no longer arrive together.</source>
        <translation>Drei Ionen mit 100 u starten zugleich mit 900, 1000 und 1100 eV. Die schnelleren dringen tiefer in den Spiegel ein, sodass alle den Detektor nach 14,1 µs erreichen. Die Flugzeit verrät also die Masse, unabhängig von der Energie.

Ziehen Sie den Detektor zum Gitter hin und drücken Sie R: Die Ionen kommen nicht mehr zugleich an.</translation>
    </message>
</context>
</TS>
