<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Rowferry</name>
    <message>
        <source>Did you mean %1?</source>
        <translation>Vouliez-vous dire %1&#xa0;?</translation>
    </message>
    <message>
        <source>This command has no option --%1.</source>
        <translation>Cette commande n’a pas d’option --%1.</translation>
    </message>
    <message>
        <source>--%1 needs a value: --%1 %2</source>
        <translation>--%1 demande une valeur&#xa0;: --%1 %2</translation>
    </message>
    <message>
        <source>Give a whole number, %1 or more.</source>
        <translation>Indiquez un nombre entier, %1 ou plus.</translation>
    </message>
    <message>
        <source>Give at most %1.</source>
        <translation>Indiquez au plus %1.</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;. %3</source>
        <translation>--%1 ne peut pas valoir «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>Write it as --%1 %2.</source>
        <translation>Écrivez --%1 %2.</translation>
    </message>
    <message>
        <source>Give one of these: %1</source>
        <translation>Indiquez l’une de ces valeurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Where to save them, as CSV or .xlsx.</source>
        <translation>Où les enregistrer, en CSV ou .xlsx.</translation>
    </message>
    <message>
        <source>Leave out the corrections made in the window.</source>
        <translation>Omettre les corrections faites dans la fenêtre.</translation>
    </message>
    <message>
        <source>Save the rows that an undo left alone instead.</source>
        <translation>Enregistrer plutôt les lignes laissées telles quelles en défaisant l’import.</translation>
    </message>
    <message>
        <source>From now on, forget finished imports after N days. 0 keeps them.</source>
        <translation>Oublier désormais les imports terminés après N jours. 0 les conserve.</translation>
    </message>
    <message>
        <source>Import files, folders, or - for standard input.</source>
        <translation>Importer des fichiers, des dossiers, ou - pour l’entrée standard.</translation>
    </message>
    <message>
        <source>Read a whole file, and show its layout, columns and types.</source>
        <translation>Lire tout un fichier et afficher sa structure, ses colonnes et ses types.</translation>
    </message>
    <message>
        <source>List the imports, newest first.</source>
        <translation>Lister les imports, du plus récent au plus ancien.</translation>
    </message>
    <message>
        <source>Show an import&apos;s result, or its progress.</source>
        <translation>Afficher le résultat d’un import, ou sa progression.</translation>
    </message>
    <message>
        <source>Go on with an import that stopped.</source>
        <translation>Reprendre un import arrêté.</translation>
    </message>
    <message>
        <source>Try an import&apos;s rejected rows again.</source>
        <translation>Réessayer les lignes rejetées d’un import.</translation>
    </message>
    <message>
        <source>Save an import&apos;s rejected rows, with their reasons.</source>
        <translation>Enregistrer les lignes rejetées d’un import, avec leurs raisons.</translation>
    </message>
    <message>
        <source>Reverse an import that was made with --undoable.</source>
        <translation>Défaire un import fait avec --undoable.</translation>
    </message>
    <message>
        <source>Delete all that is kept of an import. The table stays as it is.</source>
        <translation>Supprimer tout ce qui est conservé d’un import. La table reste telle quelle.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Utilisation&#xa0;: %1</translation>
    </message>
    <message>
        <source>Imports CSV, Excel, JSON and XML files into SQL databases.</source>
        <translation>Importe des fichiers CSV, Excel, JSON et XML dans des bases de données SQL.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Commandes&#xa0;:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options&#xa0;:</translation>
    </message>
    <message>
        <source>Show a command&apos;s options.</source>
        <translation>Afficher les options d’une commande.</translation>
    </message>
    <message>
        <source>Print the result as one JSON value.</source>
        <translation>Afficher le résultat en une seule valeur JSON.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>Exit status:</source>
        <translation>Code de sortie&#xa0;:</translation>
    </message>
    <message>
        <source>Done, and nothing was rejected.</source>
        <translation>Terminé, sans aucun rejet.</translation>
    </message>
    <message>
        <source>Done, but some rows were rejected.</source>
        <translation>Terminé, mais des lignes ont été rejetées.</translation>
    </message>
    <message>
        <source>Nothing was written: the call is wrong or needs a decision.</source>
        <translation>Rien n’a été écrit&#xa0;: l’appel est incorrect ou demande une décision.</translation>
    </message>
    <message>
        <source>Failed or stopped on the way.</source>
        <translation>Échec ou arrêt en cours de route.</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Exemple&#xa0;:</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1&#xa0;:</translation>
    </message>
    <message>
        <source>Start with one of these commands: %1.</source>
        <translation>Commencez par l’une de ces commandes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Write this command as: rowferry-cli %1 [OPTION...]</source>
        <translation>Écrivez cette commande ainsi&#xa0;: rowferry-cli %1 [OPTION...]</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lues</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejetées</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>%1 (trial run)</source>
        <translation>%1 (simulation)</translation>
    </message>
    <message>
        <source>There are no imports in the history.</source>
        <translation>L’historique ne contient aucun import.</translation>
    </message>
    <message numerus="yes">
        <source>Finished imports are forgotten after %Ln day(s).</source>
        <translation>
            <numerusform>Les imports terminés sont oubliés après %Ln jour.</numerusform>
            <numerusform>Les imports terminés sont oubliés après %Ln jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say where to save the rejected rows with --out FILE.</source>
        <translation>Indiquez où enregistrer les lignes rejetées avec --out FILE.</translation>
    </message>
    <message>
        <source>Rejected rows saved in %1: %2</source>
        <translation>Lignes rejetées enregistrées dans %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Import %1 is forgotten. Its table is untouched.</source>
        <translation>L’import %1 est oublié. Sa table est intacte.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Séparateur</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Guillemet</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Échappement</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Toutes les feuilles</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Enregistrements</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>En-tête</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Remarque&#xa0;: %1</translation>
    </message>
    <message>
        <source>Password for %1:</source>
        <translation>Mot de passe pour %1&#xa0;:</translation>
    </message>
    <message>
        <source>No password was given, so nothing was written.</source>
        <translation>Aucun mot de passe n’a été fourni, donc rien n’a été écrit.</translation>
    </message>
    <message>
        <source>Standard input can be read only once.</source>
        <translation>L’entrée standard ne peut être lue qu’une fois.</translation>
    </message>
    <message>
        <source>Standard input has no name that could be the table&apos;s. Add --table NAME.</source>
        <translation>L’entrée standard n’a pas de nom à donner à la table. Ajoutez --table NAME.</translation>
    </message>
    <message>
        <source>Give either --sheet or --all-sheets.</source>
        <translation>Indiquez soit --sheet, soit --all-sheets.</translation>
    </message>
    <message>
        <source>Name the database with --db, such as --db sqlite:shop.db.</source>
        <translation>Indiquez la base de données avec --db, par exemple --db sqlite:shop.db.</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>Checking the file</source>
        <translation>Vérification du fichier</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Écriture</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>Finalisation</translation>
    </message>
    <message>
        <source>Trying again in %1 s. %2</source>
        <translation>Nouvel essai dans %1 s. %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 rows/s</source>
        <translation>%1 lignes/s</translation>
    </message>
    <message>
        <source>%1:%2 left</source>
        <translation>reste %1:%2</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Arrêt en cours</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>Rowferry met an unexpected error.</source>
        <translation>Rowferry a rencontré une erreur inattendue.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Destination</translation>
    </message>
    <message>
        <source>The database: sqlite:PATH, postgresql://USER@HOST:PORT/DB, mysql://USER@HOST:PORT/DB, odbc:CONNECTION-STRING, or a saved connection&apos;s name.</source>
        <translation>La base de données&#xa0;: sqlite:PATH, postgresql://USER@HOST:PORT/DB, mysql://USER@HOST:PORT/DB, odbc:CONNECTION-STRING, ou le nom d’une connexion enregistrée.</translation>
    </message>
    <message>
        <source>The table, or SCHEMA.NAME. By default, the file&apos;s base name.</source>
        <translation>La table, ou SCHEMA.NAME. Par défaut, le nom du fichier sans extension.</translation>
    </message>
    <message>
        <source>Import every sheet of a workbook, each into the table of its name.</source>
        <translation>Importer chaque feuille d’un classeur dans la table du même nom.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>The file&apos;s format: %1.</source>
        <translation>Le format du fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The text&apos;s encoding, such as windows-1252. By default, UTF-8.</source>
        <translation>L’encodage du texte, par exemple windows-1252. Par défaut, UTF-8.</translation>
    </message>
    <message>
        <source>The character between fields, or &quot;tab&quot;.</source>
        <translation>Le caractère entre les champs, ou «&#xa0;tab&#xa0;».</translation>
    </message>
    <message>
        <source>The character around quoted fields, or &quot;none&quot;.</source>
        <translation>Le guillemet qui entoure les champs, ou «&#xa0;none&#xa0;».</translation>
    </message>
    <message>
        <source>The character that escapes a quote, or &quot;none&quot;.</source>
        <translation>Le caractère d’échappement des guillemets, ou «&#xa0;none&#xa0;».</translation>
    </message>
    <message>
        <source>The line with the column names, or 0 for none.</source>
        <translation>La ligne des noms de colonnes, ou 0 s’il n’y en a pas.</translation>
    </message>
    <message>
        <source>The workbook&apos;s sheet. By default, the first visible one with data.</source>
        <translation>La feuille du classeur. Par défaut, la première feuille visible contenant des données.</translation>
    </message>
    <message>
        <source>Where the records are in JSON or XML, such as data.items.</source>
        <translation>L’emplacement des enregistrements en JSON ou XML, par exemple data.items.</translation>
    </message>
    <message>
        <source>The widths of the columns in a fixed-width file.</source>
        <translation>Les largeurs des colonnes d’un fichier à largeur fixe.</translation>
    </message>
    <message>
        <source>The decimal mark: a point or a comma.</source>
        <translation>Le séparateur décimal&#xa0;: point ou virgule.</translation>
    </message>
    <message>
        <source>The order of day, month and year: %1.</source>
        <translation>L’ordre du jour, du mois et de l’année&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The zone of times without one, such as Europe/Berlin. By default, UTC.</source>
        <translation>Le fuseau des heures qui n’en ont pas, par exemple Europe/Paris. Par défaut, UTC.</translation>
    </message>
    <message>
        <source>Read this text as NULL. May be repeated.</source>
        <translation>Lire ce texte comme NULL. Peut être répété.</translation>
    </message>
    <message>
        <source>Fill up rows that have too few fields, instead of rejecting them.</source>
        <translation>Compléter les lignes auxquelles il manque des champs, au lieu de les rejeter.</translation>
    </message>
    <message>
        <source>Keep the spaces around values.</source>
        <translation>Conserver les espaces autour des valeurs.</translation>
    </message>
    <message>
        <source>Trim nothing, and make every column of a new table text.</source>
        <translation>Ne retirer aucun espace, et mettre en texte toutes les colonnes d’une nouvelle table.</translation>
    </message>
    <message>
        <source>Mapping (SOURCE is a column of the file, COLUMN one of the table)</source>
        <translation>Correspondance (SOURCE est une colonne du fichier, COLUMN une colonne de la table)</translation>
    </message>
    <message>
        <source>Fill a column from a file column with another name.</source>
        <translation>Remplir une colonne avec une colonne du fichier d’un autre nom.</translation>
    </message>
    <message>
        <source>Leave out a file column.</source>
        <translation>Exclure une colonne du fichier.</translation>
    </message>
    <message>
        <source>Give a column the same value in every row.</source>
        <translation>Donner à une colonne la même valeur dans toutes les lignes.</translation>
    </message>
    <message>
        <source>Turn a name into the id of the matching row of TABLE.</source>
        <translation>Remplacer un nom par l’id de la ligne correspondante de TABLE.</translation>
    </message>
    <message>
        <source>Add the names that this column&apos;s lookup does not find.</source>
        <translation>Ajouter les noms que la recherche de cette colonne ne trouve pas.</translation>
    </message>
    <message>
        <source>Reject rows that break a rule: %1.</source>
        <translation>Rejeter les lignes qui enfreignent une règle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Clean up values, in the order given: %1.</source>
        <translation>Nettoyer les valeurs, dans l’ordre indiqué&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Let an empty cell leave this column as it is.</source>
        <translation>Laisser cette colonne telle quelle si la cellule est vide.</translation>
    </message>
    <message>
        <source>Import only the rows with this text, and skip the others.</source>
        <translation>N’importer que les lignes ayant ce texte, et ignorer les autres.</translation>
    </message>
    <message>
        <source>Save this import&apos;s settings for the next one.</source>
        <translation>Enregistrer les paramètres de cet import pour le suivant.</translation>
    </message>
    <message>
        <source>Create the table, and the SQLite file, if they are missing.</source>
        <translation>Créer la table, et le fichier SQLite, s’ils n’existent pas.</translation>
    </message>
    <message>
        <source>What to do with the rows: %1. By default, insert.</source>
        <translation>Que faire des lignes&#xa0;: %1. Par défaut, insert.</translation>
    </message>
    <message>
        <source>The columns to match rows on. By default, the table&apos;s key.</source>
        <translation>Les colonnes qui identifient les lignes. Par défaut, la clé de la table.</translation>
    </message>
    <message>
        <source>Save all rows or none.</source>
        <translation>Enregistrer toutes les lignes ou aucune.</translation>
    </message>
    <message>
        <source>Make a trial run, which gives the real counts but saves nothing.</source>
        <translation>Faire une simulation, qui donne les vrais décomptes sans rien enregistrer.</translation>
    </message>
    <message>
        <source>Keep what is needed to undo the import.</source>
        <translation>Conserver ce qu’il faut pour défaire l’import.</translation>
    </message>
    <message>
        <source>Stop when more than N rows are rejected.</source>
        <translation>S’arrêter quand plus de N lignes sont rejetées.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>The most threads that read the file.</source>
        <translation>Le nombre maximal de threads qui lisent le fichier.</translation>
    </message>
    <message>
        <source>The most connections that write to the database.</source>
        <translation>Le nombre maximal de connexions qui écrivent dans la base.</translation>
    </message>
    <message>
        <source>Write and save N rows at a time.</source>
        <translation>Écrire et enregistrer N lignes à la fois.</translation>
    </message>
    <message>
        <source>Go no faster than this.</source>
        <translation>Ne pas dépasser cette vitesse.</translation>
    </message>
    <message>
        <source>How often to try again when the database is busy or gone. By default, 3.</source>
        <translation>Le nombre de nouveaux essais si la base est occupée ou injoignable. Par défaut, 3.</translation>
    </message>
    <message>
        <source>The longest that one statement may take.</source>
        <translation>La durée maximale d’une instruction.</translation>
    </message>
    <message>
        <source>Write with plain SQL, instead of the database&apos;s fastest way.</source>
        <translation>Écrire en SQL standard, et non par la méthode la plus rapide de la base.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Take the settings from a profile. Options override it.</source>
        <translation>Prendre les paramètres d’un profil. Les options ont priorité.</translation>
    </message>
    <message>
        <source>Save the rejected rows, with their reasons, as CSV or .xlsx.</source>
        <translation>Enregistrer les lignes rejetées, avec leurs raisons, en CSV ou .xlsx.</translation>
    </message>
    <message>
        <source>Two options fill the column &quot;%1&quot;. Give one --map or --set for it.</source>
        <translation>Deux options remplissent la colonne «&#xa0;%1&#xa0;». N’indiquez pour elle qu’un seul --map ou --set.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given to both --map and --ignore. Leave out one.</source>
        <translation>«&#xa0;%1&#xa0;» figure à la fois dans --map et dans --ignore. Retirez l’un des deux.</translation>
    </message>
    <message>
        <source>--create-missing %1 needs a lookup. Add --lookup %1=TABLE.MATCH.</source>
        <translation>--create-missing %1 demande une recherche. Ajoutez --lookup %1=TABLE.MATCH.</translation>
    </message>
    <message>
        <source>Name it with --encoding, such as --encoding windows-1252.</source>
        <translation>Indiquez-le avec --encoding, par exemple --encoding windows-1252.</translation>
    </message>
    <message>
        <source>Give the password in the environment variable ROWFERRY_DB_PASSWORD.</source>
        <translation>Fournissez le mot de passe dans la variable d’environnement ROWFERRY_DB_PASSWORD.</translation>
    </message>
    <message>
        <source>Trial run %1, %2 into %3: %4. Nothing was saved.</source>
        <translation>Simulation %1, %2 dans %3&#xa0;: %4. Rien n’a été enregistré.</translation>
    </message>
    <message>
        <source>Import %1, %2 into %3: %4</source>
        <translation>Import %1, %2 dans %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>%1 into %2: %3</source>
        <translation>%1 dans %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Sum of %1: %2</source>
        <translation>Somme de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Import défait&#xa0;: %1</translation>
    </message>
    <message>
        <source>To go on from there: rowferry-cli resume %1</source>
        <translation>Pour reprendre à cet endroit&#xa0;: rowferry-cli resume %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>... and %1 more.</source>
        <translation>... et %1 de plus.</translation>
    </message>
    <message>
        <source>The rejected rows are in %1.</source>
        <translation>Les lignes rejetées sont dans %1.</translation>
    </message>
    <message>
        <source>To save the rejected rows: rowferry-cli rejects %1 --out FILE</source>
        <translation>Pour enregistrer les lignes rejetées&#xa0;: rowferry-cli rejects %1 --out FILE</translation>
    </message>
    <message>
        <source>There is no import &quot;%1&quot; in the history. To list them: rowferry-cli history</source>
        <translation>L’historique ne contient pas d’import «&#xa0;%1&#xa0;». Pour voir la liste&#xa0;: rowferry-cli history</translation>
    </message>
    <message>
        <source>Choose this database: a saved connection&apos;s name, or a URL.</source>
        <translation>Choisir cette base de données&#xa0;: le nom d’une connexion enregistrée, ou une URL.</translation>
    </message>
    <message>
        <source>Imports data files into SQL databases. For scripts, there is rowferry-cli.</source>
        <translation>Importe des fichiers de données dans des bases SQL. Pour les scripts, utilisez rowferry-cli.</translation>
    </message>
    <message>
        <source>The files or folders to open.</source>
        <translation>Les fichiers ou dossiers à ouvrir.</translation>
    </message>
    <message>
        <source>Saving as %1 would overwrite an input or another file of this import. Choose another name.</source>
        <translation>Enregistrer sous %1 écraserait un fichier source ou un autre fichier de cet import. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of an ordinary file. Choose another name.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas le nom d’un fichier ordinaire. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 cannot be saved, because its folder does not exist.</source>
        <translation>Impossible d’enregistrer %1, car son dossier n’existe pas.</translation>
    </message>
    <message>
        <source>%1 cannot be saved, because you have no permission to write there.</source>
        <translation>Impossible d’enregistrer %1, car vous n’avez pas le droit d’écrire à cet endroit.</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rejets</translation>
    </message>
    <message>
        <source>%1-rejected</source>
        <translation>%1-rejets</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrée standard</translation>
    </message>
    <message>
        <source>Standard input has no name to give the table. Name it with --table.</source>
        <translation>L’entrée standard n’a pas de nom à donner à la table. Nommez celle-ci avec --table.</translation>
    </message>
    <message>
        <source>%1, sheet %2</source>
        <translation>%1, feuille %2</translation>
    </message>
    <message>
        <source>Import %1 is already running.</source>
        <translation>L’import %1 est déjà en cours.</translation>
    </message>
    <message>
        <source>There is no file to import.</source>
        <translation>Il n’y a aucun fichier à importer.</translation>
    </message>
    <message>
        <source>This import is still running.</source>
        <translation>Cet import est encore en cours.</translation>
    </message>
    <message>
        <source>This import has been undone.</source>
        <translation>Cet import a été défait.</translation>
    </message>
    <message>
        <source>This import is complete.</source>
        <translation>Cet import est terminé.</translation>
    </message>
    <message>
        <source>This import ended before all of its input had arrived.</source>
        <translation>Cet import s’est arrêté avant d’avoir reçu toutes ses données.</translation>
    </message>
    <message>
        <source>This was a trial run, which saved nothing.</source>
        <translation>C’était une simulation, qui n’a rien enregistré.</translation>
    </message>
    <message>
        <source>This import was made without &quot;Allow undo&quot; (--undoable).</source>
        <translation>Cet import a été fait sans l’option «&#xa0;Réversible&#xa0;» (--undoable).</translation>
    </message>
    <message>
        <source>This import is being undone.</source>
        <translation>Cet import est en train d’être défait.</translation>
    </message>
    <message>
        <source>This import was interrupted. Resume it first.</source>
        <translation>Cet import a été interrompu. Reprenez-le d’abord.</translation>
    </message>
    <message>
        <source>This import is all or nothing, and saved nothing. Correct the file and import it again.</source>
        <translation>Cet import est en «&#xa0;tout ou rien&#xa0;» et n’a rien enregistré. Corrigez le fichier et importez-le à nouveau.</translation>
    </message>
    <message>
        <source>The folder %1 holds no data files.</source>
        <translation>Le dossier %1 ne contient aucun fichier de données.</translation>
    </message>
    <message>
        <source>These tables refer to each other in a cycle of foreign keys, so none can be filled first: %1. Import their files one at a time.</source>
        <translation>Ces tables font référence les unes aux autres dans un cycle de clés étrangères, donc aucune ne peut être remplie en premier&#xa0;: %1. Importez leurs fichiers un par un.</translation>
    </message>
    <message>
        <source>There is no table %1 for %2.</source>
        <translation>Il n’y a pas de table %1 pour %2.</translation>
    </message>
    <message>
        <source>Add --create to make missing tables, or name one with --table.</source>
        <translation>Ajoutez --create pour créer les tables manquantes, ou indiquez-en une avec --table.</translation>
    </message>
    <message>
        <source>The table %1 has no column &quot;%2&quot;.</source>
        <translation>La table %1 n’a pas de colonne «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Its columns are: %1.</source>
        <translation>Ses colonnes sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Use &quot;%1&quot;</source>
        <translation>Utiliser «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Leave %1 out</source>
        <translation>Exclure %1</translation>
    </message>
    <message>
        <source>The profile expects &quot;%1&quot; for %2, but this file lacks it.</source>
        <translation>Le profil attend «&#xa0;%1&#xa0;» pour %2, mais ce fichier n’a pas cette colonne.</translation>
    </message>
    <message>
        <source>The file has no column &quot;%1&quot; to fill %2 from.</source>
        <translation>Le fichier n’a pas de colonne «&#xa0;%1&#xa0;» pour remplir %2.</translation>
    </message>
    <message>
        <source>Name another with --map SOURCE=%1, or do without with --ignore &quot;%2&quot;. The file&apos;s columns are: %3.</source>
        <translation>Indiquez-en une autre avec --map SOURCE=%1, ou passez-vous-en avec --ignore &quot;%2&quot;. Les colonnes du fichier sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>More than one of the file&apos;s columns could fill %1: %2.</source>
        <translation>Plusieurs colonnes du fichier pourraient remplir %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could fill %2, or another column with a like name.</source>
        <translation>«&#xa0;%1&#xa0;» pourrait remplir %2, ou une autre colonne au nom proche.</translation>
    </message>
    <message>
        <source>Choose with --map SOURCE=%1, or --ignore SOURCE.</source>
        <translation>Choisissez avec --map SOURCE=%1, ou --ignore SOURCE.</translation>
    </message>
    <message>
        <source>%1 has rules, clean-up steps or a lookup, but nothing in the file fills it.</source>
        <translation>%1 a des règles, des étapes de nettoyage ou une recherche, mais rien dans le fichier ne remplit cette colonne.</translation>
    </message>
    <message>
        <source>Fill it with --map SOURCE=%1 or --set %1=VALUE.</source>
        <translation>Remplissez-la avec --map SOURCE=%1 ou --set %1=VALUE.</translation>
    </message>
    <message>
        <source>The file has no column &quot;%1&quot; to ignore.</source>
        <translation>Le fichier n’a pas de colonne «&#xa0;%1&#xa0;» à exclure.</translation>
    </message>
    <message>
        <source>Give --ignore one of these: %1.</source>
        <translation>Indiquez à --ignore l’une de ces colonnes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Forget about it</source>
        <translation>Ne pas en tenir compte</translation>
    </message>
    <message>
        <source>Rows are to be chosen by &quot;%1&quot;, but the file has no such column.</source>
        <translation>Les lignes doivent être filtrées sur «&#xa0;%1&#xa0;», mais le fichier n’a pas cette colonne.</translation>
    </message>
    <message>
        <source>Give --where one of these: %1.</source>
        <translation>Indiquez à --where l’une de ces colonnes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Remove the filter</source>
        <translation>Retirer le filtre</translation>
    </message>
    <message>
        <source>The database works out %1 itself, so its values are not imported.</source>
        <translation>La base calcule elle-même %1, donc ses valeurs ne sont pas importées.</translation>
    </message>
    <message>
        <source>%1, line %2: does %3 have decimals or thousands?</source>
        <translation>%1, ligne %2&#xa0;: %3 a-t-il des décimales ou des milliers&#xa0;?</translation>
    </message>
    <message>
        <source>Name the decimal mark with --decimal . or --decimal ,</source>
        <translation>Indiquez le séparateur décimal avec --decimal . ou --decimal ,</translation>
    </message>
    <message>
        <source>Decimals: about %1</source>
        <translation>Décimales&#xa0;: environ %1</translation>
    </message>
    <message>
        <source>Thousands: %1</source>
        <translation>Milliers&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 mixes two orders: %2 on line %3 has the day first, and %4 on line %5 the month. Which is right? Dates that cannot be read that way are rejected.</source>
        <translation>%1 mélange deux ordres&#xa0;: %2, ligne %3, commence par le jour, et %4, ligne %5, par le mois. Lequel est le bon&#xa0;? Les dates qui ne peuvent pas être lues ainsi seront rejetées.</translation>
    </message>
    <message>
        <source>Correct the file, or choose with --date-order dmy or --date-order mdy.</source>
        <translation>Corrigez le fichier, ou choisissez avec --date-order dmy ou --date-order mdy.</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Jour d’abord</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mois d’abord</translation>
    </message>
    <message>
        <source>Choose with --date-order dmy, mdy or ymd.</source>
        <translation>Choisissez avec --date-order dmy, mdy ou ymd.</translation>
    </message>
    <message>
        <source>%1, line %2: is %3 %4?</source>
        <translation>%1, ligne %2&#xa0;: %3 signifie-t-il %4&#xa0;?</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 et %Ln autre</numerusform>
            <numerusform>%1 et %Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Do not look it up</source>
        <translation>Ne pas rechercher</translation>
    </message>
    <message>
        <source>Say where to look with --lookup %1=TABLE.MATCH.</source>
        <translation>Indiquez où chercher avec --lookup %1=TABLE.MATCH.</translation>
    </message>
    <message>
        <source>The lookup for %1 names no table.</source>
        <translation>La recherche pour %1 n’indique aucune table.</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot; to look %2 up in.</source>
        <translation>Il n’y a pas de table «&#xa0;%1&#xa0;» où rechercher %2.</translation>
    </message>
    <message>
        <source>The table %1 has no column &quot;%2&quot; to look %3 up by.</source>
        <translation>La table %1 n’a pas de colonne «&#xa0;%2&#xa0;» où rechercher %3.</translation>
    </message>
    <message>
        <source>The table %1 has no single id that %2 could store.</source>
        <translation>La table %1 n’a pas d’id en une seule colonne que %2 puisse stocker.</translation>
    </message>
    <message>
        <source>Missing rows cannot be added to %1, because each would also need: %2.</source>
        <translation>Impossible d’ajouter les lignes manquantes à %1, car il faudrait aussi pour chacune&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Leave out --create-missing %1, and import that table first.</source>
        <translation>Retirez --create-missing %1, et importez d’abord cette table.</translation>
    </message>
    <message>
        <source>Do not add missing ones</source>
        <translation>Ne pas ajouter les manquants</translation>
    </message>
    <message>
        <source>Match on %1</source>
        <translation>Identifier par %1</translation>
    </message>
    <message>
        <source>The file&apos;s unused columns are: %1.</source>
        <translation>Les colonnes inutilisées du fichier sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The table %1 has no column &quot;%2&quot; to match on.</source>
        <translation>La table %1 n’a pas de colonne «&#xa0;%2&#xa0;» pour identifier les lignes.</translation>
    </message>
    <message>
        <source>Give --key one or more of these: %1.</source>
        <translation>Indiquez à --key une ou plusieurs de ces colonnes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Choose again</source>
        <translation>Choisir à nouveau</translation>
    </message>
    <message>
        <source>Rows are to be matched on %1, but nothing fills it.</source>
        <translation>Les lignes doivent être identifiées par %1, mais rien ne remplit cette colonne.</translation>
    </message>
    <message>
        <source>Which columns tell that a row is already in %1? The file fills none of its unique columns.</source>
        <translation>Quelles colonnes indiquent qu’une ligne est déjà dans %1&#xa0;? Le fichier ne remplit aucune de ses colonnes uniques.</translation>
    </message>
    <message>
        <source>Which columns tell that a row is already in %1? More than one is unique.</source>
        <translation>Quelles colonnes indiquent qu’une ligne est déjà dans %1&#xa0;? Plusieurs sont uniques.</translation>
    </message>
    <message>
        <source>Name them with --key A,B.</source>
        <translation>Indiquez-les avec --key A,B.</translation>
    </message>
    <message>
        <source>Nothing fills %1, which every new row needs, so new rows are rejected.</source>
        <translation>Rien ne remplit %1, obligatoire pour toute nouvelle ligne&#xa0;: les nouvelles lignes sont donc rejetées.</translation>
    </message>
    <message>
        <source>Every row needs %1, but nothing in the file fills it.</source>
        <translation>%1 est obligatoire dans chaque ligne, mais rien dans le fichier ne remplit cette colonne.</translation>
    </message>
    <message>
        <source>Replacing all rows of %1 would also delete or change rows in: %2.</source>
        <translation>Remplacer toutes les lignes de %1 supprimerait ou modifierait aussi des lignes dans&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Use --mode upsert, which keeps the rows that others refer to.</source>
        <translation>Utilisez --mode upsert, qui conserve les lignes auxquelles d’autres font référence.</translation>
    </message>
    <message>
        <source>Add new and update existing</source>
        <translation>Ajouter et mettre à jour</translation>
    </message>
    <message>
        <source>The table %1 cannot take back changes, so a failed replace would lose its rows.</source>
        <translation>La table %1 ne permet pas de revenir en arrière&#xa0;: un remplacement raté lui ferait perdre ses lignes.</translation>
    </message>
    <message>
        <source>Use another --mode than replace.</source>
        <translation>Utilisez un autre --mode que replace.</translation>
    </message>
    <message>
        <source>The table %1 cannot take back changes, so the import cannot be all-or-nothing.</source>
        <translation>La table %1 ne permet pas de revenir en arrière, donc l’import ne peut pas être en «&#xa0;tout ou rien&#xa0;».</translation>
    </message>
    <message>
        <source>Leave out --atomic.</source>
        <translation>Retirez --atomic.</translation>
    </message>
    <message>
        <source>Save rows as they come</source>
        <translation>Enregistrer au fur et à mesure</translation>
    </message>
    <message>
        <source>None of the file&apos;s columns goes into %1.</source>
        <translation>Aucune colonne du fichier ne va dans %1.</translation>
    </message>
    <message>
        <source>Pair them with --map SOURCE=COLUMN. The file has: %1. The table has: %2.</source>
        <translation>Associez-les avec --map SOURCE=COLUMN. Le fichier a&#xa0;: %1. La table a&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Text, because the database cannot keep a time&apos;s zone</source>
        <translation>Texte, car la base ne peut pas conserver le fuseau d’une heure</translation>
    </message>
    <message>
        <source>The new table would have %1 columns, but this database allows %2.</source>
        <translation>La nouvelle table aurait %1 colonnes, mais cette base n’en permet que %2.</translation>
    </message>
    <message>
        <source>Leave some out with --ignore SOURCE.</source>
        <translation>Excluez-en avec --ignore SOURCE.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is too long for a table of this database.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» est trop long pour une table de cette base.</translation>
    </message>
    <message>
        <source>Give a shorter one with --table.</source>
        <translation>Indiquez-en un plus court avec --table.</translation>
    </message>
    <message>
        <source>The type of the ids in %1</source>
        <translation>Le type des id de %1</translation>
    </message>
    <message>
        <source>As you chose</source>
        <translation>Selon votre choix</translation>
    </message>
    <message>
        <source>Text, because the file is read as text</source>
        <translation>Texte, car le fichier est lu comme du texte</translation>
    </message>
    <message>
        <source>The new column %1: %2.</source>
        <translation>Nouvelle colonne %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot;.</source>
        <translation>Il n’y a pas de table «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot;. These come close: %2.</source>
        <translation>Il n’y a pas de table «&#xa0;%1&#xa0;». Noms proches&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Name another with --table, or have it made with --create.</source>
        <translation>Indiquez-en une autre avec --table, ou faites-la créer avec --create.</translation>
    </message>
    <message>
        <source>Create it</source>
        <translation>La créer</translation>
    </message>
    <message>
        <source>These columns of the file are not imported: %1.</source>
        <translation>Ces colonnes du fichier ne sont pas importées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is stored without its currency, %2.</source>
        <translation>La colonne %1 est stockée sans sa devise, %2.</translation>
    </message>
    <message>
        <source>Two-digit years are read as %1 to %2.</source>
        <translation>Les années à deux chiffres sont lues de %1 à %2.</translation>
    </message>
    <message>
        <source>The rule %1 does not suit this type of column (%2).</source>
        <translation>La règle %1 ne convient pas à ce type de colonne (%2).</translation>
    </message>
    <message>
        <source>Correct it in %1, or in the profile.</source>
        <translation>Corrigez-la dans %1, ou dans le profil.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>La retirer</translation>
    </message>
    <message>
        <source>The fixed value for %1 cannot be stored. %2</source>
        <translation>La valeur fixe de %1 ne peut pas être stockée. %2</translation>
    </message>
    <message>
        <source>Give another with --set %1=VALUE.</source>
        <translation>Indiquez-en une autre avec --set %1=VALUE.</translation>
    </message>
    <message>
        <source>There is no time zone &quot;%1&quot;.</source>
        <translation>Le fuseau horaire «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>Give --time-zone a name such as Europe/Berlin or UTC, or an offset such as +02:00.</source>
        <translation>Indiquez à --time-zone un nom comme Europe/Paris ou UTC, ou un décalage comme +02:00.</translation>
    </message>
    <message>
        <source>Use UTC</source>
        <translation>Utiliser UTC</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in %2 more than once.</source>
        <translation>«&#xa0;%1&#xa0;» figure plusieurs fois dans %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne figure pas dans %2.</translation>
    </message>
    <message numerus="yes">
        <source>The table&apos;s %Ln earlier row(s) went.</source>
        <translation>
            <numerusform>%Ln ancienne ligne de la table a été supprimée.</numerusform>
            <numerusform>Les %Ln anciennes lignes de la table ont été supprimées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lookups added %Ln missing name(s).</source>
        <translation>
            <numerusform>Les recherches ont ajouté %Ln nom manquant.</numerusform>
            <numerusform>Les recherches ont ajouté %Ln noms manquants.</numerusform>
        </translation>
    </message>
    <message>
        <source>A key repeats within the file. Its rows were applied in file order.</source>
        <translation>Une clé se répète dans le fichier. Ses lignes ont été appliquées dans l’ordre du fichier.</translation>
    </message>
    <message numerus="yes">
        <source>Spaces were trimmed around %Ln value(s).</source>
        <translation>
            <numerusform>Des espaces ont été retirés autour de %Ln valeur.</numerusform>
            <numerusform>Des espaces ont été retirés autour de %Ln valeurs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) with leading zeros went into number columns, which do not keep the zeros.</source>
        <translation>
            <numerusform>%Ln valeur commençant par des zéros est allée dans une colonne numérique, qui ne conserve pas ces zéros.</numerusform>
            <numerusform>%Ln valeurs commençant par des zéros sont allées dans des colonnes numériques, qui ne conservent pas ces zéros.</numerusform>
        </translation>
    </message>
    <message>
        <source>These fields appear later in the file and were not used: %1</source>
        <translation>Ces champs apparaissent plus loin dans le fichier et n’ont pas été utilisés&#xa0;: %1</translation>
    </message>
    <message>
        <source>A newer version of Rowferry has worked on this import. Update Rowferry to go on.</source>
        <translation>Une version plus récente de Rowferry a travaillé sur cet import. Mettez Rowferry à jour pour continuer.</translation>
    </message>
    <message>
        <source>%1 cannot roll back, so there is no telling which rows were saved, and this import cannot be resumed.</source>
        <translation>%1 ne permet pas de revenir en arrière&#xa0;: impossible de savoir quelles lignes ont été enregistrées, et donc de reprendre cet import.</translation>
    </message>
    <message>
        <source>%1 has changed since the import began, so the import cannot be resumed. Put the original back, or forget the import.</source>
        <translation>%1 a changé depuis le début de l’import, qui ne peut donc pas être repris. Remettez l’original en place, ou oubliez l’import.</translation>
    </message>
    <message>
        <source>%1 is no longer there. Put it back to resume the import.</source>
        <translation>%1 n’est plus là. Remettez-le en place pour reprendre l’import.</translation>
    </message>
    <message>
        <source>%1 changed while it was being read.</source>
        <translation>%1 a changé pendant sa lecture.</translation>
    </message>
    <message>
        <source>%1 has no rows to put in %2, so the table was left as it was.</source>
        <translation>%1 n’a aucune ligne à mettre dans %2, donc la table est restée telle quelle.</translation>
    </message>
    <message>
        <source>A row was rejected, so nothing was saved. %1</source>
        <translation>Une ligne a été rejetée, donc rien n’a été enregistré. %1</translation>
    </message>
    <message>
        <source>Too many rows were rejected (the limit is %1), so nothing was saved. %2</source>
        <translation>Trop de lignes ont été rejetées (la limite est de %1), donc rien n’a été enregistré. %2</translation>
    </message>
    <message>
        <source>Too many rows were rejected (the limit is %1), so the import stopped there. %2</source>
        <translation>Trop de lignes ont été rejetées (la limite est de %1), donc l’import s’est arrêté là. %2</translation>
    </message>
    <message>
        <source>Rowferry could not go on.</source>
        <translation>Rowferry n’a pas pu continuer.</translation>
    </message>
    <message>
        <source>Stopped. Nothing was saved.</source>
        <translation>Arrêté. Rien n’a été enregistré.</translation>
    </message>
    <message numerus="yes">
        <source>Stopped. %Ln row(s) are saved. You can resume.</source>
        <translation>
            <numerusform>Arrêté. %Ln ligne est enregistrée. Vous pouvez reprendre.</numerusform>
            <numerusform>Arrêté. %Ln lignes sont enregistrées. Vous pouvez reprendre.</numerusform>
        </translation>
    </message>
    <message>
        <source>The outcome is unknown: the connection ended during the final save, so either all rows were saved or none. Look at the table before you import the file again.</source>
        <translation>Le résultat est inconnu&#xa0;: la connexion a été coupée pendant l’enregistrement final. Soit toutes les lignes ont été enregistrées, soit aucune. Vérifiez la table avant de réimporter le fichier.</translation>
    </message>
    <message>
        <source>Another process has taken over this import.</source>
        <translation>Un autre processus a pris en charge cet import.</translation>
    </message>
    <message>
        <source>The new table %1 gets its columns from %2, which has no column %3.</source>
        <translation>La nouvelle table %1 tire ses colonnes de %2, qui n’a pas de colonne %3.</translation>
    </message>
    <message>
        <source>An earlier import of %1 into %2 is partly saved, so importing it again could double rows. Resume that import, or forget it.</source>
        <translation>Un import précédent de %1 dans %2 est en partie enregistré&#xa0;: recommencer pourrait créer des doublons. Reprenez cet import, ou oubliez-le.</translation>
    </message>
    <message>
        <source>Run &quot;rowferry-cli resume %1&quot; or &quot;rowferry-cli forget %1&quot;.</source>
        <translation>Lancez «&#xa0;rowferry-cli resume %1&#xa0;» ou «&#xa0;rowferry-cli forget %1&#xa0;».</translation>
    </message>
    <message>
        <source>The same file has already been imported into %1.</source>
        <translation>Le même fichier a déjà été importé dans %1.</translation>
    </message>
    <message>
        <source>%1 cannot roll back, so it allows no trial run.</source>
        <translation>%1 ne permet pas de revenir en arrière, donc aucune simulation n’y est possible.</translation>
    </message>
    <message>
        <source>The table %1 is gone, and with it the rows saved so far.</source>
        <translation>La table %1 a disparu, avec les lignes déjà enregistrées.</translation>
    </message>
    <message>
        <source>Too many values</source>
        <translation>Trop de valeurs</translation>
    </message>
    <message>
        <source>This row still has more values than the file has columns. Clear the extra ones.</source>
        <translation>Cette ligne a toujours plus de valeurs que le fichier n’a de colonnes. Effacez celles en trop.</translation>
    </message>
    <message>
        <source>Checking that values are unique needs the original %1, which has changed or is gone.</source>
        <translation>Pour vérifier que les valeurs sont uniques, il faut le fichier %1 d’origine, qui a changé ou disparu.</translation>
    </message>
    <message>
        <source>The database no longer has this import in its table rowferry_ledger, so there is no telling which rows were saved. Check the table, forget this import, and start a new one.</source>
        <translation>Cet import ne figure plus dans la table rowferry_ledger de la base&#xa0;: impossible de savoir quelles lignes ont été enregistrées. Vérifiez la table, oubliez cet import et lancez-en un nouveau.</translation>
    </message>
    <message>
        <source>This account may not create or write the table rowferry_ledger, in which Rowferry keeps its place. So all rows are written in one transaction.</source>
        <translation>Ce compte n’a pas le droit de créer ou de modifier la table rowferry_ledger, où Rowferry note sa progression. Toutes les lignes sont donc écrites en une seule transaction.</translation>
    </message>
    <message>
        <source>The table %1 is gone, so the import cannot be undone.</source>
        <translation>La table %1 a disparu, donc l’import ne peut pas être défait.</translation>
    </message>
    <message>
        <source>%1 no longer has the column %2, so the import cannot be undone.</source>
        <translation>%1 n’a plus la colonne %2, donc l’import ne peut pas être défait.</translation>
    </message>
    <message>
        <source>Refused by the database</source>
        <translation>Refus de la base</translation>
    </message>
    <message>
        <source>The database would not take this row back to how it was: %1</source>
        <translation>La base a refusé de remettre cette ligne dans son état d’origine&#xa0;: %1</translation>
    </message>
    <message>
        <source>Added since</source>
        <translation>Ajoutée depuis</translation>
    </message>
    <message>
        <source>Another row has been given the same key since, so this one was left alone.</source>
        <translation>Une autre ligne a reçu la même clé depuis, donc celle-ci a été laissée telle quelle.</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Disparue</translation>
    </message>
    <message>
        <source>This row has been deleted or given another key since, so it was left alone.</source>
        <translation>Cette ligne a été supprimée ou a changé de clé depuis, donc elle a été laissée telle quelle.</translation>
    </message>
    <message>
        <source>Edited since</source>
        <translation>Modifiée depuis</translation>
    </message>
    <message>
        <source>This row has been edited since the import, so it was left alone.</source>
        <translation>Cette ligne a été modifiée depuis l’import, donc elle a été laissée telle quelle.</translation>
    </message>
    <message>
        <source>%1 cannot roll back, so an import into it cannot be undone.</source>
        <translation>%1 ne permet pas de revenir en arrière, donc un import ne peut pas y être défait.</translation>
    </message>
    <message>
        <source>Undo needs a key to find the rows again, and %1 has none that this import fills.</source>
        <translation>Pour défaire un import, il faut une clé qui retrouve les lignes, et %1 n’en a aucune que cet import remplisse.</translation>
    </message>
    <message>
        <source>There is no import &quot;%1&quot; in the history.</source>
        <translation>L’historique ne contient pas d’import «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 cannot be deleted.</source>
        <translation>Impossible de supprimer %1.</translation>
    </message>
    <message>
        <source>The history in %1 is from a newer version of Rowferry. Update Rowferry to go on.</source>
        <translation>L’historique dans %1 provient d’une version plus récente de Rowferry. Mettez Rowferry à jour pour continuer.</translation>
    </message>
    <message>
        <source>The record of import %1 is damaged. To forget it, delete %2.</source>
        <translation>La fiche de l’import %1 est endommagée. Pour l’oublier, supprimez %2.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 de plus</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Interrompu</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulé</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Défait</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Ajoutées</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Mises à jour</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Inchangées</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Supprimées</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignorées</translation>
    </message>
    <message>
        <source>The settings cannot be saved in %1.</source>
        <translation>Impossible d’enregistrer les paramètres dans %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Rowferry. Update Rowferry to go on.</source>
        <translation>%1 provient d’une version plus récente de Rowferry. Mettez Rowferry à jour pour continuer.</translation>
    </message>
    <message>
        <source>The history file %1 cannot be used: %2.</source>
        <translation>Le fichier d’historique %1 est inutilisable&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The undo data in %1 is missing, damaged or from a newer version of Rowferry.</source>
        <translation>Les données de restauration dans %1 sont absentes, endommagées ou issues d’une version plus récente de Rowferry.</translation>
    </message>
    <message>
        <source>Nothing to extract</source>
        <translation>Rien à extraire</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no part that fits the pattern %2.</source>
        <translation>Aucune partie de «&#xa0;%1&#xa0;» ne correspond au motif %2.</translation>
    </message>
    <message>
        <source>Not a date</source>
        <translation>Pas une date</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date written as %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date au format %2.</translation>
    </message>
    <message>
        <source>Not yes or no</source>
        <translation>Ni oui ni non</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not yes or no. Enter one of these: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni oui ni non. Saisissez l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Has a time of day</source>
        <translation>Contient une heure</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a time of day, which the column cannot keep. Enter the date alone.</source>
        <translation>«&#xa0;%1&#xa0;» contient une heure, que la colonne ne peut pas conserver. Saisissez la date seule.</translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>Hors limites</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would be stored outside the years 1 to 9999.</source>
        <translation>«&#xa0;%1&#xa0;» serait stocké en dehors des années 1 à 9999.</translation>
    </message>
    <message>
        <source>Not a time</source>
        <translation>Pas une heure</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time of day. Enter one, such as 14:30.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une heure. Saisissez-en une, par exemple 14:30.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date. Enter one, such as 2024-12-31.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date. Saisissez-en une, par exemple 2024-12-31.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date and time. Enter one, such as 2024-12-31 14:30.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date avec heure. Saisissez-en une, par exemple 2024-12-31 14:30.</translation>
    </message>
    <message>
        <source>No such day</source>
        <translation>Jour inexistant</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a day of the calendar. Check its day and month.</source>
        <translation>«&#xa0;%1&#xa0;» n’existe pas dans le calendrier. Vérifiez le jour et le mois.</translation>
    </message>
    <message>
        <source>Another date order</source>
        <translation>Autre ordre de date</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has its day and month in another order than the column&apos;s other dates. Write it like them, or like 2024-12-31.</source>
        <translation>Dans «&#xa0;%1&#xa0;», le jour et le mois ne sont pas dans le même ordre que dans les autres dates de la colonne. Écrivez cette date comme les autres, ou comme 2024-12-31.</translation>
    </message>
    <message>
        <source>Unclear date</source>
        <translation>Date ambiguë</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have the day or the month first. Write it like 2024-12-31.</source>
        <translation>«&#xa0;%1&#xa0;» peut commencer par le jour ou par le mois. Écrivez cette date comme 2024-12-31.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a time without a date. Add the date, such as 2024-12-31.</source>
        <translation>«&#xa0;%1&#xa0;» est une heure sans date. Ajoutez la date, par exemple 2024-12-31.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a date or a time zone, which the column cannot keep. Enter the time alone.</source>
        <translation>«&#xa0;%1&#xa0;» contient une date ou un fuseau horaire, que la colonne ne peut pas conserver. Saisissez l’heure seule.</translation>
    </message>
    <message>
        <source>Clock change</source>
        <translation>Changement d’heure</translation>
    </message>
    <message>
        <source>&quot;%1&quot; falls in an hour that the clocks skip or repeat in %2, so it is not one clear time.</source>
        <translation>«&#xa0;%1&#xa0;» tombe dans une heure sautée ou répétée au changement d’heure (%2), et ne désigne donc pas un instant précis.</translation>
    </message>
    <message>
        <source>Too many decimals</source>
        <translation>Trop de décimales</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; is more exact than the column. Round its seconds to %Ln decimal(s).</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» est plus précis que la colonne. Arrondissez les secondes à %Ln décimale.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» est plus précis que la colonne. Arrondissez les secondes à %Ln décimales.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many digits</source>
        <translation>Trop de chiffres</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more digits than the column can keep. Round it.</source>
        <translation>«&#xa0;%1&#xa0;» a plus de chiffres que la colonne ne peut en conserver. Arrondissez-le.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is negative. Enter 0 or more.</source>
        <translation>«&#xa0;%1&#xa0;» est négatif. Saisissez 0 ou plus.</translation>
    </message>
    <message>
        <source>Unclear number</source>
        <translation>Nombre ambigu</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have decimals or thousands. Write it without a thousands separator, or with a further 0 after its decimals.</source>
        <translation>«&#xa0;%1&#xa0;» peut avoir des décimales ou des milliers. Écrivez-le sans séparateur de milliers, ou avec un 0 de plus après les décimales.</translation>
    </message>
    <message>
        <source>Another currency</source>
        <translation>Autre devise</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a currency, unlike the column&apos;s first amounts. Enter the number alone.</source>
        <translation>«&#xa0;%1&#xa0;» a une devise, contrairement aux premiers montants de la colonne. Saisissez le nombre seul.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in %2, as the column&apos;s other amounts are. Enter it in %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas en %2, contrairement aux autres montants de la colonne. Saisissez-le en %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is written unlike the column&apos;s other numbers, which have a decimal point. Write it like 1234.5 or 1,234.5.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas écrit comme les autres nombres de la colonne, qui ont un point décimal. Écrivez-le comme 1234.5 ou 1,234.5.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is written unlike the column&apos;s other numbers, which have a decimal comma. Write it like 1234,5 or 1.234,5.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas écrit comme les autres nombres de la colonne, qui ont une virgule décimale. Écrivez-le comme 1234,5 ou 1.234,5.</translation>
    </message>
    <message>
        <source>Another decimal mark</source>
        <translation>Autre séparateur décimal</translation>
    </message>
    <message>
        <source>Not a number</source>
        <translation>Pas un nombre</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a percentage. Enter the number to be stored, without the sign.</source>
        <translation>«&#xa0;%1&#xa0;» est un pourcentage. Saisissez le nombre à stocker, sans le symbole.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Enter one, such as %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre. Saisissez-en un, par exemple %2.</translation>
    </message>
    <message>
        <source>Not a whole number</source>
        <translation>Pas un nombre entier</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number. Enter one without decimals.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier. Saisissez un nombre sans décimales.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range. Enter a number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» est hors limites. Saisissez un nombre de %2 à %3.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has too many decimals. Round it to %Ln decimal(s).</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» a trop de décimales. Arrondissez-le à %Ln décimale.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» a trop de décimales. Arrondissez-le à %Ln décimales.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; is too large. The column takes at most %Ln digit(s) before the decimals.</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» est trop grand. La colonne accepte au plus %Ln chiffre avant les décimales.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» est trop grand. La colonne accepte au plus %Ln chiffres avant les décimales.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too large, or too close to 0, for the column.</source>
        <translation>«&#xa0;%1&#xa0;» est trop grand, ou trop proche de 0, pour la colonne.</translation>
    </message>
    <message>
        <source>A [ is never closed.</source>
        <translation>Un [ n’est jamais fermé.</translation>
    </message>
    <message>
        <source>A ( is never closed.</source>
        <translation>Une ( n’est jamais fermée.</translation>
    </message>
    <message>
        <source>A ) has nothing to close.</source>
        <translation>Une ) n’a rien à fermer.</translation>
    </message>
    <message>
        <source>This use of a backslash is not known. Write two for the character itself.</source>
        <translation>Cet usage de la barre oblique inverse est inconnu. Doublez-la pour obtenir le caractère lui-même.</translation>
    </message>
    <message>
        <source>This is not a range of characters.</source>
        <translation>Ce n’est pas une plage de caractères.</translation>
    </message>
    <message>
        <source>There is nothing here to repeat. Put a backslash before it for the character itself.</source>
        <translation>Il n’y a rien à répéter ici. Mettez une barre oblique inverse devant pour obtenir le caractère lui-même.</translation>
    </message>
    <message>
        <source>A count must ascend and stay within 1000.</source>
        <translation>Les nombres de répétitions doivent être croissants et ne pas dépasser 1000.</translation>
    </message>
    <message>
        <source>Looking ahead or behind is not possible.</source>
        <translation>Les assertions avant ou arrière ne sont pas possibles.</translation>
    </message>
    <message>
        <source>It is too large.</source>
        <translation>Il est trop grand.</translation>
    </message>
    <message>
        <source>This part is not understood.</source>
        <translation>Cette partie n’est pas comprise.</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; has a mistake at character %2, &quot;%3&quot;. %4</source>
        <translation>Le motif «&#xa0;%1&#xa0;» contient une erreur au caractère %2, «&#xa0;%3&#xa0;». %4</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>This cell is empty, but it needs a value. Enter one.</source>
        <translation>Cette cellule est vide, mais une valeur est obligatoire. Saisissez-en une.</translation>
    </message>
    <message>
        <source>Not an email address</source>
        <translation>Pas une adresse e-mail</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an email address. Enter one, such as ana@example.com.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse e-mail. Saisissez-en une, par exemple ana@example.com.</translation>
    </message>
    <message>
        <source>Not a web address</source>
        <translation>Pas une adresse web</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a web address. Enter one, such as https://example.com.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse web. Saisissez-en une, par exemple https://example.com.</translation>
    </message>
    <message>
        <source>Does not fit the pattern</source>
        <translation>Non conforme au motif</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit the pattern %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne correspond pas au motif %2.</translation>
    </message>
    <message>
        <source>Cannot be compared</source>
        <translation>Comparaison impossible</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be compared with %2. Write it in the same way.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être comparé à %2. Écrivez-le de la même façon.</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>Trop petit</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too small. Enter %2 or more.</source>
        <translation>«&#xa0;%1&#xa0;» est trop petit. Saisissez %2 ou plus.</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Trop grand</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too large. Enter %2 or less.</source>
        <translation>«&#xa0;%1&#xa0;» est trop grand. Saisissez %2 ou moins.</translation>
    </message>
    <message>
        <source>Too early</source>
        <translation>Trop tôt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too early. Enter %2 or later.</source>
        <translation>«&#xa0;%1&#xa0;» est trop tôt. Saisissez %2 ou plus tard.</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Trop tard</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too late. Enter %2 or earlier.</source>
        <translation>«&#xa0;%1&#xa0;» est trop tard. Saisissez %2 ou plus tôt.</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Trop long</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 bytes. Shorten it to %3.</source>
        <translation>«&#xa0;%1&#xa0;» occupe %2 octets. Raccourcissez-le à %3.</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Trop court</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too short. The column needs exactly %2 bytes.</source>
        <translation>«&#xa0;%1&#xa0;» est trop court. La colonne demande exactement %2 octets.</translation>
    </message>
    <message>
        <source>Ends with a space</source>
        <translation>Finit par un espace</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ends with a space, which the column cannot keep. Remove it.</source>
        <translation>«&#xa0;%1&#xa0;» finit par un espace, que la colonne ne peut pas conserver. Retirez-le.</translation>
    </message>
    <message>
        <source>Has a NUL character</source>
        <translation>Contient un caractère NUL</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has an invisible NUL character, which the column cannot keep. Type it again.</source>
        <translation>«&#xa0;%1&#xa0;» contient un caractère NUL invisible, que la colonne ne peut pas conserver. Ressaisissez la valeur.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has %Ln character(s). Shorten it to %2.</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» compte %Ln caractère. Raccourcissez-le à %2.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» compte %Ln caractères. Raccourcissez-le à %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one of the choices</source>
        <translation>Hors des choix permis</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not allowed here. Enter one of these: %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas permis ici. Saisissez l’une de ces valeurs&#xa0;: %2</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is missing.</source>
        <translation>Le paramètre «&#xa0;%1&#xa0;» est absent.</translation>
    </message>
    <message>
        <source>A lookup needs both a table and the column to match.</source>
        <translation>Une recherche demande une table et la colonne où chercher.</translation>
    </message>
    <message>
        <source>The profile %1 cannot be read: %2.</source>
        <translation>Impossible de lire le profil %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is too large to be a profile.</source>
        <translation>%1 est trop volumineux pour être un profil.</translation>
    </message>
    <message>
        <source>The profile %1 cannot be used. %2</source>
        <translation>Le profil %1 est inutilisable. %2</translation>
    </message>
    <message>
        <source>The profile cannot be saved. %1</source>
        <translation>Impossible d’enregistrer le profil. %1</translation>
    </message>
    <message>
        <source>Give the profile a name.</source>
        <translation>Donnez un nom au profil.</translation>
    </message>
    <message>
        <source>Give the profile a shorter name.</source>
        <translation>Donnez un nom plus court au profil.</translation>
    </message>
    <message>
        <source>There is already a profile named &quot;%1&quot;.</source>
        <translation>Un profil nommé «&#xa0;%1&#xa0;» existe déjà.</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; cannot be deleted: %2.</source>
        <translation>Impossible de supprimer le profil «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The values that must be unique cannot be kept in %1: %2.</source>
        <translation>Impossible de conserver dans %1 les valeurs qui doivent être uniques&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The pattern is empty. Enter one, such as [A-Z][0-9]+.</source>
        <translation>Le motif est vide. Saisissez-en un, par exemple [A-Z][0-9]+.</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot;. The rules are: %2.</source>
        <translation>La règle «&#xa0;%1&#xa0;» n’existe pas. Les règles sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no clean-up step &quot;%1&quot;. The steps are: %2.</source>
        <translation>L’étape de nettoyage «&#xa0;%1&#xa0;» n’existe pas. Les étapes sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be written replace:OLD|NEW, with \| for a bar in either text.</source>
        <translation>«&#xa0;%1&#xa0;» doit s’écrire replace:ANCIEN|NOUVEAU, avec \| pour une barre dans l’un des textes.</translation>
    </message>
    <message>
        <source>The rule %1 takes no list.</source>
        <translation>La règle %1 n’accepte pas de liste.</translation>
    </message>
    <message>
        <source>The rule %1 needs a number or a date, such as 10 or 2024-12-31, not &quot;%2&quot;.</source>
        <translation>La règle %1 demande un nombre ou une date, comme 10 ou 2024-12-31, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The rule %1 needs a number of characters, such as 40, not &quot;%2&quot;.</source>
        <translation>La règle %1 demande un nombre de caractères, comme 40, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The rule %1 needs at least one choice.</source>
        <translation>La règle %1 demande au moins un choix.</translation>
    </message>
    <message>
        <source>The rule %1 takes no value, but has &quot;%2&quot;.</source>
        <translation>La règle %1 n’accepte pas de valeur, mais a reçu «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The step %1 needs the text for empty cells.</source>
        <translation>L’étape %1 demande le texte à mettre dans les cellules vides.</translation>
    </message>
    <message>
        <source>The step %1 needs the text to look for.</source>
        <translation>L’étape %1 demande le texte à rechercher.</translation>
    </message>
    <message>
        <source>The step %1 takes no value, but has &quot;%2&quot;.</source>
        <translation>L’étape %1 n’accepte pas de valeur, mais a reçu «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Whole number, because every value is one</source>
        <translation>Nombre entier, car toutes les valeurs en sont</translation>
    </message>
    <message>
        <source>Number with any decimals, because the values have many, or exponents</source>
        <translation>Nombre à décimales libres, car les valeurs en ont beaucoup, ou ont des exposants</translation>
    </message>
    <message>
        <source>Text, because the database cannot keep every digit of %1 on line %2</source>
        <translation>Texte, car la base ne peut pas conserver tous les chiffres de %1, ligne %2</translation>
    </message>
    <message numerus="yes">
        <source>Number, because every value is one, with up to %Ln decimal(s)</source>
        <translation>
            <numerusform>Nombre, car toutes les valeurs en sont, avec au plus %Ln décimale</numerusform>
            <numerusform>Nombre, car toutes les valeurs en sont, avec au plus %Ln décimales</numerusform>
        </translation>
    </message>
    <message>
        <source>Text, because %1 starts with a zero</source>
        <translation>Texte, car %1 commence par un zéro</translation>
    </message>
    <message>
        <source>Text, because %1 on line %2 has another decimal mark than the rest</source>
        <translation>Texte, car %1, ligne %2, n’a pas le même séparateur décimal que le reste</translation>
    </message>
    <message>
        <source>Text, because %1 on line %2 looks like a code or a phone number</source>
        <translation>Texte, car %1, ligne %2, ressemble à un code ou à un numéro de téléphone</translation>
    </message>
    <message>
        <source>Text, because %1 on line %2 is in a second currency</source>
        <translation>Texte, car %1, ligne %2, est dans une deuxième devise</translation>
    </message>
    <message>
        <source>Text, because %1 on line %2 could have decimals or thousands</source>
        <translation>Texte, car %1, ligne %2, peut avoir des décimales ou des milliers</translation>
    </message>
    <message>
        <source>Text, because some dates have the day first, but %1 on line %2 has the month first</source>
        <translation>Texte, car certaines dates commencent par le jour, mais %1, ligne %2, par le mois</translation>
    </message>
    <message>
        <source>Text, because %1 on line %2 could be more than one date</source>
        <translation>Texte, car %1, ligne %2, peut désigner plusieurs dates</translation>
    </message>
    <message>
        <source>Text, because %1 on line %2 cannot be kept as a date or time</source>
        <translation>Texte, car %1, ligne %2, ne peut pas être conservé comme date ou heure</translation>
    </message>
    <message>
        <source>Date, because every value is one</source>
        <translation>Date, car toutes les valeurs en sont</translation>
    </message>
    <message>
        <source>Time of day, because every value is one</source>
        <translation>Heure, car toutes les valeurs en sont</translation>
    </message>
    <message>
        <source>Date and time, because the dates have times</source>
        <translation>Date et heure, car les dates comportent des heures</translation>
    </message>
    <message>
        <source>Date and time with zone, because every value names its zone</source>
        <translation>Date et heure avec fuseau, car chaque valeur indique son fuseau</translation>
    </message>
    <message>
        <source>Text, because only some of the times have a date, or a zone</source>
        <translation>Texte, car seules certaines heures ont une date, ou un fuseau</translation>
    </message>
    <message>
        <source>Text, because &quot;%1&quot; on line %2 is not a number</source>
        <translation>Texte, car «&#xa0;%1&#xa0;», ligne %2, n’est pas un nombre</translation>
    </message>
    <message>
        <source>Text, because &quot;%1&quot; on line %2 is not a date or time</source>
        <translation>Texte, car «&#xa0;%1&#xa0;», ligne %2, n’est ni une date ni une heure</translation>
    </message>
    <message>
        <source>Text, because &quot;%1&quot; on line %2 is not yes or no</source>
        <translation>Texte, car «&#xa0;%1&#xa0;», ligne %2, n’est ni oui ni non</translation>
    </message>
    <message>
        <source>Text, because of values such as &quot;%1&quot;</source>
        <translation>Texte, à cause de valeurs comme «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Yes or no, because every value is one of them</source>
        <translation>Oui ou non, car chaque valeur est l’un des deux</translation>
    </message>
    <message>
        <source>Text, because the column is empty</source>
        <translation>Texte, car la colonne est vide</translation>
    </message>
    <message numerus="yes">
        <source>Any of %Ln choice(s)</source>
        <translation>
            <numerusform>Choix multiple parmi %Ln</numerusform>
            <numerusform>Choix multiple parmi %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One of %Ln choice(s)</source>
        <translation>
            <numerusform>Un choix parmi %Ln</numerusform>
            <numerusform>Un choix parmi %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Text, up to %Ln character(s)</source>
        <translation>
            <numerusform>Texte, %Ln caractère max.</numerusform>
            <numerusform>Texte, %Ln caractères max.</numerusform>
        </translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Oui ou non</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Nombre entier</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nombre</translation>
    </message>
    <message numerus="yes">
        <source>Number, %Ln decimal(s)</source>
        <translation>
            <numerusform>Nombre, %Ln décimale</numerusform>
            <numerusform>Nombre, %Ln décimales</numerusform>
        </translation>
    </message>
    <message>
        <source>Number, any decimals</source>
        <translation>Nombre, décimales libres</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Date and time, with zone</source>
        <translation>Date et heure, avec fuseau</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Date et heure</translation>
    </message>
    <message>
        <source>Checked by the database</source>
        <translation>Vérifié par la base</translation>
    </message>
    <message>
        <source>Repeated value</source>
        <translation>Valeur en double</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already on line %2, and may appear only once. Change or remove one.</source>
        <translation>«&#xa0;%1&#xa0;» figure déjà à la ligne %2 et ne peut apparaître qu’une fois. Modifiez ou retirez l’un des deux.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Line %1, %2: %3</source>
        <translation>Ligne %1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It is not valid JSON near line %1: %2.</source>
        <translation>Le JSON n’est pas valide vers la ligne %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This must be a list in [square brackets].</source>
        <translation>Il faut ici une liste entre [crochets].</translation>
    </message>
    <message>
        <source>This must be a group of settings in {braces}.</source>
        <translation>Il faut ici un groupe de paramètres entre {accolades}.</translation>
    </message>
    <message>
        <source>This must be text in double quotes.</source>
        <translation>Il faut ici un texte entre guillemets doubles.</translation>
    </message>
    <message>
        <source>This must be true or false, without quotes.</source>
        <translation>Il faut ici true ou false, sans guillemets.</translation>
    </message>
    <message>
        <source>This must be a whole number, without quotes.</source>
        <translation>Il faut ici un nombre entier, sans guillemets.</translation>
    </message>
    <message>
        <source>This must be a number from %1 to %2.</source>
        <translation>Il faut ici un nombre de %1 à %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of these: %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas l’une de ces valeurs&#xa0;: %2</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. The settings here are: %2.</source>
        <translation>Le paramètre «&#xa0;%1&#xa0;» n’existe pas. Les paramètres possibles ici sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>Dans %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Each entry of this list must have exactly one name.</source>
        <translation>Chaque élément de cette liste doit avoir exactement un nom.</translation>
    </message>
    <message>
        <source>This step takes a list of two texts: the old and the new.</source>
        <translation>Cette étape demande une liste de deux textes&#xa0;: l’ancien et le nouveau.</translation>
    </message>
    <message>
        <source>This step takes no list.</source>
        <translation>Cette étape n’accepte pas de liste.</translation>
    </message>
    <message>
        <source>It lacks the setting &quot;%1&quot;, so it is not a Rowferry profile.</source>
        <translation>Il lui manque le paramètre «&#xa0;%1&#xa0;»&#xa0;: ce n’est donc pas un profil Rowferry.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of Rowferry. Update Rowferry to use it.</source>
        <translation>Il a été enregistré par une version plus récente de Rowferry. Mettez Rowferry à jour pour l’utiliser.</translation>
    </message>
    <message>
        <source>Line %1 has a value longer than the %2 characters that a workbook&apos;s cell can hold. Export the rows as CSV instead.</source>
        <translation>La ligne %1 a une valeur qui dépasse les %2 caractères que peut contenir une cellule de classeur. Exportez plutôt les lignes en CSV.</translation>
    </message>
    <message>
        <source>If the row is right as it stands, clear its rowferry_error cell.</source>
        <translation>Si la ligne est correcte telle quelle, effacez sa cellule rowferry_error.</translation>
    </message>
    <message>
        <source>Not corrected yet</source>
        <translation>Pas encore corrigée</translation>
    </message>
    <message>
        <source>The rejected rows cannot be saved as &quot;%1&quot;: %2.</source>
        <translation>Impossible d’enregistrer les lignes rejetées sous «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>line %1 has characters that %2 lacks, so export a workbook instead</source>
        <translation>la ligne %1 a des caractères absents de %2&#xa0;; exportez plutôt un classeur</translation>
    </message>
    <message>
        <source>there is no room for temporary files in %1</source>
        <translation>il n’y a plus de place pour les fichiers temporaires dans %1</translation>
    </message>
    <message>
        <source>The rejected rows do not fit on a sheet, which holds %1 rows and %2 columns. Export them as CSV instead.</source>
        <translation>Les lignes rejetées ne tiennent pas sur une feuille, limitée à %1 lignes et %2 colonnes. Exportez-les plutôt en CSV.</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode (UTF-8)</translation>
    </message>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Europe occidentale (Windows-1252)</translation>
    </message>
    <message>
        <source>Western European (ISO-8859-1)</source>
        <translation>Europe occidentale (ISO-8859-1)</translation>
    </message>
    <message>
        <source>Western European (ISO-8859-15)</source>
        <translation>Europe occidentale (ISO-8859-15)</translation>
    </message>
    <message>
        <source>Western European (Mac)</source>
        <translation>Europe occidentale (Mac)</translation>
    </message>
    <message>
        <source>Western European (DOS 850)</source>
        <translation>Europe occidentale (DOS 850)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Europe centrale (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>Europe centrale (ISO-8859-2)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Balte (Windows-1257)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Cyrillique (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Cyrillique (KOI8-R)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Grec (Windows-1253)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Turc (Windows-1254)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>Hébreu (Windows-1255)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Arabe (Windows-1256)</translation>
    </message>
    <message>
        <source>Thai (Windows-874)</source>
        <translation>Thaï (Windows-874)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>Vietnamien (Windows-1258)</translation>
    </message>
    <message>
        <source>Japanese (Shift_JIS)</source>
        <translation>Japonais (Shift_JIS)</translation>
    </message>
    <message>
        <source>Japanese (EUC-JP)</source>
        <translation>Japonais (EUC-JP)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Chinois simplifié (GB18030)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>Chinois traditionnel (Big5)</translation>
    </message>
    <message>
        <source>Korean (Windows-949)</source>
        <translation>Coréen (Windows-949)</translation>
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
        <translation>Le fichier a raccourci depuis son ouverture.</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; does not exist.</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder, not a file.</source>
        <translation>«&#xa0;%1&#xa0;» est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a pipe or device, not a file. Pass it as standard input.</source>
        <translation>«&#xa0;%1&#xa0;» est un tube ou un périphérique, pas un fichier. Passez-le par l’entrée standard.</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; is empty.</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» est vide.</translation>
    </message>
    <message>
        <source>The zip file &quot;%1&quot; is damaged or cut short: its list of contents cannot be read. Get a new copy of it.</source>
        <translation>Le fichier zip «&#xa0;%1&#xa0;» est endommagé ou tronqué&#xa0;: la liste de son contenu est illisible. Procurez-vous une nouvelle copie.</translation>
    </message>
    <message>
        <source>The zip file &quot;%1&quot; holds no data file.</source>
        <translation>Le fichier zip «&#xa0;%1&#xa0;» ne contient aucun fichier de données.</translation>
    </message>
    <message>
        <source>The zip file &quot;%1&quot; holds several data files, such as &quot;%2&quot; and &quot;%3&quot;. Unpack it and choose among them.</source>
        <translation>Le fichier zip «&#xa0;%1&#xa0;» contient plusieurs fichiers de données, comme «&#xa0;%2&#xa0;» et «&#xa0;%3&#xa0;». Décompressez-le et faites votre choix.</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is not known. Choose one such as UTF-8 or windows-1252.</source>
        <translation>L’encodage «&#xa0;%1&#xa0;» est inconnu. Choisissez par exemple UTF-8 ou windows-1252.</translation>
    </message>
    <message>
        <source>Line %1 is not %2. Choose the file&apos;s encoding.</source>
        <translation>La ligne %1 n’est pas en %2. Choisissez l’encodage du fichier.</translation>
    </message>
    <message>
        <source>Wrong encoding</source>
        <translation>Mauvais encodage</translation>
    </message>
    <message>
        <source>Some characters are not %1. Type them again, or choose the file&apos;s encoding (--encoding).</source>
        <translation>Certains caractères ne sont pas en %1. Ressaisissez-les, ou choisissez l’encodage du fichier (--encoding).</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; cannot be read: %2.</source>
        <translation>Impossible de lire le fichier «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The compressed file &quot;%1&quot; is damaged or cut short after %2 bytes of its content. Get a new copy of it.</source>
        <translation>Le fichier compressé «&#xa0;%1&#xa0;» est endommagé ou tronqué après %2 octets de contenu. Procurez-vous une nouvelle copie.</translation>
    </message>
    <message>
        <source>The compressed file &quot;%1&quot; expands beyond the limit of %2 times its size. If you trust it, unpack it first.</source>
        <translation>Une fois décompressé, le fichier «&#xa0;%1&#xa0;» dépasse la limite de %2 fois sa taille. Si vous lui faites confiance, décompressez-le d’abord.</translation>
    </message>
    <message>
        <source>The zip file &quot;%1&quot; is protected by a password. Unpack it first.</source>
        <translation>Le fichier zip «&#xa0;%1&#xa0;» est protégé par un mot de passe. Décompressez-le d’abord.</translation>
    </message>
    <message>
        <source>Damaged text</source>
        <translation>Texte endommagé</translation>
    </message>
    <message>
        <source>A backslash in this record stands for no character. Correct it.</source>
        <translation>Une barre oblique inverse de cet enregistrement ne désigne aucun caractère. Corrigez-la.</translation>
    </message>
    <message>
        <source>Damaged line</source>
        <translation>Ligne endommagée</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid JSON. Correct the line.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas du JSON valide. Corrigez la ligne.</translation>
    </message>
    <message>
        <source>The record &quot;%1&quot; is not valid JSON.</source>
        <translation>L’enregistrement «&#xa0;%1&#xa0;» n’est pas du JSON valide.</translation>
    </message>
    <message>
        <source>Not a record</source>
        <translation>Pas un enregistrement</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a record like the others in the file.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un enregistrement comme les autres du fichier.</translation>
    </message>
    <message>
        <source>A comma follows the last value. Remove it.</source>
        <translation>Une virgule suit la dernière valeur. Retirez-la.</translation>
    </message>
    <message>
        <source>The brackets of the value that starts here do not pair up.</source>
        <translation>Les crochets ou accolades de la valeur qui commence ici ne vont pas par paires.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid JSON at this place.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas du JSON valide à cet endroit.</translation>
    </message>
    <message>
        <source>Totals or footnote</source>
        <translation>Totaux ou note de bas de page</translation>
    </message>
    <message>
        <source>This is a totals row after the data, so it is left out.</source>
        <translation>C’est une ligne de totaux après les données, donc elle est exclue.</translation>
    </message>
    <message>
        <source>This is a footnote after the data, so it is left out.</source>
        <translation>C’est une note de bas de page après les données, donc elle est exclue.</translation>
    </message>
    <message>
        <source>This row after the data has only %1 of the %2 fields. It is a footnote or a totals row, or the file is cut short.</source>
        <translation>Cette ligne après les données n’a que %1 des %2 champs. C’est une note ou une ligne de totaux, ou bien le fichier est tronqué.</translation>
    </message>
    <message>
        <source>line %1, &quot;%2&quot;</source>
        <translation>ligne %1, «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>and so on to line %1</source>
        <translation>et ainsi de suite jusqu’à la ligne %1</translation>
    </message>
    <message>
        <source>Line %1 holds no column names. Choose another line as the header (--header-row).</source>
        <translation>La ligne %1 ne contient pas de noms de colonnes. Choisissez une autre ligne d’en-tête (--header-row).</translation>
    </message>
    <message>
        <source>Set aside above the data: %1.</source>
        <translation>Mis de côté au-dessus des données&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Set aside above the header: %1.</source>
        <translation>Mis de côté au-dessus de l’en-tête&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Set aside as units or as part of the header: %1.</source>
        <translation>Mis de côté comme unités ou comme partie de l’en-tête&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Too few fields</source>
        <translation>Champs manquants</translation>
    </message>
    <message>
        <source>The row has only %1 of the %2 fields. Add the missing ones.</source>
        <translation>La ligne n’a que %1 des %2 champs. Ajoutez ceux qui manquent.</translation>
    </message>
    <message>
        <source>Too many fields</source>
        <translation>Trop de champs</translation>
    </message>
    <message>
        <source>The row has %1 fields instead of %2. Remove the extra ones, or put quotes around a value that holds the delimiter.</source>
        <translation>La ligne a %1 champs au lieu de %2. Retirez ceux en trop, ou mettez entre guillemets toute valeur qui contient le séparateur.</translation>
    </message>
    <message>
        <source>The record that starts on line %1 is larger than the limit of %2 MiB.</source>
        <translation>L’enregistrement qui commence à la ligne %1 dépasse la limite de %2 Mio.</translation>
    </message>
    <message>
        <source>The file has more columns than the limit of %1.</source>
        <translation>Le fichier dépasse la limite de %1 colonnes.</translation>
    </message>
    <message>
        <source>The rows are read from %1. The file also holds %2: to read that, choose the record list (--records).</source>
        <translation>Les lignes sont lues dans %1. Le fichier contient aussi %2&#xa0;: pour lire ces données, choisissez la liste d’enregistrements (--records).</translation>
    </message>
    <message>
        <source>%1 has no records at &quot;%2&quot;. Choose another record list (--records).</source>
        <translation>%1 n’a pas d’enregistrements sous «&#xa0;%2&#xa0;». Choisissez une autre liste d’enregistrements (--records).</translation>
    </message>
    <message>
        <source>%1 has no records at &quot;%2&quot;. Choose another record list (--records): %3.</source>
        <translation>%1 n’a pas d’enregistrements sous «&#xa0;%2&#xa0;». Choisissez une autre liste d’enregistrements (--records)&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The name of the field &quot;%1&quot; is longer than %2 bytes, which is the limit.</source>
        <translation>Le nom du champ «&#xa0;%1&#xa0;» dépasse la limite de %2 octets.</translation>
    </message>
    <message>
        <source>This field is given twice, as &quot;%1&quot; and as &quot;%2&quot;. Keep one of them.</source>
        <translation>Ce champ figure deux fois, avec «&#xa0;%1&#xa0;» et avec «&#xa0;%2&#xa0;». N’en gardez qu’un.</translation>
    </message>
    <message>
        <source>Field given twice</source>
        <translation>Champ en double</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a PDF document, not a data file. Ask for the table as CSV or a workbook.</source>
        <translation>«&#xa0;%1&#xa0;» est un document PDF, pas un fichier de données. Demandez le tableau en CSV ou sous forme de classeur.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a picture, a binary file and not a data file.</source>
        <translation>«&#xa0;%1&#xa0;» est une image, donc un fichier binaire et non un fichier de données.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a SQLite database, a binary file and not a data file.</source>
        <translation>«&#xa0;%1&#xa0;» est une base SQLite, donc un fichier binaire et non un fichier de données.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a Parquet file, a binary format that Rowferry does not read.</source>
        <translation>«&#xa0;%1&#xa0;» est un fichier Parquet, un format binaire que Rowferry ne lit pas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an archive that Rowferry does not open. Unpack it first.</source>
        <translation>«&#xa0;%1&#xa0;» est une archive que Rowferry n’ouvre pas. Décompressez-la d’abord.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a binary file, or text in an encoding such as UTF-16. If it is text, choose its encoding.</source>
        <translation>«&#xa0;%1&#xa0;» est un fichier binaire, ou du texte dans un encodage comme UTF-16. Si c’est du texte, choisissez son encodage.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a binary file, not text or a workbook.</source>
        <translation>«&#xa0;%1&#xa0;» est un fichier binaire, pas du texte ni un classeur.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is really a web page (HTML). If it shows the table, open it in a spreadsheet and save it as .xlsx or CSV.</source>
        <translation>«&#xa0;%1&#xa0;» est en fait une page web (HTML). Si elle contient le tableau, ouvrez-la dans un tableur et enregistrez-la en .xlsx ou CSV.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an Excel 2003 XML spreadsheet. Open it in a spreadsheet and save it as .xlsx.</source>
        <translation>«&#xa0;%1&#xa0;» est une feuille de calcul XML Excel 2003. Ouvrez-la dans un tableur et enregistrez-la en .xlsx.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a workbook or another archive. Unpack it first.</source>
        <translation>«&#xa0;%1&#xa0;» contient un classeur ou une autre archive. Décompressez-le d’abord.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is really text, not a workbook. Choose another format (--format).</source>
        <translation>«&#xa0;%1&#xa0;» est en fait du texte, pas un classeur. Choisissez un autre format (--format).</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The file is damaged. %1</source>
        <translation>Le fichier est endommagé. %1</translation>
    </message>
    <message>
        <source>The file ends in the middle of its data, so it is cut off or damaged. Get a complete copy.</source>
        <translation>Le fichier s’arrête au milieu de ses données&#xa0;: il est tronqué ou endommagé. Procurez-vous une copie complète.</translation>
    </message>
    <message>
        <source>The data is nested more than %1 levels deep, which is the limit.</source>
        <translation>Les données dépassent la limite de %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands outside every element.</source>
        <translation>«&#xa0;%1&#xa0;» se trouve en dehors de tout élément.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid tag.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une balise valide.</translation>
    </message>
    <message>
        <source>%1 stands where &lt;%2&gt; should end.</source>
        <translation>%1 se trouve là où &lt;%2&gt; devrait se terminer.</translation>
    </message>
    <message>
        <source>The quote must be one plain character (--quote).</source>
        <translation>Le guillemet doit être un seul caractère simple (--quote).</translation>
    </message>
    <message>
        <source>The escape must be one plain character (--escape).</source>
        <translation>L’échappement doit être un seul caractère simple (--escape).</translation>
    </message>
    <message>
        <source>The delimiter cannot be empty, or hold a line end, the quote or the escape (--delimiter).</source>
        <translation>Le séparateur ne peut pas être vide, ni contenir une fin de ligne, le guillemet ou l’échappement (--delimiter).</translation>
    </message>
    <message>
        <source>Reading stopped at line %1. %2</source>
        <translation>La lecture s’est arrêtée à la ligne %1. %2</translation>
    </message>
    <message>
        <source>Broken quotes</source>
        <translation>Guillemets incorrects</translation>
    </message>
    <message>
        <source>A quote opens a field but does not close at its end. Close it, and double any quote inside it.</source>
        <translation>Un guillemet ouvre un champ sans être refermé à la fin. Refermez-le, et doublez tout guillemet à l’intérieur.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is really text, not a workbook, and was read as text.</source>
        <translation>«&#xa0;%1&#xa0;» est en fait du texte, pas un classeur, et a été lu comme du texte.</translation>
    </message>
    <message>
        <source>Fixed-width text needs the width of each column, such as 8,20,10 (--widths).</source>
        <translation>Un texte à largeur fixe demande la largeur de chaque colonne, par exemple 8,20,10 (--widths).</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; is empty but for blank lines.</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» ne contient que des lignes vides.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a text document or a presentation, not a workbook.</source>
        <translation>«&#xa0;%1&#xa0;» est un document texte ou une présentation, pas un classeur.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no sheet &quot;%2&quot;. Choose one of these (--sheet): %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de feuille «&#xa0;%2&#xa0;». Choisissez l’une de celles-ci (--sheet)&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; of &quot;%2&quot; is empty. Choose another (--sheet).</source>
        <translation>La feuille «&#xa0;%1&#xa0;» de «&#xa0;%2&#xa0;» est vide. Choisissez-en une autre (--sheet).</translation>
    </message>
    <message>
        <source>Every visible sheet of &quot;%1&quot; is empty. A hidden one can be read by its name (--sheet).</source>
        <translation>Toutes les feuilles visibles de «&#xa0;%1&#xa0;» sont vides. Une feuille masquée peut être lue par son nom (--sheet).</translation>
    </message>
    <message>
        <source>Error in a cell</source>
        <translation>Erreur dans une cellule</translation>
    </message>
    <message>
        <source>Cell %1 holds the error %2. Correct it or enter a value.</source>
        <translation>La cellule %1 contient l’erreur %2. Corrigez-la ou saisissez une valeur.</translation>
    </message>
    <message>
        <source>Formula without a value</source>
        <translation>Formule sans valeur</translation>
    </message>
    <message>
        <source>Cell %1 holds a formula that has never been calculated. Open the workbook in a spreadsheet and save it again, or enter a value.</source>
        <translation>La cellule %1 contient une formule qui n’a jamais été calculée. Ouvrez le classeur dans un tableur et réenregistrez-le, ou saisissez une valeur.</translation>
    </message>
    <message>
        <source>Damaged cell</source>
        <translation>Cellule endommagée</translation>
    </message>
    <message>
        <source>Cell %1 is damaged and cannot be read. Enter its value again.</source>
        <translation>La cellule %1 est endommagée et illisible. Ressaisissez sa valeur.</translation>
    </message>
    <message>
        <source>Value outside the table</source>
        <translation>Valeur hors du tableau</translation>
    </message>
    <message>
        <source>Cell %1 holds &quot;%2&quot;, but its column has no name. Clear the cell, or give the column a name in the header.</source>
        <translation>La cellule %1 contient «&#xa0;%2&#xa0;», mais sa colonne n’a pas de nom. Effacez la cellule, ou nommez la colonne dans l’en-tête.</translation>
    </message>
    <message numerus="yes">
        <source>The rows are read from the sheet &quot;%1&quot;. The workbook has %Ln other sheet(s) with data (--sheet).</source>
        <translation>
            <numerusform>Les lignes sont lues dans la feuille «&#xa0;%1&#xa0;». Le classeur a %Ln autre feuille contenant des données (--sheet).</numerusform>
            <numerusform>Les lignes sont lues dans la feuille «&#xa0;%1&#xa0;». Le classeur a %Ln autres feuilles contenant des données (--sheet).</numerusform>
        </translation>
    </message>
    <message>
        <source>The workbook &quot;%1&quot; is damaged or cut off. %2 Get a complete copy, or save it again.</source>
        <translation>Le classeur «&#xa0;%1&#xa0;» est endommagé ou tronqué. %2 Procurez-vous une copie complète, ou réenregistrez-le.</translation>
    </message>
    <message>
        <source>The workbook &quot;%1&quot; is encrypted with a password. Save a copy without the password.</source>
        <translation>Le classeur «&#xa0;%1&#xa0;» est chiffré par un mot de passe. Enregistrez une copie sans mot de passe.</translation>
    </message>
    <message>
        <source>The workbook &quot;%1&quot; expands beyond the limit of %2 times its size.</source>
        <translation>Une fois décompressé, le classeur «&#xa0;%1&#xa0;» dépasse la limite de %2 fois sa taille.</translation>
    </message>
    <message>
        <source>A sheet of &quot;%1&quot; has more rows than the limit of %2.</source>
        <translation>Une feuille de «&#xa0;%1&#xa0;» dépasse la limite de %2 lignes.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is larger than the limit of 512 MiB for .xls. Save it as .xlsx.</source>
        <translation>«&#xa0;%1&#xa0;» dépasse la limite de 512 Mio pour le format .xls. Enregistrez-le en .xlsx.</translation>
    </message>
    <message>
        <source>Its table of contents cannot be read, or points past its end.</source>
        <translation>Sa table des matières est illisible, ou pointe au-delà de sa fin.</translation>
    </message>
    <message>
        <source>Its list of sheets cannot be read.</source>
        <translation>La liste de ses feuilles est illisible.</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; cannot be read.</source>
        <translation>La feuille «&#xa0;%1&#xa0;» est illisible.</translation>
    </message>
    <message>
        <source>The text of some cells in &quot;%1&quot; is larger than the limit of %2 MiB for a record.</source>
        <translation>Le texte de certaines cellules de «&#xa0;%1&#xa0;» dépasse la limite de %2 Mio par enregistrement.</translation>
    </message>
    <message>
        <source>Some of its text is not valid UTF-8.</source>
        <translation>Une partie de son texte n’est pas en UTF-8 valide.</translation>
    </message>
    <message>
        <source>The text of &quot;%1&quot; could not be set aside in %2. Check that there is free space there.</source>
        <translation>Le texte de «&#xa0;%1&#xa0;» n’a pas pu être mis de côté dans %2. Vérifiez qu’il y reste de l’espace libre.</translation>
    </message>
    <message>
        <source>Its part %1 does not unpack.</source>
        <translation>Sa partie %1 ne se décompresse pas.</translation>
    </message>
    <message>
        <source>The list of parts at its end cannot be read.</source>
        <translation>La liste des parties, à sa fin, est illisible.</translation>
    </message>
    <message>
        <source>Its part %1 is missing.</source>
        <translation>Sa partie %1 est absente.</translation>
    </message>
    <message>
        <source>The entity %1 stands between the records, where it is never read. Put its content in its place.</source>
        <translation>L’entité %1 se trouve entre les enregistrements, où elle n’est jamais lue. Remplacez-la par son contenu.</translation>
    </message>
    <message>
        <source>The record &quot;%1&quot; is not valid XML.</source>
        <translation>L’enregistrement «&#xa0;%1&#xa0;» n’est pas du XML valide.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses an entity that is not defined in the file itself. An external entity is never read. Put its text in its place.</source>
        <translation>«&#xa0;%1&#xa0;» utilise une entité qui n’est pas définie dans le fichier même. Une entité externe n’est jamais lue. Remplacez-la par son texte.</translation>
    </message>
    <message>
        <source>It is not valid XML just before or at &quot;%1&quot;.</source>
        <translation>Le XML n’est pas valide à l’endroit de «&#xa0;%1&#xa0;» ou juste avant.</translation>
    </message>
    <message>
        <source>An entity or default value expands to far more than the file&apos;s size, which is past the limit.</source>
        <translation>Une fois développée, une entité ou une valeur par défaut est bien plus grande que le fichier, ce qui dépasse la limite.</translation>
    </message>
    <message>
        <source>%1 is a flat OpenDocument file. Open it in a spreadsheet program and save it as .ods.</source>
        <translation>%1 est un fichier OpenDocument plat. Ouvrez-le dans un tableur et enregistrez-le en .ods.</translation>
    </message>
    <message>
        <source>The DOCTYPE and its entities take more than 1 MiB, which is the limit.</source>
        <translation>Le DOCTYPE et ses entités dépassent la limite de 1 Mio.</translation>
    </message>
    <message>
        <source>The database address has a wrong host or port. Write it as USER@HOST:PORT/DATABASE.</source>
        <translation>L’hôte ou le port de l’adresse de la base est incorrect. Écrivez USER@HOST:PORT/DATABASE.</translation>
    </message>
    <message>
        <source>In the database address, tls must be verify, require or off.</source>
        <translation>Dans l’adresse de la base, tls doit valoir verify, require ou off.</translation>
    </message>
    <message>
        <source>The database address has an unknown option. It can take tls=verify, tls=require, tls=off and ca=FILE.</source>
        <translation>L’adresse de la base contient une option inconnue. Elle accepte tls=verify, tls=require, tls=off et ca=FILE.</translation>
    </message>
    <message>
        <source>The database address needs two slashes, as in postgresql://USER@HOST/DATABASE.</source>
        <translation>L’adresse de la base demande deux barres obliques, comme dans postgresql://USER@HOST/DATABASE.</translation>
    </message>
    <message>
        <source>The password goes before the host, as in USER:PASSWORD@HOST.</source>
        <translation>Le mot de passe se place avant l’hôte, comme dans USER:PASSWORD@HOST.</translation>
    </message>
    <message>
        <source>The database address names no database. Write it as USER@HOST:PORT/DATABASE.</source>
        <translation>L’adresse n’indique aucune base de données. Écrivez USER@HOST:PORT/DATABASE.</translation>
    </message>
    <message>
        <source>In the database address, ca=FILE only goes with tls=verify.</source>
        <translation>Dans l’adresse de la base, ca=FILE ne s’utilise qu’avec tls=verify.</translation>
    </message>
    <message>
        <source>The ODBC connection string is not of the form KEY=VALUE;KEY=VALUE. Put a value that holds a semicolon between braces.</source>
        <translation>La chaîne de connexion ODBC n’est pas de la forme KEY=VALUE;KEY=VALUE. Mettez entre accolades toute valeur qui contient un point-virgule.</translation>
    </message>
    <message>
        <source>The ODBC address names no data source. Write it as odbc:DSN=NAME.</source>
        <translation>L’adresse ODBC n’indique aucune source de données. Écrivez odbc:DSN=NAME.</translation>
    </message>
    <message>
        <source>The SQLite address names no file. Write it as sqlite:PATH.</source>
        <translation>L’adresse SQLite n’indique aucun fichier. Écrivez sqlite:PATH.</translation>
    </message>
    <message>
        <source>The database address must start with sqlite:, postgresql://, mysql:// or odbc:.</source>
        <translation>L’adresse de la base doit commencer par sqlite:, postgresql://, mysql:// ou odbc:.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>A database and its server.</extracomment>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>There is no saved connection named &quot;%1&quot;. Give a saved connection&apos;s name, or an address such as sqlite:PATH or postgresql://USER@HOST/DATABASE.</source>
        <translation>Aucune connexion enregistrée ne s’appelle «&#xa0;%1&#xa0;». Indiquez le nom d’une connexion enregistrée, ou une adresse comme sqlite:PATH ou postgresql://USER@HOST/DATABASE.</translation>
    </message>
    <message>
        <source>The connections in %1 were saved by a newer Rowferry. Use that one.</source>
        <translation>Les connexions de %1 ont été enregistrées par une version plus récente de Rowferry. Utilisez cette version.</translation>
    </message>
    <message>
        <source>The saved connections in %1 cannot be read. Repair or delete that file.</source>
        <translation>Les connexions enregistrées dans %1 sont illisibles. Réparez ou supprimez ce fichier.</translation>
    </message>
    <message>
        <source>Give the connection a name that is not an address.</source>
        <translation>Donnez à la connexion un nom qui ne soit pas une adresse.</translation>
    </message>
    <message>
        <source>Could not connect to %1: the server does not answer. Check its name and port, and that it is running.</source>
        <translation>Connexion à %1 impossible&#xa0;: le serveur ne répond pas. Vérifiez son nom, son port, et qu’il est en marche.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>La connexion à %1 a été perdue.</translation>
    </message>
    <message>
        <source>Someone else was changing the same rows in %1 at the same time.</source>
        <translation>Quelqu’un d’autre modifiait les mêmes lignes dans %1 au même moment.</translation>
    </message>
    <message>
        <source>The database %1 is locked by another program. Finish or close what it is doing there.</source>
        <translation>La base %1 est verrouillée par un autre programme. Terminez ou fermez ce qu’il y fait.</translation>
    </message>
    <message>
        <source>The database %1 did not finish a statement within the time-out.</source>
        <translation>La base %1 n’a pas terminé une instruction dans le délai imparti.</translation>
    </message>
    <message>
        <source>The database %1 needs a password, or does not know this user name.</source>
        <translation>La base %1 demande un mot de passe, ou ne connaît pas ce nom d’utilisateur.</translation>
    </message>
    <message>
        <source>The user name or password for %1 is wrong.</source>
        <translation>Le nom d’utilisateur ou le mot de passe pour %1 est incorrect.</translation>
    </message>
    <message>
        <source>The database %1 does not exist. Check its name.</source>
        <translation>La base %1 n’existe pas. Vérifiez son nom.</translation>
    </message>
    <message>
        <source>This account lacks a privilege on %1 (%2). Ask the database&apos;s administrator.</source>
        <translation>Il manque à ce compte un droit sur %1 (%2). Adressez-vous à l’administrateur de la base.</translation>
    </message>
    <message>
        <source>A secure (TLS) connection to %1 could not be made, so nothing was sent (%2).</source>
        <translation>La connexion sécurisée (TLS) à %1 n’a pas pu être établie, donc rien n’a été envoyé (%2).</translation>
    </message>
    <message>
        <source>The database %1 is read-only.</source>
        <translation>La base %1 est en lecture seule.</translation>
    </message>
    <message>
        <source>The disk that holds the database %1 is full. Free some space, then resume.</source>
        <translation>Le disque qui contient la base %1 est plein. Libérez de l’espace, puis reprenez.</translation>
    </message>
    <message>
        <source>The database %1 is damaged, or its disk is failing (%2).</source>
        <translation>La base %1 est endommagée, ou son disque est défaillant (%2).</translation>
    </message>
    <message>
        <source>The database %1 reported an error: %2</source>
        <translation>La base %1 a signalé une erreur&#xa0;: %2</translation>
    </message>
    <message>
        <source>the server does not offer TLS</source>
        <translation>le serveur ne propose pas TLS</translation>
    </message>
    <message>
        <source>The row is larger than the server&apos;s max_allowed_packet.</source>
        <translation>La ligne dépasse le max_allowed_packet du serveur.</translation>
    </message>
    <message>
        <source>Through ODBC, values could change unseen on their way to %1. Connect to it directly (%2).</source>
        <translation>Par ODBC, des valeurs pourraient être altérées à votre insu avant d’arriver dans %1. Connectez-vous directement (%2).</translation>
    </message>
    <message>
        <source>This ODBC driver names no column types. Create the table first.</source>
        <translation>Ce pilote ODBC n’indique aucun type de colonne. Créez d’abord la table.</translation>
    </message>
    <message>
        <source>The changes were rolled back after an earlier error.</source>
        <translation>Les modifications ont été annulées après une erreur précédente.</translation>
    </message>
    <message>
        <source>Qt&apos;s database driver %1 is not installed.</source>
        <translation>Le pilote de base de données %1 de Qt n’est pas installé.</translation>
    </message>
    <message>
        <source>SQLite would turn &quot;%1&quot; into a different-looking number, because the column is declared as %2. Declare it as TEXT.</source>
        <translation>SQLite transformerait «&#xa0;%1&#xa0;» en un nombre d’aspect différent, car la colonne est déclarée %2. Déclarez-la TEXT.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a SQLite database.</source>
        <translation>%1 est un dossier, pas une base SQLite.</translation>
    </message>
    <message>
        <source>The database %1 does not exist. Check its name, or create it (--create).</source>
        <translation>La base %1 n’existe pas. Vérifiez son nom, ou créez-la (--create).</translation>
    </message>
    <message>
        <source>The database %1 cannot be created, because its folder does not exist.</source>
        <translation>Impossible de créer la base %1, car son dossier n’existe pas.</translation>
    </message>
    <message>
        <source>You do not have permission to open the database %1.</source>
        <translation>Vous n’avez pas le droit d’ouvrir la base %1.</translation>
    </message>
    <message>
        <source>You do not have permission to create the database %1.</source>
        <translation>Vous n’avez pas le droit de créer la base %1.</translation>
    </message>
    <message>
        <source>%1 is not a SQLite database, or it is encrypted.</source>
        <translation>%1 n’est pas une base SQLite, ou est chiffré.</translation>
    </message>
    <message>
        <source>this %1</source>
        <translation>cette valeur de %1</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>Existe déjà</translation>
    </message>
    <message>
        <source>%1 already has such a row, and allows no second one.</source>
        <translation>%1 contient déjà une telle ligne, et n’en permet pas de seconde.</translation>
    </message>
    <message>
        <source>%1 already has a row with %2, and allows no second one.</source>
        <translation>%1 contient déjà une ligne avec %2, et n’en permet pas de seconde.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Introuvable</translation>
    </message>
    <message>
        <source>This row refers to something that is not in the database. Add that first.</source>
        <translation>Cette ligne fait référence à un élément absent de la base. Ajoutez-le d’abord.</translation>
    </message>
    <message>
        <source>%1 is not in %2. Correct it, or add it there first.</source>
        <translation>%1 ne figure pas dans %2. Corrigez la valeur, ou ajoutez-la d’abord à cette table.</translation>
    </message>
    <message>
        <source>Missing value</source>
        <translation>Valeur manquante</translation>
    </message>
    <message>
        <source>A required value is missing. The database says: %1</source>
        <translation>Une valeur obligatoire manque. La base indique&#xa0;: %1</translation>
    </message>
    <message>
        <source>Breaks a rule of the table</source>
        <translation>Enfreint une règle de la table</translation>
    </message>
    <message>
        <source>This row breaks a rule of %1: %2</source>
        <translation>Cette ligne enfreint une règle de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Not stored</source>
        <translation>Non stockée</translation>
    </message>
    <message>
        <source>The database did not store this row: a trigger of %1 dropped it, or someone else kept changing it.</source>
        <translation>La base n’a pas stocké cette ligne&#xa0;: un déclencheur de %1 l’a écartée, ou quelqu’un d’autre la modifiait sans cesse.</translation>
    </message>
    <message>
        <source>The database refused this row: %1</source>
        <translation>La base a refusé cette ligne&#xa0;: %1</translation>
    </message>
    <message>
        <source>A new row needs a value for %1. Enter one.</source>
        <translation>Une nouvelle ligne demande une valeur pour %1. Saisissez-en une.</translation>
    </message>
    <message>
        <source>This row is new, and a new row needs %1, which the file does not have.</source>
        <translation>Cette ligne est nouvelle, et une nouvelle ligne demande %1, que le fichier n’a pas.</translation>
    </message>
    <message>
        <source>Rows are matched on this value, so it cannot be empty. Enter one.</source>
        <translation>Cette valeur identifie la ligne et ne peut donc pas être vide. Saisissez-en une.</translation>
    </message>
    <message>
        <source>Nothing to update</source>
        <translation>Rien à mettre à jour</translation>
    </message>
    <message>
        <source>%1 has no row with %2 to update.</source>
        <translation>%1 n’a aucune ligne avec %2 à mettre à jour.</translation>
    </message>
    <message>
        <source>Several matches</source>
        <translation>Plusieurs correspondances</translation>
    </message>
    <message>
        <source>%1 has several rows with %2, so it is not clear which is meant.</source>
        <translation>%1 a plusieurs lignes avec %2&#xa0;: impossible de savoir laquelle est visée.</translation>
    </message>
    <message>
        <source>%1 is not in %2.</source>
        <translation>%1 ne figure pas dans %2.</translation>
    </message>
    <message>
        <source>%1 is in %2 more than once, so it is not clear which is meant.</source>
        <translation>%1 figure plusieurs fois dans %2&#xa0;: impossible de savoir quelle ligne est visée.</translation>
    </message>
    <message>
        <source>Could not be added</source>
        <translation>Ajout impossible</translation>
    </message>
    <message>
        <source>%1 could not be added to %2. The database says: %3</source>
        <translation>Impossible d’ajouter %1 à %2. La base indique&#xa0;: %3</translation>
    </message>
    <message>
        <source>Still in use</source>
        <translation>Encore utilisée</translation>
    </message>
    <message>
        <source>Rows of %1 refer to this row, so it was left alone.</source>
        <translation>Des lignes de %1 font référence à cette ligne, donc elle a été laissée telle quelle.</translation>
    </message>
    <message>
        <source>Other rows refer to this row, so it was left alone.</source>
        <translation>D’autres lignes font référence à cette ligne, donc elle a été laissée telle quelle.</translation>
    </message>
    <message>
        <source>The related table %1 cannot be read.</source>
        <translation>Impossible de lire la table liée %1.</translation>
    </message>
    <message>
        <source>The date pattern &quot;%1&quot; cannot be read from &quot;%2&quot; on. Write it like DD.MM.YYYY hh:mm, with other letters in single quotes.</source>
        <translation>Le format de date «&#xa0;%1&#xa0;» est illisible à partir de «&#xa0;%2&#xa0;». Écrivez-le comme DD/MM/YYYY hh:mm (D pour le jour, Y pour l’année), avec les autres lettres entre apostrophes.</translation>
    </message>
    <message>
        <source>The date pattern &quot;%1&quot; needs a year and a month, as in DD.MM.YYYY, or a time alone.</source>
        <translation>Le format de date «&#xa0;%1&#xa0;» demande une année et un mois, comme dans DD/MM/YYYY, ou une heure seule.</translation>
    </message>
    <message>
        <source>The date pattern &quot;%1&quot; has the same part twice.</source>
        <translation>Le format de date «&#xa0;%1&#xa0;» contient deux fois le même élément.</translation>
    </message>
    <message>
        <source>The date pattern &quot;%1&quot; has minutes but no hour.</source>
        <translation>Le format de date «&#xa0;%1&#xa0;» a des minutes, mais pas d’heure.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong.</source>
        <translation>Une erreur inattendue s’est produite.</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Restauration</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>Nouvel essai</translation>
    </message>
    <message>
        <source>%1, %2%</source>
        <translation>%1, %2&#xa0;%</translation>
    </message>
    <message>
        <source>Trial run</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>%1, %2 rejected</source>
        <translation>%1, rejets&#xa0;: %2</translation>
    </message>
    <message>
        <source>Always &quot;%1&quot;</source>
        <translation>Toujours «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>with a value table</source>
        <translation>avec une table de valeurs</translation>
    </message>
    <message>
        <source>looked up by %1 in %2</source>
        <translation>recherche par %1 dans %2</translation>
    </message>
    <message>
        <source>missing ones added</source>
        <translation>ajout des manquants</translation>
    </message>
    <message>
        <source>kept where the cell is blank</source>
        <translation>valeur conservée si la cellule est vide</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Nouvelle table</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Match on</source>
        <translation>Identifier par</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <translation>Tout ou rien</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Most rejected rows</source>
        <translation>Maximum de lignes rejetées</translation>
    </message>
    <message>
        <source>Only rows where</source>
        <translation>Seulement les lignes où</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;</source>
        <translation>%1 vaut «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulation</translation>
    </message>
    <message>
        <source>Record list</source>
        <translation>Liste d’enregistrements</translation>
    </message>
    <message>
        <source>Header line</source>
        <translation>Ligne d’en-tête</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Fuseau horaire</translation>
    </message>
    <message>
        <source>Undoing the import</source>
        <translation>Restauration de la table</translation>
    </message>
    <message>
        <source>Retrying rejected rows</source>
        <translation>Nouvel essai des lignes rejetées</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Import en cours</translation>
    </message>
    <message>
        <source>Trial run not finished: nothing was saved</source>
        <translation>Simulation inachevée&#xa0;: rien n’a été enregistré</translation>
    </message>
    <message>
        <source>Trial run: nothing was saved</source>
        <translation>Simulation&#xa0;: rien n’a été enregistré</translation>
    </message>
    <message numerus="yes">
        <source>Completed, with %Ln rejected row(s)</source>
        <translation>
            <numerusform>Terminé, avec %Ln ligne rejetée</numerusform>
            <numerusform>Terminé, avec %Ln lignes rejetées</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 into %2 on %3, %4</source>
        <comment>the file, table, database and time</comment>
        <translation>%1 dans %2 sur %3, %4</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Rien n’a été enregistré.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) saved.</source>
        <translation>
            <numerusform>%Ln ligne enregistrée.</numerusform>
            <numerusform>%Ln lignes enregistrées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln added row(s) will be removed.</source>
        <translation>
            <numerusform>%Ln ligne ajoutée sera retirée.</numerusform>
            <numerusform>%Ln lignes ajoutées seront retirées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln updated row(s) will get the old values back.</source>
        <translation>
            <numerusform>%Ln ligne mise à jour retrouvera ses anciennes valeurs.</numerusform>
            <numerusform>%Ln lignes mises à jour retrouveront leurs anciennes valeurs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted row(s) will be put back.</source>
        <translation>
            <numerusform>%Ln ligne supprimée sera remise en place.</numerusform>
            <numerusform>%Ln lignes supprimées seront remises en place.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rows that were replaced will be put back.</source>
        <translation>Les lignes remplacées seront remises en place.</translation>
    </message>
    <message>
        <source>Rows that anyone has edited since will be left alone and listed.</source>
        <translation>Les lignes modifiées depuis seront laissées telles quelles et listées.</translation>
    </message>
    <message>
        <source>Rows undone: %1 removed, %2 changed back, %3 put back. Left alone: %4.</source>
        <translation>Lignes retirées&#xa0;: %1, rétablies&#xa0;: %2, remises en place&#xa0;: %3. Laissées telles quelles&#xa0;: %4.</translation>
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
        <translation>Total de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Paramètre</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de données</translation>
    </message>
    <message>
        <source>Id for the command line</source>
        <translation>Id pour la ligne de commande</translation>
    </message>
    <message>
        <source>(no value)</source>
        <translation>(aucune valeur)</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ligne de la table</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuellement</translation>
    </message>
    <message>
        <source>Would become</source>
        <translation>Deviendrait</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(vide)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in the file</source>
        <translation>
            <numerusform>%Ln problème dans le fichier</numerusform>
            <numerusform>%Ln problèmes dans le fichier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in the first %1 rows</source>
        <translation>
            <numerusform>%Ln problème dans les %1 premières lignes</numerusform>
            <numerusform>%Ln problèmes dans les %1 premières lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>(new id)</source>
        <translation>(nouvel id)</translation>
    </message>
    <message>
        <source>Look up by %1 in %2</source>
        <translation>Rechercher par %1 dans %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>From the file&apos;s values</source>
        <translation>D’après les valeurs du fichier</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Décimales</translation>
    </message>
    <message>
        <source>Accept the suggestion</source>
        <translation>Accepter la suggestion</translation>
    </message>
    <message>
        <source>The file&apos;s &quot;%1&quot; may be meant for this column.</source>
        <translation>«&#xa0;%1&#xa0;», dans le fichier, correspond peut-être à cette colonne.</translation>
    </message>
    <message>
        <source>Joined column %1</source>
        <translation>Colonne jointe %1</translation>
    </message>
    <message>
        <source>Leave this column out</source>
        <translation>Exclure cette colonne</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Joindre</translation>
    </message>
    <message>
        <source>with</source>
        <translation>et</translation>
    </message>
    <message>
        <source>Join another</source>
        <translation>En joindre une autre</translation>
    </message>
    <message>
        <source>Between them</source>
        <translation>Entre elles</translation>
    </message>
    <message>
        <source>A space</source>
        <translation>Un espace</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Nothing between them</source>
        <translation>Rien entre elles</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Séparateur</translation>
    </message>
    <message>
        <source>Look up in %1</source>
        <translation>Rechercher dans %1</translation>
    </message>
    <message>
        <source>The file has names, and the table needs the id that each name has in %1.</source>
        <translation>Le fichier contient des noms, et la table attend l’id de chaque nom dans %1.</translation>
    </message>
    <message>
        <source>By its column</source>
        <translation>Par la colonne</translation>
    </message>
    <message>
        <source>Add missing ones</source>
        <translation>Ajouter les manquants</translation>
    </message>
    <message>
        <source>A new row of %1 needs more than a name.</source>
        <translation>Un nom ne suffit pas pour une nouvelle ligne de %1.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Written like</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>An empty cell keeps the old value</source>
        <translation>Cellule vide&#xa0;: garder l’ancienne valeur</translation>
    </message>
    <message>
        <source>The same in every row</source>
        <translation>La même dans chaque ligne</translation>
    </message>
    <message>
        <source>Make lower case</source>
        <translation>Mettre en minuscules</translation>
    </message>
    <message>
        <source>Make upper case</source>
        <translation>Mettre en majuscules</translation>
    </message>
    <message>
        <source>Remove outer spaces</source>
        <translation>Retirer les espaces autour</translation>
    </message>
    <message>
        <source>Round to fit</source>
        <translation>Arrondir au besoin</translation>
    </message>
    <message>
        <source>Shorten to fit</source>
        <translation>Tronquer au besoin</translation>
    </message>
    <message>
        <source>Fill in empty cells</source>
        <translation>Remplir les cellules vides</translation>
    </message>
    <message>
        <source>With this value</source>
        <translation>Avec cette valeur</translation>
    </message>
    <message>
        <source>Replace text</source>
        <translation>Remplacer du texte</translation>
    </message>
    <message>
        <source>This</source>
        <translation>Ceci</translation>
    </message>
    <message>
        <source>Keep a part</source>
        <translation>Garder une partie</translation>
    </message>
    <message>
        <source>A pattern, such as [0-9]+</source>
        <translation>Un motif, comme [0-9]+</translation>
    </message>
    <message>
        <source>Read as a date</source>
        <translation>Lire comme une date</translation>
    </message>
    <message>
        <source>Written like DD.MM.YYYY</source>
        <translation>Format, comme DD/MM/YYYY</translation>
    </message>
    <message>
        <source>Is not empty</source>
        <translation>N’est pas vide</translation>
    </message>
    <message>
        <source>Is an email address</source>
        <translation>Est une adresse e-mail</translation>
    </message>
    <message>
        <source>Is a web address</source>
        <translation>Est une adresse web</translation>
    </message>
    <message>
        <source>Is only once in the file</source>
        <translation>Est unique dans le fichier</translation>
    </message>
    <message>
        <source>Is at least</source>
        <translation>Vaut au moins</translation>
    </message>
    <message>
        <source>The smallest value</source>
        <translation>La valeur minimale</translation>
    </message>
    <message>
        <source>Is at most</source>
        <translation>Vaut au plus</translation>
    </message>
    <message>
        <source>The largest value</source>
        <translation>La valeur maximale</translation>
    </message>
    <message>
        <source>Is no longer than</source>
        <translation>Ne dépasse pas</translation>
    </message>
    <message>
        <source>A number of characters</source>
        <translation>Un nombre de caractères</translation>
    </message>
    <message>
        <source>Matches a pattern</source>
        <translation>Correspond à un motif</translation>
    </message>
    <message>
        <source>Such as [A-Z]{2}-[0-9]+</source>
        <translation>Par exemple [A-Z]{2}-[0-9]+</translation>
    </message>
    <message>
        <source>Is one of</source>
        <translation>Est dans la liste</translation>
    </message>
    <message>
        <source>One choice on each line</source>
        <translation>Un choix par ligne</translation>
    </message>
    <message>
        <source>Add to &quot;%1&quot;</source>
        <translation>Ajouter à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Any other value</source>
        <translation>Une autre valeur</translation>
    </message>
    <message>
        <source>Value table</source>
        <translation>Table de valeurs</translation>
    </message>
    <message>
        <source>Turns whole cells into other values, such as &quot;ja&quot; into &quot;yes&quot;.</source>
        <translation>Remplace des cellules entières par d’autres valeurs, par exemple «&#xa0;yes&#xa0;» par «&#xa0;oui&#xa0;».</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>Dans le fichier</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Devient</translation>
    </message>
    <message>
        <source>Remove this value</source>
        <translation>Retirer cette valeur</translation>
    </message>
    <message>
        <source>Do this step earlier</source>
        <translation>Monter cette étape</translation>
    </message>
    <message>
        <source>Do this step later</source>
        <translation>Descendre cette étape</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>Retirer cette étape</translation>
    </message>
    <message>
        <source>With this</source>
        <translation>Par ceci</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>Nettoyage</translation>
    </message>
    <message>
        <source>Steps that change each value, from top to bottom.</source>
        <translation>Étapes qui modifient chaque valeur, de haut en bas.</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Retirer cette règle</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>A row whose value breaks a rule is rejected.</source>
        <translation>Une ligne dont la valeur enfreint une règle est rejetée.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>at the end of a list</comment>
        <translation>
            <numerusform>%Ln autre</numerusform>
            <numerusform>%Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Type to find</source>
        <translation>Tapez pour chercher</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln row(s). The table is emptied, and the file&apos;s rows go in instead.</source>
        <translation>
            <numerusform>%1 contient %Ln ligne. La table est vidée, puis reçoit les lignes du fichier.</numerusform>
            <numerusform>%1 contient %Ln lignes. La table est vidée, puis reçoit les lignes du fichier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln row(s). Each one that matches a row of the file is deleted.</source>
        <translation>
            <numerusform>%1 contient %Ln ligne. Toute ligne qui correspond à une ligne du fichier est supprimée.</numerusform>
            <numerusform>%1 contient %Ln lignes. Toutes celles qui correspondent à une ligne du fichier sont supprimées.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this afterwards.</source>
        <translation>Vous pourrez défaire cet import ensuite.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Replace all rows in %1 on %2?</source>
        <translation>Remplacer toutes les lignes de %1 sur %2&#xa0;?</translation>
    </message>
    <message>
        <source>Delete matching rows from %1 on %2?</source>
        <translation>Supprimer les lignes correspondantes de %1 sur %2&#xa0;?</translation>
    </message>
    <message>
        <source>Replace all rows</source>
        <translation>Remplacer toutes les lignes</translation>
    </message>
    <message>
        <source>Delete matching rows</source>
        <translation>Supprimer les lignes correspondantes</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Database</source>
        <translation>&amp;Base de données</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importer</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>A&amp;ller</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a Word document, not a workbook.</source>
        <translation>«&#xa0;%1&#xa0;» est un document Word, pas un classeur.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a Microsoft Office file, but not a workbook.</source>
        <translation>«&#xa0;%1&#xa0;» est un fichier Microsoft Office, mais pas un classeur.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a binary workbook (.xlsb). Open it in a spreadsheet and save it as .xlsx.</source>
        <translation>«&#xa0;%1&#xa0;» est un classeur binaire (.xlsb). Ouvrez-le dans un tableur et enregistrez-le en .xlsx.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a PowerPoint presentation, not a workbook.</source>
        <translation>«&#xa0;%1&#xa0;» est une présentation PowerPoint, pas un classeur.</translation>
    </message>
    <message>
        <source>This account may not move the id counter of %1 past the imported ids. Until an administrator does, new rows may be given ids that are taken.</source>
        <translation>Ce compte n’a pas le droit d’avancer le compteur d’id de %1 au-delà des id importés. Tant qu’un administrateur ne l’a pas fait, les nouvelles lignes risquent de recevoir des id déjà pris.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Arrêté.</translation>
    </message>
    <message>
        <source>The file has no rows, so there are no columns to make a new table from.</source>
        <translation>Le fichier n’a aucune ligne, donc aucune colonne pour créer une table.</translation>
    </message>
    <message>
        <source>The table %1 cannot be created, because there is no schema %2. Choose another name (--table).</source>
        <translation>Impossible de créer la table %1, car le schéma %2 n’existe pas. Choisissez un autre nom (--table).</translation>
    </message>
    <message>
        <source>%1 cannot be emptied, because rows of these tables refer to it: %2. Add new and update existing rows instead (--mode upsert).</source>
        <translation>Impossible de vider %1, car des lignes de ces tables y font référence&#xa0;: %2. Choisissez plutôt d’ajouter et mettre à jour les lignes (--mode upsert).</translation>
    </message>
    <message>
        <source>There is no schema &quot;%1&quot; to make the table in. Name another with --table.</source>
        <translation>Il n’y a pas de schéma «&#xa0;%1&#xa0;» où créer la table. Indiquez-en un autre avec --table.</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Aucune clé</translation>
    </message>
    <message>
        <source>This row has no key to find it by, so it was left alone.</source>
        <translation>Cette ligne n’a pas de clé pour la retrouver, donc elle a été laissée telle quelle.</translation>
    </message>
    <message>
        <source>Repeated header</source>
        <translation>En-tête répété</translation>
    </message>
    <message>
        <source>This row repeats the header, so it is left out.</source>
        <translation>Cette ligne répète l’en-tête, donc elle est exclue.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln read</source>
        <translation>
            <numerusform>%Ln lue</numerusform>
            <numerusform>%Ln lues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rejected</source>
        <translation>
            <numerusform>%Ln rejetée</numerusform>
            <numerusform>%Ln rejetées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln added</source>
        <translation>
            <numerusform>%Ln ajoutée</numerusform>
            <numerusform>%Ln ajoutées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln updated</source>
        <translation>
            <numerusform>%Ln mise à jour</numerusform>
            <numerusform>%Ln mises à jour</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unchanged</source>
        <translation>
            <numerusform>%Ln inchangée</numerusform>
            <numerusform>%Ln inchangées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted</source>
        <translation>
            <numerusform>%Ln supprimée</numerusform>
            <numerusform>%Ln supprimées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln ignorée</numerusform>
            <numerusform>%Ln ignorées</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is not a workbook, so the sheet &quot;%1&quot; does not apply.</source>
        <translation>Le fichier n’est pas un classeur, la feuille «&#xa0;%1&#xa0;» ne s’applique donc pas.</translation>
    </message>
    <message>
        <source>The file is not JSON or XML, so the record list &quot;%1&quot; does not apply.</source>
        <translation>Le fichier n’est ni du JSON ni du XML, la liste d’enregistrements «&#xa0;%1&#xa0;» ne s’applique donc pas.</translation>
    </message>
</context>
<context>
    <name>rowferry::ColumnPanel</name>
    <message>
        <source>Settings of the selected column</source>
        <translation>Paramètres de la colonne sélectionnée</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>A column needs a name.</source>
        <translation>Il faut un nom à la colonne.</translation>
    </message>
    <message>
        <source>Another column is named &quot;%1&quot;.</source>
        <translation>Une autre colonne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Select a column to clean up its values or give it rules.</source>
        <translation>Sélectionnez une colonne pour nettoyer ses valeurs ou lui donner des règles.</translation>
    </message>
</context>
<context>
    <name>rowferry::ConnectionDialog</name>
    <message>
        <source>Keep the password in the system&apos;s &amp;keychain</source>
        <translation>&amp;Garder le mot de passe dans le trousseau du système</translation>
    </message>
    <message>
        <source>Certificate authority</source>
        <translation>Autorité de certification</translation>
    </message>
    <message>
        <source>Connect to a server</source>
        <translation>Se connecter à un serveur</translation>
    </message>
    <message>
        <source>Edit connection</source>
        <translation>Modifier la connexion</translation>
    </message>
    <message>
        <source>Save and connect</source>
        <translation>Enregistrer et se connecter</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Tester</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>MariaDB or MySQL</source>
        <translation>MariaDB ou MySQL</translation>
    </message>
    <message>
        <source>Another database, through ODBC</source>
        <translation>Autre base de données, par ODBC</translation>
    </message>
    <message>
        <source>For a cluster, list its servers with commas between them.</source>
        <translation>Pour un cluster, listez ses serveurs séparés par des virgules.</translation>
    </message>
    <message>
        <source>Encrypt and check the certificate, except on this computer</source>
        <translation>Chiffrer et vérifier le certificat, sauf sur cet ordinateur</translation>
    </message>
    <message>
        <source>Encrypt and check the certificate</source>
        <translation>Chiffrer et vérifier le certificat</translation>
    </message>
    <message>
        <source>Encrypt, but trust any certificate</source>
        <translation>Chiffrer, mais accepter tout certificat</translation>
    </message>
    <message>
        <source>Do not encrypt</source>
        <translation>Ne pas chiffrer</translation>
    </message>
    <message>
        <source>Those that the system trusts</source>
        <translation>Celles approuvées par le système</translation>
    </message>
    <message>
        <source>After the database and its server</source>
        <translation>D’après la base et son serveur</translation>
    </message>
    <message>
        <source>K&amp;ind:</source>
        <translation>T&amp;ype&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Server:</source>
        <translation>&amp;Serveur&#xa0;:</translation>
    </message>
    <message>
        <source>P&amp;ort:</source>
        <translation>&amp;Port&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Database:</source>
        <translation>&amp;Base de données&#xa0;:</translation>
    </message>
    <message>
        <source>Connection strin&amp;g:</source>
        <translation>Chaîne de conne&amp;xion&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;User:</source>
        <translation>&amp;Utilisateur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>&amp;Mot de passe&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Encryption (TLS):</source>
        <translation>&amp;Chiffrement (TLS)&#xa0;:</translation>
    </message>
    <message>
        <source>Certificate &amp;authority:</source>
        <translation>Aut&amp;orité de certification&#xa0;:</translation>
    </message>
    <message>
        <source>Save under the &amp;name:</source>
        <translation>Enregistrer sous le &amp;nom&#xa0;:</translation>
    </message>
    <message>
        <source>Choose a certificate file</source>
        <translation>Choisir un fichier de certificat</translation>
    </message>
    <message>
        <source>Enter the connection string.</source>
        <translation>Saisissez la chaîne de connexion.</translation>
    </message>
    <message>
        <source>Enter the name of the database.</source>
        <translation>Saisissez le nom de la base de données.</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation>Un port est un nombre de 1 à 65535.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message numerus="yes">
        <source>The connection works. The database has %Ln table(s).</source>
        <translation>
            <numerusform>La connexion fonctionne. La base contient %Ln table.</numerusform>
            <numerusform>La connexion fonctionne. La base contient %Ln tables.</numerusform>
        </translation>
    </message>
    <message>
        <source>A connection named &quot;%1&quot; exists. Enter another name.</source>
        <translation>Une connexion nommée «&#xa0;%1&#xa0;» existe déjà. Saisissez un autre nom.</translation>
    </message>
    <message>
        <source>Remove the connection &quot;%1&quot;?</source>
        <translation>Supprimer la connexion «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Its password is forgotten too. The database itself is not touched.</source>
        <translation>Son mot de passe est aussi oublié. La base elle-même reste intacte.</translation>
    </message>
</context>
<context>
    <name>rowferry::DestinationBar</name>
    <message>
        <source>SQLite files (%1)</source>
        <translation>Fichiers SQLite (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de données</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Name of the new table</source>
        <translation>Nom de la nouvelle table</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>Choisir une table</translation>
    </message>
    <message>
        <source>Open a SQLite file</source>
        <translation>Ouvrir un fichier SQLite</translation>
    </message>
    <message>
        <source>New SQLite file</source>
        <translation>Nouveau fichier SQLite</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Open a SQLite file…</source>
        <translation>Ouvrir un fichier SQLite…</translation>
    </message>
    <message>
        <source>New SQLite file…</source>
        <translation>Nouveau fichier SQLite…</translation>
    </message>
    <message>
        <source>Connect to a server…</source>
        <translation>Se connecter à un serveur…</translation>
    </message>
    <message>
        <source>Edit %1…</source>
        <translation>Modifier %1…</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Nouvelle table</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Choose a database</source>
        <translation>Choisir une base</translation>
    </message>
</context>
<context>
    <name>rowferry::FileList</name>
    <message>
        <source>Files, in the order in which they are loaded</source>
        <translation>Fichiers, dans l’ordre de chargement</translation>
    </message>
    <message>
        <source>Create missing tables</source>
        <translation>Créer les tables manquantes</translation>
    </message>
    <message>
        <source>All into this table</source>
        <translation>Tout dans cette table</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Leave this file out</source>
        <translation>Exclure ce fichier</translation>
    </message>
    <message>
        <source>Cannot be imported</source>
        <translation>Import impossible</translation>
    </message>
    <message>
        <source>Needs a table</source>
        <translation>Table à choisir</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>In the order in which they are loaded.</source>
        <translation>Dans l’ordre de chargement.</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (nouvelle)</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Exclure</translation>
    </message>
</context>
<context>
    <name>rowferry::FindBar</name>
    <message>
        <source>Whole cells only</source>
        <translation>Cellules entières</translation>
    </message>
    <message>
        <source>This column only</source>
        <translation>Cette colonne seule</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Remplacer tout</translation>
    </message>
    <message>
        <source>Close find and replace</source>
        <translation>Fermer la recherche</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) changed.</source>
        <translation>
            <numerusform>%Ln cellule modifiée.</numerusform>
            <numerusform>%Ln cellules modifiées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>Introuvable.</translation>
    </message>
    <message>
        <source>Replacing…</source>
        <translation>Remplacement…</translation>
    </message>
</context>
<context>
    <name>rowferry::HistoryModel</name>
    <message>
        <source>Not started</source>
        <translation>Non lancé</translation>
    </message>
</context>
<context>
    <name>rowferry::HistoryPane</name>
    <message>
        <source>Imports</source>
        <translation>Imports</translation>
    </message>
    <message>
        <source>Search imports</source>
        <translation>Rechercher un import</translation>
    </message>
    <message>
        <source>Your imports will be listed here.</source>
        <translation>Vos imports s’afficheront ici.</translation>
    </message>
    <message>
        <source>No import matches.</source>
        <translation>Aucun import ne correspond.</translation>
    </message>
</context>
<context>
    <name>rowferry::ImportBar</name>
    <message numerus="yes">
        <source>Creates the table %1 on %2 and adds %Ln row(s).</source>
        <translation>
            <numerusform>Crée la table %1 sur %2 et ajoute %Ln ligne.</numerusform>
            <numerusform>Crée la table %1 sur %2 et ajoute %Ln lignes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Creates the table %1 on %2 and adds the file&apos;s rows.</source>
        <translation>Crée la table %1 sur %2 et ajoute les lignes du fichier.</translation>
    </message>
    <message numerus="yes">
        <source>Adds %Ln row(s) to %1 on %2.</source>
        <translation>
            <numerusform>Ajoute %Ln ligne à %1 sur %2.</numerusform>
            <numerusform>Ajoute %Ln lignes à %1 sur %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds up to %Ln row(s) to %1 on %2, skipping any that exist.</source>
        <translation>
            <numerusform>Ajoute %Ln ligne à %1 sur %2, sauf si elle existe déjà.</numerusform>
            <numerusform>Ajoute jusqu’à %Ln lignes à %1 sur %2, sauf celles qui existent déjà.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds or updates %Ln row(s) in %1 on %2.</source>
        <translation>
            <numerusform>Ajoute ou met à jour %Ln ligne dans %1 sur %2.</numerusform>
            <numerusform>Ajoute ou met à jour %Ln lignes dans %1 sur %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updates up to %Ln row(s) in %1 on %2.</source>
        <translation>
            <numerusform>Met à jour au plus %Ln ligne dans %1 sur %2.</numerusform>
            <numerusform>Met à jour jusqu’à %Ln lignes dans %1 sur %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deletes up to %Ln row(s) from %1 on %2.</source>
        <translation>
            <numerusform>Supprime au plus %Ln ligne de %1 sur %2.</numerusform>
            <numerusform>Supprime jusqu’à %Ln lignes de %1 sur %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaces everything in %1 on %2 with %Ln row(s).</source>
        <translation>
            <numerusform>Remplace tout le contenu de %1 sur %2 par %Ln ligne.</numerusform>
            <numerusform>Remplace tout le contenu de %1 sur %2 par %Ln lignes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Adds the file&apos;s rows to %1 on %2.</source>
        <translation>Ajoute les lignes du fichier à %1 sur %2.</translation>
    </message>
    <message>
        <source>Adds the file&apos;s rows to %1 on %2, skipping any that exist.</source>
        <translation>Ajoute les lignes du fichier à %1 sur %2, sauf celles qui existent déjà.</translation>
    </message>
    <message>
        <source>Adds or updates the file&apos;s rows in %1 on %2.</source>
        <translation>Ajoute ou met à jour les lignes du fichier dans %1 sur %2.</translation>
    </message>
    <message>
        <source>Updates the matching rows in %1 on %2.</source>
        <translation>Met à jour les lignes correspondantes dans %1 sur %2.</translation>
    </message>
    <message>
        <source>Deletes the matching rows from %1 on %2.</source>
        <translation>Supprime les lignes correspondantes de %1 sur %2.</translation>
    </message>
    <message>
        <source>Replaces everything in %1 on %2 with the file&apos;s rows.</source>
        <translation>Remplace tout le contenu de %1 sur %2 par les lignes du fichier.</translation>
    </message>
    <message>
        <source>Leaves %1 alone.</source>
        <translation>Ne touche pas à %1.</translation>
    </message>
    <message>
        <source>All or nothing.</source>
        <translation>Tout ou rien.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the first %1 rows would be rejected.</source>
        <translation>
            <numerusform>%Ln des %1 premières lignes serait rejetée.</numerusform>
            <numerusform>%Ln des %1 premières lignes seraient rejetées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the rest of the file…</source>
        <translation>Vérification du reste du fichier…</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importer</translation>
    </message>
    <message>
        <source>&amp;Trial run</source>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>Allow &amp;undo</source>
        <translation>Ré&amp;versible</translation>
    </message>
    <message>
        <source>Trial run</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Imports the whole file and then takes it back, so nothing is saved. While it runs it holds locks on the table, and it may use up ids.</source>
        <translation>Importe tout le fichier puis revient en arrière&#xa0;: rien n’est enregistré. Pendant ce temps, la simulation pose des verrous sur la table et peut consommer des id.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) to answer</source>
        <translation>
            <numerusform>%Ln question en attente</numerusform>
            <numerusform>%Ln questions en attente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imports %Ln file(s) into %1 on %2.</source>
        <translation>
            <numerusform>Importe %Ln fichier dans %1 sur %2.</numerusform>
            <numerusform>Importe %Ln fichiers dans %1 sur %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keeps what is needed to take this import back later.</source>
        <translation>Conserve ce qu’il faut pour défaire cet import plus tard.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them would be rejected.</source>
        <translation>
            <numerusform>%Ln ligne serait rejetée.</numerusform>
            <numerusform>%Ln d’entre elles seraient rejetées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skips the rows that the filter leaves out.</source>
        <translation>Ignore les lignes exclues par le filtre.</translation>
    </message>
    <message>
        <source>That is more than Options allows, so the import would stop.</source>
        <translation>C’est plus que ne le permettent les options, donc l’import s’arrêterait.</translation>
    </message>
</context>
<context>
    <name>rowferry::ImportCommands</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>A&amp;nnuler</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>&amp;Import now</source>
        <translation>&amp;Importer maintenant</translation>
    </message>
    <message>
        <source>C&amp;hange set-up</source>
        <translation>&amp;Modifier les paramètres</translation>
    </message>
    <message>
        <source>Import another file &amp;like this…</source>
        <translation>Importer &amp;un fichier similaire…</translation>
    </message>
    <message>
        <source>&amp;Save as profile…</source>
        <translation>Enregi&amp;strer comme profil…</translation>
    </message>
    <message>
        <source>Copy resul&amp;t</source>
        <translation>Copier le résul&amp;tat</translation>
    </message>
    <message>
        <source>&amp;Undo import…</source>
        <translation>Défair&amp;e l’import…</translation>
    </message>
    <message>
        <source>&amp;Forget…</source>
        <translation>&amp;Oublier…</translation>
    </message>
    <message>
        <source>This import has several tables, each with its own settings.</source>
        <translation>Cet import concerne plusieurs tables, chacune avec ses propres paramètres.</translation>
    </message>
    <message>
        <source>The file has not been read yet.</source>
        <translation>Le fichier n’a pas encore été lu.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Password for %1:</source>
        <translation>Mot de passe pour %1&#xa0;:</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Undo the import of %1 into %2 on %3?</source>
        <translation>Défaire l’import de %1 dans %2 sur %3&#xa0;?</translation>
    </message>
    <message>
        <source>Undo import</source>
        <translation>Défaire l’import</translation>
    </message>
    <message>
        <source>This deletes its entry in the history, its rejected rows with your edits, and its undo data.</source>
        <translation>Cela supprime son entrée dans l’historique, ses lignes rejetées avec vos modifications, et ses données de restauration.</translation>
    </message>
    <message>
        <source>The table %1 and your file stay as they are.</source>
        <translation>La table %1 et votre fichier restent tels quels.</translation>
    </message>
    <message>
        <source>The import can then no longer be resumed.</source>
        <translation>L’import ne pourra alors plus être repris.</translation>
    </message>
    <message>
        <source>Forget the import of %1?</source>
        <translation>Oublier l’import de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Forget import</source>
        <translation>Oublier l’import</translation>
    </message>
    <message>
        <source>Save as profile</source>
        <translation>Enregistrer comme profil</translation>
    </message>
    <message>
        <source>The next file with these columns will get these settings.

Name of the profile:</source>
        <translation>Le prochain fichier ayant ces colonnes recevra ces paramètres.

Nom du profil&#xa0;:</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Replace the profile &quot;%1&quot;?</source>
        <translation>Remplacer le profil «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The settings that it has now will be lost.</source>
        <translation>Ses paramètres actuels seront perdus.</translation>
    </message>
    <message>
        <source>Replace profile</source>
        <translation>Remplacer le profil</translation>
    </message>
</context>
<context>
    <name>rowferry::ImportPage</name>
    <message>
        <source>Changes</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Details of the import</source>
        <translation>Détails de l’import</translation>
    </message>
    <message>
        <source>Rejected rows (%1)</source>
        <translation>Lignes rejetées (%1)</translation>
    </message>
    <message>
        <source>Not undone (%1)</source>
        <translation>Non défaites (%1)</translation>
    </message>
    <message>
        <source>The undo stopped part of the way.</source>
        <translation>L’import n’a été défait qu’en partie.</translation>
    </message>
    <message>
        <source>This is what the import would do. The database is as it was.</source>
        <translation>Voici ce que ferait l’import. La base n’a pas changé.</translation>
    </message>
    <message>
        <source>You can resume.</source>
        <translation>Vous pouvez reprendre.</translation>
    </message>
    <message>
        <source>Enter password…</source>
        <translation>Saisir le mot de passe…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) went in.</source>
        <translation>
            <numerusform>%Ln ligne acceptée.</numerusform>
            <numerusform>%Ln lignes acceptées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) still rejected.</source>
        <translation>
            <numerusform>%Ln ligne encore rejetée.</numerusform>
            <numerusform>%Ln lignes encore rejetées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The undo data takes %1.</source>
        <translation>Les données de restauration occupent %1.</translation>
    </message>
    <message>
        <source>Changes in the first %1 updated rows</source>
        <translation>Modifications des %1 premières lignes mises à jour</translation>
    </message>
    <message>
        <source>Changes (%1)</source>
        <translation>Modifications (%1)</translation>
    </message>
    <message>
        <source>Every row was rejected, so the cause may lie in the set-up.</source>
        <translation>Toutes les lignes ont été rejetées, la cause se trouve donc peut-être dans les paramètres.</translation>
    </message>
</context>
<context>
    <name>rowferry::MainWindow</name>
    <message>
        <source>&amp;New import</source>
        <translation>&amp;Nouvel import</translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation>&amp;Ouvrir des fichiers…</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>P&amp;aste file or path</source>
        <translation>&amp;Coller un fichier ou un chemin</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>&amp;Préférences…</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>Next &amp;pane</source>
        <translation>&amp;Volet suivant</translation>
    </message>
    <message>
        <source>Pre&amp;vious pane</source>
        <translation>Volet &amp;précédent</translation>
    </message>
    <message>
        <source>&amp;About Rowferry</source>
        <translation>À &amp;propos de Rowferry</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; is saved. Next time, drop the file and press Import.</source>
        <translation>Le profil «&#xa0;%1&#xa0;» est enregistré. La prochaine fois, déposez le fichier et cliquez sur Importer.</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Ouvrir un dossier</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Ouvrir des fichiers</translation>
    </message>
    <message>
        <source>Data files</source>
        <translation>Fichiers de données</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>There is no file to paste. Copy a file, or its full path, first.</source>
        <translation>Il n’y a aucun fichier à coller. Copiez d’abord un fichier, ou son chemin complet.</translation>
    </message>
    <message>
        <source>%1 was not imported. %2</source>
        <translation>%1 n’a pas été importé. %2</translation>
    </message>
    <message>
        <source>An import needs a decision</source>
        <translation>Un import attend une décision</translation>
    </message>
    <message>
        <source>An import is still running.

If you pause it, the rows saved so far stay saved, and you can resume it later.</source>
        <translation>Un import est encore en cours.

Si vous le mettez en pause, les lignes déjà enregistrées le restent, et vous pourrez le reprendre plus tard.</translation>
    </message>
    <message>
        <source>Pause and close</source>
        <translation>Mettre en pause et fermer</translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation>Continuer l’import</translation>
    </message>
    <message>
        <source>About Rowferry</source>
        <translation>À propos de Rowferry</translation>
    </message>
    <message>
        <source>Rowferry %1

Imports data files into SQL databases, and accounts for every row.
Free software under the MIT licence.</source>
        <translation>Rowferry %1

Importe des fichiers de données dans des bases SQL, et rend compte de chaque ligne.
Logiciel libre sous licence MIT.</translation>
    </message>
</context>
<context>
    <name>rowferry::MappingModel</name>
    <message>
        <source>%1 must have a value in every row.</source>
        <translation>%1 doit avoir une valeur dans chaque ligne.</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Inutile</translation>
    </message>
    <message>
        <source>Time of import</source>
        <translation>Date de l’import</translation>
    </message>
    <message>
        <source>Calculated</source>
        <translation>Calculée</translation>
    </message>
    <message>
        <source>Automatic id</source>
        <translation>Id automatique</translation>
    </message>
    <message>
        <source>Left alone</source>
        <translation>Inchangée</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Choisir une colonne</translation>
    </message>
    <message>
        <source>The table&apos;s default</source>
        <translation>Valeur par défaut</translation>
    </message>
    <message>
        <source>Left empty</source>
        <translation>Laissée vide</translation>
    </message>
    <message>
        <source>Fixed value</source>
        <translation>Valeur fixe</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Suggestion</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problème</numerusform>
            <numerusform>%Ln problèmes</numerusform>
        </translation>
    </message>
    <message>
        <source>Lookup</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Cleaned up</source>
        <translation>Nettoyée</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Table column</source>
        <translation>Colonne de la table</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemple</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Match on</source>
        <comment>the status of a column</comment>
        <translation>Identification</translation>
    </message>
</context>
<context>
    <name>rowferry::MappingPane</name>
    <message>
        <source>Columns of the table</source>
        <translation>Colonnes de la table</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Ajouter une colonne</translation>
    </message>
    <message>
        <source>Fixed value</source>
        <translation>Valeur fixe</translation>
    </message>
    <message>
        <source>The same in every row</source>
        <translation>La même dans chaque ligne</translation>
    </message>
    <message>
        <source>Join columns</source>
        <translation>Joindre des colonnes</translation>
    </message>
    <message>
        <source>Several, one after another</source>
        <translation>Plusieurs, mises bout à bout</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>The new table does without it</source>
        <translation>La nouvelle table s’en passe</translation>
    </message>
    <message>
        <source>New column</source>
        <translation>Nouvelle colonne</translation>
    </message>
    <message>
        <source>Choose a table, and its columns appear here.</source>
        <translation>Choisissez une table pour voir ses colonnes ici.</translation>
    </message>
    <message>
        <source>Every column of the file is used.</source>
        <translation>Toutes les colonnes du fichier sont utilisées.</translation>
    </message>
    <message>
        <source>Not used from the file: %1</source>
        <translation>Inutilisées dans le fichier&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Accept %Ln suggestion(s)</source>
        <translation>
            <numerusform>Accepter %Ln suggestion</numerusform>
            <numerusform>Accepter %Ln suggestions</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo the last change to the columns</source>
        <translation>Annuler la dernière modification des colonnes</translation>
    </message>
</context>
<context>
    <name>rowferry::MessageBar</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>rowferry::ModeBar</name>
    <message>
        <source>Add rows</source>
        <translation>Ajouter les lignes</translation>
    </message>
    <message>
        <source>Add new, skip existing</source>
        <translation>Ajouter, ignorer les existantes</translation>
    </message>
    <message>
        <source>Add new and update existing</source>
        <translation>Ajouter et mettre à jour</translation>
    </message>
    <message>
        <source>Update existing only</source>
        <translation>Mettre à jour seulement</translation>
    </message>
    <message>
        <source>Delete matching rows</source>
        <translation>Supprimer les lignes correspondantes</translation>
    </message>
    <message>
        <source>Replace all rows</source>
        <translation>Remplacer toutes les lignes</translation>
    </message>
    <message>
        <source>What to do with the rows</source>
        <translation>Que faire des lignes</translation>
    </message>
    <message>
        <source>&amp;Match on</source>
        <translation>Identifier pa&amp;r</translation>
    </message>
    <message>
        <source>Match on</source>
        <translation>Identifier par</translation>
    </message>
    <message>
        <source>Choose columns</source>
        <translation>Choisir les colonnes</translation>
    </message>
    <message>
        <source>A row of the file is the same as a row of the table when these columns agree.</source>
        <translation>Une ligne du fichier et une ligne de la table sont la même quand ces colonnes concordent.</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Options…</translation>
    </message>
    <message>
        <source>Different in every row</source>
        <translation>Différente à chaque ligne</translation>
    </message>
</context>
<context>
    <name>rowferry::Notices</name>
    <message>
        <source>Return to its set-up</source>
        <translation>Revenir à ses paramètres</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a file and how its import ended</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>Afficher le résultat</translation>
    </message>
    <message>
        <source>The import of %1 into %2 was interrupted. It can go on from where it stopped.</source>
        <translation>L’import de %1 dans %2 a été interrompu. Il peut reprendre là où il s’est arrêté.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
</context>
<context>
    <name>rowferry::OptionsDialog</name>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>&amp;Copy as command</source>
        <translation>&amp;Copier la commande</translation>
    </message>
    <message>
        <source>A line that runs this import from a scheduler or a script.</source>
        <translation>Une ligne qui lance cet import depuis un planificateur ou un script.</translation>
    </message>
    <message>
        <source>&amp;All or nothing: save no row unless the whole import succeeds</source>
        <translation>&amp;Tout ou rien&#xa0;: n’enregistrer que si tout l’import réussit</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>When rows are rejected</source>
        <translation>Quand des lignes sont rejetées</translation>
    </message>
    <message>
        <source>&amp;Rejected rows allowed before the import stops:</source>
        <translation>Lignes &amp;rejetées permises avant l’arrêt&#xa0;:</translation>
    </message>
    <message>
        <source>Add a con&amp;dition</source>
        <translation>Ajouter une con&amp;dition</translation>
    </message>
    <message>
        <source>Other rows are skipped. Conditions on the same column are alternatives.</source>
        <translation>Les autres lignes sont ignorées. Pour une même colonne, une seule condition remplie suffit.</translation>
    </message>
    <message>
        <source>Import only the rows where</source>
        <translation>N’importer que les lignes où</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Use only standard SQL, which is s&amp;lower</source>
        <translation>N’utiliser que du S&amp;QL standard, plus lent</translation>
    </message>
    <message>
        <source>How hard to work (the result is the same)</source>
        <translation>Charge de travail (le résultat est le même)</translation>
    </message>
    <message>
        <source>&amp;Processor cores:</source>
        <translation>Cœurs de &amp;processeur&#xa0;:</translation>
    </message>
    <message>
        <source>Co&amp;nnections to the database:</source>
        <translation>Co&amp;nnexions à la base&#xa0;:</translation>
    </message>
    <message>
        <source>Rows to &amp;save at a time:</source>
        <translation>&amp;Lignes à enregistrer à la fois&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Most rows a second:</source>
        <translation>&amp;Maximum de lignes par seconde&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Tries after a lost connection:</source>
        <translation>&amp;Essais après une perte de connexion&#xa0;:</translation>
    </message>
    <message>
        <source>Seconds to &amp;wait for the database:</source>
        <translation>&amp;Secondes d’attente de la base&#xa0;:</translation>
    </message>
    <message>
        <source>Column of the file</source>
        <translation>Colonne du fichier</translation>
    </message>
    <message>
        <source>Text of the cell</source>
        <translation>Texte de la cellule</translation>
    </message>
    <message>
        <source>is</source>
        <comment>between a column and a text</comment>
        <translation>vaut</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>Retirer cette condition</translation>
    </message>
    <message>
        <source>The command is copied. It holds no password.</source>
        <translation>La commande est copiée. Elle ne contient aucun mot de passe.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>rejected rows</comment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>None</source>
        <comment>attempts</comment>
        <translation>Aucun</translation>
    </message>
</context>
<context>
    <name>rowferry::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>A new language applies from the next start, and to the command line too.</source>
        <translation>La nouvelle langue s’applique au prochain démarrage, y compris à la ligne de commande.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claires</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombres</translation>
    </message>
    <message>
        <source>Until I forget them</source>
        <translation>Jusqu’à ce que je les oublie</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln day(s)</source>
        <translation>
            <numerusform>Pendant %Ln jour</numerusform>
            <numerusform>Pendant %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>An older import is forgotten, with its rejected rows and undo data. Its table is not touched. An import that can be resumed is always kept.</source>
        <translation>Un import plus ancien est oublié, avec ses lignes rejetées et ses données de restauration. Sa table reste intacte. Un import qui peut être repris est toujours conservé.</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Colours:</source>
        <translation>&amp;Couleurs&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Keep imports:</source>
        <translation>Conserver les &amp;imports&#xa0;:</translation>
    </message>
</context>
<context>
    <name>rowferry::PreviewModel</name>
    <message>
        <source>It is added to %1.</source>
        <translation>La valeur est ajoutée à %1.</translation>
    </message>
    <message>
        <source>That is its id in %1.</source>
        <translation>C’est son id dans %1.</translation>
    </message>
    <message>
        <source>The column is cleaned up.</source>
        <translation>La colonne est nettoyée.</translation>
    </message>
    <message>
        <source>Columns are joined.</source>
        <translation>Des colonnes sont jointes.</translation>
    </message>
    <message>
        <source>It counts as empty.</source>
        <translation>La valeur compte comme vide.</translation>
    </message>
    <message>
        <source>The spaces around it are removed.</source>
        <translation>Les espaces autour sont retirés.</translation>
    </message>
    <message>
        <source>The column&apos;s type is &quot;%1&quot;.</source>
        <translation>La colonne est de type «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This line is above the header, and is not imported.</source>
        <translation>Cette ligne est au-dessus de l’en-tête et n’est pas importée.</translation>
    </message>
    <message>
        <source>%1 is not imported.</source>
        <translation>La colonne %1 n’est pas importée.</translation>
    </message>
    <message>
        <source>No value at all</source>
        <translation>Aucune valeur</translation>
    </message>
    <message>
        <source>A text with no characters</source>
        <translation>Un texte sans aucun caractère</translation>
    </message>
    <message>
        <source>The row filter skips this row.</source>
        <translation>Le filtre ignore cette ligne.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is stored as %2. %3</source>
        <translation>«&#xa0;%1&#xa0;» est stocké sous la forme %2. %3</translation>
    </message>
</context>
<context>
    <name>rowferry::PreviewPane</name>
    <message>
        <source>As in the file</source>
        <translation>Comme dans le fichier</translation>
    </message>
    <message>
        <source>As it will be stored</source>
        <translation>Comme dans la table</translation>
    </message>
    <message>
        <source>Problems only</source>
        <translation>Problèmes seuls</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Use as header</source>
        <translation>Utiliser comme en-tête</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>A marked corner means that the value is stored in another form. Select a cell to see why.</source>
        <translation>Un coin marqué signale une valeur stockée sous une autre forme. Sélectionnez la cellule pour savoir pourquoi.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln ligne</numerusform>
            <numerusform>%Ln lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln of %1 rows</source>
        <translation>
            <numerusform>%Ln première ligne sur %1</numerusform>
            <numerusform>Les %Ln premières lignes sur %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln row(s)</source>
        <translation>
            <numerusform>%Ln première ligne</numerusform>
            <numerusform>Les %Ln premières lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Lecture du fichier…</translation>
    </message>
    <message>
        <source>This file has a header but no rows.</source>
        <translation>Ce fichier a un en-tête, mais aucune ligne.</translation>
    </message>
    <message>
        <source>No problems were found in the file.</source>
        <translation>Aucun problème trouvé dans le fichier.</translation>
    </message>
    <message numerus="yes">
        <source>No problems were found in the first %Ln row(s).</source>
        <translation>
            <numerusform>Aucun problème trouvé sur %Ln ligne lue.</numerusform>
            <numerusform>Aucun problème trouvé dans les %Ln premières lignes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowferry::ProfileBar</name>
    <message>
        <source>&amp;Save profile</source>
        <translation>Enregi&amp;strer le profil</translation>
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
        <translation>Un profil conserve ces paramètres et les applique au prochain fichier similaire.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save profile</source>
        <translation>Enregistrer le profil</translation>
    </message>
    <message>
        <source>Start again from the file alone</source>
        <translation>Repartir du fichier seul</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Manage profiles…</source>
        <translation>Gérer les profils…</translation>
    </message>
    <message>
        <source>Replace the profile &quot;%1&quot;?</source>
        <translation>Remplacer le profil «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Its settings give way to these.</source>
        <translation>Ses paramètres sont remplacés par ceux-ci.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Name of the profile</source>
        <translation>Nom du profil</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (modifié)</translation>
    </message>
    <message>
        <source>None</source>
        <comment>profile</comment>
        <translation>Aucun</translation>
    </message>
</context>
<context>
    <name>rowferry::ProfileLibraryDialog</name>
    <message>
        <source>Profiles</source>
        <translation>Profils</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>Rename profile</source>
        <translation>Renommer le profil</translation>
    </message>
    <message>
        <source>Name of the profile</source>
        <translation>Nom du profil</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Delete the profile &quot;%1&quot;?</source>
        <translation>Supprimer le profil «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The rows that it imported stay as they are.</source>
        <translation>Les lignes qu’il a importées restent telles quelles.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Import a profile</source>
        <translation>Importer un profil</translation>
    </message>
    <message>
        <source>Profiles (%1)</source>
        <translation>Profils (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Export a profile</source>
        <translation>Exporter un profil</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>There are no profiles yet. Set up an import and save it as one.</source>
        <translation>Il n’y a pas encore de profil. Préparez un import et enregistrez-le comme profil.</translation>
    </message>
</context>
<context>
    <name>rowferry::ProgressPanel</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Rows read</source>
        <translation>Lignes lues</translation>
    </message>
    <message>
        <source>Rows saved</source>
        <translation>Lignes enregistrées</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Lignes par seconde</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Temps restant</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>This import is running on the command line or in another window. It can be stopped there.</source>
        <translation>Cet import s’exécute en ligne de commande ou dans une autre fenêtre. C’est là qu’il peut être arrêté.</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Arrêt en cours…</translation>
    </message>
    <message>
        <source>Waiting for its turn…</source>
        <translation>En attente de son tour…</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Connexion à %1…</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>Vérification de %1…</translation>
    </message>
    <message>
        <source>%1 Trying again in %2.</source>
        <comment>a sentence that gives the cause, and a time</comment>
        <translation>%1 Nouvel essai dans %2.</translation>
    </message>
    <message>
        <source>Finishing…</source>
        <translation>Finalisation…</translation>
    </message>
    <message>
        <source>Putting back what was there before…</source>
        <translation>Restauration de l’état précédent…</translation>
    </message>
    <message>
        <source>Working on %1, file %2 of %3…</source>
        <translation>Traitement de %1, fichier %2 sur %3…</translation>
    </message>
    <message>
        <source>Saving rows…</source>
        <translation>Enregistrement des lignes…</translation>
    </message>
    <message>
        <source>Trying the rows. Nothing will be saved, but a trial run holds locks and may use up ids.</source>
        <translation>Essai des lignes. Rien ne sera enregistré, mais une simulation pose des verrous et peut consommer des id.</translation>
    </message>
</context>
<context>
    <name>rowferry::QuestionBar</name>
    <message>
        <source>Choose the encoding…</source>
        <translation>Choisir l’encodage…</translation>
    </message>
    <message>
        <source>Show that import</source>
        <translation>Afficher cet import</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Revérifier</translation>
    </message>
    <message>
        <source>Edit connection…</source>
        <translation>Modifier la connexion…</translation>
    </message>
    <message>
        <source>This file may belong to a profile. Should it be used?</source>
        <translation>Un profil semble convenir à ce fichier. Faut-il l’utiliser&#xa0;?</translation>
    </message>
    <message>
        <source>Several profiles fit this file. Which should be used?</source>
        <translation>Plusieurs profils conviennent à ce fichier. Lequel utiliser&#xa0;?</translation>
    </message>
    <message>
        <source>Use none</source>
        <translation>N’en utiliser aucun</translation>
    </message>
    <message>
        <source>Which database should the rows go to?</source>
        <translation>Dans quelle base de données les lignes doivent-elles aller&#xa0;?</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Autre…</translation>
    </message>
    <message>
        <source>Open a SQLite file</source>
        <translation>Ouvrir un fichier SQLite</translation>
    </message>
    <message>
        <source>New SQLite file</source>
        <translation>Nouveau fichier SQLite</translation>
    </message>
    <message>
        <source>Connect to a server</source>
        <translation>Se connecter à un serveur</translation>
    </message>
    <message>
        <source>The new table needs a name.</source>
        <translation>Il faut un nom à la nouvelle table.</translation>
    </message>
    <message>
        <source>Choose a table…</source>
        <translation>Choisir une table…</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Nouvelle table</translation>
    </message>
    <message>
        <source>%1 already has a table named %2.</source>
        <translation>%1 a déjà une table nommée %2.</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Changer le nom</translation>
    </message>
    <message>
        <source>Import into that table</source>
        <translation>Importer dans cette table</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Show the column</source>
        <translation>Afficher la colonne</translation>
    </message>
    <message>
        <source>(%1 of %2) %3</source>
        <translation>(%1 sur %2) %3</translation>
    </message>
    <message>
        <source>%1 holds ids, but the file has names such as &quot;%2&quot;.</source>
        <translation>%1 contient des id, mais le fichier a des noms comme «&#xa0;%2&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>This file has %Ln column(s) that the profile has not seen: %1.</source>
        <translation>
            <numerusform>Ce fichier a %Ln colonne inconnue du profil&#xa0;: %1.</numerusform>
            <numerusform>Ce fichier a %Ln colonnes inconnues du profil&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>These are rejected rows, so they get the settings of their import.</source>
        <translation>Ce sont des lignes rejetées&#xa0;: elles reçoivent les paramètres de leur import.</translation>
    </message>
    <message>
        <source>The keychain did not take the password. It is kept until Rowferry closes.</source>
        <translation>Le trousseau n’a pas accepté le mot de passe. Il est conservé jusqu’à la fermeture de Rowferry.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Question suivante</translation>
    </message>
    <message>
        <source>Where does each column end? Mark it on the ruler, or enter the widths.</source>
        <translation>Où finit chaque colonne&#xa0;? Marquez-le sur la règle, ou saisissez les largeurs.</translation>
    </message>
    <message>
        <source>Which table should %1 go into?</source>
        <translation>Dans quelle table importer %1&#xa0;?</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a table and its database</comment>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>These rejected rows fit more than one earlier import. Where should they go?</source>
        <translation>Ces lignes rejetées correspondent à plusieurs imports précédents. Où doivent-elles aller&#xa0;?</translation>
    </message>
    <message>
        <source>New rows would be rejected, because nothing fills %1.</source>
        <translation>Les nouvelles lignes seraient rejetées, car rien ne remplit %1.</translation>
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
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Séparateur</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Record list</source>
        <translation>Liste d’enregistrements</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>En-tête</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Dates</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Guillemet</translation>
    </message>
    <message>
        <source>A quote inside quotes</source>
        <translation>Guillemet entre guillemets</translation>
    </message>
    <message>
        <source>Rows that are too short</source>
        <translation>Lignes trop courtes</translation>
    </message>
    <message>
        <source>Texts that mean empty</source>
        <translation>Textes lus comme vides</translation>
    </message>
    <message>
        <source>Spaces around values</source>
        <translation>Espaces autour des valeurs</translation>
    </message>
    <message>
        <source>Types in a new table</source>
        <translation>Types d’une nouvelle table</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Fuseau horaire</translation>
    </message>
    <message>
        <source>Two-digit years</source>
        <translation>Années à deux chiffres</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
    <message>
        <source>More reading settings</source>
        <translation>Autres paramètres de lecture</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Autre…</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Toutes les feuilles</translation>
    </message>
    <message>
        <source>What stands between two cells</source>
        <translation>Ce qui sépare deux cellules</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>One or more texts, with semicolons between them</source>
        <translation>Un ou plusieurs textes, séparés par des points-virgules</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Fixed width</source>
        <translation>Largeur fixe</translation>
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
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Point-virgule</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulation</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Barre verticale</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Sans en-tête</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>Tout le fichier</translation>
    </message>
    <message>
        <source>Double quote (&quot;)</source>
        <translation>Guillemet double (&quot;)</translation>
    </message>
    <message>
        <source>Single quote (&apos;)</source>
        <translation>Apostrophe (&apos;)</translation>
    </message>
    <message>
        <source>Is doubled (&quot;&quot;)</source>
        <translation>Est doublé (&quot;&quot;)</translation>
    </message>
    <message>
        <source>Has a backslash (\&quot;)</source>
        <translation>Suit une barre inverse (\&quot;)</translation>
    </message>
    <message>
        <source>Reject them</source>
        <translation>Les rejeter</translation>
    </message>
    <message>
        <source>Fill up with empty cells</source>
        <translation>Compléter par des cellules vides</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Les retirer</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Les conserver</translation>
    </message>
    <message>
        <source>From the file&apos;s values</source>
        <translation>D’après les valeurs du fichier</translation>
    </message>
    <message>
        <source>All text, as it stands</source>
        <translation>Tout en texte, tel quel</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>None</source>
        <comment>quote character</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>None</source>
        <comment>texts that count as empty</comment>
        <translation>Aucun</translation>
    </message>
</context>
<context>
    <name>rowferry::RejectsExporter</name>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Classeur Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Export rejected rows</source>
        <translation>Exporter les lignes rejetées</translation>
    </message>
    <message>
        <source>CSV file (*.csv)</source>
        <translation>Fichier CSV (*.csv)</translation>
    </message>
    <message>
        <source>Export elsewhere…</source>
        <translation>Exporter ailleurs…</translation>
    </message>
    <message>
        <source>Exporting the rejected rows…</source>
        <translation>Export des lignes rejetées…</translation>
    </message>
    <message>
        <source>Cancel export</source>
        <translation>Annuler l’export</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln rejected row(s) to %1.</source>
        <translation>
            <numerusform>%Ln ligne rejetée exportée vers %1.</numerusform>
            <numerusform>%Ln lignes rejetées exportées vers %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln rejected row(s), to one file for each that was imported.</source>
        <translation>
            <numerusform>%Ln ligne rejetée exportée, avec un fichier par fichier importé.</numerusform>
            <numerusform>%Ln lignes rejetées exportées, avec un fichier par fichier importé.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your edits are included.</source>
        <translation>Vos modifications sont incluses.</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Afficher dans le dossier</translation>
    </message>
</context>
<context>
    <name>rowferry::RejectsGrid</name>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Rejected rows</source>
        <translation>Lignes rejetées</translation>
    </message>
    <message>
        <source>&amp;Undo edit</source>
        <translation>&amp;Annuler la modification</translation>
    </message>
    <message>
        <source>&amp;Redo edit</source>
        <translation>&amp;Rétablir la modification</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Edit cell</source>
        <translation>&amp;Modifier la cellule</translation>
    </message>
    <message>
        <source>C&amp;lear cells</source>
        <translation>&amp;Effacer les cellules</translation>
    </message>
    <message>
        <source>Fill &amp;down</source>
        <translation>Recopier vers le &amp;bas</translation>
    </message>
    <message>
        <source>Restore the file&apos;s &amp;values</source>
        <translation>Restaurer les &amp;valeurs du fichier</translation>
    </message>
    <message>
        <source>&amp;Insert cell and shift right</source>
        <translation>&amp;Insérer une cellule et décaler à droite</translation>
    </message>
    <message>
        <source>Re&amp;move cell and shift left</source>
        <translation>&amp;Supprimer la cellule et décaler à gauche</translation>
    </message>
    <message>
        <source>Nothing was pasted: the copied cells do not fit between this cell and the end of the grid.</source>
        <translation>Rien n’a été collé&#xa0;: les cellules copiées ne tiennent pas entre cette cellule et la fin de la grille.</translation>
    </message>
</context>
<context>
    <name>rowferry::RejectsModel</name>
    <message>
        <source>Edited. The file has &quot;%1&quot;.</source>
        <translation>Modifiée. Le fichier contient «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>Extra cell %1</source>
        <translation>Cellule en trop %1</translation>
    </message>
</context>
<context>
    <name>rowferry::RejectsPane</name>
    <message>
        <source>Retry &amp;all</source>
        <translation>Réessayer &amp;tout</translation>
    </message>
    <message>
        <source>Retry &amp;selected</source>
        <translation>Réessayer la séle&amp;ction</translation>
    </message>
    <message>
        <source>&amp;Export rejected rows…</source>
        <translation>E&amp;xporter les rejets…</translation>
    </message>
    <message>
        <source>&amp;Find and replace…</source>
        <translation>Rec&amp;hercher et remplacer…</translation>
    </message>
    <message>
        <source>&amp;Next problem</source>
        <translation>Problème &amp;suivant</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Show the rows with this reason</source>
        <translation>Afficher les lignes rejetées pour cette raison</translation>
    </message>
    <message>
        <source>No rows have been rejected so far.</source>
        <translation>Aucune ligne rejetée pour l’instant.</translation>
    </message>
    <message>
        <source>No rows were rejected.</source>
        <translation>Aucune ligne n’a été rejetée.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a column and a reason</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>All reasons (%1)</source>
        <translation>Toutes les raisons (%1)</translation>
    </message>
    <message>
        <source>In the file: %1</source>
        <translation>Dans le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>Double-click the cell or press F2 to choose a valid name.</source>
        <translation>Double-cliquez sur la cellule ou appuyez sur F2 pour choisir un nom valide.</translation>
    </message>
    <message>
        <source>Type over a cell to correct it, then retry. The file itself is not changed.</source>
        <translation>Tapez dans une cellule pour la corriger, puis réessayez. Le fichier n’est pas modifié.</translation>
    </message>
    <message>
        <source>Changing the cells…</source>
        <translation>Modification des cellules…</translation>
    </message>
</context>
<context>
    <name>rowferry::SettingBox</name>
    <message>
        <source>Reset %1</source>
        <translation>Réinitialiser&#xa0;: %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (par défaut)</translation>
    </message>
    <message>
        <source>%1 (detected)</source>
        <translation>%1 (détecté)</translation>
    </message>
    <message>
        <source>%1 (from profile)</source>
        <translation>%1 (du profil)</translation>
    </message>
    <message>
        <source>%1 (set by you)</source>
        <translation>%1 (votre choix)</translation>
    </message>
</context>
<context>
    <name>rowferry::SetupPage</name>
    <message>
        <source>Notes</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>Column widths</source>
        <translation>Largeurs des colonnes</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>&amp;Next question or problem</source>
        <translation>Question ou problème &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Manage profiles…</source>
        <translation>&amp;Gérer les profils…</translation>
    </message>
    <message>
        <source>Open a S&amp;QLite file…</source>
        <translation>&amp;Ouvrir un fichier SQLite…</translation>
    </message>
    <message>
        <source>Ne&amp;w SQLite file…</source>
        <translation>&amp;Nouveau fichier SQLite…</translation>
    </message>
    <message>
        <source>&amp;Connect to a server…</source>
        <translation>Se &amp;connecter à un serveur…</translation>
    </message>
    <message>
        <source>Files (%L1)</source>
        <translation>Fichiers (%L1)</translation>
    </message>
    <message>
        <source>Notes (%L1)</source>
        <translation>Remarques (%L1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln fichier</numerusform>
            <numerusform>%Ln fichiers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowferry::SummaryPanel</name>
    <message>
        <source>Why rows were rejected</source>
        <translation>Raisons des rejets</translation>
    </message>
    <message>
        <source>Totals of the accepted rows</source>
        <translation>Totaux des lignes acceptées</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Other reasons</source>
        <translation>Autres raisons</translation>
    </message>
    <message>
        <source>Before the undo: %1</source>
        <translation>Avant de défaire l’import&#xa0;: %1</translation>
    </message>
    <message>
        <source>In other files</source>
        <translation>Dans d’autres fichiers</translation>
    </message>
</context>
<context>
    <name>rowferry::WelcomePage</name>
    <message>
        <source>Drop a file here</source>
        <translation>Déposez un fichier ici</translation>
    </message>
    <message>
        <source>You will see its rows first. Nothing is saved until you press Import.</source>
        <translation>Vous verrez d’abord ses lignes. Rien n’est enregistré avant que vous cliquiez sur Importer.</translation>
    </message>
    <message>
        <source>Reads CSV and fixed-width text, Excel (.xlsx, .xls), OpenDocument (.ods), JSON and XML, also compressed.
Writes to SQLite, PostgreSQL, MariaDB, MySQL and ODBC databases.</source>
        <translation>Lit les formats CSV, texte à largeur fixe, Excel (.xlsx, .xls), OpenDocument (.ods), JSON et XML, même compressés.
Écrit dans les bases SQLite, PostgreSQL, MariaDB, MySQL et ODBC.</translation>
    </message>
</context>
<context>
    <name>rowferry::WidthRuler</name>
    <message>
        <source>Ruler</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Such as 6, 20, 8</source>
        <translation>Par exemple 6, 20, 8</translation>
    </message>
    <message>
        <source>&amp;Widths</source>
        <translation>Lar&amp;geurs</translation>
    </message>
    <message>
        <source>Or click where a column ends. Click again to remove the mark.</source>
        <translation>Ou cliquez là où finit une colonne. Recliquez pour retirer la marque.</translation>
    </message>
</context>
</TS>
