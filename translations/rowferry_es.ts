<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Rowferry</name>
    <message>
        <source>Did you mean %1?</source>
        <translation>¿Quiso decir %1?</translation>
    </message>
    <message>
        <source>This command has no option --%1.</source>
        <translation>Este comando no tiene la opción --%1.</translation>
    </message>
    <message>
        <source>--%1 needs a value: --%1 %2</source>
        <translation>--%1 necesita un valor: --%1 %2</translation>
    </message>
    <message>
        <source>Give a whole number, %1 or more.</source>
        <translation>Indique un número entero, %1 o mayor.</translation>
    </message>
    <message>
        <source>Give at most %1.</source>
        <translation>Indique %1 como máximo.</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;. %3</source>
        <translation>--%1 no puede ser &quot;%2&quot;. %3</translation>
    </message>
    <message>
        <source>Write it as --%1 %2.</source>
        <translation>Escríbalo como --%1 %2.</translation>
    </message>
    <message>
        <source>Give one of these: %1</source>
        <translation>Indique uno de estos valores: %1</translation>
    </message>
    <message>
        <source>Where to save them, as CSV or .xlsx.</source>
        <translation>Dónde guardarlas, como CSV o .xlsx.</translation>
    </message>
    <message>
        <source>Leave out the corrections made in the window.</source>
        <translation>No incluir las correcciones hechas en la ventana.</translation>
    </message>
    <message>
        <source>Save the rows that an undo left alone instead.</source>
        <translation>Guardar en su lugar las filas que quedaron sin deshacer.</translation>
    </message>
    <message>
        <source>From now on, forget finished imports after N days. 0 keeps them.</source>
        <translation>A partir de ahora, olvidar las importaciones terminadas tras N días. Con 0 se conservan.</translation>
    </message>
    <message>
        <source>Import files, folders, or - for standard input.</source>
        <translation>Importar archivos, carpetas o, con -, la entrada estándar.</translation>
    </message>
    <message>
        <source>Read a whole file, and show its layout, columns and types.</source>
        <translation>Leer un archivo entero y mostrar su estructura, columnas y tipos.</translation>
    </message>
    <message>
        <source>List the imports, newest first.</source>
        <translation>Listar las importaciones, empezando por la más reciente.</translation>
    </message>
    <message>
        <source>Show an import&apos;s result, or its progress.</source>
        <translation>Mostrar el resultado o el progreso de una importación.</translation>
    </message>
    <message>
        <source>Go on with an import that stopped.</source>
        <translation>Reanudar una importación que se detuvo.</translation>
    </message>
    <message>
        <source>Try an import&apos;s rejected rows again.</source>
        <translation>Reintentar las filas rechazadas de una importación.</translation>
    </message>
    <message>
        <source>Save an import&apos;s rejected rows, with their reasons.</source>
        <translation>Guardar las filas rechazadas de una importación, con sus motivos.</translation>
    </message>
    <message>
        <source>Reverse an import that was made with --undoable.</source>
        <translation>Deshacer una importación hecha con --undoable.</translation>
    </message>
    <message>
        <source>Delete all that is kept of an import. The table stays as it is.</source>
        <translation>Eliminar todo lo que se conserva de una importación. La tabla no cambia.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>Imports CSV, Excel, JSON and XML files into SQL databases.</source>
        <translation>Importa archivos CSV, Excel, JSON y XML en bases de datos SQL.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Comandos:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>Show a command&apos;s options.</source>
        <translation>Mostrar las opciones de un comando.</translation>
    </message>
    <message>
        <source>Print the result as one JSON value.</source>
        <translation>Mostrar el resultado como un único valor JSON.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostrar la versión.</translation>
    </message>
    <message>
        <source>Exit status:</source>
        <translation>Código de salida:</translation>
    </message>
    <message>
        <source>Done, and nothing was rejected.</source>
        <translation>Terminó sin rechazar nada.</translation>
    </message>
    <message>
        <source>Done, but some rows were rejected.</source>
        <translation>Terminó, pero se rechazaron algunas filas.</translation>
    </message>
    <message>
        <source>Nothing was written: the call is wrong or needs a decision.</source>
        <translation>No se escribió nada: el comando es incorrecto o requiere una decisión.</translation>
    </message>
    <message>
        <source>Failed or stopped on the way.</source>
        <translation>Falló o se detuvo antes de terminar.</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Ejemplo:</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Start with one of these commands: %1.</source>
        <translation>Empiece con uno de estos comandos: %1.</translation>
    </message>
    <message>
        <source>Write this command as: rowferry-cli %1 [OPTION...]</source>
        <translation>Escriba este comando así: rowferry-cli %1 [OPTION...]</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Leídas</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazadas</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>%1 (trial run)</source>
        <translation>%1 (simulación)</translation>
    </message>
    <message>
        <source>There are no imports in the history.</source>
        <translation>No hay importaciones en el historial.</translation>
    </message>
    <message numerus="yes">
        <source>Finished imports are forgotten after %Ln day(s).</source>
        <translation>
            <numerusform>Las importaciones terminadas se olvidan tras %Ln día.</numerusform>
            <numerusform>Las importaciones terminadas se olvidan tras %Ln días.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say where to save the rejected rows with --out FILE.</source>
        <translation>Indique dónde guardar las filas rechazadas con --out FILE.</translation>
    </message>
    <message>
        <source>Rejected rows saved in %1: %2</source>
        <translation>Filas rechazadas guardadas en %1: %2</translation>
    </message>
    <message>
        <source>Import %1 is forgotten. Its table is untouched.</source>
        <translation>Se olvidó la importación %1. Su tabla no ha cambiado.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Delimitador</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Comillas</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Escape</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Todas las hojas</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>Password for %1:</source>
        <translation>Contraseña de %1:</translation>
    </message>
    <message>
        <source>No password was given, so nothing was written.</source>
        <translation>No se indicó la contraseña, así que no se escribió nada.</translation>
    </message>
    <message>
        <source>Standard input can be read only once.</source>
        <translation>La entrada estándar solo se puede leer una vez.</translation>
    </message>
    <message>
        <source>Standard input has no name that could be the table&apos;s. Add --table NAME.</source>
        <translation>La entrada estándar no tiene un nombre que sirva para la tabla. Añada --table NAME.</translation>
    </message>
    <message>
        <source>Give either --sheet or --all-sheets.</source>
        <translation>Indique --sheet o --all-sheets, pero no ambas.</translation>
    </message>
    <message>
        <source>Name the database with --db, such as --db sqlite:shop.db.</source>
        <translation>Indique la base de datos con --db, por ejemplo --db sqlite:shop.db.</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Conectando</translation>
    </message>
    <message>
        <source>Checking the file</source>
        <translation>Comprobando el archivo</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Escribiendo</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>Finalizando</translation>
    </message>
    <message>
        <source>Trying again in %1 s. %2</source>
        <translation>Nuevo intento en %1 s. %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 rows/s</source>
        <translation>%1 filas/s</translation>
    </message>
    <message>
        <source>%1:%2 left</source>
        <translation>quedan %1:%2</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Deteniendo</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>Rowferry met an unexpected error.</source>
        <translation>Se produjo un error inesperado en Rowferry.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>The database: sqlite:PATH, postgresql://USER@HOST:PORT/DB, mysql://USER@HOST:PORT/DB, odbc:CONNECTION-STRING, or a saved connection&apos;s name.</source>
        <translation>La base de datos: sqlite:PATH, postgresql://USER@HOST:PORT/DB, mysql://USER@HOST:PORT/DB, odbc:CONNECTION-STRING o el nombre de una conexión guardada.</translation>
    </message>
    <message>
        <source>The table, or SCHEMA.NAME. By default, the file&apos;s base name.</source>
        <translation>La tabla, o SCHEMA.NAME. Por defecto, el nombre del archivo sin extensión.</translation>
    </message>
    <message>
        <source>Import every sheet of a workbook, each into the table of its name.</source>
        <translation>Importar todas las hojas de un libro, cada una en la tabla de su mismo nombre.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>The file&apos;s format: %1.</source>
        <translation>El formato del archivo: %1.</translation>
    </message>
    <message>
        <source>The text&apos;s encoding, such as windows-1252. By default, UTF-8.</source>
        <translation>La codificación del texto, como windows-1252. Por defecto, UTF-8.</translation>
    </message>
    <message>
        <source>The character between fields, or &quot;tab&quot;.</source>
        <translation>El carácter que separa los campos, o &quot;tab&quot;.</translation>
    </message>
    <message>
        <source>The character around quoted fields, or &quot;none&quot;.</source>
        <translation>El carácter que encierra los campos entrecomillados, o &quot;none&quot;.</translation>
    </message>
    <message>
        <source>The character that escapes a quote, or &quot;none&quot;.</source>
        <translation>El carácter de escape de las comillas, o &quot;none&quot;.</translation>
    </message>
    <message>
        <source>The line with the column names, or 0 for none.</source>
        <translation>La línea con los nombres de las columnas, o 0 si no la hay.</translation>
    </message>
    <message>
        <source>The workbook&apos;s sheet. By default, the first visible one with data.</source>
        <translation>La hoja del libro. Por defecto, la primera visible con datos.</translation>
    </message>
    <message>
        <source>Where the records are in JSON or XML, such as data.items.</source>
        <translation>Dónde están los registros en JSON o XML, por ejemplo data.items.</translation>
    </message>
    <message>
        <source>The widths of the columns in a fixed-width file.</source>
        <translation>Los anchos de las columnas de un archivo de ancho fijo.</translation>
    </message>
    <message>
        <source>The decimal mark: a point or a comma.</source>
        <translation>El separador decimal: punto o coma.</translation>
    </message>
    <message>
        <source>The order of day, month and year: %1.</source>
        <translation>El orden de día, mes y año: %1.</translation>
    </message>
    <message>
        <source>The zone of times without one, such as Europe/Berlin. By default, UTC.</source>
        <translation>La zona de las horas que no la indican, como Europe/Berlin. Por defecto, UTC.</translation>
    </message>
    <message>
        <source>Read this text as NULL. May be repeated.</source>
        <translation>Leer este texto como NULL. Se puede repetir.</translation>
    </message>
    <message>
        <source>Fill up rows that have too few fields, instead of rejecting them.</source>
        <translation>Completar las filas a las que les faltan campos, en vez de rechazarlas.</translation>
    </message>
    <message>
        <source>Keep the spaces around values.</source>
        <translation>Conservar los espacios alrededor de los valores.</translation>
    </message>
    <message>
        <source>Trim nothing, and make every column of a new table text.</source>
        <translation>No quitar espacios, y crear como texto todas las columnas de una tabla nueva.</translation>
    </message>
    <message>
        <source>Mapping (SOURCE is a column of the file, COLUMN one of the table)</source>
        <translation>Asignación (SOURCE es una columna del archivo; COLUMN, una de la tabla)</translation>
    </message>
    <message>
        <source>Fill a column from a file column with another name.</source>
        <translation>Rellenar una columna con una del archivo que tiene otro nombre.</translation>
    </message>
    <message>
        <source>Leave out a file column.</source>
        <translation>Excluir una columna del archivo.</translation>
    </message>
    <message>
        <source>Give a column the same value in every row.</source>
        <translation>Dar a una columna el mismo valor en todas las filas.</translation>
    </message>
    <message>
        <source>Turn a name into the id of the matching row of TABLE.</source>
        <translation>Convertir un nombre en el ID de la fila correspondiente de TABLE.</translation>
    </message>
    <message>
        <source>Add the names that this column&apos;s lookup does not find.</source>
        <translation>Añadir los nombres que la búsqueda de esta columna no encuentre.</translation>
    </message>
    <message>
        <source>Reject rows that break a rule: %1.</source>
        <translation>Rechazar las filas que incumplan una regla: %1.</translation>
    </message>
    <message>
        <source>Clean up values, in the order given: %1.</source>
        <translation>Limpiar los valores, en el orden indicado: %1.</translation>
    </message>
    <message>
        <source>Let an empty cell leave this column as it is.</source>
        <translation>Dejar esta columna como está si la celda está vacía.</translation>
    </message>
    <message>
        <source>Import only the rows with this text, and skip the others.</source>
        <translation>Importar solo las filas con este texto y omitir las demás.</translation>
    </message>
    <message>
        <source>Save this import&apos;s settings for the next one.</source>
        <translation>Guardar los ajustes de esta importación para la próxima.</translation>
    </message>
    <message>
        <source>Create the table, and the SQLite file, if they are missing.</source>
        <translation>Crear la tabla, y el archivo SQLite, si no existen.</translation>
    </message>
    <message>
        <source>What to do with the rows: %1. By default, insert.</source>
        <translation>Qué hacer con las filas: %1. Por defecto, insert.</translation>
    </message>
    <message>
        <source>The columns to match rows on. By default, the table&apos;s key.</source>
        <translation>Las columnas que identifican las filas. Por defecto, la clave de la tabla.</translation>
    </message>
    <message>
        <source>Save all rows or none.</source>
        <translation>Guardar todas las filas o ninguna.</translation>
    </message>
    <message>
        <source>Make a trial run, which gives the real counts but saves nothing.</source>
        <translation>Hacer una simulación, que da los recuentos reales pero no guarda nada.</translation>
    </message>
    <message>
        <source>Keep what is needed to undo the import.</source>
        <translation>Conservar lo necesario para deshacer la importación.</translation>
    </message>
    <message>
        <source>Stop when more than N rows are rejected.</source>
        <translation>Detenerse si se rechazan más de N filas.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>The most threads that read the file.</source>
        <translation>El máximo de hilos que leen el archivo.</translation>
    </message>
    <message>
        <source>The most connections that write to the database.</source>
        <translation>El máximo de conexiones que escriben en la base de datos.</translation>
    </message>
    <message>
        <source>Write and save N rows at a time.</source>
        <translation>Escribir y guardar N filas cada vez.</translation>
    </message>
    <message>
        <source>Go no faster than this.</source>
        <translation>No superar esta velocidad.</translation>
    </message>
    <message>
        <source>How often to try again when the database is busy or gone. By default, 3.</source>
        <translation>Cuántas veces reintentar si la base de datos está ocupada o no responde. Por defecto, 3.</translation>
    </message>
    <message>
        <source>The longest that one statement may take.</source>
        <translation>El tiempo máximo que puede tardar una instrucción.</translation>
    </message>
    <message>
        <source>Write with plain SQL, instead of the database&apos;s fastest way.</source>
        <translation>Escribir con SQL estándar, en vez del método más rápido de la base de datos.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Take the settings from a profile. Options override it.</source>
        <translation>Tomar los ajustes de un perfil. Las opciones tienen prioridad.</translation>
    </message>
    <message>
        <source>Save the rejected rows, with their reasons, as CSV or .xlsx.</source>
        <translation>Guardar las filas rechazadas, con sus motivos, como CSV o .xlsx.</translation>
    </message>
    <message>
        <source>Two options fill the column &quot;%1&quot;. Give one --map or --set for it.</source>
        <translation>Dos opciones rellenan la columna &quot;%1&quot;. Indique para ella un solo --map o --set.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given to both --map and --ignore. Leave out one.</source>
        <translation>&quot;%1&quot; aparece tanto en --map como en --ignore. Quite uno de los dos.</translation>
    </message>
    <message>
        <source>--create-missing %1 needs a lookup. Add --lookup %1=TABLE.MATCH.</source>
        <translation>--create-missing %1 necesita una búsqueda. Añada --lookup %1=TABLE.MATCH.</translation>
    </message>
    <message>
        <source>Name it with --encoding, such as --encoding windows-1252.</source>
        <translation>Indíquela con --encoding, por ejemplo --encoding windows-1252.</translation>
    </message>
    <message>
        <source>Give the password in the environment variable ROWFERRY_DB_PASSWORD.</source>
        <translation>Indique la contraseña en la variable de entorno ROWFERRY_DB_PASSWORD.</translation>
    </message>
    <message>
        <source>Trial run %1, %2 into %3: %4. Nothing was saved.</source>
        <translation>Simulación %1, %2 en %3: %4. No se guardó nada.</translation>
    </message>
    <message>
        <source>Import %1, %2 into %3: %4</source>
        <translation>Importación %1, %2 en %3: %4</translation>
    </message>
    <message>
        <source>%1 into %2: %3</source>
        <translation>%1 en %2: %3</translation>
    </message>
    <message>
        <source>Sum of %1: %2</source>
        <translation>Suma de %1: %2</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>To go on from there: rowferry-cli resume %1</source>
        <translation>Para continuar desde ahí: rowferry-cli resume %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>... and %1 more.</source>
        <translation>... y %1 más.</translation>
    </message>
    <message>
        <source>The rejected rows are in %1.</source>
        <translation>Las filas rechazadas están en %1.</translation>
    </message>
    <message>
        <source>To save the rejected rows: rowferry-cli rejects %1 --out FILE</source>
        <translation>Para guardar las filas rechazadas: rowferry-cli rejects %1 --out FILE</translation>
    </message>
    <message>
        <source>There is no import &quot;%1&quot; in the history. To list them: rowferry-cli history</source>
        <translation>La importación &quot;%1&quot; no está en el historial. Para verlas todas: rowferry-cli history</translation>
    </message>
    <message>
        <source>Choose this database: a saved connection&apos;s name, or a URL.</source>
        <translation>Elegir esta base de datos: el nombre de una conexión guardada o una URL.</translation>
    </message>
    <message>
        <source>Imports data files into SQL databases. For scripts, there is rowferry-cli.</source>
        <translation>Importa archivos de datos en bases de datos SQL. Para scripts, use rowferry-cli.</translation>
    </message>
    <message>
        <source>The files or folders to open.</source>
        <translation>Los archivos o carpetas que se abrirán.</translation>
    </message>
    <message>
        <source>Saving as %1 would overwrite an input or another file of this import. Choose another name.</source>
        <translation>Guardar como %1 sobrescribiría un archivo de entrada u otro archivo de esta importación. Elija otro nombre.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of an ordinary file. Choose another name.</source>
        <translation>&quot;%1&quot; no es el nombre de un archivo normal. Elija otro nombre.</translation>
    </message>
    <message>
        <source>%1 cannot be saved, because its folder does not exist.</source>
        <translation>No se puede guardar %1 porque su carpeta no existe.</translation>
    </message>
    <message>
        <source>%1 cannot be saved, because you have no permission to write there.</source>
        <translation>No se puede guardar %1 porque no tiene permiso para escribir ahí.</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rechazadas</translation>
    </message>
    <message>
        <source>%1-rejected</source>
        <translation>%1-rechazadas</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>Standard input has no name to give the table. Name it with --table.</source>
        <translation>La entrada estándar no tiene un nombre que dar a la tabla. Indíquelo con --table.</translation>
    </message>
    <message>
        <source>%1, sheet %2</source>
        <translation>%1, hoja %2</translation>
    </message>
    <message>
        <source>Import %1 is already running.</source>
        <translation>La importación %1 ya está en curso.</translation>
    </message>
    <message>
        <source>There is no file to import.</source>
        <translation>No hay ningún archivo que importar.</translation>
    </message>
    <message>
        <source>This import is still running.</source>
        <translation>Esta importación sigue en curso.</translation>
    </message>
    <message>
        <source>This import has been undone.</source>
        <translation>Esta importación se deshizo.</translation>
    </message>
    <message>
        <source>This import is complete.</source>
        <translation>Esta importación está completa.</translation>
    </message>
    <message>
        <source>This import ended before all of its input had arrived.</source>
        <translation>Esta importación terminó antes de recibir todos sus datos.</translation>
    </message>
    <message>
        <source>This was a trial run, which saved nothing.</source>
        <translation>Fue una simulación, que no guardó nada.</translation>
    </message>
    <message>
        <source>This import was made without &quot;Allow undo&quot; (--undoable).</source>
        <translation>Esta importación se hizo sin &quot;Permitir deshacer&quot; (--undoable).</translation>
    </message>
    <message>
        <source>This import is being undone.</source>
        <translation>Esta importación se está deshaciendo.</translation>
    </message>
    <message>
        <source>This import was interrupted. Resume it first.</source>
        <translation>Esta importación se interrumpió. Reanúdela primero.</translation>
    </message>
    <message>
        <source>This import is all or nothing, and saved nothing. Correct the file and import it again.</source>
        <translation>Esta importación es de todo o nada, y no guardó nada. Corrija el archivo e impórtelo de nuevo.</translation>
    </message>
    <message>
        <source>The folder %1 holds no data files.</source>
        <translation>La carpeta %1 no contiene archivos de datos.</translation>
    </message>
    <message>
        <source>These tables refer to each other in a cycle of foreign keys, so none can be filled first: %1. Import their files one at a time.</source>
        <translation>Estas tablas se hacen referencia entre sí en un ciclo de claves externas, así que ninguna se puede rellenar primero: %1. Importe sus archivos de uno en uno.</translation>
    </message>
    <message>
        <source>There is no table %1 for %2.</source>
        <translation>No existe la tabla %1 para %2.</translation>
    </message>
    <message>
        <source>Add --create to make missing tables, or name one with --table.</source>
        <translation>Añada --create para crear las tablas que faltan, o indique una con --table.</translation>
    </message>
    <message>
        <source>The table %1 has no column &quot;%2&quot;.</source>
        <translation>La tabla %1 no tiene la columna &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Its columns are: %1.</source>
        <translation>Sus columnas son: %1.</translation>
    </message>
    <message>
        <source>Use &quot;%1&quot;</source>
        <translation>Usar &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Leave %1 out</source>
        <translation>Excluir %1</translation>
    </message>
    <message>
        <source>The profile expects &quot;%1&quot; for %2, but this file lacks it.</source>
        <translation>El perfil espera &quot;%1&quot; para %2, pero falta en este archivo.</translation>
    </message>
    <message>
        <source>The file has no column &quot;%1&quot; to fill %2 from.</source>
        <translation>El archivo no tiene la columna &quot;%1&quot; con la que rellenar %2.</translation>
    </message>
    <message>
        <source>Name another with --map SOURCE=%1, or do without with --ignore &quot;%2&quot;. The file&apos;s columns are: %3.</source>
        <translation>Indique otra con --map SOURCE=%1, o prescinda de ella con --ignore &quot;%2&quot;. Las columnas del archivo son: %3.</translation>
    </message>
    <message>
        <source>More than one of the file&apos;s columns could fill %1: %2.</source>
        <translation>Varias columnas del archivo podrían rellenar %1: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could fill %2, or another column with a like name.</source>
        <translation>&quot;%1&quot; podría rellenar %2 u otra columna de nombre parecido.</translation>
    </message>
    <message>
        <source>Choose with --map SOURCE=%1, or --ignore SOURCE.</source>
        <translation>Elija con --map SOURCE=%1 o --ignore SOURCE.</translation>
    </message>
    <message>
        <source>%1 has rules, clean-up steps or a lookup, but nothing in the file fills it.</source>
        <translation>%1 tiene reglas, pasos de limpieza o una búsqueda, pero nada del archivo la rellena.</translation>
    </message>
    <message>
        <source>Fill it with --map SOURCE=%1 or --set %1=VALUE.</source>
        <translation>Rellénela con --map SOURCE=%1 o --set %1=VALUE.</translation>
    </message>
    <message>
        <source>The file has no column &quot;%1&quot; to ignore.</source>
        <translation>El archivo no tiene ninguna columna &quot;%1&quot; que excluir.</translation>
    </message>
    <message>
        <source>Give --ignore one of these: %1.</source>
        <translation>Indique en --ignore una de estas: %1.</translation>
    </message>
    <message>
        <source>Forget about it</source>
        <translation>No tenerla en cuenta</translation>
    </message>
    <message>
        <source>Rows are to be chosen by &quot;%1&quot;, but the file has no such column.</source>
        <translation>Las filas se filtran por &quot;%1&quot;, pero el archivo no tiene esa columna.</translation>
    </message>
    <message>
        <source>Give --where one of these: %1.</source>
        <translation>Indique en --where una de estas: %1.</translation>
    </message>
    <message>
        <source>Remove the filter</source>
        <translation>Quitar el filtro</translation>
    </message>
    <message>
        <source>The database works out %1 itself, so its values are not imported.</source>
        <translation>La base de datos calcula %1 por sí misma, así que sus valores no se importan.</translation>
    </message>
    <message>
        <source>%1, line %2: does %3 have decimals or thousands?</source>
        <translation>%1, línea %2: ¿%3 tiene decimales o miles?</translation>
    </message>
    <message>
        <source>Name the decimal mark with --decimal . or --decimal ,</source>
        <translation>Indique el separador decimal con --decimal . o --decimal ,</translation>
    </message>
    <message>
        <source>Decimals: about %1</source>
        <translation>Decimales: aprox. %1</translation>
    </message>
    <message>
        <source>Thousands: %1</source>
        <translation>Miles: %1</translation>
    </message>
    <message>
        <source>%1 mixes two orders: %2 on line %3 has the day first, and %4 on line %5 the month. Which is right? Dates that cannot be read that way are rejected.</source>
        <translation>%1 mezcla dos órdenes: %2, en la línea %3, empieza por el día, y %4, en la línea %5, por el mes. ¿Cuál es el correcto? Se rechazarán las fechas que no se puedan leer así.</translation>
    </message>
    <message>
        <source>Correct the file, or choose with --date-order dmy or --date-order mdy.</source>
        <translation>Corrija el archivo, o elija con --date-order dmy o --date-order mdy.</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Primero el día</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Primero el mes</translation>
    </message>
    <message>
        <source>Choose with --date-order dmy, mdy or ymd.</source>
        <translation>Elija con --date-order dmy, mdy o ymd.</translation>
    </message>
    <message>
        <source>%1, line %2: is %3 %4?</source>
        <translation>%1, línea %2: ¿%3 es %4?</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 y %Ln más</numerusform>
            <numerusform>%1 y %Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>Do not look it up</source>
        <translation>No buscar</translation>
    </message>
    <message>
        <source>Say where to look with --lookup %1=TABLE.MATCH.</source>
        <translation>Indique dónde buscar con --lookup %1=TABLE.MATCH.</translation>
    </message>
    <message>
        <source>The lookup for %1 names no table.</source>
        <translation>La búsqueda de %1 no indica ninguna tabla.</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot; to look %2 up in.</source>
        <translation>No existe la tabla &quot;%1&quot; en la que buscar %2.</translation>
    </message>
    <message>
        <source>The table %1 has no column &quot;%2&quot; to look %3 up by.</source>
        <translation>La tabla %1 no tiene la columna &quot;%2&quot; por la que buscar %3.</translation>
    </message>
    <message>
        <source>The table %1 has no single id that %2 could store.</source>
        <translation>La tabla %1 no tiene un ID de una sola columna que %2 pueda guardar.</translation>
    </message>
    <message>
        <source>Missing rows cannot be added to %1, because each would also need: %2.</source>
        <translation>No se pueden añadir a %1 las filas que faltan, porque cada una necesitaría también: %2.</translation>
    </message>
    <message>
        <source>Leave out --create-missing %1, and import that table first.</source>
        <translation>Quite --create-missing %1 e importe primero esa tabla.</translation>
    </message>
    <message>
        <source>Do not add missing ones</source>
        <translation>No añadir los que falten</translation>
    </message>
    <message>
        <source>Match on %1</source>
        <translation>Identificar por %1</translation>
    </message>
    <message>
        <source>The file&apos;s unused columns are: %1.</source>
        <translation>Las columnas sin usar del archivo son: %1.</translation>
    </message>
    <message>
        <source>The table %1 has no column &quot;%2&quot; to match on.</source>
        <translation>La tabla %1 no tiene la columna &quot;%2&quot; por la que identificar las filas.</translation>
    </message>
    <message>
        <source>Give --key one or more of these: %1.</source>
        <translation>Indique en --key una o varias de estas: %1.</translation>
    </message>
    <message>
        <source>Choose again</source>
        <translation>Elegir de nuevo</translation>
    </message>
    <message>
        <source>Rows are to be matched on %1, but nothing fills it.</source>
        <translation>Las filas se identifican por %1, pero nada rellena esa columna.</translation>
    </message>
    <message>
        <source>Which columns tell that a row is already in %1? The file fills none of its unique columns.</source>
        <translation>¿Qué columnas indican que una fila ya está en %1? El archivo no rellena ninguna de sus columnas únicas.</translation>
    </message>
    <message>
        <source>Which columns tell that a row is already in %1? More than one is unique.</source>
        <translation>¿Qué columnas indican que una fila ya está en %1? Hay más de una que es única.</translation>
    </message>
    <message>
        <source>Name them with --key A,B.</source>
        <translation>Indíquelas con --key A,B.</translation>
    </message>
    <message>
        <source>Nothing fills %1, which every new row needs, so new rows are rejected.</source>
        <translation>Nada rellena %1, que toda fila nueva necesita, así que se rechazan las filas nuevas.</translation>
    </message>
    <message>
        <source>Every row needs %1, but nothing in the file fills it.</source>
        <translation>Todas las filas necesitan %1, pero nada del archivo la rellena.</translation>
    </message>
    <message>
        <source>Replacing all rows of %1 would also delete or change rows in: %2.</source>
        <translation>Reemplazar todas las filas de %1 también eliminaría o cambiaría filas de: %2.</translation>
    </message>
    <message>
        <source>Use --mode upsert, which keeps the rows that others refer to.</source>
        <translation>Use --mode upsert, que conserva las filas a las que otras hacen referencia.</translation>
    </message>
    <message>
        <source>Add new and update existing</source>
        <translation>Añadir nuevas y actualizar existentes</translation>
    </message>
    <message>
        <source>The table %1 cannot take back changes, so a failed replace would lose its rows.</source>
        <translation>La tabla %1 no puede revertir cambios, así que perdería sus filas si el reemplazo fallara.</translation>
    </message>
    <message>
        <source>Use another --mode than replace.</source>
        <translation>Use un --mode distinto de replace.</translation>
    </message>
    <message>
        <source>The table %1 cannot take back changes, so the import cannot be all-or-nothing.</source>
        <translation>La tabla %1 no puede revertir cambios, así que la importación no puede ser de todo o nada.</translation>
    </message>
    <message>
        <source>Leave out --atomic.</source>
        <translation>Quite --atomic.</translation>
    </message>
    <message>
        <source>Save rows as they come</source>
        <translation>Guardar las filas según lleguen</translation>
    </message>
    <message>
        <source>None of the file&apos;s columns goes into %1.</source>
        <translation>Ninguna columna del archivo va a %1.</translation>
    </message>
    <message>
        <source>Pair them with --map SOURCE=COLUMN. The file has: %1. The table has: %2.</source>
        <translation>Asígnelas con --map SOURCE=COLUMN. El archivo tiene: %1. La tabla tiene: %2.</translation>
    </message>
    <message>
        <source>Text, because the database cannot keep a time&apos;s zone</source>
        <translation>Texto, porque la base de datos no puede guardar la zona horaria</translation>
    </message>
    <message>
        <source>The new table would have %1 columns, but this database allows %2.</source>
        <translation>La tabla nueva tendría %1 columnas, pero esta base de datos admite %2.</translation>
    </message>
    <message>
        <source>Leave some out with --ignore SOURCE.</source>
        <translation>Excluya algunas con --ignore SOURCE.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is too long for a table of this database.</source>
        <translation>El nombre &quot;%1&quot; es demasiado largo para una tabla de esta base de datos.</translation>
    </message>
    <message>
        <source>Give a shorter one with --table.</source>
        <translation>Indique uno más corto con --table.</translation>
    </message>
    <message>
        <source>The type of the ids in %1</source>
        <translation>El tipo de los ID de %1</translation>
    </message>
    <message>
        <source>As you chose</source>
        <translation>Elegido por usted</translation>
    </message>
    <message>
        <source>Text, because the file is read as text</source>
        <translation>Texto, porque el archivo se lee como texto</translation>
    </message>
    <message>
        <source>The new column %1: %2.</source>
        <translation>La columna nueva %1: %2.</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot;.</source>
        <translation>No existe la tabla &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot;. These come close: %2.</source>
        <translation>No existe la tabla &quot;%1&quot;. Estas se parecen: %2.</translation>
    </message>
    <message>
        <source>Name another with --table, or have it made with --create.</source>
        <translation>Indique otra con --table, o créela con --create.</translation>
    </message>
    <message>
        <source>Create it</source>
        <translation>Crearla</translation>
    </message>
    <message>
        <source>These columns of the file are not imported: %1.</source>
        <translation>Estas columnas del archivo no se importan: %1.</translation>
    </message>
    <message>
        <source>%1 is stored without its currency, %2.</source>
        <translation>%1 se guarda sin su moneda, %2.</translation>
    </message>
    <message>
        <source>Two-digit years are read as %1 to %2.</source>
        <translation>Los años de dos dígitos se leen como de %1 a %2.</translation>
    </message>
    <message>
        <source>The rule %1 does not suit this type of column (%2).</source>
        <translation>La regla %1 no sirve para este tipo de columna (%2).</translation>
    </message>
    <message>
        <source>Correct it in %1, or in the profile.</source>
        <translation>Corrija esto en %1 o en el perfil.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>The fixed value for %1 cannot be stored. %2</source>
        <translation>No se puede guardar el valor fijo de %1. %2</translation>
    </message>
    <message>
        <source>Give another with --set %1=VALUE.</source>
        <translation>Indique otro con --set %1=VALUE.</translation>
    </message>
    <message>
        <source>There is no time zone &quot;%1&quot;.</source>
        <translation>No existe la zona horaria &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Give --time-zone a name such as Europe/Berlin or UTC, or an offset such as +02:00.</source>
        <translation>Indique en --time-zone un nombre, como Europe/Berlin o UTC, o una diferencia horaria, como +02:00.</translation>
    </message>
    <message>
        <source>Use UTC</source>
        <translation>Usar UTC</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in %2 more than once.</source>
        <translation>&quot;%1&quot; está más de una vez en %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in %2.</source>
        <translation>&quot;%1&quot; no está en %2.</translation>
    </message>
    <message numerus="yes">
        <source>The table&apos;s %Ln earlier row(s) went.</source>
        <translation>
            <numerusform>Se eliminó %Ln fila que ya estaba en la tabla.</numerusform>
            <numerusform>Se eliminaron las %Ln filas que ya estaban en la tabla.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lookups added %Ln missing name(s).</source>
        <translation>
            <numerusform>Las búsquedas añadieron %Ln nombre que faltaba.</numerusform>
            <numerusform>Las búsquedas añadieron %Ln nombres que faltaban.</numerusform>
        </translation>
    </message>
    <message>
        <source>A key repeats within the file. Its rows were applied in file order.</source>
        <translation>Una clave se repite en el archivo. Sus filas se aplicaron en el orden del archivo.</translation>
    </message>
    <message numerus="yes">
        <source>Spaces were trimmed around %Ln value(s).</source>
        <translation>
            <numerusform>Se quitaron los espacios alrededor de %Ln valor.</numerusform>
            <numerusform>Se quitaron los espacios alrededor de %Ln valores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) with leading zeros went into number columns, which do not keep the zeros.</source>
        <translation>
            <numerusform>%Ln valor con ceros a la izquierda fue a una columna numérica, que no conserva los ceros.</numerusform>
            <numerusform>%Ln valores con ceros a la izquierda fueron a columnas numéricas, que no conservan los ceros.</numerusform>
        </translation>
    </message>
    <message>
        <source>These fields appear later in the file and were not used: %1</source>
        <translation>Estos campos aparecen más adelante en el archivo y no se usaron: %1</translation>
    </message>
    <message>
        <source>A newer version of Rowferry has worked on this import. Update Rowferry to go on.</source>
        <translation>Una versión más reciente de Rowferry trabajó en esta importación. Actualice Rowferry para continuar.</translation>
    </message>
    <message>
        <source>%1 cannot roll back, so there is no telling which rows were saved, and this import cannot be resumed.</source>
        <translation>%1 no puede revertir cambios, así que no se sabe qué filas se guardaron y esta importación no se puede reanudar.</translation>
    </message>
    <message>
        <source>%1 has changed since the import began, so the import cannot be resumed. Put the original back, or forget the import.</source>
        <translation>%1 ha cambiado desde que empezó la importación, así que no se puede reanudar. Restaure el original u olvide la importación.</translation>
    </message>
    <message>
        <source>%1 is no longer there. Put it back to resume the import.</source>
        <translation>%1 ya no está en su lugar. Vuelva a ponerlo allí para reanudar la importación.</translation>
    </message>
    <message>
        <source>%1 changed while it was being read.</source>
        <translation>%1 cambió mientras se leía.</translation>
    </message>
    <message>
        <source>%1 has no rows to put in %2, so the table was left as it was.</source>
        <translation>%1 no tiene filas que poner en %2, así que la tabla quedó como estaba.</translation>
    </message>
    <message>
        <source>A row was rejected, so nothing was saved. %1</source>
        <translation>Se rechazó una fila, así que no se guardó nada. %1</translation>
    </message>
    <message>
        <source>Too many rows were rejected (the limit is %1), so nothing was saved. %2</source>
        <translation>Se rechazaron demasiadas filas (el límite es %1), así que no se guardó nada. %2</translation>
    </message>
    <message>
        <source>Too many rows were rejected (the limit is %1), so the import stopped there. %2</source>
        <translation>Se rechazaron demasiadas filas (el límite es %1), así que la importación se detuvo ahí. %2</translation>
    </message>
    <message>
        <source>Rowferry could not go on.</source>
        <translation>Rowferry no pudo continuar.</translation>
    </message>
    <message>
        <source>Stopped. Nothing was saved.</source>
        <translation>Detenida. No se guardó nada.</translation>
    </message>
    <message numerus="yes">
        <source>Stopped. %Ln row(s) are saved. You can resume.</source>
        <translation>
            <numerusform>Detenida. Hay %Ln fila guardada. Puede reanudarla.</numerusform>
            <numerusform>Detenida. Hay %Ln filas guardadas. Puede reanudarla.</numerusform>
        </translation>
    </message>
    <message>
        <source>The outcome is unknown: the connection ended during the final save, so either all rows were saved or none. Look at the table before you import the file again.</source>
        <translation>Se desconoce el resultado: la conexión se cortó durante el guardado final, así que se guardaron todas las filas o ninguna. Revise la tabla antes de importar el archivo de nuevo.</translation>
    </message>
    <message>
        <source>Another process has taken over this import.</source>
        <translation>Otro proceso se hizo cargo de esta importación.</translation>
    </message>
    <message>
        <source>The new table %1 gets its columns from %2, which has no column %3.</source>
        <translation>La tabla nueva %1 toma sus columnas de %2, que no tiene la columna %3.</translation>
    </message>
    <message>
        <source>An earlier import of %1 into %2 is partly saved, so importing it again could double rows. Resume that import, or forget it.</source>
        <translation>Una importación anterior de %1 en %2 se guardó en parte, así que repetirla podría duplicar filas. Reanude esa importación u olvídela.</translation>
    </message>
    <message>
        <source>Run &quot;rowferry-cli resume %1&quot; or &quot;rowferry-cli forget %1&quot;.</source>
        <translation>Ejecute &quot;rowferry-cli resume %1&quot; o &quot;rowferry-cli forget %1&quot;.</translation>
    </message>
    <message>
        <source>The same file has already been imported into %1.</source>
        <translation>Este mismo archivo ya se importó en %1.</translation>
    </message>
    <message>
        <source>%1 cannot roll back, so it allows no trial run.</source>
        <translation>%1 no puede revertir cambios, así que no admite simulaciones.</translation>
    </message>
    <message>
        <source>The table %1 is gone, and with it the rows saved so far.</source>
        <translation>La tabla %1 ya no existe, ni tampoco las filas guardadas hasta ahora.</translation>
    </message>
    <message>
        <source>Too many values</source>
        <translation>Demasiados valores</translation>
    </message>
    <message>
        <source>This row still has more values than the file has columns. Clear the extra ones.</source>
        <translation>Esta fila aún tiene más valores que columnas hay en el archivo. Borre los que sobran.</translation>
    </message>
    <message>
        <source>Checking that values are unique needs the original %1, which has changed or is gone.</source>
        <translation>Para comprobar que los valores son únicos hace falta el original de %1, que ha cambiado o ya no existe.</translation>
    </message>
    <message>
        <source>The database no longer has this import in its table rowferry_ledger, so there is no telling which rows were saved. Check the table, forget this import, and start a new one.</source>
        <translation>La base de datos ya no tiene esta importación en su tabla rowferry_ledger, así que no se sabe qué filas se guardaron. Revise la tabla, olvide esta importación e inicie otra.</translation>
    </message>
    <message>
        <source>This account may not create or write the table rowferry_ledger, in which Rowferry keeps its place. So all rows are written in one transaction.</source>
        <translation>Esta cuenta no puede crear ni modificar la tabla rowferry_ledger, donde Rowferry anota su avance. Por eso, todas las filas se escriben en una sola transacción.</translation>
    </message>
    <message>
        <source>The table %1 is gone, so the import cannot be undone.</source>
        <translation>La tabla %1 ya no existe, así que no se puede deshacer la importación.</translation>
    </message>
    <message>
        <source>%1 no longer has the column %2, so the import cannot be undone.</source>
        <translation>%1 ya no tiene la columna %2, así que no se puede deshacer la importación.</translation>
    </message>
    <message>
        <source>Refused by the database</source>
        <translation>Rechazo de la base de datos</translation>
    </message>
    <message>
        <source>The database would not take this row back to how it was: %1</source>
        <translation>La base de datos no permitió dejar esta fila como estaba: %1</translation>
    </message>
    <message>
        <source>Added since</source>
        <translation>Añadida después</translation>
    </message>
    <message>
        <source>Another row has been given the same key since, so this one was left alone.</source>
        <translation>Otra fila recibió después la misma clave, así que esta no se tocó.</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Ya no existe</translation>
    </message>
    <message>
        <source>This row has been deleted or given another key since, so it was left alone.</source>
        <translation>Esta fila se eliminó o cambió de clave después, así que no se tocó.</translation>
    </message>
    <message>
        <source>Edited since</source>
        <translation>Editada después</translation>
    </message>
    <message>
        <source>This row has been edited since the import, so it was left alone.</source>
        <translation>Esta fila se editó después de la importación, así que no se tocó.</translation>
    </message>
    <message>
        <source>%1 cannot roll back, so an import into it cannot be undone.</source>
        <translation>%1 no puede revertir cambios, así que no se puede deshacer lo que se importe en ella.</translation>
    </message>
    <message>
        <source>Undo needs a key to find the rows again, and %1 has none that this import fills.</source>
        <translation>Para deshacer hace falta una clave con la que encontrar las filas, y %1 no tiene ninguna que esta importación rellene.</translation>
    </message>
    <message>
        <source>There is no import &quot;%1&quot; in the history.</source>
        <translation>La importación &quot;%1&quot; no está en el historial.</translation>
    </message>
    <message>
        <source>%1 cannot be deleted.</source>
        <translation>No se puede eliminar %1.</translation>
    </message>
    <message>
        <source>The history in %1 is from a newer version of Rowferry. Update Rowferry to go on.</source>
        <translation>El historial de %1 es de una versión más reciente de Rowferry. Actualice Rowferry para continuar.</translation>
    </message>
    <message>
        <source>The record of import %1 is damaged. To forget it, delete %2.</source>
        <translation>El registro de la importación %1 está dañado. Para olvidarla, elimine %2.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Interrumpida</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelada</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallida</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Completada</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Deshecha</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Añadidas</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Actualizadas</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminadas</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitidas</translation>
    </message>
    <message>
        <source>The settings cannot be saved in %1.</source>
        <translation>No se pueden guardar los ajustes en %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Rowferry. Update Rowferry to go on.</source>
        <translation>%1 es de una versión más reciente de Rowferry. Actualice Rowferry para continuar.</translation>
    </message>
    <message>
        <source>The history file %1 cannot be used: %2.</source>
        <translation>No se puede usar el archivo de historial %1: %2.</translation>
    </message>
    <message>
        <source>The undo data in %1 is missing, damaged or from a newer version of Rowferry.</source>
        <translation>Los datos para deshacer de %1 faltan, están dañados o son de una versión más reciente de Rowferry.</translation>
    </message>
    <message>
        <source>Nothing to extract</source>
        <translation>Nada que extraer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no part that fits the pattern %2.</source>
        <translation>Ninguna parte de &quot;%1&quot; coincide con el patrón %2.</translation>
    </message>
    <message>
        <source>Not a date</source>
        <translation>No es una fecha</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date written as %2.</source>
        <translation>&quot;%1&quot; no es una fecha con el formato %2.</translation>
    </message>
    <message>
        <source>Not yes or no</source>
        <translation>No es sí ni no</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not yes or no. Enter one of these: %2.</source>
        <translation>&quot;%1&quot; no se reconoce como sí o no. Escriba uno de estos valores: %2.</translation>
    </message>
    <message>
        <source>Has a time of day</source>
        <translation>Incluye la hora</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a time of day, which the column cannot keep. Enter the date alone.</source>
        <translation>&quot;%1&quot; incluye la hora, que la columna no puede guardar. Escriba solo la fecha.</translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>Fuera de rango</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would be stored outside the years 1 to 9999.</source>
        <translation>&quot;%1&quot; se guardaría fuera de los años 1 a 9999.</translation>
    </message>
    <message>
        <source>Not a time</source>
        <translation>No es una hora</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time of day. Enter one, such as 14:30.</source>
        <translation>&quot;%1&quot; no es una hora. Escriba una, como 14:30.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date. Enter one, such as 2024-12-31.</source>
        <translation>&quot;%1&quot; no es una fecha. Escriba una, como 2024-12-31.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date and time. Enter one, such as 2024-12-31 14:30.</source>
        <translation>&quot;%1&quot; no es una fecha con hora. Escriba una, como 2024-12-31 14:30.</translation>
    </message>
    <message>
        <source>No such day</source>
        <translation>Ese día no existe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a day of the calendar. Check its day and month.</source>
        <translation>&quot;%1&quot; no existe en el calendario. Revise el día y el mes.</translation>
    </message>
    <message>
        <source>Another date order</source>
        <translation>Otro orden de fecha</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has its day and month in another order than the column&apos;s other dates. Write it like them, or like 2024-12-31.</source>
        <translation>&quot;%1&quot; tiene el día y el mes en otro orden que las demás fechas de la columna. Escríbala como ellas, o como 2024-12-31.</translation>
    </message>
    <message>
        <source>Unclear date</source>
        <translation>Fecha ambigua</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have the day or the month first. Write it like 2024-12-31.</source>
        <translation>&quot;%1&quot; podría empezar por el día o por el mes. Escríbala como 2024-12-31.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a time without a date. Add the date, such as 2024-12-31.</source>
        <translation>&quot;%1&quot; es una hora sin fecha. Añada la fecha, como 2024-12-31.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a date or a time zone, which the column cannot keep. Enter the time alone.</source>
        <translation>&quot;%1&quot; incluye una fecha o una zona horaria, que la columna no puede guardar. Escriba solo la hora.</translation>
    </message>
    <message>
        <source>Clock change</source>
        <translation>Cambio de hora</translation>
    </message>
    <message>
        <source>&quot;%1&quot; falls in an hour that the clocks skip or repeat in %2, so it is not one clear time.</source>
        <translation>&quot;%1&quot; cae en una hora que se salta o se repite por el cambio de hora en %2, así que es ambigua.</translation>
    </message>
    <message>
        <source>Too many decimals</source>
        <translation>Demasiados decimales</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; is more exact than the column. Round its seconds to %Ln decimal(s).</source>
        <translation>
            <numerusform>&quot;%1&quot; tiene más precisión que la columna. Redondee los segundos a %Ln decimal.</numerusform>
            <numerusform>&quot;%1&quot; tiene más precisión que la columna. Redondee los segundos a %Ln decimales.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many digits</source>
        <translation>Demasiados dígitos</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more digits than the column can keep. Round it.</source>
        <translation>&quot;%1&quot; tiene más dígitos de los que la columna puede guardar. Redondéelo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is negative. Enter 0 or more.</source>
        <translation>&quot;%1&quot; es negativo. Escriba 0 o más.</translation>
    </message>
    <message>
        <source>Unclear number</source>
        <translation>Número ambiguo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have decimals or thousands. Write it without a thousands separator, or with a further 0 after its decimals.</source>
        <translation>&quot;%1&quot; podría tener decimales o miles. Escríbalo sin separador de miles, o con un 0 más tras los decimales.</translation>
    </message>
    <message>
        <source>Another currency</source>
        <translation>Otra moneda</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a currency, unlike the column&apos;s first amounts. Enter the number alone.</source>
        <translation>&quot;%1&quot; lleva moneda, a diferencia de los primeros importes de la columna. Escriba solo el número.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in %2, as the column&apos;s other amounts are. Enter it in %2.</source>
        <translation>&quot;%1&quot; no está en %2, como los demás importes de la columna. Escríbalo en %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is written unlike the column&apos;s other numbers, which have a decimal point. Write it like 1234.5 or 1,234.5.</source>
        <translation>&quot;%1&quot; no está escrito como los demás números de la columna, que llevan punto decimal. Escríbalo como 1234.5 o 1,234.5.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is written unlike the column&apos;s other numbers, which have a decimal comma. Write it like 1234,5 or 1.234,5.</source>
        <translation>&quot;%1&quot; no está escrito como los demás números de la columna, que llevan coma decimal. Escríbalo como 1234,5 o 1.234,5.</translation>
    </message>
    <message>
        <source>Another decimal mark</source>
        <translation>Otro separador decimal</translation>
    </message>
    <message>
        <source>Not a number</source>
        <translation>No es un número</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a percentage. Enter the number to be stored, without the sign.</source>
        <translation>&quot;%1&quot; es un porcentaje. Escriba el número que se debe guardar, sin el símbolo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Enter one, such as %2.</source>
        <translation>&quot;%1&quot; no es un número. Escriba uno, como %2.</translation>
    </message>
    <message>
        <source>Not a whole number</source>
        <translation>No es un número entero</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number. Enter one without decimals.</source>
        <translation>&quot;%1&quot; no es un número entero. Escriba uno sin decimales.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range. Enter a number from %2 to %3.</source>
        <translation>&quot;%1&quot; está fuera de rango. Escriba un número entre %2 y %3.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has too many decimals. Round it to %Ln decimal(s).</source>
        <translation>
            <numerusform>&quot;%1&quot; tiene demasiados decimales. Redondéelo a %Ln decimal.</numerusform>
            <numerusform>&quot;%1&quot; tiene demasiados decimales. Redondéelo a %Ln decimales.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; is too large. The column takes at most %Ln digit(s) before the decimals.</source>
        <translation>
            <numerusform>&quot;%1&quot; es demasiado grande. La columna admite como máximo %Ln dígito antes de los decimales.</numerusform>
            <numerusform>&quot;%1&quot; es demasiado grande. La columna admite como máximo %Ln dígitos antes de los decimales.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too large, or too close to 0, for the column.</source>
        <translation>&quot;%1&quot; es demasiado grande, o demasiado cercano a 0, para la columna.</translation>
    </message>
    <message>
        <source>A [ is never closed.</source>
        <translation>Hay un [ sin cerrar.</translation>
    </message>
    <message>
        <source>A ( is never closed.</source>
        <translation>Hay un ( sin cerrar.</translation>
    </message>
    <message>
        <source>A ) has nothing to close.</source>
        <translation>Hay un ) que no cierra nada.</translation>
    </message>
    <message>
        <source>This use of a backslash is not known. Write two for the character itself.</source>
        <translation>No se reconoce este uso de la barra invertida. Escriba dos para indicar el propio carácter.</translation>
    </message>
    <message>
        <source>This is not a range of characters.</source>
        <translation>Esto no es un intervalo de caracteres.</translation>
    </message>
    <message>
        <source>There is nothing here to repeat. Put a backslash before it for the character itself.</source>
        <translation>Aquí no hay nada que repetir. Anteponga una barra invertida para indicar el propio carácter.</translation>
    </message>
    <message>
        <source>A count must ascend and stay within 1000.</source>
        <translation>Las repeticiones deben ir de menor a mayor y no pasar de 1000.</translation>
    </message>
    <message>
        <source>Looking ahead or behind is not possible.</source>
        <translation>No se admiten búsquedas hacia delante ni hacia atrás.</translation>
    </message>
    <message>
        <source>It is too large.</source>
        <translation>Es demasiado grande.</translation>
    </message>
    <message>
        <source>This part is not understood.</source>
        <translation>Esta parte no se entiende.</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; has a mistake at character %2, &quot;%3&quot;. %4</source>
        <translation>El patrón &quot;%1&quot; tiene un error en el carácter %2, &quot;%3&quot;. %4</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Celda vacía</translation>
    </message>
    <message>
        <source>This cell is empty, but it needs a value. Enter one.</source>
        <translation>Esta celda está vacía, pero necesita un valor. Escriba uno.</translation>
    </message>
    <message>
        <source>Not an email address</source>
        <translation>No es una dirección de correo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an email address. Enter one, such as ana@example.com.</source>
        <translation>&quot;%1&quot; no es una dirección de correo. Escriba una, como ana@example.com.</translation>
    </message>
    <message>
        <source>Not a web address</source>
        <translation>No es una dirección web</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a web address. Enter one, such as https://example.com.</source>
        <translation>&quot;%1&quot; no es una dirección web. Escriba una, como https://example.com.</translation>
    </message>
    <message>
        <source>Does not fit the pattern</source>
        <translation>No coincide con el patrón</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit the pattern %2.</source>
        <translation>&quot;%1&quot; no coincide con el patrón %2.</translation>
    </message>
    <message>
        <source>Cannot be compared</source>
        <translation>No se puede comparar</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be compared with %2. Write it in the same way.</source>
        <translation>&quot;%1&quot; no se puede comparar con %2. Escríbalo de la misma forma.</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>Demasiado pequeño</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too small. Enter %2 or more.</source>
        <translation>&quot;%1&quot; es demasiado pequeño. Escriba %2 o más.</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Demasiado grande</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too large. Enter %2 or less.</source>
        <translation>&quot;%1&quot; es demasiado grande. Escriba %2 o menos.</translation>
    </message>
    <message>
        <source>Too early</source>
        <translation>Demasiado pronto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too early. Enter %2 or later.</source>
        <translation>&quot;%1&quot; es demasiado pronto. Escriba %2 o un valor posterior.</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Demasiado tarde</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too late. Enter %2 or earlier.</source>
        <translation>&quot;%1&quot; es demasiado tarde. Escriba %2 o un valor anterior.</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Demasiado largo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 bytes. Shorten it to %3.</source>
        <translation>&quot;%1&quot; ocupa %2 bytes. Acórtelo a %3.</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Demasiado corto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too short. The column needs exactly %2 bytes.</source>
        <translation>&quot;%1&quot; es demasiado corto. La columna necesita exactamente %2 bytes.</translation>
    </message>
    <message>
        <source>Ends with a space</source>
        <translation>Termina en espacio</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ends with a space, which the column cannot keep. Remove it.</source>
        <translation>&quot;%1&quot; termina en un espacio, que la columna no puede guardar. Quítelo.</translation>
    </message>
    <message>
        <source>Has a NUL character</source>
        <translation>Contiene un carácter NUL</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has an invisible NUL character, which the column cannot keep. Type it again.</source>
        <translation>&quot;%1&quot; contiene un carácter NUL invisible, que la columna no puede guardar. Escríbalo de nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has %Ln character(s). Shorten it to %2.</source>
        <translation>
            <numerusform>&quot;%1&quot; tiene %Ln carácter. Acórtelo a %2.</numerusform>
            <numerusform>&quot;%1&quot; tiene %Ln caracteres. Acórtelo a %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one of the choices</source>
        <translation>No es una de las opciones</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not allowed here. Enter one of these: %2</source>
        <translation>&quot;%1&quot; no se admite aquí. Escriba uno de estos valores: %2</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is missing.</source>
        <translation>Falta el ajuste &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A lookup needs both a table and the column to match.</source>
        <translation>Una búsqueda necesita una tabla y la columna por la que buscar.</translation>
    </message>
    <message>
        <source>The profile %1 cannot be read: %2.</source>
        <translation>No se puede leer el perfil %1: %2.</translation>
    </message>
    <message>
        <source>%1 is too large to be a profile.</source>
        <translation>%1 es demasiado grande para ser un perfil.</translation>
    </message>
    <message>
        <source>The profile %1 cannot be used. %2</source>
        <translation>No se puede usar el perfil %1. %2</translation>
    </message>
    <message>
        <source>The profile cannot be saved. %1</source>
        <translation>No se puede guardar el perfil. %1</translation>
    </message>
    <message>
        <source>Give the profile a name.</source>
        <translation>Dé un nombre al perfil.</translation>
    </message>
    <message>
        <source>Give the profile a shorter name.</source>
        <translation>Dé al perfil un nombre más corto.</translation>
    </message>
    <message>
        <source>There is already a profile named &quot;%1&quot;.</source>
        <translation>Ya existe un perfil llamado &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; cannot be deleted: %2.</source>
        <translation>No se puede eliminar el perfil &quot;%1&quot;: %2.</translation>
    </message>
    <message>
        <source>The values that must be unique cannot be kept in %1: %2.</source>
        <translation>No se pueden guardar en %1 los valores que deben ser únicos: %2.</translation>
    </message>
    <message>
        <source>The pattern is empty. Enter one, such as [A-Z][0-9]+.</source>
        <translation>El patrón está vacío. Escriba uno, como [A-Z][0-9]+.</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot;. The rules are: %2.</source>
        <translation>No existe la regla &quot;%1&quot;. Las reglas son: %2.</translation>
    </message>
    <message>
        <source>There is no clean-up step &quot;%1&quot;. The steps are: %2.</source>
        <translation>No existe el paso de limpieza &quot;%1&quot;. Los pasos son: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be written replace:OLD|NEW, with \| for a bar in either text.</source>
        <translation>&quot;%1&quot; debe escribirse replace:OLD|NEW, con \| para una barra en cualquiera de los dos textos.</translation>
    </message>
    <message>
        <source>The rule %1 takes no list.</source>
        <translation>La regla %1 no admite una lista.</translation>
    </message>
    <message>
        <source>The rule %1 needs a number or a date, such as 10 or 2024-12-31, not &quot;%2&quot;.</source>
        <translation>La regla %1 necesita un número o una fecha, como 10 o 2024-12-31, no &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The rule %1 needs a number of characters, such as 40, not &quot;%2&quot;.</source>
        <translation>La regla %1 necesita un número de caracteres, como 40, no &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The rule %1 needs at least one choice.</source>
        <translation>La regla %1 necesita al menos una opción.</translation>
    </message>
    <message>
        <source>The rule %1 takes no value, but has &quot;%2&quot;.</source>
        <translation>La regla %1 no admite ningún valor, pero tiene &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The step %1 needs the text for empty cells.</source>
        <translation>El paso %1 necesita el texto para las celdas vacías.</translation>
    </message>
    <message>
        <source>The step %1 needs the text to look for.</source>
        <translation>El paso %1 necesita el texto que debe buscar.</translation>
    </message>
    <message>
        <source>The step %1 takes no value, but has &quot;%2&quot;.</source>
        <translation>El paso %1 no admite ningún valor, pero tiene &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Whole number, because every value is one</source>
        <translation>Número entero, porque todos los valores lo son</translation>
    </message>
    <message>
        <source>Number with any decimals, because the values have many, or exponents</source>
        <translation>Número con decimales libres, porque los valores tienen muchos o llevan exponentes</translation>
    </message>
    <message>
        <source>Text, because the database cannot keep every digit of %1 on line %2</source>
        <translation>Texto, porque la base de datos no puede guardar todos los dígitos de %1, en la línea %2</translation>
    </message>
    <message numerus="yes">
        <source>Number, because every value is one, with up to %Ln decimal(s)</source>
        <translation>
            <numerusform>Número, porque todos los valores lo son, con hasta %Ln decimal</numerusform>
            <numerusform>Número, porque todos los valores lo son, con hasta %Ln decimales</numerusform>
        </translation>
    </message>
    <message>
        <source>Text, because %1 starts with a zero</source>
        <translation>Texto, porque %1 empieza por cero</translation>
    </message>
    <message>
        <source>Text, because %1 on line %2 has another decimal mark than the rest</source>
        <translation>Texto, porque %1, en la línea %2, tiene un separador decimal distinto del resto</translation>
    </message>
    <message>
        <source>Text, because %1 on line %2 looks like a code or a phone number</source>
        <translation>Texto, porque %1, en la línea %2, parece un código o un número de teléfono</translation>
    </message>
    <message>
        <source>Text, because %1 on line %2 is in a second currency</source>
        <translation>Texto, porque %1, en la línea %2, está en otra moneda</translation>
    </message>
    <message>
        <source>Text, because %1 on line %2 could have decimals or thousands</source>
        <translation>Texto, porque %1, en la línea %2, podría tener decimales o miles</translation>
    </message>
    <message>
        <source>Text, because some dates have the day first, but %1 on line %2 has the month first</source>
        <translation>Texto, porque algunas fechas empiezan por el día, pero %1, en la línea %2, empieza por el mes</translation>
    </message>
    <message>
        <source>Text, because %1 on line %2 could be more than one date</source>
        <translation>Texto, porque %1, en la línea %2, podría ser más de una fecha</translation>
    </message>
    <message>
        <source>Text, because %1 on line %2 cannot be kept as a date or time</source>
        <translation>Texto, porque %1, en la línea %2, no se puede guardar como fecha ni como hora</translation>
    </message>
    <message>
        <source>Date, because every value is one</source>
        <translation>Fecha, porque todos los valores lo son</translation>
    </message>
    <message>
        <source>Time of day, because every value is one</source>
        <translation>Hora, porque todos los valores lo son</translation>
    </message>
    <message>
        <source>Date and time, because the dates have times</source>
        <translation>Fecha y hora, porque las fechas incluyen la hora</translation>
    </message>
    <message>
        <source>Date and time with zone, because every value names its zone</source>
        <translation>Fecha y hora con zona, porque todos los valores indican su zona</translation>
    </message>
    <message>
        <source>Text, because only some of the times have a date, or a zone</source>
        <translation>Texto, porque solo algunas horas tienen fecha o zona</translation>
    </message>
    <message>
        <source>Text, because &quot;%1&quot; on line %2 is not a number</source>
        <translation>Texto, porque &quot;%1&quot;, en la línea %2, no es un número</translation>
    </message>
    <message>
        <source>Text, because &quot;%1&quot; on line %2 is not a date or time</source>
        <translation>Texto, porque &quot;%1&quot;, en la línea %2, no es una fecha ni una hora</translation>
    </message>
    <message>
        <source>Text, because &quot;%1&quot; on line %2 is not yes or no</source>
        <translation>Texto, porque &quot;%1&quot;, en la línea %2, no se reconoce como sí o no</translation>
    </message>
    <message>
        <source>Text, because of values such as &quot;%1&quot;</source>
        <translation>Texto, porque hay valores como &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Yes or no, because every value is one of them</source>
        <translation>Sí o no, porque todos los valores son uno u otro</translation>
    </message>
    <message>
        <source>Text, because the column is empty</source>
        <translation>Texto, porque la columna está vacía</translation>
    </message>
    <message numerus="yes">
        <source>Any of %Ln choice(s)</source>
        <translation>
            <numerusform>Selección múltiple, %Ln opción</numerusform>
            <numerusform>Selección múltiple, %Ln opciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One of %Ln choice(s)</source>
        <translation>
            <numerusform>%Ln opción posible</numerusform>
            <numerusform>Una de %Ln opciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Text, up to %Ln character(s)</source>
        <translation>
            <numerusform>Texto, hasta %Ln carácter</numerusform>
            <numerusform>Texto, hasta %Ln caracteres</numerusform>
        </translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Sí o no</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Número entero</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message numerus="yes">
        <source>Number, %Ln decimal(s)</source>
        <translation>
            <numerusform>Número, %Ln decimal</numerusform>
            <numerusform>Número, %Ln decimales</numerusform>
        </translation>
    </message>
    <message>
        <source>Number, any decimals</source>
        <translation>Número, decimales libres</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Date and time, with zone</source>
        <translation>Fecha y hora, con zona</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Fecha y hora</translation>
    </message>
    <message>
        <source>Checked by the database</source>
        <translation>Lo comprueba la base de datos</translation>
    </message>
    <message>
        <source>Repeated value</source>
        <translation>Valor repetido</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already on line %2, and may appear only once. Change or remove one.</source>
        <translation>&quot;%1&quot; ya está en la línea %2 y solo puede aparecer una vez. Cambie o quite uno de los dos.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Line %1, %2: %3</source>
        <translation>Línea %1, %2: %3</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>It is not valid JSON near line %1: %2.</source>
        <translation>No es JSON válido cerca de la línea %1: %2.</translation>
    </message>
    <message>
        <source>This must be a list in [square brackets].</source>
        <translation>Debe ser una lista entre [corchetes].</translation>
    </message>
    <message>
        <source>This must be a group of settings in {braces}.</source>
        <translation>Debe ser un grupo de ajustes entre {llaves}.</translation>
    </message>
    <message>
        <source>This must be text in double quotes.</source>
        <translation>Debe ser un texto entre comillas dobles.</translation>
    </message>
    <message>
        <source>This must be true or false, without quotes.</source>
        <translation>Debe ser true o false, sin comillas.</translation>
    </message>
    <message>
        <source>This must be a whole number, without quotes.</source>
        <translation>Debe ser un número entero, sin comillas.</translation>
    </message>
    <message>
        <source>This must be a number from %1 to %2.</source>
        <translation>Debe ser un número entre %1 y %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of these: %2</source>
        <translation>&quot;%1&quot; no es uno de estos valores: %2</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. The settings here are: %2.</source>
        <translation>No existe el ajuste &quot;%1&quot;. Aquí los ajustes son: %2.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>En %1: %2</translation>
    </message>
    <message>
        <source>Each entry of this list must have exactly one name.</source>
        <translation>Cada elemento de esta lista debe tener exactamente un nombre.</translation>
    </message>
    <message>
        <source>This step takes a list of two texts: the old and the new.</source>
        <translation>Este paso necesita una lista de dos textos: el anterior y el nuevo.</translation>
    </message>
    <message>
        <source>This step takes no list.</source>
        <translation>Este paso no admite una lista.</translation>
    </message>
    <message>
        <source>It lacks the setting &quot;%1&quot;, so it is not a Rowferry profile.</source>
        <translation>Le falta el ajuste &quot;%1&quot;, así que no es un perfil de Rowferry.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of Rowferry. Update Rowferry to use it.</source>
        <translation>Se guardó con una versión más reciente de Rowferry. Actualice Rowferry para usarlo.</translation>
    </message>
    <message>
        <source>Line %1 has a value longer than the %2 characters that a workbook&apos;s cell can hold. Export the rows as CSV instead.</source>
        <translation>La línea %1 tiene un valor que supera los %2 caracteres que caben en una celda de un libro. Exporte las filas como CSV.</translation>
    </message>
    <message>
        <source>If the row is right as it stands, clear its rowferry_error cell.</source>
        <translation>Si la fila es correcta tal como está, vacíe su celda rowferry_error.</translation>
    </message>
    <message>
        <source>Not corrected yet</source>
        <translation>Aún sin corregir</translation>
    </message>
    <message>
        <source>The rejected rows cannot be saved as &quot;%1&quot;: %2.</source>
        <translation>No se pueden guardar las filas rechazadas como &quot;%1&quot;: %2.</translation>
    </message>
    <message>
        <source>line %1 has characters that %2 lacks, so export a workbook instead</source>
        <translation>la línea %1 tiene caracteres que no existen en %2; exporte a un libro de Excel</translation>
    </message>
    <message>
        <source>there is no room for temporary files in %1</source>
        <translation>no hay espacio para archivos temporales en %1</translation>
    </message>
    <message>
        <source>The rejected rows do not fit on a sheet, which holds %1 rows and %2 columns. Export them as CSV instead.</source>
        <translation>Las filas rechazadas no caben en una hoja, que admite %1 filas y %2 columnas. Expórtelas como CSV.</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode (UTF-8)</translation>
    </message>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Europeo occidental (Windows-1252)</translation>
    </message>
    <message>
        <source>Western European (ISO-8859-1)</source>
        <translation>Europeo occidental (ISO-8859-1)</translation>
    </message>
    <message>
        <source>Western European (ISO-8859-15)</source>
        <translation>Europeo occidental (ISO-8859-15)</translation>
    </message>
    <message>
        <source>Western European (Mac)</source>
        <translation>Europeo occidental (Mac)</translation>
    </message>
    <message>
        <source>Western European (DOS 850)</source>
        <translation>Europeo occidental (DOS 850)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Centroeuropeo (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>Centroeuropeo (ISO-8859-2)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Báltico (Windows-1257)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Cirílico (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Cirílico (KOI8-R)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Griego (Windows-1253)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Turco (Windows-1254)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>Hebreo (Windows-1255)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Árabe (Windows-1256)</translation>
    </message>
    <message>
        <source>Thai (Windows-874)</source>
        <translation>Tailandés (Windows-874)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>Vietnamita (Windows-1258)</translation>
    </message>
    <message>
        <source>Japanese (Shift_JIS)</source>
        <translation>Japonés (Shift_JIS)</translation>
    </message>
    <message>
        <source>Japanese (EUC-JP)</source>
        <translation>Japonés (EUC-JP)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Chino simplificado (GB18030)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>Chino tradicional (Big5)</translation>
    </message>
    <message>
        <source>Korean (Windows-949)</source>
        <translation>Coreano (Windows-949)</translation>
    </message>
    <message>
        <source>Unicode (UTF-16 little-endian)</source>
        <translation>Unicode (UTF-16 little-endian)</translation>
    </message>
    <message>
        <source>Unicode (UTF-16 big-endian)</source>
        <translation>Unicode (UTF-16 big-endian)</translation>
    </message>
    <message>
        <source>The file has become shorter since it was opened.</source>
        <translation>El archivo se ha acortado desde que se abrió.</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; does not exist.</source>
        <translation>El archivo &quot;%1&quot; no existe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder, not a file.</source>
        <translation>&quot;%1&quot; es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a pipe or device, not a file. Pass it as standard input.</source>
        <translation>&quot;%1&quot; es una tubería o un dispositivo, no un archivo. Páselo por la entrada estándar.</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; is empty.</source>
        <translation>El archivo &quot;%1&quot; está vacío.</translation>
    </message>
    <message>
        <source>The zip file &quot;%1&quot; is damaged or cut short: its list of contents cannot be read. Get a new copy of it.</source>
        <translation>El archivo zip &quot;%1&quot; está dañado o incompleto: no se puede leer su índice. Consiga una copia nueva.</translation>
    </message>
    <message>
        <source>The zip file &quot;%1&quot; holds no data file.</source>
        <translation>El archivo zip &quot;%1&quot; no contiene ningún archivo de datos.</translation>
    </message>
    <message>
        <source>The zip file &quot;%1&quot; holds several data files, such as &quot;%2&quot; and &quot;%3&quot;. Unpack it and choose among them.</source>
        <translation>El archivo zip &quot;%1&quot; contiene varios archivos de datos, como &quot;%2&quot; y &quot;%3&quot;. Descomprímalo y elija entre ellos.</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is not known. Choose one such as UTF-8 or windows-1252.</source>
        <translation>No se reconoce la codificación &quot;%1&quot;. Elija una como UTF-8 o windows-1252.</translation>
    </message>
    <message>
        <source>Line %1 is not %2. Choose the file&apos;s encoding.</source>
        <translation>La línea %1 no está en %2. Elija la codificación del archivo.</translation>
    </message>
    <message>
        <source>Wrong encoding</source>
        <translation>Codificación incorrecta</translation>
    </message>
    <message>
        <source>Some characters are not %1. Type them again, or choose the file&apos;s encoding (--encoding).</source>
        <translation>Algunos caracteres no están en %1. Escríbalos de nuevo o elija la codificación del archivo (--encoding).</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; cannot be read: %2.</source>
        <translation>No se puede leer el archivo &quot;%1&quot;: %2.</translation>
    </message>
    <message>
        <source>The compressed file &quot;%1&quot; is damaged or cut short after %2 bytes of its content. Get a new copy of it.</source>
        <translation>El archivo comprimido &quot;%1&quot; está dañado o se corta tras %2 bytes de contenido. Consiga una copia nueva.</translation>
    </message>
    <message>
        <source>The compressed file &quot;%1&quot; expands beyond the limit of %2 times its size. If you trust it, unpack it first.</source>
        <translation>Al descomprimirse, el archivo &quot;%1&quot; supera el límite de %2 veces su tamaño. Si confía en él, descomprímalo primero.</translation>
    </message>
    <message>
        <source>The zip file &quot;%1&quot; is protected by a password. Unpack it first.</source>
        <translation>El archivo zip &quot;%1&quot; está protegido con contraseña. Descomprímalo primero.</translation>
    </message>
    <message>
        <source>Damaged text</source>
        <translation>Texto dañado</translation>
    </message>
    <message>
        <source>A backslash in this record stands for no character. Correct it.</source>
        <translation>Una barra invertida de este registro no representa ningún carácter. Corríjala.</translation>
    </message>
    <message>
        <source>Damaged line</source>
        <translation>Línea dañada</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid JSON. Correct the line.</source>
        <translation>&quot;%1&quot; no es JSON válido. Corrija la línea.</translation>
    </message>
    <message>
        <source>The record &quot;%1&quot; is not valid JSON.</source>
        <translation>El registro &quot;%1&quot; no es JSON válido.</translation>
    </message>
    <message>
        <source>Not a record</source>
        <translation>No es un registro</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a record like the others in the file.</source>
        <translation>&quot;%1&quot; no es un registro como los demás del archivo.</translation>
    </message>
    <message>
        <source>A comma follows the last value. Remove it.</source>
        <translation>Hay una coma tras el último valor. Quítela.</translation>
    </message>
    <message>
        <source>The brackets of the value that starts here do not pair up.</source>
        <translation>Los corchetes o llaves del valor que empieza aquí no están emparejados.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid JSON at this place.</source>
        <translation>&quot;%1&quot; no es JSON válido en este lugar.</translation>
    </message>
    <message>
        <source>Totals or footnote</source>
        <translation>Totales o nota al pie</translation>
    </message>
    <message>
        <source>This is a totals row after the data, so it is left out.</source>
        <translation>Es una fila de totales tras los datos, así que se excluye.</translation>
    </message>
    <message>
        <source>This is a footnote after the data, so it is left out.</source>
        <translation>Es una nota al pie tras los datos, así que se excluye.</translation>
    </message>
    <message>
        <source>This row after the data has only %1 of the %2 fields. It is a footnote or a totals row, or the file is cut short.</source>
        <translation>Esta fila tras los datos solo tiene %1 de los %2 campos. Es una nota al pie o una fila de totales, o el archivo está incompleto.</translation>
    </message>
    <message>
        <source>line %1, &quot;%2&quot;</source>
        <translation>línea %1, &quot;%2&quot;</translation>
    </message>
    <message>
        <source>and so on to line %1</source>
        <translation>y así hasta la línea %1</translation>
    </message>
    <message>
        <source>Line %1 holds no column names. Choose another line as the header (--header-row).</source>
        <translation>La línea %1 no contiene nombres de columnas. Elija otra línea como encabezado (--header-row).</translation>
    </message>
    <message>
        <source>Set aside above the data: %1.</source>
        <translation>Se excluye por estar encima de los datos: %1.</translation>
    </message>
    <message>
        <source>Set aside above the header: %1.</source>
        <translation>Se excluye por estar encima del encabezado: %1.</translation>
    </message>
    <message>
        <source>Set aside as units or as part of the header: %1.</source>
        <translation>Se excluye por ser unidades o parte del encabezado: %1.</translation>
    </message>
    <message>
        <source>Too few fields</source>
        <translation>Faltan campos</translation>
    </message>
    <message>
        <source>The row has only %1 of the %2 fields. Add the missing ones.</source>
        <translation>La fila solo tiene %1 de los %2 campos. Añada los que faltan.</translation>
    </message>
    <message>
        <source>Too many fields</source>
        <translation>Sobran campos</translation>
    </message>
    <message>
        <source>The row has %1 fields instead of %2. Remove the extra ones, or put quotes around a value that holds the delimiter.</source>
        <translation>La fila tiene %1 campos en vez de %2. Quite los que sobran, o ponga entre comillas el valor que contenga el delimitador.</translation>
    </message>
    <message>
        <source>The record that starts on line %1 is larger than the limit of %2 MiB.</source>
        <translation>El registro que empieza en la línea %1 supera el límite de %2 MiB.</translation>
    </message>
    <message>
        <source>The file has more columns than the limit of %1.</source>
        <translation>El archivo supera el límite de %1 columnas.</translation>
    </message>
    <message>
        <source>The rows are read from %1. The file also holds %2: to read that, choose the record list (--records).</source>
        <translation>Las filas se leen de %1. El archivo también contiene %2: para leerlo, elija la lista de registros (--records).</translation>
    </message>
    <message>
        <source>%1 has no records at &quot;%2&quot;. Choose another record list (--records).</source>
        <translation>%1 no tiene registros en &quot;%2&quot;. Elija otra lista de registros (--records).</translation>
    </message>
    <message>
        <source>%1 has no records at &quot;%2&quot;. Choose another record list (--records): %3.</source>
        <translation>%1 no tiene registros en &quot;%2&quot;. Elija otra lista de registros (--records): %3.</translation>
    </message>
    <message>
        <source>The name of the field &quot;%1&quot; is longer than %2 bytes, which is the limit.</source>
        <translation>El nombre del campo &quot;%1&quot; supera el límite de %2 bytes.</translation>
    </message>
    <message>
        <source>This field is given twice, as &quot;%1&quot; and as &quot;%2&quot;. Keep one of them.</source>
        <translation>Este campo aparece dos veces, como &quot;%1&quot; y como &quot;%2&quot;. Deje solo uno.</translation>
    </message>
    <message>
        <source>Field given twice</source>
        <translation>Campo duplicado</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a PDF document, not a data file. Ask for the table as CSV or a workbook.</source>
        <translation>&quot;%1&quot; es un documento PDF, no un archivo de datos. Pida la tabla en CSV o como libro de Excel.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a picture, a binary file and not a data file.</source>
        <translation>&quot;%1&quot; es una imagen: un archivo binario, no de datos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a SQLite database, a binary file and not a data file.</source>
        <translation>&quot;%1&quot; es una base de datos SQLite: un archivo binario, no un archivo de datos para importar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a Parquet file, a binary format that Rowferry does not read.</source>
        <translation>&quot;%1&quot; es un archivo Parquet, un formato binario que Rowferry no lee.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an archive that Rowferry does not open. Unpack it first.</source>
        <translation>&quot;%1&quot; es un archivo comprimido que Rowferry no abre. Descomprímalo primero.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a binary file, or text in an encoding such as UTF-16. If it is text, choose its encoding.</source>
        <translation>&quot;%1&quot; es un archivo binario, o texto con una codificación como UTF-16. Si es texto, elija su codificación.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a binary file, not text or a workbook.</source>
        <translation>&quot;%1&quot; es un archivo binario, no un texto ni un libro.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is really a web page (HTML). If it shows the table, open it in a spreadsheet and save it as .xlsx or CSV.</source>
        <translation>&quot;%1&quot; es en realidad una página web (HTML). Si muestra la tabla, ábrala en una hoja de cálculo y guárdela como .xlsx o CSV.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an Excel 2003 XML spreadsheet. Open it in a spreadsheet and save it as .xlsx.</source>
        <translation>&quot;%1&quot; es una hoja de cálculo XML de Excel 2003. Ábrala en un programa de hojas de cálculo y guárdela como .xlsx.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a workbook or another archive. Unpack it first.</source>
        <translation>&quot;%1&quot; contiene un libro u otro archivo comprimido. Descomprímalo primero.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is really text, not a workbook. Choose another format (--format).</source>
        <translation>&quot;%1&quot; es en realidad texto, no un libro. Elija otro formato (--format).</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>The file is damaged. %1</source>
        <translation>El archivo está dañado. %1</translation>
    </message>
    <message>
        <source>The file ends in the middle of its data, so it is cut off or damaged. Get a complete copy.</source>
        <translation>El archivo termina en medio de los datos, así que está incompleto o dañado. Consiga una copia completa.</translation>
    </message>
    <message>
        <source>The data is nested more than %1 levels deep, which is the limit.</source>
        <translation>Los datos superan el límite de %1 niveles de anidación.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands outside every element.</source>
        <translation>&quot;%1&quot; está fuera de todo elemento.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid tag.</source>
        <translation>&quot;%1&quot; no es una etiqueta válida.</translation>
    </message>
    <message>
        <source>%1 stands where &lt;%2&gt; should end.</source>
        <translation>%1 está donde debería terminar &lt;%2&gt;.</translation>
    </message>
    <message>
        <source>The quote must be one plain character (--quote).</source>
        <translation>Las comillas deben ser un solo carácter simple (--quote).</translation>
    </message>
    <message>
        <source>The escape must be one plain character (--escape).</source>
        <translation>El escape debe ser un solo carácter simple (--escape).</translation>
    </message>
    <message>
        <source>The delimiter cannot be empty, or hold a line end, the quote or the escape (--delimiter).</source>
        <translation>El delimitador no puede estar vacío ni contener un salto de línea, las comillas o el escape (--delimiter).</translation>
    </message>
    <message>
        <source>Reading stopped at line %1. %2</source>
        <translation>La lectura se detuvo en la línea %1. %2</translation>
    </message>
    <message>
        <source>Broken quotes</source>
        <translation>Comillas mal cerradas</translation>
    </message>
    <message>
        <source>A quote opens a field but does not close at its end. Close it, and double any quote inside it.</source>
        <translation>Unas comillas abren un campo, pero no se cierran al final. Ciérrelas y duplique las comillas que haya dentro.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is really text, not a workbook, and was read as text.</source>
        <translation>&quot;%1&quot; es en realidad texto, no un libro, y se leyó como texto.</translation>
    </message>
    <message>
        <source>Fixed-width text needs the width of each column, such as 8,20,10 (--widths).</source>
        <translation>El texto de ancho fijo necesita el ancho de cada columna, como 8,20,10 (--widths).</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; is empty but for blank lines.</source>
        <translation>El archivo &quot;%1&quot; solo contiene líneas en blanco.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a text document or a presentation, not a workbook.</source>
        <translation>&quot;%1&quot; es un documento de texto o una presentación, no un libro.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no sheet &quot;%2&quot;. Choose one of these (--sheet): %3.</source>
        <translation>&quot;%1&quot; no tiene la hoja &quot;%2&quot;. Elija una de estas (--sheet): %3.</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; of &quot;%2&quot; is empty. Choose another (--sheet).</source>
        <translation>La hoja &quot;%1&quot; de &quot;%2&quot; está vacía. Elija otra (--sheet).</translation>
    </message>
    <message>
        <source>Every visible sheet of &quot;%1&quot; is empty. A hidden one can be read by its name (--sheet).</source>
        <translation>Todas las hojas visibles de &quot;%1&quot; están vacías. Una hoja oculta se puede leer por su nombre (--sheet).</translation>
    </message>
    <message>
        <source>Error in a cell</source>
        <translation>Error en una celda</translation>
    </message>
    <message>
        <source>Cell %1 holds the error %2. Correct it or enter a value.</source>
        <translation>La celda %1 contiene el error %2. Corríjalo o escriba un valor.</translation>
    </message>
    <message>
        <source>Formula without a value</source>
        <translation>Fórmula sin valor</translation>
    </message>
    <message>
        <source>Cell %1 holds a formula that has never been calculated. Open the workbook in a spreadsheet and save it again, or enter a value.</source>
        <translation>La celda %1 contiene una fórmula que nunca se calculó. Abra el libro en un programa de hojas de cálculo y guárdelo de nuevo, o escriba un valor.</translation>
    </message>
    <message>
        <source>Damaged cell</source>
        <translation>Celda dañada</translation>
    </message>
    <message>
        <source>Cell %1 is damaged and cannot be read. Enter its value again.</source>
        <translation>La celda %1 está dañada y no se puede leer. Escriba su valor de nuevo.</translation>
    </message>
    <message>
        <source>Value outside the table</source>
        <translation>Valor fuera de la tabla</translation>
    </message>
    <message>
        <source>Cell %1 holds &quot;%2&quot;, but its column has no name. Clear the cell, or give the column a name in the header.</source>
        <translation>La celda %1 contiene &quot;%2&quot;, pero su columna no tiene nombre. Vacíe la celda o dé un nombre a la columna en el encabezado.</translation>
    </message>
    <message numerus="yes">
        <source>The rows are read from the sheet &quot;%1&quot;. The workbook has %Ln other sheet(s) with data (--sheet).</source>
        <translation>
            <numerusform>Las filas se leen de la hoja &quot;%1&quot;. El libro tiene %Ln hoja más con datos (--sheet).</numerusform>
            <numerusform>Las filas se leen de la hoja &quot;%1&quot;. El libro tiene %Ln hojas más con datos (--sheet).</numerusform>
        </translation>
    </message>
    <message>
        <source>The workbook &quot;%1&quot; is damaged or cut off. %2 Get a complete copy, or save it again.</source>
        <translation>El libro &quot;%1&quot; está dañado o incompleto. %2 Consiga una copia completa o guárdelo de nuevo.</translation>
    </message>
    <message>
        <source>The workbook &quot;%1&quot; is encrypted with a password. Save a copy without the password.</source>
        <translation>El libro &quot;%1&quot; está cifrado con contraseña. Guarde una copia sin contraseña.</translation>
    </message>
    <message>
        <source>The workbook &quot;%1&quot; expands beyond the limit of %2 times its size.</source>
        <translation>Al descomprimirse, el libro &quot;%1&quot; supera el límite de %2 veces su tamaño.</translation>
    </message>
    <message>
        <source>A sheet of &quot;%1&quot; has more rows than the limit of %2.</source>
        <translation>Una hoja de &quot;%1&quot; supera el límite de %2 filas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is larger than the limit of 512 MiB for .xls. Save it as .xlsx.</source>
        <translation>&quot;%1&quot; supera el límite de 512 MiB para .xls. Guárdelo como .xlsx.</translation>
    </message>
    <message>
        <source>Its table of contents cannot be read, or points past its end.</source>
        <translation>Su índice no se puede leer o apunta más allá del final.</translation>
    </message>
    <message>
        <source>Its list of sheets cannot be read.</source>
        <translation>No se puede leer su lista de hojas.</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; cannot be read.</source>
        <translation>No se puede leer la hoja &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The text of some cells in &quot;%1&quot; is larger than the limit of %2 MiB for a record.</source>
        <translation>El texto de algunas celdas de &quot;%1&quot; supera el límite de %2 MiB por registro.</translation>
    </message>
    <message>
        <source>Some of its text is not valid UTF-8.</source>
        <translation>Parte de su texto no es UTF-8 válido.</translation>
    </message>
    <message>
        <source>The text of &quot;%1&quot; could not be set aside in %2. Check that there is free space there.</source>
        <translation>No se pudo guardar temporalmente el texto de &quot;%1&quot; en %2. Compruebe que haya espacio libre.</translation>
    </message>
    <message>
        <source>Its part %1 does not unpack.</source>
        <translation>Su parte %1 no se puede descomprimir.</translation>
    </message>
    <message>
        <source>The list of parts at its end cannot be read.</source>
        <translation>No se puede leer la lista de partes que lleva al final.</translation>
    </message>
    <message>
        <source>Its part %1 is missing.</source>
        <translation>Falta su parte %1.</translation>
    </message>
    <message>
        <source>The entity %1 stands between the records, where it is never read. Put its content in its place.</source>
        <translation>La entidad %1 está entre los registros, donde nunca se lee. Ponga su contenido en su lugar.</translation>
    </message>
    <message>
        <source>The record &quot;%1&quot; is not valid XML.</source>
        <translation>El registro &quot;%1&quot; no es XML válido.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses an entity that is not defined in the file itself. An external entity is never read. Put its text in its place.</source>
        <translation>&quot;%1&quot; usa una entidad que no está definida en el propio archivo. Las entidades externas nunca se leen. Ponga su texto en su lugar.</translation>
    </message>
    <message>
        <source>It is not valid XML just before or at &quot;%1&quot;.</source>
        <translation>No es XML válido en &quot;%1&quot; o justo antes.</translation>
    </message>
    <message>
        <source>An entity or default value expands to far more than the file&apos;s size, which is past the limit.</source>
        <translation>Una entidad o un valor predeterminado se expande mucho más que el tamaño del archivo y supera el límite.</translation>
    </message>
    <message>
        <source>%1 is a flat OpenDocument file. Open it in a spreadsheet program and save it as .ods.</source>
        <translation>%1 es un archivo OpenDocument plano. Ábralo en un programa de hojas de cálculo y guárdelo como .ods.</translation>
    </message>
    <message>
        <source>The DOCTYPE and its entities take more than 1 MiB, which is the limit.</source>
        <translation>El DOCTYPE y sus entidades superan el límite de 1 MiB.</translation>
    </message>
    <message>
        <source>The database address has a wrong host or port. Write it as USER@HOST:PORT/DATABASE.</source>
        <translation>La dirección de la base de datos tiene un servidor o un puerto incorrecto. Escríbala como USER@HOST:PORT/DATABASE.</translation>
    </message>
    <message>
        <source>In the database address, tls must be verify, require or off.</source>
        <translation>En la dirección de la base de datos, tls debe ser verify, require u off.</translation>
    </message>
    <message>
        <source>The database address has an unknown option. It can take tls=verify, tls=require, tls=off and ca=FILE.</source>
        <translation>La dirección de la base de datos tiene una opción desconocida. Admite tls=verify, tls=require, tls=off y ca=FILE.</translation>
    </message>
    <message>
        <source>The database address needs two slashes, as in postgresql://USER@HOST/DATABASE.</source>
        <translation>La dirección de la base de datos necesita dos barras, como en postgresql://USER@HOST/DATABASE.</translation>
    </message>
    <message>
        <source>The password goes before the host, as in USER:PASSWORD@HOST.</source>
        <translation>La contraseña va antes del servidor, como en USER:PASSWORD@HOST.</translation>
    </message>
    <message>
        <source>The database address names no database. Write it as USER@HOST:PORT/DATABASE.</source>
        <translation>La dirección no indica ninguna base de datos. Escríbala como USER@HOST:PORT/DATABASE.</translation>
    </message>
    <message>
        <source>In the database address, ca=FILE only goes with tls=verify.</source>
        <translation>En la dirección de la base de datos, ca=FILE solo se puede usar con tls=verify.</translation>
    </message>
    <message>
        <source>The ODBC connection string is not of the form KEY=VALUE;KEY=VALUE. Put a value that holds a semicolon between braces.</source>
        <translation>La cadena de conexión ODBC no tiene la forma KEY=VALUE;KEY=VALUE. Ponga entre llaves los valores que contengan un punto y coma.</translation>
    </message>
    <message>
        <source>The ODBC address names no data source. Write it as odbc:DSN=NAME.</source>
        <translation>La dirección ODBC no indica ningún origen de datos. Escríbala como odbc:DSN=NAME.</translation>
    </message>
    <message>
        <source>The SQLite address names no file. Write it as sqlite:PATH.</source>
        <translation>La dirección SQLite no indica ningún archivo. Escríbala como sqlite:PATH.</translation>
    </message>
    <message>
        <source>The database address must start with sqlite:, postgresql://, mysql:// or odbc:.</source>
        <translation>La dirección de la base de datos debe empezar por sqlite:, postgresql://, mysql:// u odbc:.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>A database and its server.</extracomment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>There is no saved connection named &quot;%1&quot;. Give a saved connection&apos;s name, or an address such as sqlite:PATH or postgresql://USER@HOST/DATABASE.</source>
        <translation>No hay ninguna conexión guardada llamada &quot;%1&quot;. Indique el nombre de una conexión guardada o una dirección como sqlite:PATH o postgresql://USER@HOST/DATABASE.</translation>
    </message>
    <message>
        <source>The connections in %1 were saved by a newer Rowferry. Use that one.</source>
        <translation>Las conexiones de %1 se guardaron con una versión más reciente de Rowferry. Use esa versión.</translation>
    </message>
    <message>
        <source>The saved connections in %1 cannot be read. Repair or delete that file.</source>
        <translation>No se pueden leer las conexiones guardadas en %1. Repare o elimine ese archivo.</translation>
    </message>
    <message>
        <source>Give the connection a name that is not an address.</source>
        <translation>Dé a la conexión un nombre que no sea una dirección.</translation>
    </message>
    <message>
        <source>Could not connect to %1: the server does not answer. Check its name and port, and that it is running.</source>
        <translation>No se pudo conectar con %1: el servidor no responde. Compruebe su nombre y su puerto, y que esté en funcionamiento.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>Se perdió la conexión con %1.</translation>
    </message>
    <message>
        <source>Someone else was changing the same rows in %1 at the same time.</source>
        <translation>Alguien más estaba cambiando las mismas filas de %1 al mismo tiempo.</translation>
    </message>
    <message>
        <source>The database %1 is locked by another program. Finish or close what it is doing there.</source>
        <translation>Otro programa tiene bloqueada la base de datos %1. Termine o cierre lo que esté haciendo en ella.</translation>
    </message>
    <message>
        <source>The database %1 did not finish a statement within the time-out.</source>
        <translation>La base de datos %1 no terminó una instrucción dentro del tiempo de espera.</translation>
    </message>
    <message>
        <source>The database %1 needs a password, or does not know this user name.</source>
        <translation>La base de datos %1 necesita una contraseña o no reconoce este nombre de usuario.</translation>
    </message>
    <message>
        <source>The user name or password for %1 is wrong.</source>
        <translation>El nombre de usuario o la contraseña de %1 no son correctos.</translation>
    </message>
    <message>
        <source>The database %1 does not exist. Check its name.</source>
        <translation>La base de datos %1 no existe. Revise su nombre.</translation>
    </message>
    <message>
        <source>This account lacks a privilege on %1 (%2). Ask the database&apos;s administrator.</source>
        <translation>A esta cuenta le falta un permiso en %1 (%2). Consulte al administrador de la base de datos.</translation>
    </message>
    <message>
        <source>A secure (TLS) connection to %1 could not be made, so nothing was sent (%2).</source>
        <translation>No se pudo establecer una conexión segura (TLS) con %1, así que no se envió nada (%2).</translation>
    </message>
    <message>
        <source>The database %1 is read-only.</source>
        <translation>La base de datos %1 es de solo lectura.</translation>
    </message>
    <message>
        <source>The disk that holds the database %1 is full. Free some space, then resume.</source>
        <translation>El disco que contiene la base de datos %1 está lleno. Libere espacio y reanude la importación.</translation>
    </message>
    <message>
        <source>The database %1 is damaged, or its disk is failing (%2).</source>
        <translation>La base de datos %1 está dañada o su disco está fallando (%2).</translation>
    </message>
    <message>
        <source>The database %1 reported an error: %2</source>
        <translation>La base de datos %1 informó de un error: %2</translation>
    </message>
    <message>
        <source>the server does not offer TLS</source>
        <translation>el servidor no ofrece TLS</translation>
    </message>
    <message>
        <source>The row is larger than the server&apos;s max_allowed_packet.</source>
        <translation>La fila supera el max_allowed_packet del servidor.</translation>
    </message>
    <message>
        <source>Through ODBC, values could change unseen on their way to %1. Connect to it directly (%2).</source>
        <translation>Con ODBC, los valores podrían cambiar sin aviso de camino a %1. Conéctese directamente (%2).</translation>
    </message>
    <message>
        <source>This ODBC driver names no column types. Create the table first.</source>
        <translation>Este controlador ODBC no indica tipos de columna. Cree primero la tabla.</translation>
    </message>
    <message>
        <source>The changes were rolled back after an earlier error.</source>
        <translation>Los cambios se revirtieron tras un error anterior.</translation>
    </message>
    <message>
        <source>Qt&apos;s database driver %1 is not installed.</source>
        <translation>El controlador de base de datos %1 de Qt no está instalado.</translation>
    </message>
    <message>
        <source>SQLite would turn &quot;%1&quot; into a different-looking number, because the column is declared as %2. Declare it as TEXT.</source>
        <translation>SQLite convertiría &quot;%1&quot; en un número de aspecto distinto, porque la columna está declarada como %2. Declárela como TEXT.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a SQLite database.</source>
        <translation>%1 es una carpeta, no una base de datos SQLite.</translation>
    </message>
    <message>
        <source>The database %1 does not exist. Check its name, or create it (--create).</source>
        <translation>La base de datos %1 no existe. Revise su nombre o créela (--create).</translation>
    </message>
    <message>
        <source>The database %1 cannot be created, because its folder does not exist.</source>
        <translation>No se puede crear la base de datos %1 porque su carpeta no existe.</translation>
    </message>
    <message>
        <source>You do not have permission to open the database %1.</source>
        <translation>No tiene permiso para abrir la base de datos %1.</translation>
    </message>
    <message>
        <source>You do not have permission to create the database %1.</source>
        <translation>No tiene permiso para crear la base de datos %1.</translation>
    </message>
    <message>
        <source>%1 is not a SQLite database, or it is encrypted.</source>
        <translation>%1 no es una base de datos SQLite, o está cifrada.</translation>
    </message>
    <message>
        <source>this %1</source>
        <translation>este valor de %1</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>Ya existe</translation>
    </message>
    <message>
        <source>%1 already has such a row, and allows no second one.</source>
        <translation>%1 ya tiene una fila así y no admite otra.</translation>
    </message>
    <message>
        <source>%1 already has a row with %2, and allows no second one.</source>
        <translation>%1 ya tiene una fila con %2 y no admite otra.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrado</translation>
    </message>
    <message>
        <source>This row refers to something that is not in the database. Add that first.</source>
        <translation>Esta fila hace referencia a algo que no está en la base de datos. Añádalo primero.</translation>
    </message>
    <message>
        <source>%1 is not in %2. Correct it, or add it there first.</source>
        <translation>%1 no está en %2. Corríjalo o añádalo allí primero.</translation>
    </message>
    <message>
        <source>Missing value</source>
        <translation>Falta un valor</translation>
    </message>
    <message>
        <source>A required value is missing. The database says: %1</source>
        <translation>Falta un valor obligatorio. La base de datos indica: %1</translation>
    </message>
    <message>
        <source>Breaks a rule of the table</source>
        <translation>Incumple una regla de la tabla</translation>
    </message>
    <message>
        <source>This row breaks a rule of %1: %2</source>
        <translation>Esta fila incumple una regla de %1: %2</translation>
    </message>
    <message>
        <source>Not stored</source>
        <translation>No se guardó</translation>
    </message>
    <message>
        <source>The database did not store this row: a trigger of %1 dropped it, or someone else kept changing it.</source>
        <translation>La base de datos no guardó esta fila: un disparador de %1 la descartó, o alguien más la cambiaba continuamente.</translation>
    </message>
    <message>
        <source>The database refused this row: %1</source>
        <translation>La base de datos rechazó esta fila: %1</translation>
    </message>
    <message>
        <source>A new row needs a value for %1. Enter one.</source>
        <translation>Una fila nueva necesita un valor en %1. Escriba uno.</translation>
    </message>
    <message>
        <source>This row is new, and a new row needs %1, which the file does not have.</source>
        <translation>Esta fila es nueva, y las filas nuevas necesitan %1, que el archivo no tiene.</translation>
    </message>
    <message>
        <source>Rows are matched on this value, so it cannot be empty. Enter one.</source>
        <translation>Las filas se identifican por este valor, así que no puede estar vacío. Escriba uno.</translation>
    </message>
    <message>
        <source>Nothing to update</source>
        <translation>Nada que actualizar</translation>
    </message>
    <message>
        <source>%1 has no row with %2 to update.</source>
        <translation>%1 no tiene ninguna fila con %2 que actualizar.</translation>
    </message>
    <message>
        <source>Several matches</source>
        <translation>Varias coincidencias</translation>
    </message>
    <message>
        <source>%1 has several rows with %2, so it is not clear which is meant.</source>
        <translation>%1 tiene varias filas con %2, así que no está claro a cuál se refiere.</translation>
    </message>
    <message>
        <source>%1 is not in %2.</source>
        <translation>%1 no está en %2.</translation>
    </message>
    <message>
        <source>%1 is in %2 more than once, so it is not clear which is meant.</source>
        <translation>%1 está más de una vez en %2, así que no está claro a cuál se refiere.</translation>
    </message>
    <message>
        <source>Could not be added</source>
        <translation>No se pudo añadir</translation>
    </message>
    <message>
        <source>%1 could not be added to %2. The database says: %3</source>
        <translation>No se pudo añadir %1 a %2. La base de datos indica: %3</translation>
    </message>
    <message>
        <source>Still in use</source>
        <translation>Todavía en uso</translation>
    </message>
    <message>
        <source>Rows of %1 refer to this row, so it was left alone.</source>
        <translation>Hay filas de %1 que hacen referencia a esta, así que no se tocó.</translation>
    </message>
    <message>
        <source>Other rows refer to this row, so it was left alone.</source>
        <translation>Otras filas hacen referencia a esta, así que no se tocó.</translation>
    </message>
    <message>
        <source>The related table %1 cannot be read.</source>
        <translation>No se puede leer la tabla relacionada %1.</translation>
    </message>
    <message>
        <source>The date pattern &quot;%1&quot; cannot be read from &quot;%2&quot; on. Write it like DD.MM.YYYY hh:mm, with other letters in single quotes.</source>
        <translation>El patrón de fecha &quot;%1&quot; no se puede leer a partir de &quot;%2&quot;. Escríbalo como DD.MM.YYYY hh:mm, con las demás letras entre comillas simples.</translation>
    </message>
    <message>
        <source>The date pattern &quot;%1&quot; needs a year and a month, as in DD.MM.YYYY, or a time alone.</source>
        <translation>El patrón de fecha &quot;%1&quot; necesita un año y un mes, como en DD.MM.YYYY, o solo una hora.</translation>
    </message>
    <message>
        <source>The date pattern &quot;%1&quot; has the same part twice.</source>
        <translation>El patrón de fecha &quot;%1&quot; tiene la misma parte dos veces.</translation>
    </message>
    <message>
        <source>The date pattern &quot;%1&quot; has minutes but no hour.</source>
        <translation>El patrón de fecha &quot;%1&quot; tiene minutos, pero no hora.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong.</source>
        <translation>Se produjo un error inesperado.</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Deshaciendo</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>Reintentando</translation>
    </message>
    <message>
        <source>%1, %2%</source>
        <translation>%1, %2 %</translation>
    </message>
    <message>
        <source>Trial run</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>%1, %2 rejected</source>
        <translation>%1, rechazadas: %2</translation>
    </message>
    <message>
        <source>Always &quot;%1&quot;</source>
        <translation>Siempre &quot;%1&quot;</translation>
    </message>
    <message>
        <source>with a value table</source>
        <translation>con una tabla de valores</translation>
    </message>
    <message>
        <source>looked up by %1 in %2</source>
        <translation>se busca por %1 en %2</translation>
    </message>
    <message>
        <source>missing ones added</source>
        <translation>se añaden los que faltan</translation>
    </message>
    <message>
        <source>kept where the cell is blank</source>
        <translation>se conserva si la celda está vacía</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Tabla nueva</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Match on</source>
        <translation>Identificar por</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <translation>Todo o nada</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Most rejected rows</source>
        <translation>Máximo de filas rechazadas</translation>
    </message>
    <message>
        <source>Only rows where</source>
        <translation>Solo filas en las que</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;</source>
        <translation>%1 es &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulación</translation>
    </message>
    <message>
        <source>Record list</source>
        <translation>Lista de registros</translation>
    </message>
    <message>
        <source>Header line</source>
        <translation>Línea de encabezado</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zona horaria</translation>
    </message>
    <message>
        <source>Undoing the import</source>
        <translation>Deshaciendo la importación</translation>
    </message>
    <message>
        <source>Retrying rejected rows</source>
        <translation>Reintentando las filas rechazadas</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importando</translation>
    </message>
    <message>
        <source>Trial run not finished: nothing was saved</source>
        <translation>Simulación sin terminar: no se guardó nada</translation>
    </message>
    <message>
        <source>Trial run: nothing was saved</source>
        <translation>Simulación: no se guardó nada</translation>
    </message>
    <message numerus="yes">
        <source>Completed, with %Ln rejected row(s)</source>
        <translation>
            <numerusform>Completada, con %Ln fila rechazada</numerusform>
            <numerusform>Completada, con %Ln filas rechazadas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 into %2 on %3, %4</source>
        <comment>the file, table, database and time</comment>
        <translation>%1 en %2 de %3, %4</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se guardó nada.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) saved.</source>
        <translation>
            <numerusform>%Ln fila guardada.</numerusform>
            <numerusform>%Ln filas guardadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln added row(s) will be removed.</source>
        <translation>
            <numerusform>Se quitará %Ln fila añadida.</numerusform>
            <numerusform>Se quitarán %Ln filas añadidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln updated row(s) will get the old values back.</source>
        <translation>
            <numerusform>%Ln fila actualizada recuperará sus valores anteriores.</numerusform>
            <numerusform>%Ln filas actualizadas recuperarán sus valores anteriores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted row(s) will be put back.</source>
        <translation>
            <numerusform>Se restaurará %Ln fila eliminada.</numerusform>
            <numerusform>Se restaurarán %Ln filas eliminadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rows that were replaced will be put back.</source>
        <translation>Se restaurarán las filas que se reemplazaron.</translation>
    </message>
    <message>
        <source>Rows that anyone has edited since will be left alone and listed.</source>
        <translation>Las filas que alguien haya editado después no se tocarán y aparecerán en una lista.</translation>
    </message>
    <message>
        <source>Rows undone: %1 removed, %2 changed back, %3 put back. Left alone: %4.</source>
        <translation>Filas deshechas. Quitadas: %1; revertidas: %2; restauradas: %3. Sin tocar: %4.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>Total of %1: %2</source>
        <translation>Total de %1: %2</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de datos</translation>
    </message>
    <message>
        <source>Id for the command line</source>
        <translation>ID para la línea de comandos</translation>
    </message>
    <message>
        <source>(no value)</source>
        <translation>(sin valor)</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Would become</source>
        <translation>Pasaría a ser</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(vacío)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in the file</source>
        <translation>
            <numerusform>%Ln problema en el archivo</numerusform>
            <numerusform>%Ln problemas en el archivo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in the first %1 rows</source>
        <translation>
            <numerusform>%Ln problema en las primeras %1 filas</numerusform>
            <numerusform>%Ln problemas en las primeras %1 filas</numerusform>
        </translation>
    </message>
    <message>
        <source>(new id)</source>
        <translation>(ID nuevo)</translation>
    </message>
    <message>
        <source>Look up by %1 in %2</source>
        <translation>Buscar por %1 en %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>From the file&apos;s values</source>
        <translation>Según los valores del archivo</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Decimales</translation>
    </message>
    <message>
        <source>Accept the suggestion</source>
        <translation>Aceptar sugerencia</translation>
    </message>
    <message>
        <source>The file&apos;s &quot;%1&quot; may be meant for this column.</source>
        <translation>&quot;%1&quot;, del archivo, podría corresponder a esta columna.</translation>
    </message>
    <message>
        <source>Joined column %1</source>
        <translation>Columna unida %1</translation>
    </message>
    <message>
        <source>Leave this column out</source>
        <translation>Excluir esta columna</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>with</source>
        <translation>con</translation>
    </message>
    <message>
        <source>Join another</source>
        <translation>Unir otra</translation>
    </message>
    <message>
        <source>Between them</source>
        <translation>Entre ellas</translation>
    </message>
    <message>
        <source>A space</source>
        <translation>Un espacio</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Nothing between them</source>
        <translation>Nada entre ellas</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Separador</translation>
    </message>
    <message>
        <source>Look up in %1</source>
        <translation>Buscar en %1</translation>
    </message>
    <message>
        <source>The file has names, and the table needs the id that each name has in %1.</source>
        <translation>El archivo tiene nombres, y la tabla necesita el ID que cada nombre tiene en %1.</translation>
    </message>
    <message>
        <source>By its column</source>
        <translation>Por su columna</translation>
    </message>
    <message>
        <source>Add missing ones</source>
        <translation>Añadir los que falten</translation>
    </message>
    <message>
        <source>A new row of %1 needs more than a name.</source>
        <translation>Una fila nueva de %1 necesita algo más que un nombre.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Written like</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>An empty cell keeps the old value</source>
        <translation>Celda vacía: conservar el valor anterior</translation>
    </message>
    <message>
        <source>The same in every row</source>
        <translation>Igual en todas las filas</translation>
    </message>
    <message>
        <source>Make lower case</source>
        <translation>Pasar a minúsculas</translation>
    </message>
    <message>
        <source>Make upper case</source>
        <translation>Pasar a mayúsculas</translation>
    </message>
    <message>
        <source>Remove outer spaces</source>
        <translation>Quitar espacios exteriores</translation>
    </message>
    <message>
        <source>Round to fit</source>
        <translation>Redondear para que quepa</translation>
    </message>
    <message>
        <source>Shorten to fit</source>
        <translation>Acortar para que quepa</translation>
    </message>
    <message>
        <source>Fill in empty cells</source>
        <translation>Rellenar celdas vacías</translation>
    </message>
    <message>
        <source>With this value</source>
        <translation>Con este valor</translation>
    </message>
    <message>
        <source>Replace text</source>
        <translation>Reemplazar texto</translation>
    </message>
    <message>
        <source>This</source>
        <translation>Este texto</translation>
    </message>
    <message>
        <source>Keep a part</source>
        <translation>Extraer una parte</translation>
    </message>
    <message>
        <source>A pattern, such as [0-9]+</source>
        <translation>Un patrón, como [0-9]+</translation>
    </message>
    <message>
        <source>Read as a date</source>
        <translation>Leer como fecha</translation>
    </message>
    <message>
        <source>Written like DD.MM.YYYY</source>
        <translation>Un formato, como DD.MM.YYYY</translation>
    </message>
    <message>
        <source>Is not empty</source>
        <translation>No está vacío</translation>
    </message>
    <message>
        <source>Is an email address</source>
        <translation>Es una dirección de correo</translation>
    </message>
    <message>
        <source>Is a web address</source>
        <translation>Es una dirección web</translation>
    </message>
    <message>
        <source>Is only once in the file</source>
        <translation>No se repite en el archivo</translation>
    </message>
    <message>
        <source>Is at least</source>
        <translation>Es como mínimo</translation>
    </message>
    <message>
        <source>The smallest value</source>
        <translation>El valor mínimo</translation>
    </message>
    <message>
        <source>Is at most</source>
        <translation>Es como máximo</translation>
    </message>
    <message>
        <source>The largest value</source>
        <translation>El valor máximo</translation>
    </message>
    <message>
        <source>Is no longer than</source>
        <translation>No es más largo que</translation>
    </message>
    <message>
        <source>A number of characters</source>
        <translation>Un número de caracteres</translation>
    </message>
    <message>
        <source>Matches a pattern</source>
        <translation>Coincide con un patrón</translation>
    </message>
    <message>
        <source>Such as [A-Z]{2}-[0-9]+</source>
        <translation>Por ejemplo, [A-Z]{2}-[0-9]+</translation>
    </message>
    <message>
        <source>Is one of</source>
        <translation>Es uno de estos</translation>
    </message>
    <message>
        <source>One choice on each line</source>
        <translation>Una opción por línea</translation>
    </message>
    <message>
        <source>Add to &quot;%1&quot;</source>
        <translation>Añadir a &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Any other value</source>
        <translation>Cualquier otro valor</translation>
    </message>
    <message>
        <source>Value table</source>
        <translation>Tabla de valores</translation>
    </message>
    <message>
        <source>Turns whole cells into other values, such as &quot;ja&quot; into &quot;yes&quot;.</source>
        <translation>Convierte celdas completas en otros valores, por ejemplo &quot;sí&quot; en &quot;yes&quot;.</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>En el archivo</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Pasa a ser</translation>
    </message>
    <message>
        <source>Remove this value</source>
        <translation>Quitar este valor</translation>
    </message>
    <message>
        <source>Do this step earlier</source>
        <translation>Subir este paso</translation>
    </message>
    <message>
        <source>Do this step later</source>
        <translation>Bajar este paso</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>Quitar este paso</translation>
    </message>
    <message>
        <source>With this</source>
        <translation>Por este otro</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>Limpieza</translation>
    </message>
    <message>
        <source>Steps that change each value, from top to bottom.</source>
        <translation>Pasos que cambian cada valor, de arriba abajo.</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Quitar esta regla</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>A row whose value breaks a rule is rejected.</source>
        <translation>Se rechazan las filas cuyo valor incumple una regla.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>at the end of a list</comment>
        <translation>
            <numerusform>%Ln más</numerusform>
            <numerusform>%Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>Type to find</source>
        <translation>Escriba para buscar</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln row(s). The table is emptied, and the file&apos;s rows go in instead.</source>
        <translation>
            <numerusform>%1 contiene %Ln fila. La tabla se vaciará y recibirá las filas del archivo.</numerusform>
            <numerusform>%1 contiene %Ln filas. La tabla se vaciará y recibirá las filas del archivo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln row(s). Each one that matches a row of the file is deleted.</source>
        <translation>
            <numerusform>%1 contiene %Ln fila. Se eliminará si coincide con una fila del archivo.</numerusform>
            <numerusform>%1 contiene %Ln filas. Se eliminarán las que coincidan con una fila del archivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this afterwards.</source>
        <translation>Podrá deshacerlo después.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Replace all rows in %1 on %2?</source>
        <translation>¿Reemplazar todas las filas en %1 de %2?</translation>
    </message>
    <message>
        <source>Delete matching rows from %1 on %2?</source>
        <translation>¿Eliminar las filas coincidentes en %1 de %2?</translation>
    </message>
    <message>
        <source>Replace all rows</source>
        <translation>Reemplazar todas las filas</translation>
    </message>
    <message>
        <source>Delete matching rows</source>
        <translation>Eliminar filas coincidentes</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Database</source>
        <translation>&amp;Base de datos</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>I&amp;r</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a Word document, not a workbook.</source>
        <translation>&quot;%1&quot; es un documento de Word, no un libro.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a Microsoft Office file, but not a workbook.</source>
        <translation>&quot;%1&quot; es un archivo de Microsoft Office, pero no un libro.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a binary workbook (.xlsb). Open it in a spreadsheet and save it as .xlsx.</source>
        <translation>&quot;%1&quot; es un libro binario (.xlsb). Ábralo en un programa de hojas de cálculo y guárdelo como .xlsx.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a PowerPoint presentation, not a workbook.</source>
        <translation>&quot;%1&quot; es una presentación de PowerPoint, no un libro.</translation>
    </message>
    <message>
        <source>This account may not move the id counter of %1 past the imported ids. Until an administrator does, new rows may be given ids that are taken.</source>
        <translation>Esta cuenta no puede avanzar el contador de ID de %1 más allá de los ID importados. Hasta que lo haga un administrador, las filas nuevas podrían recibir ID ya ocupados.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenida.</translation>
    </message>
    <message>
        <source>The file has no rows, so there are no columns to make a new table from.</source>
        <translation>El archivo no tiene filas, así que no hay columnas con las que crear una tabla nueva.</translation>
    </message>
    <message>
        <source>The table %1 cannot be created, because there is no schema %2. Choose another name (--table).</source>
        <translation>No se puede crear la tabla %1 porque no existe el esquema %2. Elija otro nombre (--table).</translation>
    </message>
    <message>
        <source>%1 cannot be emptied, because rows of these tables refer to it: %2. Add new and update existing rows instead (--mode upsert).</source>
        <translation>No se puede vaciar %1 porque hay filas de estas tablas que hacen referencia a ella: %2. En su lugar, añada las filas nuevas y actualice las existentes (--mode upsert).</translation>
    </message>
    <message>
        <source>There is no schema &quot;%1&quot; to make the table in. Name another with --table.</source>
        <translation>No existe el esquema &quot;%1&quot; en el que crear la tabla. Indique otro con --table.</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sin clave</translation>
    </message>
    <message>
        <source>This row has no key to find it by, so it was left alone.</source>
        <translation>Esta fila no tiene una clave con la que encontrarla, así que no se tocó.</translation>
    </message>
    <message>
        <source>Repeated header</source>
        <translation>Encabezado repetido</translation>
    </message>
    <message>
        <source>This row repeats the header, so it is left out.</source>
        <translation>Esta fila repite el encabezado, así que se excluye.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln read</source>
        <translation>
            <numerusform>%Ln leída</numerusform>
            <numerusform>%Ln leídas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rejected</source>
        <translation>
            <numerusform>%Ln rechazada</numerusform>
            <numerusform>%Ln rechazadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln added</source>
        <translation>
            <numerusform>%Ln añadida</numerusform>
            <numerusform>%Ln añadidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln updated</source>
        <translation>
            <numerusform>%Ln actualizada</numerusform>
            <numerusform>%Ln actualizadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unchanged</source>
        <translation>
            <numerusform>%Ln sin cambios</numerusform>
            <numerusform>%Ln sin cambios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted</source>
        <translation>
            <numerusform>%Ln eliminada</numerusform>
            <numerusform>%Ln eliminadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln omitida</numerusform>
            <numerusform>%Ln omitidas</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is not a workbook, so the sheet &quot;%1&quot; does not apply.</source>
        <translation>El archivo no es un libro, así que la hoja &quot;%1&quot; no se aplica.</translation>
    </message>
    <message>
        <source>The file is not JSON or XML, so the record list &quot;%1&quot; does not apply.</source>
        <translation>El archivo no es JSON ni XML, así que la lista de registros &quot;%1&quot; no se aplica.</translation>
    </message>
</context>
<context>
    <name>rowferry::ColumnPanel</name>
    <message>
        <source>Settings of the selected column</source>
        <translation>Ajustes de la columna seleccionada</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>A column needs a name.</source>
        <translation>La columna necesita un nombre.</translation>
    </message>
    <message>
        <source>Another column is named &quot;%1&quot;.</source>
        <translation>Ya hay otra columna llamada &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Select a column to clean up its values or give it rules.</source>
        <translation>Seleccione una columna para limpiar sus valores o ponerle reglas.</translation>
    </message>
</context>
<context>
    <name>rowferry::ConnectionDialog</name>
    <message>
        <source>Keep the password in the system&apos;s &amp;keychain</source>
        <translation>Guardar la contraseña en el &amp;llavero del sistema</translation>
    </message>
    <message>
        <source>Certificate authority</source>
        <translation>Autoridad de certificación</translation>
    </message>
    <message>
        <source>Connect to a server</source>
        <translation>Conectar a un servidor</translation>
    </message>
    <message>
        <source>Edit connection</source>
        <translation>Editar conexión</translation>
    </message>
    <message>
        <source>Save and connect</source>
        <translation>Guardar y conectar</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>P&amp;robar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>MariaDB or MySQL</source>
        <translation>MariaDB o MySQL</translation>
    </message>
    <message>
        <source>Another database, through ODBC</source>
        <translation>Otra base de datos, mediante ODBC</translation>
    </message>
    <message>
        <source>For a cluster, list its servers with commas between them.</source>
        <translation>Para un clúster, escriba sus servidores separados por comas.</translation>
    </message>
    <message>
        <source>Encrypt and check the certificate, except on this computer</source>
        <translation>Cifrar y comprobar el certificado, salvo en este equipo</translation>
    </message>
    <message>
        <source>Encrypt and check the certificate</source>
        <translation>Cifrar y comprobar el certificado</translation>
    </message>
    <message>
        <source>Encrypt, but trust any certificate</source>
        <translation>Cifrar, pero confiar en cualquier certificado</translation>
    </message>
    <message>
        <source>Do not encrypt</source>
        <translation>No cifrar</translation>
    </message>
    <message>
        <source>Those that the system trusts</source>
        <translation>Las de confianza del sistema</translation>
    </message>
    <message>
        <source>After the database and its server</source>
        <translation>Según la base de datos y su servidor</translation>
    </message>
    <message>
        <source>K&amp;ind:</source>
        <translation>&amp;Tipo:</translation>
    </message>
    <message>
        <source>&amp;Server:</source>
        <translation>&amp;Servidor:</translation>
    </message>
    <message>
        <source>P&amp;ort:</source>
        <translation>&amp;Puerto:</translation>
    </message>
    <message>
        <source>&amp;Database:</source>
        <translation>&amp;Base de datos:</translation>
    </message>
    <message>
        <source>Connection strin&amp;g:</source>
        <translation>Cadena de cone&amp;xión:</translation>
    </message>
    <message>
        <source>&amp;User:</source>
        <translation>&amp;Usuario:</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>&amp;Contraseña:</translation>
    </message>
    <message>
        <source>&amp;Encryption (TLS):</source>
        <translation>Ci&amp;frado (TLS):</translation>
    </message>
    <message>
        <source>Certificate &amp;authority:</source>
        <translation>&amp;Autoridad de certificación:</translation>
    </message>
    <message>
        <source>Save under the &amp;name:</source>
        <translation>Guardar con el &amp;nombre:</translation>
    </message>
    <message>
        <source>Choose a certificate file</source>
        <translation>Elegir un archivo de certificado</translation>
    </message>
    <message>
        <source>Enter the connection string.</source>
        <translation>Escriba la cadena de conexión.</translation>
    </message>
    <message>
        <source>Enter the name of the database.</source>
        <translation>Escriba el nombre de la base de datos.</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation>El puerto es un número entre 1 y 65535.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message numerus="yes">
        <source>The connection works. The database has %Ln table(s).</source>
        <translation>
            <numerusform>La conexión funciona. La base de datos tiene %Ln tabla.</numerusform>
            <numerusform>La conexión funciona. La base de datos tiene %Ln tablas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A connection named &quot;%1&quot; exists. Enter another name.</source>
        <translation>Ya existe una conexión llamada &quot;%1&quot;. Escriba otro nombre.</translation>
    </message>
    <message>
        <source>Remove the connection &quot;%1&quot;?</source>
        <translation>¿Quitar la conexión &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Its password is forgotten too. The database itself is not touched.</source>
        <translation>También se olvidará su contraseña. La base de datos no se modifica.</translation>
    </message>
</context>
<context>
    <name>rowferry::DestinationBar</name>
    <message>
        <source>SQLite files (%1)</source>
        <translation>Archivos SQLite (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de datos</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Name of the new table</source>
        <translation>Nombre de la tabla nueva</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>Elija una tabla</translation>
    </message>
    <message>
        <source>Open a SQLite file</source>
        <translation>Abrir archivo SQLite</translation>
    </message>
    <message>
        <source>New SQLite file</source>
        <translation>Nuevo archivo SQLite</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Open a SQLite file…</source>
        <translation>Abrir archivo SQLite…</translation>
    </message>
    <message>
        <source>New SQLite file…</source>
        <translation>Nuevo archivo SQLite…</translation>
    </message>
    <message>
        <source>Connect to a server…</source>
        <translation>Conectar a un servidor…</translation>
    </message>
    <message>
        <source>Edit %1…</source>
        <translation>Editar %1…</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Tabla nueva</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Choose a database</source>
        <translation>Elija una base de datos</translation>
    </message>
</context>
<context>
    <name>rowferry::FileList</name>
    <message>
        <source>Files, in the order in which they are loaded</source>
        <translation>Archivos, en el orden en que se cargan</translation>
    </message>
    <message>
        <source>Create missing tables</source>
        <translation>Crear las tablas que falten</translation>
    </message>
    <message>
        <source>All into this table</source>
        <translation>Todos en esta tabla</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Leave this file out</source>
        <translation>Excluir este archivo</translation>
    </message>
    <message>
        <source>Cannot be imported</source>
        <translation>No se puede importar</translation>
    </message>
    <message>
        <source>Needs a table</source>
        <translation>Necesita una tabla</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln pregunta</numerusform>
            <numerusform>%Ln preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>In the order in which they are loaded.</source>
        <translation>En el orden en que se cargan.</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (nueva)</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Excluir</translation>
    </message>
</context>
<context>
    <name>rowferry::FindBar</name>
    <message>
        <source>Whole cells only</source>
        <translation>Solo celdas completas</translation>
    </message>
    <message>
        <source>This column only</source>
        <translation>Solo esta columna</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Buscar siguiente</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>Close find and replace</source>
        <translation>Cerrar Buscar y reemplazar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) changed.</source>
        <translation>
            <numerusform>%Ln celda cambiada.</numerusform>
            <numerusform>%Ln celdas cambiadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>No se encontró.</translation>
    </message>
    <message>
        <source>Replacing…</source>
        <translation>Reemplazando…</translation>
    </message>
</context>
<context>
    <name>rowferry::HistoryModel</name>
    <message>
        <source>Not started</source>
        <translation>Sin iniciar</translation>
    </message>
</context>
<context>
    <name>rowferry::HistoryPane</name>
    <message>
        <source>Imports</source>
        <translation>Importaciones</translation>
    </message>
    <message>
        <source>Search imports</source>
        <translation>Buscar importaciones</translation>
    </message>
    <message>
        <source>Your imports will be listed here.</source>
        <translation>Sus importaciones aparecerán aquí.</translation>
    </message>
    <message>
        <source>No import matches.</source>
        <translation>Ninguna importación coincide.</translation>
    </message>
</context>
<context>
    <name>rowferry::ImportBar</name>
    <message numerus="yes">
        <source>Creates the table %1 on %2 and adds %Ln row(s).</source>
        <translation>
            <numerusform>Crea la tabla %1 en %2 y añade %Ln fila.</numerusform>
            <numerusform>Crea la tabla %1 en %2 y añade %Ln filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Creates the table %1 on %2 and adds the file&apos;s rows.</source>
        <translation>Crea la tabla %1 en %2 y añade las filas del archivo.</translation>
    </message>
    <message numerus="yes">
        <source>Adds %Ln row(s) to %1 on %2.</source>
        <translation>
            <numerusform>Añade %Ln fila a %1 de %2.</numerusform>
            <numerusform>Añade %Ln filas a %1 de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds up to %Ln row(s) to %1 on %2, skipping any that exist.</source>
        <translation>
            <numerusform>Añade hasta %Ln fila a %1 de %2; la omite si ya existe.</numerusform>
            <numerusform>Añade hasta %Ln filas a %1 de %2 y omite las que ya existen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds or updates %Ln row(s) in %1 on %2.</source>
        <translation>
            <numerusform>Añade o actualiza %Ln fila en %1 de %2.</numerusform>
            <numerusform>Añade o actualiza %Ln filas en %1 de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updates up to %Ln row(s) in %1 on %2.</source>
        <translation>
            <numerusform>Actualiza hasta %Ln fila en %1 de %2.</numerusform>
            <numerusform>Actualiza hasta %Ln filas en %1 de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deletes up to %Ln row(s) from %1 on %2.</source>
        <translation>
            <numerusform>Elimina hasta %Ln fila en %1 de %2.</numerusform>
            <numerusform>Elimina hasta %Ln filas en %1 de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaces everything in %1 on %2 with %Ln row(s).</source>
        <translation>
            <numerusform>Reemplaza todo lo que hay en %1 de %2 por %Ln fila.</numerusform>
            <numerusform>Reemplaza todo lo que hay en %1 de %2 por %Ln filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Adds the file&apos;s rows to %1 on %2.</source>
        <translation>Añade las filas del archivo a %1 de %2.</translation>
    </message>
    <message>
        <source>Adds the file&apos;s rows to %1 on %2, skipping any that exist.</source>
        <translation>Añade las filas del archivo a %1 de %2 y omite las que ya existen.</translation>
    </message>
    <message>
        <source>Adds or updates the file&apos;s rows in %1 on %2.</source>
        <translation>Añade o actualiza las filas del archivo en %1 de %2.</translation>
    </message>
    <message>
        <source>Updates the matching rows in %1 on %2.</source>
        <translation>Actualiza las filas coincidentes en %1 de %2.</translation>
    </message>
    <message>
        <source>Deletes the matching rows from %1 on %2.</source>
        <translation>Elimina las filas coincidentes en %1 de %2.</translation>
    </message>
    <message>
        <source>Replaces everything in %1 on %2 with the file&apos;s rows.</source>
        <translation>Reemplaza todo lo que hay en %1 de %2 por las filas del archivo.</translation>
    </message>
    <message>
        <source>Leaves %1 alone.</source>
        <translation>No modifica %1.</translation>
    </message>
    <message>
        <source>All or nothing.</source>
        <translation>Todo o nada.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the first %1 rows would be rejected.</source>
        <translation>
            <numerusform>Se rechazaría %Ln de las primeras %1 filas.</numerusform>
            <numerusform>Se rechazarían %Ln de las primeras %1 filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the rest of the file…</source>
        <translation>Comprobando el resto del archivo…</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>&amp;Trial run</source>
        <translation>&amp;Simular</translation>
    </message>
    <message>
        <source>Allow &amp;undo</source>
        <translation>Permitir &amp;deshacer</translation>
    </message>
    <message>
        <source>Trial run</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Imports the whole file and then takes it back, so nothing is saved. While it runs it holds locks on the table, and it may use up ids.</source>
        <translation>Importa todo el archivo y luego lo revierte, así que no se guarda nada. Mientras dura, mantiene bloqueos en la tabla y puede consumir números de ID.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) to answer</source>
        <translation>
            <numerusform>%Ln pregunta por responder</numerusform>
            <numerusform>%Ln preguntas por responder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imports %Ln file(s) into %1 on %2.</source>
        <translation>
            <numerusform>Importa %Ln archivo en %1 de %2.</numerusform>
            <numerusform>Importa %Ln archivos en %1 de %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keeps what is needed to take this import back later.</source>
        <translation>Conserva lo necesario para deshacer esta importación más tarde.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them would be rejected.</source>
        <translation>
            <numerusform>Se rechazaría %Ln fila.</numerusform>
            <numerusform>Se rechazarían %Ln filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skips the rows that the filter leaves out.</source>
        <translation>Omite las filas que excluye el filtro.</translation>
    </message>
    <message>
        <source>That is more than Options allows, so the import would stop.</source>
        <translation>Es más de lo permitido en Opciones, así que la importación se detendría.</translation>
    </message>
</context>
<context>
    <name>rowferry::ImportCommands</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>Rea&amp;nudar</translation>
    </message>
    <message>
        <source>&amp;Import now</source>
        <translation>&amp;Importar ahora</translation>
    </message>
    <message>
        <source>C&amp;hange set-up</source>
        <translation>Ca&amp;mbiar ajustes</translation>
    </message>
    <message>
        <source>Import another file &amp;like this…</source>
        <translation>Importar otro arc&amp;hivo así…</translation>
    </message>
    <message>
        <source>&amp;Save as profile…</source>
        <translation>&amp;Guardar como perfil…</translation>
    </message>
    <message>
        <source>Copy resul&amp;t</source>
        <translation>Copiar res&amp;ultado</translation>
    </message>
    <message>
        <source>&amp;Undo import…</source>
        <translation>&amp;Deshacer importación…</translation>
    </message>
    <message>
        <source>&amp;Forget…</source>
        <translation>&amp;Olvidar…</translation>
    </message>
    <message>
        <source>This import has several tables, each with its own settings.</source>
        <translation>Esta importación tiene varias tablas, cada una con sus propios ajustes.</translation>
    </message>
    <message>
        <source>The file has not been read yet.</source>
        <translation>El archivo aún no se ha leído.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Password for %1:</source>
        <translation>Contraseña de %1:</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Undo the import of %1 into %2 on %3?</source>
        <translation>¿Deshacer la importación de %1 en %2 de %3?</translation>
    </message>
    <message>
        <source>Undo import</source>
        <translation>Deshacer importación</translation>
    </message>
    <message>
        <source>This deletes its entry in the history, its rejected rows with your edits, and its undo data.</source>
        <translation>Se eliminarán su entrada del historial, sus filas rechazadas con los cambios que usted hizo y sus datos para deshacer.</translation>
    </message>
    <message>
        <source>The table %1 and your file stay as they are.</source>
        <translation>La tabla %1 y su archivo quedan como están.</translation>
    </message>
    <message>
        <source>The import can then no longer be resumed.</source>
        <translation>La importación ya no se podrá reanudar.</translation>
    </message>
    <message>
        <source>Forget the import of %1?</source>
        <translation>¿Olvidar la importación de %1?</translation>
    </message>
    <message>
        <source>Forget import</source>
        <translation>Olvidar importación</translation>
    </message>
    <message>
        <source>Save as profile</source>
        <translation>Guardar como perfil</translation>
    </message>
    <message>
        <source>The next file with these columns will get these settings.

Name of the profile:</source>
        <translation>El próximo archivo con estas columnas recibirá estos ajustes.

Nombre del perfil:</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Replace the profile &quot;%1&quot;?</source>
        <translation>¿Reemplazar el perfil &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>The settings that it has now will be lost.</source>
        <translation>Se perderán sus ajustes actuales.</translation>
    </message>
    <message>
        <source>Replace profile</source>
        <translation>Reemplazar perfil</translation>
    </message>
</context>
<context>
    <name>rowferry::ImportPage</name>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Details of the import</source>
        <translation>Detalles de la importación</translation>
    </message>
    <message>
        <source>Rejected rows (%1)</source>
        <translation>Filas rechazadas (%1)</translation>
    </message>
    <message>
        <source>Not undone (%1)</source>
        <translation>Sin deshacer (%1)</translation>
    </message>
    <message>
        <source>The undo stopped part of the way.</source>
        <translation>Solo se llegó a deshacer una parte.</translation>
    </message>
    <message>
        <source>This is what the import would do. The database is as it was.</source>
        <translation>Esto es lo que haría la importación. La base de datos no ha cambiado.</translation>
    </message>
    <message>
        <source>You can resume.</source>
        <translation>Puede reanudarla.</translation>
    </message>
    <message>
        <source>Enter password…</source>
        <translation>Escribir contraseña…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) went in.</source>
        <translation>
            <numerusform>Se importó %Ln fila.</numerusform>
            <numerusform>Se importaron %Ln filas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) still rejected.</source>
        <translation>
            <numerusform>%Ln fila sigue rechazada.</numerusform>
            <numerusform>%Ln filas siguen rechazadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The undo data takes %1.</source>
        <translation>Los datos para deshacer ocupan %1.</translation>
    </message>
    <message>
        <source>Changes in the first %1 updated rows</source>
        <translation>Cambios en las primeras %1 filas actualizadas</translation>
    </message>
    <message>
        <source>Changes (%1)</source>
        <translation>Cambios (%1)</translation>
    </message>
    <message>
        <source>Every row was rejected, so the cause may lie in the set-up.</source>
        <translation>Se rechazaron todas las filas, así que la causa puede estar en los ajustes.</translation>
    </message>
