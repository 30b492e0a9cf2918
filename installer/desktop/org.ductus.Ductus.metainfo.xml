<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ductus.Ductus</id>
  <name>Ductus</name>
  <summary>Weigh the evidence of who wrote source code</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Ductus compares questioned source code with the known work of candidate authors. It states how strongly
      the style supports a common author, shows the lines and habits behind each finding, and writes a PDF
      report. It works offline and never changes or runs the evidence.
    </p>
  </description>
  <launchable type="desktop-id">ductus.desktop</launchable>
  <provides>
    <binary>ductus</binary>
    <binary>ductus-cli</binary>
    <mediatype>application/x-ductus</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
