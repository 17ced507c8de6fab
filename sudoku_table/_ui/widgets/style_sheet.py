"""The Qt style sheet. All is measured from one text size, which grows with the window."""

from PySide6.QtCore import QSize

from sudoku_table._ui.paint.lettering import font
from sudoku_table._ui.paint.theme import Theme


def style_sheet(window: QSize, theme: Theme) -> str:
    size, target = theme.sizes.text(window), theme.sizes.target
    paper, dull, ink, soft, accent, accent_ink, alarm, on_table = (
        colour.name()
        for colour in (
            *(theme.paper, theme.dull_paper, theme.ink, theme.soft_ink),
            *(theme.accent, theme.accent_ink, theme.alarm, theme.on_table),
        )
    )
    radius, tall = max(8, theme.sizes.space(window) // 2), round(size * theme.sizes.control_height)
    tall, reach = max(tall, target - 8), max(round(theme.sizes.space(window) * 1.3), target)
    headings = (round(size * theme.sizes.heading(n)) for n in (1.6, 2.1, 1.25))
    title, masthead, heading = headings
    lid_title = title if theme.sizes.asides else heading
    edge = "#ffffff" if theme.dark else ink
    return f"""
    * {{ font-family: "{font(size).family()}"; font-size: {size}px; color: {ink}; outline: none; }}
    #paper {{ background: {paper}; border-radius: {radius * 4 // 3}px; }}
    #paper {{ border: {3 * theme.outlined}px solid {ink}; }}
    #lid > #paper {{ border: none; }}
    #title {{ font-size: {title}px; font-weight: bold; }}
    #lidTitle {{ font-size: {lid_title}px; font-weight: bold; color: {on_table}; }}
    #onLid {{ color: {on_table}; }}
    #tableHeading {{ font-size: {heading}px; font-weight: bold; color: {on_table}; }}
    #masthead {{ font-size: {masthead}px; font-weight: bold; color: {on_table}; }}
    #heading {{ font-size: {heading}px; font-weight: bold; }}
    #label {{ font-weight: bold; }}
    #cell, #column {{ border: 0 solid {dull}; border-bottom-width: 1px; }}
    #cell, #column {{ padding: 2px {radius * 2 // 3}px; }}
    #column {{ font-weight: bold; background: {dull}; }}
    #rule {{ background: {dull}; min-height: 2px; max-height: 2px; }}
    #aside {{ color: {soft}; }}
    #error {{ color: {alarm}; font-weight: bold; }}
    #warning {{ background: {theme.alarm_paper.name()}; color: {alarm}; font-weight: bold; }}
    #warning {{ border: 3px solid {alarm}; padding: 2px {radius}px; }}
    QPushButton, QLineEdit {{
        background: {paper}; border: 2px solid {soft}; border-radius: {radius}px;
        min-height: {tall - 6}px; padding: 5px {radius + 2}px;
    }}
    QPushButton {{ font-weight: bold; min-width: {max(size, target - 2 * radius - 8)}px; }}
    QPushButton#day {{
        min-width: {target - 10}px; padding-left: 6px; padding-right: 0; text-align: left;
    }}
    QPushButton:hover, QPushButton:pressed {{ background: {dull}; }}
    QPushButton:checked {{ background: {ink}; color: {paper}; }}
    QPushButton#primary, QPushButton#answer:focus {{ background: {accent}; color: {accent_ink}; }}
    QPushButton:focus, QLineEdit:focus {{ border: 7px solid {edge}; padding: 0 {radius - 3}px; }}
    QPushButton:checked:focus {{ border: 7px double {paper if theme.dark else accent}; }}
    QPushButton#primary:focus, QPushButton#answer:focus {{ border: 7px solid {edge}; }}
    #lid > QPushButton:focus, #lid > QPushButton#primary:focus {{ border: 7px double {edge}; }}
    QLineEdit {{ min-width: {size * 5}px; }}
    QLineEdit:read-only {{ border-color: transparent; font-weight: bold; }}
    QLineEdit {{ placeholder-text-color: {soft}; }}
    QLineEdit {{ selection-background-color: {accent}; selection-color: {accent_ink}; }}
    QScrollArea, #clear, #lid, QTextBrowser {{ background: transparent; border: none; }}
    QAbstractItemView {{ background: {paper}; }}
    QAbstractItemView {{ selection-background-color: {accent}; selection-color: {accent_ink}; }}
    QListView, QTableView {{ border: 2px solid {soft}; }}
    QListView:focus, QTableView:focus {{ border-color: {ink}; }}
    QSlider {{ min-height: {tall + 8}px; }}
    QSlider::groove {{ background: {soft}; height: 8px; border-radius: 4px; }}
    QSlider::handle {{
        background: {accent}; border: 3px solid {ink}; border-radius: {radius}px;
        width: {reach - 6}px; margin: -{tall // 2}px 0;
    }}
    QMenu, QToolTip {{ background: {paper}; border: 2px solid {soft}; }}
    QMenu::item:selected {{ background: {accent}; color: {accent_ink}; }}
    QProgressBar {{ border: 2px solid {ink}; background: {paper}; min-height: {size}px; }}
    QProgressBar::chunk {{ background: {ink}; }}
    QScrollBar {{ background: {dull}; border-radius: {radius}px; }}
    QScrollBar:vertical {{ width: {reach}px; }}
    QScrollBar:horizontal {{ height: {reach}px; }}
    QScrollBar::handle {{ background: {soft}; min-height: {reach}px; }}
    QScrollBar::handle {{ border: 7px solid {dull}; border-radius: {radius + 7}px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; width: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    """