</context>
<context>
    <name>rowferry::MainWindow</name>
    <message>
        <source>&amp;New import</source>
        <translation>&amp;Nueva importación</translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation>&amp;Abrir archivos…</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>Abrir &amp;carpeta…</translation>
    </message>
    <message>
        <source>P&amp;aste file or path</source>
        <translation>&amp;Pegar archivo o ruta</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>Pre&amp;ferencias…</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>Next &amp;pane</source>
        <translation>Panel &amp;siguiente</translation>
    </message>
    <message>
        <source>Pre&amp;vious pane</source>
        <translation>Panel &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;About Rowferry</source>
        <translation>&amp;Acerca de Rowferry</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is saved. Next time, drop the file and press Import.</source>
        <translation>Se guardó el perfil &quot;%1&quot;. La próxima vez, suelte el archivo y haga clic en Importar.</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Abrir carpeta</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Abrir archivos</translation>
    </message>
    <message>
        <source>Data files</source>
        <translation>Archivos de datos</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>There is no file to paste. Copy a file, or its full path, first.</source>
        <translation>No hay ningún archivo que pegar. Copie primero un archivo o su ruta completa.</translation>
    </message>
    <message>
        <source>%1 was not imported. %2</source>
        <translation>%1 no se importó. %2</translation>
    </message>
    <message>
        <source>An import needs a decision</source>
        <translation>Una importación requiere una decisión</translation>
    </message>
    <message>
        <source>An import is still running.

