package org.lexitally.benchmarks.validation;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.lexitally.engine.scoring.CompiledDictionary;
import org.lexitally.engine.scoring.TextMatch;
import org.lexitally.engine.text.TextSplitter;

/**
 * Compares the dictionary's function words with people's word classes in a treebank of Universal Dependencies. The unit
 * is one of our words, which has the classes of all the treebank's words in it, as French "du" has those of "de" and "le".
 */
final class Treebank {
    /** The conjunction "that", in the languages where it is spelt as a pronoun. The dictionary counts it as that. */
    private static final Set<String> THAT = Set.of("that", "que", "qu'", "qu’", "che", "dat", "что");

    private final List<Sentence> sentences = new ArrayList<>();
    private final Set<String> auxiliaryLemmas = new HashSet<>();

    /** By spelling: how much more often it is a preposition than a subordinating conjunction. */
    private final Map<String, Integer> prepositionLead = new HashMap<>();

    enum WordClass {
        ARTICLE,
        PREPOSITION,
        CONJUNCTION,
        AUXILIARY;

        String category() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The words that the dictionary counts rightly, counts wrongly, and misses. */
    record Tally(List<String> right, List<String> wrong, List<String> missed) {
        double precision() {
            return right.size() / (double) (right.size() + wrong.size());
        }

        double recall() {
            return right.size() / (double) (right.size() + missed.size());
        }
    }

    /** @param fixed whether it is part of a fixed expression, such as "as well as", whose words have no class of their own */
    private record Token(
            int start,
            int end,
            String form,
            String lemma,
            String tag,
            String ownTag,
            String features,
            String relation,
            boolean fixed) {}

    private record Sentence(String text, List<Token> tokens) {}

    Treebank(List<String> blocks) {
        blocks.forEach(this::add);
        for (Token token :
                sentences.stream().flatMap(each -> each.tokens().stream()).toList()) {
            switch (token.tag()) {
                case "AUX" -> auxiliaryLemmas.add(token.lemma());
                case "ADP" ->
                    prepositionLead.merge(token.form(), token.relation().equals("case") ? 1 : 0, Integer::sum);
                case "SCONJ" -> prepositionLead.merge(token.form(), -1, Integer::sum);
                default -> {}
            }
        }
        auxiliaryLemmas.remove("_");
    }

    /** A sentence whose words cannot be found in its text is left out. */
    private void add(String block) {
        String text = block.lines()
                .filter(line -> line.startsWith("# text = "))
                .map(line -> line.substring("# text = ".length()))
                .findFirst()
                .orElse("");
        List<String[]> rows = block.lines()
                .filter(line -> line.matches("\\d+(-\\d+)?\t.*"))
                .map(line -> line.split("\t", -1))
                .toList();
        Set<String> fixed = new HashSet<>();
        rows.stream().filter(row -> row[7].equals("fixed")).forEach(row -> fixed.addAll(List.of(row[0], row[6])));
        List<Token> tokens = new ArrayList<>();
        int start = 0;
        int end = 0;
        int lastOfContraction = 0;
        for (String[] row : rows) {
            String[] ids = row[0].split("-", -1);
            if (Integer.parseInt(ids[0]) > lastOfContraction) {
                start = text.indexOf(row[1], end);
                if (start < 0 || !text.substring(end, start).isBlank()) {
                    return;
                }
                end = start + row[1].length();
            }
            if (ids.length > 1) {
                lastOfContraction = Integer.parseInt(ids[1]);
            } else {
                String form = row[1].toLowerCase(Locale.ROOT);
                tokens.add(new Token(start, end, form, row[2], row[3], row[4], row[5], row[7], fixed.contains(row[0])));
            }
        }
        sentences.add(new Sentence(text, tokens));
    }

    Map<WordClass, Tally> compare(CompiledDictionary dictionary, String language) {
        Map<WordClass, Tally> tallies = new EnumMap<>(WordClass.class);
        for (Sentence sentence : sentences) {
            List<TextMatch> matches = dictionary.matches(sentence.text(), language);
            for (TextSplitter.Word word : dictionary.words(sentence.text(), language)) {
                List<Token> tokens = sentence.tokens().stream()
                        .filter(token -> token.start() < word.end() && word.start() < token.end())
                        .toList();
                String spelling = sentence.text().substring(word.start(), word.end());
                for (WordClass kind : WordClass.values()) {
                    Tally tally = tallies.computeIfAbsent(
                            kind, first -> new Tally(new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));
                    Predicate<TextMatch> counts = match -> match.category().equals(kind.category())
                            && match.start() < word.end()
                            && word.start() < match.end();
                    boolean ours = matches.stream().anyMatch(counts);
                    boolean theirs = tokens.stream().anyMatch(token -> is(kind, token));
                    if ((ours || theirs) && tokens.stream().noneMatch(token -> isDefinedOtherwise(kind, token))) {
                        (!ours ? tally.missed() : theirs ? tally.right() : tally.wrong()).add(spelling);
                    }
                }
            }
        }
        return tallies;
    }

    private static boolean is(WordClass kind, Token token) {
        return switch (kind) {
            // The Dutch and Romanian treebanks mark articles only in their own tags, and Arabic's is part of its word.
            case ARTICLE ->
                token.features().contains("PronType=Art")
                        || (token.tag().equals("DET") && token.ownTag().matches("LID.*|T[a-z].*"))
                        || (token.features().contains("Definite=Def")
                                && token.form().startsWith("ال"));
            case PREPOSITION -> token.tag().equals("ADP");
            case CONJUNCTION -> token.tag().endsWith("CONJ");
            case AUXILIARY -> token.tag().equals("AUX");
        };
    }

    /** Whether the dictionary's definition and the treebank's part ways at this word, so that it is not judged. */
    private boolean isDefinedOtherwise(WordClass kind, Token token) {
        boolean opensClause = token.relation().equals("mark");
        boolean mostlyPreposition = prepositionLead.getOrDefault(token.form(), 0) > 0;
        return switch (kind) {
            case ARTICLE -> false;
            case PREPOSITION ->
                token.fixed()
                        || token.relation().equals("compound:prt")
                        || (opensClause && (mostlyPreposition || !token.tag().equals("SCONJ")));
            case CONJUNCTION ->
                token.fixed()
                        || THAT.contains(token.form())
                        || (opensClause && (mostlyPreposition || !token.tag().equals("SCONJ")));
            case AUXILIARY -> token.tag().equals("VERB") && auxiliaryLemmas.contains(token.lemma());
        };
    }
}
