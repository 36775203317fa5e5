<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Text</name>
    <message>
        <source>it declares %1 rows, more than the file can hold</source>
        <translation>declara %1 filas, más de las que caben en el archivo</translation>
    </message>
    <message>
        <source>expected %1 numbers</source>
        <translation>se esperaban %1 números</translation>
    </message>
    <message>
        <source>expected a list of texts</source>
        <translation>se esperaba una lista de textos</translation>
    </message>
    <message>
        <source>it holds no event or frame</source>
        <translation>no contiene ningún evento ni fotograma</translation>
    </message>
    <message>
        <source>there is no event or frame %1: the file holds %2, counted from 0</source>
        <translation>no existe el evento o fotograma %1: el archivo contiene %2, contados desde 0</translation>
    </message>
    <message>
        <source>a count must not be negative</source>
        <translation>una cantidad no puede ser negativa</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>hay más de %1 niveles de paréntesis, corchetes o llaves</translation>
    </message>
    <message>
        <source>the key “%1” is given twice</source>
        <translation>la clave “%1” aparece dos veces</translation>
    </message>
    <message>
        <source>decay scale</source>
        <translation>escala de decaimiento</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>media</translation>
    </message>
    <message>
        <source>σ</source>
        <translation>σ</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>centro</translation>
    </message>
    <message>
        <source>width</source>
        <translation>anchura</translation>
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
        <translation>Simula escenas de Corpuscle sin ventana.</translation>
    </message>
    <message>
        <source>One of %1. Each has its own --help.</source>
        <translation>Una de estas: %1. Cada una tiene su propio --help.</translation>
    </message>
    <message>
        <source>give a command: %1. --help says more</source>
        <translation>indica una orden: %1. --help explica más</translation>
    </message>
    <message>
        <source>command</source>
        <translation>orden</translation>
    </message>
    <message>
        <source>%1 is %2 instead of %3</source>
        <translation>%1 es %2 en lugar de %3</translation>
    </message>
    <message>
        <source>it needs a label and a help text, and each parameter a label</source>
        <translation>necesita una etiqueta y un texto de ayuda, y cada parámetro, una etiqueta</translation>
    </message>
    <message>
        <source>its parameters change when saved and opened</source>
        <translation>sus parámetros cambian al guardar y abrir</translation>
    </message>
    <message>
        <source>a run that is saved and opened goes on differently; save() and restore() whatever it remembers</source>
        <translation>una simulación guardada y abierta continúa de otro modo; usa save() y restore() con todo lo que recuerde</translation>
    </message>
    <message>
        <source>the number of steps</source>
        <translation>el número de pasos</translation>
    </message>
    <message>
        <source>a component of the force</source>
        <translation>una componente de la fuerza</translation>
    </message>
    <message>
        <source>the energy that nothing explains</source>
        <translation>la energía sin explicar</translation>
    </message>
    <message>
        <source>the momentum that nothing explains</source>
        <translation>el momento sin explicar</translation>
    </message>
    <message>
        <source>particles outside its group make a difference</source>
        <translation>las partículas ajenas a su grupo influyen en el resultado</translation>
    </message>
    <message>
        <source>the error of an orbit</source>
        <translation>el error de una órbita</translation>
    </message>
    <message>
        <source>the order</source>
        <translation>el orden</translation>
    </message>
    <message>
        <source>the rms relative error</source>
        <translation>el error relativo rms</translation>
    </message>
    <message>
        <source>its particles do not follow from the seed alone</source>
        <translation>sus partículas no dependen solo de la semilla</translation>
    </message>
    <message>
        <source>the shift with the centre</source>
        <translation>el desplazamiento con el centro</translation>
    </message>
    <message>
        <source>it draws nothing</source>
        <translation>no dibuja nada</translation>
    </message>
    <message>
        <source>it draws at places that are not finite</source>
        <translation>dibuja en posiciones que no son finitas</translation>
    </message>
    <message>
        <source>describes itself, and its parameters survive saving</source>
        <translation>se describe, y sus parámetros se conservan al guardar</translation>
    </message>
    <message>
        <source>restarts exactly</source>
        <translation>se reanuda con exactitud</translation>
    </message>
    <message>
        <source>runs without particles</source>
        <translation>funciona sin partículas</translation>
    </message>
    <message>
        <source>is minus the gradient of its energy</source>
        <translation>es menos el gradiente de su energía</translation>
    </message>
    <message>
        <source>leaves nothing unbooked</source>
        <translation>no deja nada sin contabilizar</translation>
    </message>
    <message>
        <source>keeps to its group</source>
        <translation>se limita a su grupo</translation>
    </message>
    <message>
        <source>converges at its stated order</source>
        <translation>converge con el orden que declara</translation>
    </message>
    <message>
        <source>meets its tolerance</source>
        <translation>cumple su tolerancia</translation>
    </message>
    <message>
        <source>follows its seed, count and centre</source>
        <translation>respeta su semilla, su cantidad y su centro</translation>
    </message>
    <message>
        <source>draws finite primitives</source>
        <translation>dibuja primitivas finitas</translation>
    </message>
    <message>
        <source>give one name; --help says more</source>
        <translation>indica un solo nombre; --help explica más</translation>
    </message>
    <message>
        <source>Prints every plugin&apos;s parameters, as Markdown.</source>
        <translation>Muestra los parámetros de todos los complementos, en Markdown.</translation>
    </message>
    <message>
        <source>Writes a project for a plugin of your own, and prints how to build it.</source>
        <translation>Crea un proyecto para un complemento propio y muestra cómo compilarlo.</translation>
    </message>
    <message>
        <source>A new folder. The plugin takes its name.</source>
        <translation>Una carpeta nueva. El complemento toma su nombre.</translation>
    </message>
    <message>
        <source>Tests a plugin against the contracts that the built-in ones keep.</source>
        <translation>Comprueba si un complemento cumple los mismos contratos que los integrados.</translation>
    </message>
    <message>
        <source>The plugin&apos;s library.</source>
        <translation>La biblioteca del complemento.</translation>
    </message>
    <message>
        <source>ok      %1 %2</source>
        <translation>bien    %1 %2</translation>
    </message>
    <message>
        <source>FAILED  %1 %2: %3</source>
        <translation>FALLO   %1 %2: %3</translation>
    </message>
    <message>
        <source>these break a contract: %1</source>
        <translation>estos incumplen un contrato: %1</translation>
    </message>
    <message>
        <source>Lists what there is of a kind, one to a line, name first.</source>
        <translation>Enumera lo que hay de un tipo, uno por línea y con el nombre delante.</translation>
    </message>
    <message>
        <source>say what to list: %1</source>
        <translation>indica qué enumerar: %1</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>tipo</translation>
    </message>
    <message>
        <source>A file, or preset:NAME.</source>
        <translation>Un archivo, o preset:NOMBRE.</translation>
    </message>
    <message>
        <source>Take this many further steps. 0 converts a file.</source>
        <translation>Avanza este número de pasos más. Con 0 se convierte un archivo.</translation>
    </message>
    <message>
        <source>Run until the clock shows this, as in 10 or &quot;2 yr&quot;.</source>
        <translation>Simula hasta que el reloj marque esto, como 10 o &quot;2 yr&quot;.</translation>
    </message>
    <message>
        <source>Take this event or frame of the file: from 0, or from the end if negative.</source>
        <translation>Toma este evento o fotograma del archivo: desde 0, o desde el final si es negativo.</translation>
    </message>
    <message>
        <source>Use at most this many threads. It changes no result.</source>
        <translation>Usa como máximo este número de hilos. No cambia ningún resultado.</translation>
    </message>
    <message>
        <source>give either --steps N or --until T</source>
        <translation>indica --steps N o bien --until T</translation>
    </message>
    <message>
        <source>%1%, t = %2</source>
        <translation>%1 %, t = %2</translation>
    </message>
    <message>
        <source>give one scene: a file, or preset:NAME</source>
        <translation>indica una sola escena: un archivo, o preset:NOMBRE</translation>
    </message>
    <message>
        <source>%1. If it comes from a plugin, load that with --plugin</source>
        <translation>%1. Si procede de un complemento, cárgalo con --plugin</translation>
    </message>
    <message>
        <source>--until: the scene&apos;s clock already shows %1</source>
        <translation>--until: el reloj de la escena ya marca %1</translation>
    </message>
    <message>
        <source>interrupted at %1; run %2 to go on</source>
        <translation>interrumpida en %1; ejecuta %2 para continuar</translation>
    </message>
    <message>
        <source>Write the final state: .h5, .json, .csv or .xyz. May be repeated.</source>
        <translation>Escribe el estado final: .h5, .json, .csv o .xyz. Se puede repetir.</translation>
    </message>
    <message>
        <source>Take every Nth step for --series and --record.</source>
        <translation>Toma uno de cada N pasos para --series y --record.</translation>
    </message>
    <message>
        <source>The time between checkpoints, by the clock on the wall.</source>
        <translation>El tiempo real entre puntos de control.</translation>
    </message>
    <message>
        <source>--checkpoint needs a file whose name ends in .h5 or .json</source>
        <translation>--checkpoint necesita un archivo cuyo nombre termine en .h5 o .json</translation>
    </message>
    <message>
        <source>Load this plugin library too. May be repeated.</source>
        <translation>Carga también esta biblioteca de complemento. Se puede repetir.</translation>
    </message>
    <message>
        <source>Change a setting, as in integrator.dt=1e-4. May be repeated.</source>
        <translation>Cambia un ajuste, como en integrator.dt=1e-4. Se puede repetir.</translation>
    </message>
    <message>
        <source>skipped the plugin %1: %2</source>
        <translation>se omitió el complemento %1: %2</translation>
    </message>
    <message>
        <source>A workbench for particle physics.</source>
        <translation>Un laboratorio de física de partículas.</translation>
    </message>
    <message>
        <source>The event or frame to show, from 0; negative from the end.</source>
        <translation>El evento o fotograma que se muestra, desde 0; si es negativo, desde el final.</translation>
    </message>
    <message>
        <source>The window&apos;s size, as in 1366x768.</source>
        <translation>El tamaño de la ventana, como 1366x768.</translation>
    </message>
    <message>
        <source>Fill the screen.</source>
        <translation>Ocupa toda la pantalla.</translation>
    </message>
    <message>
        <source>Play this many frames, print timings as JSON, and exit.</source>
        <translation>Reproduce este número de fotogramas, muestra los tiempos en JSON y sale.</translation>
    </message>
    <message>
        <source>Save a picture of the window, and exit.</source>
        <translation>Guarda una imagen de la ventana y sale.</translation>
    </message>
    <message>
        <source>Save a picture of the scene alone, and exit.</source>
        <translation>Guarda una imagen solo de la escena y sale.</translation>
    </message>
    <message>
        <source>The size of that picture.</source>
        <translation>El tamaño de esa imagen.</translation>
    </message>
    <message>
        <source>a size is a width and a height, as in 1366x768, not “%1”</source>
        <translation>un tamaño es una anchura y una altura, como 1366x768, no “%1”</translation>
    </message>
    <message>
        <source>give at most one scene</source>
        <translation>indica una escena como máximo</translation>
    </message>
    <message>
        <source>the window needs OpenGL 3.3, which this display does not offer; install Mesa, or use corpuscle-cli, which needs no display</source>
        <translation>la ventana necesita OpenGL 3.3, que esta pantalla no ofrece; instala Mesa o usa corpuscle-cli, que no necesita pantalla</translation>
    </message>
    <message>
        <source>Corpuscle cannot start.</source>
        <translation>Corpuscle no puede iniciarse.</translation>
    </message>
    <message>
        <source>force</source>
        <translation>fuerza</translation>
    </message>
    <message>
        <source>solver</source>
        <translation>algoritmo</translation>
    </message>
    <message>
        <source>integrator</source>
        <translation>integrador</translation>
    </message>
    <message>
        <source>process</source>
        <translation>proceso</translation>
    </message>
    <message>
        <source>generator</source>
        <translation>generador</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>capa</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Only group</source>
        <translation>Solo el grupo</translation>
    </message>
    <message>
        <source>Limits the force to the particles of this group. Leave it empty for all.</source>
        <translation>Limita la fuerza a las partículas de este grupo. Déjalo vacío para incluirlas todas.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>The largest rms relative error of the forces. An exact solver ignores it.</source>
        <translation>El mayor error relativo rms de las fuerzas. Un algoritmo exacto no la tiene en cuenta.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Paso de tiempo</translation>
    </message>
    <message>
        <source>Shorter steps are slower and more accurate.</source>
        <translation>Con pasos más cortos, el cálculo es más lento y más exacto.</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Bulk velocity</source>
        <translation>Vel. conjunta</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Adds Maxwell&apos;s random motion. It suits atoms; for larger bodies, give a spread of speed.</source>
        <translation>Añade el movimiento aleatorio de Maxwell. Sirve para átomos; para cuerpos mayores, indica una dispersión de velocidad.</translation>
    </message>
    <message>
        <source>Speed spread</source>
        <translation>Disp. de vel.</translation>
    </message>
    <message>
        <source>Adds random motion: its rms speed along each axis.</source>
        <translation>Añade movimiento aleatorio: su velocidad rms a lo largo de cada eje.</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energía cinética</translation>
    </message>
    <message>
        <source>Adds this much motion to each, in a random direction.</source>
        <translation>Añade este movimiento a cada una, en una dirección al azar.</translation>
    </message>
    <message>
        <source>Mass spread</source>
        <translation>Disp. de masa</translation>
    </message>
    <message>
        <source>The standard deviation of the masses, as a share of their mean.</source>
        <translation>La desviación estándar de las masas, como fracción de su media.</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Signos</translation>
    </message>
    <message>
        <source>All the same</source>
        <translation>Todos iguales</translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation>Alternos</translation>
    </message>
    <message>
        <source>the particles of a species have one mass, so their mass spread must be 0</source>
        <translation>las partículas de una especie tienen una sola masa, así que su dispersión de masa debe ser 0</translation>
    </message>
    <message>
        <source>the generator “%1” gave %2 places for %3 particles</source>
        <translation>el generador “%1” dio %2 posiciones para %3 partículas</translation>
    </message>
    <message>
        <source>the generator “%1” spans %2, more than the box&apos;s %3</source>
        <translation>el generador “%1” abarca %2, más que los %3 de la caja</translation>
    </message>
    <message>
        <source>the plugin “%1” failed: %2</source>
        <translation>el complemento “%1” falló: %2</translation>
    </message>
    <message>
        <source>the plugin “%1” failed without saying why</source>
        <translation>el complemento “%1” falló sin indicar por qué</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ese archivo no existe</translation>
    </message>
    <message>
        <source>it is not a Qt plugin (%1)</source>
        <translation>no es un complemento de Qt (%1)</translation>
    </message>
    <message>
        <source>it was built for the interface %1, but this program needs %2</source>
        <translation>se compiló para la interfaz %1, pero este programa necesita %2</translation>
    </message>
    <message>
        <source>one of its extensions has no name</source>
        <translation>una de sus extensiones no tiene nombre</translation>
    </message>
    <message>
        <source>this key is taken</source>
        <translation>esta clave ya está en uso</translation>
    </message>
    <message>
        <source>cannot load the plugin %1: %2</source>
        <translation>no se puede cargar el complemento %1: %2</translation>
    </message>
    <message>
        <source>it offers nothing</source>
        <translation>no ofrece nada</translation>
    </message>
    <message>
        <source>the name “%1” is taken by another %2</source>
        <translation>el nombre “%1” ya lo usa otra extensión de tipo %2</translation>
    </message>
    <message>
        <source>no %1 is installed: the built-in plugins are missing</source>
        <translation>no hay instalada ninguna extensión de tipo %1: faltan los complementos integrados</translation>
    </message>
    <message>
        <source>%1 (too old to undo)</source>
        <translation>%1 (demasiado antiguo para deshacer)</translation>
    </message>
    <message>
        <source>the force “%1” on %2 is not finite</source>
        <translation>la fuerza “%1” sobre %2 no es finita</translation>
    </message>
    <message>
        <source>the work done by the force “%1” is not finite</source>
        <translation>el trabajo realizado por la fuerza “%1” no es finito</translation>
    </message>
    <message>
        <source>the energy of the force “%1” is not finite</source>
        <translation>la energía de la fuerza “%1” no es finita</translation>
    </message>
    <message>
        <source>the magnetic field of “%1” at %2 is not finite</source>
        <translation>el campo magnético de “%1” en %2 no es finito</translation>
    </message>
    <message>
        <source>%1 is wider than the box</source>
        <translation>%1 es más ancha que la caja</translation>
    </message>
    <message>
        <source>%1 and %2 cross the box too often in one step to find their contacts; use a shorter time step</source>
        <translation>%1 y %2 cruzan la caja demasiadas veces en un paso para hallar sus contactos; usa un paso de tiempo más corto</translation>
    </message>
    <message>
        <source>%1 never stops bouncing within one step; if a row of particles fills the box, leave a gap, and otherwise use a shorter time step</source>
        <translation>%1 no deja de rebotar dentro de un mismo paso; si una fila de partículas llena la caja, deja un hueco, y si no, usa un paso de tiempo más corto</translation>
    </message>
    <message>
        <source>the process “%1” must merge a pair into one particle</source>
        <translation>el proceso “%1” debe fusionar un par en una sola partícula</translation>
    </message>
    <message>
        <source>the %1 particles no longer fit into the box; give them a smaller radius, or let them out</source>
        <translation>las %1 partículas ya no caben en la caja; dales un radio menor o déjalas salir</translation>
    </message>
    <message>
        <source>the position of %1 is no longer finite; try a shorter time step</source>
        <translation>la posición de %1 ya no es finita; prueba con un paso de tiempo más corto</translation>
    </message>
    <message>
        <source>the force on %1 is not finite</source>
        <translation>la fuerza sobre %1 no es finita</translation>
    </message>
    <message>
        <source>%1 and %2 are at the same point, where the force between them is infinite; move one, or set a softening length</source>
        <translation>%1 y %2 están en el mismo punto, donde la fuerza entre ellas es infinita; mueve una o indica una longitud de suavizado</translation>
    </message>
    <message>
        <source>the formula of the observable “%1” is not finite</source>
        <translation>la fórmula del observable “%1” no es finita</translation>
    </message>
    <message>
        <source>the force “%1” curves space, which needs one of these integrators: %2</source>
        <translation>la fuerza “%1” curva el espacio, lo que requiere uno de estos integradores: %2</translation>
    </message>
    <message>
        <source>the run stopped at %1: %2</source>
        <translation>la simulación se detuvo en %1: %2</translation>
    </message>
    <message>
        <source>the process “%1” gave a momentum that is not finite</source>
        <translation>el proceso “%1” dio un momento que no es finito</translation>
    </message>
    <message>
        <source>the integrator “%1” made no progress</source>
        <translation>el integrador “%1” no avanzó</translation>
    </message>
    <message>
        <source>the motion of %1 is no longer finite; try a shorter time step</source>
        <translation>el movimiento de %1 ya no es finito; prueba con un paso de tiempo más corto</translation>
    </message>
    <message>
        <source>the work done by a force is no longer finite; try a shorter time step</source>
        <translation>el trabajo realizado por una fuerza ya no es finito; prueba con un paso de tiempo más corto</translation>
    </message>
    <message>
        <source>the energy at %1 is beyond the range of numbers</source>
        <translation>la energía en %1 excede el rango numérico</translation>
    </message>
    <message>
        <source>cannot write %1: it is not an ordinary file</source>
        <translation>no se puede escribir %1: no es un archivo normal</translation>
    </message>
    <message>
        <source>a line is longer than %1 bytes</source>
        <translation>una línea ocupa más de %1 bytes</translation>
    </message>
    <message>
        <source>it has %1 cells, but the header has %2</source>
        <translation>tiene %1 celdas, pero el encabezado tiene %2</translation>
    </message>
    <message>
        <source>write “%1” without separators between the thousands</source>
        <translation>escribe “%1” sin separadores de miles</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>no se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>/events: event %1 does not fit the other datasets</source>
        <translation>/events: el evento %1 no concuerda con los demás conjuntos de datos</translation>
    </message>
    <message>
        <source>expected three numbers in each row</source>
        <translation>se esperaban tres números en cada fila</translation>
    </message>
    <message>
        <source>it has %1 rows instead of %2</source>
        <translation>tiene %1 filas en lugar de %2</translation>
    </message>
    <message>
        <source>expected text</source>
        <translation>se esperaba texto</translation>
    </message>
    <message>
        <source>the attribute “%1” must be a single value</source>
        <translation>el atributo “%1” debe ser un solo valor</translation>
    </message>
    <message>
        <source>its data is a link to another file, which is not followed</source>
        <translation>sus datos son un enlace a otro archivo, que no se sigue</translation>
    </message>
    <message>
        <source>it has %1 dimensions</source>
        <translation>tiene %1 dimensiones</translation>
    </message>
    <message>
        <source>expected numbers</source>
        <translation>se esperaban números</translation>
    </message>
    <message>
        <source>it declares %1 numbers, more than the file can hold</source>
        <translation>declara %1 números, más de los que caben en el archivo</translation>
    </message>
    <message>
        <source>%1 is a link, which is not followed</source>
        <translation>%1 es un enlace, que no se sigue</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>the file is cut off: it is shorter than when it was written</source>
        <translation>el archivo está truncado: es más corto que cuando se escribió</translation>
    </message>
    <message>
        <source>this is not a sound HDF5 file (%1)</source>
        <translation>no es un archivo HDF5 válido (%1)</translation>
    </message>
    <message>
        <source>it holds more than %1 events or frames</source>
        <translation>contiene más de %1 eventos o fotogramas</translation>
    </message>
    <message>
        <source>event %1</source>
        <translation>evento %1</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>fotograma %1</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>hay unas comillas sin cerrar</translation>
    </message>
    <message>
        <source>column “%1”</source>
        <translation>columna “%1”</translation>
    </message>
    <message>
        <source>the cell is empty</source>
        <translation>la celda está vacía</translation>
    </message>
    <message>
        <source>its particle needs a column Q or PID with the same number</source>
        <translation>su partícula necesita una columna Q o PID con el mismo número</translation>
    </message>
    <message>
        <source>a charge of %1 does not fit the PDG code %2</source>
        <translation>una carga de %1 no concuerda con el código PDG %2</translation>
    </message>
    <message>
        <source>where PID and Q differ in sign, Q holds</source>
        <translation>donde PID y Q difieren en el signo, prevalece Q</translation>
    </message>
    <message>
        <source>Invariant mass (GeV/c²)</source>
        <translation>Masa invariante (GeV/c²)</translation>
    </message>
    <message>
        <source>Dilepton mass (GeV/c²)</source>
        <translation>Masa del dileptón (GeV/c²)</translation>
    </message>
    <message>
        <source>Energy (GeV)</source>
        <translation>Energía (GeV)</translation>
    </message>
    <message>
        <source>Sum of pT (GeV/c)</source>
        <translation>Suma de pT (GeV/c)</translation>
    </message>
    <message>
        <source>Highest pT (GeV/c)</source>
        <translation>pT máximo (GeV/c)</translation>
    </message>
    <message>
        <source>Total charge (e)</source>
        <translation>Carga total (e)</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>event %1: %2</source>
        <translation>evento %1: %2</translation>
    </message>
    <message>
        <source>ignored these datasets: %1</source>
        <translation>se ignoraron estos conjuntos de datos: %1</translation>
    </message>
    <message>
        <source>particles of no species, since no type fits their charge: %1</source>
        <translation>partículas sin especie, porque ningún tipo concuerda con su carga: %1</translation>
    </message>
    <message>
        <source>particles slowed from the speed of light to %1 c: %2</source>
        <translation>partículas frenadas de la velocidad de la luz a %1 c: %2</translation>
    </message>
    <message>
        <source>massless particles given 1 GeV/c, since the file has no momenta: %1</source>
        <translation>partículas sin masa a las que se dio 1 GeV/c, porque el archivo no tiene momentos: %1</translation>
    </message>
    <message>
        <source>this HDF5 file is not a Corpuscle scene, nor H5MD, an event table with px, py, pz and pdgId, or a Sandbox export</source>
        <translation>este archivo HDF5 no es una escena de Corpuscle, ni H5MD, ni una tabla de eventos con px, py, pz y pdgId, ni una exportación de Sandbox</translation>
    </message>
    <message>
        <source>%1 must hold two or three numbers for each particle</source>
        <translation>%1 debe contener dos o tres números por partícula</translation>
    </message>
    <message>
        <source>%1 must hold one number for each particle</source>
        <translation>%1 debe contener un número por partícula</translation>
    </message>
    <message>
        <source>%1 has a step beyond the range of numbers</source>
        <translation>%1 tiene un paso que excede el rango numérico</translation>
    </message>
    <message>
        <source>the id %1 is too large</source>
        <translation>el id %1 es demasiado grande</translation>
    </message>
    <message>
        <source>it has format version %1, and this Corpuscle reads 1 to %2</source>
        <translation>tiene la versión de formato %1, y este Corpuscle lee de la 1 a la %2</translation>
    </message>
    <message>
        <source>the recording does not say what its particles are</source>
        <translation>la grabación no indica qué son sus partículas</translation>
    </message>
    <message>
        <source>this frame has no velocities, so its particles are at rest</source>
        <translation>este fotograma no tiene velocidades, así que sus partículas están en reposo</translation>
    </message>
    <message>
        <source>no group under /particles has positions</source>
        <translation>ningún grupo de /particles tiene posiciones</translation>
    </message>
    <message>
        <source>read the group “%1”, and ignored %2</source>
        <translation>se leyó el grupo “%1” y se ignoró %2</translation>
    </message>
    <message>
        <source>it does not hold as many particles as it declares; is the file cut off?</source>
        <translation>no contiene tantas partículas como declara; ¿está truncado el archivo?</translation>
    </message>
    <message>
        <source>the units must be GEV or MEV, and MM or CM</source>
        <translation>las unidades deben ser GEV o MEV, y MM o CM</translation>
    </message>
    <message>
        <source>only the HepMC formats Asciiv3 and IO_GenEvent can be read</source>
        <translation>solo se pueden leer los formatos de HepMC Asciiv3 e IO_GenEvent</translation>
    </message>
    <message>
        <source>this is not a HepMC file: it has no START_EVENT_LISTING line</source>
        <translation>no es un archivo HepMC: no tiene la línea START_EVENT_LISTING</translation>
    </message>
    <message>
        <source>this is not a Les Houches file: it has no &lt;LesHouchesEvents&gt; tag</source>
        <translation>no es un archivo Les Houches: no tiene la etiqueta &lt;LesHouchesEvents&gt;</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Scale (GeV)</source>
        <translation>Escala (GeV)</translation>
    </message>
    <message>
        <source>took the final-state particles, starting at the origin</source>
        <translation>se tomaron las partículas del estado final, que parten del origen</translation>
    </message>
    <message>
        <source>the event ends before all its particles are given</source>
        <translation>el evento termina antes de dar todas sus partículas</translation>
    </message>
    <message>
        <source>%1 is not a PDG code</source>
        <translation>%1 no es un código PDG</translation>
    </message>
    <message>
        <source>a momentum, mass or vertex is beyond the range of numbers</source>
        <translation>un momento, una masa o un vértice excede el rango numérico</translation>
    </message>
    <message>
        <source>the file has changed since it was opened, or cannot be read</source>
        <translation>el archivo ha cambiado desde que se abrió, o no se puede leer</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>it has %1 values, but needs at least %2</source>
        <translation>tiene %1 valores, pero necesita al menos %2</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>“%1” no es un número</translation>
    </message>
    <message>
        <source>“%1” is not a whole number</source>
        <translation>“%1” no es un número entero</translation>
    </message>
    <message>
        <source>its Properties have no pos:R:3</source>
        <translation>su campo Properties no tiene pos:R:3</translation>
    </message>
    <message>
        <source>ignored the values after the first %1, which no Properties name</source>
        <translation>se ignoraron los valores posteriores a los %1 primeros, que Properties no nombra</translation>
    </message>
    <message>
        <source>its Properties must be name:type:count, as in pos:R:3</source>
        <translation>su campo Properties debe ser nombre:tipo:cantidad, como en pos:R:3</translation>
    </message>
    <message>
        <source>ignored these columns: %1</source>
        <translation>se ignoraron estas columnas: %1</translation>
    </message>
    <message>
        <source>a frame begins with its number of atoms</source>
        <translation>un fotograma empieza por su número de átomos</translation>
    </message>
    <message>
        <source>the file&apos;s last frame is cut off, and is left out</source>
        <translation>el último fotograma del archivo está truncado y se omite</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON: %2, near “%3”</source>
        <translation>la línea %1 no es JSON válido: %2, cerca de “%3”</translation>
    </message>
    <message>
        <source>a scene is a JSON object, in { }</source>
        <translation>una escena es un objeto JSON, entre { }</translation>
    </message>
    <message>
        <source>expected an object, in { }</source>
        <translation>se esperaba un objeto, entre { }</translation>
    </message>
    <message>
        <source>expected a list, in [ ]</source>
        <translation>se esperaba una lista, entre [ ]</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clave</translation>
    </message>
    <message>
        <source>there is no entry %1 in a list of %2, counted from 0</source>
        <translation>no existe la entrada %1 en una lista de %2, contadas desde 0</translation>
    </message>
    <message>
        <source>--set takes PATH=VALUE, such as integrator.dt=1e-4, not “%1”</source>
        <translation>--set espera RUTA=VALOR, como integrator.dt=1e-4, no “%1”</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What scene files will call it: small letters, digits and hyphens.</source>
        <translation>Cómo se llamará en los archivos de escena: minúsculas, dígitos y guiones.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Force between pairs</source>
        <translation>Fuerza entre pares</translation>
    </message>
    <message>
        <source>Force on each particle</source>
        <translation>Fuerza sobre cada partícula</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>Integrador</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>“%1” will not do as a name; use small letters, digits and hyphens, as in my-force</source>
        <translation>“%1” no sirve como nombre; usa minúsculas, dígitos y guiones, como en my-force</translation>
    </message>
    <message>
        <source>%1 already holds files</source>
        <translation>%1 ya contiene archivos</translation>
    </message>
    <message>
        <source>cannot make the folder %1</source>
        <translation>no se puede crear la carpeta %1</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>ejemplo</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>Uno de estos: %1.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 a %2.</translation>
    </message>
    <message>
        <source>More than 0.</source>
        <translation>Mayor que 0.</translation>
    </message>
    <message>
        <source>At least %1.</source>
        <translation>Al menos %1.</translation>
    </message>
    <message>
        <source>default</source>
        <translation>por omisión</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>unidad</translation>
    </message>
    <message>
        <source>meaning</source>
        <translation>significado</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Made from the plugins&apos; own declarations, by `corpuscle-cli reference`.</source>
        <translation>Generada con `corpuscle-cli reference` a partir de las declaraciones de los propios complementos.</translation>
    </message>
    <message>
        <source>Each has these:</source>
        <translation>Parámetros comunes:</translation>
    </message>
    <message>
        <source>cannot write %1: its name must end in .csv or .jsonl</source>
        <translation>no se puede escribir %1: su nombre debe terminar en .csv o .jsonl</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>a JSON scene may not be larger than 1 GiB; use HDF5 or a table</source>
        <translation>una escena JSON no puede superar 1 GiB; usa HDF5 o una tabla</translation>
    </message>
    <message>
        <source>only these files can be read: .%1</source>
        <translation>solo se pueden leer estos archivos: .%1</translation>
    </message>
    <message>
        <source>“%1” acts on nothing, since no particle is in the group “%2”</source>
        <translation>“%1” no actúa sobre nada, porque no hay ninguna partícula en el grupo “%2”</translation>
    </message>
    <message>
        <source>ignored in %1: %2</source>
        <translation>se ignoró en %1: %2</translation>
    </message>
    <message>
        <source>%1/id holds an id that is negative or too large</source>
        <translation>%1/id contiene un id negativo o demasiado grande</translation>
    </message>
    <message>
        <source>the chart history has %1 samples, more than a scene holds</source>
        <translation>el historial de las gráficas tiene %1 muestras, más de las que caben en una escena</translation>
    </message>
    <message>
        <source>name one of the %1 particles, counted from 0, and a key: particles.0.mass</source>
        <translation>indica una de las %1 partículas, contadas desde 0, y una clave: particles.0.mass</translation>
    </message>
    <message>
        <source>the type must be a name</source>
        <translation>el tipo debe ser un nombre</translation>
    </message>
    <message>
        <source>the key “type” is missing</source>
        <translation>falta la clave “type”</translation>
    </message>
    <message>
        <source>a scene may have at most %1 observables</source>
        <translation>una escena puede tener como máximo %1 observables</translation>
    </message>
    <message>
        <source>rulers: each ruler needs two ends</source>
        <translation>rulers: cada regla necesita dos extremos</translation>
    </message>
    <message>
        <source>give either a velocity or a momentum</source>
        <translation>indica una velocidad o bien un momento</translation>
    </message>
    <message>
        <source>left out the last row, which holds totals</source>
        <translation>se omitió la última fila, que contiene totales</translation>
    </message>
    <message>
        <source>there are no positions, so every particle is at the origin</source>
        <translation>no hay posiciones, así que todas las partículas están en el origen</translation>
    </message>
    <message>
        <source>there is no mass column, so every mass is 1 kg</source>
        <translation>no hay columna de masa, así que todas las masas son de 1 kg</translation>
    </message>
    <message>
        <source>there is no mass column, so a particle of no species has 1 kg</source>
        <translation>no hay columna de masa, así que una partícula sin especie tiene 1 kg</translation>
    </message>
    <message>
        <source>each row of this table is an event, so it must be opened by itself</source>
        <translation>cada fila de esta tabla es un evento, así que hay que abrirla por separado</translation>
    </message>
    <message>
        <source>“%1” is neither 1 nor 0, true nor false</source>
        <translation>“%1” no es 1 ni 0, ni true ni false</translation>
    </message>
    <message>
        <source>there are two columns for %1</source>
        <translation>hay dos columnas para %1</translation>
    </message>
    <message>
        <source>column “%1”: the cell is empty</source>
        <translation>columna “%1”: la celda está vacía</translation>
    </message>
    <message>
        <source>“%1” is not a colour; write one like #ff8800</source>
        <translation>“%1” no es un color; escribe uno como #ff8800</translation>
    </message>
    <message>
        <source>unknown %1 “%2”</source>
        <translation>no se reconoce “%2” como %1</translation>
    </message>
    <message>
        <source>unknown %1 “%2”; the nearest known one is “%3”</source>
        <translation>no se reconoce “%2” como %1; lo más parecido es “%3”</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusión</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Pared</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Escape</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>Desintegración</translation>
    </message>
    <message>
        <source>Annihilation</source>
        <translation>Aniquilación</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Producción</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Disparo</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Impacto</translation>
    </message>
    <message>
        <source>the events cannot be kept in %1: %2</source>
        <translation>los eventos no se pueden conservar en %1: %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 → %2 (modelled)</source>
        <translation>%1 → %2 (según modelo)</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>modelled</source>
        <translation>según modelo</translation>
    </message>
    <message>
        <source>%1, at character %2</source>
        <translation>%1, en el carácter %2</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>“%1” is not expected</source>
        <translation>no se esperaba “%1”</translation>
    </message>
    <message>
        <source>the formula ends too soon</source>
        <translation>la fórmula termina antes de tiempo</translation>
    </message>
    <message>
        <source>a closing bracket is missing</source>
        <translation>falta un paréntesis de cierre</translation>
    </message>
    <message>
        <source>“%1” takes another number of arguments</source>
        <translation>“%1” lleva otro número de argumentos</translation>
    </message>
    <message>
        <source>an operator such as * is missing before “%1”</source>
        <translation>falta un operador, como *, antes de “%1”</translation>
    </message>
    <message>
        <source>“%1” is a variable, so a constant cannot have that name</source>
        <translation>“%1” es una variable, así que una constante no puede llamarse así</translation>
    </message>
    <message>
        <source>decimals take a point, not a comma</source>
        <translation>los decimales llevan punto, no coma</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Magnitud</translation>
    </message>
    <message>
        <source>Size (rms)</source>
        <translation>Tamaño (rms)</translation>
    </message>
    <message>
        <source>Virial ratio</source>
        <translation>Cociente virial</translation>
    </message>
    <message>
        <source>Half-mass radius</source>
        <translation>Radio de media masa</translation>
    </message>
    <message>
        <source>Sum of a formula</source>
        <translation>Suma de una fórmula</translation>
    </message>
    <message>
        <source>Mean of a formula</source>
        <translation>Media de una fórmula</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>In SI, of x, y, z, r, t, m, q, vx, vy, vz, px, py, pz and the force fx, fy, fz.</source>
        <translation>En el SI, en función de x, y, z, r, t, m, q, vx, vy, vz, px, py, pz y la fuerza fx, fy, fz.</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>se esperaba un número</translation>
    </message>
    <message>
        <source>must be a finite number</source>
        <translation>debe ser un número finito</translation>
    </message>
    <message>
        <source>must be more than 0, not %1</source>
        <translation>debe ser mayor que 0, no %1</translation>
    </message>
    <message>
        <source>must be at least %1, not %2</source>
        <translation>debe ser al menos %1, no %2</translation>
    </message>
    <message>
        <source>must be at most %1, not %2</source>
        <translation>debe ser como máximo %1, no %2</translation>
    </message>
    <message>
        <source>must be a whole number of at most 15 digits</source>
        <translation>debe ser un número entero de 15 dígitos como máximo</translation>
    </message>
    <message>
        <source>expected a list of two or three numbers</source>
        <translation>se esperaba una lista de dos o tres números</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>opción</translation>
    </message>
    <message>
        <source>must not be longer than %1 characters</source>
        <translation>no puede tener más de %1 caracteres</translation>
    </message>
    <message>
        <source>expected names and values, as in k = 2; L = 1 nm</source>
        <translation>se esperaban nombres y valores, como en k = 2; L = 1 nm</translation>
    </message>
    <message>
        <source>“%1” is given twice</source>
        <translation>“%1” aparece dos veces</translation>
    </message>
    <message>
        <source>there may be at most %1</source>
        <translation>puede haber como máximo %1</translation>
    </message>
    <message>
        <source>“%1” is no name; use letters from A to Z, digits and _</source>
        <translation>“%1” no es un nombre; usa letras de la A a la Z, dígitos y _</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>se esperaba true o false</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Constantes</translation>
    </message>
    <message>
        <source>Names for the formulas, as in k = 2; L = 1 nm. Each gets a slider.</source>
        <translation>Nombres para las fórmulas, como en k = 2; L = 1 nm. Cada uno recibe un deslizador.</translation>
    </message>
    <message>
        <source>its position, momentum, mass, charge and radius must be finite</source>
        <translation>su posición, momento, masa, carga y radio deben ser finitos</translation>
    </message>
    <message>
        <source>its proper time and its time of birth must be finite, and the first not negative</source>
        <translation>su tiempo propio y su instante de nacimiento deben ser finitos, y el primero, no negativo</translation>
    </message>
    <message>
        <source>its mass must not be negative</source>
        <translation>su masa no puede ser negativa</translation>
    </message>
    <message>
        <source>its radius must not be negative</source>
        <translation>su radio no puede ser negativo</translation>
    </message>
    <message>
        <source>it moves at the speed of light, which needs relativity</source>
        <translation>se mueve a la velocidad de la luz, lo que requiere relatividad</translation>
    </message>
    <message>
        <source>it has no mass, so it needs a momentum or an energy</source>
        <translation>no tiene masa, así que necesita un momento o una energía</translation>
    </message>
    <message>
        <source>it is pinned, so its momentum must be 0</source>
        <translation>está fija, así que su momento debe ser 0</translation>
    </message>
    <message>
        <source>the world has two dimensions, so its z and its velocity along z must be 0</source>
        <translation>el mundo tiene dos dimensiones, así que su z y su velocidad en z deben ser 0</translation>
    </message>
    <message>
        <source>it is outside the reflecting box</source>
        <translation>está fuera de la caja reflectante</translation>
    </message>
    <message>
        <source>Shown beside the particle.</source>
        <translation>Se muestra junto a la partícula.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momento</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Rest mass.</source>
        <translation>Masa en reposo.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fija</translation>
    </message>
    <message>
        <source>Stays at rest, whatever the force on it.</source>
        <translation>Permanece en reposo, sea cual sea la fuerza sobre ella.</translation>
    </message>
    <message>
        <source>Tracer</source>
        <translation>Trazadora</translation>
    </message>
    <message>
        <source>Feels forces but exerts none.</source>
        <translation>Siente las fuerzas, pero no ejerce ninguna.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>A force can be limited to one group.</source>
        <translation>Una fuerza se puede limitar a un grupo.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Leave it empty to let the view choose.</source>
        <translation>Déjalo vacío para que lo elija la vista.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especie</translation>
    </message>
    <message>
        <source>It supplies the mass and the charge.</source>
        <translation>Determina la masa y la carga.</translation>
    </message>
    <message>
        <source>Proper time</source>
        <translation>Tiempo propio</translation>
    </message>
    <message>
        <source>What its own clock shows.</source>
        <translation>Lo que marca su propio reloj.</translation>
    </message>
    <message>
        <source>Born at</source>
        <translation>Nacimiento</translation>
    </message>
    <message>
        <source>Brood</source>
        <translation>Camada</translation>
    </message>
    <message>
        <source>Shared by particles born at one point, until they part.</source>
        <translation>La comparten las partículas nacidas en un mismo punto, hasta que se separan.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Its chances are drawn by this, or with 0 by its id.</source>
        <translation>Su azar se sortea con este número o, si es 0, con su id.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>a velocity of %1 is not below the speed of light, %2</source>
        <translation>una velocidad de %1 no es menor que la de la luz, %2</translation>
    </message>
    <message>
        <source>the species %1 is not known; give its mass and charge</source>
        <translation>la especie %1 es desconocida; indica su masa y su carga</translation>
    </message>
    <message>
        <source>there would be more than %1 particles, which is the scene&apos;s particle limit</source>
        <translation>habría más de %1 partículas, que es el límite de partículas de la escena</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Transverse momentum</source>
        <translation>Momento transversal</translation>
    </message>
    <message>
        <source>Angle to the beam (°)</source>
        <translation>Ángulo con el haz (°)</translation>
    </message>
    <message>
        <source>Distance from origin</source>
        <translation>Distancia al origen</translation>
    </message>
    <message>
        <source>Velocity along %1</source>
        <translation>Velocidad en %1</translation>
    </message>
    <message>
        <source>Momentum along %1</source>
        <translation>Momento en %1</translation>
    </message>
    <message>
        <source>Angular momentum about z</source>
        <translation>Momento angular en z</translation>
    </message>
    <message>
        <source>Invariant mass</source>
        <translation>Masa invariante</translation>
    </message>
    <message>
        <source>Decay time</source>
        <translation>Tiempo de desintegración</translation>
    </message>
    <message>
        <source>Time of the event</source>
        <translation>Instante del evento</translation>
    </message>
    <message>
        <source>two particles have the id %1</source>
        <translation>dos partículas tienen el id %1</translation>
    </message>
    <message>
        <source>a count of %1 particles is past the limit of %2</source>
        <translation>una cantidad de %1 partículas supera el límite de %2</translation>
    </message>
    <message>
        <source>particle %1</source>
        <translation>partícula %1</translation>
    </message>
    <message>
        <source>particle %1 (%2)</source>
        <translation>partícula %1 (%2)</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>cancelado</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>al inicio</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed gives the same random numbers.</source>
        <translation>La misma semilla da los mismos números aleatorios.</translation>
    </message>
    <message>
        <source>Relativity</source>
        <translation>Relatividad</translation>
    </message>
    <message>
        <source>Nothing passes the speed of light. Switch it off for Newton&apos;s v = p/m.</source>
        <translation>Nada supera la velocidad de la luz. Desactívala para usar la relación de Newton v = p/m.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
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
        <translation>Frontera</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abierta</translation>
    </message>
    <message>
        <source>Reflecting</source>
        <translation>Reflectante</translation>
    </message>
    <message>
        <source>Periodic</source>
        <translation>Periódica</translation>
    </message>
    <message>
        <source>Absorbing</source>
        <translation>Absorbente</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Which copies of a periodic world act on a particle.</source>
        <translation>Qué copias de un mundo periódico actúan sobre una partícula.</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>La más cercana</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>The box, centred on the origin.</source>
        <translation>La caja, centrada en el origen.</translation>
    </message>
    <message>
        <source>Particle limit</source>
        <translation>Máx. partículas</translation>
    </message>
    <message>
        <source>A run stops, with a message, before decays, reactions or a gun would pass it.</source>
        <translation>La simulación se detiene, con un aviso, antes de que las desintegraciones, las reacciones o un cañón superen este límite.</translation>
    </message>
    <message>
        <source>k</source>
        <translation>k</translation>
    </message>
    <message>
        <source>Coulomb&apos;s constant.</source>
        <translation>La constante de Coulomb.</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>The gravitational constant.</source>
        <translation>La constante de gravitación.</translation>
    </message>
    <message>
        <source>c</source>
        <translation>c</translation>
    </message>
    <message>
        <source>The speed of light.</source>
        <translation>La velocidad de la luz.</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>Suavizado</translation>
    </message>
    <message>
        <source>Coulomb and gravity level off within this distance instead of growing without limit.</source>
        <translation>Por debajo de esta distancia, la fuerza de Coulomb y la gravedad se estabilizan en vez de crecer sin límite.</translation>
    </message>
    <message>
        <source>Contact share</source>
        <translation>Frac. contacto</translation>
    </message>
    <message>
        <source>More softening, as a share of the distance at which two particles touch.</source>
        <translation>Suavizado adicional, como fracción de la distancia a la que se tocan dos partículas.</translation>
    </message>
    <message>
        <source>Steps a frame</source>
        <translation>Pasos/fotogr.</translation>
    </message>
    <message>
        <source>At normal speed and 60 frames a second. It changes no result.</source>
        <translation>A la rapidez normal y a 60 fotogramas por segundo. No cambia ningún resultado.</translation>
    </message>
    <message>
        <source>Grid spacing</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>For the grid and for snapping. 0 follows the zoom.</source>
        <translation>Espaciado de la cuadrícula y del ajuste a ella. Con 0 se adapta al zoom.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>How quantities are shown. Files always hold SI.</source>
        <translation>Cómo se muestran las magnitudes. Los archivos siempre usan el SI.</translation>
    </message>
    <message>
        <source>SI</source>
        <translation>SI</translation>
    </message>
    <message>
        <source>Particle physics</source>
        <translation>Física de partículas</translation>
    </message>
    <message>
        <source>Astronomy</source>
        <translation>Astronomía</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>What the view spans at the target; 0 fits the scene.</source>
        <translation>Lo que abarca la vista en el objetivo; con 0 se encuadra la escena.</translation>
    </message>
    <message>
        <source>Azimuth</source>
        <translation>Acimut</translation>
    </message>
    <message>
        <source>In degrees.</source>
        <translation>En grados.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Elevación</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Campo de visión</translation>
    </message>
    <message>
        <source>With 0, the length of the drag sets the speed.</source>
        <translation>Con 0, la longitud del arrastre determina la rapidez.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Leave both ends equal to take everything.</source>
        <translation>Deja iguales los dos extremos para incluirlo todo.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Momento angular</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>Censo</translation>
    </message>
    <message>
        <source>Observables</source>
        <translation>Observables</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>Observable</source>
        <translation>Observable</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Frente a</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Beam along</source>
        <translation>Eje del haz</translation>
    </message>
    <message>
        <source>Angles and transverse momenta are measured from this axis.</source>
        <translation>Los ángulos y los momentos transversales se miden respecto a este eje.</translation>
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
        <translation>De</translation>
    </message>
    <message>
        <source>A pair or a reaction counts as one body, with the sum of the four-momenta.</source>
        <translation>Un par o una reacción cuenta como un solo cuerpo, con la suma de los cuadrimomentos.</translation>
    </message>
    <message>
        <source>Particles now</source>
        <translation>Partículas actuales</translation>
    </message>
    <message>
        <source>Decays</source>
        <translation>Desintegraciones</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reacciones</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Productos</translation>
    </message>
    <message>
        <source>+− pairs of products</source>
        <translation>Pares +− de productos</translation>
    </message>
    <message>
        <source>Detector hits</source>
        <translation>Impactos en detectores</translation>
    </message>
    <message>
        <source>Wall hits, escapes</source>
        <translation>Paredes y escapes</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>Capturas</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Counts only this species and its antiparticle.</source>
        <translation>Cuenta solo esta especie y su antipartícula.</translation>
    </message>
    <message>
        <source>Only at</source>
        <translation>Solo en</translation>
    </message>
    <message>
        <source>The name of one detector, or a wall such as x+.</source>
        <translation>El nombre de un detector, o una pared como x+.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponencial</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gaussiana</translation>
    </message>
    <message>
        <source>Breit–Wigner</source>
        <translation>Breit–Wigner</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Intervalos</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Logarithmic bins</source>
        <translation>Intervalos log.</translation>
    </message>
    <message>
        <source>Logarithmic counts</source>
        <translation>Cuentas log.</translation>
    </message>
    <message>
        <source>Cut on</source>
        <translation>Corte en</translation>
    </message>
    <message>
        <source>Counts only particles for which this lies in a range.</source>
        <translation>Cuenta solo las partículas en las que esto cae dentro de un rango.</translation>
    </message>
    <message>
        <source>Cut from</source>
        <translation>Corte desde</translation>
    </message>
    <message>
        <source>Cut to</source>
        <translation>Corte hasta</translation>
    </message>
    <message>
        <source>And on</source>
        <translation>Y en</translation>
    </message>
    <message>
        <source>species “%1”</source>
        <translation>especie “%1”</translation>
    </message>
    <message>
        <source>species</source>
        <translation>especie</translation>
    </message>
    <message>
        <source>the code %1 is taken by %2</source>
        <translation>el código %1 ya lo usa %2</translation>
    </message>
    <message>
        <source>the name “%1” is taken</source>
        <translation>el nombre “%1” ya está en uso</translation>
    </message>
    <message>
        <source>its product %1 needs an antiparticle too</source>
        <translation>su producto %1 también necesita una antipartícula</translation>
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
        <translation>sin masa</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>estable</translation>
    </message>
    <message>
        <source>lives %1</source>
        <translation>vive %1</translation>
    </message>
    <message>
        <source>the fraction must be more than 0</source>
        <translation>la fracción debe ser mayor que 0</translation>
    </message>
    <message>
        <source>it does not conserve charge</source>
        <translation>no conserva la carga</translation>
    </message>
    <message>
        <source>it does not conserve baryon number</source>
        <translation>no conserva el número bariónico</translation>
    </message>
    <message>
        <source>it does not conserve the lepton numbers</source>
        <translation>no conserva los números leptónicos</translation>
    </message>
    <message>
        <source>a decay needs two products or more</source>
        <translation>una desintegración necesita dos productos o más</translation>
    </message>
    <message>
        <source>its products are heavier than the parent</source>
        <translation>sus productos tienen más masa que la partícula madre</translation>
    </message>
    <message>
        <source>Baryon number</source>
        <translation>N.º bariónico</translation>
    </message>
    <message>
        <source>Electron number</source>
        <translation>N.º electrónico</translation>
    </message>
    <message>
        <source>Muon number</source>
        <translation>N.º muónico</translation>
    </message>
    <message>
        <source>Tau number</source>
        <translation>N.º tauónico</translation>
    </message>
    <message>
        <source>Strangeness</source>
        <translation>Extrañeza</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>Encanto</translation>
    </message>
    <message>
        <source>Bottomness</source>
        <translation>Belleza</translation>
    </message>
    <message>
        <source>One word, by which files and decays refer to it.</source>
        <translation>Una sola palabra, con la que la nombran los archivos y las desintegraciones.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Any number that no other species has.</source>
        <translation>Cualquier número que no tenga otra especie.</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Shown in the view, if not the name.</source>
        <translation>Se muestra en la vista en lugar del nombre.</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>En palabras</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Espín</translation>
    </message>
    <message>
        <source>Mean life</source>
        <translation>Vida media</translation>
    </message>
    <message>
        <source>At rest. Without decays it is stable.</source>
        <translation>En reposo. Sin desintegraciones, es estable.</translation>
    </message>
    <message>
        <source>One to a line: its fraction, then its products, as in “0.6 e+ e-”. The word “pions” adds some by the hadron model.</source>
        <translation>Una por línea: su fracción y luego sus productos, como en “0.6 e+ e-”. La palabra “pions” añade piones según el modelo hadrónico.</translation>
    </message>
    <message>
        <source>Touches nothing</source>
        <translation>No toca nada</translation>
    </message>
    <message>
        <source>Like a neutrino.</source>
        <translation>Como un neutrino.</translation>
    </message>
    <message>
        <source>Antiparticle</source>
        <translation>Antipartícula</translation>
    </message>
    <message>
        <source>Its name, if there is one.</source>
        <translation>Su nombre, si existe.</translation>
    </message>
    <message>
        <source>Its symbol</source>
        <translation>Su símbolo</translation>
    </message>
    <message>
        <source>It, in words</source>
        <translation>Ella, en palabras</translation>
    </message>
    <message>
        <source>Its colour</source>
        <translation>Su color</translation>
    </message>
    <message>
        <source>a name must be one word, and neither a number nor “pions”</source>
        <translation>un nombre debe ser una sola palabra, y no puede ser un número ni “pions”</translation>
    </message>
    <message>
        <source>it needs a code, “pdg”</source>
        <translation>necesita un código, “pdg”</translation>
    </message>
    <message>
        <source>it has a mean life, so it needs decays</source>
        <translation>tiene vida media, así que necesita desintegraciones</translation>
    </message>
    <message>
        <source>the decay “%1”</source>
        <translation>la desintegración “%1”</translation>
    </message>
    <message>
        <source>the fractions of its decays sum to %1, not 1</source>
        <translation>las fracciones de sus desintegraciones suman %1, no 1</translation>
    </message>
    <message>
        <source>“%1” is not a unit</source>
        <translation>“%1” no es una unidad</translation>
    </message>
    <message>
        <source>this is a pure number, so it cannot be in “%1”</source>
        <translation>es un número adimensional, así que no puede estar en “%1”</translation>
    </message>
    <message>
        <source>“%1” does not convert to %2</source>
        <translation>“%1” no se puede convertir a %2</translation>
    </message>
    <message>
        <source>“%1” is beyond the range of numbers</source>
        <translation>“%1” excede el rango numérico</translation>
    </message>
    <message>
        <source>Centre marker</source>
        <translation>Marca del centro</translation>
    </message>
    <message>
        <source>A ring about the centre of mass.</source>
        <translation>Un anillo alrededor del centro de masas.</translation>
    </message>
    <message>
        <source>Harmonic trap</source>
        <translation>Trampa armónica</translation>
    </message>
    <message>
        <source>A spring ties each particle to one point.</source>
        <translation>Un resorte une cada partícula a un mismo punto.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Rigidez</translation>
    </message>
    <message>
        <source>Lennard-Jones</source>
        <translation>Lennard-Jones</translation>
    </message>
    <message>
        <source>Attracts from afar, and repels within its size.</source>
        <translation>Atrae de lejos y repele a distancias menores que su tamaño.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Midpoint rule</source>
        <translation>Regla del punto medio</translation>
    </message>
    <message>
        <source>Second order, two force sums a step.</source>
        <translation>Segundo orden, dos sumas de fuerzas por paso.</translation>
    </message>
    <message>
        <source>Black hole</source>
        <translation>Agujero negro</translation>
    </message>
    <message>
        <source>Bends the paths of matter and light as general relativity says, slows clocks, and swallows what comes too close.</source>
        <translation>Curva las trayectorias de la materia y de la luz según la relatividad general, retrasa los relojes y se traga lo que se acerca demasiado.</translation>
    </message>
    <message>
        <source>it needs relativity</source>
        <translation>requiere relatividad</translation>
    </message>
    <message>
        <source>Coulomb</source>
        <translation>Coulomb</translation>
    </message>
    <message>
        <source>Like charges repel and opposite charges attract.</source>
        <translation>Las cargas del mismo signo se repelen y las de signo opuesto se atraen.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Rozamiento</translation>
    </message>
    <message>
        <source>Slows every particle, as a thick liquid would.</source>
        <translation>Frena todas las partículas, como lo haría un líquido viscoso.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Tasa</translation>
    </message>
    <message>
        <source>Field region</source>
        <translation>Región de campo</translation>
    </message>
    <message>
        <source>Uniform electric and magnetic fields inside a box that can be dragged.</source>
        <translation>Campos eléctrico y magnético uniformes dentro de una caja que se puede arrastrar.</translation>
    </message>
    <message>
        <source>Electric field</source>
        <translation>Campo eléctrico</translation>
    </message>
    <message>
        <source>Magnetic field</source>
        <translation>Campo magnético</translation>
    </message>
    <message>
        <source>Plates</source>
        <translation>Placas</translation>
    </message>
    <message>
        <source>Two parallel plates with a voltage between them.</source>
        <translation>Dos placas paralelas con un voltaje entre ellas.</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>Voltaje</translation>
    </message>
    <message>
        <source>Of the upper or right plate against the other.</source>
        <translation>De la placa superior o derecha respecto a la otra.</translation>
    </message>
    <message>
        <source>Gap along</source>
        <translation>Separadas en</translation>
    </message>
    <message>
        <source>Added to the force from the energy. In SI, of x, y, z, r, t, m, q, vx, vy and vz. Its work is booked.</source>
        <translation>Se suma a la fuerza que deriva de la energía. En el SI, en función de x, y, z, r, t, m, q, vx, vy y vz. Su trabajo se contabiliza.</translation>
    </message>
    <message>
        <source>In teslas, of x, y, z, r and t.</source>
        <translation>En teslas, en función de x, y, z, r y t.</translation>
    </message>
    <message>
        <source>A force on each particle, as you write it: from a potential energy, by its components, or as a magnetic field.</source>
        <translation>Una fuerza sobre cada partícula, tal como la escribas: a partir de una energía potencial, por sus componentes o como campo magnético.</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Energía potencial</translation>
    </message>
    <message>
        <source>In SI, of x, y, z, the distance r from the origin, the time t, the mass m and the charge q.</source>
        <translation>En el SI, en función de x, y, z, la distancia r al origen, el tiempo t, la masa m y la carga q.</translation>
    </message>
    <message>
        <source>Force x</source>
        <translation>Fuerza x</translation>
    </message>
    <message>
        <source>Force y</source>
        <translation>Fuerza y</translation>
    </message>
    <message>
        <source>Force z</source>
        <translation>Fuerza z</translation>
    </message>
    <message>
        <source>Magnetic x</source>
        <translation>Magnético x</translation>
    </message>
    <message>
        <source>Magnetic y</source>
        <translation>Magnético y</translation>
    </message>
    <message>
        <source>Magnetic z</source>
        <translation>Magnético z</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Newton&apos;s attraction between all masses.</source>
        <translation>La atracción de Newton entre todas las masas.</translation>
    </message>
    <message>
        <source>Pair formula</source>
        <translation>Fórmula de pares</translation>
    </message>
    <message>
        <source>A force between each two particles, from their potential energy as you write it.</source>
        <translation>Una fuerza entre cada dos partículas, a partir de su energía potencial tal como la escribas.</translation>
    </message>
    <message>
        <source>Energy of a pair</source>
        <translation>Energía del par</translation>
    </message>
    <message>
        <source>In SI, of their distance r, masses m1 and m2, and charges q1 and q2.</source>
        <translation>En el SI, en función de su distancia r, sus masas m1 y m2, y sus cargas q1 y q2.</translation>
    </message>
    <message>
        <source>Cutoff</source>
        <translation>Radio de corte</translation>
    </message>
    <message>
        <source>Pairs farther apart are left out, which is far quicker. The energy is shifted to be 0 there. 0 takes all pairs.</source>
        <translation>Se omiten los pares más separados, lo que es mucho más rápido. La energía se desplaza para que allí valga 0. Con 0 se incluyen todos los pares.</translation>
    </message>
    <message>
        <source>Radiation</source>
        <translation>Radiación</translation>
    </message>
    <message>
        <source>An accelerated charge loses the energy that it radiates.</source>
        <translation>Una carga acelerada pierde la energía que radia.</translation>
    </message>
    <message>
        <source>Uniform field</source>
        <translation>Campo uniforme</translation>
    </message>
    <message>
        <source>An electric and a magnetic field, the same everywhere.</source>
        <translation>Un campo eléctrico y otro magnético, iguales en todas partes.</translation>
    </message>
    <message>
        <source>Strong force</source>
        <translation>Fuerza fuerte</translation>
    </message>
    <message>
        <source>Yukawa&apos;s attraction between baryons, which dies away beyond its range.</source>
        <translation>La atracción de Yukawa entre bariones, que se desvanece más allá de su alcance.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>ħc is 197 MeV·fm.</source>
        <translation>ħc vale 197 MeV·fm.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Haz</translation>
    </message>
    <message>
        <source>Side by side, facing along the bulk velocity.</source>
        <translation>Una junto a otra, orientadas según la velocidad conjunta.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Spreads them at random along the beam.</source>
        <translation>Las reparte al azar a lo largo del haz.</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diámetro</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Hueco</translation>
    </message>
    <message>
        <source>The empty middle, as a share of the diameter.</source>
        <translation>El centro vacío, como fracción del diámetro.</translation>
    </message>
    <message>
        <source>Central mass</source>
        <translation>Masa central</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>About the x axis, in degrees. 180 reverses the rotation.</source>
        <translation>En torno al eje x, en grados. Con 180 se invierte el giro.</translation>
    </message>
    <message>
        <source>in two dimensions the tilt must be 0 or 180</source>
        <translation>en dos dimensiones, la inclinación debe ser 0 o 180</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>Random places in a box, none overlapping.</source>
        <translation>Posiciones al azar en una caja, sin superponerse.</translation>
    </message>
    <message>
        <source>only %1 particles of this radius fit a box of this size</source>
        <translation>en una caja de este tamaño solo caben %1 partículas de este radio</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Rows and columns, as near to a square or a cube as the count allows.</source>
        <translation>Filas y columnas, tan cerca de un cuadrado o un cubo como permita la cantidad.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espaciado</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>Hexagonal</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Evenly spaced along a straight line.</source>
        <translation>A distancias iguales sobre una recta.</translation>
    </message>
    <message>
        <source>From end to end</source>
        <translation>Entre extremos</translation>
    </message>
    <message>
        <source>Plummer sphere</source>
        <translation>Esfera de Plummer</translation>
    </message>
    <message>
        <source>A star cluster in balance under its own gravity.</source>
        <translation>Un cúmulo estelar en equilibrio bajo su propia gravedad.</translation>
    </message>
    <message>
        <source>Core radius</source>
        <translation>Radio central</translation>
    </message>
    <message>
        <source>Half the mass lies within 1.3 times this.</source>
        <translation>La mitad de la masa está dentro de 1,3 veces este radio.</translation>
    </message>
    <message>
        <source>a sphere needs a world of three dimensions</source>
        <translation>una esfera necesita un mundo de tres dimensiones</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Evenly spaced around a circle.</source>
        <translation>A distancias iguales sobre una circunferencia.</translation>
    </message>
    <message>
        <source>Along the ring, anticlockwise.</source>
        <translation>A lo largo del anillo, en sentido antihorario.</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptativo</translation>
    </message>
    <message>
        <source>Exact to rounding, even through close encounters. The time step is only the longest that it may take.</source>
        <translation>Exacto salvo por el redondeo, incluso en encuentros cercanos. El paso de tiempo es solo el mayor que puede dar.</translation>
    </message>
    <message>
        <source>the adaptive step has shrunk to nothing, as when two particles meet head-on; set a softening length</source>
        <translation>el paso adaptativo se ha reducido a nada, como cuando dos partículas chocan de frente; indica una longitud de suavizado</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Semi-implicit, first order. For seeing how errors grow.</source>
        <translation>Semiimplícito, de primer orden. Para ver cómo crecen los errores.</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>Salto de rana</translation>
    </message>
    <message>
        <source>Second order, one force sum a step. Its energy error stays bounded.</source>
        <translation>Segundo orden, una suma de fuerzas por paso. Su error de energía se mantiene acotado.</translation>
    </message>
    <message>
        <source>Runge–Kutta 4</source>
        <translation>Runge–Kutta 4</translation>
    </message>
    <message>
        <source>Fourth order, four force sums a step. Its energy error grows slowly.</source>
        <translation>Cuarto orden, cuatro sumas de fuerzas por paso. Su error de energía crece despacio.</translation>
    </message>
    <message>
        <source>Yoshida 4</source>
        <translation>Yoshida 4</translation>
    </message>
    <message>
        <source>Fourth order, three force sums a step. Its energy error stays bounded.</source>
        <translation>Cuarto orden, tres sumas de fuerzas por paso. Su error de energía se mantiene acotado.</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Colisiones</translation>
    </message>
    <message>
        <source>Particles with a radius bounce off each other, or merge.</source>
        <translation>Las partículas con radio rebotan entre sí o se fusionan.</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Restitución</translation>
    </message>
    <message>
        <source>1 loses no energy; at 0 the two do not spring back.</source>
        <translation>Con 1 no se pierde energía; con 0 no rebotan.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Opposite charges</source>
        <translation>Cargas opuestas</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Unstable species decay, each by its own clock.</source>
        <translation>Las especies inestables se desintegran, cada una según su propio reloj.</translation>
    </message>
    <message>
        <source>Lifetime scale</source>
        <translation>Factor de vida</translation>
    </message>
    <message>
        <source>Multiplies every mean life.</source>
        <translation>Multiplica todas las vidas medias.</translation>
    </message>
    <message>
        <source>particle %1 is too light for any decay of its species, %2</source>
        <translation>la partícula %1 es demasiado ligera para cualquier desintegración de su especie, %2</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Detector</translation>
    </message>
    <message>
        <source>Records each particle that crosses it. Histogram and Events show the hits.</source>
        <translation>Registra cada partícula que lo atraviesa. Los impactos se ven en Histograma y en Eventos.</translation>
    </message>
    <message>
        <source>Its hits are listed under this.</source>
        <translation>Sus impactos aparecen con este nombre.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Eje</translation>
    </message>
    <message>
        <source>The normal of a plane, or the axis of a cylinder.</source>
        <translation>La normal de un plano o el eje de un cilindro.</translation>
    </message>
    <message>
        <source>A plane is a disc.</source>
        <translation>Un plano es un disco.</translation>
    </message>
    <message>
        <source>Of a cylinder, whose ends are open.</source>
        <translation>De un cilindro, cuyos extremos están abiertos.</translation>
    </message>
    <message>
        <source>Absorbs</source>
        <translation>Absorbe</translation>
    </message>
    <message>
        <source>Particles end where they hit it.</source>
        <translation>Las partículas terminan donde impactan en él.</translation>
    </message>
    <message>
        <source>Sees neutral particles</source>
        <translation>Detecta neutras</translation>
    </message>
    <message>
        <source>It never sees neutrinos.</source>
        <translation>Nunca detecta neutrinos.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cilindro</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>its axis must have a direction</source>
        <translation>su eje debe tener una dirección</translation>
    </message>
    <message>
        <source>it turns mass into energy, which needs relativity</source>
        <translation>convierte masa en energía, lo que requiere relatividad</translation>
    </message>
    <message>
        <source>particle %1 is said to be of the species %2, but has another charge</source>
        <translation>la partícula %1 figura como de la especie %2, pero tiene otra carga</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Cañón</translation>
    </message>
    <message>
        <source>Fires a steady beam. Drag it in the view to move it, and its tip to aim it.</source>
        <translation>Dispara un haz continuo. Arrástralo en la vista para moverlo, y arrastra su punta para apuntar.</translation>
    </message>
    <message>
        <source>Of each shot. It also aims the gun.</source>
        <translation>De cada disparo. También orienta el cañón.</translation>
    </message>
    <message>
        <source>Shots in a second of the scene&apos;s time.</source>
        <translation>Disparos por segundo del tiempo de la escena.</translation>
    </message>
    <message>
        <source>Energy spread</source>
        <translation>Disp. de energía</translation>
    </message>
    <message>
        <source>The standard deviation of the kinetic energy, as a share of its mean.</source>
        <translation>La desviación estándar de la energía cinética, como fracción de su media.</translation>
    </message>
    <message>
        <source>Beam width</source>
        <translation>Anchura del haz</translation>
    </message>
    <message>
        <source>Shots start evenly over a disc this wide.</source>
        <translation>Los disparos salen repartidos uniformemente por un disco de esta anchura.</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Divergencia</translation>
    </message>
    <message>
        <source>The standard deviation of the aim to either side, in degrees.</source>
        <translation>La desviación estándar de la dirección hacia cada lado, en grados.</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>Parar en</translation>
    </message>
    <message>
        <source>By the scene&apos;s clock; 0 never stops.</source>
        <translation>Según el reloj de la escena; con 0 no para nunca.</translation>
    </message>
    <message>
        <source>its shot cannot exist: %1</source>
        <translation>su disparo no puede existir: %1</translation>
    </message>
    <message>
        <source>the gun fires too fast for the clock to tell its shots apart</source>
        <translation>el cañón dispara demasiado rápido para que el reloj distinga sus disparos</translation>
    </message>
    <message>
        <source>Particles that touch annihilate or make new ones, if they can; otherwise they bounce. They need a radius.</source>
        <translation>Las partículas que se tocan se aniquilan o crean otras, si pueden; si no, rebotan. Necesitan un radio.</translation>
    </message>
    <message>
        <source>Heavier pair</source>
        <translation>Par más pesado</translation>
    </message>
    <message>
        <source>The chance that a lepton and its antiparticle make a heavier pair, not two photons, well above the threshold.</source>
        <translation>La probabilidad de que un leptón y su antipartícula creen un par más pesado, y no dos fotones, muy por encima del umbral.</translation>
    </message>
    <message>
        <source>Pions</source>
        <translation>Piones</translation>
    </message>
    <message>
        <source>The chance that two hadrons make pions, well above the threshold.</source>
        <translation>La probabilidad de que dos hadrones creen piones, muy por encima del umbral.</translation>
    </message>
    <message>
        <source>Conversion</source>
        <translation>Conversión</translation>
    </message>
    <message>
        <source>The chance that a photon turns into e⁺e⁻ at a charge, above the threshold.</source>
        <translation>La probabilidad de que un fotón se convierta en e⁺e⁻ junto a una carga, por encima del umbral.</translation>
    </message>
    <message>
        <source>Extra pair</source>
        <translation>Par adicional</translation>
    </message>
    <message>
        <source>The chance that two charges make an extra e⁺e⁻, above the threshold.</source>
        <translation>La probabilidad de que dos cargas creen un par e⁺e⁻ adicional, por encima del umbral.</translation>
    </message>
    <message>
        <source>Thermostat</source>
        <translation>Termostato</translation>
    </message>
    <message>
        <source>kT</source>
        <translation>kT</translation>
    </message>
    <message>
        <source>Adds to the temperature, as an energy. It suits bodies larger than atoms.</source>
        <translation>Se suma a la temperatura, como energía. Sirve para cuerpos mayores que los átomos.</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Directo</translation>
    </message>
    <message>
        <source>Sums every pair, exact to rounding.</source>
        <translation>Suma todos los pares; exacto salvo por el redondeo.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>The fast multipole method, which meets the tolerance in a time that grows as the number of particles.</source>
        <translation>El método multipolar rápido, que cumple la tolerancia en un tiempo proporcional al número de partículas.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>The fastest method that meets the tolerance.</source>
        <translation>El método más rápido que cumple la tolerancia.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>The boundary: bold where it reflects, red where it absorbs.</source>
        <translation>La frontera: gruesa donde refleja, roja donde absorbe.</translation>
    </message>
    <message>
        <source>Equipotentials</source>
        <translation>Equipotenciales</translation>
    </message>
    <message>
        <source>Lines along which the potential is the same.</source>
        <translation>Líneas a lo largo de las cuales el potencial es el mismo.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>In volts, or J/kg for gravity. 0 follows the scene.</source>
        <translation>En voltios, o en J/kg para la gravedad. Con 0 se adapta a la escena.</translation>
    </message>
    <message>
        <source>Equipotentials every %1</source>
        <translation>Equipotenciales cada %1</translation>
    </message>
    <message>
        <source>Field arrows</source>
        <translation>Flechas de campo</translation>
    </message>
    <message>
        <source>The electric field or, without one, gravity&apos;s.</source>
        <translation>El campo eléctrico o, si no lo hay, el gravitatorio.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>How strength is shown.</source>
        <translation>Cómo se muestra la intensidad.</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>Intensidad máx.</translation>
    </message>
    <message>
        <source>In V/m, or m/s² for gravity. 0 follows the scene.</source>
        <translation>En V/m, o en m/s² para la gravedad. Con 0 se adapta a la escena.</translation>
    </message>
    <message>
        <source>0 follows the zoom.</source>
        <translation>Con 0 se adapta al zoom.</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 o más</translation>
    </message>
    <message>
        <source>Field lines</source>
        <translation>Líneas de campo</translation>
    </message>
    <message>
        <source>Lines that follow the field from positive to negative.</source>
        <translation>Líneas que siguen el campo de lo positivo a lo negativo.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>How many leave the strongest source.</source>
        <translation>Cuántas salen de la fuente más intensa.</translation>
    </message>
    <message>
        <source>Flashes</source>
        <translation>Destellos</translation>
    </message>
    <message>
        <source>Where something has just happened: blue for a decay, yellow for an annihilation, pink for new particles.</source>
        <translation>Donde acaba de ocurrir algo: azul para una desintegración, amarillo para una aniquilación, rosa para partículas nuevas.</translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation>En píxeles.</translation>
    </message>
    <message>
        <source>Bounces too</source>
        <translation>También rebotes</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Resplandor</translation>
    </message>
    <message>
        <source>A halo that grows with the charge.</source>
        <translation>Un halo que crece con la carga.</translation>
    </message>
    <message>
        <source>The radius of the largest halo, in pixels.</source>
        <translation>El radio del halo más grande, en píxeles.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>The plane on which particles are placed.</source>
        <translation>El plano en el que se colocan las partículas.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Impactos</translation>
    </message>
    <message>
        <source>A mark wherever a detector has lately been hit.</source>
        <translation>Una marca donde un detector ha recibido un impacto reciente.</translation>
    </message>
    <message>
        <source>Read-out</source>
        <translation>Indicadores</translation>
    </message>
    <message>
        <source>Frame rate, count, speed, energies, and where a frame&apos;s time goes.</source>
        <translation>Fotogramas por segundo, cantidad, rapidez, energías y en qué se va el tiempo de cada fotograma.</translation>
    </message>
    <message>
        <source>%1 fps at %2</source>
        <translation>%1 fps a %2</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>full speed</source>
        <translation>toda velocidad</translation>
    </message>
    <message numerus="yes">
        <source>%Ln particle(s)</source>
        <translation>
            <numerusform>%Ln partícula</numerusform>
            <numerusform>%Ln partículas</numerusform>
        </translation>
    </message>
    <message>
        <source>Kinetic %1</source>
        <translation>Cinética %1</translation>
    </message>
    <message>
        <source>Potential %1</source>
        <translation>Potencial %1</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Total %1</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>Extraída %1</translation>
    </message>
    <message>
        <source>Physics %1 ms</source>
        <translation>Física %1 ms</translation>
    </message>
    <message>
        <source>Field %1 ms</source>
        <translation>Campo %1 ms</translation>
    </message>
    <message>
        <source>Drawing %1 ms</source>
        <translation>Dibujo %1 ms</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>What the arrow in the key stands for. 0 follows the scene.</source>
        <translation>Lo que representa la flecha de la leyenda. Con 0 se adapta a la escena.</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation>Flechas de velocidad</translation>
    </message>
    <message>
        <source>Where each particle is heading, and how fast.</source>
        <translation>Hacia dónde va cada partícula y con qué rapidez.</translation>
    </message>
    <message>
        <source>Force arrows</source>
        <translation>Flechas de fuerza</translation>
    </message>
    <message>
        <source>The whole force on each particle, pinned ones too.</source>
        <translation>La fuerza total sobre cada partícula, incluidas las fijas.</translation>
    </message>
    <message>
        <source>Each species has its colour; other particles are orange if positive and blue if negative. A gold rim means pinned. A great crowd shows as its density.</source>
        <translation>Cada especie tiene su color; las demás partículas son naranjas si son positivas y azules si son negativas. Un borde dorado indica que está fija. Una gran multitud se muestra como su densidad.</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Color según</translation>
    </message>
    <message>
        <source>Species, or charge</source>
        <translation>Especie o carga</translation>
    </message>
    <message>
        <source>Top of scale</source>
        <translation>Tope de escala</translation>
    </message>
    <message>
        <source>The value, in SI, that gets the last colour. 0 follows the scene.</source>
        <translation>El valor, en el SI, que recibe el último color. Con 0 se adapta a la escena.</translation>
    </message>
    <message>
        <source>Magnify</source>
        <translation>Aumento</translation>
    </message>
    <message>
        <source>Draws particles larger than they are.</source>
        <translation>Dibuja las partículas más grandes de lo que son.</translation>
    </message>
    <message>
        <source>Least size</source>
        <translation>Tamaño mínimo</translation>
    </message>
    <message>
        <source>The smallest width drawn, in pixels. It shrinks in a crowd.</source>
        <translation>La menor anchura que se dibuja, en píxeles. Se reduce si hay una multitud.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Potential map</source>
        <translation>Mapa de potencial</translation>
    </message>
    <message>
        <source>Orange where the potential is positive, blue where it is negative.</source>
        <translation>Naranja donde el potencial es positivo, azul donde es negativo.</translation>
    </message>
    <message>
        <source>Full colour</source>
        <translation>Color máximo</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potencial</translation>
    </message>
    <message>
        <source>on a source</source>
        <translation>sobre una fuente</translation>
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
        <translation>Sondas y reglas</translation>
    </message>
    <message>
        <source>What the Probe and Ruler tools have put down.</source>
        <translation>Lo que se ha puesto con las herramientas Sonda y Regla.</translation>
    </message>
    <message>
        <source>Hover probe</source>
        <translation>Sonda del puntero</translation>
    </message>
    <message>
        <source>The field under the pointer, and the nearest particle.</source>
        <translation>El campo bajo el puntero y la partícula más cercana.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 hasta %2</translation>
    </message>
    <message>
        <source>Starfield</source>
        <translation>Fondo de estrellas</translation>
    </message>
    <message>
        <source>Far stars behind the scene. They are made up.</source>
        <translation>Estrellas lejanas detrás de la escena. Son inventadas.</translation>
    </message>
    <message>
        <source>Black hole image</source>
        <translation>Imagen del agujero negro</translation>
    </message>
    <message>
        <source>What a camera would see of the scene&apos;s black hole: its shadow, its photon ring, and a glowing disc and the stars, bent by its gravity.</source>
        <translation>Lo que vería una cámara del agujero negro de la escena: su sombra, su anillo de fotones, y un disco brillante y las estrellas, deformados por su gravedad.</translation>
    </message>
    <message>
        <source>Photon ring</source>
        <translation>Anillo de fotones</translation>
    </message>
    <message>
        <source>Disc&apos;s edge</source>
        <translation>Borde del disco</translation>
    </message>
    <message>
        <source>In GM/c². It begins at the last stable orbit, 6.</source>
        <translation>En GM/c². El disco empieza en la última órbita estable, 6.</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Sección</translation>
    </message>
    <message>
        <source>The plane that is shown of a 3D world.</source>
        <translation>El plano que se muestra de un mundo 3D.</translation>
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
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Moves that plane away from the origin.</source>
        <translation>Aleja ese plano del origen.</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Estelas</translation>
    </message>
    <message>
        <source>Where each particle has been.</source>
        <translation>Por dónde ha pasado cada partícula.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>In the scene&apos;s time. 0 means three seconds of play at normal speed.</source>
        <translation>En el tiempo de la escena. 0 equivale a tres segundos de reproducción a la rapidez normal.</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>Desde el inicio</translation>
    </message>
    <message>
        <source>Trails never fade.</source>
        <translation>Las estelas nunca se desvanecen.</translation>
    </message>
    <message>
        <source>Neutral species</source>
        <translation>Especies neutras</translation>
    </message>
    <message>
        <source>In a bubble chamber, only charges leave tracks.</source>
        <translation>En una cámara de burbujas, solo las cargas dejan trazas.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2 at %3</source>
        <translation>%1: %2 en %3</translation>
    </message>
    <message>
        <source>cannot write %1: its name must end in .csv, .png or .svg</source>
        <translation>no se puede escribir %1: su nombre debe terminar en .csv, .png o .svg</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>Export this chart as CSV, PNG or SVG</source>
        <translation>Exportar esta gráfica como CSV, PNG o SVG</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Exportar gráfica</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Imagen (*.png)</translation>
    </message>
    <message>
        <source>Drawing (*.svg)</source>
        <translation>Dibujo (*.svg)</translation>
    </message>
    <message>
        <source>Numbers (*.csv)</source>
        <translation>Números (*.csv)</translation>
    </message>
    <message>
        <source>The chart was not exported.</source>
        <translation>No se exportó la gráfica.</translation>
    </message>
    <message>
        <source>Press + to follow a temperature, a size or a formula</source>
        <translation>Pulsa + para seguir una temperatura, un tamaño o una fórmula</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>Partícula</translation>
    </message>
    <message>
        <source>Select a particle to plot it</source>
        <translation>Selecciona una partícula para ver su curva</translation>
    </message>
    <message>
        <source>The first %1 of the selection</source>
        <translation>Las %1 primeras de la selección</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinética</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Extraída</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Deriva</translation>
    </message>
    <message>
        <source>Along x</source>
        <translation>En x</translation>
    </message>
    <message>
        <source>Along y</source>
        <translation>En y</translation>
    </message>
    <message>
        <source>Along z</source>
        <translation>En z</translation>
    </message>
    <message>
        <source>About x</source>
        <translation>Respecto a x</translation>
    </message>
    <message>
        <source>About y</source>
        <translation>Respecto a y</translation>
    </message>
    <message>
        <source>About z</source>
        <translation>Respecto a z</translation>
    </message>
    <message>
        <source>%1 counted</source>
        <translation>recuento: %1</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>too few filled bins to fit</source>
        <translation>muy pocos intervalos con datos para el ajuste</translation>
    </message>
    <message>
        <source>%1 out of range</source>
        <translation>%1 fuera de rango</translation>
    </message>
    <message>
        <source>Add an observable</source>
        <translation>Añadir un observable</translation>
    </message>
    <message>
        <source>Remove this observable</source>
        <translation>Quitar este observable</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Switch on %1</source>
        <translation>Activar %1</translation>
    </message>
    <message>
        <source>Switch off %1</source>
        <translation>Desactivar %1</translation>
    </message>
    <message>
        <source>Its plugin is not loaded. Its settings are kept.</source>
        <translation>Su complemento no está cargado. Sus ajustes se conservan.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Mostrar %1</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Ocultar %1</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>Making particles…</source>
        <translation>Creando partículas…</translation>
    </message>
    <message>
        <source>No particles were added.</source>
        <translation>No se añadió ninguna partícula.</translation>
    </message>
    <message>
        <source>Another way to give the energy.</source>
        <translation>Otra forma de indicar la energía.</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Cambiar “%1”</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Suggest a Time Step</source>
        <translation>Sugerir un paso de tiempo</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Algoritmo</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Fuerzas</translation>
    </message>
    <message>
        <source>Add a force</source>
        <translation>Añadir una fuerza</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Procesos</translation>
    </message>
    <message>
        <source>Add a process</source>
        <translation>Añadir un proceso</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>varios</translation>
    </message>
    <message>
        <source>Remove a species</source>
        <translation>Quitar una especie</translation>
    </message>
    <message>
        <source>there are still particles of this species</source>
        <translation>aún hay partículas de esta especie</translation>
    </message>
    <message>
        <source>Your Own Species</source>
        <translation>Especie propia</translation>
    </message>
    <message>
        <source>Define %1</source>
        <translation>Definir %1</translation>
    </message>
    <message>
        <source>From a hundredth to a hundred times the typed value</source>
        <translation>De una centésima a cien veces el valor escrito</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Events of %1</source>
        <translation>Eventos de %1</translation>
    </message>
    <message>
        <source>Frames of %1</source>
        <translation>Fotogramas de %1</translation>
    </message>
    <message>
        <source>Export XYZ…</source>
        <translation>Exportar XYZ…</translation>
    </message>
    <message>
        <source>Writes all frames as extended XYZ.</source>
        <translation>Escribe todos los fotogramas como XYZ extendido.</translation>
    </message>
    <message>
        <source>Use as Scene</source>
        <translation>Usar como escena</translation>
    </message>
    <message>
        <source>Closes the file, and keeps what is shown as a scene to edit, run and save.</source>
        <translation>Cierra el archivo y conserva lo que se muestra como una escena que se puede editar, simular y guardar.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Counted from 0.</source>
        <translation>Se cuenta desde 0.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>of 0–%1</source>
        <translation>de 0–%1</translation>
    </message>
    <message>
        <source>Play or pause the frames</source>
        <translation>Reproducir o pausar los fotogramas</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Reproducción</translation>
    </message>
    <message>
        <source>A uniform field along the beam, which is z.</source>
        <translation>Un campo uniforme a lo largo del haz, que es el eje z.</translation>
    </message>
    <message>
        <source>Export Frames</source>
        <translation>Exportar fotogramas</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>fotogramas de %1</translation>
    </message>
    <message>
        <source>Extended XYZ (*.xyz)</source>
        <translation>XYZ extendido (*.xyz)</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Escribiendo %1…</translation>
    </message>
    <message>
        <source>The frames were not exported.</source>
        <translation>No se exportaron los fotogramas.</translation>
    </message>
    <message>
        <source>The dilepton is the two charged leptons of highest pT.</source>
        <translation>El dileptón son los dos leptones cargados de mayor pT.</translation>
    </message>
    <message>
        <source>Counts only events for which this lies in a range.</source>
        <translation>Cuenta solo los eventos en los que esto cae dentro de un rango.</translation>
    </message>
    <message>
        <source>%1 of %2 events</source>
        <translation>%1 de %2 eventos</translation>
    </message>
    <message>
        <source>%1 unreadable</source>
        <translation>%1 sin poder leer</translation>
    </message>
    <message>
        <source>most between %1 and %2</source>
        <translation>la mayoría entre %1 y %2</translation>
    </message>
    <message>
        <source>Histogram of all events</source>
        <translation>Histograma de todos los eventos</translation>
    </message>
    <message>
        <source>Reading all events: %1%</source>
        <translation>Leyendo todos los eventos: %1 %</translation>
    </message>
    <message>
        <source>The histogram leaves out what cannot be read, such as %1</source>
        <translation>El histograma omite lo que no se puede leer, como %1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Se lee como</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>First cell</source>
        <translation>Primera celda</translation>
    </message>
    <message>
        <source>Which is</source>
        <translation>Equivale a</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>se ignora</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1 (se supone)</translation>
    </message>
    <message>
        <source>Particles in %1: %2</source>
        <translation>Partículas en %1: %2</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>&amp;Add to Scene</source>
        <translation>Añadir a la &amp;escena</translation>
    </message>
    <message>
        <source>Charged ball</source>
        <translation>Bola cargada</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Júpiter</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Kind of body</source>
        <translation>Tipo de cuerpo</translation>
    </message>
    <message>
        <source>Choose a body…</source>
        <translation>Elige un cuerpo…</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>Elegir %1</translation>
    </message>
    <message>
        <source>Your edits</source>
        <translation>Tus cambios</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Rebotes</translation>
    </message>
    <message>
        <source>Merges</source>
        <translation>Fusiones</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>Superposiciones</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>Escapes</source>
        <translation>Escapes</translation>
    </message>
    <message>
        <source>Detectors</source>
        <translation>Detectores</translation>
    </message>
    <message>
        <source>Rest mass</source>
        <translation>Masa en reposo</translation>
    </message>
    <message>
        <source>Births</source>
        <translation>Nacimientos</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>Borde periódico</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Partículas fijas</translation>
    </message>
    <message>
        <source>Tracers</source>
        <translation>Trazadoras</translation>
    </message>
    <message>
        <source>Conserved</source>
        <translation>Se conserva</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Hits and their energy</source>
        <translation>Impactos y su energía</translation>
    </message>
    <message>
        <source>Energy removed</source>
        <translation>Energía extraída</translation>
    </message>
    <message>
        <source>No species</source>
        <translation>Sin especie</translation>
    </message>
    <message>
        <source>The box shows or hides them. A double click selects them.</source>
        <translation>La casilla las muestra o las oculta. Un doble clic las selecciona.</translation>
    </message>
    <message>
        <source>Leptons: e, μ, τ</source>
        <translation>Leptones: e, μ, τ</translation>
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
        <translation>partículas sin especie</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>Tipo de evento</translation>
    </message>
    <message>
        <source>No bounces</source>
        <translation>Sin rebotes</translation>
    </message>
    <message>
        <source>Search the events</source>
        <translation>Buscar en los eventos</translation>
    </message>
    <message>
        <source>mu+, pion, #12…</source>
        <translation>mu+, pion, #12…</translation>
    </message>
    <message>
        <source>Species, ids after #, or the name of a detector. An event must fit every word.</source>
        <translation>Especies, ids tras # o el nombre de un detector. Un evento debe coincidir con todas las palabras.</translation>
    </message>
    <message>
        <source>Export all events that pass this filter, as CSV or JSON Lines</source>
        <translation>Exportar todos los eventos que pasan este filtro, como CSV o JSON Lines</translation>
    </message>
    <message>
        <source>The newest %1 of %2</source>
        <translation>Los %1 más recientes de %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>; %1 more were only counted</source>
        <translation>; otros %1 solo se contaron</translation>
    </message>
    <message>
        <source>Nothing of that event is left in the scene</source>
        <translation>No queda nada de ese evento en la escena</translation>
    </message>
    <message>
        <source>Export Events</source>
        <translation>Exportar eventos</translation>
    </message>
    <message>
        <source>events</source>
        <translation>eventos</translation>
    </message>
    <message>
        <source>Table, a row for each particle (*.csv)</source>
        <translation>Tabla, una fila por partícula (*.csv)</translation>
    </message>
    <message>
        <source>JSON Lines, a line for each event (*.jsonl)</source>
        <translation>JSON Lines, una línea por evento (*.jsonl)</translation>
    </message>
    <message>
        <source>The events were not exported.</source>
        <translation>No se exportaron los eventos.</translation>
    </message>
    <message>
        <source>The file lacks %1 bounces and wall hits, which are kept neither in saved scenes nor past five million events</source>
        <translation>En el archivo faltan %1 rebotes e impactos en paredes, que no se conservan en las escenas guardadas ni más allá de cinco millones de eventos</translation>
    </message>
    <message>
        <source>Decay tree</source>
        <translation>Árbol de desintegración</translation>
    </message>
    <message>
        <source>Next particle</source>
        <translation>Próxima partícula</translation>
    </message>
    <message>
        <source>spin %1</source>
        <translation>espín %1</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Lorentz factor</source>
        <translation>Factor de Lorentz</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>Excentricidad</translation>
    </message>
    <message>
        <source>Closest</source>
        <translation>Dist. mínima</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>Semieje mayor</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Inclination</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Total mass</source>
        <translation>Masa total</translation>
    </message>
    <message>
        <source>Total charge</source>
        <translation>Carga total</translation>
    </message>
    <message>
        <source>Particle %1: %2</source>
        <translation>Partícula %1: %2</translation>
    </message>
    <message>
        <source>Particle %1</source>
        <translation>Partícula %1</translation>
    </message>
    <message>
        <source>Search the species</source>
        <translation>Buscar en las especies</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>Buscar…</translation>
    </message>
    <message>
        <source>Define a species of your own</source>
        <translation>Definir una especie propia</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modificar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Una</translation>
    </message>
    <message>
        <source>Add one in the middle of the view</source>
        <translation>Añadir una en el centro de la vista</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Ráfaga</translation>
    </message>
    <message>
        <source>Add many from one point, half of them antiparticles</source>
        <translation>Añadir muchas desde un punto, la mitad de ellas antipartículas</translation>
    </message>
    <message>
        <source>p + p̄</source>
        <translation>p + p̄</translation>
    </message>
    <message>
        <source>Add a proton and an antiproton, head-on (C)</source>
        <translation>Añadir un protón y un antiprotón en choque frontal (C)</translation>
    </message>
    <message>
        <source>Choose a species, then click in the view, or drag to aim.</source>
        <translation>Elige una especie y haz clic en la vista, o arrastra para apuntar.</translation>
    </message>
    <message>
        <source>The run has left the course that was being recorded.</source>
        <translation>La simulación se ha apartado del curso que se estaba grabando.</translation>
    </message>
    <message>
        <source>Takes the present, and then every Nth step.</source>
        <translation>Toma el instante actual y, después, uno de cada N pasos.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>recording</source>
        <translation>grabación</translation>
    </message>
    <message>
        <source>H5MD (*.h5md)</source>
        <translation>H5MD (*.h5md)</translation>
    </message>
    <message>
        <source>Nothing is being recorded.</source>
        <translation>No se está grabando nada.</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln frame(s).</source>
        <translation>
            <numerusform>%1 contiene %Ln fotograma.</numerusform>
            <numerusform>%1 contiene %Ln fotogramas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The recording has stopped, and keeps all but its last moments: %1</source>
        <translation>La grabación se ha detenido y conserva todo salvo sus últimos instantes: %1</translation>
    </message>
    <message>
        <source>Re&amp;cord…</source>
        <translation>&amp;Grabar…</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Drag to any moment of the run. Ticks are events, and triangles your edits.</source>
        <translation>Arrastra hasta cualquier instante de la simulación. Las marcas son eventos, y los triángulos, tus cambios.</translation>
    </message>
    <message>
        <source>Drawing the frames…</source>
        <translation>Dibujando los fotogramas…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>A video shows the run so far, so play it first</source>
        <translation>Un video muestra lo simulado hasta ahora, así que reproduce primero la escena</translation>
    </message>
    <message>
        <source>Export Video</source>
        <translation>Exportar video</translation>
    </message>
    <message>
        <source>Of the video, which shows the whole run so far.</source>
        <translation>Del video, que muestra todo lo simulado hasta ahora.</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas/s</translation>
    </message>
    <message>
        <source>MP4 video (*.mp4)</source>
        <translation>Video MP4 (*.mp4)</translation>
    </message>
    <message>
        <source>WebM video (*.webm)</source>
        <translation>Video WebM (*.webm)</translation>
    </message>
    <message>
        <source>Numbered pictures (*.png)</source>
        <translation>Imágenes numeradas (*.png)</translation>
    </message>
    <message>
        <source>run</source>
        <translation>simulación</translation>
    </message>
    <message>
        <source>The video was not exported.</source>
        <translation>No se exportó el video.</translation>
    </message>
    <message>
        <source>%1 is already there; choose another name</source>
        <translation>%1 ya existe; elige otro nombre</translation>
    </message>
    <message>
        <source>a video needs the program ffmpeg; install it, or export .png frames</source>
        <translation>un video necesita el programa ffmpeg; instálalo o exporta fotogramas .png</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg falló: %1</translation>
    </message>
    <message>
        <source>cannot write %1: its name must end in .mp4, .webm or .png</source>
        <translation>no se puede escribir %1: su nombre debe terminar en .mp4, .webm o .png</translation>
    </message>
    <message>
        <source>Click to put down a probe · drag one to move it · Shift-click removes it</source>
        <translation>Haz clic para poner una sonda · arrástrala para moverla · Mayús+clic la quita</translation>
    </message>
    <message>
        <source>Drag to measure · drag an end to move it · Shift-click removes it</source>
        <translation>Arrastra para medir · arrastra un extremo para moverlo · Mayús+clic quita la regla</translation>
    </message>
    <message>
        <source>Add a probe</source>
        <translation>Añadir una sonda</translation>
    </message>
    <message>
        <source>Add a ruler</source>
        <translation>Añadir una regla</translation>
    </message>
    <message>
        <source>probe</source>
        <translation>sonda</translation>
    </message>
    <message>
        <source>ruler</source>
        <translation>regla</translation>
    </message>
    <message>
        <source>Click to place, or drag to aim · Shift: opposite charge or antiparticle · Ctrl: pinned</source>
        <translation>Clic para colocar, o arrastra para apuntar · Mayús: carga opuesta o antipartícula · Ctrl: fija</translation>
    </message>
    <message>
        <source>Place a particle</source>
        <translation>Colocar una partícula</translation>
    </message>
    <message>
        <source>Click or box to select · drag to move · drag an arrow&apos;s tip to aim · wheel zooms</source>
        <translation>Clic o recuadro: seleccionar · arrastrar: mover · punta de flecha: apuntar · rueda: zoom</translation>
    </message>
    <message>
        <source>Remove the %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Move the %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>Set velocity</source>
        <translation>Cambiar la velocidad</translation>
    </message>
    <message numerus="yes">
        <source>Move %n particle(s)</source>
        <translation>
            <numerusform>Mover %n partícula</numerusform>
            <numerusform>Mover %n partículas</numerusform>
        </translation>
    </message>
    <message>
        <source>Dashes and ring: theory
