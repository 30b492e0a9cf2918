<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Analysis</name>
    <message>
        <source>The model %1 cannot be read: %2</source>
        <translation>Não foi possível ler o modelo %1: %2</translation>
    </message>
    <message>
        <source>The evidence has changed. Analyse the case again.</source>
        <translation>As evidências mudaram. Analise o caso novamente.</translation>
    </message>
    <message>
        <source>%1 has no known file that can be analysed.</source>
        <translation>%1 não tem arquivo conhecido que possa ser analisado.</translation>
    </message>
    <message>
        <source>Exhibit %1 is not among the files that are analysed.</source>
        <translation>A peça %1 não está entre os arquivos analisados.</translation>
    </message>
    <message>
        <source>An evaluation needs two authors, one of them with two files.</source>
        <translation>Uma avaliação exige dois autores, um deles com dois arquivos.</translation>
    </message>
</context>
<context>
    <name>CaseText</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 e mais %2</translation>
    </message>
    <message>
        <source>The case was created.</source>
        <translation>O caso foi criado.</translation>
    </message>
    <message>
        <source>The case was saved as a project file.</source>
        <translation>O caso foi salvo como arquivo de projeto.</translation>
    </message>
    <message>
        <source>Exhibit %1 was imported.</source>
        <translation>A peça %1 foi importada.</translation>
    </message>
    <message>
        <source>Exhibits %1 to %2 were imported.</source>
        <translation>As peças %1 a %2 foram importadas.</translation>
    </message>
    <message>
        <source>Exhibits relabelled: %1.</source>
        <translation>Peças com novo rótulo: %1.</translation>
    </message>
    <message>
        <source>Exhibits removed: %1.</source>
        <translation>Peças removidas: %1.</translation>
    </message>
    <message>
        <source>Exhibits excluded from analysis: %1.</source>
        <translation>Peças excluídas da análise: %1.</translation>
    </message>
    <message>
        <source>Exhibits taken into analysis: %1.</source>
        <translation>Peças incluídas na análise: %1.</translation>
    </message>
    <message>
        <source>Exhibit %1 is now read as %2.</source>
        <translation>A peça %1 agora é lida como %2.</translation>
    </message>
    <message>
        <source>The case details were changed.</source>
        <translation>Os dados do caso foram alterados.</translation>
    </message>
    <message>
        <source>Note %1 was written.</source>
        <translation>A nota %1 foi escrita.</translation>
    </message>
    <message>
        <source>Note %1 was removed.</source>
        <translation>A nota %1 foi removida.</translation>
    </message>
    <message>
        <source>A file with the SHA-256 %1 was exported.</source>
        <translation>Um arquivo com o SHA-256 %1 foi exportado.</translation>
    </message>
    <message>
        <source>Entry %1 of the audit log has been changed.</source>
        <translation>A entrada %1 da trilha de auditoria foi alterada.</translation>
    </message>
    <message>
        <source>The end of the audit log is missing.</source>
        <translation>Falta o final da trilha de auditoria.</translation>
    </message>
    <message>
        <source>The audit log has a gap before entry %1.</source>
        <translation>A trilha de auditoria tem uma lacuna antes da entrada %1.</translation>
    </message>
    <message>
        <source>The exhibits&apos; records, the labels, notes, case details or results are not as the audit log left them.</source>
        <translation>Os registros das peças, os rótulos, as notas, os dados do caso ou os resultados não estão como a trilha de auditoria os deixou.</translation>
    </message>
    <message>
        <source>%1 names files, but not which column holds their authors. Head the columns &quot;file&quot; and &quot;author&quot;.</source>
        <translation>%1 cita arquivos, mas não diz qual coluna contém os autores. Use os cabeçalhos “file” e “author”.</translation>
    </message>
    <message>
        <source>%1: the role is &quot;%2&quot;, and must be known, questioned or base.</source>
        <translation>%1: o papel é “%2”, mas deve ser known, questioned ou base.</translation>
    </message>
    <message>
        <source>%1: the author runs over several lines. Is a quotation mark not closed?</source>
        <translation>%1: o autor ocupa várias linhas. Faltou fechar aspas?</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, linha %2</translation>
    </message>
    <message>
        <source>%1: several files are called &quot;%2&quot;. Give its folder too.</source>
        <translation>%1: vários arquivos se chamam “%2”. Informe também a pasta.</translation>
    </message>
    <message>
        <source>%1: there is no file &quot;%2&quot;.</source>
        <translation>%1: não existe o arquivo “%2”.</translation>
    </message>
    <message>
        <source>%1: an earlier line gives %2 another author.</source>
        <translation>%1: uma linha anterior dá outro autor a %2.</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is not installed.</source>
        <translation>O driver SQLite do Qt não está instalado.</translation>
    </message>
    <message>
        <source>The project %1 is damaged, or was changed outside Ductus: %2</source>
        <translation>O projeto %1 está danificado ou foi alterado fora do Ductus: %2</translation>
    </message>
    <message>
        <source>%1 is not a Ductus project.</source>
        <translation>%1 não é um projeto do Ductus.</translation>
    </message>
    <message>
        <source>Another program is using %1. Try again when it has finished.</source>
        <translation>Outro programa está usando %1. Tente de novo quando ele terminar.</translation>
    </message>
    <message>
        <source>%1 is read-only. Save a copy elsewhere to change it.</source>
        <translation>%1 é somente leitura. Salve uma cópia em outro lugar para alterá-lo.</translation>
    </message>
    <message>
        <source>The disk is full, so nothing in %1 was changed.</source>
        <translation>O disco está cheio, por isso nada foi alterado em %1.</translation>
    </message>
    <message>
        <source>The disk is full or failing, so nothing in %1 was changed.</source>
        <translation>O disco está cheio ou com defeito, por isso nada foi alterado em %1.</translation>
    </message>
    <message>
        <source>Could not open %1. Check the permissions of the file and its folder.</source>
        <translation>Não foi possível abrir %1. Verifique as permissões do arquivo e da pasta.</translation>
    </message>
    <message>
        <source>The file could not be read.</source>
        <translation>Não foi possível ler o arquivo.</translation>
    </message>
    <message>
        <source>The file is empty of code.</source>
        <translation>O arquivo não contém código.</translation>
    </message>
    <message>
        <source>The file is binary, not text.</source>
        <translation>O arquivo é binário, não texto.</translation>
    </message>
    <message>
        <source>It is not an ordinary file, but a folder, pipe, socket or device.</source>
        <translation>Não é um arquivo comum, mas uma pasta, um pipe, um soquete ou um dispositivo.</translation>
    </message>
    <message>
        <source>The link does not lead to a file inside the evidence, so it was not followed.</source>
        <translation>O link não leva a um arquivo dentro das evidências, por isso não foi seguido.</translation>
    </message>
    <message>
        <source>It is build output, or belongs to a tool or a third-party package.</source>
        <translation>É produto de compilação ou pertence a uma ferramenta ou a um pacote de terceiros.</translation>
    </message>
    <message>
        <source>The file is documentation, settings or data, not code.</source>
        <translation>O arquivo é documentação, configuração ou dados, não código.</translation>
    </message>
    <message>
        <source>The file is the table that says who wrote which file.</source>
        <translation>O arquivo é a tabela que diz quem escreveu cada arquivo.</translation>
    </message>
    <message>
        <source>The file is past a limit on size.</source>
        <translation>O arquivo excede um limite de tamanho.</translation>
    </message>
    <message>
        <source>A line is past the limit on length.</source>
        <translation>Uma linha excede o limite de comprimento.</translation>
    </message>
    <message>
        <source>It is past the limit on nested folders and archives, or on a path&apos;s length.</source>
        <translation>Excede o limite de pastas e arquivos compactados aninhados ou de comprimento do caminho.</translation>
    </message>
    <message>
        <source>The archive is damaged here, so files may be missing.</source>
        <translation>O arquivo compactado está danificado neste ponto, por isso podem faltar arquivos.</translation>
    </message>
    <message>
        <source>It is protected by a password.</source>
        <translation>Está protegido por senha.</translation>
    </message>
    <message>
        <source>The file is not a readable Jupyter notebook.</source>
        <translation>O arquivo não é um notebook Jupyter legível.</translation>
    </message>
    <message>
        <source>The file is not in known/AUTHOR, questioned or base.</source>
        <translation>O arquivo não está em known/AUTOR, questioned ou base.</translation>
    </message>
    <message>
        <source>The examiner excluded it.</source>
        <translation>O perito o excluiu.</translation>
    </message>
    <message>
        <source>mixed</source>
        <comment>line ends</comment>
        <translation>mistos</translation>
    </message>
    <message>
        <source>none</source>
        <comment>line ends</comment>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>The bytes of exhibit %1, %2, do not match its SHA-256.</source>
        <translation>Os bytes da peça %1, %2, não correspondem ao seu SHA-256.</translation>
    </message>
    <message>
        <source>The record of exhibit %1, %2, makes no sense.</source>
        <translation>O registro da peça %1, %2, é inválido.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>Não foi possível gravar %1: %2</translation>
    </message>
    <message>
        <source>It is a Ductus project, which is never replaced.</source>
        <translation>É um projeto do Ductus, que nunca é substituído.</translation>
    </message>
    <message>
        <source>Could not read %1: %2</source>
        <translation>Não foi possível ler %1: %2</translation>
    </message>
    <message>
        <source>%1 was not read: %2.</source>
        <translation>%1 não foi lido: %2.</translation>
    </message>
    <message>
        <source>The name of a file or folder is empty.</source>
        <translation>O nome de um arquivo ou pasta está vazio.</translation>
    </message>
    <message>
        <source>too many files and folders; the limit for one import is %1</source>
        <translation>arquivos e pastas demais; o limite por importação é %1</translation>
    </message>
    <message>
        <source>too large when unpacked; the limit for one import is %1</source>
        <translation>grande demais ao ser extraído; o limite por importação é %1</translation>
    </message>
    <message>
        <source>too much text; the limit for one import is %1</source>
        <translation>texto demais; o limite por importação é %1</translation>
    </message>
    <message>
        <source>its size changed while it was read</source>
        <translation>o tamanho mudou durante a leitura</translation>
    </message>
    <message>
        <source>%1 is marked as known, so it needs an author.</source>
        <translation>%1 está marcado como conhecido, por isso precisa de um autor.</translation>
    </message>
    <message>
        <source>%1 names none of the files. It needs a row for each file, with its path and its author.</source>
        <translation>%1 não cita nenhum dos arquivos. É preciso uma linha por arquivo, com o caminho e o autor.</translation>
    </message>
    <message>
        <source>A table was not used. %1</source>
        <translation>Uma tabela não foi usada. %1</translation>
    </message>
    <message>
        <source>Further lines of the table that fit no file: %1.</source>
        <translation>Outras linhas da tabela que não correspondem a nenhum arquivo: %1.</translation>
    </message>
    <message>
        <source>Files set aside for lying outside known/AUTHOR, questioned and base: %1, such as %2.</source>
        <translation>Arquivos postos à parte por estarem fora de known/AUTOR, questioned e base: %1, como %2.</translation>
    </message>
    <message>
        <source>Files taken as questioned, as nothing names their author: %1, such as %2.</source>
        <translation>Arquivos tratados como questionados, pois nada indica o autor: %1, como %2.</translation>
    </message>
    <message>
        <source>Case folder</source>
        <translation>Pasta de caso</translation>
    </message>
    <message>
        <source>Table of files and authors</source>
        <translation>Tabela de arquivos e autores</translation>
    </message>
    <message>
        <source>Moodle download</source>
        <translation>Download do Moodle</translation>
    </message>
    <message>
        <source>Canvas download</source>
        <translation>Download do Canvas</translation>
    </message>
    <message>
        <source>A folder for each author</source>
        <translation>Uma pasta por autor</translation>
    </message>
    <message>
        <source>No authors given</source>
        <translation>Sem autores informados</translation>
    </message>
    <message>
        <source>Ductus expects one of these, as a folder or an archive:
- a case: known/AUTHOR/..., questioned/... and, if there is starter code, base/...
- a folder or an archive for each author
- a Moodle or Canvas download
- files, with a CSV table beside them that has the columns file and author</source>
        <translation>O Ductus espera um destes, como pasta ou arquivo compactado:
- um caso: known/AUTOR/..., questioned/... e, se houver código inicial, base/...
- uma pasta ou um arquivo compactado por autor
- um download do Moodle ou do Canvas
- arquivos acompanhados de uma tabela CSV com as colunas file e author</translation>
    </message>
    <message>
        <source>The case has no exhibit %1.</source>
        <translation>O caso não tem a peça %1.</translation>
    </message>
    <message>
        <source>%1 has no text to analyse.</source>
        <translation>%1 não tem texto para analisar.</translation>
    </message>
    <message>
        <source>%1 exists already, and Ductus never replaces a file with a project. Choose another name.</source>
        <translation>%1 já existe, e o Ductus nunca substitui um arquivo por um projeto. Escolha outro nome.</translation>
    </message>
    <message>
        <source>There is no project file %1.</source>
        <translation>Não existe o arquivo de projeto %1.</translation>
    </message>
    <message>
        <source>Cached descriptors that are damaged, and will be computed again: %1.</source>
        <translation>Descritores em cache danificados, que serão recalculados: %1.</translation>
    </message>
    <message>
        <source>Could not tell who wrote the files in %1.</source>
        <translation>Não foi possível saber quem escreveu os arquivos em %1.</translation>
    </message>
    <message>
        <source>%1 was made by a newer Ductus (format %2; this one reads format %3). It has not been changed.</source>
        <translation>%1 foi criado por um Ductus mais novo (formato %2; este lê o formato %3). O arquivo não foi alterado.</translation>
    </message>
    <message>
        <source>Its tables are not those of a project.</source>
        <translation>As tabelas não são as de um projeto.</translation>
    </message>
    <message>
        <source>The audit log&apos;s protection against changes was removed.</source>
        <translation>A proteção da trilha de auditoria contra alterações foi removida.</translation>
    </message>
    <message>
        <source>Findings were made on the evidence with the fingerprint %1.</source>
        <translation>Foram obtidos achados sobre as evidências com a impressão digital %1.</translation>
    </message>
    <message>
        <source>%1 needs a header with the columns &quot;file&quot; and &quot;assignment&quot;.</source>
        <translation>%1 precisa de um cabeçalho com as colunas “file” e “assignment”.</translation>
    </message>
    <message>
        <source>%1: an earlier line gives %2 another assignment.</source>
        <translation>%1: uma linha anterior atribui %2 a outra tarefa.</translation>
    </message>
    <message>
        <source>The file is the table that says which file belongs to which assignment.</source>
        <translation>O arquivo é a tabela que diz a qual tarefa pertence cada arquivo.</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>The stored findings are damaged. Analyse the case again.</source>
        <translation>Os achados armazenados estão danificados. Analise o caso novamente.</translation>
    </message>
    <message>
        <source>The findings were stored by a newer version of Ductus.</source>
        <translation>Os achados foram armazenados por uma versão mais nova do Ductus.</translation>
    </message>
