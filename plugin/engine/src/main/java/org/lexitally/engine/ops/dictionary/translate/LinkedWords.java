package org.lexitally.engine.ops.dictionary.translate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.match.MatchLister;
import org.lexitally.engine.internal.match.TextScorer;
import org.lexitally.engine.internal.parallel.SentenceAligner;
import org.lexitally.engine.internal.parallel.WordAligner;
import org.lexitally.engine.ops.dictionary.translate.CorpusSide.Text;

/** Aligns texts with their translations, and follows each match of the source dictionary to the word that translates it. */
final class LinkedWords {
    /** In either language. */
    private static final int MOST_TOKENS = 5_000_000;

    /** Aligning takes the square of a sentence's length, so a longer one is cut into equal parts. */
    private static final int LONGEST_SENTENCE = 120;

    /** A less likely link is noise. */
    private static final double WEAKEST_LINK = 0.05;

    /** By folded word of the new language. */
    final Map<String, WordUses> usages = new TreeMap<>();

    /** How often each source entry matches in the texts that have a translation. */
    final Map<Entry, Integer> matches = new HashMap<>();

    private final CorpusSide source;
    private final CorpusSide target;
    private final List<Document> documents = new ArrayList<>();
    private final List<WordAligner.Sentences> sentences = new ArrayList<>();
    private long tokens;

    /** A text and its translation, with the tokens of each pair of sentences. */
    private record Document(Text source, Text target, List<SentenceAligner.Pair> pairs) {}

    LinkedWords(CorpusSide source, CorpusSide target) {
        this.source = source;
        this.target = target;
    }

    /** Adds a text and its translation, and returns whether both have words. */
    boolean add(String original, String translation) {
        var document = new Document(source.read(original), target.read(translation), new ArrayList<>());
        tokens += Math.max(document.source.forms().length, document.target.forms().length);
        if (tokens > MOST_TOKENS) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "The corpus has more than %,d words and punctuation marks in a language, which is the limit. Give a"
                            + " sample of the targets.",
                    MOST_TOKENS));
        }
        int[] from = document.source.sentences();
        int[] to = document.target.sentences();
        for (var pair : SentenceAligner.align(document.source.sentenceLengths(), document.target.sentenceLengths())) {
            addParts(
                    document,
                    from[pair.sourceFrom()],
                    from[pair.sourceTo()],
                    to[pair.targetFrom()],
                    to[pair.targetTo()]);
        }
        return !document.pairs.isEmpty() && documents.add(document);
    }

    private void addParts(Document document, int sourceFrom, int sourceTo, int targetFrom, int targetTo) {
        long sourceSize = (long) sourceTo - sourceFrom;
        long targetSize = (long) targetTo - targetFrom;
        long parts = (Math.max(sourceSize, targetSize) - 1) / LONGEST_SENTENCE + 1;
        for (int part = 0; part < parts; part++) {
            var pair = new SentenceAligner.Pair(
                    sourceFrom + (int) (sourceSize * part / parts),
                    sourceFrom + (int) (sourceSize * (part + 1) / parts),
                    targetFrom + (int) (targetSize * part / parts),
                    targetFrom + (int) (targetSize * (part + 1) / parts));
            if (pair.sourceFrom() < pair.sourceTo() && pair.targetFrom() < pair.targetTo()) {
                document.pairs.add(pair);
                sentences.add(new WordAligner.Sentences(
                        source.roots(document.source, pair.sourceFrom(), pair.sourceTo()),
                        target.roots(document.target, pair.targetFrom(), pair.targetTo())));
            }
        }
    }

    /** Aligns all that was added, and fills {@link #usages} and {@link #matches}. */
    void link(TextScorer scorer, Progress progress) {
        var aligner = new WordAligner(sentences, source.roots, target.roots, progress);
        List<MatchLister.Hit> hits = new ArrayList<>();
        var lister = new MatchLister(scorer, hits::add);
        int next = 0;
        for (Document document : documents) {
            hits.clear();
            lister.list(document.source.content(), source.language.tag());
            // A match is listed for each ancestor of its category too. The ancestors follow from the new entries.
            hits.removeIf(hit -> hit.column() != scorer.columnsOf(hit.entry())[0]);
            hits.forEach(hit -> matches.merge(hit.entry(), 1, Integer::sum));
            Map<Integer, List<Entry>> entries = byToken(hits, document.source);
            for (SentenceAligner.Pair pair : document.pairs) {
                double[][] links = aligner.links(next++);
                for (int j = 0; j < links.length; j++) {
                    count(document.target, pair.targetFrom() + j, links[j], pair.sourceFrom(), entries);
                }
            }
        }
    }

    /** The entries whose matches cover each word. */
    private Map<Integer, List<Entry>> byToken(List<MatchLister.Hit> hits, Text text) {
        Map<Integer, List<Entry>> entries = new HashMap<>();
        for (MatchLister.Hit hit : hits) {
            int found = Arrays.binarySearch(text.ends(), hit.start());
            for (int token = Math.abs(found + 1);
                    token < text.ends().length && text.starts()[token] < hit.end();
                    token++) {
                if (source.isWord(text.forms()[token])) {
                    entries.computeIfAbsent(token, none -> new ArrayList<>()).add(hit.entry());
                }
            }
        }
        return entries;
    }

    /** Counts one token of a translation, given its links with the source tokens from {@code first} on. */
    private void count(Text text, int token, double[] links, int first, Map<Integer, List<Entry>> entries) {
        int form = text.forms()[token];
        if (!target.isWord(form)) {
            return;
        }
        WordUses usage = usages.computeIfAbsent(target.forms.get(form), word -> new WordUses());
        usage.count++;
        for (int i = 0; i < links.length; i++) {
            if (links[i] >= WEAKEST_LINK) {
                for (Entry entry : entries.getOrDefault(first + i, List.of())) {
                    usage.links.merge(entry, new WordUses.Link(links[i], links[i], text, token), WordUses.Link::plus);
                }
            }
        }
    }
}
