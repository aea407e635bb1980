package org.lexitally.engine.api;

import java.util.List;
import org.apache.commons.text.StringEscapeUtils;
import org.lexitally.engine.internal.page.PageData;
import org.lexitally.engine.internal.page.PageFrame;

/**
 * A page of texts, tables and plots in one file, which needs no network. All that it is given stays text. In a browser,
 * its tables and plots can be sorted and filtered.
 */
public final class HtmlPage {
    private final StringBuilder html = new StringBuilder();

    public HtmlPage(String title) {
        element("title", title);
    }

    /** Level 1 is the highest. */
    public void heading(int level, String text) {
        element("h" + level, text);
    }

    public void paragraph(String text) {
        element("p", text);
    }

    /** The first row is the header. */
    public void table(List<List<String>> rows) {
        html.append("<table>\n");
        for (int row = 0; row < rows.size(); row++) {
            html.append("<tr>");
            for (String cell : rows.get(row)) {
                element(row == 0 ? "th" : "td", cell);
            }
            html.append("</tr>\n");
        }
        html.append("</table>\n");
    }

    public void plot(Plot plot) {
        html.append("<figure>").append(PageData.element("plot", plot.json()));
        element("figcaption", plot.caption());
        html.append("</figure>\n");
    }

    /** The page without its style and scripts, for an {@link Output#page}. */
    public String body() {
        return html.toString();
    }

    /** The whole page. */
    public String html() {
        return PageFrame.around(body());
    }

    private void element(String tag, String text) {
        html.append("<" + tag + ">").append(StringEscapeUtils.escapeXml11(text)).append("</" + tag + ">");
    }
}
