package org.lexitally.engine.explain;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.scoring.MatchLister;
import org.lexitally.engine.scoring.Profile;
import org.lexitally.engine.scoring.Scorer;
import org.lexitally.engine.scoring.Selection;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.table.Column;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.MemoryTable;
import org.lexitally.engine.table.Table;
import org.lexitally.engine.text.TextInput;

/** Parallel corpora with the columns document, language and text. */
final class Parallel {
    static final Columns COLUMNS = Columns.of(Column.text("document"), Column.text("language"), Column.text("text"));

    private static final Map<String, String> FILES = Map.of(
            "en",
            "src.eng",
            "nl",
            "ref.nld",
            "pt",
            "ref.por-BR",
            "ro",
            "ref.ron",
            "de",
            "ref.deu",
            "fr",
            "ref.fra",
            "zh",
            "ref.zho-CN");

    private Parallel() {}

    /** The 123 news documents of NTREX-128 (Federmann, Kocmi and Xin 2022). */
    static MemoryTable ntrex(List<String> languages) {
        List<String> ids = lines("corpora/ntrex/DOCUMENT_IDS.tsv");
        var table = new MemoryTable(COLUMNS);
        for (String language : languages) {
            List<String> lines = lines("corpora/ntrex/newstest2019-" + FILES.get(language) + ".txt.gz");
            Map<String, String> documents = new LinkedHashMap<>();
            for (int line = 0; line < ids.size(); line++) {
                documents.merge(ids.get(line), lines.get(line), (text, next) -> text + " " + next);
            }
            documents.forEach((id, text) -> table.add(id, language, text));
        }
        return table;
    }

    static List<String> lines(String name) {
        try (InputStream file = Files.newInputStream(PublicData.file(name));
                InputStream bytes = name.endsWith(".gz") ? new GZIPInputStream(file) : file) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rows that fit somewhere in the texts. They give the same scores as the whole, and compile sooner. */
    static Dictionary fitting(Dictionary whole, Table texts) {
        Set<Entry> found = Collections.newSetFromMap(new IdentityHashMap<>());
        var lister = new MatchLister(
                new Scorer(COLUMNS, whole, scoring(Profile.STANDARD, Selection.ALL)), new MatchLister.Listener() {
                    @Override
                    public void hit(MatchLister.Hit hit) {
                        // Losers count too.
                    }

                    @Override
                    public void occurrence(int start, int end, List<Entry> rows) {
                        found.addAll(rows);
                    }
                });
        texts.read(lister::list);
        return new Dictionary(whole.entries().stream().filter(found::contains).toList());
    }

    static Scorer.Options scoring(Profile profile, Selection selection) {
        return new Scorer.Options(
                new TextInput.Options("text", "language", "", false), profile, Unit.PERCENT, selection);
    }
}
