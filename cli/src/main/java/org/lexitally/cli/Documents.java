package org.lexitally.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.file.Folder;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.file.WordFile;
import org.lexitally.engine.file.ZipArchive;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;

/** Files of text as a table, with a row for each file or for each of its lines. A file that cannot be read keeps its row. */
final class Documents implements Table {
    static final String TEXT = "text";

    private static final Columns COLUMNS = Columns.of(Column.text("File"), Column.text(TEXT), Column.text("Problem"));
    private static final Pattern KINDS = Pattern.compile("(?is).*\\.(txt(\\.gz|\\.zst)?|docx|pdf)");

    private final List<Path> files;
    private final Function<String, TextFile> open;
    final boolean byLine;
    private final Consumer<String> warnings;

    /** How many names at the start of each path all files share. */
    private final int shared;

    private boolean warned;
    private volatile double share;

    /** @param arguments files, and folders that stand for the files of text in them */
    Documents(List<String> arguments, Function<String, TextFile> open, boolean byLine, Consumer<String> warnings) {
        this.open = open;
        this.byLine = byLine;
        this.warnings = warnings;
        Map<Path, Path> distinct = new LinkedHashMap<>();
        for (String argument : arguments) {
            list(InputFile.path(argument)).forEach(file -> distinct.putIfAbsent(absolute(file), file));
        }
        if (distinct.isEmpty()) {
            throw new InputException("There is no .txt, .docx or .pdf file in " + Suggestion.list(arguments) + ".");
        }
        files = List.copyOf(distinct.values());
        Path folder = absolute(files.get(0)).getParent();
        for (Path file : distinct.keySet()) {
            while (folder != null && !file.startsWith(folder)) {
                folder = folder.getParent();
            }
        }
        shared = folder == null ? 0 : folder.getNameCount();
    }

    static boolean isDocument(String name) {
        return KINDS.matcher(name).matches();
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }

    private List<Path> list(Path argument) {
        if (!Files.exists(argument)) {
            throw new InputException(argument + ": there is no such file or folder.");
        }
        if (!Files.isDirectory(argument)) {
            // A shell's *.docx also names the lock file of a document that is open in Word.
            return String.valueOf(argument.getFileName()).startsWith("~$") ? List.of() : List.of(argument);
        }
        try (Stream<Path> all = Files.list(argument)) {
            List<String> others = all.filter(path -> Files.isDirectory(path) || !isDocument(path.toString()))
                    .map(path -> path.getFileName() + (Files.isDirectory(path) ? "/" : ""))
                    .filter(name -> !Folder.isHidden(name))
                    .sorted(Folder.NATURAL_ORDER)
                    .toList();
            if (!others.isEmpty()) {
                warnings.accept("Only the .txt, .docx and .pdf files in " + argument + " are read, and not "
                        + Suggestion.list(others) + ".");
            }
            return Folder.files(argument).stream()
                    .filter(file -> isDocument(file.toString()))
                    .toList();
        } catch (IOException e) {
            throw new InputException(argument + " cannot be listed. Check that you may read the folder.");
        }
    }

    /** How many of the files the latest pass has read. */
    OptionalDouble share() {
        return OptionalDouble.of(share);
    }

    @Override
    public Columns columns() {
        return COLUMNS;
    }

    @Override
    public void read(Consumer<Row> action) {
        List<String> unread = new ArrayList<>();
        long rows = 0;
        for (int i = 0; i < files.size(); i++) {
            Path path = absolute(files.get(i));
            String name = path.subpath(shared, path.getNameCount()).toString().replace(File.separatorChar, '/');
            share = (i + 1.0) / files.size();
            List<String> texts = List.of();
            try {
                String text = text(open.apply(files.get(i).toString()));
                texts = byLine ? text.lines().filter(line -> !line.isBlank()).toList() : List.of(text);
            } catch (InputException problem) {
                unread.add(name);
                action.accept(new Document(rows++, name, null, problem.getMessage()));
            }
            for (String text : texts) {
                action.accept(new Document(rows++, name, text, null));
            }
        }
        if (!unread.isEmpty() && !warned) {
            warned = true;
            warnings.accept(Counted.listed("file", unread) + " could not be read. The column Problem has the reason.");
        }
    }

    private static String text(TextFile file) {
        String name = file.name().toLowerCase(Locale.ROOT);
        if (name.endsWith(".docx")) {
            return WordFile.text(file);
        }
        if (name.endsWith(".pdf")) {
            return PdfText.of(file);
        }
        int limit = ZipArchive.MOST_MEGABYTES * 1_000_000;
        try (var reader = file.reader()) {
            if (TextFile.isPacked(name) && reader.skip(limit) == limit) {
                throw new InputException(file.name() + " unpacks to more than " + ZipArchive.MOST_MEGABYTES
                        + " MB, which is the limit for one text. Split it.");
            }
        } catch (IOException e) {
            throw file.failure(e);
        }
        return file.start(Integer.MAX_VALUE);
    }

    private record Document(
            long index,
            String file,
            @Nullable String content,
            @Nullable String problem) implements Row {
        @Override
        public @Nullable String text(int column) {
            return column == 0 ? file : column == 1 ? content : problem;
        }

        @Override
        public double number(int column) {
            return Double.NaN;
        }

        @Override
        public String place() {
            return file;
        }

        @Override
        public String id() {
            return "Row" + index;
        }
    }
}