If you pause it, the rows saved so far stay saved, and you can resume it later.</source>
        <translation>Todavía hay una importación en curso.

Si la pausa, las filas ya guardadas se conservan y podrá reanudarla más tarde.</translation>
    </message>
    <message>
        <source>Pause and close</source>
        <translation>Pausar y cerrar</translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation>Seguir importando</translation>
    </message>
    <message>
        <source>About Rowferry</source>
        <translation>Acerca de Rowferry</translation>
    </message>
    <message>
        <source>Rowferry %1

Imports data files into SQL databases, and accounts for every row.
Free software under the MIT licence.</source>
        <translation>Rowferry %1

Importa archivos de datos en bases de datos SQL y da cuenta de cada fila.
Software libre con licencia MIT.</translation>
    </message>
</context>
<context>
    <name>rowferry::MappingModel</name>
    <message>
        <source>%1 must have a value in every row.</source>
        <translation>%1 debe tener un valor en todas las filas.</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>No hace falta</translation>
    </message>
    <message>
        <source>Time of import</source>
        <translation>Hora de importación</translation>
    </message>
    <message>
        <source>Calculated</source>
        <translation>Calculada</translation>
    </message>
    <message>
        <source>Automatic id</source>
        <translation>ID automático</translation>
    </message>
    <message>
        <source>Left alone</source>
        <translation>No se modifica</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Elija una columna</translation>
    </message>
    <message>
        <source>The table&apos;s default</source>
        <translation>Valor predeterminado</translation>
    </message>
    <message>
        <source>Left empty</source>
        <translation>Queda vacía</translation>
    </message>
    <message>
        <source>Fixed value</source>
        <translation>Valor fijo</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Sugerida</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problema</numerusform>
            <numerusform>%Ln problemas</numerusform>
        </translation>
    </message>
    <message>
        <source>Lookup</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Cleaned up</source>
        <translation>Con limpieza</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Table column</source>
        <translation>Columna de la tabla</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Match on</source>
        <comment>the status of a column</comment>
        <translation>Identifica</translation>
    </message>
