# Ductus::SyntaxHighlighting is KDE's library for Qt 6: the system's where there is one, or else the private
# build that installer/build-syntax-highlighting.sh makes.

add_library(Ductus::SyntaxHighlighting INTERFACE IMPORTED)

find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    target_link_libraries(Ductus::SyntaxHighlighting INTERFACE KF6::SyntaxHighlighting)
    return()
endif()

# The private build bears the name of the system's Qt 5 library, so system folders are not searched.
find_package(KF5SyntaxHighlighting QUIET PATHS ${PROJECT_SOURCE_DIR}/build/syntax-highlighting
             NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH NO_CMAKE_INSTALL_PREFIX)
if(NOT KF5SyntaxHighlighting_FOUND)
    message(FATAL_ERROR "KSyntaxHighlighting for Qt 6 is missing. On Debian, run installer/setup.sh prepare.")
endif()
# Named for its downloader of definitions, which Ductus does not use and the linker leaves out.
find_package(Qt6 REQUIRED COMPONENTS Network)
target_link_libraries(Ductus::SyntaxHighlighting INTERFACE KF5::SyntaxHighlighting)