Colour: simulation</source>
        <translation>Trazos y anillo: teoría
Color: simulación</translation>
    </message>
    <message>
        <source>Validation against Theory</source>
        <translation>Validación frente a la teoría</translation>
    </message>
    <message>
        <source>&amp;Problem</source>
        <translation>&amp;Problema</translation>
    </message>
    <message>
        <source>&amp;Integrator</source>
        <translation>&amp;Integrador</translation>
    </message>
    <message>
        <source>&amp;Run Again</source>
        <translation>&amp;Repetir</translation>
    </message>
    <message>
        <source>&amp;Back to My Scene</source>
        <translation>&amp;Volver a mi escena</translation>
    </message>
    <message>
        <source>At %1 the particle is %2 from where it should be, and the energy has drifted by %3 of itself.</source>
        <translation>En %1, la partícula está a %2 de donde debería, y la deriva relativa de la energía es de %3.</translation>
    </message>
    <message>
        <source>%1
position</source>
        <translation>%1
posición</translation>
    </message>
    <message>
        <source>%1
energy</source>
        <translation>%1
energía</translation>
    </message>
    <message>
        <source>Largest errors</source>
        <translation>Errores máximos</translation>
    </message>
    <message>
        <source>The largest error on the way, as a share of the path&apos;s size and of the energy</source>
        <translation>El mayor error del recorrido, como fracción del tamaño de la trayectoria y de la energía</translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: %1</source>
        <translation>el controlador gráfico rechazó un sombreador: %1</translation>
    </message>
    <message>
        <source>%1, of %2</source>
        <translation>%1, del %2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work</source>
        <translation>Rec&amp;uperar trabajo sin guardar</translation>
    </message>
    <message>
        <source>Your work is not being kept against a crash: %1</source>
        <translation>Tu trabajo no se está protegiendo frente a un cierre inesperado: %1</translation>
    </message>
    <message>
        <source>Corpuscle was stopped with unsaved work: %1</source>
        <translation>Corpuscle se cerró con trabajo sin guardar: %1</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard All…</source>
        <translation>Descartar todo…</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <source>Delete all the work that could be recovered?</source>
        <translation>¿Eliminar todo el trabajo que se podría recuperar?</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>Recuperando…</translation>
    </message>
    <message>
        <source>The work was not recovered.</source>
        <translation>No se recuperó el trabajo.</translation>
    </message>
    <message>
        <source>Corpuscle</source>
        <translation>Corpuscle</translation>
    </message>
    <message>
        <source>Search Commands</source>
        <translation>Buscar órdenes</translation>
    </message>
    <message>
        <source>Type what you want to do</source>
        <translation>Escribe lo que quieres hacer</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>Less Charge</source>
        <translation>Menos carga</translation>
    </message>
    <message>
        <source>More Charge</source>
        <translation>Más carga</translation>
    </message>
    <message>
        <source>Less Mass</source>
        <translation>Menos masa</translation>
    </message>
    <message>
        <source>More Mass</source>
        <translation>Más masa</translation>
    </message>
    <message>
        <source>Smaller Radius</source>
        <translation>Radio menor</translation>
    </message>
    <message>
        <source>Larger Radius</source>
        <translation>Radio mayor</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Add One Particle</source>
        <translation>Añadir una partícula</translation>
    </message>
    <message>
        <source>Add a Burst</source>
        <translation>Añadir una ráfaga</translation>
    </message>
    <message>
        <source>Add a Proton–Antiproton Collision</source>
        <translation>Añadir una colisión protón–antiprotón</translation>
    </message>
    <message>
        <source>Add Random Particles</source>
        <translation>Añadir partículas al azar</translation>
    </message>
    <message>
        <source>Remove Random Particles</source>
        <translation>Quitar partículas al azar</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Cl&amp;ear All</source>
        <translation>Borr&amp;ar todo</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Borrar todo</translation>
    </message>
    <message>
        <source>Re&amp;move Probes and Rulers</source>
        <translation>&amp;Quitar sondas y reglas</translation>
    </message>
    <message>
        <source>Remove probes and rulers</source>
        <translation>Quitar sondas y reglas</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Select &amp;Next Particle</source>
        <translation>Seleccionar la siguie&amp;nte partícula</translation>
    </message>
    <message>
        <source>P&amp;in or Unpin</source>
        <translation>&amp;Fijar o soltar</translation>
    </message>
    <message>
        <source>Circular &amp;Orbit Here</source>
        <translation>Ór&amp;bita circular aquí</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>&amp;Modificar</translation>
    </message>
    <message>
        <source>Add Man&amp;y</source>
        <translation>&amp;Generar</translation>
    </message>
    <message>
        <source>Snap to &amp;Grid</source>
        <translation>A&amp;justar a la cuadrícula</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>Zoom sobre el puntero</translation>
    </message>
    <message>
        <source>Middle drag, arrows</source>
        <translation>Arrastrar con el botón central, flechas</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>Arrastrar con el botón derecho</translation>
    </message>
    <message>
        <source>Orbit in 3D, pan in 2D</source>
        <translation>Girar en 3D, desplazar en 2D</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel a drag, or select nothing</source>
        <translation>Cancelar un arrastre o anular la selección</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Search Commands…</source>
        <translation>&amp;Buscar órdenes…</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About Corpuscle</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Acerca de Corpuscle</translation>
    </message>
    <message>
        <source>About Corpuscle</source>
        <translation>Acerca de Corpuscle</translation>
    </message>
    <message>
        <source>Corpuscle %1, a workbench for particle physics.