</context>
<context>
    <name>rowferry::MappingPane</name>
    <message>
        <source>Columns of the table</source>
        <translation>Columnas de la tabla</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Añadir columna</translation>
    </message>
    <message>
        <source>Fixed value</source>
        <translation>Valor fijo</translation>
    </message>
    <message>
        <source>The same in every row</source>
        <translation>Igual en todas las filas</translation>
    </message>
    <message>
        <source>Join columns</source>
        <translation>Unir columnas</translation>
    </message>
    <message>
        <source>Several, one after another</source>
        <translation>Varias, una tras otra</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>The new table does without it</source>
        <translation>La tabla nueva no la incluye</translation>
    </message>
    <message>
        <source>New column</source>
        <translation>Columna nueva</translation>
    </message>
    <message>
        <source>Choose a table, and its columns appear here.</source>
        <translation>Elija una tabla y sus columnas aparecerán aquí.</translation>
    </message>
    <message>
        <source>Every column of the file is used.</source>
        <translation>Se usan todas las columnas del archivo.</translation>
    </message>
    <message>
        <source>Not used from the file: %1</source>
        <translation>Sin usar del archivo: %1</translation>
    </message>
    <message numerus="yes">
        <source>Accept %Ln suggestion(s)</source>
        <translation>
            <numerusform>Aceptar %Ln sugerencia</numerusform>
            <numerusform>Aceptar %Ln sugerencias</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo the last change to the columns</source>
        <translation>Deshacer el último cambio en las columnas</translation>
    </message>
