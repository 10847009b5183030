<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Rowferry</name>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>This command has no option --%1.</source>
        <translation>Dieser Befehl hat keine Option --%1.</translation>
    </message>
    <message>
        <source>--%1 needs a value: --%1 %2</source>
        <translation>--%1 braucht einen Wert: --%1 %2</translation>
    </message>
    <message>
        <source>Give a whole number, %1 or more.</source>
        <translation>Geben Sie eine ganze Zahl ab %1 an.</translation>
    </message>
    <message>
        <source>Give at most %1.</source>
        <translation>Geben Sie höchstens %1 an.</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;. %3</source>
        <translation>--%1 kann nicht „%2“ sein. %3</translation>
    </message>
    <message>
        <source>Write it as --%1 %2.</source>
        <translation>Schreiben Sie es so: --%1 %2.</translation>
    </message>
    <message>
        <source>Give one of these: %1</source>
        <translation>Geben Sie einen dieser Werte an: %1</translation>
    </message>
    <message>
        <source>Where to save them, as CSV or .xlsx.</source>
        <translation>Wo sie gespeichert werden, als CSV oder .xlsx.</translation>
    </message>
    <message>
        <source>Leave out the corrections made in the window.</source>
        <translation>Die im Fenster vorgenommenen Korrekturen weglassen.</translation>
    </message>
    <message>
        <source>Save the rows that an undo left alone instead.</source>
        <translation>Stattdessen die Zeilen speichern, die beim Rückgängigmachen unverändert blieben.</translation>
    </message>
    <message>
        <source>From now on, forget finished imports after N days. 0 keeps them.</source>
        <translation>Beendete Importe künftig nach N Tagen aus dem Verlauf entfernen. Bei 0 bleiben sie.</translation>
    </message>
    <message>
        <source>Import files, folders, or - for standard input.</source>
        <translation>Dateien, Ordner oder mit - die Standardeingabe importieren.</translation>
    </message>
    <message>
        <source>Read a whole file, and show its layout, columns and types.</source>
        <translation>Eine Datei ganz lesen und Aufbau, Spalten und Typen anzeigen.</translation>
    </message>
    <message>
        <source>List the imports, newest first.</source>
        <translation>Die Importe auflisten, neueste zuerst.</translation>
    </message>
    <message>
        <source>Show an import&apos;s result, or its progress.</source>
        <translation>Ergebnis oder Fortschritt eines Imports anzeigen.</translation>
    </message>
    <message>
        <source>Go on with an import that stopped.</source>
        <translation>Einen angehaltenen Import fortsetzen.</translation>
    </message>
    <message>
        <source>Try an import&apos;s rejected rows again.</source>
        <translation>Die abgelehnten Zeilen eines Imports erneut versuchen.</translation>
    </message>
    <message>
        <source>Save an import&apos;s rejected rows, with their reasons.</source>
        <translation>Die abgelehnten Zeilen eines Imports mit Gründen speichern.</translation>
    </message>
    <message>
        <source>Reverse an import that was made with --undoable.</source>
        <translation>Einen mit --undoable ausgeführten Import rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete all that is kept of an import. The table stays as it is.</source>
        <translation>Alles löschen, was zu einem Import aufbewahrt wird. Die Tabelle bleibt unverändert.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>Imports CSV, Excel, JSON and XML files into SQL databases.</source>
        <translation>Importiert CSV-, Excel-, JSON- und XML-Dateien in SQL-Datenbanken.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>Show a command&apos;s options.</source>
        <translation>Die Optionen eines Befehls anzeigen.</translation>
    </message>
    <message>
        <source>Print the result as one JSON value.</source>
        <translation>Das Ergebnis als einen JSON-Wert ausgeben.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Exit status:</source>
        <translation>Exit-Status:</translation>
    </message>
    <message>
        <source>Done, and nothing was rejected.</source>
        <translation>Fertig, nichts wurde abgelehnt.</translation>
    </message>
    <message>
        <source>Done, but some rows were rejected.</source>
        <translation>Fertig, aber einige Zeilen wurden abgelehnt.</translation>
    </message>
    <message>
        <source>Nothing was written: the call is wrong or needs a decision.</source>
        <translation>Nichts geschrieben: Der Aufruf ist falsch oder erfordert eine Entscheidung.</translation>
    </message>
    <message>
        <source>Failed or stopped on the way.</source>
        <translation>Fehlgeschlagen oder vorzeitig angehalten.</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Beispiel:</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Start with one of these commands: %1.</source>
        <translation>Beginnen Sie mit einem dieser Befehle: %1.</translation>
    </message>
    <message>
        <source>Write this command as: rowferry-cli %1 [OPTION...]</source>
        <translation>Schreiben Sie diesen Befehl so: rowferry-cli %1 [OPTION...]</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>%1 (trial run)</source>
        <translation>%1 (Probelauf)</translation>
    </message>
    <message>
        <source>There are no imports in the history.</source>
        <translation>Der Verlauf enthält keine Importe.</translation>
    </message>
    <message numerus="yes">
        <source>Finished imports are forgotten after %Ln day(s).</source>
        <translation>
            <numerusform>Beendete Importe werden nach %Ln Tag aus dem Verlauf entfernt.</numerusform>
            <numerusform>Beendete Importe werden nach %Ln Tagen aus dem Verlauf entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say where to save the rejected rows with --out FILE.</source>
        <translation>Geben Sie mit --out FILE an, wo die abgelehnten Zeilen gespeichert werden sollen.</translation>
    </message>
    <message>
        <source>Rejected rows saved in %1: %2</source>
        <translation>Abgelehnte Zeilen in %1 gespeichert: %2</translation>
    </message>
    <message>
        <source>Import %1 is forgotten. Its table is untouched.</source>
        <translation>Import %1 wurde aus dem Verlauf entfernt. Seine Tabelle bleibt unverändert.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Anführungszeichen</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Escapezeichen</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Alle Blätter</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Password for %1:</source>
        <translation>Passwort für %1:</translation>
    </message>
    <message>
        <source>No password was given, so nothing was written.</source>
        <translation>Es wurde kein Passwort angegeben, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Standard input can be read only once.</source>
        <translation>Die Standardeingabe kann nur einmal gelesen werden.</translation>
    </message>
    <message>
        <source>Standard input has no name that could be the table&apos;s. Add --table NAME.</source>
        <translation>Die Standardeingabe hat keinen Namen, der als Tabellenname dienen könnte. Ergänzen Sie --table NAME.</translation>
    </message>
    <message>
        <source>Give either --sheet or --all-sheets.</source>
        <translation>Geben Sie entweder --sheet oder --all-sheets an.</translation>
    </message>
    <message>
        <source>Name the database with --db, such as --db sqlite:shop.db.</source>
        <translation>Geben Sie die Datenbank mit --db an, z. B. --db sqlite:shop.db.</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Checking the file</source>
        <translation>Datei prüfen</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>Trying again in %1 s. %2</source>
        <translation>Neuer Versuch in %1 s. %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 rows/s</source>
        <translation>%1 Zeilen/s</translation>
    </message>
    <message>
        <source>%1:%2 left</source>
        <translation>noch %1:%2</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Rowferry met an unexpected error.</source>
        <translation>In Rowferry ist ein unerwarteter Fehler aufgetreten.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The database: sqlite:PATH, postgresql://USER@HOST:PORT/DB, mysql://USER@HOST:PORT/DB, odbc:CONNECTION-STRING, or a saved connection&apos;s name.</source>
        <translation>Die Datenbank: sqlite:PATH, postgresql://USER@HOST:PORT/DB, mysql://USER@HOST:PORT/DB, odbc:CONNECTION-STRING oder der Name einer gespeicherten Verbindung.</translation>
    </message>
    <message>
        <source>The table, or SCHEMA.NAME. By default, the file&apos;s base name.</source>
        <translation>Die Tabelle oder SCHEMA.NAME. Standard: der Dateiname ohne Endung.</translation>
    </message>
    <message>
        <source>Import every sheet of a workbook, each into the table of its name.</source>
        <translation>Jedes Blatt einer Arbeitsmappe in die gleichnamige Tabelle importieren.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>The file&apos;s format: %1.</source>
        <translation>Das Format der Datei: %1.</translation>
    </message>
    <message>
        <source>The text&apos;s encoding, such as windows-1252. By default, UTF-8.</source>
        <translation>Die Kodierung des Textes, z. B. windows-1252. Standard: UTF-8.</translation>
    </message>
    <message>
        <source>The character between fields, or &quot;tab&quot;.</source>
        <translation>Das Zeichen zwischen den Feldern oder &quot;tab&quot;.</translation>
    </message>
    <message>
        <source>The character around quoted fields, or &quot;none&quot;.</source>
        <translation>Das Anführungszeichen um Felder oder &quot;none&quot;.</translation>
    </message>
    <message>
        <source>The character that escapes a quote, or &quot;none&quot;.</source>
        <translation>Das Zeichen, das ein Anführungszeichen maskiert, oder &quot;none&quot;.</translation>
    </message>
    <message>
        <source>The line with the column names, or 0 for none.</source>
        <translation>Die Zeile mit den Spaltennamen oder 0 für keine.</translation>
    </message>
    <message>
        <source>The workbook&apos;s sheet. By default, the first visible one with data.</source>
        <translation>Das Blatt der Arbeitsmappe. Standard: das erste sichtbare mit Daten.</translation>
    </message>
    <message>
        <source>Where the records are in JSON or XML, such as data.items.</source>
        <translation>Wo die Datensätze in JSON oder XML stehen, z. B. data.items.</translation>
    </message>
    <message>
        <source>The widths of the columns in a fixed-width file.</source>
        <translation>Die Spaltenbreiten einer Datei mit fester Breite.</translation>
    </message>
    <message>
        <source>The decimal mark: a point or a comma.</source>
        <translation>Das Dezimalzeichen: Punkt oder Komma.</translation>
    </message>
    <message>
        <source>The order of day, month and year: %1.</source>
        <translation>Die Reihenfolge von Tag, Monat und Jahr: %1.</translation>
    </message>
    <message>
        <source>The zone of times without one, such as Europe/Berlin. By default, UTC.</source>
        <translation>Die Zeitzone für Zeiten ohne Zone, z. B. Europe/Berlin. Standard: UTC.</translation>
    </message>
    <message>
        <source>Read this text as NULL. May be repeated.</source>
        <translation>Diesen Text als NULL lesen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Fill up rows that have too few fields, instead of rejecting them.</source>
        <translation>Zeilen mit zu wenigen Feldern auffüllen, statt sie abzulehnen.</translation>
    </message>
    <message>
        <source>Keep the spaces around values.</source>
        <translation>Leerzeichen vor und nach Werten behalten.</translation>
    </message>
    <message>
        <source>Trim nothing, and make every column of a new table text.</source>
        <translation>Keine Leerzeichen entfernen und jede Spalte einer neuen Tabelle als Text anlegen.</translation>
    </message>
    <message>
        <source>Mapping (SOURCE is a column of the file, COLUMN one of the table)</source>
        <translation>Zuordnung (SOURCE ist eine Spalte der Datei, COLUMN eine der Tabelle)</translation>
    </message>
    <message>
        <source>Fill a column from a file column with another name.</source>
        <translation>Eine Spalte aus einer anders benannten Dateispalte füllen.</translation>
    </message>
    <message>
        <source>Leave out a file column.</source>
        <translation>Eine Dateispalte weglassen.</translation>
    </message>
    <message>
        <source>Give a column the same value in every row.</source>
        <translation>Einer Spalte in jeder Zeile denselben Wert geben.</translation>
    </message>
    <message>
        <source>Turn a name into the id of the matching row of TABLE.</source>
        <translation>Einen Namen in die ID der passenden Zeile von TABLE umwandeln.</translation>
    </message>
    <message>
        <source>Add the names that this column&apos;s lookup does not find.</source>
        <translation>Namen hinzufügen, die beim Nachschlagen für diese Spalte fehlen.</translation>
    </message>
    <message>
        <source>Reject rows that break a rule: %1.</source>
        <translation>Zeilen ablehnen, die eine Regel verletzen: %1.</translation>
    </message>
    <message>
        <source>Clean up values, in the order given: %1.</source>
        <translation>Werte in der angegebenen Reihenfolge bereinigen: %1.</translation>
    </message>
    <message>
        <source>Let an empty cell leave this column as it is.</source>
        <translation>Diese Spalte bei leerer Zelle unverändert lassen.</translation>
    </message>
    <message>
        <source>Import only the rows with this text, and skip the others.</source>
        <translation>Nur Zeilen mit diesem Text importieren, die anderen überspringen.</translation>
    </message>
    <message>
        <source>Save this import&apos;s settings for the next one.</source>
        <translation>Die Einstellungen dieses Imports für den nächsten speichern.</translation>
    </message>
    <message>
        <source>Create the table, and the SQLite file, if they are missing.</source>
        <translation>Tabelle und SQLite-Datei anlegen, falls sie fehlen.</translation>
    </message>
    <message>
        <source>What to do with the rows: %1. By default, insert.</source>
        <translation>Was mit den Zeilen geschehen soll: %1. Standard: insert.</translation>
    </message>
    <message>
        <source>The columns to match rows on. By default, the table&apos;s key.</source>
        <translation>Die Spalten für den Abgleich. Standard: der Schlüssel der Tabelle.</translation>
    </message>
    <message>
        <source>Save all rows or none.</source>
        <translation>Alle Zeilen speichern oder keine.</translation>
    </message>
    <message>
        <source>Make a trial run, which gives the real counts but saves nothing.</source>
        <translation>Einen Probelauf ausführen, der die echten Zahlen liefert, aber nichts speichert.</translation>
    </message>
    <message>
        <source>Keep what is needed to undo the import.</source>
        <translation>Aufbewahren, was zum Rückgängigmachen des Imports nötig ist.</translation>
    </message>
    <message>
        <source>Stop when more than N rows are rejected.</source>
        <translation>Anhalten, wenn mehr als N Zeilen abgelehnt werden.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>The most threads that read the file.</source>
        <translation>Höchstzahl der Threads, die die Datei lesen.</translation>
    </message>
    <message>
        <source>The most connections that write to the database.</source>
        <translation>Höchstzahl der Verbindungen, die in die Datenbank schreiben.</translation>
    </message>
    <message>
        <source>Write and save N rows at a time.</source>
        <translation>Jeweils N Zeilen schreiben und speichern.</translation>
    </message>
    <message>
        <source>Go no faster than this.</source>
        <translation>Dieses Tempo nicht überschreiten.</translation>
    </message>
    <message>
        <source>How often to try again when the database is busy or gone. By default, 3.</source>
        <translation>Zahl der neuen Versuche, wenn die Datenbank ausgelastet oder nicht erreichbar ist. Standard: 3.</translation>
    </message>
    <message>
        <source>The longest that one statement may take.</source>
        <translation>Höchstdauer einer einzelnen Anweisung.</translation>
    </message>
    <message>
        <source>Write with plain SQL, instead of the database&apos;s fastest way.</source>
        <translation>Mit einfachem SQL schreiben statt auf dem schnellsten Weg der Datenbank.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Take the settings from a profile. Options override it.</source>
        <translation>Die Einstellungen aus einem Profil nehmen. Optionen haben Vorrang.</translation>
    </message>
    <message>
        <source>Save the rejected rows, with their reasons, as CSV or .xlsx.</source>
        <translation>Die abgelehnten Zeilen mit Gründen als CSV oder .xlsx speichern.</translation>
    </message>
    <message>
        <source>Two options fill the column &quot;%1&quot;. Give one --map or --set for it.</source>
        <translation>Zwei Optionen füllen die Spalte „%1“. Geben Sie dafür nur ein --map oder --set an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given to both --map and --ignore. Leave out one.</source>
        <translation>„%1“ steht sowohl bei --map als auch bei --ignore. Lassen Sie eines weg.</translation>
    </message>
    <message>
        <source>--create-missing %1 needs a lookup. Add --lookup %1=TABLE.MATCH.</source>
        <translation>--create-missing %1 setzt Nachschlagen voraus. Ergänzen Sie --lookup %1=TABLE.MATCH.</translation>
    </message>
    <message>
        <source>Name it with --encoding, such as --encoding windows-1252.</source>
        <translation>Geben Sie sie mit --encoding an, z. B. --encoding windows-1252.</translation>
    </message>
    <message>
        <source>Give the password in the environment variable ROWFERRY_DB_PASSWORD.</source>
        <translation>Geben Sie das Passwort in der Umgebungsvariablen ROWFERRY_DB_PASSWORD an.</translation>
    </message>
    <message>
        <source>Trial run %1, %2 into %3: %4. Nothing was saved.</source>
        <translation>Probelauf %1, %2 in %3: %4. Nichts wurde gespeichert.</translation>
    </message>
    <message>
        <source>Import %1, %2 into %3: %4</source>
        <translation>Import %1, %2 in %3: %4</translation>
    </message>
    <message>
        <source>%1 into %2: %3</source>
        <translation>%1 in %2: %3</translation>
    </message>
    <message>
        <source>Sum of %1: %2</source>
        <translation>Summe von %1: %2</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>To go on from there: rowferry-cli resume %1</source>
        <translation>Zum Fortsetzen: rowferry-cli resume %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>... and %1 more.</source>
        <translation>... und %1 mehr.</translation>
    </message>
    <message>
        <source>The rejected rows are in %1.</source>
        <translation>Die abgelehnten Zeilen stehen in %1.</translation>
    </message>
    <message>
        <source>To save the rejected rows: rowferry-cli rejects %1 --out FILE</source>
        <translation>Zum Speichern der abgelehnten Zeilen: rowferry-cli rejects %1 --out FILE</translation>
    </message>
    <message>
        <source>There is no import &quot;%1&quot; in the history. To list them: rowferry-cli history</source>
        <translation>Im Verlauf gibt es keinen Import „%1“. Zum Auflisten: rowferry-cli history</translation>
    </message>
    <message>
        <source>Choose this database: a saved connection&apos;s name, or a URL.</source>
        <translation>Diese Datenbank wählen: Name einer gespeicherten Verbindung oder URL.</translation>
    </message>
    <message>
        <source>Imports data files into SQL databases. For scripts, there is rowferry-cli.</source>
        <translation>Importiert Datendateien in SQL-Datenbanken. Für Skripte gibt es rowferry-cli.</translation>
    </message>
    <message>
        <source>The files or folders to open.</source>
        <translation>Die zu öffnenden Dateien oder Ordner.</translation>
    </message>
    <message>
        <source>Saving as %1 would overwrite an input or another file of this import. Choose another name.</source>
        <translation>Das Speichern als %1 würde eine Eingabedatei oder eine andere Datei dieses Imports überschreiben. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of an ordinary file. Choose another name.</source>
        <translation>„%1“ ist nicht der Name einer gewöhnlichen Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 cannot be saved, because its folder does not exist.</source>
        <translation>%1 kann nicht gespeichert werden, weil der Ordner nicht existiert.</translation>
    </message>
    <message>
        <source>%1 cannot be saved, because you have no permission to write there.</source>
        <translation>%1 kann nicht gespeichert werden, weil Sie dort keine Schreibberechtigung haben.</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>%1-rejected</source>
        <translation>%1-abgelehnt</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>Standard input has no name to give the table. Name it with --table.</source>
        <translation>Die Standardeingabe hat keinen Namen für die Tabelle. Geben Sie ihn mit --table an.</translation>
    </message>
    <message>
        <source>%1, sheet %2</source>
        <translation>%1, Blatt %2</translation>
    </message>
    <message>
        <source>Import %1 is already running.</source>
        <translation>Import %1 läuft bereits.</translation>
    </message>
    <message>
        <source>There is no file to import.</source>
        <translation>Es gibt keine Datei zum Importieren.</translation>
    </message>
    <message>
        <source>This import is still running.</source>
        <translation>Dieser Import läuft noch.</translation>
    </message>
    <message>
        <source>This import has been undone.</source>
        <translation>Dieser Import wurde rückgängig gemacht.</translation>
    </message>
    <message>
        <source>This import is complete.</source>
        <translation>Dieser Import ist abgeschlossen.</translation>
    </message>
    <message>
        <source>This import ended before all of its input had arrived.</source>
        <translation>Dieser Import endete, bevor alle Eingabedaten angekommen waren.</translation>
    </message>
    <message>
        <source>This was a trial run, which saved nothing.</source>
        <translation>Dies war ein Probelauf, bei dem nichts gespeichert wurde.</translation>
    </message>
    <message>
        <source>This import was made without &quot;Allow undo&quot; (--undoable).</source>
        <translation>Dieser Import wurde ohne „Rückgängig erlauben“ (--undoable) ausgeführt.</translation>
    </message>
    <message>
        <source>This import is being undone.</source>
        <translation>Dieser Import wird gerade rückgängig gemacht.</translation>
    </message>
    <message>
        <source>This import was interrupted. Resume it first.</source>
        <translation>Dieser Import wurde unterbrochen. Setzen Sie ihn zuerst fort.</translation>
    </message>
    <message>
        <source>This import is all or nothing, and saved nothing. Correct the file and import it again.</source>
        <translation>Für diesen Import gilt „Alles oder nichts“, und er hat nichts gespeichert. Korrigieren Sie die Datei und importieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The folder %1 holds no data files.</source>
        <translation>Der Ordner %1 enthält keine Datendateien.</translation>
    </message>
    <message>
        <source>These tables refer to each other in a cycle of foreign keys, so none can be filled first: %1. Import their files one at a time.</source>
        <translation>Diese Tabellen verweisen über Fremdschlüssel im Kreis aufeinander, daher kann keine zuerst gefüllt werden: %1. Importieren Sie ihre Dateien einzeln.</translation>
    </message>
    <message>
        <source>There is no table %1 for %2.</source>
        <translation>Es gibt keine Tabelle %1 für %2.</translation>
    </message>
    <message>
        <source>Add --create to make missing tables, or name one with --table.</source>
        <translation>Ergänzen Sie --create, um fehlende Tabellen anzulegen, oder geben Sie eine mit --table an.</translation>
    </message>
    <message>
        <source>The table %1 has no column &quot;%2&quot;.</source>
        <translation>Die Tabelle %1 hat keine Spalte „%2“.</translation>
    </message>
    <message>
        <source>Its columns are: %1.</source>
        <translation>Ihre Spalten sind: %1.</translation>
    </message>
    <message>
        <source>Use &quot;%1&quot;</source>
        <translation>„%1“ verwenden</translation>
    </message>
    <message>
        <source>Leave %1 out</source>
        <translation>%1 weglassen</translation>
    </message>
    <message>
        <source>The profile expects &quot;%1&quot; for %2, but this file lacks it.</source>
        <translation>Das Profil erwartet für %2 die Spalte „%1“, die in dieser Datei fehlt.</translation>
    </message>
    <message>
        <source>The file has no column &quot;%1&quot; to fill %2 from.</source>
        <translation>Die Datei hat keine Spalte „%1“, um %2 zu füllen.</translation>
    </message>
    <message>
        <source>Name another with --map SOURCE=%1, or do without with --ignore &quot;%2&quot;. The file&apos;s columns are: %3.</source>
        <translation>Geben Sie mit --map SOURCE=%1 eine andere an oder verzichten Sie mit --ignore &quot;%2&quot; darauf. Die Spalten der Datei sind: %3.</translation>
    </message>
    <message>
        <source>More than one of the file&apos;s columns could fill %1: %2.</source>
        <translation>Mehrere Spalten der Datei könnten %1 füllen: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could fill %2, or another column with a like name.</source>
        <translation>„%1“ könnte %2 oder eine andere Spalte mit ähnlichem Namen füllen.</translation>
    </message>
    <message>
        <source>Choose with --map SOURCE=%1, or --ignore SOURCE.</source>
        <translation>Wählen Sie mit --map SOURCE=%1 oder --ignore SOURCE.</translation>
    </message>
    <message>
        <source>%1 has rules, clean-up steps or a lookup, but nothing in the file fills it.</source>
        <translation>Für %1 sind Regeln, Bereinigung oder Nachschlagen eingestellt, aber nichts in der Datei füllt die Spalte.</translation>
    </message>
    <message>
        <source>Fill it with --map SOURCE=%1 or --set %1=VALUE.</source>
        <translation>Füllen Sie sie mit --map SOURCE=%1 oder --set %1=VALUE.</translation>
    </message>
    <message>
        <source>The file has no column &quot;%1&quot; to ignore.</source>
        <translation>Die Datei hat keine Spalte „%1“, die weggelassen werden könnte.</translation>
    </message>
    <message>
        <source>Give --ignore one of these: %1.</source>
        <translation>Geben Sie bei --ignore eine dieser Spalten an: %1.</translation>
    </message>
    <message>
        <source>Forget about it</source>
        <translation>Nicht mehr beachten</translation>
    </message>
    <message>
        <source>Rows are to be chosen by &quot;%1&quot;, but the file has no such column.</source>
        <translation>Die Zeilen sollen nach „%1“ gefiltert werden, aber die Datei hat keine solche Spalte.</translation>
    </message>
    <message>
        <source>Give --where one of these: %1.</source>
        <translation>Geben Sie bei --where eine dieser Spalten an: %1.</translation>
    </message>
    <message>
        <source>Remove the filter</source>
        <translation>Filter entfernen</translation>
    </message>
    <message>
        <source>The database works out %1 itself, so its values are not imported.</source>
        <translation>Die Datenbank berechnet %1 selbst, daher werden die Werte nicht importiert.</translation>
    </message>
    <message>
        <source>%1, line %2: does %3 have decimals or thousands?</source>
        <translation>%1, Zeile %2: Hat %3 Dezimalstellen oder Tausender?</translation>
    </message>
    <message>
        <source>Name the decimal mark with --decimal . or --decimal ,</source>
        <translation>Geben Sie das Dezimalzeichen an mit --decimal . oder --decimal ,</translation>
    </message>
    <message>
        <source>Decimals: about %1</source>
        <translation>Dezimalstellen: etwa %1</translation>
    </message>
    <message>
        <source>Thousands: %1</source>
        <translation>Tausender: %1</translation>
    </message>
    <message>
        <source>%1 mixes two orders: %2 on line %3 has the day first, and %4 on line %5 the month. Which is right? Dates that cannot be read that way are rejected.</source>
        <translation>%1 mischt zwei Reihenfolgen: Bei %2 in Zeile %3 steht der Tag vorn, bei %4 in Zeile %5 der Monat. Was ist richtig? Datumswerte, die sich so nicht lesen lassen, werden abgelehnt.</translation>
    </message>
    <message>
        <source>Correct the file, or choose with --date-order dmy or --date-order mdy.</source>
        <translation>Korrigieren Sie die Datei oder wählen Sie mit --date-order dmy oder --date-order mdy.</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Choose with --date-order dmy, mdy or ymd.</source>
        <translation>Wählen Sie mit --date-order dmy, mdy oder ymd.</translation>
    </message>
    <message>
        <source>%1, line %2: is %3 %4?</source>
        <translation>%1, Zeile %2: Bedeutet %3 %4?</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 und %Ln weitere</numerusform>
            <numerusform>%1 und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Do not look it up</source>
        <translation>Nicht nachschlagen</translation>
    </message>
    <message>
        <source>Say where to look with --lookup %1=TABLE.MATCH.</source>
        <translation>Geben Sie mit --lookup %1=TABLE.MATCH an, wo nachgeschlagen wird.</translation>
    </message>
    <message>
        <source>The lookup for %1 names no table.</source>
        <translation>Zum Nachschlagen von %1 ist keine Tabelle angegeben.</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot; to look %2 up in.</source>
        <translation>Es gibt keine Tabelle „%1“, um %2 nachzuschlagen.</translation>
    </message>
    <message>
        <source>The table %1 has no column &quot;%2&quot; to look %3 up by.</source>
        <translation>Die Tabelle %1 hat keine Spalte „%2“, um %3 nachzuschlagen.</translation>
    </message>
    <message>
        <source>The table %1 has no single id that %2 could store.</source>
        <translation>Die Tabelle %1 hat keine einzelne ID, die in %2 gespeichert werden könnte.</translation>
    </message>
    <message>
        <source>Missing rows cannot be added to %1, because each would also need: %2.</source>
        <translation>Fehlende Zeilen können nicht zu %1 hinzugefügt werden, denn jede bräuchte außerdem: %2.</translation>
    </message>
    <message>
        <source>Leave out --create-missing %1, and import that table first.</source>
        <translation>Lassen Sie --create-missing %1 weg und importieren Sie zuerst jene Tabelle.</translation>
    </message>
    <message>
        <source>Do not add missing ones</source>
        <translation>Fehlende nicht hinzufügen</translation>
    </message>
    <message>
        <source>Match on %1</source>
        <translation>Abgleich über %1</translation>
    </message>
    <message>
        <source>The file&apos;s unused columns are: %1.</source>
        <translation>Die nicht verwendeten Spalten der Datei sind: %1.</translation>
    </message>
    <message>
        <source>The table %1 has no column &quot;%2&quot; to match on.</source>
        <translation>Die Tabelle %1 hat keine Spalte „%2“ für den Abgleich.</translation>
    </message>
    <message>
        <source>Give --key one or more of these: %1.</source>
        <translation>Geben Sie bei --key eine oder mehrere dieser Spalten an: %1.</translation>
    </message>
    <message>
        <source>Choose again</source>
        <translation>Neu wählen</translation>
    </message>
    <message>
        <source>Rows are to be matched on %1, but nothing fills it.</source>
        <translation>Die Zeilen sollen über %1 abgeglichen werden, aber nichts füllt diese Spalte.</translation>
    </message>
    <message>
        <source>Which columns tell that a row is already in %1? The file fills none of its unique columns.</source>
        <translation>An welchen Spalten ist zu erkennen, dass eine Zeile schon in %1 steht? Die Datei füllt keine der eindeutigen Spalten.</translation>
    </message>
    <message>
        <source>Which columns tell that a row is already in %1? More than one is unique.</source>
        <translation>An welchen Spalten ist zu erkennen, dass eine Zeile schon in %1 steht? Mehrere sind eindeutig.</translation>
    </message>
    <message>
        <source>Name them with --key A,B.</source>
        <translation>Geben Sie sie mit --key A,B an.</translation>
    </message>
    <message>
        <source>Nothing fills %1, which every new row needs, so new rows are rejected.</source>
        <translation>Jede neue Zeile braucht %1, aber nichts füllt diese Spalte. Neue Zeilen werden daher abgelehnt.</translation>
    </message>
    <message>
        <source>Every row needs %1, but nothing in the file fills it.</source>
        <translation>Jede Zeile braucht %1, aber nichts in der Datei füllt diese Spalte.</translation>
    </message>
    <message>
        <source>Replacing all rows of %1 would also delete or change rows in: %2.</source>
        <translation>Das Ersetzen aller Zeilen von %1 würde auch hier Zeilen löschen oder ändern: %2.</translation>
    </message>
    <message>
        <source>Use --mode upsert, which keeps the rows that others refer to.</source>
        <translation>Verwenden Sie --mode upsert; so bleiben die Zeilen erhalten, auf die andere verweisen.</translation>
    </message>
    <message>
        <source>Add new and update existing</source>
        <translation>Hinzufügen und aktualisieren</translation>
    </message>
    <message>
        <source>The table %1 cannot take back changes, so a failed replace would lose its rows.</source>
        <translation>Die Tabelle %1 kann Änderungen nicht zurücknehmen. Schlägt das Ersetzen fehl, gingen ihre Zeilen verloren.</translation>
    </message>
    <message>
        <source>Use another --mode than replace.</source>
        <translation>Verwenden Sie einen anderen --mode als replace.</translation>
    </message>
    <message>
        <source>The table %1 cannot take back changes, so the import cannot be all-or-nothing.</source>
        <translation>Die Tabelle %1 kann Änderungen nicht zurücknehmen, daher ist „Alles oder nichts“ nicht möglich.</translation>
    </message>
    <message>
        <source>Leave out --atomic.</source>
        <translation>Lassen Sie --atomic weg.</translation>
    </message>
    <message>
        <source>Save rows as they come</source>
        <translation>Zeilen laufend speichern</translation>
    </message>
    <message>
        <source>None of the file&apos;s columns goes into %1.</source>
        <translation>Keine Spalte der Datei wird in %1 übernommen.</translation>
    </message>
    <message>
        <source>Pair them with --map SOURCE=COLUMN. The file has: %1. The table has: %2.</source>
        <translation>Ordnen Sie sie mit --map SOURCE=COLUMN zu. Die Datei hat: %1. Die Tabelle hat: %2.</translation>
    </message>
    <message>
        <source>Text, because the database cannot keep a time&apos;s zone</source>
        <translation>Text, weil die Datenbank keine Zeitzonen speichern kann</translation>
    </message>
    <message>
        <source>The new table would have %1 columns, but this database allows %2.</source>
        <translation>Die neue Tabelle hätte %1 Spalten, aber diese Datenbank erlaubt nur %2.</translation>
    </message>
    <message>
        <source>Leave some out with --ignore SOURCE.</source>
        <translation>Lassen Sie einige mit --ignore SOURCE weg.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is too long for a table of this database.</source>
        <translation>Der Name „%1“ ist für eine Tabelle dieser Datenbank zu lang.</translation>
    </message>
    <message>
        <source>Give a shorter one with --table.</source>
        <translation>Geben Sie mit --table einen kürzeren an.</translation>
    </message>
    <message>
        <source>The type of the ids in %1</source>
        <translation>Der Typ der IDs in %1</translation>
    </message>
    <message>
        <source>As you chose</source>
        <translation>Wie von Ihnen gewählt</translation>
    </message>
    <message>
        <source>Text, because the file is read as text</source>
        <translation>Text, weil die Datei als Text gelesen wird</translation>
    </message>
    <message>
        <source>The new column %1: %2.</source>
        <translation>Die neue Spalte %1: %2.</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot;.</source>
        <translation>Es gibt keine Tabelle „%1“.</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot;. These come close: %2.</source>
        <translation>Es gibt keine Tabelle „%1“. Ähnliche Namen: %2.</translation>
    </message>
    <message>
        <source>Name another with --table, or have it made with --create.</source>
        <translation>Geben Sie mit --table eine andere an oder lassen Sie sie mit --create anlegen.</translation>
    </message>
    <message>
        <source>Create it</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>These columns of the file are not imported: %1.</source>
        <translation>Diese Spalten der Datei werden nicht importiert: %1.</translation>
    </message>
    <message>
        <source>%1 is stored without its currency, %2.</source>
        <translation>%1 wird ohne die Währung %2 gespeichert.</translation>
    </message>
    <message>
        <source>Two-digit years are read as %1 to %2.</source>
        <translation>Zweistellige Jahre werden als %1 bis %2 gelesen.</translation>
    </message>
    <message>
        <source>The rule %1 does not suit this type of column (%2).</source>
        <translation>Die Regel %1 passt nicht zu diesem Spaltentyp (%2).</translation>
    </message>
    <message>
        <source>Correct it in %1, or in the profile.</source>
        <translation>Korrigieren Sie das bei %1 oder im Profil.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The fixed value for %1 cannot be stored. %2</source>
        <translation>Der feste Wert für %1 kann nicht gespeichert werden. %2</translation>
    </message>
    <message>
        <source>Give another with --set %1=VALUE.</source>
        <translation>Geben Sie mit --set %1=VALUE einen anderen an.</translation>
    </message>
    <message>
        <source>There is no time zone &quot;%1&quot;.</source>
        <translation>Es gibt keine Zeitzone „%1“.</translation>
    </message>
    <message>
        <source>Give --time-zone a name such as Europe/Berlin or UTC, or an offset such as +02:00.</source>
        <translation>Geben Sie bei --time-zone einen Namen wie Europe/Berlin oder UTC oder einen Versatz wie +02:00 an.</translation>
    </message>
    <message>
        <source>Use UTC</source>
        <translation>UTC verwenden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in %2 more than once.</source>
        <translation>„%1“ steht mehrfach in %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in %2.</source>
        <translation>„%1“ steht nicht in %2.</translation>
    </message>
    <message numerus="yes">
        <source>The table&apos;s %Ln earlier row(s) went.</source>
        <translation>
            <numerusform>%Ln bisherige Zeile der Tabelle wurde entfernt.</numerusform>
            <numerusform>Die %Ln bisherigen Zeilen der Tabelle wurden entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lookups added %Ln missing name(s).</source>
        <translation>
            <numerusform>Beim Nachschlagen wurde %Ln fehlender Name hinzugefügt.</numerusform>
            <numerusform>Beim Nachschlagen wurden %Ln fehlende Namen hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>A key repeats within the file. Its rows were applied in file order.</source>
        <translation>Ein Schlüssel kommt in der Datei mehrfach vor. Seine Zeilen wurden in der Reihenfolge der Datei verarbeitet.</translation>
    </message>
    <message numerus="yes">
        <source>Spaces were trimmed around %Ln value(s).</source>
        <translation>
            <numerusform>Bei %Ln Wert wurden äußere Leerzeichen entfernt.</numerusform>
            <numerusform>Bei %Ln Werten wurden äußere Leerzeichen entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) with leading zeros went into number columns, which do not keep the zeros.</source>
        <translation>
            <numerusform>%Ln Wert mit führenden Nullen kam in eine Zahlenspalte, in der die Nullen wegfallen.</numerusform>
            <numerusform>%Ln Werte mit führenden Nullen kamen in Zahlenspalten, in denen die Nullen wegfallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>These fields appear later in the file and were not used: %1</source>
        <translation>Diese Felder kommen erst später in der Datei vor und wurden nicht verwendet: %1</translation>
    </message>
    <message>
        <source>A newer version of Rowferry has worked on this import. Update Rowferry to go on.</source>
        <translation>Eine neuere Version von Rowferry hat diesen Import bearbeitet. Aktualisieren Sie Rowferry, um fortzufahren.</translation>
    </message>
    <message>
        <source>%1 cannot roll back, so there is no telling which rows were saved, and this import cannot be resumed.</source>
        <translation>%1 kann Änderungen nicht zurücknehmen. Daher ist unklar, welche Zeilen gespeichert wurden, und der Import lässt sich nicht fortsetzen.</translation>
    </message>
    <message>
        <source>%1 has changed since the import began, so the import cannot be resumed. Put the original back, or forget the import.</source>
        <translation>%1 wurde seit Beginn des Imports geändert, daher lässt er sich nicht fortsetzen. Stellen Sie das Original wieder her oder entfernen Sie den Import aus dem Verlauf.</translation>
    </message>
    <message>
        <source>%1 is no longer there. Put it back to resume the import.</source>
        <translation>%1 ist nicht mehr vorhanden. Legen Sie die Datei zurück, um den Import fortzusetzen.</translation>
    </message>
    <message>
        <source>%1 changed while it was being read.</source>
        <translation>%1 wurde während des Lesens geändert.</translation>
    </message>
    <message>
        <source>%1 has no rows to put in %2, so the table was left as it was.</source>
        <translation>%1 hat keine Zeilen für %2, daher blieb die Tabelle unverändert.</translation>
    </message>
    <message>
        <source>A row was rejected, so nothing was saved. %1</source>
        <translation>Eine Zeile wurde abgelehnt, daher wurde nichts gespeichert. %1</translation>
    </message>
    <message>
        <source>Too many rows were rejected (the limit is %1), so nothing was saved. %2</source>
        <translation>Zu viele Zeilen wurden abgelehnt (die Grenze ist %1), daher wurde nichts gespeichert. %2</translation>
    </message>
    <message>
        <source>Too many rows were rejected (the limit is %1), so the import stopped there. %2</source>
        <translation>Zu viele Zeilen wurden abgelehnt (die Grenze ist %1), daher wurde der Import dort angehalten. %2</translation>
    </message>
    <message>
        <source>Rowferry could not go on.</source>
        <translation>Rowferry konnte nicht fortfahren.</translation>
    </message>
    <message>
        <source>Stopped. Nothing was saved.</source>
        <translation>Angehalten. Nichts wurde gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>Stopped. %Ln row(s) are saved. You can resume.</source>
        <translation>
            <numerusform>Angehalten. %Ln Zeile ist gespeichert. Sie können den Import fortsetzen.</numerusform>
            <numerusform>Angehalten. %Ln Zeilen sind gespeichert. Sie können den Import fortsetzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The outcome is unknown: the connection ended during the final save, so either all rows were saved or none. Look at the table before you import the file again.</source>
        <translation>Das Ergebnis ist unbekannt: Die Verbindung brach beim abschließenden Speichern ab, also wurden entweder alle Zeilen gespeichert oder keine. Prüfen Sie die Tabelle, bevor Sie die Datei erneut importieren.</translation>
    </message>
    <message>
        <source>Another process has taken over this import.</source>
        <translation>Ein anderer Prozess hat diesen Import übernommen.</translation>
    </message>
    <message>
        <source>The new table %1 gets its columns from %2, which has no column %3.</source>
        <translation>Die neue Tabelle %1 erhält ihre Spalten aus %2, und dort gibt es keine Spalte %3.</translation>
    </message>
    <message>
        <source>An earlier import of %1 into %2 is partly saved, so importing it again could double rows. Resume that import, or forget it.</source>
        <translation>Ein früherer Import von %1 in %2 ist teilweise gespeichert; ein erneuter Import könnte Zeilen verdoppeln. Setzen Sie jenen Import fort oder entfernen Sie ihn aus dem Verlauf.</translation>
    </message>
    <message>
        <source>Run &quot;rowferry-cli resume %1&quot; or &quot;rowferry-cli forget %1&quot;.</source>
        <translation>Führen Sie &quot;rowferry-cli resume %1&quot; oder &quot;rowferry-cli forget %1&quot; aus.</translation>
    </message>
    <message>
        <source>The same file has already been imported into %1.</source>
        <translation>Dieselbe Datei wurde bereits in %1 importiert.</translation>
    </message>
    <message>
        <source>%1 cannot roll back, so it allows no trial run.</source>
        <translation>%1 kann Änderungen nicht zurücknehmen und erlaubt daher keinen Probelauf.</translation>
    </message>
    <message>
        <source>The table %1 is gone, and with it the rows saved so far.</source>
        <translation>Die Tabelle %1 ist nicht mehr vorhanden, und damit auch die bisher gespeicherten Zeilen nicht.</translation>
    </message>
    <message>
        <source>Too many values</source>
        <translation>Zu viele Werte</translation>
    </message>
    <message>
        <source>This row still has more values than the file has columns. Clear the extra ones.</source>
        <translation>Diese Zeile hat immer noch mehr Werte, als die Datei Spalten hat. Löschen Sie die überzähligen.</translation>
    </message>
    <message>
        <source>Checking that values are unique needs the original %1, which has changed or is gone.</source>
        <translation>Zum Prüfen auf eindeutige Werte wird die Originaldatei %1 benötigt, die geändert wurde oder fehlt.</translation>
    </message>
    <message>
        <source>The database no longer has this import in its table rowferry_ledger, so there is no telling which rows were saved. Check the table, forget this import, and start a new one.</source>
        <translation>Dieser Import steht nicht mehr in der Tabelle rowferry_ledger der Datenbank, daher ist unklar, welche Zeilen gespeichert wurden. Prüfen Sie die Tabelle, entfernen Sie diesen Import aus dem Verlauf und starten Sie einen neuen.</translation>
    </message>
    <message>
        <source>This account may not create or write the table rowferry_ledger, in which Rowferry keeps its place. So all rows are written in one transaction.</source>
        <translation>Dieses Konto darf die Tabelle rowferry_ledger, in der Rowferry seinen Stand festhält, nicht anlegen oder beschreiben. Daher werden alle Zeilen in einer einzigen Transaktion geschrieben.</translation>
    </message>
    <message>
        <source>The table %1 is gone, so the import cannot be undone.</source>
        <translation>Die Tabelle %1 ist nicht mehr vorhanden, daher lässt sich der Import nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>%1 no longer has the column %2, so the import cannot be undone.</source>
        <translation>%1 hat die Spalte %2 nicht mehr, daher lässt sich der Import nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Refused by the database</source>
        <translation>Von der Datenbank abgelehnt</translation>
    </message>
    <message>
        <source>The database would not take this row back to how it was: %1</source>
        <translation>Die Datenbank ließ nicht zu, diese Zeile zurückzusetzen: %1</translation>
    </message>
    <message>
        <source>Added since</source>
        <translation>Inzwischen hinzugefügt</translation>
    </message>
    <message>
        <source>Another row has been given the same key since, so this one was left alone.</source>
        <translation>Eine andere Zeile hat inzwischen denselben Schlüssel erhalten, daher blieb diese unberührt.</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Nicht mehr vorhanden</translation>
    </message>
    <message>
        <source>This row has been deleted or given another key since, so it was left alone.</source>
        <translation>Diese Zeile wurde inzwischen gelöscht oder hat einen anderen Schlüssel erhalten, daher blieb sie unberührt.</translation>
    </message>
    <message>
        <source>Edited since</source>
        <translation>Inzwischen bearbeitet</translation>
    </message>
    <message>
        <source>This row has been edited since the import, so it was left alone.</source>
        <translation>Diese Zeile wurde seit dem Import bearbeitet, daher blieb sie unberührt.</translation>
    </message>
    <message>
        <source>%1 cannot roll back, so an import into it cannot be undone.</source>
        <translation>%1 kann Änderungen nicht zurücknehmen, daher lässt sich ein Import dorthin nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Undo needs a key to find the rows again, and %1 has none that this import fills.</source>
        <translation>Zum Rückgängigmachen ist ein Schlüssel nötig, um die Zeilen wiederzufinden. %1 hat keinen, den dieser Import füllt.</translation>
    </message>
    <message>
        <source>There is no import &quot;%1&quot; in the history.</source>
        <translation>Im Verlauf gibt es keinen Import „%1“.</translation>
    </message>
    <message>
        <source>%1 cannot be deleted.</source>
        <translation>%1 kann nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>The history in %1 is from a newer version of Rowferry. Update Rowferry to go on.</source>
        <translation>Der Verlauf in %1 stammt aus einer neueren Version von Rowferry. Aktualisieren Sie Rowferry, um fortzufahren.</translation>
    </message>
    <message>
        <source>The record of import %1 is damaged. To forget it, delete %2.</source>
        <translation>Der Eintrag zu Import %1 ist beschädigt. Löschen Sie %2, um ihn aus dem Verlauf zu entfernen.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 mehr</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Rückgängig gemacht</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Aktualisiert</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>The settings cannot be saved in %1.</source>
        <translation>Die Einstellungen können nicht in %1 gespeichert werden.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Rowferry. Update Rowferry to go on.</source>
        <translation>%1 stammt aus einer neueren Version von Rowferry. Aktualisieren Sie Rowferry, um fortzufahren.</translation>
    </message>
    <message>
        <source>The history file %1 cannot be used: %2.</source>
        <translation>Die Verlaufsdatei %1 kann nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>The undo data in %1 is missing, damaged or from a newer version of Rowferry.</source>
        <translation>Die Daten zum Rückgängigmachen in %1 fehlen, sind beschädigt oder stammen aus einer neueren Version von Rowferry.</translation>
    </message>
    <message>
        <source>Nothing to extract</source>
        <translation>Kein passender Teil</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no part that fits the pattern %2.</source>
        <translation>„%1“ enthält keinen Teil, der zum Muster %2 passt.</translation>
    </message>
    <message>
        <source>Not a date</source>
        <translation>Kein Datum</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date written as %2.</source>
        <translation>„%1“ ist kein Datum im Format %2.</translation>
    </message>
    <message>
        <source>Not yes or no</source>
        <translation>Weder Ja noch Nein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not yes or no. Enter one of these: %2.</source>
        <translation>„%1“ ist weder Ja noch Nein. Geben Sie einen dieser Werte ein: %2.</translation>
    </message>
    <message>
        <source>Has a time of day</source>
        <translation>Enthält eine Uhrzeit</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a time of day, which the column cannot keep. Enter the date alone.</source>
        <translation>„%1“ enthält eine Uhrzeit, die die Spalte nicht speichern kann. Geben Sie nur das Datum ein.</translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>Außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would be stored outside the years 1 to 9999.</source>
        <translation>„%1“ läge gespeichert außerhalb der Jahre 1 bis 9999.</translation>
    </message>
    <message>
        <source>Not a time</source>
        <translation>Keine Uhrzeit</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time of day. Enter one, such as 14:30.</source>
        <translation>„%1“ ist keine Uhrzeit. Geben Sie eine ein, z. B. 14:30.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date. Enter one, such as 2024-12-31.</source>
        <translation>„%1“ ist kein Datum. Geben Sie eines ein, z. B. 2024-12-31.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date and time. Enter one, such as 2024-12-31 14:30.</source>
        <translation>„%1“ ist kein Datum mit Uhrzeit. Geben Sie eines ein, z. B. 2024-12-31 14:30.</translation>
    </message>
    <message>
        <source>No such day</source>
        <translation>Ungültiger Tag</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a day of the calendar. Check its day and month.</source>
        <translation>„%1“ gibt es im Kalender nicht. Prüfen Sie Tag und Monat.</translation>
    </message>
    <message>
        <source>Another date order</source>
        <translation>Andere Datumsreihenfolge</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has its day and month in another order than the column&apos;s other dates. Write it like them, or like 2024-12-31.</source>
        <translation>In „%1“ stehen Tag und Monat in anderer Reihenfolge als sonst in der Spalte. Schreiben Sie das Datum wie die anderen oder wie 2024-12-31.</translation>
    </message>
    <message>
        <source>Unclear date</source>
        <translation>Unklares Datum</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have the day or the month first. Write it like 2024-12-31.</source>
        <translation>In „%1“ könnte der Tag oder der Monat vorn stehen. Schreiben Sie das Datum wie 2024-12-31.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a time without a date. Add the date, such as 2024-12-31.</source>
        <translation>„%1“ ist eine Uhrzeit ohne Datum. Ergänzen Sie das Datum, z. B. 2024-12-31.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a date or a time zone, which the column cannot keep. Enter the time alone.</source>
        <translation>„%1“ enthält ein Datum oder eine Zeitzone, was die Spalte nicht speichern kann. Geben Sie nur die Uhrzeit ein.</translation>
    </message>
    <message>
        <source>Clock change</source>
        <translation>Zeitumstellung</translation>
    </message>
    <message>
        <source>&quot;%1&quot; falls in an hour that the clocks skip or repeat in %2, so it is not one clear time.</source>
        <translation>„%1“ fällt in eine Stunde, die in %2 bei der Zeitumstellung entfällt oder doppelt vorkommt, und ist daher nicht eindeutig.</translation>
    </message>
    <message>
        <source>Too many decimals</source>
        <translation>Zu viele Dezimalstellen</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; is more exact than the column. Round its seconds to %Ln decimal(s).</source>
        <translation>
            <numerusform>„%1“ ist genauer als die Spalte. Runden Sie die Sekunden auf %Ln Dezimalstelle.</numerusform>
            <numerusform>„%1“ ist genauer als die Spalte. Runden Sie die Sekunden auf %Ln Dezimalstellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many digits</source>
        <translation>Zu viele Ziffern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more digits than the column can keep. Round it.</source>
        <translation>„%1“ hat mehr Ziffern, als die Spalte speichern kann. Runden Sie die Zahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is negative. Enter 0 or more.</source>
        <translation>„%1“ ist negativ. Geben Sie mindestens 0 ein.</translation>
    </message>
    <message>
        <source>Unclear number</source>
        <translation>Unklare Zahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have decimals or thousands. Write it without a thousands separator, or with a further 0 after its decimals.</source>
        <translation>„%1“ könnte Dezimalstellen oder Tausender haben. Schreiben Sie die Zahl ohne Tausendertrennzeichen oder mit einer weiteren 0 nach den Dezimalstellen.</translation>
    </message>
    <message>
        <source>Another currency</source>
        <translation>Andere Währung</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a currency, unlike the column&apos;s first amounts. Enter the number alone.</source>
        <translation>„%1“ hat eine Währung, anders als die ersten Beträge der Spalte. Geben Sie nur die Zahl ein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in %2, as the column&apos;s other amounts are. Enter it in %2.</source>
        <translation>„%1“ ist nicht in %2 wie die anderen Beträge der Spalte. Geben Sie den Betrag in %2 ein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is written unlike the column&apos;s other numbers, which have a decimal point. Write it like 1234.5 or 1,234.5.</source>
        <translation>„%1“ weicht von den anderen Zahlen der Spalte ab, die einen Dezimalpunkt haben. Schreiben Sie die Zahl wie 1234.5 oder 1,234.5.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is written unlike the column&apos;s other numbers, which have a decimal comma. Write it like 1234,5 or 1.234,5.</source>
        <translation>„%1“ weicht von den anderen Zahlen der Spalte ab, die ein Dezimalkomma haben. Schreiben Sie die Zahl wie 1234,5 oder 1.234,5.</translation>
    </message>
    <message>
        <source>Another decimal mark</source>
        <translation>Anderes Dezimalzeichen</translation>
    </message>
    <message>
        <source>Not a number</source>
        <translation>Keine Zahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a percentage. Enter the number to be stored, without the sign.</source>
        <translation>„%1“ ist ein Prozentwert. Geben Sie die zu speichernde Zahl ohne Prozentzeichen ein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Enter one, such as %2.</source>
        <translation>„%1“ ist keine Zahl. Geben Sie eine ein, z. B. %2.</translation>
    </message>
    <message>
        <source>Not a whole number</source>
        <translation>Keine ganze Zahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number. Enter one without decimals.</source>
        <translation>„%1“ ist keine ganze Zahl. Geben Sie eine Zahl ohne Dezimalstellen ein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range. Enter a number from %2 to %3.</source>
        <translation>„%1“ liegt außerhalb des Bereichs. Geben Sie eine Zahl von %2 bis %3 ein.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has too many decimals. Round it to %Ln decimal(s).</source>
        <translation>
            <numerusform>„%1“ hat zu viele Dezimalstellen. Runden Sie auf %Ln Dezimalstelle.</numerusform>
            <numerusform>„%1“ hat zu viele Dezimalstellen. Runden Sie auf %Ln Dezimalstellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; is too large. The column takes at most %Ln digit(s) before the decimals.</source>
        <translation>
            <numerusform>„%1“ ist zu groß. Die Spalte erlaubt höchstens %Ln Vorkommastelle.</numerusform>
            <numerusform>„%1“ ist zu groß. Die Spalte erlaubt höchstens %Ln Vorkommastellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too large, or too close to 0, for the column.</source>
        <translation>„%1“ ist für die Spalte zu groß oder zu nahe an 0.</translation>
    </message>
    <message>
        <source>A [ is never closed.</source>
        <translation>Eine [ wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>A ( is never closed.</source>
        <translation>Eine ( wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>A ) has nothing to close.</source>
        <translation>Zu einer ) fehlt die öffnende Klammer.</translation>
    </message>
    <message>
        <source>This use of a backslash is not known. Write two for the character itself.</source>
        <translation>Diese Verwendung des Backslashs ist unbekannt. Schreiben Sie zwei für das Zeichen selbst.</translation>
    </message>
    <message>
        <source>This is not a range of characters.</source>
        <translation>Das ist kein Zeichenbereich.</translation>
    </message>
    <message>
        <source>There is nothing here to repeat. Put a backslash before it for the character itself.</source>
        <translation>Hier gibt es nichts zu wiederholen. Setzen Sie für das Zeichen selbst einen Backslash davor.</translation>
    </message>
    <message>
        <source>A count must ascend and stay within 1000.</source>
        <translation>Eine Anzahl muss aufsteigen und darf 1000 nicht überschreiten.</translation>
    </message>
    <message>
        <source>Looking ahead or behind is not possible.</source>
        <translation>Voraus- oder Zurückschauen ist nicht möglich.</translation>
    </message>
    <message>
        <source>It is too large.</source>
        <translation>Es ist zu groß.</translation>
    </message>
    <message>
        <source>This part is not understood.</source>
        <translation>Dieser Teil ist nicht verständlich.</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; has a mistake at character %2, &quot;%3&quot;. %4</source>
        <translation>Das Muster „%1“ hat einen Fehler bei Zeichen %2, „%3“. %4</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>This cell is empty, but it needs a value. Enter one.</source>
        <translation>Diese Zelle ist leer, braucht aber einen Wert. Geben Sie einen ein.</translation>
    </message>
    <message>
        <source>Not an email address</source>
        <translation>Keine E-Mail-Adresse</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an email address. Enter one, such as ana@example.com.</source>
        <translation>„%1“ ist keine E-Mail-Adresse. Geben Sie eine ein, z. B. anna@example.com.</translation>
    </message>
    <message>
        <source>Not a web address</source>
        <translation>Keine Webadresse</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a web address. Enter one, such as https://example.com.</source>
        <translation>„%1“ ist keine Webadresse. Geben Sie eine ein, z. B. https://example.com.</translation>
    </message>
    <message>
        <source>Does not fit the pattern</source>
        <translation>Passt nicht zum Muster</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit the pattern %2.</source>
        <translation>„%1“ passt nicht zum Muster %2.</translation>
    </message>
    <message>
        <source>Cannot be compared</source>
        <translation>Nicht vergleichbar</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be compared with %2. Write it in the same way.</source>
        <translation>„%1“ lässt sich nicht mit %2 vergleichen. Verwenden Sie dieselbe Schreibweise.</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>Zu klein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too small. Enter %2 or more.</source>
        <translation>„%1“ ist zu klein. Geben Sie mindestens %2 ein.</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Zu groß</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too large. Enter %2 or less.</source>
        <translation>„%1“ ist zu groß. Geben Sie höchstens %2 ein.</translation>
    </message>
    <message>
        <source>Too early</source>
        <translation>Zu früh</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too early. Enter %2 or later.</source>
        <translation>„%1“ ist zu früh. Geben Sie %2 oder später ein.</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Zu spät</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too late. Enter %2 or earlier.</source>
        <translation>„%1“ ist zu spät. Geben Sie %2 oder früher ein.</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Zu lang</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 bytes. Shorten it to %3.</source>
        <translation>„%1“ belegt %2 Byte. Kürzen Sie den Wert auf %3.</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Zu kurz</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too short. The column needs exactly %2 bytes.</source>
        <translation>„%1“ ist zu kurz. Die Spalte braucht genau %2 Byte.</translation>
    </message>
    <message>
        <source>Ends with a space</source>
        <translation>Endet mit Leerzeichen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ends with a space, which the column cannot keep. Remove it.</source>
        <translation>„%1“ endet mit einem Leerzeichen, das die Spalte nicht speichern kann. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>Has a NUL character</source>
        <translation>Enthält NUL-Zeichen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has an invisible NUL character, which the column cannot keep. Type it again.</source>
        <translation>„%1“ enthält ein unsichtbares NUL-Zeichen, das die Spalte nicht speichern kann. Geben Sie den Wert neu ein.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has %Ln character(s). Shorten it to %2.</source>
        <translation>
            <numerusform>„%1“ hat %Ln Zeichen. Kürzen Sie den Wert auf %2.</numerusform>
            <numerusform>„%1“ hat %Ln Zeichen. Kürzen Sie den Wert auf %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one of the choices</source>
        <translation>Kein erlaubter Wert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not allowed here. Enter one of these: %2</source>
        <translation>„%1“ ist hier nicht erlaubt. Geben Sie einen dieser Werte ein: %2</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is missing.</source>
        <translation>Die Einstellung „%1“ fehlt.</translation>
    </message>
    <message>
        <source>A lookup needs both a table and the column to match.</source>
        <translation>Zum Nachschlagen sind eine Tabelle und die Spalte für den Abgleich nötig.</translation>
    </message>
    <message>
        <source>The profile %1 cannot be read: %2.</source>
        <translation>Das Profil %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is too large to be a profile.</source>
        <translation>%1 ist zu groß für ein Profil.</translation>
    </message>
    <message>
        <source>The profile %1 cannot be used. %2</source>
        <translation>Das Profil %1 kann nicht verwendet werden. %2</translation>
    </message>
    <message>
        <source>The profile cannot be saved. %1</source>
        <translation>Das Profil kann nicht gespeichert werden. %1</translation>
    </message>
    <message>
        <source>Give the profile a name.</source>
        <translation>Geben Sie dem Profil einen Namen.</translation>
    </message>
    <message>
        <source>Give the profile a shorter name.</source>
        <translation>Geben Sie dem Profil einen kürzeren Namen.</translation>
    </message>
    <message>
        <source>There is already a profile named &quot;%1&quot;.</source>
        <translation>Es gibt bereits ein Profil namens „%1“.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; cannot be deleted: %2.</source>
        <translation>Das Profil „%1“ kann nicht gelöscht werden: %2.</translation>
    </message>
    <message>
        <source>The values that must be unique cannot be kept in %1: %2.</source>
        <translation>Die Werte, die eindeutig sein müssen, können nicht in %1 abgelegt werden: %2.</translation>
    </message>
    <message>
        <source>The pattern is empty. Enter one, such as [A-Z][0-9]+.</source>
        <translation>Das Muster ist leer. Geben Sie eines ein, z. B. [A-Z][0-9]+.</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot;. The rules are: %2.</source>
        <translation>Es gibt keine Regel „%1“. Die Regeln sind: %2.</translation>
    </message>
    <message>
        <source>There is no clean-up step &quot;%1&quot;. The steps are: %2.</source>
        <translation>Es gibt keinen Bereinigungsschritt „%1“. Die Schritte sind: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be written replace:OLD|NEW, with \| for a bar in either text.</source>
        <translation>„%1“ muss als replace:OLD|NEW geschrieben werden, mit \| für einen senkrechten Strich in einem der Texte.</translation>
    </message>
    <message>
        <source>The rule %1 takes no list.</source>
        <translation>Die Regel %1 erlaubt keine Liste.</translation>
    </message>
    <message>
        <source>The rule %1 needs a number or a date, such as 10 or 2024-12-31, not &quot;%2&quot;.</source>
        <translation>Die Regel %1 braucht eine Zahl oder ein Datum wie 10 oder 2024-12-31, nicht „%2“.</translation>
    </message>
    <message>
        <source>The rule %1 needs a number of characters, such as 40, not &quot;%2&quot;.</source>
        <translation>Die Regel %1 braucht eine Zeichenanzahl wie 40, nicht „%2“.</translation>
    </message>
    <message>
        <source>The rule %1 needs at least one choice.</source>
        <translation>Die Regel %1 braucht mindestens einen Auswahlwert.</translation>
    </message>
    <message>
        <source>The rule %1 takes no value, but has &quot;%2&quot;.</source>
        <translation>Die Regel %1 erlaubt keinen Wert, hat aber „%2“.</translation>
    </message>
    <message>
        <source>The step %1 needs the text for empty cells.</source>
        <translation>Der Schritt %1 braucht den Text für leere Zellen.</translation>
    </message>
    <message>
        <source>The step %1 needs the text to look for.</source>
        <translation>Der Schritt %1 braucht den zu suchenden Text.</translation>
    </message>
    <message>
        <source>The step %1 takes no value, but has &quot;%2&quot;.</source>
        <translation>Der Schritt %1 erlaubt keinen Wert, hat aber „%2“.</translation>
    </message>
    <message>
        <source>Whole number, because every value is one</source>
        <translation>Ganze Zahl, weil jeder Wert eine ist</translation>
    </message>
    <message>
        <source>Number with any decimals, because the values have many, or exponents</source>
        <translation>Zahl mit beliebigen Dezimalstellen, weil die Werte viele davon oder Exponenten haben</translation>
    </message>
    <message>
        <source>Text, because the database cannot keep every digit of %1 on line %2</source>
        <translation>Text, weil die Datenbank nicht jede Ziffer von %1 in Zeile %2 speichern kann</translation>
    </message>
    <message numerus="yes">
        <source>Number, because every value is one, with up to %Ln decimal(s)</source>
        <translation>
            <numerusform>Zahl, weil jeder Wert eine ist, mit bis zu %Ln Dezimalstelle</numerusform>
            <numerusform>Zahl, weil jeder Wert eine ist, mit bis zu %Ln Dezimalstellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Text, because %1 starts with a zero</source>
        <translation>Text, weil %1 mit einer Null beginnt</translation>
    </message>
    <message>
        <source>Text, because %1 on line %2 has another decimal mark than the rest</source>
        <translation>Text, weil %1 in Zeile %2 ein anderes Dezimalzeichen hat als die übrigen Werte</translation>
    </message>
    <message>
        <source>Text, because %1 on line %2 looks like a code or a phone number</source>
        <translation>Text, weil %1 in Zeile %2 wie ein Code oder eine Telefonnummer aussieht</translation>
    </message>
    <message>
        <source>Text, because %1 on line %2 is in a second currency</source>
        <translation>Text, weil %1 in Zeile %2 eine zweite Währung hat</translation>
    </message>
    <message>
        <source>Text, because %1 on line %2 could have decimals or thousands</source>
        <translation>Text, weil %1 in Zeile %2 Dezimalstellen oder Tausender haben könnte</translation>
    </message>
    <message>
        <source>Text, because some dates have the day first, but %1 on line %2 has the month first</source>
        <translation>Text, weil bei manchen Datumswerten der Tag vorn steht, bei %1 in Zeile %2 aber der Monat</translation>
    </message>
    <message>
        <source>Text, because %1 on line %2 could be more than one date</source>
        <translation>Text, weil %1 in Zeile %2 kein eindeutiges Datum ist</translation>
    </message>
    <message>
        <source>Text, because %1 on line %2 cannot be kept as a date or time</source>
        <translation>Text, weil %1 in Zeile %2 nicht als Datum oder Uhrzeit gespeichert werden kann</translation>
    </message>
    <message>
        <source>Date, because every value is one</source>
        <translation>Datum, weil jeder Wert eines ist</translation>
    </message>
    <message>
        <source>Time of day, because every value is one</source>
        <translation>Uhrzeit, weil jeder Wert eine ist</translation>
    </message>
    <message>
        <source>Date and time, because the dates have times</source>
        <translation>Datum und Uhrzeit, weil die Datumswerte Uhrzeiten enthalten</translation>
    </message>
    <message>
        <source>Date and time with zone, because every value names its zone</source>
        <translation>Datum und Uhrzeit mit Zone, weil jeder Wert seine Zeitzone nennt</translation>
    </message>
    <message>
        <source>Text, because only some of the times have a date, or a zone</source>
        <translation>Text, weil nur manche Uhrzeiten ein Datum oder eine Zeitzone haben</translation>
    </message>
    <message>
        <source>Text, because &quot;%1&quot; on line %2 is not a number</source>
        <translation>Text, weil „%1“ in Zeile %2 keine Zahl ist</translation>
    </message>
    <message>
        <source>Text, because &quot;%1&quot; on line %2 is not a date or time</source>
        <translation>Text, weil „%1“ in Zeile %2 weder Datum noch Uhrzeit ist</translation>
    </message>
    <message>
        <source>Text, because &quot;%1&quot; on line %2 is not yes or no</source>
        <translation>Text, weil „%1“ in Zeile %2 weder Ja noch Nein ist</translation>
    </message>
    <message>
        <source>Text, because of values such as &quot;%1&quot;</source>
        <translation>Text, wegen Werten wie „%1“</translation>
    </message>
    <message>
        <source>Yes or no, because every value is one of them</source>
        <translation>Ja oder Nein, weil jeder Wert eines von beiden ist</translation>
    </message>
    <message>
        <source>Text, because the column is empty</source>
        <translation>Text, weil die Spalte leer ist</translation>
    </message>
    <message numerus="yes">
        <source>Any of %Ln choice(s)</source>
        <translation>
            <numerusform>Mehrfachauswahl aus %Ln Wert</numerusform>
            <numerusform>Mehrfachauswahl aus %Ln Werten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One of %Ln choice(s)</source>
        <translation>
            <numerusform>Auswahl aus %Ln Wert</numerusform>
            <numerusform>Auswahl aus %Ln Werten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Text, up to %Ln character(s)</source>
        <translation>
            <numerusform>Text, bis %Ln Zeichen</numerusform>
            <numerusform>Text, bis %Ln Zeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder Nein</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Ganze Zahl</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message numerus="yes">
        <source>Number, %Ln decimal(s)</source>
        <translation>
            <numerusform>Zahl, %Ln Dezimalstelle</numerusform>
            <numerusform>Zahl, %Ln Dezimalstellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Number, any decimals</source>
        <translation>Zahl, Dezimalstellen beliebig</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Date and time, with zone</source>
        <translation>Datum und Uhrzeit mit Zone</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Datum und Uhrzeit</translation>
    </message>
    <message>
        <source>Checked by the database</source>
        <translation>Von der Datenbank geprüft</translation>
    </message>
    <message>
        <source>Repeated value</source>
        <translation>Doppelter Wert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already on line %2, and may appear only once. Change or remove one.</source>
        <translation>„%1“ steht schon in Zeile %2 und darf nur einmal vorkommen. Ändern oder entfernen Sie einen der Werte.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Line %1, %2: %3</source>
        <translation>Zeile %1, %2: %3</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>It is not valid JSON near line %1: %2.</source>
        <translation>Ungültiges JSON etwa in Zeile %1: %2.</translation>
    </message>
    <message>
        <source>This must be a list in [square brackets].</source>
        <translation>Hier muss eine Liste in [eckigen Klammern] stehen.</translation>
    </message>
    <message>
        <source>This must be a group of settings in {braces}.</source>
        <translation>Hier muss eine Gruppe von Einstellungen in {geschweiften Klammern} stehen.</translation>
    </message>
    <message>
        <source>This must be text in double quotes.</source>
        <translation>Hier muss Text in doppelten Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>This must be true or false, without quotes.</source>
        <translation>Hier muss true oder false stehen, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>This must be a whole number, without quotes.</source>
        <translation>Hier muss eine ganze Zahl stehen, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>This must be a number from %1 to %2.</source>
        <translation>Hier muss eine Zahl von %1 bis %2 stehen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of these: %2</source>
        <translation>„%1“ ist keiner dieser Werte: %2</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. The settings here are: %2.</source>
        <translation>Es gibt keine Einstellung „%1“. Hier sind möglich: %2.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>Bei %1: %2</translation>
    </message>
    <message>
        <source>Each entry of this list must have exactly one name.</source>
        <translation>Jeder Eintrag dieser Liste muss genau einen Namen haben.</translation>
    </message>
    <message>
        <source>This step takes a list of two texts: the old and the new.</source>
        <translation>Dieser Schritt braucht eine Liste aus zwei Texten: dem alten und dem neuen.</translation>
    </message>
    <message>
        <source>This step takes no list.</source>
        <translation>Dieser Schritt erlaubt keine Liste.</translation>
    </message>
    <message>
        <source>It lacks the setting &quot;%1&quot;, so it is not a Rowferry profile.</source>
        <translation>Die Einstellung „%1“ fehlt, daher ist es kein Rowferry-Profil.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of Rowferry. Update Rowferry to use it.</source>
        <translation>Es wurde mit einer neueren Version von Rowferry gespeichert. Aktualisieren Sie Rowferry, um es zu verwenden.</translation>
    </message>
    <message>
        <source>Line %1 has a value longer than the %2 characters that a workbook&apos;s cell can hold. Export the rows as CSV instead.</source>
        <translation>Ein Wert in Zeile %1 ist länger als die %2 Zeichen, die in die Zelle einer Arbeitsmappe passen. Exportieren Sie die Zeilen stattdessen als CSV.</translation>
    </message>
    <message>
        <source>If the row is right as it stands, clear its rowferry_error cell.</source>
        <translation>Wenn die Zeile so richtig ist, leeren Sie ihre Zelle rowferry_error.</translation>
    </message>
    <message>
        <source>Not corrected yet</source>
        <translation>Noch nicht korrigiert</translation>
    </message>
    <message>
        <source>The rejected rows cannot be saved as &quot;%1&quot;: %2.</source>
        <translation>Die abgelehnten Zeilen können nicht als „%1“ gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>line %1 has characters that %2 lacks, so export a workbook instead</source>
        <translation>Zeile %1 enthält Zeichen, die es in %2 nicht gibt; exportieren Sie stattdessen eine Arbeitsmappe</translation>
    </message>
    <message>
        <source>there is no room for temporary files in %1</source>
        <translation>In %1 ist kein Platz für temporäre Dateien</translation>
    </message>
    <message>
        <source>The rejected rows do not fit on a sheet, which holds %1 rows and %2 columns. Export them as CSV instead.</source>
        <translation>Die abgelehnten Zeilen passen nicht auf ein Blatt, das %1 Zeilen und %2 Spalten fasst. Exportieren Sie sie stattdessen als CSV.</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode (UTF-8)</translation>
    </message>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Westeuropäisch (Windows-1252)</translation>
    </message>
    <message>
        <source>Western European (ISO-8859-1)</source>
        <translation>Westeuropäisch (ISO-8859-1)</translation>
    </message>
    <message>
        <source>Western European (ISO-8859-15)</source>
        <translation>Westeuropäisch (ISO-8859-15)</translation>
    </message>
    <message>
        <source>Western European (Mac)</source>
        <translation>Westeuropäisch (Mac)</translation>
    </message>
    <message>
        <source>Western European (DOS 850)</source>
        <translation>Westeuropäisch (DOS 850)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Mitteleuropäisch (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>Mitteleuropäisch (ISO-8859-2)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Baltisch (Windows-1257)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Kyrillisch (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Kyrillisch (KOI8-R)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Griechisch (Windows-1253)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Türkisch (Windows-1254)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>Hebräisch (Windows-1255)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Arabisch (Windows-1256)</translation>
    </message>
    <message>
        <source>Thai (Windows-874)</source>
        <translation>Thailändisch (Windows-874)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>Vietnamesisch (Windows-1258)</translation>
    </message>
    <message>
        <source>Japanese (Shift_JIS)</source>
        <translation>Japanisch (Shift_JIS)</translation>
    </message>
    <message>
        <source>Japanese (EUC-JP)</source>
        <translation>Japanisch (EUC-JP)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Chinesisch, vereinfacht (GB18030)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>Chinesisch, traditionell (Big5)</translation>
    </message>
    <message>
        <source>Korean (Windows-949)</source>
        <translation>Koreanisch (Windows-949)</translation>
    </message>
    <message>
        <source>Unicode (UTF-16 little-endian)</source>
        <translation>Unicode (UTF-16 Little-Endian)</translation>
    </message>
    <message>
        <source>Unicode (UTF-16 big-endian)</source>
        <translation>Unicode (UTF-16 Big-Endian)</translation>
    </message>
    <message>
        <source>The file has become shorter since it was opened.</source>
        <translation>Die Datei ist seit dem Öffnen kürzer geworden.</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; does not exist.</source>
        <translation>Die Datei „%1“ existiert nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder, not a file.</source>
        <translation>„%1“ ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a pipe or device, not a file. Pass it as standard input.</source>
        <translation>„%1“ ist eine Pipe oder ein Gerät, keine Datei. Übergeben Sie die Daten als Standardeingabe.</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; is empty.</source>
        <translation>Die Datei „%1“ ist leer.</translation>
    </message>
    <message>
        <source>The zip file &quot;%1&quot; is damaged or cut short: its list of contents cannot be read. Get a new copy of it.</source>
        <translation>Die ZIP-Datei „%1“ ist beschädigt oder unvollständig: Ihr Inhaltsverzeichnis ist nicht lesbar. Besorgen Sie eine neue Kopie.</translation>
    </message>
    <message>
        <source>The zip file &quot;%1&quot; holds no data file.</source>
        <translation>Die ZIP-Datei „%1“ enthält keine Datendatei.</translation>
    </message>
    <message>
        <source>The zip file &quot;%1&quot; holds several data files, such as &quot;%2&quot; and &quot;%3&quot;. Unpack it and choose among them.</source>
        <translation>Die ZIP-Datei „%1“ enthält mehrere Datendateien, z. B. „%2“ und „%3“. Entpacken Sie sie und wählen Sie daraus.</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is not known. Choose one such as UTF-8 or windows-1252.</source>
        <translation>Die Kodierung „%1“ ist unbekannt. Wählen Sie z. B. UTF-8 oder windows-1252.</translation>
    </message>
    <message>
        <source>Line %1 is not %2. Choose the file&apos;s encoding.</source>
        <translation>Zeile %1 ist nicht in %2 kodiert. Wählen Sie die Kodierung der Datei.</translation>
    </message>
    <message>
        <source>Wrong encoding</source>
        <translation>Falsche Kodierung</translation>
    </message>
    <message>
        <source>Some characters are not %1. Type them again, or choose the file&apos;s encoding (--encoding).</source>
        <translation>Einige Zeichen sind nicht in %1 kodiert. Geben Sie sie neu ein oder wählen Sie die Kodierung der Datei (--encoding).</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; cannot be read: %2.</source>
        <translation>Die Datei „%1“ kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>The compressed file &quot;%1&quot; is damaged or cut short after %2 bytes of its content. Get a new copy of it.</source>
        <translation>Die komprimierte Datei „%1“ ist nach %2 Byte ihres Inhalts beschädigt oder abgeschnitten. Besorgen Sie eine neue Kopie.</translation>
    </message>
    <message>
        <source>The compressed file &quot;%1&quot; expands beyond the limit of %2 times its size. If you trust it, unpack it first.</source>
        <translation>Die komprimierte Datei „%1“ wächst beim Entpacken über die Grenze des %2-Fachen ihrer Größe. Wenn Sie ihr vertrauen, entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The zip file &quot;%1&quot; is protected by a password. Unpack it first.</source>
        <translation>Die ZIP-Datei „%1“ ist passwortgeschützt. Entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Damaged text</source>
        <translation>Beschädigter Text</translation>
    </message>
    <message>
        <source>A backslash in this record stands for no character. Correct it.</source>
        <translation>Ein Backslash in diesem Datensatz steht für kein Zeichen. Korrigieren Sie ihn.</translation>
    </message>
    <message>
        <source>Damaged line</source>
        <translation>Beschädigte Zeile</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid JSON. Correct the line.</source>
        <translation>„%1“ ist kein gültiges JSON. Korrigieren Sie die Zeile.</translation>
    </message>
    <message>
        <source>The record &quot;%1&quot; is not valid JSON.</source>
        <translation>Der Datensatz „%1“ ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>Not a record</source>
        <translation>Kein Datensatz</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a record like the others in the file.</source>
        <translation>„%1“ ist kein Datensatz wie die anderen in der Datei.</translation>
    </message>
    <message>
        <source>A comma follows the last value. Remove it.</source>
        <translation>Nach dem letzten Wert steht ein Komma. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>The brackets of the value that starts here do not pair up.</source>
        <translation>Die Klammern des Werts, der hier beginnt, passen nicht zusammen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid JSON at this place.</source>
        <translation>„%1“ ist an dieser Stelle kein gültiges JSON.</translation>
    </message>
    <message>
        <source>Totals or footnote</source>
        <translation>Summe oder Fußnote</translation>
    </message>
    <message>
        <source>This is a totals row after the data, so it is left out.</source>
        <translation>Dies ist eine Summenzeile nach den Daten, daher wird sie weggelassen.</translation>
    </message>
    <message>
        <source>This is a footnote after the data, so it is left out.</source>
        <translation>Dies ist eine Fußnote nach den Daten, daher wird sie weggelassen.</translation>
    </message>
    <message>
        <source>This row after the data has only %1 of the %2 fields. It is a footnote or a totals row, or the file is cut short.</source>
        <translation>Diese Zeile nach den Daten hat nur %1 von %2 Feldern. Sie ist eine Fußnote oder Summenzeile, oder die Datei ist unvollständig.</translation>
    </message>
    <message>
        <source>line %1, &quot;%2&quot;</source>
        <translation>Zeile %1, „%2“</translation>
    </message>
    <message>
        <source>and so on to line %1</source>
        <translation>und so weiter bis Zeile %1</translation>
    </message>
    <message>
        <source>Line %1 holds no column names. Choose another line as the header (--header-row).</source>
        <translation>Zeile %1 enthält keine Spaltennamen. Wählen Sie eine andere Kopfzeile (--header-row).</translation>
    </message>
    <message>
        <source>Set aside above the data: %1.</source>
        <translation>Über den Daten ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Set aside above the header: %1.</source>
        <translation>Über der Kopfzeile ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Set aside as units or as part of the header: %1.</source>
        <translation>Als Einheiten oder Teil der Kopfzeile ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Too few fields</source>
        <translation>Zu wenige Felder</translation>
    </message>
    <message>
        <source>The row has only %1 of the %2 fields. Add the missing ones.</source>
        <translation>Die Zeile hat nur %1 von %2 Feldern. Ergänzen Sie die fehlenden.</translation>
    </message>
    <message>
        <source>Too many fields</source>
        <translation>Zu viele Felder</translation>
    </message>
    <message>
        <source>The row has %1 fields instead of %2. Remove the extra ones, or put quotes around a value that holds the delimiter.</source>
        <translation>Die Zeile hat %1 statt %2 Felder. Entfernen Sie die überzähligen oder setzen Sie Werte, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The record that starts on line %1 is larger than the limit of %2 MiB.</source>
        <translation>Der Datensatz ab Zeile %1 überschreitet die Grenze von %2 MiB.</translation>
    </message>
    <message>
        <source>The file has more columns than the limit of %1.</source>
        <translation>Die Datei überschreitet die Grenze von %1 Spalten.</translation>
    </message>
    <message>
        <source>The rows are read from %1. The file also holds %2: to read that, choose the record list (--records).</source>
        <translation>Die Zeilen werden aus %1 gelesen. Die Datei enthält auch %2: Wählen Sie die Datensatzliste (--records), um das zu lesen.</translation>
    </message>
    <message>
        <source>%1 has no records at &quot;%2&quot;. Choose another record list (--records).</source>
        <translation>%1 hat bei „%2“ keine Datensätze. Wählen Sie eine andere Datensatzliste (--records).</translation>
    </message>
    <message>
        <source>%1 has no records at &quot;%2&quot;. Choose another record list (--records): %3.</source>
        <translation>%1 hat bei „%2“ keine Datensätze. Wählen Sie eine andere Datensatzliste (--records): %3.</translation>
    </message>
    <message>
        <source>The name of the field &quot;%1&quot; is longer than %2 bytes, which is the limit.</source>
        <translation>Der Name des Felds „%1“ überschreitet die Grenze von %2 Byte.</translation>
    </message>
    <message>
        <source>This field is given twice, as &quot;%1&quot; and as &quot;%2&quot;. Keep one of them.</source>
        <translation>Dieses Feld ist doppelt angegeben, als „%1“ und als „%2“. Behalten Sie nur eines.</translation>
    </message>
    <message>
        <source>Field given twice</source>
        <translation>Doppeltes Feld</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a PDF document, not a data file. Ask for the table as CSV or a workbook.</source>
        <translation>„%1“ ist ein PDF-Dokument, keine Datendatei. Fordern Sie die Tabelle als CSV oder Arbeitsmappe an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a picture, a binary file and not a data file.</source>
        <translation>„%1“ ist ein Bild, also eine Binärdatei und keine Datendatei.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a SQLite database, a binary file and not a data file.</source>
        <translation>„%1“ ist eine SQLite-Datenbank, also eine Binärdatei und keine Datendatei.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a Parquet file, a binary format that Rowferry does not read.</source>
        <translation>„%1“ ist eine Parquet-Datei. Dieses Binärformat liest Rowferry nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an archive that Rowferry does not open. Unpack it first.</source>
        <translation>„%1“ ist ein Archiv, das Rowferry nicht öffnet. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a binary file, or text in an encoding such as UTF-16. If it is text, choose its encoding.</source>
        <translation>„%1“ ist eine Binärdatei oder Text in einer Kodierung wie UTF-16. Wenn es Text ist, wählen Sie die Kodierung.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a binary file, not text or a workbook.</source>
        <translation>„%1“ ist eine Binärdatei, weder Text noch Arbeitsmappe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is really a web page (HTML). If it shows the table, open it in a spreadsheet and save it as .xlsx or CSV.</source>
        <translation>„%1“ ist in Wirklichkeit eine Webseite (HTML). Wenn sie die Tabelle zeigt, öffnen Sie sie in einer Tabellenkalkulation und speichern Sie sie als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an Excel 2003 XML spreadsheet. Open it in a spreadsheet and save it as .xlsx.</source>
        <translation>„%1“ ist eine XML-Kalkulationstabelle von Excel 2003. Öffnen Sie sie in einer Tabellenkalkulation und speichern Sie sie als .xlsx.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a workbook or another archive. Unpack it first.</source>
        <translation>„%1“ enthält eine Arbeitsmappe oder ein weiteres Archiv. Entpacken Sie die Datei zuerst.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is really text, not a workbook. Choose another format (--format).</source>
        <translation>„%1“ ist in Wirklichkeit Text, keine Arbeitsmappe. Wählen Sie ein anderes Format (--format).</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>The file is damaged. %1</source>
        <translation>Die Datei ist beschädigt. %1</translation>
    </message>
    <message>
        <source>The file ends in the middle of its data, so it is cut off or damaged. Get a complete copy.</source>
        <translation>Die Datei endet mitten in den Daten, ist also unvollständig oder beschädigt. Besorgen Sie eine vollständige Kopie.</translation>
    </message>
    <message>
        <source>The data is nested more than %1 levels deep, which is the limit.</source>
        <translation>Die Daten sind tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands outside every element.</source>
        <translation>„%1“ steht außerhalb aller Elemente.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid tag.</source>
        <translation>„%1“ ist kein gültiges Tag.</translation>
    </message>
    <message>
        <source>%1 stands where &lt;%2&gt; should end.</source>
        <translation>%1 steht dort, wo &lt;%2&gt; enden sollte.</translation>
    </message>
    <message>
        <source>The quote must be one plain character (--quote).</source>
        <translation>Das Anführungszeichen muss ein einzelnes einfaches Zeichen sein (--quote).</translation>
    </message>
    <message>
        <source>The escape must be one plain character (--escape).</source>
        <translation>Das Escapezeichen muss ein einzelnes einfaches Zeichen sein (--escape).</translation>
    </message>
    <message>
        <source>The delimiter cannot be empty, or hold a line end, the quote or the escape (--delimiter).</source>
        <translation>Das Trennzeichen darf nicht leer sein und weder ein Zeilenende noch das Anführungs- oder Escapezeichen enthalten (--delimiter).</translation>
    </message>
    <message>
        <source>Reading stopped at line %1. %2</source>
        <translation>Das Lesen endete bei Zeile %1. %2</translation>
    </message>
    <message>
        <source>Broken quotes</source>
        <translation>Fehlerhafte Anführungszeichen</translation>
    </message>
    <message>
        <source>A quote opens a field but does not close at its end. Close it, and double any quote inside it.</source>
        <translation>Ein Feld beginnt mit einem Anführungszeichen, endet aber nicht mit einem. Ergänzen Sie es und verdoppeln Sie Anführungszeichen im Feld.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is really text, not a workbook, and was read as text.</source>
        <translation>„%1“ ist in Wirklichkeit Text, keine Arbeitsmappe, und wurde als Text gelesen.</translation>
    </message>
    <message>
        <source>Fixed-width text needs the width of each column, such as 8,20,10 (--widths).</source>
        <translation>Text mit fester Breite braucht die Breite jeder Spalte, z. B. 8,20,10 (--widths).</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; is empty but for blank lines.</source>
        <translation>Die Datei „%1“ enthält nur Leerzeilen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a text document or a presentation, not a workbook.</source>
        <translation>„%1“ ist ein Textdokument oder eine Präsentation, keine Arbeitsmappe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no sheet &quot;%2&quot;. Choose one of these (--sheet): %3.</source>
        <translation>„%1“ hat kein Blatt „%2“. Wählen Sie eines von diesen (--sheet): %3.</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; of &quot;%2&quot; is empty. Choose another (--sheet).</source>
        <translation>Das Blatt „%1“ von „%2“ ist leer. Wählen Sie ein anderes (--sheet).</translation>
    </message>
    <message>
        <source>Every visible sheet of &quot;%1&quot; is empty. A hidden one can be read by its name (--sheet).</source>
        <translation>Alle sichtbaren Blätter von „%1“ sind leer. Ein ausgeblendetes lässt sich über seinen Namen lesen (--sheet).</translation>
    </message>
    <message>
        <source>Error in a cell</source>
        <translation>Fehler in einer Zelle</translation>
    </message>
    <message>
        <source>Cell %1 holds the error %2. Correct it or enter a value.</source>
        <translation>Zelle %1 enthält den Fehler %2. Korrigieren Sie ihn oder geben Sie einen Wert ein.</translation>
    </message>
    <message>
        <source>Formula without a value</source>
        <translation>Formel ohne Wert</translation>
    </message>
    <message>
        <source>Cell %1 holds a formula that has never been calculated. Open the workbook in a spreadsheet and save it again, or enter a value.</source>
        <translation>Zelle %1 enthält eine Formel, die nie berechnet wurde. Öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation und speichern Sie sie erneut, oder geben Sie einen Wert ein.</translation>
    </message>
    <message>
        <source>Damaged cell</source>
        <translation>Beschädigte Zelle</translation>
    </message>
    <message>
        <source>Cell %1 is damaged and cannot be read. Enter its value again.</source>
        <translation>Zelle %1 ist beschädigt und nicht lesbar. Geben Sie den Wert neu ein.</translation>
    </message>
    <message>
        <source>Value outside the table</source>
        <translation>Wert außerhalb der Tabelle</translation>
    </message>
    <message>
        <source>Cell %1 holds &quot;%2&quot;, but its column has no name. Clear the cell, or give the column a name in the header.</source>
        <translation>Zelle %1 enthält „%2“, aber ihre Spalte hat keinen Namen. Leeren Sie die Zelle oder benennen Sie die Spalte in der Kopfzeile.</translation>
    </message>
    <message numerus="yes">
        <source>The rows are read from the sheet &quot;%1&quot;. The workbook has %Ln other sheet(s) with data (--sheet).</source>
        <translation>
            <numerusform>Die Zeilen werden aus dem Blatt „%1“ gelesen. Die Arbeitsmappe hat %Ln weiteres Blatt mit Daten (--sheet).</numerusform>
            <numerusform>Die Zeilen werden aus dem Blatt „%1“ gelesen. Die Arbeitsmappe hat %Ln weitere Blätter mit Daten (--sheet).</numerusform>
        </translation>
    </message>
    <message>
        <source>The workbook &quot;%1&quot; is damaged or cut off. %2 Get a complete copy, or save it again.</source>
        <translation>Die Arbeitsmappe „%1“ ist beschädigt oder unvollständig. %2 Besorgen Sie eine vollständige Kopie oder speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>The workbook &quot;%1&quot; is encrypted with a password. Save a copy without the password.</source>
        <translation>Die Arbeitsmappe „%1“ ist mit einem Passwort verschlüsselt. Speichern Sie eine Kopie ohne Passwort.</translation>
    </message>
    <message>
        <source>The workbook &quot;%1&quot; expands beyond the limit of %2 times its size.</source>
        <translation>Die Arbeitsmappe „%1“ wächst beim Entpacken über die Grenze des %2-Fachen ihrer Größe.</translation>
    </message>
    <message>
        <source>A sheet of &quot;%1&quot; has more rows than the limit of %2.</source>
        <translation>Ein Blatt von „%1“ überschreitet die Grenze von %2 Zeilen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is larger than the limit of 512 MiB for .xls. Save it as .xlsx.</source>
        <translation>„%1“ überschreitet die Grenze von 512 MiB für .xls. Speichern Sie die Datei als .xlsx.</translation>
    </message>
    <message>
        <source>Its table of contents cannot be read, or points past its end.</source>
        <translation>Ihr Inhaltsverzeichnis ist nicht lesbar oder verweist über ihr Ende hinaus.</translation>
    </message>
    <message>
        <source>Its list of sheets cannot be read.</source>
        <translation>Die Liste ihrer Blätter ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; cannot be read.</source>
        <translation>Das Blatt „%1“ ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The text of some cells in &quot;%1&quot; is larger than the limit of %2 MiB for a record.</source>
        <translation>Der Text einiger Zellen in „%1“ überschreitet die Grenze von %2 MiB je Datensatz.</translation>
    </message>
    <message>
        <source>Some of its text is not valid UTF-8.</source>
        <translation>Ein Teil ihres Textes ist kein gültiges UTF-8.</translation>
    </message>
    <message>
        <source>The text of &quot;%1&quot; could not be set aside in %2. Check that there is free space there.</source>
        <translation>Der Text von „%1“ konnte nicht in %2 zwischengespeichert werden. Prüfen Sie, ob dort Platz frei ist.</translation>
    </message>
    <message>
        <source>Its part %1 does not unpack.</source>
        <translation>Ihr Teil %1 lässt sich nicht entpacken.</translation>
    </message>
    <message>
        <source>The list of parts at its end cannot be read.</source>
        <translation>Die Liste der Teile an ihrem Ende ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Its part %1 is missing.</source>
        <translation>Ihr Teil %1 fehlt.</translation>
    </message>
    <message>
        <source>The entity %1 stands between the records, where it is never read. Put its content in its place.</source>
        <translation>Die Entität %1 steht zwischen den Datensätzen, wo sie nie gelesen wird. Ersetzen Sie sie durch ihren Inhalt.</translation>
    </message>
    <message>
        <source>The record &quot;%1&quot; is not valid XML.</source>
        <translation>Der Datensatz „%1“ ist kein gültiges XML.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses an entity that is not defined in the file itself. An external entity is never read. Put its text in its place.</source>
        <translation>„%1“ verwendet eine Entität, die nicht in der Datei selbst definiert ist. Externe Entitäten werden nie gelesen. Ersetzen Sie sie durch ihren Text.</translation>
    </message>
    <message>
        <source>It is not valid XML just before or at &quot;%1&quot;.</source>
        <translation>Ungültiges XML bei oder kurz vor „%1“.</translation>
    </message>
    <message>
        <source>An entity or default value expands to far more than the file&apos;s size, which is past the limit.</source>
        <translation>Eine Entität oder ein Standardwert wächst weit über die Größe der Datei hinaus und überschreitet damit die Grenze.</translation>
    </message>
    <message>
        <source>%1 is a flat OpenDocument file. Open it in a spreadsheet program and save it as .ods.</source>
        <translation>%1 ist eine flache OpenDocument-Datei. Öffnen Sie sie in einer Tabellenkalkulation und speichern Sie sie als .ods.</translation>
    </message>
    <message>
        <source>The DOCTYPE and its entities take more than 1 MiB, which is the limit.</source>
        <translation>Der DOCTYPE und seine Entitäten überschreiten die Grenze von 1 MiB.</translation>
    </message>
    <message>
        <source>The database address has a wrong host or port. Write it as USER@HOST:PORT/DATABASE.</source>
        <translation>Host oder Port der Datenbankadresse ist falsch. Schreiben Sie sie als USER@HOST:PORT/DATABASE.</translation>
    </message>
    <message>
        <source>In the database address, tls must be verify, require or off.</source>
        <translation>In der Datenbankadresse muss tls den Wert verify, require oder off haben.</translation>
    </message>
    <message>
        <source>The database address has an unknown option. It can take tls=verify, tls=require, tls=off and ca=FILE.</source>
        <translation>Die Datenbankadresse enthält eine unbekannte Option. Möglich sind tls=verify, tls=require, tls=off und ca=FILE.</translation>
    </message>
    <message>
        <source>The database address needs two slashes, as in postgresql://USER@HOST/DATABASE.</source>
        <translation>Die Datenbankadresse braucht zwei Schrägstriche wie in postgresql://USER@HOST/DATABASE.</translation>
    </message>
    <message>
        <source>The password goes before the host, as in USER:PASSWORD@HOST.</source>
        <translation>Das Passwort steht vor dem Host wie in USER:PASSWORD@HOST.</translation>
    </message>
    <message>
        <source>The database address names no database. Write it as USER@HOST:PORT/DATABASE.</source>
        <translation>Die Datenbankadresse nennt keine Datenbank. Schreiben Sie sie als USER@HOST:PORT/DATABASE.</translation>
    </message>
    <message>
        <source>In the database address, ca=FILE only goes with tls=verify.</source>
        <translation>In der Datenbankadresse ist ca=FILE nur mit tls=verify möglich.</translation>
    </message>
    <message>
        <source>The ODBC connection string is not of the form KEY=VALUE;KEY=VALUE. Put a value that holds a semicolon between braces.</source>
        <translation>Die ODBC-Verbindungszeichenfolge hat nicht die Form KEY=VALUE;KEY=VALUE. Setzen Sie Werte mit Semikolon in geschweifte Klammern.</translation>
    </message>
    <message>
        <source>The ODBC address names no data source. Write it as odbc:DSN=NAME.</source>
        <translation>Die ODBC-Adresse nennt keine Datenquelle. Schreiben Sie sie als odbc:DSN=NAME.</translation>
    </message>
    <message>
        <source>The SQLite address names no file. Write it as sqlite:PATH.</source>
        <translation>Die SQLite-Adresse nennt keine Datei. Schreiben Sie sie als sqlite:PATH.</translation>
    </message>
    <message>
        <source>The database address must start with sqlite:, postgresql://, mysql:// or odbc:.</source>
        <translation>Die Datenbankadresse muss mit sqlite:, postgresql://, mysql:// oder odbc: beginnen.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>A database and its server.</extracomment>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>There is no saved connection named &quot;%1&quot;. Give a saved connection&apos;s name, or an address such as sqlite:PATH or postgresql://USER@HOST/DATABASE.</source>
        <translation>Es gibt keine gespeicherte Verbindung namens „%1“. Geben Sie den Namen einer gespeicherten Verbindung oder eine Adresse wie sqlite:PATH oder postgresql://USER@HOST/DATABASE an.</translation>
    </message>
    <message>
        <source>The connections in %1 were saved by a newer Rowferry. Use that one.</source>
        <translation>Die Verbindungen in %1 wurden mit einer neueren Version von Rowferry gespeichert. Verwenden Sie diese.</translation>
    </message>
    <message>
        <source>The saved connections in %1 cannot be read. Repair or delete that file.</source>
        <translation>Die gespeicherten Verbindungen in %1 sind nicht lesbar. Reparieren oder löschen Sie diese Datei.</translation>
    </message>
    <message>
        <source>Give the connection a name that is not an address.</source>
        <translation>Geben Sie der Verbindung einen Namen, der keine Adresse ist.</translation>
    </message>
    <message>
        <source>Could not connect to %1: the server does not answer. Check its name and port, and that it is running.</source>
        <translation>Keine Verbindung zu %1: Der Server antwortet nicht. Prüfen Sie Name und Port und ob er läuft.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>Die Verbindung zu %1 wurde unterbrochen.</translation>
    </message>
    <message>
        <source>Someone else was changing the same rows in %1 at the same time.</source>
        <translation>Jemand anderes hat gleichzeitig dieselben Zeilen in %1 geändert.</translation>
    </message>
    <message>
        <source>The database %1 is locked by another program. Finish or close what it is doing there.</source>
        <translation>Die Datenbank %1 ist von einem anderen Programm gesperrt. Beenden Sie dort die Arbeit oder schließen Sie es.</translation>
    </message>
    <message>
        <source>The database %1 did not finish a statement within the time-out.</source>
        <translation>Die Datenbank %1 hat eine Anweisung nicht innerhalb des Zeitlimits beendet.</translation>
    </message>
    <message>
        <source>The database %1 needs a password, or does not know this user name.</source>
        <translation>Die Datenbank %1 verlangt ein Passwort oder kennt diesen Benutzernamen nicht.</translation>
    </message>
    <message>
        <source>The user name or password for %1 is wrong.</source>
        <translation>Benutzername oder Passwort für %1 ist falsch.</translation>
    </message>
    <message>
        <source>The database %1 does not exist. Check its name.</source>
        <translation>Die Datenbank %1 existiert nicht. Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>This account lacks a privilege on %1 (%2). Ask the database&apos;s administrator.</source>
        <translation>Diesem Konto fehlt eine Berechtigung für %1 (%2). Wenden Sie sich an den Administrator der Datenbank.</translation>
    </message>
    <message>
        <source>A secure (TLS) connection to %1 could not be made, so nothing was sent (%2).</source>
        <translation>Eine sichere Verbindung (TLS) zu %1 kam nicht zustande, daher wurde nichts gesendet (%2).</translation>
    </message>
    <message>
        <source>The database %1 is read-only.</source>
        <translation>Die Datenbank %1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The disk that holds the database %1 is full. Free some space, then resume.</source>
        <translation>Der Datenträger der Datenbank %1 ist voll. Geben Sie Platz frei und setzen Sie den Import dann fort.</translation>
    </message>
    <message>
        <source>The database %1 is damaged, or its disk is failing (%2).</source>
        <translation>Die Datenbank %1 ist beschädigt oder ihr Datenträger ist defekt (%2).</translation>
    </message>
    <message>
        <source>The database %1 reported an error: %2</source>
        <translation>Die Datenbank %1 hat einen Fehler gemeldet: %2</translation>
    </message>
    <message>
        <source>the server does not offer TLS</source>
        <translation>der Server bietet kein TLS an</translation>
    </message>
    <message>
        <source>The row is larger than the server&apos;s max_allowed_packet.</source>
        <translation>Die Zeile ist größer als max_allowed_packet des Servers.</translation>
    </message>
    <message>
        <source>Through ODBC, values could change unseen on their way to %1. Connect to it directly (%2).</source>
        <translation>Über ODBC könnten sich Werte auf dem Weg zu %1 unbemerkt ändern. Verbinden Sie sich direkt (%2).</translation>
    </message>
    <message>
        <source>This ODBC driver names no column types. Create the table first.</source>
        <translation>Dieser ODBC-Treiber nennt keine Spaltentypen. Legen Sie die Tabelle zuerst an.</translation>
    </message>
    <message>
        <source>The changes were rolled back after an earlier error.</source>
        <translation>Die Änderungen wurden nach einem früheren Fehler zurückgenommen.</translation>
    </message>
    <message>
        <source>Qt&apos;s database driver %1 is not installed.</source>
        <translation>Der Qt-Datenbanktreiber %1 ist nicht installiert.</translation>
    </message>
    <message>
        <source>SQLite would turn &quot;%1&quot; into a different-looking number, because the column is declared as %2. Declare it as TEXT.</source>
        <translation>SQLite würde „%1“ in eine anders aussehende Zahl umwandeln, weil die Spalte als %2 deklariert ist. Deklarieren Sie sie als TEXT.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a SQLite database.</source>
        <translation>%1 ist ein Ordner, keine SQLite-Datenbank.</translation>
    </message>
    <message>
        <source>The database %1 does not exist. Check its name, or create it (--create).</source>
        <translation>Die Datenbank %1 existiert nicht. Prüfen Sie den Namen oder legen Sie sie an (--create).</translation>
    </message>
    <message>
        <source>The database %1 cannot be created, because its folder does not exist.</source>
        <translation>Die Datenbank %1 kann nicht angelegt werden, weil ihr Ordner nicht existiert.</translation>
    </message>
    <message>
        <source>You do not have permission to open the database %1.</source>
        <translation>Sie sind nicht berechtigt, die Datenbank %1 zu öffnen.</translation>
    </message>
    <message>
        <source>You do not have permission to create the database %1.</source>
        <translation>Sie sind nicht berechtigt, die Datenbank %1 anzulegen.</translation>
    </message>
    <message>
        <source>%1 is not a SQLite database, or it is encrypted.</source>
        <translation>%1 ist keine SQLite-Datenbank oder ist verschlüsselt.</translation>
    </message>
    <message>
        <source>this %1</source>
        <translation>%1 (wie angegeben)</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>Bereits vorhanden</translation>
    </message>
    <message>
        <source>%1 already has such a row, and allows no second one.</source>
        <translation>%1 hat bereits eine solche Zeile und erlaubt keine zweite.</translation>
    </message>
    <message>
        <source>%1 already has a row with %2, and allows no second one.</source>
        <translation>%1 hat bereits eine Zeile mit %2 und erlaubt keine zweite.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>This row refers to something that is not in the database. Add that first.</source>
        <translation>Diese Zeile verweist auf etwas, das nicht in der Datenbank steht. Fügen Sie das zuerst hinzu.</translation>
    </message>
    <message>
        <source>%1 is not in %2. Correct it, or add it there first.</source>
        <translation>%1 steht nicht in %2. Korrigieren Sie den Wert oder fügen Sie ihn dort zuerst hinzu.</translation>
    </message>
    <message>
        <source>Missing value</source>
        <translation>Fehlender Wert</translation>
    </message>
    <message>
        <source>A required value is missing. The database says: %1</source>
        <translation>Ein Pflichtwert fehlt. Die Datenbank meldet: %1</translation>
    </message>
    <message>
        <source>Breaks a rule of the table</source>
        <translation>Verletzt eine Regel der Tabelle</translation>
    </message>
    <message>
        <source>This row breaks a rule of %1: %2</source>
        <translation>Diese Zeile verletzt eine Regel von %1: %2</translation>
    </message>
    <message>
        <source>Not stored</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>The database did not store this row: a trigger of %1 dropped it, or someone else kept changing it.</source>
        <translation>Die Datenbank hat diese Zeile nicht gespeichert: Ein Trigger von %1 hat sie verworfen, oder jemand anderes hat sie immer wieder geändert.</translation>
    </message>
    <message>
        <source>The database refused this row: %1</source>
        <translation>Die Datenbank hat diese Zeile abgelehnt: %1</translation>
    </message>
    <message>
        <source>A new row needs a value for %1. Enter one.</source>
        <translation>Eine neue Zeile braucht einen Wert für %1. Geben Sie einen ein.</translation>
    </message>
    <message>
        <source>This row is new, and a new row needs %1, which the file does not have.</source>
        <translation>Diese Zeile ist neu, und neue Zeilen brauchen die Spalte %1, die in der Datei fehlt.</translation>
    </message>
    <message>
        <source>Rows are matched on this value, so it cannot be empty. Enter one.</source>
        <translation>Über diesen Wert werden die Zeilen abgeglichen, daher darf er nicht leer sein. Geben Sie einen ein.</translation>
    </message>
    <message>
        <source>Nothing to update</source>
        <translation>Nichts zu aktualisieren</translation>
    </message>
    <message>
        <source>%1 has no row with %2 to update.</source>
        <translation>%1 hat keine Zeile mit %2, die aktualisiert werden könnte.</translation>
    </message>
    <message>
        <source>Several matches</source>
        <translation>Mehrere Treffer</translation>
    </message>
    <message>
        <source>%1 has several rows with %2, so it is not clear which is meant.</source>
        <translation>%1 hat mehrere Zeilen mit %2, daher ist unklar, welche gemeint ist.</translation>
    </message>
    <message>
        <source>%1 is not in %2.</source>
        <translation>%1 steht nicht in %2.</translation>
    </message>
    <message>
        <source>%1 is in %2 more than once, so it is not clear which is meant.</source>
        <translation>%1 steht mehrfach in %2, daher ist unklar, welcher Eintrag gemeint ist.</translation>
    </message>
    <message>
        <source>Could not be added</source>
        <translation>Hinzufügen nicht möglich</translation>
    </message>
    <message>
        <source>%1 could not be added to %2. The database says: %3</source>
        <translation>%1 konnte nicht zu %2 hinzugefügt werden. Die Datenbank meldet: %3</translation>
    </message>
    <message>
        <source>Still in use</source>
        <translation>Noch in Verwendung</translation>
    </message>
    <message>
        <source>Rows of %1 refer to this row, so it was left alone.</source>
        <translation>Zeilen von %1 verweisen auf diese Zeile, daher blieb sie unberührt.</translation>
    </message>
    <message>
        <source>Other rows refer to this row, so it was left alone.</source>
        <translation>Andere Zeilen verweisen auf diese Zeile, daher blieb sie unberührt.</translation>
    </message>
    <message>
        <source>The related table %1 cannot be read.</source>
        <translation>Die verknüpfte Tabelle %1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The date pattern &quot;%1&quot; cannot be read from &quot;%2&quot; on. Write it like DD.MM.YYYY hh:mm, with other letters in single quotes.</source>
        <translation>Das Datumsmuster „%1“ ist ab „%2“ nicht lesbar. Schreiben Sie es wie DD.MM.YYYY hh:mm und andere Buchstaben in einfachen Anführungszeichen.</translation>
    </message>
    <message>
        <source>The date pattern &quot;%1&quot; needs a year and a month, as in DD.MM.YYYY, or a time alone.</source>
        <translation>Das Datumsmuster „%1“ braucht Jahr und Monat wie in DD.MM.YYYY oder nur eine Uhrzeit.</translation>
    </message>
    <message>
        <source>The date pattern &quot;%1&quot; has the same part twice.</source>
        <translation>Das Datumsmuster „%1“ enthält denselben Teil zweimal.</translation>
    </message>
    <message>
        <source>The date pattern &quot;%1&quot; has minutes but no hour.</source>
        <translation>Das Datumsmuster „%1“ hat Minuten, aber keine Stunde.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong.</source>
        <translation>Ein unerwarteter Fehler ist aufgetreten.</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Wird rückgängig gemacht</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>%1, %2%</source>
        <translation>%1, %2 %</translation>
    </message>
    <message>
        <source>Trial run</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>%1, %2 rejected</source>
        <translation>%1, %2 abgelehnt</translation>
    </message>
    <message>
        <source>Always &quot;%1&quot;</source>
        <translation>Immer „%1“</translation>
    </message>
    <message>
        <source>with a value table</source>
        <translation>mit Wertetabelle</translation>
    </message>
    <message>
        <source>looked up by %1 in %2</source>
        <translation>über %1 in %2 nachgeschlagen</translation>
    </message>
    <message>
        <source>missing ones added</source>
        <translation>Fehlende werden hinzugefügt</translation>
    </message>
    <message>
        <source>kept where the cell is blank</source>
        <translation>bleibt bei leerer Zelle erhalten</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Neue Tabelle</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Match on</source>
        <translation>Abgleich über</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <translation>Alles oder nichts</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Most rejected rows</source>
        <translation>Höchstzahl abgelehnter Zeilen</translation>
    </message>
    <message>
        <source>Only rows where</source>
        <translation>Nur Zeilen, für die gilt</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;</source>
        <translation>%1 ist „%2“</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Record list</source>
        <translation>Datensatzliste</translation>
    </message>
    <message>
        <source>Header line</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>Undoing the import</source>
        <translation>Import wird rückgängig gemacht</translation>
    </message>
    <message>
        <source>Retrying rejected rows</source>
        <translation>Abgelehnte Zeilen werden erneut versucht</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Import läuft</translation>
    </message>
    <message>
        <source>Trial run not finished: nothing was saved</source>
        <translation>Probelauf nicht beendet: Nichts wurde gespeichert</translation>
    </message>
    <message>
        <source>Trial run: nothing was saved</source>
        <translation>Probelauf: Nichts wurde gespeichert</translation>
    </message>
    <message numerus="yes">
        <source>Completed, with %Ln rejected row(s)</source>
        <translation>
            <numerusform>Abgeschlossen, %Ln Zeile abgelehnt</numerusform>
            <numerusform>Abgeschlossen, %Ln Zeilen abgelehnt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 into %2 on %3, %4</source>
        <comment>the file, table, database and time</comment>
        <translation>%1 in %2 (%3), %4</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Nichts wurde gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) saved.</source>
        <translation>
            <numerusform>%Ln Zeile gespeichert.</numerusform>
            <numerusform>%Ln Zeilen gespeichert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln added row(s) will be removed.</source>
        <translation>
            <numerusform>%Ln hinzugefügte Zeile wird entfernt.</numerusform>
            <numerusform>%Ln hinzugefügte Zeilen werden entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln updated row(s) will get the old values back.</source>
        <translation>
            <numerusform>%Ln aktualisierte Zeile erhält ihre alten Werte zurück.</numerusform>
            <numerusform>%Ln aktualisierte Zeilen erhalten ihre alten Werte zurück.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted row(s) will be put back.</source>
        <translation>
            <numerusform>%Ln gelöschte Zeile wird wiederhergestellt.</numerusform>
            <numerusform>%Ln gelöschte Zeilen werden wiederhergestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rows that were replaced will be put back.</source>
        <translation>Die ersetzten Zeilen werden wiederhergestellt.</translation>
    </message>
    <message>
        <source>Rows that anyone has edited since will be left alone and listed.</source>
        <translation>Inzwischen bearbeitete Zeilen bleiben unberührt und werden aufgelistet.</translation>
    </message>
    <message>
        <source>Rows undone: %1 removed, %2 changed back, %3 put back. Left alone: %4.</source>
        <translation>Rückgängig gemachte Zeilen: %1 entfernt, %2 zurückgesetzt, %3 wiederhergestellt. Unberührt: %4.</translation>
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
        <translation>Summe von %1: %2</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>Id for the command line</source>
        <translation>ID für die Befehlszeile</translation>
    </message>
    <message>
        <source>(no value)</source>
        <translation>(kein Wert)</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Would become</source>
        <translation>Nach dem Import</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in the file</source>
        <translation>
            <numerusform>%Ln Problem in der Datei</numerusform>
            <numerusform>%Ln Probleme in der Datei</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in the first %1 rows</source>
        <translation>
            <numerusform>%Ln Problem in den ersten %1 Zeilen</numerusform>
            <numerusform>%Ln Probleme in den ersten %1 Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>(new id)</source>
        <translation>(neue ID)</translation>
    </message>
    <message>
        <source>Look up by %1 in %2</source>
        <translation>Über %1 in %2 nachschlagen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>From the file&apos;s values</source>
        <translation>Aus den Werten der Datei</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Dezimalstellen</translation>
    </message>
    <message>
        <source>Accept the suggestion</source>
        <translation>Vorschlag annehmen</translation>
    </message>
    <message>
        <source>The file&apos;s &quot;%1&quot; may be meant for this column.</source>
        <translation>„%1“ aus der Datei könnte zu dieser Spalte gehören.</translation>
    </message>
    <message>
        <source>Joined column %1</source>
        <translation>Verkettete Spalte %1</translation>
    </message>
    <message>
        <source>Leave this column out</source>
        <translation>Diese Spalte weglassen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Verketten</translation>
    </message>
    <message>
        <source>with</source>
        <translation>mit</translation>
    </message>
    <message>
        <source>Join another</source>
        <translation>Weitere Spalte</translation>
    </message>
    <message>
        <source>Between them</source>
        <translation>Text dazwischen</translation>
    </message>
    <message>
        <source>A space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Nothing between them</source>
        <translation>Nichts dazwischen</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Dazwischen</translation>
    </message>
    <message>
        <source>Look up in %1</source>
        <translation>In %1 nachschlagen</translation>
    </message>
    <message>
        <source>The file has names, and the table needs the id that each name has in %1.</source>
        <translation>Die Datei enthält Namen, und die Tabelle braucht die ID, die der jeweilige Name in %1 hat.</translation>
    </message>
    <message>
        <source>By its column</source>
        <translation>Über Spalte</translation>
    </message>
    <message>
        <source>Add missing ones</source>
        <translation>Fehlende hinzufügen</translation>
    </message>
    <message>
        <source>A new row of %1 needs more than a name.</source>
        <translation>Eine neue Zeile in %1 braucht mehr als einen Namen.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Written like</source>
        <translation>Schreibweise</translation>
    </message>
    <message>
        <source>An empty cell keeps the old value</source>
        <translation>Leere Zelle behält den alten Wert</translation>
    </message>
    <message>
        <source>The same in every row</source>
        <translation>In jeder Zeile gleich</translation>
    </message>
    <message>
        <source>Make lower case</source>
        <translation>In Kleinbuchstaben</translation>
    </message>
    <message>
        <source>Make upper case</source>
        <translation>In Großbuchstaben</translation>
    </message>
    <message>
        <source>Remove outer spaces</source>
        <translation>Äußere Leerzeichen entfernen</translation>
    </message>
    <message>
        <source>Round to fit</source>
        <translation>Passend runden</translation>
    </message>
    <message>
        <source>Shorten to fit</source>
        <translation>Passend kürzen</translation>
    </message>
    <message>
        <source>Fill in empty cells</source>
        <translation>Leere Zellen füllen</translation>
    </message>
    <message>
        <source>With this value</source>
        <translation>Mit diesem Wert</translation>
    </message>
    <message>
        <source>Replace text</source>
        <translation>Text ersetzen</translation>
    </message>
    <message>
        <source>This</source>
        <translation>Suchen nach</translation>
    </message>
    <message>
        <source>Keep a part</source>
        <translation>Einen Teil behalten</translation>
    </message>
    <message>
        <source>A pattern, such as [0-9]+</source>
        <translation>Ein Muster, z. B. [0-9]+</translation>
    </message>
    <message>
        <source>Read as a date</source>
        <translation>Als Datum lesen</translation>
    </message>
    <message>
        <source>Written like DD.MM.YYYY</source>
        <translation>Format wie DD.MM.YYYY</translation>
    </message>
    <message>
        <source>Is not empty</source>
        <translation>Ist nicht leer</translation>
    </message>
    <message>
        <source>Is an email address</source>
        <translation>Ist eine E-Mail-Adresse</translation>
    </message>
    <message>
        <source>Is a web address</source>
        <translation>Ist eine Webadresse</translation>
    </message>
    <message>
        <source>Is only once in the file</source>
        <translation>Steht nur einmal in der Datei</translation>
    </message>
    <message>
        <source>Is at least</source>
        <translation>Ist mindestens</translation>
    </message>
    <message>
        <source>The smallest value</source>
        <translation>Kleinster Wert</translation>
    </message>
    <message>
        <source>Is at most</source>
        <translation>Ist höchstens</translation>
    </message>
    <message>
        <source>The largest value</source>
        <translation>Größter Wert</translation>
    </message>
    <message>
        <source>Is no longer than</source>
        <translation>Ist nicht länger als</translation>
    </message>
    <message>
        <source>A number of characters</source>
        <translation>Anzahl der Zeichen</translation>
    </message>
    <message>
        <source>Matches a pattern</source>
        <translation>Passt zu einem Muster</translation>
    </message>
    <message>
        <source>Such as [A-Z]{2}-[0-9]+</source>
        <translation>z. B. [A-Z]{2}-[0-9]+</translation>
    </message>
    <message>
        <source>Is one of</source>
        <translation>Ist einer dieser Werte</translation>
    </message>
    <message>
        <source>One choice on each line</source>
        <translation>Ein Wert pro Zeile</translation>
    </message>
    <message>
        <source>Add to &quot;%1&quot;</source>
        <translation>Zu „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Any other value</source>
        <translation>Jeder andere Wert</translation>
    </message>
    <message>
        <source>Value table</source>
        <translation>Wertetabelle</translation>
    </message>
    <message>
        <source>Turns whole cells into other values, such as &quot;ja&quot; into &quot;yes&quot;.</source>
        <translation>Wandelt ganze Zellen in andere Werte um, z. B. „yes“ in „ja“.</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>Remove this value</source>
        <translation>Diesen Wert entfernen</translation>
    </message>
    <message>
        <source>Do this step earlier</source>
        <translation>Schritt früher ausführen</translation>
    </message>
    <message>
        <source>Do this step later</source>
        <translation>Schritt später ausführen</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>Diesen Schritt entfernen</translation>
    </message>
    <message>
        <source>With this</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>Bereinigen</translation>
    </message>
    <message>
        <source>Steps that change each value, from top to bottom.</source>
        <translation>Schritte, die jeden Wert ändern, von oben nach unten.</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Diese Regel entfernen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>A row whose value breaks a rule is rejected.</source>
        <translation>Eine Zeile, deren Wert eine Regel verletzt, wird abgelehnt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>at the end of a list</comment>
        <translation>
            <numerusform>%Ln weitere</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Type to find</source>
        <translation>Zum Suchen tippen</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln row(s). The table is emptied, and the file&apos;s rows go in instead.</source>
        <translation>
            <numerusform>%1 enthält %Ln Zeile. Die Tabelle wird geleert und mit den Zeilen der Datei gefüllt.</numerusform>
            <numerusform>%1 enthält %Ln Zeilen. Die Tabelle wird geleert und mit den Zeilen der Datei gefüllt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln row(s). Each one that matches a row of the file is deleted.</source>
        <translation>
            <numerusform>%1 enthält %Ln Zeile. Sie wird gelöscht, wenn sie zu einer Zeile der Datei passt.</numerusform>
            <numerusform>%1 enthält %Ln Zeilen. Jede, die zu einer Zeile der Datei passt, wird gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this afterwards.</source>
        <translation>Sie können das später rückgängig machen.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Replace all rows in %1 on %2?</source>
        <translation>Alle Zeilen in %1 (%2) ersetzen?</translation>
    </message>
    <message>
        <source>Delete matching rows from %1 on %2?</source>
        <translation>Passende Zeilen aus %1 (%2) löschen?</translation>
    </message>
    <message>
        <source>Replace all rows</source>
        <translation>Alle Zeilen ersetzen</translation>
    </message>
    <message>
        <source>Delete matching rows</source>
        <translation>Passende Zeilen löschen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Database</source>
        <translation>D&amp;atenbank</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Import</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a Word document, not a workbook.</source>
        <translation>„%1“ ist ein Word-Dokument, keine Arbeitsmappe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a Microsoft Office file, but not a workbook.</source>
        <translation>„%1“ ist eine Microsoft-Office-Datei, aber keine Arbeitsmappe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a binary workbook (.xlsb). Open it in a spreadsheet and save it as .xlsx.</source>
        <translation>„%1“ ist eine Binärarbeitsmappe (.xlsb). Öffnen Sie sie in einer Tabellenkalkulation und speichern Sie sie als .xlsx.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a PowerPoint presentation, not a workbook.</source>
        <translation>„%1“ ist eine PowerPoint-Präsentation, keine Arbeitsmappe.</translation>
    </message>
    <message>
        <source>This account may not move the id counter of %1 past the imported ids. Until an administrator does, new rows may be given ids that are taken.</source>
        <translation>Dieses Konto darf den ID-Zähler von %1 nicht hinter die importierten IDs setzen. Bis ein Administrator das tut, können neue Zeilen bereits vergebene IDs erhalten.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>The file has no rows, so there are no columns to make a new table from.</source>
        <translation>Die Datei hat keine Zeilen und damit keine Spalten für eine neue Tabelle.</translation>
    </message>
    <message>
        <source>The table %1 cannot be created, because there is no schema %2. Choose another name (--table).</source>
        <translation>Die Tabelle %1 kann nicht angelegt werden, weil es kein Schema %2 gibt. Wählen Sie einen anderen Namen (--table).</translation>
    </message>
    <message>
        <source>%1 cannot be emptied, because rows of these tables refer to it: %2. Add new and update existing rows instead (--mode upsert).</source>
        <translation>%1 kann nicht geleert werden, weil Zeilen dieser Tabellen darauf verweisen: %2. Wählen Sie stattdessen „Hinzufügen und aktualisieren“ (--mode upsert).</translation>
    </message>
    <message>
        <source>There is no schema &quot;%1&quot; to make the table in. Name another with --table.</source>
        <translation>Es gibt kein Schema „%1“, in dem die Tabelle angelegt werden könnte. Geben Sie mit --table ein anderes an.</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Kein Schlüssel</translation>
    </message>
    <message>
        <source>This row has no key to find it by, so it was left alone.</source>
        <translation>Diese Zeile hat keinen Schlüssel, über den sie zu finden wäre, daher blieb sie unberührt.</translation>
    </message>
    <message>
        <source>Repeated header</source>
        <translation>Wiederholte Kopfzeile</translation>
    </message>
    <message>
        <source>This row repeats the header, so it is left out.</source>
        <translation>Diese Zeile wiederholt die Kopfzeile, daher wird sie weggelassen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln read</source>
        <translation>
            <numerusform>%Ln gelesen</numerusform>
            <numerusform>%Ln gelesen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rejected</source>
        <translation>
            <numerusform>%Ln abgelehnt</numerusform>
            <numerusform>%Ln abgelehnt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln added</source>
        <translation>
            <numerusform>%Ln hinzugefügt</numerusform>
            <numerusform>%Ln hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln updated</source>
        <translation>
            <numerusform>%Ln aktualisiert</numerusform>
            <numerusform>%Ln aktualisiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unchanged</source>
        <translation>
            <numerusform>%Ln unverändert</numerusform>
            <numerusform>%Ln unverändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted</source>
        <translation>
            <numerusform>%Ln gelöscht</numerusform>
            <numerusform>%Ln gelöscht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln übersprungen</numerusform>
            <numerusform>%Ln übersprungen</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is not a workbook, so the sheet &quot;%1&quot; does not apply.</source>
        <translation>Die Datei ist keine Arbeitsmappe, daher gilt das Blatt „%1“ nicht.</translation>
    </message>
    <message>
        <source>The file is not JSON or XML, so the record list &quot;%1&quot; does not apply.</source>
        <translation>Die Datei ist weder JSON noch XML, daher gilt die Datensatzliste „%1“ nicht.</translation>
    </message>
</context>
<context>
    <name>rowferry::ColumnPanel</name>
    <message>
        <source>Settings of the selected column</source>
        <translation>Einstellungen der gewählten Spalte</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>A column needs a name.</source>
        <translation>Eine Spalte braucht einen Namen.</translation>
    </message>
    <message>
        <source>Another column is named &quot;%1&quot;.</source>
        <translation>Eine andere Spalte heißt bereits „%1“.</translation>
    </message>
    <message>
        <source>Select a column to clean up its values or give it rules.</source>
        <translation>Wählen Sie eine Spalte, um ihre Werte zu bereinigen oder Regeln festzulegen.</translation>
    </message>
</context>
<context>
    <name>rowferry::ConnectionDialog</name>
    <message>
        <source>Keep the password in the system&apos;s &amp;keychain</source>
        <translation>Passwort im Sch&amp;lüsselbund des Systems speichern</translation>
    </message>
    <message>
        <source>Certificate authority</source>
        <translation>Zertifizierungsstelle</translation>
    </message>
    <message>
        <source>Connect to a server</source>
        <translation>Mit Server verbinden</translation>
    </message>
    <message>
        <source>Edit connection</source>
        <translation>Verbindung bearbeiten</translation>
    </message>
    <message>
        <source>Save and connect</source>
        <translation>Speichern und verbinden</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>MariaDB or MySQL</source>
        <translation>MariaDB oder MySQL</translation>
    </message>
    <message>
        <source>Another database, through ODBC</source>
        <translation>Andere Datenbank über ODBC</translation>
    </message>
    <message>
        <source>For a cluster, list its servers with commas between them.</source>
        <translation>Geben Sie bei einem Cluster die Server durch Kommas getrennt an.</translation>
    </message>
    <message>
        <source>Encrypt and check the certificate, except on this computer</source>
        <translation>Verschlüsseln und Zertifikat prüfen, außer auf diesem Computer</translation>
    </message>
    <message>
        <source>Encrypt and check the certificate</source>
        <translation>Verschlüsseln und Zertifikat prüfen</translation>
    </message>
    <message>
        <source>Encrypt, but trust any certificate</source>
        <translation>Verschlüsseln, aber jedem Zertifikat vertrauen</translation>
    </message>
    <message>
        <source>Do not encrypt</source>
        <translation>Nicht verschlüsseln</translation>
    </message>
    <message>
        <source>Those that the system trusts</source>
        <translation>Alle, denen das System vertraut</translation>
    </message>
    <message>
        <source>After the database and its server</source>
        <translation>Nach Datenbank und Server benannt</translation>
    </message>
    <message>
        <source>K&amp;ind:</source>
        <translation>T&amp;yp:</translation>
    </message>
    <message>
        <source>&amp;Server:</source>
        <translation>&amp;Server:</translation>
    </message>
    <message>
        <source>P&amp;ort:</source>
        <translation>P&amp;ort:</translation>
    </message>
    <message>
        <source>&amp;Database:</source>
        <translation>&amp;Datenbank:</translation>
    </message>
    <message>
        <source>Connection strin&amp;g:</source>
        <translation>Verbindungszeichen&amp;folge:</translation>
    </message>
    <message>
        <source>&amp;User:</source>
        <translation>&amp;Benutzer:</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>&amp;Passwort:</translation>
    </message>
    <message>
        <source>&amp;Encryption (TLS):</source>
        <translation>&amp;Verschlüsselung (TLS):</translation>
    </message>
    <message>
        <source>Certificate &amp;authority:</source>
        <translation>&amp;Zertifizierungsstelle:</translation>
    </message>
    <message>
        <source>Save under the &amp;name:</source>
        <translation>Speichern u&amp;nter:</translation>
    </message>
    <message>
        <source>Choose a certificate file</source>
        <translation>Zertifikatsdatei wählen</translation>
    </message>
    <message>
        <source>Enter the connection string.</source>
        <translation>Geben Sie die Verbindungszeichenfolge ein.</translation>
    </message>
    <message>
        <source>Enter the name of the database.</source>
        <translation>Geben Sie den Namen der Datenbank ein.</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation>Ein Port ist eine Zahl von 1 bis 65535.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Wird verbunden…</translation>
    </message>
    <message numerus="yes">
        <source>The connection works. The database has %Ln table(s).</source>
        <translation>
            <numerusform>Die Verbindung funktioniert. Die Datenbank hat %Ln Tabelle.</numerusform>
            <numerusform>Die Verbindung funktioniert. Die Datenbank hat %Ln Tabellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A connection named &quot;%1&quot; exists. Enter another name.</source>
        <translation>Es gibt bereits eine Verbindung namens „%1“. Geben Sie einen anderen Namen ein.</translation>
    </message>
    <message>
        <source>Remove the connection &quot;%1&quot;?</source>
        <translation>Verbindung „%1“ entfernen?</translation>
    </message>
    <message>
        <source>Its password is forgotten too. The database itself is not touched.</source>
        <translation>Auch ihr gespeichertes Passwort wird entfernt. Die Datenbank selbst bleibt unverändert.</translation>
    </message>
</context>
<context>
    <name>rowferry::DestinationBar</name>
    <message>
        <source>SQLite files (%1)</source>
        <translation>SQLite-Dateien (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Name of the new table</source>
        <translation>Name der neuen Tabelle</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>Tabelle wählen</translation>
    </message>
    <message>
        <source>Open a SQLite file</source>
        <translation>SQLite-Datei öffnen</translation>
    </message>
    <message>
        <source>New SQLite file</source>
        <translation>Neue SQLite-Datei</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Open a SQLite file…</source>
        <translation>SQLite-Datei öffnen…</translation>
    </message>
    <message>
        <source>New SQLite file…</source>
        <translation>Neue SQLite-Datei…</translation>
    </message>
    <message>
        <source>Connect to a server…</source>
        <translation>Mit Server verbinden…</translation>
    </message>
    <message>
        <source>Edit %1…</source>
        <translation>%1 bearbeiten…</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Neue Tabelle</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Wird verbunden…</translation>
    </message>
    <message>
        <source>Choose a database</source>
        <translation>Datenbank wählen</translation>
    </message>
</context>
<context>
    <name>rowferry::FileList</name>
    <message>
        <source>Files, in the order in which they are loaded</source>
        <translation>Dateien in der Reihenfolge des Imports</translation>
    </message>
    <message>
        <source>Create missing tables</source>
        <translation>Fehlende Tabellen anlegen</translation>
    </message>
    <message>
        <source>All into this table</source>
        <translation>Alle in diese Tabelle</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Leave this file out</source>
        <translation>Diese Datei weglassen</translation>
    </message>
    <message>
        <source>Cannot be imported</source>
        <translation>Nicht importierbar</translation>
    </message>
    <message>
        <source>Needs a table</source>
        <translation>Tabelle fehlt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln Frage</numerusform>
            <numerusform>%Ln Fragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>In the order in which they are loaded.</source>
        <translation>In der Reihenfolge des Imports.</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (neu)</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
</context>
<context>
    <name>rowferry::FindBar</name>
    <message>
        <source>Whole cells only</source>
        <translation>Nur ganze Zellen</translation>
    </message>
    <message>
        <source>This column only</source>
        <translation>Nur diese Spalte</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Close find and replace</source>
        <translation>Suchen und Ersetzen schließen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) changed.</source>
        <translation>
            <numerusform>%Ln Zelle geändert.</numerusform>
            <numerusform>%Ln Zellen geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Wird gesucht…</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>Nicht gefunden.</translation>
    </message>
    <message>
        <source>Replacing…</source>
        <translation>Wird ersetzt…</translation>
    </message>
</context>
<context>
    <name>rowferry::HistoryModel</name>
    <message>
        <source>Not started</source>
        <translation>Nicht gestartet</translation>
    </message>
</context>
<context>
    <name>rowferry::HistoryPane</name>
    <message>
        <source>Imports</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Search imports</source>
        <translation>Importe suchen</translation>
    </message>
    <message>
        <source>Your imports will be listed here.</source>
        <translation>Hier erscheinen Ihre Importe.</translation>
    </message>
    <message>
        <source>No import matches.</source>
        <translation>Kein passender Import.</translation>
    </message>
</context>
<context>
    <name>rowferry::ImportBar</name>
    <message numerus="yes">
        <source>Creates the table %1 on %2 and adds %Ln row(s).</source>
        <translation>
            <numerusform>Legt die Tabelle %1 in %2 an und fügt %Ln Zeile hinzu.</numerusform>
            <numerusform>Legt die Tabelle %1 in %2 an und fügt %Ln Zeilen hinzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Creates the table %1 on %2 and adds the file&apos;s rows.</source>
        <translation>Legt die Tabelle %1 in %2 an und fügt die Zeilen der Datei hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>Adds %Ln row(s) to %1 on %2.</source>
        <translation>
            <numerusform>Fügt %Ln Zeile zu %1 (%2) hinzu.</numerusform>
            <numerusform>Fügt %Ln Zeilen zu %1 (%2) hinzu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds up to %Ln row(s) to %1 on %2, skipping any that exist.</source>
        <translation>
            <numerusform>Fügt bis zu %Ln Zeile zu %1 (%2) hinzu und überspringt vorhandene.</numerusform>
            <numerusform>Fügt bis zu %Ln Zeilen zu %1 (%2) hinzu und überspringt vorhandene.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds or updates %Ln row(s) in %1 on %2.</source>
        <translation>
            <numerusform>Fügt %Ln Zeile zu %1 (%2) hinzu oder aktualisiert sie.</numerusform>
            <numerusform>Fügt %Ln Zeilen zu %1 (%2) hinzu oder aktualisiert sie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updates up to %Ln row(s) in %1 on %2.</source>
        <translation>
            <numerusform>Aktualisiert bis zu %Ln Zeile in %1 (%2).</numerusform>
            <numerusform>Aktualisiert bis zu %Ln Zeilen in %1 (%2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deletes up to %Ln row(s) from %1 on %2.</source>
        <translation>
            <numerusform>Löscht bis zu %Ln Zeile aus %1 (%2).</numerusform>
            <numerusform>Löscht bis zu %Ln Zeilen aus %1 (%2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaces everything in %1 on %2 with %Ln row(s).</source>
        <translation>
            <numerusform>Ersetzt alles in %1 (%2) durch %Ln Zeile.</numerusform>
            <numerusform>Ersetzt alles in %1 (%2) durch %Ln Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Adds the file&apos;s rows to %1 on %2.</source>
        <translation>Fügt die Zeilen der Datei zu %1 (%2) hinzu.</translation>
    </message>
    <message>
        <source>Adds the file&apos;s rows to %1 on %2, skipping any that exist.</source>
        <translation>Fügt die Zeilen der Datei zu %1 (%2) hinzu und überspringt vorhandene.</translation>
    </message>
    <message>
        <source>Adds or updates the file&apos;s rows in %1 on %2.</source>
        <translation>Fügt die Zeilen der Datei zu %1 (%2) hinzu oder aktualisiert sie.</translation>
    </message>
    <message>
        <source>Updates the matching rows in %1 on %2.</source>
        <translation>Aktualisiert die passenden Zeilen in %1 (%2).</translation>
    </message>
    <message>
        <source>Deletes the matching rows from %1 on %2.</source>
        <translation>Löscht die passenden Zeilen aus %1 (%2).</translation>
    </message>
    <message>
        <source>Replaces everything in %1 on %2 with the file&apos;s rows.</source>
        <translation>Ersetzt alles in %1 (%2) durch die Zeilen der Datei.</translation>
    </message>
    <message>
        <source>Leaves %1 alone.</source>
        <translation>Lässt %1 unverändert.</translation>
    </message>
    <message>
        <source>All or nothing.</source>
        <translation>Alles oder nichts.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the first %1 rows would be rejected.</source>
        <translation>
            <numerusform>%Ln der ersten %1 Zeilen würde abgelehnt.</numerusform>
            <numerusform>%Ln der ersten %1 Zeilen würden abgelehnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the rest of the file…</source>
        <translation>Der Rest der Datei wird geprüft…</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>&amp;Trial run</source>
        <translation>Pr&amp;obelauf</translation>
    </message>
    <message>
        <source>Allow &amp;undo</source>
        <translation>&amp;Rückgängig erlauben</translation>
    </message>
    <message>
        <source>Trial run</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Imports the whole file and then takes it back, so nothing is saved. While it runs it holds locks on the table, and it may use up ids.</source>
        <translation>Importiert die ganze Datei und nimmt dann alles zurück, sodass nichts gespeichert wird. Währenddessen werden Sperren auf die Tabelle gesetzt, und es können IDs verbraucht werden.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) to answer</source>
        <translation>
            <numerusform>%Ln offene Frage</numerusform>
            <numerusform>%Ln offene Fragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imports %Ln file(s) into %1 on %2.</source>
        <translation>
            <numerusform>Importiert %Ln Datei in %1 (%2).</numerusform>
            <numerusform>Importiert %Ln Dateien in %1 (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Keeps what is needed to take this import back later.</source>
        <translation>Bewahrt auf, was nötig ist, um diesen Import später rückgängig zu machen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them would be rejected.</source>
        <translation>
            <numerusform>%Ln davon würde abgelehnt.</numerusform>
            <numerusform>%Ln davon würden abgelehnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skips the rows that the filter leaves out.</source>
        <translation>Überspringt die ausgefilterten Zeilen.</translation>
    </message>
    <message>
        <source>That is more than Options allows, so the import would stop.</source>
        <translation>Das ist mehr, als die Optionen erlauben; der Import würde anhalten.</translation>
    </message>
</context>
<context>
    <name>rowferry::ImportCommands</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausieren</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>Abbre&amp;chen</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Import now</source>
        <translation>&amp;Jetzt importieren</translation>
    </message>
    <message>
        <source>C&amp;hange set-up</source>
        <translation>Ei&amp;nstellungen ändern</translation>
    </message>
    <message>
        <source>Import another file &amp;like this…</source>
        <translation>&amp;Weitere Datei so importieren…</translation>
    </message>
    <message>
        <source>&amp;Save as profile…</source>
        <translation>Als Profil &amp;speichern…</translation>
    </message>
    <message>
        <source>Copy resul&amp;t</source>
        <translation>Ergebnis k&amp;opieren</translation>
    </message>
    <message>
        <source>&amp;Undo import…</source>
        <translation>Import &amp;rückgängig…</translation>
    </message>
    <message>
        <source>&amp;Forget…</source>
        <translation>Aus &amp;Verlauf entfernen…</translation>
    </message>
    <message>
        <source>This import has several tables, each with its own settings.</source>
        <translation>Dieser Import hat mehrere Tabellen mit jeweils eigenen Einstellungen.</translation>
    </message>
    <message>
        <source>The file has not been read yet.</source>
        <translation>Die Datei wurde noch nicht gelesen.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Password for %1:</source>
        <translation>Passwort für %1:</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Undo the import of %1 into %2 on %3?</source>
        <translation>Import von %1 in %2 (%3) rückgängig machen?</translation>
    </message>
    <message>
        <source>Undo import</source>
        <translation>Rückgängig machen</translation>
    </message>
    <message>
        <source>This deletes its entry in the history, its rejected rows with your edits, and its undo data.</source>
        <translation>Gelöscht werden sein Eintrag im Verlauf, seine abgelehnten Zeilen samt Ihren Korrekturen und die Daten zum Rückgängigmachen.</translation>
    </message>
    <message>
        <source>The table %1 and your file stay as they are.</source>
        <translation>Die Tabelle %1 und Ihre Datei bleiben unverändert.</translation>
    </message>
    <message>
        <source>The import can then no longer be resumed.</source>
        <translation>Der Import lässt sich dann nicht mehr fortsetzen.</translation>
    </message>
    <message>
        <source>Forget the import of %1?</source>
        <translation>Import von %1 aus dem Verlauf entfernen?</translation>
    </message>
    <message>
        <source>Forget import</source>
        <translation>Aus Verlauf entfernen</translation>
    </message>
    <message>
        <source>Save as profile</source>
        <translation>Als Profil speichern</translation>
    </message>
    <message>
        <source>The next file with these columns will get these settings.

Name of the profile:</source>
        <translation>Die nächste Datei mit diesen Spalten erhält diese Einstellungen.

Name des Profils:</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Replace the profile &quot;%1&quot;?</source>
        <translation>Profil „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>The settings that it has now will be lost.</source>
        <translation>Seine bisherigen Einstellungen gehen verloren.</translation>
    </message>
    <message>
        <source>Replace profile</source>
        <translation>Profil ersetzen</translation>
    </message>
</context>
<context>
    <name>rowferry::ImportPage</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Details of the import</source>
        <translation>Details des Imports</translation>
    </message>
    <message>
        <source>Rejected rows (%1)</source>
        <translation>Abgelehnte Zeilen (%1)</translation>
    </message>
    <message>
        <source>Not undone (%1)</source>
        <translation>Nicht rückgängig gemacht (%1)</translation>
    </message>
    <message>
        <source>The undo stopped part of the way.</source>
        <translation>Der Import wurde nur teilweise rückgängig gemacht.</translation>
    </message>
    <message>
        <source>This is what the import would do. The database is as it was.</source>
        <translation>Das würde der Import bewirken. Die Datenbank ist unverändert.</translation>
    </message>
    <message>
        <source>You can resume.</source>
        <translation>Sie können den Import fortsetzen.</translation>
    </message>
    <message>
        <source>Enter password…</source>
        <translation>Passwort eingeben…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) went in.</source>
        <translation>
            <numerusform>%Ln Zeile wurde übernommen.</numerusform>
            <numerusform>%Ln Zeilen wurden übernommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) still rejected.</source>
        <translation>
            <numerusform>%Ln Zeile weiterhin abgelehnt.</numerusform>
            <numerusform>%Ln Zeilen weiterhin abgelehnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The undo data takes %1.</source>
        <translation>Die Daten zum Rückgängigmachen belegen %1.</translation>
    </message>
    <message>
        <source>Changes in the first %1 updated rows</source>
        <translation>Änderungen in den ersten %1 aktualisierten Zeilen</translation>
    </message>
    <message>
        <source>Changes (%1)</source>
        <translation>Änderungen (%1)</translation>
    </message>
    <message>
        <source>Every row was rejected, so the cause may lie in the set-up.</source>
        <translation>Alle Zeilen wurden abgelehnt; die Ursache könnte in den Einstellungen liegen.</translation>
    </message>
</context>
<context>
    <name>rowferry::MainWindow</name>
    <message>
        <source>&amp;New import</source>
        <translation>&amp;Neuer Import</translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation>Dateien ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>P&amp;aste file or path</source>
        <translation>Datei oder Pfad &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>E&amp;instellungen…</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>Next &amp;pane</source>
        <translation>&amp;Nächster Bereich</translation>
    </message>
    <message>
        <source>Pre&amp;vious pane</source>
        <translation>Vorheriger &amp;Bereich</translation>
    </message>
    <message>
        <source>&amp;About Rowferry</source>
        <translation>Über &amp;Rowferry</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is saved. Next time, drop the file and press Import.</source>
        <translation>Das Profil „%1“ ist gespeichert. Ziehen Sie die Datei nächstes Mal ins Fenster und klicken Sie auf „Importieren“.</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Dateien öffnen</translation>
    </message>
    <message>
        <source>Data files</source>
        <translation>Datendateien</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>There is no file to paste. Copy a file, or its full path, first.</source>
        <translation>Es gibt keine Datei zum Einfügen. Kopieren Sie zuerst eine Datei oder ihren vollständigen Pfad.</translation>
    </message>
    <message>
        <source>%1 was not imported. %2</source>
        <translation>%1 wurde nicht importiert. %2</translation>
    </message>
    <message>
        <source>An import needs a decision</source>
        <translation>Ein Import erfordert eine Entscheidung</translation>
    </message>
    <message>
        <source>An import is still running.

If you pause it, the rows saved so far stay saved, and you can resume it later.</source>
        <translation>Ein Import läuft noch.

Wenn Sie ihn pausieren, bleiben die bisher gespeicherten Zeilen erhalten, und Sie können ihn später fortsetzen.</translation>
    </message>
    <message>
        <source>Pause and close</source>
        <translation>Pausieren und schließen</translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation>Weiterlaufen lassen</translation>
    </message>
    <message>
        <source>About Rowferry</source>
        <translation>Über Rowferry</translation>
    </message>
    <message>
        <source>Rowferry %1

Imports data files into SQL databases, and accounts for every row.
Free software under the MIT licence.</source>
        <translation>Rowferry %1

Importiert Datendateien in SQL-Datenbanken und weist jede Zeile nach.
Freie Software unter der MIT-Lizenz.</translation>
    </message>
</context>
<context>
    <name>rowferry::MappingModel</name>
    <message>
        <source>%1 must have a value in every row.</source>
        <translation>%1 muss in jeder Zeile einen Wert haben.</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Nicht benötigt</translation>
    </message>
    <message>
        <source>Time of import</source>
        <translation>Zeitpunkt des Imports</translation>
    </message>
    <message>
        <source>Calculated</source>
        <translation>Berechnet</translation>
    </message>
    <message>
        <source>Automatic id</source>
        <translation>Automatische ID</translation>
    </message>
    <message>
        <source>Left alone</source>
        <translation>Bleibt unverändert</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Spalte wählen</translation>
    </message>
    <message>
        <source>The table&apos;s default</source>
        <translation>Standardwert der Tabelle</translation>
    </message>
    <message>
        <source>Left empty</source>
        <translation>Bleibt leer</translation>
    </message>
    <message>
        <source>Fixed value</source>
        <translation>Fester Wert</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Lookup</source>
        <translation>Nachschlagen</translation>
    </message>
    <message>
        <source>Cleaned up</source>
        <translation>Bereinigt</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Table column</source>
        <translation>Tabellenspalte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Match on</source>
        <comment>the status of a column</comment>
        <translation>Abgleich</translation>
    </message>
</context>
<context>
    <name>rowferry::MappingPane</name>
    <message>
        <source>Columns of the table</source>
        <translation>Spalten der Tabelle</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Spalte hinzufügen</translation>
    </message>
    <message>
        <source>Fixed value</source>
        <translation>Fester Wert</translation>
    </message>
    <message>
        <source>The same in every row</source>
        <translation>In jeder Zeile gleich</translation>
    </message>
    <message>
        <source>Join columns</source>
        <translation>Spalten verketten</translation>
    </message>
    <message>
        <source>Several, one after another</source>
        <translation>Mehrere hintereinander</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>The new table does without it</source>
        <translation>Entfällt in der neuen Tabelle</translation>
    </message>
    <message>
        <source>New column</source>
        <translation>Neue Spalte</translation>
    </message>
    <message>
        <source>Choose a table, and its columns appear here.</source>
        <translation>Wählen Sie eine Tabelle, dann erscheinen hier ihre Spalten.</translation>
    </message>
    <message>
        <source>Every column of the file is used.</source>
        <translation>Alle Spalten der Datei werden verwendet.</translation>
    </message>
    <message>
        <source>Not used from the file: %1</source>
        <translation>Aus der Datei nicht verwendet: %1</translation>
    </message>
    <message numerus="yes">
        <source>Accept %Ln suggestion(s)</source>
        <translation>
            <numerusform>%Ln Vorschlag annehmen</numerusform>
            <numerusform>%Ln Vorschläge annehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo the last change to the columns</source>
        <translation>Letzte Änderung an den Spalten rückgängig machen</translation>
    </message>
</context>
<context>
    <name>rowferry::MessageBar</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>rowferry::ModeBar</name>
    <message>
        <source>Add rows</source>
        <translation>Zeilen hinzufügen</translation>
    </message>
    <message>
        <source>Add new, skip existing</source>
        <translation>Nur neue hinzufügen</translation>
    </message>
    <message>
        <source>Add new and update existing</source>
        <translation>Hinzufügen und aktualisieren</translation>
    </message>
    <message>
        <source>Update existing only</source>
        <translation>Nur vorhandene aktualisieren</translation>
    </message>
    <message>
        <source>Delete matching rows</source>
        <translation>Passende Zeilen löschen</translation>
    </message>
    <message>
        <source>Replace all rows</source>
        <translation>Alle Zeilen ersetzen</translation>
    </message>
    <message>
        <source>What to do with the rows</source>
        <translation>Was mit den Zeilen geschehen soll</translation>
    </message>
    <message>
        <source>&amp;Match on</source>
        <translation>Abg&amp;leich über</translation>
    </message>
    <message>
        <source>Match on</source>
        <translation>Abgleich über</translation>
    </message>
    <message>
        <source>Choose columns</source>
        <translation>Spalten wählen</translation>
    </message>
    <message>
        <source>A row of the file is the same as a row of the table when these columns agree.</source>
        <translation>Eine Zeile der Datei entspricht einer Zeile der Tabelle, wenn diese Spalten übereinstimmen.</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Optionen…</translation>
    </message>
    <message>
        <source>Different in every row</source>
        <translation>In jeder Zeile verschieden</translation>
    </message>
</context>
<context>
    <name>rowferry::Notices</name>
    <message>
        <source>Return to its set-up</source>
        <translation>Zu seinen Einstellungen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a file and how its import ended</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>Ergebnis anzeigen</translation>
    </message>
    <message>
        <source>The import of %1 into %2 was interrupted. It can go on from where it stopped.</source>
        <translation>Der Import von %1 in %2 wurde unterbrochen. Er kann an derselben Stelle fortgesetzt werden.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
</context>
<context>
    <name>rowferry::OptionsDialog</name>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>&amp;Copy as command</source>
        <translation>Als Befehl &amp;kopieren</translation>
    </message>
    <message>
        <source>A line that runs this import from a scheduler or a script.</source>
        <translation>Eine Befehlszeile, die diesen Import zeitgesteuert oder aus einem Skript ausführt.</translation>
    </message>
    <message>
        <source>&amp;All or nothing: save no row unless the whole import succeeds</source>
        <translation>&amp;Alles oder nichts: nur speichern, wenn der ganze Import gelingt</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Beliebig viele</translation>
    </message>
    <message>
        <source>When rows are rejected</source>
        <translation>Wenn Zeilen abgelehnt werden</translation>
    </message>
    <message>
        <source>&amp;Rejected rows allowed before the import stops:</source>
        <translation>&amp;Erlaubte abgelehnte Zeilen, bevor der Import anhält:</translation>
    </message>
    <message>
        <source>Add a con&amp;dition</source>
        <translation>&amp;Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>Other rows are skipped. Conditions on the same column are alternatives.</source>
        <translation>Andere Zeilen werden übersprungen. Von mehreren Bedingungen für dieselbe Spalte genügt eine.</translation>
    </message>
    <message>
        <source>Import only the rows where</source>
        <translation>Nur Zeilen importieren, für die gilt</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Use only standard SQL, which is s&amp;lower</source>
        <translation>Nur Standard-SQL verwenden (&amp;langsamer)</translation>
    </message>
    <message>
        <source>How hard to work (the result is the same)</source>
        <translation>Auslastung (das Ergebnis bleibt gleich)</translation>
    </message>
    <message>
        <source>&amp;Processor cores:</source>
        <translation>&amp;Prozessorkerne:</translation>
    </message>
    <message>
        <source>Co&amp;nnections to the database:</source>
        <translation>&amp;Verbindungen zur Datenbank:</translation>
    </message>
    <message>
        <source>Rows to &amp;save at a time:</source>
        <translation>Zeilen pro &amp;Speichervorgang:</translation>
    </message>
    <message>
        <source>&amp;Most rows a second:</source>
        <translation>&amp;Max. Zeilen pro Sekunde:</translation>
    </message>
    <message>
        <source>&amp;Tries after a lost connection:</source>
        <translation>Vers&amp;uche nach Verbindungsabbruch:</translation>
    </message>
    <message>
        <source>Seconds to &amp;wait for the database:</source>
        <translation>&amp;Wartezeit auf die Datenbank in Sekunden:</translation>
    </message>
    <message>
        <source>Column of the file</source>
        <translation>Spalte der Datei</translation>
    </message>
    <message>
        <source>Text of the cell</source>
        <translation>Text der Zelle</translation>
    </message>
    <message>
        <source>is</source>
        <comment>between a column and a text</comment>
        <translation>ist</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>Diese Bedingung entfernen</translation>
    </message>
    <message>
        <source>The command is copied. It holds no password.</source>
        <translation>Der Befehl wurde kopiert. Er enthält kein Passwort.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>rejected rows</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>None</source>
        <comment>attempts</comment>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>rowferry::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>A new language applies from the next start, and to the command line too.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start, auch für die Befehlszeile.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Until I forget them</source>
        <translation>Bis ich sie entferne</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln day(s)</source>
        <translation>
            <numerusform>%Ln Tag</numerusform>
            <numerusform>%Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>An older import is forgotten, with its rejected rows and undo data. Its table is not touched. An import that can be resumed is always kept.</source>
        <translation>Ältere Importe werden samt abgelehnten Zeilen und Daten zum Rückgängigmachen aus dem Verlauf entfernt. Ihre Tabellen bleiben unverändert. Importe, die sich fortsetzen lassen, bleiben immer erhalten.</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>&amp;Colours:</source>
        <translation>&amp;Farben:</translation>
    </message>
    <message>
        <source>&amp;Keep imports:</source>
        <translation>&amp;Importe aufbewahren:</translation>
    </message>
</context>
<context>
    <name>rowferry::PreviewModel</name>
    <message>
        <source>It is added to %1.</source>
        <translation>Der Wert wird zu %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>That is its id in %1.</source>
        <translation>Das ist seine ID in %1.</translation>
    </message>
    <message>
        <source>The column is cleaned up.</source>
        <translation>Die Spalte wird bereinigt.</translation>
    </message>
    <message>
        <source>Columns are joined.</source>
        <translation>Spalten werden verkettet.</translation>
    </message>
    <message>
        <source>It counts as empty.</source>
        <translation>Der Wert gilt als leer.</translation>
    </message>
    <message>
        <source>The spaces around it are removed.</source>
        <translation>Die äußeren Leerzeichen werden entfernt.</translation>
    </message>
    <message>
        <source>The column&apos;s type is &quot;%1&quot;.</source>
        <translation>Der Typ der Spalte ist „%1“.</translation>
    </message>
    <message>
        <source>This line is above the header, and is not imported.</source>
        <translation>Diese Zeile steht über der Kopfzeile und wird nicht importiert.</translation>
    </message>
    <message>
        <source>%1 is not imported.</source>
        <translation>%1 wird nicht importiert.</translation>
    </message>
    <message>
        <source>No value at all</source>
        <translation>Gar kein Wert</translation>
    </message>
    <message>
        <source>A text with no characters</source>
        <translation>Ein Text ohne Zeichen</translation>
    </message>
    <message>
        <source>The row filter skips this row.</source>
        <translation>Der Zeilenfilter überspringt diese Zeile.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is stored as %2. %3</source>
        <translation>„%1“ wird als %2 gespeichert. %3</translation>
    </message>
</context>
<context>
    <name>rowferry::PreviewPane</name>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>As it will be stored</source>
        <translation>Wie nach dem Import</translation>
    </message>
    <message>
        <source>Problems only</source>
        <translation>Nur Probleme</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Use as header</source>
        <translation>Als Kopfzeile verwenden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>A marked corner means that the value is stored in another form. Select a cell to see why.</source>
        <translation>Eine markierte Ecke bedeutet, dass der Wert in anderer Form gespeichert wird. Wählen Sie die Zelle, um den Grund zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln of %1 rows</source>
        <translation>
            <numerusform>Die erste (%Ln) von %1 Zeilen</numerusform>
            <numerusform>Die ersten %Ln von %1 Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln row(s)</source>
        <translation>
            <numerusform>Die erste Zeile (%Ln)</numerusform>
            <numerusform>Die ersten %Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Datei wird gelesen…</translation>
    </message>
    <message>
        <source>This file has a header but no rows.</source>
        <translation>Diese Datei hat eine Kopfzeile, aber keine Datenzeilen.</translation>
    </message>
    <message>
        <source>No problems were found in the file.</source>
        <translation>In der Datei wurden keine Probleme gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>No problems were found in the first %Ln row(s).</source>
        <translation>
            <numerusform>In %Ln geprüften Zeile wurden keine Probleme gefunden.</numerusform>
            <numerusform>In den ersten %Ln Zeilen wurden keine Probleme gefunden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowferry::ProfileBar</name>
    <message>
        <source>&amp;Save profile</source>
        <translation>Profil &amp;speichern</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>&amp;Profile</source>
        <translation>&amp;Profil</translation>
    </message>
    <message>
        <source>A profile keeps these settings, and fills them in for the next file like this one.</source>
        <translation>Ein Profil merkt sich diese Einstellungen und trägt sie bei der nächsten Datei dieser Art ein.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save profile</source>
        <translation>Profil speichern</translation>
    </message>
    <message>
        <source>Start again from the file alone</source>
        <translation>Nur mit der Datei neu beginnen</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Manage profiles…</source>
        <translation>Profile verwalten…</translation>
    </message>
    <message>
        <source>Replace the profile &quot;%1&quot;?</source>
        <translation>Profil „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>Its settings give way to these.</source>
        <translation>Seine Einstellungen werden durch diese ersetzt.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Name of the profile</source>
        <translation>Name des Profils</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (geändert)</translation>
    </message>
    <message>
        <source>None</source>
        <comment>profile</comment>
        <translation>Keines</translation>
    </message>
</context>
<context>
    <name>rowferry::ProfileLibraryDialog</name>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Rename profile</source>
        <translation>Profil umbenennen</translation>
    </message>
    <message>
        <source>Name of the profile</source>
        <translation>Name des Profils</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete the profile &quot;%1&quot;?</source>
        <translation>Profil „%1“ löschen?</translation>
    </message>
    <message>
        <source>The rows that it imported stay as they are.</source>
        <translation>Die damit importierten Zeilen bleiben unverändert.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Import a profile</source>
        <translation>Profil importieren</translation>
    </message>
    <message>
        <source>Profiles (%1)</source>
        <translation>Profile (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Export a profile</source>
        <translation>Profil exportieren</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>There are no profiles yet. Set up an import and save it as one.</source>
        <translation>Es gibt noch keine Profile. Richten Sie einen Import ein und speichern Sie ihn als Profil.</translation>
    </message>
</context>
<context>
    <name>rowferry::ProgressPanel</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Rows read</source>
        <translation>Zeilen gelesen</translation>
    </message>
    <message>
        <source>Rows saved</source>
        <translation>Zeilen gespeichert</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Zeilen pro Sekunde</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>This import is running on the command line or in another window. It can be stopped there.</source>
        <translation>Dieser Import läuft in der Befehlszeile oder in einem anderen Fenster. Dort kann er angehalten werden.</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird angehalten…</translation>
    </message>
    <message>
        <source>Waiting for its turn…</source>
        <translation>In der Warteschlange…</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Verbindung zu %1 wird hergestellt…</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>%1 wird geprüft…</translation>
    </message>
    <message>
        <source>%1 Trying again in %2.</source>
        <comment>a sentence that gives the cause, and a time</comment>
        <translation>%1 Neuer Versuch in %2.</translation>
    </message>
    <message>
        <source>Finishing…</source>
        <translation>Wird abgeschlossen…</translation>
    </message>
    <message>
        <source>Putting back what was there before…</source>
        <translation>Der vorherige Stand wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>Working on %1, file %2 of %3…</source>
        <translation>%1 wird verarbeitet, Datei %2 von %3…</translation>
    </message>
    <message>
        <source>Saving rows…</source>
        <translation>Zeilen werden gespeichert…</translation>
    </message>
    <message>
        <source>Trying the rows. Nothing will be saved, but a trial run holds locks and may use up ids.</source>
        <translation>Die Zeilen werden getestet. Nichts wird gespeichert, aber ein Probelauf setzt Sperren und kann IDs verbrauchen.</translation>
    </message>
</context>
<context>
    <name>rowferry::QuestionBar</name>
    <message>
        <source>Choose the encoding…</source>
        <translation>Kodierung wählen…</translation>
    </message>
    <message>
        <source>Show that import</source>
        <translation>Import anzeigen</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Edit connection…</source>
        <translation>Verbindung bearbeiten…</translation>
    </message>
    <message>
        <source>This file may belong to a profile. Should it be used?</source>
        <translation>Zu dieser Datei könnte ein Profil gehören. Soll es verwendet werden?</translation>
    </message>
    <message>
        <source>Several profiles fit this file. Which should be used?</source>
        <translation>Mehrere Profile passen zu dieser Datei. Welches soll verwendet werden?</translation>
    </message>
    <message>
        <source>Use none</source>
        <translation>Keines verwenden</translation>
    </message>
    <message>
        <source>Which database should the rows go to?</source>
        <translation>In welche Datenbank sollen die Zeilen?</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Andere…</translation>
    </message>
    <message>
        <source>Open a SQLite file</source>
        <translation>SQLite-Datei öffnen</translation>
    </message>
    <message>
        <source>New SQLite file</source>
        <translation>Neue SQLite-Datei</translation>
    </message>
    <message>
        <source>Connect to a server</source>
        <translation>Mit Server verbinden</translation>
    </message>
    <message>
        <source>The new table needs a name.</source>
        <translation>Die neue Tabelle braucht einen Namen.</translation>
    </message>
    <message>
        <source>Choose a table…</source>
        <translation>Tabelle wählen…</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Neue Tabelle</translation>
    </message>
    <message>
        <source>%1 already has a table named %2.</source>
        <translation>%1 hat bereits eine Tabelle namens %2.</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Namen ändern</translation>
    </message>
    <message>
        <source>Import into that table</source>
        <translation>In diese Tabelle importieren</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Show the column</source>
        <translation>Spalte anzeigen</translation>
    </message>
    <message>
        <source>(%1 of %2) %3</source>
        <translation>(%1 von %2) %3</translation>
    </message>
    <message>
        <source>%1 holds ids, but the file has names such as &quot;%2&quot;.</source>
        <translation>%1 enthält IDs, aber in der Datei stehen Namen wie „%2“.</translation>
    </message>
    <message numerus="yes">
        <source>This file has %Ln column(s) that the profile has not seen: %1.</source>
        <translation>
            <numerusform>Diese Datei hat %Ln Spalte, die das Profil nicht kennt: %1.</numerusform>
            <numerusform>Diese Datei hat %Ln Spalten, die das Profil nicht kennt: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>These are rejected rows, so they get the settings of their import.</source>
        <translation>Dies sind abgelehnte Zeilen, daher erhalten sie die Einstellungen ihres Imports.</translation>
    </message>
    <message>
        <source>The keychain did not take the password. It is kept until Rowferry closes.</source>
        <translation>Der Schlüsselbund hat das Passwort nicht angenommen. Es bleibt erhalten, bis Rowferry beendet wird.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>Where does each column end? Mark it on the ruler, or enter the widths.</source>
        <translation>Wo enden die Spalten? Markieren Sie es auf dem Lineal oder geben Sie die Breiten ein.</translation>
    </message>
    <message>
        <source>Which table should %1 go into?</source>
        <translation>In welche Tabelle soll %1?</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a table and its database</comment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>These rejected rows fit more than one earlier import. Where should they go?</source>
        <translation>Diese abgelehnten Zeilen passen zu mehreren früheren Importen. Wohin gehören sie?</translation>
    </message>
    <message>
        <source>New rows would be rejected, because nothing fills %1.</source>
        <translation>Neue Zeilen würden abgelehnt, weil eine Quelle für %1 fehlt.</translation>
    </message>
</context>
<context>
    <name>rowferry::ReadingBar</name>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Record list</source>
        <translation>Datensatzliste</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Anführungszeichen</translation>
    </message>
    <message>
        <source>A quote inside quotes</source>
        <translation>Anführungszeichen im Text</translation>
    </message>
    <message>
        <source>Rows that are too short</source>
        <translation>Zu kurze Zeilen</translation>
    </message>
    <message>
        <source>Texts that mean empty</source>
        <translation>Texte, die als leer gelten</translation>
    </message>
    <message>
        <source>Spaces around values</source>
        <translation>Äußere Leerzeichen</translation>
    </message>
    <message>
        <source>Types in a new table</source>
        <translation>Typen in neuer Tabelle</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>Two-digit years</source>
        <translation>Zweistellige Jahre</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>More reading settings</source>
        <translation>Weitere Leseeinstellungen</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere…</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Alle Blätter</translation>
    </message>
    <message>
        <source>What stands between two cells</source>
        <translation>Was zwischen zwei Zellen steht</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>One or more texts, with semicolons between them</source>
        <translation>Ein oder mehrere Texte, durch Semikolons getrennt</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Fixed width</source>
        <translation>Feste Breite</translation>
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
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Keine Kopfzeile</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>Die ganze Datei</translation>
    </message>
    <message>
        <source>Double quote (&quot;)</source>
        <translation>Doppelt (&quot;)</translation>
    </message>
    <message>
        <source>Single quote (&apos;)</source>
        <translation>Einfach (&apos;)</translation>
    </message>
    <message>
        <source>Is doubled (&quot;&quot;)</source>
        <translation>Verdoppelt (&quot;&quot;)</translation>
    </message>
    <message>
        <source>Has a backslash (\&quot;)</source>
        <translation>Mit Backslash (\&quot;)</translation>
    </message>
    <message>
        <source>Reject them</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Fill up with empty cells</source>
        <translation>Mit leeren Zellen auffüllen</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>From the file&apos;s values</source>
        <translation>Aus den Werten der Datei</translation>
    </message>
    <message>
        <source>All text, as it stands</source>
        <translation>Alles als Text, unverändert</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>None</source>
        <comment>quote character</comment>
        <translation>Keines</translation>
    </message>
    <message>
        <source>None</source>
        <comment>texts that count as empty</comment>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>rowferry::RejectsExporter</name>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel-Arbeitsmappe (*.xlsx)</translation>
    </message>
    <message>
        <source>Export rejected rows</source>
        <translation>Abgelehnte Zeilen exportieren</translation>
    </message>
    <message>
        <source>CSV file (*.csv)</source>
        <translation>CSV-Datei (*.csv)</translation>
    </message>
    <message>
        <source>Export elsewhere…</source>
        <translation>Anderen Ort wählen…</translation>
    </message>
    <message>
        <source>Exporting the rejected rows…</source>
        <translation>Abgelehnte Zeilen werden exportiert…</translation>
    </message>
    <message>
        <source>Cancel export</source>
        <translation>Export abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln rejected row(s) to %1.</source>
        <translation>
            <numerusform>%Ln abgelehnte Zeile nach %1 exportiert.</numerusform>
            <numerusform>%Ln abgelehnte Zeilen nach %1 exportiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln rejected row(s), to one file for each that was imported.</source>
        <translation>
            <numerusform>%Ln abgelehnte Zeile exportiert, in eine Datei je importierter Datei.</numerusform>
            <numerusform>%Ln abgelehnte Zeilen exportiert, in eine Datei je importierter Datei.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your edits are included.</source>
        <translation>Ihre Korrekturen sind enthalten.</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Im Ordner anzeigen</translation>
    </message>
</context>
<context>
    <name>rowferry::RejectsGrid</name>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Rejected rows</source>
        <translation>Abgelehnte Zeilen</translation>
    </message>
    <message>
        <source>&amp;Undo edit</source>
        <translation>Eingabe &amp;rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo edit</source>
        <translation>Eingabe &amp;wiederholen</translation>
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
        <source>&amp;Edit cell</source>
        <translation>Zelle &amp;bearbeiten</translation>
    </message>
    <message>
        <source>C&amp;lear cells</source>
        <translation>Inhalte &amp;löschen</translation>
    </message>
    <message>
        <source>Fill &amp;down</source>
        <translation>Nach &amp;unten ausfüllen</translation>
    </message>
    <message>
        <source>Restore the file&apos;s &amp;values</source>
        <translation>Werte der &amp;Datei wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Insert cell and shift right</source>
        <translation>&amp;Zelle einfügen, nach rechts verschieben</translation>
    </message>
    <message>
        <source>Re&amp;move cell and shift left</source>
        <translation>Zelle ent&amp;fernen, nach links verschieben</translation>
    </message>
    <message>
        <source>Nothing was pasted: the copied cells do not fit between this cell and the end of the grid.</source>
        <translation>Nichts wurde eingefügt: Die kopierten Zellen passen nicht zwischen diese Zelle und das Ende der Tabelle.</translation>
    </message>
</context>
<context>
    <name>rowferry::RejectsModel</name>
    <message>
        <source>Edited. The file has &quot;%1&quot;.</source>
        <translation>Bearbeitet. In der Datei steht „%1“.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Extra cell %1</source>
        <translation>Zusatzzelle %1</translation>
    </message>
</context>
<context>
    <name>rowferry::RejectsPane</name>
    <message>
        <source>Retry &amp;all</source>
        <translation>Alle &amp;erneut versuchen</translation>
    </message>
    <message>
        <source>Retry &amp;selected</source>
        <translation>Au&amp;swahl erneut versuchen</translation>
    </message>
    <message>
        <source>&amp;Export rejected rows…</source>
        <translation>Abgelehnte e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Find and replace…</source>
        <translation>Suchen und Erse&amp;tzen…</translation>
    </message>
    <message>
        <source>&amp;Next problem</source>
        <translation>Nächstes &amp;Problem</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Show the rows with this reason</source>
        <translation>Zeilen mit diesem Grund anzeigen</translation>
    </message>
    <message>
        <source>No rows have been rejected so far.</source>
        <translation>Bisher wurden keine Zeilen abgelehnt.</translation>
    </message>
    <message>
        <source>No rows were rejected.</source>
        <translation>Keine Zeilen wurden abgelehnt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a column and a reason</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>All reasons (%1)</source>
        <translation>Alle Gründe (%1)</translation>
    </message>
    <message>
        <source>In the file: %1</source>
        <translation>In der Datei: %1</translation>
    </message>
    <message>
        <source>Double-click the cell or press F2 to choose a valid name.</source>
        <translation>Doppelklicken Sie auf die Zelle oder drücken Sie F2, um einen gültigen Namen zu wählen.</translation>
    </message>
    <message>
        <source>Type over a cell to correct it, then retry. The file itself is not changed.</source>
        <translation>Korrigieren Sie die Zellen und versuchen Sie es erneut. Die Datei selbst wird nicht geändert.</translation>
    </message>
    <message>
        <source>Changing the cells…</source>
        <translation>Zellen werden geändert…</translation>
    </message>
</context>
<context>
    <name>rowferry::SettingBox</name>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>%1 (detected)</source>
        <translation>%1 (erkannt)</translation>
    </message>
    <message>
        <source>%1 (from profile)</source>
        <translation>%1 (aus Profil)</translation>
    </message>
    <message>
        <source>%1 (set by you)</source>
        <translation>%1 (manuell)</translation>
    </message>
</context>
<context>
    <name>rowferry::SetupPage</name>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Column widths</source>
        <translation>Spaltenbreiten</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>&amp;Next question or problem</source>
        <translation>Nächste Frage oder nächstes &amp;Problem</translation>
    </message>
    <message>
        <source>&amp;Manage profiles…</source>
        <translation>Profile &amp;verwalten…</translation>
    </message>
    <message>
        <source>Open a S&amp;QLite file…</source>
        <translation>S&amp;QLite-Datei öffnen…</translation>
    </message>
    <message>
        <source>Ne&amp;w SQLite file…</source>
        <translation>&amp;Neue SQLite-Datei…</translation>
    </message>
    <message>
        <source>&amp;Connect to a server…</source>
        <translation>Mit &amp;Server verbinden…</translation>
    </message>
    <message>
        <source>Files (%L1)</source>
        <translation>Dateien (%L1)</translation>
    </message>
    <message>
        <source>Notes (%L1)</source>
        <translation>Hinweise (%L1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowferry::SummaryPanel</name>
    <message>
        <source>Why rows were rejected</source>
        <translation>Gründe der Ablehnung</translation>
    </message>
    <message>
        <source>Totals of the accepted rows</source>
        <translation>Summen der angenommenen Zeilen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Other reasons</source>
        <translation>Andere Gründe</translation>
    </message>
    <message>
        <source>Before the undo: %1</source>
        <translation>Vor dem Rückgängigmachen: %1</translation>
    </message>
    <message>
        <source>In other files</source>
        <translation>In anderen Dateien</translation>
    </message>
</context>
<context>
    <name>rowferry::WelcomePage</name>
    <message>
        <source>Drop a file here</source>
        <translation>Datei hierher ziehen</translation>
    </message>
    <message>
        <source>You will see its rows first. Nothing is saved until you press Import.</source>
        <translation>Sie sehen zuerst ihre Zeilen. Gespeichert wird erst, wenn Sie auf „Importieren“ klicken.</translation>
    </message>
    <message>
        <source>Reads CSV and fixed-width text, Excel (.xlsx, .xls), OpenDocument (.ods), JSON and XML, also compressed.
Writes to SQLite, PostgreSQL, MariaDB, MySQL and ODBC databases.</source>
        <translation>Liest CSV und Text mit fester Breite, Excel (.xlsx, .xls), OpenDocument (.ods), JSON und XML, auch komprimiert.
Schreibt in SQLite-, PostgreSQL-, MariaDB-, MySQL- und ODBC-Datenbanken.</translation>
    </message>
</context>
<context>
    <name>rowferry::WidthRuler</name>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Such as 6, 20, 8</source>
        <translation>z. B. 6, 20, 8</translation>
    </message>
    <message>
        <source>&amp;Widths</source>
        <translation>Br&amp;eiten</translation>
    </message>
    <message>
        <source>Or click where a column ends. Click again to remove the mark.</source>
        <translation>Oder klicken Sie auf das Ende einer Spalte. Ein weiterer Klick entfernt die Markierung.</translation>
    </message>
</context>
</TS>
