package org.lexitally.engine.ops.text.transcript;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How the labels of one file stand in it. A label that breaks the file's habits is more likely to be speech. */
final class LabelHabits {
    /** The share of labels that must do something for it to be a habit. */
    private static final double MOST = 0.66;

    /** The share of lines or cues that must have a label for one to be expected on each. */
    private static final double NEARLY_ALL = 0.9;

    private static final Pattern LOWER_CASE_WORD = Pattern.compile("(?<= )\\p{Ll}[\\p{L}\\p{M}]*");

    /** A label in its line, with the text of the line before. */
    record Use(int index, TranscriptLine line, SpeakerLabel label, String before) {}

    /** Whether a label has the blank line above it, and the margin, that most have. */
    final Predicate<Use> fitsLayout;

    /** Whether it is like most labels in its layout, its form, and the text before and after it. */
    final Predicate<Use> opensTurn;

    final boolean labelOnEachLine;

    /** Whether labels have time stamps, and no other line opens with one. */
    final boolean stampsOnlyLabels;

    private final List<TranscriptLine> lines;

    /** The labels that look like names, unless the file has few of those. */
    private final List<Use> typical;

    private final boolean subtitles;
    private @Nullable Set<String> lowerCaseWords;

    LabelHabits(List<TranscriptLine> lines, List<Use> uses, boolean subtitles) {
        this.lines = lines;
        List<Use> named = uses.stream()
                .filter(use -> SpeakerNames.looksLikeName(use.label.name()))
                .toList();
        typical = named.size() >= uses.size() / 3.0 ? named : uses;
        this.subtitles = subtitles;
        fitsLayout = ifHabit(use -> use.line.opensBlock()).and(ifHabit(use -> !use.line.indented()));
        opensTurn = fitsLayout
                .and(ifHabit(this::followsSentence))
                .and(ifHabit(use -> !goesOnInLowerCase(use)))
                .and(ifHabit(use -> !use.label.rest().isEmpty()))
                .and(ifHabit(use -> use.label.form() != SpeakerLabel.Form.COLON));
        labelOnEachLine = !uses.isEmpty() && hasLabelOnEachLine(uses);
        stampsOnlyLabels = isHabit(use -> use.label.time().isKnown())
                && uses.stream().filter(use -> use.label.time().isKnown()).count()
                        >= lines.stream()
                                .filter(line ->
                                        TimeStamps.ALONE.matcher(line.text()).lookingAt())
                                .count();
    }

    /** Whether it stands between two sentences, whatever the habits are. */
    boolean isBetweenSentences(Use use) {
        return followsSentence(use) && !goesOnInLowerCase(use);
    }

    /** Whether it has a capital after it, and the start of a cue or the end of a sentence before it. */
    boolean opensSubtitle(Use use) {
        return subtitles && (use.line.opensBlock() || followsSentence(use)) && !goesOnInLowerCase(use);
    }

    /** Whether the file has the name as a word in lower case too, as it would have "remember" and not "anna". */
    boolean isOrdinaryWord(String name) {
        if (lowerCaseWords == null) {
            lowerCaseWords = lines.stream()
                    .flatMap(line -> LOWER_CASE_WORD.matcher(line.text()).results())
                    .map(MatchResult::group)
                    .collect(toSet());
        }
        String lower = name.toLowerCase(Locale.ROOT);
        return !lower.equals(name) && lowerCaseWords.contains(lower);
    }

    /** The test where most labels pass it, and otherwise one that all pass. */
    private Predicate<Use> ifHabit(Predicate<Use> test) {
        return isHabit(test) ? test : use -> true;
    }

    private boolean isHabit(Predicate<Use> test) {
        return typical.stream().filter(test).count() >= MOST * typical.size();
    }

    /** It counts cues, or else the lines from the first label on, apart from notes and the text below a name. */
    private boolean hasLabelOnEachLine(List<Use> uses) {
        if (subtitles) {
            return uses.stream().filter(use -> use.line.opensBlock()).count()
                    >= NEARLY_ALL
                            * lines.stream().filter(TranscriptLine::opensBlock).count();
        }
        Predicate<TranscriptLine> hasSpeech = line -> !NoteRemover.isWholeLine(line.text());
        long places = lines.stream().skip(uses.get(0).index).filter(hasSpeech).count()
                - uses.stream()
                        .filter(use -> use.label.rest().isEmpty() && hasSpeech.test(use.line))
                        .count();
        return uses.size() >= NEARLY_ALL * places;
    }

    private boolean followsSentence(Use use) {
        return use.before.isEmpty()
                || (!subtitles && use.line.opensBlock())
                || TranscriptHeader.endsSentence(use.before)
                || "])#".indexOf(use.before.charAt(use.before.length() - 1)) >= 0;
    }

    static boolean goesOnInLowerCase(Use use) {
        String rest = use.label.rest();
        return !rest.isEmpty() && Character.isLowerCase(rest.codePointAt(0));
    }
}
