<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ductus::Words</name>
    <message numerus="yes">
        <source>The style of %Ln questioned file(s) supports a known author.</source>
        <translation>
            <numerusform>The style of %Ln questioned file supports a known author.</numerusform>
            <numerusform>For each of %Ln questioned files, the style supports a known author.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The evidence about %Ln questioned file(s) is conflicting.</source>
        <translation>
            <numerusform>The evidence about %Ln questioned file is conflicting.</numerusform>
            <numerusform>The evidence about %Ln questioned files is conflicting.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No candidate is supported for %Ln questioned file(s).</source>
        <translation>
            <numerusform>No candidate is supported for %Ln questioned file.</numerusform>
            <numerusform>No candidate is supported for %Ln questioned files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no opinion on %Ln questioned file(s).</source>
        <translation>
            <numerusform>There is no opinion on %Ln questioned file.</numerusform>
            <numerusform>There is no opinion on %Ln questioned files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %1 known files checked, %Ln stand(s) out from the other files of the same author.</source>
        <translation>
            <numerusform>Of %1 known files checked, %Ln stands out from the other files of the same author.</numerusform>
            <numerusform>Of %1 known files checked, %Ln stand out from the other files of the same author.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Style links questioned files into %Ln group(s).</source>
        <translation>
            <numerusform>Style links questioned files into %Ln group.</numerusform>
            <numerusform>Style links questioned files into %Ln groups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copying was found in %Ln pair(s) of files.</source>
        <translation>
            <numerusform>Copying was found in %Ln pair of files.</numerusform>
            <numerusform>Copying was found in %Ln pairs of files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) had too little personal style to be scored.</source>
        <translation>
            <numerusform>%Ln file had too little personal style to be scored.</numerusform>
            <numerusform>%Ln files had too little personal style to be scored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln pair(s) of files, an author reused their own code.</source>
        <translation>
            <numerusform>In %Ln pair of files, an author reused their own code.</numerusform>
            <numerusform>In %Ln pairs of files, an author reused their own code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passage(s) that several authors share were masked as starter code.</source>
        <translation>
            <numerusform>%Ln passage that several authors share was masked as starter code.</numerusform>
            <numerusform>%Ln passages that several authors share were masked as starter code.</numerusform>
        </translation>
    </message>
</context>
</TS>
