<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Analysis</name>
    <message>
        <source>The model %1 cannot be read: %2</source>
        <translation>Das Modell %1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>The evidence has changed. Analyse the case again.</source>
        <translation>Das Beweismaterial hat sich geändert. Analysieren Sie den Fall erneut.</translation>
    </message>
    <message>
        <source>%1 has no known file that can be analysed.</source>
        <translation>%1 hat keine bekannte Datei, die analysiert werden kann.</translation>
    </message>
    <message>
        <source>Exhibit %1 is not among the files that are analysed.</source>
        <translation>Asservat %1 gehört nicht zu den analysierten Dateien.</translation>
    </message>
    <message>
        <source>An evaluation needs two authors, one of them with two files.</source>
        <translation>Eine Auswertung braucht zwei Autoren, einen davon mit zwei Dateien.</translation>
    </message>
</context>
<context>
    <name>CaseText</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>The case was created.</source>
        <translation>Der Fall wurde angelegt.</translation>
    </message>
    <message>
        <source>The case was saved as a project file.</source>
        <translation>Der Fall wurde als Projektdatei gespeichert.</translation>
    </message>
    <message>
        <source>Exhibit %1 was imported.</source>
        <translation>Asservat %1 wurde importiert.</translation>
    </message>
    <message>
        <source>Exhibits %1 to %2 were imported.</source>
        <translation>Die Asservate %1 bis %2 wurden importiert.</translation>
    </message>
    <message>
        <source>Exhibits relabelled: %1.</source>
        <translation>Neu zugeordnete Asservate: %1.</translation>
    </message>
    <message>
        <source>Exhibits removed: %1.</source>
        <translation>Entfernte Asservate: %1.</translation>
    </message>
    <message>
        <source>Exhibits excluded from analysis: %1.</source>
        <translation>Von der Analyse ausgeschlossene Asservate: %1.</translation>
    </message>
    <message>
        <source>Exhibits taken into analysis: %1.</source>
        <translation>In die Analyse aufgenommene Asservate: %1.</translation>
    </message>
    <message>
        <source>Exhibit %1 is now read as %2.</source>
        <translation>Asservat %1 wird nun als %2 gelesen.</translation>
    </message>
    <message>
        <source>The case details were changed.</source>
        <translation>Die Falldaten wurden geändert.</translation>
    </message>
    <message>
        <source>Note %1 was written.</source>
        <translation>Notiz %1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Note %1 was removed.</source>
        <translation>Notiz %1 wurde entfernt.</translation>
    </message>
    <message>
        <source>A file with the SHA-256 %1 was exported.</source>
        <translation>Eine Datei mit dem SHA-256 %1 wurde exportiert.</translation>
    </message>
    <message>
        <source>Entry %1 of the audit log has been changed.</source>
        <translation>Eintrag %1 des Prüfprotokolls wurde verändert.</translation>
    </message>
    <message>
        <source>The end of the audit log is missing.</source>
        <translation>Das Ende des Prüfprotokolls fehlt.</translation>
    </message>
    <message>
        <source>The audit log has a gap before entry %1.</source>
        <translation>Das Prüfprotokoll hat eine Lücke vor Eintrag %1.</translation>
    </message>
    <message>
        <source>The exhibits&apos; records, the labels, notes, case details or results are not as the audit log left them.</source>
        <translation>Die Datensätze der Asservate, die Zuordnungen, Notizen, Falldaten oder Ergebnisse entsprechen nicht dem Stand des Prüfprotokolls.</translation>
    </message>
    <message>
        <source>%1 names files, but not which column holds their authors. Head the columns &quot;file&quot; and &quot;author&quot;.</source>
        <translation>%1 nennt Dateien, aber nicht, in welcher Spalte ihre Autoren stehen. Überschreiben Sie die Spalten mit „file“ und „author“.</translation>
    </message>
    <message>
        <source>%1: the role is &quot;%2&quot;, and must be known, questioned or base.</source>
        <translation>%1: Die Rolle ist „%2“, muss aber known, questioned oder base sein.</translation>
    </message>
    <message>
        <source>%1: the author runs over several lines. Is a quotation mark not closed?</source>
        <translation>%1: Der Autor erstreckt sich über mehrere Zeilen. Ist ein Anführungszeichen nicht geschlossen?</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1: several files are called &quot;%2&quot;. Give its folder too.</source>
        <translation>%1: Mehrere Dateien heißen „%2“. Geben Sie auch den Ordner an.</translation>
    </message>
    <message>
        <source>%1: there is no file &quot;%2&quot;.</source>
        <translation>%1: Es gibt keine Datei „%2“.</translation>
    </message>
    <message>
        <source>%1: an earlier line gives %2 another author.</source>
        <translation>%1: Eine frühere Zeile nennt für %2 einen anderen Autor.</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is not installed.</source>
        <translation>Der SQLite-Treiber von Qt ist nicht installiert.</translation>
    </message>
    <message>
        <source>The project %1 is damaged, or was changed outside Ductus: %2</source>
        <translation>Das Projekt %1 ist beschädigt oder wurde außerhalb von Ductus verändert: %2</translation>
    </message>
    <message>
        <source>%1 is not a Ductus project.</source>
        <translation>%1 ist kein Ductus-Projekt.</translation>
    </message>
    <message>
        <source>Another program is using %1. Try again when it has finished.</source>
        <translation>Ein anderes Programm verwendet %1. Versuchen Sie es erneut, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>%1 is read-only. Save a copy elsewhere to change it.</source>
        <translation>%1 ist schreibgeschützt. Speichern Sie zum Ändern eine Kopie an anderer Stelle.</translation>
    </message>
    <message>
        <source>The disk is full, so nothing in %1 was changed.</source>
        <translation>Der Datenträger ist voll, daher wurde in %1 nichts geändert.</translation>
    </message>
    <message>
        <source>The disk is full or failing, so nothing in %1 was changed.</source>
        <translation>Der Datenträger ist voll oder defekt, daher wurde in %1 nichts geändert.</translation>
    </message>
    <message>
        <source>Could not open %1. Check the permissions of the file and its folder.</source>
        <translation>%1 konnte nicht geöffnet werden. Prüfen Sie die Rechte der Datei und ihres Ordners.</translation>
    </message>
    <message>
        <source>The file could not be read.</source>
        <translation>Die Datei konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The file is empty of code.</source>
        <translation>Die Datei enthält keinen Code.</translation>
    </message>
    <message>
        <source>The file is binary, not text.</source>
        <translation>Die Datei ist binär, kein Text.</translation>
    </message>
    <message>
        <source>It is not an ordinary file, but a folder, pipe, socket or device.</source>
        <translation>Es ist keine gewöhnliche Datei, sondern ein Ordner, eine Pipe, ein Socket oder ein Gerät.</translation>
    </message>
    <message>
        <source>The link does not lead to a file inside the evidence, so it was not followed.</source>
        <translation>Die Verknüpfung führt zu keiner Datei im Beweismaterial und wurde daher nicht verfolgt.</translation>
    </message>
    <message>
        <source>It is build output, or belongs to a tool or a third-party package.</source>
        <translation>Es ist ein Build-Ergebnis oder gehört zu einem Werkzeug oder Fremdpaket.</translation>
    </message>
    <message>
        <source>The file is documentation, settings or data, not code.</source>
        <translation>Die Datei enthält Dokumentation, Einstellungen oder Daten, keinen Code.</translation>
    </message>
    <message>
        <source>The file is the table that says who wrote which file.</source>
        <translation>Die Datei ist die Tabelle, die angibt, wer welche Datei geschrieben hat.</translation>
    </message>
    <message>
        <source>The file is past a limit on size.</source>
        <translation>Die Datei überschreitet eine Größengrenze.</translation>
    </message>
    <message>
        <source>A line is past the limit on length.</source>
        <translation>Eine Zeile überschreitet die Längengrenze.</translation>
    </message>
    <message>
        <source>It is past the limit on nested folders and archives, or on a path&apos;s length.</source>
        <translation>Die Grenze für verschachtelte Ordner und Archive oder für die Pfadlänge ist überschritten.</translation>
    </message>
    <message>
        <source>The archive is damaged here, so files may be missing.</source>
        <translation>Das Archiv ist hier beschädigt, daher können Dateien fehlen.</translation>
    </message>
    <message>
        <source>It is protected by a password.</source>
        <translation>Es ist durch ein Passwort geschützt.</translation>
    </message>
    <message>
        <source>The file is not a readable Jupyter notebook.</source>
        <translation>Die Datei ist kein lesbares Jupyter-Notebook.</translation>
    </message>
    <message>
        <source>The file is not in known/AUTHOR, questioned or base.</source>
        <translation>Die Datei liegt nicht in known/AUTOR, questioned oder base.</translation>
    </message>
    <message>
        <source>The examiner excluded it.</source>
        <translation>Vom Gutachter ausgeschlossen.</translation>
    </message>
    <message>
        <source>mixed</source>
        <comment>line ends</comment>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>none</source>
        <comment>line ends</comment>
        <translation>keine</translation>
    </message>
    <message>
        <source>The bytes of exhibit %1, %2, do not match its SHA-256.</source>
        <translation>Die Bytes von Asservat %1, %2, passen nicht zu seinem SHA-256.</translation>
    </message>
    <message>
        <source>The record of exhibit %1, %2, makes no sense.</source>
        <translation>Der Datensatz von Asservat %1, %2, ist ungültig.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>%1 konnte nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>It is a Ductus project, which is never replaced.</source>
        <translation>Es ist ein Ductus-Projekt, und ein solches wird nie ersetzt.</translation>
    </message>
    <message>
        <source>Could not read %1: %2</source>
        <translation>%1 konnte nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 was not read: %2.</source>
        <translation>%1 wurde nicht gelesen: %2.</translation>
    </message>
    <message>
        <source>The name of a file or folder is empty.</source>
        <translation>Der Name einer Datei oder eines Ordners ist leer.</translation>
    </message>
    <message>
        <source>too many files and folders; the limit for one import is %1</source>
        <translation>zu viele Dateien und Ordner; die Grenze für einen Import liegt bei %1</translation>
    </message>
    <message>
        <source>too large when unpacked; the limit for one import is %1</source>
        <translation>entpackt zu groß; die Grenze für einen Import liegt bei %1</translation>
    </message>
    <message>
        <source>too much text; the limit for one import is %1</source>
        <translation>zu viel Text; die Grenze für einen Import liegt bei %1</translation>
    </message>
    <message>
        <source>its size changed while it was read</source>
        <translation>die Größe hat sich beim Lesen geändert</translation>
    </message>
    <message>
        <source>%1 is marked as known, so it needs an author.</source>
        <translation>%1 ist als bekannt markiert und braucht daher einen Autor.</translation>
    </message>
    <message>
        <source>%1 names none of the files. It needs a row for each file, with its path and its author.</source>
        <translation>%1 nennt keine der Dateien. Nötig ist je Datei eine Zeile mit Pfad und Autor.</translation>
    </message>
    <message>
        <source>A table was not used. %1</source>
        <translation>Eine Tabelle wurde nicht verwendet. %1</translation>
    </message>
    <message>
        <source>Further lines of the table that fit no file: %1.</source>
        <translation>Weitere Tabellenzeilen, die zu keiner Datei passen: %1.</translation>
    </message>
    <message>
        <source>Files set aside for lying outside known/AUTHOR, questioned and base: %1, such as %2.</source>
        <translation>Zurückgestellte Dateien außerhalb von known/AUTOR, questioned und base: %1, etwa %2.</translation>
    </message>
    <message>
        <source>Files taken as questioned, as nothing names their author: %1, such as %2.</source>
        <translation>Dateien, die als fraglich gelten, da nichts ihren Autor nennt: %1, etwa %2.</translation>
    </message>
    <message>
        <source>Case folder</source>
        <translation>Fallordner</translation>
    </message>
    <message>
        <source>Table of files and authors</source>
        <translation>Tabelle mit Dateien und Autoren</translation>
    </message>
    <message>
        <source>Moodle download</source>
        <translation>Moodle-Download</translation>
    </message>
    <message>
        <source>Canvas download</source>
        <translation>Canvas-Download</translation>
    </message>
    <message>
        <source>A folder for each author</source>
        <translation>Ein Ordner je Autor</translation>
    </message>
    <message>
        <source>No authors given</source>
        <translation>Keine Autoren angegeben</translation>
    </message>
    <message>
        <source>Ductus expects one of these, as a folder or an archive:
- a case: known/AUTHOR/..., questioned/... and, if there is starter code, base/...
- a folder or an archive for each author
- a Moodle or Canvas download
- files, with a CSV table beside them that has the columns file and author</source>
        <translation>Ductus erwartet eines davon, als Ordner oder Archiv:
- einen Fall: known/AUTOR/..., questioned/... und, falls es vorgegebenen Code gibt, base/...
- einen Ordner oder ein Archiv je Autor
- einen Download aus Moodle oder Canvas
- Dateien und daneben eine CSV-Tabelle mit den Spalten file und author</translation>
    </message>
    <message>
        <source>The case has no exhibit %1.</source>
        <translation>Der Fall hat kein Asservat %1.</translation>
    </message>
    <message>
        <source>%1 has no text to analyse.</source>
        <translation>%1 hat keinen Text zum Analysieren.</translation>
    </message>
    <message>
        <source>%1 exists already, and Ductus never replaces a file with a project. Choose another name.</source>
        <translation>%1 existiert bereits, und Ductus ersetzt nie eine Datei durch ein Projekt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is no project file %1.</source>
        <translation>Die Projektdatei %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>Cached descriptors that are damaged, and will be computed again: %1.</source>
        <translation>Zwischengespeicherte Deskriptoren, die beschädigt sind und neu berechnet werden: %1.</translation>
    </message>
    <message>
        <source>Could not tell who wrote the files in %1.</source>
        <translation>Es ließ sich nicht erkennen, wer die Dateien in %1 geschrieben hat.</translation>
    </message>
    <message>
        <source>%1 was made by a newer Ductus (format %2; this one reads format %3). It has not been changed.</source>
        <translation>%1 stammt von einem neueren Ductus (Format %2; dieses liest Format %3). Die Datei wurde nicht verändert.</translation>
    </message>
    <message>
        <source>Its tables are not those of a project.</source>
        <translation>Die Tabellen sind nicht die eines Projekts.</translation>
    </message>
    <message>
        <source>The audit log&apos;s protection against changes was removed.</source>
        <translation>Der Änderungsschutz des Prüfprotokolls wurde entfernt.</translation>
    </message>
    <message>
        <source>Findings were made on the evidence with the fingerprint %1.</source>
        <translation>Zum Beweismaterial mit dem Fingerabdruck %1 wurden Befunde erstellt.</translation>
    </message>
    <message>
        <source>%1 needs a header with the columns &quot;file&quot; and &quot;assignment&quot;.</source>
        <translation>%1 braucht eine Kopfzeile mit den Spalten „file“ und „assignment“.</translation>
    </message>
    <message>
        <source>%1: an earlier line gives %2 another assignment.</source>
        <translation>%1: Eine frühere Zeile ordnet %2 einer anderen Aufgabe zu.</translation>
    </message>
    <message>
        <source>The file is the table that says which file belongs to which assignment.</source>
        <translation>Die Datei ist die Tabelle, die jede Datei einer Aufgabe zuordnet.</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>The stored findings are damaged. Analyse the case again.</source>
        <translation>Die gespeicherten Befunde sind beschädigt. Analysieren Sie den Fall erneut.</translation>
    </message>
    <message>
        <source>The findings were stored by a newer version of Ductus.</source>
        <translation>Die Befunde wurden von einer neueren Ductus-Version gespeichert.</translation>
    </message>
