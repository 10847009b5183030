<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.rowferry.Rowferry</id>
  <name>Rowferry</name>
  <summary>Import very large data files into SQL databases</summary>
  <summary xml:lang="de">Sehr große Dateien in SQL-Datenbanken importieren</summary>
  <summary xml:lang="es">Importar archivos de datos muy grandes a bases de datos SQL</summary>
  <summary xml:lang="fr">Importer de très gros fichiers dans des bases de données SQL</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Rowferry loads CSV, Excel, JSON and XML files into SQLite, PostgreSQL, MariaDB, MySQL and ODBC databases.
      It shows what each value will become before anything is written.
    </p>
    <p>
      Every row is accounted for. Rejected rows are kept with their reasons, to be corrected and tried again, and an
      import that was interrupted goes on where it stopped.
    </p>
  </description>
  <launchable type="desktop-id">rowferry.desktop</launchable>
  <provides>
    <binary>rowferry</binary>
    <binary>rowferry-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