It is free software under the GNU General Public License, version 3.

Its particle data are from the Particle Data Group&apos;s Review of Particle Physics, under CC BY 4.0.</source>
        <translation>Corpuscle %1, un laboratorio de física de partículas.

Es software libre bajo la Licencia Pública General de GNU, versión 3.

Sus datos de partículas proceden de la Review of Particle Physics del Particle Data Group, bajo CC BY 4.0.</translation>
    </message>
    <message>
        <source>cannot write %1: its name must end in .png</source>
        <translation>no se puede escribir %1: su nombre debe terminar en .png</translation>
    </message>
    <message>
        <source>Export Image</source>
        <translation>Exportar imagen</translation>
    </message>
    <message>
        <source>scene</source>
        <translation>escena</translation>
    </message>
    <message>
        <source>The image was not exported.</source>
        <translation>No se exportó la imagen.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>The language changes when Corpuscle is next started</source>
        <translation>El idioma cambiará la próxima vez que se inicie Corpuscle</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Buscar en esta página</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Nothing was changed: %1</source>
        <translation>No se cambió nada: %1</translation>
    </message>
    <message>
        <source>This scene cannot run until a plugin is loaded (Plugins → Load Plugin): %1</source>
        <translation>Esta escena no se puede simular hasta que se cargue un complemento (Complementos → Cargar complemento): %1</translation>
    </message>
    <message numerus="yes">
        <source>Add %n particle(s)</source>
        <translation>
            <numerusform>Añadir %n partícula</numerusform>
            <numerusform>Añadir %n partículas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n particle(s)</source>
        <translation>
            <numerusform>Eliminar %n partícula</numerusform>
            <numerusform>Eliminar %n partículas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pin %n particle(s)</source>
        <translation>
            <numerusform>Fijar %n partícula</numerusform>
            <numerusform>Fijar %n partículas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unpin %n particle(s)</source>
        <translation>
            <numerusform>Soltar %n partícula</numerusform>
            <numerusform>Soltar %n partículas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste %n particle(s)</source>
        <translation>
            <numerusform>Pegar %n partícula</numerusform>
            <numerusform>Pegar %n partículas</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no table of particles: %1</source>
        <translation>El portapapeles no contiene una tabla de partículas: %1</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n particle(s)</source>
        <translation>
            <numerusform>Duplicar %n partícula</numerusform>
            <numerusform>Duplicar %n partículas</numerusform>
        </translation>
    </message>
    <message>
        <source>Circular orbit</source>
        <translation>Órbita circular</translation>
    </message>
    <message>
        <source>%1 is pinned</source>
        <translation>%1 está fija</translation>
    </message>
    <message>
        <source>nothing attracts %1</source>
        <translation>nada atrae a %1</translation>
    </message>
    <message>
        <source>Load Plugin</source>
        <translation>Cargar complemento</translation>
    </message>
    <message>
        <source>Plugins (*.so *.dylib *.dll);;All files (*)</source>
        <translation>Complementos (*.so *.dylib *.dll);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Loaded %1. Use it from the Scene panel; a force is added with + beside Forces</source>
        <translation>Se cargó %1. Úsalo desde el panel Escena; una fuerza se añade con el + que hay junto a Fuerzas</translation>
    </message>
    <message>
        <source>The plugin was not loaded.</source>
        <translation>No se cargó el complemento.</translation>
    </message>
    <message>
        <source>New Plugin</source>
        <translation>Nuevo complemento</translation>
    </message>
    <message>
        <source>Where to Put Its Folder</source>
        <translation>Dónde poner su carpeta</translation>
    </message>
    <message>
        <source>The project was not written.</source>
        <translation>No se creó el proyecto.</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Cargada</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falló</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Complementos</translation>
    </message>
    <message>
        <source>Plugin libraries</source>
        <translation>Bibliotecas de complementos</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>What it offers, or why it failed</source>
        <translation>Qué ofrece, o por qué falló</translation>
    </message>
    <message>
        <source>A plugin is a program: load only those that you trust. To have one loaded at every start, put it in %1</source>
        <translation>Un complemento es un programa: carga solo aquellos en los que confíes. Para que uno se cargue en cada inicio, ponlo en %1</translation>
    </message>
    <message>
        <source>&amp;Load…</source>
        <translation>Ca&amp;rgar…</translation>
    </message>
    <message>
        <source>&amp;New Plugin…</source>
        <translation>&amp;Nuevo complemento…</translation>
    </message>
    <message>
        <source>&amp;Load Plugin…</source>
        <translation>&amp;Cargar complemento…</translation>
    </message>
    <message>
        <source>&amp;Manage Plugins…</source>
        <translation>&amp;Gestionar complementos…</translation>
    </message>
    <message>
        <source>Loaded the new %1</source>
        <translation>Se cargó la nueva versión de %1</translation>
    </message>
    <message>
        <source>Speed of play. It changes no result.</source>
        <translation>Rapidez de la reproducción. No cambia ningún resultado.</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>Máxima</translation>
    </message>
    <message>
        <source>Particles that were added during the run are not part of its start</source>
        <translation>Las partículas añadidas durante la simulación no forman parte de su inicio</translation>
    </message>
    <message>
        <source>Go Back and Start from There</source>
        <translation>Volver y empezar desde ahí</translation>
    </message>
    <message>
        <source>Run Until</source>
        <translation>Simular hasta</translation>
    </message>
    <message>
        <source>Pause when the clock shows:</source>
        <translation>Pausar cuando el reloj marque:</translation>
    </message>
    <message>
        <source>the clock is already past %1</source>
        <translation>el reloj ya ha pasado de %1</translation>
    </message>
    <message>
        <source>&amp;Keep This Run</source>
        <translation>&amp;Conservar esta simulación</translation>
    </message>
    <message>
        <source>&amp;Forget the Kept Run</source>
        <translation>&amp;Olvidar la simulación conservada</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Reproducir o pausar (Espacio)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Avanzar un paso</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Re&amp;troceder un paso</translation>
    </message>
    <message>
        <source>&amp;Reset to the Start</source>
        <translation>Volver al &amp;inicio</translation>
    </message>
    <message>
        <source>&amp;Make This the Start</source>
        <translation>&amp;Usar como inicio</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>Rapide&amp;z</translation>
    </message>
    <message>
        <source>Run &amp;Until…</source>
        <translation>Simular &amp;hasta…</translation>
    </message>
    <message>
        <source>Run to the Next &amp;Event</source>
        <translation>Simular hasta el siguiente &amp;evento</translation>
    </message>
    <message>
        <source>Switch &amp;On or Off</source>
        <translation>Activar o &amp;desactivar</translation>
    </message>
    <message>
        <source>&amp;Add a Force</source>
        <translation>Añadir una &amp;fuerza</translation>
    </message>
    <message>
        <source>Add a Process</source>
        <translation>Añadir un proceso</translation>
    </message>
    <message>
        <source>Suggest a &amp;Time Step</source>
        <translation>&amp;Sugerir un paso de tiempo</translation>
    </message>
    <message>
        <source>&amp;Validation against Theory…</source>
        <translation>&amp;Validación frente a la teoría…</translation>
    </message>
    <message>
        <source>Nothing in this scene lets the two annihilate</source>
        <translation>Nada en esta escena permite que los dos se aniquilen</translation>
    </message>
    <message>
        <source>The steps of this scene are far too long for protons; File → New has a collider scene</source>
        <translation>Los pasos de esta escena son demasiado largos para protones; en Archivo → Nuevo hay una escena de colisionador</translation>
    </message>
    <message>
        <source>Add a collision</source>
        <translation>Añadir una colisión</translation>
    </message>
    <message>
        <source>Drift is the change of energy that nothing explains, as a share of the energy in play. The smaller it is, the more the run can be trusted.</source>
        <translation>La deriva es el cambio de energía que nada explica, como fracción de la energía en juego. Cuanto menor es, más fiable es la simulación.</translation>
    </message>
    <message>
        <source>t = %1</source>
        <translation>t = %1</translation>
    </message>
    <message>
        <source>%1, error %2</source>
        <translation>%1, error %2</translation>
    </message>
    <message>
        <source>%1, exact</source>
        <translation>%1, exacto</translation>
    </message>
    <message>
        <source>drift %1</source>
        <translation>deriva %1</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pausa</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Looking at the scene…</source>
        <translation>Examinando la escena…</translation>
    </message>
    <message>
        <source>No step can be suggested.</source>
        <translation>No se puede sugerir ningún paso.</translation>
    </message>
    <message>
        <source>The energy has drifted by %1%, so this run cannot be trusted</source>
        <translation>La energía tiene una deriva del %1 %, así que esta simulación no es fiable</translation>
    </message>
    <message>
        <source>%1 and Run Again</source>
        <translation>%1 y repetir</translation>
    </message>
    <message>
        <source>Use the suggested step</source>
        <translation>Usar el paso sugerido</translation>
    </message>
    <message>
        <source>%1: Switch %2</source>
        <translation>%1: cambiar %2</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>Follow the &amp;Selection</source>
        <translation>Seguir la &amp;selección</translation>
    </message>
    <message>
        <source>Follow the &amp;Centre of Mass</source>
        <translation>Seguir el centro de &amp;masas</translation>
    </message>
    <message>
        <source>Field of &amp;View</source>
        <translation>Campo de &amp;visión</translation>
    </message>
    <message>
        <source>The world is 2D now, so every particle was flattened onto z = 0</source>
        <translation>El mundo es ahora 2D, así que todas las partículas se proyectaron sobre z = 0</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>&amp;3D World</source>
        <translation>Mundo &amp;3D</translation>
    </message>
    <message>
        <source>Make the world 3D</source>
        <translation>Pasar el mundo a 3D</translation>
    </message>
    <message>
        <source>Flatten the world to 2D</source>
        <translation>Aplanar el mundo a 2D</translation>
    </message>
    <message>
        <source>Switch the world between two and three dimensions</source>
        <translation>Alternar el mundo entre dos y tres dimensiones</translation>
    </message>
    <message>
        <source>&amp;Fit All</source>
        <translation>&amp;Encuadrar todo</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>&amp;Capas</translation>
    </message>
    <message>
        <source>P&amp;hotons</source>
        <translation>&amp;Fotones</translation>
    </message>
    <message>
        <source>Light &amp;Theme</source>
        <translation>&amp;Tema claro</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>Recargar %1</translation>
    </message>
    <message>
        <source>several ranks need MPI, which cannot be loaded: %1</source>
        <translation>varios procesos necesitan MPI, que no se puede cargar: %1</translation>
    </message>
    <message>
        <source>%1 ranks were started, but MPI joined %2; try srun --mpi=pmix, or mpirun</source>
        <translation>se iniciaron %1 procesos, pero MPI unió %2; prueba con srun --mpi=pmix o con mpirun</translation>
    </message>
    <message>
        <source>give --table a file whose name ends in .csv</source>
        <translation>indica en --table un archivo cuyo nombre termine en .csv</translation>
    </message>
    <message>
        <source>rank %1 has another scene, plugin or command</source>
        <translation>el proceso %1 tiene otra escena, otro complemento u otra orden</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>%1 de %2 ejecuciones</translation>
    </message>
    <message>
        <source>interrupted after %1; the same command goes on from there</source>
        <translation>interrumpido tras %1; la misma orden continúa desde ahí</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) failed; the table&apos;s last column says why</source>
        <translation>
            <numerusform>falló %Ln ejecución; la última columna de la tabla dice por qué</numerusform>
            <numerusform>fallaron %Ln ejecuciones; la última columna de la tabla dice por qué</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs a scene for every combination of some values and seeds: on all cores, or under mpirun or srun on all ranks.</source>
        <translation>Ejecuta una escena con cada combinación de valores y semillas: en todos los núcleos o, con mpirun o srun, en todos los procesos.</translation>
    </message>
    <message>
        <source>Take each of V1,V2,… or FROM:TO:COUNT, which :log may follow. May be repeated.</source>
        <translation>Tomar cada valor de V1,V2,… o de DESDE:HASTA:CANTIDAD, que admite :log al final. Se puede repetir.</translation>
    </message>
    <message>
        <source>Run each with this many seeds, counting up from the scene&apos;s.</source>
        <translation>Ejecutar cada uno con tantas semillas, a partir de la de la escena.</translation>
    </message>
    <message>
        <source>Add a column for a particle at the end, as in particles.0.angle. May be repeated.</source>
        <translation>Añadir una columna para una partícula al final, como en particles.0.angle. Se puede repetir.</translation>
    </message>
    <message>
        <source>Save each run&apos;s final state in this folder.</source>
        <translation>Guardar en esta carpeta el estado final de cada ejecución.</translation>
    </message>
    <message>
        <source>Write a row for each run: .csv.</source>
        <translation>Escribir una fila por ejecución: .csv.</translation>
    </message>
    <message>
        <source>unsuitable: it has no double precision</source>
        <translation>no sirve: no tiene doble precisión</translation>
    </message>
    <message>
        <source>unsuitable: it has no compiler</source>
        <translation>no sirve: no tiene compilador</translation>
    </message>
    <message>
        <source>unsuitable: its work-groups are too small</source>
        <translation>no sirve: sus grupos de trabajo son demasiado pequeños</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>no se usa</translation>
    </message>
    <message>
        <source>used by the solvers gpu and auto</source>
        <translation>lo usan los algoritmos gpu y auto</translation>
    </message>
    <message>
        <source>not a graphics card, so used only by the solver gpu</source>
        <translation>no es una tarjeta gráfica, así que solo lo usa el algoritmo gpu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thread(s)</source>
        <translation>
            <numerusform>%Ln hilo</numerusform>
            <numerusform>%Ln hilos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2): %3 units at %4 MHz, %5 MiB; %6</source>
        <translation>%1 (%2): %3 unidades a %4 MHz, %5 MiB; %6</translation>
    </message>
    <message>
        <source>OpenCL is not installed; on Debian, it comes with ocl-icd-libopencl1</source>
        <translation>OpenCL no está instalado; en Debian viene con ocl-icd-libopencl1</translation>
    </message>
    <message>
        <source>OpenCL finds no device; install the OpenCL driver of your graphics card</source>
        <translation>OpenCL no encuentra ningún dispositivo; instala el controlador OpenCL de tu tarjeta gráfica</translation>
    </message>
    <message>
        <source>CORPUSCLE_GPU is “%1”, which names no suitable device</source>
        <translation>CORPUSCLE_GPU es «%1», que no nombra ningún dispositivo adecuado</translation>
    </message>
    <message>
        <source>none of OpenCL&apos;s devices is suitable</source>
        <translation>ningún dispositivo de OpenCL es adecuado</translation>
    </message>
    <message>
        <source>a range takes from 2 to %L1 values</source>
        <translation>un intervalo tiene de 2 a %L1 valores</translation>
    </message>
    <message>
        <source>the ends of a logarithmic range must have the same sign, and not be 0</source>
        <translation>los extremos de un intervalo logarítmico deben tener el mismo signo y no ser 0</translation>
    </message>
    <message>
        <source>--vary takes PATH=V1,V2,… or PATH=FROM:TO:COUNT, not “%1”</source>
        <translation>--vary espera RUTA=V1,V2,… o RUTA=DESDE:HASTA:CANTIDAD, no «%1»</translation>
    </message>
    <message>
        <source>there is no value</source>
        <translation>no hay ningún valor</translation>
    </message>
    <message>
        <source>%1 is varied twice</source>
        <translation>%1 se varía dos veces</translation>
    </message>
    <message>
        <source>a sweep may have at most %L1 runs</source>
        <translation>un barrido puede tener como máximo %L1 ejecuciones</translation>
    </message>
    <message>
        <source>name a particle, counted from 0, and a quantity: particles.0.angle</source>
        <translation>indica una partícula, contando desde 0, y una magnitud: particles.0.angle</translation>
    </message>
    <message>
        <source>quantity</source>
        <translation>magnitud</translation>
    </message>
    <message>
        <source>Momentum falls to 37% in the time 1 ÷ rate.</source>
        <translation>El momento cae al 37 % en el tiempo 1 ÷ tasa.</translation>
    </message>
    <message>
        <source>A particle forgets its momentum in the time 1 ÷ rate.</source>
        <translation>Una partícula olvida su momento en el tiempo 1 ÷ tasa.</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>Tarjeta gráfica</translation>
    </message>
    <message>
        <source>Sums every pair on an OpenCL device, to the tolerance.</source>
        <translation>Suma todos los pares en un dispositivo OpenCL, hasta la tolerancia.</translation>
    </message>
    <message>
        <source>the solver “gpu” cannot run: %1</source>
        <translation>el algoritmo «gpu» no puede ejecutarse: %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ejecutar</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>For a &amp;Cluster…</source>
        <translation>Para un &amp;clúster…</translation>
    </message>
    <message>
        <source>At the end, plot</source>
        <translation>Al final, representar</translation>
    </message>
    <message>
        <source>Choose what to vary, and press Run</source>
        <translation>Elige qué variar y pulsa Ejecutar</translation>
    </message>
    <message>
        <source>Preparing the sweep…</source>
        <translation>Preparando el barrido…</translation>
    </message>
    <message>
        <source>The sweep cannot start.</source>
        <translation>El barrido no puede empezar.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) failed. The first: %1</source>
        <translation>
            <numerusform>Falló %Ln ejecución: %1</numerusform>
            <numerusform>Fallaron %Ln ejecuciones. La primera: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Sweep</source>
        <translation>Exportar el barrido</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabla (*.csv)</translation>
    </message>
    <message>
        <source>Save the Scene for a Cluster</source>
        <translation>Guardar la escena para un clúster</translation>
    </message>
    <message>
        <source>Scene (*.h5)</source>
        <translation>Escena (*.h5)</translation>
    </message>
    <message>
        <source>Run this beside the scene that you have just saved. On a cluster, put mpirun or srun before it.</source>
        <translation>Ejecuta esto en la carpeta de la escena que acabas de guardar. En un clúster, pon delante mpirun o srun.</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarítmico</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Semillas</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>Simular hasta</translation>
    </message>
    <message>
        <source>Each run begins at t = %1.</source>
        <translation>Cada ejecución empieza en t = %1.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Looking for graphics cards…</source>
        <translation>Buscando tarjetas gráficas…</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>&amp;Dispositivos</translation>
    </message>
    <message>
        <source>Edit plugin.cpp, and build it in a terminal with these commands. Then load build/%1.so with Plugins → Load Plugin. After that, each new build loads by itself.</source>
        <translation>Edita plugin.cpp y compílalo en una terminal con estas órdenes. Luego carga build/%1.so con Complementos → Cargar complemento. Después, cada nueva compilación se carga sola.</translation>
    </message>
    <message>
        <source>S&amp;weep…</source>
        <translation>Barr&amp;ido…</translation>
    </message>
    <message>
        <source>%1. If it is a constant, give it a value (character %2)</source>
        <translation>%1. Si es una constante, dale un valor (carácter %2)</translation>
    </message>
    <message>
        <source>Search titles, groups and notes</source>
        <translation>Buscar en títulos, grupos y notas</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>Reiniciar ahora</translation>
    </message>
    <message>
        <source>a charge without mass would radiate without limit; give it a mass, or switch off Radiation</source>
        <translation>una carga sin masa radiaría sin límite; dale una masa o desactiva la radiación</translation>
    </message>
    <message>
        <source>a pinned particle has moved</source>
        <translation>una partícula fija se ha movido</translation>
    </message>
    <message>
        <source>its results depend on how often they are looked at</source>
        <translation>sus resultados dependen de cuántas veces se consultan</translation>
    </message>
    <message>
        <source>it finds no particle in its sample</source>
        <translation>no encuentra ninguna partícula en su muestra</translation>
    </message>
    <message>
        <source>holds pins, and books their momentum</source>
        <translation>mantiene las partículas fijas y contabiliza su momento</translation>
    </message>
    <message>
        <source>takes many steps as it takes single ones</source>
        <translation>da muchos pasos igual que uno a uno</translation>
    </message>
    <message>
        <source>reads its sample, and survives any cut of it</source>
        <translation>lee su muestra y soporta cualquier corte de ella</translation>
    </message>
    <message>
        <source>a tracer exerts a force; Rates::addPair() heeds tracers</source>
        <translation>una trazadora ejerce una fuerza; Rates::addPair() tiene en cuenta las trazadoras</translation>
    </message>
    <message>
        <source>newborn sisters push each other; ask Bodies::interact()</source>
        <translation>las hermanas recién nacidas se empujan; consulta Bodies::interact()</translation>
    </message>
    <message>
        <source>it changes with time, and its traits do not say so</source>
        <translation>cambia con el tiempo y sus traits no lo indican</translation>
    </message>
    <message>
        <source>it changes with velocity, and its traits do not say so</source>
        <translation>cambia con la velocidad y sus traits no lo indican</translation>
    </message>
    <message>
        <source>it gives a field that its traits do not declare</source>
        <translation>da un campo que sus traits no declaran</translation>
    </message>
    <message>
        <source>its B is not the curl of its A</source>
        <translation>su B no es el rotacional de su A</translation>
    </message>
    <message>
        <source>books the work of each component</source>
        <translation>contabiliza el trabajo de cada componente</translation>
    </message>
    <message>
        <source>does no work</source>
        <translation>no realiza trabajo</translation>
    </message>
    <message>
        <source>heeds tracers and sisters</source>
        <translation>tiene en cuenta trazadoras y hermanas</translation>
    </message>
    <message>
        <source>declares what it depends on</source>
        <translation>declara de qué depende</translation>
    </message>
    <message>
        <source>is the field that it declares</source>
        <translation>es el campo que declara</translation>
    </message>
    <message>
        <source>format</source>
        <translation>formato</translation>
    </message>
    <message>
        <source>a format must name its file extensions, in small letters and without dots</source>
        <translation>un formato debe indicar sus extensiones, en minúsculas y sin puntos</translation>
    </message>
    <message>
        <source>a scene keeps files only for its forces, processes, solver and integrator</source>
        <translation>una escena solo guarda archivos para sus fuerzas, procesos, algoritmo e integrador</translation>
    </message>
    <message>
        <source>particles can be named only by the records of a list</source>
        <translation>solo los registros de una lista pueden nombrar partículas</translation>
    </message>
    <message>
        <source>“%1” is not of the kind that is needed here</source>
        <translation>«%1» no es del tipo que se necesita aquí</translation>
    </message>
    <message>
        <source>the process “%1” never lets go of %2 within one step</source>
        <translation>el proceso «%1» no suelta nunca a %2 dentro de un paso</translation>
    </message>
    <message>
        <source>the process “%1” may change only the momentum and the added columns of a particle, or pin it at rest, unless its event creates new ones</source>
        <translation>el proceso «%1» solo puede cambiar el momento y las columnas añadidas de una partícula, o fijarla en reposo, salvo que su evento cree otras nuevas</translation>
    </message>
    <message>
        <source>%1 crosses the box too often in one step; use a shorter time step</source>
        <translation>%1 cruza la caja demasiadas veces en un paso; usa un paso de tiempo más corto</translation>
    </message>
    <message>
        <source>the solver “%1” cannot sum over all images; choose “%2”, or set the world&apos;s images to “nearest”</source>
        <translation>el algoritmo «%1» no puede sumar sobre todas las imágenes; elige «%2» o pon las imágenes del mundo en «nearest»</translation>
    </message>
    <message>
        <source>a choice of force terms needs a bit for each term</source>
        <translation>una selección de términos de fuerza necesita un bit por término</translation>
    </message>
    <message>
        <source>“%1” is a constraint, which needs one of these integrators: %2</source>
        <translation>«%1» es una ligadura y necesita uno de estos integradores: %2</translation>
    </message>
    <message>
        <source>its columns differ in length</source>
        <translation>sus columnas tienen distinta longitud</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>cannot write %1: its name must end in %2</source>
        <translation>no se puede escribir %1: su nombre debe terminar en %2</translation>
    </message>
    <message>
        <source>Electric or magnetic field</source>
        <translation>Campo eléctrico o magnético</translation>
    </message>
    <message>
        <source>Bond between particles</source>
        <translation>Enlace entre partículas</translation>
    </message>
    <message>
        <source>Splitting integrator</source>
        <translation>Integrador por separación</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>File format</source>
        <translation>Formato de archivo</translation>
    </message>
    <message>
        <source>cannot record into %1: the name must end in %2</source>
        <translation>no se puede grabar en %1: el nombre debe terminar en %2</translation>
    </message>
    <message>
        <source>the unit of a column must be SI, such as “%1”</source>
        <translation>la unidad de una columna debe ser del SI, como «%1»</translation>
    </message>
    <message>
        <source>the files that a scene holds may take at most %1 MiB in all</source>
        <translation>los archivos de una escena pueden ocupar como máximo %1 MiB en total</translation>
    </message>
    <message>
        <source>expected text in base64</source>
        <translation>se esperaba texto en base64</translation>
    </message>
    <message>
        <source>none of the installed formats can read what it holds</source>
        <translation>ninguno de los formatos instalados puede leer su contenido</translation>
    </message>
    <message>
        <source>“%1” will not do as the name of a kind of event; use small letters, digits and hyphens</source>
        <translation>«%1» no sirve como nombre de un tipo de evento; usa minúsculas, cifras y guiones</translation>
    </message>
    <message>
        <source>there may be at most %1 kinds of event</source>
        <translation>puede haber como máximo %1 tipos de evento</translation>
    </message>
    <message>
        <source>an event is of a kind that was never declared</source>
        <translation>un evento es de un tipo que nunca se declaró</translation>
    </message>
    <message>
        <source>kind of event</source>
        <translation>tipo de evento</translation>
    </message>
    <message>
        <source>its inner radius must not be larger than its radius</source>
        <translation>su radio interior no debe ser mayor que su radio</translation>
    </message>
    <message>
        <source>A 0 makes a sheet.</source>
        <translation>Un 0 da una lámina.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>In degrees, about x, then y, then z.</source>
        <translation>En grados, en torno a x, luego y, luego z.</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>Radio interior</translation>
    </message>
    <message>
        <source>Equal radii make a thin tube.</source>
        <translation>Radios iguales dan un tubo fino.</translation>
    </message>
    <message>
        <source>0 makes a disc or an aperture.</source>
        <translation>0 da un disco o un diafragma.</translation>
    </message>
    <message>
        <source>expected keys and values between { and }</source>
        <translation>se esperaban claves y valores entre { y }</translation>
    </message>
    <message>
        <source>expected a list between [ and ]</source>
        <translation>se esperaba una lista entre [ y ]</translation>
    </message>
    <message numerus="yes">
        <source>expected a list of %n particle id(s)</source>
        <translation>
            <numerusform>se esperaba una lista de %n id de partícula</numerusform>
            <numerusform>se esperaba una lista de %n ids de partícula</numerusform>
        </translation>
    </message>
    <message>
        <source>a setting that was never declared was asked for: %1</source>
        <translation>se pidió un ajuste que nunca se declaró: %1</translation>
    </message>
    <message>
        <source>the setting “%1” was asked for as another type than it has</source>
        <translation>el ajuste «%1» se pidió con un tipo distinto del suyo</translation>
    </message>
    <message>
        <source>“%1” will not do as the key of a column; use two or more small letters, digits and _</source>
        <translation>«%1» no sirve como clave de una columna; usa dos o más minúsculas, cifras y _</translation>
    </message>
    <message>
        <source>the column “%1” must be a number that starts at 0</source>
        <translation>la columna «%1» debe ser un número que empiece en 0</translation>
    </message>
    <message>
        <source>the particles have no column “%1”</source>
        <translation>las partículas no tienen ninguna columna «%1»</translation>
    </message>
    <message>
        <source>the particles already have a column “%1”, with another unit</source>
        <translation>las partículas ya tienen una columna «%1», con otra unidad</translation>
    </message>
    <message>
        <source>particles may have at most %1 added columns</source>
        <translation>las partículas pueden tener como máximo %1 columnas añadidas</translation>
    </message>
    <message>
        <source>Magnetic fields</source>
        <translation>Campos magnéticos</translation>
    </message>
    <message>
        <source>a link names particle %1, which is not in the scene</source>
        <translation>un vínculo nombra la partícula %1, que no está en la escena</translation>
    </message>
    <message>
        <source>it needs a file</source>
        <translation>necesita un archivo</translation>
    </message>
    <message>
        <source>the scene does not hold the file “%1”</source>
        <translation>la escena no contiene el archivo «%1»</translation>
    </message>
    <message>
        <source>select fewer particles, or use a generator</source>
        <translation>selecciona menos partículas o usa un generador</translation>
    </message>
    <message>
        <source>the links of “%1” were left out, since its plugin is not loaded</source>
        <translation>se omitieron los vínculos de «%1», porque su complemento no está cargado</translation>
    </message>
    <message>
        <source>Magnetic dipole</source>
        <translation>Dipolo magnético</translation>
    </message>
    <message>
        <source>The field of a small magnet.</source>
        <translation>El campo de un imán pequeño.</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>Momento</translation>
    </message>
    <message>
        <source>Multiple steps</source>
        <translation>Pasos múltiples</translation>
    </message>
    <message>
        <source>Second order. One force gets several short steps within each step of the others.</source>
        <translation>Segundo orden. Una fuerza recibe varios pasos cortos en cada paso de las demás.</translation>
    </message>
    <message>
        <source>Fast force</source>
        <translation>Fuerza rápida</translation>
    </message>
    <message>
        <source>Its type. Leave it empty for the first force.</source>
        <translation>Su tipo. Déjalo vacío para la primera fuerza.</translation>
    </message>
    <message>
        <source>Substeps</source>
        <translation>Subpasos</translation>
    </message>
    <message>
        <source>the scene has no force “%1” that is switched on</source>
        <translation>la escena no tiene ninguna fuerza «%1» activada</translation>
    </message>
    <message>
        <source>Point list</source>
        <translation>Lista de puntos</translation>
    </message>
    <message>
        <source>A particle on each line: x, y, z, mass and charge, in SI.</source>
        <translation>Una partícula por línea: x, y, z, masa y carga, en el SI.</translation>
    </message>
    <message>
        <source>the file has no velocities, so its particles are at rest</source>
        <translation>el archivo no tiene velocidades, así que sus partículas están en reposo</translation>
    </message>
    <message>
        <source>the mass must be more than 0</source>
        <translation>la masa debe ser mayor que 0</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Losa</translation>
    </message>
    <message>
        <source>Takes the same energy from a particle for each metre of its way.</source>
        <translation>Quita a una partícula la misma energía en cada metro de su recorrido.</translation>
    </message>
    <message>
        <source>Stopping power</source>
        <translation>Poder de frenado</translation>
    </message>
    <message>
        <source>Deposited</source>
        <translation>Depositada</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parada</translation>
    </message>
    <message>
        <source>Spring bond</source>
        <translation>Enlace de muelle</translation>
    </message>
    <message>
        <source>Springs, each between two particles.</source>
        <translation>Muelles, cada uno entre dos partículas.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Vínculos</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Entre</translation>
    </message>
    <message>
        <source>Table of events</source>
        <translation>Tabla de eventos</translation>
    </message>
    <message>
        <source>A table with an event in each row and numbered columns, as CMS publishes them.</source>
        <translation>Una tabla con un evento por fila y columnas numeradas, como las publica CMS.</translation>
    </message>
    <message>
        <source>H5MD</source>
        <translation>H5MD</translation>
    </message>
    <message>
        <source>The frames of a recording, or of another program&apos;s trajectory.</source>
        <translation>Los fotogramas de una grabación o de la trayectoria de otro programa.</translation>
    </message>
    <message>
        <source>HDF5 table</source>
        <translation>Tabla HDF5</translation>
    </message>
    <message>
        <source>Datasets at the root of an HDF5 file: one event, or an export of the Quantum Collider Sandbox.</source>
        <translation>Conjuntos de datos en la raíz de un archivo HDF5: un evento o una exportación de Quantum Collider Sandbox.</translation>
    </message>
    <message>
        <source>HepMC</source>
        <translation>HepMC</translation>
    </message>
    <message>
        <source>The final state of each event of a HepMC 2 or 3 file, at its vertices.</source>
        <translation>El estado final de cada evento de un archivo HepMC 2 o 3, en sus vértices.</translation>
    </message>
    <message>
        <source>Les Houches</source>
        <translation>Les Houches</translation>
    </message>
    <message>
        <source>The final state of each event of a Les Houches file, at the origin.</source>
        <translation>El estado final de cada evento de un archivo Les Houches, en el origen.</translation>
    </message>
    <message>
        <source>Extended XYZ</source>
        <translation>XYZ extendido</translation>
    </message>
    <message>
        <source>Frames of atoms, plain or extended. Scenes and recordings can be written in it.</source>
        <translation>Fotogramas de átomos, simples o extendidos. En él pueden escribirse escenas y grabaciones.</translation>
    </message>
    <message>
        <source>the links were left out: %1</source>
        <translation>se omitieron los vínculos: %1</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>Cargar %1</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>no se puede leer %1: %2</translation>
    </message>
    <message>
        <source>a scene cannot hold a file of more than %1 MiB</source>
        <translation>una escena no puede contener un archivo de más de %1 MiB</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>No se abrió el archivo.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Link the selected particles</source>
        <translation>Vincular las partículas seleccionadas</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Añadir una fila</translation>
    </message>
    <message numerus="yes">
        <source>First select %n particle(s) to link.</source>
        <translation>
            <numerusform>Selecciona primero %n partícula para vincular.</numerusform>
            <numerusform>Selecciona primero %n partículas para vincular.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the chosen row</source>
        <translation>Quitar la fila elegida</translation>
    </message>
    <message>
        <source>Drawing the fields…</source>
        <translation>Dibujando los campos…</translation>
    </message>
    <message>
        <source>Resize the %1</source>
        <translation>Cambiar el tamaño: %1</translation>
    </message>
    <message>
        <source>its description needs a sample for its file</source>
        <translation>su descripción necesita una muestra (sample) para su archivo</translation>
    </message>
    <message>
        <source>e is the elementary charge; for the exponential function, write exp(x)</source>
        <translation>e es la carga elemental; para la función exponencial, escribe exp(x)</translation>
    </message>
    <message>
        <source>the key “%1” is missing</source>
        <translation>falta la clave «%1»</translation>
    </message>
    <message>
        <source>the cutoff reaches more than %1 images of the particles; shorten it, or enlarge the box</source>
        <translation>el radio de corte alcanza más de %1 imágenes de las partículas; acórtalo o agranda la caja</translation>
    </message>
    <message>
        <source>a magnetic field that changes with time induces an electric one; give the vector potential Ax, Ay and Az instead, or add that field as Ex, Ey and Ez</source>
        <translation>un campo magnético que cambia con el tiempo induce uno eléctrico; da en su lugar el potencial vector Ax, Ay y Az, o añade ese campo como Ex, Ey y Ez</translation>
    </message>
    <message>
        <source>In V/m, of x, y, z, r and t. Its work is booked.</source>
        <translation>En V/m, de x, y, z, r y t. Su trabajo se contabiliza.</translation>
    </message>
    <message>
        <source>In T·m, of x, y, z, r and t. It gives a magnetic field, and the electric one that its change induces.</source>
        <translation>En T·m, de x, y, z, r y t. Da un campo magnético y el eléctrico que induce su variación.</translation>
    </message>
    <message>
        <source>Electric x</source>
        <translation>Eléctrico x</translation>
    </message>
    <message>
        <source>Electric y</source>
        <translation>Eléctrico y</translation>
    </message>
    <message>
        <source>Electric z</source>
        <translation>Eléctrico z</translation>
    </message>
    <message>
        <source>Potential Ax</source>
        <translation>Potencial Ax</translation>
    </message>
    <message>
        <source>Potential Ay</source>
        <translation>Potencial Ay</translation>
    </message>
    <message>
        <source>Potential Az</source>
        <translation>Potencial Az</translation>
    </message>
    <message>
        <source>Langevin&apos;s heat bath: friction and random kicks that bring particles to a temperature.</source>
        <translation>El baño térmico de Langevin: fricción y golpes aleatorios que llevan las partículas a una temperatura.</translation>
    </message>
    <message>
        <source>Repeat the run at a finer tolerance or half the step, and report how far the results moved.</source>
        <translation>Repite la ejecución con una tolerancia más fina o la mitad del paso, e informa de cuánto cambiaron los resultados.</translation>
    </message>
    <message>
        <source>a crowd of masses moves at more than a tenth of the speed of light, where its gravity cannot be followed to 1%; make the light ones tracers, or switch off relativity</source>
        <translation>una multitud de masas se mueve a más de una décima de la velocidad de la luz, donde su gravedad no se puede seguir al 1%; haz trazadoras las ligeras o desactiva la relatividad</translation>
    </message>
    <message>
        <source>too many fast charges move in different ways to sum their magnetism; give each beam a group of its own, use fewer particles, or switch off relativity</source>
        <translation>demasiadas cargas rápidas se mueven de forma distinta para sumar su magnetismo; da a cada haz su propio grupo, usa menos partículas o desactiva la relatividad</translation>
    </message>
    <message>
        <source>%1 is so close to another moving charge that the fields of uniform motion miss by more than 1%; set a softening length, give them radii and collisions, or switch off relativity</source>
        <translation>%1 está tan cerca de otra carga en movimiento que los campos del movimiento uniforme yerran en más del 1%; fija una longitud de suavizado, dales radios y colisiones o desactiva la relatividad</translation>
    </message>
    <message>
        <source>%1 is a charge without mass, whose field is infinite beside it; give it a mass, or make it a tracer</source>
        <translation>%1 es una carga sin masa, cuyo campo es infinito a su lado; dale una masa o hazla trazadora</translation>
    </message>
    <message>
        <source>%1 is so close to a mass that GM/(rc²) is above 0.01, too much for post-Newtonian gravity; use the force “black-hole”, set a softening length, or switch off relativity</source>
        <translation>%1 está tan cerca de una masa que GM/(rc²) supera 0,01, demasiado para la gravedad posnewtoniana; usa la fuerza «black-hole», fija una longitud de suavizado o desactiva la relatividad</translation>
    </message>
    <message>
        <source>%1 is caught on a kink or an edge of a force, which it has crossed %2 times within one step; round the edge off, as with tanh(x/w) for sign(x), or set a shorter time step</source>
        <translation>%1 está atrapada en un pico o un borde de una fuerza, que ha cruzado %2 veces en un paso; suavice el borde, como con tanh(x/w) en vez de sign(x), o fije un paso de tiempo más corto</translation>
    </message>
    <message>
        <source>this formula may use %1, but not “%2”</source>
        <translation>esta fórmula puede usar %1, pero no “%2”</translation>
    </message>
    <message>
        <source>it has no mass, which needs relativity; for a test particle, make it a neutral tracer with a velocity</source>
        <translation>no tiene masa, lo que requiere relatividad; si es una partícula de prueba, hazla una trazadora neutra con una velocidad</translation>
    </message>
    <message>
        <source>it has no mass, so it needs a momentum; for a test particle, make it a neutral tracer with a velocity</source>
        <translation>no tiene masa, así que necesita un momento; si es una partícula de prueba, hazla una trazadora neutra con una velocidad</translation>
    </message>
    <message>
        <source>At a finer tolerance, positions move by up to %1, momenta by %2%, and the kinetic energy by %3%.</source>
        <translation>Con una tolerancia más fina, las posiciones cambian hasta %1, los momentos un %2 % y la energía cinética un %3 %.</translation>
    </message>
    <message>
        <source>At half the step, positions move by up to %1, momenta by %2%, and the kinetic energy by %3%.</source>
        <translation>Con la mitad del paso, las posiciones cambian hasta %1, los momentos un %2 % y la energía cinética un %3 %.</translation>
    </message>
    <message numerus="yes">
        <source>This run holds to about %n digit(s).</source>
        <translation>
            <numerusform>Esta ejecución es fiable hasta cerca de %n cifra.</numerusform>
            <numerusform>Esta ejecución es fiable hasta unas %n cifras.</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of events or particles has changed.</source>
        <translation>El número de sucesos o de partículas ha cambiado.</translation>
    </message>
    <message>
        <source>Single paths in this run cannot be trusted: they are chaotic or random, or the steps are too long.</source>
        <translation>Las trayectorias individuales de esta ejecución no son fiables: son caóticas o aleatorias, o los pasos son demasiado largos.</translation>
    </message>
    <message>
        <source>set a finer integrator.tolerance</source>
        <translation>fije una integrator.tolerance más fina</translation>
    </message>
    <message>
        <source>leave the steps to the integrator “%1”, or shorten them</source>
        <translation>deje los pasos al integrador «%1», o acórtelos</translation>
    </message>
    <message>
        <source>the energy has drifted by %1%, so this run cannot be trusted; %2</source>
        <translation>la energía ha derivado un %1 %, por lo que esta ejecución no es fiable; %2</translation>
    </message>
    <message>
        <source>a step of %1 is too long for this motion, so this run cannot be trusted; %2</source>
        <translation>un paso de %1 es demasiado largo para este movimiento, por lo que esta ejecución no es fiable; %2</translation>
    </message>
    <message>
        <source>more than %1 charges are too many to sum how their radiation interferes; limit Radiation to a group, use fewer particles, or switch it off</source>
        <translation>más de %1 cargas son demasiadas para sumar cómo interfiere su radiación; limita Radiación a un grupo, usa menos partículas o desactívala</translation>
    </message>
    <message>
        <source>the radiation of particle %1 acts back on it too strongly for classical physics; give it more mass or less charge, or switch off Radiation</source>
        <translation>la radiación de la partícula %1 reacciona sobre ella con demasiada fuerza para la física clásica; dale más masa o menos carga, o desactiva Radiación</translation>
    </message>
    <message>
        <source>particle %1 is accelerated so hard that single photons matter, and classical radiation misses by more than 1%; lower the field or the energy, or switch off Radiation</source>
        <translation>la partícula %1 se acelera tanto que cuentan los fotones individuales, y la radiación clásica yerra en más del 1%; reduce el campo o la energía, o desactiva Radiación</translation>
    </message>
    <message>
        <source>Circular orbits under the scene&apos;s forces, denser towards the middle.</source>
        <translation>Órbitas circulares bajo las fuerzas de la escena, más densas hacia el centro.</translation>
    </message>
    <message>
        <source>A mass that you will put at the centre. One that is there already counts by itself, and only once.</source>
        <translation>Una masa que colocarás en el centro. La que ya esté allí cuenta por sí sola, y solo una vez.</translation>
    </message>
    <message>
        <source>Chooses its method and its steps to meet a tolerance.</source>
        <translation>Elige su método y sus pasos para cumplir una tolerancia.</translation>
    </message>
    <message>
        <source>How far the clock moves in one step, which is divided as needed. It sets the pace, not the accuracy. 0 follows the scene.</source>
        <translation>Cuánto avanza el reloj en un paso, que se divide según haga falta. Fija el ritmo, no la precisión. 0 sigue a la escena.</translation>
    </message>
    <message>
        <source>Step of this scene</source>
        <translation>Paso de esta escena</translation>
    </message>
    <message>
        <source>What a time step of 0 stands for. It is found from the scene.</source>
        <translation>Lo que representa un paso de tiempo de 0. Se obtiene de la escena.</translation>
    </message>
    <message>
        <source>The error allowed in an orbit, a turn or a passage, as a share of its size. 0 takes 1e-9 for a few bodies, and a looser one in a crowd.</source>
        <translation>El error permitido en una órbita, una vuelta o un tránsito, como fracción de su tamaño. 0 toma 1e-9 para pocos cuerpos, y más para muchos.</translation>
    </message>
    <message>
        <source>no step is short enough to meet the tolerance</source>
        <translation>ningún paso es lo bastante corto para cumplir la tolerancia</translation>
    </message>
    <message>
        <source>Tighten the Tolerance</source>
        <translation>Afinar la tolerancia</translation>
    </message>
    <message>
        <source>Use Automatic Steps</source>
        <translation>Usar pasos automáticos</translation>
    </message>
    <message>
        <source>Repeating the run more finely…</source>
        <translation>Repitiendo la ejecución con más finura…</translation>
    </message>
    <message>
        <source>The run cannot be checked.</source>
        <translation>No se puede comprobar la ejecución.</translation>
    </message>
    <message>
        <source>Checked up to %1. %2</source>
        <translation>Comprobado hasta %1. %2</translation>
    </message>
    <message>
        <source>Let the pace follow the scene</source>
        <translation>Dejar que el ritmo siga a la escena</translation>
    </message>
    <message>
        <source>&amp;Check This Run</source>
        <translation>&amp;Comprobar esta ejecución</translation>
    </message>
    <message>
        <source>interrupted at %1</source>
        <translation>interrumpida en %1</translation>
    </message>
    <message>
        <source>interrupted at %1; to go on from %2, give the same command</source>
        <translation>interrumpida en %1; para continuar desde %2, da la misma orden</translation>
    </message>
    <message>
        <source>%1. Its last good state is in %2</source>
        <translation>%1. Su último estado válido está en %2</translation>
    </message>
    <message>
        <source>going on from the checkpoint at %1</source>
        <translation>se continúa desde el punto de control en %1</translation>
    </message>
    <message>
        <source>the run has stopped, since none of its files can be written</source>
        <translation>la ejecución se ha detenido, pues no se puede escribir ninguno de sus archivos</translation>
    </message>
    <message>
        <source>not all of the files could be written</source>
        <translation>no se pudieron escribir todos los archivos</translation>
    </message>
    <message>
        <source>give one scene, not both “%1” and “%2”; a value with a space needs quotes, as in --until &quot;2 yr&quot;</source>
        <translation>indique una escena, no «%1» y «%2»; un valor con un espacio necesita comillas, como en --until &quot;2 yr&quot;</translation>
    </message>
    <message>
        <source>Write energies and momenta over time: .csv or .jsonl. May be repeated.</source>
        <translation>Escribe las energías y los momentos en el tiempo: .csv o .jsonl. Puede repetirse.</translation>
    </message>
    <message>
        <source>Record the particles over time: .h5md or .xyz. May be repeated.</source>
        <translation>Graba las partículas en el tiempo: .h5md o .xyz. Puede repetirse.</translation>
    </message>
    <message>
        <source>Write every event: .jsonl or .csv. May be repeated.</source>
        <translation>Escribe cada suceso: .jsonl o .csv. Puede repetirse.</translation>
    </message>
    <message>
        <source>Save the scene here now and then: .h5 or .json. The same command then goes on from it.</source>
        <translation>Guarda aquí la escena de vez en cuando: .h5 o .json. La misma orden continúa después desde ahí.</translation>
    </message>
    <message>
        <source>Start afresh, although there is a checkpoint.</source>
        <translation>Empieza de nuevo, aunque haya un punto de control.</translation>
    </message>
    <message>
        <source>%1 does not hold the run up to its checkpoint %2. Put that file back or leave it out; to start afresh, add --overwrite</source>
        <translation>%1 no contiene la ejecución hasta su punto de control %2. Restaura ese archivo u omítelo; para empezar de nuevo, añade --overwrite</translation>
    </message>
    <message>
        <source>the final state is in %1 instead</source>
        <translation>el estado final está en %1 en su lugar</translation>
    </message>
    <message>
        <source>the run cannot go on from %1. To start afresh, add --overwrite</source>
        <translation>la ejecución no puede continuar desde %1. Para empezar de nuevo, añade --overwrite</translation>
    </message>
    <message>
        <source>%1 is not a checkpoint of this scene and command. To run on from it, give it as the scene; to start afresh and replace it, add --overwrite</source>
        <translation>%1 no es un punto de control de esta escena y esta orden. Para continuar desde él, dalo como escena; para empezar de nuevo y reemplazarlo, añade --overwrite</translation>
    </message>
    <message>
        <source>The units of a file that names none: a list such as length=au,time=d,mass=Msun, or one of LAMMPS&apos;s sets, such as metal. May be repeated.</source>
        <translation>Las unidades de un archivo que no indica ninguna: una lista como length=au,time=d,mass=Msun, o un conjunto de LAMMPS, como metal. Se puede repetir.</translation>
    </message>
    <message>
        <source>The encoding of text that is not UTF-8, such as windows-1252.</source>
        <translation>La codificación del texto que no es UTF-8, como windows-1252.</translation>
    </message>
    <message>
        <source>--%1 takes one value, but was given %2</source>
        <translation>--%1 admite un valor, pero recibió %2</translation>
    </message>
    <message>
        <source>cannot write to standard output: %1</source>
        <translation>no se puede escribir en la salida estándar: %1</translation>
    </message>
    <message>
        <source>the window needs a display, and none could be opened; start it from a desktop or through ssh -X, or use corpuscle-cli, which needs no display</source>
        <translation>la ventana necesita una pantalla y no se pudo abrir ninguna; iníciala desde un escritorio o con ssh -X, o usa corpuscle-cli, que no necesita pantalla</translation>
    </message>
    <message>
        <source>the file names no unit for %1, and %2 %3 would be absurd; choose the unit with --units</source>
        <translation>el archivo no indica unidad para %1, y %2 %3 sería absurdo; elija la unidad con --units</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>assumed these units: %1; choose others with --units</source>
        <translation>se supusieron estas unidades: %1; elija otras con --units</translation>
    </message>
    <message>
        <source>the file&apos;s text cannot be kept in %1: %2; the variable TMPDIR names another folder</source>
        <translation>el texto del archivo no se puede guardar en %1: %2; la variable TMPDIR indica otra carpeta</translation>
    </message>
    <message>
        <source>the compressed file is cut off</source>
        <translation>el archivo comprimido está truncado</translation>
    </message>
    <message>
        <source>the compressed file is damaged</source>
        <translation>el archivo comprimido está dañado</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 MiB and %2 times its size, which is the limit; if that is right, unpack it with gunzip</source>
        <translation>descomprimido supera %1 MiB y %2 veces su tamaño, que es el límite; si es correcto, descomprímalo con gunzip</translation>
    </message>
    <message>
        <source>the text is not %1; choose its encoding with --encoding</source>
        <translation>el texto no es %1; elija su codificación con --encoding</translation>
    </message>
    <message>
        <source>the text is not UTF-8; choose its encoding, such as windows-1252, with --encoding</source>
        <translation>el texto no es UTF-8; elija su codificación, como windows-1252, con --encoding</translation>
    </message>
    <message>
        <source>unknown encoding “%1”; choose one such as windows-1252, ISO-8859-1 or UTF-16LE with --encoding</source>
        <translation>codificación desconocida «%1»; elija una como windows-1252, ISO-8859-1 o UTF-16LE con --encoding</translation>
    </message>
    <message>
        <source>its unit is missing</source>
        <translation>falta su unidad</translation>
    </message>
    <message>
        <source>reduced units have no size of their own; give them one, as in %1</source>
        <translation>las unidades reducidas no tienen tamaño propio; déles uno, como en %1</translation>
    </message>
    <message>
        <source>“%1” is no list of units; write one such as %2, or begin with one of these sets: %3</source>
        <translation>«%1» no es una lista de unidades; escriba una como %2, o empiece con uno de estos conjuntos: %3</translation>
    </message>
    <message>
        <source>“%1” is not one of these kinds of quantity: %2</source>
        <translation>«%1» no es ninguna de estas magnitudes: %2</translation>
    </message>
    <message>
        <source>“%1” is an angle, and cannot be part of another unit</source>
        <translation>«%1» es un ángulo y no puede formar parte de otra unidad</translation>
    </message>
    <message>
        <source>“%1”, at a rate of %2, brings the particles that are due in one step of %3 to %4, past the particle limit of %5; lower the rate, or shorten integrator.dt</source>
        <translation>«%1», con una tasa de %2, eleva a %4 las partículas previstas en un paso de %3, por encima del límite de %5 partículas; reduce la tasa o acorta integrator.dt</translation>
    </message>
    <message>
        <source>cannot write %1: another run is still writing it</source>
        <translation>no se puede escribir %1: otra ejecución aún lo está escribiendo</translation>
    </message>
    <message>
        <source>%1 was removed or replaced while it was being written</source>
        <translation>%1 se eliminó o se reemplazó mientras se escribía</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>números</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>records (a compound type)</source>
        <translation>registros (un tipo compuesto)</translation>
    </message>
    <message>
        <source>an array in each cell</source>
        <translation>una matriz en cada celda</translation>
    </message>
    <message>
        <source>lists of varying length</source>
        <translation>listas de longitud variable</translation>
    </message>
    <message>
        <source>%1, but it holds %2</source>
        <translation>%1, pero contiene %2</translation>
    </message>
    <message>
        <source>raw bytes or references</source>
        <translation>bytes sin formato o referencias</translation>
    </message>
    <message>
        <source>it is damaged, for it does not match its checksum. If you have changed it on purpose, delete its attribute “%1”</source>
        <translation>los datos están dañados, pues no coinciden con su suma de comprobación. Si los cambiaste a propósito, borra su atributo «%1»</translation>
    </message>
    <message>
        <source>it is not a dataset</source>
        <translation>no es un conjunto de datos</translation>
    </message>
    <message>
        <source>it holds no values</source>
        <translation>no contiene valores</translation>
    </message>
    <message>
        <source>it is compressed with a filter that this program lacks (%1); write it again with gzip</source>
        <translation>está comprimido con un filtro que este programa no tiene (%1); vuelva a escribirlo con gzip</translation>
    </message>
    <message>
        <source>its name is not given</source>
        <translation>no se indica su nombre</translation>
    </message>
    <message>
        <source>another program has it open for writing; close it there, or if that program has ended, mend the file with h5clear -s</source>
        <translation>otro programa lo tiene abierto para escribir; ciérrelo allí o, si ese programa ha terminado, repare el archivo con h5clear -s</translation>
    </message>
    <message>
        <source>it needs a newer HDF5 than this program&apos;s %1, unless it is damaged (%2); write it again in an older format</source>
        <translation>necesita un HDF5 más reciente que el %1 de este programa, salvo que esté dañado (%2); vuelva a escribirlo en un formato anterior</translation>
    </message>
    <message>
        <source>it holds a type of data that cannot be read as numbers</source>
        <translation>contiene un tipo de datos que no se puede leer como números</translation>
    </message>
    <message>
        <source>it does not begin as an HDF5 file does</source>
        <translation>no empieza como un archivo HDF5</translation>
    </message>
    <message>
        <source>momenta</source>
        <translation>momentos</translation>
    </message>
    <message>
        <source>energies</source>
        <translation>energías</translation>
    </message>
    <message>
        <source>masses</source>
        <translation>masas</translation>
    </message>
    <message>
        <source>PDG %1: not in the catalogue, so the charge follows from the digits</source>
        <translation>PDG %1: no está en el catálogo, así que la carga se deduce de las cifras</translation>
    </message>
    <message>
        <source>PDG %1: taken as neutral, since neither the file nor the digits give a charge; edit it, or use --set particles.N.charge=…</source>
        <translation>PDG %1: se tomó como neutra, pues ni el archivo ni las cifras dan una carga; edítala o usa --set particles.N.charge=…</translation>
    </message>
    <message>
        <source>PDG %1: the magnetic charge is left out</source>
        <translation>PDG %1: se omite la carga magnética</translation>
    </message>
    <message>
        <source>PDG %1: the file gives no mass, so it follows from the energy</source>
        <translation>PDG %1: el archivo no da la masa, así que se deduce de la energía</translation>
    </message>
    <message>
        <source>PDG %1: the file gives no mass, so each nucleon counts as 1 u; edit it, or use --set particles.N.mass=…</source>
        <translation>PDG %1: el archivo no da la masa, así que cada nucleón cuenta como 1 u; edítala o usa --set particles.N.mass=…</translation>
    </message>
    <message>
        <source>PDG %1: taken as massless, since neither the file nor the catalogue gives a mass; edit it, or use --set particles.N.mass=…</source>
        <translation>PDG %1: se tomó sin masa, pues ni el archivo ni el catálogo la dan; edítala o usa --set particles.N.mass=…</translation>
    </message>
    <message>
        <source>PDG %1: the file&apos;s energy is left out, since it does not fit the mass and momentum</source>
        <translation>PDG %1: se omite la energía del archivo, pues no concuerda con la masa y el momento</translation>
    </message>
    <message>
        <source>PDG %1: left out, since it has neither mass nor momentum</source>
        <translation>PDG %1: se omitió, pues no tiene masa ni momento</translation>
    </message>
    <message>
        <source>the event is empty, since only particles of status 1 are final, and its particles have status %1</source>
        <translation>el evento está vacío, pues solo son finales las partículas de estado 1, y las suyas tienen el estado %1</translation>
    </message>
    <message>
        <source>writing %1 would replace the input %2; give it a name of its own</source>
        <translation>escribir %1 reemplazaría la entrada %2; dale un nombre propio</translation>
    </message>
    <message>
        <source>the outputs %1 and %2 are one file; give each a name of its own</source>
        <translation>las salidas %1 y %2 son el mismo archivo; dale a cada una un nombre propio</translation>
    </message>
    <message>
        <source>it is damaged, for it does not match its checksum</source>
        <translation>los datos están dañados, pues no coinciden con su suma de comprobación</translation>
    </message>
    <message>
        <source>%1 does not have the shape that it has in a recording</source>
        <translation>%1 no tiene la forma que tiene en una grabación</translation>
    </message>
    <message>
        <source>particles.%1 could mean two things here; write entries.%1 for all that entry %1 of the scene&apos;s list makes, or ids.%2 for particle %1 alone</source>
        <translation>particles.%1 puede significar aquí dos cosas; escriba entries.%1 para todo lo que crea la entrada %1 de la lista de la escena, o ids.%2 solo para la partícula %1</translation>
    </message>
    <message>
        <source>name a key of the particle too, as in particles.0.mass</source>
        <translation>indique también una clave de la partícula, como en particles.0.mass</translation>
    </message>
    <message>
        <source>this only records how the saved particles were made</source>
        <translation>esto solo registra cómo se crearon las partículas guardadas</translation>
    </message>
    <message>
        <source>only a JSON scene that lists its particles has entries</source>
        <translation>solo una escena JSON que enumera sus partículas tiene entradas</translation>
    </message>
    <message>
        <source>no particle has the id %1</source>
        <translation>ninguna partícula tiene el id %1</translation>
    </message>
    <message>
        <source>there is no particle %1 among %2, counted from 0</source>
        <translation>no hay partícula %1 entre %2, contando desde 0</translation>
    </message>
    <message>
        <source>drawing the generated particles with the seed %1</source>
        <translation>al sortear las partículas generadas con la semilla %1</translation>
    </message>
    <message>
        <source>a scene&apos;s numbers are always SI, so the units “%1” change nothing</source>
        <translation>los números de una escena siempre están en el SI, así que las unidades «%1» no cambian nada</translation>
    </message>
    <message>
        <source>only text is read while it is compressed; unpack this file with gunzip</source>
        <translation>solo el texto se lee comprimido; descomprima este archivo con gunzip</translation>
    </message>
    <message>
        <source>there is no such file; for the preset, write preset:%1</source>
        <translation>no existe ese archivo; para el ejemplo, escriba preset:%1</translation>
    </message>
    <message>
        <source>JSON has no word %1; it knows numbers, true, false and null</source>
        <translation>JSON no tiene la palabra %1; conoce números, true, false y null</translation>
    </message>
    <message>
        <source>JSON allows no comments; remove this one, or move it to the key “notes”</source>
        <translation>JSON no admite comentarios; quite este o muévalo a la clave «notes»</translation>
    </message>
    <message>
        <source>JSON allows no trailing comma before %1; remove it</source>
        <translation>JSON no admite una coma final antes de %1; quítela</translation>
    </message>
    <message>
        <source>JSON puts text between straight double quotes, not %1</source>
        <translation>JSON pone el texto entre comillas dobles rectas, no %1</translation>
    </message>
    <message>
        <source>unknown key “%1” at the top of the scene; there is one at “%2”</source>
        <translation>clave desconocida «%1» en el nivel superior de la escena; hay una en «%2»</translation>
    </message>
    <message>
        <source>%1 holds the earlier part of this run, but with other columns; give a new name for the rest</source>
        <translation>%1 contiene la primera parte de esta ejecución, pero con otras columnas; da un nombre nuevo para el resto</translation>
    </message>
    <message>
        <source>read all rows as one event, with vx, vy, vz as the vertex</source>
        <translation>todas las filas se leyeron como un evento, con vx, vy, vz como vértice</translation>
    </message>
    <message>
        <source>read all rows as one event</source>
        <translation>todas las filas se leyeron como un evento</translation>
    </message>
    <message numerus="yes">
        <source>gave %Ln particle(s) of unknown species the mass of a charged pion, or to a nucleus that of its nucleons; a column “mass” changes that</source>
        <translation>
            <numerusform>%Ln partícula de especie desconocida recibió la masa de un pion cargado, o un núcleo la de sus nucleones; una columna «mass» lo cambia</numerusform>
            <numerusform>%Ln partículas de especie desconocida recibieron la masa de un pion cargado, o un núcleo la de sus nucleones; una columna «mass» lo cambia</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gave %Ln particle(s) of unknown species the charge that its PDG code spells, or none; a column “charge” changes that</source>
        <translation>
            <numerusform>%Ln partícula de especie desconocida recibió la carga que indica su código PDG, o ninguna; una columna «charge» lo cambia</numerusform>
            <numerusform>%Ln partículas de especie desconocida recibieron la carga que indica su código PDG, o ninguna; una columna «charge» lo cambia</numerusform>
        </translation>
    </message>
    <message>
        <source>no header was found in the first %1 lines: a table needs a line of column names, such as x, y, mass, charge, with commas, semicolons, tabs or spaces between them</source>
        <translation>no se encontró un encabezado en las primeras %1 líneas: una tabla necesita una línea con nombres de columnas, como x, y, mass, charge, separados por comas, puntos y comas, tabuladores o espacios</translation>
    </message>
    <message numerus="yes">
        <source>velocity and momentum disagree in %Ln row(s), and the momentum holds; empty its cells to use the velocity</source>
        <translation>
            <numerusform>la velocidad y el momento discrepan en %Ln fila, y vale el momento; vacíe sus celdas para usar la velocidad</numerusform>
            <numerusform>la velocidad y el momento discrepan en %Ln filas, y vale el momento; vacíe sus celdas para usar la velocidad</numerusform>
        </translation>
    </message>
    <message>
        <source>a heading such as “x [mm]”</source>
        <translation>un encabezado como «x [mm]»</translation>
    </message>
    <message>
        <source>Laps along %1</source>
        <translation>Vueltas a lo largo de %1</translation>
    </message>
    <message>
        <source>Unsupported cell</source>
        <translation>Celda no admitida</translation>
    </message>
    <message>
        <source>the scene came from a file whose cell is not an orthogonal box that is periodic along every axis, and no other lattice can be run; choose another boundary for the world, as with --set world.boundary=open</source>
        <translation>la escena procede de un archivo cuya celda no es una caja ortogonal periódica en todos los ejes, y no se puede ejecutar ninguna otra red; elija otra frontera para el mundo, por ejemplo con --set world.boundary=open</translation>
    </message>
    <message>
        <source>“%1” and “%2” are different kinds of quantity</source>
        <translation>«%1» y «%2» son magnitudes de distinto tipo</translation>
    </message>
    <message>
        <source>give both ends of the range a unit, or neither</source>
        <translation>dé una unidad a ambos extremos del intervalo, o a ninguno</translation>
    </message>
    <message>
        <source>%1 is not marked as kept by a sweep, so it will not be replaced; move it, or keep the runs in another folder</source>
        <translation>%1 no está marcado como guardado por un barrido, así que no se reemplazará; muévalo o guarde las ejecuciones en otra carpeta</translation>
    </message>
    <message>
        <source>%1 is no part of this sweep, and is left as it is</source>
        <translation>%1 no forma parte de este barrido y se deja como está</translation>
    </message>
    <message>
        <source>cannot remove %1, which an earlier sweep kept: %2</source>
        <translation>no se puede eliminar %1, que guardó un barrido anterior: %2</translation>
    </message>
    <message>
        <source>the scene has run already, so the seeds do not move its generated particles</source>
        <translation>la escena ya se ha ejecutado, así que las semillas no mueven sus partículas generadas</translation>
    </message>
    <message>
        <source>%1 has changed since the sweep began</source>
        <translation>%1 ha cambiado desde que empezó el barrido</translation>
    </message>
    <message>
        <source>the cell is periodic along x and y, and nothing leaves their plane, so the world has two dimensions</source>
        <translation>la celda es periódica en x e y, y nada sale de su plano, así que el mundo tiene dos dimensiones</translation>
    </message>
    <message>
        <source>moved the atoms into a periodic box that is centred on the origin; to leave them where they are, in open space, use --set world.boundary=open</source>
        <translation>se movieron los átomos a una caja periódica centrada en el origen; para dejarlos donde están, en el espacio abierto, use --set world.boundary=open</translation>
    </message>
    <message>
        <source>turned the atoms with their box, so that its edges lie along x, y and z</source>
        <translation>se giraron los átomos con su caja, para que sus aristas sigan x, y y z</translation>
    </message>
    <message>
        <source>the size of the periodic cell is not known</source>
        <translation>no se conoce el tamaño de la celda periódica</translation>
    </message>
    <message>
        <source>the cell is periodic along only some axes</source>
        <translation>la celda es periódica solo en algunos ejes</translation>
    </message>
    <message>
        <source>the periodic cell is not an orthogonal box</source>
        <translation>la celda periódica no es una caja ortogonal</translation>
    </message>
    <message>
        <source>%1, so the scene opens but does not run; to run it in open space, use --set world.boundary=open</source>
        <translation>%1, así que la escena se abre pero no se ejecuta; para ejecutarla en el espacio abierto, use --set world.boundary=open</translation>
    </message>
    <message>
        <source>the cell is not periodic, so it is left out and space is open</source>
        <translation>la celda no es periódica, así que se omite y el espacio es abierto</translation>
    </message>
    <message>
        <source>the file&apos;s types are groups here, not elements or PDG codes</source>
        <translation>los tipos del archivo son aquí grupos, no elementos ni códigos PDG</translation>
    </message>
    <message>
        <source>took these labels for elements: %1; for others, write their symbols, as in C or Ca</source>
        <translation>estas etiquetas se tomaron por elementos: %1; para otros, escriba sus símbolos, como C o Ca</translation>
    </message>
    <message>
        <source>masses are those of the elements; for others, put masses in the file</source>
        <translation>las masas son las de los elementos; para otras, ponga masas en el archivo</translation>
    </message>
    <message>
        <source>particles with no mass have 1 %1; put masses in the file, or choose one for all with --units, as in mass=40u</source>
        <translation>las partículas sin masa tienen 1 %1; ponga masas en el archivo, o elija una para todas con --units, como mass=40u</translation>
    </message>
    <message>
        <source>what is no element (%2) has a mass of 1 %1; put symbols or masses in the file, or choose one for all with --units, as in mass=40u</source>
        <translation>lo que no es un elemento (%2) tiene una masa de 1 %1; ponga símbolos o masas en el archivo, o elija una para todos con --units, como mass=40u</translation>
    </message>
    <message>
        <source>%1; choose the unit with --units</source>
        <translation>%1; elija la unidad con --units</translation>
    </message>
    <message>
        <source>positions</source>
        <translation>posiciones</translation>
    </message>
    <message>
        <source>velocities</source>
        <translation>velocidades</translation>
    </message>
    <message>
        <source>charges</source>
        <translation>cargas</translation>
    </message>
    <message>
        <source>the time</source>
        <translation>el tiempo</translation>
    </message>
    <message>
        <source>left out %1</source>
        <translation>se omitió %1</translation>
    </message>
    <message>
        <source>ignored these parts of the file: %1</source>
        <translation>se ignoraron estas partes del archivo: %1</translation>
    </message>
    <message>
        <source>it has no row for the step of this frame</source>
        <translation>no tiene ninguna fila para el paso de este fotograma</translation>
    </message>
    <message>
        <source>put the file&apos;s groups together; each is a group here</source>
        <translation>se reunieron los grupos del archivo; cada uno es aquí un grupo</translation>
    </message>
    <message>
        <source>some particles lie at one point; if the file&apos;s groups overlap, give them ids</source>
        <translation>algunas partículas están en un mismo punto; si los grupos del archivo se solapan, deles ids</translation>
    </message>
    <message>
        <source>particles that are in several groups are taken once</source>
        <translation>las partículas que están en varios grupos se toman una sola vez</translation>
    </message>
    <message>
        <source>the group “%1” repeats the ids of another, and got new ones</source>
        <translation>el grupo “%1” repite los ids de otro, y recibió otros nuevos</translation>
    </message>
    <message>
        <source>left out the particles whose position is not a number</source>
        <translation>se omitieron las partículas cuya posición no es un número</translation>
    </message>
    <message>
        <source>%1 has values that are not numbers, and 0 stands in for them</source>
        <translation>%1 tiene valores que no son números, y se sustituyen por 0</translation>
    </message>
    <message>
        <source>left out the particles whose id is negative, or whose position is not a number</source>
        <translation>se omitieron las partículas cuyo id es negativo o cuya posición no es un número</translation>
    </message>
    <message>
        <source>its ids are not unique, or too large</source>
        <translation>sus ids no son únicos, o son demasiado grandes</translation>
    </message>
    <message>
        <source>took the cell to be periodic; for open space, use --set world.boundary=open</source>
        <translation>se supuso que la celda es periódica; para el espacio abierto, use --set world.boundary=open</translation>
    </message>
    <message>
        <source>left out the masses that are not above 0</source>
        <translation>se omitieron las masas que no son mayores que 0</translation>
    </message>
    <message>
        <source>it has speeds that are not below that of light</source>
        <translation>tiene velocidades que no son menores que la de la luz</translation>
    </message>
    <message>
        <source>the boundary “%1” is neither periodic nor none</source>
        <translation>la frontera “%1” no es periodic ni none</translation>
    </message>
    <message>
        <source>by its name, it holds CP2K&apos;s velocities or forces in place of positions; rename it if that is not so</source>
        <translation>por su nombre, contiene velocidades o fuerzas de CP2K en lugar de posiciones; cámbiele el nombre si no es así</translation>
    </message>
    <message>
        <source>expected T or F for each axis</source>
        <translation>se esperaba T o F para cada eje</translation>
    </message>
    <message>
        <source>its angles make no cell</source>
        <translation>sus ángulos no forman una celda</translation>
    </message>
    <message>
        <source>it holds “%1” in place of positions</source>
        <translation>contiene “%1” en lugar de posiciones</translation>
    </message>
    <message>
        <source>atomic units</source>
        <translation>unidades atómicas</translation>
    </message>
    <message>
        <source>ångström</source>
        <translation>ángstrom</translation>
    </message>
    <message>
        <source>the cell</source>
        <translation>la celda</translation>
    </message>
    <message>
        <source>ignored the velocities, since there are momenta</source>
        <translation>se ignoraron las velocidades, ya que hay momentos</translation>
    </message>
    <message>
        <source>there are two columns of charges; initial_charges counts, or else the first</source>
        <translation>hay dos columnas de cargas; cuenta initial_charges o, si no, la primera</translation>
    </message>
    <message>
        <source>an angle must be in rad or deg, not in “%1”</source>
        <translation>un ángulo debe estar en rad o deg, no en «%1»</translation>
    </message>
    <message>
        <source>took the column “%1” as the weight; the histogram offers the others</source>
        <translation>se tomó la columna «%1» como peso; el histograma ofrece las demás</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>vértices</translation>
    </message>
    <message>
        <source>read as one event, with vx, vy, vz as the vertex</source>
        <translation>leído como un solo evento, con vx, vy, vz como vértice</translation>
    </message>
    <message>
        <source>proton masses</source>
        <translation>masas de protón</translation>
    </message>
    <message>
        <source>read as a Sandbox export, in which a speed of 30 is that of light</source>
        <translation>leído como una exportación de Sandbox, en la que una velocidad de 30 es la de la luz</translation>
    </message>
    <message>
        <source>of its %1 weights, number %2 is taken as the event&apos;s; the histogram offers the others</source>
        <translation>de sus %1 pesos, el número %2 se toma como el del evento; el histograma ofrece los demás</translation>
    </message>
    <message>
        <source>Weight %1</source>
        <translation>Peso %1</translation>
    </message>
    <message>
        <source>it does not hold as many weights as it declares</source>
        <translation>no contiene tantos pesos como declara</translation>
    </message>
    <message>
        <source>took the final-state particles, starting at their vertices all at once</source>
        <translation>se tomaron las partículas del estado final, que parten a la vez de sus vértices</translation>
    </message>
    <message>
        <source>particles whose mothers cannot be traced start at the event&apos;s origin</source>
        <translation>las partículas cuyas madres no se pueden rastrear parten del origen del evento</translation>
    </message>
    <message>
        <source>one result has “%1” where another has “%2”; ask Horizons for the same centre, frame and time scale in all</source>
        <translation>un resultado tiene «%1» donde otro tiene «%2»; pida a Horizons el mismo centro, sistema de referencia y escala de tiempo en todos</translation>
    </message>
    <message>
        <source>the origin is at %1, which is not in the scene; append its result to the file to add it</source>
        <translation>el origen está en %1, que no está en la escena; añada su resultado al archivo para incluirlo</translation>
    </message>
    <message>
        <source>From JPL Horizons. The clock starts at the Julian day %1.</source>
        <translation>De JPL Horizons. El reloj empieza en el día juliano %1.</translation>
    </message>
    <message>
        <source>a table without velocities leaves its body at rest; ask Horizons for type 2 or 3</source>
        <translation>una tabla sin velocidades deja su cuerpo en reposo; pida a Horizons el tipo 2 o 3</translation>
    </message>
    <message>
        <source>these vectors show a body as it is seen, not where it is; ask Horizons for geometric states</source>
        <translation>estos vectores muestran un cuerpo como se ve, no donde está; pida a Horizons estados geométricos</translation>
    </message>
    <message>
        <source>the results have no epoch in common; ask Horizons for the same times in all</source>
        <translation>los resultados no tienen ninguna época en común; pida a Horizons los mismos instantes en todos</translation>
    </message>
    <message>
        <source>left out the epochs at which not every body is given</source>
        <translation>se omitieron las épocas en las que no figuran todos los cuerpos</translation>
    </message>
    <message>
        <source>the body</source>
        <translation>el cuerpo</translation>
    </message>
    <message>
        <source>the file gives no mass for %1, which is therefore a tracer of 1 kg and pulls nothing</source>
        <translation>el archivo no da masa para %1, que por ello es una trazadora de 1 kg y no atrae nada</translation>
    </message>
    <message>
        <source>it is not one whole answer from Horizons in JSON; to join several, ask for format=text</source>
        <translation>no es una sola respuesta completa de Horizons en JSON; para unir varias, pida format=text</translation>
    </message>
    <message>
        <source>JPL Horizons</source>
        <translation>JPL Horizons</translation>
    </message>
    <message>
        <source>Vector tables of bodies in the solar system. Each epoch is a frame.</source>
        <translation>Tablas de vectores de cuerpos del sistema solar. Cada época es un fotograma.</translation>
    </message>
    <message>
        <source>this table from Horizons holds no positions; ask it for a vector table of type 1, 2, 3 or 4</source>
        <translation>esta tabla de Horizons no contiene posiciones; pida una tabla de vectores de tipo 1, 2, 3 o 4</translation>
    </message>
    <message>
        <source>the numbers have no labels, and the header that names them is missing</source>
        <translation>los números no tienen etiquetas, y falta el encabezado que los nombra</translation>
    </message>
    <message>
        <source>the table is cut off before its $$EOE</source>
        <translation>la tabla se corta antes de su $$EOE</translation>
    </message>
    <message>
        <source>the entry for the Julian day %1 is incomplete</source>
        <translation>la entrada del día juliano %1 está incompleta</translation>
    </message>
    <message>
        <source>the columns from the calorimeter</source>
        <translation>las columnas del calorímetro</translation>
    </message>
    <message>
        <source>their energies</source>
        <translation>sus energías</translation>
    </message>
    <message>
        <source>the file&apos;s name</source>
        <translation>el nombre del archivo</translation>
    </message>
    <message>
        <source>took particles without a PID column as muons; add one to change that</source>
        <translation>las partículas sin columna PID se tomaron como muones; añade una para cambiarlo</translation>
    </message>
    <message>
        <source>took particles without a PID column as electrons, going by %1; add one to change that</source>
        <translation>las partículas sin columna PID se tomaron como electrones, a juzgar por %1; añade una para cambiarlo</translation>
    </message>
    <message>
        <source>took the event&apos;s own weight, and left out its variations</source>
        <translation>se tomó el peso propio del evento y se omitieron sus variaciones</translation>
    </message>
    <message>
        <source>Sum of weights</source>
        <translation>Suma de pesos</translation>
    </message>
    <message>
        <source>negative bins not shown: %1</source>
        <translation>intervalos negativos no mostrados: %1</translation>
    </message>
    <message>
        <source>too few positive bins to fit</source>
        <translation>muy pocos intervalos positivos para el ajuste</translation>
    </message>
    <message>
        <source>The event&apos;s</source>
        <translation>El del evento</translation>
    </message>
    <message>
        <source>What each event counts for. A bin&apos;s error is √Σw².</source>
        <translation>Cuánto cuenta cada evento. El error de un intervalo es √Σw².</translation>
    </message>
    <message>
        <source>%1 without a weight</source>
        <translation>%1 sin peso</translation>
    </message>
    <message>
        <source>the preview&apos;s Units field</source>
        <translation>el campo «Unidades» de la vista previa</translation>
    </message>
    <message>
        <source>the preview&apos;s Encoding field</source>
        <translation>el campo «Codificación» de la vista previa</translation>
    </message>
    <message>
        <source>%1 cannot be read like this.</source>
        <translation>%1 no se puede leer así.</translation>
    </message>
    <message>
        <source>Events in %1: %2. Particles in this one: %3</source>
        <translation>Eventos en %1: %2. Partículas en este: %3</translation>
    </message>
    <message>
        <source>Frames in %1: %2. Particles in this one: %3</source>
        <translation>Fotogramas en %1: %2. Partículas en este: %3</translation>
    </message>
    <message>
        <source>For numbers that name none, as in length=mm, mass=g</source>
        <translation>Para números sin unidad, como length=mm, mass=g</translation>
    </message>
    <message>
        <source>Import Preview</source>
        <translation>Vista previa de la importación</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>&amp;Unidades</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Codificación</translation>
    </message>
    <message>
        <source>Nothing was assumed or left out.</source>
        <translation>No se supuso ni se omitió nada.</translation>
    </message>
    <message>
        <source>Repeats each run with other chances, for generated particles, decays, guns and thermostats.</source>
        <translation>Repite cada ejecución con otro azar, para partículas generadas, desintegraciones, cañones y termostatos.</translation>
    </message>
    <message>
        <source>Count laps</source>
        <translation>Contar vueltas</translation>
    </message>
    <message>
        <source>interrupted at %1; to go on from %2, give the same command without --overwrite</source>
        <translation>interrumpida en %1; para continuar desde %2, da la misma orden sin --overwrite</translation>
    </message>
    <message>
        <source>“%1” could have decimals or grouped thousands; if they are thousands, remove the separators; if decimals, use one decimal sign throughout, and add a 0 to this number</source>
        <translation>“%1” podría tener decimales o miles agrupados; si son miles, quite los separadores; si son decimales, use siempre el mismo signo decimal y añada un 0 a este número</translation>
    </message>
    <message>
        <source>this comment names other columns or units than the header; split the file here, or remove the comment</source>
        <translation>este comentario indica otras columnas o unidades que el encabezado; divida el archivo aquí o quite el comentario</translation>
    </message>
    <message numerus="yes">
        <source>left out %Ln row(s) with # in front, from line %1 on; a name that begins with # needs quotes</source>
        <translation>
            <numerusform>se omitió %Ln fila que empieza por #, en la línea %1; un nombre que empieza por # necesita comillas</numerusform>
            <numerusform>se omitieron %Ln filas que empiezan por #, a partir de la línea %1; un nombre que empieza por # necesita comillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>read %Ln row(s) with a label such as #1, from line %1 on; a space after the # makes a row a comment</source>
        <translation>
            <numerusform>se leyó %Ln fila con una etiqueta como #1, en la línea %1; un espacio tras el # convierte la fila en comentario</numerusform>
            <numerusform>se leyeron %Ln filas con una etiqueta como #1, a partir de la línea %1; un espacio tras el # convierte la fila en comentario</numerusform>
        </translation>
    </message>
    <message>
        <source>left out the rows from line %1 on, which hold totals and other figures or notes</source>
        <translation>se omitieron las filas a partir de la línea %1, que contienen totales y otras cifras o notas</translation>
    </message>
    <message>
        <source>line %1 is read as a particle despite its label, since its numbers are not the sums of all the others; delete it if it is none</source>
        <translation>la línea %1 se lee como partícula pese a su etiqueta, pues sus números no son las sumas de todas las demás; bórrela si no lo es</translation>
    </message>
    <message>
        <source>line %1 is read as a particle, though its numbers are the sums of the others; label it “Total” to leave it out</source>
        <translation>la línea %1 se lee como partícula, aunque sus números son las sumas de las demás; llámela “Total” para omitirla</translation>
    </message>
    <message>
        <source>column %1 (no name)</source>
        <translation>columna %1 (sin nombre)</translation>
    </message>
    <message>
        <source>%1; a row of totals or averages is left out only at the end of a table whose totals are the sums of its columns, so delete this row</source>
        <translation>%1; una fila de totales o promedios solo se omite al final de una tabla cuyos totales son las sumas de sus columnas, así que borre esta fila</translation>
    </message>
    <message>
        <source>line %1: it has %2 units, but the header has %3 columns; write - for a column without a unit</source>
        <translation>línea %1: tiene %2 unidades, pero el encabezado tiene %3 columnas; escriba - para una columna sin unidad</translation>
    </message>
    <message>
        <source>line %1: it puts column “%2” in “%3”; remove one of the two units</source>
        <translation>línea %1: pone la columna “%2” en “%3”; quite una de las dos unidades</translation>
    </message>
    <message>
        <source>with these velocities it does not give the recorded kinetic energy; were the atoms reordered?</source>
        <translation>con estas velocidades no da la energía cinética grabada; ¿se reordenaron los átomos?</translation>
    </message>
    <message>
        <source>took the masses from /observables/mass, in kg and in the order in which they were recorded</source>
        <translation>las masas se tomaron de /observables/mass, en kg y en el orden en que se grabaron</translation>
    </message>
    <message>
        <source>ZnH5MD labels velocities as Å/fs, but writes them in ASE&apos;s unit of 0.0982 Å/fs, so they are read in that</source>
        <translation>ZnH5MD rotula las velocidades como Å/fs, pero las escribe en la unidad de ASE, 0,0982 Å/fs, así que se leen en esa</translation>
    </message>
    <message>
        <source>this is a Corpuscle recording that MDAnalysis has rewritten without its charges, so all particles are neutral</source>
        <translation>es una grabación de Corpuscle que MDAnalysis ha reescrito sin sus cargas, así que todas las partículas son neutras</translation>
    </message>
    <message>
        <source>the file repeats ids, so the particles are numbered anew in its order</source>
        <translation>el archivo repite identificadores, así que las partículas se numeran de nuevo en su orden</translation>
    </message>
    <message>
        <source>this is Tinker&apos;s XYZ; its types are groups here, and its bonds are left out</source>
        <translation>es el XYZ de Tinker; sus tipos son aquí grupos, y sus enlaces se omiten</translation>
    </message>
    <message>
        <source>ignored QM9&apos;s frequencies, SMILES and InChI after the atoms</source>
        <translation>se ignoraron las frecuencias, el SMILES y el InChI de QM9 tras los átomos</translation>
    </message>
    <message>
        <source>no line break ends the file, so its last value may be cut off</source>
        <translation>el archivo no termina en un salto de línea, así que su último valor puede estar truncado</translation>
    </message>
    <message>
        <source>its only event is cut off</source>
        <translation>su único evento está truncado</translation>
    </message>
    <message>
        <source>several Les Houches files are joined here; each event keeps its own file&apos;s header, and its weight is not rescaled</source>
        <translation>aquí hay varios archivos Les Houches unidos; cada evento conserva la cabecera de su archivo, y su peso no se reescala</translation>
    </message>
    <message>
        <source>the file is cut off within an event, which is left out</source>
        <translation>el archivo está truncado dentro de un evento, que se omite</translation>
    </message>
    <message>
        <source>the tag &lt;/LesHouchesEvents&gt; is missing, so the file may be cut off</source>
        <translation>falta la etiqueta &lt;/LesHouchesEvents&gt;, así que el archivo puede estar truncado</translation>
    </message>
    <message>
        <source>ignored the events after &lt;/LesHouchesEvents&gt;</source>
        <translation>se ignoraron los eventos posteriores a &lt;/LesHouchesEvents&gt;</translation>
    </message>
    <message>
        <source>World → Boundary in the Scene panel</source>
        <translation>Mundo → Frontera en el panel Escena</translation>
    </message>
    <message>
        <source>%1 is so close to “%2” that curved space changes the force of other particles on it, which cannot be followed to 1%; keep them farther out, make them tracers, or switch off the force between them</source>
        <translation>%1 está tan cerca de «%2» que el espacio curvo cambia la fuerza que le hacen otras partículas, lo que no puede seguirse al 1%; manténgalas más lejos, conviértalas en trazadoras o desactive la fuerza entre ellas</translation>
    </message>
    <message>
        <source>%1 is where two forces “%2” both curve space, and their sum misses by more than 1%; move them farther apart, or keep one and give it both masses</source>
        <translation>%1 está donde dos fuerzas «%2» curvan el espacio, y su suma yerra en más del 1%; sepárelas más, o conserve una y dele ambas masas</translation>
    </message>
    <message>
        <source>a crowd of masses is so compact that GM/(Rc²) is above 0.01, where its gravity cannot be followed to 1%; make it lighter or larger, or switch off relativity</source>
        <translation>un conjunto de masas es tan compacto que GM/(Rc²) supera 0,01, donde su gravedad no puede seguirse al 1%; hágalo más ligero o más grande, o desactive la relatividad</translation>
    </message>
    <message>
        <source>the energy of “%1” jumps at too many distances; round the steps off, or have fewer</source>
        <translation>la energía de «%1» salta en demasiadas distancias; suavice los escalones o use menos</translation>
    </message>
    <message>
        <source>the clock is rounded to about %1 by now, which is too coarse to follow “%2” to a hundredth; start the scene at a time nearer 0</source>
        <translation>el reloj se redondea ya a unos %1, demasiado grueso para seguir «%2» a una centésima; empiece la escena en un tiempo más cercano a 0</translation>
    </message>
    <message>
        <source>the detail of “%1”</source>
        <translation>el detalle de «%1»</translation>
    </message>
    <message>
        <source>a neighbour at %1</source>
        <translation>un vecino a %1</translation>
    </message>
    <message>
        <source>%1 is %2 from the origin, where positions are rounded to about %3, which is too coarse to follow %4 to a hundredth; move them nearer the origin, and take off any speed that they share</source>
        <translation>%1 está a %2 del origen, donde las posiciones se redondean a unos %3, demasiado grueso para seguir %4 a una centésima; acérquelas al origen y réstele la velocidad que compartan</translation>
    </message>
    <message>
        <source>particles meet so nearly head-on that their positions have too few digits to follow them; set a softening length, give them radii and add Collisions, or let them meet nearer the origin</source>
        <translation>unas partículas se encuentran tan de frente que sus posiciones tienen muy pocas cifras para seguirlas; fije una longitud de suavizado, deles radios y añada Colisiones, o haga que se encuentren más cerca del origen</translation>
    </message>
    <message>
        <source>the energy of “%1” jumps at some distance; among more than %2 particles or in a heat bath, that needs auto with its default tolerance, and a hard core must be in the formula instead of Collisions, as in r &lt; 1 ? 1e9 : r &lt; 1.5 ? -1 : 0</source>
        <translation>la energía de «%1» salta a cierta distancia; con más de %2 partículas o en un baño térmico, eso requiere auto con su tolerancia predeterminada, y un núcleo duro debe ir en la fórmula y no en Colisiones, como en r &lt; 1 ? 1e9 : r &lt; 1.5 ? -1 : 0</translation>
    </message>
    <message>
        <source>This run cannot be trusted, although its repeat is much the same: both miss something that the automatic integrator finds, or have too few digits for it.</source>
        <translation>Esta ejecución no es de fiar, aunque su repetición es casi igual: ambas pasan por alto algo que el integrador automático encuentra, o tienen muy pocas cifras para ello.</translation>
    </message>
    <message>
        <source>%1 is so close to a mass like its own that GM/(rc²) is above 0.01, too much for post-Newtonian gravity; end the run before this, or give both radii and let Collisions merge them</source>
        <translation>%1 está tan cerca de una masa comparable que GM/(rc²) supera 0,01, demasiado para la gravedad posnewtoniana; termine la ejecución antes, o dé radios a ambas y deje que Colisiones las fusione</translation>
    </message>
    <message>
        <source>the motion needs steps of %1, about %2 of them, so the run would never end</source>
        <translation>el movimiento necesita pasos de %1, unos %2, así que la ejecución nunca terminaría</translation>
    </message>
    <message>
        <source>%1; %2 began deep inside the repulsive core of another, which has thrown them apart; give the particles a radius, which a gas keeps clear, or start from a lattice</source>
        <translation>%1; %2 empezó muy dentro del núcleo repulsivo de otra, lo que las ha lanzado lejos; dé a las partículas un radio, que un gas deja libre, o empiece con una red</translation>
    </message>
    <message>
        <source>%1; run for a shorter time, or, if particles have fallen into a tight orbit, set a softening length</source>
        <translation>%1; ejecute durante menos tiempo o, si hay partículas que han caído en una órbita estrecha, fije una longitud de suavizado</translation>
    </message>
    <message>
        <source>%1 is caught between hard cores that close in on it, and a tracer cannot push them back; make it an ordinary particle</source>
        <translation>%1 está atrapada entre núcleos duros que se le acercan, y una trazadora no puede rechazarlos; conviértala en una partícula normal</translation>
    </message>
    <message>
        <source>the energy of “%1” jumps at %2, which is more than half of the periodic box; make the box larger</source>
        <translation>la energía de «%1» salta a %2, que es más de la mitad de la caja periódica; agrande la caja</translation>
    </message>
    <message>
        <source>the motion needs steps of %1, so the run would never end; if particles have fallen into a tight orbit, set a softening length; if friction has stopped one, write it as -f*sign(vx) or -f*vx/sqrt(vx^2+vy^2); and otherwise run for a shorter time</source>
        <translation>el movimiento necesita pasos de %1, por lo que la ejecución no acabaría nunca; si hay partículas en una órbita muy cerrada, fije una longitud de suavizado; si el rozamiento ha detenido alguna, escríbalo como -f*sign(vx) o -f*vx/sqrt(vx^2+vy^2); y si no, ejecute menos tiempo</translation>
    </message>
    <message>
        <source>%1 stays so close to an edge of a force that rounding hides on which side it is; start it off the edge, or round the edge off, as with tanh(x/w) for sign(x)</source>
        <translation>%1 se mantiene tan cerca de un borde de una fuerza que el redondeo oculta en qué lado está; hágala partir fuera del borde, o suavice el borde, como con tanh(x/w) en lugar de sign(x)</translation>
    </message>
    <message>
        <source>some particles need steps of %1, so the run would never end; if they have fallen into a tight orbit, set a longer softening length, and otherwise run for a shorter time</source>
        <translation>algunas partículas necesitan pasos de %1, así que la ejecución no acabaría nunca; si han caído en una órbita estrecha, fije una longitud de suavizado mayor, y si no, simule un tiempo más corto</translation>
    </message>
    <message>
        <source>Hermite</source>
        <translation>Hermite</translation>
    </message>
    <message>
        <source>For clusters of point masses or charges. Each particle has its own step, and close pairs follow their exact orbits. The time step sets only the pace.</source>
        <translation>Para cúmulos de masas o cargas puntuales. Cada partícula tiene su propio paso, y los pares cercanos siguen sus órbitas exactas. El paso de tiempo solo fija el ritmo.</translation>
    </message>
    <message>
        <source>About the share by which the energy of a crowd may drift in several crossing times.</source>
        <translation>Aproximadamente la fracción en que puede derivar la energía de una multitud en varios tiempos de cruce.</translation>
    </message>
    <message>
        <source>two bodies meet head-on, or circle each other far too quickly for the time step; shorten that, or set a softening length</source>
        <translation>dos cuerpos chocan de frente, o giran uno en torno al otro demasiado rápido para el paso de tiempo; acórtalo o indica una longitud de suavizado</translation>
    </message>
    <message>
        <source>Wisdom–Holman</source>
        <translation>Wisdom–Holman</translation>
    </message>
    <message>
        <source>For bodies that orbit one heavy mass. Take about a twentieth of the shortest orbit as the time step. Close encounters get shorter steps.</source>
        <translation>Para cuerpos que orbitan una masa pesada. Toma como paso de tiempo cerca de una vigésima parte de la órbita más corta. Los encuentros cercanos reciben pasos más cortos.</translation>
    </message>
    <message>
        <source>the integrator “wisdom-holman” needs a world that is not periodic; choose “auto”</source>
        <translation>el integrador «wisdom-holman» necesita un mundo que no sea periódico; elige «auto»</translation>
    </message>
    <message>
        <source>the integrator “wisdom-holman” is for orbits, and this scene has no gravity; add that force, or choose “auto”</source>
        <translation>el integrador «wisdom-holman» es para órbitas, y esta escena no tiene gravedad; añade esa fuerza o elige «auto»</translation>
    </message>
    <message>
        <source>the integrator “wisdom-holman” needs one body with ten times the mass of all the others, and those must have mass, be slow and not be pinned; choose “auto”</source>
        <translation>el integrador «wisdom-holman» necesita un cuerpo con diez veces la masa de todos los demás, y estos deben tener masa, ser lentos y no estar fijados; elige «auto»</translation>
    </message>
    <message>
        <source>Runs a scene, and prints a summary as JSON. Under mpirun or srun, the ranks share its force sums.</source>
        <translation>Simula una escena y muestra un resumen en JSON. Con mpirun o srun, los procesos se reparten sus sumas de fuerzas.</translation>
    </message>
    <message>
        <source>another rank has failed</source>
        <translation>otro proceso ha fallado</translation>
    </message>
    <message>
        <source>the ranks of one run need the same plugins and the same kind of processor</source>
        <translation>los procesos de una simulación necesitan los mismos complementos y el mismo tipo de procesador</translation>
    </message>
    <message>
        <source>rank %1: %2</source>
        <translation>proceso %1: %2</translation>
    </message>
    <message>
        <source>Field tolerance</source>
        <translation>Tolerancia del campo</translation>
    </message>
    <message>
        <source>The relative error that is allowed in the charges and the fields of electrodes.</source>
        <translation>El error relativo que se permite en las cargas y los campos de los electrodos.</translation>
    </message>
    <message>
        <source>“%1” would strike each particle about %2 times in one step, so the run would never end; lower the pressure, or shorten integrator.dt</source>
        <translation>«%1» golpearía cada partícula unas %2 veces en un paso, así que la ejecución no acabaría nunca; baja la presión o acorta integrator.dt</translation>
    </message>
    <message>
        <source>it has more than %1 triangles</source>
        <translation>tiene más de %1 triángulos</translation>
    </message>
    <message>
        <source>a coordinate is not a finite number</source>
        <translation>una coordenada no es un número finito</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>está truncado</translation>
    </message>
    <message>
        <source>it is cut short, or is no STL file: it announces %1 triangles and holds %2</source>
        <translation>está truncado o no es un archivo STL: anuncia %1 triángulos y contiene %2</translation>
    </message>
    <message>
        <source>triangle %1</source>
        <translation>triángulo %1</translation>
    </message>
    <message>
        <source>expected three numbers</source>
        <translation>se esperaban tres números</translation>
    </message>
    <message>
        <source>a face must have from 3 to %1 corners</source>
        <translation>una cara debe tener entre 3 y %1 vértices</translation>
    </message>
    <message>
        <source>a face names the vertex “%1”, which has not been given</source>
        <translation>una cara nombra el vértice «%1», que no se ha definido</translation>
    </message>
    <message>
        <source>its surface has no inside and outside</source>
        <translation>su superficie no tiene interior y exterior</translation>
    </message>
    <message>
        <source>two of its bodies touch or overlap near %1; unite them, or save each in a file of its own</source>
        <translation>dos de sus cuerpos se tocan o se solapan cerca de %1; únelos o guarda cada uno en su propio archivo</translation>
    </message>
    <message>
        <source>it holds no triangles that have an area; expected an STL or OBJ file</source>
        <translation>no contiene triángulos con área; se esperaba un archivo STL u OBJ</translation>
    </message>
    <message>
        <source>more than two faces share the edge at %1</source>
        <translation>más de dos caras comparten la arista en %1</translation>
    </message>
    <message>
        <source>it encloses no area</source>
        <translation>no encierra ningún área</translation>
    </message>
    <message>
        <source>each point has two numbers, and a third must be 0</source>
        <translation>cada punto tiene dos números, y un tercero debe ser 0</translation>
    </message>
    <message>
        <source>it crosses or touches itself after the point (%1, %2)</source>
        <translation>se cruza o se toca a sí mismo después del punto (%1, %2)</translation>
    </message>
    <message>
        <source>it needs at least %1 different points</source>
        <translation>necesita al menos %1 puntos distintos</translation>
    </message>
    <message>
        <source>a radius must not be negative</source>
        <translation>un radio no puede ser negativo</translation>
    </message>
    <message>
        <source>it needs a point that is not on the axis</source>
        <translation>necesita un punto que no esté en el eje</translation>
    </message>
    <message>
        <source>it may meet the axis only at its ends</source>
        <translation>solo puede tocar el eje en sus extremos</translation>
    </message>
    <message>
        <source>Round part</source>
        <translation>Pieza de revolución</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Points along the axis and out from it. A line that is closed, or has both ends on the axis, makes a solid.</source>
        <translation>Puntos a lo largo del eje y a cierta distancia de él. Una línea cerrada, o con ambos extremos en el eje, da un sólido.</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Its corners in x and y, from the centre.</source>
        <translation>Sus vértices en x e y, desde el centro.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Malla</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>An STL or OBJ file. Its origin is put at the centre.</source>
        <translation>Un archivo STL u OBJ. Su origen se coloca en el centro.</translation>
    </message>
    <message>
        <source>Of the lengths in the file, such as mm.</source>
        <translation>De las longitudes del archivo, como mm.</translation>
    </message>
    <message>
        <source>at most one edge of a box may be 0</source>
        <translation>como máximo una arista de una caja puede ser 0</translation>
    </message>
    <message>
        <source>Cut open</source>
        <translation>Seccionado</translation>
    </message>
    <message>
        <source>In 3D, the near half of each solid part is left out.</source>
        <translation>En 3D se omite la mitad cercana de cada pieza sólida.</translation>
    </message>
    <message>
        <source>Hits on</source>
        <translation>Impactos en</translation>
    </message>
    <message>
        <source>The name of a detector, an electrode or a wall.</source>
        <translation>El nombre de un detector, un electrodo o una pared.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Spot diagram</source>
        <translation>Diagrama de impactos</translation>
    </message>
    <message>
        <source>Time of flight</source>
        <translation>Tiempo de vuelo</translation>
    </message>
    <message>
        <source>Transmission</source>
        <translation>Transmisión</translation>
    </message>
    <message>
        <source>“%1” and “%2” are in contact, but are held at different voltages; leave a gap between them</source>
        <translation>«%1» y «%2» están en contacto, pero se mantienen a tensiones distintas; deje un hueco entre ellos</translation>
    </message>
    <message>
        <source>εr = %1</source>
        <translation>εr = %1</translation>
    </message>
    <message>
        <source>floating</source>
        <translation>aislado</translation>
    </message>
    <message>
        <source>V(t)</source>
        <translation>V(t)</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>What happens to a particle that meets it.</source>
        <translation>Lo que le ocurre a una partícula que la alcanza.</translation>
    </message>
    <message>
        <source>Reflects</source>
        <translation>Refleja</translation>
    </message>
    <message>
        <source>Lets pass, as a grid</source>
        <translation>Deja pasar, como una rejilla</translation>
    </message>
    <message>
        <source>Electrodes</source>
        <translation>Electrodos</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>Adds amplitude · cos(2π · frequency · t + phase).</source>
        <translation>Suma amplitud · cos(2π · frecuencia · t + fase).</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Electrode</source>
        <translation>Electrodo</translation>
    </message>
    <message>
        <source>A conductor that is held at a voltage, or floats with a charge.</source>
        <translation>Un conductor que se mantiene a una tensión, o que queda aislado con una carga.</translation>
    </message>
    <message>
        <source>Its hits and its charge are listed under this.</source>
        <translation>Sus impactos y su carga figuran con este nombre.</translation>
    </message>
    <message>
        <source>Against a ground that is far away.</source>
        <translation>Respecto a una tierra lejana.</translation>
    </message>
    <message>
        <source>Floating charge</source>
        <translation>Carga aislada</translation>
    </message>
    <message>
        <source>If this is given, even as 0, the electrode floats with this charge, and its voltages are not used.</source>
        <translation>Si se indica, aunque sea 0, el electrodo queda aislado con esta carga, y sus tensiones no se usan.</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Forma de onda</translation>
    </message>
    <message>
        <source>More volts, as a formula in t.</source>
        <translation>Más voltios, como fórmula en t.</translation>
    </message>
    <message>
        <source>Dielectric</source>
        <translation>Dieléctrico</translation>
    </message>
    <message>
        <source>An insulator, which an electric field polarises.</source>
        <translation>Un aislante, que un campo eléctrico polariza.</translation>
    </message>
    <message>
        <source>Permittivity</source>
        <translation>Permitividad</translation>
    </message>
    <message>
        <source>Relative to that of empty space.</source>
        <translation>Relativa a la del vacío.</translation>
    </message>
    <message>
        <source>the charges of the electrodes cannot be found; look for surfaces that cross or lie on each other</source>
        <translation>no se pueden hallar las cargas de los electrodos; busque superficies que se crucen o coincidan</translation>
    </message>
    <message>
        <source>a dielectric needs a shape that has an inside</source>
        <translation>un dieléctrico necesita una forma que tenga interior</translation>
    </message>
    <message>
        <source>its shape has no area</source>
        <translation>su forma no tiene área</translation>
    </message>
    <message>
        <source>electrodes and dielectrics act on each other, so all must have the same group</source>
        <translation>los electrodos y los dieléctricos actúan entre sí, así que todos deben tener el mismo grupo</translation>
    </message>
    <message>
        <source>a scene may have at most %1 electrodes and dielectrics</source>
        <translation>una escena puede tener como mucho %1 electrodos y dieléctricos</translation>
    </message>
    <message>
        <source>Solving for the electrodes</source>
        <translation>Resolviendo los electrodos</translation>
    </message>
    <message>
        <source>the electrodes have too many faces: they need %1 unknowns, and the limit is %2</source>
        <translation>los electrodos tienen demasiadas caras: necesitan %1 incógnitas, y el límite es %2</translation>
    </message>
    <message>
        <source>the field of “%1” could be found only to %2; raise solver.field_tolerance, or widen the narrowest gap</source>
        <translation>el campo de «%1» solo pudo hallarse con un error de %2; aumente solver.field_tolerance o ensanche el hueco más estrecho</translation>
    </message>
    <message>
        <source>the axis of a coil must not be zero</source>
        <translation>el eje de una bobina no puede ser cero</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>Bobina</translation>
    </message>
    <message>
        <source>A loop or a solenoid. An alternating current also induces an electric field.</source>
        <translation>Una espira o un solenoide. Una corriente alterna induce además un campo eléctrico.</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Corriente</translation>
    </message>
    <message>
        <source>In each turn. A positive current makes B point along the axis.</source>
        <translation>En cada vuelta. Con corriente positiva, B apunta en el sentido del eje.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Vueltas</translation>
    </message>
    <message>
        <source>0 makes a loop.</source>
        <translation>0 da una espira.</translation>
    </message>
    <message>
        <source>Adds amplitude · cos(2πft + phase) to the current.</source>
        <translation>Suma amplitud · cos(2πft + fase) a la corriente.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Imán</translation>
    </message>
    <message>
        <source>A permanent magnet. Particles pass through it.</source>
        <translation>Un imán permanente. Las partículas lo atraviesan.</translation>
    </message>
    <message>
        <source>Remanence</source>
        <translation>Remanencia</translation>
    </message>
    <message>
        <source>It points from the south pole to the north pole. Neodymium has about 1.3 T.</source>
        <translation>Apunta del polo sur al polo norte. El neodimio tiene unos 1,3 T.</translation>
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
        <translation>un imán necesita volumen, pero su forma es una lámina</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Repeat the first at the end to close the circuit.</source>
        <translation>Repita el primero al final para cerrar el circuito.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Hilo</translation>
    </message>
    <message>
        <source>A steady current along straight pieces from point to point.</source>
        <translation>Una corriente continua por tramos rectos de punto a punto.</translation>
    </message>
    <message>
        <source>From the first point to the last.</source>
        <translation>Del primer punto al último.</translation>
    </message>
    <message>
        <source>a wire needs at least two different points</source>
        <translation>un hilo necesita al menos dos puntos distintos</translation>
    </message>
    <message>
        <source>a wire may have at most %1 points</source>
        <translation>un hilo puede tener como máximo %1 puntos</translation>
    </message>
    <message>
        <source>the grid has two rows for %1</source>
        <translation>la malla tiene dos filas para %1</translation>
    </message>
    <message>
        <source>the grid has a gap: there is no row for %1</source>
        <translation>la malla tiene un hueco: no hay fila para %1</translation>
    </message>
    <message>
        <source>the grid needs rows for at least two places</source>
        <translation>la malla necesita filas para al menos dos lugares</translation>
    </message>
    <message>
        <source>its points do not lie on a regular grid</source>
        <translation>sus puntos no están en una malla regular</translation>
    </message>
    <message>
        <source>the grid is uneven or has a gap: its %1 values of %2 from %3 to %4 are not equally far apart</source>
        <translation>la malla es irregular o tiene un hueco: sus %1 valores de %2 entre %3 y %4 no son equidistantes</translation>
    </message>
    <message>
        <source>the grid needs at least two values of r, and none may be negative</source>
        <translation>la malla necesita al menos dos valores de r, y ninguno puede ser negativo</translation>
    </message>
    <message>
        <source>Field map</source>
        <translation>Mapa de campo</translation>
    </message>
    <message>
        <source>Electric and magnetic fields from a table of values on a regular grid.</source>
        <translation>Campos eléctricos y magnéticos a partir de una tabla de valores en una malla regular.</translation>
    </message>
    <message>
        <source>A table of x, y and z, or of r and z, with columns such as Ex, Bz or V.</source>
        <translation>Una tabla en x, y, z, o en r y z, con columnas como Ex, Bz o V.</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Factor</translation>
    </message>
    <message>
        <source>Multiplies the fields.</source>
        <translation>Multiplica los campos.</translation>
    </message>
    <message>
        <source>Of the table&apos;s origin.</source>
        <translation>Del origen de la tabla.</translation>
    </message>
    <message>
        <source>an earlier column holds the same quantity</source>
        <translation>una columna anterior contiene la misma magnitud</translation>
    </message>
    <message>
        <source>a field map needs columns x, y and z, or r and z, and at least one such as Ex, Bz, Br or V</source>
        <translation>un mapa de campo necesita las columnas x, y, z, o r y z, y al menos una como Ex, Bz, Br o V</translation>
    </message>
    <message>
        <source>its columns mix x and y with r and phi; keep only one kind</source>
        <translation>sus columnas mezclan x e y con r y phi; deje solo un tipo</translation>
    </message>
    <message>
        <source>a quote is not closed</source>
        <translation>hay unas comillas sin cerrar</translation>
    </message>
    <message>
        <source>the grid needs a number for “%1”, not “%2”</source>
        <translation>la malla necesita un número para “%1”, no “%2”</translation>
    </message>
    <message>
        <source>a field map may have at most %1 rows</source>
        <translation>un mapa de campo puede tener como máximo %1 filas</translation>
    </message>
    <message>
        <source>Buffer gas</source>
        <translation>Gas amortiguador</translation>
    </message>
    <message>
        <source>A gas of hard spheres, whose atoms cool, scatter and slow the particles.</source>
        <translation>Un gas de esferas duras, cuyos átomos enfrían, dispersan y frenan las partículas.</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>Mass of an atom</source>
        <translation>Masa de un átomo</translation>
    </message>
    <message>
        <source>Helium has 4 u, and nitrogen 28 u.</source>
        <translation>El helio tiene 4 u, y el nitrógeno 28 u.</translation>
    </message>
    <message>
        <source>Cross-section</source>
        <translation>Sección eficaz</translation>
    </message>
    <message>
        <source>π times the square of the sum of the radii of a particle and an atom.</source>
        <translation>π por el cuadrado de la suma de los radios de una partícula y un átomo.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>The gas fills these shapes, or all of space if there are none.</source>
        <translation>El gas llena estas formas, o todo el espacio si no hay ninguna.</translation>
    </message>
    <message>
        <source>Collisions with gas</source>
        <translation>Colisiones con el gas</translation>
    </message>
    <message>
        <source>the gas is too cold or too dense</source>
        <translation>el gas es demasiado frío o demasiado denso</translation>
    </message>
    <message>
        <source>collisions with the gas come too fast for the clock to tell them apart</source>
        <translation>las colisiones con el gas son demasiado seguidas para que el reloj las distinga</translation>
    </message>
    <message>
        <source>a sheet has no inside for the gas to fill</source>
        <translation>una lámina no tiene interior que el gas pueda llenar</translation>
    </message>
    <message>
        <source>Of each shot. The momentum then only aims the gun.</source>
        <translation>De cada disparo. El momento entonces solo orienta el cañón.</translation>
    </message>
    <message>
        <source>Accelerating voltage</source>
        <translation>Tensión de aceleración</translation>
    </message>
    <message>
        <source>Each shot gains its charge times this, whatever their signs. The momentum then only aims the gun.</source>
        <translation>Cada disparo gana su carga por este valor, sean cuales sean los signos. El momento entonces solo orienta el cañón.</translation>
    </message>
    <message>
        <source>Emittance</source>
        <translation>Emitancia</translation>
    </message>
    <message>
        <source>The rms emittance to either side; 1 mm·mrad is 1 µm. It needs a width, and takes the place of the divergence.</source>
        <translation>La emitancia rms hacia cada lado; 1 mm·mrad es 1 µm. Necesita una anchura y sustituye a la divergencia.</translation>
    </message>
    <message>
        <source>a voltage cannot accelerate a shot that has no charge</source>
        <translation>una tensión no puede acelerar un disparo sin carga</translation>
    </message>
    <message>
        <source>an emittance needs a beam width</source>
        <translation>una emitancia necesita una anchura del haz</translation>
    </message>
    <message>
        <source>Magnetic field lines</source>
        <translation>Líneas de campo magnético</translation>
    </message>
    <message>
        <source>Lines that follow B. In two dimensions they follow its part in the plane.</source>
        <translation>Líneas que siguen a B. En dos dimensiones siguen su parte en el plano.</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>Between the lines, in pixels.</source>
        <translation>Entre las líneas, en píxeles.</translation>
    </message>
    <message>
        <source>Magnetic field arrows</source>
        <translation>Flechas de campo magnético</translation>
    </message>
    <message>
        <source>The direction of B. In two dimensions, a dot points out of the screen and a cross into it.</source>
        <translation>La dirección de B. En dos dimensiones, un punto sale de la pantalla y una cruz entra en ella.</translation>
    </message>
    <message>
        <source>0 follows the scene.</source>
        <translation>0 sigue a la escena.</translation>
    </message>
    <message>
        <source>out of the screen</source>
        <translation>hacia fuera de la pantalla</translation>
    </message>
    <message>
        <source>into the screen</source>
        <translation>hacia dentro de la pantalla</translation>
    </message>
    <message>
        <source>along (%1)</source>
        <translation>en dirección (%1)</translation>
    </message>
    <message>
        <source>Surface charge</source>
        <translation>Carga superficial</translation>
    </message>
    <message>
        <source>Colours electrodes and dielectrics: orange where their charge is positive, blue where it is negative.</source>
        <translation>Colorea electrodos y dieléctricos: naranja donde su carga es positiva, azul donde es negativa.</translation>
    </message>
    <message>
        <source>%1 of %2 arrived (%3%)</source>
        <translation>han llegado %1 de %2 (%3 %)</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Transversal</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>centre %1; rms radius %2</source>
        <translation>centro %1; radio rms %2</translation>
    </message>
    <message>
        <source>mean %1, rms spread %2</source>
        <translation>media %1, dispersión rms %2</translation>
    </message>
    <message>
        <source>Launched</source>
        <translation>Lanzadas</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>Llegadas</translation>
    </message>
    <message>
        <source>Add a detector or an electrode to see what hits it</source>
        <translation>Añade un detector o un electrodo para ver sus impactos</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Duplicar %1</translation>
    </message>
    <message>
        <source>Turn the %1</source>
        <translation>Girar %1</translation>
    </message>
    <message>
        <source>Paste a part</source>
        <translation>Pegar una pieza</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>sin definir</translation>
    </message>
    <message>
        <source>Capacitances</source>
        <translation>Capacidades</translation>
    </message>
    <message>
        <source>The charge on the electrode of a row, for each volt on that of a column, with all others grounded.</source>
        <translation>La carga del electrodo de una fila por cada voltio en el de una columna, con todos los demás a tierra.</translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation>Tiene %1.</translation>
    </message>
    <message>
        <source>Capacitances in %1</source>
        <translation>Capacidades en %1</translation>
    </message>
    <message>
        <source>Click a particle or a part to see and change it, or choose Place to add a particle.</source>
        <translation>Haz clic en una partícula o una pieza para verla y modificarla, o elige Colocar para añadir una partícula.</translation>
    </message>
    <message>
        <source>Click the corners on one side of the axis · end on the first for a solid, or on the last for a sheet</source>
        <translation>Clic en los vértices a un lado del eje · termina en el primero para un sólido, o en el último para una lámina</translation>
    </message>
    <message>
        <source>Click each corner · click the first again to finish · Shift-click takes one back</source>
        <translation>Clic en cada vértice · otro clic en el primero termina · Mayús-clic retira uno</translation>
    </message>
    <message>
        <source>the outline of a round part must stay on one side of the axis</source>
        <translation>el contorno de una pieza de revolución debe quedar a un lado del eje</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Placa</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Varilla</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>Tubo</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Diafragma</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Revolución</translation>
    </message>
    <message>
        <source>Mesh…</source>
        <translation>Malla…</translation>
    </message>
    <message>
        <source>Other parts</source>
        <translation>Otras piezas</translation>
    </message>
    <message>
        <source>Import a Mesh</source>
        <translation>Importar una malla</translation>
    </message>
    <message>
        <source>Meshes (*.stl *.STL *.obj *.OBJ);;All files (*)</source>
        <translation>Mallas (*.stl *.STL *.obj *.OBJ);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Click to place the part · Shift: place several · Esc: place none</source>
        <translation>Clic para colocar la pieza · Mayús: colocar varias · Esc: ninguna</translation>
    </message>
    <message>
        <source>90° About %1</source>
        <translation>90° en torno a %1</translation>
    </message>
    <message>
        <source>Turn the Part</source>
        <translation>Girar la pieza</translation>
    </message>
    <message>
        <source>Cancel solving</source>
        <translation>Cancelar el cálculo</translation>
    </message>
    <message>
        <source>Solving was cancelled, and the parts that need it are switched off in the Scene panel</source>
        <translation>Se canceló el cálculo, y las piezas que lo necesitan están desactivadas en el panel Escena</translation>
    </message>
    <message>
        <source>Cut Open</source>
        <translation>Seccionar</translation>
    </message>
    <message>
        <source>the waveform of “%1” has no value at %2</source>
        <translation>la forma de onda de «%1» no tiene valor en %2</translation>
    </message>
