#pragma once

#include "progress.h"
#include "text_block.h"

#include <QPageSize>
#include <QStringList>

#include <functional>
#include <vector>

class QPicture;

namespace ductus {

struct Column {
    QString title;
    /// Relative to the other columns.
    double width = 1;
    Qt::Alignment alignment = Qt::AlignLeft;
    Type type = Type::Cell;
};

/// What is printed around the pages and kept inside the file.
struct PageFurniture {
    QString title;
    QString header;
    /// Such as "Unsaved case", on every page.
    QString marks;
    QString footer;
    std::vector<std::pair<QString, QByteArray>> attachments;
};

/// Flows blocks down pages, then writes them as a PDF. Use it on one thread, which need not be the GUI's.
class Typesetter {
public:
    /// Paints a block whose top left corner is the origin.
    using Painting = std::function<void(QPainter&)>;

    Typesetter(const QPageSize& paper, Progress& progress);

    [[nodiscard]] double width() const;
    [[nodiscard]] double roomLeft() const;
    [[nodiscard]] Progress& progress() const { return progress_; }

    void newPage();
    /// Starts a new page unless this much is left.
    void need(double height);
    void space(double height);
    /// A block that is never split.
    void place(double height, Painting painting);

    /// Numbered, and listed in the contents. Appendices are lettered.
    void section(const QString& title);
    void appendix(const QString& title);
    void subsection(const QString& title);
    void label(const QString& title);
    /// The sections that follow it, of which there may be `most`.
    void contents(int most);

    void paragraph(const QString& text, Type type = Type::Body);
    /// A paragraph that opens with a few words in bold.
    void entry(const QString& opening, const QString& text);
    /// On a tinted panel with a coloured edge.
    void callout(const QString& lead, const QString& text, const QColor& edge);
    /// The head is repeated on each page, and left out if no column has a title.
    void table(const std::vector<Column>& columns, const std::vector<QStringList>& rows);
    /// Side by side across the page. The caption is numbered.
    void figure(const std::vector<QPicture>& pictures, const QString& caption = {});

    [[nodiscard]] QByteArray toPdf(const PageFurniture& furniture) const;

private:
    struct Placed {
        double top;
        Painting painting;
    };
    struct Heading {
        QString number;
        QString title;
        std::size_t page;
    };

    void flow(const TextBlock& text);
    void heading(const QString& number, const QString& title, Type type);
    void paintFurniture(QPainter& painter, const PageFurniture& furniture, std::size_t page) const;

    QPageSize paper_;
    Progress& progress_;
    std::vector<std::vector<Placed>> pages_{1};
    double top_ = 0;
    std::vector<Heading> headings_;
    int sections_ = 0;
    int subsections_ = 0;
    int appendices_ = 0;
    int figures_ = 0;
};

} // namespace ductus