</context>
<context>
    <name>Habits</name>
    <message>
        <source>indents with tabs</source>
        <translation>indenta com tabulações</translation>
    </message>
    <message>
        <source>indents by two spaces</source>
        <translation>indenta com dois espaços</translation>
    </message>
    <message>
        <source>indents by three spaces</source>
        <translation>indenta com três espaços</translation>
    </message>
    <message>
        <source>indents by four spaces</source>
        <translation>indenta com quatro espaços</translation>
    </message>
    <message>
        <source>indents by an unusual number of spaces</source>
        <translation>indenta com um número incomum de espaços</translation>
    </message>
    <message>
        <source>an opening brace at the end of the line</source>
        <translation>chave de abertura no fim da linha</translation>
    </message>
    <message>
        <source>an opening brace on a line of its own</source>
        <translation>chave de abertura em linha própria</translation>
    </message>
    <message>
        <source>a space before an opening brace</source>
        <translation>espaço antes da chave de abertura</translation>
    </message>
    <message>
        <source>no space before an opening brace</source>
        <translation>sem espaço antes da chave de abertura</translation>
    </message>
    <message>
        <source>else on the line of the closing brace</source>
        <translation>else na linha da chave de fechamento</translation>
    </message>
    <message>
        <source>else on a new line after the closing brace</source>
        <translation>else em nova linha após a chave de fechamento</translation>
    </message>
    <message>
        <source>a body without braces on the line of its condition</source>
        <translation>corpo sem chaves na linha da condição</translation>
    </message>
    <message>
        <source>a body without braces on the next line</source>
        <translation>corpo sem chaves na linha seguinte</translation>
    </message>
    <message>
        <source>a space after a comma</source>
        <translation>espaço após a vírgula</translation>
    </message>
    <message>
        <source>no space after a comma</source>
        <translation>sem espaço após a vírgula</translation>
    </message>
    <message>
        <source>a space on both sides of a comma</source>
        <translation>espaço dos dois lados da vírgula</translation>
    </message>
    <message>
        <source>a space before a comma and none after</source>
        <translation>espaço antes da vírgula e nenhum depois</translation>
    </message>
    <message>
        <source>a space after the semicolons of a for loop</source>
        <translation>espaço após cada ponto e vírgula de um laço for</translation>
    </message>
    <message>
        <source>no space after the semicolons of a for loop</source>
        <translation>sem espaço após cada ponto e vírgula de um laço for</translation>
    </message>
    <message>
        <source>a space on both sides of the semicolons of a for loop</source>
        <translation>espaço dos dois lados de cada ponto e vírgula de um laço for</translation>
    </message>
    <message>
        <source>a space only before the semicolons of a for loop</source>
        <translation>espaço só antes de cada ponto e vírgula de um laço for</translation>
    </message>
    <message>
        <source>spaces around = in an assignment</source>
        <translation>espaços em torno de = na atribuição</translation>
    </message>
    <message>
        <source>no spaces around = in an assignment</source>
        <translation>sem espaços em torno de = na atribuição</translation>
    </message>
    <message>
        <source>a space on only one side of =</source>
        <translation>espaço de um só lado de =</translation>
    </message>
    <message>
        <source>spaces around comparisons such as ==</source>
        <translation>espaços em torno de comparações como ==</translation>
    </message>
    <message>
        <source>no spaces around comparisons such as ==</source>
        <translation>sem espaços em torno de comparações como ==</translation>
    </message>
    <message>
        <source>a space on only one side of comparisons such as ==</source>
        <translation>espaço de um só lado de comparações como ==</translation>
    </message>
    <message>
        <source>spaces around + and -</source>
        <translation>espaços em torno de + e -</translation>
    </message>
    <message>
        <source>no spaces around + and -</source>
        <translation>sem espaços em torno de + e -</translation>
    </message>
    <message>
        <source>a space on only one side of + and -</source>
        <translation>espaço de um só lado de + e -</translation>
    </message>
    <message>
        <source>spaces around &lt;&lt; and &gt;&gt;</source>
        <translation>espaços em torno de &lt;&lt; e &gt;&gt;</translation>
    </message>
    <message>
        <source>no spaces around &lt;&lt; and &gt;&gt;</source>
        <translation>sem espaços em torno de &lt;&lt; e &gt;&gt;</translation>
    </message>
    <message>
        <source>a space on only one side of &lt;&lt; and &gt;&gt;</source>
        <translation>espaço de um só lado de &lt;&lt; e &gt;&gt;</translation>
    </message>
    <message>
        <source>a space between if, for or while and its parenthesis</source>
        <translation>espaço entre if, for ou while e o parêntese</translation>
    </message>
    <message>
        <source>no space between if, for or while and its parenthesis</source>
        <translation>sem espaço entre if, for ou while e o parêntese</translation>
    </message>
    <message>
        <source>a space between a function&apos;s name and its parenthesis</source>
        <translation>espaço entre o nome da função e o parêntese</translation>
    </message>
    <message>
        <source>no space between a function&apos;s name and its parenthesis</source>
        <translation>sem espaço entre o nome da função e o parêntese</translation>
    </message>
    <message>
        <source>spaces just inside parentheses</source>
        <translation>espaços logo dentro dos parênteses</translation>
    </message>
    <message>
        <source>no spaces just inside parentheses</source>
        <translation>sem espaços logo dentro dos parênteses</translation>
    </message>
    <message>
        <source>counts with i++</source>
        <translation>conta com i++</translation>
    </message>
    <message>
        <source>counts with ++i</source>
        <translation>conta com ++i</translation>
    </message>
    <message>
        <source>counts with i += 1</source>
        <translation>conta com i += 1</translation>
    </message>
    <message>
        <source>joins the words of a name in camelCase</source>
        <translation>une as palavras de um nome em camelCase</translation>
    </message>
    <message>
        <source>joins the words of a name with underscores</source>
        <translation>une as palavras de um nome com sublinhados</translation>
    </message>
    <message>
        <source>comments with //</source>
        <translation>comenta com //</translation>
    </message>
    <message>
        <source>comments with /* and */</source>
        <translation>comenta com /* e */</translation>
    </message>
    <message>
        <source>a space at the start of a comment</source>
        <translation>espaço no início do comentário</translation>
    </message>
    <message>
        <source>no space at the start of a comment</source>
        <translation>sem espaço no início do comentário</translation>
    </message>
    <message>
        <source>no white space at the ends of lines</source>
        <translation>sem espaços em branco no fim das linhas</translation>
    </message>
    <message>
        <source>white space left at the ends of lines</source>
        <translation>espaços em branco no fim das linhas</translation>
    </message>
    <message>
        <source>hardly any blank lines</source>
        <translation>quase nenhuma linha em branco</translation>
    </message>
    <message>
        <source>a moderate number of blank lines</source>
        <translation>número moderado de linhas em branco</translation>
    </message>
    <message>
        <source>many blank lines</source>
        <translation>muitas linhas em branco</translation>
    </message>
    <message>
        <source>an endless loop written as while true</source>
        <translation>laço infinito escrito como while true</translation>
    </message>
    <message>
        <source>an endless loop written as while 1</source>
        <translation>laço infinito escrito como while 1</translation>
    </message>
    <message>
        <source>an endless loop written as for (;;)</source>
        <translation>laço infinito escrito como for (;;)</translation>
    </message>
    <message>
        <source>a space after #include</source>
        <translation>espaço após #include</translation>
    </message>
    <message>
        <source>no space after #include</source>
        <translation>sem espaço após #include</translation>
    </message>
    <message>
        <source>includes the whole library with bits/stdc++.h</source>
        <translation>inclui a biblioteca inteira com bits/stdc++.h</translation>
    </message>
    <message>
        <source>includes headers one by one</source>
        <translation>inclui os cabeçalhos um a um</translation>
    </message>
    <message>
        <source>reads and writes with cin and cout</source>
        <translation>lê e escreve com cin e cout</translation>
    </message>
    <message>
        <source>reads and writes with scanf and printf</source>
        <translation>lê e escreve com scanf e printf</translation>
    </message>
    <message>
        <source>ends output lines with endl</source>
        <translation>termina as linhas de saída com endl</translation>
    </message>
    <message>
        <source>ends output lines with a newline in a string</source>
        <translation>termina as linhas de saída com uma quebra dentro de uma string</translation>
    </message>
    <message>
        <source>ends output lines with a newline character</source>
        <translation>termina as linhas de saída com um caractere de quebra</translation>
    </message>
    <message>
        <source>names types with typedef</source>
        <translation>nomeia tipos com typedef</translation>
    </message>
    <message>
        <source>names types with using</source>
        <translation>nomeia tipos com using</translation>
    </message>
    <message>
        <source>names types with #define</source>
        <translation>nomeia tipos com #define</translation>
    </message>
    <message>
        <source>writes logic with &amp;&amp; and ||</source>
        <translation>escreve a lógica com &amp;&amp; e ||</translation>
    </message>
    <message>
        <source>writes logic with the words and, or</source>
        <translation>escreve a lógica com as palavras and, or</translation>
    </message>
    <message>
        <source>imports whole packages with *</source>
        <translation>importa pacotes inteiros com *</translation>
    </message>
    <message>
        <source>imports classes one by one</source>
        <translation>importa as classes uma a uma</translation>
    </message>
    <message>
        <source>reads with Scanner</source>
        <translation>lê com Scanner</translation>
    </message>
    <message>
        <source>reads with BufferedReader</source>
        <translation>lê com BufferedReader</translation>
    </message>
    <message>
        <source>array brackets after the type</source>
        <translation>colchetes do vetor após o tipo</translation>
    </message>
    <message>
        <source>array brackets after the name</source>
        <translation>colchetes do vetor após o nome</translation>
    </message>
    <message>
        <source>imports whole modules</source>
        <translation>importa módulos inteiros</translation>
    </message>
    <message>
        <source>imports names with from</source>
        <translation>importa nomes com from</translation>
    </message>
    <message>
        <source>strings in single quotes</source>
        <translation>strings entre aspas simples</translation>
    </message>
    <message>
        <source>strings in double quotes</source>
        <translation>strings entre aspas duplas</translation>
    </message>
    <message>
        <source>formats strings with the percent operator</source>
        <translation>formata strings com o operador de porcentagem</translation>
    </message>
    <message>
        <source>formats strings with format()</source>
        <translation>formata strings com format()</translation>
    </message>
    <message>
        <source>formats strings with f-strings</source>
        <translation>formata strings com f-strings</translation>
    </message>
    <message>
        <source>builds strings with str() and +</source>
        <translation>monta strings com str() e +</translation>
    </message>
    <message>
        <source>no parentheses around a condition</source>
        <translation>sem parênteses em torno da condição</translation>
    </message>
    <message>
        <source>parentheses around a condition</source>
        <translation>parênteses em torno da condição</translation>
    </message>
</context>
<context>
    <name>ductus::AttributionView</name>
    <message>
        <source>Questioned files</source>
        <translation>Arquivos questionados</translation>
    </message>
    <message>
        <source>Questioned file</source>
        <translation>Arquivo questionado</translation>
    </message>
    <message>
        <source>Best candidate</source>
        <translation>Melhor candidato</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Razão</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusão</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidatos</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Pos.</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Candidato</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Escore</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Show the reasons</source>
        <translation>Mostrar os motivos</translation>
    </message>
    <message>
        <source>Add note…</source>
        <translation>Adicionar nota…</translation>
    </message>
    <message>
        <source>Filter by file or candidate</source>
        <translation>Filtrar por arquivo ou candidato</translation>
    </message>
    <message>
        <source>There are no known authors</source>
        <translation>Não há autores conhecidos</translation>
    </message>
    <message>
        <source>To name candidates, assign files to their authors in the list of exhibits. Without them, Linking groups the questioned files by likely author.</source>
        <translation>Para indicar candidatos, atribua arquivos a seus autores na lista de peças. Sem eles, Vínculos agrupa os arquivos questionados por autor provável.</translation>
    </message>
    <message>
        <source>Go to Linking</source>
        <translation>Ir para Vínculos</translation>
    </message>
    <message>
        <source>There are no questioned files</source>
        <translation>Não há arquivos questionados</translation>
    </message>
    <message>
        <source>Add the files whose author you seek. To check that each known file fits its author, see the audit.</source>
        <translation>Adicione os arquivos cujo autor você procura. Para conferir se cada arquivo conhecido condiz com seu autor, veja a auditoria.</translation>
    </message>
    <message>
        <source>Add questioned files…</source>
        <translation>Adicionar arquivos questionados…</translation>
    </message>
    <message>
        <source>No file is selected</source>
        <translation>Nenhum arquivo selecionado</translation>
    </message>
    <message>
        <source>This engine has not ranked the candidates yet.</source>
        <translation>Este método ainda não ordenou os candidatos.</translation>
    </message>
</context>
<context>
    <name>ductus::AuditView</name>
    <message>
        <source>Authors</source>
        <translation>Autores</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Sinalizados</translation>
    </message>
    <message>
        <source>Worst fit</source>
        <translation>Pior ajuste</translation>
    </message>
    <message>
        <source>Files of the author</source>
        <translation>Arquivos do autor</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Own author</source>
        <translation>Próprio autor</translation>
    </message>
    <message>
        <source>Closest other</source>
        <translation>Outro mais próximo</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Razão</translation>
    </message>
    <message>
        <source>Compare with the other</source>
        <translation>Comparar com o outro</translation>
    </message>
    <message>
        <source>Show the reasons</source>
        <translation>Mostrar os motivos</translation>
    </message>
    <message>
        <source>Report on this author…</source>
        <translation>Relatório deste autor…</translation>
    </message>
    <message>
        <source>Filter by author</source>
        <translation>Filtrar por autor</translation>
    </message>
    <message>
        <source>There is nothing to audit</source>
        <translation>Não há nada para auditar</translation>
    </message>
    <message>
        <source>The audit checks each known file against its author&apos;s other files. It needs authors with two files or more.</source>
        <translation>A auditoria confronta cada arquivo conhecido com os demais de seu autor. Ela precisa de autores com dois arquivos ou mais.</translation>
    </message>
    <message>
        <source>No file is selected</source>
        <translation>Nenhum arquivo selecionado</translation>
    </message>
    <message>
        <source>Authors with a flagged file: %1 of %2. %3 A flag is a reason to look closer: new tools, a new course or a formatter also change a style.</source>
        <translation>Autores com arquivo sinalizado: %1 de %2. %3 Uma sinalização é um motivo para olhar mais de perto: novas ferramentas, um novo curso ou um formatador também mudam um estilo.</translation>
    </message>
</context>
<context>
    <name>ductus::CaseFiles</name>
    <message>
        <source>Sample case</source>
        <translation>Caso de exemplo</translation>
    </message>
    <message>
        <source>Open a saved case</source>
        <translation>Abrir um caso salvo</translation>
    </message>
    <message>
        <source>Ductus cases (*.ductus)</source>
        <translation>Casos do Ductus (*.ductus)</translation>
    </message>
    <message>
        <source>Choose source files or archives</source>
        <translation>Escolha arquivos-fonte ou compactados</translation>
    </message>
    <message>
        <source>Choose a folder of evidence</source>
        <translation>Escolha uma pasta de evidências</translation>
    </message>
    <message>
        <source>New case</source>
        <translation>Novo caso</translation>
    </message>
    <message>
        <source>case</source>
        <translation>caso</translation>
    </message>
    <message>
        <source>Save the case</source>
        <translation>Salvar o caso</translation>
    </message>
    <message>
        <source>This case is not saved. Save it with its labels, notes and audit log?</source>
        <translation>Este caso não está salvo. Salvá-lo com seus rótulos, notas e trilha de auditoria?</translation>
    </message>
    <message>
        <source>Export findings</source>
        <translation>Exportar achados</translation>
    </message>
    <message>
        <source>findings</source>
        <translation>achados</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>Arquivos JSON (*.json)</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Tabelas CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>ductus::CodeEdit</name>
    <message>
        <source>[characters not shown here: %1]</source>
        <translation>[caracteres não mostrados aqui: %1]</translation>
    </message>
    <message>
        <source>Base code: it does not count as style.</source>
        <translation>Código-base: não conta como estilo.</translation>
    </message>
    <message>
        <source>Generated code: it does not count as style.</source>
        <translation>Código gerado: não conta como estilo.</translation>
    </message>
    <message>
        <source>A name or address is a claim: it does not count as style.</source>
        <translation>Um nome ou endereço é uma alegação: não conta como estilo.</translation>
    </message>
    <message>
        <source>This line weighs for a common author.</source>
        <translation>Esta linha pesa a favor de um autor comum.</translation>
    </message>
    <message>
        <source>This line weighs against a common author.</source>
        <translation>Esta linha pesa contra um autor comum.</translation>
    </message>
    <message>
        <source>Both files have this passage word for word.</source>
        <translation>Os dois arquivos têm este trecho literalmente.</translation>
    </message>
    <message>
        <source>These lines are like the rest of the file.</source>
        <translation>Estas linhas se parecem com o restante do arquivo.</translation>
    </message>
    <message>
        <source>These lines are unlike the rest of the file.</source>
        <translation>Estas linhas destoam do restante do arquivo.</translation>
    </message>
    <message>
        <source>The style changes here.</source>
        <translation>O estilo muda aqui.</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Starter code or a tool&apos;s template: it does not count as style.</source>
        <translation>Código inicial ou modelo de uma ferramenta: não conta como estilo.</translation>
    </message>
</context>
<context>
    <name>ductus::CodePane</name>
    <message>
        <source>Not found</source>
        <translation>Não encontrado</translation>
    </message>
    <message>
        <source>Find in this file</source>
        <translation>Localizar neste arquivo</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Localizar anterior</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Localizar próximo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>ductus::CompareView</name>
    <message>
        <source>Add note…</source>
        <translation>Adicionar nota…</translation>
    </message>
    <message>
        <source>Report on this…</source>
        <translation>Relatório disto…</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>Outros arquivos</translation>
    </message>
    <message>
        <source>These files cannot be compared</source>
        <translation>Não é possível comparar estes arquivos</translation>
    </message>
    <message>
        <source>The comparison was cancelled</source>
        <translation>A comparação foi cancelada</translation>
    </message>
    <message>
        <source>First file</source>
        <translation>Primeiro arquivo</translation>
    </message>
    <message>
        <source>Second file</source>
        <translation>Segundo arquivo</translation>
    </message>
    <message>
        <source>Did one person write both files?</source>
        <translation>Uma só pessoa escreveu os dois arquivos?</translation>
    </message>
    <message>
        <source>Drop any two source files; they are not added to a case. To compare two exhibits of a case, select both and press Ctrl+K.</source>
        <translation>Solte dois arquivos-fonte quaisquer; eles não são adicionados a um caso. Para comparar duas peças de um caso, selecione ambas e pressione Ctrl+K.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Two files can be compared at a time. For more, open them as a case.</source>
        <translation>Comparam-se dois arquivos por vez. Para mais, abra-os como um caso.</translation>
    </message>
    <message>
        <source>Drop a file here, or click to choose one.</source>
        <translation>Solte um arquivo aqui ou clique para escolher um.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The file is weighed against all known files of %1; the most similar is on the right.</source>
        <translation>O arquivo é confrontado com todos os arquivos conhecidos de %1; o mais semelhante está à direita.</translation>
    </message>
