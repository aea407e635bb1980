package org.lexitally.engine.dictionary;

import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.text.Language;

/**
 * The rows of a dictionary table. The order in which categories first appear is the order of their columns. It is
 * immutable and safe across threads. A built-in dictionary reads a language's rows only when they are asked for.
 */
public final class Dictionary {

    /** Nearly every weight is 1, and formatting it each time is slow. */
    private static final String ONE = Double.toHexString(1);

    private final List<Part> parts;
    private final Supplier<List<Entry>> entries;
    private volatile @Nullable String hash;

    /** Rows that stand together. The language is that of all rows of a deferred part, and null for any other. */
    private record Part(@Nullable Language deferred, List<Entry> outline, Supplier<List<Entry>> rows) {}

    public Dictionary(List<Entry> entries) {
        this(new Part[] {loaded(List.copyOf(entries))});
    }

    private Dictionary(Part[] parts) {
        this.parts = List.of(parts);
        entries = once(() -> join(this.parts.stream().map(part -> part.rows().get())));
    }

    private static Part loaded(List<Entry> rows) {
        return new Part(null, rows, () -> rows);
    }

    /**
     * The rows of one language, which are read when they are first needed.
     *
     * @param outline a row for each of their categories, in order, which needs no entry
     */
    public static Dictionary deferred(Language language, List<Entry> outline, Supplier<List<Entry>> rows) {
        return new Dictionary(new Part[] {new Part(language, List.copyOf(outline), once(rows))});
    }

    /** The rows of these dictionaries, one after the other. */
    public static Dictionary concat(List<Dictionary> all) {
        return new Dictionary(all.stream().flatMap(each -> each.parts.stream()).toArray(Part[]::new));
    }

    public List<Entry> entries() {
        return entries.get();
    }

    /** At least the rows of these languages and those with none. It reads no other language that is deferred. */
    public List<Entry> entriesFor(Predicate<Language> wanted) {
        return join(parts.stream()
                .filter(part -> part.deferred() == null || wanted.test(part.deferred()))
                .map(part -> part.rows().get()));
    }

    /** Rows with the sources, languages and categories of {@link #entries}, in their order. It reads nothing that is deferred. */
    public List<Entry> outline() {
        return join(parts.stream().map(Part::outline));
    }

    /** Whether all its rows are read only when they are needed. */
    public boolean isDeferred() {
        return parts.stream().allMatch(part -> part.deferred() != null);
    }

    /** Of a deferred dictionary, one that changes each language's rows, once they are needed, into rows of this category. */
    public Dictionary mapInto(Category category, UnaryOperator<List<Entry>> change) {
        return concat(parts.stream()
                .map(part -> deferred(
                        Objects.requireNonNull(part.deferred()),
                        List.of(part.outline().get(0).variant(category, null, 1, null)),
                        () -> change.apply(part.rows().get())))
                .toList());
    }

    private static List<Entry> join(Stream<List<Entry>> lists) {
        List<List<Entry>> all = lists.toList();
        return all.size() == 1 ? all.get(0) : all.stream().flatMap(List::stream).toList();
    }

    private static Supplier<List<Entry>> once(Supplier<List<Entry>> source) {
        return new Supplier<>() {
            private @Nullable List<Entry> rows;

            @Override
            public synchronized List<Entry> get() {
                if (rows == null) {
                    rows = List.copyOf(source.get());
                }
                return rows;
            }
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Dictionary that && entries().equals(that.entries());
    }

    @Override
    public int hashCode() {
        return entries().hashCode();
    }

    @Override
    public String toString() {
        return entries().toString();
    }

    /**
     * A SHA-256 of the content, for a paper's methods section. The order of the rows and the names of the files do
     * not change it, but which entries form one dictionary does.
     */
    public String hash() {
        String known = hash;
        if (known == null) {
            known = computeHash();
            hash = known;
        }
        return known;
    }

    private String computeHash() {
        return sha256(entries().stream()
                .collect(Collectors.groupingBy(entry -> Arrays.asList(entry.dictionary(), entry.language())))
                .values()
                .stream()
                .map(part -> sha256(part.stream().map(Dictionary::content))));
    }

    private static String content(Entry entry) {
        Cancel.check();
        return String.join(
                "\t",
                entry.category().toString(),
                Objects.toString(entry.text(), ""),
                Objects.toString(entry.language(), ""),
                entry.weight() == 1 ? ONE : Double.toHexString(entry.weight()),
                entry.match() == Match.WORD ? entry.overlap().toString() : entry.overlap() + " " + entry.match(),
                Objects.toString(entry.condition(), ""));
    }

    private static String sha256(Stream<String> lines) {
        MessageDigest digest = DigestUtils.getSha256Digest();
        lines.sorted().forEachOrdered(line -> DigestUtils.updateDigest(digest, line + "\n"));
        return HexFormat.of().formatHex(digest.digest());
    }
}
