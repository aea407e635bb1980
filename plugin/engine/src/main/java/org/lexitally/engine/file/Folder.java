package org.lexitally.engine.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of a folder, as its owner sees them. */
public final class Folder {
    /** Ignores case, and puts interview2 before interview10. It is the same on every system and in every locale. */
    public static final Comparator<String> NATURAL_ORDER =
            Comparator.comparing(Folder::sortKey).thenComparing(Comparator.naturalOrder());

    private static final Pattern NUMBER = Pattern.compile("0*(\\d+)");
    private static final Pattern HIDDEN = Pattern.compile("(?is)\\..*|~\\$.*|~.*\\.tmp|thumbs\\.db|desktop\\.ini");

    private Folder() {}

    /** The files that are directly in it and not {@link #isHidden hidden}, in natural order. */
    public static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(path -> !Files.isDirectory(path)
                            && !isHidden(path.getFileName().toString()))
                    .sorted(Comparator.comparing(path -> path.getFileName().toString(), NATURAL_ORDER))
                    .toList();
        }
    }

    /** Whether a file of this name is one that systems and programs keep for themselves, as Word does its lock files. */
    public static boolean isHidden(String name) {
        return HIDDEN.matcher(name).matches();
    }

    /** Each number gets its length in front, so that a shorter one comes first. */
    private static String sortKey(String name) {
        return NUMBER.matcher(name.toLowerCase(Locale.ROOT)).replaceAll(number -> {
            String digits = number.group(1);
            return (1000 + digits.length()) + digits;
        });
    }
}
