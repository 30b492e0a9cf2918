#include "typesetter.h"

#include "error.h"
#include "number_words.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QPicture>

#include <algorithm>
#include <numeric>

using namespace Qt::StringLiterals;

namespace ductus {
namespace {

constexpr double sideMargin = 60 * pt;
constexpr double topMargin = 68 * pt;
constexpr double bottomMargin = 62 * pt;
constexpr double blockGap = 7 * pt;
constexpr double cellGap = 8 * pt;
constexpr double cellPadding = 2.4 * pt;
/// A row can't be split, so no cell may come near the height of a page.
constexpr qsizetype longestCell = 600;

void paintRule(QPainter& painter, double y, double width, QRgb colour, double thickness = 0.4 * pt) {
    painter.fillRect(QRectF(0, y - thickness / 2, width, thickness), QColor(colour));
}

struct TableRow {
    std::vector<std::pair<double, TextBlock>> cells;
    double height = 0;
    double width = 0;
    bool head = false;

    TableRow(const std::vector<Column>& columns, const QStringList& texts, double pageWidth, bool isHead)
        : width(pageWidth), head(isHead) {
        const double total =
            std::accumulate(columns.begin(), columns.end(), 0.0,
                            [](double sum, const Column& column) { return sum + column.width; });
        const double unit = (width - cellGap * static_cast<double>(columns.size() - 1)) / total;
        double left = 0;
        for (qsizetype index = 0; const Column& column : columns) {
            TypeStyle style = typeStyle(head ? Type::CellHead : column.type);
            style.lineHeight = typeStyle(Type::Cell).lineHeight;
            cells.emplace_back(left, TextBlock(shortened(texts.value(index++), longestCell), style,
                                               column.width * unit, column.alignment));
            height = std::max(height, cells.back().second.height() + 2 * cellPadding);
            left += column.width * unit + cellGap;
        }
    }