</context>
<context>
    <name>rowferry::MessageBar</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>rowferry::ModeBar</name>
    <message>
        <source>Add rows</source>
        <translation>Añadir filas</translation>
    </message>
    <message>
        <source>Add new, skip existing</source>
        <translation>Añadir nuevas y omitir existentes</translation>
    </message>
    <message>
        <source>Add new and update existing</source>
        <translation>Añadir nuevas y actualizar existentes</translation>
    </message>
    <message>
        <source>Update existing only</source>
        <translation>Solo actualizar existentes</translation>
    </message>
    <message>
        <source>Delete matching rows</source>
        <translation>Eliminar filas coincidentes</translation>
    </message>
    <message>
        <source>Replace all rows</source>
        <translation>Reemplazar todas las filas</translation>
    </message>
    <message>
        <source>What to do with the rows</source>
        <translation>Qué hacer con las filas</translation>
    </message>
    <message>
        <source>&amp;Match on</source>
        <translation>Iden&amp;tificar por</translation>
    </message>
    <message>
        <source>Match on</source>
        <translation>Identificar por</translation>
    </message>
    <message>
        <source>Choose columns</source>
        <translation>Elija columnas</translation>
    </message>
    <message>
        <source>A row of the file is the same as a row of the table when these columns agree.</source>
        <translation>Una fila del archivo es la misma que una de la tabla cuando coinciden estas columnas.</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Opciones…</translation>
    </message>
    <message>
        <source>Different in every row</source>
        <translation>Distinta en cada fila</translation>
    </message>
