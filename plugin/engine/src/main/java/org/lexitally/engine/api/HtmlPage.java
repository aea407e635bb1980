package org.lexitally.engine.api;

import java.util.Base64;
import java.util.List;
import org.apache.commons.text.StringEscapeUtils;

/** A page of texts, tables and plots in one file. All that it is given stays text, and its policy forbids scripts. */
public final class HtmlPage {
    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <style>
            body{font:14px/1.5 system-ui,sans-serif;color:#222;background:#fff;margin:16px}
            p,figcaption{max-width:56em}
            figure{margin:0 0 24px}
            figcaption{color:#555;margin:0 10px}
            img{max-width:100%}
            div{max-height:28em;overflow:auto;width:fit-content;max-width:100%;margin-bottom:24px}
            table{border-collapse:collapse;font-variant-numeric:tabular-nums}
            th,td{padding:2px 10px;white-space:nowrap;text-align:left;border-bottom:1px solid #ddd}
            th{position:sticky;top:0;background:#f3f3f3}
            </style>
            """;

    private final StringBuilder html = new StringBuilder(HEAD);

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
        html.append("<div><table>\n");
        for (int row = 0; row < rows.size(); row++) {
            html.append("<tr>");
            for (String cell : rows.get(row)) {
                element(row == 0 ? "th" : "td", cell);
            }
            html.append("</tr>\n");
        }
        html.append("</table></div>\n");
    }

    public void plot(Plot plot) {
        html.append("<figure><img alt=\"")
                .append(StringEscapeUtils.escapeXml11(plot.title()))
                .append("\" width=\"")
                .append(plot.width())
                .append("\" src=\"data:image/png;base64,")
                .append(Base64.getEncoder().encodeToString(plot.png()))
                .append("\">");
        element("figcaption", plot.caption());
        html.append("</figure>\n");
    }

    public String html() {
        return html + "</html>\n";
    }

    private void element(String tag, String text) {
        html.append("<" + tag + ">").append(StringEscapeUtils.escapeXml11(text)).append("</" + tag + ">");
    }
}
