<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ductus">
    <comment>Ductus case</comment>
    <comment xml:lang="de">Ductus-Fall</comment>
    <comment xml:lang="pt_BR">Caso do Ductus</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="ductus"/>
    <glob pattern="*.ductus"/>
  </mime-type>
</mime-info>
