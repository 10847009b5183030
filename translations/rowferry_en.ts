<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Rowferry</name>
    <message numerus="yes">
        <source>Finished imports are forgotten after %Ln day(s).</source>
        <translation>
            <numerusform>Finished imports are forgotten after %Ln day.</numerusform>
            <numerusform>Finished imports are forgotten after %Ln days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 and %Ln more</numerusform>
            <numerusform>%1 and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table&apos;s %Ln earlier row(s) went.</source>
        <translation>
            <numerusform>The table&apos;s %Ln earlier row was removed.</numerusform>
            <numerusform>The table&apos;s %Ln earlier rows were removed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lookups added %Ln missing name(s).</source>
        <translation>
            <numerusform>Lookups added %Ln missing name.</numerusform>
            <numerusform>Lookups added %Ln missing names.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spaces were trimmed around %Ln value(s).</source>
        <translation>
            <numerusform>Spaces were trimmed around %Ln value.</numerusform>
            <numerusform>Spaces were trimmed around %Ln values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) with leading zeros went into number columns, which do not keep the zeros.</source>
        <translation>
            <numerusform>%Ln value with leading zeros went into a number column, which does not keep the zeros.</numerusform>
            <numerusform>%Ln values with leading zeros went into number columns, which do not keep the zeros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped. %Ln row(s) are saved. You can resume.</source>
        <translation>
            <numerusform>Stopped. %Ln row is saved. You can resume.</numerusform>
            <numerusform>Stopped. %Ln rows are saved. You can resume.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; is more exact than the column. Round its seconds to %Ln decimal(s).</source>
        <translation>
            <numerusform>&quot;%1&quot; is more exact than the column. Round its seconds to %Ln decimal.</numerusform>
            <numerusform>&quot;%1&quot; is more exact than the column. Round its seconds to %Ln decimals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has too many decimals. Round it to %Ln decimal(s).</source>
        <translation>
            <numerusform>&quot;%1&quot; has too many decimals. Round it to %Ln decimal.</numerusform>
            <numerusform>&quot;%1&quot; has too many decimals. Round it to %Ln decimals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; is too large. The column takes at most %Ln digit(s) before the decimals.</source>
        <translation>
            <numerusform>&quot;%1&quot; is too large. The column takes at most %Ln digit before the decimals.</numerusform>
            <numerusform>&quot;%1&quot; is too large. The column takes at most %Ln digits before the decimals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has %Ln character(s). Shorten it to %2.</source>
        <translation>
            <numerusform>&quot;%1&quot; has %Ln character. Shorten it to %2.</numerusform>
            <numerusform>&quot;%1&quot; has %Ln characters. Shorten it to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Number, because every value is one, with up to %Ln decimal(s)</source>
        <translation>
            <numerusform>Number, because every value is one, with up to %Ln decimal</numerusform>
            <numerusform>Number, because every value is one, with up to %Ln decimals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Any of %Ln choice(s)</source>
        <translation>
            <numerusform>%Ln optional choice</numerusform>
            <numerusform>Any of %Ln choices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One of %Ln choice(s)</source>
        <translation>
            <numerusform>%Ln choice</numerusform>
            <numerusform>One of %Ln choices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Text, up to %Ln character(s)</source>
        <translation>
            <numerusform>Text, up to %Ln character</numerusform>
            <numerusform>Text, up to %Ln characters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Number, %Ln decimal(s)</source>
        <translation>
            <numerusform>Number, %Ln decimal</numerusform>
            <numerusform>Number, %Ln decimals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rows are read from the sheet &quot;%1&quot;. The workbook has %Ln other sheet(s) with data (--sheet).</source>
        <translation>
            <numerusform>The rows are read from the sheet &quot;%1&quot;. The workbook has %Ln other sheet with data (--sheet).</numerusform>
            <numerusform>The rows are read from the sheet &quot;%1&quot;. The workbook has %Ln other sheets with data (--sheet).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Completed, with %Ln rejected row(s)</source>
        <translation>
            <numerusform>Completed, with %Ln rejected row</numerusform>
            <numerusform>Completed, with %Ln rejected rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) saved.</source>
        <translation>
            <numerusform>%Ln row saved.</numerusform>
            <numerusform>%Ln rows saved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln added row(s) will be removed.</source>
        <translation>
            <numerusform>%Ln added row will be removed.</numerusform>
            <numerusform>%Ln added rows will be removed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln updated row(s) will get the old values back.</source>
        <translation>
            <numerusform>%Ln updated row will get its old values back.</numerusform>
            <numerusform>%Ln updated rows will get their old values back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted row(s) will be put back.</source>
        <translation>
            <numerusform>%Ln deleted row will be put back.</numerusform>
            <numerusform>%Ln deleted rows will be put back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in the file</source>
        <translation>
            <numerusform>%Ln problem in the file</numerusform>
            <numerusform>%Ln problems in the file</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in the first %1 rows</source>
        <translation>
            <numerusform>%Ln problem in the first %1 rows</numerusform>
            <numerusform>%Ln problems in the first %1 rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>at the end of a list</comment>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln row(s). The table is emptied, and the file&apos;s rows go in instead.</source>
        <translation>
            <numerusform>%1 holds %Ln row. The table is emptied, and the file&apos;s rows go in instead.</numerusform>
            <numerusform>%1 holds %Ln rows. The table is emptied, and the file&apos;s rows go in instead.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln row(s). Each one that matches a row of the file is deleted.</source>
        <translation>
            <numerusform>%1 holds %Ln row. It is deleted if it matches a row of the file.</numerusform>
            <numerusform>%1 holds %Ln rows. Each one that matches a row of the file is deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln read</source>
        <translation>
            <numerusform>%Ln read</numerusform>
            <numerusform>%Ln read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rejected</source>
        <translation>
            <numerusform>%Ln rejected</numerusform>
            <numerusform>%Ln rejected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln added</source>
        <translation>
            <numerusform>%Ln added</numerusform>
            <numerusform>%Ln added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln updated</source>
        <translation>
            <numerusform>%Ln updated</numerusform>
            <numerusform>%Ln updated</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unchanged</source>
        <translation>
            <numerusform>%Ln unchanged</numerusform>
            <numerusform>%Ln unchanged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted</source>
        <translation>
            <numerusform>%Ln deleted</numerusform>
            <numerusform>%Ln deleted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln skipped</numerusform>
            <numerusform>%Ln skipped</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowferry::ConnectionDialog</name>
    <message numerus="yes">
        <source>The connection works. The database has %Ln table(s).</source>
        <translation>
            <numerusform>The connection works. The database has %Ln table.</numerusform>
            <numerusform>The connection works. The database has %Ln tables.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowferry::FileList</name>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowferry::FindBar</name>
    <message numerus="yes">
        <source>%Ln cell(s) changed.</source>
        <translation>
            <numerusform>%Ln cell changed.</numerusform>
            <numerusform>%Ln cells changed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowferry::ImportBar</name>
    <message numerus="yes">
        <source>Creates the table %1 on %2 and adds %Ln row(s).</source>
        <translation>
            <numerusform>Creates the table %1 on %2 and adds %Ln row.</numerusform>
            <numerusform>Creates the table %1 on %2 and adds %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %Ln row(s) to %1 on %2.</source>
        <translation>
            <numerusform>Adds %Ln row to %1 on %2.</numerusform>
            <numerusform>Adds %Ln rows to %1 on %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds up to %Ln row(s) to %1 on %2, skipping any that exist.</source>
        <translation>
            <numerusform>Adds %Ln row to %1 on %2, unless it exists.</numerusform>
            <numerusform>Adds up to %Ln rows to %1 on %2, skipping any that exist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds or updates %Ln row(s) in %1 on %2.</source>
        <translation>
            <numerusform>Adds or updates %Ln row in %1 on %2.</numerusform>
            <numerusform>Adds or updates %Ln rows in %1 on %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updates up to %Ln row(s) in %1 on %2.</source>
        <translation>
            <numerusform>Updates up to %Ln row in %1 on %2.</numerusform>
            <numerusform>Updates up to %Ln rows in %1 on %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deletes up to %Ln row(s) from %1 on %2.</source>
        <translation>
            <numerusform>Deletes up to %Ln row from %1 on %2.</numerusform>
            <numerusform>Deletes up to %Ln rows from %1 on %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaces everything in %1 on %2 with %Ln row(s).</source>
        <translation>
            <numerusform>Replaces everything in %1 on %2 with %Ln row.</numerusform>
            <numerusform>Replaces everything in %1 on %2 with %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the first %1 rows would be rejected.</source>
        <translation>
            <numerusform>%Ln of the first %1 rows would be rejected.</numerusform>
            <numerusform>%Ln of the first %1 rows would be rejected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) to answer</source>
        <translation>
            <numerusform>%Ln question to answer</numerusform>
            <numerusform>%Ln questions to answer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imports %Ln file(s) into %1 on %2.</source>
        <translation>
            <numerusform>Imports %Ln file into %1 on %2.</numerusform>
            <numerusform>Imports %Ln files into %1 on %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them would be rejected.</source>
        <translation>
            <numerusform>%Ln of them would be rejected.</numerusform>
            <numerusform>%Ln of them would be rejected.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowferry::ImportPage</name>
    <message numerus="yes">
        <source>%Ln row(s) went in.</source>
        <translation>
            <numerusform>%Ln row went in.</numerusform>
            <numerusform>%Ln rows went in.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) still rejected.</source>
        <translation>
            <numerusform>%Ln row still rejected.</numerusform>
            <numerusform>%Ln rows still rejected.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowferry::MappingModel</name>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowferry::MappingPane</name>
    <message numerus="yes">
        <source>Accept %Ln suggestion(s)</source>
        <translation>
            <numerusform>Accept %Ln suggestion</numerusform>
            <numerusform>Accept %Ln suggestions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowferry::PreferencesDialog</name>
    <message numerus="yes">
        <source>For %Ln day(s)</source>
        <translation>
            <numerusform>For %Ln day</numerusform>
            <numerusform>For %Ln days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowferry::PreviewPane</name>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln of %1 rows</source>
        <translation>
            <numerusform>Row %Ln of %1</numerusform>
            <numerusform>The first %Ln of %1 rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln row(s)</source>
        <translation>
            <numerusform>Row %Ln</numerusform>
            <numerusform>The first %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No problems were found in the first %Ln row(s).</source>
        <translation>
            <numerusform>No problems were found in row %Ln.</numerusform>
            <numerusform>No problems were found in the first %Ln rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowferry::QuestionBar</name>
    <message numerus="yes">
        <source>This file has %Ln column(s) that the profile has not seen: %1.</source>
        <translation>
            <numerusform>This file has %Ln column that the profile has not seen: %1.</numerusform>
            <numerusform>This file has %Ln columns that the profile has not seen: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowferry::RejectsExporter</name>
    <message numerus="yes">
        <source>Exported %Ln rejected row(s) to %1.</source>
        <translation>
            <numerusform>Exported %Ln rejected row to %1.</numerusform>
            <numerusform>Exported %Ln rejected rows to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln rejected row(s), to one file for each that was imported.</source>
        <translation>
            <numerusform>Exported %Ln rejected row, to a file named after the one that was imported.</numerusform>
            <numerusform>Exported %Ln rejected rows, to one file for each that was imported.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowferry::SetupPage</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
</context>
</TS>