</context>
<context>
    <name>ductus::CustodyView</name>
    <message>
        <source>Audit log</source>
        <translation>Trilha de auditoria</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Conta</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>Verify now</source>
        <translation>Verificar agora</translation>
    </message>
    <message>
        <source>Each entry&apos;s hash covers all before it. Someone with the file could still rebuild the whole chain, so keep the last hash elsewhere too; every report prints it.</source>
        <translation>O hash de cada entrada abrange todas as anteriores. Quem tiver o arquivo ainda poderia refazer a cadeia inteira, por isso guarde o último hash também em outro lugar; todo relatório o imprime.</translation>
    </message>
    <message>
        <source>Project file: %1</source>
        <translation>Arquivo do projeto: %1</translation>
    </message>
    <message>
        <source>This case is not saved, so its log ends when it is closed.</source>
        <translation>Este caso não está salvo, por isso a trilha termina quando ele é fechado.</translation>
    </message>
    <message>
        <source>Last hash: %1</source>
        <translation>Último hash: %1</translation>
    </message>
    <message>
        <source>The case is intact. Exhibits checked: %1. Log entries checked: %2.</source>
        <translation>O caso está íntegro. Peças verificadas: %1. Entradas verificadas: %2.</translation>
    </message>
    <message>
        <source>The case has been changed or damaged. Problems found: %1.</source>
        <translation>O caso foi alterado ou danificado. Problemas encontrados: %1.</translation>
    </message>
</context>
<context>
    <name>ductus::DetailsDialog</name>
    <message>
        <source>Case details</source>
        <translation>Dados do caso</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Título:</translation>
    </message>
    <message>
        <source>Case &amp;number:</source>
        <translation>&amp;Número do caso:</translation>
    </message>
    <message>
        <source>&amp;Laboratory:</source>
        <translation>&amp;Laboratório:</translation>
    </message>
    <message>
        <source>&amp;Examiner:</source>
        <translation>&amp;Perito:</translation>
    </message>
    <message>
        <source>&amp;Requested by:</source>
        <translation>&amp;Requisitante:</translation>
    </message>
    <message>
        <source>What you were asked to examine</source>
        <translation>O que lhe pediram para examinar</translation>
    </message>
    <message>
        <source>&amp;Scope:</source>
        <translation>&amp;Escopo:</translation>
    </message>
    <message>
        <source>Save details</source>
        <translation>Salvar dados</translation>
    </message>
</context>
<context>
    <name>ductus::ErrorCurvePlot</name>
    <message>
        <source>%1 at threshold %2: %3 false links, %4 missed links</source>
        <translation>%1 no limiar %2: %3 de vínculos falsos, %4 de vínculos perdidos</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>Curvas ROC</translation>
    </message>
    <message>
        <source>DET curves</source>
        <translation>Curvas DET</translation>
    </message>
    <message>
        <source>Each point of a curve is a threshold. Drag the round marker, or press [ and ], to see the errors that a threshold makes.</source>
        <translation>Cada ponto de uma curva é um limiar. Arraste o marcador redondo, ou pressione [ e ], para ver os erros de cada limiar.</translation>
    </message>
    <message>
        <source>False links</source>
        <translation>Vínculos falsos</translation>
    </message>
    <message>
        <source>True links</source>
        <translation>Vínculos verdadeiros</translation>
    </message>
    <message>
        <source>Missed links</source>
        <translation>Vínculos perdidos</translation>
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
        <translation>Questionado</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Conhecido</translation>
    </message>
    <message>
        <source>Base code</source>
        <translation>Código-base</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Postos à parte</translation>
    </message>
</context>
<context>
    <name>ductus::ExhibitTree</name>
    <message>
        <source>Filter exhibits</source>
        <translation>Filtrar peças</translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>&amp;Compare the two selected</source>
        <translation>&amp;Comparar os dois selecionados</translation>
    </message>
    <message>
        <source>Re&amp;port on this author…</source>
        <translation>&amp;Relatório deste autor…</translation>
    </message>
    <message>
        <source>&amp;Assign to an author…</source>
        <translation>&amp;Atribuir a um autor…</translation>
    </message>
    <message>
        <source>Mark as &amp;questioned</source>
        <translation>Marcar como &amp;questionado</translation>
    </message>
    <message>
        <source>Mark as ba&amp;se code</source>
        <translation>Marcar como código-&amp;base</translation>
    </message>
    <message>
        <source>Se&amp;t aside</source>
        <translation>&amp;Pôr à parte</translation>
    </message>
    <message>
        <source>&amp;Include again</source>
        <translation>&amp;Incluir de novo</translation>
    </message>
    <message>
        <source>Re&amp;move from the case…</source>
        <translation>Re&amp;mover do caso…</translation>
    </message>
    <message>
        <source>Remove from the case</source>
        <translation>Remover do caso</translation>
    </message>
    <message>
        <source>Exhibits to remove: %1. This cannot be undone, and their hashes stay in the audit log. To leave them out of the analysis only, set them aside instead.</source>
        <translation>Peças a remover: %1. Isto não pode ser desfeito, e seus hashes ficam na trilha de auditoria. Para tirá-las apenas da análise, ponha-as à parte.</translation>
    </message>
</context>
<context>
    <name>ductus::FindingsView</name>
    <message>
        <source>There is no code to analyse yet</source>
        <translation>Ainda não há código para analisar</translation>
    </message>
    <message>
        <source>Drop files, folders or archives anywhere in this window. You can say who wrote what before they are added.</source>
        <translation>Solte arquivos, pastas ou arquivos compactados em qualquer ponto desta janela. Você pode dizer quem escreveu o quê antes de adicioná-los.</translation>
    </message>
    <message>
        <source>Add evidence…</source>
        <translation>Adicionar evidências…</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analisando…</translation>
    </message>
    <message>
        <source>This page fills in by itself. Meanwhile you can read the exhibits.</source>
        <translation>Esta página se preenche sozinha. Enquanto isso, você pode ler as peças.</translation>
    </message>
    <message>
        <source>Not analysed yet</source>
        <translation>Ainda não analisado</translation>
    </message>
    <message>
        <source>Analyse the case to fill in this page.</source>
        <translation>Analise o caso para preencher esta página.</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analisar</translation>
    </message>
</context>
<context>
    <name>ductus::HelpWindow</name>
    <message>
        <source>Ductus help</source>
        <translation>Ajuda do Ductus</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sumário</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guia</translation>
    </message>
</context>
<context>
    <name>ductus::ImportDialog</name>
    <message>
        <source>Set aside</source>
        <translation>Postos à parte</translation>
    </message>
    <message>
        <source>Files to import</source>
        <translation>Arquivos a importar</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Conteúdo</translation>
    </message>
    <message>
        <source>Check who wrote what</source>
        <translation>Confira quem escreveu o quê</translation>
    </message>
    <message>
        <source>&amp;Authors are read from:</source>
        <translation>&amp;Autores lidos de:</translation>
    </message>
    <message>
        <source>Make the selected files:</source>
        <translation>Tornar os arquivos selecionados:</translation>
    </message>
    <message>
        <source>Make all files:</source>
        <translation>Tornar todos os arquivos:</translation>
    </message>
    <message>
        <source>&amp;Known, by…</source>
        <translation>&amp;Conhecidos, de…</translation>
    </message>
    <message>
        <source>&amp;Questioned</source>
        <translation>&amp;Questionados</translation>
    </message>
    <message>
        <source>&amp;Base code</source>
        <translation>Código-&amp;base</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Filter by file or author</source>
        <translation>Filtrar por arquivo ou autor</translation>
    </message>
    <message>
        <source>Choose the table of files and authors</source>
        <translation>Escolha a tabela de arquivos e autores</translation>
    </message>
    <message>
        <source>CSV tables (*.csv *.CSV *.txt)</source>
        <translation>Tabelas CSV (*.csv *.CSV *.txt)</translation>
    </message>
    <message>
        <source>Authors: %1 · Known files: %2 · Questioned: %3 · Base: %4 · Set aside: %5</source>
        <translation>Autores: %1 · Arquivos conhecidos: %2 · Questionados: %3 · Base: %4 · À parte: %5</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar tudo</translation>
    </message>
</context>
<context>
    <name>ductus::JobRunner</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Não há memória suficiente.</translation>
    </message>
</context>
<context>
    <name>ductus::LearningCurvePlot</name>
    <message>
        <source>Learning curve</source>
        <translation>Curva de aprendizado</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>Passo de treino</translation>
    </message>
    <message>
        <source>The learning curve appears once training has begun.</source>
        <translation>A curva de aprendizado aparece quando o treino começa.</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Perda no treino</translation>
    </message>
    <message>
        <source>Validation EER</source>
        <translation>EER de validação</translation>
    </message>
    <message>
        <source>Lowest validation EER so far: %1</source>
        <translation>Menor EER de validação até agora: %1</translation>
    </message>
    <message>
        <source>Step %1: loss %2</source>
        <translation>Passo %1: perda %2</translation>
    </message>
    <message>
        <source>Step %1: validation EER %2</source>
        <translation>Passo %1: EER de validação %2</translation>
    </message>
</context>
<context>
    <name>ductus::LinkingView</name>
    <message>
        <source>In no group</source>
        <translation>Sem grupo</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Typical pair</source>
        <translation>Par típico</translation>
    </message>
    <message>
        <source>Weakest pair</source>
        <translation>Par mais fraco</translation>
    </message>
    <message>
        <source>Files of the group</source>
        <translation>Arquivos do grupo</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Compare two files</source>
        <translation>Comparar dois arquivos</translation>
    </message>
    <message>
        <source>Assign to an author…</source>
        <translation>Atribuir a um autor…</translation>
    </message>
    <message>
        <source>There is nothing to link</source>
        <translation>Não há nada para vincular</translation>
    </message>
    <message>
        <source>Linking groups questioned files by likely author. It needs two questioned files or more.</source>
        <translation>Vínculos agrupa arquivos questionados por autor provável. São necessários dois arquivos questionados ou mais.</translation>
    </message>
    <message>
        <source>Files are linked from a likelihood ratio of %1. Population: %2.</source>
        <translation>Os arquivos são vinculados a partir de uma razão de verossimilhança de %1. População: %2.</translation>
    </message>
    <message>
        <source>A group says that files belong together, not who wrote them.</source>
        <translation>Um grupo diz que os arquivos andam juntos, não quem os escreveu.</translation>
    </message>
    <message>
        <source>These files are linked to no other</source>
        <translation>Estes arquivos não estão vinculados a nenhum outro</translation>
    </message>
    <message>
        <source>That does not show that they have different authors.</source>
        <translation>Isso não mostra que tenham autores diferentes.</translation>
    </message>
</context>
<context>
    <name>ductus::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>%1 – Ductus</source>
        <translation>%1 – Ductus</translation>
    </message>
    <message>
        <source>These findings are out of date: the evidence or its labels have changed.</source>
        <translation>Estes achados estão desatualizados: as evidências ou seus rótulos mudaram.</translation>
    </message>
    <message>
        <source>Analyse again</source>
        <translation>Analisar de novo</translation>
    </message>
    <message>
        <source>This case is synthetic: its code was written to show the program, and says nothing about its accuracy.</source>
        <translation>Este caso é sintético: o código foi escrito para demonstrar o programa e nada diz sobre sua exatidão.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;New case…</source>
        <translation>&amp;Novo caso…</translation>
    </message>
    <message>
        <source>&amp;Open a saved case…</source>
        <translation>&amp;Abrir um caso salvo…</translation>
    </message>
    <message>
        <source>Open a &amp;folder as a case…</source>
        <translation>Abrir uma &amp;pasta como caso…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir re&amp;cente</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Limpar a lista</translation>
    </message>
    <message>
        <source>Open the sa&amp;mple case</source>
        <translation>Abrir o caso de e&amp;xemplo</translation>
    </message>
    <message>
        <source>&amp;Add files…</source>
        <translation>A&amp;dicionar arquivos…</translation>
    </message>
    <message>
        <source>Add a fo&amp;lder…</source>
        <translation>Adicionar u&amp;ma pasta…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Salvar…</translation>
    </message>
    <message>
        <source>Sa&amp;ve under another name…</source>
        <translation>Sal&amp;var com outro nome…</translation>
    </message>
    <message>
        <source>Case &amp;details…</source>
        <translation>Dad&amp;os do caso…</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>&amp;Relatório…</translation>
    </message>
    <message>
        <source>&amp;Export findings</source>
        <translation>&amp;Exportar achados</translation>
    </message>
    <message>
        <source>&amp;Attributions as CSV…</source>
        <translation>&amp;Atribuições como CSV…</translation>
    </message>
    <message>
        <source>A&amp;udit as CSV…</source>
        <translation>A&amp;uditoria como CSV…</translation>
    </message>
    <message>
        <source>&amp;Linking as CSV…</source>
        <translation>&amp;Vínculos como CSV…</translation>
    </message>
    <message>
        <source>Everything as &amp;JSON…</source>
        <translation>Tudo como &amp;JSON…</translation>
    </message>
    <message>
        <source>&amp;Close the case</source>
        <translation>&amp;Fechar o caso</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sa&amp;ir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Localizar</translation>
    </message>
    <message>
        <source>Find an &amp;exhibit</source>
        <translation>Localizar uma &amp;peça</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>Adicionar uma &amp;nota…</translation>
    </message>
    <message>
        <source>&amp;Bookmark this line</source>
        <translation>&amp;Marcar esta linha</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Voltar</translation>
    </message>
    <message>
        <source>Show or hide the &amp;exhibits</source>
        <translation>Mostrar ou ocultar as &amp;peças</translation>
    </message>
    <message>
        <source>Show &amp;whitespace</source>
        <translation>Mostrar &amp;espaços em branco</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Como o &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>The language changes when you next start Ductus.</source>
        <translation>O idioma muda na próxima vez que você iniciar o Ductus.</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>A&amp;nálise</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analisar</translation>
    </message>
    <message>
        <source>&amp;Cancel the running job</source>
        <translation>&amp;Cancelar a tarefa em andamento</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>Con&amp;figurações…</translation>
    </message>
    <message>
        <source>&amp;Train on your own code…</source>
        <translation>&amp;Treinar com seu próprio código…</translation>
    </message>
    <message>
        <source>&amp;Verify the case</source>
        <translation>&amp;Verificar o caso</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Guia</translation>
    </message>
    <message>
        <source>How to &amp;read a finding</source>
        <translation>Como &amp;ler um achado</translation>
    </message>
    <message>
        <source>&amp;About Ductus</source>
        <translation>&amp;Sobre o Ductus</translation>
    </message>
    <message>
        <source>Ductus %1

Forensic analysis of source code authorship. Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation>Ductus %1

Análise forense de autoria de código-fonte. Software livre sob a GNU General Public License, versão 3 ou posterior, sem garantia.</translation>
    </message>
    <message>
        <source>These findings are out of date: they were made with other settings or models.</source>
        <translation>Estes achados estão desatualizados: foram obtidos com outras configurações ou outros modelos.</translation>
    </message>
</context>
<context>
    <name>ductus::MapPlot</name>
    <message>
        <source>Style map</source>
        <translation>Mapa de estilos</translation>
    </message>
    <message>
        <source>Each mark is a file. Click one to open it, and hold Shift to draw a lasso. N and P step through the files, and Enter opens one.</source>
        <translation>Cada marca é um arquivo. Clique para abri-lo e segure Shift para traçar um laço. N e P percorrem os arquivos, e Enter abre um deles.</translation>
    </message>
    <message>
        <source>A t-SNE map is a guide to the eye. Distances on it are not evidence.</source>
        <translation>Um mapa t-SNE é apenas um guia visual. As distâncias nele não são evidência.</translation>
    </message>
    <message>
        <source>Stars are questioned files.</source>
        <translation>As estrelas são arquivos questionados.</translation>
    </message>
    <message>
        <source>Questioned</source>
        <translation>Questionado</translation>
    </message>
</context>
<context>
    <name>ductus::MapView</name>
    <message>
        <source>Highlighted author</source>
        <translation>Autor em destaque</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Laço</translation>
    </message>
    <message>
        <source>Drag around files to select them. Holding Shift does the same.</source>
        <translation>Contorne arquivos para selecioná-los. Segurar Shift faz o mesmo.</translation>
    </message>
    <message>
        <source>Click a point to read the file.</source>
        <translation>Clique em um ponto para ler o arquivo.</translation>
    </message>
    <message>
        <source>All authors</source>
        <translation>Todos os autores</translation>
    </message>