</context>
<context>
    <name>Habits</name>
    <message>
        <source>indents with tabs</source>
        <translation>rückt mit Tabulatoren ein</translation>
    </message>
    <message>
        <source>indents by two spaces</source>
        <translation>rückt um zwei Leerzeichen ein</translation>
    </message>
    <message>
        <source>indents by three spaces</source>
        <translation>rückt um drei Leerzeichen ein</translation>
    </message>
    <message>
        <source>indents by four spaces</source>
        <translation>rückt um vier Leerzeichen ein</translation>
    </message>
    <message>
        <source>indents by an unusual number of spaces</source>
        <translation>rückt um eine ungewöhnliche Zahl von Leerzeichen ein</translation>
    </message>
    <message>
        <source>an opening brace at the end of the line</source>
        <translation>öffnende geschweifte Klammer am Zeilenende</translation>
    </message>
    <message>
        <source>an opening brace on a line of its own</source>
        <translation>öffnende geschweifte Klammer in eigener Zeile</translation>
    </message>
    <message>
        <source>a space before an opening brace</source>
        <translation>Leerzeichen vor einer öffnenden geschweiften Klammer</translation>
    </message>
    <message>
        <source>no space before an opening brace</source>
        <translation>kein Leerzeichen vor einer öffnenden geschweiften Klammer</translation>
    </message>
    <message>
        <source>else on the line of the closing brace</source>
        <translation>else in der Zeile der schließenden Klammer</translation>
    </message>
    <message>
        <source>else on a new line after the closing brace</source>
        <translation>else in neuer Zeile nach der schließenden Klammer</translation>
    </message>
    <message>
        <source>a body without braces on the line of its condition</source>
        <translation>Rumpf ohne Klammern in der Zeile seiner Bedingung</translation>
    </message>
    <message>
        <source>a body without braces on the next line</source>
        <translation>Rumpf ohne Klammern in der nächsten Zeile</translation>
    </message>
    <message>
        <source>a space after a comma</source>
        <translation>Leerzeichen nach einem Komma</translation>
    </message>
    <message>
        <source>no space after a comma</source>
        <translation>kein Leerzeichen nach einem Komma</translation>
    </message>
    <message>
        <source>a space on both sides of a comma</source>
        <translation>Leerzeichen auf beiden Seiten eines Kommas</translation>
    </message>
    <message>
        <source>a space before a comma and none after</source>
        <translation>Leerzeichen vor einem Komma, aber nicht danach</translation>
    </message>
    <message>
        <source>a space after the semicolons of a for loop</source>
        <translation>Leerzeichen nach den Semikolons einer for-Schleife</translation>
    </message>
    <message>
        <source>no space after the semicolons of a for loop</source>
        <translation>kein Leerzeichen nach den Semikolons einer for-Schleife</translation>
    </message>
    <message>
        <source>a space on both sides of the semicolons of a for loop</source>
        <translation>Leerzeichen auf beiden Seiten der Semikolons einer for-Schleife</translation>
    </message>
    <message>
        <source>a space only before the semicolons of a for loop</source>
        <translation>Leerzeichen nur vor den Semikolons einer for-Schleife</translation>
    </message>
    <message>
        <source>spaces around = in an assignment</source>
        <translation>Leerzeichen um = in einer Zuweisung</translation>
    </message>
    <message>
        <source>no spaces around = in an assignment</source>
        <translation>keine Leerzeichen um = in einer Zuweisung</translation>
    </message>
    <message>
        <source>a space on only one side of =</source>
        <translation>Leerzeichen nur auf einer Seite von =</translation>
    </message>
    <message>
        <source>spaces around comparisons such as ==</source>
        <translation>Leerzeichen um Vergleiche wie ==</translation>
    </message>
    <message>
        <source>no spaces around comparisons such as ==</source>
        <translation>keine Leerzeichen um Vergleiche wie ==</translation>
    </message>
    <message>
        <source>a space on only one side of comparisons such as ==</source>
        <translation>Leerzeichen nur auf einer Seite von Vergleichen wie ==</translation>
    </message>
    <message>
        <source>spaces around + and -</source>
        <translation>Leerzeichen um + und -</translation>
    </message>
    <message>
        <source>no spaces around + and -</source>
        <translation>keine Leerzeichen um + und -</translation>
    </message>
    <message>
        <source>a space on only one side of + and -</source>
        <translation>Leerzeichen nur auf einer Seite von + und -</translation>
    </message>
    <message>
        <source>spaces around &lt;&lt; and &gt;&gt;</source>
        <translation>Leerzeichen um &lt;&lt; und &gt;&gt;</translation>
    </message>
    <message>
        <source>no spaces around &lt;&lt; and &gt;&gt;</source>
        <translation>keine Leerzeichen um &lt;&lt; und &gt;&gt;</translation>
    </message>
    <message>
        <source>a space on only one side of &lt;&lt; and &gt;&gt;</source>
        <translation>Leerzeichen nur auf einer Seite von &lt;&lt; und &gt;&gt;</translation>
    </message>
    <message>
        <source>a space between if, for or while and its parenthesis</source>
        <translation>Leerzeichen zwischen if, for oder while und der Klammer</translation>
    </message>
    <message>
        <source>no space between if, for or while and its parenthesis</source>
        <translation>kein Leerzeichen zwischen if, for oder while und der Klammer</translation>
    </message>
    <message>
        <source>a space between a function&apos;s name and its parenthesis</source>
        <translation>Leerzeichen zwischen Funktionsname und Klammer</translation>
    </message>
    <message>
        <source>no space between a function&apos;s name and its parenthesis</source>
        <translation>kein Leerzeichen zwischen Funktionsname und Klammer</translation>
    </message>
    <message>
        <source>spaces just inside parentheses</source>
        <translation>Leerzeichen direkt innerhalb runder Klammern</translation>
    </message>
    <message>
        <source>no spaces just inside parentheses</source>
        <translation>keine Leerzeichen direkt innerhalb runder Klammern</translation>
    </message>
    <message>
        <source>counts with i++</source>
        <translation>zählt mit i++</translation>
    </message>
    <message>
        <source>counts with ++i</source>
        <translation>zählt mit ++i</translation>
    </message>
    <message>
        <source>counts with i += 1</source>
        <translation>zählt mit i += 1</translation>
    </message>
    <message>
        <source>joins the words of a name in camelCase</source>
        <translation>verbindet die Wörter eines Namens in camelCase</translation>
    </message>
    <message>
        <source>joins the words of a name with underscores</source>
        <translation>verbindet die Wörter eines Namens mit Unterstrichen</translation>
    </message>
    <message>
        <source>comments with //</source>
        <translation>kommentiert mit //</translation>
    </message>
    <message>
        <source>comments with /* and */</source>
        <translation>kommentiert mit /* und */</translation>
    </message>
    <message>
        <source>a space at the start of a comment</source>
        <translation>Leerzeichen am Anfang eines Kommentars</translation>
    </message>
    <message>
        <source>no space at the start of a comment</source>
        <translation>kein Leerzeichen am Anfang eines Kommentars</translation>
    </message>
    <message>
        <source>no white space at the ends of lines</source>
        <translation>kein Leerraum an Zeilenenden</translation>
    </message>
    <message>
        <source>white space left at the ends of lines</source>
        <translation>Leerraum an Zeilenenden</translation>
    </message>
    <message>
        <source>hardly any blank lines</source>
        <translation>kaum Leerzeilen</translation>
    </message>
    <message>
        <source>a moderate number of blank lines</source>
        <translation>mäßig viele Leerzeilen</translation>
    </message>
    <message>
        <source>many blank lines</source>
        <translation>viele Leerzeilen</translation>
    </message>
    <message>
        <source>an endless loop written as while true</source>
        <translation>Endlosschleife als while true</translation>
    </message>
    <message>
        <source>an endless loop written as while 1</source>
        <translation>Endlosschleife als while 1</translation>
    </message>
    <message>
        <source>an endless loop written as for (;;)</source>
        <translation>Endlosschleife als for (;;)</translation>
    </message>
    <message>
        <source>a space after #include</source>
        <translation>Leerzeichen nach #include</translation>
    </message>
    <message>
        <source>no space after #include</source>
        <translation>kein Leerzeichen nach #include</translation>
    </message>
    <message>
        <source>includes the whole library with bits/stdc++.h</source>
        <translation>bindet mit bits/stdc++.h die ganze Bibliothek ein</translation>
    </message>
    <message>
        <source>includes headers one by one</source>
        <translation>bindet Header einzeln ein</translation>
    </message>
    <message>
        <source>reads and writes with cin and cout</source>
        <translation>liest und schreibt mit cin und cout</translation>
    </message>
    <message>
        <source>reads and writes with scanf and printf</source>
        <translation>liest und schreibt mit scanf und printf</translation>
    </message>
    <message>
        <source>ends output lines with endl</source>
        <translation>beendet Ausgabezeilen mit endl</translation>
    </message>
    <message>
        <source>ends output lines with a newline in a string</source>
        <translation>beendet Ausgabezeilen mit einem Umbruch in einer Zeichenkette</translation>
    </message>
    <message>
        <source>ends output lines with a newline character</source>
        <translation>beendet Ausgabezeilen mit einem Umbruchzeichen</translation>
    </message>
    <message>
        <source>names types with typedef</source>
        <translation>benennt Typen mit typedef</translation>
    </message>
    <message>
        <source>names types with using</source>
        <translation>benennt Typen mit using</translation>
    </message>
    <message>
        <source>names types with #define</source>
        <translation>benennt Typen mit #define</translation>
    </message>
    <message>
        <source>writes logic with &amp;&amp; and ||</source>
        <translation>schreibt Logik mit &amp;&amp; und ||</translation>
    </message>
    <message>
        <source>writes logic with the words and, or</source>
        <translation>schreibt Logik mit den Wörtern and, or</translation>
    </message>
    <message>
        <source>imports whole packages with *</source>
        <translation>importiert ganze Pakete mit *</translation>
    </message>
    <message>
        <source>imports classes one by one</source>
        <translation>importiert Klassen einzeln</translation>
    </message>
    <message>
        <source>reads with Scanner</source>
        <translation>liest mit Scanner</translation>
    </message>
    <message>
        <source>reads with BufferedReader</source>
        <translation>liest mit BufferedReader</translation>
    </message>
    <message>
        <source>array brackets after the type</source>
        <translation>Array-Klammern nach dem Typ</translation>
    </message>
    <message>
        <source>array brackets after the name</source>
        <translation>Array-Klammern nach dem Namen</translation>
    </message>
    <message>
        <source>imports whole modules</source>
        <translation>importiert ganze Module</translation>
    </message>
    <message>
        <source>imports names with from</source>
        <translation>importiert Namen mit from</translation>
    </message>
    <message>
        <source>strings in single quotes</source>
        <translation>Zeichenketten in einfachen Anführungszeichen</translation>
    </message>
    <message>
        <source>strings in double quotes</source>
        <translation>Zeichenketten in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>formats strings with the percent operator</source>
        <translation>formatiert Zeichenketten mit dem Prozentoperator</translation>
    </message>
    <message>
        <source>formats strings with format()</source>
        <translation>formatiert Zeichenketten mit format()</translation>
    </message>
    <message>
        <source>formats strings with f-strings</source>
        <translation>formatiert Zeichenketten mit f-Strings</translation>
    </message>
    <message>
        <source>builds strings with str() and +</source>
        <translation>baut Zeichenketten mit str() und +</translation>
    </message>
    <message>
        <source>no parentheses around a condition</source>
        <translation>keine Klammern um eine Bedingung</translation>
    </message>
    <message>
        <source>parentheses around a condition</source>
        <translation>Klammern um eine Bedingung</translation>
    </message>
</context>
<context>
    <name>ductus::AttributionView</name>
    <message>
        <source>Questioned files</source>
        <translation>Fragliche Dateien</translation>
    </message>
    <message>
        <source>Questioned file</source>
        <translation>Fragliche Datei</translation>
    </message>
    <message>
        <source>Best candidate</source>
        <translation>Bester Kandidat</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Quotient</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Show the reasons</source>
        <translation>Gründe zeigen</translation>
    </message>
    <message>
        <source>Add note…</source>
        <translation>Notiz hinzufügen …</translation>
    </message>
    <message>
        <source>Filter by file or candidate</source>
        <translation>Nach Datei oder Kandidat filtern</translation>
    </message>
    <message>
        <source>There are no known authors</source>
        <translation>Es gibt keine bekannten Autoren</translation>
    </message>
    <message>
        <source>To name candidates, assign files to their authors in the list of exhibits. Without them, Linking groups the questioned files by likely author.</source>
        <translation>Um Kandidaten zu benennen, ordnen Sie in der Liste der Asservate Dateien ihren Autoren zu. Ohne Kandidaten gruppiert „Verknüpfung“ die fraglichen Dateien nach wahrscheinlichem Autor.</translation>
    </message>
    <message>
        <source>Go to Linking</source>
        <translation>Zur Verknüpfung</translation>
    </message>
    <message>
        <source>There are no questioned files</source>
        <translation>Es gibt keine fraglichen Dateien</translation>
    </message>
    <message>
        <source>Add the files whose author you seek. To check that each known file fits its author, see the audit.</source>
        <translation>Fügen Sie die Dateien hinzu, deren Autor Sie suchen. Ob jede bekannte Datei zu ihrem Autor passt, zeigt der Abgleich.</translation>
    </message>
    <message>
        <source>Add questioned files…</source>
        <translation>Fragliche Dateien hinzufügen …</translation>
    </message>
    <message>
        <source>No file is selected</source>
        <translation>Keine Datei ausgewählt</translation>
    </message>
    <message>
        <source>This engine has not ranked the candidates yet.</source>
        <translation>Dieses Verfahren hat die Kandidaten noch nicht gereiht.</translation>
    </message>
</context>
<context>
    <name>ductus::AuditView</name>
    <message>
        <source>Authors</source>
        <translation>Autoren</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Auffällig</translation>
    </message>
    <message>
        <source>Worst fit</source>
        <translation>Schlechteste Passung</translation>
    </message>
    <message>
        <source>Files of the author</source>
        <translation>Dateien des Autors</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Own author</source>
        <translation>Eigener Autor</translation>
    </message>
    <message>
        <source>Closest other</source>
        <translation>Nächster anderer</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Quotient</translation>
    </message>
    <message>
        <source>Compare with the other</source>
        <translation>Mit dem anderen vergleichen</translation>
    </message>
    <message>
        <source>Show the reasons</source>
        <translation>Gründe zeigen</translation>
    </message>
    <message>
        <source>Report on this author…</source>
        <translation>Bericht zu diesem Autor …</translation>
    </message>
    <message>
        <source>Filter by author</source>
        <translation>Nach Autor filtern</translation>
    </message>
    <message>
        <source>There is nothing to audit</source>
        <translation>Es gibt nichts abzugleichen</translation>
    </message>
    <message>
        <source>The audit checks each known file against its author&apos;s other files. It needs authors with two files or more.</source>
        <translation>Der Abgleich prüft jede bekannte Datei gegen die anderen Dateien ihres Autors. Er braucht Autoren mit mindestens zwei Dateien.</translation>
    </message>
    <message>
        <source>No file is selected</source>
        <translation>Keine Datei ausgewählt</translation>
    </message>
    <message>
        <source>Authors with a flagged file: %1 of %2. %3 A flag is a reason to look closer: new tools, a new course or a formatter also change a style.</source>
        <translation>Autoren mit auffälliger Datei: %1 von %2. %3 Eine Auffälligkeit ist ein Anlass, genauer hinzusehen: Auch neue Werkzeuge, ein neuer Kurs oder ein Formatierer ändern einen Stil.</translation>
    </message>
</context>
<context>
    <name>ductus::CaseFiles</name>
    <message>
        <source>Sample case</source>
        <translation>Beispielfall</translation>
    </message>
    <message>
        <source>Open a saved case</source>
        <translation>Gespeicherten Fall öffnen</translation>
    </message>
    <message>
        <source>Ductus cases (*.ductus)</source>
        <translation>Ductus-Fälle (*.ductus)</translation>
    </message>
    <message>
        <source>Choose source files or archives</source>
        <translation>Quelldateien oder Archive wählen</translation>
    </message>
    <message>
        <source>Choose a folder of evidence</source>
        <translation>Ordner mit Beweismaterial wählen</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>Neuer Fall</translation>
    </message>
    <message>
        <source>case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Save the case</source>
        <translation>Fall speichern</translation>
    </message>
    <message>
        <source>This case is not saved. Save it with its labels, notes and audit log?</source>
        <translation>Dieser Fall ist nicht gespeichert. Mit Zuordnungen, Notizen und Prüfprotokoll speichern?</translation>
    </message>
    <message>
        <source>Export findings</source>
        <translation>Befunde exportieren</translation>
    </message>
    <message>
        <source>findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON-Dateien (*.json)</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV-Tabellen (*.csv)</translation>
    </message>
</context>
<context>
    <name>ductus::CodeEdit</name>
    <message>
        <source>[characters not shown here: %1]</source>
        <translation>[hier nicht gezeigte Zeichen: %1]</translation>
    </message>
    <message>
        <source>Base code: it does not count as style.</source>
        <translation>Basiscode: Er zählt nicht als Stil.</translation>
    </message>
    <message>
        <source>Generated code: it does not count as style.</source>
        <translation>Generierter Code: Er zählt nicht als Stil.</translation>
    </message>
    <message>
        <source>A name or address is a claim: it does not count as style.</source>
        <translation>Ein Name oder eine Adresse ist eine Behauptung und zählt nicht als Stil.</translation>
    </message>
    <message>
        <source>This line weighs for a common author.</source>
        <translation>Diese Zeile spricht für einen gemeinsamen Autor.</translation>
    </message>
    <message>
        <source>This line weighs against a common author.</source>
        <translation>Diese Zeile spricht gegen einen gemeinsamen Autor.</translation>
    </message>
    <message>
        <source>Both files have this passage word for word.</source>
        <translation>Beide Dateien enthalten diese Passage wörtlich.</translation>
    </message>
    <message>
        <source>These lines are like the rest of the file.</source>
        <translation>Diese Zeilen ähneln dem Rest der Datei.</translation>
    </message>
    <message>
        <source>These lines are unlike the rest of the file.</source>
        <translation>Diese Zeilen weichen vom Rest der Datei ab.</translation>
    </message>
    <message>
        <source>The style changes here.</source>
        <translation>Hier wechselt der Stil.</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Starter code or a tool&apos;s template: it does not count as style.</source>
        <translation>Vorgabecode oder Vorlage eines Werkzeugs: zählt nicht als Stil.</translation>
    </message>
</context>
<context>
    <name>ductus::CodePane</name>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Find in this file</source>
        <translation>In dieser Datei suchen</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Rückwärts suchen</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ductus::CompareView</name>
    <message>
        <source>Add note…</source>
        <translation>Notiz hinzufügen …</translation>
    </message>
    <message>
        <source>Report on this…</source>
        <translation>Bericht hierzu …</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>Andere Dateien</translation>
    </message>
    <message>
        <source>These files cannot be compared</source>
        <translation>Diese Dateien lassen sich nicht vergleichen</translation>
    </message>
    <message>
        <source>The comparison was cancelled</source>
        <translation>Der Vergleich wurde abgebrochen</translation>
    </message>
    <message>
        <source>First file</source>
        <translation>Erste Datei</translation>
    </message>
    <message>
        <source>Second file</source>
        <translation>Zweite Datei</translation>
    </message>
    <message>
        <source>Did one person write both files?</source>
        <translation>Hat eine Person beide Dateien geschrieben?</translation>
    </message>
    <message>
        <source>Drop any two source files; they are not added to a case. To compare two exhibits of a case, select both and press Ctrl+K.</source>
        <translation>Legen Sie zwei beliebige Quelldateien ab; sie werden keinem Fall hinzugefügt. Um zwei Asservate eines Falls zu vergleichen, wählen Sie beide aus und drücken Strg+K.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Two files can be compared at a time. For more, open them as a case.</source>
        <translation>Es lassen sich jeweils zwei Dateien vergleichen. Öffnen Sie mehr davon als Fall.</translation>
    </message>
    <message>
        <source>Drop a file here, or click to choose one.</source>
        <translation>Legen Sie hier eine Datei ab oder klicken Sie, um eine zu wählen.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen …</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The file is weighed against all known files of %1; the most similar is on the right.</source>
        <translation>Die Datei wird gegen alle bekannten Dateien von %1 abgewogen; die ähnlichste steht rechts.</translation>
    </message>