</context>
<context>
    <name>rowferry::Notices</name>
    <message>
        <source>Return to its set-up</source>
        <translation>Volver a sus ajustes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a file and how its import ended</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>Mostrar resultado</translation>
    </message>
    <message>
        <source>The import of %1 into %2 was interrupted. It can go on from where it stopped.</source>
        <translation>La importación de %1 en %2 se interrumpió. Puede continuar desde donde se detuvo.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
</context>
<context>
    <name>rowferry::OptionsDialog</name>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>&amp;Copy as command</source>
        <translation>&amp;Copiar como comando</translation>
    </message>
    <message>
        <source>A line that runs this import from a scheduler or a script.</source>
        <translation>Una línea que ejecuta esta importación desde un programador de tareas o un script.</translation>
    </message>
    <message>
        <source>&amp;All or nothing: save no row unless the whole import succeeds</source>
        <translation>&amp;Todo o nada: no guardar ninguna fila si la importación no termina bien</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>When rows are rejected</source>
        <translation>Si se rechazan filas</translation>
    </message>
    <message>
        <source>&amp;Rejected rows allowed before the import stops:</source>
        <translation>Filas &amp;rechazadas permitidas antes de detenerse:</translation>
    </message>
    <message>
        <source>Add a con&amp;dition</source>
        <translation>Añadir con&amp;dición</translation>
    </message>
    <message>
        <source>Other rows are skipped. Conditions on the same column are alternatives.</source>
        <translation>Las demás filas se omiten. Si hay varias condiciones para una columna, basta con que se cumpla una.</translation>
    </message>
    <message>
        <source>Import only the rows where</source>
        <translation>Importar solo las filas en las que</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Use only standard SQL, which is s&amp;lower</source>
        <translation>Usar solo SQL estándar, que es más &amp;lento</translation>
    </message>
    <message>
        <source>How hard to work (the result is the same)</source>
        <translation>Rendimiento (el resultado es el mismo)</translation>
    </message>
    <message>
        <source>&amp;Processor cores:</source>
        <translation>Núcleos del &amp;procesador:</translation>
    </message>
    <message>
        <source>Co&amp;nnections to the database:</source>
        <translation>Co&amp;nexiones a la base de datos:</translation>
    </message>
    <message>
        <source>Rows to &amp;save at a time:</source>
        <translation>Filas que se &amp;guardan cada vez:</translation>
    </message>
    <message>
        <source>&amp;Most rows a second:</source>
        <translation>&amp;Máximo de filas por segundo:</translation>
    </message>
    <message>
        <source>&amp;Tries after a lost connection:</source>
        <translation>&amp;Intentos tras perder la conexión:</translation>
    </message>
    <message>
        <source>Seconds to &amp;wait for the database:</source>
        <translation>Segundos de &amp;espera a la base de datos:</translation>
    </message>
    <message>
        <source>Column of the file</source>
        <translation>Columna del archivo</translation>
    </message>
    <message>
        <source>Text of the cell</source>
        <translation>Texto de la celda</translation>
    </message>
    <message>
        <source>is</source>
        <comment>between a column and a text</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>Quitar esta condición</translation>
    </message>
    <message>
        <source>The command is copied. It holds no password.</source>
        <translation>Comando copiado. No contiene ninguna contraseña.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>rejected rows</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>None</source>
        <comment>attempts</comment>
        <translation>Ninguno</translation>
    </message>