</context>
<context>
    <name>ductus::MatrixPlot</name>
    <message>
        <source>Similarity matrix</source>
        <translation>Matriz de similaridade</translation>
    </message>
    <message>
        <source>Each cell compares its row with its column. Click one to open it. Shift and the arrow keys move from cell to cell, and Enter opens one.</source>
        <translation>Cada célula compara sua linha com sua coluna. Clique para abri-la. Shift e as setas mudam de célula, e Enter abre uma delas.</translation>
    </message>
    <message>
        <source>no opinion</source>
        <translation>sem opinião</translation>
    </message>
    <message>
        <source>Likelihood ratios: blue supports the same author, orange different authors.</source>
        <translation>Razões de verossimilhança: azul apoia o mesmo autor; laranja, autores diferentes.</translation>
    </message>
    <message>
        <source>Scores: a fuller blue is more alike. A score is not a weight of evidence.</source>
        <translation>Escores: azul mais forte indica maior semelhança. Um escore não é um peso de evidência.</translation>
    </message>
    <message>
        <source>Comparing the files in view…</source>
        <translation>Comparando os arquivos visíveis…</translation>
    </message>
    <message>
        <source>This is a sample of the files in view; zoom in to see each.</source>
        <translation>Esta é uma amostra dos arquivos visíveis; amplie para ver cada um.</translation>
    </message>
    <message>
        <source>Likelihood ratio %1</source>
        <translation>Razão de verossimilhança %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Escore %1</translation>
    </message>
</context>
<context>
    <name>ductus::MatrixView</name>
    <message>
        <source>Files of %1</source>
        <translation>Arquivos de %1</translation>
    </message>
    <message>
        <source>Files of %1 and %2</source>
        <translation>Arquivos de %1 e %2</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Linhas e colunas</translation>
    </message>
    <message>
        <source>By author</source>
        <translation>Por autor</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>Por arquivo</translation>
    </message>
    <message>
        <source>Click a cell to open the pair.</source>
        <translation>Clique em uma célula para abrir o par.</translation>
    </message>
    <message>
        <source>There are no known authors.</source>
        <translation>Não há autores conhecidos.</translation>
    </message>
</context>
<context>
    <name>ductus::NotesView</name>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Escrita em</translation>
    </message>
    <message>
        <source>Filter notes</source>
        <translation>Filtrar notas</translation>
    </message>
    <message>
        <source>Add a note on the case…</source>
        <translation>Adicionar nota sobre o caso…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>There are no notes yet</source>
        <translation>Ainda não há notas</translation>
    </message>
    <message>
        <source>Notes and bookmarks go into the report. Add them to a finding, to a line of code, or to the case as a whole.</source>
        <translation>Notas e marcadores entram no relatório. Adicione-os a um achado, a uma linha de código ou ao caso todo.</translation>
    </message>
</context>
<context>
    <name>ductus::OverviewView</name>
    <message>
        <source>Findings</source>
        <translation>Achados</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Achado</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Razão</translation>
    </message>
    <message>
        <source>Nothing stands out in this case.</source>
        <translation>Nada se destaca neste caso.</translation>
    </message>
    <message>
        <source>Filter findings</source>
        <translation>Filtrar achados</translation>
    </message>
    <message>
        <source>Look at these first</source>
        <translation>Veja estes primeiro</translation>
    </message>
    <message>
        <source>Open a finding to read its reasons.</source>
        <translation>Abra um achado para ler seus motivos.</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (novo)</translation>
    </message>
    <message>
        <source>Questioned files: %1 · Known files: %2 · Authors: %3 · Base files: %4</source>
        <translation>Arquivos questionados: %1 · Conhecidos: %2 · Autores: %3 · Arquivos-base: %4</translation>
    </message>
    <message>
        <source>Files set aside, each with its reason: %1.</source>
        <translation>Arquivos postos à parte, cada um com seu motivo: %1.</translation>
    </message>
    <message>
        <source>Files whose text stands under two authors, or as both known and questioned: %1.</source>
        <translation>Arquivos cujo texto consta sob dois autores, ou como conhecido e questionado: %1.</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Mostrá-los</translation>
    </message>
</context>
<context>
    <name>ductus::Pages</name>
    <message>
        <source>Welcome</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Open or start a case</source>
        <translation>Abrir ou iniciar um caso</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Visão geral</translation>
    </message>
    <message>
        <source>The findings that matter most</source>
        <translation>Os achados que mais importam</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Read the selected exhibit</source>
        <translation>Ler a peça selecionada</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Two files side by side, with the reasons</source>
        <translation>Dois arquivos lado a lado, com os motivos</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>Atribuição</translation>
    </message>
    <message>
        <source>Candidates for each questioned file</source>
        <translation>Candidatos para cada arquivo questionado</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditoria</translation>
    </message>
    <message>
        <source>Known files that do not fit their author</source>
        <translation>Arquivos conhecidos que não condizem com seu autor</translation>
    </message>
    <message>
        <source>Linking</source>
        <translation>Vínculos</translation>
    </message>
    <message>
        <source>Questioned files that belong together</source>
        <translation>Arquivos questionados que andam juntos</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>All files, placed by their style</source>
        <translation>Todos os arquivos, dispostos pelo estilo</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matriz</translation>
    </message>
    <message>
        <source>How alike each two authors or files are</source>
        <translation>O quanto cada par de autores ou arquivos se assemelha</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validação</translation>
    </message>
    <message>
        <source>How often the method errs</source>
        <translation>Com que frequência o método erra</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Your notes and bookmarks</source>
        <translation>Suas notas e marcadores</translation>
    </message>
    <message>
        <source>Custody</source>
        <translation>Custódia</translation>
    </message>
    <message>
        <source>The audit log, and the check of all hashes</source>
        <translation>A trilha de auditoria e a verificação de todos os hashes</translation>
    </message>
    <message>
        <source>Starter code</source>
        <translation>Código inicial</translation>
    </message>
    <message>
        <source>Shared text that counts as nobody&apos;s style</source>
        <translation>Texto compartilhado que não conta como estilo de ninguém</translation>
    </message>
</context>
<context>
    <name>ductus::PlotPage</name>
    <message>
        <source>Show all</source>
        <translation>Mostrar tudo</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
</context>
<context>
    <name>ductus::PlotView</name>
    <message>
        <source>A plot can be exported as .png, .svg or .pdf.</source>
        <translation>Um gráfico pode ser exportado como .png, .svg ou .pdf.</translation>
    </message>
    <message>
        <source>The plot could not be written: %1</source>
        <translation>Não foi possível gravar o gráfico: %1</translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation>Exportar gráfico</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>There is nothing to plot yet.</source>
        <translation>Ainda não há nada para mostrar.</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Reduzir</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Mostrar tudo</translation>
    </message>
    <message>
        <source>Export Plot…</source>
        <translation>Exportar gráfico…</translation>
    </message>
</context>
<context>
    <name>ductus::Prompt</name>
    <message>
        <source>The whole case</source>
        <translation>O caso todo</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, linha %2</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Notes are printed in the report.</source>
        <translation>As notas são impressas no relatório.</translation>
    </message>
    <message>
        <source>&amp;Bookmark this place</source>
        <translation>&amp;Marcar este local</translation>
    </message>
    <message>
        <source>Save note</source>
        <translation>Salvar nota</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Assign to an author</source>
        <translation>Atribuir a um autor</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Atribuir</translation>
    </message>
    <message>
        <source>Choose the author, or type a new name.</source>
        <translation>Escolha o autor ou digite um novo nome.</translation>
    </message>
</context>
<context>
    <name>ductus::ReaderView</name>
    <message>
        <source>Stripped view</source>
        <translation>Versão enxuta</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificação</translation>
    </message>
    <message>
        <source>How the bytes are read as text. The hash stays that of the original bytes.</source>
        <translation>Como os bytes são lidos como texto. O hash continua sendo o dos bytes originais.</translation>
    </message>
    <message>
        <source>Without unused functions, types and macros, and with macros expanded</source>
        <translation>Sem funções, tipos e macros não usados, e com as macros expandidas</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Add note…</source>
        <translation>Adicionar nota…</translation>
    </message>
    <message>
        <source>Like the rest of the file</source>
        <translation>Como o restante do arquivo</translation>
    </message>
    <message>
        <source>Unlike the rest</source>
        <translation>Diferente do restante</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Não considerado</translation>
    </message>
    <message>
        <source>No exhibit is selected</source>
        <translation>Nenhuma peça selecionada</translation>
    </message>
    <message>
        <source>Choose a file in the list of exhibits to read it here.</source>
        <translation>Escolha um arquivo na lista de peças para lê-lo aqui.</translation>
    </message>
    <message>
        <source>Exhibit %1</source>
        <translation>Peça %1</translation>
    </message>
    <message>
        <source>Known to be by %1</source>
        <translation>Conhecido, de %1</translation>
    </message>
    <message>
        <source>Line ends: %1</source>
        <translation>Finais de linha: %1</translation>
    </message>
    <message>
        <source>Origin: %1</source>
        <translation>Origem: %1</translation>
    </message>
    <message>
        <source>Detect the encoding</source>
        <translation>Detectar a codificação</translation>
    </message>
    <message>
        <source>%1 (detected)</source>
        <translation>%1 (detectada)</translation>
    </message>
    <message>
        <source>Include it</source>
        <translation>Incluir</translation>
    </message>
    <message>
        <source>This file could not be stripped, so it is shown as it is.</source>
        <translation>Não foi possível enxugar este arquivo, por isso ele é mostrado como está.</translation>
    </message>
    <message>
        <source>The line numbers are those of the original.</source>
        <translation>Os números de linha são os do original.</translation>
    </message>
    <message>
        <source>No style strip: %1</source>
        <translation>Sem faixa de estilo: %1</translation>
    </message>
    <message>
        <source>No clear change of style. The strip is a guide, not evidence.</source>
        <translation>Nenhuma mudança clara de estilo. A faixa é um guia, não evidência.</translation>
    </message>
    <message>
        <source>The style changes at line %1. The strip is a guide, not evidence.</source>
        <translation>O estilo muda na linha %1. A faixa é um guia, não evidência.</translation>
    </message>
</context>
<context>
    <name>ductus::ReasonTabs</name>
    <message>
        <source>Lines %1 to %2</source>
        <translation>Linhas %1 a %2</translation>
    </message>
    <message>
        <source>Shared habits</source>
        <translation>Hábitos em comum</translation>
    </message>
    <message>
        <source>Shared habits, the rarest first</source>
        <translation>Hábitos em comum, os mais raros primeiro</translation>
    </message>
    <message>
        <source>Differing habits</source>
        <translation>Hábitos que diferem</translation>
    </message>
    <message>
        <source>Shared passages</source>
        <translation>Trechos compartilhados</translation>
    </message>
    <message>
        <source>Left file</source>
        <translation>Arquivo da esquerda</translation>
    </message>
    <message>
        <source>Right file</source>
        <translation>Arquivo da direita</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Alegações</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Onde</translation>
    </message>
    <message>
        <source>Comment, which does not move the score</source>
        <translation>Comentário, que não altera o escore</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Motivos</translation>
    </message>
    <message>
        <source>Scores by engine</source>
        <translation>Escores por método</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Hábitos</translation>
    </message>
    <message>
        <source>No habit stands out as shared.</source>
        <translation>Nenhum hábito se destaca como comum.</translation>
    </message>
    <message>
        <source>No habit clearly differs.</source>
        <translation>Nenhum hábito difere claramente.</translation>
    </message>
    <message>
        <source>The files share no passage word for word.</source>
        <translation>Os arquivos não compartilham nenhum trecho literalmente.</translation>
    </message>
    <message>
        <source>No comment gives a name, handle or address.</source>
        <translation>Nenhum comentário traz nome, apelido ou endereço.</translation>
    </message>
    <message>
        <source>Counted among: %1</source>
        <translation>Base da contagem: %1</translation>
    </message>
    <message>
        <source>Shared passages (%1)</source>
        <translation>Trechos compartilhados (%1)</translation>
    </message>
    <message>
        <source>Left file, line %1</source>
        <translation>Arquivo da esquerda, linha %1</translation>
    </message>
    <message>
        <source>Right file, line %1</source>
        <translation>Arquivo da direita, linha %1</translation>
    </message>
    <message>
        <source>Claims (%1)</source>
        <translation>Alegações (%1)</translation>
    </message>