</context>
<context>
    <name>ductus::CustodyView</name>
    <message>
        <source>Audit log</source>
        <translation>Prüfprotokoll</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hashwert</translation>
    </message>
    <message>
        <source>Verify now</source>
        <translation>Jetzt prüfen</translation>
    </message>
    <message>
        <source>Each entry&apos;s hash covers all before it. Someone with the file could still rebuild the whole chain, so keep the last hash elsewhere too; every report prints it.</source>
        <translation>Der Hashwert jedes Eintrags schließt alle vorigen ein. Wer die Datei hat, könnte dennoch die ganze Kette neu aufbauen; bewahren Sie den letzten Hashwert daher auch anderswo auf. Jeder Bericht druckt ihn.</translation>
    </message>
    <message>
        <source>Project file: %1</source>
        <translation>Projektdatei: %1</translation>
    </message>
    <message>
        <source>This case is not saved, so its log ends when it is closed.</source>
        <translation>Dieser Fall ist nicht gespeichert; sein Protokoll endet daher beim Schließen.</translation>
    </message>
    <message>
        <source>Last hash: %1</source>
        <translation>Letzter Hashwert: %1</translation>
    </message>
    <message>
        <source>The case is intact. Exhibits checked: %1. Log entries checked: %2.</source>
        <translation>Der Fall ist unversehrt. Geprüfte Asservate: %1. Geprüfte Protokolleinträge: %2.</translation>
    </message>
    <message>
        <source>The case has been changed or damaged. Problems found: %1.</source>
        <translation>Der Fall wurde verändert oder beschädigt. Gefundene Probleme: %1.</translation>
    </message>
</context>
<context>
    <name>ductus::DetailsDialog</name>
    <message>
        <source>Case details</source>
        <translation>Falldaten</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>Case &amp;number:</source>
        <translation>Akten&amp;zeichen:</translation>
    </message>
    <message>
        <source>&amp;Laboratory:</source>
        <translation>&amp;Labor:</translation>
    </message>
    <message>
        <source>&amp;Examiner:</source>
        <translation>&amp;Gutachter:</translation>
    </message>
    <message>
        <source>&amp;Requested by:</source>
        <translation>&amp;Auftraggeber:</translation>
    </message>
    <message>
        <source>What you were asked to examine</source>
        <translation>Was Sie untersuchen sollen</translation>
    </message>
    <message>
        <source>&amp;Scope:</source>
        <translation>A&amp;uftrag:</translation>
    </message>
    <message>
        <source>Save details</source>
        <translation>Falldaten speichern</translation>
    </message>
</context>
<context>
    <name>ductus::ErrorCurvePlot</name>
    <message>
        <source>%1 at threshold %2: %3 false links, %4 missed links</source>
        <translation>%1 bei Schwelle %2: %3 falsche, %4 übersehene Verknüpfungen</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>ROC-Kurven</translation>
    </message>
    <message>
        <source>DET curves</source>
        <translation>DET-Kurven</translation>
    </message>
    <message>
        <source>Each point of a curve is a threshold. Drag the round marker, or press [ and ], to see the errors that a threshold makes.</source>
        <translation>Jeder Punkt einer Kurve ist eine Schwelle. Ziehen Sie die runde Marke oder drücken Sie [ und ], um die Fehler bei einer Schwelle zu sehen.</translation>
    </message>
    <message>
        <source>False links</source>
        <translation>Falsche Verknüpfungen</translation>
    </message>
    <message>
        <source>True links</source>
        <translation>Richtige Verknüpfungen</translation>
    </message>
    <message>
        <source>Missed links</source>
        <translation>Übersehene Verknüpfungen</translation>
    </message>
    <message>
        <source>%1: EER %2, AUC %3</source>
        <translation>%1: EER %2, AUC %3</translation>
    </message>
    <message>
        <source>%1: EER %2</source>
        <translation>%1: EER %2</translation>
    </message>
</context>
<context>
    <name>ductus::ExhibitModel</name>
    <message>
        <source>Questioned</source>
        <translation>Fraglich</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Bekannt</translation>
    </message>
    <message>
        <source>Base code</source>
        <translation>Basiscode</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Zurückgestellt</translation>
    </message>
</context>
<context>
    <name>ductus::ExhibitTree</name>
    <message>
        <source>Filter exhibits</source>
        <translation>Asservate filtern</translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation>Asservate</translation>
    </message>
    <message>
        <source>&amp;Compare the two selected</source>
        <translation>Die beiden ausgewählten &amp;vergleichen</translation>
    </message>
    <message>
        <source>Re&amp;port on this author…</source>
        <translation>Be&amp;richt zu diesem Autor …</translation>
    </message>
    <message>
        <source>&amp;Assign to an author…</source>
        <translation>Einem &amp;Autor zuordnen …</translation>
    </message>
    <message>
        <source>Mark as &amp;questioned</source>
        <translation>Als &amp;fraglich markieren</translation>
    </message>
    <message>
        <source>Mark as ba&amp;se code</source>
        <translation>Als &amp;Basiscode markieren</translation>
    </message>
    <message>
        <source>Se&amp;t aside</source>
        <translation>&amp;Zurückstellen</translation>
    </message>
    <message>
        <source>&amp;Include again</source>
        <translation>&amp;Wieder aufnehmen</translation>
    </message>
    <message>
        <source>Re&amp;move from the case…</source>
        <translation>Aus dem Fall &amp;entfernen …</translation>
    </message>
    <message>
        <source>Remove from the case</source>
        <translation>Aus dem Fall entfernen</translation>
    </message>
    <message>
        <source>Exhibits to remove: %1. This cannot be undone, and their hashes stay in the audit log. To leave them out of the analysis only, set them aside instead.</source>
        <translation>Zu entfernende Asservate: %1. Das lässt sich nicht rückgängig machen, und ihre Hashwerte bleiben im Prüfprotokoll. Um sie nur aus der Analyse zu nehmen, stellen Sie sie stattdessen zurück.</translation>
    </message>
</context>
<context>
    <name>ductus::FindingsView</name>
    <message>
        <source>There is no code to analyse yet</source>
        <translation>Es gibt noch keinen Code zum Analysieren</translation>
    </message>
    <message>
        <source>Drop files, folders or archives anywhere in this window. You can say who wrote what before they are added.</source>
        <translation>Legen Sie Dateien, Ordner oder Archive irgendwo in diesem Fenster ab. Vor dem Hinzufügen können Sie angeben, wer was geschrieben hat.</translation>
    </message>
    <message>
        <source>Add evidence…</source>
        <translation>Beweismaterial hinzufügen …</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analyse läuft …</translation>
    </message>
    <message>
        <source>This page fills in by itself. Meanwhile you can read the exhibits.</source>
        <translation>Diese Seite füllt sich von selbst. Inzwischen können Sie die Asservate lesen.</translation>
    </message>
    <message>
        <source>Not analysed yet</source>
        <translation>Noch nicht analysiert</translation>
    </message>
    <message>
        <source>Analyse the case to fill in this page.</source>
        <translation>Analysieren Sie den Fall, um diese Seite zu füllen.</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
</context>
<context>
    <name>ductus::HelpWindow</name>
    <message>
        <source>Ductus help</source>
        <translation>Ductus-Hilfe</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Anleitung</translation>
    </message>
</context>
<context>
    <name>ductus::ImportDialog</name>
    <message>
        <source>Set aside</source>
        <translation>Zurückgestellt</translation>
    </message>
    <message>
        <source>Files to import</source>
        <translation>Zu importierende Dateien</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Check who wrote what</source>
        <translation>Prüfen, wer was geschrieben hat</translation>
    </message>
    <message>
        <source>&amp;Authors are read from:</source>
        <translation>&amp;Autoren ergeben sich aus:</translation>
    </message>
    <message>
        <source>Make the selected files:</source>
        <translation>Ausgewählte Dateien sind:</translation>
    </message>
    <message>
        <source>Make all files:</source>
        <translation>Alle Dateien sind:</translation>
    </message>
    <message>
        <source>&amp;Known, by…</source>
        <translation>Be&amp;kannt, von …</translation>
    </message>
    <message>
        <source>&amp;Questioned</source>
        <translation>&amp;Fraglich</translation>
    </message>
    <message>
        <source>&amp;Base code</source>
        <translation>&amp;Basiscode</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Filter by file or author</source>
        <translation>Nach Datei oder Autor filtern</translation>
    </message>
    <message>
        <source>Choose the table of files and authors</source>
        <translation>Tabelle mit Dateien und Autoren wählen</translation>
    </message>
    <message>
        <source>CSV tables (*.csv *.CSV *.txt)</source>
        <translation>CSV-Tabellen (*.csv *.CSV *.txt)</translation>
    </message>
    <message>
        <source>Authors: %1 · Known files: %2 · Questioned: %3 · Base: %4 · Set aside: %5</source>
        <translation>Autoren: %1 · Bekannte Dateien: %2 · Fraglich: %3 · Basis: %4 · Zurückgestellt: %5</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles zeigen</translation>
    </message>
</context>
<context>
    <name>ductus::JobRunner</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
</context>
<context>
    <name>ductus::LearningCurvePlot</name>
    <message>
        <source>Learning curve</source>
        <translation>Lernkurve</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>Trainingsschritt</translation>
    </message>
    <message>
        <source>The learning curve appears once training has begun.</source>
        <translation>Die Lernkurve erscheint, sobald das Training begonnen hat.</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Trainingsverlust</translation>
    </message>
    <message>
        <source>Validation EER</source>
        <translation>Validierungs-EER</translation>
    </message>
    <message>
        <source>Lowest validation EER so far: %1</source>
        <translation>Bisher niedrigste Validierungs-EER: %1</translation>
    </message>
    <message>
        <source>Step %1: loss %2</source>
        <translation>Schritt %1: Verlust %2</translation>
    </message>
    <message>
        <source>Step %1: validation EER %2</source>
        <translation>Schritt %1: Validierungs-EER %2</translation>
    </message>
</context>
<context>
    <name>ductus::LinkingView</name>
    <message>
        <source>In no group</source>
        <translation>In keiner Gruppe</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Typical pair</source>
        <translation>Typisches Paar</translation>
    </message>
    <message>
        <source>Weakest pair</source>
        <translation>Schwächstes Paar</translation>
    </message>
    <message>
        <source>Files of the group</source>
        <translation>Dateien der Gruppe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Compare two files</source>
        <translation>Zwei Dateien vergleichen</translation>
    </message>
    <message>
        <source>Assign to an author…</source>
        <translation>Einem Autor zuordnen …</translation>
    </message>
    <message>
        <source>There is nothing to link</source>
        <translation>Es gibt nichts zu verknüpfen</translation>
    </message>
    <message>
        <source>Linking groups questioned files by likely author. It needs two questioned files or more.</source>
        <translation>Die Verknüpfung gruppiert fragliche Dateien nach wahrscheinlichem Autor. Sie braucht mindestens zwei fragliche Dateien.</translation>
    </message>
    <message>
        <source>Files are linked from a likelihood ratio of %1. Population: %2.</source>
        <translation>Dateien werden ab einem Likelihood-Quotienten von %1 verknüpft. Population: %2.</translation>
    </message>
    <message>
        <source>A group says that files belong together, not who wrote them.</source>
        <translation>Eine Gruppe besagt, dass Dateien zusammengehören, nicht, wer sie geschrieben hat.</translation>
    </message>
    <message>
        <source>These files are linked to no other</source>
        <translation>Diese Dateien sind mit keiner anderen verknüpft</translation>
    </message>
    <message>
        <source>That does not show that they have different authors.</source>
        <translation>Das zeigt nicht, dass sie verschiedene Autoren haben.</translation>
    </message>
</context>
<context>
    <name>ductus::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation>Asservate</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>%1 – Ductus</source>
        <translation>%1 – Ductus</translation>
    </message>
    <message>
        <source>These findings are out of date: the evidence or its labels have changed.</source>
        <translation>Diese Befunde sind veraltet: Das Beweismaterial oder seine Zuordnungen haben sich geändert.</translation>
    </message>
    <message>
        <source>Analyse again</source>
        <translation>Erneut analysieren</translation>
    </message>
    <message>
        <source>This case is synthetic: its code was written to show the program, and says nothing about its accuracy.</source>
        <translation>Dieser Fall ist synthetisch: Sein Code wurde zur Vorführung des Programms geschrieben und sagt nichts über dessen Genauigkeit.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New case…</source>
        <translation>&amp;Neuer Fall …</translation>
    </message>
    <message>
        <source>&amp;Open a saved case…</source>
        <translation>Gespeicherten Fall ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>Open a &amp;folder as a case…</source>
        <translation>&amp;Ordner als Fall öffnen …</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Zu&amp;letzt geöffnet</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Open the sa&amp;mple case</source>
        <translation>Beis&amp;pielfall öffnen</translation>
    </message>
    <message>
        <source>&amp;Add files…</source>
        <translation>&amp;Dateien hinzufügen …</translation>
    </message>
    <message>
        <source>Add a fo&amp;lder…</source>
        <translation>Ordner &amp;hinzufügen …</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern …</translation>
    </message>
    <message>
        <source>Sa&amp;ve under another name…</source>
        <translation>Speichern &amp;unter …</translation>
    </message>
    <message>
        <source>Case &amp;details…</source>
        <translation>Fallda&amp;ten …</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>Be&amp;richt …</translation>
    </message>
    <message>
        <source>&amp;Export findings</source>
        <translation>Befunde &amp;exportieren</translation>
    </message>
    <message>
        <source>&amp;Attributions as CSV…</source>
        <translation>&amp;Zuschreibungen als CSV …</translation>
    </message>
    <message>
        <source>A&amp;udit as CSV…</source>
        <translation>&amp;Abgleich als CSV …</translation>
    </message>
    <message>
        <source>&amp;Linking as CSV…</source>
        <translation>&amp;Verknüpfung als CSV …</translation>
    </message>
    <message>
        <source>Everything as &amp;JSON…</source>
        <translation>Alles als &amp;JSON …</translation>
    </message>
    <message>
        <source>&amp;Close the case</source>
        <translation>Fall s&amp;chließen</translation>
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
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Find an &amp;exhibit</source>
        <translation>&amp;Asservat suchen</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>&amp;Notiz hinzufügen …</translation>
    </message>
    <message>
        <source>&amp;Bookmark this line</source>
        <translation>&amp;Lesezeichen für diese Zeile</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Show or hide the &amp;exhibits</source>
        <translation>&amp;Asservate ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Show &amp;whitespace</source>
        <translation>&amp;Leerraum zeigen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when you next start Ductus.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Ductus.</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analysieren</translation>
    </message>
    <message>
        <source>&amp;Cancel the running job</source>
        <translation>&amp;Laufenden Vorgang abbrechen</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen …</translation>
    </message>
    <message>
        <source>&amp;Train on your own code…</source>
        <translation>Mit eigenem Code &amp;trainieren …</translation>
    </message>
    <message>
        <source>&amp;Verify the case</source>
        <translation>Fall &amp;prüfen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>How to &amp;read a finding</source>
        <translation>Einen Befund &amp;lesen</translation>
    </message>
    <message>
        <source>&amp;About Ductus</source>
        <translation>Über &amp;Ductus</translation>
    </message>
    <message>
        <source>Ductus %1

Forensic analysis of source code authorship. Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation>Ductus %1

Forensische Analyse der Urheberschaft von Quellcode. Freie Software unter der GNU General Public License, Version 3 oder neuer, ohne Gewährleistung.</translation>
    </message>
    <message>
        <source>These findings are out of date: they were made with other settings or models.</source>
        <translation>Diese Befunde sind veraltet: Sie entstanden mit anderen Einstellungen oder Modellen.</translation>
    </message>
</context>
<context>
    <name>ductus::MapPlot</name>
    <message>
        <source>Style map</source>
        <translation>Stilkarte</translation>
    </message>
    <message>
        <source>Each mark is a file. Click one to open it, and hold Shift to draw a lasso. N and P step through the files, and Enter opens one.</source>
        <translation>Jede Marke ist eine Datei. Ein Klick öffnet sie; mit gedrückter Umschalttaste ziehen Sie ein Lasso. N und P gehen die Dateien durch, die Eingabetaste öffnet eine.</translation>
    </message>
    <message>
        <source>A t-SNE map is a guide to the eye. Distances on it are not evidence.</source>
        <translation>Eine t-SNE-Karte dient nur der Anschauung. Abstände darauf sind kein Beweis.</translation>
    </message>
    <message>
        <source>Stars are questioned files.</source>
        <translation>Sterne sind fragliche Dateien.</translation>
    </message>
    <message>
        <source>Questioned</source>
        <translation>Fraglich</translation>
    </message>
</context>
<context>
    <name>ductus::MapView</name>
    <message>
        <source>Highlighted author</source>
        <translation>Hervorgehobener Autor</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Drag around files to select them. Holding Shift does the same.</source>
        <translation>Umfahren Sie Dateien, um sie auszuwählen. Mit gedrückter Umschalttaste geht es auch.</translation>
    </message>
    <message>
        <source>Click a point to read the file.</source>
        <translation>Ein Klick auf einen Punkt öffnet die Datei.</translation>
    </message>
    <message>
        <source>All authors</source>
        <translation>Alle Autoren</translation>
    </message>