</context>
<context>
    <name>rowferry::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Igual que el sistema</translation>
    </message>
    <message>
        <source>A new language applies from the next start, and to the command line too.</source>
        <translation>El nuevo idioma se aplica a partir del próximo inicio, también en la línea de comandos.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Until I forget them</source>
        <translation>Hasta que yo las olvide</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln day(s)</source>
        <translation>
            <numerusform>Durante %Ln día</numerusform>
            <numerusform>Durante %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>An older import is forgotten, with its rejected rows and undo data. Its table is not touched. An import that can be resumed is always kept.</source>
        <translation>Las importaciones más antiguas se olvidan, con sus filas rechazadas y sus datos para deshacer. Sus tablas no se modifican. Las que se pueden reanudar siempre se conservan.</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>&amp;Colours:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>&amp;Keep imports:</source>
        <translation>&amp;Conservar importaciones:</translation>
    </message>
</context>
<context>
    <name>rowferry::PreviewModel</name>
    <message>
        <source>It is added to %1.</source>
        <translation>Se añade a %1.</translation>
    </message>
    <message>
        <source>That is its id in %1.</source>
        <translation>Es su ID en %1.</translation>
    </message>
    <message>
        <source>The column is cleaned up.</source>
        <translation>Se limpia la columna.</translation>
    </message>
    <message>
        <source>Columns are joined.</source>
        <translation>Se unen columnas.</translation>
    </message>
    <message>
        <source>It counts as empty.</source>
        <translation>Cuenta como vacío.</translation>
    </message>
    <message>
        <source>The spaces around it are removed.</source>
        <translation>Se quitan los espacios de alrededor.</translation>
    </message>
    <message>
        <source>The column&apos;s type is &quot;%1&quot;.</source>
        <translation>El tipo de la columna es &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This line is above the header, and is not imported.</source>
        <translation>Esta línea está encima del encabezado y no se importa.</translation>
    </message>
    <message>
        <source>%1 is not imported.</source>
        <translation>%1 no se importa.</translation>
    </message>
    <message>
        <source>No value at all</source>
        <translation>Ningún valor</translation>
    </message>
    <message>
        <source>A text with no characters</source>
        <translation>Un texto sin caracteres</translation>
    </message>
    <message>
        <source>The row filter skips this row.</source>
        <translation>El filtro de filas omite esta fila.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is stored as %2. %3</source>
        <translation>&quot;%1&quot; se guarda como %2. %3</translation>
    </message>