</context>
<context>
    <name>ductus::Report</name>
    <message>
        <source>The case</source>
        <translation>O caso</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, linha %2</translation>
    </message>
    <message>
        <source>Bookmarked on %1</source>
        <translation>Marcado em %1</translation>
    </message>
    <message>
        <source>Written on %1</source>
        <translation>Escrita em %1</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Assinatura</translation>
    </message>
    <message>
        <source>The figures in this report were computed by a program. It is an examiner&apos;s opinion only once an examiner has reviewed and signed it.</source>
        <translation>Os números deste relatório foram calculados por um programa. Ele só se torna opinião pericial depois que um perito o revisa e assina.</translation>
    </message>
    <message>
        <source>Examiner</source>
        <translation>Perito</translation>
    </message>
    <message>
        <source>Place and date</source>
        <translation>Local e data</translation>
    </message>
    <message>
        <source>Alternative explanations and limits</source>
        <translation>Explicações alternativas e limites</translation>
    </message>
    <message>
        <source>Alike, yet by different people.</source>
        <translation>Semelhantes, mas de pessoas diferentes.</translation>
    </message>
    <message>
        <source>People who share a teacher, a style guide, a template or a formatting tool write alike, and so do people who work together or use the same code generator or AI assistant. The reference population allows for this only as far as its members shared the same influences.</source>
        <translation>Pessoas que compartilham um professor, um guia de estilo, um modelo de código ou um formatador escrevem de modo parecido, assim como as que trabalham juntas ou usam o mesmo gerador de código ou assistente de IA. A população de referência só leva isso em conta na medida em que seus membros tiveram as mesmas influências.</translation>
    </message>
    <message>
        <source>Unalike, yet by one person.</source>
        <translation>Diferentes, mas de uma só pessoa.</translation>
    </message>
    <message>
        <source>Style changes with time, learning, haste, the task and the editor. A formatter, a pasted library or permitted help can make a person&apos;s own file stand out.</source>
        <translation>O estilo muda com o tempo, o aprendizado, a pressa, a tarefa e o editor. Um formatador, uma biblioteca colada ou uma ajuda permitida podem fazer destoar um arquivo da própria pessoa.</translation>
    </message>
    <message>
        <source>Imitation and disguise.</source>
        <translation>Imitação e disfarce.</translation>
    </message>
    <message>
        <source>Someone who has another&apos;s code can copy its template or mimic its habits, and an author can hide their own. Shared passages are weighed apart for this reason, but skilled imitation may go unnoticed.</source>
        <translation>Quem tem o código de outra pessoa pode copiar seu modelo ou imitar seus hábitos, e um autor pode ocultar os próprios. Por isso os trechos compartilhados são pesados à parte, mas uma imitação hábil pode passar despercebida.</translation>
    </message>
    <message>
        <source>More than one hand.</source>
        <translation>Mais de uma mão.</translation>
    </message>
    <message>
        <source>Each file is weighed as the work of one author. A wrong label on a known file misleads every finding that rests on it.</source>
        <translation>Cada arquivo é pesado como obra de um só autor. Um rótulo errado em um arquivo conhecido distorce todo achado que dependa dele.</translation>
    </message>
    <message>
        <source>Other kinds of code.</source>
        <translation>Outros tipos de código.</translation>
    </message>
    <message>
        <source>Several findings.</source>
        <translation>Vários achados.</translation>
    </message>
    <message>
        <source>Findings on files by the same people are not independent. Their ratios must not be multiplied.</source>
        <translation>Achados sobre arquivos das mesmas pessoas não são independentes. Suas razões não devem ser multiplicadas.</translation>
    </message>
    <message>
        <source>Examiner&apos;s notes and signature</source>
        <translation>Notas e assinatura do perito</translation>
    </message>
    <message>
        <source>Notes on the case as a whole or on other exhibits are withheld: %1.</source>
        <translation>Notas omitidas, sobre o caso todo ou sobre outras peças: %1.</translation>
    </message>
    <message>
        <source>The examiner recorded no notes.</source>
        <translation>O perito não registrou notas.</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Trilha de auditoria</translation>
    </message>
    <message>
        <source>The exhibits and the log were checked against their hashes when this report was made, and were intact.</source>
        <translation>As peças e a trilha foram conferidas com seus hashes na emissão deste relatório e estavam íntegras.</translation>
    </message>
    <message>
        <source>The exhibits and the log were checked against their hashes when this report was made, and the check failed.</source>
        <translation>As peças e a trilha foram conferidas com seus hashes na emissão deste relatório, e a verificação falhou.</translation>
    </message>
    <message>
        <source>Each entry&apos;s hash covers the one before it. If the project&apos;s log still holds the last hash printed here, and verifies, then nothing up to that entry has been changed. The hash does not show that the files were genuine when imported, or that the computer&apos;s clock was right.</source>
        <translation>O hash de cada entrada abrange o da anterior. Se a trilha do projeto ainda contiver o último hash impresso aqui e passar na verificação, nada foi alterado até essa entrada. O hash não mostra que os arquivos eram autênticos ao serem importados, nem que o relógio do computador estava certo.</translation>
    </message>
    <message>
        <source>Last hash of the chain</source>
        <translation>Último hash da cadeia</translation>
    </message>
    <message>
        <source>SHA-256 of the replaced report</source>
        <translation>SHA-256 do relatório substituído</translation>
    </message>
    <message>
        <source>Entries marked * came after the replaced report.</source>
        <translation>As entradas marcadas com * são posteriores ao relatório substituído.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>Hora (UTC)</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Conta</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
    <message>
        <source>The area under the ROC curve: how often a same-author comparison outscores a different-author one. 1 is perfect; 0.5 is guessing.</source>
        <translation>A área sob a curva ROC: com que frequência uma comparação de mesmo autor supera uma de autores diferentes. 1 é perfeito; 0,5 é acaso.</translation>
    </message>
    <message>
        <source>Base code</source>
        <translation>Código-base</translation>
    </message>
    <message>
        <source>Starter or third-party code that the authors were given. It does not count as style.</source>
        <translation>Código inicial ou de terceiros fornecido aos autores. Não conta como estilo.</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Calibração</translation>
    </message>
    <message>
        <source>Turning scores into likelihood ratios by means of comparisons whose truth is known.</source>
        <translation>Conversão de escores em razões de verossimilhança por meio de comparações cuja verdade é conhecida.</translation>
    </message>
    <message>
        <source>A penalty on likelihood ratios that grows the more strongly they point the wrong way.</source>
        <translation>Uma penalidade sobre as razões de verossimilhança, tanto maior quanto mais fortemente apontam para o lado errado.</translation>
    </message>
    <message>
        <source>Conflicting</source>
        <translation>Conflitante</translation>
    </message>
    <message>
        <source>A ratio reaches the threshold, but other evidence in the code points elsewhere. No conclusion is drawn.</source>
        <translation>Uma razão atinge o limiar, mas outras evidências no código apontam em outra direção. Nenhuma conclusão é tirada.</translation>
    </message>
    <message>
        <source>Equal error rate (EER)</source>
        <translation>Taxa de erro igual (EER)</translation>
    </message>
    <message>
        <source>The error rate at the threshold where false links and missed links are equally frequent.</source>
        <translation>A taxa de erro no limiar em que vínculos falsos e perdidos são igualmente frequentes.</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Peça</translation>
    </message>
    <message>
        <source>One file of the evidence. It is known if its author is given, and questioned if not.</source>
        <translation>Um arquivo das evidências. É conhecido se o autor é informado e questionado se não é.</translation>
    </message>
    <message>
        <source>False link</source>
        <translation>Vínculo falso</translation>
    </message>
    <message>
        <source>Taking work by different authors for one author&apos;s. The opposite error is a missed link.</source>
        <translation>Tomar trabalhos de autores diferentes como sendo de um só. O erro oposto é o vínculo perdido.</translation>
    </message>
    <message>
        <source>Likelihood ratio</source>
        <translation>Razão de verossimilhança</translation>
    </message>
    <message>
        <source>How many times more probable the observed likeness is with the same author than with different authors.</source>
        <translation>Quantas vezes a semelhança observada é mais provável com o mesmo autor do que com autores diferentes.</translation>
    </message>
    <message>
        <source>Near-copy</source>
        <translation>Quase cópia</translation>
    </message>
    <message>
        <source>Two files that share at least 90% of their code, base code aside.</source>
        <translation>Dois arquivos que compartilham ao menos 90% do código, sem contar o código-base.</translation>
    </message>
    <message>
        <source>Reference population</source>
        <translation>População de referência</translation>
    </message>
    <message>
        <source>The authors who stand for whoever else might have written the code.</source>
        <translation>Os autores que representam quem mais poderia ter escrito o código.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Escore</translation>
    </message>
    <message>
        <source>An engine&apos;s measure of likeness. It ranks candidates, but is not a weight of evidence.</source>
        <translation>A medida de semelhança de um método. Ordena os candidatos, mas não é um peso de evidência.</translation>
    </message>
    <message>
        <source>A fingerprint of a file&apos;s bytes. Any change to the file changes it.</source>
        <translation>Uma impressão digital dos bytes de um arquivo. Qualquer alteração no arquivo a modifica.</translation>
    </message>
    <message>
        <source>A way to draw many files on one flat map. It distorts distances.</source>
        <translation>Um modo de desenhar muitos arquivos em um mapa plano. Ele distorce as distâncias.</translation>
    </message>
    <message>
        <source>This report replaces the one exported on %1 (entry %2 of the audit log).</source>
        <translation>Este relatório substitui o exportado em %1 (entrada %2 da trilha de auditoria).</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Motivo: %1</translation>
    </message>
    <message>
        <source>Failed verification</source>
        <translation>Falha na verificação</translation>
    </message>
    <message>
        <source>The project does not match its own hashes or audit log. Do not rely on this report until the difference has been explained.</source>
        <translation>O projeto não confere com seus próprios hashes ou com a trilha de auditoria. Não se baseie neste relatório até que a diferença seja explicada.</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Desatualizado</translation>
    </message>
    <message>
        <source>The evidence or its labels have changed since these findings were made. Analyse the case again before relying on them.</source>
        <translation>As evidências ou seus rótulos mudaram desde estes achados. Analise o caso novamente antes de se basear neles.</translation>
    </message>
    <message>
        <source>Synthetic evidence</source>
        <translation>Evidências sintéticas</translation>
    </message>
    <message>
        <source>These files were made up to show the program. Nothing about any person, or about the accuracy of the method, follows from them.</source>
        <translation>Estes arquivos foram inventados para demonstrar o programa. Deles nada se conclui sobre qualquer pessoa nem sobre a exatidão do método.</translation>
    </message>
    <message>
        <source>No case file</source>
        <translation>Sem arquivo de caso</translation>
    </message>
    <message>
        <source>The files were compared outside any case. Their hashes are given, but there is no audit log and no copy of them was kept.</source>
        <translation>Os arquivos foram comparados fora de um caso. Seus hashes são informados, mas não há trilha de auditoria e nenhuma cópia foi guardada.</translation>
    </message>
    <message>
        <source>Unsaved case</source>
        <translation>Caso não salvo</translation>
    </message>
    <message>
        <source>This case was not saved as a project, so no lasting record holds its exhibits or its audit log.</source>
        <translation>Este caso não foi salvo como projeto, por isso não há registro duradouro de suas peças nem da trilha de auditoria.</translation>
    </message>
    <message>
        <source>Amended report</source>
        <translation>Relatório retificado</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>não informado</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>Laboratório</translation>
    </message>
    <message>
        <source>Case number</source>
        <translation>Número do caso</translation>
    </message>
    <message>
        <source>Requested by</source>
        <translation>Requisitante</translation>
    </message>
    <message>
        <source>Issued</source>
        <translation>Emissão</translation>
    </message>
    <message>
        <source>Concerning</source>
        <translation>Referente a</translation>
    </message>
    <message>
        <source>Scope.</source>
        <translation>Escopo.</translation>
    </message>
    <message>
        <source>What the style of the source code says about who wrote it.</source>
        <translation>O que o estilo do código-fonte diz sobre quem o escreveu.</translation>
    </message>
    <message>
        <source>One author.</source>
        <translation>Um só autor.</translation>
    </message>
    <message>
        <source>The names, files and code of the case&apos;s other authors are withheld. They appear only as nameless points and in totals.</source>
        <translation>Os nomes, os arquivos e o código dos demais autores do caso são omitidos. Eles aparecem apenas como pontos anônimos e nos totais.</translation>
    </message>
    <message>
        <source>Pseudonyms.</source>
        <translation>Pseudônimos.</translation>
    </message>
    <message>
        <source>Authors&apos; names are replaced, in code and notes too, and paths are withheld. Exhibit numbers, hashes and excerpts are kept, so a reader who knows the evidence may still recognise its authors.</source>
        <translation>Os nomes dos autores são substituídos, também no código e nas notas, e os caminhos são omitidos. Números de peças, hashes e trechos são mantidos, de modo que quem conhece as evidências ainda pode reconhecer os autores.</translation>
    </message>
    <message>
        <source>Report on source code authorship</source>
        <translation>Relatório de autoria de código-fonte</translation>
    </message>
    <message>
        <source>This report is structured after the guidance on reporting of the European Network of Forensic Science Institutes (ENFSI) and the Scientific Working Group on Digital Evidence (SWGDE). Neither body has assessed it or the method.</source>
        <translation>A estrutura deste relatório inspira-se nas orientações da European Network of Forensic Science Institutes (ENFSI) e do Scientific Working Group on Digital Evidence (SWGDE). Nenhuma dessas entidades avaliou o relatório ou o método.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sumário</translation>
    </message>
    <message>
        <source>Exhibit %1</source>
        <translation>Peça %1</translation>
    </message>
    <message>
        <source>[a line with a name or address is withheld]</source>
        <translation>[linha com nome ou endereço omitida]</translation>
    </message>
    <message>
        <source>There are no findings to report. Analyse the case first.</source>
        <translation>Não há achados a relatar. Analise o caso primeiro.</translation>
    </message>
    <message>
        <source>The case has no known author named “%1”.</source>
        <translation>O caso não tem autor conhecido chamado “%1”.</translation>
    </message>
    <message>
        <source>The lines that weigh most</source>
        <translation>As linhas que mais pesam</translation>
    </message>
    <message>
        <source>The start of the longest shared passage</source>
        <translation>O início do trecho compartilhado mais longo</translation>
    </message>
    <message>
        <source>It was added after the analysis.</source>
        <translation>Foi adicionado depois da análise.</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 bytes</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>não lido</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Caminho</translation>
    </message>
    <message>
        <source>SHA-256 of the original bytes, and particulars</source>
        <translation>SHA-256 dos bytes originais e detalhes</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Arquivo compactado</translation>
    </message>
    <message>
        <source>Material examined</source>
        <translation>Material examinado</translation>
    </message>
    <message>
        <source>Known files, whose author is given</source>
        <translation>Arquivos conhecidos, cujo autor é informado</translation>
    </message>
    <message>
        <source>Known authors</source>
        <translation>Autores conhecidos</translation>
    </message>
    <message>
        <source>Questioned files, whose author is in question</source>
        <translation>Arquivos questionados, cuja autoria está em questão</translation>
    </message>
    <message>
        <source>Files of base code, which does not count as style</source>
        <translation>Arquivos de código-base, que não conta como estilo</translation>
    </message>
    <message>
        <source>Not scored: %1</source>
        <translation>Sem escore: %1</translation>
    </message>
    <message>
        <source>Appendix A lists the exhibits with their hashes. Who wrote the known files was taken as given by their labels. The files were only read: none was changed or run.</source>
        <translation>O apêndice A lista as peças com seus hashes. A autoria dos arquivos conhecidos foi aceita conforme seus rótulos. Os arquivos foram apenas lidos: nenhum foi alterado ou executado.</translation>
    </message>
    <message>
        <source>Exhibits</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>The group of %1</source>
        <translation>O grupo de %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Pos.</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Candidato</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>Em palavras</translation>
    </message>
    <message>
        <source>Ranked first by the other engines: %1.</source>
        <translation>Em primeiro lugar nos outros métodos: %1.</translation>
    </message>
    <message>
        <source>The evidence also points to %1.</source>
        <translation>As evidências também apontam para %1.</translation>
    </message>
    <message>
        <source>What follows concerns the closest candidate, %1, and is no conclusion against them.</source>
        <translation>O que segue diz respeito ao candidato mais próximo, %1, e não é uma conclusão contra essa pessoa.</translation>
    </message>
    <message>
        <source>Without shared passages: %1.</source>
        <translation>Sem os trechos compartilhados: %1.</translation>
    </message>
    <message>
        <source>It fits the files of %1 (likelihood ratio %2).</source>
        <translation>Ele condiz com os arquivos de %1 (razão de verossimilhança %2).</translation>
    </message>
    <message>
        <source>No other candidate is supported.</source>
        <translation>Nenhum outro candidato tem suporte.</translation>
    </message>
    <message>
        <source>The files are grouped by the mean weight of their pairs. A link says that they may share an author, not who that is.</source>
        <translation>Os arquivos são agrupados pelo peso médio de seus pares. Um vínculo diz que podem ter o mesmo autor, não quem ele é.</translation>
    </message>
    <message>
        <source>Reference population: %1.</source>
        <translation>População de referência: %1.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Habits in common, the rarest first</source>
        <translation>Hábitos em comum, os mais raros primeiro</translation>
    </message>
    <message>
        <source>Share of the population</source>
        <translation>Parcela da população</translation>
    </message>
    <message>
        <source>Habits that differ: this file</source>
        <translation>Hábitos que diferem: este arquivo</translation>
    </message>
    <message>
        <source>What it is compared with</source>
        <translation>O material comparado</translation>
    </message>
    <message>
        <source>Habits in common: %1. Habits that differ: %2. Shares are among %3. Habits illustrate a finding; they are not independent, and must not be multiplied.</source>
        <translation>Hábitos em comum: %1. Hábitos que diferem: %2. Base das parcelas: %3. Os hábitos ilustram um achado; não são independentes e não devem ser multiplicados.</translation>
    </message>
    <message>
        <source>Each engine&apos;s score (black) among its scores for pairs of reference files.</source>
        <translation>O escore de cada método (preto) entre seus escores para pares de arquivos de referência.</translation>
    </message>
    <message>
        <source>The file was weighed against the known files of %1, of which exhibit %2 is most like it.</source>
        <translation>O arquivo foi confrontado com os arquivos conhecidos de %1, dos quais a peça %2 é a mais semelhante.</translation>
    </message>
    <message>
        <source>Exhibit %1, line %2</source>
        <translation>Peça %1, linha %2</translation>
    </message>
    <message>
        <source>Names and addresses in comments, which do not move the score</source>
        <translation>Nomes e endereços em comentários, que não alteram o escore</translation>
    </message>
    <message>
        <source>How style was measured</source>
        <translation>Como o estilo foi medido</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Own author first</source>
        <translation>Próprio autor em primeiro</translation>
    </message>
    <message>
        <source>In first three</source>
        <translation>Entre os três primeiros</translation>
    </message>
    <message>
        <source>Cost of the ratios (Cllr; 0 is perfect, 1 is no help)</source>
        <translation>Custo das razões (Cllr; 0 é perfeito, 1 não ajuda)</translation>
    </message>
    <message>
        <source>Lowest Cllr that any calibration could reach</source>
        <translation>Menor Cllr que uma calibração poderia atingir</translation>
    </message>
    <message>
        <source>That gave %1 same-author and %2 different-author comparisons among %3 authors. Brackets hold 95% intervals from resampling authors.</source>
        <translation>Isso resultou em %1 comparações de mesmo autor e %2 de autores diferentes, entre %3 autores. Os parênteses trazem intervalos de 95% por reamostragem de autores.</translation>
    </message>
    <message>
        <source>The model on %1. Left, the DET curve: the two errors at each threshold; lower left is better. Right, the Tippett plot: how often each likelihood ratio is reached.</source>
        <translation>O modelo em %1. À esquerda, a curva DET: os dois erros em cada limiar; embaixo à esquerda é melhor. À direita, o gráfico de Tippett: com que frequência cada razão de verossimilhança é atingida.</translation>
    </message>
    <message>
        <source>Error rates on this case</source>
        <translation>Taxas de erro neste caso</translation>
    </message>
    <message>
        <source>The case has too few known files to measure error rates on it.</source>
        <translation>O caso tem poucos arquivos conhecidos para medir taxas de erro nele.</translation>
    </message>
    <message>
        <source>%1 known files were compared with each author&apos;s known files, the file itself left out.</source>
        <translation>%1 arquivos conhecidos foram comparados com os arquivos conhecidos de cada autor, deixando de fora o próprio arquivo.</translation>
    </message>
    <message>
        <source>Copies left out: %1.</source>
        <translation>Cópias deixadas de fora: %1.</translation>
    </message>
    <message>
        <source>With so few authors these figures are rough, and finding no errors does not show that there are none.</source>
        <translation>Com tão poucos autores, estes números são aproximados, e não encontrar erros não mostra que eles não existam.</translation>
    </message>
    <message>
        <source>This case. Left, the ROC curve of each engine; upper left is better. Right, the Tippett plot.</source>
        <translation>Este caso. À esquerda, a curva ROC de cada método; em cima à esquerda é melhor. À direita, o gráfico de Tippett.</translation>
    </message>
    <message>
        <source>This case. Left, the ROC curve of each engine; upper left is better. Right, the DET curves.</source>
        <translation>Este caso. À esquerda, a curva ROC de cada método; em cima à esquerda é melhor. À direita, as curvas DET.</translation>
    </message>
    <message>
        <source>What it takes to repeat the analysis</source>
        <translation>O necessário para repetir a análise</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Fingerprint of the evidence</source>
        <translation>Impressão digital das evidências</translation>
    </message>
    <message>
        <source>Methods and error rates</source>
        <translation>Métodos e taxas de erro</translation>
    </message>
    <message>
        <source>Where a file has a stripped view, that was read: unused code was removed and macros were expanded.</source>
        <translation>Quando um arquivo tem uma versão enxuta, foi ela a lida: o código não usado foi removido e as macros foram expandidas.</translation>
    </message>
    <message>
        <source>No error rates of the model are available for this analysis.</source>
        <translation>Não há taxas de erro do modelo disponíveis para esta análise.</translation>
    </message>
    <message>
        <source>[name]</source>
        <translation>[nome]</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Achado</translation>
    </message>
    <message>
        <source>Known files against their own authors</source>
        <translation>Arquivos conhecidos diante de seus próprios autores</translation>
    </message>
    <message>
        <source>The case at a glance</source>
        <translation>O caso em um relance</translation>
    </message>
    <message>
        <source>Style map (t-SNE) of %1 files, by the engine “%2”. Files that are alike tend to lie together.</source>
        <translation>Mapa de estilos (t-SNE) de %1 arquivos, pelo método “%2”. Arquivos semelhantes tendem a ficar juntos.</translation>
    </message>
    <message>
        <source>Similarity matrix: each file against each other file, grouped by author.</source>
        <translation>Matriz de similaridade: cada arquivo contra cada outro, agrupados por autor.</translation>
    </message>
    <message>
        <source>Similarity matrix: the mean over the files of each two authors, with authors who are alike placed together.</source>
        <translation>Matriz de similaridade: a média sobre os arquivos de cada par de autores, com os autores semelhantes lado a lado.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Achados</translation>
    </message>
    <message>
        <source>The tables cover all %1 findings. Set out in full after them, as chosen by the examiner: %2.</source>
        <translation>As tabelas abrangem todos os %1 achados. Detalhados em seguida, por escolha do perito: %2.</translation>
    </message>
    <message>
        <source>The tables cover all %1 findings. Set out in full after them, the weightiest first: %2.</source>
        <translation>As tabelas abrangem todos os %1 achados. Detalhados em seguida, os de maior peso primeiro: %2.</translation>
    </message>
    <message>
        <source>There is no finding to set out in full.</source>
        <translation>Não há achado a detalhar.</translation>
    </message>
    <message>
        <source>Questioned files</source>
        <translation>Arquivos questionados</translation>
    </message>
    <message>
        <source>Linked files</source>
        <translation>Arquivos vinculados</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Cópias</translation>
    </message>
    <message>
        <source>another author</source>
        <translation>outro autor</translation>
    </message>
    <message>
        <source>[withheld]</source>
        <translation>[omitido]</translation>
    </message>
    <message>
        <source>Author %1</source>
        <translation>Autor %1</translation>
    </message>
    <message>
        <source>This table shows %1 of %2 rows. The whole is attached to this PDF as %3, whose SHA-256 is:</source>
        <translation>Esta tabela mostra %1 de %2 linhas. A tabela completa está anexada a este PDF como %3, cujo SHA-256 é:</translation>
    </message>
    <message>
        <source>Supports different authors</source>
        <translation>Apoia autores diferentes</translation>
    </message>
    <message>
        <source>Supports the same author</source>
        <translation>Apoia o mesmo autor</translation>
    </message>
    <message>
        <source>Two files were compared: %1.</source>
        <translation>Dois arquivos foram comparados: %1.</translation>
    </message>
    <message>
        <source>There are no findings on authorship to report.</source>
        <translation>Não há achados de autoria a relatar.</translation>
    </message>
    <message>
        <source>Shown here: %1 of %2 findings. Section 5 has the rest.</source>
        <translation>Mostrados aqui: %1 de %2 achados. Os demais estão na seção 5.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Programmers have habits in how they space, name and arrange their code. This examination measured how alike files are in those habits, and how often different people are that alike.</source>
        <translation>Programadores têm hábitos no modo de espaçar, nomear e organizar o código. Este exame mediu o quanto os arquivos se assemelham nesses hábitos e com que frequência pessoas diferentes se assemelham tanto.</translation>
    </message>
    <message>
        <source>How to read the numbers</source>
        <translation>Como ler os números</translation>
    </message>
    <message>
        <source>The strength of a finding is its likelihood ratio. A ratio of 100 means that this degree of likeness is 100 times more probable if the author is the same than if it is someone else.</source>
        <translation>A força de um achado é sua razão de verossimilhança. Uma razão de 100 significa que esse grau de semelhança é 100 vezes mais provável se o autor for o mesmo do que se for outra pessoa.</translation>
    </message>
    <message>
        <source>What this report does not say</source>
        <translation>O que este relatório não diz</translation>
    </message>
    <message>
        <source>Style can be shared, imitated or changed by tools, and the method makes errors at the rates given in section 4. Nobody should be accused on this report alone.</source>
        <translation>O estilo pode ser compartilhado, imitado ou alterado por ferramentas, e o método erra nas taxas indicadas na seção 4. Ninguém deve ser acusado com base apenas neste relatório.</translation>
    </message>
    <message>
        <source>Propositions</source>
        <translation>Proposições</translation>
    </message>
    <message>
        <source>Each finding weighs the code under two propositions. If either changes, the evidence must be weighed again.</source>
        <translation>Cada achado pesa o código sob duas proposições. Se uma delas mudar, a evidência deve ser pesada de novo.</translation>
    </message>
    <message>
        <source>Who wrote a questioned file?</source>
        <translation>Quem escreveu um arquivo questionado?</translation>
    </message>
    <message>
        <source>The author of the candidate&apos;s known files wrote it.</source>
        <translation>O autor dos arquivos conhecidos do candidato o escreveu.</translation>
    </message>
    <message>
        <source>Another author from the reference population wrote it.</source>
        <translation>Outro autor da população de referência o escreveu.</translation>
    </message>
    <message>
        <source>Does a known file fit its author?</source>
        <translation>Um arquivo conhecido condiz com seu autor?</translation>
    </message>
    <message>
        <source>The author of that person&apos;s other files wrote it.</source>
        <translation>O autor dos demais arquivos dessa pessoa o escreveu.</translation>
    </message>
    <message>
        <source>Do two files share an author?</source>
        <translation>Dois arquivos têm o mesmo autor?</translation>
    </message>
    <message>
        <source>One author wrote both.</source>
        <translation>Um só autor escreveu ambos.</translation>
    </message>
    <message>
        <source>Two different authors from the reference population wrote them.</source>
        <translation>Dois autores diferentes da população de referência os escreveram.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Same author</source>
        <translation>Mesmo autor</translation>
    </message>
    <message>
        <source>Different authors</source>
        <translation>Autores diferentes</translation>
    </message>
    <message>
        <source>Used here: %1.</source>
        <translation>Usada aqui: %1.</translation>
    </message>
    <message>
        <source>The true author need not be among the candidates, so “no candidate is supported” is a conclusion.</source>
        <translation>O verdadeiro autor pode não estar entre os candidatos, por isso “nenhum candidato tem suporte” é uma conclusão.</translation>
    </message>
    <message>
        <source>Figure %1.</source>
        <translation>Figura %1.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation>Não foi possível gerar o PDF.</translation>
    </message>
    <message>
        <source>The model&apos;s error rates were measured on other people&apos;s code of a similar kind. On a course unlike those, and on short or reformatted files, errors may be more frequent than stated, so the rates measured on this case come first.</source>
        <translation>As taxas de erro do modelo foram medidas em código semelhante de outras pessoas. Em um curso diferente daqueles, e em arquivos curtos ou reformatados, os erros podem ser mais frequentes do que o indicado; por isso, as taxas medidas neste caso vêm primeiro.</translation>
    </message>
    <message>
        <source>+ (blue) weighs for the same author, − (orange) against. = is shared word for word. → is a tab.</source>
        <translation>+ (azul) pesa a favor do mesmo autor, − (laranja) contra. = é idêntico palavra por palavra. → é uma tabulação.</translation>
    </message>
    <message>
        <source>lines of starter code: %1</source>
        <translation>linhas de código inicial: %1</translation>
    </message>
    <message>
        <source>Files in which starter code or a tool&apos;s template was found and masked: %1.</source>
        <translation>Arquivos em que código inicial ou o modelo de uma ferramenta foi encontrado e mascarado: %1.</translation>
    </message>
    <message>
        <source>Base code, starter code that several authors share, generated code, licence notices and comments that give a name or address were taken out, and names in other comments were masked. Encoding and line ends play no part. What other people&apos;s solutions to the same assignment share was subtracted. What remained was scored by these engines.</source>
        <translation>Código-base, código inicial comum a vários autores, código gerado, avisos de licença e comentários com nome ou endereço foram retirados, e os nomes nos demais comentários foram mascarados. A codificação e os finais de linha não influem. O que as soluções de outras pessoas para a mesma tarefa têm em comum foi subtraído. O restante foi avaliado por estes métodos.</translation>
    </message>
    <message>
        <source>The fused score becomes a likelihood ratio through a calibration on authors who were not used in training, which allows for the amount and the kind of code. Ratios are held within what that data can support, and never pass 10,000 either way. Near-copies get no ratio: copied text does not show who wrote it.</source>
        <translation>O escore combinado torna-se uma razão de verossimilhança por meio de uma calibração com autores não usados no treino, que considera a quantidade e o tipo de código. As razões ficam dentro do que esses dados sustentam e nunca passam de 10.000 em nenhum sentido. Quase cópias não recebem razão: texto copiado não mostra quem o escreveu.</translation>
    </message>
    <message>
        <source>False links: different authors, yet a ratio of %1 or more</source>
        <translation>Vínculos falsos: autores diferentes, mas razão de %1 ou mais</translation>
    </message>
    <message>
        <source>False exclusions: the same author, yet a ratio of %1 or less</source>
        <translation>Exclusões falsas: mesmo autor, mas razão de %1 ou menos</translation>
    </message>
    <message>
        <source>Error rates of the model on %1</source>
        <translation>Taxas de erro do modelo em %1</translation>
    </message>
    <message>
        <source>Each known file was weighed against the other files of its author, without its own revisions. %1 Files weighed: %2. Flagged: %3. Some honest authors are flagged by chance, and a flag does not say why a style differs.</source>
        <translation>Cada arquivo conhecido foi confrontado com os demais arquivos de seu autor, sem as suas próprias revisões. %1 Arquivos pesados: %2. Sinalizados: %3. Alguns autores honestos são sinalizados por acaso, e a sinalização não diz por que um estilo difere.</translation>
    </message>
    <message>
        <source>The reference population stands for whoever else might have written the code. By default it is a blend of the one shipped with Ductus and the case&apos;s own authors, who count for more the more they are.</source>
        <translation>A população de referência representa quem mais poderia ter escrito o código. Por padrão, combina a fornecida com o Ductus e os autores do próprio caso, que pesam mais quanto mais numerosos são.</translation>
    </message>