</context>
<context>
    <name>ductus::MatrixPlot</name>
    <message>
        <source>Similarity matrix</source>
        <translation>Ähnlichkeitsmatrix</translation>
    </message>
    <message>
        <source>Each cell compares its row with its column. Click one to open it. Shift and the arrow keys move from cell to cell, and Enter opens one.</source>
        <translation>Jede Zelle vergleicht ihre Zeile mit ihrer Spalte. Ein Klick öffnet sie. Umschalt und die Pfeiltasten wechseln die Zelle, die Eingabetaste öffnet sie.</translation>
    </message>
    <message>
        <source>no opinion</source>
        <translation>keine Aussage</translation>
    </message>
    <message>
        <source>Likelihood ratios: blue supports the same author, orange different authors.</source>
        <translation>Likelihood-Quotienten: Blau spricht für denselben Autor, Orange für verschiedene.</translation>
    </message>
    <message>
        <source>Scores: a fuller blue is more alike. A score is not a weight of evidence.</source>
        <translation>Scores: Je kräftiger das Blau, desto ähnlicher. Ein Score ist kein Beweiswert.</translation>
    </message>
    <message>
        <source>Comparing the files in view…</source>
        <translation>Die sichtbaren Dateien werden verglichen …</translation>
    </message>
    <message>
        <source>This is a sample of the files in view; zoom in to see each.</source>
        <translation>Dies ist eine Stichprobe der sichtbaren Dateien; vergrößern Sie, um jede zu sehen.</translation>
    </message>
    <message>
        <source>Likelihood ratio %1</source>
        <translation>Likelihood-Quotient %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Score %1</translation>
    </message>
</context>
<context>
    <name>ductus::MatrixView</name>
    <message>
        <source>Files of %1</source>
        <translation>Dateien von %1</translation>
    </message>
    <message>
        <source>Files of %1 and %2</source>
        <translation>Dateien von %1 und %2</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Zeilen und Spalten</translation>
    </message>
    <message>
        <source>By author</source>
        <translation>Nach Autor</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>Nach Datei</translation>
    </message>
    <message>
        <source>Click a cell to open the pair.</source>
        <translation>Klicken Sie auf eine Zelle, um das Paar zu öffnen.</translation>
    </message>
    <message>
        <source>There are no known authors.</source>
        <translation>Es gibt keine bekannten Autoren.</translation>
    </message>
</context>
<context>
    <name>ductus::NotesView</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Filter notes</source>
        <translation>Notizen filtern</translation>
    </message>
    <message>
        <source>Add a note on the case…</source>
        <translation>Notiz zum Fall hinzufügen …</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten …</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>There are no notes yet</source>
        <translation>Es gibt noch keine Notizen</translation>
    </message>
    <message>
        <source>Notes and bookmarks go into the report. Add them to a finding, to a line of code, or to the case as a whole.</source>
        <translation>Notizen und Lesezeichen kommen in den Bericht. Fügen Sie sie einem Befund, einer Codezeile oder dem ganzen Fall hinzu.</translation>
    </message>
</context>
<context>
    <name>ductus::OverviewView</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Quotient</translation>
    </message>
    <message>
        <source>Nothing stands out in this case.</source>
        <translation>In diesem Fall fällt nichts auf.</translation>
    </message>
    <message>
        <source>Filter findings</source>
        <translation>Befunde filtern</translation>
    </message>
    <message>
        <source>Look at these first</source>
        <translation>Sehen Sie zuerst hier nach</translation>
    </message>
    <message>
        <source>Open a finding to read its reasons.</source>
        <translation>Öffnen Sie einen Befund, um seine Gründe zu lesen.</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (neu)</translation>
    </message>
    <message>
        <source>Questioned files: %1 · Known files: %2 · Authors: %3 · Base files: %4</source>
        <translation>Fragliche Dateien: %1 · Bekannte Dateien: %2 · Autoren: %3 · Basisdateien: %4</translation>
    </message>
    <message>
        <source>Files set aside, each with its reason: %1.</source>
        <translation>Zurückgestellte Dateien, jede mit ihrem Grund: %1.</translation>
    </message>
    <message>
        <source>Files whose text stands under two authors, or as both known and questioned: %1.</source>
        <translation>Dateien, deren Text unter zwei Autoren oder als bekannt und fraglich zugleich steht: %1.</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Zeigen</translation>
    </message>
</context>
<context>
    <name>ductus::Pages</name>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Open or start a case</source>
        <translation>Einen Fall öffnen oder beginnen</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>The findings that matter most</source>
        <translation>Die wichtigsten Befunde</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Read the selected exhibit</source>
        <translation>Das ausgewählte Asservat lesen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Two files side by side, with the reasons</source>
        <translation>Zwei Dateien nebeneinander, mit den Gründen</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>Zuschreibung</translation>
    </message>
    <message>
        <source>Candidates for each questioned file</source>
        <translation>Kandidaten für jede fragliche Datei</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>Known files that do not fit their author</source>
        <translation>Bekannte Dateien, die nicht zu ihrem Autor passen</translation>
    </message>
    <message>
        <source>Linking</source>
        <translation>Verknüpfung</translation>
    </message>
    <message>
        <source>Questioned files that belong together</source>
        <translation>Fragliche Dateien, die zusammengehören</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>All files, placed by their style</source>
        <translation>Alle Dateien, nach ihrem Stil angeordnet</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>How alike each two authors or files are</source>
        <translation>Wie ähnlich sich je zwei Autoren oder Dateien sind</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>How often the method errs</source>
        <translation>Wie oft die Methode irrt</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Your notes and bookmarks</source>
        <translation>Ihre Notizen und Lesezeichen</translation>
    </message>
    <message>
        <source>Custody</source>
        <translation>Beweiskette</translation>
    </message>
    <message>
        <source>The audit log, and the check of all hashes</source>
        <translation>Das Prüfprotokoll und die Prüfung aller Hashwerte</translation>
    </message>
    <message>
        <source>Starter code</source>
        <translation>Vorgabecode</translation>
    </message>
    <message>
        <source>Shared text that counts as nobody&apos;s style</source>
        <translation>Gemeinsamer Text, der als niemandes Stil zählt</translation>
    </message>
</context>
<context>
    <name>ductus::PlotPage</name>
    <message>
        <source>Show all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren …</translation>
    </message>
</context>
<context>
    <name>ductus::PlotView</name>
    <message>
        <source>A plot can be exported as .png, .svg or .pdf.</source>
        <translation>Ein Diagramm lässt sich als .png, .svg oder .pdf exportieren.</translation>
    </message>
    <message>
        <source>The plot could not be written: %1</source>
        <translation>Das Diagramm konnte nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>There is nothing to plot yet.</source>
        <translation>Es gibt noch nichts darzustellen.</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Export Plot…</source>
        <translation>Diagramm exportieren …</translation>
    </message>
</context>
<context>
    <name>ductus::Prompt</name>
    <message>
        <source>The whole case</source>
        <translation>Der ganze Fall</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Notes are printed in the report.</source>
        <translation>Notizen werden im Bericht abgedruckt.</translation>
    </message>
    <message>
        <source>&amp;Bookmark this place</source>
        <translation>&amp;Lesezeichen für diese Stelle</translation>
    </message>
    <message>
        <source>Save note</source>
        <translation>Notiz speichern</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Assign to an author</source>
        <translation>Einem Autor zuordnen</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Zuordnen</translation>
    </message>
    <message>
        <source>Choose the author, or type a new name.</source>
        <translation>Wählen Sie den Autor oder geben Sie einen neuen Namen ein.</translation>
    </message>
</context>
<context>
    <name>ductus::ReaderView</name>
    <message>
        <source>Stripped view</source>
        <translation>Bereinigte Ansicht</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>How the bytes are read as text. The hash stays that of the original bytes.</source>
        <translation>Wie die Bytes als Text gelesen werden. Der Hashwert bleibt der der Originalbytes.</translation>
    </message>
    <message>
        <source>Without unused functions, types and macros, and with macros expanded</source>
        <translation>Ohne ungenutzte Funktionen, Typen und Makros; Makros sind expandiert</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Add note…</source>
        <translation>Notiz hinzufügen …</translation>
    </message>
    <message>
        <source>Like the rest of the file</source>
        <translation>Wie der Rest der Datei</translation>
    </message>
    <message>
        <source>Unlike the rest</source>
        <translation>Anders als der Rest</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Nicht gewertet</translation>
    </message>
    <message>
        <source>No exhibit is selected</source>
        <translation>Kein Asservat ausgewählt</translation>
    </message>
    <message>
        <source>Choose a file in the list of exhibits to read it here.</source>
        <translation>Wählen Sie in der Liste der Asservate eine Datei, um sie hier zu lesen.</translation>
    </message>
    <message>
        <source>Exhibit %1</source>
        <translation>Asservat %1</translation>
    </message>
    <message>
        <source>Known to be by %1</source>
        <translation>Bekannt, von %1</translation>
    </message>
    <message>
        <source>Line ends: %1</source>
        <translation>Zeilenenden: %1</translation>
    </message>
    <message>
        <source>Origin: %1</source>
        <translation>Herkunft: %1</translation>
    </message>
    <message>
        <source>Detect the encoding</source>
        <translation>Kodierung erkennen</translation>
    </message>
    <message>
        <source>%1 (detected)</source>
        <translation>%1 (erkannt)</translation>
    </message>
    <message>
        <source>Include it</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>This file could not be stripped, so it is shown as it is.</source>
        <translation>Diese Datei ließ sich nicht bereinigen und wird daher unverändert gezeigt.</translation>
    </message>
    <message>
        <source>The line numbers are those of the original.</source>
        <translation>Die Zeilennummern sind die des Originals.</translation>
    </message>
    <message>
        <source>No style strip: %1</source>
        <translation>Kein Stilstreifen: %1</translation>
    </message>
    <message>
        <source>No clear change of style. The strip is a guide, not evidence.</source>
        <translation>Kein klarer Stilwechsel. Der Streifen ist ein Hinweis, kein Beweis.</translation>
    </message>
    <message>
        <source>The style changes at line %1. The strip is a guide, not evidence.</source>
        <translation>Der Stil wechselt in Zeile %1. Der Streifen ist ein Hinweis, kein Beweis.</translation>
    </message>
</context>
<context>
    <name>ductus::ReasonTabs</name>
    <message>
        <source>Lines %1 to %2</source>
        <translation>Zeilen %1 bis %2</translation>
    </message>
    <message>
        <source>Shared habits</source>
        <translation>Gemeinsame Gewohnheiten</translation>
    </message>
    <message>
        <source>Shared habits, the rarest first</source>
        <translation>Gemeinsame Gewohnheiten, die seltensten zuerst</translation>
    </message>
    <message>
        <source>Differing habits</source>
        <translation>Abweichende Gewohnheiten</translation>
    </message>
    <message>
        <source>Shared passages</source>
        <translation>Gemeinsame Passagen</translation>
    </message>
    <message>
        <source>Left file</source>
        <translation>Linke Datei</translation>
    </message>
    <message>
        <source>Right file</source>
        <translation>Rechte Datei</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Behauptungen</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Comment, which does not move the score</source>
        <translation>Kommentar, der den Score nicht beeinflusst</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>Scores by engine</source>
        <translation>Scores je Verfahren</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Gewohnheiten</translation>
    </message>
    <message>
        <source>No habit stands out as shared.</source>
        <translation>Keine Gewohnheit fällt als gemeinsam auf.</translation>
    </message>
    <message>
        <source>No habit clearly differs.</source>
        <translation>Keine Gewohnheit weicht klar ab.</translation>
    </message>
    <message>
        <source>The files share no passage word for word.</source>
        <translation>Die Dateien haben keine wörtlich gleiche Passage.</translation>
    </message>
    <message>
        <source>No comment gives a name, handle or address.</source>
        <translation>Kein Kommentar nennt einen Namen, ein Pseudonym oder eine Adresse.</translation>
    </message>
    <message>
        <source>Counted among: %1</source>
        <translation>Bezugsgruppe: %1</translation>
    </message>
    <message>
        <source>Shared passages (%1)</source>
        <translation>Gemeinsame Passagen (%1)</translation>
    </message>
    <message>
        <source>Left file, line %1</source>
        <translation>Linke Datei, Zeile %1</translation>
    </message>
    <message>
        <source>Right file, line %1</source>
        <translation>Rechte Datei, Zeile %1</translation>
    </message>
    <message>
        <source>Claims (%1)</source>
        <translation>Behauptungen (%1)</translation>
    </message>
