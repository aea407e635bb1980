package org.lexitally.engine.ops.text.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.file.WordFile;
import org.lexitally.engine.file.ZipArchive;
import org.lexitally.engine.internal.cells.Counted;

/**
 * The lines of one file or cell.
 *
 * @param name its value in the File column, which messages use too
 */
record Transcript(String name, List<TranscriptLine> lines) {
    private static final int MOST_CHARACTERS = 200_000_000;
    private static final Pattern LINE_END = Pattern.compile("\\R");
    private static final Pattern ODD_SPACE = Pattern.compile("[\\u00a0\\u2007\\u202f]");

    /** Byte order marks, marks of direction, zero-width spaces, and the end-of-file mark of old Windows programs. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\ufeff\\u200b\\u200e\\u200f\\u202a-\\u202e\\u001a]");

    private static final Pattern WIDE_GAP = Pattern.compile("[ \\t]{4,}");
    private static final Pattern MARKDOWN_BOLD = Pattern.compile("\\*\\*([^*]+)\\*\\*");
    private static final Pattern OTHER_FORMAT = Pattern.compile("(?i)\\s*(\\{\\\\rtf|%PDF|<!doctype|<html|<\\?xml)");

    static Transcript read(String name, TextFile file) {
        if (file.name().matches("(?is).*\\.(pdf|doc|rtf|odt|pages|xlsx?)")) {
            throw otherFormat(name);
        }
        if (file.name().matches("(?is).*\\.docx") || ZipArchive.isZip(file)) {
            return of(name, WordFile.lines(file));
        }
        String text = file.start(MOST_CHARACTERS + 1);
        if (text.length() > MOST_CHARACTERS) {
            throw new InputException(name + " has more than " + Counted.of(MOST_CHARACTERS, "character")
                    + ", which is the limit for a transcript. Split it.");
        }
        return of(name, text);
    }

    static Transcript of(String name, String text) {
        if (OTHER_FORMAT.matcher(text).lookingAt()) {
            throw otherFormat(name);
        }
        return of(name, LINE_END.splitAsStream(text).map(Transcript::withBold).toList());
    }

    private static Transcript of(String name, List<WordFile.Line> all) {
        List<TranscriptLine> lines = new ArrayList<>();
        boolean afterBlank = true;
        for (int i = 0; i < all.size(); i++) {
            String text = tidy(all.get(i).text());
            if (!text.isBlank()) {
                boolean indented = Character.isWhitespace(text.charAt(0));
                int bold = all.get(i).boldLength() == 0
                        ? 0
                        : tidy(all.get(i).text().substring(0, all.get(i).boldLength()))
                                .length();
                lines.add(new TranscriptLine(i + 1, text.stripTrailing(), bold, afterBlank, indented).from(0));
            }
            afterBlank = text.isBlank();
        }
        return new Transcript(name, lines);
    }

    /** Two spaces stand for any wide gap. */
    private static String tidy(String line) {
        String text = StringUtils.isAsciiPrintable(line)
                ? line
                : INVISIBLE.matcher(ODD_SPACE.matcher(line).replaceAll(" ")).replaceAll("");
        return text.contains("    ") || text.contains("\t\t")
                ? WIDE_GAP.matcher(text).replaceAll(gap -> gap.group().contains("\t") ? "\t" : "  ")
                : text;
    }

    private static WordFile.Line withBold(String line) {
        Matcher bold = MARKDOWN_BOLD.matcher(line);
        return bold.lookingAt()
                ? new WordFile.Line(
                        bold.group(1) + line.substring(bold.end()),
                        bold.group(1).length())
                : new WordFile.Line(line, 0);
    }

    private static InputException otherFormat(String name) {
        return new InputException(name + " is in a format that is not read. Save it as .docx or as plain text,"
                + " or in KNIME read it with Tika Parser and connect that.");
    }

    /** Opens a message about this line. */
    String place(TranscriptLine line) {
        return name + ", line " + line.number();
    }
}