</context>
<context>
    <name>ductus::ReportDialog</name>
    <message>
        <source>&amp;Save PDF…</source>
        <translation>&amp;Salvar PDF…</translation>
    </message>
    <message>
        <source>report</source>
        <translation>relatório</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Arquivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Save the &amp;key to the pseudonyms…</source>
        <translation>Salvar a &amp;chave dos pseudônimos…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>Preview of the report</source>
        <translation>Prévia do relatório</translation>
    </message>
    <message>
        <source>Case &amp;details…</source>
        <translation>Dad&amp;os do caso…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Finishing the analysis…</source>
        <translation>Concluindo a análise…</translation>
    </message>
    <message>
        <source>Typesetting…</source>
        <translation>Diagramando…</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>Páginas: %1</translation>
    </message>
    <message>
        <source>The report is saved as %1</source>
        <translation>O relatório foi salvo como %1</translation>
    </message>
    <message>
        <source>pseudonyms</source>
        <translation>pseudônimos</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Tabelas CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>ductus::ReportForm</name>
    <message>
        <source>Replace names by &amp;pseudonyms</source>
        <translation>Trocar nomes por &amp;pseudônimos</translation>
    </message>
    <message>
        <source>Subject of the report</source>
        <translation>Objeto do relatório</translation>
    </message>
    <message>
        <source>Findings to set out in full</source>
        <translation>Achados a detalhar</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Earlier report</source>
        <translation>Relatório anterior</translation>
    </message>
    <message>
        <source>Why the report is amended</source>
        <translation>Motivo da retificação</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>On the whole case</source>
        <translation>Sobre o caso todo</translation>
    </message>
    <message>
        <source>On %1 alone, naming nobody else</source>
        <translation>Só sobre %1, sem citar mais ninguém</translation>
    </message>
    <message>
        <source>A new report</source>
        <translation>Um novo relatório</translation>
    </message>
    <message>
        <source>Amends the report of %1</source>
        <translation>Retifica o relatório de %1</translation>
    </message>
</context>
<context>
    <name>ductus::ScorePlot</name>
    <message>
        <source>%1 score</source>
        <translation>Escore: %1</translation>
    </message>
    <message>
        <source>Score among reference scores</source>
        <translation>Escore entre os escores de referência</translation>
    </message>
    <message>
        <source>There are no reference scores for this comparison.</source>
        <translation>Não há escores de referência para esta comparação.</translation>
    </message>
    <message>
        <source>Different authors</source>
        <translation>Autores diferentes</translation>
    </message>
    <message>
        <source>Same author</source>
        <translation>Mesmo autor</translation>
    </message>
    <message>
        <source>%1 is above %2 of different-author and %3 of same-author reference scores.</source>
        <translation>%1 supera %2 dos escores de referência de autores diferentes e %3 dos de mesmo autor.</translation>
    </message>
</context>
<context>
    <name>ductus::SettingsDialog</name>
    <message>
        <source>Analysis settings</source>
        <translation>Configurações da análise</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Geral</translation>
    </message>
    <message>
        <source>Topic model (LDA)</source>
        <translation>Modelo de tópicos (LDA)</translation>
    </message>
    <message>
        <source>Use these settings</source>
        <translation>Usar estas configurações</translation>
    </message>
    <message>
        <source>The published error rates hold for the default settings. Every finding records the settings that made it.</source>
        <translation>As taxas de erro publicadas valem para as configurações padrão. Cada achado registra as configurações que o produziram.</translation>
    </message>
    <message>
        <source>Always the model&apos;s own</source>
        <translation>Sempre a do modelo</translation>
    </message>
    <message>
        <source>The shipped models</source>
        <translation>Os modelos fornecidos</translation>
    </message>
    <message>
        <source>Choose a folder of models</source>
        <translation>Escolha uma pasta de modelos</translation>
    </message>
    <message>
        <source>&amp;Engine:</source>
        <translation>&amp;Método:</translation>
    </message>
    <message>
        <source>&amp;Code:</source>
        <translation>&amp;Código:</translation>
    </message>
    <message>
        <source>Stripping removes unused functions, types and macros from C and C++, so that a pasted template no longer counts.</source>
        <translation>Enxugar remove funções, tipos e macros não usados de C e C++, para que um modelo de código colado deixe de contar.</translation>
    </message>
    <message>
        <source>&amp;Population:</source>
        <translation>&amp;População:</translation>
    </message>
    <message>
        <source>&amp;Threshold:</source>
        <translation>&amp;Limiar:</translation>
    </message>
    <message>
        <source>&amp;Models:</source>
        <translation>M&amp;odelos:</translation>
    </message>
    <message>
        <source>A folder made by training on your own code.</source>
        <translation>Uma pasta criada pelo treino com seu próprio código.</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Semente:</translation>
    </message>
    <message>
        <source>Fixes the map and all sampling, so that a run can be repeated.</source>
        <translation>Fixa o mapa e toda amostragem, para que a execução possa ser repetida.</translation>
    </message>
    <message>
        <source>Raw code</source>
        <translation>Código bruto</translation>
    </message>
    <message>
        <source>Punctuation only</source>
        <translation>Só pontuação</translation>
    </message>
    <message>
        <source>Punctuation and nesting levels</source>
        <translation>Pontuação e níveis de aninhamento</translation>
    </message>
    <message>
        <source>All of an author&apos;s files as one (LDAH-S)</source>
        <translation>Todos os arquivos de um autor como um só (LDAH-S)</translation>
    </message>
    <message>
        <source>File by file (LDAH-M)</source>
        <translation>Arquivo por arquivo (LDAH-M)</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Palavras:</translation>
    </message>
    <message>
        <source>Punctuation alone says least about what a program does.</source>
        <translation>A pontuação sozinha é o que menos diz sobre o que um programa faz.</translation>
    </message>
    <message>
        <source>&amp;Authors:</source>
        <translation>&amp;Autores:</translation>
    </message>
    <message>
        <source>How a file is held against an author&apos;s known files.</source>
        <translation>Como um arquivo é confrontado com os arquivos conhecidos de um autor.</translation>
    </message>
    <message>
        <source>&amp;Topics (K):</source>
        <translation>&amp;Tópicos (K):</translation>
    </message>
    <message>
        <source>More topics tell more authors apart, and need more code.</source>
        <translation>Mais tópicos distinguem mais autores e exigem mais código.</translation>
    </message>
    <message>
        <source>A&amp;lpha:</source>
        <translation>A&amp;lfa:</translation>
    </message>
    <message>
        <source>Lower values give each file fewer topics.</source>
        <translation>Valores menores dão menos tópicos a cada arquivo.</translation>
    </message>
    <message>
        <source>&amp;Beta:</source>
        <translation>&amp;Beta:</translation>
    </message>
    <message>
        <source>Lower values give each topic fewer words.</source>
        <translation>Valores menores dão menos palavras a cada tópico.</translation>
    </message>
    <message>
        <source>&amp;Iterations:</source>
        <translation>&amp;Iterações:</translation>
    </message>
    <message>
        <source>More are steadier, and take longer.</source>
        <translation>Mais iterações são mais estáveis e demoram mais.</translation>
    </message>
    <message>
        <source>Each file</source>
        <translation>Cada arquivo</translation>
    </message>
    <message>
        <source>Each submission</source>
        <translation>Cada entrega</translation>
    </message>
    <message>
        <source>Find and mask it</source>
        <translation>Localizar e mascarar</translation>
    </message>
    <message>
        <source>Mask only declared base code</source>
        <translation>Mascarar só o código-base declarado</translation>
    </message>
    <message>
        <source>The case, blended with the model&apos;s own</source>
        <translation>O caso, combinado com a do modelo</translation>
    </message>
    <message>
        <source>&amp;Findings on:</source>
        <translation>Ac&amp;hados para:</translation>
    </message>
    <message>
        <source>The files of a submission together are much stronger evidence than any one of them.</source>
        <translation>Juntos, os arquivos de uma entrega são evidência muito mais forte do que qualquer um deles.</translation>
    </message>
    <message>
        <source>St&amp;arter code:</source>
        <translation>Código &amp;inicial:</translation>
    </message>
    <message>
        <source>Text that several authors have word for word.</source>
        <translation>Texto que vários autores têm palavra por palavra.</translation>
    </message>
    <message>
        <source>Who “another author” is. Classmates and colleagues write alike, so the case counts for more the more authors it has.</source>
        <translation>Quem é “outro autor”. Colegas de turma e de trabalho escrevem de modo parecido; por isso, o caso pesa mais quanto mais autores tem.</translation>
    </message>
    <message>
        <source>The likelihood ratio from which a candidate is supported and two files are linked. It rises in a search of more than 12 candidates.</source>
        <translation>A razão de verossimilhança a partir da qual um candidato tem suporte e dois arquivos são vinculados. Ela aumenta em uma busca com mais de 12 candidatos.</translation>
    </message>