</context>
<context>
    <name>corpuscle::Browsing</name>
    <message>
        <source>The scene is unchanged, since this cannot be read: %1</source>
        <translation>La escena no ha cambiado, porque esto no se puede leer: %1</translation>
    </message>
</context>
<context>
    <name>corpuscle::Document</name>
    <message>
        <source>Run to %1</source>
        <translation>Simular hasta %1</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Ir a %1</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Volver al inicio</translation>
    </message>
    <message>
        <source>Make this the start</source>
        <translation>Usar como inicio</translation>
    </message>
</context>
<context>
    <name>corpuscle::FileMenu</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>New %1 Scene</source>
        <translation>Nueva escena: %1</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Add &amp;to Scene…</source>
        <translation>Añadir a la &amp;escena…</translation>
    </message>
    <message>
        <source>Add to Scene</source>
        <translation>Añadir a la escena</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>Ga&amp;lería…</translation>
    </message>
    <message>
        <source>&amp;Presets</source>
        <translation>E&amp;jemplos</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Export Particles…</source>
        <translation>Exportar &amp;partículas…</translation>
    </message>
    <message>
        <source>Scenes, tables, events and trajectories (*.%1);;All files (*)</source>
        <translation>Escenas, tablas, eventos y trayectorias (*.%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>No se abrió el archivo.</translation>
    </message>
    <message>
        <source>Which event or frame, from 0 to %1?</source>
        <translation>¿Qué evento o fotograma, de 0 a %1?</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to this scene?</source>
        <translation>¿Guardar los cambios de esta escena?</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;No guardar</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Scene (*.h5)</source>
        <translation>Escena (*.h5)</translation>
    </message>
    <message>
        <source>Scene as text, without its charts (*.json)</source>
        <translation>Escena como texto, sin sus gráficas (*.json)</translation>
    </message>
    <message>
        <source>The scene was not saved.</source>
        <translation>No se guardó la escena.</translation>
    </message>
    <message>
        <source>A table cannot hold a whole scene. Save it as .h5, or use Export Particles.</source>
        <translation>Una tabla no puede contener una escena entera. Guárdala como .h5 o usa Exportar partículas.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
    <message>
        <source>The scene was not saved. The old file, if any, is unchanged.</source>
        <translation>No se guardó la escena. El archivo anterior, si lo había, no ha cambiado.</translation>
    </message>
    <message>
        <source>Export Particles</source>
        <translation>Exportar partículas</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>partículas</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabla (*.csv)</translation>
    </message>
    <message>
        <source>Extended XYZ (*.xyz)</source>
        <translation>XYZ extendido (*.xyz)</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Escribiendo %1…</translation>
    </message>
    <message>
        <source>The particles were not exported.</source>
        <translation>No se exportaron las partículas.</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>Vista previa…</translation>
    </message>
</context>
<context>
    <name>corpuscle::GlSurface</name>
    <message>
        <source>OpenGL 3.3 is not available</source>
        <translation>OpenGL 3.3 no está disponible</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw an image of this size</source>
        <translation>el controlador gráfico no puede dibujar una imagen de este tamaño</translation>
    </message>
</context>
<context>
    <name>corpuscle::MainWindow</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Al abrir</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especies</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>Censo</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Export E&amp;vents…</source>
        <translation>Exportar even&amp;tos…</translation>
    </message>
    <message>
        <source>Export &amp;Image…</source>
        <translation>Exportar &amp;imagen…</translation>
    </message>
    <message>
        <source>Export Vi&amp;deo…</source>
        <translation>Exportar &amp;video…</translation>
    </message>
    <message>
        <source>Export &amp;Chart…</source>
        <translation>Exportar grá&amp;fica…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Tool&amp;s</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>&amp;Simulación</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>P&amp;resentation Mode</source>
        <translation>Modo de p&amp;resentación</translation>
    </message>
    <message>
        <source>&amp;Plugins</source>
        <translation>&amp;Complementos</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Selección</translation>
    </message>
    <message>
        <source>Pla&amp;ce</source>
        <translation>&amp;Colocar</translation>
    </message>
    <message>
        <source>P&amp;robe</source>
        <translation>S&amp;onda</translation>
    </message>
    <message>
        <source>R&amp;uler</source>
        <translation>&amp;Regla</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Restablecer la disposición</translation>
    </message>
    <message>
        <source>Press Esc or F11 to leave presentation mode</source>
        <translation>Pulsa Esc o F11 para salir del modo de presentación</translation>
    </message>
    <message>
        <source>%1[*] — Corpuscle</source>
        <translation>%1[*] — Corpuscle</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
</context>
<context>
    <name>corpuscle::QuantityEdit</name>
    <message>
        <source>mixed</source>
        <translation>varios</translation>
    </message>
</context>
<context>
    <name>corpuscle::Viewport</name>
    <message>
        <source>Scene view</source>
        <translation>Vista de la escena</translation>
    </message>
</context>
<context>
    <name>data</name>
    <message>
        <source>Argon</source>
        <translation>Argón</translation>
    </message>
    <message>
        <source>Four hundred argon atoms in a plane attract and repel by the Lennard-Jones formula. A thermostat holds them at 45 K, and the gas gathers into drops.

Slide the temperature under Processes: the drops freeze when it is lower, and boil when it is higher.</source>
        <translation>Cuatrocientos átomos de argón en un plano se atraen y se repelen según la fórmula de Lennard-Jones. Un termostato los mantiene a 45 K, y el gas se condensa en gotas.

Desliza la temperatura en Procesos: las gotas se congelan si baja y hierven si sube.</translation>
    </message>
    <message>
        <source>Black hole</source>
        <translation>Agujero negro</translation>
    </message>
    <message>
        <source>Bubble chamber</source>
        <translation>Cámara de burbujas</translation>
    </message>
    <message>
        <source>Pions, photons and neutral kaons enter liquid hydrogen in a field of 1.5 T. Only charges leave tracks, with a radius of 22.2 cm for each 100 MeV/c.

Look for stars, where a pion hits a proton; for a V out of nothing, where a K_S decays; and for two opposite spirals, where a photon has become e⁺e⁻. Drag stands in for the liquid, which slows each particle until it stops. The protons are hidden; Census can show them.</source>
        <translation>Piones, fotones y kaones neutros entran en hidrógeno líquido, en un campo de 1,5 T. Solo las cargas dejan trazas, con un radio de 22,2 cm por cada 100 MeV/c.

Busca estrellas, donde un pion choca con un protón; una V que sale de la nada, donde se desintegra un K_S; y dos espirales opuestas, donde un fotón se ha convertido en e⁺e⁻. El Rozamiento hace las veces del líquido, que frena cada partícula hasta detenerla. Los protones están ocultos; puedes mostrarlos en Censo.</translation>
    </message>
    <message>
        <source>Capacitor</source>
        <translation>Condensador</translation>
    </message>
    <message>
        <source>Star cluster</source>
        <translation>Cúmulo estelar</translation>
    </message>
    <message>
        <source>A thousand suns in a Plummer sphere. It is in virial balance: the kinetic energy stays at 0.5 of the size of the potential energy, and the cluster neither falls in nor flies apart.

Halve G under Constants and it swells, yet about three stars in four stay bound.</source>
        <translation>Mil soles en una esfera de Plummer. Está en equilibrio virial: la energía cinética se mantiene en 0,5 veces el valor absoluto de la potencial, y el cúmulo ni colapsa ni se dispersa.

Reduce G a la mitad en Constantes y se hinchará, pero unas tres de cada cuatro estrellas seguirán ligadas.</translation>
    </message>
    <message>
        <source>Cyclotron motion</source>
        <translation>Movimiento ciclotrónico</translation>
    </message>
    <message>
        <source>A field of 0.1 T points out of the screen and bends each charge into a circle of radius mv/qB: 10.44 cm for the fast proton.

Both protons meet again every 656 ns, whatever their speeds; the alpha takes twice as long. The field does no work, so the kinetic energy stays level.</source>
        <translation>Un campo de 0,1 T sale de la pantalla y hace que cada carga describa una circunferencia de radio mv/qB: 10,44 cm para el protón rápido.

Los dos protones se reencuentran cada 656 ns, sea cual sea su rapidez; la partícula alfa tarda el doble. El campo no realiza trabajo, así que la energía cinética se mantiene constante.</translation>
    </message>
    <message>
        <source>Dipole</source>
        <translation>Dipolo</translation>
    </message>
    <message>
        <source>Two pinned charges of ±5 µC, 4 m apart. Field lines cross the equipotentials at right angles. Midway between the charges the field is 22.5 kV/m and the potential is 0.

The green test charge feels the field without adding to it. Drag a charge, put down a Probe, or throw in more charges with Place.</source>
        <translation>Dos cargas fijas de ±5 µC, separadas 4 m. Las líneas de campo cortan las equipotenciales en ángulo recto. En el punto medio entre las cargas, el campo es de 22,5 kV/m y el potencial es 0.

La carga de prueba verde siente el campo sin contribuir a él. Arrastra una carga, pon una Sonda o lanza más cargas con Colocar.</translation>
    </message>
    <message>
        <source>Electron on positron</source>
        <translation>Electrón contra positrón</translation>
    </message>
    <message>
        <source>E × B drift</source>
        <translation>Deriva E × B</translation>
    </message>
    <message>
        <source>An electric field of 20 kV/m points up, and a magnetic field of 0.1 T out of the screen. Every charge drifts to the right at E/B = 200 km/s, whatever its sign, mass or speed.

The proton that starts at just that velocity flies straight: this is a velocity selector. Move the sliders of E and B under Forces.</source>
        <translation>Un campo eléctrico de 20 kV/m apunta hacia arriba, y un campo magnético de 0,1 T sale de la pantalla. Todas las cargas derivan hacia la derecha a E/B = 200 km/s, sea cual sea su signo, su masa o su rapidez.

El protón que parte justo con esa velocidad va en línea recta: es un selector de velocidades. Mueve los deslizadores de E y B en Fuerzas.</translation>
    </message>
    <message>
        <source>Falling with drag</source>
        <translation>Caída con rozamiento</translation>
    </message>
    <message>
        <source>Three balls are thrown alike, and a drag of −b·v slows each. The 1 kg ball settles to falling at m·g/b = 4.9 m/s; heavier ones fly farther and fall faster.

The work that the drag does shows as Removed in the energy chart.</source>
        <translation>Tres bolas se lanzan igual, y un rozamiento de −b·v frena cada una. La bola de 1 kg acaba cayendo a m·g/b, es decir, 4,9 m/s; las más pesadas llegan más lejos y caen más rápido.

El trabajo del rozamiento aparece como Extraída en la gráfica de energía.</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>Órbita en ocho</translation>
    </message>
    <message>
        <source>Galaxy collision</source>
        <translation>Colisión de galaxias</translation>
    </message>
    <message>
        <source>Two galaxies swing past each other, closest at 12 kpc after about 200 Myr, and draw out tails and a bridge. Each is a central mass with a disc of 49,999 stars, and every star pulls on every other: the tree sums them.

Right-drag to see the tails from the side.</source>
        <translation>Dos galaxias pasan una junto a otra, se acercan hasta 12 kpc al cabo de unos 200 Myr y despliegan colas y un puente. Cada una es una masa central con un disco de 49 999 estrellas, y cada estrella atrae a todas las demás: el árbol las suma.

Arrastra con el botón derecho para ver las colas de lado.</translation>
    </message>
    <message>
        <source>Hard discs</source>
        <translation>Discos rígidos</translation>
    </message>
    <message>
        <source>Four hundred discs bounce without losing energy. Within seconds their energies follow Boltzmann&apos;s exponential law, with a mean of kT = 90 mJ.

The histogram fits it as you watch. Lower the restitution under Processes and the gas cools and clumps.</source>
        <translation>Cuatrocientos discos rebotan sin perder energía. En unos segundos, sus energías siguen la ley exponencial de Boltzmann, con una media de kT = 90 mJ.

El histograma la ajusta mientras miras. Baja la restitución en Procesos y el gas se enfriará y formará grumos.</translation>
    </message>
    <message>
        <source>The particles of one event, in a uniform magnetic field along the beam. They neither decay nor push each other. The view is about two radii of curvature high, so that the bend of a typical track shows.</source>
        <translation>Las partículas de un evento, en un campo magnético uniforme a lo largo del haz. No se desintegran ni se empujan entre sí. La vista tiene unos dos radios de curvatura de altura, para que se aprecie la curva de una traza típica.</translation>
    </message>
    <message>
        <source>Electrostatics</source>
        <translation>Electrostática</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Campos</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>Colisionador</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Fórmulas</translation>
    </message>
    <message>
        <source>Cyclotron</source>
        <translation>Ciclotrón</translation>
    </message>
    <message>
        <source>A charge goes twice round a circle of radius mv/qB in a magnetic field.</source>
        <translation>Una carga da dos vueltas a una circunferencia de radio mv/qB en un campo magnético.</translation>
    </message>
    <message>
        <source>Kepler</source>
        <translation>Kepler</translation>
    </message>
    <message>
        <source>A charge goes twice round a pinned opposite one, on an ellipse of eccentricity 0.6 that Kepler&apos;s equation gives.</source>
        <translation>Una carga da dos vueltas alrededor de otra opuesta y fija, por una elipse de excentricidad 0,6 que viene dada por la ecuación de Kepler.</translation>
    </message>
    <message>
        <source>Uniform field</source>
        <translation>Campo uniforme</translation>
    </message>
    <message>
        <source>A charge thrown in a uniform electric field flies along a parabola, x = x₀ + v₀t + at²/2.</source>
        <translation>Una carga lanzada en un campo eléctrico uniforme describe una parábola, x = x₀ + v₀t + at²/2.</translation>
    </message>
    <message>
        <source>LHC: proton on proton</source>
        <translation>LHC: protón contra protón</translation>
    </message>
    <message>
        <source>Magnetic bottle</source>
        <translation>Botella magnética</translation>
    </message>
    <message>
        <source>The field grows towards both ends, as 1 + (x/L)². A proton that spirals at 45° to it turns back where the field has doubled, at x = 1 m. One that runs nearly along the field gets out.

The field does no work, so the kinetic energy stays level until one leaves.</source>
        <translation>El campo crece hacia ambos extremos, como 1 + (x/L)². Un protón que avanza en hélice a 45° de él da la vuelta donde el campo se ha duplicado, en x = 1 m. Uno que va casi paralelo al campo se escapa.

El campo no realiza trabajo, así que la energía cinética se mantiene constante hasta que uno sale.</translation>
    </message>
    <message>
        <source>Mass spectrometer</source>
        <translation>Espectrómetro de masas</translation>
    </message>
    <message>
        <source>Neon ions of 2 keV turn half a circle in 0.15 T, and land 2√(2mE)/qB from the slit: 38.4 cm for neon-20, and 40.3 cm for neon-22.

The beam fans out, yet it meets again after half a turn. That is why the plate stands there. The histogram shows the two isotopes, ten to one as in air.</source>
        <translation>Iones de neón de 2 keV describen media circunferencia en 0,15 T y llegan a 2√(2mE)/qB de la rendija: 38,4 cm el neón-20 y 40,3 cm el neón-22.

El haz se abre en abanico, pero vuelve a juntarse tras media vuelta. Por eso la placa está ahí. El histograma muestra los dos isótopos, en proporción de diez a uno, como en el aire.</translation>
    </message>
    <message>
        <source>Muon lifetime</source>
        <translation>Vida media del muon</translation>
    </message>
    <message>
        <source>1,000 muons at rest, and 1,000 at γ = 10. Those at rest are gone in a few microseconds. The others fly 6.55 km on average, not 0.66 km, because their clocks run slow. Their products are hidden; Census can show them.

The histogram has the fast ones, and its fit should give 21.97 µs, give or take the error that it shows. Choose “Proper time” to get 2.197 µs, the same as at rest. To count those at rest instead, cut the kinetic energy from 0 to 1 MeV.</source>
        <translation>1000 muones en reposo y 1000 con γ = 10. Los que están en reposo desaparecen en unos microsegundos. Los otros recorren 6,55 km en promedio, y no 0,66 km, porque sus relojes van más lentos. Sus productos están ocultos; puedes mostrarlos en Censo.

El histograma recoge los rápidos, y su ajuste debería dar 21,97 µs, dentro del error que indica. Elige “Tiempo propio” para obtener 2,197 µs, lo mismo que en reposo. Para contar en cambio los que están en reposo, aplica un corte en la energía cinética de 0 a 1 MeV.</translation>
    </message>
    <message>
        <source>Choose a particle in the Species tab and drag in the view to aim it, or press C for a collision and J for a gun. Then press Space.</source>
        <translation>Elige una partícula en la pestaña Especies y arrastra en la vista para apuntar, o pulsa C para una colisión y J para un cañón. Luego pulsa Espacio.</translation>
    </message>
    <message>
        <source>Choose Place and click to add charges; Shift makes one negative and Ctrl pins it. Layers shows field lines and equipotentials. Then press Space.</source>
        <translation>Elige Colocar y haz clic para añadir cargas; con Mayús la carga es negativa y con Ctrl queda fija. En Capas puedes mostrar las líneas de campo y las equipotenciales. Luego pulsa Espacio.</translation>
    </message>
    <message>
        <source>Choose Place and drag to throw a planet past the Sun. Then press Space.</source>
        <translation>Elige Colocar y arrastra para lanzar un planeta junto al Sol. Luego pulsa Espacio.</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Órbita</translation>
    </message>
    <message>
        <source>A negative charge circles a pinned positive one at 2 m, once in 2.65 s. The force always points at the centre, and the velocity along the circle.

Select it and drag the tip of its arrow to make an ellipse. Select both to read the orbit in the Inspector.</source>
        <translation>Una carga negativa gira a 2 m de otra positiva y fija, con una vuelta cada 2,65 s. La fuerza apunta siempre al centro, y la velocidad es tangente a la circunferencia.

Selecciónala y arrastra la punta de su flecha para obtener una elipse. Selecciona las dos para leer la órbita en el Inspector.</translation>
    </message>
    <message>
        <source>Particle zoo</source>
        <translation>Zoo de partículas</translation>
    </message>
    <message>
        <source>Paul trap</source>
        <translation>Trampa de Paul</translation>
    </message>
    <message>
        <source>A saddle of potential flips a million times a second, and so holds ions that it would otherwise push out. An ion stays while its q = 2·e·V/(m·R²·Ω²) is below 0.908, which for calcium-40 means up to V = 186.

Slide V under Forces: the lightest ion is thrown out first, which is how a mass filter works.</source>
        <translation>Un potencial en forma de silla de montar se invierte un millón de veces por segundo, y así retiene iones que de otro modo expulsaría. Un ion permanece mientras su q = 2·e·V/(m·R²·Ω²) sea menor que 0,908, lo que para el calcio-40 significa hasta V = 186.

Desliza V en Fuerzas: el ion más ligero sale despedido primero; así funciona un filtro de masas.</translation>
    </message>
    <message>
        <source>Penning trap</source>
        <translation>Trampa de Penning</translation>
    </message>
    <message>
        <source>An electric field holds a proton along z, and a magnetic field across it. It swings along z every 6.42 µs, circles quickly, and drifts slowly round the axis.

Reset and slide B down to 0.022 T, and its path reaches the side of the box. Below 0.0144 T no box would be wide enough.</source>
        <translation>Un campo eléctrico confina un protón a lo largo de z, y un campo magnético, en el plano perpendicular. Oscila en z cada 6,42 µs, gira deprisa y deriva despacio alrededor del eje.

Reinicia y baja B a 0,022 T, y su trayectoria alcanzará el lado de la caja. Por debajo de 0,0144 T ninguna caja sería lo bastante ancha.</translation>
    </message>
    <message>
        <source>Plasma</source>
        <translation>Plasma</translation>
    </message>
    <message>
        <source>300 protons and 300 electrons at 10,000 K, too hot to make atoms. Each has (3/2)kT = 1.3 eV on average, so the electrons are 43 times as fast as the protons.

Census counts the hits on each wall: nearly all are electrons. Raise k under Constants and watch them clump. Softening stands in for the quantum blur that keeps a real electron from falling into a proton.</source>
        <translation>300 protones y 300 electrones a 10 000 K, demasiado calientes para formar átomos. Cada uno tiene en promedio (3/2)kT, es decir, 1,3 eV, así que los electrones son 43 veces más rápidos que los protones.

El Censo cuenta los impactos en cada pared: casi todos son de electrones. Aumenta k en Constantes y mira cómo se agrupan. El Suavizado hace las veces de la indeterminación cuántica que impide que un electrón real caiga en un protón.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Patio de juegos</translation>
    </message>
    <message>
        <source>Pythagorean problem</source>
        <translation>Problema pitagórico</translation>
    </message>
    <message>
        <source>Rutherford scattering</source>
        <translation>Dispersión de Rutherford</translation>
    </message>
    <message>
        <source>Salt crystal</source>
        <translation>Cristal de sal</translation>
    </message>
    <message>
        <source>216 ions of both signs, 3.15 Å apart as in potassium chloride, rattle at room temperature as hard spheres. The box repeats for ever, and each ion feels every copy of the others.

The potential energy starts at Madelung&apos;s value, −7.99 eV for each pair of ions, or −863 eV in all. The ions are drawn at 60% of their size, so that you can see in.</source>
        <translation>216 iones de ambos signos, separados 3,15 Å como en el cloruro de potasio, se agitan a temperatura ambiente como esferas rígidas. La caja se repite sin fin, y cada ion siente todas las copias de los demás.

La energía potencial parte del valor de Madelung, −7,99 eV por cada par de iones, o −863 eV en total. Los iones se dibujan al 60 % de su tamaño, para que puedas ver el interior.</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Zona de pruebas</translation>
    </message>
    <message>
        <source>Charges in a world that joins up at its edges. Opposite ones merge when they touch, and the total charge stays 47 µC.

Choose Place and click to add one, or drag to throw it; Shift makes it negative. The Gallery has more scenes.</source>
        <translation>Cargas en un mundo cuyos bordes se unen. Las opuestas se fusionan al tocarse, y la carga total se mantiene en 47 µC.

Elige Colocar y haz clic para añadir una, o arrastra para lanzarla; con Mayús es negativa. En la Galería hay más escenas.</translation>
    </message>
    <message>
        <source>Solar system</source>
        <translation>Sistema solar</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Resorte</translation>
    </message>
    <message>
        <source>A spring ties each ball to the origin, with the energy k·r²/2. The 0.5 kg balls go round in 2π√(m/k) = 3.14 s however far they swing, and the 2 kg ball takes twice as long.

Slide k under Forces, or change r^2 to r^4 and the ellipses no longer close.</source>
        <translation>Un resorte une cada bola al origen, con la energía k·r²/2. Las bolas de 0,5 kg dan una vuelta en 2π√(m/k), es decir, 3,14 s, sea cual sea su amplitud, y la de 2 kg tarda el doble.

Desliza k en Fuerzas, o cambia r^2 por r^4 y las elipses dejarán de cerrarse.</translation>
    </message>
    <message>
        <source>Synchrotron radiation</source>
        <translation>Radiación de sincrotrón</translation>
    </message>
    <message>
        <source>Two beams</source>
        <translation>Dos haces</translation>
    </message>
    <message>
        <source>A field of 20 kV/m pulls positive charges down at 5 m/s², as gravity pulls a ball. Each flies along a parabola; the one thrown at 45° goes farthest, 12.8 m.

Select one and open the Plot tab to see its energy, or drag the field&apos;s slider under Forces.</source>
        <translation>Un campo de 20 kV/m tira de las cargas positivas hacia abajo a 5 m/s², como la gravedad tira de una pelota. Cada una describe una parábola; la lanzada a 45° es la que llega más lejos, a 12,8 m.

Selecciona una y abre la pestaña Curva para ver su energía, o arrastra el deslizador del campo en Fuerzas.</translation>
    </message>
    <message>
        <source>Wigner crystal</source>
        <translation>Cristal de Wigner</translation>
    </message>
    <message>
        <source>Sixty like charges, held in by a pinned ring and cooled by drag, freeze into a crystal. Those in the middle end up with six neighbours, about 0.8 m away.

Remove Drag and throw in a fast charge to melt it.</source>
        <translation>Sesenta cargas del mismo signo, confinadas por un anillo fijo y enfriadas por rozamiento, se congelan en un cristal. Las del centro acaban con seis vecinas, a unos 0,8 m.

Quita el Rozamiento y lanza una carga rápida para fundirlo.</translation>
    </message>
    <message>
        <source>electron</source>
        <translation>electrón</translation>
    </message>
    <message>
        <source>positron</source>
        <translation>positrón</translation>
    </message>
    <message>
        <source>muon</source>
        <translation>muon</translation>
    </message>
    <message>
        <source>antimuon</source>
        <translation>antimuon</translation>
    </message>
    <message>
        <source>tau</source>
        <translation>tau</translation>
    </message>
    <message>
        <source>antitau</source>
        <translation>antitau</translation>
    </message>
    <message>
        <source>electron neutrino</source>
        <translation>neutrino electrónico</translation>
    </message>
    <message>
        <source>electron antineutrino</source>
        <translation>antineutrino electrónico</translation>
    </message>
    <message>
        <source>muon neutrino</source>
        <translation>neutrino muónico</translation>
    </message>
    <message>
        <source>muon antineutrino</source>
        <translation>antineutrino muónico</translation>
    </message>
    <message>
        <source>tau neutrino</source>
        <translation>neutrino tauónico</translation>
    </message>
    <message>
        <source>tau antineutrino</source>
        <translation>antineutrino tauónico</translation>
    </message>
    <message>
        <source>photon</source>
        <translation>fotón</translation>
    </message>
    <message>
        <source>gluon</source>
        <translation>gluon</translation>
    </message>
    <message>
        <source>positive W boson</source>
        <translation>bosón W positivo</translation>
    </message>
    <message>
        <source>negative W boson</source>
        <translation>bosón W negativo</translation>
    </message>
    <message>
        <source>Z boson</source>
        <translation>bosón Z</translation>
    </message>
    <message>
        <source>Higgs boson</source>
        <translation>bosón de Higgs</translation>
    </message>
    <message>
        <source>positive pion</source>
        <translation>pion positivo</translation>
    </message>
    <message>
        <source>negative pion</source>
        <translation>pion negativo</translation>
    </message>
    <message>
        <source>neutral pion</source>
        <translation>pion neutro</translation>
    </message>
    <message>
        <source>positive kaon</source>
        <translation>kaón positivo</translation>
    </message>
    <message>
        <source>negative kaon</source>
        <translation>kaón negativo</translation>
    </message>
    <message>
        <source>neutral kaon</source>
        <translation>kaón neutro</translation>
    </message>
    <message>
        <source>neutral antikaon</source>
        <translation>antikaón neutro</translation>
    </message>
    <message>
        <source>short-lived kaon</source>
        <translation>kaón de vida corta</translation>
    </message>
    <message>
        <source>long-lived kaon</source>
        <translation>kaón de vida larga</translation>
    </message>
    <message>
        <source>eta meson</source>
        <translation>mesón eta</translation>
    </message>
    <message>
        <source>neutral rho meson</source>
        <translation>mesón rho neutro</translation>
    </message>
    <message>
        <source>positive rho meson</source>
        <translation>mesón rho positivo</translation>
    </message>
    <message>
        <source>negative rho meson</source>
        <translation>mesón rho negativo</translation>
    </message>
    <message>
        <source>omega meson</source>
        <translation>mesón omega</translation>
    </message>
    <message>
        <source>phi meson</source>
        <translation>mesón phi</translation>
    </message>
    <message>
        <source>J/psi meson</source>
        <translation>mesón J/psi</translation>
    </message>
    <message>
        <source>neutral D meson</source>
        <translation>mesón D neutro</translation>
    </message>
    <message>
        <source>neutral anti-D meson</source>
        <translation>mesón anti-D neutro</translation>
    </message>
    <message>
        <source>positive D meson</source>
        <translation>mesón D positivo</translation>
    </message>
    <message>
        <source>negative D meson</source>
        <translation>mesón D negativo</translation>
    </message>
    <message>
        <source>positive B meson</source>
        <translation>mesón B positivo</translation>
    </message>
    <message>
        <source>negative B meson</source>
        <translation>mesón B negativo</translation>
    </message>
    <message>
        <source>neutral B meson</source>
        <translation>mesón B neutro</translation>
    </message>
    <message>
        <source>neutral anti-B meson</source>
        <translation>mesón anti-B neutro</translation>
    </message>
    <message>
        <source>proton</source>
        <translation>protón</translation>
    </message>
    <message>
        <source>antiproton</source>
        <translation>antiprotón</translation>
    </message>
    <message>
        <source>neutron</source>
        <translation>neutrón</translation>
    </message>
    <message>
        <source>antineutron</source>
        <translation>antineutrón</translation>
    </message>
    <message>
        <source>lambda</source>
        <translation>lambda</translation>
    </message>
    <message>
        <source>antilambda</source>
        <translation>antilambda</translation>
    </message>
    <message>
        <source>positive sigma</source>
        <translation>sigma positiva</translation>
    </message>
    <message>
        <source>negative antisigma</source>
        <translation>antisigma negativa</translation>
    </message>
    <message>
        <source>neutral sigma</source>
        <translation>sigma neutra</translation>
    </message>
    <message>
        <source>neutral antisigma</source>
        <translation>antisigma neutra</translation>
    </message>
    <message>
        <source>negative sigma</source>
        <translation>sigma negativa</translation>
    </message>
    <message>
        <source>positive antisigma</source>
        <translation>antisigma positiva</translation>
    </message>
    <message>
        <source>neutral xi</source>
        <translation>xi neutra</translation>
    </message>
    <message>
        <source>neutral antixi</source>
        <translation>antixi neutra</translation>
    </message>
    <message>
        <source>negative xi</source>
        <translation>xi negativa</translation>
    </message>
    <message>
        <source>positive antixi</source>
        <translation>antixi positiva</translation>
    </message>
    <message>
        <source>negative omega baryon</source>
        <translation>barión omega negativo</translation>
    </message>
    <message>
        <source>positive antiomega baryon</source>
        <translation>barión antiomega positivo</translation>
    </message>
    <message>
        <source>doubly positive delta</source>
        <translation>delta doblemente positiva</translation>
    </message>
    <message>
        <source>doubly negative antidelta</source>
        <translation>antidelta doblemente negativa</translation>
    </message>
    <message>
        <source>positive delta</source>
        <translation>delta positiva</translation>
    </message>
    <message>
        <source>negative antidelta</source>
        <translation>antidelta negativa</translation>
    </message>
    <message>
        <source>neutral delta</source>
        <translation>delta neutra</translation>
    </message>
    <message>
        <source>neutral antidelta</source>
        <translation>antidelta neutra</translation>
    </message>
    <message>
        <source>negative delta</source>
        <translation>delta negativa</translation>
    </message>
    <message>
        <source>positive antidelta</source>
        <translation>antidelta positiva</translation>
    </message>
    <message>
        <source>deuteron</source>
        <translation>deuterón</translation>
    </message>
    <message>
        <source>antideuteron</source>
        <translation>antideuterón</translation>
    </message>
    <message>
        <source>alpha particle</source>
        <translation>partícula alfa</translation>
    </message>
    <message>
        <source>antialpha particle</source>
        <translation>antipartícula alfa</translation>
    </message>
    <message>
        <source>Alphas of 5 MeV meet a gold nucleus. One aimed a distance b off centre is turned by θ, with tan(θ/2) = d/2b, where d = 45.5 fm is the closest that any can come.

Of this flat beam, 16% bounce back by more than 90°, which is what told Rutherford that the nucleus is small. Try a narrower beam, or a faster one. Simulation → Sweep plots θ against b for the single alpha.

The alphas are tracers, so they ignore each other. At the gun, 0.46 MeV of their energy is already potential and their paths have begun to spread, so b is 0.95 of their distance from the axis there.</source>
        <translation>Partículas alfa de 5 MeV inciden sobre un núcleo de oro. La que apunta a una distancia b del centro se desvía un ángulo θ, con tan(θ/2) = d/2b, donde d, de 45,5 fm, es lo más cerca que puede llegar cualquiera de ellas.

El 16 % de este haz plano rebota a más de 90°, que es lo que reveló a Rutherford que el núcleo es pequeño. Prueba con un haz más estrecho o más rápido. Simulación → Barrido representa θ frente a b para la partícula alfa suelta.

Las partículas alfa son trazadoras, así que no se influyen entre sí. En el cañón, 0,46 MeV de su energía ya son potenciales y sus trayectorias han empezado a abrirse, así que b es 0,95 veces su distancia al eje allí.</translation>
    </message>
    <message>
        <source>A hole of ten Suns. Light can circle it on the photon sphere, at 3GM/c² = 44.3 km, once in 1.608 ms, but not for long. Light from afar is swallowed if it is aimed within 76.7 km, which is the size of the shadow. From the gun, which stands near, the limit is 71.6 km.

Select the circling proton: its clock runs at 89% of ours. The rosette is Mercury&apos;s precession, writ large.

The disc and the stars are drawn as a camera would see them, bent over and under the hole. The particles are drawn where they are. Right-drag to look from above.</source>
        <translation>Un agujero de diez masas solares. La luz puede rodearlo en la esfera de fotones, a 3GM/c², es decir, 44,3 km, con una vuelta cada 1,608 ms, pero no por mucho tiempo. Se traga la luz que viene de lejos si apunta a menos de 76,7 km, que es el tamaño de la sombra. Desde el cañón, que está cerca, el límite es de 71,6 km.

Selecciona el protón en órbita: su reloj marcha al 89 % del nuestro. La roseta es la precesión de Mercurio a lo grande.

El disco y las estrellas se dibujan como los vería una cámara, curvados por encima y por debajo del agujero. Las partículas se dibujan donde están. Arrastra con el botón derecho para mirar desde arriba.</translation>
    </message>
    <message>
        <source>Electrons and positrons of 5 GeV annihilate, and all 10 GeV become something new: half of the time two photons of 5 GeV, back to back, and otherwise a pair of muons or of taus. The taus fly only 0.2 mm on average before they decay.

Lower both guns below 1.78 GeV/c and the taus stop; below 106 MeV/c, the muons. Pause, select both of a pair, and read their invariant mass in the Inspector.</source>
        <translation>Electrones y positrones de 5 GeV se aniquilan, y los 10 GeV se convierten en algo nuevo: la mitad de las veces, dos fotones de 5 GeV en sentidos opuestos, y las demás, un par de muones o de taus. Los taus recorren solo 0,2 mm en promedio antes de desintegrarse.

Baja los dos cañones a menos de 1,78 GeV/c y dejarán de salir taus; a menos de 106 MeV/c, muones. Pausa, selecciona las dos partículas de un par y lee su masa invariante en el Inspector.</translation>
    </message>
    <message>
        <source>Three equal masses chase each other around one figure eight, the orbit found by Moore and proved by Chenciner and Montgomery. With G = 1 they return after t = 6.3259.

The orbit is delicate. Change one mass by 0.1% and the pattern lasts ten rounds; by 1%, and it breaks up within eight.</source>
        <translation>Tres masas iguales se persiguen por un mismo ocho, la órbita que halló Moore y demostraron Chenciner y Montgomery. Con G = 1 regresan tras un tiempo de 6,3259.

La órbita es delicada. Cambia una masa un 0,1 % y la figura dura diez vueltas; un 1 %, y se deshace antes de ocho.</translation>
    </message>
    <message>
        <source>Every 25 ns two protons of 6.8 TeV meet inside a solenoid of 3.8 T, as in CMS. The 13.6 TeV become about 160 pions, and the neutral ones turn into photons at once.

Most fly down the beam pipe. Across the beam they have only about 0.4 GeV/c, so those that come out sideways curl up. The pions come from a simple model: it conserves all that it should, but it has no jets.</source>
        <translation>Cada 25 ns, dos protones de 6,8 TeV chocan dentro de un solenoide de 3,8 T, como en CMS. Los 13,6 TeV se convierten en unos 160 piones, y los neutros se transforman al instante en fotones.

La mayoría se va por el tubo del haz. En dirección transversal al haz solo tienen unos 0,4 GeV/c, así que los que salen de lado se enroscan. Los piones proceden de un modelo sencillo: conserva todo lo que debe, pero no tiene chorros.</translation>
    </message>
    <message>
        <source>Seven guns, each of another unstable particle, in a field of 1 T. Every decay has its real lifetime and channels. A Λ of 1.5 GeV/c flies 10.5 cm on average; the D⁺ hardly leaves its gun; the Ω⁻ decays up to three times over.

Pause, and click a particle for its family tree. Events lists each decay. The Species tab has more to try.</source>
        <translation>Siete cañones, cada uno de una partícula inestable distinta, en un campo de 1 T. Cada desintegración tiene su vida media y sus canales reales. Una Λ de 1,5 GeV/c recorre 10,5 cm en promedio; el D⁺ apenas sale de su cañón; la Ω⁻ se desintegra hasta tres veces seguidas.

Pausa y haz clic en una partícula para ver su árbol genealógico. En Eventos figura cada desintegración. En la pestaña Especies hay más para probar.</translation>
    </message>
    <message>
        <source>A box with everything switched on. Particles decay, annihilate and bounce, and the strong force, stretched to 10 cm, pulls baryons together. Unless you add or take away particles, Census keeps showing a charge of 52 e and a baryon number of 102. Pair production is turned down, or electrons would fill the box within a minute.

Press C for a collision, J for a gun and H for a black hole. The Species tab adds any particle, and the sliders under Constants, Forces and Processes act at once.</source>
        <translation>Una caja con todo activado. Las partículas se desintegran, se aniquilan y rebotan, y la fuerza fuerte, extendida hasta 10 cm, junta los bariones. Mientras no añadas ni quites partículas, el Censo sigue mostrando una carga de 52 e y un número bariónico de 102. La producción de pares está reducida; si no, los electrones llenarían la caja en un minuto.

Pulsa C para una colisión, J para un cañón y H para un agujero negro. En la pestaña Especies puedes añadir cualquier partícula, y los deslizadores de Constantes, Fuerzas y Procesos actúan al instante.</translation>
    </message>
    <message>
        <source>Masses of 3, 4 and 5 start at rest at the corners of a 3-4-5 triangle: Burrau&apos;s problem of 1913. After a wild dance the lightest is thrown out, near t = 60, at 71° to the x axis.

The automatic integrator shortens its steps to get through the near misses. Try one with a fixed step, such as Leapfrog, and watch the drift.</source>
        <translation>Tres masas de 3, 4 y 5 parten del reposo en los vértices de un triángulo 3-4-5: el problema de Burrau, de 1913. Tras una danza frenética, la más ligera sale despedida, cerca de t = 60, a 71° del eje x.

El integrador automático acorta sus pasos para superar los encuentros cercanos. Prueba uno de paso fijo, como Salto de rana, y observa la deriva.</translation>
    </message>
    <message>
        <source>The Sun and the planets on 1 January 2000, from their mean orbital elements. Earth carries the Moon&apos;s mass, and returns after 365.3 days.

Right-drag to turn the view, and zoom out for the giants. Try giving Jupiter a hundred times its mass, and watch Saturn.</source>
        <translation>El Sol y los planetas el 1 de enero de 2000, según sus elementos orbitales medios. La Tierra incluye la masa de la Luna y completa su vuelta en 365,3 días.

Arrastra con el botón derecho para girar la vista, y aléjala para ver los gigantes. Prueba a dar a Júpiter cien veces su masa, y observa Saturno.</translation>
    </message>
    <message>
        <source>An electron and a muon of 100 GeV circle in 0.11 T, 3 km from the centre, as in the LEP collider. Power is radiated as the fourth power of E/m.

So the electron loses 2.8 GeV in its first turn and spirals in, down to half its energy after 2.18 ms. The muon, 207 times as heavy, loses 1.6 eV a turn. Removed, in the chart, is the light that has left.</source>
        <translation>Un electrón y un muon de 100 GeV giran en 0,11 T, a 3 km del centro, como en el colisionador LEP. La potencia radiada crece como la cuarta potencia de E/m.

Por eso el electrón pierde 2,8 GeV en su primera vuelta y cae en espiral, hasta quedarse con la mitad de su energía a los 2,18 ms. El muon, con 207 veces su masa, pierde 1,6 eV por vuelta. Extraída, en la gráfica, es la luz que se ha ido.</translation>
    </message>
    <message>
        <source>Two beams of protons, 3 GeV/c each, pass through each other. A pair that touches has √s = 6.29 GeV, and four times in five turns some of that into pions. Otherwise it nearly always bounces.

Lower both guns below 0.36 GeV/c and the pions stop. Or make one gun fire antiprotons. The protons are drawn, and collide, 10¹³ times too large.</source>
        <translation>Dos haces de protones, de 3 GeV/c cada uno, se atraviesan. Un par que se toca tiene una √s de 6,29 GeV, y cuatro de cada cinco veces convierte una parte en piones. Si no, casi siempre rebota.

Baja los dos cañones a menos de 0,36 GeV/c y dejarán de salir piones. O haz que un cañón dispare antiprotones. Los protones se dibujan, y chocan, con un tamaño 10¹³ veces mayor que el real.</translation>
    </message>
    <message>
        <source>Bar magnet</source>
        <translation>Imán de barra</translation>
    </message>
    <message>
        <source>A neodymium bar, 6 cm long and 2 cm thick. Its lines of B leave the north pole, enter the south pole, and close inside. On the axis, 1 cm from a pole, the field is 0.192 T.

The electron is trapped like those in the Earth&apos;s radiation belts: it spirals along a line, turns back where the field grows, and drifts slowly around the bar.</source>
        <translation>Una barra de neodimio de 6 cm de largo y 2 cm de grosor. Sus líneas de B salen del polo norte, entran en el polo sur y se cierran por dentro. En el eje, a 1 cm de un polo, el campo es de 0,192 T.

El electrón está atrapado como los de los cinturones de radiación de la Tierra: avanza en espiral por una línea, da la vuelta donde el campo crece y deriva lentamente alrededor de la barra.</translation>
    </message>
    <message>
        <source>Helmholtz coils</source>
        <translation>Bobinas de Helmholtz</translation>
    </message>
    <message>
        <source>Two coils of 130 turns stand one radius, 15 cm, apart. At 1.5 A they make 1.169 mT in the middle, and the field is the same to 1% within 4 cm of it.

An electron of 200 eV circles there on a radius of 4.1 cm, which is how e/m is measured. Change one coil&apos;s current, and it escapes along the axis.</source>
        <translation>Dos bobinas de 130 vueltas están separadas un radio, 15 cm. Con 1,5 A producen 1,169 mT en el centro, y hasta 4 cm de él el campo es igual dentro de un 1 %.

Un electrón de 200 eV gira allí con un radio de 4,1 cm, que es como se mide e/m. Cambie la corriente de una bobina y escapará a lo largo del eje.</translation>
    </message>
    <message>
        <source>Apparatus</source>
        <translation>Aparato</translation>
    </message>
    <message>
        <source>Choose an electrode or a coil in the Parts tab, click to place it, and type its voltage or current in the Inspector. Then choose Place, click to add an electron of 1 keV, and press Space.</source>
        <translation>Elige un electrodo o una bobina en la pestaña Piezas, haz clic para colocarlo y escribe su tensión o su corriente en el Inspector. Luego elige Colocar, haz clic para añadir un electrón de 1 keV y pulsa Espacio.</translation>
    </message>
    <message>
        <source>Plates 4 m apart have 20 kV between them. The field bulges out at their edges, so in the middle it is 4.78 kV/m, not 5. The positive charge has been bent down by 2.04 m when it leaves them, and the total energy stays level.

Change the voltage under Forces, or drag the plates by the dot in their middle. R runs it again.</source>
        <translation>Dos placas separadas 4 m tienen 20 kV entre ellas. El campo se abomba en sus bordes, por lo que en el centro vale 4,78 kV/m y no 5. La carga positiva se ha desviado 2,04 m hacia abajo al salir de ellas, y la energía total se mantiene constante.

Cambia el voltaje en Fuerzas, o arrastra las placas por el punto de su centro. R repite la simulación.</translation>
    </message>
    <message>
        <source>Cathode-ray tube</source>
        <translation>Tubo de rayos catódicos</translation>
    </message>
    <message>
        <source>Electrons of 2 keV pass between plates with 200 V across them, and land 31 mm above the middle of the screen. Without the field that bulges past the plates&apos; ends, it would be only 24 mm.

Slide the voltage under Forces, or give the plates an amplitude of 100 V at 50 MHz to sweep the beam.</source>
        <translation>Electrones de 2 keV pasan entre dos placas con 200 V entre ellas y llegan 31 mm por encima del centro de la pantalla. Sin el campo que sobresale de los extremos de las placas, serían solo 24 mm.

Desliza el voltaje en Fuerzas, o da a las placas una amplitud de 100 V a 50 MHz para barrer el haz.</translation>
    </message>
    <message>
        <source>Cyclotron with dees</source>
        <translation>Ciclotrón con des</translation>
    </message>
    <message>
        <source>Two hollow dees, shown cut open, lie in a field of 1 T. Their voltage reverses in step with the proton, which coasts inside them and gains 19 keV each time it crosses the gap. So it spirals outwards until it meets the rim.

Change B to 1.05 T under Forces and press R: the proton falls out of step, and slows down again.</source>
        <translation>Dos des huecas, vistas en corte, están en un campo de 1 T. Su voltaje se invierte al compás del protón, que gira libremente dentro de ellas y gana 19 keV cada vez que cruza el hueco. Así avanza en espiral hasta tocar el borde.

Cambia B a 1,05 T en Fuerzas y pulsa R: el protón pierde el compás y vuelve a frenarse.</translation>
    </message>
    <message>
        <source>Einzel lens</source>
        <translation>Lente Einzel</translation>
    </message>
    <message>
        <source>Three tubes focus a beam without changing its energy. With −700 V on the middle one, electrons of 1 keV near the axis cross it 63 mm behind the lens&apos;s centre. The outer rays cross sooner, which is spherical aberration.

Reverse the voltage under Forces: the lens is weaker, but it still focuses.</source>
        <translation>Tres tubos enfocan un haz sin cambiar su energía. Con −700 V en el central, los electrones de 1 keV cercanos al eje lo cruzan 63 mm detrás del centro de la lente. Los rayos exteriores lo cruzan antes: es la aberración esférica.

Invierte el voltaje en Fuerzas: la lente es más débil, pero sigue enfocando.</translation>
    </message>
    <message>
        <source>Faraday cage</source>
        <translation>Jaula de Faraday</translation>
    </message>
    <message>
        <source>A grounded cage stands in a field of 20 kV/m. The charge that gathers on it cancels nearly all of that: in spite of the gaps, only 118 V/m is left in the middle. The grain of dust outside is swept away, while the one inside hardly moves.

Switch off the three hoops under Forces, and the field leaks in.</source>
        <translation>Una jaula conectada a tierra está en un campo de 20 kV/m. La carga que se acumula en ella lo anula casi por completo: a pesar de las rendijas, en el centro solo quedan 118 V/m. La mota de polvo de fuera es arrastrada, mientras que la de dentro apenas se mueve.

Desactiva los tres aros (hoop) en Fuerzas y el campo se colará.</translation>
    </message>
    <message>
        <source>Lightning rod</source>
        <translation>Pararrayos</translation>
    </message>
    <message>
        <source>A thundercloud makes 10 kV/m over flat ground. The equipotentials crowd around the tip of a rod 4 m high, where the field reaches 213 kV/m. Charged droplets drift along the field, so the rod gathers those near it.

Halve the tip&apos;s radius under Forces, and point at it: a sharper tip has a stronger field.</source>
        <translation>Una nube de tormenta crea 10 kV/m sobre un suelo llano. Las equipotenciales se aprietan en torno a la punta de una barra de 4 m de altura, donde el campo alcanza 213 kV/m. Las gotitas cargadas derivan a lo largo del campo, así que la barra recoge las cercanas.

Reduce a la mitad el radio de la punta (tip) en Fuerzas y señálala: una punta más aguda tiene un campo más intenso.</translation>
    </message>
    <message>
        <source>Linear ion trap</source>
        <translation>Trampa de iones lineal</translation>
    </message>
    <message>
        <source>Four rods at 2 MHz hold five calcium ions near the axis, and two caps keep them from its ends. Drag stands in for laser cooling. The ions repel each other, and freeze into a string 138 µm long, as in a quantum computer.

Raise both caps to 0.2 V under Forces, and the string buckles into a zigzag.</source>
        <translation>Cuatro barras a 2 MHz mantienen cinco iones de calcio cerca del eje, y dos tapas los alejan de sus extremos. El rozamiento hace las veces del enfriamiento láser. Los iones se repelen y se congelan en una cadena de 138 µm de largo, como en un ordenador cuántico.

Sube ambas tapas (cap) a 0,2 V en Fuerzas y la cadena se doblará en zigzag.</translation>
    </message>
    <message>
        <source>Quadrupole mass filter</source>
        <translation>Filtro de masas cuadrupolar</translation>
    </message>
    <message>
        <source>Four round rods carry a steady voltage and one of 2 MHz. Only ions from 27 to 34 u have stable paths between them. Nitrogen (28 u, yellow) reaches the collector, while water (18 u, blue) and argon (40 u, green) swing ever wider and strike the rods.

Set the four steady voltages to 0 under Forces, and argon passes too.</source>
        <translation>Cuatro barras redondas llevan un voltaje continuo y otro de 2 MHz. Solo los iones de 27 a 34 u tienen trayectorias estables entre ellas. El nitrógeno (28 u, amarillo) llega al colector, mientras que el agua (18 u, azul) y el argón (40 u, verde) oscilan cada vez más y chocan con las barras.

Pon a 0 los cuatro voltajes continuos en Fuerzas y también pasará el argón.</translation>
    </message>
    <message>
        <source>Reflectron</source>
        <translation>Reflectrón</translation>
    </message>
    <message>
        <source>Three ions of 100 u start together with 900, 1000 and 1100 eV. The faster ones go deeper into the mirror, so all reach the detector after 14.1 µs. The time of flight thus tells the mass, whatever the energy.

Drag the detector towards the grid and press R: the ions no longer arrive together.</source>
        <translation>Tres iones de 100 u salen a la vez con 900, 1000 y 1100 eV. Los más rápidos penetran más en el espejo, de modo que todos llegan al detector a los 14,1 µs. Así, el tiempo de vuelo indica la masa, sea cual sea la energía.

Arrastra el detector hacia la rejilla y pulsa R: los iones ya no llegan juntos.</translation>
    </message>
</context>
</TS>
