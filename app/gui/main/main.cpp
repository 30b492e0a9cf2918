#include "application.h"
#include "main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    ductus::setUpApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "Forensic analysis of source code authorship"));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "evidence",
        QApplication::translate("main", "A saved case, a folder, an archive, or two files to compare."),
        "[evidence...]");
    parser.process(application);

    ductus::MainWindow window;
    window.show();
    window.openPaths(parser.positionalArguments());
    return QApplication::exec();
}