</context>
<context>
    <name>ductus::Report</name>
    <message>
        <source>The case</source>
        <translation>Der Fall</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Bookmarked on %1</source>
        <translation>Lesezeichen vom %1</translation>
    </message>
    <message>
        <source>Written on %1</source>
        <translation>Geschrieben am %1</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>The figures in this report were computed by a program. It is an examiner&apos;s opinion only once an examiner has reviewed and signed it.</source>
        <translation>Die Zahlen in diesem Bericht hat ein Programm berechnet. Zum Gutachten wird er erst, wenn ein Gutachter ihn geprüft und unterschrieben hat.</translation>
    </message>
    <message>
        <source>Examiner</source>
        <translation>Gutachter</translation>
    </message>
    <message>
        <source>Place and date</source>
        <translation>Ort und Datum</translation>
    </message>
    <message>
        <source>Alternative explanations and limits</source>
        <translation>Andere Erklärungen und Grenzen</translation>
    </message>
    <message>
        <source>Alike, yet by different people.</source>
        <translation>Ähnlich, aber von verschiedenen Personen.</translation>
    </message>
    <message>
        <source>People who share a teacher, a style guide, a template or a formatting tool write alike, and so do people who work together or use the same code generator or AI assistant. The reference population allows for this only as far as its members shared the same influences.</source>
        <translation>Wer dieselbe Lehrkraft, Stilrichtlinie, Vorlage oder dasselbe Formatierwerkzeug hat, schreibt ähnlich; ebenso, wer zusammenarbeitet oder denselben Codegenerator oder KI-Assistenten nutzt. Die Referenzpopulation berücksichtigt das nur, soweit ihre Mitglieder denselben Einflüssen unterlagen.</translation>
    </message>
    <message>
        <source>Unalike, yet by one person.</source>
        <translation>Unähnlich, aber von einer Person.</translation>
    </message>
    <message>
        <source>Style changes with time, learning, haste, the task and the editor. A formatter, a pasted library or permitted help can make a person&apos;s own file stand out.</source>
        <translation>Stil ändert sich mit der Zeit, durch Lernen, Eile, die Aufgabe und den Editor. Ein Formatierer, eine eingefügte Bibliothek oder erlaubte Hilfe können eine eigene Datei auffällig machen.</translation>
    </message>
    <message>
        <source>Imitation and disguise.</source>
        <translation>Nachahmung und Verstellung.</translation>
    </message>
    <message>
        <source>Someone who has another&apos;s code can copy its template or mimic its habits, and an author can hide their own. Shared passages are weighed apart for this reason, but skilled imitation may go unnoticed.</source>
        <translation>Wer fremden Code hat, kann dessen Vorlage kopieren oder dessen Gewohnheiten nachahmen, und ein Autor kann die eigenen verbergen. Gemeinsame Passagen werden deshalb gesondert bewertet, doch geschickte Nachahmung kann unbemerkt bleiben.</translation>
    </message>
    <message>
        <source>More than one hand.</source>
        <translation>Mehr als eine Hand.</translation>
    </message>
    <message>
        <source>Each file is weighed as the work of one author. A wrong label on a known file misleads every finding that rests on it.</source>
        <translation>Jede Datei wird als Werk eines einzigen Autors bewertet. Eine falsch zugeordnete bekannte Datei verfälscht jeden Befund, der auf ihr beruht.</translation>
    </message>
    <message>
        <source>Other kinds of code.</source>
        <translation>Andere Arten von Code.</translation>
    </message>
    <message>
        <source>Several findings.</source>
        <translation>Mehrere Befunde.</translation>
    </message>
    <message>
        <source>Findings on files by the same people are not independent. Their ratios must not be multiplied.</source>
        <translation>Befunde zu Dateien derselben Personen sind nicht unabhängig. Ihre Quotienten dürfen nicht multipliziert werden.</translation>
    </message>
    <message>
        <source>Examiner&apos;s notes and signature</source>
        <translation>Notizen und Unterschrift des Gutachters</translation>
    </message>
    <message>
        <source>Notes on the case as a whole or on other exhibits are withheld: %1.</source>
        <translation>Nicht wiedergegebene Notizen zum ganzen Fall oder zu anderen Asservaten: %1.</translation>
    </message>
    <message>
        <source>The examiner recorded no notes.</source>
        <translation>Der Gutachter hat keine Notizen festgehalten.</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Prüfprotokoll</translation>
    </message>
    <message>
        <source>The exhibits and the log were checked against their hashes when this report was made, and were intact.</source>
        <translation>Asservate und Protokoll wurden beim Erstellen dieses Berichts anhand ihrer Hashwerte geprüft und waren unversehrt.</translation>
    </message>
    <message>
        <source>The exhibits and the log were checked against their hashes when this report was made, and the check failed.</source>
        <translation>Asservate und Protokoll wurden beim Erstellen dieses Berichts anhand ihrer Hashwerte geprüft; die Prüfung ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Each entry&apos;s hash covers the one before it. If the project&apos;s log still holds the last hash printed here, and verifies, then nothing up to that entry has been changed. The hash does not show that the files were genuine when imported, or that the computer&apos;s clock was right.</source>
        <translation>Der Hashwert jedes Eintrags schließt den vorigen ein. Enthält das Protokoll des Projekts noch den hier gedruckten letzten Hashwert und besteht es die Prüfung, so wurde bis zu diesem Eintrag nichts verändert. Der Hashwert zeigt nicht, dass die Dateien beim Import echt waren oder dass die Uhr des Rechners richtig ging.</translation>
    </message>
    <message>
        <source>Last hash of the chain</source>
        <translation>Letzter Hashwert der Kette</translation>
    </message>
    <message>
        <source>SHA-256 of the replaced report</source>
        <translation>SHA-256 des ersetzten Berichts</translation>
    </message>
    <message>
        <source>Entries marked * came after the replaced report.</source>
        <translation>Einträge mit * folgten auf den ersetzten Bericht.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>Zeit (UTC)</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hashwert</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>The area under the ROC curve: how often a same-author comparison outscores a different-author one. 1 is perfect; 0.5 is guessing.</source>
        <translation>Die Fläche unter der ROC-Kurve: wie oft ein Vergleich bei gleichem Autor höher ausfällt als einer bei verschiedenen. 1 ist perfekt, 0,5 ist Raten.</translation>
    </message>
    <message>
        <source>Base code</source>
        <translation>Basiscode</translation>
    </message>
    <message>
        <source>Starter or third-party code that the authors were given. It does not count as style.</source>
        <translation>Vorgegebener oder fremder Code, den die Autoren erhalten haben. Er zählt nicht als Stil.</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Turning scores into likelihood ratios by means of comparisons whose truth is known.</source>
        <translation>Die Umrechnung von Scores in Likelihood-Quotienten anhand von Vergleichen mit bekannter Wahrheit.</translation>
    </message>
    <message>
        <source>A penalty on likelihood ratios that grows the more strongly they point the wrong way.</source>
        <translation>Ein Strafmaß für Likelihood-Quotienten, das umso größer wird, je stärker sie in die falsche Richtung weisen.</translation>
    </message>
    <message>
        <source>Conflicting</source>
        <translation>Widersprüchlich</translation>
    </message>
    <message>
        <source>A ratio reaches the threshold, but other evidence in the code points elsewhere. No conclusion is drawn.</source>
        <translation>Ein Quotient erreicht die Schwelle, doch anderes im Code weist in eine andere Richtung. Es wird kein Schluss gezogen.</translation>
    </message>
    <message>
        <source>Equal error rate (EER)</source>
        <translation>Gleichfehlerrate (EER)</translation>
    </message>
    <message>
        <source>The error rate at the threshold where false links and missed links are equally frequent.</source>
        <translation>Die Fehlerrate an der Schwelle, bei der falsche und übersehene Verknüpfungen gleich häufig sind.</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Asservat</translation>
    </message>
    <message>
        <source>One file of the evidence. It is known if its author is given, and questioned if not.</source>
        <translation>Eine Datei des Beweismaterials. Sie ist bekannt, wenn ihr Autor angegeben ist, sonst fraglich.</translation>
    </message>
    <message>
        <source>False link</source>
        <translation>Falsche Verknüpfung</translation>
    </message>
    <message>
        <source>Taking work by different authors for one author&apos;s. The opposite error is a missed link.</source>
        <translation>Arbeiten verschiedener Autoren werden einem einzigen zugeschrieben. Der umgekehrte Fehler ist die übersehene Verknüpfung.</translation>
    </message>
    <message>
        <source>Likelihood ratio</source>
        <translation>Likelihood-Quotient</translation>
    </message>
    <message>
        <source>How many times more probable the observed likeness is with the same author than with different authors.</source>
        <translation>Wievielmal wahrscheinlicher die beobachtete Ähnlichkeit bei demselben Autor ist als bei verschiedenen.</translation>
    </message>
    <message>
        <source>Near-copy</source>
        <translation>Beinahe-Kopie</translation>
    </message>
    <message>
        <source>Two files that share at least 90% of their code, base code aside.</source>
        <translation>Zwei Dateien, die ohne Basiscode mindestens 90 % ihres Codes gemeinsam haben.</translation>
    </message>
    <message>
        <source>Reference population</source>
        <translation>Referenzpopulation</translation>
    </message>
    <message>
        <source>The authors who stand for whoever else might have written the code.</source>
        <translation>Die Autoren, die für alle stehen, die den Code sonst geschrieben haben könnten.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>An engine&apos;s measure of likeness. It ranks candidates, but is not a weight of evidence.</source>
        <translation>Das Ähnlichkeitsmaß eines Verfahrens. Es reiht Kandidaten, ist aber kein Beweiswert.</translation>
    </message>
    <message>
        <source>A fingerprint of a file&apos;s bytes. Any change to the file changes it.</source>
        <translation>Ein Fingerabdruck der Bytes einer Datei. Jede Änderung der Datei ändert ihn.</translation>
    </message>
    <message>
        <source>A way to draw many files on one flat map. It distorts distances.</source>
        <translation>Ein Weg, viele Dateien auf einer ebenen Karte zu zeigen. Er verzerrt Abstände.</translation>
    </message>
    <message>
        <source>This report replaces the one exported on %1 (entry %2 of the audit log).</source>
        <translation>Dieser Bericht ersetzt den am %1 exportierten (Eintrag %2 des Prüfprotokolls).</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Grund: %1</translation>
    </message>
    <message>
        <source>Failed verification</source>
        <translation>Prüfung fehlgeschlagen</translation>
    </message>
    <message>
        <source>The project does not match its own hashes or audit log. Do not rely on this report until the difference has been explained.</source>
        <translation>Das Projekt stimmt nicht mit seinen Hashwerten oder seinem Prüfprotokoll überein. Verlassen Sie sich nicht auf diesen Bericht, bevor die Abweichung geklärt ist.</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>The evidence or its labels have changed since these findings were made. Analyse the case again before relying on them.</source>
        <translation>Das Beweismaterial oder seine Zuordnungen haben sich seit diesen Befunden geändert. Analysieren Sie den Fall erneut, bevor Sie sich auf sie verlassen.</translation>
    </message>
    <message>
        <source>Synthetic evidence</source>
        <translation>Synthetisches Material</translation>
    </message>
    <message>
        <source>These files were made up to show the program. Nothing about any person, or about the accuracy of the method, follows from them.</source>
        <translation>Diese Dateien wurden erfunden, um das Programm vorzuführen. Aus ihnen folgt nichts über eine Person oder über die Genauigkeit der Methode.</translation>
    </message>
    <message>
        <source>No case file</source>
        <translation>Keine Fallakte</translation>
    </message>
    <message>
        <source>The files were compared outside any case. Their hashes are given, but there is no audit log and no copy of them was kept.</source>
        <translation>Die Dateien wurden außerhalb eines Falls verglichen. Ihre Hashwerte sind angegeben, doch es gibt kein Prüfprotokoll, und es wurde keine Kopie aufbewahrt.</translation>
    </message>
    <message>
        <source>Unsaved case</source>
        <translation>Ungespeicherter Fall</translation>
    </message>
    <message>
        <source>This case was not saved as a project, so no lasting record holds its exhibits or its audit log.</source>
        <translation>Dieser Fall wurde nicht als Projekt gespeichert; seine Asservate und sein Prüfprotokoll sind daher nirgends dauerhaft festgehalten.</translation>
    </message>
    <message>
        <source>Amended report</source>
        <translation>Geänderter Bericht</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Case number</source>
        <translation>Aktenzeichen</translation>
    </message>
    <message>
        <source>Requested by</source>
        <translation>Auftraggeber</translation>
    </message>
    <message>
        <source>Issued</source>
        <translation>Ausgestellt</translation>
    </message>
    <message>
        <source>Concerning</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>Scope.</source>
        <translation>Auftrag.</translation>
    </message>
    <message>
        <source>What the style of the source code says about who wrote it.</source>
        <translation>Was der Stil des Quellcodes darüber aussagt, wer ihn geschrieben hat.</translation>
    </message>
    <message>
        <source>One author.</source>
        <translation>Ein Autor.</translation>
    </message>
    <message>
        <source>The names, files and code of the case&apos;s other authors are withheld. They appear only as nameless points and in totals.</source>
        <translation>Namen, Dateien und Code der anderen Autoren des Falls werden nicht wiedergegeben. Sie erscheinen nur als namenlose Punkte und in Summen.</translation>
    </message>
    <message>
        <source>Pseudonyms.</source>
        <translation>Pseudonyme.</translation>
    </message>
    <message>
        <source>Authors&apos; names are replaced, in code and notes too, and paths are withheld. Exhibit numbers, hashes and excerpts are kept, so a reader who knows the evidence may still recognise its authors.</source>
        <translation>Die Namen der Autoren sind ersetzt, auch in Code und Notizen, und Pfade fehlen. Asservatennummern, Hashwerte und Auszüge bleiben erhalten; wer das Beweismaterial kennt, kann die Autoren daher womöglich erkennen.</translation>
    </message>
    <message>
        <source>Report on source code authorship</source>
        <translation>Bericht zur Urheberschaft von Quellcode</translation>
    </message>
    <message>
        <source>This report is structured after the guidance on reporting of the European Network of Forensic Science Institutes (ENFSI) and the Scientific Working Group on Digital Evidence (SWGDE). Neither body has assessed it or the method.</source>
        <translation>Der Aufbau dieses Berichts ist an die Leitlinien zur Berichterstattung des European Network of Forensic Science Institutes (ENFSI) und der Scientific Working Group on Digital Evidence (SWGDE) angelehnt. Keine der beiden Stellen hat ihn oder die Methode geprüft.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Exhibit %1</source>
        <translation>Asservat %1</translation>
    </message>
    <message>
        <source>[a line with a name or address is withheld]</source>
        <translation>[Zeile mit Name oder Adresse ausgelassen]</translation>
    </message>
    <message>
        <source>There are no findings to report. Analyse the case first.</source>
        <translation>Es gibt keine Befunde zu berichten. Analysieren Sie zuerst den Fall.</translation>
    </message>
    <message>
        <source>The case has no known author named “%1”.</source>
        <translation>Der Fall hat keinen bekannten Autor namens „%1“.</translation>
    </message>
    <message>
        <source>The lines that weigh most</source>
        <translation>Die gewichtigsten Zeilen</translation>
    </message>
    <message>
        <source>The start of the longest shared passage</source>
        <translation>Der Anfang der längsten gemeinsamen Passage</translation>
    </message>
    <message>
        <source>It was added after the analysis.</source>
        <translation>Nach der Analyse hinzugefügt.</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Bytes</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>nicht gelesen</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>SHA-256 of the original bytes, and particulars</source>
        <translation>SHA-256 der Originalbytes und Einzelheiten</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archiv</translation>
    </message>
    <message>
        <source>Material examined</source>
        <translation>Untersuchtes Material</translation>
    </message>
    <message>
        <source>Known files, whose author is given</source>
        <translation>Bekannte Dateien, deren Autor angegeben ist</translation>
    </message>
    <message>
        <source>Known authors</source>
        <translation>Bekannte Autoren</translation>
    </message>
    <message>
        <source>Questioned files, whose author is in question</source>
        <translation>Fragliche Dateien, deren Autor in Frage steht</translation>
    </message>
    <message>
        <source>Files of base code, which does not count as style</source>
        <translation>Dateien mit Basiscode, der nicht als Stil zählt</translation>
    </message>
    <message>
        <source>Not scored: %1</source>
        <translation>Nicht bewertet: %1</translation>
    </message>
    <message>
        <source>Appendix A lists the exhibits with their hashes. Who wrote the known files was taken as given by their labels. The files were only read: none was changed or run.</source>
        <translation>Anhang A führt die Asservate mit ihren Hashwerten auf. Wer die bekannten Dateien geschrieben hat, wurde ihrer Zuordnung entnommen und als gegeben betrachtet. Die Dateien wurden nur gelesen: Keine wurde verändert oder ausgeführt.</translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation>Asservate</translation>
    </message>
    <message>
        <source>The group of %1</source>
        <translation>Die Gruppe von %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>In Worten</translation>
    </message>
    <message>
        <source>Ranked first by the other engines: %1.</source>
        <translation>Bei den anderen Verfahren an erster Stelle: %1.</translation>
    </message>
    <message>
        <source>The evidence also points to %1.</source>
        <translation>Das Material weist auch auf %1.</translation>
    </message>
    <message>
        <source>What follows concerns the closest candidate, %1, and is no conclusion against them.</source>
        <translation>Das Folgende betrifft den nächstliegenden Kandidaten, %1, und ist kein Schluss zu dessen Lasten.</translation>
    </message>
    <message>
        <source>Without shared passages: %1.</source>
        <translation>Ohne gemeinsame Passagen: %1.</translation>
    </message>
    <message>
        <source>It fits the files of %1 (likelihood ratio %2).</source>
        <translation>Sie passt zu den Dateien von %1 (Likelihood-Quotient %2).</translation>
    </message>
    <message>
        <source>No other candidate is supported.</source>
        <translation>Kein anderer Kandidat wird gestützt.</translation>
    </message>
    <message>
        <source>The files are grouped by the mean weight of their pairs. A link says that they may share an author, not who that is.</source>
        <translation>Die Dateien sind nach dem mittleren Beweiswert ihrer Paare gruppiert. Eine Verknüpfung besagt, dass sie denselben Autor haben können, nicht, wer das ist.</translation>
    </message>
    <message>
        <source>Reference population: %1.</source>
        <translation>Referenzpopulation: %1.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Habits in common, the rarest first</source>
        <translation>Gemeinsame Gewohnheiten, die seltensten zuerst</translation>
    </message>
    <message>
        <source>Share of the population</source>
        <translation>Anteil der Population</translation>
    </message>
    <message>
        <source>Habits that differ: this file</source>
        <translation>Abweichende Gewohnheiten: diese Datei</translation>
    </message>
    <message>
        <source>What it is compared with</source>
        <translation>Das Vergleichsmaterial</translation>
    </message>
    <message>
        <source>Habits in common: %1. Habits that differ: %2. Shares are among %3. Habits illustrate a finding; they are not independent, and must not be multiplied.</source>
        <translation>Gemeinsame Gewohnheiten: %1. Abweichende: %2. Bezug der Anteile: %3. Gewohnheiten veranschaulichen einen Befund; sie sind nicht unabhängig und dürfen nicht multipliziert werden.</translation>
    </message>
    <message>
        <source>Each engine&apos;s score (black) among its scores for pairs of reference files.</source>
        <translation>Der Score jedes Verfahrens (schwarz) unter dessen Scores für Paare von Referenzdateien.</translation>
    </message>
    <message>
        <source>The file was weighed against the known files of %1, of which exhibit %2 is most like it.</source>
        <translation>Die Datei wurde mit den bekannten Dateien von %1 verglichen, von denen Asservat %2 ihr am ähnlichsten ist.</translation>
    </message>
    <message>
        <source>Exhibit %1, line %2</source>
        <translation>Asservat %1, Zeile %2</translation>
    </message>
    <message>
        <source>Names and addresses in comments, which do not move the score</source>
        <translation>Namen und Adressen in Kommentaren, die den Score nicht beeinflussen</translation>
    </message>
    <message>
        <source>How style was measured</source>
        <translation>Wie der Stil gemessen wurde</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Own author first</source>
        <translation>Eigener Autor zuerst</translation>
    </message>
    <message>
        <source>In first three</source>
        <translation>Unter den ersten drei</translation>
    </message>
    <message>
        <source>Cost of the ratios (Cllr; 0 is perfect, 1 is no help)</source>
        <translation>Kosten der Quotienten (Cllr; 0 ist perfekt, 1 ist nutzlos)</translation>
    </message>
    <message>
        <source>Lowest Cllr that any calibration could reach</source>
        <translation>Niedrigstes Cllr, das eine Kalibrierung erreichen könnte</translation>
    </message>
    <message>
        <source>That gave %1 same-author and %2 different-author comparisons among %3 authors. Brackets hold 95% intervals from resampling authors.</source>
        <translation>Das ergab %1 Vergleiche bei gleichem und %2 bei verschiedenem Autor unter %3 Autoren. In Klammern stehen 95-%-Intervalle aus wiederholtem Ziehen von Autoren.</translation>
    </message>
    <message>
        <source>The model on %1. Left, the DET curve: the two errors at each threshold; lower left is better. Right, the Tippett plot: how often each likelihood ratio is reached.</source>
        <translation>Das Modell bei %1. Links die DET-Kurve: die beiden Fehler je Schwelle; links unten ist besser. Rechts das Tippett-Diagramm: wie oft jeder Likelihood-Quotient erreicht wird.</translation>
    </message>
    <message>
        <source>Error rates on this case</source>
        <translation>Fehlerraten in diesem Fall</translation>
    </message>
    <message>
        <source>The case has too few known files to measure error rates on it.</source>
        <translation>Der Fall hat zu wenige bekannte Dateien, um an ihm Fehlerraten zu messen.</translation>
    </message>
    <message>
        <source>%1 known files were compared with each author&apos;s known files, the file itself left out.</source>
        <translation>%1 bekannte Dateien wurden mit den bekannten Dateien jedes Autors verglichen, jeweils ohne die Datei selbst.</translation>
    </message>
    <message>
        <source>Copies left out: %1.</source>
        <translation>Ausgelassene Kopien: %1.</translation>
    </message>
    <message>
        <source>With so few authors these figures are rough, and finding no errors does not show that there are none.</source>
        <translation>Bei so wenigen Autoren sind diese Zahlen grob, und wenn keine Fehler gefunden werden, heißt das nicht, dass es keine gibt.</translation>
    </message>
    <message>
        <source>This case. Left, the ROC curve of each engine; upper left is better. Right, the Tippett plot.</source>
        <translation>Dieser Fall. Links die ROC-Kurve jedes Verfahrens; links oben ist besser. Rechts das Tippett-Diagramm.</translation>
    </message>
    <message>
        <source>This case. Left, the ROC curve of each engine; upper left is better. Right, the DET curves.</source>
        <translation>Dieser Fall. Links die ROC-Kurve jedes Verfahrens; links oben ist besser. Rechts die DET-Kurven.</translation>
    </message>
    <message>
        <source>What it takes to repeat the analysis</source>
        <translation>Was zur Wiederholung der Analyse nötig ist</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Fingerprint of the evidence</source>
        <translation>Fingerabdruck des Beweismaterials</translation>
    </message>
    <message>
        <source>Methods and error rates</source>
        <translation>Methoden und Fehlerraten</translation>
    </message>
    <message>
        <source>Where a file has a stripped view, that was read: unused code was removed and macros were expanded.</source>
        <translation>Wo eine Datei eine bereinigte Ansicht hat, wurde diese gelesen: Ungenutzter Code wurde entfernt, Makros wurden expandiert.</translation>
    </message>
    <message>
        <source>No error rates of the model are available for this analysis.</source>
        <translation>Für diese Analyse liegen keine Fehlerraten des Modells vor.</translation>
    </message>
    <message>
        <source>[name]</source>
        <translation>[Name]</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Known files against their own authors</source>
        <translation>Bekannte Dateien im Vergleich mit ihren Autoren</translation>
    </message>
    <message>
        <source>The case at a glance</source>
        <translation>Der Fall im Überblick</translation>
    </message>
    <message>
        <source>Style map (t-SNE) of %1 files, by the engine “%2”. Files that are alike tend to lie together.</source>
        <translation>Stilkarte (t-SNE) von %1 Dateien nach dem Verfahren „%2“. Ähnliche Dateien liegen meist beieinander.</translation>
    </message>
    <message>
        <source>Similarity matrix: each file against each other file, grouped by author.</source>
        <translation>Ähnlichkeitsmatrix: jede Datei gegen jede andere, nach Autoren gruppiert.</translation>
    </message>
    <message>
        <source>Similarity matrix: the mean over the files of each two authors, with authors who are alike placed together.</source>
        <translation>Ähnlichkeitsmatrix: das Mittel über die Dateien je zweier Autoren; ähnliche Autoren stehen beieinander.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>The tables cover all %1 findings. Set out in full after them, as chosen by the examiner: %2.</source>
        <translation>Die Tabellen umfassen alle %1 Befunde. Danach ausführlich dargestellt, nach Wahl des Gutachters: %2.</translation>
    </message>
    <message>
        <source>The tables cover all %1 findings. Set out in full after them, the weightiest first: %2.</source>
        <translation>Die Tabellen umfassen alle %1 Befunde. Danach ausführlich dargestellt, die gewichtigsten zuerst: %2.</translation>
    </message>
    <message>
        <source>There is no finding to set out in full.</source>
        <translation>Es gibt keinen ausführlich darzustellenden Befund.</translation>
    </message>
    <message>
        <source>Questioned files</source>
        <translation>Fragliche Dateien</translation>
    </message>
    <message>
        <source>Linked files</source>
        <translation>Verknüpfte Dateien</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>another author</source>
        <translation>anderer Autor</translation>
    </message>
    <message>
        <source>[withheld]</source>
        <translation>[ausgelassen]</translation>
    </message>
    <message>
        <source>Author %1</source>
        <translation>Autor %1</translation>
    </message>
    <message>
        <source>This table shows %1 of %2 rows. The whole is attached to this PDF as %3, whose SHA-256 is:</source>
        <translation>Diese Tabelle zeigt %1 von %2 Zeilen. Vollständig ist sie diesem PDF als %3 angehängt, mit dem SHA-256:</translation>
    </message>
    <message>
        <source>Supports different authors</source>
        <translation>Spricht für verschiedene Autoren</translation>
    </message>
    <message>
        <source>Supports the same author</source>
        <translation>Spricht für denselben Autor</translation>
    </message>
    <message>
        <source>Two files were compared: %1.</source>
        <translation>Zwei Dateien wurden verglichen: %1.</translation>
    </message>
    <message>
        <source>There are no findings on authorship to report.</source>
        <translation>Es gibt keine Befunde zur Urheberschaft.</translation>
    </message>
    <message>
        <source>Shown here: %1 of %2 findings. Section 5 has the rest.</source>
        <translation>Hier gezeigt: %1 von %2 Befunden. Die übrigen stehen in Abschnitt 5.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Programmers have habits in how they space, name and arrange their code. This examination measured how alike files are in those habits, and how often different people are that alike.</source>
        <translation>Programmierer haben Gewohnheiten, wie sie Code gliedern, benennen und Leerraum setzen. Diese Untersuchung hat gemessen, wie ähnlich sich Dateien darin sind und wie oft verschiedene Personen einander so ähnlich sind.</translation>
    </message>
    <message>
        <source>How to read the numbers</source>
        <translation>Wie die Zahlen zu lesen sind</translation>
    </message>
    <message>
        <source>The strength of a finding is its likelihood ratio. A ratio of 100 means that this degree of likeness is 100 times more probable if the author is the same than if it is someone else.</source>
        <translation>Die Stärke eines Befunds ist sein Likelihood-Quotient. Ein Quotient von 100 bedeutet, dass dieser Grad an Ähnlichkeit 100-mal wahrscheinlicher ist, wenn der Autor derselbe ist, als wenn es jemand anderes ist.</translation>
    </message>
    <message>
        <source>What this report does not say</source>
        <translation>Was dieser Bericht nicht sagt</translation>
    </message>
    <message>
        <source>Style can be shared, imitated or changed by tools, and the method makes errors at the rates given in section 4. Nobody should be accused on this report alone.</source>
        <translation>Stil kann geteilt, nachgeahmt oder durch Werkzeuge verändert werden, und die Methode irrt mit den in Abschnitt 4 genannten Raten. Niemand sollte allein aufgrund dieses Berichts beschuldigt werden.</translation>
    </message>
    <message>
        <source>Propositions</source>
        <translation>Hypothesen</translation>
    </message>
    <message>
        <source>Each finding weighs the code under two propositions. If either changes, the evidence must be weighed again.</source>
        <translation>Jeder Befund bewertet den Code unter zwei Hypothesen. Ändert sich eine davon, muss neu bewertet werden.</translation>
    </message>
    <message>
        <source>Who wrote a questioned file?</source>
        <translation>Wer hat eine fragliche Datei geschrieben?</translation>
    </message>
    <message>
        <source>The author of the candidate&apos;s known files wrote it.</source>
        <translation>Der Autor der bekannten Dateien des Kandidaten hat sie geschrieben.</translation>
    </message>
    <message>
        <source>Another author from the reference population wrote it.</source>
        <translation>Ein anderer Autor aus der Referenzpopulation hat sie geschrieben.</translation>
    </message>
    <message>
        <source>Does a known file fit its author?</source>
        <translation>Passt eine bekannte Datei zu ihrem Autor?</translation>
    </message>
    <message>
        <source>The author of that person&apos;s other files wrote it.</source>
        <translation>Der Autor der anderen Dateien dieser Person hat sie geschrieben.</translation>
    </message>
    <message>
        <source>Do two files share an author?</source>
        <translation>Haben zwei Dateien denselben Autor?</translation>
    </message>
    <message>
        <source>One author wrote both.</source>
        <translation>Ein Autor hat beide geschrieben.</translation>
    </message>
    <message>
        <source>Two different authors from the reference population wrote them.</source>
        <translation>Zwei verschiedene Autoren aus der Referenzpopulation haben sie geschrieben.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Same author</source>
        <translation>Derselbe Autor</translation>
    </message>
    <message>
        <source>Different authors</source>
        <translation>Verschiedene Autoren</translation>
    </message>
    <message>
        <source>Used here: %1.</source>
        <translation>Hier verwendet: %1.</translation>
    </message>
    <message>
        <source>The true author need not be among the candidates, so “no candidate is supported” is a conclusion.</source>
        <translation>Der wahre Autor muss nicht unter den Kandidaten sein; „Kein Kandidat wird gestützt“ ist daher ein Ergebnis.</translation>
    </message>
    <message>
        <source>Figure %1.</source>
        <translation>Abbildung %1.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation>Das PDF konnte nicht erstellt werden.</translation>
    </message>
    <message>
        <source>The model&apos;s error rates were measured on other people&apos;s code of a similar kind. On a course unlike those, and on short or reformatted files, errors may be more frequent than stated, so the rates measured on this case come first.</source>
        <translation>Die Fehlerraten des Modells wurden an ähnlichem Code anderer Personen gemessen. In einem andersartigen Kurs und bei kurzen oder umformatierten Dateien können Fehler häufiger sein als angegeben; deshalb stehen die an diesem Fall gemessenen Raten zuerst.</translation>
    </message>
    <message>
        <source>+ (blue) weighs for the same author, − (orange) against. = is shared word for word. → is a tab.</source>
        <translation>+ (blau) spricht für denselben Autor, − (orange) dagegen. = stimmt wörtlich überein. → ist ein Tabulator.</translation>
    </message>
    <message>
        <source>lines of starter code: %1</source>
        <translation>Zeilen Vorgabecode: %1</translation>
    </message>
    <message>
        <source>Files in which starter code or a tool&apos;s template was found and masked: %1.</source>
        <translation>Dateien, in denen Vorgabecode oder die Vorlage eines Werkzeugs gefunden und maskiert wurde: %1.</translation>
    </message>
    <message>
        <source>Base code, starter code that several authors share, generated code, licence notices and comments that give a name or address were taken out, and names in other comments were masked. Encoding and line ends play no part. What other people&apos;s solutions to the same assignment share was subtracted. What remained was scored by these engines.</source>
        <translation>Basiscode, Vorgabecode mehrerer Autoren, generierter Code, Lizenzhinweise und Kommentare mit Namen oder Adresse wurden entfernt, und Namen in anderen Kommentaren wurden maskiert. Kodierung und Zeilenenden spielen keine Rolle. Was die Lösungen anderer zu derselben Aufgabe gemeinsam haben, wurde abgezogen. Der Rest wurde mit diesen Verfahren bewertet.</translation>
    </message>
    <message>
        <source>The fused score becomes a likelihood ratio through a calibration on authors who were not used in training, which allows for the amount and the kind of code. Ratios are held within what that data can support, and never pass 10,000 either way. Near-copies get no ratio: copied text does not show who wrote it.</source>
        <translation>Der kombinierte Score wird durch eine Kalibrierung an Autoren, die nicht zum Training dienten, zum Likelihood-Quotienten; sie berücksichtigt Menge und Art des Codes. Die Quotienten bleiben in dem Bereich, den diese Daten tragen, und überschreiten in keiner Richtung 10.000. Beinahe-Kopien erhalten keinen Quotienten: Kopierter Text zeigt nicht, wer ihn geschrieben hat.</translation>
    </message>
    <message>
        <source>False links: different authors, yet a ratio of %1 or more</source>
        <translation>Falsche Verknüpfungen: verschiedene Autoren, aber ein Quotient ab %1</translation>
    </message>
    <message>
        <source>False exclusions: the same author, yet a ratio of %1 or less</source>
        <translation>Falsche Ausschlüsse: derselbe Autor, aber ein Quotient bis %1</translation>
    </message>
    <message>
        <source>Error rates of the model on %1</source>
        <translation>Fehlerraten des Modells für %1</translation>
    </message>
    <message>
        <source>Each known file was weighed against the other files of its author, without its own revisions. %1 Files weighed: %2. Flagged: %3. Some honest authors are flagged by chance, and a flag does not say why a style differs.</source>
        <translation>Jede bekannte Datei wurde mit den anderen Dateien ihres Autors verglichen, ohne ihre eigenen Fassungen. %1 Bewertete Dateien: %2. Auffällig: %3. Einige ehrliche Autoren fallen zufällig auf, und eine Auffälligkeit sagt nicht, warum ein Stil abweicht.</translation>
    </message>
    <message>
        <source>The reference population stands for whoever else might have written the code. By default it is a blend of the one shipped with Ductus and the case&apos;s own authors, who count for more the more they are.</source>
        <translation>Die Referenzpopulation steht für alle, die den Code sonst geschrieben haben könnten. Standardmäßig ist sie eine Mischung aus der mit Ductus gelieferten und den Autoren des Falls, die umso mehr zählen, je mehr es sind.</translation>
    </message>