</context>
<context>
    <name>ductus::SideBySide</name>
    <message>
        <source>Scroll together</source>
        <translation>Rolar juntos</translation>
    </message>
    <message>
        <source>Weighs for one author</source>
        <translation>Pesa a favor de um só autor</translation>
    </message>
    <message>
        <source>Weighs against</source>
        <translation>Pesa contra</translation>
    </message>
    <message>
        <source>Shared word for word</source>
        <translation>Compartilhado literalmente</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Não considerado</translation>
    </message>
</context>
<context>
    <name>ductus::StarterCodeView</name>
    <message>
        <source>Starter code</source>
        <translation>Código inicial</translation>
    </message>
    <message>
        <source>Longest occurrence</source>
        <translation>Ocorrência mais longa</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Mascarado</translation>
    </message>
    <message>
        <source>Several authors have these passages word for word, so they are taken for starter code, a library or a template, and count as nobody&apos;s style.</source>
        <translation>Vários autores têm estes trechos palavra por palavra; por isso, são tratados como código inicial, biblioteca ou modelo, e não contam como estilo de ninguém.</translation>
    </message>
    <message>
        <source>No starter code was found</source>
        <translation>Nenhum código inicial foi encontrado</translation>
    </message>
    <message>
        <source>Text that three authors or more have word for word is listed here, and masked.</source>
        <translation>O texto que três ou mais autores têm palavra por palavra é listado aqui e mascarado.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Count it as style</source>
        <translation>Contar como estilo</translation>
    </message>
    <message>
        <source>Mask it again</source>
        <translation>Mascarar novamente</translation>
    </message>
</context>
<context>
    <name>ductus::StatusLine</name>
    <message>
        <source>Your own model is in use</source>
        <translation>Seu próprio modelo está em uso</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Somente leitura</translation>
    </message>
    <message>
        <source>All changes are saved</source>
        <translation>Todas as alterações estão salvas</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Não salvo</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Parando…</translation>
    </message>
</context>
<context>
    <name>ductus::TippettPlot</name>
    <message>
        <source>Tippett plot</source>
        <translation>Gráfico de Tippett</translation>
    </message>
    <message>
        <source>Likelihood ratio</source>
        <translation>Razão de verossimilhança</translation>
    </message>
    <message>
        <source>Share at this ratio or more</source>
        <translation>Parcela com esta razão ou mais</translation>
    </message>
    <message>
        <source>Same author</source>
        <translation>Mesmo autor</translation>
    </message>
    <message>
        <source>Different authors</source>
        <translation>Autores diferentes</translation>
    </message>
    <message>
        <source>A likelihood ratio of %1 or more:
%2 of same-author comparisons
%3 of different-author comparisons</source>
        <translation>Razão de verossimilhança de %1 ou mais:
%2 das comparações de mesmo autor
%3 das comparações de autores diferentes</translation>
    </message>
</context>
<context>
    <name>ductus::TrainingDialog</name>
    <message>
        <source>Fine-tune the shipped models</source>
        <translation>Ajustar os modelos fornecidos</translation>
    </message>
    <message>
        <source>Train on your own code</source>
        <translation>Treinar com seu próprio código</translation>
    </message>
    <message>
        <source>The learning curve appears here.</source>
        <translation>A curva de aprendizado aparece aqui.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Training: %1, epoch %2.</source>
        <translation>Treinando: %1, época %2.</translation>
    </message>
    <message>
        <source>Folders of labelled code</source>
        <translation>Pastas de código rotulado</translation>
    </message>
    <message>
        <source>Folder for the new model</source>
        <translation>Pasta para o novo modelo</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Adicionar uma pasta…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Labelled code:</source>
        <translation>Código rotulado:</translation>
    </message>
    <message>
        <source>Each folder holds one folder an author. Some authors are held out to validate and calibrate the result. Leave out the people whom you will examine.</source>
        <translation>Cada pasta contém uma pasta por autor. Alguns autores são reservados para validar e calibrar o resultado. Deixe de fora as pessoas que você vai examinar.</translation>
    </message>
    <message>
        <source>Save to:</source>
        <translation>Salvar em:</translation>
    </message>
    <message>
        <source>An empty folder, apart from all evidence.</source>
        <translation>Uma pasta vazia, separada de todas as evidências.</translation>
    </message>
    <message>
        <source>Start:</source>
        <translation>Ponto de partida:</translation>
    </message>
    <message>
        <source>Training from nothing needs hundreds of authors.</source>
        <translation>Treinar do zero exige centenas de autores.</translation>
    </message>
    <message>
        <source>&amp;Minutes:</source>
        <translation>&amp;Minutos:</translation>
    </message>
    <message>
        <source>You can go on working meanwhile.</source>
        <translation>Você pode continuar trabalhando enquanto isso.</translation>
    </message>
    <message>
        <source>Training was stopped.</source>
        <translation>O treino foi interrompido.</translation>
    </message>
    <message>
        <source>Reading the code…</source>
        <translation>Lendo o código…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Parar</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Treinar</translation>
    </message>
    <message>
        <source>The model is trained and calibrated. On the held-out authors, its equal error rate is %1 and its Cllr is %2.</source>
        <translation>O modelo está treinado e calibrado. Nos autores reservados, sua taxa de erro igual é %1 e seu Cllr é %2.</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Usar este modelo</translation>
    </message>
    <message>
        <source>Stop the training?</source>
        <translation>Parar o treino?</translation>
    </message>
</context>
<context>
    <name>ductus::TrainingRun</name>
    <message>
        <source>Add a folder of labelled code first.</source>
        <translation>Adicione primeiro uma pasta de código rotulado.</translation>
    </message>
    <message>
        <source>Choose a folder for the new model.</source>
        <translation>Escolha uma pasta para o novo modelo.</translation>
    </message>
    <message>
        <source>The new model cannot go inside the code that it is trained on.</source>
        <translation>O novo modelo não pode ficar dentro do código com que é treinado.</translation>
    </message>
    <message>
        <source>The training program could not be started: %1</source>
        <translation>Não foi possível iniciar o programa de treino: %1</translation>
    </message>
    <message>
        <source>Training ended without a result.</source>
        <translation>O treino terminou sem resultado.</translation>
    </message>
</context>
<context>
    <name>ductus::ValidationView</name>
    <message>
        <source>Error rates</source>
        <translation>Taxas de erro</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Equal error rate (95% interval)</source>
        <translation>Taxa de erro igual (intervalo de 95%)</translation>
    </message>
    <message>
        <source>Area under the curve (95% interval)</source>
        <translation>Área sob a curva (intervalo de 95%)</translation>
    </message>
    <message>
        <source>Ranked first</source>
        <translation>Em primeiro</translation>
    </message>
    <message>
        <source>In the first three</source>
        <translation>Entre os três primeiros</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>Medido em</translation>
    </message>
    <message>
        <source>ROC: links found against false links</source>
        <translation>ROC: vínculos encontrados contra falsos</translation>
    </message>
    <message>
        <source>DET: both errors, close up</source>
        <translation>DET: os dois erros, de perto</translation>
    </message>
    <message>
        <source>Tippett: spread of the ratios</source>
        <translation>Tippett: distribuição das razões</translation>
    </message>
    <message>
        <source>This case</source>
        <translation>Este caso</translation>
    </message>
    <message>
        <source>Each of %1 known files against each of %2 authors, with the scored file left out.</source>
        <translation>Cada um de %1 arquivos conhecidos contra cada um de %2 autores, deixando de fora o arquivo avaliado.</translation>
    </message>
    <message>
        <source>Copies left out: %1.</source>
        <translation>Cópias deixadas de fora: %1.</translation>
    </message>
    <message>
        <source>So few authors give only a rough idea: rely on the model&apos;s own figures.</source>
        <translation>Tão poucos autores dão apenas uma ideia aproximada: baseie-se nos números do modelo.</translation>
    </message>
    <message>
        <source>The model, on %1</source>
        <translation>O modelo, em %1</translation>
    </message>
    <message>
        <source>There are no error rates for this case</source>
        <translation>Não há taxas de erro para este caso</translation>
    </message>
    <message>
        <source>The model is not validated on this language. To measure errors on the case itself, add two known authors or more, with several files each.</source>
        <translation>O modelo não foi validado nesta linguagem. Para medir erros no próprio caso, adicione dois ou mais autores conhecidos, cada um com vários arquivos.</translation>
    </message>
    <message>
        <source>Drag the marker on a curve to see what a threshold would cost in errors of each kind.</source>
        <translation>Arraste o marcador de uma curva para ver quanto um limiar custaria em erros de cada tipo.</translation>
    </message>
    <message>
        <source>At a threshold of %1, %2 of different authors would be linked, and %3 of true links missed.</source>
        <translation>Com limiar de %1, %2 dos autores diferentes seriam vinculados e %3 dos vínculos verdadeiros seriam perdidos.</translation>
    </message>
    <message>
        <source>Cllr %1, at best %2; 0 is perfect and 1 is useless. Different authors at a ratio of %5 or more: %3. The same author at %6 or less: %4.</source>
        <translation>Cllr %1, no melhor caso %2; 0 é perfeito e 1 é inútil. Autores diferentes com razão de %5 ou mais: %3. O mesmo autor com %6 ou menos: %4.</translation>
    </message>
</context>
<context>
    <name>ductus::VerdictCard</name>
    <message>
        <source>likelihood ratio</source>
        <translation>razão de verossimilhança</translation>
    </message>
</context>
<context>
    <name>ductus::WelcomePage</name>
    <message>
        <source>Cases that you save are listed here.</source>
        <translation>Os casos que você salvar aparecem aqui.</translation>
    </message>
    <message>
        <source>Drop evidence here</source>
        <translation>Solte as evidências aqui</translation>
    </message>
    <message>
        <source>Two files get an answer at once. A folder or an archive opens as a case.</source>
        <translation>Dois arquivos recebem resposta na hora. Uma pasta ou um arquivo compactado abre como caso.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Explore the sample case</source>
        <translation>Explorar o caso de exemplo</translation>
    </message>
    <message>
        <source>Five made-up authors and four questioned files.</source>
        <translation>Cinco autores fictícios e quatro arquivos questionados.</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Abrir uma pasta</translation>
    </message>
    <message>
        <source>One folder an author, or known/ and questioned/.</source>
        <translation>Uma pasta por autor, ou known/ e questioned/.</translation>
    </message>
    <message>
        <source>Open a saved case</source>
        <translation>Abrir um caso salvo</translation>
    </message>
    <message>
        <source>A .ductus file, with its findings and its log.</source>
        <translation>Um arquivo .ductus, com seus achados e sua trilha.</translation>
    </message>
    <message>
        <source>Read the guide</source>
        <translation>Ler o guia</translation>
    </message>
    <message>
        <source>Four common jobs, step by step.</source>
        <translation>Quatro tarefas comuns, passo a passo (em inglês).</translation>
    </message>
    <message>
        <source>Recent cases</source>
        <translation>Casos recentes</translation>
    </message>
    <message>
        <source>How strongly source code points to an author, and why. Nothing leaves this computer.</source>
        <translation>Com que força um código-fonte aponta para um autor, e por quê. Nada sai deste computador.</translation>
    </message>