</context>
<context>
    <name>rowferry::PreviewPane</name>
    <message>
        <source>As in the file</source>
        <translation>Como en el archivo</translation>
    </message>
    <message>
        <source>As it will be stored</source>
        <translation>Como se guardará</translation>
    </message>
    <message>
        <source>Problems only</source>
        <translation>Solo problemas</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Use as header</source>
        <translation>Usar como encabezado</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>A marked corner means that the value is stored in another form. Select a cell to see why.</source>
        <translation>Una esquina marcada indica que el valor se guarda de otra forma. Seleccione la celda para ver por qué.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln fila</numerusform>
            <numerusform>%Ln filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln of %1 rows</source>
        <translation>
            <numerusform>Primera fila (%Ln de %1)</numerusform>
            <numerusform>Primeras %Ln de %1 filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln row(s)</source>
        <translation>
            <numerusform>Primera fila (%Ln)</numerusform>
            <numerusform>Primeras %Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Leyendo el archivo…</translation>
    </message>
    <message>
        <source>This file has a header but no rows.</source>
        <translation>Este archivo tiene encabezado, pero no filas.</translation>
    </message>
    <message>
        <source>No problems were found in the file.</source>
        <translation>No se encontraron problemas en el archivo.</translation>
    </message>
    <message numerus="yes">
        <source>No problems were found in the first %Ln row(s).</source>
        <translation>
            <numerusform>No se encontraron problemas en la primera fila (%Ln).</numerusform>
            <numerusform>No se encontraron problemas en las primeras %Ln filas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowferry::ProfileBar</name>
    <message>
        <source>&amp;Save profile</source>
        <translation>&amp;Guardar perfil</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>&amp;Profile</source>
        <translation>&amp;Perfil</translation>
    </message>
    <message>
        <source>A profile keeps these settings, and fills them in for the next file like this one.</source>
        <translation>Un perfil guarda estos ajustes y los aplica al próximo archivo como este.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save profile</source>
        <translation>Guardar perfil</translation>
    </message>
    <message>
        <source>Start again from the file alone</source>
        <translation>Empezar de nuevo solo con el archivo</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Manage profiles…</source>
        <translation>Administrar perfiles…</translation>
    </message>
    <message>
        <source>Replace the profile &quot;%1&quot;?</source>
        <translation>¿Reemplazar el perfil &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Its settings give way to these.</source>
        <translation>Sus ajustes se reemplazarán por estos.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Name of the profile</source>
        <translation>Nombre del perfil</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (modificado)</translation>
    </message>
    <message>
        <source>None</source>
        <comment>profile</comment>
        <translation>Ninguno</translation>
    </message>
</context>
<context>
    <name>rowferry::ProfileLibraryDialog</name>
    <message>
        <source>Profiles</source>
        <translation>Perfiles</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>Cambiar &amp;nombre…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>Rename profile</source>
        <translation>Cambiar el nombre del perfil</translation>
    </message>
    <message>
        <source>Name of the profile</source>
        <translation>Nombre del perfil</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar nombre</translation>
    </message>
    <message>
        <source>Delete the profile &quot;%1&quot;?</source>
        <translation>¿Eliminar el perfil &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>The rows that it imported stay as they are.</source>
        <translation>Las filas que se importaron con él quedan como están.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Import a profile</source>
        <translation>Importar un perfil</translation>
    </message>
    <message>
        <source>Profiles (%1)</source>
        <translation>Perfiles (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Export a profile</source>
        <translation>Exportar un perfil</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardado como %1.</translation>
    </message>
    <message>
        <source>There are no profiles yet. Set up an import and save it as one.</source>
        <translation>Aún no hay perfiles. Prepare una importación y guárdela como perfil.</translation>
    </message>
</context>
<context>
    <name>rowferry::ProgressPanel</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Rows read</source>
        <translation>Filas leídas</translation>
    </message>
    <message>
        <source>Rows saved</source>
        <translation>Filas guardadas</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Filas por segundo</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tiempo restante</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>This import is running on the command line or in another window. It can be stopped there.</source>
        <translation>Esta importación se está ejecutando en la línea de comandos o en otra ventana. Se puede detener allí.</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Deteniendo…</translation>
    </message>
    <message>
        <source>Waiting for its turn…</source>
        <translation>Esperando su turno…</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Conectando con %1…</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>Comprobando %1…</translation>
    </message>
    <message>
        <source>%1 Trying again in %2.</source>
        <comment>a sentence that gives the cause, and a time</comment>
        <translation>%1 Nuevo intento en %2.</translation>
    </message>
    <message>
        <source>Finishing…</source>
        <translation>Finalizando…</translation>
    </message>
    <message>
        <source>Putting back what was there before…</source>
        <translation>Restaurando lo que había antes…</translation>
    </message>
    <message>
        <source>Working on %1, file %2 of %3…</source>
        <translation>Procesando %1, archivo %2 de %3…</translation>
    </message>
    <message>
        <source>Saving rows…</source>
        <translation>Guardando filas…</translation>
    </message>
    <message>
        <source>Trying the rows. Nothing will be saved, but a trial run holds locks and may use up ids.</source>
        <translation>Probando las filas. No se guardará nada, pero una simulación mantiene bloqueos y puede consumir números de ID.</translation>
    </message>
</context>
<context>
    <name>rowferry::QuestionBar</name>
    <message>
        <source>Choose the encoding…</source>
        <translation>Elegir codificación…</translation>
    </message>
    <message>
        <source>Show that import</source>
        <translation>Ver esa importación</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Volver a comprobar</translation>
    </message>
    <message>
        <source>Edit connection…</source>
        <translation>Editar conexión…</translation>
    </message>
    <message>
        <source>This file may belong to a profile. Should it be used?</source>
        <translation>Este archivo podría corresponder a un perfil. ¿Desea usarlo?</translation>
    </message>
    <message>
        <source>Several profiles fit this file. Which should be used?</source>
        <translation>Varios perfiles sirven para este archivo. ¿Cuál desea usar?</translation>
    </message>
    <message>
        <source>Use none</source>
        <translation>No usar ninguno</translation>
    </message>
    <message>
        <source>Which database should the rows go to?</source>
        <translation>¿A qué base de datos deben ir las filas?</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Otra…</translation>
    </message>
    <message>
        <source>Open a SQLite file</source>
        <translation>Abrir archivo SQLite</translation>
    </message>
    <message>
        <source>New SQLite file</source>
        <translation>Nuevo archivo SQLite</translation>
    </message>
    <message>
        <source>Connect to a server</source>
        <translation>Conectar a un servidor</translation>
    </message>
    <message>
        <source>The new table needs a name.</source>
        <translation>La tabla nueva necesita un nombre.</translation>
    </message>
    <message>
        <source>Choose a table…</source>
        <translation>Elegir tabla…</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Tabla nueva</translation>
    </message>
    <message>
        <source>%1 already has a table named %2.</source>
        <translation>%1 ya tiene una tabla llamada %2.</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>Import into that table</source>
        <translation>Importar en esa tabla</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Show the column</source>
        <translation>Ver la columna</translation>
    </message>
    <message>
        <source>(%1 of %2) %3</source>
        <translation>(%1 de %2) %3</translation>
    </message>
    <message>
        <source>%1 holds ids, but the file has names such as &quot;%2&quot;.</source>
        <translation>%1 contiene ID, pero el archivo tiene nombres como &quot;%2&quot;.</translation>
    </message>
    <message numerus="yes">
        <source>This file has %Ln column(s) that the profile has not seen: %1.</source>
        <translation>
            <numerusform>Este archivo tiene %Ln columna que el perfil no conoce: %1.</numerusform>
            <numerusform>Este archivo tiene %Ln columnas que el perfil no conoce: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>These are rejected rows, so they get the settings of their import.</source>
        <translation>Son filas rechazadas, así que reciben los ajustes de su importación.</translation>
    </message>
    <message>
        <source>The keychain did not take the password. It is kept until Rowferry closes.</source>
        <translation>El llavero no aceptó la contraseña. Se conserva hasta que se cierre Rowferry.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Más…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Siguiente pregunta</translation>
    </message>
    <message>
        <source>Where does each column end? Mark it on the ruler, or enter the widths.</source>
        <translation>¿Dónde termina cada columna? Márquelo en la regla o escriba los anchos.</translation>
    </message>
    <message>
        <source>Which table should %1 go into?</source>
        <translation>¿En qué tabla se debe importar %1?</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a table and its database</comment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>These rejected rows fit more than one earlier import. Where should they go?</source>
        <translation>Estas filas rechazadas corresponden a más de una importación anterior. ¿Adónde deben ir?</translation>
    </message>
    <message>
        <source>New rows would be rejected, because nothing fills %1.</source>
        <translation>Las filas nuevas se rechazarían, porque nada rellena %1.</translation>
    </message>
</context>
<context>
    <name>rowferry::ReadingBar</name>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Delimitador</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Record list</source>
        <translation>Lista de registros</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Comillas</translation>
    </message>
    <message>
        <source>A quote inside quotes</source>
        <translation>Comillas dentro de comillas</translation>
    </message>
    <message>
        <source>Rows that are too short</source>
        <translation>Filas demasiado cortas</translation>
    </message>
    <message>
        <source>Texts that mean empty</source>
        <translation>Textos que significan vacío</translation>
    </message>
    <message>
        <source>Spaces around values</source>
        <translation>Espacios alrededor de valores</translation>
    </message>
    <message>
        <source>Types in a new table</source>
        <translation>Tipos en una tabla nueva</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zona horaria</translation>
    </message>
    <message>
        <source>Two-digit years</source>
        <translation>Años de dos dígitos</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Más…</translation>
    </message>
    <message>
        <source>More reading settings</source>
        <translation>Más ajustes de lectura</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Otro…</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Todas las hojas</translation>
    </message>
    <message>
        <source>What stands between two cells</source>
        <translation>Lo que separa dos celdas</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>One or more texts, with semicolons between them</source>
        <translation>Uno o varios textos, separados por punto y coma</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Fixed width</source>
        <translation>Ancho fijo</translation>
    </message>
    <message>
        <source>Excel</source>
        <translation>Excel</translation>
    </message>
    <message>
        <source>Excel 97-2003</source>
        <translation>Excel 97-2003</translation>
    </message>
    <message>
        <source>OpenDocument</source>
        <translation>OpenDocument</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>XML</source>
        <translation>XML</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulación</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Barra vertical</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Sin encabezado</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>Todo el archivo</translation>
    </message>
    <message>
        <source>Double quote (&quot;)</source>
        <translation>Comillas dobles (&quot;)</translation>
    </message>
    <message>
        <source>Single quote (&apos;)</source>
        <translation>Comillas simples (&apos;)</translation>
    </message>
    <message>
        <source>Is doubled (&quot;&quot;)</source>
        <translation>Duplicadas (&quot;&quot;)</translation>
    </message>
    <message>
        <source>Has a backslash (\&quot;)</source>
        <translation>Con barra invertida (\&quot;)</translation>
    </message>
    <message>
        <source>Reject them</source>
        <translation>Rechazarlas</translation>
    </message>
    <message>
        <source>Fill up with empty cells</source>
        <translation>Completar con celdas vacías</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Quitarlos</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Conservarlos</translation>
    </message>
    <message>
        <source>From the file&apos;s values</source>
        <translation>Según los valores del archivo</translation>
    </message>
    <message>
        <source>All text, as it stands</source>
        <translation>Todo como texto, tal cual</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>None</source>
        <comment>quote character</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>None</source>
        <comment>texts that count as empty</comment>
        <translation>Ninguno</translation>
    </message>
</context>
<context>
    <name>rowferry::RejectsExporter</name>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Libro de Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Export rejected rows</source>
        <translation>Exportar filas rechazadas</translation>
    </message>
    <message>
        <source>CSV file (*.csv)</source>
        <translation>Archivo CSV (*.csv)</translation>
    </message>
    <message>
        <source>Export elsewhere…</source>
        <translation>Exportar a otro lugar…</translation>
    </message>
    <message>
        <source>Exporting the rejected rows…</source>
        <translation>Exportando las filas rechazadas…</translation>
    </message>
    <message>
        <source>Cancel export</source>
        <translation>Cancelar exportación</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln rejected row(s) to %1.</source>
        <translation>
            <numerusform>Se exportó %Ln fila rechazada a %1.</numerusform>
            <numerusform>Se exportaron %Ln filas rechazadas a %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln rejected row(s), to one file for each that was imported.</source>
        <translation>
            <numerusform>Se exportó %Ln fila rechazada, a un archivo por cada uno de los importados.</numerusform>
            <numerusform>Se exportaron %Ln filas rechazadas, a un archivo por cada uno de los importados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your edits are included.</source>
        <translation>Se incluyen sus cambios.</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Mostrar en la carpeta</translation>
    </message>
</context>
<context>
    <name>rowferry::RejectsGrid</name>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rejected rows</source>
        <translation>Filas rechazadas</translation>
    </message>
    <message>
        <source>&amp;Undo edit</source>
        <translation>&amp;Deshacer edición</translation>
    </message>
    <message>
        <source>&amp;Redo edit</source>
        <translation>&amp;Rehacer edición</translation>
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
        <source>&amp;Edit cell</source>
        <translation>&amp;Editar celda</translation>
    </message>
    <message>
        <source>C&amp;lear cells</source>
        <translation>&amp;Vaciar celdas</translation>
    </message>
    <message>
        <source>Fill &amp;down</source>
        <translation>Re&amp;llenar hacia abajo</translation>
    </message>
    <message>
        <source>Restore the file&apos;s &amp;values</source>
        <translation>Re&amp;staurar los valores del archivo</translation>
    </message>
    <message>
        <source>&amp;Insert cell and shift right</source>
        <translation>&amp;Insertar celda y desplazar a la derecha</translation>
    </message>
    <message>
        <source>Re&amp;move cell and shift left</source>
        <translation>Eli&amp;minar celda y desplazar a la izquierda</translation>
    </message>
    <message>
        <source>Nothing was pasted: the copied cells do not fit between this cell and the end of the grid.</source>
        <translation>No se pegó nada: las celdas copiadas no caben entre esta celda y el final de la cuadrícula.</translation>
    </message>
</context>
<context>
    <name>rowferry::RejectsModel</name>
    <message>
        <source>Edited. The file has &quot;%1&quot;.</source>
        <translation>Editada. El archivo tiene &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Extra cell %1</source>
        <translation>Celda sobrante %1</translation>
    </message>
</context>
<context>
    <name>rowferry::RejectsPane</name>
    <message>
        <source>Retry &amp;all</source>
        <translation>Reintentar &amp;todas</translation>
    </message>
    <message>
        <source>Retry &amp;selected</source>
        <translation>Reintentar se&amp;lección</translation>
    </message>
    <message>
        <source>&amp;Export rejected rows…</source>
        <translation>E&amp;xportar rechazadas…</translation>
    </message>
    <message>
        <source>&amp;Find and replace…</source>
        <translation>&amp;Buscar y reemplazar…</translation>
    </message>
    <message>
        <source>&amp;Next problem</source>
        <translation>Siguiente &amp;problema</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Show the rows with this reason</source>
        <translation>Mostrar las filas con este motivo</translation>
    </message>
    <message>
        <source>No rows have been rejected so far.</source>
        <translation>Por ahora no se ha rechazado ninguna fila.</translation>
    </message>
    <message>
        <source>No rows were rejected.</source>
        <translation>No se rechazó ninguna fila.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a column and a reason</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>All reasons (%1)</source>
        <translation>Todos los motivos (%1)</translation>
    </message>
    <message>
        <source>In the file: %1</source>
        <translation>En el archivo: %1</translation>
    </message>
    <message>
        <source>Double-click the cell or press F2 to choose a valid name.</source>
        <translation>Haga doble clic en la celda o presione F2 para elegir un nombre válido.</translation>
    </message>
    <message>
        <source>Type over a cell to correct it, then retry. The file itself is not changed.</source>
        <translation>Escriba sobre una celda para corregirla y luego reintente. El archivo no se modifica.</translation>
    </message>
    <message>
        <source>Changing the cells…</source>
        <translation>Modificando las celdas…</translation>
    </message>
</context>
<context>
    <name>rowferry::SettingBox</name>
    <message>
        <source>Reset %1</source>
        <translation>Restablecer %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (por defecto)</translation>
    </message>
    <message>
        <source>%1 (detected)</source>
        <translation>%1 (detectado)</translation>
    </message>
    <message>
        <source>%1 (from profile)</source>
        <translation>%1 (del perfil)</translation>
    </message>
    <message>
        <source>%1 (set by you)</source>
        <translation>%1 (manual)</translation>
    </message>
</context>
<context>
    <name>rowferry::SetupPage</name>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Column widths</source>
        <translation>Anchos de columna</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>&amp;Next question or problem</source>
        <translation>Siguiente &amp;pregunta o problema</translation>
    </message>
    <message>
        <source>&amp;Manage profiles…</source>
        <translation>Ad&amp;ministrar perfiles…</translation>
    </message>
    <message>
        <source>Open a S&amp;QLite file…</source>
        <translation>Abrir archivo S&amp;QLite…</translation>
    </message>
    <message>
        <source>Ne&amp;w SQLite file…</source>
        <translation>&amp;Nuevo archivo SQLite…</translation>
    </message>
    <message>
        <source>&amp;Connect to a server…</source>
        <translation>&amp;Conectar a un servidor…</translation>
    </message>
    <message>
        <source>Files (%L1)</source>
        <translation>Archivos (%L1)</translation>
    </message>
    <message>
        <source>Notes (%L1)</source>
        <translation>Notas (%L1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln archivo</numerusform>
            <numerusform>%Ln archivos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowferry::SummaryPanel</name>
    <message>
        <source>Why rows were rejected</source>
        <translation>Motivos de rechazo</translation>
    </message>
    <message>
        <source>Totals of the accepted rows</source>
        <translation>Totales de las filas aceptadas</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Other reasons</source>
        <translation>Otros motivos</translation>
    </message>
    <message>
        <source>Before the undo: %1</source>
        <translation>Antes de deshacer: %1</translation>
    </message>
    <message>
        <source>In other files</source>
        <translation>En otros archivos</translation>
    </message>
</context>
<context>
    <name>rowferry::WelcomePage</name>
    <message>
        <source>Drop a file here</source>
        <translation>Suelte un archivo aquí</translation>
    </message>
    <message>
        <source>You will see its rows first. Nothing is saved until you press Import.</source>
        <translation>Primero verá sus filas. No se guarda nada hasta que haga clic en Importar.</translation>
    </message>
    <message>
        <source>Reads CSV and fixed-width text, Excel (.xlsx, .xls), OpenDocument (.ods), JSON and XML, also compressed.
Writes to SQLite, PostgreSQL, MariaDB, MySQL and ODBC databases.</source>
        <translation>Lee CSV y texto de ancho fijo, Excel (.xlsx, .xls), OpenDocument (.ods), JSON y XML, también comprimidos.
Escribe en bases de datos SQLite, PostgreSQL, MariaDB, MySQL y ODBC.</translation>
    </message>
</context>
<context>
    <name>rowferry::WidthRuler</name>
    <message>
        <source>Ruler</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Such as 6, 20, 8</source>
        <translation>Por ejemplo, 6, 20, 8</translation>
    </message>
    <message>
        <source>&amp;Widths</source>
        <translation>An&amp;chos</translation>
    </message>
    <message>
        <source>Or click where a column ends. Click again to remove the mark.</source>
        <translation>O haga clic donde termina una columna. Otro clic quita la marca.</translation>
    </message>
</context>
</TS>