</context>
<context>
    <name>ductus::ReportDialog</name>
    <message>
        <source>&amp;Save PDF…</source>
        <translation>PDF &amp;speichern …</translation>
    </message>
    <message>
        <source>report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Save the &amp;key to the pseudonyms…</source>
        <translation>Sch&amp;lüssel der Pseudonyme speichern …</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Preview of the report</source>
        <translation>Vorschau des Berichts</translation>
    </message>
    <message>
        <source>Case &amp;details…</source>
        <translation>Fallda&amp;ten …</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Finishing the analysis…</source>
        <translation>Analyse wird abgeschlossen …</translation>
    </message>
    <message>
        <source>Typesetting…</source>
        <translation>Wird gesetzt …</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>Seiten: %1</translation>
    </message>
    <message>
        <source>The report is saved as %1</source>
        <translation>Der Bericht ist als %1 gespeichert</translation>
    </message>
    <message>
        <source>pseudonyms</source>
        <translation>Pseudonyme</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV-Tabellen (*.csv)</translation>
    </message>
</context>
<context>
    <name>ductus::ReportForm</name>
    <message>
        <source>Replace names by &amp;pseudonyms</source>
        <translation>Namen durch &amp;Pseudonyme ersetzen</translation>
    </message>
    <message>
        <source>Subject of the report</source>
        <translation>Gegenstand des Berichts</translation>
    </message>
    <message>
        <source>Findings to set out in full</source>
        <translation>Ausführlich darzustellende Befunde</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Earlier report</source>
        <translation>Früherer Bericht</translation>
    </message>
    <message>
        <source>Why the report is amended</source>
        <translation>Warum der Bericht geändert wird</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>On the whole case</source>
        <translation>Zum ganzen Fall</translation>
    </message>
    <message>
        <source>On %1 alone, naming nobody else</source>
        <translation>Nur zu %1, ohne andere zu nennen</translation>
    </message>
    <message>
        <source>A new report</source>
        <translation>Ein neuer Bericht</translation>
    </message>
    <message>
        <source>Amends the report of %1</source>
        <translation>Ändert den Bericht vom %1</translation>
    </message>
</context>
<context>
    <name>ductus::ScorePlot</name>
    <message>
        <source>%1 score</source>
        <translation>Score: %1</translation>
    </message>
    <message>
        <source>Score among reference scores</source>
        <translation>Score unter Referenz-Scores</translation>
    </message>
    <message>
        <source>There are no reference scores for this comparison.</source>
        <translation>Für diesen Vergleich gibt es keine Referenz-Scores.</translation>
    </message>
    <message>
        <source>Different authors</source>
        <translation>Verschiedene Autoren</translation>
    </message>
    <message>
        <source>Same author</source>
        <translation>Derselbe Autor</translation>
    </message>
    <message>
        <source>%1 is above %2 of different-author and %3 of same-author reference scores.</source>
        <translation>%1 liegt über %2 der Referenz-Scores bei verschiedenen Autoren und über %3 derer bei demselben Autor.</translation>
    </message>
</context>
<context>
    <name>ductus::SettingsDialog</name>
    <message>
        <source>Analysis settings</source>
        <translation>Analyseeinstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Topic model (LDA)</source>
        <translation>Themenmodell (LDA)</translation>
    </message>
    <message>
        <source>Use these settings</source>
        <translation>Diese Einstellungen verwenden</translation>
    </message>
    <message>
        <source>The published error rates hold for the default settings. Every finding records the settings that made it.</source>
        <translation>Die veröffentlichten Fehlerraten gelten für die Standardeinstellungen. Jeder Befund hält die Einstellungen fest, mit denen er entstand.</translation>
    </message>
    <message>
        <source>Always the model&apos;s own</source>
        <translation>Immer die des Modells</translation>
    </message>
    <message>
        <source>The shipped models</source>
        <translation>Die mitgelieferten Modelle</translation>
    </message>
    <message>
        <source>Choose a folder of models</source>
        <translation>Ordner mit Modellen wählen</translation>
    </message>
    <message>
        <source>&amp;Engine:</source>
        <translation>&amp;Verfahren:</translation>
    </message>
    <message>
        <source>&amp;Code:</source>
        <translation>&amp;Code:</translation>
    </message>
    <message>
        <source>Stripping removes unused functions, types and macros from C and C++, so that a pasted template no longer counts.</source>
        <translation>Das Bereinigen entfernt ungenutzte Funktionen, Typen und Makros aus C und C++, sodass eine eingefügte Vorlage nicht mehr zählt.</translation>
    </message>
    <message>
        <source>&amp;Population:</source>
        <translation>&amp;Population:</translation>
    </message>
    <message>
        <source>&amp;Threshold:</source>
        <translation>Sch&amp;welle:</translation>
    </message>
    <message>
        <source>&amp;Models:</source>
        <translation>&amp;Modelle:</translation>
    </message>
    <message>
        <source>A folder made by training on your own code.</source>
        <translation>Ein Ordner, der beim Training mit eigenem Code entstand.</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Startwert:</translation>
    </message>
    <message>
        <source>Fixes the map and all sampling, so that a run can be repeated.</source>
        <translation>Legt die Karte und alle Stichproben fest, sodass sich ein Lauf wiederholen lässt.</translation>
    </message>
    <message>
        <source>Raw code</source>
        <translation>Roher Code</translation>
    </message>
    <message>
        <source>Punctuation only</source>
        <translation>Nur Satzzeichen</translation>
    </message>
    <message>
        <source>Punctuation and nesting levels</source>
        <translation>Satzzeichen und Verschachtelungstiefe</translation>
    </message>
    <message>
        <source>All of an author&apos;s files as one (LDAH-S)</source>
        <translation>Alle Dateien eines Autors als eine (LDAH-S)</translation>
    </message>
    <message>
        <source>File by file (LDAH-M)</source>
        <translation>Datei für Datei (LDAH-M)</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Wörter:</translation>
    </message>
    <message>
        <source>Punctuation alone says least about what a program does.</source>
        <translation>Satzzeichen allein verraten am wenigsten darüber, was ein Programm tut.</translation>
    </message>
    <message>
        <source>&amp;Authors:</source>
        <translation>&amp;Autoren:</translation>
    </message>
    <message>
        <source>How a file is held against an author&apos;s known files.</source>
        <translation>Wie eine Datei mit den bekannten Dateien eines Autors verglichen wird.</translation>
    </message>
    <message>
        <source>&amp;Topics (K):</source>
        <translation>&amp;Themen (K):</translation>
    </message>
    <message>
        <source>More topics tell more authors apart, and need more code.</source>
        <translation>Mehr Themen unterscheiden mehr Autoren und brauchen mehr Code.</translation>
    </message>
    <message>
        <source>A&amp;lpha:</source>
        <translation>A&amp;lpha:</translation>
    </message>
    <message>
        <source>Lower values give each file fewer topics.</source>
        <translation>Kleinere Werte geben jeder Datei weniger Themen.</translation>
    </message>
    <message>
        <source>&amp;Beta:</source>
        <translation>&amp;Beta:</translation>
    </message>
    <message>
        <source>Lower values give each topic fewer words.</source>
        <translation>Kleinere Werte geben jedem Thema weniger Wörter.</translation>
    </message>
    <message>
        <source>&amp;Iterations:</source>
        <translation>&amp;Iterationen:</translation>
    </message>
    <message>
        <source>More are steadier, and take longer.</source>
        <translation>Mehr sind stabiler und dauern länger.</translation>
    </message>
    <message>
        <source>Each file</source>
        <translation>Jede Datei</translation>
    </message>
    <message>
        <source>Each submission</source>
        <translation>Jede Abgabe</translation>
    </message>
    <message>
        <source>Find and mask it</source>
        <translation>Suchen und maskieren</translation>
    </message>
    <message>
        <source>Mask only declared base code</source>
        <translation>Nur angegebenen Basiscode maskieren</translation>
    </message>
    <message>
        <source>The case, blended with the model&apos;s own</source>
        <translation>Der Fall, gemischt mit der des Modells</translation>
    </message>
    <message>
        <source>&amp;Findings on:</source>
        <translation>&amp;Befunde für:</translation>
    </message>
    <message>
        <source>The files of a submission together are much stronger evidence than any one of them.</source>
        <translation>Die Dateien einer Abgabe sind zusammen ein viel stärkerer Beleg als jede einzelne.</translation>
    </message>
    <message>
        <source>St&amp;arter code:</source>
        <translation>&amp;Vorgabecode:</translation>
    </message>
    <message>
        <source>Text that several authors have word for word.</source>
        <translation>Text, den mehrere Autoren wörtlich gemeinsam haben.</translation>
    </message>
    <message>
        <source>Who “another author” is. Classmates and colleagues write alike, so the case counts for more the more authors it has.</source>
        <translation>Wer „ein anderer Autor“ ist. Mitstudierende und Kollegen schreiben ähnlich; daher zählt der Fall umso mehr, je mehr Autoren er hat.</translation>
    </message>
    <message>
        <source>The likelihood ratio from which a candidate is supported and two files are linked. It rises in a search of more than 12 candidates.</source>
        <translation>Der Likelihood-Quotient, ab dem ein Kandidat gestützt ist und zwei Dateien verknüpft werden. Bei einer Suche unter mehr als 12 Kandidaten steigt er.</translation>
    </message>
