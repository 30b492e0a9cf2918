ductus_library(code MOC PUBLIC ductus_case ductus_findings ductus_jobs ductus_theme PRIVATE Ductus::SyntaxHighlighting)
