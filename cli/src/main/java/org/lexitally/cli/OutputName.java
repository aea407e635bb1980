package org.lexitally.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lexitally.engine.file.TextFile;

/**
 * The format that a result's file name asks for.
 *
 * @param extension such as {@code .csv}, in lower case and without {@code .gz}, or empty
 */
record OutputName(String extension, boolean packed) {
    /** What follows the point in {@code wave.2} or in mktemp's {@code tmp.Xq3vT9kLp2} is no extension. */
    private static final Pattern EXTENSION = Pattern.compile("\\.(?!\\d+$)[a-z0-9]{1,8}$");

    private static final Set<String> ANY_TEXT = Set.of("", ".txt", ".dat", ".out", ".tmp");

    static OutputName of(Path file) {
        String name = Objects.toString(file.getFileName(), "").toLowerCase(Locale.ROOT);
        boolean packed = TextFile.isGzip(name);
        Matcher extension = EXTENSION.matcher(packed ? name.substring(0, name.lastIndexOf('.')) : name);
        return new OutputName(extension.find() ? extension.group() : "", packed);
    }

    boolean fitsAnyText() {
        return ANY_TEXT.contains(extension);
    }

    boolean hasTabs() {
        return extension.equals(".tsv") || extension.equals(".tab");
    }

    boolean isWorkbook() {
        return extension.equals(".xlsx") && !packed;
    }

    boolean fitsTable() {
        return extension.equals(".csv") || hasTabs() || fitsAnyText();
    }

    boolean fitsPage() {
        return extension.startsWith(".htm") || extension.isEmpty();
    }

    boolean isSvg() {
        return extension.equals(".svg");
    }

    boolean fitsPlot() {
        return isSvg() || extension.equals(".png") || extension.isEmpty();
    }
}