</context>
<context>
    <name>ductus::SideBySide</name>
    <message>
        <source>Scroll together</source>
        <translation>Gemeinsam scrollen</translation>
    </message>
    <message>
        <source>Weighs for one author</source>
        <translation>Spricht für einen Autor</translation>
    </message>
    <message>
        <source>Weighs against</source>
        <translation>Spricht dagegen</translation>
    </message>
    <message>
        <source>Shared word for word</source>
        <translation>Wörtlich gleich</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Nicht gewertet</translation>
    </message>
</context>
<context>
    <name>ductus::StarterCodeView</name>
    <message>
        <source>Starter code</source>
        <translation>Vorgabecode</translation>
    </message>
    <message>
        <source>Longest occurrence</source>
        <translation>Längstes Vorkommen</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Maskiert</translation>
    </message>
    <message>
        <source>Several authors have these passages word for word, so they are taken for starter code, a library or a template, and count as nobody&apos;s style.</source>
        <translation>Mehrere Autoren haben diese Passagen wörtlich gemeinsam. Sie gelten daher als Vorgabecode, Bibliothek oder Vorlage und zählen als niemandes Stil.</translation>
    </message>
    <message>
        <source>No starter code was found</source>
        <translation>Es wurde kein Vorgabecode gefunden</translation>
    </message>
    <message>
        <source>Text that three authors or more have word for word is listed here, and masked.</source>
        <translation>Text, den mindestens drei Autoren wörtlich gemeinsam haben, wird hier aufgeführt und maskiert.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Count it as style</source>
        <translation>Als Stil werten</translation>
    </message>
    <message>
        <source>Mask it again</source>
        <translation>Wieder maskieren</translation>
    </message>
</context>
<context>
    <name>ductus::StatusLine</name>
    <message>
        <source>Your own model is in use</source>
        <translation>Ihr eigenes Modell wird verwendet</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Schreibgeschützt</translation>
    </message>
    <message>
        <source>All changes are saved</source>
        <translation>Alle Änderungen sind gespeichert</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird angehalten …</translation>
    </message>
</context>
<context>
    <name>ductus::TippettPlot</name>
    <message>
        <source>Tippett plot</source>
        <translation>Tippett-Diagramm</translation>
    </message>
    <message>
        <source>Likelihood ratio</source>
        <translation>Likelihood-Quotient</translation>
    </message>
    <message>
        <source>Share at this ratio or more</source>
        <translation>Anteil ab diesem Quotienten</translation>
    </message>
    <message>
        <source>Same author</source>
        <translation>Derselbe Autor</translation>
    </message>
    <message>
        <source>Different authors</source>
        <translation>Verschiedene Autoren</translation>
    </message>
    <message>
        <source>A likelihood ratio of %1 or more:
%2 of same-author comparisons
%3 of different-author comparisons</source>
        <translation>Ein Likelihood-Quotient ab %1:
%2 der Vergleiche bei demselben Autor
%3 der Vergleiche bei verschiedenen Autoren</translation>
    </message>
</context>
<context>
    <name>ductus::TrainingDialog</name>
    <message>
        <source>Fine-tune the shipped models</source>
        <translation>Mitgelieferte Modelle nachtrainieren</translation>
    </message>
    <message>
        <source>Train on your own code</source>
        <translation>Mit eigenem Code trainieren</translation>
    </message>
    <message>
        <source>The learning curve appears here.</source>
        <translation>Hier erscheint die Lernkurve.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Training: %1, epoch %2.</source>
        <translation>Training: %1, Epoche %2.</translation>
    </message>
    <message>
        <source>Folders of labelled code</source>
        <translation>Ordner mit zugeordnetem Code</translation>
    </message>
    <message>
        <source>Folder for the new model</source>
        <translation>Ordner für das neue Modell</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen …</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen …</translation>
    </message>
    <message>
        <source>Labelled code:</source>
        <translation>Zugeordneter Code:</translation>
    </message>
    <message>
        <source>Each folder holds one folder an author. Some authors are held out to validate and calibrate the result. Leave out the people whom you will examine.</source>
        <translation>Jeder Ordner enthält einen Ordner je Autor. Einige Autoren werden zurückgehalten, um das Ergebnis zu validieren und zu kalibrieren. Lassen Sie die Personen weg, die Sie untersuchen werden.</translation>
    </message>
    <message>
        <source>Save to:</source>
        <translation>Speichern in:</translation>
    </message>
    <message>
        <source>An empty folder, apart from all evidence.</source>
        <translation>Ein leerer Ordner, getrennt von allem Beweismaterial.</translation>
    </message>
    <message>
        <source>Start:</source>
        <translation>Ausgangspunkt:</translation>
    </message>
    <message>
        <source>Training from nothing needs hundreds of authors.</source>
        <translation>Ein Training von Grund auf braucht Hunderte Autoren.</translation>
    </message>
    <message>
        <source>&amp;Minutes:</source>
        <translation>&amp;Minuten:</translation>
    </message>
    <message>
        <source>You can go on working meanwhile.</source>
        <translation>Sie können inzwischen weiterarbeiten.</translation>
    </message>
    <message>
        <source>Training was stopped.</source>
        <translation>Das Training wurde angehalten.</translation>
    </message>
    <message>
        <source>Reading the code…</source>
        <translation>Code wird gelesen …</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Anhalten</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Trainieren</translation>
    </message>
    <message>
        <source>The model is trained and calibrated. On the held-out authors, its equal error rate is %1 and its Cllr is %2.</source>
        <translation>Das Modell ist trainiert und kalibriert. Bei den zurückgehaltenen Autoren beträgt seine Gleichfehlerrate %1 und sein Cllr %2.</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Dieses Modell verwenden</translation>
    </message>
    <message>
        <source>Stop the training?</source>
        <translation>Training anhalten?</translation>
    </message>
</context>
<context>
    <name>ductus::TrainingRun</name>
    <message>
        <source>Add a folder of labelled code first.</source>
        <translation>Fügen Sie zuerst einen Ordner mit zugeordnetem Code hinzu.</translation>
    </message>
    <message>
        <source>Choose a folder for the new model.</source>
        <translation>Wählen Sie einen Ordner für das neue Modell.</translation>
    </message>
    <message>
        <source>The new model cannot go inside the code that it is trained on.</source>
        <translation>Das neue Modell darf nicht in dem Code liegen, mit dem es trainiert wird.</translation>
    </message>
    <message>
        <source>The training program could not be started: %1</source>
        <translation>Das Trainingsprogramm konnte nicht gestartet werden: %1</translation>
    </message>
    <message>
        <source>Training ended without a result.</source>
        <translation>Das Training endete ohne Ergebnis.</translation>
    </message>
</context>
<context>
    <name>ductus::ValidationView</name>
    <message>
        <source>Error rates</source>
        <translation>Fehlerraten</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Equal error rate (95% interval)</source>
        <translation>Gleichfehlerrate (95-%-Intervall)</translation>
    </message>
    <message>
        <source>Area under the curve (95% interval)</source>
        <translation>Fläche unter der Kurve (95-%-Intervall)</translation>
    </message>
    <message>
        <source>Ranked first</source>
        <translation>Auf Rang eins</translation>
    </message>
    <message>
        <source>In the first three</source>
        <translation>Unter den ersten drei</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>Gemessen an</translation>
    </message>
    <message>
        <source>ROC: links found against false links</source>
        <translation>ROC: gefundene gegen falsche Verknüpfungen</translation>
    </message>
    <message>
        <source>DET: both errors, close up</source>
        <translation>DET: beide Fehler aus der Nähe</translation>
    </message>
    <message>
        <source>Tippett: spread of the ratios</source>
        <translation>Tippett: Streuung der Quotienten</translation>
    </message>
    <message>
        <source>This case</source>
        <translation>Dieser Fall</translation>
    </message>
    <message>
        <source>Each of %1 known files against each of %2 authors, with the scored file left out.</source>
        <translation>Jede von %1 bekannten Dateien gegen jeden von %2 Autoren, jeweils ohne die bewertete Datei.</translation>
    </message>
    <message>
        <source>Copies left out: %1.</source>
        <translation>Ausgelassene Kopien: %1.</translation>
    </message>
    <message>
        <source>So few authors give only a rough idea: rely on the model&apos;s own figures.</source>
        <translation>So wenige Autoren geben nur ein grobes Bild: Stützen Sie sich auf die Zahlen des Modells.</translation>
    </message>
    <message>
        <source>The model, on %1</source>
        <translation>Das Modell, bei %1</translation>
    </message>
    <message>
        <source>There are no error rates for this case</source>
        <translation>Für diesen Fall gibt es keine Fehlerraten</translation>
    </message>
    <message>
        <source>The model is not validated on this language. To measure errors on the case itself, add two known authors or more, with several files each.</source>
        <translation>Das Modell ist für diese Sprache nicht validiert. Um Fehler am Fall selbst zu messen, fügen Sie mindestens zwei bekannte Autoren mit je mehreren Dateien hinzu.</translation>
    </message>
    <message>
        <source>Drag the marker on a curve to see what a threshold would cost in errors of each kind.</source>
        <translation>Ziehen Sie die Marke auf einer Kurve, um zu sehen, welche Fehler eine Schwelle kosten würde.</translation>
    </message>
    <message>
        <source>At a threshold of %1, %2 of different authors would be linked, and %3 of true links missed.</source>
        <translation>Bei einer Schwelle von %1 würden %2 der verschiedenen Autoren verknüpft und %3 der richtigen Verknüpfungen übersehen.</translation>
    </message>
    <message>
        <source>Cllr %1, at best %2; 0 is perfect and 1 is useless. Different authors at a ratio of %5 or more: %3. The same author at %6 or less: %4.</source>
        <translation>Cllr %1, bestenfalls %2; 0 ist perfekt und 1 ist nutzlos. Verschiedene Autoren mit einem Quotienten ab %5: %3. Derselbe Autor mit %6 oder weniger: %4.</translation>
    </message>
</context>
<context>
    <name>ductus::VerdictCard</name>
    <message>
        <source>likelihood ratio</source>
        <translation>Likelihood-Quotient</translation>
    </message>
</context>
<context>
    <name>ductus::WelcomePage</name>
    <message>
        <source>Cases that you save are listed here.</source>
        <translation>Hier stehen die Fälle, die Sie speichern.</translation>
    </message>
    <message>
        <source>Drop evidence here</source>
        <translation>Beweismaterial hier ablegen</translation>
    </message>
    <message>
        <source>Two files get an answer at once. A folder or an archive opens as a case.</source>
        <translation>Zu zwei Dateien gibt es sofort eine Antwort. Ein Ordner oder Archiv öffnet sich als Fall.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Loslegen</translation>
    </message>
    <message>
        <source>Explore the sample case</source>
        <translation>Beispielfall erkunden</translation>
    </message>
    <message>
        <source>Five made-up authors and four questioned files.</source>
        <translation>Fünf erfundene Autoren und vier fragliche Dateien.</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>One folder an author, or known/ and questioned/.</source>
        <translation>Ein Ordner je Autor, oder known/ und questioned/.</translation>
    </message>
    <message>
        <source>Open a saved case</source>
        <translation>Gespeicherten Fall öffnen</translation>
    </message>
    <message>
        <source>A .ductus file, with its findings and its log.</source>
        <translation>Eine .ductus-Datei mit ihren Befunden und ihrem Protokoll.</translation>
    </message>
    <message>
        <source>Read the guide</source>
        <translation>Anleitung lesen</translation>
    </message>
    <message>
        <source>Four common jobs, step by step.</source>
        <translation>Vier häufige Aufgaben, Schritt für Schritt (auf Englisch).</translation>
    </message>
    <message>
        <source>Recent cases</source>
        <translation>Letzte Fälle</translation>
    </message>
    <message>
        <source>How strongly source code points to an author, and why. Nothing leaves this computer.</source>
        <translation>Wie stark Quellcode auf einen Autor weist, und warum. Nichts verlässt diesen Rechner.</translation>
    </message>