</context>
<context>
    <name>ductus::Words</name>
    <message numerus="yes">
        <source>The style of %Ln questioned file(s) supports a known author.</source>
        <translation>
            <numerusform>O estilo de %Ln arquivo questionado apoia um autor conhecido.</numerusform>
            <numerusform>O estilo de %Ln arquivos questionados apoia, em cada um, um autor conhecido.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The evidence about %Ln questioned file(s) is conflicting.</source>
        <translation>
            <numerusform>As evidências sobre %Ln arquivo questionado são conflitantes.</numerusform>
            <numerusform>As evidências sobre %Ln arquivos questionados são conflitantes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No candidate is supported for %Ln questioned file(s).</source>
        <translation>
            <numerusform>Nenhum candidato tem suporte para %Ln arquivo questionado.</numerusform>
            <numerusform>Nenhum candidato tem suporte para %Ln arquivos questionados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no opinion on %Ln questioned file(s).</source>
        <translation>
            <numerusform>Não há opinião sobre %Ln arquivo questionado.</numerusform>
            <numerusform>Não há opinião sobre %Ln arquivos questionados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %1 known files checked, %Ln stand(s) out from the other files of the same author.</source>
        <translation>
            <numerusform>De %1 arquivos conhecidos verificados, %Ln destoa dos demais arquivos do mesmo autor.</numerusform>
            <numerusform>De %1 arquivos conhecidos verificados, %Ln destoam dos demais arquivos do mesmo autor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of %1 known files checked, none stands out from the other files of the same author.</source>
        <translation>De %1 arquivos conhecidos verificados, nenhum destoa dos demais arquivos do mesmo autor.</translation>
    </message>
    <message numerus="yes">
        <source>Style links questioned files into %Ln group(s).</source>
        <translation>
            <numerusform>O estilo vincula arquivos questionados em %Ln grupo.</numerusform>
            <numerusform>O estilo vincula arquivos questionados em %Ln grupos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Style links none of the questioned files to another.</source>
        <translation>O estilo não vincula nenhum arquivo questionado a outro.</translation>
    </message>
    <message numerus="yes">
        <source>Copying was found in %Ln pair(s) of files.</source>
        <translation>
            <numerusform>Foi encontrada cópia em %Ln par de arquivos.</numerusform>
            <numerusform>Foi encontrada cópia em %Ln pares de arquivos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) had too little personal style to be scored.</source>
        <translation>
            <numerusform>%Ln arquivo tinha pouco estilo pessoal para ser avaliado.</numerusform>
            <numerusform>%Ln arquivos tinham pouco estilo pessoal para serem avaliados.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (likelihood ratio %2)</source>
        <translation>%1 (razão de verossimilhança %2)</translation>
    </message>
    <message>
        <source>No opinion</source>
        <translation>Sem opinião</translation>
    </message>
    <message>
        <source>No opinion: %1</source>
        <translation>Sem opinião: %1</translation>
    </message>
    <message>
        <source>No support either way</source>
        <translation>Sem suporte para nenhum dos lados</translation>
    </message>
    <message>
        <source>%1 for the same author</source>
        <extracomment>%1 is a band of the verbal scale, such as &quot;Strong support&quot;</extracomment>
        <translation>%1 para o mesmo autor</translation>
    </message>
    <message>
        <source>%1 for different authors</source>
        <translation>%1 para autores diferentes</translation>
    </message>
    <message>
        <source>This degree of likeness is about as probable with one author as with two.</source>
        <translation>Este grau de semelhança é quase tão provável com um autor quanto com dois.</translation>
    </message>
    <message>
        <source>This degree of likeness is about %1 times more probable if the author is the same than if it is another from the reference population.</source>
        <translation>Este grau de semelhança é cerca de %1 vezes mais provável se o autor for o mesmo do que se for outro da população de referência.</translation>
    </message>
    <message>
        <source>This degree of likeness is about %1 times more probable if the author is another from the reference population than if it is the same.</source>
        <translation>Este grau de semelhança é cerca de %1 vezes mais provável se o autor for outro da população de referência do que se for o mesmo.</translation>
    </message>
    <message>
        <source>Reference population: %1.</source>
        <translation>População de referência: %1.</translation>
    </message>
    <message>
        <source>Near-copy of exhibit %1; no opinion on authorship</source>
        <translation>Quase cópia da peça %1; sem opinião sobre a autoria</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <extracomment>%1 is a band of the verbal scale, such as &quot;Strong support&quot;, and %2 an author</extracomment>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>Conflicting evidence about %1</source>
        <translation>Evidências conflitantes sobre %1</translation>
    </message>
    <message>
        <source>No candidate is supported</source>
        <translation>Nenhum candidato tem suporte</translation>
    </message>
    <message>
        <source>Near-copies; no opinion on authorship</source>
        <translation>Quase cópias; sem opinião sobre a autoria</translation>
    </message>
    <message>
        <source>Conflicting evidence</source>
        <translation>Evidências conflitantes</translation>
    </message>
    <message>
        <source>Neither clearly fits nor misfits the other files of %1</source>
        <translation>Nem condiz nem destoa claramente dos demais arquivos de %1</translation>
    </message>
    <message>
        <source>Does not fit the other files of %1</source>
        <translation>Não condiz com os demais arquivos de %1</translation>
    </message>
    <message>
        <source>Fits the other files of %1</source>
        <translation>Condiz com os demais arquivos de %1</translation>
    </message>
    <message>
        <source>%1 files linked by style (typical likelihood ratio %2, weakest %3)</source>
        <translation>%1 arquivos vinculados pelo estilo (razão de verossimilhança típica %2, mais fraca %3)</translation>
    </message>
    <message>
        <source>Exhibits %1 and %2 are identical, byte for byte</source>
        <translation>As peças %1 e %2 são idênticas, byte a byte</translation>
    </message>
    <message>
        <source>Exhibits %1 and %2 are near-copies</source>
        <translation>As peças %1 e %2 são quase cópias</translation>
    </message>
    <message>
        <source>No passage is shared word for word.</source>
        <translation>Nenhum trecho é compartilhado literalmente.</translation>
    </message>
    <message>
        <source>%1: both files; %2 of the population</source>
        <translation>%1: ambos os arquivos; %2 da população</translation>
    </message>
    <message>
        <source>%1 (%2 of the population), against %3 (%4)</source>
        <translation>%1 (%2 da população), contra %3 (%4)</translation>
    </message>
    <message>
        <source>The words follow the verbal scale of the European Network of Forensic Science Institutes (ENFSI). A ratio under 1 supports different authors as strongly as its reciprocal would support the same author.</source>
        <translation>As palavras seguem a escala verbal da European Network of Forensic Science Institutes (ENFSI). Uma razão abaixo de 1 apoia autores diferentes com a mesma força com que seu inverso apoiaria o mesmo autor.</translation>
    </message>
    <message>
        <source>A likelihood ratio is the weight of this evidence alone. It is not the probability that anyone wrote the code, and must be weighed with everything else that is known.</source>
        <translation>Uma razão de verossimilhança é apenas o peso desta evidência. Não é a probabilidade de alguém ter escrito o código e deve ser ponderada com tudo o mais que se sabe.</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <extracomment>A figure and its interval</extracomment>
        <translation>%1 (%2 a %3)</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>The form of a date, in the letters of QLocale::toString</extracomment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>Importing exhibits</source>
        <translation>Importando peças</translation>
    </message>
    <message>
        <source>Reading files</source>
        <translation>Lendo arquivos</translation>
    </message>
    <message>
        <source>Stripping unused code</source>
        <translation>Removendo código não usado</translation>
    </message>
    <message>
        <source>Describing style</source>
        <translation>Descrevendo o estilo</translation>
    </message>
    <message>
        <source>Fitting topics</source>
        <translation>Ajustando tópicos</translation>
    </message>
    <message>
        <source>Comparing files</source>
        <translation>Comparando arquivos</translation>
    </message>
    <message>
        <source>Finding reasons</source>
        <translation>Buscando os motivos</translation>
    </message>
    <message>
        <source>Measuring error rates</source>
        <translation>Medindo taxas de erro</translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation>Desenhando o mapa</translation>
    </message>
    <message>
        <source>Verifying the case</source>
        <translation>Verificando o caso</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Gravando</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Treinando</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Conhecido</translation>
    </message>
    <message>
        <source>Questioned</source>
        <translation>Questionado</translation>
    </message>
    <message>
        <source>Base code</source>
        <translation>Código-base</translation>
    </message>
    <message>
        <source>Other language</source>
        <translation>Outra linguagem</translation>
    </message>
    <message>
        <source>Code as written</source>
        <translation>Código como escrito</translation>
    </message>
    <message>
        <source>Stripped code</source>
        <translation>Código enxuto</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>Combinado</translation>
    </message>
    <message>
        <source>N-gram</source>
        <translation>N-gramas</translation>
    </message>
    <message>
        <source>Combines engines, and sets their scores against a reference population. It alone is calibrated to give likelihood ratios.</source>
        <translation>Combina métodos e confronta seus escores com uma população de referência. É o único calibrado para dar razões de verossimilhança.</translation>
    </message>
    <message>
        <source>Compares short runs of characters, both common and rare. Its score can be traced to lines of the code.</source>
        <translation>Compara sequências curtas de caracteres, comuns e raras. Seu escore pode ser rastreado até linhas do código.</translation>
    </message>
    <message>
        <source>A neural network that reads the characters of each line, then the lines of the file, and was trained to place files by one author close together.</source>
        <translation>Uma rede neural que lê os caracteres de cada linha e depois as linhas do arquivo, treinada para pôr próximos os arquivos de um mesmo autor.</translation>
    </message>
    <message>
        <source>A topic model. It describes a file as a mixture of recurring patterns, and compares the mixtures by their Hellinger distance.</source>
        <translation>Um modelo de tópicos. Descreve um arquivo como uma mistura de padrões recorrentes e compara as misturas pela distância de Hellinger.</translation>
    </message>
    <message>
        <source>No support</source>
        <translation>Sem suporte</translation>
    </message>
    <message>
        <source>Weak support</source>
        <translation>Suporte fraco</translation>
    </message>
    <message>
        <source>Moderate support</source>
        <translation>Suporte moderado</translation>
    </message>
    <message>
        <source>Moderately strong support</source>
        <translation>Suporte moderadamente forte</translation>
    </message>
    <message>
        <source>Strong support</source>
        <translation>Suporte forte</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Not supported</source>
        <translation>Sem suporte</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>Com suporte</translation>
    </message>
    <message>
        <source>Conflicting</source>
        <translation>Conflitante</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Curto demais</translation>
    </message>
    <message>
        <source>Generated code</source>
        <translation>Código gerado</translation>
    </message>
    <message>
        <source>Minified code</source>
        <translation>Código minificado</translation>
    </message>
    <message>
        <source>Only base code</source>
        <translation>Só código-base</translation>
    </message>
    <message>
        <source>Different languages</source>
        <translation>Linguagens diferentes</translation>
    </message>
    <message>
        <source>Language not validated</source>
        <translation>Linguagem não validada</translation>
    </message>
    <message>
        <source>Not calibrated</source>
        <translation>Não calibrado</translation>
    </message>
    <message>
        <source>Near-copy</source>
        <translation>Quase cópia</translation>
    </message>
    <message>
        <source>No known files</source>
        <translation>Sem arquivos conhecidos</translation>
    </message>
    <message>
        <source>There is too little code to show a style.</source>
        <translation>Há pouco código para revelar um estilo.</translation>
    </message>
    <message>
        <source>The code says that a program generated it, so its style is not a person&apos;s.</source>
        <translation>O código diz ter sido gerado por um programa, por isso o estilo não é de uma pessoa.</translation>
    </message>
    <message>
        <source>The code is minified: its layout and names are not a person&apos;s.</source>
        <translation>O código está minificado: o leiaute e os nomes não são de uma pessoa.</translation>
    </message>
    <message>
        <source>The files are in different programming languages, and comparing across languages has not been validated.</source>
        <translation>Os arquivos estão em linguagens de programação diferentes, e a comparação entre linguagens não foi validada.</translation>
    </message>
    <message>
        <source>Ductus has not been validated on this programming language. Scores and ranks are leads, not a weight of evidence.</source>
        <translation>O Ductus não foi validado nesta linguagem de programação. Escores e posições são pistas, não peso de evidência.</translation>
    </message>
    <message>
        <source>These scores are not calibrated. Scores and ranks are leads, not a weight of evidence.</source>
        <translation>Estes escores não são calibrados. Escores e posições são pistas, não peso de evidência.</translation>
    </message>
    <message>
        <source>The files are near-copies. That points to copying, but does not show who wrote the code or who copied it.</source>
        <translation>Os arquivos são quase cópias. Isso indica cópia, mas não mostra quem escreveu o código nem quem o copiou.</translation>
    </message>
    <message>
        <source>There are no known files to compare with.</source>
        <translation>Não há arquivos conhecidos para comparar.</translation>
    </message>
    <message>
        <source>Another candidate is supported about as well.</source>
        <translation>Outro candidato tem suporte semelhante.</translation>
    </message>
    <message>
        <source>%1 known authors of this case</source>
        <translation>%1 autores conhecidos deste caso</translation>
    </message>
    <message>
        <source>%1 groups of linked files in this case</source>
        <translation>%1 grupos de arquivos vinculados neste caso</translation>
    </message>
    <message>
        <source>The code is unlike any on which the method was validated, so the ratio has been moved toward 1.</source>
        <translation>O código difere daquele em que o método foi validado, por isso a razão foi aproximada de 1.</translation>
    </message>
    <message>
        <source>Unfamiliar code</source>
        <translation>Código atípico</translation>
    </message>
    <message>
        <source>Identical to %1</source>
        <translation>Idêntico a %1</translation>
    </message>
    <message>
        <source>Near-copy of %1</source>
        <translation>Quase cópia de %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln pair(s) of files, an author reused their own code.</source>
        <translation>
            <numerusform>Em %Ln par de arquivos, um autor reutilizou o próprio código.</numerusform>
            <numerusform>Em %Ln pares de arquivos, um autor reutilizou o próprio código.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of the model&apos;s training authors</source>
        <translation>%1 dos autores de treinamento do modelo</translation>
    </message>
    <message>
        <source>%1 open-source projects, sampled for the model</source>
        <translation>%1 projetos de código aberto, amostrados para o modelo</translation>
    </message>
    <message>
        <source>Passages shared word for word, which anyone could have pasted, point one way, and the rest of the file does not bear them out.</source>
        <translation>Trechos idênticos, que qualquer pessoa poderia ter colado, apontam em uma direção, e o restante do arquivo não os confirma.</translation>
    </message>
    <message>
        <source>Text that both files have makes up %1 of the first and %2 of the second.</source>
        <translation>O texto comum aos dois arquivos corresponde a %1 do primeiro e %2 do segundo.</translation>
    </message>
    <message>
        <source>Without the shared passages the likelihood ratio is %1.</source>
        <translation>Sem os trechos em comum, a razão de verossimilhança é %1.</translation>
    </message>
    <message>
        <source>Without the shared passages there is no opinion.</source>
        <translation>Sem os trechos em comum, não há opinião.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln passage(s) that several authors share were masked as starter code.</source>
        <translation>
            <numerusform>%Ln trecho comum a vários autores foi mascarado como código inicial.</numerusform>
            <numerusform>%Ln trechos comuns a vários autores foram mascarados como código inicial.</numerusform>
        </translation>
    </message>
    <message>
        <source>The files were weighed together, %1 against %2. The lines and habits shown are from one file of each side.</source>
        <translation>Os arquivos foram pesados em conjunto, %1 contra %2. As linhas e os hábitos mostrados vêm de um arquivo de cada lado.</translation>
    </message>
    <message>
        <source>A file is flagged at a ratio of %1 or less against its author&apos;s other files.</source>
        <translation>Um arquivo é sinalizado com razão de %1 ou menos diante dos demais de seu autor.</translation>
    </message>
    <message>
        <source>File against file, on %1 authors who were not used to fit the model.</source>
        <translation>Arquivo contra arquivo, em %1 autores não usados no ajuste do modelo.</translation>
    </message>
    <message>
        <source>File against an author&apos;s files, on %1 authors who were not used to fit the model.</source>
        <translation>Arquivo contra os arquivos de um autor, em %1 autores não usados no ajuste do modelo.</translation>
    </message>
    <message>
        <source>These findings are out of date: they were made by version %1.</source>
        <translation>Estes achados estão desatualizados: foram obtidos com a versão %1.</translation>
    </message>
    <message>
        <source>That version overstated likelihood ratios on coursework. Analyse the case again.</source>
        <translation>Aquela versão exagerava as razões de verossimilhança em trabalhos de curso. Analise o caso novamente.</translation>
    </message>
    <message>
        <source>In this case a candidate counts as supported from a likelihood ratio of %1. Ratios are not adjusted for the number of candidates, which is %2. In a search of that size, the number of wrong candidates expected to reach the threshold by chance is at most %3 for each file.</source>
        <translation>Neste caso, um candidato tem suporte a partir de uma razão de verossimilhança de %1. As razões não são ajustadas ao número de candidatos, que é %2. Em uma busca desse tamanho, o número esperado de candidatos errados que atingem o limiar por acaso é de no máximo %3 por arquivo.</translation>
    </message>
    <message>
        <source>its own validation code</source>
        <translation>seu próprio código de validação</translation>
    </message>
    <message>
        <source>coursework</source>
        <translation>trabalhos de curso</translation>
    </message>
    <message>
        <source>contest code</source>
        <translation>código de competições</translation>
    </message>
    <message>
        <source>colleagues&apos; code in one repository</source>
        <translation>código de colegas em um repositório</translation>
    </message>
    <message>
        <source>Nearly all of the code is base code or starter code, which does not count as style.</source>
        <translation>Quase todo o código é código-base ou código inicial, que não conta como estilo.</translation>
    </message>
    <message>
        <source>The code is too unlike any on which the method was validated. Scores and ranks are leads, not a weight of evidence.</source>
        <translation>O código é diferente demais daquele em que o método foi validado. Escores e posições são pistas, não um peso de evidência.</translation>
    </message>
    <message>
        <source>%1 known authors of this case, with %2 of the model&apos;s training authors</source>
        <translation>%1 autores conhecidos deste caso, com %2 dos autores de treino do modelo</translation>
    </message>
    <message>
        <source>%1 files or submissions of this case, with %2 of the model&apos;s training authors</source>
        <translation>%1 arquivos ou entregas deste caso, com %2 dos autores de treino do modelo</translation>
    </message>
    <message>
        <source>A file is flagged at a ratio of %1 or less against its author&apos;s other files. The threshold falls with the number of the author&apos;s files, so that handing in more does not make a flag more likely. It is up to ten times lower for a file that is partly starter code.</source>
        <translation>Um arquivo é sinalizado com razão de %1 ou menos diante dos demais de seu autor. O limiar diminui com o número de arquivos do autor, para que entregar mais não torne a sinalização mais provável. Ele é até dez vezes menor para um arquivo que é em parte código inicial.</translation>
    </message>
</context>
<context>
    <name>ductus::Workspace</name>
    <message>
        <source>Untitled case</source>
        <translation>Caso sem título</translation>
    </message>
    <message>
        <source>Exhibit %1 (removed)</source>
        <translation>Peça %1 (removida)</translation>
    </message>
    <message>
        <source>The case is saved. From now on, every change is saved as you make it.</source>
        <translation>O caso está salvo. De agora em diante, cada alteração é salva na hora.</translation>
    </message>
    <message>
        <source>Files added: %1. Already in the case: %2.</source>
        <translation>Arquivos adicionados: %1. Já estavam no caso: %2.</translation>
    </message>
    <message>
        <source>relabelling</source>
        <translation>troca de rótulo</translation>
    </message>
    <message>
        <source>setting aside</source>
        <translation>pôr à parte</translation>
    </message>
    <message>
        <source>including</source>
        <translation>inclusão</translation>
    </message>
    <message>
        <source>change of encoding</source>
        <translation>troca de codificação</translation>
    </message>
    <message>
        <source>change of case details</source>
        <translation>alteração dos dados do caso</translation>
    </message>
    <message>
        <source>note</source>
        <translation>nota</translation>
    </message>
    <message>
        <source>removal of a note</source>
        <translation>remoção de nota</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado para %1</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Forensic analysis of source code authorship</source>
        <translation>Análise forense de autoria de código-fonte</translation>
    </message>
    <message>
        <source>A saved case, a folder, an archive, or two files to compare.</source>
        <translation>Um caso salvo, uma pasta, um arquivo compactado ou dois arquivos para comparar.</translation>
    </message>
</context>
</TS>