    void operator()(QPainter& painter) const {
        for (const auto& [left, text] : cells)
            text.draw(painter, {left, head ? height - cellPadding - text.height() : cellPadding});
        paintRule(painter, height, width, head ? ink::text : ink::rule, (head ? 0.7 : 0.3) * pt);
    }
};

} // namespace

Typesetter::Typesetter(const QPageSize& paper, Progress& progress) : paper_(paper), progress_(progress) {}

double Typesetter::width() const {
    return paper_.sizePoints().width() * pt - 2 * sideMargin;
}

double Typesetter::roomLeft() const {
    return paper_.sizePoints().height() * pt - topMargin - bottomMargin - top_;
}

void Typesetter::newPage() {
    if (!pages_.back().empty())
        pages_.emplace_back();
    top_ = 0;
}

void Typesetter::need(double height) {
    if (height > roomLeft())
        newPage();
}

void Typesetter::space(double height) {
    if (!pages_.back().empty())
        top_ += height;
}

void Typesetter::place(double height, Painting painting) {
    progress_.throwIfCancelled();
    need(height);
    pages_.back().push_back({top_, std::move(painting)});
    top_ += height;
}

void Typesetter::heading(const QString& number, const QString& title, Type type) {
    const double indent = number.isEmpty() ? 0 : (number.size() > 4 ? 42 : 28) * pt;
    const TextBlock numberText(number, typeStyle(type), width());
    const TextBlock titleText(shortened(title, 160), typeStyle(type), width() - indent);
    space(titleText.lineHeight() * 0.6);
    need(titleText.height() + (type == Type::Section ? 130 : 60) * pt);
    place(titleText.height() + titleText.lineHeight() * 0.3, [=](QPainter& painter) {
        numberText.draw(painter, {});
        titleText.draw(painter, {indent, 0});
    });
}

void Typesetter::section(const QString& title) {
    subsections_ = 0;
    const QString number = QString::number(++sections_);
    heading(number, title, Type::Section);
    headings_.push_back({number, title, pages_.size()});
}

void Typesetter::appendix(const QString& title) {
    const QString letter(QChar(u'A' + appendices_++));
    heading(letter, title, Type::Section);
    headings_.push_back({letter, title, pages_.size()});
}

void Typesetter::subsection(const QString& title) {
    heading(u"%1.%2"_s.arg(sections_).arg(++subsections_), title, Type::Subsection);
}

void Typesetter::label(const QString& title) {
    heading({}, title, Type::Label);
}

void Typesetter::contents(int most) {
    const double pitch = 16 * pt;
    // The pages are known by the time that it is painted.
    place(most * pitch, [this, pitch](QPainter& painter) {
        const TypeStyle style = typeStyle(Type::Body);
        for (const Heading& listed : headings_) {
            TextBlock(listed.number, style, width()).draw(painter, {});
            TextBlock(listed.title, style, width()).draw(painter, {20 * pt, 0});
            TextBlock(countText(listed.page), style, width(), Qt::AlignRight).draw(painter, {});
            paintRule(painter, pitch - pt, width(), ink::rule, 0.3 * pt);
            painter.translate(0, pitch);
        }
    });
}

void Typesetter::flow(const TextBlock& text) {
    for (int first = 0; first < text.lineCount();) {
        const int left = text.lineCount() - first;
        need((left <= 3 ? left : 2) * text.lineHeight());
        int count = std::clamp(static_cast<int>(roomLeft() / text.lineHeight()), 1, left);
        if (left - count == 1 && count > 2)
            --count; // A last line is not left alone on its page.
        place(count * text.lineHeight(), [=](QPainter& painter) { text.draw(painter, {}, first, count); });
        first += count;
    }
    space(blockGap);
}

void Typesetter::paragraph(const QString& text, Type type) {
    if (!text.isEmpty())
        flow(TextBlock(text, typeStyle(type), width()));
}

void Typesetter::entry(const QString& opening, const QString& text) {
    flow(TextBlock(opening + u' ' + text, typeStyle(Type::Body), width(), Qt::AlignLeft, opening.size()));
}

void Typesetter::callout(const QString& lead, const QString& text, const QColor& edge) {
    constexpr double padding = 7 * pt;
    const double inner = width() - 3 * padding;
    const TextBlock leadText(shortened(lead, 300), typeStyle(Type::Lead), inner);
    const TextBlock bodyText(shortened(text, 2000), typeStyle(Type::Body), inner);
    const QRectF panel(0, 0, width(),
                       leadText.height() + (text.isEmpty() ? 0 : bodyText.height() + 2 * pt) + 2 * padding);
    place(panel.height(), [=](QPainter& painter) {
        painter.fillRect(panel, QColor(ink::panel));
        painter.fillRect(QRectF(0, 0, 3 * pt, panel.height()), edge);
        leadText.draw(painter, {1.8 * padding, padding});
        bodyText.draw(painter, {1.8 * padding, padding + leadText.height() + 2 * pt});
    });
    space(blockGap);
}

void Typesetter::table(const std::vector<Column>& columns, const std::vector<QStringList>& rows) {
    QStringList titles;
    for (const Column& column : columns)
        titles << column.title;
    const bool headed = !titles.join(QString()).isEmpty();
    const TableRow head(columns, titles, width(), true);
    std::size_t headedPage = 0;
    for (const QStringList& texts : rows) {
        TableRow row(columns, texts, width(), false);
        const double height = row.height;
        need(headedPage == 0 && headed ? head.height + height * (rows.size() > 1 ? 2 : 1) : height);
        if (headed && std::exchange(headedPage, pages_.size()) != pages_.size())
            place(head.height, head);
        place(height, std::move(row));
    }
    space(blockGap * 1.3);
}

void Typesetter::figure(const std::vector<QPicture>& pictures, const QString& caption) {
    QSizeF size(0, 0);
    for (const QPicture& picture : pictures)
        size = {size.width() + picture.boundingRect().width(),
                std::max<double>(size.height(), picture.boundingRect().height())};
    const double scale = width() / size.width();
    const QString number = caption.isEmpty() ? QString() : Report::tr("Figure %1.").arg(++figures_) + u' ';
    const TextBlock captionText(number + caption, typeStyle(Type::Small), width(), Qt::AlignLeft,
                                number.size());
    place(size.height() * scale + (caption.isEmpty() ? 0 : captionText.height() + 3 * pt),
          [=](QPainter& painter) {
              captionText.draw(painter, {0, size.height() * scale + 3 * pt});
              for (const QPicture& picture : pictures) {
                  // Playing a picture scales it by the ratio of the resolutions.
                  const double played = scale * picture.logicalDpiX() / painter.device()->logicalDpiX();
                  painter.save();
                  painter.scale(played, played);
                  painter.drawPicture(0, 0, picture);
                  painter.restore();
                  painter.translate(picture.boundingRect().width() * scale, 0);
              }
          });
    space(caption.isEmpty() ? 2 * pt : blockGap * 1.5);
}

void Typesetter::paintFurniture(QPainter& painter, const PageFurniture& furniture, std::size_t page) const {
    const TypeStyle small = typeStyle(Type::Small);
    TypeStyle marked = small;
    marked.colour = ink::warning;
    marked.font.setBold(true);
    const QFontMetricsF metrics(small.font);
    const double room = width() - QFontMetricsF(marked.font).horizontalAdvance(furniture.marks) - 16 * pt;
    const TextBlock marks(furniture.marks, marked, width(), Qt::AlignRight);
    TextBlock(metrics.elidedText(furniture.header, Qt::ElideRight, room), small, width())
        .draw(painter, {0, -32 * pt});
    marks.draw(painter, {0, -21 * pt - marks.height()});
    paintRule(painter, -18 * pt, width(), ink::rule);

    const double foot = paper_.sizePoints().height() * pt - topMargin - bottomMargin + 16 * pt;
    paintRule(painter, foot, width(), ink::rule);
    TextBlock(furniture.footer, small, width()).draw(painter, {0, foot + 3 * pt});
    TextBlock(Report::tr("Page %1 of %2").arg(countText(page + 1), countText(pages_.size())), small, width(),
              Qt::AlignRight)
        .draw(painter, {0, foot + 3 * pt});
}

QByteArray Typesetter::toPdf(const PageFurniture& furniture) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageSize(paper_);
    writer.setPageMargins({});
    writer.setResolution(static_cast<int>(72 * pt));
    writer.setTitle(furniture.title);
    writer.setCreator(u"Ductus"_s);
    for (const auto& [name, bytes] : furniture.attachments)
        writer.addFileAttachment(name, bytes);

    progress_.begin(Stage::Writing, pages_.size());
    QPainter painter(&writer);
    for (std::size_t page = 0; page < pages_.size(); ++page) {
        if (page > 0)
            writer.newPage();
        painter.setTransform(QTransform::fromTranslate(sideMargin, topMargin));
        for (const Placed& block : pages_[page]) {
            painter.save();
            painter.translate(0, block.top);
            block.painting(painter);
            painter.restore();
        }
        paintFurniture(painter, furniture, page);
        progress_.advance();
    }
    if (!painter.end())
        throw Error(Report::tr("The PDF could not be made.").toStdString());
    return buffer.data();
}

} // namespace ductus