</context>
<context>
    <name>ductus::Words</name>
    <message numerus="yes">
        <source>The style of %Ln questioned file(s) supports a known author.</source>
        <translation>
            <numerusform>Der Stil von %Ln fraglichen Datei spricht für einen bekannten Autor.</numerusform>
            <numerusform>Der Stil von %Ln fraglichen Dateien spricht jeweils für einen bekannten Autor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The evidence about %Ln questioned file(s) is conflicting.</source>
        <translation>
            <numerusform>Das Material zu %Ln fraglichen Datei ist widersprüchlich.</numerusform>
            <numerusform>Das Material zu %Ln fraglichen Dateien ist widersprüchlich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No candidate is supported for %Ln questioned file(s).</source>
        <translation>
            <numerusform>Für %Ln fragliche Datei wird kein Kandidat gestützt.</numerusform>
            <numerusform>Für %Ln fragliche Dateien wird kein Kandidat gestützt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no opinion on %Ln questioned file(s).</source>
        <translation>
            <numerusform>Zu %Ln fraglichen Datei ist keine Aussage möglich.</numerusform>
            <numerusform>Zu %Ln fraglichen Dateien ist keine Aussage möglich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %1 known files checked, %Ln stand(s) out from the other files of the same author.</source>
        <translation>
            <numerusform>Von %1 geprüften bekannten Dateien weicht %Ln von den anderen Dateien desselben Autors ab.</numerusform>
            <numerusform>Von %1 geprüften bekannten Dateien weichen %Ln von den anderen Dateien desselben Autors ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of %1 known files checked, none stands out from the other files of the same author.</source>
        <translation>Von %1 geprüften bekannten Dateien weicht keine von den anderen Dateien desselben Autors ab.</translation>
    </message>
    <message numerus="yes">
        <source>Style links questioned files into %Ln group(s).</source>
        <translation>
            <numerusform>Der Stil verknüpft fragliche Dateien zu %Ln Gruppe.</numerusform>
            <numerusform>Der Stil verknüpft fragliche Dateien zu %Ln Gruppen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Style links none of the questioned files to another.</source>
        <translation>Der Stil verknüpft keine der fraglichen Dateien mit einer anderen.</translation>
    </message>
    <message numerus="yes">
        <source>Copying was found in %Ln pair(s) of files.</source>
        <translation>
            <numerusform>In %Ln Dateipaar wurde kopiert.</numerusform>
            <numerusform>In %Ln Dateipaaren wurde kopiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) had too little personal style to be scored.</source>
        <translation>
            <numerusform>%Ln Datei hatte zu wenig persönlichen Stil für eine Bewertung.</numerusform>
            <numerusform>%Ln Dateien hatten zu wenig persönlichen Stil für eine Bewertung.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (likelihood ratio %2)</source>
        <translation>%1 (Likelihood-Quotient %2)</translation>
    </message>
    <message>
        <source>No opinion</source>
        <translation>Keine Aussage</translation>
    </message>
    <message>
        <source>No opinion: %1</source>
        <translation>Keine Aussage: %1</translation>
    </message>
    <message>
        <source>No support either way</source>
        <translation>Keine Unterstützung für eine der Seiten</translation>
    </message>
    <message>
        <source>%1 for the same author</source>
        <extracomment>%1 is a band of the verbal scale, such as &quot;Strong support&quot;</extracomment>
        <translation>%1 für denselben Autor</translation>
    </message>
    <message>
        <source>%1 for different authors</source>
        <translation>%1 für verschiedene Autoren</translation>
    </message>
    <message>
        <source>This degree of likeness is about as probable with one author as with two.</source>
        <translation>Dieser Grad an Ähnlichkeit ist bei einem Autor etwa so wahrscheinlich wie bei zweien.</translation>
    </message>
    <message>
        <source>This degree of likeness is about %1 times more probable if the author is the same than if it is another from the reference population.</source>
        <translation>Dieser Grad an Ähnlichkeit ist etwa %1-mal wahrscheinlicher, wenn der Autor derselbe ist, als wenn es ein anderer aus der Referenzpopulation ist.</translation>
    </message>
    <message>
        <source>This degree of likeness is about %1 times more probable if the author is another from the reference population than if it is the same.</source>
        <translation>Dieser Grad an Ähnlichkeit ist etwa %1-mal wahrscheinlicher, wenn der Autor ein anderer aus der Referenzpopulation ist, als wenn es derselbe ist.</translation>
    </message>
    <message>
        <source>Reference population: %1.</source>
        <translation>Referenzpopulation: %1.</translation>
    </message>
    <message>
        <source>Near-copy of exhibit %1; no opinion on authorship</source>
        <translation>Beinahe-Kopie von Asservat %1; keine Aussage zur Urheberschaft</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <extracomment>%1 is a band of the verbal scale, such as &quot;Strong support&quot;, and %2 an author</extracomment>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>Conflicting evidence about %1</source>
        <translation>Widersprüchliches Material zu %1</translation>
    </message>
    <message>
        <source>No candidate is supported</source>
        <translation>Kein Kandidat wird gestützt</translation>
    </message>
    <message>
        <source>Near-copies; no opinion on authorship</source>
        <translation>Beinahe-Kopien; keine Aussage zur Urheberschaft</translation>
    </message>
    <message>
        <source>Conflicting evidence</source>
        <translation>Widersprüchliches Material</translation>
    </message>
    <message>
        <source>Neither clearly fits nor misfits the other files of %1</source>
        <translation>Weder klar passend noch klar unpassend zu den anderen Dateien von %1</translation>
    </message>
    <message>
        <source>Does not fit the other files of %1</source>
        <translation>Passt nicht zu den anderen Dateien von %1</translation>
    </message>
    <message>
        <source>Fits the other files of %1</source>
        <translation>Passt zu den anderen Dateien von %1</translation>
    </message>
    <message>
        <source>%1 files linked by style (typical likelihood ratio %2, weakest %3)</source>
        <translation>%1 durch Stil verknüpfte Dateien (typischer Likelihood-Quotient %2, schwächster %3)</translation>
    </message>
    <message>
        <source>Exhibits %1 and %2 are identical, byte for byte</source>
        <translation>Die Asservate %1 und %2 sind Byte für Byte gleich</translation>
    </message>
    <message>
        <source>Exhibits %1 and %2 are near-copies</source>
        <translation>Die Asservate %1 und %2 sind Beinahe-Kopien</translation>
    </message>
    <message>
        <source>No passage is shared word for word.</source>
        <translation>Keine Passage ist wörtlich gleich.</translation>
    </message>
    <message>
        <source>%1: both files; %2 of the population</source>
        <translation>%1: beide Dateien; %2 der Population</translation>
    </message>
    <message>
        <source>%1 (%2 of the population), against %3 (%4)</source>
        <translation>%1 (%2 der Population), dagegen %3 (%4)</translation>
    </message>
    <message>
        <source>The words follow the verbal scale of the European Network of Forensic Science Institutes (ENFSI). A ratio under 1 supports different authors as strongly as its reciprocal would support the same author.</source>
        <translation>Die Worte folgen der verbalen Skala des European Network of Forensic Science Institutes (ENFSI). Ein Quotient unter 1 spricht so stark für verschiedene Autoren, wie sein Kehrwert für denselben Autor spräche.</translation>
    </message>
    <message>
        <source>A likelihood ratio is the weight of this evidence alone. It is not the probability that anyone wrote the code, and must be weighed with everything else that is known.</source>
        <translation>Ein Likelihood-Quotient ist allein der Beweiswert dieses Materials. Er ist nicht die Wahrscheinlichkeit, dass jemand den Code geschrieben hat, und muss mit allem sonst Bekannten abgewogen werden.</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <extracomment>A figure and its interval</extracomment>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>The form of a date, in the letters of QLocale::toString</extracomment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Importing exhibits</source>
        <translation>Asservate werden importiert</translation>
    </message>
    <message>
        <source>Reading files</source>
        <translation>Dateien werden gelesen</translation>
    </message>
    <message>
        <source>Stripping unused code</source>
        <translation>Ungenutzter Code wird entfernt</translation>
    </message>
    <message>
        <source>Describing style</source>
        <translation>Stil wird beschrieben</translation>
    </message>
    <message>
        <source>Fitting topics</source>
        <translation>Themen werden angepasst</translation>
    </message>
    <message>
        <source>Comparing files</source>
        <translation>Dateien werden verglichen</translation>
    </message>
    <message>
        <source>Finding reasons</source>
        <translation>Gründe werden ermittelt</translation>
    </message>
    <message>
        <source>Measuring error rates</source>
        <translation>Fehlerraten werden gemessen</translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation>Karte wird gezeichnet</translation>
    </message>
    <message>
        <source>Verifying the case</source>
        <translation>Fall wird geprüft</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Wird geschrieben</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Bekannt</translation>
    </message>
    <message>
        <source>Questioned</source>
        <translation>Fraglich</translation>
    </message>
    <message>
        <source>Base code</source>
        <translation>Basiscode</translation>
    </message>
    <message>
        <source>Other language</source>
        <translation>Andere Sprache</translation>
    </message>
    <message>
        <source>Code as written</source>
        <translation>Code wie geschrieben</translation>
    </message>
    <message>
        <source>Stripped code</source>
        <translation>Bereinigter Code</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>Kombiniert</translation>
    </message>
    <message>
        <source>N-gram</source>
        <translation>N-Gramm</translation>
    </message>
    <message>
        <source>Combines engines, and sets their scores against a reference population. It alone is calibrated to give likelihood ratios.</source>
        <translation>Kombiniert Verfahren und setzt ihre Scores in Bezug zu einer Referenzpopulation. Nur dieses Verfahren ist auf Likelihood-Quotienten kalibriert.</translation>
    </message>
    <message>
        <source>Compares short runs of characters, both common and rare. Its score can be traced to lines of the code.</source>
        <translation>Vergleicht kurze Zeichenfolgen, häufige wie seltene. Der Score lässt sich auf Zeilen des Codes zurückführen.</translation>
    </message>
    <message>
        <source>A neural network that reads the characters of each line, then the lines of the file, and was trained to place files by one author close together.</source>
        <translation>Ein neuronales Netz, das die Zeichen jeder Zeile und dann die Zeilen der Datei liest. Es wurde trainiert, Dateien eines Autors nahe beieinander anzuordnen.</translation>
    </message>
    <message>
        <source>A topic model. It describes a file as a mixture of recurring patterns, and compares the mixtures by their Hellinger distance.</source>
        <translation>Ein Themenmodell. Es beschreibt eine Datei als Mischung wiederkehrender Muster und vergleicht die Mischungen nach ihrem Hellinger-Abstand.</translation>
    </message>
    <message>
        <source>No support</source>
        <translation>Keine Unterstützung</translation>
    </message>
    <message>
        <source>Weak support</source>
        <translation>Schwache Unterstützung</translation>
    </message>
    <message>
        <source>Moderate support</source>
        <translation>Mäßige Unterstützung</translation>
    </message>
    <message>
        <source>Moderately strong support</source>
        <translation>Mäßig starke Unterstützung</translation>
    </message>
    <message>
        <source>Strong support</source>
        <translation>Starke Unterstützung</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Not supported</source>
        <translation>Nicht gestützt</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>Gestützt</translation>
    </message>
    <message>
        <source>Conflicting</source>
        <translation>Widersprüchlich</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Zu kurz</translation>
    </message>
    <message>
        <source>Generated code</source>
        <translation>Generierter Code</translation>
    </message>
    <message>
        <source>Minified code</source>
        <translation>Minifizierter Code</translation>
    </message>
    <message>
        <source>Only base code</source>
        <translation>Nur Basiscode</translation>
    </message>
    <message>
        <source>Different languages</source>
        <translation>Verschiedene Sprachen</translation>
    </message>
    <message>
        <source>Language not validated</source>
        <translation>Sprache nicht validiert</translation>
    </message>
    <message>
        <source>Not calibrated</source>
        <translation>Nicht kalibriert</translation>
    </message>
    <message>
        <source>Near-copy</source>
        <translation>Beinahe-Kopie</translation>
    </message>
    <message>
        <source>No known files</source>
        <translation>Keine bekannten Dateien</translation>
    </message>
    <message>
        <source>There is too little code to show a style.</source>
        <translation>Es gibt zu wenig Code, um einen Stil zu zeigen.</translation>
    </message>
    <message>
        <source>The code says that a program generated it, so its style is not a person&apos;s.</source>
        <translation>Der Code gibt an, von einem Programm erzeugt zu sein; sein Stil ist daher nicht der einer Person.</translation>
    </message>
    <message>
        <source>The code is minified: its layout and names are not a person&apos;s.</source>
        <translation>Der Code ist minifiziert: Layout und Namen stammen nicht von einer Person.</translation>
    </message>
    <message>
        <source>The files are in different programming languages, and comparing across languages has not been validated.</source>
        <translation>Die Dateien sind in verschiedenen Programmiersprachen geschrieben, und ein Vergleich über Sprachen hinweg ist nicht validiert.</translation>
    </message>
    <message>
        <source>Ductus has not been validated on this programming language. Scores and ranks are leads, not a weight of evidence.</source>
        <translation>Ductus ist für diese Programmiersprache nicht validiert. Scores und Ränge sind Hinweise, kein Beweiswert.</translation>
    </message>
    <message>
        <source>These scores are not calibrated. Scores and ranks are leads, not a weight of evidence.</source>
        <translation>Diese Scores sind nicht kalibriert. Scores und Ränge sind Hinweise, kein Beweiswert.</translation>
    </message>
    <message>
        <source>The files are near-copies. That points to copying, but does not show who wrote the code or who copied it.</source>
        <translation>Die Dateien sind Beinahe-Kopien. Das deutet auf Kopieren hin, zeigt aber nicht, wer den Code geschrieben und wer ihn kopiert hat.</translation>
    </message>
    <message>
        <source>There are no known files to compare with.</source>
        <translation>Es gibt keine bekannten Dateien zum Vergleich.</translation>
    </message>
    <message>
        <source>Another candidate is supported about as well.</source>
        <translation>Ein anderer Kandidat wird etwa ebenso gestützt.</translation>
    </message>
    <message>
        <source>%1 known authors of this case</source>
        <translation>%1 bekannte Autoren dieses Falls</translation>
    </message>
    <message>
        <source>%1 groups of linked files in this case</source>
        <translation>%1 Gruppen verknüpfter Dateien in diesem Fall</translation>
    </message>
    <message>
        <source>The code is unlike any on which the method was validated, so the ratio has been moved toward 1.</source>
        <translation>Der Code ähnelt keinem, an dem das Verfahren validiert wurde. Der Quotient wurde daher in Richtung 1 verschoben.</translation>
    </message>
    <message>
        <source>Unfamiliar code</source>
        <translation>Unvertrauter Code</translation>
    </message>
    <message>
        <source>Identical to %1</source>
        <translation>Identisch mit %1</translation>
    </message>
    <message>
        <source>Near-copy of %1</source>
        <translation>Beinahe-Kopie von %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln pair(s) of files, an author reused their own code.</source>
        <translation>
            <numerusform>In %Ln Dateipaar hat ein Autor eigenen Code wiederverwendet.</numerusform>
            <numerusform>In %Ln Dateipaaren hat ein Autor eigenen Code wiederverwendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of the model&apos;s training authors</source>
        <translation>%1 der Trainingsautoren des Modells</translation>
    </message>
    <message>
        <source>%1 open-source projects, sampled for the model</source>
        <translation>%1 für das Modell ausgewählte Open-Source-Projekte</translation>
    </message>
    <message>
        <source>Passages shared word for word, which anyone could have pasted, point one way, and the rest of the file does not bear them out.</source>
        <translation>Wortgleiche Passagen, die jeder hätte einfügen können, weisen in eine Richtung, doch der Rest der Datei bestätigt sie nicht.</translation>
    </message>
    <message>
        <source>Text that both files have makes up %1 of the first and %2 of the second.</source>
        <translation>Text, den beide Dateien enthalten, macht %1 der ersten und %2 der zweiten aus.</translation>
    </message>
    <message>
        <source>Without the shared passages the likelihood ratio is %1.</source>
        <translation>Ohne die gemeinsamen Passagen beträgt der Likelihood-Quotient %1.</translation>
    </message>
    <message>
        <source>Without the shared passages there is no opinion.</source>
        <translation>Ohne die gemeinsamen Passagen ist keine Aussage möglich.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln passage(s) that several authors share were masked as starter code.</source>
        <translation>
            <numerusform>%Ln Passage, die mehrere Autoren gemeinsam haben, wurde als Vorgabecode maskiert.</numerusform>
            <numerusform>%Ln Passagen, die mehrere Autoren gemeinsam haben, wurden als Vorgabecode maskiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The files were weighed together, %1 against %2. The lines and habits shown are from one file of each side.</source>
        <translation>Die Dateien wurden gemeinsam bewertet, %1 gegen %2. Die gezeigten Zeilen und Gewohnheiten stammen aus je einer Datei jeder Seite.</translation>
    </message>
    <message>
        <source>A file is flagged at a ratio of %1 or less against its author&apos;s other files.</source>
        <translation>Eine Datei ist bei einem Quotienten von %1 oder weniger gegenüber den anderen Dateien ihres Autors auffällig.</translation>
    </message>
    <message>
        <source>File against file, on %1 authors who were not used to fit the model.</source>
        <translation>Datei gegen Datei, an %1 Autoren, die nicht zur Anpassung des Modells dienten.</translation>
    </message>
    <message>
        <source>File against an author&apos;s files, on %1 authors who were not used to fit the model.</source>
        <translation>Datei gegen die Dateien eines Autors, an %1 Autoren, die nicht zur Anpassung des Modells dienten.</translation>
    </message>
    <message>
        <source>These findings are out of date: they were made by version %1.</source>
        <translation>Diese Befunde sind veraltet: Sie stammen von Version %1.</translation>
    </message>
    <message>
        <source>That version overstated likelihood ratios on coursework. Analyse the case again.</source>
        <translation>Jene Version gab für Studienarbeiten zu hohe Likelihood-Quotienten an. Analysieren Sie den Fall erneut.</translation>
    </message>
    <message>
        <source>In this case a candidate counts as supported from a likelihood ratio of %1. Ratios are not adjusted for the number of candidates, which is %2. In a search of that size, the number of wrong candidates expected to reach the threshold by chance is at most %3 for each file.</source>
        <translation>In diesem Fall gilt ein Kandidat ab einem Likelihood-Quotienten von %1 als gestützt. Die Quotienten sind nicht an die Zahl der Kandidaten angepasst, die %2 beträgt. Bei einer Suche dieser Größe erreichen je Datei im Mittel höchstens %3 falsche Kandidaten zufällig die Schwelle.</translation>
    </message>
    <message>
        <source>its own validation code</source>
        <translation>seinen eigenen Validierungscode</translation>
    </message>
    <message>
        <source>coursework</source>
        <translation>Studienarbeiten</translation>
    </message>
    <message>
        <source>contest code</source>
        <translation>Wettbewerbscode</translation>
    </message>
    <message>
        <source>colleagues&apos; code in one repository</source>
        <translation>Code von Kollegen in einem Repository</translation>
    </message>
    <message>
        <source>Nearly all of the code is base code or starter code, which does not count as style.</source>
        <translation>Fast der ganze Code ist Basiscode oder Vorgabecode und zählt nicht als Stil.</translation>
    </message>
    <message>
        <source>The code is too unlike any on which the method was validated. Scores and ranks are leads, not a weight of evidence.</source>
        <translation>Der Code ist allem zu unähnlich, woran das Verfahren validiert wurde. Scores und Ränge sind Hinweise, kein Beweisgewicht.</translation>
    </message>
    <message>
        <source>%1 known authors of this case, with %2 of the model&apos;s training authors</source>
        <translation>%1 bekannte Autoren dieses Falls, mit %2 Trainingsautoren des Modells</translation>
    </message>
    <message>
        <source>%1 files or submissions of this case, with %2 of the model&apos;s training authors</source>
        <translation>%1 Dateien oder Abgaben dieses Falls, mit %2 Trainingsautoren des Modells</translation>
    </message>
    <message>
        <source>A file is flagged at a ratio of %1 or less against its author&apos;s other files. The threshold falls with the number of the author&apos;s files, so that handing in more does not make a flag more likely. It is up to ten times lower for a file that is partly starter code.</source>
        <translation>Eine Datei ist bei einem Quotienten von %1 oder weniger gegenüber den anderen Dateien ihres Autors auffällig. Die Schwelle sinkt mit der Zahl seiner Dateien, damit mehr Abgaben eine Auffälligkeit nicht wahrscheinlicher machen. Für eine Datei, die teilweise Vorgabecode ist, liegt sie bis zu zehnmal niedriger.</translation>
    </message>
</context>
<context>
    <name>ductus::Workspace</name>
    <message>
        <source>Untitled case</source>
        <translation>Unbenannter Fall</translation>
    </message>
    <message>
        <source>Exhibit %1 (removed)</source>
        <translation>Asservat %1 (entfernt)</translation>
    </message>
    <message>
        <source>The case is saved. From now on, every change is saved as you make it.</source>
        <translation>Der Fall ist gespeichert. Von nun an wird jede Änderung sofort gespeichert.</translation>
    </message>
    <message>
        <source>Files added: %1. Already in the case: %2.</source>
        <translation>Hinzugefügte Dateien: %1. Bereits im Fall: %2.</translation>
    </message>
    <message>
        <source>relabelling</source>
        <translation>Neuzuordnung</translation>
    </message>
    <message>
        <source>setting aside</source>
        <translation>Zurückstellen</translation>
    </message>
    <message>
        <source>including</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>change of encoding</source>
        <translation>Änderung der Kodierung</translation>
    </message>
    <message>
        <source>change of case details</source>
        <translation>Änderung der Falldaten</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>removal of a note</source>
        <translation>Entfernen einer Notiz</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Forensic analysis of source code authorship</source>
        <translation>Forensische Analyse der Urheberschaft von Quellcode</translation>
    </message>
    <message>
        <source>A saved case, a folder, an archive, or two files to compare.</source>
        <translation>Ein gespeicherter Fall, ein Ordner, ein Archiv oder zwei zu vergleichende Dateien.</translation>
    </message>
</context>
</TS>
